CREATE TABLE species (species_code text PRIMARY KEY, common_name text, latin_name text, family text, average_wingspan real);
CREATE TABLE ringers (ringer_id int PRIMARY KEY, first_name text, last_name text, permit_class text, date_of_birth text);
CREATE TABLE birds (ring_number int PRIMARY KEY, species_code text REFERENCES species(species_code), ringed_by int REFERENCES ringers(ringer_id), sex text, weight_g real, wing_mm int, date_ringed text);
CREATE TABLE recoveries (recovery_id int PRIMARY KEY, ring_number int REFERENCES birds(ring_number), place text, distance_km int, condition text);
INSERT INTO species VALUES ('RW','Redwing','Turdus iliacus','Thrush',34),('SK','Siskin','Spinus spinus','Finch',21),('LI','Linnet','Linaria cannabina','Finch',24);
INSERT INTO ringers VALUES (1,'Orla','Fenwick','Trainer','1961-03-09'),(2,'Bram','Tolley','Trainee','1999-11-21'),(3,'Suki','Harnett','Full','1984-06-02');
INSERT INTO birds VALUES (501,'RW',1,'F',63,118,'2020-10-14'),(502,'SK',1,'M',12,72,'2021-02-03'),(503,'SK',2,'F',13,70,'2022-03-19'),(504,'RW',2,'M',68,121,'2022-11-01');
INSERT INTO recoveries VALUES (1,501,'Bergen',820,'Alive'),(2,501,'Galway',410,'Dead'),(3,503,'Texel',350,'Alive');

-- ? Find the common names of species of which no birds are recorded.
-- ? Which species have never been ringed? Use their everyday names.
SELECT common_name FROM species WHERE species_code NOT IN (SELECT species_code FROM birds);

-- ? What is the average wingspan of the Linnet?
-- ? How wide does a linnet typically spread its wings?
SELECT average_wingspan FROM species WHERE common_name = 'Linnet';

-- ? What is the average weight of birds of the species Siskin?
-- ? On average, how heavy were the siskins?
SELECT avg(T1.weight_g) FROM birds AS T1 JOIN species AS T2 ON T1.species_code = T2.species_code WHERE T2.common_name = 'Siskin';

-- ? Give the first and last name of the ringer with the latest date of birth.
-- ? What is the full name of the youngest ringer?
SELECT first_name, last_name FROM ringers ORDER BY date_of_birth DESC LIMIT 1;

-- ? Show the maximum weight and the sex for each sex of bird.
-- ? Give the heaviest weight recorded, by sex.
SELECT max(weight_g), sex FROM birds GROUP BY sex;

-- ? List the last names of ringers who ringed both a male bird and a female bird.
-- ? Who has ringed males as well as females? Surnames only.
SELECT T1.last_name FROM ringers AS T1 JOIN birds AS T2 ON T1.ringer_id = T2.ringed_by WHERE T2.sex = 'M' INTERSECT SELECT T1.last_name FROM ringers AS T1 JOIN birds AS T2 ON T1.ringer_id = T2.ringed_by WHERE T2.sex = 'F';

-- ? Show the places of recoveries of birds in the Thrush family.
-- ? Where have members of the thrush family turned up again?
SELECT T1.place FROM recoveries AS T1 JOIN birds AS T2 ON T1.ring_number = T2.ring_number JOIN species AS T3 ON T2.species_code = T3.species_code WHERE T3.family = 'Thrush';

-- ? Count the female birds with a weight over 20 grams.
-- ? How many females are heavier than 20 g?
SELECT count(*) FROM birds WHERE sex = 'F' AND weight_g > 20;

-- ? List the family, latin name and common name of all species.
-- ? For each species give its family, then its scientific name, then its English one.
SELECT family, latin_name, common_name FROM species;

-- ? Which ring numbers have at least 2 recoveries?
-- ? Give the rings of birds found again 2 or more times.
SELECT ring_number FROM recoveries GROUP BY ring_number HAVING count(*) >= 2;

-- ? Show the first name of each ringer and the number of birds they ringed.
-- ? For every ringer, give the given name and how many birds that person has handled.
SELECT T1.first_name, count(*) FROM ringers AS T1 JOIN birds AS T2 ON T1.ringer_id = T2.ringed_by GROUP BY T1.ringer_id;

-- ? Find the ring numbers of birds with a weight greater than that of any one male bird.
-- ? Which birds outweigh the lightest male? Give their ring numbers.
SELECT ring_number FROM birds WHERE weight_g > (SELECT min(weight_g) FROM birds WHERE sex = 'M');

-- ? What is the place of the recovery with the greatest distance?
-- ? Where was the farthest-travelled bird found?
SELECT place FROM recoveries ORDER BY distance_km DESC LIMIT 1;

-- ? Return the latin name of the species of the bird with ring number 503.
-- ? What is the scientific name for the bird wearing ring 503?
SELECT T1.latin_name FROM species AS T1 JOIN birds AS T2 ON T1.species_code = T2.species_code WHERE T2.ring_number = 503;

-- ? List the ring numbers of birds without a recovery.
-- ? Which rings were never seen again?
SELECT ring_number FROM birds EXCEPT SELECT ring_number FROM recoveries;

-- ? What family has the most species, and how many?
-- ? Name the largest family together with its number of species.
SELECT family, count(*) FROM species GROUP BY family ORDER BY count(*) DESC LIMIT 1;

-- ? How many different species codes appear among the birds?
-- ? How many distinct species have been ringed?
SELECT count(DISTINCT species_code) FROM birds;

-- ? Find the last name of the ringer of the bird that has a recovery in Texel.
-- ? A bird turned up on Texel. What is the surname of whoever ringed it?
SELECT T1.last_name FROM ringers AS T1 JOIN birds AS T2 ON T1.ringer_id = T2.ringed_by JOIN recoveries AS T3 ON T2.ring_number = T3.ring_number WHERE T3.place = 'Texel';

-- ? What is the average wing length of birds that have no recovery?
-- ? For birds never found again, how long is the wing on average?
SELECT avg(wing_mm) FROM birds WHERE ring_number NOT IN (SELECT ring_number FROM recoveries);

-- ? Show last names of ringers whose permit class is not Trainee, in alphabetical order.
-- ? From A to Z, list the surnames of everyone except trainees.
SELECT last_name FROM ringers WHERE permit_class != 'Trainee' ORDER BY last_name;

-- ? List the distinct common names of species ringed by the ringer with first name Orla.
-- ? What different species has Orla put rings on? Give the everyday names.
SELECT DISTINCT T1.common_name FROM species AS T1 JOIN birds AS T2 ON T1.species_code = T2.species_code JOIN ringers AS T3 ON T2.ringed_by = T3.ringer_id WHERE T3.first_name = 'Orla';

-- ? For each recovery condition, show the shortest and longest distance.
-- ? By the state the bird was found in, what are the least and most kilometres travelled?
SELECT condition, min(distance_km), max(distance_km) FROM recoveries GROUP BY condition;

-- ? Give the species codes that are in the Finch family or have more than 3 birds.
-- ? Which species either belong with the finch family or were ringed over 3 times? Codes, please.
SELECT species_code FROM species WHERE family = 'Finch' UNION SELECT species_code FROM birds GROUP BY species_code HAVING count(*) > 3;

-- ? Show the date ringed, sex and ring number of every bird.
-- ? When was each bird ringed, what sex is it, and which ring does it wear?
SELECT date_ringed, sex, ring_number FROM birds;

-- ? Which family has the fewest birds ringed?
-- ? Find the family that ringed birds least often belong to.
SELECT T1.family FROM species AS T1 JOIN birds AS T2 ON T1.species_code = T2.species_code GROUP BY T1.family ORDER BY count(*) LIMIT 1;

-- ? Count the recoveries whose distance is above the average.
-- ? How many times was a bird found farther away than average?
SELECT count(*) FROM recoveries WHERE distance_km > (SELECT avg(distance_km) FROM recoveries);

-- ? Give the weight and wing length of the bird with the earliest date ringed.
-- ? How heavy was the very first bird ringed, and how long was its wing?
SELECT weight_g, wing_mm FROM birds ORDER BY date_ringed LIMIT 1;

-- ? Show the sex and weight of birds with a recovery in Dead condition.
-- ? For the birds found dead, what sex were they and what did they weigh?
SELECT T1.sex, T1.weight_g FROM birds AS T1 JOIN recoveries AS T2 ON T1.ring_number = T2.ring_number WHERE T2.condition = 'Dead';

-- ? For each species code, count the male birds.
-- ? Per species code, how many males were ringed?
SELECT species_code, count(*) FROM birds WHERE sex = 'M' GROUP BY species_code;

-- ? Find first names of ringers who have not ringed a bird of the species Redwing.
-- ? Who has yet to ring a redwing? Give first names.
SELECT first_name FROM ringers WHERE ringer_id NOT IN (SELECT T1.ringed_by FROM birds AS T1 JOIN species AS T2 ON T1.species_code = T2.species_code WHERE T2.common_name = 'Redwing');

-- ? How many recoveries are of birds ringed by ringers with the permit class Trainer?
-- ? Count the times a bird ringed by a trainer was found again.
SELECT count(*) FROM recoveries AS T1 JOIN birds AS T2 ON T1.ring_number = T2.ring_number JOIN ringers AS T3 ON T2.ringed_by = T3.ringer_id WHERE T3.permit_class = 'Trainer';

-- ? List places with a recovery in Alive condition but none in Dead condition.
-- ? Where have birds been found alive and never dead?
SELECT place FROM recoveries WHERE condition = 'Alive' EXCEPT SELECT place FROM recoveries WHERE condition = 'Dead';
