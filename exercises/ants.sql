CREATE TABLE antspecies (spid int PRIMARY KEY, name text, subfamily text, workermm real, queenmm real, workerlifedays int, queenlifeyrs int, diet text, stings text);
CREATE TABLE biotope (id int PRIMARY KEY, name text, soil text, shadepct int, humidity int);
CREATE TABLE nest (nestid int PRIMARY KEY, builder int REFERENCES antspecies(spid), biotopeid int REFERENCES biotope(id), workers int, queens int, chambers int, moundht int, depthcm int, foundyr int);
CREATE TABLE raid (raidid int PRIMARY KEY, attacker int REFERENCES nest(nestid), victim int REFERENCES nest(nestid), raiddate text, minutes int, broodtaken int);
INSERT INTO antspecies VALUES (1,'Red Wood Ant','Formicinae',7,11,360,15,'Honeydew','F'),(2,'Sand Harvester','Myrmicinae',6,10,120,20,'Seeds','T'),(3,'Amber Robber','Formicinae',6.5,9,200,10,'Insects','F');
INSERT INTO biotope VALUES (1,'Pine Edge','Podzol',60,72),(2,'Open Dune','Loose Sand',5,38);
INSERT INTO nest VALUES (1,1,1,180000,40,300,110,90,2008),(2,2,2,9000,1,60,4,200,2017),(3,3,1,2500,1,18,0,45,2021);
INSERT INTO raid VALUES (1,3,1,'2022-07-19',85,420),(2,1,2,'2023-08-02',30,55);

-- ? How long are the workers and the queens of the Red Wood Ant in millimetres?
-- ? Give the worker size and queen size in mm for the species Red Wood Ant.
SELECT workermm, queenmm FROM antspecies WHERE name = 'Red Wood Ant';

-- ? How many workers and queens are in each nest of the Red Wood Ant?
-- ? List the number of workers and number of queens for every nest built by the species Red Wood Ant.
SELECT T2.workers, T2.queens FROM antspecies AS T1 JOIN nest AS T2 ON T1.spid = T2.builder WHERE T1.name = 'Red Wood Ant';

-- ? Whose queens live the longest? Give the species name and subfamily.
-- ? Show the name and subfamily of the ant species with the greatest queen lifespan.
SELECT name, subfamily FROM antspecies ORDER BY queenlifeyrs DESC LIMIT 1;

-- ? Among species that sting, whose workers have the shortest life? Give the name and diet.
-- ? Show the name and diet of the stinging species with the fewest worker life days.
SELECT name, diet FROM antspecies WHERE stings = 'T' ORDER BY workerlifedays ASC LIMIT 1;

-- ? How many nests are there in Pine Edge?
-- ? Count the nests of the biotope named Pine Edge.
SELECT count(*) FROM biotope AS T1 JOIN nest AS T2 ON T1.id = T2.biotopeid WHERE T1.name = 'Pine Edge';

-- ? How many workers are there in Pine Edge altogether?
-- ? Sum the workers over the nests of the biotope named Pine Edge.
SELECT sum(T2.workers) FROM biotope AS T1 JOIN nest AS T2 ON T1.id = T2.biotopeid WHERE T1.name = 'Pine Edge';

-- ? Which species built the nest with the tallest mound? Show the name, the mound height and the nest depth.
-- ? For the nest of greatest mound height, give its builder's name, that height and how deep it is.
SELECT T1.name, T2.moundht, T2.depthcm FROM antspecies AS T1 JOIN nest AS T2 ON T1.spid = T2.builder ORDER BY T2.moundht DESC LIMIT 1;

-- ? Which species built the most nests? Show the id, the name and what it eats.
-- ? For the species with the greatest number of nests, give its id, name and diet.
SELECT T1.spid, T1.name, T1.diet FROM antspecies AS T1 JOIN nest AS T2 ON T1.spid = T2.builder GROUP BY T1.spid ORDER BY count(*) DESC LIMIT 1;

-- ? List the dates and lengths in minutes of raids launched by Amber Robber nests.
-- ? When did nests of the Amber Robber attack, and for how many minutes?
SELECT T3.raiddate, T3.minutes FROM antspecies AS T1 JOIN nest AS T2 ON T1.spid = T2.builder JOIN raid AS T3 ON T2.nestid = T3.attacker WHERE T1.name = 'Amber Robber';

-- ? How much brood in total was taken from Sand Harvester nests?
-- ? Sum the brood taken in raids whose victim is a nest built by the Sand Harvester.
SELECT sum(T3.broodtaken) FROM antspecies AS T1 JOIN nest AS T2 ON T1.spid = T2.builder JOIN raid AS T3 ON T2.nestid = T3.victim WHERE T1.name = 'Sand Harvester';

-- ? Which nests have never been raided? Give the id and the year found.
-- ? List the ids and found years of nests that were not the victim of any raid.
SELECT nestid, foundyr FROM nest WHERE nestid NOT IN (SELECT victim FROM raid);

-- ? What is the average number of chambers in nests that never attacked another?
-- ? For nests that were not the attacker in any raid, find the mean chamber count.
SELECT avg(chambers) FROM nest WHERE nestid NOT IN (SELECT attacker FROM raid);

-- ? Find the ids of nests that have both attacked and been attacked in raids longer than 20 minutes.
-- ? Considering raids over 20 minutes, which nest ids appear as an attacker and also as a victim?
SELECT attacker FROM raid WHERE minutes > 20 INTERSECT SELECT victim FROM raid WHERE minutes > 20;

-- ? Show the id and worker count of the nest that suffered the most raids.
-- ? Which nest was the victim most often? Give its id and how many workers it has.
SELECT T1.nestid, T1.workers FROM nest AS T1 JOIN raid AS T2 ON T1.nestid = T2.victim GROUP BY T1.nestid ORDER BY count(*) DESC LIMIT 1;

-- ? For each soil, give the average nest depth and the maximum number of chambers.
-- ? Show every biotope soil with the mean depth and the most chambers of the nests in it.
SELECT T1.soil, avg(T2.depthcm), max(T2.chambers) FROM biotope AS T1 JOIN nest AS T2 ON T1.id = T2.biotopeid GROUP BY T1.soil;

-- ? Which biotopes have more than 10 nests? List name and humidity.
-- ? Give the name and humidity of each biotope in which the nests number over 10.
SELECT T1.name, T1.humidity FROM biotope AS T1 JOIN nest AS T2 ON T1.id = T2.biotopeid GROUP BY T1.id HAVING count(*) > 10;

-- ? Which different biotopes have a nest with more than 10 queens? List name and humidity.
-- ? Give the distinct name and humidity of biotopes in which some nest holds over 10 queens.
SELECT DISTINCT T1.name, T1.humidity FROM biotope AS T1 JOIN nest AS T2 ON T1.id = T2.biotopeid WHERE T2.queens > 10;

-- ? Name the species that nest in Pine Edge but not in Open Dune.
-- ? Which ant species have a nest in the biotope Pine Edge and none in Open Dune? Give their names.
SELECT T1.name FROM antspecies AS T1 JOIN nest AS T2 ON T1.spid = T2.builder JOIN biotope AS T3 ON T2.biotopeid = T3.id WHERE T3.name = 'Pine Edge' EXCEPT SELECT T1.name FROM antspecies AS T1 JOIN nest AS T2 ON T1.spid = T2.builder JOIN biotope AS T3 ON T2.biotopeid = T3.id WHERE T3.name = 'Open Dune';

-- ? How many different species nest in the shadiest biotope?
-- ? Count the distinct builders of nests in the biotope with the highest shade percentage.
SELECT count(DISTINCT builder) FROM nest WHERE biotopeid = (SELECT id FROM biotope ORDER BY shadepct DESC LIMIT 1);

-- ? List the biotope names and soils from the most humid to the driest.
-- ? Order the biotopes by descending humidity, showing name and soil.
SELECT name, soil FROM biotope ORDER BY humidity DESC;

-- ? What is the most common diet of Formicinae species that do not sting?
-- ? Among stingless ants of the subfamily Formicinae, which diet is the most frequent?
SELECT diet FROM antspecies WHERE subfamily = 'Formicinae' AND stings = 'F' GROUP BY diet ORDER BY count(*) DESC LIMIT 1;

-- ? Show the ids of nests found since 2015 that have more workers than the average nest.
-- ? Which nests have an above average worker count and were found in 2015 or later? List their ids.
SELECT nestid FROM nest WHERE foundyr >= 2015 AND workers > (SELECT avg(workers) FROM nest);

-- ? Which species have at least 2 nests deeper than 80 cm? Show the name and the number of such nests.
-- ? For species with 2 or more nests whose depth exceeds 80, give the name and how many those nests are.
SELECT T1.name, count(*) FROM antspecies AS T1 JOIN nest AS T2 ON T1.spid = T2.builder WHERE T2.depthcm > 80 GROUP BY T1.spid HAVING count(*) >= 2;

-- ? For each subfamily, what are the mean worker and queen sizes in mm?
-- ? List the subfamilies with their average worker length and average queen length.
SELECT subfamily, avg(workermm), avg(queenmm) FROM antspecies GROUP BY subfamily;

-- ? List the dates of raids in which the attacker had fewer workers than the victim.
-- ? On which dates did a nest raid another nest that has more workers than itself?
SELECT T1.raiddate FROM raid AS T1 JOIN nest AS T2 ON T1.attacker = T2.nestid JOIN nest AS T3 ON T1.victim = T3.nestid WHERE T2.workers < T3.workers;

-- ? Name the biotopes in which no species that eats Seeds has a nest.
-- ? Which biotopes have no nest built by ants with the diet Seeds? Give the names.
SELECT name FROM biotope WHERE id NOT IN (SELECT T2.biotopeid FROM antspecies AS T1 JOIN nest AS T2 ON T1.spid = T2.builder WHERE T1.diet = 'Seeds');

-- ? Give the names of species that sting or have a nest of over 100000 workers.
-- ? Which species either are stinging or built a nest with more than 100000 workers? List names.
SELECT name FROM antspecies WHERE stings = 'T' UNION SELECT T1.name FROM antspecies AS T1 JOIN nest AS T2 ON T1.spid = T2.builder WHERE T2.workers > 100000;

-- ? What are the date, attacker and victim of the 3 longest raids? Also show the brood taken.
-- ? For the 3 raids lasting the most minutes, list the date, attacking nest id, victim nest id and brood taken.
SELECT raiddate, attacker, victim, broodtaken FROM raid ORDER BY minutes DESC LIMIT 3;

-- ? Which species has taken the most brood in total as an attacker? Give its name.
-- ? Name the species whose nests carried off the largest sum of brood in the raids they launched.
SELECT T1.name FROM antspecies AS T1 JOIN nest AS T2 ON T1.spid = T2.builder JOIN raid AS T3 ON T2.nestid = T3.attacker GROUP BY T1.spid ORDER BY sum(T3.broodtaken) DESC LIMIT 1;

-- ? How many nests with exactly 1 queen were found each year? Order by year.
-- ? For nests whose queens number 1, show each year found and the count, earliest year first.
SELECT foundyr, count(*) FROM nest WHERE queens = 1 GROUP BY foundyr ORDER BY foundyr ASC;

-- ? List the id, species name and biotope name of nests on Loose Sand with no more than 100 chambers.
-- ? For nests having at most 100 chambers in a biotope whose soil is Loose Sand, give the nest id and the names of the builder and the biotope.
SELECT T2.nestid, T1.name, T3.name FROM antspecies AS T1 JOIN nest AS T2 ON T1.spid = T2.builder JOIN biotope AS T3 ON T2.biotopeid = T3.id WHERE T3.soil = 'Loose Sand' AND T2.chambers <= 100;
