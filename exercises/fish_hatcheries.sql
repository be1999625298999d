CREATE TABLE Ref_Species (species_code text PRIMARY KEY, species_name text, days_to_hatch int);
CREATE TABLE Hatcheries (hatchery_id int PRIMARY KEY, hatchery_name text, water_source text, manager_name text);
CREATE TABLE Tanks (tank_id int PRIMARY KEY, hatchery_id int REFERENCES Hatcheries(hatchery_id), litres int, water_temp real, is_heated int);
CREATE TABLE Batches (batch_id int PRIMARY KEY, tank_id int REFERENCES Tanks(tank_id), species_code text REFERENCES Ref_Species(species_code), egg_count int, fry_count int, date_spawned text);
CREATE TABLE Streams (stream_id int PRIMARY KEY, stream_name text, district text);
CREATE TABLE Releases (batch_id int REFERENCES Batches(batch_id), released_into int REFERENCES Streams(stream_id), date_released text, number_of_fish int);
INSERT INTO Ref_Species VALUES ('SAL','Salmon',80),('TRT','Trout',45),('GRY','Grayling',22);
INSERT INTO Hatcheries VALUES (1,'Coldwell','Spring','Una Brack'),(2,'Otter Weir','Borehole','Seth Lomax');
INSERT INTO Tanks VALUES (1,1,4000,8,0),(2,2,1500,12,1);
INSERT INTO Batches VALUES (1,1,'SAL',50000,41000,'2021-11-20'),(2,2,'TRT',20000,18500,'2022-01-08');
INSERT INTO Streams VALUES (1,'Alder Beck','Northdale'),(2,'Mill Burn','Eastry');
INSERT INTO Releases VALUES (1,1,'2022-05-02',15000),(2,1,'2022-06-10',8000);

-- ? How many fish of the species salmon were released in total?
-- ? Give the overall number of Salmon that have been set free.
SELECT sum(T1.number_of_fish) FROM Releases AS T1 JOIN Batches AS T2 ON T1.batch_id = T2.batch_id JOIN Ref_Species AS T3 ON T2.species_code = T3.species_code WHERE T3.species_name = 'Salmon';

-- ? What are the names of the species in the batches of the hatchery Coldwell?
-- ? Which fish does "Coldwell" raise?
SELECT T1.species_name FROM Ref_Species AS T1 JOIN Batches AS T2 ON T1.species_code = T2.species_code JOIN Tanks AS T3 ON T2.tank_id = T3.tank_id JOIN Hatcheries AS T4 ON T3.hatchery_id = T4.hatchery_id WHERE T4.hatchery_name = 'Coldwell';

-- ? Which species code has the most batches?
-- ? Give the code of the fish that is spawned in the largest number of batches.
SELECT species_code FROM Batches GROUP BY species_code ORDER BY count(*) DESC LIMIT 1;

-- ? Show the id and species name of the batch with the highest egg count.
-- ? Which batch had the most eggs? List its id and the name of the fish.
SELECT T1.batch_id, T2.species_name FROM Batches AS T1 JOIN Ref_Species AS T2 ON T1.species_code = T2.species_code ORDER BY T1.egg_count DESC LIMIT 1;

-- ? List the names and districts of the streams that never had a release.
-- ? Which streams have not been stocked at all, and where are they?
SELECT stream_name, district FROM Streams WHERE stream_id NOT IN (SELECT released_into FROM Releases);

-- ? Who is the manager of the hatchery with the most heated tanks?
-- ? Find who runs the hatchery where the number of tanks with heating is greatest.
SELECT T1.manager_name FROM Hatcheries AS T1 JOIN Tanks AS T2 ON T1.hatchery_id = T2.hatchery_id WHERE T2.is_heated = 1 GROUP BY T1.hatchery_id ORDER BY count(*) DESC LIMIT 1;

-- ? For each hatchery, give the id, the name and the total litres of its tanks.
-- ? Show the id and name of every hatchery and how much water its tanks hold.
SELECT T1.hatchery_id, T1.hatchery_name, sum(T2.litres) FROM Hatcheries AS T1 JOIN Tanks AS T2 ON T1.hatchery_id = T2.hatchery_id GROUP BY T1.hatchery_id;

-- ? What are the ids of the tanks that held both salmon and trout batches?
-- ? Which tanks have been used for Salmon and for Trout as well? Give ids.
SELECT T1.tank_id FROM Batches AS T1 JOIN Ref_Species AS T2 ON T1.species_code = T2.species_code WHERE T2.species_name = 'Salmon' INTERSECT SELECT T1.tank_id FROM Batches AS T1 JOIN Ref_Species AS T2 ON T1.species_code = T2.species_code WHERE T2.species_name = 'Trout';

-- ? Give the batch id and the egg count minus the fry count for batches in tanks warmer than 10 degrees.
-- ? Where the water is above 10 degrees, list each batch's id and how many more eggs than fry it had.
SELECT T1.batch_id, T1.egg_count - T1.fry_count FROM Batches AS T1 JOIN Tanks AS T2 ON T1.tank_id = T2.tank_id WHERE T2.water_temp > 10;

-- ? What is the name of the species with the fewest days to hatch?
-- ? Which fish hatches fastest?
SELECT species_name FROM Ref_Species ORDER BY days_to_hatch LIMIT 1;

-- ? Find the date and the number of fish of the latest release into Alder Beck.
-- ? When was 'Alder Beck' last stocked, and with how many fish?
SELECT T1.date_released, T1.number_of_fish FROM Releases AS T1 JOIN Streams AS T2 ON T1.released_into = T2.stream_id WHERE T2.stream_name = 'Alder Beck' ORDER BY T1.date_released DESC LIMIT 1;

-- ? What is the average water temperature of tanks in hatcheries whose water source is a spring?
-- ? How warm are the tanks on average at Spring fed hatcheries?
SELECT avg(T1.water_temp) FROM Tanks AS T1 JOIN Hatcheries AS T2 ON T1.hatchery_id = T2.hatchery_id WHERE T2.water_source = 'Spring';

-- ? How many streams had at least two releases?
-- ? Count the streams that were stocked 2 or more times.
SELECT count(*) FROM (SELECT released_into FROM Releases GROUP BY released_into HAVING count(*) >= 2);

-- ? List the names of the hatcheries that have no tank over 3000 litres.
-- ? At which hatcheries is there not a single tank bigger than 3000 litres?
SELECT hatchery_name FROM Hatcheries WHERE hatchery_id NOT IN (SELECT hatchery_id FROM Tanks WHERE litres > 3000);

-- ? What is the total fry count of the batches that have not been released?
-- ? How many fry are in batches with no release yet?
SELECT sum(fry_count) FROM Batches WHERE batch_id NOT IN (SELECT batch_id FROM Releases);

-- ? Show the distinct names of the streams into which trout were released.
-- ? Which different streams received Trout?
SELECT DISTINCT T1.stream_name FROM Streams AS T1 JOIN Releases AS T2 ON T1.stream_id = T2.released_into JOIN Batches AS T3 ON T2.batch_id = T3.batch_id JOIN Ref_Species AS T4 ON T3.species_code = T4.species_code WHERE T4.species_name = 'Trout';

-- ? Which districts received more than 20000 fish in total? Show the district and the total.
-- ? List each district whose streams got over 20000 fish altogether, and how many they got.
SELECT T1.district, sum(T2.number_of_fish) FROM Streams AS T1 JOIN Releases AS T2 ON T1.stream_id = T2.released_into GROUP BY T1.district HAVING sum(T2.number_of_fish) > 20000;

-- ? Find the ids and litres of the tanks colder than all heated tanks.
-- ? Which tanks have a lower temperature than every tank with heating? Give id and volume.
SELECT tank_id, litres FROM Tanks WHERE water_temp < (SELECT min(water_temp) FROM Tanks WHERE is_heated = 1);

-- ? How many batches are in the hatchery managed by Una Brack?
-- ? Count the batches that "Una Brack" is in charge of.
SELECT count(*) FROM Batches AS T1 JOIN Tanks AS T2 ON T1.tank_id = T2.tank_id JOIN Hatcheries AS T3 ON T2.hatchery_id = T3.hatchery_id WHERE T3.manager_name = 'Una Brack';

-- ? Give the species codes that take over 60 days to hatch or have more than 4 batches.
-- ? What are the codes of the fish needing more than 60 days to hatch, plus those with over four batches?
SELECT species_code FROM Ref_Species WHERE days_to_hatch > 60 UNION SELECT species_code FROM Batches GROUP BY species_code HAVING count(*) > 4;

-- ? Which species codes have no batch?
-- ? List the codes of the fish that have never been spawned in a batch.
SELECT species_code FROM Ref_Species EXCEPT SELECT species_code FROM Batches;

-- ? Show the maximum fry count for each species and the species name.
-- ? What is the most fry in one batch of each fish? Give the figure and then the fish's name.
SELECT max(T1.fry_count), T2.species_name FROM Batches AS T1 JOIN Ref_Species AS T2 ON T1.species_code = T2.species_code GROUP BY T2.species_code;

-- ? What are the name and water source of the hatchery with the earliest spawned batch?
-- ? Which hatchery has the oldest batch, and where does its water come from?
SELECT T1.hatchery_name, T1.water_source FROM Hatcheries AS T1 JOIN Tanks AS T2 ON T1.hatchery_id = T2.hatchery_id JOIN Batches AS T3 ON T2.tank_id = T3.tank_id ORDER BY T3.date_spawned LIMIT 1;

-- ? List the spawn date, release date and stream name of all releases, by number of fish descending.
-- ? For each release, when was the batch spawned, when was it let go and into which stream? Largest releases first.
SELECT T1.date_spawned, T2.date_released, T3.stream_name FROM Batches AS T1 JOIN Releases AS T2 ON T1.batch_id = T2.batch_id JOIN Streams AS T3 ON T2.released_into = T3.stream_id ORDER BY T2.number_of_fish DESC;

-- ? Find the names of the species whose batches average fewer than 30000 eggs.
-- ? For which fish is the mean number of eggs in a batch under 30000?
SELECT T1.species_name FROM Ref_Species AS T1 JOIN Batches AS T2 ON T1.species_code = T2.species_code GROUP BY T1.species_code HAVING avg(T2.egg_count) < 30000;

-- ? What are the names and managers of hatcheries whose water source is not a borehole?
-- ? Which hatcheries use water other than Borehole water, and who runs them?
SELECT hatchery_name, manager_name FROM Hatcheries WHERE water_source != 'Borehole';

-- ? How many trout batches are in heated tanks?
-- ? Count the batches of Trout whose tank has heating.
SELECT count(*) FROM Batches AS T1 JOIN Tanks AS T2 ON T1.tank_id = T2.tank_id JOIN Ref_Species AS T3 ON T1.species_code = T3.species_code WHERE T3.species_name = 'Trout' AND T2.is_heated = 1;

-- ? Which streams had a release with more fish than the average release?
-- ? Name the streams that once got an above average number of fish.
SELECT T1.stream_name FROM Streams AS T1 JOIN Releases AS T2 ON T1.stream_id = T2.released_into WHERE T2.number_of_fish > (SELECT avg(number_of_fish) FROM Releases);

-- ? Give the id and litres of the tank with the fewest batches.
-- ? Which tank has been used for the least batches? Show its id and its size.
SELECT T1.tank_id, T1.litres FROM Tanks AS T1 JOIN Batches AS T2 ON T1.tank_id = T2.tank_id GROUP BY T1.tank_id ORDER BY count(*) LIMIT 1;

-- ? List the ids of the batches released into a stream whose name contains Beck.
-- ? Which batches went into streams with "Beck" in the name? Give their ids.
SELECT T1.batch_id FROM Releases AS T1 JOIN Streams AS T2 ON T1.released_into = T2.stream_id WHERE T2.stream_name LIKE '%Beck%';

-- ? What are the hatchery names and tank ids for tanks between 1000 and 2000 litres?
-- ? Find tanks holding from 1000 to 2000 litres. Show the name of the hatchery and the tank's id.
SELECT T1.hatchery_name, T2.tank_id FROM Hatcheries AS T1 JOIN Tanks AS T2 ON T1.hatchery_id = T2.hatchery_id WHERE T2.litres BETWEEN 1000 AND 2000;

-- ? How many distinct species were released in the Northdale district?
-- ? Count the different kinds of fish put into the streams of Northdale.
SELECT count(DISTINCT T1.species_code) FROM Batches AS T1 JOIN Releases AS T2 ON T1.batch_id = T2.batch_id JOIN Streams AS T3 ON T2.released_into = T3.stream_id WHERE T3.district = 'Northdale';
