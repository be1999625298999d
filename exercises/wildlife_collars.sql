CREATE TABLE makers (Id int PRIMARY KEY, Maker text, FullName text);
CREATE TABLE collar_models (ModelId int PRIMARY KEY, Model text, Maker int REFERENCES makers(Id), Grams int, BattDays int, Cost int, Solar int);
CREATE TABLE animals (Tag text PRIMARY KEY, Nickname text, Species text, Sex text, Kg real);
CREATE TABLE collars (Serial int PRIMARY KEY, Model int REFERENCES collar_models(ModelId), Wearer text REFERENCES animals(Tag), Fitted text, Status text);
CREATE TABLE zones (Code text PRIMARY KEY, Zone text, Habitat text);
CREATE TABLE fixes (Id int PRIMARY KEY, Collar int REFERENCES collars(Serial), Zone text REFERENCES zones(Code), Day text, Elev int, Speed real);
INSERT INTO makers VALUES (1,'Trakka','Trakka Field Systems'),(2,'Norbeam','Norbeam Telemetry Ltd');
INSERT INTO collar_models VALUES (1,'Roamer',1,620,900,2100,0),(2,'Feather',2,180,400,1300,1);
INSERT INTO animals VALUES ('W1','Ash','Wolf','M',44),('L1','Tuft','Lynx','F',18),('W2','Luna','Wolf','F',36);
INSERT INTO collars VALUES (501,1,'W1','2021-02-10','Active'),(502,2,'L1','2022-03-01','Lost');
INSERT INTO zones VALUES ('NR','North Ridge','Alpine'),('BW','Birch Wood','Forest');
INSERT INTO fixes VALUES (1,501,'NR','2022-04-01',1900,6.5),(2,501,'BW','2022-04-03',800,2),(3,502,'BW','2022-04-03',760,1.1);

-- ? What is the full name of the maker of the collar worn by Tuft?
-- ? Which company built the collar on the animal nicknamed "Tuft"? Give its full name.
SELECT T1.FullName FROM makers AS T1 JOIN collar_models AS T2 ON T1.Id = T2.Maker JOIN collars AS T3 ON T2.ModelId = T3.Model JOIN animals AS T4 ON T3.Wearer = T4.Tag WHERE T4.Nickname = 'Tuft';

-- ? How many models does each maker have? List the maker's full name, id and the number.
-- ? Show the full name and id of every manufacturer with its count of collar models.
SELECT T1.FullName, T1.Id, count(*) FROM makers AS T1 JOIN collar_models AS T2 ON T1.Id = T2.Maker GROUP BY T1.Id;

-- ? Which solar model has the fewest grams?
-- ? Name the lightest collar model that runs on sunlight.
SELECT Model FROM collar_models WHERE Solar = 1 ORDER BY Grams LIMIT 1;

-- ? How many collars made by Norbeam have the status lost?
-- ? Count the Lost collars from the maker Norbeam.
SELECT count(*) FROM collars AS T1 JOIN collar_models AS T2 ON T1.Model = T2.ModelId JOIN makers AS T3 ON T2.Maker = T3.Id WHERE T3.Maker = 'Norbeam' AND T1.Status = 'Lost';

-- ? List the nicknames and species of the animals that do not wear an active collar.
-- ? Which animals have no Active collar? Give what they are called and what they are.
SELECT Nickname, Species FROM animals WHERE Tag NOT IN (SELECT Wearer FROM collars WHERE Status = 'Active');

-- ? What is the maximum speed in the fixes of wolf animals?
-- ? How fast has a Wolf been recorded moving, at most?
SELECT max(T1.Speed) FROM fixes AS T1 JOIN collars AS T2 ON T1.Collar = T2.Serial JOIN animals AS T3 ON T2.Wearer = T3.Tag WHERE T3.Species = 'Wolf';

-- ? Find the distinct species that have a fix in the zone Birch Wood.
-- ? What different kinds of animal have been located in 'Birch Wood'?
SELECT DISTINCT T1.Species FROM animals AS T1 JOIN collars AS T2 ON T1.Tag = T2.Wearer JOIN fixes AS T3 ON T2.Serial = T3.Collar JOIN zones AS T4 ON T3.Zone = T4.Code WHERE T4.Zone = 'Birch Wood';

-- ? Give the serials of the collars with fixes in both alpine and forest habitats.
-- ? Which collars reported from an Alpine zone and from a Forest zone too? List serial numbers.
SELECT T1.Collar FROM fixes AS T1 JOIN zones AS T2 ON T1.Zone = T2.Code WHERE T2.Habitat = 'Alpine' INTERSECT SELECT T1.Collar FROM fixes AS T1 JOIN zones AS T2 ON T1.Zone = T2.Code WHERE T2.Habitat = 'Forest';

-- ? Which zone has the most fixes? Show its name and habitat.
-- ? In which zone were animals located most often, and what kind of terrain is it?
SELECT T1.Zone, T1.Habitat FROM zones AS T1 JOIN fixes AS T2 ON T1.Code = T2.Zone GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total cost of the collars worn by female animals?
-- ? How much did the collars on the females cost altogether?
SELECT sum(T1.Cost) FROM collar_models AS T1 JOIN collars AS T2 ON T1.ModelId = T2.Model JOIN animals AS T3 ON T2.Wearer = T3.Tag WHERE T3.Sex = 'F';

-- ? Show the names and costs of the models with more battery days than the average model.
-- ? Which models last longer than average on a battery, and what is their price?
SELECT Model, Cost FROM collar_models WHERE BattDays > (SELECT avg(BattDays) FROM collar_models);

-- ? List the serials of the collars that have more than 5 fixes above an elevation of 1000.
-- ? Which collars reported over five times from higher than 1000 metres? Give the serial only.
SELECT Collar FROM fixes WHERE Elev > 1000 GROUP BY Collar HAVING count(*) > 5;

-- ? What are the nickname of the wearer and the date of the most recently fitted collar?
-- ? Which animal was collared last, and when?
SELECT T1.Nickname, T2.Fitted FROM animals AS T1 JOIN collars AS T2 ON T1.Tag = T2.Wearer ORDER BY T2.Fitted DESC LIMIT 1;

-- ? Find the names of the models that no collar uses.
-- ? Which models have never been fitted as a collar?
SELECT Model FROM collar_models WHERE ModelId NOT IN (SELECT Model FROM collars);

-- ? For each animal, give the nickname and the average elevation of its fixes.
-- ? List the animals by nickname with the mean altitude at which they were located.
SELECT T1.Nickname, avg(T3.Elev) FROM animals AS T1 JOIN collars AS T2 ON T1.Tag = T2.Wearer JOIN fixes AS T3 ON T2.Serial = T3.Collar GROUP BY T1.Tag;

-- ? How many makers have at least 2 models?
-- ? Count the manufacturers offering two or more collar models.
SELECT count(*) FROM (SELECT Maker FROM collar_models GROUP BY Maker HAVING count(*) >= 2);

-- ? Which makers have a model under 200 grams or more than 3 models? Give their full names.
-- ? List the full names of companies that either make something lighter than 200 grams or offer over three models.
SELECT T1.FullName FROM makers AS T1 JOIN collar_models AS T2 ON T1.Id = T2.Maker WHERE T2.Grams < 200 UNION SELECT T1.FullName FROM makers AS T1 JOIN collar_models AS T2 ON T1.Id = T2.Maker GROUP BY T1.Id HAVING count(*) > 3;

-- ? Show each collared animal's nickname and its collar's grams divided by its own kilograms.
-- ? For animals with a collar, give the nickname and the grams of collar per kilo of body weight.
SELECT T1.Nickname, T3.Grams / T1.Kg FROM animals AS T1 JOIN collars AS T2 ON T1.Tag = T2.Wearer JOIN collar_models AS T3 ON T2.Model = T3.ModelId;

-- ? What is the average weight of the animals that never wore a collar?
-- ? How heavy are the uncollared animals on average?
SELECT avg(Kg) FROM animals WHERE Tag NOT IN (SELECT Wearer FROM collars);

-- ? Which model has the most lost collars?
-- ? Name the model whose collars most often end up with the status "Lost".
SELECT T1.Model FROM collar_models AS T1 JOIN collars AS T2 ON T1.ModelId = T2.Model WHERE T2.Status = 'Lost' GROUP BY T1.ModelId ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of the zones that have no fix on 2022-04-03.
-- ? In which zones was nothing located on the day 2022-04-03?
SELECT Zone FROM zones WHERE Code NOT IN (SELECT Zone FROM fixes WHERE Day = '2022-04-03');

-- ? What are the day and zone name of the fix with the highest elevation?
-- ? When and in which zone was the highest position recorded?
SELECT T1.Day, T2.Zone FROM fixes AS T1 JOIN zones AS T2 ON T1.Zone = T2.Code ORDER BY T1.Elev DESC LIMIT 1;

-- ? Give the maximum weight for each species and the species.
-- ? How heavy is the heaviest of each kind of animal? Put the kind second.
SELECT max(Kg), Species FROM animals GROUP BY Species;

-- ? Find the models worn by a wolf but not by a lynx.
-- ? What are the names of models that have been put on a Wolf and never on a Lynx?
SELECT T1.Model FROM collar_models AS T1 JOIN collars AS T2 ON T1.ModelId = T2.Model JOIN animals AS T3 ON T2.Wearer = T3.Tag WHERE T3.Species = 'Wolf' EXCEPT SELECT T1.Model FROM collar_models AS T1 JOIN collars AS T2 ON T1.ModelId = T2.Model JOIN animals AS T3 ON T2.Wearer = T3.Tag WHERE T3.Species = 'Lynx';

-- ? What is the cheapest model of Trakka Field Systems, and how many battery days does it have?
-- ? Give the name and battery life of the lowest cost model built by "Trakka Field Systems".
SELECT T1.Model, T1.BattDays FROM collar_models AS T1 JOIN makers AS T2 ON T1.Maker = T2.Id WHERE T2.FullName = 'Trakka Field Systems' ORDER BY T1.Cost LIMIT 1;

-- ? List the serials, statuses and model names of collars whose status is not lost.
-- ? Leaving out Lost collars, show each one's serial number, its state and its model.
SELECT T1.Serial, T1.Status, T2.Model FROM collars AS T1 JOIN collar_models AS T2 ON T1.Model = T2.ModelId WHERE T1.Status != 'Lost';

-- ? In which habitats is the average speed of fixes between 1 and 3?
-- ? Find the kinds of terrain where animals move at a mean speed from 1 to 3.
SELECT T1.Habitat FROM zones AS T1 JOIN fixes AS T2 ON T1.Code = T2.Zone GROUP BY T1.Habitat HAVING avg(T2.Speed) BETWEEN 1 AND 3;

-- ? Give the tags and nicknames of the animals lighter than every wolf.
-- ? Which animals weigh less than the smallest Wolf? Show tag and nickname.
SELECT Tag, Nickname FROM animals WHERE Kg < (SELECT min(Kg) FROM animals WHERE Species = 'Wolf');

-- ? How many different zones has the animal Ash been in?
-- ? Count the distinct zones among the fixes of 'Ash'.
SELECT count(DISTINCT T3.Zone) FROM animals AS T1 JOIN collars AS T2 ON T1.Tag = T2.Wearer JOIN fixes AS T3 ON T2.Serial = T3.Collar WHERE T1.Nickname = 'Ash';

-- ? What models are made by makers whose full name contains Telemetry?
-- ? List the model names from companies with "Telemetry" in their full name.
SELECT T1.Model FROM collar_models AS T1 JOIN makers AS T2 ON T1.Maker = T2.Id WHERE T2.FullName LIKE '%Telemetry%';

-- ? Show the tags and sexes of the animals that wore two or more collars.
-- ? Which animals have been collared at least 2 times? Give the tag and the sex.
SELECT T1.Tag, T1.Sex FROM animals AS T1 JOIN collars AS T2 ON T1.Tag = T2.Wearer GROUP BY T1.Tag HAVING count(*) >= 2;

-- ? How many fixes came from solar collars?
-- ? Count the positions sent by collars whose model is sun powered.
SELECT count(*) FROM fixes AS T1 JOIN collars AS T2 ON T1.Collar = T2.Serial JOIN collar_models AS T3 ON T2.Model = T3.ModelId WHERE T3.Solar = 1;
