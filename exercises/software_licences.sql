CREATE TABLE Vendors (vendor_id int, vendor_name text, vendor_country text, support_email text);
CREATE TABLE Software_Products (product_id int, vendor_id int, product_name text, product_category text, latest_version text);
CREATE TABLE Licences (licence_id int, product_id int, licence_type text, seat_count int, annual_cost real, date_valid_from text, date_valid_to text, auto_renew_yn text);
CREATE TABLE Users (user_id int, login_name text, full_name text, department_name text);
CREATE TABLE Licence_Assignments (licence_id int, user_id int, date_assigned text, hours_used int);
INSERT INTO Vendors VALUES (1,'Quarkline','Ireland','help@quarkline.example'),(2,'Softhollow','Canada','care@softhollow.example'),(3,'Bitwren','Canada','desk@bitwren.example');
INSERT INTO Software_Products VALUES (1,1,'Draftly','Design','8.2'),(2,1,'Sumsheet','Office','14.0'),(3,2,'Lockbox','Security','3.1'),(4,2,'Pixelpot','Design','2.6');
INSERT INTO Licences VALUES (1,1,'Subscription',10,5400,'2023-01-01','2023-12-31','Y'),(2,2,'Perpetual',200,1200,'2019-06-01',NULL,'N'),(3,3,'Trial',5,0,'2023-09-01','2023-10-01','N'),(4,1,'Trial',2,0,'2022-11-01','2022-12-01','N');
INSERT INTO Users VALUES (1,'jmoss','Jade Moss','Marketing'),(2,'tkerr','Theo Kerr','Accounts'),(3,'lvane','Lucia Vane','Marketing');
INSERT INTO Licence_Assignments VALUES (1,1,'2023-01-09',320),(2,1,'2020-02-03',85),(2,2,'2019-07-15',1900);

-- ? Which licence type has the highest total annual cost?
-- ? On what kind of licence do we spend the most a year?
SELECT licence_type FROM Licences GROUP BY licence_type ORDER BY sum(annual_cost) DESC LIMIT 1;

-- ? List the full names of users assigned a licence for the product Sumsheet.
-- ? Who has been given Sumsheet? Show their full names.
SELECT T1.full_name FROM Users AS T1 JOIN Licence_Assignments AS T2 ON T1.user_id = T2.user_id JOIN Licences AS T3 ON T2.licence_id = T3.licence_id JOIN Software_Products AS T4 ON T3.product_id = T4.product_id WHERE T4.product_name = 'Sumsheet';

-- ? Give the ids of licences with no date valid to.
-- ? Which licences have no expiry date? List the ids.
SELECT licence_id FROM Licences WHERE date_valid_to IS NULL;

-- ? Find the names of software products with no licences.
-- ? Which programs do we hold no licence for?
SELECT product_name FROM Software_Products WHERE product_id NOT IN (SELECT product_id FROM Licences);

-- ? What is the support email of the vendor of the product Lockbox?
-- ? What address do I write to for help with Lockbox?
SELECT T1.support_email FROM Vendors AS T1 JOIN Software_Products AS T2 ON T1.vendor_id = T2.vendor_id WHERE T2.product_name = 'Lockbox';

-- ? Show the department name, full name and login name of all users.
-- ? Where does each person work, what is their full name, and what do they sign in as?
SELECT department_name, full_name, login_name FROM Users;

-- ? Which products have both a Trial licence and a Subscription licence?
-- ? Name the programs we have had on trial and also on subscription.
SELECT T1.product_name FROM Software_Products AS T1 JOIN Licences AS T2 ON T1.product_id = T2.product_id WHERE T2.licence_type = 'Trial' INTERSECT SELECT T1.product_name FROM Software_Products AS T1 JOIN Licences AS T2 ON T1.product_id = T2.product_id WHERE T2.licence_type = 'Subscription';

-- ? What is the total seat count of licences that auto renew?
-- ? How many seats renew by themselves?
SELECT sum(seat_count) FROM Licences WHERE auto_renew_yn = 'Y';

-- ? For each vendor, show the name and the total annual cost of licences for its products.
-- ? List the suppliers and what we pay each of them a year.
SELECT T1.vendor_name, sum(T3.annual_cost) FROM Vendors AS T1 JOIN Software_Products AS T2 ON T1.vendor_id = T2.vendor_id JOIN Licences AS T3 ON T2.product_id = T3.product_id GROUP BY T1.vendor_id;

-- ? Find the user ids with more than 1 licence assignment.
-- ? Who holds more than one licence? User ids are fine.
SELECT user_id FROM Licence_Assignments GROUP BY user_id HAVING count(*) > 1;

-- ? List the id and type of licences with a seat count above the average.
-- ? Which licences cover more people than average? Give the id and kind.
SELECT licence_id, licence_type FROM Licences WHERE seat_count > (SELECT avg(seat_count) FROM Licences);

-- ? What is the latest version of the product Draftly?
-- ? Which release is Draftly up to?
SELECT latest_version FROM Software_Products WHERE product_name = 'Draftly';

-- ? Count the software products of vendors whose country is Canada.
-- ? How many programs come from Canadian suppliers?
SELECT count(*) FROM Software_Products AS T1 JOIN Vendors AS T2 ON T1.vendor_id = T2.vendor_id WHERE T2.vendor_country = 'Canada';

-- ? Give the ids of licences that have no assignment.
-- ? Which licences have not been handed to anyone? Show ids.
SELECT licence_id FROM Licences EXCEPT SELECT licence_id FROM Licence_Assignments;

-- ? Show the type and annual cost of the licence with the earliest date valid from.
-- ? What kind is our oldest licence, and what does it cost a year?
SELECT licence_type, annual_cost FROM Licences ORDER BY date_valid_from LIMIT 1;

-- ? Find the login name of the user with the highest total hours used.
-- ? Who has spent the most time in licensed software overall? Give the username.
SELECT T1.login_name FROM Users AS T1 JOIN Licence_Assignments AS T2 ON T1.user_id = T2.user_id GROUP BY T1.user_id ORDER BY sum(T2.hours_used) DESC LIMIT 1;

-- ? Show each product category and the number of products.
-- ? What kinds of software are there, and how many programs of each?
SELECT product_category, count(*) FROM Software_Products GROUP BY product_category;

-- ? How many users in the Marketing department have no licence assignment?
-- ? Count the people in marketing who were never given a licence.
SELECT count(*) FROM Users WHERE department_name = 'Marketing' AND user_id NOT IN (SELECT user_id FROM Licence_Assignments);

-- ? List the date valid to of each licence for the product Draftly.
-- ? When do our Draftly licences run out?
SELECT T1.date_valid_to FROM Licences AS T1 JOIN Software_Products AS T2 ON T1.product_id = T2.product_id WHERE T2.product_name = 'Draftly';

-- ? Give the id and the annual cost divided by the seat count for Subscription licences.
-- ? For each subscription, show its id and the yearly price per seat.
SELECT licence_id, annual_cost / seat_count FROM Licences WHERE licence_type = 'Subscription';

-- ? Find the vendors with a Design product but no Security product.
-- ? Who sells design software and nothing for security?
SELECT T1.vendor_name FROM Vendors AS T1 JOIN Software_Products AS T2 ON T1.vendor_id = T2.vendor_id WHERE T2.product_category = 'Design' EXCEPT SELECT T1.vendor_name FROM Vendors AS T1 JOIN Software_Products AS T2 ON T1.vendor_id = T2.vendor_id WHERE T2.product_category = 'Security';

-- ? Show the average hours used for each licence id.
-- ? How much time does a holder put in on average, per licence id?
SELECT avg(hours_used), licence_id FROM Licence_Assignments GROUP BY licence_id;

-- ? Which products have the same category as Pixelpot?
-- ? List the programs that are the same sort of software as Pixelpot.
SELECT product_name FROM Software_Products WHERE product_category = (SELECT product_category FROM Software_Products WHERE product_name = 'Pixelpot');

-- ? Return the support email, country and name of every vendor.
-- ? For each supplier, give the help address, where it is based and what it is called.
SELECT support_email, vendor_country, vendor_name FROM Vendors;

-- ? Give the name and category of the product whose licence has the highest annual cost.
-- ? Which program has the most expensive licence, and what kind of software is it?
SELECT T1.product_name, T1.product_category FROM Software_Products AS T1 JOIN Licences AS T2 ON T1.product_id = T2.product_id ORDER BY T2.annual_cost DESC LIMIT 1;

-- ? Count the licences whose type is not Trial and whose seat count is at least 10.
-- ? Trials aside, how many licences cover 10 people or more?
SELECT count(*) FROM Licences WHERE licence_type != 'Trial' AND seat_count >= 10;

-- ? List the distinct departments of users assigned a Perpetual licence.
-- ? In which different departments does someone hold a perpetual licence?
SELECT DISTINCT T1.department_name FROM Users AS T1 JOIN Licence_Assignments AS T2 ON T1.user_id = T2.user_id JOIN Licences AS T3 ON T2.licence_id = T3.licence_id WHERE T3.licence_type = 'Perpetual';

-- ? Find the ids of products in the Office category or with a licence that auto renews.
-- ? Which programs are either office software or on automatic renewal? Give ids.
SELECT product_id FROM Software_Products WHERE product_category = 'Office' UNION SELECT product_id FROM Licences WHERE auto_renew_yn = 'Y';

-- ? Which department name has the fewest users?
-- ? What is the smallest department?
SELECT department_name FROM Users GROUP BY department_name ORDER BY count(*) LIMIT 1;

-- ? Show the id and name of vendors with at least 2 products.
-- ? Which suppliers offer two or more programs? List id and name.
SELECT T1.vendor_id, T1.vendor_name FROM Vendors AS T1 JOIN Software_Products AS T2 ON T1.vendor_id = T2.vendor_id GROUP BY T1.vendor_id HAVING count(*) >= 2;

-- ? What is the total annual cost of licences with no assignment to a user in Accounts?
-- ? How much a year do we pay for the licences that nobody in Accounts holds?
SELECT sum(annual_cost) FROM Licences WHERE licence_id NOT IN (SELECT T1.licence_id FROM Licence_Assignments AS T1 JOIN Users AS T2 ON T1.user_id = T2.user_id WHERE T2.department_name = 'Accounts');

-- ? List the login names of users in Marketing, in alphabetical order.
-- ? Sort the marketing people's usernames from A to Z.
SELECT login_name FROM Users WHERE department_name = 'Marketing' ORDER BY login_name;
