CREATE TABLE WILLOW_BED (BED_ID int PRIMARY KEY, NAME text, PARISH text, ACRES real, PLANTED text);
CREATE TABLE WEAVER (ID int PRIMARY KEY, NAME text, PARISH text, AGE int, TRAINED_BY int REFERENCES WEAVER(ID));
CREATE TABLE BASKET (ID int PRIMARY KEY, STYLE text, CAP_L real, RODS int, HANDLES int, TRADE_PRICE real, RETAIL_PRICE real, IN_STOCK int, WOVEN_BY int REFERENCES WEAVER(ID), CUT_FROM int REFERENCES WILLOW_BED(BED_ID));
INSERT INTO WILLOW_BED VALUES (1,'Long Rhyne','Stathe',6,'1994'),(2,'Heron Piece','Moor End',2.5,'2011');
INSERT INTO WEAVER VALUES (1,'Alf Coate','Moor End',74,NULL),(2,'Jen Hector','Stathe',39,1),(3,'Lou Male','Stathe',26,2);
INSERT INTO BASKET VALUES (1,'log basket',70,180,2,55,90,4,1,1),(2,'eel trap',15,90,0,30,48,1,1,2),(3,'hamper',40,150,2,60,110,7,2,1);

-- ? Name the weaver who trained Jen Hector.
-- ? Who did Jen Hector learn from?
SELECT T2.NAME FROM WEAVER AS T1 JOIN WEAVER AS T2 ON T1.TRAINED_BY = T2.ID WHERE T1.NAME = 'Jen Hector';

-- ? Name the weavers trained by Jen Hector.
-- ? Who learnt from Jen Hector?
SELECT T1.NAME FROM WEAVER AS T1 JOIN WEAVER AS T2 ON T1.TRAINED_BY = T2.ID WHERE T2.NAME = 'Jen Hector';

-- ? Styles of baskets woven by a weaver whose parish is Stathe.
-- ? What types do the makers living in Stathe produce?
SELECT T1.STYLE FROM BASKET AS T1 JOIN WEAVER AS T2 ON T1.WOVEN_BY = T2.ID WHERE T2.PARISH = 'Stathe';

-- ? Styles of baskets cut from a willow bed whose parish is Stathe.
-- ? What types are made of willow grown in Stathe?
SELECT T1.STYLE FROM BASKET AS T1 JOIN WILLOW_BED AS T2 ON T1.CUT_FROM = T2.BED_ID WHERE T2.PARISH = 'Stathe';

-- ? Trade price of the hamper?
-- ? what's the hamper go for wholesale
SELECT TRADE_PRICE FROM BASKET WHERE STYLE = 'hamper';

-- ? Retail price of the hamper?
-- ? what does the public pay for the hamper
SELECT RETAIL_PRICE FROM BASKET WHERE STYLE = 'hamper';

-- ? Greatest basket capacity in litres?
-- ? How much does the roomiest basket hold?
SELECT max(CAP_L) FROM BASKET;

-- ? Style of the basket with the greatest capacity?
-- ? What type of basket holds the most?
SELECT STYLE FROM BASKET ORDER BY CAP_L DESC LIMIT 1;

-- ? How many basket records have 2 handles?
-- ? Count the catalogue lines with 2 handles.
SELECT count(*) FROM BASKET WHERE HANDLES = 2;

-- ? How many baskets with 2 handles are in stock altogether?
-- ? Total units on the shelf that have 2 handles.
SELECT sum(IN_STOCK) FROM BASKET WHERE HANDLES = 2;

-- ? Name the willow bed with the most acres.
-- ? Which plot is largest?
SELECT NAME FROM WILLOW_BED ORDER BY ACRES DESC LIMIT 1;

-- ? Name the willow bed that the most baskets were cut from.
-- ? Which plot supplies the most catalogue lines?
SELECT T1.NAME FROM WILLOW_BED AS T1 JOIN BASKET AS T2 ON T1.BED_ID = T2.CUT_FROM GROUP BY T1.BED_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Names of weavers who wove no hamper.
-- ? Who has never made a hamper?
SELECT NAME FROM WEAVER WHERE ID NOT IN (SELECT WOVEN_BY FROM BASKET WHERE STYLE = 'hamper');

-- ? Names of weavers who wove a style other than hamper.
-- ? Who has made something that isn't a hamper?
SELECT DISTINCT T1.NAME FROM WEAVER AS T1 JOIN BASKET AS T2 ON T1.ID = T2.WOVEN_BY WHERE T2.STYLE != 'hamper';

-- ? Parishes with both a weaver aged under 30 and one aged over 35.
-- ? Where is there a maker younger than 30 as well as one older than 35?
SELECT PARISH FROM WEAVER WHERE AGE < 30 INTERSECT SELECT PARISH FROM WEAVER WHERE AGE > 35;

-- ? Distinct parishes with a weaver aged under 30 or over 35.
-- ? In what different places is there a maker either younger than 30 or older than 35?
SELECT DISTINCT PARISH FROM WEAVER WHERE AGE < 30 OR AGE > 35;

-- ? Ids of weavers with more than 1 basket of at least 80 rods.
-- ? Which makers have over 1 item that takes 80 or more sticks? Ids.
SELECT WOVEN_BY FROM BASKET WHERE RODS >= 80 GROUP BY WOVEN_BY HAVING count(*) > 1;

-- ? Ids of weavers whose baskets average at least 80 rods.
-- ? Which makers use 80 or more sticks per item on average? Ids.
SELECT WOVEN_BY FROM BASKET GROUP BY WOVEN_BY HAVING avg(RODS) >= 80;

-- ? List basket id, style, and retail and trade prices. Add the weaver's name.
-- ? For each item: id, type, price to the public, wholesale price, who made it.
SELECT T1.ID, T1.STYLE, T1.RETAIL_PRICE, T1.TRADE_PRICE, T2.NAME FROM BASKET AS T1 JOIN WEAVER AS T2 ON T1.WOVEN_BY = T2.ID;

-- ? Willow bed names by year planted, latest first.
-- ? plots from youngest to oldest
SELECT NAME FROM WILLOW_BED ORDER BY PLANTED DESC;

-- ? Willow bed names by acres, smallest first.
-- ? plots from little to big
SELECT NAME FROM WILLOW_BED ORDER BY ACRES ASC;

-- ? Styles of baskets woven by the weaver of greatest age.
-- ? What does the eldest maker produce?
SELECT STYLE FROM BASKET WHERE WOVEN_BY = (SELECT ID FROM WEAVER ORDER BY AGE DESC LIMIT 1);

-- ? Styles with 2 handles, capacity over 30 and retail price no more than 100.
-- ? Which types have 2 handles, hold over 30 litres and cost the public 100 at most?
SELECT STYLE FROM BASKET WHERE HANDLES = 2 AND CAP_L > 30 AND RETAIL_PRICE <= 100;

-- ? Age and parish of Alf Coate.
-- ? how old's Alf Coate and where does he live
SELECT AGE, PARISH FROM WEAVER WHERE NAME = 'Alf Coate';

-- ? Total acres of the willow beds that weavers have to draw on.
-- ? How much land is under willow?
SELECT sum(ACRES) FROM WILLOW_BED;
