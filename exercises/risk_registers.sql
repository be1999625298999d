CREATE TABLE BusinessUnit (UnitId int PRIMARY KEY, Name text, Abbrev text, Fte int, Turnover real);
CREATE TABLE Officer (OfficerId int PRIMARY KEY, Name text, JobTitle text, WorksIn int REFERENCES BusinessUnit(UnitId), Email text);
CREATE TABLE Risk (RiskId int PRIMARY KEY, Title text, Category text, Unit int REFERENCES BusinessUnit(UnitId), RaisedBy int REFERENCES Officer(OfficerId), OwnedBy int REFERENCES Officer(OfficerId), Likelihood int, Impact int, EstLoss real, RaisedYr text, Status text);
CREATE TABLE Control (Id int PRIMARY KEY, RiskId int REFERENCES Risk(RiskId), Title text, Freq text, SetupCost real, AnnualCost real, Automated text, Status text);
INSERT INTO BusinessUnit VALUES (1,'Retail Lending','RL',220,41),(2,'Group Treasury','GT',35,88);
INSERT INTO Officer VALUES (1,'Una Blake','Risk Analyst',1,'ub@corp.example'),(2,'Leo Marr','Finance Director',2,'lm@corp.example');
INSERT INTO Risk VALUES (1,'Key supplier fails','Operational',1,2,1,2,5,300000,'2019','Open'),(2,'Rate shock','Financial',2,1,2,4,3,750000,'2022','Retired');
INSERT INTO Control VALUES (1,1,'Second source review','Quarterly',4000,9000,'N','Retired'),(2,2,'Hedge limit alert','Daily',12000,1500,'Y','Active'),(3,1,'Stock level alarm','Daily',2500,400,'Y','Active');

-- ? What are the titles of the retired risks, and who owns them?
-- ? For each risk with status Retired, list its title and the owner's name.
SELECT T1.Title, T2.Name FROM Risk AS T1 JOIN Officer AS T2 ON T1.OwnedBy = T2.OfficerId WHERE T1.Status = 'Retired';

-- ? What are the titles of the retired risks, and who raised them?
-- ? For each risk with status Retired, list its title and the name of the officer that raised it.
SELECT T1.Title, T2.Name FROM Risk AS T1 JOIN Officer AS T2 ON T1.RaisedBy = T2.OfficerId WHERE T1.Status = 'Retired';

-- ? What are the different titles of risks that have a retired control?
-- ? List the distinct risk titles for which some control has status Retired.
SELECT DISTINCT T1.Title FROM Risk AS T1 JOIN Control AS T2 ON T1.RiskId = T2.RiskId WHERE T2.Status = 'Retired';

-- ? Which Open risk is the most likely? Give its title, impact and estimated loss.
-- ? Show the title, impact and estimated loss of the risk with the highest likelihood among those still Open.
SELECT Title, Impact, EstLoss FROM Risk WHERE Status = 'Open' ORDER BY Likelihood DESC LIMIT 1;

-- ? What is the highest likelihood of any Open risk in the Financial category?
-- ? How likely is the likeliest Financial risk with status Open?
SELECT max(Likelihood) FROM Risk WHERE Status = 'Open' AND Category = 'Financial';

-- ? List the titles, frequencies, and setup and annual costs of the controls for the risk "Rate shock".
-- ? Which controls address Rate shock? Give the title, how often it runs, and what it costs to set up and per year.
SELECT T1.Title, T1.Freq, T1.SetupCost, T1.AnnualCost FROM Control AS T1 JOIN Risk AS T2 ON T1.RiskId = T2.RiskId WHERE T2.Title = 'Rate shock';

-- ? Find the ids and titles of risks with an impact of at least 4 that have no control.
-- ? Which risks have impact 4 or more and lack any control? Show id and title.
SELECT RiskId, Title FROM Risk WHERE Impact >= 4 AND RiskId NOT IN (SELECT RiskId FROM Control);

-- ? Find the ids and titles of risks that have at least 4 controls.
-- ? Which risks are covered by 4 or more controls? Show id and title.
SELECT T1.RiskId, T1.Title FROM Risk AS T1 JOIN Control AS T2 ON T1.RiskId = T2.RiskId GROUP BY T1.RiskId HAVING count(*) >= 4;

-- ? Which business unit has the greatest total estimated loss? Give its full name and abbreviation.
-- ? Show the name and the short form of the unit whose risks sum to the largest estimated loss.
SELECT T1.Name, T1.Abbrev FROM BusinessUnit AS T1 JOIN Risk AS T2 ON T1.UnitId = T2.Unit GROUP BY T1.UnitId ORDER BY sum(T2.EstLoss) DESC LIMIT 1;

-- ? How many risks belong to the Group Treasury unit?
-- ? Count the risks registered for the business unit named Group Treasury.
SELECT count(*) FROM Risk AS T1 JOIN BusinessUnit AS T2 ON T1.Unit = T2.UnitId WHERE T2.Name = 'Group Treasury';

-- ? How many risks are owned by officers who work in Group Treasury?
-- ? Count the risks whose owner works in the business unit named Group Treasury.
SELECT count(*) FROM Risk AS T1 JOIN Officer AS T2 ON T1.OwnedBy = T2.OfficerId JOIN BusinessUnit AS T3 ON T2.WorksIn = T3.UnitId WHERE T3.Name = 'Group Treasury';

-- ? For each category, give the average likelihood and impact of the risks raised since 2020.
-- ? Considering risks raised in 2020 or later, show every category with its mean likelihood and mean impact.
SELECT Category, avg(Likelihood), avg(Impact) FROM Risk WHERE RaisedYr >= 2020 GROUP BY Category;

-- ? Which officers own both an Operational and a Financial risk? List names and emails.
-- ? Give the name and email of officers who are owner of a risk in the Operational category and of one in the Financial category.
SELECT T1.Name, T1.Email FROM Officer AS T1 JOIN Risk AS T2 ON T1.OfficerId = T2.OwnedBy WHERE T2.Category = 'Operational' INTERSECT SELECT T1.Name, T1.Email FROM Officer AS T1 JOIN Risk AS T2 ON T1.OfficerId = T2.OwnedBy WHERE T2.Category = 'Financial';

-- ? Who has raised a risk but owns none?
-- ? Find the names of officers that raised some risk and are not the owner of any.
SELECT T1.Name FROM Officer AS T1 JOIN Risk AS T2 ON T1.OfficerId = T2.RaisedBy EXCEPT SELECT T1.Name FROM Officer AS T1 JOIN Risk AS T2 ON T1.OfficerId = T2.OwnedBy;

-- ? Who owns a risk but has raised none?
-- ? Find the names of officers that are the owner of some risk and never raised any.
SELECT T1.Name FROM Officer AS T1 JOIN Risk AS T2 ON T1.OfficerId = T2.OwnedBy EXCEPT SELECT T1.Name FROM Officer AS T1 JOIN Risk AS T2 ON T1.OfficerId = T2.RaisedBy;

-- ? How much do the automated controls on the risks of unit RL cost per year in total?
-- ? Sum the annual cost of controls that are automated and cover a risk of the unit abbreviated RL.
SELECT sum(T1.AnnualCost) FROM Control AS T1 JOIN Risk AS T2 ON T1.RiskId = T2.RiskId JOIN BusinessUnit AS T3 ON T2.Unit = T3.UnitId WHERE T1.Automated = 'Y' AND T3.Abbrev = 'RL';

-- ? Show the titles and statuses of the controls on the risk with the largest estimated loss.
-- ? For the risk that is estimated to lose the most, list each control's title and status.
SELECT Title, Status FROM Control WHERE RiskId = (SELECT RiskId FROM Risk ORDER BY EstLoss DESC LIMIT 1);

-- ? What is the most common frequency among manual controls?
-- ? At which frequency do most of the controls that are not automated run?
SELECT Freq FROM Control WHERE Automated = 'N' GROUP BY Freq ORDER BY count(*) DESC LIMIT 1;

-- ? List the names and job titles of the officers in the unit with the most full-time equivalents.
-- ? Who works in the business unit with the highest FTE? Give name and job title.
SELECT Name, JobTitle FROM Officer WHERE WorksIn = (SELECT UnitId FROM BusinessUnit ORDER BY Fte DESC LIMIT 1);

-- ? What are the name and turnover of the unit with the most officers?
-- ? Which business unit do the greatest number of officers work in? Give name and turnover.
SELECT T1.Name, T1.Turnover FROM BusinessUnit AS T1 JOIN Officer AS T2 ON T1.UnitId = T2.WorksIn GROUP BY T1.UnitId ORDER BY count(*) DESC LIMIT 1;

-- ? Which officers own more than 2 Open risks? Show the name, the count and the total estimated loss.
-- ? For owners of over 2 risks with status Open, list their name, how many such risks they have and the summed estimated loss.
SELECT T1.Name, count(*), sum(T2.EstLoss) FROM Officer AS T1 JOIN Risk AS T2 ON T1.OfficerId = T2.OwnedBy WHERE T2.Status = 'Open' GROUP BY T1.OfficerId HAVING count(*) > 2;

-- ? List the risks raised before 2021 whose likelihood or impact is 5, from the oldest to the newest.
-- ? Give the titles of risks with a raised year earlier than 2021 and either likelihood 5 or impact 5, ordered by year raised.
SELECT Title FROM Risk WHERE RaisedYr < 2021 AND (Likelihood = 5 OR Impact = 5) ORDER BY RaisedYr ASC;

-- ? What is the average turnover of units with no Open risk?
-- ? Find the mean turnover for business units that have no risk in status Open.
SELECT avg(Turnover) FROM BusinessUnit WHERE UnitId NOT IN (SELECT Unit FROM Risk WHERE Status = 'Open');

-- ? Which controls cost more each year than the average annual cost? List their titles and the titles of their risks.
-- ? Show the control title and risk title for controls with an above average annual cost.
SELECT T1.Title, T2.Title FROM Control AS T1 JOIN Risk AS T2 ON T1.RiskId = T2.RiskId WHERE T1.AnnualCost > (SELECT avg(AnnualCost) FROM Control);

-- ? Which controls cost more each year than they cost to set up? List their titles and the titles of their risks.
-- ? Show the control title and risk title for controls with an annual cost above their setup cost.
SELECT T1.Title, T2.Title FROM Control AS T1 JOIN Risk AS T2 ON T1.RiskId = T2.RiskId WHERE T1.AnnualCost > T1.SetupCost;

-- ? How many different categories of risk has Una Blake raised?
-- ? Count the distinct categories among risks raised by Una Blake.
SELECT count(DISTINCT T1.Category) FROM Risk AS T1 JOIN Officer AS T2 ON T1.RaisedBy = T2.OfficerId WHERE T2.Name = 'Una Blake';

-- ? Show each control status and the number of controls in it.
-- ? How many controls are there per status? List status and count.
SELECT Status, count(*) FROM Control GROUP BY Status;

-- ? Which units have a turnover above 50 or have a risk with estimated loss above 500000?
-- ? Name the business units that either turn over more than 50 or carry some risk estimated to lose more than 500000.
SELECT Name FROM BusinessUnit WHERE Turnover > 50 UNION SELECT T1.Name FROM BusinessUnit AS T1 JOIN Risk AS T2 ON T1.UnitId = T2.Unit WHERE T2.EstLoss > 500000;

-- ? Which risks were raised by a Finance Director and are owned by a Risk Analyst?
-- ? Give the titles of risks where the raiser's job title is Finance Director and the owner's is Risk Analyst.
SELECT T1.Title FROM Risk AS T1 JOIN Officer AS T2 ON T1.RaisedBy = T2.OfficerId JOIN Officer AS T3 ON T1.OwnedBy = T3.OfficerId WHERE T2.JobTitle = 'Finance Director' AND T3.JobTitle = 'Risk Analyst';

-- ? Which 2 risk categories have the lowest total setup cost of controls?
-- ? List the 2 categories of risk whose controls were cheapest to set up altogether.
SELECT T1.Category FROM Risk AS T1 JOIN Control AS T2 ON T1.RiskId = T2.RiskId GROUP BY T1.Category ORDER BY sum(T2.SetupCost) ASC LIMIT 2;

-- ? In which years were no fewer than 10 risks raised?
-- ? List the raised years that have at least 10 risks.
SELECT RaisedYr FROM Risk GROUP BY RaisedYr HAVING count(*) >= 10;

-- ? What are the distinct emails of the owners of risks that have an Active control run Daily?
-- ? Find the different email addresses of officers owning a risk with a control whose status is Active and frequency is Daily.
SELECT DISTINCT T1.Email FROM Officer AS T1 JOIN Risk AS T2 ON T1.OfficerId = T2.OwnedBy JOIN Control AS T3 ON T2.RiskId = T3.RiskId WHERE T3.Status = 'Active' AND T3.Freq = 'Daily';
