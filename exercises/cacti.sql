CREATE TABLE Genera (Genus_ID int PRIMARY KEY, Genus_Name text, Tribe text, Named_By text, Named_In text);
CREATE TABLE Cacti (Cactus_ID int PRIMARY KEY, Name text, Genus_ID int REFERENCES Genera(Genus_ID), Ht_cm int, Stem_Diam_cm int, No_Of_Ribs int, Spine_Len_mm int, Flower_Color text, Fruit_Color text, Min_Temp int, Edible text);
CREATE TABLE Pollinators (ID int PRIMARY KEY, Name text, Kind text, Wingspan_mm int, Active_At text);
CREATE TABLE Pollination (Cactus_ID int REFERENCES Cacti(Cactus_ID), Visitor int REFERENCES Pollinators(ID), Visits_Per_Hr real, Seed_Set_Pct real, Month text);
INSERT INTO Genera VALUES (1,'Ferocactus','Cacteae','Ada Britt','1922'),(2,'Cereus','Cereeae','Paul Mill','1754');
INSERT INTO Cacti VALUES (1,'Fishhook Barrel',1,120,60,24,80,'Red','Yellow',-8,'N'),(2,'Moon Column',2,700,20,6,15,'White','Red',2,'Y'),(3,'Blue Candle',2,300,12,8,25,'White','Purple',4,'Y');
INSERT INTO Pollinators VALUES (1,'Digger Bee','Insect',22,'Day'),(2,'Long Nosed Bat','Mammal',340,'Night');
INSERT INTO Pollination VALUES (1,1,14,62,'July'),(2,2,3,81,'May'),(2,1,1,9,'May');

-- ? Which cacti have Red flowers? List the name and height.
-- ? Give the names and heights of the cacti whose flower color is Red.
SELECT Name, Ht_cm FROM Cacti WHERE Flower_Color = 'Red';

-- ? Which cacti bear Red fruit that can be eaten? List the name and height.
-- ? Give the names and heights of the edible cacti whose fruit color is Red.
SELECT Name, Ht_cm FROM Cacti WHERE Fruit_Color = 'Red' AND Edible = 'Y';

-- ? What is the minimum temperature for the Moon Column, and how many ribs does it have?
-- ? Show the min temperature and number of ribs of the cactus named Moon Column.
SELECT Min_Temp, No_Of_Ribs FROM Cacti WHERE Name = 'Moon Column';

-- ? What is the minimum spine length among cacti of the tribe Cacteae?
-- ? How short are the shortest spines of any cactus whose genus is in the Cacteae tribe?
SELECT min(T2.Spine_Len_mm) FROM Genera AS T1 JOIN Cacti AS T2 ON T1.Genus_ID = T2.Genus_ID WHERE T1.Tribe = 'Cacteae';

-- ? Who named the genus of the tallest cactus, and when?
-- ? For the cactus of greatest height, tell me the person who named its genus and the year of naming.
SELECT T1.Named_By, T1.Named_In FROM Genera AS T1 JOIN Cacti AS T2 ON T1.Genus_ID = T2.Genus_ID ORDER BY T2.Ht_cm DESC LIMIT 1;

-- ? Who named the genus with the most cacti, and when?
-- ? For the genus containing the greatest number of cacti, tell me the person who named it and the year of naming.
SELECT T1.Named_By, T1.Named_In FROM Genera AS T1 JOIN Cacti AS T2 ON T1.Genus_ID = T2.Genus_ID GROUP BY T1.Genus_ID ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of cacti from the thickest stem to the thinnest.
-- ? Sort the cactus names by stem diameter in decreasing order.
SELECT Name FROM Cacti ORDER BY Stem_Diam_cm DESC;

-- ? What are the different flower colors of cacti pollinated by something active at Night?
-- ? Find the distinct colors of the flowers of cacti whose visitor is a Night pollinator.
SELECT DISTINCT T1.Flower_Color FROM Cacti AS T1 JOIN Pollination AS T2 ON T1.Cactus_ID = T2.Cactus_ID JOIN Pollinators AS T3 ON T2.Visitor = T3.ID WHERE T3.Active_At = 'Night';

-- ? Which cacti are pollinated by both an Insect and a Mammal? Give their names.
-- ? Name the cacti that have a pollinator of kind Insect as well as one of kind Mammal.
SELECT T1.Name FROM Cacti AS T1 JOIN Pollination AS T2 ON T1.Cactus_ID = T2.Cactus_ID JOIN Pollinators AS T3 ON T2.Visitor = T3.ID WHERE T3.Kind = 'Insect' INTERSECT SELECT T1.Name FROM Cacti AS T1 JOIN Pollination AS T2 ON T1.Cactus_ID = T2.Cactus_ID JOIN Pollinators AS T3 ON T2.Visitor = T3.ID WHERE T3.Kind = 'Mammal';

-- ? Which cacti are not pollinated by any Insect? Give their names.
-- ? Name the cacti that have no pollinator of kind Insect.
SELECT Name FROM Cacti WHERE Cactus_ID NOT IN (SELECT T1.Cactus_ID FROM Pollination AS T1 JOIN Pollinators AS T2 ON T1.Visitor = T2.ID WHERE T2.Kind = 'Insect');

-- ? How many visits per hour does the Digger Bee make to the Fishhook Barrel, and in which month?
-- ? Give the hourly visits and the month for the pollination of Fishhook Barrel by the Digger Bee.
SELECT T2.Visits_Per_Hr, T2.Month FROM Cacti AS T1 JOIN Pollination AS T2 ON T1.Cactus_ID = T2.Cactus_ID JOIN Pollinators AS T3 ON T2.Visitor = T3.ID WHERE T3.Name = 'Digger Bee' AND T1.Name = 'Fishhook Barrel';

-- ? How many different cacti does the Digger Bee visit?
-- ? Count the distinct cacti pollinated by the pollinator named Digger Bee.
SELECT count(DISTINCT T1.Cactus_ID) FROM Pollination AS T1 JOIN Pollinators AS T2 ON T1.Visitor = T2.ID WHERE T2.Name = 'Digger Bee';

-- ? For each pollinator, show the name, kind and wingspan. Also give its average seed set.
-- ? List every pollinator's name, kind, wingspan and mean seed set percentage.
SELECT T2.Name, T2.Kind, T2.Wingspan_mm, avg(T1.Seed_Set_Pct) FROM Pollination AS T1 JOIN Pollinators AS T2 ON T1.Visitor = T2.ID GROUP BY T2.ID;

-- ? Which genera have more than 5 cacti? Show the genus name and tribe.
-- ? Give the name and tribe of each genus with over 5 cacti in it.
SELECT T1.Genus_Name, T1.Tribe FROM Genera AS T1 JOIN Cacti AS T2 ON T1.Genus_ID = T2.Genus_ID GROUP BY T1.Genus_ID HAVING count(*) > 5;

-- ? Which distinct genera have a cactus with more than 5 ribs? Show the genus name and tribe.
-- ? Give the name and tribe of each genus in which some cactus has over 5 ribs, without repeats.
SELECT DISTINCT T1.Genus_Name, T1.Tribe FROM Genera AS T1 JOIN Cacti AS T2 ON T1.Genus_ID = T2.Genus_ID WHERE T2.No_Of_Ribs > 5;

-- ? Which colors occur both as a flower color and as a fruit color?
-- ? List the colors that some cactus has on its flowers and some cactus has on its fruit.
SELECT Flower_Color FROM Cacti INTERSECT SELECT Fruit_Color FROM Cacti;

-- ? List all the colors that occur as either a flower color or a fruit color.
-- ? What colors do cactus flowers or cactus fruits come in? Give one combined list.
SELECT Flower_Color FROM Cacti UNION SELECT Fruit_Color FROM Cacti;

-- ? How many edible cacti belong to genera named before 1800?
-- ? Count the cacti that can be eaten and whose genus got its name earlier than 1800.
SELECT count(*) FROM Genera AS T1 JOIN Cacti AS T2 ON T1.Genus_ID = T2.Genus_ID WHERE T2.Edible = 'Y' AND T1.Named_In < 1800;

-- ? In which month do the most pollinations with a seed set above 50 percent happen?
-- ? Among pollination records whose seed set exceeds 50, what is the most common month?
SELECT Month FROM Pollination WHERE Seed_Set_Pct > 50 GROUP BY Month ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names and spine lengths of cacti that are shorter than average and have White or Red flowers.
-- ? Which cacti with a height below the mean have the flower color White or Red? Show name and spine length.
SELECT Name, Spine_Len_mm FROM Cacti WHERE Ht_cm < (SELECT avg(Ht_cm) FROM Cacti) AND (Flower_Color = 'White' OR Flower_Color = 'Red');

-- ? In which different months does the pollinator with the widest wingspan visit cacti?
-- ? List the distinct pollination months of the visitor having the largest wingspan.
SELECT DISTINCT Month FROM Pollination WHERE Visitor = (SELECT ID FROM Pollinators ORDER BY Wingspan_mm DESC LIMIT 1);

-- ? Which genera named by Ada Britt have no edible cactus? List the genus names.
-- ? Give the names of the genera that Ada Britt named and in which none of the cacti is edible.
SELECT Genus_Name FROM Genera WHERE Named_By = 'Ada Britt' AND Genus_ID NOT IN (SELECT Genus_ID FROM Cacti WHERE Edible = 'Y');

-- ? Show each tribe with the average height and the average stem diameter of its cacti, tallest average first.
-- ? For every tribe give the mean cactus height and mean stem diameter. Order by mean height descending.
SELECT T1.Tribe, avg(T2.Ht_cm), avg(T2.Stem_Diam_cm) FROM Genera AS T1 JOIN Cacti AS T2 ON T1.Genus_ID = T2.Genus_ID GROUP BY T1.Tribe ORDER BY avg(T2.Ht_cm) DESC;

-- ? Which cactus gets the most visits per hour in total in May? Give its id and name.
-- ? Summing the hourly visits for the month May, find the id and name of the top cactus.
SELECT T1.Cactus_ID, T1.Name FROM Cacti AS T1 JOIN Pollination AS T2 ON T1.Cactus_ID = T2.Cactus_ID WHERE T2.Month = 'May' GROUP BY T1.Cactus_ID ORDER BY sum(T2.Visits_Per_Hr) DESC LIMIT 1;

-- ? What are the distinct names of pollinators that visit the genus Cereus?
-- ? Which pollinators pollinate a cactus of genus Cereus? Name each only once.
SELECT DISTINCT T4.Name FROM Genera AS T1 JOIN Cacti AS T2 ON T1.Genus_ID = T2.Genus_ID JOIN Pollination AS T3 ON T2.Cactus_ID = T3.Cactus_ID JOIN Pollinators AS T4 ON T3.Visitor = T4.ID WHERE T1.Genus_Name = 'Cereus';

-- ? What are the average height and the most ribs among cacti that have no pollinator?
-- ? For cacti without any pollination, give the mean height and the maximum number of ribs.
SELECT avg(Ht_cm), max(No_Of_Ribs) FROM Cacti WHERE Cactus_ID NOT IN (SELECT Cactus_ID FROM Pollination);

-- ? How many cacti are there for each combination of flower and fruit color?
-- ? Show each pair of flower color and fruit color with its number of cacti.
SELECT Flower_Color, Fruit_Color, count(*) FROM Cacti GROUP BY Flower_Color, Fruit_Color;

-- ? Which 3 inedible cacti have the longest spines? List their names and genus names.
-- ? Give the name and genus name of the top 3 cacti by spine length among those not edible.
SELECT T2.Name, T1.Genus_Name FROM Genera AS T1 JOIN Cacti AS T2 ON T1.Genus_ID = T2.Genus_ID WHERE T2.Edible = 'N' ORDER BY T2.Spine_Len_mm DESC LIMIT 3;

-- ? Name the Day pollinators that visit cacti of at least 2 different genera.
-- ? Which pollinators active at Day pollinate 2 or more distinct genera? Show the names.
SELECT T3.Name FROM Cacti AS T1 JOIN Pollination AS T2 ON T1.Cactus_ID = T2.Cactus_ID JOIN Pollinators AS T3 ON T2.Visitor = T3.ID WHERE T3.Active_At = 'Day' GROUP BY T3.ID HAVING count(DISTINCT T1.Genus_ID) >= 2;

-- ? Who has named exactly 2 genera since 1900?
-- ? Find the people who named precisely 2 genera in 1900 or later.
SELECT Named_By FROM Genera WHERE Named_In >= 1900 GROUP BY Named_By HAVING count(*) = 2;

-- ? Which cacti have the same flower and fruit color and are not taller than 150 cm? Give the names.
-- ? Name the cacti whose flower color equals their fruit color and whose height is at most 150.
SELECT Name FROM Cacti WHERE Flower_Color = Fruit_Color AND Ht_cm <= 150;
