CREATE TABLE OASIS (OID int PRIMARY KEY, NAME text, WELLS int, TOLL real);
CREATE TABLE MERCHANT (ID int PRIMARY KEY, NAME text, HOME int REFERENCES OASIS(OID));
CREATE TABLE CARAVAN (CID int PRIMARY KEY, LED_BY int REFERENCES MERCHANT(ID), ORIG int REFERENCES OASIS(OID), DEST int REFERENCES OASIS(OID), YR text, CAMELS int, GUARDS int, DAYS int, GOODS_OUT text, GOODS_BACK text, RAIDED int);
INSERT INTO OASIS VALUES (1,'Red Well',4,12),(2,'Two Palms',9,30),(3,'Salt Gate',2,8);
INSERT INTO MERCHANT VALUES (1,'Farid',1),(2,'Mei Lan',2);
INSERT INTO CARAVAN VALUES (1,1,2,3,'742',120,20,45,'raw silk','jade',0),(2,2,1,2,'751',60,35,28,'jade','saffron',1),(3,1,1,3,'760',200,40,62,'paper','raw silk',0);

-- ? Years of caravans whose origin is Two Palms.
-- ? When did convoys set out from Two Palms?
SELECT T1.YR FROM CARAVAN AS T1 JOIN OASIS AS T2 ON T1.ORIG = T2.OID WHERE T2.NAME = 'Two Palms';

-- ? Years of caravans whose destination is Two Palms.
-- ? When did convoys head for Two Palms?
SELECT T1.YR FROM CARAVAN AS T1 JOIN OASIS AS T2 ON T1.DEST = T2.OID WHERE T2.NAME = 'Two Palms';

-- ? Years of caravans led by a merchant whose home is Two Palms.
-- ? When did convoys travel under a trader who lived in Two Palms?
SELECT T1.YR FROM CARAVAN AS T1 JOIN MERCHANT AS T2 ON T1.LED_BY = T2.ID JOIN OASIS AS T3 ON T2.HOME = T3.OID WHERE T3.NAME = 'Two Palms';

-- ? How many caravans had jade as goods out?
-- ? Count the convoys that left carrying jade.
SELECT count(*) FROM CARAVAN WHERE GOODS_OUT = 'jade';

-- ? How many caravans had jade as goods back?
-- ? Count the convoys that returned carrying jade.
SELECT count(*) FROM CARAVAN WHERE GOODS_BACK = 'jade';

-- ? How many camels in total had the caravans with jade as goods back?
-- ? Add up the animals in convoys that returned carrying jade.
SELECT sum(CAMELS) FROM CARAVAN WHERE GOODS_BACK = 'jade';

-- ? Name the merchant who led the most caravans.
-- ? Which trader made the most trips?
SELECT T1.NAME FROM MERCHANT AS T1 JOIN CARAVAN AS T2 ON T1.ID = T2.LED_BY GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Name the merchant who led the caravan with the most days.
-- ? Which trader made the longest trip?
SELECT T1.NAME FROM MERCHANT AS T1 JOIN CARAVAN AS T2 ON T1.ID = T2.LED_BY ORDER BY T2.DAYS DESC LIMIT 1;

-- ? Lowest toll of an oasis?
-- ? What did the cheapest stop charge?
SELECT min(TOLL) FROM OASIS;

-- ? Name of the oasis with the lowest toll?
-- ? Which stop charged least?
SELECT NAME FROM OASIS ORDER BY TOLL ASC LIMIT 1;

-- ? Names of merchants with no raided caravan.
-- ? Which traders were never attacked?
SELECT NAME FROM MERCHANT WHERE ID NOT IN (SELECT LED_BY FROM CARAVAN WHERE RAIDED = 1);

-- ? Names of merchants with a caravan that was not raided.
-- ? Which traders got through unattacked at least once?
SELECT NAME FROM MERCHANT WHERE ID IN (SELECT LED_BY FROM CARAVAN WHERE RAIDED = 0);

-- ? Goods carried both out and back.
-- ? Which wares appear on outward trips and on return trips too?
SELECT GOODS_OUT FROM CARAVAN INTERSECT SELECT GOODS_BACK FROM CARAVAN;

-- ? Goods carried either out or back.
-- ? List all wares that appear on an outward or a return trip.
SELECT GOODS_OUT FROM CARAVAN UNION SELECT GOODS_BACK FROM CARAVAN;

-- ? Ids of merchants with more than 1 caravan since 740, inclusive.
-- ? Which traders made over 1 trip from 740 onward? Ids.
SELECT LED_BY FROM CARAVAN WHERE YR >= 740 GROUP BY LED_BY HAVING count(*) > 1;

-- ? Ids of merchants whose caravans average more than 30 guards.
-- ? Which traders took over 30 armed men per trip on average? Ids.
SELECT LED_BY FROM CARAVAN GROUP BY LED_BY HAVING avg(GUARDS) > 30;

-- ? Show each caravan's id and year, then its origin and destination names.
-- ? For every convoy: id, when, from where and to where, by name.
SELECT T1.CID, T1.YR, T2.NAME, T3.NAME FROM CARAVAN AS T1 JOIN OASIS AS T2 ON T1.ORIG = T2.OID JOIN OASIS AS T3 ON T1.DEST = T3.OID;

-- ? Ids of unraided caravans before 755 with no fewer than 100 camels.
-- ? Which convoys of 100 or more animals travelled earlier than 755 without being attacked? Ids.
SELECT CID FROM CARAVAN WHERE RAIDED = 0 AND YR < 755 AND CAMELS >= 100;

-- ? Oasis names by wells, descending.
-- ? stops from best watered to driest
SELECT NAME FROM OASIS ORDER BY WELLS DESC;

-- ? Average days of the caravans merchants led.
-- ? how long did a trip take on average
SELECT avg(DAYS) FROM CARAVAN;

-- ? Toll at Salt Gate?
-- ? what did a caravan pay to pass Salt Gate
SELECT TOLL FROM OASIS WHERE NAME = 'Salt Gate';
