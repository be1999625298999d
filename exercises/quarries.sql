CREATE TABLE quarries (qcode text PRIMARY KEY, qname text, county text, rocktype text, depth real, yearopened int, ownername text);
CREATE TABLE hauliers (hid int PRIMARY KEY, hname text, county text, numtrucks int);
CREATE TABLE loads (lid int PRIMARY KEY, source text REFERENCES quarries(qcode), carrier int REFERENCES hauliers(hid), product text, tonnes real, loaddate text);
CREATE TABLE blasts (bid int PRIMARY KEY, qcode text REFERENCES quarries(qcode), holes int, explosivekg real, noisedb real, blastyear int);
INSERT INTO quarries VALUES ('RVN','Raven Scar','Cumbria','Slate',85,1902,'Tolley Stone'),('HOL','Hollow Tor','Devon','Granite',120,1955,'Brask Minerals'),('WHT','White Edge','Devon','Limestone',40,1987,'Tolley Stone');
INSERT INTO hauliers VALUES (1,'Dunmow Haulage','Devon',14),(2,'Pike Freight','Kent',5),(3,'Arlo Tippers','Cumbria',9);
INSERT INTO loads VALUES (1,'HOL',1,'Ballast',28,'2022-04-02'),(2,'HOL',2,'Gravel',19.5,'2022-04-09'),(3,'RVN',1,'Chippings',12,'2022-06-21');
INSERT INTO blasts VALUES (1,'HOL',36,2400,118,2021),(2,'HOL',20,1300,109,2022),(3,'WHT',12,600,101,2022);

-- ? List the names of quarries with rock type Granite.
-- ? Which quarries dig granite?
SELECT qname FROM quarries WHERE rocktype = 'Granite';

-- ? Who is the owner of the quarry with the greatest depth?
-- ? Who does the deepest pit belong to?
SELECT ownername FROM quarries ORDER BY depth DESC LIMIT 1;

-- ? For each product, find the total tonnes of the loads.
-- ? Show every material and the overall weight of it shipped.
SELECT product, sum(tonnes) FROM loads GROUP BY product;

-- ? Give the names of hauliers with loads from the quarry named Hollow Tor.
-- ? Which firms have carted stone out of Hollow Tor?
SELECT T1.hname FROM hauliers AS T1 JOIN loads AS T2 ON T1.hid = T2.carrier JOIN quarries AS T3 ON T2.source = T3.qcode WHERE T3.qname = 'Hollow Tor';

-- ? Which counties have a haulier but no quarry?
-- ? Name the counties where some haulage firm is based and nothing is quarried.
SELECT county FROM hauliers EXCEPT SELECT county FROM quarries;

-- ? Count the quarries that have no blasts.
-- ? At how many quarries has there never been blasting?
SELECT count(*) FROM quarries WHERE qcode NOT IN (SELECT qcode FROM blasts);

-- ? What is the name of the quarry where the blast with the highest noise took place?
-- ? Which quarry had the loudest blast?
SELECT T1.qname FROM quarries AS T1 JOIN blasts AS T2 ON T1.qcode = T2.qcode ORDER BY T2.noisedb DESC LIMIT 1;

-- ? Find the total number of trucks of hauliers in Devon.
-- ? How many lorries do the Devon hauliers have between them?
SELECT sum(numtrucks) FROM hauliers WHERE county = 'Devon';

-- ? Show owner names that have more than 1 quarry.
-- ? Who owns more than one quarry?
SELECT ownername FROM quarries GROUP BY ownername HAVING count(*) > 1;

-- ? Give the rock type, county and name of all quarries.
-- ? What stone does each quarry yield, where is it, and what is it called?
SELECT rocktype, county, qname FROM quarries;

-- ? Return the name and number of trucks of the haulier with the most loads.
-- ? Which haulier made the most trips, and how big is its fleet?
SELECT T1.hname, T1.numtrucks FROM hauliers AS T1 JOIN loads AS T2 ON T1.hid = T2.carrier GROUP BY T1.hid ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of quarries with a depth greater than the minimum depth of quarries owned by Tolley Stone.
-- ? Which quarries go deeper than the shallowest of Tolley Stone's?
SELECT qname FROM quarries WHERE depth > (SELECT min(depth) FROM quarries WHERE ownername = 'Tolley Stone');

-- ? What are the average holes and the maximum explosive kg of blasts in 2022?
-- ? In 2022, how many holes did a blast have on average, and what was the biggest charge?
SELECT avg(holes), max(explosivekg) FROM blasts WHERE blastyear = 2022;

-- ? Show the names of hauliers with both Ballast loads and Chippings loads.
-- ? Who has carried ballast and also chippings?
SELECT T1.hname FROM hauliers AS T1 JOIN loads AS T2 ON T1.hid = T2.carrier WHERE T2.product = 'Ballast' INTERSECT SELECT T1.hname FROM hauliers AS T1 JOIN loads AS T2 ON T1.hid = T2.carrier WHERE T2.product = 'Chippings';

-- ? For each quarry, show the name and the number of blasts.
-- ? List quarries by name with how often each has blasted.
SELECT T1.qname, count(*) FROM quarries AS T1 JOIN blasts AS T2 ON T1.qcode = T2.qcode GROUP BY T1.qcode;

-- ? How many loads have the source HOL?
-- ? Count the loads that left the quarry coded HOL.
SELECT count(*) FROM loads WHERE source = 'HOL';

-- ? Which blast year has the most blasts?
-- ? In what year was blasting most frequent?
SELECT blastyear FROM blasts GROUP BY blastyear ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average tonnes of loads from quarries in the county of Devon?
-- ? How heavy is the average load that comes out of a Devon quarry?
SELECT avg(T1.tonnes) FROM loads AS T1 JOIN quarries AS T2 ON T1.source = T2.qcode WHERE T2.county = 'Devon';

-- ? List the names and counties of hauliers with no load above 20 tonnes.
-- ? Which hauliers never carried more than 20 tonnes in one go, and where are they based?
SELECT hname, county FROM hauliers WHERE hid NOT IN (SELECT carrier FROM loads WHERE tonnes > 20);

-- ? Give the names of quarries with year opened between 1900 and 1960.
-- ? Which quarries started work from 1900 to 1960?
SELECT qname FROM quarries WHERE yearopened BETWEEN 1900 AND 1960;

-- ? Find the codes of quarries that have either a load or a blast.
-- ? Which quarries have shipped something or done some blasting? Codes only.
SELECT source FROM loads UNION SELECT qcode FROM blasts;

-- ? Show the load date, product and haulier name for each load.
-- ? For every load, when did it go, what was in it and who carried it?
SELECT T1.loaddate, T1.product, T2.hname FROM loads AS T1 JOIN hauliers AS T2 ON T1.carrier = T2.hid;

-- ? For each county, how many different rock types do its quarries have?
-- ? Give each county and the number of distinct kinds of stone dug there.
SELECT county, count(DISTINCT rocktype) FROM quarries GROUP BY county;

-- ? Which hauliers have a number of trucks below the average?
-- ? Name the haulage firms with a smaller fleet than average.
SELECT hname FROM hauliers WHERE numtrucks < (SELECT avg(numtrucks) FROM hauliers);

-- ? List the rock types whose blasts have an average noise above 105.
-- ? For which kinds of stone is blasting louder than 105 decibels on average?
SELECT T1.rocktype FROM quarries AS T1 JOIN blasts AS T2 ON T1.qcode = T2.qcode GROUP BY T1.rocktype HAVING avg(T2.noisedb) > 105;

-- ? Show tonnes, product and load date of all loads.
-- ? Weight, material and day of each load, please.
SELECT tonnes, product, loaddate FROM loads;

-- ? Give the name and depth of quarries whose rock type is not Slate.
-- ? Leaving out the slate ones, what are the quarries called and how deep do they go?
SELECT qname, depth FROM quarries WHERE rocktype != 'Slate';

-- ? Find the distinct owner names of quarries with loads carried by Pike Freight.
-- ? For which different quarry owners has Pike Freight hauled?
SELECT DISTINCT T1.ownername FROM quarries AS T1 JOIN loads AS T2 ON T1.qcode = T2.source JOIN hauliers AS T3 ON T2.carrier = T3.hid WHERE T3.hname = 'Pike Freight';

-- ? List the 2 quarry codes with the highest total explosive kg.
-- ? Give the codes of the two quarries that used the most explosive overall.
SELECT qcode FROM blasts GROUP BY qcode ORDER BY sum(explosivekg) DESC LIMIT 2;

-- ? Show the names of quarries with a blast in 2022 but not in 2021.
-- ? Which quarries blasted during 2022 having done none in 2021?
SELECT T1.qname FROM quarries AS T1 JOIN blasts AS T2 ON T1.qcode = T2.qcode WHERE T2.blastyear = 2022 EXCEPT SELECT T1.qname FROM quarries AS T1 JOIN blasts AS T2 ON T1.qcode = T2.qcode WHERE T2.blastyear = 2021;

-- ? How many counties have both a quarry and a haulier?
-- ? Count the counties in which you find a quarry as well as a haulage firm.
SELECT count(*) FROM (SELECT county FROM quarries INTERSECT SELECT county FROM hauliers);

-- ? What is the total explosive kg in blasts at quarries with owner name Brask Minerals?
-- ? How much explosive has Brask Minerals set off?
SELECT sum(T2.explosivekg) FROM quarries AS T1 JOIN blasts AS T2 ON T1.qcode = T2.qcode WHERE T1.ownername = 'Brask Minerals';
