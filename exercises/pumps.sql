CREATE TABLE fluids (fluid_code text PRIMARY KEY, fluid_name text, density real, corrosive int);
CREATE TABLE tanks (tank_no int PRIMARY KEY, tank_name text, volume_m3 int, zone text, contents text REFERENCES fluids(fluid_code));
CREATE TABLE pumps (pump_id int PRIMARY KEY, pump_name text, pump_type text, source int REFERENCES tanks(tank_no), destination int REFERENCES tanks(tank_no), flow_lpm int, bar real, motor_kw real, casing text, year_installed int);
CREATE TABLE inspections (pump_id int REFERENCES pumps(pump_id), inspector text, inspected_on text, vibration real, result text);
INSERT INTO fluids VALUES ('W','Water',1.0,0),('B','Brine',1.2,1);
INSERT INTO tanks VALUES (1,'Intake',900,'North','W'),(2,'Settler',350,'South','B'),(3,'Header',80,'North','W');
INSERT INTO pumps VALUES (1,'Gusher','Centrifugal',1,3,2400,6,30,'Iron',2009),(2,'Trickle','Diaphragm',2,1,60,12,2,'Bronze',2020);
INSERT INTO inspections VALUES (1,'Mel Tarrow','2023-02-01',4.5,'Passed'),(2,'Abe Linnet','2023-03-15',8.1,'Failed');

-- ? How many pumps have the tank Intake as their source?
-- ? Count the pumps that draw from "Intake".
SELECT count(*) FROM pumps AS T1 JOIN tanks AS T2 ON T1.source = T2.tank_no WHERE T2.tank_name = 'Intake';

-- ? List the names and flows of pumps whose destination tank is in the North zone.
-- ? Which pumps deliver into a tank in the north, and how many litres a minute do they move?
SELECT T1.pump_name, T1.flow_lpm FROM pumps AS T1 JOIN tanks AS T2 ON T1.destination = T2.tank_no WHERE T2.zone = 'North';

-- ? What are the names of the pumps with source Intake and destination Header?
-- ? Which pumps move liquid from the Intake tank to the Header tank?
SELECT T1.pump_name FROM pumps AS T1 JOIN tanks AS T2 ON T1.source = T2.tank_no JOIN tanks AS T3 ON T1.destination = T3.tank_no WHERE T2.tank_name = 'Intake' AND T3.tank_name = 'Header';

-- ? Which tank is the destination of the most pumps? Give its number and name.
-- ? Show the id and name of the tank that the largest number of pumps feed into.
SELECT T1.tank_no, T1.tank_name FROM tanks AS T1 JOIN pumps AS T2 ON T1.tank_no = T2.destination GROUP BY T1.tank_no ORDER BY count(*) DESC LIMIT 1;

-- ? Find the tank names that are not the source or the destination of any pump.
-- ? Which tanks have no pump going either out of them or into them?
SELECT tank_name FROM tanks WHERE tank_no NOT IN (SELECT source FROM pumps UNION SELECT destination FROM pumps);

-- ? Give the distinct casings of pumps whose source tank contains a corrosive fluid.
-- ? What different housing materials are used for the pumps that draw something corrosive?
SELECT DISTINCT T1.casing FROM pumps AS T1 JOIN tanks AS T2 ON T1.source = T2.tank_no JOIN fluids AS T3 ON T2.contents = T3.fluid_code WHERE T3.corrosive = 1;

-- ? What is the name and year installed of the centrifugal pump with the highest bar?
-- ? Which centrifugal pump reaches the greatest pressure, and when was it put in?
SELECT pump_name, year_installed FROM pumps WHERE pump_type = 'Centrifugal' ORDER BY bar DESC LIMIT 1;

-- ? Show the names of pumps inspected by both Mel Tarrow and Abe Linnet.
-- ? Which pumps did Mel Tarrow check that Abe Linnet checked too?
SELECT T1.pump_name FROM pumps AS T1 JOIN inspections AS T2 ON T1.pump_id = T2.pump_id WHERE T2.inspector = 'Mel Tarrow' INTERSECT SELECT T1.pump_name FROM pumps AS T1 JOIN inspections AS T2 ON T1.pump_id = T2.pump_id WHERE T2.inspector = 'Abe Linnet';

-- ? For each fluid, show its name and the total volume of its tanks.
-- ? What are the names of the liquids, and how much tank capacity is there for each?
SELECT T1.fluid_name, sum(T2.volume_m3) FROM fluids AS T1 JOIN tanks AS T2 ON T1.fluid_code = T2.contents GROUP BY T1.fluid_code;

-- ? List each tank name and its volume times the density of its contents.
-- ? For all tanks, give the name and the capacity multiplied by how dense the liquid inside is.
SELECT T1.tank_name, T1.volume_m3 * T2.density FROM tanks AS T1 JOIN fluids AS T2 ON T1.contents = T2.fluid_code;

-- ? What is the average motor kW of pumps that never had a failed inspection?
-- ? Among pumps with no check marked "Failed", find the mean motor power.
SELECT avg(motor_kw) FROM pumps WHERE pump_id NOT IN (SELECT pump_id FROM inspections WHERE result = 'Failed');

-- ? Which pump types have an average vibration greater than 5?
-- ? List the kinds of pump that shake more than 5 on average when inspected.
SELECT T1.pump_type FROM pumps AS T1 JOIN inspections AS T2 ON T1.pump_id = T2.pump_id GROUP BY T1.pump_type HAVING avg(T2.vibration) > 5;

-- ? Who is the inspector with the most failed results?
-- ? Which person has failed pumps in inspections most often?
SELECT inspector FROM inspections WHERE result = 'Failed' GROUP BY inspector ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of pumps with a flow greater than any one of the bronze pumps.
-- ? Which pumps move more litres a minute than the weakest one with a bronze housing?
SELECT pump_name FROM pumps WHERE flow_lpm > (SELECT min(flow_lpm) FROM pumps WHERE casing = 'Bronze');

-- ? Show the inspectors and results for pumps whose source tank holds Brine.
-- ? Who checked the pumps that draw brine, and what was the outcome?
SELECT T1.inspector, T1.result FROM inspections AS T1 JOIN pumps AS T2 ON T1.pump_id = T2.pump_id JOIN tanks AS T3 ON T2.source = T3.tank_no JOIN fluids AS T4 ON T3.contents = T4.fluid_code WHERE T4.fluid_name = 'Brine';

-- ? Which tank numbers are a source of some pump but never a destination?
-- ? Give the numbers of the tanks that are pumped out of and not pumped into.
SELECT source FROM pumps EXCEPT SELECT destination FROM pumps;

-- ? What are the fluid name and density of the tank with the largest volume?
-- ? What liquid is in the biggest tank, and how dense is it?
SELECT T1.fluid_name, T1.density FROM fluids AS T1 JOIN tanks AS T2 ON T1.fluid_code = T2.contents ORDER BY T2.volume_m3 DESC LIMIT 1;

-- ? List the id, name and number of inspections of the pumps with at least three inspections.
-- ? Which pumps were checked three or more times? Give id, name and how many times.
SELECT T1.pump_id, T1.pump_name, count(*) FROM pumps AS T1 JOIN inspections AS T2 ON T1.pump_id = T2.pump_id GROUP BY T1.pump_id HAVING count(*) >= 3;

-- ? Give the names of pumps installed before 2010 or having an inspection with vibration over 8.
-- ? Which pumps date from earlier than 2010 or were once measured vibrating above 8?
SELECT pump_name FROM pumps WHERE year_installed < 2010 UNION SELECT T1.pump_name FROM pumps AS T1 JOIN inspections AS T2 ON T1.pump_id = T2.pump_id WHERE T2.vibration > 8;

-- ? Show the pump name, source tank name and destination tank name for every pump.
-- ? List all pumps by name, with the name of the tank they take from and of the tank they fill.
SELECT T1.pump_name, T2.tank_name, T3.tank_name FROM pumps AS T1 JOIN tanks AS T2 ON T1.source = T2.tank_no JOIN tanks AS T3 ON T1.destination = T3.tank_no;

-- ? How many source tanks have a total flow over 1000?
-- ? Count the tanks whose outgoing pumps together move more than 1000 litres a minute.
SELECT count(*) FROM (SELECT source FROM pumps GROUP BY source HAVING sum(flow_lpm) > 1000);

-- ? What are the date and result of the latest inspection of Gusher?
-- ? When was "Gusher" last checked, and how did it do?
SELECT T1.inspected_on, T1.result FROM inspections AS T1 JOIN pumps AS T2 ON T1.pump_id = T2.pump_id WHERE T2.pump_name = 'Gusher' ORDER BY T1.inspected_on DESC LIMIT 1;

-- ? Find the names and zones of tanks whose fluid is not Water.
-- ? Which tanks hold something other than water, and in what area are they?
SELECT T1.tank_name, T1.zone FROM tanks AS T1 JOIN fluids AS T2 ON T1.contents = T2.fluid_code WHERE T2.fluid_name != 'Water';

-- ? Which fluids are not contained in any tank of the South zone?
-- ? Name the liquids that no tank in the south holds.
SELECT fluid_name FROM fluids WHERE fluid_code NOT IN (SELECT contents FROM tanks WHERE zone = 'South');

-- ? For each zone of the source tank, give the maximum bar of the pumps.
-- ? Show every zone and the highest pressure among the pumps that draw from its tanks.
SELECT T1.zone, max(T2.bar) FROM tanks AS T1 JOIN pumps AS T2 ON T1.tank_no = T2.source GROUP BY T1.zone;

-- ? List the names of the iron or bronze pumps with motor kW of at least 20.
-- ? Which pumps have a motor of 20 kilowatts or more and a housing of either iron or bronze?
SELECT pump_name FROM pumps WHERE motor_kw >= 20 AND (casing = 'Iron' OR casing = 'Bronze');

-- ? How many passed inspections do diaphragm pumps have?
-- ? Count the checks that a pump of the type "Diaphragm" passed.
SELECT count(*) FROM inspections AS T1 JOIN pumps AS T2 ON T1.pump_id = T2.pump_id WHERE T1.result = 'Passed' AND T2.pump_type = 'Diaphragm';

-- ? Show the names and types of pumps with a failed inspection, ordered by year installed.
-- ? From oldest to newest, list the name and kind of the pumps that failed a check.
SELECT T1.pump_name, T1.pump_type FROM pumps AS T1 JOIN inspections AS T2 ON T1.pump_id = T2.pump_id WHERE T2.result = 'Failed' ORDER BY T1.year_installed;

-- ? What is the name of the destination tank of the pump with the lowest flow?
-- ? Into which tank does the slowest flowing pump deliver?
SELECT T1.tank_name FROM tanks AS T1 JOIN pumps AS T2 ON T1.tank_no = T2.destination ORDER BY T2.flow_lpm LIMIT 1;

-- ? Which zones have two or more tanks with a corrosive fluid?
-- ? List the areas where at least two tanks hold something corrosive.
SELECT T1.zone FROM tanks AS T1 JOIN fluids AS T2 ON T1.contents = T2.fluid_code WHERE T2.corrosive = 1 GROUP BY T1.zone HAVING count(*) >= 2;

-- ? Give the total motor kW and average flow of pumps whose destination is Header.
-- ? For the pumps that fill the Header tank, what are the combined motor power and the mean flow rate?
SELECT sum(T1.motor_kw), avg(T1.flow_lpm) FROM pumps AS T1 JOIN tanks AS T2 ON T1.destination = T2.tank_no WHERE T2.tank_name = 'Header';

-- ? Which inspectors have never inspected a centrifugal pump?
-- ? Find the people who did inspections, but none on a pump of the centrifugal kind.
SELECT inspector FROM inspections EXCEPT SELECT T1.inspector FROM inspections AS T1 JOIN pumps AS T2 ON T1.pump_id = T2.pump_id WHERE T2.pump_type = 'Centrifugal';
