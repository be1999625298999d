CREATE TABLE sawmill (mill_id int PRIMARY KEY, mill_name text, river text, power_source text, num_saws int, since int);
CREATE TABLE species (code text PRIMARY KEY, species text, is_hardwood text, density int);
CREATE TABLE log (log_id int PRIMARY KEY, mill_id int REFERENCES sawmill(mill_id), wood text REFERENCES species(code), forest text, length real, girth real, cost real);
CREATE TABLE board (board_id int PRIMARY KEY, log_id int REFERENCES log(log_id), grade text, length real, thickness int, moisture real, price real);
INSERT INTO sawmill VALUES (1,'Otter Falls','Tamar','Water',2,1890),(2,'Brackley Timber','Wye','Electric',7,1974),(3,'Stump Cross','Wye','Diesel',3,2005);
INSERT INTO species VALUES ('OK','Oak','T',720),('SP','Spruce','F',430),('AS','Ash','T',680),('LA','Larch','F',560);
INSERT INTO log VALUES (1,1,'OK','Hagley Wood',4.2,2.1,380),(2,2,'SP','Glen Orrin',6,1.1,65),(3,2,'OK','Glen Orrin',3.5,1.8,290),(4,2,'AS','Hagley Wood',5,1.4,150);
INSERT INTO board VALUES (1,1,'Prime',4,50,12,140),(2,1,'Rustic',3.6,25,18,55),(3,2,'Rustic',5.4,38,21,16);

-- ? For each forest, give the number of logs and their average cost.
-- ? List the woodlands, how many logs came from each and what they cost on average.
SELECT forest, count(*), avg(cost) FROM log GROUP BY forest;

-- ? Which species have no logs?
-- ? What kinds of tree have not been delivered to any mill?
SELECT species FROM species WHERE code NOT IN (SELECT wood FROM log);

-- ? What is the grade and price of the board with the greatest length?
-- ? How is the longest plank graded, and what does it sell for?
SELECT grade, price FROM board ORDER BY length DESC LIMIT 1;

-- ? Find the average price of boards from logs of the species Oak.
-- ? What does an oak plank fetch on average?
SELECT avg(T1.price) FROM board AS T1 JOIN log AS T2 ON T1.log_id = T2.log_id JOIN species AS T3 ON T2.wood = T3.code WHERE T3.species = 'Oak';

-- ? List the names of sawmills whose power source is Water.
-- ? Which mills are driven by water?
SELECT mill_name FROM sawmill WHERE power_source = 'Water';

-- ? Show the names of sawmills with logs from both Hagley Wood and Glen Orrin.
-- ? Which mills get timber from Hagley Wood and also from Glen Orrin?
SELECT T1.mill_name FROM sawmill AS T1 JOIN log AS T2 ON T1.mill_id = T2.mill_id WHERE T2.forest = 'Hagley Wood' INTERSECT SELECT T1.mill_name FROM sawmill AS T1 JOIN log AS T2 ON T1.mill_id = T2.mill_id WHERE T2.forest = 'Glen Orrin';

-- ? Count the logs whose species is hardwood.
-- ? How many hardwood logs are there?
SELECT count(*) FROM log AS T1 JOIN species AS T2 ON T1.wood = T2.code WHERE T2.is_hardwood = 'T';

-- ? Give the moisture, thickness and grade of all boards.
-- ? How damp and how thick is each plank, and what quality is it?
SELECT moisture, thickness, grade FROM board;

-- ? Find the species with a density higher than that of Larch.
-- ? Which woods are denser than larch?
SELECT species FROM species WHERE density > (SELECT density FROM species WHERE species = 'Larch');

-- ? Which log id has the highest total board price?
-- ? Give the id of the log whose planks are worth the most together.
SELECT log_id FROM board GROUP BY log_id ORDER BY sum(price) DESC LIMIT 1;

-- ? What is the total number of saws at sawmills on the river Wye?
-- ? How many saws are running along the Wye?
SELECT sum(num_saws) FROM sawmill WHERE river = 'Wye';

-- ? Return the name and river of the sawmill with the most logs.
-- ? Which mill has taken in the greatest number of logs, and what river is it on?
SELECT T1.mill_name, T1.river FROM sawmill AS T1 JOIN log AS T2 ON T1.mill_id = T2.mill_id GROUP BY T1.mill_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the ids of logs with no boards.
-- ? Which logs have not been sawn into planks yet? Give ids.
SELECT log_id FROM log EXCEPT SELECT log_id FROM board;

-- ? Show the lengths of boards whose log is from the forest Hagley Wood.
-- ? How long are the planks cut from Hagley Wood timber?
SELECT T1.length FROM board AS T1 JOIN log AS T2 ON T1.log_id = T2.log_id WHERE T2.forest = 'Hagley Wood';

-- ? Show the lengths of logs that gave a board of grade Prime.
-- ? How long were the logs that yielded a prime plank?
SELECT T2.length FROM board AS T1 JOIN log AS T2 ON T1.log_id = T2.log_id WHERE T1.grade = 'Prime';

-- ? How many boards have a moisture of no more than 18?
-- ? Count the planks dried to 18 percent or below.
SELECT count(*) FROM board WHERE moisture <= 18;

-- ? Which grades have an average moisture over 15?
-- ? In which quality classes are planks wetter than 15 percent on average?
SELECT grade FROM board GROUP BY grade HAVING avg(moisture) > 15;

-- ? What is the total cost of logs that have no boards?
-- ? How much did we pay for all the logs not yet cut into planks?
SELECT sum(cost) FROM log WHERE log_id NOT IN (SELECT log_id FROM board);

-- ? Give the species of the log with the largest girth.
-- ? From what kind of tree is the fattest log?
SELECT T2.species FROM log AS T1 JOIN species AS T2 ON T1.wood = T2.code ORDER BY T1.girth DESC LIMIT 1;

-- ? Which sawmill has the earliest since year?
-- ? Name the mill that has been going longest.
SELECT mill_name FROM sawmill ORDER BY since LIMIT 1;

-- ? Find the forests with Oak logs but no Spruce logs.
-- ? Which woodlands supply oak and no spruce?
SELECT T1.forest FROM log AS T1 JOIN species AS T2 ON T1.wood = T2.code WHERE T2.species = 'Oak' EXCEPT SELECT T1.forest FROM log AS T1 JOIN species AS T2 ON T1.wood = T2.code WHERE T2.species = 'Spruce';

-- ? For each sawmill, show its name and the number of boards from its logs.
-- ? List the mills by name with how many planks each has produced.
SELECT T1.mill_name, count(*) FROM sawmill AS T1 JOIN log AS T2 ON T1.mill_id = T2.mill_id JOIN board AS T3 ON T2.log_id = T3.log_id GROUP BY T1.mill_id;

-- ? List the power source, number of saws and mill name of every sawmill.
-- ? What drives each mill, how many saws has it got, and what is it called?
SELECT power_source, num_saws, mill_name FROM sawmill;

-- ? Give the ids and forests of logs whose length is above the average log length.
-- ? Which logs are longer than average? Show the id and where each was felled.
SELECT log_id, forest FROM log WHERE length > (SELECT avg(length) FROM log);

-- ? Show the number of sawmills on each river.
-- ? How many mills are there per river?
SELECT count(*), river FROM sawmill GROUP BY river;

-- ? Find the average density of species that are not hardwood.
-- ? How dense are the softwoods on average?
SELECT avg(density) FROM species WHERE is_hardwood = 'F';

-- ? List the distinct species of logs at the sawmill Brackley Timber.
-- ? What different woods does Brackley Timber handle?
SELECT DISTINCT T1.species FROM species AS T1 JOIN log AS T2 ON T1.code = T2.wood JOIN sawmill AS T3 ON T2.mill_id = T3.mill_id WHERE T3.mill_name = 'Brackley Timber';

-- ? Give the ids of sawmills with Diesel as power source or with more than 2 logs.
-- ? Which mills run on diesel or have received over two logs? Ids, please.
SELECT mill_id FROM sawmill WHERE power_source = 'Diesel' UNION SELECT mill_id FROM log GROUP BY mill_id HAVING count(*) > 2;

-- ? Among logs with a cost above 100, show each mill id and the maximum girth.
-- ? Taking only logs dearer than 100, list the mill ids with the biggest circumference at each.
SELECT mill_id, max(girth) FROM log WHERE cost > 100 GROUP BY mill_id;

-- ? Which species have a total log cost of more than 500?
-- ? On what kinds of tree have we spent over 500 altogether?
SELECT T1.species FROM species AS T1 JOIN log AS T2 ON T1.code = T2.wood GROUP BY T1.code HAVING sum(T2.cost) > 500;

-- ? Count the boards with a price higher than every Rustic board.
-- ? How many planks cost more than the dearest rustic one?
SELECT count(*) FROM board WHERE price > (SELECT max(price) FROM board WHERE grade = 'Rustic');

-- ? List the id and price of boards with a thickness between 25 and 40.
-- ? For planks 25 to 40 mm thick, give the id and what they sell for.
SELECT board_id, price FROM board WHERE thickness BETWEEN 25 AND 40;
