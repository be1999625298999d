CREATE TABLE welder (id int PRIMARY KEY, name text, stamp_no text, dob text, cert_expiry text, hourly_rate real);
CREATE TABLE spool (spool_id int PRIMARY KEY, name text, material text, dia_mm int, wall_mm real);
CREATE TABLE weld (weld_id int PRIMARY KEY, on_spool int REFERENCES spool(spool_id), root_by int REFERENCES welder(id), cap_by int REFERENCES welder(id), process text, passes int, amps int, welded_on text);
CREATE TABLE ndt_test (test_id int PRIMARY KEY, weld_id int REFERENCES weld(weld_id), method text, defect_count int, passed text, tested_on text);
INSERT INTO welder VALUES (1,'Rhona Teague','W14','1984-03-02','2026-05-01',38),(2,'Ismail Dorr','W22','1993-10-19','2025-11-30',31),(3,'Pete Lask','W31','1971-01-08','2027-02-14',42);
INSERT INTO spool VALUES (1,'Steam Header 2','Carbon Steel',200,8.2),(2,'Brine Return','Duplex',150,7.1);
INSERT INTO weld VALUES (1,1,1,2,'TIG',4,110,'2024-04-02'),(2,1,2,3,'Stick',6,140,'2024-04-09'),(3,2,1,1,'TIG',3,95,'2024-05-12');
INSERT INTO ndt_test VALUES (1,1,'Radiography',0,'Y','2024-04-04'),(2,2,'Ultrasonic',3,'N','2024-04-11'),(3,2,'Dye Penetrant',1,'Y','2024-04-15');

-- ? List the ids of welds whose root is by Rhona Teague.
-- ? On which joints did Rhona Teague put in the root run? Ids only.
SELECT T1.weld_id FROM weld AS T1 JOIN welder AS T2 ON T1.root_by = T2.id WHERE T2.name = 'Rhona Teague';

-- ? List the ids of welds whose cap is by Rhona Teague.
-- ? Which joints did Rhona Teague cap? Ids only.
SELECT T1.weld_id FROM weld AS T1 JOIN welder AS T2 ON T1.cap_by = T2.id WHERE T2.name = 'Rhona Teague';

-- ? How many tests passed?
-- ? count the successful inspections
SELECT count(*) FROM ndt_test WHERE passed = 'Y';

-- ? How many passes do the welds have in total?
-- ? Add up the passes laid over all joints.
SELECT sum(passes) FROM weld;

-- ? Which test method was used the most?
-- ? Name the commonest inspection technique.
SELECT method FROM ndt_test GROUP BY method ORDER BY count(*) DESC LIMIT 1;

-- ? Which test method has the greatest total defect count?
-- ? Name the inspection technique that found the most flaws altogether.
SELECT method FROM ndt_test GROUP BY method ORDER BY sum(defect_count) DESC LIMIT 1;

-- ? What is the largest spool wall in mm?
-- ? How thick is the thickest pipe wall?
SELECT max(wall_mm) FROM spool;

-- ? What is the name of the spool with the largest wall in mm?
-- ? Which pipe has the thickest wall?
SELECT name FROM spool ORDER BY wall_mm DESC LIMIT 1;

-- ? Show welder names by date of birth, latest first.
-- ? Name the welders from youngest to oldest.
SELECT name FROM welder ORDER BY dob DESC;

-- ? Show welder names by cert expiry, earliest first.
-- ? Name the welders, starting with the one whose certificate runs out soonest.
SELECT name FROM welder ORDER BY cert_expiry;

-- ? Names of spools that have no TIG weld?
-- ? Which pipes were never joined using TIG?
SELECT name FROM spool WHERE spool_id NOT IN (SELECT on_spool FROM weld WHERE process = 'TIG');

-- ? Names of spools that have a weld whose process is not TIG?
-- ? Which pipes have some joint made by something other than TIG?
SELECT DISTINCT T1.name FROM spool AS T1 JOIN weld AS T2 ON T1.spool_id = T2.on_spool WHERE T2.process != 'TIG';

-- ? Give the ids of welds tested by both Ultrasonic and Radiography methods.
-- ? Which joint ids had an Ultrasonic check and also a Radiography one?
SELECT weld_id FROM ndt_test WHERE method = 'Ultrasonic' INTERSECT SELECT weld_id FROM ndt_test WHERE method = 'Radiography';

-- ? Give the distinct ids of welds tested by either Ultrasonic or Radiography methods.
-- ? Which different joint ids had an Ultrasonic check or a Radiography one?
SELECT DISTINCT weld_id FROM ndt_test WHERE method = 'Ultrasonic' OR method = 'Radiography';

-- ? Which different processes have a weld above 120 amps?
-- ? List the distinct techniques ever run at a current over 120.
SELECT DISTINCT process FROM weld WHERE amps > 120;

-- ? Which processes average above 120 amps?
-- ? List the welding techniques whose mean current is over 120.
SELECT process FROM weld GROUP BY process HAVING avg(amps) > 120;

-- ? When was weld 2 welded?
-- ? Give the date joint 2 was made.
SELECT welded_on FROM weld WHERE weld_id = 2;

-- ? When was weld 2 tested?
-- ? Give the dates joint 2 was inspected.
SELECT tested_on FROM ndt_test WHERE weld_id = 2;

-- ? How many welds are on the spool Steam Header 2?
-- ? number of joints in Steam Header 2
SELECT count(*) FROM weld AS T1 JOIN spool AS T2 ON T1.on_spool = T2.spool_id WHERE T2.name = 'Steam Header 2';

-- ? How many welds have the welders made on the spools?
-- ? number of joints in all the pipework
SELECT count(*) FROM weld;

-- ? For each spool show its id, name and material. Also give its number of welds and their average amps.
-- ? Per pipe I want the id, what it's called, what it's made of, the joint count and the mean current.
SELECT T1.spool_id, T1.name, T1.material, count(*), avg(T2.amps) FROM spool AS T1 JOIN weld AS T2 ON T1.spool_id = T2.on_spool GROUP BY T1.spool_id;

-- ? Show the welded and tested dates, process and method for tests that were not passed.
-- ? For failed inspections, when was the joint made and when was it checked? Add the welding process and the inspection technique.
SELECT T1.welded_on, T2.tested_on, T1.process, T2.method FROM weld AS T1 JOIN ndt_test AS T2 ON T1.weld_id = T2.weld_id WHERE T2.passed = 'N';

-- ? Find the stamp numbers of welders who did the root of a weld with a test that was not passed.
-- ? Whose root runs are in joints that failed inspection? Give their stamps.
SELECT DISTINCT T1.stamp_no FROM welder AS T1 JOIN weld AS T2 ON T1.id = T2.root_by JOIN ndt_test AS T3 ON T2.weld_id = T3.weld_id WHERE T3.passed = 'N';

-- ? What is the total defect count on Duplex spools?
-- ? How many flaws were found in pipes made of Duplex?
SELECT sum(T1.defect_count) FROM ndt_test AS T1 JOIN weld AS T2 ON T1.weld_id = T2.weld_id JOIN spool AS T3 ON T2.on_spool = T3.spool_id WHERE T3.material = 'Duplex';

-- ? Names of welders with a lower hourly rate than the welder with the earliest dob.
-- ? Who earns less per hour than the oldest welder?
SELECT name FROM welder WHERE hourly_rate < (SELECT hourly_rate FROM welder ORDER BY dob LIMIT 1);

-- ? Names of welders with a lower hourly rate than the average.
-- ? Who earns below the mean per hour?
SELECT name FROM welder WHERE hourly_rate < (SELECT avg(hourly_rate) FROM welder);

-- ? Ids of TIG welds with no more than 4 passes welded after 2024-04-05.
-- ? Which joints made later than 2024-04-05 used TIG and took 4 passes at most? Give ids.
SELECT weld_id FROM weld WHERE process = 'TIG' AND passes <= 4 AND welded_on > '2024-04-05';

-- ? How many welds have no test?
-- ? How many joints are still uninspected?
SELECT count(*) FROM weld WHERE weld_id NOT IN (SELECT weld_id FROM ndt_test);

-- ? whats the stamp no of Pete Lask
-- ? Which mark does Pete Lask stamp on his work?
SELECT stamp_no FROM welder WHERE name = 'Pete Lask';

-- ? Diameter and material of Brine Return please.
-- ? How wide is Brine Return and what is it made of?
SELECT dia_mm, material FROM spool WHERE name = 'Brine Return';

-- ? how many different materials are the spools
-- ? We have pipes in how many kinds of metal?
SELECT count(DISTINCT material) FROM spool;

-- ? Top 2 welders by hourly rate, names only.
-- ? Who are the 2 best paid?
SELECT name FROM welder ORDER BY hourly_rate DESC LIMIT 2;
