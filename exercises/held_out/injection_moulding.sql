CREATE TABLE PRESS (PRESS_NO int PRIMARY KEY, NAME text, CLAMP_TONS int, INST_YR text, BAY text);
CREATE TABLE MOULD (ID int PRIMARY KEY, NAME text, CAVITIES int, WT_KG int, OWNER text, HOT_RUNNER text);
CREATE TABLE RESIN (CODE text PRIMARY KEY, FULL_NAME text, MELT_TEMP int, DRY_TEMP int, PRICE_KG real);
CREATE TABLE RUN (RUN_ID int PRIMARY KEY, MACHINE int REFERENCES PRESS(PRESS_NO), TOOL int REFERENCES MOULD(ID), MATL text REFERENCES RESIN(CODE), GOOD_QTY int, SCRAP_QTY int, CYCLE_SEC real, SHIFT text, SETTER text);
INSERT INTO PRESS VALUES (1,'Old Faithful',120,'1998','North'),(2,'Titan 400',400,'2016','South'),(3,'Sprinter',80,'2021','North');
INSERT INTO MOULD VALUES (1,'Bottle Cap',32,410,'Capco','T'),(2,'Crate Lid',2,950,'Boxall Ltd','F'),(3,'Pipe Clip',16,180,'Capco','F');
INSERT INTO RESIN VALUES ('PP','Polypropylene',220,80,1.4),('PC','Polycarbonate',300,120,3.9);
INSERT INTO RUN VALUES (1,1,1,'PP',52000,340,8.5,'Night','Jo Amis'),(2,2,2,'PC',1900,85,41,'Day','Raf Kunde'),(3,1,3,'PP',14000,610,14,'Day','Jo Amis');

-- ? Which setter has the most runs?
-- ? Who set up the greatest number of jobs?
SELECT SETTER FROM RUN GROUP BY SETTER ORDER BY count(*) DESC LIMIT 1;

-- ? Which setter has the highest total scrap quantity?
-- ? Whose jobs wasted the most parts altogether?
SELECT SETTER FROM RUN GROUP BY SETTER ORDER BY sum(SCRAP_QTY) DESC LIMIT 1;

-- ? Which setter had the run with the highest scrap quantity?
-- ? Who set up the single job that wasted the most parts?
SELECT SETTER FROM RUN ORDER BY SCRAP_QTY DESC LIMIT 1;

-- ? What is the melt temperature of Polycarbonate?
-- ? How hot must Polycarbonate get to melt?
SELECT MELT_TEMP FROM RESIN WHERE FULL_NAME = 'Polycarbonate';

-- ? What is the drying temperature of the resin with code PC?
-- ? At what heat do we dry PC?
SELECT DRY_TEMP FROM RESIN WHERE CODE = 'PC';

-- ? Names of the presses that ran the mould Bottle Cap.
-- ? Which machines has Bottle Cap been on?
SELECT DISTINCT T1.NAME FROM PRESS AS T1 JOIN RUN AS T2 ON T1.PRESS_NO = T2.MACHINE JOIN MOULD AS T3 ON T2.TOOL = T3.ID WHERE T3.NAME = 'Bottle Cap';

-- ? Names of the moulds that ran on the press Titan 400.
-- ? Which tools has Titan 400 had in it?
SELECT DISTINCT T3.NAME FROM PRESS AS T1 JOIN RUN AS T2 ON T1.PRESS_NO = T2.MACHINE JOIN MOULD AS T3 ON T2.TOOL = T3.ID WHERE T1.NAME = 'Titan 400';

-- ? How many runs were on the Night shift?
-- ? Count the Night jobs.
SELECT count(*) FROM RUN WHERE SHIFT = 'Night';

-- ? What total good quantity was made on the Night shift?
-- ? How many usable parts came out of Night jobs?
SELECT sum(GOOD_QTY) FROM RUN WHERE SHIFT = 'Night';

-- ? How many moulds have a hot runner?
-- ? number of hot runner tools
SELECT count(*) FROM MOULD WHERE HOT_RUNNER = 'T';

-- ? How many runs used a mould without a hot runner?
-- ? number of jobs on tools lacking a hot runner
SELECT count(*) FROM RUN AS T1 JOIN MOULD AS T2 ON T1.TOOL = T2.ID WHERE T2.HOT_RUNNER = 'F';

-- ? Names of presses installed before 2016.
-- ? Which machines were put in earlier than 2016?
SELECT NAME FROM PRESS WHERE INST_YR < '2016';

-- ? Names of presses installed since 2016 in the North bay.
-- ? Which machines were put in no earlier than 2016 and stand in North?
SELECT NAME FROM PRESS WHERE INST_YR >= '2016' AND BAY = 'North';

-- ? List run ids by cycle seconds ascending.
-- ? Give job ids from the fastest cycling to the slowest.
SELECT RUN_ID FROM RUN ORDER BY CYCLE_SEC;

-- ? List run ids by the weight of their mould, descending.
-- ? Give job ids from the heaviest tool used to the lightest.
SELECT T1.RUN_ID FROM RUN AS T1 JOIN MOULD AS T2 ON T1.TOOL = T2.ID ORDER BY T2.WT_KG DESC;

-- ? Which setters ran material PP on both the Day and Night shifts?
-- ? Who has set up PP jobs by Day as well as by Night?
SELECT SETTER FROM RUN WHERE MATL = 'PP' AND SHIFT = 'Day' INTERSECT SELECT SETTER FROM RUN WHERE MATL = 'PP' AND SHIFT = 'Night';

-- ? Which setters ran on the Day shift but never the Night shift?
-- ? Who has worked Day jobs and no Night ones?
SELECT SETTER FROM RUN WHERE SHIFT = 'Day' EXCEPT SELECT SETTER FROM RUN WHERE SHIFT = 'Night';

-- ? Owners that have a mould with over 20 cavities or have more than 3 moulds.
-- ? Who either owns a tool of more than 20 cavities or owns over 3 tools?
SELECT OWNER FROM MOULD WHERE CAVITIES > 20 UNION SELECT OWNER FROM MOULD GROUP BY OWNER HAVING count(*) > 3;

-- ? Owners that have more than 3 moulds with over 20 cavities.
-- ? Who owns over 3 tools that each have more than 20 cavities?
SELECT OWNER FROM MOULD WHERE CAVITIES > 20 GROUP BY OWNER HAVING count(*) > 3;

-- ? For each press give its name and number. Then its total good and scrap quantities.
-- ? Per machine: what it's called, its number, all usable parts and all rejects.
SELECT T1.NAME, T1.PRESS_NO, sum(T2.GOOD_QTY), sum(T2.SCRAP_QTY) FROM PRESS AS T1 JOIN RUN AS T2 ON T1.PRESS_NO = T2.MACHINE GROUP BY T1.PRESS_NO;

-- ? For each bay give the bay and its total good quantity.
-- ? Show each area of the floor and how many usable parts its machines made.
SELECT T1.BAY, sum(T2.GOOD_QTY) FROM PRESS AS T1 JOIN RUN AS T2 ON T1.PRESS_NO = T2.MACHINE GROUP BY T1.BAY;

-- ? What is the lowest price per kg of the resins for our presses?
-- ? How little does a kilo of the cheapest plastic cost?
SELECT min(PRICE_KG) FROM RESIN;

-- ? What are the code and full name of the resin with the lowest price per kg?
-- ? Which plastic is cheapest? Short code, then the name written out.
SELECT CODE, FULL_NAME FROM RESIN ORDER BY PRICE_KG LIMIT 1;

-- ? Names of presses with more clamp tons than the most recently installed press.
-- ? Which machines clamp harder than the newest one?
SELECT NAME FROM PRESS WHERE CLAMP_TONS > (SELECT CLAMP_TONS FROM PRESS ORDER BY INST_YR DESC LIMIT 1);

-- ? Show the name and bay of presses with no run.
-- ? Which machines have never been used, and where are they?
SELECT NAME, BAY FROM PRESS WHERE PRESS_NO NOT IN (SELECT MACHINE FROM RUN);

-- ? How many distinct tools and distinct materials has Jo Amis run?
-- ? Jo Amis worked with how many different moulds, and how many different plastics?
SELECT count(DISTINCT TOOL), count(DISTINCT MATL) FROM RUN WHERE SETTER = 'Jo Amis';

-- ? owner of Crate Lid
-- ? Who does the Crate Lid tool belong to?
SELECT OWNER FROM MOULD WHERE NAME = 'Crate Lid';

-- ? Min, average and max cycle seconds?
-- ? Give the quickest, the mean and the slowest cycle time.
SELECT min(CYCLE_SEC), avg(CYCLE_SEC), max(CYCLE_SEC) FROM RUN;

-- ? Names of moulds with weight between 100 and 500.
-- ? which tools weigh from 100 to 500 kilos
SELECT NAME FROM MOULD WHERE WT_KG BETWEEN 100 AND 500;

-- ? Everything about the press Sprinter.
-- ? Pull up Sprinter's full record.
SELECT * FROM PRESS WHERE NAME = 'Sprinter';

-- ? cavities and weight of Pipe Clip?
-- ? How many cavities has Pipe Clip and how heavy it is?
SELECT CAVITIES, WT_KG FROM MOULD WHERE NAME = 'Pipe Clip';
