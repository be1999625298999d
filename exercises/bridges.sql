CREATE TABLE River (RiverID int PRIMARY KEY, Name text, Length real, Tidal text);
CREATE TABLE Designer (DesignerID int PRIMARY KEY, Name text, Nationality text, BirthYear int);
CREATE TABLE Bridge (BridgeID int PRIMARY KEY, Name text, LocalName text, Material text, Length real, Height real, YearOpened int, Crosses int REFERENCES River(RiverID), DesignerID int REFERENCES Designer(DesignerID));
CREATE TABLE Inspection (InspectionID int PRIMARY KEY, BridgeID int REFERENCES Bridge(BridgeID), Year int, Inspector text, Score int, NumDefects int);
INSERT INTO River VALUES (1,'Aven',140,'T'),(2,'Lode',62,'F'),(3,'Skell',210,'T'),(4,'Wyre Beck',18,'F');
INSERT INTO Designer VALUES (1,'Odile Marchant','French',1921),(2,'Henrik Saal','Danish',1958),(3,'Paola Venn','Italian',1970);
INSERT INTO Bridge VALUES (1,'Regent Bridge','The Bow','Steel',420,38,1964,1,1),(2,'Friars Crossing','Old Humpy','Stone',85,9,1955,2,1),(3,'Meridian Span','The Harp','Concrete',1260,110,2006,3,2),(4,'Dock Bridge','The Swinger','Steel',150,12,1999,1,2);
INSERT INTO Inspection VALUES (1,1,2021,'Kerr',78,6),(2,1,2023,'Amadi',71,9),(3,2,2023,'Kerr',55,14),(4,3,2022,'Amadi',94,1);

-- ? What is the local name of the bridge named Meridian Span?
-- ? What do locals call the Meridian Span?
SELECT LocalName FROM Bridge WHERE Name = 'Meridian Span';

-- ? Give the average length of bridges that cross the river Aven.
-- ? How long are the bridges over the Aven on average?
SELECT avg(T1.Length) FROM Bridge AS T1 JOIN River AS T2 ON T1.Crosses = T2.RiverID WHERE T2.Name = 'Aven';

-- ? What is the length of the river crossed by the bridge with the greatest height?
-- ? How long is the river under the tallest bridge?
SELECT T2.Length FROM Bridge AS T1 JOIN River AS T2 ON T1.Crosses = T2.RiverID ORDER BY T1.Height DESC LIMIT 1;

-- ? List the names of rivers that no bridge crosses.
-- ? Which rivers are unbridged?
SELECT Name FROM River WHERE RiverID NOT IN (SELECT Crosses FROM Bridge);

-- ? Show the materials and the number of bridges for each, in descending order of that number.
-- ? What are bridges made of, and how many of each? Put the most common first.
SELECT Material, count(*) FROM Bridge GROUP BY Material ORDER BY count(*) DESC;

-- ? Which designer names have both a Steel bridge and a Stone bridge?
-- ? Who has built in steel as well as in stone?
SELECT T1.Name FROM Designer AS T1 JOIN Bridge AS T2 ON T1.DesignerID = T2.DesignerID WHERE T2.Material = 'Steel' INTERSECT SELECT T1.Name FROM Designer AS T1 JOIN Bridge AS T2 ON T1.DesignerID = T2.DesignerID WHERE T2.Material = 'Stone';

-- ? What is the total number of defects in inspections of the year 2023?
-- ? How many faults were found in 2023?
SELECT sum(NumDefects) FROM Inspection WHERE Year = 2023;

-- ? Count the inspections whose inspector is Kerr.
-- ? How many checks did Kerr carry out?
SELECT count(*) FROM Inspection WHERE Inspector = 'Kerr';

-- ? Find the names of bridges whose designer has French nationality.
-- ? Which bridges were drawn up by someone French?
SELECT T1.Name FROM Bridge AS T1 JOIN Designer AS T2 ON T1.DesignerID = T2.DesignerID WHERE T2.Nationality = 'French';

-- ? Show the year opened, material and name of every bridge.
-- ? When did each bridge come into use, what is it made of, and what is its name?
SELECT YearOpened, Material, Name FROM Bridge;

-- ? Which inspector has the lowest average score?
-- ? Who gives the harshest marks on average?
SELECT Inspector FROM Inspection GROUP BY Inspector ORDER BY avg(Score) LIMIT 1;

-- ? Return the names of bridges with a height greater than that of at least one Steel bridge.
-- ? Which bridges are taller than the lowest steel one?
SELECT Name FROM Bridge WHERE Height > (SELECT min(Height) FROM Bridge WHERE Material = 'Steel');

-- ? Give the name and nationality of the designer with the earliest birth year.
-- ? Who is the oldest architect, and where are they from?
SELECT Name, Nationality FROM Designer ORDER BY BirthYear LIMIT 1;

-- ? For each bridge that has inspections, list its name and minimum score.
-- ? Show every checked bridge by name with the worst mark it has received.
SELECT T1.Name, min(T2.Score) FROM Bridge AS T1 JOIN Inspection AS T2 ON T1.BridgeID = T2.BridgeID GROUP BY T1.BridgeID;

-- ? Which bridge names had an inspection in 2023 but not in 2021?
-- ? Find the bridges checked in 2023 that were skipped in 2021.
SELECT T1.Name FROM Bridge AS T1 JOIN Inspection AS T2 ON T1.BridgeID = T2.BridgeID WHERE T2.Year = 2023 EXCEPT SELECT T1.Name FROM Bridge AS T1 JOIN Inspection AS T2 ON T1.BridgeID = T2.BridgeID WHERE T2.Year = 2021;

-- ? List the names of tidal rivers with a length over 150.
-- ? Which rivers longer than 150 have tides?
SELECT Name FROM River WHERE Tidal = 'T' AND Length > 150;

-- ? What is the maximum length of bridges that have never had an inspection?
-- ? Of the bridges nobody has checked, how long is the longest?
SELECT max(Length) FROM Bridge WHERE BridgeID NOT IN (SELECT BridgeID FROM Inspection);

-- ? Show the name of the river crossed by the most bridges, and the number of bridges.
-- ? Which river is bridged most often, and how many times?
SELECT T1.Name, count(*) FROM River AS T1 JOIN Bridge AS T2 ON T1.RiverID = T2.Crosses GROUP BY T1.RiverID ORDER BY count(*) DESC LIMIT 1;

-- ? In which years is the sum of defects at least 10?
-- ? List the years when 10 or more faults turned up in all.
SELECT Year FROM Inspection GROUP BY Year HAVING sum(NumDefects) >= 10;

-- ? Find the distinct inspectors of bridges by the designer Odile Marchant.
-- ? Which different people have examined the work of Odile Marchant?
SELECT DISTINCT T1.Inspector FROM Inspection AS T1 JOIN Bridge AS T2 ON T1.BridgeID = T2.BridgeID JOIN Designer AS T3 ON T2.DesignerID = T3.DesignerID WHERE T3.Name = 'Odile Marchant';

-- ? Give the average height and average length of bridges whose material is not Concrete.
-- ? Leaving out the concrete ones, how tall and how long is the average bridge?
SELECT avg(Height), avg(Length) FROM Bridge WHERE Material != 'Concrete';

-- ? How many bridges have the same material as Dock Bridge?
-- ? Count the bridges made of whatever Dock Bridge is made of.
SELECT count(*) FROM Bridge WHERE Material = (SELECT Material FROM Bridge WHERE Name = 'Dock Bridge');

-- ? List the bridge name, river name and designer name for all bridges.
-- ? Name each bridge, what it spans and who designed it.
SELECT T1.Name, T2.Name, T3.Name FROM Bridge AS T1 JOIN River AS T2 ON T1.Crosses = T2.RiverID JOIN Designer AS T3 ON T1.DesignerID = T3.DesignerID;

-- ? Show the ids of bridges opened before 1960 or having an inspection score below 75.
-- ? Which bridges either predate 1960 or were ever marked under 75? Ids, please.
SELECT BridgeID FROM Bridge WHERE YearOpened < 1960 UNION SELECT BridgeID FROM Inspection WHERE Score < 75;

-- ? For each designer id, count the bridges opened in 1960 or later.
-- ? Per architect id, how many bridges date from 1960 onward?
SELECT DesignerID, count(*) FROM Bridge WHERE YearOpened >= 1960 GROUP BY DesignerID;

-- ? What are the names and heights of the 2 bridges with the smallest length?
-- ? Name the two shortest bridges end to end and say how tall they are.
SELECT Name, Height FROM Bridge ORDER BY Length LIMIT 2;

-- ? How many bridges cross a river that is not tidal?
-- ? Count the bridges over non-tidal water.
SELECT count(*) FROM Bridge AS T1 JOIN River AS T2 ON T1.Crosses = T2.RiverID WHERE T2.Tidal = 'F';

-- ? List the birth year, nationality and name of the designers.
-- ? When was each architect born, where are they from, and who are they?
SELECT BirthYear, Nationality, Name FROM Designer;

-- ? Find the names of designers whose bridges have a total length of more than 1000.
-- ? Whose bridges, laid end to end, would stretch over 1000?
SELECT T1.Name FROM Designer AS T1 JOIN Bridge AS T2 ON T1.DesignerID = T2.DesignerID GROUP BY T1.DesignerID HAVING sum(T2.Length) > 1000;

-- ? How many bridges were inspected by both Kerr and Amadi?
-- ? Count the bridges that Kerr has checked and Amadi has too.
SELECT count(*) FROM (SELECT BridgeID FROM Inspection WHERE Inspector = 'Kerr' INTERSECT SELECT BridgeID FROM Inspection WHERE Inspector = 'Amadi');

-- ? Which materials are used by bridges opened before 1970 and also by bridges opened after 1990?
-- ? What were bridges made of both before 1970 and after 1990?
SELECT Material FROM Bridge WHERE YearOpened < 1970 INTERSECT SELECT Material FROM Bridge WHERE YearOpened > 1990;

-- ? Show the latest inspection year for each bridge id.
-- ? In what year was the last check, per bridge id?
SELECT max(Year), BridgeID FROM Inspection GROUP BY BridgeID;
