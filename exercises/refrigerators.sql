CREATE TABLE Regions (RegId int PRIMARY KEY, Region text);
CREATE TABLE Makers (Id int PRIMARY KEY, Maker text, FullName text, Region int REFERENCES Regions(RegId), Founded int);
CREATE TABLE Ranges (RangeId int PRIMARY KEY, Maker int REFERENCES Makers(Id), Series text);
CREATE TABLE Fridge_Names (FridgeId int PRIMARY KEY, Series int REFERENCES Ranges(RangeId), Fridge text, Style text);
CREATE TABLE Fridge_Data (Id int PRIMARY KEY REFERENCES Fridge_Names(FridgeId), ChillL int, FreezerL int, KWh int, dB int, Height int, Wt real, Doors int, Price real, Year int, FrostFree int);
INSERT INTO Regions VALUES (1,'Nordic'),(2,'Pacific');
INSERT INTO Makers VALUES (1,'Isvik','Isvik Cooling Works',1,1952),(2,'Koruma','Koruma Home Electric',2,1978);
INSERT INTO Ranges VALUES (1,1,'Glacier'),(2,2,'Breeze');
INSERT INTO Fridge_Names VALUES (1,1,'Tundra Max','Upright'),(2,2,'Cubby Mini','Compact');
INSERT INTO Fridge_Data VALUES (1,320,110,240,38,190,78,2,899,2021,1),(2,85,10,110,42,84,24,1,179,2018,0);

-- ? What is the name of the fridge with the lowest dB?
-- ? Which refrigerator is the quietest?
SELECT T1.Fridge FROM Fridge_Names AS T1 JOIN Fridge_Data AS T2 ON T1.FridgeId = T2.Id ORDER BY T2.dB LIMIT 1;

-- ? For each region, show its name and the number of makers.
-- ? What are the names of the regions, and how many manufacturers are based in each?
SELECT T1.Region, count(*) FROM Regions AS T1 JOIN Makers AS T2 ON T1.RegId = T2.Region GROUP BY T1.RegId;

-- ? Find the average price of the fridges in the Glacier series.
-- ? How much does a refrigerator of the "Glacier" line cost on average?
SELECT avg(T3.Price) FROM Ranges AS T1 JOIN Fridge_Names AS T2 ON T1.RangeId = T2.Series JOIN Fridge_Data AS T3 ON T2.FridgeId = T3.Id WHERE T1.Series = 'Glacier';

-- ? Give the full names and ids of makers with more than 2 series.
-- ? Which manufacturers offer over 2 product lines? List the full name and the id.
SELECT T1.FullName, T1.Id FROM Makers AS T1 JOIN Ranges AS T2 ON T1.Id = T2.Maker GROUP BY T1.Id HAVING count(*) > 2;

-- ? List the names of all the fridges whose maker is in the Nordic region.
-- ? Which refrigerators are built by Nordic companies?
SELECT T1.Fridge FROM Fridge_Names AS T1 JOIN Ranges AS T2 ON T1.Series = T2.RangeId JOIN Makers AS T3 ON T2.Maker = T3.Id JOIN Regions AS T4 ON T3.Region = T4.RegId WHERE T4.Region = 'Nordic';

-- ? How many frost free fridges have a height over 180?
-- ? Count the refrigerators taller than 180 that are frost free.
SELECT count(*) FROM Fridge_Data WHERE FrostFree = 1 AND Height > 180;

-- ? Show the name of each upright fridge and its chill litres plus freezer litres.
-- ? For upright refrigerators, give the name and the combined volume of the chiller and the freezer.
SELECT T1.Fridge, T2.ChillL + T2.FreezerL FROM Fridge_Names AS T1 JOIN Fridge_Data AS T2 ON T1.FridgeId = T2.Id WHERE T1.Style = 'Upright';

-- ? Which regions do not have any maker?
-- ? Give the names of the regions where no manufacturer is located.
SELECT Region FROM Regions WHERE RegId NOT IN (SELECT Region FROM Makers);

-- ? What are the distinct full names of makers that have a fridge from the year 2021?
-- ? Which different companies brought out a refrigerator in 2021? Give their full names.
SELECT DISTINCT T1.FullName FROM Makers AS T1 JOIN Ranges AS T2 ON T1.Id = T2.Maker JOIN Fridge_Names AS T3 ON T2.RangeId = T3.Series JOIN Fridge_Data AS T4 ON T3.FridgeId = T4.Id WHERE T4.Year = 2021;

-- ? For each number of doors, what is the maximum kWh?
-- ? Show every door count with the highest energy use among refrigerators having it.
SELECT Doors, max(KWh) FROM Fridge_Data GROUP BY Doors;

-- ? Find the names and styles of fridges with a weight below the average.
-- ? Which refrigerators are lighter than average? List the name and the style.
SELECT T1.Fridge, T1.Style FROM Fridge_Names AS T1 JOIN Fridge_Data AS T2 ON T1.FridgeId = T2.Id WHERE T2.Wt < (SELECT avg(Wt) FROM Fridge_Data);

-- ? Which series have both compact and upright fridges?
-- ? Name the product lines that include a Compact style model as well as an Upright one.
SELECT T1.Series FROM Ranges AS T1 JOIN Fridge_Names AS T2 ON T1.RangeId = T2.Series WHERE T2.Style = 'Compact' INTERSECT SELECT T1.Series FROM Ranges AS T1 JOIN Fridge_Names AS T2 ON T1.RangeId = T2.Series WHERE T2.Style = 'Upright';

-- ? Among fridges with 2 doors, what are the name and price of the one with the largest freezer?
-- ? Which 2 door refrigerator has the most freezer space, and what does it cost?
SELECT T1.Fridge, T2.Price FROM Fridge_Names AS T1 JOIN Fridge_Data AS T2 ON T1.FridgeId = T2.Id WHERE T2.Doors = 2 ORDER BY T2.FreezerL DESC LIMIT 1;

-- ? How many fridges are made by Koruma Home Electric?
-- ? Count the refrigerator models from the company with the full name "Koruma Home Electric".
SELECT count(*) FROM Fridge_Names AS T1 JOIN Ranges AS T2 ON T1.Series = T2.RangeId JOIN Makers AS T3 ON T2.Maker = T3.Id WHERE T3.FullName = 'Koruma Home Electric';

-- ? What are the kWh, dB and height of the Tundra Max?
-- ? How much energy does Tundra Max use, how loud is it and how tall?
SELECT T2.KWh, T2.dB, T2.Height FROM Fridge_Names AS T1 JOIN Fridge_Data AS T2 ON T1.FridgeId = T2.Id WHERE T1.Fridge = 'Tundra Max';

-- ? Which maker has the most fridges? Give its name and the count.
-- ? Find the manufacturer with the largest number of refrigerator models, and say how many it has.
SELECT T1.Maker, count(*) FROM Makers AS T1 JOIN Ranges AS T2 ON T1.Id = T2.Maker JOIN Fridge_Names AS T3 ON T2.RangeId = T3.Series GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? List the series that have no compact fridge.
-- ? What are the names of the product lines without any model in the "Compact" style?
SELECT Series FROM Ranges WHERE RangeId NOT IN (SELECT Series FROM Fridge_Names WHERE Style = 'Compact');

-- ? Show the ids and names of fridges with a price higher than the minimum price of the frost free ones.
-- ? Which refrigerators cost more than the cheapest frost free one? Give id and name.
SELECT T1.FridgeId, T1.Fridge FROM Fridge_Names AS T1 JOIN Fridge_Data AS T2 ON T1.FridgeId = T2.Id WHERE T2.Price > (SELECT min(Price) FROM Fridge_Data WHERE FrostFree = 1);

-- ? Which styles have an average kWh under 200?
-- ? List the refrigerator styles whose mean energy consumption is less than 200.
SELECT T1.Style FROM Fridge_Names AS T1 JOIN Fridge_Data AS T2 ON T1.FridgeId = T2.Id GROUP BY T1.Style HAVING avg(T2.KWh) < 200;

-- ? Find the names of makers founded before 1960 or having at least three series.
-- ? Which manufacturers either started earlier than 1960 or sell three or more product lines?
SELECT Maker FROM Makers WHERE Founded < 1960 UNION SELECT T1.Maker FROM Makers AS T1 JOIN Ranges AS T2 ON T1.Id = T2.Maker GROUP BY T1.Id HAVING count(*) >= 3;

-- ? What is the region name of the maker that was founded earliest?
-- ? In which region is the oldest manufacturer?
SELECT T1.Region FROM Regions AS T1 JOIN Makers AS T2 ON T1.RegId = T2.Region ORDER BY T2.Founded LIMIT 1;

-- ? List fridge names and series names, sorted by price from high to low.
-- ? Starting with the most expensive, show each refrigerator and the line it belongs to.
SELECT T2.Fridge, T1.Series FROM Ranges AS T1 JOIN Fridge_Names AS T2 ON T1.RangeId = T2.Series JOIN Fridge_Data AS T3 ON T2.FridgeId = T3.Id ORDER BY T3.Price DESC;

-- ? How many years have more than 4 frost free fridges?
-- ? Count the years in which over 4 frost free refrigerators came out.
SELECT count(*) FROM (SELECT Year FROM Fridge_Data WHERE FrostFree = 1 GROUP BY Year HAVING count(*) > 4);

-- ? Give the names of fridges that have a price under 500 and either 1 door or a height below 100.
-- ? Which refrigerators cheaper than 500 have just 1 door or are shorter than 100?
SELECT T1.Fridge FROM Fridge_Names AS T1 JOIN Fridge_Data AS T2 ON T1.FridgeId = T2.Id WHERE T2.Price < 500 AND (T2.Doors = 1 OR T2.Height < 100);

-- ? Show the series of makers in the Pacific region, along with the maker's full name.
-- ? What product lines come from Pacific manufacturers, and what is the full name of each manufacturer?
SELECT T1.Series, T2.FullName FROM Ranges AS T1 JOIN Makers AS T2 ON T1.Maker = T2.Id JOIN Regions AS T3 ON T2.Region = T3.RegId WHERE T3.Region = 'Pacific';

-- ? What is the year and weight of the fridges with 'Mini' in the name?
-- ? For refrigerators whose name includes Mini, tell me when they came out and how heavy they are.
SELECT T2.Year, T2.Wt FROM Fridge_Names AS T1 JOIN Fridge_Data AS T2 ON T1.FridgeId = T2.Id WHERE T1.Fridge LIKE '%Mini%';

-- ? For each series name, give the minimum and maximum price.
-- ? Show each product line with the prices of its cheapest and its dearest refrigerator.
SELECT T1.Series, min(T3.Price), max(T3.Price) FROM Ranges AS T1 JOIN Fridge_Names AS T2 ON T1.RangeId = T2.Series JOIN Fridge_Data AS T3 ON T2.FridgeId = T3.Id GROUP BY T1.RangeId;

-- ? Which styles are made by Isvik but not by Koruma?
-- ? Find the refrigerator styles that the maker "Isvik" offers and the maker "Koruma" does not.
SELECT T1.Style FROM Fridge_Names AS T1 JOIN Ranges AS T2 ON T1.Series = T2.RangeId JOIN Makers AS T3 ON T2.Maker = T3.Id WHERE T3.Maker = 'Isvik' EXCEPT SELECT T1.Style FROM Fridge_Names AS T1 JOIN Ranges AS T2 ON T1.Series = T2.RangeId JOIN Makers AS T3 ON T2.Maker = T3.Id WHERE T3.Maker = 'Koruma';

-- ? What is the price of the fridge with the most doors?
-- ? How much does the refrigerator having the greatest number of doors cost?
SELECT Price FROM Fridge_Data ORDER BY Doors DESC LIMIT 1;

-- ? Which maker id has the most series?
-- ? Return the id of the manufacturer with the largest number of product lines.
SELECT Maker FROM Ranges GROUP BY Maker ORDER BY count(*) DESC LIMIT 1;

-- ? How many fridges have a larger chill volume than the Cubby Mini?
-- ? Count the refrigerators whose chiller holds more litres than that of "Cubby Mini".
SELECT count(*) FROM Fridge_Data WHERE ChillL > (SELECT T2.ChillL FROM Fridge_Names AS T1 JOIN Fridge_Data AS T2 ON T1.FridgeId = T2.Id WHERE T1.Fridge = 'Cubby Mini');

-- ? List the fridge names and maker names for all fridges that are not in the Breeze series.
-- ? Leaving out the Breeze line, show each refrigerator and who makes it.
SELECT T1.Fridge, T3.Maker FROM Fridge_Names AS T1 JOIN Ranges AS T2 ON T1.Series = T2.RangeId JOIN Makers AS T3 ON T2.Maker = T3.Id WHERE T2.Series != 'Breeze';
