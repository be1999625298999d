CREATE TABLE Harbour (Code text PRIMARY KEY, Name text, Berths int, Depth real, Nightly_Fee real);
CREATE TABLE Yacht (Sail_No int PRIMARY KEY, Name text, Rig text, Length real, Beam real, Launched int, Hull text, Home_Port text REFERENCES Harbour(Code));
CREATE TABLE Passage (ID int PRIMARY KEY, Yacht int REFERENCES Yacht(Sail_No), Origin text REFERENCES Harbour(Code), Destination text REFERENCES Harbour(Code), Skipper text, Miles int, Hours real, Crew_Count int);
INSERT INTO Harbour VALUES ('SKV','Skervoe',120,4.5,28),('PLM','Port Lamar',340,7,46),('GUL','Gull Haven',35,2.2,12);
INSERT INTO Yacht VALUES (101,'Petrel','Sloop',9.8,3.2,1987,'Fibreglass','SKV'),(102,'Halcyon','Ketch',14.5,4.1,1962,'Wood','PLM'),(103,'Zephyrine','Sloop',12,3.9,2018,'Aluminium','SKV'),(104,'Tern','Cutter',8.4,2.7,1974,'Wood','GUL');
INSERT INTO Passage VALUES (1,101,'SKV','PLM','Ingrid Haas',84,17,3),(2,102,'PLM','SKV','Noel Parry',86,14.5,6),(3,101,'PLM','GUL','Noel Parry',140,31,2);

-- ? Show the name of the harbour with the greatest depth.
-- ? Which port has the deepest water?
SELECT Name FROM Harbour ORDER BY Depth DESC LIMIT 1;

-- ? List the skippers of passages whose destination is the harbour named Gull Haven.
-- ? Who has captained a trip to Gull Haven?
SELECT T1.Skipper FROM Passage AS T1 JOIN Harbour AS T2 ON T1.Destination = T2.Code WHERE T2.Name = 'Gull Haven';

-- ? What is the average miles of passages whose origin is the harbour named Port Lamar?
-- ? How far, on average, do trips that set out from Port Lamar go?
SELECT avg(T1.Miles) FROM Passage AS T1 JOIN Harbour AS T2 ON T1.Origin = T2.Code WHERE T2.Name = 'Port Lamar';

-- ? For each skipper, give the total miles.
-- ? List the captains and how far each has sailed altogether.
SELECT Skipper, sum(Miles) FROM Passage GROUP BY Skipper;

-- ? Find the name and rig of yachts with no passages.
-- ? Which boats have never left port, and how are they rigged?
SELECT Name, Rig FROM Yacht WHERE Sail_No NOT IN (SELECT Yacht FROM Passage);

-- ? Which harbour codes are a destination but never an origin?
-- ? Give the codes of ports where trips end but none begin.
SELECT Destination FROM Passage EXCEPT SELECT Origin FROM Passage;

-- ? List the names of yachts with a Wood hull launched before 1970.
-- ? Which boats made of wood first took to the water earlier than 1970?
SELECT Name FROM Yacht WHERE Hull = 'Wood' AND Launched < 1970;

-- ? Show the beam, length and name of each yacht.
-- ? How wide and how long is every boat, and what is she called?
SELECT Beam, Length, Name FROM Yacht;

-- ? Give the name of the harbour that is the home port of the most yachts.
-- ? Where are the most boats kept?
SELECT T1.Name FROM Harbour AS T1 JOIN Yacht AS T2 ON T1.Code = T2.Home_Port GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? Find the rigs with an average length over 10.
-- ? Which sail plans go with boats longer than 10 metres on average?
SELECT Rig FROM Yacht GROUP BY Rig HAVING avg(Length) > 10;

-- ? What are the names of yachts with a beam greater than that of Petrel?
-- ? Which boats are wider than Petrel?
SELECT Name FROM Yacht WHERE Beam > (SELECT Beam FROM Yacht WHERE Name = 'Petrel');

-- ? Show each passage's id and its miles divided by its hours.
-- ? For every trip, give the id and the speed in miles per hour.
SELECT ID, Miles / Hours FROM Passage;

-- ? Return the names of destination harbours of passages made by the yacht Petrel.
-- ? To which ports has Petrel sailed?
SELECT T3.Name FROM Yacht AS T1 JOIN Passage AS T2 ON T1.Sail_No = T2.Yacht JOIN Harbour AS T3 ON T2.Destination = T3.Code WHERE T1.Name = 'Petrel';

-- ? Which skippers have passages on both a Sloop and a Ketch?
-- ? Who has commanded a sloop as well as a ketch?
SELECT T1.Skipper FROM Passage AS T1 JOIN Yacht AS T2 ON T1.Yacht = T2.Sail_No WHERE T2.Rig = 'Sloop' INTERSECT SELECT T1.Skipper FROM Passage AS T1 JOIN Yacht AS T2 ON T1.Yacht = T2.Sail_No WHERE T2.Rig = 'Ketch';

-- ? Give the total berths of harbours with a nightly fee under 30.
-- ? How many moorings are there in ports that charge less than 30 a night?
SELECT sum(Berths) FROM Harbour WHERE Nightly_Fee < 30;

-- ? What is the most common hull, and how many yachts have it?
-- ? Which material are the most boats built of? Give it with the count.
SELECT Hull, count(*) FROM Yacht GROUP BY Hull ORDER BY count(*) DESC LIMIT 1;

-- ? Show the nightly fee at the home port of the yacht Halcyon.
-- ? What does a night cost where Halcyon is kept?
SELECT T1.Nightly_Fee FROM Harbour AS T1 JOIN Yacht AS T2 ON T1.Code = T2.Home_Port WHERE T2.Name = 'Halcyon';

-- ? Count the harbours that are not the origin of any passage.
-- ? From how many ports has no trip set out?
SELECT count(*) FROM Harbour WHERE Code NOT IN (SELECT Origin FROM Passage);

-- ? What are the average crew count and the maximum hours of passages over 85 miles?
-- ? On trips longer than 85 miles, how many hands are aboard on average and what's the longest time at sea?
SELECT avg(Crew_Count), max(Hours) FROM Passage WHERE Miles > 85;

-- ? List the name and total hours of yachts whose passages total more than 20 hours.
-- ? Which boats have spent over 20 hours under way in all, and how many exactly?
SELECT T1.Name, sum(T2.Hours) FROM Yacht AS T1 JOIN Passage AS T2 ON T1.Sail_No = T2.Yacht GROUP BY T1.Sail_No HAVING sum(T2.Hours) > 20;

-- ? Show the number of passages for each destination.
-- ? How many arrivals has each port code had?
SELECT count(*), Destination FROM Passage GROUP BY Destination;

-- ? Find the name and length of the yacht launched most recently.
-- ? Which is the newest boat, and how long is she?
SELECT Name, Length FROM Yacht ORDER BY Launched DESC LIMIT 1;

-- ? List the names of harbours with more than 300 berths or that are the home port of a Cutter.
-- ? Which ports either moor over 300 boats or have a cutter based there?
SELECT Name FROM Harbour WHERE Berths > 300 UNION SELECT T1.Name FROM Harbour AS T1 JOIN Yacht AS T2 ON T1.Code = T2.Home_Port WHERE T2.Rig = 'Cutter';

-- ? Give the yacht name and skipper of the passage with the most miles.
-- ? Which boat made the farthest trip, and under whose command?
SELECT T1.Name, T2.Skipper FROM Yacht AS T1 JOIN Passage AS T2 ON T1.Sail_No = T2.Yacht ORDER BY T2.Miles DESC LIMIT 1;

-- ? Show harbours with a nightly fee above the average, by name.
-- ? Which ports are pricier than average to stay in overnight?
SELECT Name FROM Harbour WHERE Nightly_Fee > (SELECT avg(Nightly_Fee) FROM Harbour);

-- ? List the depth, berths and code of all harbours.
-- ? Give each port's water depth, number of moorings and abbreviation.
SELECT Depth, Berths, Code FROM Harbour;

-- ? How many yachts with a Sloop rig have the home port named Skervoe?
-- ? Count the sloops kept at Skervoe.
SELECT count(*) FROM Yacht AS T1 JOIN Harbour AS T2 ON T1.Home_Port = T2.Code WHERE T1.Rig = 'Sloop' AND T2.Name = 'Skervoe';

-- ? Which skipper has the most passages with a crew count of 3 or fewer?
-- ? Who most often sails with no more than 3 hands?
SELECT Skipper FROM Passage WHERE Crew_Count <= 3 GROUP BY Skipper ORDER BY count(*) DESC LIMIT 1;

-- ? Find the sail numbers of yachts whose name begins with the letter Z or the letter T.
-- ? What numbers are on the sails of boats with names starting with Z or T?
SELECT Sail_No FROM Yacht WHERE Name LIKE 'Z%' OR Name LIKE 'T%';

-- ? Show the names of yachts that have no passage with the skipper Noel Parry.
-- ? Which boats has Noel Parry never commanded?
SELECT Name FROM Yacht WHERE Sail_No NOT IN (SELECT Yacht FROM Passage WHERE Skipper = 'Noel Parry');

-- ? For each rig, show the average miles of passages.
-- ? List each sail plan with how far such boats travel per trip on average.
SELECT T1.Rig, avg(T2.Miles) FROM Yacht AS T1 JOIN Passage AS T2 ON T1.Sail_No = T2.Yacht GROUP BY T1.Rig;

-- ? What hulls are used by yachts launched before 1980 but not by yachts launched after 2000?
-- ? Which building materials appear in pre-1980 boats and not in those newer than 2000?
SELECT Hull FROM Yacht WHERE Launched < 1980 EXCEPT SELECT Hull FROM Yacht WHERE Launched > 2000;
