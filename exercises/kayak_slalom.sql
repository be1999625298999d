CREATE TABLE River (RiverNo int PRIMARY KEY, River text, Source text);
CREATE TABLE Site (SiteCode text PRIMARY KEY, SiteName text, River int REFERENCES River(RiverNo), FlowRate real, Gates int, UpstreamGates int, LenM int);
CREATE TABLE Paddler (Bib int PRIMARY KEY, GivenName text, FamilyName text, Sex text, BirthYear int, Division text);
CREATE TABLE Boat (HullNo int PRIMARY KEY, Model text, Material text, Kg real, Owner int REFERENCES Paddler(Bib));
CREATE TABLE Run (RunNo int PRIMARY KEY, Paddler int REFERENCES Paddler(Bib), Site text REFERENCES Site(SiteCode), Phase text, RawSecs real, PenaltySecs int, Touches int);
INSERT INTO River VALUES (1,'Arrow','Glacier'),(2,'Mellin','Reservoir');
INSERT INTO Site VALUES ('DW','Devil Weir',1,16.5,24,6,310),('MR','Mill Race',2,9,18,6,240),('SF','Stony Falls',1,21,22,8,350);
INSERT INTO Paddler VALUES (1,'Jana','Kubel','F',1999,'Premier'),(2,'Theo','Marsh','M',2006,'Youth'),(3,'Alba','Reyne','F',2005,'Youth');
INSERT INTO Boat VALUES (50,'Needle','Carbon',9,1),(51,'Otter','Plastic',14.5,2),(52,'Flick','Kevlar',10.2,1);
INSERT INTO Run VALUES (1,1,'DW','Final',98.4,0,0),(2,2,'DW','Heat',112,6,3),(3,1,'MR','Heat',87.3,2,1);

-- ? Show the family name and the raw seconds plus penalty seconds for each run at Devil Weir.
-- ? For runs on the "Devil Weir" course, list the paddler's surname and the raw time with penalties added.
SELECT T1.FamilyName, T2.RawSecs + T2.PenaltySecs FROM Paddler AS T1 JOIN Run AS T2 ON T1.Bib = T2.Paddler JOIN Site AS T3 ON T2.Site = T3.SiteCode WHERE T3.SiteName = 'Devil Weir';

-- ? Which paddlers do not own a boat? Give their given and family names.
-- ? List the first name and surname of everybody who has no kayak of their own.
SELECT GivenName, FamilyName FROM Paddler WHERE Bib NOT IN (SELECT Owner FROM Boat);

-- ? What is the name of the site with the highest flow rate on the river Arrow?
-- ? Which course on the Arrow has the most water flowing through it?
SELECT T2.SiteName FROM River AS T1 JOIN Site AS T2 ON T1.RiverNo = T2.River WHERE T1.River = 'Arrow' ORDER BY T2.FlowRate DESC LIMIT 1;

-- ? What are the name and source of the river with the most sites?
-- ? Which river has the greatest number of courses on it, and what feeds it?
SELECT T1.River, T1.Source FROM River AS T1 JOIN Site AS T2 ON T1.RiverNo = T2.River GROUP BY T1.RiverNo ORDER BY count(*) DESC LIMIT 1;

-- ? How many runs were made by female paddlers in the final phase?
-- ? Count the descents that women made in a final.
SELECT count(*) FROM Run AS T1 JOIN Paddler AS T2 ON T1.Paddler = T2.Bib WHERE T2.Sex = 'F' AND T1.Phase = 'Final';

-- ? Find the family names of paddlers who own both a carbon boat and a kevlar boat.
-- ? Who has one kayak made of carbon and another made of kevlar? Give surnames.
SELECT T1.FamilyName FROM Paddler AS T1 JOIN Boat AS T2 ON T1.Bib = T2.Owner WHERE T2.Material = 'Carbon' INTERSECT SELECT T1.FamilyName FROM Paddler AS T1 JOIN Boat AS T2 ON T1.Bib = T2.Owner WHERE T2.Material = 'Kevlar';

-- ? List the site names and their gates minus upstream gates for sites longer than 300 metres.
-- ? For courses over 300 in length, give the name and how many gates remain after taking away the upstream ones.
SELECT SiteName, Gates - UpstreamGates FROM Site WHERE LenM > 300;

-- ? For each division, what is the average number of touches in a run?
-- ? Show the divisions along with the mean gate touches their paddlers make.
SELECT T1.Division, avg(T2.Touches) FROM Paddler AS T1 JOIN Run AS T2 ON T1.Bib = T2.Paddler GROUP BY T1.Division;

-- ? What are the given name and birth year of the owner of the lightest boat?
-- ? Whose kayak weighs the least? Tell me their first name and when they were born.
SELECT T1.GivenName, T1.BirthYear FROM Paddler AS T1 JOIN Boat AS T2 ON T1.Bib = T2.Owner ORDER BY T2.Kg LIMIT 1;

-- ? Which distinct rivers has the paddler with family name Kubel run on?
-- ? Give the different names of rivers where Kubel has competed.
SELECT DISTINCT T1.River FROM River AS T1 JOIN Site AS T2 ON T1.RiverNo = T2.River JOIN Run AS T3 ON T2.SiteCode = T3.Site JOIN Paddler AS T4 ON T3.Paddler = T4.Bib WHERE T4.FamilyName = 'Kubel';

-- ? Find the bibs and family names of paddlers with at least 2 runs that had 0 touches.
-- ? Who has made 2 or more descents with 0 gate touches? List the bib and surname.
SELECT T1.Bib, T1.FamilyName FROM Paddler AS T1 JOIN Run AS T2 ON T1.Bib = T2.Paddler WHERE T2.Touches = 0 GROUP BY T1.Bib HAVING count(*) >= 2;

-- ? What are the models of boats heavier than the average carbon boat?
-- ? Which kayak models weigh more than those made of carbon do on average?
SELECT Model FROM Boat WHERE Kg > (SELECT avg(Kg) FROM Boat WHERE Material = 'Carbon');

-- ? List the given names of paddlers who ran in a heat but never in a final.
-- ? Who took part in the heat phase without ever reaching the final? First names please.
SELECT T1.GivenName FROM Paddler AS T1 JOIN Run AS T2 ON T1.Bib = T2.Paddler WHERE T2.Phase = 'Heat' EXCEPT SELECT T1.GivenName FROM Paddler AS T1 JOIN Run AS T2 ON T1.Bib = T2.Paddler WHERE T2.Phase = 'Final';

-- ? Show the site code and the lowest raw seconds for each site.
-- ? For every course code, what is the quickest raw time?
SELECT Site, min(RawSecs) FROM Run GROUP BY Site;

-- ? What is the total of penalty seconds given at sites on rivers whose source is a glacier?
-- ? How many seconds of penalties were handed out altogether on glacier fed rivers?
SELECT sum(T3.PenaltySecs) FROM River AS T1 JOIN Site AS T2 ON T1.RiverNo = T2.River JOIN Run AS T3 ON T2.SiteCode = T3.Site WHERE T1.Source = 'Glacier';

-- ? How many sites have never had a run?
-- ? What is the number of courses that nobody has paddled?
SELECT count(*) FROM Site WHERE SiteCode NOT IN (SELECT Site FROM Run);

-- ? Give the family name, given name and division of the youngest male paddler.
-- ? Which man was born most recently? Show surname, first name and division.
SELECT FamilyName, GivenName, Division FROM Paddler WHERE Sex = 'M' ORDER BY BirthYear DESC LIMIT 1;

-- ? What are the models and materials of the boats owned by paddlers in the youth division?
-- ? Which kayaks belong to youth competitors, and what are they made from?
SELECT T2.Model, T2.Material FROM Paddler AS T1 JOIN Boat AS T2 ON T1.Bib = T2.Owner WHERE T1.Division = 'Youth';

-- ? Find the names of sites with more than 23 gates or more than 40 runs.
-- ? Which courses either have over 23 gates or have been paddled over 40 times?
SELECT SiteName FROM Site WHERE Gates > 23 UNION SELECT T1.SiteName FROM Site AS T1 JOIN Run AS T2 ON T1.SiteCode = T2.Site GROUP BY T1.SiteCode HAVING count(*) > 40;

-- ? Which site has the highest average penalty seconds? Show its name and number of gates.
-- ? Give the name and gate count of the course where paddlers are penalised most on average.
SELECT T1.SiteName, T1.Gates FROM Site AS T1 JOIN Run AS T2 ON T1.SiteCode = T2.Site GROUP BY T1.SiteCode ORDER BY avg(T2.PenaltySecs) DESC LIMIT 1;

-- ? How many paddlers own more than one boat?
-- ? Count the owners that have over 1 kayak.
SELECT count(*) FROM (SELECT Owner FROM Boat GROUP BY Owner HAVING count(*) > 1);

-- ? List the phase and raw seconds of Theo Marsh's runs, from slowest to fastest.
-- ? In which rounds did Theo Marsh compete and with what raw time? Sort by that time descending.
SELECT T2.Phase, T2.RawSecs FROM Paddler AS T1 JOIN Run AS T2 ON T1.Bib = T2.Paddler WHERE T1.GivenName = 'Theo' AND T1.FamilyName = 'Marsh' ORDER BY T2.RawSecs DESC;

-- ? What are the names of rivers that have no site with a flow rate above 15?
-- ? On which rivers does none of the courses flow at more than 15?
SELECT River FROM River WHERE RiverNo NOT IN (SELECT River FROM Site WHERE FlowRate > 15);

-- ? Show each river's name with the number of its sites and their total length.
-- ? For each river, what is it called, how many courses does it have and how many metres do they add up to?
SELECT T1.River, count(*), sum(T2.LenM) FROM River AS T1 JOIN Site AS T2 ON T1.RiverNo = T2.River GROUP BY T1.RiverNo;

-- ? Find the distinct family names of paddlers who own a boat whose material is not plastic.
-- ? What are the different surnames of people having a kayak made of something other than plastic?
SELECT DISTINCT T1.FamilyName FROM Paddler AS T1 JOIN Boat AS T2 ON T1.Bib = T2.Owner WHERE T2.Material != 'Plastic';

-- ? Which runs had fewer raw seconds than every run in the final phase? Give the run number and site code.
-- ? Show the number and the course code of descents whose raw time beat all those of the final.
SELECT RunNo, Site FROM Run WHERE RawSecs < (SELECT min(RawSecs) FROM Run WHERE Phase = 'Final');

-- ? What is the most common boat material among female owners?
-- ? What are the women's kayaks most often made of?
SELECT T2.Material FROM Paddler AS T1 JOIN Boat AS T2 ON T1.Bib = T2.Owner WHERE T1.Sex = 'F' GROUP BY T2.Material ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average weight of boats owned by paddlers born in 2005 or later?
-- ? How many kilos does a kayak weigh on average when its owner was born no earlier than 2005?
SELECT avg(T2.Kg) FROM Paddler AS T1 JOIN Boat AS T2 ON T1.Bib = T2.Owner WHERE T1.BirthYear >= 2005;

-- ? Which bibs have runs at both Devil Weir and Mill Race?
-- ? Give the bib numbers of those who paddled 'Devil Weir' as well as 'Mill Race'.
SELECT T1.Paddler FROM Run AS T1 JOIN Site AS T2 ON T1.Site = T2.SiteCode WHERE T2.SiteName = 'Devil Weir' INTERSECT SELECT T1.Paddler FROM Run AS T1 JOIN Site AS T2 ON T1.Site = T2.SiteCode WHERE T2.SiteName = 'Mill Race';

-- ? What is the river of the site whose name contains "Falls"?
-- ? Name the river on which there is a course with Falls in its name.
SELECT T1.River FROM River AS T1 JOIN Site AS T2 ON T1.RiverNo = T2.River WHERE T2.SiteName LIKE '%Falls%';

-- ? List the given names of the three paddlers with the most touches in total, and that total.
-- ? Which three competitors touched gates most over all their runs? Give the first name and the sum.
SELECT T1.GivenName, sum(T2.Touches) FROM Paddler AS T1 JOIN Run AS T2 ON T1.Bib = T2.Paddler GROUP BY T1.Bib ORDER BY sum(T2.Touches) DESC LIMIT 3;

-- ? What are the site name and paddler's family name of the run with the most penalty seconds?
-- ? Where did the most heavily penalised descent happen and what is the surname of who made it?
SELECT T3.SiteName, T1.FamilyName FROM Paddler AS T1 JOIN Run AS T2 ON T1.Bib = T2.Paddler JOIN Site AS T3 ON T2.Site = T3.SiteCode ORDER BY T2.PenaltySecs DESC LIMIT 1;
