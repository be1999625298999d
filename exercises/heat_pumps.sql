CREATE TABLE refrigerant (ref_code text PRIMARY KEY, common_name text, gwp int, boil_pt real, flammable int);
CREATE TABLE heat_pump (hp_id int PRIMARY KEY, name text, heat_source text, gas text REFERENCES refrigerant(ref_code), heating_kw real, cooling_kw real, charge_kg real, indoor_db int, outdoor_db int, launch_yr text);
CREATE TABLE chamber (id int PRIMARY KEY, name text, volume_m3 int, coldest int, supervisor text);
CREATE TABLE rating_test (id int PRIMARY KEY, pump int REFERENCES heat_pump(hp_id), held_in int REFERENCES chamber(id), air_temp int, flow_temp int, cop real, defrosts int, tested_on text);
INSERT INTO refrigerant VALUES ('R290','Propane',3,-42,1),('R744','Carbon Dioxide',1,-78,0),('R32','Difluoromethane',675,-52,1);
INSERT INTO heat_pump VALUES (1,'Hearth 8','Air','R290',8,6.5,0.9,32,54,'2022'),(2,'Terra','Ground','R32',12,10,1.8,41,30,'2018'),(3,'Millrace','River Water','R744',30,22,5,48,35,'2020');
INSERT INTO chamber VALUES (1,'Arctic Room',90,-30,'Noor Aziz'),(2,'Cell B',45,-10,'Carl Wexler');
INSERT INTO rating_test VALUES (1,1,1,2,35,4.1,3,'2023-11-02'),(2,2,2,7,55,3.2,0,'2024-01-17');

-- ? Which heat pump is the quietest outdoors? Give its name and heating capacity.
-- ? Show the name and heating kW of the unit with the lowest outdoor decibels.
SELECT name, heating_kw FROM heat_pump ORDER BY outdoor_db ASC LIMIT 1;

-- ? Which heat pump is the loudest indoors? Give its name and cooling capacity.
-- ? Show the name and cooling kW of the unit with the highest indoor decibels.
SELECT name, cooling_kw FROM heat_pump ORDER BY indoor_db DESC LIMIT 1;

-- ? List the names and launch years of heat pumps that run on Propane.
-- ? Which units use the refrigerant commonly called Propane, and when were they launched?
SELECT T1.name, T1.launch_yr FROM heat_pump AS T1 JOIN refrigerant AS T2 ON T1.gas = T2.ref_code WHERE T2.common_name = 'Propane';

-- ? What are the global warming potential and boiling point of the gas in Hearth 8?
-- ? For the refrigerant of the heat pump Hearth 8, give the GWP and the temperature at which it boils.
SELECT T2.gwp, T2.boil_pt FROM heat_pump AS T1 JOIN refrigerant AS T2 ON T1.gas = T2.ref_code WHERE T1.name = 'Hearth 8';

-- ? For each heat source, what is the average coefficient of performance at a flow temperature of 35?
-- ? Using tests with flow temp 35, show every heat source and its mean COP.
SELECT T1.heat_source, avg(T2.cop) FROM heat_pump AS T1 JOIN rating_test AS T2 ON T1.hp_id = T2.pump WHERE T2.flow_temp = 35 GROUP BY T1.heat_source;

-- ? For each heat source, what is the average coefficient of performance at an air temperature of 7?
-- ? Using tests with air temp 7, show every heat source and its mean COP.
SELECT T1.heat_source, avg(T2.cop) FROM heat_pump AS T1 JOIN rating_test AS T2 ON T1.hp_id = T2.pump WHERE T2.air_temp = 7 GROUP BY T1.heat_source;

-- ? Who supervises the chamber where the most tests were held?
-- ? Find the supervisor of the chamber with the largest number of rating tests.
SELECT T1.supervisor FROM chamber AS T1 JOIN rating_test AS T2 ON T1.id = T2.held_in GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Who supervises the largest chamber?
-- ? Find the supervisor of the test chamber with the most cubic metres.
SELECT supervisor FROM chamber ORDER BY volume_m3 DESC LIMIT 1;

-- ? What are the distinct names of the chambers that have tested a pump with a flammable refrigerant?
-- ? In which different chambers was a heat pump holding flammable gas rated?
SELECT DISTINCT T1.name FROM chamber AS T1 JOIN rating_test AS T2 ON T1.id = T2.held_in JOIN heat_pump AS T3 ON T2.pump = T3.hp_id JOIN refrigerant AS T4 ON T3.gas = T4.ref_code WHERE T4.flammable = 1;

-- ? Show the codes and common names of refrigerants not used by any pump launched after 2019.
-- ? Which refrigerants are in no heat pump with a launch year later than 2019? List code and common name.
SELECT ref_code, common_name FROM refrigerant WHERE ref_code NOT IN (SELECT gas FROM heat_pump WHERE launch_yr > 2019);

-- ? Which heat pumps were tested in both Arctic Room and Cell B?
-- ? Name the units having a rating test held in Arctic Room and another held in Cell B.
SELECT T1.name FROM heat_pump AS T1 JOIN rating_test AS T2 ON T1.hp_id = T2.pump JOIN chamber AS T3 ON T2.held_in = T3.id WHERE T3.name = 'Arctic Room' INTERSECT SELECT T1.name FROM heat_pump AS T1 JOIN rating_test AS T2 ON T1.hp_id = T2.pump JOIN chamber AS T3 ON T2.held_in = T3.id WHERE T3.name = 'Cell B';

-- ? How many times did Terra defrost over all its tests?
-- ? Give the total defrosts recorded for the heat pump Terra.
SELECT sum(T2.defrosts) FROM heat_pump AS T1 JOIN rating_test AS T2 ON T1.hp_id = T2.pump WHERE T1.name = 'Terra';

-- ? In how many of its tests did Terra defrost more than 2 times?
-- ? Count the rating tests of the heat pump Terra with over 2 defrosts.
SELECT count(*) FROM heat_pump AS T1 JOIN rating_test AS T2 ON T1.hp_id = T2.pump WHERE T1.name = 'Terra' AND T2.defrosts > 2;

-- ? For each refrigerant in use, list the code, the common name, the number of pumps and their total charge.
-- ? Show refrigerant codes and common names. Add how many heat pumps use each and the summed kilograms of charge.
SELECT T1.ref_code, T1.common_name, count(*), sum(T2.charge_kg) FROM refrigerant AS T1 JOIN heat_pump AS T2 ON T1.ref_code = T2.gas GROUP BY T1.ref_code;

-- ? Name the heat pumps that use the refrigerant with the lowest global warming potential.
-- ? Which units are filled with the gas whose GWP is smallest?
SELECT name FROM heat_pump WHERE gas = (SELECT ref_code FROM refrigerant ORDER BY gwp ASC LIMIT 1);

-- ? Find the ids and names of pumps that reached a COP above 4 in at least 2 tests.
-- ? Which heat pumps have 2 or more tests with a coefficient of performance over 4? Give id and name.
SELECT T1.hp_id, T1.name FROM heat_pump AS T1 JOIN rating_test AS T2 ON T1.hp_id = T2.pump WHERE T2.cop > 4 GROUP BY T1.hp_id HAVING count(*) >= 2;

-- ? Find the ids and names of pumps whose average COP is above 4.
-- ? Which heat pumps have a mean coefficient of performance over 4 in their tests? Give id and name.
SELECT T1.hp_id, T1.name FROM heat_pump AS T1 JOIN rating_test AS T2 ON T1.hp_id = T2.pump GROUP BY T1.hp_id HAVING avg(T2.cop) > 4;

-- ? What are the air and flow temperatures of the latest test, and which pump was it on?
-- ? For the most recent rating test, give the air temp, the flow temp and the heat pump's name.
SELECT T2.air_temp, T2.flow_temp, T1.name FROM heat_pump AS T1 JOIN rating_test AS T2 ON T1.hp_id = T2.pump ORDER BY T2.tested_on DESC LIMIT 1;

-- ? How many Air source pumps heat with at least 8 kW and stay under 55 decibels outside?
-- ? Count the heat pumps with source Air, a heating capacity of 8 or more and outdoor noise below 55.
SELECT count(*) FROM heat_pump WHERE heat_source = 'Air' AND heating_kw >= 8 AND outdoor_db < 55;

-- ? What is the average charge of heat pumps that were never tested by a chamber of Noor Aziz?
-- ? Find the mean charge in kg of the units with no test in any chamber that Noor Aziz supervises.
SELECT avg(charge_kg) FROM heat_pump WHERE hp_id NOT IN (SELECT T1.pump FROM rating_test AS T1 JOIN chamber AS T2 ON T1.held_in = T2.id WHERE T2.supervisor = 'Noor Aziz');

-- ? List the pumps whose heating capacity beats every Ground source pump. Show name and source.
-- ? Give the name and heat source of units with more heating kilowatts than the strongest Ground one.
SELECT name, heat_source FROM heat_pump WHERE heating_kw > (SELECT max(heating_kw) FROM heat_pump WHERE heat_source = 'Ground');

-- ? Which refrigerant codes have a GWP under 10 or are used by more than 3 pumps?
-- ? List the codes of gases whose warming potential is below 10, along with those found in over 3 heat pumps.
SELECT ref_code FROM refrigerant WHERE gwp < 10 UNION SELECT gas FROM heat_pump GROUP BY gas HAVING count(*) > 3;

-- ? Which refrigerant codes have a GWP under 10 and are used by more than 3 pumps?
-- ? List the codes of gases whose warming potential is below 10 that are also found in over 3 heat pumps.
SELECT ref_code FROM refrigerant WHERE gwp < 10 INTERSECT SELECT gas FROM heat_pump GROUP BY gas HAVING count(*) > 3;

-- ? What is the coldest temperature that Cell B can reach?
-- ? How cold can the chamber Cell B get?
SELECT coldest FROM chamber WHERE name = 'Cell B';

-- ? What is the coldest air temperature used in a test in Cell B?
-- ? Among the rating tests held in Cell B, find the minimum air temp.
SELECT min(T2.air_temp) FROM chamber AS T1 JOIN rating_test AS T2 ON T1.id = T2.held_in WHERE T1.name = 'Cell B';

-- ? Show each chamber's name and the number of different pumps tested there, in descending order of that number.
-- ? How many distinct heat pumps has each chamber rated? List the chamber name and the count from most to fewest.
SELECT T1.name, count(DISTINCT T2.pump) FROM chamber AS T1 JOIN rating_test AS T2 ON T1.id = T2.held_in GROUP BY T1.id ORDER BY count(DISTINCT T2.pump) DESC;

-- ? Which heat sources have no pump with a flammable refrigerant?
-- ? List the heat sources for which none of the units uses a gas that can burn.
SELECT heat_source FROM heat_pump EXCEPT SELECT T1.heat_source FROM heat_pump AS T1 JOIN refrigerant AS T2 ON T1.gas = T2.ref_code WHERE T2.flammable = 1;

-- ? List the names and the heating and cooling capacities of pumps launched from 2018 to 2021, newest first.
-- ? For heat pumps with a launch year between 2018 and 2021, show name, heating kW and cooling kW by descending year.
SELECT name, heating_kw, cooling_kw FROM heat_pump WHERE launch_yr BETWEEN 2018 AND 2021 ORDER BY launch_yr DESC;

-- ? What is the common name of the refrigerant in the pump that achieved the best COP?
-- ? The test with the highest coefficient of performance was on a unit using which gas? Give its common name.
SELECT T1.common_name FROM refrigerant AS T1 JOIN heat_pump AS T2 ON T1.ref_code = T2.gas JOIN rating_test AS T3 ON T2.hp_id = T3.pump ORDER BY T3.cop DESC LIMIT 1;

-- ? How many heat pumps were launched in each year? Order by year.
-- ? Show each launch year and its count of units, earliest year first.
SELECT launch_yr, count(*) FROM heat_pump GROUP BY launch_yr ORDER BY launch_yr ASC;

-- ? Give the dates of tests on River Water or Ground pumps with a COP below the average of all tests.
-- ? When did a unit with source River Water or Ground score a coefficient of performance under the overall mean?
SELECT T2.tested_on FROM heat_pump AS T1 JOIN rating_test AS T2 ON T1.hp_id = T2.pump WHERE (T1.heat_source = 'River Water' OR T1.heat_source = 'Ground') AND T2.cop < (SELECT avg(cop) FROM rating_test);

-- ? Which heat pumps are noisier indoors than outdoors? Show the name and both noise levels, indoor first.
-- ? List name, indoor dB and outdoor dB where the indoor figure is the greater.
SELECT name, indoor_db, outdoor_db FROM heat_pump WHERE indoor_db > outdoor_db;
