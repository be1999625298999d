CREATE TABLE narrator (nid int PRIMARY KEY, fname text, lname text, age int, former_job text, village text);
CREATE TABLE volunteer (id int PRIMARY KEY, name text, age int, village text);
CREATE TABLE recording (rec_id int PRIMARY KEY, speaker int REFERENCES narrator(nid), interviewer int REFERENCES volunteer(id), typist int REFERENCES volunteer(id), theme text, dur_min int, taped_on text, released_on text, plays int, restricted int);
INSERT INTO narrator VALUES (1,'Elsie','Garth',91,'net mender','Cray'),(2,'Wilf','Noon',84,'coal miner','High Moss'),(3,'Ida','Pell',88,'midwife','Cray');
INSERT INTO volunteer VALUES (1,'Kit Amery',27,'High Moss'),(2,'Jo Baird',63,'Cray');
INSERT INTO recording VALUES (1,1,1,2,'the great flood',75,'2021-03-02','2021-09-01',140,0),(2,2,2,1,'working life',50,'2021-06-14','2022-01-10',62,1),(3,1,1,1,'working life',95,'2022-02-08','2022-05-20',30,0);

-- ? Themes of recordings whose interviewer is Jo Baird.
-- ? What subjects came up when Jo Baird was asking the questions?
SELECT T1.theme FROM recording AS T1 JOIN volunteer AS T2 ON T1.interviewer = T2.id WHERE T2.name = 'Jo Baird';

-- ? Themes of recordings whose typist is Jo Baird.
-- ? What subjects are on the tapes Jo Baird typed up?
SELECT T1.theme FROM recording AS T1 JOIN volunteer AS T2 ON T1.typist = T2.id WHERE T2.name = 'Jo Baird';

-- ? Average age of narrators from Cray.
-- ? How old on average are the Cray people who told their stories?
SELECT avg(age) FROM narrator WHERE village = 'Cray';

-- ? Average age of volunteers from Cray.
-- ? How old on average are the unpaid helpers living in Cray?
SELECT avg(age) FROM volunteer WHERE village = 'Cray';

-- ? Ids of recordings with a duration above 60 minutes.
-- ? Which tapes last over 60 minutes? ids
SELECT rec_id FROM recording WHERE dur_min > 60;

-- ? Ids of recordings with above 60 plays.
-- ? Which tapes were listened to over 60 times? ids
SELECT rec_id FROM recording WHERE plays > 60;

-- ? Ids of recordings whose interviewer's age is above 60.
-- ? On which tapes is the questioner over 60 years old? ids
SELECT T1.rec_id FROM recording AS T1 JOIN volunteer AS T2 ON T1.interviewer = T2.id WHERE T2.age > 60;

-- ? Which theme has the most recordings?
-- ? What subject is talked about on the most tapes?
SELECT theme FROM recording GROUP BY theme ORDER BY count(*) DESC LIMIT 1;

-- ? Which theme has the most plays in total?
-- ? What subject gets the most listens overall?
SELECT theme FROM recording GROUP BY theme ORDER BY sum(plays) DESC LIMIT 1;

-- ? Which theme does the recording with the most plays have?
-- ? What is the most listened-to tape about?
SELECT theme FROM recording ORDER BY plays DESC LIMIT 1;

-- ? On what date was recording 2 taped?
-- ? When did interview 2 take place?
SELECT taped_on FROM recording WHERE rec_id = 2;

-- ? On what date was recording 2 released?
-- ? When did interview 2 come out?
SELECT released_on FROM recording WHERE rec_id = 2;

-- ? First and last names of narrators with no restricted recording.
-- ? Which storytellers have none of their tapes closed to the public? Full names.
SELECT fname, lname FROM narrator WHERE nid NOT IN (SELECT speaker FROM recording WHERE restricted = 1);

-- ? First and last names of narrators with an unrestricted recording.
-- ? Which storytellers have at least one tape open to the public? Full names.
SELECT fname, lname FROM narrator WHERE nid IN (SELECT speaker FROM recording WHERE restricted = 0);

-- ? Names of volunteers who have been both interviewer and typist.
-- ? Which helpers have asked the questions and have also done typing?
SELECT T1.name FROM volunteer AS T1 JOIN recording AS T2 ON T1.id = T2.interviewer INTERSECT SELECT T1.name FROM volunteer AS T1 JOIN recording AS T2 ON T1.id = T2.typist;

-- ? Names of volunteers who have been interviewer but never typist.
-- ? Which helpers have asked the questions but done no typing?
SELECT T1.name FROM volunteer AS T1 JOIN recording AS T2 ON T1.id = T2.interviewer EXCEPT SELECT T1.name FROM volunteer AS T1 JOIN recording AS T2 ON T1.id = T2.typist;

-- ? For each recorded narrator show id, last name and former job. Add the number of recordings and their total duration.
-- ? Per storyteller on tape: id, surname, what they used to do, how many tapes, and minutes in all.
SELECT T1.nid, T1.lname, T1.former_job, count(*), sum(T2.dur_min) FROM narrator AS T1 JOIN recording AS T2 ON T1.nid = T2.speaker GROUP BY T1.nid;

-- ? Show recording ids by duration, short to long.
-- ? Tape ids, starting from the briefest.
SELECT rec_id FROM recording ORDER BY dur_min ASC;

-- ? Show recording ids by the narrator's age, old to young.
-- ? Tape ids, starting from the eldest storyteller.
SELECT T1.rec_id FROM recording AS T1 JOIN narrator AS T2 ON T1.speaker = T2.nid ORDER BY T2.age DESC;

-- ? Which villages have 2 or more narrators?
-- ? Where do at least 2 storytellers live?
SELECT village FROM narrator GROUP BY village HAVING count(*) >= 2;

-- ? Which villages have 2 or more narrators aged over 85?
-- ? Where do at least 2 storytellers older than 85 live?
SELECT village FROM narrator WHERE age > 85 GROUP BY village HAVING count(*) >= 2;

-- ? Give the different names of interviewers of a narrator whose former job is coal miner.
-- ? Who has questioned an ex coal miner? No duplicates.
SELECT DISTINCT T3.name FROM narrator AS T1 JOIN recording AS T2 ON T1.nid = T2.speaker JOIN volunteer AS T3 ON T2.interviewer = T3.id WHERE T1.former_job = 'coal miner';

-- ? Total duration of the recordings of the narrator with the highest age.
-- ? For how many minutes does the eldest storyteller talk in all?
SELECT sum(dur_min) FROM recording WHERE speaker = (SELECT nid FROM narrator ORDER BY age DESC LIMIT 1);

-- ? Count unrestricted recordings on the theme working life with a duration of no less than 45.
-- ? How many open tapes about working life run 45 minutes or longer?
SELECT count(*) FROM recording WHERE restricted = 0 AND theme = 'working life' AND dur_min >= 45;

-- ? Former job of Ida Pell?
-- ? what did Ida Pell do before retiring
SELECT former_job FROM narrator WHERE fname = 'Ida' AND lname = 'Pell';

-- ? Age of the volunteer Kit Amery?
-- ? how old is our helper Kit Amery
SELECT age FROM volunteer WHERE name = 'Kit Amery';

-- ? List the distinct themes narrators speak on.
-- ? What diffrent subjects do the tapes cover?
SELECT DISTINCT theme FROM recording;

-- ? How many recordings have the volunteers collected?
-- ? number of tapes?
SELECT count(*) FROM recording;

-- ? Ids of recordings where interviewer and typist are the same.
-- ? Which tapes were typed up by the very person who asked the questions? Give ids.
SELECT rec_id FROM recording WHERE interviewer = typist;

-- ? Minimum and maximum narrator age.
-- ? How old are the youngest and the eldest storyteller?
SELECT min(age), max(age) FROM narrator;
