CREATE TABLE DiveCentre (CentreID int PRIMARY KEY, Name text, Island text, Boats int, HasNitrox text);
CREATE TABLE DiveSite (SiteID int PRIMARY KEY, Name text, Type text, MaxDepth real, AvgVisibility real, NearestCentre int REFERENCES DiveCentre(CentreID));
CREATE TABLE Diver (DiverID int PRIMARY KEY, Name text, Level text, Age int, Weight real, CertifiedAt int REFERENCES DiveCentre(CentreID));
CREATE TABLE Dive (DiveID int PRIMARY KEY, DiverID int REFERENCES Diver(DiverID), BuddyID int REFERENCES Diver(DiverID), SiteID int REFERENCES DiveSite(SiteID), Depth real, BottomTime int, WaterTemp real);
INSERT INTO DiveCentre VALUES (1,'Manta Base','Korora',3,'T'),(2,'Bubble Shack','Korora',1,'F'),(3,'Deep Calm','Selu',2,'T');
INSERT INTO DiveSite VALUES (1,'Coral Stairs','reef',22,25,1),(2,'Iron Widow','wreck',41,12,1),(3,'Blue Throat','cave',35,30,3),(4,'Turtle Flats','reef',12,18,2);
INSERT INTO Diver VALUES (1,'Kai Brenner','advanced',33,78,1),(2,'Lena Osk','novice',24,59,2),(3,'Piet Aldous','rescue',47,91,1),(4,'Mo Tarrant','novice',19,66,1);
INSERT INTO Dive VALUES (1,1,2,1,18,48,27),(2,1,3,2,38,22,23),(3,3,1,3,30,35,21),(4,2,1,1,14,52,28);

-- ? Find the names of sites where there has been no dive.
-- ? Which spots has nobody dived?
SELECT Name FROM DiveSite WHERE SiteID NOT IN (SELECT SiteID FROM Dive);

-- ? What is the max depth of the site Iron Widow?
-- ? How deep does Iron Widow go?
SELECT MaxDepth FROM DiveSite WHERE Name = 'Iron Widow';

-- ? What is the maximum depth among dives by the diver Kai Brenner?
-- ? How deep has Kai Brenner been at most?
SELECT max(T1.Depth) FROM Dive AS T1 JOIN Diver AS T2 ON T1.DiverID = T2.DiverID WHERE T2.Name = 'Kai Brenner';

-- ? Show each level with the number of divers and their average age.
-- ? For each qualification, how many people hold it and how old are they on average?
SELECT Level, count(*), avg(Age) FROM Diver GROUP BY Level;

-- ? Give the name of the diver who is the buddy on the most dives.
-- ? Who has most often gone along as somebody's buddy?
SELECT T1.Name FROM Diver AS T1 JOIN Dive AS T2 ON T1.DiverID = T2.BuddyID GROUP BY T1.DiverID ORDER BY count(*) DESC LIMIT 1;

-- ? List islands having both a centre with nitrox and a centre without nitrox.
-- ? On which islands does one operator supply nitrox while another does not?
SELECT Island FROM DiveCentre WHERE HasNitrox = 'T' INTERSECT SELECT Island FROM DiveCentre WHERE HasNitrox = 'F';

-- ? Return the name and type of the site with the highest average visibility.
-- ? Where is the water clearest, and what kind of spot is it?
SELECT Name, Type FROM DiveSite ORDER BY AvgVisibility DESC LIMIT 1;

-- ? Show the names of divers certified at Manta Base.
-- ? Who got their ticket from Manta Base?
SELECT T1.Name FROM Diver AS T1 JOIN DiveCentre AS T2 ON T1.CertifiedAt = T2.CentreID WHERE T2.Name = 'Manta Base';

-- ? Give weight, level and name of every diver.
-- ? How heavy is each person, what qualification do they hold and who are they?
SELECT Weight, Level, Name FROM Diver;

-- ? Which divers have a weight greater than all novice level divers?
-- ? Who is heavier than every novice?
SELECT Name FROM Diver WHERE Weight > (SELECT max(Weight) FROM Diver WHERE Level = 'novice');

-- ? Which island has the most boats in total?
-- ? On what island do the operators own the most vessels between them?
SELECT Island FROM DiveCentre GROUP BY Island ORDER BY sum(Boats) DESC LIMIT 1;

-- ? Count the dives at sites of type wreck.
-- ? How many times has somebody gone down to a wreck?
SELECT count(*) FROM Dive AS T1 JOIN DiveSite AS T2 ON T1.SiteID = T2.SiteID WHERE T2.Type = 'wreck';

-- ? Give the depth and bottom time of the dive with the lowest water temp.
-- ? How deep and how long was the coldest dive?
SELECT Depth, BottomTime FROM Dive ORDER BY WaterTemp LIMIT 1;

-- ? Find names of divers with dives at both a reef and a wreck.
-- ? Who has explored a reef as well as a wreck?
SELECT T1.Name FROM Diver AS T1 JOIN Dive AS T2 ON T1.DiverID = T2.DiverID JOIN DiveSite AS T3 ON T2.SiteID = T3.SiteID WHERE T3.Type = 'reef' INTERSECT SELECT T1.Name FROM Diver AS T1 JOIN Dive AS T2 ON T1.DiverID = T2.DiverID JOIN DiveSite AS T3 ON T2.SiteID = T3.SiteID WHERE T3.Type = 'wreck';

-- ? Show the name and island of the nearest centre to Blue Throat.
-- ? Which operator is closest to Blue Throat, and on what island?
SELECT T1.Name, T1.Island FROM DiveCentre AS T1 JOIN DiveSite AS T2 ON T1.CentreID = T2.NearestCentre WHERE T2.Name = 'Blue Throat';

-- ? For each site id, what is the average water temp?
-- ? By site id, how warm is the sea on average?
SELECT SiteID, avg(WaterTemp) FROM Dive GROUP BY SiteID;

-- ? List sites with a max depth of no more than 25 and an average visibility over 20.
-- ? Which spots are 25 metres deep at most and usually let you see further than 20?
SELECT Name FROM DiveSite WHERE MaxDepth <= 25 AND AvgVisibility > 20;

-- ? How many centres have no diver certified at them?
-- ? Count the operators that have never qualified anyone.
SELECT count(*) FROM DiveCentre WHERE CentreID NOT IN (SELECT CertifiedAt FROM Diver);

-- ? Show each diver name and the total bottom time of their dives.
-- ? Name each person and add up the minutes they logged underwater.
SELECT T1.Name, sum(T2.BottomTime) FROM Diver AS T1 JOIN Dive AS T2 ON T1.DiverID = T2.DiverID GROUP BY T1.DiverID;

-- ? List the ids of divers who have never been a buddy.
-- ? Who has not once acted as a buddy? Give ids.
SELECT DiverID FROM Diver EXCEPT SELECT BuddyID FROM Dive;

-- ? What is the average max depth of reef sites?
-- ? How deep do the reefs go, on average?
SELECT avg(MaxDepth) FROM DiveSite WHERE Type = 'reef';

-- ? Give the buddy names on dives by the diver Lena Osk.
-- ? Who went along as buddy when Lena Osk dived?
SELECT T3.Name FROM Dive AS T1 JOIN Diver AS T2 ON T1.DiverID = T2.DiverID JOIN Diver AS T3 ON T1.BuddyID = T3.DiverID WHERE T2.Name = 'Lena Osk';

-- ? Which site types have fewer than 2 sites?
-- ? Of what kinds of spot are there less than two?
SELECT Type FROM DiveSite GROUP BY Type HAVING count(*) < 2;

-- ? Show the ids of dives with a bottom time above the average.
-- ? Which descents lasted longer than average? List the ids.
SELECT DiveID FROM Dive WHERE BottomTime > (SELECT avg(BottomTime) FROM Dive);

-- ? List the name and age of divers whose level is not novice, oldest first.
-- ? Apart from novices, who dives and how old are they? Sort from eldest down.
SELECT Name, Age FROM Diver WHERE Level != 'novice' ORDER BY Age DESC;

-- ? Give the names of centres that certified at least 3 divers.
-- ? Which operators have qualified three people or more?
SELECT T1.Name FROM DiveCentre AS T1 JOIN Diver AS T2 ON T1.CentreID = T2.CertifiedAt GROUP BY T1.CentreID HAVING count(*) >= 3;

-- ? Find centres with more than 2 boats or that are the nearest centre to a cave site.
-- ? Which operators either own over 2 vessels or are the closest to a cave?
SELECT Name FROM DiveCentre WHERE Boats > 2 UNION SELECT T1.Name FROM DiveCentre AS T1 JOIN DiveSite AS T2 ON T1.CentreID = T2.NearestCentre WHERE T2.Type = 'cave';

-- ? Show the distinct names of sites with dives by novice level divers.
-- ? Which different spots have novices been to?
SELECT DISTINCT T1.Name FROM DiveSite AS T1 JOIN Dive AS T2 ON T1.SiteID = T2.SiteID JOIN Diver AS T3 ON T2.DiverID = T3.DiverID WHERE T3.Level = 'novice';

-- ? For each diver id, count the dives with depth over 20.
-- ? Per diver id, how often did they go deeper than 20 metres?
SELECT DiverID, count(*) FROM Dive WHERE Depth > 20 GROUP BY DiverID;

-- ? Which centres are on the same island as Bubble Shack?
-- ? Name the operators on Bubble Shack's island.
SELECT Name FROM DiveCentre WHERE Island = (SELECT Island FROM DiveCentre WHERE Name = 'Bubble Shack');

-- ? How many boats does Deep Calm have?
-- ? Tell me the size of Deep Calm's fleet.
SELECT Boats FROM DiveCentre WHERE Name = 'Deep Calm';

-- ? Show average visibility, type and name of the sites.
-- ? How far can you usually see at each spot, what kind is it and what is it called?
SELECT AvgVisibility, Type, Name FROM DiveSite;
