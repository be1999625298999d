CREATE TABLE panelmodels (modelid int PRIMARY KEY, modelname text, manufacturer text, celltype text, wattage int, efficiency real, unitprice real);
CREATE TABLE installers (installerid int PRIMARY KEY, companyname text, city text, phone text, rating real);
CREATE TABLE systems (systemid int PRIMARY KEY, ownername text, city text, modelid int REFERENCES panelmodels(modelid), fittedby int REFERENCES installers(installerid), panelcount int, facing text, installdate text, hasbattery text);
CREATE TABLE readings (systemid int REFERENCES systems(systemid), month text, generated real, exported real);
INSERT INTO panelmodels VALUES (1,'Dawn','Heliora','Mono',410,21.3,135),(2,'Noon','Heliora','Mono',450,22.6,180),(3,'Wafer','Sunthread','Thin film',160,13,70);
INSERT INTO installers VALUES (1,'Bright Roofs','Exeter','555-0141',4.7),(2,'Voltwise','Truro','555-0177',3.9),(3,'Ray and Sons','Exeter','555-0102',4.2);
INSERT INTO systems VALUES (1,'Gail Ottery','Exeter',1,1,12,'South','2021-05-04','T'),(2,'Amir Stroud','Plymouth',2,1,8,'East','2023-02-20','F'),(3,'Wyn Cole','Truro',1,2,20,'South','2019-09-11','F');
INSERT INTO readings VALUES (1,'June',640,310),(1,'December',110,8),(3,'June',1020,760);

-- ? Find the owner names of systems that have no readings.
-- ? Whose installations have never reported a reading?
SELECT ownername FROM systems WHERE systemid NOT IN (SELECT systemid FROM readings);

-- ? Give the company name and phone of the installer who fitted the system of Wyn Cole.
-- ? Who put up Wyn Cole's panels, and what number can I ring them on?
SELECT T1.companyname, T1.phone FROM installers AS T1 JOIN systems AS T2 ON T1.installerid = T2.fittedby WHERE T2.ownername = 'Wyn Cole';

-- ? What is the total panel count of systems facing South?
-- ? How many panels point south?
SELECT sum(panelcount) FROM systems WHERE facing = 'South';

-- ? Count the systems that have a battery.
-- ? How many installations include battery storage?
SELECT count(*) FROM systems WHERE hasbattery = 'T';

-- ? For each month, show the total generated and the total exported.
-- ? Month by month, how much electricity was produced and how much was sent to the grid?
SELECT month, sum(generated), sum(exported) FROM readings GROUP BY month;

-- ? List the cities that have systems but no installers.
-- ? Where are there installations without any fitting firm based locally?
SELECT city FROM systems EXCEPT SELECT city FROM installers;

-- ? Show the name and manufacturer of the panel model used in the most systems.
-- ? Which panel is installed at the most homes, and who makes it?
SELECT T1.modelname, T1.manufacturer FROM panelmodels AS T1 JOIN systems AS T2 ON T1.modelid = T2.modelid GROUP BY T1.modelid ORDER BY count(*) DESC LIMIT 1;

-- ? What is the unit price of the panel model with the highest efficiency?
-- ? How much does the most efficient panel cost?
SELECT unitprice FROM panelmodels ORDER BY efficiency DESC LIMIT 1;

-- ? Which installers have a rating above the average?
-- ? Name the firms that are rated better than average.
SELECT companyname FROM installers WHERE rating > (SELECT avg(rating) FROM installers);

-- ? List the owner names of systems fitted by installers whose city is Exeter.
-- ? Who had their panels put up by a firm based in Exeter?
SELECT T1.ownername FROM systems AS T1 JOIN installers AS T2 ON T1.fittedby = T2.installerid WHERE T2.city = 'Exeter';

-- ? List the company names of installers that fitted a system in the city of Plymouth.
-- ? Which firms have done a job in Plymouth?
SELECT T2.companyname FROM systems AS T1 JOIN installers AS T2 ON T1.fittedby = T2.installerid WHERE T1.city = 'Plymouth';

-- ? Show the rating, phone and company name of the installers.
-- ? How is each firm scored, what is its number, and what is it called?
SELECT rating, phone, companyname FROM installers;

-- ? Which manufacturers have an average wattage above 400?
-- ? Whose panels put out more than 400 watts on average?
SELECT manufacturer FROM panelmodels GROUP BY manufacturer HAVING avg(wattage) > 400;

-- ? Find the installers that fitted both the Dawn model and the Noon model.
-- ? Which firms have put up Dawn panels as well as Noon panels?
SELECT T1.companyname FROM installers AS T1 JOIN systems AS T2 ON T1.installerid = T2.fittedby JOIN panelmodels AS T3 ON T2.modelid = T3.modelid WHERE T3.modelname = 'Dawn' INTERSECT SELECT T1.companyname FROM installers AS T1 JOIN systems AS T2 ON T1.installerid = T2.fittedby JOIN panelmodels AS T3 ON T2.modelid = T3.modelid WHERE T3.modelname = 'Noon';

-- ? Give the owner name and city of the system with the earliest install date.
-- ? Who went solar first, and where do they live?
SELECT ownername, city FROM systems ORDER BY installdate LIMIT 1;

-- ? What is the average generated in June by systems with panels from the manufacturer Heliora?
-- ? How much did Heliora installations produce on average in June?
SELECT avg(T1.generated) FROM readings AS T1 JOIN systems AS T2 ON T1.systemid = T2.systemid JOIN panelmodels AS T3 ON T2.modelid = T3.modelid WHERE T1.month = 'June' AND T3.manufacturer = 'Heliora';

-- ? Count the installers that have fitted no system with a battery.
-- ? How many firms have never done a job that included a battery?
SELECT count(*) FROM installers WHERE installerid NOT IN (SELECT fittedby FROM systems WHERE hasbattery = 'T');

-- ? What is the most common facing of systems?
-- ? Which way do the most installations point?
SELECT facing FROM systems GROUP BY facing ORDER BY count(*) DESC LIMIT 1;

-- ? For readings in June, show the system id and generated minus exported.
-- ? In June, give each installation's id and what it produced less what it sent to the grid.
SELECT systemid, generated - exported FROM readings WHERE month = 'June';

-- ? For each installer, give the company name and total panel count fitted.
-- ? List the firms with how many panels each has put up.
SELECT T1.companyname, sum(T2.panelcount) FROM installers AS T1 JOIN systems AS T2 ON T1.installerid = T2.fittedby GROUP BY T1.installerid;

-- ? Show the model names with cell type Mono and a unit price below 150.
-- ? Which mono panels are cheaper than 150?
SELECT modelname FROM panelmodels WHERE celltype = 'Mono' AND unitprice < 150;

-- ? Find the owners of systems with a larger panel count than the system of Gail Ottery.
-- ? Who has more panels than Gail Ottery?
SELECT ownername FROM systems WHERE panelcount > (SELECT panelcount FROM systems WHERE ownername = 'Gail Ottery');

-- ? List the system ids with a reading for June but not for December.
-- ? Which installations reported in June and missed December? Give ids.
SELECT systemid FROM readings WHERE month = 'June' EXCEPT SELECT systemid FROM readings WHERE month = 'December';

-- ? Who owns the system with the highest total exported?
-- ? Who has sent the most power to the grid overall?
SELECT T1.ownername FROM systems AS T1 JOIN readings AS T2 ON T1.systemid = T2.systemid GROUP BY T1.systemid ORDER BY sum(T2.exported) DESC LIMIT 1;

-- ? Return efficiency, wattage and model name for each panel model.
-- ? How efficient and how powerful is each panel, and what is its name?
SELECT efficiency, wattage, modelname FROM panelmodels;

-- ? Show each city and the number of installers with a rating of at least 4.
-- ? Town by town, how many firms score 4 or better?
SELECT city, count(*) FROM installers WHERE rating >= 4 GROUP BY city;

-- ? Give the phone of installers whose company name includes Roofs.
-- ? What number do I call for any firm with 'Roofs' in its name?
SELECT phone FROM installers WHERE companyname LIKE '%Roofs%';

-- ? What is the wattage of the panel model in the system owned by Amir Stroud?
-- ? How powerful are Amir Stroud's panels?
SELECT T1.wattage FROM panelmodels AS T1 JOIN systems AS T2 ON T1.modelid = T2.modelid WHERE T2.ownername = 'Amir Stroud';

-- ? Find the ids of systems with a panel count under 10 or a reading with generated under 200.
-- ? Which installations have fewer than 10 panels or produced less than 200 in some month? List ids.
SELECT systemid FROM systems WHERE panelcount < 10 UNION SELECT systemid FROM readings WHERE generated < 200;

-- ? List the system ids whose total generated is more than 1000.
-- ? Give the ids of installations that have produced over 1000 kWh in all.
SELECT systemid FROM readings GROUP BY systemid HAVING sum(generated) > 1000;

-- ? Show the names and cell types of panel models not used in any system.
-- ? Which panels has nobody installed, and what technology are they?
SELECT modelname, celltype FROM panelmodels WHERE modelid NOT IN (SELECT modelid FROM systems);

-- ? Find the minimum and average efficiency of panel models not from the manufacturer Sunthread.
-- ? Leaving out Sunthread, what are the worst and the mean efficiency of the panels?
SELECT min(efficiency), avg(efficiency) FROM panelmodels WHERE manufacturer != 'Sunthread';
