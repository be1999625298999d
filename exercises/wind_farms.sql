CREATE TABLE company (Id int PRIMARY KEY, Name text, Full_Name text, Headquarters text, Num_of_Staff int);
CREATE TABLE farm (Id int PRIMARY KEY, Name text, Region text, Offshore text, Commissioned int, Owner int REFERENCES company(Id), Operator int REFERENCES company(Id), Average_Wind real);
CREATE TABLE turbine (Id int PRIMARY KEY, Farm int REFERENCES farm(Id), Model text, Hub_Height real, Blade_Length real, Rated_MW real, Status text);
CREATE TABLE output (Turbine_Id int REFERENCES turbine(Id), Year int, MWh real, Downtime_Hours int);
INSERT INTO company VALUES (1,'Zephra','Zephra Renewables Ltd','Aberlin',420),(2,'Norwind','Norwind Power Group','Esby',1300),(3,'Galeco','Gale Cooperative Society','Aberlin',35);
INSERT INTO farm VALUES (1,'Crow Moor','Uplands','F',2006,1,3,7.4),(2,'Outer Bank','Firth','T',2018,2,2,10.1),(3,'Whin Hill','Uplands','F',2012,1,2,8),(4,'Long Shoal','Firth','T',2024,2,1,9.6);
INSERT INTO turbine VALUES (1,1,'K80',70,40,2,'Running'),(2,1,'K80',70,40,2,'Stopped'),(3,2,'Titan',110,82,8,'Running'),(4,3,'Breeze',85,50,3,'Running');
INSERT INTO output VALUES (1,2022,5100,120),(1,2023,4800,300),(3,2023,31000,90),(4,2022,8200,45);

-- ? Give the full name of the company named Galeco.
-- ? What is Galeco's name written out in full?
SELECT Full_Name FROM company WHERE Name = 'Galeco';

-- ? List the names of farms whose owner is the company Zephra.
-- ? Which wind parks belong to Zephra?
SELECT T1.Name FROM farm AS T1 JOIN company AS T2 ON T1.Owner = T2.Id WHERE T2.Name = 'Zephra';

-- ? What is the name of the operator of the farm Whin Hill?
-- ? Who runs Whin Hill?
SELECT T2.Name FROM farm AS T1 JOIN company AS T2 ON T1.Operator = T2.Id WHERE T1.Name = 'Whin Hill';

-- ? Show the total MWh for each year.
-- ? How much electricity was generated per year?
SELECT sum(MWh), Year FROM output GROUP BY Year;

-- ? Which farm has the highest average wind?
-- ? Name the windiest site.
SELECT Name FROM farm ORDER BY Average_Wind DESC LIMIT 1;

-- ? Find the names of companies that are the owner of no farm.
-- ? Which firms do not own a wind park?
SELECT Name FROM company WHERE Id NOT IN (SELECT Owner FROM farm);

-- ? Which company names are both an owner and an operator of farms?
-- ? Who owns a wind park and also runs one?
SELECT T1.Name FROM company AS T1 JOIN farm AS T2 ON T1.Id = T2.Owner INTERSECT SELECT T1.Name FROM company AS T1 JOIN farm AS T2 ON T1.Id = T2.Operator;

-- ? What are the average hub height and maximum blade length of Running turbines?
-- ? For machines that are running, how high is the hub on average, and how long is the longest blade?
SELECT avg(Hub_Height), max(Blade_Length) FROM turbine WHERE Status = 'Running';

-- ? Show each farm's name and the sum of rated MW of its turbines.
-- ? List the wind parks by name with their combined capacity.
SELECT T1.Name, sum(T2.Rated_MW) FROM farm AS T1 JOIN turbine AS T2 ON T1.Id = T2.Farm GROUP BY T1.Id;

-- ? Which turbine model is the most common?
-- ? What design of machine has been installed most often?
SELECT Model FROM turbine GROUP BY Model ORDER BY count(*) DESC LIMIT 1;

-- ? Show the year commissioned, region and name of each farm.
-- ? When did each site come online, where is it, and what is its name?
SELECT Commissioned, Region, Name FROM farm;

-- ? What is the total MWh of offshore farms in the year 2023?
-- ? How much energy did the sites out at sea produce in 2023?
SELECT sum(T3.MWh) FROM farm AS T1 JOIN turbine AS T2 ON T1.Id = T2.Farm JOIN output AS T3 ON T2.Id = T3.Turbine_Id WHERE T1.Offshore = 'T' AND T3.Year = 2023;

-- ? List the names of farms commissioned after the farm Whin Hill.
-- ? Which sites came online later than Whin Hill?
SELECT Name FROM farm WHERE Commissioned > (SELECT Commissioned FROM farm WHERE Name = 'Whin Hill');

-- ? What is the total number of staff of companies with headquarters in Aberlin?
-- ? How many people work for the firms based in Aberlin?
SELECT sum(Num_of_Staff) FROM company WHERE Headquarters = 'Aberlin';

-- ? Find the ids of turbines with total downtime over 100 hours.
-- ? Which machines have been out of action for more than 100 hours altogether? Give the ids.
SELECT Turbine_Id FROM output GROUP BY Turbine_Id HAVING sum(Downtime_Hours) > 100;

-- ? Return the names of farms that have no Stopped turbine.
-- ? At which sites is nothing stopped?
SELECT Name FROM farm EXCEPT SELECT T1.Name FROM farm AS T1 JOIN turbine AS T2 ON T1.Id = T2.Farm WHERE T2.Status = 'Stopped';

-- ? Give the name and headquarters of the company that is operator of the most farms.
-- ? Who runs the most sites, and where are they based?
SELECT T1.Name, T1.Headquarters FROM company AS T1 JOIN farm AS T2 ON T1.Id = T2.Operator GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? How many farms are not offshore?
-- ? Count the onshore wind parks.
SELECT count(*) FROM farm WHERE Offshore = 'F';

-- ? What is the model of the turbine with the highest MWh in the year 2022?
-- ? Which design of machine generated the most in 2022, taking the single best one?
SELECT T1.Model FROM turbine AS T1 JOIN output AS T2 ON T1.Id = T2.Turbine_Id WHERE T2.Year = 2022 ORDER BY T2.MWh DESC LIMIT 1;

-- ? Find the average rated MW of turbines with no output records.
-- ? What is the mean capacity of machines for which no generation is logged?
SELECT avg(Rated_MW) FROM turbine WHERE Id NOT IN (SELECT Turbine_Id FROM output);

-- ? For each region, count the farms commissioned after 2010.
-- ? Show the areas and how many sites each has gained after 2010.
SELECT Region, count(*) FROM farm WHERE Commissioned > 2010 GROUP BY Region;

-- ? List the names of farms with an average wind between 8 and 10.
-- ? At which sites does it typically blow at 8 to 10?
SELECT Name FROM farm WHERE Average_Wind BETWEEN 8 AND 10;

-- ? How many turbines are in farms of the Uplands region?
-- ? Count the machines standing in the Uplands.
SELECT count(*) FROM turbine AS T1 JOIN farm AS T2 ON T1.Farm = T2.Id WHERE T2.Region = 'Uplands';

-- ? Show the ids of turbines that have output in 2022 but not in 2023.
-- ? Which machines have figures for 2022 and none for 2023? List ids.
SELECT Turbine_Id FROM output WHERE Year = 2022 EXCEPT SELECT Turbine_Id FROM output WHERE Year = 2023;

-- ? Give the status, model and blade length of all turbines.
-- ? What state is each machine in, which design is it, and how long are its blades?
SELECT Status, Model, Blade_Length FROM turbine;

-- ? Which distinct turbine models are in farms whose owner is Norwind?
-- ? What different designs stand on the sites that Norwind owns?
SELECT DISTINCT T1.Model FROM turbine AS T1 JOIN farm AS T2 ON T1.Farm = T2.Id JOIN company AS T3 ON T2.Owner = T3.Id WHERE T3.Name = 'Norwind';

-- ? Count the regions that have at least 2 farms.
-- ? How many areas host two or more wind parks?
SELECT count(*) FROM (SELECT Region FROM farm GROUP BY Region HAVING count(*) >= 2);

-- ? List the names of companies ordered by number of staff, ascending.
-- ? Name the firms from smallest workforce to largest.
SELECT Name FROM company ORDER BY Num_of_Staff;

-- ? Find the name and region of farms with more than one turbine.
-- ? Which sites have over 1 machine, and in what area are they?
SELECT T1.Name, T1.Region FROM farm AS T1 JOIN turbine AS T2 ON T1.Id = T2.Farm GROUP BY T1.Id HAVING count(*) > 1;

-- ? Show the models whose average hub height is at least 80.
-- ? Which designs have hubs 80 or more high on average?
SELECT Model FROM turbine GROUP BY Model HAVING avg(Hub_Height) >= 80;

-- ? What are the names of farms that are offshore or have a turbine of model Breeze?
-- ? List the sites that either lie at sea or use the Breeze.
SELECT Name FROM farm WHERE Offshore = 'T' UNION SELECT T1.Name FROM farm AS T1 JOIN turbine AS T2 ON T1.Id = T2.Farm WHERE T2.Model = 'Breeze';

-- ? Give the ids of turbines with a blade length greater than all turbines of model K80.
-- ? Ids of the machines whose blades are longer than every K80's.
SELECT Id FROM turbine WHERE Blade_Length > (SELECT max(Blade_Length) FROM turbine WHERE Model = 'K80');
