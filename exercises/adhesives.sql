CREATE TABLE ADHESIVE (ADH_ID int PRIMARY KEY, TRADE_NAME text, CHEM_BASE text, COLOUR text, OPEN_MINS int, CURE_HRS int, VISCOSITY int, MIN_TEMP int, MAX_TEMP int, WATERPROOF int, TUBE_PRICE real);
CREATE TABLE SUBSTRATE (ID int PRIMARY KEY, NAME text, FAMILY text, DENSITY real, POROUS int);
CREATE TABLE BATCH (BATCH_NO text PRIMARY KEY, PRODUCT int REFERENCES ADHESIVE(ADH_ID), MFG_DATE text, EXP_DATE text, QTY int);
CREATE TABLE SHEAR_TEST (ID int PRIMARY KEY, GLUE int REFERENCES ADHESIVE(ADH_ID), TOP_PIECE int REFERENCES SUBSTRATE(ID), BOTTOM_PIECE int REFERENCES SUBSTRATE(ID), STRENGTH_MPA real, TEST_TEMP int, FAILURE_MODE text);
INSERT INTO ADHESIVE VALUES (1,'Grip 90','Epoxy','Amber',90,24,30000,-40,120,1,9.5),(2,'Snapfix','Cyanoacrylate','Clear',1,2,100,-20,80,0,4),(3,'Flexseal','Silicone','Clear',15,48,60000,-60,200,1,7);
INSERT INTO SUBSTRATE VALUES (1,'Mild Steel','Metal',7.8,0),(2,'Birch Ply','Wood',0.68,1),(3,'Acrylic','Plastic',1.18,0);
INSERT INTO BATCH VALUES ('B41',1,'2023-02-01','2025-02-01',800),('B42',2,'2023-09-12','2024-09-12',2500);
INSERT INTO SHEAR_TEST VALUES (1,1,1,2,18.5,23,'Cohesive'),(2,2,3,1,9.1,60,'Clean Peel');

-- ? Which waterproof adhesive cures the fastest? Give its trade name and chemical base.
-- ? Find the trade name and base of the glue with the fewest curing hours among those that are waterproof.
SELECT TRADE_NAME, CHEM_BASE FROM ADHESIVE WHERE WATERPROOF = 1 ORDER BY CURE_HRS ASC LIMIT 1;

-- ? What are the minimum and maximum temperatures of Flexseal, and how long does it stay open?
-- ? For the adhesive Flexseal, give the min temp, the max temp and the open time in minutes.
SELECT MIN_TEMP, MAX_TEMP, OPEN_MINS FROM ADHESIVE WHERE TRADE_NAME = 'Flexseal';

-- ? What are the minimum and maximum temperatures at which Flexseal was tested?
-- ? Over the shear tests of Flexseal, give the lowest and the highest test temperature.
SELECT min(T1.TEST_TEMP), max(T1.TEST_TEMP) FROM SHEAR_TEST AS T1 JOIN ADHESIVE AS T2 ON T1.GLUE = T2.ADH_ID WHERE T2.TRADE_NAME = 'Flexseal';

-- ? What is the average strength in tests where the top piece was Mild Steel?
-- ? With Mild Steel on top, how many MPa did the joints reach on average?
SELECT avg(T1.STRENGTH_MPA) FROM SHEAR_TEST AS T1 JOIN SUBSTRATE AS T2 ON T1.TOP_PIECE = T2.ID WHERE T2.NAME = 'Mild Steel';

-- ? What is the average strength in tests where the bottom piece was Mild Steel?
-- ? With Mild Steel underneath, how many MPa did the joints reach on average?
SELECT avg(T1.STRENGTH_MPA) FROM SHEAR_TEST AS T1 JOIN SUBSTRATE AS T2 ON T1.BOTTOM_PIECE = T2.ID WHERE T2.NAME = 'Mild Steel';

-- ? For the strongest joint tested, show the names of the top and bottom substrates.
-- ? Which substrate was on top and which at the bottom in the test with the highest strength?
SELECT T2.NAME, T3.NAME FROM SHEAR_TEST AS T1 JOIN SUBSTRATE AS T2 ON T1.TOP_PIECE = T2.ID JOIN SUBSTRATE AS T3 ON T1.BOTTOM_PIECE = T3.ID ORDER BY T1.STRENGTH_MPA DESC LIMIT 1;

-- ? How many batches of Grip 90 were made?
-- ? Count the batches whose product has the trade name Grip 90.
SELECT count(*) FROM BATCH AS T1 JOIN ADHESIVE AS T2 ON T1.PRODUCT = T2.ADH_ID WHERE T2.TRADE_NAME = 'Grip 90';

-- ? What quantity of Grip 90 was made over all batches?
-- ? Give the total batch quantity for the product with trade name Grip 90.
SELECT sum(T1.QTY) FROM BATCH AS T1 JOIN ADHESIVE AS T2 ON T1.PRODUCT = T2.ADH_ID WHERE T2.TRADE_NAME = 'Grip 90';

-- ? List the numbers and quantities of the batches that expire before 2025-01-01, with the colour of their adhesive.
-- ? Which batches have an expiry date earlier than 2025-01-01? Show batch number, quantity and glue colour.
SELECT T1.BATCH_NO, T1.QTY, T2.COLOUR FROM BATCH AS T1 JOIN ADHESIVE AS T2 ON T1.PRODUCT = T2.ADH_ID WHERE T1.EXP_DATE < '2025-01-01';

-- ? List the numbers and quantities of the batches manufactured before 2025-01-01, with the colour of their adhesive.
-- ? Which batches were made earlier than 2025-01-01? Show batch number, quantity and glue colour.
SELECT T1.BATCH_NO, T1.QTY, T2.COLOUR FROM BATCH AS T1 JOIN ADHESIVE AS T2 ON T1.PRODUCT = T2.ADH_ID WHERE T1.MFG_DATE < '2025-01-01';

-- ? Show the trade names and prices of Clear adhesives from the most viscous to the least.
-- ? What are the Clear glues called and what does a tube cost? Order them by decreasing viscosity.
SELECT TRADE_NAME, TUBE_PRICE FROM ADHESIVE WHERE COLOUR = 'Clear' ORDER BY VISCOSITY DESC;

-- ? Find the trade names of adhesives that never failed by Clean Peel.
-- ? Which glues have no shear test with the failure mode Clean Peel?
SELECT TRADE_NAME FROM ADHESIVE WHERE ADH_ID NOT IN (SELECT GLUE FROM SHEAR_TEST WHERE FAILURE_MODE = 'Clean Peel');

-- ? Find the distinct trade names of adhesives that failed in some way other than Clean Peel.
-- ? Which different glues have a shear test whose failure mode is not Clean Peel?
SELECT DISTINCT T1.TRADE_NAME FROM ADHESIVE AS T1 JOIN SHEAR_TEST AS T2 ON T1.ADH_ID = T2.GLUE WHERE T2.FAILURE_MODE != 'Clean Peel';

-- ? Which chemical base gives the highest average strength in tests run above 40 degrees?
-- ? Considering only shear tests hotter than 40, find the adhesive base that is strongest on average.
SELECT T1.CHEM_BASE FROM ADHESIVE AS T1 JOIN SHEAR_TEST AS T2 ON T1.ADH_ID = T2.GLUE WHERE T2.TEST_TEMP > 40 GROUP BY T1.CHEM_BASE ORDER BY avg(T2.STRENGTH_MPA) DESC LIMIT 1;

-- ? What are the names of substrates that served both as a top piece and as a bottom piece?
-- ? Which substrates have been on top in one test and at the bottom in one too? Name them.
SELECT T1.NAME FROM SUBSTRATE AS T1 JOIN SHEAR_TEST AS T2 ON T1.ID = T2.TOP_PIECE INTERSECT SELECT T1.NAME FROM SUBSTRATE AS T1 JOIN SHEAR_TEST AS T2 ON T1.ID = T2.BOTTOM_PIECE;

-- ? What are the names of substrates that served either as a top piece or as a bottom piece?
-- ? Which substrates have been on top or at the bottom in any test? Name them.
SELECT T1.NAME FROM SUBSTRATE AS T1 JOIN SHEAR_TEST AS T2 ON T1.ID = T2.TOP_PIECE UNION SELECT T1.NAME FROM SUBSTRATE AS T1 JOIN SHEAR_TEST AS T2 ON T1.ID = T2.BOTTOM_PIECE;

-- ? For each adhesive tested, give its id and trade name. Also list the number of tests and the best strength.
-- ? Show the id, trade name, test count and maximum strength of every glue that has shear tests.
SELECT T1.ADH_ID, T1.TRADE_NAME, count(*), max(T2.STRENGTH_MPA) FROM ADHESIVE AS T1 JOIN SHEAR_TEST AS T2 ON T1.ADH_ID = T2.GLUE GROUP BY T1.ADH_ID;

-- ? How many porous substrates does each family have, and what is their mean density?
-- ? Group the substrates that are porous by family. Show the family, the count and the average density.
SELECT FAMILY, count(*), avg(DENSITY) FROM SUBSTRATE WHERE POROUS = 1 GROUP BY FAMILY;

-- ? Which adhesives are cheaper than any one of the Epoxy adhesives, even the cheapest? Give the trade names.
-- ? List the trade names of glues whose tube price is below the lowest price of an Epoxy.
SELECT TRADE_NAME FROM ADHESIVE WHERE TUBE_PRICE < (SELECT min(TUBE_PRICE) FROM ADHESIVE WHERE CHEM_BASE = 'Epoxy');

-- ? Give the manufacturing and expiry dates for the batches of the slowest curing adhesive.
-- ? When was each batch of the glue with the longest cure time made, and when does it expire?
SELECT MFG_DATE, EXP_DATE FROM BATCH WHERE PRODUCT = (SELECT ADH_ID FROM ADHESIVE ORDER BY CURE_HRS DESC LIMIT 1);

-- ? Which waterproof adhesives held more than 15 MPa with a bottom piece from the Wood family? List distinct trade names.
-- ? Find the different trade names of waterproof glues having a test of strength over 15 where the bottom substrate is a Wood.
SELECT DISTINCT T1.TRADE_NAME FROM ADHESIVE AS T1 JOIN SHEAR_TEST AS T2 ON T1.ADH_ID = T2.GLUE JOIN SUBSTRATE AS T3 ON T2.BOTTOM_PIECE = T3.ID WHERE T1.WATERPROOF = 1 AND T2.STRENGTH_MPA > 15 AND T3.FAMILY = 'Wood';

-- ? What is the least common way for a glued joint to fail, and how many tests ended that way?
-- ? Show the rarest failure mode with its number of tests.
SELECT FAILURE_MODE, count(*) FROM SHEAR_TEST GROUP BY FAILURE_MODE ORDER BY count(*) ASC LIMIT 1;

-- ? How many adhesives have a batch but no shear test?
-- ? Count the glues that were produced in some batch yet have never been tested.
SELECT count(*) FROM ADHESIVE WHERE ADH_ID IN (SELECT PRODUCT FROM BATCH) AND ADH_ID NOT IN (SELECT GLUE FROM SHEAR_TEST);

-- ? Which chemical bases come in at least 3 different colours?
-- ? List the bases for which the adhesives have no fewer than 3 distinct colours.
SELECT CHEM_BASE FROM ADHESIVE GROUP BY CHEM_BASE HAVING count(DISTINCT COLOUR) >= 3;

-- ? Find the trade names of Silicone or Epoxy adhesives that cost no more than 8 a tube.
-- ? Which glues priced at 8 or less are based on either Silicone or Epoxy?
SELECT TRADE_NAME FROM ADHESIVE WHERE (CHEM_BASE = 'Silicone' OR CHEM_BASE = 'Epoxy') AND TUBE_PRICE <= 8;

-- ? Show the trade names of adhesives with more than 2 batches of a quantity over 1000.
-- ? Which products had a batch larger than 1000 more than 2 times? Give the trade name.
SELECT T1.TRADE_NAME FROM ADHESIVE AS T1 JOIN BATCH AS T2 ON T1.ADH_ID = T2.PRODUCT WHERE T2.QTY > 1000 GROUP BY T1.ADH_ID HAVING count(*) > 2;

-- ? List the trade names of the tested adhesives from the weakest to the strongest on average.
-- ? Order the glues by their mean shear strength, ascending, and show just the trade names.
SELECT T1.TRADE_NAME FROM ADHESIVE AS T1 JOIN SHEAR_TEST AS T2 ON T1.ADH_ID = T2.GLUE GROUP BY T1.ADH_ID ORDER BY avg(T2.STRENGTH_MPA) ASC;

-- ? What are the name and family of the densest substrate that was never a top piece?
-- ? Among substrates not used on top in any test, which has the greatest density? Give its name and family.
SELECT NAME, FAMILY FROM SUBSTRATE WHERE ID NOT IN (SELECT TOP_PIECE FROM SHEAR_TEST) ORDER BY DENSITY DESC LIMIT 1;

-- ? Which chemical bases have no waterproof adhesive?
-- ? Show the bases for which none of the glues is waterproof.
SELECT CHEM_BASE FROM ADHESIVE EXCEPT SELECT CHEM_BASE FROM ADHESIVE WHERE WATERPROOF = 1;

-- ? How many adhesives take between 12 and 36 hours to cure and have a maximum temperature not below 100?
-- ? Count the glues with a cure time from 12 to 36 whose max temp is at least 100.
SELECT count(*) FROM ADHESIVE WHERE CURE_HRS BETWEEN 12 AND 36 AND MAX_TEMP >= 100;
