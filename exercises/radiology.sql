CREATE TABLE scanner (tag text PRIMARY KEY, model text, modality text, installed int, price real);
CREATE TABLE doctor (id int PRIMARY KEY, name text, specialty text);
CREATE TABLE patient (mrn int PRIMARY KEY, name text, age int, wt real);
CREATE TABLE scan (acc int PRIMARY KEY, patient int REFERENCES patient(mrn), machine text REFERENCES scanner(tag), referrer int REFERENCES doctor(id), reader int REFERENCES doctor(id), body_part text, dose_msv real, mins int, taken text, finding text);
INSERT INTO scanner VALUES ('S1','Helix','CT',2015,600000),('S2','Magna','MRI',2021,1400000);
INSERT INTO doctor VALUES (1,'Iris Pohl','Neurology'),(2,'Sam Adair','Imaging');
INSERT INTO patient VALUES (1,'Otto Lind',71,80),(2,'Vi Marsh',38,59);
INSERT INTO scan VALUES (1,1,'S1',1,2,'Chest',7,10,'2023-01-05','small nodule'),(2,2,'S2',1,2,'Head',0,40,'2023-02-14','normal');

-- ? Which doctor is the referrer of the most scans? Give the id and name.
-- ? What are the id and name of the doctor who referred patients for scans most often?
SELECT T1.id, T1.name FROM doctor AS T1 JOIN scan AS T2 ON T1.id = T2.referrer GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? How many scans have Sam Adair as reader?
-- ? Count the images that were read by Sam Adair.
SELECT count(*) FROM scan AS T1 JOIN doctor AS T2 ON T1.reader = T2.id WHERE T2.name = 'Sam Adair';

-- ? List the names and ages of patients scanned with the MRI modality.
-- ? Who has had an MRI, and how old are they?
SELECT T1.name, T1.age FROM patient AS T1 JOIN scan AS T2 ON T1.mrn = T2.patient JOIN scanner AS T3 ON T2.machine = T3.tag WHERE T3.modality = 'MRI';

-- ? What are the model and price of the newest scanner?
-- ? Which model was installed most recently, and what did it cost?
SELECT model, price FROM scanner ORDER BY installed DESC LIMIT 1;

-- ? Find the patients who had both a Chest scan and a Head scan.
-- ? Name those whose chest was imaged and whose head was too.
SELECT T1.name FROM patient AS T1 JOIN scan AS T2 ON T1.mrn = T2.patient WHERE T2.body_part = 'Chest' INTERSECT SELECT T1.name FROM patient AS T1 JOIN scan AS T2 ON T1.mrn = T2.patient WHERE T2.body_part = 'Head';

-- ? Show the names and specialties of doctors who never read a scan.
-- ? Which doctors are not the reader of any scan, and what is their field?
SELECT name, specialty FROM doctor WHERE id NOT IN (SELECT reader FROM scan);

-- ? For each modality, what is the average number of minutes of a scan?
-- ? Show every scanner modality and how long its scans take on average.
SELECT T1.modality, avg(T2.mins) FROM scanner AS T1 JOIN scan AS T2 ON T1.tag = T2.machine GROUP BY T1.modality;

-- ? Give the name and total dose of patients whose total dose exceeds 20.
-- ? Who has received over 20 mSv altogether, and how much?
SELECT T1.name, sum(T2.dose_msv) FROM patient AS T1 JOIN scan AS T2 ON T1.mrn = T2.patient GROUP BY T1.mrn HAVING sum(T2.dose_msv) > 20;

-- ? What is the tag of the machine with the fewest scans?
-- ? Which scanner tag appears least often among the scans?
SELECT machine FROM scan GROUP BY machine ORDER BY count(*) LIMIT 1;

-- ? List the patient name and date of scans whose finding contains "nodule".
-- ? Whose scan findings mention a nodule, and when was it taken?
SELECT T1.name, T2.taken FROM patient AS T1 JOIN scan AS T2 ON T1.mrn = T2.patient WHERE T2.finding LIKE '%nodule%';

-- ? Which patients were referred by a doctor in Neurology?
-- ? Name the people sent for a scan by someone whose specialty is 'Neurology'.
SELECT T1.name FROM patient AS T1 JOIN scan AS T2 ON T1.mrn = T2.patient JOIN doctor AS T3 ON T2.referrer = T3.id WHERE T3.specialty = 'Neurology';

-- ? Find the models of scanners that cost more than every CT scanner.
-- ? Which models have a price above all machines of the CT modality?
SELECT model FROM scanner WHERE price > (SELECT max(price) FROM scanner WHERE modality = 'CT');

-- ? How many patients have had at least three scans?
-- ? Count the people who were imaged 3 or more times.
SELECT count(*) FROM (SELECT patient FROM scan GROUP BY patient HAVING count(*) >= 3);

-- ? Show the body part, the referrer's name and the reader's name of each scan.
-- ? For all scans, what part was imaged, who referred it and who read it?
SELECT T1.body_part, T2.name, T3.name FROM scan AS T1 JOIN doctor AS T2 ON T1.referrer = T2.id JOIN doctor AS T3 ON T1.reader = T3.id;

-- ? What is the average age of patients who never had a CT scan?
-- ? How old on average are those with no scan on a machine of modality CT?
SELECT avg(age) FROM patient WHERE mrn NOT IN (SELECT T1.patient FROM scan AS T1 JOIN scanner AS T2 ON T1.machine = T2.tag WHERE T2.modality = 'CT');

-- ? What are the scanner model and body part of the scan with the highest dose?
-- ? The largest dose was given on which model, and to what part of the body?
SELECT T1.model, T2.body_part FROM scanner AS T1 JOIN scan AS T2 ON T1.tag = T2.machine ORDER BY T2.dose_msv DESC LIMIT 1;

-- ? List the doctors who referred a scan but did not read any.
-- ? Who has been a referrer and never a reader?
SELECT T1.name FROM doctor AS T1 JOIN scan AS T2 ON T1.id = T2.referrer EXCEPT SELECT T1.name FROM doctor AS T1 JOIN scan AS T2 ON T1.id = T2.reader;

-- ? Which body part is scanned most often in patients over 65?
-- ? For people older than 65, what is the most common part imaged?
SELECT T1.body_part FROM scan AS T1 JOIN patient AS T2 ON T1.patient = T2.mrn WHERE T2.age > 65 GROUP BY T1.body_part ORDER BY count(*) DESC LIMIT 1;

-- ? Give the models of scanners installed before 2016 or with over 100 scans.
-- ? Which models were put in earlier than 2016, or else were used more than 100 times?
SELECT model FROM scanner WHERE installed < 2016 UNION SELECT T1.model FROM scanner AS T1 JOIN scan AS T2 ON T1.tag = T2.machine GROUP BY T1.tag HAVING count(*) > 100;

-- ? What is the finding of Otto Lind's latest scan?
-- ? What was found the last time that Otto Lind was scanned?
SELECT T1.finding FROM scan AS T1 JOIN patient AS T2 ON T1.patient = T2.mrn WHERE T2.name = 'Otto Lind' ORDER BY T1.taken DESC LIMIT 1;

-- ? Show the names and weights of patients aged between 30 and 50, heaviest first.
-- ? Who is from 30 to 50 years old and what do they weigh? Sort by descending weight.
SELECT name, wt FROM patient WHERE age BETWEEN 30 AND 50 ORDER BY wt DESC;

-- ? Find the distinct models used for scans referred by Iris Pohl.
-- ? On which different scanner models were Iris Pohl's referrals done?
SELECT DISTINCT T1.model FROM scanner AS T1 JOIN scan AS T2 ON T1.tag = T2.machine JOIN doctor AS T3 ON T2.referrer = T3.id WHERE T3.name = 'Iris Pohl';

-- ? What is the total number of minutes of Head scans on the Magna model?
-- ? How long has "Magna" spent imaging heads altogether?
SELECT sum(T1.mins) FROM scan AS T1 JOIN scanner AS T2 ON T1.machine = T2.tag WHERE T1.body_part = 'Head' AND T2.model = 'Magna';

-- ? List each reader's name with the number of scans read.
-- ? For every doctor who reads scans, give the name and how many.
SELECT T1.name, count(*) FROM doctor AS T1 JOIN scan AS T2 ON T1.id = T2.reader GROUP BY T1.id;

-- ? Which scanner tags were never used for a Chest scan?
-- ? Give the tags of machines that have not imaged a chest.
SELECT tag FROM scanner EXCEPT SELECT machine FROM scan WHERE body_part = 'Chest';

-- ? Show the date and the dose divided by the patient's weight for every scan.
-- ? When was each scan taken, and what was its dose per unit of body weight?
SELECT T1.taken, T1.dose_msv / T2.wt FROM scan AS T1 JOIN patient AS T2 ON T1.patient = T2.mrn;

-- ? Name the patients with a scan longer than the average Head scan.
-- ? Who had a scan that took more minutes than the mean for the head?
SELECT T1.name FROM patient AS T1 JOIN scan AS T2 ON T1.mrn = T2.patient WHERE T2.mins > (SELECT avg(mins) FROM scan WHERE body_part = 'Head');

-- ? For each body part, give the minimum and maximum dose.
-- ? List the parts imaged with their lowest and highest radiation dose.
SELECT body_part, min(dose_msv), max(dose_msv) FROM scan GROUP BY body_part;

-- ? Which doctors referred more than two Chest scans?
-- ? Name those who were the referrer for over 2 scans of the chest.
SELECT T1.name FROM doctor AS T1 JOIN scan AS T2 ON T1.id = T2.referrer WHERE T2.body_part = 'Chest' GROUP BY T1.id HAVING count(*) > 2;

-- ? Give the name and age of the oldest patient scanned on the Helix.
-- ? Who is the eldest person that the model Helix was used on, and how old?
SELECT T1.name, T1.age FROM patient AS T1 JOIN scan AS T2 ON T1.mrn = T2.patient JOIN scanner AS T3 ON T2.machine = T3.tag WHERE T3.model = 'Helix' ORDER BY T1.age DESC LIMIT 1;

-- ? List the dates and findings of scans whose modality is not MRI.
-- ? For scans on machines other than MRI, when were they taken and what was found?
SELECT T1.taken, T1.finding FROM scan AS T1 JOIN scanner AS T2 ON T1.machine = T2.tag WHERE T2.modality != 'MRI';

-- ? How many scanners have no scan?
-- ? Count the machines that were never used.
SELECT count(*) FROM scanner WHERE tag NOT IN (SELECT machine FROM scan);
