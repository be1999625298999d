CREATE TABLE Works (Works_No int PRIMARY KEY, Works_Name text, Town text, Owner text, Num_Workers int);
CREATE TABLE Furnace (Furnace_No int PRIMARY KEY, Works_No int REFERENCES Works(Works_No), Nickname text, Type text, Capacity int, Last_Relined int);
CREATE TABLE Grade (Grade_Code text PRIMARY KEY, Description text, Type text, Carbon_Pct real, Strength int, Price_per_Tonne real);
CREATE TABLE Heat (Heat_No int PRIMARY KEY, Furnace_No int REFERENCES Furnace(Furnace_No), Grade_Code text REFERENCES Grade(Grade_Code), Tonnes real, Highest_Temp int, Passed text, Tap_Date text);
INSERT INTO Works VALUES (1,'Ironmere','Corby','Ferrox',2100),(2,'Redcliff','Newport','Stannard',860),(3,'Tollgate','Corby','Ferrox',340);
INSERT INTO Furnace VALUES (1,1,'Queen Maud','Oxygen',300,2012),(2,1,'Sparky','Arc',120,2020),(3,2,'Dragon','Arc',150,2017),(4,2,'Kettle','Induction',20,2022);
INSERT INTO Grade VALUES ('G10','Bridge plate','Structural',0.2,510,720),('G22','Cutlery strip','Stainless',0.08,620,2400),('G35','Die block','Tool',1.5,1900,3900);
INSERT INTO Heat VALUES (1,1,'G10',285,1660,'Y','2023-04-02'),(2,2,'G22',110,1705,'N','2023-04-03'),(3,3,'G22',142,1690,'Y','2023-04-11');

-- ? How many heats did not pass?
-- ? Count the melts that failed.
SELECT count(*) FROM Heat WHERE Passed = 'N';

-- ? Show the nicknames of furnaces at works whose owner is Ferrox.
-- ? What are Ferrox's furnaces known as?
SELECT T1.Nickname FROM Furnace AS T1 JOIN Works AS T2 ON T1.Works_No = T2.Works_No WHERE T2.Owner = 'Ferrox';

-- ? For each furnace type, give the number of furnaces and the total capacity.
-- ? List the kinds of furnace, how many there are of each and how much they hold together.
SELECT Type, count(*), sum(Capacity) FROM Furnace GROUP BY Type;

-- ? Give the descriptions of grades that appear in no heat.
-- ? Describe the steels that have never been melted.
SELECT Description FROM Grade WHERE Grade_Code NOT IN (SELECT Grade_Code FROM Heat);

-- ? What is the highest temp of heat number 2?
-- ? How hot did melt 2 get at its peak?
SELECT Highest_Temp FROM Heat WHERE Heat_No = 2;

-- ? Find the names of works having both an Arc furnace and an Oxygen furnace.
-- ? Which plants run arc as well as oxygen furnaces?
SELECT T1.Works_Name FROM Works AS T1 JOIN Furnace AS T2 ON T1.Works_No = T2.Works_No WHERE T2.Type = 'Arc' INTERSECT SELECT T1.Works_Name FROM Works AS T1 JOIN Furnace AS T2 ON T1.Works_No = T2.Works_No WHERE T2.Type = 'Oxygen';

-- ? What is the total tonnes of heats whose grade type is Stainless?
-- ? How much stainless steel has been made?
SELECT sum(T1.Tonnes) FROM Heat AS T1 JOIN Grade AS T2 ON T1.Grade_Code = T2.Grade_Code WHERE T2.Type = 'Stainless';

-- ? Return the code and price per tonne of the grade with the highest strength.
-- ? For the strongest steel, what is the code and what does it sell for?
SELECT Grade_Code, Price_per_Tonne FROM Grade ORDER BY Strength DESC LIMIT 1;

-- ? Which owner has the largest total number of workers?
-- ? What company employs the most people across its plants?
SELECT Owner FROM Works GROUP BY Owner ORDER BY sum(Num_Workers) DESC LIMIT 1;

-- ? List the owner, town and works name for all works.
-- ? Who does each plant belong to, where is it and what is it called?
SELECT Owner, Town, Works_Name FROM Works;

-- ? Show the name of each works with the total tonnes of its heats.
-- ? For every plant, give its name and how much steel it has poured.
SELECT T1.Works_Name, sum(T3.Tonnes) FROM Works AS T1 JOIN Furnace AS T2 ON T1.Works_No = T2.Works_No JOIN Heat AS T3 ON T2.Furnace_No = T3.Furnace_No GROUP BY T1.Works_No;

-- ? Find the nicknames of furnaces with a capacity larger than all Arc furnaces.
-- ? Which furnaces hold more than the biggest arc one? Give what they are known as.
SELECT Nickname FROM Furnace WHERE Capacity > (SELECT max(Capacity) FROM Furnace WHERE Type = 'Arc');

-- ? What is the average highest temp of heats above 120 tonnes?
-- ? For melts heavier than 120 tonnes, what is the mean peak temperature?
SELECT avg(Highest_Temp) FROM Heat WHERE Tonnes > 120;

-- ? Give the furnace numbers with no heat of grade code G22.
-- ? Which furnaces have never melted G22? List their numbers.
SELECT Furnace_No FROM Furnace EXCEPT SELECT Furnace_No FROM Heat WHERE Grade_Code = 'G22';

-- ? List the tap dates of heats from the furnace nicknamed Dragon.
-- ? When was Dragon tapped?
SELECT T1.Tap_Date FROM Heat AS T1 JOIN Furnace AS T2 ON T1.Furnace_No = T2.Furnace_No WHERE T2.Nickname = 'Dragon';

-- ? Which grade codes have more than 1 passed heat?
-- ? Give the codes of steels whose melts passed more than once.
SELECT Grade_Code FROM Heat WHERE Passed = 'Y' GROUP BY Grade_Code HAVING count(*) > 1;

-- ? Show the nickname and type of the furnace with the earliest last relined year.
-- ? Which furnace has gone longest without a new lining? Give its nickname and kind.
SELECT Nickname, Type FROM Furnace ORDER BY Last_Relined LIMIT 1;

-- ? Find the distinct furnace types used in heats of the Stainless grade type.
-- ? In what different kinds of furnace is stainless steel made?
SELECT DISTINCT T1.Type FROM Furnace AS T1 JOIN Heat AS T2 ON T1.Furnace_No = T2.Furnace_No JOIN Grade AS T3 ON T2.Grade_Code = T3.Grade_Code WHERE T3.Type = 'Stainless';

-- ? What is the total number of workers at works with no furnace?
-- ? How many people work in plants that lack a furnace?
SELECT sum(Num_Workers) FROM Works WHERE Works_No NOT IN (SELECT Works_No FROM Furnace);

-- ? Give the description of the grade with the most heats.
-- ? Describe the steel that is melted most often.
SELECT T1.Description FROM Grade AS T1 JOIN Heat AS T2 ON T1.Grade_Code = T2.Grade_Code GROUP BY T1.Grade_Code ORDER BY count(*) DESC LIMIT 1;

-- ? List the codes of grades with a carbon percentage of at most 0.2.
-- ? Which steels contain no more than 0.2 percent carbon? Show codes.
SELECT Grade_Code FROM Grade WHERE Carbon_Pct <= 0.2;

-- ? Show the names of works with more than 2000 workers or with an Induction furnace.
-- ? Which plants either employ over 2000 or melt by induction?
SELECT Works_Name FROM Works WHERE Num_Workers > 2000 UNION SELECT T1.Works_Name FROM Works AS T1 JOIN Furnace AS T2 ON T1.Works_No = T2.Works_No WHERE T2.Type = 'Induction';

-- ? Give the average tonnes per heat for each furnace number.
-- ? What does a melt weigh on average, by furnace number?
SELECT avg(Tonnes), Furnace_No FROM Heat GROUP BY Furnace_No;

-- ? In which town is the works with the furnace of the largest capacity?
-- ? Where is the biggest furnace?
SELECT T1.Town FROM Works AS T1 JOIN Furnace AS T2 ON T1.Works_No = T2.Works_No ORDER BY T2.Capacity DESC LIMIT 1;

-- ? List the strength, type and description of all grades.
-- ? How strong is each steel, what class is it, and how is it described?
SELECT Strength, Type, Description FROM Grade;

-- ? Find the names of works with the same owner as Tollgate.
-- ? What plants belong to the company that has Tollgate?
SELECT Works_Name FROM Works WHERE Owner = (SELECT Owner FROM Works WHERE Works_Name = 'Tollgate');

-- ? Which works have a total furnace capacity above 200? Show name and owner.
-- ? Name the plants whose furnaces hold over 200 tonnes combined, and say who owns them.
SELECT T1.Works_Name, T1.Owner FROM Works AS T1 JOIN Furnace AS T2 ON T1.Works_No = T2.Works_No GROUP BY T1.Works_No HAVING sum(T2.Capacity) > 200;

-- ? Give the code and type of grades whose description contains plate.
-- ? Which steels are described with the word "plate"? List code and class.
SELECT Grade_Code, Type FROM Grade WHERE Description LIKE '%plate%';

-- ? Show nicknames of furnaces that have passed heats and no heats that did not pass.
-- ? Which furnaces, by nickname, have had melts pass and never one fail?
SELECT T1.Nickname FROM Furnace AS T1 JOIN Heat AS T2 ON T1.Furnace_No = T2.Furnace_No WHERE T2.Passed = 'Y' EXCEPT SELECT T1.Nickname FROM Furnace AS T1 JOIN Heat AS T2 ON T1.Furnace_No = T2.Furnace_No WHERE T2.Passed = 'N';

-- ? Count the works in each town.
-- ? How many plants are there per town?
SELECT count(*), Town FROM Works GROUP BY Town;

-- ? How many grades have a price per tonne below the average?
-- ? Count the steels that are cheaper than average.
SELECT count(*) FROM Grade WHERE Price_per_Tonne < (SELECT avg(Price_per_Tonne) FROM Grade);

-- ? Count the Arc furnaces at works in the town of Newport.
-- ? How many arc furnaces does Newport have?
SELECT count(*) FROM Furnace AS T1 JOIN Works AS T2 ON T1.Works_No = T2.Works_No WHERE T1.Type = 'Arc' AND T2.Town = 'Newport';
