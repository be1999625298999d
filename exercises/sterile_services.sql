CREATE TABLE autoclave (ac_id int PRIMARY KEY, label text, litres int, max_temp int, last_service text, next_service text);
CREATE TABLE dept (id int PRIMARY KEY, name text, building text);
CREATE TABLE tray (barcode int PRIMARY KEY, name text, owner int REFERENCES dept(id), lent_to int REFERENCES dept(id), piece_count int, wt_kg real, repl_value real);
CREATE TABLE load (load_no int PRIMARY KEY, machine int REFERENCES autoclave(ac_id), programme text, temp int, hold_mins int, result text, shift text);
CREATE TABLE load_item (load_no int REFERENCES load(load_no), barcode int REFERENCES tray(barcode), wrap text, came_out_wet int);
INSERT INTO autoclave VALUES (1,'Unit 1',450,138,'2024-01-15','2024-07-15'),(2,'Benchtop',24,134,'2024-03-02','2024-09-02');
INSERT INTO dept VALUES (1,'Urology','East Block'),(2,'Eye Clinic','Tower');
INSERT INTO tray VALUES (701,'Cataract Set',2,1,18,1.4,5200),(702,'Major Basic',1,2,64,8.5,3900),(703,'Suture Pack',1,2,6,0.4,120);
INSERT INTO load VALUES (1,1,'porous',134,3,'pass','early'),(2,2,'gravity',121,15,'fail','late'),(3,1,'porous',135,4,'pass','late');
INSERT INTO load_item VALUES (1,701,'pouch',0),(2,702,'linen',1),(3,702,'rigid box',0);

-- ? Names of trays whose owner is Urology.
-- ? Which instrument sets belong to Urology?
SELECT T1.name FROM tray AS T1 JOIN dept AS T2 ON T1.owner = T2.id WHERE T2.name = 'Urology';

-- ? Names of trays lent to Urology.
-- ? Which instrument sets has Urology borrowed?
SELECT T1.name FROM tray AS T1 JOIN dept AS T2 ON T1.lent_to = T2.id WHERE T2.name = 'Urology';

-- ? Max temperature of the Benchtop autoclave?
-- ? How hot is the Benchtop steriliser rated to go?
SELECT max_temp FROM autoclave WHERE label = 'Benchtop';

-- ? Highest temperature among the loads of the Benchtop autoclave?
-- ? How hot was the hottest batch actually run in the Benchtop steriliser?
SELECT max(T1.temp) FROM load AS T1 JOIN autoclave AS T2 ON T1.machine = T2.ac_id WHERE T2.label = 'Benchtop';

-- ? Last service of Unit 1?
-- ? When was Unit 1 most recently maintained?
SELECT last_service FROM autoclave WHERE label = 'Unit 1';

-- ? Next service of Unit 1?
-- ? When is Unit 1 due for maintenance?
SELECT next_service FROM autoclave WHERE label = 'Unit 1';

-- ? What's the tray count?
-- ? How many instrument sets exist?
SELECT count(*) FROM tray;

-- ? What's the total piece count of the trays?
-- ? How many individual instruments are in all the sets together?
SELECT sum(piece_count) FROM tray;

-- ? Name of the tray with the highest piece count.
-- ? Which set contains the most instruments?
SELECT name FROM tray ORDER BY piece_count DESC LIMIT 1;

-- ? Name of the tray that appears in the most loads.
-- ? Which set has been sterilised the most times?
SELECT T1.name FROM tray AS T1 JOIN load_item AS T2 ON T1.barcode = T2.barcode GROUP BY T1.barcode ORDER BY count(*) DESC LIMIT 1;

-- ? Labels of autoclaves with no load whose result is fail.
-- ? Which sterilisers have never had a fail?
SELECT label FROM autoclave WHERE ac_id NOT IN (SELECT machine FROM load WHERE result = 'fail');

-- ? Labels of autoclaves with some load whose result is fail.
-- ? Which sterilisers have had a fail at least once?
SELECT label FROM autoclave WHERE ac_id IN (SELECT machine FROM load WHERE result = 'fail');

-- ? Barcodes that have had both a linen wrap and a rigid box wrap.
-- ? Which sets have been packed in linen and also in a rigid box? Give the codes.
SELECT barcode FROM load_item WHERE wrap = 'linen' INTERSECT SELECT barcode FROM load_item WHERE wrap = 'rigid box';

-- ? Distinct barcodes that came out wet in a linen or a rigid box wrap.
-- ? Which different sets were still damp after being packed in either linen or a rigid box? Give the codes.
SELECT DISTINCT barcode FROM load_item WHERE came_out_wet = 1 AND (wrap = 'linen' OR wrap = 'rigid box');

-- ? Tray names by weight, descending.
-- ? Sets from heaviest to lightest.
SELECT name FROM tray ORDER BY wt_kg DESC;

-- ? Tray names by replacement value, ascending.
-- ? Sets from cheapest to costliest to replace.
SELECT name FROM tray ORDER BY repl_value ASC;

-- ? Show load number, autoclave label, temperature, hold minutes and result for the late shift.
-- ? For each batch the late crew ran, give its number and the steriliser. Follow with how hot it got, how long it was held, and how it turned out.
SELECT T1.load_no, T2.label, T1.temp, T1.hold_mins, T1.result FROM load AS T1 JOIN autoclave AS T2 ON T1.machine = T2.ac_id WHERE T1.shift = 'late';

-- ? Distinct names of departments that own a tray which was in a load with result fail.
-- ? Which different departments do the sets in batches marked fail belong to?
SELECT DISTINCT T1.name FROM dept AS T1 JOIN tray AS T2 ON T1.id = T2.owner JOIN load_item AS T3 ON T2.barcode = T3.barcode JOIN load AS T4 ON T3.load_no = T4.load_no WHERE T4.result = 'fail';

-- ? Load numbers with more than 10 items.
-- ? Which batches held over 10 sets?
SELECT load_no FROM load_item GROUP BY load_no HAVING count(*) > 10;

-- ? Load numbers with more than 10 hold minutes.
-- ? Which batches were held for over 10 minutes?
SELECT load_no FROM load WHERE hold_mins > 10;

-- ? Load numbers whose trays have a total weight of more than 10.
-- ? Which batches held over 10 kilos of sets?
SELECT T1.load_no FROM load_item AS T1 JOIN tray AS T2 ON T1.barcode = T2.barcode GROUP BY T1.load_no HAVING sum(T2.wt_kg) > 10;

-- ? Count porous loads not on the early shift with temperature at least 134.
-- ? How many porous batches reached 134 degrees or more and were run by a crew other than early?
SELECT count(*) FROM load WHERE programme = 'porous' AND shift != 'early' AND temp >= 134;

-- ? Greatest litres of any autoclave?
-- ? How much does the biggest steriliser hold?
SELECT max(litres) FROM autoclave;

-- ? Number of loads in the autoclave with the greatest litres?
-- ? How many batches has the biggest steriliser done?
SELECT count(*) FROM load WHERE machine = (SELECT ac_id FROM autoclave ORDER BY litres DESC LIMIT 1);

-- ? Per shift, count loads with result pass.
-- ? How many batches got a pass for each crew?
SELECT shift, count(*) FROM load WHERE result = 'pass' GROUP BY shift;

-- ? Building of the Eye Clinic
-- ? Where do I take trays for the Eye Clinic?
SELECT building FROM dept WHERE name = 'Eye Clinic';

-- ? weight of the Suture Pack?
-- ? How heavy is the Suture Pack going into the autoclave?
SELECT wt_kg FROM tray WHERE name = 'Suture Pack';

-- ? How many distinct programmes are used for loads?
-- ? Count the different cycle types we run.
SELECT count(DISTINCT programme) FROM load;

-- ? Most common wrap?
-- ? What packaging do sets go in most often?
SELECT wrap FROM load_item GROUP BY wrap ORDER BY count(*) DESC LIMIT 1;

-- ? Total replacement value of trays that are in no load.
-- ? What are the never-sterilised sets worth altogether?
SELECT sum(repl_value) FROM tray WHERE barcode NOT IN (SELECT barcode FROM load_item);

-- ? Names and barcodes of trays with Set in the name.
-- ? Look up kits whose name includes "Set", showing name then code.
SELECT name, barcode FROM tray WHERE name LIKE '%Set%';
