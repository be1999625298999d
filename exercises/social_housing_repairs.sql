CREATE TABLE Blocks (block_id int PRIMARY KEY, block_name text, storeys int, year_built int);
CREATE TABLE Tenants (tenant_id int PRIMARY KEY, tenant_name text, block_id int REFERENCES Blocks(block_id), flat_number text, phone text, date_moved_in text);
CREATE TABLE Ref_Fault_Types (fault_type_code text PRIMARY KEY, fault_type_description text, target_days int);
CREATE TABLE Contractors (reg_no int PRIMARY KEY, firm_name text, trade text, hourly_rate real);
CREATE TABLE Repairs (repair_id int PRIMARY KEY, reported_by int REFERENCES Tenants(tenant_id), fault_type_code text REFERENCES Ref_Fault_Types(fault_type_code), assigned_to int REFERENCES Contractors(reg_no), date_reported text, date_fixed text, labour_cost real, parts_cost real, is_urgent text, other_details text);
CREATE TABLE Inspections (inspection_id int PRIMARY KEY, repair_id int REFERENCES Repairs(repair_id), inspector text, rating int);
INSERT INTO Blocks VALUES (1,'Maple Court',12,1968),(2,'Tern House',4,1999);
INSERT INTO Tenants VALUES (1,'Rosa Keel',1,'7B','555-0101','2009-05-01'),(2,'Idris Vane',2,'2A','555-0144','2020-10-12');
INSERT INTO Ref_Fault_Types VALUES ('F1','Leak',2),('F2','Damp',20);
INSERT INTO Contractors VALUES (1,'Pipewise','Plumbing',48),(2,'Drywall Bros','Plastering',35);
INSERT INTO Repairs VALUES (1,1,'F1',1,'2023-01-03','2023-01-04',96,20,'Y','kitchen tap'),(2,2,'F2',2,'2023-02-09',NULL,300,85,'N','bedroom ceiling'),(3,1,'F2',2,'2023-03-01','2023-03-20',210,40,'N','hall'),(4,2,'F1',1,'2023-04-02',NULL,50,5,'Y','bath');
INSERT INTO Inspections VALUES (1,1,'Colm Hatch',5),(2,3,'Vera Lund',2);

-- ? Which block has the most repairs? Give its id and name.
-- ? What are the id and name of the building whose tenants reported the largest number of repairs?
SELECT T1.block_id, T1.block_name FROM Blocks AS T1 JOIN Tenants AS T2 ON T1.block_id = T2.block_id JOIN Repairs AS T3 ON T2.tenant_id = T3.reported_by GROUP BY T1.block_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the names and phones of tenants who reported a fault described as Leak.
-- ? Who has reported a leak? Give the name and telephone number.
SELECT T1.tenant_name, T1.phone FROM Tenants AS T1 JOIN Repairs AS T2 ON T1.tenant_id = T2.reported_by JOIN Ref_Fault_Types AS T3 ON T2.fault_type_code = T3.fault_type_code WHERE T3.fault_type_description = 'Leak';

-- ? Show the id and report date of repairs that have no date fixed.
-- ? Which repairs are not fixed yet? List their ids and when they were reported.
SELECT repair_id, date_reported FROM Repairs WHERE date_fixed IS NULL;

-- ? How many urgent repairs were assigned to Pipewise?
-- ? Count the jobs given to the firm "Pipewise" that are urgent.
SELECT count(*) FROM Repairs AS T1 JOIN Contractors AS T2 ON T1.assigned_to = T2.reg_no WHERE T1.is_urgent = 'Y' AND T2.firm_name = 'Pipewise';

-- ? For each contractor, show the firm name and the average inspection rating.
-- ? What is each firm called and how are its repairs rated on average by inspectors?
SELECT T1.firm_name, avg(T3.rating) FROM Contractors AS T1 JOIN Repairs AS T2 ON T1.reg_no = T2.assigned_to JOIN Inspections AS T3 ON T2.repair_id = T3.repair_id GROUP BY T1.reg_no;

-- ? What are the names of tenants who have never reported an urgent repair?
-- ? Which residents do not have any repair that is urgent?
SELECT tenant_name FROM Tenants WHERE tenant_id NOT IN (SELECT reported_by FROM Repairs WHERE is_urgent = 'Y');

-- ? Find the firm names of contractors who worked in Maple Court.
-- ? Which firms were assigned repairs for people living in 'Maple Court'?
SELECT T1.firm_name FROM Contractors AS T1 JOIN Repairs AS T2 ON T1.reg_no = T2.assigned_to JOIN Tenants AS T3 ON T2.reported_by = T3.tenant_id JOIN Blocks AS T4 ON T3.block_id = T4.block_id WHERE T4.block_name = 'Maple Court';

-- ? Give the repair id and the labour cost plus parts cost for repairs reported by Rosa Keel.
-- ? For each of Rosa Keel's repairs, what is its id and the combined cost of labour and parts?
SELECT T1.repair_id, T1.labour_cost + T1.parts_cost FROM Repairs AS T1 JOIN Tenants AS T2 ON T1.reported_by = T2.tenant_id WHERE T2.tenant_name = 'Rosa Keel';

-- ? What is the most common fault type code?
-- ? Return the code of the kind of fault that occurs in the most repairs.
SELECT fault_type_code FROM Repairs GROUP BY fault_type_code ORDER BY count(*) DESC LIMIT 1;

-- ? Show the description and target days of the fault type with the highest total parts cost.
-- ? On which kind of fault was most spent for parts altogether? Give its description and its target in days.
SELECT T1.fault_type_description, T1.target_days FROM Ref_Fault_Types AS T1 JOIN Repairs AS T2 ON T1.fault_type_code = T2.fault_type_code GROUP BY T1.fault_type_code ORDER BY sum(T2.parts_cost) DESC LIMIT 1;

-- ? Which tenants reported both Leak and Damp faults?
-- ? List the names of residents who have had a leak as well as damp.
SELECT T1.tenant_name FROM Tenants AS T1 JOIN Repairs AS T2 ON T1.tenant_id = T2.reported_by JOIN Ref_Fault_Types AS T3 ON T2.fault_type_code = T3.fault_type_code WHERE T3.fault_type_description = 'Leak' INTERSECT SELECT T1.tenant_name FROM Tenants AS T1 JOIN Repairs AS T2 ON T1.tenant_id = T2.reported_by JOIN Ref_Fault_Types AS T3 ON T2.fault_type_code = T3.fault_type_code WHERE T3.fault_type_description = 'Damp';

-- ? What is the average labour cost of repairs that were not inspected?
-- ? For repairs without any inspection, how much did the work cost on average in labour?
SELECT avg(labour_cost) FROM Repairs WHERE repair_id NOT IN (SELECT repair_id FROM Inspections);

-- ? What are the name and flat number of the tenant who moved into Tern House earliest?
-- ? Who was the first to move in at Tern House, and in which flat?
SELECT T1.tenant_name, T1.flat_number FROM Tenants AS T1 JOIN Blocks AS T2 ON T1.block_id = T2.block_id WHERE T2.block_name = 'Tern House' ORDER BY T1.date_moved_in LIMIT 1;

-- ? List the firm names and trades of contractors whose hourly rate is below the average for Plumbing.
-- ? Which firms charge less per hour than plumbing firms do on average? Give name and trade.
SELECT firm_name, trade FROM Contractors WHERE hourly_rate < (SELECT avg(hourly_rate) FROM Contractors WHERE trade = 'Plumbing');

-- ? Show the id, name and number of repairs of tenants with at least two repairs.
-- ? Which residents reported 2 or more repairs? List the id, the name and how many.
SELECT T1.tenant_id, T1.tenant_name, count(*) FROM Tenants AS T1 JOIN Repairs AS T2 ON T1.tenant_id = T2.reported_by GROUP BY T1.tenant_id HAVING count(*) >= 2;

-- ? Find the tenant name and details of repairs whose details mention "ceiling".
-- ? Who reported a repair with the word ceiling in its other details, and what do the details say?
SELECT T1.tenant_name, T2.other_details FROM Tenants AS T1 JOIN Repairs AS T2 ON T1.tenant_id = T2.reported_by WHERE T2.other_details LIKE '%ceiling%';

-- ? How many contractors have a total labour cost above 500?
-- ? Count the firms whose assigned repairs add up to more than 500 in labour.
SELECT count(*) FROM (SELECT assigned_to FROM Repairs GROUP BY assigned_to HAVING sum(labour_cost) > 500);

-- ? What are the name and year built of the tallest block?
-- ? Which building has the most storeys, and when was it put up?
SELECT block_name, year_built FROM Blocks ORDER BY storeys DESC LIMIT 1;

-- ? Which inspectors checked a repair done by Drywall Bros?
-- ? Name the inspectors of the jobs assigned to the contractor Drywall Bros.
SELECT T1.inspector FROM Inspections AS T1 JOIN Repairs AS T2 ON T1.repair_id = T2.repair_id JOIN Contractors AS T3 ON T2.assigned_to = T3.reg_no WHERE T3.firm_name = 'Drywall Bros';

-- ? List the registration numbers of contractors that have no repair assigned.
-- ? Which firms were never given a job? Show just the reg no.
SELECT reg_no FROM Contractors EXCEPT SELECT assigned_to FROM Repairs;

-- ? What is the total parts cost of repairs in blocks built before 1970?
-- ? How much was spent on parts for tenants of buildings older than 1970?
SELECT sum(T1.parts_cost) FROM Repairs AS T1 JOIN Tenants AS T2 ON T1.reported_by = T2.tenant_id JOIN Blocks AS T3 ON T2.block_id = T3.block_id WHERE T3.year_built < 1970;

-- ? Show the names of blocks that have more than 10 storeys or more than 20 tenants.
-- ? Which buildings are over 10 floors high or house over 20 tenants?
SELECT block_name FROM Blocks WHERE storeys > 10 UNION SELECT T1.block_name FROM Blocks AS T1 JOIN Tenants AS T2 ON T1.block_id = T2.block_id GROUP BY T1.block_id HAVING count(*) > 20;

-- ? Give the firm name and the date fixed for repairs with a rating lower than 3.
-- ? For repairs that inspectors rated under 3, who did the work and when was it finished?
SELECT T1.firm_name, T2.date_fixed FROM Contractors AS T1 JOIN Repairs AS T2 ON T1.reg_no = T2.assigned_to JOIN Inspections AS T3 ON T2.repair_id = T3.repair_id WHERE T3.rating < 3;

-- ? For each inspector, what are the lowest and the highest rating given?
-- ? List the inspectors with their worst and best ratings.
SELECT inspector, min(rating), max(rating) FROM Inspections GROUP BY inspector;

-- ? Which trade has the most urgent repairs?
-- ? Contractors of what trade are given urgent jobs most often?
SELECT T1.trade FROM Contractors AS T1 JOIN Repairs AS T2 ON T1.reg_no = T2.assigned_to WHERE T2.is_urgent = 'Y' GROUP BY T1.trade ORDER BY count(*) DESC LIMIT 1;

-- ? Find the descriptions of fault types that Idris Vane has not reported.
-- ? Describe the kinds of fault that were never reported by Idris Vane.
SELECT fault_type_description FROM Ref_Fault_Types WHERE fault_type_code NOT IN (SELECT T1.fault_type_code FROM Repairs AS T1 JOIN Tenants AS T2 ON T1.reported_by = T2.tenant_id WHERE T2.tenant_name = 'Idris Vane');

-- ? What are the fault description and labour cost of the three repairs with the highest labour cost?
-- ? For the 3 jobs dearest in labour, describe the type of fault and give the labour cost.
SELECT T1.fault_type_description, T2.labour_cost FROM Ref_Fault_Types AS T1 JOIN Repairs AS T2 ON T1.fault_type_code = T2.fault_type_code ORDER BY T2.labour_cost DESC LIMIT 3;

-- ? List each tenant's name, flat number and block name, sorted by block name and then flat number.
-- ? Show who lives in which flat and which building, ordered first by the building's name and next by flat.
SELECT T1.tenant_name, T1.flat_number, T2.block_name FROM Tenants AS T1 JOIN Blocks AS T2 ON T1.block_id = T2.block_id ORDER BY T2.block_name, T1.flat_number;

-- ? How many different tenants had a repair by a Plastering contractor?
-- ? Count the distinct residents whose repairs went to a firm in the plastering trade.
SELECT count(DISTINCT T1.reported_by) FROM Repairs AS T1 JOIN Contractors AS T2 ON T1.assigned_to = T2.reg_no WHERE T2.trade = 'Plastering';

-- ? Show the names of contractors who had urgent repairs but never a repair with a labour cost over 200.
-- ? Which firms did an urgent job and have no job costing more than 200 in labour?
SELECT T1.firm_name FROM Contractors AS T1 JOIN Repairs AS T2 ON T1.reg_no = T2.assigned_to WHERE T2.is_urgent = 'Y' EXCEPT SELECT T1.firm_name FROM Contractors AS T1 JOIN Repairs AS T2 ON T1.reg_no = T2.assigned_to WHERE T2.labour_cost > 200;

-- ? What is the firm name of the cheapest contractor in the Plumbing trade?
-- ? Which plumbing firm has the lowest hourly rate?
SELECT firm_name FROM Contractors WHERE trade = 'Plumbing' ORDER BY hourly_rate LIMIT 1;

-- ? Give the report dates of repairs that are not urgent and whose fault type has more than 14 target days.
-- ? When were the non-urgent repairs for faults with a target of over 14 days reported?
SELECT T1.date_reported FROM Repairs AS T1 JOIN Ref_Fault_Types AS T2 ON T1.fault_type_code = T2.fault_type_code WHERE T1.is_urgent = 'N' AND T2.target_days > 14;
