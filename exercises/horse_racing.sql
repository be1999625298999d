CREATE TABLE yards (yard_code text PRIMARY KEY, yard_name text, county text, num_boxes int);
CREATE TABLE horses (uid int PRIMARY KEY, name text, colour text, sex text, foaled int, rating int, sire int REFERENCES horses(uid), yard text REFERENCES yards(yard_code));
CREATE TABLE jockeys (licence int PRIMARY KEY, name text, wt_kg real, career_wins int, is_apprentice int);
CREATE TABLE tracks (id int PRIMARY KEY, track text, surface text);
CREATE TABLE races (race_id int PRIMARY KEY, title text, track int REFERENCES tracks(id), furlongs int, purse int, year int);
CREATE TABLE runs (race int REFERENCES races(race_id), horse int REFERENCES horses(uid), rider int REFERENCES jockeys(licence), place int, odds real);
INSERT INTO yards VALUES ('MB','Millbank','Kent',40),('HF','High Fold','Devon',18);
INSERT INTO horses VALUES (1,'Copper Tide','Bay','M',2012,110,NULL,'MB'),(2,'Slow Thunder','Grey','F',2019,94,1,'HF'),(3,'Inkwell','Chestnut','M',2020,88,1,'MB');
INSERT INTO jockeys VALUES (71,'Nia Corless',51.5,212,0),(72,'Fergal Dunt',54,19,1);
INSERT INTO tracks VALUES (1,'Ashmoor','Turf'),(2,'Redlake','Dirt');
INSERT INTO races VALUES (1,'Harvest Cup',1,12,50000,2022),(2,'Lantern Stakes',2,6,18000,2023);
INSERT INTO runs VALUES (1,2,71,1,4.5),(1,3,72,3,12),(2,2,72,2,3);

-- ? Which jockey has the most career wins? Give the name and weight.
-- ? What are the name and weight of the rider who has won most often in their career?
SELECT name, wt_kg FROM jockeys ORDER BY career_wins DESC LIMIT 1;

-- ? Which jockey has the most runs? Give the licence and name.
-- ? What are the licence number and name of the rider who has ridden the greatest number of times?
SELECT T1.licence, T1.name FROM jockeys AS T1 JOIN runs AS T2 ON T1.licence = T2.rider GROUP BY T1.licence ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of the horses that have run in a race at the Ashmoor track.
-- ? Which horses have raced at "Ashmoor"?
SELECT T1.name FROM horses AS T1 JOIN runs AS T2 ON T1.uid = T2.horse JOIN races AS T3 ON T2.race = T3.race_id JOIN tracks AS T4 ON T3.track = T4.id WHERE T4.track = 'Ashmoor';

-- ? What are the names and colours of the horses whose sire is Copper Tide?
-- ? Copper Tide fathered which horses? List their names and coat colours.
SELECT T1.name, T1.colour FROM horses AS T1 JOIN horses AS T2 ON T1.sire = T2.uid WHERE T2.name = 'Copper Tide';

-- ? How many horses have never had a run?
-- ? Count the horses that did not take part in any race.
SELECT count(*) FROM horses WHERE uid NOT IN (SELECT horse FROM runs);

-- ? For each track, show its name and the total purse of its races after 2020.
-- ? Considering races later than 2020, give each racecourse name and how much prize money it offered in all.
SELECT T1.track, sum(T2.purse) FROM tracks AS T1 JOIN races AS T2 ON T1.id = T2.track WHERE T2.year > 2020 GROUP BY T1.id;

-- ? List the names of yards that have both bay and chestnut horses.
-- ? Which yards keep a bay horse and a chestnut one as well?
SELECT T1.yard_name FROM yards AS T1 JOIN horses AS T2 ON T1.yard_code = T2.yard WHERE T2.colour = 'Bay' INTERSECT SELECT T1.yard_name FROM yards AS T1 JOIN horses AS T2 ON T1.yard_code = T2.yard WHERE T2.colour = 'Chestnut';

-- ? List the distinct names of yards that have bay or grey horses.
-- ? What are the different yards where a horse is kept whose coat is either bay or grey?
SELECT DISTINCT T1.yard_name FROM yards AS T1 JOIN horses AS T2 ON T1.yard_code = T2.yard WHERE T2.colour = 'Bay' OR T2.colour = 'Grey';

-- ? What is the title and the purse of the longest race on a turf surface?
-- ? Of the races held on turf, which has the most furlongs? Show its title and prize money.
SELECT T1.title, T1.purse FROM races AS T1 JOIN tracks AS T2 ON T1.track = T2.id WHERE T2.surface = 'Turf' ORDER BY T1.furlongs DESC LIMIT 1;

-- ? What are the average odds of the runs by apprentice jockeys?
-- ? When the rider is an apprentice, what are the mean odds?
SELECT avg(T1.odds) FROM runs AS T1 JOIN jockeys AS T2 ON T1.rider = T2.licence WHERE T2.is_apprentice = 1;

-- ? Show the horse name, jockey name and place for all runs in the Harvest Cup, ordered by place.
-- ? For the Harvest Cup list each horse, its rider's name and where it finished, from first place down to last.
SELECT T2.name, T3.name, T1.place FROM runs AS T1 JOIN horses AS T2 ON T1.horse = T2.uid JOIN jockeys AS T3 ON T1.rider = T3.licence JOIN races AS T4 ON T1.race = T4.race_id WHERE T4.title = 'Harvest Cup' ORDER BY T1.place;

-- ? Find the names and ratings of horses rated higher than at least one grey horse.
-- ? Which horses have a rating above the lowest rating among the greys? Give name and rating.
SELECT name, rating FROM horses WHERE rating > (SELECT min(rating) FROM horses WHERE colour = 'Grey');

-- ? What are the names of the jockeys who have never ridden the horse Inkwell?
-- ? List all riders except those that had a run on 'Inkwell'.
SELECT name FROM jockeys EXCEPT SELECT T1.name FROM jockeys AS T1 JOIN runs AS T2 ON T1.licence = T2.rider JOIN horses AS T3 ON T2.horse = T3.uid WHERE T3.name = 'Inkwell';

-- ? How many female horses are in the yards of the county Devon?
-- ? What is the number of horses of female sex stabled in Devon?
SELECT count(*) FROM horses AS T1 JOIN yards AS T2 ON T1.yard = T2.yard_code WHERE T1.sex = 'F' AND T2.county = 'Devon';

-- ? Give the ids of the races with between 2 and 8 runs.
-- ? Which races had from 2 to 8 runners? Just list the race ids.
SELECT race FROM runs GROUP BY race HAVING count(*) BETWEEN 2 AND 8;

-- ? What is the name and county of the yard of the youngest horse?
-- ? Where is the most recently foaled horse stabled? Give the yard's name and its county.
SELECT T1.yard_name, T1.county FROM yards AS T1 JOIN horses AS T2 ON T1.yard_code = T2.yard ORDER BY T2.foaled DESC LIMIT 1;

-- ? Show the titles and the purse divided by furlongs for races whose title contains "Stakes".
-- ? For races with the word Stakes in their name, what is the title and the prize money per furlong?
SELECT title, purse / furlongs FROM races WHERE title LIKE '%Stakes%';

-- ? Find the names of horses that finished in place 1 at least twice.
-- ? Which horses have 2 or more runs where they took place 1?
SELECT T1.name FROM horses AS T1 JOIN runs AS T2 ON T1.uid = T2.horse WHERE T2.place = 1 GROUP BY T1.uid HAVING count(*) >= 2;

-- ? What is the total number of boxes in the yards that have no horse with a rating over 100?
-- ? Add up the boxes of all yards where none of the horses is rated above 100.
SELECT sum(num_boxes) FROM yards WHERE yard_code NOT IN (SELECT yard FROM horses WHERE rating > 100);

-- ? Show the number of races for each track surface.
-- ? How many races were run on each kind of surface?
SELECT count(*), T2.surface FROM races AS T1 JOIN tracks AS T2 ON T1.track = T2.id GROUP BY T2.surface;

-- ? What are the names of jockeys who weigh under 52 kg or have more than 5 runs?
-- ? Find riders that are lighter than 52 kilos, along with those who rode over 5 times.
SELECT name FROM jockeys WHERE wt_kg < 52 UNION SELECT T1.name FROM jockeys AS T1 JOIN runs AS T2 ON T1.licence = T2.rider GROUP BY T1.licence HAVING count(*) > 5;

-- ? How many different jockeys have ridden horses from the Millbank yard?
-- ? Count the distinct riders who were on a horse stabled at Millbank.
SELECT count(DISTINCT T1.rider) FROM runs AS T1 JOIN horses AS T2 ON T1.horse = T2.uid JOIN yards AS T3 ON T2.yard = T3.yard_code WHERE T3.yard_name = 'Millbank';

-- ? For each yard, list the code, the name and the highest rating of its horses.
-- ? What is every yard's code and name, and what does its best rated horse rate?
SELECT T1.yard_code, T1.yard_name, max(T2.rating) FROM yards AS T1 JOIN horses AS T2 ON T1.yard_code = T2.yard GROUP BY T1.yard_code;

-- ? Which sire has the most offspring? Show its name and the count.
-- ? Give the name of the horse that fathered the largest number of horses, and that number.
SELECT T2.name, count(*) FROM horses AS T1 JOIN horses AS T2 ON T1.sire = T2.uid GROUP BY T2.uid ORDER BY count(*) DESC LIMIT 1;

-- ? List the colour, name and year foaled of the male horses, sorted by colour and then by descending rating.
-- ? What are the coat, name and birth year of each male horse? Order by coat first and then from the highest rating down.
SELECT colour, name, foaled FROM horses WHERE sex = 'M' ORDER BY colour, rating DESC;

-- ? What are the titles and years of the races in which Nia Corless had odds below 5?
-- ? In which races did Nia Corless ride at odds shorter than 5? Give the race name and year.
SELECT T1.title, T1.year FROM races AS T1 JOIN runs AS T2 ON T1.race_id = T2.race JOIN jockeys AS T3 ON T2.rider = T3.licence WHERE T3.name = 'Nia Corless' AND T2.odds < 5;

-- ? Find the number of horses that ran in more than one race.
-- ? How many horses have more than 1 run?
SELECT count(*) FROM (SELECT horse FROM runs GROUP BY horse HAVING count(*) > 1);

-- ? Which tracks had a race in 2022 but not in 2023?
-- ? Name the racecourses used in the year 2022 that were not used in 2023.
SELECT T1.track FROM tracks AS T1 JOIN races AS T2 ON T1.id = T2.track WHERE T2.year = 2022 EXCEPT SELECT T1.track FROM tracks AS T1 JOIN races AS T2 ON T1.id = T2.track WHERE T2.year = 2023;

-- ? What are the names of the horses of the same colour as Slow Thunder?
-- ? Which horses have the coat colour that Slow Thunder has?
SELECT name FROM horses WHERE colour = (SELECT colour FROM horses WHERE name = 'Slow Thunder');

-- ? What are the minimum and maximum weight of the jockeys who rode in races of 2022?
-- ? How heavy were the lightest and the heaviest rider among those racing in 2022?
SELECT min(T1.wt_kg), max(T1.wt_kg) FROM jockeys AS T1 JOIN runs AS T2 ON T1.licence = T2.rider JOIN races AS T3 ON T2.race = T3.race_id WHERE T3.year = 2022;

-- ? List the counties in descending order of the number of horses in their yards.
-- ? Sort the counties by how many horses are stabled there, most first.
SELECT T1.county FROM yards AS T1 JOIN horses AS T2 ON T1.yard_code = T2.yard GROUP BY T1.county ORDER BY count(*) DESC;

-- ? Find the names and surfaces of the tracks with a race whose purse is above the average purse.
-- ? Which courses staged a race offering more prize money than average? Show the course name and its surface.
SELECT T1.track, T1.surface FROM tracks AS T1 JOIN races AS T2 ON T1.id = T2.track WHERE T2.purse > (SELECT avg(purse) FROM races);
