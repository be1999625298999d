CREATE TABLE Ref_Fault_Types (fault_type_code text PRIMARY KEY, fault_type_description text);
CREATE TABLE Plumbers (licence_no int PRIMARY KEY, plumber_name text, mobile_number text, hourly_rate real, years_experience int, gas_certified_yn text);
CREATE TABLE Customers (customer_id int PRIMARY KEY, customer_name text, street text, town text);
CREATE TABLE Callouts (callout_id int PRIMARY KEY, customer_id int REFERENCES Customers(customer_id), attended_by int REFERENCES Plumbers(licence_no), fault_type_code text REFERENCES Ref_Fault_Types(fault_type_code), date_attended text, hours_worked real, is_emergency int);
CREATE TABLE Parts (part_id int PRIMARY KEY, part_name text, material text, unit_cost real);
CREATE TABLE Callout_Parts (callout_id int REFERENCES Callouts(callout_id), part_id int REFERENCES Parts(part_id), qty int);
INSERT INTO Ref_Fault_Types VALUES ('LK','Leak'),('BL','Blockage'),('BO','Boiler');
INSERT INTO Plumbers VALUES (501,'Ned Farrow','555-0110',55,21,'Y'),(502,'Tess Okoro','555-0119',42,6,'N'),(503,'Bram Ilves','555-0163',35,2,'N');
INSERT INTO Customers VALUES (1,'Edith Marl','Pump Lane','Wexcombe'),(2,'Karl Dunne','High Road','Oxley'),(3,'Mina Roe','Ash Lane','Oxley');
INSERT INTO Callouts VALUES (1,1,501,'BO','2023-01-12',3.5,1),(2,2,502,'LK','2023-02-03',1,0),(3,1,501,'LK','2023-06-20',2,1);
INSERT INTO Parts VALUES (1,'stopcock','brass',14),(2,'elbow','copper',2.5),(3,'trap','plastic',6);
INSERT INTO Callout_Parts VALUES (1,1,1),(1,2,6),(2,2,2);

-- ? Which plumbers have attended a customer in Oxley? List their names and mobile numbers.
-- ? Give the name and phone of plumbers who were called out to someone living in "Oxley".
SELECT T1.plumber_name, T1.mobile_number FROM Plumbers AS T1 JOIN Callouts AS T2 ON T1.licence_no = T2.attended_by JOIN Customers AS T3 ON T2.customer_id = T3.customer_id WHERE T3.town = 'Oxley';

-- ? What is the description of the fault type with the most callouts?
-- ? Describe the kind of fault that plumbers are called out for most frequently.
SELECT T1.fault_type_description FROM Ref_Fault_Types AS T1 JOIN Callouts AS T2 ON T1.fault_type_code = T2.fault_type_code GROUP BY T1.fault_type_code ORDER BY count(*) DESC LIMIT 1;

-- ? For each callout, show its id and the hours worked times the plumber's hourly rate.
-- ? List callout ids with the labour charge, computed as hours multiplied by rate per hour.
SELECT T2.callout_id, T2.hours_worked * T1.hourly_rate FROM Plumbers AS T1 JOIN Callouts AS T2 ON T1.licence_no = T2.attended_by;

-- ? Find the name and hourly rate of the cheapest gas certified plumber.
-- ? Of the plumbers certified for gas, who charges least per hour, and how much?
SELECT plumber_name, hourly_rate FROM Plumbers WHERE gas_certified_yn = 'Y' ORDER BY hourly_rate LIMIT 1;

-- ? What are the names of parts used on callouts for the customer Edith Marl?
-- ? Which parts were fitted in jobs for 'Edith Marl'?
SELECT T4.part_name FROM Customers AS T1 JOIN Callouts AS T2 ON T1.customer_id = T2.customer_id JOIN Callout_Parts AS T3 ON T2.callout_id = T3.callout_id JOIN Parts AS T4 ON T3.part_id = T4.part_id WHERE T1.customer_name = 'Edith Marl';

-- ? How many callouts did not use any parts?
-- ? Count the jobs for which no part was needed.
SELECT count(*) FROM Callouts WHERE callout_id NOT IN (SELECT callout_id FROM Callout_Parts);

-- ? Show the licence number, name and number of callouts of plumbers with at least two callouts.
-- ? Which plumbers attended 2 or more jobs? Give the licence, the name and how many they attended.
SELECT T1.licence_no, T1.plumber_name, count(*) FROM Plumbers AS T1 JOIN Callouts AS T2 ON T1.licence_no = T2.attended_by GROUP BY T1.licence_no HAVING count(*) >= 2;

-- ? List the customers who had both a Leak and a Boiler fault.
-- ? What are the names of customers with a callout described as Leak and another described as Boiler?
SELECT T1.customer_name FROM Customers AS T1 JOIN Callouts AS T2 ON T1.customer_id = T2.customer_id JOIN Ref_Fault_Types AS T3 ON T2.fault_type_code = T3.fault_type_code WHERE T3.fault_type_description = 'Leak' INTERSECT SELECT T1.customer_name FROM Customers AS T1 JOIN Callouts AS T2 ON T1.customer_id = T2.customer_id JOIN Ref_Fault_Types AS T3 ON T2.fault_type_code = T3.fault_type_code WHERE T3.fault_type_description = 'Boiler';

-- ? What is the total quantity of copper parts used?
-- ? How many pieces made of copper were used altogether on callouts?
SELECT sum(T1.qty) FROM Callout_Parts AS T1 JOIN Parts AS T2 ON T1.part_id = T2.part_id WHERE T2.material = 'copper';

-- ? Give the names and years of experience of plumbers who never attended an emergency callout.
-- ? Who has not been on any emergency job? Show the name and how many years of experience they have.
SELECT plumber_name, years_experience FROM Plumbers WHERE licence_no NOT IN (SELECT attended_by FROM Callouts WHERE is_emergency = 1);

-- ? Which customer had the most recent callout? Give the name, street and town.
-- ? Find the name, street and town of the client who was visited last.
SELECT T1.customer_name, T1.street, T1.town FROM Customers AS T1 JOIN Callouts AS T2 ON T1.customer_id = T2.customer_id ORDER BY T2.date_attended DESC LIMIT 1;

-- ? Show each fault type code and the average hours worked on it.
-- ? For every fault type code, how long does a callout take on average?
SELECT fault_type_code, avg(hours_worked) FROM Callouts GROUP BY fault_type_code;

-- ? Find the plumbers whose hourly rate is higher than the average rate of those with under 10 years of experience.
-- ? Who charges more per hour than plumbers with less than 10 years' experience do on average?
SELECT plumber_name FROM Plumbers WHERE hourly_rate > (SELECT avg(hourly_rate) FROM Plumbers WHERE years_experience < 10);

-- ? What are the dates attended of callouts for customers whose street contains Lane?
-- ? When were visits made to clients with the word 'Lane' in their street?
SELECT T2.date_attended FROM Customers AS T1 JOIN Callouts AS T2 ON T1.customer_id = T2.customer_id WHERE T1.street LIKE '%Lane%';

-- ? Which part has the largest total quantity used? List its id and name.
-- ? Give the id and name of the part of which the most units were fitted overall.
SELECT T2.part_id, T2.part_name FROM Callout_Parts AS T1 JOIN Parts AS T2 ON T1.part_id = T2.part_id GROUP BY T2.part_id ORDER BY sum(T1.qty) DESC LIMIT 1;

-- ? Return the names of parts that Ned Farrow has never used.
-- ? Which parts were not used on any callout attended by "Ned Farrow"?
SELECT part_name FROM Parts EXCEPT SELECT T4.part_name FROM Plumbers AS T1 JOIN Callouts AS T2 ON T1.licence_no = T2.attended_by JOIN Callout_Parts AS T3 ON T2.callout_id = T3.callout_id JOIN Parts AS T4 ON T3.part_id = T4.part_id WHERE T1.plumber_name = 'Ned Farrow';

-- ? How many emergency callouts were there in each town? Show the town and the number.
-- ? List the customers' towns with the count of emergencies in each.
SELECT T1.town, count(*) FROM Customers AS T1 JOIN Callouts AS T2 ON T1.customer_id = T2.customer_id WHERE T2.is_emergency = 1 GROUP BY T1.town;

-- ? What is the total of hours that Tess Okoro worked on Leak faults?
-- ? How many hours has the plumber Tess Okoro spent on callouts for a leak?
SELECT sum(T2.hours_worked) FROM Plumbers AS T1 JOIN Callouts AS T2 ON T1.licence_no = T2.attended_by JOIN Ref_Fault_Types AS T3 ON T2.fault_type_code = T3.fault_type_code WHERE T1.plumber_name = 'Tess Okoro' AND T3.fault_type_description = 'Leak';

-- ? List the ids and names of customers who live in Oxley or have had more than 1 callout.
-- ? Which clients either are from Oxley or called a plumber more than once? Give id and name.
SELECT customer_id, customer_name FROM Customers WHERE town = 'Oxley' UNION SELECT T1.customer_id, T1.customer_name FROM Customers AS T1 JOIN Callouts AS T2 ON T1.customer_id = T2.customer_id GROUP BY T1.customer_id HAVING count(*) > 1;

-- ? Show the material, name and unit cost of parts that are not plastic, dearest first.
-- ? Excluding plastic ones, list each part's material, name and price in descending order of price.
SELECT material, part_name, unit_cost FROM Parts WHERE material != 'plastic' ORDER BY unit_cost DESC;

-- ? Which fault types have had no callouts? Give the code and description.
-- ? Find the codes and descriptions of faults that nobody was ever called out for.
SELECT fault_type_code, fault_type_description FROM Ref_Fault_Types WHERE fault_type_code NOT IN (SELECT fault_type_code FROM Callouts);

-- ? Give the plumber name, customer name and date of the callout with the most hours worked.
-- ? For the longest job, who was the plumber, who was the client and on what date was it?
SELECT T1.plumber_name, T3.customer_name, T2.date_attended FROM Plumbers AS T1 JOIN Callouts AS T2 ON T1.licence_no = T2.attended_by JOIN Customers AS T3 ON T2.customer_id = T3.customer_id ORDER BY T2.hours_worked DESC LIMIT 1;

-- ? What is the number of callouts that used more than one kind of part?
-- ? How many jobs have over 1 part listed?
SELECT count(*) FROM (SELECT callout_id FROM Callout_Parts GROUP BY callout_id HAVING count(*) > 1);

-- ? Find the distinct fault descriptions handled by plumbers with more than 20 years of experience.
-- ? What different faults have plumbers with over 20 years in the trade dealt with? Give the descriptions.
SELECT DISTINCT T3.fault_type_description FROM Plumbers AS T1 JOIN Callouts AS T2 ON T1.licence_no = T2.attended_by JOIN Ref_Fault_Types AS T3 ON T2.fault_type_code = T3.fault_type_code WHERE T1.years_experience > 20;

-- ? List the plumber names in descending order of their total hours worked.
-- ? Rank the plumbers from most hours in total to fewest, showing names only.
SELECT T1.plumber_name FROM Plumbers AS T1 JOIN Callouts AS T2 ON T1.licence_no = T2.attended_by GROUP BY T1.licence_no ORDER BY sum(T2.hours_worked) DESC;

-- ? What are the ids and dates of callouts that used a brass or a copper part?
-- ? On which jobs was a part of either brass or copper fitted? Show id and date.
SELECT T1.callout_id, T1.date_attended FROM Callouts AS T1 JOIN Callout_Parts AS T2 ON T1.callout_id = T2.callout_id JOIN Parts AS T3 ON T2.part_id = T3.part_id WHERE T3.material = 'brass' OR T3.material = 'copper';

-- ? Which licence number attended the fewest callouts?
-- ? Among plumbers with callouts, give the licence number of the one who has the least.
SELECT attended_by FROM Callouts GROUP BY attended_by ORDER BY count(*) LIMIT 1;

-- ? How many different customers has Ned Farrow attended?
-- ? Count the distinct clients visited by the plumber named Ned Farrow.
SELECT count(DISTINCT T2.customer_id) FROM Plumbers AS T1 JOIN Callouts AS T2 ON T1.licence_no = T2.attended_by WHERE T1.plumber_name = 'Ned Farrow';

-- ? Show the names of customers with a callout that took longer than the average.
-- ? Whose job needed more hours than the mean over all callouts? List the client names.
SELECT T1.customer_name FROM Customers AS T1 JOIN Callouts AS T2 ON T1.customer_id = T2.customer_id WHERE T2.hours_worked > (SELECT avg(hours_worked) FROM Callouts);

-- ? What is the highest hourly rate among plumbers who have no callouts?
-- ? Find the maximum charge per hour of the plumbers that never attended a job.
SELECT max(hourly_rate) FROM Plumbers WHERE licence_no NOT IN (SELECT attended_by FROM Callouts);

-- ? For callout 1, list the part names, quantities and unit costs.
-- ? Which parts went into the job with id 1? Give the name, how many and the cost of each.
SELECT T2.part_name, T1.qty, T2.unit_cost FROM Callout_Parts AS T1 JOIN Parts AS T2 ON T1.part_id = T2.part_id WHERE T1.callout_id = 1;

-- ? Find the names and rates of plumbers whose average hours per callout are between 2 and 4.
-- ? Whose jobs last from 2 to 4 hours on average? Give the plumber's name and hourly rate.
SELECT T1.plumber_name, T1.hourly_rate FROM Plumbers AS T1 JOIN Callouts AS T2 ON T1.licence_no = T2.attended_by GROUP BY T1.licence_no HAVING avg(T2.hours_worked) BETWEEN 2 AND 4;
