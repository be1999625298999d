CREATE TABLE FORGE (FORGE_ID int PRIMARY KEY, NAME text, VILLAGE text, FUEL text, NUM_ANVILS int, OPENED text);
CREATE TABLE SMITH (ID int PRIMARY KEY, NAME text, AGE int, YRS_EXP int, RANK text, WORKS_AT int REFERENCES FORGE(FORGE_ID));
CREATE TABLE PIECE (PIECE_ID int PRIMARY KEY, DESCR text, METAL text, WT_KG real, LEN_CM real, HRS real, PRICE real, MAKER int REFERENCES SMITH(ID));
CREATE TABLE SALE (SALE_NO int PRIMARY KEY, ITEM int REFERENCES PIECE(PIECE_ID), QTY int, SHIP_VILLAGE text, PAID text);
INSERT INTO FORGE VALUES (1,'Black Lane','Orton','coke',3,'1921'),(2,'Anvil 7','Selby Cross','gas',1,'2009');
INSERT INTO SMITH VALUES (1,'Greta Holm',52,30,'master',1),(2,'Ivo Pratt',29,8,'journeyman',1),(3,'Sam Tully',41,6,'journeyman',2);
INSERT INTO PIECE VALUES (1,'garden gate','wrought iron',48,120,60,900,1),(2,'boot scraper','mild steel',4,30,5,70,2),(3,'coat hook','mild steel',0.3,12,1,14,1);
INSERT INTO SALE VALUES (1,1,1,'Selby Cross','Y'),(2,3,12,'Orton','N'),(3,3,6,'Orton','Y');

-- ? What is the weight in kilograms of the garden gate?
-- ? How heavy is the garden gate?
SELECT WT_KG FROM PIECE WHERE DESCR = 'garden gate';

-- ? What are the hours for the garden gate?
-- ? How long does the garden gate take to make?
SELECT HRS FROM PIECE WHERE DESCR = 'garden gate';

-- ? What is the length in centimetres of the garden gate?
-- ? How long is the garden gate from end to end?
SELECT LEN_CM FROM PIECE WHERE DESCR = 'garden gate';

-- ? Name the smith with the greatest age.
-- ? Who's the oldest blacksmith?
SELECT NAME FROM SMITH ORDER BY AGE DESC LIMIT 1;

-- ? Name the smith with the most years of experience.
-- ? Who's been in the trade the longest?
SELECT NAME FROM SMITH ORDER BY YRS_EXP DESC LIMIT 1;

-- ? Name the forge with the most anvils.
-- ? Which smithy is best supplied with anvils?
SELECT NAME FROM FORGE ORDER BY NUM_ANVILS DESC LIMIT 1;

-- ? Name the forge with the most smiths.
-- ? Which smithy do the most people work in?
SELECT T1.NAME FROM FORGE AS T1 JOIN SMITH AS T2 ON T1.FORGE_ID = T2.WORKS_AT GROUP BY T1.FORGE_ID ORDER BY count(*) DESC LIMIT 1;

-- ? How many sales are there for the coat hook?
-- ? On how many occasions was the coat hook bought?
SELECT count(*) FROM SALE AS T1 JOIN PIECE AS T2 ON T1.ITEM = T2.PIECE_ID WHERE T2.DESCR = 'coat hook';

-- ? What total quantity of the coat hook was sold?
-- ? How many units of the coat hook were bought?
SELECT sum(T1.QTY) FROM SALE AS T1 JOIN PIECE AS T2 ON T1.ITEM = T2.PIECE_ID WHERE T2.DESCR = 'coat hook';

-- ? Give distinct descriptions of pieces with a sale shipped to Orton.
-- ? What different things were delivered to Orton?
SELECT DISTINCT T1.DESCR FROM PIECE AS T1 JOIN SALE AS T2 ON T1.PIECE_ID = T2.ITEM WHERE T2.SHIP_VILLAGE = 'Orton';

-- ? Give distinct descriptions of pieces whose maker works at a forge in Orton.
-- ? What different things are made in Orton?
SELECT DISTINCT T1.DESCR FROM PIECE AS T1 JOIN SMITH AS T2 ON T1.MAKER = T2.ID JOIN FORGE AS T3 ON T2.WORKS_AT = T3.FORGE_ID WHERE T3.VILLAGE = 'Orton';

-- ? Rank the smiths' names by age from low to high.
-- ? List the blacksmiths going up from the youngest.
SELECT NAME FROM SMITH ORDER BY AGE ASC;

-- ? Show the smiths' names and rank, by age from low to high.
-- ? List the blacksmiths and their grade, going up from the youngest.
SELECT NAME, RANK FROM SMITH ORDER BY AGE ASC;

-- ? Names of smiths who made no piece in mild steel.
-- ? Who has never worked mild steel?
SELECT NAME FROM SMITH WHERE ID NOT IN (SELECT MAKER FROM PIECE WHERE METAL = 'mild steel');

-- ? Names of smiths who made some piece that is not in mild steel.
-- ? Who has worked a metal other than mild steel?
SELECT DISTINCT T1.NAME FROM SMITH AS T1 JOIN PIECE AS T2 ON T1.ID = T2.MAKER WHERE T2.METAL != 'mild steel';

-- ? What is the average age of smiths at a forge?
-- ? How old is a blacksmith on average?
SELECT avg(AGE) FROM SMITH;

-- ? What is the average age of smiths at a forge whose fuel is gas?
-- ? How old on average is a blacksmith whose smithy burns gas?
SELECT avg(T1.AGE) FROM SMITH AS T1 JOIN FORGE AS T2 ON T1.WORKS_AT = T2.FORGE_ID WHERE T2.FUEL = 'gas';

-- ? For each metal show the metal, the minimum and maximum price, and the number of pieces.
-- ? Break the ironwork down by material. I need the material, cheapest price, dearest price and an item count.
SELECT METAL, min(PRICE), max(PRICE), count(*) FROM PIECE GROUP BY METAL;

-- ? Which ship villages have a total quantity above 10?
-- ? Where did we deliver more than 10 units in all?
SELECT SHIP_VILLAGE FROM SALE GROUP BY SHIP_VILLAGE HAVING sum(QTY) > 10;

-- ? Which ship villages have more than 10 sales?
-- ? Where did we deliver more than 10 separate orders?
SELECT SHIP_VILLAGE FROM SALE GROUP BY SHIP_VILLAGE HAVING count(*) > 10;

-- ? Which distinct ship villages have a sale with quantity above 10?
-- ? To which different places did we deliver more than 10 units in one order?
SELECT DISTINCT SHIP_VILLAGE FROM SALE WHERE QTY > 10;

-- ? Names of smiths who work at the forge opened earliest.
-- ? Who works in the oldest smithy?
SELECT NAME FROM SMITH WHERE WORKS_AT = (SELECT FORGE_ID FROM FORGE ORDER BY OPENED ASC LIMIT 1);

-- ? Names of forges with both a master and a journeyman older than 25.
-- ? Counting only people over 25 years old, which smithies have a master as well as a journeyman?
SELECT T1.NAME FROM FORGE AS T1 JOIN SMITH AS T2 ON T1.FORGE_ID = T2.WORKS_AT WHERE T2.RANK = 'master' AND T2.AGE > 25 INTERSECT SELECT T1.NAME FROM FORGE AS T1 JOIN SMITH AS T2 ON T1.FORGE_ID = T2.WORKS_AT WHERE T2.RANK = 'journeyman' AND T2.AGE > 25;

-- ? Describe the mild steel pieces with weight under 5 and price not over 50.
-- ? What's there in mild steel that is lighter than 5 kilos and costs 50 at most?
SELECT DESCR FROM PIECE WHERE METAL = 'mild steel' AND WT_KG < 5 AND PRICE <= 50;

-- ? Describe the pieces with weight under 5 or price not over 50.
-- ? What's there that either is lighter than 5 kilos or costs 50 at most?
SELECT DESCR FROM PIECE WHERE WT_KG < 5 OR PRICE <= 50;

-- ? Fuel of the forge Anvil 7?
-- ? what do they burn at Anvil 7
SELECT FUEL FROM FORGE WHERE NAME = 'Anvil 7';

-- ? List the sale numbers that are not paid.
-- ? Which orders are we still owed money for? Just the numbers.
SELECT SALE_NO FROM SALE WHERE PAID = 'N';

-- ? Total number of anvils over all forges.
-- ? how many anvils are there
SELECT sum(NUM_ANVILS) FROM FORGE;

-- ? Total number of forges.
-- ? how many smithies are there
SELECT count(*) FROM FORGE;

-- ? Show the name and age of Black Lane's smiths, and that forge's village.
-- ? Who works at Black Lane, how old are they and where is it?
SELECT T1.NAME, T1.AGE, T2.VILLAGE FROM SMITH AS T1 JOIN FORGE AS T2 ON T1.WORKS_AT = T2.FORGE_ID WHERE T2.NAME = 'Black Lane';

-- ? Descriptions of pieces priced above the average.
-- ? Which things costs more than average?
SELECT DESCR FROM PIECE WHERE PRICE > (SELECT avg(PRICE) FROM PIECE);

-- ? Which year was Black Lane opened?
-- ? Since when has Black Lane been going?
SELECT OPENED FROM FORGE WHERE NAME = 'Black Lane';
