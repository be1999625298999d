CREATE TABLE CARRIER (ID int PRIMARY KEY, NAME text, TICKER text, DOMICILE text, CAPITAL_M int, SOLVENCY_PCT int, LISTED text);
CREATE TABLE LAYER (LAYER_NO int PRIMARY KEY, CEDENT int REFERENCES CARRIER(ID), REINSURER int REFERENCES CARRIER(ID), PERIL text, RETENTION int, COVER_LIMIT int, PREM int, UW_YR text);
CREATE TABLE EVENT (EVENT_ID int PRIMARY KEY, NAME text, PERIL text, DAYS int, MARKET_LOSS int);
CREATE TABLE RECOVERY (REC_ID int PRIMARY KEY, LAYER_NO int REFERENCES LAYER(LAYER_NO), EVENT_ID int REFERENCES EVENT(EVENT_ID), RESERVED_AMT int, PAID_AMT int, NOTIFIED_DT text, CLOSED_DT text);
INSERT INTO CARRIER VALUES (1,'Oakshield Mutual','OKM','Dublin',420,165,'F'),(2,'Atlas Re','ATR','Bermuda',3100,230,'T'),(3,'Nordlys Re','NLR','Dublin',1800,190,'T');
INSERT INTO LAYER VALUES (1,1,2,'Flood',10,40,3,'2022'),(2,1,3,'All Risks',50,100,6,'2023'),(3,3,2,'Wildfire',80,200,14,'2023');
INSERT INTO EVENT VALUES (1,'Lowland Deluge','Flood',9,1400),(2,'Pine Ridge Blaze','Wildfire',21,900),(3,'Easter Surge','Flood',3,250);
INSERT INTO RECOVERY VALUES (1,1,1,30,26,'2022-11-02','2023-08-30'),(2,3,2,75,80,'2023-08-14','2024-05-06'),(3,2,3,12,5,'2023-04-20','2023-12-01');

-- ? Layer numbers where the cedent is Nordlys Re.
-- ? On which contracts did Nordlys Re buy protection? Numbers only.
SELECT T1.LAYER_NO FROM LAYER AS T1 JOIN CARRIER AS T2 ON T1.CEDENT = T2.ID WHERE T2.NAME = 'Nordlys Re';

-- ? Layer numbers where the reinsurer is Nordlys Re.
-- ? On which contracts did Nordlys Re sell protection? Numbers only.
SELECT T1.LAYER_NO FROM LAYER AS T1 JOIN CARRIER AS T2 ON T1.REINSURER = T2.ID WHERE T2.NAME = 'Nordlys Re';

-- ? Count recoveries whose layer's peril is Flood.
-- ? How many claims were made under Flood contracts?
SELECT count(*) FROM RECOVERY AS T1 JOIN LAYER AS T2 ON T1.LAYER_NO = T2.LAYER_NO WHERE T2.PERIL = 'Flood';

-- ? Count recoveries whose event's peril is Flood.
-- ? How many claims arose from Flood disasters?
SELECT count(*) FROM RECOVERY AS T1 JOIN EVENT AS T2 ON T1.EVENT_ID = T2.EVENT_ID WHERE T2.PERIL = 'Flood';

-- ? Total reserved amount for the event Lowland Deluge.
-- ? How much was set aside for Lowland Deluge claims?
SELECT sum(T1.RESERVED_AMT) FROM RECOVERY AS T1 JOIN EVENT AS T2 ON T1.EVENT_ID = T2.EVENT_ID WHERE T2.NAME = 'Lowland Deluge';

-- ? Total paid amount for the event Lowland Deluge.
-- ? How much was handed over for Lowland Deluge claims?
SELECT sum(T1.PAID_AMT) FROM RECOVERY AS T1 JOIN EVENT AS T2 ON T1.EVENT_ID = T2.EVENT_ID WHERE T2.NAME = 'Lowland Deluge';

-- ? Market loss of the event Lowland Deluge.
-- ? How much did Lowland Deluge cost the whole industry?
SELECT MARKET_LOSS FROM EVENT WHERE NAME = 'Lowland Deluge';

-- ? Name of the event with the most days.
-- ? Which disaster went on longest?
SELECT NAME FROM EVENT ORDER BY DAYS DESC LIMIT 1;

-- ? Name of the event with the most recoveries.
-- ? Which disaster led to the most claims?
SELECT T1.NAME FROM EVENT AS T1 JOIN RECOVERY AS T2 ON T1.EVENT_ID = T2.EVENT_ID GROUP BY T1.EVENT_ID ORDER BY count(*) DESC LIMIT 1;

-- ? What is the greatest number of days of an event?
-- ? How long did the longest disaster go on?
SELECT max(DAYS) FROM EVENT;

-- ? Recovery ids with a notified date since 2023-08-01.
-- ? Which claims were reported on or after 2023-08-01? Ids.
SELECT REC_ID FROM RECOVERY WHERE NOTIFIED_DT >= '2023-08-01';

-- ? Recovery ids with a closed date since 2023-08-01.
-- ? Which claims were wrapped up on or after 2023-08-01? Ids.
SELECT REC_ID FROM RECOVERY WHERE CLOSED_DT >= '2023-08-01';

-- ? Carrier names by solvency percentage, ascending.
-- ? List the insurers from least to most solvent.
SELECT NAME FROM CARRIER ORDER BY SOLVENCY_PCT ASC;

-- ? Carrier tickers by capital, descending.
-- ? List the insurers' stock symbols from the best capitalised to the worst.
SELECT TICKER FROM CARRIER ORDER BY CAPITAL_M DESC;

-- ? Ids of carriers that are a reinsurer but never a cedent.
-- ? Which companies sell protection without ever buying any? Ids.
SELECT REINSURER FROM LAYER EXCEPT SELECT CEDENT FROM LAYER;

-- ? Ids of carriers that are a cedent but never a reinsurer.
-- ? Which companies buy protection without ever selling any? Ids.
SELECT CEDENT FROM LAYER EXCEPT SELECT REINSURER FROM LAYER;

-- ? Which UW years have a total premium above 10?
-- ? In what underwriting years did the prices of the contracts add up to more than 10?
SELECT UW_YR FROM LAYER GROUP BY UW_YR HAVING sum(PREM) > 10;

-- ? Which UW years have at least 2 layers with a premium above 5?
-- ? In what underwriting years were 2 or more contracts priced at more than 5?
SELECT UW_YR FROM LAYER WHERE PREM > 5 GROUP BY UW_YR HAVING count(*) >= 2;

-- ? For each layer show the number, the cedent and reinsurer names, the retention and the cover limit.
-- ? List every contract's number, who bought it and who sold it. Also how much the buyer keeps and the most it will pay out.
SELECT T1.LAYER_NO, T2.NAME, T3.NAME, T1.RETENTION, T1.COVER_LIMIT FROM LAYER AS T1 JOIN CARRIER AS T2 ON T1.CEDENT = T2.ID JOIN CARRIER AS T3 ON T1.REINSURER = T3.ID;

-- ? Distinct names of the events with a recovery on a layer whose reinsurer is Atlas Re.
-- ? Which different disasters led to claims on protection sold by Atlas Re?
SELECT DISTINCT T1.NAME FROM EVENT AS T1 JOIN RECOVERY AS T2 ON T1.EVENT_ID = T2.EVENT_ID JOIN LAYER AS T3 ON T2.LAYER_NO = T3.LAYER_NO JOIN CARRIER AS T4 ON T3.REINSURER = T4.ID WHERE T4.NAME = 'Atlas Re';

-- ? Names of carriers with more capital than every carrier domiciled in Dublin.
-- ? Which insurers are better capitalised than all those based in Dublin?
SELECT NAME FROM CARRIER WHERE CAPITAL_M > (SELECT max(CAPITAL_M) FROM CARRIER WHERE DOMICILE = 'Dublin');

-- ? Names of carriers with more capital than the average carrier domiciled in Dublin.
-- ? Which insurers are better capitalised than the mean of those based in Dublin?
SELECT NAME FROM CARRIER WHERE CAPITAL_M > (SELECT avg(CAPITAL_M) FROM CARRIER WHERE DOMICILE = 'Dublin');

-- ? Names of listed carriers in Dublin with solvency no lower than 180.
-- ? Which publicly traded Dublin insurers are at least 180 percent solvent?
SELECT NAME FROM CARRIER WHERE LISTED = 'T' AND DOMICILE = 'Dublin' AND SOLVENCY_PCT >= 180;

-- ? Names of all the carriers listed in this database.
-- ? What insurers do we know of?
SELECT NAME FROM CARRIER;

-- ? Total premium of layers with no recovery.
-- ? What did the claim-free contracts bring in altogether?
SELECT sum(PREM) FROM LAYER WHERE LAYER_NO NOT IN (SELECT LAYER_NO FROM RECOVERY);

-- ? Total premium of layers with some recovery.
-- ? What did the contracts that were claimed on bring in altogether?
SELECT sum(PREM) FROM LAYER WHERE LAYER_NO IN (SELECT LAYER_NO FROM RECOVERY);

-- ? Which perils appear in both layers and events?
-- ? What hazards are named in a contract and have also struck as a disaster?
SELECT PERIL FROM LAYER INTERSECT SELECT PERIL FROM EVENT;

-- ? domicile of ATR
-- ? Where is the company with symbol ATR based?
SELECT DOMICILE FROM CARRIER WHERE TICKER = 'ATR';

-- ? Recovery ids where paid exceeds reserved.
-- ? Which claims cost more than was set aside? Ids.
SELECT REC_ID FROM RECOVERY WHERE PAID_AMT > RESERVED_AMT;

-- ? How many distinct cedents are there in UW year 2023?
-- ? Count the different buyers of protection in underwriting year 2023.
SELECT count(DISTINCT CEDENT) FROM LAYER WHERE UW_YR = '2023';

-- ? Names of Wildfire events
-- ? what were the Wildfire disasters called
SELECT NAME FROM EVENT WHERE PERIL = 'Wildfire';

-- ? Mean retention over carriers' layers?
-- ? On average how much risk does the buyer keep on a contract?
SELECT avg(RETENTION) FROM LAYER;
