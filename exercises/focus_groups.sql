CREATE TABLE Researchers (Id int PRIMARY KEY, Name text, Grade text, DayRate int);
CREATE TABLE Concepts (ConceptId int PRIMARY KEY, CodeName text, LaunchName text, Category text, TargetAge int, Rrp real);
CREATE TABLE Sessions (SessionId int PRIMARY KEY, Concept int REFERENCES Concepts(ConceptId), Moderator int REFERENCES Researchers(Id), NoteTaker int REFERENCES Researchers(Id), Town text, Mins int, HeldOn text, Filmed int);
CREATE TABLE Respondents (RespId int PRIMARY KEY, Name text, Age int, Job text, Town text, Sex text);
CREATE TABLE Seats (SessionId int REFERENCES Sessions(SessionId), RespId int REFERENCES Respondents(RespId), Appeal int, WouldPay real, IncentiveAmt int);
INSERT INTO Researchers VALUES (1,'Hana Voss','Senior',620),(2,'Eli Grant','Junior',280),(3,'Noor Aziz','Senior',540);
INSERT INTO Concepts VALUES (1,'Falcon','Oat Crunch','Snacks',30,2.5),(2,'Juniper','Calm Cola','Soft Drinks',22,1.8),(3,'Marble','Choc Thins','Snacks',45,3.2);
INSERT INTO Sessions VALUES (1,1,1,2,'Derby',90,'2024-02-06',1),(2,2,3,1,'Luton',120,'2024-03-12',0),(3,1,1,3,'Luton',75,'2024-04-23',1);
INSERT INTO Respondents VALUES (1,'Pat Lowe',52,'Bus Driver','Derby','M'),(2,'Jia Wen',27,'Nurse','Luton','F'),(3,'Sam Tiller',34,'Nurse','Derby','F');
INSERT INTO Seats VALUES (1,1,7,2,50),(1,3,9,3,50),(2,3,4,1.2,70);

-- ? Name the moderator of session 2.
-- ? Who led discussion 2?
SELECT T2.Name FROM Sessions AS T1 JOIN Researchers AS T2 ON T1.Moderator = T2.Id WHERE T1.SessionId = 2;

-- ? Name the note taker of session 2.
-- ? Who wrote down what was said in discussion 2?
SELECT T2.Name FROM Sessions AS T1 JOIN Researchers AS T2 ON T1.NoteTaker = T2.Id WHERE T1.SessionId = 2;

-- ? Name the respondents of session 2.
-- ? Which members of the public sat in discussion 2?
SELECT T2.Name FROM Seats AS T1 JOIN Respondents AS T2 ON T1.RespId = T2.RespId WHERE T1.SessionId = 2;

-- ? Average appeal given by respondents whose town is Derby.
-- ? What mean liking score do people living in Derby give?
SELECT avg(T1.Appeal) FROM Seats AS T1 JOIN Respondents AS T2 ON T1.RespId = T2.RespId WHERE T2.Town = 'Derby';

-- ? Average appeal given by respondents in sessions whose town is Derby.
-- ? What mean liking score do people give at discussions held in Derby?
SELECT avg(T1.Appeal) FROM Seats AS T1 JOIN Sessions AS T2 ON T1.SessionId = T2.SessionId WHERE T2.Town = 'Derby';

-- ? What is the target age of the concept Falcon?
-- ? How old are the people that project Falcon is aimed at?
SELECT TargetAge FROM Concepts WHERE CodeName = 'Falcon';

-- ? What is the average age of respondents over the seats in sessions on the concept Falcon?
-- ? Taking every place filled in discussions of project Falcon, how old were the participants on average?
SELECT avg(T4.Age) FROM Concepts AS T1 JOIN Sessions AS T2 ON T1.ConceptId = T2.Concept JOIN Seats AS T3 ON T2.SessionId = T3.SessionId JOIN Respondents AS T4 ON T3.RespId = T4.RespId WHERE T1.CodeName = 'Falcon';

-- ? Launch name of the concept with the highest rrp.
-- ? What will the product with the top recommended retail price be sold as?
SELECT LaunchName FROM Concepts ORDER BY Rrp DESC LIMIT 1;

-- ? Code name of the concept with the most sessions.
-- ? What's the internal project name of the most often discussed product?
SELECT T1.CodeName FROM Concepts AS T1 JOIN Sessions AS T2 ON T1.ConceptId = T2.Concept GROUP BY T1.ConceptId ORDER BY count(*) DESC LIMIT 1;

-- ? How many sessions were in Luton?
-- ? How many times did we hold a discussion in Luton?
SELECT count(*) FROM Sessions WHERE Town = 'Luton';

-- ? How many minutes of sessions were in Luton?
-- ? How long did the Luton discussions last in total?
SELECT sum(Mins) FROM Sessions WHERE Town = 'Luton';

-- ? Names of researchers who were never a moderator.
-- ? Which staff have not yet led a discussion?
SELECT Name FROM Researchers WHERE Id NOT IN (SELECT Moderator FROM Sessions);

-- ? Names of researchers who were never moderator of a filmed session.
-- ? Which staff have not yet led a discussion on camera?
SELECT Name FROM Researchers WHERE Id NOT IN (SELECT Moderator FROM Sessions WHERE Filmed = 1);

-- ? Distinct names of researchers who were moderator of a session that was not filmed.
-- ? Which different staff have led a discussion off camera?
SELECT DISTINCT T1.Name FROM Researchers AS T1 JOIN Sessions AS T2 ON T1.Id = T2.Moderator WHERE T2.Filmed = 0;

-- ? Concept ids with sessions in both Derby and Luton.
-- ? Which product ids were tested in Derby and in Luton alike?
SELECT Concept FROM Sessions WHERE Town = 'Derby' INTERSECT SELECT Concept FROM Sessions WHERE Town = 'Luton';

-- ? How many distinct concepts have sessions in Derby or Luton?
-- ? Count the different products tested in either Derby or Luton.
SELECT count(DISTINCT Concept) FROM Sessions WHERE Town = 'Derby' OR Town = 'Luton';

-- ? Respondent names and jobs by age, descending.
-- ? Who are the participants and what do they do for a living? Eldest to youngest.
SELECT Name, Job FROM Respondents ORDER BY Age DESC;

-- ? Respondent names and ages by job, descending.
-- ? Who are the participants and how old are they? Occupations Z to A.
SELECT Name, Age FROM Respondents ORDER BY Job DESC;

-- ? Respondent ids whose incentive amounts total over 60.
-- ? Ids of participants we have paid more than 60 altogether.
SELECT RespId FROM Seats GROUP BY RespId HAVING sum(IncentiveAmt) > 60;

-- ? Distinct respondent ids with a would pay value over 2.
-- ? Ids of the different participants who said they'd spend more than 2 on a product.
SELECT DISTINCT RespId FROM Seats WHERE WouldPay > 2;

-- ? For each session with seats, give its id, date and number of seats. Also the lowest and highest appeal.
-- ? Per attended discussion show id, when it was, how many took part, and the worst and best liking scores.
SELECT T1.SessionId, T1.HeldOn, count(*), min(T2.Appeal), max(T2.Appeal) FROM Sessions AS T1 JOIN Seats AS T2 ON T1.SessionId = T2.SessionId GROUP BY T1.SessionId;

-- ? Names of respondents with sex F, job Nurse and age under 30.
-- ? Which women work as a Nurse and are not yet 30?
SELECT Name FROM Respondents WHERE Sex = 'F' AND Job = 'Nurse' AND Age < 30;

-- ? Dates of sessions whose moderator is the researcher with the highest day rate.
-- ? When did our most expensive staff member lead discussions?
SELECT HeldOn FROM Sessions WHERE Moderator = (SELECT Id FROM Researchers ORDER BY DayRate DESC LIMIT 1);

-- ? Highest day rate among Senior researchers.
-- ? How much does the most expensive Senior staff member cost per day?
SELECT max(DayRate) FROM Researchers WHERE Grade = 'Senior';

-- ? Which job is most common among respondents?
-- ? What do most participants do for a living?
SELECT Job FROM Respondents GROUP BY Job ORDER BY count(*) DESC LIMIT 1;

-- ? Which job does the respondent with the highest age have?
-- ? What does the oldest participant do for a living?
SELECT Job FROM Respondents ORDER BY Age DESC LIMIT 1;

-- ? launch names in Snacks
-- ? What will our Snacks be called on the shelf?
SELECT LaunchName FROM Concepts WHERE Category = 'Snacks';

-- ? Grade of Eli Grant?
-- ? how senior is Eli Grant
SELECT Grade FROM Researchers WHERE Name = 'Eli Grant';

-- ? Number of respondents recruited for sessions.
-- ? How many members of the public are on file?
SELECT count(*) FROM Respondents;

-- ? Ids of the 2 sessions with the fewest minutes.
-- ? Which 2 discussions were shortest? ids
SELECT SessionId FROM Sessions ORDER BY Mins ASC LIMIT 2;

-- ? Each category with its average rrp.
-- ? Show product types and their mean recommended retail price.
SELECT Category, avg(Rrp) FROM Concepts GROUP BY Category;

-- ? All towns with a session or a respondent.
-- ? Every place where we held a discussion or where a participant lives.
SELECT Town FROM Sessions UNION SELECT Town FROM Respondents;
