CREATE TABLE Owner (OwnerId int PRIMARY KEY, Name text, OwnerType text, BillingTown text, ContractYr text, MonthlyAmt real);
CREATE TABLE Pool (PoolId int PRIMARY KEY, Label text, BelongsTo int REFERENCES Owner(OwnerId), SiteTown text, Lining text, Litres int, MinDepth real, MaxDepth real, Heated text);
CREATE TABLE Technician (Id int PRIMARY KEY, Name text, Grade int, HiredOn text);
CREATE TABLE Callout (CalloutId int PRIMARY KEY, PoolId int REFERENCES Pool(PoolId), AttendedBy int REFERENCES Technician(Id), Task text, CallDate text, PH real, ChlorinePpm real, TempC real, PartsCharge real, LabourCharge real);
INSERT INTO Owner VALUES (1,'Seaview Lodge','Hotel','Port Ellis','2016',420),(2,'Marta Quinn','Private','Dunlow','2022',95);
INSERT INTO Pool VALUES (1,'Terrace Pool',1,'Dunlow','Tile',180000,1.0,2.4,'Y'),(2,'Plunge Pool',1,'Port Ellis','Fibreglass',9000,1.2,1.2,'N'),(3,'Back Garden',2,'Dunlow','Vinyl',42000,0.9,1.8,'Y');
INSERT INTO Technician VALUES (1,'Rob Ellery',3,'2015-04-20'),(2,'Tia Munro',1,'2023-03-06');
INSERT INTO Callout VALUES (1,1,1,'Filter Change','2024-05-02',7.4,1.8,28,130,70),(2,3,2,'Algae Removal','2024-05-09',8.1,0.3,25,24,110),(3,1,2,'Vacuum','2024-05-16',7.2,2.1,29,0,45);

-- ? What is the maximum depth of the Terrace Pool?
-- ? How deep is the pool labelled Terrace Pool at its deepest?
SELECT MaxDepth FROM Pool WHERE Label = 'Terrace Pool';

-- ? What is the maximum temperature recorded at the Terrace Pool?
-- ? How warm was the pool labelled Terrace Pool at its warmest callout?
SELECT max(T1.TempC) FROM Callout AS T1 JOIN Pool AS T2 ON T1.PoolId = T2.PoolId WHERE T2.Label = 'Terrace Pool';

-- ? For each lining, what are the average minimum and maximum depths?
-- ? Show each type of lining with the mean min depth and the mean max depth of its pools.
SELECT Lining, avg(MinDepth), avg(MaxDepth) FROM Pool GROUP BY Lining;

-- ? List the labels of pools whose owner is billed in Dunlow.
-- ? Which pools belong to owners with the billing town Dunlow? Give their labels.
SELECT T1.Label FROM Pool AS T1 JOIN Owner AS T2 ON T1.BelongsTo = T2.OwnerId WHERE T2.BillingTown = 'Dunlow';

-- ? List the different names of owners who have a pool located in Dunlow.
-- ? Which owners have pools whose site town is Dunlow? Give each name once.
SELECT DISTINCT T2.Name FROM Pool AS T1 JOIN Owner AS T2 ON T1.BelongsTo = T2.OwnerId WHERE T1.SiteTown = 'Dunlow';

-- ? Who owns the heated pool that holds the most water, and how much do they pay a month?
-- ? Give the owner name and monthly amount for the largest heated pool by litres.
SELECT T1.Name, T1.MonthlyAmt FROM Owner AS T1 JOIN Pool AS T2 ON T1.OwnerId = T2.BelongsTo WHERE T2.Heated = 'Y' ORDER BY T2.Litres DESC LIMIT 1;

-- ? Who owns the most heated pools, and how much do they pay a month?
-- ? Give the name and monthly amount of the owner with the largest number of heated pools.
SELECT T1.Name, T1.MonthlyAmt FROM Owner AS T1 JOIN Pool AS T2 ON T1.OwnerId = T2.BelongsTo WHERE T2.Heated = 'Y' GROUP BY T1.OwnerId ORDER BY count(*) DESC LIMIT 1;

-- ? Show the date, pool label, pH and chlorine level of callouts where the pH was above 7.8 or the chlorine below 1 ppm.
-- ? Which callouts found a pH over 7.8 or less than 1 ppm of chlorine? List call date, the pool's label, pH and chlorine.
SELECT T1.CallDate, T2.Label, T1.PH, T1.ChlorinePpm FROM Callout AS T1 JOIN Pool AS T2 ON T1.PoolId = T2.PoolId WHERE T1.PH > 7.8 OR T1.ChlorinePpm < 1;

-- ? What are the total parts and labour charges for the pools of Seaview Lodge?
-- ? How much was the owner Seaview Lodge charged on callouts for parts in all, and how much for labour?
SELECT sum(T1.PartsCharge), sum(T1.LabourCharge) FROM Callout AS T1 JOIN Pool AS T2 ON T1.PoolId = T2.PoolId JOIN Owner AS T3 ON T2.BelongsTo = T3.OwnerId WHERE T3.Name = 'Seaview Lodge';

-- ? Which pools have never had a Filter Change? Give the id, label and site town.
-- ? List id, label and town of the pools with no callout for the task Filter Change.
SELECT PoolId, Label, SiteTown FROM Pool WHERE PoolId NOT IN (SELECT PoolId FROM Callout WHERE Task = 'Filter Change');

-- ? Which owners have had no callout at any of their pools?
-- ? Find the names of owners none of whose pools has a callout.
SELECT Name FROM Owner WHERE OwnerId NOT IN (SELECT T1.BelongsTo FROM Pool AS T1 JOIN Callout AS T2 ON T1.PoolId = T2.PoolId);

-- ? Find the technicians who have attended both Tile pools and Vinyl pools.
-- ? What are the names of technicians with a callout at a pool lined with Tile and one at a pool lined with Vinyl?
SELECT T1.Name FROM Technician AS T1 JOIN Callout AS T2 ON T1.Id = T2.AttendedBy JOIN Pool AS T3 ON T2.PoolId = T3.PoolId WHERE T3.Lining = 'Tile' INTERSECT SELECT T1.Name FROM Technician AS T1 JOIN Callout AS T2 ON T1.Id = T2.AttendedBy JOIN Pool AS T3 ON T2.PoolId = T3.PoolId WHERE T3.Lining = 'Vinyl';

-- ? Which owners have both a heated pool and a pool that is not heated?
-- ? Give the names of owners that own heated as well as non-heated pools.
SELECT T1.Name FROM Owner AS T1 JOIN Pool AS T2 ON T1.OwnerId = T2.BelongsTo WHERE T2.Heated = 'Y' INTERSECT SELECT T1.Name FROM Owner AS T1 JOIN Pool AS T2 ON T1.OwnerId = T2.BelongsTo WHERE T2.Heated = 'N';

-- ? How many callouts did technicians of grade 3 attend?
-- ? Count the callouts handled by a grade 3 technician.
SELECT count(*) FROM Callout AS T1 JOIN Technician AS T2 ON T1.AttendedBy = T2.Id WHERE T2.Grade = 3;

-- ? Which technicians attended exactly 3 callouts? Show their names and grades.
-- ? Give the name and grade of each technician whose number of callouts is 3.
SELECT T1.Name, T1.Grade FROM Technician AS T1 JOIN Callout AS T2 ON T1.Id = T2.AttendedBy GROUP BY T1.Id HAVING count(*) = 3;

-- ? What different tasks has the most recently hired technician done?
-- ? List the distinct tasks in callouts attended by the technician with the latest hire date.
SELECT DISTINCT Task FROM Callout WHERE AttendedBy = (SELECT Id FROM Technician ORDER BY HiredOn DESC LIMIT 1);

-- ? For each pool, show its label and capacity. Also give its number of callouts and its lowest chlorine reading.
-- ? List every serviced pool's label, litres, callout count and minimum chlorine ppm.
SELECT T1.Label, T1.Litres, count(*), min(T2.ChlorinePpm) FROM Pool AS T1 JOIN Callout AS T2 ON T1.PoolId = T2.PoolId GROUP BY T1.PoolId;

-- ? Which pools have an average pH higher than 7.6? Give the labels.
-- ? Find the labels of pools whose mean pH over their callouts exceeds 7.6.
SELECT T1.Label FROM Pool AS T1 JOIN Callout AS T2 ON T1.PoolId = T2.PoolId GROUP BY T1.PoolId HAVING avg(T2.PH) > 7.6;

-- ? Which different pools have had a pH higher than the average? Give the labels.
-- ? Find the distinct labels of pools with a callout whose pH exceeds the mean of all callouts.
SELECT DISTINCT T1.Label FROM Pool AS T1 JOIN Callout AS T2 ON T1.PoolId = T2.PoolId WHERE T2.PH > (SELECT avg(PH) FROM Callout);

-- ? Which lining has needed Algae Removal most often?
-- ? Find the pool lining with the greatest number of Algae Removal callouts.
SELECT T1.Lining FROM Pool AS T1 JOIN Callout AS T2 ON T1.PoolId = T2.PoolId WHERE T2.Task = 'Algae Removal' GROUP BY T1.Lining ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of Private pool owners whose contract dates from 2020 or later, highest monthly amount first.
-- ? Which owners of type Private have a contract year of at least 2020? Sort by what they pay monthly, descending.
SELECT Name FROM Owner WHERE OwnerType = 'Private' AND ContractYr >= 2020 ORDER BY MonthlyAmt DESC;

-- ? For each owner type, how many litres do its pools hold in total?
-- ? Show the types of owner and the combined water volume of their pools.
SELECT T1.OwnerType, sum(T2.Litres) FROM Owner AS T1 JOIN Pool AS T2 ON T1.OwnerId = T2.BelongsTo GROUP BY T1.OwnerType;

-- ? Give the label, site town and billing town for pools that are not in the town where their owner is billed.
-- ? Which pools have a site town different from the owner's billing town? Show the label and the site and billing towns.
SELECT T1.Label, T1.SiteTown, T2.BillingTown FROM Pool AS T1 JOIN Owner AS T2 ON T1.BelongsTo = T2.OwnerId WHERE T1.SiteTown != T2.BillingTown;

-- ? What are the distinct names of the Hotel owners whose pools Tia Munro has attended?
-- ? Tia Munro went on callouts for which different owners of type Hotel?
SELECT DISTINCT T1.Name FROM Owner AS T1 JOIN Pool AS T2 ON T1.OwnerId = T2.BelongsTo JOIN Callout AS T3 ON T2.PoolId = T3.PoolId JOIN Technician AS T4 ON T3.AttendedBy = T4.Id WHERE T1.OwnerType = 'Hotel' AND T4.Name = 'Tia Munro';

-- ? Show the tasks in order of their average labour charge from cheapest to dearest.
-- ? List each maintenance task, sorted ascending by its mean charge for labour.
SELECT Task FROM Callout GROUP BY Task ORDER BY avg(LabourCharge) ASC;

-- ? How many pools hold more water than every Vinyl pool?
-- ? Count the pools with more litres than the biggest pool with Vinyl lining.
SELECT count(*) FROM Pool WHERE Litres > (SELECT max(Litres) FROM Pool WHERE Lining = 'Vinyl');

-- ? Who attended the callout with the coldest water, and when?
-- ? Give the technician name and call date for the callout with the lowest temperature.
SELECT T1.Name, T2.CallDate FROM Technician AS T1 JOIN Callout AS T2 ON T1.Id = T2.AttendedBy ORDER BY T2.TempC ASC LIMIT 1;

-- ? Which site towns have at least 2 pools whose maximum depth is over 1.5?
-- ? Find the towns where 2 or more pools are sited that have a max depth greater than 1.5.
SELECT SiteTown FROM Pool WHERE MaxDepth > 1.5 GROUP BY SiteTown HAVING count(*) >= 2;

-- ? How many different pools did Rob Ellery visit between 2024-05-01 and 2024-05-31?
-- ? Count the distinct pools in Rob Ellery's callouts dated from 2024-05-01 to 2024-05-31.
SELECT count(DISTINCT T1.PoolId) FROM Callout AS T1 JOIN Technician AS T2 ON T1.AttendedBy = T2.Id WHERE T2.Name = 'Rob Ellery' AND T1.CallDate BETWEEN '2024-05-01' AND '2024-05-31';

-- ? What is the total monthly amount paid by owners who have a Tile pool?
-- ? Sum the monthly amounts of the owners with at least one pool lined with Tile.
SELECT sum(MonthlyAmt) FROM Owner WHERE OwnerId IN (SELECT BelongsTo FROM Pool WHERE Lining = 'Tile');

-- ? List the ids and tasks of callouts where parts cost more than labour.
-- ? On which callouts was the parts charge greater than the labour charge? Give callout id and task.
SELECT CalloutId, Task FROM Callout WHERE PartsCharge > LabourCharge;

-- ? Name the owners who pay more than 400 a month or have more than 1 pool.
-- ? Which owners have either a monthly amount above 400 or over 1 pool?
SELECT Name FROM Owner WHERE MonthlyAmt > 400 UNION SELECT T1.Name FROM Owner AS T1 JOIN Pool AS T2 ON T1.OwnerId = T2.BelongsTo GROUP BY T1.OwnerId HAVING count(*) > 1;

-- ? Which technicians hired before 2020-01-01 have never done the Vacuum task?
-- ? Give the names of technicians with a hire date earlier than 2020-01-01 and no Vacuum callouts.
SELECT Name FROM Technician WHERE HiredOn < '2020-01-01' AND Id NOT IN (SELECT AttendedBy FROM Callout WHERE Task = 'Vacuum');
