CREATE TABLE Factory (FactoryNo int PRIMARY KEY, FactoryName text, Town text, SliceTpd int, OpenDate text, CloseDate text);
CREATE TABLE Farm (Id int PRIMARY KEY, Name text, Town text, BeetHa real, TotalHa real, Quota int);
CREATE TABLE Haulier (Id int PRIMARY KEY, Name text, NumLorries int, RatePerKm real);
CREATE TABLE Delivery (DocketNo int PRIMARY KEY, Grower int REFERENCES Farm(Id), Dest int REFERENCES Factory(FactoryNo), Carrier int REFERENCES Haulier(Id), Variety text, Tonnes real, SugarPct real, DirtPct real, Rejected text);
INSERT INTO Factory VALUES (1,'Fenside Works','Wissing',14000,'2023-09-18','2024-02-20'),(2,'Brook Mill','Cantle',9000,'2023-09-25','2024-01-30');
INSERT INTO Farm VALUES (1,'Black Drove','Cantle',45,300,3200),(2,'Hundred Foot','Wissing',80,210,6000),(3,'Lark Rise','Upwell End',18,95,1200);
INSERT INTO Haulier VALUES (1,'Garrod Bulk',14,1.9),(2,'Pym Transport',5,2.3);
INSERT INTO Delivery VALUES (1,1,1,1,'Sabine',28,17.4,6,'N'),(2,2,1,2,'Early Crown',29,16.1,18,'Y'),(3,1,2,1,'Sabine',26,18,4,'N');

-- ? Which farm has the most beet hectares?
-- ? Who has the largest area under beet?
SELECT Name FROM Farm ORDER BY BeetHa DESC LIMIT 1;

-- ? Which farm has the most total hectares?
-- ? Who has the largest area overall?
SELECT Name FROM Farm ORDER BY TotalHa DESC LIMIT 1;

-- ? What is the total of beet hectares over all farms?
-- ? How much land is under beet overall?
SELECT sum(BeetHa) FROM Farm;

-- ? Docket number of the delivery with the highest sugar percentage?
-- ? Which load was sweetest? Give its docket.
SELECT DocketNo FROM Delivery ORDER BY SugarPct DESC LIMIT 1;

-- ? Docket number of the delivery with the lowest dirt percentage?
-- ? Which load was cleanest? Give its docket.
SELECT DocketNo FROM Delivery ORDER BY DirtPct LIMIT 1;

-- ? Total tonnes delivered by farms in the town of Cantle.
-- ? What weight of beet came from growers in Cantle?
SELECT sum(T1.Tonnes) FROM Delivery AS T1 JOIN Farm AS T2 ON T1.Grower = T2.Id WHERE T2.Town = 'Cantle';

-- ? Total tonnes delivered to factories in the town of Cantle.
-- ? What weight of beet went to plants in Cantle?
SELECT sum(T1.Tonnes) FROM Delivery AS T1 JOIN Factory AS T2 ON T1.Dest = T2.FactoryNo WHERE T2.Town = 'Cantle';

-- ? Total tonnes delivered by farms to factories.
-- ? What weight of beet did growers send to the plants?
SELECT sum(Tonnes) FROM Delivery;

-- ? How many lorries does Garrod Bulk have?
-- ? Fleet size of Garrod Bulk?
SELECT NumLorries FROM Haulier WHERE Name = 'Garrod Bulk';

-- ? How many deliveries does Garrod Bulk have?
-- ? Count the loads Garrod Bulk carried.
SELECT count(*) FROM Delivery AS T1 JOIN Haulier AS T2 ON T1.Carrier = T2.Id WHERE T2.Name = 'Garrod Bulk';

-- ? Names of farms with no rejected delivery.
-- ? Which growers never had a load turned away?
SELECT Name FROM Farm WHERE Id NOT IN (SELECT Grower FROM Delivery WHERE Rejected = 'Y');

-- ? Names of farms with a delivery that was not rejected.
-- ? Which growers had at least one load accepted?
SELECT DISTINCT T1.Name FROM Farm AS T1 JOIN Delivery AS T2 ON T1.Id = T2.Grower WHERE T2.Rejected = 'N';

-- ? Names of farms with no delivery.
-- ? Which growers haven't sent a single load?
SELECT Name FROM Farm WHERE Id NOT IN (SELECT Grower FROM Delivery);

-- ? Varieties delivered to both Fenside Works and Brook Mill?
-- ? What kinds of beet did Fenside Works and Brook Mill each receive in common?
SELECT T1.Variety FROM Delivery AS T1 JOIN Factory AS T2 ON T1.Dest = T2.FactoryNo WHERE T2.FactoryName = 'Fenside Works' INTERSECT SELECT T1.Variety FROM Delivery AS T1 JOIN Factory AS T2 ON T1.Dest = T2.FactoryNo WHERE T2.FactoryName = 'Brook Mill';

-- ? Varieties delivered to Fenside Works but not Brook Mill?
-- ? What kinds of beet did Fenside Works receive that Brook Mill never did?
SELECT T1.Variety FROM Delivery AS T1 JOIN Factory AS T2 ON T1.Dest = T2.FactoryNo WHERE T2.FactoryName = 'Fenside Works' EXCEPT SELECT T1.Variety FROM Delivery AS T1 JOIN Factory AS T2 ON T1.Dest = T2.FactoryNo WHERE T2.FactoryName = 'Brook Mill';

-- ? Which varieties have an average sugar percentage above 17?
-- ? Kinds of beet that are over 17 percent sweet on average?
SELECT Variety FROM Delivery GROUP BY Variety HAVING avg(SugarPct) > 17;

-- ? For each variety, count deliveries with sugar percentage above 17.
-- ? Per kind of beet, how many loads were over 17 percent sweet?
SELECT Variety, count(*) FROM Delivery WHERE SugarPct > 17 GROUP BY Variety;

-- ? Show each variety and its average tonnes, sorted by variety descending.
-- ? Kinds of beet with their mean load weight, in reverse alphabetical order.
SELECT Variety, avg(Tonnes) FROM Delivery GROUP BY Variety ORDER BY Variety DESC;

-- ? Show each variety and its average tonnes, sorted by that average descending.
-- ? Kinds of beet with their mean load weight, from heavy to light.
SELECT Variety, avg(Tonnes) FROM Delivery GROUP BY Variety ORDER BY avg(Tonnes) DESC;

-- ? Which factory has the latest close date?
-- ? Name the plant that finishes its campaign last.
SELECT FactoryName FROM Factory ORDER BY CloseDate DESC LIMIT 1;

-- ? Which factory has the latest open date?
-- ? Name the plant that starts its campaign last.
SELECT FactoryName FROM Factory ORDER BY OpenDate DESC LIMIT 1;

-- ? For rejected deliveries show the docket number, the sugar and dirt percentages, and the farm and haulier names.
-- ? About loads turned away: I want docket, sweetness and soil share. Then who grew it and who carried it.
SELECT T1.DocketNo, T1.SugarPct, T1.DirtPct, T2.Name, T3.Name FROM Delivery AS T1 JOIN Farm AS T2 ON T1.Grower = T2.Id JOIN Haulier AS T3 ON T1.Carrier = T3.Id WHERE T1.Rejected = 'Y';

-- ? Which hauliers carried deliveries from Black Drove to Brook Mill?
-- ? Who trucked Black Drove's beet to Brook Mill?
SELECT DISTINCT T3.Name FROM Delivery AS T1 JOIN Farm AS T2 ON T1.Grower = T2.Id JOIN Haulier AS T3 ON T1.Carrier = T3.Id JOIN Factory AS T4 ON T1.Dest = T4.FactoryNo WHERE T2.Name = 'Black Drove' AND T4.FactoryName = 'Brook Mill';

-- ? Count Sabine deliveries of at least 25 tonnes whose dirt percentage is not above 5.
-- ? How many loads of Sabine weighed 25 or more and had at most 5 percent soil?
SELECT count(*) FROM Delivery WHERE Variety = 'Sabine' AND Tonnes >= 25 AND DirtPct <= 5;

-- ? How many deliveries did the haulier with the lowest rate per km make?
-- ? Number of loads moved by the cheapest trucking firm?
SELECT count(*) FROM Delivery WHERE Carrier = (SELECT Id FROM Haulier ORDER BY RatePerKm LIMIT 1);

-- ? Give the name and quota of the farm that delivered most tonnes in all.
-- ? Which grower sent the greatest combined weight, and what is its allowance?
SELECT T1.Name, T1.Quota FROM Farm AS T1 JOIN Delivery AS T2 ON T1.Id = T2.Grower GROUP BY T1.Id ORDER BY sum(T2.Tonnes) DESC LIMIT 1;

-- ? how many tonnes per day can Brook Mill slice
-- ? Daily throughput of Brook Mill?
SELECT SliceTpd FROM Factory WHERE FactoryName = 'Brook Mill';

-- ? Where's Hundred Foot?
-- ? Town of the farm Hundred Foot.
SELECT Town FROM Farm WHERE Name = 'Hundred Foot';

-- ? Hauliers and their rates per km, please.
-- ? who does the trucking and what do they charge
SELECT Name, RatePerKm FROM Haulier;

-- ? Farms with a quota from 1000 to 4000?
-- ? Name growers whose allowance falls between 1000 and 4000.
SELECT Name FROM Farm WHERE Quota BETWEEN 1000 AND 4000;

-- ? In how many different towns are the farms?
-- ? count distinct places that growers are in
SELECT count(DISTINCT Town) FROM Farm;

-- ? Which towns have farms but no factory?
-- ? Places with a grower and without a plant.
SELECT Town FROM Farm EXCEPT SELECT Town FROM Factory;
