CREATE TABLE Region (RCode text PRIMARY KEY, Region text, Director text);
CREATE TABLE Depot (DepotNo int PRIMARY KEY, DName text, Region text REFERENCES Region(RCode), Roads int, Turntable int);
CREATE TABLE Class (Id int PRIMARY KEY, Class text, Nickname text, Traction text, HP int, TE_kN int, MaxMph int, Wt_t real, Axles int, Introduced int);
CREATE TABLE Loco (Num int PRIMARY KEY, Name text, Class int REFERENCES Class(Id), Home int REFERENCES Depot(DepotNo), Livery text, Miles int);
CREATE TABLE Fitter (FNo int PRIMARY KEY, FName text, Grade text, Wage int, Foreman int REFERENCES Fitter(FNo));
CREATE TABLE Overhaul (Loco int REFERENCES Loco(Num), Fitter int REFERENCES Fitter(FNo), Part text, Hrs int, Yr int);
INSERT INTO Region VALUES ('N','Northern','Ida Voss'),('C','Coastal','Piers Hale');
INSERT INTO Depot VALUES (1,'Ashgill','N',12,1),(2,'Saltmoor','C',7,0);
INSERT INTO Class VALUES (1,'D40','Growler','Diesel',2000,230,90,118,6,1964),(2,'E9','Whisper','Electric',5200,290,125,84,4,1991);
INSERT INTO Loco VALUES (4001,'Iron Duchess',1,1,'Green',910000),(9002,'Kestrel',2,2,'Blue',420000),(4007,'Stalwart',1,2,'Red',760000);
INSERT INTO Fitter VALUES (1,'Olga Brandt','Senior',900,NULL),(2,'Tim Okoro','Junior',610,1);
INSERT INTO Overhaul VALUES (4001,1,'Bogie',40,2020),(9002,2,'Pantograph',12,2021),(4001,2,'Engine',95,2022);

-- ? How many locos have their home in a depot of the Northern region?
-- ? Count the locomotives which are based anywhere in the 'Northern' region.
SELECT count(*) FROM Loco AS T1 JOIN Depot AS T2 ON T1.Home = T2.DepotNo JOIN Region AS T3 ON T2.Region = T3.RCode WHERE T3.Region = 'Northern';

-- ? Find the names of the fitters whose foreman is Olga Brandt.
-- ? Which mechanics work under "Olga Brandt"?
SELECT T1.FName FROM Fitter AS T1 JOIN Fitter AS T2 ON T1.Foreman = T2.FNo WHERE T2.FName = 'Olga Brandt';

-- ? What are the nickname and hp of the Diesel class with the highest max mph?
-- ? For the fastest diesel class, tell me what it is nicknamed and its horsepower.
SELECT Nickname, HP FROM Class WHERE Traction = 'Diesel' ORDER BY MaxMph DESC LIMIT 1;

-- ? Give the number and name of the loco with the most overhauls.
-- ? Which locomotive has been overhauled most often? Show its number and name.
SELECT T1.Num, T1.Name FROM Loco AS T1 JOIN Overhaul AS T2 ON T1.Num = T2.Loco GROUP BY T1.Num ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of depots that are not home to any loco with Electric traction.
-- ? Which depots do not keep any electric locomotives?
SELECT DName FROM Depot WHERE DepotNo NOT IN (SELECT T1.Home FROM Loco AS T1 JOIN Class AS T2 ON T1.Class = T2.Id WHERE T2.Traction = 'Electric');

-- ? List the names of locos whose class has a traction other than Electric.
-- ? What are the locomotives that are not electric called?
SELECT T1.Name FROM Loco AS T1 JOIN Class AS T2 ON T1.Class = T2.Id WHERE T2.Traction != 'Electric';

-- ? For each fitter, show the name, grade and total hours of overhauls.
-- ? What is each mechanic's name and grade, and how long have they spent on overhauls in all?
SELECT T1.FName, T1.Grade, sum(T2.Hrs) FROM Fitter AS T1 JOIN Overhaul AS T2 ON T1.FNo = T2.Fitter GROUP BY T1.FNo;

-- ? Who is the director of the region of the home depot of the loco Kestrel?
-- ? Find the person directing the region where 'Kestrel' is based.
SELECT T1.Director FROM Region AS T1 JOIN Depot AS T2 ON T1.RCode = T2.Region JOIN Loco AS T3 ON T2.DepotNo = T3.Home WHERE T3.Name = 'Kestrel';

-- ? Which locos had overhauls of both the Bogie and the Engine part? List name and livery.
-- ? Give the name and paint colour of locomotives that got a bogie overhaul as well as an engine overhaul.
SELECT T1.Name, T1.Livery FROM Loco AS T1 JOIN Overhaul AS T2 ON T1.Num = T2.Loco WHERE T2.Part = 'Bogie' INTERSECT SELECT T1.Name, T1.Livery FROM Loco AS T1 JOIN Overhaul AS T2 ON T1.Num = T2.Loco WHERE T2.Part = 'Engine';

-- ? What is the average miles of locos at depots with a turntable?
-- ? Find the mean mileage for the locomotives whose home depot has a turntable.
SELECT avg(T1.Miles) FROM Loco AS T1 JOIN Depot AS T2 ON T1.Home = T2.DepotNo WHERE T2.Turntable = 1;

-- ? Show each class and its hp divided by its weight.
-- ? What is the name and the horsepower per tonne of every class?
SELECT Class, HP / Wt_t FROM Class;

-- ? Find the parts that had more than 3 overhauls since 2021.
-- ? In 2021 or later, which components were overhauled over three times?
SELECT Part FROM Overhaul WHERE Yr >= 2021 GROUP BY Part HAVING count(*) > 3;

-- ? What are the different names of fitters who overhauled a loco of the class nicknamed Growler?
-- ? List without repeats the mechanics that have worked on a "Growler".
SELECT DISTINCT T1.FName FROM Fitter AS T1 JOIN Overhaul AS T2 ON T1.FNo = T2.Fitter JOIN Loco AS T3 ON T2.Loco = T3.Num JOIN Class AS T4 ON T3.Class = T4.Id WHERE T4.Nickname = 'Growler';

-- ? Which region has the highest total number of roads in its depots?
-- ? Name the region whose depots have the most roads when added together.
SELECT T1.Region FROM Region AS T1 JOIN Depot AS T2 ON T1.RCode = T2.Region GROUP BY T1.RCode ORDER BY sum(T2.Roads) DESC LIMIT 1;

-- ? What is the maximum miles among the locos that have no overhaul?
-- ? Of the locomotives never overhauled, what is the highest mileage?
SELECT max(Miles) FROM Loco WHERE Num NOT IN (SELECT Loco FROM Overhaul);

-- ? List the depot names and roads for depots with between 2 and 5 locos.
-- ? Which depots are home to from two to five locomotives? Give the name and how many roads each has.
SELECT T1.DName, T1.Roads FROM Depot AS T1 JOIN Loco AS T2 ON T1.DepotNo = T2.Home GROUP BY T1.DepotNo HAVING count(*) BETWEEN 2 AND 5;

-- ? Give the name, class and depot name of each loco in Green livery.
-- ? For locomotives painted green, show what they are called, the name of their class and the depot where they are kept.
SELECT T1.Name, T2.Class, T3.DName FROM Loco AS T1 JOIN Class AS T2 ON T1.Class = T2.Id JOIN Depot AS T3 ON T1.Home = T3.DepotNo WHERE T1.Livery = 'Green';

-- ? Find the fitters with a wage above the average wage of the Senior grade.
-- ? Who earns more than senior mechanics do on average?
SELECT FName FROM Fitter WHERE Wage > (SELECT avg(Wage) FROM Fitter WHERE Grade = 'Senior');

-- ? Show the name of each fitter and the name of his or her foreman.
-- ? List the mechanics together with the person who supervises each.
SELECT T1.FName, T2.FName FROM Fitter AS T1 JOIN Fitter AS T2 ON T1.Foreman = T2.FNo;

-- ? What is the weight of the class of the loco with the fewest miles?
-- ? How heavy is the locomotive that has run the shortest distance?
SELECT T1.Wt_t FROM Class AS T1 JOIN Loco AS T2 ON T1.Id = T2.Class ORDER BY T2.Miles LIMIT 1;

-- ? Which liveries are found at depot Saltmoor but not at depot Ashgill?
-- ? Give the paint schemes worn by some Saltmoor locomotive and by no Ashgill locomotive.
SELECT T1.Livery FROM Loco AS T1 JOIN Depot AS T2 ON T1.Home = T2.DepotNo WHERE T2.DName = 'Saltmoor' EXCEPT SELECT T1.Livery FROM Loco AS T1 JOIN Depot AS T2 ON T1.Home = T2.DepotNo WHERE T2.DName = 'Ashgill';

-- ? Count the locos for each traction.
-- ? How many locomotives are there per kind of traction?
SELECT count(*), T2.Traction FROM Loco AS T1 JOIN Class AS T2 ON T1.Class = T2.Id GROUP BY T2.Traction;

-- ? How many locos have overhauls totalling over 100 hours?
-- ? Find the number of locomotives on which more than 100 hours of overhaul work was done in sum.
SELECT count(*) FROM (SELECT Loco FROM Overhaul GROUP BY Loco HAVING sum(Hrs) > 100);

-- ? List the classes introduced before 1970 that have 6 axles or more than 3000 hp.
-- ? Among classes that came out earlier than 1970, which have either six axles or horsepower above 3000?
SELECT Class FROM Class WHERE Introduced < 1970 AND (Axles = 6 OR HP > 3000);

-- ? Give the loco numbers that have Red livery or had an overhaul in 2021.
-- ? What are the numbers of the locomotives which are painted red or were overhauled during 2021?
SELECT Num FROM Loco WHERE Livery = 'Red' UNION SELECT Loco FROM Overhaul WHERE Yr = 2021;

-- ? Show the part and hours of overhauls done by Junior fitters on the loco 'Iron Duchess'.
-- ? What components of Iron Duchess did junior mechanics work on, and for how long?
SELECT T1.Part, T1.Hrs FROM Overhaul AS T1 JOIN Fitter AS T2 ON T1.Fitter = T2.FNo JOIN Loco AS T3 ON T1.Loco = T3.Num WHERE T2.Grade = 'Junior' AND T3.Name = 'Iron Duchess';

-- ? For each depot name, find the highest hp of its locos.
-- ? List each depot and the horsepower of the most powerful locomotive based there.
SELECT T1.DName, max(T3.HP) FROM Depot AS T1 JOIN Loco AS T2 ON T1.DepotNo = T2.Home JOIN Class AS T3 ON T2.Class = T3.Id GROUP BY T1.DepotNo;

-- ? What is the id of the class with the fewest locos?
-- ? Return the class id that the smallest number of locomotives belong to.
SELECT Class FROM Loco GROUP BY Class ORDER BY count(*) LIMIT 1;

-- ? List the names and miles of locos, sorted by the year their class was introduced.
-- ? Going from the oldest class to the newest, show each locomotive's name and mileage.
SELECT T1.Name, T1.Miles FROM Loco AS T1 JOIN Class AS T2 ON T1.Class = T2.Id ORDER BY T2.Introduced;

-- ? Find the names and wages of fitters who did no overhaul in 2022.
-- ? Which mechanics did not overhaul anything during 2022, and how much are they paid?
SELECT FName, Wage FROM Fitter WHERE FNo NOT IN (SELECT Fitter FROM Overhaul WHERE Yr = 2022);

-- ? What are the names of depots without a turntable in the region directed by Piers Hale?
-- ? 'Piers Hale' is in charge of a region. Which of its depots lack a turntable?
SELECT T1.DName FROM Depot AS T1 JOIN Region AS T2 ON T1.Region = T2.RCode WHERE T1.Turntable = 0 AND T2.Director = 'Piers Hale';

-- ? Show the two classes with the most overhauls and their counts.
-- ? Which 2 classes are overhauled most frequently, and how many times?
SELECT T1.Class, count(*) FROM Class AS T1 JOIN Loco AS T2 ON T1.Id = T2.Class JOIN Overhaul AS T3 ON T2.Num = T3.Loco GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 2;
