CREATE TABLE park (park_id int PRIMARY KEY, name text, area_km2 real, established int, ranger text);
CREATE TABLE trail (trail_id int PRIMARY KEY, name text, park int REFERENCES park(park_id), length_km real, ascent_m int, highest_point int, difficulty text, is_loop int);
CREATE TABLE hiker (hiker_id int PRIMARY KEY, name text, nickname text, birth_year int, club text);
CREATE TABLE hike (hike_id int PRIMARY KEY, hiker_id int REFERENCES hiker(hiker_id), trail_id int REFERENCES trail(trail_id), season text, minutes int, rating int);
INSERT INTO park VALUES (1,'Greyfell',410,1952,'Ona Birk'),(2,'Tarn Woods',95,1988,'Sol Hadley'),(3,'Windle Heath',40,2005,'Ivo Marl');
INSERT INTO trail VALUES (1,'Raven Ridge',1,18.5,1100,1840,'hard',0),(2,'Mossy Round',2,5.2,90,310,'easy',1),(3,'Goat Steps',1,9,760,1420,'moderate',1),(4,'Long Ridge Way',1,31,1500,1700,'hard',0);
INSERT INTO hiker VALUES (1,'Greta Lowe','Boots',1975,'Peak Plodders'),(2,'Anil Corde','Compass',1992,'Fell Friends'),(3,'Wyn Tasker','Snail',1960,'Peak Plodders');
INSERT INTO hike VALUES (1,1,1,'summer',390,5),(2,1,2,'winter',80,3),(3,2,1,'autumn',335,4);

-- ? What is the highest point of Raven Ridge?
-- ? How high up does Raven Ridge reach?
SELECT highest_point FROM trail WHERE name = 'Raven Ridge';

-- ? For each park, show its name and the total length of its trails.
-- ? Name the parks and say how many kilometres of path each has.
SELECT T1.name, sum(T2.length_km) FROM park AS T1 JOIN trail AS T2 ON T1.park_id = T2.park GROUP BY T1.park_id;

-- ? Give the nickname of the hiker with the latest birth year.
-- ? What do people call the youngest walker for short?
SELECT nickname FROM hiker ORDER BY birth_year DESC LIMIT 1;

-- ? Which trail names have no hike in the winter season?
-- ? List the routes that nobody has walked in winter.
SELECT name FROM trail WHERE trail_id NOT IN (SELECT trail_id FROM hike WHERE season = 'winter');

-- ? Show each difficulty with the average length and average ascent.
-- ? By grade, how long are the routes on average and how much climbing do they average?
SELECT difficulty, avg(length_km), avg(ascent_m) FROM trail GROUP BY difficulty;

-- ? Find the name of the hiker with the fewest minutes on Raven Ridge.
-- ? Who did Raven Ridge fastest?
SELECT T1.name FROM hiker AS T1 JOIN hike AS T2 ON T1.hiker_id = T2.hiker_id JOIN trail AS T3 ON T2.trail_id = T3.trail_id WHERE T3.name = 'Raven Ridge' ORDER BY T2.minutes LIMIT 1;

-- ? List park names with both a hard trail and a moderate trail.
-- ? Which parks offer hard as well as moderate walking?
SELECT T1.name FROM park AS T1 JOIN trail AS T2 ON T1.park_id = T2.park WHERE T2.difficulty = 'hard' INTERSECT SELECT T1.name FROM park AS T1 JOIN trail AS T2 ON T1.park_id = T2.park WHERE T2.difficulty = 'moderate';

-- ? Show the names of loop trails with a length under 10 km.
-- ? What circular walks are shorter than 10 kilometres?
SELECT name FROM trail WHERE is_loop = 1 AND length_km < 10;

-- ? Give ranger, year established and name of every park.
-- ? Who looks after each park, when was it created, and what is it called?
SELECT ranger, established, name FROM park;

-- ? Which trails have more ascent than Goat Steps?
-- ? Name the routes that climb more than Goat Steps does.
SELECT name FROM trail WHERE ascent_m > (SELECT ascent_m FROM trail WHERE name = 'Goat Steps');

-- ? Return the club with the most hikers.
-- ? Which walking group has the biggest membership?
SELECT club FROM hiker GROUP BY club ORDER BY count(*) DESC LIMIT 1;

-- ? Who is the ranger of the park containing the trail with the greatest length?
-- ? Who looks after the park where the longest route is?
SELECT T1.ranger FROM park AS T1 JOIN trail AS T2 ON T1.park_id = T2.park ORDER BY T2.length_km DESC LIMIT 1;

-- ? What is the total length of trails in the hikes of Greta Lowe?
-- ? How far has Greta Lowe walked altogether?
SELECT sum(T1.length_km) FROM trail AS T1 JOIN hike AS T2 ON T1.trail_id = T2.trail_id JOIN hiker AS T3 ON T2.hiker_id = T3.hiker_id WHERE T3.name = 'Greta Lowe';

-- ? List the name and ascent of trails whose difficulty is not easy, by ascent descending.
-- ? Leaving out easy routes, give names and metres of climb, biggest climb first.
SELECT name, ascent_m FROM trail WHERE difficulty != 'easy' ORDER BY ascent_m DESC;

-- ? Show the ids of parks with no trails.
-- ? Which parks are without a single path? Ids, please.
SELECT park_id FROM park EXCEPT SELECT park FROM trail;

-- ? Which seasons have an average rating above 3?
-- ? At what times of year do walks score better than 3 on average?
SELECT season FROM hike GROUP BY season HAVING avg(rating) > 3;

-- ? Give the name and difficulty of the trail with the most hikes.
-- ? What is the most walked route, and how tough is it?
SELECT T1.name, T1.difficulty FROM trail AS T1 JOIN hike AS T2 ON T1.trail_id = T2.trail_id GROUP BY T1.trail_id ORDER BY count(*) DESC LIMIT 1;

-- ? Count the parks with an area above the average.
-- ? How many parks are bigger than average?
SELECT count(*) FROM park WHERE area_km2 > (SELECT avg(area_km2) FROM park);

-- ? What is the average highest point of trails with Ridge in the name?
-- ? For routes whose name includes Ridge, what is the mean top altitude?
SELECT avg(highest_point) FROM trail WHERE name LIKE '%Ridge%';

-- ? Show the distinct clubs of hikers with a hike in the park Greyfell.
-- ? Members of which different groups have been walking in Greyfell?
SELECT DISTINCT T1.club FROM hiker AS T1 JOIN hike AS T2 ON T1.hiker_id = T2.hiker_id JOIN trail AS T3 ON T2.trail_id = T3.trail_id JOIN park AS T4 ON T3.park = T4.park_id WHERE T4.name = 'Greyfell';

-- ? For each trail id, give the minimum minutes of a hike.
-- ? List route ids along with the quickest time on each.
SELECT trail_id, min(minutes) FROM hike GROUP BY trail_id;

-- ? Find hikers with a hike on a hard trail but none on an easy trail.
-- ? Who has tackled a hard route and never an easy one?
SELECT T1.name FROM hiker AS T1 JOIN hike AS T2 ON T1.hiker_id = T2.hiker_id JOIN trail AS T3 ON T2.trail_id = T3.trail_id WHERE T3.difficulty = 'hard' EXCEPT SELECT T1.name FROM hiker AS T1 JOIN hike AS T2 ON T1.hiker_id = T2.hiker_id JOIN trail AS T3 ON T2.trail_id = T3.trail_id WHERE T3.difficulty = 'easy';

-- ? What is the name of the hiker whose nickname is Snail?
-- ? Who goes by Snail?
SELECT name FROM hiker WHERE nickname = 'Snail';

-- ? How many trails are in parks established before 1960?
-- ? Count the paths in parks created earlier than 1960.
SELECT count(*) FROM trail AS T1 JOIN park AS T2 ON T1.park = T2.park_id WHERE T2.established < 1960;

-- ? Give the name and club of hikers without any hike.
-- ? Who has not been out yet, and which group do they belong to?
SELECT name, club FROM hiker WHERE hiker_id NOT IN (SELECT hiker_id FROM hike);

-- ? Show the trail name and season of hikes with a rating of 4 or more.
-- ? For walks that scored at least 4, which route was it and at what time of year?
SELECT T1.name, T2.season FROM trail AS T1 JOIN hike AS T2 ON T1.trail_id = T2.trail_id WHERE T2.rating >= 4;

-- ? List the parks with an area between 50 and 500.
-- ? Which parks cover anywhere from 50 to 500 square kilometres?
SELECT name FROM park WHERE area_km2 BETWEEN 50 AND 500;

-- ? List names of parks established after 2000 or having more than 2 trails.
-- ? Which parks were created after 2000, or else have over two paths?
SELECT name FROM park WHERE established > 2000 UNION SELECT T1.name FROM park AS T1 JOIN trail AS T2 ON T1.park_id = T2.park GROUP BY T1.park_id HAVING count(*) > 2;

-- ? Among trails longer than 8 km, show the count for each difficulty.
-- ? How many routes over 8 kilometres are there at each grade?
SELECT count(*), difficulty FROM trail WHERE length_km > 8 GROUP BY difficulty;

-- ? Count the hikers with hikes in both summer and winter.
-- ? How many people have been out in summer and in winter too?
SELECT count(*) FROM (SELECT hiker_id FROM hike WHERE season = 'summer' INTERSECT SELECT hiker_id FROM hike WHERE season = 'winter');

-- ? Show the names of trails with an average rating of at least 4.
-- ? Which routes do walkers score 4 or higher on average?
SELECT T1.name FROM trail AS T1 JOIN hike AS T2 ON T1.trail_id = T2.trail_id GROUP BY T1.trail_id HAVING avg(T2.rating) >= 4;

-- ? Difficulty, length and name of all trails.
-- ? How tough is each route, how long is it, and what is its name?
SELECT difficulty, length_km, name FROM trail;
