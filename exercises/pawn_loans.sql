CREATE TABLE Borrower (BorrNo int PRIMARY KEY, Fname text, Lname text, Sex text, DOB text, Suburb text);
CREATE TABLE Item (ItemNo int PRIMARY KEY, Descr text, Type text, AppraisedVal real, Grams real);
CREATE TABLE Loan (LoanNo int PRIMARY KEY, BorrNo int REFERENCES Borrower(BorrNo), ItemNo int REFERENCES Item(ItemNo), Principal real, IntRate real, DateOut text, DateDue text, Status text);
CREATE TABLE Repayment (RepNo int PRIMARY KEY, LoanNo int REFERENCES Loan(LoanNo), Amt real, Type text);
INSERT INTO Borrower VALUES (1,'Dessa','Quill','F','1979-04-02','Northgate'),(2,'Marlo','Fenk','M','1992-11-19','Millside'),(3,'Tobin','Ashgrove','M','1965-07-30','Northgate');
INSERT INTO Item VALUES (1,'Gold signet ring','Jewellery',480,11),(2,'Alto saxophone','Instrument',900,2400),(3,'Cordless drill','Hardware',85,1700),(4,'Gold chain','Jewellery',700,24);
INSERT INTO Loan VALUES (1,1,1,300,6,'2022-01-10','2022-07-10','Redeemed'),(2,2,2,500,7.5,'2022-05-03','2022-11-03','Forfeited'),(3,1,4,420,5,'2023-02-14','2023-08-14','Active');
INSERT INTO Repayment VALUES (1,1,200,'Cash'),(2,1,208,'Card'),(3,3,60,'Cash');

-- ? Find the first and last names of borrowers with a loan whose status is Forfeited.
-- ? Who has forfeited a loan? Give their full names.
SELECT T1.Fname, T1.Lname FROM Borrower AS T1 JOIN Loan AS T2 ON T1.BorrNo = T2.BorrNo WHERE T2.Status = 'Forfeited';

-- ? How many loans have no repayment?
-- ? Count the loans on which nothing has been paid back.
SELECT count(*) FROM Loan WHERE LoanNo NOT IN (SELECT LoanNo FROM Repayment);

-- ? What is the first name of the borrower with the latest date of birth?
-- ? Give the youngest customer's given name.
SELECT Fname FROM Borrower ORDER BY DOB DESC LIMIT 1;

-- ? For each loan status, show the total principal and the average interest rate.
-- ? Break the loans down by status, with the overall sum lent and the mean interest charged.
SELECT Status, sum(Principal), avg(IntRate) FROM Loan GROUP BY Status;

-- ? List the descriptions of items with more than 1000 grams.
-- ? Describe the pledges that weigh over 1000.
SELECT Descr FROM Item WHERE Grams > 1000;

-- ? Which loan numbers have both a Cash repayment and a Card repayment?
-- ? Give the numbers of loans paid back partly in cash and partly by card.
SELECT LoanNo FROM Repayment WHERE Type = 'Cash' INTERSECT SELECT LoanNo FROM Repayment WHERE Type = 'Card';

-- ? Show the descriptions of the items on loans to the borrower Dessa Quill.
-- ? What has Dessa Quill pawned? Describe each thing.
SELECT T1.Descr FROM Item AS T1 JOIN Loan AS T2 ON T1.ItemNo = T2.ItemNo JOIN Borrower AS T3 ON T2.BorrNo = T3.BorrNo WHERE T3.Fname = 'Dessa' AND T3.Lname = 'Quill';

-- ? List the due date, principal and status of all loans.
-- ? For every loan, when must it be repaid, how much was lent, and what state is it in?
SELECT DateDue, Principal, Status FROM Loan;

-- ? Count the male borrowers whose suburb is Northgate.
-- ? How many men living in Northgate are on the books?
SELECT count(*) FROM Borrower WHERE Sex = 'M' AND Suburb = 'Northgate';

-- ? Give the last name of the borrower with the most loans.
-- ? What is the surname of the person who has borrowed most often?
SELECT T1.Lname FROM Borrower AS T1 JOIN Loan AS T2 ON T1.BorrNo = T2.BorrNo GROUP BY T1.BorrNo ORDER BY count(*) DESC LIMIT 1;

-- ? Find the descriptions of items with an appraised value higher than that of all items of type Jewellery.
-- ? Describe the things worth more than every piece of jewellery.
SELECT Descr FROM Item WHERE AppraisedVal > (SELECT max(AppraisedVal) FROM Item WHERE Type = 'Jewellery');

-- ? Which item type has the fewest items?
-- ? What is the rarest kind of pledge?
SELECT Type FROM Item GROUP BY Type ORDER BY count(*) LIMIT 1;

-- ? What is the total principal of loans to female borrowers?
-- ? How much has been lent to women in all?
SELECT sum(T1.Principal) FROM Loan AS T1 JOIN Borrower AS T2 ON T1.BorrNo = T2.BorrNo WHERE T2.Sex = 'F';

-- ? Show the numbers of loans with an interest rate of at most 6, ordered by due date.
-- ? Which loans charge no more than 6 percent? List their numbers, those due soonest first.
SELECT LoanNo FROM Loan WHERE IntRate <= 6 ORDER BY DateDue;

-- ? Show the borrower numbers that have no loan with status Active.
-- ? Which customers are without an active loan? Their numbers will do.
SELECT BorrNo FROM Borrower EXCEPT SELECT BorrNo FROM Loan WHERE Status = 'Active';

-- ? List the loan numbers whose repayment amounts total more than 250.
-- ? On which loans has over 250 been paid back altogether? Give the loan numbers.
SELECT LoanNo FROM Repayment GROUP BY LoanNo HAVING sum(Amt) > 250;

-- ? For each item type, what is the average principal of its loans?
-- ? Show each kind of pledge and how much is lent against it on average.
SELECT T1.Type, avg(T2.Principal) FROM Item AS T1 JOIN Loan AS T2 ON T1.ItemNo = T2.ItemNo GROUP BY T1.Type;

-- ? Return the total appraised value of items whose description contains Gold.
-- ? What are the things described with the word gold worth together?
SELECT sum(AppraisedVal) FROM Item WHERE Descr LIKE '%Gold%';

-- ? Find the last names of borrowers who have no loan on an item of type Instrument.
-- ? Who has never pawned an instrument? Surnames please.
SELECT Lname FROM Borrower WHERE BorrNo NOT IN (SELECT T1.BorrNo FROM Loan AS T1 JOIN Item AS T2 ON T1.ItemNo = T2.ItemNo WHERE T2.Type = 'Instrument');

-- ? Give the description and appraised value of the item on the loan with the highest interest rate.
-- ? Describe what secures the loan charging the most interest, and say what it is worth.
SELECT T1.Descr, T1.AppraisedVal FROM Item AS T1 JOIN Loan AS T2 ON T1.ItemNo = T2.ItemNo ORDER BY T2.IntRate DESC LIMIT 1;

-- ? How many different suburbs do borrowers have?
-- ? The customers live in how many distinct neighbourhoods?
SELECT count(DISTINCT Suburb) FROM Borrower;

-- ? Show the amount and type of each repayment by the borrower with last name Quill.
-- ? For each instalment from the customer surnamed Quill, how much was paid and in what way?
SELECT T1.Amt, T1.Type FROM Repayment AS T1 JOIN Loan AS T2 ON T1.LoanNo = T2.LoanNo JOIN Borrower AS T3 ON T2.BorrNo = T3.BorrNo WHERE T3.Lname = 'Quill';

-- ? Give the number of borrowers for each sex.
-- ? How many customers are there of each gender?
SELECT count(*), Sex FROM Borrower GROUP BY Sex;

-- ? List the item numbers with an appraised value below 100 or with a loan whose status is Forfeited.
-- ? Which items are worth under 100 or have been forfeited? Give their numbers.
SELECT ItemNo FROM Item WHERE AppraisedVal < 100 UNION SELECT ItemNo FROM Loan WHERE Status = 'Forfeited';

-- ? What are the due dates of loans with a principal below the average?
-- ? When do the smaller-than-average loans have to be repaid?
SELECT DateDue FROM Loan WHERE Principal < (SELECT avg(Principal) FROM Loan);

-- ? Show the suburb, last name and date of birth of each borrower.
-- ? List where each customer lives, their family name and when they were born.
SELECT Suburb, Lname, DOB FROM Borrower;

-- ? Find the first names of borrowers whose loans have a total principal of at least 600.
-- ? Who has borrowed 600 or more in all? First names only.
SELECT T1.Fname FROM Borrower AS T1 JOIN Loan AS T2 ON T1.BorrNo = T2.BorrNo GROUP BY T1.BorrNo HAVING sum(T2.Principal) >= 600;

-- ? What is the maximum principal among loans with status Active or Redeemed?
-- ? How large is the biggest loan that is either active or redeemed?
SELECT max(Principal) FROM Loan WHERE Status = 'Active' OR Status = 'Redeemed';

-- ? For repayments of type Cash, list each loan number and its number of repayments.
-- ? Per loan number, how many times was money paid back in cash?
SELECT LoanNo, count(*) FROM Repayment WHERE Type = 'Cash' GROUP BY LoanNo;

-- ? Count the suburbs with at least 2 borrowers.
-- ? How many neighbourhoods are home to two or more customers?
SELECT count(*) FROM (SELECT Suburb FROM Borrower GROUP BY Suburb HAVING count(*) >= 2);

-- ? Which item types have a loan with status Redeemed but no loan with status Forfeited?
-- ? What kinds of pledge have been redeemed and never forfeited?
SELECT T1.Type FROM Item AS T1 JOIN Loan AS T2 ON T1.ItemNo = T2.ItemNo WHERE T2.Status = 'Redeemed' EXCEPT SELECT T1.Type FROM Item AS T1 JOIN Loan AS T2 ON T1.ItemNo = T2.ItemNo WHERE T2.Status = 'Forfeited';

-- ? Return the date out of the loan on the item described as Alto saxophone.
-- ? When was the alto saxophone pawned?
SELECT T1.DateOut FROM Loan AS T1 JOIN Item AS T2 ON T1.ItemNo = T2.ItemNo WHERE T2.Descr = 'Alto saxophone';
