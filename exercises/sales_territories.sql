CREATE TABLE Region (RegID int PRIMARY KEY, Region text, Director text);
CREATE TABLE Territory (TerrCode text PRIMARY KEY, TerrName text, Region int REFERENCES Region(RegID), SqKm int, Quota real);
CREATE TABLE Rep (RepNo int PRIMARY KEY, Name text, Sex text, DOB text, Patch text REFERENCES Territory(TerrCode), BasePay real, Bonus real, CommPct real, SalesYTD real, SalesLastYr real);
CREATE TABLE Account (AcctID int PRIMARY KEY, Name text, Trade text, Owner int REFERENCES Rep(RepNo), NumSites int);
CREATE TABLE Visit (VisitID int PRIMARY KEY, Rep int REFERENCES Rep(RepNo), Account int REFERENCES Account(AcctID), VisitDate text, Miles int, Result text);
INSERT INTO Region VALUES (1,'Northern','Paula Dace'),(2,'Coastal','Emil Rourke');
INSERT INTO Territory VALUES ('N1','High Fells',1,5400,300000),('N2','Mill Towns',1,900,520000),('C1','Saltmarsh',2,2100,410000);
INSERT INTO Rep VALUES (1,'Gwen Astley','F','1979-04-12','N1',34000,5000,3,340000,280000),(2,'Hugo Merrin','M','1994-10-03','C1',28000,1200,4.5,190000,230000),(3,'Zara Nuttall','F','1988-01-25','N1',31000,2600,4,210000,150000);
INSERT INTO Account VALUES (1,'Fellside Inns','Hospitality',1,12),(2,'Tidal Labs','Science',2,1),(3,'Crag Outfitters','Retail',1,4);
INSERT INTO Visit VALUES (1,1,1,'2023-02-06',64,'Order'),(2,3,1,'2023-04-18',58,'Complaint'),(3,2,2,'2023-05-09',15,'Demo');

-- ? What are the names of the reps whose territory is in the Northern region?
-- ? List the salespeople who cover some part of the "Northern" region.
SELECT T1.Name FROM Rep AS T1 JOIN Territory AS T2 ON T1.Patch = T2.TerrCode JOIN Region AS T3 ON T2.Region = T3.RegID WHERE T3.Region = 'Northern';

-- ? Show the names and quotas of the territories that have no rep.
-- ? Which areas does no salesperson cover, and what is the sales target of each?
SELECT TerrName, Quota FROM Territory WHERE TerrCode NOT IN (SELECT Patch FROM Rep);

-- ? Which reps have higher sales year to date than sales last year? Give the name and the commission percentage.
-- ? Who has already sold more this year than in the previous one? Show their name and commission rate.
SELECT Name, CommPct FROM Rep WHERE SalesYTD > SalesLastYr;

-- ? What are the name and territory name of the youngest female rep?
-- ? Among the saleswomen, who was born last, and what is her area called?
SELECT T1.Name, T2.TerrName FROM Rep AS T1 JOIN Territory AS T2 ON T1.Patch = T2.TerrCode WHERE T1.Sex = 'F' ORDER BY T1.DOB DESC LIMIT 1;

-- ? Give the number and name of the rep who owns the most accounts.
-- ? Which salesperson is in charge of the greatest number of customers? List the id and name.
SELECT T1.RepNo, T1.Name FROM Rep AS T1 JOIN Account AS T2 ON T1.RepNo = T2.Owner GROUP BY T1.RepNo ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of accounts visited by both Gwen Astley and Zara Nuttall.
-- ? Which customers had a call from Gwen Astley and also one from Zara Nuttall?
SELECT T1.Name FROM Account AS T1 JOIN Visit AS T2 ON T1.AcctID = T2.Account JOIN Rep AS T3 ON T2.Rep = T3.RepNo WHERE T3.Name = 'Gwen Astley' INTERSECT SELECT T1.Name FROM Account AS T1 JOIN Visit AS T2 ON T1.AcctID = T2.Account JOIN Rep AS T3 ON T2.Rep = T3.RepNo WHERE T3.Name = 'Zara Nuttall';

-- ? For each region, show the region name, the director and the total quota.
-- ? List every region with who heads it and the sum of its areas' sales targets.
SELECT T1.Region, T1.Director, sum(T2.Quota) FROM Region AS T1 JOIN Territory AS T2 ON T1.RegID = T2.Region GROUP BY T1.RegID;

-- ? Show the name and the base pay plus bonus of the reps in the territory High Fells.
-- ? Who covers 'High Fells', and what does each earn with salary and bonus added together?
SELECT T1.Name, T1.BasePay + T1.Bonus FROM Rep AS T1 JOIN Territory AS T2 ON T1.Patch = T2.TerrCode WHERE T2.TerrName = 'High Fells';

-- ? How many accounts are owned by reps in the region directed by Paula Dace?
-- ? Count the customers looked after by salespeople of the region that Paula Dace heads.
SELECT count(*) FROM Account AS T1 JOIN Rep AS T2 ON T1.Owner = T2.RepNo JOIN Territory AS T3 ON T2.Patch = T3.TerrCode JOIN Region AS T4 ON T3.Region = T4.RegID WHERE T4.Director = 'Paula Dace';

-- ? List the names and trades of accounts that have never had a visit with the result Order.
-- ? For which customers has no call ended in an order? Give the name and the line of business.
SELECT Name, Trade FROM Account WHERE AcctID NOT IN (SELECT Account FROM Visit WHERE Result = 'Order');

-- ? Which territory has the highest total sales year to date? Show its code and name.
-- ? Give the code and name of the area whose salespeople together have sold the most so far this year.
SELECT T1.TerrCode, T1.TerrName FROM Territory AS T1 JOIN Rep AS T2 ON T1.TerrCode = T2.Patch GROUP BY T1.TerrCode ORDER BY sum(T2.SalesYTD) DESC LIMIT 1;

-- ? What is the director of the region of the territory with the most square kilometres?
-- ? Who heads the region that contains the largest area by size?
SELECT T1.Director FROM Region AS T1 JOIN Territory AS T2 ON T1.RegID = T2.Region ORDER BY T2.SqKm DESC LIMIT 1;

-- ? What is the total miles of visits by male reps?
-- ? How far did the men travel altogether to call on customers?
SELECT sum(T1.Miles) FROM Visit AS T1 JOIN Rep AS T2 ON T1.Rep = T2.RepNo WHERE T2.Sex = 'M';

-- ? Show the codes of territories with at least 2 reps.
-- ? Which areas are covered by two or more salespeople? Only list the codes.
SELECT Patch FROM Rep GROUP BY Patch HAVING count(*) >= 2;

-- ? Give the names of reps who made a visit but own no account.
-- ? Which salespeople have called on a customer without being in charge of any?
SELECT T1.Name FROM Rep AS T1 JOIN Visit AS T2 ON T1.RepNo = T2.Rep EXCEPT SELECT T1.Name FROM Rep AS T1 JOIN Account AS T2 ON T1.RepNo = T2.Owner;

-- ? What are the date, rep name and result of the visits to the account Fellside Inns?
-- ? For calls on "Fellside Inns", tell me when they were, who went and how they ended.
SELECT T1.VisitDate, T2.Name, T1.Result FROM Visit AS T1 JOIN Rep AS T2 ON T1.Rep = T2.RepNo JOIN Account AS T3 ON T1.Account = T3.AcctID WHERE T3.Name = 'Fellside Inns';

-- ? Find the names of reps whose bonus is greater than that of all male reps.
-- ? Who gets a bigger bonus than every one of the men?
SELECT Name FROM Rep WHERE Bonus > (SELECT max(Bonus) FROM Rep WHERE Sex = 'M');

-- ? Which reps have sales year to date above the quota of their territory?
-- ? Name the salespeople who have sold more so far this year than their area's target.
SELECT T1.Name FROM Rep AS T1 JOIN Territory AS T2 ON T1.Patch = T2.TerrCode WHERE T1.SalesYTD > T2.Quota;

-- ? What is the name of the owner of the account with the most sites?
-- ? Which salesperson is in charge of the customer having the largest number of locations?
SELECT T1.Name FROM Rep AS T1 JOIN Account AS T2 ON T1.RepNo = T2.Owner ORDER BY T2.NumSites DESC LIMIT 1;

-- ? Show the average base pay of the reps in each region, along with the region name.
-- ? What is the mean salary of salespeople per region? Give the figure first and the region after.
SELECT avg(T1.BasePay), T3.Region FROM Rep AS T1 JOIN Territory AS T2 ON T1.Patch = T2.TerrCode JOIN Region AS T3 ON T2.Region = T3.RegID GROUP BY T3.RegID;

-- ? What is the average bonus of reps who have no visit with the result Complaint?
-- ? For salespeople none of whose calls ended in a complaint, find the mean bonus.
SELECT avg(Bonus) FROM Rep WHERE RepNo NOT IN (SELECT Rep FROM Visit WHERE Result = 'Complaint');

-- ? List the names of accounts with more than 10 sites or more than 3 visits.
-- ? Which customers have over 10 locations or were called on over three times?
SELECT Name FROM Account WHERE NumSites > 10 UNION SELECT T1.Name FROM Account AS T1 JOIN Visit AS T2 ON T1.AcctID = T2.Account GROUP BY T1.AcctID HAVING count(*) > 3;

-- ? How many reps have total visit miles of more than 50?
-- ? Count the salespeople who travelled over 50 miles in all.
SELECT count(*) FROM (SELECT Rep FROM Visit GROUP BY Rep HAVING sum(Miles) > 50);

-- ? Show the distinct territory names of reps who own a Retail or Hospitality account.
-- ? In which different areas is a salesperson in charge of a customer in retail or hospitality?
SELECT DISTINCT T1.TerrName FROM Territory AS T1 JOIN Rep AS T2 ON T1.TerrCode = T2.Patch JOIN Account AS T3 ON T2.RepNo = T3.Owner WHERE T3.Trade = 'Retail' OR T3.Trade = 'Hospitality';

-- ? Which rep has the most visits with the result Order? Show the name and the count.
-- ? Who won an order on the greatest number of calls, and on how many?
SELECT T1.Name, count(*) FROM Rep AS T1 JOIN Visit AS T2 ON T1.RepNo = T2.Rep WHERE T2.Result = 'Order' GROUP BY T1.RepNo ORDER BY count(*) DESC LIMIT 1;

-- ? What are the name and square kilometres of the Northern territory with the lowest quota?
-- ? In the northern region, which area has the smallest sales target, and how big is it?
SELECT T1.TerrName, T1.SqKm FROM Territory AS T1 JOIN Region AS T2 ON T1.Region = T2.RegID WHERE T2.Region = 'Northern' ORDER BY T1.Quota LIMIT 1;

-- ? List the dates of visits made by a rep who is not the owner of the account.
-- ? When was a customer called on by someone other than the salesperson in charge of it?
SELECT T1.VisitDate FROM Visit AS T1 JOIN Account AS T2 ON T1.Account = T2.AcctID WHERE T1.Rep != T2.Owner;

-- ? Give the names of territories where the average commission percentage is between 3 and 4.
-- ? In which areas do salespeople get from 3 to 4 percent commission on average?
SELECT T1.TerrName FROM Territory AS T1 JOIN Rep AS T2 ON T1.TerrCode = T2.Patch GROUP BY T1.TerrCode HAVING avg(T2.CommPct) BETWEEN 3 AND 4;

-- ? Show the sales last year, name and date of birth of the top two reps by sales last year.
-- ? For the two best sellers of the previous year, give what they sold then, their name and when they were born.
SELECT SalesLastYr, Name, DOB FROM Rep ORDER BY SalesLastYr DESC LIMIT 2;

-- ? What are the names of reps in territories with a quota above the average quota?
-- ? Who covers an area whose sales target is higher than average?
SELECT T1.Name FROM Rep AS T1 JOIN Territory AS T2 ON T1.Patch = T2.TerrCode WHERE T2.Quota > (SELECT avg(Quota) FROM Territory);

-- ? For each trade, show the trade and the number of visits over 20 miles.
-- ? List each line of business with how many calls on it took more than 20 miles of travel.
SELECT T1.Trade, count(*) FROM Account AS T1 JOIN Visit AS T2 ON T1.AcctID = T2.Account WHERE T2.Miles > 20 GROUP BY T1.Trade;

-- ? List the account names and their owners' names, ordered by owner name and then by number of sites descending.
-- ? Show each customer and the salesperson in charge. Sort alphabetically by salesperson, then from most locations to fewest.
SELECT T1.Name, T2.Name FROM Account AS T1 JOIN Rep AS T2 ON T1.Owner = T2.RepNo ORDER BY T2.Name, T1.NumSites DESC;
