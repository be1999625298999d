CREATE TABLE Parent_Group (Id int PRIMARY KEY, Name text, Headquarters text, Revenue_Million real);
CREATE TABLE Brand (Id int PRIMARY KEY, Brand text, Owner int REFERENCES Parent_Group(Id), Segment text, Launched int);
CREATE TABLE Product (Id int PRIMARY KEY, Name text, Brand int REFERENCES Brand(Id), Type text, Price real, Volume_ml int, SPF int, Average_Rating real, Num_Shades int, Vegan text);
CREATE TABLE Ingredient (Code text PRIMARY KEY, Name text, Purpose text);
CREATE TABLE Formula (Product int REFERENCES Product(Id), Ingredient text REFERENCES Ingredient(Code), Pct real);
INSERT INTO Parent_Group VALUES (1,'Belcourt','Lyon',920),(2,'Hanamori','Osaka',410);
INSERT INTO Brand VALUES (1,'Lumette',1,'Luxury',1964),(2,'Dewdrop',2,'Mass',2015),(3,'Rouge Atelier',1,'Luxury',2001);
INSERT INTO Product VALUES (1,'Night Veil',1,'Serum',85,30,0,4.6,1,'No'),(2,'Daily Glow',2,'Foundation',14,40,25,4.1,32,'Yes'),(3,'Velvet Kiss',1,'Lipstick',32,4,15,4.4,18,'No');
INSERT INTO Ingredient VALUES ('GL','Glycerin','Humectant'),('RE','Retinol','Active'),('BW','Beeswax','Thickener');
INSERT INTO Formula VALUES (1,'GL',6),(1,'RE',0.3),(2,'GL',4),(3,'BW',12);

-- ? What are the names and prices of products of brands owned by the group Belcourt?
-- ? List the cosmetics that belong to the "Belcourt" company, with how much each costs.
SELECT T1.Name, T1.Price FROM Product AS T1 JOIN Brand AS T2 ON T1.Brand = T2.Id JOIN Parent_Group AS T3 ON T2.Owner = T3.Id WHERE T3.Name = 'Belcourt';

-- ? Show the name and average rating of each vegan product.
-- ? Which cosmetics are vegan, and what average score do they have?
SELECT Name, Average_Rating FROM Product WHERE Vegan = 'Yes';

-- ? Find the names of products that contain both Glycerin and Retinol.
-- ? Which cosmetics have 'Glycerin' in them and also 'Retinol'?
SELECT T1.Name FROM Product AS T1 JOIN Formula AS T2 ON T1.Id = T2.Product JOIN Ingredient AS T3 ON T2.Ingredient = T3.Code WHERE T3.Name = 'Glycerin' INTERSECT SELECT T1.Name FROM Product AS T1 JOIN Formula AS T2 ON T1.Id = T2.Product JOIN Ingredient AS T3 ON T2.Ingredient = T3.Code WHERE T3.Name = 'Retinol';

-- ? List the names of products that do not contain the ingredient Beeswax.
-- ? What cosmetics are made without beeswax?
SELECT Name FROM Product WHERE Id NOT IN (SELECT T1.Product FROM Formula AS T1 JOIN Ingredient AS T2 ON T1.Ingredient = T2.Code WHERE T2.Name = 'Beeswax');

-- ? Which group owns the most brands? Show its name and headquarters.
-- ? Give the name and head office of the company that has the greatest number of labels.
SELECT T1.Name, T1.Headquarters FROM Parent_Group AS T1 JOIN Brand AS T2 ON T1.Id = T2.Owner GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the brand name of the product with the most shades?
-- ? Which label sells the item that comes in the largest number of colours?
SELECT T2.Brand FROM Product AS T1 JOIN Brand AS T2 ON T1.Brand = T2.Id ORDER BY T1.Num_Shades DESC LIMIT 1;

-- ? For each segment, what are the average price and the maximum SPF of the products?
-- ? Show each market tier with the mean cost of its items and their strongest sun protection.
SELECT T1.Segment, avg(T2.Price), max(T2.SPF) FROM Brand AS T1 JOIN Product AS T2 ON T1.Id = T2.Brand GROUP BY T1.Segment;

-- ? What are the ingredient names and percentages in the product Night Veil?
-- ? What is 'Night Veil' made of, and what share does each substance have?
SELECT T1.Name, T2.Pct FROM Ingredient AS T1 JOIN Formula AS T2 ON T1.Code = T2.Ingredient JOIN Product AS T3 ON T2.Product = T3.Id WHERE T3.Name = 'Night Veil';

-- ? Give the names and launch years of brands that have no products.
-- ? Which labels sell nothing, and when did they start?
SELECT Brand, Launched FROM Brand WHERE Id NOT IN (SELECT Brand FROM Product);

-- ? Show the code, name and number of products of the ingredient used in the most products.
-- ? Which substance is the most widely used? List its code, its name and in how many cosmetics it appears.
SELECT T1.Code, T1.Name, count(*) FROM Ingredient AS T1 JOIN Formula AS T2 ON T1.Code = T2.Ingredient GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name of the lowest priced product of a Luxury brand?
-- ? Among the items from luxury labels, which one is cheapest?
SELECT T1.Name FROM Product AS T1 JOIN Brand AS T2 ON T1.Brand = T2.Id WHERE T2.Segment = 'Luxury' ORDER BY T1.Price LIMIT 1;

-- ? How many vegan products belong to groups headquartered in Osaka?
-- ? Count the vegan cosmetics from companies based in Osaka.
SELECT count(*) FROM Product AS T1 JOIN Brand AS T2 ON T1.Brand = T2.Id JOIN Parent_Group AS T3 ON T2.Owner = T3.Id WHERE T1.Vegan = 'Yes' AND T3.Headquarters = 'Osaka';

-- ? Show the name and the price divided by the volume of every Serum.
-- ? For serums, list what they are called and their cost per millilitre.
SELECT Name, Price / Volume_ml FROM Product WHERE Type = 'Serum';

-- ? Which brands have at least two products with a price above 30? Give the id and brand name.
-- ? List the id and name of labels selling 2 or more items that cost over 30.
SELECT T1.Id, T1.Brand FROM Brand AS T1 JOIN Product AS T2 ON T1.Id = T2.Brand WHERE T2.Price > 30 GROUP BY T1.Id HAVING count(*) >= 2;

-- ? Find the brands that have a Lipstick product but no Foundation product.
-- ? What are the names of labels that make lipstick and do not make foundation?
SELECT T1.Brand FROM Brand AS T1 JOIN Product AS T2 ON T1.Id = T2.Brand WHERE T2.Type = 'Lipstick' EXCEPT SELECT T1.Brand FROM Brand AS T1 JOIN Product AS T2 ON T1.Id = T2.Brand WHERE T2.Type = 'Foundation';

-- ? What are the distinct ingredient names used by the brand Lumette?
-- ? List the different substances found in cosmetics from Lumette.
SELECT DISTINCT T1.Name FROM Ingredient AS T1 JOIN Formula AS T2 ON T1.Code = T2.Ingredient JOIN Product AS T3 ON T2.Product = T3.Id JOIN Brand AS T4 ON T3.Brand = T4.Id WHERE T4.Brand = 'Lumette';

-- ? Which products have a price greater than the average price of vegan products? Show name and type.
-- ? Give the name and kind of the items that are dearer than vegan ones are on average.
SELECT Name, Type FROM Product WHERE Price > (SELECT avg(Price) FROM Product WHERE Vegan = 'Yes');

-- ? What are the name and revenue of the group that owns the earliest launched brand?
-- ? Which company has the oldest label, and what is its turnover?
SELECT T1.Name, T1.Revenue_Million FROM Parent_Group AS T1 JOIN Brand AS T2 ON T1.Id = T2.Owner ORDER BY T2.Launched LIMIT 1;

-- ? How many products have more than 1 ingredient in their formula?
-- ? Find the number of cosmetics made from over one substance.
SELECT count(*) FROM (SELECT Product FROM Formula GROUP BY Product HAVING count(*) > 1);

-- ? List the names of products in which an ingredient with the purpose Humectant has a percentage over 5.
-- ? Which cosmetics contain more than 5 percent of some humectant?
SELECT T1.Name FROM Product AS T1 JOIN Formula AS T2 ON T1.Id = T2.Product JOIN Ingredient AS T3 ON T2.Ingredient = T3.Code WHERE T3.Purpose = 'Humectant' AND T2.Pct > 5;

-- ? Show the brands launched after 2010 or having a product with an average rating above 4.5.
-- ? Which labels either started later than 2010 or sell something rated higher than 4.5?
SELECT Brand FROM Brand WHERE Launched > 2010 UNION SELECT T1.Brand FROM Brand AS T1 JOIN Product AS T2 ON T1.Id = T2.Brand WHERE T2.Average_Rating > 4.5;

-- ? For each ingredient code, give the highest percentage in a formula.
-- ? Show the code of each substance and the greatest concentration it is used at.
SELECT Ingredient, max(Pct) FROM Formula GROUP BY Ingredient;

-- ? List the group name and brand name for all brands, sorted by group name and then launch year.
-- ? Show each company with each of its labels. Order by the company's name first and by when the label started second.
SELECT T1.Name, T2.Brand FROM Parent_Group AS T1 JOIN Brand AS T2 ON T1.Id = T2.Owner ORDER BY T1.Name, T2.Launched;

-- ? What is the total revenue of groups that own no Mass segment brand?
-- ? Add up the turnover of the companies without any label in the mass market.
SELECT sum(Revenue_Million) FROM Parent_Group WHERE Id NOT IN (SELECT Owner FROM Brand WHERE Segment = 'Mass');

-- ? Which brand has the highest average product price?
-- ? Name the label whose items are the most expensive on average.
SELECT T1.Brand FROM Brand AS T1 JOIN Product AS T2 ON T1.Id = T2.Brand GROUP BY T1.Id ORDER BY avg(T2.Price) DESC LIMIT 1;

-- ? Which product has the highest average rating, and what is its brand name?
-- ? Give the best reviewed item and the label that sells it.
SELECT T1.Name, T2.Brand FROM Product AS T1 JOIN Brand AS T2 ON T1.Brand = T2.Id ORDER BY T1.Average_Rating DESC LIMIT 1;

-- ? What are the brand name and segment of products with 'Glow' in the name?
-- ? Some items have the word Glow in their name. Tell me their label and its market tier.
SELECT T2.Brand, T2.Segment FROM Product AS T1 JOIN Brand AS T2 ON T1.Brand = T2.Id WHERE T1.Name LIKE '%Glow%';

-- ? Show the number of products of each group and the group name.
-- ? How many cosmetics does each company have across its labels? Put the count before the company name.
SELECT count(*), T3.Name FROM Product AS T1 JOIN Brand AS T2 ON T1.Brand = T2.Id JOIN Parent_Group AS T3 ON T2.Owner = T3.Id GROUP BY T3.Id;

-- ? What are the names and SPF of Lumette products whose type is not Serum?
-- ? Apart from serums, what does Lumette sell and what sun protection factor does each have?
SELECT T1.Name, T1.SPF FROM Product AS T1 JOIN Brand AS T2 ON T1.Brand = T2.Id WHERE T2.Brand = 'Lumette' AND T1.Type != 'Serum';

-- ? What is the average volume of products that have the ingredient Glycerin?
-- ? How many millilitres do cosmetics containing glycerin hold on average?
SELECT avg(T1.Volume_ml) FROM Product AS T1 JOIN Formula AS T2 ON T1.Id = T2.Product JOIN Ingredient AS T3 ON T2.Ingredient = T3.Code WHERE T3.Name = 'Glycerin';

-- ? Show the brands that have the same owner as the brand Rouge Atelier.
-- ? Which labels belong to the company that "Rouge Atelier" belongs to?
SELECT Brand FROM Brand WHERE Owner = (SELECT Owner FROM Brand WHERE Brand = 'Rouge Atelier');

-- ? List the brand names whose products have between 10 and 40 shades in total.
-- ? Which labels offer from 10 to 40 colours when all their items are added up?
SELECT T1.Brand FROM Brand AS T1 JOIN Product AS T2 ON T1.Id = T2.Brand GROUP BY T1.Id HAVING sum(T2.Num_Shades) BETWEEN 10 AND 40;
