CREATE TABLE Carrier (CID int PRIMARY KEY, Carrier text, CoveragePct real, Since int);
CREATE TABLE Package (PID int PRIMARY KEY, Name text, Provider int REFERENCES Carrier(CID), Kind text, Fee real, SetupFee real, DataGB int, Mins int, SMS int, MaxSpeed int, TermMths int, Roaming text);
CREATE TABLE Subscriber (SID int PRIMARY KEY, Name text, Age int, Town text, CurrentPlan int REFERENCES Package(PID), UsedGB real);
CREATE TABLE Switch (Id int PRIMARY KEY, Who int REFERENCES Subscriber(SID), OldPlan int REFERENCES Package(PID), NewPlan int REFERENCES Package(PID), Reason text, Year int);
INSERT INTO Carrier VALUES (1,'Zingtel',97.5,1999),(2,'Orbix',88,2014);
INSERT INTO Package VALUES (1,'Pocket',1,'Prepaid',8,0,3,200,500,50,1,'N'),(2,'Family Max',1,'Contract',42,15,100,3000,5000,300,24,'Y'),(3,'Nomad',2,'Contract',25,10,40,1000,1000,150,12,'Y');
INSERT INTO Subscriber VALUES (1,'Tess Ormond',23,'Wrayford',3,44),(2,'Bram Soto',51,'Kelby',2,18),(3,'Uma Reddick',37,'Kelby',3,9);
INSERT INTO Switch VALUES (1,1,1,3,'Travel',2022),(2,3,2,3,'Price',2023),(3,2,1,2,'Speed',2023);

-- ? What are the names and fees of the packages whose provider is Zingtel?
-- ? Which plans does "Zingtel" offer, and what does each cost a month?
SELECT T1.Name, T1.Fee FROM Package AS T1 JOIN Carrier AS T2 ON T1.Provider = T2.CID WHERE T2.Carrier = 'Zingtel';

-- ? Show the name and max speed of the packages that include roaming.
-- ? For plans with roaming, what are they called and how fast can they go?
SELECT Name, MaxSpeed FROM Package WHERE Roaming = 'Y';

-- ? Which subscribers have used more GB than the data of their current plan?
-- ? Name the customers whose usage is over the data allowance of the plan they are on.
SELECT T1.Name FROM Subscriber AS T1 JOIN Package AS T2 ON T1.CurrentPlan = T2.PID WHERE T1.UsedGB > T2.DataGB;

-- ? What is the name of the package that is most often the old plan in a switch?
-- ? Which plan have people moved away from the most times?
SELECT T1.Name FROM Package AS T1 JOIN Switch AS T2 ON T1.PID = T2.OldPlan GROUP BY T1.PID ORDER BY count(*) DESC LIMIT 1;

-- ? List the reasons and years of the switches whose new plan is Nomad.
-- ? Why and when did people move to the 'Nomad' plan?
SELECT T1.Reason, T1.Year FROM Switch AS T1 JOIN Package AS T2 ON T1.NewPlan = T2.PID WHERE T2.Name = 'Nomad';

-- ? For each carrier, show its name and the number of subscribers.
-- ? List every network with how many customers are currently on its plans.
SELECT T1.Carrier, count(*) FROM Carrier AS T1 JOIN Package AS T2 ON T1.CID = T2.Provider JOIN Subscriber AS T3 ON T2.PID = T3.CurrentPlan GROUP BY T1.CID;

-- ? What is the average age of subscribers who have never made a switch?
-- ? How old on average are the customers that never changed plan?
SELECT avg(Age) FROM Subscriber WHERE SID NOT IN (SELECT Who FROM Switch);

-- ? Find the carriers that provide both Prepaid and Contract packages.
-- ? What are the names of networks with a prepaid plan as well as a contract plan?
SELECT T1.Carrier FROM Carrier AS T1 JOIN Package AS T2 ON T1.CID = T2.Provider WHERE T2.Kind = 'Prepaid' INTERSECT SELECT T1.Carrier FROM Carrier AS T1 JOIN Package AS T2 ON T1.CID = T2.Provider WHERE T2.Kind = 'Contract';

-- ? Give the name and the fee times the term in months of each Contract package.
-- ? For contract plans, show what they are called and the monthly price multiplied by the length of the deal.
SELECT Name, Fee * TermMths FROM Package WHERE Kind = 'Contract';

-- ? Which carrier provides the package with the most minutes? Show its name and coverage.
-- ? Give the name and coverage of the network whose plan has the largest call allowance.
SELECT T1.Carrier, T1.CoveragePct FROM Carrier AS T1 JOIN Package AS T2 ON T1.CID = T2.Provider ORDER BY T2.Mins DESC LIMIT 1;

-- ? What are the data, minutes and SMS of the current plan of Bram Soto?
-- ? How many gigabytes, call minutes and texts does Bram Soto get now?
SELECT T2.DataGB, T2.Mins, T2.SMS FROM Subscriber AS T1 JOIN Package AS T2 ON T1.CurrentPlan = T2.PID WHERE T1.Name = 'Bram Soto';

-- ? List the names of packages that are not the current plan of any subscriber.
-- ? Which plans have no customers at present?
SELECT Name FROM Package WHERE PID NOT IN (SELECT CurrentPlan FROM Subscriber);

-- ? Show the old plan name and the new plan name of the switches in 2023.
-- ? For each change made in 2023, which plan was left and which was taken up?
SELECT T2.Name, T3.Name FROM Switch AS T1 JOIN Package AS T2 ON T1.OldPlan = T2.PID JOIN Package AS T3 ON T1.NewPlan = T3.PID WHERE T1.Year = 2023;

-- ? What is the total fee of the current plans of subscribers in Kelby?
-- ? How much do the customers living in Kelby pay per month altogether?
SELECT sum(T2.Fee) FROM Subscriber AS T1 JOIN Package AS T2 ON T1.CurrentPlan = T2.PID WHERE T1.Town = 'Kelby';

-- ? Show the id, name and fee of packages that have two or more current subscribers.
-- ? Which plans are at least 2 customers on now? List the id, the name and the monthly price.
SELECT T1.PID, T1.Name, T1.Fee FROM Package AS T1 JOIN Subscriber AS T2 ON T1.PID = T2.CurrentPlan GROUP BY T1.PID HAVING count(*) >= 2;

-- ? Which package with at least 30 GB of data has the lowest fee?
-- ? What is the cheapest plan giving 30 gigabytes or more?
SELECT Name FROM Package WHERE DataGB >= 30 ORDER BY Fee LIMIT 1;

-- ? Find the ids of packages that were an old plan but never a new plan.
-- ? Which plans have people left while nobody moved to them? Give the ids.
SELECT OldPlan FROM Switch EXCEPT SELECT NewPlan FROM Switch;

-- ? How many subscribers younger than 40 are with the carrier Orbix?
-- ? Count the Orbix customers who are under 40 years old.
SELECT count(*) FROM Subscriber AS T1 JOIN Package AS T2 ON T1.CurrentPlan = T2.PID JOIN Carrier AS T3 ON T2.Provider = T3.CID WHERE T1.Age < 40 AND T3.Carrier = 'Orbix';

-- ? What are the names and towns of the subscribers who switched for the reason Price?
-- ? Who changed plan because of price, and where do they live?
SELECT T1.Name, T1.Town FROM Subscriber AS T1 JOIN Switch AS T2 ON T1.SID = T2.Who WHERE T2.Reason = 'Price';

-- ? List the packages with a max speed higher than all packages of Orbix.
-- ? What are the names of plans that are faster than every plan from 'Orbix'?
SELECT Name FROM Package WHERE MaxSpeed > (SELECT max(T1.MaxSpeed) FROM Package AS T1 JOIN Carrier AS T2 ON T1.Provider = T2.CID WHERE T2.Carrier = 'Orbix');

-- ? Show the minimum fee and the average setup fee of each carrier, with the carrier name.
-- ? What are the lowest monthly price and the mean joining charge per network? End with the network's name.
SELECT min(T1.Fee), avg(T1.SetupFee), T2.Carrier FROM Package AS T1 JOIN Carrier AS T2 ON T1.Provider = T2.CID GROUP BY T2.CID;

-- ? Which carriers do not provide any Prepaid package?
-- ? Name the networks where no prepaid plan is available.
SELECT Carrier FROM Carrier WHERE CID NOT IN (SELECT Provider FROM Package WHERE Kind = 'Prepaid');

-- ? What is the most common switch reason among subscribers older than 30?
-- ? Why do customers aged over 30 most often change their plan?
SELECT T1.Reason FROM Switch AS T1 JOIN Subscriber AS T2 ON T1.Who = T2.SID WHERE T2.Age > 30 GROUP BY T1.Reason ORDER BY count(*) DESC LIMIT 1;

-- ? What is the carrier of the subscriber with the most used GB?
-- ? Which network is the heaviest data user with?
SELECT T1.Carrier FROM Carrier AS T1 JOIN Package AS T2 ON T1.CID = T2.Provider JOIN Subscriber AS T3 ON T2.PID = T3.CurrentPlan ORDER BY T3.UsedGB DESC LIMIT 1;

-- ? Give the carriers with coverage above 95 or with a package whose fee is under 10.
-- ? Which networks either cover more than 95 percent or have a plan cheaper than 10 a month?
SELECT Carrier FROM Carrier WHERE CoveragePct > 95 UNION SELECT T1.Carrier FROM Carrier AS T1 JOIN Package AS T2 ON T1.CID = T2.Provider WHERE T2.Fee < 10;

-- ? How many providers have more than 1 package?
-- ? Find the number of networks that offer over one plan.
SELECT count(*) FROM (SELECT Provider FROM Package GROUP BY Provider HAVING count(*) > 1);

-- ? List the names and ages of subscribers whose current plan has no roaming.
-- ? Who is on a plan without roaming, and how old are they?
SELECT T1.Name, T1.Age FROM Subscriber AS T1 JOIN Package AS T2 ON T1.CurrentPlan = T2.PID WHERE T2.Roaming = 'N';

-- ? Show the names of packages whose subscribers have an average used GB above 20.
-- ? On which plans do customers get through more than 20 gigabytes on average?
SELECT T1.Name FROM Package AS T1 JOIN Subscriber AS T2 ON T1.PID = T2.CurrentPlan GROUP BY T1.PID HAVING avg(T2.UsedGB) > 20;

-- ? Which subscribers are on the same current plan as Tess Ormond?
-- ? Find the names of all customers who have the plan that Tess Ormond has.
SELECT Name FROM Subscriber WHERE CurrentPlan = (SELECT CurrentPlan FROM Subscriber WHERE Name = 'Tess Ormond');

-- ? Show the subscriber names and their current package names, by descending fee and then by subscriber name.
-- ? List each customer with the plan they are on, the dearest plans first and alphabetically by customer after that.
SELECT T1.Name, T2.Name FROM Subscriber AS T1 JOIN Package AS T2 ON T1.CurrentPlan = T2.PID ORDER BY T2.Fee DESC, T1.Name;

-- ? What are the names of the subscribers who switched from the old plan Pocket?
-- ? Which customers have left the plan called "Pocket"?
SELECT T1.Name FROM Subscriber AS T1 JOIN Switch AS T2 ON T1.SID = T2.Who JOIN Package AS T3 ON T2.OldPlan = T3.PID WHERE T3.Name = 'Pocket';

-- ? What are the carrier and the term of packages with 'Family' in the name?
-- ? For plans whose name includes the word Family, which network sells them and for how many months do they run?
SELECT T2.Carrier, T1.TermMths FROM Package AS T1 JOIN Carrier AS T2 ON T1.Provider = T2.CID WHERE T1.Name LIKE '%Family%';
