CREATE TABLE tracer (id int PRIMARY KEY, name text, team text, callsperday int);
CREATE TABLE outbreak (obid int PRIMARY KEY, codename text, disease text, borough text, declared text, closed text);
CREATE TABLE resident (id int PRIMARY KEY, name text, age int, occupation text, borough text, vaccinated text, isodays int, obid int REFERENCES outbreak(obid), handler int REFERENCES tracer(id));
CREATE TABLE exposure (source int REFERENCES resident(id), exposed int REFERENCES resident(id), setting text, minutes int, metres real, masked int);
INSERT INTO tracer VALUES (1,'Gail Innes','Red',30),(2,'Yusuf Demir','Blue',22);
INSERT INTO outbreak VALUES (1,'Cluster 9','measles','Hexley','2022-03-01','2022-05-20'),(2,'Harbour','mumps','Long Marsh','2023-10-07','2023-11-30');
INSERT INTO resident VALUES (1,'Nia Cole',31,'bus driver','Hexley','N',14,1,1),(2,'Rob Tate',52,'chef','Long Marsh','Y',7,1,2),(3,'Zoe Park',24,'chef','Hexley','Y',10,2,1);
INSERT INTO exposure VALUES (1,2,'workplace',90,2,1),(1,3,'household',600,1,0),(3,2,'gym',20,3,0);

-- ? Names of residents exposed where the source is Zoe Park.
-- ? Whom did Zoe Park put at risk?
SELECT T3.name FROM resident AS T1 JOIN exposure AS T2 ON T1.id = T2.source JOIN resident AS T3 ON T2.exposed = T3.id WHERE T1.name = 'Zoe Park';

-- ? Names of the source residents where the exposed one is Zoe Park.
-- ? Who put Zoe Park at risk?
SELECT T3.name FROM resident AS T1 JOIN exposure AS T2 ON T1.id = T2.exposed JOIN resident AS T3 ON T2.source = T3.id WHERE T1.name = 'Zoe Park';

-- ? How many residents have Hexley as their borough?
-- ? Count the people who live in Hexley.
SELECT count(*) FROM resident WHERE borough = 'Hexley';

-- ? How many residents belong to an outbreak whose borough is Hexley?
-- ? Count the people linked to a flare-up that happened in Hexley.
SELECT count(*) FROM resident AS T1 JOIN outbreak AS T2 ON T1.obid = T2.obid WHERE T2.borough = 'Hexley';

-- ? Declared date of Cluster 9?
-- ? When was Cluster 9 first announced?
SELECT declared FROM outbreak WHERE codename = 'Cluster 9';

-- ? Closed date of Cluster 9?
-- ? When was Cluster 9 over?
SELECT closed FROM outbreak WHERE codename = 'Cluster 9';

-- ? Codenames of outbreaks with more than 9 residents.
-- ? Which flare-ups involve over 9 people?
SELECT T1.codename FROM outbreak AS T1 JOIN resident AS T2 ON T1.obid = T2.obid GROUP BY T1.obid HAVING count(*) > 9;

-- ? Setting of the exposure with the most minutes.
-- ? Where did the longest contact happen?
SELECT setting FROM exposure ORDER BY minutes DESC LIMIT 1;

-- ? Setting of the exposure with the fewest metres.
-- ? Where did the closest contact happen?
SELECT setting FROM exposure ORDER BY metres ASC LIMIT 1;

-- ? Setting with the most exposures.
-- ? Where do contacts happen most frequently?
SELECT setting FROM exposure GROUP BY setting ORDER BY count(*) DESC LIMIT 1;

-- ? Name of the tracer with the most calls per day.
-- ? Which staff member phones the most people daily?
SELECT name FROM tracer ORDER BY callsperday DESC LIMIT 1;

-- ? Name of the tracer who is handler of the most residents.
-- ? Which staff member has the most people assigned?
SELECT T1.name FROM tracer AS T1 JOIN resident AS T2 ON T1.id = T2.handler GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Names of residents who are never a source.
-- ? Who has not put anybody at risk?
SELECT name FROM resident WHERE id NOT IN (SELECT source FROM exposure);

-- ? Names of residents who are never exposed.
-- ? Who has not been put at risk by anybody?
SELECT name FROM resident WHERE id NOT IN (SELECT exposed FROM exposure);

-- ? Ids of residents exposed both in a workplace and in a gym.
-- ? Who was put at risk at the workplace and again at the gym? ids only
SELECT exposed FROM exposure WHERE setting = 'workplace' INTERSECT SELECT exposed FROM exposure WHERE setting = 'gym';

-- ? Distinct ids of residents exposed in a workplace or in a gym.
-- ? Who was put at risk at either the workplace or the gym? unique ids only
SELECT DISTINCT exposed FROM exposure WHERE setting = 'workplace' OR setting = 'gym';

-- ? Count unmasked exposures of at least 15 minutes at no more than 2 metres.
-- ? How many contacts were without a face covering, lasted 15 minutes or longer and were within 2 metres?
SELECT count(*) FROM exposure WHERE masked = 0 AND minutes >= 15 AND metres <= 2;

-- ? Count masked exposures of under 15 minutes.
-- ? How many contacts were with a face covering and did not reach 15 minutes?
SELECT count(*) FROM exposure WHERE masked = 1 AND minutes < 15;

-- ? Show resident name, age, disease, tracer name and team for unvaccinated residents.
-- ? Who hasn't had the jab, how old are they and what illness is their outbreak? Also who follows them up and in which team.
SELECT T1.name, T1.age, T2.disease, T3.name, T3.team FROM resident AS T1 JOIN outbreak AS T2 ON T1.obid = T2.obid JOIN tracer AS T3 ON T1.handler = T3.id WHERE T1.vaccinated = 'N';

-- ? List occupations in descending order of average isolation days.
-- ? Jobs, from longest to shortest mean quarantine.
SELECT occupation FROM resident GROUP BY occupation ORDER BY avg(isodays) DESC;

-- ? List occupations with their average isolation days, in alphabetical order.
-- ? Jobs from A to Z, with the mean quarantine length of each.
SELECT occupation, avg(isodays) FROM resident GROUP BY occupation ORDER BY occupation ASC;

-- ? Names of residents in the most recently declared outbreak.
-- ? Who is linked to the flare-up announced last?
SELECT name FROM resident WHERE obid = (SELECT obid FROM outbreak ORDER BY declared DESC LIMIT 1);

-- ? Disease of the most recently declared outbreak.
-- ? What illness was the flare-up announced last?
SELECT disease FROM outbreak ORDER BY declared DESC LIMIT 1;

-- ? Which boroughs have at least 2 vaccinated residents?
-- ? Where do 2 or more immunised people live?
SELECT borough FROM resident WHERE vaccinated = 'Y' GROUP BY borough HAVING count(*) >= 2;

-- ? Isolation days for Rob Tate?
-- ? How long must Rob Tate stay in quarantine?
SELECT isodays FROM resident WHERE name = 'Rob Tate';

-- ? Occupation of Nia Cole
-- ? What does Nia Cole do for a living?
SELECT occupation FROM resident WHERE name = 'Nia Cole';

-- ? tracers in team Blue
-- ? Who's on the Blue squad?
SELECT name FROM tracer WHERE team = 'Blue';

-- ? How many different diseases have the tracers seen outbreaks of?
-- ? Number of distinct illnesses that have flared up?
SELECT count(DISTINCT disease) FROM outbreak;

-- ? Total minutes of household exposure?
-- ? Add up how long all household contacts lasted.
SELECT sum(minutes) FROM exposure WHERE setting = 'household';

-- ? Ids of residents whose occupation is chef or who are the source of more than 3 exposures.
-- ? Give ids of anyone who works as a chef or has put others at risk over 3 times.
SELECT id FROM resident WHERE occupation = 'chef' UNION SELECT source FROM exposure GROUP BY source HAVING count(*) > 3;
