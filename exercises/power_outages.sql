CREATE TABLE Substations (sub_id int PRIMARY KEY, sub_name text, district text, kv int, capacity_mva real, commissioned text);
CREATE TABLE Feeders (feeder_id int PRIMARY KEY, label text, fed_from int REFERENCES Substations(sub_id), backup_sub int REFERENCES Substations(sub_id), length_km real, customers int, underground_yn text);
CREATE TABLE Crews (id int PRIMARY KEY, name text, district text, headcount int);
CREATE TABLE Outages (id int PRIMARY KEY, feeder_id int REFERENCES Feeders(feeder_id), fixed_by int REFERENCES Crews(id), cause text, off_date text, restored_date text, mins int, customers int);
INSERT INTO Substations VALUES (1,'Mill Lane','Eastvale',33,40,'1974'),(2,'Harbour Road','Westmoor',132,120,'1999'),(3,'Quarry Top','Eastvale',11,12,'2015');
INSERT INTO Feeders VALUES (1,'ML-A',1,2,14.5,1800,'N'),(2,'HR-C',2,1,4.2,3100,'Y'),(3,'ML-B',1,3,22,640,'N');
INSERT INTO Crews VALUES (1,'Red Team','Westmoor',4),(2,'Night Line','Eastvale',6);
INSERT INTO Outages VALUES (1,1,1,'Fallen Tree','2022-11-03','2022-11-04',610,1200),(2,1,2,'Squirrel','2023-02-10','2023-02-10',45,300),(3,2,2,'Cable Fault','2023-07-21','2023-07-21',190,2900);

-- ? How many customers does feeder ML-A have?
-- ? How many homes does the ML-A line serve?
SELECT customers FROM Feeders WHERE label = 'ML-A';

-- ? How many customers in total did outages on feeder ML-A affect?
-- ? Add up the homes cut off in the ML-A line's blackouts.
SELECT sum(T1.customers) FROM Outages AS T1 JOIN Feeders AS T2 ON T1.feeder_id = T2.feeder_id WHERE T2.label = 'ML-A';

-- ? How many outages did feeder ML-A have?
-- ? How many times has the ML-A line gone dark?
SELECT count(*) FROM Outages AS T1 JOIN Feeders AS T2 ON T1.feeder_id = T2.feeder_id WHERE T2.label = 'ML-A';

-- ? Labels of the feeders fed from Mill Lane.
-- ? Which lines normally draw their power from Mill Lane?
SELECT T1.label FROM Feeders AS T1 JOIN Substations AS T2 ON T1.fed_from = T2.sub_id WHERE T2.sub_name = 'Mill Lane';

-- ? Labels of the feeders whose backup is Mill Lane.
-- ? Which lines fall back on Mill Lane?
SELECT T1.label FROM Feeders AS T1 JOIN Substations AS T2 ON T1.backup_sub = T2.sub_id WHERE T2.sub_name = 'Mill Lane';

-- ? What is the most common cause of outages?
-- ? Why does the power usually go out? Give the top reason.
SELECT cause FROM Outages GROUP BY cause ORDER BY count(*) DESC LIMIT 1;

-- ? What is the cause of the outage with the most minutes?
-- ? Why did the longest blackout happen?
SELECT cause FROM Outages ORDER BY mins DESC LIMIT 1;

-- ? What cause accounts for the most outage minutes in total?
-- ? Which reason has kept the lights off longest, all blackouts added together?
SELECT cause FROM Outages GROUP BY cause ORDER BY sum(mins) DESC LIMIT 1;

-- ? What is the maximum minutes of an outage?
-- ? How long did crews take over the longest blackout?
SELECT max(mins) FROM Outages;

-- ? Give the off dates of Fallen Tree outages.
-- ? When did a Fallen Tree knock the power out?
SELECT off_date FROM Outages WHERE cause = 'Fallen Tree';

-- ? Give the restored dates of Fallen Tree outages.
-- ? When did the power come back after a Fallen Tree?
SELECT restored_date FROM Outages WHERE cause = 'Fallen Tree';

-- ? Count outages fixed by crews of the Eastvale district.
-- ? How many blackouts did teams from Eastvale repair?
SELECT count(*) FROM Outages AS T1 JOIN Crews AS T2 ON T1.fixed_by = T2.id WHERE T2.district = 'Eastvale';

-- ? Count outages on feeders fed from substations of the Eastvale district.
-- ? How many blackouts hit lines whose normal supply station is in Eastvale?
SELECT count(*) FROM Outages AS T1 JOIN Feeders AS T2 ON T1.feeder_id = T2.feeder_id JOIN Substations AS T3 ON T2.fed_from = T3.sub_id WHERE T3.district = 'Eastvale';

-- ? Which crews fixed both Squirrel and Cable Fault outages?
-- ? Name teams that have dealt with a Squirrel and with a Cable Fault too.
SELECT T1.name FROM Crews AS T1 JOIN Outages AS T2 ON T1.id = T2.fixed_by WHERE T2.cause = 'Squirrel' INTERSECT SELECT T1.name FROM Crews AS T1 JOIN Outages AS T2 ON T1.id = T2.fixed_by WHERE T2.cause = 'Cable Fault';

-- ? Which crews fixed either Squirrel or Cable Fault outages?
-- ? Name teams that have dealt with a Squirrel or a Cable Fault.
SELECT DISTINCT T1.name FROM Crews AS T1 JOIN Outages AS T2 ON T1.id = T2.fixed_by WHERE T2.cause = 'Squirrel' OR T2.cause = 'Cable Fault';

-- ? Average length of feeders that have had no outage.
-- ? How long, on average, are the lines that never failed?
SELECT avg(length_km) FROM Feeders WHERE feeder_id NOT IN (SELECT feeder_id FROM Outages);

-- ? Average length of feeders that have had an outage.
-- ? How long, on average, are the lines that failed at some point?
SELECT avg(length_km) FROM Feeders WHERE feeder_id IN (SELECT feeder_id FROM Outages);

-- ? Show substation names in decreasing order of kv.
-- ? List the stations from high voltage to low.
SELECT sub_name FROM Substations ORDER BY kv DESC;

-- ? Show substation names and kv, earliest commissioned first.
-- ? List the stations with their voltage from old to new.
SELECT sub_name, kv FROM Substations ORDER BY commissioned;

-- ? Which feeders have over 2 outages?
-- ? Lines that went down more than 2 times?
SELECT T1.label FROM Feeders AS T1 JOIN Outages AS T2 ON T1.feeder_id = T2.feeder_id GROUP BY T1.feeder_id HAVING count(*) > 2;

-- ? Which feeders have a length over 2 km?
-- ? Lines that run more than 2 kilometres?
SELECT label FROM Feeders WHERE length_km > 2;

-- ? Which 2 feeders have the greatest length?
-- ? The top 2 longest lines?
SELECT label FROM Feeders ORDER BY length_km DESC LIMIT 2;

-- ? For each crew show its name, id and number of outages. Also give the average and maximum minutes.
-- ? Per repair team: name, id, how many blackouts it fixed, and their mean and longest durations.
SELECT T1.name, T1.id, count(*), avg(T2.mins), max(T2.mins) FROM Crews AS T1 JOIN Outages AS T2 ON T1.id = T2.fixed_by GROUP BY T1.id;

-- ? List feeders that are not underground, have at least 1000 customers and are under 20 km.
-- ? Which overhead lines shorter than 20 km serve 1000 homes or more?
SELECT label FROM Feeders WHERE underground_yn = 'N' AND customers >= 1000 AND length_km < 20;

-- ? Labels of feeders that are underground or have had more than 3 outages.
-- ? Which lines either are buried or failed over 3 times?
SELECT label FROM Feeders WHERE underground_yn = 'Y' UNION SELECT T1.label FROM Feeders AS T1 JOIN Outages AS T2 ON T1.feeder_id = T2.feeder_id GROUP BY T1.feeder_id HAVING count(*) > 3;

-- ? Which substations are in the same district as the crew with the biggest headcount?
-- ? Name the stations in the area where the largest repair team is based.
SELECT sub_name FROM Substations WHERE district = (SELECT district FROM Crews ORDER BY headcount DESC LIMIT 1);

-- ? How many people on Red Team?
-- ? headcount of the crew Red Team
SELECT headcount FROM Crews WHERE name = 'Red Team';

-- ? When did Quarry Top enter service?
-- ? Year the substation Quarry Top was comissioned?
SELECT commissioned FROM Substations WHERE sub_name = 'Quarry Top';

-- ? Total substation capacity per district?
-- ? show each area and the MVA its stations add up to
SELECT district, sum(capacity_mva) FROM Substations GROUP BY district;

-- ? How many 33 kv substations?
-- ? Count stations working at 33 kilovolts.
SELECT count(*) FROM Substations WHERE kv = 33;

-- ? What different causes of outage do customers face?
-- ? give me the distinct reasons the lights go off
SELECT DISTINCT cause FROM Outages;

-- ? Ids of outages lasting more minutes than average.
-- ? Which blackouts dragged on longer than the mean? Just ids.
SELECT id FROM Outages WHERE mins > (SELECT avg(mins) FROM Outages);
