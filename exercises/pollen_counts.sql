CREATE TABLE trap (trap_id int PRIMARY KEY, site_name text, town text, roof_ht real, since_yr text, automatic int);
CREATE TABLE taxon (id int PRIMARY KEY, name text, plant_type text, grain_um int, start_month text, peak_month text, rank int);
CREATE TABLE analyst (id int PRIMARY KEY, name text, town text, work_email text, home_email text);
CREATE TABLE reading (id int PRIMARY KEY, trap_id int REFERENCES trap(trap_id), pollen int REFERENCES taxon(id), read_by int REFERENCES analyst(id), day text, forecast int, measured int, weather text);
INSERT INTO trap VALUES (1,'Infirmary Roof','Marden',18,'1985',0),(2,'Pier Head','Seaby',9,'2017',1),(3,'Block 6','Marden',27,'2002',0);
INSERT INTO taxon VALUES (1,'Birch','Tree',22,'March','April',2),(2,'Timothy','Grass',35,'May','June',1),(3,'Plane','Tree',19,'April','May',3);
INSERT INTO analyst VALUES (1,'Una Frith','Seaby','uf@lab.example','una@post.example'),(2,'Karl Oduya','Marden','ko@lab.example','karl@post.example');
INSERT INTO reading VALUES (1,1,1,1,'2023-04-12',150,210,'Dry Windy'),(2,1,2,2,'2023-06-15',120,95,'Showers'),(3,2,2,1,'2023-06-15',60,130,'Dry Windy');

-- ? Which taxa have April as their start month?
-- ? What plants begin shedding in April?
SELECT name FROM taxon WHERE start_month = 'April';

-- ? Which taxa have April as their peak month?
-- ? What plants are at their worst in April?
SELECT name FROM taxon WHERE peak_month = 'April';

-- ? Show the rank of each taxon after its name.
-- ? List the plants and where each stands in the ranking.
SELECT name, rank FROM taxon;

-- ? Rank the taxon names by grain size, largest first.
-- ? Rank the plants from coarsest pollen to finest.
SELECT name FROM taxon ORDER BY grain_um DESC;

-- ? Average forecast for Birch readings?
-- ? What level of Birch was predicted, on average?
SELECT avg(T1.forecast) FROM reading AS T1 JOIN taxon AS T2 ON T1.pollen = T2.id WHERE T2.name = 'Birch';

-- ? Average measured value for Birch readings?
-- ? What level of Birch was actually found, on average?
SELECT avg(T1.measured) FROM reading AS T1 JOIN taxon AS T2 ON T1.pollen = T2.id WHERE T2.name = 'Birch';

-- ? Ids of readings where measured exceeds forecast.
-- ? Which samples came out higher than predicted? Give ids.
SELECT id FROM reading WHERE measured > forecast;

-- ? Ids of readings where measured exceeds the average measured.
-- ? Which samples came out higher than the mean actual level? Give ids.
SELECT id FROM reading WHERE measured > (SELECT avg(measured) FROM reading);

-- ? How many readings are from traps in Seaby?
-- ? Count the samples collected in Seaby.
SELECT count(*) FROM reading AS T1 JOIN trap AS T2 ON T1.trap_id = T2.trap_id WHERE T2.town = 'Seaby';

-- ? How many readings are by analysts in Seaby?
-- ? Count the samples examined by someone who lives in Seaby.
SELECT count(*) FROM reading AS T1 JOIN analyst AS T2 ON T1.read_by = T2.id WHERE T2.town = 'Seaby';

-- ? Which day has the most readings?
-- ? On what date were the most samples taken?
SELECT day FROM reading GROUP BY day ORDER BY count(*) DESC LIMIT 1;

-- ? Which day has the highest measured reading?
-- ? On what date was the single worst actual level found?
SELECT day FROM reading ORDER BY measured DESC LIMIT 1;

-- ? What is the highest measured reading?
-- ? What's the worst actual level any analyst has found?
SELECT max(measured) FROM reading;

-- ? Work email of the analyst with the fewest readings?
-- ? Of those who examined samples, who did fewest? Just their office address for email.
SELECT T1.work_email FROM analyst AS T1 JOIN reading AS T2 ON T1.id = T2.read_by GROUP BY T1.id ORDER BY count(*) LIMIT 1;

-- ? Home emails of analysts with no readings?
-- ? Who has examined no sample? Just their personal email.
SELECT home_email FROM analyst WHERE id NOT IN (SELECT read_by FROM reading);

-- ? Site names of traps with no reading in Showers weather.
-- ? Which samplers have never been read during Showers?
SELECT site_name FROM trap WHERE trap_id NOT IN (SELECT trap_id FROM reading WHERE weather = 'Showers');

-- ? Site names of traps with a reading in weather other than Showers.
-- ? Which samplers have been read when conditions were not Showers?
SELECT DISTINCT T1.site_name FROM trap AS T1 JOIN reading AS T2 ON T1.trap_id = T2.trap_id WHERE T2.weather != 'Showers';

-- ? Which trap ids have readings of both Tree and Grass plant types?
-- ? Give ids of samplers that caught Tree pollen and Grass pollen alike.
SELECT T1.trap_id FROM reading AS T1 JOIN taxon AS T2 ON T1.pollen = T2.id WHERE T2.plant_type = 'Tree' INTERSECT SELECT T1.trap_id FROM reading AS T1 JOIN taxon AS T2 ON T1.pollen = T2.id WHERE T2.plant_type = 'Grass';

-- ? How many different traps have readings of Tree or Grass plant types?
-- ? Count the distinct samplers that caught either Tree or Grass pollen.
SELECT count(DISTINCT T1.trap_id) FROM reading AS T1 JOIN taxon AS T2 ON T1.pollen = T2.id WHERE T2.plant_type = 'Tree' OR T2.plant_type = 'Grass';

-- ? Towns with at least 2 traps?
-- ? Where are there 2 or more samplers?
SELECT town FROM trap GROUP BY town HAVING count(*) >= 2;

-- ? Towns with at least 2 traps that aren't automatic?
-- ? Where are there 2 or more manual samplers?
SELECT town FROM trap WHERE automatic = 0 GROUP BY town HAVING count(*) >= 2;

-- ? For every reading list the day, site name and taxon name, and the measured and forecast values.
-- ? For all samples: when, at which site, what plant? Follow with the actual and predicted levels.
SELECT T1.day, T2.site_name, T3.name, T1.measured, T1.forecast FROM reading AS T1 JOIN trap AS T2 ON T1.trap_id = T2.trap_id JOIN taxon AS T3 ON T1.pollen = T3.id;

-- ? Site names of Marden traps with roof height under 20 and a since year before 2000.
-- ? Which samplers in Marden sit lower than 20 metres and began running earlier than 2000?
SELECT site_name FROM trap WHERE town = 'Marden' AND roof_ht < 20 AND since_yr < 2000;

-- ? Which analysts have read Timothy at Pier Head?
-- ? Who examined Timothy samples from Pier Head?
SELECT DISTINCT T4.name FROM reading AS T1 JOIN trap AS T2 ON T1.trap_id = T2.trap_id JOIN taxon AS T3 ON T1.pollen = T3.id JOIN analyst AS T4 ON T1.read_by = T4.id WHERE T3.name = 'Timothy' AND T2.site_name = 'Pier Head';

-- ? Count readings of the taxon with the smallest grain.
-- ? How many samples concern the plant whose pollen is tiniest?
SELECT count(*) FROM reading WHERE pollen = (SELECT id FROM taxon ORDER BY grain_um LIMIT 1);

-- ? List the kinds of weather by average measured value, lowest first.
-- ? Order the conditions from cleanest air to most pollen, going by the mean actual level.
SELECT weather FROM reading GROUP BY weather ORDER BY avg(measured);

-- ? how high up is Block 6
-- ? Roof height of the trap at Block 6?
SELECT roof_ht FROM trap WHERE site_name = 'Block 6';

-- ? When does Plane start and when does it peak?
-- ? start and peak months for Plane
SELECT start_month, peak_month FROM taxon WHERE name = 'Plane';

-- ? How many taxa per plant type?
-- ? each sort of vegetation and its number of plants
SELECT plant_type, count(*) FROM taxon GROUP BY plant_type;

-- ? Where does Karl Oduya live?
-- ? Town of analist Karl Oduya.
SELECT town FROM analyst WHERE name = 'Karl Oduya';

-- ? All the months that are a start or a peak month.
-- ? In which months does some plant either begin shedding or hit its worst?
SELECT start_month FROM taxon UNION SELECT peak_month FROM taxon;

-- ? count the automatic traps
-- ? How many samplers work by themselves?
SELECT count(*) FROM trap WHERE automatic = 1;
