CREATE TABLE Ref_Desert_Types (desert_type_code text PRIMARY KEY, desert_type_description text);
CREATE TABLE Deserts (desert_id int PRIMARY KEY, desert_type_code text REFERENCES Ref_Desert_Types(desert_type_code), desert_name text, area_sq_km int, annual_rain_mm int, highest_temp real, lowest_temp real, other_details text);
CREATE TABLE Oases (oasis_id int PRIMARY KEY, desert_id int REFERENCES Deserts(desert_id), oasis_name text, number_of_wells int, drinkable_yn text);
CREATE TABLE Guides (guide_id int PRIMARY KEY, first_name text, last_name text, date_of_birth text);
CREATE TABLE Caravans (caravan_id int PRIMARY KEY, leader int REFERENCES Guides(guide_id), from_oasis int REFERENCES Oases(oasis_id), to_oasis int REFERENCES Oases(oasis_id), camels int, days_taken int, date_departed text);
CREATE TABLE Dunes (dune_id int PRIMARY KEY, desert_id int REFERENCES Deserts(desert_id), shape text, height int);
INSERT INTO Ref_Desert_Types VALUES ('CST','Coastal'),('SUB','Subtropical');
INSERT INTO Deserts VALUES (1,'SUB','Harrak',91000,40,51,2,'salt flats in the south'),(2,'CST','Ombu',23000,12,38,8,'morning fog');
INSERT INTO Oases VALUES (1,1,'Tazir',14,'Y'),(2,1,'Melka',3,'N'),(3,2,'Sorro',6,'Y');
INSERT INTO Guides VALUES (1,'Idris','Benko','1970-03-02'),(2,'Sana','Orlu','1988-11-20');
INSERT INTO Caravans VALUES (1,1,1,2,40,9,'2019-02-01'),(2,2,2,1,18,11,'2021-10-12');
INSERT INTO Dunes VALUES (1,1,'Star',180),(2,1,'Crescent',35),(3,2,'Linear',90);

-- ? What are the first and last names of the guides who led a caravan to the oasis Melka?
-- ? Who has taken a caravan to "Melka"? Give first name and surname.
SELECT T1.first_name, T1.last_name FROM Guides AS T1 JOIN Caravans AS T2 ON T1.guide_id = T2.leader JOIN Oases AS T3 ON T2.to_oasis = T3.oasis_id WHERE T3.oasis_name = 'Melka';

-- ? What is the type description of the desert with the least annual rain?
-- ? Describe the type of the driest desert.
SELECT T1.desert_type_description FROM Ref_Desert_Types AS T1 JOIN Deserts AS T2 ON T1.desert_type_code = T2.desert_type_code ORDER BY T2.annual_rain_mm LIMIT 1;

-- ? Which desert type code has the most deserts?
-- ? Give the code of the most frequent kind of desert.
SELECT desert_type_code FROM Deserts GROUP BY desert_type_code ORDER BY count(*) DESC LIMIT 1;

-- ? Show the code and description of each desert type and the total area of its deserts.
-- ? For every kind of desert, list its code, its description and how much land it covers in all.
SELECT T1.desert_type_code, T1.desert_type_description, sum(T2.area_sq_km) FROM Ref_Desert_Types AS T1 JOIN Deserts AS T2 ON T1.desert_type_code = T2.desert_type_code GROUP BY T1.desert_type_code;

-- ? How many oases with drinkable water are in coastal deserts?
-- ? Count the oases in deserts of the type described as Coastal where the water is fit to drink.
SELECT count(*) FROM Oases AS T1 JOIN Deserts AS T2 ON T1.desert_id = T2.desert_id JOIN Ref_Desert_Types AS T3 ON T2.desert_type_code = T3.desert_type_code WHERE T1.drinkable_yn = 'Y' AND T3.desert_type_description = 'Coastal';

-- ? What is the total number of wells in the oases of the Harrak desert?
-- ? How many wells does Harrak have?
SELECT sum(T1.number_of_wells) FROM Oases AS T1 JOIN Deserts AS T2 ON T1.desert_id = T2.desert_id WHERE T2.desert_name = 'Harrak';

-- ? Find the id and name of the oasis with the largest number of wells.
-- ? Which oasis has the most wells? List its id and name.
SELECT oasis_id, oasis_name FROM Oases ORDER BY number_of_wells DESC LIMIT 1;

-- ? Find the id and name of the oasis from which the most caravans departed.
-- ? Which oasis is most often the starting point of a caravan? List its id and name.
SELECT T1.oasis_id, T1.oasis_name FROM Oases AS T1 JOIN Caravans AS T2 ON T1.oasis_id = T2.from_oasis GROUP BY T1.oasis_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the last names of the guides who never led a caravan with more than 30 camels.
-- ? Which guides have not been leader of any caravan of over 30 camels? Give their surnames.
SELECT last_name FROM Guides WHERE guide_id NOT IN (SELECT leader FROM Caravans WHERE camels > 30);

-- ? What are the names of the deserts that have star dunes but no linear dunes?
-- ? Which deserts contain a dune shaped 'Star' and do not contain one shaped 'Linear'?
SELECT T1.desert_name FROM Deserts AS T1 JOIN Dunes AS T2 ON T1.desert_id = T2.desert_id WHERE T2.shape = 'Star' EXCEPT SELECT T1.desert_name FROM Deserts AS T1 JOIN Dunes AS T2 ON T1.desert_id = T2.desert_id WHERE T2.shape = 'Linear';

-- ? Give the shape and height of the highest dune in the subtropical deserts.
-- ? Among the dunes of Subtropical deserts, what form does the tallest have and how tall is it?
SELECT T1.shape, T1.height FROM Dunes AS T1 JOIN Deserts AS T2 ON T1.desert_id = T2.desert_id JOIN Ref_Desert_Types AS T3 ON T2.desert_type_code = T3.desert_type_code WHERE T3.desert_type_description = 'Subtropical' ORDER BY T1.height DESC LIMIT 1;

-- ? For each desert, list its name and its highest temperature minus its lowest temperature.
-- ? Show the desert names with the gap between their hottest and coldest temperatures.
SELECT desert_name, highest_temp - lowest_temp FROM Deserts;

-- ? What is the average number of days taken by the caravans led by Sana Orlu?
-- ? How long do the journeys of the guide Sana Orlu last on average?
SELECT avg(T1.days_taken) FROM Caravans AS T1 JOIN Guides AS T2 ON T1.leader = T2.guide_id WHERE T2.first_name = 'Sana' AND T2.last_name = 'Orlu';

-- ? Which guides led at least two caravans? List the guide id, first name and the count.
-- ? Give the id and first name of each guide with two or more caravans, and how many caravans that is.
SELECT T1.guide_id, T1.first_name, count(*) FROM Guides AS T1 JOIN Caravans AS T2 ON T1.guide_id = T2.leader GROUP BY T1.guide_id HAVING count(*) >= 2;

-- ? Show the departure date of every caravan, the name of the oasis it came from and the name of the oasis it went to.
-- ? For each caravan, when did it leave, and what are the names of its start and end oases?
SELECT T1.date_departed, T2.oasis_name, T3.oasis_name FROM Caravans AS T1 JOIN Oases AS T2 ON T1.from_oasis = T2.oasis_id JOIN Oases AS T3 ON T1.to_oasis = T3.oasis_id;

-- ? How many oases have no caravan going to them?
-- ? Find the number of oases at which a caravan has never arrived.
SELECT count(*) FROM Oases WHERE oasis_id NOT IN (SELECT to_oasis FROM Caravans);

-- ? List the names of the deserts with an area above 50000 or with more than 3 oases.
-- ? Which deserts are either larger than 50000 square kilometres or contain over 3 oases?
SELECT desert_name FROM Deserts WHERE area_sq_km > 50000 UNION SELECT T1.desert_name FROM Deserts AS T1 JOIN Oases AS T2 ON T1.desert_id = T2.desert_id GROUP BY T1.desert_id HAVING count(*) > 3;

-- ? What are the names and well counts of the oases in deserts whose other details mention "salt"?
-- ? Some deserts have the word salt in their details. List their oases' names and how many wells each has.
SELECT T1.oasis_name, T1.number_of_wells FROM Oases AS T1 JOIN Deserts AS T2 ON T1.desert_id = T2.desert_id WHERE T2.other_details LIKE '%salt%';

-- ? Give the ids and heights of the dunes that are higher than all crescent dunes.
-- ? Which dunes are taller than the tallest Crescent dune? Show id and height.
SELECT dune_id, height FROM Dunes WHERE height > (SELECT max(height) FROM Dunes WHERE shape = 'Crescent');

-- ? What are the first name and date of birth of the youngest guide who led a caravan?
-- ? Of the guides that have been a caravan leader, find the one born last. Give the first name and birthday.
SELECT T1.first_name, T1.date_of_birth FROM Guides AS T1 JOIN Caravans AS T2 ON T1.guide_id = T2.leader ORDER BY T1.date_of_birth DESC LIMIT 1;

-- ? How many deserts have between 2 and 5 oases?
-- ? Count the deserts whose number of oases is in the range 2 to 5.
SELECT count(*) FROM (SELECT desert_id FROM Oases GROUP BY desert_id HAVING count(*) BETWEEN 2 AND 5);

-- ? Which dune shapes occur in both the Harrak desert and the Ombu desert?
-- ? Find the forms of dune that Harrak and Ombu have in common.
SELECT T1.shape FROM Dunes AS T1 JOIN Deserts AS T2 ON T1.desert_id = T2.desert_id WHERE T2.desert_name = 'Harrak' INTERSECT SELECT T1.shape FROM Dunes AS T1 JOIN Deserts AS T2 ON T1.desert_id = T2.desert_id WHERE T2.desert_name = 'Ombu';

-- ? What is the total number of camels in caravans that departed from an oasis in the Harrak desert?
-- ? How many camels altogether have set out from somewhere in Harrak?
SELECT sum(T1.camels) FROM Caravans AS T1 JOIN Oases AS T2 ON T1.from_oasis = T2.oasis_id JOIN Deserts AS T3 ON T2.desert_id = T3.desert_id WHERE T3.desert_name = 'Harrak';

-- ? Show the minimum and maximum dune height for each desert, followed by the desert name.
-- ? How tall are the lowest and the tallest dune in every desert? Put the desert's name last.
SELECT min(T1.height), max(T1.height), T2.desert_name FROM Dunes AS T1 JOIN Deserts AS T2 ON T1.desert_id = T2.desert_id GROUP BY T2.desert_id;

-- ? What are the descriptions of the desert types that are not used by any desert?
-- ? Describe the types to which no desert belongs.
SELECT desert_type_description FROM Ref_Desert_Types WHERE desert_type_code NOT IN (SELECT desert_type_code FROM Deserts);

-- ? Which desert has the most oases with drinkable water? Give its name and area.
-- ? Find the name and size of the desert having the greatest number of oases that are safe to drink from.
SELECT T1.desert_name, T1.area_sq_km FROM Deserts AS T1 JOIN Oases AS T2 ON T1.desert_id = T2.desert_id WHERE T2.drinkable_yn = 'Y' GROUP BY T1.desert_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the oasis names and their desert names, sorted by desert name and then by number of wells descending.
-- ? Show each oasis with its desert. Order alphabetically by desert, and within a desert from most wells to fewest.
SELECT T1.oasis_name, T2.desert_name FROM Oases AS T1 JOIN Deserts AS T2 ON T1.desert_id = T2.desert_id ORDER BY T2.desert_name, T1.number_of_wells DESC;

-- ? What are the ids of the leaders whose caravans have more than 20 camels on average?
-- ? Give the id of each guide who travels with an average of over 20 camels.
SELECT leader FROM Caravans GROUP BY leader HAVING avg(camels) > 20;

-- ? Find the last names of the guides of caravans that took more than the average number of days.
-- ? Whose caravans were slower than average in days? List the guides' family names.
SELECT T1.last_name FROM Guides AS T1 JOIN Caravans AS T2 ON T1.guide_id = T2.leader WHERE T2.days_taken > (SELECT avg(days_taken) FROM Caravans);

-- ? What is the average annual rain of the deserts that do not have any oasis?
-- ? For deserts without oases, how much does it rain in a year on average?
SELECT avg(annual_rain_mm) FROM Deserts WHERE desert_id NOT IN (SELECT desert_id FROM Oases);

-- ? List the distinct names of the deserts that caravans led by the guide with last name Benko went to.
-- ? In which different deserts did Benko's caravans end their journey?
SELECT DISTINCT T1.desert_name FROM Deserts AS T1 JOIN Oases AS T2 ON T1.desert_id = T2.desert_id JOIN Caravans AS T3 ON T2.oasis_id = T3.to_oasis JOIN Guides AS T4 ON T3.leader = T4.guide_id WHERE T4.last_name = 'Benko';

-- ? Show the names and highest temperatures of the deserts that have a star or a linear dune.
-- ? Which deserts have dunes of either Star or Linear shape, and how hot do they get?
SELECT T1.desert_name, T1.highest_temp FROM Deserts AS T1 JOIN Dunes AS T2 ON T1.desert_id = T2.desert_id WHERE T2.shape = 'Star' OR T2.shape = 'Linear';
