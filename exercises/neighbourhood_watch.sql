CREATE TABLE scheme (sid int PRIMARY KEY, name text, beat text, homes int, signs int, startyr text);
CREATE TABLE resident (id int PRIMARY KEY, name text, street text, mobile text, landline text, cctv text, belongsto int REFERENCES scheme(sid));
CREATE TABLE incident (logno int PRIMARY KEY, type text, street text, victim int REFERENCES resident(id), reporter int REFERENCES resident(id), occurred text, logged text, lossamt int, damageamt int, solved int);
CREATE TABLE keyholding (owner int REFERENCES resident(id), keeper int REFERENCES resident(id), sets int);
INSERT INTO scheme VALUES (1,'Larch Watch','East Side',120,9,'1998'),(2,'Zone 4','Canal',64,14,'2017');
INSERT INTO resident VALUES (1,'Abe Long','Larch Close','077-1','020-1','Y',1),(2,'Bess Hume','Lock Row','077-2','020-2','N',2),(3,'Cy Drake','Larch Close','077-3','020-3','N',1);
INSERT INTO incident VALUES (1,'Bike Theft','Lock Row',1,2,'2024-02-03','2024-02-05',400,20,0),(2,'Graffiti','Larch Close',3,1,'2024-04-28','2024-05-02',0,150,1),(3,'Burglary','Larch Close',1,1,'2024-06-09','2024-06-09',1800,350,0);
INSERT INTO keyholding VALUES (1,3,2),(3,2,1);

-- ? Types of incidents whose victim is Abe Long.
-- ? What has Abe Long suffered?
SELECT T1.type FROM incident AS T1 JOIN resident AS T2 ON T1.victim = T2.id WHERE T2.name = 'Abe Long';

-- ? Types of incidents whose reporter is Abe Long.
-- ? What has Abe Long phoned in?
SELECT T1.type FROM incident AS T1 JOIN resident AS T2 ON T1.reporter = T2.id WHERE T2.name = 'Abe Long';

-- ? Name the keeper of the keys whose owner is Cy Drake.
-- ? Who holds a spare key for Cy Drake?
SELECT T3.name FROM keyholding AS T1 JOIN resident AS T2 ON T1.owner = T2.id JOIN resident AS T3 ON T1.keeper = T3.id WHERE T2.name = 'Cy Drake';

-- ? Name the owner of the keys whose keeper is Cy Drake.
-- ? Whose spare key does Cy Drake hold?
SELECT T3.name FROM keyholding AS T1 JOIN resident AS T2 ON T1.keeper = T2.id JOIN resident AS T3 ON T1.owner = T3.id WHERE T2.name = 'Cy Drake';

-- ? How many incidents were on the street Larch Close?
-- ? Count the crimes committed in Larch Close.
SELECT count(*) FROM incident WHERE street = 'Larch Close';

-- ? How many incidents had a victim from the street Larch Close?
-- ? Count the crimes against people who live in Larch Close.
SELECT count(*) FROM incident AS T1 JOIN resident AS T2 ON T1.victim = T2.id WHERE T2.street = 'Larch Close';

-- ? Mobile of Bess Hume?
-- ? What's the cell number for Bess Hume?
SELECT mobile FROM resident WHERE name = 'Bess Hume';

-- ? Landline of Bess Hume?
-- ? What's the house phone for Bess Hume?
SELECT landline FROM resident WHERE name = 'Bess Hume';

-- ? Log numbers of incidents that occurred before 2024-05-01.
-- ? Which crimes happened earlier than 2024-05-01? Numbers.
SELECT logno FROM incident WHERE occurred < '2024-05-01';

-- ? Log numbers of incidents logged before 2024-05-01.
-- ? Which crimes were written down earlier than 2024-05-01? Numbers.
SELECT logno FROM incident WHERE logged < '2024-05-01';

-- ? Which street has the most incidents?
-- ? Where does crime strike most often?
SELECT street FROM incident GROUP BY street ORDER BY count(*) DESC LIMIT 1;

-- ? Which street has the highest total loss amount?
-- ? Where was the most stolen by value, all told?
SELECT street FROM incident GROUP BY street ORDER BY sum(lossamt) DESC LIMIT 1;

-- ? Which street had the incident with the highest damage amount?
-- ? Where was the crime that cost most to repair?
SELECT street FROM incident ORDER BY damageamt DESC LIMIT 1;

-- ? Schemes with more than 4 signs.
-- ? Which groups have put up over 4 notices?
SELECT name FROM scheme WHERE signs > 4;

-- ? Schemes with more than 4 residents.
-- ? Which groups have over 4 neighbours enrolled?
SELECT T1.name FROM scheme AS T1 JOIN resident AS T2 ON T1.sid = T2.belongsto GROUP BY T1.sid HAVING count(*) > 4;

-- ? Residents who were never the victim of a Burglary.
-- ? Who hasn't suffered any Burglary?
SELECT name FROM resident WHERE id NOT IN (SELECT victim FROM incident WHERE type = 'Burglary');

-- ? Residents who were the victim of something other than Burglary.
-- ? Who has suffered a crime that wasn't a Burglary?
SELECT name FROM resident WHERE id IN (SELECT victim FROM incident WHERE type != 'Burglary');

-- ? Streets with both Graffiti and Burglary incidents unsolved.
-- ? Where is there an uncleared Graffiti case as well as an uncleared Burglary?
SELECT street FROM incident WHERE type = 'Graffiti' AND solved = 0 INTERSECT SELECT street FROM incident WHERE type = 'Burglary' AND solved = 0;

-- ? Different streets with Graffiti or Burglary incidents.
-- ? In which distinct roads was there either Graffiti or a Burglary?
SELECT DISTINCT street FROM incident WHERE type = 'Graffiti' OR type = 'Burglary';

-- ? Scheme names by start year, ascending.
-- ? List the groups from longest running to newest.
SELECT name FROM scheme ORDER BY startyr ASC;

-- ? Scheme names by homes, descending.
-- ? List the groups, from the one covering most households down.
SELECT name FROM scheme ORDER BY homes DESC;

-- ? Show log number, type, reporter's name and victim's name. Add the damage and loss amounts.
-- ? For each crime: its number, what it was, who phoned it in, who suffered it, repair cost, value stolen.
SELECT T1.logno, T1.type, T2.name, T3.name, T1.damageamt, T1.lossamt FROM incident AS T1 JOIN resident AS T2 ON T1.reporter = T2.id JOIN resident AS T3 ON T1.victim = T3.id;

-- ? Names and mobiles of residents in the scheme with the most homes.
-- ? Who's in the group covering most households, and what are their cell numbers?
SELECT name, mobile FROM resident WHERE belongsto = (SELECT sid FROM scheme ORDER BY homes DESC LIMIT 1);

-- ? Total loss amount of victims in the scheme Larch Watch.
-- ? How much has been stolen from people enrolled in Larch Watch?
SELECT sum(T1.lossamt) FROM incident AS T1 JOIN resident AS T2 ON T1.victim = T2.id JOIN scheme AS T3 ON T2.belongsto = T3.sid WHERE T3.name = 'Larch Watch';

-- ? Types of unsolved incidents not on Lock Row with a loss of 500 or more.
-- ? Outside Lock Row, what sorts were the uncleared crimes in which at least 500 was taken?
SELECT type FROM incident WHERE solved = 0 AND street != 'Lock Row' AND lossamt >= 500;

-- ? How many homes in Zone 4?
-- ? Zone 4 covers how many households?
SELECT homes FROM scheme WHERE name = 'Zone 4';

-- ? Which residents have CCTV to record incidents?
-- ? who's got a security camera
SELECT name FROM resident WHERE cctv = 'Y';

-- ? Type out the names of schemes on the Canal beat.
-- ? Which groups are in the Canal patrol area?
SELECT name FROM scheme WHERE beat = 'Canal';

-- ? Total sets of keys being kept?
-- ? How many bunches of spares do neighbours hold in all?
SELECT sum(sets) FROM keyholding;

-- ? Number of distinct victims?
-- ? How many different people have suffered a crime?
SELECT count(DISTINCT victim) FROM incident;

-- ? Latest date an incident occurred?
-- ? When did the last crime happen?
SELECT max(occurred) FROM incident;
