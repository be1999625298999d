CREATE TABLE appliance_models (model_number text PRIMARY KEY, model_name text, appliance_type text, manufacturer text, retail_price real, warranty_months int);
CREATE TABLE customers (customer_id int PRIMARY KEY, customer_name text, phone_number text, county text);
CREATE TABLE registered_units (unit_id int PRIMARY KEY, model_number text REFERENCES appliance_models(model_number), owner_id int REFERENCES customers(customer_id), date_purchased text, extended_cover_yn text);
CREATE TABLE ref_defect_codes (defect_code text PRIMARY KEY, defect_description text, severity_level int);
CREATE TABLE claims (claim_id int PRIMARY KEY, unit_id int REFERENCES registered_units(unit_id), defect_code text REFERENCES ref_defect_codes(defect_code), date_filed text, amount_claimed real, amount_paid real, decision text);
INSERT INTO appliance_models VALUES ('W70','AquaSpin','Washer','Halvorn',520,24),('F21','Polar Max','Fridge','Kelvo',780,60),('O33','Hearthline','Oven','Halvorn',640,36),('W90','AquaSpin Pro','Washer','Halvorn',810,48);
INSERT INTO customers VALUES (1,'Bettina Rusk','555-0141','Eastmarch'),(2,'Omar Tell','555-0177','Fenland'),(3,'Josie Warrick',NULL,'Eastmarch');
INSERT INTO registered_units VALUES (1,'W70',1,'2021-03-08','Y'),(2,'F21',1,'2022-07-19','N'),(3,'W70',2,'2023-01-25','N'),(4,'O33',3,'2020-10-02','Y');
INSERT INTO ref_defect_codes VALUES ('MT','Motor Failure',4),('SL','Torn Seal',2),('DN','Dent',1),('WR','Burnt Wiring',5);
INSERT INTO claims VALUES (1,1,'MT','2022-06-01',260,260,'Approved'),(2,1,'SL','2023-02-11',70,50,'Approved'),(3,2,'DN','2022-08-01',120,0,'Rejected'),(4,3,'MT','2024-01-09',300,0,'Pending');

-- ? Give the ids of claims whose amount paid is less than the amount claimed.
-- ? On which claims did we pay out less than was asked for? List the ids.
SELECT claim_id FROM claims WHERE amount_paid < amount_claimed;

-- ? What is the description of the defect with the most claims?
-- ? Describe the fault that people complain about most.
SELECT T1.defect_description FROM ref_defect_codes AS T1 JOIN claims AS T2 ON T1.defect_code = T2.defect_code GROUP BY T1.defect_code ORDER BY count(*) DESC LIMIT 1;

-- ? Show each decision and the number of claims with it.
-- ? For every outcome, how many claims ended that way?
SELECT decision, count(*) FROM claims GROUP BY decision;

-- ? Find the names of models that have no registered units.
-- ? Which products has nobody registered?
SELECT model_name FROM appliance_models WHERE model_number NOT IN (SELECT model_number FROM registered_units);

-- ? List the names and phone numbers of customers with a claim whose decision is Pending.
-- ? Whose claims are still pending, and what number can I ring them on?
SELECT T1.customer_name, T1.phone_number FROM customers AS T1 JOIN registered_units AS T2 ON T1.customer_id = T2.owner_id JOIN claims AS T3 ON T2.unit_id = T3.unit_id WHERE T3.decision = 'Pending';

-- ? Return the name and manufacturer of the model with the most warranty months.
-- ? Which product is guaranteed longest, and who makes it?
SELECT model_name, manufacturer FROM appliance_models ORDER BY warranty_months DESC LIMIT 1;

-- ? Which customers own both a unit of appliance type Washer and a unit of appliance type Fridge?
-- ? Who has a washer as well as a fridge?
SELECT T1.customer_name FROM customers AS T1 JOIN registered_units AS T2 ON T1.customer_id = T2.owner_id JOIN appliance_models AS T3 ON T2.model_number = T3.model_number WHERE T3.appliance_type = 'Washer' INTERSECT SELECT T1.customer_name FROM customers AS T1 JOIN registered_units AS T2 ON T1.customer_id = T2.owner_id JOIN appliance_models AS T3 ON T2.model_number = T3.model_number WHERE T3.appliance_type = 'Fridge';

-- ? Show the retail price, manufacturer and model name of all models.
-- ? How much is each product, who makes it, and what is it called?
SELECT retail_price, manufacturer, model_name FROM appliance_models;

-- ? How many registered units have extended cover?
-- ? Count the machines whose owners took out the longer guarantee.
SELECT count(*) FROM registered_units WHERE extended_cover_yn = 'Y';

-- ? What is the total amount paid on claims for models from the manufacturer Halvorn?
-- ? How much have we paid out on things made by Halvorn?
SELECT sum(T1.amount_paid) FROM claims AS T1 JOIN registered_units AS T2 ON T1.unit_id = T2.unit_id JOIN appliance_models AS T3 ON T2.model_number = T3.model_number WHERE T3.manufacturer = 'Halvorn';

-- ? List the defect codes with an average amount claimed above 100.
-- ? For which fault codes do people ask for more than 100 on average?
SELECT defect_code FROM claims GROUP BY defect_code HAVING avg(amount_claimed) > 100;

-- ? Find the descriptions of defects whose severity level is higher than that of Torn Seal.
-- ? Which faults are more serious than a torn seal?
SELECT defect_description FROM ref_defect_codes WHERE severity_level > (SELECT severity_level FROM ref_defect_codes WHERE defect_description = 'Torn Seal');

-- ? Give the ids of units that have no claim.
-- ? Which machines have never been claimed for? Just ids.
SELECT unit_id FROM registered_units EXCEPT SELECT unit_id FROM claims;

-- ? What is the name of the owner of the unit with the earliest date purchased?
-- ? Who bought their machine first?
SELECT T1.customer_name FROM customers AS T1 JOIN registered_units AS T2 ON T1.customer_id = T2.owner_id ORDER BY T2.date_purchased LIMIT 1;

-- ? Find the average retail price of models of the appliance type Washer or Oven.
-- ? What do washers and ovens cost on average, taken together?
SELECT avg(retail_price) FROM appliance_models WHERE appliance_type = 'Washer' OR appliance_type = 'Oven';

-- ? For each appliance type, count the claims.
-- ? Show each kind of machine and how often it has been claimed for.
SELECT T1.appliance_type, count(*) FROM appliance_models AS T1 JOIN registered_units AS T2 ON T1.model_number = T2.model_number JOIN claims AS T3 ON T2.unit_id = T3.unit_id GROUP BY T1.appliance_type;

-- ? Which county has the most customers? Show it with the count.
-- ? Where do most of our buyers live, and how many live there?
SELECT county, count(*) FROM customers GROUP BY county ORDER BY count(*) DESC LIMIT 1;

-- ? Count the customers who have no claim with the decision Rejected.
-- ? How many people have never had a claim rejected?
SELECT count(*) FROM customers WHERE customer_id NOT IN (SELECT T1.owner_id FROM registered_units AS T1 JOIN claims AS T2 ON T1.unit_id = T2.unit_id WHERE T2.decision = 'Rejected');

-- ? Show the decision and amount claimed of the claim with the latest date filed.
-- ? What was the outcome of the newest claim, and how much did it ask for?
SELECT decision, amount_claimed FROM claims ORDER BY date_filed DESC LIMIT 1;

-- ? List the dates filed of claims with the defect description Motor Failure.
-- ? When were motor failures reported?
SELECT T1.date_filed FROM claims AS T1 JOIN ref_defect_codes AS T2 ON T1.defect_code = T2.defect_code WHERE T2.defect_description = 'Motor Failure';

-- ? Show the model numbers with a retail price over 800 or with at least 2 registered units.
-- ? Which product numbers cost more than 800 or have been registered two or more times?
SELECT model_number FROM appliance_models WHERE retail_price > 800 UNION SELECT model_number FROM registered_units GROUP BY model_number HAVING count(*) >= 2;

-- ? Give the county, phone number and name of each customer.
-- ? List where our buyers live, their telephone and who they are.
SELECT county, phone_number, customer_name FROM customers;

-- ? For claims with the decision Approved, show each unit id and the total amount paid.
-- ? Per machine id, how much went out on approved claims?
SELECT unit_id, sum(amount_paid) FROM claims WHERE decision = 'Approved' GROUP BY unit_id;

-- ? Find the models with warranty months below the average.
-- ? Which products have a shorter guarantee than average?
SELECT model_name FROM appliance_models WHERE warranty_months < (SELECT avg(warranty_months) FROM appliance_models);

-- ? Give the id and name of customers who own more than 1 unit.
-- ? Who has registered more than one machine? Show id, then name.
SELECT T1.customer_id, T1.customer_name FROM customers AS T1 JOIN registered_units AS T2 ON T1.customer_id = T2.owner_id GROUP BY T1.customer_id HAVING count(*) > 1;

-- ? List the customers in the county Eastmarch who have a phone number.
-- ? Who lives in Eastmarch and has a telephone on file?
SELECT customer_name FROM customers WHERE county = 'Eastmarch' AND phone_number IS NOT NULL;

-- ? Show the distinct defect descriptions in claims for the model named AquaSpin.
-- ? What different things have gone wrong with the AquaSpin?
SELECT DISTINCT T1.defect_description FROM ref_defect_codes AS T1 JOIN claims AS T2 ON T1.defect_code = T2.defect_code JOIN registered_units AS T3 ON T2.unit_id = T3.unit_id JOIN appliance_models AS T4 ON T3.model_number = T4.model_number WHERE T4.model_name = 'AquaSpin';

-- ? Which manufacturers have a Fridge model but no Oven model?
-- ? Who makes fridges and not ovens?
SELECT manufacturer FROM appliance_models WHERE appliance_type = 'Fridge' EXCEPT SELECT manufacturer FROM appliance_models WHERE appliance_type = 'Oven';

-- ? Give the average warranty months for each manufacturer.
-- ? How long is the mean guarantee, by maker?
SELECT avg(warranty_months), manufacturer FROM appliance_models GROUP BY manufacturer;

-- ? What are the largest amount claimed and the largest amount paid?
-- ? What is the most anyone has asked for, and the most anyone has received?
SELECT max(amount_claimed), max(amount_paid) FROM claims;

-- ? What is the maximum severity level among defects with no claims?
-- ? Of the faults never reported, how serious is the worst?
SELECT max(severity_level) FROM ref_defect_codes WHERE defect_code NOT IN (SELECT defect_code FROM claims);

-- ? Count the claims on units without extended cover.
-- ? How many claims concern machines that lack the longer guarantee?
SELECT count(*) FROM claims AS T1 JOIN registered_units AS T2 ON T1.unit_id = T2.unit_id WHERE T2.extended_cover_yn = 'N';
