CREATE TABLE timber (id int PRIMARY KEY, name text, hardness int, drying_mths int);
CREATE TABLE lathe (lathe_id int PRIMARY KEY, nickname text, min_rpm int, max_rpm int, hp real, bought_yr text);
CREATE TABLE turning (id int PRIMARY KEY, form text, turner text, body_wood int REFERENCES timber(id), inlay_wood int REFERENCES timber(id), made_on int REFERENCES lathe(lathe_id), dia_mm int, depth_mm int, finish text, coats int, cracked int);
INSERT INTO timber VALUES (1,'ash',1320,12),(2,'bog oak',1500,36),(3,'yew',1520,18);
INSERT INTO lathe VALUES (1,'Old Green',400,2000,1,'1987'),(2,'Spinner 2',50,3200,2.5,'2019');
INSERT INTO turning VALUES (1,'bowl','Hal',1,2,1,300,110,'walnut oil',3,0),(2,'goblet','Mo',3,1,2,80,140,'shellac',5,1),(3,'platter','Hal',1,3,2,420,30,'walnut oil',2,0);

-- ? Forms of turnings whose body wood is yew.
-- ? What objects are made mainly of yew?
SELECT T1.form FROM turning AS T1 JOIN timber AS T2 ON T1.body_wood = T2.id WHERE T2.name = 'yew';

-- ? Forms of turnings whose inlay wood is yew.
-- ? What objects are inlaid with yew?
SELECT T1.form FROM turning AS T1 JOIN timber AS T2 ON T1.inlay_wood = T2.id WHERE T2.name = 'yew';

-- ? Minimum revolutions per minute of Old Green?
-- ? how slow can Old Green spin
SELECT min_rpm FROM lathe WHERE nickname = 'Old Green';

-- ? Maximum revolutions per minute of Old Green?
-- ? how fast can Old Green spin
SELECT max_rpm FROM lathe WHERE nickname = 'Old Green';

-- ? Nickname of the lathe with the most horsepower.
-- ? Which machine has the strongest motor?
SELECT nickname FROM lathe ORDER BY hp DESC LIMIT 1;

-- ? Nickname of the lathe with the most turnings.
-- ? Which machine were the most objects made on?
SELECT T1.nickname FROM lathe AS T1 JOIN turning AS T2 ON T1.lathe_id = T2.made_on GROUP BY T1.lathe_id ORDER BY count(*) DESC LIMIT 1;

-- ? Greatest diameter of a turning?
-- ? How wide is the widest object?
SELECT max(dia_mm) FROM turning;

-- ? Depth of the turning with the greatest diameter?
-- ? How deep is the widest object?
SELECT depth_mm FROM turning ORDER BY dia_mm DESC LIMIT 1;

-- ? How many turnings have a walnut oil finish?
-- ? Count the objects treated with walnut oil.
SELECT count(*) FROM turning WHERE finish = 'walnut oil';

-- ? How many coats of walnut oil finish were applied in total?
-- ? Add up the layers of walnut oil put on.
SELECT sum(coats) FROM turning WHERE finish = 'walnut oil';

-- ? Which turners have no bowl?
-- ? Who never made a bowl?
SELECT turner FROM turning EXCEPT SELECT turner FROM turning WHERE form = 'bowl';

-- ? Which distinct turners have a form other than bowl?
-- ? Which different people made something that's not a bowl?
SELECT DISTINCT turner FROM turning WHERE form != 'bowl';

-- ? Which turners have both a bowl and a platter that are uncracked?
-- ? Ignoring anything that split, who made a bowl and also a platter?
SELECT turner FROM turning WHERE form = 'bowl' AND cracked = 0 INTERSECT SELECT turner FROM turning WHERE form = 'platter' AND cracked = 0;

-- ? Timber names by hardness, increasing.
-- ? woods from soft to hard
SELECT name FROM timber ORDER BY hardness ASC;

-- ? Timber names by drying months, decreasing.
-- ? woods from slowest to quickest to season
SELECT name FROM timber ORDER BY drying_mths DESC;

-- ? Turners with at least 2 turnings.
-- ? Who made 2 or more objects?
SELECT turner FROM turning GROUP BY turner HAVING count(*) >= 2;

-- ? Distinct turners of a turning with at least 2 coats.
-- ? Which different people gave an object 2 or more layers?
SELECT DISTINCT turner FROM turning WHERE coats >= 2;

-- ? Show each turning's id, form, depth and diameter, plus its lathe's nickname.
-- ? For every object give id, shape, how deep and how wide. Then which machine it came off.
SELECT T1.id, T1.form, T1.depth_mm, T1.dia_mm, T2.nickname FROM turning AS T1 JOIN lathe AS T2 ON T1.made_on = T2.lathe_id;

-- ? Count turnings made on the lathe with the earliest bought year.
-- ? How many objects came off the machine we've owned longest?
SELECT count(*) FROM turning WHERE made_on = (SELECT lathe_id FROM lathe ORDER BY bought_yr ASC LIMIT 1);

-- ? Forms of uncracked turnings by Hal with diameter not above 350.
-- ? What did Hal make that didn't split and is 350 mm across or less?
SELECT form FROM turning WHERE cracked = 0 AND turner = 'Hal' AND dia_mm <= 350;

-- ? Drying months for bog oak?
-- ? how long must bog oak season before it goes on the lathe
SELECT drying_mths FROM timber WHERE name = 'bog oak';

-- ? Bought year of Spinner 2?
-- ? when did we get Spinner 2
SELECT bought_yr FROM lathe WHERE nickname = 'Spinner 2';
