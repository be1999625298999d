CREATE TABLE SPARKY (ID int PRIMARY KEY, NAME text, REG_NO text, QUAL_YR text, RATE int);
CREATE TABLE PANEL (PANEL_ID int PRIMARY KEY, NAME text, LOCATION text, WAYS int, AMPS int, PHASES int, FED_FROM int REFERENCES PANEL(PANEL_ID));
CREATE TABLE CIRCUIT (CCT_ID int PRIMARY KEY, PANEL_ID int REFERENCES PANEL(PANEL_ID), SERVES text, LOCATION text, AMPS int, CSA_MM2 real, RUN_M int, POINTS int, RCD text, WIRED_BY int REFERENCES SPARKY(ID), CERTIFIED_BY int REFERENCES SPARKY(ID));
CREATE TABLE SNAG (SNAG_ID int PRIMARY KEY, CCT int REFERENCES CIRCUIT(CCT_ID), ISSUE text, SEVERITY text, NOTED text, CLEARED text);
INSERT INTO SPARKY VALUES (1,'Carys Bowen','E5512','2005',48),(2,'Dmitri Hale','E8830','2019',34),(3,'Pia Norling','E7104','2012',41);
INSERT INTO PANEL VALUES (1,'Main Intake','Basement',24,200,3,NULL),(2,'DB 2','Kitchen',12,63,1,1),(3,'DB 3','Workshop',18,100,3,2);
INSERT INTO CIRCUIT VALUES (1,1,'Lighting','Kitchen',6,1.5,42,14,'N',2,1),(2,2,'Sockets','Kitchen',32,2.5,30,8,'Y',2,3),(3,3,'Lathe','Workshop',40,10,12,1,'Y',3,1);
INSERT INTO SNAG VALUES (1,1,'No Earth','High','2024-02-02','2024-02-03'),(2,2,'Missing Label','Low','2024-02-10','2024-03-15'),(3,1,'Loose Terminal','High','2024-04-01','2024-04-04');

-- ? Ids of circuits whose location is the Kitchen.
-- ? Which cable runs are themselves in the Kitchen? Ids.
SELECT CCT_ID FROM CIRCUIT WHERE LOCATION = 'Kitchen';

-- ? Ids of circuits whose panel's location is the Kitchen.
-- ? Which cable runs come off a board that is in the Kitchen? Ids.
SELECT T1.CCT_ID FROM CIRCUIT AS T1 JOIN PANEL AS T2 ON T1.PANEL_ID = T2.PANEL_ID WHERE T2.LOCATION = 'Kitchen';

-- ? What are the amps of the panel DB 2?
-- ? What current is DB 2 rated for?
SELECT AMPS FROM PANEL WHERE NAME = 'DB 2';

-- ? What are the amps of the circuits on the panel DB 2?
-- ? What current is each cable run off DB 2 rated for?
SELECT T1.AMPS FROM CIRCUIT AS T1 JOIN PANEL AS T2 ON T1.PANEL_ID = T2.PANEL_ID WHERE T2.NAME = 'DB 2';

-- ? Name the panel that DB 2 is fed from.
-- ? Which board supplies DB 2?
SELECT T2.NAME FROM PANEL AS T1 JOIN PANEL AS T2 ON T1.FED_FROM = T2.PANEL_ID WHERE T1.NAME = 'DB 2';

-- ? Name the panels that are fed from DB 2.
-- ? Which boards does DB 2 supply?
SELECT T1.NAME FROM PANEL AS T1 JOIN PANEL AS T2 ON T1.FED_FROM = T2.PANEL_ID WHERE T2.NAME = 'DB 2';

-- ? How many circuits were wired by Pia Norling?
-- ? Count the cable runs Pia Norling installed.
SELECT count(*) FROM CIRCUIT AS T1 JOIN SPARKY AS T2 ON T1.WIRED_BY = T2.ID WHERE T2.NAME = 'Pia Norling';

-- ? How many circuits were certified by Pia Norling?
-- ? Count the cable runs Pia Norling signed off.
SELECT count(*) FROM CIRCUIT AS T1 JOIN SPARKY AS T2 ON T1.CERTIFIED_BY = T2.ID WHERE T2.NAME = 'Pia Norling';

-- ? How many points in total were wired by Pia Norling?
-- ? Add up the outlets on cable runs Pia Norling installed.
SELECT sum(T1.POINTS) FROM CIRCUIT AS T1 JOIN SPARKY AS T2 ON T1.WIRED_BY = T2.ID WHERE T2.NAME = 'Pia Norling';

-- ? Name of the panel with the most ways.
-- ? Which board has the most slots?
SELECT NAME FROM PANEL ORDER BY WAYS DESC LIMIT 1;

-- ? Name of the panel with the most circuits.
-- ? Which board has the most cable runs connected?
SELECT T2.NAME FROM CIRCUIT AS T1 JOIN PANEL AS T2 ON T1.PANEL_ID = T2.PANEL_ID GROUP BY T2.PANEL_ID ORDER BY count(*) DESC LIMIT 1;

-- ? What does the circuit with the greatest run in metres serve?
-- ? The longest cable powers what?
SELECT SERVES FROM CIRCUIT ORDER BY RUN_M DESC LIMIT 1;

-- ? What does the circuit with the greatest cross-sectional area serve?
-- ? The thickest cable powers what?
SELECT SERVES FROM CIRCUIT ORDER BY CSA_MM2 DESC LIMIT 1;

-- ? What is the greatest run in metres of a circuit?
-- ? How long is the longest cable any electrician put in?
SELECT max(RUN_M) FROM CIRCUIT;

-- ? Issues of snags noted before 2024-03-01.
-- ? What faults were spotted earlier than 2024-03-01?
SELECT ISSUE FROM SNAG WHERE NOTED < '2024-03-01';

-- ? Issues of High severity snags cleared after 2024-03-01.
-- ? What faults rated High were put right later than 2024-03-01?
SELECT ISSUE FROM SNAG WHERE SEVERITY = 'High' AND CLEARED > '2024-03-01';

-- ? Names of panels with no RCD circuit.
-- ? Which boards have not one cable run protected by a residual current device?
SELECT NAME FROM PANEL WHERE PANEL_ID NOT IN (SELECT PANEL_ID FROM CIRCUIT WHERE RCD = 'Y');

-- ? Names of panels with a circuit that has no RCD.
-- ? Which boards have some cable run lacking a residual current device?
SELECT DISTINCT T2.NAME FROM CIRCUIT AS T1 JOIN PANEL AS T2 ON T1.PANEL_ID = T2.PANEL_ID WHERE T1.RCD = 'N';

-- ? Circuit ids with both High and Low severity snags.
-- ? Which cable runs had a fault rated High and another rated Low? Ids.
SELECT CCT FROM SNAG WHERE SEVERITY = 'High' INTERSECT SELECT CCT FROM SNAG WHERE SEVERITY = 'Low';

-- ? Circuit ids with more than 30 amps or at least 2 snags.
-- ? Which cable runs are either rated over 30 A or had 2 or more faults? Ids.
SELECT CCT_ID FROM CIRCUIT WHERE AMPS > 30 UNION SELECT CCT FROM SNAG GROUP BY CCT HAVING count(*) >= 2;

-- ? Names of panels with 3 phases.
-- ? Which boards are 3-phase?
SELECT NAME FROM PANEL WHERE PHASES = 3;

-- ? Names of the 3 panels with the highest amps.
-- ? Which 3 boards are rated for the most current?
SELECT NAME FROM PANEL ORDER BY AMPS DESC LIMIT 3;

-- ? For each snag show the issue and the noted and cleared dates, plus the name and reg no of who wired the circuit.
-- ? List each fault and when it was spotted and put right. Add the installer's name and registration number.
SELECT T1.ISSUE, T1.NOTED, T1.CLEARED, T3.NAME, T3.REG_NO FROM SNAG AS T1 JOIN CIRCUIT AS T2 ON T1.CCT = T2.CCT_ID JOIN SPARKY AS T3 ON T2.WIRED_BY = T3.ID;

-- ? Ids of circuits certified by the sparky with the earliest qualification year.
-- ? Which cable runs did the longest-qualified electrician sign off? Ids.
SELECT CCT_ID FROM CIRCUIT WHERE CERTIFIED_BY = (SELECT ID FROM SPARKY ORDER BY QUAL_YR LIMIT 1);

-- ? Locations whose circuits total more than 20 points.
-- ? Which rooms have over 20 outlets across the cable runs in them?
SELECT LOCATION FROM CIRCUIT GROUP BY LOCATION HAVING sum(POINTS) > 20;

-- ? Locations with more than 1 circuit of at most 32 amps.
-- ? Which rooms contain over 1 cable run rated no higher than 32 A?
SELECT LOCATION FROM CIRCUIT WHERE AMPS <= 32 GROUP BY LOCATION HAVING count(*) > 1;

-- ? Sparky names by rate, descending.
-- ? electricians from priciest to cheapest
SELECT NAME FROM SPARKY ORDER BY RATE DESC;

-- ? location of Main Intake
-- ? Where's the Main Intake?
SELECT LOCATION FROM PANEL WHERE NAME = 'Main Intake';

-- ? Qualification year of Dmitri Hale?
-- ? When did Dmitri Hale qualify?
SELECT QUAL_YR FROM SPARKY WHERE NAME = 'Dmitri Hale';

-- ? Each severity and its snag count.
-- ? Tally the faults by how serious they are.
SELECT SEVERITY, count(*) FROM SNAG GROUP BY SEVERITY;

-- ? Total run in metres of circuits without snags.
-- ? How much cable is there in the runs that never had a fault?
SELECT sum(RUN_M) FROM CIRCUIT WHERE CCT_ID NOT IN (SELECT CCT FROM SNAG);

-- ? how many panels
-- ? Number of distribution boards?
SELECT count(*) FROM PANEL;
