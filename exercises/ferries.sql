CREATE TABLE vessel (Vessel_ID int PRIMARY KEY, Name text, Type text, Year_Launched int, Length_m real, Max_Passengers int, Has_Cafe text);
CREATE TABLE harbour (Code text PRIMARY KEY, Name text, Island text, Num_of_Berths int);
CREATE TABLE skipper (Skipper_ID int PRIMARY KEY, Name text, Age int, Sex text, Hometown text);
CREATE TABLE crossing (Crossing_ID int PRIMARY KEY, Vessel_ID int REFERENCES vessel(Vessel_ID), Skipper_ID int REFERENCES skipper(Skipper_ID), Origin text REFERENCES harbour(Code), Destination text REFERENCES harbour(Code), Minutes int, Passengers int, Fare real);
INSERT INTO vessel VALUES (1,'Grey Petrel','Catamaran',2011,42.5,320,'Y'),(2,'Morven Lass','Monohull',1994,68,540,'Y'),(3,'Sandpiper','Hydrofoil',2018,27,110,'N'),(4,'Tide Runner','Catamaran',2003,38,260,'N');
INSERT INTO harbour VALUES ('KLV','Kelvay','Orsa',4),('BRN','Brannock','Orsa',2),('SKE','Skerrow','Hallin',3),('TOV','Tovik','Muckle',1);
INSERT INTO skipper VALUES (1,'Ailsa Renwick',47,'F','Ardwell'),(2,'Torin Maddock',58,'M','Fenby'),(3,'Ines Calloway',33,'F','Fenby');
INSERT INTO crossing VALUES (1,1,1,'KLV','SKE',45,210,12.5),(2,2,2,'SKE','KLV',70,480,9),(3,1,3,'BRN','TOV',30,95,7),(4,3,1,'KLV','TOV',25,88,18);

-- ? What is the name of the vessel with the earliest launch year?
-- ? Which boat is the oldest?
SELECT Name FROM vessel ORDER BY Year_Launched LIMIT 1;

-- ? How many crossings have the harbour named Kelvay as their origin?
-- ? Count the sailings that leave from Kelvay.
SELECT count(*) FROM crossing AS T1 JOIN harbour AS T2 ON T1.Origin = T2.Code WHERE T2.Name = 'Kelvay';

-- ? Give the average fare of crossings whose destination harbour is on the island Hallin.
-- ? What does a trip to Hallin island cost on average?
SELECT avg(T1.Fare) FROM crossing AS T1 JOIN harbour AS T2 ON T1.Destination = T2.Code WHERE T2.Island = 'Hallin';

-- ? Show each vessel type and the number of vessels of that type.
-- ? For every kind of boat, how many are in the fleet?
SELECT Type, count(*) FROM vessel GROUP BY Type;

-- ? List the names of skippers with no crossings.
-- ? Which captains have never made a trip?
SELECT Name FROM skipper WHERE Skipper_ID NOT IN (SELECT Skipper_ID FROM crossing);

-- ? What is the total number of passengers over crossings of more than 40 minutes?
-- ? How many people travelled on sailings lasting over 40 minutes?
SELECT sum(Passengers) FROM crossing WHERE Minutes > 40;

-- ? Find the names of skippers who have crossings on both Catamaran and Hydrofoil vessels.
-- ? Who has commanded a catamaran as well as a hydrofoil?
SELECT T1.Name FROM skipper AS T1 JOIN crossing AS T2 ON T1.Skipper_ID = T2.Skipper_ID JOIN vessel AS T3 ON T2.Vessel_ID = T3.Vessel_ID WHERE T3.Type = 'Catamaran' INTERSECT SELECT T1.Name FROM skipper AS T1 JOIN crossing AS T2 ON T1.Skipper_ID = T2.Skipper_ID JOIN vessel AS T3 ON T2.Vessel_ID = T3.Vessel_ID WHERE T3.Type = 'Hydrofoil';

-- ? List the hometown, age and name of all skippers.
-- ? Where is each captain from, how old are they, and what are they called?
SELECT Hometown, Age, Name FROM skipper;

-- ? Return the name and type of the vessel with the most crossings.
-- ? Which boat has sailed most often? Give its name and kind.
SELECT T1.Name, T1.Type FROM vessel AS T1 JOIN crossing AS T2 ON T1.Vessel_ID = T2.Vessel_ID GROUP BY T1.Vessel_ID ORDER BY count(*) DESC LIMIT 1;

-- ? What is the max passengers figure of the vessel Sandpiper?
-- ? How many people is Sandpiper allowed to carry?
SELECT Max_Passengers FROM vessel WHERE Name = 'Sandpiper';

-- ? Show the names of vessels whose length is above the average length.
-- ? Which boats are longer than average?
SELECT Name FROM vessel WHERE Length_m > (SELECT avg(Length_m) FROM vessel);

-- ? Which islands have at least 2 harbours?
-- ? Name the islands served by two or more ports.
SELECT Island FROM harbour GROUP BY Island HAVING count(*) >= 2;

-- ? Find the distinct names of vessels on crossings with skipper Ailsa Renwick.
-- ? Which different boats has Ailsa Renwick taken out?
SELECT DISTINCT T1.Name FROM vessel AS T1 JOIN crossing AS T2 ON T1.Vessel_ID = T2.Vessel_ID JOIN skipper AS T3 ON T2.Skipper_ID = T3.Skipper_ID WHERE T3.Name = 'Ailsa Renwick';

-- ? Give the minimum, average and maximum age of female skippers.
-- ? Among the women who captain ferries, what are the lowest, mean and highest ages?
SELECT min(Age), avg(Age), max(Age) FROM skipper WHERE Sex = 'F';

-- ? Which harbour codes are the origin of some crossing but the destination of none?
-- ? Give the codes of ports that ferries leave from but never arrive at.
SELECT Origin FROM crossing EXCEPT SELECT Destination FROM crossing;

-- ? Show the total passengers on crossings for each vessel id.
-- ? How many people have been carried in all, per boat id?
SELECT sum(Passengers), Vessel_ID FROM crossing GROUP BY Vessel_ID;

-- ? List names of vessels that have a cafe and were launched in 2000 or later.
-- ? Which boats dating from 2000 onwards have a cafe on board?
SELECT Name FROM vessel WHERE Has_Cafe = 'Y' AND Year_Launched >= 2000;

-- ? For each skipper, show the name and the total minutes of their crossings.
-- ? Tell me each captain's name and how long they have spent at sea altogether.
SELECT T1.Name, sum(T2.Minutes) FROM skipper AS T1 JOIN crossing AS T2 ON T1.Skipper_ID = T2.Skipper_ID GROUP BY T1.Skipper_ID;

-- ? How many harbours are on the same island as the harbour Brannock?
-- ? Count the ports on the island where Brannock lies.
SELECT count(*) FROM harbour WHERE Island = (SELECT Island FROM harbour WHERE Name = 'Brannock');

-- ? What is the most common hometown of skippers?
-- ? Where do the most captains come from?
SELECT Hometown FROM skipper GROUP BY Hometown ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name of the vessel used on the crossing with the lowest fare?
-- ? Which boat runs the cheapest sailing?
SELECT T1.Name FROM vessel AS T1 JOIN crossing AS T2 ON T1.Vessel_ID = T2.Vessel_ID ORDER BY T2.Fare LIMIT 1;

-- ? List skipper names in descending order of age.
-- ? Name the captains from oldest to youngest.
SELECT Name FROM skipper ORDER BY Age DESC;

-- ? Show the names of harbours that have more than 3 berths or are the destination of a crossing with a fare under 8.
-- ? Which ports either have over 3 berths or can be sailed to for less than 8?
SELECT Name FROM harbour WHERE Num_of_Berths > 3 UNION SELECT T1.Name FROM harbour AS T1 JOIN crossing AS T2 ON T1.Code = T2.Destination WHERE T2.Fare < 8;

-- ? Find the average length of vessels that have no crossing.
-- ? On average, how long are the boats that have never sailed?
SELECT avg(Length_m) FROM vessel WHERE Vessel_ID NOT IN (SELECT Vessel_ID FROM crossing);

-- ? Give the names of harbours that are the destination of more than one crossing.
-- ? At which ports does more than one sailing arrive?
SELECT T1.Name FROM harbour AS T1 JOIN crossing AS T2 ON T1.Code = T2.Destination GROUP BY T1.Code HAVING count(*) > 1;

-- ? What is the total number of berths of harbours whose island is not Orsa?
-- ? How many berths are there outside Orsa?
SELECT sum(Num_of_Berths) FROM harbour WHERE Island != 'Orsa';

-- ? For each origin, give the average fare of crossings with more than 90 passengers.
-- ? Looking only at sailings that carried over 90 people, show each departure point and its mean ticket price.
SELECT Origin, avg(Fare) FROM crossing WHERE Passengers > 90 GROUP BY Origin;

-- ? Show the skipper name, vessel name and fare of every crossing.
-- ? For all sailings, who was in command, on which boat, and what did a ticket cost?
SELECT T2.Name, T3.Name, T1.Fare FROM crossing AS T1 JOIN skipper AS T2 ON T1.Skipper_ID = T2.Skipper_ID JOIN vessel AS T3 ON T1.Vessel_ID = T3.Vessel_ID;

-- ? Find the names of vessels with a greater length than every Catamaran.
-- ? Which boats are longer than all the catamarans?
SELECT Name FROM vessel WHERE Length_m > (SELECT max(Length_m) FROM vessel WHERE Type = 'Catamaran');

-- ? Show the number of berths, name and code of each harbour.
-- ? I need berth counts, names and codes for all ports.
SELECT Num_of_Berths, Name, Code FROM harbour;

-- ? Which vessel types have an average length above 35, excluding types that have a vessel launched before 2000?
-- ? What kinds of boat average over 35 metres but include no boat from before 2000?
SELECT Type FROM vessel GROUP BY Type HAVING avg(Length_m) > 35 EXCEPT SELECT Type FROM vessel WHERE Year_Launched < 2000;

-- ? How many crossings were made by skippers whose hometown is Fenby?
-- ? Captains from Fenby have made how many trips?
SELECT count(*) FROM crossing AS T1 JOIN skipper AS T2 ON T1.Skipper_ID = T2.Skipper_ID WHERE T2.Hometown = 'Fenby';
