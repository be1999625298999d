CREATE TABLE Woods (Wood_Code text PRIMARY KEY, Wood_Name text, Flavour text, Price_Per_Sack real);
CREATE TABLE Smokers (Smoker_ID int PRIMARY KEY, Name text, Racks int, Yr_Built text, Usual_Wood text REFERENCES Woods(Wood_Code));
CREATE TABLE Products (Product_ID int PRIMARY KEY, Name text, Category text, Trade_Price real, Retail_Price real, Shelf_Days int);
CREATE TABLE Batches (Lot int PRIMARY KEY, Product_ID int REFERENCES Products(Product_ID), Chamber int REFERENCES Smokers(Smoker_ID), Wood_Burnt text REFERENCES Woods(Wood_Code), Brine_Hrs int, Smoke_Hrs int, Temp_C int, Kg real, Passed_QC text);
INSERT INTO Woods VALUES ('OK','Oak','Strong',9),('AP','Apple','Sweet',14),('BE','Beech','Mild',8);
INSERT INTO Smokers VALUES (1,'Old Tarry',24,'1931','OK'),(2,'Kiln 3',40,'2009','BE'),(3,'Little Puff',8,'2018','AP');
INSERT INTO Products VALUES (1,'Kippers','Fish',6,11,10),(2,'Streaky Bacon','Meat',8,14,28),(3,'Smoked Eel','Fish',31,52,14);
INSERT INTO Batches VALUES (501,1,1,'OK',2,16,28,120,'Y'),(502,2,2,'AP',72,24,24,85,'Y'),(503,3,1,'BE',12,3,80,30,'N');

-- ? Which smokers have Oak as their usual wood?
-- ? Name the chambers that normally run on Oak.
SELECT T1.Name FROM Smokers AS T1 JOIN Woods AS T2 ON T1.Usual_Wood = T2.Wood_Code WHERE T2.Wood_Name = 'Oak';

-- ? Which smokers had a batch where the wood burnt was Oak?
-- ? Name the chambers in which some lot was actually done over Oak.
SELECT DISTINCT T1.Name FROM Smokers AS T1 JOIN Batches AS T2 ON T1.Smoker_ID = T2.Chamber JOIN Woods AS T3 ON T2.Wood_Burnt = T3.Wood_Code WHERE T3.Wood_Name = 'Oak';

-- ? Trade price of Kippers?
-- ? What do wholesale buyers pay for Kippers?
SELECT Trade_Price FROM Products WHERE Name = 'Kippers';

-- ? Retail price of Kippers?
-- ? What does the public pay for Kippers?
SELECT Retail_Price FROM Products WHERE Name = 'Kippers';

-- ? Lots with more than 10 brine hours.
-- ? Which runs soaked in salt water for over 10 hours?
SELECT Lot FROM Batches WHERE Brine_Hrs > 10;

-- ? Lots with more than 10 smoke hours.
-- ? Which runs hung over the fire for over 10 hours?
SELECT Lot FROM Batches WHERE Smoke_Hrs > 10;

-- ? Products with more than 10 batches.
-- ? Which goods have been made over 10 times?
SELECT T1.Name FROM Products AS T1 JOIN Batches AS T2 ON T1.Product_ID = T2.Product_ID GROUP BY T1.Product_ID HAVING count(*) > 10;

-- ? Products with more than 10 shelf days.
-- ? Which goods keep for over 10 days?
SELECT Name FROM Products WHERE Shelf_Days > 10;

-- ? Which smoker has the most racks?
-- ? Name the chamber with the greatest number of shelves.
SELECT Name FROM Smokers ORDER BY Racks DESC LIMIT 1;

-- ? Which smoker has the most batches?
-- ? Name the chamber with the greatest number of runs.
SELECT T1.Name FROM Smokers AS T1 JOIN Batches AS T2 ON T1.Smoker_ID = T2.Chamber GROUP BY T1.Smoker_ID ORDER BY count(*) DESC LIMIT 1;

-- ? What is the lowest price per sack of wood?
-- ? How much is a bag of the cheapest fuel?
SELECT min(Price_Per_Sack) FROM Woods;

-- ? What wood has the lowest price per sack, and what's its flavour?
-- ? Name the cheapest fuel and say how it tastes.
SELECT Wood_Name, Flavour FROM Woods ORDER BY Price_Per_Sack LIMIT 1;

-- ? Average kg of a batch that comes out of a smoker?
-- ? How heavy is a run of product on average?
SELECT avg(Kg) FROM Batches;

-- ? Average kg of a batch that comes out of the smoker Kiln 3?
-- ? How heavy is a run from Kiln 3 on average?
SELECT avg(T1.Kg) FROM Batches AS T1 JOIN Smokers AS T2 ON T1.Chamber = T2.Smoker_ID WHERE T2.Name = 'Kiln 3';

-- ? List products that have no batch which failed QC.
-- ? Which goods never flunked quality control?
SELECT Name FROM Products WHERE Product_ID NOT IN (SELECT Product_ID FROM Batches WHERE Passed_QC = 'N');

-- ? List products that have a batch which passed QC.
-- ? Which goods got through quality control at least once?
SELECT Name FROM Products WHERE Product_ID IN (SELECT Product_ID FROM Batches WHERE Passed_QC = 'Y');

-- ? Chamber ids with both a batch under 30 degrees and a batch over 70.
-- ? Ids of smokers that have been run colder than 30 and also hotter than 70?
SELECT Chamber FROM Batches WHERE Temp_C < 30 INTERSECT SELECT Chamber FROM Batches WHERE Temp_C > 70;

-- ? Different chamber ids with a batch under 30 degrees or over 70.
-- ? Unique ids of smokers that have been run either colder than 30 or hotter than 70?
SELECT DISTINCT Chamber FROM Batches WHERE Temp_C < 30 OR Temp_C > 70;

-- ? Order product names by shelf days, ascending.
-- ? List the goods from most perishable to longest keeping.
SELECT Name FROM Products ORDER BY Shelf_Days;

-- ? Order product names by total kg of their batches, descending.
-- ? List the goods from greatest overall weight made to least.
SELECT T1.Name FROM Products AS T1 JOIN Batches AS T2 ON T1.Product_ID = T2.Product_ID GROUP BY T1.Product_ID ORDER BY sum(T2.Kg) DESC;

-- ? For lot 502 give the product and smoker names. Then the smoke and brine hours and temperature.
-- ? What was run 502, in which named chamber, how long over the fire, how long soaking, and how hot?
SELECT T2.Name, T3.Name, T1.Smoke_Hrs, T1.Brine_Hrs, T1.Temp_C FROM Batches AS T1 JOIN Products AS T2 ON T1.Product_ID = T2.Product_ID JOIN Smokers AS T3 ON T1.Chamber = T3.Smoker_ID WHERE T1.Lot = 502;

-- ? Count Fish batches that passed QC and are no less than 50 kg.
-- ? How many runs of Fish cleared quality control and weighed 50 kilos or more?
SELECT count(*) FROM Batches AS T1 JOIN Products AS T2 ON T1.Product_ID = T2.Product_ID WHERE T2.Category = 'Fish' AND T1.Passed_QC = 'Y' AND T1.Kg >= 50;

-- ? Which categories have an average retail price above 20?
-- ? Kinds of goods costing the public more than 20 on average?
SELECT Category FROM Products GROUP BY Category HAVING avg(Retail_Price) > 20;

-- ? How many products in each category have a retail price above 20?
-- ? Show each kind of goods and the number of items costing the public more than 20.
SELECT Category, count(*) FROM Products WHERE Retail_Price > 20 GROUP BY Category;

-- ? Which lots were made in the smoker with the earliest year built?
-- ? List the runs from our oldest chamber.
SELECT Lot FROM Batches WHERE Chamber = (SELECT Smoker_ID FROM Smokers ORDER BY Yr_Built LIMIT 1);

-- ? Products whose trade price beats the retail price of Streaky Bacon?
-- ? Which goods cost more wholesale than Streaky Bacon costs the public?
SELECT Name FROM Products WHERE Trade_Price > (SELECT Retail_Price FROM Products WHERE Name = 'Streaky Bacon');

-- ? how long does Smoked Eel keep
-- ? Shelf days for Smoked Eel.
SELECT Shelf_Days FROM Products WHERE Name = 'Smoked Eel';

-- ? Woods with a Sweet flavour?
-- ? what do I burn for a Sweet taste
SELECT Wood_Name FROM Woods WHERE Flavour = 'Sweet';

-- ? How many racks all together?
-- ? Total shelves over every chamber.
SELECT sum(Racks) FROM Smokers;

-- ? Smokers built since 2009, with their racks.
-- ? Which chambers date from 2009 onwards and how many shelves has each?
SELECT Name, Racks FROM Smokers WHERE Yr_Built >= 2009;

-- ? Number of different woods burnt in batches?
-- ? How many distinct fuels have the runs actually used?
SELECT count(DISTINCT Wood_Burnt) FROM Batches;

-- ? The 3 heaviest lots, please.
-- ? top 3 batches by kg, lot only
SELECT Lot FROM Batches ORDER BY Kg DESC LIMIT 3;
