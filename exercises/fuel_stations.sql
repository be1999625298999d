CREATE TABLE Chain (ChainID int PRIMARY KEY, Chain text, HQ text, Revenue_mn real);
CREATE TABLE Station (SiteNo int PRIMARY KEY, SiteName text, Chain int REFERENCES Chain(ChainID), Road text, Pumps int, ShopSqm int, Staff int, OpenYr int, Wash text, Mgr text, AvgDailySales int);
CREATE TABLE Fuel (Code text PRIMARY KEY, Fuel text, Duty real);
CREATE TABLE Tank (TankNo int PRIMARY KEY, Site int REFERENCES Station(SiteNo), Product text REFERENCES Fuel(Code), Capacity int, Level int, Price real);
CREATE TABLE Delivery (DocketNo int PRIMARY KEY, Tank int REFERENCES Tank(TankNo), Supplier text, Litres int, DelDate text);
INSERT INTO Chain VALUES (1,'Petrova','Halden',840),(2,'GoFill','Marsby',215);
INSERT INTO Station VALUES (1,'Crossways',1,'Ring Road',12,140,9,1994,'Y','Una Price',18000),(2,'Hilltop',2,'Moor Lane',4,30,3,2011,'N','Sam Ferro',5200),(3,'Bridgend',1,'Ring Road',8,90,6,2005,'N','Li Carver',11000);
INSERT INTO Fuel VALUES ('D','Diesel',0.53),('U','Unleaded',0.52),('L','Autogas',0.16);
INSERT INTO Tank VALUES (1,1,'D',40000,22000,1.55),(2,1,'U',30000,4000,1.47),(3,2,'D',15000,9000,1.62),(4,3,'L',8000,6100,0.88);
INSERT INTO Delivery VALUES (70,1,'Norfuel',18000,'2023-02-01'),(71,3,'Tankard',7000,'2023-02-03'),(72,1,'Tankard',12000,'2023-02-15');

-- ? What is the site name of the station with the lowest price for Diesel?
-- ? At which filling station is diesel cheapest?
SELECT T1.SiteName FROM Station AS T1 JOIN Tank AS T2 ON T1.SiteNo = T2.Site JOIN Fuel AS T3 ON T2.Product = T3.Code WHERE T3.Fuel = 'Diesel' ORDER BY T2.Price LIMIT 1;

-- ? Show the manager and average daily sales of stations that have a wash.
-- ? For the sites offering a wash, who runs them and what do they sell on an average day?
SELECT Mgr, AvgDailySales FROM Station WHERE Wash = 'Y';

-- ? Give each chain with its total number of pumps.
-- ? For every brand, how many pumps are there across all of its sites?
SELECT T1.Chain, sum(T2.Pumps) FROM Chain AS T1 JOIN Station AS T2 ON T1.ChainID = T2.Chain GROUP BY T1.ChainID;

-- ? Which stations do not sell Autogas?
-- ? List the names of the sites having no tank of 'Autogas'.
SELECT SiteName FROM Station WHERE SiteNo NOT IN (SELECT T1.Site FROM Tank AS T1 JOIN Fuel AS T2 ON T1.Product = T2.Code WHERE T2.Fuel = 'Autogas');

-- ? Find the total litres delivered to stations of the chain Petrova.
-- ? How much fuel in all was brought to "Petrova" sites?
SELECT sum(T1.Litres) FROM Delivery AS T1 JOIN Tank AS T2 ON T1.Tank = T2.TankNo JOIN Station AS T3 ON T2.Site = T3.SiteNo JOIN Chain AS T4 ON T3.Chain = T4.ChainID WHERE T4.Chain = 'Petrova';

-- ? List the tank number and capacity minus level for the tanks at Crossways.
-- ? For each tank of the Crossways site, give its number and the gap between its capacity and its current level.
SELECT T1.TankNo, T1.Capacity - T1.Level FROM Tank AS T1 JOIN Station AS T2 ON T1.Site = T2.SiteNo WHERE T2.SiteName = 'Crossways';

-- ? What are the names and headquarters of chains with at least 2 stations?
-- ? Which brands operate two or more sites, and where is their head office?
SELECT T1.Chain, T1.HQ FROM Chain AS T1 JOIN Station AS T2 ON T1.ChainID = T2.Chain GROUP BY T1.ChainID HAVING count(*) >= 2;

-- ? Find the site names that have tanks of both product D and product U.
-- ? Which stations store the fuel coded 'D' as well as the one coded 'U'?
SELECT T1.SiteName FROM Station AS T1 JOIN Tank AS T2 ON T1.SiteNo = T2.Site WHERE T2.Product = 'D' INTERSECT SELECT T1.SiteName FROM Station AS T1 JOIN Tank AS T2 ON T1.SiteNo = T2.Site WHERE T2.Product = 'U';

-- ? For each fuel, show its name and the minimum, average and maximum price.
-- ? List every kind of fuel with the lowest, the mean and the highest price it sells at.
SELECT T1.Fuel, min(T2.Price), avg(T2.Price), max(T2.Price) FROM Fuel AS T1 JOIN Tank AS T2 ON T1.Code = T2.Product GROUP BY T1.Code;

-- ? Which supplier made the most deliveries of over 5000 litres?
-- ? Who most often supplied loads bigger than 5000 litres?
SELECT Supplier FROM Delivery WHERE Litres > 5000 GROUP BY Supplier ORDER BY count(*) DESC LIMIT 1;

-- ? Who are the managers of stations that had a delivery from Norfuel?
-- ? Find the people in charge of the sites supplied by 'Norfuel'.
SELECT T1.Mgr FROM Station AS T1 JOIN Tank AS T2 ON T1.SiteNo = T2.Site JOIN Delivery AS T3 ON T2.TankNo = T3.Tank WHERE T3.Supplier = 'Norfuel';

-- ? What is the average capacity of tanks that had no delivery?
-- ? How much do the tanks that were never refilled hold on average?
SELECT avg(Capacity) FROM Tank WHERE TankNo NOT IN (SELECT Tank FROM Delivery);

-- ? Give the chain and revenue for the station with the earliest open year.
-- ? Which brand owns the oldest site, and what is that brand's turnover?
SELECT T1.Chain, T1.Revenue_mn FROM Chain AS T1 JOIN Station AS T2 ON T1.ChainID = T2.Chain ORDER BY T2.OpenYr LIMIT 1;

-- ? Show the site names with more staff than any station on Ring Road.
-- ? Which sites employ more people than the least staffed one on "Ring Road"?
SELECT SiteName FROM Station WHERE Staff > (SELECT min(Staff) FROM Station WHERE Road = 'Ring Road');

-- ? What are the site number and site name of the station with the greatest total tank capacity?
-- ? Which station can store the most fuel over all its tanks? Give its number and name.
SELECT T1.SiteNo, T1.SiteName FROM Station AS T1 JOIN Tank AS T2 ON T1.SiteNo = T2.Site GROUP BY T1.SiteNo ORDER BY sum(T2.Capacity) DESC LIMIT 1;

-- ? How many roads have more than 1 station?
-- ? Count the roads along which there is more than one filling station.
SELECT count(*) FROM (SELECT Road FROM Station GROUP BY Road HAVING count(*) > 1);

-- ? List the site name and fuel of tanks with a level below 5000.
-- ? Where is a tank down to less than 5000? Name the station and the kind of fuel.
SELECT T1.SiteName, T3.Fuel FROM Station AS T1 JOIN Tank AS T2 ON T1.SiteNo = T2.Site JOIN Fuel AS T3 ON T2.Product = T3.Code WHERE T2.Level < 5000;

-- ? Which chains have no station with a wash?
-- ? Find the brands that offer a wash at none of their sites.
SELECT Chain FROM Chain WHERE ChainID NOT IN (SELECT Chain FROM Station WHERE Wash = 'Y');

-- ? Show the dates and litres of Diesel deliveries, latest first.
-- ? When was diesel delivered and how much? Begin with the most recent.
SELECT T1.DelDate, T1.Litres FROM Delivery AS T1 JOIN Tank AS T2 ON T1.Tank = T2.TankNo JOIN Fuel AS T3 ON T2.Product = T3.Code WHERE T3.Fuel = 'Diesel' ORDER BY T1.DelDate DESC;

-- ? Give the roads having a station opened before 2000 and a station opened after 2004.
-- ? On which roads is there both a site older than 2000 and one newer than 2004?
SELECT Road FROM Station WHERE OpenYr < 2000 INTERSECT SELECT Road FROM Station WHERE OpenYr > 2004;

-- ? Find the site names and pumps of stations opened after 2000 and before 2010 by chains with HQ in Halden.
-- ? Which sites of a Halden-based brand opened later than 2000 but earlier than 2010? Give the name and pump count.
SELECT T1.SiteName, T1.Pumps FROM Station AS T1 JOIN Chain AS T2 ON T1.Chain = T2.ChainID WHERE T1.OpenYr > 2000 AND T1.OpenYr < 2010 AND T2.HQ = 'Halden';

-- ? What is the average shop area of stations whose chain has a revenue above 500?
-- ? For brands earning more than 500 million, how big are the shops on average?
SELECT avg(T1.ShopSqm) FROM Station AS T1 JOIN Chain AS T2 ON T1.Chain = T2.ChainID WHERE T2.Revenue_mn > 500;

-- ? List the sites that have over 10 pumps or more than 2 tanks.
-- ? Name stations with either more than ten pumps or over two tanks.
SELECT SiteName FROM Station WHERE Pumps > 10 UNION SELECT T1.SiteName FROM Station AS T1 JOIN Tank AS T2 ON T1.SiteNo = T2.Site GROUP BY T1.SiteNo HAVING count(*) > 2;

-- ? What are the code, name and duty of the fuel held in the fewest tanks?
-- ? Which fuel has the smallest number of tanks? Show its code, its name and the tax on it.
SELECT T1.Code, T1.Fuel, T1.Duty FROM Fuel AS T1 JOIN Tank AS T2 ON T1.Code = T2.Product GROUP BY T1.Code ORDER BY count(*) LIMIT 1;

-- ? How many different suppliers delivered to the station managed by Una Price?
-- ? 'Una Price' runs a site. From how many distinct firms does it get fuel?
SELECT count(DISTINCT T1.Supplier) FROM Delivery AS T1 JOIN Tank AS T2 ON T1.Tank = T2.TankNo JOIN Station AS T3 ON T2.Site = T3.SiteNo WHERE T3.Mgr = 'Una Price';

-- ? Which tank numbers had a delivery from Tankard but not from Norfuel?
-- ? Give the numbers of tanks filled by Tankard and never by Norfuel.
SELECT Tank FROM Delivery WHERE Supplier = 'Tankard' EXCEPT SELECT Tank FROM Delivery WHERE Supplier = 'Norfuel';

-- ? Show the chains whose stations have an average staff of at most 5.
-- ? Which brands employ no more than five people per site on average?
SELECT T1.Chain FROM Chain AS T1 JOIN Station AS T2 ON T1.ChainID = T2.Chain GROUP BY T1.ChainID HAVING avg(T2.Staff) <= 5;

-- ? Give the site name, road and chain of the two stations with the highest average daily sales.
-- ? For the 2 sites selling most on an average day, what are they called, what road are they on and what is the brand's name?
SELECT T1.SiteName, T1.Road, T2.Chain FROM Station AS T1 JOIN Chain AS T2 ON T1.Chain = T2.ChainID ORDER BY T1.AvgDailySales DESC LIMIT 2;

-- ? Find the distinct fuels sold on roads whose name contains 'Lane'.
-- ? What different fuels can be bought at sites on a road with the word Lane?
SELECT DISTINCT T1.Fuel FROM Fuel AS T1 JOIN Tank AS T2 ON T1.Code = T2.Product JOIN Station AS T3 ON T2.Site = T3.SiteNo WHERE T3.Road LIKE '%Lane%';

-- ? For each site name, how many deliveries were made?
-- ? List the stations and the number of times each was resupplied.
SELECT T1.SiteName, count(*) FROM Station AS T1 JOIN Tank AS T2 ON T1.SiteNo = T2.Site JOIN Delivery AS T3 ON T2.TankNo = T3.Tank GROUP BY T1.SiteNo;

-- ? What are the managers of the stations whose chain is not GoFill?
-- ? Who runs the sites belonging to a brand other than "GoFill"?
SELECT T1.Mgr FROM Station AS T1 JOIN Chain AS T2 ON T1.Chain = T2.ChainID WHERE T2.Chain != 'GoFill';

-- ? Show the site names with a tank priced above the average price of product D.
-- ? Which stations charge more for some tank than the mean price for fuel code D?
SELECT T1.SiteName FROM Station AS T1 JOIN Tank AS T2 ON T1.SiteNo = T2.Site WHERE T2.Price > (SELECT avg(Price) FROM Tank WHERE Product = 'D');
