CREATE TABLE mountain_ranges (range_id int PRIMARY KEY, range_name text, highest_point int);
CREATE TABLE resorts (resort_id int PRIMARY KEY, resort_name text, range_id int REFERENCES mountain_ranges(range_id), base_altitude int, top_altitude int, day_pass_price real, average_snowfall int, year_opened int);
CREATE TABLE lifts (lift_id int PRIMARY KEY, resort_id int REFERENCES resorts(resort_id), lift_name text, lift_type text, hourly_capacity int, ride_minutes real);
CREATE TABLE pistes (piste_id int PRIMARY KEY, resort_id int REFERENCES resorts(resort_id), piste_name text, difficulty text, length_km real, floodlit_yn text);
INSERT INTO mountain_ranges VALUES (1,'Greyhorns',3620),(2,'Sawteeth',2840),(3,'Low Fells',1310);
INSERT INTO resorts VALUES (1,'Val Serein',1,1450,3100,68,720,1961),(2,'Eagle Notch',2,900,2200,49,510,1984),(3,'Piz Lume',1,1800,3400,75,840,2002);
INSERT INTO lifts VALUES (1,1,'Skyline','Gondola',2800,12),(2,1,'Marmot','Chairlift',1800,6),(3,2,'Pine Tow','Drag',700,4),(4,3,'Glacier Express','Gondola',3200,15);
INSERT INTO pistes VALUES (1,1,'The Wall','Black',1.8,'N'),(2,1,'Meadow','Blue',4.2,'Y'),(3,2,'Fox Gully','Red',2.6,'N'),(4,3,'Long Glide','Blue',9,'N');

-- ? Which resort names have no lift of type Gondola?
-- ? Find the resorts that lack a gondola.
SELECT resort_name FROM resorts WHERE resort_id NOT IN (SELECT resort_id FROM lifts WHERE lift_type = 'Gondola');

-- ? Show the average snowfall of the resort named Piz Lume.
-- ? How much snow does Piz Lume get in an average season?
SELECT average_snowfall FROM resorts WHERE resort_name = 'Piz Lume';

-- ? Give the name of each resort and its top altitude minus its base altitude.
-- ? List the resorts with the vertical drop from top to base.
SELECT resort_name, top_altitude - base_altitude FROM resorts;

-- ? What is the total length of pistes in the resort Val Serein?
-- ? How many kilometres of runs does Val Serein offer?
SELECT sum(T1.length_km) FROM pistes AS T1 JOIN resorts AS T2 ON T1.resort_id = T2.resort_id WHERE T2.resort_name = 'Val Serein';

-- ? List each difficulty with its number of pistes.
-- ? For every grade of run, how many are there?
SELECT difficulty, count(*) FROM pistes GROUP BY difficulty;

-- ? Find the names of resorts with both Black and Blue difficulty pistes.
-- ? Where can I ski a black run as well as a blue one?
SELECT T1.resort_name FROM resorts AS T1 JOIN pistes AS T2 ON T1.resort_id = T2.resort_id WHERE T2.difficulty = 'Black' INTERSECT SELECT T1.resort_name FROM resorts AS T1 JOIN pistes AS T2 ON T1.resort_id = T2.resort_id WHERE T2.difficulty = 'Blue';

-- ? Show the lift names in resorts of the range named Greyhorns.
-- ? What lifts run in the Greyhorns?
SELECT T1.lift_name FROM lifts AS T1 JOIN resorts AS T2 ON T1.resort_id = T2.resort_id JOIN mountain_ranges AS T3 ON T2.range_id = T3.range_id WHERE T3.range_name = 'Greyhorns';

-- ? Return the ride minutes, type and name of all lifts.
-- ? How long does each lift take, what kind is it, and what is it called?
SELECT ride_minutes, lift_type, lift_name FROM lifts;

-- ? What is the highest point of the range Sawteeth?
-- ? How high do the Sawteeth reach?
SELECT highest_point FROM mountain_ranges WHERE range_name = 'Sawteeth';

-- ? Give the name of the resort whose lifts have the largest total hourly capacity.
-- ? Which resort can carry the most skiers uphill in an hour, counting all its lifts?
SELECT T1.resort_name FROM resorts AS T1 JOIN lifts AS T2 ON T1.resort_id = T2.resort_id GROUP BY T1.resort_id ORDER BY sum(T2.hourly_capacity) DESC LIMIT 1;

-- ? List resorts with a day pass price lower than that of Val Serein.
-- ? Where is a day's skiing cheaper than at Val Serein?
SELECT resort_name FROM resorts WHERE day_pass_price < (SELECT day_pass_price FROM resorts WHERE resort_name = 'Val Serein');

-- ? Which lift types have an average hourly capacity of at least 1500?
-- ? What kinds of lift move 1500 or more people an hour on average?
SELECT lift_type FROM lifts GROUP BY lift_type HAVING avg(hourly_capacity) >= 1500;

-- ? Show the name and length of the floodlit pistes.
-- ? Which runs are lit at night, and how long are they?
SELECT piste_name, length_km FROM pistes WHERE floodlit_yn = 'Y';

-- ? Find the ids of ranges that have no resort.
-- ? Which mountain ranges are without any resorts? Give ids.
SELECT range_id FROM mountain_ranges EXCEPT SELECT range_id FROM resorts;

-- ? What are the resort name and piste name for the piste with the greatest length?
-- ? At which resort is the longest run, and what is the run called?
SELECT T1.resort_name, T2.piste_name FROM resorts AS T1 JOIN pistes AS T2 ON T1.resort_id = T2.resort_id ORDER BY T2.length_km DESC LIMIT 1;

-- ? Give the average day pass price and the maximum top altitude of resorts opened after 1980.
-- ? Among resorts newer than 1980, what does a day cost on average, and how high is the highest summit?
SELECT avg(day_pass_price), max(top_altitude) FROM resorts WHERE year_opened > 1980;

-- ? Show each range name and the number of resorts in it.
-- ? Name the mountain ranges and say how many ski areas each holds.
SELECT T1.range_name, count(*) FROM mountain_ranges AS T1 JOIN resorts AS T2 ON T1.range_id = T2.range_id GROUP BY T1.range_id;

-- ? How many resorts have more than 3 lifts?
-- ? Count the ski areas served by over three lifts.
SELECT count(*) FROM (SELECT resort_id FROM lifts GROUP BY resort_id HAVING count(*) > 3);

-- ? Which resort id has the most pistes of difficulty Blue?
-- ? Give the id of the resort with the largest number of blue runs.
SELECT resort_id FROM pistes WHERE difficulty = 'Blue' GROUP BY resort_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the name of the resort with the highest average snowfall.
-- ? Which resort is the snowiest?
SELECT resort_name FROM resorts ORDER BY average_snowfall DESC LIMIT 1;

-- ? Find the distinct lift types in resorts with a day pass price under 70.
-- ? What different kinds of lift do you get at places charging less than 70 a day?
SELECT DISTINCT T1.lift_type FROM lifts AS T1 JOIN resorts AS T2 ON T1.resort_id = T2.resort_id WHERE T2.day_pass_price < 70;

-- ? Show the names of resorts that have a Gondola lift but no floodlit piste.
-- ? Which resorts run a gondola yet have no runs lit at night?
SELECT T1.resort_name FROM resorts AS T1 JOIN lifts AS T2 ON T1.resort_id = T2.resort_id WHERE T2.lift_type = 'Gondola' EXCEPT SELECT T1.resort_name FROM resorts AS T1 JOIN pistes AS T2 ON T1.resort_id = T2.resort_id WHERE T2.floodlit_yn = 'Y';

-- ? List the year opened, resort name and base altitude of every resort.
-- ? When did each resort start, what is its name, and how high is its foot?
SELECT year_opened, resort_name, base_altitude FROM resorts;

-- ? What are the names and difficulties of pistes with a length above average?
-- ? Which runs are longer than the mean, and how hard are they?
SELECT piste_name, difficulty FROM pistes WHERE length_km > (SELECT avg(length_km) FROM pistes);

-- ? Count the lifts whose name contains Express.
-- ? How many lifts have Express in what they are called?
SELECT count(*) FROM lifts WHERE lift_name LIKE '%Express%';

-- ? Give the range name for the resort that has the piste named Fox Gully.
-- ? In which mountains is Fox Gully?
SELECT T1.range_name FROM mountain_ranges AS T1 JOIN resorts AS T2 ON T1.range_id = T2.range_id JOIN pistes AS T3 ON T2.resort_id = T3.resort_id WHERE T3.piste_name = 'Fox Gully';

-- ? Show the minimum day pass price for each range id.
-- ? What is the cheapest day ticket, per range id?
SELECT min(day_pass_price), range_id FROM resorts GROUP BY range_id;

-- ? Find the average day pass price of resorts with no piste of difficulty Black.
-- ? At places without black runs, how much is a day ticket on average?
SELECT avg(day_pass_price) FROM resorts WHERE resort_id NOT IN (SELECT resort_id FROM pistes WHERE difficulty = 'Black');

-- ? Which resorts have at least 2 pistes? Give the name and day pass price.
-- ? Name the resorts with two runs or more and tell me what a day there costs.
SELECT T1.resort_name, T1.day_pass_price FROM resorts AS T1 JOIN pistes AS T2 ON T1.resort_id = T2.resort_id GROUP BY T1.resort_id HAVING count(*) >= 2;

-- ? List the ids of resorts with a Drag lift or a Red piste.
-- ? Which resort ids offer either a drag lift or a red run?
SELECT resort_id FROM lifts WHERE lift_type = 'Drag' UNION SELECT resort_id FROM pistes WHERE difficulty = 'Red';

-- ? What is the lift type with the lowest average ride minutes?
-- ? Which kind of lift gives the shortest ride on average?
SELECT lift_type FROM lifts GROUP BY lift_type ORDER BY avg(ride_minutes) LIMIT 1;

-- ? How many Chairlift lifts are in resorts with a base altitude above 1000?
-- ? Count the chairlifts at resorts whose foot lies higher than 1000 metres.
SELECT count(*) FROM lifts AS T1 JOIN resorts AS T2 ON T1.resort_id = T2.resort_id WHERE T1.lift_type = 'Chairlift' AND T2.base_altitude > 1000;
