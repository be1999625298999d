CREATE TABLE valleys (ValId int PRIMARY KEY, Valley text);
CREATE TABLE creameries (Id int PRIMARY KEY, Creamery text, FullName text, Valley int REFERENCES valleys(ValId));
CREATE TABLE cheese_names (CheeseId int PRIMARY KEY, Cheese text, Maker int REFERENCES creameries(Id), Milk text);
CREATE TABLE cheese_data (Id int PRIMARY KEY REFERENCES cheese_names(CheeseId), FatPct real, AgeMths int, WheelKg real, Salt real, Raw text);
CREATE TABLE shops (ShopNo int PRIMARY KEY, Name text, Street text, Since int);
CREATE TABLE stock (Shop int REFERENCES shops(ShopNo), Item int REFERENCES cheese_names(CheeseId), Wheels int, PricePerKg real);
INSERT INTO valleys VALUES (1,'Ardle'),(2,'Brenna');
INSERT INTO creameries VALUES (1,'holt','Holt Farm Creamery',1),(2,'mireau','Mireau and Daughters',2),(3,'oxa','Oxa Cooperative',1);
INSERT INTO cheese_names VALUES (1,'Ardle Blue',1,'cow'),(2,'Pebble',2,'goat'),(3,'Old Fleece',1,'sheep');
INSERT INTO cheese_data VALUES (1,32,6,4.5,2.1,'Y'),(2,22,1,0.4,1.2,'N'),(3,36,18,9,1.8,'Y');
INSERT INTO shops VALUES (1,'The Rind','Mill Lane',1987),(2,'Curd Corner','Bell Street',2014);
INSERT INTO stock VALUES (1,1,5,28),(1,2,30,41),(2,1,2,31);

-- ? What is the name of the cheese with the highest fat percentage?
-- ? Which cheese is the fattiest?
SELECT T1.Cheese FROM cheese_names AS T1 JOIN cheese_data AS T2 ON T1.CheeseId = T2.Id ORDER BY T2.FatPct DESC LIMIT 1;

-- ? For every creamery give its full name, its id and the count of cheeses it produces.
SELECT T1.FullName, T1.Id, count(*) FROM creameries AS T1 JOIN cheese_names AS T2 ON T1.Id = T2.Maker GROUP BY T1.Id;

-- ? Find the average wheel weight of the cheeses made in the Ardle valley.
-- ? How heavy on average is a wheel of cheese from the valley "Ardle"?
SELECT avg(T4.WheelKg) FROM valleys AS T1 JOIN creameries AS T2 ON T1.ValId = T2.Valley JOIN cheese_names AS T3 ON T2.Id = T3.Maker JOIN cheese_data AS T4 ON T3.CheeseId = T4.Id WHERE T1.Valley = 'Ardle';

-- ? How many cheeses are aged for more than 5 months?
-- ? Count the cheeses that have matured longer than 5 months.
SELECT count(*) FROM cheese_data WHERE AgeMths > 5;

-- ? Which shops stock both goat cheese and cow cheese?
-- ? Give the names of stores that carry a cheese of goat milk and also a cheese of cow milk.
SELECT T1.Name FROM shops AS T1 JOIN stock AS T2 ON T1.ShopNo = T2.Shop JOIN cheese_names AS T3 ON T2.Item = T3.CheeseId WHERE T3.Milk = 'goat' INTERSECT SELECT T1.Name FROM shops AS T1 JOIN stock AS T2 ON T1.ShopNo = T2.Shop JOIN cheese_names AS T3 ON T2.Item = T3.CheeseId WHERE T3.Milk = 'cow';

-- ? List the ids and names of the cheeses that are not in stock in any shop.
-- ? Which cheeses does no shop carry? Show the id and the name.
SELECT CheeseId, Cheese FROM cheese_names WHERE CheeseId NOT IN (SELECT Item FROM stock);

-- ? What is the full name of the maker of Pebble?
-- ? Who produces the cheese 'Pebble'? Give the creamery's full name.
SELECT T1.FullName FROM creameries AS T1 JOIN cheese_names AS T2 ON T1.Id = T2.Maker WHERE T2.Cheese = 'Pebble';

-- ? Show the names, milk and age in months of raw cheeses.
-- ? For each cheese that is raw, what is it called, what milk is it from and how long is it aged?
SELECT T1.Cheese, T1.Milk, T2.AgeMths FROM cheese_names AS T1 JOIN cheese_data AS T2 ON T1.CheeseId = T2.Id WHERE T2.Raw = 'Y';

-- ? Which valley has the most creameries?
-- ? Return the name of the valley where the largest number of cheese makers are located.
SELECT T1.Valley FROM valleys AS T1 JOIN creameries AS T2 ON T1.ValId = T2.Valley GROUP BY T1.ValId ORDER BY count(*) DESC LIMIT 1;

-- ? What is the salt content of the cheese with the lightest wheel?
-- ? How salty is the cheese whose wheel weighs the least?
SELECT Salt FROM cheese_data ORDER BY WheelKg LIMIT 1;

-- ? Find the name and street of the shop that has the lowest price per kg for Ardle Blue.
-- ? Where is "Ardle Blue" cheapest? Give the shop name and its street.
SELECT T1.Name, T1.Street FROM shops AS T1 JOIN stock AS T2 ON T1.ShopNo = T2.Shop JOIN cheese_names AS T3 ON T2.Item = T3.CheeseId WHERE T3.Cheese = 'Ardle Blue' ORDER BY T2.PricePerKg LIMIT 1;

-- ? Show the names of cheeses with less salt than the average.
-- ? Which cheeses are below the mean in their salt level?
SELECT T1.Cheese FROM cheese_names AS T1 JOIN cheese_data AS T2 ON T1.CheeseId = T2.Id WHERE T2.Salt < (SELECT avg(Salt) FROM cheese_data);

-- ? For each kind of milk, what is the maximum fat percentage?
-- ? List the milk types and the highest fat content among the cheeses of each.
SELECT T1.Milk, max(T2.FatPct) FROM cheese_names AS T1 JOIN cheese_data AS T2 ON T1.CheeseId = T2.Id GROUP BY T1.Milk;

-- ? How many wheels does The Rind have in stock altogether?
-- ? Give the total number of wheels held by the shop called "The Rind".
SELECT sum(T2.Wheels) FROM shops AS T1 JOIN stock AS T2 ON T1.ShopNo = T2.Shop WHERE T1.Name = 'The Rind';

-- ? How many cheeses does the shop The Rind stock?
-- ? Count the stock items of The Rind.
SELECT count(*) FROM shops AS T1 JOIN stock AS T2 ON T1.ShopNo = T2.Shop WHERE T1.Name = 'The Rind';

-- ? What are the full names of creameries that make no sheep cheese?
-- ? List the full name of each producer that does not have any cheese from sheep milk.
SELECT FullName FROM creameries WHERE Id NOT IN (SELECT Maker FROM cheese_names WHERE Milk = 'sheep');

-- ? Give the names and ids of cheeses whose milk is not sheep.
-- ? Which cheeses are made from a milk other than sheep? List name and id.
SELECT Cheese, CheeseId FROM cheese_names WHERE Milk != 'sheep';

-- ? Find the ids and names of valleys that have more than 1 creamery or produce a goat cheese.
-- ? Which valleys either have over one maker or are home to a cheese of goat milk? Give ids and names.
SELECT T1.ValId, T1.Valley FROM valleys AS T1 JOIN creameries AS T2 ON T1.ValId = T2.Valley GROUP BY T1.ValId HAVING count(*) > 1 UNION SELECT T1.ValId, T1.Valley FROM valleys AS T1 JOIN creameries AS T2 ON T1.ValId = T2.Valley JOIN cheese_names AS T3 ON T2.Id = T3.Maker WHERE T3.Milk = 'goat';

-- ? List the distinct shop names that sell cheese made by Holt Farm Creamery.
-- ? In what different stores can products of "Holt Farm Creamery" be bought?
SELECT DISTINCT T1.Name FROM shops AS T1 JOIN stock AS T2 ON T1.ShopNo = T2.Shop JOIN cheese_names AS T3 ON T2.Item = T3.CheeseId JOIN creameries AS T4 ON T3.Maker = T4.Id WHERE T4.FullName = 'Holt Farm Creamery';

-- ? Among cow cheeses, which one is aged the longest? Give its name and wheel weight.
-- ? What are the name and the weight per wheel of the most mature cheese made of cow milk?
SELECT T1.Cheese, T2.WheelKg FROM cheese_names AS T1 JOIN cheese_data AS T2 ON T1.CheeseId = T2.Id WHERE T1.Milk = 'cow' ORDER BY T2.AgeMths DESC LIMIT 1;

-- ? What is the number of creameries that make at least 2 cheeses?
-- ? How many makers have two or more cheeses?
SELECT count(*) FROM (SELECT Maker FROM cheese_names GROUP BY Maker HAVING count(*) >= 2);

-- ? Show each cheese name and the name of the valley it comes from, in alphabetical order of cheese.
-- ? Sorted by cheese name, list the cheeses and their valleys.
SELECT T3.Cheese, T1.Valley FROM valleys AS T1 JOIN creameries AS T2 ON T1.ValId = T2.Valley JOIN cheese_names AS T3 ON T2.Id = T3.Maker ORDER BY T3.Cheese;

-- ? Which shops have an average price per kg above 32? List their numbers and names.
-- ? Give the shop number and name of stores whose cheeses cost more than 32 a kilo on average.
SELECT T1.ShopNo, T1.Name FROM shops AS T1 JOIN stock AS T2 ON T1.ShopNo = T2.Shop GROUP BY T1.ShopNo HAVING avg(T2.PricePerKg) > 32;

-- ? What are the street and name of the oldest shop?
-- ? Which store has been open since the earliest year? Tell me its street and then its name.
SELECT Street, Name FROM shops ORDER BY Since LIMIT 1;

-- ? Find the names of cheeses with fat over 30 and a wheel lighter than 5 kg.
-- ? Which cheeses have more than 30 percent fat while weighing under 5 per wheel?
SELECT T1.Cheese FROM cheese_names AS T1 JOIN cheese_data AS T2 ON T1.CheeseId = T2.Id WHERE T2.FatPct > 30 AND T2.WheelKg < 5;

-- ? What is the average age in months of the cheeses that no shop stocks?
-- ? For cheeses not sold anywhere, how many months are they aged on average?
SELECT avg(AgeMths) FROM cheese_data WHERE Id NOT IN (SELECT Item FROM stock);

-- ? How many cheeses come from the Brenna valley?
-- ? Find the number of cheeses whose maker is located in Brenna.
SELECT count(*) FROM valleys AS T1 JOIN creameries AS T2 ON T1.ValId = T2.Valley JOIN cheese_names AS T3 ON T2.Id = T3.Maker WHERE T1.Valley = 'Brenna';

-- ? List the cheese names and prices per kg in shops open since 2010 or later.
-- ? For stores that started in 2010 or after, what cheeses do they have and at what price per kilo?
SELECT T3.Cheese, T2.PricePerKg FROM shops AS T1 JOIN stock AS T2 ON T1.ShopNo = T2.Shop JOIN cheese_names AS T3 ON T2.Item = T3.CheeseId WHERE T1.Since >= 2010;

-- ? Which cheese is stocked by the most shops? Show its name and milk.
-- ? Give the name and milk type of the cheese found in the highest number of stores.
SELECT T1.Cheese, T1.Milk FROM cheese_names AS T1 JOIN stock AS T2 ON T1.CheeseId = T2.Item GROUP BY T1.CheeseId ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names of cheeses that are heavier than any raw cheese, meaning the lightest of them?
-- ? List the cheeses whose wheel weight exceeds the minimum wheel weight of raw cheeses.
SELECT T1.Cheese FROM cheese_names AS T1 JOIN cheese_data AS T2 ON T1.CheeseId = T2.Id WHERE T2.WheelKg > (SELECT min(WheelKg) FROM cheese_data WHERE Raw = 'Y');

-- ? Show the names of valleys in which no creamery has 'Farm' in its full name.
-- ? Which valleys do not have any maker whose full name contains the word Farm?
SELECT Valley FROM valleys EXCEPT SELECT T1.Valley FROM valleys AS T1 JOIN creameries AS T2 ON T1.ValId = T2.Valley WHERE T2.FullName LIKE '%Farm%';

-- ? Find the smallest and largest price per kg of cheeses made from cow or goat milk.
-- ? What are the minimum and maximum kilo prices for cheese whose milk is either cow or goat?
SELECT min(T1.PricePerKg), max(T1.PricePerKg) FROM stock AS T1 JOIN cheese_names AS T2 ON T1.Item = T2.CheeseId WHERE T2.Milk = 'cow' OR T2.Milk = 'goat';
