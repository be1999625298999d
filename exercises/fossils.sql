CREATE TABLE period (pid int PRIMARY KEY, periodname text, era text, startmya real, endmya real);
CREATE TABLE quarry (qid int PRIMARY KEY, quarryname text, county text, rocktype text, pid int REFERENCES period(pid));
CREATE TABLE collector (cid int PRIMARY KEY, name text, nationality text, birthyear int, amateur int);
CREATE TABLE fossil (fid int PRIMARY KEY, genus text, bodypart text, lengthcm real, value int, yearfound int, qid int REFERENCES quarry(qid), finder int REFERENCES collector(cid), preparer int REFERENCES collector(cid));
INSERT INTO period VALUES (1,'Jurassic','Mesozoic',201,145),(2,'Devonian','Paleozoic',419,359),(3,'Cretaceous','Mesozoic',145,66);
INSERT INTO quarry VALUES (1,'Blue Ledge','Dorset','Shale',1),(2,'Hallam Pit','Devon','Sandstone',2),(3,'White Scar','Kent','Chalk',3);
INSERT INTO collector VALUES (1,'Edda Quill','Germany',1958,0),(2,'Marc Delune','France',1990,1),(3,'Piers Anwick','England',1975,1);
INSERT INTO fossil VALUES (1,'Ichthyosaurus','Skull',62,9000,1998,1,1,2),(2,'Dactylioceras','Shell',8,40,2015,1,2,1),(3,'Osteolepis','Jaw',5,300,2004,2,3,1),(4,'Mosasaurus','Tooth',4,120,2015,3,2,2);

-- ? List the county, rock type and name of each quarry.
-- ? Where is each quarry, what stone does it yield, and what is it called?
SELECT county, rocktype, quarryname FROM quarry;

-- ? Give the name of the finder of the Ichthyosaurus fossil.
-- ? Who discovered the Ichthyosaurus?
SELECT T1.name FROM collector AS T1 JOIN fossil AS T2 ON T1.cid = T2.finder WHERE T2.genus = 'Ichthyosaurus';

-- ? Give the names of the preparers of fossils whose body part is Skull.
-- ? Who prepared the skulls?
SELECT T1.name FROM collector AS T1 JOIN fossil AS T2 ON T1.cid = T2.preparer WHERE T2.bodypart = 'Skull';

-- ? What is the average birth year of collectors whose nationality is France?
-- ? In what year were the French collectors born, on average?
SELECT avg(birthyear) FROM collector WHERE nationality = 'France';

-- ? Show the year found that has the most fossils.
-- ? Which year produced the greatest number of discoveries?
SELECT yearfound FROM fossil GROUP BY yearfound ORDER BY count(*) DESC LIMIT 1;

-- ? Find the genus of each fossil with a value greater than all fossils of body part Tooth.
-- ? Which fossils are worth more than every tooth? Give the genus.
SELECT genus FROM fossil WHERE value > (SELECT max(value) FROM fossil WHERE bodypart = 'Tooth');

-- ? Count the fossils from quarries of the Jurassic period.
-- ? How many Jurassic fossils have we got?
SELECT count(*) FROM fossil AS T1 JOIN quarry AS T2 ON T1.qid = T2.qid JOIN period AS T3 ON T2.pid = T3.pid WHERE T3.periodname = 'Jurassic';

-- ? List names of collectors who are the finder of some fossil and the preparer of some fossil.
-- ? Who has both found fossils and prepared them?
SELECT T1.name FROM collector AS T1 JOIN fossil AS T2 ON T1.cid = T2.finder INTERSECT SELECT T1.name FROM collector AS T1 JOIN fossil AS T2 ON T1.cid = T2.preparer;

-- ? Return the name and nationality of the collector with the earliest birth year.
-- ? Who is the oldest collector, and where is that person from?
SELECT name, nationality FROM collector ORDER BY birthyear LIMIT 1;

-- ? For each quarry, show its name and the total value of its fossils.
-- ? Go through the quarries by name and tell me what their finds are worth altogether.
SELECT T1.quarryname, sum(T2.value) FROM quarry AS T1 JOIN fossil AS T2 ON T1.qid = T2.qid GROUP BY T1.qid;

-- ? Show each period name and the difference between its start and end in mya.
-- ? List the periods and how many million years each one lasted.
SELECT periodname, startmya - endmya FROM period;

-- ? Which eras have two or more periods?
-- ? Name any era that is split into at least two periods.
SELECT era FROM period GROUP BY era HAVING count(*) >= 2;

-- ? What are the names of quarries with no fossil whose year found is after 2010?
-- ? Which quarries have yielded nothing after 2010?
SELECT quarryname FROM quarry WHERE qid NOT IN (SELECT qid FROM fossil WHERE yearfound > 2010);

-- ? What are the maximum length and the average value of all fossils?
-- ? How long is the longest specimen, and what is a specimen worth on average?
SELECT max(lengthcm), avg(value) FROM fossil;

-- ? Show the genus and body part of fossils from quarries with the rock type Chalk.
-- ? What came out of chalk? Give the genus and which part of the animal it is.
SELECT T1.genus, T1.bodypart FROM fossil AS T1 JOIN quarry AS T2 ON T1.qid = T2.qid WHERE T2.rocktype = 'Chalk';

-- ? Give the counties of quarries that have a Shell fossil but no Jaw fossil.
-- ? In which counties have shells been dug up, but never jaws?
SELECT T1.county FROM quarry AS T1 JOIN fossil AS T2 ON T1.qid = T2.qid WHERE T2.bodypart = 'Shell' EXCEPT SELECT T1.county FROM quarry AS T1 JOIN fossil AS T2 ON T1.qid = T2.qid WHERE T2.bodypart = 'Jaw';

-- ? Count the amateur collectors for each nationality, showing the nationality first.
-- ? For each country of origin, how many amateurs are there?
SELECT nationality, count(*) FROM collector WHERE amateur = 1 GROUP BY nationality;

-- ? Find the genus of fossils where the genus ends with saurus.
-- ? Which of our genera end in "saurus"?
SELECT genus FROM fossil WHERE genus LIKE '%saurus';

-- ? What is the name of the collector who is the finder of the most fossils?
-- ? Who has made the most discoveries?
SELECT T1.name FROM collector AS T1 JOIN fossil AS T2 ON T1.cid = T2.finder GROUP BY T1.cid ORDER BY count(*) DESC LIMIT 1;

-- ? How many collectors are not the preparer of any fossil?
-- ? Count the people who never prepared a specimen.
SELECT count(*) FROM collector WHERE cid NOT IN (SELECT preparer FROM fossil);

-- ? List the genus and value of fossils with a length under 10 or a year found before 2000.
-- ? For specimens shorter than 10 cm or discovered before 2000, give genus and worth.
SELECT genus, value FROM fossil WHERE lengthcm < 10 OR yearfound < 2000;

-- ? What is the era of the period of the quarry with the longest fossil?
-- ? From which era does the longest fossil date?
SELECT T3.era FROM fossil AS T1 JOIN quarry AS T2 ON T1.qid = T2.qid JOIN period AS T3 ON T2.pid = T3.pid ORDER BY T1.lengthcm DESC LIMIT 1;

-- ? Show the average length and the body part, for each body part.
-- ? What is the mean size in centimetres for each part of the body?
SELECT avg(lengthcm), bodypart FROM fossil GROUP BY bodypart;

-- ? Find the genus of fossils with the same year found as the Mosasaurus.
-- ? Which genera were discovered in the year that the Mosasaurus was?
SELECT genus FROM fossil WHERE yearfound = (SELECT yearfound FROM fossil WHERE genus = 'Mosasaurus');

-- ? Show names of quarries in the county Kent or with more than 1 fossil.
-- ? Which quarries lie in Kent or have yielded over 1 specimen?
SELECT quarryname FROM quarry WHERE county = 'Kent' UNION SELECT T1.quarryname FROM quarry AS T1 JOIN fossil AS T2 ON T1.qid = T2.qid GROUP BY T1.qid HAVING count(*) > 1;

-- ? List the year found, body part and genus of all fossils.
-- ? When was each specimen dug up, what part is it, and of what genus?
SELECT yearfound, bodypart, genus FROM fossil;

-- ? List distinct quarry names where the finder of a fossil was Marc Delune.
-- ? In which different quarries has Marc Delune found something?
SELECT DISTINCT T1.quarryname FROM quarry AS T1 JOIN fossil AS T2 ON T1.qid = T2.qid JOIN collector AS T3 ON T2.finder = T3.cid WHERE T3.name = 'Marc Delune';

-- ? Sort the names of the collectors who are not amateur by birth year, latest first.
-- ? List the professional collectors, youngest first.
SELECT name FROM collector WHERE amateur = 0 ORDER BY birthyear DESC;

-- ? Give the ids of quarries whose fossils have a total value above 1000.
-- ? Which quarries produced more than 1000 worth of finds? Ids are enough.
SELECT qid FROM fossil GROUP BY qid HAVING sum(value) > 1000;

-- ? What is the total value of fossils whose finder is an amateur?
-- ? How much are the amateurs' discoveries worth in all?
SELECT sum(T1.value) FROM fossil AS T1 JOIN collector AS T2 ON T1.finder = T2.cid WHERE T2.amateur = 1;

-- ? Show the body parts of fossils with a length above the average length.
-- ? What parts of the body are the longer-than-average specimens?
SELECT bodypart FROM fossil WHERE lengthcm > (SELECT avg(lengthcm) FROM fossil);

-- ? Find the ids of periods that have no quarry.
-- ? Which periods are not exposed in any quarry? Give their ids.
SELECT pid FROM period EXCEPT SELECT pid FROM quarry;
