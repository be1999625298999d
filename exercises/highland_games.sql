CREATE TABLE GATHERING (G_ID int PRIMARY KEY, G_NAME text, GLEN text, FIRST_HELD text, ADULT_ADM real, CHILD_ADM real);
CREATE TABLE HEAVY (H_ID int PRIMARY KEY, FNAME text, LNAME text, CLAN text, WT_LB int, HT_IN int, PRO text);
CREATE TABLE DISCIPLINE (CODE text PRIMARY KEY, DESCR text, WT_LB int, RECORD_FT real);
CREATE TABLE THROW (THROW_ID int PRIMARY KEY, G_ID int REFERENCES GATHERING(G_ID), ATHLETE int REFERENCES HEAVY(H_ID), DISC_CODE text REFERENCES DISCIPLINE(CODE), YR int, DIST_FT real, PLACE int, PRIZE_AMT real);
INSERT INTO GATHERING VALUES (1,'Strathorn Games','Glen Orrin','1867',14,5),(2,'Lochend Meet','Glen Lyon','1952',9,3);
INSERT INTO HEAVY VALUES (1,'Ewan','Munro','Munro',290,76,'T'),(2,'Callum','Reid','Fraser',245,73,'F'),(3,'Isla','Fraser','Gordon',190,70,'T');
INSERT INTO DISCIPLINE VALUES ('SP','Stone Put',22,51),('HH','Heavy Hammer',22,121),('WD','Weight for Distance',56,47);
INSERT INTO THROW VALUES (1,1,1,'SP',2022,44.5,1,120),(2,2,2,'HH',2023,98,3,40),(3,1,3,'SP',2023,31,2,80);

-- ? What is the weight in pounds for the discipline Stone Put?
-- ? How heavy is the thing you throw in the Stone Put?
SELECT WT_LB FROM DISCIPLINE WHERE DESCR = 'Stone Put';

-- ? What is the greatest weight in pounds of a heavy with a throw in Stone Put?
-- ? How heavy is the heaviest athlete who did the Stone Put?
SELECT max(T1.WT_LB) FROM HEAVY AS T1 JOIN THROW AS T2 ON T1.H_ID = T2.ATHLETE JOIN DISCIPLINE AS T3 ON T2.DISC_CODE = T3.CODE WHERE T3.DESCR = 'Stone Put';

-- ? First names of heavies of clan Fraser.
-- ? Given names of the athletes who wear the Fraser tartan?
SELECT FNAME FROM HEAVY WHERE CLAN = 'Fraser';

-- ? First names of heavies with last name Fraser.
-- ? Given names of the athletes surnamed Fraser?
SELECT FNAME FROM HEAVY WHERE LNAME = 'Fraser';

-- ? In which glen does the gathering Lochend Meet take place?
-- ? Where is the Lochend Meet?
SELECT GLEN FROM GATHERING WHERE G_NAME = 'Lochend Meet';

-- ? Which places did the throws of Callum Reid take?
-- ? List the finishing positions of Callum Reid.
SELECT T1.PLACE FROM THROW AS T1 JOIN HEAVY AS T2 ON T1.ATHLETE = T2.H_ID WHERE T2.FNAME = 'Callum' AND T2.LNAME = 'Reid';

-- ? Name the gathering with the lowest child admission.
-- ? Which games are cheapest for kids?
SELECT G_NAME FROM GATHERING ORDER BY CHILD_ADM ASC LIMIT 1;

-- ? What's the lowest adult admission to a gathering?
-- ? What's the least a grown-up pays to get into any games?
SELECT min(ADULT_ADM) FROM GATHERING;

-- ? Count the throws in a year before 2023.
-- ? How many attempts were made earlier than 2023?
SELECT count(*) FROM THROW WHERE YR < 2023;

-- ? Count the throws at gatherings first held before 1900.
-- ? How many attempts were made at games founded earlier than 1900?
SELECT count(*) FROM THROW AS T1 JOIN GATHERING AS T2 ON T1.G_ID = T2.G_ID WHERE T2.FIRST_HELD < 1900;

-- ? Give the record in feet of the discipline Heavy Hammer.
-- ? How far is the all-time best mark listed for the Heavy Hammer?
SELECT RECORD_FT FROM DISCIPLINE WHERE DESCR = 'Heavy Hammer';

-- ? Give the average distance in feet of throws in the discipline Heavy Hammer.
-- ? How far does the Heavy Hammer go on average?
SELECT avg(T1.DIST_FT) FROM THROW AS T1 JOIN DISCIPLINE AS T2 ON T1.DISC_CODE = T2.CODE WHERE T2.DESCR = 'Heavy Hammer';

-- ? First and last name of the heavy with the largest total prize amount.
-- ? Who has won the most money over their career? Full name.
SELECT T1.FNAME, T1.LNAME FROM HEAVY AS T1 JOIN THROW AS T2 ON T1.H_ID = T2.ATHLETE GROUP BY T1.H_ID ORDER BY sum(T2.PRIZE_AMT) DESC LIMIT 1;

-- ? First and last name of the heavy with the largest single prize amount.
-- ? Who won the most money for one attempt? Full name.
SELECT T1.FNAME, T1.LNAME FROM HEAVY AS T1 JOIN THROW AS T2 ON T1.H_ID = T2.ATHLETE ORDER BY T2.PRIZE_AMT DESC LIMIT 1;

-- ? Last name of the heavy with the most throws in place 1.
-- ? Surname of the athlete who finished number 1 most often?
SELECT T1.LNAME FROM HEAVY AS T1 JOIN THROW AS T2 ON T1.H_ID = T2.ATHLETE WHERE T2.PLACE = 1 GROUP BY T1.H_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Names of gatherings with no throw in year 2022.
-- ? At which games did nobody compete in 2022?
SELECT G_NAME FROM GATHERING WHERE G_ID NOT IN (SELECT G_ID FROM THROW WHERE YR = 2022);

-- ? Names of gatherings with a throw in a year other than 2022.
-- ? At which games did somebody compete outside 2022?
SELECT DISTINCT T1.G_NAME FROM GATHERING AS T1 JOIN THROW AS T2 ON T1.G_ID = T2.G_ID WHERE T2.YR != 2022;

-- ? Clans whose heavies have an average weight over 250.
-- ? Which kin groups' athletes tip the scales above 250 pounds on average?
SELECT CLAN FROM HEAVY GROUP BY CLAN HAVING avg(WT_LB) > 250;

-- ? Clans with 2 or more heavies of weight over 250.
-- ? Which kin groups have at least 2 athletes above 250 pounds?
SELECT CLAN FROM HEAVY WHERE WT_LB > 250 GROUP BY CLAN HAVING count(*) >= 2;

-- ? List last names of the heavies by height, short to tall.
-- ? Athletes' surnames please, with the tallest at the bottom.
SELECT LNAME FROM HEAVY ORDER BY HT_IN ASC;

-- ? List heights of the heavies by last name in reverse alphabetical order.
-- ? How tall is each athlete? Surnames should run from Z to A, but don't show them.
SELECT HT_IN FROM HEAVY ORDER BY LNAME DESC;

-- ? Show each gathering's name, child and adult admissions. Also the year first held.
-- ? For all games tell me what they're called, what kids and grown-ups pay, and when they began.
SELECT G_NAME, CHILD_ADM, ADULT_ADM, FIRST_HELD FROM GATHERING;

-- ? Show code and description of each discipline thrown, with its longest and shortest throw distance.
-- ? For each contested event, give its abbreviation and what it's called. Then the best and worst marks our athletes made.
SELECT T1.CODE, T1.DESCR, max(T2.DIST_FT), min(T2.DIST_FT) FROM DISCIPLINE AS T1 JOIN THROW AS T2 ON T1.CODE = T2.DISC_CODE GROUP BY T1.CODE;

-- ? Which clans have both a heavy with pro flag T and one with pro flag F?
-- ? Kin groups fielding professionals (T) as well as amateurs (F)?
SELECT CLAN FROM HEAVY WHERE PRO = 'T' INTERSECT SELECT CLAN FROM HEAVY WHERE PRO = 'F';

-- ? What's the average distance of throws by the heavy with the greatest height?
-- ? How far does the tallest athlete chuck things on average?
SELECT avg(DIST_FT) FROM THROW WHERE ATHLETE = (SELECT H_ID FROM HEAVY ORDER BY HT_IN DESC LIMIT 1);

-- ? How many different athletes have throws at Strathorn Games?
-- ? How many individuals have competed at the Strathorn Games?
SELECT count(DISTINCT T1.ATHLETE) FROM THROW AS T1 JOIN GATHERING AS T2 ON T1.G_ID = T2.G_ID WHERE T2.G_NAME = 'Strathorn Games';

-- ? List the descriptions of all disciplines.
-- ? what events can an athlete do
SELECT DESCR FROM DISCIPLINE;

-- ? Show each year with its total prize amount.
-- ? Year by year, how much money was handed out?
SELECT YR, sum(PRIZE_AMT) FROM THROW GROUP BY YR;

-- ? Number of heavies with height no less than 72 or weight above 280.
-- ? How many athletes stand at least 72 inches or are over 280 pounds?
SELECT count(*) FROM HEAVY WHERE HT_IN >= 72 OR WT_LB > 280;

-- ? Count the gatherings.
-- ? how many games are on the circut?
SELECT count(*) FROM GATHERING;
