CREATE TABLE fancier (id int PRIMARY KEY, name text, loft_name text, town text, joined_yr text);
CREATE TABLE bird (ring_no int PRIMARY KEY, name text, colour text, sex text, hatch_yr int, bred_by int REFERENCES fancier(id), owned_by int REFERENCES fancier(id));
CREATE TABLE race (race_id int PRIMARY KEY, release_point text, release_date text, dist_mi int, entry_fee real, prize_pool real);
CREATE TABLE clocking (ring_no int REFERENCES bird(ring_no), race_id int REFERENCES race(race_id), velocity_ypm real, rank int, winnings real);
INSERT INTO fancier VALUES (1,'Alf Harker','Windy Ridge','Thirsk','1988'),(2,'Meg Oakes','Top Perch','Ripon','2011');
INSERT INTO bird VALUES (101,'Silver Dart','Blue Bar','Hen',2020,1,2),(102,'Nimbus','Mealy','Cock',2022,2,2),(103,'Duke','Red Chequer','Cock',2019,1,1);
INSERT INTO race VALUES (1,'Thirsk','2023-05-06',90,4,150),(2,'Portland Bill','2023-07-01',260,12,900);
INSERT INTO clocking VALUES (101,1,1420,1,60),(102,2,1210,4,25),(101,2,1305,2,200);

-- ? What is the name of the fancier who bred the bird named Silver Dart?
-- ? Who is Silver Dart's breeder?
SELECT T1.name FROM fancier AS T1 JOIN bird AS T2 ON T1.id = T2.bred_by WHERE T2.name = 'Silver Dart';

-- ? What is the name of the fancier who owns the bird named Silver Dart?
-- ? Who does Silver Dart belong to?
SELECT T1.name FROM fancier AS T1 JOIN bird AS T2 ON T1.id = T2.owned_by WHERE T2.name = 'Silver Dart';

-- ? What is the greatest distance of a race?
-- ? How many miles is the longest race?
SELECT max(dist_mi) FROM race;

-- ? What is the release point of the race with the greatest distance?
-- ? Where does the longest race start?
SELECT release_point FROM race ORDER BY dist_mi DESC LIMIT 1;

-- ? Name the bird with the most clockings.
-- ? Which pigeon has been timed home most often?
SELECT T1.name FROM bird AS T1 JOIN clocking AS T2 ON T1.ring_no = T2.ring_no GROUP BY T1.ring_no ORDER BY count(*) DESC LIMIT 1;

-- ? Name the bird with the most winnings in total.
-- ? Which pigeon has earned the most money overall?
SELECT T1.name FROM bird AS T1 JOIN clocking AS T2 ON T1.ring_no = T2.ring_no GROUP BY T1.ring_no ORDER BY sum(T2.winnings) DESC LIMIT 1;

-- ? List bird names from the oldest to the youngest by hatch year.
-- ? what are the pigeons called, eldest first
SELECT name FROM bird ORDER BY hatch_yr ASC;

-- ? List bird names from the youngest to the oldest by hatch year.
-- ? what are the pigeons called, eldest last
SELECT name FROM bird ORDER BY hatch_yr DESC;

-- ? Give the names of fanciers who own no bird of colour Mealy.
-- ? Who doesn't keep any Mealy pigeon?
SELECT name FROM fancier WHERE id NOT IN (SELECT owned_by FROM bird WHERE colour = 'Mealy');

-- ? Give the names of fanciers who own a bird whose colour is not Mealy.
-- ? Who keeps some pigeon other than a Mealy one?
SELECT DISTINCT T1.name FROM fancier AS T1 JOIN bird AS T2 ON T1.id = T2.owned_by WHERE T2.colour != 'Mealy';

-- ? How many fanciers have Thirsk as their town?
-- ? Count the pigeon keepers living in Thirsk.
SELECT count(*) FROM fancier WHERE town = 'Thirsk';

-- ? How many races have Thirsk as their release point?
-- ? Count the races where the pigeons are let go at Thirsk.
SELECT count(*) FROM race WHERE release_point = 'Thirsk';

-- ? Which ring numbers were clocked both in a race under 100 miles and in a race over 250 miles?
-- ? Some pigeons were timed over less than 100 miles and also over more than 250. Give their rings.
SELECT T1.ring_no FROM clocking AS T1 JOIN race AS T2 ON T1.race_id = T2.race_id WHERE T2.dist_mi < 100 INTERSECT SELECT T1.ring_no FROM clocking AS T1 JOIN race AS T2 ON T1.race_id = T2.race_id WHERE T2.dist_mi > 250;

-- ? Which different ring numbers were clocked in a race under 100 miles or over 250 miles?
-- ? Some pigeons were timed over either less than 100 miles or more than 250. Give their rings, once each.
SELECT DISTINCT T1.ring_no FROM clocking AS T1 JOIN race AS T2 ON T1.race_id = T2.race_id WHERE T2.dist_mi < 100 OR T2.dist_mi > 250;

-- ? Show the rank and velocity of each clocking of Nimbus.
-- ? Where did Nimbus place each time, and how fast did it go?
SELECT T1.rank, T1.velocity_ypm FROM clocking AS T1 JOIN bird AS T2 ON T1.ring_no = T2.ring_no WHERE T2.name = 'Nimbus';

-- ? Rank the races by prize pool, largest first, and show their release dates.
-- ? When was each race held? Go from the richest purse to the poorest.
SELECT release_date FROM race ORDER BY prize_pool DESC;

-- ? Which colours have more than 3 birds hatched since 2020?
-- ? Counting only pigeons born in 2020 or later, which plumages occur over 3 times?
SELECT colour FROM bird WHERE hatch_yr >= 2020 GROUP BY colour HAVING count(*) > 3;

-- ? Which colours have at least 3 birds hatched before 2020?
-- ? Counting only pigeons born earlier than 2020, which plumages occur 3 times or more?
SELECT colour FROM bird WHERE hatch_yr < 2020 GROUP BY colour HAVING count(*) >= 3;

-- ? For each race give its id and release point. Add the highest and average velocity clocked.
-- ? I need race id, starting place, top speed and mean speed, race by race.
SELECT T1.race_id, T1.release_point, max(T2.velocity_ypm), avg(T2.velocity_ypm) FROM race AS T1 JOIN clocking AS T2 ON T1.race_id = T2.race_id GROUP BY T1.race_id;

-- ? For each race give its release date and entry fee. Add the number of clockings.
-- ? I need the day, the cost to take part and how many pigeons were timed, race by race.
SELECT T1.release_date, T1.entry_fee, count(*) FROM race AS T1 JOIN clocking AS T2 ON T1.race_id = T2.race_id GROUP BY T1.race_id;

-- ? What are the distinct loft names of the owners of birds clocked in races released at Portland Bill?
-- ? Which different lofts own a pigeon timed home from Portland Bill?
SELECT DISTINCT T1.loft_name FROM fancier AS T1 JOIN bird AS T2 ON T1.id = T2.owned_by JOIN clocking AS T3 ON T2.ring_no = T3.ring_no JOIN race AS T4 ON T3.race_id = T4.race_id WHERE T4.release_point = 'Portland Bill';

-- ? How many birds have the same colour as the bird with the earliest hatch year?
-- ? Count all pigeons whose plumage matches that of the oldest one.
SELECT count(*) FROM bird WHERE colour = (SELECT colour FROM bird ORDER BY hatch_yr ASC LIMIT 1);

-- ? How many birds are of the most common colour?
-- ? Count the pigeons that have the most frequent plumage.
SELECT count(*) FROM bird GROUP BY colour ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average entry fee that fanciers pay for a race?
-- ? How much does it cost on average to put a pigeon in a race?
SELECT avg(entry_fee) FROM race;

-- ? Give the loft name and joined year of Meg Oakes.
-- ? what's Meg Oakes's loft called and since when is she a member
SELECT loft_name, joined_yr FROM fancier WHERE name = 'Meg Oakes';

-- ? How many different colours of bird are there?
-- ? pigeons come in how many plumages?
SELECT count(DISTINCT colour) FROM bird;

-- ? Names of birds of sex Hen and colour Blue Bar hatched no later than 2021.
-- ? Which Blue Bar pigeon is a Hen and was not born after 2021?
SELECT name FROM bird WHERE sex = 'Hen' AND colour = 'Blue Bar' AND hatch_yr <= 2021;

-- ? Show the 3 highest velocities.
-- ? top 3 speeds ever timed pls
SELECT velocity_ypm FROM clocking ORDER BY velocity_ypm DESC LIMIT 3;

-- ? How many birds have no clocking?
-- ? Number of pigeons that were never timed home?
SELECT count(*) FROM bird WHERE ring_no NOT IN (SELECT ring_no FROM clocking);

-- ? List the names of birds bred by the same fancier who owns them.
-- ? Which pigeons still belong to their breeder?
SELECT name FROM bird WHERE bred_by = owned_by;

-- ? Show each town and its number of fanciers.
-- ? Where do the keepers live, and how many in each place?
SELECT town, count(*) FROM fancier GROUP BY town;

-- ? Total winnings of all the birds?
-- ? How much money has been won altogether?
SELECT sum(winnings) FROM clocking;
