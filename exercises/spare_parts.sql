CREATE TABLE PART (PNo int PRIMARY KEY, PName text, Matl text, Wt real, ListPrice real, Obsolete int, Successor int REFERENCES PART(PNo));
CREATE TABLE VENDOR (VNo int PRIMARY KEY, VName text, Town text, Rating int);
CREATE TABLE QUOTE (Part int REFERENCES PART(PNo), Vendor int REFERENCES VENDOR(VNo), Price real, LeadDays int, MinQty int);
CREATE TABLE DEPOT (Code text PRIMARY KEY, Depot text, Keeper text);
CREATE TABLE STOCK (Part int REFERENCES PART(PNo), Depot text REFERENCES DEPOT(Code), QOH int, ReorderLvl int, Bin text);
INSERT INTO PART VALUES (1,'Flange Gasket','Rubber',0.1,3,1,2),(2,'Ring Seal','Rubber',0.05,4,0,NULL),(3,'Roller Bearing','Steel',1.4,38,0,NULL);
INSERT INTO VENDOR VALUES (1,'Cogsworthy','Luton',4),(2,'Partiva','Malmo',5);
INSERT INTO QUOTE VALUES (2,1,2.5,7,100),(3,2,29,21,10);
INSERT INTO DEPOT VALUES ('D1','Central','Wyn Abbet'),('D2','Harbour','Cleo Rusk');
INSERT INTO STOCK VALUES (1,'D1',240,50,'A4'),(3,'D2',6,10,'C9');

-- ? Which vendor quotes the lowest price for the Roller Bearing? Give the name and the price.
-- ? Who sells roller bearings most cheaply, and for how much?
SELECT T1.VName, T2.Price FROM VENDOR AS T1 JOIN QUOTE AS T2 ON T1.VNo = T2.Vendor JOIN PART AS T3 ON T2.Part = T3.PNo WHERE T3.PName = 'Roller Bearing' ORDER BY T2.Price LIMIT 1;

-- ? List the part names and depot names where the quantity on hand is below the reorder level.
-- ? Which spares have fallen under their reorder point, and in which warehouse?
SELECT T1.PName, T3.Depot FROM PART AS T1 JOIN STOCK AS T2 ON T1.PNo = T2.Part JOIN DEPOT AS T3 ON T2.Depot = T3.Code WHERE T2.QOH < T2.ReorderLvl;

-- ? What are the name and list price of the successor of the Flange Gasket?
-- ? Which part replaces "Flange Gasket", and what is its catalogue price?
SELECT T2.PName, T2.ListPrice FROM PART AS T1 JOIN PART AS T2 ON T1.Successor = T2.PNo WHERE T1.PName = 'Flange Gasket';

-- ? Find the names of the parts that are not obsolete and have no quote.
-- ? Which non-obsolete spares does no supplier offer?
SELECT PName FROM PART WHERE Obsolete = 0 AND PNo NOT IN (SELECT Part FROM QUOTE);

-- ? What is the total quantity on hand of rubber parts in the Central depot?
-- ? How many units made of rubber are stored at Central altogether?
SELECT sum(T1.QOH) FROM STOCK AS T1 JOIN PART AS T2 ON T1.Part = T2.PNo JOIN DEPOT AS T3 ON T1.Depot = T3.Code WHERE T2.Matl = 'Rubber' AND T3.Depot = 'Central';

-- ? Show the number, name and material of the heaviest obsolete part.
-- ? Of the obsolete spares, which weighs most? Give its id, its name and what it is made of.
SELECT PNo, PName, Matl FROM PART WHERE Obsolete = 1 ORDER BY Wt DESC LIMIT 1;

-- ? Give the names of vendors who quote both steel parts and rubber parts.
-- ? Which suppliers offer something in steel and also something in rubber?
SELECT T1.VName FROM VENDOR AS T1 JOIN QUOTE AS T2 ON T1.VNo = T2.Vendor JOIN PART AS T3 ON T2.Part = T3.PNo WHERE T3.Matl = 'Steel' INTERSECT SELECT T1.VName FROM VENDOR AS T1 JOIN QUOTE AS T2 ON T1.VNo = T2.Vendor JOIN PART AS T3 ON T2.Part = T3.PNo WHERE T3.Matl = 'Rubber';

-- ? For each vendor, list the name and the average lead days.
-- ? What is each supplier called, and how long does it take to deliver on average?
SELECT T1.VName, avg(T2.LeadDays) FROM VENDOR AS T1 JOIN QUOTE AS T2 ON T1.VNo = T2.Vendor GROUP BY T1.VNo;

-- ? Which parts have at least 3 quotes? Show the part number and name.
-- ? Give the ids and names of the spares for which there are 3 or more offers.
SELECT T1.PNo, T1.PName FROM PART AS T1 JOIN QUOTE AS T2 ON T1.PNo = T2.Part GROUP BY T1.PNo HAVING count(*) >= 3;

-- ? Show the bin and quantity on hand times list price for every stock entry.
-- ? For all stock, give the shelf location and the units held multiplied by the catalogue price.
SELECT T1.Bin, T1.QOH * T2.ListPrice FROM STOCK AS T1 JOIN PART AS T2 ON T1.Part = T2.PNo;

-- ? Who is the keeper of the depot with the largest total quantity on hand?
-- ? Which person looks after the warehouse that holds the most units overall?
SELECT T1.Keeper FROM DEPOT AS T1 JOIN STOCK AS T2 ON T1.Code = T2.Depot GROUP BY T1.Code ORDER BY sum(T2.QOH) DESC LIMIT 1;

-- ? What are the part numbers that are in stock but have no quote?
-- ? List the ids of spares held in some warehouse which no supplier offers.
SELECT Part FROM STOCK EXCEPT SELECT Part FROM QUOTE;

-- ? Find the distinct towns of vendors quoting parts stocked in the Harbour depot.
-- ? In which different towns are the suppliers of the spares kept at "Harbour"?
SELECT DISTINCT T1.Town FROM VENDOR AS T1 JOIN QUOTE AS T2 ON T1.VNo = T2.Vendor JOIN STOCK AS T3 ON T2.Part = T3.Part JOIN DEPOT AS T4 ON T3.Depot = T4.Code WHERE T4.Depot = 'Harbour';

-- ? List the names of the parts with a list price higher than all rubber parts.
-- ? Which spares cost more in the catalogue than everything made of rubber?
SELECT PName FROM PART WHERE ListPrice > (SELECT max(ListPrice) FROM PART WHERE Matl = 'Rubber');

-- ? How many parts are stocked in more than one depot?
-- ? Count the spares that are kept in more than one warehouse.
SELECT count(*) FROM (SELECT Part FROM STOCK GROUP BY Part HAVING count(*) > 1);

-- ? What are the names and ratings of vendors with no quote of more than 14 lead days?
-- ? Which suppliers never need over 14 days to deliver, and how are they rated?
SELECT VName, Rating FROM VENDOR WHERE VNo NOT IN (SELECT Vendor FROM QUOTE WHERE LeadDays > 14);

-- ? Give the part name, price and minimum quantity of Partiva's quotes, by price descending.
-- ? What does Partiva offer, at what price, and with what smallest order size? Put the dearest first.
SELECT T1.PName, T2.Price, T2.MinQty FROM PART AS T1 JOIN QUOTE AS T2 ON T1.PNo = T2.Part JOIN VENDOR AS T3 ON T2.Vendor = T3.VNo WHERE T3.VName = 'Partiva' ORDER BY T2.Price DESC;

-- ? What is the average minimum quantity of quotes from vendors in Luton?
-- ? For suppliers based in Luton, how big is the smallest allowed order on average?
SELECT avg(T1.MinQty) FROM QUOTE AS T1 JOIN VENDOR AS T2 ON T1.Vendor = T2.VNo WHERE T2.Town = 'Luton';

-- ? Show the names of vendors with a rating of 5 or with more than 20 quotes.
-- ? Which suppliers are rated 5 or have made over 20 offers?
SELECT VName FROM VENDOR WHERE Rating = 5 UNION SELECT T1.VName FROM VENDOR AS T1 JOIN QUOTE AS T2 ON T1.VNo = T2.Vendor GROUP BY T1.VNo HAVING count(*) > 20;

-- ? For each part number, find the lowest and highest quoted price.
-- ? Show the id of each spare with its cheapest offer and its dearest offer.
SELECT Part, min(Price), max(Price) FROM QUOTE GROUP BY Part;

-- ? Which depots stock an obsolete part? List the depot name and keeper.
-- ? Give the names of warehouses still holding something obsolete, and who looks after them.
SELECT T1.Depot, T1.Keeper FROM DEPOT AS T1 JOIN STOCK AS T2 ON T1.Code = T2.Depot JOIN PART AS T3 ON T2.Part = T3.PNo WHERE T3.Obsolete = 1;

-- ? Find the bins and quantities on hand of parts with 'Seal' in the name.
-- ? On which shelves are the spares whose name includes Seal, and how many units are there?
SELECT T1.Bin, T1.QOH FROM STOCK AS T1 JOIN PART AS T2 ON T1.Part = T2.PNo WHERE T2.PName LIKE '%Seal%';

-- ? Which material has the most quotes with lead days under 10?
-- ? Counting offers that deliver in fewer than 10 days, what material is offered most often?
SELECT T1.Matl FROM PART AS T1 JOIN QUOTE AS T2 ON T1.PNo = T2.Part WHERE T2.LeadDays < 10 GROUP BY T1.Matl ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names of parts quoted by Cogsworthy but not by Partiva?
-- ? Which spares can be bought from "Cogsworthy" and cannot from "Partiva"?
SELECT T1.PName FROM PART AS T1 JOIN QUOTE AS T2 ON T1.PNo = T2.Part JOIN VENDOR AS T3 ON T2.Vendor = T3.VNo WHERE T3.VName = 'Cogsworthy' EXCEPT SELECT T1.PName FROM PART AS T1 JOIN QUOTE AS T2 ON T1.PNo = T2.Part JOIN VENDOR AS T3 ON T2.Vendor = T3.VNo WHERE T3.VName = 'Partiva';

-- ? How many obsolete parts have no successor?
-- ? Count the spares that are obsolete with no replacement recorded.
SELECT count(*) FROM PART WHERE Obsolete = 1 AND Successor IS NULL;

-- ? Find the average weight of the parts that are not in stock at any depot.
-- ? How heavy on average are the spares which no warehouse carries?
SELECT avg(Wt) FROM PART WHERE PNo NOT IN (SELECT Part FROM STOCK);

-- ? Show the vendor names with a rating of at least 4 and a quote priced under 5 or with lead days under 8.
-- ? Among suppliers rated 4 or better, who has an offer cheaper than 5 or quicker than 8 days?
SELECT T1.VName FROM VENDOR AS T1 JOIN QUOTE AS T2 ON T1.VNo = T2.Vendor WHERE T1.Rating >= 4 AND (T2.Price < 5 OR T2.LeadDays < 8);

-- ? List each depot name with the number of different parts it stocks.
-- ? For every warehouse, give its name and how many distinct spares it carries.
SELECT T1.Depot, count(DISTINCT T2.Part) FROM DEPOT AS T1 JOIN STOCK AS T2 ON T1.Code = T2.Depot GROUP BY T1.Code;

-- ? What are the names of the parts with a total quantity on hand between 100 and 500?
-- ? Of which spares are there from 100 to 500 units over all the warehouses?
SELECT T1.PName FROM PART AS T1 JOIN STOCK AS T2 ON T1.PNo = T2.Part GROUP BY T1.PNo HAVING sum(T2.QOH) BETWEEN 100 AND 500;

-- ? Give the name and town of the vendor whose quote has the longest lead time.
-- ? Which supplier made the offer that is slowest to deliver, and where is it based?
SELECT T1.VName, T1.Town FROM VENDOR AS T1 JOIN QUOTE AS T2 ON T1.VNo = T2.Vendor ORDER BY T2.LeadDays DESC LIMIT 1;

-- ? List the material, name and weight of all parts, sorted by material and then by list price.
-- ? Show what each spare is made of, its name and how heavy it is, ordered by material, then from cheapest up.
SELECT Matl, PName, Wt FROM PART ORDER BY Matl, ListPrice;

-- ? How many quotes come from vendors with a rating below the average?
-- ? Count the offers made by suppliers that are rated worse than average.
SELECT count(*) FROM QUOTE AS T1 JOIN VENDOR AS T2 ON T1.Vendor = T2.VNo WHERE T2.Rating < (SELECT avg(Rating) FROM VENDOR);
