CREATE TABLE Centre (CNo int PRIMARY KEY, Centre text, County text, Wait_Weeks int);
CREATE TABLE Examiner (ENo int PRIMARY KEY, Name text, Base int REFERENCES Centre(CNo), Qualified int);
CREATE TABLE Learner (LicNo text PRIMARY KEY, Fname text, Lname text, Sex text, DOB text, Lesson_Hrs int, Theory_Score int);
CREATE TABLE Test (Id int PRIMARY KEY, Candidate text REFERENCES Learner(LicNo), Examiner int REFERENCES Examiner(ENo), Gearbox text, Weather text, Fee int, Passed text, Test_Date text);
CREATE TABLE Fault (Test int REFERENCES Test(Id), Fault text, Severity text, Minute int);
INSERT INTO Centre VALUES (1,'Parkside','Elmshire',9),(2,'Gasworks Road','Dunshire',16);
INSERT INTO Examiner VALUES (1,'Moira Stagg',1,2006),(2,'Yusuf Bright',2,2019);
INSERT INTO Learner VALUES ('A1','Tess','Winnow','F','2004-05-06',42,47),('A2','Jon','Parfitt','M','1989-12-01',25,44),('A3','Ines','Calder','F','2001-03-17',60,50);
INSERT INTO Test VALUES (1,'A1',1,'Manual','Rain',62,'N','2023-02-02'),(2,'A1',2,'Manual','Dry',75,'Y','2023-05-11'),(3,'A2',1,'Automatic','Fog',62,'Y','2023-03-08');
INSERT INTO Fault VALUES (1,'Mirrors','Minor',6),(1,'Speeding','Serious',22),(3,'Stalling','Minor',3);

-- ? Find the first and last names of learners who passed a test.
-- ? Which candidates have been successful in a test? Give full names.
SELECT T1.Fname, T1.Lname FROM Learner AS T1 JOIN Test AS T2 ON T1.LicNo = T2.Candidate WHERE T2.Passed = 'Y';

-- ? Find the last names and lesson hours of learners who have never passed a test.
-- ? Who has no pass yet? Show the surname and how many hours of lessons they took.
SELECT Lname, Lesson_Hrs FROM Learner WHERE LicNo NOT IN (SELECT Candidate FROM Test WHERE Passed = 'Y');

-- ? Which examiner has the most tests that were not passed?
-- ? Who has failed candidates the largest number of times?
SELECT T1.Name FROM Examiner AS T1 JOIN Test AS T2 ON T1.ENo = T2.Examiner WHERE T2.Passed = 'N' GROUP BY T1.ENo ORDER BY count(*) DESC LIMIT 1;

-- ? What is the most common fault of Minor severity?
-- ? Which minor mistake is made most often?
SELECT Fault FROM Fault WHERE Severity = 'Minor' GROUP BY Fault ORDER BY count(*) DESC LIMIT 1;

-- ? How many tests were conducted by examiners based at the Parkside centre?
-- ? Count the tests given by staff from 'Parkside'.
SELECT count(*) FROM Test AS T1 JOIN Examiner AS T2 ON T1.Examiner = T2.ENo JOIN Centre AS T3 ON T2.Base = T3.CNo WHERE T3.Centre = 'Parkside';

-- ? List the faults and their severity in the tests of Tess Winnow.
-- ? What mistakes did Tess Winnow make, and how grave was each?
SELECT T1.Fault, T1.Severity FROM Fault AS T1 JOIN Test AS T2 ON T1.Test = T2.Id JOIN Learner AS T3 ON T2.Candidate = T3.LicNo WHERE T3.Fname = 'Tess' AND T3.Lname = 'Winnow';

-- ? Show the licence number, last name and total fee for learners with at least 2 tests.
-- ? For people who sat the test two or more times, give the licence number, the surname and what they paid in all.
SELECT T1.LicNo, T1.Lname, sum(T2.Fee) FROM Learner AS T1 JOIN Test AS T2 ON T1.LicNo = T2.Candidate GROUP BY T1.LicNo HAVING count(*) >= 2;

-- ? What are the first name and theory score of the female learner with the earliest date of birth?
-- ? Who is the oldest woman learning to drive, by first name, and what did she get in theory?
SELECT Fname, Theory_Score FROM Learner WHERE Sex = 'F' ORDER BY DOB LIMIT 1;

-- ? Give the ids and dates of tests that have no faults.
-- ? Which tests were driven without a single mistake? List the id and the day.
SELECT Id, Test_Date FROM Test WHERE Id NOT IN (SELECT Test FROM Fault);

-- ? Which learners were tested by both Moira Stagg and Yusuf Bright? Give last names.
-- ? Find the surnames of candidates examined once by "Moira Stagg" and another time by "Yusuf Bright".
SELECT T1.Lname FROM Learner AS T1 JOIN Test AS T2 ON T1.LicNo = T2.Candidate JOIN Examiner AS T3 ON T2.Examiner = T3.ENo WHERE T3.Name = 'Moira Stagg' INTERSECT SELECT T1.Lname FROM Learner AS T1 JOIN Test AS T2 ON T1.LicNo = T2.Candidate JOIN Examiner AS T3 ON T2.Examiner = T3.ENo WHERE T3.Name = 'Yusuf Bright';

-- ? What is the average lesson hours of learners who passed with an Automatic gearbox?
-- ? On average, how much tuition had the people who succeeded in an automatic?
SELECT avg(T1.Lesson_Hrs) FROM Learner AS T1 JOIN Test AS T2 ON T1.LicNo = T2.Candidate WHERE T2.Passed = 'Y' AND T2.Gearbox = 'Automatic';

-- ? For each weather, show the number of faults.
-- ? List the weather conditions and how many mistakes were recorded under each.
SELECT T1.Weather, count(*) FROM Test AS T1 JOIN Fault AS T2 ON T1.Id = T2.Test GROUP BY T1.Weather;

-- ? Find the centre and county of the examiner who qualified earliest.
-- ? At which centre and in what county does the longest qualified examiner work?
SELECT T1.Centre, T1.County FROM Centre AS T1 JOIN Examiner AS T2 ON T1.CNo = T2.Base ORDER BY T2.Qualified LIMIT 1;

-- ? Show the id, date and weather of the test with the most faults.
-- ? In which test were the most mistakes made? Give its id, when it was and the weather.
SELECT T1.Id, T1.Test_Date, T1.Weather FROM Test AS T1 JOIN Fault AS T2 ON T1.Id = T2.Test GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Which examiners never recorded a Serious fault?
-- ? Name the examiners in whose tests no serious mistake was noted.
SELECT Name FROM Examiner WHERE ENo NOT IN (SELECT T1.Examiner FROM Test AS T1 JOIN Fault AS T2 ON T1.Id = T2.Test WHERE T2.Severity = 'Serious');

-- ? List the last names of learners with a theory score above the average of male learners.
-- ? Who did better in theory than the men did on average? Give surnames.
SELECT Lname FROM Learner WHERE Theory_Score > (SELECT avg(Theory_Score) FROM Learner WHERE Sex = 'M');

-- ? How many candidates have more than 1 test that was not passed?
-- ? Find the number of people who failed more than one time.
SELECT count(*) FROM (SELECT Candidate FROM Test WHERE Passed = 'N' GROUP BY Candidate HAVING count(*) > 1);

-- ? Give the learner's first name, the examiner's name and the date for tests in Rain or Fog.
-- ? When the weather was rain or fog, what was the candidate's given name, who examined and on what day?
SELECT T1.Fname, T3.Name, T2.Test_Date FROM Learner AS T1 JOIN Test AS T2 ON T1.LicNo = T2.Candidate JOIN Examiner AS T3 ON T2.Examiner = T3.ENo WHERE T2.Weather = 'Rain' OR T2.Weather = 'Fog';

-- ? What are the test ids with a Minor fault but no Serious fault?
-- ? Show ids of the tests in which there were minor mistakes and no serious ones.
SELECT Test FROM Fault WHERE Severity = 'Minor' EXCEPT SELECT Test FROM Fault WHERE Severity = 'Serious';

-- ? Show each county and the total fee of its tests.
-- ? For every county, how much did its examiners take in test fees?
SELECT T1.County, sum(T3.Fee) FROM Centre AS T1 JOIN Examiner AS T2 ON T1.CNo = T2.Base JOIN Test AS T3 ON T2.ENo = T3.Examiner GROUP BY T1.County;

-- ? Which centres have a wait over 12 weeks or more than 3 examiners?
-- ? List the centres where either one waits longer than 12 weeks or over three examiners work.
SELECT Centre FROM Centre WHERE Wait_Weeks > 12 UNION SELECT T1.Centre FROM Centre AS T1 JOIN Examiner AS T2 ON T1.CNo = T2.Base GROUP BY T1.CNo HAVING count(*) > 3;

-- ? Find the date of birth of learners who had the fault Speeding.
-- ? When were the candidates born who were marked down for 'Speeding'?
SELECT T1.DOB FROM Learner AS T1 JOIN Test AS T2 ON T1.LicNo = T2.Candidate JOIN Fault AS T3 ON T2.Id = T3.Test WHERE T3.Fault = 'Speeding';

-- ? What is the average theory score of learners who took no test?
-- ? For those that have not sat a test yet, give the mean theory mark.
SELECT avg(Theory_Score) FROM Learner WHERE LicNo NOT IN (SELECT Candidate FROM Test);

-- ? List the names of the examiners in Dunshire county who qualified in 2015 or later.
-- ? Which examiners working in Dunshire got their qualification no earlier than 2015?
SELECT T1.Name FROM Examiner AS T1 JOIN Centre AS T2 ON T1.Base = T2.CNo WHERE T2.County = 'Dunshire' AND T1.Qualified >= 2015;

-- ? Give the last name of the learner in the passed test with the latest date.
-- ? What is the surname of the person who passed most recently?
SELECT T1.Lname FROM Learner AS T1 JOIN Test AS T2 ON T1.LicNo = T2.Candidate WHERE T2.Passed = 'Y' ORDER BY T2.Test_Date DESC LIMIT 1;

-- ? Show the examiner numbers and the count of different candidates for each.
-- ? For each examiner's number, how many distinct people has he or she tested?
SELECT Examiner, count(DISTINCT Candidate) FROM Test GROUP BY Examiner;

-- ? What are the distinct faults with a minute of at most 10 in Manual tests?
-- ? Which different mistakes happened no later than minute 10 when the gearbox was manual?
SELECT DISTINCT T1.Fault FROM Fault AS T1 JOIN Test AS T2 ON T1.Test = T2.Id WHERE T1.Minute <= 10 AND T2.Gearbox = 'Manual';

-- ? Find the examiners with between 2 and 6 tests, and the year they qualified.
-- ? Who has conducted from two to six tests, and when did they qualify?
SELECT T1.Name, T1.Qualified FROM Examiner AS T1 JOIN Test AS T2 ON T1.ENo = T2.Examiner GROUP BY T1.ENo HAVING count(*) BETWEEN 2 AND 6;

-- ? How many passed tests are there for each sex?
-- ? Give the number of passes by gender of the candidate.
SELECT count(*), T2.Sex FROM Test AS T1 JOIN Learner AS T2 ON T1.Candidate = T2.LicNo WHERE T1.Passed = 'Y' GROUP BY T2.Sex;

-- ? List the different centres whose examiners tested a learner with over 40 lesson hours.
-- ? Which distinct centres have examined someone who had more than 40 hours of tuition?
SELECT DISTINCT T1.Centre FROM Centre AS T1 JOIN Examiner AS T2 ON T1.CNo = T2.Base JOIN Test AS T3 ON T2.ENo = T3.Examiner JOIN Learner AS T4 ON T3.Candidate = T4.LicNo WHERE T4.Lesson_Hrs > 40;

-- ? Show the wait weeks and county of centres whose name includes 'Road'.
-- ? For centres with Road in the name, how long is the wait and which county are they in?
SELECT Wait_Weeks, County FROM Centre WHERE Centre LIKE '%Road%';

-- ? What are the first names of learners who paid a fee higher than the minimum fee?
-- ? Give the given names of candidates whose test cost more than the cheapest test.
SELECT T1.Fname FROM Learner AS T1 JOIN Test AS T2 ON T1.LicNo = T2.Candidate WHERE T2.Fee > (SELECT min(Fee) FROM Test);
