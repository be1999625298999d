CREATE TABLE BEACHES (BEACH_ID int PRIMARY KEY, BEACH_NM text, SAND text, LEN_M int, LIT_FLAG text);
CREATE TABLE TURTLES (TAG_NO int PRIMARY KEY, NICKNAME text, SPECIES text, SHELL_CM real, MASS_KG real, TAGGED_AT int REFERENCES BEACHES(BEACH_ID), TAG_YR text);
CREATE TABLE NESTS (ID int PRIMARY KEY, MOTHER int REFERENCES TURTLES(TAG_NO), BEACH_ID int REFERENCES BEACHES(BEACH_ID), LAID_DT text, HATCH_DT text, EGGS int, HATCHLINGS int, DEPTH_CM int);
CREATE TABLE RAIDS (ID int PRIMARY KEY, NEST int REFERENCES NESTS(ID), PREDATOR text, EGGS int);
INSERT INTO BEACHES VALUES (1,'Playa Sola','Black',2400,'F'),(2,'Mile 8','White',900,'T'),(3,'Coral Hook','White',1500,'F');
INSERT INTO TURTLES VALUES (101,'Duchess','Leatherback',158,390,1,'2012'),(102,'Pebble','Olive Ridley',66,41,2,'2019'),(103,'Marge','Loggerhead',98,115,1,'2016');
INSERT INTO NESTS VALUES (1,101,1,'2022-04-11','2022-06-12',84,60,75),(2,102,1,'2022-08-02','2022-09-22',108,71,42),(3,101,3,'2022-04-23','2022-06-25',90,33,80);
INSERT INTO RAIDS VALUES (1,2,'Ghost Crab',9),(2,3,'Raccoon',40),(3,3,'Ghost Crab',5);

-- ? Nicknames of turtles tagged at Playa Sola.
-- ? Which females got their tag on Playa Sola?
SELECT T1.NICKNAME FROM TURTLES AS T1 JOIN BEACHES AS T2 ON T1.TAGGED_AT = T2.BEACH_ID WHERE T2.BEACH_NM = 'Playa Sola';

-- ? Nicknames of turtles with a nest at Playa Sola.
-- ? Which females laid on Playa Sola?
SELECT DISTINCT T1.NICKNAME FROM TURTLES AS T1 JOIN NESTS AS T2 ON T1.TAG_NO = T2.MOTHER JOIN BEACHES AS T3 ON T2.BEACH_ID = T3.BEACH_ID WHERE T3.BEACH_NM = 'Playa Sola';

-- ? What's the total of eggs in nests?
-- ? How many eggs did the turtles lay altogether?
SELECT sum(EGGS) FROM NESTS;

-- ? What's the total of eggs in raids?
-- ? How many eggs did predators take altogether?
SELECT sum(EGGS) FROM RAIDS;

-- ? How many nests has Duchess made?
-- ? Count the clutches of Duchess.
SELECT count(*) FROM NESTS AS T1 JOIN TURTLES AS T2 ON T1.MOTHER = T2.TAG_NO WHERE T2.NICKNAME = 'Duchess';

-- ? How many hatchlings has Duchess had in all?
-- ? Count up the babies from all the clutches of Duchess.
SELECT sum(T1.HATCHLINGS) FROM NESTS AS T1 JOIN TURTLES AS T2 ON T1.MOTHER = T2.TAG_NO WHERE T2.NICKNAME = 'Duchess';

-- ? Ids of nests with a laid date before 2022-07-01.
-- ? Which clutches were dug earlier than 2022-07-01?
SELECT ID FROM NESTS WHERE LAID_DT < '2022-07-01';

-- ? Ids of nests with a hatch date before 2022-07-01.
-- ? From which clutches did the young emerge earlier than 2022-07-01?
SELECT ID FROM NESTS WHERE HATCH_DT < '2022-07-01';

-- ? Species of the turtle with the greatest mass?
-- ? What kind is the heaviest female?
SELECT SPECIES FROM TURTLES ORDER BY MASS_KG DESC LIMIT 1;

-- ? Species with the greatest number of turtles?
-- ? What kind do most of the females belong to?
SELECT SPECIES FROM TURTLES GROUP BY SPECIES ORDER BY count(*) DESC LIMIT 1;

-- ? Species with the greatest average mass?
-- ? What kind is heaviest on average?
SELECT SPECIES FROM TURTLES GROUP BY SPECIES ORDER BY avg(MASS_KG) DESC LIMIT 1;

-- ? Each species with its greatest mass?
-- ? For every kind, how heavy is the heaviest female?
SELECT SPECIES, max(MASS_KG) FROM TURTLES GROUP BY SPECIES;

-- ? How many nests had no Raccoon raid?
-- ? Count clutches that a Raccoon never got into.
SELECT count(*) FROM NESTS WHERE ID NOT IN (SELECT NEST FROM RAIDS WHERE PREDATOR = 'Raccoon');

-- ? How many different nests had a raid by a predator other than Raccoon?
-- ? Count the distinct clutches robbed by something that wasn't a Raccoon.
SELECT count(DISTINCT NEST) FROM RAIDS WHERE PREDATOR != 'Raccoon';

-- ? Ids of nests raided by both Raccoon and Ghost Crab.
-- ? Which clutches lost eggs to a Raccoon and to a Ghost Crab as well?
SELECT NEST FROM RAIDS WHERE PREDATOR = 'Raccoon' INTERSECT SELECT NEST FROM RAIDS WHERE PREDATOR = 'Ghost Crab';

-- ? Distinct ids of nests raided by Raccoon or Ghost Crab.
-- ? Which different clutches lost eggs to either a Raccoon or a Ghost Crab?
SELECT DISTINCT NEST FROM RAIDS WHERE PREDATOR = 'Raccoon' OR PREDATOR = 'Ghost Crab';

-- ? Name beaches with at least 100 nests.
-- ? Which shores have 100 clutches or more?
SELECT T1.BEACH_NM FROM BEACHES AS T1 JOIN NESTS AS T2 ON T1.BEACH_ID = T2.BEACH_ID GROUP BY T1.BEACH_ID HAVING count(*) >= 100;

-- ? Name beaches with a nest of at least 100 eggs.
-- ? Which shores have a clutch holding 100 eggs or more?
SELECT DISTINCT T1.BEACH_NM FROM BEACHES AS T1 JOIN NESTS AS T2 ON T1.BEACH_ID = T2.BEACH_ID WHERE T2.EGGS >= 100;

-- ? Name beaches with at least 100 hatchlings in total.
-- ? Which shores produced 100 or more babies over all their clutches?
SELECT T1.BEACH_NM FROM BEACHES AS T1 JOIN NESTS AS T2 ON T1.BEACH_ID = T2.BEACH_ID GROUP BY T1.BEACH_ID HAVING sum(T2.HATCHLINGS) >= 100;

-- ? List nest ids and eggs in ascending order of depth.
-- ? Clutch ids with how many were laid, going from shallow to deep.
SELECT ID, EGGS FROM NESTS ORDER BY DEPTH_CM;

-- ? List nest ids and depths in descending order of laid date.
-- ? Clutch ids with how far down they lie, most recently dug first.
SELECT ID, DEPTH_CM FROM NESTS ORDER BY LAID_DT DESC;

-- ? Show the mother's nickname and species for each nest, then its laid and hatch dates and its hatchlings.
-- ? For all clutches, who laid it and what kind is she? Also when it was dug, when the young came out, and how many did.
SELECT T2.NICKNAME, T2.SPECIES, T1.LAID_DT, T1.HATCH_DT, T1.HATCHLINGS FROM NESTS AS T1 JOIN TURTLES AS T2 ON T1.MOTHER = T2.TAG_NO;

-- ? Unlit beaches with White sand and length over 1000: names?
-- ? Which White shores stretch more than 1000 metres and have no lighting?
SELECT BEACH_NM FROM BEACHES WHERE LIT_FLAG = 'F' AND SAND = 'White' AND LEN_M > 1000;

-- ? What different predators raided nests at Coral Hook?
-- ? List the distinct animals that robbed clutches on Coral Hook.
SELECT DISTINCT T1.PREDATOR FROM RAIDS AS T1 JOIN NESTS AS T2 ON T1.NEST = T2.ID JOIN BEACHES AS T3 ON T2.BEACH_ID = T3.BEACH_ID WHERE T3.BEACH_NM = 'Coral Hook';

-- ? Average nest depth on the beach with the greatest length?
-- ? How far down, on average, are clutches on the longest shore?
SELECT avg(DEPTH_CM) FROM NESTS WHERE BEACH_ID = (SELECT BEACH_ID FROM BEACHES ORDER BY LEN_M DESC LIMIT 1);

-- ? Which turtles have a later tag year than Marge?
-- ? Who was first marked after Marge was? Nicknames.
SELECT NICKNAME FROM TURTLES WHERE TAG_YR > (SELECT TAG_YR FROM TURTLES WHERE NICKNAME = 'Marge');

-- ? how long is Mile 8
-- ? Length of the beach named Mile 8?
SELECT LEN_M FROM BEACHES WHERE BEACH_NM = 'Mile 8';

-- ? What's Pebble weigh, and what is her tag number?
-- ? Mass and tag no of turtle Pebble.
SELECT MASS_KG, TAG_NO FROM TURTLES WHERE NICKNAME = 'Pebble';

-- ? How many Leatherback turtles come to our beaches?
-- ? number of Leatherback females on record
SELECT count(*) FROM TURTLES WHERE SPECIES = 'Leatherback';

-- ? Raids per predator?
-- ? Show each egg thief and how often it struck.
SELECT PREDATOR, count(*) FROM RAIDS GROUP BY PREDATOR;

-- ? Average shell size of turtles without a nest.
-- ? How big is the carapace, on average, among females that never laid?
SELECT avg(SHELL_CM) FROM TURTLES WHERE TAG_NO NOT IN (SELECT MOTHER FROM NESTS);

-- ? what colour sand has Coral Hook
-- ? Give the sand of beach Coral Hook.
SELECT SAND FROM BEACHES WHERE BEACH_NM = 'Coral Hook';
