CREATE TABLE TECH (TECH_ID int PRIMARY KEY, NAME text, LEVEL text, DESK_NO int, COMM_PCT int, CERT_YR text);
CREATE TABLE GUEST (GUEST_ID int PRIMARY KEY, NAME text, DOB text, VIP int, POINTS int, FAV_TECH int REFERENCES TECH(TECH_ID));
CREATE TABLE POLISH (SKU text PRIMARY KEY, SHADE text, COLOUR_FAMILY text, FINISH text, VOL_ML real, BOTTLES int);
CREATE TABLE VISIT (ID int PRIMARY KEY, GUEST_ID int REFERENCES GUEST(GUEST_ID), TECH_ID int REFERENCES TECH(TECH_ID), MAIN_POLISH text REFERENCES POLISH(SKU), ACCENT_POLISH text REFERENCES POLISH(SKU), TREATMENT text, VISIT_DT text, MINS int, PRICE real, GRATUITY real);
INSERT INTO TECH VALUES (1,'Linh Tran','Master',1,45,'2012'),(2,'Bea Costa','Junior',4,30,'2023');
INSERT INTO GUEST VALUES (1,'Zoe Marr','1994-06-02',1,640,1),(2,'Fay Oduya','1971-12-19',0,85,1);
INSERT INTO POLISH VALUES ('P1','Cherry Pop','Red','Gloss',15,6),('P2','Moon Dust','Silver','Glitter',10,2),('P3','Bare Linen','Beige','Matte',15,0);
INSERT INTO VISIT VALUES (1,1,1,'P1','P2','Gel Manicure','2024-04-05',60,38,6),(2,2,2,'P3','P1','Pedicure','2024-04-06',45,32,0),(3,1,2,'P2','P3','Acrylic Set','2024-05-03',100,55,10);

-- ? Who is the favourite technician of Fay Oduya? Give the name and desk number.
-- ? Find the name and desk of the tech that guest Fay Oduya likes best.
SELECT T1.NAME, T1.DESK_NO FROM TECH AS T1 JOIN GUEST AS T2 ON T1.TECH_ID = T2.FAV_TECH WHERE T2.NAME = 'Fay Oduya';

-- ? Which different technicians have treated Fay Oduya? Give the name and desk number.
-- ? Find the distinct names and desks of the techs that guest Fay Oduya had a visit with.
SELECT DISTINCT T1.NAME, T1.DESK_NO FROM TECH AS T1 JOIN VISIT AS T2 ON T1.TECH_ID = T2.TECH_ID JOIN GUEST AS T3 ON T2.GUEST_ID = T3.GUEST_ID WHERE T3.NAME = 'Fay Oduya';

-- ? Which shade is used most often as the main polish?
-- ? Give the shade of the polish that was the main one in the most visits.
SELECT T1.SHADE FROM POLISH AS T1 JOIN VISIT AS T2 ON T1.SKU = T2.MAIN_POLISH GROUP BY T1.SKU ORDER BY count(*) DESC LIMIT 1;

-- ? Which shade is used most often as the accent polish?
-- ? Give the shade of the polish that was the accent in the most visits.
SELECT T1.SHADE FROM POLISH AS T1 JOIN VISIT AS T2 ON T1.SKU = T2.ACCENT_POLISH GROUP BY T1.SKU ORDER BY count(*) DESC LIMIT 1;

-- ? Which shade do we have the most bottles of?
-- ? Give the shade of the polish with the largest number of bottles.
SELECT SHADE FROM POLISH ORDER BY BOTTLES DESC LIMIT 1;

-- ? For each colour family, how many polishes and how many bottles are there?
-- ? Show every colour family with its number of polishes and its total bottles.
SELECT COLOUR_FAMILY, count(*), sum(BOTTLES) FROM POLISH GROUP BY COLOUR_FAMILY;

-- ? List the SKU, shade and finish of polishes that were never used as main or as accent.
-- ? Which polishes have been neither the main polish nor the accent polish of any visit? Show SKU, shade and finish.
SELECT SKU, SHADE, FINISH FROM POLISH WHERE SKU NOT IN (SELECT MAIN_POLISH FROM VISIT) AND SKU NOT IN (SELECT ACCENT_POLISH FROM VISIT);

-- ? What are the names and points of VIP guests, from the eldest to the youngest?
-- ? List each VIP's name and points in ascending order of date of birth.
SELECT NAME, POINTS FROM GUEST WHERE VIP = 1 ORDER BY DOB ASC;

-- ? How much did Linh Tran receive in tips in total?
-- ? What is the sum of the gratuities on visits done by the technician Linh Tran?
SELECT sum(T1.GRATUITY) FROM VISIT AS T1 JOIN TECH AS T2 ON T1.TECH_ID = T2.TECH_ID WHERE T2.NAME = 'Linh Tran';

-- ? How much did Zoe Marr give in tips in total?
-- ? What is the sum of the gratuities on visits made by the guest Zoe Marr?
SELECT sum(T1.GRATUITY) FROM VISIT AS T1 JOIN GUEST AS T2 ON T1.GUEST_ID = T2.GUEST_ID WHERE T2.NAME = 'Zoe Marr';

-- ? For each level of technician, how long does a Gel Manicure take on average?
-- ? Show the tech levels and the mean minutes of their Gel Manicure visits.
SELECT T1.LEVEL, avg(T2.MINS) FROM TECH AS T1 JOIN VISIT AS T2 ON T1.TECH_ID = T2.TECH_ID WHERE T2.TREATMENT = 'Gel Manicure' GROUP BY T1.LEVEL;

-- ? Show the date and treatment of each visit, with the shades of its main and accent polishes.
-- ? For all visits, when were they, what treatment was given, and what were the main shade and the accent shade?
SELECT T1.VISIT_DT, T1.TREATMENT, T2.SHADE, T3.SHADE FROM VISIT AS T1 JOIN POLISH AS T2 ON T1.MAIN_POLISH = T2.SKU JOIN POLISH AS T3 ON T1.ACCENT_POLISH = T3.SKU;

-- ? Find the names of guests who have had both a Gel Manicure and an Acrylic Set.
-- ? Which guests got the Gel Manicure treatment and the Acrylic Set treatment too?
SELECT T1.NAME FROM GUEST AS T1 JOIN VISIT AS T2 ON T1.GUEST_ID = T2.GUEST_ID WHERE T2.TREATMENT = 'Gel Manicure' INTERSECT SELECT T1.NAME FROM GUEST AS T1 JOIN VISIT AS T2 ON T1.GUEST_ID = T2.GUEST_ID WHERE T2.TREATMENT = 'Acrylic Set';

-- ? How many guests with over 100 points have never had a Pedicure?
-- ? Count the guests who have more than 100 points and no Pedicure visit.
SELECT count(*) FROM GUEST WHERE POINTS > 100 AND GUEST_ID NOT IN (SELECT GUEST_ID FROM VISIT WHERE TREATMENT = 'Pedicure');

-- ? Which technicians are nobody's favourite? Give their names and the year they were certified.
-- ? List the name and certification year of techs that no guest has as favourite.
SELECT NAME, CERT_YR FROM TECH WHERE TECH_ID NOT IN (SELECT FAV_TECH FROM GUEST);

-- ? Which technician is the favourite of the most VIP guests? Show the id, name and level.
-- ? Give the id, name and level of the tech favoured by the largest number of VIPs.
SELECT T1.TECH_ID, T1.NAME, T1.LEVEL FROM TECH AS T1 JOIN GUEST AS T2 ON T1.TECH_ID = T2.FAV_TECH WHERE T2.VIP = 1 GROUP BY T1.TECH_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Which guests have spent more than 90 in total on visit prices? Show the name and number of visits.
-- ? For guests whose visit prices add up to over 90, give the name and how many times they came.
SELECT T1.NAME, count(*) FROM GUEST AS T1 JOIN VISIT AS T2 ON T1.GUEST_ID = T2.GUEST_ID GROUP BY T1.GUEST_ID HAVING sum(T2.PRICE) > 90;

-- ? For each guest, how many visits lasted more than 90 minutes? Show the name and that number.
-- ? Give guests' names with their count of visits longer than 90 minutes.
SELECT T1.NAME, count(*) FROM GUEST AS T1 JOIN VISIT AS T2 ON T1.GUEST_ID = T2.GUEST_ID WHERE T2.MINS > 90 GROUP BY T1.GUEST_ID;

-- ? What are the different names of guests who wore a Red main polish with a Gloss finish?
-- ? List once each guest who had a visit whose main polish is in the Red colour family and has Gloss finish.
SELECT DISTINCT T1.NAME FROM GUEST AS T1 JOIN VISIT AS T2 ON T1.GUEST_ID = T2.GUEST_ID JOIN POLISH AS T3 ON T2.MAIN_POLISH = T3.SKU WHERE T3.COLOUR_FAMILY = 'Red' AND T3.FINISH = 'Gloss';

-- ? List the treatments and prices of the visits of the guest with the most points.
-- ? What treatments did the guest with the highest points get, and how much was each?
SELECT TREATMENT, PRICE FROM VISIT WHERE GUEST_ID = (SELECT GUEST_ID FROM GUEST ORDER BY POINTS DESC LIMIT 1);

-- ? How many visits were with the guest's own favourite technician?
-- ? Count the visits in which the tech was the favourite tech of that guest.
SELECT count(*) FROM VISIT AS T1 JOIN GUEST AS T2 ON T1.GUEST_ID = T2.GUEST_ID WHERE T1.TECH_ID = T2.FAV_TECH;

-- ? Which treatment is the most expensive on average? Give the treatment and its average price.
-- ? Find the nail treatment with the highest mean price and show that mean.
SELECT TREATMENT, avg(PRICE) FROM VISIT GROUP BY TREATMENT ORDER BY avg(PRICE) DESC LIMIT 1;

-- ? Which polishes hold at least 15 ml and have fewer than 3 bottles left? Show shade and colour family.
-- ? Give the shades and colour families of polishes with a volume of 15 or more and under 3 bottles.
SELECT SHADE, COLOUR_FAMILY FROM POLISH WHERE VOL_ML >= 15 AND BOTTLES < 3;

-- ? What treatments has Bea Costa done that Linh Tran has not?
-- ? Find the treatments performed by the technician Bea Costa but never by the technician Linh Tran.
SELECT T1.TREATMENT FROM VISIT AS T1 JOIN TECH AS T2 ON T1.TECH_ID = T2.TECH_ID WHERE T2.NAME = 'Bea Costa' EXCEPT SELECT T1.TREATMENT FROM VISIT AS T1 JOIN TECH AS T2 ON T1.TECH_ID = T2.TECH_ID WHERE T2.NAME = 'Linh Tran';

-- ? Find the name and commission of technicians who have served at least 10 different guests.
-- ? Which techs had visits from 10 or more distinct guests? List name and commission percentage.
SELECT T1.NAME, T1.COMM_PCT FROM TECH AS T1 JOIN VISIT AS T2 ON T1.TECH_ID = T2.TECH_ID GROUP BY T1.TECH_ID HAVING count(DISTINCT T2.GUEST_ID) >= 10;

-- ? Who left the biggest tip, and on what date?
-- ? Show the guest name and visit date for the visit with the highest gratuity.
SELECT T1.NAME, T2.VISIT_DT FROM GUEST AS T1 JOIN VISIT AS T2 ON T1.GUEST_ID = T2.GUEST_ID ORDER BY T2.GRATUITY DESC LIMIT 1;

-- ? What are the biggest and the average tips left by guests who are not VIP?
-- ? Find the maximum and mean gratuity on the visits of non-VIP guests.
SELECT max(T1.GRATUITY), avg(T1.GRATUITY) FROM VISIT AS T1 JOIN GUEST AS T2 ON T1.GUEST_ID = T2.GUEST_ID WHERE T2.VIP = 0;

-- ? Which guests that are not VIP have more points than some VIP guest?
-- ? Name the non-VIP guests whose points exceed the lowest points of the VIPs.
SELECT NAME FROM GUEST WHERE VIP = 0 AND POINTS > (SELECT min(POINTS) FROM GUEST WHERE VIP = 1);

-- ? List the ids of visits done by a Master technician or by one certified before 2015, longest first.
-- ? Which visits had a tech of level Master or with certification year earlier than 2015? Give visit ids by descending minutes.
SELECT T1.ID FROM VISIT AS T1 JOIN TECH AS T2 ON T1.TECH_ID = T2.TECH_ID WHERE T2.LEVEL = 'Master' OR T2.CERT_YR < 2015 ORDER BY T1.MINS DESC;

-- ? Which finishes are available in both the Red and the Beige colour families?
-- ? Show the finishes that a Red polish and a Beige polish both have.
SELECT FINISH FROM POLISH WHERE COLOUR_FAMILY = 'Red' INTERSECT SELECT FINISH FROM POLISH WHERE COLOUR_FAMILY = 'Beige';

-- ? On which dates were there more than 8 visits? Give the date and the total price taken.
-- ? List the days when the nail bar had over 8 visits, with the sum of their prices.
SELECT VISIT_DT, sum(PRICE) FROM VISIT GROUP BY VISIT_DT HAVING count(*) > 8;

-- ? How many different guests had a Glitter accent polish since 2024-04-01?
-- ? Count the distinct guests with a visit on or after 2024-04-01 whose accent polish has the Glitter finish.
SELECT count(DISTINCT T1.GUEST_ID) FROM VISIT AS T1 JOIN POLISH AS T2 ON T1.ACCENT_POLISH = T2.SKU WHERE T2.FINISH = 'Glitter' AND T1.VISIT_DT >= '2024-04-01';

-- ? Which shades start with "Moon"? Give the shade and its volume.
-- ? Show the shade and millilitres of polishes whose shade begins with the word Moon.
SELECT SHADE, VOL_ML FROM POLISH WHERE SHADE LIKE 'Moon%';
