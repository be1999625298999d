CREATE TABLE Roofer (Id int PRIMARY KEY, Name text, Nickname text, DayRate int, StartYr text, Boss int REFERENCES Roofer(Id));
CREATE TABLE Covering (CoveringId int PRIMARY KEY, Name text, KgPerSqm real, LifeYrs int, Minimum_Pitch int, Colour text);
CREATE TABLE Roof (RoofId int PRIMARY KEY, Street text, Shape text, Pitch int, Sqm int, OldCover int REFERENCES Covering(CoveringId), NewCover int REFERENCES Covering(CoveringId), QuotedAmt real, FinalAmt real, Leaking text);
CREATE TABLE Stint (Who int REFERENCES Roofer(Id), RoofId int REFERENCES Roof(RoofId), Task text, Days int);
INSERT INTO Roofer VALUES (1,'Harold Pym','Ladders',260,'1996',NULL),(2,'Suki Rand','Sparrow',210,'2014',1),(3,'Joel Ebbs','Tiny',150,'2022',1);
INSERT INTO Covering VALUES (1,'Natural Slate',30,100,25,'Grey'),(2,'Clay Pantile',42,60,30,'Red'),(3,'Torch Felt',5,20,1,'Grey');
INSERT INTO Roof VALUES (1,'Ferry Lane','Gable',40,95,2,1,14000,15200,'Y'),(2,'Kiln Row','Hipped',35,130,2,2,12500,12100,'N'),(3,'Ferry Lane','Flat',2,28,3,3,2400,2400,'Y');
INSERT INTO Stint VALUES (1,1,'Leadwork',3),(2,1,'Battening',5),(2,2,'Stripping',2);

-- ? Streets of roofs whose old covering is Clay Pantile.
-- ? Where did we take Clay Pantile off? Give the street of each job.
SELECT T1.Street FROM Roof AS T1 JOIN Covering AS T2 ON T1.OldCover = T2.CoveringId WHERE T2.Name = 'Clay Pantile';

-- ? Streets of roofs whose new covering is Clay Pantile.
-- ? Where did we lay Clay Pantile? Give the street of each job.
SELECT T1.Street FROM Roof AS T1 JOIN Covering AS T2 ON T1.NewCover = T2.CoveringId WHERE T2.Name = 'Clay Pantile';

-- ? What is the minimum pitch for Natural Slate?
-- ? How shallow a slope does Natural Slate allow?
SELECT Minimum_Pitch FROM Covering WHERE Name = 'Natural Slate';

-- ? What is the minimum pitch among the Gable roofs?
-- ? How shallow is the shallowest Gable we have worked on?
SELECT min(Pitch) FROM Roof WHERE Shape = 'Gable';

-- ? Name the boss of Suki Rand.
-- ? Who does Suki Rand answer to?
SELECT T2.Name FROM Roofer AS T1 JOIN Roofer AS T2 ON T1.Boss = T2.Id WHERE T1.Name = 'Suki Rand';

-- ? Name the roofers whose boss is Harold Pym.
-- ? Who answers to Harold Pym?
SELECT T1.Name FROM Roofer AS T1 JOIN Roofer AS T2 ON T1.Boss = T2.Id WHERE T2.Name = 'Harold Pym';

-- ? Name of the roofer with the most stints.
-- ? Who has had the greatest number of assignments?
SELECT T1.Name FROM Roofer AS T1 JOIN Stint AS T2 ON T1.Id = T2.Who GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Nickname of the roofer with the most days in total.
-- ? What do the lads call the one who has put in the most time overall?
SELECT T1.Nickname FROM Roofer AS T1 JOIN Stint AS T2 ON T1.Id = T2.Who GROUP BY T1.Id ORDER BY sum(T2.Days) DESC LIMIT 1;

-- ? Sum of quoted amounts on Ferry Lane.
-- ? What did we estimate for all the Ferry Lane jobs together?
SELECT sum(QuotedAmt) FROM Roof WHERE Street = 'Ferry Lane';

-- ? Sum of final amounts for leaking roofs on Ferry Lane.
-- ? What did we end up charging in all for Ferry Lane jobs that let water in?
SELECT sum(FinalAmt) FROM Roof WHERE Street = 'Ferry Lane' AND Leaking = 'Y';

-- ? List roof ids and shapes by pitch, descending.
-- ? Show each job's id and form from steepest to flattest.
SELECT RoofId, Shape FROM Roof ORDER BY Pitch DESC;

-- ? List roof ids and shapes by square metres, ascending.
-- ? Show each job's id and form from the smallest area to the largest.
SELECT RoofId, Shape FROM Roof ORDER BY Sqm;

-- ? Names of roofers who did both Battening and Stripping tasks.
-- ? Who has been on Battening and also on Stripping?
SELECT T1.Name FROM Roofer AS T1 JOIN Stint AS T2 ON T1.Id = T2.Who WHERE T2.Task = 'Battening' INTERSECT SELECT T1.Name FROM Roofer AS T1 JOIN Stint AS T2 ON T1.Id = T2.Who WHERE T2.Task = 'Stripping';

-- ? Names of roofers who did a Battening or a Stripping task.
-- ? Who has been on at least one of Battening and Stripping?
SELECT DISTINCT T1.Name FROM Roofer AS T1 JOIN Stint AS T2 ON T1.Id = T2.Who WHERE T2.Task = 'Battening' OR T2.Task = 'Stripping';

-- ? Average day rate of roofers who never did Leadwork.
-- ? What do those with no Leadwork behind them earn daily, on average?
SELECT avg(DayRate) FROM Roofer WHERE Id NOT IN (SELECT Who FROM Stint WHERE Task = 'Leadwork');

-- ? Average day rate of roofers who did Leadwork.
-- ? What do those with some Leadwork behind them earn daily, on average?
SELECT avg(DayRate) FROM Roofer WHERE Id IN (SELECT Who FROM Stint WHERE Task = 'Leadwork');

-- ? What is the greatest life in years of a covering?
-- ? How long does the most durable material last on a roof?
SELECT max(LifeYrs) FROM Covering;

-- ? What is the kg per sqm of the covering with the greatest life in years?
-- ? How heavy is the most durable material?
SELECT KgPerSqm FROM Covering ORDER BY LifeYrs DESC LIMIT 1;

-- ? Names of coverings with fewer kg per sqm than every Red covering.
-- ? Which materials are lighter than the lightest Red one?
SELECT Name FROM Covering WHERE KgPerSqm < (SELECT min(KgPerSqm) FROM Covering WHERE Colour = 'Red');

-- ? Names of coverings with fewer kg per sqm than at least one Red covering.
-- ? Which materials are lighter than the heaviest Red one?
SELECT Name FROM Covering WHERE KgPerSqm < (SELECT max(KgPerSqm) FROM Covering WHERE Colour = 'Red');

-- ? For each shape give the shape, number of roofs and total sqm. Include the average quoted and final amounts.
-- ? By form of roof: the form, how many jobs, combined area, mean estimate and mean eventual bill.
SELECT Shape, count(*), sum(Sqm), avg(QuotedAmt), avg(FinalAmt) FROM Roof GROUP BY Shape;

-- ? Names of roofers who had a stint on a roof whose new covering is Grey.
-- ? Who worked on a job where the material laid was Grey?
SELECT DISTINCT T1.Name FROM Roofer AS T1 JOIN Stint AS T2 ON T1.Id = T2.Who JOIN Roof AS T3 ON T2.RoofId = T3.RoofId JOIN Covering AS T4 ON T3.NewCover = T4.CoveringId WHERE T4.Colour = 'Grey';

-- ? Streets with at least 2 leaking roofs.
-- ? On which roads did 2 or more jobs let the rain in?
SELECT Street FROM Roof WHERE Leaking = 'Y' GROUP BY Street HAVING count(*) >= 2;

-- ? Streets of the 2 leaking roofs with the most sqm.
-- ? On which roads are the 2 biggest jobs that let the rain in?
SELECT Street FROM Roof WHERE Leaking = 'Y' ORDER BY Sqm DESC LIMIT 2;

-- ? Names of roofers with start year after 2010 and a day rate not below 200.
-- ? Who joined later than 2010 yet makes at least 200 a day?
SELECT Name FROM Roofer WHERE StartYr > '2010' AND DayRate >= 200;

-- ? name of the roofer nicknamed Tiny
-- ? Who is Tiny really?
SELECT Name FROM Roofer WHERE Nickname = 'Tiny';

-- ? How many roofs aren't Flat?
-- ? count jobs of any form but Flat
SELECT count(*) FROM Roof WHERE Shape != 'Flat';

-- ? Each task and its average days.
-- ? For every kind of work, how long does it typically take a roofer?
SELECT Task, avg(Days) FROM Stint GROUP BY Task;

-- ? Distinct colours of coverings?
-- ? what different shades can i have my roof in
SELECT DISTINCT Colour FROM Covering;

-- ? Start year of Joel Ebbs.
-- ? When did Joel Ebbs join?
SELECT StartYr FROM Roofer WHERE Name = 'Joel Ebbs';
