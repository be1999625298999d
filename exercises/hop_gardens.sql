CREATE TABLE cultivar (id int PRIMARY KEY, name text, aroma text, alpha_pct real, beta_pct real, released text, wilt_resistant int);
CREATE TABLE garden (id int PRIMARY KEY, name text, parish text, sown_with int REFERENCES cultivar(id), planted text, n_bines int, wire_ht real);
CREATE TABLE oast (oast_id int PRIMARY KEY, oast_name text, parish text, fuel text, n_kilns int);
CREATE TABLE pocket (number int PRIMARY KEY, picked_from int REFERENCES garden(id), dried_at int REFERENCES oast(oast_id), pick_date text, sale_date text, lbs int, price real, grade text);
INSERT INTO cultivar VALUES (1,'Kentish Gold','Honey',5.5,2.6,'1919',0),(2,'Pioneer 40','Lemon Peel',9.8,3.9,'1996',1),(3,'Bramble','Dark Fruit',6.4,2.2,'1951',1);
INSERT INTO garden VALUES (1,'Pump Field','Hadlow',1,'1988',3400,5.5),(2,'Nine Acres','Brenley',2,'2015',7200,2.4),(3,'The Slip','Hadlow',2,'2004',900,4.8);
INSERT INTO oast VALUES (1,'Bell Roundel','Brenley','Oil',4),(2,'Court Lodge','Hadlow','Wood Chip',2);
INSERT INTO pocket VALUES (201,1,1,'2023-09-04','2023-10-12',168,940,'Choice'),(202,2,1,'2023-09-15','2023-11-01',175,720,'Standard'),(203,1,2,'2023-09-04','2023-10-20',160,810,'Standard');

-- ? Give the number of each Choice pocket.
-- ? Which sacks were graded Choice? I need the numbers stencilled on them.
SELECT number FROM pocket WHERE grade = 'Choice';

-- ? Give the total number of Choice pockets.
-- ? How many sacks were graded Choice?
SELECT count(*) FROM pocket WHERE grade = 'Choice';

-- ? Give the total pounds in Choice pockets.
-- ? What do the sacks graded Choice weigh altogether?
SELECT sum(lbs) FROM pocket WHERE grade = 'Choice';

-- ? Prices of pockets picked from gardens in Brenley.
-- ? What did each sack grown in Brenley fetch?
SELECT T1.price FROM pocket AS T1 JOIN garden AS T2 ON T1.picked_from = T2.id WHERE T2.parish = 'Brenley';

-- ? Prices of pockets dried at oasts in Brenley.
-- ? What did each sack kilned in Brenley fetch?
SELECT T1.price FROM pocket AS T1 JOIN oast AS T2 ON T1.dried_at = T2.oast_id WHERE T2.parish = 'Brenley';

-- ? Names of gardens planted after 1990.
-- ? Which hop yards were set out later than 1990?
SELECT name FROM garden WHERE planted > 1990;

-- ? Names of gardens whose cultivar was released after 1990.
-- ? Which hop yards grow a variety that came out later than 1990?
SELECT T1.name FROM garden AS T1 JOIN cultivar AS T2 ON T1.sown_with = T2.id WHERE T2.released > 1990;

-- ? Cultivar with the highest alpha percentage?
-- ? Which variety is richest in alpha acid?
SELECT name FROM cultivar ORDER BY alpha_pct DESC LIMIT 1;

-- ? Beta percentage of the cultivar with the highest alpha percentage?
-- ? How much beta acid is in the variety richest in alpha?
SELECT beta_pct FROM cultivar ORDER BY alpha_pct DESC LIMIT 1;

-- ? Highest beta percentage of a cultivar?
-- ? What's the most beta acid any variety has?
SELECT max(beta_pct) FROM cultivar;

-- ? Which cultivar is in the most gardens?
-- ? Name the variety grown in the largest number of yards.
SELECT T1.name FROM cultivar AS T1 JOIN garden AS T2 ON T1.id = T2.sown_with GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which cultivar has the most bines over all gardens?
-- ? Name the variety with the largest number of plants, all yards combined.
SELECT T1.name FROM cultivar AS T1 JOIN garden AS T2 ON T1.id = T2.sown_with GROUP BY T1.id ORDER BY sum(T2.n_bines) DESC LIMIT 1;

-- ? Pick date of pocket 202?
-- ? When were the hops in sack 202 harvested?
SELECT pick_date FROM pocket WHERE number = 202;

-- ? Sale date of pocket 202?
-- ? When were the hops in sack 202 bought?
SELECT sale_date FROM pocket WHERE number = 202;

-- ? Oasts that dried no Standard pocket.
-- ? Which drying houses never turned out a Standard sack?
SELECT oast_name FROM oast WHERE oast_id NOT IN (SELECT dried_at FROM pocket WHERE grade = 'Standard');

-- ? Oasts that dried a pocket not graded Standard.
-- ? Which drying houses turned out a sack other than Standard?
SELECT DISTINCT T1.oast_name FROM oast AS T1 JOIN pocket AS T2 ON T1.oast_id = T2.dried_at WHERE T2.grade != 'Standard';

-- ? Parishes with both an Oil fuelled oast and a garden of over 5000 bines.
-- ? Where is there a drying house burning Oil and also a yard with more than 5000 plants?
SELECT parish FROM oast WHERE fuel = 'Oil' INTERSECT SELECT parish FROM garden WHERE n_bines > 5000;

-- ? Parishes with either an Oil fuelled oast or a garden of over 5000 bines.
-- ? Where is there a drying house burning Oil or a yard with more than 5000 plants?
SELECT parish FROM oast WHERE fuel = 'Oil' UNION SELECT parish FROM garden WHERE n_bines > 5000;

-- ? Oasts with at least 3 kilns.
-- ? Which drying houses have 3 or more furnaces?
SELECT oast_name FROM oast WHERE n_kilns >= 3;

-- ? Oasts with at least 3 pockets.
-- ? Which drying houses have handled 3 or more sacks?
SELECT T1.oast_name FROM oast AS T1 JOIN pocket AS T2 ON T1.oast_id = T2.dried_at GROUP BY T1.oast_id HAVING count(*) >= 3;

-- ? Garden names by wire height, descending.
-- ? Yards from the tallest trellis to the lowest.
SELECT name FROM garden ORDER BY wire_ht DESC;

-- ? Garden names by average pocket price, descending.
-- ? Yards from best to worst by what their sacks fetch on average.
SELECT T1.name FROM garden AS T1 JOIN pocket AS T2 ON T1.id = T2.picked_from GROUP BY T1.id ORDER BY avg(T2.price) DESC;

-- ? Show each pocket's number and pounds. Then the cultivar, garden and oast names.
-- ? For every sack: its number, its weight, which variety, which yard, which drying house.
SELECT T1.number, T1.lbs, T3.name, T2.name, T4.oast_name FROM pocket AS T1 JOIN garden AS T2 ON T1.picked_from = T2.id JOIN cultivar AS T3 ON T2.sown_with = T3.id JOIN oast AS T4 ON T1.dried_at = T4.oast_id;

-- ? Wilt resistant cultivars with alpha percentage above 6, released no later than 1960.
-- ? Which varieties stand up to wilt, exceed 6 percent alpha acid and were out by 1960?
SELECT name FROM cultivar WHERE wilt_resistant = 1 AND alpha_pct > 6 AND released <= 1960;

-- ? Among pockets over 150 pounds, which grades average a price above 800?
-- ? Looking only at sacks heavier than 150, what quality classes fetch more than 800 on average?
SELECT grade FROM pocket WHERE lbs > 150 GROUP BY grade HAVING avg(price) > 800;

-- ? Count the pockets from the garden planted earliest.
-- ? How many sacks came off the oldest yard?
SELECT count(*) FROM pocket WHERE picked_from = (SELECT id FROM garden ORDER BY planted LIMIT 1);

-- ? what does Pioneer 40 smell like
-- ? Aroma of the cultivar Pioneer 40.
SELECT aroma FROM cultivar WHERE name = 'Pioneer 40';

-- ? What does Court Lodge burn?
-- ? fuel for the oast Court Lodge
SELECT fuel FROM oast WHERE oast_name = 'Court Lodge';

-- ? How many bines in Nine Acres?
-- ? number of plants growing in Nine Acres
SELECT n_bines FROM garden WHERE name = 'Nine Acres';

-- ? Cultivars in no garden?
-- ? which varieties does nobody grow
SELECT name FROM cultivar WHERE id NOT IN (SELECT sown_with FROM garden);

-- ? Average pounds of a pocket leaving the oasts?
-- ? how heavy is a sack of hops on average
SELECT avg(lbs) FROM pocket;

-- ? How many different pick dates are there?
-- ? On how many distinct days did we harvest?
SELECT count(DISTINCT pick_date) FROM pocket;
