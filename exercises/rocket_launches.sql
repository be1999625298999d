CREATE TABLE company (id int PRIMARY KEY, company text, founder text, staff int);
CREATE TABLE rocket (code text PRIMARY KEY, name text, builder int REFERENCES company(id), propellant text, stages int, height_m real, thrust_kn int, leo_kg int, reusable text, unit_cost real);
CREATE TABLE spaceport (id int PRIMARY KEY, name text, latitude real, opened int);
CREATE TABLE pad (id int PRIMARY KEY, pad text, spaceport int REFERENCES spaceport(id));
CREATE TABLE launch (id int PRIMARY KEY, mission text, vehicle text REFERENCES rocket(code), pad int REFERENCES pad(id), year int, success text, scrubs int);
CREATE TABLE payload (id int PRIMARY KEY, name text, launch int REFERENCES launch(id), customer int REFERENCES company(id), mass_kg int, orbit text);
INSERT INTO company VALUES (1,'Apogeon','Vera Lindqvist',2400),(2,'Skylathe','Omar Reyle',310),(3,'Terraview','Jin Abbot',85);
INSERT INTO rocket VALUES ('H2','Harrier Two',1,'Methane',2,62,7400,16000,'T',48),('PK','Pipkin',2,'Kerosene',3,19,240,320,'F',7.5);
INSERT INTO spaceport VALUES (1,'Cape Sorrel',12.4,1978),(2,'Northness',60.7,2020);
INSERT INTO pad VALUES (1,'East One',1),(2,'Cliffside',2);
INSERT INTO launch VALUES (1,'First Light','H2',1,2021,'T',2),(2,'Small Steps','PK',2,2022,'F',4),(3,'Rideshare Demo','H2',1,2023,'T',0);
INSERT INTO payload VALUES (1,'Eyelet',1,3,450,'Polar'),(2,'Beacon',2,3,90,'Polar'),(3,'Mooncart',3,2,2100,'Lunar');

-- ? How many successful launches used a rocket built by Apogeon?
-- ? Count the times that a vehicle made by 'Apogeon' lifted off with success.
SELECT count(*) FROM launch AS T1 JOIN rocket AS T2 ON T1.vehicle = T2.code JOIN company AS T3 ON T2.builder = T3.id WHERE T1.success = 'T' AND T3.company = 'Apogeon';

-- ? List the names and masses of the payloads whose customer is Terraview.
-- ? What cargo has "Terraview" paid to send up, and how heavy was each item?
SELECT T1.name, T1.mass_kg FROM payload AS T1 JOIN company AS T2 ON T1.customer = T2.id WHERE T2.company = 'Terraview';

-- ? What are the name and thrust of the reusable rocket with the greatest height?
-- ? Which is the tallest rocket that can be reused, and how much thrust does it have?
SELECT name, thrust_kn FROM rocket WHERE reusable = 'T' ORDER BY height_m DESC LIMIT 1;

-- ? Show the name and latitude of the spaceport with the most launches.
-- ? From which launch site have the most rockets gone up, and at what latitude is it?
SELECT T1.name, T1.latitude FROM spaceport AS T1 JOIN pad AS T2 ON T1.id = T2.spaceport JOIN launch AS T3 ON T2.id = T3.pad GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which rockets have never had an unsuccessful launch?
-- ? Name the vehicles with no failure on their record.
SELECT name FROM rocket WHERE code NOT IN (SELECT vehicle FROM launch WHERE success = 'F');

-- ? For each launch, give the mission, year and total payload mass.
-- ? List every mission, when it flew and how much its cargo weighed altogether.
SELECT T1.mission, T1.year, sum(T2.mass_kg) FROM launch AS T1 JOIN payload AS T2 ON T1.id = T2.launch GROUP BY T1.id;

-- ? Find the companies that are both a rocket builder and a payload customer.
-- ? Which firms make a rocket and have also paid to have cargo launched?
SELECT T1.company FROM company AS T1 JOIN rocket AS T2 ON T1.id = T2.builder INTERSECT SELECT T1.company FROM company AS T1 JOIN payload AS T2 ON T1.id = T2.customer;

-- ? From which spaceport was the payload Mooncart launched?
-- ? Give the name of the site where 'Mooncart' left the ground.
SELECT T1.name FROM spaceport AS T1 JOIN pad AS T2 ON T1.id = T2.spaceport JOIN launch AS T3 ON T2.id = T3.pad JOIN payload AS T4 ON T3.id = T4.launch WHERE T4.name = 'Mooncart';

-- ? What are the mission and rocket name of the launch with the most scrubs?
-- ? Which mission was scrubbed the most times, and what is its vehicle called?
SELECT T1.mission, T2.name FROM launch AS T1 JOIN rocket AS T2 ON T1.vehicle = T2.code ORDER BY T1.scrubs DESC LIMIT 1;

-- ? Show the years that had at least 2 successful launches.
-- ? In which years did two or more missions succeed?
SELECT year FROM launch WHERE success = 'T' GROUP BY year HAVING count(*) >= 2;

-- ? What is the average staff of companies that build no rocket?
-- ? How many people on average work at the firms which don't make any vehicle?
SELECT avg(staff) FROM company WHERE id NOT IN (SELECT builder FROM rocket);

-- ? Give the distinct propellants of rockets that carried a payload to Polar orbit.
-- ? Which different fuels are burned by the vehicles used for polar cargo?
SELECT DISTINCT T1.propellant FROM rocket AS T1 JOIN launch AS T2 ON T1.code = T2.vehicle JOIN payload AS T3 ON T2.id = T3.launch WHERE T3.orbit = 'Polar';

-- ? List the code, name and number of launches of rockets launched more than 1 time.
-- ? Which vehicles flew on more than one mission? Show the code, the name and how many.
SELECT T1.code, T1.name, count(*) FROM rocket AS T1 JOIN launch AS T2 ON T1.code = T2.vehicle GROUP BY T1.code HAVING count(*) > 1;

-- ? Who is the founder of the builder of the rocket with the lowest unit cost?
-- ? Who started the firm that makes the cheapest vehicle?
SELECT T1.founder FROM company AS T1 JOIN rocket AS T2 ON T1.id = T2.builder ORDER BY T2.unit_cost LIMIT 1;

-- ? Find the payloads with a mass greater than all payloads in Polar orbit.
-- ? Which cargo items are heavier than every polar one?
SELECT name FROM payload WHERE mass_kg > (SELECT max(mass_kg) FROM payload WHERE orbit = 'Polar');

-- ? Which pads had a launch in 2021 but not in 2022?
-- ? Name the launch pads used during 2021 and left unused in 2022.
SELECT T1.pad FROM pad AS T1 JOIN launch AS T2 ON T1.id = T2.pad WHERE T2.year = 2021 EXCEPT SELECT T1.pad FROM pad AS T1 JOIN launch AS T2 ON T1.id = T2.pad WHERE T2.year = 2022;

-- ? Show the name and unit cost divided by leo kg for rockets with at most 2 stages.
-- ? For vehicles of no more than two stages, give the name and the cost per kilogram to LEO.
SELECT name, unit_cost / leo_kg FROM rocket WHERE stages <= 2;

-- ? What is the total number of scrubs of launches at Northness?
-- ? How many times altogether were missions from the "Northness" site scrubbed?
SELECT sum(T1.scrubs) FROM launch AS T1 JOIN pad AS T2 ON T1.pad = T2.id JOIN spaceport AS T3 ON T2.spaceport = T3.id WHERE T3.name = 'Northness';

-- ? List the customers of payloads on launches that were not a success.
-- ? Which firms had cargo on board a failed mission?
SELECT T1.company FROM company AS T1 JOIN payload AS T2 ON T1.id = T2.customer JOIN launch AS T3 ON T2.launch = T3.id WHERE T3.success = 'F';

-- ? How many launches carried more than 3 payloads?
-- ? Find the number of missions with over three cargo items aboard.
SELECT count(*) FROM (SELECT launch FROM payload GROUP BY launch HAVING count(*) > 3);

-- ? For each rocket name, what is the maximum payload mass it has carried?
-- ? Show each vehicle and the weight of the heaviest single item it took up.
SELECT T1.name, max(T3.mass_kg) FROM rocket AS T1 JOIN launch AS T2 ON T1.code = T2.vehicle JOIN payload AS T3 ON T2.id = T3.launch GROUP BY T1.code;

-- ? Give the companies that have over 1000 staff or are the customer of more than 1 payload.
-- ? Which firms either employ more than 1000 people or have booked more than one cargo item?
SELECT company FROM company WHERE staff > 1000 UNION SELECT T1.company FROM company AS T1 JOIN payload AS T2 ON T1.id = T2.customer GROUP BY T1.id HAVING count(*) > 1;

-- ? Find the payload names and orbits of missions whose name contains 'Demo'.
-- ? What flew on the missions with the word Demo in the title, and to which orbit?
SELECT T1.name, T1.orbit FROM payload AS T1 JOIN launch AS T2 ON T1.launch = T2.id WHERE T2.mission LIKE '%Demo%';

-- ? Which pads have not been used by a Methane rocket?
-- ? List the pads from which no vehicle burning methane has lifted off.
SELECT pad FROM pad WHERE id NOT IN (SELECT T1.pad FROM launch AS T1 JOIN rocket AS T2 ON T1.vehicle = T2.code WHERE T2.propellant = 'Methane');

-- ? What is the earliest year in which the rocket Harrier Two was launched?
-- ? In what year did 'Harrier Two' first fly?
SELECT min(T1.year) FROM launch AS T1 JOIN rocket AS T2 ON T1.vehicle = T2.code WHERE T2.name = 'Harrier Two';

-- ? Show the id and name of the customer with the greatest total payload mass.
-- ? Which firm has had the most weight sent up overall? Give its id and name.
SELECT T1.id, T1.company FROM company AS T1 JOIN payload AS T2 ON T1.id = T2.customer GROUP BY T1.id ORDER BY sum(T2.mass_kg) DESC LIMIT 1;

-- ? List the mission, rocket name and pad name of launches between 2021 and 2022, ordered by year.
-- ? Chronologically, what missions flew from 2021 to 2022, on which vehicle and from which pad? Use names.
SELECT T1.mission, T2.name, T3.pad FROM launch AS T1 JOIN rocket AS T2 ON T1.vehicle = T2.code JOIN pad AS T3 ON T1.pad = T3.id WHERE T1.year BETWEEN 2021 AND 2022 ORDER BY T1.year;

-- ? Count the pads of each spaceport opened before 2000, and show its name.
-- ? How many pads are there at each site older than 2000? Give the number, then the site's name.
SELECT count(*), T2.name FROM pad AS T1 JOIN spaceport AS T2 ON T1.spaceport = T2.id WHERE T2.opened < 2000 GROUP BY T2.id;

-- ? What is the average payload mass on rockets that are not reusable?
-- ? How heavy is the mean cargo item carried by expendable vehicles?
SELECT avg(T1.mass_kg) FROM payload AS T1 JOIN launch AS T2 ON T1.launch = T2.id JOIN rocket AS T3 ON T2.vehicle = T3.code WHERE T3.reusable = 'F';

-- ? Which orbit has the fewest payloads?
-- ? What is the least common destination orbit for cargo?
SELECT orbit FROM payload GROUP BY orbit ORDER BY count(*) LIMIT 1;

-- ? Find the missions whose rocket has a thrust above the average thrust.
-- ? Which missions flew on a vehicle more powerful than average?
SELECT T1.mission FROM launch AS T1 JOIN rocket AS T2 ON T1.vehicle = T2.code WHERE T2.thrust_kn > (SELECT avg(thrust_kn) FROM rocket);

-- ? Give the missions and years of launches that have no payload.
-- ? Which missions went up empty, and when?
SELECT mission, year FROM launch WHERE id NOT IN (SELECT launch FROM payload);
