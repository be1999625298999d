CREATE TABLE Makers (Id int PRIMARY KEY, Maker text, Tier text);
CREATE TABLE Tyres (SKU text PRIMARY KEY, Pattern text, Maker int REFERENCES Makers(Id), Season text, Width_mm int, Rim_in int, Noise_dB int, Cost real, Retail real, RunFlat text, Stock int);
CREATE TABLE Branches (BrNo int PRIMARY KEY, Branch text, Ramps int);
CREATE TABLE Technicians (Badge int PRIMARY KEY, Name text, Branch int REFERENCES Branches(BrNo), YrsExp int);
CREATE TABLE Jobs (JobNo int PRIMARY KEY, Tyre text REFERENCES Tyres(SKU), FittedBy int REFERENCES Technicians(Badge), Qty int, Mins int, Reason text);
INSERT INTO Makers VALUES (1,'Gripwell','Premium'),(2,'Rolla','Budget');
INSERT INTO Tyres VALUES ('G16','IceClaw',1,'Winter',205,16,71,62,98,'N',24),('G18','Sprint Pro',1,'Summer',235,18,69,90,149,'Y',8),('R15','EcoRoll',2,'Summer',185,15,72,28,47,'N',60);
INSERT INTO Branches VALUES (1,'Eastgate',4),(2,'Mill Lane',2);
INSERT INTO Technicians VALUES (11,'Dara Quill',1,9),(12,'Femi Lund',2,2);
INSERT INTO Jobs VALUES (1,'G16',11,4,55,'Wear'),(2,'R15',12,1,20,'Puncture'),(3,'G18',11,2,40,'Puncture');

-- ? What is the pattern of the Winter tyre with the lowest noise?
-- ? Which tread pattern is the quietest among winter tyres?
SELECT Pattern FROM Tyres WHERE Season = 'Winter' ORDER BY Noise_dB LIMIT 1;

-- ? Find the total quantity of tyres fitted at the Eastgate branch.
-- ? How many tyres in total have the staff of 'Eastgate' put on?
SELECT sum(T1.Qty) FROM Jobs AS T1 JOIN Technicians AS T2 ON T1.FittedBy = T2.Badge JOIN Branches AS T3 ON T2.Branch = T3.BrNo WHERE T3.Branch = 'Eastgate';

-- ? Find the number of jobs done at the Mill Lane branch.
-- ? How many jobs have the fitters at "Mill Lane" carried out?
SELECT count(*) FROM Jobs AS T1 JOIN Technicians AS T2 ON T1.FittedBy = T2.Badge JOIN Branches AS T3 ON T2.Branch = T3.BrNo WHERE T3.Branch = 'Mill Lane';

-- ? Show each maker, its tier and the total stock of its tyres.
-- ? For every manufacturer give the name, the tier and how many of its tyres are in stock altogether.
SELECT T1.Maker, T1.Tier, sum(T2.Stock) FROM Makers AS T1 JOIN Tyres AS T2 ON T1.Id = T2.Maker GROUP BY T1.Id;

-- ? Which technicians have never fitted a run flat tyre?
-- ? Give the names of fitters without any job involving run-flats.
SELECT Name FROM Technicians WHERE Badge NOT IN (SELECT T1.FittedBy FROM Jobs AS T1 JOIN Tyres AS T2 ON T1.Tyre = T2.SKU WHERE T2.RunFlat = 'Y');

-- ? List the pattern and retail minus cost for tyres of the maker Gripwell.
-- ? For Gripwell's tyres, show the pattern and the difference between the retail price and the cost.
SELECT T1.Pattern, T1.Retail - T1.Cost FROM Tyres AS T1 JOIN Makers AS T2 ON T1.Maker = T2.Id WHERE T2.Maker = 'Gripwell';

-- ? What are the badge and name of the technician with the lowest average minutes per job?
-- ? Who is the quickest fitter on average? Give the badge number and the name.
SELECT T1.Badge, T1.Name FROM Technicians AS T1 JOIN Jobs AS T2 ON T1.Badge = T2.FittedBy GROUP BY T1.Badge ORDER BY avg(T2.Mins) LIMIT 1;

-- ? Which makers have both Winter and Summer tyres?
-- ? Name the manufacturers that produce a tyre for winter and also one for summer.
SELECT T1.Maker FROM Makers AS T1 JOIN Tyres AS T2 ON T1.Id = T2.Maker WHERE T2.Season = 'Winter' INTERSECT SELECT T1.Maker FROM Makers AS T1 JOIN Tyres AS T2 ON T1.Id = T2.Maker WHERE T2.Season = 'Summer';

-- ? Give the SKU, width and rim of tyres with width over 190 and under 230.
-- ? Which tyres are wider than 190 mm but narrower than 230 mm? List the SKU, how wide they are and the rim size.
SELECT SKU, Width_mm, Rim_in FROM Tyres WHERE Width_mm > 190 AND Width_mm < 230;

-- ? Show the distinct makers of tyres fitted by Dara Quill.
-- ? Tyres from which different manufacturers has 'Dara Quill' put on?
SELECT DISTINCT T1.Maker FROM Makers AS T1 JOIN Tyres AS T2 ON T1.Id = T2.Maker JOIN Jobs AS T3 ON T2.SKU = T3.Tyre JOIN Technicians AS T4 ON T3.FittedBy = T4.Badge WHERE T4.Name = 'Dara Quill';

-- ? What is the most common reason for jobs on tyres of the Budget tier?
-- ? Why are budget tyres most often fitted?
SELECT T1.Reason FROM Jobs AS T1 JOIN Tyres AS T2 ON T1.Tyre = T2.SKU JOIN Makers AS T3 ON T2.Maker = T3.Id WHERE T3.Tier = 'Budget' GROUP BY T1.Reason ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total stock of the tyres that appear in no job?
-- ? Add up the units in stock for tyres that have never been fitted.
SELECT sum(Stock) FROM Tyres WHERE SKU NOT IN (SELECT Tyre FROM Jobs);

-- ? In which branch is the technician with the most years of experience, and how many ramps does it have?
-- ? Give the branch name and ramp count for the place where the most experienced fitter works.
SELECT T1.Branch, T1.Ramps FROM Branches AS T1 JOIN Technicians AS T2 ON T1.BrNo = T2.Branch ORDER BY T2.YrsExp DESC LIMIT 1;

-- ? List the patterns with a retail lower than any tyre that is run flat.
-- ? Which patterns sell for less than the dearest run-flat?
SELECT Pattern FROM Tyres WHERE Retail < (SELECT max(Retail) FROM Tyres WHERE RunFlat = 'Y');

-- ? For each season, give the average minutes and the maximum quantity of jobs.
-- ? Show each tyre season, the mean time that a job takes and the most tyres fitted in one job.
SELECT T1.Season, avg(T2.Mins), max(T2.Qty) FROM Tyres AS T1 JOIN Jobs AS T2 ON T1.SKU = T2.Tyre GROUP BY T1.Season;

-- ? Find the technicians who did a Puncture job but no Wear job.
-- ? Who has replaced tyres because of a puncture and never because of wear?
SELECT T1.Name FROM Technicians AS T1 JOIN Jobs AS T2 ON T1.Badge = T2.FittedBy WHERE T2.Reason = 'Puncture' EXCEPT SELECT T1.Name FROM Technicians AS T1 JOIN Jobs AS T2 ON T1.Badge = T2.FittedBy WHERE T2.Reason = 'Wear';

-- ? How many branches have fewer than 3 technicians?
-- ? Count the branches staffed by less than three fitters.
SELECT count(*) FROM (SELECT Branch FROM Technicians GROUP BY Branch HAVING count(*) < 3);

-- ? How many branches have fewer than 3 ramps?
-- ? Count the branches equipped with less than three ramps.
SELECT count(*) FROM Branches WHERE Ramps < 3;

-- ? Show the job number, pattern and technician name for jobs that took over 30 minutes.
-- ? For work lasting more than 30 minutes, list the job number, the tread pattern and who did it.
SELECT T1.JobNo, T2.Pattern, T3.Name FROM Jobs AS T1 JOIN Tyres AS T2 ON T1.Tyre = T2.SKU JOIN Technicians AS T3 ON T1.FittedBy = T3.Badge WHERE T1.Mins > 30;

-- ? Which SKUs have a total quantity fitted of at least 4?
-- ? Give the SKU of each tyre of which four or more units were put on in all.
SELECT Tyre FROM Jobs GROUP BY Tyre HAVING sum(Qty) >= 4;

-- ? What are the makers whose tyres have an average noise below 71?
-- ? Find manufacturers whose products are quieter than 71 decibels on average.
SELECT T1.Maker FROM Makers AS T1 JOIN Tyres AS T2 ON T1.Id = T2.Maker GROUP BY T1.Id HAVING avg(T2.Noise_dB) < 71;

-- ? List the SKUs with stock under 10 or used in more than 2 jobs.
-- ? Which SKUs either have fewer than 10 units left or were fitted on over two occasions?
SELECT SKU FROM Tyres WHERE Stock < 10 UNION SELECT Tyre FROM Jobs GROUP BY Tyre HAVING count(*) > 2;

-- ? Give the maker and tier of the tyre with the highest retail.
-- ? Who manufactures the tyre that sells for the most, and what tier are they?
SELECT T1.Maker, T1.Tier FROM Makers AS T1 JOIN Tyres AS T2 ON T1.Id = T2.Maker ORDER BY T2.Retail DESC LIMIT 1;

-- ? Find the names and years of experience of technicians who fitted a pattern containing 'Pro'.
-- ? Which fitters have put on a tyre with Pro in its pattern name, and how experienced are they?
SELECT T1.Name, T1.YrsExp FROM Technicians AS T1 JOIN Jobs AS T2 ON T1.Badge = T2.FittedBy JOIN Tyres AS T3 ON T2.Tyre = T3.SKU WHERE T3.Pattern LIKE '%Pro%';

-- ? Show the patterns of Premium tier tyres with a rim of 16 or 18.
-- ? What patterns do premium manufacturers offer for either 16 or 18 inch wheels?
SELECT T1.Pattern FROM Tyres AS T1 JOIN Makers AS T2 ON T1.Maker = T2.Id WHERE T2.Tier = 'Premium' AND (T1.Rim_in = 16 OR T1.Rim_in = 18);

-- ? List the technician names and their branches, ordered by branch and then by name.
-- ? Show who the fitters are and the branch they work at, alphabetically by branch name and next by their own name.
SELECT T1.Name, T2.Branch FROM Technicians AS T1 JOIN Branches AS T2 ON T1.Branch = T2.BrNo ORDER BY T2.Branch, T1.Name;

-- ? Which branch has the most Puncture jobs? Show it with the count.
-- ? Name the branch dealing with the largest number of punctures and say how many.
SELECT T1.Branch, count(*) FROM Branches AS T1 JOIN Technicians AS T2 ON T1.BrNo = T2.Branch JOIN Jobs AS T3 ON T2.Badge = T3.FittedBy WHERE T3.Reason = 'Puncture' GROUP BY T1.BrNo ORDER BY count(*) DESC LIMIT 1;

-- ? What are the makers that have no tyre with a retail above 100?
-- ? Which manufacturers sell nothing priced over 100 at retail?
SELECT Maker FROM Makers WHERE Id NOT IN (SELECT Maker FROM Tyres WHERE Retail > 100);

-- ? Give the average minutes of jobs on tyres that are not run flat by technicians with over 5 years of experience.
-- ? How long on average does a fitter with more than five years behind them take for a job on non run-flat tyres?
SELECT avg(T1.Mins) FROM Jobs AS T1 JOIN Tyres AS T2 ON T1.Tyre = T2.SKU JOIN Technicians AS T3 ON T1.FittedBy = T3.Badge WHERE T2.RunFlat = 'N' AND T3.YrsExp > 5;

-- ? What is the sum of quantity times retail over all jobs?
-- ? Multiply the number of tyres in each job by their retail price and give the grand total.
SELECT sum(T1.Qty * T2.Retail) FROM Jobs AS T1 JOIN Tyres AS T2 ON T1.Tyre = T2.SKU;

-- ? Find the patterns that have the same season as EcoRoll.
-- ? Which patterns are meant for the season that "EcoRoll" is meant for?
SELECT Pattern FROM Tyres WHERE Season = (SELECT Season FROM Tyres WHERE Pattern = 'EcoRoll');

-- ? Show the number of different rims for each maker name.
-- ? How many distinct wheel sizes are covered per manufacturer? Give the count and then the manufacturer.
SELECT count(DISTINCT T1.Rim_in), T2.Maker FROM Tyres AS T1 JOIN Makers AS T2 ON T1.Maker = T2.Id GROUP BY T2.Id;
