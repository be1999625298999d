CREATE TABLE shed (shed_no int PRIMARY KEY, name text, flooring text, num_pens int, heated text);
CREATE TABLE pig (ear_tag int PRIMARY KEY, name text, sex text, breed text, dob text, live_wt int, backfat_mm int, housed_in int REFERENCES shed(shed_no));
CREATE TABLE litter (id int PRIMARY KEY, dam int REFERENCES pig(ear_tag), sire int REFERENCES pig(ear_tag), born_in int REFERENCES shed(shed_no), farrow_dt text, wean_dt text, born_alive int, stillborn int);
CREATE TABLE ration (shed_no int REFERENCES shed(shed_no), feed text, kg_per_day real);
INSERT INTO shed VALUES (1,'Top Yard','Deep Straw',12,'N'),(2,'Warm House','Slatted',20,'Y'),(3,'Ark 2','Deep Straw',4,'N');
INSERT INTO pig VALUES (71,'Dolly','F','Tamworth','2020-03-14',230,19,1),(72,'Rufus','M','Duroc','2019-08-02',310,14,3),(73,'Plum','F','Large Black','2021-05-30',205,24,2);
INSERT INTO litter VALUES (1,71,72,2,'2022-02-10','2022-03-20',11,1),(2,71,72,1,'2022-09-04','2022-10-15',9,0),(3,73,72,2,'2023-01-22','2023-03-01',13,2);
INSERT INTO ration VALUES (1,'Sow Nuts',36),(1,'Barley Meal',12),(2,'Sow Nuts',80);

-- ? Breeds of the dams of litters with more than 10 born alive.
-- ? For each farrowing of over 10 live piglets, what breed is the mother?
SELECT T2.breed FROM litter AS T1 JOIN pig AS T2 ON T1.dam = T2.ear_tag WHERE T1.born_alive > 10;

-- ? Breeds of the sires of litters with more than 10 born alive.
-- ? For each farrowing of over 10 live piglets, what breed is the father?
SELECT T2.breed FROM litter AS T1 JOIN pig AS T2 ON T1.sire = T2.ear_tag WHERE T1.born_alive > 10;

-- ? How many litters has the dam Dolly had?
-- ? How many times has Dolly given birth?
SELECT count(*) FROM litter AS T1 JOIN pig AS T2 ON T1.dam = T2.ear_tag WHERE T2.name = 'Dolly';

-- ? How many born alive has the dam Dolly had in total?
-- ? How many live piglets has Dolly given birth to?
SELECT sum(T1.born_alive) FROM litter AS T1 JOIN pig AS T2 ON T1.dam = T2.ear_tag WHERE T2.name = 'Dolly';

-- ? Which dams are housed in Warm House?
-- ? Name the mothers of litters that now live in Warm House.
SELECT DISTINCT T1.name FROM pig AS T1 JOIN litter AS T2 ON T1.ear_tag = T2.dam JOIN shed AS T3 ON T1.housed_in = T3.shed_no WHERE T3.name = 'Warm House';

-- ? Which dams had a litter born in Warm House?
-- ? Name the mothers that gave birth in Warm House.
SELECT DISTINCT T1.name FROM pig AS T1 JOIN litter AS T2 ON T1.ear_tag = T2.dam JOIN shed AS T3 ON T2.born_in = T3.shed_no WHERE T3.name = 'Warm House';

-- ? Name the pig with the most backfat.
-- ? Who's the fattest along the back?
SELECT name FROM pig ORDER BY backfat_mm DESC LIMIT 1;

-- ? Name the pig with the latest date of birth.
-- ? Who's the youngest animal?
SELECT name FROM pig ORDER BY dob DESC LIMIT 1;

-- ? Give the latest date of birth of a pig.
-- ? When was the youngest animal born?
SELECT max(dob) FROM pig;

-- ? Which shed has the most pens?
-- ? Name the building divided into the most sties.
SELECT name FROM shed ORDER BY num_pens DESC LIMIT 1;

-- ? Which shed houses the most pigs?
-- ? Name the building where the most animals live.
SELECT T1.name FROM shed AS T1 JOIN pig AS T2 ON T1.shed_no = T2.housed_in GROUP BY T1.shed_no ORDER BY count(*) DESC LIMIT 1;

-- ? Which shed has the most kg per day over all its rations?
-- ? Name the building that gets through the most food daily.
SELECT T1.name FROM shed AS T1 JOIN ration AS T2 ON T1.shed_no = T2.shed_no GROUP BY T1.shed_no ORDER BY sum(T2.kg_per_day) DESC LIMIT 1;

-- ? Wean date of litter 3?
-- ? When were the piglets of litter 3 taken off their mother?
SELECT wean_dt FROM litter WHERE id = 3;

-- ? Farrow date of litter 3?
-- ? When were the piglets of litter 3 born?
SELECT farrow_dt FROM litter WHERE id = 3;

-- ? Names of sheds with no ration of Sow Nuts.
-- ? Which buildings aren't given Sow Nuts?
SELECT name FROM shed WHERE shed_no NOT IN (SELECT shed_no FROM ration WHERE feed = 'Sow Nuts');

-- ? Names of sheds with a ration of something other than Sow Nuts.
-- ? Which buildings are given any food that isn't Sow Nuts?
SELECT DISTINCT T1.name FROM shed AS T1 JOIN ration AS T2 ON T1.shed_no = T2.shed_no WHERE T2.feed != 'Sow Nuts';

-- ? Shed numbers with rations of both Sow Nuts and Barley Meal.
-- ? Which buildings get Barley Meal on top of Sow Nuts? Give their numbers.
SELECT shed_no FROM ration WHERE feed = 'Sow Nuts' INTERSECT SELECT shed_no FROM ration WHERE feed = 'Barley Meal';

-- ? Number of different sheds with rations of Sow Nuts or Barley Meal.
-- ? How many distinct buildings get either Sow Nuts or Barley Meal?
SELECT count(DISTINCT shed_no) FROM ration WHERE feed = 'Sow Nuts' OR feed = 'Barley Meal';

-- ? Breeds with an average live weight above 220.
-- ? Which kinds of pig are heavier than 220 on average?
SELECT breed FROM pig GROUP BY breed HAVING avg(live_wt) > 220;

-- ? Different breeds with a pig of live weight above 220.
-- ? Which distinct kinds have an animal heavier than 220?
SELECT DISTINCT breed FROM pig WHERE live_wt > 220;

-- ? Pig names by live weight, descending.
-- ? Line the animals up from heaviest to lightest.
SELECT name FROM pig ORDER BY live_wt DESC;

-- ? Pig names and live weights by date of birth, ascending.
-- ? Line the animals up from oldest to youngest, showing name and how heavy.
SELECT name, live_wt FROM pig ORDER BY dob;

-- ? For each dam give ear tag, name and breed. Also the number of litters and total stillborn.
-- ? Per mother: tag, name, breed, how often she farrowed, and how many piglets were born dead.
SELECT T1.ear_tag, T1.name, T1.breed, count(*), sum(T2.stillborn) FROM pig AS T1 JOIN litter AS T2 ON T1.ear_tag = T2.dam GROUP BY T1.ear_tag;

-- ? Which dams had litters with the sire Rufus?
-- ? Name the sows whose piglets Rufus fathered.
SELECT DISTINCT T2.name FROM litter AS T1 JOIN pig AS T2 ON T1.dam = T2.ear_tag JOIN pig AS T3 ON T1.sire = T3.ear_tag WHERE T3.name = 'Rufus';

-- ? Count pigs of sex F that have never been a dam.
-- ? How many females are yet to have piglets?
SELECT count(*) FROM pig WHERE sex = 'F' AND ear_tag NOT IN (SELECT dam FROM litter);

-- ? Unheated sheds with Deep Straw flooring and no fewer than 10 pens?
-- ? Which buildings lack heating, are bedded on Deep Straw and have 10 or more sties?
SELECT name FROM shed WHERE heated = 'N' AND flooring = 'Deep Straw' AND num_pens >= 10;

-- ? What feeds go to the shed of the pig with the top live weight?
-- ? What food is served where the heaviest animal lives?
SELECT feed FROM ration WHERE shed_no = (SELECT housed_in FROM pig ORDER BY live_wt DESC LIMIT 1);

-- ? how heavy is Plum
-- ? Live weight of the pig Plum?
SELECT live_wt FROM pig WHERE name = 'Plum';

-- ? Average born alive per litter in our sheds?
-- ? How many live piglets does a sow have per farrowing, on average?
SELECT avg(born_alive) FROM litter;

-- ? Any Tamworth pigs? Names and tags.
-- ? name and ear tag where breed is Tamworth
SELECT name, ear_tag FROM pig WHERE breed = 'Tamworth';

-- ? What's the floor like in Ark 2?
-- ? Flooring of shed Ark 2.
SELECT flooring FROM shed WHERE name = 'Ark 2';

-- ? pigs per sex
-- ? Show each gender and how many animals are of it.
SELECT sex, count(*) FROM pig GROUP BY sex;
