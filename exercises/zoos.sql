CREATE TABLE Zoo (ZooId int PRIMARY KEY, Name text, Region text, Acres int, YearOpened int);
CREATE TABLE Enclosure (EnclosureId int PRIMARY KEY, ZooId int REFERENCES Zoo(ZooId), Name text, Habitat text, Capacity int, Keeper text);
CREATE TABLE Species (SpeciesId int PRIMARY KEY, CommonName text, LatinName text, Class text, Diet text, AverageLifespan int, IsEndangered text);
CREATE TABLE Animal (AnimalId int PRIMARY KEY, Name text, Species int REFERENCES Species(SpeciesId), EnclosureId int REFERENCES Enclosure(EnclosureId), Sex text, BirthYear int, MassKg real);
CREATE TABLE Transfer (AnimalId int REFERENCES Animal(AnimalId), FromZoo int REFERENCES Zoo(ZooId), ToZoo int REFERENCES Zoo(ZooId), Year int, Reason text);
INSERT INTO Zoo VALUES (1,'Thornby Wild','North',110,1931),(2,'Ravel Gardens','South',36,1974),(3,'Marsh Ark','South',58,2002);
INSERT INTO Enclosure VALUES (1,1,'Great Plain','savanna',20,'Edie Ranse'),(2,1,'Canopy House','rainforest',12,'Paolo Winn'),(3,2,'Ice Cove','polar',40,'Edie Ranse');
INSERT INTO Species VALUES (1,'Giraffe','Giraffa camelopardalis','mammal','herbivore',25,'N'),(2,'Tiger','Panthera tigris','mammal','carnivore',16,'Y'),(3,'Penguin','Pygoscelis papua','bird','carnivore',18,'N'),(4,'Tortoise','Astrochelys radiata','reptile','herbivore',80,'Y');
INSERT INTO Animal VALUES (1,'Tallulah',1,1,'F',2012,830),(2,'Rajan',2,2,'M',2016,205),(3,'Pip',3,3,'M',2021,5.5),(4,'Mabel',3,3,'F',2019,5.1);
INSERT INTO Transfer VALUES (2,2,1,2019,'breeding'),(1,3,1,2015,'space'),(3,1,2,2022,'breeding');

-- ? What is the average lifespan of the Giraffe species?
-- ? How long does a giraffe usually live?
SELECT AverageLifespan FROM Species WHERE CommonName = 'Giraffe';

-- ? What is the average mass of animals of the species Penguin?
-- ? How much do the penguins weigh on average?
SELECT avg(T1.MassKg) FROM Animal AS T1 JOIN Species AS T2 ON T1.Species = T2.SpeciesId WHERE T2.CommonName = 'Penguin';

-- ? Show each class and its number of endangered species.
-- ? For each class of creature, how many kinds are at risk of extinction?
SELECT Class, count(*) FROM Species WHERE IsEndangered = 'Y' GROUP BY Class;

-- ? List names of animals with a transfer to the zoo Thornby Wild.
-- ? Which animals were moved to Thornby Wild?
SELECT T1.Name FROM Animal AS T1 JOIN Transfer AS T2 ON T1.AnimalId = T2.AnimalId JOIN Zoo AS T3 ON T2.ToZoo = T3.ZooId WHERE T3.Name = 'Thornby Wild';

-- ? Count the transfers from the zoo Ravel Gardens.
-- ? How many times has Ravel Gardens sent an animal away?
SELECT count(*) FROM Transfer AS T1 JOIN Zoo AS T2 ON T1.FromZoo = T2.ZooId WHERE T2.Name = 'Ravel Gardens';

-- ? Give the common and Latin names of species with no animals.
-- ? Which creatures do we have none of? Give the everyday name and the scientific one.
SELECT CommonName, LatinName FROM Species WHERE SpeciesId NOT IN (SELECT Species FROM Animal);

-- ? Find the name and mass of the animal with the earliest birth year.
-- ? Which animal is oldest and what does it weigh?
SELECT Name, MassKg FROM Animal ORDER BY BirthYear LIMIT 1;

-- ? Show enclosure names with both a male and a female animal.
-- ? In which pens do males and females live together?
SELECT T1.Name FROM Enclosure AS T1 JOIN Animal AS T2 ON T1.EnclosureId = T2.EnclosureId WHERE T2.Sex = 'M' INTERSECT SELECT T1.Name FROM Enclosure AS T1 JOIN Animal AS T2 ON T1.EnclosureId = T2.EnclosureId WHERE T2.Sex = 'F';

-- ? List keeper, habitat and name for each enclosure.
-- ? Who looks after each pen, what environment does it mimic and what is it called?
SELECT Keeper, Habitat, Name FROM Enclosure;

-- ? Which keeper has the most enclosures?
-- ? Who looks after the greatest number of pens?
SELECT Keeper FROM Enclosure GROUP BY Keeper ORDER BY count(*) DESC LIMIT 1;

-- ? Give the names of zoos having an animal of the species Tiger.
-- ? Where can I go to see a tiger? Name the zoo.
SELECT T1.Name FROM Zoo AS T1 JOIN Enclosure AS T2 ON T1.ZooId = T2.ZooId JOIN Animal AS T3 ON T2.EnclosureId = T3.EnclosureId JOIN Species AS T4 ON T3.Species = T4.SpeciesId WHERE T4.CommonName = 'Tiger';

-- ? Show animals with a mass greater than that of Rajan.
-- ? Who outweighs Rajan?
SELECT Name FROM Animal WHERE MassKg > (SELECT MassKg FROM Animal WHERE Name = 'Rajan');

-- ? List common names of species of the mammal class with a carnivore diet.
-- ? Which mammals are carnivores? Use their everyday names.
SELECT CommonName FROM Species WHERE Class = 'mammal' AND Diet = 'carnivore';

-- ? Give ids of zoos that have transfers from them but none to them.
-- ? Which zoo ids have sent animals and never received any?
SELECT FromZoo FROM Transfer EXCEPT SELECT ToZoo FROM Transfer;

-- ? Return the common name of the species with the most animals.
-- ? What kind of creature do we have most of, in plain English?
SELECT T1.CommonName FROM Species AS T1 JOIN Animal AS T2 ON T1.SpeciesId = T2.Species GROUP BY T1.SpeciesId ORDER BY count(*) DESC LIMIT 1;

-- ? Show the total acres for each region.
-- ? How much land do zoos occupy, per part of the country?
SELECT sum(Acres), Region FROM Zoo GROUP BY Region;

-- ? Among zoos in the South region, which has the most acres?
-- ? What is the largest zoo in the South?
SELECT Name FROM Zoo WHERE Region = 'South' ORDER BY Acres DESC LIMIT 1;

-- ? Who is the keeper of the enclosure of the animal named Mabel?
-- ? Who takes care of Mabel?
SELECT T1.Keeper FROM Enclosure AS T1 JOIN Animal AS T2 ON T1.EnclosureId = T2.EnclosureId WHERE T2.Name = 'Mabel';

-- ? How many animals have no transfer for the reason breeding?
-- ? Count the animals never moved for breeding.
SELECT count(*) FROM Animal WHERE AnimalId NOT IN (SELECT AnimalId FROM Transfer WHERE Reason = 'breeding');

-- ? List reasons with more than one transfer.
-- ? On what grounds have animals been moved over 1 time?
SELECT Reason FROM Transfer GROUP BY Reason HAVING count(*) > 1;

-- ? Show each zoo name with the total capacity of its enclosures.
-- ? Name the zoos and say how many animals each has room for.
SELECT T1.Name, sum(T2.Capacity) FROM Zoo AS T1 JOIN Enclosure AS T2 ON T1.ZooId = T2.ZooId GROUP BY T1.ZooId;

-- ? Find the zoos other than those with a polar habitat enclosure.
-- ? Which zoos have no polar exhibit?
SELECT Name FROM Zoo EXCEPT SELECT T1.Name FROM Zoo AS T1 JOIN Enclosure AS T2 ON T1.ZooId = T2.ZooId WHERE T2.Habitat = 'polar';

-- ? Count the female animals with a birth year after 2015.
-- ? How many females were born later than 2015?
SELECT count(*) FROM Animal WHERE Sex = 'F' AND BirthYear > 2015;

-- ? Give the Latin names of species whose average lifespan is above the average of all species.
-- ? Which creatures are longer-lived than the average kind? Scientific names, please.
SELECT LatinName FROM Species WHERE AverageLifespan > (SELECT avg(AverageLifespan) FROM Species);

-- ? Show the animal name and enclosure name for animals of endangered species.
-- ? Which animals belong to a threatened kind, and in what pen does each live?
SELECT T1.Name, T2.Name FROM Animal AS T1 JOIN Enclosure AS T2 ON T1.EnclosureId = T2.EnclosureId JOIN Species AS T3 ON T1.Species = T3.SpeciesId WHERE T3.IsEndangered = 'Y';

-- ? For each sex, show the minimum and maximum mass.
-- ? By gender, what do the lightest and the heaviest animal weigh?
SELECT Sex, min(MassKg), max(MassKg) FROM Animal GROUP BY Sex;

-- ? List zoo names and regions in order of year opened.
-- ? From oldest to newest, name the zoos and where they are.
SELECT Name, Region FROM Zoo ORDER BY YearOpened;

-- ? Find names of animals born before 2013 or with a transfer in 2022.
-- ? Which animals either were born earlier than 2013 or moved in 2022?
SELECT Name FROM Animal WHERE BirthYear < 2013 UNION SELECT T1.Name FROM Animal AS T1 JOIN Transfer AS T2 ON T1.AnimalId = T2.AnimalId WHERE T2.Year = 2022;

-- ? Give the name and habitat of enclosures with exactly 1 animal.
-- ? Which pens hold just one creature, and what environment are they?
SELECT T1.Name, T1.Habitat FROM Enclosure AS T1 JOIN Animal AS T2 ON T1.EnclosureId = T2.EnclosureId GROUP BY T1.EnclosureId HAVING count(*) = 1;

-- ? What is the diet of the species with the highest average lifespan?
-- ? What does the longest-lived kind of creature eat?
SELECT Diet FROM Species ORDER BY AverageLifespan DESC LIMIT 1;

-- ? Count the zoos that have transfers both from them and to them.
-- ? How many zoos have sent as well as received animals?
SELECT count(*) FROM (SELECT FromZoo FROM Transfer INTERSECT SELECT ToZoo FROM Transfer);

-- ? Show birth year, sex and name of all animals.
-- ? When was each animal born, what gender is it and what is it called?
SELECT BirthYear, Sex, Name FROM Animal;
