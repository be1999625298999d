CREATE TABLE Site (Id int PRIMARY KEY, Site text, Risk text);
CREATE TABLE Kit (KitNo int PRIMARY KEY, Label text, Size text, Location int REFERENCES Site(Id), Keeper text, Bought int);
CREATE TABLE Item (Code text PRIMARY KEY, Name text, Type text, Price real);
CREATE TABLE Stock (Kit int REFERENCES Kit(KitNo), Item text REFERENCES Item(Code), Qty int, MinQty int, Expiry text);
INSERT INTO Site VALUES (1,'Foundry','High'),(2,'Canteen','Low');
INSERT INTO Kit VALUES (1,'Alpha','Large',1,'Ned Orr',2018),(2,'Bravo','Small',2,'Pia Lund',2022);
INSERT INTO Item VALUES ('G','Gauze','Dressing',2),('S','Scissors','Tool',7);
INSERT INTO Stock VALUES (1,'G',4,10,'2025-01-01'),(2,'S',1,1,'2030-06-01');

-- ? What are the names of the items in the kit labelled Alpha?
-- ? Which items does kit "Alpha" hold?
SELECT T1.Name FROM Item AS T1 JOIN Stock AS T2 ON T1.Code = T2.Item JOIN Kit AS T3 ON T2.Kit = T3.KitNo WHERE T3.Label = 'Alpha';

-- ? Which site has the most kits? Give its id and name.
-- ? What are the id and name of the location with most first aid boxes?
SELECT T1.Id, T1.Site FROM Site AS T1 JOIN Kit AS T2 ON T1.Id = T2.Location GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? List the labels of kits with no Gauze.
-- ? Which kits do not contain any gauze?
SELECT Label FROM Kit WHERE KitNo NOT IN (SELECT T1.Kit FROM Stock AS T1 JOIN Item AS T2 ON T1.Item = T2.Code WHERE T2.Name = 'Gauze');

-- ? Who is the keeper of the oldest kit?
-- ? The kit bought earliest is looked after by whom?
SELECT Keeper FROM Kit ORDER BY Bought LIMIT 1;

-- ? Show the kit label and item name where the qty is below the min qty.
-- ? Which kits hold less than the minimum of an item, and which item is it?
SELECT T1.Label, T3.Name FROM Kit AS T1 JOIN Stock AS T2 ON T1.KitNo = T2.Kit JOIN Item AS T3 ON T2.Item = T3.Code WHERE T2.Qty < T2.MinQty;

-- ? How many Large kits are at High risk sites?
-- ? Count the kits of large size in places where the risk is high.
SELECT count(*) FROM Kit AS T1 JOIN Site AS T2 ON T1.Location = T2.Id WHERE T1.Size = 'Large' AND T2.Risk = 'High';

-- ? Which sites have both a Large and a Small kit?
-- ? Name the places with a large kit as well as a small one.
SELECT T1.Site FROM Site AS T1 JOIN Kit AS T2 ON T1.Id = T2.Location WHERE T2.Size = 'Large' INTERSECT SELECT T1.Site FROM Site AS T1 JOIN Kit AS T2 ON T1.Id = T2.Location WHERE T2.Size = 'Small';

-- ? For each item type, what is the total quantity in stock?
-- ? Show every kind of item and how many units the kits hold.
SELECT T1.Type, sum(T2.Qty) FROM Item AS T1 JOIN Stock AS T2 ON T1.Code = T2.Item GROUP BY T1.Type;

-- ? Which items have a price above every Dressing?
-- ? Name the items dearer than all those of the dressing type.
SELECT Name FROM Item WHERE Price > (SELECT max(Price) FROM Item WHERE Type = 'Dressing');

-- ? What is the code of the item stocked in the most kits?
-- ? Which item code occurs most often in the stock?
SELECT Item FROM Stock GROUP BY Item ORDER BY count(*) DESC LIMIT 1;

-- ? List the distinct sites that have Scissors.
-- ? At which different places is there a kit with scissors?
SELECT DISTINCT T1.Site FROM Site AS T1 JOIN Kit AS T2 ON T1.Id = T2.Location JOIN Stock AS T3 ON T2.KitNo = T3.Kit JOIN Item AS T4 ON T3.Item = T4.Code WHERE T4.Name = 'Scissors';

-- ? Give the item name and expiry of the stock that expires first.
-- ? Which item goes out of date soonest, and when?
SELECT T1.Name, T2.Expiry FROM Item AS T1 JOIN Stock AS T2 ON T1.Code = T2.Item ORDER BY T2.Expiry LIMIT 1;

-- ? Count the keepers who have at least two kits.
-- ? How many people look after 2 or more kits?
SELECT count(*) FROM (SELECT Keeper FROM Kit GROUP BY Keeper HAVING count(*) >= 2);

-- ? Show the names and risk of sites without a kit.
-- ? Which places have no first aid box, and how risky are they?
SELECT Site, Risk FROM Site WHERE Id NOT IN (SELECT Location FROM Kit);

-- ? Find the labels and keepers of kits whose total qty exceeds 50.
-- ? Which kits hold over 50 units altogether, and who keeps them?
SELECT T1.Label, T1.Keeper FROM Kit AS T1 JOIN Stock AS T2 ON T1.KitNo = T2.Kit GROUP BY T1.KitNo HAVING sum(T2.Qty) > 50;

-- ? Who keeps the newest kit in the Foundry?
-- ? Give the keeper of the most recently bought kit at the site 'Foundry'.
SELECT T1.Keeper FROM Kit AS T1 JOIN Site AS T2 ON T1.Location = T2.Id WHERE T2.Site = 'Foundry' ORDER BY T1.Bought DESC LIMIT 1;

-- ? List the codes of items that are not in any kit.
-- ? Which item codes are never stocked?
SELECT Code FROM Item EXCEPT SELECT Item FROM Stock;

-- ? What is the total qty of items at the Canteen?
-- ? How many units do the canteen's kits contain in all?
SELECT sum(T1.Qty) FROM Stock AS T1 JOIN Kit AS T2 ON T1.Kit = T2.KitNo JOIN Site AS T3 ON T2.Location = T3.Id WHERE T3.Site = 'Canteen';

-- ? Show the name and price times qty for items in kit number 2.
-- ? For kit 2, list each item and its price multiplied by the quantity.
SELECT T1.Name, T1.Price * T2.Qty FROM Item AS T1 JOIN Stock AS T2 ON T1.Code = T2.Item WHERE T2.Kit = 2;

-- ? Name the sites that are High risk or have more than 3 kits.
-- ? Which places either have a high risk or hold over three kits?
SELECT Site FROM Site WHERE Risk = 'High' UNION SELECT T1.Site FROM Site AS T1 JOIN Kit AS T2 ON T1.Id = T2.Location GROUP BY T1.Id HAVING count(*) > 3;

-- ? What is the average price of items that are not stocked?
-- ? How much on average do the items found in no kit cost?
SELECT avg(Price) FROM Item WHERE Code NOT IN (SELECT Item FROM Stock);

-- ? List the label, size and site name of kits, ordered by year bought.
-- ? From oldest to newest, show each kit's label, how big it is and its site's name.
SELECT T1.Label, T1.Size, T2.Site FROM Kit AS T1 JOIN Site AS T2 ON T1.Location = T2.Id ORDER BY T1.Bought;

-- ? Which keepers have a kit with an item of type Tool?
-- ? Who looks after a kit containing some tool?
SELECT T1.Keeper FROM Kit AS T1 JOIN Stock AS T2 ON T1.KitNo = T2.Kit JOIN Item AS T3 ON T2.Item = T3.Code WHERE T3.Type = 'Tool';

-- ? Give the name and type of the cheapest item.
-- ? Which item costs least, and what kind is it?
SELECT Name, Type FROM Item ORDER BY Price LIMIT 1;

-- ? Which sites have at least 2 kits bought before 2020?
-- ? Name the places with two or more kits older than 2020.
SELECT T1.Site FROM Site AS T1 JOIN Kit AS T2 ON T1.Id = T2.Location WHERE T2.Bought < 2020 GROUP BY T1.Id HAVING count(*) >= 2;

-- ? Find the keepers of kits in the Foundry but not in the Canteen.
-- ? Who keeps a foundry kit and no canteen kit?
SELECT T1.Keeper FROM Kit AS T1 JOIN Site AS T2 ON T1.Location = T2.Id WHERE T2.Site = 'Foundry' EXCEPT SELECT T1.Keeper FROM Kit AS T1 JOIN Site AS T2 ON T1.Location = T2.Id WHERE T2.Site = 'Canteen';

-- ? For each risk level, how many kits are there?
-- ? Show each site risk and its number of first aid boxes.
SELECT T1.Risk, count(*) FROM Site AS T1 JOIN Kit AS T2 ON T1.Id = T2.Location GROUP BY T1.Risk;

-- ? What is the average min qty of Gauze?
-- ? On average, what minimum quantity of gauze must a kit hold?
SELECT avg(T1.MinQty) FROM Stock AS T1 JOIN Item AS T2 ON T1.Item = T2.Code WHERE T2.Name = 'Gauze';

-- ? Which size is most common among kits bought after 2019?
-- ? For kits newer than 2019, what size occurs most?
SELECT Size FROM Kit WHERE Bought > 2019 GROUP BY Size ORDER BY count(*) DESC LIMIT 1;

-- ? Show the site and label of kits whose keeper contains "Orr".
-- ? Name the site and the kit wherever the keeper has Orr in their name.
SELECT T1.Site, T2.Label FROM Site AS T1 JOIN Kit AS T2 ON T1.Id = T2.Location WHERE T2.Keeper LIKE '%Orr%';

-- ? Give the number and label of the kit with the fewest stock entries.
-- ? Which kit lists the least items? Show its number and label.
SELECT T1.KitNo, T1.Label FROM Kit AS T1 JOIN Stock AS T2 ON T1.KitNo = T2.Kit GROUP BY T1.KitNo ORDER BY count(*) LIMIT 1;

-- ? List the names and quantities of stocked items priced between 1 and 5.
-- ? Which items in kits cost from 1 to 5, and what quantity is held?
SELECT T1.Name, T2.Qty FROM Item AS T1 JOIN Stock AS T2 ON T1.Code = T2.Item WHERE T1.Price BETWEEN 1 AND 5;
