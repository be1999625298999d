CREATE TABLE SkipSize (SizeCode text PRIMARY KEY, Label text, CuYds int, MaxKg int, WeeklyRate int, Owned int);
CREATE TABLE Customer (CustNo int PRIMARY KEY, Name text, BillingStreet text, Trade text);
CREATE TABLE Driver (Id int PRIMARY KEY, Name text, Age int);
CREATE TABLE Hire (HireNo int PRIMARY KEY, CustNo int REFERENCES Customer(CustNo), Size text REFERENCES SkipSize(SizeCode), DroppedBy int REFERENCES Driver(Id), CollectedBy int REFERENCES Driver(Id), SiteStreet text, Waste text, Days int, LoadKg int, Deposit int);
INSERT INTO SkipSize VALUES ('S','Mini',2,2000,90,30),('M','Builder',8,8000,220,55),('L','Roll On',20,12000,480,6);
INSERT INTO Customer VALUES (1,'Oakes Roofing','Mill Lane','Y'),(2,'Sara Finn','Elm Row','N'),(3,'Webb Joinery','Mill Lane','Y');
INSERT INTO Driver VALUES (1,'Des Platt',52),(2,'Kim Yeo',29),(3,'Lou Hart',41);
INSERT INTO Hire VALUES (1,1,'M',1,2,'Elm Row','Rubble',7,6400,100),(2,2,'S',2,2,'Elm Row','Garden Waste',3,700,40),(3,1,'M',1,3,'Mill Lane','Timber',14,2100,100);

-- ? How many hires have the site street Elm Row?
-- ? How many times was a skip placed on Elm Row?
SELECT count(*) FROM Hire WHERE SiteStreet = 'Elm Row';

-- ? How many hires are for customers with the billing street Elm Row?
-- ? How many rentals were for clients whose invoices go to Elm Row?
SELECT count(*) FROM Hire AS T1 JOIN Customer AS T2 ON T1.CustNo = T2.CustNo WHERE T2.BillingStreet = 'Elm Row';

-- ? Name the driver who dropped hire 3.
-- ? Who delivered the skip on rental 3?
SELECT T2.Name FROM Hire AS T1 JOIN Driver AS T2 ON T1.DroppedBy = T2.Id WHERE T1.HireNo = 3;

-- ? Name the driver who collected hire 3.
-- ? Who took away the skip on rental 3?
SELECT T2.Name FROM Hire AS T1 JOIN Driver AS T2 ON T1.CollectedBy = T2.Id WHERE T1.HireNo = 3;

-- ? Name the customer of hire 3.
-- ? Who ordered the skip on rental 3?
SELECT T2.Name FROM Hire AS T1 JOIN Customer AS T2 ON T1.CustNo = T2.CustNo WHERE T1.HireNo = 3;

-- ? What's the max kg of the Builder size?
-- ? How much weight is a Builder allowed to hold?
SELECT MaxKg FROM SkipSize WHERE Label = 'Builder';

-- ? What's the max load kg among hires of the Builder size?
-- ? What is the most weight anybody has actually put in a Builder?
SELECT max(T1.LoadKg) FROM Hire AS T1 JOIN SkipSize AS T2 ON T1.Size = T2.SizeCode WHERE T2.Label = 'Builder';

-- ? Label of the size with the most skips owned.
-- ? Which type do we possess the most of?
SELECT Label FROM SkipSize ORDER BY Owned DESC LIMIT 1;

-- ? Label of the size with the most hires.
-- ? Which type is rented the most often?
SELECT T1.Label FROM SkipSize AS T1 JOIN Hire AS T2 ON T1.SizeCode = T2.Size GROUP BY T1.SizeCode ORDER BY count(*) DESC LIMIT 1;

-- ? Hire numbers ordered by days, descending.
-- ? List the rental numbers from longest to briefest.
SELECT HireNo FROM Hire ORDER BY Days DESC;

-- ? Hire numbers ordered by load, ascending.
-- ? List the rental numbers from lightest to heaviest.
SELECT HireNo FROM Hire ORDER BY LoadKg ASC;

-- ? Average age of drivers who dropped no hire.
-- ? How old on average are staff who have never delivered a skip?
SELECT avg(Age) FROM Driver WHERE Id NOT IN (SELECT DroppedBy FROM Hire);

-- ? Average age of drivers who collected some hire.
-- ? How old on average are staff who have picked up a skip?
SELECT avg(Age) FROM Driver WHERE Id IN (SELECT CollectedBy FROM Hire);

-- ? Site streets with both Rubble and Garden Waste hires.
-- ? On which roads did we have skips for Rubble and also for Garden Waste?
SELECT SiteStreet FROM Hire WHERE Waste = 'Rubble' INTERSECT SELECT SiteStreet FROM Hire WHERE Waste = 'Garden Waste';

-- ? Different site streets with Rubble or Garden Waste hires.
-- ? On which roads did we have skips for Rubble or Garden Waste? Each once.
SELECT DISTINCT SiteStreet FROM Hire WHERE Waste = 'Rubble' OR Waste = 'Garden Waste';

-- ? All streets that are a billing street or a site street.
-- ? Which roads do we send either invoices or skips to?
SELECT BillingStreet FROM Customer UNION SELECT SiteStreet FROM Hire;

-- ? Give label, code, cubic yards and weekly rate for sizes with over 10 owned.
-- ? Take the types we have more than 10 of. Show name, code, volume and price per week.
SELECT Label, SizeCode, CuYds, WeeklyRate FROM SkipSize WHERE Owned > 10;

-- ? For each waste, the total load of hires lasting over 5 days.
-- ? Looking just at rentals longer than 5 days, how many kilos of each kind of rubbish were there?
SELECT Waste, sum(LoadKg) FROM Hire WHERE Days > 5 GROUP BY Waste;

-- ? For each waste with over 5 hires, the total load.
-- ? Looking just at kinds of rubbish with more than 5 rentals, how many kilos of each were there?
SELECT Waste, sum(LoadKg) FROM Hire GROUP BY Waste HAVING count(*) > 5;

-- ? What total deposit have customers paid?
-- ? How much have clients put down up front in all?
SELECT sum(Deposit) FROM Hire;

-- ? What total deposit have trade customers paid?
-- ? How much have business clients put down up front in all?
SELECT sum(T1.Deposit) FROM Hire AS T1 JOIN Customer AS T2 ON T1.CustNo = T2.CustNo WHERE T2.Trade = 'Y';

-- ? Hire numbers dropped and collected by the same driver.
-- ? On which rentals did one person both deliver and pick up?
SELECT HireNo FROM Hire WHERE DroppedBy = CollectedBy;

-- ? Hire numbers dropped and collected by different drivers.
-- ? On which rentals was the pick-up not done by the person who delivered?
SELECT HireNo FROM Hire WHERE DroppedBy != CollectedBy;

-- ? Site streets of hires dropped by the driver with the highest age.
-- ? Where has our oldest employee delivered skips?
SELECT SiteStreet FROM Hire WHERE DroppedBy = (SELECT Id FROM Driver ORDER BY Age DESC LIMIT 1);

-- ? Distinct size labels hired by Oakes Roofing.
-- ? Which different types has Oakes Roofing rented?
SELECT DISTINCT T1.Label FROM SkipSize AS T1 JOIN Hire AS T2 ON T1.SizeCode = T2.Size JOIN Customer AS T3 ON T2.CustNo = T3.CustNo WHERE T3.Name = 'Oakes Roofing';

-- ? Count Timber hires on site street Mill Lane of no fewer than 10 days.
-- ? How many skips of Timber stood on Mill Lane for 10 days or longer?
SELECT count(*) FROM Hire WHERE Waste = 'Timber' AND SiteStreet = 'Mill Lane' AND Days >= 10;

-- ? weekly rate for Mini
-- ? How much is a Mini?
SELECT WeeklyRate FROM SkipSize WHERE Label = 'Mini';

-- ? Age of Kim Yeo.
-- ? how old's Kim Yeo
SELECT Age FROM Driver WHERE Name = 'Kim Yeo';

-- ? How many skips are owned in total?
-- ? How many containers does the firm have, all types together?
SELECT sum(Owned) FROM SkipSize;

-- ? How many skip sizes are there?
-- ? How many types of container does the firm offer?
SELECT count(*) FROM SkipSize;

-- ? Names of non-trade customers.
-- ? Which clients aren't businesses?
SELECT Name FROM Customer WHERE Trade = 'N';

-- ? Show the waste and the average days for the waste with the fewest hires.
-- ? Which kind of rubbish is rarest, and how long do its rentals last on average?
SELECT Waste, avg(Days) FROM Hire GROUP BY Waste ORDER BY count(*) ASC LIMIT 1;
