CREATE TABLE primate (id int PRIMARY KEY, name text, clade text, male_kg real, female_kg real, brain_cc int, tail_cm int, gestation_d int, max_age int, arboreal text);
CREATE TABLE forest (forest_id int PRIMARY KEY, name text, forest_type text, canopy_m int, area_sqkm int, gazetted_yr text);
CREATE TABLE troop (troop_id int PRIMARY KEY, troop_name text, species int REFERENCES primate(id), home_forest int REFERENCES forest(forest_id), n_males int, n_females int, n_infants int, daily_km real);
CREATE TABLE diet (primate_id int REFERENCES primate(id), food text, wet_season_pct int, dry_season_pct int);
INSERT INTO primate VALUES (1,'Ash Langur','Old World',12,9,85,90,200,28,'Y'),(2,'Rock Baboon','Old World',26,14,170,55,180,35,'N'),(3,'Gold Tamarin','New World',0.6,0.6,12,36,130,16,'Y');
INSERT INTO forest VALUES (1,'Mbala Ridge','Montane',28,340,'1964'),(2,'Rio Sereno','Lowland Swamp',41,1200,'1998');
INSERT INTO troop VALUES (1,'Creek Band',1,1,2,11,5,1.2),(2,'Cliff Mob',2,1,9,24,13,6.5),(3,'Fig Family',3,2,2,2,1,1.6);
INSERT INTO diet VALUES (1,'Young Leaves',58,34),(2,'Fruit',40,15),(3,'Fruit',70,45),(3,'Insects',20,35);

-- ? How heavy are male and female Rock Baboon?
-- ? Give the male and female weights in kg of the primate named Rock Baboon.
SELECT male_kg, female_kg FROM primate WHERE name = 'Rock Baboon';

-- ? How many males and females are in the Cliff Mob?
-- ? Give the number of males and the number of females of the troop named Cliff Mob.
SELECT n_males, n_females FROM troop WHERE troop_name = 'Cliff Mob';

-- ? Which arboreal primate has the biggest brain? Show its name and clade.
-- ? Among primates that are arboreal, give the name and clade of the one with the largest brain volume.
SELECT name, clade FROM primate WHERE arboreal = 'Y' ORDER BY brain_cc DESC LIMIT 1;

-- ? What is the maximum age of the Ash Langur, and how long is its gestation?
-- ? Show the max age and gestation days for the Ash Langur.
SELECT max_age, gestation_d FROM primate WHERE name = 'Ash Langur';

-- ? For each clade, what are the maximum tail length and the average gestation?
-- ? List the clades with the longest tail and the mean gestation days of their primates.
SELECT clade, max(tail_cm), avg(gestation_d) FROM primate GROUP BY clade;

-- ? Which troop travels farthest each day? Give its name, its species name and its forest name.
-- ? For the troop with the most daily kilometres, show the troop name, the primate's name and the name of the home forest.
SELECT T2.troop_name, T1.name, T3.name FROM primate AS T1 JOIN troop AS T2 ON T1.id = T2.species JOIN forest AS T3 ON T2.home_forest = T3.forest_id ORDER BY T2.daily_km DESC LIMIT 1;

-- ? Which forest has the most troops? List its name and type.
-- ? Give the name and forest type of the forest that is home to the greatest number of troops.
SELECT T1.name, T1.forest_type FROM forest AS T1 JOIN troop AS T2 ON T1.forest_id = T2.home_forest GROUP BY T1.forest_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which forest has the most infants over all its troops? List its name and type.
-- ? Give the name and forest type of the forest that is home to the greatest total of infants.
SELECT T1.name, T1.forest_type FROM forest AS T1 JOIN troop AS T2 ON T1.forest_id = T2.home_forest GROUP BY T1.forest_id ORDER BY sum(T2.n_infants) DESC LIMIT 1;

-- ? Name the primates whose diet is more than 30 percent Fruit in the dry season.
-- ? Which primates have a dry season percentage above 30 for the food Fruit? Give their names.
SELECT T1.name FROM primate AS T1 JOIN diet AS T2 ON T1.id = T2.primate_id WHERE T2.food = 'Fruit' AND T2.dry_season_pct > 30;

-- ? Name the primates whose diet is at most 50 percent Fruit in the wet season, among those eating it.
-- ? Which primates have a wet season percentage of no more than 50 for the food Fruit? Give their names.
SELECT T1.name FROM primate AS T1 JOIN diet AS T2 ON T1.id = T2.primate_id WHERE T2.food = 'Fruit' AND T2.wet_season_pct <= 50;

-- ? Which foods does the Gold Tamarin eat more of in the dry season than in the wet?
-- ? List the foods of the Gold Tamarin whose dry season percentage is greater than the wet season percentage.
SELECT T2.food FROM primate AS T1 JOIN diet AS T2 ON T1.id = T2.primate_id WHERE T1.name = 'Gold Tamarin' AND T2.dry_season_pct > T2.wet_season_pct;

-- ? Find the names of primates that eat both Fruit and Insects.
-- ? Which primates have Fruit and also Insects in their diet? Name them.
SELECT T1.name FROM primate AS T1 JOIN diet AS T2 ON T1.id = T2.primate_id WHERE T2.food = 'Fruit' INTERSECT SELECT T1.name FROM primate AS T1 JOIN diet AS T2 ON T1.id = T2.primate_id WHERE T2.food = 'Insects';

-- ? Find the average brain size of primates that do not eat Insects.
-- ? For primates with no Insects in their diet, what is the mean brain cc?
SELECT avg(brain_cc) FROM primate WHERE id NOT IN (SELECT primate_id FROM diet WHERE food = 'Insects');

-- ? Find the average brain size of primates that eat Fruit or Insects.
-- ? For primates with either Fruit or Insects in their diet, what is the mean brain cc?
SELECT avg(brain_cc) FROM primate WHERE id IN (SELECT primate_id FROM diet WHERE food = 'Fruit' OR food = 'Insects');

-- ? How many different species live in forests gazetted before 1980?
-- ? Count the distinct primate species of troops whose home forest has a gazetted year earlier than 1980.
SELECT count(DISTINCT T2.species) FROM forest AS T1 JOIN troop AS T2 ON T1.forest_id = T2.home_forest WHERE T1.gazetted_yr < 1980;

-- ? For each primate, show the id and name, the number of troops, and the total males and females in them.
-- ? List every primate's id and name. Also give its troop count, summed males and summed females.
SELECT T1.id, T1.name, count(*), sum(T2.n_males), sum(T2.n_females) FROM primate AS T1 JOIN troop AS T2 ON T1.id = T2.species GROUP BY T1.id;

-- ? List the names of troops living in the forest with the tallest canopy.
-- ? Which troops have as home the forest whose canopy is highest? Give troop names.
SELECT troop_name FROM troop WHERE home_forest = (SELECT forest_id FROM forest ORDER BY canopy_m DESC LIMIT 1);

-- ? Which forests have no troop of a New World primate? Show name and area.
-- ? Give the names and areas of forests that are not home to any troop whose species is in the clade New World.
SELECT name, area_sqkm FROM forest WHERE forest_id NOT IN (SELECT T2.home_forest FROM primate AS T1 JOIN troop AS T2 ON T1.id = T2.species WHERE T1.clade = 'New World');

-- ? Which Montane forests have at least 2 troops with more than 10 females? Give their names.
-- ? Name the forests of type Montane where 2 or more troops each have over 10 females.
SELECT T1.name FROM forest AS T1 JOIN troop AS T2 ON T1.forest_id = T2.home_forest WHERE T1.forest_type = 'Montane' AND T2.n_females > 10 GROUP BY T1.forest_id HAVING count(*) >= 2;

-- ? List the troop names of primates whose females weigh more than 10 kg.
-- ? Which troops belong to a species with a female weight above 10? Give the troop names.
SELECT T2.troop_name FROM primate AS T1 JOIN troop AS T2 ON T1.id = T2.species WHERE T1.female_kg > 10;

-- ? What are the different foods eaten by primates living in Mbala Ridge?
-- ? List the distinct diet foods of species that have a troop in the forest Mbala Ridge.
SELECT DISTINCT T1.food FROM diet AS T1 JOIN troop AS T2 ON T1.primate_id = T2.species JOIN forest AS T3 ON T2.home_forest = T3.forest_id WHERE T3.name = 'Mbala Ridge';

-- ? Show the names of primates from the longest lived to the shortest lived, with their tail lengths.
-- ? List each primate's name and tail length in descending order of maximum age.
SELECT name, tail_cm FROM primate ORDER BY max_age DESC;

-- ? Which primates have males heavier than those of every arboreal primate? Give name and male weight.
-- ? Show the names and male kg of primates whose male weight is above the maximum among arboreal ones.
SELECT name, male_kg FROM primate WHERE male_kg > (SELECT max(male_kg) FROM primate WHERE arboreal = 'Y');

-- ? Which food is eaten by the fewest primates?
-- ? What is the least common food in the diets?
SELECT food FROM diet GROUP BY food ORDER BY count(*) ASC LIMIT 1;

-- ? Which food has the lowest average share in the dry season? Show its average wet season share too.
-- ? Give the food with the smallest mean dry season percentage, and its mean wet season percentage.
SELECT food, avg(wet_season_pct) FROM diet GROUP BY food ORDER BY avg(dry_season_pct) ASC LIMIT 1;

-- ? Give the names of forests larger than 1000 square km or with more than 3 troops.
-- ? Which forests either have an area over 1000 or are home to over 3 troops? List names.
SELECT name FROM forest WHERE area_sqkm > 1000 UNION SELECT T1.name FROM forest AS T1 JOIN troop AS T2 ON T1.forest_id = T2.home_forest GROUP BY T1.forest_id HAVING count(*) > 3;

-- ? How far do troops of non-arboreal primates travel per day on average?
-- ? What is the mean daily km of the troops whose species is not arboreal?
SELECT avg(T2.daily_km) FROM primate AS T1 JOIN troop AS T2 ON T1.id = T2.species WHERE T1.arboreal = 'N';

-- ? In which forest types do troops average more than 4 infants?
-- ? List the forest types where the mean number of infants per troop is above 4.
SELECT T1.forest_type FROM forest AS T1 JOIN troop AS T2 ON T1.forest_id = T2.home_forest GROUP BY T1.forest_type HAVING avg(T2.n_infants) > 4;

-- ? Which other troops share a forest with the Creek Band? Give their names and numbers of infants.
-- ? Apart from Creek Band, list the name and infant count of troops with the same home forest as Creek Band.
SELECT troop_name, n_infants FROM troop WHERE home_forest = (SELECT home_forest FROM troop WHERE troop_name = 'Creek Band') AND troop_name != 'Creek Band';

-- ? How many Old World primates have a gestation between 150 and 190 days and a tail under 60 cm?
-- ? Count the primates of the Old World clade with tails shorter than 60 whose gestation lasts from 150 to 190 days.
SELECT count(*) FROM primate WHERE clade = 'Old World' AND gestation_d BETWEEN 150 AND 190 AND tail_cm < 60;

-- ? Name the primates that live in Mbala Ridge but not in any Lowland Swamp forest.
-- ? Which primates have a troop in the forest Mbala Ridge and none in a forest of type Lowland Swamp? Give names.
SELECT T1.name FROM primate AS T1 JOIN troop AS T2 ON T1.id = T2.species JOIN forest AS T3 ON T2.home_forest = T3.forest_id WHERE T3.name = 'Mbala Ridge' EXCEPT SELECT T1.name FROM primate AS T1 JOIN troop AS T2 ON T1.id = T2.species JOIN forest AS T3 ON T2.home_forest = T3.forest_id WHERE T3.forest_type = 'Lowland Swamp';
