CREATE TABLE party (code text PRIMARY KEY, legal_name text, trading_name text, credit_limit int, on_hold text);
CREATE TABLE hub (hub_no int PRIMARY KEY, hub text, zone text);
CREATE TABLE carrier (id int PRIMARY KEY, name text, mode text, rating real);
CREATE TABLE agent (id int PRIMARY KEY, name text, desk text, hired int);
CREATE TABLE consignment (waybill int PRIMARY KEY, shipper text REFERENCES party(code), consignee text REFERENCES party(code), handler int REFERENCES agent(id), goods text, gross_kg int, tare_kg int, value int, hazardous text);
CREATE TABLE leg (waybill int REFERENCES consignment(waybill), carrier int REFERENCES carrier(id), origin int REFERENCES hub(hub_no), destination int REFERENCES hub(hub_no), days int, charge int);
INSERT INTO party VALUES ('ALD','Aldwick Mills Ltd','Aldwick',50000,'F'),('BOR','Borealis Trading Co','Borealis',20000,'T'),('CEN','Centa Tools Ltd','Centa',35000,'F');
INSERT INTO hub VALUES (1,'Port Emmer','North'),(2,'Kasterly','Inland'),(3,'Veldhaven','South');
INSERT INTO carrier VALUES (1,'Bluewake','Sea',4.1),(2,'Ironline','Rail',3.6),(3,'Swiftway','Road',4.5);
INSERT INTO agent VALUES (1,'Lena Sorrel','Export',2014),(2,'Hugo Pratt','Import',2021);
INSERT INTO consignment VALUES (501,'ALD','BOR',1,'cotton yarn',8200,600,31000,'F'),(502,'CEN','ALD',2,'lithium cells',1400,120,56000,'T');
INSERT INTO leg VALUES (501,2,2,1,2,700),(501,1,1,3,14,2100),(502,3,3,2,3,950);

-- ? What is the legal name of the shipper of waybill 501?
-- ? Give the legal name of the company that sent consignment 501.
SELECT T1.legal_name FROM party AS T1 JOIN consignment AS T2 ON T1.code = T2.shipper WHERE T2.waybill = 501;

-- ? List the goods and value of consignments whose consignee has the trading name Borealis.
-- ? What goods are being sent to the firm trading as 'Borealis', and what are they worth?
SELECT T1.goods, T1.value FROM consignment AS T1 JOIN party AS T2 ON T1.consignee = T2.code WHERE T2.trading_name = 'Borealis';

-- ? For each waybill, show the total days and total charge of its legs.
-- ? Give every waybill number with its overall transit time and overall charge.
SELECT waybill, sum(days), sum(charge) FROM leg GROUP BY waybill;

-- ? Find the names of carriers that have a leg of a hazardous consignment.
-- ? Which carriers have moved dangerous goods?
SELECT T1.name FROM carrier AS T1 JOIN leg AS T2 ON T1.id = T2.carrier JOIN consignment AS T3 ON T2.waybill = T3.waybill WHERE T3.hazardous = 'T';

-- ? Which hub is the origin of the most legs? Show the hub and its zone.
-- ? Give the name and zone of the hub from which freight leaves most often.
SELECT T1.hub, T1.zone FROM hub AS T1 JOIN leg AS T2 ON T1.hub_no = T2.origin GROUP BY T1.hub_no ORDER BY count(*) DESC LIMIT 1;

-- ? What are the codes of parties that are both a shipper and a consignee?
-- ? List the codes of companies which have sent a shipment and have received one as well.
SELECT shipper FROM consignment INTERSECT SELECT consignee FROM consignment;

-- ? Show the trading names and credit limits of parties that are not the shipper of any consignment.
-- ? Which companies never sent anything? Give the name they trade under and their credit limit.
SELECT trading_name, credit_limit FROM party WHERE code NOT IN (SELECT shipper FROM consignment);

-- ? Give the goods and the gross kg minus tare kg of hazardous consignments.
-- ? For dangerous shipments, what is inside and what is the gross weight less the tare?
SELECT goods, gross_kg - tare_kg FROM consignment WHERE hazardous = 'T';

-- ? What is the average charge of legs with origin Port Emmer and destination Veldhaven?
-- ? On average, how much is charged to move freight from "Port Emmer" to "Veldhaven"?
SELECT avg(T1.charge) FROM leg AS T1 JOIN hub AS T2 ON T1.origin = T2.hub_no JOIN hub AS T3 ON T1.destination = T3.hub_no WHERE T2.hub = 'Port Emmer' AND T3.hub = 'Veldhaven';

-- ? Find the name and desk of the agent who handles the consignment with the highest value.
-- ? Who looks after the most valuable shipment, and on which desk?
SELECT T1.name, T1.desk FROM agent AS T1 JOIN consignment AS T2 ON T1.id = T2.handler ORDER BY T2.value DESC LIMIT 1;

-- ? Find the id and name of the agent with the highest total value of consignments.
-- ? Which agent's shipments are worth the most taken together? List id and name.
SELECT T1.id, T1.name FROM agent AS T1 JOIN consignment AS T2 ON T1.id = T2.handler GROUP BY T1.id ORDER BY sum(T2.value) DESC LIMIT 1;

-- ? Which waybills have legs by both Sea and Rail mode?
-- ? Give the waybill numbers of shipments that travel partly by sea and partly by rail.
SELECT T1.waybill FROM leg AS T1 JOIN carrier AS T2 ON T1.carrier = T2.id WHERE T2.mode = 'Sea' INTERSECT SELECT T1.waybill FROM leg AS T1 JOIN carrier AS T2 ON T1.carrier = T2.id WHERE T2.mode = 'Rail';

-- ? How many consignments have a consignee that is on hold?
-- ? Count the shipments addressed to companies which have been put on hold.
SELECT count(*) FROM consignment AS T1 JOIN party AS T2 ON T1.consignee = T2.code WHERE T2.on_hold = 'T';

-- ? List the distinct carrier names used for consignments handled by Lena Sorrel.
-- ? Which different carriers move the shipments that 'Lena Sorrel' is responsible for?
SELECT DISTINCT T1.name FROM carrier AS T1 JOIN leg AS T2 ON T1.id = T2.carrier JOIN consignment AS T3 ON T2.waybill = T3.waybill JOIN agent AS T4 ON T3.handler = T4.id WHERE T4.name = 'Lena Sorrel';

-- ? Show each mode with the minimum and maximum days of its legs.
-- ? For every means of transport, what are the shortest and the longest transit times?
SELECT T1.mode, min(T2.days), max(T2.days) FROM carrier AS T1 JOIN leg AS T2 ON T1.id = T2.carrier GROUP BY T1.mode;

-- ? What are the names and modes of carriers with a rating above the average rating?
-- ? Which carriers are rated better than average, and how do they transport freight?
SELECT name, mode FROM carrier WHERE rating > (SELECT avg(rating) FROM carrier);

-- ? How many consignments have more than 1 leg?
-- ? Find the number of shipments whose route is made of more than one stage.
SELECT count(*) FROM (SELECT waybill FROM leg GROUP BY waybill HAVING count(*) > 1);

-- ? Give the waybill, the shipper's trading name and the consignee's trading name for every consignment.
-- ? For all shipments, list the waybill number and the trading names of the sender and of the receiver.
SELECT T1.waybill, T2.trading_name, T3.trading_name FROM consignment AS T1 JOIN party AS T2 ON T1.shipper = T2.code JOIN party AS T3 ON T1.consignee = T3.code;

-- ? Which agents handle no hazardous consignment?
-- ? Name the agents that do not deal with any dangerous shipments.
SELECT name FROM agent WHERE id NOT IN (SELECT handler FROM consignment WHERE hazardous = 'T');

-- ? Find the legal names of shippers of goods containing the word 'yarn'.
-- ? Who sends goods described with the word yarn? Give the legal names.
SELECT T1.legal_name FROM party AS T1 JOIN consignment AS T2 ON T1.code = T2.shipper WHERE T2.goods LIKE '%yarn%';

-- ? What is the total gross kg of consignments with a leg whose destination is in the South zone?
-- ? Sum the gross weight of shipments arriving at a hub of the south zone.
SELECT sum(T1.gross_kg) FROM consignment AS T1 JOIN leg AS T2 ON T1.waybill = T2.waybill JOIN hub AS T3 ON T2.destination = T3.hub_no WHERE T3.zone = 'South';

-- ? List the name and rating of carriers having at least 2 legs with a charge over 500.
-- ? Which carriers charged more than 500 on two or more stages? Show the name and how they are rated.
SELECT T1.name, T1.rating FROM carrier AS T1 JOIN leg AS T2 ON T1.id = T2.carrier WHERE T2.charge > 500 GROUP BY T1.id HAVING count(*) >= 2;

-- ? Who is the agent on the Export desk with the earliest hired year?
-- ? Name the longest serving agent of the export desk.
SELECT name FROM agent WHERE desk = 'Export' ORDER BY hired LIMIT 1;

-- ? Show the codes of parties that are on hold or are the shipper of a consignment valued over 50000.
-- ? Which company codes are either on hold or have sent something worth more than 50000?
SELECT code FROM party WHERE on_hold = 'T' UNION SELECT shipper FROM consignment WHERE value > 50000;

-- ? What is the average rating of carriers that have no leg longer than 10 days?
-- ? For carriers that never took more than 10 days on a stage, give the mean rating.
SELECT avg(rating) FROM carrier WHERE id NOT IN (SELECT carrier FROM leg WHERE days > 10);

-- ? Give the goods of the consignments carried by Bluewake, ordered by gross kg descending.
-- ? What does 'Bluewake' transport? Start with the heaviest shipment by gross weight.
SELECT T1.goods FROM consignment AS T1 JOIN leg AS T2 ON T1.waybill = T2.waybill JOIN carrier AS T3 ON T2.carrier = T3.id WHERE T3.name = 'Bluewake' ORDER BY T1.gross_kg DESC;

-- ? For each consignee, show the trading name and the number of consignments.
-- ? List the trading name of each company and how many shipments it has received.
SELECT T1.trading_name, count(*) FROM party AS T1 JOIN consignment AS T2 ON T1.code = T2.consignee GROUP BY T1.code;

-- ? Which hubs are not the destination of any leg by a Road carrier?
-- ? Find the hubs where nothing ever arrives by road.
SELECT hub FROM hub WHERE hub_no NOT IN (SELECT T1.destination FROM leg AS T1 JOIN carrier AS T2 ON T1.carrier = T2.id WHERE T2.mode = 'Road');

-- ? Show the waybills whose value exceeds the credit limit of the shipper.
-- ? Which shipments are worth more than their sender's credit limit? Give waybill numbers.
SELECT T1.waybill FROM consignment AS T1 JOIN party AS T2 ON T1.shipper = T2.code WHERE T1.value > T2.credit_limit;

-- ? What are the carrier name and days of the leg from origin Kasterly with the lowest charge?
-- ? For the cheapest stage leaving Kasterly, who carries it and how long does it take?
SELECT T1.name, T2.days FROM carrier AS T1 JOIN leg AS T2 ON T1.id = T2.carrier JOIN hub AS T3 ON T2.origin = T3.hub_no WHERE T3.hub = 'Kasterly' ORDER BY T2.charge LIMIT 1;

-- ? Which desks have consignments with an average gross kg between 1000 and 5000?
-- ? Find the desks whose shipments have a mean gross weight from 1000 to 5000.
SELECT T1.desk FROM agent AS T1 JOIN consignment AS T2 ON T1.id = T2.handler GROUP BY T1.desk HAVING avg(T2.gross_kg) BETWEEN 1000 AND 5000;

-- ? List the credit limit, code and legal name of parties not on hold.
-- ? For companies that aren't on hold, tell me how much credit they are allowed, their code and their legal name.
SELECT credit_limit, code, legal_name FROM party WHERE on_hold = 'F';
