CREATE TABLE DATASTORE (ID int PRIMARY KEY, NAME text, ENGINE text, ZONE text, SIZE_GB real, QUOTA_GB real, HAS_PII int);
CREATE TABLE STEWARD (STW_ID int PRIMARY KEY, NAME text, TEAM text, EMAIL text);
CREATE TABLE PIPELINE (PIPE_ID int PRIMARY KEY, NAME text, SRC int REFERENCES DATASTORE(ID), DEST int REFERENCES DATASTORE(ID), KEPT_BY int REFERENCES STEWARD(STW_ID), CADENCE text, MAX_RETRIES int, BUILT_YR text);
CREATE TABLE RUN (RUN_NO int PRIMARY KEY, PIPE_ID int REFERENCES PIPELINE(PIPE_ID), RUN_DT text, STATE text, ROWS_READ int, ROWS_WRITTEN int, ELAPSED_SEC int, RETRIES int, COST_USD real);
INSERT INTO DATASTORE VALUES (1,'Orders Live','Postgres','West',320,500,1),(2,'Central Lake','Parquet','East',9100,9000,0);
INSERT INTO STEWARD VALUES (1,'Noor Haddad','Analytics','nh@firm.example'),(2,'Eli Stone','Growth','es@firm.example');
INSERT INTO PIPELINE VALUES (1,'Order Export',1,2,1,'Hourly',3,'2019'),(2,'Score Backfill',2,1,2,'Weekly',1,'2023');
INSERT INTO RUN VALUES (1,1,'2024-08-01','Succeeded',52000,51990,84,0,0.4),(2,2,'2024-08-04','Timed Out',700000,0,3600,1,11);

-- ? Which pipelines read from the Central Lake datastore? Give name and cadence.
-- ? List the names and cadences of pipelines whose source is Central Lake.
SELECT T1.NAME, T1.CADENCE FROM PIPELINE AS T1 JOIN DATASTORE AS T2 ON T1.SRC = T2.ID WHERE T2.NAME = 'Central Lake';

-- ? Which pipelines write to the Central Lake datastore? Give name and cadence.
-- ? List the names and cadences of pipelines whose destination is Central Lake.
SELECT T1.NAME, T1.CADENCE FROM PIPELINE AS T1 JOIN DATASTORE AS T2 ON T1.DEST = T2.ID WHERE T2.NAME = 'Central Lake';

-- ? Name the pipelines that move data from a store with personal information to a store without it.
-- ? Which pipelines have a source that has PII and a destination that has no PII?
SELECT T1.NAME FROM PIPELINE AS T1 JOIN DATASTORE AS T2 ON T1.SRC = T2.ID JOIN DATASTORE AS T3 ON T1.DEST = T3.ID WHERE T2.HAS_PII = 1 AND T3.HAS_PII = 0;

-- ? What is the maximum retries setting of the Order Export pipeline?
-- ? How many retries at most is the pipeline Order Export allowed?
SELECT MAX_RETRIES FROM PIPELINE WHERE NAME = 'Order Export';

-- ? What is the largest number of retries that a run of Order Export has needed?
-- ? Among the runs of the pipeline Order Export, give the highest retries.
SELECT max(T1.RETRIES) FROM RUN AS T1 JOIN PIPELINE AS T2 ON T1.PIPE_ID = T2.PIPE_ID WHERE T2.NAME = 'Order Export';

-- ? For each pipeline that has run, show its id, name, and the total rows read and written.
-- ? List the id and name of each pipeline with runs. Add how many rows it has read and how many it has written in all.
SELECT T1.PIPE_ID, T1.NAME, sum(T2.ROWS_READ), sum(T2.ROWS_WRITTEN) FROM PIPELINE AS T1 JOIN RUN AS T2 ON T1.PIPE_ID = T2.PIPE_ID GROUP BY T1.PIPE_ID;

-- ? Which datastores are over their quota? List name, engine and size, biggest first.
-- ? Show the name, engine and gigabytes used of stores whose size exceeds the quota, in descending order of size.
SELECT NAME, ENGINE, SIZE_GB FROM DATASTORE WHERE SIZE_GB > QUOTA_GB ORDER BY SIZE_GB DESC;

-- ? Which steward's pipelines have cost the most in total? Give name and email.
-- ? Show the name and email of the steward keeping the pipelines with the highest summed run cost.
SELECT T1.NAME, T1.EMAIL FROM STEWARD AS T1 JOIN PIPELINE AS T2 ON T1.STW_ID = T2.KEPT_BY JOIN RUN AS T3 ON T2.PIPE_ID = T3.PIPE_ID GROUP BY T1.STW_ID ORDER BY sum(T3.COST_USD) DESC LIMIT 1;

-- ? Which steward keeps the most pipelines? Give name and email.
-- ? Show the name and email of the steward looking after the highest number of pipelines.
SELECT T1.NAME, T1.EMAIL FROM STEWARD AS T1 JOIN PIPELINE AS T2 ON T1.STW_ID = T2.KEPT_BY GROUP BY T1.STW_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Find the Hourly pipelines that have never timed out.
-- ? What are the names of pipelines with cadence Hourly and no run in state Timed Out?
SELECT NAME FROM PIPELINE WHERE CADENCE = 'Hourly' AND PIPE_ID NOT IN (SELECT PIPE_ID FROM RUN WHERE STATE = 'Timed Out');

-- ? Find the Hourly pipelines that have timed out more than 3 times.
-- ? What are the names of pipelines with cadence Hourly and over 3 runs in state Timed Out?
SELECT T1.NAME FROM PIPELINE AS T1 JOIN RUN AS T2 ON T1.PIPE_ID = T2.PIPE_ID WHERE T1.CADENCE = 'Hourly' AND T2.STATE = 'Timed Out' GROUP BY T1.PIPE_ID HAVING count(*) > 3;

-- ? Which datastores are the destination of some pipeline but the source of none?
-- ? Name the stores that pipelines write into and no pipeline reads from.
SELECT T1.NAME FROM DATASTORE AS T1 JOIN PIPELINE AS T2 ON T1.ID = T2.DEST EXCEPT SELECT T1.NAME FROM DATASTORE AS T1 JOIN PIPELINE AS T2 ON T1.ID = T2.SRC;

-- ? Which stewards keep both an Hourly and a Weekly pipeline? Show name and team.
-- ? Give the names and teams of stewards with one pipeline of cadence Hourly and another of cadence Weekly.
SELECT T1.NAME, T1.TEAM FROM STEWARD AS T1 JOIN PIPELINE AS T2 ON T1.STW_ID = T2.KEPT_BY WHERE T2.CADENCE = 'Hourly' INTERSECT SELECT T1.NAME, T1.TEAM FROM STEWARD AS T1 JOIN PIPELINE AS T2 ON T1.STW_ID = T2.KEPT_BY WHERE T2.CADENCE = 'Weekly';

-- ? State the date, cost and pipeline name of the slowest run.
-- ? When did the run with the most elapsed seconds take place, what did it cost, and which pipeline was it?
SELECT T1.RUN_DT, T1.COST_USD, T2.NAME FROM RUN AS T1 JOIN PIPELINE AS T2 ON T1.PIPE_ID = T2.PIPE_ID ORDER BY T1.ELAPSED_SEC DESC LIMIT 1;

-- ? For each state, how many runs are there and how long do they take on average?
-- ? Show every run state with its count and its mean elapsed seconds.
SELECT STATE, count(*), avg(ELAPSED_SEC) FROM RUN GROUP BY STATE;

-- ? How many succeeded runs wrote fewer rows than they read?
-- ? Count the runs in state Succeeded where rows written is below rows read.
SELECT count(*) FROM RUN WHERE STATE = 'Succeeded' AND ROWS_WRITTEN < ROWS_READ;

-- ? How many rows were written by succeeded runs since 2024-08-01?
-- ? Total the rows written of runs in state Succeeded dated 2024-08-01 or later.
SELECT sum(ROWS_WRITTEN) FROM RUN WHERE STATE = 'Succeeded' AND RUN_DT >= '2024-08-01';

-- ? List the names and build years of pipelines that load into the largest datastore.
-- ? Which pipelines have as destination the store with the greatest size? Give name and year built.
SELECT NAME, BUILT_YR FROM PIPELINE WHERE DEST = (SELECT ID FROM DATASTORE ORDER BY SIZE_GB DESC LIMIT 1);

-- ? What are the different engines of the sources used by the Analytics team's pipelines?
-- ? List the distinct engines of datastores read by pipelines whose steward is in Analytics.
SELECT DISTINCT T1.ENGINE FROM DATASTORE AS T1 JOIN PIPELINE AS T2 ON T1.ID = T2.SRC JOIN STEWARD AS T3 ON T2.KEPT_BY = T3.STW_ID WHERE T3.TEAM = 'Analytics';

-- ? Which zones hold more than 1000 gigabytes in total? Give the zone and its number of datastores.
-- ? Show zones whose store sizes sum to over 1000 GB, with how many stores they have.
SELECT ZONE, count(*) FROM DATASTORE GROUP BY ZONE HAVING sum(SIZE_GB) > 1000;

-- ? In each zone, how many datastores hold more than 1000 gigabytes?
-- ? Show the zones with their count of stores whose size is over 1000 GB.
SELECT ZONE, count(*) FROM DATASTORE WHERE SIZE_GB > 1000 GROUP BY ZONE;

-- ? What is the average size of Postgres datastores that are not the source of any pipeline?
-- ? Find the mean size in GB of stores with engine Postgres from which no pipeline reads.
SELECT avg(SIZE_GB) FROM DATASTORE WHERE ENGINE = 'Postgres' AND ID NOT IN (SELECT SRC FROM PIPELINE);

-- ? Show each pipeline's name with its source and destination names, for those built before 2021.
-- ? For pipelines with a build year earlier than 2021, list the name, the store it reads from and the store it writes to.
SELECT T1.NAME, T2.NAME, T3.NAME FROM PIPELINE AS T1 JOIN DATASTORE AS T2 ON T1.SRC = T2.ID JOIN DATASTORE AS T3 ON T1.DEST = T3.ID WHERE T1.BUILT_YR < 2021;

-- ? Which runs cost more than the average succeeded run? Give their numbers and states.
-- ? List run number and state where the cost is above the mean cost of runs in state Succeeded.
SELECT RUN_NO, STATE FROM RUN WHERE COST_USD > (SELECT avg(COST_USD) FROM RUN WHERE STATE = 'Succeeded');

-- ? On which date have the most different pipelines timed out?
-- ? Give the run date with the highest number of distinct pipelines in state Timed Out.
SELECT RUN_DT FROM RUN WHERE STATE = 'Timed Out' GROUP BY RUN_DT ORDER BY count(DISTINCT PIPE_ID) DESC LIMIT 1;

-- ? Which pipelines were built after 2022 or average more than 600 seconds a run?
-- ? Name the pipelines that either have a build year later than 2022 or a mean elapsed time over 600 seconds.
SELECT NAME FROM PIPELINE WHERE BUILT_YR > 2022 UNION SELECT T1.NAME FROM PIPELINE AS T1 JOIN RUN AS T2 ON T1.PIPE_ID = T2.PIPE_ID GROUP BY T1.PIPE_ID HAVING avg(T2.ELAPSED_SEC) > 600;

-- ? Which datastore feeds the most pipelines as their source? Give its name, zone and quota.
-- ? Show name, zone and quota of the store that the greatest number of pipelines read from.
SELECT T1.NAME, T1.ZONE, T1.QUOTA_GB FROM DATASTORE AS T1 JOIN PIPELINE AS T2 ON T1.ID = T2.SRC GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? How many runs of Eli Stone's pipelines have not succeeded?
-- ? Count the runs with a state other than Succeeded for pipelines kept by Eli Stone.
SELECT count(*) FROM RUN AS T1 JOIN PIPELINE AS T2 ON T1.PIPE_ID = T2.PIPE_ID JOIN STEWARD AS T3 ON T2.KEPT_BY = T3.STW_ID WHERE T1.STATE != 'Succeeded' AND T3.NAME = 'Eli Stone';

-- ? List the cadences from the least used to the most used by pipelines.
-- ? Order the pipeline cadences by how many pipelines have each, ascending.
SELECT CADENCE FROM PIPELINE GROUP BY CADENCE ORDER BY count(*) ASC;

-- ? What are the emails of the Growth stewards who keep no pipeline?
-- ? Give the email address for stewards of team Growth without any pipeline.
SELECT EMAIL FROM STEWARD WHERE TEAM = 'Growth' AND STW_ID NOT IN (SELECT KEPT_BY FROM PIPELINE);
