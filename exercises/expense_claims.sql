CREATE TABLE Cost_Centres (centre_code text PRIMARY KEY, centre_name text, annual_budget real);
CREATE TABLE Staff (staff_id int PRIMARY KEY, first_name text, last_name text, job_title text, centre_code text REFERENCES Cost_Centres(centre_code));
CREATE TABLE Ref_Expense_Types (expense_type_code text PRIMARY KEY, expense_type_description text, maximum_allowed real);
CREATE TABLE Claims (claim_id int PRIMARY KEY, claimant int REFERENCES Staff(staff_id), approver int REFERENCES Staff(staff_id), purpose text, date_submitted text, claim_status text);
CREATE TABLE Merchants (merchant_id int PRIMARY KEY, merchant_name text, city text);
CREATE TABLE Claim_Items (item_id int PRIMARY KEY, claim_id int REFERENCES Claims(claim_id), expense_type_code text REFERENCES Ref_Expense_Types(expense_type_code), merchant_id int REFERENCES Merchants(merchant_id), amount_claimed real, amount_repaid real, receipt_yn text);
INSERT INTO Cost_Centres VALUES ('RD','Research',60000),('MK','Marketing',95000);
INSERT INTO Staff VALUES (1,'Effie','Crane','Director','MK'),(2,'Joel','Abara','Engineer','RD'),(3,'Nia','Thorne','Designer','MK');
INSERT INTO Ref_Expense_Types VALUES ('ML','Meals',40),('LG','Lodging',150),('PK','Parking',20);
INSERT INTO Claims VALUES (1,2,1,'robotics conference','2023-03-14','Approved'),(2,3,1,'client workshop','2023-05-02','Rejected'),(3,2,3,'site visit','2023-06-20','Pending');
INSERT INTO Merchants VALUES (1,'The Wheatsheaf','York'),(2,'Harbour Lodge','Bristol');
INSERT INTO Claim_Items VALUES (1,1,'LG',2,180,150,'Y'),(2,1,'ML',1,32,32,'Y'),(3,2,'ML',1,75,0,'N');

-- ? What are the first and last names of the claimants of Rejected claims?
-- ? Who asked for money back and had the request rejected? Give given name and surname.
SELECT T1.first_name, T1.last_name FROM Staff AS T1 JOIN Claims AS T2 ON T1.staff_id = T2.claimant WHERE T2.claim_status = 'Rejected';

-- ? Which staff member is the approver of the most claims? Show the id, last name and job title.
-- ? Give the id, surname and position of the person responsible for signing off the largest number of requests.
SELECT T1.staff_id, T1.last_name, T1.job_title FROM Staff AS T1 JOIN Claims AS T2 ON T1.staff_id = T2.approver GROUP BY T1.staff_id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total amount claimed by staff of the Research cost centre?
-- ? How much have people in "Research" asked to be reimbursed altogether?
SELECT sum(T1.amount_claimed) FROM Claim_Items AS T1 JOIN Claims AS T2 ON T1.claim_id = T2.claim_id JOIN Staff AS T3 ON T2.claimant = T3.staff_id JOIN Cost_Centres AS T4 ON T3.centre_code = T4.centre_code WHERE T4.centre_name = 'Research';

-- ? List the item id and type description of items whose amount claimed exceeds the maximum allowed.
-- ? Which expenses asked for more than the limit for their kind? Show the id and the description of the kind.
SELECT T1.item_id, T2.expense_type_description FROM Claim_Items AS T1 JOIN Ref_Expense_Types AS T2 ON T1.expense_type_code = T2.expense_type_code WHERE T1.amount_claimed > T2.maximum_allowed;

-- ? Show the purposes and submission dates of claims that have no items.
-- ? For requests with no expenses listed on them, what were they for and when were they sent in?
SELECT purpose, date_submitted FROM Claims WHERE claim_id NOT IN (SELECT claim_id FROM Claim_Items);

-- ? Give the item id and the amount claimed minus the amount repaid for items with a receipt.
-- ? For expenses backed by a receipt, list the id and the gap between what was asked and what was paid back.
SELECT item_id, amount_claimed - amount_repaid FROM Claim_Items WHERE receipt_yn = 'Y';

-- ? Find the ids of claims that include both Meals and Lodging items.
-- ? Which requests have an expense for meals and one for lodging too? Give the ids.
SELECT T1.claim_id FROM Claim_Items AS T1 JOIN Ref_Expense_Types AS T2 ON T1.expense_type_code = T2.expense_type_code WHERE T2.expense_type_description = 'Meals' INTERSECT SELECT T1.claim_id FROM Claim_Items AS T1 JOIN Ref_Expense_Types AS T2 ON T1.expense_type_code = T2.expense_type_code WHERE T2.expense_type_description = 'Lodging';

-- ? For each expense type, show the description and the maximum amount claimed.
-- ? Describe every kind of expense and give the largest sum anyone asked for under it.
SELECT T1.expense_type_description, max(T2.amount_claimed) FROM Ref_Expense_Types AS T1 JOIN Claim_Items AS T2 ON T1.expense_type_code = T2.expense_type_code GROUP BY T1.expense_type_code;

-- ? What is the maximum allowed for the expense type Parking?
-- ? What is the spending limit for 'Parking'?
SELECT maximum_allowed FROM Ref_Expense_Types WHERE expense_type_description = 'Parking';

-- ? What are the names and cities of merchants on the claims of the claimant Joel Abara?
-- ? At which businesses did Joel Abara spend the money he asked back, and where are they?
SELECT T1.merchant_name, T1.city FROM Merchants AS T1 JOIN Claim_Items AS T2 ON T1.merchant_id = T2.merchant_id JOIN Claims AS T3 ON T2.claim_id = T3.claim_id JOIN Staff AS T4 ON T3.claimant = T4.staff_id WHERE T4.first_name = 'Joel' AND T4.last_name = 'Abara';

-- ? How many staff have never been a claimant?
-- ? Count the people who have not asked for any reimbursement.
SELECT count(*) FROM Staff WHERE staff_id NOT IN (SELECT claimant FROM Claims);

-- ? Show the id and purpose of claims whose total amount claimed is over 200.
-- ? Which requests add up to more than 200? List the id and what it was for.
SELECT T1.claim_id, T1.purpose FROM Claims AS T1 JOIN Claim_Items AS T2 ON T1.claim_id = T2.claim_id GROUP BY T1.claim_id HAVING sum(T2.amount_claimed) > 200;

-- ? What is the last name of the claimant of the earliest submitted Pending claim?
-- ? Whose request has been pending the longest? Give the surname.
SELECT T1.last_name FROM Staff AS T1 JOIN Claims AS T2 ON T1.staff_id = T2.claimant WHERE T2.claim_status = 'Pending' ORDER BY T2.date_submitted LIMIT 1;

-- ? Which merchant appears on the most claim items?
-- ? Name the business where the greatest number of expenses were incurred.
SELECT T1.merchant_name FROM Merchants AS T1 JOIN Claim_Items AS T2 ON T1.merchant_id = T2.merchant_id GROUP BY T1.merchant_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the ids of staff who are an approver but not a claimant.
-- ? Who signs off requests without ever making one? Only the staff ids are needed.
SELECT approver FROM Claims EXCEPT SELECT claimant FROM Claims;

-- ? What is the average amount repaid for items of claims whose purpose contains 'conference'?
-- ? On requests mentioning the word conference, how much was paid back per expense on average?
SELECT avg(T1.amount_repaid) FROM Claim_Items AS T1 JOIN Claims AS T2 ON T1.claim_id = T2.claim_id WHERE T2.purpose LIKE '%conference%';

-- ? Show the number of claims made from each cost centre and the centre name.
-- ? How many requests did the people of each department submit? Give the count and then the department.
SELECT count(*), T3.centre_name FROM Claims AS T1 JOIN Staff AS T2 ON T1.claimant = T2.staff_id JOIN Cost_Centres AS T3 ON T2.centre_code = T3.centre_code GROUP BY T3.centre_code;

-- ? Give the purpose and status of claims with an item that has no receipt.
-- ? Some requests contain an expense without a receipt. What were they for and what state are they in?
SELECT T1.purpose, T1.claim_status FROM Claims AS T1 JOIN Claim_Items AS T2 ON T1.claim_id = T2.claim_id WHERE T2.receipt_yn = 'N';

-- ? Find the ids of items with an amount claimed above the average for the type code ML.
-- ? Which expenses ask for more than those coded "ML" do on average? List their ids.
SELECT item_id FROM Claim_Items WHERE amount_claimed > (SELECT avg(amount_claimed) FROM Claim_Items WHERE expense_type_code = 'ML');

-- ? Show the claimant's last name and the approver's last name for each Approved claim.
-- ? For approved requests, give the surname of who asked and the surname of who signed it off.
SELECT T2.last_name, T3.last_name FROM Claims AS T1 JOIN Staff AS T2 ON T1.claimant = T2.staff_id JOIN Staff AS T3 ON T1.approver = T3.staff_id WHERE T1.claim_status = 'Approved';

-- ? What are the descriptions of expense types never claimed at a merchant in York?
-- ? Which kinds of expense were not incurred at any business in York? Describe them.
SELECT expense_type_description FROM Ref_Expense_Types WHERE expense_type_code NOT IN (SELECT T1.expense_type_code FROM Claim_Items AS T1 JOIN Merchants AS T2 ON T1.merchant_id = T2.merchant_id WHERE T2.city = 'York');

-- ? Which expense type code has the highest total amount repaid?
-- ? Give the code of the kind of expense on which the most was paid back overall.
SELECT expense_type_code FROM Claim_Items GROUP BY expense_type_code ORDER BY sum(amount_repaid) DESC LIMIT 1;

-- ? List the first names of staff who have the job title Director or are the claimant of at least 2 claims.
-- ? Who is either a director or has submitted two or more requests? Show given names.
SELECT first_name FROM Staff WHERE job_title = 'Director' UNION SELECT T1.first_name FROM Staff AS T1 JOIN Claims AS T2 ON T1.staff_id = T2.claimant GROUP BY T1.staff_id HAVING count(*) >= 2;

-- ? How many claims have between 2 and 4 items?
-- ? Find the number of requests that list from two to four expenses.
SELECT count(*) FROM (SELECT claim_id FROM Claim_Items GROUP BY claim_id HAVING count(*) BETWEEN 2 AND 4);

-- ? What are the name and annual budget of the cost centre of Nia Thorne?
-- ? Which department is Nia Thorne in, and how much may it spend a year?
SELECT T1.centre_name, T1.annual_budget FROM Cost_Centres AS T1 JOIN Staff AS T2 ON T1.centre_code = T2.centre_code WHERE T2.first_name = 'Nia' AND T2.last_name = 'Thorne';

-- ? How many Meals items were claimed at merchants in York?
-- ? Count the expenses for meals that were bought in the city of York.
SELECT count(*) FROM Claim_Items AS T1 JOIN Ref_Expense_Types AS T2 ON T1.expense_type_code = T2.expense_type_code JOIN Merchants AS T3 ON T1.merchant_id = T3.merchant_id WHERE T2.expense_type_description = 'Meals' AND T3.city = 'York';

-- ? Show the first name and job title of the claimant of the item with the largest amount claimed.
-- ? Who asked for the most on a single expense? Give the first name and the position.
SELECT T1.first_name, T1.job_title FROM Staff AS T1 JOIN Claims AS T2 ON T1.staff_id = T2.claimant JOIN Claim_Items AS T3 ON T2.claim_id = T3.claim_id ORDER BY T3.amount_claimed DESC LIMIT 1;

-- ? Which merchant cities have an average amount claimed of at least 100?
-- ? In what cities does an expense come to 100 or more on average?
SELECT T1.city FROM Merchants AS T1 JOIN Claim_Items AS T2 ON T1.merchant_id = T2.merchant_id GROUP BY T1.city HAVING avg(T2.amount_claimed) >= 100;

-- ? List the purposes of Pending or Rejected claims whose approver has the last name Crane.
-- ? Among the requests that Crane has to sign off, what were the pending or rejected ones for?
SELECT T1.purpose FROM Claims AS T1 JOIN Staff AS T2 ON T1.approver = T2.staff_id WHERE (T1.claim_status = 'Pending' OR T1.claim_status = 'Rejected') AND T2.last_name = 'Crane';

-- ? Show the status, purpose and id of the four most recently submitted claims.
-- ? For the latest four requests, tell me their state, what they were for and their id.
SELECT claim_status, purpose, claim_id FROM Claims ORDER BY date_submitted DESC LIMIT 4;

-- ? What are the last names of the staff in cost centres with an annual budget above the average?
-- ? Who works in a department that has more than the average yearly budget? List surnames.
SELECT T1.last_name FROM Staff AS T1 JOIN Cost_Centres AS T2 ON T1.centre_code = T2.centre_code WHERE T2.annual_budget > (SELECT avg(annual_budget) FROM Cost_Centres);

-- ? For each claim status, what are the total amount claimed and the total amount repaid?
-- ? Show each state a request can be in, with how much was asked for and how much was paid back in all.
SELECT T1.claim_status, sum(T2.amount_claimed), sum(T2.amount_repaid) FROM Claims AS T1 JOIN Claim_Items AS T2 ON T1.claim_id = T2.claim_id GROUP BY T1.claim_status;
