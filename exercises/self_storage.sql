CREATE TABLE storage_facilities (facility_id int PRIMARY KEY, facility_name text, postal_town text, manager_name text, number_of_cameras int);
CREATE TABLE ref_unit_sizes (size_code text PRIMARY KEY, size_description text, square_feet int, standard_monthly_rate real);
CREATE TABLE storage_units (unit_id int PRIMARY KEY, facility_id int REFERENCES storage_facilities(facility_id), size_code text REFERENCES ref_unit_sizes(size_code), floor_number int, heated_yn text);
CREATE TABLE account_holders (holder_id int PRIMARY KEY, holder_name text, account_type text, email_address text, amount_outstanding real);
CREATE TABLE rental_agreements (agreement_id int PRIMARY KEY, unit_id int REFERENCES storage_units(unit_id), holder_id int REFERENCES account_holders(holder_id), date_effective_from text, date_effective_to text, agreed_monthly_rate real, contents text);
INSERT INTO storage_facilities VALUES (1,'Lockwell North','Brayford','Dina Kroll',24),(2,'Box Barn','Cullen','Ted Amory',9),(3,'Lockwell South','Brayford','Raj Pender',16);
INSERT INTO ref_unit_sizes VALUES ('LK','Locker',10,22),('MD','Medium',75,95),('GR','Garage',200,210);
INSERT INTO storage_units VALUES (101,1,'LK',2,'N'),(102,1,'GR',0,'Y'),(201,2,'MD',1,'Y'),(202,2,'MD',1,'N');
INSERT INTO account_holders VALUES (1,'Nell Farley','personal','nell@example.org',0),(2,'Quince Books','business','office@example.com',340),(3,'Arno Weiss','personal','arno@example.com',45);
INSERT INTO rental_agreements VALUES (1,101,1,'2021-05-01','2022-04-30',20,'clothes'),(2,102,2,'2020-09-15',NULL,190,'books'),(3,201,2,'2023-01-10',NULL,95,'furniture');

-- ? List the ids of units that have no rental agreement.
-- ? Which unit ids have never been let?
SELECT unit_id FROM storage_units EXCEPT SELECT unit_id FROM rental_agreements;

-- ? Give the name and email address of the holder with the largest amount outstanding.
-- ? Who owes the most, and how do I email them?
SELECT holder_name, email_address FROM account_holders ORDER BY amount_outstanding DESC LIMIT 1;

-- ? Count the heated units at the facility Box Barn.
-- ? How many units with heating does Box Barn have?
SELECT count(*) FROM storage_units AS T1 JOIN storage_facilities AS T2 ON T1.facility_id = T2.facility_id WHERE T2.facility_name = 'Box Barn' AND T1.heated_yn = 'Y';

-- ? Show each account type with the total amount outstanding.
-- ? For each kind of customer, how much is owed in all?
SELECT account_type, sum(amount_outstanding) FROM account_holders GROUP BY account_type;

-- ? What are the contents in the agreements of Quince Books?
-- ? What does Quince Books keep with us?
SELECT T1.contents FROM rental_agreements AS T1 JOIN account_holders AS T2 ON T1.holder_id = T2.holder_id WHERE T2.holder_name = 'Quince Books';

-- ? Show the standard monthly rate, square feet and description of each size.
-- ? Give the list price per month, the floor area and the description for all sizes.
SELECT standard_monthly_rate, square_feet, size_description FROM ref_unit_sizes;

-- ? Find the manager names of facilities with no units.
-- ? Who runs a depot that has not got any units?
SELECT manager_name FROM storage_facilities WHERE facility_id NOT IN (SELECT facility_id FROM storage_units);

-- ? How many agreements have a null date effective to?
-- ? Count the contracts with no end date.
SELECT count(*) FROM rental_agreements WHERE date_effective_to IS NULL;

-- ? For each facility, show the name and the total square feet of its units.
-- ? Name each depot and add up the floor area it has to let.
SELECT T1.facility_name, sum(T3.square_feet) FROM storage_facilities AS T1 JOIN storage_units AS T2 ON T1.facility_id = T2.facility_id JOIN ref_unit_sizes AS T3 ON T2.size_code = T3.size_code GROUP BY T1.facility_id;

-- ? Which size code has the most units?
-- ? Give the code of the commonest size.
SELECT size_code FROM storage_units GROUP BY size_code ORDER BY count(*) DESC LIMIT 1;

-- ? Give the description of the size with the most units.
-- ? Describe the size that we have most of.
SELECT T1.size_description FROM ref_unit_sizes AS T1 JOIN storage_units AS T2 ON T1.size_code = T2.size_code GROUP BY T1.size_code ORDER BY count(*) DESC LIMIT 1;

-- ? Find holders with agreements for both books and furniture contents.
-- ? Who stores books and also furniture?
SELECT T1.holder_name FROM account_holders AS T1 JOIN rental_agreements AS T2 ON T1.holder_id = T2.holder_id WHERE T2.contents = 'books' INTERSECT SELECT T1.holder_name FROM account_holders AS T1 JOIN rental_agreements AS T2 ON T1.holder_id = T2.holder_id WHERE T2.contents = 'furniture';

-- ? What is the total number of cameras at facilities in the postal town Brayford?
-- ? How many cameras watch over the Brayford depots?
SELECT sum(number_of_cameras) FROM storage_facilities WHERE postal_town = 'Brayford';

-- ? List agreement ids with an agreed monthly rate above the average.
-- ? Which contracts pay more a month than average? Show the ids.
SELECT agreement_id FROM rental_agreements WHERE agreed_monthly_rate > (SELECT avg(agreed_monthly_rate) FROM rental_agreements);

-- ? Return the holder name on the agreement with the earliest date effective from.
-- ? Who was the first to start renting?
SELECT T1.holder_name FROM account_holders AS T1 JOIN rental_agreements AS T2 ON T1.holder_id = T2.holder_id ORDER BY T2.date_effective_from LIMIT 1;

-- ? Give the date effective from and date effective to of agreements for unit 101.
-- ? When did the rentals of unit 101 start and end?
SELECT date_effective_from, date_effective_to FROM rental_agreements WHERE unit_id = 101;

-- ? Show the holder ids having at least two agreements.
-- ? Which customer ids appear on 2 or more contracts?
SELECT holder_id FROM rental_agreements GROUP BY holder_id HAVING count(*) >= 2;

-- ? What is the facility name where Nell Farley has an agreement?
-- ? At which depot has Nell Farley rented space?
SELECT T1.facility_name FROM storage_facilities AS T1 JOIN storage_units AS T2 ON T1.facility_id = T2.facility_id JOIN rental_agreements AS T3 ON T2.unit_id = T3.unit_id JOIN account_holders AS T4 ON T3.holder_id = T4.holder_id WHERE T4.holder_name = 'Nell Farley';

-- ? Which facilities have fewer cameras than the one whose manager is Raj Pender?
-- ? Name the depots with not as many cameras as the one Raj Pender runs.
SELECT facility_name FROM storage_facilities WHERE number_of_cameras < (SELECT number_of_cameras FROM storage_facilities WHERE manager_name = 'Raj Pender');

-- ? Show the facility names with a size code MD unit but no size code GR unit.
-- ? Which depots offer size MD and not size GR?
SELECT T1.facility_name FROM storage_facilities AS T1 JOIN storage_units AS T2 ON T1.facility_id = T2.facility_id WHERE T2.size_code = 'MD' EXCEPT SELECT T1.facility_name FROM storage_facilities AS T1 JOIN storage_units AS T2 ON T1.facility_id = T2.facility_id WHERE T2.size_code = 'GR';

-- ? List holders with the personal account type and an amount outstanding over 10.
-- ? Which personal customers owe more than 10?
SELECT holder_name FROM account_holders WHERE account_type = 'personal' AND amount_outstanding > 10;

-- ? For each floor number, how many units are not heated?
-- ? Storey by storey, count the unheated units.
SELECT floor_number, count(*) FROM storage_units WHERE heated_yn = 'N' GROUP BY floor_number;

-- ? What is the average agreed monthly rate for holders of the business account type?
-- ? How much do business customers pay a month on the average contract?
SELECT avg(T1.agreed_monthly_rate) FROM rental_agreements AS T1 JOIN account_holders AS T2 ON T1.holder_id = T2.holder_id WHERE T2.account_type = 'business';

-- ? Give the total amount outstanding of holders with no agreement.
-- ? How much is owed altogether by people who have no contract?
SELECT sum(amount_outstanding) FROM account_holders WHERE holder_id NOT IN (SELECT holder_id FROM rental_agreements);

-- ? Show the standard monthly rate of the size with the fewest square feet.
-- ? What is the list price per month of the smallest size?
SELECT standard_monthly_rate FROM ref_unit_sizes ORDER BY square_feet LIMIT 1;

-- ? List the unit id and floor number of units with the size description Garage.
-- ? Which units are garages, and on what storey? Give id and storey.
SELECT T1.unit_id, T1.floor_number FROM storage_units AS T1 JOIN ref_unit_sizes AS T2 ON T1.size_code = T2.size_code WHERE T2.size_description = 'Garage';

-- ? Give ids of units on floor number 2 or with furniture contents.
-- ? Which unit ids are either on floor 2 or used to keep furniture?
SELECT unit_id FROM storage_units WHERE floor_number = 2 UNION SELECT unit_id FROM rental_agreements WHERE contents = 'furniture';

-- ? Show the postal towns with exactly 1 facility.
-- ? Where is there only one depot?
SELECT postal_town FROM storage_facilities GROUP BY postal_town HAVING count(*) = 1;

-- ? Count the different contents across agreements.
-- ? How many distinct kinds of goods are stored?
SELECT count(DISTINCT contents) FROM rental_agreements;

-- ? How many holders have more than 1 agreement?
-- ? Give the number of customers with over one contract.
SELECT count(*) FROM (SELECT holder_id FROM rental_agreements GROUP BY holder_id HAVING count(*) > 1);

-- ? For each agreement show the agreed monthly rate and the standard monthly rate of its unit size.
-- ? Compare what each contract actually pays a month with the list price for that size.
SELECT T1.agreed_monthly_rate, T3.standard_monthly_rate FROM rental_agreements AS T1 JOIN storage_units AS T2 ON T1.unit_id = T2.unit_id JOIN ref_unit_sizes AS T3 ON T2.size_code = T3.size_code;

-- ? List manager name, postal town and name of the facilities.
-- ? Who runs each depot, where is it and what is it called?
SELECT manager_name, postal_town, facility_name FROM storage_facilities;
