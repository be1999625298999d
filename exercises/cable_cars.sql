CREATE TABLE Stations (station_code text PRIMARY KEY, Name text, Altitude int, Valley text, Restaurant text);
CREATE TABLE Ropeways (RID int PRIMARY KEY, Name text, Type text, Base text REFERENCES Stations(station_code), Summit text REFERENCES Stations(station_code), Ride_Time real, Built int, Price real);
CREATE TABLE Cabins (CID int PRIMARY KEY, RID int REFERENCES Ropeways(RID), Colour text, Capacity int, Weight int, Glass_Floor text);
CREATE TABLE Closures (id int PRIMARY KEY, RID int REFERENCES Ropeways(RID), Cause text, Month text, Hours real);
INSERT INTO Stations VALUES ('DOR','Dorfplatz',820,'Lenn','No'),('ALP','Alpegg',1760,'Lenn','Yes'),('HOR','Hornspitz',2940,'Lenn','Yes'),('SEE','Seeboden',640,'Arva','No'),('KAM','Kammli',1510,'Arva','No');
INSERT INTO Ropeways VALUES (1,'Meadow Line','Gondola','DOR','ALP',11,1987,18),(2,'Eagle Express','Tramway','ALP','HOR',7,2015,42),(3,'Lake Hopper','Gondola','SEE','ALP',16,2002,24);
INSERT INTO Cabins VALUES (1,1,'Red',8,540,'No'),(2,1,'Yellow',8,540,'Yes'),(3,2,'Silver',90,6200,'Yes'),(4,3,'Red',6,430,'No');
INSERT INTO Closures VALUES (1,2,'Wind','January',9),(2,2,'Ice','February',4),(3,1,'Maintenance','November',72),(4,2,'Wind','November',6);

-- ? List the closure causes with their total hours.
-- ? For each reason for shutting, how much time was lost?
SELECT Cause, sum(Hours) FROM Closures GROUP BY Cause;

-- ? What is the altitude of the summit station of the ropeway Eagle Express?
-- ? How high up does the Eagle Express end?
SELECT T2.Altitude FROM Ropeways AS T1 JOIN Stations AS T2 ON T1.Summit = T2.station_code WHERE T1.Name = 'Eagle Express';

-- ? Give the names of ropeways whose base station is in the valley Arva.
-- ? Which cableways start from the Arva valley?
SELECT T1.Name FROM Ropeways AS T1 JOIN Stations AS T2 ON T1.Base = T2.station_code WHERE T2.Valley = 'Arva';

-- ? Which ropeway has the shortest ride time?
-- ? What is the quickest cableway called?
SELECT Name FROM Ropeways ORDER BY Ride_Time LIMIT 1;

-- ? Show the names of ropeways with closures caused by both Wind and Ice.
-- ? Which cableways have been shut by wind and by ice too?
SELECT T1.Name FROM Ropeways AS T1 JOIN Closures AS T2 ON T1.RID = T2.RID WHERE T2.Cause = 'Wind' INTERSECT SELECT T1.Name FROM Ropeways AS T1 JOIN Closures AS T2 ON T1.RID = T2.RID WHERE T2.Cause = 'Ice';

-- ? Find the name and price of ropeways with no closures.
-- ? Which cableways have never been shut, and what does a ticket cost?
SELECT Name, Price FROM Ropeways WHERE RID NOT IN (SELECT RID FROM Closures);

-- ? What are the names of stations that have a restaurant and an altitude over 2000?
-- ? At which stops higher than 2000 metres can I get a meal?
SELECT Name FROM Stations WHERE Restaurant = 'Yes' AND Altitude > 2000;

-- ? List the weight, capacity and colour of every cabin.
-- ? How heavy is each cabin, how many does it hold, and how is it painted?
SELECT Weight, Capacity, Colour FROM Cabins;

-- ? For each ropeway, show the name and the total capacity of its cabins.
-- ? Name every cableway along with how many people all its cabins can hold.
SELECT T1.Name, sum(T2.Capacity) FROM Ropeways AS T1 JOIN Cabins AS T2 ON T1.RID = T2.RID GROUP BY T1.RID;

-- ? Which month has the most closures?
-- ? When in the year do shutdowns happen most often?
SELECT Month FROM Closures GROUP BY Month ORDER BY count(*) DESC LIMIT 1;

-- ? How many ropeways have a price below the average price?
-- ? Count the rides that are cheaper than average.
SELECT count(*) FROM Ropeways WHERE Price < (SELECT avg(Price) FROM Ropeways);

-- ? What is the difference between the maximum and minimum station altitude?
-- ? How far above the lowest stop is the highest one?
SELECT max(Altitude) - min(Altitude) FROM Stations;

-- ? Show the distinct names of ropeways with a glass floor cabin.
-- ? On which different rides can you look down through a glass floor?
SELECT DISTINCT T1.Name FROM Ropeways AS T1 JOIN Cabins AS T2 ON T1.RID = T2.RID WHERE T2.Glass_Floor = 'Yes';

-- ? Give the station codes that are a base or a summit of some ropeway.
-- ? List the codes of all stops at which a cableway either starts or ends.
SELECT Base FROM Ropeways UNION SELECT Summit FROM Ropeways;

-- ? Count the Red cabins with a capacity of at least 8.
-- ? How many red cabins take 8 or more people?
SELECT count(*) FROM Cabins WHERE Colour = 'Red' AND Capacity >= 8;

-- ? What is the name of the station that is the summit of the most ropeways?
-- ? At which stop do the most cableways have their top end?
SELECT T1.Name FROM Stations AS T1 JOIN Ropeways AS T2 ON T1.station_code = T2.Summit GROUP BY T1.station_code ORDER BY count(*) DESC LIMIT 1;

-- ? Show each valley and the highest altitude among its stations.
-- ? Valley by valley, how high is the top stop?
SELECT Valley, max(Altitude) FROM Stations GROUP BY Valley;

-- ? Find the names of stations with a higher altitude than any one station that has a restaurant.
-- ? Which stops lie above the lowest one with a restaurant?
SELECT Name FROM Stations WHERE Altitude > (SELECT min(Altitude) FROM Stations WHERE Restaurant = 'Yes');

-- ? What is the average number of hours of closures on ropeways built before 2000?
-- ? On average, how long does a shutdown last on cableways dating from before 2000?
SELECT avg(T1.Hours) FROM Closures AS T1 JOIN Ropeways AS T2 ON T1.RID = T2.RID WHERE T2.Built < 2000;

-- ? List the names and ride times of Gondola ropeways by descending price.
-- ? Name the gondolas and say how long each takes, dearest first.
SELECT Name, Ride_Time FROM Ropeways WHERE Type = 'Gondola' ORDER BY Price DESC;

-- ? Which ropeway ids have at least two closures caused by Wind?
-- ? Give the ids of cableways that wind has stopped 2 or more times.
SELECT RID FROM Closures WHERE Cause = 'Wind' GROUP BY RID HAVING count(*) >= 2;

-- ? Show the names of stations that are not the base of any ropeway.
-- ? From which stops does no cableway set off uphill?
SELECT Name FROM Stations WHERE station_code NOT IN (SELECT Base FROM Ropeways);

-- ? Give the colours of cabins on ropeways whose base station is named Dorfplatz.
-- ? How are the cabins that leave from Dorfplatz painted?
SELECT T1.Colour FROM Cabins AS T1 JOIN Ropeways AS T2 ON T1.RID = T2.RID JOIN Stations AS T3 ON T2.Base = T3.station_code WHERE T3.Name = 'Dorfplatz';

-- ? Which valleys have no station with a restaurant?
-- ? Find the valleys where none of the stops serves meals.
SELECT Valley FROM Stations EXCEPT SELECT Valley FROM Stations WHERE Restaurant = 'Yes';

-- ? Return the price, type and name of the ropeways.
-- ? Ticket cost, kind and name of all cableways.
SELECT Price, Type, Name FROM Ropeways;

-- ? What is the type of the ropeway with the cabin of greatest weight?
-- ? The heaviest cabin hangs on what kind of cableway?
SELECT T1.Type FROM Ropeways AS T1 JOIN Cabins AS T2 ON T1.RID = T2.RID ORDER BY T2.Weight DESC LIMIT 1;

-- ? How many different causes do closures in November have?
-- ? For how many distinct reasons were things shut in November?
SELECT count(DISTINCT Cause) FROM Closures WHERE Month = 'November';

-- ? Show the average price and average ride time for each ropeway type.
-- ? What does a ride cost and how long does it take, on average, by kind of cableway?
SELECT avg(Price), avg(Ride_Time), Type FROM Ropeways GROUP BY Type;

-- ? List the names of ropeways whose closures total more than 24 hours.
-- ? Which cableways have been out of service for over 24 hours in all?
SELECT T1.Name FROM Ropeways AS T1 JOIN Closures AS T2 ON T1.RID = T2.RID GROUP BY T1.RID HAVING sum(T2.Hours) > 24;

-- ? What are the names of the stations in the same valley as Kammli?
-- ? Name all stops of the valley that Kammli is in.
SELECT Name FROM Stations WHERE Valley = (SELECT Valley FROM Stations WHERE Name = 'Kammli');

-- ? Give the year built of the ropeway with the highest price.
-- ? When was the most expensive ride constructed?
SELECT Built FROM Ropeways ORDER BY Price DESC LIMIT 1;

-- ? Find the names of ropeways that have a Red cabin but no Yellow cabin.
-- ? Which cableways run red cabins and no yellow ones?
SELECT T1.Name FROM Ropeways AS T1 JOIN Cabins AS T2 ON T1.RID = T2.RID WHERE T2.Colour = 'Red' EXCEPT SELECT T1.Name FROM Ropeways AS T1 JOIN Cabins AS T2 ON T1.RID = T2.RID WHERE T2.Colour = 'Yellow';
