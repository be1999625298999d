CREATE TABLE suppliers (supplierId int PRIMARY KEY, name text, country text, phone text, leadTimeDays int);
CREATE TABLE items (itemId int PRIMARY KEY, name text, shape text, material text, capacityMl int, unitPrice real, madeBy int REFERENCES suppliers(supplierId));
CREATE TABLE labs (labId int PRIMARY KEY, name text, building text, floor int, head text);
CREATE TABLE stock (labId int REFERENCES labs(labId), itemId int REFERENCES items(itemId), qty int, shelf text);
CREATE TABLE breakages (breakageId int PRIMARY KEY, itemId int REFERENCES items(itemId), labId int REFERENCES labs(labId), cause text, breakDate text);
INSERT INTO suppliers VALUES (1,'Klarwerk','Germany','555-0141',14),(2,'Vetrolux','Italy','555-0177',21),(3,'Hikari Glass','Japan',NULL,35);
INSERT INTO items VALUES (1,'Tall Form B','Beaker','Borosilicate',250,4.5,1),(2,'Conical Wide','Flask','Borosilicate',500,7.2,1),(3,'Precision Drop','Burette','Quartz',50,88,3),(4,'Round Base','Flask','Soda lime',1000,6,2);
INSERT INTO labs VALUES (1,'Synthesis','Marlow Hall',2,'Runa Pell'),(2,'Analytics','Marlow Hall',3,'Idris Vane'),(3,'Polymers','Annex',1,'Cora Thistle');
INSERT INTO stock VALUES (1,1,40,'A1'),(1,2,22,'A2'),(2,3,5,'C4'),(3,1,12,'B1');
INSERT INTO breakages VALUES (1,1,1,'Dropped','2023-02-11'),(2,2,1,'Overheated','2023-06-30'),(3,1,3,'Dropped','2024-01-09');

-- ? What is the total quantity in stock of items with the shape Beaker?
-- ? How many beakers do we have on the shelves?
SELECT sum(T1.qty) FROM stock AS T1 JOIN items AS T2 ON T1.itemId = T2.itemId WHERE T2.shape = 'Beaker';

-- ? Give the head, floor and name of all labs.
-- ? Who runs each lab, what storey is it on and what is it called?
SELECT head, floor, name FROM labs;

-- ? Find the name of the Flask with the lowest unit price.
-- ? Which flask is cheapest?
SELECT name FROM items WHERE shape = 'Flask' ORDER BY unitPrice LIMIT 1;

-- ? List the heads of labs without any breakage.
-- ? Who leads a lab where nothing has ever been broken?
SELECT head FROM labs WHERE labId NOT IN (SELECT labId FROM breakages);

-- ? What is the most common cause of breakages?
-- ? Why does glassware break most often?
SELECT cause FROM breakages GROUP BY cause ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of items made by suppliers whose country is Germany.
-- ? Which items are German-made?
SELECT T1.name FROM items AS T1 JOIN suppliers AS T2 ON T1.madeBy = T2.supplierId WHERE T2.country = 'Germany';

-- ? Find lab names that have both a Dropped breakage and an Overheated breakage.
-- ? In which labs has glass been dropped and also overheated?
SELECT T1.name FROM labs AS T1 JOIN breakages AS T2 ON T1.labId = T2.labId WHERE T2.cause = 'Dropped' INTERSECT SELECT T1.name FROM labs AS T1 JOIN breakages AS T2 ON T1.labId = T2.labId WHERE T2.cause = 'Overheated';

-- ? List the names of suppliers whose phone is null.
-- ? For which suppliers are we missing a telephone number?
SELECT name FROM suppliers WHERE phone IS NULL;

-- ? For each material, show the lowest and highest unit price.
-- ? By type of glass, what do the cheapest and dearest pieces cost?
SELECT material, min(unitPrice), max(unitPrice) FROM items GROUP BY material;

-- ? Show each lab name and the sum of quantity times unit price of its stock.
-- ? For each lab, what is its glassware worth in total?
SELECT T1.name, sum(T2.qty * T3.unitPrice) FROM labs AS T1 JOIN stock AS T2 ON T1.labId = T2.labId JOIN items AS T3 ON T2.itemId = T3.itemId GROUP BY T1.labId;

-- ? Give names of items with a capacity above that of every Beaker.
-- ? What holds more than the biggest beaker?
SELECT name FROM items WHERE capacityMl > (SELECT max(capacityMl) FROM items WHERE shape = 'Beaker');

-- ? Return the name and phone of the supplier with the shortest lead time.
-- ? Who delivers fastest, and what number do I call?
SELECT name, phone FROM suppliers ORDER BY leadTimeDays LIMIT 1;

-- ? Show the name and material of the item with the most breakages.
-- ? Which item gets broken most, and what is it made of?
SELECT T1.name, T1.material FROM items AS T1 JOIN breakages AS T2 ON T1.itemId = T2.itemId GROUP BY T1.itemId ORDER BY count(*) DESC LIMIT 1;

-- ? List the ids of items that are in stock but have no breakage.
-- ? Which stocked items were never broken? Give the ids.
SELECT itemId FROM stock EXCEPT SELECT itemId FROM breakages;

-- ? Which lab ids have a total quantity under 20?
-- ? Give ids of the labs owning fewer than 20 pieces altogether.
SELECT labId FROM stock GROUP BY labId HAVING sum(qty) < 20;

-- ? Count the Borosilicate items with a capacity of at least 250 ml.
-- ? How many items made of borosilicate hold 250 ml or more?
SELECT count(*) FROM items WHERE material = 'Borosilicate' AND capacityMl >= 250;

-- ? Find the names of labs that stock an item made by the supplier Hikari Glass.
-- ? Which labs use Hikari Glass products?
SELECT T1.name FROM labs AS T1 JOIN stock AS T2 ON T1.labId = T2.labId JOIN items AS T3 ON T2.itemId = T3.itemId JOIN suppliers AS T4 ON T3.madeBy = T4.supplierId WHERE T4.name = 'Hikari Glass';

-- ? What is the average unit price of the items not in any stock?
-- ? Items that no lab keeps cost how much on average?
SELECT avg(unitPrice) FROM items WHERE itemId NOT IN (SELECT itemId FROM stock);

-- ? Give the date and cause of the breakage with the latest date.
-- ? When did something last break, and why?
SELECT breakDate, cause FROM breakages ORDER BY breakDate DESC LIMIT 1;

-- ? Count the breakages in labs of the building Marlow Hall.
-- ? How many times has glass been smashed in Marlow Hall?
SELECT count(*) FROM breakages AS T1 JOIN labs AS T2 ON T1.labId = T2.labId WHERE T2.building = 'Marlow Hall';

-- ? Show every building and its number of labs.
-- ? Each building houses how many laboratories?
SELECT building, count(*) FROM labs GROUP BY building;

-- ? List supplier names that make a Flask but do not make a Beaker.
-- ? Who sells us flasks but no beakers?
SELECT T1.name FROM suppliers AS T1 JOIN items AS T2 ON T1.supplierId = T2.madeBy WHERE T2.shape = 'Flask' EXCEPT SELECT T1.name FROM suppliers AS T1 JOIN items AS T2 ON T1.supplierId = T2.madeBy WHERE T2.shape = 'Beaker';

-- ? Who is the head of the lab named Polymers?
-- ? Polymers is led by whom?
SELECT head FROM labs WHERE name = 'Polymers';

-- ? Give the shelf and lab name where the item Conical Wide is in stock.
-- ? I need a Conical Wide. Which shelf is it on, and in what lab?
SELECT T1.shelf, T2.name FROM stock AS T1 JOIN labs AS T2 ON T1.labId = T2.labId JOIN items AS T3 ON T1.itemId = T3.itemId WHERE T3.name = 'Conical Wide';

-- ? Find the names and countries of suppliers with a lead time above the average.
-- ? Who is slower to deliver than average, and where are they based?
SELECT name, country FROM suppliers WHERE leadTimeDays > (SELECT avg(leadTimeDays) FROM suppliers);

-- ? Show unit price, capacity and name for all items.
-- ? What does each piece cost, how much does it hold, and what is its name?
SELECT unitPrice, capacityMl, name FROM items;

-- ? Which suppliers make at least 2 items? Show the name and the number of items.
-- ? Name the firms with 2 or more products, and say how many they have.
SELECT T1.name, count(*) FROM suppliers AS T1 JOIN items AS T2 ON T1.supplierId = T2.madeBy GROUP BY T1.supplierId HAVING count(*) >= 2;

-- ? List the different shapes of items with a unit price between 5 and 10.
-- ? What distinct forms of glassware can be had for 5 to 10?
SELECT DISTINCT shape FROM items WHERE unitPrice BETWEEN 5 AND 10;

-- ? Among items whose material is not Quartz, show each shape and its average capacity.
-- ? Ignoring quartz, for each form of vessel, how much does it hold on average?
SELECT shape, avg(capacityMl) FROM items WHERE material != 'Quartz' GROUP BY shape;

-- ? Show item names that have the material Quartz or a breakage with the cause Overheated.
-- ? Which items are made of quartz or have cracked from being overheated?
SELECT name FROM items WHERE material = 'Quartz' UNION SELECT T1.name FROM items AS T1 JOIN breakages AS T2 ON T1.itemId = T2.itemId WHERE T2.cause = 'Overheated';

-- ? How many labs are in the same building as the Synthesis lab?
-- ? Count the labs in the building where Synthesis is.
SELECT count(*) FROM labs WHERE building = (SELECT building FROM labs WHERE name = 'Synthesis');

-- ? What is the total unit price of the items in breakages of the lab whose head is Runa Pell?
-- ? How much did the glass broken in Runa Pell's lab cost altogether?
SELECT sum(T1.unitPrice) FROM items AS T1 JOIN breakages AS T2 ON T1.itemId = T2.itemId JOIN labs AS T3 ON T2.labId = T3.labId WHERE T3.head = 'Runa Pell';
