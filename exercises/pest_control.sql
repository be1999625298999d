CREATE TABLE pests (pid int PRIMARY KEY, common_name text, latin_name text, category text);
CREATE TABLE products (reg_no text PRIMARY KEY, product text, form text, tox_class int, cost_per_l real, food_safe text);
CREATE TABLE sites (sid int PRIMARY KEY, site_name text, site_type text, postcode text, num_floors int);
CREATE TABLE techs (uid int PRIMARY KEY, fname text, lname text, hired int, salary real);
CREATE TABLE visits (vid int PRIMARY KEY, site int REFERENCES sites(sid), tech int REFERENCES techs(uid), target int REFERENCES pests(pid), product text REFERENCES products(reg_no), visit_date text, dose_ml real, charge real, outcome text);
INSERT INTO pests VALUES (1,'rat','Rattus norvegicus','rodent'),(2,'wasp','Vespula vulgaris','insect'),(3,'bedbug','Cimex lectularius','insect');
INSERT INTO products VALUES ('R1','Gnawstop','bait',2,40,'N'),('R2','Buzzoff','spray',3,22,'N'),('R3','Cleargel','gel',4,65,'Y');
INSERT INTO sites VALUES (1,'Anchor Inn','restaurant','AB1',2),(2,'Depot Nine','warehouse','CD4',1),(3,'Linden Court','hotel','AB1',7);
INSERT INTO techs VALUES (1,'Rory','Haske',2012,34000),(2,'Bea','Tolland',2020,28000),(3,'Omar','Weil',2023,25000);
INSERT INTO visits VALUES (1,1,1,1,'R1','2023-03-02',200,120,'cleared'),(2,1,2,2,'R2','2023-08-15',500,75,'cleared'),(3,2,1,1,'R1','2023-09-01',900,310,'recurred');

-- ? Which sites were treated for both rats and wasps?
-- ? Give the names of places that had a visit targeting the rat and also one targeting the wasp.
SELECT T1.site_name FROM sites AS T1 JOIN visits AS T2 ON T1.sid = T2.site JOIN pests AS T3 ON T2.target = T3.pid WHERE T3.common_name = 'rat' INTERSECT SELECT T1.site_name FROM sites AS T1 JOIN visits AS T2 ON T1.sid = T2.site JOIN pests AS T3 ON T2.target = T3.pid WHERE T3.common_name = 'wasp';

-- ? What are the common name and latin name of the pest targeted by the most visits?
-- ? Which pest is treated most often? Give its everyday name and its scientific name.
SELECT T1.common_name, T1.latin_name FROM pests AS T1 JOIN visits AS T2 ON T1.pid = T2.target GROUP BY T1.pid ORDER BY count(*) DESC LIMIT 1;

-- ? Find the total dose of the product Gnawstop that has been used.
-- ? How many millilitres of "Gnawstop" were applied over all visits?
SELECT sum(T2.dose_ml) FROM products AS T1 JOIN visits AS T2 ON T1.reg_no = T2.product WHERE T1.product = 'Gnawstop';

-- ? List the first and last names of technicians who visited a warehouse.
-- ? Who has worked at a site of the warehouse type? Show first name and surname.
SELECT T1.fname, T1.lname FROM techs AS T1 JOIN visits AS T2 ON T1.uid = T2.tech JOIN sites AS T3 ON T2.site = T3.sid WHERE T3.site_type = 'warehouse';

-- ? Show the name, form and cost per litre of food safe products.
-- ? Which products are safe around food? Give what they are called, their form and the price of a litre.
SELECT product, form, cost_per_l FROM products WHERE food_safe = 'Y';

-- ? What is the average salary of technicians that have made no visits?
-- ? How much do the techs who never went on a visit earn on average?
SELECT avg(salary) FROM techs WHERE uid NOT IN (SELECT tech FROM visits);

-- ? For each site, list the id, the name and the total charge.
-- ? Give every visited site's id and name and how much it was billed altogether.
SELECT T1.sid, T1.site_name, sum(T2.charge) FROM sites AS T1 JOIN visits AS T2 ON T1.sid = T2.site GROUP BY T1.sid;

-- ? Which distinct products were used against pests of the insect category?
-- ? List the different names of products applied on visits whose target was an insect.
SELECT DISTINCT T1.product FROM products AS T1 JOIN visits AS T2 ON T1.reg_no = T2.product JOIN pests AS T3 ON T2.target = T3.pid WHERE T3.category = 'insect';

-- ? Find the names of sites never treated for a rodent.
-- ? Which sites have had no visit for a pest in the 'rodent' category?
SELECT site_name FROM sites EXCEPT SELECT T1.site_name FROM sites AS T1 JOIN visits AS T2 ON T1.sid = T2.site JOIN pests AS T3 ON T2.target = T3.pid WHERE T3.category = 'rodent';

-- ? What are the date and outcome of the latest visit to Anchor Inn?
-- ? When was "Anchor Inn" last visited and what was the result?
SELECT T2.visit_date, T2.outcome FROM sites AS T1 JOIN visits AS T2 ON T1.sid = T2.site WHERE T1.site_name = 'Anchor Inn' ORDER BY T2.visit_date DESC LIMIT 1;

-- ? Which technician has the most visits with the outcome cleared? Give the last name and the count.
-- ? Show the surname of the tech who cleared the most infestations and how many that was.
SELECT T1.lname, count(*) FROM techs AS T1 JOIN visits AS T2 ON T1.uid = T2.tech WHERE T2.outcome = 'cleared' GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 1;

-- ? Give the name and type of the site with the most floors.
-- ? Which building has the highest number of storeys? List its name and kind.
SELECT site_name, site_type FROM sites ORDER BY num_floors DESC LIMIT 1;

-- ? How many visits to restaurants used a product that is not food safe?
-- ? Count the visits where the site is a restaurant and the product is unsafe for food.
SELECT count(*) FROM sites AS T1 JOIN visits AS T2 ON T1.sid = T2.site JOIN products AS T3 ON T2.product = T3.reg_no WHERE T1.site_type = 'restaurant' AND T3.food_safe = 'N';

-- ? List the site names and charges of visits that were charged more than the average.
-- ? Where did a visit cost above the mean charge? Give the site's name and the amount.
SELECT T1.site_name, T2.charge FROM sites AS T1 JOIN visits AS T2 ON T1.sid = T2.site WHERE T2.charge > (SELECT avg(charge) FROM visits);

-- ? What are the registration numbers of products used in at least two visits?
-- ? Find the reg no of each product that was applied 2 or more times.
SELECT product FROM visits GROUP BY product HAVING count(*) >= 2;

-- ? Show the registration numbers and names of products that have never been used.
-- ? Which products were not applied on any visit? List reg number and name.
SELECT reg_no, product FROM products WHERE reg_no NOT IN (SELECT product FROM visits);

-- ? For each pest category, what are the number of visits and the average charge?
-- ? List the categories of pest with how many visits each needed and the mean amount billed.
SELECT T1.category, count(*), avg(T2.charge) FROM pests AS T1 JOIN visits AS T2 ON T1.pid = T2.target GROUP BY T1.category;

-- ? Give the site name, the pest's common name and the technician's last name for visits that recurred.
-- ? Where the outcome was 'recurred', what are the name of the site, the common name of the pest and the surname of the tech?
SELECT T2.site_name, T3.common_name, T4.lname FROM visits AS T1 JOIN sites AS T2 ON T1.site = T2.sid JOIN pests AS T3 ON T1.target = T3.pid JOIN techs AS T4 ON T1.tech = T4.uid WHERE T1.outcome = 'recurred';

-- ? Find the first names of technicians hired after 2021 or with total charges above 400.
-- ? Which techs either joined later than 2021 or have billed more than 400 in all? Give first names.
SELECT fname FROM techs WHERE hired > 2021 UNION SELECT T1.fname FROM techs AS T1 JOIN visits AS T2 ON T1.uid = T2.tech GROUP BY T1.uid HAVING sum(T2.charge) > 400;

-- ? Which products cost more per litre than any spray, that is, more than the cheapest one?
-- ? Name the products whose litre price is above the minimum for products in spray form.
SELECT product FROM products WHERE cost_per_l > (SELECT min(cost_per_l) FROM products WHERE form = 'spray');

-- ? What is the name and toxicity class of the product used in the visit with the largest dose?
-- ? Find the visit where the most ml were applied, and give its product's name and tox class.
SELECT T1.product, T1.tox_class FROM products AS T1 JOIN visits AS T2 ON T1.reg_no = T2.product ORDER BY T2.dose_ml DESC LIMIT 1;

-- ? How many sites have been visited more than once?
-- ? Give the number of sites with over 1 visit.
SELECT count(*) FROM (SELECT site FROM visits GROUP BY site HAVING count(*) > 1);

-- ? List the visit dates for pests whose latin name contains Rattus.
-- ? On what dates were pests with 'Rattus' in their scientific name treated?
SELECT T2.visit_date FROM pests AS T1 JOIN visits AS T2 ON T1.pid = T2.target WHERE T1.latin_name LIKE '%Rattus%';

-- ? Which postcode has had the most visits?
-- ? Return the postcode whose sites were visited the greatest number of times.
SELECT T1.postcode FROM sites AS T1 JOIN visits AS T2 ON T1.sid = T2.site GROUP BY T1.postcode ORDER BY count(*) DESC LIMIT 1;

-- ? Show the last name, first name and salary of technicians hired between 2010 and 2020.
-- ? Who was taken on from 2010 to 2020? List surname, given name and pay.
SELECT lname, fname, salary FROM techs WHERE hired BETWEEN 2010 AND 2020;

-- ? Find the last names of technicians who have used a bait but never a spray.
-- ? Which techs applied products in bait form and none in spray form? Give surnames.
SELECT T1.lname FROM techs AS T1 JOIN visits AS T2 ON T1.uid = T2.tech JOIN products AS T3 ON T2.product = T3.reg_no WHERE T3.form = 'bait' EXCEPT SELECT T1.lname FROM techs AS T1 JOIN visits AS T2 ON T1.uid = T2.tech JOIN products AS T3 ON T2.product = T3.reg_no WHERE T3.form = 'spray';

-- ? What are the lowest and highest charges for visits by Rory Haske?
-- ? Give the minimum and maximum amount that the technician Rory Haske billed.
SELECT min(T2.charge), max(T2.charge) FROM techs AS T1 JOIN visits AS T2 ON T1.uid = T2.tech WHERE T1.fname = 'Rory' AND T1.lname = 'Haske';

-- ? List the common names of pests for which the average dose is above 520.
-- ? Which pests need more than 520 ml on average per visit? Give the common name.
SELECT T1.common_name FROM pests AS T1 JOIN visits AS T2 ON T1.pid = T2.target GROUP BY T1.pid HAVING avg(T2.dose_ml) > 520;

-- ? How many insect pests have never been the target of a visit?
-- ? Count the pests in the insect category that no visit has dealt with.
SELECT count(*) FROM pests WHERE category = 'insect' AND pid NOT IN (SELECT target FROM visits);

-- ? Show the ids and dates of visits to a hotel or restaurant with a charge under 100.
-- ? Which visits cost less than 100 and were at either a hotel or a restaurant? Give id and date.
SELECT T2.vid, T2.visit_date FROM sites AS T1 JOIN visits AS T2 ON T1.sid = T2.site WHERE T2.charge < 100 AND (T1.site_type = 'hotel' OR T1.site_type = 'restaurant');

-- ? For each technician, give the first name and the number of different sites visited.
-- ? List the techs' first names and at how many distinct places each has worked.
SELECT T1.fname, count(DISTINCT T2.site) FROM techs AS T1 JOIN visits AS T2 ON T1.uid = T2.tech GROUP BY T1.uid;

-- ? Who is the best paid technician that has visited Anchor Inn? Give the first and last name.
-- ? Among the techs who worked at Anchor Inn, find the first name and surname of the one with the highest salary.
SELECT T1.fname, T1.lname FROM techs AS T1 JOIN visits AS T2 ON T1.uid = T2.tech JOIN sites AS T3 ON T2.site = T3.sid WHERE T3.site_name = 'Anchor Inn' ORDER BY T1.salary DESC LIMIT 1;
