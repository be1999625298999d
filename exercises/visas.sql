CREATE TABLE applicants (applicant_id int PRIMARY KEY, given_name text, family_name text, nationality text, date_of_birth text, occupation text, savings real);
CREATE TABLE visa_classes (class_code text PRIMARY KEY, class_name text, fee real, max_stay_days int, allows_work text);
CREATE TABLE consulates (consulate_id int PRIMARY KEY, consulate_name text, consul text, staff_count int);
CREATE TABLE applications (application_id int PRIMARY KEY, applicant_id int REFERENCES applicants(applicant_id), class_code text REFERENCES visa_classes(class_code), lodged_at int REFERENCES consulates(consulate_id), decision text, processing_days int, year int);
INSERT INTO applicants VALUES (1,'Noemi','Salcedo','Peru','1990-04-12','Chemist',14000),(2,'Kofi','Adjare','Ghana','1984-10-02','Welder',6200),(3,'Linh','Daro','Vietnam','2001-06-25','Chemist',3100),(4,'Raul','Ibarren','Peru','1969-01-19','Chef',22000);
INSERT INTO visa_classes VALUES ('TR','Tourist',80,90,'N'),('SK','Skilled',620,1095,'Y'),('TS','Transit',30,3,'N'),('SE','Seasonal',210,180,'Y');
INSERT INTO consulates VALUES (1,'Harbour Office','Petra Yule',18),(2,'Garden Office','Simon Achter',7),(3,'Summit Office','Wanda Greave',4);
INSERT INTO applications VALUES (1,1,'TR',1,'Granted',9,2021),(2,1,'SK',1,'Denied',74,2023),(3,2,'SE',2,'Granted',31,2023),(4,3,'TR',2,'Withdrawn',5,2022);

-- ? List the family names of applicants with nationality Peru.
-- ? What are the surnames of the people who come from Peru?
SELECT family_name FROM applicants WHERE nationality = 'Peru';

-- ? Show the names of visa classes with no applications.
-- ? Which visas has no one asked for?
SELECT class_name FROM visa_classes WHERE class_code NOT IN (SELECT class_code FROM applications);

-- ? For each decision, what are the average processing days?
-- ? By outcome, how long does an application take on average?
SELECT decision, avg(processing_days) FROM applications GROUP BY decision;

-- ? Give the given and family names of applicants with an application in the class named Skilled.
-- ? Who applied for a skilled visa? First name and surname.
SELECT T1.given_name, T1.family_name FROM applicants AS T1 JOIN applications AS T2 ON T1.applicant_id = T2.applicant_id JOIN visa_classes AS T3 ON T2.class_code = T3.class_code WHERE T3.class_name = 'Skilled';

-- ? What is the max stay in days of the Tourist class?
-- ? For how long may one remain on a tourist visa?
SELECT max_stay_days FROM visa_classes WHERE class_name = 'Tourist';

-- ? Which consulate has the most applications with decision Granted?
-- ? Name the office that granted the largest number of visas.
SELECT T1.consulate_name FROM consulates AS T1 JOIN applications AS T2 ON T1.consulate_id = T2.lodged_at WHERE T2.decision = 'Granted' GROUP BY T1.consulate_id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the family names of applicants with both a Granted and a Denied decision.
-- ? Who has been granted one visa and denied another? Give surnames.
SELECT T1.family_name FROM applicants AS T1 JOIN applications AS T2 ON T1.applicant_id = T2.applicant_id WHERE T2.decision = 'Granted' INTERSECT SELECT T1.family_name FROM applicants AS T1 JOIN applications AS T2 ON T1.applicant_id = T2.applicant_id WHERE T2.decision = 'Denied';

-- ? Among classes that allow work, which has the lowest fee?
-- ? What is the cheapest visa that lets you take a job?
SELECT class_name FROM visa_classes WHERE allows_work = 'Y' ORDER BY fee LIMIT 1;

-- ? Return the occupation, nationality and family name of all applicants.
-- ? What does each person do, where are they from, and what is their surname?
SELECT occupation, nationality, family_name FROM applicants;

-- ? Find the total fee of applications in the year 2023.
-- ? How much did the visas applied for in 2023 bring in?
SELECT sum(T2.fee) FROM applications AS T1 JOIN visa_classes AS T2 ON T1.class_code = T2.class_code WHERE T1.year = 2023;

-- ? List the nationalities with 2 or more applicants.
-- ? Where do at least 2 of the people come from?
SELECT nationality FROM applicants GROUP BY nationality HAVING count(*) >= 2;

-- ? Show the given names of applicants with more savings than every applicant whose occupation is Chemist.
-- ? Who has put aside more money than all of the chemists? First names.
SELECT given_name FROM applicants WHERE savings > (SELECT max(savings) FROM applicants WHERE occupation = 'Chemist');

-- ? Who is the consul of the consulate where application 3 was lodged?
-- ? Application 3 went to an office headed by whom?
SELECT T1.consul FROM consulates AS T1 JOIN applications AS T2 ON T1.consulate_id = T2.lodged_at WHERE T2.application_id = 3;

-- ? What is the occupation of the applicant with the earliest date of birth?
-- ? What does the oldest applicant do for a living?
SELECT occupation FROM applicants ORDER BY date_of_birth LIMIT 1;

-- ? Give the class codes applied for in 2023 but not in 2021.
-- ? Which visa codes saw demand in 2023 and none in 2021?
SELECT class_code FROM applications WHERE year = 2023 EXCEPT SELECT class_code FROM applications WHERE year = 2021;

-- ? For each nationality, count the applications.
-- ? By citizenship, how many visa requests were filed?
SELECT T1.nationality, count(*) FROM applicants AS T1 JOIN applications AS T2 ON T1.applicant_id = T2.applicant_id GROUP BY T1.nationality;

-- ? Count the applicants who have no application with decision Granted.
-- ? How many people have never been granted a visa?
SELECT count(*) FROM applicants WHERE applicant_id NOT IN (SELECT applicant_id FROM applications WHERE decision = 'Granted');

-- ? Which year has the largest number of applications?
-- ? What was the busiest year?
SELECT year FROM applications GROUP BY year ORDER BY count(*) DESC LIMIT 1;

-- ? List consulate names by ascending staff count.
-- ? Order the offices from the fewest workers to the most.
SELECT consulate_name FROM consulates ORDER BY staff_count;

-- ? Show the class name and decision for applications of Noemi Salcedo.
-- ? Which visas did Noemi Salcedo seek, and with what result?
SELECT T3.class_name, T2.decision FROM applicants AS T1 JOIN applications AS T2 ON T1.applicant_id = T2.applicant_id JOIN visa_classes AS T3 ON T2.class_code = T3.class_code WHERE T1.given_name = 'Noemi' AND T1.family_name = 'Salcedo';

-- ? Give the ids of applications whose decision is not Withdrawn and whose processing days exceed 30.
-- ? Ignoring withdrawn ones, which requests took longer than 30 days? Show ids.
SELECT application_id FROM applications WHERE decision != 'Withdrawn' AND processing_days > 30;

-- ? Which visa classes have a fee below the average fee?
-- ? Name the visas that cost less than average.
SELECT class_name FROM visa_classes WHERE fee < (SELECT avg(fee) FROM visa_classes);

-- ? Find the consulates whose average processing days are above 20.
-- ? Which offices keep people waiting more than 20 days on average?
SELECT T1.consulate_name FROM consulates AS T1 JOIN applications AS T2 ON T1.consulate_id = T2.lodged_at GROUP BY T1.consulate_id HAVING avg(T2.processing_days) > 20;

-- ? List the fee, name and code of each visa class.
-- ? What does each visa cost, what is it called, and what is its code?
SELECT fee, class_name, class_code FROM visa_classes;

-- ? Show the nationalities having both a Chemist and a Chef among applicants.
-- ? From where do we have a chemist as well as a chef applying?
SELECT nationality FROM applicants WHERE occupation = 'Chemist' INTERSECT SELECT nationality FROM applicants WHERE occupation = 'Chef';

-- ? What are the maximum savings for each occupation?
-- ? How much has the richest person put by, per profession?
SELECT max(savings), occupation FROM applicants GROUP BY occupation;

-- ? List the different nationalities of applicants who lodged at Garden Office.
-- ? People of which distinct citizenships have used Garden Office?
SELECT DISTINCT T1.nationality FROM applicants AS T1 JOIN applications AS T2 ON T1.applicant_id = T2.applicant_id JOIN consulates AS T3 ON T2.lodged_at = T3.consulate_id WHERE T3.consulate_name = 'Garden Office';

-- ? Count the applicants whose family name starts with S.
-- ? How many people have a surname beginning with the letter S?
SELECT count(*) FROM applicants WHERE family_name LIKE 'S%';

-- ? How many class codes have at least 2 applications?
-- ? Count the kinds of visa that were requested 2 or more times.
SELECT count(*) FROM (SELECT class_code FROM applications GROUP BY class_code HAVING count(*) >= 2);

-- ? What are the average savings of applicants with a Denied application?
-- ? On average, how much money did those who were denied have put by?
SELECT avg(T1.savings) FROM applicants AS T1 JOIN applications AS T2 ON T1.applicant_id = T2.applicant_id WHERE T2.decision = 'Denied';

-- ? Give the ids of applicants with more than one application.
-- ? Who applied more than one time? I only need ids.
SELECT applicant_id FROM applications GROUP BY applicant_id HAVING count(*) > 1;

-- ? Name the consulates with a staff count under 5 or with a Withdrawn application.
-- ? Which offices either employ fewer than 5 people or had a request withdrawn?
SELECT consulate_name FROM consulates WHERE staff_count < 5 UNION SELECT T1.consulate_name FROM consulates AS T1 JOIN applications AS T2 ON T1.consulate_id = T2.lodged_at WHERE T2.decision = 'Withdrawn';
