CREATE TABLE BANK (BANK_CD text PRIMARY KEY, FULL_NM text, FOUNDED int, BRANCHES int);
CREATE TABLE ATM (ATM_NO int PRIMARY KEY, LOCATION text, SETTING text, OPERATOR text REFERENCES BANK(BANK_CD), MAX_NOTES int, SURCHARGE real, INSTALL_YR text, TALKS int);
CREATE TABLE CARD (CARD_NO int PRIMARY KEY, HOLDER text, ISSUER text REFERENCES BANK(BANK_CD), DAILY_LIM int, EXP_YR text);
CREATE TABLE WITHDRAWAL (ID int PRIMARY KEY, ATM_NO int REFERENCES ATM(ATM_NO), CARD_NO int REFERENCES CARD(CARD_NO), REQ_AMT int, PAID_AMT int, STATUS text, WD_DATE text);
CREATE TABLE OUTAGE (ID int PRIMARY KEY, ATM_NO int REFERENCES ATM(ATM_NO), CAUSE text, HRS real);
INSERT INTO BANK VALUES ('MSB','Meridian Savings Bank',1921,140),('CFB','Copperfield Bank',1987,35);
INSERT INTO ATM VALUES (1,'Market Square','Outdoor','MSB',8000,0,'2014',1),(2,'Central Station','Indoor','CFB',12000,1.75,'2020',0),(3,'Pier Head','Outdoor','CFB',4000,2,'2018',1);
INSERT INTO CARD VALUES (11,'Una Doyle','MSB',300,'2027'),(12,'Max Ferro','CFB',500,'2025'),(13,'Lin Tao','MSB',250,'2026');
INSERT INTO WITHDRAWAL VALUES (1,1,11,100,100,'Approved','2024-05-01'),(2,2,11,400,0,'Declined','2024-05-03'),(3,2,12,60,60,'Approved','2024-05-09');
INSERT INTO OUTAGE VALUES (1,2,'Paper Jam',3),(2,3,'Power Cut',9.5),(3,2,'Power Cut',1);

-- ? How many withdrawals were at ATMs whose operator is CFB?
-- ? Count the transactions on machines run by CFB.
SELECT count(*) FROM WITHDRAWAL AS T1 JOIN ATM AS T2 ON T1.ATM_NO = T2.ATM_NO WHERE T2.OPERATOR = 'CFB';

-- ? How many withdrawals at ATMs were with cards whose issuer is CFB?
-- ? Count the transactions on machines using plastic given out by CFB.
SELECT count(*) FROM WITHDRAWAL AS T1 JOIN CARD AS T2 ON T1.CARD_NO = T2.CARD_NO WHERE T2.ISSUER = 'CFB';

-- ? Total requested amount on card 11?
-- ? How much did card 11 ask for in all?
SELECT sum(REQ_AMT) FROM WITHDRAWAL WHERE CARD_NO = 11;

-- ? Total paid amount on card 11?
-- ? How much was actually dispensed to card 11 in all?
SELECT sum(PAID_AMT) FROM WITHDRAWAL WHERE CARD_NO = 11;

-- ? Location of the ATM with the most outages.
-- ? Where is the machine that breaks down most often?
SELECT T1.LOCATION FROM ATM AS T1 JOIN OUTAGE AS T2 ON T1.ATM_NO = T2.ATM_NO GROUP BY T1.ATM_NO ORDER BY count(*) DESC LIMIT 1;

-- ? Location of the ATM with the most outage hours in total.
-- ? Where is the machine that has been down longest, all breakdowns added together?
SELECT T1.LOCATION FROM ATM AS T1 JOIN OUTAGE AS T2 ON T1.ATM_NO = T2.ATM_NO GROUP BY T1.ATM_NO ORDER BY sum(T2.HRS) DESC LIMIT 1;

-- ? Location of the ATM with the most withdrawals.
-- ? Where is the busiest machine, by number of transactions?
SELECT T1.LOCATION FROM ATM AS T1 JOIN WITHDRAWAL AS T2 ON T1.ATM_NO = T2.ATM_NO GROUP BY T1.ATM_NO ORDER BY count(*) DESC LIMIT 1;

-- ? How many branches does Copperfield Bank have?
-- ? Number of high street offices of Copperfield Bank?
SELECT BRANCHES FROM BANK WHERE FULL_NM = 'Copperfield Bank';

-- ? How many ATMs does Copperfield Bank have?
-- ? Number of cashpoints of Copperfield Bank?
SELECT count(*) FROM ATM AS T1 JOIN BANK AS T2 ON T1.OPERATOR = T2.BANK_CD WHERE T2.FULL_NM = 'Copperfield Bank';

-- ? What are the max notes of the ATM at Pier Head?
-- ? How many banknotes fit in the Pier Head machine?
SELECT MAX_NOTES FROM ATM WHERE LOCATION = 'Pier Head';

-- ? What is the max surcharge of Outdoor ATMs?
-- ? What's the steepest usage fee among Outdoor machines?
SELECT max(SURCHARGE) FROM ATM WHERE SETTING = 'Outdoor';

-- ? Holders of cards with no Declined withdrawal.
-- ? Who has never had a transaction Declined?
SELECT HOLDER FROM CARD WHERE CARD_NO NOT IN (SELECT CARD_NO FROM WITHDRAWAL WHERE STATUS = 'Declined');

-- ? Distinct holders of cards with a withdrawal whose status is not Declined.
-- ? Which different people had at least one transaction that wasn't Declined?
SELECT DISTINCT T1.HOLDER FROM CARD AS T1 JOIN WITHDRAWAL AS T2 ON T1.CARD_NO = T2.CARD_NO WHERE T2.STATUS != 'Declined';

-- ? ATM numbers with both a Paper Jam and a Power Cut outage.
-- ? Which machines suffered a Paper Jam and also a Power Cut? Give their numbers.
SELECT ATM_NO FROM OUTAGE WHERE CAUSE = 'Paper Jam' INTERSECT SELECT ATM_NO FROM OUTAGE WHERE CAUSE = 'Power Cut';

-- ? How many distinct ATMs had a Paper Jam or a Power Cut outage?
-- ? Count the different machines that suffered either a Paper Jam or a Power Cut.
SELECT count(DISTINCT ATM_NO) FROM OUTAGE WHERE CAUSE = 'Paper Jam' OR CAUSE = 'Power Cut';

-- ? ATM numbers that are Indoor or have at least 2 outages.
-- ? Numbers of the machines that either are Indoor or broke down 2 or more times.
SELECT ATM_NO FROM ATM WHERE SETTING = 'Indoor' UNION SELECT ATM_NO FROM OUTAGE GROUP BY ATM_NO HAVING count(*) >= 2;

-- ? Distinct ATM numbers that have an outage of at least 2 hours.
-- ? Numbers of the different machines that were once down for 2 hours or more.
SELECT DISTINCT ATM_NO FROM OUTAGE WHERE HRS >= 2;

-- ? List card holders by expiry year, ascending.
-- ? Name the customers, starting with the one whose plastic runs out soonest.
SELECT HOLDER FROM CARD ORDER BY EXP_YR ASC;

-- ? List card holders by daily limit, descending.
-- ? Name the customers, starting with the one allowed to take out most per day.
SELECT HOLDER FROM CARD ORDER BY DAILY_LIM DESC;

-- ? For Approved withdrawals list the date, the card holder, the ATM location and the paid amount.
-- ? Take the Approved transactions. When, who, where, and how much came out?
SELECT T1.WD_DATE, T2.HOLDER, T3.LOCATION, T1.PAID_AMT FROM WITHDRAWAL AS T1 JOIN CARD AS T2 ON T1.CARD_NO = T2.CARD_NO JOIN ATM AS T3 ON T1.ATM_NO = T3.ATM_NO WHERE T1.STATUS = 'Approved';

-- ? Full name of the operator bank for each withdrawal by Una Doyle.
-- ? For each of Una Doyle's transactions, what is the bank that runs the machine called?
SELECT T4.FULL_NM FROM CARD AS T1 JOIN WITHDRAWAL AS T2 ON T1.CARD_NO = T2.CARD_NO JOIN ATM AS T3 ON T2.ATM_NO = T3.ATM_NO JOIN BANK AS T4 ON T3.OPERATOR = T4.BANK_CD WHERE T1.HOLDER = 'Una Doyle';

-- ? Full name of the issuer bank of the card held by Una Doyle.
-- ? What is the bank that gave Una Doyle her card called?
SELECT T2.FULL_NM FROM CARD AS T1 JOIN BANK AS T2 ON T1.ISSUER = T2.BANK_CD WHERE T1.HOLDER = 'Una Doyle';

-- ? Locations of Outdoor ATMs that talk and have an install year since 2015.
-- ? Where can I find an Outdoor machine with voice guidance, fitted in 2015 or after?
SELECT LOCATION FROM ATM WHERE SETTING = 'Outdoor' AND TALKS = 1 AND INSTALL_YR >= 2015;

-- ? Causes of the outages of the ATM with the latest install year.
-- ? What has gone wrong with our newest machine?
SELECT CAUSE FROM OUTAGE WHERE ATM_NO = (SELECT ATM_NO FROM ATM ORDER BY INSTALL_YR DESC LIMIT 1);

-- ? Cause of the outage with the most hours.
-- ? What was behind the longest breakdown?
SELECT CAUSE FROM OUTAGE ORDER BY HRS DESC LIMIT 1;

-- ? Show each cause, its number of outages, and the average and maximum hours.
-- ? For every kind of fault: what it is, how often it happened, and its mean and longest downtime.
SELECT CAUSE, count(*), avg(HRS), max(HRS) FROM OUTAGE GROUP BY CAUSE;

-- ? ATM locations with surcharge 0
-- ? where is the usage fee 0
SELECT LOCATION FROM ATM WHERE SURCHARGE = 0;

-- ? Full name for bank code MSB?
-- ? What does MSB stand for?
SELECT FULL_NM FROM BANK WHERE BANK_CD = 'MSB';

-- ? Daily limit of Lin Tao's card.
-- ? How much may Lin Tao take out of a machine in a day?
SELECT DAILY_LIM FROM CARD WHERE HOLDER = 'Lin Tao';

-- ? how many cards have banks issued
-- ? Count all the plastic on file.
SELECT count(*) FROM CARD;

-- ? Full names of banks founded before 1950.
-- ? Which lenders were already around before 1950?
SELECT FULL_NM FROM BANK WHERE FOUNDED < 1950;

-- ? Average surcharge of ATMs with no outage.
-- ? What's the mean usage fee on machines that never broke down?
SELECT avg(SURCHARGE) FROM ATM WHERE ATM_NO NOT IN (SELECT ATM_NO FROM OUTAGE);
