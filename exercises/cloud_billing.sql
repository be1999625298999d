CREATE TABLE Ref_Service_Types (service_type_code text PRIMARY KEY, service_type_description text);
CREATE TABLE Regions (region_code text PRIMARY KEY, region_name text, continent text);
CREATE TABLE Tenants (tenant_id int PRIMARY KEY, tenant_name text, contact_email text, plan_code text, credit_limit real, date_signed_up text);
CREATE TABLE Resources (resource_id int PRIMARY KEY, tenant_id int REFERENCES Tenants(tenant_id), service_type_code text REFERENCES Ref_Service_Types(service_type_code), region_code text REFERENCES Regions(region_code), resource_name text, hourly_rate real, hours_used int, is_reserved int);
CREATE TABLE Invoices (invoice_number int PRIMARY KEY, tenant_id int REFERENCES Tenants(tenant_id), date_issued text, total_amount real, discount_amount real, invoice_status text);
CREATE TABLE Payments (payment_id int PRIMARY KEY, invoice_number int REFERENCES Invoices(invoice_number), payment_method text, amount_paid real);
INSERT INTO Ref_Service_Types VALUES ('VM','Compute'),('ST','Storage');
INSERT INTO Regions VALUES ('R1','Northgate','Europe'),('R2','Coralbay','Asia');
INSERT INTO Tenants VALUES (1,'Brightloom','ops@brightloom.example','Premium',9000,'2019-01-08'),(2,'Kestrix','it@kestrix.example','Basic',1500,'2021-07-19');
INSERT INTO Resources VALUES (1,1,'VM','R1','web-main',0.4,700,1),(2,2,'ST','R2','backup-east',0.1,320,0);
INSERT INTO Invoices VALUES (10,1,'2023-01-31',820,40,'Settled'),(11,2,'2023-02-28',150,0,'Overdue');
INSERT INTO Payments VALUES (1,10,'Card',500),(2,10,'Transfer',280);

-- ? Show the resource names and hourly rate times hours used for the tenant Kestrix.
-- ? For each resource of Kestrix, give its name and its price per hour multiplied by the hours it ran.
SELECT T1.resource_name, T1.hourly_rate * T1.hours_used FROM Resources AS T1 JOIN Tenants AS T2 ON T1.tenant_id = T2.tenant_id WHERE T2.tenant_name = 'Kestrix';

-- ? What are the names and contact emails of tenants with an overdue invoice?
-- ? Which customers have a bill that is overdue? List their names and email addresses.
SELECT T1.tenant_name, T1.contact_email FROM Tenants AS T1 JOIN Invoices AS T2 ON T1.tenant_id = T2.tenant_id WHERE T2.invoice_status = 'Overdue';

-- ? Give the code and description of the service type with the most resources.
-- ? Which kind of service is the most common among resources? Show its code and description.
SELECT T1.service_type_code, T1.service_type_description FROM Ref_Service_Types AS T1 JOIN Resources AS T2 ON T1.service_type_code = T2.service_type_code GROUP BY T1.service_type_code ORDER BY count(*) DESC LIMIT 1;

-- ? List the numbers and issue dates of invoices without any payment.
-- ? For which bills has no payment been received? Give the number and when it was issued.
SELECT invoice_number, date_issued FROM Invoices WHERE invoice_number NOT IN (SELECT invoice_number FROM Payments);

-- ? What is the total amount paid by Brightloom with the payment method Card?
-- ? How much has "Brightloom" paid by card altogether?
SELECT sum(T3.amount_paid) FROM Tenants AS T1 JOIN Invoices AS T2 ON T1.tenant_id = T2.tenant_id JOIN Payments AS T3 ON T2.invoice_number = T3.invoice_number WHERE T1.tenant_name = 'Brightloom' AND T3.payment_method = 'Card';

-- ? What is the tenant id and total amount of the invoice with the largest discount?
-- ? Find the most heavily discounted bill and show its customer id and its total.
SELECT tenant_id, total_amount FROM Invoices ORDER BY discount_amount DESC LIMIT 1;

-- ? Find the names of tenants that have resources in both Europe and Asia.
-- ? Which customers run something in a region of Europe as well as in a region of Asia?
SELECT T1.tenant_name FROM Tenants AS T1 JOIN Resources AS T2 ON T1.tenant_id = T2.tenant_id JOIN Regions AS T3 ON T2.region_code = T3.region_code WHERE T3.continent = 'Europe' INTERSECT SELECT T1.tenant_name FROM Tenants AS T1 JOIN Resources AS T2 ON T1.tenant_id = T2.tenant_id JOIN Regions AS T3 ON T2.region_code = T3.region_code WHERE T3.continent = 'Asia';

-- ? For each region name, how many reserved resources are there?
-- ? Show the names of the regions and the count of resources that are reserved in each.
SELECT T1.region_name, count(*) FROM Regions AS T1 JOIN Resources AS T2 ON T1.region_code = T2.region_code WHERE T2.is_reserved = 1 GROUP BY T1.region_code;

-- ? What is the average hourly rate of Storage resources in Coralbay?
-- ? On average, what does storage cost per hour in the region called Coralbay?
SELECT avg(T1.hourly_rate) FROM Resources AS T1 JOIN Ref_Service_Types AS T2 ON T1.service_type_code = T2.service_type_code JOIN Regions AS T3 ON T1.region_code = T3.region_code WHERE T2.service_type_description = 'Storage' AND T3.region_name = 'Coralbay';

-- ? Which tenant has the highest sum of invoice amounts? List its id, name and the sum.
-- ? Give the id and name of the customer that was billed the most overall, and how much that was.
SELECT T1.tenant_id, T1.tenant_name, sum(T2.total_amount) FROM Tenants AS T1 JOIN Invoices AS T2 ON T1.tenant_id = T2.tenant_id GROUP BY T1.tenant_id ORDER BY sum(T2.total_amount) DESC LIMIT 1;

-- ? Show the ids of tenants with at least 3 overdue invoices.
-- ? What are the ids of the customers for whom 3 or more bills are overdue?
SELECT tenant_id FROM Invoices WHERE invoice_status = 'Overdue' GROUP BY tenant_id HAVING count(*) >= 3;

-- ? Find the tenant names whose credit limit is above that of any one of the Premium tenants.
-- ? Which customers have a higher credit limit than the lowest one on the Premium plan?
SELECT tenant_name FROM Tenants WHERE credit_limit > (SELECT min(credit_limit) FROM Tenants WHERE plan_code = 'Premium');

-- ? What are the region names not used by any resource of Kestrix?
-- ? In which regions does the customer Kestrix have nothing running?
SELECT region_name FROM Regions WHERE region_code NOT IN (SELECT T1.region_code FROM Resources AS T1 JOIN Tenants AS T2 ON T1.tenant_id = T2.tenant_id WHERE T2.tenant_name = 'Kestrix');

-- ? List the distinct payment methods of tenants on the Basic plan.
-- ? In what different ways have Basic customers paid their bills?
SELECT DISTINCT T3.payment_method FROM Tenants AS T1 JOIN Invoices AS T2 ON T1.tenant_id = T2.tenant_id JOIN Payments AS T3 ON T2.invoice_number = T3.invoice_number WHERE T1.plan_code = 'Basic';

-- ? How many invoices have more than one payment?
-- ? Count the bills that were paid in more than one payment.
SELECT count(*) FROM (SELECT invoice_number FROM Payments GROUP BY invoice_number HAVING count(*) > 1);

-- ? Give the name and region name of the Compute resource with the lowest hourly rate.
-- ? Which compute resource is cheapest per hour, and what is the name of its region?
SELECT T1.resource_name, T2.region_name FROM Resources AS T1 JOIN Regions AS T2 ON T1.region_code = T2.region_code JOIN Ref_Service_Types AS T3 ON T1.service_type_code = T3.service_type_code WHERE T3.service_type_description = 'Compute' ORDER BY T1.hourly_rate LIMIT 1;

-- ? Show the tenant name, date issued and total amount of all invoices, sorted by tenant name and then date issued.
-- ? For every bill list the customer, its date and its total, alphabetically by customer and then by date.
SELECT T1.tenant_name, T2.date_issued, T2.total_amount FROM Tenants AS T1 JOIN Invoices AS T2 ON T1.tenant_id = T2.tenant_id ORDER BY T1.tenant_name, T2.date_issued;

-- ? Which tenant ids have resources but no invoices?
-- ? Give the ids of customers that use some resource and have never been billed.
SELECT tenant_id FROM Resources EXCEPT SELECT tenant_id FROM Invoices;

-- ? For each plan code, find the average and maximum invoice total.
-- ? Show each plan with the mean and the largest bill amount of the customers on it.
SELECT T1.plan_code, avg(T2.total_amount), max(T2.total_amount) FROM Tenants AS T1 JOIN Invoices AS T2 ON T1.tenant_id = T2.tenant_id GROUP BY T1.plan_code;

-- ? What are the contact emails of tenants with a resource whose name contains 'backup'?
-- ? Find the email addresses of customers who have backup as part of a resource name.
SELECT T1.contact_email FROM Tenants AS T1 JOIN Resources AS T2 ON T1.tenant_id = T2.tenant_id WHERE T2.resource_name LIKE '%backup%';

-- ? Which continents have total hours used greater than 500?
-- ? List the continents where the resources ran for over 500 hours in total.
SELECT T1.continent FROM Regions AS T1 JOIN Resources AS T2 ON T1.region_code = T2.region_code GROUP BY T1.continent HAVING sum(T2.hours_used) > 500;

-- ? List the names of tenants who are on the Premium plan or have at least four resources.
-- ? Which customers either subscribe to Premium or run four or more resources?
SELECT tenant_name FROM Tenants WHERE plan_code = 'Premium' UNION SELECT T1.tenant_name FROM Tenants AS T1 JOIN Resources AS T2 ON T1.tenant_id = T2.tenant_id GROUP BY T1.tenant_id HAVING count(*) >= 4;

-- ? What is the name and plan code of the tenant who signed up first?
-- ? Who is the longest standing customer, and which plan is it on?
SELECT tenant_name, plan_code FROM Tenants ORDER BY date_signed_up LIMIT 1;

-- ? What is the average credit limit of tenants that never had an overdue invoice?
-- ? Among customers with no bill marked "Overdue", find the mean credit limit.
SELECT avg(credit_limit) FROM Tenants WHERE tenant_id NOT IN (SELECT tenant_id FROM Invoices WHERE invoice_status = 'Overdue');

-- ? Show the invoice number and status for invoices with a Transfer payment of more than 200.
-- ? Which bills received a transfer above 200? Give their numbers and statuses.
SELECT T1.invoice_number, T1.invoice_status FROM Invoices AS T1 JOIN Payments AS T2 ON T1.invoice_number = T2.invoice_number WHERE T2.payment_method = 'Transfer' AND T2.amount_paid > 200;

-- ? How many different tenants have resources in Northgate?
-- ? Count the distinct customers that the Northgate region serves.
SELECT count(DISTINCT T1.tenant_id) FROM Resources AS T1 JOIN Regions AS T2 ON T1.region_code = T2.region_code WHERE T2.region_name = 'Northgate';

-- ? List the names of the resources that are not reserved and have hours used above 100 and below 400.
-- ? Which unreserved resources ran for more than 100 but fewer than 400 hours?
SELECT resource_name FROM Resources WHERE is_reserved = 0 AND hours_used > 100 AND hours_used < 400;

-- ? What are the service type descriptions of the resources of Brightloom?
-- ? Describe the kinds of service that the customer Brightloom uses.
SELECT T1.service_type_description FROM Ref_Service_Types AS T1 JOIN Resources AS T2 ON T1.service_type_code = T2.service_type_code JOIN Tenants AS T3 ON T2.tenant_id = T3.tenant_id WHERE T3.tenant_name = 'Brightloom';

-- ? Which payment method is the most common for settled invoices?
-- ? Looking only at settled bills, what way of paying was used most often?
SELECT T1.payment_method FROM Payments AS T1 JOIN Invoices AS T2 ON T1.invoice_number = T2.invoice_number WHERE T2.invoice_status = 'Settled' GROUP BY T1.payment_method ORDER BY count(*) DESC LIMIT 1;

-- ? Find the different tenant names with an invoice whose total amount is above the average.
-- ? Which customers got a larger than average bill? List each name only once.
SELECT DISTINCT T1.tenant_name FROM Tenants AS T1 JOIN Invoices AS T2 ON T1.tenant_id = T2.tenant_id WHERE T2.total_amount > (SELECT avg(total_amount) FROM Invoices);

-- ? Show the number of payments and the tenant name for each tenant.
-- ? How many payments did each customer make? Give the count followed by the name.
SELECT count(*), T1.tenant_name FROM Tenants AS T1 JOIN Invoices AS T2 ON T1.tenant_id = T2.tenant_id JOIN Payments AS T3 ON T2.invoice_number = T3.invoice_number GROUP BY T1.tenant_id;

-- ? What are the code, name and continent of the region with the fewest resources?
-- ? Which region hosts the smallest number of resources? Return its code, name and continent.
SELECT T1.region_code, T1.region_name, T1.continent FROM Regions AS T1 JOIN Resources AS T2 ON T1.region_code = T2.region_code GROUP BY T1.region_code ORDER BY count(*) LIMIT 1;
