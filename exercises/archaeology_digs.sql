CREATE TABLE Sites (SiteCode text PRIMARY KEY, SiteName text, Period text, Region text, Hectares real, Altitude int);
CREATE TABLE Archaeologists (ArchID int PRIMARY KEY, FullName text, Institute text, Speciality text, Age int);
CREATE TABLE Digs (DigID int PRIMARY KEY, SiteCode text REFERENCES Sites(SiteCode), LeadID int REFERENCES Archaeologists(ArchID), DateStart text, DateEnd text, Funding int, CrewSize int);
CREATE TABLE Finds (FindID int PRIMARY KEY, DigID int REFERENCES Digs(DigID), Object text, Material text, DepthCm int, Intact text, FoundBy int REFERENCES Archaeologists(ArchID));
INSERT INTO Sites VALUES ('BH','Barrow Hill','Neolithic','Uplands',3.2,410),('WF','West Ford','Roman','Vale',11,35),('CK','Crow Knoll','Roman','Uplands',0.8,520),('SM','Salt Marsh','Medieval','Coast',5,2);
INSERT INTO Archaeologists VALUES (1,'Edda Rask','Morland','Ceramics',54),(2,'Tariq Bell','Morland','Burials',39),(3,'Pia Lenz','Stavely','Metalwork',28);
INSERT INTO Digs VALUES (1,'BH',1,'2018-06-01','2018-08-20',60000,14),(2,'WF',2,'2020-05-10','2020-09-30',145000,32),(3,'WF',1,'2022-07-04','2022-07-29',22000,8);
INSERT INTO Finds VALUES (1,1,'Axe','Flint',120,'Y',2),(2,2,'Brooch','Bronze',65,'Y',3),(3,2,'Jar','Clay',90,'N',3),(4,3,'Comb','Bone',40,'N',1);

-- ? Find the names of Roman sites with no digs.
-- ? Which Roman sites are still unexcavated?
SELECT SiteName FROM Sites WHERE Period = 'Roman' AND SiteCode NOT IN (SELECT SiteCode FROM Digs);

-- ? What are the object and material of the find with the greatest depth?
-- ? What was buried deepest, and what is it made of?
SELECT Object, Material FROM Finds ORDER BY DepthCm DESC LIMIT 1;

-- ? Give the full names of the leads of digs at West Ford.
-- ? Who has directed excavations at West Ford?
SELECT T1.FullName FROM Archaeologists AS T1 JOIN Digs AS T2 ON T1.ArchID = T2.LeadID JOIN Sites AS T3 ON T2.SiteCode = T3.SiteCode WHERE T3.SiteName = 'West Ford';

-- ? Show the full name of the archaeologist by whom the Brooch was found.
-- ? Who unearthed the brooch?
SELECT T1.FullName FROM Archaeologists AS T1 JOIN Finds AS T2 ON T1.ArchID = T2.FoundBy WHERE T2.Object = 'Brooch';

-- ? For each site code, show the total funding and the number of digs.
-- ? By site code, how much money went in, and over how many excavations?
SELECT SiteCode, sum(Funding), count(*) FROM Digs GROUP BY SiteCode;

-- ? List the institute, speciality and full name of the archaeologists.
-- ? Where does each researcher work, what is their field, and who are they?
SELECT Institute, Speciality, FullName FROM Archaeologists;

-- ? Which regions have both Neolithic and Roman sites?
-- ? Where are there Neolithic remains along with Roman ones?
SELECT Region FROM Sites WHERE Period = 'Neolithic' INTERSECT SELECT Region FROM Sites WHERE Period = 'Roman';

-- ? Count the finds that are not intact.
-- ? How many artefacts came up broken?
SELECT count(*) FROM Finds WHERE Intact = 'N';

-- ? What is the name of the site with the most finds?
-- ? Which site has yielded the most artefacts?
SELECT T1.SiteName FROM Sites AS T1 JOIN Digs AS T2 ON T1.SiteCode = T2.SiteCode JOIN Finds AS T3 ON T2.DigID = T3.DigID GROUP BY T1.SiteCode ORDER BY count(*) DESC LIMIT 1;

-- ? Return the ids of digs whose crew size is above the average.
-- ? Which excavations had a bigger team than average? Give the ids.
SELECT DigID FROM Digs WHERE CrewSize > (SELECT avg(CrewSize) FROM Digs);

-- ? Show site names and altitudes in descending order of altitude.
-- ? List the sites and their height above sea level, highest first.
SELECT SiteName, Altitude FROM Sites ORDER BY Altitude DESC;

-- ? Which institute has the lowest average age of archaeologists?
-- ? At what institution are researchers youngest on average?
SELECT Institute FROM Archaeologists GROUP BY Institute ORDER BY avg(Age) LIMIT 1;

-- ? Give the full names of archaeologists who have finds but have not been the lead of a dig.
-- ? Who has discovered something without ever directing an excavation?
SELECT T1.FullName FROM Archaeologists AS T1 JOIN Finds AS T2 ON T1.ArchID = T2.FoundBy EXCEPT SELECT T1.FullName FROM Archaeologists AS T1 JOIN Digs AS T2 ON T1.ArchID = T2.LeadID;

-- ? What is the total funding of digs whose lead is Edda Rask?
-- ? How much money have Edda Rask's excavations received?
SELECT sum(T1.Funding) FROM Digs AS T1 JOIN Archaeologists AS T2 ON T1.LeadID = T2.ArchID WHERE T2.FullName = 'Edda Rask';

-- ? Find the end date of the dig with the earliest start date.
-- ? When did the first excavation to begin wrap up?
SELECT DateEnd FROM Digs ORDER BY DateStart LIMIT 1;

-- ? List the dig ids with at least 2 finds deeper than 50 cm.
-- ? Which excavations, by id, turned up two or more things from further down than 50 cm?
SELECT DigID FROM Finds WHERE DepthCm > 50 GROUP BY DigID HAVING count(*) >= 2;

-- ? Show the distinct materials of finds from sites of the Roman period.
-- ? What different substances are the artefacts from Roman sites made of?
SELECT DISTINCT T3.Material FROM Sites AS T1 JOIN Digs AS T2 ON T1.SiteCode = T2.SiteCode JOIN Finds AS T3 ON T2.DigID = T3.DigID WHERE T1.Period = 'Roman';

-- ? Which sites have more hectares than Barrow Hill?
-- ? Name the sites that cover more ground than Barrow Hill.
SELECT SiteName FROM Sites WHERE Hectares > (SELECT Hectares FROM Sites WHERE SiteName = 'Barrow Hill');

-- ? What is the average depth of finds whose material is Flint or Bone?
-- ? How far down do flint or bone objects lie on average?
SELECT avg(DepthCm) FROM Finds WHERE Material = 'Flint' OR Material = 'Bone';

-- ? Give the start date, end date and site name of digs with funding of at least 60000.
-- ? For excavations that got 60000 or more, when did they begin, when did they finish, and at which site?
SELECT T1.DateStart, T1.DateEnd, T2.SiteName FROM Digs AS T1 JOIN Sites AS T2 ON T1.SiteCode = T2.SiteCode WHERE T1.Funding >= 60000;

-- ? Show the number of sites for each period.
-- ? How many sites date from each era?
SELECT count(*), Period FROM Sites GROUP BY Period;

-- ? List the codes of sites in the Coast region or with a dig of crew size over 30.
-- ? Which site codes are on the coast or have had a team of more than 30?
SELECT SiteCode FROM Sites WHERE Region = 'Coast' UNION SELECT SiteCode FROM Digs WHERE CrewSize > 30;

-- ? Find the full name and speciality of archaeologists with more than 1 find.
-- ? Who has made more than one discovery, and what do they specialise in?
SELECT T1.FullName, T1.Speciality FROM Archaeologists AS T1 JOIN Finds AS T2 ON T1.ArchID = T2.FoundBy GROUP BY T1.ArchID HAVING count(*) > 1;

-- ? What is the average age of archaeologists who have not led a dig?
-- ? How old, on average, are researchers who were never in charge of an excavation?
SELECT avg(Age) FROM Archaeologists WHERE ArchID NOT IN (SELECT LeadID FROM Digs);

-- ? How many different site codes appear in digs?
-- ? How many distinct sites have been excavated?
SELECT count(DISTINCT SiteCode) FROM Digs;

-- ? For each region, give the largest crew size of its digs.
-- ? Show the regions and the biggest team that has worked in each.
SELECT T1.Region, max(T2.CrewSize) FROM Sites AS T1 JOIN Digs AS T2 ON T1.SiteCode = T2.SiteCode GROUP BY T1.Region;

-- ? Count the site codes whose digs have a total funding above 100000.
-- ? On how many sites has more than 100000 been spent in all?
SELECT count(*) FROM (SELECT SiteCode FROM Digs GROUP BY SiteCode HAVING sum(Funding) > 100000);

-- ? Which dig ids have no intact finds?
-- ? Give the ids of excavations where nothing was recovered whole.
SELECT DigID FROM Digs EXCEPT SELECT DigID FROM Finds WHERE Intact = 'Y';

-- ? Find the full names of archaeologists of the institute Morland aged at most 40.
-- ? Who at Morland is 40 or younger?
SELECT FullName FROM Archaeologists WHERE Institute = 'Morland' AND Age <= 40;

-- ? Which lead id has the most digs, and how many?
-- ? Give the id of the most frequent excavation director and their tally.
SELECT LeadID, count(*) FROM Digs GROUP BY LeadID ORDER BY count(*) DESC LIMIT 1;

-- ? What is the period of the site of the dig with the lowest funding?
-- ? The most poorly financed excavation was at a site from which era?
SELECT T1.Period FROM Sites AS T1 JOIN Digs AS T2 ON T1.SiteCode = T2.SiteCode ORDER BY T2.Funding LIMIT 1;

-- ? Return the depth, material and object of every find.
-- ? How deep was each artefact, what is it made of, and what is it?
SELECT DepthCm, Material, Object FROM Finds;
