CREATE TABLE Trade (Trade text PRIMARY KEY, Sector text, Years_Required int, Average_Wage real);
CREATE TABLE Workshop (Wno int PRIMARY KEY, Name text, Town text, Master text, Est int);
CREATE TABLE Apprentice (Ano int PRIMARY KEY, Name text, Sex text, Age int, Town text, Trade text REFERENCES Trade(Trade), Wno int REFERENCES Workshop(Wno), Wage real, Start_Year int);
CREATE TABLE Test_Piece (Pno int PRIMARY KEY, Made_By int REFERENCES Apprentice(Ano), Piece text, Mark int, Hrs int, Verdict text);
INSERT INTO Trade VALUES ('Joiner','Wood',3,640),('Welder','Metal',3,710),('Goldsmith','Metal',5,820),('Thatcher','Roofing',4,590);
INSERT INTO Workshop VALUES (1,'Dovetail Yard','Orsham','Edwin Tace',1974),(2,'Ironbright','Kelby','Marta Quill',2002),(3,'Reed and Ridge','Orsham','Sam Ferrow',2017);
INSERT INTO Apprentice VALUES (1,'Lily Arden','F',18,'Kelby','Joiner',1,310,2023),(2,'Joss Merrin','M',22,'Orsham','Welder',2,420,2021),(3,'Tia Blount','F',25,'Wray','Goldsmith',2,465,2020),(4,'Ned Fallow','M',17,'Orsham','Joiner',1,280,2024);
INSERT INTO Test_Piece VALUES (1,1,'Stool',68,20,'Pass'),(2,2,'Gate',44,35,'Fail'),(3,2,'Gate',73,41,'Pass'),(4,3,'Brooch',91,60,'Distinction');

-- ? What is the average wage of the trade Welder?
-- ? What does a fully qualified welder make on average?
SELECT Average_Wage FROM Trade WHERE Trade = 'Welder';

-- ? Find the average wage of apprentices whose trade is Joiner.
-- ? What do trainee joiners earn on average?
SELECT avg(Wage) FROM Apprentice WHERE Trade = 'Joiner';

-- ? Which apprentices are at the workshop whose master is Marta Quill?
-- ? Who is learning under Marta Quill?
SELECT T2.Name FROM Workshop AS T1 JOIN Apprentice AS T2 ON T1.Wno = T2.Wno WHERE T1.Master = 'Marta Quill';

-- ? List the trades that have no apprentices.
-- ? Which crafts is nobody learning?
SELECT Trade FROM Trade EXCEPT SELECT Trade FROM Apprentice;

-- ? Show each verdict with the average hours of its test pieces.
-- ? By result, how long did a piece take to make on average?
SELECT Verdict, avg(Hrs) FROM Test_Piece GROUP BY Verdict;

-- ? Give the name and trade of the apprentice who made the test piece with the highest mark.
-- ? Whose work scored best, and what craft are they learning?
SELECT T1.Name, T1.Trade FROM Apprentice AS T1 JOIN Test_Piece AS T2 ON T1.Ano = T2.Made_By ORDER BY T2.Mark DESC LIMIT 1;

-- ? Name the apprentices with a wage higher than every male apprentice.
-- ? Who earns more than all of the men?
SELECT Name FROM Apprentice WHERE Wage > (SELECT max(Wage) FROM Apprentice WHERE Sex = 'M');

-- ? Show the master, town and name of each workshop.
-- ? Who runs each firm, where is it, and what is it called?
SELECT Master, Town, Name FROM Workshop;

-- ? List the apprentices whose town is Orsham.
-- ? Which trainees live in Orsham?
SELECT Name FROM Apprentice WHERE Town = 'Orsham';

-- ? List the apprentices whose workshop is in the town Orsham.
-- ? Which trainees work at a firm located in Orsham?
SELECT T2.Name FROM Workshop AS T1 JOIN Apprentice AS T2 ON T1.Wno = T2.Wno WHERE T1.Town = 'Orsham';

-- ? Which trade has the most apprentices?
-- ? What is the most popular craft to learn?
SELECT Trade FROM Apprentice GROUP BY Trade ORDER BY count(*) DESC LIMIT 1;

-- ? Find the apprentices with both a Fail verdict and a Pass verdict.
-- ? Who got a fail on one piece and a pass on another?
SELECT T1.Name FROM Apprentice AS T1 JOIN Test_Piece AS T2 ON T1.Ano = T2.Made_By WHERE T2.Verdict = 'Fail' INTERSECT SELECT T1.Name FROM Apprentice AS T1 JOIN Test_Piece AS T2 ON T1.Ano = T2.Made_By WHERE T2.Verdict = 'Pass';

-- ? Return the trade with the greatest years required.
-- ? Which craft takes longest to master?
SELECT Trade FROM Trade ORDER BY Years_Required DESC LIMIT 1;

-- ? Count the female apprentices in trades of the Metal sector.
-- ? How many women are training to work with metal?
SELECT count(*) FROM Trade AS T1 JOIN Apprentice AS T2 ON T1.Trade = T2.Trade WHERE T2.Sex = 'F' AND T1.Sector = 'Metal';

-- ? Show the name and start year of apprentices who made no test piece.
-- ? Who has not submitted any work yet, and when did they begin?
SELECT Name, Start_Year FROM Apprentice WHERE Ano NOT IN (SELECT Made_By FROM Test_Piece);

-- ? For each workshop, list its name and the average mark of its test pieces.
-- ? Name every firm with the mean score that its trainees' work received.
SELECT T1.Name, avg(T3.Mark) FROM Workshop AS T1 JOIN Apprentice AS T2 ON T1.Wno = T2.Wno JOIN Test_Piece AS T3 ON T2.Ano = T3.Made_By GROUP BY T1.Wno;

-- ? Which workshop numbers have a total wage above 600?
-- ? Give the numbers of firms paying their trainees over 600 altogether.
SELECT Wno FROM Apprentice GROUP BY Wno HAVING sum(Wage) > 600;

-- ? Give the pieces with a mark of at least 70 and fewer than 50 hours.
-- ? What was made in under 50 hours and still scored 70 or better?
SELECT Piece FROM Test_Piece WHERE Mark >= 70 AND Hrs < 50;

-- ? Find towns that have both a workshop and an apprentice.
-- ? Which places are home to a firm and also to a trainee?
SELECT Town FROM Workshop INTERSECT SELECT Town FROM Apprentice;

-- ? How many years are required for the trade of Tia Blount?
-- ? How long does the training that Tia Blount chose take?
SELECT T1.Years_Required FROM Trade AS T1 JOIN Apprentice AS T2 ON T1.Trade = T2.Trade WHERE T2.Name = 'Tia Blount';

-- ? Who are the apprentices with the same trade as Ned Fallow?
-- ? Who is learning the craft that Ned Fallow is?
SELECT Name FROM Apprentice WHERE Trade = (SELECT Trade FROM Apprentice WHERE Name = 'Ned Fallow');

-- ? List the wage, age and name of all apprentices.
-- ? What does each trainee earn, how old are they, and who are they?
SELECT Wage, Age, Name FROM Apprentice;

-- ? For each sex, count the apprentices with a start year of 2021 or later.
-- ? By gender, how many trainees have begun from 2021 onwards?
SELECT Sex, count(*) FROM Apprentice WHERE Start_Year >= 2021 GROUP BY Sex;

-- ? Which workshops have apprentices with an average age below 20?
-- ? At which firms are the trainees younger than 20 on average?
SELECT T1.Name FROM Workshop AS T1 JOIN Apprentice AS T2 ON T1.Wno = T2.Wno GROUP BY T1.Wno HAVING avg(T2.Age) < 20;

-- ? Who is the master of the workshop established earliest?
-- ? Who runs the oldest firm?
SELECT Master FROM Workshop ORDER BY Est LIMIT 1;

-- ? Count the workshops with no female apprentice.
-- ? How many firms are training no women?
SELECT count(*) FROM Workshop WHERE Wno NOT IN (SELECT Wno FROM Apprentice WHERE Sex = 'F');

-- ? Show the piece and verdict of test pieces made by Joss Merrin.
-- ? What did Joss Merrin make, and how was it judged?
SELECT T2.Piece, T2.Verdict FROM Apprentice AS T1 JOIN Test_Piece AS T2 ON T1.Ano = T2.Made_By WHERE T1.Name = 'Joss Merrin';

-- ? Find apprentices with an age under 18 or with a Distinction verdict.
-- ? Who is either younger than 18 or has earned a distinction?
SELECT Name FROM Apprentice WHERE Age < 18 UNION SELECT T1.Name FROM Apprentice AS T1 JOIN Test_Piece AS T2 ON T1.Ano = T2.Made_By WHERE T2.Verdict = 'Distinction';

-- ? Give the number of trades in each sector.
-- ? How many crafts are there per industry?
SELECT count(*), Sector FROM Trade GROUP BY Sector;

-- ? List the two apprentices with the lowest wage, with their ages.
-- ? Who are the two worst-paid trainees, and how old are they?
SELECT Name, Age FROM Apprentice ORDER BY Wage LIMIT 2;

-- ? Which pieces took more hours than the average?
-- ? What took longer than average to make?
SELECT Piece FROM Test_Piece WHERE Hrs > (SELECT avg(Hrs) FROM Test_Piece);

-- ? Show the different sectors of trades learned at the workshop Ironbright.
-- ? For which distinct industries does Ironbright train people?
SELECT DISTINCT T1.Sector FROM Trade AS T1 JOIN Apprentice AS T2 ON T1.Trade = T2.Trade JOIN Workshop AS T3 ON T2.Wno = T3.Wno WHERE T3.Name = 'Ironbright';
