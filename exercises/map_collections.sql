CREATE TABLE Archive (AId int PRIMARY KEY, Name text, Town text);
CREATE TABLE Collection (Code text PRIMARY KEY, Collection text, Keeper int REFERENCES Archive(AId), Donor text, Acquired int);
CREATE TABLE Cartographer (Id int PRIMARY KEY, Name text, Guild text, Born int);
CREATE TABLE Map (Shelfmark text PRIMARY KEY, Title text, Collection text REFERENCES Collection(Code), Surveyor int REFERENCES Cartographer(Id), Engraver int REFERENCES Cartographer(Id), Type text, Yr int, Scale int, Wcm real, Hcm real, NumSheets int, Coloured text, Val real);
CREATE TABLE Scan (Id int PRIMARY KEY, Map text REFERENCES Map(Shelfmark), Dpi int, Mb real, Format text);
INSERT INTO Archive VALUES (1,'Wardle Institute','Penmouth'),(2,'County Record Hall','Asterby');
INSERT INTO Collection VALUES ('HB','Harbour Papers',1,'Lady Corvin',1921),('ES','Estate Rolls',2,'Tom Averill',1975);
INSERT INTO Cartographer VALUES (1,'Joris Hael','Pilots',1601),(2,'Marta Quenn','Stationers',1744),(3,'Abel Stroud','Stationers',1750);
INSERT INTO Map VALUES ('M1','Coast of Sarn','HB',1,1,'Chart',1640,50000,82,60,2,'Y',14000),('M2','Asterby Fields','ES',2,3,'Plan',1788,2500,120,95,4,'N',3200),('M3','Sarn Roads','HB',3,2,'Chart',1799,20000,70,50,1,'Y',2100);
INSERT INTO Scan VALUES (1,'M1',600,840,'TIFF'),(2,'M1',150,12,'JPEG'),(3,'M2',400,610,'TIFF');

-- ? List the titles and years of the maps whose engraver is Abel Stroud.
-- ? Which maps did Abel Stroud engrave, and when were they made?
SELECT T1.Title, T1.Yr FROM Map AS T1 JOIN Cartographer AS T2 ON T1.Engraver = T2.Id WHERE T2.Name = 'Abel Stroud';

-- ? What is the name and guild of the surveyor of the map "Coast of Sarn"?
-- ? Who surveyed Coast of Sarn, and to which guild did they belong?
SELECT T2.Name, T2.Guild FROM Map AS T1 JOIN Cartographer AS T2 ON T1.Surveyor = T2.Id WHERE T1.Title = 'Coast of Sarn';

-- ? What is the total Mb of the scans of maps kept by the Wardle Institute?
-- ? How many megabytes do the digital copies of Wardle Institute maps take up together?
SELECT sum(T1.Mb) FROM Scan AS T1 JOIN Map AS T2 ON T1.Map = T2.Shelfmark JOIN Collection AS T3 ON T2.Collection = T3.Code JOIN Archive AS T4 ON T3.Keeper = T4.AId WHERE T4.Name = 'Wardle Institute';

-- ? Show the title and the width times the height of every coloured map.
-- ? For maps that are coloured, give the name and the area as width multiplied by height.
SELECT Title, Wcm * Hcm FROM Map WHERE Coloured = 'Y';

-- ? Which collection has the most maps? Give its name and donor.
-- ? What is the collection with the largest number of maps called, and who gave it?
SELECT T1.Collection, T1.Donor FROM Collection AS T1 JOIN Map AS T2 ON T1.Code = T2.Collection GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? Find the shelfmarks and titles of maps with no scan.
-- ? Which maps have not been digitised? List shelfmark and title.
SELECT Shelfmark, Title FROM Map WHERE Shelfmark NOT IN (SELECT Map FROM Scan);

-- ? What are the titles of the maps that have scans in both TIFF and JPEG format?
-- ? Which maps are available as a TIFF and also as a JPEG?
SELECT T1.Title FROM Map AS T1 JOIN Scan AS T2 ON T1.Shelfmark = T2.Map WHERE T2.Format = 'TIFF' INTERSECT SELECT T1.Title FROM Map AS T1 JOIN Scan AS T2 ON T1.Shelfmark = T2.Map WHERE T2.Format = 'JPEG';

-- ? For each collection code, give the total number of sheets.
-- ? List the codes of the collections and how many sheets their maps add up to.
SELECT Collection, sum(NumSheets) FROM Map GROUP BY Collection;

-- ? What are the name and town of the archive that keeps the map with the highest value?
-- ? Which institution holds the most valuable map, and where is it?
SELECT T1.Name, T1.Town FROM Archive AS T1 JOIN Collection AS T2 ON T1.AId = T2.Keeper JOIN Map AS T3 ON T2.Code = T3.Collection ORDER BY T3.Val DESC LIMIT 1;

-- ? Give the scale and title of the Chart with the earliest year.
-- ? At what scale is the oldest chart drawn, and what is it called?
SELECT Scale, Title FROM Map WHERE Type = 'Chart' ORDER BY Yr LIMIT 1;

-- ? List the names of the cartographers who were never the engraver of a map.
-- ? Which map makers did no engraving?
SELECT Name FROM Cartographer WHERE Id NOT IN (SELECT Engraver FROM Map);

-- ? How many maps from before 1800 are in collections donated by Lady Corvin?
-- ? Count the maps older than 1800 that 'Lady Corvin' gave.
SELECT count(*) FROM Map AS T1 JOIN Collection AS T2 ON T1.Collection = T2.Code WHERE T1.Yr < 1800 AND T2.Donor = 'Lady Corvin';

-- ? Show the id, name and number of maps of each surveyor with at least two maps.
-- ? Who surveyed 2 or more maps? Give the id, the name and how many.
SELECT T1.Id, T1.Name, count(*) FROM Cartographer AS T1 JOIN Map AS T2 ON T1.Id = T2.Surveyor GROUP BY T1.Id HAVING count(*) >= 2;

-- ? Which maps have a width greater than that of every Chart? List titles and types.
-- ? Give the name and kind of the maps wider than all charts.
SELECT Title, Type FROM Map WHERE Wcm > (SELECT max(Wcm) FROM Map WHERE Type = 'Chart');

-- ? What is the highest dpi of the scans for each map title? Show the title first.
-- ? List each scanned map's name with its best resolution.
SELECT T1.Title, max(T2.Dpi) FROM Map AS T1 JOIN Scan AS T2 ON T1.Shelfmark = T2.Map GROUP BY T1.Shelfmark;

-- ? Find the names of collections that have a Chart but do not have a Plan.
-- ? Which collections, by name, contain charts and no plans?
SELECT T1.Collection FROM Collection AS T1 JOIN Map AS T2 ON T1.Code = T2.Collection WHERE T2.Type = 'Chart' EXCEPT SELECT T1.Collection FROM Collection AS T1 JOIN Map AS T2 ON T1.Code = T2.Collection WHERE T2.Type = 'Plan';

-- ? What is the average value of maps whose surveyor is in the Stationers guild?
-- ? How much are maps surveyed by members of the Stationers worth on average?
SELECT avg(T1.Val) FROM Map AS T1 JOIN Cartographer AS T2 ON T1.Surveyor = T2.Id WHERE T2.Guild = 'Stationers';

-- ? How many maps have more than one scan?
-- ? Count the maps that were digitised more than 1 time.
SELECT count(*) FROM (SELECT Map FROM Scan GROUP BY Map HAVING count(*) > 1);

-- ? Show the distinct names of the surveyors of maps kept in the town Penmouth.
-- ? Which different people surveyed the maps that Penmouth archives hold?
SELECT DISTINCT T1.Name FROM Cartographer AS T1 JOIN Map AS T2 ON T1.Id = T2.Surveyor JOIN Collection AS T3 ON T2.Collection = T3.Code JOIN Archive AS T4 ON T3.Keeper = T4.AId WHERE T4.Town = 'Penmouth';

-- ? What are the titles of maps whose surveyor is also the engraver?
-- ? Which maps were surveyed and engraved by the same person?
SELECT Title FROM Map WHERE Surveyor = Engraver;

-- ? List the archive names and collection names for collections acquired between 1900 and 1950.
-- ? Which institution obtained which collection from 1900 to 1950? Give both names.
SELECT T1.Name, T2.Collection FROM Archive AS T1 JOIN Collection AS T2 ON T1.AId = T2.Keeper WHERE T2.Acquired BETWEEN 1900 AND 1950;

-- ? What is the total value of the maps that have no TIFF scan?
-- ? How much are the maps not digitised as TIFF worth altogether?
SELECT sum(Val) FROM Map WHERE Shelfmark NOT IN (SELECT Map FROM Scan WHERE Format = 'TIFF');

-- ? Which archive has the largest total number of sheets in its maps?
-- ? Name the institution holding the most map sheets overall.
SELECT T1.Name FROM Archive AS T1 JOIN Collection AS T2 ON T1.AId = T2.Keeper JOIN Map AS T3 ON T2.Code = T3.Collection GROUP BY T1.AId ORDER BY sum(T3.NumSheets) DESC LIMIT 1;

-- ? Give the shelfmarks of maps with a value over 10000 or with a scan of at least 400 dpi, without repeats.
-- ? Which distinct shelfmarks are either worth more than 10000 or digitised at a resolution of 400 or better?
SELECT Shelfmark FROM Map WHERE Val > 10000 UNION SELECT Map FROM Scan WHERE Dpi >= 400;

-- ? What are the formats and Mb of the scans of maps with "Sarn" in the title?
-- ? For maps whose name includes Sarn, list the file type and file size of each digital copy.
SELECT T1.Format, T1.Mb FROM Scan AS T1 JOIN Map AS T2 ON T1.Map = T2.Shelfmark WHERE T2.Title LIKE '%Sarn%';

-- ? Show the titles of maps in the Harbour Papers collection from the greatest height to the least.
-- ? What maps are in Harbour Papers? Put the tallest first.
SELECT T1.Title FROM Map AS T1 JOIN Collection AS T2 ON T1.Collection = T2.Code WHERE T2.Collection = 'Harbour Papers' ORDER BY T1.Hcm DESC;

-- ? Which guild's cartographers engraved the most maps?
-- ? Find the guild that is most common among the engravers of the maps.
SELECT T1.Guild FROM Cartographer AS T1 JOIN Map AS T2 ON T1.Id = T2.Engraver GROUP BY T1.Guild ORDER BY count(*) DESC LIMIT 1;

-- ? List the donors of collections whose maps have an average value above 5000.
-- ? Who gave a collection in which maps are worth more than 5000 on average?
SELECT T1.Donor FROM Collection AS T1 JOIN Map AS T2 ON T1.Code = T2.Collection GROUP BY T1.Code HAVING avg(T2.Val) > 5000;

-- ? What are the titles of maps having a scan with less Mb than the average TIFF scan?
-- ? Which maps have a digital copy smaller in megabytes than the mean of the TIFF files?
SELECT T1.Title FROM Map AS T1 JOIN Scan AS T2 ON T1.Shelfmark = T2.Map WHERE T2.Mb < (SELECT avg(Mb) FROM Scan WHERE Format = 'TIFF');

-- ? Which types have more than 3 coloured maps?
-- ? Among coloured maps, what kinds occur over three times?
SELECT Type FROM Map WHERE Coloured = 'Y' GROUP BY Type HAVING count(*) > 3;

-- ? Show the title, surveyor name and engraver name of each Plan.
-- ? For every plan, what is it called, who surveyed it and who engraved it?
SELECT T1.Title, T2.Name, T3.Name FROM Map AS T1 JOIN Cartographer AS T2 ON T1.Surveyor = T2.Id JOIN Cartographer AS T3 ON T1.Engraver = T3.Id WHERE T1.Type = 'Plan';

-- ? How many different donors have collections at the County Record Hall?
-- ? Count the distinct people who gave collections to "County Record Hall".
SELECT count(DISTINCT T1.Donor) FROM Collection AS T1 JOIN Archive AS T2 ON T1.Keeper = T2.AId WHERE T2.Name = 'County Record Hall';
