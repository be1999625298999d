CREATE TABLE Ref_Licence_Status (status_code text PRIMARY KEY, status_description text);
CREATE TABLE Ref_Goods_Classes (class_code text PRIMARY KEY, class_description text, restricted_yn text);
CREATE TABLE Exporters (exporter_id int PRIMARY KEY, exporter_name text, contact_email text, year_registered int);
CREATE TABLE Case_Officers (badge_number int PRIMARY KEY, first_name text, last_name text, grade text);
CREATE TABLE Licences (licence_id int PRIMARY KEY, applicant int REFERENCES Exporters(exporter_id), reviewer int REFERENCES Case_Officers(badge_number), class_code text REFERENCES Ref_Goods_Classes(class_code), status_code text REFERENCES Ref_Licence_Status(status_code), destination text, declared_value real, date_applied text, days_to_decide int);
CREATE TABLE Licence_Conditions (condition_id int PRIMARY KEY, licence_id int REFERENCES Licences(licence_id), condition_text text);
INSERT INTO Ref_Licence_Status VALUES ('GR','Granted'),('RF','Refused'),('WD','Withdrawn');
INSERT INTO Ref_Goods_Classes VALUES ('TI','Timber','N'),('AN','Antiquities','Y'),('OP','Optics','Y');
INSERT INTO Exporters VALUES (1,'Oakhaven Trading','desk@oakhaven.example',1995),(2,'Prismatic','ship@prismatic.example',2017);
INSERT INTO Case_Officers VALUES (31,'Greta','Sowden','Senior'),(32,'Tariq','Vane','Junior');
INSERT INTO Licences VALUES (1,1,32,'TI','GR','Norway',54000,'2022-03-01',12),(2,2,31,'OP','RF','Chile',210000,'2022-08-15',60),(3,2,31,'OP','GR','Norway',88000,'2023-01-09',35);
INSERT INTO Licence_Conditions VALUES (1,3,'annual audit of the buyer'),(2,3,'no resale'),(3,1,'inspection at the port');

-- ? How many licences have the status description Refused?
-- ? Count the permit applications that were refused.
SELECT count(*) FROM Licences AS T1 JOIN Ref_Licence_Status AS T2 ON T1.status_code = T2.status_code WHERE T2.status_description = 'Refused';

-- ? What are the ids and destinations of licences with the status code GR?
-- ? For permits whose status is coded 'GR', give the id and where the goods go.
SELECT licence_id, destination FROM Licences WHERE status_code = 'GR';

-- ? List the names and emails of exporters that applied for a licence in a restricted goods class.
-- ? Which firms asked to ship goods that are restricted? Show the name and the email address.
SELECT T1.exporter_name, T1.contact_email FROM Exporters AS T1 JOIN Licences AS T2 ON T1.exporter_id = T2.applicant JOIN Ref_Goods_Classes AS T3 ON T2.class_code = T3.class_code WHERE T3.restricted_yn = 'Y';

-- ? Which officer reviewed the most licences? Give the badge number, first name and last name.
-- ? Return the badge, given name and surname of the official who handled the greatest number of applications.
SELECT T1.badge_number, T1.first_name, T1.last_name FROM Case_Officers AS T1 JOIN Licences AS T2 ON T1.badge_number = T2.reviewer GROUP BY T1.badge_number ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of exporters with licences for both Norway and Chile.
-- ? Which firms applied to send goods to Norway and also to Chile?
SELECT T1.exporter_name FROM Exporters AS T1 JOIN Licences AS T2 ON T1.exporter_id = T2.applicant WHERE T2.destination = 'Norway' INTERSECT SELECT T1.exporter_name FROM Exporters AS T1 JOIN Licences AS T2 ON T1.exporter_id = T2.applicant WHERE T2.destination = 'Chile';

-- ? Show the descriptions of goods classes that are not used by any licence.
-- ? For what kinds of goods has nobody applied? Give the descriptions.
SELECT class_description FROM Ref_Goods_Classes WHERE class_code NOT IN (SELECT class_code FROM Licences);

-- ? For each officer grade, what is the average days to decide?
-- ? Show each rank of official and how long its decisions take on average.
SELECT T1.grade, avg(T2.days_to_decide) FROM Case_Officers AS T1 JOIN Licences AS T2 ON T1.badge_number = T2.reviewer GROUP BY T1.grade;

-- ? What are the condition texts of the licences of the exporter Prismatic?
-- ? List the requirements attached to permits held by "Prismatic".
SELECT T1.condition_text FROM Licence_Conditions AS T1 JOIN Licences AS T2 ON T1.licence_id = T2.licence_id JOIN Exporters AS T3 ON T2.applicant = T3.exporter_id WHERE T3.exporter_name = 'Prismatic';

-- ? Give the exporter name and destination of the licence with the highest declared value.
-- ? Who applied for the most valuable shipment, and where was it headed?
SELECT T1.exporter_name, T2.destination FROM Exporters AS T1 JOIN Licences AS T2 ON T1.exporter_id = T2.applicant ORDER BY T2.declared_value DESC LIMIT 1;

-- ? Which exporters have never had a Refused licence?
-- ? Find the names of the firms none of whose applications was refused.
SELECT exporter_name FROM Exporters WHERE exporter_id NOT IN (SELECT T1.applicant FROM Licences AS T1 JOIN Ref_Licence_Status AS T2 ON T1.status_code = T2.status_code WHERE T2.status_description = 'Refused');

-- ? What is the total declared value of Granted licences in the class Optics?
-- ? How much are the optics worth altogether for which a permit was granted?
SELECT sum(T1.declared_value) FROM Licences AS T1 JOIN Ref_Licence_Status AS T2 ON T1.status_code = T2.status_code JOIN Ref_Goods_Classes AS T3 ON T1.class_code = T3.class_code WHERE T2.status_description = 'Granted' AND T3.class_description = 'Optics';

-- ? Show the id and date applied of licences having at least two conditions.
-- ? Which permits carry 2 or more requirements? List the id and when it was requested.
SELECT T1.licence_id, T1.date_applied FROM Licences AS T1 JOIN Licence_Conditions AS T2 ON T1.licence_id = T2.licence_id GROUP BY T1.licence_id HAVING count(*) >= 2;

-- ? What is the most common class code of licences, and how many licences have it?
-- ? Give the code of the kind of goods applied for most often, along with the count.
SELECT class_code, count(*) FROM Licences GROUP BY class_code ORDER BY count(*) DESC LIMIT 1;

-- ? Show the code, description and number of licences for each status.
-- ? For every outcome, list its code, what it means and how many applications have it.
SELECT T1.status_code, T1.status_description, count(*) FROM Ref_Licence_Status AS T1 JOIN Licences AS T2 ON T1.status_code = T2.status_code GROUP BY T1.status_code;

-- ? What are the last names of officers who reviewed a licence with more days to decide than the average?
-- ? Which officials took longer than average over some application? Give the surnames.
SELECT T1.last_name FROM Case_Officers AS T1 JOIN Licences AS T2 ON T1.badge_number = T2.reviewer WHERE T2.days_to_decide > (SELECT avg(days_to_decide) FROM Licences);

-- ? List the destinations and declared values of licences with a condition containing the word 'audit'.
-- ? Where a permit's requirements mention audit, where are the goods going and what are they worth?
SELECT T1.destination, T1.declared_value FROM Licences AS T1 JOIN Licence_Conditions AS T2 ON T1.licence_id = T2.licence_id WHERE T2.condition_text LIKE '%audit%';

-- ? What is the average declared value of licences with no conditions?
-- ? For permits without any requirement attached, find the mean worth of the goods.
SELECT avg(declared_value) FROM Licences WHERE licence_id NOT IN (SELECT licence_id FROM Licence_Conditions);

-- ? Find the destinations of licences reviewed by Senior officers but never by Junior officers.
-- ? Which destinations have been handled by an official of senior rank and not by one of junior rank?
SELECT T1.destination FROM Licences AS T1 JOIN Case_Officers AS T2 ON T1.reviewer = T2.badge_number WHERE T2.grade = 'Senior' EXCEPT SELECT T1.destination FROM Licences AS T1 JOIN Case_Officers AS T2 ON T1.reviewer = T2.badge_number WHERE T2.grade = 'Junior';

-- ? What are the first and last names of the reviewers of the licences of Oakhaven Trading?
-- ? Who dealt with the applications from 'Oakhaven Trading'? Give given name and family name.
SELECT T1.first_name, T1.last_name FROM Case_Officers AS T1 JOIN Licences AS T2 ON T1.badge_number = T2.reviewer JOIN Exporters AS T3 ON T2.applicant = T3.exporter_id WHERE T3.exporter_name = 'Oakhaven Trading';

-- ? What is the class description of the earliest applied licence for Norway?
-- ? What kind of goods was the first application to ship to Norway about? Describe it.
SELECT T2.class_description FROM Licences AS T1 JOIN Ref_Goods_Classes AS T2 ON T1.class_code = T2.class_code WHERE T1.destination = 'Norway' ORDER BY T1.date_applied LIMIT 1;

-- ? Show the ids of exporters registered before 2000 or with more than 1 licence.
-- ? Which firms signed up earlier than 2000 or have applied more than once? List their ids.
SELECT exporter_id FROM Exporters WHERE year_registered < 2000 UNION SELECT applicant FROM Licences GROUP BY applicant HAVING count(*) > 1;

-- ? How many destinations have a total declared value above 100000?
-- ? Count the places to which goods worth over 100000 in all are to be sent.
SELECT count(*) FROM (SELECT destination FROM Licences GROUP BY destination HAVING sum(declared_value) > 100000);

-- ? Which exporter has the most Granted licences?
-- ? Name the firm whose applications were granted the greatest number of times.
SELECT T1.exporter_name FROM Exporters AS T1 JOIN Licences AS T2 ON T1.exporter_id = T2.applicant JOIN Ref_Licence_Status AS T3 ON T2.status_code = T3.status_code WHERE T3.status_description = 'Granted' GROUP BY T1.exporter_id ORDER BY count(*) DESC LIMIT 1;

-- ? How many different applicants has Greta Sowden reviewed?
-- ? Give the number of distinct firms whose permits were handled by Greta Sowden.
SELECT count(DISTINCT T1.applicant) FROM Licences AS T1 JOIN Case_Officers AS T2 ON T1.reviewer = T2.badge_number WHERE T2.first_name = 'Greta' AND T2.last_name = 'Sowden';

-- ? List the licence id, class description and status description, with the latest date applied first.
-- ? From the newest application to the oldest, show its id and the descriptions of its goods and its outcome.
SELECT T1.licence_id, T2.class_description, T3.status_description FROM Licences AS T1 JOIN Ref_Goods_Classes AS T2 ON T1.class_code = T2.class_code JOIN Ref_Licence_Status AS T3 ON T1.status_code = T3.status_code ORDER BY T1.date_applied DESC;

-- ? Find the ids of licences with fewer days to decide than all licences for Chile.
-- ? Which applications were settled faster than every one bound for Chile? Give the ids.
SELECT licence_id FROM Licences WHERE days_to_decide < (SELECT min(days_to_decide) FROM Licences WHERE destination = 'Chile');

-- ? Show the class descriptions whose average days to decide is between 30 and 50.
-- ? For which kinds of goods does a decision take from 30 to 50 days on average?
SELECT T1.class_description FROM Ref_Goods_Classes AS T1 JOIN Licences AS T2 ON T1.class_code = T2.class_code GROUP BY T1.class_code HAVING avg(T2.days_to_decide) BETWEEN 30 AND 50;

-- ? What are the names of exporters with a licence whose destination is not Norway?
-- ? Which firms applied to ship somewhere other than Norway?
SELECT T1.exporter_name FROM Exporters AS T1 JOIN Licences AS T2 ON T1.exporter_id = T2.applicant WHERE T2.destination != 'Norway';

-- ? Give the minimum and maximum declared value for each exporter, and the exporter name.
-- ? What are the smallest and the largest shipment value of each firm? Finish with the firm's name.
SELECT min(T1.declared_value), max(T1.declared_value), T2.exporter_name FROM Licences AS T1 JOIN Exporters AS T2 ON T1.applicant = T2.exporter_id GROUP BY T2.exporter_id;

-- ? List the ids of licences whose status description is Refused or Withdrawn.
-- ? Which applications were either refused or withdrawn? Show their ids.
SELECT T1.licence_id FROM Licences AS T1 JOIN Ref_Licence_Status AS T2 ON T1.status_code = T2.status_code WHERE T2.status_description = 'Refused' OR T2.status_description = 'Withdrawn';

-- ? How many conditions are there on licences for the class Timber?
-- ? Count the requirements imposed on permits to ship timber.
SELECT count(*) FROM Licence_Conditions AS T1 JOIN Licences AS T2 ON T1.licence_id = T2.licence_id JOIN Ref_Goods_Classes AS T3 ON T2.class_code = T3.class_code WHERE T3.class_description = 'Timber';

-- ? Show the contact email and name of the most recently registered exporter.
-- ? What is the email address of the newest firm on the register, and what is it called?
SELECT contact_email, exporter_name FROM Exporters ORDER BY year_registered DESC LIMIT 1;
