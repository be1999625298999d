CREATE TABLE clinic (cid int PRIMARY KEY, cname text, suburb text, chairs int);
CREATE TABLE dentist (did int PRIMARY KEY, dname text, speciality text, gradyear int, worksat int REFERENCES clinic(cid));
CREATE TABLE patient (pid int PRIMARY KEY, fname text, lname text, sex text, age int, suburb text, smoker text);
CREATE TABLE visit (vid int PRIMARY KEY, pid int REFERENCES patient(pid), did int REFERENCES dentist(did), treatment text, fee real, mins int, visitdate text);
INSERT INTO clinic VALUES (1,'Pearl Row','Fernlea',4),(2,'Molar House','Oakden',7),(3,'Brightbite','Wexcombe',2);
INSERT INTO dentist VALUES (1,'Anya Sorrel','Orthodontics',2004,1),(2,'Ben Halloway','Surgery',1996,2),(3,'Carys Nunn','Surgery',2019,2);
INSERT INTO patient VALUES (1,'Dora','Quill','F',67,'Fernlea','No'),(2,'Emil','Rasker','M',29,'Oakden','Yes'),(3,'Faye','Quill','F',12,'Fernlea','No'),(4,'Gus','Tindle','M',44,'Larkhill','Yes');
INSERT INTO visit VALUES (1,1,2,'Crown',640,75,'2023-02-01'),(2,2,2,'Extraction',180,30,'2023-02-09'),(3,2,1,'Filling',95,25,'2023-05-17'),(4,3,1,'Filling',80,20,'2024-01-08');

-- ? How many patients are smokers with age over 40?
-- ? Count the people older than 40 who smoke.
SELECT count(*) FROM patient WHERE smoker = 'Yes' AND age > 40;

-- ? Which treatment has the highest average fee?
-- ? On average, what procedure costs the most?
SELECT treatment FROM visit GROUP BY treatment ORDER BY avg(fee) DESC LIMIT 1;

-- ? List the suburbs that appear for either a clinic or a patient.
-- ? Name all neighbourhoods where a practice stands or a patient lives.
SELECT suburb FROM clinic UNION SELECT suburb FROM patient;

-- ? Show the name and speciality of dentists who work at the clinic Molar House.
-- ? Who practises at Molar House, and in what field?
SELECT T2.dname, T2.speciality FROM clinic AS T1 JOIN dentist AS T2 ON T1.cid = T2.worksat WHERE T1.cname = 'Molar House';

-- ? Find the average age of patients with no visits.
-- ? How old, on average, are the patients who have never come in?
SELECT avg(age) FROM patient WHERE pid NOT IN (SELECT pid FROM visit);

-- ? Give the first and last names of patients who had a visit with the dentist Anya Sorrel.
-- ? Whom has Anya Sorrel treated? Full names, please.
SELECT T1.fname, T1.lname FROM patient AS T1 JOIN visit AS T2 ON T1.pid = T2.pid JOIN dentist AS T3 ON T2.did = T3.did WHERE T3.dname = 'Anya Sorrel';

-- ? Which dentist has the latest graduation year?
-- ? Who qualified most recently?
SELECT dname FROM dentist ORDER BY gradyear DESC LIMIT 1;

-- ? List the last name, first name and age of all patients.
-- ? Give each patient's surname, then given name, then how old they are.
SELECT lname, fname, age FROM patient;

-- ? For each clinic, show its name and the total fee of its visits.
-- ? Name each practice and say how much it has billed overall.
SELECT T1.cname, sum(T3.fee) FROM clinic AS T1 JOIN dentist AS T2 ON T1.cid = T2.worksat JOIN visit AS T3 ON T2.did = T3.did GROUP BY T1.cid;

-- ? Find the average age for each sex.
-- ? How old are patients on average, by gender?
SELECT avg(age), sex FROM patient GROUP BY sex;

-- ? What are the first names of patients with both an Extraction visit and a Filling visit?
-- ? Who has had an extraction and a filling too? Give first names.
SELECT T1.fname FROM patient AS T1 JOIN visit AS T2 ON T1.pid = T2.pid WHERE T2.treatment = 'Extraction' INTERSECT SELECT T1.fname FROM patient AS T1 JOIN visit AS T2 ON T1.pid = T2.pid WHERE T2.treatment = 'Filling';

-- ? Return the treatment and fee of the visit with the most minutes.
-- ? What was done at the longest appointment, and what did it cost?
SELECT treatment, fee FROM visit ORDER BY mins DESC LIMIT 1;

-- ? Name the dentists with no visit for the treatment Extraction.
-- ? Which dentists have never performed an extraction?
SELECT dname FROM dentist WHERE did NOT IN (SELECT did FROM visit WHERE treatment = 'Extraction');

-- ? What is the visit date of each visit by the patient with first name Emil and last name Rasker?
-- ? When did Emil Rasker come in?
SELECT T2.visitdate FROM patient AS T1 JOIN visit AS T2 ON T1.pid = T2.pid WHERE T1.fname = 'Emil' AND T1.lname = 'Rasker';

-- ? Show the names of clinics with at most 4 chairs.
-- ? Which practices have no more than 4 chairs?
SELECT cname FROM clinic WHERE chairs <= 4;

-- ? Which last names belong to more than one patient?
-- ? Find surnames that more than one person shares.
SELECT lname FROM patient GROUP BY lname HAVING count(*) > 1;

-- ? List the names of clinics that have 2 or more dentists.
-- ? At which practices do at least 2 dentists work?
SELECT T1.cname FROM clinic AS T1 JOIN dentist AS T2 ON T1.cid = T2.worksat GROUP BY T1.cid HAVING count(*) >= 2;

-- ? Count the visits with a fee above the average fee of Filling visits.
-- ? How many appointments cost more than the average filling?
SELECT count(*) FROM visit WHERE fee > (SELECT avg(fee) FROM visit WHERE treatment = 'Filling');

-- ? What are the minimum and maximum fee for the treatment Filling?
-- ? How little and how much has a filling cost?
SELECT min(fee), max(fee) FROM visit WHERE treatment = 'Filling';

-- ? Show the different treatments in visits of female patients.
-- ? What distinct procedures have women and girls had?
SELECT DISTINCT T2.treatment FROM patient AS T1 JOIN visit AS T2 ON T1.pid = T2.pid WHERE T1.sex = 'F';

-- ? Find dentists with a Filling visit but no Crown visit.
-- ? Who has done fillings yet never fitted a crown?
SELECT T1.dname FROM dentist AS T1 JOIN visit AS T2 ON T1.did = T2.did WHERE T2.treatment = 'Filling' EXCEPT SELECT T1.dname FROM dentist AS T1 JOIN visit AS T2 ON T1.did = T2.did WHERE T2.treatment = 'Crown';

-- ? For each suburb, count the patients who are not smokers.
-- ? In every neighbourhood, how many non-smokers live there?
SELECT suburb, count(*) FROM patient WHERE smoker = 'No' GROUP BY suburb;

-- ? Give the id and last name of the patient with the highest total fee.
-- ? Who has spent the most on their teeth? Show id and surname.
SELECT T1.pid, T1.lname FROM patient AS T1 JOIN visit AS T2 ON T1.pid = T2.pid GROUP BY T1.pid ORDER BY sum(T2.fee) DESC LIMIT 1;

-- ? Return the first names of patients in the suburb Fernlea, by descending age.
-- ? Who lives in Fernlea? List first names, eldest to youngest.
SELECT fname FROM patient WHERE suburb = 'Fernlea' ORDER BY age DESC;

-- ? Which dentists have the same speciality as Carys Nunn?
-- ? Who practises in the field that Carys Nunn does?
SELECT dname FROM dentist WHERE speciality = (SELECT speciality FROM dentist WHERE dname = 'Carys Nunn');

-- ? How many visits took place at clinics in the suburb Oakden?
-- ? Count the appointments held at Oakden practices.
SELECT count(*) FROM clinic AS T1 JOIN dentist AS T2 ON T1.cid = T2.worksat JOIN visit AS T3 ON T2.did = T3.did WHERE T1.suburb = 'Oakden';

-- ? Show the visit date, fee and treatment for all visits.
-- ? When was each appointment, what was charged, and what was done?
SELECT visitdate, fee, treatment FROM visit;

-- ? Which dentist ids have an average of under 30 minutes per visit?
-- ? Give ids of the dentists whose appointments average less than 30 minutes.
SELECT did FROM visit GROUP BY did HAVING avg(mins) < 30;

-- ? Find the last names of patients whose age is lower than that of every smoker.
-- ? Who is younger than all of those who smoke? Surnames only.
SELECT lname FROM patient WHERE age < (SELECT min(age) FROM patient WHERE smoker = 'Yes');

-- ? List each dentist's name and the suburb of their clinic.
-- ? Who are the dentists, and in what neighbourhood does each work?
SELECT T2.dname, T1.suburb FROM clinic AS T1 JOIN dentist AS T2 ON T1.cid = T2.worksat;

-- ? Show suburbs that have both a male patient and a female patient.
-- ? From which neighbourhoods do we see men as well as women?
SELECT suburb FROM patient WHERE sex = 'M' INTERSECT SELECT suburb FROM patient WHERE sex = 'F';

-- ? What is the total number of chairs across clinics?
-- ? How many dental chairs are there?
SELECT sum(chairs) FROM clinic;
