CREATE TABLE Gangs (GangID int PRIMARY KEY, GangName text, Chargehand text, Number int, Yard text);
CREATE TABLE Sites (SiteID int PRIMARY KEY, SiteName text, Town text, MainContractor text);
CREATE TABLE Scaffolds (TagNo int PRIMARY KEY, Site int REFERENCES Sites(SiteID), ErectedBy int REFERENCES Gangs(GangID), StruckBy int REFERENCES Gangs(GangID), Kind text, HtM real, LenM real, WklyHire real, ErectFee real, DateUp text, Netted int);
CREATE TABLE Checks (CheckID int PRIMARY KEY, Tag int REFERENCES Scaffolds(TagNo), Inspector text, CheckDate text, LooseTies int, Verdict text);
INSERT INTO Gangs VALUES (1,'Red Gang','Mick Orrell',4,'Widnes'),(2,'High Flyers','Dana Voss',6,'Bolton'),(3,'Gang 7','Lee Platt',3,'Bolton');
INSERT INTO Sites VALUES (1,'Corn Exchange','Bolton','Harker Build'),(2,'Dock Mill','Widnes','Stroud Group');
INSERT INTO Scaffolds VALUES (101,1,1,2,'Birdcage',12,18,240,1900,'2024-02-05',1),(102,1,2,2,'Tower',20,4,130,850,'2024-03-11',0),(103,2,1,3,'Cantilever',16,22,410,3200,'2024-06-20',1);
INSERT INTO Checks VALUES (1,101,'Ann Quill','2024-02-12',0,'Safe'),(2,103,'Dana Voss','2024-06-27',5,'Do Not Use'),(3,103,'Ann Quill','2024-07-04',1,'Safe');

-- ? What is the name of the gang that erected the most scaffolds?
-- ? Which crew put up the most structures?
SELECT T1.GangName FROM Gangs AS T1 JOIN Scaffolds AS T2 ON T1.GangID = T2.ErectedBy GROUP BY T1.GangID ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name of the gang that struck the most scaffolds?
-- ? Which crew took down the most structures?
SELECT T1.GangName FROM Gangs AS T1 JOIN Scaffolds AS T2 ON T1.GangID = T2.StruckBy GROUP BY T1.GangID ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name of the gang with the highest number of members?
-- ? Which crew has the most people?
SELECT GangName FROM Gangs ORDER BY Number DESC LIMIT 1;

-- ? What is the number of gangs at the Bolton yard?
-- ? How many crews are based in Bolton?
SELECT count(*) FROM Gangs WHERE Yard = 'Bolton';

-- ? What is the total number of members in gangs at the Bolton yard?
-- ? How many people do the crews based in Bolton have between them?
SELECT sum(Number) FROM Gangs WHERE Yard = 'Bolton';

-- ? Tag numbers of scaffolds at sites in the town of Widnes.
-- ? Which tags belong to structures standing in Widnes?
SELECT T1.TagNo FROM Scaffolds AS T1 JOIN Sites AS T2 ON T1.Site = T2.SiteID WHERE T2.Town = 'Widnes';

-- ? Tag numbers of scaffolds erected by gangs from the Widnes yard.
-- ? Which tags belong to structures put up by a crew based in Widnes?
SELECT T1.TagNo FROM Scaffolds AS T1 JOIN Gangs AS T2 ON T1.ErectedBy = T2.GangID WHERE T2.Yard = 'Widnes';

-- ? Give the kind of the scaffold with the greatest height.
-- ? What type is the tallest one?
SELECT Kind FROM Scaffolds ORDER BY HtM DESC LIMIT 1;

-- ? Give the kind of the scaffold with the greatest length.
-- ? What type is the longest one?
SELECT Kind FROM Scaffolds ORDER BY LenM DESC LIMIT 1;

-- ? Average weekly hire of netted scaffolds?
-- ? What does a structure with netting cost per week on average?
SELECT avg(WklyHire) FROM Scaffolds WHERE Netted = 1;

-- ? Average erection fee of scaffolds that are not netted?
-- ? What does a structure without netting cost to put up on average?
SELECT avg(ErectFee) FROM Scaffolds WHERE Netted = 0;

-- ? Which inspectors never gave the verdict Safe?
-- ? Who has inspected but not once declared anything Safe?
SELECT Inspector FROM Checks EXCEPT SELECT Inspector FROM Checks WHERE Verdict = 'Safe';

-- ? Which different inspectors gave a verdict other than Safe?
-- ? Who has at some time reached a result that wasn't Safe? No repeats.
SELECT DISTINCT Inspector FROM Checks WHERE Verdict != 'Safe';

-- ? List people who are both a chargehand and an inspector.
-- ? Who leads a crew and also carries out checks?
SELECT Chargehand FROM Gangs INTERSECT SELECT Inspector FROM Checks;

-- ? List people who are either a chargehand or an inspector.
-- ? Who leads a crew or carries out checks?
SELECT Chargehand FROM Gangs UNION SELECT Inspector FROM Checks;

-- ? Show the tags with more than 2 checks.
-- ? Which tags got inspected over 2 times?
SELECT Tag FROM Checks GROUP BY Tag HAVING count(*) > 2;

-- ? Show the distinct tags with more than 2 loose ties in a check.
-- ? Which different tags had over 2 ties loose at a single inspection?
SELECT DISTINCT Tag FROM Checks WHERE LooseTies > 2;

-- ? Show the names of sites having at least 2 scaffolds of height above 10.
-- ? Which jobs have 2 or more structures taller than 10 metres? Name them.
SELECT T1.SiteName FROM Sites AS T1 JOIN Scaffolds AS T2 ON T1.SiteID = T2.Site WHERE T2.HtM > 10 GROUP BY T1.SiteID HAVING count(*) >= 2;

-- ? List tag number, height, length and weekly hire in descending order of erect fee.
-- ? From dearest to put up to cheapest, show each tag, how tall and how long it is, and its price per week.
SELECT TagNo, HtM, LenM, WklyHire FROM Scaffolds ORDER BY ErectFee DESC;

-- ? List tag number, length and height in ascending order of date up.
-- ? From the first to go up to the last, show each tag and how long and how tall it is.
SELECT TagNo, LenM, HtM FROM Scaffolds ORDER BY DateUp;

-- ? Which main contractors have a site with a scaffold whose check verdict was Do Not Use?
-- ? Name the builders running jobs where a structure was marked "Do Not Use".
SELECT DISTINCT T1.MainContractor FROM Sites AS T1 JOIN Scaffolds AS T2 ON T1.SiteID = T2.Site JOIN Checks AS T3 ON T2.TagNo = T3.Tag WHERE T3.Verdict = 'Do Not Use';

-- ? Show the names of the erecting and striking gangs of scaffold 103.
-- ? Which crew put up tag 103, and which took it down?
SELECT T2.GangName, T3.GangName FROM Scaffolds AS T1 JOIN Gangs AS T2 ON T1.ErectedBy = T2.GangID JOIN Gangs AS T3 ON T1.StruckBy = T3.GangID WHERE T1.TagNo = 103;

-- ? How many checks were made on the scaffold with the highest weekly hire?
-- ? How often was the structure that costs most per week inspected?
SELECT count(*) FROM Checks WHERE Tag = (SELECT TagNo FROM Scaffolds ORDER BY WklyHire DESC LIMIT 1);

-- ? What is the highest weekly hire of any scaffold on our sites?
-- ? What's the most we charge a contractor per week for one structure?
SELECT max(WklyHire) FROM Scaffolds;

-- ? Count checks by Ann Quill since 2024-03-01 with no more than 1 loose tie.
-- ? From 2024-03-01 on, how many times did Ann Quill inspect and find at most 1 tie loose?
SELECT count(*) FROM Checks WHERE Inspector = 'Ann Quill' AND CheckDate >= '2024-03-01' AND LooseTies <= 1;

-- ? What is the average height of scaffolds without any check?
-- ? How tall on average are the ones nobody has inspected?
SELECT avg(HtM) FROM Scaffolds WHERE TagNo NOT IN (SELECT Tag FROM Checks);

-- ? What is the average height of scaffolds with at least one check?
-- ? How tall on average are the ones somebody has inspected?
SELECT avg(HtM) FROM Scaffolds WHERE TagNo IN (SELECT Tag FROM Checks);

-- ? chargehand of Gang 7?
-- ? Who's in charge of Gang 7?
SELECT Chargehand FROM Gangs WHERE GangName = 'Gang 7';

-- ? Town and main contractor for Dock Mill.
-- ? Where is Dock Mill, and who is the builder?
SELECT Town, MainContractor FROM Sites WHERE SiteName = 'Dock Mill';

-- ? Each verdict and its count of checks, thanks.
-- ? how do the inspections split by outcome? outcome then tally
SELECT Verdict, count(*) FROM Checks GROUP BY Verdict;

-- ? Latest check date?
-- ? When did we last inspect anything?
SELECT max(CheckDate) FROM Checks;

-- ? what diffrent kinds of scaffold are there
-- ? List the distinct types we build.
SELECT DISTINCT Kind FROM Scaffolds;
