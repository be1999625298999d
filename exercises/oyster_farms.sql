CREATE TABLE Growers (GrowerID int PRIMARY KEY, TradingName text, LegalName text, ShedPhone text, BoatPhone text);
CREATE TABLE Beds (BedID int PRIMARY KEY, Name text, Estuary text, Lessee int REFERENCES Growers(GrowerID), DepthM real, SalinityPpt real, IsClosed int, AnnualRent int);
CREATE TABLE Relays (RelayID int PRIMARY KEY, FromBed int REFERENCES Beds(BedID), ToBed int REFERENCES Beds(BedID), Bags int, MovedOn text);
CREATE TABLE Harvests (ID int PRIMARY KEY, BedID int REFERENCES Beds(BedID), Species text, Dozens int, AvgShellMm int, Yr int);
INSERT INTO Growers VALUES (1,'Pearl Point','Hask and Sons','555-0141','555-0190'),(2,'Brine Co','Marlow Shellfish','555-0222','555-0287');
INSERT INTO Beds VALUES (1,'Long Spit','Avel',1,2.5,31,0,900),(2,'Gull Flat','Torr Mouth',2,1.2,24,1,450),(3,'Reach 4','Avel',1,3.8,28,0,700);
INSERT INTO Relays VALUES (1,2,1,60,'2022-05-10'),(2,1,3,25,'2022-09-01');
INSERT INTO Harvests VALUES (1,1,'Pacific',420,88,2021),(2,1,'Native',90,70,2022),(3,3,'Pacific',310,95,2022);

-- ? What's the boat phone of Pearl Point?
-- ? Which number do I ring to reach Pearl Point out on the water?
SELECT BoatPhone FROM Growers WHERE TradingName = 'Pearl Point';

-- ? What's the shed phone of Pearl Point?
-- ? Which number do I ring to reach Pearl Point in their shed?
SELECT ShedPhone FROM Growers WHERE TradingName = 'Pearl Point';

-- ? How many bags were relayed from the bed Long Spit?
-- ? Total sacks taken off Long Spit?
SELECT sum(T1.Bags) FROM Relays AS T1 JOIN Beds AS T2 ON T1.FromBed = T2.BedID WHERE T2.Name = 'Long Spit';

-- ? How many bags were relayed to the bed Long Spit?
-- ? Total sacks that Long Spit received?
SELECT sum(T1.Bags) FROM Relays AS T1 JOIN Beds AS T2 ON T1.ToBed = T2.BedID WHERE T2.Name = 'Long Spit';

-- ? How many relays went to the bed Long Spit?
-- ? How many times was stock moved onto Long Spit?
SELECT count(*) FROM Relays AS T1 JOIN Beds AS T2 ON T1.ToBed = T2.BedID WHERE T2.Name = 'Long Spit';

-- ? Name the beds that got relays from Gull Flat.
-- ? To which grounds has Gull Flat sent oysters?
SELECT DISTINCT T3.Name FROM Relays AS T1 JOIN Beds AS T2 ON T1.FromBed = T2.BedID JOIN Beds AS T3 ON T1.ToBed = T3.BedID WHERE T2.Name = 'Gull Flat';

-- ? Which bed has the greatest salinity?
-- ? Name the saltiest ground.
SELECT Name FROM Beds ORDER BY SalinityPpt DESC LIMIT 1;

-- ? Which bed has the least depth?
-- ? Name the shallowest ground.
SELECT Name FROM Beds ORDER BY DepthM LIMIT 1;

-- ? What is the least depth of a bed?
-- ? How many metres of water cover the shallowest ground?
SELECT min(DepthM) FROM Beds;

-- ? What average annual rent do growers pay for a bed?
-- ? On average, what does a ground cost its farmer per year?
SELECT avg(AnnualRent) FROM Beds;

-- ? What average annual rent does the grower Brine Co pay for a bed?
-- ? On average, what does a ground cost Brine Co per year?
SELECT avg(T1.AnnualRent) FROM Beds AS T1 JOIN Growers AS T2 ON T1.Lessee = T2.GrowerID WHERE T2.TradingName = 'Brine Co';

-- ? In which year were there the most harvests?
-- ? Which year were oysters gathered most frequently?
SELECT Yr FROM Harvests GROUP BY Yr ORDER BY count(*) DESC LIMIT 1;

-- ? In which year were the most dozens harvested in total?
-- ? Which year brought in the most oysters overall?
SELECT Yr FROM Harvests GROUP BY Yr ORDER BY sum(Dozens) DESC LIMIT 1;

-- ? In which year was the harvest with the most dozens?
-- ? Which year saw the biggest single haul?
SELECT Yr FROM Harvests ORDER BY Dozens DESC LIMIT 1;

-- ? Names of beds with harvests of both Pacific and Native species in 2022.
-- ? Which grounds yielded Pacific and also Native oysters during 2022?
SELECT T1.Name FROM Beds AS T1 JOIN Harvests AS T2 ON T1.BedID = T2.BedID WHERE T2.Species = 'Pacific' AND T2.Yr = 2022 INTERSECT SELECT T1.Name FROM Beds AS T1 JOIN Harvests AS T2 ON T1.BedID = T2.BedID WHERE T2.Species = 'Native' AND T2.Yr = 2022;

-- ? Names of beds with harvests of Pacific but never Native species.
-- ? Which grounds yielded Pacific oysters and no Native ones?
SELECT T1.Name FROM Beds AS T1 JOIN Harvests AS T2 ON T1.BedID = T2.BedID WHERE T2.Species = 'Pacific' EXCEPT SELECT T1.Name FROM Beds AS T1 JOIN Harvests AS T2 ON T1.BedID = T2.BedID WHERE T2.Species = 'Native';

-- ? Count the harvests since 2021.
-- ? How many hauls date from 2021 or later?
SELECT count(*) FROM Harvests WHERE Yr >= 2021;

-- ? Count the harvests after 2021.
-- ? How many hauls are more recent than 2021?
SELECT count(*) FROM Harvests WHERE Yr > 2021;

-- ? Which estuaries have at least 2 closed beds?
-- ? List river mouths where 2 or more grounds are shut.
SELECT Estuary FROM Beds WHERE IsClosed = 1 GROUP BY Estuary HAVING count(*) >= 2;

-- ? Which different estuaries have closed beds at least 2 metres in depth?
-- ? List, without repeats, river mouths with a shut ground 2 m deep or more.
SELECT DISTINCT Estuary FROM Beds WHERE IsClosed = 1 AND DepthM >= 2;

-- ? For each grower give the id, legal and trading names, and the number of beds.
-- ? Per oyster farmer: id, registered name, the name they do business under. Also how many grounds they lease.
SELECT T1.GrowerID, T1.LegalName, T1.TradingName, count(*) FROM Growers AS T1 JOIN Beds AS T2 ON T1.GrowerID = T2.Lessee GROUP BY T1.GrowerID;

-- ? What are the legal names of growers who harvested the Native species?
-- ? Give the registered names of farmers whose grounds produced Native oysters.
SELECT DISTINCT T1.LegalName FROM Growers AS T1 JOIN Beds AS T2 ON T1.GrowerID = T2.Lessee JOIN Harvests AS T3 ON T2.BedID = T3.BedID WHERE T3.Species = 'Native';

-- ? Average annual rent of beds without any harvest?
-- ? What do grounds that never yielded anything cost a year, on average?
SELECT avg(AnnualRent) FROM Beds WHERE BedID NOT IN (SELECT BedID FROM Harvests);

-- ? Which beds have a salinity above that of Reach 4?
-- ? Name grounds saltier than Reach 4.
SELECT Name FROM Beds WHERE SalinityPpt > (SELECT SalinityPpt FROM Beds WHERE Name = 'Reach 4');

-- ? Show bed names and estuaries in descending order of annual rent.
-- ? List the grounds with their river mouth, from dearest to cheapest.
SELECT Name, Estuary FROM Beds ORDER BY AnnualRent DESC;

-- ? Show bed names and annual rents in alphabetical order of estuary.
-- ? List the grounds with their yearly cost, river mouths running from A to Z.
SELECT Name, AnnualRent FROM Beds ORDER BY Estuary;

-- ? Beds in Avel that aren't closed and have salinity no higher than 30: names?
-- ? Which open Avel grounds do not exceed 30 parts per thousand of salt?
SELECT Name FROM Beds WHERE Estuary = 'Avel' AND IsClosed = 0 AND SalinityPpt <= 30;

-- ? how deep is Reach 4
-- ? Depth of the bed named Reach 4?
SELECT DepthM FROM Beds WHERE Name = 'Reach 4';

-- ? What different species get harvested?
-- ? distinct kinds of oyster, please
SELECT DISTINCT Species FROM Harvests;

-- ? Show the average shell size of harvest 3.
-- ? How big were the oysters on average in the haul with id 3?
SELECT AvgShellMm FROM Harvests WHERE ID = 3;

-- ? When was the latest relay?
-- ? Date that stock was last moved?
SELECT max(MovedOn) FROM Relays;

-- ? how many growers we got
-- ? Count the oyster farmers.
SELECT count(*) FROM Growers;
