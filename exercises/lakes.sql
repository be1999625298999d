CREATE TABLE lake_names (lid int PRIMARY KEY, lake text, local_name text, basin text);
CREATE TABLE lake_data (id int PRIMARY KEY REFERENCES lake_names(lid), area_ha real, max_depth real, avg_depth real, elev int, vol real, ph real, artificial text);
CREATE TABLE species (code text PRIMARY KEY, common_name text, family text, native text);
CREATE TABLE found_in (lake int REFERENCES lake_names(lid), fish text REFERENCES species(code), first_seen int);
INSERT INTO lake_names VALUES (1,'Mirren','Black Water','Arle'),(2,'Tolvan','Old Mere','Dunn'),(3,'Essel','Still Water','Arle');
INSERT INTO lake_data VALUES (1,420,61,22,310,92,6.8,'N'),(2,90,14,5,120,4.5,7.6,'Y'),(3,35,28,11,870,3.8,6.1,'N');
INSERT INTO species VALUES ('PK','Pike','Esocidae','Y'),('CP','Carp','Cyprinidae','N'),('RO','Roach','Cyprinidae','Y');
INSERT INTO found_in VALUES (1,'PK',1950),(1,'CP',1998),(2,'RO',1975);

-- ? What is the name of the lake with the greatest maximum depth?
-- ? Which lake is the deepest?
SELECT T1.lake FROM lake_names AS T1 JOIN lake_data AS T2 ON T1.lid = T2.id ORDER BY T2.max_depth DESC LIMIT 1;

-- ? What are the average depth and the maximum depth of the lake Mirren?
-- ? For "Mirren", tell me how deep it is on average and how deep at its deepest point.
SELECT T2.avg_depth, T2.max_depth FROM lake_names AS T1 JOIN lake_data AS T2 ON T1.lid = T2.id WHERE T1.lake = 'Mirren';

-- ? Find the average area and the maximum volume of the artificial lakes.
-- ? Among man-made lakes, what is the mean surface and the largest volume?
SELECT avg(area_ha), max(vol) FROM lake_data WHERE artificial = 'Y';

-- ? List the common names of the species found in lakes of the Arle basin.
-- ? What fish live in the Arle basin? Give their common names.
SELECT T1.common_name FROM species AS T1 JOIN found_in AS T2 ON T1.code = T2.fish JOIN lake_names AS T3 ON T2.lake = T3.lid WHERE T3.basin = 'Arle';

-- ? What are the names of the lakes in which both pike and carp are found?
-- ? Which lakes are home to Pike as well as Carp?
SELECT T1.lake FROM lake_names AS T1 JOIN found_in AS T2 ON T1.lid = T2.lake JOIN species AS T3 ON T2.fish = T3.code WHERE T3.common_name = 'Pike' INTERSECT SELECT T1.lake FROM lake_names AS T1 JOIN found_in AS T2 ON T1.lid = T2.lake JOIN species AS T3 ON T2.fish = T3.code WHERE T3.common_name = 'Carp';

-- ? Show the names and basins of the lakes where no carp is found.
-- ? Which lakes do not have any 'Carp'? List the name and the basin.
SELECT lake, basin FROM lake_names WHERE lid NOT IN (SELECT T1.lake FROM found_in AS T1 JOIN species AS T2 ON T1.fish = T2.code WHERE T2.common_name = 'Carp');

-- ? How many lakes are not in the Dunn basin?
-- ? Count the lakes lying in some basin other than Dunn.
SELECT count(*) FROM lake_names WHERE basin != 'Dunn';

-- ? For each basin, what is the total volume of its lakes?
-- ? Show every basin and how much water its lakes hold altogether.
SELECT T1.basin, sum(T2.vol) FROM lake_names AS T1 JOIN lake_data AS T2 ON T1.lid = T2.id GROUP BY T1.basin;

-- ? What is the id of the lake in which the most species are found?
-- ? Which lake has the greatest number of kinds of fish? Only give its id.
SELECT lake FROM found_in GROUP BY lake ORDER BY count(*) DESC LIMIT 1;

-- ? Give the code and common name of the species that is found in the fewest lakes.
-- ? Which fish occurs in the smallest number of lakes? Show its code and what it is commonly called.
SELECT T1.code, T1.common_name FROM species AS T1 JOIN found_in AS T2 ON T1.code = T2.fish GROUP BY T1.code ORDER BY count(*) LIMIT 1;

-- ? List the names of the lakes having at least 3 native species, and the number of such species.
-- ? Which lakes hold 3 or more native fish? Give the lake name and the count.
SELECT T1.lake, count(*) FROM lake_names AS T1 JOIN found_in AS T2 ON T1.lid = T2.lake JOIN species AS T3 ON T2.fish = T3.code WHERE T3.native = 'Y' GROUP BY T1.lid HAVING count(*) >= 3;

-- ? What is the average pH of the lakes where roach is found?
-- ? Roach lives in some lakes. What is their mean pH value?
SELECT avg(T1.ph) FROM lake_data AS T1 JOIN found_in AS T2 ON T1.id = T2.lake JOIN species AS T3 ON T2.fish = T3.code WHERE T3.common_name = 'Roach';

-- ? Find the names and elevations of the lakes whose area is below the average area.
-- ? Which lakes are smaller than average? List what they are called and their altitude.
SELECT T1.lake, T2.elev FROM lake_names AS T1 JOIN lake_data AS T2 ON T1.lid = T2.id WHERE T2.area_ha < (SELECT avg(area_ha) FROM lake_data);

-- ? What is the local name of the lake with the highest elevation in the Arle basin?
-- ? What do the locals call the highest lying lake of the "Arle" basin?
SELECT T1.local_name FROM lake_names AS T1 JOIN lake_data AS T2 ON T1.lid = T2.id WHERE T1.basin = 'Arle' ORDER BY T2.elev DESC LIMIT 1;

-- ? How many species are found in more than one lake?
-- ? Give the number of fish species that occur in over 1 lake.
SELECT count(*) FROM (SELECT fish FROM found_in GROUP BY fish HAVING count(*) > 1);

-- ? List the common names and families of the species that are not found in any lake.
-- ? Which fish have never been seen in a lake? Return their common name and family.
SELECT common_name, family FROM species WHERE code NOT IN (SELECT fish FROM found_in);

-- ? In which year was carp first seen in the lake Mirren?
-- ? When did Mirren get its first sighting of Carp?
SELECT T2.first_seen FROM lake_names AS T1 JOIN found_in AS T2 ON T1.lid = T2.lake JOIN species AS T3 ON T2.fish = T3.code WHERE T1.lake = 'Mirren' AND T3.common_name = 'Carp';

-- ? Show each lake's name and the difference between its maximum depth and its average depth.
-- ? For every lake give the name and by how much the deepest point exceeds the mean depth.
SELECT T1.lake, T2.max_depth - T2.avg_depth FROM lake_names AS T1 JOIN lake_data AS T2 ON T1.lid = T2.id;

-- ? Which basins have a lake with elevation above 800 and also a lake with elevation below 400?
-- ? Find the basins containing both lakes higher than 800 and lakes lower than 400.
SELECT T1.basin FROM lake_names AS T1 JOIN lake_data AS T2 ON T1.lid = T2.id WHERE T2.elev > 800 INTERSECT SELECT T1.basin FROM lake_names AS T1 JOIN lake_data AS T2 ON T1.lid = T2.id WHERE T2.elev < 400;

-- ? What are the names of the lakes with an elevation above 100 and below 400?
-- ? Which lakes lie higher than 100 metres but lower than 400 metres?
SELECT T1.lake FROM lake_names AS T1 JOIN lake_data AS T2 ON T1.lid = T2.id WHERE T2.elev > 100 AND T2.elev < 400;

-- ? Give the ids of the lakes that are artificial or have more than 5 species.
-- ? What are the ids of all man-made lakes together with the lakes holding over 5 kinds of fish?
SELECT id FROM lake_data WHERE artificial = 'Y' UNION SELECT lake FROM found_in GROUP BY lake HAVING count(*) > 5;

-- ? List the basin, name and local name of the lakes whose local name includes the word Water.
-- ? Which lakes are locally known by a name containing "Water"? Show basin, name and local name.
SELECT basin, lake, local_name FROM lake_names WHERE local_name LIKE '%Water%';

-- ? How many distinct families of species are found in artificial lakes?
-- ? Count the different fish families living in the man-made lakes.
SELECT count(DISTINCT T1.family) FROM species AS T1 JOIN found_in AS T2 ON T1.code = T2.fish JOIN lake_data AS T3 ON T2.lake = T3.id WHERE T3.artificial = 'Y';

-- ? What are the names and areas of the three lakes with the largest volume?
-- ? Which three lakes hold the most water? Give their names and surface sizes.
SELECT T1.lake, T2.area_ha FROM lake_names AS T1 JOIN lake_data AS T2 ON T1.lid = T2.id ORDER BY T2.vol DESC LIMIT 3;

-- ? Find the common names of the species found in Mirren but not in Tolvan.
-- ? Which fish does Mirren have that Tolvan lacks?
SELECT T1.common_name FROM species AS T1 JOIN found_in AS T2 ON T1.code = T2.fish JOIN lake_names AS T3 ON T2.lake = T3.lid WHERE T3.lake = 'Mirren' EXCEPT SELECT T1.common_name FROM species AS T1 JOIN found_in AS T2 ON T1.code = T2.fish JOIN lake_names AS T3 ON T2.lake = T3.lid WHERE T3.lake = 'Tolvan';

-- ? What is the total area of the lakes in which no species is found?
-- ? How many hectares do the lakes without any fish cover in all?
SELECT sum(area_ha) FROM lake_data WHERE id NOT IN (SELECT lake FROM found_in);

-- ? Which family has the most native species?
-- ? Counting only the native fish, what is the most common family?
SELECT family FROM species WHERE native = 'Y' GROUP BY family ORDER BY count(*) DESC LIMIT 1;

-- ? How many lakes have a pH lower than that of any one of the artificial lakes?
-- ? Count the lakes whose pH is below the highest pH among man-made lakes.
SELECT count(*) FROM lake_data WHERE ph < (SELECT max(ph) FROM lake_data WHERE artificial = 'Y');

-- ? List the lake names in descending order of their number of species.
-- ? Sort the lakes from the one with most kinds of fish to the one with fewest, showing just names.
SELECT T1.lake FROM lake_names AS T1 JOIN found_in AS T2 ON T1.lid = T2.lake GROUP BY T1.lid ORDER BY count(*) DESC;

-- ? Show the basins whose lakes have an average area over 100, and their number of lakes.
-- ? In which basins is the mean lake size more than 100 hectares? Give the basin and how many lakes it has.
SELECT T1.basin, count(*) FROM lake_names AS T1 JOIN lake_data AS T2 ON T1.lid = T2.id GROUP BY T1.basin HAVING avg(T2.area_ha) > 100;

-- ? What are the names of the lakes in the same basin as the lake Essel?
-- ? Find all lakes that share their basin with 'Essel'.
SELECT lake FROM lake_names WHERE basin = (SELECT basin FROM lake_names WHERE lake = 'Essel');

-- ? For the species that are not native, list the common name, the lake name and the year first seen.
-- ? Show each non-native fish, the name of the lake it lives in, and when it was first spotted there.
SELECT T1.common_name, T3.lake, T2.first_seen FROM species AS T1 JOIN found_in AS T2 ON T1.code = T2.fish JOIN lake_names AS T3 ON T2.lake = T3.lid WHERE T1.native = 'N';
