CREATE TABLE Seas (Code text PRIMARY KEY, Sea text, Max_Depth int);
CREATE TABLE Archipelago (Id int PRIMARY KEY, Name text, Sea text REFERENCES Seas(Code));
CREATE TABLE Island (uid int PRIMARY KEY, Island text, Old_Name text, Archipelago int REFERENCES Archipelago(Id), Area_km2 real, Coast_km real, Highest int, Residents int, Visitors int, Settled int, Is_Volcanic text);
CREATE TABLE Causeway (No int PRIMARY KEY, Origin int REFERENCES Island(uid), Destination int REFERENCES Island(uid), Length_m int, Toll real);
CREATE TABLE Beach (Id int PRIMARY KEY, Name text, Island int REFERENCES Island(uid), Surface text, Rating int);
INSERT INTO Seas VALUES ('AM','Amber Sea',2100),('GR','Grey Sea',900);
INSERT INTO Archipelago VALUES (1,'Skerrow','GR'),(2,'Tamaru','AM');
INSERT INTO Island VALUES (1,'Orsay','Horse Rock',1,42,31,310,800,5200,1620,'F'),(2,'Pelua','Smoke Isle',2,120,66,1400,4100,9000,1410,'T'),(3,'Ninna','Gull Rock',1,8,12,60,40,300,1805,'F');
INSERT INTO Causeway VALUES (1,1,3,900,2),(2,3,1,950,0);
INSERT INTO Beach VALUES (1,'Long Strand',1,'Sand',5),(2,'Cinder Cove',2,'Pebble',3),(3,'Seal Bay',1,'Pebble',4);

-- ? What are the names of the islands that belong to an archipelago in the Grey Sea?
-- ? List the name of every island lying in the "Grey Sea".
SELECT T1.Island FROM Island AS T1 JOIN Archipelago AS T2 ON T1.Archipelago = T2.Id JOIN Seas AS T3 ON T2.Sea = T3.Code WHERE T3.Sea = 'Grey Sea';

-- ? How many beaches are there on the islands of the Amber Sea?
-- ? Count the beaches that can be found in the Amber Sea.
SELECT count(*) FROM Beach AS T1 JOIN Island AS T2 ON T1.Island = T2.uid JOIN Archipelago AS T3 ON T2.Archipelago = T3.Id JOIN Seas AS T4 ON T3.Sea = T4.Code WHERE T4.Sea = 'Amber Sea';

-- ? Which island has the most beaches? List its id, name and the number of beaches.
-- ? Give the id and name of the island with the largest number of beaches, and how many it has.
SELECT T1.uid, T1.Island, count(*) FROM Island AS T1 JOIN Beach AS T2 ON T1.uid = T2.Island GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name and area of the island that has the most residents?
-- ? Which island is the most populated? Tell me its name and its size.
SELECT Island, Area_km2 FROM Island ORDER BY Residents DESC LIMIT 1;

-- ? Find the name of the archipelago whose islands have the most residents in total.
-- ? In which archipelago do the most people live altogether?
SELECT T1.Name FROM Archipelago AS T1 JOIN Island AS T2 ON T1.Id = T2.Archipelago GROUP BY T1.Id ORDER BY sum(T2.Residents) DESC LIMIT 1;

-- ? What are the names of the islands that do not have any beach with a sand surface?
-- ? Show the islands without a sand beach.
SELECT Island FROM Island WHERE uid NOT IN (SELECT Island FROM Beach WHERE Surface = 'Sand');

-- ? List the names and ratings of the beaches whose surface is not sand.
-- ? For all beaches other than the 'Sand' ones, what are they called and how are they rated?
SELECT Name, Rating FROM Beach WHERE Surface != 'Sand';

-- ? Find the names of the islands that have both sand beaches and pebble beaches.
-- ? Which islands have a beach of sand and also a beach of pebbles?
SELECT T1.Island FROM Island AS T1 JOIN Beach AS T2 ON T1.uid = T2.Island WHERE T2.Surface = 'Sand' INTERSECT SELECT T1.Island FROM Island AS T1 JOIN Beach AS T2 ON T1.uid = T2.Island WHERE T2.Surface = 'Pebble';

-- ? What are the length and toll of the causeways whose destination is Ninna?
-- ? For the causeways leading to Ninna, how long are they and what do they cost to cross?
SELECT T1.Length_m, T1.Toll FROM Causeway AS T1 JOIN Island AS T2 ON T1.Destination = T2.uid WHERE T2.Island = 'Ninna';

-- ? Give the numbers of the causeways with origin Orsay and destination Ninna.
-- ? Which causeways go from "Orsay" to "Ninna"? List their numbers.
SELECT T1.No FROM Causeway AS T1 JOIN Island AS T2 ON T1.Origin = T2.uid JOIN Island AS T3 ON T1.Destination = T3.uid WHERE T2.Island = 'Orsay' AND T3.Island = 'Ninna';

-- ? How many causeways have their origin on an island of the Skerrow archipelago?
-- ? Count the causeways that start in Skerrow.
SELECT count(*) FROM Causeway AS T1 JOIN Island AS T2 ON T1.Origin = T2.uid JOIN Archipelago AS T3 ON T2.Archipelago = T3.Id WHERE T3.Name = 'Skerrow';

-- ? Among the volcanic islands, what is the old name of the one with the smallest area?
-- ? What was the smallest volcanic island formerly called?
SELECT Old_Name FROM Island WHERE Is_Volcanic = 'T' ORDER BY Area_km2 LIMIT 1;

-- ? For each archipelago, show its name and the maximum area of its islands.
-- ? List every archipelago's name together with the size of its biggest island.
SELECT T1.Name, max(T2.Area_km2) FROM Archipelago AS T1 JOIN Island AS T2 ON T1.Id = T2.Archipelago GROUP BY T1.Id;

-- ? What are the ids of the islands with at least two beaches rated above 3?
-- ? Considering only beaches with a rating over 3, give the ids of the islands which have 2 or more.
SELECT Island FROM Beach WHERE Rating > 3 GROUP BY Island HAVING count(*) >= 2;

-- ? How many archipelagos have more than 4 islands?
-- ? Find the number of archipelagos that are made up of over 4 islands.
SELECT count(*) FROM (SELECT Archipelago FROM Island GROUP BY Archipelago HAVING count(*) > 4);

-- ? Show the names of the islands with more visitors than the average of the volcanic islands.
-- ? Which islands are visited by more people than a volcanic island is on average?
SELECT Island FROM Island WHERE Visitors > (SELECT avg(Visitors) FROM Island WHERE Is_Volcanic = 'T');

-- ? What is the average number of residents of the islands that have no beach?
-- ? On average, how many people live on the islands without any beaches?
SELECT avg(Residents) FROM Island WHERE uid NOT IN (SELECT Island FROM Beach);

-- ? List the names of the islands that were settled before 1500 or that have a beach with rating 5.
-- ? Which islands either were first settled earlier than 1500 or have some beach rated 5?
SELECT Island FROM Island WHERE Settled < 1500 UNION SELECT T1.Island FROM Island AS T1 JOIN Beach AS T2 ON T1.uid = T2.Island WHERE T2.Rating = 5;

-- ? Show the name of each island in Tamaru and its residents divided by its area.
-- ? For the islands of the Tamaru group, give the name and the number of inhabitants per square kilometre.
SELECT T1.Island, T1.Residents / T1.Area_km2 FROM Island AS T1 JOIN Archipelago AS T2 ON T1.Archipelago = T2.Id WHERE T2.Name = 'Tamaru';

-- ? What are the names of the pebble beaches on volcanic islands, and the names of their islands?
-- ? Find the beaches made of pebbles whose island is volcanic. Return the beach name and the island name.
SELECT T1.Name, T2.Island FROM Beach AS T1 JOIN Island AS T2 ON T1.Island = T2.uid WHERE T1.Surface = 'Pebble' AND T2.Is_Volcanic = 'T';

-- ? What is the name and maximum depth of the sea in which the island Pelua lies?
-- ? Which sea surrounds Pelua, and how deep does it get?
SELECT T1.Sea, T1.Max_Depth FROM Seas AS T1 JOIN Archipelago AS T2 ON T1.Code = T2.Sea JOIN Island AS T3 ON T2.Id = T3.Archipelago WHERE T3.Island = 'Pelua';

-- ? Show the number of islands in each sea, along with the sea name.
-- ? How many islands does each sea have? Give the count and then the name of the sea.
SELECT count(*), T1.Sea FROM Seas AS T1 JOIN Archipelago AS T2 ON T1.Code = T2.Sea JOIN Island AS T3 ON T2.Id = T3.Archipelago GROUP BY T1.Code;

-- ? List the names of the islands whose average beach rating is between 3 and 4.
-- ? On which islands are the beaches rated from 3 to 4 on average?
SELECT T1.Island FROM Island AS T1 JOIN Beach AS T2 ON T1.uid = T2.Island GROUP BY T1.uid HAVING avg(T2.Rating) BETWEEN 3 AND 4;

-- ? Give the names and surfaces of all beaches, ordered by the area of their island descending.
-- ? What are the beaches called and what are they made of? Begin with those on the largest islands.
SELECT T1.Name, T1.Surface FROM Beach AS T1 JOIN Island AS T2 ON T1.Island = T2.uid ORDER BY T2.Area_km2 DESC;

-- ? Which island ids are the origin of a causeway but not the destination of any?
-- ? Find the ids of the islands where some causeway starts but none ends.
SELECT Origin FROM Causeway EXCEPT SELECT Destination FROM Causeway;

-- ? What are the name, old name and highest point of the islands whose old name contains "Rock"?
-- ? Which islands used to have the word Rock in their name? Show the current name, the former name and the top elevation.
SELECT Island, Old_Name, Highest FROM Island WHERE Old_Name LIKE '%Rock%';

-- ? Find the total coast length of the islands in Skerrow or Tamaru.
-- ? How many kilometres of shoreline do the archipelagos Skerrow and Tamaru have put together?
SELECT sum(T1.Coast_km) FROM Island AS T1 JOIN Archipelago AS T2 ON T1.Archipelago = T2.Id WHERE T2.Name = 'Skerrow' OR T2.Name = 'Tamaru';

-- ? What is the name of the beach with the highest rating in the Skerrow archipelago?
-- ? Tell me the best rated beach of Skerrow.
SELECT T1.Name FROM Beach AS T1 JOIN Island AS T2 ON T1.Island = T2.uid JOIN Archipelago AS T3 ON T2.Archipelago = T3.Id WHERE T3.Name = 'Skerrow' ORDER BY T1.Rating DESC LIMIT 1;

-- ? List the names and areas of the islands whose area is greater than that of all islands settled after 1600.
-- ? Which islands are bigger than every island settled later than 1600? Give names and sizes.
SELECT Island, Area_km2 FROM Island WHERE Area_km2 > (SELECT max(Area_km2) FROM Island WHERE Settled > 1600);

-- ? What are the names of the archipelagos that have no volcanic island?
-- ? Name the archipelagos in which none of the islands is volcanic.
SELECT Name FROM Archipelago WHERE Id NOT IN (SELECT Archipelago FROM Island WHERE Is_Volcanic = 'T');

-- ? Show the distinct names of the islands that are the origin of a causeway longer than 920 metres.
-- ? From which different islands does a causeway of more than 920 metres set out?
SELECT DISTINCT T1.Island FROM Island AS T1 JOIN Causeway AS T2 ON T1.uid = T2.Origin WHERE T2.Length_m > 920;

-- ? What are the codes and names of the two seas with the most archipelagos?
-- ? Rank the seas by how many island groups they hold, and give the code and name of the top two.
SELECT T1.Code, T1.Sea FROM Seas AS T1 JOIN Archipelago AS T2 ON T1.Code = T2.Sea GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 2;
