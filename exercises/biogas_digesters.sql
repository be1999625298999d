CREATE TABLE digester (digid int PRIMARY KEY, digname text, village text, volm3 int, tempc real, ratedkw int, builtyr text, gridlinked text);
CREATE TABLE supplier (id int PRIMARY KEY, name text, village text, herdsize int);
CREATE TABLE feedstock (code text PRIMARY KEY, descr text, methanepct real, gatefee real);
CREATE TABLE intake (ticket int PRIMARY KEY, tank int REFERENCES digester(digid), source int REFERENCES supplier(id), material text REFERENCES feedstock(code), grosswt real, netwt real, day text);
INSERT INTO digester VALUES (1,'Big Bertha','Holme',3200,38,500,'2011','T'),(2,'Unit 2','Ashby Cross',1400,52,250,'2018','F'),(3,'Marsh Dome','Holme',900,40,190,'2020','T');
INSERT INTO supplier VALUES (1,'Cold Barn Farm','Ashby Cross',340),(2,'Tolley','Holme',120),(3,'Westacre','Nether End',60);
INSERT INTO feedstock VALUES ('CS','Cattle Slurry',58,2),('MZ','Maize Silage',52,0),('WH','Whey',61,9);
INSERT INTO intake VALUES (1,1,1,'CS',32,20,'2023-06-01'),(2,1,2,'MZ',27,16,'2023-06-02'),(3,2,1,'WH',18,9,'2023-07-15');

-- ? Ticket numbers of intakes at digesters in the village Holme.
-- ? Which loads went into a tank located in Holme? Give their tickets.
SELECT T1.ticket FROM intake AS T1 JOIN digester AS T2 ON T1.tank = T2.digid WHERE T2.village = 'Holme';

-- ? Ticket numbers of intakes from suppliers in the village Holme.
-- ? Which loads came from a farm located in Holme? Give their tickets.
SELECT T1.ticket FROM intake AS T1 JOIN supplier AS T2 ON T1.source = T2.id WHERE T2.village = 'Holme';

-- ? What's the average net weight of an intake?
-- ? How heavy is the average load, net of the lorry?
SELECT avg(netwt) FROM intake;

-- ? What's the average gross weight of an intake?
-- ? How heavy is the average load with the lorry included?
SELECT avg(grosswt) FROM intake;

-- ? Which digester has the highest temperature?
-- ? Name the tank that runs hottest.
SELECT digname FROM digester ORDER BY tempc DESC LIMIT 1;

-- ? Which digester has the highest rated kilowatts?
-- ? Name the most powerful tank.
SELECT digname FROM digester ORDER BY ratedkw DESC LIMIT 1;

-- ? Which digester has the highest number of intakes?
-- ? Name the tank that is fed most often.
SELECT T1.digname FROM digester AS T1 JOIN intake AS T2 ON T1.digid = T2.tank GROUP BY T1.digid ORDER BY count(*) DESC LIMIT 1;

-- ? For each village, how many suppliers are there?
-- ? Show each place with its count of supplying farms.
SELECT village, count(*) FROM supplier GROUP BY village;

-- ? For each village, what is the suppliers' total herd size?
-- ? Show each place with the head of cattle its supplying farms keep.
SELECT village, sum(herdsize) FROM supplier GROUP BY village;

-- ? Which suppliers delivered the feedstock Whey?
-- ? Who has brought in Whey?
SELECT DISTINCT T1.name FROM supplier AS T1 JOIN intake AS T2 ON T1.id = T2.source JOIN feedstock AS T3 ON T2.material = T3.code WHERE T3.descr = 'Whey';

-- ? Which suppliers never delivered the feedstock Whey?
-- ? Who has brought in no Whey at all?
SELECT name FROM supplier WHERE id NOT IN (SELECT T1.source FROM intake AS T1 JOIN feedstock AS T2 ON T1.material = T2.code WHERE T2.descr = 'Whey');

-- ? Which suppliers delivered a feedstock besides Whey?
-- ? Who has brought in something that is not Whey?
SELECT DISTINCT T1.name FROM supplier AS T1 JOIN intake AS T2 ON T1.id = T2.source JOIN feedstock AS T3 ON T2.material = T3.code WHERE T3.descr != 'Whey';

-- ? Names of digesters built up to and including 2018.
-- ? Which tanks went up no later than 2018?
SELECT digname FROM digester WHERE builtyr <= 2018;

-- ? Names of digesters built before 2018.
-- ? Which tanks predate 2018?
SELECT digname FROM digester WHERE builtyr < 2018;

-- ? Find digesters with more volume than every digester in Ashby Cross.
-- ? Which tanks hold more than the biggest one at Ashby Cross?
SELECT digname FROM digester WHERE volm3 > (SELECT max(volm3) FROM digester WHERE village = 'Ashby Cross');

-- ? Find digesters with more volume than at least one digester in Ashby Cross.
-- ? Which tanks hold more than the smallest one at Ashby Cross?
SELECT digname FROM digester WHERE volm3 > (SELECT min(volm3) FROM digester WHERE village = 'Ashby Cross');

-- ? Which days had a total net weight over 15?
-- ? On what dates did the loads add up to more than 15 net?
SELECT day FROM intake GROUP BY day HAVING sum(netwt) > 15;

-- ? Which days had at least 2 intakes of net weight over 15?
-- ? On what dates did 2 or more loads each exceed 15 net?
SELECT day FROM intake WHERE netwt > 15 GROUP BY day HAVING count(*) >= 2;

-- ? List the day, supplier name, digester name and feedstock description for each intake.
-- ? For every load say when it arrived and who sent it. Then which tank took it and what the stuff is called.
SELECT T1.day, T2.name, T3.digname, T4.descr FROM intake AS T1 JOIN supplier AS T2 ON T1.source = T2.id JOIN digester AS T3 ON T1.tank = T3.digid JOIN feedstock AS T4 ON T1.material = T4.code;

-- ? Feedstock descriptions ordered by methane percentage, high to low.
-- ? Rank the materials from richest in methane to poorest.
SELECT descr FROM feedstock ORDER BY methanepct DESC;

-- ? Feedstock descriptions and methane percentages ordered by gate fee, low to high.
-- ? List the materials and their methane share, cheapest to tip first.
SELECT descr, methanepct FROM feedstock ORDER BY gatefee;

-- ? Which villages have both a grid linked digester and a supplier with herd size over 100?
-- ? Find places with a tank that feeds the grid and also a farm of more than 100 cattle.
SELECT village FROM digester WHERE gridlinked = 'T' INTERSECT SELECT village FROM supplier WHERE herdsize > 100;

-- ? Which villages have either a grid linked digester or a supplier with herd size over 100?
-- ? Find places with a tank that feeds the grid or else a farm of more than 100 cattle.
SELECT village FROM digester WHERE gridlinked = 'T' UNION SELECT village FROM supplier WHERE herdsize > 100;

-- ? Count Holme's grid linked digesters with a temperature between 35 and 42.
-- ? How many tanks in Holme are on the grid and run at 35 to 42 degrees?
SELECT count(*) FROM digester WHERE village = 'Holme' AND gridlinked = 'T' AND tempc BETWEEN 35 AND 42;

-- ? How many different suppliers delivered to Big Bertha?
-- ? Number of distinct farms feeding Big Bertha?
SELECT count(DISTINCT T1.source) FROM intake AS T1 JOIN digester AS T2 ON T1.tank = T2.digid WHERE T2.digname = 'Big Bertha';

-- ? Total net weight from the supplier with the largest herd size?
-- ? How much, net, has the farm with most cattle sent in?
SELECT sum(netwt) FROM intake WHERE source = (SELECT id FROM supplier ORDER BY herdsize DESC LIMIT 1);

-- ? how much does Unit 2 hold
-- ? Volume in cubic metres of digester Unit 2?
SELECT volm3 FROM digester WHERE digname = 'Unit 2';

-- ? What gate fee do suppliers pay on Cattle Slurry?
-- ? what's the charge for tipping Cattle Slurry into a digester
SELECT gatefee FROM feedstock WHERE descr = 'Cattle Slurry';

-- ? Where is Tolley and how many cows there?
-- ? Village and herd size of supplier Tolley.
SELECT village, herdsize FROM supplier WHERE name = 'Tolley';

-- ? Any suppliers with Farm in the name? List them.
-- ? Show the suplier names containing "Farm".
SELECT name FROM supplier WHERE name LIKE '%Farm%';

-- ? Show everything on the digesters that are not grid linked.
-- ? all details of off-grid tanks
SELECT * FROM digester WHERE gridlinked = 'F';
