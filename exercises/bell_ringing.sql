CREATE TABLE tower (towerid int PRIMARY KEY, dedication text, village text, bells int, tenorcwt real, steps int, practicenight text, captain int REFERENCES ringer(id));
CREATE TABLE ringer (id int PRIMARY KEY, name text, village text, yob text, handbells text);
CREATE TABLE peal (pealid int PRIMARY KEY, towerid int REFERENCES tower(towerid), method text, changes int, mins int, rungon text, occasion text, caller int REFERENCES ringer(id));
CREATE TABLE band (pealid int REFERENCES peal(pealid), ringerid int REFERENCES ringer(id), bellno int);
INSERT INTO ringer VALUES (1,'Ada Thorne','Upper Slade','1958','Y'),(2,'Piers Holt','Marden','1999','N'),(3,'Sam Okoye','Marden','1982','Y');
INSERT INTO tower VALUES (1,'All Saints','Marden',8,18.5,52,'Tuesday',1),(2,'Holy Cross','Upper Slade',6,9,24,'Friday',3);
INSERT INTO peal VALUES (1,1,'Grandsire Triples',5040,178,'2023-05-06','Wedding',1),(2,2,'Plain Bob',5120,161,'2024-01-01','New Year',2);
INSERT INTO band VALUES (1,1,3),(1,2,8),(2,2,1),(2,3,6);

-- ? How many bells does the tower Holy Cross have?
-- ? What size is the ring at Holy Cross, in bells?
SELECT bells FROM tower WHERE dedication = 'Holy Cross';

-- ? How many peals does the tower Holy Cross have?
-- ? How many performances were rung on the bells of Holy Cross?
SELECT count(*) FROM peal AS T1 JOIN tower AS T2 ON T1.towerid = T2.towerid WHERE T2.dedication = 'Holy Cross';

-- ? In which village is the tower whose captain is Ada Thorne?
-- ? Where is the church that Ada Thorne leads?
SELECT T1.village FROM tower AS T1 JOIN ringer AS T2 ON T1.captain = T2.id WHERE T2.name = 'Ada Thorne';

-- ? From which village is the captain of the tower All Saints?
-- ? Where does the leader of All Saints live?
SELECT T2.village FROM tower AS T1 JOIN ringer AS T2 ON T1.captain = T2.id WHERE T1.dedication = 'All Saints';

-- ? Dates of the peals whose caller was Piers Holt.
-- ? When did Piers Holt call a performance?
SELECT T1.rungon FROM peal AS T1 JOIN ringer AS T2 ON T1.caller = T2.id WHERE T2.name = 'Piers Holt';

-- ? Dates of the peals whose band included Piers Holt.
-- ? When was Piers Holt on a rope in a performance?
SELECT T1.rungon FROM peal AS T1 JOIN band AS T2 ON T1.pealid = T2.pealid JOIN ringer AS T3 ON T2.ringerid = T3.id WHERE T3.name = 'Piers Holt';

-- ? Dedication of the tower with the greatest tenor hundredweight.
-- ? Which church has the heaviest tenor?
SELECT dedication FROM tower ORDER BY tenorcwt DESC LIMIT 1;

-- ? Dedication of the tower with the fewest steps.
-- ? Which church has the shortest climb?
SELECT dedication FROM tower ORDER BY steps ASC LIMIT 1;

-- ? Dedication of the tower with the fewest peals, among those with any.
-- ? Of churches that had performances, which had the least?
SELECT T1.dedication FROM tower AS T1 JOIN peal AS T2 ON T1.towerid = T2.towerid GROUP BY T1.towerid ORDER BY count(*) ASC LIMIT 1;

-- ? Average minutes of a Plain Bob peal?
-- ? How long does Plain Bob take the ringers on average?
SELECT avg(mins) FROM peal WHERE method = 'Plain Bob';

-- ? Average minutes of a peal that is not Plain Bob?
-- ? Leaving out Plain Bob, how long does a performance take on average?
SELECT avg(mins) FROM peal WHERE method != 'Plain Bob';

-- ? Dedications of towers with 8 or more bells.
-- ? Which churches have a ring of at least 8?
SELECT dedication FROM tower WHERE bells >= 8;

-- ? Dedications of towers with 8 or more peals.
-- ? Which churches have hosted at least 8 performances?
SELECT T1.dedication FROM tower AS T1 JOIN peal AS T2 ON T1.towerid = T2.towerid GROUP BY T1.towerid HAVING count(*) >= 8;

-- ? Names of ringers who were in a band on bell number 8.
-- ? Who has rung the number 8 in a performance?
SELECT DISTINCT T1.name FROM ringer AS T1 JOIN band AS T2 ON T1.id = T2.ringerid WHERE T2.bellno = 8;

-- ? Names of ringers who were never in a band on bell number 8.
-- ? Who has not once rung the number 8 in a performance?
SELECT name FROM ringer WHERE id NOT IN (SELECT ringerid FROM band WHERE bellno = 8);

-- ? Count ringers who are a tower captain and also a peal caller.
-- ? How many people both lead a church and have called a performance?
SELECT count(*) FROM ringer WHERE id IN (SELECT captain FROM tower INTERSECT SELECT caller FROM peal);

-- ? Count ringers who are not a tower captain.
-- ? How many people lead no church?
SELECT count(*) FROM ringer WHERE id NOT IN (SELECT captain FROM tower);

-- ? Show each peal's method, changes and minutes, with the tower's dedication and the caller's name.
-- ? For all performances, give what was rung, how many changes and how long it took. Then at what church and who called it.
SELECT T1.method, T1.changes, T1.mins, T2.dedication, T3.name FROM peal AS T1 JOIN tower AS T2 ON T1.towerid = T2.towerid JOIN ringer AS T3 ON T1.caller = T3.id;

-- ? Show each band ringer's id, name and year of birth, with the number of peals.
-- ? For all who have performed, give the id, who they are and when born. Then how many times they took a rope.
SELECT T1.id, T1.name, T1.yob, count(*) FROM ringer AS T1 JOIN band AS T2 ON T1.id = T2.ringerid GROUP BY T1.id;

-- ? Ringer names in ascending order of year of birth.
-- ? List members from old to young.
SELECT name FROM ringer ORDER BY yob ASC;

-- ? Ringer names in ascending order of age.
-- ? List members from young to old.
SELECT name FROM ringer ORDER BY yob DESC;

-- ? Which method has the most peals with occasion Wedding?
-- ? What is rung most often for a Wedding?
SELECT method FROM peal WHERE occasion = 'Wedding' GROUP BY method ORDER BY count(*) DESC LIMIT 1;

-- ? Which method had the Wedding peal with the most changes?
-- ? Of the Wedding performances, take the one with most changes. What was rung?
SELECT method FROM peal WHERE occasion = 'Wedding' ORDER BY changes DESC LIMIT 1;

-- ? Dates of all peals in the most common method.
-- ? On which days was the most popular pattern rung?
SELECT rungon FROM peal WHERE method = (SELECT method FROM peal GROUP BY method ORDER BY count(*) DESC LIMIT 1);

-- ? Which methods have peals at both All Saints and Holy Cross?
-- ? What patterns were rung at All Saints and at Holy Cross too?
SELECT T1.method FROM peal AS T1 JOIN tower AS T2 ON T1.towerid = T2.towerid WHERE T2.dedication = 'All Saints' INTERSECT SELECT T1.method FROM peal AS T1 JOIN tower AS T2 ON T1.towerid = T2.towerid WHERE T2.dedication = 'Holy Cross';

-- ? Names of ringers from Marden with handbells flag Y and year of birth since 1980.
-- ? Who lives in Marden, has Y for ringing in hand, and was born in 1980 or later?
SELECT name FROM ringer WHERE village = 'Marden' AND handbells = 'Y' AND yob >= 1980;

-- ? What's the practice night at All Saints?
-- ? when do the All Saints ringers rehearse
SELECT practicenight FROM tower WHERE dedication = 'All Saints';

-- ? Total bells in all towers.
-- ? how many bells do the churches have between them
SELECT sum(bells) FROM tower;

-- ? List the distinct occasions of peals.
-- ? What different events have been marked by ringing?
SELECT DISTINCT occasion FROM peal;

-- ? Show each practice night and how many towers use it.
-- ? Per rehearsal evening, number of churchs?
SELECT practicenight, count(*) FROM tower GROUP BY practicenight;

-- ? Minimum and maximum minutes of peals with no fewer than 5040 changes.
-- ? Quickest and slowest time among performances of 5040 changes and up.
SELECT min(mins), max(mins) FROM peal WHERE changes >= 5040;

-- ? Dedications of towers in the same village as their captain.
-- ? Which churches are led by somebody living in that very place?
SELECT T1.dedication FROM tower AS T1 JOIN ringer AS T2 ON T1.captain = T2.id WHERE T1.village = T2.village;
