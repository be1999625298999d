CREATE TABLE OPERATOR (OpNo int PRIMARY KEY, OpName text, HQ text, Sector text, Budget real);
CREATE TABLE LAUNCH (LaunchNo int PRIMARY KEY, Rocket text, Pad text, Yr int, Success text);
CREATE TABLE SAT (SatNo int PRIMARY KEY, SatName text, Purpose text, MassKg int, AltKm int, PwrW int, OpNo int REFERENCES OPERATOR(OpNo), LaunchNo int REFERENCES LAUNCH(LaunchNo));
CREATE TABLE CONTACT (SatNo int REFERENCES SAT(SatNo), Stn text, Mins int, DataMb int);
INSERT INTO OPERATOR VALUES (1,'Orbiton','Turin','Commercial',420),(2,'Skyward Agency','Oslo','Government',900),(3,'Lumen Labs','Turin','Academic',12);
INSERT INTO LAUNCH VALUES (1,'Condor','East Cape',2014,'T'),(2,'Javelin','Salt Flat',2019,'T'),(3,'Condor','Salt Flat',2021,'F');
INSERT INTO SAT VALUES (1,'Relay One','Communications',3400,35786,9000,1,1),(2,'Nimbo','Weather',1100,820,1500,2,2),(3,'Pebble','Science',4,450,20,3,2),(4,'Relay Two','Communications',3600,35786,9500,1,3);
INSERT INTO CONTACT VALUES (1,'Kiruna',55,800),(2,'Kiruna',11,2300),(2,'Perth',9,1900),(3,'Perth',6,15);

-- ? Which pad has the most successful launches?
-- ? From where have rockets lifted off successfully most often?
SELECT Pad FROM LAUNCH WHERE Success = 'T' GROUP BY Pad ORDER BY count(*) DESC LIMIT 1;

-- ? Give the name and purpose of the satellite with the smallest mass.
-- ? What is the lightest satellite, and what is it for?
SELECT SatName, Purpose FROM SAT ORDER BY MassKg LIMIT 1;

-- ? Find the operator name of the satellite named Nimbo.
-- ? Who runs Nimbo?
SELECT T1.OpName FROM OPERATOR AS T1 JOIN SAT AS T2 ON T1.OpNo = T2.OpNo WHERE T2.SatName = 'Nimbo';

-- ? List the names of satellites with no contact with the station Kiruna.
-- ? Which satellites has Kiruna never talked to?
SELECT SatName FROM SAT WHERE SatNo NOT IN (SELECT SatNo FROM CONTACT WHERE Stn = 'Kiruna');

-- ? Show the year, pad and rocket of all launches.
-- ? When and where did each launch take place, and on what vehicle?
SELECT Yr, Pad, Rocket FROM LAUNCH;

-- ? List the names of satellites in contact with both the Kiruna and Perth stations.
-- ? Which satellites have sent data to Kiruna and also to Perth?
SELECT T1.SatName FROM SAT AS T1 JOIN CONTACT AS T2 ON T1.SatNo = T2.SatNo WHERE T2.Stn = 'Kiruna' INTERSECT SELECT T1.SatName FROM SAT AS T1 JOIN CONTACT AS T2 ON T1.SatNo = T2.SatNo WHERE T2.Stn = 'Perth';

-- ? How many satellites have an altitude of no more than 1000 km?
-- ? Count the spacecraft orbiting at 1000 km or lower.
SELECT count(*) FROM SAT WHERE AltKm <= 1000;

-- ? For each rocket, what is the total mass of its satellites?
-- ? By launch vehicle, how much weight has been carried in all?
SELECT T1.Rocket, sum(T2.MassKg) FROM LAUNCH AS T1 JOIN SAT AS T2 ON T1.LaunchNo = T2.LaunchNo GROUP BY T1.Rocket;

-- ? Show each station with its total minutes and total data.
-- ? For each ground station, how long was it connected altogether and how many megabytes did it get?
SELECT Stn, sum(Mins), sum(DataMb) FROM CONTACT GROUP BY Stn;

-- ? What are the names of operators with a satellite on a launch that was not a success?
-- ? Who had a satellite aboard a failed launch?
SELECT T1.OpName FROM OPERATOR AS T1 JOIN SAT AS T2 ON T1.OpNo = T2.OpNo JOIN LAUNCH AS T3 ON T2.LaunchNo = T3.LaunchNo WHERE T3.Success = 'F';

-- ? Find the names of operators with the same HQ as Orbiton.
-- ? Which operators are based in the town where Orbiton is?
SELECT OpName FROM OPERATOR WHERE HQ = (SELECT HQ FROM OPERATOR WHERE OpName = 'Orbiton');

-- ? Give the average and maximum budget of operators with HQ in Turin.
-- ? What do Turin-based operators have to spend, on average and at most?
SELECT avg(Budget), max(Budget) FROM OPERATOR WHERE HQ = 'Turin';

-- ? Show the name and HQ of operators having more than one satellite.
-- ? Who runs more than 1 spacecraft, and where are they headquartered?
SELECT T1.OpName, T1.HQ FROM OPERATOR AS T1 JOIN SAT AS T2 ON T1.OpNo = T2.OpNo GROUP BY T1.OpNo HAVING count(*) > 1;

-- ? List the rockets with a successful launch and no unsuccessful launch.
-- ? Which rockets have succeeded and never failed?
SELECT Rocket FROM LAUNCH WHERE Success = 'T' EXCEPT SELECT Rocket FROM LAUNCH WHERE Success = 'F';

-- ? Give the name and altitude of satellites whose name starts with Relay.
-- ? Which spacecraft have names beginning "Relay", and how high are they?
SELECT SatName, AltKm FROM SAT WHERE SatName LIKE 'Relay%';

-- ? Which purposes have an average mass below 2000?
-- ? For what uses do satellites weigh less than 2000 kg on average?
SELECT Purpose FROM SAT GROUP BY Purpose HAVING avg(MassKg) < 2000;

-- ? Show the name of the satellite with the earliest launch year.
-- ? Which satellite went up first?
SELECT T1.SatName FROM SAT AS T1 JOIN LAUNCH AS T2 ON T1.LaunchNo = T2.LaunchNo ORDER BY T2.Yr LIMIT 1;

-- ? Count the satellites with power above the average power.
-- ? How many spacecraft are more powerful than average?
SELECT count(*) FROM SAT WHERE PwrW > (SELECT avg(PwrW) FROM SAT);

-- ? What is the total data in contacts with satellites of operators in the Government sector?
-- ? How many megabytes came down from government satellites?
SELECT sum(T1.DataMb) FROM CONTACT AS T1 JOIN SAT AS T2 ON T1.SatNo = T2.SatNo JOIN OPERATOR AS T3 ON T2.OpNo = T3.OpNo WHERE T3.Sector = 'Government';

-- ? List operator names and sectors from the largest budget to the smallest.
-- ? Starting with the richest, show the operators and what sector they are in.
SELECT OpName, Sector FROM OPERATOR ORDER BY Budget DESC;

-- ? Give the launch number with the most satellites and the number of satellites.
-- ? Which launch carried the most spacecraft? Show its number and how many.
SELECT LaunchNo, count(*) FROM SAT GROUP BY LaunchNo ORDER BY count(*) DESC LIMIT 1;

-- ? Show the numbers of satellites that have the purpose Weather or more than 50 total contact minutes.
-- ? Which satellites are for weather or have been in touch for over 50 minutes in all? Give their satellite numbers.
SELECT SatNo FROM SAT WHERE Purpose = 'Weather' UNION SELECT SatNo FROM CONTACT GROUP BY SatNo HAVING sum(Mins) > 50;

-- ? Count the Communications satellites launched on the rocket Condor.
-- ? How many communications spacecraft rode a Condor?
SELECT count(*) FROM SAT AS T1 JOIN LAUNCH AS T2 ON T1.LaunchNo = T2.LaunchNo WHERE T1.Purpose = 'Communications' AND T2.Rocket = 'Condor';

-- ? What is the maximum mass of satellites that have no contact?
-- ? Of the spacecraft never heard from, how much does the heaviest weigh?
SELECT max(MassKg) FROM SAT WHERE SatNo NOT IN (SELECT SatNo FROM CONTACT);

-- ? Give the power, mass and name of each satellite.
-- ? List wattage, weight and name for the whole fleet.
SELECT PwrW, MassKg, SatName FROM SAT;

-- ? How many distinct pads were used in the year 2019 or later?
-- ? From 2019 onward, rockets left from how many different sites?
SELECT count(DISTINCT Pad) FROM LAUNCH WHERE Yr >= 2019;

-- ? For every satellite, show its name, its operator name and its launch year.
-- ? List the spacecraft along with who runs them and when they went up.
SELECT T1.SatName, T2.OpName, T3.Yr FROM SAT AS T1 JOIN OPERATOR AS T2 ON T1.OpNo = T2.OpNo JOIN LAUNCH AS T3 ON T1.LaunchNo = T3.LaunchNo;

-- ? Show the count of operators for each HQ.
-- ? How many operators are based in each town?
SELECT count(*), HQ FROM OPERATOR GROUP BY HQ;

-- ? Find names of satellites with a mass greater than that of Nimbo.
-- ? What is heavier than Nimbo?
SELECT SatName FROM SAT WHERE MassKg > (SELECT MassKg FROM SAT WHERE SatName = 'Nimbo');

-- ? What is the station of the contact with the most minutes?
-- ? Which ground station held the longest single contact?
SELECT Stn FROM CONTACT ORDER BY Mins DESC LIMIT 1;

-- ? Which operator sector has the most satellites?
-- ? Most spacecraft are run by which sector?
SELECT T1.Sector FROM OPERATOR AS T1 JOIN SAT AS T2 ON T1.OpNo = T2.OpNo GROUP BY T1.Sector ORDER BY count(*) DESC LIMIT 1;

-- ? Find the pads with launches of both a Science satellite and a Communications satellite.
-- ? Which launch sites have sent up science spacecraft as well as communications ones?
SELECT T1.Pad FROM LAUNCH AS T1 JOIN SAT AS T2 ON T1.LaunchNo = T2.LaunchNo WHERE T2.Purpose = 'Science' INTERSECT SELECT T1.Pad FROM LAUNCH AS T1 JOIN SAT AS T2 ON T1.LaunchNo = T2.LaunchNo WHERE T2.Purpose = 'Communications';
