CREATE TABLE Cutter (CutterId int PRIMARY KEY, CutterName text, Source text, PowerW int, BedX int, BedY int, TubeHours int, InstalledYr text, AirAssist int);
CREATE TABLE Sheet (Id int PRIMARY KEY, Name text, Category text, ThickMm real, Colour text, PricePerSheet real, InStock int, Minimum int, Toxic int);
CREATE TABLE CutTest (TestNo int PRIMARY KEY, Laser int REFERENCES Cutter(CutterId), Stock int REFERENCES Sheet(Id), Speed int, PowerPct int, Passes int, KerfMm real, EdgeQuality text, Tester text);
CREATE TABLE Lens (Id int PRIMARY KEY, CutterId int REFERENCES Cutter(CutterId), FocalMm real, Coating text, FittedDate text, CleanedDate text);
INSERT INTO Cutter VALUES (1,'Firefly','Carbon Dioxide',80,900,600,1900,'2017',1),(2,'Beam 40','Diode',40,400,400,350,'2022',0),(3,'Titan','Fibre',1500,3000,1500,6200,'2019',1);
INSERT INTO Sheet VALUES (1,'Poplar Ply','Wood',4,'Natural',7.5,60,20,0),(2,'Cast Acrylic','Plastic',6,'Smoke Grey',22,8,15,0),(3,'Vinyl','Plastic',1,'Red',3,30,5,1);
INSERT INTO CutTest VALUES (1,1,2,12,85,1,0.18,'Glossy','Mira Shah'),(2,2,1,5,100,3,0.25,'Charred','Leo Brandt');
INSERT INTO Lens VALUES (1,1,50.8,'Zinc Selenide','2023-01-15','2024-04-01'),(2,3,125,'Fused Silica','2022-06-30','2024-02-12');

-- ? Which sheets have fewer in stock than their minimum? Give the name, the stock and the minimum.
-- ? List name, number in stock and minimum level for sheets whose stock has fallen below the minimum.
SELECT Name, InStock, Minimum FROM Sheet WHERE InStock < Minimum;

-- ? What is the minimum number in stock among Plastic sheets?
-- ? For the Plastic category, find the lowest stock of any sheet.
SELECT min(InStock) FROM Sheet WHERE Category = 'Plastic';

-- ? How many sheets are in stock for each category?
-- ? Show each category with the total stock of its sheets.
SELECT Category, sum(InStock) FROM Sheet GROUP BY Category;

-- ? What is the power of the cutter Firefly, and what are its bed X and Y sizes?
-- ? How many watts is Firefly? Also give the X and Y dimensions of its bed.
SELECT PowerW, BedX, BedY FROM Cutter WHERE CutterName = 'Firefly';

-- ? What power percentage and speed were used in the tests on Firefly?
-- ? List the percent power and the speed of each cut test run on the cutter Firefly.
SELECT T1.PowerPct, T1.Speed FROM CutTest AS T1 JOIN Cutter AS T2 ON T1.Laser = T2.CutterId WHERE T2.CutterName = 'Firefly';

-- ? Which cutter made the narrowest kerf in Cast Acrylic? Show its name and source.
-- ? Among tests on the sheet Cast Acrylic, find the name and laser source of the cutter with the smallest kerf.
SELECT T1.CutterName, T1.Source FROM Cutter AS T1 JOIN CutTest AS T2 ON T1.CutterId = T2.Laser JOIN Sheet AS T3 ON T2.Stock = T3.Id WHERE T3.Name = 'Cast Acrylic' ORDER BY T2.KerfMm ASC LIMIT 1;

-- ? How wide is the narrowest kerf made in Cast Acrylic?
-- ? Among tests on the sheet Cast Acrylic, find the smallest kerf.
SELECT min(T1.KerfMm) FROM CutTest AS T1 JOIN Sheet AS T2 ON T1.Stock = T2.Id WHERE T2.Name = 'Cast Acrylic';

-- ? Who has cut a toxic sheet? List each tester once.
-- ? Find the distinct testers who ran a test on sheets marked toxic.
SELECT DISTINCT T1.Tester FROM CutTest AS T1 JOIN Sheet AS T2 ON T1.Stock = T2.Id WHERE T2.Toxic = 1;

-- ? Which testers have never cut a toxic sheet?
-- ? Find the testers who ran no test on sheets marked toxic.
SELECT Tester FROM CutTest EXCEPT SELECT T1.Tester FROM CutTest AS T1 JOIN Sheet AS T2 ON T1.Stock = T2.Id WHERE T2.Toxic = 1;

-- ? Show the focal length and coating of the lens cleaned most recently, with its cutter's name.
-- ? Which lens has the latest cleaning date? Give its focal length, coating and the name of the cutter.
SELECT T1.FocalMm, T1.Coating, T2.CutterName FROM Lens AS T1 JOIN Cutter AS T2 ON T1.CutterId = T2.CutterId ORDER BY T1.CleanedDate DESC LIMIT 1;

-- ? Show the focal length and coating of the lens fitted most recently, with its cutter's name.
-- ? Which lens has the latest fitting date? Give its focal length, coating and the name of the cutter.
SELECT T1.FocalMm, T1.Coating, T2.CutterName FROM Lens AS T1 JOIN Cutter AS T2 ON T1.CutterId = T2.CutterId ORDER BY T1.FittedDate DESC LIMIT 1;

-- ? Find the names and tube hours of cutters installed after 2018 that have no lens.
-- ? Which cutters put in later than 2018 are without any lens? Show the name and the hours on the tube.
SELECT CutterName, TubeHours FROM Cutter WHERE InstalledYr > 2018 AND CutterId NOT IN (SELECT CutterId FROM Lens);

-- ? Which sheets came out Charred more than 2 times? Give the id, name and thickness.
-- ? List id, name and how thick for the sheets with over 2 tests of edge quality Charred.
SELECT T1.Id, T1.Name, T1.ThickMm FROM Sheet AS T1 JOIN CutTest AS T2 ON T1.Id = T2.Stock WHERE T2.EdgeQuality = 'Charred' GROUP BY T1.Id HAVING count(*) > 2;

-- ? Which distinct sheets came out Charred in a test of more than 2 passes? Give the id, name and thickness.
-- ? List, without repeats, id, name and how thick for the sheets with a test of edge quality Charred that took over 2 passes.
SELECT DISTINCT T1.Id, T1.Name, T1.ThickMm FROM Sheet AS T1 JOIN CutTest AS T2 ON T1.Id = T2.Stock WHERE T2.EdgeQuality = 'Charred' AND T2.Passes > 2;

-- ? For each laser source, what is the thickest sheet thickness tested?
-- ? Show every cutter source and the maximum thickness of the sheets it was tested on.
SELECT T1.Source, max(T3.ThickMm) FROM Cutter AS T1 JOIN CutTest AS T2 ON T1.CutterId = T2.Laser JOIN Sheet AS T3 ON T2.Stock = T3.Id GROUP BY T1.Source;

-- ? What are the names of cutters tested on both Wood and Plastic?
-- ? Which cutters have cut a sheet of category Wood and a sheet of category Plastic?
SELECT T1.CutterName FROM Cutter AS T1 JOIN CutTest AS T2 ON T1.CutterId = T2.Laser JOIN Sheet AS T3 ON T2.Stock = T3.Id WHERE T3.Category = 'Wood' INTERSECT SELECT T1.CutterName FROM Cutter AS T1 JOIN CutTest AS T2 ON T1.CutterId = T2.Laser JOIN Sheet AS T3 ON T2.Stock = T3.Id WHERE T3.Category = 'Plastic';

-- ? How many passes did Leo Brandt make in all on Beam 40?
-- ? Total the passes of the tests that Leo Brandt ran with the cutter Beam 40.
SELECT sum(T1.Passes) FROM CutTest AS T1 JOIN Cutter AS T2 ON T1.Laser = T2.CutterId WHERE T1.Tester = 'Leo Brandt' AND T2.CutterName = 'Beam 40';

-- ? How many tests did Leo Brandt make in all on Beam 40?
-- ? Count the cut tests that Leo Brandt ran with the cutter Beam 40.
SELECT count(*) FROM CutTest AS T1 JOIN Cutter AS T2 ON T1.Laser = T2.CutterId WHERE T1.Tester = 'Leo Brandt' AND T2.CutterName = 'Beam 40';

-- ? List the coatings of the lenses of the most powerful cutter.
-- ? What coating does each lens have on the laser cutter with the highest wattage?
SELECT Coating FROM Lens WHERE CutterId = (SELECT CutterId FROM Cutter ORDER BY PowerW DESC LIMIT 1);

-- ? Give the names and colours of non-toxic sheets no thicker than 5 mm, from dearest to cheapest.
-- ? Which sheets are not toxic and are at most 5 millimetres thick? Show name and colour by descending price.
SELECT Name, Colour FROM Sheet WHERE Toxic = 0 AND ThickMm <= 5 ORDER BY PricePerSheet DESC;

-- ? What is the most frequent edge quality on cutters with air assist?
-- ? For tests on air assisted cutters, which edge quality occurs the most?
SELECT T1.EdgeQuality FROM CutTest AS T1 JOIN Cutter AS T2 ON T1.Laser = T2.CutterId WHERE T2.AirAssist = 1 GROUP BY T1.EdgeQuality ORDER BY count(*) DESC LIMIT 1;

-- ? Show each tester with the number of tests, the average speed and the widest kerf.
-- ? For every tester, how many cuts did they test? Add their mean speed and maximum kerf.
SELECT Tester, count(*), avg(Speed), max(KerfMm) FROM CutTest GROUP BY Tester;

-- ? What is the average price of the sheets that were never tested?
-- ? How much does a sheet cost on average, among those with no cut test?
SELECT avg(PricePerSheet) FROM Sheet WHERE Id NOT IN (SELECT Stock FROM CutTest);

-- ? Which cutter ids have over 5000 tube hours or at least 2 lenses?
-- ? Give the ids of cutters whose tube has run more than 5000 hours, plus those with 2 or more lenses.
SELECT CutterId FROM Cutter WHERE TubeHours > 5000 UNION SELECT CutterId FROM Lens GROUP BY CutterId HAVING count(*) >= 2;

-- ? List the test numbers and testers of tests faster than every test by Mira Shah.
-- ? Which tests had a speed above the top speed that Mira Shah used? Show the number and who ran it.
SELECT TestNo, Tester FROM CutTest WHERE Speed > (SELECT max(Speed) FROM CutTest WHERE Tester = 'Mira Shah');

-- ? Which cutter has been tested on the most different sheets? Give its name and installation year.
-- ? Find the name and year installed of the cutter with the largest number of distinct sheets cut.
SELECT T1.CutterName, T1.InstalledYr FROM Cutter AS T1 JOIN CutTest AS T2 ON T1.CutterId = T2.Laser GROUP BY T1.CutterId ORDER BY count(DISTINCT T2.Stock) DESC LIMIT 1;

-- ? Name the cutters that have a Fused Silica lens and have produced a Glossy edge.
-- ? Which cutters both hold a lens coated with Fused Silica and have a test with Glossy edge quality?
SELECT T1.CutterName FROM Cutter AS T1 JOIN Lens AS T2 ON T1.CutterId = T2.CutterId WHERE T2.Coating = 'Fused Silica' INTERSECT SELECT T1.CutterName FROM Cutter AS T1 JOIN CutTest AS T2 ON T1.CutterId = T2.Laser WHERE T2.EdgeQuality = 'Glossy';

-- ? How many different colours of sheet can be put in the laser, not counting toxic ones?
-- ? Count the distinct colours among the non-toxic sheets.
SELECT count(DISTINCT Colour) FROM Sheet WHERE Toxic = 0;

-- ? Which sheet categories need more than 2 passes on average?
-- ? Show the categories of sheet whose tests have a mean number of passes above 2.
SELECT T1.Category FROM Sheet AS T1 JOIN CutTest AS T2 ON T1.Id = T2.Stock GROUP BY T1.Category HAVING avg(T2.Passes) > 2;

-- ? What are the names of Diode or Fibre cutters with less than 1000 hours on the tube?
-- ? Find the cutters with tube hours under 1000 whose source is either Diode or Fibre.
SELECT CutterName FROM Cutter WHERE (Source = 'Diode' OR Source = 'Fibre') AND TubeHours < 1000;

-- ? For tests at 100 percent power, list the sheet name, the cutter name, the speed and the edge quality.
-- ? Which sheet and which cutter were used in each test with power percentage 100? Include speed and edge quality as well.
SELECT T3.Name, T1.CutterName, T2.Speed, T2.EdgeQuality FROM Cutter AS T1 JOIN CutTest AS T2 ON T1.CutterId = T2.Laser JOIN Sheet AS T3 ON T2.Stock = T3.Id WHERE T2.PowerPct = 100;

-- ? How many sheets are thicker than Poplar Ply but cheaper than 20?
-- ? Count the kinds of sheet with a thickness greater than that of Poplar Ply and a price below 20.
SELECT count(*) FROM Sheet WHERE ThickMm > (SELECT ThickMm FROM Sheet WHERE Name = 'Poplar Ply') AND PricePerSheet < 20;
