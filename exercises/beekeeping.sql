CREATE TABLE Keeper (uid int PRIMARY KEY, Name text, Since int, Licensed int);
CREATE TABLE Apiary (Code text PRIMARY KEY, Apiary text, Keeper int REFERENCES Keeper(uid), Forage text);
CREATE TABLE Hive (No int PRIMARY KEY, Site text REFERENCES Apiary(Code), Model text, Frames int, Queen_Age int);
CREATE TABLE Harvest (Hive int REFERENCES Hive(No), Yr int, Honey_kg real, Wax_kg real);
INSERT INTO Keeper VALUES (1,'Runa Pell',1999,1),(2,'Colm Ashby',2017,0);
INSERT INTO Apiary VALUES ('ME','Moor End',1,'Heather'),('GL','Glebe',2,'Clover');
INSERT INTO Hive VALUES (1,'ME','Skep',8,2),(2,'ME','Top Bar',20,1),(3,'GL','Top Bar',14,3);
INSERT INTO Harvest VALUES (1,2021,12,0.5),(2,2022,31,1.4),(3,2022,18,1);

-- ? What are the numbers and models of the hives kept by Runa Pell?
-- ? Which hives does "Runa Pell" look after? Give the number and the design of each.
SELECT T1.No, T1.Model FROM Hive AS T1 JOIN Apiary AS T2 ON T1.Site = T2.Code JOIN Keeper AS T3 ON T2.Keeper = T3.uid WHERE T3.Name = 'Runa Pell';

-- ? Find the total honey harvested at apiaries whose forage is heather.
-- ? How many kilos of honey came from sites where the bees feed on Heather?
SELECT sum(T1.Honey_kg) FROM Harvest AS T1 JOIN Hive AS T2 ON T1.Hive = T2.No JOIN Apiary AS T3 ON T2.Site = T3.Code WHERE T3.Forage = 'Heather';

-- ? Which apiary has the most hives? List its code, name and the count.
-- ? Give the code and name of the site with the greatest number of hives, and that number.
SELECT T1.Code, T1.Apiary, count(*) FROM Apiary AS T1 JOIN Hive AS T2 ON T1.Code = T2.Site GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name of the apiary of the hive with the most frames?
-- ? Where does the hive with the highest frame count stand? Give the apiary's name.
SELECT T1.Apiary FROM Apiary AS T1 JOIN Hive AS T2 ON T1.Code = T2.Site ORDER BY T2.Frames DESC LIMIT 1;

-- ? Among the licensed keepers, who has the earliest starting year?
-- ? Name the beekeeper with a licence who has been at it longest.
SELECT Name FROM Keeper WHERE Licensed = 1 ORDER BY Since LIMIT 1;

-- ? List the numbers and queen ages of the hives that had no harvest in 2022.
-- ? Which hives gave nothing in 2022, and how old are their queens?
SELECT No, Queen_Age FROM Hive WHERE No NOT IN (SELECT Hive FROM Harvest WHERE Yr = 2022);

-- ? Show the names of the apiaries with both a skep hive and a top bar hive.
-- ? At which apiaries are the models 'Skep' and 'Top Bar' both in use?
SELECT T1.Apiary FROM Apiary AS T1 JOIN Hive AS T2 ON T1.Code = T2.Site WHERE T2.Model = 'Skep' INTERSECT SELECT T1.Apiary FROM Apiary AS T1 JOIN Hive AS T2 ON T1.Code = T2.Site WHERE T2.Model = 'Top Bar';

-- ? For each hive model, what are the average honey and the maximum wax harvested?
-- ? List every hive design with its mean honey yield and its largest wax yield.
SELECT T1.Model, avg(T2.Honey_kg), max(T2.Wax_kg) FROM Hive AS T1 JOIN Harvest AS T2 ON T1.No = T2.Hive GROUP BY T1.Model;

-- ? Which keeper harvested the most honey in total?
-- ? Tell me the name of the person whose bees made the largest overall amount of honey.
SELECT T1.Name FROM Keeper AS T1 JOIN Apiary AS T2 ON T1.uid = T2.Keeper JOIN Hive AS T3 ON T2.Code = T3.Site JOIN Harvest AS T4 ON T3.No = T4.Hive GROUP BY T1.uid ORDER BY sum(T4.Honey_kg) DESC LIMIT 1;

-- ? How many keepers do not have an apiary with clover forage?
-- ? Count the beekeepers who have no site on Clover.
SELECT count(*) FROM Keeper WHERE uid NOT IN (SELECT Keeper FROM Apiary WHERE Forage = 'Clover');

-- ? Give the apiary names and keeper names for apiaries whose forage is not clover.
-- ? Which sites feed on something other than Clover, and who keeps them?
SELECT T1.Apiary, T2.Name FROM Apiary AS T1 JOIN Keeper AS T2 ON T1.Keeper = T2.uid WHERE T1.Forage != 'Clover';

-- ? What are the site codes that have at least 2 hives with a queen age above 1?
-- ? List the codes of the apiaries where two or more queens are older than 1 year.
SELECT Site FROM Hive WHERE Queen_Age > 1 GROUP BY Site HAVING count(*) >= 2;

-- ? Show the hive, year and honey plus wax of each harvest.
-- ? For all harvests give the hive number, the year and the combined weight of honey and wax.
SELECT Hive, Yr, Honey_kg + Wax_kg FROM Harvest;

-- ? Find the models of the hives having a harvest with more honey than the average of 2022.
-- ? What design are the hives that once beat the mean honey harvest of the year 2022?
SELECT T1.Model FROM Hive AS T1 JOIN Harvest AS T2 ON T1.No = T2.Hive WHERE T2.Honey_kg > (SELECT avg(Honey_kg) FROM Harvest WHERE Yr = 2022);

-- ? How many hives have a total honey harvest over 25 kg?
-- ? Give the number of hives that have yielded more than 25 kilos of honey altogether.
SELECT count(*) FROM (SELECT Hive FROM Harvest GROUP BY Hive HAVING sum(Honey_kg) > 25);

-- ? List the names of keepers who started before 2000 or have more than 3 apiaries.
-- ? Who has either kept bees since earlier than 2000 or runs over three sites?
SELECT Name FROM Keeper WHERE Since < 2000 UNION SELECT T1.Name FROM Keeper AS T1 JOIN Apiary AS T2 ON T1.uid = T2.Keeper GROUP BY T1.uid HAVING count(*) > 3;

-- ? What is the average queen age in the hives of the apiary Moor End?
-- ? How old are the queens at "Moor End" on average?
SELECT avg(T1.Queen_Age) FROM Hive AS T1 JOIN Apiary AS T2 ON T1.Site = T2.Code WHERE T2.Apiary = 'Moor End';

-- ? How many top bar hives belong to licensed keepers?
-- ? Count the hives of the Top Bar model whose keeper holds a licence.
SELECT count(*) FROM Hive AS T1 JOIN Apiary AS T2 ON T1.Site = T2.Code JOIN Keeper AS T3 ON T2.Keeper = T3.uid WHERE T1.Model = 'Top Bar' AND T3.Licensed = 1;

-- ? Which forages are found at apiaries with top bar hives but not at those with skep hives?
-- ? List the plants that bees in a Top Bar feed on and bees in a Skep never do.
SELECT T1.Forage FROM Apiary AS T1 JOIN Hive AS T2 ON T1.Code = T2.Site WHERE T2.Model = 'Top Bar' EXCEPT SELECT T1.Forage FROM Apiary AS T1 JOIN Hive AS T2 ON T1.Code = T2.Site WHERE T2.Model = 'Skep';

-- ? What are the year and the honey of the harvest with the most wax at Glebe?
-- ? When did the Glebe apiary get its biggest wax harvest, and how much honey came with it?
SELECT T1.Yr, T1.Honey_kg FROM Harvest AS T1 JOIN Hive AS T2 ON T1.Hive = T2.No JOIN Apiary AS T3 ON T2.Site = T3.Code WHERE T3.Apiary = 'Glebe' ORDER BY T1.Wax_kg DESC LIMIT 1;

-- ? Show the number of hives of each keeper and the keeper's name.
-- ? How many hives does each person keep? Put the count before the name.
SELECT count(*), T1.Name FROM Keeper AS T1 JOIN Apiary AS T2 ON T1.uid = T2.Keeper JOIN Hive AS T3 ON T2.Code = T3.Site GROUP BY T1.uid;

-- ? Give the names and forages of apiaries whose hives average between 10 and 15 frames.
-- ? Where is the mean number of frames per hive from 10 to 15? List the apiary and what its bees feed on.
SELECT T1.Apiary, T1.Forage FROM Apiary AS T1 JOIN Hive AS T2 ON T1.Code = T2.Site GROUP BY T1.Code HAVING avg(T2.Frames) BETWEEN 10 AND 15;

-- ? Which hives have more frames than all the skep hives? Show number and site code.
-- ? Find the number and site code of every hive with a higher frame count than the largest Skep.
SELECT No, Site FROM Hive WHERE Frames > (SELECT max(Frames) FROM Hive WHERE Model = 'Skep');

-- ? What is the least common hive model?
-- ? Which design is used by the fewest hives?
SELECT Model FROM Hive GROUP BY Model ORDER BY count(*) LIMIT 1;

-- ? List the distinct names of the keepers who have a hive with a queen aged 3 or more.
-- ? Which different people keep a queen that is at least 3 years old?
SELECT DISTINCT T1.Name FROM Keeper AS T1 JOIN Apiary AS T2 ON T1.uid = T2.Keeper JOIN Hive AS T3 ON T2.Code = T3.Site WHERE T3.Queen_Age >= 3;

-- ? What is the average number of frames of the hives that were never harvested?
-- ? Some hives have no harvest. How many frames do they hold on average?
SELECT avg(Frames) FROM Hive WHERE No NOT IN (SELECT Hive FROM Harvest);

-- ? Who is the keeper of the apiary with Moor in its name, and since when?
-- ? For sites whose name contains "Moor", give the beekeeper's name and the year they began.
SELECT T1.Name, T1.Since FROM Keeper AS T1 JOIN Apiary AS T2 ON T1.uid = T2.Keeper WHERE T2.Apiary LIKE '%Moor%';

-- ? Show each hive's number and its apiary name, ordered by queen age descending.
-- ? List the hives by number with the name of their site, oldest queens first.
SELECT T1.No, T2.Apiary FROM Hive AS T1 JOIN Apiary AS T2 ON T1.Site = T2.Code ORDER BY T1.Queen_Age DESC;

-- ? What are the names of the apiaries without any hive?
-- ? Which bee sites are standing empty of hives?
SELECT Apiary FROM Apiary WHERE Code NOT IN (SELECT Site FROM Hive);

-- ? Give the two forages with the highest average honey harvest.
-- ? On which two food plants do hives yield the most honey on average?
SELECT T1.Forage FROM Apiary AS T1 JOIN Hive AS T2 ON T1.Code = T2.Site JOIN Harvest AS T3 ON T2.No = T3.Hive GROUP BY T1.Forage ORDER BY avg(T3.Honey_kg) DESC LIMIT 2;

-- ? How many different hive models are at apiaries with heather or clover forage?
-- ? Count the distinct designs of hive standing on either Heather or Clover.
SELECT count(DISTINCT T1.Model) FROM Hive AS T1 JOIN Apiary AS T2 ON T1.Site = T2.Code WHERE T2.Forage = 'Heather' OR T2.Forage = 'Clover';

-- ? List the years and wax of harvests over 20 kg of honey from hives with more than 10 frames.
-- ? When did a hive of over 10 frames give above 20 kilos of honey, and how much wax did it give?
SELECT T1.Yr, T1.Wax_kg FROM Harvest AS T1 JOIN Hive AS T2 ON T1.Hive = T2.No WHERE T1.Honey_kg > 20 AND T2.Frames > 10;
