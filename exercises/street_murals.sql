CREATE TABLE district (name text PRIMARY KEY, residents int, artsbudget int);
CREATE TABLE wall (wallid int PRIMARY KEY, address text, district text, surface text, height real, width real);
CREATE TABLE artist (artistid int PRIMARY KEY, name text, alias text, birthyear int, crew text);
CREATE TABLE mural (muralid int PRIMARY KEY, name text, wallid int, artistid int, medium text, year int, daystopaint int, legal text);
INSERT INTO district VALUES ('Docklands',18000,90000),('Old Town',7500,140000),('Northside',26000,30000);
INSERT INTO wall VALUES (1,'4 Rope Street','Docklands','Brick',12,30),(2,'19 Canal Walk','Docklands','Concrete',6,55),(3,'2 Bell Yard','Old Town','Plaster',9,8),(4,'70 Depot Road','Northside','Brick',4,20);
INSERT INTO artist VALUES (1,'Tess Okoro','Moth',1990,'Wet Paint'),(2,'Jan Ribeiro','Zinc',1978,'Wet Paint'),(3,'Mika Dorn','Pixel',2001,'Night Owls'),(4,'Al Verity','Ghost',1985,NULL);
INSERT INTO mural VALUES (1,'Whale Song',1,1,'Spray',2018,14,'T'),(2,'The Dockers',2,2,'Acrylic',2015,30,'T'),(3,'Glitch',2,3,'Spray',2022,1,'F'),(4,'Swifts',3,1,'Mosaic',2021,45,'T');

-- ? Give the alias, crew and name of each artist.
-- ? What tag does each painter go by, who do they paint with, and what is their real name?
SELECT alias, crew, name FROM artist;

-- ? How many murals are on walls in the district Docklands?
-- ? Count the artworks in Docklands.
SELECT count(*) FROM mural AS T1 JOIN wall AS T2 ON T1.wallid = T2.wallid WHERE T2.district = 'Docklands';

-- ? Find the address of the wall with the greatest width.
-- ? Where is the widest wall?
SELECT address FROM wall ORDER BY width DESC LIMIT 1;

-- ? List the addresses of Brick walls that have no mural.
-- ? Where are the brick walls that are still blank?
SELECT address FROM wall WHERE surface = 'Brick' AND wallid NOT IN (SELECT wallid FROM mural);

-- ? For each medium, what is the average days to paint?
-- ? By technique, how long does an artwork take on average?
SELECT medium, avg(daystopaint) FROM mural GROUP BY medium;

-- ? Show the names of murals by the artist with alias Moth.
-- ? What has the painter known as Moth done?
SELECT T1.name FROM mural AS T1 JOIN artist AS T2 ON T1.artistid = T2.artistid WHERE T2.alias = 'Moth';

-- ? Which wall ids have both a legal mural and one that is not legal?
-- ? Give the ids of walls carrying legal as well as illegal work.
SELECT wallid FROM mural WHERE legal = 'T' INTERSECT SELECT wallid FROM mural WHERE legal = 'F';

-- ? What are the names of artists whose crew is null?
-- ? Who belongs to no crew?
SELECT name FROM artist WHERE crew IS NULL;

-- ? Return the district with the most murals.
-- ? Which neighbourhood has the most street art?
SELECT T1.district FROM wall AS T1 JOIN mural AS T2 ON T1.wallid = T2.wallid GROUP BY T1.district ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of districts with fewer residents than the average.
-- ? Which neighbourhoods are less populous than average?
SELECT name FROM district WHERE residents < (SELECT avg(residents) FROM district);

-- ? List the surfaces of at least 2 walls.
-- ? What materials are two or more walls made of?
SELECT surface FROM wall GROUP BY surface HAVING count(*) >= 2;

-- ? What is the address of the wall of the mural Whale Song?
-- ? Where can I see Whale Song?
SELECT T1.address FROM wall AS T1 JOIN mural AS T2 ON T1.wallid = T2.wallid WHERE T2.name = 'Whale Song';

-- ? Show each wall's address and its height times its width.
-- ? Give the location of every wall and its area, height by width.
SELECT address, height * width FROM wall;

-- ? Give the names of artists who have a Spray mural but no Mosaic mural.
-- ? Who has worked in spray but never in mosaic?
SELECT T1.name FROM artist AS T1 JOIN mural AS T2 ON T1.artistid = T2.artistid WHERE T2.medium = 'Spray' EXCEPT SELECT T1.name FROM artist AS T1 JOIN mural AS T2 ON T1.artistid = T2.artistid WHERE T2.medium = 'Mosaic';

-- ? Which distinct artist names have murals in Old Town?
-- ? Name the different people who have painted in Old Town.
SELECT DISTINCT T1.name FROM artist AS T1 JOIN mural AS T2 ON T1.artistid = T2.artistid JOIN wall AS T3 ON T2.wallid = T3.wallid WHERE T3.district = 'Old Town';

-- ? Count the legal murals with a year after 2016.
-- ? How many works were painted legally later than 2016?
SELECT count(*) FROM mural WHERE legal = 'T' AND year > 2016;

-- ? Show the artist id with the highest total days to paint.
-- ? Who has spent the most days painting altogether? Give the id.
SELECT artistid FROM mural GROUP BY artistid ORDER BY sum(daystopaint) DESC LIMIT 1;

-- ? List the aliases of artists with a birth year earlier than that of Tess Okoro.
-- ? What are the tags of painters older than Tess Okoro?
SELECT alias FROM artist WHERE birthyear < (SELECT birthyear FROM artist WHERE name = 'Tess Okoro');

-- ? For each crew, count the murals by its artists.
-- ? Show the crews and how many works each has to its name.
SELECT T1.crew, count(*) FROM artist AS T1 JOIN mural AS T2 ON T1.artistid = T2.artistid GROUP BY T1.crew;

-- ? What is the number of residents of Northside?
-- ? How many people live in Northside?
SELECT residents FROM district WHERE name = 'Northside';

-- ? Find the mural name and artist name of the mural with the most days to paint.
-- ? Which work took longest, and who did it?
SELECT T1.name, T2.name FROM mural AS T1 JOIN artist AS T2 ON T1.artistid = T2.artistid ORDER BY T1.daystopaint DESC LIMIT 1;

-- ? Give the names of districts with an arts budget over 100000 or with a Concrete wall.
-- ? Which neighbourhoods either set aside more than 100000 for art or have a concrete wall?
SELECT name FROM district WHERE artsbudget > 100000 UNION SELECT district FROM wall WHERE surface = 'Concrete';

-- ? Show the number of walls over 5 in height in each district.
-- ? How many walls taller than 5 are there per neighbourhood?
SELECT count(*), district FROM wall WHERE height > 5 GROUP BY district;

-- ? What is the total arts budget of districts with no Plaster wall?
-- ? Add up the art funding of neighbourhoods where none of the walls is plaster.
SELECT sum(artsbudget) FROM district WHERE name NOT IN (SELECT district FROM wall WHERE surface = 'Plaster');

-- ? List mural names and years on walls in districts with more than 10000 residents.
-- ? Which works are in neighbourhoods of over 10000 people, and when were they painted?
SELECT T1.name, T1.year FROM mural AS T1 JOIN wall AS T2 ON T1.wallid = T2.wallid JOIN district AS T3 ON T2.district = T3.name WHERE T3.residents > 10000;

-- ? Find the addresses of walls that contain the word Street.
-- ? Which wall locations have "Street" in them?
SELECT address FROM wall WHERE address LIKE '%Street%';

-- ? Return the address and surface of walls with more than 1 mural.
-- ? Where are the walls that were painted more than one time, and what are they made of?
SELECT T1.address, T1.surface FROM wall AS T1 JOIN mural AS T2 ON T1.wallid = T2.wallid GROUP BY T1.wallid HAVING count(*) > 1;

-- ? How many artists have no murals?
-- ? Count the painters without a work on record.
SELECT count(*) FROM artist WHERE artistid NOT IN (SELECT artistid FROM mural);

-- ? What are the average height and average width of walls whose surface is not Concrete?
-- ? Ignoring concrete ones, how tall and how wide is the average wall?
SELECT avg(height), avg(width) FROM wall WHERE surface != 'Concrete';

-- ? Show the crews with both an artist born before 1980 and an artist born after 1988.
-- ? Which crews mix members born earlier than 1980 with members born later than 1988?
SELECT crew FROM artist WHERE birthyear < 1980 INTERSECT SELECT crew FROM artist WHERE birthyear > 1988;

-- ? Give each artist id and the latest year of their murals.
-- ? For every painter id, when did they last paint?
SELECT artistid, max(year) FROM mural GROUP BY artistid;

-- ? List the year, medium and name of every mural.
-- ? When was each work made, with what technique, and what is it called?
SELECT year, medium, name FROM mural;
