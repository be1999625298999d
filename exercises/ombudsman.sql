CREATE TABLE PublicBody (BodyID int PRIMARY KEY, BodyName text, BodyType text, Region text, PopServed int);
CREATE TABLE Caseworker (ID int PRIMARY KEY, Name text, Grade text, Region text, FTE real);
CREATE TABLE Complaint (Ref int PRIMARY KEY, Complainant text, Against int REFERENCES PublicBody(BodyID), Handler int REFERENCES Caseworker(ID), Reviewer int REFERENCES Caseworker(ID), Subject text, RcvdDate text, DecidedDate text, AmtSought int, AmtAwarded int, Upheld text);
CREATE TABLE Remedy (ID int PRIMARY KEY, Ref int REFERENCES Complaint(Ref), Action text, DueWks int, Done int);
INSERT INTO PublicBody VALUES (1,'Elm Borough','Council','East',180000),(2,'Coast Care','Health Board','West',640000);
INSERT INTO Caseworker VALUES (1,'Sam Idris','Senior','West',1),(2,'Tess Moore','Trainee','East',0.6);
INSERT INTO Complaint VALUES (71,'Val Short',1,1,2,'Missed Bins','2023-01-09','2023-04-02',500,150,'Y'),(72,'Wes Long',2,2,1,'Delay','2023-02-20','2023-10-11',4000,0,'N'),(73,'Val Short',2,1,2,'Delay','2024-01-15','2024-03-01',900,900,'Y');
INSERT INTO Remedy VALUES (1,71,'Apology',2,1),(2,71,'Staff Training',12,0),(3,73,'Apology',4,1);

-- ? Total amount sought in complaints against Elm Borough?
-- ? How much did people ask for from Elm Borough altogether?
SELECT sum(T1.AmtSought) FROM Complaint AS T1 JOIN PublicBody AS T2 ON T1.Against = T2.BodyID WHERE T2.BodyName = 'Elm Borough';

-- ? Total amount awarded in complaints against Elm Borough?
-- ? How much was Elm Borough told to pay altogether?
SELECT sum(T1.AmtAwarded) FROM Complaint AS T1 JOIN PublicBody AS T2 ON T1.Against = T2.BodyID WHERE T2.BodyName = 'Elm Borough';

-- ? Name the handler of complaint 72.
-- ? Who dealt with case 72?
SELECT T2.Name FROM Complaint AS T1 JOIN Caseworker AS T2 ON T1.Handler = T2.ID WHERE T1.Ref = 72;

-- ? Name the reviewer of complaint 72.
-- ? Who double-checked case 72?
SELECT T2.Name FROM Complaint AS T1 JOIN Caseworker AS T2 ON T1.Reviewer = T2.ID WHERE T1.Ref = 72;

-- ? Name the complainant of complaint 72.
-- ? Who brought case 72?
SELECT Complainant FROM Complaint WHERE Ref = 72;

-- ? Refs of complaints against a body in the West region.
-- ? Which cases are about an authority in the West? References please.
SELECT T1.Ref FROM Complaint AS T1 JOIN PublicBody AS T2 ON T1.Against = T2.BodyID WHERE T2.Region = 'West';

-- ? Refs of complaints whose handler is in the West region.
-- ? Which cases are dealt with by an investigator in the West? References please.
SELECT T1.Ref FROM Complaint AS T1 JOIN Caseworker AS T2 ON T1.Handler = T2.ID WHERE T2.Region = 'West';

-- ? Which body has the most complaints against it?
-- ? Name the authority people grumble about most often.
SELECT T1.BodyName FROM PublicBody AS T1 JOIN Complaint AS T2 ON T1.BodyID = T2.Against GROUP BY T1.BodyID ORDER BY count(*) DESC LIMIT 1;

-- ? Which body has the most upheld complaints against it?
-- ? Name the authority that lost the most cases.
SELECT T1.BodyName FROM PublicBody AS T1 JOIN Complaint AS T2 ON T1.BodyID = T2.Against WHERE T2.Upheld = 'Y' GROUP BY T1.BodyID ORDER BY count(*) DESC LIMIT 1;

-- ? Which body has the most population served?
-- ? Name the authority that looks after the most people.
SELECT BodyName FROM PublicBody ORDER BY PopServed DESC LIMIT 1;

-- ? How many complaints have the subject Delay?
-- ? Count cases about Delay.
SELECT count(*) FROM Complaint WHERE Subject = 'Delay';

-- ? How many different complainants raised the subject Delay?
-- ? Count the distinct people who brought cases about Delay.
SELECT count(DISTINCT Complainant) FROM Complaint WHERE Subject = 'Delay';

-- ? Refs of complaints without an Apology remedy.
-- ? In which cases was no Apology ordered? Give references.
SELECT Ref FROM Complaint EXCEPT SELECT Ref FROM Remedy WHERE Action = 'Apology';

-- ? Distinct refs of complaints with a remedy other than Apology.
-- ? In which different cases was something besides an Apology ordered? Give references.
SELECT DISTINCT Ref FROM Remedy WHERE Action != 'Apology';

-- ? Which complainants have complained against both Elm Borough and Coast Care?
-- ? Who took on Elm Borough and Coast Care too?
SELECT T1.Complainant FROM Complaint AS T1 JOIN PublicBody AS T2 ON T1.Against = T2.BodyID WHERE T2.BodyName = 'Elm Borough' INTERSECT SELECT T1.Complainant FROM Complaint AS T1 JOIN PublicBody AS T2 ON T1.Against = T2.BodyID WHERE T2.BodyName = 'Coast Care';

-- ? Which distinct complainants have complained against Elm Borough or Coast Care?
-- ? Who took on at least one of Elm Borough and Coast Care? No duplicates.
SELECT DISTINCT T1.Complainant FROM Complaint AS T1 JOIN PublicBody AS T2 ON T1.Against = T2.BodyID WHERE T2.BodyName = 'Elm Borough' OR T2.BodyName = 'Coast Care';

-- ? List complaint subjects by received date, newest first.
-- ? What is each case about? Go from the last to arrive back to the first.
SELECT Subject FROM Complaint ORDER BY RcvdDate DESC;

-- ? List complaint subjects by decided date, oldest first.
-- ? What is each case about? Go from the earliest ruling to the latest.
SELECT Subject FROM Complaint ORDER BY DecidedDate ASC;

-- ? Show ref, decided and received dates, and awarded and sought amounts for Val Short.
-- ? For cases Val Short brought, give the reference, when it was ruled on and when it came in. Then what was granted and what was asked.
SELECT Ref, DecidedDate, RcvdDate, AmtAwarded, AmtSought FROM Complaint WHERE Complainant = 'Val Short';

-- ? For each handler show id, name, grade and number of complaints.
-- ? Give the id, name and seniority of everyone who deals with cases, plus how many they dealt with.
SELECT T1.ID, T1.Name, T1.Grade, count(*) FROM Caseworker AS T1 JOIN Complaint AS T2 ON T1.ID = T2.Handler GROUP BY T1.ID;

-- ? Actions of remedies not done and due in more than 4 weeks.
-- ? What outstanding fixes were allowed longer than 4 weeks?
SELECT Action FROM Remedy WHERE Done = 0 AND DueWks > 4;

-- ? Actions that appear in more than 4 remedies not done.
-- ? What kinds of fix are outstanding over 4 times?
SELECT Action FROM Remedy WHERE Done = 0 GROUP BY Action HAVING count(*) > 4;

-- ? Remedy actions for the complaint with the highest amount awarded.
-- ? What fixes were ordered in the case with the biggest payout?
SELECT Action FROM Remedy WHERE Ref = (SELECT Ref FROM Complaint ORDER BY AmtAwarded DESC LIMIT 1);

-- ? What different remedy actions were imposed on bodies of type Council?
-- ? List the distinct fixes that a Council was ordered to make.
SELECT DISTINCT T1.Action FROM Remedy AS T1 JOIN Complaint AS T2 ON T1.Ref = T2.Ref JOIN PublicBody AS T3 ON T2.Against = T3.BodyID WHERE T3.BodyType = 'Council';

-- ? Refs of upheld complaints received since 2024-01-01 with not more than 1000 awarded.
-- ? Which successful cases came in on or after 2024-01-01 and paid out 1000 at most? References.
SELECT Ref FROM Complaint WHERE Upheld = 'Y' AND RcvdDate >= '2024-01-01' AND AmtAwarded <= 1000;

-- ? Sum of caseworker FTE?
-- ? How many full-time equivalents do we have?
SELECT sum(FTE) FROM Caseworker;

-- ? how many caseworkers look into complaints here
-- ? How many investigators do we have?
SELECT count(*) FROM Caseworker;

-- ? Body type of Coast Care?
-- ? What sort of outfit is Coast Care?
SELECT BodyType FROM PublicBody WHERE BodyName = 'Coast Care';

-- ? Names of Trainee grade caseworkers.
-- ? Who's still a Trainee?
SELECT Name FROM Caseworker WHERE Grade = 'Trainee';

-- ? Average due weeks for an Apology?
-- ? How long do authorities get to make an Apology, on average?
SELECT avg(DueWks) FROM Remedy WHERE Action = 'Apology';

-- ? Average population served by bodies with no complaints.
-- ? Take authorities nobody brought a case about. How many people do they look after on average?
SELECT avg(PopServed) FROM PublicBody WHERE BodyID NOT IN (SELECT Against FROM Complaint);
