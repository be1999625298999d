CREATE TABLE Bakery (Id int PRIMARY KEY, Name text, District text, NumOfOvens int, OpeningYear int, AverageFootfall int);
CREATE TABLE Product (Id int PRIMARY KEY, Name text, Type text, Price real, Calories int, BakeMinutes int, IsVegan text);
CREATE TABLE Ingredient (Id int PRIMARY KEY, Name text, CostPerKilo real, IsAllergen text);
CREATE TABLE Recipe (ProductId int REFERENCES Product(Id), IngredientId int REFERENCES Ingredient(Id), Grams int);
CREATE TABLE Batch (Id int PRIMARY KEY, BakeryId int REFERENCES Bakery(Id), ProductId int REFERENCES Product(Id), Weekday text, UnitsBaked int, UnitsSold int);
INSERT INTO Bakery VALUES (1,'Crumb Street','Docks',3,2008,410),(2,'Early Riser','Uptown',5,2015,690),(3,'The Proving Room','Docks',2,2020,220);
INSERT INTO Product VALUES (1,'Rye Loaf','Bread',4.2,980,55,'Yes'),(2,'Almond Twist','Pastry',2.8,420,18,'No'),(3,'Plum Tart','Pastry',3.5,360,30,'No'),(4,'Baguette','Bread',1.9,640,24,'Yes');
INSERT INTO Ingredient VALUES (1,'Flour',0.9,'Yes'),(2,'Butter',8,'Yes'),(3,'Sugar',1.1,'No'),(4,'Saffron',3000,'No');
INSERT INTO Recipe VALUES (1,1,500),(2,2,40),(2,3,20),(3,3,35),(4,1,250);
INSERT INTO Batch VALUES (1,1,1,'Monday',60,52),(2,2,2,'Saturday',120,120),(3,2,4,'Monday',200,171),(4,1,2,'Friday',80,66);

-- ? What is the average footfall of the bakery named Early Riser?
-- ? How many people come into Early Riser on average?
SELECT AverageFootfall FROM Bakery WHERE Name = 'Early Riser';

-- ? Find the average number of ovens of bakeries in the Docks district.
-- ? On average, how many ovens does a branch in the Docks have?
SELECT avg(NumOfOvens) FROM Bakery WHERE District = 'Docks';

-- ? List the names of products whose recipe has both the ingredient Butter and the ingredient Sugar.
-- ? What is made with butter and sugar together?
SELECT T1.Name FROM Product AS T1 JOIN Recipe AS T2 ON T1.Id = T2.ProductId JOIN Ingredient AS T3 ON T2.IngredientId = T3.Id WHERE T3.Name = 'Butter' INTERSECT SELECT T1.Name FROM Product AS T1 JOIN Recipe AS T2 ON T1.Id = T2.ProductId JOIN Ingredient AS T3 ON T2.IngredientId = T3.Id WHERE T3.Name = 'Sugar';

-- ? Show the ingredient names and grams in the recipe of the product Almond Twist.
-- ? What goes into an Almond Twist, and what weight of each?
SELECT T1.Name, T2.Grams FROM Ingredient AS T1 JOIN Recipe AS T2 ON T1.Id = T2.IngredientId JOIN Product AS T3 ON T2.ProductId = T3.Id WHERE T3.Name = 'Almond Twist';

-- ? Which weekday has the highest total units sold?
-- ? On what day of the week do we sell the most altogether?
SELECT Weekday FROM Batch GROUP BY Weekday ORDER BY sum(UnitsSold) DESC LIMIT 1;

-- ? Give the calories, price and name of all products.
-- ? For everything we make, list its energy content, its cost and what it is called.
SELECT Calories, Price, Name FROM Product;

-- ? Which ingredients are not in any recipe?
-- ? Name the ingredients that nothing is made with.
SELECT Name FROM Ingredient WHERE Id NOT IN (SELECT IngredientId FROM Recipe);

-- ? Return the name of the product with the most bake minutes.
-- ? What takes longest in the oven?
SELECT Name FROM Product ORDER BY BakeMinutes DESC LIMIT 1;

-- ? For each bakery, show its name, the total units baked and the total units sold.
-- ? Name each branch with how much it has made in all and how much it has sold in all.
SELECT T1.Name, sum(T2.UnitsBaked), sum(T2.UnitsSold) FROM Bakery AS T1 JOIN Batch AS T2 ON T1.Id = T2.BakeryId GROUP BY T1.Id;

-- ? Show the types of product having an average price above 3.
-- ? What kinds of baked goods cost over 3 on average?
SELECT Type FROM Product GROUP BY Type HAVING avg(Price) > 3;

-- ? Find the names of vegan products with fewer than 700 calories.
-- ? I'm vegan and want something under 700 calories. What can I have?
SELECT Name FROM Product WHERE IsVegan = 'Yes' AND Calories < 700;

-- ? List the bakeries whose average footfall is greater than the mean over all bakeries.
-- ? Which branches are busier than the average branch?
SELECT Name FROM Bakery WHERE AverageFootfall > (SELECT avg(AverageFootfall) FROM Bakery);

-- ? What are the names of bakeries with a batch on the weekday Saturday?
-- ? Which branches bake on Saturdays?
SELECT T1.Name FROM Bakery AS T1 JOIN Batch AS T2 ON T1.Id = T2.BakeryId WHERE T2.Weekday = 'Saturday';

-- ? Show the names of all products except those with an allergen ingredient.
-- ? Which products contain no allergens?
SELECT Name FROM Product EXCEPT SELECT T1.Name FROM Product AS T1 JOIN Recipe AS T2 ON T1.Id = T2.ProductId JOIN Ingredient AS T3 ON T2.IngredientId = T3.Id WHERE T3.IsAllergen = 'Yes';

-- ? How many batches have units sold equal to units baked?
-- ? Count the batches where we sold exactly as many as we made.
SELECT count(*) FROM Batch WHERE UnitsSold = UnitsBaked;

-- ? Give each district and its total number of ovens.
-- ? For each part of town, how many ovens are there?
SELECT District, sum(NumOfOvens) FROM Bakery GROUP BY District;

-- ? Find the name and cost per kilo of the ingredient in the most recipes.
-- ? Which ingredient is most widely used, and what does it cost?
SELECT T1.Name, T1.CostPerKilo FROM Ingredient AS T1 JOIN Recipe AS T2 ON T1.Id = T2.IngredientId GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Which products have a price above the minimum price of products of type Pastry?
-- ? What costs more than the cheapest pastry?
SELECT Name FROM Product WHERE Price > (SELECT min(Price) FROM Product WHERE Type = 'Pastry');

-- ? List the names of bakeries with an opening year after 2010, in descending order of opening year.
-- ? Which branches opened later than 2010? Newest first, please.
SELECT Name FROM Bakery WHERE OpeningYear > 2010 ORDER BY OpeningYear DESC;

-- ? What is the total of units sold for products of type Bread?
-- ? How much bread has been sold?
SELECT sum(T1.UnitsSold) FROM Batch AS T1 JOIN Product AS T2 ON T1.ProductId = T2.Id WHERE T2.Type = 'Bread';

-- ? Show the opening year, district and name of the bakeries.
-- ? When did each branch start trading, where is it and what is its name?
SELECT OpeningYear, District, Name FROM Bakery;

-- ? For each bakery id, count the different products in its batches.
-- ? Per bakery id, how many distinct things does it bake?
SELECT BakeryId, count(DISTINCT ProductId) FROM Batch GROUP BY BakeryId;

-- ? Give the ids of products that have a price under 2 or a batch on Friday.
-- ? Which goods cost less than 2 or get baked on Fridays? List their ids.
SELECT Id FROM Product WHERE Price < 2 UNION SELECT ProductId FROM Batch WHERE Weekday = 'Friday';

-- ? Find the distinct districts of bakeries with a batch of the product Baguette.
-- ? In which different parts of town are baguettes made?
SELECT DISTINCT T1.District FROM Bakery AS T1 JOIN Batch AS T2 ON T1.Id = T2.BakeryId JOIN Product AS T3 ON T2.ProductId = T3.Id WHERE T3.Name = 'Baguette';

-- ? Count the bakeries with no batch on the weekday Monday.
-- ? How many branches never bake on a Monday?
SELECT count(*) FROM Bakery WHERE Id NOT IN (SELECT BakeryId FROM Batch WHERE Weekday = 'Monday');

-- ? What is the maximum cost per kilo of an ingredient?
-- ? How much does a kilo of the dearest ingredient cost?
SELECT max(CostPerKilo) FROM Ingredient;

-- ? Show the names and prices of products with 2 or more batches.
-- ? What has been baked at least two times, and how much does it sell for?
SELECT T1.Name, T1.Price FROM Product AS T1 JOIN Batch AS T2 ON T1.Id = T2.ProductId GROUP BY T1.Id HAVING count(*) >= 2;

-- ? Count the vegan products of each type.
-- ? How many things suitable for vegans are there per kind of product?
SELECT count(*), Type FROM Product WHERE IsVegan = 'Yes' GROUP BY Type;

-- ? Which weekdays have batches from the bakery Crumb Street but not from the bakery Early Riser?
-- ? On what days does Crumb Street bake while Early Riser doesn't?
SELECT T1.Weekday FROM Batch AS T1 JOIN Bakery AS T2 ON T1.BakeryId = T2.Id WHERE T2.Name = 'Crumb Street' EXCEPT SELECT T1.Weekday FROM Batch AS T1 JOIN Bakery AS T2 ON T1.BakeryId = T2.Id WHERE T2.Name = 'Early Riser';

-- ? Give the product name and the bakery name for the batch with the most units baked.
-- ? What was made in the largest batch, and at which branch?
SELECT T2.Name, T3.Name FROM Batch AS T1 JOIN Product AS T2 ON T1.ProductId = T2.Id JOIN Bakery AS T3 ON T1.BakeryId = T3.Id ORDER BY T1.UnitsBaked DESC LIMIT 1;

-- ? How many products have the same type as the product Plum Tart?
-- ? Count the goods of the kind that the Plum Tart belongs to.
SELECT count(*) FROM Product WHERE Type = (SELECT Type FROM Product WHERE Name = 'Plum Tart');

-- ? Find the average price of products whose recipe has the ingredient Flour.
-- ? What do things made with flour cost on average?
SELECT avg(T1.Price) FROM Product AS T1 JOIN Recipe AS T2 ON T1.Id = T2.ProductId JOIN Ingredient AS T3 ON T2.IngredientId = T3.Id WHERE T3.Name = 'Flour';
