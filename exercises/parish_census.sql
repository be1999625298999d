CREATE TABLE Parishes (ParishCode text PRIMARY KEY, ParishName text, Deanery text, Acres real, Rector text, TotalInhabitants int);
CREATE TABLE Dwellings (DwellingNo int PRIMARY KEY, Parish text, Address text, Kind text, Rooms int, Hearths int, Enumerator text);
CREATE TABLE Persons (PersonNo int PRIMARY KEY, DwellingNo int, Forename text, Surname text, Sex text, Age int, Occupation text, CanRead text, BornIn text);
INSERT INTO Parishes VALUES ('AS','Ashcombe','Westmoor',2400,'Giles Harbin',612),('BR','Brayfield','Westmoor',1150,'Amos Leigh',288),('CT','Coldthorpe','Eastvale',3900,'Peter Sayce',940),('DN','Denny Green','Eastvale',700,'John Orde',95);
INSERT INTO Dwellings VALUES (1,'AS','Church Lane','Cottage',3,1,'Will Tapp'),(2,'AS','Home Farm','Farmhouse',9,4,'Will Tapp'),(3,'BR','Mill Row','Cottage',2,1,'Ezra Nokes'),(4,'CT','Market End','Inn',12,6,'Ezra Nokes');
INSERT INTO Persons VALUES (1,1,'Hannah','Gedge','F',58,'Lacemaker','N','BR'),(2,2,'Thomas','Rudd','M',44,'Farmer','Y','AS'),(3,2,'Eliza','Rudd','F',9,NULL,'Y','AS'),(4,3,'Caleb','Finch','M',71,'Shepherd','N','CT'),(5,2,'Abel','Gedge','M',23,'Shepherd','N','BR');

-- ? List the occupation, surname and forename of every person.
-- ? What did each villager do, and what were their last and first names?
SELECT Occupation, Surname, Forename FROM Persons;

-- ? Give the forename and surname of persons born in the parish named Brayfield.
-- ? Who is a native of Brayfield? First and last names.
SELECT T1.Forename, T1.Surname FROM Persons AS T1 JOIN Parishes AS T2 ON T1.BornIn = T2.ParishCode WHERE T2.ParishName = 'Brayfield';

-- ? Show the forenames of persons whose dwelling is in the parish named Ashcombe.
-- ? What are the first names of those living in Ashcombe?
SELECT T3.Forename FROM Parishes AS T1 JOIN Dwellings AS T2 ON T1.ParishCode = T2.Parish JOIN Persons AS T3 ON T2.DwellingNo = T3.DwellingNo WHERE T1.ParishName = 'Ashcombe';

-- ? What is the sum of total inhabitants of parishes in the Westmoor deanery?
-- ? What is the whole population of Westmoor?
SELECT sum(TotalInhabitants) FROM Parishes WHERE Deanery = 'Westmoor';

-- ? Which 2 surnames are the most frequent?
-- ? Give the 2 commonest family names.
SELECT Surname FROM Persons GROUP BY Surname ORDER BY count(*) DESC LIMIT 2;

-- ? Find the addresses of dwellings with no persons.
-- ? Where are the uninhabited houses?
SELECT Address FROM Dwellings WHERE DwellingNo NOT IN (SELECT DwellingNo FROM Persons);

-- ? Show surnames held by both a person aged over 40 and a person aged under 10.
-- ? Which family names include someone older than 40 and also someone younger than 10?
SELECT Surname FROM Persons WHERE Age > 40 INTERSECT SELECT Surname FROM Persons WHERE Age < 10;

-- ? Count the male persons who cannot read.
-- ? How many men were illiterate?
SELECT count(*) FROM Persons WHERE Sex = 'M' AND CanRead = 'N';

-- ? Give the address and kind of the dwelling with the most persons.
-- ? Where is the fullest house, and what sort of building is it?
SELECT T1.Address, T1.Kind FROM Dwellings AS T1 JOIN Persons AS T2 ON T1.DwellingNo = T2.DwellingNo GROUP BY T1.DwellingNo ORDER BY count(*) DESC LIMIT 1;

-- ? For each kind of dwelling, find the average rooms and the total hearths.
-- ? By type of house, how many rooms are there on average and how many fireplaces in all?
SELECT Kind, avg(Rooms), sum(Hearths) FROM Dwellings GROUP BY Kind;

-- ? Who is the rector of the parish with the fewest acres?
-- ? Which priest has the smallest parish by area?
SELECT Rector FROM Parishes ORDER BY Acres LIMIT 1;

-- ? Which parishes have more total inhabitants than the average?
-- ? Name the villages that are more populous than average.
SELECT ParishName FROM Parishes WHERE TotalInhabitants > (SELECT avg(TotalInhabitants) FROM Parishes);

-- ? How many persons were recorded by the enumerator Will Tapp?
-- ? How many people did Will Tapp count?
SELECT count(*) FROM Dwellings AS T1 JOIN Persons AS T2 ON T1.DwellingNo = T2.DwellingNo WHERE T1.Enumerator = 'Will Tapp';

-- ? List the parishes with a Cottage but no Farmhouse.
-- ? Which villages have cottages and not a single farmhouse?
SELECT T1.ParishName FROM Parishes AS T1 JOIN Dwellings AS T2 ON T1.ParishCode = T2.Parish WHERE T2.Kind = 'Cottage' EXCEPT SELECT T1.ParishName FROM Parishes AS T1 JOIN Dwellings AS T2 ON T1.ParishCode = T2.Parish WHERE T2.Kind = 'Farmhouse';

-- ? Show the forename and age of persons whose occupation is null.
-- ? Who has no job recorded? Give the first name and how old they are.
SELECT Forename, Age FROM Persons WHERE Occupation IS NULL;

-- ? Find the occupations whose average age is over 45.
-- ? In which lines of work are people older than 45 on average?
SELECT Occupation FROM Persons GROUP BY Occupation HAVING avg(Age) > 45;

-- ? What is the address of the dwelling of the person with the highest age?
-- ? Where does the eldest villager live?
SELECT T1.Address FROM Dwellings AS T1 JOIN Persons AS T2 ON T1.DwellingNo = T2.DwellingNo ORDER BY T2.Age DESC LIMIT 1;

-- ? Count the parishes in which no person was born.
-- ? How many villages are nobody's birthplace?
SELECT count(*) FROM Parishes WHERE ParishCode NOT IN (SELECT BornIn FROM Persons);

-- ? Return the parish with the highest total inhabitants per acre.
-- ? Which village is the most densely populated?
SELECT ParishName FROM Parishes ORDER BY TotalInhabitants / Acres DESC LIMIT 1;

-- ? For each parish, show its name and number of dwellings.
-- ? Name each village and count the houses in it.
SELECT T1.ParishName, count(*) FROM Parishes AS T1 JOIN Dwellings AS T2 ON T1.ParishCode = T2.Parish GROUP BY T1.ParishCode;

-- ? Give the codes of parishes with over 2000 acres or with an Inn.
-- ? Which villages either cover more than 2000 acres or have an inn? List codes.
SELECT ParishCode FROM Parishes WHERE Acres > 2000 UNION SELECT Parish FROM Dwellings WHERE Kind = 'Inn';

-- ? For each sex, count the persons who can read.
-- ? By gender, how many were literate?
SELECT Sex, count(*) FROM Persons WHERE CanRead = 'Y' GROUP BY Sex;

-- ? List the addresses of dwellings with at most 3 rooms, by descending rooms.
-- ? Where are the houses of no more than 3 rooms? Roomiest first.
SELECT Address FROM Dwellings WHERE Rooms <= 3 ORDER BY Rooms DESC;

-- ? Find the forenames of persons with the same dwelling as the person with forename Thomas.
-- ? Who lives under the same roof as Thomas? Give first names.
SELECT Forename FROM Persons WHERE DwellingNo IN (SELECT DwellingNo FROM Persons WHERE Forename = 'Thomas');

-- ? What is the average age of persons in dwellings of the kind Cottage?
-- ? How old are the people who live in cottages, on average?
SELECT avg(T2.Age) FROM Dwellings AS T1 JOIN Persons AS T2 ON T1.DwellingNo = T2.DwellingNo WHERE T1.Kind = 'Cottage';

-- ? Show the rector, deanery and name of each parish.
-- ? Who is each village's priest, which church district is it in, and what is it called?
SELECT Rector, Deanery, ParishName FROM Parishes;

-- ? Which enumerators covered dwellings in both the Westmoor and Eastvale deaneries?
-- ? Who took the census in Westmoor and in Eastvale too?
SELECT T2.Enumerator FROM Parishes AS T1 JOIN Dwellings AS T2 ON T1.ParishCode = T2.Parish WHERE T1.Deanery = 'Westmoor' INTERSECT SELECT T2.Enumerator FROM Parishes AS T1 JOIN Dwellings AS T2 ON T1.ParishCode = T2.Parish WHERE T1.Deanery = 'Eastvale';

-- ? Which deanery has the largest total acres?
-- ? What church district covers the most land?
SELECT Deanery FROM Parishes GROUP BY Deanery ORDER BY sum(Acres) DESC LIMIT 1;

-- ? Name the parishes in which at least two persons were born.
-- ? Which villages are the birthplace of two or more people?
SELECT T2.ParishName FROM Persons AS T1 JOIN Parishes AS T2 ON T1.BornIn = T2.ParishCode GROUP BY T2.ParishCode HAVING count(*) >= 2;

-- ? What are the minimum and maximum age of persons with the occupation Shepherd?
-- ? How old are the youngest and the oldest shepherd?
SELECT min(Age), max(Age) FROM Persons WHERE Occupation = 'Shepherd';

-- ? Show the addresses of dwellings with more hearths than the dwelling at Home Farm.
-- ? Where are there more fireplaces than at Home Farm?
SELECT Address FROM Dwellings WHERE Hearths > (SELECT Hearths FROM Dwellings WHERE Address = 'Home Farm');

-- ? Give the kind and rooms of the dwelling of Caleb Finch.
-- ? What sort of house does Caleb Finch live in, and how many rooms has it?
SELECT T1.Kind, T1.Rooms FROM Dwellings AS T1 JOIN Persons AS T2 ON T1.DwellingNo = T2.DwellingNo WHERE T2.Forename = 'Caleb' AND T2.Surname = 'Finch';
