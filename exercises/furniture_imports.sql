CREATE TABLE factory (fid int PRIMARY KEY, factoryname text, origin text, leadweeks int, founded int);
CREATE TABLE piece (sku text PRIMARY KEY, piecename text, material text, room text, width int, height int, weight real, unitcost real, maker int REFERENCES factory(fid));
CREATE TABLE container (cid int PRIMARY KEY, port text, dateshipped text, datearrived text, freight real, duty real, cleared text);
CREATE TABLE packing (cid int REFERENCES container(cid), sku text REFERENCES piece(sku), qty int, damaged int);
INSERT INTO factory VALUES (1,'Norrlund','Sweden',6,1952),(2,'Tan Loc Woodworks','Vietnam',12,1998),(3,'Casa Bellino','Italy',9,1974);
INSERT INTO piece VALUES ('A1','Fjord Table','Oak','Dining',180,74,42,310,1),('B2','Lotus Chair','Rattan','Lounge',62,88,6,45,2),('C3','Siena Wardrobe','Walnut','Bedroom',150,210,95,720,3),('D4','Delta Chair','Oak','Dining',48,90,7,60,2);
INSERT INTO container VALUES (1,'Eastquay','2023-01-04','2023-02-15',3200,900,'Y'),(2,'Saltmouth','2023-03-01','2023-03-12',1400,350,'Y'),(3,'Eastquay','2023-06-20',NULL,3900,1100,'N');
INSERT INTO packing VALUES (1,'B2',300,8),(1,'D4',200,0),(2,'A1',40,1),(3,'B2',450,0);

-- ? Which pieces have no packing record?
-- ? Name the furniture that has never been loaded into a container.
SELECT piecename FROM piece WHERE sku NOT IN (SELECT sku FROM packing);

-- ? Give the name and material of the piece with the greatest height.
-- ? What is the tallest item, and what is it made of?
SELECT piecename, material FROM piece ORDER BY height DESC LIMIT 1;

-- ? List the names of pieces whose maker has origin Italy.
-- ? Which furniture is Italian?
SELECT T1.piecename FROM piece AS T1 JOIN factory AS T2 ON T1.maker = T2.fid WHERE T2.origin = 'Italy';

-- ? For each port, what are the total freight and total duty?
-- ? By harbour, add up the shipping charges and the customs tax.
SELECT port, sum(freight), sum(duty) FROM container GROUP BY port;

-- ? Find the names of pieces with width over 100 and weight under 50.
-- ? What is wider than 100 yet lighter than 50?
SELECT piecename FROM piece WHERE width > 100 AND weight < 50;

-- ? Show the factories that make both pieces with material Oak and pieces with material Rattan.
-- ? Which manufacturers work in oak as well as rattan?
SELECT T1.factoryname FROM factory AS T1 JOIN piece AS T2 ON T1.fid = T2.maker WHERE T2.material = 'Oak' INTERSECT SELECT T1.factoryname FROM factory AS T1 JOIN piece AS T2 ON T1.fid = T2.maker WHERE T2.material = 'Rattan';

-- ? What is the total quantity packed of the piece named Lotus Chair?
-- ? How many Lotus Chairs have been shipped?
SELECT sum(T1.qty) FROM packing AS T1 JOIN piece AS T2 ON T1.sku = T2.sku WHERE T2.piecename = 'Lotus Chair';

-- ? Count the containers that are not cleared.
-- ? How many containers have yet to get through customs?
SELECT count(*) FROM container WHERE cleared = 'N';

-- ? Return the name and origin of the factory that is the maker of the most pieces.
-- ? Which manufacturer has the largest range, and what country is it in?
SELECT T1.factoryname, T1.origin FROM factory AS T1 JOIN piece AS T2 ON T1.fid = T2.maker GROUP BY T1.fid ORDER BY count(*) DESC LIMIT 1;

-- ? Show the skus whose total damaged is more than 5.
-- ? For which stock codes have over 5 units arrived broken in all?
SELECT sku FROM packing GROUP BY sku HAVING sum(damaged) > 5;

-- ? List the weight, height, width and name of every piece.
-- ? How heavy, how tall and how wide is each item, and what is it called?
SELECT weight, height, width, piecename FROM piece;

-- ? Find the pieces whose weight exceeds that of all pieces with material Oak.
-- ? What is heavier than everything made of oak?
SELECT piecename FROM piece WHERE weight > (SELECT max(weight) FROM piece WHERE material = 'Oak');

-- ? Which factory has the fewest lead weeks?
-- ? Who is the quickest manufacturer to deliver?
SELECT factoryname FROM factory ORDER BY leadweeks LIMIT 1;

-- ? Give the distinct ports of containers packed with pieces from the factory Norrlund.
-- ? Through which different harbours does Norrlund furniture come in?
SELECT DISTINCT T1.port FROM container AS T1 JOIN packing AS T2 ON T1.cid = T2.cid JOIN piece AS T3 ON T2.sku = T3.sku JOIN factory AS T4 ON T3.maker = T4.fid WHERE T4.factoryname = 'Norrlund';

-- ? What materials are used for pieces in the Dining room but not the Lounge room?
-- ? Tell me what dining furniture is made of that lounge furniture never is.
SELECT material FROM piece WHERE room = 'Dining' EXCEPT SELECT material FROM piece WHERE room = 'Lounge';

-- ? Show the most common material of pieces and its number of pieces.
-- ? What are most items made from, and how many of them are?
SELECT material, count(*) FROM piece GROUP BY material ORDER BY count(*) DESC LIMIT 1;

-- ? What are the average unit cost and the maximum weight of pieces whose name contains Chair?
-- ? For items with "Chair" in the name, give the mean price and how much the heaviest weighs.
SELECT avg(unitcost), max(weight) FROM piece WHERE piecename LIKE '%Chair%';

-- ? List the piece names and quantities packed in containers with port Saltmouth.
-- ? What was sent to Saltmouth, and how many of each?
SELECT T1.piecename, T2.qty FROM piece AS T1 JOIN packing AS T2 ON T1.sku = T2.sku JOIN container AS T3 ON T2.cid = T3.cid WHERE T3.port = 'Saltmouth';

-- ? Find the ids and ports of containers with freight above the average freight.
-- ? Which containers cost more than average to ship? Show id and harbour.
SELECT cid, port FROM container WHERE freight > (SELECT avg(freight) FROM container);

-- ? Show the date shipped of containers that have no date arrived.
-- ? When did the containers that still haven't arrived set off?
SELECT dateshipped FROM container WHERE datearrived IS NULL;

-- ? Give the average unit cost of pieces for each factory origin.
-- ? What is the mean price of the furniture per country of manufacture?
SELECT avg(T1.unitcost), T2.origin FROM piece AS T1 JOIN factory AS T2 ON T1.maker = T2.fid GROUP BY T2.origin;

-- ? List each container id and its total quantity, from the largest total to the smallest.
-- ? By container id, how many units are inside? Put the fullest first.
SELECT cid, sum(qty) FROM packing GROUP BY cid ORDER BY sum(qty) DESC;

-- ? Which factories were founded before 1960 or make a piece with a unit cost over 500?
-- ? Name the manufacturers that date from before 1960, plus those with something pricier than 500.
SELECT factoryname FROM factory WHERE founded < 1960 UNION SELECT T1.factoryname FROM factory AS T1 JOIN piece AS T2 ON T1.fid = T2.maker WHERE T2.unitcost > 500;

-- ? How many factories are not the maker of any piece for the Bedroom?
-- ? Count the manufacturers that do no bedroom furniture.
SELECT count(*) FROM factory WHERE fid NOT IN (SELECT maker FROM piece WHERE room = 'Bedroom');

-- ? Show the origin, year founded and name of all factories.
-- ? Where is each manufacturer based, when was it set up, and what is its name?
SELECT origin, founded, factoryname FROM factory;

-- ? What are the lead weeks of the factory that makes the piece Siena Wardrobe?
-- ? How many weeks must I wait for a Siena Wardrobe?
SELECT T1.leadweeks FROM factory AS T1 JOIN piece AS T2 ON T1.fid = T2.maker WHERE T2.piecename = 'Siena Wardrobe';

-- ? Find the factories whose origin is not Vietnam, in alphabetical order of name.
-- ? List the manufacturers outside Vietnam from A to Z.
SELECT factoryname FROM factory WHERE origin != 'Vietnam' ORDER BY factoryname;

-- ? Among pieces with a unit cost below 400, which rooms have at least 2 pieces?
-- ? For what rooms do we carry two or more items cheaper than 400?
SELECT room FROM piece WHERE unitcost < 400 GROUP BY room HAVING count(*) >= 2;

-- ? Give the id and duty of containers that have more than 1 packing record.
-- ? Which containers hold more than one product line? Show the id and the customs tax.
SELECT T1.cid, T1.duty FROM container AS T1 JOIN packing AS T2 ON T1.cid = T2.cid GROUP BY T1.cid HAVING count(*) > 1;

-- ? List the skus of pieces that have no packing with damaged above 0.
-- ? Which stock codes have never had more than 0 breakages in a load?
SELECT sku FROM piece EXCEPT SELECT sku FROM packing WHERE damaged > 0;

-- ? Count the materials that are used in both the Dining room and the Bedroom.
-- ? How many materials do dining and bedroom furniture have in common?
SELECT count(*) FROM (SELECT material FROM piece WHERE room = 'Dining' INTERSECT SELECT material FROM piece WHERE room = 'Bedroom');

-- ? What is the name of the factory of the piece with the lowest unit cost?
-- ? Who makes the cheapest item?
SELECT T1.factoryname FROM factory AS T1 JOIN piece AS T2 ON T1.fid = T2.maker ORDER BY T2.unitcost LIMIT 1;
