CREATE TABLE Sponsor (SponsorId int PRIMARY KEY, Name text, Sector text);
CREATE TABLE Trial (TrialId int PRIMARY KEY, Acronym text, FullTitle text, Phase int, TargetEnrol int, StartDt text, EndDt text, Blinded text, FundedBy int REFERENCES Sponsor(SponsorId), Condition text);
CREATE TABLE Participant (Id int PRIMARY KEY, Name text, Age int, Sex text, Bmi real, Arm text, Study int REFERENCES Trial(TrialId), StipendAmt real, TravelAmt real);
CREATE TABLE AdverseEvent (AeId int PRIMARY KEY, Subject int REFERENCES Participant(Id), Symptom text, Grade int, DurDays int);
INSERT INTO Sponsor VALUES (1,'Norvale Labs','Industry'),(2,'Heartwell Trust','Charity');
INSERT INTO Trial VALUES (1,'BREEZE','Inhaled Relief in Adults',3,400,'2020-01-10','2022-05-01','T',1,'asthma'),(2,'CALM 2','Night Dosing for Headache',2,90,'2021-06-01','2023-02-15','F',2,'migraine'),(3,'STRIDE','Walking After Stroke',2,150,'2022-03-01','2024-01-20','T',1,'stroke');
INSERT INTO Participant VALUES (1,'Una Birch',44,'F',27.1,'placebo',1,300,45),(2,'Theo Marsh',61,'M',31.4,'high dose',1,300,120),(3,'Ines Roca',29,'F',22,'low dose',2,150,60);
INSERT INTO AdverseEvent VALUES (1,1,'nausea',1,3),(2,2,'migraine',3,2),(3,2,'rash',2,9);

-- ? How many participants are in trials whose condition is migraine?
-- ? Count the volunteers in studies about migraine.
SELECT count(*) FROM Participant AS T1 JOIN Trial AS T2 ON T1.Study = T2.TrialId WHERE T2.Condition = 'migraine';

-- ? How many different participants had an adverse event with the symptom migraine?
-- ? Count the distinct volunteers who got migraine as a side effect.
SELECT count(DISTINCT Subject) FROM AdverseEvent WHERE Symptom = 'migraine';

-- ? Show the acronyms of phase 3 trials.
-- ? Short names of the studies at stage 3?
SELECT Acronym FROM Trial WHERE Phase = 3;

-- ? Show the acronyms of the 3 trials with the highest target enrolment.
-- ? Short names of the 3 studies that aim to recruit the most people?
SELECT Acronym FROM Trial ORDER BY TargetEnrol DESC LIMIT 3;

-- ? Show the full title of the trial with the most participants.
-- ? Which study has actually recruited the most volunteers? Give its long name.
SELECT T1.FullTitle FROM Trial AS T1 JOIN Participant AS T2 ON T1.TrialId = T2.Study GROUP BY T1.TrialId ORDER BY count(*) DESC LIMIT 1;

-- ? Show the full title of the trial with the highest total stipend amount.
-- ? Which study pays its volunteers the most in stipends altogether? Give its long name.
SELECT T1.FullTitle FROM Trial AS T1 JOIN Participant AS T2 ON T1.TrialId = T2.Study GROUP BY T1.TrialId ORDER BY sum(T2.StipendAmt) DESC LIMIT 1;

-- ? What is the start date of CALM 2?
-- ? When did CALM 2 begin?
SELECT StartDt FROM Trial WHERE Acronym = 'CALM 2';

-- ? What is the end date of CALM 2?
-- ? When did CALM 2 wrap up?
SELECT EndDt FROM Trial WHERE Acronym = 'CALM 2';

-- ? List acronym, start and end dates, and sponsor name of the blinded trials.
-- ? For studies that use blinding, give the short name and when they began and finished. Also say who pays for them.
SELECT T1.Acronym, T1.StartDt, T1.EndDt, T2.Name FROM Trial AS T1 JOIN Sponsor AS T2 ON T1.FundedBy = T2.SponsorId WHERE T1.Blinded = 'T';

-- ? What is the average age of participants with no adverse event?
-- ? How old on average are volunteers who never had a side effect?
SELECT avg(Age) FROM Participant WHERE Id NOT IN (SELECT Subject FROM AdverseEvent);

-- ? What is the average age of participants with some adverse event?
-- ? How old on average are volunteers who had at least one side effect?
SELECT avg(Age) FROM Participant WHERE Id IN (SELECT Subject FROM AdverseEvent);

-- ? Which arms have an average BMI above 25?
-- ? Show treatment groups whose mean body mass index exceeds 25.
SELECT Arm FROM Participant GROUP BY Arm HAVING avg(Bmi) > 25;

-- ? For each arm, count the participants with a BMI above 25.
-- ? Show treatment groups and how many in each have a body mass index exceeding 25.
SELECT Arm, count(*) FROM Participant WHERE Bmi > 25 GROUP BY Arm;

-- ? Which symptom has the most adverse events?
-- ? What side effect comes up most often in the trials?
SELECT Symptom FROM AdverseEvent GROUP BY Symptom ORDER BY count(*) DESC LIMIT 1;

-- ? Which symptom had the adverse event with the greatest duration?
-- ? What was the longest-lasting single side effect in the trials?
SELECT Symptom FROM AdverseEvent ORDER BY DurDays DESC LIMIT 1;

-- ? Names of participants with age above that of every participant in the placebo arm.
-- ? Who is older than all the people on placebo?
SELECT Name FROM Participant WHERE Age > (SELECT max(Age) FROM Participant WHERE Arm = 'placebo');

-- ? Names of participants with age above the minimum age in the placebo arm.
-- ? Who is older than at least one person on placebo?
SELECT Name FROM Participant WHERE Age > (SELECT min(Age) FROM Participant WHERE Arm = 'placebo');

-- ? Total travel amount of female participants?
-- ? How much did we pay the women for their journeys in all?
SELECT sum(TravelAmt) FROM Participant WHERE Sex = 'F';

-- ? Total stipend amount of female participants?
-- ? How much did we pay the women in all as an allowance for taking part?
SELECT sum(StipendAmt) FROM Participant WHERE Sex = 'F';

-- ? Which sponsors fund both a phase 2 and a phase 3 trial? Give names.
-- ? Who backs studies at stage 2 as well as studies at stage 3?
SELECT T1.Name FROM Sponsor AS T1 JOIN Trial AS T2 ON T1.SponsorId = T2.FundedBy WHERE T2.Phase = 2 INTERSECT SELECT T1.Name FROM Sponsor AS T1 JOIN Trial AS T2 ON T1.SponsorId = T2.FundedBy WHERE T2.Phase = 3;

-- ? Which sponsors fund a phase 2 but no phase 3 trial? Give names.
-- ? Who backs studies at stage 2 without backing any at stage 3?
SELECT T1.Name FROM Sponsor AS T1 JOIN Trial AS T2 ON T1.SponsorId = T2.FundedBy WHERE T2.Phase = 2 EXCEPT SELECT T1.Name FROM Sponsor AS T1 JOIN Trial AS T2 ON T1.SponsorId = T2.FundedBy WHERE T2.Phase = 3;

-- ? List the symptom and grade of adverse events in trials funded by Norvale Labs.
-- ? What side effects were seen in studies that Norvale Labs pays for, and how severe was each?
SELECT T1.Symptom, T1.Grade FROM AdverseEvent AS T1 JOIN Participant AS T2 ON T1.Subject = T2.Id JOIN Trial AS T3 ON T2.Study = T3.TrialId JOIN Sponsor AS T4 ON T3.FundedBy = T4.SponsorId WHERE T4.Name = 'Norvale Labs';

-- ? Sort the symptoms of adverse events by grade, low to high.
-- ? List each reported side effect, going from mildest to most severe.
SELECT Symptom FROM AdverseEvent ORDER BY Grade ASC;

-- ? Sort the symptoms of adverse events by duration, high to low.
-- ? List each reported side effect, going from longest-lasting to briefest.
SELECT Symptom FROM AdverseEvent ORDER BY DurDays DESC;

-- ? Find names of male participants not in the placebo arm with age at least 60.
-- ? Which men are 60 or older and get something other than placebo?
SELECT Name FROM Participant WHERE Sex = 'M' AND Arm != 'placebo' AND Age >= 60;

-- ? Which condition is the subject of BREEZE?
-- ? what illness does BREEZE look at
SELECT Condition FROM Trial WHERE Acronym = 'BREEZE';

-- ? Sponsors in the Charity sector, names only.
-- ? Which funders are a Charity?
SELECT Name FROM Sponsor WHERE Sector = 'Charity';

-- ? min, max and average BMI of trial participants
-- ? Tell me the lowest, highest and mean body mass index of people in our studies.
SELECT min(Bmi), max(Bmi), avg(Bmi) FROM Participant;

-- ? How many trials are not blinded?
-- ? Count the studies run without blinding.
SELECT count(*) FROM Trial WHERE Blinded = 'F';

-- ? Which arm of the trial is Ines Roca in?
-- ? Ines Roca was put in what treatment group?
SELECT Arm FROM Participant WHERE Name = 'Ines Roca';

-- ? Give ids of participants who have age over 60 or more than 2 adverse events.
-- ? Who is either older than 60 or had over 2 side effects? Ids will do.
SELECT Id FROM Participant WHERE Age > 60 UNION SELECT Subject FROM AdverseEvent GROUP BY Subject HAVING count(*) > 2;
