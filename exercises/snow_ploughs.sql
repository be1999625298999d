CREATE TABLE yards (yard_id int PRIMARY KEY, yard_name text, county text, salt_stock int, minimum_stock int);
CREATE TABLE ploughs (plough_id int PRIMARY KEY, plough_name text, blade_type text, blade_width real, age int, has_spreader text, kept_at int REFERENCES yards(yard_id));
CREATE TABLE storms (storm_id int PRIMARY KEY, storm_name text, year int, snowfall_cm int, lowest_temp real);
CREATE TABLE runs (run_id int PRIMARY KEY, plough_id int REFERENCES ploughs(plough_id), storm_id int REFERENCES storms(storm_id), driver text, road text, km_cleared real, salt_used real);
INSERT INTO yards VALUES (1,'Fell End','Cumber',900,600),(2,'Moor Top','Cumber',350,500),(3,'Lowgate','Arden',1200,400);
INSERT INTO ploughs VALUES (1,'Frosty Fred','Straight',3,12,'T',1),(2,'Drift King','Wedge',3.6,4,'F',2),(3,'Slush Puppet','Rotary',2.5,19,'T',1),(4,'Blizzard Belle','Straight',3.2,1,'T',2);
INSERT INTO storms VALUES (1,'Astrid',2021,35,-11),(2,'Bruno',2021,12,-4),(3,'Cleo',2023,58,-17),(4,'Dag',2024,4,-1);
INSERT INTO runs VALUES (1,1,1,'Ewan Pike','Kirk Pass',42,6),(2,2,1,'Sal Morrow','Ring Road',65,0),(3,1,3,'Ewan Pike','Kirk Pass',38,8),(4,3,2,'Nia Holt','Dale Lane',17,3);

-- ? List the names of yards whose salt stock is below their minimum stock.
-- ? Which depots hold less salt than they are required to?
SELECT yard_name FROM yards WHERE salt_stock < minimum_stock;

-- ? Give the names of ploughs with runs in the storm Astrid but not in the storm Cleo.
-- ? Which trucks went out during Astrid and stayed in during Cleo?
SELECT T1.plough_name FROM ploughs AS T1 JOIN runs AS T2 ON T1.plough_id = T2.plough_id JOIN storms AS T3 ON T2.storm_id = T3.storm_id WHERE T3.storm_name = 'Astrid' EXCEPT SELECT T1.plough_name FROM ploughs AS T1 JOIN runs AS T2 ON T1.plough_id = T2.plough_id JOIN storms AS T3 ON T2.storm_id = T3.storm_id WHERE T3.storm_name = 'Cleo';

-- ? Which driver has the greatest total km cleared?
-- ? Who has ploughed the most distance overall?
SELECT driver FROM runs GROUP BY driver ORDER BY sum(km_cleared) DESC LIMIT 1;

-- ? What is the name of the storm with the smallest lowest temperature?
-- ? Which storm was the coldest?
SELECT storm_name FROM storms ORDER BY lowest_temp LIMIT 1;

-- ? Show each storm name and the total salt used in it.
-- ? Storm by storm, give the name and how much grit was spread.
SELECT T1.storm_name, sum(T2.salt_used) FROM storms AS T1 JOIN runs AS T2 ON T1.storm_id = T2.storm_id GROUP BY T1.storm_id;

-- ? Find the name and snowfall of storms with no runs.
-- ? For which storms did no truck go out, and how much snow fell?
SELECT storm_name, snowfall_cm FROM storms WHERE storm_id NOT IN (SELECT storm_id FROM runs);

-- ? List the age, blade type and name of all ploughs.
-- ? How old is each truck, what kind of blade has it, and what is it called?
SELECT age, blade_type, plough_name FROM ploughs;

-- ? What are the names of ploughs kept at the yard Moor Top?
-- ? Which trucks are based at Moor Top?
SELECT T1.plough_name FROM ploughs AS T1 JOIN yards AS T2 ON T1.kept_at = T2.yard_id WHERE T2.yard_name = 'Moor Top';

-- ? How many ploughs have a spreader and an age under 15?
-- ? Count the trucks younger than 15 years that are fitted with a spreader.
SELECT count(*) FROM ploughs WHERE has_spreader = 'T' AND age < 15;

-- ? Show the years with more than one storm.
-- ? In which winters did over 1 storm hit? Give the year.
SELECT year FROM storms GROUP BY year HAVING count(*) > 1;

-- ? Which storms had more snowfall than Astrid?
-- ? Name the storms that dumped more snow than Astrid did.
SELECT storm_name FROM storms WHERE snowfall_cm > (SELECT snowfall_cm FROM storms WHERE storm_name = 'Astrid');

-- ? Give the distinct drivers of runs with ploughs whose blade type is Rotary.
-- ? Which different people have driven a rotary plough?
SELECT DISTINCT T1.driver FROM runs AS T1 JOIN ploughs AS T2 ON T1.plough_id = T2.plough_id WHERE T2.blade_type = 'Rotary';

-- ? What is the minimum stock of the yard Lowgate?
-- ? How much salt must Lowgate keep at the least?
SELECT minimum_stock FROM yards WHERE yard_name = 'Lowgate';

-- ? What is the minimum salt stock across yards in the county Cumber?
-- ? How much salt does the emptiest depot in Cumber currently hold?
SELECT min(salt_stock) FROM yards WHERE county = 'Cumber';

-- ? Return the name and age of the plough with the most runs.
-- ? Which truck has been out most often, and how old is it?
SELECT T1.plough_name, T1.age FROM ploughs AS T1 JOIN runs AS T2 ON T1.plough_id = T2.plough_id GROUP BY T1.plough_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which roads had runs in storms of both 2021 and 2023?
-- ? What routes were cleared in 2021 and also in 2023?
SELECT T1.road FROM runs AS T1 JOIN storms AS T2 ON T1.storm_id = T2.storm_id WHERE T2.year = 2021 INTERSECT SELECT T1.road FROM runs AS T1 JOIN storms AS T2 ON T1.storm_id = T2.storm_id WHERE T2.year = 2023;

-- ? For each blade type, show the average blade width and the maximum age.
-- ? By kind of blade, how wide are they on average and how old is the oldest truck?
SELECT blade_type, avg(blade_width), max(age) FROM ploughs GROUP BY blade_type;

-- ? Find the total km cleared by ploughs kept at yards in Cumber.
-- ? How far have the trucks from Cumber depots ploughed altogether?
SELECT sum(T1.km_cleared) FROM runs AS T1 JOIN ploughs AS T2 ON T1.plough_id = T2.plough_id JOIN yards AS T3 ON T2.kept_at = T3.yard_id WHERE T3.county = 'Cumber';

-- ? What is the average age of ploughs that have no run on the road Kirk Pass?
-- ? How old, on average, are the trucks that never cleared Kirk Pass?
SELECT avg(age) FROM ploughs WHERE plough_id NOT IN (SELECT plough_id FROM runs WHERE road = 'Kirk Pass');

-- ? Show the names of the 2 ploughs with the lowest age.
-- ? What are the two newest trucks called?
SELECT plough_name FROM ploughs ORDER BY age LIMIT 2;

-- ? List the yard names where the average plough age is above 10.
-- ? At which depots are the trucks more than 10 years old on average?
SELECT T1.yard_name FROM yards AS T1 JOIN ploughs AS T2 ON T1.yard_id = T2.kept_at GROUP BY T1.yard_id HAVING avg(T2.age) > 10;

-- ? Count the runs on each road.
-- ? How many times was it ploughed, per route?
SELECT count(*), road FROM runs GROUP BY road;

-- ? Give the names of yards with a salt stock over 1000 or keeping a Wedge plough.
-- ? Which depots either have more than 1000 tonnes of salt or house a wedge blade?
SELECT yard_name FROM yards WHERE salt_stock > 1000 UNION SELECT T1.yard_name FROM yards AS T1 JOIN ploughs AS T2 ON T1.yard_id = T2.kept_at WHERE T2.blade_type = 'Wedge';

-- ? Show the snowfall, year and name of each storm.
-- ? How much snow did each storm bring, when was it, and what was it named?
SELECT snowfall_cm, year, storm_name FROM storms;

-- ? List the driver and road of runs in storms with a snowfall of at least 30 cm.
-- ? When 30 cm or more fell, who was driving and where?
SELECT T1.driver, T1.road FROM runs AS T1 JOIN storms AS T2 ON T1.storm_id = T2.storm_id WHERE T2.snowfall_cm >= 30;

-- ? Find the names of ploughs whose blade width is above the average blade width.
-- ? Which trucks clear a wider strip than average?
SELECT plough_name FROM ploughs WHERE blade_width > (SELECT avg(blade_width) FROM ploughs);

-- ? What are the total km cleared and the average salt used by the driver Ewan Pike?
-- ? How far has Ewan Pike ploughed in all, and how much grit does he spread on an average outing?
SELECT sum(km_cleared), avg(salt_used) FROM runs WHERE driver = 'Ewan Pike';

-- ? Which counties have no yard that keeps a plough?
-- ? Name the counties in which not one truck is based.
SELECT county FROM yards EXCEPT SELECT T1.county FROM yards AS T1 JOIN ploughs AS T2 ON T1.yard_id = T2.kept_at;

-- ? For each driver, give the maximum km cleared on runs where salt used is over 0.
-- ? Among outings that spread more than 0 salt, show each driver and their longest distance.
SELECT driver, max(km_cleared) FROM runs WHERE salt_used > 0 GROUP BY driver;

-- ? Show the plough name and storm name of the run with the most salt used.
-- ? Which truck spread the most grit in one outing, and during what storm?
SELECT T2.plough_name, T3.storm_name FROM runs AS T1 JOIN ploughs AS T2 ON T1.plough_id = T2.plough_id JOIN storms AS T3 ON T1.storm_id = T3.storm_id ORDER BY T1.salt_used DESC LIMIT 1;

-- ? How many drivers have a total km cleared above 50?
-- ? Count the people who have ploughed more than 50 kilometres in all.
SELECT count(*) FROM (SELECT driver FROM runs GROUP BY driver HAVING sum(km_cleared) > 50);

-- ? How many runs took place in storms of the year 2021?
-- ? How often did trucks go out in 2021?
SELECT count(*) FROM runs AS T1 JOIN storms AS T2 ON T1.storm_id = T2.storm_id WHERE T2.year = 2021;
