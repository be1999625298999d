CREATE TABLE Mineral (Mineral text PRIMARY KEY, Formula text, CrystalSystem text, Hardness real, Density real, Lustre text, Fluorescent int);
CREATE TABLE Company (Id int PRIMARY KEY, ShortName text, FullName text, Revenue real);
CREATE TABLE Mine (Id int PRIMARY KEY, Name text, Province text, Type text, Opened int, NumWorkers int, Owner int REFERENCES Company(Id));
CREATE TABLE Deposit (MineId int REFERENCES Mine(Id), Mineral text REFERENCES Mineral(Mineral), Tonnes int, Grade text);
INSERT INTO Mineral VALUES ('Galena','PbS','Cubic',2.5,7.6,'Metallic',0),('Fluorite','CaF2','Cubic',4,3.2,'Glassy',1),('Quartz','SiO2','Trigonal',7,2.65,'Glassy',0),('Barite','BaSO4','Orthorhombic',3,4.5,'Pearly',1);
INSERT INTO Company VALUES (1,'Norex','Northern Extraction Limited',310),(2,'Valmin','Valdera Minerals Group',95),(3,'Orco','Ore Recovery Cooperative',12);
INSERT INTO Mine VALUES (1,'Blue Vein','Ontario','Underground',1931,420,1),(2,'Red Bench','Quebec','Open pit',1998,150,1),(3,'Glimmer','Ontario','Open pit',2012,60,2);
INSERT INTO Deposit VALUES (1,'Galena',90000,'Rich'),(1,'Fluorite',12000,'Poor'),(2,'Quartz',400000,'Rich'),(3,'Fluorite',30000,'Medium');

-- ? Show the minerals that are in no deposit.
-- ? Which minerals aren't mined anywhere?
SELECT Mineral FROM Mineral EXCEPT SELECT Mineral FROM Deposit;

-- ? Give the full name of the company that is the owner of the mine Glimmer.
-- ? Who does Glimmer belong to? Write the firm's name in full.
SELECT T1.FullName FROM Company AS T1 JOIN Mine AS T2 ON T1.Id = T2.Owner WHERE T2.Name = 'Glimmer';

-- ? Which mineral has the lowest hardness, and what is its formula?
-- ? Name the softest mineral and give its chemical composition.
SELECT Mineral, Formula FROM Mineral ORDER BY Hardness LIMIT 1;

-- ? For each province, find the total number of workers.
-- ? By province, how many people work in the mines?
SELECT Province, sum(NumWorkers) FROM Mine GROUP BY Province;

-- ? List the minerals with a density higher than any one mineral of Glassy lustre.
-- ? Which minerals are denser than the least dense of the glassy ones?
SELECT Mineral FROM Mineral WHERE Density > (SELECT min(Density) FROM Mineral WHERE Lustre = 'Glassy');

-- ? Find the names of mines with a Fluorite deposit.
-- ? Where is fluorite dug?
SELECT T1.Name FROM Mine AS T1 JOIN Deposit AS T2 ON T1.Id = T2.MineId WHERE T2.Mineral = 'Fluorite';

-- ? List the lustre, hardness and formula of all minerals.
-- ? How does each mineral shine, how hard is it, and what is it chemically?
SELECT Lustre, Hardness, Formula FROM Mineral;

-- ? How many mines of type Open pit are in Ontario?
-- ? Count Ontario's open pits.
SELECT count(*) FROM Mine WHERE Type = 'Open pit' AND Province = 'Ontario';

-- ? Give the short name and id of companies that own more than one mine.
-- ? Which firms run over 1 mine? Show the abbreviated name and the id.
SELECT T1.ShortName, T1.Id FROM Company AS T1 JOIN Mine AS T2 ON T1.Id = T2.Owner GROUP BY T1.Id HAVING count(*) > 1;

-- ? Show the short names of companies owning both an Underground mine and an Open pit mine.
-- ? Who mines underground as well as by open pit? Use the short form of the name.
SELECT T1.ShortName FROM Company AS T1 JOIN Mine AS T2 ON T1.Id = T2.Owner WHERE T2.Type = 'Underground' INTERSECT SELECT T1.ShortName FROM Company AS T1 JOIN Mine AS T2 ON T1.Id = T2.Owner WHERE T2.Type = 'Open pit';

-- ? Which mineral has the greatest total tonnes in deposits?
-- ? Of what mineral are the combined reserves biggest?
SELECT Mineral FROM Deposit GROUP BY Mineral ORDER BY sum(Tonnes) DESC LIMIT 1;

-- ? What is the average revenue of companies that own no mine?
-- ? Firms without a mine earn how much on average?
SELECT avg(Revenue) FROM Company WHERE Id NOT IN (SELECT Owner FROM Mine);

-- ? List the distinct provinces of mines with a deposit of a fluorescent mineral.
-- ? In which different provinces can you dig up something that glows under UV?
SELECT DISTINCT T1.Province FROM Mine AS T1 JOIN Deposit AS T2 ON T1.Id = T2.MineId JOIN Mineral AS T3 ON T2.Mineral = T3.Mineral WHERE T3.Fluorescent = 1;

-- ? What is the number of workers at the mine Blue Vein?
-- ? How many people work at Blue Vein?
SELECT NumWorkers FROM Mine WHERE Name = 'Blue Vein';

-- ? Show each mine name and the number of its deposits.
-- ? For each mine, how many minerals does it yield?
SELECT T1.Name, count(*) FROM Mine AS T1 JOIN Deposit AS T2 ON T1.Id = T2.MineId GROUP BY T1.Id;

-- ? Give the maximum hardness and average density for each crystal system.
-- ? What are the top hardness and the mean density, by the way the crystals are built?
SELECT max(Hardness), avg(Density), CrystalSystem FROM Mineral GROUP BY CrystalSystem;

-- ? Find the full names of companies whose full name contains Group.
-- ? Which firms have the word "Group" in their complete name? Give that name.
SELECT FullName FROM Company WHERE FullName LIKE '%Group%';

-- ? Show the name and province of mines that have no deposit of grade Rich.
-- ? Which mines lack any rich ore, and where are they?
SELECT Name, Province FROM Mine WHERE Id NOT IN (SELECT MineId FROM Deposit WHERE Grade = 'Rich');

-- ? What are the total tonnes in mines owned by the company with short name Norex?
-- ? How much ore does Norex have in the ground altogether?
SELECT sum(T1.Tonnes) FROM Deposit AS T1 JOIN Mine AS T2 ON T1.MineId = T2.Id JOIN Company AS T3 ON T2.Owner = T3.Id WHERE T3.ShortName = 'Norex';

-- ? List mine ids with a Fluorite deposit and no Galena deposit.
-- ? Give ids of the mines yielding fluorite but not galena.
SELECT MineId FROM Deposit WHERE Mineral = 'Fluorite' EXCEPT SELECT MineId FROM Deposit WHERE Mineral = 'Galena';

-- ? Return the type and name of the mine opened earliest.
-- ? What kind of mine is the oldest one, and what is it called?
SELECT Type, Name FROM Mine ORDER BY Opened LIMIT 1;

-- ? Show the formula of the mineral in the deposit with the most tonnes.
-- ? What is the chemical make-up of the single largest deposit?
SELECT T1.Formula FROM Mineral AS T1 JOIN Deposit AS T2 ON T1.Mineral = T2.Mineral ORDER BY T2.Tonnes DESC LIMIT 1;

-- ? Which lustres are shared by 2 or more minerals?
-- ? List the kinds of shine that at least 2 minerals show.
SELECT Lustre FROM Mineral GROUP BY Lustre HAVING count(*) >= 2;

-- ? Count the minerals having the same crystal system as Galena.
-- ? How many minerals crystallise the way galena does?
SELECT count(*) FROM Mineral WHERE CrystalSystem = (SELECT CrystalSystem FROM Mineral WHERE Mineral = 'Galena');

-- ? Give the revenue, full name and short name of each company.
-- ? How much does each firm take in, what is its complete name, and its abbreviation?
SELECT Revenue, FullName, ShortName FROM Company;

-- ? List the minerals that are not fluorescent and have a hardness between 2 and 5.
-- ? Which non-glowing minerals score from 2 to 5 on the scratch scale?
SELECT Mineral FROM Mineral WHERE Fluorescent = 0 AND Hardness BETWEEN 2 AND 5;

-- ? Show the mineral and grade of deposits in mines opened after 1990.
-- ? What is dug at mines newer than 1990, and of what quality?
SELECT T1.Mineral, T1.Grade FROM Deposit AS T1 JOIN Mine AS T2 ON T1.MineId = T2.Id WHERE T2.Opened > 1990;

-- ? Find minerals that have Pearly lustre or a deposit of over 100000 tonnes.
-- ? Which minerals look pearly or occur somewhere in a body exceeding 100000 tonnes?
SELECT Mineral FROM Mineral WHERE Lustre = 'Pearly' UNION SELECT Mineral FROM Deposit WHERE Tonnes > 100000;

-- ? Among deposits above 20000 tonnes, show each grade and its count.
-- ? Taking only ore bodies bigger than 20000 tonnes, list each quality and how many there are.
SELECT Grade, count(*) FROM Deposit WHERE Tonnes > 20000 GROUP BY Grade;

-- ? Give the full name of the company whose mines have the highest total number of workers.
-- ? Which firm has the largest workforce across its mines? Complete name, please.
SELECT T1.FullName FROM Company AS T1 JOIN Mine AS T2 ON T1.Id = T2.Owner GROUP BY T1.Id ORDER BY sum(T2.NumWorkers) DESC LIMIT 1;

-- ? List the mine names with a number of workers below the average.
-- ? Which mines have a smaller staff than average?
SELECT Name FROM Mine WHERE NumWorkers < (SELECT avg(NumWorkers) FROM Mine);

-- ? What are the minimum and maximum density of minerals whose crystal system is not Cubic?
-- ? Leaving aside cubic crystals, how low and how high does density go?
SELECT min(Density), max(Density) FROM Mineral WHERE CrystalSystem != 'Cubic';
