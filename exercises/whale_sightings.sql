CREATE TABLE Species (Species_ID int PRIMARY KEY, Species text, Status text, Max_Length real);
CREATE TABLE Whale (Whale_ID int PRIMARY KEY, Nickname text, Gender text, Birth_Year int, Length real, Species_ID int REFERENCES Species(Species_ID), Mother_ID int REFERENCES Whale(Whale_ID));
CREATE TABLE Boat (Boat_ID int PRIMARY KEY, Boat_Name text, Skipper text, Home_Port text, Seats int);
CREATE TABLE Sighting (Sighting_ID int PRIMARY KEY, Whale_ID int REFERENCES Whale(Whale_ID), Boat_ID int REFERENCES Boat(Boat_ID), Date text, Bay text, Behaviour text, Distance int);
INSERT INTO Species VALUES (1,'Humpback','Stable',16),(2,'Fin','Vulnerable',26),(3,'Sei','Endangered',19);
INSERT INTO Whale VALUES (1,'Saltpetre','F',1985,15,1,NULL),(2,'Notch','M',2012,12,1,1),(3,'Duchess','F',1996,22,2,NULL),(4,'Pip','F',2019,9,1,1);
INSERT INTO Boat VALUES (1,'Petrel','Anja Morrow','Husby',40),(2,'Sea Lark','Colm Tierney','Port Ellis',12),(3,'Tern','Ravi Olden','Husby',65);
INSERT INTO Sighting VALUES (1,1,1,'2022-06-04','Skerry Bay','Breaching',80),(2,2,1,'2022-07-19','Long Sound','Feeding',150),(3,1,2,'2023-05-30','Long Sound','Feeding',40),(4,3,2,'2023-08-02','Skerry Bay','Resting',300);

-- ? What is the nickname of the female whale with the latest birth year?
-- ? Who is the youngest female?
SELECT Nickname FROM Whale WHERE Gender = 'F' ORDER BY Birth_Year DESC LIMIT 1;

-- ? Give the skippers of boats that have no sighting.
-- ? Who captains a boat from which no whale was ever spotted?
SELECT Skipper FROM Boat WHERE Boat_ID NOT IN (SELECT Boat_ID FROM Sighting);

-- ? Find the nickname of the mother of the whale nicknamed Notch.
-- ? Who gave birth to Notch?
SELECT T2.Nickname FROM Whale AS T1 JOIN Whale AS T2 ON T1.Mother_ID = T2.Whale_ID WHERE T1.Nickname = 'Notch';

-- ? Show each bay and the number of sightings with Feeding behaviour.
-- ? For each bay, how often were whales seen feeding?
SELECT Bay, count(*) FROM Sighting WHERE Behaviour = 'Feeding' GROUP BY Bay;

-- ? List nicknames of whales sighted in both Skerry Bay and Long Sound.
-- ? Which whales have shown up in Skerry Bay and in Long Sound too?
SELECT T1.Nickname FROM Whale AS T1 JOIN Sighting AS T2 ON T1.Whale_ID = T2.Whale_ID WHERE T2.Bay = 'Skerry Bay' INTERSECT SELECT T1.Nickname FROM Whale AS T1 JOIN Sighting AS T2 ON T1.Whale_ID = T2.Whale_ID WHERE T2.Bay = 'Long Sound';

-- ? What is the max length of the Fin species?
-- ? How long can fin whales grow?
SELECT Max_Length FROM Species WHERE Species = 'Fin';

-- ? What is the greatest length among whales of the Humpback species?
-- ? How long is the longest humpback we know individually?
SELECT max(T1.Length) FROM Whale AS T1 JOIN Species AS T2 ON T1.Species_ID = T2.Species_ID WHERE T2.Species = 'Humpback';

-- ? List the seats, skipper and name of each boat.
-- ? How many can each vessel carry, who is its captain, and what is it called?
SELECT Seats, Skipper, Boat_Name FROM Boat;

-- ? Which species has the most sightings?
-- ? What kind of whale is spotted most frequently?
SELECT T1.Species FROM Species AS T1 JOIN Whale AS T2 ON T1.Species_ID = T2.Species_ID JOIN Sighting AS T3 ON T2.Whale_ID = T3.Whale_ID GROUP BY T1.Species_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Give the home port with the largest total number of seats.
-- ? Which harbour's boats can take the most passengers altogether?
SELECT Home_Port FROM Boat GROUP BY Home_Port ORDER BY sum(Seats) DESC LIMIT 1;

-- ? Find nicknames of whales with a birth year earlier than that of Duchess.
-- ? Which whales are older than Duchess?
SELECT Nickname FROM Whale WHERE Birth_Year < (SELECT Birth_Year FROM Whale WHERE Nickname = 'Duchess');

-- ? Show the date and bay of the sighting with the smallest distance.
-- ? When and where was the closest encounter?
SELECT Date, Bay FROM Sighting ORDER BY Distance LIMIT 1;

-- ? List the skippers whose boats have a sighting of a species with Vulnerable status.
-- ? Which captains have come across a vulnerable whale?
SELECT T1.Skipper FROM Boat AS T1 JOIN Sighting AS T2 ON T1.Boat_ID = T2.Boat_ID JOIN Whale AS T3 ON T2.Whale_ID = T3.Whale_ID JOIN Species AS T4 ON T3.Species_ID = T4.Species_ID WHERE T4.Status = 'Vulnerable';

-- ? Show the ids of whales except those with a Breaching sighting.
-- ? Give ids for whales never seen breaching.
SELECT Whale_ID FROM Whale EXCEPT SELECT Whale_ID FROM Sighting WHERE Behaviour = 'Breaching';

-- ? Count the whales whose mother id is not null.
-- ? For how many whales do we know the mother?
SELECT count(*) FROM Whale WHERE Mother_ID IS NOT NULL;

-- ? For each boat, show the name and the number of distinct whales sighted.
-- ? List the vessels and how many different animals each has met.
SELECT T1.Boat_Name, count(DISTINCT T2.Whale_ID) FROM Boat AS T1 JOIN Sighting AS T2 ON T1.Boat_ID = T2.Boat_ID GROUP BY T1.Boat_ID;

-- ? Which behaviours have an average distance over 100?
-- ? What activities are watched from more than 100 metres away, on average?
SELECT Behaviour FROM Sighting GROUP BY Behaviour HAVING avg(Distance) > 100;

-- ? Find the status of species that have no whales.
-- ? For the species with no known individuals, how threatened are they?
SELECT Status FROM Species WHERE Species_ID NOT IN (SELECT Species_ID FROM Whale);

-- ? Give the latest date of a sighting of the whale nicknamed Saltpetre.
-- ? When was Saltpetre last seen?
SELECT T1.Date FROM Sighting AS T1 JOIN Whale AS T2 ON T1.Whale_ID = T2.Whale_ID WHERE T2.Nickname = 'Saltpetre' ORDER BY T1.Date DESC LIMIT 1;

-- ? List boat names with home port Husby and more than 50 seats.
-- ? Which vessels sailing out of Husby take over 50 people?
SELECT Boat_Name FROM Boat WHERE Home_Port = 'Husby' AND Seats > 50;

-- ? Show the nickname and species of all whales, ordered by length descending.
-- ? Longest first, give each animal's name and what kind of whale it is.
SELECT T1.Nickname, T2.Species FROM Whale AS T1 JOIN Species AS T2 ON T1.Species_ID = T2.Species_ID ORDER BY T1.Length DESC;

-- ? Show the number of whales and average length for each gender, with the gender last.
-- ? How many animals are there, and how long are they on average, by sex?
SELECT count(*), avg(Length), Gender FROM Whale GROUP BY Gender;

-- ? Give the behaviour, bay and date of all sightings.
-- ? At each encounter, what was the whale doing, where, and when?
SELECT Behaviour, Bay, Date FROM Sighting;

-- ? Find names of boats with a Feeding sighting but no Resting sighting.
-- ? From which vessels have whales been watched feeding but not resting?
SELECT T1.Boat_Name FROM Boat AS T1 JOIN Sighting AS T2 ON T1.Boat_ID = T2.Boat_ID WHERE T2.Behaviour = 'Feeding' EXCEPT SELECT T1.Boat_Name FROM Boat AS T1 JOIN Sighting AS T2 ON T1.Boat_ID = T2.Boat_ID WHERE T2.Behaviour = 'Resting';

-- ? Count the female whales with a length greater than some male whale.
-- ? How many females are longer than the shortest male?
SELECT count(*) FROM Whale WHERE Gender = 'F' AND Length > (SELECT min(Length) FROM Whale WHERE Gender = 'M');

-- ? How many sightings were made by the boat of skipper Anja Morrow?
-- ? How many times has Anja Morrow spotted a whale?
SELECT count(*) FROM Sighting AS T1 JOIN Boat AS T2 ON T1.Boat_ID = T2.Boat_ID WHERE T2.Skipper = 'Anja Morrow';

-- ? Show the nicknames and lengths of whales with a birth year between 1990 and 2015.
-- ? Which whales were born from 1990 through 2015, and how big are they?
SELECT Nickname, Length FROM Whale WHERE Birth_Year BETWEEN 1990 AND 2015;

-- ? Which whale id occurs in the most sightings?
-- ? Give the id of the animal seen most often.
SELECT Whale_ID FROM Sighting GROUP BY Whale_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Give the nicknames of whales that are the mother of at least two whales.
-- ? Who has had two or more calves?
SELECT T2.Nickname FROM Whale AS T1 JOIN Whale AS T2 ON T1.Mother_ID = T2.Whale_ID GROUP BY T2.Whale_ID HAVING count(*) >= 2;

-- ? List the species whose status is other than Stable.
-- ? Which kinds of whale are not stable?
SELECT Species FROM Species WHERE Status != 'Stable';

-- ? Show the species that have Endangered status or more than 2 whales.
-- ? Which kinds are endangered or have over 2 known individuals?
SELECT Species FROM Species WHERE Status = 'Endangered' UNION SELECT T1.Species FROM Species AS T1 JOIN Whale AS T2 ON T1.Species_ID = T2.Species_ID GROUP BY T1.Species_ID HAVING count(*) > 2;

-- ? What are the names of boats with fewer seats than the average?
-- ? Which vessels carry less people than average vessel?
SELECT Boat_Name FROM Boat WHERE Seats < (SELECT avg(Seats) FROM Boat);
