CREATE TABLE Crews (Crew_No int PRIMARY KEY, Crew text, Quarter text, Num_of_Members int, Formed int);
CREATE TABLE Floats (Id int PRIMARY KEY, Name text, Builder int REFERENCES Crews(Crew_No), Theme text, Len_ft int, Ht_ft int, Bulbs int, Riders int, Cost real, Motorised int);
CREATE TABLE Streets (Code text PRIMARY KEY, Street text, Width_ft int);
CREATE TABLE Parades (Id int PRIMARY KEY, Name text, Origin text REFERENCES Streets(Code), Destination text REFERENCES Streets(Code), Year int, Spectators int);
CREATE TABLE Entries (Entrant int REFERENCES Floats(Id), Parade int REFERENCES Parades(Id), Position int, Points int, Prize text);
CREATE TABLE Backers (Id int PRIMARY KEY, Firm text, Crew int REFERENCES Crews(Crew_No), Amount real);
INSERT INTO Crews VALUES (1,'Jolly Tinkers','Docks',64,1952),(2,'Moon Rakers','Old Town',30,1996);
INSERT INTO Floats VALUES (1,'Kraken Rising',1,'Ocean',90,17,21000,24,38000,1),(2,'Clockwork King',2,'History',45,14,6000,10,9000,0),(3,'Comet Express',1,'Space',100,16,30000,18,52000,1);
INSERT INTO Streets VALUES ('MK','Market Row',40),('QS','Quay Side',55);
INSERT INTO Parades VALUES (1,'Lantern Night','MK','QS',2022,80000),(2,'Spring Revel','QS','MK',2023,35000);
INSERT INTO Entries VALUES (1,1,4,92,'Gold'),(2,1,1,78,'Silver'),(3,2,2,88,'Gold');
INSERT INTO Backers VALUES (1,'Hobb Cider',1,5000),(2,'Lumen Cables',1,12000),(3,'Hobb Cider',2,1500);

-- ? What are the names of the parades whose origin is Market Row?
-- ? Which processions set off from "Market Row"?
SELECT T1.Name FROM Parades AS T1 JOIN Streets AS T2 ON T1.Origin = T2.Code WHERE T2.Street = 'Market Row';

-- ? How many entries are in parades with the destination Quay Side?
-- ? Count the float entries in processions that finish at Quay Side.
SELECT count(*) FROM Entries AS T1 JOIN Parades AS T2 ON T1.Parade = T2.Id JOIN Streets AS T3 ON T2.Destination = T3.Code WHERE T3.Street = 'Quay Side';

-- ? Which crew has the most members? Give its name and quarter.
-- ? What is the largest crew called and what part of town is it from?
SELECT Crew, Quarter FROM Crews ORDER BY Num_of_Members DESC LIMIT 1;

-- ? Which crew has the most Gold prizes? Give its name and the number.
-- ? Name the team whose floats won gold most often, and say how many times.
SELECT T1.Crew, count(*) FROM Crews AS T1 JOIN Floats AS T2 ON T1.Crew_No = T2.Builder JOIN Entries AS T3 ON T2.Id = T3.Entrant WHERE T3.Prize = 'Gold' GROUP BY T1.Crew_No ORDER BY count(*) DESC LIMIT 1;

-- ? List the names and themes of floats that were not entered in any parade.
-- ? Which floats never took part in a procession, and what are their subjects?
SELECT Name, Theme FROM Floats WHERE Id NOT IN (SELECT Entrant FROM Entries);

-- ? Find the names of crews that have both Hobb Cider and Lumen Cables as backers.
-- ? Which teams are sponsored by "Hobb Cider" and by "Lumen Cables" too? Give their names.
SELECT T1.Crew FROM Crews AS T1 JOIN Backers AS T2 ON T1.Crew_No = T2.Crew WHERE T2.Firm = 'Hobb Cider' INTERSECT SELECT T1.Crew FROM Crews AS T1 JOIN Backers AS T2 ON T1.Crew_No = T2.Crew WHERE T2.Firm = 'Lumen Cables';

-- ? What are the name and cost of the motorised float with the most bulbs?
-- ? Among motorised floats, which carries the most lights, and how much was spent on it?
SELECT Name, Cost FROM Floats WHERE Motorised = 1 ORDER BY Bulbs DESC LIMIT 1;

-- ? What is the total number of riders on the floats in Lantern Night?
-- ? How many people rode in the 'Lantern Night' procession altogether?
SELECT sum(T1.Riders) FROM Floats AS T1 JOIN Entries AS T2 ON T1.Id = T2.Entrant JOIN Parades AS T3 ON T2.Parade = T3.Id WHERE T3.Name = 'Lantern Night';

-- ? Show the parade name, origin street name and destination street name for parades in 2023.
-- ? For the processions of 2023, give the name and the names of the streets where each starts and ends.
SELECT T1.Name, T2.Street, T3.Street FROM Parades AS T1 JOIN Streets AS T2 ON T1.Origin = T2.Code JOIN Streets AS T3 ON T1.Destination = T3.Code WHERE T1.Year = 2023;

-- ? For each crew number, what is the total amount from backers?
-- ? List crew ids with how much sponsorship each received in all.
SELECT Crew, sum(Amount) FROM Backers GROUP BY Crew;

-- ? Which firms back a crew that built a float with the Space theme?
-- ? Name the sponsors of teams that have made a float about space.
SELECT T1.Firm FROM Backers AS T1 JOIN Crews AS T2 ON T1.Crew = T2.Crew_No JOIN Floats AS T3 ON T2.Crew_No = T3.Builder WHERE T3.Theme = 'Space';

-- ? Give the names of floats with a greater length than every History float.
-- ? Which floats are longer than all of those on a history theme?
SELECT Name FROM Floats WHERE Len_ft > (SELECT max(Len_ft) FROM Floats WHERE Theme = 'History');

-- ? What are the float name and points of the entry with the fewest points in 2022?
-- ? Which float scored worst in a 2022 procession, and what was its score?
SELECT T1.Name, T2.Points FROM Floats AS T1 JOIN Entries AS T2 ON T1.Id = T2.Entrant JOIN Parades AS T3 ON T2.Parade = T3.Id WHERE T3.Year = 2022 ORDER BY T2.Points LIMIT 1;

-- ? List the names of floats that have a Silver prize but no Gold prize.
-- ? Which floats have won silver and never gold?
SELECT T1.Name FROM Floats AS T1 JOIN Entries AS T2 ON T1.Id = T2.Entrant WHERE T2.Prize = 'Silver' EXCEPT SELECT T1.Name FROM Floats AS T1 JOIN Entries AS T2 ON T1.Id = T2.Entrant WHERE T2.Prize = 'Gold';

-- ? Show the id, name and year of parades with at least 2 entries.
-- ? Which processions had two or more floats? List the id, the name and when it was held.
SELECT T1.Id, T1.Name, T1.Year FROM Parades AS T1 JOIN Entries AS T2 ON T1.Id = T2.Parade GROUP BY T1.Id HAVING count(*) >= 2;

-- ? What is the average number of members of crews with no backer?
-- ? How many people on average belong to the teams that lack a sponsor?
SELECT avg(Num_of_Members) FROM Crews WHERE Crew_No NOT IN (SELECT Crew FROM Backers);

-- ? Show the name and the cost divided by the length for floats built by Moon Rakers.
-- ? For each float of the Moon Rakers, give its name and what it cost per foot of length.
SELECT T1.Name, T1.Cost / T1.Len_ft FROM Floats AS T1 JOIN Crews AS T2 ON T1.Builder = T2.Crew_No WHERE T2.Crew = 'Moon Rakers';

-- ? How many firms back more than one crew?
-- ? Count the sponsors that support more than 1 team.
SELECT count(*) FROM (SELECT Firm FROM Backers GROUP BY Firm HAVING count(*) > 1);

-- ? What are the codes of streets that are an origin or a destination of a parade?
-- ? List the street codes where any procession either starts or ends.
SELECT Origin FROM Parades UNION SELECT Destination FROM Parades;

-- ? List the distinct quarters of the crews with a float in Spring Revel.
-- ? From which different parts of town did the teams in "Spring Revel" come?
SELECT DISTINCT T1.Quarter FROM Crews AS T1 JOIN Floats AS T2 ON T1.Crew_No = T2.Builder JOIN Entries AS T3 ON T2.Id = T3.Entrant JOIN Parades AS T4 ON T3.Parade = T4.Id WHERE T4.Name = 'Spring Revel';

-- ? Which theme has the highest average points?
-- ? What float subject scores best on average?
SELECT T1.Theme FROM Floats AS T1 JOIN Entries AS T2 ON T1.Id = T2.Entrant GROUP BY T1.Theme ORDER BY avg(T2.Points) DESC LIMIT 1;

-- ? What are the maximum height and average cost of floats from crews formed before 1980?
-- ? For teams founded earlier than 1980, how tall is the tallest float and what is the mean spend on one?
SELECT max(T1.Ht_ft), avg(T1.Cost) FROM Floats AS T1 JOIN Crews AS T2 ON T1.Builder = T2.Crew_No WHERE T2.Formed < 1980;

-- ? Find the names and widths of streets that are not the origin of any parade.
-- ? From which streets does no procession start, and how wide are they?
SELECT Street, Width_ft FROM Streets WHERE Code NOT IN (SELECT Origin FROM Parades);

-- ? Give the names of crews whose floats cost between 5000 and 40000 in total.
-- ? Which teams spent from 5000 to 40000 on all their floats together? List the names.
SELECT T1.Crew FROM Crews AS T1 JOIN Floats AS T2 ON T1.Crew_No = T2.Builder GROUP BY T1.Crew_No HAVING sum(T2.Cost) BETWEEN 5000 AND 40000;

-- ? List the positions and float names in Lantern Night, ordered by position.
-- ? What is the line-up of Lantern Night from front to back? Show the place and the float.
SELECT T1.Position, T2.Name FROM Entries AS T1 JOIN Floats AS T2 ON T1.Entrant = T2.Id JOIN Parades AS T3 ON T1.Parade = T3.Id WHERE T3.Name = 'Lantern Night' ORDER BY T1.Position;

-- ? Which Ocean or Space floats have more than 20 riders?
-- ? Name the floats carrying over 20 people whose theme is either ocean or space.
SELECT Name FROM Floats WHERE (Theme = 'Ocean' OR Theme = 'Space') AND Riders > 20;

-- ? What is the name of the destination street of the parade with the most spectators?
-- ? On which street does the best attended procession end? Give its name.
SELECT T2.Street FROM Parades AS T1 JOIN Streets AS T2 ON T1.Destination = T2.Code ORDER BY T1.Spectators DESC LIMIT 1;

-- ? Show the firms and crew names for backings with an amount above the average.
-- ? Which sponsor gave more than average, and what is the team it gave to called?
SELECT T1.Firm, T2.Crew FROM Backers AS T1 JOIN Crews AS T2 ON T1.Crew = T2.Crew_No WHERE T1.Amount > (SELECT avg(Amount) FROM Backers);

-- ? Which builder ids have at least two floats over 80 feet in length?
-- ? Give the numbers of the crews that made 2 or more floats longer than 80 ft.
SELECT Builder FROM Floats WHERE Len_ft > 80 GROUP BY Builder HAVING count(*) >= 2;

-- ? What are the name and the year formed of the crew that built a float with "King" in its name?
-- ? Who made the float whose name contains King, and when was that team founded?
SELECT T1.Crew, T1.Formed FROM Crews AS T1 JOIN Floats AS T2 ON T1.Crew_No = T2.Builder WHERE T2.Name LIKE '%King%';

-- ? How many floats were built by crews whose quarter is not Docks?
-- ? Count the floats from teams outside the Docks.
SELECT count(*) FROM Floats AS T1 JOIN Crews AS T2 ON T1.Builder = T2.Crew_No WHERE T2.Quarter != 'Docks';

-- ? What are the names of the three floats with the highest total points?
-- ? Summing over all processions, which three floats scored the most?
SELECT T1.Name FROM Floats AS T1 JOIN Entries AS T2 ON T1.Id = T2.Entrant GROUP BY T1.Id ORDER BY sum(T2.Points) DESC LIMIT 3;
