CREATE TABLE designers (designer_id int PRIMARY KEY, name text, home_town text, followers int);
CREATE TABLE yarns (id int PRIMARY KEY, name text, fibre text, ply int, metres_per_ball int, price real, washable int);
CREATE TABLE patterns (pattern_id int PRIMARY KEY, name text, garment text, level text, needle_mm real, price real, pub_yr text, author int REFERENCES designers(designer_id), suggested_yarn int REFERENCES yarns(id));
CREATE TABLE projects (proj_id int PRIMARY KEY, pattern_id int REFERENCES patterns(pattern_id), used_yarn int REFERENCES yarns(id), knitter text, balls int, cast_on_date text, finish_date text, stars int);
INSERT INTO designers VALUES (1,'Isla Moar','Lerwick',5400),(2,'Pia Lund','Whitby',900);
INSERT INTO yarns VALUES (1,'Moor Mist','wool',4,200,7,0),(2,'Soft 8','baby alpaca',8,110,9,1),(3,'Seagrass','cotton',4,160,4,1);
INSERT INTO patterns VALUES (1,'Tidewrack','jumper','advanced',3.25,8,'2018',1,1),(2,'Puffin','hat','beginner',5,3,'2021',1,2),(3,'Seagrass','shawl','beginner',4,5,'2022',2,3);
INSERT INTO projects VALUES (1,1,1,'Dot',9,'2023-01-04','2023-04-11',5),(2,2,3,'Dot',2,'2023-05-01','2023-05-09',3),(3,2,2,'Alec',1,'2023-06-02','2023-06-20',4);

-- ? What is the price of the pattern named Seagrass?
-- ? How much do the instructions for Seagrass cost?
SELECT price FROM patterns WHERE name = 'Seagrass';

-- ? What is the price of the yarn named Seagrass?
-- ? How much does a ball of Seagrass cost?
SELECT price FROM yarns WHERE name = 'Seagrass';

-- ? Give the name of the suggested yarn for the pattern Puffin.
-- ? What does the Puffin design recommend knitting with?
SELECT T2.name FROM patterns AS T1 JOIN yarns AS T2 ON T1.suggested_yarn = T2.id WHERE T1.name = 'Puffin';

-- ? Give the names of the different yarns used in projects of the pattern Puffin.
-- ? What different yarns did people actually knit the Puffin design with?
SELECT DISTINCT T3.name FROM patterns AS T1 JOIN projects AS T2 ON T1.pattern_id = T2.pattern_id JOIN yarns AS T3 ON T2.used_yarn = T3.id WHERE T1.name = 'Puffin';

-- ? Show each pattern's name and its price, along with its suggested yarn's name.
-- ? List the designs, what each design costs and which yarn it recommends.
SELECT T1.name, T1.price, T2.name FROM patterns AS T1 JOIN yarns AS T2 ON T1.suggested_yarn = T2.id;

-- ? Show each pattern's name, along with its suggested yarn's name and price.
-- ? List the designs, which yarn each recommends and what that yarn costs.
SELECT T1.name, T2.name, T2.price FROM patterns AS T1 JOIN yarns AS T2 ON T1.suggested_yarn = T2.id;

-- ? Which knitter has the most projects?
-- ? Who has made the most things?
SELECT knitter FROM projects GROUP BY knitter ORDER BY count(*) DESC LIMIT 1;

-- ? Which knitter has used the most balls in total?
-- ? Who got through the most skeins overall?
SELECT knitter FROM projects GROUP BY knitter ORDER BY sum(balls) DESC LIMIT 1;

-- ? Which designer has the fewest followers?
-- ? Name the creator with the smallest fan base.
SELECT name FROM designers ORDER BY followers ASC LIMIT 1;

-- ? Of designers with patterns, which has the fewest?
-- ? Name the published creator with the smallest number of designs.
SELECT T1.name FROM designers AS T1 JOIN patterns AS T2 ON T1.designer_id = T2.author GROUP BY T1.designer_id ORDER BY count(*) ASC LIMIT 1;

-- ? Ids of projects with a cast on date after 2023-03-01.
-- ? Which projects were begun later than 2023-03-01? Give ids.
SELECT proj_id FROM projects WHERE cast_on_date > '2023-03-01';

-- ? Ids of projects with a finish date after 2023-03-01.
-- ? Which projects were completed later than 2023-03-01? Give ids.
SELECT proj_id FROM projects WHERE finish_date > '2023-03-01';

-- ? How many yarns are not suggested by any pattern?
-- ? Count the yarns no design recommends.
SELECT count(*) FROM yarns WHERE id NOT IN (SELECT suggested_yarn FROM patterns);

-- ? How many yarns are not used in any project?
-- ? Count the yarns nobody has knitted with.
SELECT count(*) FROM yarns WHERE id NOT IN (SELECT used_yarn FROM projects);

-- ? What is the smallest needle size in millimetres among beginner patterns?
-- ? How fine do the needles get at beginner difficulty?
SELECT min(needle_mm) FROM patterns WHERE level = 'beginner';

-- ? Which beginner pattern has the smallest needle size?
-- ? Name the design at beginner difficulty that takes the finest needles.
SELECT name FROM patterns WHERE level = 'beginner' ORDER BY needle_mm ASC LIMIT 1;

-- ? Which knitters have projects for both a hat and a jumper?
-- ? Who made a hat and also a jumper?
SELECT T1.knitter FROM projects AS T1 JOIN patterns AS T2 ON T1.pattern_id = T2.pattern_id WHERE T2.garment = 'hat' INTERSECT SELECT T1.knitter FROM projects AS T1 JOIN patterns AS T2 ON T1.pattern_id = T2.pattern_id WHERE T2.garment = 'jumper';

-- ? Which knitters have a project for a hat but none for a jumper?
-- ? Who made a hat yet never a jumper?
SELECT T1.knitter FROM projects AS T1 JOIN patterns AS T2 ON T1.pattern_id = T2.pattern_id WHERE T2.garment = 'hat' EXCEPT SELECT T1.knitter FROM projects AS T1 JOIN patterns AS T2 ON T1.pattern_id = T2.pattern_id WHERE T2.garment = 'jumper';

-- ? Names of washable yarns with ply 4 and a price below 8.
-- ? I'm after a 4-ply that can go in the machine and costs under 8. What is there?
SELECT name FROM yarns WHERE washable = 1 AND ply = 4 AND price < 8;

-- ? Names of washable yarns with ply 8 and a price not below 4.
-- ? I'm after an 8-ply that can go in the machine and costs 4 or more. What is there?
SELECT name FROM yarns WHERE washable = 1 AND ply = 8 AND price >= 4;

-- ? List pattern names by publication year, descending.
-- ? Designs from the most recent back to the earliest, names only.
SELECT name FROM patterns ORDER BY pub_yr DESC;

-- ? List pattern names by their projects' average stars, descending.
-- ? Designs from best to worst mean rating, names only.
SELECT T1.name FROM patterns AS T1 JOIN projects AS T2 ON T1.pattern_id = T2.pattern_id GROUP BY T1.pattern_id ORDER BY avg(T2.stars) DESC;

-- ? Show the knitter and the cast on and finish dates of every project. Put the stars and balls after that.
-- ? For each thing knitted: who made it, when begun, when done, the rating, and skeins needed.
SELECT knitter, cast_on_date, finish_date, stars, balls FROM projects;

-- ? Which knitters have at least 2 projects with more than 3 stars?
-- ? Who gave a rating above 3 to 2 or more of their makes?
SELECT knitter FROM projects WHERE stars > 3 GROUP BY knitter HAVING count(*) >= 2;

-- ? How many projects follow a pattern by a designer whose home town is Lerwick?
-- ? Count the things knitted from designs by someone from Lerwick.
SELECT count(*) FROM projects AS T1 JOIN patterns AS T2 ON T1.pattern_id = T2.pattern_id JOIN designers AS T3 ON T2.author = T3.designer_id WHERE T3.home_town = 'Lerwick';

-- ? Fibre and metres per ball of Soft 8?
-- ? what's Soft 8 made of and how much length do you get
SELECT fibre, metres_per_ball FROM yarns WHERE name = 'Soft 8';

-- ? List the distinct garments.
-- ? What different kinds of clothing can a knitter make?
SELECT DISTINCT garment FROM patterns;

-- ? Number of patterns per level, with the level first.
-- ? for each difficulty, how many designs
SELECT level, count(*) FROM patterns GROUP BY level;

-- ? How many followers does Pia Lund have?
-- ? Size of Pia Lund's fan base?
SELECT followers FROM designers WHERE name = 'Pia Lund';

-- ? How many patterns does Pia Lund have?
-- ? Number of designs Pia Lund wrote?
SELECT count(*) FROM patterns AS T1 JOIN designers AS T2 ON T1.author = T2.designer_id WHERE T2.name = 'Pia Lund';

-- ? Names of yarns with the same ply as Moor Mist, itself included.
-- ? Which yarns have as many strands as Moor Mist does? It can be in the list too.
SELECT name FROM yarns WHERE ply = (SELECT ply FROM yarns WHERE name = 'Moor Mist');

-- ? Names of yarns whose fibre is not wool.
-- ? wool makes me itch, which yarns are something else
SELECT name FROM yarns WHERE fibre != 'wool';
