CREATE TABLE mountain_range (Range_ID int PRIMARY KEY, Name text, Continent text, Highest_Point int);
CREATE TABLE glacier (Glacier_ID int PRIMARY KEY, Name text, Kind text, Length real, Thickness int, Aspect text, Range_ID int REFERENCES mountain_range(Range_ID));
CREATE TABLE measurement (Glacier_ID int REFERENCES glacier(Glacier_ID), Year int, Retreat real, Snowfall real, Method text);
CREATE TABLE lake (Lake_ID int PRIMARY KEY, Name text, Volume real, Flood_Risk text, Fed_By int REFERENCES glacier(Glacier_ID));
INSERT INTO mountain_range VALUES (1,'Skarn Alps','Europe',4200),(2,'Cordillera Alba','South America',6300),(3,'Tien Dara','Asia',7100);
INSERT INTO glacier VALUES (1,'Blauferner','Valley',14,420,'North',1),(2,'Little Tongue','Cirque',1.2,60,'East',1),(3,'Gran Hielo','Tidewater',48,900,'West',2),(4,'Ak Muz','Valley',31,510,'North',3);
INSERT INTO measurement VALUES (1,2018,32,2.1,'Laser'),(1,2022,58,1.4,'Drone'),(3,2022,140,5.5,'Laser'),(2,2018,9,1.9,'Tape');
INSERT INTO lake VALUES (1,'Milksee',4.5,'Low',1),(2,'Lago Turbio',88,'High',3),(3,'Lago Chico',7,'High',3);

-- ? Find names of glaciers that feed no lake.
-- ? Which glaciers have no lake below them?
SELECT Name FROM glacier WHERE Glacier_ID NOT IN (SELECT Fed_By FROM lake);

-- ? What is the highest point of the range named Tien Dara?
-- ? How high does Tien Dara reach?
SELECT Highest_Point FROM mountain_range WHERE Name = 'Tien Dara';

-- ? Show the total retreat for each glacier id.
-- ? How far has the ice pulled back in all, per glacier id?
SELECT sum(Retreat), Glacier_ID FROM measurement GROUP BY Glacier_ID;

-- ? What is the average length of glaciers on the continent of Europe?
-- ? How long are European glaciers on average?
SELECT avg(T1.Length) FROM glacier AS T1 JOIN mountain_range AS T2 ON T1.Range_ID = T2.Range_ID WHERE T2.Continent = 'Europe';

-- ? List glacier names measured in 2018 but not in 2022.
-- ? Which glaciers were checked in 2018 and then skipped in 2022?
SELECT T1.Name FROM glacier AS T1 JOIN measurement AS T2 ON T1.Glacier_ID = T2.Glacier_ID WHERE T2.Year = 2018 EXCEPT SELECT T1.Name FROM glacier AS T1 JOIN measurement AS T2 ON T1.Glacier_ID = T2.Glacier_ID WHERE T2.Year = 2022;

-- ? Give the names of glaciers with a North aspect, ordered by thickness descending.
-- ? List north-facing glaciers, the thickest at the top.
SELECT Name FROM glacier WHERE Aspect = 'North' ORDER BY Thickness DESC;

-- ? Show each lake name and the name of the glacier it is fed by.
-- ? Pair every lake with the glacier its water comes from.
SELECT T1.Name, T2.Name FROM lake AS T1 JOIN glacier AS T2 ON T1.Fed_By = T2.Glacier_ID;

-- ? Return the flood risk, volume and name of the lakes.
-- ? How likely is each lake to flood, how much water does it hold, and what is it called?
SELECT Flood_Risk, Volume, Name FROM lake;

-- ? What method is used in the most measurements?
-- ? How are glaciers most commonly measured?
SELECT Method FROM measurement GROUP BY Method ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of glaciers with a length greater than at least one Valley glacier.
-- ? Which glaciers are longer than the shortest of the valley kind?
SELECT Name FROM glacier WHERE Length > (SELECT min(Length) FROM glacier WHERE Kind = 'Valley');

-- ? Give the distinct names of mountain ranges with a glacier feeding a lake of High flood risk.
-- ? In which different ranges are there lakes at high risk of flooding?
SELECT DISTINCT T1.Name FROM mountain_range AS T1 JOIN glacier AS T2 ON T1.Range_ID = T2.Range_ID JOIN lake AS T3 ON T2.Glacier_ID = T3.Fed_By WHERE T3.Flood_Risk = 'High';

-- ? Find the total and average volume of lakes with High flood risk.
-- ? How much water do the high-risk lakes hold, in all and on average?
SELECT sum(Volume), avg(Volume) FROM lake WHERE Flood_Risk = 'High';

-- ? Show the name of each range and the maximum thickness of its glaciers.
-- ? For each range, how thick does the ice get?
SELECT T1.Name, max(T2.Thickness) FROM mountain_range AS T1 JOIN glacier AS T2 ON T1.Range_ID = T2.Range_ID GROUP BY T1.Range_ID;

-- ? What are the names of ranges having both a Valley glacier and a Cirque glacier?
-- ? Which mountains have glaciers of the valley kind and of the cirque kind too?
SELECT T1.Name FROM mountain_range AS T1 JOIN glacier AS T2 ON T1.Range_ID = T2.Range_ID WHERE T2.Kind = 'Valley' INTERSECT SELECT T1.Name FROM mountain_range AS T1 JOIN glacier AS T2 ON T1.Range_ID = T2.Range_ID WHERE T2.Kind = 'Cirque';

-- ? List the years whose average snowfall is at least 3.
-- ? In which years did it snow 3 metres or more on average?
SELECT Year FROM measurement GROUP BY Year HAVING avg(Snowfall) >= 3;

-- ? What are the kind and aspect of the glacier with the smallest length?
-- ? What sort of glacier is the shortest one, and which way does it face?
SELECT Kind, Aspect FROM glacier ORDER BY Length LIMIT 1;

-- ? Count the mountain ranges that have no Tidewater glacier.
-- ? How many ranges lack a tidewater glacier?
SELECT count(*) FROM mountain_range WHERE Range_ID NOT IN (SELECT Range_ID FROM glacier WHERE Kind = 'Tidewater');

-- ? Give the name of the glacier with the greatest retreat in 2022.
-- ? In 2022, which glacier shrank back the farthest?
SELECT T1.Name FROM glacier AS T1 JOIN measurement AS T2 ON T1.Glacier_ID = T2.Glacier_ID WHERE T2.Year = 2022 ORDER BY T2.Retreat DESC LIMIT 1;

-- ? Count the measurements whose method is not Laser.
-- ? How many readings were taken by some means other than laser?
SELECT count(*) FROM measurement WHERE Method != 'Laser';

-- ? For each aspect, count glaciers with a length over 10.
-- ? For each direction faced, how many glaciers are longer than 10 km?
SELECT Aspect, count(*) FROM glacier WHERE Length > 10 GROUP BY Aspect;

-- ? Show the year and retreat of each measurement of Blauferner, sorted by year.
-- ? In chronological order, when was Blauferner measured and how far had it receded?
SELECT T1.Year, T1.Retreat FROM measurement AS T1 JOIN glacier AS T2 ON T1.Glacier_ID = T2.Glacier_ID WHERE T2.Name = 'Blauferner' ORDER BY T1.Year;

-- ? Show the ids of glaciers that have a thickness under 100 or feed a lake with volume above 50.
-- ? Which glaciers are thinner than 100 or drain into a lake bigger than 50? Ids only.
SELECT Glacier_ID FROM glacier WHERE Thickness < 100 UNION SELECT Fed_By FROM lake WHERE Volume > 50;

-- ? List the names of lakes with less than the average volume.
-- ? Which lakes hold less water than the average one?
SELECT Name FROM lake WHERE Volume < (SELECT avg(Volume) FROM lake);

-- ? List the aspect, thickness, length and name of each glacier.
-- ? Tell me which way each glacier faces, how thick and how long it is, and its name.
SELECT Aspect, Thickness, Length, Name FROM glacier;

-- ? Give the name and length of the glacier that feeds the most lakes.
-- ? Which glacier supplies the largest number of lakes, and how long is it?
SELECT T1.Name, T1.Length FROM glacier AS T1 JOIN lake AS T2 ON T1.Glacier_ID = T2.Fed_By GROUP BY T1.Glacier_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of ranges whose continent is Asia or Europe.
-- ? Which ranges are Asian or European?
SELECT Name FROM mountain_range WHERE Continent = 'Asia' OR Continent = 'Europe';

-- ? For each continent, what is the average retreat measured?
-- ? Continent by continent, how far does the ice recede on average?
SELECT T1.Continent, avg(T3.Retreat) FROM mountain_range AS T1 JOIN glacier AS T2 ON T1.Range_ID = T2.Range_ID JOIN measurement AS T3 ON T2.Glacier_ID = T3.Glacier_ID GROUP BY T1.Continent;

-- ? Show the kinds that have fewer than 2 glaciers.
-- ? Of which sorts are there under 2 glaciers?
SELECT Kind FROM glacier GROUP BY Kind HAVING count(*) < 2;

-- ? How many glaciers have measurements in both 2018 and 2022?
-- ? Count the glaciers checked in 2018 as well as 2022.
SELECT count(*) FROM (SELECT Glacier_ID FROM measurement WHERE Year = 2018 INTERSECT SELECT Glacier_ID FROM measurement WHERE Year = 2022);

-- ? What is the continent of the range whose glacier feeds the lake Milksee?
-- ? On what continent is Milksee?
SELECT T1.Continent FROM mountain_range AS T1 JOIN glacier AS T2 ON T1.Range_ID = T2.Range_ID JOIN lake AS T3 ON T2.Glacier_ID = T3.Fed_By WHERE T3.Name = 'Milksee';

-- ? What is the average highest point over all ranges?
-- ? How tall is a range's top summit on average?
SELECT avg(Highest_Point) FROM mountain_range;

-- ? Find the ids of glaciers with no measurement.
-- ? Give ids for the glaciers nobody has measured.
SELECT Glacier_ID FROM glacier EXCEPT SELECT Glacier_ID FROM measurement;
