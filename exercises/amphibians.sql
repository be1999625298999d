CREATE TABLE Family (FamId int PRIMARY KEY, Name text, OrderName text, Authority text);
CREATE TABLE Species (SpId int PRIMARY KEY, CommonName text, SciName text, Fam int REFERENCES Family(FamId), MaleLenMm real, FemaleLenMm real, WtG real, EggCount int, Toxic text, YrDescribed text);
CREATE TABLE Habitat (Id int PRIMARY KEY, Name text, MinElev int, MaxElev int, RainMm int, AvgTemp real);
CREATE TABLE Occurrence (SpId int REFERENCES Species(SpId), HabId int REFERENCES Habitat(Id), Abundance text, Breeds int);
CREATE TABLE MatingCall (CallId int PRIMARY KEY, Caller int REFERENCES Species(SpId), FreqHz int, DurMs int, Db real, Season text);
INSERT INTO Family VALUES (1,'Hylidae','Anura','Rafinesque'),(2,'Bufonidae','Anura','Gray'),(3,'Salamandridae','Caudata','Goldfuss');
INSERT INTO Species VALUES (1,'Reed Peeper','Hyla juncea',1,31,36,4,800,'F','1884'),(2,'Ash Toad','Bufo cinis',2,68,90,55,4000,'T','1799'),(3,'Ember Newt','Triturus ignis',3,110,125,12,250,'T','1931');
INSERT INTO Habitat VALUES (1,'Cloud Forest',1200,2800,3100,16),(2,'Lowland Marsh',0,150,900,22);
INSERT INTO Occurrence VALUES (1,1,'Rare',0),(1,2,'Common',1),(2,2,'Common',1);
INSERT INTO MatingCall VALUES (1,1,2900,140,88,'Spring'),(2,2,700,2200,74,'Summer');

-- ? What are the common and scientific names of the 3 heaviest toxic species?
-- ? Among poisonous species, find the 3 that weigh most. List common name and scientific name.
SELECT CommonName, SciName FROM Species WHERE Toxic = 'T' ORDER BY WtG DESC LIMIT 3;

-- ? How long are the females of the Ash Toad, and how many eggs do they lay?
-- ? Give the female length and the egg count for the species commonly called Ash Toad.
SELECT FemaleLenMm, EggCount FROM Species WHERE CommonName = 'Ash Toad';

-- ? What is the average male length of species in the family Hylidae?
-- ? How long are Hylidae males on average?
SELECT avg(T1.MaleLenMm) FROM Species AS T1 JOIN Family AS T2 ON T1.Fam = T2.FamId WHERE T2.Name = 'Hylidae';

-- ? What is the average female length of species in the order Anura?
-- ? How long are the females on average for species whose family belongs to Anura?
SELECT avg(T1.FemaleLenMm) FROM Species AS T1 JOIN Family AS T2 ON T1.Fam = T2.FamId WHERE T2.OrderName = 'Anura';

-- ? List the common names of species in order of their egg count, from most to fewest.
-- ? Sort the species by how many eggs they lay, descending, and show the common names.
SELECT CommonName FROM Species ORDER BY EggCount DESC;

-- ? Which species makes the loudest mating call? Show the scientific name and the season of the call.
-- ? Give the scientific name of the species and the season for the call with the most decibels.
SELECT T1.SciName, T2.Season FROM Species AS T1 JOIN MatingCall AS T2 ON T1.SpId = T2.Caller ORDER BY T2.Db DESC LIMIT 1;

-- ? Which species makes the longest mating call? Show the scientific name and the frequency of the call.
-- ? Give the scientific name of the species and the frequency for the call of greatest duration.
SELECT T1.SciName, T2.FreqHz FROM Species AS T1 JOIN MatingCall AS T2 ON T1.SpId = T2.Caller ORDER BY T2.DurMs DESC LIMIT 1;

-- ? Which species has the most mating calls? Show its id and scientific name.
-- ? Give the id and scientific name of the species with the greatest number of calls.
SELECT T1.SpId, T1.SciName FROM Species AS T1 JOIN MatingCall AS T2 ON T1.SpId = T2.Caller GROUP BY T1.SpId ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of habitats where the Reed Peeper occurs.
-- ? In which habitats does the Reed Peeper live? List the habitat names.
SELECT T3.Name FROM Species AS T1 JOIN Occurrence AS T2 ON T1.SpId = T2.SpId JOIN Habitat AS T3 ON T2.HabId = T3.Id WHERE T1.CommonName = 'Reed Peeper';

-- ? Find the names of habitats where the Reed Peeper breeds.
-- ? In which habitats does the Reed Peeper reproduce? List the habitat names.
SELECT T3.Name FROM Species AS T1 JOIN Occurrence AS T2 ON T1.SpId = T2.SpId JOIN Habitat AS T3 ON T2.HabId = T3.Id WHERE T1.CommonName = 'Reed Peeper' AND T2.Breeds = 1;

-- ? How many species described before 1900 have no mating call?
-- ? Count the species without any call whose year of description is earlier than 1900.
SELECT count(*) FROM Species WHERE YrDescribed < 1900 AND SpId NOT IN (SELECT Caller FROM MatingCall);

-- ? Show each family's name and authority. Also give its number of species and their maximum weight.
-- ? For each family, what are the name, the authority, the species count and the greatest species weight?
SELECT T1.Name, T1.Authority, count(*), max(T2.WtG) FROM Family AS T1 JOIN Species AS T2 ON T1.FamId = T2.Fam GROUP BY T1.FamId;

-- ? Which families contain both toxic and non-toxic species? List their names.
-- ? Give the names of families with some species that is toxic and some species that is not.
SELECT T1.Name FROM Family AS T1 JOIN Species AS T2 ON T1.FamId = T2.Fam WHERE T2.Toxic = 'T' INTERSECT SELECT T1.Name FROM Family AS T1 JOIN Species AS T2 ON T1.FamId = T2.Fam WHERE T2.Toxic = 'F';

-- ? Which families contain no toxic species? List their names.
-- ? Give the names of families in which not one species is poisonous.
SELECT Name FROM Family WHERE FamId NOT IN (SELECT Fam FROM Species WHERE Toxic = 'T');

-- ? What are the minimum and maximum elevations of the wettest habitat?
-- ? For the habitat with the most rain, show its min elevation and max elevation.
SELECT MinElev, MaxElev FROM Habitat ORDER BY RainMm DESC LIMIT 1;

-- ? Show the name and average temperature of habitats with more than 1000 mm of rain.
-- ? Which habitats get over 1000 mm of rainfall, and what is the average temperature of each?
SELECT Name, AvgTemp FROM Habitat WHERE RainMm > 1000;

-- ? How many species are Rare in the coldest habitat?
-- ? Count the species that occur with abundance "Rare" in the habitat having the lowest average temperature.
SELECT count(*) FROM Occurrence WHERE Abundance = 'Rare' AND HabId = (SELECT Id FROM Habitat ORDER BY AvgTemp ASC LIMIT 1);

-- ? List the scientific names of species whose males are longer than their females.
-- ? For which species does the male length exceed the female length? Give the scientific names.
SELECT SciName FROM Species WHERE MaleLenMm > FemaleLenMm;

-- ? Find the common names and years described of species that lay more eggs than average and are not toxic.
-- ? Which non-toxic species have an egg count above the average of all species? Show the common name and when it was described.
SELECT CommonName, YrDescribed FROM Species WHERE EggCount > (SELECT avg(EggCount) FROM Species) AND Toxic = 'F';

-- ? What are the names of the habitats with at least 2 species weighing over 50 grams?
-- ? Find habitats in which 2 or more species heavier than 50 g occur, and give their names.
SELECT T3.Name FROM Species AS T1 JOIN Occurrence AS T2 ON T1.SpId = T2.SpId JOIN Habitat AS T3 ON T2.HabId = T3.Id WHERE T1.WtG > 50 GROUP BY T3.Id HAVING count(*) >= 2;

-- ? What are the different family names of the species that occur in Lowland Marsh?
-- ? Which families are represented in the Lowland Marsh habitat? List each name once.
SELECT DISTINCT T1.Name FROM Family AS T1 JOIN Species AS T2 ON T1.FamId = T2.Fam JOIN Occurrence AS T3 ON T2.SpId = T3.SpId JOIN Habitat AS T4 ON T3.HabId = T4.Id WHERE T4.Name = 'Lowland Marsh';

-- ? For each season, how many different species call and what is the mean call frequency?
-- ? Show the seasons with the number of distinct calling species and the average frequency.
SELECT Season, count(DISTINCT Caller), avg(FreqHz) FROM MatingCall GROUP BY Season;

-- ? Which species call in Spring but not in Summer? Give their common names.
-- ? List the common names of species having a Spring mating call and no Summer one.
SELECT T1.CommonName FROM Species AS T1 JOIN MatingCall AS T2 ON T1.SpId = T2.Caller WHERE T2.Season = 'Spring' EXCEPT SELECT T1.CommonName FROM Species AS T1 JOIN MatingCall AS T2 ON T1.SpId = T2.Caller WHERE T2.Season = 'Summer';

-- ? Which species call in a season other than Summer? Give the distinct common names.
-- ? List the different common names of species having a mating call whose season is not Summer.
SELECT DISTINCT T1.CommonName FROM Species AS T1 JOIN MatingCall AS T2 ON T1.SpId = T2.Caller WHERE T2.Season != 'Summer';

-- ? Which family has the largest total egg count over its species? Give its name and order name.
-- ? Return the name and the order of the family whose species lay the most eggs altogether.
SELECT T1.Name, T1.OrderName FROM Family AS T1 JOIN Species AS T2 ON T1.FamId = T2.Fam GROUP BY T1.FamId ORDER BY sum(T2.EggCount) DESC LIMIT 1;

-- ? In which year were the most amphibians described?
-- ? What is the most frequent year of description among the species?
SELECT YrDescribed FROM Species GROUP BY YrDescribed ORDER BY count(*) DESC LIMIT 1;

-- ? How many calls between 500 and 3000 Hz are made by species lighter than 10 grams?
-- ? Count the mating calls with a frequency from 500 to 3000 whose species weighs less than 10.
SELECT count(*) FROM MatingCall AS T1 JOIN Species AS T2 ON T1.Caller = T2.SpId WHERE T1.FreqHz BETWEEN 500 AND 3000 AND T2.WtG < 10;

-- ? Who is the authority for the family of the most recently described species?
-- ? Find the species with the latest year described, and tell me its family's authority.
SELECT T1.Authority FROM Family AS T1 JOIN Species AS T2 ON T1.FamId = T2.Fam ORDER BY T2.YrDescribed DESC LIMIT 1;

-- ? Give the ids of species that either weigh more than 40 grams or occur in more than 2 habitats.
-- ? Which species are heavier than 40 g or live in over 2 habitats? Only the ids are needed.
SELECT SpId FROM Species WHERE WtG > 40 UNION SELECT SpId FROM Occurrence GROUP BY SpId HAVING count(*) > 2;

-- ? Show the habitat names and their species counts, from the driest habitat to the wettest.
-- ? For each habitat list its name and how many species occur there, in ascending order of rainfall.
SELECT T1.Name, count(*) FROM Habitat AS T1 JOIN Occurrence AS T2 ON T1.Id = T2.HabId GROUP BY T1.Id ORDER BY T1.RainMm ASC;
