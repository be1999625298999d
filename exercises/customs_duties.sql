CREATE TABLE tariff_chapters (chap_cd text PRIMARY KEY, chap_desc text);
CREATE TABLE goods (goods_cd text PRIMARY KEY, goods_name text, chap_cd text REFERENCES tariff_chapters(chap_cd), duty_pct real, restricted_flag text);
CREATE TABLE importers (imp_id int PRIMARY KEY, imp_name text, reg_yr int, credit_limit real, broker text);
CREATE TABLE declarations (decl_no int PRIMARY KEY, imp_id int REFERENCES importers(imp_id), goods_cd text REFERENCES goods(goods_cd), entry_port text, exit_port text, net_kg real, decl_value real, duty_paid real, decl_dt text);
INSERT INTO tariff_chapters VALUES ('BV','Beverages'),('TX','Textiles'),('MC','Machinery');
INSERT INTO goods VALUES ('G1','Coffee','BV',7.5,'N'),('G2','Rum','BV',40,'Y'),('G3','Silk','TX',12,'N'),('G4','Lathes','MC',2,'N');
INSERT INTO importers VALUES (1,'Meridian Traders',1999,250000,'Hal Ostrow'),(2,'Copperleaf',2016,60000,'Vi Renner'),(3,'Sable and Finch',2021,20000,'Hal Ostrow');
INSERT INTO declarations VALUES (501,1,'G1','Eastquay','Palmero',9000,36000,2700,'2023-03-01'),(502,1,'G2','Northmole','Palmero',1200,15000,6000,'2023-05-19'),(503,2,'G3','Eastquay','Linhai Bay',300,48000,5760,'2023-11-02'),(504,2,'G1','Eastquay','Corvo',2500,10000,750,'2024-02-14');

-- ? Which importers have declarations of both Coffee and Rum?
-- ? Who has brought in coffee and rum alike?
SELECT T1.imp_name FROM importers AS T1 JOIN declarations AS T2 ON T1.imp_id = T2.imp_id JOIN goods AS T3 ON T2.goods_cd = T3.goods_cd WHERE T3.goods_name = 'Coffee' INTERSECT SELECT T1.imp_name FROM importers AS T1 JOIN declarations AS T2 ON T1.imp_id = T2.imp_id JOIN goods AS T3 ON T2.goods_cd = T3.goods_cd WHERE T3.goods_name = 'Rum';

-- ? Show each entry port with its total duty paid.
-- ? For every harbour of arrival, how much tax was collected?
SELECT entry_port, sum(duty_paid) FROM declarations GROUP BY entry_port;

-- ? Which goods have the highest duty percentage?
-- ? What product is taxed most steeply?
SELECT goods_name FROM goods ORDER BY duty_pct DESC LIMIT 1;

-- ? Count the declarations with exit port Palmero and entry port Eastquay.
-- ? How many shipments left Palmero and arrived at Eastquay?
SELECT count(*) FROM declarations WHERE exit_port = 'Palmero' AND entry_port = 'Eastquay';

-- ? List the names of goods in the chapter described as Beverages.
-- ? What products count as beverages?
SELECT T2.goods_name FROM tariff_chapters AS T1 JOIN goods AS T2 ON T1.chap_cd = T2.chap_cd WHERE T1.chap_desc = 'Beverages';

-- ? Give the name and duty percentage of goods with no declarations.
-- ? Which products has nobody imported, and at what rate are they taxed?
SELECT goods_name, duty_pct FROM goods WHERE goods_cd NOT IN (SELECT goods_cd FROM declarations);

-- ? Find the importer with the highest total duty paid.
-- ? Which firm has handed over the most tax?
SELECT T1.imp_name FROM importers AS T1 JOIN declarations AS T2 ON T1.imp_id = T2.imp_id GROUP BY T1.imp_id ORDER BY sum(T2.duty_paid) DESC LIMIT 1;

-- ? Show the broker, name and registration year of all importers.
-- ? Who acts for each firm, what is the firm called, and when did it sign up?
SELECT broker, imp_name, reg_yr FROM importers;

-- ? Return the number and declared value of the declaration with the greatest net kg.
-- ? What is the number of the heaviest shipment, and what was it worth?
SELECT decl_no, decl_value FROM declarations ORDER BY net_kg DESC LIMIT 1;

-- ? What is the total net kg declared for the goods Coffee?
-- ? How many kilos of coffee came in?
SELECT sum(T2.net_kg) FROM goods AS T1 JOIN declarations AS T2 ON T1.goods_cd = T2.goods_cd WHERE T1.goods_name = 'Coffee';

-- ? Which brokers have more than 1 importer?
-- ? Name the agents acting for more than 1 firm.
SELECT broker FROM importers GROUP BY broker HAVING count(*) > 1;

-- ? List the declaration numbers with a declared value above the average at entry port Eastquay.
-- ? Which shipments are worth more than the mean of those arriving at Eastquay? Give numbers.
SELECT decl_no FROM declarations WHERE decl_value > (SELECT avg(decl_value) FROM declarations WHERE entry_port = 'Eastquay');

-- ? Find the different importers that declared restricted goods.
-- ? Which distinct firms bring in products under restriction?
SELECT DISTINCT T1.imp_name FROM importers AS T1 JOIN declarations AS T2 ON T1.imp_id = T2.imp_id JOIN goods AS T3 ON T2.goods_cd = T3.goods_cd WHERE T3.restricted_flag = 'Y';

-- ? List all ports that are an entry port or an exit port.
-- ? Name every harbour where shipments either arrive or depart.
SELECT entry_port FROM declarations UNION SELECT exit_port FROM declarations;

-- ? Show importers with a registration year after 2010 and a credit limit of at least 50000.
-- ? Which firms that signed up after 2010 may run up 50000 or more?
SELECT imp_name FROM importers WHERE reg_yr > 2010 AND credit_limit >= 50000;

-- ? For each chapter, give the description and the total declared value.
-- ? Describe each tariff heading and say what its imports were worth altogether.
SELECT T1.chap_desc, sum(T3.decl_value) FROM tariff_chapters AS T1 JOIN goods AS T2 ON T1.chap_cd = T2.chap_cd JOIN declarations AS T3 ON T2.goods_cd = T3.goods_cd GROUP BY T1.chap_cd;

-- ? Count the importers with no declaration at the entry port Northmole.
-- ? How many firms have never landed anything at Northmole?
SELECT count(*) FROM importers WHERE imp_id NOT IN (SELECT imp_id FROM declarations WHERE entry_port = 'Northmole');

-- ? Which exit port appears in the most declarations?
-- ? From where do shipments set out most often?
SELECT exit_port FROM declarations GROUP BY exit_port ORDER BY count(*) DESC LIMIT 1;

-- ? What are the average net kg and the maximum duty paid in declarations?
-- ? How heavy is the mean shipment, and what was the largest tax bill?
SELECT avg(net_kg), max(duty_paid) FROM declarations;

-- ? Give the declaration date and goods name for the importer Copperleaf.
-- ? When did Copperleaf import, and what?
SELECT T2.decl_dt, T3.goods_name FROM importers AS T1 JOIN declarations AS T2 ON T1.imp_id = T2.imp_id JOIN goods AS T3 ON T2.goods_cd = T3.goods_cd WHERE T1.imp_name = 'Copperleaf';

-- ? Find the chapter codes that have no restricted goods.
-- ? Under which tariff codes at chapter level is nothing restricted?
SELECT chap_cd FROM tariff_chapters EXCEPT SELECT chap_cd FROM goods WHERE restricted_flag = 'Y';

-- ? Which goods have a lower duty percentage than Silk?
-- ? What is taxed more lightly than silk?
SELECT goods_name FROM goods WHERE duty_pct < (SELECT duty_pct FROM goods WHERE goods_name = 'Silk');

-- ? Show the average duty percentage for each chapter code.
-- ? What is the mean tax rate per chapter code?
SELECT avg(duty_pct), chap_cd FROM goods GROUP BY chap_cd;

-- ? List the code and name of goods with at least 2 declarations.
-- ? Some products were shipped in 2 or more times. What are their codes and names?
SELECT T1.goods_cd, T1.goods_name FROM goods AS T1 JOIN declarations AS T2 ON T1.goods_cd = T2.goods_cd GROUP BY T1.goods_cd HAVING count(*) >= 2;

-- ? Return the duty paid, declaration date and declaration number of all declarations.
-- ? For every shipment: tax charged, day of filing, and number.
SELECT duty_paid, decl_dt, decl_no FROM declarations;

-- ? Who is the broker of the importer on the declaration with the latest date?
-- ? Which agent acts for the firm behind the most recent shipment?
SELECT T1.broker FROM importers AS T1 JOIN declarations AS T2 ON T1.imp_id = T2.imp_id ORDER BY T2.decl_dt DESC LIMIT 1;

-- ? Name the importers that used the entry port Eastquay but not Northmole.
-- ? Which firms land cargo at Eastquay and never at Northmole?
SELECT T1.imp_name FROM importers AS T1 JOIN declarations AS T2 ON T1.imp_id = T2.imp_id WHERE T2.entry_port = 'Eastquay' EXCEPT SELECT T1.imp_name FROM importers AS T1 JOIN declarations AS T2 ON T1.imp_id = T2.imp_id WHERE T2.entry_port = 'Northmole';

-- ? Give the credit limit of importers whose name contains Traders.
-- ? How much credit is allowed to firms with Traders in the name?
SELECT credit_limit FROM importers WHERE imp_name LIKE '%Traders%';

-- ? For each importer id, count the declarations with net kg over 1000.
-- ? Per firm id, how many shipments weighed more than 1000 kilos?
SELECT imp_id, count(*) FROM declarations WHERE net_kg > 1000 GROUP BY imp_id;

-- ? Count the entry ports whose total declared value exceeds 50000.
-- ? At how many harbours did more than 50000 worth of cargo arrive in all?
SELECT count(*) FROM (SELECT entry_port FROM declarations GROUP BY entry_port HAVING sum(decl_value) > 50000);

-- ? How many declarations belong to importers with the broker Hal Ostrow?
-- ? Count the shipments of the firms that Hal Ostrow represents.
SELECT count(*) FROM importers AS T1 JOIN declarations AS T2 ON T1.imp_id = T2.imp_id WHERE T1.broker = 'Hal Ostrow';

-- ? List the goods that are not restricted, in reverse alphabetical order.
-- ? From Z to A, which products may enter without restriction?
SELECT goods_name FROM goods WHERE restricted_flag = 'N' ORDER BY goods_name DESC;
