CREATE TABLE BOG (BOGID int PRIMARY KEY, BOGNAME text, BOGTYPE text, COUNTY text, HA real, PEATDEPTH real, SSSI text);
CREATE TABLE BODY (ID int PRIMARY KEY, NAME text, ACRONYM text, COUNTY text, SECTOR text);
CREATE TABLE WORKS (JOBNO int PRIMARY KEY, SITE int REFERENCES BOG(BOGID), FUNDER int REFERENCES BODY(ID), CONTRACTOR int REFERENCES BODY(ID), METHOD text, STARTYR text, ENDYR text, BUDGET int, SPENT int, HA real);
INSERT INTO BOG VALUES (1,'Black Moss','Blanket','Carrow',820,3.4,'Y'),(2,'Cranberry Flow','Raised','Dunmere',140,7.1,'Y'),(3,'Snipe Mire','Blanket','Dunmere',65,1.2,'N');
INSERT INTO BODY VALUES (1,'Upland Water Trust','UWT','Carrow','Charity'),(2,'Moor Diggers','MD','Dunmere','Private'),(3,'Carbon Land Fund','CLF','Carrow','Public');
INSERT INTO WORKS VALUES (1,1,3,2,'Ditch Blocking','2016','2018',90000,104000,210),(2,1,1,2,'Moss Planting','2019','2021',45000,39000,60),(3,2,3,1,'Scrub Removal','2021','2022',20000,20000,35);

-- ? How many hectares is the bog Black Moss?
-- ? How big is Black Moss?
SELECT HA FROM BOG WHERE BOGNAME = 'Black Moss';

-- ? How many hectares do the works on the bog Black Moss total?
-- ? How big an area has been treated at Black Moss, all jobs together?
SELECT sum(T1.HA) FROM WORKS AS T1 JOIN BOG AS T2 ON T1.SITE = T2.BOGID WHERE T2.BOGNAME = 'Black Moss';

-- ? Methods of works with UWT as funder.
-- ? What techniques were used in the jobs UWT paid for?
SELECT T1.METHOD FROM WORKS AS T1 JOIN BODY AS T2 ON T1.FUNDER = T2.ID WHERE T2.ACRONYM = 'UWT';

-- ? Methods of works with UWT as contractor.
-- ? What techniques were used in the jobs UWT carried out?
SELECT T1.METHOD FROM WORKS AS T1 JOIN BODY AS T2 ON T1.CONTRACTOR = T2.ID WHERE T2.ACRONYM = 'UWT';

-- ? Total budget for Ditch Blocking?
-- ? How much money was set aside for Ditch Blocking on the bogs?
SELECT sum(BUDGET) FROM WORKS WHERE METHOD = 'Ditch Blocking';

-- ? Total spent on Ditch Blocking?
-- ? How much did Ditch Blocking on the bogs really cost?
SELECT sum(SPENT) FROM WORKS WHERE METHOD = 'Ditch Blocking';

-- ? Job numbers where spent is above budget.
-- ? Which jobs overran their money?
SELECT JOBNO FROM WORKS WHERE SPENT > BUDGET;

-- ? Job numbers where spent is not above budget.
-- ? Which jobs stayed within their money?
SELECT JOBNO FROM WORKS WHERE SPENT <= BUDGET;

-- ? Count works with a start year of 2019 or later.
-- ? How many jobs have begun since 2019?
SELECT count(*) FROM WORKS WHERE STARTYR >= 2019;

-- ? Count works with an end year before 2019.
-- ? How many jobs wrapped up earlier than 2019?
SELECT count(*) FROM WORKS WHERE ENDYR < 2019;

-- ? Which funders of works are in Dunmere county?
-- ? Name Dunmere organisations that have paid for a job.
SELECT DISTINCT T1.NAME FROM BODY AS T1 JOIN WORKS AS T2 ON T1.ID = T2.FUNDER WHERE T1.COUNTY = 'Dunmere';

-- ? Which bodies are funders of works on bogs in Dunmere county?
-- ? Name organisations that have paid for a job on a Dunmere peatland.
SELECT DISTINCT T1.NAME FROM BODY AS T1 JOIN WORKS AS T2 ON T1.ID = T2.FUNDER JOIN BOG AS T3 ON T2.SITE = T3.BOGID WHERE T3.COUNTY = 'Dunmere';

-- ? County with the most bogs?
-- ? Where are peatlands most numerous?
SELECT COUNTY FROM BOG GROUP BY COUNTY ORDER BY count(*) DESC LIMIT 1;

-- ? County with the most hectares of bog in total?
-- ? Where is the combined peatland area greatest?
SELECT COUNTY FROM BOG GROUP BY COUNTY ORDER BY sum(HA) DESC LIMIT 1;

-- ? County of the bog with the most hectares?
-- ? Where is the biggest peatland?
SELECT COUNTY FROM BOG ORDER BY HA DESC LIMIT 1;

-- ? Bogs that had both Ditch Blocking and Moss Planting works.
-- ? Which peatlands were treated with Ditch Blocking as well as Moss Planting?
SELECT T1.BOGNAME FROM BOG AS T1 JOIN WORKS AS T2 ON T1.BOGID = T2.SITE WHERE T2.METHOD = 'Ditch Blocking' INTERSECT SELECT T1.BOGNAME FROM BOG AS T1 JOIN WORKS AS T2 ON T1.BOGID = T2.SITE WHERE T2.METHOD = 'Moss Planting';

-- ? Bogs that had no Moss Planting works.
-- ? Which peatlands were never treated with Moss Planting?
SELECT BOGNAME FROM BOG WHERE BOGID NOT IN (SELECT SITE FROM WORKS WHERE METHOD = 'Moss Planting');

-- ? Bogs that had works by a method other than Moss Planting.
-- ? Which peatlands were treated with something besides Moss Planting?
SELECT DISTINCT T1.BOGNAME FROM BOG AS T1 JOIN WORKS AS T2 ON T1.BOGID = T2.SITE WHERE T2.METHOD != 'Moss Planting';

-- ? Average peat depth of bogs with works?
-- ? How deep on average are peatlands where some job was done?
SELECT avg(PEATDEPTH) FROM BOG WHERE BOGID IN (SELECT SITE FROM WORKS);

-- ? Average peat depth of bogs without works?
-- ? How deep on average are peatlands where no job was done?
SELECT avg(PEATDEPTH) FROM BOG WHERE BOGID NOT IN (SELECT SITE FROM WORKS);

-- ? Acronyms of contractors whose works have a total budget over 50000.
-- ? Who carried out jobs allotted more than 50000 between them? Initials only.
SELECT T1.ACRONYM FROM BODY AS T1 JOIN WORKS AS T2 ON T1.ID = T2.CONTRACTOR GROUP BY T1.ID HAVING sum(T2.BUDGET) > 50000;

-- ? Acronyms of contractors with any works of budget over 50000.
-- ? Who carried out a single job allotted more than 50000? Initials only.
SELECT DISTINCT T1.ACRONYM FROM BODY AS T1 JOIN WORKS AS T2 ON T1.ID = T2.CONTRACTOR WHERE T2.BUDGET > 50000;

-- ? Show bog name, method, and start and end years for all works. Finish with the amount spent.
-- ? For each job: the peatland, the technique, when it began and finished, and what it really cost.
SELECT T2.BOGNAME, T1.METHOD, T1.STARTYR, T1.ENDYR, T1.SPENT FROM WORKS AS T1 JOIN BOG AS T2 ON T1.SITE = T2.BOGID;

-- ? Bog names and types by peat depth, descending.
-- ? List peatlands and what sort they are, deep ones before shallow.
SELECT BOGNAME, BOGTYPE FROM BOG ORDER BY PEATDEPTH DESC;

-- ? Methods ordered by number of works, ascending.
-- ? Techniques from rarest to most used.
SELECT METHOD FROM WORKS GROUP BY METHOD ORDER BY count(*);

-- ? Blanket bogs that are an SSSI and not in Dunmere?
-- ? Which Blanket peatlands outside Dunmere are sites of special scientific interest?
SELECT BOGNAME FROM BOG WHERE BOGTYPE = 'Blanket' AND SSSI = 'Y' AND COUNTY != 'Dunmere';

-- ? Which bogs have a peat depth greater than every Blanket bog?
-- ? Peatlands deeper than the deepest Blanket one?
SELECT BOGNAME FROM BOG WHERE PEATDEPTH > (SELECT max(PEATDEPTH) FROM BOG WHERE BOGTYPE = 'Blanket');

-- ? what is CLF short for
-- ? Name of the body with acronym CLF.
SELECT NAME FROM BODY WHERE ACRONYM = 'CLF';

-- ? List the Charity sector bodies.
-- ? which organisations are a Charity
SELECT NAME FROM BODY WHERE SECTOR = 'Charity';

-- ? How many different funders and different contractors do the works have?
-- ? Count distinct payers, then distinct firms doing the jobs.
SELECT count(DISTINCT FUNDER), count(DISTINCT CONTRACTOR) FROM WORKS;

-- ? how deep's the peat at Snipe Mire
-- ? Give Snipe Mire's peat depth.
SELECT PEATDEPTH FROM BOG WHERE BOGNAME = 'Snipe Mire';

-- ? Smallest and biggest budget?
-- ? The least and the most that funders set aside for a job.
SELECT min(BUDGET), max(BUDGET) FROM WORKS;
