CREATE TABLE roads (road_code text PRIMARY KEY, road_name text, operator text, miles real, speed_limit int);
CREATE TABLE plazas (plaza_id int PRIMARY KEY, plaza_name text, road_code text REFERENCES roads(road_code), lane_count int, accepts_cash text);
CREATE TABLE accounts (account_id int PRIMARY KEY, first_name text, last_name text, plan text, balance real, date_opened text);
CREATE TABLE journeys (journey_id int PRIMARY KEY, account_id int REFERENCES accounts(account_id), entry_plaza_id int REFERENCES plazas(plaza_id), exit_plaza_id int REFERENCES plazas(plaza_id), axles int, toll real, date_paid text);
INSERT INTO roads VALUES ('R7','Vale Expressway','Tarmont',64,70),('R9','Coast Pike','Halden',112,65),('R2','Summit Link','Tarmont',18,50);
INSERT INTO plazas VALUES (1,'Ashcombe','R7',8,'Yes'),(2,'Birch Cross','R7',5,'No'),(3,'Gull Point','R9',12,'Yes'),(4,'Dunmere','R9',4,'No');
INSERT INTO accounts VALUES (1,'Petra','Voskin','Commuter',42.1,'2019-03-02'),(2,'Olu','Harnett','Freight',310,'2016-11-20'),(3,'Mina','Darrow','Casual',5,'2022-07-14'),(4,'Jude','Pellow','Commuter',18,'2021-01-09');
INSERT INTO journeys VALUES (1,1,1,2,2,4.5,'2023-05-01'),(2,2,3,4,5,22,NULL),(3,1,2,1,2,4.5,'2023-05-03'),(4,3,3,4,3,11,'2023-06-10');

-- ? How many journeys have no date paid?
-- ? Count the trips that are still unpaid.
SELECT count(*) FROM journeys WHERE date_paid IS NULL;

-- ? Show each operator and the total miles of its roads.
-- ? For every company running a turnpike, how much road does it manage in all?
SELECT operator, sum(miles) FROM roads GROUP BY operator;

-- ? Give the first and last name of the account with the highest total toll.
-- ? Who has been charged the most overall? Give the full name.
SELECT T1.first_name, T1.last_name FROM accounts AS T1 JOIN journeys AS T2 ON T1.account_id = T2.account_id GROUP BY T1.account_id ORDER BY sum(T2.toll) DESC LIMIT 1;

-- ? Which road names have no plazas?
-- ? Find the highways without a single toll station.
SELECT road_name FROM roads WHERE road_code NOT IN (SELECT road_code FROM plazas);

-- ? What is the last name on the account with the latest date opened?
-- ? Give the surname of the customer who signed up most recently.
SELECT last_name FROM accounts ORDER BY date_opened DESC LIMIT 1;

-- ? List the names of plazas on the road named Coast Pike that accept cash.
-- ? At which toll stations along the Coast Pike can I pay in cash?
SELECT T1.plaza_name FROM plazas AS T1 JOIN roads AS T2 ON T1.road_code = T2.road_code WHERE T2.road_name = 'Coast Pike' AND T1.accepts_cash = 'Yes';

-- ? Which operators have both a road over 60 miles and a road under 20 miles?
-- ? Who runs a highway longer than 60 miles and also one shorter than 20?
SELECT operator FROM roads WHERE miles > 60 INTERSECT SELECT operator FROM roads WHERE miles < 20;

-- ? Return the speed limit, operator and name of each road.
-- ? How fast may you go on each highway, who runs it, and what is it called?
SELECT speed_limit, operator, road_name FROM roads;

-- ? What is the sum of tolls for journeys whose exit plaza is Dunmere?
-- ? How much was charged altogether for trips that ended at Dunmere?
SELECT sum(T1.toll) FROM journeys AS T1 JOIN plazas AS T2 ON T1.exit_plaza_id = T2.plaza_id WHERE T2.plaza_name = 'Dunmere';

-- ? Which plaza name is the entry plaza of the most journeys?
-- ? At which toll station do drivers most often join the road?
SELECT T1.plaza_name FROM plazas AS T1 JOIN journeys AS T2 ON T1.plaza_id = T2.entry_plaza_id GROUP BY T1.plaza_id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the first names of accounts on the Commuter or Casual plan.
-- ? What are the given names of commuter and casual customers?
SELECT first_name FROM accounts WHERE plan = 'Commuter' OR plan = 'Casual';

-- ? List the account ids with at least two journeys.
-- ? Which customers travelled 2 times or more? Ids only.
SELECT account_id FROM journeys GROUP BY account_id HAVING count(*) >= 2;

-- ? How many accounts have a balance below the average balance?
-- ? Count the customers with less credit than average.
SELECT count(*) FROM accounts WHERE balance < (SELECT avg(balance) FROM accounts);

-- ? What is the total lane count of plazas with road code R7?
-- ? How many lanes do the toll stations on R7 have in all?
SELECT sum(lane_count) FROM plazas WHERE road_code = 'R7';

-- ? Show the ids of accounts that have no journey with more than 2 axles.
-- ? Which customers never travelled with over 2 axles? Give their ids.
SELECT account_id FROM accounts EXCEPT SELECT account_id FROM journeys WHERE axles > 2;

-- ? For each plan, show the average toll of journeys.
-- ? By subscription type, what does a trip cost on average?
SELECT T1.plan, avg(T2.toll) FROM accounts AS T1 JOIN journeys AS T2 ON T1.account_id = T2.account_id GROUP BY T1.plan;

-- ? What are the maximum toll and the average axles over all journeys?
-- ? Tell me the dearest charge for any trip and the mean number of axles.
SELECT max(toll), avg(axles) FROM journeys;

-- ? List the distinct last names of accounts with a journey whose entry plaza is on a road operated by Halden.
-- ? What different surnames belong to customers who got on at a highway run by Halden?
SELECT DISTINCT T1.last_name FROM accounts AS T1 JOIN journeys AS T2 ON T1.account_id = T2.account_id JOIN plazas AS T3 ON T2.entry_plaza_id = T3.plaza_id JOIN roads AS T4 ON T3.road_code = T4.road_code WHERE T4.operator = 'Halden';

-- ? What is the least common plan among accounts?
-- ? Which subscription do the fewest customers have?
SELECT plan FROM accounts GROUP BY plan ORDER BY count(*) LIMIT 1;

-- ? Find the names of plazas with a lane count greater than that of Birch Cross.
-- ? Which toll stations have more lanes than Birch Cross?
SELECT plaza_name FROM plazas WHERE lane_count > (SELECT lane_count FROM plazas WHERE plaza_name = 'Birch Cross');

-- ? How many different operators have a road with a speed limit of at least 65?
-- ? Count the distinct companies running highways where you may drive at 65 or faster.
SELECT count(DISTINCT operator) FROM roads WHERE speed_limit >= 65;

-- ? Show each plaza name and its road name, ordered by lane count descending.
-- ? List the toll stations with the highway each is on, those with the most lanes first.
SELECT T1.plaza_name, T2.road_name FROM plazas AS T1 JOIN roads AS T2 ON T1.road_code = T2.road_code ORDER BY T1.lane_count DESC;

-- ? Give the last names of accounts with a balance over 100 or with more than one journey.
-- ? Surnames of customers who either hold more than 100 in credit or have made over 1 trip.
SELECT last_name FROM accounts WHERE balance > 100 UNION SELECT T1.last_name FROM accounts AS T1 JOIN journeys AS T2 ON T1.account_id = T2.account_id GROUP BY T1.account_id HAVING count(*) > 1;

-- ? Show the minimum and maximum toll for each number of axles.
-- ? What are the cheapest and dearest charges per axle count?
SELECT min(toll), max(toll), axles FROM journeys GROUP BY axles;

-- ? What is the total balance of accounts without any journeys?
-- ? How much credit is held by customers who have never travelled?
SELECT sum(balance) FROM accounts WHERE account_id NOT IN (SELECT account_id FROM journeys);

-- ? Give the name and operator of the road with the most miles.
-- ? Which highway is the longest, and who runs it?
SELECT road_name, operator FROM roads ORDER BY miles DESC LIMIT 1;

-- ? How many journeys belong to the account with first name Petra and last name Voskin?
-- ? How often has Petra Voskin travelled?
SELECT count(*) FROM journeys AS T1 JOIN accounts AS T2 ON T1.account_id = T2.account_id WHERE T2.first_name = 'Petra' AND T2.last_name = 'Voskin';

-- ? For each road code, count the plazas that do not accept cash.
-- ? Give each highway's code and how many cashless toll stations it has.
SELECT road_code, count(*) FROM plazas WHERE accepts_cash = 'No' GROUP BY road_code;

-- ? Which plaza names are both an entry plaza and an exit plaza of journeys?
-- ? Name the toll stations where trips have started and where trips have also ended.
SELECT T1.plaza_name FROM plazas AS T1 JOIN journeys AS T2 ON T1.plaza_id = T2.entry_plaza_id INTERSECT SELECT T1.plaza_name FROM plazas AS T1 JOIN journeys AS T2 ON T1.plaza_id = T2.exit_plaza_id;

-- ? List the last name, first name, balance and plan of the accounts.
-- ? Show all customers' surnames, given names, remaining credit and subscription.
SELECT last_name, first_name, balance, plan FROM accounts;

-- ? Show the ids of journeys with a toll higher than any one of the journeys with 2 axles.
-- ? Which trips cost more than the cheapest trip with 2 axles? List the ids.
SELECT journey_id FROM journeys WHERE toll > (SELECT min(toll) FROM journeys WHERE axles = 2);

-- ? Find the names of roads whose plazas have a total lane count above 14.
-- ? On which highways do the toll stations add up to more than 14 lanes?
SELECT T1.road_name FROM roads AS T1 JOIN plazas AS T2 ON T1.road_code = T2.road_code GROUP BY T1.road_code HAVING sum(T2.lane_count) > 14;
