CREATE TABLE furnace (id int PRIMARY KEY, name text, atmosphere text, max_load_kg int, last_survey text, next_survey text);
CREATE TABLE alloy (grade text PRIMARY KEY, common_name text, carbon_pct real, chrome_pct real);
CREATE TABLE charge (charge_no int PRIMARY KEY, article text, steel text REFERENCES alloy(grade), hardened_in int REFERENCES furnace(id), tempered_in int REFERENCES furnace(id), load_kg int, number int, soak_hrs real, quench text, hrc_before int, hrc_after int, warped int);
INSERT INTO furnace VALUES (1,'Pit 1','Nitrogen',1200,'2024-01-10','2024-07-10'),(2,'Black Bess','Vacuum',400,'2024-03-02','2025-03-02'),(3,'Box 4','Air',800,'2023-11-20','2024-11-20');
INSERT INTO alloy VALUES ('D2','Die Steel',1.5,12),('S5','Spring Steel',0.6,0.3),('B52','Bearing Steel',1,1.5);
INSERT INTO charge VALUES (301,'Punch','D2',2,3,90,60,1.5,'Gas',20,60,0),(302,'Leaf Spring','S5',1,3,950,140,3,'Oil',24,46,1),(303,'Roller','B52',1,2,380,2200,2,'Salt Bath',18,62,0),(304,'Punch','D2',2,2,45,30,1,'Oil',21,58,1);

-- ? Articles of the charges hardened in Black Bess.
-- ? What items did Black Bess harden?
SELECT T1.article FROM charge AS T1 JOIN furnace AS T2 ON T1.hardened_in = T2.id WHERE T2.name = 'Black Bess';

-- ? Articles of the charges tempered in Black Bess.
-- ? What items did Black Bess temper?
SELECT T1.article FROM charge AS T1 JOIN furnace AS T2 ON T1.tempered_in = T2.id WHERE T2.name = 'Black Bess';

-- ? What is the number of Punch charges?
-- ? How many Punch batches were treated?
SELECT count(*) FROM charge WHERE article = 'Punch';

-- ? What is the total number of pieces in Punch charges?
-- ? How many individual Punch items were treated over all batches?
SELECT sum(number) FROM charge WHERE article = 'Punch';

-- ? What is the max load of Pit 1?
-- ? How much weight can Pit 1 take?
SELECT max_load_kg FROM furnace WHERE name = 'Pit 1';

-- ? What is the max load among charges hardened in Pit 1?
-- ? How heavy was the heaviest batch Pit 1 has hardened?
SELECT max(T1.load_kg) FROM charge AS T1 JOIN furnace AS T2 ON T1.hardened_in = T2.id WHERE T2.name = 'Pit 1';

-- ? Average HRC before treatment for steel D2.
-- ? How hard is D2 on average when it arrives?
SELECT avg(hrc_before) FROM charge WHERE steel = 'D2';

-- ? Average HRC after treatment for Die Steel.
-- ? How hard does Die Steel end up on average?
SELECT avg(T1.hrc_after) FROM charge AS T1 JOIN alloy AS T2 ON T1.steel = T2.grade WHERE T2.common_name = 'Die Steel';

-- ? Last survey of Box 4?
-- ? When was Box 4 most recently surveyed?
SELECT last_survey FROM furnace WHERE name = 'Box 4';

-- ? Next survey of Box 4?
-- ? When is Box 4 due to be surveyed again?
SELECT next_survey FROM furnace WHERE name = 'Box 4';

-- ? Which quench has the most warped charges?
-- ? What cooling medium distorts batches most often?
SELECT quench FROM charge WHERE warped = 1 GROUP BY quench ORDER BY count(*) DESC LIMIT 1;

-- ? Which quench has the greatest total load?
-- ? What cooling medium has handled the most weight?
SELECT quench FROM charge GROUP BY quench ORDER BY sum(load_kg) DESC LIMIT 1;

-- ? Which quench did the charge with the highest HRC after have?
-- ? What cooled the batch that ended up hardest?
SELECT quench FROM charge ORDER BY hrc_after DESC LIMIT 1;

-- ? Common names of alloys with no Oil quenched charge.
-- ? Which steels have never been cooled in Oil? Use everyday names.
SELECT common_name FROM alloy WHERE grade NOT IN (SELECT steel FROM charge WHERE quench = 'Oil');

-- ? Common names of alloys with a charge whose quench was not Oil.
-- ? Which steels have been cooled in something other than Oil? Use everyday names.
SELECT DISTINCT T2.common_name FROM charge AS T1 JOIN alloy AS T2 ON T1.steel = T2.grade WHERE T1.quench != 'Oil';

-- ? Articles that have had both Gas and Oil quenches.
-- ? What items were cooled with Gas in one batch and Oil in another?
SELECT article FROM charge WHERE quench = 'Gas' INTERSECT SELECT article FROM charge WHERE quench = 'Oil';

-- ? Distinct articles that have had a Gas or Oil quench.
-- ? What different items were cooled with either Gas or Oil?
SELECT DISTINCT article FROM charge WHERE quench = 'Gas' OR quench = 'Oil';

-- ? Alloy grades by carbon percentage, descending.
-- ? List steel codes from most carbon to least.
SELECT grade FROM alloy ORDER BY carbon_pct DESC;

-- ? Alloy grades and carbon percentages by chrome percentage, ascending.
-- ? List steel codes with their carbon content, from poorest to richest in chromium.
SELECT grade, carbon_pct FROM alloy ORDER BY chrome_pct;

-- ? Give charge number, article and HRC before and after. Then the names of the hardening and tempering furnaces.
-- ? For each batch: its number, the item, starting and final hardness, which oven hardened it and which tempered it.
SELECT T1.charge_no, T1.article, T1.hrc_before, T1.hrc_after, T2.name, T3.name FROM charge AS T1 JOIN furnace AS T2 ON T1.hardened_in = T2.id JOIN furnace AS T3 ON T1.tempered_in = T3.id;

-- ? Common names of alloys hardened in a Vacuum atmosphere furnace.
-- ? Which steels get hardened under Vacuum? Everyday names.
SELECT DISTINCT T3.common_name FROM furnace AS T1 JOIN charge AS T2 ON T1.id = T2.hardened_in JOIN alloy AS T3 ON T2.steel = T3.grade WHERE T1.atmosphere = 'Vacuum';

-- ? Articles whose average soak hours exceed 2.
-- ? Which items are held at heat over 2 hours on average?
SELECT article FROM charge GROUP BY article HAVING avg(soak_hrs) > 2;

-- ? Articles with more than 2 charges that were not warped.
-- ? Which items have over 2 batches that came out undistorted?
SELECT article FROM charge WHERE warped = 0 GROUP BY article HAVING count(*) > 2;

-- ? Charge numbers of the alloy with the highest chrome percentage.
-- ? Which batches were of the steel richest in chromium?
SELECT charge_no FROM charge WHERE steel = (SELECT grade FROM alloy ORDER BY chrome_pct DESC LIMIT 1);

-- ? Names of furnaces whose max load is at least the largest charge load.
-- ? Which ovens could take our heaviest batch?
SELECT name FROM furnace WHERE max_load_kg >= (SELECT max(load_kg) FROM charge);

-- ? Numbers of warped charges with an Oil quench and a load not above 100.
-- ? Which batches weighing 100 kilos or less distorted after cooling in Oil?
SELECT charge_no FROM charge WHERE warped = 1 AND quench = 'Oil' AND load_kg <= 100;

-- ? Names of furnaces that no charge was hardened in.
-- ? which ovens never do any hardening
SELECT name FROM furnace WHERE id NOT IN (SELECT hardened_in FROM charge);

-- ? Average soak hours of charges in our furnaces.
-- ? How long does steel sit at heat in the ovens, on average?
SELECT avg(soak_hrs) FROM charge;

-- ? common name of B52
-- ? What do people call B52?
SELECT common_name FROM alloy WHERE grade = 'B52';

-- ? Furnace names and atmospheres.
-- ? List the ovens and what each is filled with.
SELECT name, atmosphere FROM furnace;

-- ? How many distinct quenches are used?
-- ? number of different cooling media?
SELECT count(DISTINCT quench) FROM charge;

-- ? Load and article of charge 302.
-- ? How heavy was batch 302 and what was in it?
SELECT load_kg, article FROM charge WHERE charge_no = 302;
