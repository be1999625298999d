CREATE TABLE Garden (GardenCode text PRIMARY KEY, Name text, Country text, Elevation int, AnnualYield int, FairTrade text);
CREATE TABLE Tea (TeaID int PRIMARY KEY, Name text, Style text, Flush text, Caffeine int, SteepMinutes real, Source text REFERENCES Garden(GardenCode));
CREATE TABLE Merchant (MerchantID int PRIMARY KEY, Name text, Country text, Since int);
CREATE TABLE Trade (TradeID int PRIMARY KEY, TeaID int REFERENCES Tea(TeaID), Exporter int REFERENCES Merchant(MerchantID), Importer int REFERENCES Merchant(MerchantID), Chests int, PricePerChest real, Year int);
INSERT INTO Garden VALUES ('CLD','Cloud Ridge','India',2100,60,'T'),('RVB','Riverbend','India',120,900,'F'),('JDP','Jade Peak','China',1400,35,'F'),('KRH','Kiru Hills','Kenya',1900,1200,'T');
INSERT INTO Tea VALUES (1,'Silver Mist','White','First',20,4,'CLD'),(2,'Malty Morning','Black','Second',70,5,'RVB'),(3,'Sparrow Tongue','Green','First',30,2,'JDP'),(4,'Amber Mist','Black','Second',55,3,'CLD');
INSERT INTO Merchant VALUES (1,'Banerly and Sons','India',1921),(2,'Copper Kettle','Ireland',1987),(3,'Lotus Gate','China',2002),(4,'Teehaus Elbing','Germany',1955);
INSERT INTO Trade VALUES (1,1,1,2,12,950,2022),(2,2,1,2,300,140,2023),(3,3,3,4,40,620,2023),(4,2,2,4,80,175,2023);

-- ? Which teas have a source garden in the country India?
-- ? Name the Indian teas.
SELECT T1.Name FROM Tea AS T1 JOIN Garden AS T2 ON T1.Source = T2.GardenCode WHERE T2.Country = 'India';

-- ? Find the merchants who are both an exporter and an importer in trades.
-- ? Which dealers have sold abroad and also bought from abroad?
SELECT T1.Name FROM Merchant AS T1 JOIN Trade AS T2 ON T1.MerchantID = T2.Exporter INTERSECT SELECT T1.Name FROM Merchant AS T1 JOIN Trade AS T2 ON T1.MerchantID = T2.Importer;

-- ? Give the name and country of the garden with the greatest elevation.
-- ? Which estate lies highest, and where is it?
SELECT Name, Country FROM Garden ORDER BY Elevation DESC LIMIT 1;

-- ? What is the total number of chests traded in each year?
-- ? How many chests changed hands per year?
SELECT sum(Chests), Year FROM Trade GROUP BY Year;

-- ? List the names and styles of teas that are in no trade.
-- ? Which teas have never been sold, and what type are they?
SELECT Name, Style FROM Tea WHERE TeaID NOT IN (SELECT TeaID FROM Trade);

-- ? Show the teas in trades whose importer is the merchant Copper Kettle.
-- ? What has Copper Kettle bought?
SELECT T1.Name FROM Tea AS T1 JOIN Trade AS T2 ON T1.TeaID = T2.TeaID JOIN Merchant AS T3 ON T2.Importer = T3.MerchantID WHERE T3.Name = 'Copper Kettle';

-- ? What are the steep minutes of the tea named Sparrow Tongue?
-- ? How long should I brew Sparrow Tongue?
SELECT SteepMinutes FROM Tea WHERE Name = 'Sparrow Tongue';

-- ? List the flush, style and name of every tea.
-- ? For each tea, which picking is it from, what type is it, and what is it called?
SELECT Flush, Style, Name FROM Tea;

-- ? Return the exporter's name with the highest total chests.
-- ? Which dealer has sold the largest volume overall?
SELECT T1.Name FROM Merchant AS T1 JOIN Trade AS T2 ON T1.MerchantID = T2.Exporter GROUP BY T1.MerchantID ORDER BY sum(T2.Chests) DESC LIMIT 1;

-- ? Find the teas with less caffeine than every tea of the style Black.
-- ? Which teas are lower in caffeine than all the black ones?
SELECT Name FROM Tea WHERE Caffeine < (SELECT min(Caffeine) FROM Tea WHERE Style = 'Black');

-- ? Which countries have a total annual yield over 500?
-- ? What nations' estates produce more than 500 a year between them?
SELECT Country FROM Garden GROUP BY Country HAVING sum(AnnualYield) > 500;

-- ? Show the countries that have a merchant but no garden.
-- ? Where are there dealers and yet no estates?
SELECT Country FROM Merchant EXCEPT SELECT Country FROM Garden;

-- ? Count the fair trade gardens with an elevation above 1500.
-- ? How many estates higher than 1500 are certified fair trade?
SELECT count(*) FROM Garden WHERE FairTrade = 'T' AND Elevation > 1500;

-- ? For each tea style, give the average price per chest.
-- ? Show each type of tea and what a chest of it goes for on average.
SELECT T1.Style, avg(T2.PricePerChest) FROM Tea AS T1 JOIN Trade AS T2 ON T1.TeaID = T2.TeaID GROUP BY T1.Style;

-- ? Give each trade's id and its chests multiplied by its price per chest.
-- ? List the deal ids with each deal's value, meaning volume times unit price.
SELECT TradeID, Chests * PricePerChest FROM Trade;

-- ? Which gardens have an annual yield below the average?
-- ? Name the estates that produce less than average.
SELECT Name FROM Garden WHERE AnnualYield < (SELECT avg(AnnualYield) FROM Garden);

-- ? Find the distinct countries of importers of teas from the garden Riverbend.
-- ? Which different nations do the buyers of Riverbend's teas come from?
SELECT DISTINCT T1.Country FROM Merchant AS T1 JOIN Trade AS T2 ON T1.MerchantID = T2.Importer JOIN Tea AS T3 ON T2.TeaID = T3.TeaID JOIN Garden AS T4 ON T3.Source = T4.GardenCode WHERE T4.Name = 'Riverbend';

-- ? What is the most common style of tea?
-- ? Of which type are there the most teas?
SELECT Style FROM Tea GROUP BY Style ORDER BY count(*) DESC LIMIT 1;

-- ? List the merchants trading since before 1960, in alphabetical order.
-- ? Which dealers started out earlier than 1960? Sort them by name.
SELECT Name FROM Merchant WHERE Since < 1960 ORDER BY Name;

-- ? Show the name and elevation of gardens that are the source of at least 2 teas.
-- ? Which estates grow two or more teas, and how high up are they?
SELECT T1.Name, T1.Elevation FROM Garden AS T1 JOIN Tea AS T2 ON T1.GardenCode = T2.Source GROUP BY T1.GardenCode HAVING count(*) >= 2;

-- ? Give the codes of gardens in the country Kenya or that are the source of a Green style tea.
-- ? Which estates are in Kenya or grow green tea? Show their codes.
SELECT GardenCode FROM Garden WHERE Country = 'Kenya' UNION SELECT Source FROM Tea WHERE Style = 'Green';

-- ? How many merchants are not the importer in any trade of the year 2023?
-- ? Count the dealers who bought nothing in 2023.
SELECT count(*) FROM Merchant WHERE MerchantID NOT IN (SELECT Importer FROM Trade WHERE Year = 2023);

-- ? Show the annual yield, elevation and name of the gardens.
-- ? How much does each estate produce, at what altitude, and what's its name?
SELECT AnnualYield, Elevation, Name FROM Garden;

-- ? Find the average caffeine and the maximum steep minutes for teas of the First flush.
-- ? Among teas from the first picking, what's the mean caffeine content and the longest brewing time?
SELECT avg(Caffeine), max(SteepMinutes) FROM Tea WHERE Flush = 'First';

-- ? What are the name and flush of the tea in the trade with the highest price per chest?
-- ? Which tea fetched the best unit price, and from which picking is it?
SELECT T1.Name, T1.Flush FROM Tea AS T1 JOIN Trade AS T2 ON T1.TeaID = T2.TeaID ORDER BY T2.PricePerChest DESC LIMIT 1;

-- ? For trades of more than 20 chests, show each importer id and its number of trades.
-- ? Per buyer id, how many deals were bigger than 20 chests?
SELECT Importer, count(*) FROM Trade WHERE Chests > 20 GROUP BY Importer;

-- ? What is the total of chests in trades whose importer's country is Germany?
-- ? How many chests went to German buyers?
SELECT sum(T1.Chests) FROM Trade AS T1 JOIN Merchant AS T2 ON T1.Importer = T2.MerchantID WHERE T2.Country = 'Germany';

-- ? Which gardens are the source of both a White style tea and a Black style tea?
-- ? What estates make white tea and black tea alike?
SELECT T1.Name FROM Garden AS T1 JOIN Tea AS T2 ON T1.GardenCode = T2.Source WHERE T2.Style = 'White' INTERSECT SELECT T1.Name FROM Garden AS T1 JOIN Tea AS T2 ON T1.GardenCode = T2.Source WHERE T2.Style = 'Black';

-- ? List the teas whose name contains Mist or whose caffeine is over 60.
-- ? Which teas have "Mist" in the name, or else more than 60 of caffeine?
SELECT Name FROM Tea WHERE Name LIKE '%Mist%' OR Caffeine > 60;

-- ? For each tea id, show the minimum and maximum price per chest.
-- ? By tea id, what are the least and the most a chest has sold for?
SELECT TeaID, min(PricePerChest), max(PricePerChest) FROM Trade GROUP BY TeaID;

-- ? Show the merchants in the same country as the garden Jade Peak.
-- ? Which dealers are based in the nation where Jade Peak lies?
SELECT Name FROM Merchant WHERE Country = (SELECT Country FROM Garden WHERE Name = 'Jade Peak');

-- ? Count the teas whose source is a fair trade garden.
-- ? How many teas are grown under fair trade terms?
SELECT count(*) FROM Tea AS T1 JOIN Garden AS T2 ON T1.Source = T2.GardenCode WHERE T2.FairTrade = 'T';
