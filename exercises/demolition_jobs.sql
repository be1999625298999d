CREATE TABLE Structures (Structure_ID int PRIMARY KEY, Name text, Former_Use text, Storeys int, Built_Yr text, Asbestos text, Borough text);
CREATE TABLE Firms (ID int PRIMARY KEY, Name text, Borough text, Excavators int, Office_Tel text, Emergency_Tel text);
CREATE TABLE Jobs (Job_ID int PRIMARY KEY, Target int REFERENCES Structures(Structure_ID), Main_Firm int REFERENCES Firms(ID), Sub_Firm int REFERENCES Firms(ID), Method text, Start_Date text, End_Date text, Fee real, Peak_dB int, Complaints int);
CREATE TABLE Arisings (Job_ID int REFERENCES Jobs(Job_ID), Material text, Tonnes real, Fate text, Resale_Amt real);
INSERT INTO Structures VALUES (1,'Block 9','Offices',14,'1968','Y','Eastfield'),(2,'Albion Maltings','Warehouse',4,'1891','N','Westmoor'),(3,'Regal Bingo','Leisure',2,'1936','Y','Westmoor');
INSERT INTO Firms VALUES (1,'Downright','Westmoor',12,'555-0140','555-0199'),(2,'Keel Brothers','Eastfield',5,'555-0122','555-0188'),(3,'Clearsite','Eastfield',2,'555-0131','555-0177');
INSERT INTO Jobs VALUES (1,1,1,2,'Implosion','2023-03-01','2023-07-15',880000,128,31),(2,2,2,3,'High Reach','2024-01-08','2024-03-02',140000,96,4);
INSERT INTO Arisings VALUES (1,'Concrete',9200,'Crushed',41000),(1,'Steel',610,'Sold',150000),(2,'Brick',780,'Sold',62000),(2,'Timber',90,'Landfill',0);

-- ? Methods of the jobs whose structure is in Westmoor.
-- ? How was each building located in Westmoor brought down?
SELECT T1.Method FROM Jobs AS T1 JOIN Structures AS T2 ON T1.Target = T2.Structure_ID WHERE T2.Borough = 'Westmoor';

-- ? Methods of the jobs whose main firm is in Westmoor.
-- ? Where the lead contractor is based in Westmoor, how was each building brought down?
SELECT T1.Method FROM Jobs AS T1 JOIN Firms AS T2 ON T1.Main_Firm = T2.ID WHERE T2.Borough = 'Westmoor';

-- ? Total fee of jobs with Keel Brothers as main firm.
-- ? What are the contracts led by Keel Brothers worth in all?
SELECT sum(T1.Fee) FROM Jobs AS T1 JOIN Firms AS T2 ON T1.Main_Firm = T2.ID WHERE T2.Name = 'Keel Brothers';

-- ? Total fee of jobs with Keel Brothers as sub firm.
-- ? What are the contracts on which Keel Brothers subcontracted worth in all?
SELECT sum(T1.Fee) FROM Jobs AS T1 JOIN Firms AS T2 ON T1.Sub_Firm = T2.ID WHERE T2.Name = 'Keel Brothers';

-- ? Office tel for Clearsite?
-- ? What number reaches the Clearsite front desk?
SELECT Office_Tel FROM Firms WHERE Name = 'Clearsite';

-- ? Emergency tel for Clearsite?
-- ? What number do I ring at Clearsite if there's a crisis?
SELECT Emergency_Tel FROM Firms WHERE Name = 'Clearsite';

-- ? How many jobs used Implosion?
-- ? Count the demolitions done by Implosion.
SELECT count(*) FROM Jobs WHERE Method = 'Implosion';

-- ? How many complaints did Implosion jobs get?
-- ? Add up the grievances about demolitions done by Implosion.
SELECT sum(Complaints) FROM Jobs WHERE Method = 'Implosion';

-- ? Which material has the most total tonnes?
-- ? By overall weight, what do we recover most of?
SELECT Material FROM Arisings GROUP BY Material ORDER BY sum(Tonnes) DESC LIMIT 1;

-- ? Which material has the most total resale amount?
-- ? What has fetched the most money overall?
SELECT Material FROM Arisings GROUP BY Material ORDER BY sum(Resale_Amt) DESC LIMIT 1;

-- ? Which material appears in the most arisings records?
-- ? What sort of debris is logged most often?
SELECT Material FROM Arisings GROUP BY Material ORDER BY count(*) DESC LIMIT 1;

-- ? What was the highest peak dB of a job?
-- ? How loud did the noisiest demolition get?
SELECT max(Peak_dB) FROM Jobs;

-- ? Name the structure of the job with the highest peak dB.
-- ? Which building was noisiest to knock down?
SELECT T2.Name FROM Jobs AS T1 JOIN Structures AS T2 ON T1.Target = T2.Structure_ID ORDER BY T1.Peak_dB DESC LIMIT 1;

-- ? Names of structures with more than 9 storeys.
-- ? Which buildings are over 9 floors high?
SELECT Name FROM Structures WHERE Storeys > 9;

-- ? Names of structures with fewer storeys than Block 9.
-- ? Which buildings don't have as many floors as Block 9?
SELECT Name FROM Structures WHERE Storeys < (SELECT Storeys FROM Structures WHERE Name = 'Block 9');

-- ? Names of structures with more storeys than the one with the earliest built year.
-- ? Which buildings have more floors than the oldest?
SELECT Name FROM Structures WHERE Storeys > (SELECT Storeys FROM Structures ORDER BY Built_Yr LIMIT 1);

-- ? Ids of jobs with no arisings whose fate is Landfill.
-- ? Which demolitions sent nothing to Landfill? Ids.
SELECT Job_ID FROM Jobs EXCEPT SELECT Job_ID FROM Arisings WHERE Fate = 'Landfill';

-- ? Distinct ids of jobs with arisings whose fate is not Landfill.
-- ? Which different demolitions sent something somewhere other than Landfill? Ids.
SELECT DISTINCT Job_ID FROM Arisings WHERE Fate != 'Landfill';

-- ? Which boroughs have both a firm with over 10 excavators and a structure with asbestos?
-- ? What districts are home to a contractor owning more than 10 diggers and also to a building containing asbestos?
SELECT Borough FROM Firms WHERE Excavators > 10 INTERSECT SELECT Borough FROM Structures WHERE Asbestos = 'Y';

-- ? Which boroughs have either a firm with over 10 excavators or a structure with asbestos?
-- ? What districts are home to a contractor owning more than 10 diggers or to a building containing asbestos?
SELECT Borough FROM Firms WHERE Excavators > 10 UNION SELECT Borough FROM Structures WHERE Asbestos = 'Y';

-- ? Show each job's structure name, start and end dates and fee. Add the main firm's name.
-- ? For every demolition: which building, when it began and finished, the price, and who led it.
SELECT T2.Name, T1.Start_Date, T1.End_Date, T1.Fee, T3.Name FROM Jobs AS T1 JOIN Structures AS T2 ON T1.Target = T2.Structure_ID JOIN Firms AS T3 ON T1.Main_Firm = T3.ID;

-- ? Materials and tonnes of the arisings from Albion Maltings.
-- ? What came out of Albion Maltings and how much did each lot weigh?
SELECT T1.Material, T1.Tonnes FROM Arisings AS T1 JOIN Jobs AS T2 ON T1.Job_ID = T2.Job_ID JOIN Structures AS T3 ON T2.Target = T3.Structure_ID WHERE T3.Name = 'Albion Maltings';

-- ? Structure names by built year, descending.
-- ? List the buildings from newest to oldest.
SELECT Name FROM Structures ORDER BY Built_Yr DESC;

-- ? Structure names by the end date of their job, descending.
-- ? List the buildings from the most recently finished demolition to the earliest.
SELECT T2.Name FROM Jobs AS T1 JOIN Structures AS T2 ON T1.Target = T2.Structure_ID ORDER BY T1.End_Date DESC;

-- ? Job ids whose Sold arisings total more than 700 tonnes.
-- ? Which demolitions Sold over 700 tonnes altogether? Ids.
SELECT Job_ID FROM Arisings WHERE Fate = 'Sold' GROUP BY Job_ID HAVING sum(Tonnes) > 700;

-- ? Job ids with at least 2 distinct materials in their arisings.
-- ? Which demolitions yielded 2 or more different sorts of debris? Ids.
SELECT Job_ID FROM Arisings GROUP BY Job_ID HAVING count(DISTINCT Material) >= 2;

-- ? Names of structures in Westmoor built before 1950 without asbestos.
-- ? Which asbestos-free Westmoor buildings predate 1950?
SELECT Name FROM Structures WHERE Borough = 'Westmoor' AND Built_Yr < '1950' AND Asbestos = 'N';

-- ? Names of the structures that no job targets.
-- ? which buildings have no demolition on record
SELECT Name FROM Structures WHERE Structure_ID NOT IN (SELECT Target FROM Jobs);

-- ? Former use of Regal Bingo?
-- ? What did Regal Bingo serve as?
SELECT Former_Use FROM Structures WHERE Name = 'Regal Bingo';

-- ? total excavators across the firms
-- ? How many diggers do the contractors own between them?
SELECT sum(Excavators) FROM Firms;

-- ? Average fee firms charge for a job on a structure?
-- ? What does it cost on average to have a building knocked down?
SELECT avg(Fee) FROM Jobs;

-- ? Each fate with total tonnes.
-- ? Where does the debris end up, and what weight goes each way?
SELECT Fate, sum(Tonnes) FROM Arisings GROUP BY Fate;

-- ? firm names alphabetically
-- ? List the contractors from A to Z.
SELECT Name FROM Firms ORDER BY Name;
