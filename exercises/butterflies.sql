CREATE TABLE butterfly (bid int PRIMARY KEY, name text, sciname text, family text, colour text, wingspan int, migrant text);
CREATE TABLE plant (plantid int PRIMARY KEY, name text, height int, colour text);
CREATE TABLE feeds_on (bid int REFERENCES butterfly(bid), plantid int REFERENCES plant(plantid), stage text);
CREATE TABLE transect (tid int PRIMARY KEY, name text, terrain text, length int, recorder text);
CREATE TABLE tally (tid int REFERENCES transect(tid), bid int REFERENCES butterfly(bid), month text, total int);
INSERT INTO butterfly VALUES (1,'Peacock','Aglais io','Nymphalidae','Red',65,'N'),(2,'Painted Lady','Vanessa cardui','Nymphalidae','Orange',60,'Y'),(3,'Brimstone','Gonepteryx rhamni','Pieridae','Yellow',58,'N'),(4,'Small Copper','Lycaena phlaeas','Lycaenidae','Orange',30,'N');
INSERT INTO plant VALUES (1,'Nettle',120,'Green'),(2,'Thistle',150,'Purple'),(3,'Buckthorn',400,'Green'),(4,'Daisy',10,'White');
INSERT INTO feeds_on VALUES (1,1,'Caterpillar'),(1,2,'Adult'),(2,2,'Caterpillar'),(3,3,'Caterpillar');
INSERT INTO transect VALUES (1,'Beacon Down','Grassland',2200,'Ivy Marchant'),(2,'Hazel Ride','Woodland',1500,'Sam Okell'),(3,'Old Sidings','Grassland',900,'Ivy Marchant');
INSERT INTO tally VALUES (1,1,'April',14),(1,2,'August',52),(2,3,'April',9),(2,1,'August',21);

-- ? List the names of plants that the butterfly Peacock feeds on.
-- ? What does the Peacock eat?
SELECT T1.name FROM plant AS T1 JOIN feeds_on AS T2 ON T1.plantid = T2.plantid JOIN butterfly AS T3 ON T2.bid = T3.bid WHERE T3.name = 'Peacock';

-- ? Count the butterflies whose colour is Orange and that are not migrants.
-- ? How many orange species don't migrate?
SELECT count(*) FROM butterfly WHERE colour = 'Orange' AND migrant = 'N';

-- ? Find the scientific names of butterflies with no tally.
-- ? Give the Latin for every species that was never spotted.
SELECT sciname FROM butterfly WHERE bid NOT IN (SELECT bid FROM tally);

-- ? For each month, what is the sum of the tally totals?
-- ? Month by month, how many individual butterflies were seen?
SELECT month, sum(total) FROM tally GROUP BY month;

-- ? Show names of butterflies that feed on plants with the colour Purple.
-- ? Which species eat from purple plants?
SELECT T1.name FROM butterfly AS T1 JOIN feeds_on AS T2 ON T1.bid = T2.bid JOIN plant AS T3 ON T2.plantid = T3.plantid WHERE T3.colour = 'Purple';

-- ? Give the name and colour of the plant with the greatest height.
-- ? What is the tallest plant, and what colour is it?
SELECT name, colour FROM plant ORDER BY height DESC LIMIT 1;

-- ? Which butterfly names have tallies in both April and August?
-- ? What was on the wing in April and again in August?
SELECT T1.name FROM butterfly AS T1 JOIN tally AS T2 ON T1.bid = T2.bid WHERE T2.month = 'April' INTERSECT SELECT T1.name FROM butterfly AS T1 JOIN tally AS T2 ON T1.bid = T2.bid WHERE T2.month = 'August';

-- ? Show the recorder, length and name of each transect.
-- ? Who walks each route, how long is it, and what is it called?
SELECT recorder, length, name FROM transect;

-- ? Find the recorders whose transects have a total length over 3000.
-- ? Who walks more than 3000 metres across all their routes?
SELECT recorder FROM transect GROUP BY recorder HAVING sum(length) > 3000;

-- ? What is the name of the plant that the most butterflies feed on?
-- ? Which plant is food to the greatest number of species?
SELECT T1.name FROM plant AS T1 JOIN feeds_on AS T2 ON T1.plantid = T2.plantid GROUP BY T1.plantid ORDER BY count(*) DESC LIMIT 1;

-- ? List butterflies' names with a wingspan smaller than that of the Brimstone.
-- ? Which species have narrower wings than the Brimstone?
SELECT name FROM butterfly WHERE wingspan < (SELECT wingspan FROM butterfly WHERE name = 'Brimstone');

-- ? Give the family of the butterfly with the scientific name Vanessa cardui.
-- ? Vanessa cardui belongs to which family?
SELECT family FROM butterfly WHERE sciname = 'Vanessa cardui';

-- ? Show the recorders of transects with a tally of a migrant butterfly.
-- ? Who has spotted a migratory species?
SELECT T1.recorder FROM transect AS T1 JOIN tally AS T2 ON T1.tid = T2.tid JOIN butterfly AS T3 ON T2.bid = T3.bid WHERE T3.migrant = 'Y';

-- ? List the ids of plants that nothing feeds on.
-- ? Which plants go uneaten? Give their ids.
SELECT plantid FROM plant EXCEPT SELECT plantid FROM feeds_on;

-- ? Give the largest wingspan and the family, for each family.
-- ? How wide do the wings get in each family?
SELECT max(wingspan), family FROM butterfly GROUP BY family;

-- ? For each transect, show its name and the sum of its tally totals.
-- ? List the routes with the number of individuals seen along each.
SELECT T1.name, sum(T2.total) FROM transect AS T1 JOIN tally AS T2 ON T1.tid = T2.tid GROUP BY T1.tid;

-- ? What is the average length of transects with Grassland terrain?
-- ? How long is the average route over grassland?
SELECT avg(length) FROM transect WHERE terrain = 'Grassland';

-- ? Count the transects that have no tally in April.
-- ? On how many routes was nothing seen in April?
SELECT count(*) FROM transect WHERE tid NOT IN (SELECT tid FROM tally WHERE month = 'April');

-- ? Give the butterfly name and the month of the tally with the highest total.
-- ? Which species was seen in the greatest numbers at one time, and when?
SELECT T1.name, T2.month FROM butterfly AS T1 JOIN tally AS T2 ON T1.bid = T2.bid ORDER BY T2.total DESC LIMIT 1;

-- ? Find names of butterflies tallied in Woodland but not in Grassland.
-- ? Which species turned up in woodland and never on grassland?
SELECT T1.name FROM butterfly AS T1 JOIN tally AS T2 ON T1.bid = T2.bid JOIN transect AS T3 ON T2.tid = T3.tid WHERE T3.terrain = 'Woodland' EXCEPT SELECT T1.name FROM butterfly AS T1 JOIN tally AS T2 ON T1.bid = T2.bid JOIN transect AS T3 ON T2.tid = T3.tid WHERE T3.terrain = 'Grassland';

-- ? Show name and scientific name of the two butterflies with the smallest wingspan.
-- ? What are the 2 tiniest species called, in English and in Latin?
SELECT name, sciname FROM butterfly ORDER BY wingspan LIMIT 2;

-- ? What is the most common colour of butterflies?
-- ? Which hue do the most butterfly species wear?
SELECT colour FROM butterfly GROUP BY colour ORDER BY count(*) DESC LIMIT 1;

-- ? List the plant name and butterfly name where the feeding stage is Caterpillar.
-- ? Which plants are eaten by the caterpillars of which species?
SELECT T1.name, T3.name FROM plant AS T1 JOIN feeds_on AS T2 ON T1.plantid = T2.plantid JOIN butterfly AS T3 ON T2.bid = T3.bid WHERE T2.stage = 'Caterpillar';

-- ? Show the names of plants with a height below the average.
-- ? Which plants are shorter than average?
SELECT name FROM plant WHERE height < (SELECT avg(height) FROM plant);

-- ? List the wingspan, colour and name of every butterfly.
-- ? How wide is each species, what hue is it, and what is it called?
SELECT wingspan, colour, name FROM butterfly;

-- ? Find the names of butterflies whose name begins with P.
-- ? Which species start with the letter P?
SELECT name FROM butterfly WHERE name LIKE 'P%';

-- ? Give the name and family of butterflies that feed on at least 2 plants.
-- ? Which species have 2 or more food plants, and what family are they in?
SELECT T1.name, T1.family FROM butterfly AS T1 JOIN feeds_on AS T2 ON T1.bid = T2.bid GROUP BY T1.bid HAVING count(*) >= 2;

-- ? Show all colours that belong to a butterfly or to a plant.
-- ? What hues occur in either the butterflies or the plants?
SELECT colour FROM butterfly UNION SELECT colour FROM plant;

-- ? For each transect id, count the tallies with a total above 10.
-- ? Per route id, how many times were more than 10 individuals logged?
SELECT tid, count(*) FROM tally WHERE total > 10 GROUP BY tid;

-- ? How many distinct butterflies were tallied on transects of the recorder Sam Okell?
-- ? Sam Okell has seen how many different species?
SELECT count(DISTINCT T1.bid) FROM tally AS T1 JOIN transect AS T2 ON T1.tid = T2.tid WHERE T2.recorder = 'Sam Okell';

-- ? Show the names of transects whose length is between 1000 and 2500.
-- ? Which routes run for 1000 to 2500 metres?
SELECT name FROM transect WHERE length BETWEEN 1000 AND 2500;

-- ? What is the average wingspan of butterflies that do not feed on Thistle?
-- ? For species that leave thistles alone, how wide are the wings on average?
SELECT avg(wingspan) FROM butterfly WHERE bid NOT IN (SELECT T1.bid FROM feeds_on AS T1 JOIN plant AS T2 ON T1.plantid = T2.plantid WHERE T2.name = 'Thistle');
