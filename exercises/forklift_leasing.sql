CREATE TABLE Ref_Power_Types (power_code text PRIMARY KEY, power_description text, indoor_use_yn text);
CREATE TABLE Forklifts (serial_no text PRIMARY KEY, model_name text, power_code text REFERENCES Ref_Power_Types(power_code), capacity_kg int, mast_m real, hour_meter int, purchase_price int);
CREATE TABLE Firms (firm_id int PRIMARY KEY, firm_name text, trade text, contact_name text);
CREATE TABLE Sales_Reps (rep_id int PRIMARY KEY, rep_name text, territory text);
CREATE TABLE Leases (lease_id int PRIMARY KEY, lessee int REFERENCES Firms(firm_id), truck text REFERENCES Forklifts(serial_no), signed_by int REFERENCES Sales_Reps(rep_id), date_start text, term_months int, monthly_rent int);
CREATE TABLE Invoices (invoice_number int PRIMARY KEY, lease_id int REFERENCES Leases(lease_id), amount_due int, payment_method_code text, overdue_yn text);
INSERT INTO Ref_Power_Types VALUES ('EL','Battery','Y'),('DS','Diesel','N'),('LP','Propane','Y');
INSERT INTO Forklifts VALUES ('F100','Stacker 15','EL',1500,4.5,2100,19000),('F200','Yardking','DS',5000,3.7,7400,42000),('F300','Allround','LP',2500,5,600,26000);
INSERT INTO Firms VALUES (1,'Pinewell Timber','Construction','Rob Ainsley'),(2,'Coldharbour Foods','Grocery','Mei Sutton');
INSERT INTO Sales_Reps VALUES (1,'Gail Norcott','West'),(2,'Idris Penn','East');
INSERT INTO Leases VALUES (1,1,'F200',1,'2021-03-01',48,890),(2,2,'F100',2,'2022-07-01',24,410),(3,2,'F300',1,'2023-01-15',12,560);
INSERT INTO Invoices VALUES (9001,1,890,'Transfer','N'),(9002,2,410,'Cheque','Y'),(9003,2,410,'Card','N');

-- ? Show the firm names and contact names of lessees with an overdue invoice.
-- ? Which companies are late with a bill, and whom should we contact there?
SELECT T1.firm_name, T1.contact_name FROM Firms AS T1 JOIN Leases AS T2 ON T1.firm_id = T2.lessee JOIN Invoices AS T3 ON T2.lease_id = T3.lease_id WHERE T3.overdue_yn = 'Y';

-- ? Give the lease id and the term months times the monthly rent for leases of Pinewell Timber.
-- ? For each contract of "Pinewell Timber", show the id and its full value, the term multiplied by the rent.
SELECT T1.lease_id, T1.term_months * T1.monthly_rent FROM Leases AS T1 JOIN Firms AS T2 ON T1.lessee = T2.firm_id WHERE T2.firm_name = 'Pinewell Timber';

-- ? What are the serial numbers and models of forklifts that were never leased?
-- ? Which trucks has nobody rented? List the serial and the model name.
SELECT serial_no, model_name FROM Forklifts WHERE serial_no NOT IN (SELECT truck FROM Leases);

-- ? Which rep signed the most leases? Give the id, name and territory.
-- ? Find the id, name and area of the salesperson with the largest number of contracts.
SELECT T1.rep_id, T1.rep_name, T1.territory FROM Sales_Reps AS T1 JOIN Leases AS T2 ON T1.rep_id = T2.signed_by GROUP BY T1.rep_id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average monthly rent of forklifts with the power description Battery?
-- ? How much per month does a battery truck rent for on average?
SELECT avg(T1.monthly_rent) FROM Leases AS T1 JOIN Forklifts AS T2 ON T1.truck = T2.serial_no JOIN Ref_Power_Types AS T3 ON T2.power_code = T3.power_code WHERE T3.power_description = 'Battery';

-- ? Find the model and mast height of the forklift with the greatest capacity among power code LP.
-- ? Of the 'LP' trucks, which model lifts the heaviest load and how tall is its mast?
SELECT model_name, mast_m FROM Forklifts WHERE power_code = 'LP' ORDER BY capacity_kg DESC LIMIT 1;

-- ? List the firms that have leases signed by both Gail Norcott and Idris Penn.
-- ? Which companies made one contract with Gail Norcott and another with Idris Penn?
SELECT T1.firm_name FROM Firms AS T1 JOIN Leases AS T2 ON T1.firm_id = T2.lessee JOIN Sales_Reps AS T3 ON T2.signed_by = T3.rep_id WHERE T3.rep_name = 'Gail Norcott' INTERSECT SELECT T1.firm_name FROM Firms AS T1 JOIN Leases AS T2 ON T1.firm_id = T2.lessee JOIN Sales_Reps AS T3 ON T2.signed_by = T3.rep_id WHERE T3.rep_name = 'Idris Penn';

-- ? Show the ids of leases that have at least 2 invoices.
-- ? Which contract ids were billed two or more times?
SELECT lease_id FROM Invoices GROUP BY lease_id HAVING count(*) >= 2;

-- ? For each lease, show its id, start date and total amount due.
-- ? List every contract's id, when it began and the sum of its bills.
SELECT T1.lease_id, T1.date_start, sum(T2.amount_due) FROM Leases AS T1 JOIN Invoices AS T2 ON T1.lease_id = T2.lease_id GROUP BY T1.lease_id;

-- ? How many forklifts have a power type suitable for indoor use?
-- ? Count the trucks that may be operated indoors.
SELECT count(*) FROM Forklifts AS T1 JOIN Ref_Power_Types AS T2 ON T1.power_code = T2.power_code WHERE T2.indoor_use_yn = 'Y';

-- ? Which firms never leased a forklift with capacity over 3000 kg?
-- ? Name the companies that have not rented any truck able to lift more than 3000.
SELECT firm_name FROM Firms WHERE firm_id NOT IN (SELECT T1.lessee FROM Leases AS T1 JOIN Forklifts AS T2 ON T1.truck = T2.serial_no WHERE T2.capacity_kg > 3000);

-- ? What are the firm name, model and rent of the lease with the longest term?
-- ? For the contract running the most months, give the company, the truck model and the monthly payment.
SELECT T2.firm_name, T3.model_name, T1.monthly_rent FROM Leases AS T1 JOIN Firms AS T2 ON T1.lessee = T2.firm_id JOIN Forklifts AS T3 ON T1.truck = T3.serial_no ORDER BY T1.term_months DESC LIMIT 1;

-- ? Find the most common payment method of firms in the Grocery trade.
-- ? How do grocery businesses most often pay their bills?
SELECT T1.payment_method_code FROM Invoices AS T1 JOIN Leases AS T2 ON T1.lease_id = T2.lease_id JOIN Firms AS T3 ON T2.lessee = T3.firm_id WHERE T3.trade = 'Grocery' GROUP BY T1.payment_method_code ORDER BY count(*) DESC LIMIT 1;

-- ? Give the distinct power descriptions of forklifts leased to Coldharbour Foods.
-- ? Describe the different kinds of power used by the trucks that 'Coldharbour Foods' rents.
SELECT DISTINCT T1.power_description FROM Ref_Power_Types AS T1 JOIN Forklifts AS T2 ON T1.power_code = T2.power_code JOIN Leases AS T3 ON T2.serial_no = T3.truck JOIN Firms AS T4 ON T3.lessee = T4.firm_id WHERE T4.firm_name = 'Coldharbour Foods';

-- ? Which models have an hour meter above the average of forklifts priced under 30000?
-- ? Find the models that have run more hours than the mean for trucks bought for less than 30000.
SELECT model_name FROM Forklifts WHERE hour_meter > (SELECT avg(hour_meter) FROM Forklifts WHERE purchase_price < 30000);

-- ? How many lessees have a total monthly rent over 900?
-- ? Count the companies paying more than 900 a month over all their contracts.
SELECT count(*) FROM (SELECT lessee FROM Leases GROUP BY lessee HAVING sum(monthly_rent) > 900);

-- ? List the ids of leases without any invoice.
-- ? Which contracts have not been billed yet? Only the ids, please.
SELECT lease_id FROM Leases EXCEPT SELECT lease_id FROM Invoices;

-- ? Show each power description with the minimum and maximum purchase price.
-- ? For every kind of power, describe it and say what the cheapest and dearest trucks cost to buy.
SELECT T1.power_description, min(T2.purchase_price), max(T2.purchase_price) FROM Ref_Power_Types AS T1 JOIN Forklifts AS T2 ON T1.power_code = T2.power_code GROUP BY T1.power_code;

-- ? What are the names of reps with more than 1 lease of at least 12 months?
-- ? Who has closed more than one contract lasting 12 months or longer?
SELECT T1.rep_name FROM Sales_Reps AS T1 JOIN Leases AS T2 ON T1.rep_id = T2.signed_by WHERE T2.term_months >= 12 GROUP BY T1.rep_id HAVING count(*) > 1;

-- ? Find the total amount due of overdue invoices on leases signed in the East territory.
-- ? How much is overdue altogether on the contracts of salespeople covering the east?
SELECT sum(T1.amount_due) FROM Invoices AS T1 JOIN Leases AS T2 ON T1.lease_id = T2.lease_id JOIN Sales_Reps AS T3 ON T2.signed_by = T3.rep_id WHERE T1.overdue_yn = 'Y' AND T3.territory = 'East';

-- ? Give the serial numbers of forklifts with over 7000 hours or a lease term above 18 months.
-- ? Which serials have either clocked more than 7000 hours or been rented for longer than 18 months?
SELECT serial_no FROM Forklifts WHERE hour_meter > 7000 UNION SELECT truck FROM Leases WHERE term_months > 18;

-- ? Who is the contact of the firm with the latest lease start date?
-- ? Give the contact person at the company whose contract began most recently.
SELECT T1.contact_name FROM Firms AS T1 JOIN Leases AS T2 ON T1.firm_id = T2.lessee ORDER BY T2.date_start DESC LIMIT 1;

-- ? Show the numbers and amounts of invoices that are not overdue and are paid by Card or Cheque.
-- ? Among bills that aren't overdue, which use card or cheque? List the number and the sum owed.
SELECT invoice_number, amount_due FROM Invoices WHERE overdue_yn = 'N' AND (payment_method_code = 'Card' OR payment_method_code = 'Cheque');

-- ? What is the total purchase price of forklifts with no lease signed by Gail Norcott?
-- ? Add up what we paid for the trucks that "Gail Norcott" has never leased out.
SELECT sum(purchase_price) FROM Forklifts WHERE serial_no NOT IN (SELECT T1.truck FROM Leases AS T1 JOIN Sales_Reps AS T2 ON T1.signed_by = T2.rep_id WHERE T2.rep_name = 'Gail Norcott');

-- ? For each trade, count the leases and give the average term.
-- ? Show each line of business, its number of contracts and how many months they run on average.
SELECT T1.trade, count(*), avg(T2.term_months) FROM Firms AS T1 JOIN Leases AS T2 ON T1.firm_id = T2.lessee GROUP BY T1.trade;

-- ? Which firms leased a model whose name contains 'Stacker'?
-- ? List the companies renting a truck with the word Stacker in its model name.
SELECT T1.firm_name FROM Firms AS T1 JOIN Leases AS T2 ON T1.firm_id = T2.lessee JOIN Forklifts AS T3 ON T2.truck = T3.serial_no WHERE T3.model_name LIKE '%Stacker%';

-- ? Find the reps who signed a lease with a Grocery firm but not with a Construction firm.
-- ? Which salespeople have grocery customers and no construction customers?
SELECT T1.rep_name FROM Sales_Reps AS T1 JOIN Leases AS T2 ON T1.rep_id = T2.signed_by JOIN Firms AS T3 ON T2.lessee = T3.firm_id WHERE T3.trade = 'Grocery' EXCEPT SELECT T1.rep_name FROM Sales_Reps AS T1 JOIN Leases AS T2 ON T1.rep_id = T2.signed_by JOIN Firms AS T3 ON T2.lessee = T3.firm_id WHERE T3.trade = 'Construction';

-- ? List the models and capacities of leased forklifts by monthly rent, descending.
-- ? Going from the highest rent to the lowest, what model is each rented truck and how much can it lift?
SELECT T1.model_name, T1.capacity_kg FROM Forklifts AS T1 JOIN Leases AS T2 ON T1.serial_no = T2.truck ORDER BY T2.monthly_rent DESC;

-- ? What is the power code with the lowest average hour meter?
-- ? Trucks of which power code have been run the least on average?
SELECT power_code FROM Forklifts GROUP BY power_code ORDER BY avg(hour_meter) LIMIT 1;

-- ? Show the start dates and terms of leases for forklifts with a mast between 4 and 6 metres.
-- ? When did the contracts on trucks with a 4 to 6 m mast begin, and how long are they?
SELECT T1.date_start, T1.term_months FROM Leases AS T1 JOIN Forklifts AS T2 ON T1.truck = T2.serial_no WHERE T2.mast_m BETWEEN 4 AND 6;

-- ? Give the firms with a lease whose rent is higher than all leases with a term under 36 months.
-- ? Which companies pay more a month on some contract than is paid on every contract shorter than 36 months?
SELECT T1.firm_name FROM Firms AS T1 JOIN Leases AS T2 ON T1.firm_id = T2.lessee WHERE T2.monthly_rent > (SELECT max(monthly_rent) FROM Leases WHERE term_months < 36);

-- ? What are the id and name of the firm with the fewest invoices?
-- ? Which company has been billed least often? Return its id and name.
SELECT T1.firm_id, T1.firm_name FROM Firms AS T1 JOIN Leases AS T2 ON T1.firm_id = T2.lessee JOIN Invoices AS T3 ON T2.lease_id = T3.lease_id GROUP BY T1.firm_id ORDER BY count(*) LIMIT 1;
