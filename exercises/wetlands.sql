CREATE TABLE River (RiverID int PRIMARY KEY, Name text, Length int, Mouth text);
CREATE TABLE Wetland (WetlandID int PRIMARY KEY, Name text, Habitat text, Area int, Salinity real, YearProtected int, PublicAccess text, Source int REFERENCES River(RiverID));
CREATE TABLE Threat (WetlandID int REFERENCES Wetland(WetlandID), Threat text, Severity int);
CREATE TABLE Project (ProjectID int PRIMARY KEY, Name text, WetlandID int REFERENCES Wetland(WetlandID), Funder text, Cost int, AreaRestored int, StartDate text, EndDate text);
INSERT INTO River VALUES (1,'Ouzel',140,'Grey Firth'),(2,'Tarn Water',62,'Grey Firth'),(3,'Lydd',210,'Sable Bay');
INSERT INTO Wetland VALUES (1,'Heron Levels','Marsh',2400,0.4,1976,'T',1),(2,'Black Moss','Bog',800,0.1,1994,'F',2),(3,'Samphire Flats','Estuary',5100,24,1985,'T',1),(4,'Sedge Hollow','Marsh',130,0.3,2011,'F',2);
INSERT INTO Threat VALUES (1,'Drainage',4),(1,'Pollution',2),(2,'Drainage',5),(3,'Erosion',3);
INSERT INTO Project VALUES (1,'Reed Revival',1,'Marlin Trust',220000,90,'2017-04-01','2020-03-31'),(2,'Block the Ditches',2,'Peat Fund',75000,300,'2019-09-01','2021-02-28'),(3,'New Scrapes',1,'Peat Fund',40000,12,'2022-01-10','2022-11-30');

-- ? Which threat is listed for the most wetlands?
-- ? What is the most widespread danger?
SELECT Threat FROM Threat GROUP BY Threat ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of wetlands whose source is the river Ouzel.
-- ? Which wetlands get their water from the Ouzel?
SELECT T1.Name FROM Wetland AS T1 JOIN River AS T2 ON T1.Source = T2.RiverID WHERE T2.Name = 'Ouzel';

-- ? Give the end date, start date and name of all projects.
-- ? When did each scheme finish, when did it begin, and what was it called?
SELECT EndDate, StartDate, Name FROM Project;

-- ? What are the name and habitat of the wetland with the highest salinity?
-- ? Which site is saltiest, and what type of place is it?
SELECT Name, Habitat FROM Wetland ORDER BY Salinity DESC LIMIT 1;

-- ? Find the names of wetlands that have a threat but no project.
-- ? Which sites are in some danger yet have no scheme to help them?
SELECT T1.Name FROM Wetland AS T1 JOIN Threat AS T2 ON T1.WetlandID = T2.WetlandID EXCEPT SELECT T1.Name FROM Wetland AS T1 JOIN Project AS T2 ON T1.WetlandID = T2.WetlandID;

-- ? What is the total area of wetlands with the threat Drainage?
-- ? How much land is at risk from drainage?
SELECT sum(T1.Area) FROM Wetland AS T1 JOIN Threat AS T2 ON T1.WetlandID = T2.WetlandID WHERE T2.Threat = 'Drainage';

-- ? List names of rivers that are the source of no wetland.
-- ? Which rivers don't feed any wetland?
SELECT Name FROM River WHERE RiverID NOT IN (SELECT Source FROM Wetland);

-- ? For each funder, show the total cost and the total area restored.
-- ? By sponsor, how much money was given and how much land was brought back?
SELECT Funder, sum(Cost), sum(AreaRestored) FROM Project GROUP BY Funder;

-- ? Count the wetlands without public access.
-- ? How many sites are closed to the public?
SELECT count(*) FROM Wetland WHERE PublicAccess = 'F';

-- ? Show each river name and the total area of its wetlands, largest total first.
-- ? Rank the rivers by how much wetland they feed, from most to least, giving river and amount.
SELECT T1.Name, sum(T2.Area) FROM River AS T1 JOIN Wetland AS T2 ON T1.RiverID = T2.Source GROUP BY T1.RiverID ORDER BY sum(T2.Area) DESC;

-- ? Find names of wetlands with an area larger than all Marsh wetlands.
-- ? Which sites are bigger than every marsh?
SELECT Name FROM Wetland WHERE Area > (SELECT max(Area) FROM Wetland WHERE Habitat = 'Marsh');

-- ? Give the name of the project with the latest end date.
-- ? Which scheme finished last?
SELECT Name FROM Project ORDER BY EndDate DESC LIMIT 1;

-- ? List the funders with projects in both a Marsh and a Bog.
-- ? Who has paid for work on a marsh and also on a bog?
SELECT T1.Funder FROM Project AS T1 JOIN Wetland AS T2 ON T1.WetlandID = T2.WetlandID WHERE T2.Habitat = 'Marsh' INTERSECT SELECT T1.Funder FROM Project AS T1 JOIN Wetland AS T2 ON T1.WetlandID = T2.WetlandID WHERE T2.Habitat = 'Bog';

-- ? Show the threats and severities of the wetland Heron Levels.
-- ? What endangers Heron Levels, and how badly?
SELECT T1.Threat, T1.Severity FROM Threat AS T1 JOIN Wetland AS T2 ON T1.WetlandID = T2.WetlandID WHERE T2.Name = 'Heron Levels';

-- ? Which wetland ids have an average threat severity of 4 or more?
-- ? Give the ids of sites whose dangers rate at least 4 on average.
SELECT WetlandID FROM Threat GROUP BY WetlandID HAVING avg(Severity) >= 4;

-- ? Find the names of wetlands with a year protected before 1990 and an area over 3000.
-- ? Which sites larger than 3000 were made reserves before 1990?
SELECT Name FROM Wetland WHERE YearProtected < 1990 AND Area > 3000;

-- ? What is the average salinity of wetlands with no threat?
-- ? How salty, on average, are the sites that face no danger?
SELECT avg(Salinity) FROM Wetland WHERE WetlandID NOT IN (SELECT WetlandID FROM Threat);

-- ? Give the distinct river names whose wetlands have a project with the funder Peat Fund.
-- ? Along which different rivers has the Peat Fund paid for work?
SELECT DISTINCT T1.Name FROM River AS T1 JOIN Wetland AS T2 ON T1.RiverID = T2.Source JOIN Project AS T3 ON T2.WetlandID = T3.WetlandID WHERE T3.Funder = 'Peat Fund';

-- ? List the names of rivers with the mouth Grey Firth, in ascending order of length.
-- ? Which rivers flow into Grey Firth? Shortest first.
SELECT Name FROM River WHERE Mouth = 'Grey Firth' ORDER BY Length;

-- ? Show the name and year protected of the wetland with the most projects.
-- ? Which site has had the most schemes, and since when has it been a reserve?
SELECT T1.Name, T1.YearProtected FROM Wetland AS T1 JOIN Project AS T2 ON T1.WetlandID = T2.WetlandID GROUP BY T1.WetlandID ORDER BY count(*) DESC LIMIT 1;

-- ? Show the number of wetlands with public access for each habitat.
-- ? How many sites are open to the public, by type of terrain?
SELECT count(*), Habitat FROM Wetland WHERE PublicAccess = 'T' GROUP BY Habitat;

-- ? List wetland names that have the habitat Estuary or a threat with severity 5.
-- ? Which sites are an estuary or face a danger rated 5?
SELECT Name FROM Wetland WHERE Habitat = 'Estuary' UNION SELECT T1.Name FROM Wetland AS T1 JOIN Threat AS T2 ON T1.WetlandID = T2.WetlandID WHERE T2.Severity = 5;

-- ? What are the mouth, length and name of each river?
-- ? For all rivers, say where they end, how long they are and what they are called.
SELECT Mouth, Length, Name FROM River;

-- ? Find the project name and wetland name for the project with the lowest cost.
-- ? What was the cheapest scheme, and at which site?
SELECT T1.Name, T2.Name FROM Project AS T1 JOIN Wetland AS T2 ON T1.WetlandID = T2.WetlandID ORDER BY T1.Cost LIMIT 1;

-- ? Give the names and funders of projects whose area restored is above the average.
-- ? Which schemes brought back more land than average, and who paid for them?
SELECT Name, Funder FROM Project WHERE AreaRestored > (SELECT avg(AreaRestored) FROM Project);

-- ? What is the maximum area restored among projects with a cost of at most 100000?
-- ? For 100000 or less, what is the most land that one scheme has recovered?
SELECT max(AreaRestored) FROM Project WHERE Cost <= 100000;

-- ? Count the wetlands whose source river has a length over 100.
-- ? How many sites are fed by a river longer than 100 km?
SELECT count(*) FROM Wetland AS T1 JOIN River AS T2 ON T1.Source = T2.RiverID WHERE T2.Length > 100;

-- ? Which habitat has the smallest average area?
-- ? What type of wetland tends to be the smallest, on average?
SELECT Habitat FROM Wetland GROUP BY Habitat ORDER BY avg(Area) LIMIT 1;

-- ? How many wetlands have both the threat Drainage and the threat Pollution?
-- ? Count the sites suffering from drainage as well as pollution.
SELECT count(*) FROM (SELECT WetlandID FROM Threat WHERE Threat = 'Drainage' INTERSECT SELECT WetlandID FROM Threat WHERE Threat = 'Pollution');

-- ? Show the name and area of wetlands whose habitat is Bog or Estuary.
-- ? List each bog or estuary with its size.
SELECT Name, Area FROM Wetland WHERE Habitat = 'Bog' OR Habitat = 'Estuary';

-- ? Give the names of wetlands whose projects have a total cost above 200000.
-- ? On which sites has more than 200000 been spent altogether?
SELECT T1.Name FROM Wetland AS T1 JOIN Project AS T2 ON T1.WetlandID = T2.WetlandID GROUP BY T1.WetlandID HAVING sum(T2.Cost) > 200000;

-- ? List the ids of wetlands that do not have the threat Erosion.
-- ? Which sites are free of erosion? Ids, please.
SELECT WetlandID FROM Wetland EXCEPT SELECT WetlandID FROM Threat WHERE Threat = 'Erosion';
