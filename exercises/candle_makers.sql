CREATE TABLE Wax (WaxId int PRIMARY KEY, Name text, MeltTemp real, PourTemp real, CostPerKg real, Vegan int);
CREATE TABLE Candle (Id int PRIMARY KEY, Name text, Scent text, Colour text, HtCm real, WtG real, BurnHrs int, Wicks int, Price real, MadeOf int REFERENCES Wax(WaxId));
CREATE TABLE Chandler (Id int PRIMARY KEY, Name text, JoinedYr text);
CREATE TABLE Batch (BatchNo int PRIMARY KEY, CandleId int REFERENCES Candle(Id), PouredBy int REFERENCES Chandler(Id), PackedBy int REFERENCES Chandler(Id), Total int, Rejects int, Season text);
INSERT INTO Wax VALUES (1,'beeswax',63,72,18,0),(2,'soy',50,58,6,1),(3,'tallow',42,55,3,0);
INSERT INTO Candle VALUES (1,'Vesper','lavender','ivory',20,300,40,1,14,1),(2,'Ember 3','wood smoke','lavender',9,650,55,3,26,2),(3,'Matins','orange','ivory',25,90,8,1,4,1);
INSERT INTO Chandler VALUES (1,'Bea Lunn','2012'),(2,'Omar Teal','2020');
INSERT INTO Batch VALUES (1,1,1,2,120,4,'winter'),(2,2,2,2,40,6,'winter'),(3,1,2,1,90,1,'spring');

-- ? Names of candles whose scent is lavender.
-- ? Which ones smell of lavender?
SELECT Name FROM Candle WHERE Scent = 'lavender';

-- ? Names of candles whose colour is lavender.
-- ? Which ones are dyed lavender?
SELECT Name FROM Candle WHERE Colour = 'lavender';

-- ? Name the candle with the greatest height.
-- ? Which candle stands tallest?
SELECT Name FROM Candle ORDER BY HtCm DESC LIMIT 1;

-- ? Name the candle with the most burn hours.
-- ? Which candle lasts longest?
SELECT Name FROM Candle ORDER BY BurnHrs DESC LIMIT 1;

-- ? What is the lowest candle weight in grams?
-- ? How heavy is the lightest candle?
SELECT min(WtG) FROM Candle;

-- ? What is the price of the candle with the lowest weight?
-- ? How much do you charge for the lightest candle?
SELECT Price FROM Candle ORDER BY WtG ASC LIMIT 1;

-- ? Melt temperature of the wax soy?
-- ? How hot before soy turns liquid?
SELECT MeltTemp FROM Wax WHERE Name = 'soy';

-- ? Pour temperature of the wax soy?
-- ? How hot should soy be going into the mould?
SELECT PourTemp FROM Wax WHERE Name = 'soy';

-- ? Show the total of each winter batch.
-- ? How big was each run made in winter? Just the sizes.
SELECT Total FROM Batch WHERE Season = 'winter';

-- ? Show the total number of winter batches.
-- ? How many runs were made in winter?
SELECT count(*) FROM Batch WHERE Season = 'winter';

-- ? Show the total rejects over winter batches.
-- ? How many were spoiled in winter altogether?
SELECT sum(Rejects) FROM Batch WHERE Season = 'winter';

-- ? Distinct names of chandlers who poured a batch of Vesper.
-- ? Which different makers filled the moulds for Vesper?
SELECT DISTINCT T3.Name FROM Candle AS T1 JOIN Batch AS T2 ON T1.Id = T2.CandleId JOIN Chandler AS T3 ON T2.PouredBy = T3.Id WHERE T1.Name = 'Vesper';

-- ? Distinct names of chandlers who packed a batch of Vesper.
-- ? Which different makers boxed up Vesper?
SELECT DISTINCT T3.Name FROM Candle AS T1 JOIN Batch AS T2 ON T1.Id = T2.CandleId JOIN Chandler AS T3 ON T2.PackedBy = T3.Id WHERE T1.Name = 'Vesper';

-- ? Names of candles with no spring batch.
-- ? Which products were never made in spring?
SELECT Name FROM Candle WHERE Id NOT IN (SELECT CandleId FROM Batch WHERE Season = 'spring');

-- ? Names of candles with a batch in a season other than spring.
-- ? Which products were made at some time that wasn't spring?
SELECT DISTINCT T1.Name FROM Candle AS T1 JOIN Batch AS T2 ON T1.Id = T2.CandleId WHERE T2.Season != 'spring';

-- ? Names of candles with both spring and winter batches.
-- ? Which products were made in spring and in winter as well?
SELECT T1.Name FROM Candle AS T1 JOIN Batch AS T2 ON T1.Id = T2.CandleId WHERE T2.Season = 'spring' INTERSECT SELECT T1.Name FROM Candle AS T1 JOIN Batch AS T2 ON T1.Id = T2.CandleId WHERE T2.Season = 'winter';

-- ? Average price of a wax candle?
-- ? what does a customer pay for a candle on average
SELECT avg(Price) FROM Candle;

-- ? Average price of a vegan wax candle?
-- ? what does a customer pay for an animal-free candle on average
SELECT avg(T1.Price) FROM Candle AS T1 JOIN Wax AS T2 ON T1.MadeOf = T2.WaxId WHERE T2.Vegan = 1;

-- ? Which colours have more than 1 candle?
-- ? In what shades is there over 1 product?
SELECT Colour FROM Candle GROUP BY Colour HAVING count(*) > 1;

-- ? Which different colours have a candle with more than 1 wick?
-- ? In what distinct shades is there a product with over 1 flame?
SELECT DISTINCT Colour FROM Candle WHERE Wicks > 1;

-- ? List each candle's name, scent, height and weight. Finish with its wax's name.
-- ? For all products: what it's called, what it smells of, how tall, how heavy, what it's made from.
SELECT T1.Name, T1.Scent, T1.HtCm, T1.WtG, T2.Name FROM Candle AS T1 JOIN Wax AS T2 ON T1.MadeOf = T2.WaxId;

-- ? Sort wax names by cost per kg, increasing.
-- ? raw materials from cheap to dear, names only
SELECT Name FROM Wax ORDER BY CostPerKg ASC;

-- ? Sort chandler names by year joined, decreasing.
-- ? makers from latest arrival to longest serving, names only
SELECT Name FROM Chandler ORDER BY JoinedYr DESC;

-- ? Names of ivory candles with at least 20 burn hours and a price below 15.
-- ? Anything ivory that lasts 20 hours or more for under 15?
SELECT Name FROM Candle WHERE Colour = 'ivory' AND BurnHrs >= 20 AND Price < 15;

-- ? Names of candles made of the wax with the highest melt temperature.
-- ? Which products use the material that needs most heat to liquefy?
SELECT Name FROM Candle WHERE MadeOf = (SELECT WaxId FROM Wax ORDER BY MeltTemp DESC LIMIT 1);

-- ? Scent of Ember 3?
-- ? whats Ember 3 smell like
SELECT Scent FROM Candle WHERE Name = 'Ember 3';

-- ? Count the distinct scents.
-- ? How many different fragrances do the chandlers offer?
SELECT count(DISTINCT Scent) FROM Candle;

-- ? Which season has the most batches?
-- ? At what time of year are runs most frequent?
SELECT Season FROM Batch GROUP BY Season ORDER BY count(*) DESC LIMIT 1;
