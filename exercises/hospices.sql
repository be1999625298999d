CREATE TABLE House (HouseID int PRIMARY KEY, Name text, Beds int, Founded text, HasGarden text);
CREATE TABLE Patient (PatID int PRIMARY KEY, Name text, KnownAs text, Age int, Diagnosis text, Faith text, StaysAt int REFERENCES House(HouseID), Referred text, Admitted text);
CREATE TABLE Chaplain (ID int PRIMARY KEY, Name text, Faith text, HrsPerWk int);
CREATE TABLE Visit (ID int PRIMARY KEY, Visitor int REFERENCES Chaplain(ID), Visited int REFERENCES Patient(PatID), Mins int, Purpose text);
CREATE TABLE PainCheck (PatID int REFERENCES Patient(PatID), TimeOfDay text, ScoreBefore int, ScoreAfter int, DoseMg real);
INSERT INTO House VALUES (1,'Willow Lodge',14,'1984','Y'),(2,'St Brede',22,'1967','N'),(3,'Haven',8,'2011','Y');
INSERT INTO Patient VALUES (1,'Margaret Ash','Peggy',83,'heart failure','Quaker',1,'2024-01-02','2024-01-09'),(2,'Robert Lyle','Bertie',69,'lung cancer','Catholic',2,'2024-02-11','2024-02-13'),(3,'Ann Cho','Annie',77,'lung cancer','Buddhist',1,'2024-02-20','2024-03-04');
INSERT INTO Chaplain VALUES (1,'Paul Devlin','Catholic',20),(2,'Mei Sung','Buddhist',8);
INSERT INTO Visit VALUES (1,1,1,30,'prayer'),(2,1,2,45,'family support'),(3,2,3,25,'prayer');
INSERT INTO PainCheck VALUES (1,'morning',6,2,5),(2,'night',8,5,10),(2,'morning',4,3,2.5);

-- ? Count visits to patients whose faith is Catholic.
-- ? How many times was a Catholic patient called on?
SELECT count(*) FROM Visit AS T1 JOIN Patient AS T2 ON T1.Visited = T2.PatID WHERE T2.Faith = 'Catholic';

-- ? Count visits by chaplains whose faith is Catholic.
-- ? How many times did a Catholic minister call on a patient?
SELECT count(*) FROM Visit AS T1 JOIN Chaplain AS T2 ON T1.Visitor = T2.ID WHERE T2.Faith = 'Catholic';

-- ? What is Margaret Ash known as?
-- ? Margaret Ash's nickname?
SELECT KnownAs FROM Patient WHERE Name = 'Margaret Ash';

-- ? What is the name of the patient known as Bertie?
-- ? What's Bertie's real name?
SELECT Name FROM Patient WHERE KnownAs = 'Bertie';

-- ? How many beds are at Willow Lodge?
-- ? How many people can Willow Lodge sleep?
SELECT Beds FROM House WHERE Name = 'Willow Lodge';

-- ? How many patients are at Willow Lodge?
-- ? How many people are staying in Willow Lodge?
SELECT count(*) FROM Patient AS T1 JOIN House AS T2 ON T1.StaysAt = T2.HouseID WHERE T2.Name = 'Willow Lodge';

-- ? Average score before for night pain checks.
-- ? At night, how bad is the pain on average prior to the dose?
SELECT avg(ScoreBefore) FROM PainCheck WHERE TimeOfDay = 'night';

-- ? Average score after for night pain checks.
-- ? At night, how bad is the pain on average following the dose?
SELECT avg(ScoreAfter) FROM PainCheck WHERE TimeOfDay = 'night';

-- ? Name of the patient with the earliest admitted date.
-- ? Who moved in first?
SELECT Name FROM Patient ORDER BY Admitted ASC LIMIT 1;

-- ? Name of the patient with the latest referred date.
-- ? Whose referral is the most recent?
SELECT Name FROM Patient ORDER BY Referred DESC LIMIT 1;

-- ? Which chaplain has the most hours per week? Give the name.
-- ? Which minister works the longest week?
SELECT Name FROM Chaplain ORDER BY HrsPerWk DESC LIMIT 1;

-- ? Which chaplain has the most visit minutes in total? Give the name.
-- ? Which minister has spent the most time at bedsides overall?
SELECT T1.Name FROM Chaplain AS T1 JOIN Visit AS T2 ON T1.ID = T2.Visitor GROUP BY T1.ID ORDER BY sum(T2.Mins) DESC LIMIT 1;

-- ? Which chaplain has the most visits? Give the name.
-- ? Which minister has come to a bedside most often?
SELECT T1.Name FROM Chaplain AS T1 JOIN Visit AS T2 ON T1.ID = T2.Visitor GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Which faiths are found among patients but not chaplains?
-- ? What religions do people in our care follow that no minister does?
SELECT Faith FROM Patient EXCEPT SELECT Faith FROM Chaplain;

-- ? Which faiths are found among both patients and chaplains?
-- ? What religions do people in our care follow that some minister does too?
SELECT Faith FROM Patient INTERSECT SELECT Faith FROM Chaplain;

-- ? Names of patients with no visit whose purpose is prayer.
-- ? Who has never been called on for prayer?
SELECT Name FROM Patient WHERE PatID NOT IN (SELECT Visited FROM Visit WHERE Purpose = 'prayer');

-- ? Distinct names of patients with a visit whose purpose is not prayer.
-- ? Who has been called on for something besides prayer? List each once.
SELECT DISTINCT T1.Name FROM Patient AS T1 JOIN Visit AS T2 ON T1.PatID = T2.Visited WHERE T2.Purpose != 'prayer';

-- ? Show name, age, referred and admitted dates and house name of lung cancer patients.
-- ? Who has lung cancer and how old are they? Add when they were referred, when they moved in, and the hospice they're in.
SELECT T1.Name, T1.Age, T1.Referred, T1.Admitted, T2.Name FROM Patient AS T1 JOIN House AS T2 ON T1.StaysAt = T2.HouseID WHERE T1.Diagnosis = 'lung cancer';

-- ? Distinct names of houses where Mei Sung has visited patients.
-- ? In which different hospices has Mei Sung called on someone?
SELECT DISTINCT T1.Name FROM House AS T1 JOIN Patient AS T2 ON T1.HouseID = T2.StaysAt JOIN Visit AS T3 ON T2.PatID = T3.Visited JOIN Chaplain AS T4 ON T3.Visitor = T4.ID WHERE T4.Name = 'Mei Sung';

-- ? Names of houses with a garden, founded before 2000, with at least 10 beds.
-- ? Which hospices opened earlier than 2000, have a garden and sleep 10 or more?
SELECT Name FROM House WHERE HasGarden = 'Y' AND Founded < '2000' AND Beds >= 10;

-- ? Names of houses with at least 10 patients.
-- ? Which hospices are looking after 10 or more people now?
SELECT T1.Name FROM House AS T1 JOIN Patient AS T2 ON T1.HouseID = T2.StaysAt GROUP BY T1.HouseID HAVING count(*) >= 10;

-- ? Patient ids whose total dose exceeds 8 mg.
-- ? Who has had over 8 milligrams of painkiller altogether? Ids.
SELECT PatID FROM PainCheck GROUP BY PatID HAVING sum(DoseMg) > 8;

-- ? Distinct patient ids with a single dose that exceeds 8 mg.
-- ? Who has had over 8 milligrams of painkiller at once? Unique ids.
SELECT DISTINCT PatID FROM PainCheck WHERE DoseMg > 8;

-- ? House names in ascending order of the year founded.
-- ? List hospices from oldest to newest.
SELECT Name FROM House ORDER BY Founded ASC;

-- ? House names in descending order of average patient age.
-- ? List hospices from the one whose people are oldest on average to the one whose people are youngest.
SELECT T1.Name FROM House AS T1 JOIN Patient AS T2 ON T1.HouseID = T2.StaysAt GROUP BY T1.HouseID ORDER BY avg(T2.Age) DESC;

-- ? Names of patients who have the most common diagnosis.
-- ? Who suffers from the illness we see most often?
SELECT Name FROM Patient WHERE Diagnosis = (SELECT Diagnosis FROM Patient GROUP BY Diagnosis ORDER BY count(*) DESC LIMIT 1);

-- ? What is the most common diagnosis?
-- ? Which illness do the hospices see most often?
SELECT Diagnosis FROM Patient GROUP BY Diagnosis ORDER BY count(*) DESC LIMIT 1;

-- ? Diagnosis of Ann Cho
-- ? What is Ann Cho ill with?
SELECT Diagnosis FROM Patient WHERE Name = 'Ann Cho';

-- ? Minimum and maximum minutes of a chaplain's visit?
-- ? How long were the briefest and the longest bedside calls?
SELECT min(Mins), max(Mins) FROM Visit;

-- ? Houses without a garden, names
-- ? which hospices got no garden
SELECT Name FROM House WHERE HasGarden = 'N';

-- ? Total beds for patients over all houses.
-- ? How many people could we sleep altogether?
SELECT sum(Beds) FROM House;

-- ? Count pain checks with a score after lower than the score before.
-- ? How many times did the pain rating drop once the dose was given?
SELECT count(*) FROM PainCheck WHERE ScoreAfter < ScoreBefore;
