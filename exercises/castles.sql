CREATE TABLE shire (Code text PRIMARY KEY, Name text, Terrain text, Area real);
CREATE TABLE castle (Castle_ID int PRIMARY KEY, Name text, Shire text REFERENCES shire(Code), Style text, Year_Built int, Num_Towers int, Wall_Thickness real, Has_Moat text);
CREATE TABLE family (Family_ID int PRIMARY KEY, Name text, Motto text, Title text);
CREATE TABLE sale (Sale_ID int PRIMARY KEY, Castle_ID int REFERENCES castle(Castle_ID), Seller_ID int REFERENCES family(Family_ID), Buyer_ID int REFERENCES family(Family_ID), Year int, Price int);
INSERT INTO shire VALUES ('WM','Westmarch','Hills',2100),('FN','Fenland','Marsh',1400),('SK','Skerry','Coast',650);
INSERT INTO castle VALUES (1,'Ravenhold','WM','Norman',1102,6,4.2,'Yes'),(2,'Eelgate','FN','Gothic',1344,4,2.8,'Yes'),(3,'High Tor','WM','Gothic',1290,9,3.5,'No'),(4,'Marlcote','FN','Tudor',1521,2,1.1,'No');
INSERT INTO family VALUES (1,'Averill','Hold fast','Earl'),(2,'Mordaunt','By fire and faith','Baron'),(3,'Quarles','Ever watchful','Duke');
INSERT INTO sale VALUES (1,1,1,2,1610,8000),(2,1,2,3,1755,21000),(3,2,1,3,1688,5400);

-- ? Which shire names have Gothic castles but no Norman castles?
-- ? Name the shires where you can find a Gothic castle yet not a Norman one.
SELECT T1.Name FROM shire AS T1 JOIN castle AS T2 ON T1.Code = T2.Shire WHERE T2.Style = 'Gothic' EXCEPT SELECT T1.Name FROM shire AS T1 JOIN castle AS T2 ON T1.Code = T2.Shire WHERE T2.Style = 'Norman';

-- ? How many castles are in the shire named Westmarch?
-- ? Count Westmarch's castles.
SELECT count(*) FROM castle AS T1 JOIN shire AS T2 ON T1.Shire = T2.Code WHERE T2.Name = 'Westmarch';

-- ? What is the number of towers of Ravenhold?
-- ? How many towers does Ravenhold have?
SELECT Num_Towers FROM castle WHERE Name = 'Ravenhold';

-- ? Find the name and style of the castle with the earliest year built.
-- ? Which castle is the most ancient, and what is its architecture?
SELECT Name, Style FROM castle ORDER BY Year_Built LIMIT 1;

-- ? List the names of castles with a sale whose buyer is the family Quarles.
-- ? What castles did the Quarles family buy?
SELECT T1.Name FROM castle AS T1 JOIN sale AS T2 ON T1.Castle_ID = T2.Castle_ID JOIN family AS T3 ON T2.Buyer_ID = T3.Family_ID WHERE T3.Name = 'Quarles';

-- ? Give the name of the seller family in each sale of Eelgate.
-- ? Who sold Eelgate?
SELECT T3.Name FROM castle AS T1 JOIN sale AS T2 ON T1.Castle_ID = T2.Castle_ID JOIN family AS T3 ON T2.Seller_ID = T3.Family_ID WHERE T1.Name = 'Eelgate';

-- ? Show each style with its average wall thickness.
-- ? For each kind of architecture, how thick are the walls on average?
SELECT Style, avg(Wall_Thickness) FROM castle GROUP BY Style;

-- ? Which castles have no sale?
-- ? Name the castles that never changed hands.
SELECT Name FROM castle WHERE Castle_ID NOT IN (SELECT Castle_ID FROM sale);

-- ? List the motto, title and name of each family.
-- ? What words does each house live by, what title does it hold, and what is its name?
SELECT Motto, Title, Name FROM family;

-- ? Find the names of castles that have a moat and were built after 1200.
-- ? Which moated castles went up later than 1200?
SELECT Name FROM castle WHERE Has_Moat = 'Yes' AND Year_Built > 1200;

-- ? Which shire code has the greatest total number of towers?
-- ? Adding up the towers on its castles, which shire comes first? Give the code.
SELECT Shire FROM castle GROUP BY Shire ORDER BY sum(Num_Towers) DESC LIMIT 1;

-- ? Show the names of castles with more towers than the average.
-- ? Which castles are above average in their tower count?
SELECT Name FROM castle WHERE Num_Towers > (SELECT avg(Num_Towers) FROM castle);

-- ? Return the names of families that have been both a buyer and a seller.
-- ? Which houses have bought a castle and also sold one?
SELECT T1.Name FROM family AS T1 JOIN sale AS T2 ON T1.Family_ID = T2.Buyer_ID INTERSECT SELECT T1.Name FROM family AS T1 JOIN sale AS T2 ON T1.Family_ID = T2.Seller_ID;

-- ? What are the year and price of each sale of the castle Ravenhold?
-- ? When was Ravenhold sold, and for how much?
SELECT T1.Year, T1.Price FROM sale AS T1 JOIN castle AS T2 ON T1.Castle_ID = T2.Castle_ID WHERE T2.Name = 'Ravenhold';

-- ? Which family has a motto containing the word fire?
-- ? Whose motto mentions fire?
SELECT Name FROM family WHERE Motto LIKE '%fire%';

-- ? List the castle ids with more than 1 sale.
-- ? Give the ids of castles that were sold more than one time.
SELECT Castle_ID FROM sale GROUP BY Castle_ID HAVING count(*) > 1;

-- ? What is the total area of shires with no castle?
-- ? How much land do the castle-free shires cover altogether?
SELECT sum(Area) FROM shire WHERE Code NOT IN (SELECT Shire FROM castle);

-- ? Show the castle name and shire name for all castles, ordered by castle name.
-- ? List the castles alphabetically, each with the name of the shire it stands in.
SELECT T1.Name, T2.Name FROM castle AS T1 JOIN shire AS T2 ON T1.Shire = T2.Code ORDER BY T1.Name;

-- ? Find the average price of sales with a year between 1600 and 1700.
-- ? What did a castle fetch on average from 1600 to 1700?
SELECT avg(Price) FROM sale WHERE Year BETWEEN 1600 AND 1700;

-- ? Give the name and motto of the family that is the seller in the most sales.
-- ? Which house sold off castles most often, and what is its motto?
SELECT T1.Name, T1.Motto FROM family AS T1 JOIN sale AS T2 ON T1.Family_ID = T2.Seller_ID GROUP BY T1.Family_ID ORDER BY count(*) DESC LIMIT 1;

-- ? For each buyer id, show the number of sales and the total price.
-- ? List buyer ids, how many purchases each made and how much they spent in all.
SELECT Buyer_ID, count(*), sum(Price) FROM sale GROUP BY Buyer_ID;

-- ? Count the castles with the same style as High Tor.
-- ? How many castles are built in the manner of High Tor?
SELECT count(*) FROM castle WHERE Style = (SELECT Style FROM castle WHERE Name = 'High Tor');

-- ? What is the maximum wall thickness of castles in shires with Marsh terrain?
-- ? How thick is the thickest castle wall in marsh shires?
SELECT max(T1.Wall_Thickness) FROM castle AS T1 JOIN shire AS T2 ON T1.Shire = T2.Code WHERE T2.Terrain = 'Marsh';

-- ? List the names of the 2 shires with the largest area.
-- ? What are the two biggest shires?
SELECT Name FROM shire ORDER BY Area DESC LIMIT 2;

-- ? Find the names of castles with over 8 towers or a sale price over 20000.
-- ? Which castles either boast more than 8 towers or once went for above 20000?
SELECT Name FROM castle WHERE Num_Towers > 8 UNION SELECT T1.Name FROM castle AS T1 JOIN sale AS T2 ON T1.Castle_ID = T2.Castle_ID WHERE T2.Price > 20000;

-- ? What is the most common style among castles with no moat?
-- ? Castles without a moat are usually in which style?
SELECT Style FROM castle WHERE Has_Moat = 'No' GROUP BY Style ORDER BY count(*) DESC LIMIT 1;

-- ? Show the name and terrain of shires with at least 2 castles.
-- ? Which shires contain two or more castles, and what is the landscape like?
SELECT T1.Name, T1.Terrain FROM shire AS T1 JOIN castle AS T2 ON T1.Code = T2.Shire GROUP BY T1.Code HAVING count(*) >= 2;

-- ? Give the ids of families that were never a buyer.
-- ? Which family ids have not bought anything?
SELECT Family_ID FROM family EXCEPT SELECT Buyer_ID FROM sale;

-- ? Return the names of castles with a year built earlier than that of all Gothic castles.
-- ? Which castles predate every Gothic one?
SELECT Name FROM castle WHERE Year_Built < (SELECT min(Year_Built) FROM castle WHERE Style = 'Gothic');

-- ? How many different styles of castle are there?
-- ? Count the kinds of architecture that the castles represent.
SELECT count(DISTINCT Style) FROM castle;

-- ? What is the shire name of the castle with the highest sale price?
-- ? The most expensive castle ever sold lies in which shire? Give its name.
SELECT T1.Name FROM shire AS T1 JOIN castle AS T2 ON T1.Code = T2.Shire JOIN sale AS T3 ON T2.Castle_ID = T3.Castle_ID ORDER BY T3.Price DESC LIMIT 1;

-- ? Show the area, name and code of every shire.
-- ? Size, name and code for all shires, please.
SELECT Area, Name, Code FROM shire;
