CREATE TABLE Water (WaterNo int PRIMARY KEY, Name text, Type text, Pegs int, Acres real);
CREATE TABLE Angler (Permit int PRIMARY KEY, Name text, Village text, Age int, NumRods int);
CREATE TABLE Species (Code text PRIMARY KEY, Species text, LatinName text, RecordOz int);
CREATE TABLE Contest (Id int PRIMARY KEY, Name text, Venue int REFERENCES Water(WaterNo), HeldOn text, Pot int, Weather text);
CREATE TABLE Catch (Id int PRIMARY KEY, Contest int REFERENCES Contest(Id), Captor int REFERENCES Angler(Permit), Fish text REFERENCES Species(Code), Oz int, Bait text);
INSERT INTO Water VALUES (1,'Willow Pool','Lake',40,6.5),(2,'Tanner Cut','Canal',65,2);
INSERT INTO Angler VALUES (1,'Reg Tuttle','Marlby',67,9),(2,'Sue Garnet','Fenwick',44,4),(3,'Ollie Brace','Marlby',16,1);
INSERT INTO Species VALUES ('TE','Tench','Tinca tinca',243),('RO','Roach','Rutilus rutilus',68),('PE','Perch','Perca fluviatilis',99);
INSERT INTO Contest VALUES (1,'Spring Shield',1,'2024-04-21',300,'Rain'),(2,'Frost Cup',2,'2023-12-10',150,'Fog');
INSERT INTO Catch VALUES (1,1,1,'TE',88,'Corn'),(2,1,2,'RO',12,'Maggot'),(3,2,1,'RO',19,'Bread');

-- ? Which anglers have caught both tench and roach?
-- ? Name the people who landed a tench and also landed a roach.
SELECT T1.Name FROM Angler AS T1 JOIN Catch AS T2 ON T1.Permit = T2.Captor JOIN Species AS T3 ON T2.Fish = T3.Code WHERE T3.Species = 'Tench' INTERSECT SELECT T1.Name FROM Angler AS T1 JOIN Catch AS T2 ON T1.Permit = T2.Captor JOIN Species AS T3 ON T2.Fish = T3.Code WHERE T3.Species = 'Roach';

-- ? What are the name and village of the captor of the heaviest catch?
-- ? Who landed the fish weighing the most ounces, and where does that person live?
SELECT T1.Name, T1.Village FROM Angler AS T1 JOIN Catch AS T2 ON T1.Permit = T2.Captor ORDER BY T2.Oz DESC LIMIT 1;

-- ? Which angler had the greatest total ounces in the Spring Shield? Give the name and the total.
-- ? In the "Spring Shield", whose fish weighed the most altogether, and how much?
SELECT T1.Name, sum(T2.Oz) FROM Angler AS T1 JOIN Catch AS T2 ON T1.Permit = T2.Captor JOIN Contest AS T3 ON T2.Contest = T3.Id WHERE T3.Name = 'Spring Shield' GROUP BY T1.Permit ORDER BY sum(T2.Oz) DESC LIMIT 1;

-- ? List the names and Latin names of species that were never caught.
-- ? Which kinds of fish has nobody landed? Show the common and the scientific name.
SELECT Species, LatinName FROM Species WHERE Code NOT IN (SELECT Fish FROM Catch);

-- ? How many catches were made at Willow Pool?
-- ? Count the fish landed in contests on the water called Willow Pool.
SELECT count(*) FROM Water AS T1 JOIN Contest AS T2 ON T1.WaterNo = T2.Venue JOIN Catch AS T3 ON T2.Id = T3.Contest WHERE T1.Name = 'Willow Pool';

-- ? What is the most common bait for catches of roach?
-- ? Which bait were roach taken on most often?
SELECT T1.Bait FROM Catch AS T1 JOIN Species AS T2 ON T1.Fish = T2.Code WHERE T2.Species = 'Roach' GROUP BY T1.Bait ORDER BY count(*) DESC LIMIT 1;

-- ? Give the name and age of the angler who owns the most rods in Marlby.
-- ? Among people living in Marlby, who has the largest number of rods and how old are they?
SELECT Name, Age FROM Angler WHERE Village = 'Marlby' ORDER BY NumRods DESC LIMIT 1;

-- ? What are the names and dates of the contests whose venue is a canal?
-- ? Which matches were fished on a canal, and when?
SELECT T2.Name, T2.HeldOn FROM Water AS T1 JOIN Contest AS T2 ON T1.WaterNo = T2.Venue WHERE T1.Type = 'Canal';

-- ? For each species, show its name, its record and its heaviest catch in ounces.
-- ? List every kind of fish with the record weight and the biggest weight actually landed.
SELECT T1.Species, T1.RecordOz, max(T2.Oz) FROM Species AS T1 JOIN Catch AS T2 ON T1.Code = T2.Fish GROUP BY T1.Code;

-- ? Find the anglers who have never used maggot as bait.
-- ? Who has not caught anything on a maggot?
SELECT Name FROM Angler WHERE Permit NOT IN (SELECT Captor FROM Catch WHERE Bait = 'Maggot');

-- ? What are the distinct species caught in waters of the lake type?
-- ? Which different kinds of fish have come out of a lake?
SELECT DISTINCT T4.Species FROM Water AS T1 JOIN Contest AS T2 ON T1.WaterNo = T2.Venue JOIN Catch AS T3 ON T2.Id = T3.Contest JOIN Species AS T4 ON T3.Fish = T4.Code WHERE T1.Type = 'Lake';

-- ? Show the permits and names of anglers with two or more catches over 15 ounces.
-- ? Who landed at least 2 fish heavier than 15? Give the permit number and name.
SELECT T1.Permit, T1.Name FROM Angler AS T1 JOIN Catch AS T2 ON T1.Permit = T2.Captor WHERE T2.Oz > 15 GROUP BY T1.Permit HAVING count(*) >= 2;

-- ? List the ids and baits of catches heavier than the average catch on bread.
-- ? Which fish weighed more than those taken on bread do on average? Show the catch id and bait.
SELECT Id, Bait FROM Catch WHERE Oz > (SELECT avg(Oz) FROM Catch WHERE Bait = 'Bread');

-- ? Which water was the venue of the most contests? List its name, type and pegs.
-- ? Give the name, kind and number of pegs of the place where matches are held most often.
SELECT T1.Name, T1.Type, T1.Pegs FROM Water AS T1 JOIN Contest AS T2 ON T1.WaterNo = T2.Venue GROUP BY T1.WaterNo ORDER BY count(*) DESC LIMIT 1;

-- ? Show the name and the pegs divided by acres of each lake.
-- ? For waters that are a lake, what is the name and the number of pegs per acre?
SELECT Name, Pegs / Acres FROM Water WHERE Type = 'Lake';

-- ? For each weather, what is the average weight of the catches?
-- ? Show the weather conditions and how many ounces a fish weighed on average in each.
SELECT T1.Weather, avg(T2.Oz) FROM Contest AS T1 JOIN Catch AS T2 ON T1.Id = T2.Contest GROUP BY T1.Weather;

-- ? Which baits caught roach but not tench?
-- ? Find the baits that a roach has taken and no tench has.
SELECT T1.Bait FROM Catch AS T1 JOIN Species AS T2 ON T1.Fish = T2.Code WHERE T2.Species = 'Roach' EXCEPT SELECT T1.Bait FROM Catch AS T1 JOIN Species AS T2 ON T1.Fish = T2.Code WHERE T2.Species = 'Tench';

-- ? What are the species and ounces of the catches of Reg Tuttle, lightest first?
-- ? List what Reg Tuttle landed and its weight, in ascending order of weight.
SELECT T3.Species, T2.Oz FROM Angler AS T1 JOIN Catch AS T2 ON T1.Permit = T2.Captor JOIN Species AS T3 ON T2.Fish = T3.Code WHERE T1.Name = 'Reg Tuttle' ORDER BY T2.Oz;

-- ? What is the total pot of contests on waters with more than 50 pegs?
-- ? How much prize money in all was offered at places having over 50 pegs?
SELECT sum(T2.Pot) FROM Water AS T1 JOIN Contest AS T2 ON T1.WaterNo = T2.Venue WHERE T1.Pegs > 50;

-- ? How many anglers have a total catch of more than 100 ounces?
-- ? Count the people whose fish add up to over 100 in weight.
SELECT count(*) FROM (SELECT Captor FROM Catch GROUP BY Captor HAVING sum(Oz) > 100);

-- ? Give the names of anglers who are under 18 or made a catch of at least 80 ounces.
-- ? Who is either younger than 18 or has landed a fish weighing 80 or more?
SELECT Name FROM Angler WHERE Age < 18 UNION SELECT T1.Name FROM Angler AS T1 JOIN Catch AS T2 ON T1.Permit = T2.Captor WHERE T2.Oz >= 80;

-- ? What is the name of the venue of the latest contest, and the weather?
-- ? Where was the most recent match fished and in what conditions?
SELECT T1.Name, T2.Weather FROM Water AS T1 JOIN Contest AS T2 ON T1.WaterNo = T2.Venue ORDER BY T2.HeldOn DESC LIMIT 1;

-- ? What are the average age and total rods of anglers with no catch?
-- ? For those who caught nothing, find their mean age and how many rods they own together.
SELECT avg(Age), sum(NumRods) FROM Angler WHERE Permit NOT IN (SELECT Captor FROM Catch);

-- ? List the contest ids and the number of different fish species caught in each.
-- ? For each match id, how many distinct kinds of fish were landed?
SELECT Contest, count(DISTINCT Fish) FROM Catch GROUP BY Contest;

-- ? Find the distinct names of Marlby anglers who had a catch in fog.
-- ? Which different people from Marlby landed something when the weather was fog?
SELECT DISTINCT T1.Name FROM Angler AS T1 JOIN Catch AS T2 ON T1.Permit = T2.Captor JOIN Contest AS T3 ON T2.Contest = T3.Id WHERE T1.Village = 'Marlby' AND T3.Weather = 'Fog';

-- ? Which species have a record greater than that of perch?
-- ? What fish have a record weight above the perch's?
SELECT Species FROM Species WHERE RecordOz > (SELECT RecordOz FROM Species WHERE Species = 'Perch');

-- ? Show the names and pots of contests whose name contains "Cup" and whose weather was not rain.
-- ? Which matches with Cup in the title were fished in conditions other than rain? Give name and prize money.
SELECT Name, Pot FROM Contest WHERE Name LIKE '%Cup%' AND Weather != 'Rain';

-- ? Which village has the most catches?
-- ? The anglers of what village landed the greatest number of fish?
SELECT T1.Village FROM Angler AS T1 JOIN Catch AS T2 ON T1.Permit = T2.Captor GROUP BY T1.Village ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of contests with between 2 and 10 catches.
-- ? In which matches were from 2 to 10 fish landed?
SELECT T1.Name FROM Contest AS T1 JOIN Catch AS T2 ON T1.Id = T2.Contest GROUP BY T1.Id HAVING count(*) BETWEEN 2 AND 10;

-- ? What are the Latin names of the species caught with corn or bread?
-- ? Give the scientific name of each fish taken on either corn or bread.
SELECT T2.LatinName FROM Catch AS T1 JOIN Species AS T2 ON T1.Fish = T2.Code WHERE T1.Bait = 'Corn' OR T1.Bait = 'Bread';

-- ? Find the names and acres of waters that never held a contest with a pot above 200.
-- ? Which places have had no match paying over 200? Show the name and size.
SELECT Name, Acres FROM Water WHERE WaterNo NOT IN (SELECT Venue FROM Contest WHERE Pot > 200);

-- ? What is the weight of the lightest catch by an angler older than 60?
-- ? Give the minimum ounces among fish landed by people over 60.
SELECT min(T2.Oz) FROM Angler AS T1 JOIN Catch AS T2 ON T1.Permit = T2.Captor WHERE T1.Age > 60;
