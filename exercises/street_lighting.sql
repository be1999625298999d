CREATE TABLE wards (ward_id int PRIMARY KEY, ward_name text, councillor text, lighting_budget real);
CREATE TABLE streets (street_id int PRIMARY KEY, street_name text, ward_id int REFERENCES wards(ward_id), street_class text, length_metres int);
CREATE TABLE ref_lamp_types (lamp_type_code text PRIMARY KEY, lamp_type_description text, wattage int, average_life_hours int, unit_price real);
CREATE TABLE lamp_posts (post_id int PRIMARY KEY, street_id int REFERENCES streets(street_id), lamp_type_code text REFERENCES ref_lamp_types(lamp_type_code), height real, year_installed int, dimmable_yn text);
CREATE TABLE fault_reports (report_id int PRIMARY KEY, post_id int REFERENCES lamp_posts(post_id), fault text, date_reported text, date_fixed text, repair_cost real);
INSERT INTO wards VALUES (1,'Highfield','Rosa Tindle',54000),(2,'Brookside','Amir Cole',31000),(3,'Saltings','Len Pardoe',18000);
INSERT INTO streets VALUES (1,'Alder Avenue',1,'Residential',600),(2,'Kings Parade',1,'Main',1400),(3,'Mill Lane',2,'Residential',350),(4,'Dyke Path',3,'Footway',900);
INSERT INTO ref_lamp_types VALUES ('LED','Diode array',40,60000,120),('SON','Sodium vapour',150,24000,35),('MH','Metal halide',250,12000,48);
INSERT INTO lamp_posts VALUES (1,1,'LED',6,2019,'Y'),(2,2,'SON',10,1996,'N'),(3,2,'LED',10,2021,'Y'),(4,3,'SON',5,1988,'N');
INSERT INTO fault_reports VALUES (1,2,'Flickering','2024-01-05','2024-01-09',60),(2,4,'Outage','2024-02-12',NULL,NULL),(3,2,'Outage','2024-03-20','2024-03-22',140),(4,1,'Leaning','2024-04-02','2024-05-01',900);

-- ? How many lamp posts are on the street named Kings Parade?
-- ? Count the lights along Kings Parade.
SELECT count(*) FROM lamp_posts AS T1 JOIN streets AS T2 ON T1.street_id = T2.street_id WHERE T2.street_name = 'Kings Parade';

-- ? What is the average life in hours of the lamp type with code LED?
-- ? How long does an LED bulb last on average?
SELECT average_life_hours FROM ref_lamp_types WHERE lamp_type_code = 'LED';

-- ? List the names of streets with no lamp posts.
-- ? Which roads are unlit?
SELECT street_name FROM streets WHERE street_id NOT IN (SELECT street_id FROM lamp_posts);

-- ? Show each fault and how many reports it has.
-- ? What kinds of problem get reported, and how often each?
SELECT fault, count(*) FROM fault_reports GROUP BY fault;

-- ? Who is the councillor of the ward with the smallest lighting budget?
-- ? Who represents the district that has the least money for lights?
SELECT councillor FROM wards ORDER BY lighting_budget LIMIT 1;

-- ? Find the total repair cost of fault reports for posts on streets in the ward Highfield.
-- ? How much has been spent fixing lights in Highfield?
SELECT sum(T1.repair_cost) FROM fault_reports AS T1 JOIN lamp_posts AS T2 ON T1.post_id = T2.post_id JOIN streets AS T3 ON T2.street_id = T3.street_id JOIN wards AS T4 ON T3.ward_id = T4.ward_id WHERE T4.ward_name = 'Highfield';

-- ? Which post ids have an Outage report but no Flickering report?
-- ? Give the ids of lights that have had an outage yet were never flickering.
SELECT post_id FROM fault_reports WHERE fault = 'Outage' EXCEPT SELECT post_id FROM fault_reports WHERE fault = 'Flickering';

-- ? Give the unit price, wattage and description of each lamp type.
-- ? For all kinds of bulb, show the cost, the power and the description.
SELECT unit_price, wattage, lamp_type_description FROM ref_lamp_types;

-- ? Show the fault and date reported for reports whose date fixed is missing.
-- ? Which problems are still unrepaired, and when were they called in?
SELECT fault, date_reported FROM fault_reports WHERE date_fixed IS NULL;

-- ? For each street, give its name and the total wattage of its lamp posts.
-- ? Name each road and say how much power its lights draw together.
SELECT T1.street_name, sum(T3.wattage) FROM streets AS T1 JOIN lamp_posts AS T2 ON T1.street_id = T2.street_id JOIN ref_lamp_types AS T3 ON T2.lamp_type_code = T3.lamp_type_code GROUP BY T1.street_id;

-- ? What are the ids of lamp posts with a height above the average height?
-- ? Which lights stand taller than average? Give ids.
SELECT post_id FROM lamp_posts WHERE height > (SELECT avg(height) FROM lamp_posts);

-- ? Which street id has the most lamp posts?
-- ? Give the id of the road with the greatest number of lights.
SELECT street_id FROM lamp_posts GROUP BY street_id ORDER BY count(*) DESC LIMIT 1;

-- ? Count the dimmable lamp posts installed in 2020 or later.
-- ? How many lights put up since the start of 2020 can be dimmed?
SELECT count(*) FROM lamp_posts WHERE dimmable_yn = 'Y' AND year_installed >= 2020;

-- ? What is the street name of the lamp post with the earliest year installed?
-- ? On which road is the oldest light?
SELECT T1.street_name FROM streets AS T1 JOIN lamp_posts AS T2 ON T1.street_id = T2.street_id ORDER BY T2.year_installed LIMIT 1;

-- ? List the street names that have both LED and SON lamp posts.
-- ? Which roads mix LED lights with SON ones?
SELECT T1.street_name FROM streets AS T1 JOIN lamp_posts AS T2 ON T1.street_id = T2.street_id WHERE T2.lamp_type_code = 'LED' INTERSECT SELECT T1.street_name FROM streets AS T1 JOIN lamp_posts AS T2 ON T1.street_id = T2.street_id WHERE T2.lamp_type_code = 'SON';

-- ? Show the street classes whose total length exceeds 1000 metres.
-- ? Which categories of road add up to more than 1000 metres?
SELECT street_class FROM streets GROUP BY street_class HAVING sum(length_metres) > 1000;

-- ? How many lamp posts have no fault reports?
-- ? Count the lights that have never gone wrong.
SELECT count(*) FROM lamp_posts WHERE post_id NOT IN (SELECT post_id FROM fault_reports);

-- ? Give the ward names and councillors of wards with at least 2 streets.
-- ? Which districts contain two or more roads, and who represents them?
SELECT T1.ward_name, T1.councillor FROM wards AS T1 JOIN streets AS T2 ON T1.ward_id = T2.ward_id GROUP BY T1.ward_id HAVING count(*) >= 2;

-- ? List the lamp type descriptions by wattage from high to low.
-- ? Describe the kinds of bulb, most powerful first.
SELECT lamp_type_description FROM ref_lamp_types ORDER BY wattage DESC;

-- ? What are the distinct faults reported for posts whose lamp type description is Sodium vapour?
-- ? What different things have gone wrong with sodium vapour lights?
SELECT DISTINCT T1.fault FROM fault_reports AS T1 JOIN lamp_posts AS T2 ON T1.post_id = T2.post_id JOIN ref_lamp_types AS T3 ON T2.lamp_type_code = T3.lamp_type_code WHERE T3.lamp_type_description = 'Sodium vapour';

-- ? Find the average height for each lamp type code, for posts installed before 2000.
-- ? Among lights put up before 2000, what is the mean height per bulb code?
SELECT avg(height), lamp_type_code FROM lamp_posts WHERE year_installed < 2000 GROUP BY lamp_type_code;

-- ? Which ward names have a lighting budget over 50000 or a street of class Footway?
-- ? Name the districts that either get more than 50000 for lights or contain a footway.
SELECT ward_name FROM wards WHERE lighting_budget > 50000 UNION SELECT T1.ward_name FROM wards AS T1 JOIN streets AS T2 ON T1.ward_id = T2.ward_id WHERE T2.street_class = 'Footway';

-- ? Give the lowest, highest and total repair cost.
-- ? What did the cheapest fix cost, what did the dearest, and what did they all come to?
SELECT min(repair_cost), max(repair_cost), sum(repair_cost) FROM fault_reports;

-- ? Show the names of streets with a greater length than Alder Avenue.
-- ? Which roads are longer than Alder Avenue?
SELECT street_name FROM streets WHERE length_metres > (SELECT length_metres FROM streets WHERE street_name = 'Alder Avenue');

-- ? Return the id and year installed of the post with the most fault reports.
-- ? Which light breaks down most? Give its id and when it was put up.
SELECT T1.post_id, T1.year_installed FROM lamp_posts AS T1 JOIN fault_reports AS T2 ON T1.post_id = T2.post_id GROUP BY T1.post_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the length, class and name of all streets.
-- ? How long is each road, what category is it, and what is it called?
SELECT length_metres, street_class, street_name FROM streets;

-- ? Who is the councillor for the ward of the street Mill Lane?
-- ? I live on Mill Lane. Who represents me?
SELECT T1.councillor FROM wards AS T1 JOIN streets AS T2 ON T1.ward_id = T2.ward_id WHERE T2.street_name = 'Mill Lane';

-- ? Which lamp type codes are not used on any lamp post?
-- ? Find the codes for bulbs that are fitted nowhere.
SELECT lamp_type_code FROM ref_lamp_types EXCEPT SELECT lamp_type_code FROM lamp_posts;

-- ? Show the names of streets whose class is not Main and whose length is at most 600.
-- ? Other than main roads, which roads are no longer than 600 metres?
SELECT street_name FROM streets WHERE street_class != 'Main' AND length_metres <= 600;

-- ? What fault has the highest average repair cost?
-- ? Which sort of problem is dearest to fix on average?
SELECT fault FROM fault_reports GROUP BY fault ORDER BY avg(repair_cost) DESC LIMIT 1;

-- ? Find the average lighting budget of wards that have no Main street.
-- ? How much do districts without a main road get for lights, on average?
SELECT avg(lighting_budget) FROM wards WHERE ward_id NOT IN (SELECT ward_id FROM streets WHERE street_class = 'Main');

-- ? What is the maximum height of lamp posts on Residential streets?
-- ? How tall is the tallest light on a residential road?
SELECT max(T1.height) FROM lamp_posts AS T1 JOIN streets AS T2 ON T1.street_id = T2.street_id WHERE T2.street_class = 'Residential';
