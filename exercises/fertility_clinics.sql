CREATE TABLE Clinic (Code text PRIMARY KEY, Name text, County text, ListPrice real, LicensedSince text);
CREATE TABLE Woman (Id int PRIMARY KEY, Name text, County text, Age int, PartnerAge int, Amh real, PriorBirths int);
CREATE TABLE Cycle (CycleNo int PRIMARY KEY, Patient int REFERENCES Woman(Id), Site text REFERENCES Clinic(Code), Method text, EggsCollected int, EggsFertilised int, RetrievalDate text, TransferDate text, AmtPaid real, Pregnant text);
CREATE TABLE Embryo (Id int PRIMARY KEY, FromCycle int REFERENCES Cycle(CycleNo), Grade text, Cells int, Fate text);
INSERT INTO Clinic VALUES ('LK','Larkfield','Kent',4800,'2003'),('NB','New Beginnings','Devon',5600,'2017');
INSERT INTO Woman VALUES (1,'Cara Boyd','Devon',36,41,14.2,0),(2,'Hana Ito','Kent',41,38,5.5,1);
INSERT INTO Cycle VALUES (1,1,'LK','IVF',12,8,'2023-02-06','2023-02-11',5100,'N'),(2,1,'NB','ICSI',9,7,'2023-08-14','2023-08-19',6400,'Y'),(3,2,'LK','IVF',4,2,'2024-01-09','2024-01-12',4800,'N');
INSERT INTO Embryo VALUES (1,1,'B',8,'transferred'),(2,2,'A',10,'frozen'),(3,2,'C',5,'discarded');

-- ? Names of women whose age is over 40.
-- ? Which patients are older than 40?
SELECT Name FROM Woman WHERE Age > 40;

-- ? Names of women whose partner's age is over 40.
-- ? Which patients have a spouse older than 40?
SELECT Name FROM Woman WHERE PartnerAge > 40;

-- ? Names of women whose age is greater than their partner's age.
-- ? Which patients are older than their other half?
SELECT Name FROM Woman WHERE Age > PartnerAge;

-- ? Count the cycles at clinics in the county of Kent.
-- ? How many treatment rounds took place in Kent?
SELECT count(*) FROM Cycle AS T1 JOIN Clinic AS T2 ON T1.Site = T2.Code WHERE T2.County = 'Kent';

-- ? Count the cycles of women from the county of Kent.
-- ? How many treatment rounds were for patients living in Kent?
SELECT count(*) FROM Cycle AS T1 JOIN Woman AS T2 ON T1.Patient = T2.Id WHERE T2.County = 'Kent';

-- ? Total eggs collected in ICSI cycles?
-- ? How many oocytes were harvested for ICSI?
SELECT sum(EggsCollected) FROM Cycle WHERE Method = 'ICSI';

-- ? Total eggs fertilised in ICSI cycles?
-- ? How many oocytes were successfully fertilized by ICSI?
SELECT sum(EggsFertilised) FROM Cycle WHERE Method = 'ICSI';

-- ? Total number of ICSI cycles?
-- ? How many times was ICSI tried?
SELECT count(*) FROM Cycle WHERE Method = 'ICSI';

-- ? List price of Larkfield?
-- ? What does Larkfield advertise as its charge?
SELECT ListPrice FROM Clinic WHERE Name = 'Larkfield';

-- ? List the amounts paid at Larkfield.
-- ? What did each round at Larkfield actually cost the patient?
SELECT T1.AmtPaid FROM Cycle AS T1 JOIN Clinic AS T2 ON T1.Site = T2.Code WHERE T2.Name = 'Larkfield';

-- ? Number of the cycle with the most eggs collected.
-- ? Which round harvested the most oocytes?
SELECT CycleNo FROM Cycle ORDER BY EggsCollected DESC LIMIT 1;

-- ? Number of the cycle with the most embryos.
-- ? Which round has the most embryos on record?
SELECT FromCycle FROM Embryo GROUP BY FromCycle ORDER BY count(*) DESC LIMIT 1;

-- ? Names of women with no cycle marked pregnant.
-- ? Who has never conceived in a treatment round?
SELECT Name FROM Woman WHERE Id NOT IN (SELECT Patient FROM Cycle WHERE Pregnant = 'Y');

-- ? Distinct names of women with a cycle marked not pregnant.
-- ? Who has had a treatment round in which she failed to conceive? No repeats.
SELECT DISTINCT T1.Name FROM Woman AS T1 JOIN Cycle AS T2 ON T1.Id = T2.Patient WHERE T2.Pregnant = 'N';

-- ? Names of clinics with both IVF and ICSI cycles.
-- ? Which centres have done IVF and have done ICSI too?
SELECT T1.Name FROM Clinic AS T1 JOIN Cycle AS T2 ON T1.Code = T2.Site WHERE T2.Method = 'IVF' INTERSECT SELECT T1.Name FROM Clinic AS T1 JOIN Cycle AS T2 ON T1.Code = T2.Site WHERE T2.Method = 'ICSI';

-- ? Distinct names of clinics with IVF or ICSI cycles.
-- ? Which different centres have done either IVF or ICSI?
SELECT DISTINCT T1.Name FROM Clinic AS T1 JOIN Cycle AS T2 ON T1.Code = T2.Site WHERE T2.Method = 'IVF' OR T2.Method = 'ICSI';

-- ? Give the retrieval and transfer dates, method, clinic name and amount paid for Cara Boyd's cycles.
-- ? When were Cara Boyd's eggs taken out and when were embryos put back? Also show the technique, the centre and what she spent.
SELECT T2.RetrievalDate, T2.TransferDate, T2.Method, T3.Name, T2.AmtPaid FROM Woman AS T1 JOIN Cycle AS T2 ON T1.Id = T2.Patient JOIN Clinic AS T3 ON T2.Site = T3.Code WHERE T1.Name = 'Cara Boyd';

-- ? Count Cara Boyd's embryos whose fate is frozen.
-- ? How many frozen embryos does Cara Boyd have?
SELECT count(*) FROM Embryo AS T1 JOIN Cycle AS T2 ON T1.FromCycle = T2.CycleNo JOIN Woman AS T3 ON T2.Patient = T3.Id WHERE T3.Name = 'Cara Boyd' AND T1.Fate = 'frozen';

-- ? Count the women's embryos whose fate is frozen.
-- ? How many frozen embryos do the clinics hold?
SELECT count(*) FROM Embryo WHERE Fate = 'frozen';

-- ? Patient ids with a total amount paid above 6000.
-- ? Who has spent over 6000 across all her rounds? Give ids.
SELECT Patient FROM Cycle GROUP BY Patient HAVING sum(AmtPaid) > 6000;

-- ? Distinct patient ids with a cycle whose amount paid is above 6000.
-- ? Who has spent over 6000 on a single round? Give unique ids.
SELECT DISTINCT Patient FROM Cycle WHERE AmtPaid > 6000;

-- ? Clinic names ordered by licensed since, earliest first.
-- ? Centres from the longest licensed to the most newly licensed.
SELECT Name FROM Clinic ORDER BY LicensedSince ASC;

-- ? Clinic names ordered by number of cycles, fewest first.
-- ? Centres from the quietest to the busiest in treatment rounds.
SELECT T1.Name FROM Clinic AS T1 JOIN Cycle AS T2 ON T1.Code = T2.Site GROUP BY T1.Code ORDER BY count(*) ASC;

-- ? Ids of grade A embryos with at least 8 cells whose fate is not discarded.
-- ? Which embryos are rated A, have 8 cells or more and were not discarded?
SELECT Id FROM Embryo WHERE Grade = 'A' AND Cells >= 8 AND Fate != 'discarded';

-- ? Lowest AMH among the women?
-- ? What's the smallest anti-Mullerian hormone level measured?
SELECT min(Amh) FROM Woman;

-- ? Methods of the cycles of the woman with the lowest AMH?
-- ? What techniques were used for the patient with the smallest anti-Mullerian hormone level?
SELECT Method FROM Cycle WHERE Patient = (SELECT Id FROM Woman ORDER BY Amh ASC LIMIT 1);

-- ? How many prior births has Hana Ito?
-- ? How many times has Hana Ito had a baby before?
SELECT PriorBirths FROM Woman WHERE Name = 'Hana Ito';

-- ? county of New Beginnings
-- ? Where is New Beginnings?
SELECT County FROM Clinic WHERE Name = 'New Beginnings';

-- ? Show each grade with its average cells.
-- ? Per embryo rating, what's the mean cell count?
SELECT Grade, avg(Cells) FROM Embryo GROUP BY Grade;
