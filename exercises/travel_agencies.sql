CREATE TABLE Ref_Holiday_Types (holiday_type_code text PRIMARY KEY, holiday_type_description text);
CREATE TABLE Agencies (agency_id int PRIMARY KEY, agency_name text, agency_phone text, other_details text);
CREATE TABLE Agents (agent_id int PRIMARY KEY, agency_id int REFERENCES Agencies(agency_id), first_name text, last_name text, commission_rate real);
CREATE TABLE Clients (client_id int PRIMARY KEY, first_name text, last_name text, email_address text, date_of_birth text);
CREATE TABLE Packages (package_id int PRIMARY KEY, holiday_type_code text REFERENCES Ref_Holiday_Types(holiday_type_code), package_name text, duration_days int, list_price real, all_inclusive_yn text);
CREATE TABLE Bookings (booking_id int PRIMARY KEY, client_id int REFERENCES Clients(client_id), booked_by int REFERENCES Agents(agent_id), package_id int REFERENCES Packages(package_id), status_code text, date_from text, amount_due real, amount_paid real);
INSERT INTO Ref_Holiday_Types VALUES ('BCH','Beach'),('SAF','Safari'),('TRK','Trekking');
INSERT INTO Agencies VALUES (1,'Farther Travel','555-0141','luxury trips'),(2,'Sunward','555-0177','family budget');
INSERT INTO Agents VALUES (1,1,'Greta','Olm',0.08),(2,2,'Pavel','Rusk',0.05),(3,1,'Imre','Tane',0.06);
INSERT INTO Clients VALUES (1,'Nora','Whitlow','nw@example.org','1971-02-11'),(2,'Sami','Adair','sa@example.com','1994-07-30');
INSERT INTO Packages VALUES (1,'BCH','Coral Week',7,900,'Y'),(2,'SAF','Long Grass',12,3200,'N'),(3,'BCH','Dune Days',4,450,'N');
INSERT INTO Bookings VALUES (1,1,1,2,'Confirmed','2023-05-04',3200,3200),(2,2,2,1,'Cancelled','2023-08-12',900,100),(3,1,1,1,'Pending','2024-01-09',850,400);

-- ? What are the code and description of the holiday type that has the most packages?
-- ? Which type of holiday is most common among the packages? List its code and description.
SELECT T1.holiday_type_code, T1.holiday_type_description FROM Ref_Holiday_Types AS T1 JOIN Packages AS T2 ON T1.holiday_type_code = T2.holiday_type_code GROUP BY T1.holiday_type_code ORDER BY count(*) DESC LIMIT 1;

-- ? Show each holiday type code and the number of packages of that type.
-- ? For every holiday type code, how many packages are offered?
SELECT holiday_type_code, count(*) FROM Packages GROUP BY holiday_type_code;

-- ? Find the first names and emails of clients who booked a Safari holiday.
-- ? Which customers have a booking of the type described as "Safari"? Give first name and email address.
SELECT T1.first_name, T1.email_address FROM Clients AS T1 JOIN Bookings AS T2 ON T1.client_id = T2.client_id JOIN Packages AS T3 ON T2.package_id = T3.package_id JOIN Ref_Holiday_Types AS T4 ON T3.holiday_type_code = T4.holiday_type_code WHERE T4.holiday_type_description = 'Safari';

-- ? List the ids, first names and last names of agents who have not made any booking.
-- ? Which agents never booked anything? Show their id, first name and surname.
SELECT agent_id, first_name, last_name FROM Agents WHERE agent_id NOT IN (SELECT booked_by FROM Bookings);

-- ? What is the total amount paid on bookings made through the agency Farther Travel?
-- ? How much money have clients paid in all to agents of 'Farther Travel'?
SELECT sum(T3.amount_paid) FROM Agencies AS T1 JOIN Agents AS T2 ON T1.agency_id = T2.agency_id JOIN Bookings AS T3 ON T2.agent_id = T3.booked_by WHERE T1.agency_name = 'Farther Travel';

-- ? For pending bookings, show the client's last name and the amount due minus the amount paid.
-- ? Give the customer surname and the difference between what is due and what is paid for each booking that is Pending.
SELECT T1.last_name, T2.amount_due - T2.amount_paid FROM Clients AS T1 JOIN Bookings AS T2 ON T1.client_id = T2.client_id WHERE T2.status_code = 'Pending';

-- ? Which agents have booked for the client with last name Whitlow? List their distinct first names.
-- ? What are the different first names of the agents who served the customer Whitlow?
SELECT DISTINCT T1.first_name FROM Agents AS T1 JOIN Bookings AS T2 ON T1.agent_id = T2.booked_by JOIN Clients AS T3 ON T2.client_id = T3.client_id WHERE T3.last_name = 'Whitlow';

-- ? What is the name and price of the longest package that is not all inclusive?
-- ? Of the packages which aren't all inclusive, find the one lasting the most days and give its name and list price.
SELECT package_name, list_price FROM Packages WHERE all_inclusive_yn = 'N' ORDER BY duration_days DESC LIMIT 1;

-- ? Show the names of packages having both a cancelled booking and a pending booking.
-- ? Which packages have some booking with status Cancelled and also some with status Pending?
SELECT T1.package_name FROM Packages AS T1 JOIN Bookings AS T2 ON T1.package_id = T2.package_id WHERE T2.status_code = 'Cancelled' INTERSECT SELECT T1.package_name FROM Packages AS T1 JOIN Bookings AS T2 ON T1.package_id = T2.package_id WHERE T2.status_code = 'Pending';

-- ? Give the name and phone of agencies with at least two agents.
-- ? Which agencies employ 2 or more agents? List the name and telephone number.
SELECT T1.agency_name, T1.agency_phone FROM Agencies AS T1 JOIN Agents AS T2 ON T1.agency_id = T2.agency_id GROUP BY T1.agency_id HAVING count(*) >= 2;

-- ? Return the descriptions of the holiday types that no package has.
-- ? What holiday types are not used by any package? Give the description.
SELECT holiday_type_description FROM Ref_Holiday_Types WHERE holiday_type_code NOT IN (SELECT holiday_type_code FROM Packages);

-- ? Which client has paid the most in total? Show the id, last name and the total.
-- ? Find the id and surname of the customer with the largest sum of amounts paid, along with that sum.
SELECT T1.client_id, T1.last_name, sum(T2.amount_paid) FROM Clients AS T1 JOIN Bookings AS T2 ON T1.client_id = T2.client_id GROUP BY T1.client_id ORDER BY sum(T2.amount_paid) DESC LIMIT 1;

-- ? What are the minimum, average and maximum durations of Beach packages?
-- ? For holidays of the Beach type, find the shortest, mean and longest number of days.
SELECT min(T1.duration_days), avg(T1.duration_days), max(T1.duration_days) FROM Packages AS T1 JOIN Ref_Holiday_Types AS T2 ON T1.holiday_type_code = T2.holiday_type_code WHERE T2.holiday_type_description = 'Beach';

-- ? List the last names and commission rates of agents whose agency's details include the word luxury.
-- ? For agencies with 'luxury' somewhere in the other details, give the surname and commission of their agents.
SELECT T2.last_name, T2.commission_rate FROM Agencies AS T1 JOIN Agents AS T2 ON T1.agency_id = T2.agency_id WHERE T1.other_details LIKE '%luxury%';

-- ? How many clients have never had a cancelled booking?
-- ? Count the customers who do not have any booking with the status "Cancelled".
SELECT count(*) FROM Clients WHERE client_id NOT IN (SELECT client_id FROM Bookings WHERE status_code = 'Cancelled');

-- ? How many bookings are not cancelled?
-- ? Give the number of reservations whose status is anything but Cancelled.
SELECT count(*) FROM Bookings WHERE status_code != 'Cancelled';

-- ? What are the package name and start date of the booking that starts earliest?
-- ? Which trip begins first? Show the name of its package and the date it starts from.
SELECT T1.package_name, T2.date_from FROM Packages AS T1 JOIN Bookings AS T2 ON T1.package_id = T2.package_id ORDER BY T2.date_from LIMIT 1;

-- ? Find the id of the agent with the most confirmed bookings.
-- ? Which agent booked the greatest number of trips that are Confirmed? Give just the id.
SELECT booked_by FROM Bookings WHERE status_code = 'Confirmed' GROUP BY booked_by ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of packages that are cheaper than every all inclusive package.
-- ? Which packages have a list price below the lowest price of the all inclusive ones?
SELECT package_name FROM Packages WHERE list_price < (SELECT min(list_price) FROM Packages WHERE all_inclusive_yn = 'Y');

-- ? List the agency names and their numbers of bookings, from the most bookings to the fewest.
-- ? For each agency give the name and how many reservations its agents made, sorted by that number descending.
SELECT T1.agency_name, count(*) FROM Agencies AS T1 JOIN Agents AS T2 ON T1.agency_id = T2.agency_id JOIN Bookings AS T3 ON T2.agent_id = T3.booked_by GROUP BY T1.agency_id ORDER BY count(*) DESC;

-- ? What are the first names of all people who are either agents or clients?
-- ? Put the first names of agents and the first names of clients in a single list.
SELECT first_name FROM Agents UNION SELECT first_name FROM Clients;

-- ? Give the booking id, client last name and agent last name of bookings with more than 1000 due.
-- ? For reservations where the amount due exceeds 1000, list the id, the customer's surname and the agent's surname.
SELECT T2.booking_id, T1.last_name, T3.last_name FROM Clients AS T1 JOIN Bookings AS T2 ON T1.client_id = T2.client_id JOIN Agents AS T3 ON T2.booked_by = T3.agent_id WHERE T2.amount_due > 1000;

-- ? Which packages were never booked by the agent Greta? Show the names.
-- ? Find the names of packages that the agent with first name "Greta" has not sold.
SELECT package_name FROM Packages EXCEPT SELECT T1.package_name FROM Packages AS T1 JOIN Bookings AS T2 ON T1.package_id = T2.package_id JOIN Agents AS T3 ON T2.booked_by = T3.agent_id WHERE T3.first_name = 'Greta';

-- ? What is the email of the oldest client who booked Coral Week?
-- ? Among the customers of the package Coral Week, give the email address of the one born first.
SELECT T1.email_address FROM Clients AS T1 JOIN Bookings AS T2 ON T1.client_id = T2.client_id JOIN Packages AS T3 ON T2.package_id = T3.package_id WHERE T3.package_name = 'Coral Week' ORDER BY T1.date_of_birth LIMIT 1;

-- ? Count the clients that have more than one booking.
-- ? How many customers booked more than 1 time?
SELECT count(*) FROM (SELECT client_id FROM Bookings GROUP BY client_id HAVING count(*) > 1);

-- ? Show the descriptions of holiday types whose packages have an average list price under 1000.
-- ? Which kinds of holiday cost less than 1000 on average? Give their descriptions.
SELECT T1.holiday_type_description FROM Ref_Holiday_Types AS T1 JOIN Packages AS T2 ON T1.holiday_type_code = T2.holiday_type_code GROUP BY T1.holiday_type_code HAVING avg(T2.list_price) < 1000;

-- ? How many confirmed bookings are for packages longer than 10 days?
-- ? Find the number of bookings with Confirmed status whose holiday lasts over 10 days.
SELECT count(*) FROM Bookings AS T1 JOIN Packages AS T2 ON T1.package_id = T2.package_id WHERE T1.status_code = 'Confirmed' AND T2.duration_days > 10;

-- ? What is the name of the agency of the agent with the highest commission rate?
-- ? Which agency does the agent taking the biggest commission work for?
SELECT T1.agency_name FROM Agencies AS T1 JOIN Agents AS T2 ON T1.agency_id = T2.agency_id ORDER BY T2.commission_rate DESC LIMIT 1;

-- ? List the booking ids and statuses where the amount paid is above the average amount paid.
-- ? On which reservations was more paid than on average? Show id and status code.
SELECT booking_id, status_code FROM Bookings WHERE amount_paid > (SELECT avg(amount_paid) FROM Bookings);

-- ? Find the ids of packages that cost more than 3000 or have been booked at least twice.
-- ? Which package ids have either a list price over 3000 or 2 or more bookings?
SELECT package_id FROM Packages WHERE list_price > 3000 UNION SELECT package_id FROM Bookings GROUP BY package_id HAVING count(*) >= 2;

-- ? What are the names and durations of the packages booked by Nora Whitlow?
-- ? Which holidays did the client Nora Whitlow reserve? Give the package name and how many days it lasts.
SELECT T3.package_name, T3.duration_days FROM Clients AS T1 JOIN Bookings AS T2 ON T1.client_id = T2.client_id JOIN Packages AS T3 ON T2.package_id = T3.package_id WHERE T1.first_name = 'Nora' AND T1.last_name = 'Whitlow';

-- ? For each agent with bookings, show the last name and the number of different clients.
-- ? List the agents' surnames and how many distinct customers each has booked for.
SELECT T1.last_name, count(DISTINCT T2.client_id) FROM Agents AS T1 JOIN Bookings AS T2 ON T1.agent_id = T2.booked_by GROUP BY T1.agent_id;
