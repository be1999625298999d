CREATE TABLE bearing (part_no text PRIMARY KEY, style text, bore real, outer_dia real, width real, dyn_load int, stat_load int, limit_rpm int, sealed int, unit_price real);
CREATE TABLE grease (id int PRIMARY KEY, name text, thickener text, drop_point int, food_grade int);
CREATE TABLE shaft (id int PRIMARY KEY, name text, area text, drive_end text REFERENCES bearing(part_no), free_end text REFERENCES bearing(part_no), lube int REFERENCES grease(id), run_rpm int, hrs int);
CREATE TABLE vib_reading (reading_id int PRIMARY KEY, shaft_id int REFERENCES shaft(id), read_on text, velocity real, temp int, severity text, analyst text);
INSERT INTO bearing VALUES ('DG25','Deep Groove',25,52,15,14,8,14000,1,6.2),('TR40','Tapered Roller',40,80,20,61,68,6300,0,24),('AC30','Angular Contact',30,62,16,23,15,12000,0,31);
INSERT INTO grease VALUES (1,'Blue Star','Lithium',190,0),(2,'Purelube','Calcium',260,1);
INSERT INTO shaft VALUES (1,'Fan 2','Dryer House','TR40','DG25',1,1480,21000),(2,'Mixer Main','Blending','AC30','AC30',2,960,8400);
INSERT INTO vib_reading VALUES (1,1,'2024-05-02',7.4,71,'Alarm','Petra Lund'),(2,2,'2024-05-06',1.8,44,'Normal','Sam Ito');

-- ? What are the bore, outer diameter and width of the bearing at the drive end of Fan 2?
-- ? For the shaft named Fan 2, give its drive end bearing's bore, outside diameter and width.
SELECT T1.bore, T1.outer_dia, T1.width FROM bearing AS T1 JOIN shaft AS T2 ON T1.part_no = T2.drive_end WHERE T2.name = 'Fan 2';

-- ? What are the bore, outer diameter and width of the bearing at the free end of Fan 2?
-- ? For the shaft named Fan 2, give its free end bearing's bore, outside diameter and width.
SELECT T1.bore, T1.outer_dia, T1.width FROM bearing AS T1 JOIN shaft AS T2 ON T1.part_no = T2.free_end WHERE T2.name = 'Fan 2';

-- ? Which sealed bearing takes the highest static load? Give the part number and the price.
-- ? Find the part number and unit price of the bearing with the top static load rating among the sealed ones.
SELECT part_no, unit_price FROM bearing WHERE sealed = 1 ORDER BY stat_load DESC LIMIT 1;

-- ? What is the highest dynamic load for each style of bearing?
-- ? Show the bearing styles and the maximum dynamic load rating in each.
SELECT style, max(dyn_load) FROM bearing GROUP BY style;

-- ? List the part numbers of bearings whose static load exceeds their dynamic load, cheapest first.
-- ? Which bearings are rated higher for static than for dynamic load? Order the part numbers by rising price.
SELECT part_no FROM bearing WHERE stat_load > dyn_load ORDER BY unit_price ASC;

-- ? Show the names and areas of the shafts lubricated with a food grade grease.
-- ? Which shafts use grease that is food grade, and in what area are they?
SELECT T1.name, T1.area FROM shaft AS T1 JOIN grease AS T2 ON T1.lube = T2.id WHERE T2.food_grade = 1;

-- ? What are the name and thickener of the grease used on the most shafts?
-- ? Which grease lubricates the greatest number of shafts? Show its name and its thickener.
SELECT T1.name, T1.thickener FROM grease AS T1 JOIN shaft AS T2 ON T1.id = T2.lube GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? What are the name and thickener of the grease used on the fastest running shaft?
-- ? Which grease lubricates the shaft with the highest running rpm? Show its name and its thickener.
SELECT T1.name, T1.thickener FROM grease AS T1 JOIN shaft AS T2 ON T1.id = T2.lube ORDER BY T2.run_rpm DESC LIMIT 1;

-- ? Which part numbers are not used at either end of any shaft?
-- ? Find the bearings that are neither a drive end nor a free end bearing. List their part numbers.
SELECT part_no FROM bearing WHERE part_no NOT IN (SELECT drive_end FROM shaft) AND part_no NOT IN (SELECT free_end FROM shaft);

-- ? Which part numbers are used at a drive end but never at a free end?
-- ? Find the bearings fitted to the drive end of some shaft and the free end of none. List their part numbers.
SELECT drive_end FROM shaft EXCEPT SELECT free_end FROM shaft;

-- ? Name the shafts that have the same bearing at both ends.
-- ? On which shafts is the drive end part identical to the free end part?
SELECT name FROM shaft WHERE drive_end = free_end;

-- ? For shafts with at least 3 Alarm readings, show the id, name and hours run.
-- ? Which shafts were given the severity Alarm 3 or more times? List their ids, names and hours.
SELECT T1.id, T1.name, T1.hrs FROM shaft AS T1 JOIN vib_reading AS T2 ON T1.id = T2.shaft_id WHERE T2.severity = 'Alarm' GROUP BY T1.id HAVING count(*) >= 3;

-- ? How many shafts in Dryer House have never had an Alarm reading?
-- ? Count the shafts of the Dryer House area with no vibration reading of severity Alarm.
SELECT count(*) FROM shaft WHERE area = 'Dryer House' AND id NOT IN (SELECT shaft_id FROM vib_reading WHERE severity = 'Alarm');

-- ? For each thickener, what are the average temperature and velocity read on its shafts?
-- ? Show each grease thickener with the mean temperature and mean vibration velocity of the shafts it lubricates.
SELECT T1.thickener, avg(T3.temp), avg(T3.velocity) FROM grease AS T1 JOIN shaft AS T2 ON T1.id = T2.lube JOIN vib_reading AS T3 ON T2.id = T3.shaft_id GROUP BY T1.thickener;

-- ? Who took the hottest reading, when, and on which shaft?
-- ? Give the analyst, date and shaft name of the vibration reading with the highest temperature.
SELECT T1.analyst, T1.read_on, T2.name FROM vib_reading AS T1 JOIN shaft AS T2 ON T1.shaft_id = T2.id ORDER BY T1.temp DESC LIMIT 1;

-- ? Which analysts took readings in both Dryer House and Blending?
-- ? Find the analysts who read a shaft in the Dryer House area as well as one in the Blending area.
SELECT T1.analyst FROM vib_reading AS T1 JOIN shaft AS T2 ON T1.shaft_id = T2.id WHERE T2.area = 'Dryer House' INTERSECT SELECT T1.analyst FROM vib_reading AS T1 JOIN shaft AS T2 ON T1.shaft_id = T2.id WHERE T2.area = 'Blending';

-- ? List the distinct styles of the drive end bearings on shafts that Petra Lund read with a velocity above 5.
-- ? Petra Lund measured a velocity over 5 on some shafts. What different styles of bearing do they have at the drive end?
SELECT DISTINCT T1.style FROM bearing AS T1 JOIN shaft AS T2 ON T1.part_no = T2.drive_end JOIN vib_reading AS T3 ON T2.id = T3.shaft_id WHERE T3.analyst = 'Petra Lund' AND T3.velocity > 5;

-- ? Show each shaft's name and running speed, and the limiting speed of its free end bearing.
-- ? For all shafts, give the name, the run rpm and the rpm limit of the bearing on the free end.
SELECT T1.name, T1.run_rpm, T2.limit_rpm FROM shaft AS T1 JOIN bearing AS T2 ON T1.free_end = T2.part_no;

-- ? Which areas have shafts with more than 20000 hours in total?
-- ? Find the areas where the hours of all shafts add up to over 20000.
SELECT area FROM shaft GROUP BY area HAVING sum(hrs) > 20000;

-- ? Which distinct areas have a shaft with more than 20000 hours?
-- ? Find the different areas where some single shaft has run over 20000 hours.
SELECT DISTINCT area FROM shaft WHERE hrs > 20000;

-- ? Give the dates and severities of the readings on the shaft that has run the longest.
-- ? For the shaft with the most hours, when was each reading taken and how severe was it?
SELECT read_on, severity FROM vib_reading WHERE shaft_id = (SELECT id FROM shaft ORDER BY hrs DESC LIMIT 1);

-- ? How many unsealed ball bearings of style Angular Contact have a bore from 20 to 35?
-- ? Count the Angular Contact bearings that are not sealed and whose bore lies between 20 and 35.
SELECT count(*) FROM bearing WHERE sealed = 0 AND style = 'Angular Contact' AND bore BETWEEN 20 AND 35;

-- ? Which bearings cost more than the average Deep Groove bearing? Show part number and style.
-- ? List the part numbers and styles with a unit price above the mean price of the Deep Groove style.
SELECT part_no, style FROM bearing WHERE unit_price > (SELECT avg(unit_price) FROM bearing WHERE style = 'Deep Groove');

-- ? Find the names of shafts that run above 1000 rpm or have had a reading hotter than 70.
-- ? Which shafts either turn faster than 1000 revolutions per minute or have a reading with temperature over 70?
SELECT name FROM shaft WHERE run_rpm > 1000 UNION SELECT T1.name FROM shaft AS T1 JOIN vib_reading AS T2 ON T1.id = T2.shaft_id WHERE T2.temp > 70;

-- ? For each analyst, how many readings were taken and on how many different shafts?
-- ? Show the analysts, their number of readings and the count of distinct shafts they read.
SELECT analyst, count(*), count(DISTINCT shaft_id) FROM vib_reading GROUP BY analyst;

-- ? What is the lowest drop point among greases that no shaft uses?
-- ? Of the greases not lubricating any shaft, find the minimum drop point.
SELECT min(drop_point) FROM grease WHERE id NOT IN (SELECT lube FROM shaft);

-- ? Which area had the fewest readings since 2024-05-01, among those that had any?
-- ? Looking at readings on or after 2024-05-01, which shaft area appears least often?
SELECT T1.area FROM shaft AS T1 JOIN vib_reading AS T2 ON T1.id = T2.shaft_id WHERE T2.read_on >= '2024-05-01' GROUP BY T1.area ORDER BY count(*) ASC LIMIT 1;

-- ? Name the shafts with a Tapered Roller at the drive end and a Deep Groove at the free end.
-- ? Which shafts have a drive end bearing of style Tapered Roller while the free end one is Deep Groove?
SELECT T1.name FROM shaft AS T1 JOIN bearing AS T2 ON T1.drive_end = T2.part_no JOIN bearing AS T3 ON T1.free_end = T3.part_no WHERE T2.style = 'Tapered Roller' AND T3.style = 'Deep Groove';

-- ? List the bearing styles from the most common to the least common.
-- ? Order the styles by how many bearings each has, descending, showing only the style.
SELECT style FROM bearing GROUP BY style ORDER BY count(*) DESC;

-- ? What is the total price of the drive end bearings of the shafts greased with Blue Star?
-- ? Over the shafts that use the grease Blue Star, sum the unit prices of their drive end bearings.
SELECT sum(T1.unit_price) FROM bearing AS T1 JOIN shaft AS T2 ON T1.part_no = T2.drive_end JOIN grease AS T3 ON T2.lube = T3.id WHERE T3.name = 'Blue Star';

-- ? Show the part numbers and styles of the 3 widest bearings that are not Tapered Roller.
-- ? Leaving out the Tapered Roller style, which 3 bearings have the greatest width? Give part number and style.
SELECT part_no, style FROM bearing WHERE style != 'Tapered Roller' ORDER BY width DESC LIMIT 3;

-- ? Which styles come in both sealed and unsealed versions?
-- ? Find the styles that have a sealed bearing and also a bearing without a seal.
SELECT style FROM bearing WHERE sealed = 1 INTERSECT SELECT style FROM bearing WHERE sealed = 0;
