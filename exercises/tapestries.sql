CREATE TABLE workshop (wno int PRIMARY KEY, workshop text, town text, num_looms int);
CREATE TABLE weaver (id int PRIMARY KEY, name text, shop int REFERENCES workshop(wno), grade text, age int);
CREATE TABLE tapestry (id int PRIMARY KEY, name text, lead_weaver int REFERENCES weaver(id), theme text, len_m real, drop_m real, warps_cm int, months int, price real);
CREATE TABLE dye (code text PRIMARY KEY, dye text, colour text, source text);
CREATE TABLE yarn (id int PRIMARY KEY, fibre text, dye text REFERENCES dye(code), cost_kg real);
CREATE TABLE yarn_use (piece int REFERENCES tapestry(id), yarn int REFERENCES yarn(id), kg real);
INSERT INTO workshop VALUES (1,'Heron Loft','Audwick',6),(2,'Blue Shuttle','Merlac',14);
INSERT INTO weaver VALUES (1,'Sabine Roux',1,'Master',61),(2,'Pim Aldous',2,'Journeyman',34),(3,'Greta Noll',2,'Master',49);
INSERT INTO tapestry VALUES (1,'The Stag at Dawn',1,'Hunting',5.2,3.1,8,22,90000),(2,'Orchard Feast',3,'Pastoral',3,2.4,6,9,28000),(3,'River of Stars',1,'Abstract',2,2,5,4,12000);
INSERT INTO dye VALUES ('WD','Woad','Blue','Plant'),('CO','Cochineal','Red','Insect'),('WL','Weld','Yellow','Plant');
INSERT INTO yarn VALUES (1,'Wool','WD',40),(2,'Silk','CO',260),(3,'Linen','WL',35);
INSERT INTO yarn_use VALUES (1,1,18),(1,2,2.5),(2,3,7);

-- ? Which tapestries use a yarn with the dye Woad? List their names.
-- ? Name the hangings that contain thread coloured with woad.
SELECT T1.name FROM tapestry AS T1 JOIN yarn_use AS T2 ON T1.id = T2.piece JOIN yarn AS T3 ON T2.yarn = T3.id JOIN dye AS T4 ON T3.dye = T4.code WHERE T4.dye = 'Woad';

-- ? What are the name and town of the workshop with the most looms?
-- ? Which studio owns the highest number of looms, and where is it?
SELECT workshop, town FROM workshop ORDER BY num_looms DESC LIMIT 1;

-- ? What are the name and town of the workshop with the most weavers?
-- ? Which studio has the highest number of people weaving, and where is it?
SELECT T1.workshop, T1.town FROM workshop AS T1 JOIN weaver AS T2 ON T1.wno = T2.shop GROUP BY T1.wno ORDER BY count(*) DESC LIMIT 1;

-- ? Find the total kg of Silk used in "The Stag at Dawn".
-- ? How many kilos of silk went into The Stag at Dawn altogether?
SELECT sum(T1.kg) FROM yarn_use AS T1 JOIN yarn AS T2 ON T1.yarn = T2.id JOIN tapestry AS T3 ON T1.piece = T3.id WHERE T2.fibre = 'Silk' AND T3.name = 'The Stag at Dawn';

-- ? List the names and grades of the weavers who are not the lead weaver of any tapestry.
-- ? Who has never led the work on a tapestry? Give name and rank.
SELECT name, grade FROM weaver WHERE id NOT IN (SELECT lead_weaver FROM tapestry);

-- ? Show the names and prices of tapestries that use both Wool and Silk.
-- ? Which hangings have wool as well as silk in them, and what do they cost?
SELECT T1.name, T1.price FROM tapestry AS T1 JOIN yarn_use AS T2 ON T1.id = T2.piece JOIN yarn AS T3 ON T2.yarn = T3.id WHERE T3.fibre = 'Wool' INTERSECT SELECT T1.name, T1.price FROM tapestry AS T1 JOIN yarn_use AS T2 ON T1.id = T2.piece JOIN yarn AS T3 ON T2.yarn = T3.id WHERE T3.fibre = 'Silk';

-- ? For each workshop, what is the name and the average months of its tapestries?
-- ? Name each studio and say how long its hangings take to weave on average.
SELECT T1.workshop, avg(T3.months) FROM workshop AS T1 JOIN weaver AS T2 ON T1.wno = T2.shop JOIN tapestry AS T3 ON T2.id = T3.lead_weaver GROUP BY T1.wno;

-- ? What is the name and age of the lead weaver of the tapestry with the greatest length?
-- ? Who led the weaving of the longest hanging, and how old is that person?
SELECT T1.name, T1.age FROM weaver AS T1 JOIN tapestry AS T2 ON T1.id = T2.lead_weaver ORDER BY T2.len_m DESC LIMIT 1;

-- ? Give the ids of pieces that use more than 3 yarns.
-- ? Which tapestries are made with over three yarns? Only the ids are needed.
SELECT piece FROM yarn_use GROUP BY piece HAVING count(*) > 3;

-- ? List the fibres and costs per kg of yarns whose dye has a Plant source.
-- ? What are the threads with plant dyes made of, and how much is a kilo of each?
SELECT T1.fibre, T1.cost_kg FROM yarn AS T1 JOIN dye AS T2 ON T1.dye = T2.code WHERE T2.source = 'Plant';

-- ? How many tapestries do not use any Silk yarn?
-- ? Count the hangings that are free of silk.
SELECT count(*) FROM tapestry WHERE id NOT IN (SELECT T1.piece FROM yarn_use AS T1 JOIN yarn AS T2 ON T1.yarn = T2.id WHERE T2.fibre = 'Silk');

-- ? Show the name and the price divided by months for tapestries with a theme other than Abstract.
-- ? Leaving out abstract ones, list each hanging with its price per month of work.
SELECT name, price / months FROM tapestry WHERE theme != 'Abstract';

-- ? Which colour has the highest total kg used?
-- ? By weight of thread, what is the most used colour?
SELECT T1.colour FROM dye AS T1 JOIN yarn AS T2 ON T1.code = T2.dye JOIN yarn_use AS T3 ON T2.id = T3.yarn GROUP BY T1.colour ORDER BY sum(T3.kg) DESC LIMIT 1;

-- ? Who is the youngest Master in the workshop Blue Shuttle?
-- ? Give the name of the weaver of master grade at 'Blue Shuttle' with the lowest age.
SELECT T1.name FROM weaver AS T1 JOIN workshop AS T2 ON T1.shop = T2.wno WHERE T1.grade = 'Master' AND T2.workshop = 'Blue Shuttle' ORDER BY T1.age LIMIT 1;

-- ? What are the names and themes of tapestries with a price lower than any one Hunting tapestry?
-- ? Which hangings are cheaper than the dearest hunting scene? Show name and subject.
SELECT name, theme FROM tapestry WHERE price < (SELECT max(price) FROM tapestry WHERE theme = 'Hunting');

-- ? List the id, name and total price of tapestries for each lead weaver.
-- ? For every weaver who led a piece, give the id, the name and what their hangings cost together.
SELECT T1.id, T1.name, sum(T2.price) FROM weaver AS T1 JOIN tapestry AS T2 ON T1.id = T2.lead_weaver GROUP BY T1.id;

-- ? Find the names of workshops that have a Master but no Journeyman.
-- ? Which studios have masters and not a single journeyman? Give their names.
SELECT T1.workshop FROM workshop AS T1 JOIN weaver AS T2 ON T1.wno = T2.shop WHERE T2.grade = 'Master' EXCEPT SELECT T1.workshop FROM workshop AS T1 JOIN weaver AS T2 ON T1.wno = T2.shop WHERE T2.grade = 'Journeyman';

-- ? What are the different themes of the tapestries woven in the town Audwick?
-- ? Which distinct subjects have Audwick studios depicted?
SELECT DISTINCT T1.theme FROM tapestry AS T1 JOIN weaver AS T2 ON T1.lead_weaver = T2.id JOIN workshop AS T3 ON T2.shop = T3.wno WHERE T3.town = 'Audwick';

-- ? Which dyes are not used in any yarn? Show the name and colour.
-- ? Give the name and the shade of dyes with which no thread is coloured.
SELECT dye, colour FROM dye WHERE code NOT IN (SELECT dye FROM yarn);

-- ? How many pieces use more than 10 kg of yarn in total?
-- ? Count the tapestries whose thread weighs over 10 kilos all together.
SELECT count(*) FROM (SELECT piece FROM yarn_use GROUP BY piece HAVING sum(kg) > 10);

-- ? For Orchard Feast, show each fibre and the kg used multiplied by the cost per kg.
-- ? List the materials in "Orchard Feast" with the weight times the price of a kilo.
SELECT T1.fibre, T2.kg * T1.cost_kg FROM yarn AS T1 JOIN yarn_use AS T2 ON T1.id = T2.yarn JOIN tapestry AS T3 ON T2.piece = T3.id WHERE T3.name = 'Orchard Feast';

-- ? List the names of weavers older than 60 or who led at least 2 tapestries.
-- ? Who is either above age 60 or in charge of two or more hangings?
SELECT name FROM weaver WHERE age > 60 UNION SELECT T1.name FROM weaver AS T1 JOIN tapestry AS T2 ON T1.id = T2.lead_weaver GROUP BY T1.id HAVING count(*) >= 2;

-- ? What are the maximum warps per cm and the average drop for each theme? List the theme first.
-- ? By subject, give the finest warp count and the mean drop.
SELECT theme, max(warps_cm), avg(drop_m) FROM tapestry GROUP BY theme;

-- ? Show the names of tapestries whose lead weaver is aged between 40 and 55.
-- ? Which hangings were led by someone 40 to 55 years old?
SELECT T1.name FROM tapestry AS T1 JOIN weaver AS T2 ON T1.lead_weaver = T2.id WHERE T2.age BETWEEN 40 AND 55;

-- ? What is the name of the dye of the yarn with the lowest cost per kg?
-- ? With what is the cheapest thread dyed? Give the dye's name.
SELECT T2.dye FROM yarn AS T1 JOIN dye AS T2 ON T1.dye = T2.code ORDER BY T1.cost_kg LIMIT 1;

-- ? Which lead weavers have more than one tapestry with a price above 10000? List the names.
-- ? Name the weavers who led more than 1 hanging dearer than 10000.
SELECT T1.name FROM weaver AS T1 JOIN tapestry AS T2 ON T1.id = T2.lead_weaver WHERE T2.price > 10000 GROUP BY T1.id HAVING count(*) > 1;

-- ? How many weavers are in workshops with fewer looms than the average?
-- ? Count the people weaving at studios whose loom count is below average.
SELECT count(*) FROM weaver AS T1 JOIN workshop AS T2 ON T1.shop = T2.wno WHERE T2.num_looms < (SELECT avg(num_looms) FROM workshop);

-- ? Give the tapestry name, weaver name and workshop name for tapestries whose name contains "Stars".
-- ? For hangings with Stars in the title, what is the title, who led the work, and what is the studio called?
SELECT T1.name, T2.name, T3.workshop FROM tapestry AS T1 JOIN weaver AS T2 ON T1.lead_weaver = T2.id JOIN workshop AS T3 ON T2.shop = T3.wno WHERE T1.name LIKE '%Stars%';

-- ? What are the names of Hunting or Pastoral tapestries that took no more than 12 months?
-- ? Which hunting or pastoral hangings were finished within 12 months?
SELECT name FROM tapestry WHERE (theme = 'Hunting' OR theme = 'Pastoral') AND months <= 12;

-- ? List the names of the tapestries in descending order of the number of yarns they use.
-- ? Sort the hangings from the one with the most yarns to the one with the fewest, showing names.
SELECT T1.name FROM tapestry AS T1 JOIN yarn_use AS T2 ON T1.id = T2.piece GROUP BY T1.id ORDER BY count(*) DESC;

-- ? Which workshops have an average weaver age under 45? Give the number and name.
-- ? Show the id and name of studios where people are younger than 45 on average.
SELECT T1.wno, T1.workshop FROM workshop AS T1 JOIN weaver AS T2 ON T1.wno = T2.shop GROUP BY T1.wno HAVING avg(T2.age) < 45;

-- ? How many different tapestries use a Red dye?
-- ? Count the distinct hangings in which there is red thread.
SELECT count(DISTINCT T1.piece) FROM yarn_use AS T1 JOIN yarn AS T2 ON T1.yarn = T2.id JOIN dye AS T3 ON T2.dye = T3.code WHERE T3.colour = 'Red';
