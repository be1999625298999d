CREATE TABLE districts (dcode text PRIMARY KEY, district text);
CREATE TABLE premises (prem_no int PRIMARY KEY, street text, district text REFERENCES districts(dcode), type text, occupants int);
CREATE TABLE holders (id int PRIMARY KEY, full_name text, email text, paperless text);
CREATE TABLE tariffs (code text PRIMARY KEY, tariff text, fuel text, unit_rate real, standing_chg real);
CREATE TABLE accounts (acct_no int PRIMARY KEY, payer int REFERENCES holders(id), site int REFERENCES premises(prem_no), tariff text REFERENCES tariffs(code), opened int, arrears real);
CREATE TABLE bills (bill_no int PRIMARY KEY, account int REFERENCES accounts(acct_no), quarter text, kwh int, total_due real, reading_type text);
INSERT INTO districts VALUES ('HB','Harbourside'),('UP','Uplands');
INSERT INTO premises VALUES (1,'Tanner Row','HB','Flat',2),(2,'Beacon Road','UP','House',5),(3,'Quay Road','HB','Workshop',0);
INSERT INTO holders VALUES (1,'Iris Mabey','iris@post.example','Y'),(2,'Col Whitlock','col@mail.example','N'),(3,'Noor Haddon','noor@post.example','Y');
INSERT INTO tariffs VALUES ('E1','Night Saver','Electricity',0.21,45),('G1','Warm Fix','Gas',0.07,28),('E2','Flexi','Electricity',0.29,30);
INSERT INTO accounts VALUES (100,1,1,'E1',2016,0),(101,1,1,'G1',2016,84),(102,2,2,'E1',2021,310);
INSERT INTO bills VALUES (1,100,'Q1',620,175,'Actual'),(2,101,'Q1',3100,245,'Estimated'),(3,102,'Q2',1400,339,'Actual');

-- ? Find the full names of holders with accounts on both a Gas and an Electricity tariff.
-- ? Which customers pay for gas and for electricity too?
SELECT T1.full_name FROM holders AS T1 JOIN accounts AS T2 ON T1.id = T2.payer JOIN tariffs AS T3 ON T2.tariff = T3.code WHERE T3.fuel = 'Gas' INTERSECT SELECT T1.full_name FROM holders AS T1 JOIN accounts AS T2 ON T1.id = T2.payer JOIN tariffs AS T3 ON T2.tariff = T3.code WHERE T3.fuel = 'Electricity';

-- ? What is the total kwh billed to premises in the district Harbourside?
-- ? How much energy was used altogether by properties in 'Harbourside'?
SELECT sum(T1.kwh) FROM bills AS T1 JOIN accounts AS T2 ON T1.account = T2.acct_no JOIN premises AS T3 ON T2.site = T3.prem_no JOIN districts AS T4 ON T3.district = T4.dcode WHERE T4.district = 'Harbourside';

-- ? Show the number and total due of bills with an Estimated reading.
-- ? For the bills that were estimated, list the bill number and the sum to be paid.
SELECT bill_no, total_due FROM bills WHERE reading_type = 'Estimated';

-- ? Which tariff has the most accounts? Give its code, name and unit rate.
-- ? What are the code, the name and the price per unit of the most popular plan?
SELECT T1.code, T1.tariff, T1.unit_rate FROM tariffs AS T1 JOIN accounts AS T2 ON T1.code = T2.tariff GROUP BY T1.code ORDER BY count(*) DESC LIMIT 1;

-- ? What are the full name and email of the payer of the account with the highest arrears?
-- ? Whose account is furthest behind in payments? Give the name and email address.
SELECT T1.full_name, T1.email FROM holders AS T1 JOIN accounts AS T2 ON T1.id = T2.payer ORDER BY T2.arrears DESC LIMIT 1;

-- ? List the names and fuels of tariffs not used by any account.
-- ? Which plans is nobody on, and what form of energy are they for?
SELECT tariff, fuel FROM tariffs WHERE code NOT IN (SELECT tariff FROM accounts);

-- ? For each premises type, what is the average kwh of the bills?
-- ? Show each kind of property and its mean consumption per bill.
SELECT T1.type, avg(T3.kwh) FROM premises AS T1 JOIN accounts AS T2 ON T1.prem_no = T2.site JOIN bills AS T3 ON T2.acct_no = T3.account GROUP BY T1.type;

-- ? How many accounts belong to paperless holders?
-- ? Count the accounts whose customer has gone paperless.
SELECT count(*) FROM accounts AS T1 JOIN holders AS T2 ON T1.payer = T2.id WHERE T2.paperless = 'Y';

-- ? What is the name of the Electricity tariff with the lowest standing charge?
-- ? Among the plans for electricity, which has the cheapest fixed fee?
SELECT tariff FROM tariffs WHERE fuel = 'Electricity' ORDER BY standing_chg LIMIT 1;

-- ? Give the street and occupants of the premises on the tariff Night Saver.
-- ? Where are the properties supplied under "Night Saver", and how many people live in each?
SELECT T1.street, T1.occupants FROM premises AS T1 JOIN accounts AS T2 ON T1.prem_no = T2.site JOIN tariffs AS T3 ON T2.tariff = T3.code WHERE T3.tariff = 'Night Saver';

-- ? Show each bill number and its kwh multiplied by the unit rate of the tariff.
-- ? For all bills, list the number and the energy used times the plan's price per unit.
SELECT T1.bill_no, T1.kwh * T3.unit_rate FROM bills AS T1 JOIN accounts AS T2 ON T1.account = T2.acct_no JOIN tariffs AS T3 ON T2.tariff = T3.code;

-- ? Which accounts have at least 2 Estimated bills? List the account numbers.
-- ? Give the numbers of the accounts whose reading was estimated two or more times.
SELECT account FROM bills WHERE reading_type = 'Estimated' GROUP BY account HAVING count(*) >= 2;

-- ? What is the average arrears of accounts that have never had an Actual reading?
-- ? For accounts with no bill based on an actual reading, how much is overdue on average?
SELECT avg(arrears) FROM accounts WHERE acct_no NOT IN (SELECT account FROM bills WHERE reading_type = 'Actual');

-- ? Show the id and full name of holders whose total arrears are over 50.
-- ? Which customers are more than 50 behind across all their accounts? List id and name.
SELECT T1.id, T1.full_name FROM holders AS T1 JOIN accounts AS T2 ON T1.id = T2.payer GROUP BY T1.id HAVING sum(T2.arrears) > 50;

-- ? Which district has the most premises?
-- ? Name the area containing the greatest number of properties.
SELECT T1.district FROM districts AS T1 JOIN premises AS T2 ON T1.dcode = T2.district GROUP BY T1.dcode ORDER BY count(*) DESC LIMIT 1;

-- ? Which district has the most occupants in total?
-- ? Name the area in whose properties the greatest number of people live.
SELECT T1.district FROM districts AS T1 JOIN premises AS T2 ON T1.dcode = T2.district GROUP BY T1.dcode ORDER BY sum(T2.occupants) DESC LIMIT 1;

-- ? What are the quarter, kwh and total due of the bills of Iris Mabey?
-- ? List the bills sent to Iris Mabey, giving the period, the energy used and the amount payable.
SELECT T1.quarter, T1.kwh, T1.total_due FROM bills AS T1 JOIN accounts AS T2 ON T1.account = T2.acct_no JOIN holders AS T3 ON T2.payer = T3.id WHERE T3.full_name = 'Iris Mabey';

-- ? Find the streets of premises that have no account on a Gas tariff.
-- ? On what streets are the properties that are not supplied with gas?
SELECT street FROM premises WHERE prem_no NOT IN (SELECT T1.site FROM accounts AS T1 JOIN tariffs AS T2 ON T1.tariff = T2.code WHERE T2.fuel = 'Gas');

-- ? List the names of tariffs whose unit rate is above the average of Electricity tariffs.
-- ? Which plans charge more per unit than the average electricity plan?
SELECT tariff FROM tariffs WHERE unit_rate > (SELECT avg(unit_rate) FROM tariffs WHERE fuel = 'Electricity');

-- ? What is the tariff name of the bill with the highest total due in Q1?
-- ? On which plan was the largest bill of the quarter Q1 charged?
SELECT T1.tariff FROM tariffs AS T1 JOIN accounts AS T2 ON T1.code = T2.tariff JOIN bills AS T3 ON T2.acct_no = T3.account WHERE T3.quarter = 'Q1' ORDER BY T3.total_due DESC LIMIT 1;

-- ? Show the account numbers billed in Q1 but not in Q2.
-- ? Which accounts got a bill for 'Q1' and none for 'Q2'?
SELECT account FROM bills WHERE quarter = 'Q1' EXCEPT SELECT account FROM bills WHERE quarter = 'Q2';

-- ? Give the emails of holders paying for premises whose street contains 'Road'.
-- ? What are the email addresses of customers with a property on a street that has Road in its name?
SELECT T1.email FROM holders AS T1 JOIN accounts AS T2 ON T1.id = T2.payer JOIN premises AS T3 ON T2.site = T3.prem_no WHERE T3.street LIKE '%Road%';

-- ? How many payers have more than one account?
-- ? What is the number of customers holding over 1 account?
SELECT count(*) FROM (SELECT payer FROM accounts GROUP BY payer HAVING count(*) > 1);

-- ? List the numbers of accounts that have arrears above 100 or a bill above 3000 kwh.
-- ? Which accounts are more than 100 behind or were billed for using over 3000 units at once?
SELECT acct_no FROM accounts WHERE arrears > 100 UNION SELECT account FROM bills WHERE kwh > 3000;

-- ? Show the number of accounts opened after 2015 for each fuel, and the fuel.
-- ? How many accounts started later than 2015 are there per form of energy? Put the count first.
SELECT count(*), T2.fuel FROM accounts AS T1 JOIN tariffs AS T2 ON T1.tariff = T2.code WHERE T1.opened > 2015 GROUP BY T2.fuel;

-- ? What are the smallest and largest total due of bills for premises with at least 4 occupants?
-- ? In homes where four or more people live, what were the lowest and the highest bill amounts?
SELECT min(T1.total_due), max(T1.total_due) FROM bills AS T1 JOIN accounts AS T2 ON T1.account = T2.acct_no JOIN premises AS T3 ON T2.site = T3.prem_no WHERE T3.occupants >= 4;

-- ? List the payer's full name and the tariff name of each account, ordered by year opened.
-- ? From the oldest account to the newest, show the customer and the plan they are on.
SELECT T2.full_name, T3.tariff FROM accounts AS T1 JOIN holders AS T2 ON T1.payer = T2.id JOIN tariffs AS T3 ON T1.tariff = T3.code ORDER BY T1.opened;

-- ? What are the streets and district names of the premises of type Flat or House?
-- ? For properties that are either flats or houses, give the street and the name of the area.
SELECT T1.street, T2.district FROM premises AS T1 JOIN districts AS T2 ON T1.district = T2.dcode WHERE T1.type = 'Flat' OR T1.type = 'House';

-- ? Which paperless holders have no account? Show their full names.
-- ? Name the customers who are paperless and do not pay for any account.
SELECT full_name FROM holders WHERE paperless = 'Y' AND id NOT IN (SELECT payer FROM accounts);

-- ? Find the account number and year opened of accounts whose average bill is between 500 and 1500 kwh.
-- ? Which accounts use from 500 to 1500 units per bill on average? Give the number and when it was started.
SELECT T1.acct_no, T1.opened FROM accounts AS T1 JOIN bills AS T2 ON T1.acct_no = T2.account GROUP BY T1.acct_no HAVING avg(T2.kwh) BETWEEN 500 AND 1500;

-- ? How many different tariffs are used in the district Uplands?
-- ? Count the distinct plans that properties in Uplands are on.
SELECT count(DISTINCT T1.tariff) FROM accounts AS T1 JOIN premises AS T2 ON T1.site = T2.prem_no JOIN districts AS T3 ON T2.district = T3.dcode WHERE T3.district = 'Uplands';

-- ? What are the street and type of the premises with the bill of the fewest kwh?
-- ? Where was the least energy used on one bill, and what kind of property is that?
SELECT T1.street, T1.type FROM premises AS T1 JOIN accounts AS T2 ON T1.prem_no = T2.site JOIN bills AS T3 ON T2.acct_no = T3.account ORDER BY T3.kwh LIMIT 1;
