CREATE TABLE Branch (Code text PRIMARY KEY, Branch text, Town text, Opened int);
CREATE TABLE Member (MemNo int PRIMARY KEY, Fname text, Lname text, Sex text, Age int, Occupation text, Home text REFERENCES Branch(Code));
CREATE TABLE Loan (Id int PRIMARY KEY, Borrower int REFERENCES Member(MemNo), Guarantor int REFERENCES Member(MemNo), Purpose text, Principal real, Repaid real, APR real, Secured text);
CREATE TABLE Savings (AcctNo int PRIMARY KEY, Holder int REFERENCES Member(MemNo), Type text, Balance real);
INSERT INTO Branch VALUES ('QS','Quayside','Dunmarrow',1974),('MH','Mill Hill','Ketterby',1998);
INSERT INTO Member VALUES (1,'Orla','Fenwick','F',44,'Nurse','QS'),(2,'Tobin','Marsk','M',29,'Welder','MH'),(3,'Ines','Calloway','F',61,'Farmer','QS');
INSERT INTO Loan VALUES (10,1,3,'Wedding',6000,2500,8.5,'N'),(11,2,1,'Tools',1800,300,11,'Y'),(12,1,2,'Holiday',900,900,12.5,'N');
INSERT INTO Savings VALUES (501,1,'Share',3200),(502,3,'Christmas',450),(503,3,'Share',12800);

-- ? What are the first and last names of the members whose home branch is Quayside?
-- ? Find everyone who belongs to the 'Quayside' branch. List their given name and surname.
SELECT T1.Fname, T1.Lname FROM Member AS T1 JOIN Branch AS T2 ON T1.Home = T2.Code WHERE T2.Branch = 'Quayside';

-- ? What is the last name of the guarantor of the loan with the largest principal?
-- ? Give the family name of the person who guaranteed the biggest loan.
SELECT T2.Lname FROM Loan AS T1 JOIN Member AS T2 ON T1.Guarantor = T2.MemNo ORDER BY T1.Principal DESC LIMIT 1;

-- ? Which member is the borrower of the most loans? Show the member number, first name and the count.
-- ? Give the id and first name of the person who borrowed most often, and how many times they did.
SELECT T1.MemNo, T1.Fname, count(*) FROM Member AS T1 JOIN Loan AS T2 ON T1.MemNo = T2.Borrower GROUP BY T1.MemNo ORDER BY count(*) DESC LIMIT 1;

-- ? For each secured loan, show the id and the principal minus the repaid amount.
-- ? What are the ids of the loans that are secured, and how much of the principal is left after what was repaid?
SELECT Id, Principal - Repaid FROM Loan WHERE Secured = 'Y';

-- ? What is the average age of members who do not have any savings account?
-- ? Among the people that hold no savings, how old are they on average?
SELECT avg(Age) FROM Member WHERE MemNo NOT IN (SELECT Holder FROM Savings);

-- ? What is the total balance of the savings of members of branches in the town Dunmarrow?
-- ? How much money is saved altogether at the branches located in Dunmarrow?
SELECT sum(T1.Balance) FROM Savings AS T1 JOIN Member AS T2 ON T1.Holder = T2.MemNo JOIN Branch AS T3 ON T2.Home = T3.Code WHERE T3.Town = 'Dunmarrow';

-- ? Find the last names of members who hold both a Share account and a Christmas account.
-- ? What are the surnames of the people with savings of type 'Share' and also of type 'Christmas'?
SELECT T1.Lname FROM Member AS T1 JOIN Savings AS T2 ON T1.MemNo = T2.Holder WHERE T2.Type = 'Share' INTERSECT SELECT T1.Lname FROM Member AS T1 JOIN Savings AS T2 ON T1.MemNo = T2.Holder WHERE T2.Type = 'Christmas';

-- ? Show the name of each branch and its number of female members.
-- ? For every branch, what is it called and how many women belong to it?
SELECT T1.Branch, count(*) FROM Branch AS T1 JOIN Member AS T2 ON T1.Code = T2.Home WHERE T2.Sex = 'F' GROUP BY T1.Code;

-- ? How many borrowers have at least 2 loans?
-- ? Count the members who have borrowed two or more times.
SELECT count(*) FROM (SELECT Borrower FROM Loan GROUP BY Borrower HAVING count(*) >= 2);

-- ? List the first names of members who have never borrowed for the purpose Holiday.
-- ? Which members did not take out any 'Holiday' loan? Give their first names.
SELECT Fname FROM Member WHERE MemNo NOT IN (SELECT Borrower FROM Loan WHERE Purpose = 'Holiday');

-- ? What are the purposes and APRs of the loans whose borrower has the occupation Nurse?
-- ? For money borrowed by nurses, tell me what it was for and the interest rate.
SELECT T1.Purpose, T1.APR FROM Loan AS T1 JOIN Member AS T2 ON T1.Borrower = T2.MemNo WHERE T2.Occupation = 'Nurse';

-- ? What is the occupation and last name of the oldest male member?
-- ? Among the men, find the job and the surname of the eldest one.
SELECT Occupation, Lname FROM Member WHERE Sex = 'M' ORDER BY Age DESC LIMIT 1;

-- ? Show the ids of loans with an APR higher than that of all secured loans.
-- ? Which loans charge a higher interest rate than every secured loan does? List the ids.
SELECT Id FROM Loan WHERE APR > (SELECT max(APR) FROM Loan WHERE Secured = 'Y');

-- ? Give the first names and ages of members whose total savings balance is over 5000.
-- ? Who has saved more than 5000 in all their accounts together? Show the first name and how old they are.
SELECT T1.Fname, T1.Age FROM Member AS T1 JOIN Savings AS T2 ON T1.MemNo = T2.Holder GROUP BY T1.MemNo HAVING sum(T2.Balance) > 5000;

-- ? Which town has the branch with the fewest members?
-- ? Find the branch that the smallest number of people belong to and return the town where it is.
SELECT T1.Town FROM Branch AS T1 JOIN Member AS T2 ON T1.Code = T2.Home GROUP BY T1.Code ORDER BY count(*) LIMIT 1;

-- ? List the member numbers of those who are a guarantor but not a borrower.
-- ? What are the ids of members that have guaranteed a loan and never borrowed themselves?
SELECT Guarantor FROM Loan EXCEPT SELECT Borrower FROM Loan;

-- ? How many unsecured loans were borrowed by members of the Mill Hill branch?
-- ? Count the loans which are not secured and whose borrower belongs to "Mill Hill".
SELECT count(*) FROM Loan AS T1 JOIN Member AS T2 ON T1.Borrower = T2.MemNo JOIN Branch AS T3 ON T2.Home = T3.Code WHERE T1.Secured = 'N' AND T3.Branch = 'Mill Hill';

-- ? Show the maximum balance and the type for each type of savings account.
-- ? What is the largest amount held in each kind of account? Give the amount and then the kind.
SELECT max(Balance), Type FROM Savings GROUP BY Type;

-- ? List the last name of the holder, the type and the balance of each account, by descending balance.
-- ? For all savings, show the owner's surname, the account kind and the amount in it, from the largest amount to the smallest.
SELECT T2.Lname, T1.Type, T1.Balance FROM Savings AS T1 JOIN Member AS T2 ON T1.Holder = T2.MemNo ORDER BY T1.Balance DESC;

-- ? Find the names of branches that opened before 1980 or have more than 3 members.
-- ? Which branches either started earlier than 1980 or have over three people belonging to them?
SELECT Branch FROM Branch WHERE Opened < 1980 UNION SELECT T1.Branch FROM Branch AS T1 JOIN Member AS T2 ON T1.Code = T2.Home GROUP BY T1.Code HAVING count(*) > 3;

-- ? What is the average principal of loans whose guarantor is older than 60?
-- ? On average how large are the loans guaranteed by someone over 60 years old?
SELECT avg(T1.Principal) FROM Loan AS T1 JOIN Member AS T2 ON T1.Guarantor = T2.MemNo WHERE T2.Age > 60;

-- ? Show the occupations for which the average principal borrowed is between 1000 and 4000.
-- ? People in which jobs borrow from 1000 to 4000 per loan on average?
SELECT T1.Occupation FROM Member AS T1 JOIN Loan AS T2 ON T1.MemNo = T2.Borrower GROUP BY T1.Occupation HAVING avg(T2.Principal) BETWEEN 1000 AND 4000;

-- ? What are the name and town of the branch of the member Tobin Marsk?
-- ? Tobin Marsk belongs to a branch. What is it called and where is it?
SELECT T2.Branch, T2.Town FROM Member AS T1 JOIN Branch AS T2 ON T1.Home = T2.Code WHERE T1.Fname = 'Tobin' AND T1.Lname = 'Marsk';

-- ? List the first names of female members whose occupation is Nurse or Farmer.
-- ? What are the given names of the women who work as either a nurse or a farmer?
SELECT Fname FROM Member WHERE Sex = 'F' AND (Occupation = 'Nurse' OR Occupation = 'Farmer');

-- ? Show the different occupations of the members who are guarantor of a loan.
-- ? What distinct jobs are done by people that have guaranteed some loan?
SELECT DISTINCT T1.Occupation FROM Member AS T1 JOIN Loan AS T2 ON T1.MemNo = T2.Guarantor;

-- ? What are the account numbers and balances of savings whose holder is younger than 50 and whose type is not Christmas?
-- ? Leaving out Christmas accounts, list the number and balance of each account owned by a person under 50.
SELECT T1.AcctNo, T1.Balance FROM Savings AS T1 JOIN Member AS T2 ON T1.Holder = T2.MemNo WHERE T2.Age < 50 AND T1.Type != 'Christmas';

-- ? Which branch has the greatest total principal borrowed by its members? Give its code and name.
-- ? Return the code and name of the branch whose people have borrowed the most money overall.
SELECT T1.Code, T1.Branch FROM Branch AS T1 JOIN Member AS T2 ON T1.Code = T2.Home JOIN Loan AS T3 ON T2.MemNo = T3.Borrower GROUP BY T1.Code ORDER BY sum(T3.Principal) DESC LIMIT 1;

-- ? How many branches have no member with the occupation Welder?
-- ? Find the number of branches to which no welder belongs.
SELECT count(*) FROM Branch WHERE Code NOT IN (SELECT Home FROM Member WHERE Occupation = 'Welder');

-- ? Find the last names of holders of an account with a balance above the average balance of Share accounts.
-- ? Who has an account with more in it than the average 'Share' account? Give the surnames.
SELECT T1.Lname FROM Member AS T1 JOIN Savings AS T2 ON T1.MemNo = T2.Holder WHERE T2.Balance > (SELECT avg(Balance) FROM Savings WHERE Type = 'Share');

-- ? What are the first names and occupations of the borrowers of the two loans with the lowest APR?
-- ? Take the two loans with the cheapest interest rate. Show the first name and job of who borrowed them.
SELECT T1.Fname, T1.Occupation FROM Member AS T1 JOIN Loan AS T2 ON T1.MemNo = T2.Borrower ORDER BY T2.APR LIMIT 2;

-- ? What are the minimum and maximum age of the members of branches opened after 1990?
-- ? At branches that started later than 1990, how old are the youngest and the oldest member?
SELECT min(T1.Age), max(T1.Age) FROM Member AS T1 JOIN Branch AS T2 ON T1.Home = T2.Code WHERE T2.Opened > 1990;

-- ? Give the first names of members who have a savings account but are not the borrower of any loan.
-- ? What are the first names of the people that save and have never borrowed?
SELECT T1.Fname FROM Member AS T1 JOIN Savings AS T2 ON T1.MemNo = T2.Holder EXCEPT SELECT T1.Fname FROM Member AS T1 JOIN Loan AS T2 ON T1.MemNo = T2.Borrower;
