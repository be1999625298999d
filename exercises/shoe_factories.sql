CREATE TABLE factory (fid int PRIMARY KEY, factory text, town text, workers int, opened int);
CREATE TABLE style (style_no int PRIMARY KEY, name text, type text, upper_material text, heel_mm int, weight_g int, unit_cost real, waterproof text, designer text);
CREATE TABLE run (id int PRIMARY KEY, factory int REFERENCES factory(fid), style int REFERENCES style(style_no), pairs int, rejects int, month text);
CREATE TABLE machine (serial text PRIMARY KEY, site int REFERENCES factory(fid), type text, installed int, kw real);
INSERT INTO factory VALUES (1,'Lastwell','Rushby',240,1921),(2,'Solera','Elvano',85,1996),(3,'Treadmoor','Rushby',40,2018);
INSERT INTO style VALUES (1,'Fellwalker','Boot','Leather',30,720,38,'Y','Una Brandt'),(2,'Marina','Sandal','Canvas',15,190,9,'N','Leo Sarti'),(3,'Clerkwell','Loafer','Suede',22,410,27,'N','Una Brandt');
INSERT INTO run VALUES (1,1,1,3000,45,'March'),(2,2,2,8000,210,'April'),(3,1,3,1200,12,'April');
INSERT INTO machine VALUES ('A17',1,'Stitcher',1999,2.2),('B02',1,'Cutter',2016,7.5),('C55',2,'Stitcher',2011,1.8);

-- ? How many workers are there in total in the factories of the town Rushby?
-- ? How many people do the Rushby plants employ altogether?
SELECT sum(workers) FROM factory WHERE town = 'Rushby';

-- ? What are the names of the factories that have had a run of a waterproof style?
-- ? Which plants have produced shoes that are waterproof?
SELECT T1.factory FROM factory AS T1 JOIN run AS T2 ON T1.fid = T2.factory JOIN style AS T3 ON T2.style = T3.style_no WHERE T3.waterproof = 'Y';

-- ? Show the types and installed years of the machines at the factory Lastwell.
-- ? What kinds of equipment does "Lastwell" have, and when was each put in?
SELECT T1.type, T1.installed FROM machine AS T1 JOIN factory AS T2 ON T1.site = T2.fid WHERE T2.factory = 'Lastwell';

-- ? Show the types and names of the styles made at the factory Lastwell.
-- ? What kinds of shoe does Lastwell produce, and what is each model called?
SELECT T1.type, T1.name FROM style AS T1 JOIN run AS T2 ON T1.style_no = T2.style JOIN factory AS T3 ON T2.factory = T3.fid WHERE T3.factory = 'Lastwell';

-- ? Which style has the most pairs produced in total? Give its number and name.
-- ? Return the id and name of the shoe model of which the greatest overall quantity was made.
SELECT T1.style_no, T1.name FROM style AS T1 JOIN run AS T2 ON T1.style_no = T2.style GROUP BY T1.style_no ORDER BY sum(T2.pairs) DESC LIMIT 1;

-- ? List the names and towns of factories without any machine.
-- ? Which plants have no equipment, and where are they?
SELECT factory, town FROM factory WHERE fid NOT IN (SELECT site FROM machine);

-- ? For each run, show the style name and the pairs minus the rejects.
-- ? Give the shoe model of every batch and how many pairs remain after taking away the faulty ones.
SELECT T2.name, T1.pairs - T1.rejects FROM run AS T1 JOIN style AS T2 ON T1.style = T2.style_no;

-- ? Find the names of factories that have both a Stitcher and a Cutter machine.
-- ? Which plants are equipped with a 'Stitcher' as well as a 'Cutter'?
SELECT T1.factory FROM factory AS T1 JOIN machine AS T2 ON T1.fid = T2.site WHERE T2.type = 'Stitcher' INTERSECT SELECT T1.factory FROM factory AS T1 JOIN machine AS T2 ON T1.fid = T2.site WHERE T2.type = 'Cutter';

-- ? What are the name and upper material of the style with the lowest weight designed by Una Brandt?
-- ? Which is the lightest shoe by Una Brandt, and what is its top made of?
SELECT name, upper_material FROM style WHERE designer = 'Una Brandt' ORDER BY weight_g LIMIT 1;

-- ? What is the average number of rejects in runs of Leather styles?
-- ? When leather shoes are made, how many faulty pairs does a batch have on average?
SELECT avg(T1.rejects) FROM run AS T1 JOIN style AS T2 ON T1.style = T2.style_no WHERE T2.upper_material = 'Leather';

-- ? What is the id of the factory with the most runs?
-- ? Which plant has made the largest number of batches? Only its id is needed.
SELECT factory FROM run GROUP BY factory ORDER BY count(*) DESC LIMIT 1;

-- ? Show the name and workers of factories that have 2 or more machines.
-- ? Which plants own at least two pieces of equipment? Give the name and the number of employees.
SELECT T1.factory, T1.workers FROM factory AS T1 JOIN machine AS T2 ON T1.fid = T2.site GROUP BY T1.fid HAVING count(*) >= 2;

-- ? List the names of styles that were never made at the factory Solera.
-- ? Which shoe models has 'Solera' not produced?
SELECT name FROM style WHERE style_no NOT IN (SELECT T1.style FROM run AS T1 JOIN factory AS T2 ON T1.factory = T2.fid WHERE T2.factory = 'Solera');

-- ? In which town is the factory with the earliest installed machine?
-- ? Where is the oldest piece of equipment located? Give the town.
SELECT T1.town FROM factory AS T1 JOIN machine AS T2 ON T1.fid = T2.site ORDER BY T2.installed LIMIT 1;

-- ? For each designer, show the designer and the total pairs produced in April.
-- ? List who designed the shoes, each with the quantity of their models made during April.
SELECT T1.designer, sum(T2.pairs) FROM style AS T1 JOIN run AS T2 ON T1.style_no = T2.style WHERE T2.month = 'April' GROUP BY T1.designer;

-- ? Which styles have a heel higher than all styles of type Loafer? Show the name and heel.
-- ? Give the name and heel height of shoes whose heel is taller than that of every loafer.
SELECT name, heel_mm FROM style WHERE heel_mm > (SELECT max(heel_mm) FROM style WHERE type = 'Loafer');

-- ? How many runs of Boot styles took place at factories opened before 1950?
-- ? Count the batches of boots made by plants which started earlier than 1950.
SELECT count(*) FROM run AS T1 JOIN style AS T2 ON T1.style = T2.style_no JOIN factory AS T3 ON T1.factory = T3.fid WHERE T2.type = 'Boot' AND T3.opened < 1950;

-- ? Find the names of styles with a run in April but no run in March.
-- ? Which models were produced during April and not during March?
SELECT T1.name FROM style AS T1 JOIN run AS T2 ON T1.style_no = T2.style WHERE T2.month = 'April' EXCEPT SELECT T1.name FROM style AS T1 JOIN run AS T2 ON T1.style_no = T2.style WHERE T2.month = 'March';

-- ? Give the total kw of the machines of each factory, together with the factory name.
-- ? How much power does the equipment draw in each plant? Show the sum and then the plant's name.
SELECT sum(T1.kw), T2.factory FROM machine AS T1 JOIN factory AS T2 ON T1.site = T2.fid GROUP BY T2.fid;

-- ? What are the factory name, style name and month of the run with the most rejects?
-- ? For the batch with the highest number of faulty pairs, tell me which plant made it, the model, and when.
SELECT T2.factory, T3.name, T1.month FROM run AS T1 JOIN factory AS T2 ON T1.factory = T2.fid JOIN style AS T3 ON T1.style = T3.style_no ORDER BY T1.rejects DESC LIMIT 1;

-- ? What is the average number of workers of the factories that have no run?
-- ? For plants that have produced nothing, find the mean headcount.
SELECT avg(workers) FROM factory WHERE fid NOT IN (SELECT factory FROM run);

-- ? List the ids of factories opened after 2010 or having a machine installed after 2015.
-- ? Which plants started later than 2010 or got equipment later than 2015? Give the ids.
SELECT fid FROM factory WHERE opened > 2010 UNION SELECT site FROM machine WHERE installed > 2015;

-- ? Show the serials of machines in factories with more workers than the average.
-- ? What are the serial numbers of the equipment at plants employing an above average number of people?
SELECT T1.serial FROM machine AS T1 JOIN factory AS T2 ON T1.site = T2.fid WHERE T2.workers > (SELECT avg(workers) FROM factory);

-- ? Which style types have average rejects per run below 50?
-- ? For what kinds of shoe does a batch average fewer than 50 faulty pairs?
SELECT T1.type FROM style AS T1 JOIN run AS T2 ON T1.style_no = T2.style GROUP BY T1.type HAVING avg(T2.rejects) < 50;

-- ? What are the names of the Suede or Canvas styles with a unit cost below 30?
-- ? Which shoes made of suede or of canvas cost less than 30 a pair?
SELECT name FROM style WHERE (upper_material = 'Suede' OR upper_material = 'Canvas') AND unit_cost < 30;

-- ? How many different designers have styles made in the town Rushby?
-- ? Count the distinct people whose designs are produced at plants in Rushby.
SELECT count(DISTINCT T1.designer) FROM style AS T1 JOIN run AS T2 ON T1.style_no = T2.style JOIN factory AS T3 ON T2.factory = T3.fid WHERE T3.town = 'Rushby';

-- ? How many factories have produced more than 5000 pairs in total?
-- ? Give the number of plants whose overall output exceeds 5000 pairs.
SELECT count(*) FROM (SELECT factory FROM run GROUP BY factory HAVING sum(pairs) > 5000);

-- ? Show each run id with its pairs multiplied by the unit cost of the style.
-- ? What is the id of every batch and its cost, computed as quantity times cost per pair?
SELECT T1.id, T1.pairs * T2.unit_cost FROM run AS T1 JOIN style AS T2 ON T1.style = T2.style_no;

-- ? Which town has the most Stitcher machines?
-- ? In what town are the greatest number of stitchers found?
SELECT T1.town FROM factory AS T1 JOIN machine AS T2 ON T1.fid = T2.site WHERE T2.type = 'Stitcher' GROUP BY T1.town ORDER BY count(*) DESC LIMIT 1;

-- ? List the names and designers of styles with a run of between 1000 and 4000 pairs.
-- ? Which models had a batch sized from 1000 to 4000 pairs, and who designed them?
SELECT T1.name, T1.designer FROM style AS T1 JOIN run AS T2 ON T1.style_no = T2.style WHERE T2.pairs BETWEEN 1000 AND 4000;

-- ? Show the factory names and their number of runs, in ascending order of that number.
-- ? List each plant with how many batches it made, from the fewest to the most.
SELECT T1.factory, count(*) FROM factory AS T1 JOIN run AS T2 ON T1.fid = T2.factory GROUP BY T1.fid ORDER BY count(*);

-- ? What are the months and pairs of the runs of styles that are not waterproof?
-- ? When were shoes that aren't waterproof produced, and in what quantity?
SELECT T1.month, T1.pairs FROM run AS T1 JOIN style AS T2 ON T1.style = T2.style_no WHERE T2.waterproof = 'N';
