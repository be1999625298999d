CREATE TABLE Issuer (IssuerId int PRIMARY KEY, LegalName text, ShortName text, Sector text, Rating text, EstdYr int);
CREATE TABLE Bank (Id int PRIMARY KEY, Name text, HqCity text);
CREATE TABLE Bond (Isin text PRIMARY KEY, Borrower int REFERENCES Issuer(IssuerId), LeadBank int REFERENCES Bank(Id), PayingAgent int REFERENCES Bank(Id), CouponPct real, YieldPct real, FaceAmt int, Ccy text, IssueYr text, MaturityYr text, Rating text, Callable int);
CREATE TABLE Trade (TradeId int PRIMARY KEY, Isin text REFERENCES Bond(Isin), Number int, Price real, TradeDt text, SettleDt text);
INSERT INTO Issuer VALUES (1,'Northgate Water Holdings','Northgate','Utilities','AA',1974),(2,'Pell Freight Group','Pell','Transport','BBB',1998),(3,'Orin Power Limited','Orin','Utilities','BBB',2006);
INSERT INTO Bank VALUES (1,'Harrow Capital','London'),(2,'Lindt Brothers','Zurich'),(3,'Cole Trust','London');
INSERT INTO Bond VALUES ('XS101',1,1,2,3.5,4.1,500,'EUR','2018','2028','AA',0),('XS202',2,2,3,5.25,4.9,300,'USD','2021','2031','AA',1),('XS303',1,1,3,4,4.4,750,'USD','2022','2042','BBB',1);
INSERT INTO Trade VALUES (1,'XS101',40,97.2,'2024-02-01','2024-02-05'),(2,'XS202',15,102.4,'2024-02-07','2024-02-09'),(3,'XS101',60,96.8,'2024-03-11','2024-03-13');

-- ? List the ISINs of bonds whose rating is BBB.
-- ? Which securities are graded BBB?
SELECT Isin FROM Bond WHERE Rating = 'BBB';

-- ? List the ISINs of bonds whose issuer's rating is BBB.
-- ? Which securities come from a company graded BBB?
SELECT T1.Isin FROM Bond AS T1 JOIN Issuer AS T2 ON T1.Borrower = T2.IssuerId WHERE T2.Rating = 'BBB';

-- ? What is the name of the lead bank of bond XS202?
-- ? Who led the XS202 deal?
SELECT T2.Name FROM Bond AS T1 JOIN Bank AS T2 ON T1.LeadBank = T2.Id WHERE T1.Isin = 'XS202';

-- ? What is the name of the paying agent of bond XS202?
-- ? Which bank handles the payments on XS202?
SELECT T2.Name FROM Bond AS T1 JOIN Bank AS T2 ON T1.PayingAgent = T2.Id WHERE T1.Isin = 'XS202';

-- ? Show ISINs of bonds with an issue year after 2020.
-- ? Which bonds came out later than 2020?
SELECT Isin FROM Bond WHERE IssueYr > 2020;

-- ? Show ISINs of bonds with a maturity year after 2030.
-- ? Which bonds fall due later than 2030?
SELECT Isin FROM Bond WHERE MaturityYr > 2030;

-- ? What is the number of trades in XS101?
-- ? How many times did XS101 change hands?
SELECT count(*) FROM Trade WHERE Isin = 'XS101';

-- ? What is the total number of bonds traded across the trades in XS101?
-- ? How many units of XS101 changed hands altogether?
SELECT sum(Number) FROM Trade WHERE Isin = 'XS101';

-- ? Give the legal name of the issuer with the most bonds.
-- ? Full name of the company that has come to market most often?
SELECT T1.LegalName FROM Issuer AS T1 JOIN Bond AS T2 ON T1.IssuerId = T2.Borrower GROUP BY T1.IssuerId ORDER BY count(*) DESC LIMIT 1;

-- ? Give the legal name of the issuer of the bond with the largest face amount.
-- ? Full name of the company behind the single biggest bond?
SELECT T1.LegalName FROM Issuer AS T1 JOIN Bond AS T2 ON T1.IssuerId = T2.Borrower ORDER BY T2.FaceAmt DESC LIMIT 1;

-- ? Give the short name of the issuer with the largest total face amount.
-- ? Abbreviated name of the company that has borrowed the most money overall?
SELECT T1.ShortName FROM Issuer AS T1 JOIN Bond AS T2 ON T1.IssuerId = T2.Borrower GROUP BY T1.IssuerId ORDER BY sum(T2.FaceAmt) DESC LIMIT 1;

-- ? Which ISINs have a yield above that of every EUR bond?
-- ? Find bonds that yield more than all the ones in EUR.
SELECT Isin FROM Bond WHERE YieldPct > (SELECT max(YieldPct) FROM Bond WHERE Ccy = 'EUR');

-- ? Which ISINs have a yield above that of at least one EUR bond?
-- ? Find bonds that yield more than the lowest-yielding one in EUR.
SELECT Isin FROM Bond WHERE YieldPct > (SELECT min(YieldPct) FROM Bond WHERE Ccy = 'EUR');

-- ? List issuers' short names in ascending order of year established.
-- ? Abbreviated company names, from the oldest firm to the youngest.
SELECT ShortName FROM Issuer ORDER BY EstdYr ASC;

-- ? List issuers' short names in descending order of year established.
-- ? Abbreviated company names, from the youngest firm to the oldest.
SELECT ShortName FROM Issuer ORDER BY EstdYr DESC;

-- ? For callable bonds, show the ISIN and the issue and maturity years. Add the coupon and currency.
-- ? Which bonds can be called, when did they come out and when are they due? I also want the coupon and what money they are denominated in.
SELECT Isin, IssueYr, MaturityYr, CouponPct, Ccy FROM Bond WHERE Callable = 1;

-- ? Names of banks that are lead bank on no bond.
-- ? Which banks have never led a deal?
SELECT Name FROM Bank WHERE Id NOT IN (SELECT LeadBank FROM Bond);

-- ? Names of banks that are paying agent on no bond.
-- ? Which banks have never handled the payments for a deal?
SELECT Name FROM Bank WHERE Id NOT IN (SELECT PayingAgent FROM Bond);

-- ? Which bank ids appear both as lead bank and as paying agent?
-- ? Ids of banks that have led a deal and also handled payments for one.
SELECT LeadBank FROM Bond INTERSECT SELECT PayingAgent FROM Bond;

-- ? Which bank ids appear either as lead bank or as paying agent?
-- ? Ids of banks that have led a deal or handled payments for one.
SELECT LeadBank FROM Bond UNION SELECT PayingAgent FROM Bond;

-- ? Show the currencies whose average coupon is over 4.
-- ? In which denominations do bonds carry a mean coupon above 4 percent?
SELECT Ccy FROM Bond GROUP BY Ccy HAVING avg(CouponPct) > 4;

-- ? For bonds with a coupon over 4, show each currency and the count.
-- ? List each denomination with how many of its bonds carry a coupon above 4 percent.
SELECT Ccy, count(*) FROM Bond WHERE CouponPct > 4 GROUP BY Ccy;

-- ? What is the average trade price of bonds from issuers in the Utilities sector?
-- ? At what mean price does the debt of Utilities companies change hands?
SELECT avg(T1.Price) FROM Trade AS T1 JOIN Bond AS T2 ON T1.Isin = T2.Isin JOIN Issuer AS T3 ON T2.Borrower = T3.IssuerId WHERE T3.Sector = 'Utilities';

-- ? What is the average trade price of the bonds that issuers have sold?
-- ? At what mean price does company debt change hands?
SELECT avg(Price) FROM Trade;

-- ? Ids of trades with a settlement date of 2024-02-09.
-- ? Which transactions settled on 2024-02-09? Just ids.
SELECT TradeId FROM Trade WHERE SettleDt = '2024-02-09';

-- ? Ids of trades with a trade date of 2024-02-07.
-- ? Which transactions were struck on 2024-02-07? Just ids.
SELECT TradeId FROM Trade WHERE TradeDt = '2024-02-07';

-- ? Count the non-callable USD bonds with a face amount of at least 300.
-- ? How many bonds in USD cannot be called and are no smaller than 300?
SELECT count(*) FROM Bond WHERE Callable = 0 AND Ccy = 'USD' AND FaceAmt >= 300;

-- ? hq city of Cole Trust?
-- ? Where is Cole Trust based?
SELECT HqCity FROM Bank WHERE Name = 'Cole Trust';

-- ? What distinct sectors do we have?
-- ? Tell me the different industries the borrowers are in.
SELECT DISTINCT Sector FROM Issuer;

-- ? ISINs of the 2 bonds with the highest yield
-- ? Which 2 securities yield most?
SELECT Isin FROM Bond ORDER BY YieldPct DESC LIMIT 2;

-- ? Which legal names contain "Water"?
-- ? Give me full company names with Water in them.
SELECT LegalName FROM Issuer WHERE LegalName LIKE '%Water%';

-- ? How many bonds have no trades?
-- ? Count the securities that nobody ever bought or sold.
SELECT count(*) FROM Bond WHERE Isin NOT IN (SELECT Isin FROM Trade);

-- ? What is the rating of Pell?
-- ? how is the company known for short as Pell graded
SELECT Rating FROM Issuer WHERE ShortName = 'Pell';
