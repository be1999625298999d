CREATE TABLE Creditor (CredNo int PRIMARY KEY, Name text, Sector text);
CREATE TABLE Debtor (Ref int PRIMARY KEY, Name text, Town text, Age int, Income real, Homeowner text);
CREATE TABLE Agent (Id int PRIMARY KEY, Name text, Team text, Supervisor int REFERENCES Agent(Id));
CREATE TABLE Debt (Id int PRIMARY KEY, OwedBy int REFERENCES Debtor(Ref), OwedTo int REFERENCES Creditor(CredNo), Handler int REFERENCES Agent(Id), Amount real, Recovered real, DaysLate int, Stage text);
CREATE TABLE Contact (Id int PRIMARY KEY, Debt int REFERENCES Debt(Id), Medium text, ContactDate text, Note text);
INSERT INTO Creditor VALUES (1,'Brightgas','Utilities'),(2,'Corva Bank','Finance');
INSERT INTO Debtor VALUES (1,'Alf Dunning','Marlby',58,24000,'Y'),(2,'Sian Petch','Corston',27,31000,'N'),(3,'Rory Glass','Marlby',35,18000,'N');
INSERT INTO Agent VALUES (1,'Vera Knox','Legal',NULL),(2,'Dev Aldous','Early',1);
INSERT INTO Debt VALUES (1,1,1,2,640,200,45,'Reminder'),(2,1,2,1,7200,0,310,'Court'),(3,2,2,2,1500,1500,90,'Closed');
INSERT INTO Contact VALUES (1,1,'Phone','2023-04-02','promised to pay'),(2,1,'Letter','2023-03-10','first notice'),(3,2,'Visit','2023-05-20','nobody home');

-- ? What are the names and towns of the debtors who owe a debt to Corva Bank?
-- ? Who is in debt to "Corva Bank", and where do they live?
SELECT T1.Name, T1.Town FROM Debtor AS T1 JOIN Debt AS T2 ON T1.Ref = T2.OwedBy JOIN Creditor AS T3 ON T2.OwedTo = T3.CredNo WHERE T3.Name = 'Corva Bank';

-- ? Which agent has the highest total recovered? Show the name and team.
-- ? Give the name and team of the collector who got back the most money overall.
SELECT T1.Name, T1.Team FROM Agent AS T1 JOIN Debt AS T2 ON T1.Id = T2.Handler GROUP BY T1.Id ORDER BY sum(T2.Recovered) DESC LIMIT 1;

-- ? List the ids and amounts of debts that have had no contact.
-- ? Which debts were never chased up? Show the id and how much is owed.
SELECT Id, Amount FROM Debt WHERE Id NOT IN (SELECT Debt FROM Contact);

-- ? Show the debtor name and the amount minus recovered for debts whose stage is not Closed.
-- ? For cases that are not closed, who owes the money and what is left of the amount after what was got back?
SELECT T2.Name, T1.Amount - T1.Recovered FROM Debt AS T1 JOIN Debtor AS T2 ON T1.OwedBy = T2.Ref WHERE T1.Stage != 'Closed';

-- ? What is the name of the supervisor of the agent Dev Aldous?
-- ? To whom does Dev Aldous report?
SELECT T2.Name FROM Agent AS T1 JOIN Agent AS T2 ON T1.Supervisor = T2.Id WHERE T1.Name = 'Dev Aldous';

-- ? What is the average income of debtors who are homeowners?
-- ? How much do the homeowners earn on average?
SELECT avg(Income) FROM Debtor WHERE Homeowner = 'Y';

-- ? Find the names of debtors with debts to creditors in both the Utilities and the Finance sector.
-- ? Who owes money to a utilities company and to a finance company as well?
SELECT T1.Name FROM Debtor AS T1 JOIN Debt AS T2 ON T1.Ref = T2.OwedBy JOIN Creditor AS T3 ON T2.OwedTo = T3.CredNo WHERE T3.Sector = 'Utilities' INTERSECT SELECT T1.Name FROM Debtor AS T1 JOIN Debt AS T2 ON T1.Ref = T2.OwedBy JOIN Creditor AS T3 ON T2.OwedTo = T3.CredNo WHERE T3.Sector = 'Finance';

-- ? For each creditor, show the name, the number of debts and the total amount.
-- ? List every lender with how many debts are owed to it and what they add up to.
SELECT T1.Name, count(*), sum(T2.Amount) FROM Creditor AS T1 JOIN Debt AS T2 ON T1.CredNo = T2.OwedTo GROUP BY T1.CredNo;

-- ? What are the name and age of the debtor of the debt with the most days late?
-- ? Whose debt is the longest overdue, and how old is that person?
SELECT T1.Name, T1.Age FROM Debtor AS T1 JOIN Debt AS T2 ON T1.Ref = T2.OwedBy ORDER BY T2.DaysLate DESC LIMIT 1;

-- ? Give the dates and notes of the contacts about the debts of Alf Dunning.
-- ? When was Alf Dunning approached about what he owes, and what was written down each time?
SELECT T1.ContactDate, T1.Note FROM Contact AS T1 JOIN Debt AS T2 ON T1.Debt = T2.Id JOIN Debtor AS T3 ON T2.OwedBy = T3.Ref WHERE T3.Name = 'Alf Dunning';

-- ? Which debts had a contact by Letter but none by Visit? List the debt ids.
-- ? Give the ids of the cases where a letter was sent and no visit was made.
SELECT Debt FROM Contact WHERE Medium = 'Letter' EXCEPT SELECT Debt FROM Contact WHERE Medium = 'Visit';

-- ? Show the reference and name of debtors having more than one debt over 500.
-- ? Who has over 1 debt that is larger than 500? List the reference number and name.
SELECT T1.Ref, T1.Name FROM Debtor AS T1 JOIN Debt AS T2 ON T1.Ref = T2.OwedBy WHERE T2.Amount > 500 GROUP BY T1.Ref HAVING count(*) > 1;

-- ? How many agents do not handle any debt at the Court stage?
-- ? Count the collectors who have no case that has gone to court.
SELECT count(*) FROM Agent WHERE Id NOT IN (SELECT Handler FROM Debt WHERE Stage = 'Court');

-- ? What is the most common contact medium for debts handled by the Early team?
-- ? By which means do collectors of the 'Early' team most often get in touch?
SELECT T1.Medium FROM Contact AS T1 JOIN Debt AS T2 ON T1.Debt = T2.Id JOIN Agent AS T3 ON T2.Handler = T3.Id WHERE T3.Team = 'Early' GROUP BY T1.Medium ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of debtors whose income is lower than the average income of debtors in Marlby.
-- ? Who earns less than the people living in Marlby do on average?
SELECT Name FROM Debtor WHERE Income < (SELECT avg(Income) FROM Debtor WHERE Town = 'Marlby');

-- ? What is the total amount of the debts of debtors younger than 30 handled by Dev Aldous?
-- ? In the cases that Dev Aldous looks after, how much do people under 30 owe altogether?
SELECT sum(T1.Amount) FROM Debt AS T1 JOIN Debtor AS T2 ON T1.OwedBy = T2.Ref JOIN Agent AS T3 ON T1.Handler = T3.Id WHERE T2.Age < 30 AND T3.Name = 'Dev Aldous';

-- ? Show the names of the agents handling debts with a contact note that contains 'promised'.
-- ? Which collectors have a case where the word promised appears in a note?
SELECT T1.Name FROM Agent AS T1 JOIN Debt AS T2 ON T1.Id = T2.Handler JOIN Contact AS T3 ON T2.Id = T3.Debt WHERE T3.Note LIKE '%promised%';

-- ? What is the id of the handler with the fewest debts?
-- ? Give only the id of the collector who has been assigned the least cases.
SELECT Handler FROM Debt GROUP BY Handler ORDER BY count(*) LIMIT 1;

-- ? Which towns have an average debt amount of more than 2000?
-- ? Where do the residents' debts exceed 2000 on average?
SELECT T1.Town FROM Debtor AS T1 JOIN Debt AS T2 ON T1.Ref = T2.OwedBy GROUP BY T1.Town HAVING avg(T2.Amount) > 2000;

-- ? List the debtor name, creditor name and amount for the three largest debts.
-- ? For the top three debts by size, show who owes, to whom, and how much.
SELECT T2.Name, T3.Name, T1.Amount FROM Debt AS T1 JOIN Debtor AS T2 ON T1.OwedBy = T2.Ref JOIN Creditor AS T3 ON T1.OwedTo = T3.CredNo ORDER BY T1.Amount DESC LIMIT 3;

-- ? Give the names of debtors who are older than 55 or have a debt more than 80 days late.
-- ? Who is either over 55 years of age or behind on a debt by over 80 days?
SELECT Name FROM Debtor WHERE Age > 55 UNION SELECT T1.Name FROM Debtor AS T1 JOIN Debt AS T2 ON T1.Ref = T2.OwedBy WHERE T2.DaysLate > 80;

-- ? How many debts have had at least 2 contacts?
-- ? Find the number of cases that were chased two or more times.
SELECT count(*) FROM (SELECT Debt FROM Contact GROUP BY Debt HAVING count(*) >= 2);

-- ? What are the stage and amount of the debt with the most contacts?
-- ? How far has the most often chased case got, and how much is it for?
SELECT T1.Stage, T1.Amount FROM Debt AS T1 JOIN Contact AS T2 ON T1.Id = T2.Debt GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the maximum days late for each creditor sector, and the sector.
-- ? What is the longest delay in paying in each line of business? Give the days and then the line of business.
SELECT max(T1.DaysLate), T2.Sector FROM Debt AS T1 JOIN Creditor AS T2 ON T1.OwedTo = T2.CredNo GROUP BY T2.Sector;

-- ? List the names of creditors that have no debt owed by a debtor from Corston.
-- ? To which lenders does nobody in Corston owe anything?
SELECT Name FROM Creditor WHERE CredNo NOT IN (SELECT T1.OwedTo FROM Debt AS T1 JOIN Debtor AS T2 ON T1.OwedBy = T2.Ref WHERE T2.Town = 'Corston');

-- ? Which debts have a recovered value equal to their amount? Show the id and the handler's name.
-- ? Give the id and the collector's name for cases where as much was got back as was owed.
SELECT T1.Id, T2.Name FROM Debt AS T1 JOIN Agent AS T2 ON T1.Handler = T2.Id WHERE T1.Recovered = T1.Amount;

-- ? What are the distinct names of creditors with debts between 30 and 100 days late?
-- ? List the different lenders that have been kept waiting from 30 to 100 days on some debt.
SELECT DISTINCT T1.Name FROM Creditor AS T1 JOIN Debt AS T2 ON T1.CredNo = T2.OwedTo WHERE T2.DaysLate BETWEEN 30 AND 100;

-- ? What is the name of the debtor of the most recent contact by Phone?
-- ? Who was the last person to be reached by phone?
SELECT T1.Name FROM Debtor AS T1 JOIN Debt AS T2 ON T1.Ref = T2.OwedBy JOIN Contact AS T3 ON T2.Id = T3.Debt WHERE T3.Medium = 'Phone' ORDER BY T3.ContactDate DESC LIMIT 1;

-- ? How many debts at the Court stage are owed by homeowners?
-- ? Count the court cases in which the person owing is a homeowner.
SELECT count(*) FROM Debt AS T1 JOIN Debtor AS T2 ON T1.OwedBy = T2.Ref WHERE T1.Stage = 'Court' AND T2.Homeowner = 'Y';

-- ? Show the income, age and name of debtors in Marlby or Corston who are over 30.
-- ? For people older than 30 living in either Marlby or Corston, what do they earn, how old are they and what are they called?
SELECT Income, Age, Name FROM Debtor WHERE Age > 30 AND (Town = 'Marlby' OR Town = 'Corston');

-- ? Find the debtor names for debts with an amount greater than all Closed debts.
-- ? Who has a debt bigger than every one of the closed cases?
SELECT T1.Name FROM Debtor AS T1 JOIN Debt AS T2 ON T1.Ref = T2.OwedBy WHERE T2.Amount > (SELECT max(Amount) FROM Debt WHERE Stage = 'Closed');

-- ? List the names of the debtors sorted by their total debt amount in descending order.
-- ? Rank the people by name, beginning with the one who owes the most in all.
SELECT T1.Name FROM Debtor AS T1 JOIN Debt AS T2 ON T1.Ref = T2.OwedBy GROUP BY T1.Ref ORDER BY sum(T2.Amount) DESC;
