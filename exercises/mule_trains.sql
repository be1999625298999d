CREATE TABLE mule (mule_id int PRIMARY KEY, name text, age int, wt_kg int, coat text, handler int REFERENCES muleteer(id));
CREATE TABLE muleteer (id int PRIMARY KEY, name text, age int, village text);
CREATE TABLE post (post_id int PRIMARY KEY, post_name text, alt_m int, stalls int, has_well int);
CREATE TABLE haul (haul_id int PRIMARY KEY, beast int REFERENCES mule(mule_id), loaded_at int REFERENCES post(post_id), unloaded_at int REFERENCES post(post_id), cargo text, wt_kg int, sacks int, hrs real, season text);
INSERT INTO muleteer VALUES (1,'Tomas Ruy',54,'Low Ford'),(2,'Inez Palo',27,'Stonefold'),(3,'Dario Senn',38,'Low Ford');
INSERT INTO mule VALUES (1,'Pepper',9,410,'Dark Bay',1),(2,'Biscuit',27,360,'Dun',1),(3,'Flint',5,450,'Grey',2);
INSERT INTO post VALUES (1,'River Depot',600,30,1),(2,'Camp 2',2100,8,1),(3,'Eagle Hut',3050,4,0);
INSERT INTO haul VALUES (1,1,1,2,'Flour',80,4,6,'Spring'),(2,3,2,3,'Lamp Oil',60,2,4.5,'Summer'),(3,1,3,1,'Wool',45,6,8,'Summer');

-- ? Names of mules with an age over 25.
-- ? Which animals are older than 25?
SELECT name FROM mule WHERE age > 25;

-- ? Names of mules whose handler has an age over 25.
-- ? Which animals are led by somebody older than 25?
SELECT T1.name FROM mule AS T1 JOIN muleteer AS T2 ON T1.handler = T2.id WHERE T2.age > 25;

-- ? Names of muleteers whose mule has an age over 25.
-- ? Who leads an animal older than 25?
SELECT DISTINCT T2.name FROM mule AS T1 JOIN muleteer AS T2 ON T1.handler = T2.id WHERE T1.age > 25;

-- ? Weight of the mule Pepper?
-- ? How heavy is Pepper?
SELECT wt_kg FROM mule WHERE name = 'Pepper';

-- ? Weight of each haul by the mule Pepper?
-- ? How heavy were Pepper's loads?
SELECT T1.wt_kg FROM haul AS T1 JOIN mule AS T2 ON T1.beast = T2.mule_id WHERE T2.name = 'Pepper';

-- ? Cargo of hauls loaded at Camp 2.
-- ? What goods were picked up from Camp 2?
SELECT T1.cargo FROM haul AS T1 JOIN post AS T2 ON T1.loaded_at = T2.post_id WHERE T2.post_name = 'Camp 2';

-- ? Cargo of hauls unloaded at Camp 2.
-- ? What goods were brought to Camp 2?
SELECT T1.cargo FROM haul AS T1 JOIN post AS T2 ON T1.unloaded_at = T2.post_id WHERE T2.post_name = 'Camp 2';

-- ? How many hauls of Flour were there?
-- ? How many trips did animals make with Flour?
SELECT count(*) FROM haul WHERE cargo = 'Flour';

-- ? How many sacks of Flour were there?
-- ? How many bags of Flour did animals carry?
SELECT sum(sacks) FROM haul WHERE cargo = 'Flour';

-- ? What's the greatest altitude of a post?
-- ? How high is the highest stop?
SELECT max(alt_m) FROM post;

-- ? How many stalls has the post with the greatest altitude?
-- ? How many animals can be stabled at the highest stop?
SELECT stalls FROM post ORDER BY alt_m DESC LIMIT 1;

-- ? Which mule has the most hauls?
-- ? Name the animal that made the most trips.
SELECT T1.name FROM mule AS T1 JOIN haul AS T2 ON T1.mule_id = T2.beast GROUP BY T1.mule_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which mule has the most haul hours in total?
-- ? Name the animal that spent the longest on the trail overall.
SELECT T1.name FROM mule AS T1 JOIN haul AS T2 ON T1.mule_id = T2.beast GROUP BY T1.mule_id ORDER BY sum(T2.hrs) DESC LIMIT 1;

-- ? Post names by altitude, ascending.
-- ? List the stops from valley to summit.
SELECT post_name FROM post ORDER BY alt_m ASC;

-- ? Post names by altitude, descending.
-- ? List the stops from summit to valley.
SELECT post_name FROM post ORDER BY alt_m DESC;

-- ? Count the mules with no Summer haul.
-- ? How many animals never worked in Summer?
SELECT count(*) FROM mule WHERE mule_id NOT IN (SELECT beast FROM haul WHERE season = 'Summer');

-- ? Count the mules with a haul in a season other than Summer.
-- ? How many animals have worked outside Summer?
SELECT count(DISTINCT beast) FROM haul WHERE season != 'Summer';

-- ? Cargoes hauled in both Spring and Summer.
-- ? Which goods move in Spring and in Summer alike?
SELECT cargo FROM haul WHERE season = 'Spring' INTERSECT SELECT cargo FROM haul WHERE season = 'Summer';

-- ? Distinct cargoes hauled in Spring or Summer.
-- ? Which different goods move in either Spring or Summer?
SELECT DISTINCT cargo FROM haul WHERE season = 'Spring' OR season = 'Summer';

-- ? Show each mule's name, age and coat and its handler's name and age.
-- ? For every animal give what it's called, how old it is and its colour. Then who leads it and how old they are.
SELECT T1.name, T1.age, T1.coat, T2.name, T2.age FROM mule AS T1 JOIN muleteer AS T2 ON T1.handler = T2.id;

-- ? Posts with a well, above 2000 m and with no fewer than 5 stalls.
-- ? Which stops higher than 2000 metres have water and stabling for 5 or more?
SELECT post_name FROM post WHERE has_well = 1 AND alt_m > 2000 AND stalls >= 5;

-- ? Seasons with at least 2 hauls over 40 kg.
-- ? At what times of year were 2 or more loads heavier than 40 kilos carried?
SELECT season FROM haul WHERE wt_kg > 40 GROUP BY season HAVING count(*) >= 2;

-- ? Seasons whose hauls average over 40 kg.
-- ? At what times of year is the mean load heavier than 40 kilos?
SELECT season FROM haul GROUP BY season HAVING avg(wt_kg) > 40;

-- ? Distinct muleteer names whose mules were unloaded at Eagle Hut.
-- ? Which different people lead animals that brought goods to Eagle Hut?
SELECT DISTINCT T1.name FROM muleteer AS T1 JOIN mule AS T2 ON T1.id = T2.handler JOIN haul AS T3 ON T2.mule_id = T3.beast JOIN post AS T4 ON T3.unloaded_at = T4.post_id WHERE T4.post_name = 'Eagle Hut';

-- ? Mules with more weight than the mule of greatest age.
-- ? Which animals are heavier than the oldest one?
SELECT name FROM mule WHERE wt_kg > (SELECT wt_kg FROM mule ORDER BY age DESC LIMIT 1);

-- ? Muleteers that are handler of no mule.
-- ? Who has no animal to lead?
SELECT name FROM muleteer WHERE id NOT IN (SELECT handler FROM mule);

-- ? coat of Biscuit
-- ? What colour's Biscuit?
SELECT coat FROM mule WHERE name = 'Biscuit';

-- ? Village of Inez Palo?
-- ? Where Inez Palo comes from?
SELECT village FROM muleteer WHERE name = 'Inez Palo';

-- ? Average age of Low Ford muleteers.
-- ? How old are the drivers from Low Ford on average?
SELECT avg(age) FROM muleteer WHERE village = 'Low Ford';

-- ? Hours of the Wool hauls.
-- ? how long did each Wool trip take
SELECT hrs FROM haul WHERE cargo = 'Wool';

-- ? Count posts without a well.
-- ? How many stops have no water?
SELECT count(*) FROM post WHERE has_well = 0;

-- ? For each cargo give total sacks, total weight and average hours.
-- ? By type of goods, how many bags and kilos in all, and what mean trip time?
SELECT cargo, sum(sacks), sum(wt_kg), avg(hrs) FROM haul GROUP BY cargo;
