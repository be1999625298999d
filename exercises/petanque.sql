CREATE TABLE PLAYER (LIC_NO int PRIMARY KEY, NAME text, ROLE text, HAND text, BIRTH_YR text, RATING int);
CREATE TABLE BOULE_SET (SET_ID int PRIMARY KEY, OWNER int REFERENCES PLAYER(LIC_NO), STEEL text, DIAM_MM int, MASS_G int, GROOVES int, COST real);
CREATE TABLE PAIR (ID int PRIMARY KEY, NAME text, POINTER int REFERENCES PLAYER(LIC_NO), SHOOTER int REFERENCES PLAYER(LIC_NO), HOME_CAFE text);
CREATE TABLE CONCOURS (ID int PRIMARY KEY, NAME text, GROUND text, NUM_PISTES int, START_DT text);
CREATE TABLE RESULT (PAIR_ID int REFERENCES PAIR(ID), CONC_ID int REFERENCES CONCOURS(ID), WON int, LOST int, PTS_FOR int, PTS_AGST int);
INSERT INTO PLAYER VALUES (1,'Remy Faure','Treasurer','Left','1955',710),(2,'June Platt','Ordinary Member','Right','1987',680),(3,'Ali Sow','Secretary','Right','1993',745);
INSERT INTO BOULE_SET VALUES (1,1,'Carbon',73,700,2,140),(2,3,'Stainless',76,680,0,230);
INSERT INTO PAIR VALUES (1,'Jack Attack',1,3,'Le Platane'),(2,'Lucky 13',2,1,'The Anchor');
INSERT INTO CONCOURS VALUES (1,'Pastis Cup','Gravel',16,'2024-06-15'),(2,'Frost Trophy','Packed Sand',8,'2024-12-07');
INSERT INTO RESULT VALUES (1,1,5,1,74,40),(2,1,2,4,51,66),(1,2,3,3,60,58);

-- ? Name of the pointer of the pair Lucky 13.
-- ? Who does the pointing in Lucky 13?
SELECT T1.NAME FROM PLAYER AS T1 JOIN PAIR AS T2 ON T1.LIC_NO = T2.POINTER WHERE T2.NAME = 'Lucky 13';

-- ? Rating of the shooter of the pair Lucky 13.
-- ? How strong is the one who shoots in Lucky 13?
SELECT T1.RATING FROM PLAYER AS T1 JOIN PAIR AS T2 ON T1.LIC_NO = T2.SHOOTER WHERE T2.NAME = 'Lucky 13';

-- ? Names of pairs whose shooter has hand Left.
-- ? Which doubles teams have a Left hander shooting?
SELECT T2.NAME FROM PLAYER AS T1 JOIN PAIR AS T2 ON T1.LIC_NO = T2.SHOOTER WHERE T1.HAND = 'Left';

-- ? Names of players with hand Left who are shooter in a pair.
-- ? Which Left handers shoot for a doubles team?
SELECT DISTINCT T1.NAME FROM PLAYER AS T1 JOIN PAIR AS T2 ON T1.LIC_NO = T2.SHOOTER WHERE T1.HAND = 'Left';

-- ? Total the "points for" of the pair Jack Attack.
-- ? How much has Jack Attack scored overall?
SELECT sum(T1.PTS_FOR) FROM RESULT AS T1 JOIN PAIR AS T2 ON T1.PAIR_ID = T2.ID WHERE T2.NAME = 'Jack Attack';

-- ? Total the "points against" of the pair Jack Attack.
-- ? How much has Jack Attack conceded overall?
SELECT sum(T1.PTS_AGST) FROM RESULT AS T1 JOIN PAIR AS T2 ON T1.PAIR_ID = T2.ID WHERE T2.NAME = 'Jack Attack';

-- ? Total number of results of the pair Jack Attack.
-- ? How many tournaments has Jack Attack entered?
SELECT count(*) FROM RESULT AS T1 JOIN PAIR AS T2 ON T1.PAIR_ID = T2.ID WHERE T2.NAME = 'Jack Attack';

-- ? How many pistes does the Pastis Cup have?
-- ? On how many lanes do teams play at the Pastis Cup?
SELECT NUM_PISTES FROM CONCOURS WHERE NAME = 'Pastis Cup';

-- ? How many pairs have a result in the Pastis Cup?
-- ? How many teams played at the Pastis Cup?
SELECT count(*) FROM RESULT AS T1 JOIN CONCOURS AS T2 ON T1.CONC_ID = T2.ID WHERE T2.NAME = 'Pastis Cup';

-- ? What is the largest mass of a boule set?
-- ? How heavy are the heaviest balls?
SELECT max(MASS_G) FROM BOULE_SET;

-- ? What is the diameter of the boule set with the largest mass?
-- ? How wide are the heaviest balls?
SELECT DIAM_MM FROM BOULE_SET ORDER BY MASS_G DESC LIMIT 1;

-- ? Name the owner of the boule set with the highest cost.
-- ? Whose balls were the most expensive?
SELECT T1.NAME FROM PLAYER AS T1 JOIN BOULE_SET AS T2 ON T1.LIC_NO = T2.OWNER ORDER BY T2.COST DESC LIMIT 1;

-- ? Name the owner with the highest number of boule sets.
-- ? Who has the most kits of balls?
SELECT T1.NAME FROM PLAYER AS T1 JOIN BOULE_SET AS T2 ON T1.LIC_NO = T2.OWNER GROUP BY T1.LIC_NO ORDER BY count(*) DESC LIMIT 1;

-- ? How many players own no Carbon boule set?
-- ? Count the people without Carbon balls.
SELECT count(*) FROM PLAYER WHERE LIC_NO NOT IN (SELECT OWNER FROM BOULE_SET WHERE STEEL = 'Carbon');

-- ? How many different players own a boule set that is not Carbon?
-- ? Count the distinct people with balls of some metal other than Carbon.
SELECT count(DISTINCT OWNER) FROM BOULE_SET WHERE STEEL != 'Carbon';

-- ? Licence numbers of players who are pointer in a pair and also shooter in a pair.
-- ? Ids of those who point for some team and shoot for some team.
SELECT POINTER FROM PAIR INTERSECT SELECT SHOOTER FROM PAIR;

-- ? Licence numbers of players who are pointer in a pair or own a boule set.
-- ? Ids of those who point for some team or have their own balls.
SELECT POINTER FROM PAIR UNION SELECT OWNER FROM BOULE_SET;

-- ? For the Frost Trophy show pair name, won, lost, and points for and against.
-- ? Give the Frost Trophy table: team, victories, defeats. Then scored and conceded.
SELECT T1.NAME, T2.WON, T2.LOST, T2.PTS_FOR, T2.PTS_AGST FROM PAIR AS T1 JOIN RESULT AS T2 ON T1.ID = T2.PAIR_ID JOIN CONCOURS AS T3 ON T2.CONC_ID = T3.ID WHERE T3.NAME = 'Frost Trophy';

-- ? For each steel show the average cost, average mass, number of sets and the steel.
-- ? By metal, I'd like mean price, mean weight and how many kits. Put the metal at the end.
SELECT avg(COST), avg(MASS_G), count(*), STEEL FROM BOULE_SET GROUP BY STEEL;

-- ? Pair ids with more than 4 won in total.
-- ? Ids of teams whose victories add up to over 4.
SELECT PAIR_ID FROM RESULT GROUP BY PAIR_ID HAVING sum(WON) > 4;

-- ? Distinct pair ids with more than 4 won in one result.
-- ? Ids of the different teams that had over 4 victories at a single tournament.
SELECT DISTINCT PAIR_ID FROM RESULT WHERE WON > 4;

-- ? List player names from lowest to highest rating.
-- ? Everyone, weakest through strongest.
SELECT NAME FROM PLAYER ORDER BY RATING ASC;

-- ? List player ratings from latest to earliest birth year.
-- ? Everyone's strength figure, youngest person through oldest.
SELECT RATING FROM PLAYER ORDER BY BIRTH_YR DESC;

-- ? Names of players with a rating above that of the player with the earliest birth year.
-- ? Who is stronger than our oldest person?
SELECT NAME FROM PLAYER WHERE RATING > (SELECT RATING FROM PLAYER ORDER BY BIRTH_YR ASC LIMIT 1);

-- ? Distinct names of concours with a result by a pair whose pointer is June Platt.
-- ? At which different tournaments did June Platt do the pointing?
SELECT DISTINCT T4.NAME FROM PLAYER AS T1 JOIN PAIR AS T2 ON T1.LIC_NO = T2.POINTER JOIN RESULT AS T3 ON T2.ID = T3.PAIR_ID JOIN CONCOURS AS T4 ON T3.CONC_ID = T4.ID WHERE T1.NAME = 'June Platt';

-- ? Ids of Stainless boule sets with 0 grooves and a mass of at most 700.
-- ? Which Stainless kits have 0 stripes and weigh no more than 700 g? Give ids.
SELECT SET_ID FROM BOULE_SET WHERE STEEL = 'Stainless' AND GROOVES = 0 AND MASS_G <= 700;

-- ? Which player has the role Treasurer?
-- ? who's the Treasurer
SELECT NAME FROM PLAYER WHERE ROLE = 'Treasurer';

-- ? Start date and ground of the Frost Trophy.
-- ? When does the Frost Trophy begin and on what surface?
SELECT START_DT, GROUND FROM CONCOURS WHERE NAME = 'Frost Trophy';

-- ? Names of pairs with home cafe The Anchor.
-- ? teams playing out of The Anchor?
SELECT NAME FROM PAIR WHERE HOME_CAFE = 'The Anchor';

-- ? Count players by hand.
-- ? For each throwing arm, how many people?
SELECT HAND, count(*) FROM PLAYER GROUP BY HAND;
