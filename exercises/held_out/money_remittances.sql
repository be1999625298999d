CREATE TABLE client (cid int PRIMARY KEY, fname text, lname text, dob text, mobile text, landline text, town text, verified text);
CREATE TABLE outlet (id int PRIMARY KEY, name text, town text, cashlimit int, openedyr text);
CREATE TABLE transfer (ref int PRIMARY KEY, sender int REFERENCES client(cid), receiver int REFERENCES client(cid), paidinat int REFERENCES outlet(id), amt real, fee real, sentdate text, collecteddate text, purpose text);
INSERT INTO client VALUES (1,'Ama','Boateng','1984-05-02','555-0101','555-0901','Leeds','T'),(2,'Raul','Vega','1991-11-20','555-0102','555-0902','Port Alva','F'),(3,'Nisha','Rao','1977-01-15','555-0103','555-0903','Leeds','T');
INSERT INTO outlet VALUES (1,'Corner Express','Leeds',5000,'2011'),(2,'Quay Money','Port Alva',2000,'2019'),(3,'Swift 24','Leeds',8000,'2022');
INSERT INTO transfer VALUES (1,1,2,1,300,6,'2024-01-03','2024-01-04','Family Support'),(2,3,2,2,1200,15,'2024-02-10','2024-02-14','Rent'),(3,1,3,1,80,4,'2024-03-05','2024-03-05','Gift');

-- ? What is the total amount of transfers whose sender has the first name Nisha?
-- ? How much money has Nisha sent in all?
SELECT sum(T1.amt) FROM transfer AS T1 JOIN client AS T2 ON T1.sender = T2.cid WHERE T2.fname = 'Nisha';

-- ? What is the total amount of transfers whose receiver has the first name Nisha?
-- ? How much money has been sent to Nisha in all?
SELECT sum(T1.amt) FROM transfer AS T1 JOIN client AS T2 ON T1.receiver = T2.cid WHERE T2.fname = 'Nisha';

-- ? How many transfers have a sender whose town is Leeds?
-- ? Count the payments made by people who live in Leeds.
SELECT count(*) FROM transfer AS T1 JOIN client AS T2 ON T1.sender = T2.cid WHERE T2.town = 'Leeds';

-- ? How many transfers were paid in at an outlet whose town is Leeds?
-- ? Count the payments people made at branches located in Leeds.
SELECT count(*) FROM transfer AS T1 JOIN outlet AS T2 ON T1.paidinat = T2.id WHERE T2.town = 'Leeds';

-- ? Give the mobile of the client with last name Vega.
-- ? What's Mr Vega's cell number?
SELECT mobile FROM client WHERE lname = 'Vega';

-- ? Give the landline of the client with last name Vega.
-- ? What's Mr Vega's fixed home phone?
SELECT landline FROM client WHERE lname = 'Vega';

-- ? List refs of transfers with a sent date after 2024-02-12.
-- ? Which payments went out later than 2024-02-12? References only.
SELECT ref FROM transfer WHERE sentdate > '2024-02-12';

-- ? List refs of transfers with a collected date after 2024-02-12.
-- ? Which payments were picked up later than 2024-02-12? References only.
SELECT ref FROM transfer WHERE collecteddate > '2024-02-12';

-- ? Name the outlet with the most transfers.
-- ? Which branch is used most often?
SELECT T1.name FROM outlet AS T1 JOIN transfer AS T2 ON T1.id = T2.paidinat GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Name the outlet with the highest total of fees.
-- ? Which branch earned the most in charges?
SELECT T1.name FROM outlet AS T1 JOIN transfer AS T2 ON T1.id = T2.paidinat GROUP BY T1.id ORDER BY sum(T2.fee) DESC LIMIT 1;

-- ? Name the outlet with the highest cash limit.
-- ? Which branch is allowed to hold the most money?
SELECT name FROM outlet ORDER BY cashlimit DESC LIMIT 1;

-- ? What is the highest cash limit of an outlet?
-- ? What's the most money any branch is allowed to hold?
SELECT max(cashlimit) FROM outlet;

-- ? Show first and last names of clients by date of birth, earliest first.
-- ? Customers' given names and surnames from oldest to youngest.
SELECT fname, lname FROM client ORDER BY dob ASC;

-- ? Show first and last names of clients by date of birth, latest first.
-- ? Customers' given names and surnames from youngest to oldest.
SELECT fname, lname FROM client ORDER BY dob DESC;

-- ? Ids of clients who are sender of no transfer with purpose Gift.
-- ? Which customers never sent a Gift? Give ids.
SELECT cid FROM client EXCEPT SELECT sender FROM transfer WHERE purpose = 'Gift';

-- ? Distinct ids of clients who are sender of a transfer with a purpose other than Gift.
-- ? Which different customers sent something that was not a Gift? Give ids.
SELECT DISTINCT sender FROM transfer WHERE purpose != 'Gift';

-- ? Which towns have both a verified client and an outlet?
-- ? Where do we have a customer with a confirmed identity as well as a branch?
SELECT town FROM client WHERE verified = 'T' INTERSECT SELECT town FROM outlet;

-- ? Which towns have either a verified client or an outlet?
-- ? Where do we have a customer with a confirmed identity or else a branch?
SELECT town FROM client WHERE verified = 'T' UNION SELECT town FROM outlet;

-- ? List the first names of the receivers of each transfer whose sender has the first name Ama.
-- ? To whom did each of Ama's payments go? Given names.
SELECT T3.fname FROM transfer AS T1 JOIN client AS T2 ON T1.sender = T2.cid JOIN client AS T3 ON T1.receiver = T3.cid WHERE T2.fname = 'Ama';

-- ? List the first names of the senders of each transfer whose receiver has the first name Raul.
-- ? From whom did each payment to Raul come? Given names.
SELECT T2.fname FROM transfer AS T1 JOIN client AS T2 ON T1.sender = T2.cid JOIN client AS T3 ON T1.receiver = T3.cid WHERE T3.fname = 'Raul';

-- ? Which sender ids have at least 2 transfers with an amount over 100?
-- ? Ids of people who sent more than 100 on 2 or more occasions.
SELECT sender FROM transfer WHERE amt > 100 GROUP BY sender HAVING count(*) >= 2;

-- ? Which sender ids have a total amount over 100?
-- ? Ids of people who sent more than 100 when everything is added up.
SELECT sender FROM transfer GROUP BY sender HAVING sum(amt) > 100;

-- ? For Rent transfers give the ref and the sent and collected dates. Then the amount and fee.
-- ? I need the reference of every Rent payment, when it left and when it was picked up, plus how much it was for and what we charged.
SELECT ref, sentdate, collecteddate, amt, fee FROM transfer WHERE purpose = 'Rent';

-- ? How many distinct senders and how many distinct receivers are there?
-- ? Count the different people who have paid money in, and the different people it went to.
SELECT count(DISTINCT sender), count(DISTINCT receiver) FROM transfer;

-- ? What's the cash limit of Swift 24?
-- ? How much may Swift 24 keep in the till?
SELECT cashlimit FROM outlet WHERE name = 'Swift 24';

-- ? average fee on transfers by clients
-- ? What do we typically charge a customer per payment, as a mean?
SELECT avg(fee) FROM transfer;

-- ? Count unverified clients.
-- ? how many customers still have no confirmed identity
SELECT count(*) FROM client WHERE verified = 'F';

-- ? Names of outlets in Leeds opened since 2015 with a cash limit not under 5000.
-- ? Which Leeds branches date from 2015 or later and may hold 5000 or more?
SELECT name FROM outlet WHERE town = 'Leeds' AND openedyr >= 2015 AND cashlimit >= 5000;

-- ? What is the most common purpose?
-- ? Why do people most often send money?
SELECT purpose FROM transfer GROUP BY purpose ORDER BY count(*) DESC LIMIT 1;

-- ? What is the purpose of the transfer with the largest amount?
-- ? What was the biggest payment for?
SELECT purpose FROM transfer ORDER BY amt DESC LIMIT 1;

-- ? How many transfers were paid in at the outlet with the earliest opening year?
-- ? Count the payments taken by our oldest branch.
SELECT count(*) FROM transfer WHERE paidinat = (SELECT id FROM outlet ORDER BY openedyr ASC LIMIT 1);

-- ? outlet names and towns pls
-- ? What are the branches called and where are they?
SELECT name, town FROM outlet;
