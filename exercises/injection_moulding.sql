CREATE TABLE press (press_no int PRIMARY KEY, name text, drive text, clamp_tons int, screw_mm int, shot_g int, hall text, yr text);
CREATE TABLE mould (id int PRIMARY KEY, part_name text, cavities int, steel text, hot_runner int, weight_kg int, insured_amt real, build_amt real);
CREATE TABLE resin (id int PRIMARY KEY, abbrev text, full_name text, melt_temp int, shrink_pct real, drying_hrs int, recycled int);
CREATE TABLE tryout (id int PRIMARY KEY, machine int REFERENCES press(press_no), tool int REFERENCES mould(id), material int REFERENCES resin(id), tried_on text, melt_temp int, cycle_secs real, total int, rejects int, defect text);
INSERT INTO press VALUES (1,'Mammoth','Hydraulic',800,90,2600,'Main Hall','2005'),(2,'Cell 14','Electric',110,32,140,'Clean Room','2021');
INSERT INTO mould VALUES (1,'Bottle Cap',32,'Hardened',1,640,90000,72000),(2,'Crate',1,'Pre Toughened',0,3100,60000,85000);
INSERT INTO resin VALUES (1,'PP','Polypropylene',220,1.6,0,1),(2,'PC','Polycarbonate',300,0.6,4,0),(3,'PA','Polyamide',270,1.2,6,0);
INSERT INTO tryout VALUES (1,2,1,1,'2024-03-05',228,6.5,3200,64,'Short Shot'),(2,1,2,2,'2024-04-16',295,48,120,15,'Sink Mark');

-- ? What is the melt temperature of Polycarbonate, and how long must it dry?
-- ? Give the listed melt temp and drying hours for the resin Polycarbonate.
SELECT melt_temp, drying_hrs FROM resin WHERE full_name = 'Polycarbonate';

-- ? What melt temperatures and cycle times were used in the tryouts of Polycarbonate?
-- ? For each tryout with the resin Polycarbonate, give the tryout's melt temp and its cycle in seconds.
SELECT T1.melt_temp, T1.cycle_secs FROM tryout AS T1 JOIN resin AS T2 ON T1.material = T2.id WHERE T2.full_name = 'Polycarbonate';

-- ? Show the date, total and rejects of each tryout on Cell 14.
-- ? For the press Cell 14, when was each tryout, what was its total and how many rejects were there?
SELECT T1.tried_on, T1.total, T1.rejects FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no WHERE T2.name = 'Cell 14';

-- ? What is the total number of rejects on Cell 14?
-- ? Add up the rejects of all tryouts on the press Cell 14.
SELECT sum(T1.rejects) FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no WHERE T2.name = 'Cell 14';

-- ? What is the total number of tryouts on Cell 14?
-- ? How many times was a mould tried out on the press Cell 14?
SELECT count(*) FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no WHERE T2.name = 'Cell 14';

-- ? Which moulds are insured for less than they cost to build? Give the part name and both amounts, insured first.
-- ? List part name, insured amount and build amount where the insured amount is the lower.
SELECT part_name, insured_amt, build_amt FROM mould WHERE insured_amt < build_amt;

-- ? What are the abbreviation and full name of the resin that shrinks the least?
-- ? Which resin has the smallest shrinkage percentage? Give its short and full names.
SELECT abbrev, full_name FROM resin ORDER BY shrink_pct ASC LIMIT 1;

-- ? What are the abbreviation and full name of the resin that was tried the most?
-- ? Which resin has the largest number of tryouts? Give its short and full names.
SELECT T2.abbrev, T2.full_name FROM tryout AS T1 JOIN resin AS T2 ON T1.material = T2.id GROUP BY T2.id ORDER BY count(*) DESC LIMIT 1;

-- ? For the tryout with the shortest cycle, show the press name, the part name and the resin abbreviation.
-- ? Which press, which mould part and which abbreviated resin gave the fastest cycle time?
SELECT T2.name, T3.part_name, T4.abbrev FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no JOIN mould AS T3 ON T1.tool = T3.id JOIN resin AS T4 ON T1.material = T4.id ORDER BY T1.cycle_secs ASC LIMIT 1;

-- ? Which hot runner moulds have never shown a Sink Mark? List the part names and cavities.
-- ? Give part name and number of cavities for moulds with a hot runner and no tryout with the defect Sink Mark.
SELECT part_name, cavities FROM mould WHERE hot_runner = 1 AND id NOT IN (SELECT tool FROM tryout WHERE defect = 'Sink Mark');

-- ? Find the part names of moulds tried on both Hydraulic and Electric presses.
-- ? Which moulds have run on a press with Hydraulic drive and on one with Electric drive? Show the part.
SELECT T3.part_name FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no JOIN mould AS T3 ON T1.tool = T3.id WHERE T2.drive = 'Hydraulic' INTERSECT SELECT T3.part_name FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no JOIN mould AS T3 ON T1.tool = T3.id WHERE T2.drive = 'Electric';

-- ? Find the part names of moulds tried on Hydraulic presses but not on Electric ones.
-- ? Which moulds have run on a press with Hydraulic drive and never on one with Electric drive? Show the part.
SELECT T3.part_name FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no JOIN mould AS T3 ON T1.tool = T3.id WHERE T2.drive = 'Hydraulic' EXCEPT SELECT T3.part_name FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no JOIN mould AS T3 ON T1.tool = T3.id WHERE T2.drive = 'Electric';

-- ? For each hall, how many presses are there and what are the smallest and largest clamp tonnages?
-- ? Show the halls with their press count, minimum clamp tons and maximum clamp tons.
SELECT hall, count(*), min(clamp_tons), max(clamp_tons) FROM press GROUP BY hall;

-- ? Which defect is the most common with recycled resins?
-- ? In tryouts using a resin that is recycled, what defect appears most often?
SELECT T1.defect FROM tryout AS T1 JOIN resin AS T2 ON T1.material = T2.id WHERE T2.recycled = 1 GROUP BY T1.defect ORDER BY count(*) DESC LIMIT 1;

-- ? Which defect caused the most rejects overall?
-- ? Find the moulding defect whose tryouts have the largest sum of rejects.
SELECT defect FROM tryout GROUP BY defect ORDER BY sum(rejects) DESC LIMIT 1;

-- ? List the ids and dates of tryouts run hotter than the melt temperature of their resin.
-- ? In which tryouts did the melt temp exceed the resin's own melt temp? Give id and date.
SELECT T1.id, T1.tried_on FROM tryout AS T1 JOIN resin AS T2 ON T1.material = T2.id WHERE T1.melt_temp > T2.melt_temp;

-- ? Give the number, name and screw size of presses that ran at least 3 different moulds.
-- ? Which presses have tried 3 or more distinct tools? Show press number, name and screw diameter.
SELECT T2.press_no, T2.name, T2.screw_mm FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no GROUP BY T2.press_no HAVING count(DISTINCT T1.tool) >= 3;

-- ? What is the average cycle time of the heaviest mould?
-- ? Over the tryouts of the mould that weighs most, how many seconds does a cycle take on average?
SELECT avg(cycle_secs) FROM tryout WHERE tool = (SELECT id FROM mould ORDER BY weight_kg DESC LIMIT 1);

-- ? How heavy is the mould with the longest average cycle time?
-- ? Give the weight of the mould whose tryouts have the highest mean cycle seconds.
SELECT T2.weight_kg FROM tryout AS T1 JOIN mould AS T2 ON T1.tool = T2.id GROUP BY T2.id ORDER BY avg(T1.cycle_secs) DESC LIMIT 1;

-- ? List the names and shot sizes of presses from 2010 onwards, from the strongest clamp to the weakest.
-- ? For presses whose year is 2010 or later, show name and shot grams in descending order of clamp tons.
SELECT name, shot_g FROM press WHERE yr >= 2010 ORDER BY clamp_tons DESC;

-- ? What are the full names of the resins never used in the Clean Room?
-- ? Which resins have no tryout on a press in the hall Clean Room? Spell out the full names.
SELECT full_name FROM resin WHERE id NOT IN (SELECT T1.material FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no WHERE T2.hall = 'Clean Room');

-- ? What are the different full names of the resins used outside the Clean Room?
-- ? Which distinct resins have a tryout on a press in a hall other than Clean Room? Spell out the full names.
SELECT DISTINCT T3.full_name FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no JOIN resin AS T3 ON T1.material = T3.id WHERE T2.hall != 'Clean Room';

-- ? For each steel, what is the average build amount of moulds with more than 4 cavities?
-- ? Among moulds having over 4 cavities, show each steel and the mean cost to build.
SELECT steel, avg(build_amt) FROM mould WHERE cavities > 4 GROUP BY steel;

-- ? Which steels are used in more than 4 moulds, and what is their average insured amount?
-- ? Show each steel having over 4 moulds with the mean sum insured.
SELECT steel, avg(insured_amt) FROM mould GROUP BY steel HAVING count(*) > 4;

-- ? Which mould ids weigh over 2000 kg or had a tryout with more than 50 rejects?
-- ? List the ids of moulds that are heavier than 2000 kilograms or that gave over 50 rejects in one tryout.
SELECT id FROM mould WHERE weight_kg > 2000 UNION SELECT tool FROM tryout WHERE rejects > 50;

-- ? How many tryouts of the Bottle Cap mould in PP had a cycle under 8 seconds?
-- ? Count the tryouts where the part is Bottle Cap, the resin is abbreviated PP and the cycle took less than 8 secs.
SELECT count(*) FROM tryout AS T1 JOIN mould AS T2 ON T1.tool = T2.id JOIN resin AS T3 ON T1.material = T3.id WHERE T2.part_name = 'Bottle Cap' AND T3.abbrev = 'PP' AND T1.cycle_secs < 8;

-- ? Which resins need longer drying than PC? Give abbreviations and shrinkage.
-- ? Show the abbreviation and shrink percentage of resins with more drying hours than the resin PC.
SELECT abbrev, shrink_pct FROM resin WHERE drying_hrs > (SELECT drying_hrs FROM resin WHERE abbrev = 'PC');

-- ? For every mould tried, list its id and part name. Also give the first tryout date and the fewest rejects.
-- ? Show mould id, part name, earliest date tried and minimum rejects, per mould.
SELECT T2.id, T2.part_name, min(T1.tried_on), min(T1.rejects) FROM tryout AS T1 JOIN mould AS T2 ON T1.tool = T2.id GROUP BY T2.id;

-- ? How many presses have had no tryout after 2024-04-01?
-- ? Count the moulding presses without a tryout dated later than 2024-04-01.
SELECT count(*) FROM press WHERE press_no NOT IN (SELECT machine FROM tryout WHERE tried_on > '2024-04-01');

-- ? Name the presses that had a Short Shot more than 2 times, in alphabetical order.
-- ? Which presses have over 2 tryouts with the defect Short Shot? Sort the names from A to Z.
SELECT T2.name FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no WHERE T1.defect = 'Short Shot' GROUP BY T2.press_no HAVING count(*) > 2 ORDER BY T2.name ASC;

-- ? What is the total insured amount of the moulds that have been tried out?
-- ? Sum the insured amounts over moulds with at least one tryout.
SELECT sum(insured_amt) FROM mould WHERE id IN (SELECT tool FROM tryout);

-- ? Show the abbreviations of non-recycled resins that melt at no more than 280 and shrink over 1 percent.
-- ? Which resins are not recycled, have a melt temp of at most 280 and have shrinkage above 1? Give the abbreviation.
SELECT abbrev FROM resin WHERE recycled = 0 AND melt_temp <= 280 AND shrink_pct > 1;

-- ? For each drive, how many different defects were seen?
-- ? Show every press drive with the count of distinct defects in its tryouts.
SELECT T2.drive, count(DISTINCT T1.defect) FROM tryout AS T1 JOIN press AS T2 ON T1.machine = T2.press_no GROUP BY T2.drive;

-- ? Give the part names of the 3 moulds with the most cavities.
-- ? Which parts come from the top 3 moulds by cavity count?
SELECT part_name FROM mould ORDER BY cavities DESC LIMIT 3;
