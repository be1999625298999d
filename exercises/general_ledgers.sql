CREATE TABLE GL_ACCT (ACCT_NO int PRIMARY KEY, ACCT_NAME text, ACCT_TYPE text, OPENING_BAL real, CLOSING_BAL real, FROZEN text);
CREATE TABLE COST_CTR (CC_ID int PRIMARY KEY, NAME text, DIVISION text, MGR_NAME text, ANNUAL_BUDGET real);
CREATE TABLE BOOKKEEPER (ID int PRIMARY KEY, NAME text, GRADE text, POSTING_LIMIT real, QUAL_YR text);
CREATE TABLE JOURNAL (JNL_NO int PRIMARY KEY, DR_ACCT int REFERENCES GL_ACCT(ACCT_NO), CR_ACCT int REFERENCES GL_ACCT(ACCT_NO), CHARGED_TO int REFERENCES COST_CTR(CC_ID), KEYED_BY int REFERENCES BOOKKEEPER(ID), AMT real, CCY text, FISCAL_YR text, QTR int, MEMO text, REVERSED text);
INSERT INTO GL_ACCT VALUES (1000,'Main Bank','Asset',52000,47100,'N'),(4000,'Service Income','Revenue',0,9100,'N'),(6100,'Office Rent','Expense',0,14000,'Y');
INSERT INTO COST_CTR VALUES (1,'Field Sales','Commercial','Ida Crane',90000),(2,'Facilities','Operations','Sam Okoro',40000);
INSERT INTO BOOKKEEPER VALUES (1,'Pia Lund','Senior',50000,'2008'),(2,'Max Orton','Trainee',2000,'2023');
INSERT INTO JOURNAL VALUES (1,6100,1000,2,1,14000,'EUR','2023',1,'rent accrual','N'),(2,1000,4000,1,2,9100,'USD','2024',3,'support fees','Y');

-- ? What is the total amount debited to the Main Bank account?
-- ? Sum the journals whose debit account is named Main Bank.
SELECT sum(T1.AMT) FROM JOURNAL AS T1 JOIN GL_ACCT AS T2 ON T1.DR_ACCT = T2.ACCT_NO WHERE T2.ACCT_NAME = 'Main Bank';

-- ? What is the total amount credited to the Main Bank account?
-- ? Sum the journals whose credit account is named Main Bank.
SELECT sum(T1.AMT) FROM JOURNAL AS T1 JOIN GL_ACCT AS T2 ON T1.CR_ACCT = T2.ACCT_NO WHERE T2.ACCT_NAME = 'Main Bank';

-- ? List the number, name, and opening and closing balances of the Asset accounts that are not frozen.
-- ? Which unfrozen accounts are of type Asset? Give account number and name, then the balance at opening and at closing.
SELECT ACCT_NO, ACCT_NAME, OPENING_BAL, CLOSING_BAL FROM GL_ACCT WHERE ACCT_TYPE = 'Asset' AND FROZEN = 'N';

-- ? Which accounts closed lower than they opened? Show names and types.
-- ? Give the name and type of accounts whose closing balance is below the opening balance.
SELECT ACCT_NAME, ACCT_TYPE FROM GL_ACCT WHERE CLOSING_BAL < OPENING_BAL;

-- ? Who manages the cost centre with the largest annual budget?
-- ? Give the manager name of the cost centre that has the most budget per year.
SELECT MGR_NAME FROM COST_CTR ORDER BY ANNUAL_BUDGET DESC LIMIT 1;

-- ? Who manages the cost centre that was charged the largest total amount?
-- ? Give the manager name of the cost centre whose journals add up to the most.
SELECT T1.MGR_NAME FROM COST_CTR AS T1 JOIN JOURNAL AS T2 ON T1.CC_ID = T2.CHARGED_TO GROUP BY T1.CC_ID ORDER BY sum(T2.AMT) DESC LIMIT 1;

-- ? For each quarter of fiscal year 2024, show the number of journals and their total amount.
-- ? In fiscal 2024, list every quarter with how many journals it had and what they sum to.
SELECT QTR, count(*), sum(AMT) FROM JOURNAL WHERE FISCAL_YR = '2024' GROUP BY QTR;

-- ? Which journals exceed the posting limit of the bookkeeper who keyed them? Give journal number, amount and bookkeeper name.
-- ? Show the number and amount of journals above their bookkeeper's posting limit, and who keyed them.
SELECT T1.JNL_NO, T1.AMT, T2.NAME FROM JOURNAL AS T1 JOIN BOOKKEEPER AS T2 ON T1.KEYED_BY = T2.ID WHERE T1.AMT > T2.POSTING_LIMIT;

-- ? Find the names of accounts that have been neither debited nor credited.
-- ? Which accounts appear in no journal, on either the debit or the credit side?
SELECT ACCT_NAME FROM GL_ACCT WHERE ACCT_NO NOT IN (SELECT DR_ACCT FROM JOURNAL) AND ACCT_NO NOT IN (SELECT CR_ACCT FROM JOURNAL);

-- ? Find the names of accounts that have been both debited and credited.
-- ? Which accounts appear on the debit side of some journal and on the credit side of some journal?
SELECT T1.ACCT_NAME FROM GL_ACCT AS T1 JOIN JOURNAL AS T2 ON T1.ACCT_NO = T2.DR_ACCT INTERSECT SELECT T1.ACCT_NAME FROM GL_ACCT AS T1 JOIN JOURNAL AS T2 ON T1.ACCT_NO = T2.CR_ACCT;

-- ? Which bookkeepers have more than 3 reversed journals? List their names and grades.
-- ? Give name and grade of each bookkeeper who keyed over 3 journals that were reversed.
SELECT T1.NAME, T1.GRADE FROM BOOKKEEPER AS T1 JOIN JOURNAL AS T2 ON T1.ID = T2.KEYED_BY WHERE T2.REVERSED = 'Y' GROUP BY T1.ID HAVING count(*) > 3;

-- ? Which bookkeepers have no reversed journals? List their names and grades.
-- ? Give name and grade of each bookkeeper who never keyed a journal that was reversed.
SELECT NAME, GRADE FROM BOOKKEEPER WHERE ID NOT IN (SELECT KEYED_BY FROM JOURNAL WHERE REVERSED = 'Y');

-- ? Show the names of the debit and credit accounts and the memo of the largest journal.
-- ? For the journal with the highest amount, which account was debited, which was credited, and what does the memo say?
SELECT T2.ACCT_NAME, T3.ACCT_NAME, T1.MEMO FROM JOURNAL AS T1 JOIN GL_ACCT AS T2 ON T1.DR_ACCT = T2.ACCT_NO JOIN GL_ACCT AS T3 ON T1.CR_ACCT = T3.ACCT_NO ORDER BY T1.AMT DESC LIMIT 1;

-- ? How many different currencies are used in journals charged to the Commercial division?
-- ? Count the distinct journal currencies for cost centres in the Commercial division.
SELECT count(DISTINCT T1.CCY) FROM JOURNAL AS T1 JOIN COST_CTR AS T2 ON T1.CHARGED_TO = T2.CC_ID WHERE T2.DIVISION = 'Commercial';

-- ? What are the distinct names of cost centres charged by a Trainee bookkeeper?
-- ? Which different cost centres have a journal keyed by someone of grade Trainee?
SELECT DISTINCT T1.NAME FROM COST_CTR AS T1 JOIN JOURNAL AS T2 ON T1.CC_ID = T2.CHARGED_TO JOIN BOOKKEEPER AS T3 ON T2.KEYED_BY = T3.ID WHERE T3.GRADE = 'Trainee';

-- ? What are the distinct names of bookkeepers who charged the Facilities cost centre?
-- ? Which different bookkeepers have keyed a journal for the cost centre named Facilities?
SELECT DISTINCT T3.NAME FROM COST_CTR AS T1 JOIN JOURNAL AS T2 ON T1.CC_ID = T2.CHARGED_TO JOIN BOOKKEEPER AS T3 ON T2.KEYED_BY = T3.ID WHERE T1.NAME = 'Facilities';

-- ? List the numbers of journals in EUR of at least 10000 whose memo mentions "accrual".
-- ? Which journals have currency EUR, an amount not below 10000 and "accrual" in the memo? Give the journal numbers.
SELECT JNL_NO FROM JOURNAL WHERE CCY = 'EUR' AND AMT >= 10000 AND MEMO LIKE '%accrual%';

-- ? Which divisions have a combined annual budget of more than 100000? Give the division and its number of cost centres.
-- ? Show each division whose cost centre budgets total over 100000, with how many cost centres it has.
SELECT DIVISION, count(*) FROM COST_CTR GROUP BY DIVISION HAVING sum(ANNUAL_BUDGET) > 100000;

-- ? What is the average amount of the journals keyed by the most recently qualified bookkeeper?
-- ? For the bookkeeper with the latest qualification year, give the mean journal amount.
SELECT avg(AMT) FROM JOURNAL WHERE KEYED_BY = (SELECT ID FROM BOOKKEEPER ORDER BY QUAL_YR DESC LIMIT 1);

-- ? Which Expense account was debited the most times in 2023? Give its number and name.
-- ? Show the number and name of the account of type Expense with the most debit journals in fiscal year 2023.
SELECT T1.ACCT_NO, T1.ACCT_NAME FROM GL_ACCT AS T1 JOIN JOURNAL AS T2 ON T1.ACCT_NO = T2.DR_ACCT WHERE T1.ACCT_TYPE = 'Expense' AND T2.FISCAL_YR = '2023' GROUP BY T1.ACCT_NO ORDER BY count(*) DESC LIMIT 1;

-- ? Which cost centres were charged in fiscal year 2023 but not in 2024?
-- ? Name the cost centres that have journals for 2023 and none for 2024.
SELECT T1.NAME FROM COST_CTR AS T1 JOIN JOURNAL AS T2 ON T1.CC_ID = T2.CHARGED_TO WHERE T2.FISCAL_YR = '2023' EXCEPT SELECT T1.NAME FROM COST_CTR AS T1 JOIN JOURNAL AS T2 ON T1.CC_ID = T2.CHARGED_TO WHERE T2.FISCAL_YR = '2024';

-- ? List the account types from the highest to the lowest total closing balance.
-- ? Order the types of account by the sum of their closing balances, descending. Show just the type.
SELECT ACCT_TYPE FROM GL_ACCT GROUP BY ACCT_TYPE ORDER BY sum(CLOSING_BAL) DESC;

-- ? List the account types from the fewest to the most accounts.
-- ? Order the types of account by how many accounts they have, ascending. Show just the type.
SELECT ACCT_TYPE FROM GL_ACCT GROUP BY ACCT_TYPE ORDER BY count(*) ASC;

-- ? How many journals debit an Expense account and credit an Asset account?
-- ? Count the journals where the debited account has type Expense and the credited one has type Asset.
SELECT count(*) FROM JOURNAL AS T1 JOIN GL_ACCT AS T2 ON T1.DR_ACCT = T2.ACCT_NO JOIN GL_ACCT AS T3 ON T1.CR_ACCT = T3.ACCT_NO WHERE T2.ACCT_TYPE = 'Expense' AND T3.ACCT_TYPE = 'Asset';

-- ? Show the names of bookkeepers who qualified before 2010 or have keyed at least 500 journals.
-- ? Who either has a qualification year earlier than 2010 or entered 500 journals or more?
SELECT NAME FROM BOOKKEEPER WHERE QUAL_YR < 2010 UNION SELECT T1.NAME FROM BOOKKEEPER AS T1 JOIN JOURNAL AS T2 ON T1.ID = T2.KEYED_BY GROUP BY T1.ID HAVING count(*) >= 500;

-- ? Which fiscal year and quarter had the most reversed journals?
-- ? Give the fiscal year and the quarter in which the greatest number of journals are marked reversed.
SELECT FISCAL_YR, QTR FROM JOURNAL WHERE REVERSED = 'Y' GROUP BY FISCAL_YR, QTR ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names and managers of cost centres with a bigger budget than Facilities.
-- ? Which cost centres have an annual budget above that of the Facilities centre? Say the name and who runs it.
SELECT NAME, MGR_NAME FROM COST_CTR WHERE ANNUAL_BUDGET > (SELECT ANNUAL_BUDGET FROM COST_CTR WHERE NAME = 'Facilities');

-- ? For each bookkeeper with journals, list the id, the name, and the smallest and largest amounts keyed.
-- ? Show the id and name of every bookkeeper who keyed a journal, together with their minimum and maximum journal amount.
SELECT T1.ID, T1.NAME, min(T2.AMT), max(T2.AMT) FROM BOOKKEEPER AS T1 JOIN JOURNAL AS T2 ON T1.ID = T2.KEYED_BY GROUP BY T1.ID;

-- ? What is the total annual budget of the cost centres that have no journal in USD?
-- ? Add up the budgets of cost centres never charged in the USD currency.
SELECT sum(ANNUAL_BUDGET) FROM COST_CTR WHERE CC_ID NOT IN (SELECT CHARGED_TO FROM JOURNAL WHERE CCY = 'USD');

-- ? What is the total annual budget of the cost centres that have a journal in a currency other than USD?
-- ? Add up the budgets of cost centres charged at least once in a currency that is not USD.
SELECT sum(ANNUAL_BUDGET) FROM COST_CTR WHERE CC_ID IN (SELECT CHARGED_TO FROM JOURNAL WHERE CCY != 'USD');

-- ? Show the memos and amounts of journals that credit account 4000, biggest first.
-- ? For credit account number 4000, list each journal's memo and amount in descending order of amount.
SELECT MEMO, AMT FROM JOURNAL WHERE CR_ACCT = 4000 ORDER BY AMT DESC;

-- ? What is the average posting limit for each grade of bookkeeper?
-- ? Show each grade and how much its bookkeepers are allowed to post on average.
SELECT GRADE, avg(POSTING_LIMIT) FROM BOOKKEEPER GROUP BY GRADE;
