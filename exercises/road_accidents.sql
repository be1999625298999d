CREATE TABLE road (ref text PRIMARY KEY, name text, class text, speed_limit int, lanes int, lit text);
CREATE TABLE officer (collar int PRIMARY KEY, name text, rank text, unit text);
CREATE TABLE cause (id int PRIMARY KEY, cause text, category text);
CREATE TABLE accident (id int PRIMARY KEY, location text REFERENCES road(ref), attended_by int REFERENCES officer(collar), cause int REFERENCES cause(id), year int, surface text, num_vehicles int, damage_cost int, towing_cost int, closure_mins int, note text);
CREATE TABLE casualty (id int PRIMARY KEY, accident int REFERENCES accident(id), role text, age int, injury text, hospital_days int);
INSERT INTO road VALUES ('R1','Fell Pass','Rural',60,2,'F'),('R2','Station Street','Urban',30,2,'T'),('R3','Eastern Bypass','Trunk',70,4,'T');
INSERT INTO officer VALUES (41,'Nell Garvey','Sergeant','North'),(58,'Abe Linton','Constable','South');
INSERT INTO cause VALUES (1,'Tailgating','Human'),(2,'Black Ice','Weather'),(3,'Blowout','Mechanical');
INSERT INTO accident VALUES (1,'R1',41,2,2021,'Icy',1,7000,400,90,'skidded into a wall'),(2,'R3',58,1,2022,'Wet',4,31000,1500,240,'chain collision near exit'),(3,'R2',58,1,2022,'Dry',2,2500,0,20,'shunt at crossing');
INSERT INTO casualty VALUES (1,1,'Driver',45,'Slight',0),(2,2,'Passenger',16,'Severe',12),(3,3,'Cyclist',29,'Slight',1);

-- ? Give the name and speed limit of the road with the most accidents.
-- ? Where do crashes happen most often? Show the road's name and how fast one may drive there.
SELECT T1.name, T1.speed_limit FROM road AS T1 JOIN accident AS T2 ON T1.ref = T2.location GROUP BY T1.ref ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name of the road of the accident with the most vehicles?
-- ? On which road did the crash involving the highest number of vehicles occur?
SELECT T1.name FROM road AS T1 JOIN accident AS T2 ON T1.ref = T2.location ORDER BY T2.num_vehicles DESC LIMIT 1;

-- ? How many casualties were there in accidents on roads that are not lit?
-- ? Count the people hurt on unlit roads.
SELECT count(*) FROM casualty AS T1 JOIN accident AS T2 ON T1.accident = T2.id JOIN road AS T3 ON T2.location = T3.ref WHERE T3.lit = 'F';

-- ? Show the id and the damage cost plus towing cost of accidents in 2022.
-- ? For each 2022 crash, give its id and the cost of damage and towing combined.
SELECT id, damage_cost + towing_cost FROM accident WHERE year = 2022;

-- ? Find the names and ranks of officers who attended an accident with the cause Black Ice.
-- ? Which police officers went to a crash due to "Black Ice", and what rank do they hold?
SELECT T1.name, T1.rank FROM officer AS T1 JOIN accident AS T2 ON T1.collar = T2.attended_by JOIN cause AS T3 ON T2.cause = T3.id WHERE T3.cause = 'Black Ice';

-- ? List the causes and categories that appear in no accident.
-- ? Which causes have never been blamed for a crash? Give each with its category.
SELECT cause, category FROM cause WHERE id NOT IN (SELECT cause FROM accident);

-- ? Which roads had accidents in both 2021 and 2022?
-- ? Name the roads that saw a crash in 2021 and another in 2022.
SELECT T1.name FROM road AS T1 JOIN accident AS T2 ON T1.ref = T2.location WHERE T2.year = 2021 INTERSECT SELECT T1.name FROM road AS T1 JOIN accident AS T2 ON T1.ref = T2.location WHERE T2.year = 2022;

-- ? For each category of cause, what are the total damage cost and the average closure minutes?
-- ? Show the cause categories with the overall damage done and how long the road stayed shut on average.
SELECT T1.category, sum(T2.damage_cost), avg(T2.closure_mins) FROM cause AS T1 JOIN accident AS T2 ON T1.id = T2.cause GROUP BY T1.category;

-- ? What are the ids and notes of accidents with a casualty whose injury is Severe?
-- ? In which crashes was someone left with a severe injury? List the id and the note.
SELECT T1.id, T1.note FROM accident AS T1 JOIN casualty AS T2 ON T1.id = T2.accident WHERE T2.injury = 'Severe';

-- ? What is the average damage cost of accidents with no casualties?
-- ? When nobody was hurt, how much damage did a crash cause on average?
SELECT avg(damage_cost) FROM accident WHERE id NOT IN (SELECT accident FROM casualty);

-- ? Give the role and age of the casualty with the most hospital days.
-- ? What was the role of the victim who stayed longest in hospital, and how old were they?
SELECT role, age FROM casualty ORDER BY hospital_days DESC LIMIT 1;

-- ? Show the collar and name of officers who attended at least 2 accidents in 2022.
-- ? Who was called to two or more crashes during 2022? Give the collar number and name.
SELECT T1.collar, T1.name FROM officer AS T1 JOIN accident AS T2 ON T1.collar = T2.attended_by WHERE T2.year = 2022 GROUP BY T1.collar HAVING count(*) >= 2;

-- ? Find the distinct road names where a casualty had the role Cyclist.
-- ? On which different roads have cyclists been hurt?
SELECT DISTINCT T1.name FROM road AS T1 JOIN accident AS T2 ON T1.ref = T2.location JOIN casualty AS T3 ON T2.id = T3.accident WHERE T3.role = 'Cyclist';

-- ? Which roads had no accident on a Wet surface? Show the name and lanes.
-- ? Give the name and lane count of roads where no crash occurred in wet conditions.
SELECT name, lanes FROM road WHERE ref NOT IN (SELECT location FROM accident WHERE surface = 'Wet');

-- ? What is the total number of vehicles in accidents on Trunk class roads?
-- ? How many vehicles altogether were involved in crashes on trunk roads?
SELECT sum(T1.num_vehicles) FROM accident AS T1 JOIN road AS T2 ON T1.location = T2.ref WHERE T2.class = 'Trunk';

-- ? How many accidents have more than 2 casualties?
-- ? Count the crashes in which over two people were injured.
SELECT count(*) FROM (SELECT accident FROM casualty GROUP BY accident HAVING count(*) > 2);

-- ? List the year and road name of accidents whose note contains 'wall'.
-- ? When and on what road were the crashes with the word wall in their description?
SELECT T1.year, T2.name FROM accident AS T1 JOIN road AS T2 ON T1.location = T2.ref WHERE T1.note LIKE '%wall%';

-- ? Which cause has the highest total hospital days of casualties?
-- ? Name the cause of crashes that put people in hospital for the most days overall.
SELECT T1.cause FROM cause AS T1 JOIN accident AS T2 ON T1.id = T2.cause JOIN casualty AS T3 ON T2.id = T3.accident GROUP BY T1.id ORDER BY sum(T3.hospital_days) DESC LIMIT 1;

-- ? Show the ids of accidents with a longer closure than any accident on an Icy surface.
-- ? Which crashes shut the road for longer than the briefest closure in icy conditions? Give ids.
SELECT id FROM accident WHERE closure_mins > (SELECT min(closure_mins) FROM accident WHERE surface = 'Icy');

-- ? Find the officers who attended accidents on Urban roads but not on Rural roads.
-- ? Who has dealt with a crash on an urban road and never with one on a rural road?
SELECT T1.name FROM officer AS T1 JOIN accident AS T2 ON T1.collar = T2.attended_by JOIN road AS T3 ON T2.location = T3.ref WHERE T3.class = 'Urban' EXCEPT SELECT T1.name FROM officer AS T1 JOIN accident AS T2 ON T1.collar = T2.attended_by JOIN road AS T3 ON T2.location = T3.ref WHERE T3.class = 'Rural';

-- ? What are the minimum and average age of casualties in accidents caused by Tailgating?
-- ? For tailgating crashes, how old was the youngest victim and what was the mean age?
SELECT min(T1.age), avg(T1.age) FROM casualty AS T1 JOIN accident AS T2 ON T1.accident = T2.id JOIN cause AS T3 ON T2.cause = T3.id WHERE T3.cause = 'Tailgating';

-- ? Which year has the most accidents, and how many?
-- ? Tell me the worst year by number of crashes along with that number.
SELECT year, count(*) FROM accident GROUP BY year ORDER BY count(*) DESC LIMIT 1;

-- ? Give the ids of accidents with more than 3 vehicles or with a casualty younger than 18.
-- ? Which crash ids either involved over three vehicles or hurt someone under 18?
SELECT id FROM accident WHERE num_vehicles > 3 UNION SELECT accident FROM casualty WHERE age < 18;

-- ? Show the road name, officer name and cause of the accident with the highest damage cost.
-- ? For the crash with the costliest damage, tell me which road it was on, who attended and what caused it.
SELECT T2.name, T3.name, T4.cause FROM accident AS T1 JOIN road AS T2 ON T1.location = T2.ref JOIN officer AS T3 ON T1.attended_by = T3.collar JOIN cause AS T4 ON T1.cause = T4.id ORDER BY T1.damage_cost DESC LIMIT 1;

-- ? List the refs and names of roads whose accidents total over 100 closure minutes.
-- ? Which roads were closed by crashes for more than 100 minutes in all? Show the reference and name.
SELECT T1.ref, T1.name FROM road AS T1 JOIN accident AS T2 ON T1.ref = T2.location GROUP BY T1.ref HAVING sum(T2.closure_mins) > 100;

-- ? How many accidents on roads with a speed limit of at least 60 had a Wet or Icy surface?
-- ? Count crashes in wet or icy conditions where the limit is 60 or higher.
SELECT count(*) FROM accident AS T1 JOIN road AS T2 ON T1.location = T2.ref WHERE T2.speed_limit >= 60 AND (T1.surface = 'Wet' OR T1.surface = 'Icy');

-- ? For each unit, count the accidents its officers attended, from most to fewest.
-- ? Show the police units and how many crashes each handled, busiest first.
SELECT T1.unit, count(*) FROM officer AS T1 JOIN accident AS T2 ON T1.collar = T2.attended_by GROUP BY T1.unit ORDER BY count(*) DESC;

-- ? What are the roles and injuries of casualties in accidents attended by Abe Linton?
-- ? At the crashes 'Abe Linton' went to, what role had each victim and how badly were they hurt?
SELECT T1.role, T1.injury FROM casualty AS T1 JOIN accident AS T2 ON T1.accident = T2.id JOIN officer AS T3 ON T2.attended_by = T3.collar WHERE T3.name = 'Abe Linton';

-- ? Find the road names with an accident whose damage cost is above average.
-- ? Which roads had a crash doing more damage than the average one?
SELECT T1.name FROM road AS T1 JOIN accident AS T2 ON T1.ref = T2.location WHERE T2.damage_cost > (SELECT avg(damage_cost) FROM accident);

-- ? Show the ids and surfaces of accidents whose cause category is not Human.
-- ? For crashes put down to something other than a human cause, give the id and the state of the surface.
SELECT T1.id, T1.surface FROM accident AS T1 JOIN cause AS T2 ON T1.cause = T2.id WHERE T2.category != 'Human';

-- ? How many lit roads have had no accident?
-- ? What is the number of roads with lighting on which no crash is recorded?
SELECT count(*) FROM road WHERE lit = 'T' AND ref NOT IN (SELECT location FROM accident);

-- ? Give the maximum hospital days for each surface.
-- ? What is the longest hospital stay of a victim, per road surface condition?
SELECT max(T1.hospital_days), T2.surface FROM casualty AS T1 JOIN accident AS T2 ON T1.accident = T2.id GROUP BY T2.surface;
