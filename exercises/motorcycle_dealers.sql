CREATE TABLE Brand (Id int PRIMARY KEY, Brand text, FullName text, Founded int);
CREATE TABLE Model (ModelId int PRIMARY KEY, Model text, Brand int REFERENCES Brand(Id), Style text, CC int, SeatHt int, DryKg int, ABS text);
CREATE TABLE Dealer (Code text PRIMARY KEY, Name text, Town text, Num_Bays int);
CREATE TABLE Buyer (uid int PRIMARY KEY, Fname text, Lname text, Age int, Town text);
CREATE TABLE Sale (SaleNo int PRIMARY KEY, Model int REFERENCES Model(ModelId), Seller text REFERENCES Dealer(Code), Buyer int REFERENCES Buyer(uid), Price int, Discount int, Year int);
INSERT INTO Brand VALUES (1,'Korva','Korva Motor Works',1931),(2,'Tessaro','Tessaro Fratelli',1958);
INSERT INTO Model VALUES (1,'Shrike',1,'Touring',900,810,215,'Y'),(2,'Lampo',2,'Sport',650,830,172,'Y'),(3,'Badger',1,'Trail',250,880,121,'N');
INSERT INTO Dealer VALUES ('RW','Ridgeway Wheels','Harlby',6),('TT','Twin Throttle','Oxmere',3);
INSERT INTO Buyer VALUES (1,'Nadia','Frome',34,'Harlby'),(2,'Colm','Askew',52,'Denwick');
INSERT INTO Sale VALUES (1,1,'RW',1,11200,400,2021),(2,2,'TT',2,8300,0,2022),(3,1,'TT',2,10900,650,2023);

-- ? What are the full names and ids of the brands that have more than 2 models?
-- ? Which manufacturers offer over two motorcycle models? List the full name and the id.
SELECT T1.FullName, T1.Id FROM Brand AS T1 JOIN Model AS T2 ON T1.Id = T2.Brand GROUP BY T1.Id HAVING count(*) > 2;

-- ? Find the first and last names of the buyers who bought the model 'Shrike'.
-- ? Who has purchased a Shrike? Give their full names.
SELECT T1.Fname, T1.Lname FROM Buyer AS T1 JOIN Sale AS T2 ON T1.uid = T2.Buyer JOIN Model AS T3 ON T2.Model = T3.ModelId WHERE T3.Model = 'Shrike';

-- ? What is the model and seat height of the touring motorcycle with the lowest dry weight?
-- ? Among the touring bikes, which one is lightest, and how high is its seat?
SELECT Model, SeatHt FROM Model WHERE Style = 'Touring' ORDER BY DryKg LIMIT 1;

-- ? How many sales are there of models of the brand Korva?
-- ? Count the times that a motorcycle made by "Korva" was sold.
SELECT count(*) FROM Sale AS T1 JOIN Model AS T2 ON T1.Model = T2.ModelId JOIN Brand AS T3 ON T2.Brand = T3.Id WHERE T3.Brand = 'Korva';

-- ? List the names of dealers that never sold a model of Sport style.
-- ? Which dealerships have not made any sale of a sport bike?
SELECT Name FROM Dealer WHERE Code NOT IN (SELECT T1.Seller FROM Sale AS T1 JOIN Model AS T2 ON T1.Model = T2.ModelId WHERE T2.Style = 'Sport');

-- ? Show the code of each seller and the total price of its sales.
-- ? For every dealer code, how much do the sale prices add up to?
SELECT Seller, sum(Price) FROM Sale GROUP BY Seller;

-- ? Which dealer has the most sales? Give its name, town and the count.
-- ? Return the name and location of the dealership that sold motorcycles most often, and how many it sold.
SELECT T1.Name, T1.Town, count(*) FROM Dealer AS T1 JOIN Sale AS T2 ON T1.Code = T2.Seller GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name and town of the dealer with the most bays?
-- ? Which dealership has the largest number of bays, and where is it?
SELECT Name, Town FROM Dealer ORDER BY Num_Bays DESC LIMIT 1;

-- ? Find the last names of buyers who have a sale in both 2022 and 2023.
-- ? What are the surnames of people that bought a bike in 2022 and bought again in 2023?
SELECT T1.Lname FROM Buyer AS T1 JOIN Sale AS T2 ON T1.uid = T2.Buyer WHERE T2.Year = 2022 INTERSECT SELECT T1.Lname FROM Buyer AS T1 JOIN Sale AS T2 ON T1.uid = T2.Buyer WHERE T2.Year = 2023;

-- ? What is the average age of the buyers in sales made by the dealer Twin Throttle?
-- ? How old on average are the customers who purchased from 'Twin Throttle'?
SELECT avg(T1.Age) FROM Buyer AS T1 JOIN Sale AS T2 ON T1.uid = T2.Buyer JOIN Dealer AS T3 ON T2.Seller = T3.Code WHERE T3.Name = 'Twin Throttle';

-- ? Which models have a cc greater than the average cc of models with ABS?
-- ? Name the models whose engine is bigger than the mean for bikes that are fitted with ABS.
SELECT Model FROM Model WHERE CC > (SELECT avg(CC) FROM Model WHERE ABS = 'Y');

-- ? For each brand, give the brand and the maximum cc of its models.
-- ? List every make along with the largest engine size it builds.
SELECT T1.Brand, max(T2.CC) FROM Brand AS T1 JOIN Model AS T2 ON T1.Id = T2.Brand GROUP BY T1.Id;

-- ? How many buyers have at least 2 sales?
-- ? Find the number of people who have purchased two or more motorcycles.
SELECT count(*) FROM (SELECT Buyer FROM Sale GROUP BY Buyer HAVING count(*) >= 2);

-- ? Show the model and the price minus the discount for every sale in 2021.
-- ? For the bikes sold during 2021, what is the model name and the price after the discount is taken off?
SELECT T1.Model, T2.Price - T2.Discount FROM Model AS T1 JOIN Sale AS T2 ON T1.ModelId = T2.Model WHERE T2.Year = 2021;

-- ? Which towns have a buyer but no dealer?
-- ? List the places where some customer lives and no dealership is located.
SELECT Town FROM Buyer EXCEPT SELECT Town FROM Dealer;

-- ? What are the models and styles of brands founded before 1950, ordered by dry weight descending?
-- ? From heaviest to lightest, list name and style of the models whose manufacturer was established earlier than 1950.
SELECT T1.Model, T1.Style FROM Model AS T1 JOIN Brand AS T2 ON T1.Brand = T2.Id WHERE T2.Founded < 1950 ORDER BY T1.DryKg DESC;

-- ? Find the distinct brands sold by dealers in Oxmere.
-- ? Which different makes of motorcycle have been sold at a dealership located in 'Oxmere'?
SELECT DISTINCT T1.Brand FROM Brand AS T1 JOIN Model AS T2 ON T1.Id = T2.Brand JOIN Sale AS T3 ON T2.ModelId = T3.Model JOIN Dealer AS T4 ON T3.Seller = T4.Code WHERE T4.Town = 'Oxmere';

-- ? How many models have no sales?
-- ? Count the motorcycle models that nobody has ever bought.
SELECT count(*) FROM Model WHERE ModelId NOT IN (SELECT Model FROM Sale);

-- ? Give the id and first name of the buyer with the highest total price of sales.
-- ? Who has spent the most altogether? Show the id and given name.
SELECT T1.uid, T1.Fname FROM Buyer AS T1 JOIN Sale AS T2 ON T1.uid = T2.Buyer GROUP BY T1.uid ORDER BY sum(T2.Price) DESC LIMIT 1;

-- ? List the models with ABS that have cc over 800 or seat height under 820.
-- ? Of the bikes equipped with ABS, which have either more than 800 cc or a seat lower than 820?
SELECT Model FROM Model WHERE ABS = 'Y' AND (CC > 800 OR SeatHt < 820);

-- ? What are the names of dealers that are in Harlby or have more than 1 sale?
-- ? Find the dealerships which are either located in Harlby or sold more than one bike.
SELECT Name FROM Dealer WHERE Town = 'Harlby' UNION SELECT T1.Name FROM Dealer AS T1 JOIN Sale AS T2 ON T1.Code = T2.Seller GROUP BY T1.Code HAVING count(*) > 1;

-- ? Show the last name of the buyer and the name of the dealer for the sale with the largest discount.
-- ? The biggest price reduction was given to which customer surname, and by which dealership?
SELECT T1.Lname, T3.Name FROM Buyer AS T1 JOIN Sale AS T2 ON T1.uid = T2.Buyer JOIN Dealer AS T3 ON T2.Seller = T3.Code ORDER BY T2.Discount DESC LIMIT 1;

-- ? Which style has the most sales after 2021?
-- ? Counting only purchases later than 2021, what was the most popular style of motorcycle?
SELECT T1.Style FROM Model AS T1 JOIN Sale AS T2 ON T1.ModelId = T2.Model WHERE T2.Year > 2021 GROUP BY T1.Style ORDER BY count(*) DESC LIMIT 1;

-- ? Find the models of the brands whose full name contains 'Works'.
-- ? Which models come from a manufacturer having the word Works in its full name?
SELECT T1.Model FROM Model AS T1 JOIN Brand AS T2 ON T1.Brand = T2.Id WHERE T2.FullName LIKE '%Works%';

-- ? What are the models whose average sale price is between 8000 and 10000?
-- ? Name each model that sells on average for 8000 to 10000.
SELECT T1.Model FROM Model AS T1 JOIN Sale AS T2 ON T1.ModelId = T2.Model GROUP BY T1.ModelId HAVING avg(T2.Price) BETWEEN 8000 AND 10000;

-- ? List the prices and years of sales of Touring models to buyers older than 40.
-- ? When someone aged over 40 bought a touring bike, what did it cost and in which year was it?
SELECT T1.Price, T1.Year FROM Sale AS T1 JOIN Model AS T2 ON T1.Model = T2.ModelId JOIN Buyer AS T3 ON T1.Buyer = T3.uid WHERE T2.Style = 'Touring' AND T3.Age > 40;

-- ? Which brands have a Trail model but no Sport model?
-- ? Find the makes that build trail bikes and do not build sport bikes.
SELECT T1.Brand FROM Brand AS T1 JOIN Model AS T2 ON T1.Id = T2.Brand WHERE T2.Style = 'Trail' EXCEPT SELECT T1.Brand FROM Brand AS T1 JOIN Model AS T2 ON T1.Id = T2.Brand WHERE T2.Style = 'Sport';

-- ? Give the last names and ages of buyers whose town is not Harlby.
-- ? For the customers living outside Harlby, what are their family names and how old are they?
SELECT Lname, Age FROM Buyer WHERE Town != 'Harlby';

-- ? Show the sale numbers with a price higher than all sales of the year 2022.
-- ? Which sales were dearer than every sale made in 2022? Give the sale number.
SELECT SaleNo FROM Sale WHERE Price > (SELECT max(Price) FROM Sale WHERE Year = 2022);

-- ? What is the number of sales and the average discount for each dealer town?
-- ? Give how many bikes were sold and the mean reduction, by the town that the dealership is in.
SELECT count(*), avg(T1.Discount), T2.Town FROM Sale AS T1 JOIN Dealer AS T2 ON T1.Seller = T2.Code GROUP BY T2.Town;

-- ? What is the founding year of the brand of the model Lampo?
-- ? When was the company that makes the "Lampo" established?
SELECT T1.Founded FROM Brand AS T1 JOIN Model AS T2 ON T1.Id = T2.Brand WHERE T2.Model = 'Lampo';

-- ? What is the average age of buyers who have no sale with a price above 11000?
-- ? Find the mean age of those customers that never paid more than 11000 for a motorcycle.
SELECT avg(Age) FROM Buyer WHERE uid NOT IN (SELECT Buyer FROM Sale WHERE Price > 11000);
