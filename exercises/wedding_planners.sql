CREATE TABLE Planners (PlannerID int PRIMARY KEY, FName text, LName text, Office text, StartYr text, CommissionPct real);
CREATE TABLE Weddings (WeddingID int PRIMARY KEY, BrideName text, GroomName text, PlannedBy int REFERENCES Planners(PlannerID), Theme text, SignedDate text, CeremonyDate text, NumGuests int, Budget real, Outdoor int);
CREATE TABLE Vendors (ID int PRIMARY KEY, Name text, Trade text, Town text, Rating real, Minimum real);
CREATE TABLE Engagements (WeddingID int REFERENCES Weddings(WeddingID), Vendor int REFERENCES Vendors(ID), QuotedAmt real, PaidAmt real, Status text, PRIMARY KEY (WeddingID, Vendor));
INSERT INTO Planners VALUES (1,'Celia','Rowntree','Marlow','2011',12),(2,'Dev','Anand','Kingsbridge','2019',9.5);
INSERT INTO Weddings VALUES (1,'Amy Holt','Joel Pryce',1,'Rustic','2022-09-01','2023-06-17',120,24000,1),(2,'Rina Sato','Carl Beck',2,'Art Deco','2023-02-11','2024-01-20',60,31000,0);
INSERT INTO Vendors VALUES (1,'Petal Works','Florist','Marlow',4.6,400),(2,'Tier Three','Baker','Kingsbridge',4.1,250),(3,'Still Light','Photographer','Marlow',4.9,1200);
INSERT INTO Engagements VALUES (1,1,900,950,'Confirmed'),(1,3,1800,600,'Confirmed'),(2,2,500,0,'Cancelled');

-- ? What are the first and last names of the planner who organised the wedding of the bride Amy Holt?
-- ? Who planned bride Amy Holt's wedding? Give the full name.
SELECT T1.FName, T1.LName FROM Planners AS T1 JOIN Weddings AS T2 ON T1.PlannerID = T2.PlannedBy WHERE T2.BrideName = 'Amy Holt';

-- ? List the bride and groom names of outdoor weddings with more than 100 guests, from the earliest ceremony to the latest.
-- ? Which brides and grooms married outdoors in front of over 100 guests? Order them by ceremony date.
SELECT BrideName, GroomName FROM Weddings WHERE Outdoor = 1 AND NumGuests > 100 ORDER BY CeremonyDate ASC;

-- ? For each theme, how many weddings are there?
-- ? Show the different themes and the number of weddings that use them.
SELECT Theme, count(*) FROM Weddings GROUP BY Theme;

-- ? For each theme, how many guests are there in all?
-- ? Show the different themes and the total number of guests at weddings that use them.
SELECT Theme, sum(NumGuests) FROM Weddings GROUP BY Theme;

-- ? What is the minimum that the vendor Petal Works accepts, and what is its rating?
-- ? Give the minimum and the rating listed for Petal Works.
SELECT Minimum, Rating FROM Vendors WHERE Name = 'Petal Works';

-- ? What is the minimum amount that the vendor Petal Works has ever quoted?
-- ? Give the lowest quote among the engagements of Petal Works.
SELECT min(T1.QuotedAmt) FROM Engagements AS T1 JOIN Vendors AS T2 ON T1.Vendor = T2.ID WHERE T2.Name = 'Petal Works';

-- ? Which planner handles the most weddings? Show the id, last name, office and number of weddings.
-- ? Find the planner with the greatest number of weddings, and list his or her id, surname and office plus that number.
SELECT T1.PlannerID, T1.LName, T1.Office, count(*) FROM Planners AS T1 JOIN Weddings AS T2 ON T1.PlannerID = T2.PlannedBy GROUP BY T1.PlannerID ORDER BY count(*) DESC LIMIT 1;

-- ? Which planner handles the wedding with the most guests? Show the id, last name and office.
-- ? Find the wedding with the greatest number of guests, and list its planner's id, surname and office.
SELECT T1.PlannerID, T1.LName, T1.Office FROM Planners AS T1 JOIN Weddings AS T2 ON T1.PlannerID = T2.PlannedBy ORDER BY T2.NumGuests DESC LIMIT 1;

-- ? What are the names and trades of vendors that have never been engaged?
-- ? Which vendors have no engagement for any wedding? List name and trade.
SELECT Name, Trade FROM Vendors WHERE ID NOT IN (SELECT Vendor FROM Engagements);

-- ? Find the names of vendors who were engaged for both a Rustic wedding and an Art Deco wedding.
-- ? Which vendors have engagements at weddings with the Rustic theme as well as the Art Deco theme?
SELECT T1.Name FROM Vendors AS T1 JOIN Engagements AS T2 ON T1.ID = T2.Vendor JOIN Weddings AS T3 ON T2.WeddingID = T3.WeddingID WHERE T3.Theme = 'Rustic' INTERSECT SELECT T1.Name FROM Vendors AS T1 JOIN Engagements AS T2 ON T1.ID = T2.Vendor JOIN Weddings AS T3 ON T2.WeddingID = T3.WeddingID WHERE T3.Theme = 'Art Deco';

-- ? Find the names of vendors who were engaged for a Rustic wedding but never for an Art Deco wedding.
-- ? Which vendors have engagements at weddings with the Rustic theme and none with the Art Deco theme?
SELECT T1.Name FROM Vendors AS T1 JOIN Engagements AS T2 ON T1.ID = T2.Vendor JOIN Weddings AS T3 ON T2.WeddingID = T3.WeddingID WHERE T3.Theme = 'Rustic' EXCEPT SELECT T1.Name FROM Vendors AS T1 JOIN Engagements AS T2 ON T1.ID = T2.Vendor JOIN Weddings AS T3 ON T2.WeddingID = T3.WeddingID WHERE T3.Theme = 'Art Deco';

-- ? How much was paid in total to vendors located in Marlow?
-- ? Sum up the paid amounts of the engagements whose vendor is from Marlow.
SELECT sum(T1.PaidAmt) FROM Engagements AS T1 JOIN Vendors AS T2 ON T1.Vendor = T2.ID WHERE T2.Town = 'Marlow';

-- ? How much was paid in total to vendors for weddings planned from the Marlow office?
-- ? Sum up the paid amounts of the engagements whose wedding has a planner in the Marlow office.
SELECT sum(T1.PaidAmt) FROM Engagements AS T1 JOIN Weddings AS T2 ON T1.WeddingID = T2.WeddingID JOIN Planners AS T3 ON T2.PlannedBy = T3.PlannerID WHERE T3.Office = 'Marlow';

-- ? When did the groom Carl Beck sign up, and how many people were invited to his wedding?
-- ? Give the signed date and number of guests for the wedding whose groom is Carl Beck.
SELECT SignedDate, NumGuests FROM Weddings WHERE GroomName = 'Carl Beck';

-- ? When does the groom Carl Beck get married, and to whom?
-- ? Give the ceremony date and the bride for the wedding whose groom is Carl Beck.
SELECT CeremonyDate, BrideName FROM Weddings WHERE GroomName = 'Carl Beck';

-- ? Show the vendor name, the bride name and the quoted and paid amounts wherever more was paid than quoted.
-- ? Some engagements ended up paying above the quote. List the vendor's name, the bride, the amount quoted and the amount paid.
SELECT T1.Name, T3.BrideName, T2.QuotedAmt, T2.PaidAmt FROM Vendors AS T1 JOIN Engagements AS T2 ON T1.ID = T2.Vendor JOIN Weddings AS T3 ON T2.WeddingID = T3.WeddingID WHERE T2.PaidAmt > T2.QuotedAmt;

-- ? Which trades have an average rating of at least 4.5?
-- ? List the trades whose vendors are rated 4.5 or higher on average.
SELECT Trade FROM Vendors GROUP BY Trade HAVING avg(Rating) >= 4.5;

-- ? Which different trades have a vendor with a rating of at least 4.5?
-- ? List the distinct trades of vendors rated 4.5 or higher.
SELECT DISTINCT Trade FROM Vendors WHERE Rating >= 4.5;

-- ? What is the average budget of weddings organised by planners who started before 2015?
-- ? For planners with a start year earlier than 2015, find the mean budget of their weddings.
SELECT avg(T1.Budget) FROM Weddings AS T1 JOIN Planners AS T2 ON T1.PlannedBy = T2.PlannerID WHERE T2.StartYr < 2015;

-- ? How many weddings have not engaged any Florist?
-- ? Count the weddings without a vendor whose trade is Florist.
SELECT count(*) FROM Weddings WHERE WeddingID NOT IN (SELECT T1.WeddingID FROM Engagements AS T1 JOIN Vendors AS T2 ON T1.Vendor = T2.ID WHERE T2.Trade = 'Florist');

-- ? Find the bride names of the weddings whose budget is larger than that of every outdoor wedding.
-- ? Which brides have a budget above the highest budget of weddings held outside?
SELECT BrideName FROM Weddings WHERE Budget > (SELECT max(Budget) FROM Weddings WHERE Outdoor = 1);

-- ? Find the bride names of the weddings whose budget is larger than that of at least one outdoor wedding.
-- ? Which brides have a budget above the lowest budget of weddings held outside?
SELECT BrideName FROM Weddings WHERE Budget > (SELECT min(Budget) FROM Weddings WHERE Outdoor = 1);

-- ? Which vendors have more than 2 Cancelled engagements? Give their names and towns.
-- ? Show the name and town of each vendor whose engagement status was Cancelled over 2 times.
SELECT T1.Name, T1.Town FROM Vendors AS T1 JOIN Engagements AS T2 ON T1.ID = T2.Vendor WHERE T2.Status = 'Cancelled' GROUP BY T1.ID HAVING count(*) > 2;

-- ? List the last names of all planners from the highest commission to the lowest.
-- ? Sort wedding planners by commission percentage in descending order and show their surnames.
SELECT LName FROM Planners ORDER BY CommissionPct DESC;

-- ? What are the distinct names of the vendors engaged for weddings that Celia Rowntree planned?
-- ? Which different vendors has the planner Celia Rowntree engaged for her weddings?
SELECT DISTINCT T1.Name FROM Vendors AS T1 JOIN Engagements AS T2 ON T1.ID = T2.Vendor JOIN Weddings AS T3 ON T2.WeddingID = T3.WeddingID JOIN Planners AS T4 ON T3.PlannedBy = T4.PlannerID WHERE T4.FName = 'Celia' AND T4.LName = 'Rowntree';

-- ? For each wedding, show the bride, the groom and the budget. Also give the total amount quoted by its vendors.
-- ? List every wedding's bride name, groom name, budget and sum of quotes.
SELECT T1.BrideName, T1.GroomName, T1.Budget, sum(T2.QuotedAmt) FROM Weddings AS T1 JOIN Engagements AS T2 ON T1.WeddingID = T2.WeddingID GROUP BY T1.WeddingID;

-- ? What are the ceremony dates of all weddings that have the most popular theme?
-- ? Find the theme used by the most weddings and list when the ceremonies with that theme take place.
SELECT CeremonyDate FROM Weddings WHERE Theme = (SELECT Theme FROM Weddings GROUP BY Theme ORDER BY count(*) DESC LIMIT 1);

-- ? Who is the best rated Photographer with a minimum not exceeding 1500?
-- ? Among vendors in the Photographer trade whose minimum is 1500 or less, give the name of the one with the top rating.
SELECT Name FROM Vendors WHERE Trade = 'Photographer' AND Minimum <= 1500 ORDER BY Rating DESC LIMIT 1;

-- ? How many different trades and how many different towns do the wedding vendors cover?
-- ? Count the distinct trades and the distinct towns of vendors.
SELECT count(DISTINCT Trade), count(DISTINCT Town) FROM Vendors;

-- ? Find the first names of planners in the Kingsbridge office who have never planned an outdoor wedding.
-- ? Which Kingsbridge planners have no weddings held outdoors? Show first names.
SELECT FName FROM Planners WHERE Office = 'Kingsbridge' AND PlannerID NOT IN (SELECT PlannedBy FROM Weddings WHERE Outdoor = 1);

-- ? Which trade received the largest total payment at indoor weddings?
-- ? Considering only weddings that are not outdoor, what vendor trade has the highest sum of paid amounts?
SELECT T1.Trade FROM Vendors AS T1 JOIN Engagements AS T2 ON T1.ID = T2.Vendor JOIN Weddings AS T3 ON T2.WeddingID = T3.WeddingID WHERE T3.Outdoor = 0 GROUP BY T1.Trade ORDER BY sum(T2.PaidAmt) DESC LIMIT 1;

-- ? What are the smallest, largest and average budgets of weddings that are Rustic or have between 50 and 80 guests?
-- ? For weddings with the Rustic theme or with 50 to 80 guests, give the minimum, maximum and mean budget.
SELECT min(Budget), max(Budget), avg(Budget) FROM Weddings WHERE Theme = 'Rustic' OR NumGuests BETWEEN 50 AND 80;

-- ? Which offices have both a planner who started before 2012 and a planner who started after 2018?
-- ? Show the offices shared by planners with start year under 2012 and planners with start year over 2018.
SELECT Office FROM Planners WHERE StartYr < 2012 INTERSECT SELECT Office FROM Planners WHERE StartYr > 2018;
