CREATE TABLE Origin (Origin_Code text PRIMARY KEY, Origin text, Harvest_Month text);
CREATE TABLE Farm (Farm_ID int PRIMARY KEY, Name text, Origin text REFERENCES Origin(Origin_Code), Altitude int, Hectares real, Organic text);
CREATE TABLE Importer (Licence int PRIMARY KEY, Name text, Port text, Founded int);
CREATE TABLE Lot (Lot_ID int PRIMARY KEY, Grower int REFERENCES Farm(Farm_ID), Buyer int REFERENCES Importer(Licence), Variety text, Process text, Bags int, Price_Per_Kg real, Crop_Year int);
CREATE TABLE Cupping (Cupping_ID int PRIMARY KEY, Lot int REFERENCES Lot(Lot_ID), Taster text, Score real, Notes text);
INSERT INTO Origin VALUES ('HU','Huila','May'),('SI','Sidama','November'),('NY','Nyeri','October');
INSERT INTO Farm VALUES (1,'La Neblina','HU',1750,12,'Yes'),(2,'Dawn Ridge','SI',2050,30,'No'),(3,'El Mirlo','HU',1600,8,'Yes');
INSERT INTO Importer VALUES (41,'Greenhold','Antwerp',1987),(42,'Sack and Sail','Trieste',2013);
INSERT INTO Lot VALUES (1,1,41,'Caturra','Washed',120,7.2,2022),(2,2,42,'Heirloom','Natural',60,9.5,2023),(3,1,42,'Bourbon','Honey',25,11,2023);
INSERT INTO Cupping VALUES (1,1,'Wen Adler',84.5,'caramel and apple'),(2,2,'Wen Adler',88,'blueberry, jasmine'),(3,2,'Josie Kerr',87,'ripe blueberry');

-- ? Which importers bought a lot from the farm La Neblina? Give their names and ports.
-- ? List the name and the harbour of the companies that purchased coffee grown at "La Neblina".
SELECT T1.Name, T1.Port FROM Importer AS T1 JOIN Lot AS T2 ON T1.Licence = T2.Buyer JOIN Farm AS T3 ON T2.Grower = T3.Farm_ID WHERE T3.Name = 'La Neblina';

-- ? What is the name of the organic farm with the highest altitude?
-- ? Among the estates that are organic, which lies highest up?
SELECT Name FROM Farm WHERE Organic = 'Yes' ORDER BY Altitude DESC LIMIT 1;

-- ? What is the average cupping score of lots from the origin Sidama?
-- ? How do coffees grown in the Sidama region rate in tastings on average?
SELECT avg(T1.Score) FROM Cupping AS T1 JOIN Lot AS T2 ON T1.Lot = T2.Lot_ID JOIN Farm AS T3 ON T2.Grower = T3.Farm_ID JOIN Origin AS T4 ON T3.Origin = T4.Origin_Code WHERE T4.Origin = 'Sidama';

-- ? Show the name of each importer and the total bags it bought in crop year 2023.
-- ? For the 2023 crop, list each buying company with how many sacks it took.
SELECT T1.Name, sum(T2.Bags) FROM Importer AS T1 JOIN Lot AS T2 ON T1.Licence = T2.Buyer WHERE T2.Crop_Year = 2023 GROUP BY T1.Licence;

-- ? Which origins have no farms? Show the origin name and harvest month.
-- ? Give the name and picking month of the regions without a single estate.
SELECT Origin, Harvest_Month FROM Origin WHERE Origin_Code NOT IN (SELECT Origin FROM Farm);

-- ? Find the names of farms that have both Washed and Honey process lots.
-- ? Which estates produce washed coffee and honey coffee too?
SELECT T1.Name FROM Farm AS T1 JOIN Lot AS T2 ON T1.Farm_ID = T2.Grower WHERE T2.Process = 'Washed' INTERSECT SELECT T1.Name FROM Farm AS T1 JOIN Lot AS T2 ON T1.Farm_ID = T2.Grower WHERE T2.Process = 'Honey';

-- ? Find the names of farms that have Washed or Natural process lots.
-- ? Which estates produce coffee that is either washed or natural?
SELECT T1.Name FROM Farm AS T1 JOIN Lot AS T2 ON T1.Farm_ID = T2.Grower WHERE T2.Process = 'Washed' OR T2.Process = 'Natural';

-- ? What are the variety and price per kg of lots whose cupping notes contain 'blueberry'?
-- ? Some coffees were described with the word blueberry. Give their bean type and what a kilo costs.
SELECT T1.Variety, T1.Price_Per_Kg FROM Lot AS T1 JOIN Cupping AS T2 ON T1.Lot_ID = T2.Lot WHERE T2.Notes LIKE '%blueberry%';

-- ? Which importer bought the most lots? List its licence, name and founding year.
-- ? Give the licence number, name and year of establishment of the company with the largest number of purchases.
SELECT T1.Licence, T1.Name, T1.Founded FROM Importer AS T1 JOIN Lot AS T2 ON T1.Licence = T2.Buyer GROUP BY T1.Licence ORDER BY count(*) DESC LIMIT 1;

-- ? Which importer bought the lot with the most bags?
-- ? Name the company that purchased the single biggest batch by number of sacks.
SELECT T1.Name FROM Importer AS T1 JOIN Lot AS T2 ON T1.Licence = T2.Buyer ORDER BY T2.Bags DESC LIMIT 1;

-- ? How many lots have not had a cupping?
-- ? Count the batches that nobody has tasted.
SELECT count(*) FROM Lot WHERE Lot_ID NOT IN (SELECT Lot FROM Cupping);

-- ? Show the lot ids with an average score of at least 86.
-- ? Which batches were rated 86 or better on average? Give their ids.
SELECT Lot FROM Cupping GROUP BY Lot HAVING avg(Score) >= 86;

-- ? What are the names and hectares of the farms whose origin has its harvest in May?
-- ? In regions where picking happens in May, what estates are there and how large is each?
SELECT T1.Name, T1.Hectares FROM Farm AS T1 JOIN Origin AS T2 ON T1.Origin = T2.Origin_Code WHERE T2.Harvest_Month = 'May';

-- ? List the names of importers that never bought from an organic farm.
-- ? Which companies have not purchased any coffee grown on organic estates?
SELECT Name FROM Importer WHERE Licence NOT IN (SELECT T1.Buyer FROM Lot AS T1 JOIN Farm AS T2 ON T1.Grower = T2.Farm_ID WHERE T2.Organic = 'Yes');

-- ? Give the farm name and score of the cupping with the highest score.
-- ? Which estate grew the best rated coffee, and what rating did it get?
SELECT T1.Name, T3.Score FROM Farm AS T1 JOIN Lot AS T2 ON T1.Farm_ID = T2.Grower JOIN Cupping AS T3 ON T2.Lot_ID = T3.Lot ORDER BY T3.Score DESC LIMIT 1;

-- ? What are the ids and varieties of lots with a price per kg above the average of Washed lots?
-- ? List the id and bean type of batches that cost more a kilo than washed coffee does on average.
SELECT Lot_ID, Variety FROM Lot WHERE Price_Per_Kg > (SELECT avg(Price_Per_Kg) FROM Lot WHERE Process = 'Washed');

-- ? Show the number of farms in each origin and the origin name.
-- ? How many estates does each region have? Give the count followed by the region's name.
SELECT count(*), T2.Origin FROM Farm AS T1 JOIN Origin AS T2 ON T1.Origin = T2.Origin_Code GROUP BY T2.Origin_Code;

-- ? Who are the distinct tasters that cupped lots bought by Sack and Sail?
-- ? List the different people who tasted coffee purchased by 'Sack and Sail'.
SELECT DISTINCT T1.Taster FROM Cupping AS T1 JOIN Lot AS T2 ON T1.Lot = T2.Lot_ID JOIN Importer AS T3 ON T2.Buyer = T3.Licence WHERE T3.Name = 'Sack and Sail';

-- ? Find the varieties cupped by Wen Adler but not by Josie Kerr.
-- ? Which bean types has Wen Adler tasted that Josie Kerr never has?
SELECT T1.Variety FROM Lot AS T1 JOIN Cupping AS T2 ON T1.Lot_ID = T2.Lot WHERE T2.Taster = 'Wen Adler' EXCEPT SELECT T1.Variety FROM Lot AS T1 JOIN Cupping AS T2 ON T1.Lot_ID = T2.Lot WHERE T2.Taster = 'Josie Kerr';

-- ? What is the total number of bags from farms above 1800 altitude bought by importers in the port of Trieste?
-- ? How many sacks grown higher than 1800 metres went to companies based in Trieste?
SELECT sum(T1.Bags) FROM Lot AS T1 JOIN Farm AS T2 ON T1.Grower = T2.Farm_ID JOIN Importer AS T3 ON T1.Buyer = T3.Licence WHERE T2.Altitude > 1800 AND T3.Port = 'Trieste';

-- ? Show the ids and names of farms that sold to more than one different buyer.
-- ? Which estates have over 1 distinct importer as a customer? List id and name.
SELECT T1.Farm_ID, T1.Name FROM Farm AS T1 JOIN Lot AS T2 ON T1.Farm_ID = T2.Grower GROUP BY T1.Farm_ID HAVING count(DISTINCT T2.Buyer) > 1;

-- ? Which process is the most common among lots of crop year 2023?
-- ? For the 2023 harvest, what way of treating the beans was used most often?
SELECT Process FROM Lot WHERE Crop_Year = 2023 GROUP BY Process ORDER BY count(*) DESC LIMIT 1;

-- ? What are the minimum and maximum price per kg of lots bought by importers founded before 2000?
-- ? Give the lowest and the highest kilo price paid by companies established earlier than 2000.
SELECT min(T1.Price_Per_Kg), max(T1.Price_Per_Kg) FROM Lot AS T1 JOIN Importer AS T2 ON T1.Buyer = T2.Licence WHERE T2.Founded < 2000;

-- ? List the ids of farms with more than 20 hectares or with a Bourbon lot.
-- ? Which estates are bigger than 20 hectares or have supplied the Bourbon variety? Return the ids.
SELECT Farm_ID FROM Farm WHERE Hectares > 20 UNION SELECT Grower FROM Lot WHERE Variety = 'Bourbon';

-- ? For every lot, give the farm name, importer name and bags, ordered by price per kg.
-- ? From the cheapest coffee to the dearest, show who grew it, who bought it and the number of sacks.
SELECT T2.Name, T3.Name, T1.Bags FROM Lot AS T1 JOIN Farm AS T2 ON T1.Grower = T2.Farm_ID JOIN Importer AS T3 ON T1.Buyer = T3.Licence ORDER BY T1.Price_Per_Kg;

-- ? How many tasters have done at least 2 cuppings?
-- ? Count the people who took part in two or more tastings.
SELECT count(*) FROM (SELECT Taster FROM Cupping GROUP BY Taster HAVING count(*) >= 2);

-- ? Which origin supplied the most bags in total?
-- ? Name the region from which the largest overall number of sacks came.
SELECT T1.Origin FROM Origin AS T1 JOIN Farm AS T2 ON T1.Origin_Code = T2.Origin JOIN Lot AS T3 ON T2.Farm_ID = T3.Grower GROUP BY T1.Origin_Code ORDER BY sum(T3.Bags) DESC LIMIT 1;

-- ? What are the names of farms at a higher altitude than the farm La Neblina?
-- ? Which estates lie further above sea level than La Neblina does?
SELECT Name FROM Farm WHERE Altitude > (SELECT Altitude FROM Farm WHERE Name = 'La Neblina');

-- ? For each process, show the process and the lowest cupping score.
-- ? List each way of treating beans with the worst rating it received.
SELECT T1.Process, min(T2.Score) FROM Lot AS T1 JOIN Cupping AS T2 ON T1.Lot_ID = T2.Lot GROUP BY T1.Process;

-- ? What are the varieties and crop years of the lots of farms that are not organic?
-- ? For estates which are not organic, tell me the bean types they sold and the harvest year of each.
SELECT T1.Variety, T1.Crop_Year FROM Lot AS T1 JOIN Farm AS T2 ON T1.Grower = T2.Farm_ID WHERE T2.Organic = 'No';

-- ? Show the ports whose importers bought a total of between 50 and 100 bags.
-- ? Which harbours' companies took from 50 to 100 sacks altogether?
SELECT T1.Port FROM Importer AS T1 JOIN Lot AS T2 ON T1.Licence = T2.Buyer GROUP BY T1.Port HAVING sum(T2.Bags) BETWEEN 50 AND 100;

-- ? What are the origin name and harvest month of the farm with the fewest hectares?
-- ? In which region is the smallest estate, and when is coffee picked there?
SELECT T2.Origin, T2.Harvest_Month FROM Farm AS T1 JOIN Origin AS T2 ON T1.Origin = T2.Origin_Code ORDER BY T1.Hectares LIMIT 1;
