CREATE TABLE GUARD (BADGE int PRIMARY KEY, NAME text, CALLSIGN text, HT_CM int, WT_KG int, MEDIC text, EX_SERVICE text, DAILY_PAY real);
CREATE TABLE PRINCIPAL (PID int PRIMARY KEY, NAME text, PROFESSION text, THREAT_LVL int, CLIENT_SINCE text, PA_PHONE text, OWN_PHONE text);
CREATE TABLE DETAIL (DETAIL_ID int PRIMARY KEY, PROTECTEE int REFERENCES PRINCIPAL(PID), LEADER int REFERENCES GUARD(BADGE), OCCASION text, START_DT text, END_DT text, VEHICLES int, BILLED real);
CREATE TABLE POSTING (DETAIL_ID int REFERENCES DETAIL(DETAIL_ID), BADGE int REFERENCES GUARD(BADGE), POSITION text, REG_HRS int, OT_HRS int);
INSERT INTO GUARD VALUES (71,'Marek Stahl','Anvil',191,102,'N','Marines',420),(72,'Dina Roque','Wren',170,64,'Y','Police',460),(73,'Leo Tarn','Slate',183,88,'Y','Army',380);
INSERT INTO PRINCIPAL VALUES (1,'Vera Lomax','Author',2,'2018','555-2001','555-2002'),(2,'Anton Greer','Banker',4,'2022','555-2010','555-2011');
INSERT INTO DETAIL VALUES (1,1,72,'Book Tour','2024-04-01','2024-04-09',1,9800),(2,2,71,'Gala Dinner','2024-05-11','2024-05-12',3,5200);
INSERT INTO POSTING VALUES (1,72,'Close Escort',64,6),(1,73,'Driver',64,11),(2,71,'Close Escort',12,2),(2,73,'Advance',10,0);

-- ? What are the name and callsign of the heaviest guard who is a medic?
-- ? Among medics, which bodyguard weighs the most? Give the name and callsign.
SELECT NAME, CALLSIGN FROM GUARD WHERE MEDIC = 'Y' ORDER BY WT_KG DESC LIMIT 1;

-- ? What are the name and callsign of the shortest guard who is not a medic?
-- ? Among non-medics, which bodyguard has the least height? Give the name and callsign.
SELECT NAME, CALLSIGN FROM GUARD WHERE MEDIC = 'N' ORDER BY HT_CM ASC LIMIT 1;

-- ? List the occasions of the details led by Dina Roque.
-- ? On what occasions was Dina Roque the leader of the detail?
SELECT T1.OCCASION FROM DETAIL AS T1 JOIN GUARD AS T2 ON T1.LEADER = T2.BADGE WHERE T2.NAME = 'Dina Roque';

-- ? List the occasions of the details that Leo Tarn was posted to, with his position.
-- ? For each posting of Leo Tarn, what was the occasion and what position did he hold?
SELECT T1.OCCASION, T2.POSITION FROM DETAIL AS T1 JOIN POSTING AS T2 ON T1.DETAIL_ID = T2.DETAIL_ID JOIN GUARD AS T3 ON T2.BADGE = T3.BADGE WHERE T3.NAME = 'Leo Tarn';

-- ? Show the name and personal assistant's phone of principals with a threat level of at least 3 who became clients after 2020.
-- ? Which principals have been clients since later than 2020 and have threat level 3 or above? Give the name and PA phone.
SELECT NAME, PA_PHONE FROM PRINCIPAL WHERE THREAT_LVL >= 3 AND CLIENT_SINCE > 2020;

-- ? Which guard has worked the most overtime in total? Show the badge, name and overtime hours.
-- ? Give the badge and name of the guard with the highest sum of overtime hours, and that sum.
SELECT T1.BADGE, T1.NAME, sum(T2.OT_HRS) FROM GUARD AS T1 JOIN POSTING AS T2 ON T1.BADGE = T2.BADGE GROUP BY T1.BADGE ORDER BY sum(T2.OT_HRS) DESC LIMIT 1;

-- ? Which guard has had the most postings? Show the badge, name and number of postings.
-- ? Give the badge and name of the guard who was posted most often, and how many times.
SELECT T1.BADGE, T1.NAME, count(*) FROM GUARD AS T1 JOIN POSTING AS T2 ON T1.BADGE = T2.BADGE GROUP BY T1.BADGE ORDER BY count(*) DESC LIMIT 1;

-- ? What are the distinct callsigns of the guards posted to protect Vera Lomax?
-- ? Find the different callsigns of everyone with a posting on a detail for the principal Vera Lomax.
SELECT DISTINCT T1.CALLSIGN FROM GUARD AS T1 JOIN POSTING AS T2 ON T1.BADGE = T2.BADGE JOIN DETAIL AS T3 ON T2.DETAIL_ID = T3.DETAIL_ID JOIN PRINCIPAL AS T4 ON T3.PROTECTEE = T4.PID WHERE T4.NAME = 'Vera Lomax';

-- ? Give the id, occasion and start and end dates of details that used more than 2 vehicles.
-- ? Which details had over 2 vehicles? List the detail id, the occasion, when it began and when it finished.
SELECT DETAIL_ID, OCCASION, START_DT, END_DT FROM DETAIL WHERE VEHICLES > 2;

-- ? Give the id, occasion and start and end dates of details that had more than 2 guards posted.
-- ? Which details had over 2 postings? List the detail id, the occasion, when it began and when it finished.
SELECT T1.DETAIL_ID, T1.OCCASION, T1.START_DT, T1.END_DT FROM DETAIL AS T1 JOIN POSTING AS T2 ON T1.DETAIL_ID = T2.DETAIL_ID GROUP BY T1.DETAIL_ID HAVING count(*) > 2;

-- ? Which guards have been posted but have never led a detail? Give their names.
-- ? Find the names of guards with some posting who were never a leader.
SELECT T1.NAME FROM GUARD AS T1 JOIN POSTING AS T2 ON T1.BADGE = T2.BADGE EXCEPT SELECT T1.NAME FROM GUARD AS T1 JOIN DETAIL AS T2 ON T1.BADGE = T2.LEADER;

-- ? Who has served both as Driver and as Advance?
-- ? List the names of guards that held the position Driver and also the position Advance.
SELECT T1.NAME FROM GUARD AS T1 JOIN POSTING AS T2 ON T1.BADGE = T2.BADGE WHERE T2.POSITION = 'Driver' INTERSECT SELECT T1.NAME FROM GUARD AS T1 JOIN POSTING AS T2 ON T1.BADGE = T2.BADGE WHERE T2.POSITION = 'Advance';

-- ? How many details had no medic posted to them?
-- ? Count the details on which none of the posted guards is a medic.
SELECT count(*) FROM DETAIL WHERE DETAIL_ID NOT IN (SELECT T1.DETAIL_ID FROM POSTING AS T1 JOIN GUARD AS T2 ON T1.BADGE = T2.BADGE WHERE T2.MEDIC = 'Y');

-- ? How many different details had a guard posted who is not a medic?
-- ? Count the distinct details on which at least one posted guard is no medic.
SELECT count(DISTINCT T1.DETAIL_ID) FROM POSTING AS T1 JOIN GUARD AS T2 ON T1.BADGE = T2.BADGE WHERE T2.MEDIC = 'N';

-- ? For each profession of principal, what is the total billed and the average number of vehicles?
-- ? Show the professions of the people protected, with the sum billed and mean vehicles of their details.
SELECT T1.PROFESSION, sum(T2.BILLED), avg(T2.VEHICLES) FROM PRINCIPAL AS T1 JOIN DETAIL AS T2 ON T1.PID = T2.PROTECTEE GROUP BY T1.PROFESSION;

-- ? What is the total billed for protecting the principal with the highest threat level?
-- ? How much in all was billed on the details of the most threatened principal?
SELECT sum(BILLED) FROM DETAIL WHERE PROTECTEE = (SELECT PID FROM PRINCIPAL ORDER BY THREAT_LVL DESC LIMIT 1);

-- ? Find the names of guards who are paid more per day than the guard with callsign Anvil.
-- ? Who earns a higher daily pay than Anvil?
SELECT NAME FROM GUARD WHERE DAILY_PAY > (SELECT DAILY_PAY FROM GUARD WHERE CALLSIGN = 'Anvil');

-- ? For each position, show the average regular and overtime hours.
-- ? List the posting positions with their mean regular hours and mean overtime hours.
SELECT POSITION, avg(REG_HRS), avg(OT_HRS) FROM POSTING GROUP BY POSITION;

-- ? Which former services have an average daily pay above 400 among guards taller than 175 cm?
-- ? Considering only guards over 175 cm, list the ex-services whose mean pay per day exceeds 400.
SELECT EX_SERVICE FROM GUARD WHERE HT_CM > 175 GROUP BY EX_SERVICE HAVING avg(DAILY_PAY) > 400;

-- ? Show each detail's occasion, the principal's name and the leader's name, from the most to the least billed.
-- ? Order the details by billed amount descending. What was the occasion, who was protected and who led?
SELECT T1.OCCASION, T2.NAME, T3.NAME FROM DETAIL AS T1 JOIN PRINCIPAL AS T2 ON T1.PROTECTEE = T2.PID JOIN GUARD AS T3 ON T1.LEADER = T3.BADGE ORDER BY T1.BILLED DESC;

-- ? What are the names and own phone numbers of the principals who have had no detail starting after 2024-05-01?
-- ? Which principals have no details that began later than 2024-05-01? Give their name and their own phone.
SELECT NAME, OWN_PHONE FROM PRINCIPAL WHERE PID NOT IN (SELECT PROTECTEE FROM DETAIL WHERE START_DT > '2024-05-01');

-- ? How many guards who came from the Army or the Marines weigh under 95 kg?
-- ? Count the bodyguards lighter than 95 kilos whose former service is Army or Marines.
SELECT count(*) FROM GUARD WHERE (EX_SERVICE = 'Army' OR EX_SERVICE = 'Marines') AND WT_KG < 95;

-- ? Which principal has had the most different leaders? Give the name and profession.
-- ? Find the name and profession of the principal whose details were led by the largest number of distinct guards.
SELECT T1.NAME, T1.PROFESSION FROM PRINCIPAL AS T1 JOIN DETAIL AS T2 ON T1.PID = T2.PROTECTEE GROUP BY T1.PID ORDER BY count(DISTINCT T2.LEADER) DESC LIMIT 1;

-- ? What is the highest threat level of any principal protected at a Gala Dinner?
-- ? For details whose occasion is Gala Dinner, find the maximum threat level of the protectee.
SELECT max(T1.THREAT_LVL) FROM PRINCIPAL AS T1 JOIN DETAIL AS T2 ON T1.PID = T2.PROTECTEE WHERE T2.OCCASION = 'Gala Dinner';

-- ? List the names of all guards and all principals.
-- ? Give one list of the names of everyone who is a guard or a principal.
SELECT NAME FROM GUARD UNION SELECT NAME FROM PRINCIPAL;

-- ? How many regular hours were worked in all on details for a Banker?
-- ? Sum the regular hours of the postings on details whose principal's profession is Banker.
SELECT sum(T1.REG_HRS) FROM POSTING AS T1 JOIN DETAIL AS T2 ON T1.DETAIL_ID = T2.DETAIL_ID JOIN PRINCIPAL AS T3 ON T2.PROTECTEE = T3.PID WHERE T3.PROFESSION = 'Banker';

-- ? Find the callsigns of guards who were posted as Close Escort at least 3 times.
-- ? Which guards have 3 or more postings in the Close Escort position? Show their callsigns.
SELECT T1.CALLSIGN FROM GUARD AS T1 JOIN POSTING AS T2 ON T1.BADGE = T2.BADGE WHERE T2.POSITION = 'Close Escort' GROUP BY T1.BADGE HAVING count(*) >= 3;

-- ? What are the average height and weight of the guards who have led a detail?
-- ? How tall and how heavy are detail leaders on average, counting each guard once?
SELECT avg(HT_CM), avg(WT_KG) FROM GUARD WHERE BADGE IN (SELECT LEADER FROM DETAIL);

-- ? Who are the 3 longest standing principals? Give their names and the year they became clients.
-- ? List the name and client since year of the 3 principals who have been clients the longest.
SELECT NAME, CLIENT_SINCE FROM PRINCIPAL ORDER BY CLIENT_SINCE ASC LIMIT 3;

-- ? Which details were billed above the average yet used no more than 1 vehicle? Show the occasion and amount billed.
-- ? Give the occasion and billed amount for details with at most 1 vehicle and a bill higher than the mean of all details.
SELECT OCCASION, BILLED FROM DETAIL WHERE BILLED > (SELECT avg(BILLED) FROM DETAIL) AND VEHICLES <= 1;

-- ? Whose protection detail ended most recently?
-- ? Give the name of the principal of the detail with the latest end date.
SELECT T1.NAME FROM PRINCIPAL AS T1 JOIN DETAIL AS T2 ON T1.PID = T2.PROTECTEE ORDER BY T2.END_DT DESC LIMIT 1;

-- ? List the occasions from the most frequent to the least frequent.
-- ? Show each occasion that bodyguards were hired for, in descending order of its number of details.
SELECT OCCASION FROM DETAIL GROUP BY OCCASION ORDER BY count(*) DESC;

-- ? Which guards are ex Police or have led more than 5 details? Give the badge numbers.
-- ? Find the badges of guards whose former service is Police, together with those who were leader of over 5 details.
SELECT BADGE FROM GUARD WHERE EX_SERVICE = 'Police' UNION SELECT LEADER FROM DETAIL GROUP BY LEADER HAVING count(*) > 5;
