CREATE TABLE Operator (Id int PRIMARY KEY, Name text, Short_Name text, Listed text);
CREATE TABLE Commodity (Symbol text PRIMARY KEY, Commodity text, Price_Per_Tonne real);
CREATE TABLE Mine (MineNo int PRIMARY KEY, Mine text, RunBy int REFERENCES Operator(Id), Yields text REFERENCES Commodity(Symbol), Method text, Depth_m int, Opened int);
CREATE TABLE Landowner (Id int PRIMARY KEY, Name text, Type text);
CREATE TABLE Lease (LeaseNo int PRIMARY KEY, Mine int REFERENCES Mine(MineNo), Lessor int REFERENCES Landowner(Id), Rate_Pct real, Hectares int, Minimum_Royalty real);
CREATE TABLE Royalty (Id int PRIMARY KEY, Lease int REFERENCES Lease(LeaseNo), Year int, Tonnes int, Amount real);
INSERT INTO Operator VALUES (1,'Karrow Resources','KRS','Y'),(2,'Deepvein Mining','DVM','N'),(3,'Ochre Hills','OCH','Y');
INSERT INTO Commodity VALUES ('Cu','Copper',8400),('Zn','Zinc',2500),('Sn','Tin',26000);
INSERT INTO Mine VALUES (1,'Red Gully',1,'Cu','Surface',210,1988),(2,'Blackadit',2,'Zn','Underground',940,1962),(3,'Windle',1,'Zn','Underground',600,2011);
INSERT INTO Landowner VALUES (1,'Tarn Estate','Private'),(2,'Moorland Commons','Community');
INSERT INTO Lease VALUES (1,1,1,3.5,420,50000),(2,2,2,2,150,20000),(3,3,1,4,90,15000);
INSERT INTO Royalty VALUES (1,1,2021,900,264000),(2,1,2022,1100,323000),(3,2,2022,300,15000);

-- ? What is the total royalty amount received by the landowner Tarn Estate?
-- ? How much has "Tarn Estate" been paid in royalties altogether?
SELECT sum(T1.Amount) FROM Royalty AS T1 JOIN Lease AS T2 ON T1.Lease = T2.LeaseNo JOIN Landowner AS T3 ON T2.Lessor = T3.Id WHERE T3.Name = 'Tarn Estate';

-- ? What are the names and depths of the mines that yield Zinc?
-- ? Which pits produce zinc, and how far down does each go?
SELECT T1.Mine, T1.Depth_m FROM Mine AS T1 JOIN Commodity AS T2 ON T1.Yields = T2.Symbol WHERE T2.Commodity = 'Zinc';

-- ? Give the short name of the operator that runs the mine with the greatest depth.
-- ? What is the abbreviated name of the company working the deepest pit?
SELECT T1.Short_Name FROM Operator AS T1 JOIN Mine AS T2 ON T1.Id = T2.RunBy ORDER BY T2.Depth_m DESC LIMIT 1;

-- ? Which commodities are not yielded by any mine? Show the name and price per tonne.
-- ? List the metals that no pit produces, with what a tonne is worth.
SELECT Commodity, Price_Per_Tonne FROM Commodity WHERE Symbol NOT IN (SELECT Yields FROM Mine);

-- ? Show the lease number and minimum royalty of leases with a rate above 3.
-- ? For agreements charging over 3 percent, give the number and the guaranteed minimum royalty.
SELECT LeaseNo, Minimum_Royalty FROM Lease WHERE Rate_Pct > 3;

-- ? For each lease, show the lease number and the minimum amount of its royalty payments.
-- ? List every agreement's number with the smallest payment made under it.
SELECT Lease, min(Amount) FROM Royalty GROUP BY Lease;

-- ? Find the names of operators that run both Surface and Underground mines.
-- ? Which companies work a surface pit and an underground one as well?
SELECT T1.Name FROM Operator AS T1 JOIN Mine AS T2 ON T1.Id = T2.RunBy WHERE T2.Method = 'Surface' INTERSECT SELECT T1.Name FROM Operator AS T1 JOIN Mine AS T2 ON T1.Id = T2.RunBy WHERE T2.Method = 'Underground';

-- ? Which mine had the most total tonnes in its royalty records?
-- ? Name the pit on which royalties were paid for the largest overall tonnage.
SELECT T1.Mine FROM Mine AS T1 JOIN Lease AS T2 ON T1.MineNo = T2.Mine JOIN Royalty AS T3 ON T2.LeaseNo = T3.Lease GROUP BY T1.MineNo ORDER BY sum(T3.Tonnes) DESC LIMIT 1;

-- ? What are the names of landowners who lease to mines run by Karrow Resources?
-- ? On whose land does the company 'Karrow Resources' dig?
SELECT T1.Name FROM Landowner AS T1 JOIN Lease AS T2 ON T1.Id = T2.Lessor JOIN Mine AS T3 ON T2.Mine = T3.MineNo JOIN Operator AS T4 ON T3.RunBy = T4.Id WHERE T4.Name = 'Karrow Resources';

-- ? List the year and amount of royalties that were less than the minimum royalty of their lease.
-- ? When did a payment fall short of the agreement's minimum royalty, and how much was paid?
SELECT T1.Year, T1.Amount FROM Royalty AS T1 JOIN Lease AS T2 ON T1.Lease = T2.LeaseNo WHERE T1.Amount < T2.Minimum_Royalty;

-- ? How many mines are run by listed operators?
-- ? Count the pits worked by companies that are listed.
SELECT count(*) FROM Mine AS T1 JOIN Operator AS T2 ON T1.RunBy = T2.Id WHERE T2.Listed = 'Y';

-- ? What is the total hectares of the leases with no royalty record?
-- ? How much land is covered by agreements under which nothing was ever paid?
SELECT sum(Hectares) FROM Lease WHERE LeaseNo NOT IN (SELECT Lease FROM Royalty);

-- ? Show the id, name and number of leases of the landowner with the most leases.
-- ? Who has rented out land the most times? Give the id, the name and the count.
SELECT T1.Id, T1.Name, count(*) FROM Landowner AS T1 JOIN Lease AS T2 ON T1.Id = T2.Lessor GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Give the average lease rate for each commodity, and the commodity name.
-- ? What mean royalty percentage is charged on each metal? Show the figure followed by the metal.
SELECT avg(T1.Rate_Pct), T3.Commodity FROM Lease AS T1 JOIN Mine AS T2 ON T1.Mine = T2.MineNo JOIN Commodity AS T3 ON T2.Yields = T3.Symbol GROUP BY T3.Symbol;

-- ? Which mines have a greater depth than all mines opened after 2000?
-- ? Name the pits that are deeper than every one started later than 2000.
SELECT Mine FROM Mine WHERE Depth_m > (SELECT max(Depth_m) FROM Mine WHERE Opened > 2000);

-- ? List the lease numbers with a royalty in 2022 but not in 2021.
-- ? Under which agreements was something paid in 2022 and nothing in 2021? Give the numbers.
SELECT Lease FROM Royalty WHERE Year = 2022 EXCEPT SELECT Lease FROM Royalty WHERE Year = 2021;

-- ? What are the names and methods of mines leased from a Community landowner?
-- ? Which pits lie on land of the community type, and how are they worked?
SELECT T1.Mine, T1.Method FROM Mine AS T1 JOIN Lease AS T2 ON T1.MineNo = T2.Mine JOIN Landowner AS T3 ON T2.Lessor = T3.Id WHERE T3.Type = 'Community';

-- ? Find the names of operators that do not run any Copper mine.
-- ? Which companies do not dig for copper?
SELECT Name FROM Operator WHERE Id NOT IN (SELECT T1.RunBy FROM Mine AS T1 JOIN Commodity AS T2 ON T1.Yields = T2.Symbol WHERE T2.Commodity = 'Copper');

-- ? Show the year and the amount divided by the tonnes for royalties of the mine Red Gully.
-- ? For 'Red Gully', list each payment's year and how much was paid per tonne.
SELECT T1.Year, T1.Amount / T1.Tonnes FROM Royalty AS T1 JOIN Lease AS T2 ON T1.Lease = T2.LeaseNo JOIN Mine AS T3 ON T2.Mine = T3.MineNo WHERE T3.Mine = 'Red Gully';

-- ? Which operators run at least 2 mines opened after 1980? Give the name and short name.
-- ? List the name and abbreviation of companies with two or more pits that started later than 1980.
SELECT T1.Name, T1.Short_Name FROM Operator AS T1 JOIN Mine AS T2 ON T1.Id = T2.RunBy WHERE T2.Opened > 1980 GROUP BY T1.Id HAVING count(*) >= 2;

-- ? What is the commodity name of the earliest opened Underground mine?
-- ? What metal comes out of the oldest underground pit?
SELECT T2.Commodity FROM Mine AS T1 JOIN Commodity AS T2 ON T1.Yields = T2.Symbol WHERE T1.Method = 'Underground' ORDER BY T1.Opened LIMIT 1;

-- ? In how many years was the total royalty amount above 300000?
-- ? Count the years in which payments added up to more than 300000.
SELECT count(*) FROM (SELECT Year FROM Royalty GROUP BY Year HAVING sum(Amount) > 300000);

-- ? Give the names of mines with a depth over 900 or a lease of more than 400 hectares.
-- ? Which pits are deeper than 900 metres or rent a plot larger than 400 hectares?
SELECT Mine FROM Mine WHERE Depth_m > 900 UNION SELECT T1.Mine FROM Mine AS T1 JOIN Lease AS T2 ON T1.MineNo = T2.Mine WHERE T2.Hectares > 400;

-- ? Show the landowner name, mine name and rate of each lease, in descending order of rate.
-- ? For all agreements, list who owns the land, the pit and the percentage, the highest percentage first.
SELECT T2.Name, T3.Mine, T1.Rate_Pct FROM Lease AS T1 JOIN Landowner AS T2 ON T1.Lessor = T2.Id JOIN Mine AS T3 ON T1.Mine = T3.MineNo ORDER BY T1.Rate_Pct DESC;

-- ? What is the symbol of the commodity yielded by the most mines?
-- ? Give the chemical symbol of the metal that the largest number of pits produce.
SELECT Yields FROM Mine GROUP BY Yields ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average royalty amount in 2022 for Underground mines?
-- ? How much did underground pits pay on average in the year 2022?
SELECT avg(T1.Amount) FROM Royalty AS T1 JOIN Lease AS T2 ON T1.Lease = T2.LeaseNo JOIN Mine AS T3 ON T2.Mine = T3.MineNo WHERE T1.Year = 2022 AND T3.Method = 'Underground';

-- ? List the names of landowners whose leases total between 100 and 300 hectares.
-- ? Who has rented out from 100 to 300 hectares in all?
SELECT T1.Name FROM Landowner AS T1 JOIN Lease AS T2 ON T1.Id = T2.Lessor GROUP BY T1.Id HAVING sum(T2.Hectares) BETWEEN 100 AND 300;

-- ? Show the distinct commodity names mined by the operator with short name KRS.
-- ? What different metals does the company abbreviated "KRS" extract?
SELECT DISTINCT T1.Commodity FROM Commodity AS T1 JOIN Mine AS T2 ON T1.Symbol = T2.Yields JOIN Operator AS T3 ON T2.RunBy = T3.Id WHERE T3.Short_Name = 'KRS';

-- ? Find the names of mines having a lease with a rate lower than the average rate.
-- ? Which pits pay a below average royalty percentage?
SELECT T1.Mine FROM Mine AS T1 JOIN Lease AS T2 ON T1.MineNo = T2.Mine WHERE T2.Rate_Pct < (SELECT avg(Rate_Pct) FROM Lease);

-- ? What are the name and type of the landowner that received the largest single royalty amount?
-- ? Who got the biggest individual payment, and what kind of owner is it?
SELECT T1.Name, T1.Type FROM Landowner AS T1 JOIN Lease AS T2 ON T1.Id = T2.Lessor JOIN Royalty AS T3 ON T2.LeaseNo = T3.Lease ORDER BY T3.Amount DESC LIMIT 1;

-- ? For each operator, show its name and the average depth of its mines.
-- ? What is each company called and how deep are its pits on average?
SELECT T1.Name, avg(T2.Depth_m) FROM Operator AS T1 JOIN Mine AS T2 ON T1.Id = T2.RunBy GROUP BY T1.Id;

-- ? List the names and opening years of mines that yield Copper or Tin.
-- ? Which pits produce either copper or tin, and when did they start?
SELECT T1.Mine, T1.Opened FROM Mine AS T1 JOIN Commodity AS T2 ON T1.Yields = T2.Symbol WHERE T2.Commodity = 'Copper' OR T2.Commodity = 'Tin';
