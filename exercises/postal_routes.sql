CREATE TABLE SortingOffice (OfficeCode text PRIMARY KEY, OfficeName text, Town text, Postmaster text);
CREATE TABLE Carrier (CarrierId int PRIMARY KEY, GivenName text, FamilyName text, Gender text, StartDate text, Salary int);
CREATE TABLE Route (RouteNo int PRIMARY KEY, RouteName text, OfficeCode text REFERENCES SortingOffice(OfficeCode), CarrierId int REFERENCES Carrier(CarrierId), Mode text, Distance real, NumberOfAddresses int);
CREATE TABLE Item (Barcode text PRIMARY KEY, RouteNo int REFERENCES Route(RouteNo), Kind text, Grams int, Postage real, Signed text);
INSERT INTO SortingOffice VALUES ('HX','Hexley Central','Hexley','Iris Mabb'),('HN','Hexley North','Hexley','Tom Ferris'),('WD','Woldgate','Wold','Sunil Brack');
INSERT INTO Carrier VALUES (1,'Pat','Quennell','M','2004-06-01',29500),(2,'Lotte','Ashby','F','2017-10-16',26800),(3,'Rafi','Sandell','M','2022-02-07',24100),(4,'Enid','Cray','F','2011-03-21',28000);
INSERT INTO Route VALUES (1,'High Street','HX',1,'Foot',6.5,610),(2,'Hill Farms','WD',2,'Van',48,140),(3,'Canal Side','HX',1,'Trolley',8,520),(4,'New Estate','HN',3,'Foot',9,700);
INSERT INTO Item VALUES ('AA01',1,'Letter',20,0.9,'N'),('AA02',2,'Parcel',2400,7.5,'Y'),('AA03',1,'Parcel',800,4.2,'Y'),('AA04',4,'Postcard',8,0.7,'N');

-- ? Which route has the largest number of addresses?
-- ? Name the round that delivers to the most homes.
SELECT RouteName FROM Route ORDER BY NumberOfAddresses DESC LIMIT 1;

-- ? Which route has the largest number of items?
-- ? Name the round that carries the most pieces of mail.
SELECT T1.RouteName FROM Route AS T1 JOIN Item AS T2 ON T1.RouteNo = T2.RouteNo GROUP BY T1.RouteNo ORDER BY count(*) DESC LIMIT 1;

-- ? Show the postmaster, town and name of each sorting office.
-- ? Who is in charge of each depot, where is it, and what is it called?
SELECT Postmaster, Town, OfficeName FROM SortingOffice;

-- ? List the given and family names of carriers with no route.
-- ? Which posties lack a round? Show first name and surname.
SELECT GivenName, FamilyName FROM Carrier WHERE CarrierId NOT IN (SELECT CarrierId FROM Route);

-- ? What is the average postage for each kind of item?
-- ? How much does it cost to send, on average, per type of mail?
SELECT avg(Postage), Kind FROM Item GROUP BY Kind;

-- ? Give the family name of the carrier on the route of the item with barcode AA02.
-- ? What is the surname of the person delivering AA02?
SELECT T1.FamilyName FROM Carrier AS T1 JOIN Route AS T2 ON T1.CarrierId = T2.CarrierId JOIN Item AS T3 ON T2.RouteNo = T3.RouteNo WHERE T3.Barcode = 'AA02';

-- ? Find the barcodes of Parcel items of more than 1000 grams.
-- ? Which parcels are heavier than 1000 g? Give barcodes.
SELECT Barcode FROM Item WHERE Kind = 'Parcel' AND Grams > 1000;

-- ? What are the names of routes that have both a Letter and a Parcel?
-- ? Which rounds carry letters as well as parcels?
SELECT T1.RouteName FROM Route AS T1 JOIN Item AS T2 ON T1.RouteNo = T2.RouteNo WHERE T2.Kind = 'Letter' INTERSECT SELECT T1.RouteName FROM Route AS T1 JOIN Item AS T2 ON T1.RouteNo = T2.RouteNo WHERE T2.Kind = 'Parcel';

-- ? What is the total number of addresses on routes of offices in the town Hexley?
-- ? How many homes are served from depots in Hexley?
SELECT sum(T1.NumberOfAddresses) FROM Route AS T1 JOIN SortingOffice AS T2 ON T1.OfficeCode = T2.OfficeCode WHERE T2.Town = 'Hexley';

-- ? Show the family names of carriers whose salary is higher than the average salary of female carriers.
-- ? Who earns more than the women do on average? Surnames only.
SELECT FamilyName FROM Carrier WHERE Salary > (SELECT avg(Salary) FROM Carrier WHERE Gender = 'F');

-- ? Which modes are used by fewer than 2 routes?
-- ? List the ways of getting round that under two rounds rely on.
SELECT Mode FROM Route GROUP BY Mode HAVING count(*) < 2;

-- ? Give the given name and salary of the carrier with the earliest start date.
-- ? What is the first name of the postie who joined first, and what do they earn?
SELECT GivenName, Salary FROM Carrier ORDER BY StartDate LIMIT 1;

-- ? For each carrier, show the family name and the total distance of their routes.
-- ? List each postie's surname and how far they travel over all their rounds.
SELECT T1.FamilyName, sum(T2.Distance) FROM Carrier AS T1 JOIN Route AS T2 ON T1.CarrierId = T2.CarrierId GROUP BY T1.CarrierId;

-- ? Return the names of offices that have no Van route.
-- ? Which depots never send a round out by van?
SELECT OfficeName FROM SortingOffice EXCEPT SELECT T1.OfficeName FROM SortingOffice AS T1 JOIN Route AS T2 ON T1.OfficeCode = T2.OfficeCode WHERE T2.Mode = 'Van';

-- ? How many items are signed?
-- ? Count the mail that needed a signature.
SELECT count(*) FROM Item WHERE Signed = 'Y';

-- ? List the route names and modes for carriers who are female.
-- ? Which rounds are done by women, and how do they get around?
SELECT T1.RouteName, T1.Mode FROM Route AS T1 JOIN Carrier AS T2 ON T1.CarrierId = T2.CarrierId WHERE T2.Gender = 'F';

-- ? Which office code has the greatest total route distance?
-- ? Give the code of the depot whose rounds cover the most ground altogether.
SELECT OfficeCode FROM Route GROUP BY OfficeCode ORDER BY sum(Distance) DESC LIMIT 1;

-- ? Count the routes without any Parcel item.
-- ? How many rounds have no parcels to deliver?
SELECT count(*) FROM Route WHERE RouteNo NOT IN (SELECT RouteNo FROM Item WHERE Kind = 'Parcel');

-- ? What are the minimum and maximum distance of routes whose mode is Foot?
-- ? How long are the shortest and the longest rounds done on foot?
SELECT min(Distance), max(Distance) FROM Route WHERE Mode = 'Foot';

-- ? Find the postmasters of offices with at least 2 routes.
-- ? Who heads a depot that has two or more rounds?
SELECT T1.Postmaster FROM SortingOffice AS T1 JOIN Route AS T2 ON T1.OfficeCode = T2.OfficeCode GROUP BY T1.OfficeCode HAVING count(*) >= 2;

-- ? Show the ids of carriers with a salary under 25000 or with more than one route.
-- ? Which posties either earn less than 25000 or handle over 1 round? Give ids.
SELECT CarrierId FROM Carrier WHERE Salary < 25000 UNION SELECT CarrierId FROM Route GROUP BY CarrierId HAVING count(*) > 1;

-- ? List the postage, grams, kind and barcode of all items.
-- ? For each piece of mail give the price paid, its weight, its type and its barcode.
SELECT Postage, Grams, Kind, Barcode FROM Item;

-- ? Show each gender with the number of carriers and their maximum salary.
-- ? By sex, how many posties are there and what is the top pay?
SELECT Gender, count(*), max(Salary) FROM Carrier GROUP BY Gender;

-- ? What is the total postage of items on routes of the office Woldgate?
-- ? How much was paid in stamps for mail going out through Woldgate?
SELECT sum(T1.Postage) FROM Item AS T1 JOIN Route AS T2 ON T1.RouteNo = T2.RouteNo JOIN SortingOffice AS T3 ON T2.OfficeCode = T3.OfficeCode WHERE T3.OfficeName = 'Woldgate';

-- ? Which route names have the same mode as the route High Street?
-- ? What rounds are travelled the same way as High Street?
SELECT RouteName FROM Route WHERE Mode = (SELECT Mode FROM Route WHERE RouteName = 'High Street');

-- ? List the family names of carriers that end in ell, in reverse alphabetical order.
-- ? Which posties' surnames finish with "ell"? Sort from Z to A.
SELECT FamilyName FROM Carrier WHERE FamilyName LIKE '%ell' ORDER BY FamilyName DESC;

-- ? Give the distinct towns of offices on the routes of the carrier Pat Quennell.
-- ? Out of which different towns does Pat Quennell deliver?
SELECT DISTINCT T1.Town FROM SortingOffice AS T1 JOIN Route AS T2 ON T1.OfficeCode = T2.OfficeCode JOIN Carrier AS T3 ON T2.CarrierId = T3.CarrierId WHERE T3.GivenName = 'Pat' AND T3.FamilyName = 'Quennell';

-- ? For each route number, give the total grams of items whose kind is not Letter.
-- ? Ignoring letters, show each round's number and the weight it carries.
SELECT RouteNo, sum(Grams) FROM Item WHERE Kind != 'Letter' GROUP BY RouteNo;

-- ? Which modes have a route under 7 in distance and also a route over 8?
-- ? What means of travel is used both for a round shorter than 7 and one longer than 8?
SELECT Mode FROM Route WHERE Distance < 7 INTERSECT SELECT Mode FROM Route WHERE Distance > 8;

-- ? Show the barcodes of items with a postage lower than that of every Parcel.
-- ? What mail was cheaper to send than all the parcels? Give the barcodes.
SELECT Barcode FROM Item WHERE Postage < (SELECT min(Postage) FROM Item WHERE Kind = 'Parcel');

-- ? What is the name and number of addresses of each route with a distance of at most 8?
-- ? Which rounds are no longer than 8 km, and how many homes are on each?
SELECT RouteName, NumberOfAddresses FROM Route WHERE Distance <= 8;

-- ? Give the given name of the carrier whose route has the greatest distance.
-- ? Who does the longest round? Just the first name.
SELECT T1.GivenName FROM Carrier AS T1 JOIN Route AS T2 ON T1.CarrierId = T2.CarrierId ORDER BY T2.Distance DESC LIMIT 1;
