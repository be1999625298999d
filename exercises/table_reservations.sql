CREATE TABLE Dining_Tables (table_no int PRIMARY KEY, zone text, seats int, minimum real, by_window int);
CREATE TABLE Diners (diner_id int PRIMARY KEY, full_name text, nickname text, allergy text, fav_zone text, member_since text);
CREATE TABLE Waiters (id int PRIMARY KEY, full_name text, yrs_exp int, hrly_wage real);
CREATE TABLE Reservations (res_id int PRIMARY KEY, booked_by int REFERENCES Diners(diner_id), table_no int REFERENCES Dining_Tables(table_no), served_by int REFERENCES Waiters(id), party_size int, made_on text, dined_on text, occasion text, total real, tip real, dur_mins int);
INSERT INTO Dining_Tables VALUES (1,'Terrace',2,40,0),(2,'Main Hall',6,120,1),(3,'Terrace',4,80,0);
INSERT INTO Diners VALUES (1,'Greta Holm','Gigi','Shellfish','Terrace','2017'),(2,'Tom Okafor','Tommo','Peanuts','Main Hall','2022'),(3,'Lea Brun','Lili','Peanuts','Terrace','2020');
INSERT INTO Waiters VALUES (1,'Paolo Neri',12,17.5),(2,'Kim Dale',3,13),(3,'Ravi Sen',6,15);
INSERT INTO Reservations VALUES (1,1,2,1,5,'2024-04-01','2024-04-12','Birthday',310,40,140),(2,2,1,2,2,'2024-04-12','2024-04-20','Anniversary',95,12,90),(3,1,3,1,3,'2024-05-02','2024-05-03','Business Lunch',150,10,65);

-- ? What is the minimum of table 2?
-- ? How much must you spend at least if you sit at table 2?
SELECT minimum FROM Dining_Tables WHERE table_no = 2;

-- ? What is the minimum number of seats of any table?
-- ? How many chairs does the smallest table have?
SELECT min(seats) FROM Dining_Tables;

-- ? Show the total of each Birthday reservation.
-- ? What did each Birthday bill come to?
SELECT total FROM Reservations WHERE occasion = 'Birthday';

-- ? Show the total tip over Birthday reservations.
-- ? What did the gratuities from Birthday meals come to altogether?
SELECT sum(tip) FROM Reservations WHERE occasion = 'Birthday';

-- ? Show the total number of Birthday reservations.
-- ? How many Birthday meals were booked altogether?
SELECT count(*) FROM Reservations WHERE occasion = 'Birthday';

-- ? Sum the party sizes of Birthday reservations.
-- ? How many people came to Birthday meals altogether?
SELECT sum(party_size) FROM Reservations WHERE occasion = 'Birthday';

-- ? Ids of reservations made on 2024-04-12.
-- ? Which bookings were phoned in on 2024-04-12? I need the ids.
SELECT res_id FROM Reservations WHERE made_on = '2024-04-12';

-- ? Ids of reservations dined on 2024-04-12.
-- ? For which bookings did the guests come to eat on 2024-04-12? I need the ids.
SELECT res_id FROM Reservations WHERE dined_on = '2024-04-12';

-- ? Full names of diners whose favourite zone is the Terrace.
-- ? Who likes the Terrace best?
SELECT full_name FROM Diners WHERE fav_zone = 'Terrace';

-- ? Distinct full names of diners who reserved a table whose zone is the Terrace.
-- ? Which different guests have actually booked on the Terrace?
SELECT DISTINCT T1.full_name FROM Diners AS T1 JOIN Reservations AS T2 ON T1.diner_id = T2.booked_by JOIN Dining_Tables AS T3 ON T2.table_no = T3.table_no WHERE T3.zone = 'Terrace';

-- ? Full name of the diner who booked the reservation with the longest duration?
-- ? Whose party lingered longest?
SELECT T1.full_name FROM Diners AS T1 JOIN Reservations AS T2 ON T1.diner_id = T2.booked_by ORDER BY T2.dur_mins DESC LIMIT 1;

-- ? Full name of the waiter who served the reservation with the longest duration?
-- ? Who looked after the party that lingered longest?
SELECT T1.full_name FROM Waiters AS T1 JOIN Reservations AS T2 ON T1.id = T2.served_by ORDER BY T2.dur_mins DESC LIMIT 1;

-- ? List waiters' full names by years of experience, descending.
-- ? Name the serving staff from the most seasoned to the greenest.
SELECT full_name FROM Waiters ORDER BY yrs_exp DESC;

-- ? List waiters' full names by hourly wage, ascending.
-- ? Name the serving staff from the worst paid to the best paid.
SELECT full_name FROM Waiters ORDER BY hrly_wage ASC;

-- ? Which table numbers have more than 4 seats or more than 2 reservations?
-- ? Find tables that fit over 4 people or were booked over 2 times.
SELECT table_no FROM Dining_Tables WHERE seats > 4 UNION SELECT table_no FROM Reservations GROUP BY table_no HAVING count(*) > 2;

-- ? Which table numbers have more than 4 seats and more than 2 reservations?
-- ? Find tables that fit over 4 people and were booked over 2 times.
SELECT table_no FROM Dining_Tables WHERE seats > 4 INTERSECT SELECT table_no FROM Reservations GROUP BY table_no HAVING count(*) > 2;

-- ? Nicknames of diners with no Anniversary reservation.
-- ? What do friends call the guests who never booked for an Anniversary?
SELECT nickname FROM Diners WHERE diner_id NOT IN (SELECT booked_by FROM Reservations WHERE occasion = 'Anniversary');

-- ? Nicknames of diners with a reservation whose occasion is not Anniversary.
-- ? What do friends call the guests who have booked for something other than an Anniversary?
SELECT nickname FROM Diners WHERE diner_id IN (SELECT booked_by FROM Reservations WHERE occasion != 'Anniversary');

-- ? Which occasions have an average party size above 3?
-- ? What kinds of celebration bring more than 3 people on average?
SELECT occasion FROM Reservations GROUP BY occasion HAVING avg(party_size) > 3;

-- ? For reservations with a party size above 3, give each occasion and its average tip.
-- ? Looking only at groups of more than 3, show each kind of celebration and the mean gratuity.
SELECT occasion, avg(tip) FROM Reservations WHERE party_size > 3 GROUP BY occasion;

-- ? For each reservation list the id, the diner's full name and allergy. Then the waiter's full name and the table number.
-- ? Print every booking's id, who booked it, what they can't eat, who waited on them and which table they had.
SELECT T1.res_id, T2.full_name, T2.allergy, T3.full_name, T1.table_no FROM Reservations AS T1 JOIN Diners AS T2 ON T1.booked_by = T2.diner_id JOIN Waiters AS T3 ON T1.served_by = T3.id;

-- ? Give the id and full name of the waiter with the most reservations.
-- ? Who served the most parties? Id first, then name.
SELECT T1.id, T1.full_name FROM Waiters AS T1 JOIN Reservations AS T2 ON T1.id = T2.served_by GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Give the id and full name of the waiter with the greatest sum of tips.
-- ? Who collected the most in gratuities? Id first, then name.
SELECT T1.id, T1.full_name FROM Waiters AS T1 JOIN Reservations AS T2 ON T1.id = T2.served_by GROUP BY T1.id ORDER BY sum(T2.tip) DESC LIMIT 1;

-- ? Which waiters have an hourly wage below the average? Full names.
-- ? Who on the serving staff earns less than the mean?
SELECT full_name FROM Waiters WHERE hrly_wage < (SELECT avg(hrly_wage) FROM Waiters);

-- ? Count diners with a Peanuts allergy who have been members since before 2021.
-- ? How many guests can't eat Peanuts and joined earlier than 2021?
SELECT count(*) FROM Diners WHERE allergy = 'Peanuts' AND member_since < 2021;

-- ? table numbers by the window?
-- ? Which tables are next to a window
SELECT table_no FROM Dining_Tables WHERE by_window = 1;

-- ? What allergy does Greta Holm have?
-- ? What must we keep off Greta Holm's plate?
SELECT allergy FROM Diners WHERE full_name = 'Greta Holm';

-- ? Sum of seats in each zone, with the zone first.
-- ? Name each area of the restaurant and how many people can sit there.
SELECT zone, sum(seats) FROM Dining_Tables GROUP BY zone;

-- ? Number of tables in each zone, with the zone first.
-- ? Name each area of the restaurant and how many tables stand there.
SELECT zone, count(*) FROM Dining_Tables GROUP BY zone;

-- ? average duration of diners' reservations
-- ? How long do guests stay at the table on average?
SELECT avg(dur_mins) FROM Reservations;

-- ? how many waiters we got
-- ? Size of the serving staff?
SELECT count(*) FROM Waiters;

-- ? Ids of reservations with a total between 100 and 200.
-- ? Which bookings ran up a bill from 100 to 200? Ids please.
SELECT res_id FROM Reservations WHERE total BETWEEN 100 AND 200;
