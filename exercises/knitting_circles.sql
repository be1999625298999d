CREATE TABLE CIRCLES (CIRCLE_ID int PRIMARY KEY, CIRCLE_NAME text, MEET_DAY text, VENUE text, ESTD_YR text, SUBS_AMT real);
CREATE TABLE KNITTERS (KNITTER_ID int PRIMARY KEY, NAME text, AGE int, YRS_KNITTING int, CIRCLE_ID int REFERENCES CIRCLES(CIRCLE_ID));
CREATE TABLE YARNS (YARN_ID int PRIMARY KEY, NAME text, FIBRE text, SHADE text, PLY int, BALL_G int, BALL_PRICE real);
CREATE TABLE PROJECTS (PROJ_ID int PRIMARY KEY, GARMENT text, KNITTER_ID int REFERENCES KNITTERS(KNITTER_ID), MAIN_YARN int REFERENCES YARNS(YARN_ID), TRIM_YARN int REFERENCES YARNS(YARN_ID), BALLS_QTY int, NEEDLE_MM real, CAST_ON_DT text, CAST_OFF_DT text, CHARITY text);
INSERT INTO CIRCLES VALUES (1,'Purl Girls','Monday','Old Mill Cafe','2009',15),(2,'Loose Ends','Friday','Church Hall','2018',8);
INSERT INTO KNITTERS VALUES (1,'Edna Voss',74,60,1),(2,'Kit Lomax',29,4,2),(3,'Joy Amadi',45,30,1);
INSERT INTO YARNS VALUES (1,'Fell Aran','Wool','Moss Green',10,100,7.5),(2,'Cloud 9','Alpaca','Cream',4,50,11);
INSERT INTO PROJECTS VALUES (1,'Cardigan',1,1,2,9,5,'2024-01-03','2024-03-20','F'),(2,'Baby Hat',2,2,1,1,3.25,'2024-02-01','2024-02-06','T');

-- ? Who is the knitter with the highest age?
-- ? Name the oldest member.
SELECT NAME FROM KNITTERS ORDER BY AGE DESC LIMIT 1;

-- ? Who is the knitter with the most years knitting?
-- ? Name the most experienced member.
SELECT NAME FROM KNITTERS ORDER BY YRS_KNITTING DESC LIMIT 1;

-- ? Show garments of projects whose main yarn has the fibre Alpaca.
-- ? What items were made mainly of Alpaca?
SELECT T1.GARMENT FROM PROJECTS AS T1 JOIN YARNS AS T2 ON T1.MAIN_YARN = T2.YARN_ID WHERE T2.FIBRE = 'Alpaca';

-- ? Show garments of projects whose trim yarn has the fibre Alpaca.
-- ? What items were edged with Alpaca?
SELECT T1.GARMENT FROM PROJECTS AS T1 JOIN YARNS AS T2 ON T1.TRIM_YARN = T2.YARN_ID WHERE T2.FIBRE = 'Alpaca';

-- ? How many projects does the knitter Edna Voss have?
-- ? How many things has Edna Voss made?
SELECT count(*) FROM PROJECTS AS T1 JOIN KNITTERS AS T2 ON T1.KNITTER_ID = T2.KNITTER_ID WHERE T2.NAME = 'Edna Voss';

-- ? What quantity of balls did the projects of Edna Voss take in total?
-- ? How many skeins has Edna Voss used up?
SELECT sum(T1.BALLS_QTY) FROM PROJECTS AS T1 JOIN KNITTERS AS T2 ON T1.KNITTER_ID = T2.KNITTER_ID WHERE T2.NAME = 'Edna Voss';

-- ? Garment of the project with the latest cast on date?
-- ? Which item was started most recently?
SELECT GARMENT FROM PROJECTS ORDER BY CAST_ON_DT DESC LIMIT 1;

-- ? Garment of the project with the earliest cast off date?
-- ? Which item was finished first?
SELECT GARMENT FROM PROJECTS ORDER BY CAST_OFF_DT ASC LIMIT 1;

-- ? What is the ball weight in grams of the yarn Cloud 9?
-- ? How heavy is a skein of Cloud 9?
SELECT BALL_G FROM YARNS WHERE NAME = 'Cloud 9';

-- ? What is the ball price of the yarn Cloud 9?
-- ? How much would a member pay for a skein of Cloud 9?
SELECT BALL_PRICE FROM YARNS WHERE NAME = 'Cloud 9';

-- ? Names of circles that have a knitter aged over 70 and also one aged under 30.
-- ? Which groups include both someone older than 70 and someone younger than 30?
SELECT T1.CIRCLE_NAME FROM CIRCLES AS T1 JOIN KNITTERS AS T2 ON T1.CIRCLE_ID = T2.CIRCLE_ID WHERE T2.AGE > 70 INTERSECT SELECT T1.CIRCLE_NAME FROM CIRCLES AS T1 JOIN KNITTERS AS T2 ON T1.CIRCLE_ID = T2.CIRCLE_ID WHERE T2.AGE < 30;

-- ? Names of circles that have a knitter aged between 30 and 70.
-- ? Which groups include someone from 30 to 70 years old?
SELECT DISTINCT T1.CIRCLE_NAME FROM CIRCLES AS T1 JOIN KNITTERS AS T2 ON T1.CIRCLE_ID = T2.CIRCLE_ID WHERE T2.AGE BETWEEN 30 AND 70;

-- ? Names of circles that have no knitter aged over 70.
-- ? Which groups include nobody older than 70?
SELECT CIRCLE_NAME FROM CIRCLES WHERE CIRCLE_ID NOT IN (SELECT CIRCLE_ID FROM KNITTERS WHERE AGE > 70);

-- ? Which meeting day do most circles have?
-- ? On what weekday do the most groups get together?
SELECT MEET_DAY FROM CIRCLES GROUP BY MEET_DAY ORDER BY count(*) DESC LIMIT 1;

-- ? Which meeting day does the circle with most knitters have?
-- ? On what weekday does the biggest group get together?
SELECT T1.MEET_DAY FROM CIRCLES AS T1 JOIN KNITTERS AS T2 ON T1.CIRCLE_ID = T2.CIRCLE_ID GROUP BY T1.CIRCLE_ID ORDER BY count(*) DESC LIMIT 1;

-- ? List the circles' names and venues for those established since 2010.
-- ? Which groups were founded in 2010 or after, and where do they meet?
SELECT CIRCLE_NAME, VENUE FROM CIRCLES WHERE ESTD_YR >= 2010;

-- ? List the circles' venues and names for those established before 2010 with subs under 20.
-- ? Meeting place and name of groups founded prior to 2010 that charge less than 20?
SELECT VENUE, CIRCLE_NAME FROM CIRCLES WHERE ESTD_YR < 2010 AND SUBS_AMT < 20;

-- ? For each fibre give the minimum, maximum and average ball price, and then the number of yarns.
-- ? Per material, show it with its cheapest, dearest and mean cost. Also how many wools we list in it.
SELECT FIBRE, min(BALL_PRICE), max(BALL_PRICE), avg(BALL_PRICE), count(*) FROM YARNS GROUP BY FIBRE;

-- ? Give id, garment, cast on and cast off dates and needle size for charity projects (T).
-- ? For items flagged T as made for a good cause, list the id and what it is. Then the start and finish days and how thick the needles were.
SELECT PROJ_ID, GARMENT, CAST_ON_DT, CAST_OFF_DT, NEEDLE_MM FROM PROJECTS WHERE CHARITY = 'T';

-- ? Which garments have more than 5 projects?
-- ? What kinds of item were made over 5 times?
SELECT GARMENT FROM PROJECTS GROUP BY GARMENT HAVING count(*) > 5;

-- ? Which distinct garments have a project with more than 5 balls?
-- ? What different kinds of item ever took over 5 skeins for one piece?
SELECT DISTINCT GARMENT FROM PROJECTS WHERE BALLS_QTY > 5;

-- ? Distinct shades of the main yarns in projects by knitters of the circle Purl Girls.
-- ? What different main colours have Purl Girls members worked in?
SELECT DISTINCT T4.SHADE FROM CIRCLES AS T1 JOIN KNITTERS AS T2 ON T1.CIRCLE_ID = T2.CIRCLE_ID JOIN PROJECTS AS T3 ON T2.KNITTER_ID = T3.KNITTER_ID JOIN YARNS AS T4 ON T3.MAIN_YARN = T4.YARN_ID WHERE T1.CIRCLE_NAME = 'Purl Girls';

-- ? Yarn names ordered by ball price from high to low.
-- ? List the wools, dearest to cheapest.
SELECT NAME FROM YARNS ORDER BY BALL_PRICE DESC;

-- ? Yarn names ordered by ball grams from low to high.
-- ? List the wools, lightest skein to heaviest.
SELECT NAME FROM YARNS ORDER BY BALL_G ASC;

-- ? Names of knitters whose age is below that of the knitter with the most years knitting.
-- ? Who is younger than our most experienced member?
SELECT NAME FROM KNITTERS WHERE AGE < (SELECT AGE FROM KNITTERS ORDER BY YRS_KNITTING DESC LIMIT 1);

-- ? Average age of knitters across the circles?
-- ? how old are members on average
SELECT avg(AGE) FROM KNITTERS;

-- ? Average age of knitters in the Friday circles?
-- ? how old on average are members who meet on Friday
SELECT avg(T1.AGE) FROM KNITTERS AS T1 JOIN CIRCLES AS T2 ON T1.CIRCLE_ID = T2.CIRCLE_ID WHERE T2.MEET_DAY = 'Friday';

-- ? How many different fibres and different shades do the yarns have?
-- ? Count the distinct materials and the distinct colours.
SELECT count(DISTINCT FIBRE), count(DISTINCT SHADE) FROM YARNS;

-- ? Names of the 4 ply yarns.
-- ? what have we got in 4 ply
SELECT NAME FROM YARNS WHERE PLY = 4;

-- ? Give the meeting day and venue of Loose Ends.
-- ? When and where does Loose Ends get together?
SELECT MEET_DAY, VENUE FROM CIRCLES WHERE CIRCLE_NAME = 'Loose Ends';

-- ? What's the smallest needle size in any project?
-- ? How thin are the finest needles anyone used?
SELECT min(NEEDLE_MM) FROM PROJECTS;

-- ? Count the knitters without a project.
-- ? How many members hasn't made anything?
SELECT count(*) FROM KNITTERS WHERE KNITTER_ID NOT IN (SELECT KNITTER_ID FROM PROJECTS);
