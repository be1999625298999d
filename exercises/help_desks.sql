CREATE TABLE Ref_Priorities (priority_code text PRIMARY KEY, priority_description text, target_hours int);
CREATE TABLE Technicians (technician_id int PRIMARY KEY, first_name text, last_name text, gender text, date_of_birth text, team text);
CREATE TABLE Requesters (requester_id int PRIMARY KEY, first_name text, last_name text, department text, email_address text);
CREATE TABLE Tickets (ticket_id int PRIMARY KEY, subject text, requester_id int REFERENCES Requesters(requester_id), logged_by int REFERENCES Technicians(technician_id), resolved_by int REFERENCES Technicians(technician_id), priority_code text REFERENCES Ref_Priorities(priority_code), date_opened text, date_closed text, minutes_spent int);
INSERT INTO Ref_Priorities VALUES ('P1','Critical',2),('P2','Urgent',8),('P3','Routine',72);
INSERT INTO Technicians VALUES (1,'Imra','Voss','F','1988-03-02','Network'),(2,'Colm','Teasby','M','1995-11-20','Desktop'),(3,'Nell','Okoro','F','1979-06-14','Desktop');
INSERT INTO Requesters VALUES (1,'Dario','Plum','Finance','dario@example.com'),(2,'Hetty','Marsh','Legal','hetty@example.org'),(3,'Osk','Brandt','Sales','osk@example.com');
INSERT INTO Tickets VALUES (1,'Printer jam',1,1,2,'P3','2023-01-04','2023-01-06',25),(2,'Mail outage',2,2,1,'P1','2023-02-10','2023-02-10',140),(3,'Password reset',1,2,NULL,'P2','2023-03-01',NULL,5);

-- ? How many tickets have no date closed?
-- ? Count the tickets whose closing date is still blank.
SELECT count(*) FROM Tickets WHERE date_closed IS NULL;

-- ? Give the first and last name of the technician with the latest date of birth.
-- ? What is the full name of the youngest technician?
SELECT first_name, last_name FROM Technicians ORDER BY date_of_birth DESC LIMIT 1;

-- ? List the subjects of tickets resolved by the technician with first name Imra.
-- ? What were the tickets that Imra fixed about?
SELECT T1.subject FROM Tickets AS T1 JOIN Technicians AS T2 ON T1.resolved_by = T2.technician_id WHERE T2.first_name = 'Imra';

-- ? Find the last name of the technician who logged the most tickets.
-- ? Which technician has entered more tickets than anyone else? Give the surname.
SELECT T2.last_name FROM Tickets AS T1 JOIN Technicians AS T2 ON T1.logged_by = T2.technician_id GROUP BY T2.technician_id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the email addresses of requesters who have no tickets.
-- ? I need the emails of the users who never raised a ticket.
SELECT email_address FROM Requesters WHERE requester_id NOT IN (SELECT requester_id FROM Tickets);

-- ? Show each priority code with the average minutes spent on its tickets.
-- ? Per priority code, how long does a ticket take on average?
SELECT priority_code, avg(minutes_spent) FROM Tickets GROUP BY priority_code;

-- ? Which requester ids have both a P2 ticket and a P3 ticket?
-- ? Give the ids of people who raised a ticket at P2 and also one at P3.
SELECT requester_id FROM Tickets WHERE priority_code = 'P2' INTERSECT SELECT requester_id FROM Tickets WHERE priority_code = 'P3';

-- ? List the department, last name and email address of all requesters.
-- ? Where does each requester work, and what are their surname and email?
SELECT department, last_name, email_address FROM Requesters;

-- ? Count the female technicians in the Desktop team.
-- ? How many women does the desktop team have?
SELECT count(*) FROM Technicians WHERE gender = 'F' AND team = 'Desktop';

-- ? What is the total of minutes spent on tickets from requesters in the Finance department?
-- ? How much time in all has gone into tickets from Finance?
SELECT sum(T1.minutes_spent) FROM Tickets AS T1 JOIN Requesters AS T2 ON T1.requester_id = T2.requester_id WHERE T2.department = 'Finance';

-- ? Give the ids and subjects of tickets with more minutes spent than the Printer jam ticket.
-- ? Which tickets took longer than the one about the printer jam? Show id and subject.
SELECT ticket_id, subject FROM Tickets WHERE minutes_spent > (SELECT minutes_spent FROM Tickets WHERE subject = 'Printer jam');

-- ? Which team has the fewest technicians?
-- ? Name the smallest team.
SELECT team FROM Technicians GROUP BY team ORDER BY count(*) LIMIT 1;

-- ? What are the target hours for the priority described as Urgent?
-- ? Within how many hours should something urgent be dealt with?
SELECT target_hours FROM Ref_Priorities WHERE priority_description = 'Urgent';

-- ? Find the distinct departments of requesters with a ticket whose priority description is Critical.
-- ? Which different departments have reported critical problems?
SELECT DISTINCT T1.department FROM Requesters AS T1 JOIN Tickets AS T2 ON T1.requester_id = T2.requester_id JOIN Ref_Priorities AS T3 ON T2.priority_code = T3.priority_code WHERE T3.priority_description = 'Critical';

-- ? List the first names of all technicians and all requesters.
-- ? What given names occur among either the technicians or the requesters?
SELECT first_name FROM Technicians UNION SELECT first_name FROM Requesters;

-- ? Return the subjects of the 2 tickets with the latest date opened.
-- ? What are the two newest tickets about?
SELECT subject FROM Tickets ORDER BY date_opened DESC LIMIT 2;

-- ? For each priority description, count the tickets.
-- ? Describe each priority level and say how many tickets were raised at it.
SELECT T1.priority_description, count(*) FROM Ref_Priorities AS T1 JOIN Tickets AS T2 ON T1.priority_code = T2.priority_code GROUP BY T1.priority_code;

-- ? How many technicians have not logged any ticket?
-- ? What is the number of technicians that never entered a ticket?
SELECT count(*) FROM Technicians WHERE technician_id NOT IN (SELECT logged_by FROM Tickets);

-- ? List the requester ids with more than 3 tickets.
-- ? Who has asked for help over three times? Just the requester id.
SELECT requester_id FROM Tickets GROUP BY requester_id HAVING count(*) > 3;

-- ? Find the minimum, average and maximum minutes spent on tickets.
-- ? What are the shortest, mean and longest times a ticket has taken?
SELECT min(minutes_spent), avg(minutes_spent), max(minutes_spent) FROM Tickets;

-- ? Show the date opened of each ticket and the last name of its requester.
-- ? When was each ticket raised, and what is the surname of the person who asked for it?
SELECT T1.date_opened, T2.last_name FROM Tickets AS T1 JOIN Requesters AS T2 ON T1.requester_id = T2.requester_id;

-- ? Give the ids of technicians who logged a ticket but never resolved one.
-- ? Which technician ids have entered tickets without fixing any?
SELECT logged_by FROM Tickets EXCEPT SELECT resolved_by FROM Tickets;

-- ? What are the last names of requesters whose department is not Legal, in alphabetical order?
-- ? Sort the surnames of requesters outside Legal from A to Z.
SELECT last_name FROM Requesters WHERE department != 'Legal' ORDER BY last_name;

-- ? Which teams have resolved tickets with more than 100 minutes spent in total?
-- ? Find the teams that put over 100 minutes altogether into the tickets they fixed.
SELECT T1.team FROM Technicians AS T1 JOIN Tickets AS T2 ON T1.technician_id = T2.resolved_by GROUP BY T1.team HAVING sum(T2.minutes_spent) > 100;

-- ? Show the number of technicians for each gender.
-- ? How many technicians are there of either sex? Put the count before the sex.
SELECT count(*), gender FROM Technicians GROUP BY gender;

-- ? Find the last names of technicians born before every technician of the Network team.
-- ? Give the surnames of technicians older than everyone in Network.
SELECT last_name FROM Technicians WHERE date_of_birth < (SELECT min(date_of_birth) FROM Technicians WHERE team = 'Network');

-- ? What is the priority description of the ticket with the most minutes spent?
-- ? Describe the priority of the most time-consuming ticket.
SELECT T2.priority_description FROM Tickets AS T1 JOIN Ref_Priorities AS T2 ON T1.priority_code = T2.priority_code ORDER BY T1.minutes_spent DESC LIMIT 1;

-- ? Show the date closed, date opened and subject of every ticket.
-- ? For all tickets, tell me when they ended, when they began and what they concerned.
SELECT date_closed, date_opened, subject FROM Tickets;

-- ? Among tickets with under 30 minutes spent, which priority code is the most common?
-- ? Which priority code has the most tickets that took less than 30 minutes?
SELECT priority_code FROM Tickets WHERE minutes_spent < 30 GROUP BY priority_code ORDER BY count(*) DESC LIMIT 1;

-- ? List the first names of technicians who resolved tickets for the requester Hetty Marsh.
-- ? Who has solved a problem for Hetty Marsh? First names only.
SELECT T1.first_name FROM Technicians AS T1 JOIN Tickets AS T2 ON T1.technician_id = T2.resolved_by JOIN Requesters AS T3 ON T2.requester_id = T3.requester_id WHERE T3.first_name = 'Hetty' AND T3.last_name = 'Marsh';

-- ? Give the descriptions of priorities not used by any ticket of a requester in Sales.
-- ? Describe the priority levels at which Sales has never raised a ticket.
SELECT priority_description FROM Ref_Priorities WHERE priority_code NOT IN (SELECT T1.priority_code FROM Tickets AS T1 JOIN Requesters AS T2 ON T1.requester_id = T2.requester_id WHERE T2.department = 'Sales');

-- ? Find the ids of technicians who are in the Network team or have logged at least 2 tickets.
-- ? Which technicians either belong to Network or entered two or more tickets? List their ids.
SELECT technician_id FROM Technicians WHERE team = 'Network' UNION SELECT logged_by FROM Tickets GROUP BY logged_by HAVING count(*) >= 2;
