CREATE TABLE grower (grower_ref int PRIMARY KEY, name text, age int, society text, email text, mentor int REFERENCES grower(grower_ref));
CREATE TABLE species (sp_code text PRIMARY KEY, common_nm text, latin_nm text, evergreen text, min_temp_c int);
CREATE TABLE tree (id int PRIMARY KEY, name text, sp text REFERENCES species(sp_code), keeper int REFERENCES grower(grower_ref), style text, age int, ht_cm int, trunk_cm real, pot_glaze text, paid_amt real, valued_amt real);
CREATE TABLE showing (tree_id int REFERENCES tree(id), show_title text, show_yr text, total int, award text);
INSERT INTO grower VALUES (1,'Hana Mori',68,'Vale Bonsai','hana@example.org',NULL),(2,'Greg Toll',35,'Little Trees','greg@example.org',1);
INSERT INTO species VALUES ('JM','Japanese Maple','Acer palmatum','N',-10),('SP','Scots Pine','Pinus sylvestris','Y',-25);
INSERT INTO tree VALUES (1,'Old Crane','SP',1,'Windswept',90,62,11,'Unglazed',800,5200),(2,'Ember','JM',2,'Formal Upright',18,35,4,'Celadon',240,200);
INSERT INTO showing VALUES (1,'Autumn Bench','2022',92,'Gold'),(1,'Spring Buds','2024',85,'Silver'),(2,'Autumn Bench','2024',64,'Merit');

-- ? What is the age of the tree named Old Crane?
-- ? How old is the bonsai Old Crane?
SELECT age FROM tree WHERE name = 'Old Crane';

-- ? What is the age of the keeper of the tree named Old Crane?
-- ? How old is the person who looks after Old Crane?
SELECT T1.age FROM grower AS T1 JOIN tree AS T2 ON T1.grower_ref = T2.keeper WHERE T2.name = 'Old Crane';

-- ? Names of growers who keep a tree with age over 60.
-- ? Who has a bonsai older than 60?
SELECT DISTINCT T1.name FROM grower AS T1 JOIN tree AS T2 ON T1.grower_ref = T2.keeper WHERE T2.age > 60;

-- ? Names of trees kept by a grower with age over 60.
-- ? Which bonsai belong to someone older than 60?
SELECT T2.name FROM grower AS T1 JOIN tree AS T2 ON T1.grower_ref = T2.keeper WHERE T1.age > 60;

-- ? Names of trees whose age is greater than their keeper's.
-- ? Which bonsai are older than the person tending them?
SELECT T2.name FROM grower AS T1 JOIN tree AS T2 ON T1.grower_ref = T2.keeper WHERE T2.age > T1.age;

-- ? What is the name of Greg Toll's mentor?
-- ? Who guides Greg Toll?
SELECT T2.name FROM grower AS T1 JOIN grower AS T2 ON T1.mentor = T2.grower_ref WHERE T1.name = 'Greg Toll';

-- ? What are the names of the growers whose mentor is Hana Mori?
-- ? Whom does Hana Mori guide?
SELECT T1.name FROM grower AS T1 JOIN grower AS T2 ON T1.mentor = T2.grower_ref WHERE T2.name = 'Hana Mori';

-- ? Give the Latin name of the species Scots Pine.
-- ? What do botanists call the Scots Pine?
SELECT latin_nm FROM species WHERE common_nm = 'Scots Pine';

-- ? Give the common name of the species Acer palmatum.
-- ? What is Acer palmatum in plain English?
SELECT common_nm FROM species WHERE latin_nm = 'Acer palmatum';

-- ? List the total of each showing with award Gold.
-- ? What overall marks did the Gold winners get?
SELECT total FROM showing WHERE award = 'Gold';

-- ? What is the total number of showings with award Gold?
-- ? How many times overall was Gold given?
SELECT count(*) FROM showing WHERE award = 'Gold';

-- ? What is the total paid amount for Windswept trees?
-- ? How much did people spend buying the Windswept bonsai?
SELECT sum(paid_amt) FROM tree WHERE style = 'Windswept';

-- ? What is the total valued amount of Windswept trees?
-- ? How much are the Windswept bonsai worth together?
SELECT sum(valued_amt) FROM tree WHERE style = 'Windswept';

-- ? Style of the tree with the largest trunk?
-- ? How is the thickest bonsai shaped?
SELECT style FROM tree ORDER BY trunk_cm DESC LIMIT 1;

-- ? Style with the largest number of trees?
-- ? What shape of bonsai is most usual?
SELECT style FROM tree GROUP BY style ORDER BY count(*) DESC LIMIT 1;

-- ? Names of trees with showings in both show years 2022 and 2024.
-- ? Which bonsai were exhibited in 2022 and then in 2024 too?
SELECT T1.name FROM tree AS T1 JOIN showing AS T2 ON T1.id = T2.tree_id WHERE T2.show_yr = '2022' INTERSECT SELECT T1.name FROM tree AS T1 JOIN showing AS T2 ON T1.id = T2.tree_id WHERE T2.show_yr = '2024';

-- ? Names of trees with no showing since show year 2022.
-- ? Which bonsai were not exhibited in 2022 or any later year?
SELECT name FROM tree WHERE id NOT IN (SELECT tree_id FROM showing WHERE show_yr >= 2022);

-- ? List tree names and heights, from the highest valued amount to the lowest.
-- ? Show each bonsai and how tall it is, most precious first.
SELECT name, ht_cm FROM tree ORDER BY valued_amt DESC;

-- ? List tree names and valued amounts, from the lowest height to the highest.
-- ? Show each bonsai and its worth, tiniest first and tallest last.
SELECT name, valued_amt FROM tree ORDER BY ht_cm ASC;

-- ? For each species with trees, show the common and Latin names. Also the tree count and average height.
-- ? By kind of plant: English name, botanical name, how many bonsai, how tall on average.
SELECT T1.common_nm, T1.latin_nm, count(*), avg(T2.ht_cm) FROM species AS T1 JOIN tree AS T2 ON T1.sp_code = T2.sp GROUP BY T1.sp_code;

-- ? Show tree id, tree name, keeper name and award for showings at Autumn Bench.
-- ? For Autumn Bench, list each bonsai's id and what it's called. Add who tends it and what it won.
SELECT T1.id, T1.name, T2.name, T3.award FROM tree AS T1 JOIN grower AS T2 ON T1.keeper = T2.grower_ref JOIN showing AS T3 ON T1.id = T3.tree_id WHERE T3.show_title = 'Autumn Bench';

-- ? Distinct societies of growers whose Scots Pine tree got the award Silver.
-- ? Which different clubs have a member that took Silver with a Scots Pine?
SELECT DISTINCT T1.society FROM grower AS T1 JOIN tree AS T2 ON T1.grower_ref = T2.keeper JOIN species AS T3 ON T2.sp = T3.sp_code JOIN showing AS T4 ON T2.id = T4.tree_id WHERE T3.common_nm = 'Scots Pine' AND T4.award = 'Silver';

-- ? Tree ids with at least 2 showings with a total above 80.
-- ? Ids of bonsai that were marked over 80 on 2 or more occasions.
SELECT tree_id FROM showing WHERE total > 80 GROUP BY tree_id HAVING count(*) >= 2;

-- ? Tree ids with at least 2 showings or a showing with total above 80.
-- ? Ids of bonsai that were exhibited on 2 or more occasions, or else were marked over 80.
SELECT tree_id FROM showing GROUP BY tree_id HAVING count(*) >= 2 UNION SELECT tree_id FROM showing WHERE total > 80;

-- ? Names of trees of the species with the lowest minimum temperature.
-- ? Which bonsai are of the kind that stands the most cold?
SELECT name FROM tree WHERE sp = (SELECT sp_code FROM species ORDER BY min_temp_c ASC LIMIT 1);

-- ? What's the minimum temperature for Japanese Maple?
-- ? How cold can a Japanese Maple get?
SELECT min_temp_c FROM species WHERE common_nm = 'Japanese Maple';

-- ? Common names of species with evergreen flag Y.
-- ? which plants are marked Y for keeping leaves all year
SELECT common_nm FROM species WHERE evergreen = 'Y';

-- ? Emails of growers in the society Little Trees.
-- ? How can I write to the Little Trees members?
SELECT email FROM grower WHERE society = 'Little Trees';

-- ? How many trees have a pot glaze other than Celadon and a height of no more than 40?
-- ? Count bonsai up to 40 cm tall whose dish isn't Celadon.
SELECT count(*) FROM tree WHERE pot_glaze != 'Celadon' AND ht_cm <= 40;

-- ? Show the average age of the growers' trees.
-- ? how old is a bonsai here, on average
SELECT avg(age) FROM tree;

-- ? Show the average age of growers.
-- ? how old is a bonsai hobbyist here, on average
SELECT avg(age) FROM grower;
