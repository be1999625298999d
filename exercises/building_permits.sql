CREATE TABLE Ref_Work_Types (work_type_code text PRIMARY KEY, work_type_description text, standard_fee real);
CREATE TABLE Contractors (contractor_id int PRIMARY KEY, contractor_name text, phone_number text, year_licensed int, insured_yn text);
CREATE TABLE Permits (permit_id int PRIMARY KEY, work_type_code text REFERENCES Ref_Work_Types(work_type_code), contractor_id int REFERENCES Contractors(contractor_id), site_address text, estimated_cost real, number_of_storeys int, date_applied text, date_expires text, permit_status text);
CREATE TABLE Site_Checks (check_id int PRIMARY KEY, permit_id int REFERENCES Permits(permit_id), officer_name text, check_result text, defects_found int);
INSERT INTO Ref_Work_Types VALUES ('DEM','Demolition',400),('EXT','Extension',250),('NEW','New build',900),('ROF','Roofing',120);
INSERT INTO Contractors VALUES (1,'Stoutbeam','555-0141',1995,'Y'),(2,'Garrow and Sons','555-0177',2012,'N'),(3,'Plumbline','555-0190',2019,'Y');
INSERT INTO Permits VALUES (11,'DEM',1,'4 Canal Street',30000,2,'2022-01-05','2023-01-05','Approved'),(12,'NEW',1,'19 Orchard Way',780000,5,'2022-08-20','2026-08-20','Approved'),(13,'EXT',2,'7 Canal Street',46000,1,'2023-03-11','2025-03-11','Refused');
INSERT INTO Site_Checks VALUES (1,11,'Vera Luscombe','Pass',0),(2,12,'Amos Tey','Fail',4),(3,12,'Vera Luscombe','Pass',1);

-- ? Show the phone number, name and year licensed of each contractor.
-- ? For every builder: telephone, name, and when they got their licence.
SELECT phone_number, contractor_name, year_licensed FROM Contractors;

-- ? Which work type descriptions are not used by any permit?
-- ? Describe the kinds of work nobody has sought a permit for.
SELECT work_type_description FROM Ref_Work_Types WHERE work_type_code NOT IN (SELECT work_type_code FROM Permits);

-- ? What is the site address of the permit with the greatest number of storeys?
-- ? Where is the project with the most floors?
SELECT site_address FROM Permits ORDER BY number_of_storeys DESC LIMIT 1;

-- ? Count the permits whose work type description is Demolition.
-- ? How many demolition permits are on file?
SELECT count(*) FROM Permits AS T1 JOIN Ref_Work_Types AS T2 ON T1.work_type_code = T2.work_type_code WHERE T2.work_type_description = 'Demolition';

-- ? Which work type code occurs on the most permits?
-- ? Give the code of the kind of work most often applied for.
SELECT work_type_code FROM Permits GROUP BY work_type_code ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of contractors with an Approved permit and no Refused permit.
-- ? Which builders have been approved and never refused?
SELECT T1.contractor_name FROM Contractors AS T1 JOIN Permits AS T2 ON T1.contractor_id = T2.contractor_id WHERE T2.permit_status = 'Approved' EXCEPT SELECT T1.contractor_name FROM Contractors AS T1 JOIN Permits AS T2 ON T1.contractor_id = T2.contractor_id WHERE T2.permit_status = 'Refused';

-- ? List the permit ids and statuses where the site address contains Canal.
-- ? For addresses with Canal in them, what is each permit's id and where does it stand?
SELECT permit_id, permit_status FROM Permits WHERE site_address LIKE '%Canal%';

-- ? Give the id and name of the contractor with the most permits.
-- ? Which builder has applied most often? Show its id and name.
SELECT T1.contractor_id, T1.contractor_name FROM Contractors AS T1 JOIN Permits AS T2 ON T1.contractor_id = T2.contractor_id GROUP BY T1.contractor_id ORDER BY count(*) DESC LIMIT 1;

-- ? Return the names of contractors that are not insured.
-- ? Who builds without insurance?
SELECT contractor_name FROM Contractors WHERE insured_yn = 'N';

-- ? Show every officer name with the total defects found.
-- ? For each inspector, how many faults did they spot?
SELECT officer_name, sum(defects_found) FROM Site_Checks GROUP BY officer_name;

-- ? List the site addresses of permits checked by the officer Amos Tey.
-- ? Where has Amos Tey been to inspect?
SELECT T1.site_address FROM Permits AS T1 JOIN Site_Checks AS T2 ON T1.permit_id = T2.permit_id WHERE T2.officer_name = 'Amos Tey';

-- ? What is the average estimated cost of permits with no site checks?
-- ? For projects never inspected, what is the mean expected cost?
SELECT avg(estimated_cost) FROM Permits WHERE permit_id NOT IN (SELECT permit_id FROM Site_Checks);

-- ? Find the phone numbers of contractors with a site check whose result is Fail.
-- ? On what numbers can I ring the builders who got a fail at inspection?
SELECT T1.phone_number FROM Contractors AS T1 JOIN Permits AS T2 ON T1.contractor_id = T2.contractor_id JOIN Site_Checks AS T3 ON T2.permit_id = T3.permit_id WHERE T3.check_result = 'Fail';

-- ? Order the permit ids by the date they expire, earliest first.
-- ? List permit ids starting with the one that runs out soonest.
SELECT permit_id FROM Permits ORDER BY date_expires;

-- ? Which permit ids have both a Pass and a Fail check result?
-- ? Give the ids of permits that got a pass on one visit and a fail on another.
SELECT permit_id FROM Site_Checks WHERE check_result = 'Pass' INTERSECT SELECT permit_id FROM Site_Checks WHERE check_result = 'Fail';

-- ? What are the total estimated cost and average number of storeys of Approved permits?
-- ? How much will the approved projects cost together, and how many floors do they average?
SELECT sum(estimated_cost), avg(number_of_storeys) FROM Permits WHERE permit_status = 'Approved';

-- ? For each work type, show its description and its number of permits.
-- ? Describe each kind of work and say how many applications it drew.
SELECT T2.work_type_description, count(*) FROM Permits AS T1 JOIN Ref_Work_Types AS T2 ON T1.work_type_code = T2.work_type_code GROUP BY T2.work_type_code;

-- ? Name the contractors licensed in an earlier year than Plumbline.
-- ? Who has held a licence longer than Plumbline?
SELECT contractor_name FROM Contractors WHERE year_licensed < (SELECT year_licensed FROM Contractors WHERE contractor_name = 'Plumbline');

-- ? Show the permit statuses that occur fewer than 2 times.
-- ? Which statuses apply to under 2 applications?
SELECT permit_status FROM Permits GROUP BY permit_status HAVING count(*) < 2;

-- ? Find the sum of standard fees over the permits of the contractor Stoutbeam.
-- ? What do the standard fees on Stoutbeam's applications add up to?
SELECT sum(T3.standard_fee) FROM Contractors AS T1 JOIN Permits AS T2 ON T1.contractor_id = T2.contractor_id JOIN Ref_Work_Types AS T3 ON T2.work_type_code = T3.work_type_code WHERE T1.contractor_name = 'Stoutbeam';

-- ? What is the latest date applied of any permit?
-- ? When did the most recent application come in?
SELECT max(date_applied) FROM Permits;

-- ? List the ids of contractors who have no permits.
-- ? Which builders never applied? Only the ids.
SELECT contractor_id FROM Contractors EXCEPT SELECT contractor_id FROM Permits;

-- ? Give the contractor name and site address for permits with estimated cost above 40000.
-- ? On jobs expected to cost over 40000, who is building and where?
SELECT T1.contractor_name, T2.site_address FROM Contractors AS T1 JOIN Permits AS T2 ON T1.contractor_id = T2.contractor_id WHERE T2.estimated_cost > 40000;

-- ? For each contractor id, find the highest estimated cost.
-- ? Per builder id, how much is the dearest job expected to cost?
SELECT contractor_id, max(estimated_cost) FROM Permits GROUP BY contractor_id;

-- ? How many permits have more than 1 site check?
-- ? Count the projects inspected more than 1 time.
SELECT count(*) FROM (SELECT permit_id FROM Site_Checks GROUP BY permit_id HAVING count(*) > 1);

-- ? Show the work type descriptions with a standard fee between 200 and 500.
-- ? Describe the kinds of work for which the charge runs from 200 to 500.
SELECT work_type_description FROM Ref_Work_Types WHERE standard_fee BETWEEN 200 AND 500;

-- ? Which site addresses have more than 3 defects found in total?
-- ? Where did inspectors turn up over 3 faults, all visits combined?
SELECT T1.site_address FROM Permits AS T1 JOIN Site_Checks AS T2 ON T1.permit_id = T2.permit_id GROUP BY T1.site_address HAVING sum(T2.defects_found) > 3;

-- ? Return the check result, officer name and permit id of all site checks.
-- ? How did each inspection go, who did it, and under which permit id?
SELECT check_result, officer_name, permit_id FROM Site_Checks;

-- ? Find the names of contractors licensed after 2015 or having a Refused permit.
-- ? Which builders either had an application refused or only got a licence after 2015?
SELECT contractor_name FROM Contractors WHERE year_licensed > 2015 UNION SELECT T1.contractor_name FROM Contractors AS T1 JOIN Permits AS T2 ON T1.contractor_id = T2.contractor_id WHERE T2.permit_status = 'Refused';

-- ? Which 2 officers have the most checks with result Pass?
-- ? Name the 2 inspectors who hand out a pass most often.
SELECT officer_name FROM Site_Checks WHERE check_result = 'Pass' GROUP BY officer_name ORDER BY count(*) DESC LIMIT 2;

-- ? List the site addresses with an estimated cost below the average estimated cost.
-- ? Where are the cheaper-than-average projects?
SELECT site_address FROM Permits WHERE estimated_cost < (SELECT avg(estimated_cost) FROM Permits);

-- ? What is the work type description of the permit with the lowest estimated cost?
-- ? Describe the kind of work involved in the least expensive project.
SELECT T2.work_type_description FROM Permits AS T1 JOIN Ref_Work_Types AS T2 ON T1.work_type_code = T2.work_type_code ORDER BY T1.estimated_cost LIMIT 1;
