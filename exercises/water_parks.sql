CREATE TABLE Pools (PoolCode text PRIMARY KEY, PoolName text, MaxDepth real, TempC real, Litres int, Heated text);
CREATE TABLE Slides (SlideID int PRIMARY KEY, SlideName text, Style text, LengthM real, DropM real, MinAge int, EndsIn text REFERENCES Pools(PoolCode));
CREATE TABLE Lifeguards (LG int PRIMARY KEY, FirstName text, Surname text, Gender text, CertYear int, Supervisor int REFERENCES Lifeguards(LG));
CREATE TABLE Rescues (RescueID int PRIMARY KEY, Rescuer int REFERENCES Lifeguards(LG), Location text REFERENCES Pools(PoolCode), Severity text, SwimmerAge int, Seconds int);
CREATE TABLE WaterTests (Pool text REFERENCES Pools(PoolCode), TestDate text, pH real, Chlorine real, Passed text);
INSERT INTO Pools VALUES ('LAG','Lagoon',1.4,30,400000,'Yes'),('WAV','Big Surf',2.2,26,950000,'No'),('TOT','Puddle',0.4,32,30000,'Yes');
INSERT INTO Slides VALUES (1,'Eel','tube',140,16,8,'LAG'),(2,'Plummet','body',60,22,12,'LAG'),(3,'Duckling','mat',12,2,3,'TOT');
INSERT INTO Lifeguards VALUES (1,'Kaia','Brandt','F',2015,NULL),(2,'Otis','Merrow','M',2021,1),(3,'Lena','Sork','F',2022,1);
INSERT INTO Rescues VALUES (1,1,'WAV','serious',34,18),(2,2,'WAV','minor',9,11),(3,2,'LAG','minor',6,7);
INSERT INTO WaterTests VALUES ('LAG','2023-06-01',7.3,1.5,'Yes'),('TOT','2023-06-01',8.1,0.4,'No'),('LAG','2023-07-01',7.4,1.8,'Yes');

-- ? Give the first name and surname of the lifeguard who made the most rescues.
-- ? Which lifeguard has saved people most often? List the first and last name.
SELECT T1.FirstName, T1.Surname FROM Lifeguards AS T1 JOIN Rescues AS T2 ON T1.LG = T2.Rescuer GROUP BY T1.LG ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names and lengths of slides that end in a heated pool?
-- ? Which slides drop riders into a pool that is heated? Give their names and how long they are.
SELECT T1.SlideName, T1.LengthM FROM Slides AS T1 JOIN Pools AS T2 ON T1.EndsIn = T2.PoolCode WHERE T2.Heated = 'Yes';

-- ? Find the names and max depths of pools in which no slide ends.
-- ? For the pools without any slide, list the name and maximum depth.
SELECT PoolName, MaxDepth FROM Pools WHERE PoolCode NOT IN (SELECT EndsIn FROM Slides);

-- ? Show the surnames of the lifeguards whose supervisor is Kaia.
-- ? Who reports to the lifeguard with first name "Kaia"? Give their last names.
SELECT T1.Surname FROM Lifeguards AS T1 JOIN Lifeguards AS T2 ON T1.Supervisor = T2.LG WHERE T2.FirstName = 'Kaia';

-- ? What is the average swimmer age of the rescues in Big Surf?
-- ? How old on average were the people rescued from the pool 'Big Surf'?
SELECT avg(T1.SwimmerAge) FROM Rescues AS T1 JOIN Pools AS T2 ON T1.Location = T2.PoolCode WHERE T2.PoolName = 'Big Surf';

-- ? List the slide name, style and min age for the slide with the biggest drop.
-- ? Which slide falls the furthest? Tell me its name, its style and the minimum age.
SELECT SlideName, Style, MinAge FROM Slides ORDER BY DropM DESC LIMIT 1;

-- ? Which pools have a water test that was not passed? Give the pool name and test date.
-- ? Show the names of pools that failed a test, with the date of that test.
SELECT T1.PoolName, T2.TestDate FROM Pools AS T1 JOIN WaterTests AS T2 ON T1.PoolCode = T2.Pool WHERE T2.Passed = 'No';

-- ? Find the surnames of lifeguards who made rescues in both Lagoon and Big Surf.
-- ? Who has rescued someone in the Lagoon and also someone in Big Surf? Give the last names.
SELECT T1.Surname FROM Lifeguards AS T1 JOIN Rescues AS T2 ON T1.LG = T2.Rescuer JOIN Pools AS T3 ON T2.Location = T3.PoolCode WHERE T3.PoolName = 'Lagoon' INTERSECT SELECT T1.Surname FROM Lifeguards AS T1 JOIN Rescues AS T2 ON T1.LG = T2.Rescuer JOIN Pools AS T3 ON T2.Location = T3.PoolCode WHERE T3.PoolName = 'Big Surf';

-- ? For each pool code, what are the average pH and the lowest chlorine in its tests?
-- ? Show the code of every tested pool, its mean pH and its minimum chlorine level.
SELECT Pool, avg(pH), min(Chlorine) FROM WaterTests GROUP BY Pool;

-- ? How many serious rescues were made by female lifeguards?
-- ? Count the rescues of severity serious where the rescuer was a woman.
SELECT count(*) FROM Lifeguards AS T1 JOIN Rescues AS T2 ON T1.LG = T2.Rescuer WHERE T2.Severity = 'serious' AND T1.Gender = 'F';

-- ? Which pools are warmer than the average of the heated pools?
-- ? Give the names of pools whose temperature exceeds the mean temperature of those that are heated.
SELECT PoolName FROM Pools WHERE TempC > (SELECT avg(TempC) FROM Pools WHERE Heated = 'Yes');

-- ? Give the codes and names of pools with 2 or more slides.
-- ? In which pools do at least two slides end? List code and name.
SELECT T1.PoolCode, T1.PoolName FROM Pools AS T1 JOIN Slides AS T2 ON T1.PoolCode = T2.EndsIn GROUP BY T1.PoolCode HAVING count(*) >= 2;

-- ? List the first names and certification years of lifeguards who have made no rescue.
-- ? Who never rescued anyone? Show the first name and the year they were certified.
SELECT FirstName, CertYear FROM Lifeguards WHERE LG NOT IN (SELECT Rescuer FROM Rescues);

-- ? What are the lifeguard surname and the pool name of the quickest rescue?
-- ? For the rescue that took the fewest seconds, give the rescuer's last name and the name of the pool.
SELECT T1.Surname, T3.PoolName FROM Lifeguards AS T1 JOIN Rescues AS T2 ON T1.LG = T2.Rescuer JOIN Pools AS T3 ON T2.Location = T3.PoolCode ORDER BY T2.Seconds LIMIT 1;

-- ? How many litres do the pools that were never tested hold in total?
-- ? Find the total volume of the pools having no water test.
SELECT sum(Litres) FROM Pools WHERE PoolCode NOT IN (SELECT Pool FROM WaterTests);

-- ? Show the names of tube or body slides that are longer than 100 metres.
-- ? Which slides have a length over 100 and a style of either tube or body?
SELECT SlideName FROM Slides WHERE LengthM > 100 AND (Style = 'tube' OR Style = 'body');

-- ? List the number of rescues and the pool name for each pool.
-- ? How many rescues took place in each pool? Put the count before the pool's name.
SELECT count(*), T2.PoolName FROM Rescues AS T1 JOIN Pools AS T2 ON T1.Location = T2.PoolCode GROUP BY T2.PoolCode;

-- ? What is the depth and temperature of the pool where the slide Eel ends?
-- ? How deep and how warm is the pool at the bottom of "Eel"?
SELECT T1.MaxDepth, T1.TempC FROM Pools AS T1 JOIN Slides AS T2 ON T1.PoolCode = T2.EndsIn WHERE T2.SlideName = 'Eel';

-- ? Find the codes of pools that are deeper than 2 or have a test with pH above 8.
-- ? Which pool codes have either a max depth over 2 or some pH reading higher than 8?
SELECT PoolCode FROM Pools WHERE MaxDepth > 2 UNION SELECT Pool FROM WaterTests WHERE pH > 8;

-- ? Which lifeguards have more than one minor rescue? Show the first name and the number of such rescues.
-- ? Give the first name and count of minor rescues for lifeguards who did over 1 of them.
SELECT T1.FirstName, count(*) FROM Lifeguards AS T1 JOIN Rescues AS T2 ON T1.LG = T2.Rescuer WHERE T2.Severity = 'minor' GROUP BY T1.LG HAVING count(*) > 1;

-- ? What are the names of pools where Otis has never made a rescue?
-- ? List the pools with no rescue by the lifeguard whose first name is Otis.
SELECT PoolName FROM Pools EXCEPT SELECT T3.PoolName FROM Lifeguards AS T1 JOIN Rescues AS T2 ON T1.LG = T2.Rescuer JOIN Pools AS T3 ON T2.Location = T3.PoolCode WHERE T1.FirstName = 'Otis';

-- ? Return the pH and chlorine of the most recent test of the Lagoon pool.
-- ? When Lagoon was last tested, what were the pH and the chlorine level?
SELECT T2.pH, T2.Chlorine FROM Pools AS T1 JOIN WaterTests AS T2 ON T1.PoolCode = T2.Pool WHERE T1.PoolName = 'Lagoon' ORDER BY T2.TestDate DESC LIMIT 1;

-- ? Show each lifeguard's first name together with the first name of the supervisor.
-- ? List the given names of lifeguards and the given names of those who supervise them.
SELECT T1.FirstName, T2.FirstName FROM Lifeguards AS T1 JOIN Lifeguards AS T2 ON T1.Supervisor = T2.LG;

-- ? How many pools had at least two rescues?
-- ? What is the number of locations in which 2 or more rescues happened?
SELECT count(*) FROM (SELECT Location FROM Rescues GROUP BY Location HAVING count(*) >= 2);

-- ? List the slide names and their pool names in ascending order of slide length.
-- ? From shortest slide to longest, give the name of the slide and of the pool it ends in.
SELECT T2.SlideName, T1.PoolName FROM Pools AS T1 JOIN Slides AS T2 ON T1.PoolCode = T2.EndsIn ORDER BY T2.LengthM;

-- ? What is the average rescue time in seconds for each lifeguard gender?
-- ? Find how many seconds a rescue takes on average, by the sex of the rescuer.
SELECT avg(T2.Seconds), T1.Gender FROM Lifeguards AS T1 JOIN Rescues AS T2 ON T1.LG = T2.Rescuer GROUP BY T1.Gender;

-- ? Find the distinct surnames of lifeguards who rescued a swimmer younger than 10.
-- ? What are the different last names of those who saved somebody under the age of 10?
SELECT DISTINCT T1.Surname FROM Lifeguards AS T1 JOIN Rescues AS T2 ON T1.LG = T2.Rescuer WHERE T2.SwimmerAge < 10;

-- ? Which slides are longer than every slide ending in Puddle?
-- ? Name the slides whose length is above the greatest length of the slides of the pool "Puddle".
SELECT SlideName FROM Slides WHERE LengthM > (SELECT max(T2.LengthM) FROM Pools AS T1 JOIN Slides AS T2 ON T1.PoolCode = T2.EndsIn WHERE T1.PoolName = 'Puddle');

-- ? What is the name and volume in litres of the pool with the highest average chlorine?
-- ? Which pool has the most chlorine on average in its tests? Give its name and how much water it holds.
SELECT T1.PoolName, T1.Litres FROM Pools AS T1 JOIN WaterTests AS T2 ON T1.PoolCode = T2.Pool GROUP BY T1.PoolCode ORDER BY avg(T2.Chlorine) DESC LIMIT 1;

-- ? How many lifeguards were certified in 2021 or later?
-- ? Count the lifeguards whose certification year is not before 2021.
SELECT count(*) FROM Lifeguards WHERE CertYear >= 2021;

-- ? Give the ids and severities of rescues in pools that are not heated.
-- ? For the rescues which happened in unheated pools, what are the id and the severity?
SELECT T1.RescueID, T1.Severity FROM Rescues AS T1 JOIN Pools AS T2 ON T1.Location = T2.PoolCode WHERE T2.Heated = 'No';

-- ? Show the names of pools that have slides but have had no rescues.
-- ? In which pools does a slide end while nobody was ever rescued there?
SELECT T1.PoolName FROM Pools AS T1 JOIN Slides AS T2 ON T1.PoolCode = T2.EndsIn EXCEPT SELECT T1.PoolName FROM Pools AS T1 JOIN Rescues AS T2 ON T1.PoolCode = T2.Location;
