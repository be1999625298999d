CREATE TABLE Mfr (MfrID int PRIMARY KEY, Name text, HQ text, WarrantyYrs int);
CREATE TABLE Cpu (CpuID int PRIMARY KEY, Name text, Cores int, GHz real, Watts int);
CREATE TABLE Laptop (SKU text PRIMARY KEY, Model text, MfrID int REFERENCES Mfr(MfrID), Processor int REFERENCES Cpu(CpuID), ScreenIn real, RAM int, Wt real, BattHrs real, Touch text);
CREATE TABLE Listing (SKU text REFERENCES Laptop(SKU), Seller text, Cond text, Price real, Qty int);
INSERT INTO Mfr VALUES (1,'Corvid','Taipei',2),(2,'Nordbyte','Oslo',3),(3,'Kestra','Austin',1);
INSERT INTO Cpu VALUES (1,'Ember',4,2.4,15),(2,'Blaze',12,3.8,45),(3,'Cinder',8,3.1,28);
INSERT INTO Laptop VALUES ('CV13','Feather',1,1,13.3,8,1.1,16,'Y'),('CV17','Anvil',1,2,17,32,3.2,5,'N'),('NB14','Fjord',2,1,14,16,1.4,12,'N');
INSERT INTO Listing VALUES ('CV13','Bytebarn','New',899,12),('CV13','Retech','Used',480,2),('CV17','Bytebarn','New',2199,4),('CV17','Retech','Refurbished',1500,1);

-- ? Show the battery hours, weight and model of each laptop.
-- ? How long does each laptop last on a charge, how heavy is it, and what is it called?
SELECT BattHrs, Wt, Model FROM Laptop;

-- ? What is the total quantity listed by each seller? Show the seller first.
-- ? List the retailers and how many units each has in stock.
SELECT Seller, sum(Qty) FROM Listing GROUP BY Seller;

-- ? Find the models of laptops whose processor has at least 8 cores.
-- ? Which laptops come with 8 cores or more?
SELECT T1.Model FROM Laptop AS T1 JOIN Cpu AS T2 ON T1.Processor = T2.CpuID WHERE T2.Cores >= 8;

-- ? Give the model of the laptop with the lowest weight among those with at least 16 RAM.
-- ? What is the lightest laptop that has 16 GB of memory or more?
SELECT Model FROM Laptop WHERE RAM >= 16 ORDER BY Wt LIMIT 1;

-- ? Which cpus are not the processor of any laptop?
-- ? Name the chips that no laptop uses.
SELECT Name FROM Cpu WHERE CpuID NOT IN (SELECT Processor FROM Laptop);

-- ? Show the models with both a New listing and a Used listing.
-- ? Which laptops can be bought new as well as used?
SELECT T1.Model FROM Laptop AS T1 JOIN Listing AS T2 ON T1.SKU = T2.SKU WHERE T2.Cond = 'New' INTERSECT SELECT T1.Model FROM Laptop AS T1 JOIN Listing AS T2 ON T1.SKU = T2.SKU WHERE T2.Cond = 'Used';

-- ? Find the seller with the lowest price for the model Feather.
-- ? Who sells the Feather cheapest?
SELECT T2.Seller FROM Laptop AS T1 JOIN Listing AS T2 ON T1.SKU = T2.SKU WHERE T1.Model = 'Feather' ORDER BY T2.Price LIMIT 1;

-- ? How many laptops have touch?
-- ? Count the models with a touchscreen.
SELECT count(*) FROM Laptop WHERE Touch = 'Y';

-- ? For each manufacturer, give the name and the average battery hours of its laptops.
-- ? Show every brand and how long its machines run on a charge on average.
SELECT T1.Name, avg(T2.BattHrs) FROM Mfr AS T1 JOIN Laptop AS T2 ON T1.MfrID = T2.MfrID GROUP BY T1.MfrID;

-- ? List the SKUs whose average listing price is above 1000.
-- ? Which SKUs sell for more than 1000 on average?
SELECT SKU FROM Listing GROUP BY SKU HAVING avg(Price) > 1000;

-- ? Find the models with a screen larger than the screen of the Fjord.
-- ? Which laptops have a bigger display than the Fjord?
SELECT Model FROM Laptop WHERE ScreenIn > (SELECT ScreenIn FROM Laptop WHERE Model = 'Fjord');

-- ? What are the warranty years of the manufacturer of the model Anvil?
-- ? For how long is the Anvil guaranteed?
SELECT T1.WarrantyYrs FROM Mfr AS T1 JOIN Laptop AS T2 ON T1.MfrID = T2.MfrID WHERE T2.Model = 'Anvil';

-- ? Give the name and watts of the cpu with the highest GHz.
-- ? Which processor is clocked fastest, and how much power does it draw?
SELECT Name, Watts FROM Cpu ORDER BY GHz DESC LIMIT 1;

-- ? Which sellers have listings in New condition but none in Refurbished condition?
-- ? Who offers new machines and nothing refurbished?
SELECT Seller FROM Listing WHERE Cond = 'New' EXCEPT SELECT Seller FROM Listing WHERE Cond = 'Refurbished';

-- ? List the distinct sellers with listings of laptops from the manufacturer Corvid.
-- ? Which different retailers carry Corvid?
SELECT DISTINCT T1.Seller FROM Listing AS T1 JOIN Laptop AS T2 ON T1.SKU = T2.SKU JOIN Mfr AS T3 ON T2.MfrID = T3.MfrID WHERE T3.Name = 'Corvid';

-- ? Show the minimum and maximum price for each condition.
-- ? What are the cheapest and dearest asking prices, by state of wear?
SELECT min(Price), max(Price), Cond FROM Listing GROUP BY Cond;

-- ? Count the laptops with no listing.
-- ? How many models is nobody selling?
SELECT count(*) FROM Laptop WHERE SKU NOT IN (SELECT SKU FROM Listing);

-- ? List the models whose screen is between 13 and 15 inches.
-- ? Which laptops have a display of 13 to 15 inches?
SELECT Model FROM Laptop WHERE ScreenIn BETWEEN 13 AND 15;

-- ? Give the name and cores of the cpu that is in the most laptops.
-- ? What is the most widely used processor, and how many cores has it?
SELECT T1.Name, T1.Cores FROM Cpu AS T1 JOIN Laptop AS T2 ON T1.CpuID = T2.Processor GROUP BY T1.CpuID ORDER BY count(*) DESC LIMIT 1;

-- ? What is the HQ of the manufacturer named Nordbyte?
-- ? Where is Nordbyte based?
SELECT HQ FROM Mfr WHERE Name = 'Nordbyte';

-- ? Find the manufacturer ids that have no laptop with touch.
-- ? Which brands make no touchscreen model? Give ids.
SELECT MfrID FROM Mfr EXCEPT SELECT MfrID FROM Laptop WHERE Touch = 'Y';

-- ? Show the manufacturer name, model and cpu name of every laptop.
-- ? For each laptop say who makes it, what it is called and which chip is inside.
SELECT T1.Name, T2.Model, T3.Name FROM Mfr AS T1 JOIN Laptop AS T2 ON T1.MfrID = T2.MfrID JOIN Cpu AS T3 ON T2.Processor = T3.CpuID;

-- ? Which seller has the most listings priced under 1600?
-- ? Who has the greatest number of offers cheaper than 1600?
SELECT Seller FROM Listing WHERE Price < 1600 GROUP BY Seller ORDER BY count(*) DESC LIMIT 1;

-- ? Return the models and RAM of laptops with battery hours above the average.
-- ? Which laptops outlast the average on battery, and how much memory do they have?
SELECT Model, RAM FROM Laptop WHERE BattHrs > (SELECT avg(BattHrs) FROM Laptop);

-- ? What is the sum of price times quantity for listings of the seller Bytebarn?
-- ? Multiplying price by units, what is Bytebarn's whole stock worth?
SELECT sum(Price * Qty) FROM Listing WHERE Seller = 'Bytebarn';

-- ? Find the models whose total listed quantity is less than 10.
-- ? Of which laptops are fewer than 10 units on offer overall?
SELECT T1.Model FROM Laptop AS T1 JOIN Listing AS T2 ON T1.SKU = T2.SKU GROUP BY T1.SKU HAVING sum(T2.Qty) < 10;

-- ? List watts, cores and name for the cpus.
-- ? Power draw, core count and name of each processor.
SELECT Watts, Cores, Name FROM Cpu;

-- ? Give the names of manufacturers with warranty years of 3 or more, or with at least 2 laptops.
-- ? Which brands either guarantee for at least 3 years or make two or more models?
SELECT Name FROM Mfr WHERE WarrantyYrs >= 3 UNION SELECT T1.Name FROM Mfr AS T1 JOIN Laptop AS T2 ON T1.MfrID = T2.MfrID GROUP BY T1.MfrID HAVING count(*) >= 2;

-- ? For each RAM size, count the laptops.
-- ? Show each amount of memory and how many models have it.
SELECT RAM, count(*) FROM Laptop GROUP BY RAM;

-- ? What is the average weight of laptops with the cpu named Ember?
-- ? How heavy on average are the Ember-powered machines?
SELECT avg(T1.Wt) FROM Laptop AS T1 JOIN Cpu AS T2 ON T1.Processor = T2.CpuID WHERE T2.Name = 'Ember';

-- ? Show the names of manufacturers with no laptop listed by the seller Retech.
-- ? Which brands does Retech not carry?
SELECT Name FROM Mfr WHERE MfrID NOT IN (SELECT T1.MfrID FROM Laptop AS T1 JOIN Listing AS T2 ON T1.SKU = T2.SKU WHERE T2.Seller = 'Retech');

-- ? Find the average price of listings whose condition is not New.
-- ? What does a laptop that isn't new go for on average?
SELECT avg(Price) FROM Listing WHERE Cond != 'New';
