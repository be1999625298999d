CREATE TABLE yard (id int PRIMARY KEY, yard text, coast text, workers int, opened int);
CREATE TABLE client (ref int PRIMARY KEY, name text, sector text);
CREATE TABLE hull (hullno int PRIMARY KEY, name text, kind text, builder int REFERENCES yard(id), buyer int REFERENCES client(ref), price real, delivered text);
CREATE TABLE hulldata (hull int PRIMARY KEY REFERENCES hull(hullno), length real, beam real, draught real, steeltonnes int, knots real, laidyear int);
INSERT INTO yard VALUES (1,'Skarvik','West',900,1902),(2,'Dunmoor','East',340,1966);
INSERT INTO client VALUES (1,'Pelagia Lines','Cargo'),(2,'Orrin Marine','Offshore');
INSERT INTO hull VALUES (101,'Grey Petrel','Tug',2,2,8.5,'T'),(102,'Amber Dawn','Dredger',1,1,31,'F'),(103,'Sea Thistle','Trawler',1,2,12,'T');
INSERT INTO hulldata VALUES (101,32,11,4.5,410,13,2017),(102,96,19,6.8,3100,11,2022),(103,54,12,5.1,880,14,2019);

-- ? What is the name of the hull with the greatest length?
-- ? Which vessel is the longest one?
SELECT T1.name FROM hull AS T1 JOIN hulldata AS T2 ON T1.hullno = T2.hull ORDER BY T2.length DESC LIMIT 1;

-- ? What is the maximum beam of the hulls laid after 2018?
-- ? Among vessels laid down later than 2018, what is the largest width?
SELECT max(beam) FROM hulldata WHERE laidyear > 2018;

-- ? Find the total steel tonnes of the hulls built by the yard Skarvik.
-- ? How much steel in all went into the ships from the 'Skarvik' shipyard?
SELECT sum(T1.steeltonnes) FROM hulldata AS T1 JOIN hull AS T2 ON T1.hull = T2.hullno JOIN yard AS T3 ON T2.builder = T3.id WHERE T3.yard = 'Skarvik';

-- ? Show the id and name of the yard that built the most hulls.
-- ? Which shipyard has constructed the greatest number of vessels? List its id and name.
SELECT T1.id, T1.yard FROM yard AS T1 JOIN hull AS T2 ON T1.id = T2.builder GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Give the name and coast of the yard with the most workers.
-- ? Which shipyard employs the most people, and on which coast does it lie?
SELECT yard, coast FROM yard ORDER BY workers DESC LIMIT 1;

-- ? List the names of clients who bought hulls from both Skarvik and Dunmoor.
-- ? Which customers ordered a ship at Skarvik and also one at Dunmoor?
SELECT T1.name FROM client AS T1 JOIN hull AS T2 ON T1.ref = T2.buyer JOIN yard AS T3 ON T2.builder = T3.id WHERE T3.yard = 'Skarvik' INTERSECT SELECT T1.name FROM client AS T1 JOIN hull AS T2 ON T1.ref = T2.buyer JOIN yard AS T3 ON T2.builder = T3.id WHERE T3.yard = 'Dunmoor';

-- ? What are the names and prices of the hulls that are not delivered?
-- ? Which ships are still undelivered and what do they cost?
SELECT name, price FROM hull WHERE delivered = 'F';

-- ? For each hull, show its name, its yard and the name of its client.
-- ? List all vessel names with the shipyard that built them and the customer that ordered them.
SELECT T1.name, T2.yard, T3.name FROM hull AS T1 JOIN yard AS T2 ON T1.builder = T2.id JOIN client AS T3 ON T1.buyer = T3.ref;

-- ? Which yards have never built a Tug?
-- ? Name the shipyards that do not have any tug among their hulls.
SELECT yard FROM yard WHERE id NOT IN (SELECT builder FROM hull WHERE kind = 'Tug');

-- ? What is the average speed in knots for each kind of hull?
-- ? For every kind of vessel, how fast does it go on average?
SELECT T1.kind, avg(T2.knots) FROM hull AS T1 JOIN hulldata AS T2 ON T1.hullno = T2.hull GROUP BY T1.kind;

-- ? Give the length, beam and draught of the hull named 'Amber Dawn'.
-- ? How long and how wide is Amber Dawn, and what is her draught?
SELECT T1.length, T1.beam, T1.draught FROM hulldata AS T1 JOIN hull AS T2 ON T1.hull = T2.hullno WHERE T2.name = 'Amber Dawn';

-- ? How many delivered hulls were bought by clients in the Offshore sector?
-- ? Count the vessels already delivered to offshore customers.
SELECT count(*) FROM hull AS T1 JOIN client AS T2 ON T1.buyer = T2.ref WHERE T1.delivered = 'T' AND T2.sector = 'Offshore';

-- ? Find the names of hulls whose steel tonnes are above the average.
-- ? Which ships needed more steel than the average ship?
SELECT T1.name FROM hull AS T1 JOIN hulldata AS T2 ON T1.hullno = T2.hull WHERE T2.steeltonnes > (SELECT avg(steeltonnes) FROM hulldata);

-- ? Show the names and sectors of clients whose hulls have a total price over 20.
-- ? Which customers have spent more than 20 on ships altogether? Give name and sector.
SELECT T1.name, T1.sector FROM client AS T1 JOIN hull AS T2 ON T1.ref = T2.buyer GROUP BY T1.ref HAVING sum(T2.price) > 20;

-- ? How many yards have built more than 1 hull?
-- ? What is the number of shipyards with more than one vessel to their name?
SELECT count(*) FROM (SELECT builder FROM hull GROUP BY builder HAVING count(*) > 1);

-- ? Which yard built the hull with the highest knots?
-- ? Tell me the shipyard where the fastest vessel was made.
SELECT T1.yard FROM yard AS T1 JOIN hull AS T2 ON T1.id = T2.builder JOIN hulldata AS T3 ON T2.hullno = T3.hull ORDER BY T3.knots DESC LIMIT 1;

-- ? List the name and the length divided by the beam of each Trawler.
-- ? For trawlers, give the name and the ratio of length to beam.
SELECT T1.name, T2.length / T2.beam FROM hull AS T1 JOIN hulldata AS T2 ON T1.hullno = T2.hull WHERE T1.kind = 'Trawler';

-- ? Which kinds of hull are built on the West coast but not on the East coast?
-- ? Find the vessel kinds that west coast shipyards make and east coast shipyards do not.
SELECT T1.kind FROM hull AS T1 JOIN yard AS T2 ON T1.builder = T2.id WHERE T2.coast = 'West' EXCEPT SELECT T1.kind FROM hull AS T1 JOIN yard AS T2 ON T1.builder = T2.id WHERE T2.coast = 'East';

-- ? What is the name of the client who bought the Dredger with the lowest price?
-- ? Who ordered the cheapest dredger?
SELECT T1.name FROM client AS T1 JOIN hull AS T2 ON T1.ref = T2.buyer WHERE T2.kind = 'Dredger' ORDER BY T2.price LIMIT 1;

-- ? Show the builder id and the number of delivered hulls for each builder.
-- ? For each shipyard id, how many vessels has it delivered?
SELECT builder, count(*) FROM hull WHERE delivered = 'T' GROUP BY builder;

-- ? List the names and kinds of hulls laid between 2017 and 2020 with a draught under 5.
-- ? Which ships were laid down from 2017 to 2020 and have less than 5 of draught? Show the name and kind.
SELECT T1.name, T1.kind FROM hull AS T1 JOIN hulldata AS T2 ON T1.hullno = T2.hull WHERE T2.laidyear BETWEEN 2017 AND 2020 AND T2.draught < 5;

-- ? What is the total number of workers of the yards that have no undelivered hull?
-- ? How many people altogether work at shipyards without any ship that is not yet delivered?
SELECT sum(workers) FROM yard WHERE id NOT IN (SELECT builder FROM hull WHERE delivered = 'F');

-- ? Find the yards that opened before 1920 or built a hull priced above 30.
-- ? Which shipyards either date from before 1920 or have made a vessel costing more than 30?
SELECT yard FROM yard WHERE opened < 1920 UNION SELECT T1.yard FROM yard AS T1 JOIN hull AS T2 ON T1.id = T2.builder WHERE T2.price > 30;

-- ? For each client name, what is the greatest length of its hulls?
-- ? Show every customer and how long its longest ship is.
SELECT T1.name, max(T3.length) FROM client AS T1 JOIN hull AS T2 ON T1.ref = T2.buyer JOIN hulldata AS T3 ON T2.hullno = T3.hull GROUP BY T1.ref;

-- ? Give the names of hulls with a higher price than all Trawlers.
-- ? Which vessels cost more than the most expensive trawler?
SELECT name FROM hull WHERE price > (SELECT max(price) FROM hull WHERE kind = 'Trawler');

-- ? What are the opening year and workers of the yard that built a hull with 'Petrel' in its name?
-- ? A ship's name contains the word Petrel. When did its shipyard open and how many staff has it?
SELECT T1.opened, T1.workers FROM yard AS T1 JOIN hull AS T2 ON T1.id = T2.builder WHERE T2.name LIKE '%Petrel%';

-- ? List the hull names of the client Orrin Marine in descending order of laid year.
-- ? Name the ships ordered by "Orrin Marine", the most recently laid down first.
SELECT T1.name FROM hull AS T1 JOIN client AS T2 ON T1.buyer = T2.ref JOIN hulldata AS T3 ON T1.hullno = T3.hull WHERE T2.name = 'Orrin Marine' ORDER BY T3.laidyear DESC;

-- ? Which sector has the fewest hulls? Show the sector and the count.
-- ? Customers from what sector ordered the smallest number of ships, and how many?
SELECT T1.sector, count(*) FROM client AS T1 JOIN hull AS T2 ON T1.ref = T2.buyer GROUP BY T1.sector ORDER BY count(*) LIMIT 1;

-- ? What are the average and maximum price of hulls from yards with fewer than 500 workers?
-- ? For shipyards employing under 500 people, give the mean and the top cost of their vessels.
SELECT avg(T1.price), max(T1.price) FROM hull AS T1 JOIN yard AS T2 ON T1.builder = T2.id WHERE T2.workers < 500;

-- ? Show the yards that built at least 2 different kinds of hull.
-- ? Which shipyards have made two or more distinct kinds of vessel?
SELECT T1.yard FROM yard AS T1 JOIN hull AS T2 ON T1.id = T2.builder GROUP BY T1.id HAVING count(DISTINCT T2.kind) >= 2;

-- ? Find the names of clients who bought no hull from a yard on the East coast.
-- ? Which customers never ordered from an east coast shipyard?
SELECT name FROM client WHERE ref NOT IN (SELECT T1.buyer FROM hull AS T1 JOIN yard AS T2 ON T1.builder = T2.id WHERE T2.coast = 'East');

-- ? Give the hull numbers and names of hulls with length over 90 or knots over 13.
-- ? Which vessels are longer than 90 or faster than 13 knots? List number and name.
SELECT T1.hullno, T1.name FROM hull AS T1 JOIN hulldata AS T2 ON T1.hullno = T2.hull WHERE T2.length > 90 OR T2.knots > 13;
