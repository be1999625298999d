CREATE TABLE clinics (id int PRIMARY KEY, clinic text, town text, rooms int);
CREATE TABLE ref_disorders (disorder_code text PRIMARY KEY, disorder_description text);
CREATE TABLE sleepers (uid int PRIMARY KEY, name text, age int, bmi real, disorder_code text REFERENCES ref_disorders(disorder_code));
CREATE TABLE studies (id int PRIMARY KEY, subject int REFERENCES sleepers(uid), venue int REFERENCES clinics(id), night text, mins_in_bed int, mins_asleep int, wakings int, technician text);
INSERT INTO clinics VALUES (1,'Stillwater','Orby',6),(2,'Nightfall','Kessock',3);
INSERT INTO ref_disorders VALUES ('D1','Apnoea'),('D2','Insomnia');
INSERT INTO sleepers VALUES (1,'Hal Dorn',58,33,'D1'),(2,'Eva Rusk',31,22,'D2');
INSERT INTO studies VALUES (1,1,1,'2023-03-02',480,400,21,'Pim Aldous'),(2,2,2,'2023-05-11',450,250,6,'Lou Ferris');

-- ? List the names and ages of sleepers whose disorder is described as Insomnia.
-- ? Who suffers from insomnia, and how old are they?
SELECT T1.name, T1.age FROM sleepers AS T1 JOIN ref_disorders AS T2 ON T1.disorder_code = T2.disorder_code WHERE T2.disorder_description = 'Insomnia';

-- ? Which clinic ran the most studies? Give its id and name.
-- ? What are the id and name of the most frequent study venue?
SELECT T1.id, T1.clinic FROM clinics AS T1 JOIN studies AS T2 ON T1.id = T2.venue GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which clinic has the most rooms? Give its name and town.
-- ? What is the biggest clinic by rooms called, and where is it?
SELECT clinic, town FROM clinics ORDER BY rooms DESC LIMIT 1;

-- ? Find the sleepers studied at both Stillwater and Nightfall.
-- ? Who spent a night at "Stillwater" and also one at "Nightfall"?
SELECT T1.name FROM sleepers AS T1 JOIN studies AS T2 ON T1.uid = T2.subject JOIN clinics AS T3 ON T2.venue = T3.id WHERE T3.clinic = 'Stillwater' INTERSECT SELECT T1.name FROM sleepers AS T1 JOIN studies AS T2 ON T1.uid = T2.subject JOIN clinics AS T3 ON T2.venue = T3.id WHERE T3.clinic = 'Nightfall';

-- ? What is the average bmi of sleepers who have no study?
-- ? For patients that were never studied, find the mean BMI.
SELECT avg(bmi) FROM sleepers WHERE uid NOT IN (SELECT subject FROM studies);

-- ? For each disorder description, what is the average of minutes asleep?
-- ? Describe each disorder and say how long its patients sleep on average.
SELECT T1.disorder_description, avg(T3.mins_asleep) FROM ref_disorders AS T1 JOIN sleepers AS T2 ON T1.disorder_code = T2.disorder_code JOIN studies AS T3 ON T2.uid = T3.subject GROUP BY T1.disorder_code;

-- ? Give the name and night for the study with the most wakings.
-- ? Who woke up most often in a single study, and on what night?
SELECT T1.name, T2.night FROM sleepers AS T1 JOIN studies AS T2 ON T1.uid = T2.subject ORDER BY T2.wakings DESC LIMIT 1;

-- ? Show the night and minutes in bed minus minutes asleep for Eva Rusk.
-- ? For Eva Rusk's studies, give the date and the time in bed not spent asleep.
SELECT T1.night, T1.mins_in_bed - T1.mins_asleep FROM studies AS T1 JOIN sleepers AS T2 ON T1.subject = T2.uid WHERE T2.name = 'Eva Rusk';

-- ? What is the most common disorder code among sleepers over 50?
-- ? Which disorder code do most patients older than 50 have?
SELECT disorder_code FROM sleepers WHERE age > 50 GROUP BY disorder_code ORDER BY count(*) DESC LIMIT 1;

-- ? List the distinct clinics that studied someone with Apnoea.
-- ? At which different clinics have apnoea patients slept?
SELECT DISTINCT T1.clinic FROM clinics AS T1 JOIN studies AS T2 ON T1.id = T2.venue JOIN sleepers AS T3 ON T2.subject = T3.uid JOIN ref_disorders AS T4 ON T3.disorder_code = T4.disorder_code WHERE T4.disorder_description = 'Apnoea';

-- ? How many technicians ran at least four studies?
-- ? Count the technicians with 4 or more studies.
SELECT count(*) FROM (SELECT technician FROM studies GROUP BY technician HAVING count(*) >= 4);

-- ? Which clinics have no study by technician Lou Ferris?
-- ? Name the clinics where Lou Ferris never ran a study.
SELECT clinic FROM clinics WHERE id NOT IN (SELECT venue FROM studies WHERE technician = 'Lou Ferris');

-- ? Find the sleepers whose bmi is above the average of those under 40.
-- ? Who has a higher BMI than the mean for patients younger than 40?
SELECT name FROM sleepers WHERE bmi > (SELECT avg(bmi) FROM sleepers WHERE age < 40);

-- ? How many studies in Orby had more than 10 wakings?
-- ? Count the nights at clinics in the town Orby on which the patient woke over 10 times.
SELECT count(*) FROM studies AS T1 JOIN clinics AS T2 ON T1.venue = T2.id WHERE T2.town = 'Orby' AND T1.wakings > 10;

-- ? Show the id, name and study count of sleepers with more than one study.
-- ? Who was studied over 1 time? List the id, the name and how often.
SELECT T1.uid, T1.name, count(*) FROM sleepers AS T1 JOIN studies AS T2 ON T1.uid = T2.subject GROUP BY T1.uid HAVING count(*) > 1;

-- ? Name the sleepers who have a bmi over 30 or a study with under 300 minutes asleep.
-- ? Who either has a BMI above 30 or once slept less than 300 minutes?
SELECT name FROM sleepers WHERE bmi > 30 UNION SELECT T1.name FROM sleepers AS T1 JOIN studies AS T2 ON T1.uid = T2.subject WHERE T2.mins_asleep < 300;

-- ? What is the description of the disorder of the youngest sleeper?
-- ? Describe what the patient with the lowest age suffers from.
SELECT T1.disorder_description FROM ref_disorders AS T1 JOIN sleepers AS T2 ON T1.disorder_code = T2.disorder_code ORDER BY T2.age LIMIT 1;

-- ? Which technicians worked at Stillwater but not at Nightfall?
-- ? List the technicians with a study in the Stillwater clinic and none in Nightfall.
SELECT T1.technician FROM studies AS T1 JOIN clinics AS T2 ON T1.venue = T2.id WHERE T2.clinic = 'Stillwater' EXCEPT SELECT T1.technician FROM studies AS T1 JOIN clinics AS T2 ON T1.venue = T2.id WHERE T2.clinic = 'Nightfall';

-- ? List the night, sleeper name and clinic name of all studies, latest first.
-- ? By descending date, show when each study was, who slept and at which clinic.
SELECT T2.night, T1.name, T3.clinic FROM sleepers AS T1 JOIN studies AS T2 ON T1.uid = T2.subject JOIN clinics AS T3 ON T2.venue = T3.id ORDER BY T2.night DESC;

-- ? Give the clinics whose average minutes asleep is between 300 and 420.
-- ? At which clinics do people sleep from 300 to 420 minutes on average?
SELECT T1.clinic FROM clinics AS T1 JOIN studies AS T2 ON T1.id = T2.venue GROUP BY T1.id HAVING avg(T2.mins_asleep) BETWEEN 300 AND 420;

-- ? Which disorder codes does no sleeper have?
-- ? Return the codes of disorders without any patient.
SELECT disorder_code FROM ref_disorders EXCEPT SELECT disorder_code FROM sleepers;

-- ? What are the minimum and maximum age of sleepers studied by Pim Aldous?
-- ? How old are the youngest and the oldest patient of technician Pim Aldous?
SELECT min(T1.age), max(T1.age) FROM sleepers AS T1 JOIN studies AS T2 ON T1.uid = T2.subject WHERE T2.technician = 'Pim Aldous';

-- ? In which towns was Hal Dorn studied?
-- ? Give the towns of the clinics where Hal Dorn spent a night.
SELECT T1.town FROM clinics AS T1 JOIN studies AS T2 ON T1.id = T2.venue JOIN sleepers AS T3 ON T2.subject = T3.uid WHERE T3.name = 'Hal Dorn';

-- ? For each town, what is the total number of rooms?
-- ? Show the towns and how many rooms their clinics have together.
SELECT town, sum(rooms) FROM clinics GROUP BY town;

-- ? Which Apnoea sleeper has the highest bmi? Give name and bmi.
-- ? Among people with apnoea, whose BMI is greatest, and what is it?
SELECT T1.name, T1.bmi FROM sleepers AS T1 JOIN ref_disorders AS T2 ON T1.disorder_code = T2.disorder_code WHERE T2.disorder_description = 'Apnoea' ORDER BY T1.bmi DESC LIMIT 1;

-- ? List the sleepers who never had a study in Kessock.
-- ? Who has not been studied at any clinic of the town Kessock?
SELECT name FROM sleepers WHERE uid NOT IN (SELECT T1.subject FROM studies AS T1 JOIN clinics AS T2 ON T1.venue = T2.id WHERE T2.town = 'Kessock');

-- ? What is the id of the subject with the most wakings in total?
-- ? Which patient id woke most often over all studies?
SELECT subject FROM studies GROUP BY subject ORDER BY sum(wakings) DESC LIMIT 1;

-- ? Show the technicians and nights of studies at clinics with "water" in the name.
-- ? At clinics whose name contains water, who ran each study and when?
SELECT T1.technician, T1.night FROM studies AS T1 JOIN clinics AS T2 ON T1.venue = T2.id WHERE T2.clinic LIKE '%water%';

-- ? Find the sleepers with at least 2 studies of fewer than 360 minutes asleep.
-- ? Who slept under 360 minutes on two or more nights?
SELECT T1.name FROM sleepers AS T1 JOIN studies AS T2 ON T1.uid = T2.subject WHERE T2.mins_asleep < 360 GROUP BY T1.uid HAVING count(*) >= 2;

-- ? How many sleepers have a disorder other than Insomnia?
-- ? Count the patients whose disorder description is not 'Insomnia'.
SELECT count(*) FROM sleepers AS T1 JOIN ref_disorders AS T2 ON T1.disorder_code = T2.disorder_code WHERE T2.disorder_description != 'Insomnia';

-- ? Show each clinic's name and its number of different subjects.
-- ? For every clinic, give the name and how many distinct people it studied.
SELECT T1.clinic, count(DISTINCT T2.subject) FROM clinics AS T1 JOIN studies AS T2 ON T1.id = T2.venue GROUP BY T1.id;

-- ? Give the bmi, age and name of the three oldest sleepers.
-- ? For the 3 eldest patients, what is the BMI, how old are they and what are they called?
SELECT bmi, age, name FROM sleepers ORDER BY age DESC LIMIT 3;
