CREATE TABLE plant_room (id int PRIMARY KEY, name text, building text, floor_no int, ambient_temp real, ventilated text);
CREATE TABLE compressor (comp_id int PRIMARY KEY, tag text, comp_type text, room int REFERENCES plant_room(id), motor_kw real, max_psi int, working_psi int, tank_litres int, noise_db int, install_yr text, oil_free text);
CREATE TABLE fitter (id int PRIMARY KEY, fname text, lname text, mobile_phone text, desk_phone text, hourly_rate real);
CREATE TABLE leak_test (test_id int PRIMARY KEY, unit int REFERENCES compressor(comp_id), tested_by int REFERENCES fitter(id), signed_by int REFERENCES fitter(id), test_date text, leak_count int, pressure_drop real, result text);
INSERT INTO plant_room VALUES (1,'North Annex','Press Hall',0,24,'Y'),(2,'Room 12','Paint Block',2,31,'N');
INSERT INTO compressor VALUES (1,'AC-7','Rotary Screw',1,37,150,110,500,72,'2015','N'),(2,'AC-9','Piston',2,11,175,125,270,88,'2009','N'),(3,'MED-1','Scroll',1,7,120,100,200,58,'2021','Y');
INSERT INTO fitter VALUES (1,'Nadia','Brock','0771 2240','410',38),(2,'Emil','Tarrow','0771 9083','415',44);
INSERT INTO leak_test VALUES (1,1,1,2,'2023-03-04',2,1.5,'Pass'),(2,2,2,1,'2023-06-19',9,7.2,'Fail');

-- ? What are the tags and types of the compressors, from the loudest to the quietest?
-- ? Sort all compressors by noise in descending order. Show the tag and type of each.
SELECT tag, comp_type FROM compressor ORDER BY noise_db DESC;

-- ? What are the tags and types of the compressors, from the oldest to the newest?
-- ? Show each compressor's tag and type, beginning with the one that was installed earliest.
SELECT tag, comp_type FROM compressor ORDER BY install_yr ASC;

-- ? For each compressor type, what are the average working pressure and the largest tank size?
-- ? List the types of compressor along with their mean working psi and the litres held by their biggest tank.
SELECT comp_type, avg(working_psi), max(tank_litres) FROM compressor GROUP BY comp_type;

-- ? Which oil free compressors stand in the Press Hall building? Give their tags and maximum pressures.
-- ? Find the tag and max psi of every compressor in Press Hall that runs without oil.
SELECT T1.tag, T1.max_psi FROM compressor AS T1 JOIN plant_room AS T2 ON T1.room = T2.id WHERE T1.oil_free = 'Y' AND T2.building = 'Press Hall';

-- ? How many leak tests were done on the compressor AC-9?
-- ? Count the times that AC-9 has been tested for leaks.
SELECT count(*) FROM leak_test AS T1 JOIN compressor AS T2 ON T1.unit = T2.comp_id WHERE T2.tag = 'AC-9';

-- ? How many leaks were found in total on the compressor AC-9?
-- ? Add up the leak counts over all the tests of AC-9.
SELECT sum(T1.leak_count) FROM leak_test AS T1 JOIN compressor AS T2 ON T1.unit = T2.comp_id WHERE T2.tag = 'AC-9';

-- ? Which fitter carried out the most leak tests? Give the first name, last name and mobile number.
-- ? What are the full name and cell phone of the fitter who did the testing most often?
SELECT T1.fname, T1.lname, T1.mobile_phone FROM fitter AS T1 JOIN leak_test AS T2 ON T1.id = T2.tested_by GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which fitter signed the most leak tests? Give the first name, last name and desk number.
-- ? What are the full name and desk phone of the fitter who signed off tests most often?
SELECT T1.fname, T1.lname, T1.desk_phone FROM fitter AS T1 JOIN leak_test AS T2 ON T1.id = T2.signed_by GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of the plant rooms that have no Piston compressor.
-- ? Which rooms do not house any compressor of the Piston type? List their names.
SELECT name FROM plant_room WHERE id NOT IN (SELECT room FROM compressor WHERE comp_type = 'Piston');

-- ? Find the different names of the plant rooms that have a compressor that is not a Piston one.
-- ? Which rooms house some compressor of a type other than Piston? List each name once.
SELECT DISTINCT T1.name FROM plant_room AS T1 JOIN compressor AS T2 ON T1.id = T2.room WHERE T2.comp_type != 'Piston';

-- ? Which buildings have both a Scroll compressor and a Rotary Screw compressor?
-- ? Show the buildings where Scroll as well as Rotary Screw compressors are installed.
SELECT T1.building FROM plant_room AS T1 JOIN compressor AS T2 ON T1.id = T2.room WHERE T2.comp_type = 'Scroll' INTERSECT SELECT T1.building FROM plant_room AS T1 JOIN compressor AS T2 ON T1.id = T2.room WHERE T2.comp_type = 'Rotary Screw';

-- ? Which distinct buildings have either a Scroll compressor or a Rotary Screw compressor?
-- ? Show the different buildings where a compressor of type Scroll or Rotary Screw is installed.
SELECT DISTINCT T1.building FROM plant_room AS T1 JOIN compressor AS T2 ON T1.id = T2.room WHERE T2.comp_type = 'Scroll' OR T2.comp_type = 'Rotary Screw';

-- ? How many compressors are in the hottest plant room?
-- ? Count the compressors of the room whose ambient temperature is highest.
SELECT count(*) FROM compressor WHERE room = (SELECT id FROM plant_room ORDER BY ambient_temp DESC LIMIT 1);

-- ? For each plant room, show its id, name and floor. Also give the total motor power of its compressors.
-- ? List the id, name and floor number of the rooms together with how many kilowatts their compressor motors add up to.
SELECT T1.id, T1.name, T1.floor_no, sum(T2.motor_kw) FROM plant_room AS T1 JOIN compressor AS T2 ON T1.id = T2.room GROUP BY T1.id;

-- ? What are the tags of compressors installed before 2018 that got the result Fail in at least 2 tests?
-- ? Among compressors with an installation year earlier than 2018, which have 2 or more Fail results? Give the tags.
SELECT T1.tag FROM compressor AS T1 JOIN leak_test AS T2 ON T1.comp_id = T2.unit WHERE T1.install_yr < 2018 AND T2.result = 'Fail' GROUP BY T1.comp_id HAVING count(*) >= 2;

-- ? What is the greatest pressure drop seen in a leak test?
-- ? How far did the pressure fall in the test where it fell the most?
SELECT max(pressure_drop) FROM leak_test;

-- ? When was the test with the greatest pressure drop, and what is the tag of its compressor?
-- ? Give the date and the compressor tag for the leak test in which pressure fell the most.
SELECT T1.test_date, T2.tag FROM leak_test AS T1 JOIN compressor AS T2 ON T1.unit = T2.comp_id ORDER BY T1.pressure_drop DESC LIMIT 1;

-- ? What is the average tank size of the compressors that have never been tested?
-- ? For compressors without any leak test, how many litres does the tank hold on average?
SELECT avg(tank_litres) FROM compressor WHERE comp_id NOT IN (SELECT unit FROM leak_test);

-- ? List the distinct last names of the fitters who tested a compressor in Room 12.
-- ? Who has done leak testing on the compressors located in the plant room called Room 12? Give the different surnames.
SELECT DISTINCT T1.lname FROM fitter AS T1 JOIN leak_test AS T2 ON T1.id = T2.tested_by JOIN compressor AS T3 ON T2.unit = T3.comp_id JOIN plant_room AS T4 ON T3.room = T4.id WHERE T4.name = 'Room 12';

-- ? Show the tags of the compressors that are noisier than every oil free compressor.
-- ? Which compressors make more decibels than the loudest oil-free one? List the tags.
SELECT tag FROM compressor WHERE noise_db > (SELECT max(noise_db) FROM compressor WHERE oil_free = 'Y');

-- ? Give the ids of compressors that have a motor above 30 kW or were tested more than 3 times.
-- ? Which compressor ids either belong to a unit with over 30 kilowatts of motor power or appear in more than 3 leak tests?
SELECT comp_id FROM compressor WHERE motor_kw > 30 UNION SELECT unit FROM leak_test GROUP BY unit HAVING count(*) > 3;

-- ? How many different types of compressor are there in rooms that are not ventilated?
-- ? Count the distinct compressor types found in unventilated plant rooms.
SELECT count(DISTINCT T1.comp_type) FROM compressor AS T1 JOIN plant_room AS T2 ON T1.room = T2.id WHERE T2.ventilated = 'N';

-- ? Which compressor types have an average noise level above 70?
-- ? Find the types whose compressors are louder than 70 decibels on average.
SELECT comp_type FROM compressor GROUP BY comp_type HAVING avg(noise_db) > 70;

-- ? For each compressor type, how many compressors have a noise level above 70?
-- ? Count the compressors louder than 70 decibels by type, showing the type first.
SELECT comp_type, count(*) FROM compressor WHERE noise_db > 70 GROUP BY comp_type;

-- ? Find the first names of fitters who charge no more than 40 an hour and have never signed a test.
-- ? Which fitters with an hourly rate of at most 40 did not sign any leak test? Give first names.
SELECT fname FROM fitter WHERE hourly_rate <= 40 AND id NOT IN (SELECT signed_by FROM leak_test);

-- ? Show the working and maximum pressures of the 3 most powerful compressors in the factory.
-- ? What are the working psi and max psi for the top 3 compressors by motor kW?
SELECT working_psi, max_psi FROM compressor ORDER BY motor_kw DESC LIMIT 3;

-- ? Which building had the largest total number of leaks found on its compressors?
-- ? Summing the leak counts of all tests by building, which building comes first?
SELECT T1.building FROM plant_room AS T1 JOIN compressor AS T2 ON T1.id = T2.room JOIN leak_test AS T3 ON T2.comp_id = T3.unit GROUP BY T1.building ORDER BY sum(T3.leak_count) DESC LIMIT 1;

-- ? Which building had the largest number of leak tests done on its compressors?
-- ? In what building were compressors tested most frequently?
SELECT T1.building FROM plant_room AS T1 JOIN compressor AS T2 ON T1.id = T2.room JOIN leak_test AS T3 ON T2.comp_id = T3.unit GROUP BY T1.building ORDER BY count(*) DESC LIMIT 1;

-- ? What are the dates and results of the tests done by Nadia and signed by Emil?
-- ? Nadia carried out some tests that Emil signed off. When were they and what was the outcome?
SELECT T1.test_date, T1.result FROM leak_test AS T1 JOIN fitter AS T2 ON T1.tested_by = T2.id JOIN fitter AS T3 ON T1.signed_by = T3.id WHERE T2.fname = 'Nadia' AND T3.fname = 'Emil';

-- ? List the tags of compressors that have a Pass result but never a Fail result.
-- ? Which compressors got Pass in some leak test and Fail in none? Show the tag.
SELECT T1.tag FROM compressor AS T1 JOIN leak_test AS T2 ON T1.comp_id = T2.unit WHERE T2.result = 'Pass' EXCEPT SELECT T1.tag FROM compressor AS T1 JOIN leak_test AS T2 ON T1.comp_id = T2.unit WHERE T2.result = 'Fail';

-- ? What are the tags and installation years of the compressors of the most common type?
-- ? Take the type that has the most compressors. List the tag of each one and the year it was put in.
SELECT tag, install_yr FROM compressor WHERE comp_type = (SELECT comp_type FROM compressor GROUP BY comp_type ORDER BY count(*) DESC LIMIT 1);

-- ? Find the tags of compressors installed since 2015 with a tank of at least 250 litres that work at under 120 psi.
-- ? Which compressors date from 2015 or later, hold 250 litres or more and have a working pressure below 120? Give their tags.
SELECT tag FROM compressor WHERE install_yr >= 2015 AND tank_litres >= 250 AND working_psi < 120;
