CREATE TABLE Presses (PressID int PRIMARY KEY, PressName text, Method text, SheetsPerHour int, Colours int, YearBought int);
CREATE TABLE Clients (ClientID int PRIMARY KEY, ClientName text, ContactName text, City text, TotalSpent real);
CREATE TABLE Papers (PaperID int PRIMARY KEY, PaperName text, Finish text, Thickness real, Recycled text);
CREATE TABLE Jobs (JobID int PRIMARY KEY, Product text, ClientID int REFERENCES Clients(ClientID), PressID int REFERENCES Presses(PressID), Stock int REFERENCES Papers(PaperID), Copies int, Pages int, Charge real, DueDate text);
INSERT INTO Presses VALUES (1,'Big Agnes','Offset',15000,5,2008),(2,'Sprinter','Digital',4200,4,2020),(3,'Old Clam','Letterpress',900,1,1974);
INSERT INTO Clients VALUES (1,'Moorhen Books','Ada Finch','Norwich',18400),(2,'Cafe Juno','Leo Barr','Derby',760),(3,'Tern Travel','Sia Kemp','Norwich',5200);
INSERT INTO Papers VALUES (1,'Snowdrift','Matte',0.12,'N'),(2,'Mirrorcoat','Gloss',0.18,'N'),(3,'Hedgerow','Matte',0.3,'Y');
INSERT INTO Jobs VALUES (1,'Catalogue',1,1,2,5000,64,3900,'2023-09-01'),(2,'Menu',2,2,3,200,4,180,'2023-08-12'),(3,'Poster',1,2,2,800,1,420,'2023-10-05');

-- ? Which press prints the most sheets per hour?
-- ? Name the fastest press.
SELECT PressName FROM Presses ORDER BY SheetsPerHour DESC LIMIT 1;

-- ? Count the jobs whose paper is recycled.
-- ? How many orders go on recycled paper?
SELECT count(*) FROM Jobs AS T1 JOIN Papers AS T2 ON T1.Stock = T2.PaperID WHERE T2.Recycled = 'Y';

-- ? Show the city, contact name and client name of all clients.
-- ? Where is each customer, whom do we talk to there, and what is the business called?
SELECT City, ContactName, ClientName FROM Clients;

-- ? Which clients have a total spent above the average?
-- ? Who has paid us more than the average customer has?
SELECT ClientName FROM Clients WHERE TotalSpent > (SELECT avg(TotalSpent) FROM Clients);

-- ? For each press id, give the total copies of its jobs.
-- ? By press id, how many copies were run off?
SELECT PressID, sum(Copies) FROM Jobs GROUP BY PressID;

-- ? List the names of clients with jobs on the press named Sprinter.
-- ? Whose work is printed on Sprinter?
SELECT T1.ClientName FROM Clients AS T1 JOIN Jobs AS T2 ON T1.ClientID = T2.ClientID JOIN Presses AS T3 ON T2.PressID = T3.PressID WHERE T3.PressName = 'Sprinter';

-- ? Find the contact names of clients with both a Catalogue job and a Poster job.
-- ? Who is our contact at the customers that ordered posters as well as catalogues?
SELECT T1.ContactName FROM Clients AS T1 JOIN Jobs AS T2 ON T1.ClientID = T2.ClientID WHERE T2.Product = 'Catalogue' INTERSECT SELECT T1.ContactName FROM Clients AS T1 JOIN Jobs AS T2 ON T1.ClientID = T2.ClientID WHERE T2.Product = 'Poster';

-- ? What is the total spent of the client Cafe Juno?
-- ? How much has Cafe Juno paid so far?
SELECT TotalSpent FROM Clients WHERE ClientName = 'Cafe Juno';

-- ? Give the name and finish of the paper used in the most jobs.
-- ? Which paper is chosen most often, and what surface does it have?
SELECT T2.PaperName, T2.Finish FROM Jobs AS T1 JOIN Papers AS T2 ON T1.Stock = T2.PaperID GROUP BY T2.PaperID ORDER BY count(*) DESC LIMIT 1;

-- ? Show the name and method of presses with no jobs.
-- ? Which presses stand idle with no work on them, and how do they print?
SELECT PressName, Method FROM Presses WHERE PressID NOT IN (SELECT PressID FROM Jobs);

-- ? Which products have an average charge above 400?
-- ? For what kinds of item do we bill over 400 on average?
SELECT Product FROM Jobs GROUP BY Product HAVING avg(Charge) > 400;

-- ? List the names of papers with Matte finish ordered by thickness.
-- ? Give the matte papers from thinnest to thickest.
SELECT PaperName FROM Papers WHERE Finish = 'Matte' ORDER BY Thickness;

-- ? What is the sum of charges for jobs of clients in the city of Norwich?
-- ? How much do the jobs for Norwich customers bring in?
SELECT sum(T1.Charge) FROM Jobs AS T1 JOIN Clients AS T2 ON T1.ClientID = T2.ClientID WHERE T2.City = 'Norwich';

-- ? Give the ids of clients that have no job.
-- ? Which customers never placed an order? Ids only.
SELECT ClientID FROM Clients EXCEPT SELECT ClientID FROM Jobs;

-- ? For each job, show the id and the copies multiplied by the pages.
-- ? List every job's id with its number of copies times its page count.
SELECT JobID, Copies * Pages FROM Jobs;

-- ? For each press method, what is the average number of copies per job?
-- ? Show each printing technique and the mean size of its print runs in copies.
SELECT T1.Method, avg(T2.Copies) FROM Presses AS T1 JOIN Jobs AS T2 ON T1.PressID = T2.PressID GROUP BY T1.Method;

-- ? Find the presses whose year bought is later than that of Big Agnes.
-- ? Which presses did we get after Big Agnes?
SELECT PressName FROM Presses WHERE YearBought > (SELECT YearBought FROM Presses WHERE PressName = 'Big Agnes');

-- ? Which city has the most clients?
-- ? Where are the greatest number of our customers located?
SELECT City FROM Clients GROUP BY City ORDER BY count(*) DESC LIMIT 1;

-- ? Give the client name and product of the job with the earliest due date.
-- ? Who is the most pressing deadline for, and what are we printing for them?
SELECT T2.ClientName, T1.Product FROM Jobs AS T1 JOIN Clients AS T2 ON T1.ClientID = T2.ClientID ORDER BY T1.DueDate LIMIT 1;

-- ? How many presses have the method Offset or more than 3 colours?
-- ? Count the machines that are offset or can print over three colours.
SELECT count(*) FROM Presses WHERE Method = 'Offset' OR Colours > 3;

-- ? List the names of presses that have jobs on Gloss paper but none on Matte paper.
-- ? Which presses run gloss and never matte?
SELECT T1.PressName FROM Presses AS T1 JOIN Jobs AS T2 ON T1.PressID = T2.PressID JOIN Papers AS T3 ON T2.Stock = T3.PaperID WHERE T3.Finish = 'Gloss' EXCEPT SELECT T1.PressName FROM Presses AS T1 JOIN Jobs AS T2 ON T1.PressID = T2.PressID JOIN Papers AS T3 ON T2.Stock = T3.PaperID WHERE T3.Finish = 'Matte';

-- ? Return due date, charge and product for all jobs.
-- ? Deadline, price and item for each order?
SELECT DueDate, Charge, Product FROM Jobs;

-- ? Show the names and cities of clients with more than 1 job.
-- ? Who has ordered more than once, and where are they?
SELECT T1.ClientName, T1.City FROM Clients AS T1 JOIN Jobs AS T2 ON T1.ClientID = T2.ClientID GROUP BY T1.ClientID HAVING count(*) > 1;

-- ? What is the average thickness of papers not used in any job?
-- ? How thick on average are the papers that nobody has ordered?
SELECT avg(Thickness) FROM Papers WHERE PaperID NOT IN (SELECT Stock FROM Jobs);

-- ? Show the number of papers that are not recycled for each finish.
-- ? How many non-recycled papers do we carry per finish?
SELECT count(*), Finish FROM Papers WHERE Recycled = 'N' GROUP BY Finish;

-- ? Find the distinct paper names in jobs for Moorhen Books.
-- ? What different papers does Moorhen Books print on?
SELECT DISTINCT T1.PaperName FROM Papers AS T1 JOIN Jobs AS T2 ON T1.PaperID = T2.Stock JOIN Clients AS T3 ON T2.ClientID = T3.ClientID WHERE T3.ClientName = 'Moorhen Books';

-- ? Give the average pages and total charge of jobs with at least 500 copies.
-- ? For runs of 500 copies and up, what is the mean page count and the overall amount billed?
SELECT avg(Pages), sum(Charge) FROM Jobs WHERE Copies >= 500;

-- ? List the names of clients that are in Derby or have a job with a charge over 3000.
-- ? Which customers are either Derby-based or were billed more than 3000 for one order?
SELECT ClientName FROM Clients WHERE City = 'Derby' UNION SELECT T1.ClientName FROM Clients AS T1 JOIN Jobs AS T2 ON T1.ClientID = T2.ClientID WHERE T2.Charge > 3000;

-- ? Show the client ids sorted by their number of jobs, descending.
-- ? Rank customer ids from most orders to fewest.
SELECT ClientID FROM Jobs GROUP BY ClientID ORDER BY count(*) DESC;

-- ? Which press names have a job whose product is Menu?
-- ? On what machines have we printed a menu?
SELECT T1.PressName FROM Presses AS T1 JOIN Jobs AS T2 ON T1.PressID = T2.PressID WHERE T2.Product = 'Menu';

-- ? Find the ids of jobs with more copies than every Poster job.
-- ? Which orders have a longer run than the biggest poster run? Give their ids.
SELECT JobID FROM Jobs WHERE Copies > (SELECT max(Copies) FROM Jobs WHERE Product = 'Poster');

-- ? Give the client names that end with Travel.
-- ? Which customers have 'Travel' at the end of their name?
SELECT ClientName FROM Clients WHERE ClientName LIKE '%Travel';
