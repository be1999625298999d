CREATE TABLE gyms (id int PRIMARY KEY, name text, borough text, day_pass real, area_sqm int, has_sauna int);
CREATE TABLE walls (id int PRIMARY KEY, name text, gym int REFERENCES gyms(id), type text, height real, angle int);
CREATE TABLE people (uid int PRIMARY KEY, name text, age int, reach_cm int, plan text);
CREATE TABLE routes (id int PRIMARY KEY, name text, wall int REFERENCES walls(id), setter int REFERENCES people(uid), grade int, colour text, num_holds int, date_set text);
CREATE TABLE ascents (climber int REFERENCES people(uid), route int REFERENCES routes(id), attempts int, stars int);
INSERT INTO gyms VALUES (1,'Chalk Barn','Northside',14,1200,1),(2,'Crux Depot','Riverside',11.5,700,0);
INSERT INTO walls VALUES (1,'The Prow',1,'Lead',16,30),(2,'Grotto',1,'Boulder',4.5,55),(3,'Slab Corner',2,'Boulder',4,0);
INSERT INTO people VALUES (1,'Jules Amory',33,188,'Annual'),(2,'Kit Navarro',19,171,'Monthly'),(3,'Rina Solberg',27,165,'Annual');
INSERT INTO routes VALUES (1,'Long Goodbye',1,1,7,'Red',42,'2024-01-15'),(2,'Bat Hang',2,1,8,'Black',9,'2024-03-02'),(3,'Tiptoe',3,3,3,'Green',11,'2024-02-20');
INSERT INTO ascents VALUES (2,1,4,5),(2,3,1,3),(3,2,12,4);

-- ? How many routes are there in the gym named Chalk Barn?
-- ? Count the climbs available at "Chalk Barn".
SELECT count(*) FROM routes AS T1 JOIN walls AS T2 ON T1.wall = T2.id JOIN gyms AS T3 ON T2.gym = T3.id WHERE T3.name = 'Chalk Barn';

-- ? What are the names and grades of the routes whose setter is Jules Amory?
-- ? Which climbs were set by Jules Amory, and how hard is each graded?
SELECT T1.name, T1.grade FROM routes AS T1 JOIN people AS T2 ON T1.setter = T2.uid WHERE T2.name = 'Jules Amory';

-- ? What are the names and grades of the routes with an ascent by Kit Navarro?
-- ? Which routes has Kit Navarro climbed, and what are they graded?
SELECT T1.name, T1.grade FROM routes AS T1 JOIN ascents AS T2 ON T1.id = T2.route JOIN people AS T3 ON T2.climber = T3.uid WHERE T3.name = 'Kit Navarro';

-- ? Give the name and borough of the cheapest gym that has a sauna.
-- ? Among gyms with a sauna, which has the lowest day pass price, and in what part of town is it?
SELECT name, borough FROM gyms WHERE has_sauna = 1 ORDER BY day_pass LIMIT 1;

-- ? Which routes have no ascents? List their names, colours and dates set.
-- ? Show the name, hold colour and setting date of every route nobody has climbed.
SELECT name, colour, date_set FROM routes WHERE id NOT IN (SELECT route FROM ascents);

-- ? Who is the setter with the highest average stars on their routes?
-- ? Find the name of the person whose set climbs get the best star rating on average.
SELECT T1.name FROM people AS T1 JOIN routes AS T2 ON T1.uid = T2.setter JOIN ascents AS T3 ON T2.id = T3.route GROUP BY T1.uid ORDER BY avg(T3.stars) DESC LIMIT 1;

-- ? Find the gyms that have both lead walls and boulder walls.
-- ? Which centres offer a wall of the lead type and one of the boulder type?
SELECT T1.name FROM gyms AS T1 JOIN walls AS T2 ON T1.id = T2.gym WHERE T2.type = 'Lead' INTERSECT SELECT T1.name FROM gyms AS T1 JOIN walls AS T2 ON T1.id = T2.gym WHERE T2.type = 'Boulder';

-- ? For each wall, show its id, its name and the total number of holds on its routes.
-- ? List the id and name of all walls with how many holds their climbs use altogether.
SELECT T1.id, T1.name, sum(T2.num_holds) FROM walls AS T1 JOIN routes AS T2 ON T1.id = T2.wall GROUP BY T1.id;

-- ? What is the name of the gym with the tallest wall, and the height of that wall?
-- ? Which centre has the highest wall and how high is it?
SELECT T1.name, T2.height FROM gyms AS T1 JOIN walls AS T2 ON T1.id = T2.gym ORDER BY T2.height DESC LIMIT 1;

-- ? What is the average number of attempts for ascents of routes of grade 7 or above?
-- ? How many tries does it take on average to get up a climb graded at least 7?
SELECT avg(T1.attempts) FROM ascents AS T1 JOIN routes AS T2 ON T1.route = T2.id WHERE T2.grade >= 7;

-- ? List the people who have made an ascent but are not the setter of any route.
-- ? Who has climbed something and never set anything?
SELECT T1.name FROM people AS T1 JOIN ascents AS T2 ON T1.uid = T2.climber EXCEPT SELECT T1.name FROM people AS T1 JOIN routes AS T2 ON T1.uid = T2.setter;

-- ? Show the names of routes with a grade higher than all the red routes.
-- ? Which climbs are harder than every red one?
SELECT name FROM routes WHERE grade > (SELECT max(grade) FROM routes WHERE colour = 'Red');

-- ? Which climber has the most ascents? List the id, the name and the plan.
-- ? Give the id, name and membership type of the person that topped the greatest number of routes.
SELECT T1.uid, T1.name, T1.plan FROM people AS T1 JOIN ascents AS T2 ON T1.uid = T2.climber GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 1;

-- ? What are the ids of setters who set more than 5 black routes?
-- ? Which people have put up over 5 climbs in black? Ids are enough.
SELECT setter FROM routes WHERE colour = 'Black' GROUP BY setter HAVING count(*) > 5;

-- ? What are the route name, wall name and gym name of the most recently set route?
-- ? For the newest climb, tell me what it is called, which wall it is on and in which centre.
SELECT T1.name, T2.name, T3.name FROM routes AS T1 JOIN walls AS T2 ON T1.wall = T2.id JOIN gyms AS T3 ON T2.gym = T3.id ORDER BY T1.date_set DESC LIMIT 1;

-- ? How many different climbers made an ascent in a gym in the Riverside borough?
-- ? Count the distinct people who have climbed at a centre located in Riverside.
SELECT count(DISTINCT T1.climber) FROM ascents AS T1 JOIN routes AS T2 ON T1.route = T2.id JOIN walls AS T3 ON T2.wall = T3.id JOIN gyms AS T4 ON T3.gym = T4.id WHERE T4.borough = 'Riverside';

-- ? What is the average day pass of gyms that do not have any lead wall?
-- ? How much does a day's entry cost on average at centres without a lead wall?
SELECT avg(day_pass) FROM gyms WHERE id NOT IN (SELECT gym FROM walls WHERE type = 'Lead');

-- ? Show each climber's name and the highest grade of the routes they ascended.
-- ? For everyone who has climbed, what is their name and the hardest grade they managed?
SELECT T1.name, max(T3.grade) FROM people AS T1 JOIN ascents AS T2 ON T1.uid = T2.climber JOIN routes AS T3 ON T2.route = T3.id GROUP BY T1.uid;

-- ? List the gyms larger than 1000 square metres or having at least 4 walls.
-- ? Which centres have an area over 1000, or else 4 or more walls?
SELECT name FROM gyms WHERE area_sqm > 1000 UNION SELECT T1.name FROM gyms AS T1 JOIN walls AS T2 ON T1.id = T2.gym GROUP BY T1.id HAVING count(*) >= 4;

-- ? Find the names and colours of routes on boulder walls with an angle greater than 40.
-- ? Which climbs are on a boulder wall steeper than 40 degrees? Give name and colour.
SELECT T1.name, T1.colour FROM routes AS T1 JOIN walls AS T2 ON T1.wall = T2.id WHERE T2.type = 'Boulder' AND T2.angle > 40;

-- ? What are the average reach and the minimum age of people on the annual plan?
-- ? For annual members, find the mean reach and how old the youngest is.
SELECT avg(reach_cm), min(age) FROM people WHERE plan = 'Annual';

-- ? How many routes have an average of at least 4 stars?
-- ? Count the climbs that are rated 4 stars or better on average.
SELECT count(*) FROM (SELECT route FROM ascents GROUP BY route HAVING avg(stars) >= 4);

-- ? For each route on the wall The Prow, show its name and its number of holds divided by the wall height.
-- ? On "The Prow", what is every climb called and how many holds does it have per unit of the wall's height?
SELECT T1.name, T1.num_holds / T2.height FROM routes AS T1 JOIN walls AS T2 ON T1.wall = T2.id WHERE T2.name = 'The Prow';

-- ? Which people never ascended a black route? Give names and ages.
-- ? Show the name and age of anyone that has not climbed any route coloured black.
SELECT name, age FROM people WHERE uid NOT IN (SELECT T1.climber FROM ascents AS T1 JOIN routes AS T2 ON T1.route = T2.id WHERE T2.colour = 'Black');

-- ? What is the most common route colour on boulder walls?
-- ? Which colour is used most often for climbs on walls of type boulder?
SELECT T1.colour FROM routes AS T1 JOIN walls AS T2 ON T1.wall = T2.id WHERE T2.type = 'Boulder' GROUP BY T1.colour ORDER BY count(*) DESC LIMIT 1;

-- ? List the distinct names of climbers under 21 who made an ascent in 1 attempt.
-- ? Which different people younger than 21 have got up a route with just 1 try?
SELECT DISTINCT T1.name FROM people AS T1 JOIN ascents AS T2 ON T1.uid = T2.climber WHERE T1.age < 21 AND T2.attempts = 1;

-- ? Show the wall type and the number of ascents for each type.
-- ? For each kind of wall, how many times has it been climbed?
SELECT T1.type, count(*) FROM walls AS T1 JOIN routes AS T2 ON T1.id = T2.wall JOIN ascents AS T3 ON T2.id = T3.route GROUP BY T1.type;

-- ? What are the names of the routes on the same wall as the route Tiptoe?
-- ? Which climbs share a wall with 'Tiptoe'?
SELECT name FROM routes WHERE wall = (SELECT wall FROM routes WHERE name = 'Tiptoe');

-- ? Give the names and types of the walls of Crux Depot, ordered by angle from high to low.
-- ? What walls does Crux Depot have and of what kind? Start with the steepest.
SELECT T2.name, T2.type FROM gyms AS T1 JOIN walls AS T2 ON T1.id = T2.gym WHERE T1.name = 'Crux Depot' ORDER BY T2.angle DESC;

-- ? Find the names of walls whose routes have an average grade between 3 and 6.
-- ? On which walls is the mean difficulty of the climbs from 3 to 6?
SELECT T1.name FROM walls AS T1 JOIN routes AS T2 ON T1.id = T2.wall GROUP BY T1.id HAVING avg(T2.grade) BETWEEN 3 AND 6;

-- ? List the names of the green or red routes set after 2024-02-01.
-- ? Which climbs were put up later than 2024-02-01 and are either green or red?
SELECT name FROM routes WHERE (colour = 'Green' OR colour = 'Red') AND date_set > '2024-02-01';

-- ? What are the names of setters whose reach is longer than the average reach, and the names of their routes?
-- ? For people with above average reach, show their name and the name of each climb they set.
SELECT T1.name, T2.name FROM people AS T1 JOIN routes AS T2 ON T1.uid = T2.setter WHERE T1.reach_cm > (SELECT avg(reach_cm) FROM people);
