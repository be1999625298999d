CREATE TABLE cranes (craneId int PRIMARY KEY, model text, type text, make text, maxLift real, reach real, yearMade int, weeklyRate real);
CREATE TABLE projects (projectId int PRIMARY KEY, name text, type text, town text, developer text, budget real);
CREATE TABLE workers (workerId int PRIMARY KEY, name text, age int, licenceClass text, nightCertified text);
CREATE TABLE hires (hireId int PRIMARY KEY, craneId int REFERENCES cranes(craneId), projectId int REFERENCES projects(projectId), operatorId int REFERENCES workers(workerId), signallerId int REFERENCES workers(workerId), startDate text, weeks int);
INSERT INTO cranes VALUES (1,'TK200','Tower','Halvard',12,70,2016,2400),(2,'Roadie 60','Mobile','Kranz',60,48,2020,5200),(3,'Goliath','Crawler','Kranz',400,96,2009,18000),(4,'TK90','Tower','Halvard',6,45,2004,1300);
INSERT INTO projects VALUES (1,'Maltings Quarter','Housing','Redwick','Ashlar Homes',42),(2,'Estuary Viaduct','Transport','Sandle','Civica Works',310),(3,'Wharf Lofts','Housing','Sandle','Ashlar Homes',18),(4,'North Clinic','Health','Redwick','Medbuild',27);
INSERT INTO workers VALUES (1,'Dov Harker',54,'A','Y'),(2,'Leila Munro',31,'A','N'),(3,'Piet Sarn',26,'B','N'),(4,'Cass Ebden',43,'B','Y');
INSERT INTO hires VALUES (1,1,1,1,3,'2023-02-06',40),(2,3,2,2,3,'2023-07-10',16),(3,2,2,1,2,'2024-01-15',3),(4,1,3,1,3,'2024-04-08',28);

-- ? Show the names of workers who are the signaller on a hire for the project Estuary Viaduct.
-- ? Who gave the signals at the Estuary Viaduct?
SELECT T1.name FROM workers AS T1 JOIN hires AS T2 ON T1.workerId = T2.signallerId JOIN projects AS T3 ON T2.projectId = T3.projectId WHERE T3.name = 'Estuary Viaduct';

-- ? What is the model of the crane with the greatest max lift?
-- ? Which model can raise the heaviest load?
SELECT model FROM cranes ORDER BY maxLift DESC LIMIT 1;

-- ? List the names of workers who have never been the operator on a hire.
-- ? Who has not yet driven a crane on any job?
SELECT name FROM workers WHERE workerId NOT IN (SELECT operatorId FROM hires);

-- ? For each make, show the number of cranes and the average weekly rate.
-- ? By manufacturer, how many machines are there and what do they cost a week on average?
SELECT make, count(*), avg(weeklyRate) FROM cranes GROUP BY make;

-- ? Which worker names have been both an operator and a signaller?
-- ? Who has driven a crane and has also done the signalling?
SELECT T1.name FROM workers AS T1 JOIN hires AS T2 ON T1.workerId = T2.operatorId INTERSECT SELECT T1.name FROM workers AS T1 JOIN hires AS T2 ON T1.workerId = T2.signallerId;

-- ? Give the distinct crane types hired for projects of type Housing.
-- ? What different kinds of crane get used to build housing?
SELECT DISTINCT T1.type FROM cranes AS T1 JOIN hires AS T2 ON T1.craneId = T2.craneId JOIN projects AS T3 ON T2.projectId = T3.projectId WHERE T3.type = 'Housing';

-- ? List the budget, developer and name of all projects.
-- ? How much money does each scheme have, who is behind it, and what is it called?
SELECT budget, developer, name FROM projects;

-- ? Find the models of cranes whose make is Kranz and year made is after 2010.
-- ? Which models did Kranz build later than 2010?
SELECT model FROM cranes WHERE make = 'Kranz' AND yearMade > 2010;

-- ? Give the name and age of the worker who is operator on the most hires.
-- ? Who has driven on the most jobs, and how old are they?
SELECT T1.name, T1.age FROM workers AS T1 JOIN hires AS T2 ON T1.workerId = T2.operatorId GROUP BY T1.workerId ORDER BY count(*) DESC LIMIT 1;

-- ? Which developers have a total budget above 50?
-- ? Whose schemes are worth more than 50 altogether?
SELECT developer FROM projects GROUP BY developer HAVING sum(budget) > 50;

-- ? Show the models of cranes with a reach greater than that of every Tower crane.
-- ? Which models stretch further than all the tower cranes?
SELECT model FROM cranes WHERE reach > (SELECT max(reach) FROM cranes WHERE type = 'Tower');

-- ? What is the average age of night certified workers?
-- ? How old, on average, are the people cleared to work after dark?
SELECT avg(age) FROM workers WHERE nightCertified = 'Y';

-- ? Show each project name and the total weeks of its hires.
-- ? For every scheme, give its name and how long it rented cranes for in all.
SELECT T1.name, sum(T2.weeks) FROM projects AS T1 JOIN hires AS T2 ON T1.projectId = T2.projectId GROUP BY T1.projectId;

-- ? Return the ids of cranes with no hires.
-- ? Which machines have never been rented out? Give ids.
SELECT craneId FROM cranes EXCEPT SELECT craneId FROM hires;

-- ? List the names of projects in Sandle or with a budget under 30.
-- ? Which schemes are located in Sandle or have less than 30 to spend?
SELECT name FROM projects WHERE town = 'Sandle' OR budget < 30;

-- ? What is the sum of weeks times weekly rate over all hires?
-- ? Multiplying each rental's length by the crane's weekly price, how much do all the rentals come to?
SELECT sum(T1.weeks * T2.weeklyRate) FROM hires AS T1 JOIN cranes AS T2 ON T1.craneId = T2.craneId;

-- ? Which crane id has the largest total weeks of hire?
-- ? Give the id of the machine that has spent the longest out on rent overall.
SELECT craneId FROM hires GROUP BY craneId ORDER BY sum(weeks) DESC LIMIT 1;

-- ? Count the projects that have no hire of a Tower crane.
-- ? How many schemes never rented a tower crane?
SELECT count(*) FROM projects WHERE projectId NOT IN (SELECT T1.projectId FROM hires AS T1 JOIN cranes AS T2 ON T1.craneId = T2.craneId WHERE T2.type = 'Tower');

-- ? Show the model and make of the 3 cranes with the lowest weekly rate.
-- ? What are the three cheapest models to rent, and who builds them?
SELECT model, make FROM cranes ORDER BY weeklyRate LIMIT 3;

-- ? What are the start dates of hires whose operator is Dov Harker?
-- ? When did each job that Dov Harker drove on begin?
SELECT T1.startDate FROM hires AS T1 JOIN workers AS T2 ON T1.operatorId = T2.workerId WHERE T2.name = 'Dov Harker';

-- ? Which towns have a Housing project but no Health project?
-- ? Where is housing being built with nothing for health?
SELECT town FROM projects WHERE type = 'Housing' EXCEPT SELECT town FROM projects WHERE type = 'Health';

-- ? Show the minimum age for each licence class.
-- ? How old is the youngest person, per category of licence?
SELECT min(age), licenceClass FROM workers GROUP BY licenceClass;

-- ? Find the names of projects with the same developer as Wharf Lofts.
-- ? List all schemes by the firm behind Wharf Lofts.
SELECT name FROM projects WHERE developer = (SELECT developer FROM projects WHERE name = 'Wharf Lofts');

-- ? Give the name of the project of the hire with the latest start date.
-- ? Which scheme rented a crane most recently?
SELECT T1.name FROM projects AS T1 JOIN hires AS T2 ON T1.projectId = T2.projectId ORDER BY T2.startDate DESC LIMIT 1;

-- ? List the reach, year made, type and model of the cranes.
-- ? For every machine, how far does it stretch, when was it built, what kind is it and which model?
SELECT reach, yearMade, type, model FROM cranes;

-- ? What are the maximum reach and the average max lift of cranes whose type is not Crawler?
-- ? Crawlers aside, what is the furthest any machine stretches, and what is the mean lifting limit?
SELECT max(reach), avg(maxLift) FROM cranes WHERE type != 'Crawler';

-- ? Show the model and type of cranes with at least two hires.
-- ? Which models have been rented 2 or more times, and what kind are they?
SELECT T1.model, T1.type FROM cranes AS T1 JOIN hires AS T2 ON T1.craneId = T2.craneId GROUP BY T1.craneId HAVING count(*) >= 2;

-- ? For each signaller id, count the hires longer than 10 weeks.
-- ? Per signaller id, how many jobs lasted more than 10 weeks?
SELECT signallerId, count(*) FROM hires WHERE weeks > 10 GROUP BY signallerId;

-- ? List the names of projects with a budget over 100 or with a hire of more than 30 weeks.
-- ? Which schemes either have above 100 to spend or kept a crane for longer than 30 weeks?
SELECT name FROM projects WHERE budget > 100 UNION SELECT T1.name FROM projects AS T1 JOIN hires AS T2 ON T1.projectId = T2.projectId WHERE T2.weeks > 30;

-- ? Which workers have an age below the average age?
-- ? Name everyone younger than average.
SELECT name FROM workers WHERE age < (SELECT avg(age) FROM workers);

-- ? How many crane models start with TK?
-- ? Count the machines whose model name begins with "TK".
SELECT count(*) FROM cranes WHERE model LIKE 'TK%';

-- ? How many different cranes were hired for projects of the developer Ashlar Homes?
-- ? Ashlar Homes has rented how many distinct machines?
SELECT count(DISTINCT T1.craneId) FROM hires AS T1 JOIN projects AS T2 ON T1.projectId = T2.projectId WHERE T2.developer = 'Ashlar Homes';
