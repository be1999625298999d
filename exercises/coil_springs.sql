CREATE TABLE WIRE (ID int PRIMARY KEY, NAME text, GAUGE_MM real, TENSILE int, RUSTPROOF int, PRICE real);
CREATE TABLE SPRING (DWG_NO text PRIMARY KEY, KIND text, WOUND_FROM int REFERENCES WIRE(ID), FREE_LEN real, SOLID_LEN real, OD real, COILS int, RATE real, HAND text, PRICE real);
CREATE TABLE COILER (ID int PRIMARY KEY, NAME text, AXES int, PCS_PER_MIN int, SETTER text, ESTD_YR text);
CREATE TABLE LOT (LOT_NO int PRIMARY KEY, DWG text REFERENCES SPRING(DWG_NO), MADE_ON int REFERENCES COILER(ID), RUN_DATE text, QTY_GOOD int, QTY_SCRAP int, COATING text);
INSERT INTO WIRE VALUES (1,'Music Wire',1.2,2200,0,6),(2,'Phosphor Bronze',0.8,900,1,21),(3,'Chrome Silicon',4,1900,0,9);
INSERT INTO SPRING VALUES ('C210','Compression',1,50,14,12,11,2.4,'Right',0.3),('T55','Torsion',2,18,8,9,7,0.6,'Left',0.55),('E90','Extension',3,120,96,32,24,11,'Right',2.1);
INSERT INTO COILER VALUES (1,'Spinner',4,220,'Dina Cole','2010'),(2,'Former 12',12,80,'Raj Menon','2021');
INSERT INTO LOT VALUES (701,'C210',1,'2024-02-05',9800,200,'Zinc'),(702,'T55',2,'2024-03-11',1450,50,'Black Oxide');

-- ? What are the free and solid lengths of the Compression springs? Show the drawing number first.
-- ? For each spring of the Compression kind, list its drawing number, free length and solid length.
SELECT DWG_NO, FREE_LEN, SOLID_LEN FROM SPRING WHERE KIND = 'Compression';

-- ? What is the price of the wire that spring T55 is wound from?
-- ? How much does the wire used for drawing T55 cost?
SELECT T1.PRICE FROM WIRE AS T1 JOIN SPRING AS T2 ON T1.ID = T2.WOUND_FROM WHERE T2.DWG_NO = 'T55';

-- ? What are the prices of the springs wound from Music Wire?
-- ? How much does each spring made of Music Wire cost?
SELECT T2.PRICE FROM WIRE AS T1 JOIN SPRING AS T2 ON T1.ID = T2.WOUND_FROM WHERE T1.NAME = 'Music Wire';

-- ? Which spring has the most coils? Give its drawing number and outside diameter.
-- ? Show the drawing number and OD of the spring with the greatest number of coils.
SELECT DWG_NO, OD FROM SPRING ORDER BY COILS DESC LIMIT 1;

-- ? Which spring has the most lots? Give its drawing number and outside diameter.
-- ? Show the drawing number and OD of the spring produced in the greatest number of lots.
SELECT T1.DWG_NO, T1.OD FROM SPRING AS T1 JOIN LOT AS T2 ON T1.DWG_NO = T2.DWG GROUP BY T1.DWG_NO ORDER BY count(*) DESC LIMIT 1;

-- ? For each coiler, give the name and setter, and the total good and scrapped quantities.
-- ? Show each coiler's name and who sets it. Also sum the good pieces and the scrap pieces of its lots.
SELECT T1.NAME, T1.SETTER, sum(T2.QTY_GOOD), sum(T2.QTY_SCRAP) FROM COILER AS T1 JOIN LOT AS T2 ON T1.ID = T2.MADE_ON GROUP BY T1.ID;

-- ? How many pieces were scrapped in lots of springs made from rustproof wire?
-- ? Find the total scrap quantity for springs whose wire does not rust.
SELECT sum(T3.QTY_SCRAP) FROM WIRE AS T1 JOIN SPRING AS T2 ON T1.ID = T2.WOUND_FROM JOIN LOT AS T3 ON T2.DWG_NO = T3.DWG WHERE T1.RUSTPROOF = 1;

-- ? List the names and gauges of wires from which no Torsion spring is wound.
-- ? Which wires are not used for any spring of the Torsion kind? Give name and gauge.
SELECT NAME, GAUGE_MM FROM WIRE WHERE ID NOT IN (SELECT WOUND_FROM FROM SPRING WHERE KIND = 'Torsion');

-- ? Which wires are used for both Left hand and Right hand springs?
-- ? Name the wires from which a spring with hand Left and a spring with hand Right are wound.
SELECT T1.NAME FROM WIRE AS T1 JOIN SPRING AS T2 ON T1.ID = T2.WOUND_FROM WHERE T2.HAND = 'Left' INTERSECT SELECT T1.NAME FROM WIRE AS T1 JOIN SPRING AS T2 ON T1.ID = T2.WOUND_FROM WHERE T2.HAND = 'Right';

-- ? Order the springs from highest to lowest rate and show their drawing numbers and kinds.
-- ? What are the drawing number and kind of all springs, by descending spring rate?
SELECT DWG_NO, KIND FROM SPRING ORDER BY RATE DESC;

-- ? Who sets the fastest coiler, and how many axes does it have?
-- ? Give the setter and axes of the coiler making the most pieces per minute.
SELECT SETTER, AXES FROM COILER ORDER BY PCS_PER_MIN DESC LIMIT 1;

-- ? What are the numbers and run dates of the lots made on the slowest coiler?
-- ? List lot number and date for everything produced by the coiler with the fewest pieces per minute.
SELECT LOT_NO, RUN_DATE FROM LOT WHERE MADE_ON = (SELECT ID FROM COILER ORDER BY PCS_PER_MIN ASC LIMIT 1);

-- ? Which distinct wires have been run on Former 12? Show their names and tensile strengths.
-- ? Give the different names and tensile values of wires whose springs had a lot made on the coiler Former 12.
SELECT DISTINCT T1.NAME, T1.TENSILE FROM WIRE AS T1 JOIN SPRING AS T2 ON T1.ID = T2.WOUND_FROM JOIN LOT AS T3 ON T2.DWG_NO = T3.DWG JOIN COILER AS T4 ON T3.MADE_ON = T4.ID WHERE T4.NAME = 'Former 12';

-- ? Which coatings were applied to more than 5 lots run after 2024-01-31?
-- ? Among lots with a run date later than 2024-01-31, find the coatings that occur over 5 times.
SELECT COATING FROM LOT WHERE RUN_DATE > '2024-01-31' GROUP BY COATING HAVING count(*) > 5;

-- ? Which coatings were applied to more than 5000 good springs in total?
-- ? Find the coatings whose lots have a summed good quantity over 5000.
SELECT COATING FROM LOT GROUP BY COATING HAVING sum(QTY_GOOD) > 5000;

-- ? For each kind of spring, what are the average wire gauge and the average number of coils?
-- ? Show the spring kinds with the mean gauge of their wire and their mean coils.
SELECT T2.KIND, avg(T1.GAUGE_MM), avg(T2.COILS) FROM WIRE AS T1 JOIN SPRING AS T2 ON T1.ID = T2.WOUND_FROM GROUP BY T2.KIND;

-- ? How many springs with a free length over 40 have never been produced?
-- ? Count the spring drawings longer than 40 when free that have no lot.
SELECT count(*) FROM SPRING WHERE FREE_LEN > 40 AND DWG_NO NOT IN (SELECT DWG FROM LOT);

-- ? Which drawings have been coated with Zinc but never with Black Oxide?
-- ? List the drawing numbers having a Zinc lot and no Black Oxide lot.
SELECT DWG FROM LOT WHERE COATING = 'Zinc' EXCEPT SELECT DWG FROM LOT WHERE COATING = 'Black Oxide';

-- ? Which distinct drawings have been coated with Zinc or with Black Oxide?
-- ? List the different drawing numbers having a Zinc lot or a Black Oxide lot.
SELECT DISTINCT DWG FROM LOT WHERE COATING = 'Zinc' OR COATING = 'Black Oxide';

-- ? Show the lot number, the spring kind and the coiler name for the lot with the most scrap.
-- ? Which lot had the highest scrap quantity? Also tell me the kind of spring and the coiler it was made on.
SELECT T1.LOT_NO, T2.KIND, T3.NAME FROM LOT AS T1 JOIN SPRING AS T2 ON T1.DWG = T2.DWG_NO JOIN COILER AS T3 ON T1.MADE_ON = T3.ID ORDER BY T1.QTY_SCRAP DESC LIMIT 1;

-- ? Find the drawing numbers of Right hand springs that cost more than the average spring.
-- ? Which springs wound to the Right are priced above the mean price of all springs?
SELECT DWG_NO FROM SPRING WHERE HAND = 'Right' AND PRICE > (SELECT avg(PRICE) FROM SPRING);

-- ? Name the coilers established before 2015 that made at least 2 different drawings.
-- ? Which coilers set up earlier than 2015 have lots for 2 or more distinct springs?
SELECT T1.NAME FROM COILER AS T1 JOIN LOT AS T2 ON T1.ID = T2.MADE_ON WHERE T1.ESTD_YR < 2015 GROUP BY T1.ID HAVING count(DISTINCT T2.DWG) >= 2;

-- ? Give the id, name and price of the wire used by the most springs.
-- ? From which wire is the largest number of springs wound? Show its id, name and price.
SELECT T1.ID, T1.NAME, T1.PRICE FROM WIRE AS T1 JOIN SPRING AS T2 ON T1.ID = T2.WOUND_FROM GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Give the id, name and price of the thickest wire used by any spring.
-- ? Of the wires that some spring is wound from, which has the largest gauge? Show its id, name and price.
SELECT T1.ID, T1.NAME, T1.PRICE FROM WIRE AS T1 JOIN SPRING AS T2 ON T1.ID = T2.WOUND_FROM ORDER BY T1.GAUGE_MM DESC LIMIT 1;

-- ? Which setters' coilers have never made an Extension spring?
-- ? List the setter of each coiler that has no lot of springs of the Extension kind.
SELECT SETTER FROM COILER WHERE ID NOT IN (SELECT T1.MADE_ON FROM LOT AS T1 JOIN SPRING AS T2 ON T1.DWG = T2.DWG_NO WHERE T2.KIND = 'Extension');

-- ? List the drawings that have over 20 coils or have had a lot with over 100 scrapped.
-- ? Which drawing numbers either have more than 20 coils or appear in a lot with scrap quantity above 100?
SELECT DWG_NO FROM SPRING WHERE COILS > 20 UNION SELECT DWG FROM LOT WHERE QTY_SCRAP > 100;

-- ? How many springs have an outer diameter of at most 15, at least 7 coils and are not Torsion springs?
-- ? Count the springs of a kind other than Torsion with OD no more than 15 and 7 or more coils.
SELECT count(*) FROM SPRING WHERE OD <= 15 AND COILS >= 7 AND KIND != 'Torsion';

-- ? When did the coilers of Dina Cole run their first and last lots?
-- ? Give the earliest and latest run dates for lots made on a coiler that Dina Cole sets.
SELECT min(T2.RUN_DATE), max(T2.RUN_DATE) FROM COILER AS T1 JOIN LOT AS T2 ON T1.ID = T2.MADE_ON WHERE T1.SETTER = 'Dina Cole';

-- ? Which other springs are wound from the same wire as C210? Give drawing number and rate.
-- ? Apart from C210, list the drawing numbers and rates of springs that share its wire.
SELECT DWG_NO, RATE FROM SPRING WHERE WOUND_FROM = (SELECT WOUND_FROM FROM SPRING WHERE DWG_NO = 'C210') AND DWG_NO != 'C210';

-- ? Which kind of spring has the lowest average scrap per lot?
-- ? Find the spring kind whose lots scrap the fewest pieces on average.
SELECT T1.KIND FROM SPRING AS T1 JOIN LOT AS T2 ON T1.DWG_NO = T2.DWG GROUP BY T1.KIND ORDER BY avg(T2.QTY_SCRAP) ASC LIMIT 1;

-- ? How many different coatings and different coilers were used for drawing C210?
-- ? Over the lots of C210, count the distinct coatings and the distinct coilers.
SELECT count(DISTINCT COATING), count(DISTINCT MADE_ON) FROM LOT WHERE DWG = 'C210';

-- ? What is the average tensile strength of wires that are used in a Compression spring?
-- ? Among wires from which at least one Compression spring is wound, find the mean tensile value.
SELECT avg(TENSILE) FROM WIRE WHERE ID IN (SELECT WOUND_FROM FROM SPRING WHERE KIND = 'Compression');

-- ? Name the spring wires that are not rustproof, from the cheapest to the dearest.
-- ? Which wires can rust? Sort their names by increasing price.
SELECT NAME FROM WIRE WHERE RUSTPROOF = 0 ORDER BY PRICE ASC;

-- ? For each hand, how many springs are there and what is the longest free length?
-- ? Show every winding hand with its spring count and maximum free length.
SELECT HAND, count(*), max(FREE_LEN) FROM SPRING GROUP BY HAND;
