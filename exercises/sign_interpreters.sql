CREATE TABLE INTERPRETER (INT_ID int PRIMARY KEY, FULL_NAME text, GRADE text, QUAL_YR int, HOME_TOWN text, DAY_RATE real, IS_DEAF text);
CREATE TABLE BOOKER (ID int PRIMARY KEY, ORG_NAME text, ABBREV text, SECTOR text, CREDIT_DAYS int);
CREATE TABLE ASSIGNMENT (ASG_NO int PRIMARY KEY, BOOKER_REF int REFERENCES BOOKER(ID), MAIN_INT int REFERENCES INTERPRETER(INT_ID), BACKUP_INT int REFERENCES INTERPRETER(INT_ID), SETTING text, VENUE_TOWN text, ASG_DATE text, DUR_MINS int, FEE real, TRAVEL_EXP real, REMOTE text);
CREATE TABLE SUPERVISION (SUPERVISOR int REFERENCES INTERPRETER(INT_ID), SUPERVISEE int REFERENCES INTERPRETER(INT_ID), SINCE_YR int, MEETINGS int);
INSERT INTO INTERPRETER VALUES (1,'Maya Thorne','Registered',2006,'Elmford',320,'F'),(2,'Ben Okafor','Trainee',2021,'Stow Bay',180,'F'),(3,'Lucy Garrod','Registered',2013,'Elmford',290,'T');
INSERT INTO BOOKER VALUES (1,'Elmford General Infirmary','EGI','Health',30),(2,'Stow Bay Crown Chambers','SBCC','Justice',60);
INSERT INTO ASSIGNMENT VALUES (1,1,1,2,'Consultation','Elmford','2024-03-04',90,140,12,'F'),(2,2,3,1,'Hearing','Stow Bay','2024-04-18',300,310,48,'F'),(3,1,2,3,'Job Interview','Elmford','2024-05-02',45,60,0,'T');
INSERT INTO SUPERVISION VALUES (1,2,2021,14),(1,3,2015,40);

-- ? What are the dates of the assignments where Maya Thorne was the main interpreter?
-- ? When did Maya Thorne work as main interpreter?
SELECT T1.ASG_DATE FROM ASSIGNMENT AS T1 JOIN INTERPRETER AS T2 ON T1.MAIN_INT = T2.INT_ID WHERE T2.FULL_NAME = 'Maya Thorne';

-- ? What are the dates of the assignments where Maya Thorne was the backup interpreter?
-- ? When did Maya Thorne stand by as the backup?
SELECT T1.ASG_DATE FROM ASSIGNMENT AS T1 JOIN INTERPRETER AS T2 ON T1.BACKUP_INT = T2.INT_ID WHERE T2.FULL_NAME = 'Maya Thorne';

-- ? Who supervises Lucy Garrod? Give the full name and grade.
-- ? Find the name and grade of the supervisor of Lucy Garrod.
SELECT T1.FULL_NAME, T1.GRADE FROM INTERPRETER AS T1 JOIN SUPERVISION AS T2 ON T1.INT_ID = T2.SUPERVISOR JOIN INTERPRETER AS T3 ON T2.SUPERVISEE = T3.INT_ID WHERE T3.FULL_NAME = 'Lucy Garrod';

-- ? Whom does Lucy Garrod supervise? Give the full name and grade.
-- ? Find the names and grades of the interpreters supervised by Lucy Garrod.
SELECT T1.FULL_NAME, T1.GRADE FROM INTERPRETER AS T1 JOIN SUPERVISION AS T2 ON T1.INT_ID = T2.SUPERVISEE JOIN INTERPRETER AS T3 ON T2.SUPERVISOR = T3.INT_ID WHERE T3.FULL_NAME = 'Lucy Garrod';

-- ? How many deaf interpreters live in Elmford and qualified since 2010?
-- ? Count the interpreters from Elmford who are deaf and whose qualification year is 2010 or later.
SELECT count(*) FROM INTERPRETER WHERE IS_DEAF = 'T' AND HOME_TOWN = 'Elmford' AND QUAL_YR >= 2010;

-- ? What is the total fee and the total travel expense of the assignments booked by EGI?
-- ? For the booker abbreviated as EGI, add up the fees and also the travel expenses.
SELECT sum(T1.FEE), sum(T1.TRAVEL_EXP) FROM ASSIGNMENT AS T1 JOIN BOOKER AS T2 ON T1.BOOKER_REF = T2.ID WHERE T2.ABBREV = 'EGI';

-- ? What is the average duration of the assignments booked by Stow Bay Crown Chambers?
-- ? How many minutes does a job for Stow Bay Crown Chambers last on average?
SELECT avg(T1.DUR_MINS) FROM ASSIGNMENT AS T1 JOIN BOOKER AS T2 ON T1.BOOKER_REF = T2.ID WHERE T2.ORG_NAME = 'Stow Bay Crown Chambers';

-- ? Which sector has the most bookers?
-- ? Find the sector that the largest number of booking organisations belong to.
SELECT SECTOR FROM BOOKER GROUP BY SECTOR ORDER BY count(*) DESC LIMIT 1;

-- ? Which sector has the most assignments?
-- ? Find the sector whose organisations booked the largest number of assignments.
SELECT T1.SECTOR FROM BOOKER AS T1 JOIN ASSIGNMENT AS T2 ON T1.ID = T2.BOOKER_REF GROUP BY T1.SECTOR ORDER BY count(*) DESC LIMIT 1;

-- ? List the assignment number, setting, date and fee of every remote assignment, from the shortest to the longest.
-- ? Order the assignments done remotely by increasing duration. Show their numbers, settings, dates and fees.
SELECT ASG_NO, SETTING, ASG_DATE, FEE FROM ASSIGNMENT WHERE REMOTE = 'T' ORDER BY DUR_MINS ASC;

-- ? Find the names of interpreters who have been a backup but never the main interpreter.
-- ? Who has served as backup on some assignment and as main on none?
SELECT T1.FULL_NAME FROM INTERPRETER AS T1 JOIN ASSIGNMENT AS T2 ON T1.INT_ID = T2.BACKUP_INT EXCEPT SELECT T1.FULL_NAME FROM INTERPRETER AS T1 JOIN ASSIGNMENT AS T2 ON T1.INT_ID = T2.MAIN_INT;

-- ? Find the names of interpreters who have been both a backup and a main interpreter.
-- ? Who has served as backup on some assignment and as main on some assignment too?
SELECT T1.FULL_NAME FROM INTERPRETER AS T1 JOIN ASSIGNMENT AS T2 ON T1.INT_ID = T2.BACKUP_INT INTERSECT SELECT T1.FULL_NAME FROM INTERPRETER AS T1 JOIN ASSIGNMENT AS T2 ON T1.INT_ID = T2.MAIN_INT;

-- ? Which interpreters of grade Trainee have no supervisor? List their names and the year they qualified.
-- ? Give the full name and qualification year of each Trainee that nobody supervises.
SELECT FULL_NAME, QUAL_YR FROM INTERPRETER WHERE GRADE = 'Trainee' AND INT_ID NOT IN (SELECT SUPERVISEE FROM SUPERVISION);

-- ? What is the average day rate of interpreters who supervise someone?
-- ? How much do the supervisors charge per day on average, counting each one once?
SELECT avg(DAY_RATE) FROM INTERPRETER WHERE INT_ID IN (SELECT SUPERVISOR FROM SUPERVISION);

-- ? Show each supervisor's name and the number of people they supervise.
-- ? How many supervisees does each supervisor have? Give the supervisor's full name, then the count.
SELECT T1.FULL_NAME, count(*) FROM INTERPRETER AS T1 JOIN SUPERVISION AS T2 ON T1.INT_ID = T2.SUPERVISOR GROUP BY T1.INT_ID;

-- ? Show each supervisor's name and the number of meetings they have held in total.
-- ? How many meetings has each supervisor had altogether? Give the supervisor's full name, then the total.
SELECT T1.FULL_NAME, sum(T2.MEETINGS) FROM INTERPRETER AS T1 JOIN SUPERVISION AS T2 ON T1.INT_ID = T2.SUPERVISOR GROUP BY T1.INT_ID;

-- ? How many assignments took place in the home town of their main interpreter?
-- ? Count the assignments whose venue town is the town where the main interpreter lives.
SELECT count(*) FROM ASSIGNMENT AS T1 JOIN INTERPRETER AS T2 ON T1.MAIN_INT = T2.INT_ID WHERE T1.VENUE_TOWN = T2.HOME_TOWN;

-- ? Which organisations booked more than 4 assignments lasting over 120 minutes? Show their full and abbreviated names.
-- ? Give the organisation name and abbreviation of bookers having over 4 assignments longer than 120 minutes.
SELECT T1.ORG_NAME, T1.ABBREV FROM BOOKER AS T1 JOIN ASSIGNMENT AS T2 ON T1.ID = T2.BOOKER_REF WHERE T2.DUR_MINS > 120 GROUP BY T1.ID HAVING count(*) > 4;

-- ? Which organisations booked more than 120 minutes of assignments in total? Show their full and abbreviated names.
-- ? Give the organisation name and abbreviation of bookers whose assignment durations sum to over 120 minutes.
SELECT T1.ORG_NAME, T1.ABBREV FROM BOOKER AS T1 JOIN ASSIGNMENT AS T2 ON T1.ID = T2.BOOKER_REF GROUP BY T1.ID HAVING sum(T2.DUR_MINS) > 120;

-- ? What are the different names of main interpreters who worked for the Justice sector after 2024-01-01?
-- ? List the distinct main interpreters of assignments dated later than 2024-01-01 whose booker is in the Justice sector.
SELECT DISTINCT T1.FULL_NAME FROM INTERPRETER AS T1 JOIN ASSIGNMENT AS T2 ON T1.INT_ID = T2.MAIN_INT JOIN BOOKER AS T3 ON T2.BOOKER_REF = T3.ID WHERE T3.SECTOR = 'Justice' AND T2.ASG_DATE > '2024-01-01';

-- ? What are the settings and venue towns of the assignments whose main interpreter is the one who qualified earliest?
-- ? Take the interpreter with the oldest qualification year. In what settings and towns did he or she work as main interpreter?
SELECT SETTING, VENUE_TOWN FROM ASSIGNMENT WHERE MAIN_INT = (SELECT INT_ID FROM INTERPRETER ORDER BY QUAL_YR ASC LIMIT 1);

-- ? What is the lowest day rate among Registered interpreters?
-- ? How much does the cheapest interpreter of grade Registered cost for a day?
SELECT min(DAY_RATE) FROM INTERPRETER WHERE GRADE = 'Registered';

-- ? Who has the lowest day rate among Registered interpreters, and where do they live?
-- ? Give the name and home town of the cheapest interpreter of grade Registered.
SELECT FULL_NAME, HOME_TOWN FROM INTERPRETER WHERE GRADE = 'Registered' ORDER BY DAY_RATE ASC LIMIT 1;

-- ? For each setting, find how many different bookers there are and the average fee paid for an interpreter.
-- ? Show every setting with its number of distinct bookers and its mean fee.
SELECT SETTING, count(DISTINCT BOOKER_REF), avg(FEE) FROM ASSIGNMENT GROUP BY SETTING;

-- ? Show the date of each Hearing together with the names of its main and backup interpreters.
-- ? For assignments in the Hearing setting, list when they were, who was the main interpreter and who was the backup.
SELECT T1.ASG_DATE, T2.FULL_NAME, T3.FULL_NAME FROM ASSIGNMENT AS T1 JOIN INTERPRETER AS T2 ON T1.MAIN_INT = T2.INT_ID JOIN INTERPRETER AS T3 ON T1.BACKUP_INT = T3.INT_ID WHERE T1.SETTING = 'Hearing';

-- ? Which venue towns are not the home of any interpreter?
-- ? Find the towns that host assignments but where no interpreter lives.
SELECT VENUE_TOWN FROM ASSIGNMENT EXCEPT SELECT HOME_TOWN FROM INTERPRETER;

-- ? How many bookers with at least 30 days of credit have never booked a remote assignment?
-- ? Count the organisations that get 30 or more credit days and have no remote assignments.
SELECT count(*) FROM BOOKER WHERE CREDIT_DAYS >= 30 AND ID NOT IN (SELECT BOOKER_REF FROM ASSIGNMENT WHERE REMOTE = 'T');

-- ? List the numbers and fees of assignments whose travel expenses are higher than the average for assignments that are not remote.
-- ? Which assignments cost more in travel than the average non-remote assignment? Give assignment number and fee.
SELECT ASG_NO, FEE FROM ASSIGNMENT WHERE TRAVEL_EXP > (SELECT avg(TRAVEL_EXP) FROM ASSIGNMENT WHERE REMOTE = 'F');

-- ? What are the names of the 2 interpreters who earned the most in fees as main interpreter?
-- ? Rank main interpreters by their total fees and name the top 2.
SELECT T1.FULL_NAME FROM INTERPRETER AS T1 JOIN ASSIGNMENT AS T2 ON T1.INT_ID = T2.MAIN_INT GROUP BY T1.INT_ID ORDER BY sum(T2.FEE) DESC LIMIT 2;

-- ? Which organisations have the word "Infirmary" in their name? Show the name and sector in alphabetical order of abbreviation.
-- ? List name and sector for bookers whose name contains Infirmary, sorted by their abbreviations from A to Z.
SELECT ORG_NAME, SECTOR FROM BOOKER WHERE ORG_NAME LIKE '%Infirmary%' ORDER BY ABBREV ASC;

-- ? Give the names of bookers that are in the Health sector or have booked an assignment with a fee above 300.
-- ? Which organisations either belong to the Health sector or paid a fee of more than 300 for one assignment?
SELECT ORG_NAME FROM BOOKER WHERE SECTOR = 'Health' UNION SELECT T1.ORG_NAME FROM BOOKER AS T1 JOIN ASSIGNMENT AS T2 ON T1.ID = T2.BOOKER_REF WHERE T2.FEE > 300;

-- ? Who has been under supervision for the longest time? Give the name and the year it began.
-- ? Show the full name of the supervisee whose supervision started earliest, and since which year.
SELECT T1.FULL_NAME, T2.SINCE_YR FROM INTERPRETER AS T1 JOIN SUPERVISION AS T2 ON T1.INT_ID = T2.SUPERVISEE ORDER BY T2.SINCE_YR ASC LIMIT 1;

-- ? Which home towns have at least 2 interpreters who are not of grade Trainee?
-- ? Leaving out the Trainee grade, find the towns where 2 or more interpreters live.
SELECT HOME_TOWN FROM INTERPRETER WHERE GRADE != 'Trainee' GROUP BY HOME_TOWN HAVING count(*) >= 2;
