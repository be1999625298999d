CREATE TABLE HONOREE (HID int PRIMARY KEY, NAME text, FIELD text, BORN int, DIED int, BIRTH_BORO text, SEX text);
CREATE TABLE SOCIETY (ID int PRIMARY KEY, NAME text, BORO text, SUBS_AMT real, MEMBERS int);
CREATE TABLE PLAQUE (PLQ_NO int PRIMARY KEY, SUBJECT int REFERENCES HONOREE(HID), PROPOSER int REFERENCES SOCIETY(ID), FUNDER int REFERENCES SOCIETY(ID), ADDR text, BORO text, MATERIAL text, DIAM_CM int, WORDS int, COST real, UNVEILED text, LOST text);
INSERT INTO HONOREE VALUES (1,'Clara Venn','Medicine',1841,1919,'Southwold Row','F'),(2,'Amos Tull','Social Reform',1790,1862,'Kingsmead','M'),(3,'Ida Frost','Poetry',1902,1977,'Kingsmead','F');
INSERT INTO SOCIETY VALUES (1,'Civic Trust','Kingsmead',25,410),(2,'Heritage League','Southwold Row',40,160);
INSERT INTO PLAQUE VALUES (1,1,1,2,'4 Mint Lane','Kingsmead','Ceramic',48,19,1400,'1975','N'),(2,1,2,2,'19 Bell Yard','Southwold Row','Bronze',40,26,2100,'2003','N'),(3,2,1,1,'8 Tan Court','Southwold Row','Ceramic',50,14,600,'1931','Y');

-- ? Which honorees have the birth borough Kingsmead?
-- ? Who was born in Kingsmead?
SELECT NAME FROM HONOREE WHERE BIRTH_BORO = 'Kingsmead';

-- ? Which distinct honorees have a plaque in the borough Kingsmead?
-- ? Who is commemorated in Kingsmead? Once each.
SELECT DISTINCT T1.NAME FROM HONOREE AS T1 JOIN PLAQUE AS T2 ON T1.HID = T2.SUBJECT WHERE T2.BORO = 'Kingsmead';

-- ? Addresses of plaques whose proposer is Civic Trust.
-- ? Where are the tablets that Civic Trust suggested? Street addresses.
SELECT T1.ADDR FROM PLAQUE AS T1 JOIN SOCIETY AS T2 ON T1.PROPOSER = T2.ID WHERE T2.NAME = 'Civic Trust';

-- ? Addresses of plaques whose funder is Civic Trust.
-- ? Where are the tablets that Civic Trust paid for? Street addresses.
SELECT T1.ADDR FROM PLAQUE AS T1 JOIN SOCIETY AS T2 ON T1.FUNDER = T2.ID WHERE T2.NAME = 'Civic Trust';

-- ? How many honorees were born before 1900?
-- ? Count the notables whose life began earlier than 1900.
SELECT count(*) FROM HONOREE WHERE BORN < 1900;

-- ? How many honorees died before 1900?
-- ? Count the notables whose life ended earlier than 1900.
SELECT count(*) FROM HONOREE WHERE DIED < 1900;

-- ? How many plaques for honorees were unveiled before 1950?
-- ? Count the tablets put up earlier than 1950.
SELECT count(*) FROM PLAQUE WHERE UNVEILED < '1950';

-- ? Address of the plaque with the greatest diameter.
-- ? At what address is the widest tablet?
SELECT ADDR FROM PLAQUE ORDER BY DIAM_CM DESC LIMIT 1;

-- ? Address of the plaque with the most words.
-- ? At what address is the longest inscription?
SELECT ADDR FROM PLAQUE ORDER BY WORDS DESC LIMIT 1;

-- ? Which society is the funder of the most plaques?
-- ? Name the association that paid for the greatest number of tablets.
SELECT T1.NAME FROM SOCIETY AS T1 JOIN PLAQUE AS T2 ON T1.ID = T2.FUNDER GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Which society is the funder with the highest total cost of plaques?
-- ? Name the association that paid the most for tablets overall.
SELECT T1.NAME FROM SOCIETY AS T1 JOIN PLAQUE AS T2 ON T1.ID = T2.FUNDER GROUP BY T1.ID ORDER BY sum(T2.COST) DESC LIMIT 1;

-- ? Honorees with no Bronze plaque.
-- ? Who lacks a tablet made of Bronze?
SELECT NAME FROM HONOREE WHERE HID NOT IN (SELECT SUBJECT FROM PLAQUE WHERE MATERIAL = 'Bronze');

-- ? Honorees with a non-Bronze plaque.
-- ? Who has a tablet made of anything but Bronze?
SELECT NAME FROM HONOREE WHERE HID IN (SELECT SUBJECT FROM PLAQUE WHERE MATERIAL != 'Bronze');

-- ? Boroughs with plaques unveiled both before 1950 and after 2000.
-- ? Which districts got a tablet earlier than 1950 and another later than 2000?
SELECT BORO FROM PLAQUE WHERE UNVEILED < '1950' INTERSECT SELECT BORO FROM PLAQUE WHERE UNVEILED > '2000';

-- ? Distinct boroughs with plaques unveiled between 1950 and 2000.
-- ? Which different districts got a tablet in the years from 1950 to 2000?
SELECT DISTINCT BORO FROM PLAQUE WHERE UNVEILED BETWEEN '1950' AND '2000';

-- ? Distinct boroughs with plaques unveiled before 1950 or after 2000.
-- ? Which different districts got a tablet either earlier than 1950 or later than 2000?
SELECT DISTINCT BORO FROM PLAQUE WHERE UNVEILED < '1950' OR UNVEILED > '2000';

-- ? Society names from highest to lowest subscription amount.
-- ? List the associations from dearest to cheapest to join.
SELECT NAME FROM SOCIETY ORDER BY SUBS_AMT DESC;

-- ? Society names from fewest to most members.
-- ? List the associations from small to large.
SELECT NAME FROM SOCIETY ORDER BY MEMBERS ASC;

-- ? For lost plaques show the number and address, then the honoree's name and years born and died.
-- ? Some tablets have vanished. Give each one's number and street address, who it was for, and their birth and death years.
SELECT T1.PLQ_NO, T1.ADDR, T2.NAME, T2.BORN, T2.DIED FROM PLAQUE AS T1 JOIN HONOREE AS T2 ON T1.SUBJECT = T2.HID WHERE T1.LOST = 'Y';

-- ? Per material: the material, average cost, smallest diameter and number of plaques.
-- ? For each thing tablets are made of, name it and give mean price, narrowest width and a count.
SELECT MATERIAL, avg(COST), min(DIAM_CM), count(*) FROM PLAQUE GROUP BY MATERIAL;

-- ? Boroughs with at least 2 plaques that are not lost.
-- ? Which districts have 2 or more surviving tablets?
SELECT BORO FROM PLAQUE WHERE LOST = 'N' GROUP BY BORO HAVING count(*) >= 2;

-- ? Addresses of the plaques for the earliest born honoree.
-- ? At what addresses is the person with the earliest birth commemorated?
SELECT ADDR FROM PLAQUE WHERE SUBJECT = (SELECT HID FROM HONOREE ORDER BY BORN ASC LIMIT 1);

-- ? Numbers of the plaques that cost more than any Ceramic one has.
-- ? Which tablets were pricier than the priciest Ceramic? Numbers.
SELECT PLQ_NO FROM PLAQUE WHERE COST > (SELECT max(COST) FROM PLAQUE WHERE MATERIAL = 'Ceramic');

-- ? Female honorees born after 1800 whose field is not Poetry.
-- ? Which women came into the world later than 1800 and are known for something other than Poetry?
SELECT NAME FROM HONOREE WHERE SEX = 'F' AND BORN > 1800 AND FIELD != 'Poetry';

-- ? Distinct names of societies that were the proposer of a plaque for Clara Venn.
-- ? Which different associations suggested commemorating Clara Venn?
SELECT DISTINCT T1.NAME FROM SOCIETY AS T1 JOIN PLAQUE AS T2 ON T1.ID = T2.PROPOSER JOIN HONOREE AS T3 ON T2.SUBJECT = T3.HID WHERE T3.NAME = 'Clara Venn';

-- ? Field of Amos Tull?
-- ? what was Amos Tull famous for
SELECT FIELD FROM HONOREE WHERE NAME = 'Amos Tull';

-- ? Material of the plaque at 19 Bell Yard?
-- ? What's the one at 19 Bell Yard made of?
SELECT MATERIAL FROM PLAQUE WHERE ADDR = '19 Bell Yard';

-- ? How many members does Heritage League have?
-- ? How many belong to Heritage League?
SELECT MEMBERS FROM SOCIETY WHERE NAME = 'Heritage League';

-- ? In other words, what is the average cost of a plaque?
-- ? Mean price of a tablet?
SELECT avg(COST) FROM PLAQUE;

-- ? How many distinct subjects do the plaques have?
-- ? How many different people got a tablet?
SELECT count(DISTINCT SUBJECT) FROM PLAQUE;
