CREATE TABLE borough (borough_id int PRIMARY KEY, name text, residents int, green_space_pct real, clean_air_zone int);
CREATE TABLE monitor (monitor_id int PRIMARY KEY, name text, street text, setting text, year_installed int, borough int REFERENCES borough(borough_id));
CREATE TABLE pollutant (code text PRIMARY KEY, name text, main_source text, legal_limit real);
CREATE TABLE daily_level (monitor_id int REFERENCES monitor(monitor_id), pollutant text REFERENCES pollutant(code), day text, average real, highest real, lowest real);
CREATE TABLE alert (alert_id int PRIMARY KEY, borough_id int REFERENCES borough(borough_id), colour text, duration_hours int, year int);
INSERT INTO borough VALUES (1,'Eastgate',210000,9,1),(2,'Millbrook',96000,27,0),(3,'Fernhill',54000,44,0);
INSERT INTO monitor VALUES (1,'Gasworks Corner','Canal Road','Roadside',2004,1),(2,'Library Roof','Abbey Street','Background',2016,1),(3,'Foundry Gate','Forge Road','Industrial',2011,2),(4,'Duck Pond','Park Lane','Background',2022,3);
INSERT INTO pollutant VALUES ('NO2','Nitrogen dioxide','Traffic',40),('O3','Ozone','Sunlight',100),('SO2','Sulphur dioxide','Industry',125),('BZ','Benzene','Traffic',5);
INSERT INTO daily_level VALUES (1,'NO2','2024-01-15',58,131,22),(2,'O3','2024-07-19',84,152,30),(3,'SO2','2024-01-15',19,66,3),(1,'O3','2024-07-19',51,97,12);
INSERT INTO alert VALUES (1,1,'Red',36,2022),(2,1,'Amber',12,2023),(3,2,'Amber',20,2023);

-- ? Show the day and the average for daily levels of the pollutant code NO2.
-- ? On which dates was NO2 measured, and what was the mean on each?
SELECT day, average FROM daily_level WHERE pollutant = 'NO2';

-- ? Find the total number of residents in boroughs that have no alert.
-- ? How many people in total live where no warning was ever issued?
SELECT sum(residents) FROM borough WHERE borough_id NOT IN (SELECT borough_id FROM alert);

-- ? List the names and streets of monitors in the borough Eastgate.
-- ? Which sensors does Eastgate have, and what road is each on?
SELECT T1.name, T1.street FROM monitor AS T1 JOIN borough AS T2 ON T1.borough = T2.borough_id WHERE T2.name = 'Eastgate';

-- ? For each pollutant code, give the maximum of the highest level.
-- ? By pollutant code, what is the worst peak on record?
SELECT pollutant, max(highest) FROM daily_level GROUP BY pollutant;

-- ? Give names of boroughs with an Amber alert but no Red alert.
-- ? Where have warnings been amber and never red?
SELECT T1.name FROM borough AS T1 JOIN alert AS T2 ON T1.borough_id = T2.borough_id WHERE T2.colour = 'Amber' EXCEPT SELECT T1.name FROM borough AS T1 JOIN alert AS T2 ON T1.borough_id = T2.borough_id WHERE T2.colour = 'Red';

-- ? Which borough has the largest green space percentage?
-- ? Name the leafiest borough.
SELECT name FROM borough ORDER BY green_space_pct DESC LIMIT 1;

-- ? Show the monitor name and pollutant name where the daily average is above the legal limit.
-- ? Which sensors saw a day's mean break the law, and for what substance?
SELECT T1.name, T3.name FROM monitor AS T1 JOIN daily_level AS T2 ON T1.monitor_id = T2.monitor_id JOIN pollutant AS T3 ON T2.pollutant = T3.code WHERE T2.average > T3.legal_limit;

-- ? List the legal limit, main source and name of all pollutants.
-- ? How much of each substance is allowed, where does it mostly come from, and what is it called?
SELECT legal_limit, main_source, name FROM pollutant;

-- ? What year has the greatest total alert duration?
-- ? In which year were warnings in force for the most hours?
SELECT year FROM alert GROUP BY year ORDER BY sum(duration_hours) DESC LIMIT 1;

-- ? Count the monitors installed after all Roadside monitors.
-- ? How many sensors are newer than every roadside one?
SELECT count(*) FROM monitor WHERE year_installed > (SELECT max(year_installed) FROM monitor WHERE setting = 'Roadside');

-- ? Give the name and residents of the borough with the most monitors.
-- ? Which borough is best covered by sensors, and how many people live there?
SELECT T1.name, T1.residents FROM borough AS T1 JOIN monitor AS T2 ON T1.borough_id = T2.borough GROUP BY T1.borough_id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of monitors whose street contains Road.
-- ? Which sensors have "Road" in their address?
SELECT name FROM monitor WHERE street LIKE '%Road%';

-- ? List monitor names with daily levels for both Ozone and Nitrogen dioxide.
-- ? Which sensors measure ozone as well as nitrogen dioxide?
SELECT T1.name FROM monitor AS T1 JOIN daily_level AS T2 ON T1.monitor_id = T2.monitor_id JOIN pollutant AS T3 ON T2.pollutant = T3.code WHERE T3.name = 'Ozone' INTERSECT SELECT T1.name FROM monitor AS T1 JOIN daily_level AS T2 ON T1.monitor_id = T2.monitor_id JOIN pollutant AS T3 ON T2.pollutant = T3.code WHERE T3.name = 'Nitrogen dioxide';

-- ? What is the average duration of alerts in boroughs with a clean air zone?
-- ? Where a clean air zone applies, how long does a warning last on average?
SELECT avg(T1.duration_hours) FROM alert AS T1 JOIN borough AS T2 ON T1.borough_id = T2.borough_id WHERE T2.clean_air_zone = 1;

-- ? Show the settings that have more than 1 monitor installed in 2010 or later.
-- ? In what kinds of surroundings has over 1 sensor been put up from 2010 onward?
SELECT setting FROM monitor WHERE year_installed >= 2010 GROUP BY setting HAVING count(*) > 1;

-- ? Give the lowest and highest of the daily level with the greatest average.
-- ? On the record with the worst mean, what were the day's low and its peak?
SELECT lowest, highest FROM daily_level ORDER BY average DESC LIMIT 1;

-- ? Find the names of pollutants with no daily level.
-- ? Which substances is nobody measuring?
SELECT name FROM pollutant WHERE code NOT IN (SELECT pollutant FROM daily_level);

-- ? List the distinct pollutant names measured in the borough Millbrook.
-- ? What different substances are tracked in Millbrook?
SELECT DISTINCT T1.name FROM pollutant AS T1 JOIN daily_level AS T2 ON T1.code = T2.pollutant JOIN monitor AS T3 ON T2.monitor_id = T3.monitor_id JOIN borough AS T4 ON T3.borough = T4.borough_id WHERE T4.name = 'Millbrook';

-- ? Count the pollutants whose main source is not Traffic.
-- ? How many substances come chiefly from something other than traffic?
SELECT count(*) FROM pollutant WHERE main_source != 'Traffic';

-- ? Show each alert colour, its number of alerts and its longest duration.
-- ? For each colour of warning, how many were issued and how long was the longest?
SELECT colour, count(*), max(duration_hours) FROM alert GROUP BY colour;

-- ? Give the street of the monitor with the largest highest level for the pollutant code O3.
-- ? On what road did O3 reach its worst peak?
SELECT T1.street FROM monitor AS T1 JOIN daily_level AS T2 ON T1.monitor_id = T2.monitor_id WHERE T2.pollutant = 'O3' ORDER BY T2.highest DESC LIMIT 1;

-- ? List names of boroughs with over 200000 residents or with an Industrial monitor.
-- ? Which boroughs are home to more than 200000 people or have a sensor at an industrial spot?
SELECT name FROM borough WHERE residents > 200000 UNION SELECT T1.name FROM borough AS T1 JOIN monitor AS T2 ON T1.borough_id = T2.borough WHERE T2.setting = 'Industrial';

-- ? Show the year installed, street and name of each monitor.
-- ? When was each sensor put up, on what road, and what is it called?
SELECT year_installed, street, name FROM monitor;

-- ? Find the pollutant names with a legal limit lower than that of Ozone.
-- ? Which substances are capped more tightly than ozone?
SELECT name FROM pollutant WHERE legal_limit < (SELECT legal_limit FROM pollutant WHERE name = 'Ozone');

-- ? For each borough, show the name and the number of alerts in the year 2023.
-- ? List the boroughs with how many warnings each got during 2023.
SELECT T1.name, count(*) FROM borough AS T1 JOIN alert AS T2 ON T1.borough_id = T2.borough_id WHERE T2.year = 2023 GROUP BY T1.borough_id;

-- ? What are the total residents and average green space of boroughs without a clean air zone?
-- ? Where there is no clean air zone, how many people live there in all, and what is the mean share of parkland?
SELECT sum(residents), avg(green_space_pct) FROM borough WHERE clean_air_zone = 0;

-- ? Which monitor id has the fewest daily levels?
-- ? Give the id of the sensor that has reported least often.
SELECT monitor_id FROM daily_level GROUP BY monitor_id ORDER BY count(*) LIMIT 1;

-- ? Show the days of daily levels where the highest exceeds 100 at Roadside monitors.
-- ? On what dates did a roadside sensor peak above 100?
SELECT T1.day FROM daily_level AS T1 JOIN monitor AS T2 ON T1.monitor_id = T2.monitor_id WHERE T1.highest > 100 AND T2.setting = 'Roadside';

-- ? List the ids of monitors without any daily level.
-- ? Which sensors have yet to report? Ids only.
SELECT monitor_id FROM monitor EXCEPT SELECT monitor_id FROM daily_level;

-- ? Give the name and setting of the monitor with the latest year installed.
-- ? What is the newest sensor, and in what kind of surroundings is it?
SELECT name, setting FROM monitor ORDER BY year_installed DESC LIMIT 1;

-- ? Find names of boroughs whose alerts total at least 24 hours.
-- ? Which boroughs have spent 24 hours or more under a warning altogether?
SELECT T1.name FROM borough AS T1 JOIN alert AS T2 ON T1.borough_id = T2.borough_id GROUP BY T1.borough_id HAVING sum(T2.duration_hours) >= 24;

-- ? Show the borough names with fewer residents than the average, in alphabetical order.
-- ? From A to Z, which boroughs are less populous than average?
SELECT name FROM borough WHERE residents < (SELECT avg(residents) FROM borough) ORDER BY name;
