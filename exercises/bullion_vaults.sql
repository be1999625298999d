CREATE TABLE vault (vno int PRIMARY KEY, vname text, city text, depthm int, guards int, insuredamt int);
CREATE TABLE refiner (id int PRIMARY KEY, name text, city text, estd text, accredited text);
CREATE TABLE bar (serial text PRIMARY KEY, metal text, grossoz real, fineoz real, purity real, castyr int, madeby int REFERENCES refiner(id), keptin int REFERENCES vault(vno));
CREATE TABLE move (moveid int PRIMARY KEY, serial text REFERENCES bar(serial), src int REFERENCES vault(vno), dest int REFERENCES vault(vno), movedon text, courier text, cost int);
INSERT INTO vault VALUES (1,'Granite Hall','Geneva',30,14,900),(2,'Deep Keep','Perth',55,9,400),(3,'Cellar 5','Geneva',12,4,150);
INSERT INTO refiner VALUES (1,'Aurex','Perth','1899','Y'),(2,'Blanc Metals','Geneva','1962','Y'),(3,'Tolle','Essen','2004','N');
INSERT INTO bar VALUES ('G100','Gold',402.1,400.3,99.55,1998,1,1),('S220','Silver',1001,1000,99.9,2015,2,2),('G305','Gold',399,398.9,99.99,2020,2,1);
INSERT INTO move VALUES (1,'G100',2,1,'2023-05-04','Iron Post',2400),(2,'S220',1,2,'2023-09-19','Safeline',1800),(3,'G100',3,2,'2021-01-11','Iron Post',2100);

-- ? Serials of bars kept in a vault whose city is Geneva.
-- ? Which ingots are stored in Geneva?
SELECT T1.serial FROM bar AS T1 JOIN vault AS T2 ON T1.keptin = T2.vno WHERE T2.city = 'Geneva';

-- ? Serials of bars made by a refiner whose city is Geneva.
-- ? Which ingots were produced in Geneva?
SELECT T1.serial FROM bar AS T1 JOIN refiner AS T2 ON T1.madeby = T2.id WHERE T2.city = 'Geneva';

-- ? How many moves have Deep Keep as the source vault?
-- ? How many shipments left Deep Keep?
SELECT count(*) FROM move AS T1 JOIN vault AS T2 ON T1.src = T2.vno WHERE T2.vname = 'Deep Keep';

-- ? How many moves have Deep Keep as the destination vault?
-- ? How many shipments arrived at Deep Keep?
SELECT count(*) FROM move AS T1 JOIN vault AS T2 ON T1.dest = T2.vno WHERE T2.vname = 'Deep Keep';

-- ? How many guards does Deep Keep have?
-- ? How many people protect Deep Keep?
SELECT guards FROM vault WHERE vname = 'Deep Keep';

-- ? How many bars are kept in Deep Keep?
-- ? How many ingots does Deep Keep hold?
SELECT count(*) FROM bar AS T1 JOIN vault AS T2 ON T1.keptin = T2.vno WHERE T2.vname = 'Deep Keep';

-- ? Total gross ounces of Gold bars?
-- ? What do the Gold ingots weigh together, impurities included?
SELECT sum(grossoz) FROM bar WHERE metal = 'Gold';

-- ? Total fine ounces of Gold bars?
-- ? What do the Gold ingots weigh together, counting only the pure metal?
SELECT sum(fineoz) FROM bar WHERE metal = 'Gold';

-- ? Name the vault with the greatest depth.
-- ? Which strongroom lies furthest underground?
SELECT vname FROM vault ORDER BY depthm DESC LIMIT 1;

-- ? What is the greatest depth of a vault?
-- ? How far underground is the deepest strongroom?
SELECT max(depthm) FROM vault;

-- ? Name the vault with the most bars.
-- ? Which strongroom holds the largest number of ingots?
SELECT T1.vname FROM vault AS T1 JOIN bar AS T2 ON T1.vno = T2.keptin GROUP BY T1.vno ORDER BY count(*) DESC LIMIT 1;

-- ? Name the vault with the most guards.
-- ? Which strongroom has the biggest security team?
SELECT vname FROM vault ORDER BY guards DESC LIMIT 1;

-- ? Names of refiners that made no Silver bar.
-- ? Which producers have never cast in Silver?
SELECT name FROM refiner WHERE id NOT IN (SELECT madeby FROM bar WHERE metal = 'Silver');

-- ? Distinct names of refiners that made a bar that is not Silver.
-- ? Which different producers have cast in something besides Silver?
SELECT DISTINCT T1.name FROM refiner AS T1 JOIN bar AS T2 ON T1.id = T2.madeby WHERE T2.metal != 'Silver';

-- ? List serials and metals by purity from high to low.
-- ? Show each ingot's number and what it is made of, purest first.
SELECT serial, metal FROM bar ORDER BY purity DESC;

-- ? List serials and metals by cast year from early to late.
-- ? Show each ingot's number and what it is made of, oldest first.
SELECT serial, metal FROM bar ORDER BY castyr ASC;

-- ? For each move give the serial, the source and destination vault names, and the cost.
-- ? For every shipment say which ingot travelled. Then name the strongroom it left, the one it reached, and the price.
SELECT T1.serial, T2.vname, T3.vname, T1.cost FROM move AS T1 JOIN vault AS T2 ON T1.src = T2.vno JOIN vault AS T3 ON T1.dest = T3.vno;

-- ? For each move give the serial, the source and destination vault numbers, and the date.
-- ? For every shipment say which ingot travelled. Then the number of the strongroom it left, that of the one it reached, and when.
SELECT serial, src, dest, movedon FROM move;

-- ? Which couriers have more than 1 move with a cost above 2000?
-- ? Which carriers charged over 2000 on more than 1 shipment?
SELECT courier FROM move WHERE cost > 2000 GROUP BY courier HAVING count(*) > 1;

-- ? Which couriers have an average cost above 2000?
-- ? Which carriers charge over 2000 a shipment on average?
SELECT courier FROM move GROUP BY courier HAVING avg(cost) > 2000;

-- ? Which cities have both a vault and an accredited refiner?
-- ? Where is there a strongroom and also an approved producer?
SELECT city FROM vault INTERSECT SELECT city FROM refiner WHERE accredited = 'Y';

-- ? List all cities that have a vault or a refiner.
-- ? Where is there either a strongroom or a producer?
SELECT city FROM vault UNION SELECT city FROM refiner;

-- ? Count the Gold bars with a cast year before 2000 made by Aurex.
-- ? How many Gold ingots did Aurex pour earlier than 2000?
SELECT count(*) FROM bar AS T1 JOIN refiner AS T2 ON T1.madeby = T2.id WHERE T1.metal = 'Gold' AND T1.castyr < 2000 AND T2.name = 'Aurex';

-- ? Count the Gold bars made by refiners established before 2000.
-- ? How many Gold ingots come from producers founded earlier than 2000?
SELECT count(*) FROM bar AS T1 JOIN refiner AS T2 ON T1.madeby = T2.id WHERE T1.metal = 'Gold' AND T2.estd < 2000;

-- ? Give the move dates of the bar with the earliest cast year.
-- ? When was our oldest ingot shipped?
SELECT movedon FROM move WHERE serial = (SELECT serial FROM bar ORDER BY castyr ASC LIMIT 1);

-- ? insured amount of Cellar 5?
-- ? How much is Cellar 5 covered for?
SELECT insuredamt FROM vault WHERE vname = 'Cellar 5';

-- ? Names of refiners that are not accredited
-- ? which producers lack approval
SELECT name FROM refiner WHERE accredited = 'N';

-- ? Each metal and its number of bars in the vaults.
-- ? What materials do we hold, and how many ingots of each?
SELECT metal, count(*) FROM bar GROUP BY metal;

-- ? How many distinct couriers and distinct serials appear in moves?
-- ? Count the different carriers used and the different ingots shipped.
SELECT count(DISTINCT courier), count(DISTINCT serial) FROM move;

-- ? When was Tolle established?
-- ? Tolle goes back to what year?
SELECT estd FROM refiner WHERE name = 'Tolle';

-- ? Average purity of bars with no move.
-- ? How pure on average are the ingots that were never shipped?
SELECT avg(purity) FROM bar WHERE serial NOT IN (SELECT serial FROM move);

-- ? Courier of the latest move?
-- ? Who carried the most recent shipment?
SELECT courier FROM move ORDER BY movedon DESC LIMIT 1;
