CREATE TABLE Mollusc (MolluscID int PRIMARY KEY, PopularName text, Binomial text, Class text, Coiling text, Whorls int, TypicalMm int, RecordMm int, Author text, Year text);
CREATE TABLE Locality (ID int PRIMARY KEY, Name text, Province text, Seabed text, Lat real, Lon real);
CREATE TABLE Lot (LotNo int PRIMARY KEY, Taxon int REFERENCES Mollusc(MolluscID), FoundAt int REFERENCES Locality(ID), Number int, DepthM int, WtG real, LiveTaken text, Collector text, Identifier text, Year text);
INSERT INTO Mollusc VALUES (1,'Tiger Whelk','Buccinum tigris','Gastropoda','Right',7,70,112,'Lena Marsh','1843'),(2,'Paper Scallop','Pecten chartae','Bivalvia','None',0,55,81,'Ivo Brandt','1902');
INSERT INTO Locality VALUES (1,'Tern Bank','Boreal','Shell Gravel',58.2,3.1),(2,'Lantern Bay','Tropical','Mud',9.4,121.7);
INSERT INTO Lot VALUES (1,1,1,12,45,380,'Y','Ivo Brandt','Nora Quill','1911'),(2,2,2,3,8,41,'N','Nora Quill','Nora Quill','1987'),(3,1,2,1,110,29,'N','Sam Odell','Ivo Brandt','1930');

-- ? What are the typical and record sizes of the Tiger Whelk?
-- ? Give the typical size and the record size in mm for the mollusc popularly named Tiger Whelk.
SELECT TypicalMm, RecordMm FROM Mollusc WHERE PopularName = 'Tiger Whelk';

-- ? Which Gastropoda mollusc has the most whorls? Show its binomial, author and year.
-- ? In the class Gastropoda, give the binomial, author and year of the mollusc with the highest whorl count.
SELECT Binomial, Author, Year FROM Mollusc WHERE Class = 'Gastropoda' ORDER BY Whorls DESC LIMIT 1;

-- ? Which Gastropoda mollusc has the most lots? Show its binomial, author and year.
-- ? In the class Gastropoda, give the binomial, author and year of the mollusc with the highest lot count.
SELECT T1.Binomial, T1.Author, T1.Year FROM Mollusc AS T1 JOIN Lot AS T2 ON T1.MolluscID = T2.Taxon WHERE T1.Class = 'Gastropoda' GROUP BY T1.MolluscID ORDER BY count(*) DESC LIMIT 1;

-- ? List the lot numbers and years of the lots collected by Ivo Brandt.
-- ? Which lots did Ivo Brandt collect, and when? Give lot number and year.
SELECT LotNo, Year FROM Lot WHERE Collector = 'Ivo Brandt';

-- ? List the lot numbers and depths of the lots identified by Ivo Brandt.
-- ? Which lots have Ivo Brandt as the identifier, and how deep were they found? Give lot number and depth.
SELECT LotNo, DepthM FROM Lot WHERE Identifier = 'Ivo Brandt';

-- ? How many lots are of molluscs whose author is Ivo Brandt?
-- ? Count the lots belonging to a mollusc authored by Ivo Brandt.
SELECT count(*) FROM Mollusc AS T1 JOIN Lot AS T2 ON T1.MolluscID = T2.Taxon WHERE T1.Author = 'Ivo Brandt';

-- ? What is the total number of shells in the lots from Tern Bank?
-- ? Add up the number held in each lot found at the locality Tern Bank.
SELECT sum(T2.Number) FROM Locality AS T1 JOIN Lot AS T2 ON T1.ID = T2.FoundAt WHERE T1.Name = 'Tern Bank';

-- ? What is the number of lots from Tern Bank that were taken live?
-- ? Count the live taken lots found at the locality Tern Bank.
SELECT count(*) FROM Locality AS T1 JOIN Lot AS T2 ON T1.ID = T2.FoundAt WHERE T1.Name = 'Tern Bank' AND T2.LiveTaken = 'Y';

-- ? Give the name, latitude and longitude of the locality where the heaviest lot was found.
-- ? Where was the lot with the greatest weight found? Show the locality's name, latitude and longitude.
SELECT T1.Name, T1.Lat, T1.Lon FROM Locality AS T1 JOIN Lot AS T2 ON T1.ID = T2.FoundAt ORDER BY T2.WtG DESC LIMIT 1;

-- ? List the locality names and seabeds from north to south.
-- ? Show the name and seabed of all localities in descending order of latitude.
SELECT Name, Seabed FROM Locality ORDER BY Lat DESC;

-- ? For each mollusc, show the popular name and the shallowest and deepest depth of its lots.
-- ? Give every mollusc's popular name with the minimum and maximum lot depths.
SELECT T1.PopularName, min(T2.DepthM), max(T2.DepthM) FROM Mollusc AS T1 JOIN Lot AS T2 ON T1.MolluscID = T2.Taxon GROUP BY T1.MolluscID;

-- ? Which molluscs have never been taken live? List their binomials.
-- ? Give the binomial of each mollusc without any live taken lot.
SELECT Binomial FROM Mollusc WHERE MolluscID NOT IN (SELECT Taxon FROM Lot WHERE LiveTaken = 'Y');

-- ? Which different molluscs have a lot that was not taken live? List their binomials.
-- ? Give the distinct binomials of molluscs with at least one lot that is not live taken.
SELECT DISTINCT T1.Binomial FROM Mollusc AS T1 JOIN Lot AS T2 ON T1.MolluscID = T2.Taxon WHERE T2.LiveTaken = 'N';

-- ? Find the popular names of molluscs found in both the Boreal and the Tropical province.
-- ? Which molluscs have a lot from a Boreal locality and a lot from a Tropical locality? Give popular names.
SELECT T1.PopularName FROM Mollusc AS T1 JOIN Lot AS T2 ON T1.MolluscID = T2.Taxon JOIN Locality AS T3 ON T2.FoundAt = T3.ID WHERE T3.Province = 'Boreal' INTERSECT SELECT T1.PopularName FROM Mollusc AS T1 JOIN Lot AS T2 ON T1.MolluscID = T2.Taxon JOIN Locality AS T3 ON T2.FoundAt = T3.ID WHERE T3.Province = 'Tropical';

-- ? Who is both the author of a mollusc and the collector of a lot?
-- ? List the people who authored some mollusc and also collected some lot.
SELECT Author FROM Mollusc INTERSECT SELECT Collector FROM Lot;

-- ? Who has collected lots but never identified one?
-- ? List the collectors who are not the identifier of any lot.
SELECT Collector FROM Lot EXCEPT SELECT Identifier FROM Lot;

-- ? How many lots were collected and identified by the same person after 1950?
-- ? Count the lots with a year later than 1950 whose collector is also their identifier.
SELECT count(*) FROM Lot WHERE Collector = Identifier AND Year > 1950;

-- ? Show the lot numbers and collectors for molluscs described in a year before 1900.
-- ? For molluscs whose own year is earlier than 1900, list the lot number and collector of each lot.
SELECT T2.LotNo, T2.Collector FROM Mollusc AS T1 JOIN Lot AS T2 ON T1.MolluscID = T2.Taxon WHERE T1.Year < 1900;

-- ? Show the distinct popular names of molluscs with a lot collected before 1920.
-- ? Which different molluscs appear in lots whose year is earlier than 1920? Give popular names.
SELECT DISTINCT T1.PopularName FROM Mollusc AS T1 JOIN Lot AS T2 ON T1.MolluscID = T2.Taxon WHERE T2.Year < 1920;

-- ? Which localities with a Mud seabed yielded more than 5 different molluscs? Give id and name.
-- ? List the ids and names of Mud localities whose lots cover over 5 distinct taxa.
SELECT T1.ID, T1.Name FROM Locality AS T1 JOIN Lot AS T2 ON T1.ID = T2.FoundAt WHERE T1.Seabed = 'Mud' GROUP BY T1.ID HAVING count(DISTINCT T2.Taxon) > 5;

-- ? Who collected the most lots deeper than 40 metres, and how many?
-- ? Among lots with a depth over 40, show the most frequent collector and the count.
SELECT Collector, count(*) FROM Lot WHERE DepthM > 40 GROUP BY Collector ORDER BY count(*) DESC LIMIT 1;

-- ? For each class, give the average typical size, the largest record size and the number of molluscs.
-- ? Show the classes with mean typical mm and maximum record mm. Also count the molluscs in each.
SELECT Class, avg(TypicalMm), max(RecordMm), count(*) FROM Mollusc GROUP BY Class;

-- ? Which molluscs are typically bigger than the record size of the Paper Scallop? Show popular names.
-- ? List the popular names of molluscs whose typical size exceeds the Paper Scallop's record size.
SELECT PopularName FROM Mollusc WHERE TypicalMm > (SELECT RecordMm FROM Mollusc WHERE PopularName = 'Paper Scallop');

-- ? What is the average depth of the lots of the mollusc with the largest record size?
-- ? For the mollusc whose record size is biggest, how deep were its lots found on average?
SELECT avg(DepthM) FROM Lot WHERE Taxon = (SELECT MolluscID FROM Mollusc ORDER BY RecordMm DESC LIMIT 1);

-- ? Name the localities where no Bivalvia were found.
-- ? Which localities have no lot of a mollusc in the class Bivalvia? Give their names.
SELECT Name FROM Locality WHERE ID NOT IN (SELECT T2.FoundAt FROM Mollusc AS T1 JOIN Lot AS T2 ON T1.MolluscID = T2.Taxon WHERE T1.Class = 'Bivalvia');

-- ? Which provinces have lots weighing more than 400 grams in total?
-- ? List the provinces for which the summed weight of lots found there is above 400.
SELECT T1.Province FROM Locality AS T1 JOIN Lot AS T2 ON T1.ID = T2.FoundAt GROUP BY T1.Province HAVING sum(T2.WtG) > 400;

-- ? For lots found between 10 and 100 metres deep, list the binomial, locality name, collector and year of the lot.
-- ? Show the mollusc's binomial and the locality's name for each lot with depth from 10 to 100. Add who collected it and in what year.
SELECT T1.Binomial, T3.Name, T2.Collector, T2.Year FROM Mollusc AS T1 JOIN Lot AS T2 ON T1.MolluscID = T2.Taxon JOIN Locality AS T3 ON T2.FoundAt = T3.ID WHERE T2.DepthM BETWEEN 10 AND 100;

-- ? How many molluscs coil to the Right, have at least 6 whorls and were not authored by Lena Marsh?
-- ? Count the molluscs with Right coiling and 6 or more whorls whose author is someone other than Lena Marsh.
SELECT count(*) FROM Mollusc WHERE Coiling = 'Right' AND Whorls >= 6 AND Author != 'Lena Marsh';

-- ? Give the binomials of molluscs with a record size over 100 mm or with fewer than 2 lots among those collected.
-- ? Which molluscs either have a record above 100 or appear in lots less than 2 times? List binomials.
SELECT Binomial FROM Mollusc WHERE RecordMm > 100 UNION SELECT T1.Binomial FROM Mollusc AS T1 JOIN Lot AS T2 ON T1.MolluscID = T2.Taxon GROUP BY T1.MolluscID HAVING count(*) < 2;

-- ? On which seabed is the Tiger Whelk found most often?
-- ? What is the most common locality seabed among lots of the Tiger Whelk?
SELECT T3.Seabed FROM Mollusc AS T1 JOIN Lot AS T2 ON T1.MolluscID = T2.Taxon JOIN Locality AS T3 ON T2.FoundAt = T3.ID WHERE T1.PopularName = 'Tiger Whelk' GROUP BY T3.Seabed ORDER BY count(*) DESC LIMIT 1;

-- ? List the authors and their numbers of molluscs in alphabetical order of author.
-- ? How many molluscs did each author describe? Show author and count, sorted by author from A to Z.
SELECT Author, count(*) FROM Mollusc GROUP BY Author ORDER BY Author ASC;
