CREATE TABLE exhibitor (exno int PRIMARY KEY, name text, county text, junior int, patchsqm int);
CREATE TABLE class (classno int PRIMARY KEY, crop text, entryfee real, firstprize real, recordkg real);
CREATE TABLE specimen (id int PRIMARY KEY, nickname text, classno int REFERENCES class(classno), grownby int REFERENCES exhibitor(exno), seedfrom int REFERENCES exhibitor(exno), sown text, picked text, estkg real, scalekg real, girthcm int, lengthcm int, dq text);
CREATE TABLE feed (specimenid int REFERENCES specimen(id), product text, litres real);
INSERT INTO exhibitor VALUES (1,'Stan Gubb','Kent',0,400),(2,'Lily Marr','Fife',1,60);
INSERT INTO class VALUES (1,'Pumpkin',10,500,910),(2,'Marrow',5,120,96),(3,'Red Cabbage',3,60,28);
INSERT INTO specimen VALUES (1,'Big Bertha',1,1,2,'2024-04-10','2024-09-27',640,612,470,150,'N'),(2,'Zeppelin',2,2,1,'2024-05-02','2024-09-25',48,55,130,118,'Y');
INSERT INTO feed VALUES (1,'Seaweed Extract',90),(1,'Comfrey Tea',240),(2,'Comfrey Tea',35);

-- ? What is the estimated kg of the specimen Big Bertha?
-- ? How heavy was Big Bertha guessed to be?
SELECT estkg FROM specimen WHERE nickname = 'Big Bertha';

-- ? What is the scale kg of the specimen Big Bertha?
-- ? How heavy did Big Bertha really turn out at the weigh-in?
SELECT scalekg FROM specimen WHERE nickname = 'Big Bertha';

-- ? What is the record kg of the class of the specimen Big Bertha?
-- ? What's the all-time best weight in the category Big Bertha is in?
SELECT T1.recordkg FROM class AS T1 JOIN specimen AS T2 ON T1.classno = T2.classno WHERE T2.nickname = 'Big Bertha';

-- ? Nicknames of specimens grown by Lily Marr.
-- ? What are the vegetables Lily Marr raised called?
SELECT T1.nickname FROM specimen AS T1 JOIN exhibitor AS T2 ON T1.grownby = T2.exno WHERE T2.name = 'Lily Marr';

-- ? Nicknames of specimens grown with seed from Lily Marr.
-- ? What are the vegetables that came from Lily Marr's pips called?
SELECT T1.nickname FROM specimen AS T1 JOIN exhibitor AS T2 ON T1.seedfrom = T2.exno WHERE T2.name = 'Lily Marr';

-- ? Nickname of the specimen with the largest girth.
-- ? Which vegetable is biggest around?
SELECT nickname FROM specimen ORDER BY girthcm DESC LIMIT 1;

-- ? Girth of the specimen with the largest length.
-- ? How big around is the longest vegetable?
SELECT girthcm FROM specimen ORDER BY lengthcm DESC LIMIT 1;

-- ? Which crop has the highest first prize?
-- ? For what vegetable does the winner get most money?
SELECT crop FROM class ORDER BY firstprize DESC LIMIT 1;

-- ? Which crop has the highest number of specimens?
-- ? What vegetable was entered most?
SELECT T1.crop FROM class AS T1 JOIN specimen AS T2 ON T1.classno = T2.classno GROUP BY T1.classno ORDER BY count(*) DESC LIMIT 1;

-- ? How many litres of the product Comfrey Tea were fed?
-- ? How much Comfrey Tea did the growers pour on in all?
SELECT sum(litres) FROM feed WHERE product = 'Comfrey Tea';

-- ? How many different specimens were fed the product Comfrey Tea?
-- ? How many distinct vegetables got Comfrey Tea?
SELECT count(DISTINCT specimenid) FROM feed WHERE product = 'Comfrey Tea';

-- ? Average scale kg of specimens fed Seaweed Extract.
-- ? Mean actual weight of the vegetables that got Seaweed Extract?
SELECT avg(scalekg) FROM specimen WHERE id IN (SELECT specimenid FROM feed WHERE product = 'Seaweed Extract');

-- ? Average scale kg of specimens not fed Seaweed Extract.
-- ? Mean actual weight of the vegetables that never got Seaweed Extract?
SELECT avg(scalekg) FROM specimen WHERE id NOT IN (SELECT specimenid FROM feed WHERE product = 'Seaweed Extract');

-- ? Names of exhibitors who grew both a Pumpkin and a Marrow specimen.
-- ? Who raised a Pumpkin as well as a Marrow?
SELECT T1.name FROM exhibitor AS T1 JOIN specimen AS T2 ON T1.exno = T2.grownby JOIN class AS T3 ON T2.classno = T3.classno WHERE T3.crop = 'Pumpkin' INTERSECT SELECT T1.name FROM exhibitor AS T1 JOIN specimen AS T2 ON T1.exno = T2.grownby JOIN class AS T3 ON T2.classno = T3.classno WHERE T3.crop = 'Marrow';

-- ? Names of exhibitors who grew a Pumpkin or a Marrow specimen.
-- ? Who raised either a Pumpkin or a Marrow?
SELECT DISTINCT T1.name FROM exhibitor AS T1 JOIN specimen AS T2 ON T1.exno = T2.grownby JOIN class AS T3 ON T2.classno = T3.classno WHERE T3.crop = 'Pumpkin' OR T3.crop = 'Marrow';

-- ? Show nicknames ordered by sown date, earliest to latest.
-- ? List the vegetables by name in the order they were planted.
SELECT nickname FROM specimen ORDER BY sown ASC;

-- ? Show nicknames ordered by picked date, latest to earliest.
-- ? List the vegetables by name, last harvested first.
SELECT nickname FROM specimen ORDER BY picked DESC;

-- ? For disqualified (Y) specimens give the id, nickname, and estimated and scale weights. Add the grower's name.
-- ? Which vegetables have Y for being thrown out? I want id, what it's called, guessed weight, true weight and who raised it.
SELECT T1.id, T1.nickname, T1.estkg, T1.scalekg, T2.name FROM specimen AS T1 JOIN exhibitor AS T2 ON T1.grownby = T2.exno WHERE T1.dq = 'Y';

-- ? For each class with specimens give the class number, crop and entry fee, and the top scale kg.
-- ? Per category: its id, the vegetable, cost to compete, and heaviest weigh-in.
SELECT T1.classno, T1.crop, T1.entryfee, max(T2.scalekg) FROM class AS T1 JOIN specimen AS T2 ON T1.classno = T2.classno GROUP BY T1.classno;

-- ? Counties with at least 5 junior exhibitors.
-- ? Which shires send 5 or more child growers?
SELECT county FROM exhibitor WHERE junior = 1 GROUP BY county HAVING count(*) >= 5;

-- ? Counties with a junior exhibitor or at least 5 exhibitors.
-- ? Which shires send a child grower, or else 5 or more growers of any age?
SELECT county FROM exhibitor WHERE junior = 1 UNION SELECT county FROM exhibitor GROUP BY county HAVING count(*) >= 5;

-- ? How many specimens had a scale kg above their estimated kg?
-- ? Count the vegetables that were heavier than guessed.
SELECT count(*) FROM specimen WHERE scalekg > estkg;

-- ? How many specimens had a scale kg above the average scale kg?
-- ? Count the vegetables that weighed in heavier than the mean.
SELECT count(*) FROM specimen WHERE scalekg > (SELECT avg(scalekg) FROM specimen);

-- ? Products fed to the specimen with the highest scale kg.
-- ? What fertilisers did the heaviest vegetable at the weigh-in get?
SELECT product FROM feed WHERE specimenid = (SELECT id FROM specimen ORDER BY scalekg DESC LIMIT 1);

-- ? Names of non-junior Kent exhibitors with a patch not smaller than 100 square metres.
-- ? Which adults from Kent garden 100 sq m or more?
SELECT name FROM exhibitor WHERE junior = 0 AND county = 'Kent' AND patchsqm >= 100;

-- ? Entry fee of the Red Cabbage class?
-- ? what's it cost an exhibitor to put in a Red Cabbage
SELECT entryfee FROM class WHERE crop = 'Red Cabbage';

-- ? County of Stan Gubb?
-- ? Where's Stan Gubb from?
SELECT county FROM exhibitor WHERE name = 'Stan Gubb';

-- ? List the unique feed products.
-- ? what diffrent fertilisers do people use
SELECT DISTINCT product FROM feed;

-- ? Sum of first prizes over all classes.
-- ? How much money goes to the winners altogether?
SELECT sum(firstprize) FROM class;

-- ? Crops with an entry fee between 3 and 6.
-- ? Which vegetables cost from 3 to 6 to compete with?
SELECT crop FROM class WHERE entryfee BETWEEN 3 AND 6;
