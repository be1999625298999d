CREATE TABLE canal (canal_id int PRIMARY KEY, name text, engineer text, year_completed int, length_miles real, navigable text);
CREATE TABLE lock (lock_id int PRIMARY KEY, name text, canal int REFERENCES canal(canal_id), rise_ft real, width_ft real, operation text);
CREATE TABLE boat (boat_id int PRIMARY KEY, name text, owner text, style text, length_ft int, berths int);
CREATE TABLE passage (boat_id int REFERENCES boat(boat_id), lock_id int REFERENCES lock(lock_id), year int, direction text, wait_minutes int);
INSERT INTO canal VALUES (1,'Wendle Cut','Josiah Tarn',1794,31,'Yes'),(2,'Brayford Union','Edwin Crale',1816,88,'Yes'),(3,'Marl Branch','Josiah Tarn',1802,7,'No');
INSERT INTO lock VALUES (1,'Hatter Top',1,9.5,7,'Manual'),(2,'Hatter Bottom',1,8,7,'Manual'),(3,'Deepdene',2,17,14,'Electric'),(4,'Sallow',2,5,14,'Manual');
INSERT INTO boat VALUES (1,'Dabchick','Rhoda Penn','Narrowboat',57,4),(2,'Slow Jam','Felix Orme','Widebeam',60,6),(3,'Teasel','Rhoda Penn','Cruiser',28,2),(4,'Juniper','Asha Moyle','Narrowboat',45,2);
INSERT INTO passage VALUES (1,1,2022,'Up',15),(1,3,2023,'Down',40),(2,3,2023,'Up',25),(3,2,2022,'Down',5);

-- ? Show the names of locks that are on the canal named Wendle Cut.
-- ? Which locks would I meet along the Wendle Cut?
SELECT T1.name FROM lock AS T1 JOIN canal AS T2 ON T1.canal = T2.canal_id WHERE T2.name = 'Wendle Cut';

-- ? Which boat names have passages in both 2022 and 2023?
-- ? Find the craft that went through a lock in 2022 and again in 2023.
SELECT T1.name FROM boat AS T1 JOIN passage AS T2 ON T1.boat_id = T2.boat_id WHERE T2.year = 2022 INTERSECT SELECT T1.name FROM boat AS T1 JOIN passage AS T2 ON T1.boat_id = T2.boat_id WHERE T2.year = 2023;

-- ? Who is the engineer of the canal with the greatest length?
-- ? Who designed the longest waterway?
SELECT engineer FROM canal ORDER BY length_miles DESC LIMIT 1;

-- ? List the owners having more than one boat.
-- ? Who has over 1 craft to their name?
SELECT owner FROM boat GROUP BY owner HAVING count(*) > 1;

-- ? Find the names of locks whose rise is greater than the rise of Hatter Top.
-- ? Which locks lift a boat higher than Hatter Top does?
SELECT name FROM lock WHERE rise_ft > (SELECT rise_ft FROM lock WHERE name = 'Hatter Top');

-- ? What is the total length of the canals that are not navigable?
-- ? How many miles of waterway can no longer be navigated?
SELECT sum(length_miles) FROM canal WHERE navigable = 'No';

-- ? For each canal, give its name and the sum of the rise of its locks.
-- ? Name every waterway and say how many feet its locks climb in all.
SELECT T1.name, sum(T2.rise_ft) FROM canal AS T1 JOIN lock AS T2 ON T1.canal_id = T2.canal GROUP BY T1.canal_id;

-- ? Show the style, berths and name of all boats.
-- ? What type is each craft, how many does it sleep, and what is its name?
SELECT style, berths, name FROM boat;

-- ? What is the average wait in minutes for passages at the lock Deepdene?
-- ? How long do boats queue at Deepdene on average?
SELECT avg(T1.wait_minutes) FROM passage AS T1 JOIN lock AS T2 ON T1.lock_id = T2.lock_id WHERE T2.name = 'Deepdene';

-- ? Give the name and owner of boats without any passage.
-- ? Which craft have never been through a lock, and whose are they?
SELECT name, owner FROM boat WHERE boat_id NOT IN (SELECT boat_id FROM passage);

-- ? Which year has the most passages?
-- ? In what year were the locks busiest?
SELECT year FROM passage GROUP BY year ORDER BY count(*) DESC LIMIT 1;

-- ? List names of boats with at least 4 berths or a length under 30.
-- ? Which craft sleep 4 or more, or are shorter than 30 feet?
SELECT name FROM boat WHERE berths >= 4 OR length_ft < 30;

-- ? Find the distinct owners of boats with a passage through a lock on the canal Brayford Union.
-- ? Which different people own craft that have travelled the Brayford Union?
SELECT DISTINCT T1.owner FROM boat AS T1 JOIN passage AS T2 ON T1.boat_id = T2.boat_id JOIN lock AS T3 ON T2.lock_id = T3.lock_id JOIN canal AS T4 ON T3.canal = T4.canal_id WHERE T4.name = 'Brayford Union';

-- ? Return the names of canals that have no lock with Electric operation.
-- ? Name all the waterways except those with an electric lock.
SELECT name FROM canal EXCEPT SELECT T1.name FROM canal AS T1 JOIN lock AS T2 ON T1.canal_id = T2.canal WHERE T2.operation = 'Electric';

-- ? How many canals have a year completed between 1790 and 1810?
-- ? Count the waterways finished from 1790 to 1810.
SELECT count(*) FROM canal WHERE year_completed BETWEEN 1790 AND 1810;

-- ? Show each boat style with the average length and maximum berths.
-- ? For each type of craft, how long is it on average and what is the most it sleeps?
SELECT style, avg(length_ft), max(berths) FROM boat GROUP BY style;

-- ? What is the name and width of the lock with the most passages?
-- ? Which lock is used most, and how wide is it?
SELECT T1.name, T1.width_ft FROM lock AS T1 JOIN passage AS T2 ON T1.lock_id = T2.lock_id GROUP BY T1.lock_id ORDER BY count(*) DESC LIMIT 1;

-- ? Count the locks that have no passage in 2023.
-- ? How many locks went unused in 2023?
SELECT count(*) FROM lock WHERE lock_id NOT IN (SELECT lock_id FROM passage WHERE year = 2023);

-- ? What are the names of locks starting with Hatter?
-- ? Find any lock whose name begins with "Hatter".
SELECT name FROM lock WHERE name LIKE 'Hatter%';

-- ? List the boat name and lock name for passages with direction Up.
-- ? For journeys going up, which craft was it and at which lock?
SELECT T1.name, T3.name FROM boat AS T1 JOIN passage AS T2 ON T1.boat_id = T2.boat_id JOIN lock AS T3 ON T2.lock_id = T3.lock_id WHERE T2.direction = 'Up';

-- ? Which engineers have a canal completed before 1800 and a canal completed after 1800?
-- ? Who finished waterways both before 1800 and after 1800?
SELECT engineer FROM canal WHERE year_completed < 1800 INTERSECT SELECT engineer FROM canal WHERE year_completed > 1800;

-- ? Give the total wait minutes for each direction in 2023.
-- ? In 2023, how much time was spent queueing, per direction of travel?
SELECT sum(wait_minutes), direction FROM passage WHERE year = 2023 GROUP BY direction;

-- ? How many Manual locks are on canals whose engineer is Josiah Tarn?
-- ? On the waterways Josiah Tarn built, what is the number of manual locks?
SELECT count(*) FROM lock AS T1 JOIN canal AS T2 ON T1.canal = T2.canal_id WHERE T1.operation = 'Manual' AND T2.engineer = 'Josiah Tarn';

-- ? Find the names of the locks whose width equals the minimum width.
-- ? List all the locks tied for narrowest.
SELECT name FROM lock WHERE width_ft = (SELECT min(width_ft) FROM lock);

-- ? List canal names by year completed, latest first.
-- ? Order the waterways from newest to oldest and give their names.
SELECT name FROM canal ORDER BY year_completed DESC;

-- ? Give the operation, rise and name of each lock.
-- ? How is each lock worked, how far does it lift, and what is it called?
SELECT operation, rise_ft, name FROM lock;

-- ? Which boat has the passage with the highest wait minutes?
-- ? Name the craft that had the longest single wait at a lock.
SELECT T1.name FROM boat AS T1 JOIN passage AS T2 ON T1.boat_id = T2.boat_id ORDER BY T2.wait_minutes DESC LIMIT 1;

-- ? Show the lock ids with an average wait above 20 minutes.
-- ? At which locks do boats typically queue more than 20 minutes, on average? Give ids.
SELECT lock_id FROM passage GROUP BY lock_id HAVING avg(wait_minutes) > 20;

-- ? What are the names of canals longer than 50 miles or having at least 2 locks?
-- ? Which waterways either run for more than 50 miles or have two or more locks?
SELECT name FROM canal WHERE length_miles > 50 UNION SELECT T1.name FROM canal AS T1 JOIN lock AS T2 ON T1.canal_id = T2.canal GROUP BY T1.canal_id HAVING count(*) >= 2;

-- ? How many different styles of boat does the owner Rhoda Penn have?
-- ? Rhoda Penn owns how many distinct types of craft?
SELECT count(DISTINCT style) FROM boat WHERE owner = 'Rhoda Penn';

-- ? Show the names of Narrowboat style boats with a length below the average length of all boats.
-- ? Which narrowboats are shorter than the average for craft of any kind?
SELECT name FROM boat WHERE style = 'Narrowboat' AND length_ft < (SELECT avg(length_ft) FROM boat);

-- ? For each boat style, count the passages.
-- ? Show each type of craft and how many times it has gone through a lock.
SELECT T1.style, count(*) FROM boat AS T1 JOIN passage AS T2 ON T1.boat_id = T2.boat_id GROUP BY T1.style;
