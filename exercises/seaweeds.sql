CREATE TABLE seaweed (id int PRIMARY KEY, name text, latin text, pigment_group text, frond_len_cm int, frond_wid_cm int, min_depth real, max_depth real, perennial text, invasive text);
CREATE TABLE shore (shore_id int PRIMARY KEY, name text, exposure text, length_km real, tidal_range real, winter_temp real, summer_temp real);
CREATE TABLE bed (bed_no int PRIMARY KEY, weed_id int REFERENCES seaweed(id), shore_id int REFERENCES shore(shore_id), area_ha real, biomass_t real, mapped_yr text);
CREATE TABLE nutrient_content (weed_id int REFERENCES seaweed(id), nutrient text, fresh_mg real, dried_mg real);
INSERT INTO seaweed VALUES (1,'Sugar Kelp','Saccharina dulcis','Brown',300,20,1,25,'Y','N'),(2,'Wire Weed','Sargassum filum','Brown',200,2,0,6,'Y','Y'),(3,'Sea Lettuce','Ulva tenuis','Green',30,25,0,3,'N','N');
INSERT INTO shore VALUES (1,'Gull Point','Very Exposed',4.2,5.1,6,15),(2,'Still Haven','Sheltered',11,2.3,8,19);
INSERT INTO bed VALUES (1,1,1,38,410,'2009'),(2,2,2,6,22,'2020'),(3,3,2,2,4,'2016');
INSERT INTO nutrient_content VALUES (1,'Iodine',40,380),(3,'Iron',9,87),(1,'Iron',2,16);

-- ? What are the length and width of the fronds of Sugar Kelp?
-- ? How long and how wide is a frond of the seaweed named Sugar Kelp?
SELECT frond_len_cm, frond_wid_cm FROM seaweed WHERE name = 'Sugar Kelp';

-- ? Which perennial seaweed reaches the greatest maximum depth? Give its name and Latin name.
-- ? Of the perennial seaweeds, show the name and latin of the one that grows deepest.
SELECT name, latin FROM seaweed WHERE perennial = 'Y' ORDER BY max_depth DESC LIMIT 1;

-- ? List the minimum and maximum depths of every invasive Brown seaweed, with its name.
-- ? For seaweeds in the Brown pigment group that are invasive, give min depth, max depth and name.
SELECT min_depth, max_depth, name FROM seaweed WHERE invasive = 'Y' AND pigment_group = 'Brown';

-- ? Which shore is warmest in summer? Show its name and exposure.
-- ? Give the name and exposure of the shore with the highest summer temperature.
SELECT name, exposure FROM shore ORDER BY summer_temp DESC LIMIT 1;

-- ? Which shore is coldest in winter? Show its name and tidal range.
-- ? Give the name and tidal range of the shore with the lowest winter temperature.
SELECT name, tidal_range FROM shore ORDER BY winter_temp ASC LIMIT 1;

-- ? How much Iodine is in dried Sugar Kelp?
-- ? Find the dried milligrams of the nutrient Iodine for Sugar Kelp.
SELECT T2.dried_mg FROM seaweed AS T1 JOIN nutrient_content AS T2 ON T1.id = T2.weed_id WHERE T2.nutrient = 'Iodine' AND T1.name = 'Sugar Kelp';

-- ? Which seaweed has the most Iron when fresh? Give its name and pigment group.
-- ? Show the name and pigment group of the seaweed with the highest fresh content of the nutrient Iron.
SELECT T1.name, T1.pigment_group FROM seaweed AS T1 JOIN nutrient_content AS T2 ON T1.id = T2.weed_id WHERE T2.nutrient = 'Iron' ORDER BY T2.fresh_mg DESC LIMIT 1;

-- ? For each nutrient, what are the average fresh and dried amounts?
-- ? List the nutrients with their mean fresh mg and mean dried mg in seaweeds.
SELECT nutrient, avg(fresh_mg), avg(dried_mg) FROM nutrient_content GROUP BY nutrient;

-- ? Which seaweed covers the largest total area? List its id, name and that area.
-- ? Give the id and name of the seaweed whose beds add up to the most hectares, and the total.
SELECT T1.id, T1.name, sum(T2.area_ha) FROM seaweed AS T1 JOIN bed AS T2 ON T1.id = T2.weed_id GROUP BY T1.id ORDER BY sum(T2.area_ha) DESC LIMIT 1;

-- ? Which seaweed forms the largest single bed? List its id, name and the bed's area.
-- ? Give the id and name of the seaweed in the bed with the most hectares, and the area of that bed.
SELECT T1.id, T1.name, T2.area_ha FROM seaweed AS T1 JOIN bed AS T2 ON T1.id = T2.weed_id ORDER BY T2.area_ha DESC LIMIT 1;

-- ? Find the names of shores that have no bed of an invasive seaweed.
-- ? Which shores are free of invasive seaweed beds? Name them.
SELECT name FROM shore WHERE shore_id NOT IN (SELECT T2.shore_id FROM seaweed AS T1 JOIN bed AS T2 ON T1.id = T2.weed_id WHERE T1.invasive = 'Y');

-- ? Find the different names of shores that have a bed of a non-invasive seaweed.
-- ? Which shores hold some bed whose seaweed is not invasive? Name each once.
SELECT DISTINCT T3.name FROM seaweed AS T1 JOIN bed AS T2 ON T1.id = T2.weed_id JOIN shore AS T3 ON T2.shore_id = T3.shore_id WHERE T1.invasive = 'N';

-- ? Which seaweeds grow on both Sheltered and Very Exposed shores? Give Latin names.
-- ? List the latin of seaweeds having a bed on a shore with exposure Sheltered and another on a Very Exposed one.
SELECT T1.latin FROM seaweed AS T1 JOIN bed AS T2 ON T1.id = T2.weed_id JOIN shore AS T3 ON T2.shore_id = T3.shore_id WHERE T3.exposure = 'Sheltered' INTERSECT SELECT T1.latin FROM seaweed AS T1 JOIN bed AS T2 ON T1.id = T2.weed_id JOIN shore AS T3 ON T2.shore_id = T3.shore_id WHERE T3.exposure = 'Very Exposed';

-- ? Show the number, area and biomass of beds at Still Haven mapped after 2015.
-- ? For the shore Still Haven, which beds were mapped later than 2015? Give bed number, area and biomass.
SELECT T1.bed_no, T1.area_ha, T1.biomass_t FROM bed AS T1 JOIN shore AS T2 ON T1.shore_id = T2.shore_id WHERE T2.name = 'Still Haven' AND T1.mapped_yr > 2015;

-- ? Show the number of beds at Still Haven mapped up to 2015 inclusive, and their total biomass.
-- ? For the shore Still Haven, how many beds were mapped no later than 2015, and what does their biomass sum to?
SELECT count(*), sum(T1.biomass_t) FROM bed AS T1 JOIN shore AS T2 ON T1.shore_id = T2.shore_id WHERE T2.name = 'Still Haven' AND T1.mapped_yr <= 2015;

-- ? Which shores longer than 5 km have at least 2 different seaweeds? List their names and lengths.
-- ? Give name and length of shores over 5 kilometres long whose beds include 2 or more distinct seaweeds.
SELECT T2.name, T2.length_km FROM bed AS T1 JOIN shore AS T2 ON T1.shore_id = T2.shore_id WHERE T2.length_km > 5 GROUP BY T2.shore_id HAVING count(DISTINCT T1.weed_id) >= 2;

-- ? What is the total biomass on the shore with the largest tidal range?
-- ? Add up the biomass of all beds of the shore whose tidal range is greatest.
SELECT sum(biomass_t) FROM bed WHERE shore_id = (SELECT shore_id FROM shore ORDER BY tidal_range DESC LIMIT 1);

-- ? How many seaweeds are in each pigment group? Put the biggest group first.
-- ? Count the seaweeds per pigment group and list the groups with counts from most to fewest.
SELECT pigment_group, count(*) FROM seaweed GROUP BY pigment_group ORDER BY count(*) DESC;

-- ? How many seaweed beds are in each pigment group?
-- ? Show every pigment group and the number of beds formed by its seaweeds.
SELECT T1.pigment_group, count(*) FROM seaweed AS T1 JOIN bed AS T2 ON T1.id = T2.weed_id GROUP BY T1.pigment_group;

-- ? Which seaweeds contain Iron but not Iodine? Show their names.
-- ? Name the seaweeds that have a content record for Iron and none for Iodine.
SELECT T1.name FROM seaweed AS T1 JOIN nutrient_content AS T2 ON T1.id = T2.weed_id WHERE T2.nutrient = 'Iron' EXCEPT SELECT T1.name FROM seaweed AS T1 JOIN nutrient_content AS T2 ON T1.id = T2.weed_id WHERE T2.nutrient = 'Iodine';

-- ? What is the average frond length of seaweeds that form no bed?
-- ? For seaweeds without any bed, how long are the fronds on average?
SELECT avg(frond_len_cm) FROM seaweed WHERE id NOT IN (SELECT weed_id FROM bed);

-- ? List the names of seaweeds with wider fronds than Wire Weed, in reverse alphabetical order.
-- ? Which seaweeds have a frond width greater than that of Wire Weed? Sort the names from Z to A.
SELECT name FROM seaweed WHERE frond_wid_cm > (SELECT frond_wid_cm FROM seaweed WHERE name = 'Wire Weed') ORDER BY name DESC;

-- ? When was the earliest bed of Sea Lettuce mapped, and on which shore? Give the shore's name.
-- ? Show the mapping year and shore name for the first mapped bed of the seaweed Sea Lettuce.
SELECT T2.mapped_yr, T3.name FROM seaweed AS T1 JOIN bed AS T2 ON T1.id = T2.weed_id JOIN shore AS T3 ON T2.shore_id = T3.shore_id WHERE T1.name = 'Sea Lettuce' ORDER BY T2.mapped_yr ASC LIMIT 1;

-- ? Name the seaweeds that are invasive or have more than 3 beds.
-- ? Which seaweeds either form over 3 beds or are marked invasive? List the names.
SELECT name FROM seaweed WHERE invasive = 'Y' UNION SELECT T1.name FROM seaweed AS T1 JOIN bed AS T2 ON T1.id = T2.weed_id GROUP BY T1.id HAVING count(*) > 3;

-- ? Which exposures have an average summer temperature above 16 and more than 2 shores?
-- ? List the exposure levels shared by over 2 shores whose mean summer temperature exceeds 16.
SELECT exposure FROM shore GROUP BY exposure HAVING avg(summer_temp) > 16 AND count(*) > 2;

-- ? What are the different nutrients in the seaweeds found at Gull Point?
-- ? List the distinct nutrients contained in seaweeds that have a bed on the shore Gull Point.
SELECT DISTINCT T1.nutrient FROM nutrient_content AS T1 JOIN bed AS T2 ON T1.weed_id = T2.weed_id JOIN shore AS T3 ON T2.shore_id = T3.shore_id WHERE T3.name = 'Gull Point';

-- ? In which year was the greatest total area of beds mapped?
-- ? Find the mapping year whose beds sum to the most hectares.
SELECT mapped_yr FROM bed GROUP BY mapped_yr ORDER BY sum(area_ha) DESC LIMIT 1;

-- ? In which year was the greatest number of beds mapped?
-- ? Find the mapping year that has the most seaweed beds.
SELECT mapped_yr FROM bed GROUP BY mapped_yr ORDER BY count(*) DESC LIMIT 1;

-- ? How many Green or Brown seaweeds are perennial and have fronds not shorter than 100 cm?
-- ? Count the perennial seaweeds with a frond length of at least 100 whose pigment group is Green or Brown.
SELECT count(*) FROM seaweed WHERE (pigment_group = 'Green' OR pigment_group = 'Brown') AND perennial = 'Y' AND frond_len_cm >= 100;

-- ? List the seaweed name and shore name of each bed with above average biomass.
-- ? For the beds whose biomass exceeds the mean, what are the names of the seaweed and of the shore?
SELECT T1.name, T3.name FROM seaweed AS T1 JOIN bed AS T2 ON T1.id = T2.weed_id JOIN shore AS T3 ON T2.shore_id = T3.shore_id WHERE T2.biomass_t > (SELECT avg(biomass_t) FROM bed);

-- ? Give the names and the winter and summer temperatures of the 2 shortest shores.
-- ? Which 2 shores have the smallest length? Show name, winter temperature and summer temperature.
SELECT name, winter_temp, summer_temp FROM shore ORDER BY length_km ASC LIMIT 2;

-- ? What is the most common exposure among shores that have a bed larger than 5 hectares?
-- ? Take the shores with some bed of area over 5. Which exposure do most of them have?
SELECT exposure FROM shore WHERE shore_id IN (SELECT shore_id FROM bed WHERE area_ha > 5) GROUP BY exposure ORDER BY count(*) DESC LIMIT 1;
