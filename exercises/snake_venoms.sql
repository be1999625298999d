CREATE TABLE snakes (id int PRIMARY KEY, name text, latin_name text, family text, avg_len_cm int, max_len_cm int, fang_mm real, venom_yield_mg real, nocturnal text);
CREATE TABLE toxins (toxin_id int PRIMARY KEY, name text, effect text, mass_kda real, num_residues int, isolated_yr int);
CREATE TABLE venom_profile (snake int REFERENCES snakes(id), toxin int REFERENCES toxins(toxin_id), share_pct real);
CREATE TABLE antivenoms (av_id int PRIMARY KEY, trade_name text, raised_against int REFERENCES snakes(id), host_animal text, vial_ml int, vials_needed int, shelf_life_mo int, price real);
INSERT INTO snakes VALUES (1,'Dune Viper','Cerastes arenae','Viperidae',55,80,9,45,'Y'),(2,'Reed Cobra','Naja juncea','Elapidae',160,230,6,210,'N'),(3,'Ring Krait','Bungarus anulus','Elapidae',110,150,3,20,'Y');
INSERT INTO toxins VALUES (1,'Arenin','Blood Clotting',28,240,1978),(2,'Juncetoxin','Paralysis',7,62,1991);
INSERT INTO venom_profile VALUES (1,1,38),(2,2,55),(2,1,4);
INSERT INTO antivenoms VALUES (1,'Viperex 10',1,'Horse',10,4,36,120),(2,'Najafab',2,'Sheep',20,8,24,340);

-- ? What are the average and maximum lengths of the Dune Viper?
-- ? For the snake named Dune Viper, show its average length and its max length.
SELECT avg_len_cm, max_len_cm FROM snakes WHERE name = 'Dune Viper';

-- ? What are the average and maximum fang lengths of snakes in the Viperidae family?
-- ? Across Viperidae snakes, find the mean fang size and the longest fang size.
SELECT avg(fang_mm), max(fang_mm) FROM snakes WHERE family = 'Viperidae';

-- ? Which nocturnal snake yields the most venom? Give its name and Latin name.
-- ? Of the snakes active at night, find the name and latin name of the one with the highest venom yield.
SELECT name, latin_name FROM snakes WHERE nocturnal = 'Y' ORDER BY venom_yield_mg DESC LIMIT 1;

-- ? Which snake has the most toxins in its venom? Give its name and Latin name.
-- ? Find the name and latin name of the snake whose venom profile lists the greatest number of toxins.
SELECT T1.name, T1.latin_name FROM snakes AS T1 JOIN venom_profile AS T2 ON T1.id = T2.snake GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? List the names and shares of the toxins in Reed Cobra venom, from largest share to smallest.
-- ? What toxins does the Reed Cobra have? Show each name and percentage share, in descending order of share.
SELECT T3.name, T2.share_pct FROM snakes AS T1 JOIN venom_profile AS T2 ON T1.id = T2.snake JOIN toxins AS T3 ON T2.toxin = T3.toxin_id WHERE T1.name = 'Reed Cobra' ORDER BY T2.share_pct DESC;

-- ? List the names of snakes whose venom is more than 30 percent Arenin.
-- ? In which snakes does the toxin Arenin have a share above 30? Give the snake names.
SELECT T1.name FROM snakes AS T1 JOIN venom_profile AS T2 ON T1.id = T2.snake JOIN toxins AS T3 ON T2.toxin = T3.toxin_id WHERE T3.name = 'Arenin' AND T2.share_pct > 30;

-- ? How many vials of Viperex 10 are needed, and how long does it keep?
-- ? Give the number of vials needed and the shelf life for the antivenom Viperex 10.
SELECT vials_needed, shelf_life_mo FROM antivenoms WHERE trade_name = 'Viperex 10';

-- ? How many antivenoms come in vials of more than 10 ml?
-- ? Count the antivenoms with a vial size over 10.
SELECT count(*) FROM antivenoms WHERE vial_ml > 10;

-- ? Find the names and families of the snakes against which no antivenom was raised.
-- ? Which snakes lack an antivenom? Show name and family.
SELECT name, family FROM snakes WHERE id NOT IN (SELECT raised_against FROM antivenoms);

-- ? Which snakes have no antivenom made in a Horse? List their names.
-- ? Give the names of snakes without any antivenom whose host animal is Horse.
SELECT name FROM snakes WHERE id NOT IN (SELECT raised_against FROM antivenoms WHERE host_animal = 'Horse');

-- ? Which snakes have an antivenom made in an animal other than a Horse? List their different names.
-- ? Give the distinct names of snakes with some antivenom whose host animal is not Horse.
SELECT DISTINCT T1.name FROM snakes AS T1 JOIN antivenoms AS T2 ON T1.id = T2.raised_against WHERE T2.host_animal != 'Horse';

-- ? What is the cheapest antivenom against an Elapidae snake? Show the trade name, price and the snake's name.
-- ? Among antivenoms raised against the family Elapidae, give the trade name, price and snake name of the lowest priced.
SELECT T2.trade_name, T2.price, T1.name FROM snakes AS T1 JOIN antivenoms AS T2 ON T1.id = T2.raised_against WHERE T1.family = 'Elapidae' ORDER BY T2.price ASC LIMIT 1;

-- ? For each effect, show the number of toxins, their average mass and the earliest year one was isolated.
-- ? List every toxin effect with its toxin count, mean mass and minimum isolation year.
SELECT effect, count(*), avg(mass_kda), min(isolated_yr) FROM toxins GROUP BY effect;

-- ? Which snakes have both a toxin causing Paralysis and a toxin causing Blood Clotting? Give Latin names.
-- ? Find the latin names of snakes whose venom has toxins of the two effects Paralysis and Blood Clotting.
SELECT T1.latin_name FROM snakes AS T1 JOIN venom_profile AS T2 ON T1.id = T2.snake JOIN toxins AS T3 ON T2.toxin = T3.toxin_id WHERE T3.effect = 'Paralysis' INTERSECT SELECT T1.latin_name FROM snakes AS T1 JOIN venom_profile AS T2 ON T1.id = T2.snake JOIN toxins AS T3 ON T2.toxin = T3.toxin_id WHERE T3.effect = 'Blood Clotting';

-- ? Which toxins isolated after 1980 are found in at least 2 snakes? List the id and name.
-- ? Give ids and names of toxins with an isolation year later than 1980 that appear in the venom of 2 or more snakes.
SELECT T1.toxin_id, T1.name FROM toxins AS T1 JOIN venom_profile AS T2 ON T1.toxin_id = T2.toxin WHERE T1.isolated_yr > 1980 GROUP BY T1.toxin_id HAVING count(*) >= 2;

-- ? Which toxins isolated before 1980 have at least 100 residues? List the id and name.
-- ? Give ids and names of toxins with an isolation year earlier than 1980 and 100 or more residues.
SELECT toxin_id, name FROM toxins WHERE isolated_yr < 1980 AND num_residues >= 100;

-- ? What are the trade names of antivenoms for the snake with the longest fangs?
-- ? List the trade name of every antivenom raised against the snake whose fang is biggest.
SELECT trade_name FROM antivenoms WHERE raised_against = (SELECT id FROM snakes ORDER BY fang_mm DESC LIMIT 1);

-- ? Which host animal is used for the most antivenoms that cost less than 200?
-- ? Among antivenoms priced under 200, what is the most frequent host animal?
SELECT host_animal FROM antivenoms WHERE price < 200 GROUP BY host_animal ORDER BY count(*) DESC LIMIT 1;

-- ? Which host animal has the highest average antivenom price?
-- ? Find the host animal whose antivenoms are the most expensive on average.
SELECT host_animal FROM antivenoms GROUP BY host_animal ORDER BY avg(price) DESC LIMIT 1;

-- ? How many distinct toxins occur in the venom of each snake family?
-- ? For each family, count the different toxins of its snakes.
SELECT T1.family, count(DISTINCT T2.toxin) FROM snakes AS T1 JOIN venom_profile AS T2 ON T1.id = T2.snake GROUP BY T1.family;

-- ? What is the total venom yield of each snake family? Order from low total to high.
-- ? Show the families and their summed venom yield, in ascending order of that sum.
SELECT family, sum(venom_yield_mg) FROM snakes GROUP BY family ORDER BY sum(venom_yield_mg) ASC;

-- ? Show the names of snakes that yield more venom than any of the Viperidae, and that are not nocturnal.
-- ? Which non-nocturnal snakes have a venom yield above the highest in the family Viperidae? Name them.
SELECT name FROM snakes WHERE venom_yield_mg > (SELECT max(venom_yield_mg) FROM snakes WHERE family = 'Viperidae') AND nocturnal = 'N';

-- ? What is the mean venom yield of snakes that have an antivenom with a shelf life of over 30 months?
-- ? For the snakes with some antivenom that keeps longer than 30 months, how much venom do they yield on average?
SELECT avg(venom_yield_mg) FROM snakes WHERE id IN (SELECT raised_against FROM antivenoms WHERE shelf_life_mo > 30);

-- ? Give the names of snakes that reach a maximum length above 200 cm or have more than 2 antivenoms.
-- ? Which snakes have either a max length over 200 or over 2 antivenoms raised against them? Show the names.
SELECT name FROM snakes WHERE max_len_cm > 200 UNION SELECT T1.name FROM snakes AS T1 JOIN antivenoms AS T2 ON T1.id = T2.raised_against GROUP BY T1.id HAVING count(*) > 2;

-- ? List the different trade names of antivenoms for snakes whose venom includes a Paralysis toxin.
-- ? Which distinct antivenoms were raised against a snake having a toxin with the effect Paralysis? Give trade names.
SELECT DISTINCT T1.trade_name FROM antivenoms AS T1 JOIN venom_profile AS T2 ON T1.raised_against = T2.snake JOIN toxins AS T3 ON T2.toxin = T3.toxin_id WHERE T3.effect = 'Paralysis';

-- ? What are the name, effect and number of residues of the 5 lightest toxins?
-- ? Find the 5 toxins of smallest mass. Show their names, effects and residue counts.
SELECT name, effect, num_residues FROM toxins ORDER BY mass_kda ASC LIMIT 5;

-- ? How many snakes with "Cobra" in the name have fangs no longer than 7 mm?
-- ? Count the snakes whose name contains "Cobra" and whose fang length is at most 7.
SELECT count(*) FROM snakes WHERE name LIKE '%Cobra%' AND fang_mm <= 7;

-- ? For each snake with antivenoms, show the id, the name, and the lowest and highest antivenom price.
-- ? Give every snake's id and name. Also give the minimum and maximum prices of antivenoms raised against it.
SELECT T1.id, T1.name, min(T2.price), max(T2.price) FROM snakes AS T1 JOIN antivenoms AS T2 ON T1.id = T2.raised_against GROUP BY T1.id;

-- ? Which toxins are absent from the venom of every Elapidae snake? Show their names.
-- ? Name the toxins that no snake of family Elapidae has.
SELECT name FROM toxins WHERE toxin_id NOT IN (SELECT T2.toxin FROM snakes AS T1 JOIN venom_profile AS T2 ON T1.id = T2.snake WHERE T1.family = 'Elapidae');

-- ? What is the largest share that any toxin has in a snake's venom?
-- ? Find the maximum percentage share in the venom profiles.
SELECT max(share_pct) FROM venom_profile;

-- ? Which toxin has the largest share in any snake's venom? Give its name and when it was isolated.
-- ? Find the name and isolation year of the toxin with the maximum percentage share in the venom profiles.
SELECT T1.name, T1.isolated_yr FROM toxins AS T1 JOIN venom_profile AS T2 ON T1.toxin_id = T2.toxin ORDER BY T2.share_pct DESC LIMIT 1;

-- ? Which other snakes are in the same family as the Reed Cobra? List their names.
-- ? Apart from the Reed Cobra itself, name the snakes that share its family.
SELECT name FROM snakes WHERE family = (SELECT family FROM snakes WHERE name = 'Reed Cobra') AND name != 'Reed Cobra';
