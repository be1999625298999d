CREATE TABLE Farm (Id int PRIMARY KEY, Farm text, Manager text, Shire text);
CREATE TABLE Shed (No int PRIMARY KEY, Farm int REFERENCES Farm(Id), SqM int, MaxBirds int, FreeRange int);
CREATE TABLE Feed (Code text PRIMARY KEY, Name text, Mill text, ProtPct real, Price int);
CREATE TABLE Flock (Id int PRIMARY KEY, Housing int REFERENCES Shed(No), Ration text REFERENCES Feed(Code), Kind text, Birds int, Deaths int, AgeWks int, AvgWt real, Eggs int, Placed text);
INSERT INTO Farm VALUES (1,'Larkrise','Bea Tolland','Wessing'),(2,'Pond End','Gil Marsh','Norhope');
INSERT INTO Shed VALUES (1,1,600,5000,1),(2,1,250,1200,0),(3,2,900,9000,0);
INSERT INTO Feed VALUES ('LM','Layer Mash','Dunmow',17,340),('GP','Grower Pellet','Haxby',21,410);
INSERT INTO Flock VALUES (1,1,'LM','Hen',4800,60,44,1.9,610000,'2022-01-10'),(2,2,'GP','Duck',1000,25,7,3.1,0,'2022-09-01'),(3,3,'GP','Turkey',3000,90,16,9.5,0,'2022-07-04');

-- ? Find the total number of birds in the flocks of the farm Larkrise.
-- ? How many birds does "Larkrise" keep?
SELECT sum(T1.Birds) FROM Flock AS T1 JOIN Shed AS T2 ON T1.Housing = T2.No JOIN Farm AS T3 ON T2.Farm = T3.Id WHERE T3.Farm = 'Larkrise';

-- ? Find the number of flocks at the farm Pond End.
-- ? How many flocks does "Pond End" keep?
SELECT count(*) FROM Flock AS T1 JOIN Shed AS T2 ON T1.Housing = T2.No JOIN Farm AS T3 ON T2.Farm = T3.Id WHERE T3.Farm = 'Pond End';

-- ? What are the id and average weight of the oldest hen flock?
-- ? Which flock of Hens has the greatest age? Give its id and the mean weight of its birds.
SELECT Id, AvgWt FROM Flock WHERE Kind = 'Hen' ORDER BY AgeWks DESC LIMIT 1;

-- ? List the names and mills of the feeds given to duck flocks.
-- ? What do the Ducks eat, and which mill makes it?
SELECT T1.Name, T1.Mill FROM Feed AS T1 JOIN Flock AS T2 ON T1.Code = T2.Ration WHERE T2.Kind = 'Duck';

-- ? Who are the managers of the farms with no free range shed?
-- ? Name the people running farms where none of the sheds is free range.
SELECT Manager FROM Farm WHERE Id NOT IN (SELECT Farm FROM Shed WHERE FreeRange = 1);

-- ? Which farm has the most sheds? Show its id, name and shire.
-- ? Give the id and name of the farm with the greatest number of poultry houses, and where it is.
SELECT T1.Id, T1.Farm, T1.Shire FROM Farm AS T1 JOIN Shed AS T2 ON T1.Id = T2.Farm GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Show each flock's id and its birds divided by the square metres of its shed.
-- ? For all flocks, give the id and the number of birds per square metre of housing.
SELECT T1.Id, T1.Birds / T2.SqM FROM Flock AS T1 JOIN Shed AS T2 ON T1.Housing = T2.No;

-- ? What are the names of the farms that have both hen and duck flocks?
-- ? Which farms raise Hens and Ducks alike?
SELECT T1.Farm FROM Farm AS T1 JOIN Shed AS T2 ON T1.Id = T2.Farm JOIN Flock AS T3 ON T2.No = T3.Housing WHERE T3.Kind = 'Hen' INTERSECT SELECT T1.Farm FROM Farm AS T1 JOIN Shed AS T2 ON T1.Id = T2.Farm JOIN Flock AS T3 ON T2.No = T3.Housing WHERE T3.Kind = 'Duck';

-- ? For each feed, give the name and the average deaths of the flocks on it.
-- ? List the feeds with how many birds die per flock on each, on average.
SELECT T1.Name, avg(T2.Deaths) FROM Feed AS T1 JOIN Flock AS T2 ON T1.Code = T2.Ration GROUP BY T1.Code;

-- ? How many eggs came in total from flocks in free range sheds?
-- ? What is the sum of eggs laid by free range birds?
SELECT sum(T1.Eggs) FROM Flock AS T1 JOIN Shed AS T2 ON T1.Housing = T2.No WHERE T2.FreeRange = 1;

-- ? Give the distinct shires of the farms that use feed from the mill Haxby.
-- ? In which different shires are birds fed on something made by 'Haxby'?
SELECT DISTINCT T1.Shire FROM Farm AS T1 JOIN Shed AS T2 ON T1.Id = T2.Farm JOIN Flock AS T3 ON T2.No = T3.Housing JOIN Feed AS T4 ON T3.Ration = T4.Code WHERE T4.Mill = 'Haxby';

-- ? List the numbers and maximum birds of the sheds housing no flock.
-- ? Which sheds are empty, and what is their capacity?
SELECT No, MaxBirds FROM Shed WHERE No NOT IN (SELECT Housing FROM Flock);

-- ? Which kind has the most birds in total?
-- ? Adding up all flocks, what type of poultry is the most numerous?
SELECT Kind FROM Flock GROUP BY Kind ORDER BY sum(Birds) DESC LIMIT 1;

-- ? What is the name of the farm with the flock that has the most deaths?
-- ? On which farm did a single flock lose the most birds?
SELECT T1.Farm FROM Farm AS T1 JOIN Shed AS T2 ON T1.Id = T2.Farm JOIN Flock AS T3 ON T2.No = T3.Housing ORDER BY T3.Deaths DESC LIMIT 1;

-- ? Show the names and prices of feeds with more protein than any one of the feeds of Dunmow.
-- ? Which feeds beat the lowest protein share among the Dunmow mill's feeds, and what do they cost?
SELECT Name, Price FROM Feed WHERE ProtPct > (SELECT min(ProtPct) FROM Feed WHERE Mill = 'Dunmow');

-- ? How many farms have sheds totalling more than 800 square metres?
-- ? Count the farms whose overall shed floor is above 800.
SELECT count(*) FROM (SELECT Farm FROM Shed GROUP BY Farm HAVING sum(SqM) > 800);

-- ? Find the feeds used for turkeys but not for hens, by name.
-- ? What are the names of the feeds that a Turkey flock gets and no Hen flock does?
SELECT T1.Name FROM Feed AS T1 JOIN Flock AS T2 ON T1.Code = T2.Ration WHERE T2.Kind = 'Turkey' EXCEPT SELECT T1.Name FROM Feed AS T1 JOIN Flock AS T2 ON T1.Code = T2.Ration WHERE T2.Kind = 'Hen';

-- ? List the farms that are in Norhope or have at least 2 sheds.
-- ? Give the name of each farm that either lies in the shire Norhope or has two or more sheds.
SELECT Farm FROM Farm WHERE Shire = 'Norhope' UNION SELECT T1.Farm FROM Farm AS T1 JOIN Shed AS T2 ON T1.Id = T2.Farm GROUP BY T1.Id HAVING count(*) >= 2;

-- ? What are the kinds and placing dates of the flocks managed by Bea Tolland?
-- ? What poultry is on Bea Tolland's farm, and when was each flock brought in?
SELECT T1.Kind, T1.Placed FROM Flock AS T1 JOIN Shed AS T2 ON T1.Housing = T2.No JOIN Farm AS T3 ON T2.Farm = T3.Id WHERE T3.Manager = 'Bea Tolland';

-- ? Give the ration codes used by more than one flock of over 500 birds.
-- ? Among flocks with above 500 birds, which feed codes occur over 1 time?
SELECT Ration FROM Flock WHERE Birds > 500 GROUP BY Ration HAVING count(*) > 1;

-- ? Show the ids of the flocks with more birds than their shed's maximum.
-- ? Which flocks exceed the capacity of their house? List ids.
SELECT T1.Id FROM Flock AS T1 JOIN Shed AS T2 ON T1.Housing = T2.No WHERE T1.Birds > T2.MaxBirds;

-- ? What is the average price of the feeds that no duck flock gets?
-- ? How much on average do the feeds cost that are never given to Ducks?
SELECT avg(Price) FROM Feed WHERE Code NOT IN (SELECT Ration FROM Flock WHERE Kind = 'Duck');

-- ? List the id, kind and feed name of the flocks that are not ducks.
-- ? For flocks other than Duck ones, show the id, the type of bird and what it eats.
SELECT T1.Id, T1.Kind, T2.Name FROM Flock AS T1 JOIN Feed AS T2 ON T1.Ration = T2.Code WHERE T1.Kind != 'Duck';

-- ? What are the number and size of the smallest shed in Wessing?
-- ? In the shire "Wessing", which shed has the least floor, and how many square metres is it?
SELECT T1.No, T1.SqM FROM Shed AS T1 JOIN Farm AS T2 ON T1.Farm = T2.Id WHERE T2.Shire = 'Wessing' ORDER BY T1.SqM LIMIT 1;

-- ? Show the total deaths for each farm and the farm name.
-- ? How many birds died on each farm? Give the figure, then the farm.
SELECT sum(T3.Deaths), T1.Farm FROM Farm AS T1 JOIN Shed AS T2 ON T1.Id = T2.Farm JOIN Flock AS T3 ON T2.No = T3.Housing GROUP BY T1.Id;

-- ? Which mill's feeds are used by the most flocks?
-- ? Name the mill that supplies the largest number of flocks.
SELECT T1.Mill FROM Feed AS T1 JOIN Flock AS T2 ON T1.Code = T2.Ration GROUP BY T1.Mill ORDER BY count(*) DESC LIMIT 1;

-- ? Find the ids of flocks that are ducks, or are turkeys older than 12 weeks.
-- ? Which flocks are either Duck flocks or Turkey flocks aged over 12 weeks? Give ids.
SELECT Id FROM Flock WHERE Kind = 'Duck' OR Kind = 'Turkey' AND AgeWks > 12;

-- ? What is the maximum average weight of the flocks whose feed name contains Pellet?
-- ? Among flocks eating something with "Pellet" in its name, what is the top mean weight?
SELECT max(T1.AvgWt) FROM Flock AS T1 JOIN Feed AS T2 ON T1.Ration = T2.Code WHERE T2.Name LIKE '%Pellet%';

-- ? Give the farm names and managers where the average shed is between 300 and 500 square metres.
-- ? Which farms have a mean shed size from 300 to 500, and who runs them?
SELECT T1.Farm, T1.Manager FROM Farm AS T1 JOIN Shed AS T2 ON T1.Id = T2.Farm GROUP BY T1.Id HAVING avg(T2.SqM) BETWEEN 300 AND 500;

-- ? List the kinds of the flocks that get the feed with the lowest price.
-- ? What sorts of bird eat the cheapest feed?
SELECT T1.Kind FROM Flock AS T1 JOIN Feed AS T2 ON T1.Ration = T2.Code WHERE T2.Price = (SELECT min(Price) FROM Feed);

-- ? Show the shed numbers and farm names, sorted by maximum birds descending.
-- ? List every shed with its farm, from the largest capacity down.
SELECT T1.No, T2.Farm FROM Shed AS T1 JOIN Farm AS T2 ON T1.Farm = T2.Id ORDER BY T1.MaxBirds DESC;

-- ? How many flocks in free range sheds get Layer Mash?
-- ? Count the free range flocks that are fed on 'Layer Mash'.
SELECT count(*) FROM Flock AS T1 JOIN Shed AS T2 ON T1.Housing = T2.No JOIN Feed AS T3 ON T1.Ration = T3.Code WHERE T2.FreeRange = 1 AND T3.Name = 'Layer Mash';
