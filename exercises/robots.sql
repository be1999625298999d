CREATE TABLE Model (Model_ID int PRIMARY KEY, Model text, Builder text, Axes int, Payload_kg real, Reach_mm int, List_Price int);
CREATE TABLE Cell (Cell_ID int PRIMARY KEY, Name text, Task text, Floor int, Is_Fenced int);
CREATE TABLE Robot (Robot_ID int PRIMARY KEY, Name text, Model_ID int REFERENCES Model(Model_ID), Cell_ID int REFERENCES Cell(Cell_ID), Year_Installed int, Total_Hours int);
CREATE TABLE Fault (Fault_ID int PRIMARY KEY, Robot_ID int REFERENCES Robot(Robot_ID), Part text, Year int, Downtime real);
INSERT INTO Model VALUES (1,'Flexon','Armatek',6,20,1700,48000),(2,'Picklet','Novabot',4,3,600,15000),(3,'Titanarm','Armatek',6,210,2800,92000);
INSERT INTO Cell VALUES (1,'East Bay','Welding',1,1),(2,'Long Line','Packing',2,0),(3,'Booth Row','Spraying',1,1);
INSERT INTO Robot VALUES (1,'Gus',1,1,2014,31000),(2,'Mabel',2,2,2020,9000),(3,'Hank',3,1,2018,17500),(4,'Dot',2,2,2022,2100);
INSERT INTO Fault VALUES (1,1,'Gearbox',2021,14),(2,1,'Encoder',2022,3.5),(3,2,'Gripper',2022,1);

-- ? Find the names of robots that had a fault in both the year 2021 and the year 2022.
-- ? Which robots broke down in 2021 and again in 2022?
SELECT T1.Name FROM Robot AS T1 JOIN Fault AS T2 ON T1.Robot_ID = T2.Robot_ID WHERE T2.Year = 2021 INTERSECT SELECT T1.Name FROM Robot AS T1 JOIN Fault AS T2 ON T1.Robot_ID = T2.Robot_ID WHERE T2.Year = 2022;

-- ? Which model has the largest payload?
-- ? What model can lift the most?
SELECT Model FROM Model ORDER BY Payload_kg DESC LIMIT 1;

-- ? How many robots have a model whose builder is Armatek?
-- ? Count the robots made by Armatek.
SELECT count(*) FROM Robot AS T1 JOIN Model AS T2 ON T1.Model_ID = T2.Model_ID WHERE T2.Builder = 'Armatek';

-- ? Show each builder and its number of models.
-- ? List the manufacturers along with how many models each offers.
SELECT Builder, count(*) FROM Model GROUP BY Builder;

-- ? Give the total hours of the robot named Mabel.
-- ? For how long has Mabel run in all?
SELECT Total_Hours FROM Robot WHERE Name = 'Mabel';

-- ? What is the maximum total hours among robots with no fault?
-- ? Of the robots that never failed, what is the highest number of hours run?
SELECT max(Total_Hours) FROM Robot WHERE Robot_ID NOT IN (SELECT Robot_ID FROM Fault);

-- ? List the names of robots in cells whose task is Welding.
-- ? Which robots do welding?
SELECT T1.Name FROM Robot AS T1 JOIN Cell AS T2 ON T1.Cell_ID = T2.Cell_ID WHERE T2.Task = 'Welding';

-- ? Return the floor, task and name of each cell.
-- ? On which level is each cell, what job does it do and what is it called?
SELECT Floor, Task, Name FROM Cell;

-- ? Which part has the greatest total downtime?
-- ? What component has caused the most lost time overall?
SELECT Part FROM Fault GROUP BY Part ORDER BY sum(Downtime) DESC LIMIT 1;

-- ? Show the names of cells that are not fenced.
-- ? Which cells have no fence around them?
SELECT Name FROM Cell WHERE Is_Fenced = 0;

-- ? Find the models with a reach greater than that of the model Flexon.
-- ? What models can stretch further than the Flexon?
SELECT Model FROM Model WHERE Reach_mm > (SELECT Reach_mm FROM Model WHERE Model = 'Flexon');

-- ? For each cell, give its name and the average total hours of its robots.
-- ? Name every cell and tell me how long its robots have run on average.
SELECT T1.Name, avg(T2.Total_Hours) FROM Cell AS T1 JOIN Robot AS T2 ON T1.Cell_ID = T2.Cell_ID GROUP BY T1.Cell_ID;

-- ? List the ids of models that no robot has.
-- ? Which models are not used by any robot? Give their ids.
SELECT Model_ID FROM Model EXCEPT SELECT Model_ID FROM Robot;

-- ? What is the average list price of models with 6 axes?
-- ? How much does a six-axis model typically cost, taking the mean?
SELECT avg(List_Price) FROM Model WHERE Axes = 6;

-- ? Which builder has the most faults on its robots?
-- ? Whose robots break down most often?
SELECT T1.Builder FROM Model AS T1 JOIN Robot AS T2 ON T1.Model_ID = T2.Model_ID JOIN Fault AS T3 ON T2.Robot_ID = T3.Robot_ID GROUP BY T1.Builder ORDER BY count(*) DESC LIMIT 1;

-- ? Give the years with at least 2 faults.
-- ? In which years did something fail twice or more?
SELECT Year FROM Fault GROUP BY Year HAVING count(*) >= 2;

-- ? List names of robots with year installed before 2016 or total hours above 15000.
-- ? Which robots were put in before 2016 or have run for over 15000 hours?
SELECT Name FROM Robot WHERE Year_Installed < 2016 OR Total_Hours > 15000;

-- ? Show the name of every robot and the name of its cell.
-- ? Pair each robot with the cell it works in, both by name.
SELECT T1.Name, T2.Name FROM Robot AS T1 JOIN Cell AS T2 ON T1.Cell_ID = T2.Cell_ID;

-- ? Count the robots that have more than 1 fault.
-- ? How many robots have failed more than once?
SELECT count(*) FROM (SELECT Robot_ID FROM Fault GROUP BY Robot_ID HAVING count(*) > 1);

-- ? What is the model of the robot with the earliest year installed?
-- ? The oldest robot is of which model?
SELECT T2.Model FROM Robot AS T1 JOIN Model AS T2 ON T1.Model_ID = T2.Model_ID ORDER BY T1.Year_Installed LIMIT 1;

-- ? Find the names of all robots except those with a fault in the Gearbox part.
-- ? Which robots never had gearbox trouble?
SELECT Name FROM Robot EXCEPT SELECT T1.Name FROM Robot AS T1 JOIN Fault AS T2 ON T1.Robot_ID = T2.Robot_ID WHERE T2.Part = 'Gearbox';

-- ? List each model and its list price in ascending order of list price.
-- ? From cheapest to dearest, show the models and what they cost.
SELECT Model, List_Price FROM Model ORDER BY List_Price;

-- ? For faults in the year 2022, show each robot id and its total downtime.
-- ? By robot id, how long was each out of action during 2022?
SELECT Robot_ID, sum(Downtime) FROM Fault WHERE Year = 2022 GROUP BY Robot_ID;

-- ? What are the distinct parts in faults of robots in the cell named East Bay?
-- ? Which different components have failed in East Bay?
SELECT DISTINCT T1.Part FROM Fault AS T1 JOIN Robot AS T2 ON T1.Robot_ID = T2.Robot_ID JOIN Cell AS T3 ON T2.Cell_ID = T3.Cell_ID WHERE T3.Name = 'East Bay';

-- ? Show the part and year of faults with downtime above the average.
-- ? For the breakdowns that lasted longer than average, what failed and in which year?
SELECT Part, Year FROM Fault WHERE Downtime > (SELECT avg(Downtime) FROM Fault);

-- ? Give the reach, payload, builder and model for all models.
-- ? I want each model's arm length, lifting capacity, maker and name.
SELECT Reach_mm, Payload_kg, Builder, Model FROM Model;

-- ? Among cells with robots, find the id and name of those having fewer than 3.
-- ? Which cells do have robots, though less than three? List id and name.
SELECT T1.Cell_ID, T1.Name FROM Cell AS T1 JOIN Robot AS T2 ON T1.Cell_ID = T2.Cell_ID GROUP BY T1.Cell_ID HAVING count(*) < 3;

-- ? How many models have a payload of at most 20 and a reach over 1000?
-- ? Count the models that carry no more than 20 kg yet extend beyond 1000 mm.
SELECT count(*) FROM Model WHERE Payload_kg <= 20 AND Reach_mm > 1000;

-- ? List names of robots that are in a cell on floor 2 or have a model with 4 axes.
-- ? Which robots either work on floor 2 or are 4-axis machines?
SELECT T1.Name FROM Robot AS T1 JOIN Cell AS T2 ON T1.Cell_ID = T2.Cell_ID WHERE T2.Floor = 2 UNION SELECT T1.Name FROM Robot AS T1 JOIN Model AS T2 ON T1.Model_ID = T2.Model_ID WHERE T2.Axes = 4;

-- ? Give the number of robots for each year installed.
-- ? How many robots were put in per year?
SELECT count(*), Year_Installed FROM Robot GROUP BY Year_Installed;

-- ? What is the total list price of the robots in fenced cells?
-- ? Add up the catalogue cost of every robot that works behind a fence.
SELECT sum(T1.List_Price) FROM Model AS T1 JOIN Robot AS T2 ON T1.Model_ID = T2.Model_ID JOIN Cell AS T3 ON T2.Cell_ID = T3.Cell_ID WHERE T3.Is_Fenced = 1;

-- ? Show the name and task of cells with no robot installed after 2019.
-- ? Which cells got no new robot after 2019, and what job do they do?
SELECT Name, Task FROM Cell WHERE Cell_ID NOT IN (SELECT Cell_ID FROM Robot WHERE Year_Installed > 2019);
