CREATE TABLE spot (spotname text PRIMARY KEY, coast text, seabed text, avgwaveheight real, watertemp int, lifeguard text);
CREATE TABLE surfer (surferid int PRIMARY KEY, name text, birthyear int, level text, homespot text REFERENCES spot(spotname));
CREATE TABLE board (boardid int PRIMARY KEY, ownerid int REFERENCES surfer(surferid), shaper text, length real, volume real, fins int);
CREATE TABLE heat (heatid int PRIMARY KEY, surferid int REFERENCES surfer(surferid), spotname text REFERENCES spot(spotname), wavescaught int, points real, heatdate text);
INSERT INTO spot VALUES ('Shark Ledge','West','Reef',3.4,17,'No'),('Mellow Bay','East','Sand',0.9,23,'Yes'),('Cobble Point','West','Rock',1.8,15,'Yes');
INSERT INTO surfer VALUES (1,'Kai Moreno',1996,'Expert','Shark Ledge'),(2,'Lani Fenwick',2004,'Intermediate','Mellow Bay'),(3,'Duke Ansel',1978,'Beginner','Mellow Bay');
INSERT INTO board VALUES (1,1,'Saltline',5.9,27,3),(2,1,'Driftwood',7.2,41,4),(3,2,'Saltline',9.1,68,1);
INSERT INTO heat VALUES (1,1,'Shark Ledge',6,16.4,'2023-02-11'),(2,2,'Cobble Point',9,11.2,'2023-03-04'),(3,1,'Cobble Point',7,14.9,'2023-03-04');

-- ? Which home spot has the most surfers?
-- ? What break do the most people call their local?
SELECT homespot FROM surfer GROUP BY homespot ORDER BY count(*) DESC LIMIT 1;

-- ? Give the name of the spot with the highest water temperature.
-- ? Where is the sea warmest?
SELECT spotname FROM spot ORDER BY watertemp DESC LIMIT 1;

-- ? Show the names of surfers whose home spot has a Reef seabed.
-- ? Whose local break is over reef?
SELECT T1.name FROM surfer AS T1 JOIN spot AS T2 ON T1.homespot = T2.spotname WHERE T2.seabed = 'Reef';

-- ? List the spot names that have no heats.
-- ? At which breaks has a heat never been run?
SELECT spotname FROM spot EXCEPT SELECT spotname FROM heat;

-- ? What is the average wave height at Mellow Bay?
-- ? How big does the surf usually get at Mellow Bay?
SELECT avgwaveheight FROM spot WHERE spotname = 'Mellow Bay';

-- ? Find the name and level of surfers who own no board.
-- ? Who doesn't have a board of their own, and how good are they?
SELECT name, level FROM surfer WHERE surferid NOT IN (SELECT ownerid FROM board);

-- ? Show each surfer's name and total waves caught.
-- ? For every competitor, give the name and how many waves they have ridden in all.
SELECT T1.name, sum(T2.wavescaught) FROM surfer AS T1 JOIN heat AS T2 ON T1.surferid = T2.surferid GROUP BY T1.surferid;

-- ? List the fins, volume and shaper of all boards.
-- ? How many fins does each board have, how many litres is it, and who made it?
SELECT fins, volume, shaper FROM board;

-- ? For each shaper, show the average length of the boards.
-- ? List the makers and how long their boards are on average.
SELECT shaper, avg(length) FROM board GROUP BY shaper;

-- ? What are the distinct names of surfers with a heat at a spot on the West coast?
-- ? Which different people have competed on the west coast?
SELECT DISTINCT T1.name FROM surfer AS T1 JOIN heat AS T2 ON T1.surferid = T2.surferid JOIN spot AS T3 ON T2.spotname = T3.spotname WHERE T3.coast = 'West';

-- ? Count the spots with no lifeguard.
-- ? How many breaks are unpatrolled?
SELECT count(*) FROM spot WHERE lifeguard = 'No';

-- ? Return the names of surfers who own both a Saltline board and a Driftwood board.
-- ? Who has one board made by Saltline and another by Driftwood?
SELECT T1.name FROM surfer AS T1 JOIN board AS T2 ON T1.surferid = T2.ownerid WHERE T2.shaper = 'Saltline' INTERSECT SELECT T1.name FROM surfer AS T1 JOIN board AS T2 ON T1.surferid = T2.ownerid WHERE T2.shaper = 'Driftwood';

-- ? Show the names of surfers with a birth year before that of Kai Moreno.
-- ? Who is older than Kai Moreno?
SELECT name FROM surfer WHERE birthyear < (SELECT birthyear FROM surfer WHERE name = 'Kai Moreno');

-- ? What is the name of the owner of the board with the greatest length?
-- ? Whose board is the longest?
SELECT T1.name FROM surfer AS T1 JOIN board AS T2 ON T1.surferid = T2.ownerid ORDER BY T2.length DESC LIMIT 1;

-- ? Give the heat dates that have at least 2 heats.
-- ? On which days were two or more heats held?
SELECT heatdate FROM heat GROUP BY heatdate HAVING count(*) >= 2;

-- ? List surfer names in descending order of birth year.
-- ? Sort the surfers from young to old and show their names.
SELECT name FROM surfer ORDER BY birthyear DESC;

-- ? What is the maximum number of points in heats of surfers whose level is Intermediate?
-- ? What's the best score an intermediate has posted?
SELECT max(T1.points) FROM heat AS T1 JOIN surfer AS T2 ON T1.surferid = T2.surferid WHERE T2.level = 'Intermediate';

-- ? Find the spot names with an average wave height greater than every spot with a Sand seabed.
-- ? Which breaks usually get bigger waves than all the sand-bottomed ones?
SELECT spotname FROM spot WHERE avgwaveheight > (SELECT max(avgwaveheight) FROM spot WHERE seabed = 'Sand');

-- ? Show the spot name and the maximum points of the heats at each spot.
-- ? For each break, what is the top score recorded?
SELECT spotname, max(points) FROM heat GROUP BY spotname;

-- ? What are the shapers of boards with a volume below 30 or above 60?
-- ? Who made the boards of under 30 or over 60 litres?
SELECT shaper FROM board WHERE volume < 30 OR volume > 60;

-- ? Give the coast and seabed of the spot with the most heats.
-- ? For the break that hosts heats most often, which side of the country is it on and what is the bottom like?
SELECT T1.coast, T1.seabed FROM spot AS T1 JOIN heat AS T2 ON T1.spotname = T2.spotname GROUP BY T1.spotname ORDER BY count(*) DESC LIMIT 1;

-- ? List the spots that are the home spot of an Expert or had a heat with more than 14 points.
-- ? Which breaks either are an expert's local or have seen a score over 14?
SELECT homespot FROM surfer WHERE level = 'Expert' UNION SELECT spotname FROM heat WHERE points > 14;

-- ? Show the water temperature, coast and name of all spots.
-- ? How warm is each break, on which coast does it lie, and what's it called?
SELECT watertemp, coast, spotname FROM spot;

-- ? Find the average volume of boards whose owner has a birth year after 2000.
-- ? Surfers born after 2000 ride boards of how many litres on average?
SELECT avg(T1.volume) FROM board AS T1 JOIN surfer AS T2 ON T1.ownerid = T2.surferid WHERE T2.birthyear > 2000;

-- ? How many surfers have no heat at the spot Shark Ledge?
-- ? Count those who have never competed at Shark Ledge.
SELECT count(*) FROM surfer WHERE surferid NOT IN (SELECT surferid FROM heat WHERE spotname = 'Shark Ledge');

-- ? Give the number of spots with a lifeguard on each coast.
-- ? How many patrolled breaks are there per coast?
SELECT count(*), coast FROM spot WHERE lifeguard = 'Yes' GROUP BY coast;

-- ? Show the name and home spot of surfers who own more than one board.
-- ? Who has more than 1 board, and where is their local break?
SELECT T1.name, T1.homespot FROM surfer AS T1 JOIN board AS T2 ON T1.surferid = T2.ownerid GROUP BY T1.surferid HAVING count(*) > 1;

-- ? Return the total waves caught and the average points for all heats.
-- ? Over the heats, how many waves were ridden and what was the mean score?
SELECT sum(wavescaught), avg(points) FROM heat;

-- ? List the spot name and date of the heats of Lani Fenwick.
-- ? Where and when has Lani Fenwick competed?
SELECT T1.spotname, T1.heatdate FROM heat AS T1 JOIN surfer AS T2 ON T1.surferid = T2.surferid WHERE T2.name = 'Lani Fenwick';

-- ? Which shapers have boards with 4 fins and boards with 3 fins?
-- ? Find the makers of both 4-fin and 3-fin boards.
SELECT shaper FROM board WHERE fins = 4 INTERSECT SELECT shaper FROM board WHERE fins = 3;

-- ? What are the ids of heats whose points are below the average?
-- ? Which heats scored worse than the mean? Give ids.
SELECT heatid FROM heat WHERE points < (SELECT avg(points) FROM heat);

-- ? Find the different levels of surfers whose home spot is not Shark Ledge.
-- ? What distinct standards of ability are there among people whose local is somewhere other than Shark Ledge?
SELECT DISTINCT level FROM surfer WHERE homespot != 'Shark Ledge';
