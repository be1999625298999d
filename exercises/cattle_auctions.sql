CREATE TABLE Marts (MartCode text PRIMARY KEY, Name text, Pens int, CommPct real);
CREATE TABLE Sales (SaleNo int PRIMARY KEY, Venue text REFERENCES Marts(MartCode), SaleDate text, Auctioneer text, Online int);
CREATE TABLE Farmers (Holding int PRIMARY KEY, Name text, County text);
CREATE TABLE Lots (LotNo int PRIMARY KEY, Sale int REFERENCES Sales(SaleNo), Vendor int REFERENCES Farmers(Holding), Buyer int REFERENCES Farmers(Holding), Class text, Head int, AvgKg int, Reserve int, Price int, Notes text);
INSERT INTO Marts VALUES ('TH','Thornby Mart',120,3.5),('KL','Kelder Ring',45,4);
INSERT INTO Sales VALUES (1,'TH','2022-03-04','Hugh Prater',1),(2,'KL','2022-05-18','Ann Sleet',0);
INSERT INTO Farmers VALUES (1,'Bram Oakes','Westmere'),(2,'Lisa Thorn','Dalland'),(3,'Ned Garrow','Westmere');
INSERT INTO Lots VALUES (1,1,1,2,'Heifer',6,410,5000,6200,'in calf'),(2,1,3,2,'Steer',10,520,11000,11800,'dehorned'),(3,2,2,1,'Bull',1,900,3000,4400,'pedigree');

-- ? List the lot numbers and prices of the lots whose buyer is Lisa Thorn.
-- ? Which lots did Lisa Thorn purchase, and what did she pay for each?
SELECT T1.LotNo, T1.Price FROM Lots AS T1 JOIN Farmers AS T2 ON T1.Buyer = T2.Holding WHERE T2.Name = 'Lisa Thorn';

-- ? What is the total head of the lots whose vendor is Bram Oakes?
-- ? How many animals has "Bram Oakes" sold?
SELECT sum(T1.Head) FROM Lots AS T1 JOIN Farmers AS T2 ON T1.Vendor = T2.Holding WHERE T2.Name = 'Bram Oakes';

-- ? How many lots were sold at Thornby Mart?
-- ? Count the lots in all the sales held at the mart named Thornby Mart.
SELECT count(*) FROM Lots AS T1 JOIN Sales AS T2 ON T1.Sale = T2.SaleNo JOIN Marts AS T3 ON T2.Venue = T3.MartCode WHERE T3.Name = 'Thornby Mart';

-- ? Find the names of the farmers who were a buyer but never a vendor.
-- ? Who has bought cattle without ever selling any?
SELECT T1.Name FROM Farmers AS T1 JOIN Lots AS T2 ON T1.Holding = T2.Buyer EXCEPT SELECT T1.Name FROM Farmers AS T1 JOIN Lots AS T2 ON T1.Holding = T2.Vendor;

-- ? Which buyer has the largest total price? Give the name and county.
-- ? Who spent the most money altogether, and what county is that farmer from?
SELECT T1.Name, T1.County FROM Farmers AS T1 JOIN Lots AS T2 ON T1.Holding = T2.Buyer GROUP BY T1.Holding ORDER BY sum(T2.Price) DESC LIMIT 1;

-- ? Show the lot number and the price divided by head for steer lots.
-- ? For each lot of Steers, give its number and the cost per animal.
SELECT LotNo, Price / Head FROM Lots WHERE Class = 'Steer';

-- ? What are the class and average weight of the lot with the highest price?
-- ? What kind of cattle were in the dearest lot, and what was their mean weight?
SELECT Class, AvgKg FROM Lots ORDER BY Price DESC LIMIT 1;

-- ? For each auctioneer, show the name and the average lot price.
-- ? List the auctioneers and what a lot fetches with each of them on average.
SELECT T1.Auctioneer, avg(T2.Price) FROM Sales AS T1 JOIN Lots AS T2 ON T1.SaleNo = T2.Sale GROUP BY T1.Auctioneer;

-- ? Give the names of the marts that have not held an online sale.
-- ? Which marts never ran a sale over the internet?
SELECT Name FROM Marts WHERE MartCode NOT IN (SELECT Venue FROM Sales WHERE Online = 1);

-- ? What are the dates of the sales that had both heifer lots and steer lots?
-- ? On which dates were Heifers as well as Steers auctioned?
SELECT T1.SaleDate FROM Sales AS T1 JOIN Lots AS T2 ON T1.SaleNo = T2.Sale WHERE T2.Class = 'Heifer' INTERSECT SELECT T1.SaleDate FROM Sales AS T1 JOIN Lots AS T2 ON T1.SaleNo = T2.Sale WHERE T2.Class = 'Steer';

-- ? Which sale had the most lots? List its number, date and auctioneer.
-- ? Give the number and date of the sale with the greatest number of lots, and who conducted it.
SELECT T1.SaleNo, T1.SaleDate, T1.Auctioneer FROM Sales AS T1 JOIN Lots AS T2 ON T1.SaleNo = T2.Sale GROUP BY T1.SaleNo ORDER BY count(*) DESC LIMIT 1;

-- ? Show the vendor name and buyer name of the lots whose notes contain "pedigree".
-- ? Who sold and who bought the lots with the word pedigree in the notes?
SELECT T2.Name, T3.Name FROM Lots AS T1 JOIN Farmers AS T2 ON T1.Vendor = T2.Holding JOIN Farmers AS T3 ON T1.Buyer = T3.Holding WHERE T1.Notes LIKE '%pedigree%';

-- ? List the holding numbers of vendors with at least 3 lots priced over 5000.
-- ? Which holdings sold three or more lots for above 5000? Give only their numbers.
SELECT Vendor FROM Lots WHERE Price > 5000 GROUP BY Vendor HAVING count(*) >= 3;

-- ? What are the distinct names of the marts where vendors from Westmere sold lots?
-- ? At which different marts have farmers of the county 'Westmere' been sellers?
SELECT DISTINCT T1.Name FROM Marts AS T1 JOIN Sales AS T2 ON T1.MartCode = T2.Venue JOIN Lots AS T3 ON T2.SaleNo = T3.Sale JOIN Farmers AS T4 ON T3.Vendor = T4.Holding WHERE T4.County = 'Westmere';

-- ? How many farmers have never been the buyer of a bull lot?
-- ? Count the farmers who did not purchase any Bull.
SELECT count(*) FROM Farmers WHERE Holding NOT IN (SELECT Buyer FROM Lots WHERE Class = 'Bull');

-- ? Find the numbers and classes of the lots priced above the average price of heifer lots.
-- ? Which lots cost more than Heifer lots do on average? Show number and kind of cattle.
SELECT LotNo, Class FROM Lots WHERE Price > (SELECT avg(Price) FROM Lots WHERE Class = 'Heifer');

-- ? What is the maximum of price minus reserve in the sales of the auctioneer Hugh Prater?
-- ? By how much at most did a lot's price beat its reserve under Hugh Prater?
SELECT max(T1.Price - T1.Reserve) FROM Lots AS T1 JOIN Sales AS T2 ON T1.Sale = T2.SaleNo WHERE T2.Auctioneer = 'Hugh Prater';

-- ? List the dates and auctioneers of the sales at the mart with the lowest commission.
-- ? When were sales held at the mart charging the smallest commission, and who took them?
SELECT T1.SaleDate, T1.Auctioneer FROM Sales AS T1 JOIN Marts AS T2 ON T1.Venue = T2.MartCode WHERE T2.CommPct = (SELECT min(CommPct) FROM Marts);

-- ? How many sales had a total head of more than 15?
-- ? Find the number of sales in which over 15 animals were offered altogether.
SELECT count(*) FROM (SELECT Sale FROM Lots GROUP BY Sale HAVING sum(Head) > 15);

-- ? Show the names of the marts with over 100 pens or with more than 5 sales.
-- ? Which marts either have above 100 pens or have hosted over five sales?
SELECT Name FROM Marts WHERE Pens > 100 UNION SELECT T1.Name FROM Marts AS T1 JOIN Sales AS T2 ON T1.MartCode = T2.Venue GROUP BY T1.MartCode HAVING count(*) > 5;

-- ? What is the name of the vendor of the bull lot with the highest average weight?
-- ? Who sold the heaviest Bull?
SELECT T1.Name FROM Farmers AS T1 JOIN Lots AS T2 ON T1.Holding = T2.Vendor WHERE T2.Class = 'Bull' ORDER BY T2.AvgKg DESC LIMIT 1;

-- ? For each mart, give the name and the total price of its lots, highest total first.
-- ? List the marts with the money taken at each, in descending order of that amount.
SELECT T1.Name, sum(T3.Price) FROM Marts AS T1 JOIN Sales AS T2 ON T1.MartCode = T2.Venue JOIN Lots AS T3 ON T2.SaleNo = T3.Sale GROUP BY T1.MartCode ORDER BY sum(T3.Price) DESC;

-- ? Which class has the most lots in online sales?
-- ? What kind of cattle comes up most often when the sale is online?
SELECT T1.Class FROM Lots AS T1 JOIN Sales AS T2 ON T1.Sale = T2.SaleNo WHERE T2.Online = 1 GROUP BY T1.Class ORDER BY count(*) DESC LIMIT 1;

-- ? Give the names of the buyers in the sale of 2022-03-04 whose county is not Westmere.
-- ? Who from outside Westmere bought something on 2022-03-04?
SELECT T1.Name FROM Farmers AS T1 JOIN Lots AS T2 ON T1.Holding = T2.Buyer JOIN Sales AS T3 ON T2.Sale = T3.SaleNo WHERE T3.SaleDate = '2022-03-04' AND T1.County != 'Westmere';

-- ? What are the date and mart name of the most recent sale?
-- ? When and at which mart did the latest sale take place?
SELECT T1.SaleDate, T2.Name FROM Sales AS T1 JOIN Marts AS T2 ON T1.Venue = T2.MartCode ORDER BY T1.SaleDate DESC LIMIT 1;

-- ? Show the number of lots bought by each county and the county.
-- ? How many lots went to buyers from each county? Give the count first.
SELECT count(*), T1.County FROM Farmers AS T1 JOIN Lots AS T2 ON T1.Holding = T2.Buyer GROUP BY T1.County;

-- ? List the names of the vendors whose average lot price is between 4000 and 7000.
-- ? Which sellers get from 4000 to 7000 for a lot on average?
SELECT T1.Name FROM Farmers AS T1 JOIN Lots AS T2 ON T1.Holding = T2.Vendor GROUP BY T1.Holding HAVING avg(T2.Price) BETWEEN 4000 AND 7000;

-- ? What is the average number of pens of the marts with no sales?
-- ? How many pens do the marts that never held a sale have, on average?
SELECT avg(Pens) FROM Marts WHERE MartCode NOT IN (SELECT Venue FROM Sales);

-- ? Find the lot numbers, reserves and sale dates of heifer or bull lots.
-- ? For lots of either Heifers or Bulls, show the number, the reserve price and the day of the auction.
SELECT T1.LotNo, T1.Reserve, T2.SaleDate FROM Lots AS T1 JOIN Sales AS T2 ON T1.Sale = T2.SaleNo WHERE T1.Class = 'Heifer' OR T1.Class = 'Bull';

-- ? How many different buyers were there at Kelder Ring?
-- ? Count the distinct farmers who purchased a lot at the "Kelder Ring" mart.
SELECT count(DISTINCT T1.Buyer) FROM Lots AS T1 JOIN Sales AS T2 ON T1.Sale = T2.SaleNo JOIN Marts AS T3 ON T2.Venue = T3.MartCode WHERE T3.Name = 'Kelder Ring';

-- ? Which auctioneers had a lot with more head than any one of the steer lots?
-- ? Name the auctioneers who sold a lot having more animals than the smallest lot of Steers.
SELECT T1.Auctioneer FROM Sales AS T1 JOIN Lots AS T2 ON T1.SaleNo = T2.Sale WHERE T2.Head > (SELECT min(Head) FROM Lots WHERE Class = 'Steer');

-- ? List the county and name of all farmers, ordered by county and then by name.
-- ? Show where each farmer is from and who they are, alphabetically by county first and name second.
SELECT County, Name FROM Farmers ORDER BY County, Name;
