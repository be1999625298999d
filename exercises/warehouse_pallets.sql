CREATE TABLE Warehouses (warehouse_code text PRIMARY KEY, warehouse_name text, town text, dock_doors int);
CREATE TABLE Aisles (aisle_id int PRIMARY KEY, warehouse_code text REFERENCES Warehouses(warehouse_code), aisle_label text, chilled_yn text, max_load_kg int);
CREATE TABLE Ref_Product_Groups (group_code text PRIMARY KEY, group_description text);
CREATE TABLE Products (product_id int PRIMARY KEY, product_name text, group_code text REFERENCES Ref_Product_Groups(group_code), case_value real, other_details text);
CREATE TABLE Pallets (pallet_id int PRIMARY KEY, contents int REFERENCES Products(product_id), location int REFERENCES Aisles(aisle_id), cases int, weight_kg int, height_cm int, date_received text);
CREATE TABLE Inspections (inspection_id int PRIMARY KEY, pallet_id int REFERENCES Pallets(pallet_id), inspector text, outcome text);
INSERT INTO Warehouses VALUES ('W1','Longacre','Thorley',18),('W2','Fenside','Eastwick',6);
INSERT INTO Aisles VALUES (1,'W1','A1','N',1200),(2,'W1','C4','Y',900),(3,'W2','B2','N',1500);
INSERT INTO Ref_Product_Groups VALUES ('BV','Beverages'),('DY','Dairy'),('HW','Hardware');
INSERT INTO Products VALUES (1,'Lemonade','BV',9.5,'fragile glass'),(2,'Butter','DY',42,'keep cold'),(3,'Hinges','HW',65,'bulk');
INSERT INTO Pallets VALUES (1,1,1,80,960,150,'2023-01-09'),(2,2,2,60,620,110,'2023-02-14'),(3,1,3,72,870,140,'2023-03-02');
INSERT INTO Inspections VALUES (1,1,'Joss Amery','Damaged'),(2,2,'Kit Navarro','Passed'),(3,1,'Kit Navarro','Passed');

-- ? How many cases of Lemonade are there in total?
-- ? Add up the cases on all the pallets holding lemonade.
SELECT sum(T1.cases) FROM Pallets AS T1 JOIN Products AS T2 ON T1.contents = T2.product_id WHERE T2.product_name = 'Lemonade';

-- ? How many pallets are located in the warehouse named Longacre?
-- ? Count the pallets being stored at 'Longacre'.
SELECT count(*) FROM Pallets AS T1 JOIN Aisles AS T2 ON T1.location = T2.aisle_id JOIN Warehouses AS T3 ON T2.warehouse_code = T3.warehouse_code WHERE T3.warehouse_name = 'Longacre';

-- ? How many aisles does the warehouse with code W1 have?
-- ? Give the number of aisles in W1.
SELECT count(*) FROM Aisles WHERE warehouse_code = 'W1';

-- ? List the product names of pallets in chilled aisles.
-- ? Which goods are kept in a refrigerated aisle?
SELECT T1.product_name FROM Products AS T1 JOIN Pallets AS T2 ON T1.product_id = T2.contents JOIN Aisles AS T3 ON T2.location = T3.aisle_id WHERE T3.chilled_yn = 'Y';

-- ? Show the code and description of the product group with the most pallets.
-- ? Which category of goods takes up the most pallets? Give its code and description.
SELECT T1.group_code, T1.group_description FROM Ref_Product_Groups AS T1 JOIN Products AS T2 ON T1.group_code = T2.group_code JOIN Pallets AS T3 ON T2.product_id = T3.contents GROUP BY T1.group_code ORDER BY count(*) DESC LIMIT 1;

-- ? What are the ids and dates received of pallets that have no inspection?
-- ? Which pallets were never checked? List the id and when each came in.
SELECT pallet_id, date_received FROM Pallets WHERE pallet_id NOT IN (SELECT pallet_id FROM Inspections);

-- ? Find the pallet ids inspected by both Joss Amery and Kit Navarro.
-- ? Which pallets did "Joss Amery" check and "Kit Navarro" check as well? Give ids.
SELECT pallet_id FROM Inspections WHERE inspector = 'Joss Amery' INTERSECT SELECT pallet_id FROM Inspections WHERE inspector = 'Kit Navarro';

-- ? For each pallet, give its id and the cases times the case value.
-- ? Show every pallet id and its worth, found by multiplying the number of cases by the value of a case.
SELECT T1.pallet_id, T1.cases * T2.case_value FROM Pallets AS T1 JOIN Products AS T2 ON T1.contents = T2.product_id;

-- ? What are the product name and aisle label of the pallet with the greatest height?
-- ? What is on the tallest pallet, and what is the label of the aisle where it stands?
SELECT T1.product_name, T3.aisle_label FROM Products AS T1 JOIN Pallets AS T2 ON T1.product_id = T2.contents JOIN Aisles AS T3 ON T2.location = T3.aisle_id ORDER BY T2.height_cm DESC LIMIT 1;

-- ? Which warehouses have no chilled aisle? Show the name and town.
-- ? Give the name and location of each warehouse without any refrigerated aisles.
SELECT warehouse_name, town FROM Warehouses WHERE warehouse_code NOT IN (SELECT warehouse_code FROM Aisles WHERE chilled_yn = 'Y');

-- ? List the aisle labels where the total weight of pallets is more than 800.
-- ? In which aisles do the pallets together weigh over 800 kg? Give the labels.
SELECT T1.aisle_label FROM Aisles AS T1 JOIN Pallets AS T2 ON T1.aisle_id = T2.location GROUP BY T1.aisle_id HAVING sum(T2.weight_kg) > 800;

-- ? Find the distinct towns in which the product Butter is stored.
-- ? In what different towns do we have pallets of butter?
SELECT DISTINCT T1.town FROM Warehouses AS T1 JOIN Aisles AS T2 ON T1.warehouse_code = T2.warehouse_code JOIN Pallets AS T3 ON T2.aisle_id = T3.location JOIN Products AS T4 ON T3.contents = T4.product_id WHERE T4.product_name = 'Butter';

-- ? What is the average weight of pallets whose product details contain 'fragile'?
-- ? How heavy on average are pallets of goods that have the word fragile in their details?
SELECT avg(T1.weight_kg) FROM Pallets AS T1 JOIN Products AS T2 ON T1.contents = T2.product_id WHERE T2.other_details LIKE '%fragile%';

-- ? Which inspector has the most inspections with the outcome Damaged?
-- ? Who has found pallets to be damaged most often?
SELECT inspector FROM Inspections WHERE outcome = 'Damaged' GROUP BY inspector ORDER BY count(*) DESC LIMIT 1;

-- ? Show the id, name and number of pallets of products with at least 2 pallets.
-- ? Which goods fill two or more pallets? List the product id, the name and how many.
SELECT T1.product_id, T1.product_name, count(*) FROM Products AS T1 JOIN Pallets AS T2 ON T1.product_id = T2.contents GROUP BY T1.product_id HAVING count(*) >= 2;

-- ? Give the ids of pallets heavier than the smallest max load of any chilled aisle.
-- ? Which pallets weigh more than the lowest load limit among refrigerated aisles? Show ids.
SELECT pallet_id FROM Pallets WHERE weight_kg > (SELECT min(max_load_kg) FROM Aisles WHERE chilled_yn = 'Y');

-- ? What are the names of products that had a pallet with inspection outcome Damaged?
-- ? Which goods were on a pallet that a check found damaged?
SELECT T1.product_name FROM Products AS T1 JOIN Pallets AS T2 ON T1.product_id = T2.contents JOIN Inspections AS T3 ON T2.pallet_id = T3.pallet_id WHERE T3.outcome = 'Damaged';

-- ? For each warehouse name, show the total cases and the maximum pallet weight.
-- ? List the warehouses by name with how many cases they hold and the weight of their heaviest pallet.
SELECT T1.warehouse_name, sum(T3.cases), max(T3.weight_kg) FROM Warehouses AS T1 JOIN Aisles AS T2 ON T1.warehouse_code = T2.warehouse_code JOIN Pallets AS T3 ON T2.aisle_id = T3.location GROUP BY T1.warehouse_code;

-- ? What is the average case value of products that are on no pallet?
-- ? For goods of which we have no pallets, find the mean worth of a case.
SELECT avg(case_value) FROM Products WHERE product_id NOT IN (SELECT contents FROM Pallets);

-- ? Find the name of the product in the Beverages group with the highest case value.
-- ? Among beverages, which item is worth the most per case?
SELECT T1.product_name FROM Products AS T1 JOIN Ref_Product_Groups AS T2 ON T1.group_code = T2.group_code WHERE T2.group_description = 'Beverages' ORDER BY T1.case_value DESC LIMIT 1;

-- ? List the ids of pallets that are over 145 cm high or have an inspection with outcome Damaged.
-- ? Which pallet ids are either taller than 145 or were reported as damaged?
SELECT pallet_id FROM Pallets WHERE height_cm > 145 UNION SELECT pallet_id FROM Inspections WHERE outcome = 'Damaged';

-- ? Count the pallets that have more than 1 inspection.
-- ? How many pallets were checked more than one time?
SELECT count(*) FROM (SELECT pallet_id FROM Inspections GROUP BY pallet_id HAVING count(*) > 1);

-- ? Show the name and dock doors of the warehouse with the fewest aisles.
-- ? Which warehouse has the least aisles? Tell me its name and how many loading doors it has.
SELECT T1.warehouse_name, T1.dock_doors FROM Warehouses AS T1 JOIN Aisles AS T2 ON T1.warehouse_code = T2.warehouse_code GROUP BY T1.warehouse_code ORDER BY count(*) LIMIT 1;

-- ? Which products are stored in warehouse code W1 but not in W2?
-- ? Name the goods that have a pallet at 'W1' and none at 'W2'.
SELECT T1.product_name FROM Products AS T1 JOIN Pallets AS T2 ON T1.product_id = T2.contents JOIN Aisles AS T3 ON T2.location = T3.aisle_id WHERE T3.warehouse_code = 'W1' EXCEPT SELECT T1.product_name FROM Products AS T1 JOIN Pallets AS T2 ON T1.product_id = T2.contents JOIN Aisles AS T3 ON T2.location = T3.aisle_id WHERE T3.warehouse_code = 'W2';

-- ? Give the id, cases and weight of the pallet with the earliest date received.
-- ? Which pallet arrived first? Show its id, how many cases it has and how heavy it is.
SELECT pallet_id, cases, weight_kg FROM Pallets ORDER BY date_received LIMIT 1;

-- ? What are the inspectors and outcomes for pallets in the aisle labelled C4?
-- ? Who checked the pallets standing in aisle "C4", and with what result?
SELECT T1.inspector, T1.outcome FROM Inspections AS T1 JOIN Pallets AS T2 ON T1.pallet_id = T2.pallet_id JOIN Aisles AS T3 ON T2.location = T3.aisle_id WHERE T3.aisle_label = 'C4';

-- ? Show the ids of pallets whose weight exceeds the max load of their aisle.
-- ? Which pallets are heavier than the limit of the aisle they are in? List the ids.
SELECT T1.pallet_id FROM Pallets AS T1 JOIN Aisles AS T2 ON T1.location = T2.aisle_id WHERE T1.weight_kg > T2.max_load_kg;

-- ? List the group descriptions whose products have an average case value between 30 and 70.
-- ? Describe the categories in which a case is worth from 30 to 70 on average.
SELECT T1.group_description FROM Ref_Product_Groups AS T1 JOIN Products AS T2 ON T1.group_code = T2.group_code GROUP BY T1.group_code HAVING avg(T2.case_value) BETWEEN 30 AND 70;

-- ? How many pallets with over 50 cases are in the Dairy or Hardware group?
-- ? Find the number of pallets carrying more than 50 cases of either dairy or hardware goods.
SELECT count(*) FROM Pallets AS T1 JOIN Products AS T2 ON T1.contents = T2.product_id JOIN Ref_Product_Groups AS T3 ON T2.group_code = T3.group_code WHERE T1.cases > 50 AND (T3.group_description = 'Dairy' OR T3.group_description = 'Hardware');

-- ? Give the aisle labels and max loads in the town Thorley, by max load ascending.
-- ? For warehouses in Thorley, list each aisle's label and weight limit from the weakest to the strongest.
SELECT T1.aisle_label, T1.max_load_kg FROM Aisles AS T1 JOIN Warehouses AS T2 ON T1.warehouse_code = T2.warehouse_code WHERE T2.town = 'Thorley' ORDER BY T1.max_load_kg;

-- ? Which aisle labels have no pallet of the product Lemonade?
-- ? Find labels of the aisles where lemonade is not kept.
SELECT aisle_label FROM Aisles WHERE aisle_id NOT IN (SELECT T1.location FROM Pallets AS T1 JOIN Products AS T2 ON T1.contents = T2.product_id WHERE T2.product_name = 'Lemonade');

-- ? What are the names and details of products with the same group code as Hinges?
-- ? Show the name and other details for goods in the category that 'Hinges' is in.
SELECT product_name, other_details FROM Products WHERE group_code = (SELECT group_code FROM Products WHERE product_name = 'Hinges');
