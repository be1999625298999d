CREATE TABLE rivers (Id int PRIMARY KEY, River text, Length_km int, Flows_Into int REFERENCES rivers(Id));
CREATE TABLE wharves (Id int PRIMARY KEY, Wharf text, River int REFERENCES rivers(Id), Cranes int);
CREATE TABLE skippers (Licence text PRIMARY KEY, Name text, Age int, Birthplace text);
CREATE TABLE barges (Eni int PRIMARY KEY, Name text, Former_Name text, Skipper text REFERENCES skippers(Licence), Tonnage int, Draft_m real, Built int, Motorised text);
CREATE TABLE voyages (No int PRIMARY KEY, Barge int REFERENCES barges(Eni), Loaded_At int REFERENCES wharves(Id), Unloaded_At int REFERENCES wharves(Id), Cargo text, Tonnes int, Days int);
INSERT INTO rivers VALUES (1,'Aune',640,NULL),(2,'Merrow',210,1),(3,'Sill',95,1);
INSERT INTO wharves VALUES (1,'Maltings',1,3),(2,'Coal Staithe',2,1),(3,'Tanners Reach',1,0);
INSERT INTO skippers VALUES ('L1','Wim Harker',58,'Aunemouth'),('L2','Sanne Rudd',36,'Overby');
INSERT INTO barges VALUES (801,'Patience','Good Intent','L1',1200,2.6,1968,'Yes'),(802,'Otter',NULL,'L2',650,1.9,1999,'Yes'),(803,'Dumpling','Hopper Six','L1',400,1.4,1955,'No');
INSERT INTO voyages VALUES (1,801,1,2,'Barley',1000,4),(2,802,2,3,'Sand',600,2),(3,801,3,1,'Sand',1150,3);

-- ? Which rivers flow into the Aune?
-- ? Name the tributaries of the river 'Aune'.
SELECT T1.River FROM rivers AS T1 JOIN rivers AS T2 ON T1.Flows_Into = T2.Id WHERE T2.River = 'Aune';

-- ? What are the name and former name of the motorised barge with the smallest draft?
-- ? Among boats with a motor, which sits shallowest in the water, and what did it use to be called?
SELECT Name, Former_Name FROM barges WHERE Motorised = 'Yes' ORDER BY Draft_m LIMIT 1;

-- ? Find the total tonnes loaded at wharves on the river Merrow.
-- ? How much cargo in all was taken on board along the Merrow?
SELECT sum(T1.Tonnes) FROM voyages AS T1 JOIN wharves AS T2 ON T1.Loaded_At = T2.Id JOIN rivers AS T3 ON T2.River = T3.Id WHERE T3.River = 'Merrow';

-- ? List the names of barges that unloaded at Coal Staithe.
-- ? Which boats have discharged cargo at "Coal Staithe"?
SELECT T1.Name FROM barges AS T1 JOIN voyages AS T2 ON T1.Eni = T2.Barge JOIN wharves AS T3 ON T2.Unloaded_At = T3.Id WHERE T3.Wharf = 'Coal Staithe';

-- ? Show the name and age of the skipper with the most voyages.
-- ? Which captain has made the largest number of trips, and how old is that person?
SELECT T1.Name, T1.Age FROM skippers AS T1 JOIN barges AS T2 ON T1.Licence = T2.Skipper JOIN voyages AS T3 ON T2.Eni = T3.Barge GROUP BY T1.Licence ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names of the barges of the skipper with the highest age?
-- ? List all boats commanded by the oldest captain.
SELECT T1.Name FROM barges AS T1 JOIN skippers AS T2 ON T1.Skipper = T2.Licence WHERE T2.Age = (SELECT max(Age) FROM skippers);

-- ? Which barges carried Sand but never Barley?
-- ? Find the boats that have had a load of sand and no load of barley.
SELECT T1.Name FROM barges AS T1 JOIN voyages AS T2 ON T1.Eni = T2.Barge WHERE T2.Cargo = 'Sand' EXCEPT SELECT T1.Name FROM barges AS T1 JOIN voyages AS T2 ON T1.Eni = T2.Barge WHERE T2.Cargo = 'Barley';

-- ? Give the names and lengths of rivers that have no wharves.
-- ? On which rivers is there not a single wharf, and how long are they?
SELECT River, Length_km FROM rivers WHERE Id NOT IN (SELECT River FROM wharves);

-- ? For each voyage, show its number and the barge tonnage minus the tonnes carried.
-- ? List the trip numbers with the spare capacity, that is the boat's tonnage less the tonnes on board.
SELECT T1.No, T2.Tonnage - T1.Tonnes FROM voyages AS T1 JOIN barges AS T2 ON T1.Barge = T2.Eni;

-- ? Which cargoes have an average of more than 2 days? Show the cargo and its total tonnes.
-- ? For goods whose trips last over two days on average, give the goods and the overall weight moved.
SELECT Cargo, sum(Tonnes) FROM voyages GROUP BY Cargo HAVING avg(Days) > 2;

-- ? Show each river and the total cranes of its wharves.
-- ? For every river by name, how many cranes stand along it?
SELECT T1.River, sum(T2.Cranes) FROM rivers AS T1 JOIN wharves AS T2 ON T1.Id = T2.River GROUP BY T1.Id;

-- ? Find the skippers who have both a barge built before 1960 and a barge with tonnage over 1000.
-- ? Which captains have a boat older than 1960 and also one of more than 1000 tonnage?
SELECT T1.Name FROM skippers AS T1 JOIN barges AS T2 ON T1.Licence = T2.Skipper WHERE T2.Built < 1960 INTERSECT SELECT T1.Name FROM skippers AS T1 JOIN barges AS T2 ON T1.Licence = T2.Skipper WHERE T2.Tonnage > 1000;

-- ? What is the average tonnage of barges with no voyages?
-- ? Give the mean tonnage for the boats that have not sailed at all.
SELECT avg(Tonnage) FROM barges WHERE Eni NOT IN (SELECT Barge FROM voyages);

-- ? What cargo was loaded at Maltings and unloaded at Coal Staithe, and in how many days?
-- ? For trips from 'Maltings' to 'Coal Staithe', list the goods and the duration.
SELECT T1.Cargo, T1.Days FROM voyages AS T1 JOIN wharves AS T2 ON T1.Loaded_At = T2.Id JOIN wharves AS T3 ON T1.Unloaded_At = T3.Id WHERE T2.Wharf = 'Maltings' AND T3.Wharf = 'Coal Staithe';

-- ? Give the id and name of the wharf where the most tonnes in total were unloaded.
-- ? Which wharf has received the greatest overall weight of cargo? Show its id and name.
SELECT T1.Id, T1.Wharf FROM wharves AS T1 JOIN voyages AS T2 ON T1.Id = T2.Unloaded_At GROUP BY T1.Id ORDER BY sum(T2.Tonnes) DESC LIMIT 1;

-- ? How many skippers have more than 1 barge?
-- ? Count the captains in charge of more than one boat.
SELECT count(*) FROM (SELECT Skipper FROM barges GROUP BY Skipper HAVING count(*) > 1);

-- ? List the different cargoes carried by skippers born in Overby.
-- ? What distinct goods have captains whose birthplace is Overby transported?
SELECT DISTINCT T1.Cargo FROM voyages AS T1 JOIN barges AS T2 ON T1.Barge = T2.Eni JOIN skippers AS T3 ON T2.Skipper = T3.Licence WHERE T3.Birthplace = 'Overby';

-- ? Show the names and built years of barges that have a former name.
-- ? Which boats have a previous name recorded? Give the present name and the year of construction.
SELECT Name, Built FROM barges WHERE Former_Name IS NOT NULL;

-- ? Which wharves are on the river with the greatest length?
-- ? Name all the wharves along the longest river.
SELECT Wharf FROM wharves WHERE River = (SELECT Id FROM rivers ORDER BY Length_km DESC LIMIT 1);

-- ? Find the eni, name and number of voyages of barges with 2 or more voyages.
-- ? Which boats made at least two trips? List the ENI, the name and the trip count.
SELECT T1.Eni, T1.Name, count(*) FROM barges AS T1 JOIN voyages AS T2 ON T1.Eni = T2.Barge GROUP BY T1.Eni HAVING count(*) >= 2;

-- ? What are the skipper name and barge name for the Sand voyage with the most tonnes?
-- ? Who captained the biggest load of sand, and on which boat?
SELECT T1.Name, T2.Name FROM skippers AS T1 JOIN barges AS T2 ON T1.Licence = T2.Skipper JOIN voyages AS T3 ON T2.Eni = T3.Barge WHERE T3.Cargo = 'Sand' ORDER BY T3.Tonnes DESC LIMIT 1;

-- ? List the skippers who never carried Barley.
-- ? Which captains have made no trip with a barley cargo?
SELECT Name FROM skippers WHERE Licence NOT IN (SELECT T1.Skipper FROM barges AS T1 JOIN voyages AS T2 ON T1.Eni = T2.Barge WHERE T2.Cargo = 'Barley');

-- ? Give the wharves that have over 2 cranes or where Sand was loaded.
-- ? Which wharves either possess more than two cranes or have shipped out sand?
SELECT Wharf FROM wharves WHERE Cranes > 2 UNION SELECT T1.Wharf FROM wharves AS T1 JOIN voyages AS T2 ON T1.Id = T2.Loaded_At WHERE T2.Cargo = 'Sand';

-- ? What are the minimum and maximum days of voyages by barges built after 1990?
-- ? For boats newer than 1990, how long were the shortest and the longest trips?
SELECT min(T1.Days), max(T1.Days) FROM voyages AS T1 JOIN barges AS T2 ON T1.Barge = T2.Eni WHERE T2.Built > 1990;

-- ? Show the barges with a tonnage below the average of motorised barges.
-- ? Which boats have less tonnage than the mean for those that have an engine?
SELECT Name FROM barges WHERE Tonnage < (SELECT avg(Tonnage) FROM barges WHERE Motorised = 'Yes');

-- ? Who is the skipper of the barge whose former name contains 'Hopper'? Give name and licence.
-- ? One boat's old name included the word Hopper. What are its captain's name and licence number?
SELECT T1.Name, T1.Licence FROM skippers AS T1 JOIN barges AS T2 ON T1.Licence = T2.Skipper WHERE T2.Former_Name LIKE '%Hopper%';

-- ? List every river with the name of the river it flows into.
-- ? Show the name of each tributary and of the river that it joins.
SELECT T1.River, T2.River FROM rivers AS T1 JOIN rivers AS T2 ON T1.Flows_Into = T2.Id;

-- ? How many voyages of the barge Patience unloaded at a wharf with at least 1 crane?
-- ? Count the trips on which "Patience" delivered to a wharf having one or more cranes.
SELECT count(*) FROM voyages AS T1 JOIN barges AS T2 ON T1.Barge = T2.Eni JOIN wharves AS T3 ON T1.Unloaded_At = T3.Id WHERE T2.Name = 'Patience' AND T3.Cranes >= 1;

-- ? Show the barge names and skipper names, ordered by skipper age descending and then by tonnage.
-- ? List each boat and its captain, oldest captain first, and the smaller tonnage first within that.
SELECT T1.Name, T2.Name FROM barges AS T1 JOIN skippers AS T2 ON T1.Skipper = T2.Licence ORDER BY T2.Age DESC, T1.Tonnage;

-- ? What is the most common cargo of barges with a draft over 2?
-- ? Which goods are most often carried by boats drawing more than 2 metres?
SELECT T1.Cargo FROM voyages AS T1 JOIN barges AS T2 ON T1.Barge = T2.Eni WHERE T2.Draft_m > 2 GROUP BY T1.Cargo ORDER BY count(*) DESC LIMIT 1;

-- ? For each skipper, give the name and the total tonnage of their barges.
-- ? What is each captain called and what do the tonnages of his or her boats add up to?
SELECT T1.Name, sum(T2.Tonnage) FROM skippers AS T1 JOIN barges AS T2 ON T1.Licence = T2.Skipper GROUP BY T1.Licence;

-- ? Find the birthplace, name and age of skippers younger than 40 or older than 55.
-- ? For captains aged under 40 or over 55, where were they born, who are they and how old are they?
SELECT Birthplace, Name, Age FROM skippers WHERE Age < 40 OR Age > 55;
