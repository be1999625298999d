CREATE TABLE Line (LineId int PRIMARY KEY, Line text, Hall text, LengthM int, Foreman text);
CREATE TABLE Workstation (Id int PRIMARY KEY, Line int REFERENCES Line(LineId), Task text, Position int, CycleSec int, Automated int);
CREATE TABLE Robot (Serial text PRIMARY KEY, Model text, Axes int, PayloadKg real, Post int REFERENCES Workstation(Id));
CREATE TABLE Product (SKU text PRIMARY KEY, Name text, Family text, NumParts int);
CREATE TABLE Run (RunNo int PRIMARY KEY, Line int REFERENCES Line(LineId), Item text REFERENCES Product(SKU), TargetQty int, BuiltQty int, RejectQty int, RunDate text);
CREATE TABLE Stoppage (Id int PRIMARY KEY, Workstation int REFERENCES Workstation(Id), Cause text, Mins int);
INSERT INTO Line VALUES (1,'Alpha','East',120,'Rita Colm'),(2,'Bravo','West',75,'Ned Fallow');
INSERT INTO Workstation VALUES (1,1,'Welding',1,40,1),(2,2,'Wiring',3,95,0);
INSERT INTO Robot VALUES ('R1','Armatic',6,20,1),('R2','Pickwell',4,3,1);
INSERT INTO Product VALUES ('S1','Toaster','Kitchen',38),('S2','Heater','Climate',54);
INSERT INTO Run VALUES (1,1,'S1',500,520,7,'2023-05-02'),(2,2,'S2',300,260,15,'2023-05-03');
INSERT INTO Stoppage VALUES (1,1,'sensor fault',25),(2,2,'missing parts',60);

-- ? Find the line names and run dates where the built quantity is less than the target quantity.
-- ? Which lines fell short of their target in a run, and on what date?
SELECT T1.Line, T2.RunDate FROM Line AS T1 JOIN Run AS T2 ON T1.LineId = T2.Line WHERE T2.BuiltQty < T2.TargetQty;

-- ? How many robots are posted on the lines in the East hall?
-- ? Count the robots working at any station in the hall "East".
SELECT count(*) FROM Robot AS T1 JOIN Workstation AS T2 ON T1.Post = T2.Id JOIN Line AS T3 ON T2.Line = T3.LineId WHERE T3.Hall = 'East';

-- ? Who is the foreman of the line with the highest total stoppage minutes?
-- ? Which person is in charge of the line that stood still longest overall?
SELECT T1.Foreman FROM Line AS T1 JOIN Workstation AS T2 ON T1.LineId = T2.Line JOIN Stoppage AS T3 ON T2.Id = T3.Workstation GROUP BY T1.LineId ORDER BY sum(T3.Mins) DESC LIMIT 1;

-- ? List the tasks and cycle seconds of the workstations of line Alpha, ordered by position.
-- ? In the order that they stand along Alpha, what does each station do and how long does it take?
SELECT T1.Task, T1.CycleSec FROM Workstation AS T1 JOIN Line AS T2 ON T1.Line = T2.LineId WHERE T2.Line = 'Alpha' ORDER BY T1.Position;

-- ? What are the name and family of the product with the most parts?
-- ? Which item is made of the largest number of components, and what group is it in?
SELECT Name, Family FROM Product ORDER BY NumParts DESC LIMIT 1;

-- ? Show the names of products that were run on both Alpha and Bravo.
-- ? Which items have been assembled on the line "Alpha" as well as on the line "Bravo"?
SELECT T1.Name FROM Product AS T1 JOIN Run AS T2 ON T1.SKU = T2.Item JOIN Line AS T3 ON T2.Line = T3.LineId WHERE T3.Line = 'Alpha' INTERSECT SELECT T1.Name FROM Product AS T1 JOIN Run AS T2 ON T1.SKU = T2.Item JOIN Line AS T3 ON T2.Line = T3.LineId WHERE T3.Line = 'Bravo';

-- ? Give the ids and tasks of automated workstations with no robot.
-- ? Which stations are automated yet have no robot placed there? List id and job.
SELECT Id, Task FROM Workstation WHERE Automated = 1 AND Id NOT IN (SELECT Post FROM Robot);

-- ? What is the total built quantity of the product Toaster?
-- ? How many toasters were built altogether?
SELECT sum(T1.BuiltQty) FROM Run AS T1 JOIN Product AS T2 ON T1.Item = T2.SKU WHERE T2.Name = 'Toaster';

-- ? How many runs are there for products of the Climate family?
-- ? Count the production runs in which a climate item was made.
SELECT count(*) FROM Run AS T1 JOIN Product AS T2 ON T1.Item = T2.SKU WHERE T2.Family = 'Climate';

-- ? For each line, show its name and the number of workstations that are not automated.
-- ? List the lines by name with how many non-automated stations each has.
SELECT T1.Line, count(*) FROM Line AS T1 JOIN Workstation AS T2 ON T1.LineId = T2.Line WHERE T2.Automated = 0 GROUP BY T1.LineId;

-- ? Find the distinct robot models at workstations with a stoppage whose cause contains 'sensor'.
-- ? What different models of robot stand at stations that halted for a reason mentioning sensor?
SELECT DISTINCT T1.Model FROM Robot AS T1 JOIN Stoppage AS T2 ON T1.Post = T2.Workstation WHERE T2.Cause LIKE '%sensor%';

-- ? Show the product name and built quantity minus reject quantity for each run.
-- ? For all runs, give the item made and the units built less the units rejected.
SELECT T1.Name, T2.BuiltQty - T2.RejectQty FROM Product AS T1 JOIN Run AS T2 ON T1.SKU = T2.Item;

-- ? Which lines have never run a Kitchen product? Give the name and hall.
-- ? List the names and halls of the lines on which no item of the kitchen family was assembled.
SELECT Line, Hall FROM Line WHERE LineId NOT IN (SELECT T1.Line FROM Run AS T1 JOIN Product AS T2 ON T1.Item = T2.SKU WHERE T2.Family = 'Kitchen');

-- ? What are the SKUs and names of products with an average reject quantity above 10?
-- ? For which items are more than 10 units rejected in an average run? Show the code and name.
SELECT T1.SKU, T1.Name FROM Product AS T1 JOIN Run AS T2 ON T1.SKU = T2.Item GROUP BY T1.SKU HAVING avg(T2.RejectQty) > 10;

-- ? What is the task of the workstation with the longest cycle on the line of foreman Ned Fallow?
-- ? On the line that Ned Fallow leads, what job is done at the slowest station?
SELECT T1.Task FROM Workstation AS T1 JOIN Line AS T2 ON T1.Line = T2.LineId WHERE T2.Foreman = 'Ned Fallow' ORDER BY T1.CycleSec DESC LIMIT 1;

-- ? List the serials of robots with a payload above the average of robots with 6 axes.
-- ? Which robots can lift more than the average 6 axis robot? Give serial numbers.
SELECT Serial FROM Robot WHERE PayloadKg > (SELECT avg(PayloadKg) FROM Robot WHERE Axes = 6);

-- ? How many workstations had more than 3 stoppages?
-- ? Count the stations that came to a halt over 3 times.
SELECT count(*) FROM (SELECT Workstation FROM Stoppage GROUP BY Workstation HAVING count(*) > 3);

-- ? Find the names of lines longer than 100 or with at least eight workstations.
-- ? Which lines measure over 100 metres or consist of eight or more stations?
SELECT Line FROM Line WHERE LengthM > 100 UNION SELECT T1.Line FROM Line AS T1 JOIN Workstation AS T2 ON T1.LineId = T2.Line GROUP BY T1.LineId HAVING count(*) >= 8;

-- ? Give the cause, minutes and line name of the longest stoppage.
-- ? Why did the longest halt happen, how long did it last and on which line was it?
SELECT T1.Cause, T1.Mins, T3.Line FROM Stoppage AS T1 JOIN Workstation AS T2 ON T1.Workstation = T2.Id JOIN Line AS T3 ON T2.Line = T3.LineId ORDER BY T1.Mins DESC LIMIT 1;

-- ? What are the ids of workstations that have a robot but no stoppage?
-- ? Which stations with a robot have never halted? Show their ids.
SELECT Post FROM Robot EXCEPT SELECT Workstation FROM Stoppage;

-- ? For each task, find the average and total minutes of stoppages.
-- ? Show each kind of job with the mean length of its halts and the overall time lost.
SELECT T1.Task, avg(T2.Mins), sum(T2.Mins) FROM Workstation AS T1 JOIN Stoppage AS T2 ON T1.Id = T2.Workstation GROUP BY T1.Task;

-- ? Which SKU has the most runs with a target of 400 or more?
-- ? Among runs aiming at 400 units or above, what product code appears most often?
SELECT Item FROM Run WHERE TargetQty >= 400 GROUP BY Item ORDER BY count(*) DESC LIMIT 1;

-- ? Show the models and axes of robots at welding or wiring workstations.
-- ? Which robot models do either welding or wiring, and how many axes have they?
SELECT T1.Model, T1.Axes FROM Robot AS T1 JOIN Workstation AS T2 ON T1.Post = T2.Id WHERE T2.Task = 'Welding' OR T2.Task = 'Wiring';

-- ? List the foremen of lines that had a run of Heater with more than 10 rejects.
-- ? Who leads a line where over 10 units were rejected in one run of heaters?
SELECT T1.Foreman FROM Line AS T1 JOIN Run AS T2 ON T1.LineId = T2.Line JOIN Product AS T3 ON T2.Item = T3.SKU WHERE T3.Name = 'Heater' AND T2.RejectQty > 10;

-- ? What is the average number of parts of products that have no run?
-- ? How many components on average are in the items that were never assembled?
SELECT avg(NumParts) FROM Product WHERE SKU NOT IN (SELECT Item FROM Run);

-- ? Give the id, name and number of runs of the line with the fewest runs.
-- ? Which line was used for production least often? List its id, its name and the count.
SELECT T1.LineId, T1.Line, count(*) FROM Line AS T1 JOIN Run AS T2 ON T1.LineId = T2.Line GROUP BY T1.LineId ORDER BY count(*) LIMIT 1;

-- ? Find the run numbers with a built quantity over 250 and under 500, or with more than 12 rejects.
-- ? Which runs either made more than 250 but fewer than 500 units, or had over 12 rejected? Give their numbers.
SELECT RunNo FROM Run WHERE BuiltQty > 250 AND BuiltQty < 500 OR RejectQty > 12;

-- ? What are the two product families with the highest total reject quantity?
-- ? In which two groups of items were the most units rejected overall?
SELECT T1.Family FROM Product AS T1 JOIN Run AS T2 ON T1.SKU = T2.Item GROUP BY T1.Family ORDER BY sum(T2.RejectQty) DESC LIMIT 2;

-- ? Show the line names and lengths of lines that have an Armatic robot.
-- ? On which lines does a robot of the model "Armatic" work, and how long are they?
SELECT T1.Line, T1.LengthM FROM Line AS T1 JOIN Workstation AS T2 ON T1.LineId = T2.Line JOIN Robot AS T3 ON T2.Id = T3.Post WHERE T3.Model = 'Armatic';

-- ? For each hall, what is the maximum built quantity of a run?
-- ? List the halls and the most units that one run turned out in each.
SELECT T1.Hall, max(T2.BuiltQty) FROM Line AS T1 JOIN Run AS T2 ON T1.LineId = T2.Line GROUP BY T1.Hall;

-- ? Which products have more parts than the Toaster? List names from most parts to fewest.
-- ? Name the items with a higher component count than a toaster, in descending order of that count.
SELECT Name FROM Product WHERE NumParts > (SELECT NumParts FROM Product WHERE Name = 'Toaster') ORDER BY NumParts DESC;

-- ? What is the product name and run date of the latest run in the West hall?
-- ? What was last assembled in the west hall, and when?
SELECT T1.Name, T2.RunDate FROM Product AS T1 JOIN Run AS T2 ON T1.SKU = T2.Item JOIN Line AS T3 ON T2.Line = T3.LineId WHERE T3.Hall = 'West' ORDER BY T2.RunDate DESC LIMIT 1;
