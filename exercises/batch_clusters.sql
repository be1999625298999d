CREATE TABLE lab (labid int PRIMARY KEY, name text, field text, quotahrs int);
CREATE TABLE account (uid int PRIMARY KEY, login text, realname text, memberof int REFERENCES lab(labid), joined text);
CREATE TABLE queue (qid int PRIMARY KEY, name text, nodes int, ramgb int, hasgpu text, rank int);
CREATE TABLE job (jobid int PRIMARY KEY, name text, submitter int REFERENCES account(uid), qid int REFERENCES queue(qid), nodes int, reqhrs int, usedhrs int, state text);
INSERT INTO lab VALUES (1,'Fluids Group','Physics',9000),(2,'Fold Lab','Biology',4000);
INSERT INTO account VALUES (1,'mkay','Mo Kay',1,'2019'),(2,'zlin','Zoe Lin',2,'2022'),(3,'epark','Eun Park',2,'2023');
INSERT INTO queue VALUES (1,'express',8,128,'F',1),(2,'bulk',200,256,'F',3),(3,'accel',16,512,'T',2);
INSERT INTO job VALUES (1,'vortex',1,2,64,48,41,'Completed'),(2,'docking',2,3,8,12,12,'Timed Out'),(3,'meshgen',1,1,2,4,1,'Failed');

-- ? Names of jobs that use more than 10 nodes.
-- ? Which runs take over 10 machines?
SELECT name FROM job WHERE nodes > 10;

-- ? Names of jobs in queues that have more than 10 nodes.
-- ? Which runs went to a partition made up of over 10 machines?
SELECT T1.name FROM job AS T1 JOIN queue AS T2 ON T1.qid = T2.qid WHERE T2.nodes > 10;

-- ? Requested hours of vortex?
-- ? How much time was asked for vortex?
SELECT reqhrs FROM job WHERE name = 'vortex';

-- ? Used hours of vortex?
-- ? How long did vortex actually run?
SELECT usedhrs FROM job WHERE name = 'vortex';

-- ? Show the name and rank of each queue.
-- ? What is each partition called and what's its priority position?
SELECT name, rank FROM queue;

-- ? Rank the queue names by RAM, highest first.
-- ? Order the partitions from most memory to least.
SELECT name FROM queue ORDER BY ramgb DESC;

-- ? Login of the account with the most jobs.
-- ? Which username launches runs most often?
SELECT T1.login FROM account AS T1 JOIN job AS T2 ON T1.uid = T2.submitter GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 1;

-- ? Real name of the account with the most used hours in total.
-- ? Which person has burnt the most compute time overall? Full name, not username.
SELECT T1.realname FROM account AS T1 JOIN job AS T2 ON T1.uid = T2.submitter GROUP BY T1.uid ORDER BY sum(T2.usedhrs) DESC LIMIT 1;

-- ? How many nodes do the queues without a gpu have?
-- ? Add up the machines in partitions lacking graphics cards.
SELECT sum(nodes) FROM queue WHERE hasgpu = 'F';

-- ? How many queues are without a gpu?
-- ? Count the partitions lacking graphics cards.
SELECT count(*) FROM queue WHERE hasgpu = 'F';

-- ? For job docking, what is the name of its queue?
-- ? Which partition did docking run on?
SELECT T2.name FROM job AS T1 JOIN queue AS T2 ON T1.qid = T2.qid WHERE T1.name = 'docking';

-- ? For job docking, what is the name of its submitter's lab?
-- ? Which team does the person who launched docking belong to?
SELECT T3.name FROM job AS T1 JOIN account AS T2 ON T1.submitter = T2.uid JOIN lab AS T3 ON T2.memberof = T3.labid WHERE T1.name = 'docking';

-- ? Logins of accounts with no Completed job.
-- ? Which usernames never got a run to Completed?
SELECT login FROM account WHERE uid NOT IN (SELECT submitter FROM job WHERE state = 'Completed');

-- ? Logins of accounts with a job that is not Completed.
-- ? Which usernames have some run in a status besides Completed?
SELECT DISTINCT T1.login FROM account AS T1 JOIN job AS T2 ON T1.uid = T2.submitter WHERE T2.state != 'Completed';

-- ? Queue ids having both Failed and Timed Out jobs.
-- ? On which partition ids has one run Failed and another Timed Out?
SELECT qid FROM job WHERE state = 'Failed' INTERSECT SELECT qid FROM job WHERE state = 'Timed Out';

-- ? Queue ids having Failed but no Timed Out jobs.
-- ? On which partition ids has a run Failed while none Timed Out?
SELECT qid FROM job WHERE state = 'Failed' EXCEPT SELECT qid FROM job WHERE state = 'Timed Out';

-- ? Show id, name, requested and used hours and state for jobs of login mkay.
-- ? For runs launched by mkay, give the id and title. Also time asked for, time taken and outcome.
SELECT T1.jobid, T1.name, T1.reqhrs, T1.usedhrs, T1.state FROM job AS T1 JOIN account AS T2 ON T1.submitter = T2.uid WHERE T2.login = 'mkay';

-- ? Real names of accounts that joined before 2022.
-- ? Which people signed up earlier than 2022?
SELECT realname FROM account WHERE joined < '2022';

-- ? Real names of accounts that joined up to and including 2022.
-- ? Which people signed up no later than 2022?
SELECT realname FROM account WHERE joined <= '2022';

-- ? What is the smallest quota of a lab?
-- ? How many hours is the least-favoured team allowed?
SELECT min(quotahrs) FROM lab;

-- ? What is the field of the lab with the smallest quota?
-- ? What does the team with the fewest allowed hours study?
SELECT field FROM lab ORDER BY quotahrs ASC LIMIT 1;

-- ? Submitter ids with at least 3 jobs of over 8 nodes.
-- ? Which user ids launched 3 or more runs that each took more than 8 machines?
SELECT submitter FROM job WHERE nodes > 8 GROUP BY submitter HAVING count(*) >= 3;

-- ? Submitter ids with over 8 jobs of at least 3 nodes.
-- ? Which user ids launched more than 8 runs that each took 3 or more machines?
SELECT submitter FROM job WHERE nodes >= 3 GROUP BY submitter HAVING count(*) > 8;

-- ? Names of jobs in the most common state.
-- ? Which runs ended with the most frequent outcome?
SELECT name FROM job WHERE state = (SELECT state FROM job GROUP BY state ORDER BY count(*) DESC LIMIT 1);

-- ? Count jobs from Biology labs in queues with a gpu.
-- ? How many runs did Biology teams send to partitions that have graphics cards?
SELECT count(*) FROM job AS T1 JOIN account AS T2 ON T1.submitter = T2.uid JOIN lab AS T3 ON T2.memberof = T3.labid JOIN queue AS T4 ON T1.qid = T4.qid WHERE T3.field = 'Biology' AND T4.hasgpu = 'T';

-- ? login of Zoe Lin
-- ? What username does Zoe Lin go by?
SELECT login FROM account WHERE realname = 'Zoe Lin';

-- ? Average hours that accounts request for a job?
-- ? On average how much time do people ask for per run?
SELECT avg(reqhrs) FROM job;

-- ? Distinct job states.
-- ? what different outcomes can runs have
SELECT DISTINCT state FROM job;

-- ? For each lab give name, quota and number of accounts.
-- ? List the teams with their allowed hours and how many users they have.
SELECT T1.name, T1.quotahrs, count(*) FROM lab AS T1 JOIN account AS T2 ON T1.labid = T2.memberof GROUP BY T1.labid;

-- ? Completed jobs with 16 to 128 nodes and used hours under 45, by name.
-- ? Which runs Completed in less than 45 hours on between 16 and 128 machines?
SELECT name FROM job WHERE state = 'Completed' AND nodes BETWEEN 16 AND 128 AND usedhrs < 45;

-- ? RAM of the express queue?
-- ? How many gigs of memory on express?
SELECT ramgb FROM queue WHERE name = 'express';

-- ? Jobs whose used hours equal their requested hours, names please.
-- ? Which runs took exactly as long as was asked for?
SELECT name FROM job WHERE usedhrs = reqhrs;
