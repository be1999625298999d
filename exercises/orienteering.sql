CREATE TABLE Club (Abbrev text PRIMARY KEY, Name text, Formed int);
CREATE TABLE Runner (Chip int PRIMARY KEY, Name text, Age_Class text, Ranking_Pts int, Club text REFERENCES Club(Abbrev));
CREATE TABLE Map (Sheet int PRIMARY KEY, Map text, Terrain text, Scale int, Surveyed int, Mapper int REFERENCES Runner(Chip));
CREATE TABLE Event (Id int PRIMARY KEY, Name text, Date text, Map int REFERENCES Map(Sheet), Host text REFERENCES Club(Abbrev), Fee real);
CREATE TABLE Loop (Id int PRIMARY KEY, Event int REFERENCES Event(Id), Colour text, Km real, Climb int, Controls int);
CREATE TABLE Finish (Runner int REFERENCES Runner(Chip), Loop int REFERENCES Loop(Id), Minutes int, Status text);
INSERT INTO Club VALUES ('FX','Fell Foxes',1968),('CP','Compass Pack',1995);
INSERT INTO Runner VALUES (801,'Sigrid Aune','Senior',7900,'FX'),(802,'Tom Hebble','Veteran',6400,'FX'),(803,'Pia Lorne','Junior',5100,'CP');
INSERT INTO Map VALUES (1,'Raven Wood','Forest',10000,2021,802),(2,'Bleak Top','Moorland',15000,2009,802),(3,'Old Quarter','Urban',4000,2023,801);
INSERT INTO Event VALUES (1,'Autumn Classic','2023-10-08',1,'FX',12),(2,'Night Sprint','2024-02-14',3,'CP',7);
INSERT INTO Loop VALUES (1,1,'Brown',9.4,380,24),(2,1,'Green',4.1,140,13),(3,2,'Green',3.2,25,19);
INSERT INTO Finish VALUES (801,1,71,'Valid'),(802,2,49,'Mispunch'),(803,3,22,'Valid');

-- ? Which maps have not been used by any event? List the name and terrain.
-- ? Give the name and the type of ground for each map on which no race was held.
SELECT Map, Terrain FROM Map WHERE Sheet NOT IN (SELECT Map FROM Event);

-- ? What are the names and dates of the events held on forest terrain?
-- ? Which races took place in a forest, and when?
SELECT T1.Name, T1.Date FROM Event AS T1 JOIN Map AS T2 ON T1.Map = T2.Sheet WHERE T2.Terrain = 'Forest';

-- ? Who is the mapper with the most maps? Show the chip, name and number of maps.
-- ? Find the chip number and name of the person who drew the greatest number of maps, and how many.
SELECT T1.Chip, T1.Name, count(*) FROM Runner AS T1 JOIN Map AS T2 ON T1.Chip = T2.Mapper GROUP BY T1.Chip ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of the runners who finished a loop in the Autumn Classic.
-- ? Who ran at the "Autumn Classic"?
SELECT T1.Name FROM Runner AS T1 JOIN Finish AS T2 ON T1.Chip = T2.Runner JOIN Loop AS T3 ON T2.Loop = T3.Id JOIN Event AS T4 ON T3.Event = T4.Id WHERE T4.Name = 'Autumn Classic';

-- ? What are the colour and controls of the loop with the most climb among those under 5 km?
-- ? Of the routes shorter than 5 kilometres, which is hilliest? Give its colour and number of checkpoints.
SELECT Colour, Controls FROM Loop WHERE Km < 5 ORDER BY Climb DESC LIMIT 1;

-- ? Show each runner's name and the minutes divided by km for their valid finishes.
-- ? For valid results, list who ran and the minutes taken per kilometre.
SELECT T1.Name, T2.Minutes / T3.Km FROM Runner AS T1 JOIN Finish AS T2 ON T1.Chip = T2.Runner JOIN Loop AS T3 ON T2.Loop = T3.Id WHERE T2.Status = 'Valid';

-- ? How many finishes with status mispunch were by runners of the Fell Foxes?
-- ? Count the times a 'Fell Foxes' member had a mispunch.
SELECT count(*) FROM Club AS T1 JOIN Runner AS T2 ON T1.Abbrev = T2.Club JOIN Finish AS T3 ON T2.Chip = T3.Runner WHERE T1.Name = 'Fell Foxes' AND T3.Status = 'Mispunch';

-- ? Which events have both a brown loop and a green loop? Give name and fee.
-- ? Show the name and entry price of races offering a brown route as well as a green one.
SELECT T1.Name, T1.Fee FROM Event AS T1 JOIN Loop AS T2 ON T1.Id = T2.Event WHERE T2.Colour = 'Brown' INTERSECT SELECT T1.Name, T1.Fee FROM Event AS T1 JOIN Loop AS T2 ON T1.Id = T2.Event WHERE T2.Colour = 'Green';

-- ? For each terrain, what is the average climb of the loops?
-- ? List the kinds of ground and the mean ascent of routes set on each.
SELECT T1.Terrain, avg(T3.Climb) FROM Map AS T1 JOIN Event AS T2 ON T1.Sheet = T2.Map JOIN Loop AS T3 ON T2.Id = T3.Event GROUP BY T1.Terrain;

-- ? What is the name of the host club of the most expensive event?
-- ? Which club organised the race with the highest fee?
SELECT T1.Name FROM Club AS T1 JOIN Event AS T2 ON T1.Abbrev = T2.Host ORDER BY T2.Fee DESC LIMIT 1;

-- ? List the names of runners who have never had a mispunch.
-- ? Who has no result with the status "Mispunch"?
SELECT Name FROM Runner WHERE Chip NOT IN (SELECT Runner FROM Finish WHERE Status = 'Mispunch');

-- ? Find the names and age classes of runners with more ranking points than the average veteran.
-- ? Who has ranking points above the mean of the veteran class? Give the name and age group.
SELECT Name, Age_Class FROM Runner WHERE Ranking_Pts > (SELECT avg(Ranking_Pts) FROM Runner WHERE Age_Class = 'Veteran');

-- ? What are the event ids with at least 2 loops, and their longest km?
-- ? For races having 2 or more routes, show the race id and the maximum distance.
SELECT Event, max(Km) FROM Loop GROUP BY Event HAVING count(*) >= 2;

-- ? Give the names and scales of maps made by Tom Hebble, from the most recently surveyed.
-- ? Which maps did Tom Hebble draw and at what scale? Order by survey year descending.
SELECT T2.Map, T2.Scale FROM Runner AS T1 JOIN Map AS T2 ON T1.Chip = T2.Mapper WHERE T1.Name = 'Tom Hebble' ORDER BY T2.Surveyed DESC;

-- ? Which clubs have hosted an event but have no junior runner?
-- ? Name the clubs that organised a race, except those with a member in the junior class.
SELECT T1.Name FROM Club AS T1 JOIN Event AS T2 ON T1.Abbrev = T2.Host EXCEPT SELECT T1.Name FROM Club AS T1 JOIN Runner AS T2 ON T1.Abbrev = T2.Club WHERE T2.Age_Class = 'Junior';

-- ? What is the total km of the loops finished by Sigrid Aune?
-- ? How many kilometres has Sigrid Aune run in all?
SELECT sum(T3.Km) FROM Runner AS T1 JOIN Finish AS T2 ON T1.Chip = T2.Runner JOIN Loop AS T3 ON T2.Loop = T3.Id WHERE T1.Name = 'Sigrid Aune';

-- ? Which event has the most finishes? List its name and date.
-- ? What race had the largest number of finishers, and on what day was it?
SELECT T1.Name, T1.Date FROM Event AS T1 JOIN Loop AS T2 ON T1.Id = T2.Event JOIN Finish AS T3 ON T2.Id = T3.Loop GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of clubs formed before 1970 or with more than 30 runners.
-- ? Which clubs either date from earlier than 1970 or count over 30 members?
SELECT Name FROM Club WHERE Formed < 1970 UNION SELECT T1.Name FROM Club AS T1 JOIN Runner AS T2 ON T1.Abbrev = T2.Club GROUP BY T1.Abbrev HAVING count(*) > 30;

-- ? What is the name of the runner with the fewest minutes on a green loop, with a valid status?
-- ? Who has the quickest valid time on a green route?
SELECT T1.Name FROM Runner AS T1 JOIN Finish AS T2 ON T1.Chip = T2.Runner JOIN Loop AS T3 ON T2.Loop = T3.Id WHERE T3.Colour = 'Green' AND T2.Status = 'Valid' ORDER BY T2.Minutes LIMIT 1;

-- ? List the event name, host club name and map name of all events.
-- ? For each race, what is it called, which club put it on, and what is the name of the map used?
SELECT T1.Name, T2.Name, T3.Map FROM Event AS T1 JOIN Club AS T2 ON T1.Host = T2.Abbrev JOIN Map AS T3 ON T1.Map = T3.Sheet;

-- ? How many loops have an average finish of more than 60 minutes?
-- ? Count the routes that take over 60 minutes on average.
SELECT count(*) FROM (SELECT Loop FROM Finish GROUP BY Loop HAVING avg(Minutes) > 60);

-- ? What are the names of the urban or moorland maps surveyed after 2015?
-- ? Which maps show either urban or moorland ground and have a survey later than 2015?
SELECT Map FROM Map WHERE (Terrain = 'Urban' OR Terrain = 'Moorland') AND Surveyed > 2015;

-- ? For each club, give the abbreviation, name and total ranking points of its runners.
-- ? Show every club's short form and name with the sum of its members' points.
SELECT T1.Abbrev, T1.Name, sum(T2.Ranking_Pts) FROM Club AS T1 JOIN Runner AS T2 ON T1.Abbrev = T2.Club GROUP BY T1.Abbrev;

-- ? What is the maximum number of controls on loops of events whose name contains "Sprint"?
-- ? In races with Sprint in the name, what is the most checkpoints that a route has?
SELECT max(T2.Controls) FROM Event AS T1 JOIN Loop AS T2 ON T1.Id = T2.Event WHERE T1.Name LIKE '%Sprint%';

-- ? What is the average fee of the events without a brown loop?
-- ? How much on average does it cost to enter races that offer no brown route?
SELECT avg(Fee) FROM Event WHERE Id NOT IN (SELECT Event FROM Loop WHERE Colour = 'Brown');

-- ? Find the club name of the mapper of the map Bleak Top.
-- ? The person who drew Bleak Top belongs to which club?
SELECT T1.Name FROM Club AS T1 JOIN Runner AS T2 ON T1.Abbrev = T2.Club JOIN Map AS T3 ON T2.Chip = T3.Mapper WHERE T3.Map = 'Bleak Top';

-- ? Which age class has the most valid finishes?
-- ? In what age group were valid results most numerous?
SELECT T1.Age_Class FROM Runner AS T1 JOIN Finish AS T2 ON T1.Chip = T2.Runner WHERE T2.Status = 'Valid' GROUP BY T1.Age_Class ORDER BY count(*) DESC LIMIT 1;

-- ? List the ids and colours of loops longer than at least one green loop.
-- ? Which routes have more kilometres than the shortest green one? Give id and colour.
SELECT Id, Colour FROM Loop WHERE Km > (SELECT min(Km) FROM Loop WHERE Colour = 'Green');

-- ? Show the distinct terrains of the maps used in events hosted by Compass Pack.
-- ? On what different kinds of ground has Compass Pack organised races?
SELECT DISTINCT T3.Terrain FROM Event AS T1 JOIN Club AS T2 ON T1.Host = T2.Abbrev JOIN Map AS T3 ON T1.Map = T3.Sheet WHERE T2.Name = 'Compass Pack';

-- ? What are the chips of runners who are the mapper of a map and also have a finish?
-- ? Give the chip numbers of people that both drew a map and recorded a result.
SELECT Mapper FROM Map INTERSECT SELECT Runner FROM Finish;

-- ? What is the survey year of the map used for the earliest event?
-- ? When was the map of the very first race surveyed?
SELECT T2.Surveyed FROM Event AS T1 JOIN Map AS T2 ON T1.Map = T2.Sheet ORDER BY T1.Date LIMIT 1;

-- ? List the names of runners in clubs formed after 1990, sorted by age class and then name.
-- ? Who belongs to a club set up later than 1990? Order by age group first and name second.
SELECT T2.Name FROM Club AS T1 JOIN Runner AS T2 ON T1.Abbrev = T2.Club WHERE T1.Formed > 1990 ORDER BY T2.Age_Class, T2.Name;
