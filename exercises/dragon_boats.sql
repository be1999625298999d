CREATE TABLE CREW (CREWID int PRIMARY KEY, CREWNAME text, SPONSOR text, DIVISION text, RAISED real, TARGET real, DRUMMER int REFERENCES MEMBER(ID), HELM int REFERENCES MEMBER(ID));
CREATE TABLE MEMBER (ID int PRIMARY KEY, NAME text, SIDE text, KG real, NOVICE text, CREWID int REFERENCES CREW(CREWID));
CREATE TABLE BOAT (ID int PRIMARY KEY, NAME text, SEATS int, KG real, HULL text);
CREATE TABLE RUN (RUNID int PRIMARY KEY, CREWID int REFERENCES CREW(CREWID), BOATID int REFERENCES BOAT(ID), STAGE text, METRES int, LANE int, SECS real, SPM int);
INSERT INTO CREW VALUES (1,'Wet Bandits','Harbour Bank','Mixed',3200,2500,1,2),(2,'Oar Else','Kite Foods','Open',900,2000,3,4);
INSERT INTO MEMBER VALUES (1,'Mei Lau','Left',52,'F',1),(2,'Dan Roe','Right',88,'F',1),(3,'Ola Berg','Left',60,'T',2),(4,'Vik Nair','Right',79,'T',2);
INSERT INTO BOAT VALUES (1,'Jade Serpent',20,250,'Fibreglass'),(2,'Red Pearl',10,160,'Teak');
INSERT INTO RUN VALUES (1,1,1,'Grand Final',500,3,131.2,74),(2,2,2,'Heat',200,1,61.8,66),(3,1,2,'Heat',200,2,55.1,80);

-- ? Give the name of the drummer of the crew Wet Bandits.
-- ? Who beats time for the Wet Bandits?
SELECT T1.NAME FROM MEMBER AS T1 JOIN CREW AS T2 ON T1.ID = T2.DRUMMER WHERE T2.CREWNAME = 'Wet Bandits';

-- ? Give the name of the helm of the crew Wet Bandits.
-- ? Who steers for the Wet Bandits?
SELECT T1.NAME FROM MEMBER AS T1 JOIN CREW AS T2 ON T1.ID = T2.HELM WHERE T2.CREWNAME = 'Wet Bandits';

-- ? Give the names of the members of the crew Wet Bandits.
-- ? Who is in the Wet Bandits?
SELECT T1.NAME FROM MEMBER AS T1 JOIN CREW AS T2 ON T1.CREWID = T2.CREWID WHERE T2.CREWNAME = 'Wet Bandits';

-- ? How many kilograms is the heaviest boat?
-- ? Top weight among the vessels that paddlers use?
SELECT max(KG) FROM BOAT;

-- ? How many kilograms is the heaviest member?
-- ? Top weight among the paddlers?
SELECT max(KG) FROM MEMBER;

-- ? Which side does the member with the most kilograms paddle?
-- ? Is the heaviest paddler a lefty or a righty?
SELECT SIDE FROM MEMBER ORDER BY KG DESC LIMIT 1;

-- ? Crew names that raised more than 2000.
-- ? Which teams collected over 2000 for charity?
SELECT CREWNAME FROM CREW WHERE RAISED > 2000;

-- ? Crew names with a target of more than 2000.
-- ? Which teams hoped to collect over 2000 for charity?
SELECT CREWNAME FROM CREW WHERE TARGET > 2000;

-- ? Crew names that raised less than their target.
-- ? Which teams fell short of their goal?
SELECT CREWNAME FROM CREW WHERE RAISED < TARGET;

-- ? Lowest seconds in a run of 200 metres?
-- ? What's the fastest any team did the 200 m?
SELECT min(SECS) FROM RUN WHERE METRES = 200;

-- ? Crew name with the lowest seconds in a run of 200 metres?
-- ? Which team did the fastest 200 m?
SELECT T1.CREWNAME FROM CREW AS T1 JOIN RUN AS T2 ON T1.CREWID = T2.CREWID WHERE T2.METRES = 200 ORDER BY T2.SECS ASC LIMIT 1;

-- ? How many seats do Teak boats have in all?
-- ? How many people fit in the Teak vessels put together?
SELECT sum(SEATS) FROM BOAT WHERE HULL = 'Teak';

-- ? How many Teak boats have 20 seats?
-- ? How many Teak vessels fit exactly 20 people?
SELECT count(*) FROM BOAT WHERE HULL = 'Teak' AND SEATS = 20;

-- ? Which boat name has the most runs?
-- ? Which vessel was raced most often?
SELECT T1.NAME FROM BOAT AS T1 JOIN RUN AS T2 ON T1.ID = T2.BOATID GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Which boat name has the most metres over all its runs?
-- ? Which vessel covered the greatest distance in total?
SELECT T1.NAME FROM BOAT AS T1 JOIN RUN AS T2 ON T1.ID = T2.BOATID GROUP BY T1.ID ORDER BY sum(T2.METRES) DESC LIMIT 1;

-- ? Sponsors of crews with no run at stage Grand Final.
-- ? Who backs the teams that missed the Grand Final?
SELECT SPONSOR FROM CREW WHERE CREWID NOT IN (SELECT CREWID FROM RUN WHERE STAGE = 'Grand Final');

-- ? Sponsors of crews with a run at stage Grand Final.
-- ? Who backs the teams that reached the Grand Final?
SELECT SPONSOR FROM CREW WHERE CREWID IN (SELECT CREWID FROM RUN WHERE STAGE = 'Grand Final');

-- ? Crew ids with runs in both the boat Jade Serpent and the boat Red Pearl.
-- ? Ids of teams that paddled Jade Serpent and Red Pearl as well.
SELECT T1.CREWID FROM RUN AS T1 JOIN BOAT AS T2 ON T1.BOATID = T2.ID WHERE T2.NAME = 'Jade Serpent' INTERSECT SELECT T1.CREWID FROM RUN AS T1 JOIN BOAT AS T2 ON T1.BOATID = T2.ID WHERE T2.NAME = 'Red Pearl';

-- ? Distinct crew ids with runs in a boat other than Red Pearl.
-- ? Ids of the different teams that paddled some vessel that isn't Red Pearl.
SELECT DISTINCT T1.CREWID FROM RUN AS T1 JOIN BOAT AS T2 ON T1.BOATID = T2.ID WHERE T2.NAME != 'Red Pearl';

-- ? For runs at stage Heat list the lane, the crew and boat names and the seconds, in order of lane.
-- ? Print the Heat sheet sorted by channel number. Columns: channel, team, vessel, time.
SELECT T1.LANE, T2.CREWNAME, T3.NAME, T1.SECS FROM RUN AS T1 JOIN CREW AS T2 ON T1.CREWID = T2.CREWID JOIN BOAT AS T3 ON T1.BOATID = T3.ID WHERE T1.STAGE = 'Heat' ORDER BY T1.LANE ASC;

-- ? For each crew list the id, name and division, then the total kilograms of its members.
-- ? Print every team's id, what it's called and its category. Also what its paddlers weigh together.
SELECT T1.CREWID, T1.CREWNAME, T1.DIVISION, sum(T2.KG) FROM CREW AS T1 JOIN MEMBER AS T2 ON T1.CREWID = T2.CREWID GROUP BY T1.CREWID;

-- ? Show run ids by seconds from high to low.
-- ? Order the race ids from slowest time to quickest.
SELECT RUNID FROM RUN ORDER BY SECS DESC;

-- ? Show run ids by strokes per minute from low to high.
-- ? Order the race ids from slowest paddling rate to quickest.
SELECT RUNID FROM RUN ORDER BY SPM ASC;

-- ? Crew ids with more than 4 members whose novice flag is T.
-- ? Which teams carry over 4 beginners (flag T)? Ids will do.
SELECT CREWID FROM MEMBER WHERE NOVICE = 'T' GROUP BY CREWID HAVING count(*) > 4;

-- ? Crew ids with fewer than 12 members.
-- ? Which teams have under 12 paddlers? Ids will do.
SELECT CREWID FROM MEMBER GROUP BY CREWID HAVING count(*) < 12;

-- ? Names of members of the crew that raised the most.
-- ? Who paddles in the team that collected most money?
SELECT NAME FROM MEMBER WHERE CREWID = (SELECT CREWID FROM CREW ORDER BY RAISED DESC LIMIT 1);

-- ? Average strokes per minute in 500 metre runs not in lane 1.
-- ? Mean paddling rate over 500 m, ignoring lane 1?
SELECT avg(SPM) FROM RUN WHERE METRES = 500 AND LANE != 1;

-- ? Show each side and its member count.
-- ? how many paddle on each side? label them
SELECT SIDE, count(*) FROM MEMBER GROUP BY SIDE;

-- ? Hull of the boat Red Pearl?
-- ? What's Red Pearl made of?
SELECT HULL FROM BOAT WHERE NAME = 'Red Pearl';

-- ? Crew names with the sponsor Kite Foods.
-- ? who does Kite Foods back
SELECT CREWNAME FROM CREW WHERE SPONSOR = 'Kite Foods';

-- ? How many different divisions do crews enter?
-- ? Number of distinct team categories.
SELECT count(DISTINCT DIVISION) FROM CREW;
