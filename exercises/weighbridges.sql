CREATE TABLE SITE (SITE_CD text PRIMARY KEY, SITE_NM text, COUNTY text, MAXIMUM int, DECK_LEN_M int);
CREATE TABLE HAULIER (ID int PRIMARY KEY, NAME text, COUNTY text, NUM_TRUCKS int, ON_ACCOUNT text);
CREATE TABLE TICKET (NUMBER int PRIMARY KEY, SITE_CD text REFERENCES SITE(SITE_CD), CARRIER int REFERENCES HAULIER(ID), MATERIAL text, GROSS_T real, TARE_T real, AXLES int, TIME_IN text, TIME_OUT text);
CREATE TABLE FINE (FINE_ID int PRIMARY KEY, TICKET_NO int REFERENCES TICKET(NUMBER), REASON text, AMT int, PAID_AMT int);
INSERT INTO SITE VALUES ('G4','Gate 4','Wessex',60,18),('MR','Mill Road','Mercia',44,15);
INSERT INTO HAULIER VALUES (1,'Dunn Bros','Mercia',14,'Y'),(2,'Fastload','Wessex',44,'N'),(3,'Kerr Bulk','Mercia',3,'Y');
INSERT INTO TICKET VALUES (101,'G4',1,'Sharp Sand',38,14,5,'08:10','08:25'),(102,'MR',2,'Scrap',43,16,6,'09:00','09:30'),(103,'G4',1,'Topsoil',18,8,2,'11:05','11:12');
INSERT INTO FINE VALUES (1,102,'Overload',300,100),(2,101,'Loose Sheet',80,80);

-- ? What is the maximum of site Gate 4?
-- ? What weight limit does Gate 4 have?
SELECT MAXIMUM FROM SITE WHERE SITE_NM = 'Gate 4';

-- ? What is the maximum gross weight at site Gate 4?
-- ? How heavy was the heaviest laden vehicle weighed at Gate 4?
SELECT max(T1.GROSS_T) FROM TICKET AS T1 JOIN SITE AS T2 ON T1.SITE_CD = T2.SITE_CD WHERE T2.SITE_NM = 'Gate 4';

-- ? What is the number of the ticket for Scrap?
-- ? Give the serial of each weighing of Scrap.
SELECT NUMBER FROM TICKET WHERE MATERIAL = 'Scrap';

-- ? What is the number of tickets for Scrap?
-- ? How often was Scrap weighed?
SELECT count(*) FROM TICKET WHERE MATERIAL = 'Scrap';

-- ? Gross tonnes on ticket 101?
-- ? How heavy was the vehicle of weighing 101 when loaded?
SELECT GROSS_T FROM TICKET WHERE NUMBER = 101;

-- ? Tare tonnes on ticket 101?
-- ? How heavy was the vehicle of weighing 101 when empty?
SELECT TARE_T FROM TICKET WHERE NUMBER = 101;

-- ? Count tickets from sites in county Mercia.
-- ? How many weighings took place in Mercia?
SELECT count(*) FROM TICKET AS T1 JOIN SITE AS T2 ON T1.SITE_CD = T2.SITE_CD WHERE T2.COUNTY = 'Mercia';

-- ? Count tickets for hauliers in county Mercia.
-- ? How many weighings were for firms based in Mercia?
SELECT count(*) FROM TICKET AS T1 JOIN HAULIER AS T2 ON T1.CARRIER = T2.ID WHERE T2.COUNTY = 'Mercia';

-- ? Which county has the most hauliers?
-- ? In which area are the most transport firms based?
SELECT COUNTY FROM HAULIER GROUP BY COUNTY ORDER BY count(*) DESC LIMIT 1;

-- ? Which county has the most trucks in total?
-- ? In which area do the firms' fleets add up to the most vehicles?
SELECT COUNTY FROM HAULIER GROUP BY COUNTY ORDER BY sum(NUM_TRUCKS) DESC LIMIT 1;

-- ? Which county is the haulier with the most trucks in?
-- ? Where is the firm with the biggest fleet based?
SELECT COUNTY FROM HAULIER ORDER BY NUM_TRUCKS DESC LIMIT 1;

-- ? Materials on tickets with a time in after 09:00.
-- ? What was carried by vehicles that arrived later than 09:00?
SELECT MATERIAL FROM TICKET WHERE TIME_IN > '09:00';

-- ? Materials on tickets with a time out after 09:00.
-- ? What was carried by vehicles that left later than 09:00?
SELECT MATERIAL FROM TICKET WHERE TIME_OUT > '09:00';

-- ? Total amount of fines for Overload.
-- ? How much was imposed in Overload penalties?
SELECT sum(AMT) FROM FINE WHERE REASON = 'Overload';

-- ? Total paid amount of fines for Overload.
-- ? How much has been settled of the Overload penalties?
SELECT sum(PAID_AMT) FROM FINE WHERE REASON = 'Overload';

-- ? Names of hauliers that have no fine.
-- ? Which firms have never been penalised?
SELECT NAME FROM HAULIER WHERE ID NOT IN (SELECT T1.CARRIER FROM TICKET AS T1 JOIN FINE AS T2 ON T1.NUMBER = T2.TICKET_NO);

-- ? Names of hauliers that have a fine for a reason other than Overload.
-- ? Which firms were penalised for something that wasn't Overload?
SELECT DISTINCT T1.NAME FROM HAULIER AS T1 JOIN TICKET AS T2 ON T1.ID = T2.CARRIER JOIN FINE AS T3 ON T2.NUMBER = T3.TICKET_NO WHERE T3.REASON != 'Overload';

-- ? Ids of hauliers with over 20 trucks or at least 2 tickets.
-- ? Which firms either run more than 20 vehicles or were weighed 2 or more times? Give ids.
SELECT ID FROM HAULIER WHERE NUM_TRUCKS > 20 UNION SELECT CARRIER FROM TICKET GROUP BY CARRIER HAVING count(*) >= 2;

-- ? Ids of hauliers with over 20 trucks and at least 2 tickets.
-- ? Which firms both run more than 20 vehicles and were weighed 2 or more times? Give ids.
SELECT ID FROM HAULIER WHERE NUM_TRUCKS > 20 INTERSECT SELECT CARRIER FROM TICKET GROUP BY CARRIER HAVING count(*) >= 2;

-- ? Show material, gross and tare tonnes, and times in and out for tickets with 5 axles.
-- ? For 5-axle vehicles list the cargo and the loaded and empty weights. Add arrival and departure too.
SELECT MATERIAL, GROSS_T, TARE_T, TIME_IN, TIME_OUT FROM TICKET WHERE AXLES = 5;

-- ? Site names by deck length descending.
-- ? List the weighbridges from longest to shortest.
SELECT SITE_NM FROM SITE ORDER BY DECK_LEN_M DESC;

-- ? Site names by deck length ascending.
-- ? List the weighbridges, working up to the longest.
SELECT SITE_NM FROM SITE ORDER BY DECK_LEN_M ASC;

-- ? Ticket numbers with a gross weight above that of every Sharp Sand ticket.
-- ? Which weighings were heavier, loaded, than the heaviest one of Sharp Sand?
SELECT NUMBER FROM TICKET WHERE GROSS_T > (SELECT max(GROSS_T) FROM TICKET WHERE MATERIAL = 'Sharp Sand');

-- ? Ticket numbers with a gross weight above that of at least one Sharp Sand ticket.
-- ? Which weighings were heavier, loaded, than the lightest one of Sharp Sand?
SELECT NUMBER FROM TICKET WHERE GROSS_T > (SELECT min(GROSS_T) FROM TICKET WHERE MATERIAL = 'Sharp Sand');

-- ? Hauliers on account in Mercia with not more than 10 trucks?
-- ? Name the Mercia firms that have an account with us and a fleet of 10 or fewer.
SELECT NAME FROM HAULIER WHERE ON_ACCOUNT = 'Y' AND COUNTY = 'Mercia' AND NUM_TRUCKS <= 10;

-- ? For each site code, count the different materials.
-- ? How many kinds of cargo has each weighbridge seen? Show its code first.
SELECT SITE_CD, count(DISTINCT MATERIAL) FROM TICKET GROUP BY SITE_CD;

-- ? Which materials have more than 3 tickets with over 4 axles?
-- ? What cargoes were weighed over 3 times on vehicles having more than 4 axles?
SELECT MATERIAL FROM TICKET WHERE AXLES > 4 GROUP BY MATERIAL HAVING count(*) > 3;

-- ? Give haulier name, site name, reason and amount for every fine.
-- ? For each penalty: which firm, at which weighbridge, why and how much?
SELECT T3.NAME, T4.SITE_NM, T1.REASON, T1.AMT FROM FINE AS T1 JOIN TICKET AS T2 ON T1.TICKET_NO = T2.NUMBER JOIN HAULIER AS T3 ON T2.CARRIER = T3.ID JOIN SITE AS T4 ON T2.SITE_CD = T4.SITE_CD;

-- ? number of trucks of Fastload
-- ? How big is the Fastload fleet?
SELECT NUM_TRUCKS FROM HAULIER WHERE NAME = 'Fastload';

-- ? What distinct reasons are hauliers fined for?
-- ? Why do firms get penalised? Each cause once.
SELECT DISTINCT REASON FROM FINE;

-- ? how many sites we got
-- ? Count the weighbridges.
SELECT count(*) FROM SITE;

-- ? Ids of fines whose paid amount is below the amount.
-- ? Which penalties aren't fully settled? Ids will do.
SELECT FINE_ID FROM FINE WHERE PAID_AMT < AMT;
