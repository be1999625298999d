CREATE TABLE Zones (Zone_Id int PRIMARY KEY, Zone_Name text, Terrain text, Area_Sqm int, Bunkers int, Minimum int);
CREATE TABLE Marshals (Id int PRIMARY KEY, Name text, Radio_Ch int, First_Aider text, Hired_Yr text);
CREATE TABLE Parties (Party_Id int PRIMARY KEY, Organiser text, Occasion text, Headcount int, Visit_Dt text, Deposit_Amt real, Balance_Amt real, Balls_Qty int);
CREATE TABLE Skirmishes (Id int PRIMARY KEY, Zone_Id int REFERENCES Zones(Zone_Id), Attackers int REFERENCES Parties(Party_Id), Defenders int REFERENCES Parties(Party_Id), Run_By int REFERENCES Marshals(Id), Scenario text, Dur_Min int, Hits int);
INSERT INTO Zones VALUES (1,'Sector 9','Urban',2400,30,10),(2,'Fox Hollow','Woodland',8000,14,16);
INSERT INTO Marshals VALUES (1,'Jo Pike',4,'Y','2017'),(2,'Abe Kerr',7,'N','2023');
INSERT INTO Parties VALUES (1,'Nina Wolfe','Birthday',12,'2024-05-04',100,260,6000),(2,'Carl Dunn','Team Building',24,'2024-05-04',300,180,15000);
INSERT INTO Skirmishes VALUES (1,1,1,2,1,'Capture the Flag',20,27),(2,2,2,1,2,'Last Stand',35,19);

-- ? What is the minimum for the zone Fox Hollow?
-- ? How few players can Fox Hollow be played with?
SELECT Minimum FROM Zones WHERE Zone_Name = 'Fox Hollow';

-- ? What is the minimum duration of a skirmish in the zone Fox Hollow?
-- ? How long was the briefest game in Fox Hollow?
SELECT min(T1.Dur_Min) FROM Skirmishes AS T1 JOIN Zones AS T2 ON T1.Zone_Id = T2.Zone_Id WHERE T2.Zone_Name = 'Fox Hollow';

-- ? How many Birthday parties are there?
-- ? Count the groups that booked for a Birthday.
SELECT count(*) FROM Parties WHERE Occasion = 'Birthday';

-- ? What is the total headcount of Birthday parties?
-- ? How many people came in the groups that booked for a Birthday?
SELECT sum(Headcount) FROM Parties WHERE Occasion = 'Birthday';

-- ? Give the deposit amount of the party whose organiser is Carl Dunn.
-- ? How much did Carl Dunn pay up front?
SELECT Deposit_Amt FROM Parties WHERE Organiser = 'Carl Dunn';

-- ? Give the balance amount of the party whose organiser is Carl Dunn.
-- ? How much does Carl Dunn still owe?
SELECT Balance_Amt FROM Parties WHERE Organiser = 'Carl Dunn';

-- ? Scenarios of the skirmishes where Nina Wolfe's party were the attackers.
-- ? In what missions did the group booked by Nina Wolfe go on the offensive?
SELECT T1.Scenario FROM Skirmishes AS T1 JOIN Parties AS T2 ON T1.Attackers = T2.Party_Id WHERE T2.Organiser = 'Nina Wolfe';

-- ? Scenarios of the skirmishes where Nina Wolfe's party were the defenders.
-- ? In what missions did the group booked by Nina Wolfe hold the fort?
SELECT T1.Scenario FROM Skirmishes AS T1 JOIN Parties AS T2 ON T1.Defenders = T2.Party_Id WHERE T2.Organiser = 'Nina Wolfe';

-- ? Name the zone with the most bunkers.
-- ? Which arena has the most shelters to hide behind?
SELECT Zone_Name FROM Zones ORDER BY Bunkers DESC LIMIT 1;

-- ? Name the zone with the most skirmishes.
-- ? Which arena gets played most?
SELECT T1.Zone_Name FROM Zones AS T1 JOIN Skirmishes AS T2 ON T1.Zone_Id = T2.Zone_Id GROUP BY T1.Zone_Id ORDER BY count(*) DESC LIMIT 1;

-- ? Name the zone with the most hits in total.
-- ? In which arena have the most shots landed overall?
SELECT T1.Zone_Name FROM Zones AS T1 JOIN Skirmishes AS T2 ON T1.Zone_Id = T2.Zone_Id GROUP BY T1.Zone_Id ORDER BY sum(T2.Hits) DESC LIMIT 1;

-- ? Names of marshals who ran no Last Stand skirmish.
-- ? Which staff have never supervised Last Stand?
SELECT Name FROM Marshals WHERE Id NOT IN (SELECT Run_By FROM Skirmishes WHERE Scenario = 'Last Stand');

-- ? Names of marshals who ran a skirmish that was not Last Stand.
-- ? Which staff have supervised anything besides Last Stand?
SELECT DISTINCT T1.Name FROM Marshals AS T1 JOIN Skirmishes AS T2 ON T1.Id = T2.Run_By WHERE T2.Scenario != 'Last Stand';

-- ? Which scenarios were played on both Urban and Woodland terrain?
-- ? Missions that have run in an Urban arena and a Woodland one too?
SELECT T1.Scenario FROM Skirmishes AS T1 JOIN Zones AS T2 ON T1.Zone_Id = T2.Zone_Id WHERE T2.Terrain = 'Urban' INTERSECT SELECT T1.Scenario FROM Skirmishes AS T1 JOIN Zones AS T2 ON T1.Zone_Id = T2.Zone_Id WHERE T2.Terrain = 'Woodland';

-- ? Which distinct scenarios were played on Urban or Woodland terrain?
-- ? Different missions that have run in an Urban arena or a Woodland one?
SELECT DISTINCT T1.Scenario FROM Skirmishes AS T1 JOIN Zones AS T2 ON T1.Zone_Id = T2.Zone_Id WHERE T2.Terrain = 'Urban' OR T2.Terrain = 'Woodland';

-- ? List the organiser, visit date and the deposit and balance amounts for parties with a headcount of 20 or more.
-- ? Take groups of at least 20 people. Who booked, when do they come, what's prepaid and what's owing?
SELECT Organiser, Visit_Dt, Deposit_Amt, Balance_Amt FROM Parties WHERE Headcount >= 20;

-- ? List the id, name and radio channel of each marshal, plus the total duration of skirmishes they ran.
-- ? For staff give id, who they are and their walkie-talkie setting. Also how many minutes they've supervised.
SELECT T1.Id, T1.Name, T1.Radio_Ch, sum(T2.Dur_Min) FROM Marshals AS T1 JOIN Skirmishes AS T2 ON T1.Id = T2.Run_By GROUP BY T1.Id;

-- ? Zone names in descending order of area.
-- ? Arenas from roomiest to most cramped.
SELECT Zone_Name FROM Zones ORDER BY Area_Sqm DESC;

-- ? Zone areas in descending order of name.
-- ? How big is each arena? Go reverse-alphabetically by arena.
SELECT Area_Sqm FROM Zones ORDER BY Zone_Name DESC;

-- ? Occasions with more than 10 parties.
-- ? Which reasons for booking came up over 10 times?
SELECT Occasion FROM Parties GROUP BY Occasion HAVING count(*) > 10;

-- ? Occasions with an average headcount of more than 10.
-- ? Which reasons for booking bring over 10 people per group on average?
SELECT Occasion FROM Parties GROUP BY Occasion HAVING avg(Headcount) > 10;

-- ? Organisers of the 3 parties with the greatest balls quantity.
-- ? Who booked the 3 groups that bought most ammo?
SELECT Organiser FROM Parties ORDER BY Balls_Qty DESC LIMIT 3;

-- ? What's the greatest balls quantity of a party?
-- ? Most ammo one group ever bought?
SELECT max(Balls_Qty) FROM Parties;

-- ? How many skirmishes were run by the marshal with the earliest hired year?
-- ? Count the games supervised by the longest-serving staff member.
SELECT count(*) FROM Skirmishes WHERE Run_By = (SELECT Id FROM Marshals ORDER BY Hired_Yr ASC LIMIT 1);

-- ? Count skirmishes in Sector 9 run by Jo Pike with a duration not above 30.
-- ? How many games of 30 minutes or less did Jo Pike supervise in Sector 9?
SELECT count(*) FROM Skirmishes AS T1 JOIN Zones AS T2 ON T1.Zone_Id = T2.Zone_Id JOIN Marshals AS T3 ON T1.Run_By = T3.Id WHERE T2.Zone_Name = 'Sector 9' AND T3.Name = 'Jo Pike' AND T1.Dur_Min <= 30;

-- ? Names of first aider (Y) marshals hired before 2020.
-- ? Which staff have Y for medical training and started earlier than 2020?
SELECT Name FROM Marshals WHERE First_Aider = 'Y' AND Hired_Yr < 2020;

-- ? What radio channel is Abe Kerr on?
-- ? what do i set my walkie-talkie to for Abe Kerr
SELECT Radio_Ch FROM Marshals WHERE Name = 'Abe Kerr';

-- ? Count the different scenarios that parties have played.
-- ? How many distinct missions we run?
SELECT count(DISTINCT Scenario) FROM Skirmishes;

-- ? Show terrain and name for all zones.
-- ? type of ground then arena, for all of them
SELECT Terrain, Zone_Name FROM Zones;

-- ? Average hits per skirmish?
-- ? How many shots land in a typical game, as a mean?
SELECT avg(Hits) FROM Skirmishes;
