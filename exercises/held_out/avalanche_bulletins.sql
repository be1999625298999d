CREATE TABLE FORECASTER (FID int PRIMARY KEY, FNAME text, LNAME text, BASE text, YRS_EXP int);
CREATE TABLE SLOPE (ID int PRIMARY KEY, NAME text, VALLEY text, ASPECT text, ANGLE_DEG int, TOP_ALT int, FOOT_ALT int);
CREATE TABLE BULLETIN (BNO int PRIMARY KEY, SLOPE_REF int REFERENCES SLOPE(ID), WRITER int REFERENCES FORECASTER(FID), CHECKER int REFERENCES FORECASTER(FID), ISSUED text, EXPIRES text, LEVEL int, NEW_SNOW_CM int);
CREATE TABLE SLIDE (ID int PRIMARY KEY, SLOPE_REF int REFERENCES SLOPE(ID), KIND text, CAUSE text, RUN_M int, NUM_BURIED int);
INSERT INTO FORECASTER VALUES (1,'Ines','Kofler','Val Mora',14),(2,'Tor','Brekke','Eisental',5),(3,'Ada','Ruef','Eisental',9);
INSERT INTO SLOPE VALUES (1,'Widow Gully','Eisental','North',41,2900,2100),(2,'Sun Bowl','Val Mora','South',32,2500,1900),(3,'Chute 7','Val Mora','North',46,3100,2450);
INSERT INTO BULLETIN VALUES (1,1,1,2,'2024-01-08','2024-01-09',4,55),(2,2,2,1,'2024-02-11','2024-02-13',2,10),(3,1,1,3,'2024-03-01','2024-03-02',3,30);
INSERT INTO SLIDE VALUES (1,1,'Wind Slab','Skier',620,2),(2,1,'Loose Wet','Natural',240,0),(3,3,'Wind Slab','Explosive',800,0);

-- ? Which slope has the largest angle?
-- ? Name the steepest mountainside.
SELECT NAME FROM SLOPE ORDER BY ANGLE_DEG DESC LIMIT 1;

-- ? What is the largest angle of a slope?
-- ? How steep does the steepest mountainside get?
SELECT max(ANGLE_DEG) FROM SLOPE;

-- ? How many bulletins have Kofler as the writer?
-- ? Count the warnings Kofler authored.
SELECT count(*) FROM BULLETIN AS T1 JOIN FORECASTER AS T2 ON T1.WRITER = T2.FID WHERE T2.LNAME = 'Kofler';

-- ? How many bulletins have Kofler as the checker?
-- ? Count the warnings Kofler reviewed.
SELECT count(*) FROM BULLETIN AS T1 JOIN FORECASTER AS T2 ON T1.CHECKER = T2.FID WHERE T2.LNAME = 'Kofler';

-- ? Give the levels of bulletins for slopes in the Eisental valley.
-- ? What danger ratings were put out for mountainsides in Eisental?
SELECT T1.LEVEL FROM BULLETIN AS T1 JOIN SLOPE AS T2 ON T1.SLOPE_REF = T2.ID WHERE T2.VALLEY = 'Eisental';

-- ? Give the levels of bulletins whose writer's base is Eisental.
-- ? What danger ratings were put out by authors stationed in Eisental?
SELECT T1.LEVEL FROM BULLETIN AS T1 JOIN FORECASTER AS T2 ON T1.WRITER = T2.FID WHERE T2.BASE = 'Eisental';

-- ? What is the number of slides with cause Skier?
-- ? How many avalanches did a Skier set off?
SELECT count(*) FROM SLIDE WHERE CAUSE = 'Skier';

-- ? What is the total number buried in slides with cause Skier?
-- ? How many people ended up under avalanches that a Skier set off?
SELECT sum(NUM_BURIED) FROM SLIDE WHERE CAUSE = 'Skier';

-- ? Names of slopes whose top altitude is above 2400.
-- ? Which mountainsides reach higher than 2400 at their upper end?
SELECT NAME FROM SLOPE WHERE TOP_ALT > 2400;

-- ? Names of slopes whose foot altitude is above 2400.
-- ? Which mountainsides are higher than 2400 even at the bottom?
SELECT NAME FROM SLOPE WHERE FOOT_ALT > 2400;

-- ? Which slope has had the most slides?
-- ? Name the mountainside that avalanches most often.
SELECT T1.NAME FROM SLOPE AS T1 JOIN SLIDE AS T2 ON T1.ID = T2.SLOPE_REF GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Which slope had the slide with the longest run?
-- ? Name the mountainside where an avalanche travelled farthest.
SELECT T1.NAME FROM SLOPE AS T1 JOIN SLIDE AS T2 ON T1.ID = T2.SLOPE_REF ORDER BY T2.RUN_M DESC LIMIT 1;

-- ? List slopes that have no slide with the cause Natural.
-- ? On which mountainsides has a Natural release never happened?
SELECT NAME FROM SLOPE WHERE ID NOT IN (SELECT SLOPE_REF FROM SLIDE WHERE CAUSE = 'Natural');

-- ? List slopes that have a slide with a cause other than Natural.
-- ? On which mountainsides has there been a release that wasn't Natural?
SELECT DISTINCT T1.NAME FROM SLOPE AS T1 JOIN SLIDE AS T2 ON T1.ID = T2.SLOPE_REF WHERE T2.CAUSE != 'Natural';

-- ? Ids of forecasters who have been both writer and checker.
-- ? Who has authored a warning and also reviewed one? Ids only.
SELECT WRITER FROM BULLETIN INTERSECT SELECT CHECKER FROM BULLETIN;

-- ? Ids of forecasters who have been either writer or checker.
-- ? Who has authored a warning or reviewed one? Ids only.
SELECT WRITER FROM BULLETIN UNION SELECT CHECKER FROM BULLETIN;

-- ? Show the issue and expiry dates of each bulletin. Include its level and the slope's name and valley.
-- ? For every warning: when it came out, when it runs out, the danger rating, then the mountainside's name and valley.
SELECT T1.ISSUED, T1.EXPIRES, T1.LEVEL, T2.NAME, T2.VALLEY FROM BULLETIN AS T1 JOIN SLOPE AS T2 ON T1.SLOPE_REF = T2.ID;

-- ? Sort forecasters' last and first names by years of experience, descending.
-- ? Surnames and given names of staff, from veteran to novice.
SELECT LNAME, FNAME FROM FORECASTER ORDER BY YRS_EXP DESC;

-- ? Sort forecasters' first names and years of experience by last name, descending.
-- ? Given names of staff and how long they've done the job, with surnames going from Z to A.
SELECT FNAME, YRS_EXP FROM FORECASTER ORDER BY LNAME DESC;

-- ? Give ids of slopes with more than 3 bulletins.
-- ? Which mountainside ids were warned about over 3 times?
SELECT SLOPE_REF FROM BULLETIN GROUP BY SLOPE_REF HAVING count(*) > 3;

-- ? Give the distinct ids of slopes with a bulletin of level more than 3.
-- ? Which different mountainside ids got a danger rating over 3?
SELECT DISTINCT SLOPE_REF FROM BULLETIN WHERE LEVEL > 3;

-- ? Names of slopes in Val Mora with North aspect and an angle not under 35 degrees.
-- ? Which North facing mountainsides of Val Mora are 35 degrees or steeper?
SELECT NAME FROM SLOPE WHERE VALLEY = 'Val Mora' AND ASPECT = 'North' AND ANGLE_DEG >= 35;

-- ? What kinds of slide happened on the slope with the highest top altitude?
-- ? Give the type of each avalanche on the mountainside whose summit end is highest.
SELECT KIND FROM SLIDE WHERE SLOPE_REF = (SELECT ID FROM SLOPE ORDER BY TOP_ALT DESC LIMIT 1);

-- ? For each level, what average new snow do forecasters report?
-- ? Mean fresh snowfall on the slopes per danger rating, rating first.
SELECT LEVEL, avg(NEW_SNOW_CM) FROM BULLETIN GROUP BY LEVEL;

-- ? First names of the writers of bulletins for Widow Gully.
-- ? Who has authored warnings about Widow Gully? Given names will do.
SELECT DISTINCT T1.FNAME FROM FORECASTER AS T1 JOIN BULLETIN AS T2 ON T1.FID = T2.WRITER JOIN SLOPE AS T3 ON T2.SLOPE_REF = T3.ID WHERE T3.NAME = 'Widow Gully';

-- ? which way does Chute 7 face
-- ? Aspect of the slope Chute 7?
SELECT ASPECT FROM SLOPE WHERE NAME = 'Chute 7';

-- ? Where's Brekke stationed?
-- ? Base of the forecaster with last name Brekke.
SELECT BASE FROM FORECASTER WHERE LNAME = 'Brekke';

-- ? Count the different kinds and the different causes of slides.
-- ? How many distinct avalanche types are there, and how many distinct triggers?
SELECT count(DISTINCT KIND), count(DISTINCT CAUSE) FROM SLIDE;

-- ? Shortest and longest run of Wind Slab slides?
-- ? What's the least and the most distance a Wind Slab has travelled?
SELECT min(RUN_M), max(RUN_M) FROM SLIDE WHERE KIND = 'Wind Slab';

-- ? When does bulletin 2 expire?
-- ? until when is warning number 2 good
SELECT EXPIRES FROM BULLETIN WHERE BNO = 2;

-- ? How many forecasters were never a checker?
-- ? Number of staff that haven't reviewed any warning?
SELECT count(*) FROM FORECASTER WHERE FID NOT IN (SELECT CHECKER FROM BULLETIN);
