CREATE TABLE cafe (id int PRIMARY KEY, name text, suburb text, benches int, since text);
CREATE TABLE fixer (id int PRIMARY KEY, name text, nickname text, suburb text, speciality text, retired int);
CREATE TABLE session (sess_id int PRIMARY KEY, at_cafe int REFERENCES cafe(id), host int REFERENCES fixer(id), held text, visitors int, tin_amt real, parts_amt real);
CREATE TABLE job (ticket int PRIMARY KEY, sess int REFERENCES session(sess_id), mender int REFERENCES fixer(id), object text, age_yrs int, wt_kg real, mins int, result text);
INSERT INTO cafe VALUES (1,'Mend It','Oak Park',8,'2014'),(2,'Second Life','Brook End',5,'2021');
INSERT INTO fixer VALUES (1,'Harold Pym','Sparks','Brook End','Electrical',1),(2,'Isla Ward','Stitch','Oak Park','Textiles',0),(3,'Joe Kent','Cogs','Oak Park','Clocks',1);
INSERT INTO session VALUES (1,1,2,'2024-03-09',44,130,35),(2,2,1,'2024-04-13',19,48,62);
INSERT INTO job VALUES (1,1,1,'Toaster',6,1.8,25,'Fixed'),(2,1,3,'Mantel Clock',70,3.2,80,'Needs Part'),(3,2,1,'Lamp',15,2.1,15,'Fixed');

-- ? Which object has the highest age?
-- ? What's the oldest thing anyone brought in?
SELECT object FROM job ORDER BY age_yrs DESC LIMIT 1;

-- ? Which object has the highest weight?
-- ? What's the heaviest thing anyone brought in?
SELECT object FROM job ORDER BY wt_kg DESC LIMIT 1;

-- ? Which object has the highest number of jobs?
-- ? What's the thing most often brought in?
SELECT object FROM job GROUP BY object ORDER BY count(*) DESC LIMIT 1;

-- ? What is the highest weight of an object?
-- ? How heavy was the heaviest thing brought in?
SELECT max(wt_kg) FROM job;

-- ? Nickname of Joe Kent?
-- ? What do his mates call Joe Kent?
SELECT nickname FROM fixer WHERE name = 'Joe Kent';

-- ? Name of the fixer nicknamed Cogs?
-- ? Who is Cogs really?
SELECT name FROM fixer WHERE nickname = 'Cogs';

-- ? Name the mender on ticket 2.
-- ? Who worked on repair 2?
SELECT T2.name FROM job AS T1 JOIN fixer AS T2 ON T1.mender = T2.id WHERE T1.ticket = 2;

-- ? Name the host of the session of ticket 2.
-- ? Who ran the event at which repair 2 came in?
SELECT T3.name FROM job AS T1 JOIN session AS T2 ON T1.sess = T2.sess_id JOIN fixer AS T3 ON T2.host = T3.id WHERE T1.ticket = 2;

-- ? Dates of sessions whose cafe is in the suburb Oak Park.
-- ? When were events held in Oak Park?
SELECT T1.held FROM session AS T1 JOIN cafe AS T2 ON T1.at_cafe = T2.id WHERE T2.suburb = 'Oak Park';

-- ? Dates of sessions whose host is from the suburb Oak Park.
-- ? When were events run by somebody living in Oak Park?
SELECT T1.held FROM session AS T1 JOIN fixer AS T2 ON T1.host = T2.id WHERE T2.suburb = 'Oak Park';

-- ? How many sessions has Mend It had?
-- ? How often has Mend It opened its doors?
SELECT count(*) FROM session AS T1 JOIN cafe AS T2 ON T1.at_cafe = T2.id WHERE T2.name = 'Mend It';

-- ? How many visitors has Mend It had?
-- ? How many people have come through the doors of Mend It?
SELECT sum(T1.visitors) FROM session AS T1 JOIN cafe AS T2 ON T1.at_cafe = T2.id WHERE T2.name = 'Mend It';

-- ? Session ids with a tin amount over 50.
-- ? At which events did the collection box take more than 50? Ids.
SELECT sess_id FROM session WHERE tin_amt > 50;

-- ? Session ids with a parts amount over 50.
-- ? At which events did spares cost more than 50? Ids.
SELECT sess_id FROM session WHERE parts_amt > 50;

-- ? Session ids with over 50 jobs.
-- ? At which events were more than 50 repairs tried? Ids.
SELECT sess FROM job GROUP BY sess HAVING count(*) > 50;

-- ? Names of fixers with no job whose result is Fixed.
-- ? Which volunteers never got anything Fixed?
SELECT name FROM fixer WHERE id NOT IN (SELECT mender FROM job WHERE result = 'Fixed');

-- ? Names of fixers with a job whose result is not Fixed.
-- ? Which volunteers had a repair end other than Fixed?
SELECT name FROM fixer WHERE id IN (SELECT mender FROM job WHERE result != 'Fixed');

-- ? Ids of fixers who were both a host and a mender.
-- ? Who has run an event and done a repair too? Give ids.
SELECT host FROM session INTERSECT SELECT mender FROM job;

-- ? Ids of fixers who were a mender but never a host.
-- ? Who has done a repair yet never run an event? Give ids.
SELECT mender FROM job EXCEPT SELECT host FROM session;

-- ? Menders' names from lowest to highest average minutes.
-- ? List volunteers who did repairs, from quickest to slowest on average.
SELECT T1.name FROM fixer AS T1 JOIN job AS T2 ON T1.id = T2.mender GROUP BY T1.id ORDER BY avg(T2.mins) ASC;

-- ? Menders' names and average minutes, sorted by name.
-- ? List volunteers who did repairs alphabetically, with the mean time they take.
SELECT T1.name, avg(T2.mins) FROM fixer AS T1 JOIN job AS T2 ON T1.id = T2.mender GROUP BY T1.id ORDER BY T1.name ASC;

-- ? For each session give its id, date held and the cafe name. Then the parts and tin amounts.
-- ? Per event: id, when, which venue, spending on spares, and donations collected.
SELECT T1.sess_id, T1.held, T2.name, T1.parts_amt, T1.tin_amt FROM session AS T1 JOIN cafe AS T2 ON T1.at_cafe = T2.id;

-- ? Fixed objects at least 10 years in age that took no more than 30 minutes.
-- ? What things aged 10 or over were Fixed within 30 minutes?
SELECT object FROM job WHERE result = 'Fixed' AND age_yrs >= 10 AND mins <= 30;

-- ? Objects from the session with the most visitors.
-- ? What was brought to the busiest event by turnout?
SELECT object FROM job WHERE sess = (SELECT sess_id FROM session ORDER BY visitors DESC LIMIT 1);

-- ? Distinct specialities of the menders of jobs at Second Life.
-- ? What different expertise do volunteers who did repairs at Second Life have?
SELECT DISTINCT T1.speciality FROM fixer AS T1 JOIN job AS T2 ON T1.id = T2.mender JOIN session AS T3 ON T2.sess = T3.sess_id JOIN cafe AS T4 ON T3.at_cafe = T4.id WHERE T4.name = 'Second Life';

-- ? How many fixers are retired from their day job?
-- ? count the pensioners who volunteer
SELECT count(*) FROM fixer WHERE retired = 1;

-- ? Since what year has Second Life existed?
-- ? When did Second Life start up?
SELECT since FROM cafe WHERE name = 'Second Life';

-- ? Who has the speciality Textiles?
-- ? anyone good with Textiles? names pls
SELECT name FROM fixer WHERE speciality = 'Textiles';

-- ? Benches in all cafes together?
-- ? How many work tables do the venues have between them?
SELECT sum(benches) FROM cafe;

-- ? Result for the Toaster?
-- ? How did the Toaster turn out?
SELECT result FROM job WHERE object = 'Toaster';
