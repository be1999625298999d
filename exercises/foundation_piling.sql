CREATE TABLE Plots (Plot_Id int PRIMARY KEY, Plot_Name text, Ground text, Water_Table_M real, Engineer text);
CREATE TABLE Hammers (Id int PRIMARY KEY, Name text, Ram_Kg int, Drop_M real, Hired_YN text);
CREATE TABLE Piles (Pile_No int PRIMARY KEY, Plot int REFERENCES Plots(Plot_Id), Driven_With int REFERENCES Hammers(Id), Material text, Design_Len real, Driven_Len real, Dia int, Blows int, Date_Driven text);
CREATE TABLE Load_Tests (Id int PRIMARY KEY, Pile int REFERENCES Piles(Pile_No), Type text, Load_kN int, Settle_mm real, Result text, Engineer text);
INSERT INTO Plots VALUES (1,'Wharf 6','Soft Clay',1.2,'Alma Reyes'),(2,'Gasworks','Made Ground',3.5,'Hugh Danby'),(3,'Sidings','Dense Sand',6,'Alma Reyes');
INSERT INTO Hammers VALUES (1,'Big Bertha',7000,1.2,'N'),(2,'Woodpecker',3000,0.8,'Y');
INSERT INTO Piles VALUES (1,1,1,'Precast',18,19.5,350,820,'2024-03-04'),(2,1,2,'Steel Tube',22,21,400,1300,'2024-03-09'),(3,2,1,'Precast',12,12,300,460,'2024-05-21');
INSERT INTO Load_Tests VALUES (1,1,'Static',1500,6.2,'Pass','Hugh Danby'),(2,2,'Dynamic',2100,14,'Fail','Alma Reyes'),(3,2,'Static',1800,8.1,'Pass','Hugh Danby');

-- ? Results of load tests whose engineer is Hugh Danby.
-- ? How did each trial that Hugh Danby ran turn out?
SELECT Result FROM Load_Tests WHERE Engineer = 'Hugh Danby';

-- ? Results of load tests on plots whose engineer is Alma Reyes.
-- ? How did each trial turn out on the sites that Alma Reyes looks after?
SELECT T3.Result FROM Plots AS T1 JOIN Piles AS T2 ON T1.Plot_Id = T2.Plot JOIN Load_Tests AS T3 ON T2.Pile_No = T3.Pile WHERE T1.Engineer = 'Alma Reyes';

-- ? Design length of pile 2?
-- ? How long was number 2 meant to be on paper?
SELECT Design_Len FROM Piles WHERE Pile_No = 2;

-- ? Driven length of pile 2?
-- ? How far did number 2 actually go in?
SELECT Driven_Len FROM Piles WHERE Pile_No = 2;

-- ? Pile numbers whose driven length is below the design length.
-- ? Which piles stopped short of plan?
SELECT Pile_No FROM Piles WHERE Driven_Len < Design_Len;

-- ? How many piles were driven with Big Bertha?
-- ? Count the piles Big Bertha put in.
SELECT count(*) FROM Piles AS T1 JOIN Hammers AS T2 ON T1.Driven_With = T2.Id WHERE T2.Name = 'Big Bertha';

-- ? How many blows were struck with Big Bertha?
-- ? Add up all the hits Big Bertha delivered.
SELECT sum(T1.Blows) FROM Piles AS T1 JOIN Hammers AS T2 ON T1.Driven_With = T2.Id WHERE T2.Name = 'Big Bertha';

-- ? Average blows a hammer needs for a pile?
-- ? How many hits does it take on average to get one into the ground?
SELECT avg(Blows) FROM Piles;

-- ? Greatest settlement in a load test?
-- ? What's the furthest anything sank under trial?
SELECT max(Settle_mm) FROM Load_Tests;

-- ? Which pile had the greatest settlement in a load test?
-- ? Give the number of the pile that sank furthest under trial.
SELECT Pile FROM Load_Tests ORDER BY Settle_mm DESC LIMIT 1;

-- ? Which pile had the most load tests?
-- ? Give the number of the pile that was trialled most often.
SELECT Pile FROM Load_Tests GROUP BY Pile ORDER BY count(*) DESC LIMIT 1;

-- ? Pile numbers with no Pass result.
-- ? Which piles have never got a Pass, untested ones included?
SELECT Pile_No FROM Piles EXCEPT SELECT Pile FROM Load_Tests WHERE Result = 'Pass';

-- ? Distinct piles with a result that is not Pass.
-- ? Which different piles had a trial ending in something other than Pass?
SELECT DISTINCT Pile FROM Load_Tests WHERE Result != 'Pass';

-- ? Piles with both Static and Dynamic tests above 1000 kN.
-- ? Which piles had a Static trial and a Dynamic trial, each at over 1000 kilonewtons?
SELECT Pile FROM Load_Tests WHERE Type = 'Static' AND Load_kN > 1000 INTERSECT SELECT Pile FROM Load_Tests WHERE Type = 'Dynamic' AND Load_kN > 1000;

-- ? Count the Static or Dynamic tests above 1000 kN.
-- ? How many trials at over 1000 kilonewtons were either Static or Dynamic?
SELECT count(*) FROM Load_Tests WHERE Load_kN > 1000 AND (Type = 'Static' OR Type = 'Dynamic');

-- ? Plot names by water table metres, ascending.
-- ? List sites from the shallowest groundwater to the deepest.
SELECT Plot_Name FROM Plots ORDER BY Water_Table_M;

-- ? Names of plots with piles, by number of piles descending.
-- ? List the piled sites from most piles to fewest.
SELECT T1.Plot_Name FROM Plots AS T1 JOIN Piles AS T2 ON T1.Plot_Id = T2.Plot GROUP BY T1.Plot_Id ORDER BY count(*) DESC;

-- ? Names of plots with more than 6 piles.
-- ? Which sites needed over 6 piles?
SELECT T1.Plot_Name FROM Plots AS T1 JOIN Piles AS T2 ON T1.Plot_Id = T2.Plot GROUP BY T1.Plot_Id HAVING count(*) > 6;

-- ? Numbers of the piles on plot Wharf 6.
-- ? Which piles are at Wharf 6?
SELECT T2.Pile_No FROM Plots AS T1 JOIN Piles AS T2 ON T1.Plot_Id = T2.Plot WHERE T1.Plot_Name = 'Wharf 6';

-- ? Show pile number, diameter, design and driven lengths. Add the plot's ground and the hammer's name.
-- ? For every pile: number, width, planned and achieved length, what soil it's in and what knocked it in.
SELECT T2.Pile_No, T2.Dia, T2.Design_Len, T2.Driven_Len, T1.Ground, T3.Name FROM Plots AS T1 JOIN Piles AS T2 ON T1.Plot_Id = T2.Plot JOIN Hammers AS T3 ON T2.Driven_With = T3.Id;

-- ? Dates driven of piles driven with the hammer of greatest ram kg.
-- ? When did the heaviest rammer put in each of its piles?
SELECT Date_Driven FROM Piles WHERE Driven_With = (SELECT Id FROM Hammers ORDER BY Ram_Kg DESC LIMIT 1);

-- ? Pile numbers with more blows than the pile with the earliest date driven.
-- ? Which piles took more hits than the very first one did?
SELECT Pile_No FROM Piles WHERE Blows > (SELECT Blows FROM Piles ORDER BY Date_Driven LIMIT 1);

-- ? Count Precast piles driven since 2024-03-05 with diameter not above 300.
-- ? From 2024-03-05 onward, how many Precast ones no wider than 300 went in?
SELECT count(*) FROM Piles WHERE Material = 'Precast' AND Date_Driven >= '2024-03-05' AND Dia <= 300;

-- ? For each type, average settlement of tests with the result Pass.
-- ? Taking only Pass trials, show each kind and its mean sinkage.
SELECT Type, avg(Settle_mm) FROM Load_Tests WHERE Result = 'Pass' GROUP BY Type;

-- ? Test types whose average settlement is under 10.
-- ? Which kinds of trial show a mean sinkage below 10 mm?
SELECT Type FROM Load_Tests GROUP BY Type HAVING avg(Settle_mm) < 10;

-- ? Ground at Gasworks?
-- ? what's the soil like at Gasworks
SELECT Ground FROM Plots WHERE Plot_Name = 'Gasworks';

-- ? Names and engineers of plots without piles.
-- ? Which sites have had nothing driven, and who looks after them?
SELECT Plot_Name, Engineer FROM Plots WHERE Plot_Id NOT IN (SELECT Plot FROM Piles);

-- ? Drop and ram kg of Woodpecker.
-- ? How far does Woodpecker fall and how heavy is it?
SELECT Drop_M, Ram_Kg FROM Hammers WHERE Name = 'Woodpecker';

-- ? Distinct pile materials?
-- ? What different things are the piles made of?
SELECT DISTINCT Material FROM Piles;
