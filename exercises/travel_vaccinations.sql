CREATE TABLE VACCINE (VCODE text PRIMARY KEY, TRADENAME text, DISEASE text, DOSES int, PROTECTYRS int, PRICE real, LIVE text);
CREATE TABLE BATCH (LOT text PRIMARY KEY, VCODE text REFERENCES VACCINE(VCODE), DOSES int, MFGDATE text, EXPDATE text, FRIDGE text);
CREATE TABLE TRAVELLER (ID int PRIMARY KEY, NAME text, AGE int, TRIPTYPE text, TRIPDAYS int, DEPARTS text);
CREATE TABLE CLINICIAN (ID int PRIMARY KEY, NAME text, ROLE text);
CREATE TABLE JAB (ID int PRIMARY KEY, LOT text REFERENCES BATCH(LOT), GIVENTO int REFERENCES TRAVELLER(ID), GIVENBY int REFERENCES CLINICIAN(ID), PRESCRIBER int REFERENCES CLINICIAN(ID), SITE text, JABDATE text, PAID real);
INSERT INTO VACCINE VALUES ('YF','Flavex','yellow fever',1,99,85,'Y'),('RB','Lyssavax','rabies',3,10,70,'N'),('TY','Typhera','typhoid',1,3,35,'N');
INSERT INTO BATCH VALUES ('K210','YF',50,'2023-02-01','2025-02-01','Top Fridge'),('R77','RB',120,'2023-06-15','2026-06-15','Back Fridge'),('R78','RB',40,'2024-01-10','2027-01-10','Top Fridge');
INSERT INTO TRAVELLER VALUES (1,'Finn Shaw',23,'backpacking',90,'2024-06-01'),(2,'Olga Brun',67,'safari',14,'2024-08-12');
INSERT INTO CLINICIAN VALUES (1,'Priya Sen','doctor'),(2,'Matt Doyle','nurse');
INSERT INTO JAB VALUES (1,'R77',1,2,1,'left arm','2024-04-02',70),(2,'R77',1,2,1,'right arm','2024-04-09',60),(3,'K210',2,1,1,'left arm','2024-07-01',85);

-- ? How many doses does the rabies vaccine require?
-- ? How many shots make up a full rabies schedule?
SELECT DOSES FROM VACCINE WHERE DISEASE = 'rabies';

-- ? How many doses are in the batches of rabies vaccine, in total?
-- ? How many rabies shots do our lots contain altogether?
SELECT sum(T1.DOSES) FROM BATCH AS T1 JOIN VACCINE AS T2 ON T1.VCODE = T2.VCODE WHERE T2.DISEASE = 'rabies';

-- ? How many jabs of rabies vaccine were given?
-- ? How many rabies shots have we administered?
SELECT count(*) FROM JAB AS T1 JOIN BATCH AS T2 ON T1.LOT = T2.LOT JOIN VACCINE AS T3 ON T2.VCODE = T3.VCODE WHERE T3.DISEASE = 'rabies';

-- ? Manufacturing date of lot R77?
-- ? When was R77 made?
SELECT MFGDATE FROM BATCH WHERE LOT = 'R77';

-- ? Expiry date of lot R77?
-- ? Until when can we use R77?
SELECT EXPDATE FROM BATCH WHERE LOT = 'R77';

-- ? Ids of jabs given by a clinician whose role is doctor.
-- ? Which shots did a doctor inject?
SELECT T1.ID FROM JAB AS T1 JOIN CLINICIAN AS T2 ON T1.GIVENBY = T2.ID WHERE T2.ROLE = 'doctor';

-- ? Ids of jabs with a prescriber whose role is doctor.
-- ? Which shots did a doctor order?
SELECT T1.ID FROM JAB AS T1 JOIN CLINICIAN AS T2 ON T1.PRESCRIBER = T2.ID WHERE T2.ROLE = 'doctor';

-- ? Names of travellers with age more than 60.
-- ? Who is over 60?
SELECT NAME FROM TRAVELLER WHERE AGE > 60;

-- ? Names of travellers with trip days more than 60.
-- ? Who will be away for over 60 days?
SELECT NAME FROM TRAVELLER WHERE TRIPDAYS > 60;

-- ? Names of travellers who paid more than 60 in total.
-- ? Who has spent over 60 on shots altogether?
SELECT T1.NAME FROM TRAVELLER AS T1 JOIN JAB AS T2 ON T1.ID = T2.GIVENTO GROUP BY T1.ID HAVING sum(T2.PAID) > 60;

-- ? Trade name of the vaccine with the most protection years.
-- ? Which brand lasts the longest?
SELECT TRADENAME FROM VACCINE ORDER BY PROTECTYRS DESC LIMIT 1;

-- ? Trade name of the vaccine with the most batches.
-- ? Which brand do we have the most lots of?
SELECT T1.TRADENAME FROM VACCINE AS T1 JOIN BATCH AS T2 ON T1.VCODE = T2.VCODE GROUP BY T1.VCODE ORDER BY count(*) DESC LIMIT 1;

-- ? Ids of travellers with jabs in both the left arm and the right arm.
-- ? Who was injected in the left arm and in the right arm too? Ids.
SELECT GIVENTO FROM JAB WHERE SITE = 'left arm' INTERSECT SELECT GIVENTO FROM JAB WHERE SITE = 'right arm';

-- ? Ids of travellers with jabs in the left arm but never the right arm.
-- ? Who was injected in the left arm and not once in the right arm? Ids.
SELECT GIVENTO FROM JAB WHERE SITE = 'left arm' EXCEPT SELECT GIVENTO FROM JAB WHERE SITE = 'right arm';

-- ? Names of travellers with no jab from lot K210.
-- ? Who got nothing out of K210?
SELECT NAME FROM TRAVELLER WHERE ID NOT IN (SELECT GIVENTO FROM JAB WHERE LOT = 'K210');

-- ? Distinct names of travellers with a jab from a lot other than K210.
-- ? Who got a shot that wasn't out of K210? No duplicates.
SELECT DISTINCT T1.NAME FROM TRAVELLER AS T1 JOIN JAB AS T2 ON T1.ID = T2.GIVENTO WHERE T2.LOT != 'K210';

-- ? Traveller names by departure date, ascending.
-- ? List customers from first to leave to last.
SELECT NAME FROM TRAVELLER ORDER BY DEPARTS ASC;

-- ? Traveller names by trip days, descending.
-- ? List customers from the longest journey to the shortest.
SELECT NAME FROM TRAVELLER ORDER BY TRIPDAYS DESC;

-- ? For Finn Shaw's jabs show jab date, disease, trade name, lot and amount paid.
-- ? When was Finn Shaw injected, against what, and with which brand? Include the batch number and what he was charged.
SELECT T2.JABDATE, T4.DISEASE, T4.TRADENAME, T2.LOT, T2.PAID FROM TRAVELLER AS T1 JOIN JAB AS T2 ON T1.ID = T2.GIVENTO JOIN BATCH AS T3 ON T2.LOT = T3.LOT JOIN VACCINE AS T4 ON T3.VCODE = T4.VCODE WHERE T1.NAME = 'Finn Shaw';

-- ? Diseases of vaccines that are not live, need 1 dose and have a price below 50.
-- ? What illnesses can be prevented by a non-live product in just 1 shot for under 50?
SELECT DISEASE FROM VACCINE WHERE LIVE = 'N' AND DOSES = 1 AND PRICE < 50;

-- ? Diseases of vaccines that are live or have a price of at least 50.
-- ? What illnesses have a product that's either live or costs no less than 50?
SELECT DISEASE FROM VACCINE WHERE LIVE = 'Y' OR PRICE >= 50;

-- ? Earliest expiry date of a batch?
-- ? When does our first lot go out of date?
SELECT min(EXPDATE) FROM BATCH;

-- ? Fridge of the batch with the earliest expiry date?
-- ? Where is the lot that goes out of date first stored?
SELECT FRIDGE FROM BATCH ORDER BY EXPDATE ASC LIMIT 1;

-- ? Number of jabs from the batch with the earliest expiry date?
-- ? How many shots have been given out of the lot that goes out of date first?
SELECT count(*) FROM JAB WHERE LOT = (SELECT LOT FROM BATCH ORDER BY EXPDATE ASC LIMIT 1);

-- ? How many distinct travellers had a jab given by Matt Doyle?
-- ? How many different people has Matt Doyle injected?
SELECT count(DISTINCT T1.GIVENTO) FROM JAB AS T1 JOIN CLINICIAN AS T2 ON T1.GIVENBY = T2.ID WHERE T2.NAME = 'Matt Doyle';

-- ? Fridges with at least 2 batches of fewer than 100 doses.
-- ? Which coolers hold 2 or more lots that each have under 100 shots?
SELECT FRIDGE FROM BATCH WHERE DOSES < 100 GROUP BY FRIDGE HAVING count(*) >= 2;

-- ? Price of Typhera
-- ? How much would a traveller pay for Typhera at list?
SELECT PRICE FROM VACCINE WHERE TRADENAME = 'Typhera';

-- ? Disease for Flavex?
-- ? whats Flavex protect against
SELECT DISEASE FROM VACCINE WHERE TRADENAME = 'Flavex';

-- ? Departure date and trip type of Olga Brun.
-- ? When does Olga Brun leave, and on what sort of holiday?
SELECT DEPARTS, TRIPTYPE FROM TRAVELLER WHERE NAME = 'Olga Brun';

-- ? Total paid for all jabs by travellers.
-- ? How much money have the shots brought in?
SELECT sum(PAID) FROM JAB;

-- ? Trade names of vaccines that have no batch.
-- ? Which brands do we not hold any lot of?
SELECT TRADENAME FROM VACCINE WHERE VCODE NOT IN (SELECT VCODE FROM BATCH);
