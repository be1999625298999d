CREATE TABLE Sectors (Sector_Code text PRIMARY KEY, Sector_Name text);
CREATE TABLE Companies (Reg_No int PRIMARY KEY, Name text, Former_Name text, Sector text REFERENCES Sectors(Sector_Code), HQ text, Founded int, Employees int, Sales_M real, Profit_M real, Debt_M real);
CREATE TABLE Mergers (Id int PRIMARY KEY, Acquirer int REFERENCES Companies(Reg_No), Target int REFERENCES Companies(Reg_No), Year int, Value_M real, Premium_Pct real, Hostile text, Status text);
CREATE TABLE Banks (Id int PRIMARY KEY, Name text, HQ text);
CREATE TABLE Advises (Bank int REFERENCES Banks(Id), Merger int REFERENCES Mergers(Id), Fee_M real);
INSERT INTO Sectors VALUES ('CH','Chemicals'),('ME','Media'),('LO','Logistics');
INSERT INTO Companies VALUES (1,'Altrex','Alder Dyeworks','CH','Basel',1902,14000,5200,480,900),(2,'Polyvane',NULL,'CH','Turin',1977,2100,640,35,210),(3,'Brightpage','Evening Courier','ME','Dublin',1951,800,150,9,60),(4,'Haulmark',NULL,'LO','Turin',2004,5300,1100,70,400);
INSERT INTO Mergers VALUES (1,1,2,2019,880,28,'N','Completed'),(2,1,4,2022,1500,41,'Y','Blocked'),(3,4,3,2022,190,15,'N','Completed');
INSERT INTO Banks VALUES (1,'Marchand Frey','Geneva'),(2,'Stannard','London');
INSERT INTO Advises VALUES (1,1,6.5),(2,1,4),(1,2,9);

-- ? What are the names of the targets of the acquirer Altrex?
-- ? Which firms has "Altrex" bid for?
SELECT T3.Name FROM Mergers AS T1 JOIN Companies AS T2 ON T1.Acquirer = T2.Reg_No JOIN Companies AS T3 ON T1.Target = T3.Reg_No WHERE T2.Name = 'Altrex';

-- ? Show the name and HQ of the companies that were the target of a hostile merger.
-- ? Which firms received a hostile takeover bid, and where are they based?
SELECT T1.Name, T1.HQ FROM Companies AS T1 JOIN Mergers AS T2 ON T1.Reg_No = T2.Target WHERE T2.Hostile = 'Y';

-- ? Which company was the acquirer in the most mergers? Give its registration number, name and the count.
-- ? List the id and name of the firm that made the most takeover bids, and how many it made.
SELECT T1.Reg_No, T1.Name, count(*) FROM Companies AS T1 JOIN Mergers AS T2 ON T1.Reg_No = T2.Acquirer GROUP BY T1.Reg_No ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total fee of the bank Marchand Frey on Completed mergers?
-- ? How much did Marchand Frey earn altogether from deals that were completed?
SELECT sum(T1.Fee_M) FROM Advises AS T1 JOIN Banks AS T2 ON T1.Bank = T2.Id JOIN Mergers AS T3 ON T1.Merger = T3.Id WHERE T2.Name = 'Marchand Frey' AND T3.Status = 'Completed';

-- ? List the former name and name of companies that have a former name.
-- ? For the firms that were renamed, what were they called before and what are they called now?
SELECT Former_Name, Name FROM Companies WHERE Former_Name IS NOT NULL;

-- ? What is the average number of employees of companies that were never a target?
-- ? Among firms that nobody has bid for, what is the mean size of the workforce?
SELECT avg(Employees) FROM Companies WHERE Reg_No NOT IN (SELECT Target FROM Mergers);

-- ? Find the names of companies that have been both an acquirer and a target.
-- ? Which firms have made a takeover bid and have also received one?
SELECT T1.Name FROM Companies AS T1 JOIN Mergers AS T2 ON T1.Reg_No = T2.Acquirer INTERSECT SELECT T1.Name FROM Companies AS T1 JOIN Mergers AS T2 ON T1.Reg_No = T2.Target;

-- ? For each sector of the target, show the sector name and the average premium.
-- ? List every industry with the mean premium offered for firms being bought in it.
SELECT T1.Sector_Name, avg(T3.Premium_Pct) FROM Sectors AS T1 JOIN Companies AS T2 ON T1.Sector_Code = T2.Sector JOIN Mergers AS T3 ON T2.Reg_No = T3.Target GROUP BY T1.Sector_Code;

-- ? Give the acquirer name, target name and value of the merger with the highest value.
-- ? In the biggest deal, who was buying, who was being bought, and for how much?
SELECT T2.Name, T3.Name, T1.Value_M FROM Mergers AS T1 JOIN Companies AS T2 ON T1.Acquirer = T2.Reg_No JOIN Companies AS T3 ON T1.Target = T3.Reg_No ORDER BY T1.Value_M DESC LIMIT 1;

-- ? Which banks advised on mergers whose target was Polyvane?
-- ? Name the advisers on the takeover of 'Polyvane'.
SELECT T1.Name FROM Banks AS T1 JOIN Advises AS T2 ON T1.Id = T2.Bank JOIN Mergers AS T3 ON T2.Merger = T3.Id JOIN Companies AS T4 ON T3.Target = T4.Reg_No WHERE T4.Name = 'Polyvane';

-- ? Show the years and values of mergers that no bank advised on.
-- ? When did the deals without any adviser take place, and what were they worth?
SELECT Year, Value_M FROM Mergers WHERE Id NOT IN (SELECT Merger FROM Advises);

-- ? Show the name and the profit divided by sales of companies in the Chemicals sector.
-- ? For firms in the chemicals industry, what are they called and what is their ratio of earnings to turnover?
SELECT T1.Name, T1.Profit_M / T1.Sales_M FROM Companies AS T1 JOIN Sectors AS T2 ON T1.Sector = T2.Sector_Code WHERE T2.Sector_Name = 'Chemicals';

-- ? Which year had the highest total value of Completed mergers?
-- ? In what year were the completed deals worth the most when added up?
SELECT Year FROM Mergers WHERE Status = 'Completed' GROUP BY Year ORDER BY sum(Value_M) DESC LIMIT 1;

-- ? List the names of banks that never advised on a Blocked merger.
-- ? Which advisers have not worked on any deal that was blocked?
SELECT Name FROM Banks WHERE Id NOT IN (SELECT T1.Bank FROM Advises AS T1 JOIN Mergers AS T2 ON T1.Merger = T2.Id WHERE T2.Status = 'Blocked');

-- ? What are the name and debt of the earliest founded company with HQ in Turin?
-- ? Which is the oldest firm based in Turin, and how much does it owe?
SELECT Name, Debt_M FROM Companies WHERE HQ = 'Turin' ORDER BY Founded LIMIT 1;

-- ? Give the id and year of mergers advised by at least 2 banks.
-- ? Which deals had two or more advisers? Show the id and when it happened.
SELECT T1.Id, T1.Year FROM Mergers AS T1 JOIN Advises AS T2 ON T1.Id = T2.Merger GROUP BY T1.Id HAVING count(*) >= 2;

-- ? How many mergers in 2022 had an acquirer from the Logistics sector?
-- ? Count the bids made by logistics firms during 2022.
SELECT count(*) FROM Mergers AS T1 JOIN Companies AS T2 ON T1.Acquirer = T2.Reg_No JOIN Sectors AS T3 ON T2.Sector = T3.Sector_Code WHERE T1.Year = 2022 AND T3.Sector_Name = 'Logistics';

-- ? Find the target names of mergers with a premium above the average premium.
-- ? For which firms was a higher than average premium offered?
SELECT T1.Name FROM Companies AS T1 JOIN Mergers AS T2 ON T1.Reg_No = T2.Target WHERE T2.Premium_Pct > (SELECT avg(Premium_Pct) FROM Mergers);

-- ? Show the names of acquirers with a Completed merger but no Blocked merger.
-- ? Which buyers have completed a takeover and never had one blocked?
SELECT T1.Name FROM Companies AS T1 JOIN Mergers AS T2 ON T1.Reg_No = T2.Acquirer WHERE T2.Status = 'Completed' EXCEPT SELECT T1.Name FROM Companies AS T1 JOIN Mergers AS T2 ON T1.Reg_No = T2.Acquirer WHERE T2.Status = 'Blocked';

-- ? For each bank, give the name, the HQ and the number of mergers it advised on.
-- ? What is each adviser called, where is it based, and on how many deals did it work?
SELECT T1.Name, T1.HQ, count(*) FROM Banks AS T1 JOIN Advises AS T2 ON T1.Id = T2.Bank GROUP BY T1.Id;

-- ? List the year and status of mergers whose target has more than 2000 employees.
-- ? When were bids made for firms employing over 2000 people, and how did they turn out?
SELECT T1.Year, T1.Status FROM Mergers AS T1 JOIN Companies AS T2 ON T1.Target = T2.Reg_No WHERE T2.Employees > 2000;

-- ? What are the ids of mergers in which the acquirer and the target are in the same sector?
-- ? Which deals were between a buyer and a bought firm of the same industry? Give the ids.
SELECT T1.Id FROM Mergers AS T1 JOIN Companies AS T2 ON T1.Acquirer = T2.Reg_No JOIN Companies AS T3 ON T1.Target = T3.Reg_No WHERE T2.Sector = T3.Sector;

-- ? Give the names of companies with sales above 5000 or that were an acquirer in 2022.
-- ? Which firms either have a turnover of more than 5000 million or made a bid in 2022?
SELECT Name FROM Companies WHERE Sales_M > 5000 UNION SELECT T1.Name FROM Companies AS T1 JOIN Mergers AS T2 ON T1.Reg_No = T2.Acquirer WHERE T2.Year = 2022;

-- ? How many acquirers have more than one merger?
-- ? What is the number of firms that made over 1 takeover bid?
SELECT count(*) FROM (SELECT Acquirer FROM Mergers GROUP BY Acquirer HAVING count(*) > 1);

-- ? Show the names of sectors whose companies have total employees over 5000.
-- ? Which industries give work to more than 5000 people in all?
SELECT T1.Sector_Name FROM Sectors AS T1 JOIN Companies AS T2 ON T1.Sector_Code = T2.Sector GROUP BY T1.Sector_Code HAVING sum(T2.Employees) > 5000;

-- ? What are the name of the bank and the merger year for the largest fee?
-- ? Which adviser was paid the most on a single deal, and in what year was that deal?
SELECT T2.Name, T3.Year FROM Advises AS T1 JOIN Banks AS T2 ON T1.Bank = T2.Id JOIN Mergers AS T3 ON T1.Merger = T3.Id ORDER BY T1.Fee_M DESC LIMIT 1;

-- ? Which companies have a higher profit than every company in Turin? List name and profit.
-- ? Give the name and earnings of firms that earn more than all those based in Turin.
SELECT Name, Profit_M FROM Companies WHERE Profit_M > (SELECT max(Profit_M) FROM Companies WHERE HQ = 'Turin');

-- ? What are the minimum and maximum fee on mergers that were not hostile?
-- ? For non-hostile deals, give the least and the most that an adviser was paid.
SELECT min(T1.Fee_M), max(T1.Fee_M) FROM Advises AS T1 JOIN Mergers AS T2 ON T1.Merger = T2.Id WHERE T2.Hostile = 'N';

-- ? Show the name and sector name of companies whose former name contains 'Courier'.
-- ? Some firm used to have the word Courier in its name. What is it called now and what industry is it in?
SELECT T1.Name, T2.Sector_Name FROM Companies AS T1 JOIN Sectors AS T2 ON T1.Sector = T2.Sector_Code WHERE T1.Former_Name LIKE '%Courier%';

-- ? List the names of acquirers in descending order of the total value of their mergers.
-- ? Rank the buyers by name, starting from the one whose bids add up to the most.
SELECT T1.Name FROM Companies AS T1 JOIN Mergers AS T2 ON T1.Reg_No = T2.Acquirer GROUP BY T1.Reg_No ORDER BY sum(T2.Value_M) DESC;

-- ? What are the target names of Completed mergers with a value between 100 and 900?
-- ? Which firms were bought for 100 to 900 million in a deal that was completed?
SELECT T1.Name FROM Companies AS T1 JOIN Mergers AS T2 ON T1.Reg_No = T2.Target WHERE T2.Status = 'Completed' AND T2.Value_M BETWEEN 100 AND 900;

-- ? How many different banks advised on mergers after 2018?
-- ? Count the distinct advisers that worked on deals later than 2018.
SELECT count(DISTINCT T1.Bank) FROM Advises AS T1 JOIN Mergers AS T2 ON T1.Merger = T2.Id WHERE T2.Year > 2018;
