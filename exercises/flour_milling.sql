CREATE TABLE Mill (MillId int PRIMARY KEY, Name text, Power text, Shire text, StonePairs int, Rpm int, Estd text);
CREATE TABLE Cereal (Id int PRIMARY KEY, Name text, Shire text, ProteinPct real, MoisturePct real, CostPerTonne int);
CREATE TABLE Flour (Id int PRIMARY KEY, Brand text, GroundAt int REFERENCES Mill(MillId), PackedAt int REFERENCES Mill(MillId), BagKg real, Price real, Wholemeal text, BagsInStock int);
CREATE TABLE Grist (FlourId int REFERENCES Flour(Id), CerealId int REFERENCES Cereal(Id), Share int);
INSERT INTO Mill VALUES (1,'Abbey Wheel','Water','Wexshire',3,110,'1790'),(2,'Five Sails','Wind','Norshire',2,90,'1837'),(3,'Dock Street','Electric','Wexshire',8,140,'1966');
INSERT INTO Cereal VALUES (1,'Red Wheat','Norshire',13.5,14,290),(2,'Spelt','Wexshire',12,13,520),(3,'Rye','Norshire',9,15,240);
INSERT INTO Flour VALUES (1,'Strong No 1',3,3,16,19,'N',400),(2,'Peasant Blend',1,3,1.5,3.2,'Y',85),(3,'Dark Loaf',2,1,8,12,'Y',0);
INSERT INTO Grist VALUES (1,1,100),(2,1,60),(2,2,40),(3,3,100);

-- ? Brands ground at Abbey Wheel?
-- ? Which flours does Abbey Wheel put through its stones?
SELECT T1.Brand FROM Flour AS T1 JOIN Mill AS T2 ON T1.GroundAt = T2.MillId WHERE T2.Name = 'Abbey Wheel';

-- ? Brands packed at Abbey Wheel?
-- ? Which flours does Abbey Wheel put into bags?
SELECT T1.Brand FROM Flour AS T1 JOIN Mill AS T2 ON T1.PackedAt = T2.MillId WHERE T2.Name = 'Abbey Wheel';

-- ? Brands that are ground and packed at different mills?
-- ? Which flours get bagged somewhere other than where they're milled?
SELECT Brand FROM Flour WHERE GroundAt != PackedAt;

-- ? List brands ground at a mill in Norshire.
-- ? What flours are milled in Norshire?
SELECT T1.Brand FROM Flour AS T1 JOIN Mill AS T2 ON T1.GroundAt = T2.MillId WHERE T2.Shire = 'Norshire';

-- ? List brands using a cereal from Norshire.
-- ? What flours contain grain grown in Norshire?
SELECT DISTINCT T1.Brand FROM Flour AS T1 JOIN Grist AS T2 ON T1.Id = T2.FlourId JOIN Cereal AS T3 ON T2.CerealId = T3.Id WHERE T3.Shire = 'Norshire';

-- ? How many wholemeal flours are there?
-- ? Count the whole-grain products.
SELECT count(*) FROM Flour WHERE Wholemeal = 'Y';

-- ? How many bags of wholemeal flour are in stock?
-- ? Total sacks on hand across whole-grain products?
SELECT sum(BagsInStock) FROM Flour WHERE Wholemeal = 'Y';

-- ? Mill with the highest rpm?
-- ? Whose stones turn fastest?
SELECT Name FROM Mill ORDER BY Rpm DESC LIMIT 1;

-- ? Highest rpm of any mill?
-- ? How many revolutions per minute do the fastest stones make?
SELECT max(Rpm) FROM Mill;

-- ? Rpm of the mill established first?
-- ? How fast do the stones turn at the oldest place?
SELECT Rpm FROM Mill ORDER BY Estd LIMIT 1;

-- ? Which cereal is in the most flours?
-- ? Name the grain that the most products use.
SELECT T1.Name FROM Cereal AS T1 JOIN Grist AS T2 ON T1.Id = T2.CerealId GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Which flour has the most cereals?
-- ? Name the product that uses the most grains.
SELECT T1.Brand FROM Flour AS T1 JOIN Grist AS T2 ON T1.Id = T2.FlourId GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Brands with no Spelt in the grist.
-- ? Which flours are free of Spelt?
SELECT Brand FROM Flour WHERE Id NOT IN (SELECT T1.FlourId FROM Grist AS T1 JOIN Cereal AS T2 ON T1.CerealId = T2.Id WHERE T2.Name = 'Spelt');

-- ? Brands with a cereal other than Spelt in the grist.
-- ? Which flours include some grain that is not Spelt?
SELECT DISTINCT T1.Brand FROM Flour AS T1 JOIN Grist AS T2 ON T1.Id = T2.FlourId JOIN Cereal AS T3 ON T2.CerealId = T3.Id WHERE T3.Name != 'Spelt';

-- ? Shires with both Water and Electric powered mills?
-- ? Where is there one place driven by Water and another that's Electric?
SELECT Shire FROM Mill WHERE Power = 'Water' INTERSECT SELECT Shire FROM Mill WHERE Power = 'Electric';

-- ? Names of Water or Wind powered mills with at least 3 stone pairs?
-- ? Which places are driven by Water or Wind and have 3 or more sets of stones?
SELECT Name FROM Mill WHERE (Power = 'Water' OR Power = 'Wind') AND StonePairs >= 3;

-- ? Cereal names sorted by moisture percentage ascending.
-- ? Grains from driest to dampest.
SELECT Name FROM Cereal ORDER BY MoisturePct;

-- ? Cereal names and moisture percentages sorted by protein descending.
-- ? Grains and how damp they are, the richest in protein on top.
SELECT Name, MoisturePct FROM Cereal ORDER BY ProteinPct DESC;

-- ? Which mills have more than 2 stone pairs?
-- ? Name places fitted with over 2 sets of stones.
SELECT Name FROM Mill WHERE StonePairs > 2;

-- ? Which mills pack more than 2 flours?
-- ? Name places that bag over 2 products.
SELECT T1.Name FROM Mill AS T1 JOIN Flour AS T2 ON T1.MillId = T2.PackedAt GROUP BY T1.MillId HAVING count(*) > 2;

-- ? Which mills grind more than 2 flours priced under 15?
-- ? Name places whose stones produce over 2 products cheaper than 15.
SELECT T1.Name FROM Mill AS T1 JOIN Flour AS T2 ON T1.MillId = T2.GroundAt WHERE T2.Price < 15 GROUP BY T1.MillId HAVING count(*) > 2;

-- ? For Peasant Blend, show each cereal's name and share. Add its protein and moisture percentages.
-- ? What grains go into Peasant Blend, in what proportion, and how protein-rich and how damp is each?
SELECT T3.Name, T2.Share, T3.ProteinPct, T3.MoisturePct FROM Flour AS T1 JOIN Grist AS T2 ON T1.Id = T2.FlourId JOIN Cereal AS T3 ON T2.CerealId = T3.Id WHERE T1.Brand = 'Peasant Blend';

-- ? Show each brand with the name of the mill it's ground at and of the mill it's packed at.
-- ? For every flour: what is it called, who mills it, who bags it?
SELECT T1.Brand, T2.Name, T3.Name FROM Flour AS T1 JOIN Mill AS T2 ON T1.GroundAt = T2.MillId JOIN Mill AS T3 ON T1.PackedAt = T3.MillId;

-- ? Wholemeal brands with bag kg under 10 and price not over 5.
-- ? Which whole-grain flours come in sacks lighter than 10 kilos and cost 5 at most?
SELECT Brand FROM Flour WHERE Wholemeal = 'Y' AND BagKg < 10 AND Price <= 5;

-- ? Which mills share a shire with the cereal of highest cost per tonne?
-- ? Name the mills located where the dearest grain is grown.
SELECT Name FROM Mill WHERE Shire = (SELECT Shire FROM Cereal ORDER BY CostPerTonne DESC LIMIT 1);

-- ? How many mills pack no flour?
-- ? Count places that do no bagging.
SELECT count(*) FROM Mill WHERE MillId NOT IN (SELECT PackedAt FROM Flour);

-- ? What drives Five Sails?
-- ? power of the mill Five Sails
SELECT Power FROM Mill WHERE Name = 'Five Sails';

-- ? how heavy is a bag of Strong No 1 and how much is it
-- ? Bag kg and price for Strong No 1.
SELECT BagKg, Price FROM Flour WHERE Brand = 'Strong No 1';

-- ? What do mills pay per tonne of Rye?
-- ? cost of Rye?
SELECT CostPerTonne FROM Cereal WHERE Name = 'Rye';

-- ? Brands with 0 bags in stock.
-- ? which flours are down to 0 sacks
SELECT Brand FROM Flour WHERE BagsInStock = 0;

-- ? Mills per kind of power, with the count first.
-- ? Give the number of places and then the energy source, for each source.
SELECT count(*), Power FROM Mill GROUP BY Power;

-- ? Average price of a flour?
-- ? whats the mean cost of our products
SELECT avg(Price) FROM Flour;
