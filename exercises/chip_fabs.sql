CREATE TABLE fabs (fab_code text PRIMARY KEY, fab_name text, fab_country text, wafer_diameter_mm int, construction_cost real, year_commissioned int);
CREATE TABLE ref_process_nodes (process_node_code text PRIMARY KEY, process_node_name text, feature_size_nm int, mask_layer_count int);
CREATE TABLE chip_designs (design_id int PRIMARY KEY, design_name text, customer_name text, process_node_code text REFERENCES ref_process_nodes(process_node_code), die_area real, application_type text);
CREATE TABLE wafer_lots (lot_id int PRIMARY KEY, design_id int REFERENCES chip_designs(design_id), fab_code text REFERENCES fabs(fab_code), wafer_count int, yield_percent real, lot_status text, date_started text);
INSERT INTO fabs VALUES ('FA','Silver Ridge','Taiwan',300,9.5,2018),('FB','Elbe Park','Germany',200,1.2,1999),('FC','Mesa Verde','Mexico',300,6,2023);
INSERT INTO ref_process_nodes VALUES ('N7','Falcon',7,78),('N28','Osprey',28,48),('N90','Condor',90,32);
INSERT INTO chip_designs VALUES (1,'Quill','Nimbic','N7',112,'Graphics'),(2,'Tern','Orbisense','N90',9,'Sensor'),(3,'Ledger','Nimbic','N28',44,'Memory');
INSERT INTO wafer_lots VALUES (1,1,'FA',25,81.5,'Shipped','2023-02-01'),(2,2,'FB',50,96,'Shipped','2023-03-12'),(3,1,'FA',12,34,'Scrapped','2023-05-30');

-- ? Find the names of chip designs that have no wafer lots.
-- ? Which chips have never gone into production?
SELECT design_name FROM chip_designs WHERE design_id NOT IN (SELECT design_id FROM wafer_lots);

-- ? For each lot status, show the total wafer count.
-- ? List the statuses and how many wafers are in each.
SELECT lot_status, sum(wafer_count) FROM wafer_lots GROUP BY lot_status;

-- ? What is the feature size of the process node of the design named Quill?
-- ? At how many nanometres is Quill made?
SELECT T1.feature_size_nm FROM ref_process_nodes AS T1 JOIN chip_designs AS T2 ON T1.process_node_code = T2.process_node_code WHERE T2.design_name = 'Quill';

-- ? Give the name and country of the fab with the highest construction cost.
-- ? Which plant was dearest to build, and where is it?
SELECT fab_name, fab_country FROM fabs ORDER BY construction_cost DESC LIMIT 1;

-- ? Show the names of fabs with Shipped lots and no Scrapped lots.
-- ? Which plants have shipped a lot without ever having scrapped one?
SELECT T1.fab_name FROM fabs AS T1 JOIN wafer_lots AS T2 ON T1.fab_code = T2.fab_code WHERE T2.lot_status = 'Shipped' EXCEPT SELECT T1.fab_name FROM fabs AS T1 JOIN wafer_lots AS T2 ON T1.fab_code = T2.fab_code WHERE T2.lot_status = 'Scrapped';

-- ? What is the average yield percent of lots at fabs in Germany?
-- ? What yield do the German plants get on average?
SELECT avg(T1.yield_percent) FROM wafer_lots AS T1 JOIN fabs AS T2 ON T1.fab_code = T2.fab_code WHERE T2.fab_country = 'Germany';

-- ? How many wafer lots have the status Scrapped?
-- ? Count the scrapped batches.
SELECT count(*) FROM wafer_lots WHERE lot_status = 'Scrapped';

-- ? List customer name, application type and design name of all designs.
-- ? Who ordered each chip, what is it for and what is it called?
SELECT customer_name, application_type, design_name FROM chip_designs;

-- ? Which customer has the most chip designs?
-- ? Name the client with the largest number of chips.
SELECT customer_name FROM chip_designs GROUP BY customer_name ORDER BY count(*) DESC LIMIT 1;

-- ? List the distinct names of fabs with lots for the customer Nimbic.
-- ? In which different plants are Nimbic's chips made?
SELECT DISTINCT T1.fab_name FROM fabs AS T1 JOIN wafer_lots AS T2 ON T1.fab_code = T2.fab_code JOIN chip_designs AS T3 ON T2.design_id = T3.design_id WHERE T3.customer_name = 'Nimbic';

-- ? Give the ids and dates started of lots whose yield is below the average.
-- ? Which batches yielded worse than average? Show the id and when they began.
SELECT lot_id, date_started FROM wafer_lots WHERE yield_percent < (SELECT avg(yield_percent) FROM wafer_lots);

-- ? Find the names of fabs with a wafer diameter of 300 commissioned after 2020.
-- ? Which 300 mm plants opened later than 2020?
SELECT fab_name FROM fabs WHERE wafer_diameter_mm = 300 AND year_commissioned > 2020;

-- ? Show the code, name and number of designs of each process node.
-- ? For every process give its code, what it is called and how many chips use it.
SELECT T1.process_node_code, T1.process_node_name, count(*) FROM ref_process_nodes AS T1 JOIN chip_designs AS T2 ON T1.process_node_code = T2.process_node_code GROUP BY T1.process_node_code;

-- ? What is the mask layer count of the process node Osprey?
-- ? How many mask layers does Osprey need?
SELECT mask_layer_count FROM ref_process_nodes WHERE process_node_name = 'Osprey';

-- ? Which customers have both a Graphics design and a Memory design?
-- ? Who orders graphics chips as well as memory chips?
SELECT customer_name FROM chip_designs WHERE application_type = 'Graphics' INTERSECT SELECT customer_name FROM chip_designs WHERE application_type = 'Memory';

-- ? List fab codes whose lots have an average yield of at least 90.
-- ? Give the codes of plants that average a yield of 90 percent or better.
SELECT fab_code FROM wafer_lots GROUP BY fab_code HAVING avg(yield_percent) >= 90;

-- ? Return the name of the design in the lot with the lowest yield percent.
-- ? Which chip was in the worst-yielding batch?
SELECT T1.design_name FROM chip_designs AS T1 JOIN wafer_lots AS T2 ON T1.design_id = T2.design_id ORDER BY T2.yield_percent LIMIT 1;

-- ? Find the total construction cost of fabs that have no lots.
-- ? How much was spent in all on building the plants that have not run any batch?
SELECT sum(construction_cost) FROM fabs WHERE fab_code NOT IN (SELECT fab_code FROM wafer_lots);

-- ? Show design names in decreasing order of die area.
-- ? Rank the chips by name from the biggest die to the smallest.
SELECT design_name FROM chip_designs ORDER BY die_area DESC;

-- ? What is the total wafer count of lots whose process node has a feature size under 30?
-- ? How many wafers have been run on processes finer than 30 nm?
SELECT sum(T1.wafer_count) FROM wafer_lots AS T1 JOIN chip_designs AS T2 ON T1.design_id = T2.design_id JOIN ref_process_nodes AS T3 ON T2.process_node_code = T3.process_node_code WHERE T3.feature_size_nm < 30;

-- ? Give the number of fabs and the average construction cost for each fab country.
-- ? How many plants are there, and what did they cost on average to build, per country?
SELECT count(*), avg(construction_cost), fab_country FROM fabs GROUP BY fab_country;

-- ? List the codes of process nodes not used by any design of the customer Nimbic.
-- ? Which processes does Nimbic not use? Just the codes.
SELECT process_node_code FROM ref_process_nodes EXCEPT SELECT process_node_code FROM chip_designs WHERE customer_name = 'Nimbic';

-- ? Show year commissioned, wafer diameter and fab name for each fab.
-- ? When did each plant open, what size wafer does it take, and what is its name?
SELECT year_commissioned, wafer_diameter_mm, fab_name FROM fabs;

-- ? Find the designs with a smaller die area than the design Ledger.
-- ? Which chips are smaller than Ledger?
SELECT design_name FROM chip_designs WHERE die_area < (SELECT die_area FROM chip_designs WHERE design_name = 'Ledger');

-- ? Which fabs have a total wafer count above 40? Give code and name.
-- ? List the code and name of plants that processed more than 40 wafers overall.
SELECT T1.fab_code, T1.fab_name FROM fabs AS T1 JOIN wafer_lots AS T2 ON T1.fab_code = T2.fab_code GROUP BY T1.fab_code HAVING sum(T2.wafer_count) > 40;

-- ? What are the maximum and minimum yield percent of lots with a wafer count between 20 and 50?
-- ? For batches of 20 to 50 wafers, give the best and the worst yield.
SELECT max(yield_percent), min(yield_percent) FROM wafer_lots WHERE wafer_count BETWEEN 20 AND 50;

-- ? Show the lot id, design name and fab name of every Shipped lot.
-- ? For shipped batches, give the id, which chip it was and which plant made it.
SELECT T1.lot_id, T2.design_name, T3.fab_name FROM wafer_lots AS T1 JOIN chip_designs AS T2 ON T1.design_id = T2.design_id JOIN fabs AS T3 ON T1.fab_code = T3.fab_code WHERE T1.lot_status = 'Shipped';

-- ? Count the customers with at least 2 designs.
-- ? How many clients have two chips or more?
SELECT count(*) FROM (SELECT customer_name FROM chip_designs GROUP BY customer_name HAVING count(*) >= 2);

-- ? Which design id has the most lots with yield below 50?
-- ? Looking at batches that yielded under 50 percent, which chip's id turns up most?
SELECT design_id FROM wafer_lots WHERE yield_percent < 50 GROUP BY design_id ORDER BY count(*) DESC LIMIT 1;

-- ? Give the ids of designs that have the application type Sensor or a lot in the fab coded FA.
-- ? Which chips are either sensors or made in plant FA? List ids.
SELECT design_id FROM chip_designs WHERE application_type = 'Sensor' UNION SELECT design_id FROM wafer_lots WHERE fab_code = 'FA';

-- ? What is the status of the lot with the latest date started?
-- ? How does the most recently begun batch stand?
SELECT lot_status FROM wafer_lots ORDER BY date_started DESC LIMIT 1;

-- ? Find the customer names of designs on the process node named Condor.
-- ? Who has chips built on Condor?
SELECT T1.customer_name FROM chip_designs AS T1 JOIN ref_process_nodes AS T2 ON T1.process_node_code = T2.process_node_code WHERE T2.process_node_name = 'Condor';
