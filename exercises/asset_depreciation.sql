CREATE TABLE Cost_Centre (CC_Code text PRIMARY KEY, Name text, Site text, Capex_Budget int, Opex_Budget int);
CREATE TABLE Asset_Class (Class_ID int PRIMARY KEY, Name text, Method text, Life_Yrs int);
CREATE TABLE Asset (Tag int PRIMARY KEY, Descr text, Class_ID int REFERENCES Asset_Class(Class_ID), Paid_By text REFERENCES Cost_Centre(CC_Code), Used_By text REFERENCES Cost_Centre(CC_Code), Site text, Orig_Cost int, NBV int, Scrap_Val int, Acq_Date text, Leased text);
CREATE TABLE Charge (ID int PRIMARY KEY, Tag int REFERENCES Asset(Tag), FY text, Amt int, Type text);
INSERT INTO Cost_Centre VALUES ('FIN','Finance','Head Office',20000,90000),('PRD','Production','East Works',300000,750000),('LOG','Logistics','East Works',80000,210000);
INSERT INTO Asset_Class VALUES (1,'Machinery','Reducing Balance',12),(2,'Fixtures','Straight Line',8),(3,'Software','Straight Line',3);
INSERT INTO Asset VALUES (501,'Hydraulic Press',1,'PRD','PRD','East Works',90000,52000,6000,'2019-04-01','N'),(502,'Steel Racking',2,'FIN','LOG','East Works',16000,10000,500,'2021-07-15','N'),(503,'Label Printer',1,'LOG','FIN','Head Office',4000,3100,100,'2023-01-09','Y');
INSERT INTO Charge VALUES (1,501,'2022',8000,'Routine'),(2,501,'2023',12000,'Impairment'),(3,502,'2023',2000,'Routine');

-- ? Descriptions of assets paid by the cost centre named Finance.
-- ? What equipment did Finance fund?
SELECT T1.Descr FROM Asset AS T1 JOIN Cost_Centre AS T2 ON T1.Paid_By = T2.CC_Code WHERE T2.Name = 'Finance';

-- ? Descriptions of assets used by the cost centre named Finance.
-- ? What equipment does Finance work with?
SELECT T1.Descr FROM Asset AS T1 JOIN Cost_Centre AS T2 ON T1.Used_By = T2.CC_Code WHERE T2.Name = 'Finance';

-- ? Tags of assets whose site is Head Office.
-- ? Which items are physically at Head Office? Give tags.
SELECT Tag FROM Asset WHERE Site = 'Head Office';

-- ? Tags of assets paid by a cost centre whose site is Head Office.
-- ? Which items were funded by a department that sits at Head Office? Give tags.
SELECT T1.Tag FROM Asset AS T1 JOIN Cost_Centre AS T2 ON T1.Paid_By = T2.CC_Code WHERE T2.Site = 'Head Office';

-- ? What's the NBV of the Hydraulic Press?
-- ? What net book value does the Hydraulic Press have today?
SELECT NBV FROM Asset WHERE Descr = 'Hydraulic Press';

-- ? What's the original cost of the Hydraulic Press?
-- ? What did we pay for the Hydraulic Press when new?
SELECT Orig_Cost FROM Asset WHERE Descr = 'Hydraulic Press';

-- ? What's the life in years of the class of the Hydraulic Press?
-- ? How long is the Hydraulic Press expected to last?
SELECT T2.Life_Yrs FROM Asset AS T1 JOIN Asset_Class AS T2 ON T1.Class_ID = T2.Class_ID WHERE T1.Descr = 'Hydraulic Press';

-- ? Name the cost centre with the largest capex budget.
-- ? Which department may spend the most on capital expenditure?
SELECT Name FROM Cost_Centre ORDER BY Capex_Budget DESC LIMIT 1;

-- ? What is the largest opex budget of a cost centre?
-- ? What is the most that any department may spend on operating expenses?
SELECT max(Opex_Budget) FROM Cost_Centre;

-- ? How many charges are there in FY 2023?
-- ? Count the write-down entries for fiscal year 2023.
SELECT count(*) FROM Charge WHERE FY = '2023';

-- ? What amount was charged in total in FY 2023?
-- ? How much did we write down in fiscal year 2023?
SELECT sum(Amt) FROM Charge WHERE FY = '2023';

-- ? Name the asset class with the most assets.
-- ? Which category has the greatest number of items?
SELECT T1.Name FROM Asset_Class AS T1 JOIN Asset AS T2 ON T1.Class_ID = T2.Class_ID GROUP BY T1.Class_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Name the asset class with the highest total NBV.
-- ? Which category adds up to the greatest net book value?
SELECT T1.Name FROM Asset_Class AS T1 JOIN Asset AS T2 ON T1.Class_ID = T2.Class_ID GROUP BY T1.Class_ID ORDER BY sum(T2.NBV) DESC LIMIT 1;

-- ? Tags of assets with no Impairment charge.
-- ? Which tags never took an Impairment?
SELECT Tag FROM Asset EXCEPT SELECT Tag FROM Charge WHERE Type = 'Impairment';

-- ? Distinct tags of assets with a charge of a type other than Impairment.
-- ? Which different tags took a write-down that was not an Impairment?
SELECT DISTINCT Tag FROM Charge WHERE Type != 'Impairment';

-- ? Tags with Routine charges in both FY 2022 and FY 2023.
-- ? Which tags had a Routine write-down in 2022 and again in 2023?
SELECT Tag FROM Charge WHERE Type = 'Routine' AND FY = '2022' INTERSECT SELECT Tag FROM Charge WHERE Type = 'Routine' AND FY = '2023';

-- ? Distinct tags with charges in FY 2022 or FY 2023.
-- ? Which different tags had a write-down in either 2022 or 2023?
SELECT DISTINCT Tag FROM Charge WHERE FY = '2022' OR FY = '2023';

-- ? List asset descriptions by acquisition date, latest first.
-- ? Our equipment from the most recently bought to the longest owned.
SELECT Descr FROM Asset ORDER BY Acq_Date DESC;

-- ? List asset descriptions by scrap value, lowest first.
-- ? Our equipment in rising order of what it would fetch as junk.
SELECT Descr FROM Asset ORDER BY Scrap_Val ASC;

-- ? Show tag, description, original cost and NBV for each asset. Add its class's name and method.
-- ? For the register I need each item's tag, what it is, purchase price, net book value, category, and how that category is depreciated.
SELECT T1.Tag, T1.Descr, T1.Orig_Cost, T1.NBV, T2.Name, T2.Method FROM Asset AS T1 JOIN Asset_Class AS T2 ON T1.Class_ID = T2.Class_ID;

-- ? Which FYs have charges totalling more than 10000?
-- ? In what fiscal years did write-downs add up to over 10000?
SELECT FY FROM Charge GROUP BY FY HAVING sum(Amt) > 10000;

-- ? Show each FY and its number of charges of more than 10000.
-- ? For each fiscal year, how many single write-downs were over 10000?
SELECT FY, count(*) FROM Charge WHERE Amt > 10000 GROUP BY FY;

-- ? Total charge amount for assets whose class method is Straight Line.
-- ? How much has been written off on a Straight Line basis?
SELECT sum(T1.Amt) FROM Charge AS T1 JOIN Asset AS T2 ON T1.Tag = T2.Tag JOIN Asset_Class AS T3 ON T2.Class_ID = T3.Class_ID WHERE T3.Method = 'Straight Line';

-- ? Descriptions of non-leased assets at East Works acquired before 2020-01-01.
-- ? What do we own outright, not rent, at East Works that was bought prior to 2020-01-01?
SELECT Descr FROM Asset WHERE Leased = 'N' AND Site = 'East Works' AND Acq_Date < '2020-01-01';

-- ? Descriptions of assets whose paid by differs from used by.
-- ? Which equipment was funded by one department but serves another?
SELECT Descr FROM Asset WHERE Paid_By != Used_By;

-- ? Show the FY and amount of the charges on the asset with the highest original cost.
-- ? In which years, and by how much, was our most expensive purchase written down?
SELECT FY, Amt FROM Charge WHERE Tag = (SELECT Tag FROM Asset ORDER BY Orig_Cost DESC LIMIT 1);

-- ? method for Software class
-- ? How do we depreciate Software?
SELECT Method FROM Asset_Class WHERE Name = 'Software';

-- ? Count the leased assets.
-- ? how many items are only rented
SELECT count(*) FROM Asset WHERE Leased = 'Y';

-- ? Cost centre codes and names.
-- ? Give me every department's abbreviation and what it's called.
SELECT CC_Code, Name FROM Cost_Centre;

-- ? Names of classes without assets
-- ? Which categories are empty?
SELECT Name FROM Asset_Class WHERE Class_ID NOT IN (SELECT Class_ID FROM Asset);

-- ? Average capex and opex budgets?
-- ? What does a department get on average for capital spending, and for running costs?
SELECT avg(Capex_Budget), avg(Opex_Budget) FROM Cost_Centre;

-- ? Acquisition date of tag 502.
-- ? when did we buy 502
SELECT Acq_Date FROM Asset WHERE Tag = 502;
