CREATE TABLE farms (farm_id int PRIMARY KEY, farm_name text, owner_name text, district text, is_organic text);
CREATE TABLE fields (field_id int PRIMARY KEY, farm_id int REFERENCES farms(farm_id), field_name text, current_crop text, acres real);
CREATE TABLE samples (sample_id int PRIMARY KEY, field_id int REFERENCES fields(field_id), texture text, depth_cm int, ph real, moisture_pct real, date_collected text, date_analysed text);
CREATE TABLE ref_elements (element_code text PRIMARY KEY, element_name text, test_fee real);
CREATE TABLE sample_results (sample_id int REFERENCES samples(sample_id), element_code text REFERENCES ref_elements(element_code), ppm real);
INSERT INTO farms VALUES (1,'Larkrise','Hedda Brook','Eastvale','Y'),(2,'Stony End','Owen Farrant','Eastvale','N'),(3,'Two Oaks','Milo Garside','Westmoor','N');
INSERT INTO fields VALUES (1,1,'Top Meadow','Clover',14),(2,1,'Long Strip','Wheat',31),(3,2,'Mill Piece','Potatoes',22),(4,3,'The Leys','Wheat',48);
INSERT INTO samples VALUES (1,1,'Loam',15,6.4,24,'2023-03-02','2023-03-20'),(2,2,'Clay',30,7.3,33,'2023-03-05','2023-03-11'),(3,3,'Sand',15,5.2,11,'2023-09-14',NULL),(4,1,'Clay',60,6.9,29,'2024-02-27','2024-03-04');
INSERT INTO ref_elements VALUES ('Zn','Zinc',9),('Cu','Copper',11),('Mg','Magnesium',6),('Cd','Cadmium',25);
INSERT INTO sample_results VALUES (1,'Zn',4.1),(1,'Mg',120),(2,'Cu',2.7),(4,'Zn',6.3);

-- ? Give the id and texture of the sample with the lowest pH.
-- ? Which sample is the most acidic? Tell me its id and soil type.
SELECT sample_id, texture FROM samples ORDER BY ph LIMIT 1;

-- ? For each current crop, show the total acres.
-- ? By crop, how much land is planted?
SELECT current_crop, sum(acres) FROM fields GROUP BY current_crop;

-- ? Find the average pH of samples from organic farms.
-- ? On farms run organically, what does the soil's pH average?
SELECT avg(T1.ph) FROM samples AS T1 JOIN fields AS T2 ON T1.field_id = T2.field_id JOIN farms AS T3 ON T2.farm_id = T3.farm_id WHERE T3.is_organic = 'Y';

-- ? List the names and acres of fields with no samples.
-- ? Which fields were never sampled, and how large are they?
SELECT field_name, acres FROM fields WHERE field_id NOT IN (SELECT field_id FROM samples);

-- ? Show owner names of farms with a Wheat field and a Clover field.
-- ? Who grows both wheat and clover?
SELECT T1.owner_name FROM farms AS T1 JOIN fields AS T2 ON T1.farm_id = T2.farm_id WHERE T2.current_crop = 'Wheat' INTERSECT SELECT T1.owner_name FROM farms AS T1 JOIN fields AS T2 ON T1.farm_id = T2.farm_id WHERE T2.current_crop = 'Clover';

-- ? Count the samples whose date analysed is null.
-- ? How many samples are still waiting for analysis?
SELECT count(*) FROM samples WHERE date_analysed IS NULL;

-- ? What is the maximum ppm for the element named Zinc?
-- ? What's the highest concentration of zinc we have found?
SELECT max(T1.ppm) FROM sample_results AS T1 JOIN ref_elements AS T2 ON T1.element_code = T2.element_code WHERE T2.element_name = 'Zinc';

-- ? Show the district, owner name and farm name for all farms.
-- ? Where is each holding, whose is it, and what is it called?
SELECT district, owner_name, farm_name FROM farms;

-- ? Which texture has the highest average moisture?
-- ? What type of soil is wettest on average?
SELECT texture FROM samples GROUP BY texture ORDER BY avg(moisture_pct) DESC LIMIT 1;

-- ? Give the name and code of the element that has the most results.
-- ? What element is tested for most often? Name and symbol, please.
SELECT T1.element_name, T1.element_code FROM ref_elements AS T1 JOIN sample_results AS T2 ON T1.element_code = T2.element_code GROUP BY T1.element_code ORDER BY count(*) DESC LIMIT 1;

-- ? Find the ids of samples with moisture above that of all Loam samples.
-- ? Which samples are damper than the dampest loam? Give ids.
SELECT sample_id FROM samples WHERE moisture_pct > (SELECT max(moisture_pct) FROM samples WHERE texture = 'Loam');

-- ? List element names in ascending order of test fee.
-- ? Order the elements from cheapest to dearest to test.
SELECT element_name FROM ref_elements ORDER BY test_fee;

-- ? Show the field names of the farm whose owner is Hedda Brook.
-- ? Which fields belong to Hedda Brook?
SELECT T1.field_name FROM fields AS T1 JOIN farms AS T2 ON T1.farm_id = T2.farm_id WHERE T2.owner_name = 'Hedda Brook';

-- ? What element codes have no sample results?
-- ? Give symbols of the elements never measured.
SELECT element_code FROM ref_elements EXCEPT SELECT element_code FROM sample_results;

-- ? What is the date collected of the sample with the greatest depth?
-- ? When was the deepest sample dug?
SELECT date_collected FROM samples ORDER BY depth_cm DESC LIMIT 1;

-- ? For each farm, give its name and the number of samples.
-- ? List the farms and how many times soil was taken from each.
SELECT T1.farm_name, count(*) FROM farms AS T1 JOIN fields AS T2 ON T1.farm_id = T2.farm_id JOIN samples AS T3 ON T2.field_id = T3.field_id GROUP BY T1.farm_id;

-- ? Give the field ids that have more than 1 sample with a pH above 6.
-- ? In which fields did the pH exceed 6 in over 1 sample? Show the ids.
SELECT field_id FROM samples WHERE ph > 6 GROUP BY field_id HAVING count(*) > 1;

-- ? How many farms have no field whose current crop is Potatoes?
-- ? Count the farms that don't grow potatoes.
SELECT count(*) FROM farms WHERE farm_id NOT IN (SELECT farm_id FROM fields WHERE current_crop = 'Potatoes');

-- ? Return the average depth, minimum pH and maximum moisture of Clay samples.
-- ? For clay, how deep was it taken on average, what is the lowest pH, and how wet does it get?
SELECT avg(depth_cm), min(ph), max(moisture_pct) FROM samples WHERE texture = 'Clay';

-- ? List the current crop of fields having a sample with the texture Sand.
-- ? What is being grown where the soil is sand?
SELECT T1.current_crop FROM fields AS T1 JOIN samples AS T2 ON T1.field_id = T2.field_id WHERE T2.texture = 'Sand';

-- ? Find districts with a non-organic farm but no organic farm.
-- ? Which districts have farms, none of them organic?
SELECT district FROM farms WHERE is_organic = 'N' EXCEPT SELECT district FROM farms WHERE is_organic = 'Y';

-- ? Show the date analysed, date collected and id of every sample.
-- ? For each sample, when was it tested, when was it dug, and what is its id?
SELECT date_analysed, date_collected, sample_id FROM samples;

-- ? What is the total test fee for the results of sample 1?
-- ? How much did the tests on sample 1 cost altogether?
SELECT sum(T1.test_fee) FROM ref_elements AS T1 JOIN sample_results AS T2 ON T1.element_code = T2.element_code WHERE T2.sample_id = 1;

-- ? Show the average ppm for each element code.
-- ? Give the mean concentration per chemical symbol.
SELECT avg(ppm), element_code FROM sample_results GROUP BY element_code;

-- ? Give names of Wheat fields with more acres than the average of all fields.
-- ? Where is wheat grown on a field bigger than the average field?
SELECT field_name FROM fields WHERE current_crop = 'Wheat' AND acres > (SELECT avg(acres) FROM fields);

-- ? Find the names of farms that are not organic in the district Eastvale.
-- ? Which Eastvale farms are non-organic?
SELECT farm_name FROM farms WHERE is_organic = 'N' AND district = 'Eastvale';

-- ? List the owner names of farms whose fields total at least 40 acres.
-- ? Who farms 40 acres or more in all?
SELECT T1.owner_name FROM farms AS T1 JOIN fields AS T2 ON T1.farm_id = T2.farm_id GROUP BY T1.farm_id HAVING sum(T2.acres) >= 40;

-- ? Show field names with over 40 acres or with a sample whose pH is below 6.
-- ? Which fields are either larger than 40 acres or have tested under pH 6?
SELECT field_name FROM fields WHERE acres > 40 UNION SELECT T1.field_name FROM fields AS T1 JOIN samples AS T2 ON T1.field_id = T2.field_id WHERE T2.ph < 6;

-- ? How many different textures occur at a depth of 30 cm or less?
-- ? Count the distinct soil types found no deeper than 30 cm.
SELECT count(DISTINCT texture) FROM samples WHERE depth_cm <= 30;

-- ? Give the element name and ppm of the results from the field Top Meadow.
-- ? What elements were found in Top Meadow, and at what concentration?
SELECT T1.element_name, T2.ppm FROM ref_elements AS T1 JOIN sample_results AS T2 ON T1.element_code = T2.element_code JOIN samples AS T3 ON T2.sample_id = T3.sample_id JOIN fields AS T4 ON T3.field_id = T4.field_id WHERE T4.field_name = 'Top Meadow';

-- ? Which district has the fewest farms?
-- ? In what area are farms least numerous?
SELECT district FROM farms GROUP BY district ORDER BY count(*) LIMIT 1;

-- ? Count the samples that have two or more results.
-- ? How many samples were tested at least two times?
SELECT count(*) FROM (SELECT sample_id FROM sample_results GROUP BY sample_id HAVING count(*) >= 2);
