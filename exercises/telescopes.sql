CREATE TABLE observatory (Observatory_ID int PRIMARY KEY, Name text, Region text, Altitude int, Founded int);
CREATE TABLE telescope (Telescope_ID int PRIMARY KEY, Name text, Type text, Aperture real, First_Light_Year int, Cost real, Site int REFERENCES observatory(Observatory_ID));
CREATE TABLE astronomer (Astronomer_ID int PRIMARY KEY, Name text, Age int, Sex text, Field text);
CREATE TABLE observation (Observation_ID int PRIMARY KEY, Telescope_ID int REFERENCES telescope(Telescope_ID), Astronomer_ID int REFERENCES astronomer(Astronomer_ID), Target text, Hours real, Year int);
INSERT INTO observatory VALUES (1,'Cerro Lume','Atacama',4100,1974),(2,'Harrow Peak','Arizona',2300,1951),(3,'Monte Sill','Andalusia',2100,1989);
INSERT INTO telescope VALUES (1,'Longeye','Reflector',8.2,1999,90,1),(2,'Old Brass','Refractor',0.9,1953,2,2),(3,'Big Ear','Radio',30,2008,45,1),(4,'Kestrel','Reflector',3.5,1991,18,3);
INSERT INTO astronomer VALUES (1,'Ilse Varnow',52,'F','Cosmology'),(2,'Teo Marlund',31,'M','Exoplanets'),(3,'Nadia Orwen',44,'F','Comets');
INSERT INTO observation VALUES (1,1,1,'Andromeda',6,2019),(2,1,2,'Vega',3.5,2021),(3,3,1,'Crab Nebula',11,2021),(4,2,2,'Saturn',2,2020);

-- ? What is the name of the observatory with the greatest altitude?
-- ? Which observatory sits highest?
SELECT Name FROM observatory ORDER BY Altitude DESC LIMIT 1;

-- ? List the names of the telescopes at the observatory named Cerro Lume.
-- ? Which telescopes does Cerro Lume house?
SELECT T1.Name FROM telescope AS T1 JOIN observatory AS T2 ON T1.Site = T2.Observatory_ID WHERE T2.Name = 'Cerro Lume';

-- ? Show each telescope type and its average aperture.
-- ? For every kind of telescope, how wide is the opening on average?
SELECT Type, avg(Aperture) FROM telescope GROUP BY Type;

-- ? Find the names of astronomers with no observations.
-- ? Who has never observed anything?
SELECT Name FROM astronomer WHERE Astronomer_ID NOT IN (SELECT Astronomer_ID FROM observation);

-- ? Give the cost, type and name of all telescopes.
-- ? For every telescope, tell me its price, what kind it is and what it is called.
SELECT Cost, Type, Name FROM telescope;

-- ? What are the minimum, average and maximum age of female astronomers?
-- ? Among the women, give the youngest, mean and oldest age.
SELECT min(Age), avg(Age), max(Age) FROM astronomer WHERE Sex = 'F';

-- ? Find the names of telescopes with observations in both 2019 and 2021.
-- ? Which telescopes were used in 2019 and again in 2021?
SELECT T1.Name FROM telescope AS T1 JOIN observation AS T2 ON T1.Telescope_ID = T2.Telescope_ID WHERE T2.Year = 2019 INTERSECT SELECT T1.Name FROM telescope AS T1 JOIN observation AS T2 ON T1.Telescope_ID = T2.Telescope_ID WHERE T2.Year = 2021;

-- ? Return the name and field of the astronomer with the most observations.
-- ? Who observes most often, and what does that person specialise in?
SELECT T1.Name, T1.Field FROM astronomer AS T1 JOIN observation AS T2 ON T1.Astronomer_ID = T2.Astronomer_ID GROUP BY T1.Astronomer_ID ORDER BY count(*) DESC LIMIT 1;

-- ? How many telescopes have a first light year of 1999 or later?
-- ? Count the telescopes that started operating no earlier than 1999.
SELECT count(*) FROM telescope WHERE First_Light_Year >= 1999;

-- ? Which targets have more than 10 hours of observation in total?
-- ? List whatever was watched for over 10 hours altogether.
SELECT Target FROM observation GROUP BY Target HAVING sum(Hours) > 10;

-- ? Show the names of telescopes whose cost is above the average cost.
-- ? Which telescopes were more expensive than average?
SELECT Name FROM telescope WHERE Cost > (SELECT avg(Cost) FROM telescope);

-- ? List the distinct names of telescopes used by the astronomer Ilse Varnow.
-- ? Which different telescopes has Ilse Varnow looked through?
SELECT DISTINCT T1.Name FROM telescope AS T1 JOIN observation AS T2 ON T1.Telescope_ID = T2.Telescope_ID JOIN astronomer AS T3 ON T2.Astronomer_ID = T3.Astronomer_ID WHERE T3.Name = 'Ilse Varnow';

-- ? List astronomer names in descending order of age.
-- ? Name the astronomers, from the oldest to the youngest.
SELECT Name FROM astronomer ORDER BY Age DESC;

-- ? Show the number of telescopes and the observatory name for each observatory.
-- ? How many telescopes does each observatory have? Put the count before its name.
SELECT count(*), T1.Name FROM observatory AS T1 JOIN telescope AS T2 ON T1.Observatory_ID = T2.Site GROUP BY T1.Observatory_ID;

-- ? Give the ids of telescopes that have no observation.
-- ? Some telescopes were never used. What are their ids?
SELECT Telescope_ID FROM telescope EXCEPT SELECT Telescope_ID FROM observation;

-- ? Which year has the most observations?
-- ? In what year was observing most frequent?
SELECT Year FROM observation GROUP BY Year ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of observatories founded between 1950 and 1980.
-- ? Which observatories were established from 1950 to 1980?
SELECT Name FROM observatory WHERE Founded BETWEEN 1950 AND 1980;

-- ? What are the total observation hours at observatories in the Atacama region?
-- ? How many hours were spent observing from Atacama?
SELECT sum(T1.Hours) FROM observation AS T1 JOIN telescope AS T2 ON T1.Telescope_ID = T2.Telescope_ID JOIN observatory AS T3 ON T2.Site = T3.Observatory_ID WHERE T3.Region = 'Atacama';

-- ? How many telescopes have a larger aperture than every telescope of type Refractor?
-- ? Count the telescopes that are wider than all the refractors.
SELECT count(*) FROM telescope WHERE Aperture > (SELECT max(Aperture) FROM telescope WHERE Type = 'Refractor');

-- ? Show the name and cost of telescopes whose type is not Radio.
-- ? Leaving out the radio ones, list the telescopes and their prices.
SELECT Name, Cost FROM telescope WHERE Type != 'Radio';

-- ? Give the ages of the astronomers who had an observation with the target Vega.
-- ? How old are the people who observed Vega?
SELECT T1.Age FROM astronomer AS T1 JOIN observation AS T2 ON T1.Astronomer_ID = T2.Astronomer_ID WHERE T2.Target = 'Vega';

-- ? For observations after 2019, show each astronomer id and the total hours.
-- ? By astronomer id, how much observing time was logged after 2019?
SELECT Astronomer_ID, sum(Hours) FROM observation WHERE Year > 2019 GROUP BY Astronomer_ID;

-- ? Find regions that have a Reflector telescope but no Radio telescope.
-- ? In which regions is there a reflector but not a radio dish?
SELECT T1.Region FROM observatory AS T1 JOIN telescope AS T2 ON T1.Observatory_ID = T2.Site WHERE T2.Type = 'Reflector' EXCEPT SELECT T1.Region FROM observatory AS T1 JOIN telescope AS T2 ON T1.Observatory_ID = T2.Site WHERE T2.Type = 'Radio';

-- ? What is the region of the observatory whose telescope has the lowest cost?
-- ? The cheapest telescope is in which region?
SELECT T1.Region FROM observatory AS T1 JOIN telescope AS T2 ON T1.Observatory_ID = T2.Site ORDER BY T2.Cost LIMIT 1;

-- ? What is the average cost of telescopes that have no observations?
-- ? On average, how expensive were the telescopes nobody has used?
SELECT avg(Cost) FROM telescope WHERE Telescope_ID NOT IN (SELECT Telescope_ID FROM observation);

-- ? Count the astronomers whose field is Cosmology or Comets.
-- ? How many people study either cosmology or comets?
SELECT count(*) FROM astronomer WHERE Field = 'Cosmology' OR Field = 'Comets';

-- ? List the name and type of telescopes with at least two observations.
-- ? Which telescopes were used two or more times, and what kind are they?
SELECT T1.Name, T1.Type FROM telescope AS T1 JOIN observation AS T2 ON T1.Telescope_ID = T2.Telescope_ID GROUP BY T1.Telescope_ID HAVING count(*) >= 2;

-- ? Show the year founded, region and name of every observatory.
-- ? When was each observatory established, where is it, and what is it called?
SELECT Founded, Region, Name FROM observatory;

-- ? Which telescope type is the least common?
-- ? Tell me the rarest kind of telescope.
SELECT Type FROM telescope GROUP BY Type ORDER BY count(*) LIMIT 1;

-- ? List the names of astronomers who have an age over 50 or an observation of Saturn.
-- ? Who is either older than 50 or has observed Saturn?
SELECT Name FROM astronomer WHERE Age > 50 UNION SELECT T1.Name FROM astronomer AS T1 JOIN observation AS T2 ON T1.Astronomer_ID = T2.Astronomer_ID WHERE T2.Target = 'Saturn';

-- ? For each observation, show the astronomer name, telescope name and target.
-- ? Who used which telescope to look at what?
SELECT T2.Name, T3.Name, T1.Target FROM observation AS T1 JOIN astronomer AS T2 ON T1.Astronomer_ID = T2.Astronomer_ID JOIN telescope AS T3 ON T1.Telescope_ID = T3.Telescope_ID;

-- ? What is the total cost of telescopes with the same type as Kestrel?
-- ? Add up the prices of all telescopes of the kind that Kestrel is.
SELECT sum(Cost) FROM telescope WHERE Type = (SELECT Type FROM telescope WHERE Name = 'Kestrel');
