CREATE TABLE drone (droneid int PRIMARY KEY, callsign text, frametype text, sensor text, batterylife int, maxspeed real, cost int);
CREATE TABLE operator (operatorid int PRIMARY KEY, name text, age int, hometown text, certified text);
CREATE TABLE site (siteid int PRIMARY KEY, name text, terrain text, hectares real, elevation int);
CREATE TABLE survey (surveyid int PRIMARY KEY, droneid int, operatorid int, siteid int, purpose text, duration int, numimages int, year int);
INSERT INTO drone VALUES (1,'Midge','Quadcopter','Thermal',32,54,4200),(2,'Albatross','Fixed wing','Lidar',95,88,21000),(3,'Hornet','Hexacopter','Lidar',28,61,12500);
INSERT INTO operator VALUES (1,'Kit Navarro',29,'Perth','Yes'),(2,'Suvi Lamb',44,'Oban','Yes'),(3,'Dev Harker',21,'Perth','No');
INSERT INTO site VALUES (1,'Black Moss','Bog',340,220),(2,'Corrie Wood','Forest',125,510),(3,'Sandend','Dunes',60,8);
INSERT INTO survey VALUES (1,2,1,1,'Mapping',80,1450,2022),(2,1,2,2,'Wildlife',25,300,2023),(3,2,2,1,'Erosion',66,990,2023);

-- ? List the cost, sensor and callsign of every drone.
-- ? What did each drone cost, what instrument does it carry, and what is it called?
SELECT cost, sensor, callsign FROM drone;

-- ? Which operators have no surveys?
-- ? Who is yet to carry out a survey?
SELECT name FROM operator WHERE operatorid NOT IN (SELECT operatorid FROM survey);

-- ? Find the names of sites surveyed by the operator Suvi Lamb.
-- ? Where has Suvi Lamb surveyed?
SELECT T1.name FROM site AS T1 JOIN survey AS T2 ON T1.siteid = T2.siteid JOIN operator AS T3 ON T2.operatorid = T3.operatorid WHERE T3.name = 'Suvi Lamb';

-- ? Give the max speed of the drone with the longest battery life.
-- ? How fast can the drone that stays up longest go?
SELECT maxspeed FROM drone ORDER BY batterylife DESC LIMIT 1;

-- ? For each year, show the total number of images.
-- ? Year by year, how many pictures were captured?
SELECT year, sum(numimages) FROM survey GROUP BY year;

-- ? Which site names have surveys in both 2022 and 2023?
-- ? What places were surveyed in 2022 and once more in 2023?
SELECT T1.name FROM site AS T1 JOIN survey AS T2 ON T1.siteid = T2.siteid WHERE T2.year = 2022 INTERSECT SELECT T1.name FROM site AS T1 JOIN survey AS T2 ON T1.siteid = T2.siteid WHERE T2.year = 2023;

-- ? What is the average duration of surveys by drones with a Lidar sensor?
-- ? How long does a lidar survey last on average?
SELECT avg(T1.duration) FROM survey AS T1 JOIN drone AS T2 ON T1.droneid = T2.droneid WHERE T2.sensor = 'Lidar';

-- ? Count the certified operators whose hometown is Perth.
-- ? How many operators from Perth hold a certificate?
SELECT count(*) FROM operator WHERE certified = 'Yes' AND hometown = 'Perth';

-- ? Give the name and age of the operator with the most surveys.
-- ? Who is the busiest operator, and how old are they?
SELECT T1.name, T1.age FROM operator AS T1 JOIN survey AS T2 ON T1.operatorid = T2.operatorid GROUP BY T1.operatorid ORDER BY count(*) DESC LIMIT 1;

-- ? Find the sites with more hectares than the site Corrie Wood.
-- ? Which places are bigger than Corrie Wood?
SELECT name FROM site WHERE hectares > (SELECT hectares FROM site WHERE name = 'Corrie Wood');

-- ? Which sensors are on at least 2 drones?
-- ? Name the instruments that two or more drones carry.
SELECT sensor FROM drone GROUP BY sensor HAVING count(*) >= 2;

-- ? What is the terrain of the site with the lowest elevation?
-- ? What sort of ground does the lowest-lying site have?
SELECT terrain FROM site ORDER BY elevation LIMIT 1;

-- ? Show the distinct callsigns of drones used at sites with Bog terrain.
-- ? Which different drones have been sent over a bog?
SELECT DISTINCT T1.callsign FROM drone AS T1 JOIN survey AS T2 ON T1.droneid = T2.droneid JOIN site AS T3 ON T2.siteid = T3.siteid WHERE T3.terrain = 'Bog';

-- ? List the ids of drones with no survey in 2023.
-- ? Which drones went unused in 2023? Give their ids.
SELECT droneid FROM drone EXCEPT SELECT droneid FROM survey WHERE year = 2023;

-- ? Find the average max speed and the total cost of all drones.
-- ? What is the mean top speed in the fleet, and what did the fleet cost altogether?
SELECT avg(maxspeed), sum(cost) FROM drone;

-- ? For each drone, show its callsign and the total duration of its surveys.
-- ? List the drones by callsign with the time each has spent surveying.
SELECT T1.callsign, sum(T2.duration) FROM drone AS T1 JOIN survey AS T2 ON T1.droneid = T2.droneid GROUP BY T1.droneid;

-- ? What is the least common survey purpose?
-- ? For what reason are surveys done least often?
SELECT purpose FROM survey GROUP BY purpose ORDER BY count(*) LIMIT 1;

-- ? Show the names and hometowns of operators whose age is below the average.
-- ? Who is younger than the average operator, and where do they come from?
SELECT name, hometown FROM operator WHERE age < (SELECT avg(age) FROM operator);

-- ? Give the callsigns of drones whose frame type is not Quadcopter and whose cost is under 15000.
-- ? Other than quadcopters, which drones are cheaper than 15000?
SELECT callsign FROM drone WHERE frametype != 'Quadcopter' AND cost < 15000;

-- ? How many surveys were done by operators with age over 40?
-- ? Count the surveys run by someone older than 40.
SELECT count(*) FROM survey AS T1 JOIN operator AS T2 ON T1.operatorid = T2.operatorid WHERE T2.age > 40;

-- ? List operator names with a Mapping survey but no Erosion survey.
-- ? Who has done mapping work and no erosion work?
SELECT T1.name FROM operator AS T1 JOIN survey AS T2 ON T1.operatorid = T2.operatorid WHERE T2.purpose = 'Mapping' EXCEPT SELECT T1.name FROM operator AS T1 JOIN survey AS T2 ON T1.operatorid = T2.operatorid WHERE T2.purpose = 'Erosion';

-- ? Show the average age of operators for each hometown.
-- ? How old are operators on average, by the town they come from?
SELECT avg(age), hometown FROM operator GROUP BY hometown;

-- ? Return the site name and year of the survey with the greatest number of images.
-- ? Where and in which year did a single survey take the most pictures?
SELECT T2.name, T1.year FROM survey AS T1 JOIN site AS T2 ON T1.siteid = T2.siteid ORDER BY T1.numimages DESC LIMIT 1;

-- ? What is the total hectares of sites without surveys?
-- ? How much land has never been surveyed?
SELECT sum(hectares) FROM site WHERE siteid NOT IN (SELECT siteid FROM survey);

-- ? List elevation, hectares and name for the sites.
-- ? How high up and how large is each place, and what is its name?
SELECT elevation, hectares, name FROM site;

-- ? Find the name and terrain of sites with exactly 1 survey.
-- ? Which places were surveyed just once, and what is the ground like there?
SELECT T1.name, T1.terrain FROM site AS T1 JOIN survey AS T2 ON T1.siteid = T2.siteid GROUP BY T1.siteid HAVING count(*) = 1;

-- ? Give the ids of surveys with a duration over 70 or a number of images under 500.
-- ? Which surveys lasted beyond 70 minutes or took fewer than 500 pictures? List ids.
SELECT surveyid FROM survey WHERE duration > 70 OR numimages < 500;

-- ? Which hometowns have both an operator aged under 25 and an operator aged over 28?
-- ? From what towns do we have someone younger than 25 as well as someone older than 28?
SELECT hometown FROM operator WHERE age < 25 INTERSECT SELECT hometown FROM operator WHERE age > 28;

-- ? For surveys in 2023, show each operator id and the number of surveys.
-- ? List operator ids with how many surveys each did during 2023.
SELECT operatorid, count(*) FROM survey WHERE year = 2023 GROUP BY operatorid;

-- ? Show the purpose of each survey along with the operator name and drone callsign.
-- ? Why was each survey done, by whom, and with which drone?
SELECT T1.purpose, T2.name, T3.callsign FROM survey AS T1 JOIN operator AS T2 ON T1.operatorid = T2.operatorid JOIN drone AS T3 ON T1.droneid = T3.droneid;

-- ? Find the callsigns of drones with a max speed above that of at least one Lidar drone.
-- ? Which drones are faster than the slowest one fitted with lidar?
SELECT callsign FROM drone WHERE maxspeed > (SELECT min(maxspeed) FROM drone WHERE sensor = 'Lidar');

-- ? List the names of operators that are not certified, in reverse alphabetical order.
-- ? Who lacks certification? Sort the names from Z to A.
SELECT name FROM operator WHERE certified = 'No' ORDER BY name DESC;
