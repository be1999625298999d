CREATE TABLE ADVISER (ADV_ID int PRIMARY KEY, NAME text, VENUE text, EX_SMOKER text);
CREATE TABLE QUITTER (ID int PRIMARY KEY, NAME text, AGE int, AGE_STARTED int, CIGS_PER_DAY int, WKLY_SPEND real, COACH int REFERENCES ADVISER(ADV_ID));
CREATE TABLE AID (AID_CD text PRIMARY KEY, NAME text, FORM text, NIC_MG real, PACK_PRICE real);
CREATE TABLE ATTEMPT (ID int PRIMARY KEY, MADE_BY int REFERENCES QUITTER(ID), USED text REFERENCES AID(AID_CD), YR text, DAYS_CLEAN int, CO_PPM int, OUTCOME text);
CREATE TABLE BUDDY (MENTOR int REFERENCES QUITTER(ID), MENTEE int REFERENCES QUITTER(ID), CALLS int);
INSERT INTO ADVISER VALUES (1,'Bev Moss','Town Library','Y'),(2,'Arun Das','Health Hub','N'),(3,'Col Reid','Health Hub','Y');
INSERT INTO QUITTER VALUES (1,'Dean Fox',46,15,25,110,1),(2,'Lia Conti',29,21,10,48,2),(3,'Wes Hale',63,18,30,135,1);
INSERT INTO AID VALUES ('P1','Step 1','patch',21,18.5),('G4','Fresh Chew','gum',4,9);
INSERT INTO ATTEMPT VALUES (1,1,'G4','2021',12,19,'relapsed'),(2,1,'P1','2023',300,3,'quit'),(3,2,'P1','2023',40,11,'lost contact');
INSERT INTO BUDDY VALUES (1,2,6),(1,3,2),(3,2,9);

-- ? Names of quitters whose age is under 20.
-- ? Which clients are younger than 20?
SELECT NAME FROM QUITTER WHERE AGE < 20;

-- ? Names of quitters whose age started is under 20.
-- ? Which clients took up smoking when younger than 20?
SELECT NAME FROM QUITTER WHERE AGE_STARTED < 20;

-- ? Names of quitters whose cigarettes per day are under 20.
-- ? Which clients smoke fewer than 20 a day?
SELECT NAME FROM QUITTER WHERE CIGS_PER_DAY < 20;

-- ? Names of the mentees whose mentor is Wes Hale.
-- ? Whom does Wes Hale support as a buddy?
SELECT T3.NAME FROM QUITTER AS T1 JOIN BUDDY AS T2 ON T1.ID = T2.MENTOR JOIN QUITTER AS T3 ON T2.MENTEE = T3.ID WHERE T1.NAME = 'Wes Hale';

-- ? Names of the mentors whose mentee is Wes Hale.
-- ? Who supports Wes Hale as a buddy?
SELECT T3.NAME FROM QUITTER AS T1 JOIN BUDDY AS T2 ON T1.ID = T2.MENTEE JOIN QUITTER AS T3 ON T2.MENTOR = T3.ID WHERE T1.NAME = 'Wes Hale';

-- ? Id of the mentor with the most mentees.
-- ? Which buddy supports the most people? Give the id.
SELECT MENTOR FROM BUDDY GROUP BY MENTOR ORDER BY count(*) DESC LIMIT 1;

-- ? Id of the mentor with the most calls in total.
-- ? Which supporting buddy has phoned the most times overall? Give the id.
SELECT MENTOR FROM BUDDY GROUP BY MENTOR ORDER BY sum(CALLS) DESC LIMIT 1;

-- ? What is the maximum days clean of any attempt?
-- ? What's the longest anyone has gone without smoking?
SELECT max(DAYS_CLEAN) FROM ATTEMPT;

-- ? Name the quitter who made the attempt with the maximum days clean.
-- ? Who has gone the longest without smoking in one try?
SELECT T1.NAME FROM QUITTER AS T1 JOIN ATTEMPT AS T2 ON T1.ID = T2.MADE_BY ORDER BY T2.DAYS_CLEAN DESC LIMIT 1;

-- ? How many attempts have the outcome quit?
-- ? Count the tries that ended as quit.
SELECT count(*) FROM ATTEMPT WHERE OUTCOME = 'quit';

-- ? How many attempts to quit are there?
-- ? Count all the tries people have made to quit, however they ended.
SELECT count(*) FROM ATTEMPT;

-- ? Names of quitters with no relapsed attempt.
-- ? Which clients have never relapsed?
SELECT NAME FROM QUITTER WHERE ID NOT IN (SELECT MADE_BY FROM ATTEMPT WHERE OUTCOME = 'relapsed');

-- ? Distinct names of quitters with an attempt whose outcome is not relapsed.
-- ? Which different clients had a try that ended in some way other than relapsed?
SELECT DISTINCT T1.NAME FROM QUITTER AS T1 JOIN ATTEMPT AS T2 ON T1.ID = T2.MADE_BY WHERE T2.OUTCOME != 'relapsed';

-- ? Ids of quitters who made attempts in both 2021 and 2023.
-- ? Who tried to stop in 2021 and again in 2023? Ids.
SELECT MADE_BY FROM ATTEMPT WHERE YR = '2021' INTERSECT SELECT MADE_BY FROM ATTEMPT WHERE YR = '2023';

-- ? Distinct ids of quitters who made attempts from 2021 to 2023.
-- ? Who tried to stop at any time between 2021 and 2023? Unique ids.
SELECT DISTINCT MADE_BY FROM ATTEMPT WHERE YR BETWEEN '2021' AND '2023';

-- ? Aid names by nicotine mg, descending.
-- ? List the products from strongest to weakest.
SELECT NAME FROM AID ORDER BY NIC_MG DESC;

-- ? Aid names by number of attempts that used them, descending.
-- ? List the products from most used to least used.
SELECT T1.NAME FROM AID AS T1 JOIN ATTEMPT AS T2 ON T1.AID_CD = T2.USED GROUP BY T1.AID_CD ORDER BY count(*) DESC;

-- ? For each adviser who coaches someone, show venue, name, number of quitters and their average cigarettes per day.
-- ? Where does each coach with clients work and what is the coach called? Add how many clients they have and how much those smoke daily on average.
SELECT T1.VENUE, T1.NAME, count(*), avg(T2.CIGS_PER_DAY) FROM ADVISER AS T1 JOIN QUITTER AS T2 ON T1.ADV_ID = T2.COACH GROUP BY T1.ADV_ID;

-- ? Distinct aid names used by quitters whose coach is Bev Moss.
-- ? What different products have Bev Moss's clients tried?
SELECT DISTINCT T1.NAME FROM AID AS T1 JOIN ATTEMPT AS T2 ON T1.AID_CD = T2.USED JOIN QUITTER AS T3 ON T2.MADE_BY = T3.ID JOIN ADVISER AS T4 ON T3.COACH = T4.ADV_ID WHERE T4.NAME = 'Bev Moss';

-- ? Count attempts in 2023 that used an aid of form patch, with CO no higher than 10 ppm.
-- ? How many tries with a patch during 2023 had a carbon monoxide reading of 10 or less?
SELECT count(*) FROM ATTEMPT AS T1 JOIN AID AS T2 ON T1.USED = T2.AID_CD WHERE T1.YR = '2023' AND T2.FORM = 'patch' AND T1.CO_PPM <= 10;

-- ? Pack price of Step 1?
-- ? How much is a box of Step 1?
SELECT PACK_PRICE FROM AID WHERE NAME = 'Step 1';

-- ? Weekly spend of Dean Fox?
-- ? How much does smoking cost Dean Fox each week?
SELECT WKLY_SPEND FROM QUITTER WHERE NAME = 'Dean Fox';

-- ? Names of advisers who are ex smokers.
-- ? Which coaches used to smoke?
SELECT NAME FROM ADVISER WHERE EX_SMOKER = 'Y';

-- ? Names of quitters whose adviser is an ex smoker.
-- ? Which clients have a coach who used to smoke?
SELECT T1.NAME FROM QUITTER AS T1 JOIN ADVISER AS T2 ON T1.COACH = T2.ADV_ID WHERE T2.EX_SMOKER = 'Y';

-- ? Ids of quitters with 2 or more attempts of under 30 days clean.
-- ? Who has lasted less than 30 days on at least 2 tries? Ids.
SELECT MADE_BY FROM ATTEMPT WHERE DAYS_CLEAN < 30 GROUP BY MADE_BY HAVING count(*) >= 2;

-- ? Names of the 2 quitters with the most cigarettes per day.
-- ? Who are our 2 heaviest smokers?
SELECT NAME FROM QUITTER ORDER BY CIGS_PER_DAY DESC LIMIT 2;

-- ? Outcomes of the attempts by the quitter with the lowest age.
-- ? How did the youngest client's tries end?
SELECT OUTCOME FROM ATTEMPT WHERE MADE_BY = (SELECT ID FROM QUITTER ORDER BY AGE ASC LIMIT 1);

-- ? Distinct venues of advisers
-- ? what different places can a smoker go to see a coach
SELECT DISTINCT VENUE FROM ADVISER;

-- ? Form of Fresh Chew?
-- ? What kind of product is Fresh Chew?
SELECT FORM FROM AID WHERE NAME = 'Fresh Chew';

-- ? Count the advisers who coach no quitter.
-- ? How many coaches are without clients?
SELECT count(*) FROM ADVISER WHERE ADV_ID NOT IN (SELECT COACH FROM QUITTER);

-- ? Average age started of the quitters.
-- ? How old were people on average when they first smoked?
SELECT avg(AGE_STARTED) FROM QUITTER;
