CREATE TABLE Clients (client_id int PRIMARY KEY, client_name text, mobile_number text, home_number text, heard_from text);
CREATE TABLE Addresses (address_id int PRIMARY KEY, line_1 text, town text, postcode text, bedrooms int);
CREATE TABLE Crews (crew_id int PRIMARY KEY, crew_name text, foreman text, crew_size int, day_rate real);
CREATE TABLE Moves (move_id int PRIMARY KEY, client_id int REFERENCES Clients(client_id), crew_id int REFERENCES Crews(crew_id), from_address_id int REFERENCES Addresses(address_id), to_address_id int REFERENCES Addresses(address_id), move_date text, quoted_price real, final_price real, box_count int);
CREATE TABLE Damage_Claims (claim_id int PRIMARY KEY, move_id int REFERENCES Moves(move_id), item text, amount_claimed real, amount_paid real, status text);
INSERT INTO Clients VALUES (1,'Hana Brill','555-0110','555-0210','Friend'),(2,'Owen Tasker','555-0111',NULL,'Website'),(3,'Lucia Fenn','555-0112','555-0212','Website'),(4,'Bram Oakes','555-0113',NULL,'Leaflet');
INSERT INTO Addresses VALUES (1,'3 Pear Close','Ludden','LD1',2),(2,'18 Weir Road','Carsby','CB4',4),(3,'7 The Green','Ludden','LD2',3),(4,'41 Hope Row','Thorne','TH9',1);
INSERT INTO Crews VALUES (1,'Oxen','Stan Mercer',4,780),(2,'Ants','Jo Whitlock',2,420),(3,'Bears','Emil Roper',5,950);
INSERT INTO Moves VALUES (1,1,1,1,2,'2023-04-14',900,1040,65),(2,2,2,4,3,'2023-08-02',450,450,22),(3,1,1,2,3,'2024-06-21',1200,1150,90),(4,3,2,3,2,'2024-09-09',600,720,48);
INSERT INTO Damage_Claims VALUES (1,1,'Mirror',150,150,'Settled'),(2,3,'Piano',2200,0,'Open'),(3,3,'Mirror',90,0,'Rejected');

-- ? Show the ids of moves whose final price is greater than the quoted price.
-- ? Which jobs ended up costing more than the estimate? Give ids.
SELECT move_id FROM Moves WHERE final_price > quoted_price;

-- ? How many moves have a to address in the town Carsby?
-- ? How many times did someone relocate to Carsby?
SELECT count(*) FROM Moves AS T1 JOIN Addresses AS T2 ON T1.to_address_id = T2.address_id WHERE T2.town = 'Carsby';

-- ? List the names of clients with a move whose from address is in Ludden.
-- ? Who moved out of a home in Ludden?
SELECT T1.client_name FROM Clients AS T1 JOIN Moves AS T2 ON T1.client_id = T2.client_id JOIN Addresses AS T3 ON T2.from_address_id = T3.address_id WHERE T3.town = 'Ludden';

-- ? What is the most common heard from value among clients?
-- ? How did most customers find out about us?
SELECT heard_from FROM Clients GROUP BY heard_from ORDER BY count(*) DESC LIMIT 1;

-- ? Give the mobile number of the client Owen Tasker.
-- ? What is Owen Tasker's cell phone?
SELECT mobile_number FROM Clients WHERE client_name = 'Owen Tasker';

-- ? Find the names of crews that have no move with a damage claim.
-- ? Which teams have never had a claim made over one of their jobs?
SELECT crew_name FROM Crews WHERE crew_id NOT IN (SELECT T1.crew_id FROM Moves AS T1 JOIN Damage_Claims AS T2 ON T1.move_id = T2.move_id);

-- ? Which client names have moves with both the Oxen crew and the Ants crew?
-- ? Who has been moved by the Oxen and also by the Ants?
SELECT T1.client_name FROM Clients AS T1 JOIN Moves AS T2 ON T1.client_id = T2.client_id JOIN Crews AS T3 ON T2.crew_id = T3.crew_id WHERE T3.crew_name = 'Oxen' INTERSECT SELECT T1.client_name FROM Clients AS T1 JOIN Moves AS T2 ON T1.client_id = T2.client_id JOIN Crews AS T3 ON T2.crew_id = T3.crew_id WHERE T3.crew_name = 'Ants';

-- ? What are the total amount claimed and the total amount paid?
-- ? How much compensation was asked for in all, and how much was handed over?
SELECT sum(amount_claimed), sum(amount_paid) FROM Damage_Claims;

-- ? Show each crew name and its total box count.
-- ? For every team, give its name and how many boxes it has carried.
SELECT T1.crew_name, sum(T2.box_count) FROM Crews AS T1 JOIN Moves AS T2 ON T1.crew_id = T2.crew_id GROUP BY T1.crew_id;

-- ? List the day rate, foreman and name of each crew.
-- ? What does each team charge daily, who leads it, and what is it called?
SELECT day_rate, foreman, crew_name FROM Crews;

-- ? For each claim status, count the claims.
-- ? Show the stages complaints are at and how many are at each.
SELECT status, count(*) FROM Damage_Claims GROUP BY status;

-- ? Who is the foreman of the crew with the largest crew size?
-- ? Who leads the biggest team?
SELECT foreman FROM Crews ORDER BY crew_size DESC LIMIT 1;

-- ? Give the dates of moves with a box count above the average.
-- ? When did the jobs with more boxes than average take place?
SELECT move_date FROM Moves WHERE box_count > (SELECT avg(box_count) FROM Moves);

-- ? Which items are in damage claims for moves of the client Hana Brill?
-- ? What did Hana Brill say was broken?
SELECT T1.item FROM Damage_Claims AS T1 JOIN Moves AS T2 ON T1.move_id = T2.move_id JOIN Clients AS T3 ON T2.client_id = T3.client_id WHERE T3.client_name = 'Hana Brill';

-- ? Show the ids of clients that have no moves.
-- ? Which customers never went ahead with a job? List their ids.
SELECT client_id FROM Clients EXCEPT SELECT client_id FROM Moves;

-- ? Find the names of clients whose home number is not null.
-- ? Which customers gave us a landline?
SELECT client_name FROM Clients WHERE home_number IS NOT NULL;

-- ? Which crew ids have an average final price over 800?
-- ? Give the ids of teams whose jobs end up costing more than 800 on average.
SELECT crew_id FROM Moves GROUP BY crew_id HAVING avg(final_price) > 800;

-- ? Return the name and mobile number of the client with the most moves.
-- ? Who has relocated most often, and what is their cell number?
SELECT T1.client_name, T1.mobile_number FROM Clients AS T1 JOIN Moves AS T2 ON T1.client_id = T2.client_id GROUP BY T1.client_id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average final price of moves with no damage claims?
-- ? On average, what was the bill in the end for jobs where nothing was reported broken?
SELECT avg(final_price) FROM Moves WHERE move_id NOT IN (SELECT move_id FROM Damage_Claims);

-- ? List line 1 and postcode of addresses with between 2 and 3 bedrooms.
-- ? Give the first address line and the postcode of homes that have 2 to 3 bedrooms.
SELECT line_1, postcode FROM Addresses WHERE bedrooms BETWEEN 2 AND 3;

-- ? What is the foreman of the crew on the move with the latest move date?
-- ? Who led the most recent job?
SELECT T1.foreman FROM Crews AS T1 JOIN Moves AS T2 ON T1.crew_id = T2.crew_id ORDER BY T2.move_date DESC LIMIT 1;

-- ? Which towns are in a from address of a move but in no to address?
-- ? What towns have people left that nobody has moved to?
SELECT T1.town FROM Addresses AS T1 JOIN Moves AS T2 ON T1.address_id = T2.from_address_id EXCEPT SELECT T1.town FROM Addresses AS T1 JOIN Moves AS T2 ON T1.address_id = T2.to_address_id;

-- ? Show the average number of bedrooms for each town.
-- ? How many bedrooms does a home have on average, by town?
SELECT avg(bedrooms), town FROM Addresses GROUP BY town;

-- ? Count the claims whose status is Open or Rejected.
-- ? How many complaints are either open or were rejected?
SELECT count(*) FROM Damage_Claims WHERE status = 'Open' OR status = 'Rejected';

-- ? Show the client name, crew name and quoted price for each move.
-- ? For every job, who was the customer, which team did it, and what was the estimate?
SELECT T2.client_name, T3.crew_name, T1.quoted_price FROM Moves AS T1 JOIN Clients AS T2 ON T1.client_id = T2.client_id JOIN Crews AS T3 ON T1.crew_id = T3.crew_id;

-- ? Find the names of crews with a day rate lower than the Oxen crew's.
-- ? Which teams are cheaper than the Oxen?
SELECT crew_name FROM Crews WHERE day_rate < (SELECT day_rate FROM Crews WHERE crew_name = 'Oxen');

-- ? Give the postcode, town and bedrooms of all addresses.
-- ? List each home's postal code, the place it is in and its bedroom count.
SELECT postcode, town, bedrooms FROM Addresses;

-- ? Which items appear in at least 2 damage claims?
-- ? What things have been reported broken two or more times?
SELECT item FROM Damage_Claims GROUP BY item HAVING count(*) >= 2;

-- ? What is the sum of final prices for clients who heard from the Website?
-- ? How much did we finally bill customers who came through the website?
SELECT sum(T1.final_price) FROM Moves AS T1 JOIN Clients AS T2 ON T1.client_id = T2.client_id WHERE T2.heard_from = 'Website';

-- ? List the ids of moves with a box count over 80 or with a Settled claim.
-- ? Which jobs either involved more than 80 boxes or led to a settled complaint? Ids please.
SELECT move_id FROM Moves WHERE box_count > 80 UNION SELECT move_id FROM Damage_Claims WHERE status = 'Settled';

-- ? How many clients have more than one move?
-- ? Count the customers who have used us more than 1 time.
SELECT count(*) FROM (SELECT client_id FROM Moves GROUP BY client_id HAVING count(*) > 1);

-- ? Show the item and status of the claim with the highest amount claimed.
-- ? What was the biggest demand for compensation about, and where does it stand?
SELECT item, status FROM Damage_Claims ORDER BY amount_claimed DESC LIMIT 1;
