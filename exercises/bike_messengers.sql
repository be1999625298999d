CREATE TABLE rider (id int PRIMARY KEY, name text, call_sign text, started text, cargo_bike int, weight_kg int);
CREATE TABLE firm (firm_id int PRIMARY KEY, name text, zone text, floor int, sector text);
CREATE TABLE run (run_id int PRIMARY KEY, carried_by int REFERENCES rider(id), sender int REFERENCES firm(firm_id), recipient int REFERENCES firm(firm_id), service text, weight_kg real, km real, fare int, tip int);
INSERT INTO rider VALUES (1,'Nia Holt','Wasp','2017',0,58),(2,'Gus Tran','Mule','2021',1,84),(3,'Eli Marr','Zip','2023',0,70);
INSERT INTO firm VALUES (1,'Pike Legal','Docklands',12,'Law'),(2,'Inkwell','West End',1,'Design'),(3,'Corra Labs','Docklands',3,'Medical');
INSERT INTO run VALUES (1,1,1,2,'Super Rush',1,4,22,5),(2,2,2,3,'Same Day',35,7,30,0),(3,1,3,1,'Same Day',2,1,9,2);

-- ? Total fare of runs whose sender is Inkwell.
-- ? What did the deliveries going out from Inkwell cost altogether?
SELECT sum(T1.fare) FROM run AS T1 JOIN firm AS T2 ON T1.sender = T2.firm_id WHERE T2.name = 'Inkwell';

-- ? Total fare of runs whose recipient is Inkwell.
-- ? What did the deliveries addressed to Inkwell cost altogether?
SELECT sum(T1.fare) FROM run AS T1 JOIN firm AS T2 ON T1.recipient = T2.firm_id WHERE T2.name = 'Inkwell';

-- ? Names of riders with a weight over 30 kg.
-- ? Which messengers are heavier than 30 kilos?
SELECT name FROM rider WHERE weight_kg > 30;

-- ? Names of riders with a run whose weight is over 30 kg.
-- ? Which messengers have carried something heavier than 30 kilos?
SELECT DISTINCT T1.name FROM rider AS T1 JOIN run AS T2 ON T1.id = T2.carried_by WHERE T2.weight_kg > 30;

-- ? Call sign of the rider with the most runs.
-- ? What radio handle does the messenger with the most deliveries use?
SELECT T1.call_sign FROM rider AS T1 JOIN run AS T2 ON T1.id = T2.carried_by GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Call sign of the rider with the most km in total.
-- ? What radio handle does the messenger who has pedalled farthest overall use?
SELECT T1.call_sign FROM rider AS T1 JOIN run AS T2 ON T1.id = T2.carried_by GROUP BY T1.id ORDER BY sum(T2.km) DESC LIMIT 1;

-- ? What's the biggest tip a rider got?
-- ? How large was the best gratuity any messenger received?
SELECT max(tip) FROM run;

-- ? Which rider got the biggest tip?
-- ? Who received the best gratuity?
SELECT T1.name FROM rider AS T1 JOIN run AS T2 ON T1.id = T2.carried_by ORDER BY T2.tip DESC LIMIT 1;

-- ? Names of firms that are never a sender.
-- ? Which businesses have not dispatched anything?
SELECT name FROM firm WHERE firm_id NOT IN (SELECT sender FROM run);

-- ? Names of firms that are never a recipient.
-- ? Which businesses have not had anything delivered to them?
SELECT name FROM firm WHERE firm_id NOT IN (SELECT recipient FROM run);

-- ? Name the recipient firms of runs with sender Pike Legal.
-- ? To whom has Pike Legal dispatched things?
SELECT DISTINCT T3.name FROM run AS T1 JOIN firm AS T2 ON T1.sender = T2.firm_id JOIN firm AS T3 ON T1.recipient = T3.firm_id WHERE T2.name = 'Pike Legal';

-- ? Name the sender firms of runs with recipient Pike Legal.
-- ? From whom has Pike Legal got things?
SELECT DISTINCT T2.name FROM run AS T1 JOIN firm AS T2 ON T1.sender = T2.firm_id JOIN firm AS T3 ON T1.recipient = T3.firm_id WHERE T3.name = 'Pike Legal';

-- ? Firm names by floor, descending.
-- ? List businesses from the top storey to the bottom.
SELECT name FROM firm ORDER BY floor DESC;

-- ? Firm names and floors by name, descending.
-- ? List businesses from Z to A with their storey.
SELECT name, floor FROM firm ORDER BY name DESC;

-- ? For each service, give the number of runs, average km, total fare and total tip.
-- ? Per speed tier: how many deliveries and their mean distance. Also the summed charges and gratuities.
SELECT service, count(*), avg(km), sum(fare), sum(tip) FROM run GROUP BY service;

-- ? Which services have an average fare above 20?
-- ? Which speed tiers cost more than 20 on average?
SELECT service FROM run GROUP BY service HAVING avg(fare) > 20;

-- ? Which services have a run with an above-average fare? List distinct ones.
-- ? In which different speed tiers has a delivery cost more than the overall average?
SELECT DISTINCT service FROM run WHERE fare > (SELECT avg(fare) FROM run);

-- ? Zones having both Law and Medical firms.
-- ? Which parts of town have a Law business and a Medical one too?
SELECT zone FROM firm WHERE sector = 'Law' INTERSECT SELECT zone FROM firm WHERE sector = 'Medical';

-- ? Zones having no Law firms.
-- ? Which parts of town lack a Law business?
SELECT zone FROM firm EXCEPT SELECT zone FROM firm WHERE sector = 'Law';

-- ? Riders with a cargo bike who started after 2020?
-- ? Name messengers on freight cycles who joined later than 2020.
SELECT name FROM rider WHERE cargo_bike = 1 AND started > '2020';

-- ? Riders without a cargo bike who started in or after 2020?
-- ? Name messengers with no freight cycle who joined from 2020 onwards.
SELECT name FROM rider WHERE cargo_bike = 0 AND started >= '2020';

-- ? How many Same Day runs under 5 km did call sign Wasp carry?
-- ? Count Same Day deliveries shorter than 5 kilometres by the messenger known on the radio as Wasp.
SELECT count(*) FROM run AS T1 JOIN rider AS T2 ON T1.carried_by = T2.id WHERE T1.service = 'Same Day' AND T1.km < 5 AND T2.call_sign = 'Wasp';

-- ? How many different senders used Same Day?
-- ? How many businesses have dispatched something Same Day?
SELECT count(DISTINCT sender) FROM run WHERE service = 'Same Day';

-- ? How many runs used Same Day?
-- ? How many times have businesses dispatched something Same Day?
SELECT count(*) FROM run WHERE service = 'Same Day';

-- ? Average fare of runs by the rider who started earliest.
-- ? What is the mean charge on our longest-serving messenger's deliveries?
SELECT avg(fare) FROM run WHERE carried_by = (SELECT id FROM rider ORDER BY started ASC LIMIT 1);

-- ? For run 2 give the rider's name and the recipient's name, zone and floor.
-- ? Who carried delivery 2? Also say who it went to, in which area and on what storey.
SELECT T2.name, T3.name, T3.zone, T3.floor FROM run AS T1 JOIN rider AS T2 ON T1.carried_by = T2.id JOIN firm AS T3 ON T1.recipient = T3.firm_id WHERE T1.run_id = 2;

-- ? name of rider with call sign Mule
-- ? who's Mule on the radio?
SELECT name FROM rider WHERE call_sign = 'Mule';

-- ? Sector of Corra Labs?
-- ? What line of business is Corra Labs in?
SELECT sector FROM firm WHERE name = 'Corra Labs';

-- ? Count runs with a tip of 0.
-- ? On how many deliveries was the gratuity 0?
SELECT count(*) FROM run WHERE tip = 0;

-- ? Fares of the 3 runs with the most km.
-- ? What did the 3 longest deliveries cost?
SELECT fare FROM run ORDER BY km DESC LIMIT 3;

-- ? Fares of the runs with at most 3 km.
-- ? What did deliveries no longer than 3 kilometres cost?
SELECT fare FROM run WHERE km <= 3;

-- ? Firms in the West End zone.
-- ? any businesses in West End? give names
SELECT name FROM firm WHERE zone = 'West End';

-- ? When has Eli Marr started?
-- ? Eli Marr is with us since what year?
SELECT started FROM rider WHERE name = 'Eli Marr';

-- ? Total km of all runs.
-- ? How far have our messengers ridden in all?
SELECT sum(km) FROM run;
