CREATE TABLE CUSTOMERS (CUST_ID int PRIMARY KEY, CUST_NAME text, VILLAGE text, TANK_L int, AUTO_FILL text, BAL_DUE int);
CREATE TABLE TANKERS (REG text PRIMARY KEY, NICKNAME text, TANK_L int, HOSE_M int, BOUGHT text);
CREATE TABLE DROPS (DROP_ID int PRIMARY KEY, BUYER int REFERENCES CUSTOMERS(CUST_ID), VEHICLE text REFERENCES TANKERS(REG), GRADE text, ORD_DT text, DLV_DT text, ORD_QTY int, DLV_QTY int, PPL real);
INSERT INTO CUSTOMERS VALUES (1,'Ada Frost','Upper Wick',1200,'Y',0),(2,'Ben Loy','Dalby',2500,'N',340),(3,'Cy Moor','Dalby',1000,'Y',75);
INSERT INTO TANKERS VALUES ('KX11','Big Red',18000,50,'2011'),('PL20','Nipper',6000,35,'2020');
INSERT INTO DROPS VALUES (1,1,'PL20','Kerosene','2023-11-01','2023-11-04',900,860,68),(2,2,'KX11','Gas Oil','2023-11-04','2023-11-09',2000,2000,81),(3,1,'KX11','Kerosene','2024-02-02','2024-02-03',500,500,72);

-- ? Average tank litres of customers?
-- ? How much does a householder's tank hold on average?
SELECT avg(TANK_L) FROM CUSTOMERS;

-- ? Average tank litres of tankers?
-- ? How much does one of our lorries hold on average?
SELECT avg(TANK_L) FROM TANKERS;

-- ? Ordered quantity of drop 1.
-- ? How many litres were asked for in delivery 1?
SELECT ORD_QTY FROM DROPS WHERE DROP_ID = 1;

-- ? Delivered quantity of drop 1.
-- ? How many litres were actually pumped in delivery 1?
SELECT DLV_QTY FROM DROPS WHERE DROP_ID = 1;

-- ? Grades of drops ordered on 2023-11-04.
-- ? What fuel was requested on 2023-11-04?
SELECT GRADE FROM DROPS WHERE ORD_DT = '2023-11-04';

-- ? Grades of drops delivered on 2023-11-04.
-- ? What fuel arrived on 2023-11-04?
SELECT GRADE FROM DROPS WHERE DLV_DT = '2023-11-04';

-- ? How many drops did Big Red make?
-- ? How many times has Big Red delivered?
SELECT count(*) FROM DROPS AS T1 JOIN TANKERS AS T2 ON T1.VEHICLE = T2.REG WHERE T2.NICKNAME = 'Big Red';

-- ? What total quantity did Big Red deliver?
-- ? How many litres has Big Red pumped out?
SELECT sum(T1.DLV_QTY) FROM DROPS AS T1 JOIN TANKERS AS T2 ON T1.VEHICLE = T2.REG WHERE T2.NICKNAME = 'Big Red';

-- ? What is the highest balance due?
-- ? What's the most anybody owes us?
SELECT max(BAL_DUE) FROM CUSTOMERS;

-- ? Which customer has the highest balance due?
-- ? Who owes us the most?
SELECT CUST_NAME FROM CUSTOMERS ORDER BY BAL_DUE DESC LIMIT 1;

-- ? Which village has the highest total balance due?
-- ? Which place owes us the most, adding up its residents?
SELECT VILLAGE FROM CUSTOMERS GROUP BY VILLAGE ORDER BY sum(BAL_DUE) DESC LIMIT 1;

-- ? Which village has the most customers?
-- ? In which place do we supply the most homes?
SELECT VILLAGE FROM CUSTOMERS GROUP BY VILLAGE ORDER BY count(*) DESC LIMIT 1;

-- ? Tanker nicknames by year bought, latest first.
-- ? What are the lorries called, from newest purchase to oldest?
SELECT NICKNAME FROM TANKERS ORDER BY BOUGHT DESC;

-- ? Tanker registrations by hose length, shortest first.
-- ? Number plates of the lorries, from least reach of hose to most.
SELECT REG FROM TANKERS ORDER BY HOSE_M ASC;

-- ? Customers with no Kerosene drop, by name.
-- ? Who has never had Kerosene from us?
SELECT CUST_NAME FROM CUSTOMERS WHERE CUST_ID NOT IN (SELECT BUYER FROM DROPS WHERE GRADE = 'Kerosene');

-- ? Customers with a drop of a grade other than Kerosene, by name.
-- ? Who has had some fuel besides Kerosene from us?
SELECT DISTINCT T1.CUST_NAME FROM CUSTOMERS AS T1 JOIN DROPS AS T2 ON T1.CUST_ID = T2.BUYER WHERE T2.GRADE != 'Kerosene';

-- ? Buyer ids with drops from both KX11 and PL20.
-- ? Which client ids were served by KX11 as well as by PL20?
SELECT BUYER FROM DROPS WHERE VEHICLE = 'KX11' INTERSECT SELECT BUYER FROM DROPS WHERE VEHICLE = 'PL20';

-- ? How many different buyers had drops from KX11 or PL20?
-- ? Count the separate clients served by either KX11 or PL20.
SELECT count(DISTINCT BUYER) FROM DROPS WHERE VEHICLE = 'KX11' OR VEHICLE = 'PL20';

-- ? Show order and delivery dates, ordered and delivered quantities and price per litre for Ada Frost.
-- ? When did Ada Frost request oil and when did it come? Include litres wanted, litres received and unit price.
SELECT T1.ORD_DT, T1.DLV_DT, T1.ORD_QTY, T1.DLV_QTY, T1.PPL FROM DROPS AS T1 JOIN CUSTOMERS AS T2 ON T1.BUYER = T2.CUST_ID WHERE T2.CUST_NAME = 'Ada Frost';

-- ? Auto fill customers in Dalby with a balance due over 50.
-- ? Who in Dalby gets topped up automatically and owes more than 50?
SELECT CUST_NAME FROM CUSTOMERS WHERE AUTO_FILL = 'Y' AND VILLAGE = 'Dalby' AND BAL_DUE > 50;

-- ? Villages with 2 or more auto fill customers.
-- ? Where do at least 2 homes get topped up automatically?
SELECT VILLAGE FROM CUSTOMERS WHERE AUTO_FILL = 'Y' GROUP BY VILLAGE HAVING count(*) >= 2;

-- ? Villages with 2 or more customers.
-- ? Where do we supply at least 2 homes?
SELECT VILLAGE FROM CUSTOMERS GROUP BY VILLAGE HAVING count(*) >= 2;

-- ? Average price per litre that customers pay?
-- ? What's the mean unit price our clients are charged?
SELECT avg(PPL) FROM DROPS;

-- ? Average price per litre that Upper Wick customers pay?
-- ? What's the mean unit price our clients in Upper Wick are charged?
SELECT avg(T1.PPL) FROM DROPS AS T1 JOIN CUSTOMERS AS T2 ON T1.BUYER = T2.CUST_ID WHERE T2.VILLAGE = 'Upper Wick';

-- ? Distinct villages with drops by the tanker Nipper.
-- ? Which different places has Nipper delivered to?
SELECT DISTINCT T1.VILLAGE FROM CUSTOMERS AS T1 JOIN DROPS AS T2 ON T1.CUST_ID = T2.BUYER JOIN TANKERS AS T3 ON T2.VEHICLE = T3.REG WHERE T3.NICKNAME = 'Nipper';

-- ? Delivery dates of drops to the customer with the biggest tank.
-- ? When did oil arrive for the home that can store the most?
SELECT DLV_DT FROM DROPS WHERE BUYER = (SELECT CUST_ID FROM CUSTOMERS ORDER BY TANK_L DESC LIMIT 1);

-- ? Delivery dates of drops by the tanker with the biggest tank.
-- ? When did the lorry that holds the most bring oil?
SELECT DLV_DT FROM DROPS WHERE VEHICLE = (SELECT REG FROM TANKERS ORDER BY TANK_L DESC LIMIT 1);

-- ? Ids of drops with delivered quantity below ordered quantity.
-- ? Which deliveries fell short of the request? ids
SELECT DROP_ID FROM DROPS WHERE DLV_QTY < ORD_QTY;

-- ? registration of Nipper
-- ? What's Nipper's number plate?
SELECT REG FROM TANKERS WHERE NICKNAME = 'Nipper';

-- ? Village of Ben Loy?
-- ? where do i find Ben Loy
SELECT VILLAGE FROM CUSTOMERS WHERE CUST_NAME = 'Ben Loy';

-- ? Count customers not on auto fill.
-- ? How many homes aren't topped up automaticaly?
SELECT count(*) FROM CUSTOMERS WHERE AUTO_FILL = 'N';

-- ? Lowest and highest price per litre for each grade, grade last.
-- ? Give the cheapest and dearest unit price of every fuel, then the fuel.
SELECT min(PPL), max(PPL), GRADE FROM DROPS GROUP BY GRADE;

-- ? How many tankers?
-- ? What size is our fleet of lorries?
SELECT count(*) FROM TANKERS;

-- ? Balance due of Cy Moor.
-- ? What does Cy Moor owe?
SELECT BAL_DUE FROM CUSTOMERS WHERE CUST_NAME = 'Cy Moor';
