CREATE TABLE KILNS (KNO int PRIMARY KEY, NAME text, FUEL text, CAPACITY int, LIT_YR text);
CREATE TABLE CLAYS (ID int PRIMARY KEY, NAME text, COLOUR text, IRON_PCT real, SHRINK_PCT real);
CREATE TABLE BRICKS (SKU text PRIMARY KEY, NAME text, COLOUR text, BODY int REFERENCES CLAYS(ID), ABSORB_PCT real, WT_KG real, PRICE_PER_K int, HANDMADE text);
CREATE TABLE FIRINGS (FID int PRIMARY KEY, KILN int REFERENCES KILNS(KNO), PRODUCT text REFERENCES BRICKS(SKU), TOTAL int, CRACKED int, PEAK_C int, HRS int, SET_ON text, DRAWN_ON text, BURNER text);
INSERT INTO KILNS VALUES (1,'Long Tunnel','Gas',60000,'1987'),(2,'Beehive 3','Coal',18000,'1922'),(3,'Little Shuttle','Gas',5000,'2012');
INSERT INTO CLAYS VALUES (1,'Marl','Red',8.5,6),(2,'Gault','Blue',3.1,9),(3,'Fireclay','Grey',1.8,5);
INSERT INTO BRICKS VALUES ('E1','Viaduct Solid','Blue',1,4,3.4,910,'N'),('F2','Cottage Multi','Red',1,14,2.3,1250,'Y'),('F3','College Cream','Buff',2,19,2.1,780,'N');
INSERT INTO FIRINGS VALUES (1,1,'E1',55000,900,1150,72,'2024-04-01','2024-04-06','Alf Denny'),(2,2,'F2',16000,1200,1020,140,'2024-04-03','2024-04-15','Mira Holt'),(3,1,'F2',42000,600,1050,60,'2024-05-10','2024-05-14','Alf Denny');

-- ? Names of bricks whose colour is Blue.
-- ? Which products come out Blue?
SELECT NAME FROM BRICKS WHERE COLOUR = 'Blue';

-- ? Names of bricks made from a clay whose colour is Blue.
-- ? Which products start as Blue earth?
SELECT T1.NAME FROM BRICKS AS T1 JOIN CLAYS AS T2 ON T1.BODY = T2.ID WHERE T2.COLOUR = 'Blue';

-- ? What was the total of firing 2?
-- ? How many bricks went into burn 2?
SELECT TOTAL FROM FIRINGS WHERE FID = 2;

-- ? What is the total number of firings in kiln 2?
-- ? How many burns has oven 2 done?
SELECT count(*) FROM FIRINGS WHERE KILN = 2;

-- ? What is the total cracked in kiln 2?
-- ? How many bricks have split in oven 2 over all its burns?
SELECT sum(CRACKED) FROM FIRINGS WHERE KILN = 2;

-- ? Name of the kiln with the greatest capacity.
-- ? Which oven holds the most?
SELECT NAME FROM KILNS ORDER BY CAPACITY DESC LIMIT 1;

-- ? Name of the kiln with the most firings.
-- ? Which oven gets used the most times?
SELECT T1.NAME FROM KILNS AS T1 JOIN FIRINGS AS T2 ON T1.KNO = T2.KILN GROUP BY T1.KNO ORDER BY count(*) DESC LIMIT 1;

-- ? Name of the kiln with the most firing hours in all.
-- ? Which oven has spent the most time burning overall?
SELECT T1.NAME FROM KILNS AS T1 JOIN FIRINGS AS T2 ON T1.KNO = T2.KILN GROUP BY T1.KNO ORDER BY sum(T2.HRS) DESC LIMIT 1;

-- ? Burner of the firing with the highest peak temperature.
-- ? Who tended the hottest burn?
SELECT BURNER FROM FIRINGS ORDER BY PEAK_C DESC LIMIT 1;

-- ? Highest peak temperature of Mira Holt's firings.
-- ? How hot was the hottest burn tended by Mira Holt?
SELECT max(PEAK_C) FROM FIRINGS WHERE BURNER = 'Mira Holt';

-- ? Ids of firings set on or before 2024-04-10.
-- ? Which burns were loaded no later than 2024-04-10? Ids.
SELECT FID FROM FIRINGS WHERE SET_ON <= '2024-04-10';

-- ? Ids of firings drawn after 2024-04-10.
-- ? Which burns were unloaded later than 2024-04-10? Ids.
SELECT FID FROM FIRINGS WHERE DRAWN_ON > '2024-04-10';

-- ? Names of bricks fired in both a Gas and a Coal kiln.
-- ? Which products have been burnt with Gas and also with Coal?
SELECT T1.NAME FROM BRICKS AS T1 JOIN FIRINGS AS T2 ON T1.SKU = T2.PRODUCT JOIN KILNS AS T3 ON T2.KILN = T3.KNO WHERE T3.FUEL = 'Gas' INTERSECT SELECT T1.NAME FROM BRICKS AS T1 JOIN FIRINGS AS T2 ON T1.SKU = T2.PRODUCT JOIN KILNS AS T3 ON T2.KILN = T3.KNO WHERE T3.FUEL = 'Coal';

-- ? Names of bricks fired in either a Gas or a Coal kiln.
-- ? Which products have been burnt with Gas or with Coal?
SELECT DISTINCT T1.NAME FROM BRICKS AS T1 JOIN FIRINGS AS T2 ON T1.SKU = T2.PRODUCT JOIN KILNS AS T3 ON T2.KILN = T3.KNO WHERE T3.FUEL = 'Gas' OR T3.FUEL = 'Coal';

-- ? Names of clays used in no handmade brick.
-- ? Which earths never go into a product moulded by hand?
SELECT NAME FROM CLAYS WHERE ID NOT IN (SELECT BODY FROM BRICKS WHERE HANDMADE = 'Y');

-- ? Names of clays used in a brick that is not handmade.
-- ? Which earths go into some product that isn't moulded by hand?
SELECT DISTINCT T2.NAME FROM BRICKS AS T1 JOIN CLAYS AS T2 ON T1.BODY = T2.ID WHERE T1.HANDMADE = 'N';

-- ? Brick names by absorption percentage, descending.
-- ? List products from the one that soaks up most water to the one that soaks up least.
SELECT NAME FROM BRICKS ORDER BY ABSORB_PCT DESC;

-- ? Brick names by the shrink percentage of their clay, ascending.
-- ? List products starting with those whose earth contracts least.
SELECT T1.NAME FROM BRICKS AS T1 JOIN CLAYS AS T2 ON T1.BODY = T2.ID ORDER BY T2.SHRINK_PCT;

-- ? Show the SKU, name, weight and price of each brick. Add its clay's name and iron percentage.
-- ? For every product: stock code, what it's called, how heavy, cost per thousand, which earth, and how much iron is in that.
SELECT T1.SKU, T1.NAME, T1.WT_KG, T1.PRICE_PER_K, T2.NAME, T2.IRON_PCT FROM BRICKS AS T1 JOIN CLAYS AS T2 ON T1.BODY = T2.ID;

-- ? Burners whose firings average under 1000 cracked.
-- ? Who splits fewer than 1000 bricks per burn on average?
SELECT BURNER FROM FIRINGS GROUP BY BURNER HAVING avg(CRACKED) < 1000;

-- ? Burners with more than 1 firing under 1000 cracked.
-- ? Who has had over 1 burn in which fewer than 1000 bricks split?
SELECT BURNER FROM FIRINGS WHERE CRACKED < 1000 GROUP BY BURNER HAVING count(*) > 1;

-- ? Names of bricks whose body is the clay with the highest iron percentage.
-- ? What do we make from the most iron-rich earth?
SELECT NAME FROM BRICKS WHERE BODY = (SELECT ID FROM CLAYS ORDER BY IRON_PCT DESC LIMIT 1);

-- ? Names of bricks priced above the brick with the greatest weight.
-- ? What costs more than our heaviest product?
SELECT NAME FROM BRICKS WHERE PRICE_PER_K > (SELECT PRICE_PER_K FROM BRICKS ORDER BY WT_KG DESC LIMIT 1);

-- ? Average hours of firings in Beehive 3.
-- ? How long does a burn last in Beehive 3, on average?
SELECT avg(T2.HRS) FROM KILNS AS T1 JOIN FIRINGS AS T2 ON T1.KNO = T2.KILN WHERE T1.NAME = 'Beehive 3';

-- ? Average hours of brick firings in the kilns.
-- ? How long does a burn last in our ovens, on average?
SELECT avg(HRS) FROM FIRINGS;

-- ? Names of Gas kilns lit after 1980 with a capacity of at least 10000.
-- ? Which ovens burn Gas, started up later than 1980 and hold no fewer than 10000?
SELECT NAME FROM KILNS WHERE FUEL = 'Gas' AND LIT_YR > '1980' AND CAPACITY >= 10000;

-- ? fuel of Long Tunnel
-- ? What does Long Tunnel run on?
SELECT FUEL FROM KILNS WHERE NAME = 'Long Tunnel';

-- ? Price per thousand of Cottage Multi?
-- ? how much is Cottage Multi
SELECT PRICE_PER_K FROM BRICKS WHERE NAME = 'Cottage Multi';

-- ? How many bricks in the range are handmade?
-- ? Count the product lines moulded by hand.
SELECT count(*) FROM BRICKS WHERE HANDMADE = 'Y';

-- ? For each fuel, total capacity.
-- ? Show each energy source and how much its ovens hold together.
SELECT FUEL, sum(CAPACITY) FROM KILNS GROUP BY FUEL;

-- ? All colours of either clays or bricks.
-- ? What shades occur among the earths or the finished products?
SELECT COLOUR FROM CLAYS UNION SELECT COLOUR FROM BRICKS;

-- ? The 2 bricks with the lowest weight, by name.
-- ? what are our 2 lightest prodcuts
SELECT NAME FROM BRICKS ORDER BY WT_KG LIMIT 2;

-- ? How many kilns have no firing?
-- ? Number of ovens that have stood unused?
SELECT count(*) FROM KILNS WHERE KNO NOT IN (SELECT KILN FROM FIRINGS);
