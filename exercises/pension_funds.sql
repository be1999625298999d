CREATE TABLE Funds (Fund_Code text PRIMARY KEY, Name text, Short_Name text, Risk_Level text, Annual_Fee real, Average_Return real, Launch_Year int);
CREATE TABLE Savers (Saver_ID int PRIMARY KEY, Name text, Gender text, Birth_Year int, Occupation text, Retired text);
CREATE TABLE Accounts (Account_No int PRIMARY KEY, Saver_ID int REFERENCES Savers(Saver_ID), Fund_Code text REFERENCES Funds(Fund_Code), Balance real, Monthly_Contribution real);
CREATE TABLE Holdings (Holding_ID int PRIMARY KEY, Fund_Code text REFERENCES Funds(Fund_Code), Issuer text, Asset_Class text, Market_Value real);
INSERT INTO Funds VALUES ('F1','Steady Harbour Income','SHI','Low',0.3,3.1,1995),('F2','Summit Growth','SG','High',0.9,7.4,2008),('F3','Middle Way Balanced','MWB','Medium',0.5,5.2,2014),('F4','Frontier Select','FS','High',1.4,6.1,2021);
INSERT INTO Savers VALUES (1,'Greta Lindqvar','F',1954,'Nurse','T'),(2,'Osric Bell','M',1981,'Welder','F'),(3,'Mina Thackery','F',1990,'Nurse','F'),(4,'Colm Dray','M',1972,'Architect','F');
INSERT INTO Accounts VALUES (101,1,'F1',184000,0),(102,2,'F2',61000,350),(103,2,'F1',12000,80),(104,3,'F3',23000,220);
INSERT INTO Holdings VALUES (1,'F1','Brightwater Utilities','Bonds',900000),(2,'F2','Helix Robotics','Equities',1400000),(3,'F3','Helix Robotics','Equities',300000),(4,'F3','Northern Rail Trust','Bonds',450000);

-- ? Find the funds that have holdings of both the Bonds and the Equities asset class.
-- ? Which schemes invest in bonds and in equities alike?
SELECT T1.Name FROM Funds AS T1 JOIN Holdings AS T2 ON T1.Fund_Code = T2.Fund_Code WHERE T2.Asset_Class = 'Bonds' INTERSECT SELECT T1.Name FROM Funds AS T1 JOIN Holdings AS T2 ON T1.Fund_Code = T2.Fund_Code WHERE T2.Asset_Class = 'Equities';

-- ? What is the short name of the fund with the highest average return?
-- ? Give the abbreviation of the best-performing scheme.
SELECT Short_Name FROM Funds ORDER BY Average_Return DESC LIMIT 1;

-- ? Show each occupation and the number of savers who are not retired.
-- ? For each profession, how many members have not retired yet?
SELECT Occupation, count(*) FROM Savers WHERE Retired = 'F' GROUP BY Occupation;

-- ? List the names of savers with an account in a fund whose risk level is High.
-- ? Who has money in a high-risk scheme?
SELECT T1.Name FROM Savers AS T1 JOIN Accounts AS T2 ON T1.Saver_ID = T2.Saver_ID JOIN Funds AS T3 ON T2.Fund_Code = T3.Fund_Code WHERE T3.Risk_Level = 'High';

-- ? Give the name and occupation of the saver with the earliest birth year.
-- ? Who is the oldest member, and what is their job?
SELECT Name, Occupation FROM Savers ORDER BY Birth_Year LIMIT 1;

-- ? Which funds have an annual fee lower than the average annual fee?
-- ? Name the schemes that charge less than average.
SELECT Name FROM Funds WHERE Annual_Fee < (SELECT avg(Annual_Fee) FROM Funds);

-- ? What is the average balance of the accounts of female savers?
-- ? How big is a woman's pension pot on average?
SELECT avg(T1.Balance) FROM Accounts AS T1 JOIN Savers AS T2 ON T1.Saver_ID = T2.Saver_ID WHERE T2.Gender = 'F';

-- ? Show the launch year, risk level and name of each fund.
-- ? For every scheme: when it began, how risky it is, and what it is called.
SELECT Launch_Year, Risk_Level, Name FROM Funds;

-- ? Return the issuer with the greatest total market value.
-- ? In which company is the most money invested overall?
SELECT Issuer FROM Holdings GROUP BY Issuer ORDER BY sum(Market_Value) DESC LIMIT 1;

-- ? Which savers have no account?
-- ? Who has not opened a pension pot?
SELECT Name FROM Savers WHERE Saver_ID NOT IN (SELECT Saver_ID FROM Accounts);

-- ? List the names and average returns of funds launched between 2000 and 2015.
-- ? Which schemes were started from 2000 to 2015, and what does each yield on average?
SELECT Name, Average_Return FROM Funds WHERE Launch_Year BETWEEN 2000 AND 2015;

-- ? For each fund, give its name, its number of accounts and their total balance.
-- ? Name each scheme, count the pots in it, and add up what they hold.
SELECT T1.Name, count(*), sum(T2.Balance) FROM Funds AS T1 JOIN Accounts AS T2 ON T1.Fund_Code = T2.Fund_Code GROUP BY T1.Fund_Code;

-- ? Show the codes of funds without any holdings.
-- ? Which schemes own no investments? Codes only.
SELECT Fund_Code FROM Funds EXCEPT SELECT Fund_Code FROM Holdings;

-- ? Count the retired female savers.
-- ? How many of the women have gone into retirement?
SELECT count(*) FROM Savers WHERE Retired = 'T' AND Gender = 'F';

-- ? Find the issuers and market values of holdings of the fund with short name MWB.
-- ? Which companies does MWB invest in, and what is each stake worth?
SELECT T1.Issuer, T1.Market_Value FROM Holdings AS T1 JOIN Funds AS T2 ON T1.Fund_Code = T2.Fund_Code WHERE T2.Short_Name = 'MWB';

-- ? List the saver ids whose total monthly contribution exceeds 400.
-- ? Who pays in over 400 a month across all their pots? Give the ids.
SELECT Saver_ID FROM Accounts GROUP BY Saver_ID HAVING sum(Monthly_Contribution) > 400;

-- ? Find the savers whose birth year is later than that of Osric Bell.
-- ? Who is younger than Osric Bell?
SELECT Name FROM Savers WHERE Birth_Year > (SELECT Birth_Year FROM Savers WHERE Name = 'Osric Bell');

-- ? What is the name of the saver with the largest total balance?
-- ? Who has put away the most, counting all their pots?
SELECT T1.Name FROM Savers AS T1 JOIN Accounts AS T2 ON T1.Saver_ID = T2.Saver_ID GROUP BY T1.Saver_ID ORDER BY sum(T2.Balance) DESC LIMIT 1;

-- ? Give the maximum balance and the average monthly contribution of accounts.
-- ? How much is in the biggest pot, and how much is paid in per month on average?
SELECT max(Balance), avg(Monthly_Contribution) FROM Accounts;

-- ? Which occupations have male savers but no female savers?
-- ? List the jobs done by men and by none of the women.
SELECT Occupation FROM Savers WHERE Gender = 'M' EXCEPT SELECT Occupation FROM Savers WHERE Gender = 'F';

-- ? Show the average annual fee for each risk level.
-- ? What is the mean yearly charge by degree of risk?
SELECT avg(Annual_Fee), Risk_Level FROM Funds GROUP BY Risk_Level;

-- ? Find the distinct names of savers with an account in a fund that has a holding issued by Helix Robotics.
-- ? Which different people have pension money invested in Helix Robotics?
SELECT DISTINCT T1.Name FROM Savers AS T1 JOIN Accounts AS T2 ON T1.Saver_ID = T2.Saver_ID JOIN Funds AS T3 ON T2.Fund_Code = T3.Fund_Code JOIN Holdings AS T4 ON T3.Fund_Code = T4.Fund_Code WHERE T4.Issuer = 'Helix Robotics';

-- ? List the account numbers with a balance of no more than 25000, by balance from high to low.
-- ? Which pots hold 25000 at most? Give their numbers, largest pot first.
SELECT Account_No FROM Accounts WHERE Balance <= 25000 ORDER BY Balance DESC;

-- ? How many funds have no account of a saver whose occupation is Nurse?
-- ? Count the schemes that no nurse has joined.
SELECT count(*) FROM Funds WHERE Fund_Code NOT IN (SELECT T1.Fund_Code FROM Accounts AS T1 JOIN Savers AS T2 ON T1.Saver_ID = T2.Saver_ID WHERE T2.Occupation = 'Nurse');

-- ? Give the saver name and fund name for the account with the highest monthly contribution.
-- ? Who makes the biggest single monthly payment, and into which scheme?
SELECT T2.Name, T3.Name FROM Accounts AS T1 JOIN Savers AS T2 ON T1.Saver_ID = T2.Saver_ID JOIN Funds AS T3 ON T1.Fund_Code = T3.Fund_Code ORDER BY T1.Monthly_Contribution DESC LIMIT 1;

-- ? Return the occupation, birth year and name of all savers.
-- ? What does each member do for a living, when were they born, and who are they?
SELECT Occupation, Birth_Year, Name FROM Savers;

-- ? Which asset classes have fewer than 3 holdings?
-- ? Show the kinds of investment that appear less than three times.
SELECT Asset_Class FROM Holdings GROUP BY Asset_Class HAVING count(*) < 3;

-- ? List the savers who are retired or have an account with a balance above 50000.
-- ? Who has either retired or got a pot worth more than 50000?
SELECT Name FROM Savers WHERE Retired = 'T' UNION SELECT T1.Name FROM Savers AS T1 JOIN Accounts AS T2 ON T1.Saver_ID = T2.Saver_ID WHERE T2.Balance > 50000;

-- ? How many different issuers are there in holdings of the asset class Equities?
-- ? Count the distinct companies whose equities are held.
SELECT count(DISTINCT Issuer) FROM Holdings WHERE Asset_Class = 'Equities';

-- ? Show the short name and risk level of funds whose holdings have a total market value over 800000.
-- ? For schemes with investments worth more than 800000 in all, give the abbreviation and how risky they are.
SELECT T1.Short_Name, T1.Risk_Level FROM Funds AS T1 JOIN Holdings AS T2 ON T1.Fund_Code = T2.Fund_Code GROUP BY T1.Fund_Code HAVING sum(T2.Market_Value) > 800000;

-- ? Find the funds with an average return below that of every fund with risk level High.
-- ? Which schemes perform worse than all the high-risk ones?
SELECT Name FROM Funds WHERE Average_Return < (SELECT min(Average_Return) FROM Funds WHERE Risk_Level = 'High');

-- ? Count the accounts of the saver named Osric Bell.
-- ? Osric Bell has how many pension pots?
SELECT count(*) FROM Accounts AS T1 JOIN Savers AS T2 ON T1.Saver_ID = T2.Saver_ID WHERE T2.Name = 'Osric Bell';
