CREATE TABLE chemistry (code text PRIMARY KEY, chemistry text, rechargeable int);
CREATE TABLE vendor (id int PRIMARY KEY, name text, city text);
CREATE TABLE cell (id int PRIMARY KEY, name text, chem text REFERENCES chemistry(code), maker int REFERENCES vendor(id), shape text, volts real, mah int, mass_g real, max_cycles int, unit_cost real);
CREATE TABLE pack (id int PRIMARY KEY, name text, cell int REFERENCES cell(id), assembler int REFERENCES vendor(id), num_cells int, application text, launch_year int);
CREATE TABLE trial (id int PRIMARY KEY, pack int REFERENCES pack(id), temp_c int, start_pct real, end_pct real, verdict text);
INSERT INTO chemistry VALUES ('LI','Lithium',1),('AL','Alkaline',0),('NI','Nickel',1);
INSERT INTO vendor VALUES (1,'Ampora','Ulsan'),(2,'Cellwright','Derby');
INSERT INTO cell VALUES (1,'Nova Prime','LI',1,'Pouch',3.7,5000,68,900,4.2),(2,'Steadfast','AL',2,'Cylinder',1.5,2600,23,1,0.4);
INSERT INTO pack VALUES (1,'SkyBrick',1,2,6,'Drone',2021),(2,'GlowPak',2,1,4,'Lantern',2016);
INSERT INTO trial VALUES (1,1,45,100,82,'Pass'),(2,2,5,100,51,'Fail');

-- ? Which pack has the most cells? Give its name and application.
-- ? What is the name of the battery pack with the greatest number of cells, and what is it used for?
SELECT name, application FROM pack ORDER BY num_cells DESC LIMIT 1;

-- ? Which cell is used in the most packs? Give its id and name.
-- ? Return the id and name of the cell that the largest number of packs are built from.
SELECT T1.id, T1.name FROM cell AS T1 JOIN pack AS T2 ON T1.id = T2.cell GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of the packs whose cell has a rechargeable chemistry.
-- ? Which battery packs are rechargeable?
SELECT T1.name FROM pack AS T1 JOIN cell AS T2 ON T1.cell = T2.id JOIN chemistry AS T3 ON T2.chem = T3.code WHERE T3.rechargeable = 1;

-- ? What are the names of packs whose assembler is Ampora?
-- ? Which packs does "Ampora" put together?
SELECT T1.name FROM pack AS T1 JOIN vendor AS T2 ON T1.assembler = T2.id WHERE T2.name = 'Ampora';

-- ? Find the names and launch years of the packs that use a cell whose maker is Ampora.
-- ? Which packs contain cells manufactured by Ampora, and when were they introduced?
SELECT T1.name, T1.launch_year FROM pack AS T1 JOIN cell AS T2 ON T1.cell = T2.id JOIN vendor AS T3 ON T2.maker = T3.id WHERE T3.name = 'Ampora';

-- ? Show each pack name and its number of cells times the unit cost of the cell.
-- ? For all packs, give the name and the cell count multiplied by the price of one cell.
SELECT T1.name, T1.num_cells * T2.unit_cost FROM pack AS T1 JOIN cell AS T2 ON T1.cell = T2.id;

-- ? How many trials with the verdict Fail involved Alkaline cells?
-- ? Count the tests in which a pack of alkaline chemistry got a fail.
SELECT count(*) FROM trial AS T1 JOIN pack AS T2 ON T1.pack = T2.id JOIN cell AS T3 ON T2.cell = T3.id JOIN chemistry AS T4 ON T3.chem = T4.code WHERE T1.verdict = 'Fail' AND T4.chemistry = 'Alkaline';

-- ? What are the names of chemistries not used by any cell?
-- ? For which chemistry is there no cell at all? Give the names.
SELECT chemistry FROM chemistry WHERE code NOT IN (SELECT chem FROM cell);

-- ? For each chemistry name, find the average mAh and the maximum volts.
-- ? Show every chemistry with the mean capacity and the highest voltage of its cells.
SELECT T1.chemistry, avg(T2.mah), max(T2.volts) FROM chemistry AS T1 JOIN cell AS T2 ON T1.code = T2.chem GROUP BY T1.code;

-- ? Find the names of vendors that are both a maker of cells and an assembler of packs.
-- ? Which companies manufacture cells and also assemble packs?
SELECT T1.name FROM vendor AS T1 JOIN cell AS T2 ON T1.id = T2.maker INTERSECT SELECT T1.name FROM vendor AS T1 JOIN pack AS T2 ON T1.id = T2.assembler;

-- ? Give the name and shape of the Lithium cell with the lowest mass.
-- ? Among lithium cells, which is the lightest and what form does it have?
SELECT T1.name, T1.shape FROM cell AS T1 JOIN chemistry AS T2 ON T1.chem = T2.code WHERE T2.chemistry = 'Lithium' ORDER BY T1.mass_g LIMIT 1;

-- ? List the temperature and start percent minus end percent for the trials of SkyBrick.
-- ? In each test of SkyBrick, how hot was it and what is the drop from the starting to the ending charge?
SELECT T1.temp_c, T1.start_pct - T1.end_pct FROM trial AS T1 JOIN pack AS T2 ON T1.pack = T2.id WHERE T2.name = 'SkyBrick';

-- ? Which packs have a Pass trial but no Fail trial?
-- ? Name the packs that got the verdict "Pass" at some time and never "Fail".
SELECT T1.name FROM pack AS T1 JOIN trial AS T2 ON T1.id = T2.pack WHERE T2.verdict = 'Pass' EXCEPT SELECT T1.name FROM pack AS T1 JOIN trial AS T2 ON T1.id = T2.pack WHERE T2.verdict = 'Fail';

-- ? Show the cell names with max cycles above the average of pouch cells.
-- ? Which cells survive more charge cycles than a pouch cell does on average?
SELECT name FROM cell WHERE max_cycles > (SELECT avg(max_cycles) FROM cell WHERE shape = 'Pouch');

-- ? What are the names and cities of makers of at least 3 cells with over 2000 mAh?
-- ? Which companies manufacture 3 or more cells of capacity above 2000, and where are they?
SELECT T1.name, T1.city FROM vendor AS T1 JOIN cell AS T2 ON T1.id = T2.maker WHERE T2.mah > 2000 GROUP BY T1.id HAVING count(*) >= 3;

-- ? What is the total number of cells in packs assembled in Derby?
-- ? Add up the cell counts of all packs whose assembler is located in Derby.
SELECT sum(T1.num_cells) FROM pack AS T1 JOIN vendor AS T2 ON T1.assembler = T2.id WHERE T2.city = 'Derby';

-- ? How many packs launched after 2018 have no trial?
-- ? Count the untested packs that were introduced later than 2018.
SELECT count(*) FROM pack WHERE launch_year > 2018 AND id NOT IN (SELECT pack FROM trial);

-- ? Which application has the lowest average end percent in trials?
-- ? For which use do packs finish their tests with the least charge on average?
SELECT T1.application FROM pack AS T1 JOIN trial AS T2 ON T1.id = T2.pack GROUP BY T1.application ORDER BY avg(T2.end_pct) LIMIT 1;

-- ? List cell names, maker names and chemistry names, ordered by unit cost descending.
-- ? From the dearest cell down, show what it is called, who makes it and its chemistry.
SELECT T1.name, T2.name, T3.chemistry FROM cell AS T1 JOIN vendor AS T2 ON T1.maker = T2.id JOIN chemistry AS T3 ON T1.chem = T3.code ORDER BY T1.unit_cost DESC;

-- ? Show the pack ids that have between 2 and 5 trials.
-- ? What are the ids of the packs tested from 2 to 5 times?
SELECT pack FROM trial GROUP BY pack HAVING count(*) BETWEEN 2 AND 5;

-- ? Find the distinct shapes of cells in packs for the Drone or Lantern application.
-- ? What different forms do the cells have that go into drones or lanterns?
SELECT DISTINCT T1.shape FROM cell AS T1 JOIN pack AS T2 ON T1.id = T2.cell WHERE T2.application = 'Drone' OR T2.application = 'Lantern';

-- ? Which vendors are not the maker of any Lithium cell?
-- ? Name the companies that do not manufacture lithium cells.
SELECT name FROM vendor WHERE id NOT IN (SELECT T1.maker FROM cell AS T1 JOIN chemistry AS T2 ON T1.chem = T2.code WHERE T2.chemistry = 'Lithium');

-- ? What are the pack name and verdict of the trial with the lowest temperature?
-- ? Which pack was tested in the coldest conditions, and what was the result?
SELECT T1.name, T2.verdict FROM pack AS T1 JOIN trial AS T2 ON T1.id = T2.pack ORDER BY T2.temp_c LIMIT 1;

-- ? How many makers have more than one cell?
-- ? Count the manufacturers that produce more than one cell.
SELECT count(*) FROM (SELECT maker FROM cell GROUP BY maker HAVING count(*) > 1);

-- ? Give the names of cells that have a unit cost under 1 or are used in a pack launched before 2017.
-- ? Which cells are cheaper than 1 apiece or go into a pack introduced earlier than 2017?
SELECT name FROM cell WHERE unit_cost < 1 UNION SELECT T1.name FROM cell AS T1 JOIN pack AS T2 ON T1.id = T2.cell WHERE T2.launch_year < 2017;

-- ? Show the name, mAh and mass of cells with volts above 1 and below 3.
-- ? For cells whose voltage is more than 1 but less than 3, list the name, capacity and weight.
SELECT name, mah, mass_g FROM cell WHERE volts > 1 AND volts < 3;

-- ? For each assembler, list the name and the number of trials with the verdict Fail.
-- ? Show the companies assembling packs and how many times their packs got a fail in testing.
SELECT T1.name, count(*) FROM vendor AS T1 JOIN pack AS T2 ON T1.id = T2.assembler JOIN trial AS T3 ON T2.id = T3.pack WHERE T3.verdict = 'Fail' GROUP BY T1.id;

-- ? What are the volts and max cycles of the cell in GlowPak?
-- ? Tell me the voltage and cycle life of the cell that "GlowPak" is built from.
SELECT T1.volts, T1.max_cycles FROM cell AS T1 JOIN pack AS T2 ON T1.id = T2.cell WHERE T2.name = 'GlowPak';

-- ? Find the average unit cost of the cells whose chemistry is not rechargeable.
-- ? What do non-rechargeable cells cost on average?
SELECT avg(T1.unit_cost) FROM cell AS T1 JOIN chemistry AS T2 ON T1.chem = T2.code WHERE T2.rechargeable = 0;

-- ? Which cities have a maker of a cell with 'Nova' in its name?
-- ? Where are the manufacturers of the cells whose name contains Nova?
SELECT T1.city FROM vendor AS T1 JOIN cell AS T2 ON T1.id = T2.maker WHERE T2.name LIKE '%Nova%';

-- ? List the two most common shapes of cells and their counts.
-- ? Which two cell forms occur most often, and how many cells have each?
SELECT shape, count(*) FROM cell GROUP BY shape ORDER BY count(*) DESC LIMIT 2;

-- ? Show the names of packs with a launch year later than all packs assembled by Ampora.
-- ? Which packs are newer than every pack that Ampora assembles?
SELECT name FROM pack WHERE launch_year > (SELECT max(T1.launch_year) FROM pack AS T1 JOIN vendor AS T2 ON T1.assembler = T2.id WHERE T2.name = 'Ampora');
