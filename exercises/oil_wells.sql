CREATE TABLE OILFIELD (FLD_ID int PRIMARY KEY, FLD_NAME text, BASIN text, DISC_YR text, RESERVES_MMBBL real, OFFSHORE text);
CREATE TABLE FIRM (ID int PRIMARY KEY, NAME text, HQ text, NUM_RIGS int);
CREATE TABLE WELL (ID int PRIMARY KEY, NAME text, FLD int REFERENCES OILFIELD(FLD_ID), OWNER int REFERENCES FIRM(ID), DRILLER int REFERENCES FIRM(ID), SPUD_YR text, DEPTH_FT int, STATUS text);
CREATE TABLE OUTPUT (WELL_ID int REFERENCES WELL(ID), MTH text, OIL_BBL int, WATER_BBL int, GAS_MCF int, DAYS_DOWN int);
INSERT INTO OILFIELD VALUES (1,'Red Mesa','Carson','1958',320,'N'),(2,'Petrel','Outer Shelf','1984',910,'Y'),(3,'Dry Fork','Carson','2006',45,'N');
INSERT INTO FIRM VALUES (1,'Calloway Oil','Port Ellis',2),(2,'Deepcut','Redrock',17),(3,'Tern Energy','Port Ellis',0);
INSERT INTO WELL VALUES (1,'Baker 3',1,1,2,'1971',6200,'Producing'),(2,'Alpha 12',2,3,2,'1990',11800,'Producing'),(3,'Lucky Jo',1,1,1,'2011',4900,'Shut In');
INSERT INTO OUTPUT VALUES (1,'January',900,2400,300,2),(1,'February',780,2300,260,5),(2,'January',41000,9000,22000,0);

-- ? How many wells have Deepcut as the driller?
-- ? Count the boreholes that Deepcut sank.
SELECT count(*) FROM WELL AS T1 JOIN FIRM AS T2 ON T1.DRILLER = T2.ID WHERE T2.NAME = 'Deepcut';

-- ? How many wells have Deepcut as the owner?
-- ? Count the boreholes that belong to Deepcut.
SELECT count(*) FROM WELL AS T1 JOIN FIRM AS T2 ON T1.OWNER = T2.ID WHERE T2.NAME = 'Deepcut';

-- ? How many rigs does Deepcut have?
-- ? Size of Deepcut's rig fleet?
SELECT NUM_RIGS FROM FIRM WHERE NAME = 'Deepcut';

-- ? Wells with a spud year before 1980.
-- ? Name boreholes on which drilling began earlier than 1980.
SELECT NAME FROM WELL WHERE SPUD_YR < 1980;

-- ? Wells in oilfields with a discovery year before 1980.
-- ? Name boreholes whose field was found earlier than 1980.
SELECT T1.NAME FROM WELL AS T1 JOIN OILFIELD AS T2 ON T1.FLD = T2.FLD_ID WHERE T2.DISC_YR < 1980;

-- ? Total barrels of oil from Baker 3.
-- ? How much crude has Baker 3 given?
SELECT sum(T1.OIL_BBL) FROM OUTPUT AS T1 JOIN WELL AS T2 ON T1.WELL_ID = T2.ID WHERE T2.NAME = 'Baker 3';

-- ? Total barrels of water from Baker 3.
-- ? How much water has the oil well Baker 3 brought up?
SELECT sum(T1.WATER_BBL) FROM OUTPUT AS T1 JOIN WELL AS T2 ON T1.WELL_ID = T2.ID WHERE T2.NAME = 'Baker 3';

-- ? Give the greatest depth of a well.
-- ? How far down has any firm drilled?
SELECT max(DEPTH_FT) FROM WELL;

-- ? Give the owner's name for the well of greatest depth.
-- ? Who does the deepest borehole belong to?
SELECT T2.NAME FROM WELL AS T1 JOIN FIRM AS T2 ON T1.OWNER = T2.ID ORDER BY T1.DEPTH_FT DESC LIMIT 1;

-- ? Which oilfield has the most reserves?
-- ? Name the deposit with the most left in the ground.
SELECT FLD_NAME FROM OILFIELD ORDER BY RESERVES_MMBBL DESC LIMIT 1;

-- ? Which oilfield has the most wells?
-- ? Name the deposit with the most boreholes in it.
SELECT T1.FLD_NAME FROM OILFIELD AS T1 JOIN WELL AS T2 ON T1.FLD_ID = T2.FLD GROUP BY T1.FLD_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Which oilfield has the most oil output in total?
-- ? Name the deposit whose boreholes have given the most crude.
SELECT T1.FLD_NAME FROM OILFIELD AS T1 JOIN WELL AS T2 ON T1.FLD_ID = T2.FLD JOIN OUTPUT AS T3 ON T2.ID = T3.WELL_ID GROUP BY T1.FLD_ID ORDER BY sum(T3.OIL_BBL) DESC LIMIT 1;

-- ? Oilfields with no Producing well.
-- ? In which deposits is nothing Producing?
SELECT FLD_NAME FROM OILFIELD WHERE FLD_ID NOT IN (SELECT FLD FROM WELL WHERE STATUS = 'Producing');

-- ? Oilfields with a well whose status is not Producing.
-- ? In which deposits is some borehole not Producing?
SELECT DISTINCT T1.FLD_NAME FROM OILFIELD AS T1 JOIN WELL AS T2 ON T1.FLD_ID = T2.FLD WHERE T2.STATUS != 'Producing';

-- ? Names of firms that are both an owner and a driller of wells.
-- ? Which companies possess a borehole and have also sunk one?
SELECT T1.NAME FROM FIRM AS T1 JOIN WELL AS T2 ON T1.ID = T2.OWNER INTERSECT SELECT T1.NAME FROM FIRM AS T1 JOIN WELL AS T2 ON T1.ID = T2.DRILLER;

-- ? Names of firms that have over 10 rigs or own at least 2 wells.
-- ? Which companies either run more than 10 rigs or possess 2 or more boreholes?
SELECT NAME FROM FIRM WHERE NUM_RIGS > 10 UNION SELECT T1.NAME FROM FIRM AS T1 JOIN WELL AS T2 ON T1.ID = T2.OWNER GROUP BY T1.ID HAVING count(*) >= 2;

-- ? Well ids with more than 4 days down in total.
-- ? Ids of boreholes idle for over 4 days, all months added up.
SELECT WELL_ID FROM OUTPUT GROUP BY WELL_ID HAVING sum(DAYS_DOWN) > 4;

-- ? Distinct well ids with more than 4 days down in a single month.
-- ? Different ids of boreholes idle for over 4 days within some month.
SELECT DISTINCT WELL_ID FROM OUTPUT WHERE DAYS_DOWN > 4;

-- ? Oilfield names by discovery year, descending.
-- ? Deposits from the most recently found to the first found.
SELECT FLD_NAME FROM OILFIELD ORDER BY DISC_YR DESC;

-- ? Oilfield names and discovery years by reserves, ascending.
-- ? Deposits and when they were found, from poorest to richest.
SELECT FLD_NAME, DISC_YR FROM OILFIELD ORDER BY RESERVES_MMBBL;

-- ? For January list each well's name and status, and its gas, oil and water output.
-- ? January figures please. Borehole name, what state it's in, then gas, crude and water.
SELECT T1.NAME, T1.STATUS, T2.GAS_MCF, T2.OIL_BBL, T2.WATER_BBL FROM WELL AS T1 JOIN OUTPUT AS T2 ON T1.ID = T2.WELL_ID WHERE T2.MTH = 'January';

-- ? Producing wells in offshore oilfields with depth of at least 10000.
-- ? Which boreholes at sea are Producing and go down 10000 feet or more?
SELECT T1.NAME FROM WELL AS T1 JOIN OILFIELD AS T2 ON T1.FLD = T2.FLD_ID WHERE T1.STATUS = 'Producing' AND T2.OFFSHORE = 'Y' AND T1.DEPTH_FT >= 10000;

-- ? Which firms are drillers of wells whose owner is Tern Energy?
-- ? Who sank Tern Energy's boreholes?
SELECT DISTINCT T2.NAME FROM WELL AS T1 JOIN FIRM AS T2 ON T1.DRILLER = T2.ID JOIN FIRM AS T3 ON T1.OWNER = T3.ID WHERE T3.NAME = 'Tern Energy';

-- ? Which wells have a depth above every well with status Shut In?
-- ? Boreholes deeper than all the Shut In ones?
SELECT NAME FROM WELL WHERE DEPTH_FT > (SELECT max(DEPTH_FT) FROM WELL WHERE STATUS = 'Shut In');

-- ? Average depth of wells with no output.
-- ? How deep on average are boreholes lacking any production record?
SELECT avg(DEPTH_FT) FROM WELL WHERE ID NOT IN (SELECT WELL_ID FROM OUTPUT);

-- ? How many different owners have wells in the Carson basin?
-- ? Count distinct companies possessing a borehole in Carson.
SELECT count(DISTINCT T1.OWNER) FROM WELL AS T1 JOIN OILFIELD AS T2 ON T1.FLD = T2.FLD_ID WHERE T2.BASIN = 'Carson';

-- ? Where is Calloway Oil headquartered?
-- ? hq of Calloway Oil
SELECT HQ FROM FIRM WHERE NAME = 'Calloway Oil';

-- ? when was Petrel found
-- ? Discovery year of the oilfield Petrel.
SELECT DISC_YR FROM OILFIELD WHERE FLD_NAME = 'Petrel';

-- ? Wells per status?
-- ? show each state a borehole can be in and how many are in it
SELECT STATUS, count(*) FROM WELL GROUP BY STATUS;

-- ? Reserves of all onshore oilfields combined?
-- ? how much is left in the deposits that aren't at sea
SELECT sum(RESERVES_MMBBL) FROM OILFIELD WHERE OFFSHORE = 'N';

-- ? How deep is Lucky Jo and when was it started?
-- ? Depth and spud year of well Lucky Jo.
SELECT DEPTH_FT, SPUD_YR FROM WELL WHERE NAME = 'Lucky Jo';

-- ? Months and their total gas.
-- ? For each month, how much gas came out of the wells?
SELECT MTH, sum(GAS_MCF) FROM OUTPUT GROUP BY MTH;
