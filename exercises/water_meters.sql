CREATE TABLE ref_tariffs (tariff_code text PRIMARY KEY, tariff_name text, standing_charge real, unit_rate real);
CREATE TABLE customer_accounts (account_number int PRIMARY KEY, account_holder_name text, supply_town text, billing_town text, number_of_occupants int, tariff_code text REFERENCES ref_tariffs(tariff_code), amount_outstanding real);
CREATE TABLE installed_meters (meter_serial text PRIMARY KEY, account_number int REFERENCES customer_accounts(account_number), meter_brand text, meter_position text, date_installed text, is_smart int);
CREATE TABLE meter_readings (reading_id int PRIMARY KEY, meter_serial text REFERENCES installed_meters(meter_serial), reading_date text, reading_method text, litres_used int);
INSERT INTO ref_tariffs VALUES ('STD','Standard',48,1.9),('SOC','Social',20,1.2),('BUS','Business',130,1.6),('AGR','Farm',90,1.1);
INSERT INTO customer_accounts VALUES (501,'Gwen Tolley','Ambry','Ambry',4,'STD',0),(502,'Idris Vane','Colne','Ambry',1,'SOC',64),(503,'Marta Kessel','Colne','Colne',9,'BUS',410),(504,'Noel Ashe','Pirton','Pirton',2,'STD',12);
INSERT INTO installed_meters VALUES ('M10',501,'Aquon','Pavement','2012-05-14',0),('M11',502,'Flowtek','Kitchen','2021-09-02',1),('M12',503,'Aquon','Cellar','2018-01-23',1),('M13',503,'Flowtek','Pavement','2023-03-30',1);
INSERT INTO meter_readings VALUES (1,'M10','2024-03-31','Visit',41000),(2,'M10','2024-06-30','Estimate',44000),(3,'M11','2024-06-30','Remote',11000),(4,'M12','2024-07-01','Remote',150000);

-- ? Which tariff code is used by the most customer accounts?
-- ? Give the code of the most popular price plan.
SELECT tariff_code FROM customer_accounts GROUP BY tariff_code ORDER BY count(*) DESC LIMIT 1;

-- ? List the account holder names whose supply town differs from their billing town.
-- ? Who gets their bill in a town other than the one where the water is delivered?
SELECT account_holder_name FROM customer_accounts WHERE supply_town != billing_town;

-- ? What is the total of litres used on meters of the account holder Gwen Tolley?
-- ? How much water has Gwen Tolley consumed?
SELECT sum(T3.litres_used) FROM customer_accounts AS T1 JOIN installed_meters AS T2 ON T1.account_number = T2.account_number JOIN meter_readings AS T3 ON T2.meter_serial = T3.meter_serial WHERE T1.account_holder_name = 'Gwen Tolley';

-- ? Show the names of account holders with no installed meter.
-- ? Who is unmetered?
SELECT account_holder_name FROM customer_accounts WHERE account_number NOT IN (SELECT account_number FROM installed_meters);

-- ? Give the account holder name with the highest amount outstanding.
-- ? Who owes the most?
SELECT account_holder_name FROM customer_accounts ORDER BY amount_outstanding DESC LIMIT 1;

-- ? Which meter serials have readings by both the Visit and Estimate methods?
-- ? Find the serials of meters that were read by a visit one time and by estimate another.
SELECT meter_serial FROM meter_readings WHERE reading_method = 'Visit' INTERSECT SELECT meter_serial FROM meter_readings WHERE reading_method = 'Estimate';

-- ? Show each tariff name and the average number of occupants of its accounts.
-- ? For every price plan, give its name and how many people live at a typical property on it, on average.
SELECT T1.tariff_name, avg(T2.number_of_occupants) FROM ref_tariffs AS T1 JOIN customer_accounts AS T2 ON T1.tariff_code = T2.tariff_code GROUP BY T1.tariff_code;

-- ? List the unit rate, standing charge and name of all tariffs.
-- ? Show the price per unit, the fixed fee and the name for each plan.
SELECT unit_rate, standing_charge, tariff_name FROM ref_tariffs;

-- ? For each meter brand, count the smart meters.
-- ? By make, how many of the meters are smart?
SELECT meter_brand, count(*) FROM installed_meters WHERE is_smart = 1 GROUP BY meter_brand;

-- ? What is the total number of occupants of accounts with supply town Colne?
-- ? How many people live at the properties supplied in Colne?
SELECT sum(number_of_occupants) FROM customer_accounts WHERE supply_town = 'Colne';

-- ? Find the tariff names with a unit rate below that of the Business tariff.
-- ? On which plans is water cheaper per unit than on Business?
SELECT tariff_name FROM ref_tariffs WHERE unit_rate < (SELECT unit_rate FROM ref_tariffs WHERE tariff_name = 'Business');

-- ? What is the meter position for the account holder Idris Vane?
-- ? Where is Idris Vane's meter?
SELECT T1.meter_position FROM installed_meters AS T1 JOIN customer_accounts AS T2 ON T1.account_number = T2.account_number WHERE T2.account_holder_name = 'Idris Vane';

-- ? Show the brand and serial of the meter with the earliest date installed.
-- ? Who made the oldest meter, and what is its serial?
SELECT meter_brand, meter_serial FROM installed_meters ORDER BY date_installed LIMIT 1;

-- ? Give the serials of installed meters that have no readings.
-- ? Which meters have never been read? List serial numbers.
SELECT meter_serial FROM installed_meters EXCEPT SELECT meter_serial FROM meter_readings;

-- ? Return the number and holder name of accounts with at least 2 meters.
-- ? Which customers have two or more meters? Give account number and name.
SELECT T1.account_number, T1.account_holder_name FROM customer_accounts AS T1 JOIN installed_meters AS T2 ON T1.account_number = T2.account_number GROUP BY T1.account_number HAVING count(*) >= 2;

-- ? What is the average litres used for each reading method?
-- ? Show mean consumption by the way the reading was taken.
SELECT avg(litres_used), reading_method FROM meter_readings GROUP BY reading_method;

-- ? List the dates of readings with litres used above the average.
-- ? On what days was higher than average consumption recorded?
SELECT reading_date FROM meter_readings WHERE litres_used > (SELECT avg(litres_used) FROM meter_readings);

-- ? How many meters belong to accounts on the tariff named Business?
-- ? Count the meters that business customers have.
SELECT count(*) FROM installed_meters AS T1 JOIN customer_accounts AS T2 ON T1.account_number = T2.account_number JOIN ref_tariffs AS T3 ON T2.tariff_code = T3.tariff_code WHERE T3.tariff_name = 'Business';

-- ? Find the serials of meters whose position is Kitchen or Cellar.
-- ? Which meters sit in a kitchen or in a cellar? Give serials.
SELECT meter_serial FROM installed_meters WHERE meter_position = 'Kitchen' OR meter_position = 'Cellar';

-- ? Which billing towns have a total amount outstanding of more than 100?
-- ? To which towns do we send bills with over 100 unpaid in all?
SELECT billing_town FROM customer_accounts GROUP BY billing_town HAVING sum(amount_outstanding) > 100;

-- ? Show the account holder names with both an Aquon meter and a Flowtek meter.
-- ? Who has one meter made by Aquon and another made by Flowtek?
SELECT T1.account_holder_name FROM customer_accounts AS T1 JOIN installed_meters AS T2 ON T1.account_number = T2.account_number WHERE T2.meter_brand = 'Aquon' INTERSECT SELECT T1.account_holder_name FROM customer_accounts AS T1 JOIN installed_meters AS T2 ON T1.account_number = T2.account_number WHERE T2.meter_brand = 'Flowtek';

-- ? What is the brand of the meter with the reading of most litres used?
-- ? Which make of meter logged the single biggest consumption?
SELECT T1.meter_brand FROM installed_meters AS T1 JOIN meter_readings AS T2 ON T1.meter_serial = T2.meter_serial ORDER BY T2.litres_used DESC LIMIT 1;

-- ? Count the tariffs that no customer account uses.
-- ? How many price plans have no takers?
SELECT count(*) FROM ref_tariffs WHERE tariff_code NOT IN (SELECT tariff_code FROM customer_accounts);

-- ? Give the maximum standing charge and the minimum unit rate.
-- ? What is the steepest fixed fee, and what is the cheapest price per unit?
SELECT max(standing_charge), min(unit_rate) FROM ref_tariffs;

-- ? List the holder name and tariff name of accounts with an amount outstanding above 50.
-- ? Who owes more than 50, and what plan are they on?
SELECT T1.account_holder_name, T2.tariff_name FROM customer_accounts AS T1 JOIN ref_tariffs AS T2 ON T1.tariff_code = T2.tariff_code WHERE T1.amount_outstanding > 50;

-- ? Show the litres used, method and date of every reading.
-- ? For all readings: how much water, how it was taken, and when.
SELECT litres_used, reading_method, reading_date FROM meter_readings;

-- ? Which supply town has the highest total litres used?
-- ? In which town that we supply is the most water consumed?
SELECT T1.supply_town FROM customer_accounts AS T1 JOIN installed_meters AS T2 ON T1.account_number = T2.account_number JOIN meter_readings AS T3 ON T2.meter_serial = T3.meter_serial GROUP BY T1.supply_town ORDER BY sum(T3.litres_used) DESC LIMIT 1;

-- ? List the numbers of accounts with more than 5 occupants or with a meter that is not smart.
-- ? Which account numbers either house over 5 people or still have a non-smart meter?
SELECT account_number FROM customer_accounts WHERE number_of_occupants > 5 UNION SELECT account_number FROM installed_meters WHERE is_smart = 0;

-- ? How many distinct meter brands are in the Pavement position?
-- ? Count the different makes found under the pavement.
SELECT count(DISTINCT meter_brand) FROM installed_meters WHERE meter_position = 'Pavement';

-- ? Give each meter serial with its latest reading date.
-- ? By serial, when was each meter last read?
SELECT meter_serial, max(reading_date) FROM meter_readings GROUP BY meter_serial;

-- ? What is the average amount outstanding of accounts without a smart meter?
-- ? How much do customers who have no smart meter owe on average?
SELECT avg(amount_outstanding) FROM customer_accounts WHERE account_number NOT IN (SELECT account_number FROM installed_meters WHERE is_smart = 1);

-- ? Find the standing charge of the tariff of account number 504.
-- ? What fixed fee does account 504 pay?
SELECT T1.standing_charge FROM ref_tariffs AS T1 JOIN customer_accounts AS T2 ON T1.tariff_code = T2.tariff_code WHERE T2.account_number = 504;
