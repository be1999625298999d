CREATE TABLE maker (MakerId int PRIMARY KEY, Maker text, Country text, YearFounded int);
CREATE TABLE movement (Calibre text PRIMARY KEY, Type text, Jewels int, PowerReserve int);
CREATE TABLE watch (WatchId int PRIMARY KEY, Name text, MadeBy int REFERENCES maker(MakerId), Calibre text REFERENCES movement(Calibre), CaseMaterial text, Diameter real, WaterResistance int, RetailPrice int);
CREATE TABLE collector (CollectorId int PRIMARY KEY, Name text, Sex text, BirthYear int, Country text);
CREATE TABLE purchase (CollectorId int REFERENCES collector(CollectorId), WatchId int REFERENCES watch(WatchId), Year int, PricePaid int);
INSERT INTO maker VALUES (1,'Aubrac','France',1884),(2,'Kisora','Japan',1951),(3,'Lindauer','Germany',1999);
INSERT INTO movement VALUES ('A21','Automatic',25,70),('M4','Manual',17,44),('S9','Solar',0,4300);
INSERT INTO watch VALUES (1,'Marinier',1,'A21','Steel',41,300,3400),(2,'Soiree',1,'M4','Gold',36,30,12800),(3,'Trailhead',2,'S9','Titanium',43,200,420),(4,'Minka',2,'A21','Steel',38,100,950);
INSERT INTO collector VALUES (1,'Iris Wend','F',1971,'France'),(2,'Paolo Drey','M',1990,'Italy'),(3,'Hugh Amory','M',1958,'Ireland');
INSERT INTO purchase VALUES (1,2,2018,11000),(1,1,2021,3600),(2,3,2021,380);

-- ? Give the names of watches bought by the collector named Iris Wend.
-- ? What has Iris Wend bought?
SELECT T1.Name FROM watch AS T1 JOIN purchase AS T2 ON T1.WatchId = T2.WatchId JOIN collector AS T3 ON T2.CollectorId = T3.CollectorId WHERE T3.Name = 'Iris Wend';

-- ? Which case material has the highest average retail price?
-- ? Watches cased in what metal are the dearest on average?
SELECT CaseMaterial FROM watch GROUP BY CaseMaterial ORDER BY avg(RetailPrice) DESC LIMIT 1;

-- ? Find the name and country of the collector with the greatest birth year.
-- ? Who is the youngest collector, and where are they from?
SELECT Name, Country FROM collector ORDER BY BirthYear DESC LIMIT 1;

-- ? List the countries of collectors that are not the country of any maker.
-- ? Which countries have collectors and no watchmaker?
SELECT Country FROM collector EXCEPT SELECT Country FROM maker;

-- ? How many watches have a movement of type Automatic?
-- ? Count the automatic watches.
SELECT count(*) FROM watch AS T1 JOIN movement AS T2 ON T1.Calibre = T2.Calibre WHERE T2.Type = 'Automatic';

-- ? Show the name and retail price of watches with no purchase.
-- ? Which watches has nobody bought, and what do they list at?
SELECT Name, RetailPrice FROM watch WHERE WatchId NOT IN (SELECT WatchId FROM purchase);

-- ? List power reserve, type and calibre for all movements.
-- ? How long does each movement run, what kind is it and what is its calibre?
SELECT PowerReserve, Type, Calibre FROM movement;

-- ? For each collector, show the name and total price paid.
-- ? Name the collectors and say how much each has spent.
SELECT T1.Name, sum(T2.PricePaid) FROM collector AS T1 JOIN purchase AS T2 ON T1.CollectorId = T2.CollectorId GROUP BY T1.CollectorId;

-- ? Find the watches with a water resistance of at least 200 and a diameter under 42.
-- ? Which watches smaller than 42 mm can go down to 200 metres or deeper?
SELECT Name FROM watch WHERE WaterResistance >= 200 AND Diameter < 42;

-- ? Which makers have both a Steel watch and a Gold watch?
-- ? Who makes watches in steel and in gold as well?
SELECT T1.Maker FROM maker AS T1 JOIN watch AS T2 ON T1.MakerId = T2.MadeBy WHERE T2.CaseMaterial = 'Steel' INTERSECT SELECT T1.Maker FROM maker AS T1 JOIN watch AS T2 ON T1.MakerId = T2.MadeBy WHERE T2.CaseMaterial = 'Gold';

-- ? Show each purchase year with the number of purchases.
-- ? For every year, how many watches were bought?
SELECT Year, count(*) FROM purchase GROUP BY Year;

-- ? Give the names of watches whose retail price is lower than that of all Steel watches.
-- ? What undercuts even the cheapest steel watch?
SELECT Name FROM watch WHERE RetailPrice < (SELECT min(RetailPrice) FROM watch WHERE CaseMaterial = 'Steel');

-- ? What is the average retail price of watches made by makers from Japan?
-- ? How much does a Japanese watch list for on average?
SELECT avg(T1.RetailPrice) FROM watch AS T1 JOIN maker AS T2 ON T1.MadeBy = T2.MakerId WHERE T2.Country = 'Japan';

-- ? Count the male collectors with a birth year before 1980.
-- ? How many of the collectors are men born earlier than 1980?
SELECT count(*) FROM collector WHERE Sex = 'M' AND BirthYear < 1980;

-- ? How many jewels are in the movement of the watch named Soiree?
-- ? What is the Soiree's jewel count?
SELECT T2.Jewels FROM watch AS T1 JOIN movement AS T2 ON T1.Calibre = T2.Calibre WHERE T1.Name = 'Soiree';

-- ? List the calibres used in more than 1 watch.
-- ? Which calibres power over one watch?
SELECT Calibre FROM watch GROUP BY Calibre HAVING count(*) > 1;

-- ? Find the names of collectors with no purchase of a Gold watch.
-- ? Who has never bought anything in gold?
SELECT Name FROM collector WHERE CollectorId NOT IN (SELECT T1.CollectorId FROM purchase AS T1 JOIN watch AS T2 ON T1.WatchId = T2.WatchId WHERE T2.CaseMaterial = 'Gold');

-- ? Which maker has the most purchases of its watches?
-- ? What brand is bought most often?
SELECT T1.Maker FROM maker AS T1 JOIN watch AS T2 ON T1.MakerId = T2.MadeBy JOIN purchase AS T3 ON T2.WatchId = T3.WatchId GROUP BY T1.MakerId ORDER BY count(*) DESC LIMIT 1;

-- ? What is the year founded of the maker Lindauer?
-- ? When did Lindauer start out?
SELECT YearFounded FROM maker WHERE Maker = 'Lindauer';

-- ? Show the names of collectors with a purchase in 2021 but none in 2018.
-- ? Who bought a watch in 2021 and did not in 2018?
SELECT T1.Name FROM collector AS T1 JOIN purchase AS T2 ON T1.CollectorId = T2.CollectorId WHERE T2.Year = 2021 EXCEPT SELECT T1.Name FROM collector AS T1 JOIN purchase AS T2 ON T1.CollectorId = T2.CollectorId WHERE T2.Year = 2018;

-- ? List the names of watches with a purchase whose price paid is greater than the retail price.
-- ? For which watches did somebody pay more than list?
SELECT T1.Name FROM watch AS T1 JOIN purchase AS T2 ON T1.WatchId = T2.WatchId WHERE T2.PricePaid > T1.RetailPrice;

-- ? Give the average diameter and the maximum water resistance of watches.
-- ? How wide is the average watch, and what is the greatest depth rating?
SELECT avg(Diameter), max(WaterResistance) FROM watch;

-- ? Return the collector ids whose total price paid exceeds 10000.
-- ? Who has spent over 10000 in all? List the collector ids.
SELECT CollectorId FROM purchase GROUP BY CollectorId HAVING sum(PricePaid) > 10000;

-- ? Which watches have the same calibre as the watch Marinier?
-- ? Name the watches that run on the movement found in the Marinier.
SELECT Name FROM watch WHERE Calibre = (SELECT Calibre FROM watch WHERE Name = 'Marinier');

-- ? Show the case material, diameter and name of each watch.
-- ? What is each watch made of, how wide is it, and what is it called?
SELECT CaseMaterial, Diameter, Name FROM watch;

-- ? Find the distinct makers of watches purchased by female collectors.
-- ? Which different brands have women bought?
SELECT DISTINCT T1.Maker FROM maker AS T1 JOIN watch AS T2 ON T1.MakerId = T2.MadeBy JOIN purchase AS T3 ON T2.WatchId = T3.WatchId JOIN collector AS T4 ON T3.CollectorId = T4.CollectorId WHERE T4.Sex = 'F';

-- ? Give the names of the 3 watches with the smallest diameter.
-- ? What are the three smallest watches?
SELECT Name FROM watch ORDER BY Diameter LIMIT 3;

-- ? List makers founded after 1990 together with makers that have a Titanium watch.
-- ? Which brands either started later than 1990 or work in titanium?
SELECT Maker FROM maker WHERE YearFounded > 1990 UNION SELECT T1.Maker FROM maker AS T1 JOIN watch AS T2 ON T1.MakerId = T2.MadeBy WHERE T2.CaseMaterial = 'Titanium';

-- ? For each sex, count the collectors.
-- ? Split the collectors by gender and give the size of each group.
SELECT Sex, count(*) FROM collector GROUP BY Sex;

-- ? Show the collector name and year of the purchase with the highest price paid.
-- ? Who paid the most for a single watch, and when?
SELECT T1.Name, T2.Year FROM collector AS T1 JOIN purchase AS T2 ON T1.CollectorId = T2.CollectorId ORDER BY T2.PricePaid DESC LIMIT 1;

-- ? How many purchases have a price paid above the average?
-- ? On how many occasions did a buyer pay more than the average buyer?
SELECT count(*) FROM purchase WHERE PricePaid > (SELECT avg(PricePaid) FROM purchase);

-- ? List the calibres of movements whose type is not Solar, ordered by jewels descending.
-- ? Solar ones aside, rank the calibres from most jewels to fewest.
SELECT Calibre FROM movement WHERE Type != 'Solar' ORDER BY Jewels DESC;
