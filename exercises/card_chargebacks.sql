CREATE TABLE merchant (mid int PRIMARY KEY, trading_name text, reg_name text, category text, city text, risk_score int);
CREATE TABLE cardholder (id int PRIMARY KEY, name text, city text, card_tier text, credit_score int, age int);
CREATE TABLE reason (code text PRIMARY KEY, descr text, reply_days int);
CREATE TABLE chargeback (cb_id int PRIMARY KEY, raised_by int REFERENCES cardholder(id), against int REFERENCES merchant(mid), reason_code text REFERENCES reason(code), claimed_amt real, refunded_amt real, txn_date text, filed_date text, outcome text, online_yn text);
INSERT INTO merchant VALUES (1,'Gadget Barn','GB Retail Ltd','Electronics','Bristol',72),(2,'Sunny Trips','Solaris Leisure Ltd','Travel','York',55),(3,'Page One','Folio Ltd','Books','York',12);
INSERT INTO cardholder VALUES (1,'Ned Farrow','York','Gold',710,44),(2,'Ola Singh','Bristol','Classic',640,29),(3,'Bea Cruz','Bath','Gold',780,61);
INSERT INTO reason VALUES ('R1','Goods Not Received',30),('R2','Duplicate Charge',20),('R3','Fraud',45);
INSERT INTO chargeback VALUES (1,1,1,'R1',240,240,'2024-01-05','2024-02-01','Upheld','Y'),(2,2,2,'R3',900,0,'2024-02-01','2024-02-20','Rejected','Y'),(3,1,2,'R2',60,30,'2024-03-09','2024-03-12','Upheld','N');

-- ? How many chargebacks were raised by cardholders whose city is York?
-- ? Count disputes coming from customers who live in York.
SELECT count(*) FROM chargeback AS T1 JOIN cardholder AS T2 ON T1.raised_by = T2.id WHERE T2.city = 'York';

-- ? How many chargebacks were raised by cardholders against merchants whose city is York?
-- ? Count disputes customers have with businesses located in York.
SELECT count(*) FROM chargeback AS T1 JOIN merchant AS T2 ON T1.against = T2.mid WHERE T2.city = 'York';

-- ? How many chargebacks were raised by cardholders against merchants?
-- ? Count all the disputes customers have with businesses.
SELECT count(*) FROM chargeback;

-- ? Average claimed amount of Upheld chargebacks?
-- ? In Upheld disputes, how much did people ask for on average?
SELECT avg(claimed_amt) FROM chargeback WHERE outcome = 'Upheld';

-- ? Average refunded amount of Upheld chargebacks?
-- ? In Upheld disputes, how much did people get back on average?
SELECT avg(refunded_amt) FROM chargeback WHERE outcome = 'Upheld';

-- ? Registered name of the merchant with the highest risk score.
-- ? What is the official company name of the riskiest business?
SELECT reg_name FROM merchant ORDER BY risk_score DESC LIMIT 1;

-- ? Trading name of the merchant with the lowest risk score.
-- ? Under what name does the safest business trade?
SELECT trading_name FROM merchant ORDER BY risk_score ASC LIMIT 1;

-- ? What is the lowest risk score among merchants?
-- ? How low does a business's risk rating go?
SELECT min(risk_score) FROM merchant;

-- ? Give the description of the reason with the most chargebacks.
-- ? Describe the commonest ground for a dispute.
SELECT T1.descr FROM reason AS T1 JOIN chargeback AS T2 ON T1.code = T2.reason_code GROUP BY T1.code ORDER BY count(*) DESC LIMIT 1;

-- ? Give the code of the reason with the most chargebacks.
-- ? What's the code for the commonest ground for a dispute?
SELECT reason_code FROM chargeback GROUP BY reason_code ORDER BY count(*) DESC LIMIT 1;

-- ? Give the description of the reason with the most reply days.
-- ? Describe the ground for dispute that leaves the longest time to respond.
SELECT descr FROM reason ORDER BY reply_days DESC LIMIT 1;

-- ? List chargeback ids with a transaction date up to and including 2024-02-01.
-- ? Ids of disputes over purchases made no later than 2024-02-01.
SELECT cb_id FROM chargeback WHERE txn_date <= '2024-02-01';

-- ? List chargeback ids with a filed date up to and including 2024-02-01.
-- ? Ids of disputes lodged no later than 2024-02-01.
SELECT cb_id FROM chargeback WHERE filed_date <= '2024-02-01';

-- ? Ids of merchants with both an Upheld online chargeback and a Rejected online chargeback.
-- ? Counting only internet purchases, which businesses had one dispute Upheld and another Rejected? Give ids.
SELECT against FROM chargeback WHERE outcome = 'Upheld' AND online_yn = 'Y' INTERSECT SELECT against FROM chargeback WHERE outcome = 'Rejected' AND online_yn = 'Y';

-- ? Ids of merchants with an Upheld chargeback but no Rejected one.
-- ? Which businesses had a dispute Upheld and never one Rejected? Give ids.
SELECT against FROM chargeback WHERE outcome = 'Upheld' EXCEPT SELECT against FROM chargeback WHERE outcome = 'Rejected';

-- ? How many Gold tier cardholders raised no chargeback?
-- ? Count the Gold customers who have never disputed anything.
SELECT count(*) FROM cardholder WHERE card_tier = 'Gold' AND id NOT IN (SELECT raised_by FROM chargeback);

-- ? How many Gold tier cardholders raised some chargeback?
-- ? Count the Gold customers who have disputed something at least once.
SELECT count(*) FROM cardholder WHERE card_tier = 'Gold' AND id IN (SELECT raised_by FROM chargeback);

-- ? Show merchant categories with at least 2 merchants.
-- ? Which lines of business have 2 or more firms in them?
SELECT category FROM merchant GROUP BY category HAVING count(*) >= 2;

-- ? Show merchant categories with at least 2 chargebacks.
-- ? Which lines of business drew 2 or more disputes?
SELECT T1.category FROM merchant AS T1 JOIN chargeback AS T2 ON T1.mid = T2.against GROUP BY T1.category HAVING count(*) >= 2;

-- ? List cardholder names and ages by credit score, highest first.
-- ? Who are the customers and how old are they? Go from the most creditworthy to the least.
SELECT name, age FROM cardholder ORDER BY credit_score DESC;

-- ? List cardholder names and credit scores by age, highest first.
-- ? Who are the customers and how creditworthy are they? Go from the eldest down.
SELECT name, credit_score FROM cardholder ORDER BY age DESC;

-- ? For Rejected chargebacks show the id, the transaction and filed dates, and the claimed and refunded amounts.
-- ? Pull up the Rejected disputes. I want id, when the purchase happened, when the complaint was lodged, the sum asked for and the sum paid back.
SELECT cb_id, txn_date, filed_date, claimed_amt, refunded_amt FROM chargeback WHERE outcome = 'Rejected';

-- ? For each chargeback with the reason description Fraud, give the cardholder name and merchant trading name.
-- ? Who alleged Fraud, and what does the business they accused trade as?
SELECT T2.name, T3.trading_name FROM chargeback AS T1 JOIN cardholder AS T2 ON T1.raised_by = T2.id JOIN merchant AS T3 ON T1.against = T3.mid JOIN reason AS T4 ON T1.reason_code = T4.code WHERE T4.descr = 'Fraud';

-- ? Names of cardholders with an age above that of Ned Farrow.
-- ? Who is older than Ned Farrow?
SELECT name FROM cardholder WHERE age > (SELECT age FROM cardholder WHERE name = 'Ned Farrow');

-- ? Names of cardholders with a credit score below that of Ned Farrow.
-- ? Who is less creditworthy than Ned Farrow?
SELECT name FROM cardholder WHERE credit_score < (SELECT credit_score FROM cardholder WHERE name = 'Ned Farrow');

-- ? Which cities have a cardholder but no merchant?
-- ? Where do customers live without any business being located there?
SELECT city FROM cardholder EXCEPT SELECT city FROM merchant;

-- ? reply days for Duplicate Charge
-- ? How long does a shop have to answer a Duplicate Charge claim?
SELECT reply_days FROM reason WHERE descr = 'Duplicate Charge';

-- ? Each outcome and its count, please.
-- ? Break the disputes down by how they ended, with how many for each.
SELECT outcome, count(*) FROM chargeback GROUP BY outcome;

-- ? What card tier is Bea Cruz on?
-- ? which level of card does Bea Cruz carry
SELECT card_tier FROM cardholder WHERE name = 'Bea Cruz';

-- ? Count the distinct merchants with a chargeback against them.
-- ? How many different businesses got disputed?
SELECT count(DISTINCT against) FROM chargeback;

-- ? Ids of chargebacks that are not online and have a claimed amount under 100.
-- ? Which disputes about in-person purchases asked for less than 100? Ids only.
SELECT cb_id FROM chargeback WHERE online_yn = 'N' AND claimed_amt < 100;

-- ? Show me everything in the reason table.
-- ? All details of the grounds for dispute.
SELECT * FROM reason;
