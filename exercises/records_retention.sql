CREATE TABLE schedule (schedcode text PRIMARY KEY, recordclass text, keepyrs int, legalbasis text, disposal text);
CREATE TABLE depot (id int PRIMARY KEY, name text, town text, capacity int, monthlyrate real, fireproof int);
CREATE TABLE office (id int PRIMARY KEY, name text, town text, contact text, tel text, fax text);
CREATE TABLE carton (barcode int PRIMARY KEY, label text, sentby int REFERENCES office(id), storedat int REFERENCES depot(id), sched text REFERENCES schedule(schedcode), firstyear text, lastyear text, destroyyear text, folders int, kg real, legalhold int);
CREATE TABLE retrieval (id int PRIMARY KEY, barcode int REFERENCES carton(barcode), askedby int REFERENCES office(id), askedon text, priority text, fee real);
INSERT INTO schedule VALUES ('F7','Tax Returns',7,'Revenue Act','Shred'),('H40','Injury Logs',40,'Safety Code','Review');
INSERT INTO depot VALUES (1,'Salt Mine 2','Winsford',90000,0.3,1),(2,'Canal Shed','Derby',4000,0.5,0);
INSERT INTO office VALUES (1,'Accounts Payable','Derby','Gwen Tull','555-0110','555-0111'),(2,'Site Safety','Stoke','Alf Rigby','555-0150','555-0151');
INSERT INTO carton VALUES (5001,'VAT quarters',1,1,'F7','2014','2016','2023',32,11.5,0),(5002,'Yard accidents',2,2,'H40','1998','2005','2045',12,14,1);
INSERT INTO retrieval VALUES (1,5001,2,'2022-04-04','Same Day',45),(2,5002,1,'2024-01-22','Standard',12);

-- ? What are the barcodes and labels of the cartons stored in Derby?
-- ? List barcode and label for cartons whose depot is in the town of Derby.
SELECT T1.barcode, T1.label FROM carton AS T1 JOIN depot AS T2 ON T1.storedat = T2.id WHERE T2.town = 'Derby';

-- ? What are the barcodes and labels of the cartons sent by offices in Derby?
-- ? List barcode and label for cartons whose sending office is in the town of Derby.
SELECT T1.barcode, T1.label FROM carton AS T1 JOIN office AS T2 ON T1.sentby = T2.id WHERE T2.town = 'Derby';

-- ? How long must Tax Returns be kept, and on what legal basis?
-- ? Give the years to keep and the legal basis for the record class Tax Returns.
SELECT keepyrs, legalbasis FROM schedule WHERE recordclass = 'Tax Returns';

-- ? How many folders are stored at Salt Mine 2?
-- ? Give the total number of folders in the cartons of the depot Salt Mine 2.
SELECT sum(T1.folders) FROM carton AS T1 JOIN depot AS T2 ON T1.storedat = T2.id WHERE T2.name = 'Salt Mine 2';

-- ? How many cartons are stored at Salt Mine 2?
-- ? Give the total number of cartons in the depot Salt Mine 2.
SELECT count(*) FROM carton AS T1 JOIN depot AS T2 ON T1.storedat = T2.id WHERE T2.name = 'Salt Mine 2';

-- ? How many cartons can Salt Mine 2 hold, and what does it charge a month?
-- ? Give the capacity and monthly rate of the depot Salt Mine 2.
SELECT capacity, monthlyrate FROM depot WHERE name = 'Salt Mine 2';

-- ? Which cartons are to be destroyed by 2025 at the latest and are not on legal hold? List barcode and first and last years.
-- ? Show the barcode, first year and last year of cartons without a legal hold whose destroy year is 2025 or earlier.
SELECT barcode, firstyear, lastyear FROM carton WHERE destroyyear <= 2025 AND legalhold = 0;

-- ? What is the label and record class of the heaviest carton?
-- ? Which carton weighs the most? Give its label and the class of record in its schedule.
SELECT T1.label, T2.recordclass FROM carton AS T1 JOIN schedule AS T2 ON T1.sched = T2.schedcode ORDER BY T1.kg DESC LIMIT 1;

-- ? Which record class weighs the most over all its cartons? Give the class and the weight.
-- ? Show the record class with the greatest total kilograms of cartons, and that total.
SELECT T2.recordclass, sum(T1.kg) FROM carton AS T1 JOIN schedule AS T2 ON T1.sched = T2.schedcode GROUP BY T2.recordclass ORDER BY sum(T1.kg) DESC LIMIT 1;

-- ? Find the contacts and fax numbers of offices that have sent cartons but never asked for a retrieval.
-- ? Which offices sent some carton and made no retrieval request? Give contact and fax.
SELECT contact, fax FROM office WHERE id IN (SELECT sentby FROM carton) AND id NOT IN (SELECT askedby FROM retrieval);

-- ? Which offices have spent more than 200 on Same Day retrievals? List name and telephone.
-- ? Give the names and phone numbers of offices whose retrievals with priority Same Day total over 200 in fees.
SELECT T1.name, T1.tel FROM office AS T1 JOIN retrieval AS T2 ON T1.id = T2.askedby WHERE T2.priority = 'Same Day' GROUP BY T1.id HAVING sum(T2.fee) > 200;

-- ? Which offices have asked for more than 20 Same Day retrievals? List name and telephone.
-- ? Give the names and phone numbers of offices with over 20 retrievals of priority Same Day.
SELECT T1.name, T1.tel FROM office AS T1 JOIN retrieval AS T2 ON T1.id = T2.askedby WHERE T2.priority = 'Same Day' GROUP BY T1.id HAVING count(*) > 20;

-- ? Which depots store both Tax Returns and Injury Logs?
-- ? Name the depots that have cartons of record class Tax Returns and cartons of class Injury Logs.
SELECT T1.name FROM depot AS T1 JOIN carton AS T2 ON T1.id = T2.storedat JOIN schedule AS T3 ON T2.sched = T3.schedcode WHERE T3.recordclass = 'Tax Returns' INTERSECT SELECT T1.name FROM depot AS T1 JOIN carton AS T2 ON T1.id = T2.storedat JOIN schedule AS T3 ON T2.sched = T3.schedcode WHERE T3.recordclass = 'Injury Logs';

-- ? How many cartons on legal hold are in depots that are not fireproof?
-- ? Count the cartons that have a legal hold and are stored at a non-fireproof depot.
SELECT count(*) FROM carton AS T1 JOIN depot AS T2 ON T1.storedat = T2.id WHERE T1.legalhold = 1 AND T2.fireproof = 0;

-- ? What is the average weight of cartons that have never been retrieved?
-- ? How heavy on average are the cartons with no retrieval?
SELECT avg(kg) FROM carton WHERE barcode NOT IN (SELECT barcode FROM retrieval);

-- ? Show the barcode, label and destroy year of the most often retrieved carton.
-- ? Which carton has the most retrievals? Give its barcode and label, and the year it is to be destroyed.
SELECT T1.barcode, T1.label, T1.destroyyear FROM carton AS T1 JOIN retrieval AS T2 ON T1.barcode = T2.barcode GROUP BY T1.barcode ORDER BY count(*) DESC LIMIT 1;

-- ? List the labels of the cartons under the schedule with the longest keeping period.
-- ? Which cartons follow the schedule that keeps records the most years? Give labels.
SELECT label FROM carton WHERE sched = (SELECT schedcode FROM schedule ORDER BY keepyrs DESC LIMIT 1);

-- ? For each depot in use, give its name, the number of different offices it stores for and the earliest first year of its cartons.
-- ? Show every depot name with how many distinct offices sent cartons there and the minimum first year among them.
SELECT T1.name, count(DISTINCT T2.sentby), min(T2.firstyear) FROM depot AS T1 JOIN carton AS T2 ON T1.id = T2.storedat GROUP BY T1.id;

-- ? On what dates did Site Safety ask to retrieve a carton, and what were the fees?
-- ? List the request date and fee of the retrievals asked by the Site Safety office.
SELECT T1.askedon, T1.fee FROM retrieval AS T1 JOIN office AS T2 ON T1.askedby = T2.id WHERE T2.name = 'Site Safety';

-- ? On what dates was a carton sent by Site Safety asked for, and what were the fees?
-- ? List the request date and fee of the retrievals of cartons that the Site Safety office sent in.
SELECT T1.askedon, T1.fee FROM retrieval AS T1 JOIN carton AS T2 ON T1.barcode = T2.barcode JOIN office AS T3 ON T2.sentby = T3.id WHERE T3.name = 'Site Safety';

-- ? How many retrievals were asked for by an office other than the one that sent the carton?
-- ? Count the retrievals where the requesting office differs from the carton's sender.
SELECT count(*) FROM retrieval AS T1 JOIN carton AS T2 ON T1.barcode = T2.barcode WHERE T1.askedby != T2.sentby;

-- ? List all towns that have a depot or an office.
-- ? In which towns is there either a depot or an office?
SELECT town FROM depot UNION SELECT town FROM office;

-- ? List the towns that have an office but no fireproof depot.
-- ? In which office towns is there no depot that is fireproof?
SELECT town FROM office EXCEPT SELECT town FROM depot WHERE fireproof = 1;

-- ? Show each destroy year with its number of cartons and folders, from the nearest year to the furthest.
-- ? For every destroy year in ascending order, give the year, the count of cartons and the sum of folders.
SELECT destroyyear, count(*), sum(folders) FROM carton GROUP BY destroyyear ORDER BY destroyyear ASC;

-- ? Which fireproof depot is cheapest per month? Give its name and town.
-- ? Show name and town of the depot with the lowest monthly rate among the fireproof ones.
SELECT name, town FROM depot WHERE fireproof = 1 ORDER BY monthlyrate ASC LIMIT 1;

-- ? Which depots hold more cartons than their capacity?
-- ? Name the depots where the number of cartons stored exceeds the capacity.
SELECT T1.name FROM depot AS T1 JOIN carton AS T2 ON T1.id = T2.storedat GROUP BY T1.id HAVING count(*) > T1.capacity;

-- ? What are the codes and record classes of schedules with disposal Shred that no carton uses?
-- ? Which Shred schedules have no cartons? Give schedule code and record class.
SELECT schedcode, recordclass FROM schedule WHERE disposal = 'Shred' AND schedcode NOT IN (SELECT sched FROM carton);

-- ? Which cartons have more folders than every carton sent by Site Safety? Give the barcodes.
-- ? Find the barcodes of cartons whose folder number is above the maximum among the Site Safety office's cartons.
SELECT barcode FROM carton WHERE folders > (SELECT max(T1.folders) FROM carton AS T1 JOIN office AS T2 ON T1.sentby = T2.id WHERE T2.name = 'Site Safety');

-- ? What is the average fee for each priority of retrieval asked since 2023-01-01?
-- ? For retrievals requested on or after 2023-01-01, show each priority and its mean fee.
SELECT priority, avg(fee) FROM retrieval WHERE askedon >= '2023-01-01' GROUP BY priority;

-- ? List the distinct names of offices that sent a carton of over 12 kg whose records must be kept more than 10 years.
-- ? Which different offices have a carton heavier than 12 kilograms under a schedule with over 10 keep years?
SELECT DISTINCT T1.name FROM office AS T1 JOIN carton AS T2 ON T1.id = T2.sentby JOIN schedule AS T3 ON T2.sched = T3.schedcode WHERE T2.kg > 12 AND T3.keepyrs > 10;

-- ? Give the barcodes of cartons that are on legal hold or were retrieved at least 3 times.
-- ? Which carton barcodes either have a legal hold or have 3 or more retrievals?
SELECT barcode FROM carton WHERE legalhold = 1 UNION SELECT barcode FROM retrieval GROUP BY barcode HAVING count(*) >= 3;

-- ? List the labels of cartons with a first year before 2000 and a last year after 2003, from the lightest to the heaviest.
-- ? Which cartons start earlier than 2000 and end later than 2003? Sort their labels by increasing weight.
SELECT label FROM carton WHERE firstyear < 2000 AND lastyear > 2003 ORDER BY kg ASC;
