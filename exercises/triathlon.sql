CREATE TABLE race_formats (format_code text PRIMARY KEY, format_name text, swim_km real, cycle_km real, run_km real);
CREATE TABLE races (race_id int PRIMARY KEY, race_name text, format_code text REFERENCES race_formats(format_code), water_type text, date_entries_open text, date_entries_close text, max_entrants int);
CREATE TABLE athletes (athlete_id int PRIMARY KEY, given_name text, family_name text, age_group text, occupation text, is_professional text);
CREATE TABLE athlete_race_results (athlete_id int REFERENCES athletes(athlete_id), race_id int REFERENCES races(race_id), swim_time int, cycle_time int, run_time int, total_time int, status text);
INSERT INTO race_formats VALUES ('SP','Sprint',0.75,20,5),('ST','Standard',1.5,40,10),('LG','Long',3.8,180,42.2);
INSERT INTO races VALUES (1,'Heron Dash','SP','Lake','2023-01-10','2023-04-30',300),(2,'Cliffside Challenge','ST','Sea','2023-02-01','2023-06-15',650),(3,'Town Splash','SP','Pool','2022-12-01','2023-03-01',120);
INSERT INTO athletes VALUES (1,'Freya','Lindqvist','Senior','Athlete','T'),(2,'Mateo','Ibarra','Veteran','Dentist','F'),(3,'Ada','Okon','Junior','Student','F'),(4,'Rolf','Eder','Veteran','Farmer','F');
INSERT INTO athlete_race_results VALUES (1,1,10,31,18,61,'Finished'),(1,2,20,63,37,123,'Finished'),(2,2,31,78,52,166,'Finished'),(3,1,14,38,24,79,'Disqualified');

-- ? What is the swim distance in km of the race named Heron Dash?
-- ? How far do you have to swim in the Heron Dash?
SELECT T1.swim_km FROM race_formats AS T1 JOIN races AS T2 ON T1.format_code = T2.format_code WHERE T2.race_name = 'Heron Dash';

-- ? Show each age group and its number of athletes.
-- ? For every age category, how many competitors are in it?
SELECT age_group, count(*) FROM athletes GROUP BY age_group;

-- ? Give the average swim time, average cycle time and average run time.
-- ? How long do people spend in the water, in the saddle and on foot, on average?
SELECT avg(swim_time), avg(cycle_time), avg(run_time) FROM athlete_race_results;

-- ? Which format names have no races?
-- ? Name the formats that no event uses.
SELECT format_name FROM race_formats WHERE format_code NOT IN (SELECT format_code FROM races);

-- ? Find the given and family name of the athlete with the lowest run time.
-- ? Who ran the fastest? Give the full name.
SELECT T1.given_name, T1.family_name FROM athletes AS T1 JOIN athlete_race_results AS T2 ON T1.athlete_id = T2.athlete_id ORDER BY T2.run_time LIMIT 1;

-- ? List the family names of athletes with results in both a Lake race and a Sea race.
-- ? Who has raced in a lake as well as in the sea? Last names, please.
SELECT T1.family_name FROM athletes AS T1 JOIN athlete_race_results AS T2 ON T1.athlete_id = T2.athlete_id JOIN races AS T3 ON T2.race_id = T3.race_id WHERE T3.water_type = 'Lake' INTERSECT SELECT T1.family_name FROM athletes AS T1 JOIN athlete_race_results AS T2 ON T1.athlete_id = T2.athlete_id JOIN races AS T3 ON T2.race_id = T3.race_id WHERE T3.water_type = 'Sea';

-- ? On what date do entries close for the race Town Splash?
-- ? What's the deadline to sign up for the Town Splash?
SELECT date_entries_close FROM races WHERE race_name = 'Town Splash';

-- ? List the occupation, family name and given name of all athletes.
-- ? What does each competitor do for a living? Add their last name and first name.
SELECT occupation, family_name, given_name FROM athletes;

-- ? For each race, show its name and the minimum total time of results with status Finished.
-- ? Name each event and the quickest overall time among those who finished it.
SELECT T1.race_name, min(T2.total_time) FROM races AS T1 JOIN athlete_race_results AS T2 ON T1.race_id = T2.race_id WHERE T2.status = 'Finished' GROUP BY T1.race_id;

-- ? How many results have a total time below the average total time?
-- ? Count the performances that were faster overall than average.
SELECT count(*) FROM athlete_race_results WHERE total_time < (SELECT avg(total_time) FROM athlete_race_results);

-- ? Which format code has the most races?
-- ? Give the code of the format that events use most.
SELECT format_code FROM races GROUP BY format_code ORDER BY count(*) DESC LIMIT 1;

-- ? Show the occupations of athletes who are not professional.
-- ? What jobs do the amateurs have?
SELECT occupation FROM athletes WHERE is_professional = 'F';

-- ? Return the given names of athletes with a result whose status is Disqualified.
-- ? Who got disqualified? First names only.
SELECT T1.given_name FROM athletes AS T1 JOIN athlete_race_results AS T2 ON T1.athlete_id = T2.athlete_id WHERE T2.status = 'Disqualified';

-- ? Give the ids of athletes who have no results.
-- ? Which competitor ids have yet to race?
SELECT athlete_id FROM athletes EXCEPT SELECT athlete_id FROM athlete_race_results;

-- ? Show each format's name and the sum of its swim, cycle and run km.
-- ? List the formats with the whole distance covered swimming, riding and running.
SELECT format_name, swim_km + cycle_km + run_km FROM race_formats;

-- ? What is the average cycle time of results in races with the format name Sprint?
-- ? How long does the ride take on average in sprint events?
SELECT avg(T1.cycle_time) FROM athlete_race_results AS T1 JOIN races AS T2 ON T1.race_id = T2.race_id JOIN race_formats AS T3 ON T2.format_code = T3.format_code WHERE T3.format_name = 'Sprint';

-- ? Find the water types whose races have total max entrants above 500.
-- ? For which kinds of water do the events offer more than 500 places between them?
SELECT water_type FROM races GROUP BY water_type HAVING sum(max_entrants) > 500;

-- ? List races with max entrants greater than those of Heron Dash.
-- ? Which events have room for more people than the Heron Dash?
SELECT race_name FROM races WHERE max_entrants > (SELECT max_entrants FROM races WHERE race_name = 'Heron Dash');

-- ? Give the name and water type of the race with the most results.
-- ? Which event had the largest field, and in what kind of water is it swum?
SELECT T1.race_name, T1.water_type FROM races AS T1 JOIN athlete_race_results AS T2 ON T1.race_id = T2.race_id GROUP BY T1.race_id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name of the race whose date entries open is earliest?
-- ? Which event starts taking sign-ups first?
SELECT race_name FROM races ORDER BY date_entries_open LIMIT 1;

-- ? Show the age groups that have no professional athlete.
-- ? Which age categories are free of pros?
SELECT age_group FROM athletes EXCEPT SELECT age_group FROM athletes WHERE is_professional = 'T';

-- ? For each athlete id, give the number of results with status Finished.
-- ? List the competitor ids and how many events each has finished.
SELECT athlete_id, count(*) FROM athlete_race_results WHERE status = 'Finished' GROUP BY athlete_id;

-- ? Find the total run km over the races of the athlete with family name Lindqvist.
-- ? Adding up all her events, how far has Lindqvist had to run?
SELECT sum(T4.run_km) FROM athletes AS T1 JOIN athlete_race_results AS T2 ON T1.athlete_id = T2.athlete_id JOIN races AS T3 ON T2.race_id = T3.race_id JOIN race_formats AS T4 ON T3.format_code = T4.format_code WHERE T1.family_name = 'Lindqvist';

-- ? Count the races whose water type is not Pool and whose max entrants is at least 300.
-- ? How many events swim somewhere other than a pool and take 300 or more people?
SELECT count(*) FROM races WHERE water_type != 'Pool' AND max_entrants >= 300;

-- ? List the names of races with no result by a professional athlete.
-- ? In which events has no pro taken part?
SELECT race_name FROM races WHERE race_id NOT IN (SELECT T1.race_id FROM athlete_race_results AS T1 JOIN athletes AS T2 ON T1.athlete_id = T2.athlete_id WHERE T2.is_professional = 'T');

-- ? Show the date entries close, date entries open and name of each race.
-- ? When does sign-up end and when does it begin for each event? Put its name last.
SELECT date_entries_close, date_entries_open, race_name FROM races;

-- ? Which age group has the lowest average swim time?
-- ? On average, what age category is quickest in the water?
SELECT T1.age_group FROM athletes AS T1 JOIN athlete_race_results AS T2 ON T1.athlete_id = T2.athlete_id GROUP BY T1.age_group ORDER BY avg(T2.swim_time) LIMIT 1;

-- ? Give the race ids whose maximum total time is under 100.
-- ? In which events did even the slowest person take less than 100 minutes overall? Show ids.
SELECT race_id FROM athlete_race_results GROUP BY race_id HAVING max(total_time) < 100;

-- ? List the family name and total time of the results of Cliffside Challenge, ordered by total time.
-- ? Show surnames and overall times for the Cliffside Challenge, fastest first.
SELECT T1.family_name, T2.total_time FROM athletes AS T1 JOIN athlete_race_results AS T2 ON T1.athlete_id = T2.athlete_id JOIN races AS T3 ON T2.race_id = T3.race_id WHERE T3.race_name = 'Cliffside Challenge' ORDER BY T2.total_time;

-- ? Find the format names with cycle km between 30 and 100.
-- ? In which formats is the ride from 30 to 100 kilometres long?
SELECT format_name FROM race_formats WHERE cycle_km BETWEEN 30 AND 100;

-- ? Show the given names of athletes in the Junior age group or with more than 1 result.
-- ? First names of those who are juniors or have raced more than one time?
SELECT given_name FROM athletes WHERE age_group = 'Junior' UNION SELECT T1.given_name FROM athletes AS T1 JOIN athlete_race_results AS T2 ON T1.athlete_id = T2.athlete_id GROUP BY T1.athlete_id HAVING count(*) > 1;

-- ? How many Veteran athletes have no results?
-- ? Count the veterans who have not raced at all.
SELECT count(*) FROM athletes WHERE age_group = 'Veteran' AND athlete_id NOT IN (SELECT athlete_id FROM athlete_race_results);
