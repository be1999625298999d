CREATE TABLE species (sp_code text PRIMARY KEY, common_name text, latin_name text, wingspan_mm int, wt_g real, call_khz int, protected int);
CREATE TABLE roost (id int PRIMARY KEY, name text, structure text, parish text, yr_found text);
CREATE TABLE volunteer (id int PRIMARY KEY, name text, parish text, dob text);
CREATE TABLE emergence (survey_no int PRIMARY KEY, site int REFERENCES roost(id), bat text REFERENCES species(sp_code), watcher int REFERENCES volunteer(id), night text, count int, first_out text, last_out text);
INSERT INTO species VALUES ('PP','Common Pipistrelle','Pipistrellus pipistrellus',220,5.5,45,0),('NN','Noctule','Nyctalus noctula',380,30,20,1),('BB','Barbastelle','Barbastella barbastellus',270,9,32,1);
INSERT INTO roost VALUES (1,'Tithe Barn','Barn','Elmstow','1996'),(2,'Arch 12','Railway Bridge','Cold Norton','2014'),(3,'Old Oak','Tree','Elmstow','2020');
INSERT INTO volunteer VALUES (1,'Mina Rook','Cold Norton','1971-04-02'),(2,'Joss Avery','Elmstow','1998-10-19');
INSERT INTO emergence VALUES (1,1,'PP',1,'2023-06-10',140,'21:40','22:25'),(2,1,'BB',2,'2023-06-24',12,'21:55','22:10'),(3,3,'NN',1,'2023-07-02',31,'21:20','21:45');

-- ? Count the emergence surveys at Tithe Barn.
-- ? How many times was Tithe Barn watched?
SELECT count(*) FROM emergence AS T1 JOIN roost AS T2 ON T1.site = T2.id WHERE T2.name = 'Tithe Barn';

-- ? Show the count of each emergence survey at Tithe Barn.
-- ? How many bats flew out on each watch of Tithe Barn?
SELECT T1.count FROM emergence AS T1 JOIN roost AS T2 ON T1.site = T2.id WHERE T2.name = 'Tithe Barn';

-- ? Total the counts of the emergence surveys at Tithe Barn.
-- ? How many bats flew out over all watches of Tithe Barn?
SELECT sum(T1.count) FROM emergence AS T1 JOIN roost AS T2 ON T1.site = T2.id WHERE T2.name = 'Tithe Barn';

-- ? Latin name of the species with the lowest weight?
-- ? What do scientists call the lightest bat?
SELECT latin_name FROM species ORDER BY wt_g LIMIT 1;

-- ? Common name of the species with the lowest call frequency?
-- ? What's the everyday name of the bat with the deepest voice?
SELECT common_name FROM species ORDER BY call_khz LIMIT 1;

-- ? What is the lowest weight of a species?
-- ? How many grams is the lightest bat?
SELECT min(wt_g) FROM species;

-- ? Which volunteers are from the parish of Elmstow?
-- ? Name helpers living in Elmstow.
SELECT name FROM volunteer WHERE parish = 'Elmstow';

-- ? Which volunteers surveyed roosts in the parish of Elmstow?
-- ? Name helpers who watched a site that lies in Elmstow.
SELECT DISTINCT T1.name FROM volunteer AS T1 JOIN emergence AS T2 ON T1.id = T2.watcher JOIN roost AS T3 ON T2.site = T3.id WHERE T3.parish = 'Elmstow';

-- ? Which roosts were surveyed by volunteers from the parish of Elmstow?
-- ? Name sites watched by a helper who lives in Elmstow.
SELECT DISTINCT T3.name FROM volunteer AS T1 JOIN emergence AS T2 ON T1.id = T2.watcher JOIN roost AS T3 ON T2.site = T3.id WHERE T1.parish = 'Elmstow';

-- ? First out time for survey 2?
-- ? At what time did the bats start leaving in watch number 2?
SELECT first_out FROM emergence WHERE survey_no = 2;

-- ? Last out time for survey 2?
-- ? At what time did the final bat leave in watch number 2?
SELECT last_out FROM emergence WHERE survey_no = 2;

-- ? List volunteer names by date of birth, latest first.
-- ? Helpers from youngest to oldest, names only.
SELECT name FROM volunteer ORDER BY dob DESC;

-- ? List volunteer names by number of surveys, most first.
-- ? Helpers from busiest watcher to least busy, names only.
SELECT T1.name FROM volunteer AS T1 JOIN emergence AS T2 ON T1.id = T2.watcher GROUP BY T1.id ORDER BY count(*) DESC;

-- ? Roosts with no Noctule emergence?
-- ? Name the sites where the Noctule has never been seen.
SELECT name FROM roost WHERE id NOT IN (SELECT T1.site FROM emergence AS T1 JOIN species AS T2 ON T1.bat = T2.sp_code WHERE T2.common_name = 'Noctule');

-- ? Roosts with an emergence of a species other than Noctule?
-- ? Name the sites where some bat that isn't a Noctule has been seen.
SELECT DISTINCT T3.name FROM emergence AS T1 JOIN species AS T2 ON T1.bat = T2.sp_code JOIN roost AS T3 ON T1.site = T3.id WHERE T2.common_name != 'Noctule';

-- ? Which parishes have both a Barn and a Tree roost found since 1990?
-- ? Counting only sites discovered in 1990 or later, where is there a Barn site and also a Tree one?
SELECT parish FROM roost WHERE structure = 'Barn' AND yr_found >= 1990 INTERSECT SELECT parish FROM roost WHERE structure = 'Tree' AND yr_found >= 1990;

-- ? How many Barn or Tree roosts were found since 1990?
-- ? Count the sites in a Barn or a Tree that were discovered in 1990 or later.
SELECT count(*) FROM roost WHERE (structure = 'Barn' OR structure = 'Tree') AND yr_found >= 1990;

-- ? Give site ids whose average count exceeds 30.
-- ? Ids of roosts where more than 30 bats come out on average?
SELECT site FROM emergence GROUP BY site HAVING avg(count) > 30;

-- ? Give site ids whose count of surveys exceeds 30.
-- ? Ids of roosts watched more than 30 times?
SELECT site FROM emergence GROUP BY site HAVING count(*) > 30;

-- ? For each roost give the name and number of different species.
-- ? Show every surveyed site's name and how many distinct kinds of bat use it.
SELECT T1.name, count(DISTINCT T2.bat) FROM roost AS T1 JOIN emergence AS T2 ON T1.id = T2.site GROUP BY T1.id;

-- ? For each roost give the name and number of different watchers.
-- ? Show every surveyed site's name and how many distinct people have monitored it.
SELECT T1.name, count(DISTINCT T2.watcher) FROM roost AS T1 JOIN emergence AS T2 ON T1.id = T2.site GROUP BY T1.id;

-- ? Give the code and the latin and common names of protected species. I also want wingspan and weight.
-- ? For bats under legal protection, list code, scientific name, everyday name, how wide they spread and how heavy they are.
SELECT sp_code, latin_name, common_name, wingspan_mm, wt_g FROM species WHERE protected = 1;

-- ? Common names of unprotected species with wingspan below 250 calling at 40 khz or above.
-- ? Which bats lack protection, span less than 250 mm and squeak at no less than 40 kilohertz? Everyday names.
SELECT common_name FROM species WHERE protected = 0 AND wingspan_mm < 250 AND call_khz >= 40;

-- ? On which nights was the species with the largest wingspan recorded?
-- ? When was the widest-winged bat seen? Give the dates.
SELECT night FROM emergence WHERE bat = (SELECT sp_code FROM species ORDER BY wingspan_mm DESC LIMIT 1);

-- ? Which volunteer had the survey with the highest count, and on which night?
-- ? Who saw the most bats in one watch, and on what date?
SELECT T2.name, T1.night FROM emergence AS T1 JOIN volunteer AS T2 ON T1.watcher = T2.id ORDER BY T1.count DESC LIMIT 1;

-- ? What is the most common structure for a roost?
-- ? what sort of place do bats shelter in most often
SELECT structure FROM roost GROUP BY structure ORDER BY count(*) DESC LIMIT 1;

-- ? When was Arch 12 discovered?
-- ? year found for roost Arch 12
SELECT yr_found FROM roost WHERE name = 'Arch 12';

-- ? How heavy's a Barbastelle?
-- ? Weight in grams of the species Barbastelle.
SELECT wt_g FROM species WHERE common_name = 'Barbastelle';

-- ? When Mina Rook is born?
-- ? dob of volunteer Mina Rook
SELECT dob FROM volunteer WHERE name = 'Mina Rook';

-- ? How many roosts do the volunteers know of?
-- ? number of bat shelters on file
SELECT count(*) FROM roost;

-- ? Count the species without any emergence.
-- ? How many kinds of bat never turned up in a watch?
SELECT count(*) FROM species WHERE sp_code NOT IN (SELECT bat FROM emergence);

-- ? Average and greatest wingspan across species?
-- ? Mean spread of a bat's wings, then the widest.
SELECT avg(wingspan_mm), max(wingspan_mm) FROM species;
