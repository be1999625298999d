CREATE TABLE Moulding (MldNo int PRIMARY KEY, MldName text, Material text, Finish text, Width real, CostPerM real);
CREATE TABLE Glazing (GlzCode text PRIMARY KEY, Descr text, UVPct int, Surcharge real);
CREATE TABLE Cust (CustNo int PRIMARY KEY, CustName text, Tel text, Trade text, DiscPct int);
CREATE TABLE Job (JobNo int PRIMARY KEY, CustNo int, MldNo int, GlzCode text, Artwork text, Width real, Height real, Total real, Status text);
INSERT INTO Moulding VALUES (1,'Regency','oak','gilt',6.5,28),(2,'Slimline','aluminium','matt',1.2,11),(3,'Shaker','oak','waxed',3,16),(4,'Drift','pine','matt',4,9);
INSERT INTO Glazing VALUES ('STD','Float glass',40,0),('CON','Conservation glass',99,35),('ACR','Acrylic',70,15);
INSERT INTO Cust VALUES (1,'Lantern Gallery','555-0112','Y',15),(2,'Moira Kemp','555-0190','N',0),(3,'Otto Reyl',NULL,'N',5);
INSERT INTO Job VALUES (1,1,1,'CON','watercolour',60,45,210,'collected'),(2,1,2,'STD','poster',50,70,65,'ready'),(3,2,1,'CON','sampler',30,30,120,'waiting');

-- ? Which moulding has the greatest width?
-- ? Name the widest frame profile.
SELECT MldName FROM Moulding ORDER BY Width DESC LIMIT 1;

-- ? Give the width and height of jobs whose artwork is a poster.
-- ? How wide and how tall are the posters?
SELECT Width, Height FROM Job WHERE Artwork = 'poster';

-- ? Show the name and telephone of customers with a job in ready status.
-- ? Whose frames are ready, and what number do I call?
SELECT T1.CustName, T1.Tel FROM Cust AS T1 JOIN Job AS T2 ON T1.CustNo = T2.CustNo WHERE T2.Status = 'ready';

-- ? Show each status and the number of jobs.
-- ? What stages are orders at, and how many are at each?
SELECT Status, count(*) FROM Job GROUP BY Status;

-- ? What is the total for job number 3?
-- ? How much does order 3 come to?
SELECT Total FROM Job WHERE JobNo = 3;

-- ? List the names of mouldings not used in any job.
-- ? Which profiles has nobody ordered?
SELECT MldName FROM Moulding WHERE MldNo NOT IN (SELECT MldNo FROM Job);

-- ? Find the materials that come in both gilt and waxed finish.
-- ? What can I get gilt and also waxed? Give the material.
SELECT Material FROM Moulding WHERE Finish = 'gilt' INTERSECT SELECT Material FROM Moulding WHERE Finish = 'waxed';

-- ? What is the sum of job totals for trade customers?
-- ? How much have buyers in the trade spent altogether?
SELECT sum(T1.Total) FROM Job AS T1 JOIN Cust AS T2 ON T1.CustNo = T2.CustNo WHERE T2.Trade = 'Y';

-- ? Give surcharge, UV percentage and description of each glazing.
-- ? For each sort of glass, what is the extra cost, how much ultraviolet does it block and how is it described?
SELECT Surcharge, UVPct, Descr FROM Glazing;

-- ? Which material has the lowest average cost per metre?
-- ? On average, what is the cheapest stuff to make a frame from?
SELECT Material FROM Moulding GROUP BY Material ORDER BY avg(CostPerM) LIMIT 1;

-- ? Show mouldings with a cost per metre less than all oak mouldings.
-- ? Which profiles are cheaper than every oak one?
SELECT MldName FROM Moulding WHERE CostPerM < (SELECT min(CostPerM) FROM Moulding WHERE Material = 'oak');

-- ? Give the description of the glazing used in the most jobs.
-- ? Describe the glass that people choose most often.
SELECT T1.Descr FROM Glazing AS T1 JOIN Job AS T2 ON T1.GlzCode = T2.GlzCode GROUP BY T1.GlzCode ORDER BY count(*) DESC LIMIT 1;

-- ? List the moulding names in jobs of the customer Moira Kemp.
-- ? Which profiles did Moira Kemp pick?
SELECT T1.MldName FROM Moulding AS T1 JOIN Job AS T2 ON T1.MldNo = T2.MldNo JOIN Cust AS T3 ON T2.CustNo = T3.CustNo WHERE T3.CustName = 'Moira Kemp';

-- ? Show customers with a discount percentage of at least 5.
-- ? Who gets 5 percent off or more?
SELECT CustName FROM Cust WHERE DiscPct >= 5;

-- ? What glazing codes appear in no job?
-- ? List the codes of glass types never ordered.
SELECT GlzCode FROM Glazing EXCEPT SELECT GlzCode FROM Job;

-- ? For each customer number, give the maximum job total.
-- ? By customer number, what did the dearest order come to?
SELECT CustNo, max(Total) FROM Job GROUP BY CustNo;

-- ? Show the artwork and the moulding width for jobs with a height over 40.
-- ? For pictures taller than 40, what is being framed and how wide is the profile?
SELECT T1.Artwork, T2.Width FROM Job AS T1 JOIN Moulding AS T2 ON T1.MldNo = T2.MldNo WHERE T1.Height > 40;

-- ? Count the jobs whose status is not collected.
-- ? How many orders have yet to be collected?
SELECT count(*) FROM Job WHERE Status != 'collected';

-- ? Give the job number and artwork of jobs with a total below the average.
-- ? Which orders cost less than average? Show the number and what was framed.
SELECT JobNo, Artwork FROM Job WHERE Total < (SELECT avg(Total) FROM Job);

-- ? Find names of customers with more than one job.
-- ? Who has ordered over 1 frame?
SELECT T1.CustName FROM Cust AS T1 JOIN Job AS T2 ON T1.CustNo = T2.CustNo GROUP BY T1.CustNo HAVING count(*) > 1;

-- ? List customers with a job in oak material but none in aluminium.
-- ? Who has had an oak frame and never an aluminium one?
SELECT T1.CustName FROM Cust AS T1 JOIN Job AS T2 ON T1.CustNo = T2.CustNo JOIN Moulding AS T3 ON T2.MldNo = T3.MldNo WHERE T3.Material = 'oak' EXCEPT SELECT T1.CustName FROM Cust AS T1 JOIN Job AS T2 ON T1.CustNo = T2.CustNo JOIN Moulding AS T3 ON T2.MldNo = T3.MldNo WHERE T3.Material = 'aluminium';

-- ? Show the job number and width times height for each job.
-- ? Give each order's number and its area, that is width multiplied by height.
SELECT JobNo, Width * Height FROM Job;

-- ? Which finishes are on 2 or more mouldings?
-- ? Name the surface treatments shared by at least two profiles.
SELECT Finish FROM Moulding GROUP BY Finish HAVING count(*) >= 2;

-- ? How many jobs use glazing with a UV percentage above 90?
-- ? Count orders whose glass blocks more than 90 percent of ultraviolet.
SELECT count(*) FROM Job AS T1 JOIN Glazing AS T2 ON T1.GlzCode = T2.GlzCode WHERE T2.UVPct > 90;

-- ? What is the average discount percentage of customers without jobs?
-- ? Among people who have ordered nothing, what is the mean reduction?
SELECT avg(DiscPct) FROM Cust WHERE CustNo NOT IN (SELECT CustNo FROM Job);

-- ? Show name and cost per metre of mouldings whose material is pine or aluminium.
-- ? Which profiles are made of pine or aluminium, and how much is a metre?
SELECT MldName, CostPerM FROM Moulding WHERE Material = 'pine' OR Material = 'aluminium';

-- ? For each moulding material, show the average job total.
-- ? List what the frames are made of and the mean order value for each.
SELECT T1.Material, avg(T2.Total) FROM Moulding AS T1 JOIN Job AS T2 ON T1.MldNo = T2.MldNo GROUP BY T1.Material;

-- ? Which mouldings have the same finish as Drift?
-- ? Name the profiles finished the way Drift is.
SELECT MldName FROM Moulding WHERE Finish = (SELECT Finish FROM Moulding WHERE MldName = 'Drift');

-- ? Give names of customers who are trade or have a job in waiting status.
-- ? Who is either in the trade or has an order still waiting?
SELECT CustName FROM Cust WHERE Trade = 'Y' UNION SELECT T1.CustName FROM Cust AS T1 JOIN Job AS T2 ON T1.CustNo = T2.CustNo WHERE T2.Status = 'waiting';

-- ? Show the customer name and glazing description of the job with the highest total.
-- ? Who placed the most expensive order, and how is its glass described?
SELECT T1.CustName, T3.Descr FROM Cust AS T1 JOIN Job AS T2 ON T1.CustNo = T2.CustNo JOIN Glazing AS T3 ON T2.GlzCode = T3.GlzCode ORDER BY T2.Total DESC LIMIT 1;

-- ? List each artwork with its number of jobs and average height.
-- ? For each kind of picture, how many orders are there and how tall are they on average?
SELECT Artwork, count(*), avg(Height) FROM Job GROUP BY Artwork;

-- ? Finish, material and name of every moulding.
-- ? How is each profile finished, what is it made of and what is it called?
SELECT Finish, Material, MldName FROM Moulding;
