CREATE TABLE broker (brokerid int PRIMARY KEY, fname text, lname text, firm text, licensedsince int, rating real);
CREATE TABLE lender (lenderid int PRIMARY KEY, lendername text, kind text, maxloan real, minscore int);
CREATE TABLE applicant (applicantid int PRIMARY KEY, fname text, lname text, income real, creditscore int, selfemployed text);
CREATE TABLE application (appno int PRIMARY KEY, applicantid int REFERENCES applicant(applicantid), handledby int REFERENCES broker(brokerid), lenderid int REFERENCES lender(lenderid), amount real, rate real, termyears int, result text, commission real);
INSERT INTO broker VALUES (1,'Nadia','Crowe','Keystone Advice',2006,4.7),(2,'Felix','Adair','Keystone Advice',2018,4.1),(3,'Oona','Birch','Plain Rates',2013,3.8),(4,'Sami','Wold','Plain Rates',2023,4.4);
INSERT INTO lender VALUES (1,'Northstone','Bank',900000,680),(2,'Weavers Mutual','Building Society',450000,620),(3,'Quicklend','Online',600000,580),(4,'Alder Trust','Bank',1500000,740);
INSERT INTO applicant VALUES (1,'Hugo','Pratt',72000,710,'N'),(2,'Lena','Moss',41000,605,'Y'),(3,'Ravi','Stroud',118000,790,'Y');
INSERT INTO application VALUES (1,1,1,1,280000,4.2,25,'Approved',1100),(2,2,2,2,190000,4.9,30,'Declined',0),(3,2,2,3,175000,5.8,35,'Approved',700),(4,3,3,1,520000,3.9,20,'Withdrawn',0);

-- ? What are the first and last names of the broker with the earliest licensed since year?
-- ? Give the full name of the adviser who has held a licence longest.
SELECT fname, lname FROM broker ORDER BY licensedsince LIMIT 1;

-- ? Which applicant ids have both a Declined application and an Approved application?
-- ? Give the ids of borrowers who were declined on one occasion and approved on another.
SELECT applicantid FROM application WHERE result = 'Declined' INTERSECT SELECT applicantid FROM application WHERE result = 'Approved';

-- ? For each broker firm, show the total commission on applications.
-- ? List the advice companies and how much each has earned in fees.
SELECT T1.firm, sum(T2.commission) FROM broker AS T1 JOIN application AS T2 ON T1.brokerid = T2.handledby GROUP BY T1.firm;

-- ? Show the names and maximum loans of lenders with a minimum score of at most 620.
-- ? Who will accept a credit score as low as 620, and how much will they lend at most?
SELECT lendername, maxloan FROM lender WHERE minscore <= 620;

-- ? Find the lenders that have no applications.
-- ? Which institutions has nobody applied to?
SELECT lendername FROM lender WHERE lenderid NOT IN (SELECT lenderid FROM application);

-- ? List the last names of applicants whose application was handled by the broker with first name Nadia.
-- ? What are the surnames of Nadia's clients?
SELECT T1.lname FROM applicant AS T1 JOIN application AS T2 ON T1.applicantid = T2.applicantid JOIN broker AS T3 ON T2.handledby = T3.brokerid WHERE T3.fname = 'Nadia';

-- ? Show each result with the average amount of applications.
-- ? By outcome, how much did people ask to borrow on average?
SELECT result, avg(amount) FROM application GROUP BY result;

-- ? Give the credit score, income and last name of all applicants.
-- ? For each borrower, show their credit standing, what they earn and their surname.
SELECT creditscore, income, lname FROM applicant;

-- ? Find the first names of applicants with a credit score of at least the minimum score of the lender Northstone.
-- ? Whose credit is good enough to meet Northstone's threshold? First names, please.
SELECT fname FROM applicant WHERE creditscore >= (SELECT minscore FROM lender WHERE lendername = 'Northstone');

-- ? Which lender has the application with the lowest rate?
-- ? Which institution quoted the cheapest interest?
SELECT T1.lendername FROM lender AS T1 JOIN application AS T2 ON T1.lenderid = T2.lenderid ORDER BY T2.rate LIMIT 1;

-- ? What is the average income of self-employed applicants?
-- ? How much do borrowers who work for themselves earn on average?
SELECT avg(income) FROM applicant WHERE selfemployed = 'Y';

-- ? Return the id of the broker who handled the most applications.
-- ? Which adviser has had the most cases? The id is enough.
SELECT handledby FROM application GROUP BY handledby ORDER BY count(*) DESC LIMIT 1;

-- ? Show the last names of brokers who handled an Approved application but no Declined application.
-- ? Which advisers have had a case approved and never one declined? Give surnames.
SELECT T1.lname FROM broker AS T1 JOIN application AS T2 ON T1.brokerid = T2.handledby WHERE T2.result = 'Approved' EXCEPT SELECT T1.lname FROM broker AS T1 JOIN application AS T2 ON T1.brokerid = T2.handledby WHERE T2.result = 'Declined';

-- ? Count the applications to lenders of the kind Bank.
-- ? How many cases were sent to banks?
SELECT count(*) FROM application AS T1 JOIN lender AS T2 ON T1.lenderid = T2.lenderid WHERE T2.kind = 'Bank';

-- ? List the numbers and rates of applications with 30 or more term years.
-- ? Which mortgages would run for at least 30 years? Show the number and the interest.
SELECT appno, rate FROM application WHERE termyears >= 30;

-- ? What is the average rating of brokers who have handled no application?
-- ? How well reviewed, on average, are the advisers without any cases?
SELECT avg(rating) FROM broker WHERE brokerid NOT IN (SELECT handledby FROM application);

-- ? Which firms have an average broker rating above 4.2?
-- ? At what companies do the advisers score better than 4.2 on average?
SELECT firm FROM broker GROUP BY firm HAVING avg(rating) > 4.2;

-- ? Show the lender names and results of the applications of the applicant Lena Moss.
-- ? Where did Lena Moss apply, and how did it turn out each time?
SELECT T1.lendername, T2.result FROM lender AS T1 JOIN application AS T2 ON T1.lenderid = T2.lenderid JOIN applicant AS T3 ON T2.applicantid = T3.applicantid WHERE T3.fname = 'Lena' AND T3.lname = 'Moss';

-- ? Give the first name and credit score of the applicant with the highest income.
-- ? What is the best-paid borrower's given name and credit standing?
SELECT fname, creditscore FROM applicant ORDER BY income DESC LIMIT 1;

-- ? List the lenders of the kind Online or with an application for an amount over 500000.
-- ? Which institutions operate online or have been asked for more than 500000?
SELECT lendername FROM lender WHERE kind = 'Online' UNION SELECT T1.lendername FROM lender AS T1 JOIN application AS T2 ON T1.lenderid = T2.lenderid WHERE T2.amount > 500000;

-- ? Find the first and last names of applicants with at least 2 applications.
-- ? Who has applied two or more times? Give full names.
SELECT T1.fname, T1.lname FROM applicant AS T1 JOIN application AS T2 ON T1.applicantid = T2.applicantid GROUP BY T1.applicantid HAVING count(*) >= 2;

-- ? Show the rating, firm and last name of every broker.
-- ? How is each adviser scored, who do they work for, and what is their surname?
SELECT rating, firm, lname FROM broker;

-- ? Count the applications with a rate above the average rate of Approved applications.
-- ? How many cases carry higher interest than the average approved one?
SELECT count(*) FROM application WHERE rate > (SELECT avg(rate) FROM application WHERE result = 'Approved');

-- ? For applications with the result Approved, give the total amount for each lender id.
-- ? How much has been approved per institution id?
SELECT sum(amount), lenderid FROM application WHERE result = 'Approved' GROUP BY lenderid;

-- ? Find the minimum, maximum and average rate of applications.
-- ? What are the lowest, highest and mean interest quoted?
SELECT min(rate), max(rate), avg(rate) FROM application;

-- ? What is the average rate on applications from applicants with a credit score below 650?
-- ? What interest do borrowers whose credit is under 650 get on average?
SELECT avg(T1.rate) FROM application AS T1 JOIN applicant AS T2 ON T1.applicantid = T2.applicantid WHERE T2.creditscore < 650;

-- ? Give the ids of brokers who have not handled a Withdrawn application.
-- ? Which advisers have never had a case withdrawn? List ids.
SELECT brokerid FROM broker EXCEPT SELECT handledby FROM application WHERE result = 'Withdrawn';

-- ? Show each lender kind and its number of lenders, in ascending order of that number.
-- ? List the types of institution with how many there are of each, rarest first.
SELECT kind, count(*) FROM lender GROUP BY kind ORDER BY count(*);

-- ? List the first names of brokers at the firm Plain Rates, sorted by rating descending.
-- ? Who works for Plain Rates? Give first names, best reviewed at the top.
SELECT fname FROM broker WHERE firm = 'Plain Rates' ORDER BY rating DESC;

-- ? Show the broker's last name, the applicant's last name and the amount for every application.
-- ? For each case, give the surname of the adviser, the surname of the borrower and the sum requested.
SELECT T2.lname, T3.lname, T1.amount FROM application AS T1 JOIN broker AS T2 ON T1.handledby = T2.brokerid JOIN applicant AS T3 ON T1.applicantid = T3.applicantid;

-- ? How many lenders have applications totalling more than 180000 in amount?
-- ? Count the institutions that have been asked for over 180000 altogether.
SELECT count(*) FROM (SELECT lenderid FROM application GROUP BY lenderid HAVING sum(amount) > 180000);

-- ? Give the last name and firm of the broker with the highest total commission.
-- ? What's the surname of the adviser who has earned most in fees, and where do they work?
SELECT T1.lname, T1.firm FROM broker AS T1 JOIN application AS T2 ON T1.brokerid = T2.handledby GROUP BY T1.brokerid ORDER BY sum(T2.commission) DESC LIMIT 1;
