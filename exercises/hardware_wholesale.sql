CREATE TABLE Makers (Id int PRIMARY KEY, Maker text, FullName text, Country text);
CREATE TABLE Ranges (RangeId int PRIMARY KEY, Maker int REFERENCES Makers(Id), RangeName text, Grade text);
CREATE TABLE Parts (Sku int PRIMARY KEY, Part text, Line int REFERENCES Ranges(RangeId), Material text);
CREATE TABLE PartData (Id int PRIMARY KEY REFERENCES Parts(Sku), LenMM real, DiaMM real, WtG real, PackQty int, Cost real, RRP real, LeadDays int, MinOrder int, Introduced int);
CREATE TABLE Depots (Code text PRIMARY KEY, Town text, Bays int);
CREATE TABLE Stock (Depot text REFERENCES Depots(Code), Item int REFERENCES Parts(Sku), OnHand int);
INSERT INTO Makers VALUES (1,'Torvik','Torvik Fastener Works','Sweden'),(2,'Ferrano','Ferrano Metalli','Italy');
INSERT INTO Ranges VALUES (1,1,'GripMax','Trade'),(2,2,'Casa','Budget');
INSERT INTO Parts VALUES (10,'Coach Bolt',1,'Steel'),(11,'Butt Hinge',2,'Brass'),(12,'Deck Screw',1,'Steel');
INSERT INTO PartData VALUES (10,120,10,85,50,9,16,7,4,2004),(11,75,6,110,10,12,25,21,2,2015),(12,60,4,5,200,6,11,5,10,2019);
INSERT INTO Depots VALUES ('ND','Norbeck',12),('SD','Sandling',5);
INSERT INTO Stock VALUES ('ND',10,340),('ND',11,25),('SD',10,90);

-- ? What is the name of the part with the greatest weight?
-- ? Which product is the heaviest?
SELECT T1.Part FROM Parts AS T1 JOIN PartData AS T2 ON T1.Sku = T2.Id ORDER BY T2.WtG DESC LIMIT 1;

-- ? How many parts are made by makers from the country Sweden?
-- ? Count the products that come from manufacturers based in Sweden.
SELECT count(*) FROM Parts AS T1 JOIN Ranges AS T2 ON T1.Line = T2.RangeId JOIN Makers AS T3 ON T2.Maker = T3.Id WHERE T3.Country = 'Sweden';

-- ? For each maker, show the full name, the id and the number of ranges.
-- ? What are the full name and id of every manufacturer, and how many product lines does it have?
SELECT T1.FullName, T1.Id, count(*) FROM Makers AS T1 JOIN Ranges AS T2 ON T1.Id = T2.Maker GROUP BY T1.Id;

-- ? What is the average length of the parts whose material is Steel?
-- ? How long are steel products on average?
SELECT avg(T2.LenMM) FROM Parts AS T1 JOIN PartData AS T2 ON T1.Sku = T2.Id WHERE T1.Material = 'Steel';

-- ? Which towns have a depot that stocks the part Coach Bolt?
-- ? Where are the warehouses that keep the "Coach Bolt"? List the towns.
SELECT T1.Town FROM Depots AS T1 JOIN Stock AS T2 ON T1.Code = T2.Depot JOIN Parts AS T3 ON T2.Item = T3.Sku WHERE T3.Part = 'Coach Bolt';

-- ? List the SKUs and names of the parts that are not in stock at any depot.
-- ? Which products does no warehouse keep? Give the SKU and the name.
SELECT Sku, Part FROM Parts WHERE Sku NOT IN (SELECT Item FROM Stock);

-- ? What is the largest diameter among parts introduced in 2010 or later?
-- ? For products launched no earlier than 2010, give the maximum diameter.
SELECT max(DiaMM) FROM PartData WHERE Introduced >= 2010;

-- ? Show the part name and its RRP minus its cost.
-- ? For every product, what is it called and by how much does the retail price exceed the cost?
SELECT T1.Part, T2.RRP - T2.Cost FROM Parts AS T1 JOIN PartData AS T2 ON T1.Sku = T2.Id;

-- ? Which maker produces the part with the longest lead days?
-- ? Name the manufacturer of the product that takes the most days to arrive.
SELECT T1.Maker FROM Makers AS T1 JOIN Ranges AS T2 ON T1.Id = T2.Maker JOIN Parts AS T3 ON T2.RangeId = T3.Line JOIN PartData AS T4 ON T3.Sku = T4.Id ORDER BY T4.LeadDays DESC LIMIT 1;

-- ? Find the SKUs of items stocked in both the Norbeck and the Sandling depot.
-- ? Which products are kept in Norbeck and also in Sandling? Only give the SKUs.
SELECT T1.Item FROM Stock AS T1 JOIN Depots AS T2 ON T1.Depot = T2.Code WHERE T2.Town = 'Norbeck' INTERSECT SELECT T1.Item FROM Stock AS T1 JOIN Depots AS T2 ON T1.Depot = T2.Code WHERE T2.Town = 'Sandling';

-- ? Give the code and town of the depot with the largest total on hand.
-- ? Which warehouse holds the most units altogether? Show its code and where it is.
SELECT T1.Code, T1.Town FROM Depots AS T1 JOIN Stock AS T2 ON T1.Code = T2.Depot GROUP BY T1.Code ORDER BY sum(T2.OnHand) DESC LIMIT 1;

-- ? What are the names and grades of the ranges of the maker Torvik?
-- ? List the product lines that 'Torvik' manufactures together with their quality level.
SELECT T1.RangeName, T1.Grade FROM Ranges AS T1 JOIN Makers AS T2 ON T1.Maker = T2.Id WHERE T2.Maker = 'Torvik';

-- ? Show the names and materials of parts with a weight below the average.
-- ? Which products are lighter than average, and what are they made of?
SELECT T1.Part, T1.Material FROM Parts AS T1 JOIN PartData AS T2 ON T1.Sku = T2.Id WHERE T2.WtG < (SELECT avg(WtG) FROM PartData);

-- ? Which makers have no range of Budget grade? Give their full names.
-- ? What are the full names of manufacturers that do not offer any budget line?
SELECT FullName FROM Makers WHERE Id NOT IN (SELECT Maker FROM Ranges WHERE Grade = 'Budget');

-- ? For each material, what is the highest RRP?
-- ? Show each thing that products are made of and the top retail price for it.
SELECT T1.Material, max(T2.RRP) FROM Parts AS T1 JOIN PartData AS T2 ON T1.Sku = T2.Id GROUP BY T1.Material;

-- ? What are the pack quantity, minimum order and cost of the part Deck Screw?
-- ? For the Deck Screw, how many come in a pack, what is the least one can order, and what does it cost?
SELECT T2.PackQty, T2.MinOrder, T2.Cost FROM Parts AS T1 JOIN PartData AS T2 ON T1.Sku = T2.Id WHERE T1.Part = 'Deck Screw';

-- ? Show the ids and names of makers that have at least 2 parts.
-- ? Which manufacturers make two or more products? List the id and the name.
SELECT T1.Id, T1.Maker FROM Makers AS T1 JOIN Ranges AS T2 ON T1.Id = T2.Maker JOIN Parts AS T3 ON T2.RangeId = T3.Line GROUP BY T1.Id HAVING count(*) >= 2;

-- ? How many parts have a length over 100 or a diameter under 5?
-- ? Count the products that are longer than 100 mm or less than 5 mm across.
SELECT count(*) FROM PartData WHERE LenMM > 100 OR DiaMM < 5;

-- ? What is the total on hand of Brass parts at depots with more than 10 bays?
-- ? In warehouses having over 10 loading bays, how many units of products made of brass are held?
SELECT sum(T1.OnHand) FROM Stock AS T1 JOIN Parts AS T2 ON T1.Item = T2.Sku JOIN Depots AS T3 ON T1.Depot = T3.Code WHERE T2.Material = 'Brass' AND T3.Bays > 10;

-- ? Find the codes of depots that stock Steel parts but not Brass parts.
-- ? Which warehouses keep something made of steel and nothing made of brass? Give the codes.
SELECT T1.Depot FROM Stock AS T1 JOIN Parts AS T2 ON T1.Item = T2.Sku WHERE T2.Material = 'Steel' EXCEPT SELECT T1.Depot FROM Stock AS T1 JOIN Parts AS T2 ON T1.Item = T2.Sku WHERE T2.Material = 'Brass';

-- ? Among the parts of the GripMax range, which one has the lowest cost?
-- ? What is the name of the cheapest product by cost in the line called 'GripMax'?
SELECT T1.Part FROM Parts AS T1 JOIN Ranges AS T2 ON T1.Line = T2.RangeId JOIN PartData AS T3 ON T1.Sku = T3.Id WHERE T2.RangeName = 'GripMax' ORDER BY T3.Cost LIMIT 1;

-- ? How many items are stocked at more than one depot?
-- ? Find the number of products kept in over 1 warehouse.
SELECT count(*) FROM (SELECT Item FROM Stock GROUP BY Item HAVING count(*) > 1);

-- ? Which range has the most parts? Show its name and the count.
-- ? Tell me the product line with the largest number of products and how many that is.
SELECT T1.RangeName, count(*) FROM Ranges AS T1 JOIN Parts AS T2 ON T1.RangeId = T2.Line GROUP BY T1.RangeId ORDER BY count(*) DESC LIMIT 1;

-- ? List the part names, depot towns and on hand amounts where fewer than 100 are on hand.
-- ? Where stock is under 100 units, show the product, the warehouse's town and how many are left.
SELECT T2.Part, T3.Town, T1.OnHand FROM Stock AS T1 JOIN Parts AS T2 ON T1.Item = T2.Sku JOIN Depots AS T3 ON T1.Depot = T3.Code WHERE T1.OnHand < 100;

-- ? What are the names of makers that are from Italy or have more than 3 ranges?
-- ? Which manufacturers either are based in Italy or offer over three product lines?
SELECT Maker FROM Makers WHERE Country = 'Italy' UNION SELECT T1.Maker FROM Makers AS T1 JOIN Ranges AS T2 ON T1.Id = T2.Maker GROUP BY T1.Id HAVING count(*) > 3;

-- ? Give the ids of parts whose RRP is more than that of every part introduced before 2010.
-- ? Which products retail for more than all those launched earlier than 2010? List the ids.
SELECT Id FROM PartData WHERE RRP > (SELECT max(RRP) FROM PartData WHERE Introduced < 2010);

-- ? What is the country of the maker of parts whose name contains 'Hinge'?
-- ? From which country do the products with the word hinge in their name come?
SELECT T1.Country FROM Makers AS T1 JOIN Ranges AS T2 ON T1.Id = T2.Maker JOIN Parts AS T3 ON T2.RangeId = T3.Line WHERE T3.Part LIKE '%Hinge%';

-- ? Show the grades whose parts have average lead days above 10.
-- ? For which quality levels do products take over 10 days to arrive on average?
SELECT T1.Grade FROM Ranges AS T1 JOIN Parts AS T2 ON T1.RangeId = T2.Line JOIN PartData AS T3 ON T2.Sku = T3.Id GROUP BY T1.Grade HAVING avg(T3.LeadDays) > 10;

-- ? List the part names from the most recently introduced to the earliest.
-- ? Sort the products by launch year, newest first, and show what they are called.
SELECT T1.Part FROM Parts AS T1 JOIN PartData AS T2 ON T1.Sku = T2.Id ORDER BY T2.Introduced DESC;

-- ? What is the total number of bays of depots that have no stock?
-- ? How many loading bays do the warehouses holding nothing have between them?
SELECT sum(Bays) FROM Depots WHERE Code NOT IN (SELECT Depot FROM Stock);

-- ? Show the distinct materials of the parts in Trade grade ranges.
-- ? What different materials are used in product lines of 'Trade' quality?
SELECT DISTINCT T1.Material FROM Parts AS T1 JOIN Ranges AS T2 ON T1.Line = T2.RangeId WHERE T2.Grade = 'Trade';

-- ? What is the most common material of parts?
-- ? What are the largest number of products made from?
SELECT Material FROM Parts GROUP BY Material ORDER BY count(*) DESC LIMIT 1;
