CREATE TABLE Ref_Industries (industry_code text PRIMARY KEY, industry_description text, risk_score int);
CREATE TABLE Taxpayers (taxpayer_id int PRIMARY KEY, legal_name text, trading_name text, industry_code text REFERENCES Ref_Industries(industry_code), declared_income real, number_of_staff int);
CREATE TABLE Inspectors (inspector_id int PRIMARY KEY, inspector_name text, grade text, regional_office text, year_appointed int);
CREATE TABLE Audits (audit_id int PRIMARY KEY, taxpayer_id int REFERENCES Taxpayers(taxpayer_id), led_by int REFERENCES Inspectors(inspector_id), reviewed_by int REFERENCES Inspectors(inspector_id), tax_year int, date_opened text, date_closed text, outcome text);
CREATE TABLE Audit_Findings (finding_id int PRIMARY KEY, audit_id int REFERENCES Audits(audit_id), finding_type text, tax_underpaid real, penalty_amount real);
INSERT INTO Ref_Industries VALUES ('CON','Construction',8),('CAT','Catering',7),('SOF','Software',3),('MIN','Mining',5);
INSERT INTO Taxpayers VALUES (1,'Girder Holdings Ltd','Girder','CON',940000,42),(2,'Saffra Foods Ltd','Little Saffra','CAT',180000,9),(3,'Nullpoint Partners','Nullpoint','SOF',610000,15),(4,'Mortise Ltd','Mortise','CON',220000,6);
INSERT INTO Inspectors VALUES (1,'Edda Marchetti','Senior','North',2004),(2,'Kwame Liss','Junior','North',2020),(3,'Ruth Obuya','Senior','West',2011);
INSERT INTO Audits VALUES (1,1,1,3,2020,'2021-05-03','2021-11-20','Adjusted'),(2,2,2,1,2021,'2022-02-14','2022-04-01','Cleared'),(3,1,2,3,2021,'2022-09-09',NULL,'Appealed');
INSERT INTO Audit_Findings VALUES (1,1,'Hidden Sales',52000,15000),(2,1,'False Expenses',8000,2000),(3,3,'False Expenses',11000,0);

-- ? Show each finding type with the total tax underpaid and the total penalty amount.
-- ? For each kind of irregularity, what is the overall shortfall and the overall fine?
SELECT finding_type, sum(tax_underpaid), sum(penalty_amount) FROM Audit_Findings GROUP BY finding_type;

-- ? What are the legal names of taxpayers with no audits?
-- ? Give the registered names of firms that have never been investigated.
SELECT legal_name FROM Taxpayers WHERE taxpayer_id NOT IN (SELECT taxpayer_id FROM Audits);

-- ? Find the name of the inspector who led the most audits.
-- ? Which officer has been in charge of the most investigations?
SELECT T1.inspector_name FROM Inspectors AS T1 JOIN Audits AS T2 ON T1.inspector_id = T2.led_by GROUP BY T1.inspector_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of inspectors who reviewed an audit with the outcome Appealed.
-- ? Who checked over the cases that ended up being appealed?
SELECT T1.inspector_name FROM Inspectors AS T1 JOIN Audits AS T2 ON T1.inspector_id = T2.reviewed_by WHERE T2.outcome = 'Appealed';

-- ? Give the trading name of the taxpayer with the highest declared income.
-- ? Under what name does the top-earning firm do business?
SELECT trading_name FROM Taxpayers ORDER BY declared_income DESC LIMIT 1;

-- ? Which taxpayer ids have audits for both tax year 2020 and tax year 2021?
-- ? Give the ids of firms whose 2020 and 2021 returns were both investigated.
SELECT taxpayer_id FROM Audits WHERE tax_year = 2020 INTERSECT SELECT taxpayer_id FROM Audits WHERE tax_year = 2021;

-- ? Return the ids and opening dates of audits that have no closing date.
-- ? Which cases have not been closed? Show the id and when each began.
SELECT audit_id, date_opened FROM Audits WHERE date_closed IS NULL;

-- ? What is the total number of staff of taxpayers with the industry description Construction?
-- ? How many people do the construction firms employ?
SELECT sum(T1.number_of_staff) FROM Taxpayers AS T1 JOIN Ref_Industries AS T2 ON T1.industry_code = T2.industry_code WHERE T2.industry_description = 'Construction';

-- ? Show the regional office, grade and name of every inspector.
-- ? Where is each officer based, what rank do they hold, and who are they?
SELECT regional_office, grade, inspector_name FROM Inspectors;

-- ? Count the audits without findings.
-- ? How many investigations turned up nothing?
SELECT count(*) FROM Audits WHERE audit_id NOT IN (SELECT audit_id FROM Audit_Findings);

-- ? Which industry code has the most taxpayers?
-- ? Give the code of the sector that the most firms belong to.
SELECT industry_code FROM Taxpayers GROUP BY industry_code ORDER BY count(*) DESC LIMIT 1;

-- ? Find the total penalty amount of findings for the taxpayer with trading name Girder.
-- ? How much has the firm trading as Girder been fined?
SELECT sum(T1.penalty_amount) FROM Audit_Findings AS T1 JOIN Audits AS T2 ON T1.audit_id = T2.audit_id JOIN Taxpayers AS T3 ON T2.taxpayer_id = T3.taxpayer_id WHERE T3.trading_name = 'Girder';

-- ? List the inspectors of grade Senior with a year appointed before 2010.
-- ? Which senior officers took up their post earlier than 2010?
SELECT inspector_name FROM Inspectors WHERE grade = 'Senior' AND year_appointed < 2010;

-- ? Show the inspectors who have reviewed an audit but have not led any.
-- ? Who has acted as reviewer and never as the lead?
SELECT T1.inspector_name FROM Inspectors AS T1 JOIN Audits AS T2 ON T1.inspector_id = T2.reviewed_by EXCEPT SELECT T1.inspector_name FROM Inspectors AS T1 JOIN Audits AS T2 ON T1.inspector_id = T2.led_by;

-- ? For each tax year, how many audits have an outcome other than Cleared?
-- ? Year by year of return, count the cases that were not cleared.
SELECT tax_year, count(*) FROM Audits WHERE outcome != 'Cleared' GROUP BY tax_year;

-- ? Give the descriptions of industries with a risk score above the average.
-- ? Describe the sectors that are riskier than average.
SELECT industry_description FROM Ref_Industries WHERE risk_score > (SELECT avg(risk_score) FROM Ref_Industries);

-- ? Show the distinct industry descriptions of taxpayers with a finding of type False Expenses.
-- ? In which different sectors have false expenses been uncovered? Describe them.
SELECT DISTINCT T1.industry_description FROM Ref_Industries AS T1 JOIN Taxpayers AS T2 ON T1.industry_code = T2.industry_code JOIN Audits AS T3 ON T2.taxpayer_id = T3.taxpayer_id JOIN Audit_Findings AS T4 ON T3.audit_id = T4.audit_id WHERE T4.finding_type = 'False Expenses';

-- ? What is the average declared income of taxpayers whose number of staff is under 10?
-- ? On average, what earnings do firms with fewer than 10 employees report?
SELECT avg(declared_income) FROM Taxpayers WHERE number_of_staff < 10;

-- ? Find the id and legal name of taxpayers with at least 2 audits.
-- ? Which firms were investigated two times or more? Give id and registered name.
SELECT T1.taxpayer_id, T1.legal_name FROM Taxpayers AS T1 JOIN Audits AS T2 ON T1.taxpayer_id = T2.taxpayer_id GROUP BY T1.taxpayer_id HAVING count(*) >= 2;

-- ? List the audit ids whose total tax underpaid is greater than 20000.
-- ? In which cases does the shortfall add up to over 20000? Ids only.
SELECT audit_id FROM Audit_Findings GROUP BY audit_id HAVING sum(tax_underpaid) > 20000;

-- ? What is the outcome of the audit with the latest date opened?
-- ? How did the most recently started case turn out?
SELECT outcome FROM Audits ORDER BY date_opened DESC LIMIT 1;

-- ? Give the industry codes that no taxpayer has.
-- ? Which sector codes have no firms under them?
SELECT industry_code FROM Ref_Industries EXCEPT SELECT industry_code FROM Taxpayers;

-- ? Show the taxpayer's legal name, the name of the inspector who led it and the outcome for each audit.
-- ? For all cases, list the firm's registered name, the officer in charge and the result.
SELECT T2.legal_name, T3.inspector_name, T1.outcome FROM Audits AS T1 JOIN Taxpayers AS T2 ON T1.taxpayer_id = T2.taxpayer_id JOIN Inspectors AS T3 ON T1.led_by = T3.inspector_id;

-- ? Which inspectors have the same regional office as Kwame Liss?
-- ? Who works out of the branch where Kwame Liss is based?
SELECT inspector_name FROM Inspectors WHERE regional_office = (SELECT regional_office FROM Inspectors WHERE inspector_name = 'Kwame Liss');

-- ? How many taxpayers have a legal name containing Ltd?
-- ? Count firms with "Ltd" somewhere in their registered name.
SELECT count(*) FROM Taxpayers WHERE legal_name LIKE '%Ltd%';

-- ? Give the number of staff, declared income and trading name of all taxpayers.
-- ? List each firm's headcount, its reported earnings and the name it trades under.
SELECT number_of_staff, declared_income, trading_name FROM Taxpayers;

-- ? Count the audits led by inspectors of each grade.
-- ? How many cases were headed by officers of each rank?
SELECT count(*), T2.grade FROM Audits AS T1 JOIN Inspectors AS T2 ON T1.led_by = T2.inspector_id GROUP BY T2.grade;

-- ? Show the ids of audits with the outcome Appealed or with a finding whose penalty amount exceeds 10000.
-- ? Which cases were appealed or included a fine over 10000? Give their ids.
SELECT audit_id FROM Audits WHERE outcome = 'Appealed' UNION SELECT audit_id FROM Audit_Findings WHERE penalty_amount > 10000;

-- ? For each regional office, show the earliest year appointed.
-- ? Per branch, in what year was its longest-serving officer taken on?
SELECT regional_office, min(year_appointed) FROM Inspectors GROUP BY regional_office;

-- ? List the trading names of taxpayers with a declared income greater than all taxpayers with industry code SOF.
-- ? Which firms report earning more than every SOF firm? Give the names they trade under.
SELECT trading_name FROM Taxpayers WHERE declared_income > (SELECT max(declared_income) FROM Taxpayers WHERE industry_code = 'SOF');

-- ? What are the maximum and average penalty amounts of findings of type Hidden Sales?
-- ? For hidden sales, how heavy is the heaviest fine, and the mean one?
SELECT max(penalty_amount), avg(penalty_amount) FROM Audit_Findings WHERE finding_type = 'Hidden Sales';

-- ? Return the tax year of the audit with the finding that has the largest tax underpaid.
-- ? Which year's return had the biggest single shortfall?
SELECT T1.tax_year FROM Audits AS T1 JOIN Audit_Findings AS T2 ON T1.audit_id = T2.audit_id ORDER BY T2.tax_underpaid DESC LIMIT 1;
