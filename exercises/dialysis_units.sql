CREATE TABLE unit (id int PRIMARY KEY, name text, town text, chairs int, estd_yr text);
CREATE TABLE patient (pt_id int PRIMARY KEY, name text, town text, dob text, dry_wt_kg real, diabetic text, home_unit int REFERENCES unit(id));
CREATE TABLE nurse (nurse_id int PRIMARY KEY, name text, band int, desk_phone text, mob_phone text);
CREATE TABLE run (run_id int PRIMARY KEY, pt int REFERENCES patient(pt_id), connected_by int REFERENCES nurse(nurse_id), disconnected_by int REFERENCES nurse(nurse_id), run_date text, mins int, pre_wt real, post_wt real, access_type text);
INSERT INTO unit VALUES (1,'Alder Wing','Marlow',18,'1998'),(2,'Bay 7','Thirsk',9,'2014');
INSERT INTO patient VALUES (1,'Edna Voss','Thirsk','1951-03-02',64,'Y',1),(2,'Raj Menon','Marlow','1968-11-19',82,'N',1),(3,'Lou Petit','Ripon','1980-06-07',71,'N',2);
INSERT INTO nurse VALUES (1,'Ada Quill',6,'555-101','555-901'),(2,'Ben Oduya',5,'555-102','555-902');
INSERT INTO run VALUES (1,1,1,2,'2023-04-03',240,66.5,64.1,'fistula'),(2,2,2,2,'2023-04-04',210,85,82.4,'graft'),(3,1,2,1,'2023-04-05',180,66,64.3,'neck line');

-- ? What are the names of patients whose town is Thirsk?
-- ? Who among the patients lives in Thirsk?
SELECT name FROM patient WHERE town = 'Thirsk';

-- ? What are the names of patients whose home unit's town is Thirsk?
-- ? Who is registered with a unit located in Thirsk?
SELECT T1.name FROM patient AS T1 JOIN unit AS T2 ON T1.home_unit = T2.id WHERE T2.town = 'Thirsk';

-- ? Give the dates of runs connected by Ada Quill.
-- ? On which days did Ada Quill hook someone up to the machine?
SELECT T1.run_date FROM run AS T1 JOIN nurse AS T2 ON T1.connected_by = T2.nurse_id WHERE T2.name = 'Ada Quill';

-- ? Give the dates of runs disconnected by Ada Quill.
-- ? On which days did Ada Quill take someone off the machine?
SELECT T1.run_date FROM run AS T1 JOIN nurse AS T2 ON T1.disconnected_by = T2.nurse_id WHERE T2.name = 'Ada Quill';

-- ? How many units are in Marlow?
-- ? count the dialysis centres Marlow has
SELECT count(*) FROM unit WHERE town = 'Marlow';

-- ? How many chairs are in Marlow?
-- ? Adding up its centres, how many treatment seats does Marlow have?
SELECT sum(chairs) FROM unit WHERE town = 'Marlow';

-- ? Name the unit with the most chairs.
-- ? Which centre can seat the most people?
SELECT name FROM unit ORDER BY chairs DESC LIMIT 1;

-- ? Name the unit with the most patients.
-- ? Which centre has the most people registered?
SELECT T1.name FROM unit AS T1 JOIN patient AS T2 ON T1.id = T2.home_unit GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average pre weight for runs with fistula access?
-- ? On average how heavy are people before a fistula session?
SELECT avg(pre_wt) FROM run WHERE access_type = 'fistula';

-- ? What is the average post weight for runs with fistula access?
-- ? On average how heavy are people after a fistula session?
SELECT avg(post_wt) FROM run WHERE access_type = 'fistula';

-- ? What is the maximum number of minutes of a run?
-- ? How long was the longest session?
SELECT max(mins) FROM run;

-- ? What is the date of the run with the maximum number of minutes?
-- ? When was the longest session?
SELECT run_date FROM run ORDER BY mins DESC LIMIT 1;

-- ? List patient names by date of birth, ascending.
-- ? Name the patients from oldest to youngest.
SELECT name FROM patient ORDER BY dob ASC;

-- ? List patient names by date of birth, descending.
-- ? Name the patients from youngest to oldest.
SELECT name FROM patient ORDER BY dob DESC;

-- ? Names of patients who have no run with graft access?
-- ? Who has never been dialysed through a graft?
SELECT name FROM patient WHERE pt_id NOT IN (SELECT pt FROM run WHERE access_type = 'graft');

-- ? Distinct names of patients who have a run with access other than graft?
-- ? Who has been dialysed through something that is not a graft? List each person once.
SELECT DISTINCT T1.name FROM patient AS T1 JOIN run AS T2 ON T1.pt_id = T2.pt WHERE T2.access_type != 'graft';

-- ? Which patient ids have runs with both fistula and neck line access?
-- ? Ids of people treated via a fistula and also via a neck line.
SELECT pt FROM run WHERE access_type = 'fistula' INTERSECT SELECT pt FROM run WHERE access_type = 'neck line';

-- ? Which different patient ids have runs with fistula or neck line access?
-- ? Unique ids of people treated via either a fistula or a neck line.
SELECT DISTINCT pt FROM run WHERE access_type = 'fistula' OR access_type = 'neck line';

-- ? Show ids of patients with more than 200 runs.
-- ? Who has come for dialysis over 200 times? Just the ids.
SELECT pt FROM run GROUP BY pt HAVING count(*) > 200;

-- ? Show distinct ids of patients with a run of more than 200 minutes.
-- ? Who has stayed on dialysis over 200 minutes in one go? Just the ids, no repeats.
SELECT DISTINCT pt FROM run WHERE mins > 200;

-- ? For each patient, show the name, the number of runs and the total minutes.
-- ? I need every patient's name. Add how many sessions they had and how long these lasted altogether.
SELECT T1.name, count(*), sum(T2.mins) FROM patient AS T1 JOIN run AS T2 ON T1.pt_id = T2.pt GROUP BY T1.pt_id;

-- ? Give the mobile and desk phones, the name and the id of band 6 nurses.
-- ? For nursing staff on grade 6 I want the cell number and the office number. Then name and id.
SELECT mob_phone, desk_phone, name, nurse_id FROM nurse WHERE band = 6;

-- ? Find the names of diabetic patients of Bay 7 with dry weight of no more than 70.
-- ? Who at Bay 7 has diabetes and is not heavier than 70 kg dry?
SELECT T1.name FROM patient AS T1 JOIN unit AS T2 ON T1.home_unit = T2.id WHERE T1.diabetic = 'Y' AND T2.name = 'Bay 7' AND T1.dry_wt_kg <= 70;

-- ? Which distinct nurses connected patients whose home unit is Alder Wing? Give names.
-- ? Name the different nurses that have hooked up someone registered at Alder Wing.
SELECT DISTINCT T1.name FROM nurse AS T1 JOIN run AS T2 ON T1.nurse_id = T2.connected_by JOIN patient AS T3 ON T2.pt = T3.pt_id JOIN unit AS T4 ON T3.home_unit = T4.id WHERE T4.name = 'Alder Wing';

-- ? How many patients have the earliest established unit as home unit?
-- ? Count the people registered at the oldest centre.
SELECT count(*) FROM patient WHERE home_unit = (SELECT id FROM unit ORDER BY estd_yr ASC LIMIT 1);

-- ? Names of units established before 2014?
-- ? Which centres opened earlier than 2014?
SELECT name FROM unit WHERE estd_yr < '2014';

-- ? Names of units established in 2014 or later?
-- ? Which centres opened no earlier than 2014?
SELECT name FROM unit WHERE estd_yr >= '2014';

-- ? date of birth of Raj Menon pls
-- ? When was Raj Menon born?
SELECT dob FROM patient WHERE name = 'Raj Menon';

-- ? How many different access types do the nurses use on patients?
-- ? Count the distinct ways of getting at the bloodstream in our sessions.
SELECT count(DISTINCT access_type) FROM run;

-- ? What band is Ben Oduya?
-- ? Ben Oduya is on which pay grade
SELECT band FROM nurse WHERE name = 'Ben Oduya';

-- ? How many patients are not diabetic?
-- ? number of people we treat who dont have diabetes
SELECT count(*) FROM patient WHERE diabetic = 'N';

-- ? Which access types have at least 2 runs shorter than 220 minutes?
-- ? Looking only at sessions under 220 minutes, which kinds of access occur 2 or more times?
SELECT access_type FROM run WHERE mins < 220 GROUP BY access_type HAVING count(*) >= 2;
