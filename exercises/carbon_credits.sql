CREATE TABLE account (acct_no int PRIMARY KEY, holder text, sector text, base text, annual_co2 int, net_zero_yr text);
CREATE TABLE verifier (id int PRIMARY KEY, name text, acronym text, auditors int);
CREATE TABLE scheme (scheme_id int PRIMARY KEY, name text, method text, base text, area_ha int, start_yr text, checked_by int REFERENCES verifier(id), developer int REFERENCES account(acct_no));
CREATE TABLE purchase (id int PRIMARY KEY, scheme_id int REFERENCES scheme(scheme_id), bought_by int REFERENCES account(acct_no), tonnes int, unit_price real, vintage text, purchase_yr text, retired text);
INSERT INTO account VALUES (1,'Brightkiln','Ceramics','Porto',52000,'2040'),(2,'Greenroot','Land Management','Cork',300,'2026'),(3,'Datahive','Hosting','Cork',18000,'2030');
INSERT INTO verifier VALUES (1,'Climate Audit Bureau','CAB',45),(2,'Soil and Air Assurance','SAA',12);
INSERT INTO scheme VALUES (1,'Black Bog','Peat Rewetting','Cork',800,'2018',1,2),(2,'Serra Verde','Tree Planting','Porto',2400,'2015',2,2),(3,'Kiln 2 Retrofit','Fuel Switch','Porto',3,'2021',1,1);
INSERT INTO purchase VALUES (1,1,1,4000,22,'2020','2022','Y'),(2,2,3,1500,14.5,'2019','2020','N'),(3,1,3,900,27,'2022','2023','Y');

-- ? Total tonnes purchased from schemes whose base is Cork.
-- ? How much carbon was bought from projects located in Cork?
SELECT sum(T1.tonnes) FROM purchase AS T1 JOIN scheme AS T2 ON T1.scheme_id = T2.scheme_id WHERE T2.base = 'Cork';

-- ? Total tonnes purchased from schemes by accounts whose base is Cork.
-- ? How much carbon was bought from projects by companies located in Cork?
SELECT sum(T1.tonnes) FROM purchase AS T1 JOIN account AS T2 ON T1.bought_by = T2.acct_no WHERE T2.base = 'Cork';

-- ? Names of schemes whose developer is Brightkiln.
-- ? Which projects does Brightkiln run?
SELECT T1.name FROM scheme AS T1 JOIN account AS T2 ON T1.developer = T2.acct_no WHERE T2.holder = 'Brightkiln';

-- ? Distinct names of schemes with a purchase by Brightkiln.
-- ? Which different projects has Brightkiln bought from?
SELECT DISTINCT T1.name FROM scheme AS T1 JOIN purchase AS T2 ON T1.scheme_id = T2.scheme_id JOIN account AS T3 ON T2.bought_by = T3.acct_no WHERE T3.holder = 'Brightkiln';

-- ? Ids of purchases with vintage 2020.
-- ? Which orders were for credits generated in 2020? Ids.
SELECT id FROM purchase WHERE vintage = '2020';

-- ? Ids of purchases with purchase year 2020.
-- ? Which orders for credits were placed in 2020? Ids.
SELECT id FROM purchase WHERE purchase_yr = '2020';

-- ? Holder of the account with the highest annual co2.
-- ? Who pollutes most?
SELECT holder FROM account ORDER BY annual_co2 DESC LIMIT 1;

-- ? Holder of the account with the most purchases.
-- ? Who buys credits most frequently?
SELECT T1.holder FROM account AS T1 JOIN purchase AS T2 ON T1.acct_no = T2.bought_by GROUP BY T1.acct_no ORDER BY count(*) DESC LIMIT 1;

-- ? Holder of the account with the most tonnes purchased in total.
-- ? Who has bought the greatest weight of carbon overall?
SELECT T1.holder FROM account AS T1 JOIN purchase AS T2 ON T1.acct_no = T2.bought_by GROUP BY T1.acct_no ORDER BY sum(T2.tonnes) DESC LIMIT 1;

-- ? How many auditors does CAB have?
-- ? How many inspectors work for CAB?
SELECT auditors FROM verifier WHERE acronym = 'CAB';

-- ? How many schemes are checked by CAB?
-- ? How many projects do the inspectors of CAB look after?
SELECT count(*) FROM scheme AS T1 JOIN verifier AS T2 ON T1.checked_by = T2.id WHERE T2.acronym = 'CAB';

-- ? Scheme names by area, descending.
-- ? List the projects from the most hectares to the fewest.
SELECT name FROM scheme ORDER BY area_ha DESC;

-- ? Scheme names by their average unit price, descending.
-- ? List the projects from the dearest to the cheapest by mean price per tonne.
SELECT T1.name FROM scheme AS T1 JOIN purchase AS T2 ON T1.scheme_id = T2.scheme_id GROUP BY T1.scheme_id ORDER BY avg(T2.unit_price) DESC;

-- ? Holders of accounts with no retired purchase.
-- ? Which companies have never retired any credits?
SELECT holder FROM account WHERE acct_no NOT IN (SELECT bought_by FROM purchase WHERE retired = 'Y');

-- ? Holders of accounts with a purchase that is not retired.
-- ? Which companies still have some unretired credits?
SELECT holder FROM account WHERE acct_no IN (SELECT bought_by FROM purchase WHERE retired = 'N');

-- ? Account numbers that are both a scheme developer and a purchaser.
-- ? Numbers of the companies that run a project and buy credits too.
SELECT developer FROM scheme INTERSECT SELECT bought_by FROM purchase;

-- ? Account numbers that are a scheme developer or a purchaser.
-- ? Numbers of the companies that run a project or buy credits.
SELECT developer FROM scheme UNION SELECT bought_by FROM purchase;

-- ? Scheme ids with more than 1 purchase at a unit price over 20.
-- ? Which project ids sold at above 20 a tonne more than 1 time?
SELECT scheme_id FROM purchase WHERE unit_price > 20 GROUP BY scheme_id HAVING count(*) > 1;

-- ? Scheme ids whose minimum unit price is over 20.
-- ? Which project ids have their cheapest sale above 20 a tonne?
SELECT scheme_id FROM purchase GROUP BY scheme_id HAVING min(unit_price) > 20;

-- ? Give each scheme's name, method and start year, and its verifier's name and acronym.
-- ? What is every project called, how does it cut carbon and when did it begin? Add who certifies it, in full and abbreviated.
SELECT T1.name, T1.method, T1.start_yr, T2.name, T2.acronym FROM scheme AS T1 JOIN verifier AS T2 ON T1.checked_by = T2.id;

-- ? Holders based in Cork with a net zero year up to 2030 and annual co2 over 1000.
-- ? Which Cork companies promise to be carbon neutral by 2030 while emitting more than 1000 a year?
SELECT holder FROM account WHERE base = 'Cork' AND net_zero_yr <= 2030 AND annual_co2 > 1000;

-- ? Average unit price for the scheme with the earliest start year.
-- ? What does a tonne from the oldest project fetch on average?
SELECT avg(unit_price) FROM purchase WHERE scheme_id = (SELECT scheme_id FROM scheme ORDER BY start_yr ASC LIMIT 1);

-- ? Earliest start year of any scheme.
-- ? When did the oldest project begin?
SELECT min(start_yr) FROM scheme;

-- ? Distinct verifier names for schemes with purchases by Datahive.
-- ? Which different bodies certified the credits that Datahive bought? Full names.
SELECT DISTINCT T1.name FROM verifier AS T1 JOIN scheme AS T2 ON T1.id = T2.checked_by JOIN purchase AS T3 ON T2.scheme_id = T3.scheme_id JOIN account AS T4 ON T3.bought_by = T4.acct_no WHERE T4.holder = 'Datahive';

-- ? method of Kiln 2 Retrofit
-- ? How does Kiln 2 Retrofit cut emissions?
SELECT method FROM scheme WHERE name = 'Kiln 2 Retrofit';

-- ? Area of Black Bog?
-- ? how big is Black Bog
SELECT area_ha FROM scheme WHERE name = 'Black Bog';

-- ? Show each purchase year with total tonnes.
-- ? For every year of buying, how much carbon did companies order?
SELECT purchase_yr, sum(tonnes) FROM purchase GROUP BY purchase_yr;

-- ? Show each vintage with its number of purchases.
-- ? For every year in which credits were generated, how many orders are there?
SELECT vintage, count(*) FROM purchase GROUP BY vintage;

-- ? Count distinct methods of schemes.
-- ? How many different ways of cutting carbon are in use?
SELECT count(DISTINCT method) FROM scheme;

-- ? Account holders and sectors.
-- ? Who's registered and what industry are they in?
SELECT holder, sector FROM account;

-- ? Names of schemes whose method is not Tree Planting
-- ? projects other than Tree Planting ones
SELECT name FROM scheme WHERE method != 'Tree Planting';

-- ? What name has the acronym SAA?
-- ? Spell out SAA for me.
SELECT name FROM verifier WHERE acronym = 'SAA';
