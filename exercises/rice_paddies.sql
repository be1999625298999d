CREATE TABLE villages (vcode text PRIMARY KEY, village text, headman text);
CREATE TABLE persons (pid int PRIMARY KEY, fullname text, age int, home text REFERENCES villages(vcode));
CREATE TABLE paddies (id int PRIMARY KEY, landlord int REFERENCES persons(pid), tenant int REFERENCES persons(pid), area real, rent int, water text);
CREATE TABLE strains (id int PRIMARY KEY, strain text, grain text, growdays int, aromatic int);
CREATE TABLE sowings (id int PRIMARY KEY, paddy int REFERENCES paddies(id), strain int REFERENCES strains(id), season text, seedkg int, yieldkg int);
CREATE TABLE pests (sowing int REFERENCES sowings(id), pest text, losspct int);
INSERT INTO villages VALUES ('BK','Ban Keo','Somdet Lai'),('TL','Talun','Wira Oden');
INSERT INTO persons VALUES (1,'Mali Suan',61,'BK'),(2,'Dewi Arun',34,'TL'),(3,'Kiet Noy',45,'BK');
INSERT INTO paddies VALUES (1,1,2,1.4,300,'Canal'),(2,1,3,0.6,110,'Rain');
INSERT INTO strains VALUES (1,'White Heron','Long',130,1),(2,'Quick Pearl','Short',95,0);
INSERT INTO sowings VALUES (1,1,1,'Wet',60,5200),(2,1,2,'Dry',55,6100),(3,2,1,'Wet',25,1700);
INSERT INTO pests VALUES (1,'Stem borer',12),(3,'Snail',30);

-- ? What are the full names of the tenants of the paddies whose landlord is Mali Suan?
-- ? Who rents land from "Mali Suan"?
SELECT T2.fullname FROM paddies AS T1 JOIN persons AS T2 ON T1.tenant = T2.pid JOIN persons AS T3 ON T1.landlord = T3.pid WHERE T3.fullname = 'Mali Suan';

-- ? Find the total rent of the paddies whose tenant lives in Talun.
-- ? How much rent do the people of the village Talun pay altogether?
SELECT sum(T1.rent) FROM paddies AS T1 JOIN persons AS T2 ON T1.tenant = T2.pid JOIN villages AS T3 ON T2.home = T3.vcode WHERE T3.village = 'Talun';

-- ? Which person is the landlord of the most paddies? Give the full name and age.
-- ? Who owns the greatest number of fields, and how old is that person?
SELECT T1.fullname, T1.age FROM persons AS T1 JOIN paddies AS T2 ON T1.pid = T2.landlord GROUP BY T1.pid ORDER BY count(*) DESC LIMIT 1;

-- ? Name the aromatic strain with the fewest growing days.
-- ? Which fragrant rice matures the quickest?
SELECT strain FROM strains WHERE aromatic = 1 ORDER BY growdays LIMIT 1;

-- ? List the distinct pests found in sowings of the strain White Heron.
-- ? What different pests have attacked 'White Heron'?
SELECT DISTINCT T1.pest FROM pests AS T1 JOIN sowings AS T2 ON T1.sowing = T2.id JOIN strains AS T3 ON T2.strain = T3.id WHERE T3.strain = 'White Heron';

-- ? What is the average yield of the sowings that had no pest?
-- ? How many kilos did the pest free crops give on average?
SELECT avg(yieldkg) FROM sowings WHERE id NOT IN (SELECT sowing FROM pests);

-- ? Show the ids of the paddies sown in both the wet season and the dry season.
-- ? Which fields have a Wet season crop and also a Dry season crop? List ids.
SELECT paddy FROM sowings WHERE season = 'Wet' INTERSECT SELECT paddy FROM sowings WHERE season = 'Dry';

-- ? For each strain, give its name, its grain and the total yield.
-- ? List every rice variety with its grain type and how much has been harvested of it.
SELECT T1.strain, T1.grain, sum(T2.yieldkg) FROM strains AS T1 JOIN sowings AS T2 ON T1.id = T2.strain GROUP BY T1.id;

-- ? Give the full names of the persons older than 40 who are not the landlord of any paddy.
-- ? Which people over 40 own no field?
SELECT fullname FROM persons WHERE age > 40 AND pid NOT IN (SELECT landlord FROM paddies);

-- ? Who is the tenant of the paddy that had the sowing with the highest yield?
-- ? Tell me the name of the person renting the field with the biggest single harvest.
SELECT T1.fullname FROM persons AS T1 JOIN paddies AS T2 ON T1.pid = T2.tenant JOIN sowings AS T3 ON T2.id = T3.paddy ORDER BY T3.yieldkg DESC LIMIT 1;

-- ? Which pest has the highest average loss percentage?
-- ? What pest does the most damage on average?
SELECT pest FROM pests GROUP BY pest ORDER BY avg(losspct) DESC LIMIT 1;

-- ? Show the strain name and the yield divided by the seed for each dry season sowing.
-- ? For crops of the Dry season, give the variety and the kilos harvested per kilo of seed.
SELECT T1.strain, T2.yieldkg / T2.seedkg FROM strains AS T1 JOIN sowings AS T2 ON T1.id = T2.strain WHERE T2.season = 'Dry';

-- ? How many sowings of long grain strains were in paddies whose water is rain?
-- ? Count the crops of Long grain rice grown in Rain fed fields.
SELECT count(*) FROM sowings AS T1 JOIN strains AS T2 ON T1.strain = T2.id JOIN paddies AS T3 ON T1.paddy = T3.id WHERE T2.grain = 'Long' AND T3.water = 'Rain';

-- ? What are the names and headmen of the villages with at least 2 persons?
-- ? Which villages are home to two or more people, and who leads them?
SELECT T1.village, T1.headman FROM villages AS T1 JOIN persons AS T2 ON T1.vcode = T2.home GROUP BY T1.vcode HAVING count(*) >= 2;

-- ? List the ids and areas of paddies whose rent is below that of all canal paddies.
-- ? Which fields are cheaper than every field watered by Canal? Give id and size.
SELECT id, area FROM paddies WHERE rent < (SELECT min(rent) FROM paddies WHERE water = 'Canal');

-- ? Find the names of the strains that never had the pest snail.
-- ? Which varieties have not been attacked by Snails?
SELECT strain FROM strains WHERE id NOT IN (SELECT T1.strain FROM sowings AS T1 JOIN pests AS T2 ON T1.id = T2.sowing WHERE T2.pest = 'Snail');

-- ? How many tenants have a total area over 1 hectare?
-- ? Count the people who rent more than 1 hectare in all.
SELECT count(*) FROM (SELECT tenant FROM paddies GROUP BY tenant HAVING sum(area) > 1);

-- ? Give the ids of all persons who are a landlord or a tenant.
-- ? Which person ids either own a field or rent one?
SELECT landlord FROM paddies UNION SELECT tenant FROM paddies;

-- ? What are the full name and age of the oldest person in Ban Keo?
-- ? Who is the eldest inhabitant of "Ban Keo", and what age?
SELECT T1.fullname, T1.age FROM persons AS T1 JOIN villages AS T2 ON T1.home = T2.vcode WHERE T2.village = 'Ban Keo' ORDER BY T1.age DESC LIMIT 1;

-- ? Show the maximum yield for each water source, and the source.
-- ? What is the best harvest under each way of watering? Give the yield first.
SELECT max(T2.yieldkg), T1.water FROM paddies AS T1 JOIN sowings AS T2 ON T1.id = T2.paddy GROUP BY T1.water;

-- ? Which strain has the most wet season sowings? List its id and name.
-- ? Give the id and name of the rice most often planted in the Wet season.
SELECT T1.id, T1.strain FROM strains AS T1 JOIN sowings AS T2 ON T1.id = T2.strain WHERE T2.season = 'Wet' GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of the strains sown by the tenant Dewi Arun.
-- ? Which rice varieties are grown on the land Dewi Arun rents?
SELECT T1.strain FROM strains AS T1 JOIN sowings AS T2 ON T1.id = T2.strain JOIN paddies AS T3 ON T2.paddy = T3.id JOIN persons AS T4 ON T3.tenant = T4.pid WHERE T4.fullname = 'Dewi Arun';

-- ? What are the season, yield and pest of the sowings with a loss above 20 percent?
-- ? Where over 20 percent of a crop was lost, show its season, its harvest and the pest responsible.
SELECT T1.season, T1.yieldkg, T2.pest FROM sowings AS T1 JOIN pests AS T2 ON T1.id = T2.sowing WHERE T2.losspct > 20;

-- ? Find the average age of the tenants of paddies whose water is not rain.
-- ? How old on average are the people renting fields that are not Rain fed?
SELECT avg(T1.age) FROM persons AS T1 JOIN paddies AS T2 ON T1.pid = T2.tenant WHERE T2.water != 'Rain';

-- ? Which village's landlords have the largest total area?
-- ? Name the village whose people own the most land.
SELECT T1.village FROM villages AS T1 JOIN persons AS T2 ON T1.vcode = T2.home JOIN paddies AS T3 ON T2.pid = T3.landlord GROUP BY T1.vcode ORDER BY sum(T3.area) DESC LIMIT 1;

-- ? Give the full names of the tenants who pay more than the average rent.
-- ? Who rents a field that is dearer than average?
SELECT T1.fullname FROM persons AS T1 JOIN paddies AS T2 ON T1.pid = T2.tenant WHERE T2.rent > (SELECT avg(rent) FROM paddies);

-- ? List the strains sown in the wet season but not in the dry season, by name.
-- ? What are the names of varieties planted in the 'Wet' season and never in the 'Dry'?
SELECT T1.strain FROM strains AS T1 JOIN sowings AS T2 ON T1.id = T2.strain WHERE T2.season = 'Wet' EXCEPT SELECT T1.strain FROM strains AS T1 JOIN sowings AS T2 ON T1.id = T2.strain WHERE T2.season = 'Dry';

-- ? Show the names and village names of all persons in descending order of age.
-- ? List everybody and the village they live in, oldest to youngest.
SELECT T1.fullname, T2.village FROM persons AS T1 JOIN villages AS T2 ON T1.home = T2.vcode ORDER BY T1.age DESC;

-- ? What are the ids and rents of the paddies whose average yield is between 1000 and 3000?
-- ? Which fields give from 1000 to 3000 kilos per crop on average? Show the id and the rent.
SELECT T1.id, T1.rent FROM paddies AS T1 JOIN sowings AS T2 ON T1.id = T2.paddy GROUP BY T1.id HAVING avg(T2.yieldkg) BETWEEN 1000 AND 3000;

-- ? Give the growing days and grain of the strains with Pearl in their name.
-- ? For varieties whose name includes "Pearl", how long do they take and what is the grain like?
SELECT growdays, grain FROM strains WHERE strain LIKE '%Pearl%';

-- ? How much seed was used in total for aromatic strains?
-- ? Sum the kilos of seed over all sowings of fragrant rice.
SELECT sum(T1.seedkg) FROM sowings AS T1 JOIN strains AS T2 ON T1.strain = T2.id WHERE T2.aromatic = 1;

-- ? Who is the headman of the home village of Kiet Noy?
-- ? Kiet Noy lives in a village. Who leads it?
SELECT T1.headman FROM villages AS T1 JOIN persons AS T2 ON T1.vcode = T2.home WHERE T2.fullname = 'Kiet Noy';
