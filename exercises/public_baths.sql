CREATE TABLE bathhouse (id int PRIMARY KEY, name text, borough text, architect text, yearopened int, entryprice real, average_daily_bathers int);
CREATE TABLE pool (id int PRIMARY KEY, name text, bathhouse int REFERENCES bathhouse(id), length real, depth real, temp real, outdoor text);
CREATE TABLE amenity (id int PRIMARY KEY, name text, category text);
CREATE TABLE offers (bathhouseid int REFERENCES bathhouse(id), amenityid int REFERENCES amenity(id), surcharge real);
INSERT INTO bathhouse VALUES (1,'Alder Street Baths','Southmead','Ivo Renshaw',1904,5.5,420),(2,'Marble Springs','Kingsholm','Clara Mott',1931,14,260),(3,'Tidewater Lido','Southmead','Ivo Renshaw',1937,4,610);
INSERT INTO pool VALUES (1,'Gala',1,33,2.4,28,'F'),(2,'Plunge',2,4,1.6,12,'F'),(3,'Grotto',2,10,1.1,38,'F'),(4,'Seaview',3,50,3,19,'T');
INSERT INTO amenity VALUES (1,'Sauna','Heat'),(2,'Steam room','Heat'),(3,'Massage','Treatment'),(4,'Mud wrap','Treatment');
INSERT INTO offers VALUES (1,1,3),(2,1,0),(2,2,2),(2,3,35);

-- ? Which pool has the highest temp?
-- ? Where is the water warmest? Name the pool.
SELECT name FROM pool ORDER BY temp DESC LIMIT 1;

-- ? List the bathhouses whose architect is Ivo Renshaw.
-- ? Which baths did Ivo Renshaw design?
SELECT name FROM bathhouse WHERE architect = 'Ivo Renshaw';

-- ? Show the names of bathhouses that offer the amenity Sauna.
-- ? Which baths have a sauna?
SELECT T1.name FROM bathhouse AS T1 JOIN offers AS T2 ON T1.id = T2.bathhouseid JOIN amenity AS T3 ON T2.amenityid = T3.id WHERE T3.name = 'Sauna';

-- ? Find the bathhouses offering both Sauna and Massage.
-- ? At which baths can I have a sauna and then a massage?
SELECT T1.name FROM bathhouse AS T1 JOIN offers AS T2 ON T1.id = T2.bathhouseid JOIN amenity AS T3 ON T2.amenityid = T3.id WHERE T3.name = 'Sauna' INTERSECT SELECT T1.name FROM bathhouse AS T1 JOIN offers AS T2 ON T1.id = T2.bathhouseid JOIN amenity AS T3 ON T2.amenityid = T3.id WHERE T3.name = 'Massage';

-- ? Give each borough with its lowest entry price.
-- ? For every part of town, how little can one pay to get in?
SELECT borough, min(entryprice) FROM bathhouse GROUP BY borough;

-- ? Return the pools whose depth is greater than the average depth.
-- ? Which pools are deeper than average?
SELECT name FROM pool WHERE depth > (SELECT avg(depth) FROM pool);

-- ? What are the names and lengths of the pools in the bathhouse Marble Springs?
-- ? Which pools does Marble Springs have, and how long are they?
SELECT T2.name, T2.length FROM bathhouse AS T1 JOIN pool AS T2 ON T1.id = T2.bathhouse WHERE T1.name = 'Marble Springs';

-- ? Show the depth, temp and name of all pools.
-- ? How deep and how warm is each pool, and what is it called?
SELECT depth, temp, name FROM pool;

-- ? List the bathhouses with average daily bathers above 400.
-- ? Which baths draw more than 400 people on an average day?
SELECT name FROM bathhouse WHERE average_daily_bathers > 400;

-- ? Name the amenities that no bathhouse offers.
-- ? What facilities are available nowhere?
SELECT name FROM amenity WHERE id NOT IN (SELECT amenityid FROM offers);

-- ? Which architect has the most bathhouses?
-- ? Who designed the greatest number of baths?
SELECT architect FROM bathhouse GROUP BY architect ORDER BY count(*) DESC LIMIT 1;

-- ? Count the pools in bathhouses of the borough Southmead.
-- ? How many pools does Southmead have?
SELECT count(*) FROM bathhouse AS T1 JOIN pool AS T2 ON T1.id = T2.bathhouse WHERE T1.borough = 'Southmead';

-- ? What are the average length and minimum temp of pools that are not outdoor?
-- ? For indoor pools, how long are they on average and how cold is the coldest?
SELECT avg(length), min(temp) FROM pool WHERE outdoor = 'F';

-- ? Give the name and year opened of the bathhouse that offers the most amenities.
-- ? Which baths have the most facilities, and since when have they been open?
SELECT T1.name, T1.yearopened FROM bathhouse AS T1 JOIN offers AS T2 ON T1.id = T2.bathhouseid GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the boroughs with no bathhouse that has an outdoor pool.
-- ? In which parts of town is there nowhere to swim in the open air?
SELECT borough FROM bathhouse EXCEPT SELECT T1.borough FROM bathhouse AS T1 JOIN pool AS T2 ON T1.id = T2.bathhouse WHERE T2.outdoor = 'T';

-- ? How many amenities are in each category?
-- ? Count the facilities by kind.
SELECT count(*), category FROM amenity GROUP BY category;

-- ? What is the surcharge for Steam room at the bathhouse Marble Springs?
-- ? How much extra does Marble Springs charge for the steam room?
SELECT T2.surcharge FROM bathhouse AS T1 JOIN offers AS T2 ON T1.id = T2.bathhouseid JOIN amenity AS T3 ON T2.amenityid = T3.id WHERE T3.name = 'Steam room' AND T1.name = 'Marble Springs';

-- ? Which bathhouses have a year opened later than Alder Street Baths?
-- ? Name the baths that are newer than Alder Street Baths.
SELECT name FROM bathhouse WHERE yearopened > (SELECT yearopened FROM bathhouse WHERE name = 'Alder Street Baths');

-- ? List pools with a length of at least 25 and a depth of at most 2.5.
-- ? Which pools are 25 metres or longer and no deeper than 2.5?
SELECT name FROM pool WHERE length >= 25 AND depth <= 2.5;

-- ? For each amenity, show its name and average surcharge.
-- ? Name each facility along with what it costs extra on average.
SELECT T2.name, avg(T1.surcharge) FROM offers AS T1 JOIN amenity AS T2 ON T1.amenityid = T2.id GROUP BY T2.id;

-- ? Return the bathhouses with an entry price below 5 or a pool with temp above 35.
-- ? Which baths either cost under 5 to enter or have water hotter than 35 degrees?
SELECT name FROM bathhouse WHERE entryprice < 5 UNION SELECT T1.name FROM bathhouse AS T1 JOIN pool AS T2 ON T1.id = T2.bathhouse WHERE T2.temp > 35;

-- ? Show the bathhouse ids whose total surcharge is more than 10.
-- ? At which baths do the extras add up to over 10? Give the ids.
SELECT bathhouseid FROM offers GROUP BY bathhouseid HAVING sum(surcharge) > 10;

-- ? Who is the architect of the bathhouse with the pool of greatest length?
-- ? Who designed the baths that contain the longest pool?
SELECT T1.architect FROM bathhouse AS T1 JOIN pool AS T2 ON T1.id = T2.bathhouse ORDER BY T2.length DESC LIMIT 1;

-- ? Find the average entry price of bathhouses that offer no amenities.
-- ? What does admission cost on average at baths without any facilities?
SELECT avg(entryprice) FROM bathhouse WHERE id NOT IN (SELECT bathhouseid FROM offers);

-- ? Give the architect, year opened and name of each bathhouse.
-- ? Who designed each of the baths, when did it open, and what is it called?
SELECT architect, yearopened, name FROM bathhouse;

-- ? Count the distinct architects of bathhouses opened between 1900 and 1935.
-- ? How many different designers are behind the baths dating from 1900 to 1935?
SELECT count(DISTINCT architect) FROM bathhouse WHERE yearopened BETWEEN 1900 AND 1935;

-- ? List the bathhouses with exactly one pool.
-- ? Which baths have just one pool?
SELECT T1.name FROM bathhouse AS T1 JOIN pool AS T2 ON T1.id = T2.bathhouse GROUP BY T1.id HAVING count(*) = 1;

-- ? Which bathhouses have a pool with temp under 15 and a pool with temp over 30?
-- ? Name the baths with both water colder than 15 degrees and water warmer than 30.
SELECT T1.name FROM bathhouse AS T1 JOIN pool AS T2 ON T1.id = T2.bathhouse WHERE T2.temp < 15 INTERSECT SELECT T1.name FROM bathhouse AS T1 JOIN pool AS T2 ON T1.id = T2.bathhouse WHERE T2.temp > 30;

-- ? For each borough, count the bathhouses with year opened after 1930.
-- ? Borough by borough, how many baths began operating after 1930?
SELECT borough, count(*) FROM bathhouse WHERE yearopened > 1930 GROUP BY borough;

-- ? Show the bathhouses that offer no amenity of category Treatment.
-- ? Which baths provide no treatments?
SELECT name FROM bathhouse WHERE id NOT IN (SELECT T1.bathhouseid FROM offers AS T1 JOIN amenity AS T2 ON T1.amenityid = T2.id WHERE T2.category = 'Treatment');

-- ? Sort pool names by increasing depth.
-- ? List the pools from shallowest to deepest.
SELECT name FROM pool ORDER BY depth;

-- ? Give each pool name with its bathhouse name and borough.
-- ? List all pools, the baths they belong to, and the part of town.
SELECT T2.name, T1.name, T1.borough FROM bathhouse AS T1 JOIN pool AS T2 ON T1.id = T2.bathhouse;
