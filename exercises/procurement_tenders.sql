CREATE TABLE Authority (Auth_No int PRIMARY KEY, Name text, Level text, Annual_Budget real);
CREATE TABLE Supplier (Supp_No int PRIMARY KEY, Name text, Base text, Headcount int, Turnover real, Is_Local int);
CREATE TABLE Tender (Tender_No int PRIMARY KEY, Subject text, Category text, Est_Value real, Deadline text, Term_Years int, Issued_By int REFERENCES Authority(Auth_No), Winner int REFERENCES Supplier(Supp_No));
CREATE TABLE Proposal (Tender_No int REFERENCES Tender(Tender_No), Supp_No int REFERENCES Supplier(Supp_No), Quote real, Quality_Score int, Status text);
INSERT INTO Authority VALUES (1,'Harbour Board','Regional',12000000),(2,'Ember Vale Council','Municipal',4500000),(3,'Rivers Agency','National',60000000);
INSERT INTO Supplier VALUES (1,'Tarmac Brothers','Ember Vale',140,9000000,1),(2,'Cleanline','Sutter',35,1200000,0),(3,'Bytewright','Sutter',60,5400000,0),(4,'Greenedge','Ember Vale',8,300000,1);
INSERT INTO Tender VALUES (1,'Quay Resurfacing','Works',800000,'2023-03-31',2,1,1),(2,'Office Cleaning','Services',90000,'2023-06-15',3,2,2),(3,'Street Resurfacing','Works',450000,'2024-01-20',1,2,1),(4,'Server Racks','Goods',150000,'2024-05-10',1,1,3);
INSERT INTO Proposal VALUES (1,1,760000,82,'Accepted'),(2,2,95000,74,'Accepted'),(2,4,70000,51,'Disqualified'),(3,1,430000,79,'Accepted'),(3,4,410000,60,'Declined'),(4,3,149000,90,'Accepted');

-- ? Find the suppliers that have submitted a proposal but are not the winner of any tender.
-- ? Which firms have bid and never won?
SELECT T1.Name FROM Supplier AS T1 JOIN Proposal AS T2 ON T1.Supp_No = T2.Supp_No EXCEPT SELECT T1.Name FROM Supplier AS T1 JOIN Tender AS T2 ON T1.Supp_No = T2.Winner;

-- ? What is the name of the winner of the tender with the subject Office Cleaning?
-- ? Who got the Office Cleaning contract?
SELECT T1.Name FROM Supplier AS T1 JOIN Tender AS T2 ON T1.Supp_No = T2.Winner WHERE T2.Subject = 'Office Cleaning';

-- ? Show the supplier names and quotes of proposals for the tender with the subject Street Resurfacing.
-- ? Who bid for Street Resurfacing, and at what price?
SELECT T1.Name, T2.Quote FROM Supplier AS T1 JOIN Proposal AS T2 ON T1.Supp_No = T2.Supp_No JOIN Tender AS T3 ON T2.Tender_No = T3.Tender_No WHERE T3.Subject = 'Street Resurfacing';

-- ? List the tender subjects in ascending order of deadline.
-- ? What are the contracts about? Put the one that closes soonest first.
SELECT Subject FROM Tender ORDER BY Deadline;

-- ? For each tender number, give the minimum quote and the maximum quality score.
-- ? By contract number, what was the cheapest price offered and the best mark given?
SELECT Tender_No, min(Quote), max(Quality_Score) FROM Proposal GROUP BY Tender_No;

-- ? Which authorities have issued no tender?
-- ? Name the public bodies that never put a contract out to bid.
SELECT Name FROM Authority WHERE Auth_No NOT IN (SELECT Issued_By FROM Tender);

-- ? Find the local suppliers with a headcount below 50.
-- ? Which local firms employ fewer than 50 people?
SELECT Name FROM Supplier WHERE Is_Local = 1 AND Headcount < 50;

-- ? Show each authority's name and the total estimated value of the tenders it issued.
-- ? For every public body, what is it called and what are its contracts expected to be worth in all?
SELECT T1.Name, sum(T2.Est_Value) FROM Authority AS T1 JOIN Tender AS T2 ON T1.Auth_No = T2.Issued_By GROUP BY T1.Auth_No;

-- ? Give the deadline, category and subject of all tenders.
-- ? When does each contract close, what type is it, and what is it for?
SELECT Deadline, Category, Subject FROM Tender;

-- ? Which category has the greatest total estimated value?
-- ? What type of contract is worth the most altogether?
SELECT Category FROM Tender GROUP BY Category ORDER BY sum(Est_Value) DESC LIMIT 1;

-- ? List suppliers with a turnover greater than that of every supplier whose base is Sutter.
-- ? Which firms have higher revenue than all those located in Sutter?
SELECT Name FROM Supplier WHERE Turnover > (SELECT max(Turnover) FROM Supplier WHERE Base = 'Sutter');

-- ? Show the subjects of tenders that have a proposal whose quote exceeds the estimated value.
-- ? For which contracts did someone ask more than they were expected to be worth? Say what they are about.
SELECT T1.Subject FROM Tender AS T1 JOIN Proposal AS T2 ON T1.Tender_No = T2.Tender_No WHERE T2.Quote > T1.Est_Value;

-- ? Count the proposals whose status is not Disqualified.
-- ? How many bids escaped being disqualified?
SELECT count(*) FROM Proposal WHERE Status != 'Disqualified';

-- ? Which authorities issued both a Works tender and a Goods tender?
-- ? What public bodies have bought works and also goods?
SELECT T1.Name FROM Authority AS T1 JOIN Tender AS T2 ON T1.Auth_No = T2.Issued_By WHERE T2.Category = 'Works' INTERSECT SELECT T1.Name FROM Authority AS T1 JOIN Tender AS T2 ON T1.Auth_No = T2.Issued_By WHERE T2.Category = 'Goods';

-- ? Return the name and base of the supplier that is the winner of the most tenders.
-- ? Which firm has landed the most contracts, and where is it located?
SELECT T1.Name, T1.Base FROM Supplier AS T1 JOIN Tender AS T2 ON T1.Supp_No = T2.Winner GROUP BY T1.Supp_No ORDER BY count(*) DESC LIMIT 1;

-- ? What are the subject and estimated value of the tender with the most term years?
-- ? What is the longest-running contract for, and what is it thought to be worth?
SELECT Subject, Est_Value FROM Tender ORDER BY Term_Years DESC LIMIT 1;

-- ? Give the supplier numbers with an average quality score of at least 75.
-- ? Which firms' bids are marked 75 or better on average? Show their numbers.
SELECT Supp_No FROM Proposal GROUP BY Supp_No HAVING avg(Quality_Score) >= 75;

-- ? What is the average headcount of suppliers that are not the winner of any tender?
-- ? On average, how many staff do the firms that have won nothing have?
SELECT avg(Headcount) FROM Supplier WHERE Supp_No NOT IN (SELECT Winner FROM Tender);

-- ? How many proposals were made for tenders issued by the authority Harbour Board?
-- ? Count the bids that the Harbour Board has received.
SELECT count(*) FROM Proposal AS T1 JOIN Tender AS T2 ON T1.Tender_No = T2.Tender_No JOIN Authority AS T3 ON T2.Issued_By = T3.Auth_No WHERE T3.Name = 'Harbour Board';

-- ? Find the total estimated value of tenders whose subject contains Resurfacing.
-- ? What are the contracts that mention resurfacing worth in total?
SELECT sum(Est_Value) FROM Tender WHERE Subject LIKE '%Resurfacing%';

-- ? Show the numbers of suppliers with a turnover under 2000000 or with a Disqualified proposal.
-- ? Which firms have revenue below 2000000 or have had a bid disqualified? Numbers only.
SELECT Supp_No FROM Supplier WHERE Turnover < 2000000 UNION SELECT Supp_No FROM Proposal WHERE Status = 'Disqualified';

-- ? Show the number of suppliers and their total headcount for each base.
-- ? How many firms and how many employees are there in each location?
SELECT count(*), sum(Headcount), Base FROM Supplier GROUP BY Base;

-- ? List the subject and deadline of tenders with more than 1 proposal.
-- ? For contracts that drew more than one bid, what are they for and when do they close?
SELECT T1.Subject, T1.Deadline FROM Tender AS T1 JOIN Proposal AS T2 ON T1.Tender_No = T2.Tender_No GROUP BY T1.Tender_No HAVING count(*) > 1;

-- ? Show the turnover, headcount and name of each supplier.
-- ? I'd like every firm's revenue, staff numbers and name.
SELECT Turnover, Headcount, Name FROM Supplier;

-- ? Find the quotes of proposals with a quality score above the average.
-- ? What prices were offered in the bids marked better than average?
SELECT Quote FROM Proposal WHERE Quality_Score > (SELECT avg(Quality_Score) FROM Proposal);

-- ? What is the level of the authority with the smallest annual budget?
-- ? Which tier of government is the body with least to spend each year?
SELECT Level FROM Authority ORDER BY Annual_Budget LIMIT 1;

-- ? For tenders whose winner is a local supplier, give the issuing authority's name and the supplier's name.
-- ? Which public bodies awarded a contract to a local firm, and to which firm?
SELECT T2.Name, T3.Name FROM Tender AS T1 JOIN Authority AS T2 ON T1.Issued_By = T2.Auth_No JOIN Supplier AS T3 ON T1.Winner = T3.Supp_No WHERE T3.Is_Local = 1;

-- ? Among proposals with a quote under 500000, which status is the most common?
-- ? What most often became of bids cheaper than 500000?
SELECT Status FROM Proposal WHERE Quote < 500000 GROUP BY Status ORDER BY count(*) DESC LIMIT 1;

-- ? Which tender numbers have proposals from both the supplier Cleanline and the supplier Greenedge?
-- ? Give the numbers of contracts that Cleanline and Greenedge both competed for.
SELECT T1.Tender_No FROM Proposal AS T1 JOIN Supplier AS T2 ON T1.Supp_No = T2.Supp_No WHERE T2.Name = 'Cleanline' INTERSECT SELECT T1.Tender_No FROM Proposal AS T1 JOIN Supplier AS T2 ON T1.Supp_No = T2.Supp_No WHERE T2.Name = 'Greenedge';

-- ? Count the tenders with an estimated value between 100000 and 500000.
-- ? How many contracts is worth from 100000 to 500000?
SELECT count(*) FROM Tender WHERE Est_Value BETWEEN 100000 AND 500000;

-- ? Show the subjects of tenders in the same category as the tender Quay Resurfacing.
-- ? What are the contracts of the same type as Quay Resurfacing about?
SELECT Subject FROM Tender WHERE Category = (SELECT Category FROM Tender WHERE Subject = 'Quay Resurfacing');

-- ? Which supplier made the proposal with the highest quality score?
-- ? Whose bid got the top mark?
SELECT T1.Name FROM Supplier AS T1 JOIN Proposal AS T2 ON T1.Supp_No = T2.Supp_No ORDER BY T2.Quality_Score DESC LIMIT 1;
