CREATE TABLE CURRENCY (ISO text PRIMARY KEY, CCY_NAME text, BUY_RATE real, SELL_RATE real, HIGHEST real);
CREATE TABLE KIOSK (KIOSK_NO int PRIMARY KEY, LOCATION text, SITE_TYPE text, COMM_PCT real, OPEN_24H text, NUM_WINDOWS int);
CREATE TABLE TXN (TXN_NO int PRIMARY KEY, KIOSK_NO int REFERENCES KIOSK(KIOSK_NO), FROM_CCY text REFERENCES CURRENCY(ISO), TO_CCY text REFERENCES CURRENCY(ISO), AMT real, FEE real, TXN_DATE text, PAY_METHOD text);
CREATE TABLE STOCK (KIOSK_NO int REFERENCES KIOSK(KIOSK_NO), ISO text REFERENCES CURRENCY(ISO), ON_HAND real);
INSERT INTO CURRENCY VALUES ('EUR','Euro',1.12,1.18,1.24),('JPY','Yen',178,186,191),('CHF','Franc',1.08,1.14,1.2),('MXN','Peso',20.5,22.4,25);
INSERT INTO KIOSK VALUES (1,'Pier Gate','Harbour',2.5,'N',1),(2,'Central Concourse','Station',3,'Y',4),(3,'Willow Arcade','Mall',1.5,'N',2),(4,'North Platform','Station',2,'N',1);
INSERT INTO TXN VALUES (1,2,'EUR','JPY',400,12,'2024-03-01','Cash'),(2,2,'CHF','EUR',950,28.5,'2024-03-04','Card'),(3,1,'EUR','CHF',120,3,'2024-04-10','Cash'),(4,3,'EUR','JPY',2000,30,'2024-05-22','Card');
INSERT INTO STOCK VALUES (1,'EUR',8000),(2,'EUR',30000),(2,'JPY',900000),(3,'CHF',4500);

-- ? For each kiosk number, show the total fee of its transactions.
-- ? By kiosk number, how much has been earned in charges?
SELECT KIOSK_NO, sum(FEE) FROM TXN GROUP BY KIOSK_NO;

-- ? What is the location of the kiosk with the lowest commission percentage?
-- ? Where is the booth that takes the smallest cut?
SELECT LOCATION FROM KIOSK ORDER BY COMM_PCT LIMIT 1;

-- ? Count the transactions whose to currency is named Yen.
-- ? How many times was money changed into yen?
SELECT count(*) FROM TXN AS T1 JOIN CURRENCY AS T2 ON T1.TO_CCY = T2.ISO WHERE T2.CCY_NAME = 'Yen';

-- ? Give the name of the currency that is the from currency of the most transactions.
-- ? Which money do customers most often change out of?
SELECT T1.CCY_NAME FROM CURRENCY AS T1 JOIN TXN AS T2 ON T1.ISO = T2.FROM_CCY GROUP BY T1.ISO ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of currencies not in stock at any kiosk.
-- ? Which kinds of money does no booth keep?
SELECT CCY_NAME FROM CURRENCY WHERE ISO NOT IN (SELECT ISO FROM STOCK);

-- ? Show the sell rate, buy rate and name of every currency.
-- ? What do we sell each currency at, what do we buy it at, and what is it called?
SELECT SELL_RATE, BUY_RATE, CCY_NAME FROM CURRENCY;

-- ? Show the ISO codes that occur as a from currency or as a to currency in a transaction.
-- ? Give the codes of all money that was either handed in or paid out in an exchange.
SELECT FROM_CCY FROM TXN UNION SELECT TO_CCY FROM TXN;

-- ? What is the highest of the currency named Peso?
-- ? What record high has the peso reached?
SELECT HIGHEST FROM CURRENCY WHERE CCY_NAME = 'Peso';

-- ? Find the highest amount of a transaction with pay method Cash.
-- ? What is the largest sum anyone has changed in cash?
SELECT max(AMT) FROM TXN WHERE PAY_METHOD = 'Cash';

-- ? List the locations of kiosks with stock of the currency named Euro.
-- ? Where can I get euros?
SELECT T1.LOCATION FROM KIOSK AS T1 JOIN STOCK AS T2 ON T1.KIOSK_NO = T2.KIOSK_NO JOIN CURRENCY AS T3 ON T2.ISO = T3.ISO WHERE T3.CCY_NAME = 'Euro';

-- ? Which site type has the most kiosks?
-- ? In what sort of place are booths most commonly found?
SELECT SITE_TYPE FROM KIOSK GROUP BY SITE_TYPE ORDER BY count(*) DESC LIMIT 1;

-- ? Return the numbers and dates of transactions with a fee above the average fee.
-- ? Which exchanges were charged more than average? Give the number and when each happened.
SELECT TXN_NO, TXN_DATE FROM TXN WHERE FEE > (SELECT avg(FEE) FROM TXN);

-- ? What is the total number of windows of kiosks with site type Station?
-- ? How many windows do the station booths have between them?
SELECT sum(NUM_WINDOWS) FROM KIOSK WHERE SITE_TYPE = 'Station';

-- ? Find the locations of kiosks with both Cash and Card transactions.
-- ? Where have customers paid by cash and also by card?
SELECT T1.LOCATION FROM KIOSK AS T1 JOIN TXN AS T2 ON T1.KIOSK_NO = T2.KIOSK_NO WHERE T2.PAY_METHOD = 'Cash' INTERSECT SELECT T1.LOCATION FROM KIOSK AS T1 JOIN TXN AS T2 ON T1.KIOSK_NO = T2.KIOSK_NO WHERE T2.PAY_METHOD = 'Card';

-- ? Show the average transaction amount for each kiosk site type.
-- ? How much is changed in an average deal, by kind of site?
SELECT avg(T1.AMT), T2.SITE_TYPE FROM TXN AS T1 JOIN KIOSK AS T2 ON T1.KIOSK_NO = T2.KIOSK_NO GROUP BY T2.SITE_TYPE;

-- ? Give the location and commission percentage of kiosks that are open 24h.
-- ? Where are the booths that never close, and what cut do they take?
SELECT LOCATION, COMM_PCT FROM KIOSK WHERE OPEN_24H = 'Y';

-- ? List the ISO codes whose total on hand is below 10000.
-- ? Of which currency codes do we hold less than 10000 across all booths?
SELECT ISO FROM STOCK GROUP BY ISO HAVING sum(ON_HAND) < 10000;

-- ? How many kiosks have no transactions?
-- ? Count the booths where nobody has changed any money.
SELECT count(*) FROM KIOSK WHERE KIOSK_NO NOT IN (SELECT KIOSK_NO FROM TXN);

-- ? Show the currency names and the on hand amounts at the kiosk located at Central Concourse.
-- ? What money does Central Concourse keep, and how much of each?
SELECT T1.CCY_NAME, T2.ON_HAND FROM CURRENCY AS T1 JOIN STOCK AS T2 ON T1.ISO = T2.ISO JOIN KIOSK AS T3 ON T2.KIOSK_NO = T3.KIOSK_NO WHERE T3.LOCATION = 'Central Concourse';

-- ? What are the amount and fee of the transaction with the latest date?
-- ? In the most recent exchange, how much was changed and what was charged?
SELECT AMT, FEE FROM TXN ORDER BY TXN_DATE DESC LIMIT 1;

-- ? Give the names of currencies that are a to currency but never a from currency.
-- ? Which money have customers changed into but never out of?
SELECT T1.CCY_NAME FROM CURRENCY AS T1 JOIN TXN AS T2 ON T1.ISO = T2.TO_CCY EXCEPT SELECT T1.CCY_NAME FROM CURRENCY AS T1 JOIN TXN AS T2 ON T1.ISO = T2.FROM_CCY;

-- ? Find the location and site type of kiosks with at least 2 transactions.
-- ? Where are the booths that did two or more deals, and what kind of place is each in?
SELECT T1.LOCATION, T1.SITE_TYPE FROM KIOSK AS T1 JOIN TXN AS T2 ON T1.KIOSK_NO = T2.KIOSK_NO GROUP BY T1.KIOSK_NO HAVING count(*) >= 2;

-- ? For transactions with an amount of 300 or more, show each pay method and its count.
-- ? Looking only at exchanges of at least 300, list the ways of paying and how often each was used.
SELECT PAY_METHOD, count(*) FROM TXN WHERE AMT >= 300 GROUP BY PAY_METHOD;

-- ? List the locations of kiosks with a commission percentage less than that of the kiosk at Pier Gate.
-- ? Where is the commission lower than at Pier Gate?
SELECT LOCATION FROM KIOSK WHERE COMM_PCT < (SELECT COMM_PCT FROM KIOSK WHERE LOCATION = 'Pier Gate');

-- ? Show each currency name and its sell rate minus its buy rate.
-- ? Name each currency with the gap between its selling and buying price.
SELECT CCY_NAME, SELL_RATE - BUY_RATE FROM CURRENCY;

-- ? What is the total fee of transactions at the kiosk located at Willow Arcade?
-- ? How much has Willow Arcade collected in charges?
SELECT sum(T1.FEE) FROM TXN AS T1 JOIN KIOSK AS T2 ON T1.KIOSK_NO = T2.KIOSK_NO WHERE T2.LOCATION = 'Willow Arcade';

-- ? List the pay method, date and amount of all transactions.
-- ? How was each exchange paid for, when was it, and how big was it?
SELECT PAY_METHOD, TXN_DATE, AMT FROM TXN;

-- ? Count the to currencies that have more than 1 transaction.
-- ? How many currencies have been changed into more than one time?
SELECT count(*) FROM (SELECT TO_CCY FROM TXN GROUP BY TO_CCY HAVING count(*) > 1);

-- ? Which kiosk numbers have stock of EUR but no stock of JPY?
-- ? Give the numbers of the booths that carry EUR without carrying JPY.
SELECT KIOSK_NO FROM STOCK WHERE ISO = 'EUR' EXCEPT SELECT KIOSK_NO FROM STOCK WHERE ISO = 'JPY';

-- ? Return the location of the kiosk of the transaction with the greatest amount.
-- ? Where did the biggest exchange take place?
SELECT T1.LOCATION FROM KIOSK AS T1 JOIN TXN AS T2 ON T1.KIOSK_NO = T2.KIOSK_NO ORDER BY T2.AMT DESC LIMIT 1;

-- ? Show the 2 kiosk numbers with the highest total transaction amount.
-- ? Which two booths have turned over the most money? Their numbers are enough.
SELECT KIOSK_NO FROM TXN GROUP BY KIOSK_NO ORDER BY sum(AMT) DESC LIMIT 2;

-- ? Find the dates of transactions whose from currency is named Franc and whose amount is over 500.
-- ? When did somebody hand in more than 500 francs?
SELECT T1.TXN_DATE FROM TXN AS T1 JOIN CURRENCY AS T2 ON T1.FROM_CCY = T2.ISO WHERE T2.CCY_NAME = 'Franc' AND T1.AMT > 500;
