CREATE TABLE Sectors (Id int PRIMARY KEY, Sector text, Coast_Km real);
CREATE TABLE Stations (Id int PRIMARY KEY, Name text, Sector int REFERENCES Sectors(Id), Opened int);
CREATE TABLE Boats (Callsign text PRIMARY KEY, Name text, Home int REFERENCES Stations(Id));
CREATE TABLE Boat_Specs (Boat text PRIMARY KEY REFERENCES Boats(Callsign), LOA real, Knots real, Range_Nm int, Built int);
CREATE TABLE Coxswains (uid int PRIMARY KEY, Name text, Age int, Rank text);
CREATE TABLE Rescues (Id int PRIMARY KEY, Boat text REFERENCES Boats(Callsign), Helm int REFERENCES Coxswains(uid), Cause text, Saved int, Minutes int, Wind int, Year int);
INSERT INTO Sectors VALUES (1,'Northern',310),(2,'Western',190);
INSERT INTO Stations VALUES (1,'Skerry Head',1,1911),(2,'Port Ennor',2,1972);
INSERT INTO Boats VALUES ('K1','Petrel',1),('K2','Steadfast',2);
INSERT INTO Boat_Specs VALUES ('K1',8.5,35,100,2016),('K2',17,25,250,2001);
INSERT INTO Coxswains VALUES (1,'Bryn Calder',49,'Chief'),(2,'Ola Strand',30,'Deputy');
INSERT INTO Rescues VALUES (1,'K1',1,'Capsize',3,45,7,2021),(2,'K2',2,'Fire',6,180,4,2022);

-- ? What is the name of the fastest boat?
-- ? Which boat can do the most knots?
SELECT T1.Name FROM Boats AS T1 JOIN Boat_Specs AS T2 ON T1.Callsign = T2.Boat ORDER BY T2.Knots DESC LIMIT 1;

-- ? How many people were saved by boats of the Northern sector?
-- ? Sum the number saved in rescues by boats stationed in the sector "Northern".
SELECT sum(T1.Saved) FROM Rescues AS T1 JOIN Boats AS T2 ON T1.Boat = T2.Callsign JOIN Stations AS T3 ON T2.Home = T3.Id JOIN Sectors AS T4 ON T3.Sector = T4.Id WHERE T4.Sector = 'Northern';

-- ? How many rescues did the boat Petrel make?
-- ? Count the times that 'Petrel' went out on a rescue.
SELECT count(*) FROM Rescues AS T1 JOIN Boats AS T2 ON T1.Boat = T2.Callsign WHERE T2.Name = 'Petrel';

-- ? Give the id and name of the coxswain who saved the most people in total.
-- ? Who has the highest sum of lives saved at the helm? List the id and the name.
SELECT T1.uid, T1.Name FROM Coxswains AS T1 JOIN Rescues AS T2 ON T1.uid = T2.Helm GROUP BY T1.uid ORDER BY sum(T2.Saved) DESC LIMIT 1;

-- ? List the names of boats that were not used in any Fire rescue.
-- ? Which boats never attended a rescue caused by fire?
SELECT Name FROM Boats WHERE Callsign NOT IN (SELECT Boat FROM Rescues WHERE Cause = 'Fire');

-- ? Show the station name, boat name and range of boats built after 2010.
-- ? For boats newer than 2010, what is the home station called, what is the boat called and how far can it go?
SELECT T1.Name, T2.Name, T3.Range_Nm FROM Stations AS T1 JOIN Boats AS T2 ON T1.Id = T2.Home JOIN Boat_Specs AS T3 ON T2.Callsign = T3.Boat WHERE T3.Built > 2010;

-- ? Which coxswains helmed both Petrel and Steadfast?
-- ? Name those who led a rescue on Petrel and also one on Steadfast.
SELECT T1.Name FROM Coxswains AS T1 JOIN Rescues AS T2 ON T1.uid = T2.Helm JOIN Boats AS T3 ON T2.Boat = T3.Callsign WHERE T3.Name = 'Petrel' INTERSECT SELECT T1.Name FROM Coxswains AS T1 JOIN Rescues AS T2 ON T1.uid = T2.Helm JOIN Boats AS T3 ON T2.Boat = T3.Callsign WHERE T3.Name = 'Steadfast';

-- ? What is the most common cause of rescues with wind above 6?
-- ? When the wind is over 6, what most often causes a rescue?
SELECT Cause FROM Rescues WHERE Wind > 6 GROUP BY Cause ORDER BY count(*) DESC LIMIT 1;

-- ? For each sector, show its name and the number of stations.
-- ? List the sector names and how many bases each contains.
SELECT T1.Sector, count(*) FROM Sectors AS T1 JOIN Stations AS T2 ON T1.Id = T2.Sector GROUP BY T1.Id;

-- ? Find the names of boats with a range above the average.
-- ? Which boats can travel further than the mean range?
SELECT T1.Name FROM Boats AS T1 JOIN Boat_Specs AS T2 ON T1.Callsign = T2.Boat WHERE T2.Range_Nm > (SELECT avg(Range_Nm) FROM Boat_Specs);

-- ? What are the callsign and knots of the oldest boat?
-- ? Give the call sign and speed of the boat built earliest.
SELECT Boat, Knots FROM Boat_Specs ORDER BY Built LIMIT 1;

-- ? Show the coxswain name, cause and minutes of the longest rescue.
-- ? Who was at the helm of the rescue that took most time, what caused it and how long did it last?
SELECT T1.Name, T2.Cause, T2.Minutes FROM Coxswains AS T1 JOIN Rescues AS T2 ON T1.uid = T2.Helm ORDER BY T2.Minutes DESC LIMIT 1;

-- ? List the names of stations with more than 5 rescues in 2022.
-- ? From which stations did boats go on over five rescues during 2022?
SELECT T1.Name FROM Stations AS T1 JOIN Boats AS T2 ON T1.Id = T2.Home JOIN Rescues AS T3 ON T2.Callsign = T3.Boat WHERE T3.Year = 2022 GROUP BY T1.Id HAVING count(*) > 5;

-- ? How many stations are not the home of any boat?
-- ? Count the stations that have no boats.
SELECT count(*) FROM Stations WHERE Id NOT IN (SELECT Home FROM Boats);

-- ? What is the average speed in knots of the boats at Port Ennor?
-- ? How fast on average are the boats whose home is "Port Ennor"?
SELECT avg(T1.Knots) FROM Boat_Specs AS T1 JOIN Boats AS T2 ON T1.Boat = T2.Callsign JOIN Stations AS T3 ON T2.Home = T3.Id WHERE T3.Name = 'Port Ennor';

-- ? Find the names of coxswains who had a rescue in 2021 but not in 2022.
-- ? Who took the helm in 2021 and never in 2022?
SELECT T1.Name FROM Coxswains AS T1 JOIN Rescues AS T2 ON T1.uid = T2.Helm WHERE T2.Year = 2021 EXCEPT SELECT T1.Name FROM Coxswains AS T1 JOIN Rescues AS T2 ON T1.uid = T2.Helm WHERE T2.Year = 2022;

-- ? Count the boats that have saved at least 10 people in total.
-- ? How many boats have a sum of 10 or more saved?
SELECT count(*) FROM (SELECT Boat FROM Rescues GROUP BY Boat HAVING sum(Saved) >= 10);

-- ? For each rank, what is the average number of minutes of a rescue?
-- ? Show the coxswain ranks and how long their rescues take on average.
SELECT T1.Rank, avg(T2.Minutes) FROM Coxswains AS T1 JOIN Rescues AS T2 ON T1.uid = T2.Helm GROUP BY T1.Rank;

-- ? Give the callsigns of boats that exceed 30 knots or have made more than 20 rescues.
-- ? Which call signs belong to boats faster than 30 knots or with over 20 rescues?
SELECT Boat FROM Boat_Specs WHERE Knots > 30 UNION SELECT Boat FROM Rescues GROUP BY Boat HAVING count(*) > 20;

-- ? Which is the oldest station of the Western sector? Give its name and opening year.
-- ? In sector Western, what is the name of the station opened first, and when was that?
SELECT T1.Name, T1.Opened FROM Stations AS T1 JOIN Sectors AS T2 ON T1.Sector = T2.Id WHERE T2.Sector = 'Western' ORDER BY T1.Opened LIMIT 1;

-- ? List the distinct names of stations whose boats were helmed by Ola Strand.
-- ? Ola Strand has led rescues in boats from which different stations?
SELECT DISTINCT T1.Name FROM Stations AS T1 JOIN Boats AS T2 ON T1.Id = T2.Home JOIN Rescues AS T3 ON T2.Callsign = T3.Boat JOIN Coxswains AS T4 ON T3.Helm = T4.uid WHERE T4.Name = 'Ola Strand';

-- ? Show the names and ages of coxswains younger than every Chief.
-- ? Who has a lower age than all those ranked chief, and what age is it?
SELECT Name, Age FROM Coxswains WHERE Age < (SELECT min(Age) FROM Coxswains WHERE Rank = 'Chief');

-- ? What are the boat names and the number saved for Capsize or Fire rescues?
-- ? For rescues caused by a capsize or a fire, which boat went and how many were saved?
SELECT T1.Name, T2.Saved FROM Boats AS T1 JOIN Rescues AS T2 ON T1.Callsign = T2.Boat WHERE T2.Cause = 'Capsize' OR T2.Cause = 'Fire';

-- ? Which boat made the fewest rescues? List its callsign, name and the count.
-- ? Give the call sign and name of the least used boat and its number of rescues.
SELECT T1.Callsign, T1.Name, count(*) FROM Boats AS T1 JOIN Rescues AS T2 ON T1.Callsign = T2.Boat GROUP BY T1.Callsign ORDER BY count(*) LIMIT 1;

-- ? Find the average age of coxswains with no rescue in wind of 7 or more.
-- ? How old on average are those who never helmed when the wind was at least 7?
SELECT avg(Age) FROM Coxswains WHERE uid NOT IN (SELECT Helm FROM Rescues WHERE Wind >= 7);

-- ? List the name and the range divided by knots for each boat.
-- ? What is each boat called and what is the ratio of its range to its speed?
SELECT T1.Name, T2.Range_Nm / T2.Knots FROM Boats AS T1 JOIN Boat_Specs AS T2 ON T1.Callsign = T2.Boat;

-- ? What are the names of boats in sectors with over 300 km of coast?
-- ? Which boats are stationed in a sector whose coastline is longer than 300?
SELECT T1.Name FROM Boats AS T1 JOIN Stations AS T2 ON T1.Home = T2.Id JOIN Sectors AS T3 ON T2.Sector = T3.Id WHERE T3.Coast_Km > 300;

-- ? For each year, show the number of rescues and the total saved.
-- ? List the years with how many call-outs there were and how many people were saved.
SELECT Year, count(*), sum(Saved) FROM Rescues GROUP BY Year;

-- ? Show the names of boats at stations with "Head" in the name, in alphabetical order.
-- ? Which boats belong to a station whose name contains Head? Sort them by boat name.
SELECT T1.Name FROM Boats AS T1 JOIN Stations AS T2 ON T1.Home = T2.Id WHERE T2.Name LIKE '%Head%' ORDER BY T1.Name;

-- ? Give the names and ranks of coxswains with between 3 and 8 rescues.
-- ? Who has been at the helm from 3 to 8 times, and what is their rank?
SELECT T1.Name, T1.Rank FROM Coxswains AS T1 JOIN Rescues AS T2 ON T1.uid = T2.Helm GROUP BY T1.uid HAVING count(*) BETWEEN 3 AND 8;

-- ? What is the strongest wind in a rescue by Bryn Calder that saved more than 2?
-- ? Among Bryn Calder's rescues with over two people saved, find the maximum wind.
SELECT max(T1.Wind) FROM Rescues AS T1 JOIN Coxswains AS T2 ON T1.Helm = T2.uid WHERE T2.Name = 'Bryn Calder' AND T1.Saved > 2;

-- ? List the names of sectors with no station opened after 1950.
-- ? Which sectors do not have any station newer than 1950?
SELECT Sector FROM Sectors WHERE Id NOT IN (SELECT Sector FROM Stations WHERE Opened > 1950);
