CREATE TABLE Substation (SubID int PRIMARY KEY, Name text, District text, Indoor int, CustomerCount int);
CREATE TABLE Transformer (TxID int PRIMARY KEY, Plate text, SitedAt int REFERENCES Substation(SubID), MVA real, PrimaryKV real, SecondaryKV real, Cooling text, OilLitres int, Tonnes real, Taps int, MfgYear text);
CREATE TABLE Chemist (ID int PRIMARY KEY, FirstName text, LastName text, YrsExp int);
CREATE TABLE OilSample (SampleNo int PRIMARY KEY, TxID int REFERENCES Transformer(TxID), DrawnBy int REFERENCES Chemist(ID), AnalysedBy int REFERENCES Chemist(ID), DrawnOn text, WaterPPM int, HydrogenPPM int, BreakdownKV int, Diagnosis text);
INSERT INTO Substation VALUES (1,'Mill Lane','Riverside',0,14000),(2,'Grid 9','Old Town',1,32000);
INSERT INTO Transformer VALUES (1,'GT1',1,60,132,33,'Forced Air',21000,78,19,'1974'),(2,'GT2',2,24,33,11,'Natural',8000,31,17,'2006'),(3,'AUX',2,1,11,0.4,'Natural',700,3,5,'2015');
INSERT INTO Chemist VALUES (1,'Farah','Quill',14),(2,'Denis','Oyelaran',3);
INSERT INTO OilSample VALUES (1,1,2,1,'2023-10-04',28,140,41,'Partial Discharge'),(2,2,1,1,'2024-02-15',9,12,72,'Healthy');

-- ? What are the plates of the transformers with a primary voltage of 33 kV?
-- ? Which transformers take 33 kilovolts on the primary side? Show the plate.
SELECT Plate FROM Transformer WHERE PrimaryKV = 33;

-- ? What are the plates of the transformers with a secondary voltage of 33 kV, and which substation is each at?
-- ? Which transformers give 33 kilovolts on the secondary side? Show the plate and the substation name.
SELECT T1.Plate, T2.Name FROM Transformer AS T1 JOIN Substation AS T2 ON T1.SitedAt = T2.SubID WHERE T1.SecondaryKV = 33;

-- ? How heavy is the oldest transformer, and how much oil does it hold?
-- ? Give the tonnes and oil litres of the transformer with the earliest manufacturing year.
SELECT Tonnes, OilLitres FROM Transformer ORDER BY MfgYear ASC LIMIT 1;

-- ? How many customers are served in each district?
-- ? Show the districts with the total customer count of their substations.
SELECT District, sum(CustomerCount) FROM Substation GROUP BY District;

-- ? How many transformers are sited in each district?
-- ? Show the districts with the number of transformers at their substations.
SELECT T2.District, count(*) FROM Transformer AS T1 JOIN Substation AS T2 ON T1.SitedAt = T2.SubID GROUP BY T2.District;

-- ? List the distinct first and last names of chemists who drew a sample from GT1.
-- ? Who has drawn oil from the transformer with plate GT1? Give each full name once.
SELECT DISTINCT T1.FirstName, T1.LastName FROM Chemist AS T1 JOIN OilSample AS T2 ON T1.ID = T2.DrawnBy JOIN Transformer AS T3 ON T2.TxID = T3.TxID WHERE T3.Plate = 'GT1';

-- ? List the distinct first and last names of chemists who analysed a sample from GT1.
-- ? Who has analysed oil from the transformer with plate GT1? Give each full name once.
SELECT DISTINCT T1.FirstName, T1.LastName FROM Chemist AS T1 JOIN OilSample AS T2 ON T1.ID = T2.AnalysedBy JOIN Transformer AS T3 ON T2.TxID = T3.TxID WHERE T3.Plate = 'GT1';

-- ? Which transformer gave the wettest oil sample? Show its plate and cooling, and the date of the sample.
-- ? For the sample with the most water, give the transformer's plate, its cooling method and when it was drawn.
SELECT T1.Plate, T1.Cooling, T2.DrawnOn FROM Transformer AS T1 JOIN OilSample AS T2 ON T1.TxID = T2.TxID ORDER BY T2.WaterPPM DESC LIMIT 1;

-- ? For each cooling method, what are the average water and hydrogen levels in the oil?
-- ? Show each type of cooling with the mean water ppm and mean hydrogen ppm of its transformers' samples.
SELECT T1.Cooling, avg(T2.WaterPPM), avg(T2.HydrogenPPM) FROM Transformer AS T1 JOIN OilSample AS T2 ON T1.TxID = T2.TxID GROUP BY T1.Cooling;

-- ? Find the plates and ratings in MVA of transformers made before 1990 that have not been sampled since 2024-01-01.
-- ? Which transformers manufactured earlier than 1990 have no oil sample drawn on or after 2024-01-01? List plate and MVA.
SELECT Plate, MVA FROM Transformer WHERE MfgYear < 1990 AND TxID NOT IN (SELECT TxID FROM OilSample WHERE DrawnOn >= '2024-01-01');

-- ? Which indoor substations have more than 20 MVA of transformers in total? Give the name and that total.
-- ? Show the name and summed MVA of substations that are indoors and whose transformers add up to over 20 MVA.
SELECT T2.Name, sum(T1.MVA) FROM Transformer AS T1 JOIN Substation AS T2 ON T1.SitedAt = T2.SubID WHERE T2.Indoor = 1 GROUP BY T2.SubID HAVING sum(T1.MVA) > 20;

-- ? Which outdoor substations have more than 2 transformers? Give the name and the count.
-- ? Show the name and number of transformers of substations that are not indoors and have over 2 of them.
SELECT T2.Name, count(*) FROM Transformer AS T1 JOIN Substation AS T2 ON T1.SitedAt = T2.SubID WHERE T2.Indoor = 0 GROUP BY T2.SubID HAVING count(*) > 2;

-- ? What are the plates of transformers diagnosed both as Healthy and with Partial Discharge?
-- ? Which transformers have one sample with the diagnosis Healthy and another with Partial Discharge?
SELECT T1.Plate FROM Transformer AS T1 JOIN OilSample AS T2 ON T1.TxID = T2.TxID WHERE T2.Diagnosis = 'Healthy' INTERSECT SELECT T1.Plate FROM Transformer AS T1 JOIN OilSample AS T2 ON T1.TxID = T2.TxID WHERE T2.Diagnosis = 'Partial Discharge';

-- ? What are the plates of sampled transformers that have only ever been diagnosed as Healthy?
-- ? Which transformers have a Healthy sample and no sample with any other diagnosis?
SELECT T1.Plate FROM Transformer AS T1 JOIN OilSample AS T2 ON T1.TxID = T2.TxID WHERE T2.Diagnosis = 'Healthy' EXCEPT SELECT T1.Plate FROM Transformer AS T1 JOIN OilSample AS T2 ON T1.TxID = T2.TxID WHERE T2.Diagnosis != 'Healthy';

-- ? How many samples did the most experienced chemist analyse?
-- ? Count the oil samples analysed by the chemist with the most years of experience.
SELECT count(*) FROM OilSample WHERE AnalysedBy = (SELECT ID FROM Chemist ORDER BY YrsExp DESC LIMIT 1);

-- ? How experienced is the chemist who drew the most samples? Give the last name too.
-- ? Show the years of experience and the surname of whoever has drawn the largest number of oil samples.
SELECT T1.YrsExp, T1.LastName FROM Chemist AS T1 JOIN OilSample AS T2 ON T1.ID = T2.DrawnBy GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? List the numbers and diagnoses of samples that were drawn and analysed by the same person.
-- ? For which samples is the drawer also the analyst? Give sample number and diagnosis.
SELECT SampleNo, Diagnosis FROM OilSample WHERE DrawnBy = AnalysedBy;

-- ? What is the lowest breakdown voltage of oil from the substation Grid 9?
-- ? Among samples of transformers sited at Grid 9, find the minimum breakdown kV.
SELECT min(T3.BreakdownKV) FROM Substation AS T1 JOIN Transformer AS T2 ON T1.SubID = T2.SitedAt JOIN OilSample AS T3 ON T2.TxID = T3.TxID WHERE T1.Name = 'Grid 9';

-- ? Show the plate, the primary and secondary voltages and the taps of transformers in Old Town, heaviest first.
-- ? For the Old Town district, list each transformer's plate, primary kV, secondary kV and number of taps by descending weight.
SELECT T1.Plate, T1.PrimaryKV, T1.SecondaryKV, T1.Taps FROM Transformer AS T1 JOIN Substation AS T2 ON T1.SitedAt = T2.SubID WHERE T2.District = 'Old Town' ORDER BY T1.Tonnes DESC;

-- ? Name the substations that have no transformer with Forced Air cooling.
-- ? At which substations is none of the transformers cooled by Forced Air?
SELECT Name FROM Substation WHERE SubID NOT IN (SELECT SitedAt FROM Transformer WHERE Cooling = 'Forced Air');

-- ? How many samples have hydrogen above 100 ppm or a breakdown voltage below 50?
-- ? Count the oil samples with either over 100 parts per million of hydrogen or under 50 kV at breakdown.
SELECT count(*) FROM OilSample WHERE HydrogenPPM > 100 OR BreakdownKV < 50;

-- ? How many different transformers had a sample with hydrogen above 100 ppm and a breakdown voltage below 50?
-- ? Count the distinct transformers with an oil sample showing both over 100 ppm hydrogen and under 50 kV at breakdown.
SELECT count(DISTINCT TxID) FROM OilSample WHERE HydrogenPPM > 100 AND BreakdownKV < 50;

-- ? What is the total number of customers of substations having a transformer made before 1980?
-- ? Sum the customer counts of the substations where at least one transformer dates from earlier than 1980.
SELECT sum(CustomerCount) FROM Substation WHERE SubID IN (SELECT SitedAt FROM Transformer WHERE MfgYear < 1980);

-- ? Which transformers hold more oil than the average Natural cooled one? Give the plates.
-- ? List the plates of transformers whose oil litres exceed the mean for those with Natural cooling.
SELECT Plate FROM Transformer WHERE OilLitres > (SELECT avg(OilLitres) FROM Transformer WHERE Cooling = 'Natural');

-- ? Give the ids of chemists who have over 10 years of experience or analysed more than 20 samples.
-- ? Which chemist ids have more than 10 years' experience, or else appear as the analyst on over 20 samples?
SELECT ID FROM Chemist WHERE YrsExp > 10 UNION SELECT AnalysedBy FROM OilSample GROUP BY AnalysedBy HAVING count(*) > 20;

-- ? Which substation had the most Partial Discharge samples? Show its id, name and district.
-- ? Give the id, name and district of the substation whose transformers were most often diagnosed with Partial Discharge.
SELECT T1.SubID, T1.Name, T1.District FROM Substation AS T1 JOIN Transformer AS T2 ON T1.SubID = T2.SitedAt JOIN OilSample AS T3 ON T2.TxID = T3.TxID WHERE T3.Diagnosis = 'Partial Discharge' GROUP BY T1.SubID ORDER BY count(*) DESC LIMIT 1;

-- ? For each sampled transformer, show the plate, the number of samples and the date of the latest one.
-- ? List every transformer plate with how many times its oil was sampled and the most recent draw date.
SELECT T1.Plate, count(*), max(T2.DrawnOn) FROM Transformer AS T1 JOIN OilSample AS T2 ON T1.TxID = T2.TxID GROUP BY T1.TxID;

-- ? What were the diagnoses of the samples drawn by Denis and analysed by Farah?
-- ? Denis drew some samples that Farah then analysed. Show the diagnosis of each.
SELECT T1.Diagnosis FROM OilSample AS T1 JOIN Chemist AS T2 ON T1.DrawnBy = T2.ID JOIN Chemist AS T3 ON T1.AnalysedBy = T3.ID WHERE T2.FirstName = 'Denis' AND T3.FirstName = 'Farah';

-- ? List the last names of chemists who have analysed no transformer oil sample.
-- ? Which chemists never did the analysis of a sample? Give surnames.
SELECT LastName FROM Chemist WHERE ID NOT IN (SELECT AnalysedBy FROM OilSample);

-- ? Which pair of primary and secondary voltages is the most common?
-- ? Find the combination of primary kV and secondary kV shared by the most transformers.
SELECT PrimaryKV, SecondaryKV FROM Transformer GROUP BY PrimaryKV, SecondaryKV ORDER BY count(*) DESC LIMIT 1;

-- ? Show the plates and years of the 2 newest transformers with no fewer than 15 taps.
-- ? Among transformers having at least 15 taps, which 2 were manufactured last? Give plate and year.
SELECT Plate, MfgYear FROM Transformer WHERE Taps >= 15 ORDER BY MfgYear DESC LIMIT 2;

-- ? Which diagnoses have an average water content above 20 among transformers over 10 MVA?
-- ? For samples from transformers rated more than 10 MVA, list the diagnoses whose mean water ppm exceeds 20.
SELECT T2.Diagnosis FROM Transformer AS T1 JOIN OilSample AS T2 ON T1.TxID = T2.TxID WHERE T1.MVA > 10 GROUP BY T2.Diagnosis HAVING avg(T2.WaterPPM) > 20;

-- ? What are the plates and MVA of the transformers at the substation with the most customers?
-- ? Take the substation whose customer count is highest and list its transformers' plates and MVA ratings.
SELECT Plate, MVA FROM Transformer WHERE SitedAt = (SELECT SubID FROM Substation ORDER BY CustomerCount DESC LIMIT 1);

-- ? Which districts have both an indoor and an outdoor substation?
-- ? Find the districts with one substation that is indoors and another that is not.
SELECT District FROM Substation WHERE Indoor = 1 INTERSECT SELECT District FROM Substation WHERE Indoor = 0;
