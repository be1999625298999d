CREATE TABLE VALLEYS (ValId int PRIMARY KEY, Valley text, SnowCm int);
CREATE TABLE FACTORIES (Id int PRIMARY KEY, Brand text, FullName text, Valley int REFERENCES VALLEYS(ValId));
CREATE TABLE SERIES (SeriesId int PRIMARY KEY, Factory int REFERENCES FACTORIES(Id), Series text, Segment text);
CREATE TABLE SLED_NAMES (SledId int PRIMARY KEY, Series int REFERENCES SERIES(SeriesId), Sled text);
CREATE TABLE SLED_SPECS (Id int PRIMARY KEY REFERENCES SLED_NAMES(SledId), Stroke int, Bhp int, TrackIn int, LugMm int, TankL int, Kg int, TopKph int, Msrp int, Yr int, ElecStart text);
CREATE TABLE RECALLS (Notice int PRIMARY KEY, Sled int REFERENCES SLED_NAMES(SledId), Component text, Units int);
INSERT INTO VALLEYS VALUES (1,'Norrdal',240),(2,'Kaltbach',130);
INSERT INTO FACTORIES VALUES (1,'Ermine','Ermine Snow Machines',1),(2,'Tundrix','Tundrix Industries',2);
INSERT INTO SERIES VALUES (1,1,'Crest','Mountain'),(2,1,'Packmule','Utility'),(3,2,'Bolt','Racing');
INSERT INTO SLED_NAMES VALUES (1,1,'Crest Turbo'),(2,2,'Packmule Wide'),(3,3,'Bolt RS');
INSERT INTO SLED_SPECS VALUES (1,2,165,154,75,36,205,150,17500,2022,'N'),(2,4,90,156,38,48,310,110,13200,2019,'Y'),(3,2,130,137,44,30,215,185,15900,2023,'Y');
INSERT INTO RECALLS VALUES (1,1,'Throttle',1200),(2,1,'Fuel Line',400),(3,3,'Throttle',150);

-- ? What is the name of the sled with the highest top speed?
-- ? Which snowmobile is the fastest?
SELECT T1.Sled FROM SLED_NAMES AS T1 JOIN SLED_SPECS AS T2 ON T1.SledId = T2.Id ORDER BY T2.TopKph DESC LIMIT 1;

-- ? What is the average weight in kg of 2 stroke sleds from 2020 or later?
-- ? How heavy on average are the two-stroke snowmobiles made no earlier than 2020?
SELECT avg(Kg) FROM SLED_SPECS WHERE Stroke = 2 AND Yr >= 2020;

-- ? How many series does the factory with the full name Ermine Snow Machines have?
-- ? Count the product ranges built by "Ermine Snow Machines".
SELECT count(*) FROM SERIES AS T1 JOIN FACTORIES AS T2 ON T1.Factory = T2.Id WHERE T2.FullName = 'Ermine Snow Machines';

-- ? List the sleds made by factories in the valley Norrdal.
-- ? Which snowmobiles come out of 'Norrdal'?
SELECT T1.Sled FROM SLED_NAMES AS T1 JOIN SERIES AS T2 ON T1.Series = T2.SeriesId JOIN FACTORIES AS T3 ON T2.Factory = T3.Id JOIN VALLEYS AS T4 ON T3.Valley = T4.ValId WHERE T4.Valley = 'Norrdal';

-- ? For each factory, show the full name, id and number of series.
-- ? Give every manufacturer's full name and id, and how many ranges it produces.
SELECT T1.FullName, T1.Id, count(*) FROM FACTORIES AS T1 JOIN SERIES AS T2 ON T1.Id = T2.Factory GROUP BY T1.Id;

-- ? Which series has the sled with the lowest msrp among those with electric start?
-- ? The cheapest snowmobile that starts electrically belongs to what series? Give the series name.
SELECT T1.Series FROM SERIES AS T1 JOIN SLED_NAMES AS T2 ON T1.SeriesId = T2.Series JOIN SLED_SPECS AS T3 ON T2.SledId = T3.Id WHERE T3.ElecStart = 'Y' ORDER BY T3.Msrp LIMIT 1;

-- ? Find the ids and names of sleds that have no recalls.
-- ? Which snowmobiles were never recalled? Show id and name.
SELECT SledId, Sled FROM SLED_NAMES WHERE SledId NOT IN (SELECT Sled FROM RECALLS);

-- ? Give the bhp, tank litres and year of the sled 'Bolt RS'.
-- ? How powerful is the Bolt RS, how much fuel does it hold and when was it made?
SELECT T1.Bhp, T1.TankL, T1.Yr FROM SLED_SPECS AS T1 JOIN SLED_NAMES AS T2 ON T1.Id = T2.SledId WHERE T2.Sled = 'Bolt RS';

-- ? What is the total number of units recalled for the brand Ermine?
-- ? How many machines altogether has the Ermine brand had to call back?
SELECT sum(T1.Units) FROM RECALLS AS T1 JOIN SLED_NAMES AS T2 ON T1.Sled = T2.SledId JOIN SERIES AS T3 ON T2.Series = T3.SeriesId JOIN FACTORIES AS T4 ON T3.Factory = T4.Id WHERE T4.Brand = 'Ermine';

-- ? Which brands have series in both the Mountain and Utility segments?
-- ? Name the brands offering a mountain range of sleds as well as a utility range.
SELECT T1.Brand FROM FACTORIES AS T1 JOIN SERIES AS T2 ON T1.Id = T2.Factory WHERE T2.Segment = 'Mountain' INTERSECT SELECT T1.Brand FROM FACTORIES AS T1 JOIN SERIES AS T2 ON T1.Id = T2.Factory WHERE T2.Segment = 'Utility';

-- ? Show the names of sleds that weigh less than the average.
-- ? Which snowmobiles are lighter than average?
SELECT T1.Sled FROM SLED_NAMES AS T1 JOIN SLED_SPECS AS T2 ON T1.SledId = T2.Id WHERE T2.Kg < (SELECT avg(Kg) FROM SLED_SPECS);

-- ? For each segment, what is the maximum bhp?
-- ? List the market segments with the horsepower of the strongest snowmobile in each.
SELECT T1.Segment, max(T3.Bhp) FROM SERIES AS T1 JOIN SLED_NAMES AS T2 ON T1.SeriesId = T2.Series JOIN SLED_SPECS AS T3 ON T2.SledId = T3.Id GROUP BY T1.Segment;

-- ? Find the id and name of the sled with the most recalls.
-- ? Which snowmobile was recalled the greatest number of times? List its id and name.
SELECT T1.SledId, T1.Sled FROM SLED_NAMES AS T1 JOIN RECALLS AS T2 ON T1.SledId = T2.Sled GROUP BY T1.SledId ORDER BY count(*) DESC LIMIT 1;

-- ? What are the sled name and component of the recall with the most units?
-- ? The largest single recall concerned which snowmobile and which part?
SELECT T1.Sled, T2.Component FROM SLED_NAMES AS T1 JOIN RECALLS AS T2 ON T1.SledId = T2.Sled ORDER BY T2.Units DESC LIMIT 1;

-- ? List the valleys that have no factory.
-- ? In which valleys is no manufacturer based?
SELECT Valley FROM VALLEYS WHERE ValId NOT IN (SELECT Valley FROM FACTORIES);

-- ? Show each sled's name and its bhp divided by its kg.
-- ? Give the name and the power to weight ratio for all snowmobiles.
SELECT T1.Sled, T2.Bhp / T2.Kg FROM SLED_NAMES AS T1 JOIN SLED_SPECS AS T2 ON T1.SledId = T2.Id;

-- ? How many factories have more than 1 series?
-- ? What is the number of manufacturers producing more than one range?
SELECT count(*) FROM (SELECT Factory FROM SERIES GROUP BY Factory HAVING count(*) > 1);

-- ? What is the average msrp of sleds in the Crest series?
-- ? On average, what is the list price of a snowmobile from the "Crest" range?
SELECT avg(T1.Msrp) FROM SLED_SPECS AS T1 JOIN SLED_NAMES AS T2 ON T1.Id = T2.SledId JOIN SERIES AS T3 ON T2.Series = T3.SeriesId WHERE T3.Series = 'Crest';

-- ? Which sleds had a Throttle recall but no Fuel Line recall?
-- ? Find snowmobiles called back for the throttle and not for the fuel line.
SELECT T1.Sled FROM SLED_NAMES AS T1 JOIN RECALLS AS T2 ON T1.SledId = T2.Sled WHERE T2.Component = 'Throttle' EXCEPT SELECT T1.Sled FROM SLED_NAMES AS T1 JOIN RECALLS AS T2 ON T1.SledId = T2.Sled WHERE T2.Component = 'Fuel Line';

-- ? Give the ids and names of sleds with more bhp than the minimum and a track under 150 inches.
-- ? Leaving out those with the least horsepower, which snowmobiles have a track shorter than 150? Show id and name.
SELECT T1.SledId, T1.Sled FROM SLED_NAMES AS T1 JOIN SLED_SPECS AS T2 ON T1.SledId = T2.Id WHERE T2.Bhp > (SELECT min(Bhp) FROM SLED_SPECS) AND T2.TrackIn < 150;

-- ? Show the average top speed and the number of sleds for each year.
-- ? What are the mean maximum speed and the count of snowmobiles, by model year?
SELECT avg(TopKph), count(*), Yr FROM SLED_SPECS GROUP BY Yr;

-- ? List the distinct brands that have a sled from the year 2023.
-- ? Which different brands brought out a snowmobile in 2023?
SELECT DISTINCT T1.Brand FROM FACTORIES AS T1 JOIN SERIES AS T2 ON T1.Id = T2.Factory JOIN SLED_NAMES AS T3 ON T2.SeriesId = T3.Series JOIN SLED_SPECS AS T4 ON T3.SledId = T4.Id WHERE T4.Yr = 2023;

-- ? Find the valleys with over 200 cm of snow or a factory making a Racing series.
-- ? Which valleys either get more than 200 cm of snow or are home to a maker of racing sleds?
SELECT Valley FROM VALLEYS WHERE SnowCm > 200 UNION SELECT T1.Valley FROM VALLEYS AS T1 JOIN FACTORIES AS T2 ON T1.ValId = T2.Valley JOIN SERIES AS T3 ON T2.Id = T3.Factory WHERE T3.Segment = 'Racing';

-- ? What are the components with more than 1000 units recalled in total?
-- ? Which parts have led to over 1000 machines being called back overall?
SELECT Component FROM RECALLS GROUP BY Component HAVING sum(Units) > 1000;

-- ? Give the lug height and weight of sleds whose name contains 'Turbo'.
-- ? For snowmobiles with Turbo in the name, how tall are the lugs and how heavy are they?
SELECT T1.LugMm, T1.Kg FROM SLED_SPECS AS T1 JOIN SLED_NAMES AS T2 ON T1.Id = T2.SledId WHERE T2.Sled LIKE '%Turbo%';

-- ? Show the full name of the factory in the valley with the most snow.
-- ? Which manufacturer is located in the snowiest valley? Give its full name.
SELECT T1.FullName FROM FACTORIES AS T1 JOIN VALLEYS AS T2 ON T1.Valley = T2.ValId ORDER BY T2.SnowCm DESC LIMIT 1;

-- ? What is the highest msrp of sleds with no Throttle recall?
-- ? Among snowmobiles never recalled over the throttle, what is the top price?
SELECT max(Msrp) FROM SLED_SPECS WHERE Id NOT IN (SELECT Sled FROM RECALLS WHERE Component = 'Throttle');

-- ? List the series and segments of factories whose brand is not Tundrix.
-- ? Which ranges are made by a brand other than 'Tundrix', and what segment are they for?
SELECT T1.Series, T1.Segment FROM SERIES AS T1 JOIN FACTORIES AS T2 ON T1.Factory = T2.Id WHERE T2.Brand != 'Tundrix';

-- ? Find the sleds with electric start that have a tank over 40 litres or an msrp below 14000.
-- ? Which electric-start snowmobiles either hold more than 40 litres of fuel or cost under 14000?
SELECT T1.Sled FROM SLED_NAMES AS T1 JOIN SLED_SPECS AS T2 ON T1.SledId = T2.Id WHERE T2.ElecStart = 'Y' AND (T2.TankL > 40 OR T2.Msrp < 14000);

-- ? Which brand has the most sleds? Show the brand and the count.
-- ? Give the brand with the widest choice of snowmobiles and how many it has.
SELECT T1.Brand, count(*) FROM FACTORIES AS T1 JOIN SERIES AS T2 ON T1.Id = T2.Factory JOIN SLED_NAMES AS T3 ON T2.SeriesId = T3.Series GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? How many sleds have a higher top speed than the sled with the most bhp?
-- ? Count the snowmobiles that are faster than the most powerful one.
SELECT count(*) FROM SLED_SPECS WHERE TopKph > (SELECT TopKph FROM SLED_SPECS ORDER BY Bhp DESC LIMIT 1);

-- ? List the sled names and msrp ordered by year descending, then by msrp.
-- ? Show the snowmobiles and their prices, newest first and cheapest first within a year.
SELECT T1.Sled, T2.Msrp FROM SLED_NAMES AS T1 JOIN SLED_SPECS AS T2 ON T1.SledId = T2.Id ORDER BY T2.Yr DESC, T2.Msrp;
