CREATE TABLE centrifuge (id int PRIMARY KEY, name text, format text, room text, toprpm int, mintemp int, masskg int, refrigerated int, acqdate text);
CREATE TABLE rotor (rotorid int PRIMARY KEY, code text, keptwith int REFERENCES centrifuge(id), design text, metal text, places int, tubeml real, toprpm int, retired int);
CREATE TABLE labuser (userid int PRIMARY KEY, forename text, surname text, dept text, ext text);
CREATE TABLE spin (spinid int PRIMARY KEY, rotorid int REFERENCES rotor(rotorid), loadedby int REFERENCES labuser(userid), unloadedby int REFERENCES labuser(userid), rpm int, mins int, tubes int, sample text);
INSERT INTO centrifuge VALUES (1,'Cyclone','Floor Standing','B12',80000,0,480,1,'2014-09-01'),(2,'Mini 6','Benchtop','A3',14000,20,9,0,'2021-03-15');
INSERT INTO rotor VALUES (1,'FA70',1,'Fixed Angle','Titanium',8,39,70000,0),(2,'SW28',1,'Swinging Bucket','Aluminium',6,38,28000,1),(3,'M24',2,'Fixed Angle','Aluminium',24,2,14000,0);
INSERT INTO labuser VALUES (1,'Yara','Nolan','Virology','2210'),(2,'Piet','Kramer','Plant Science','2384');
INSERT INTO spin VALUES (1,1,1,2,55000,180,6,'Cell Lysate'),(2,3,2,2,12000,10,20,'Leaf Extract');

-- ? What is the top speed of the rotor FA70?
-- ? At how many rpm at most is the rotor with code FA70 rated?
SELECT toprpm FROM rotor WHERE code = 'FA70';

-- ? What is the top speed of the centrifuge that rotor FA70 is kept with?
-- ? The rotor FA70 belongs to a centrifuge. Give that centrifuge's top rpm.
SELECT T1.toprpm FROM centrifuge AS T1 JOIN rotor AS T2 ON T1.id = T2.keptwith WHERE T2.code = 'FA70';

-- ? What is the highest speed at which the rotor FA70 has actually been spun?
-- ? Find the maximum rpm among the spins that used rotor FA70.
SELECT max(T1.rpm) FROM spin AS T1 JOIN rotor AS T2 ON T1.rotorid = T2.rotorid WHERE T2.code = 'FA70';

-- ? List the names and rooms of refrigerated centrifuges, the one that gets coldest first.
-- ? Which centrifuges are refrigerated and where are they? Sort by minimum temperature from low to high.
SELECT name, room FROM centrifuge WHERE refrigerated = 1 ORDER BY mintemp ASC;

-- ? Show the forename, surname and extension of the user who loaded the most spins.
-- ? Who did the loading most often? Give the first and last names and phone extension.
SELECT T1.forename, T1.surname, T1.ext FROM labuser AS T1 JOIN spin AS T2 ON T1.userid = T2.loadedby GROUP BY T1.userid ORDER BY count(*) DESC LIMIT 1;

-- ? Show the forename, surname and extension of the user who unloaded the most tubes in total.
-- ? Who has the largest sum of tubes over the spins they unloaded? Give the first and last names and phone extension.
SELECT T1.forename, T1.surname, T1.ext FROM labuser AS T1 JOIN spin AS T2 ON T1.userid = T2.unloadedby GROUP BY T1.userid ORDER BY sum(T2.tubes) DESC LIMIT 1;

-- ? How many spins were loaded and unloaded by different people?
-- ? Count the spins where the user who loaded is not the one who unloaded.
SELECT count(*) FROM spin WHERE loadedby != unloadedby;

-- ? For each centrifuge, give its id and name, and the number of rotors that are not retired.
-- ? How many unretired rotors are kept with each centrifuge? Show the centrifuge id, its name and the count.
SELECT T1.id, T1.name, count(*) FROM centrifuge AS T1 JOIN rotor AS T2 ON T1.id = T2.keptwith WHERE T2.retired = 0 GROUP BY T1.id;

-- ? Which Titanium rotors have never been spun? List the code, design and places.
-- ? Give the code, design and number of places of rotors made from Titanium with no spins.
SELECT code, design, places FROM rotor WHERE metal = 'Titanium' AND rotorid NOT IN (SELECT rotorid FROM spin);

-- ? What different samples has the Virology department loaded into the rotors of Cyclone?
-- ? List the distinct samples of spins loaded by Virology users on a rotor kept with the centrifuge Cyclone.
SELECT DISTINCT T1.sample FROM spin AS T1 JOIN labuser AS T2 ON T1.loadedby = T2.userid JOIN rotor AS T3 ON T1.rotorid = T3.rotorid JOIN centrifuge AS T4 ON T3.keptwith = T4.id WHERE T2.dept = 'Virology' AND T4.name = 'Cyclone';

-- ? Find the ids of spins that went faster than their rotor's top speed, with the rotor code.
-- ? In which spins did the rpm exceed the top rpm of the rotor? Show spin id and rotor code.
SELECT T1.spinid, T2.code FROM spin AS T1 JOIN rotor AS T2 ON T1.rotorid = T2.rotorid WHERE T1.rpm > T2.toprpm;

-- ? Which centrifuges have a Fixed Angle rotor as well as a Swinging Bucket rotor? Give the name and format.
-- ? Show name and format of centrifuges kept with rotors of both designs, Fixed Angle and Swinging Bucket.
SELECT T1.name, T1.format FROM centrifuge AS T1 JOIN rotor AS T2 ON T1.id = T2.keptwith WHERE T2.design = 'Fixed Angle' INTERSECT SELECT T1.name, T1.format FROM centrifuge AS T1 JOIN rotor AS T2 ON T1.id = T2.keptwith WHERE T2.design = 'Swinging Bucket';

-- ? Which centrifuges have no Swinging Bucket rotor? Give the name and format.
-- ? Show name and format of centrifuges not kept with any rotor of the Swinging Bucket design.
SELECT name, format FROM centrifuge WHERE id NOT IN (SELECT keptwith FROM rotor WHERE design = 'Swinging Bucket');

-- ? For each sample, how long is the average spin and how many tubes were spun in all?
-- ? Show each sample put through the centrifuge with its mean minutes and total tubes.
SELECT sample, avg(mins), sum(tubes) FROM spin GROUP BY sample;

-- ? List the codes of rotors that have run over 1000 minutes in total at speeds above 20000 rpm.
-- ? Counting only spins faster than 20000 rpm, which rotors add up to more than 1000 minutes? Give the codes.
SELECT T1.code FROM rotor AS T1 JOIN spin AS T2 ON T1.rotorid = T2.rotorid WHERE T2.rpm > 20000 GROUP BY T1.rotorid HAVING sum(T2.mins) > 1000;

-- ? What are the codes and metals of the rotors of the heaviest centrifuge?
-- ? For the centrifuge with the greatest mass, list each rotor's code and what it is made of.
SELECT code, metal FROM rotor WHERE keptwith = (SELECT id FROM centrifuge ORDER BY masskg DESC LIMIT 1);

-- ? In which room is the rotor with the most places?
-- ? Give the room of the centrifuge keeping the rotor whose number of places is highest.
SELECT T1.room FROM centrifuge AS T1 JOIN rotor AS T2 ON T1.id = T2.keptwith ORDER BY T2.places DESC LIMIT 1;

-- ? Which room has the most rotors?
-- ? Give the room whose centrifuges keep the highest number of rotors.
SELECT T1.room FROM centrifuge AS T1 JOIN rotor AS T2 ON T1.id = T2.keptwith GROUP BY T1.room ORDER BY count(*) DESC LIMIT 1;

-- ? Find the surnames of users who have loaded a spin but never unloaded one.
-- ? Who appears as a loader of some spin and as the unloader of none? List last names.
SELECT surname FROM labuser WHERE userid IN (SELECT loadedby FROM spin) AND userid NOT IN (SELECT unloadedby FROM spin);

-- ? How many Benchtop centrifuges acquired after 2020-01-01 weigh no more than 10 kg?
-- ? Count the centrifuges of Benchtop format with an acquisition date later than 2020-01-01 and a mass of 10 kilograms or less.
SELECT count(*) FROM centrifuge WHERE format = 'Benchtop' AND acqdate > '2020-01-01' AND masskg <= 10;

-- ? For the longest spin, who loaded it and who unloaded it? Give their surnames.
-- ? Show the last names of the loader and the unloader of the spin lasting the most minutes.
SELECT T2.surname, T3.surname FROM spin AS T1 JOIN labuser AS T2 ON T1.loadedby = T2.userid JOIN labuser AS T3 ON T1.unloadedby = T3.userid ORDER BY T1.mins DESC LIMIT 1;

-- ? What is the average tube volume for each combination of design and metal?
-- ? Group rotors by design and metal, and show both with the mean tube millilitres.
SELECT design, metal, avg(tubeml) FROM rotor GROUP BY design, metal;

-- ? Which rotor ids are retired or have had more than 500 spins?
-- ? List the ids of rotors that either have been retired or were spun over 500 times.
SELECT rotorid FROM rotor WHERE retired = 1 UNION SELECT rotorid FROM spin GROUP BY rotorid HAVING count(*) > 500;

-- ? Which departments have loaded at least 2 different kinds of sample?
-- ? Show the departments whose users loaded spins with 2 or more distinct samples.
SELECT T1.dept FROM labuser AS T1 JOIN spin AS T2 ON T1.userid = T2.loadedby GROUP BY T1.dept HAVING count(DISTINCT T2.sample) >= 2;

-- ? Give the sample, speed and duration of spins that Piet unloaded, from slowest to fastest.
-- ? For spins unloaded by the user with forename Piet, list sample, rpm and minutes by ascending rpm.
SELECT T1.sample, T1.rpm, T1.mins FROM spin AS T1 JOIN labuser AS T2 ON T1.unloadedby = T2.userid WHERE T2.forename = 'Piet' ORDER BY T1.rpm ASC;

-- ? How many spins lasted longer than the average Cell Lysate spin?
-- ? Count the spins whose minutes exceed the mean minutes for the sample Cell Lysate.
SELECT count(*) FROM spin WHERE mins > (SELECT avg(mins) FROM spin WHERE sample = 'Cell Lysate');

-- ? How many places do the rotors of Mini 6 have altogether?
-- ? Find the total places on the rotors kept with the centrifuge Mini 6.
SELECT sum(T2.places) FROM centrifuge AS T1 JOIN rotor AS T2 ON T1.id = T2.keptwith WHERE T1.name = 'Mini 6';

-- ? Which samples have never been spun in an Aluminium rotor?
-- ? List the samples for which no spin used a rotor made of Aluminium.
SELECT sample FROM spin EXCEPT SELECT T1.sample FROM spin AS T1 JOIN rotor AS T2 ON T1.rotorid = T2.rotorid WHERE T2.metal = 'Aluminium';

-- ? What are the name and acquisition date of the centrifuge whose rotors did the most spins?
-- ? Which centrifuge is the busiest by number of spins? Give its name and when it was acquired.
SELECT T1.name, T1.acqdate FROM centrifuge AS T1 JOIN rotor AS T2 ON T1.id = T2.keptwith JOIN spin AS T3 ON T2.rotorid = T3.rotorid GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? How many different rooms and formats are there among the centrifuges?
-- ? Count the distinct rooms and the distinct formats of all centrifuges.
SELECT count(DISTINCT room), count(DISTINCT format) FROM centrifuge;

-- ? List the different full names of users who loaded a retired rotor or a spin above 50000 rpm.
-- ? Who loaded a spin that either used a retired rotor or ran at over 50000 rpm? Give distinct forenames and surnames.
SELECT DISTINCT T1.forename, T1.surname FROM labuser AS T1 JOIN spin AS T2 ON T1.userid = T2.loadedby JOIN rotor AS T3 ON T2.rotorid = T3.rotorid WHERE T3.retired = 1 OR T2.rpm > 50000;

-- ? What is the average mass of the centrifuges that have a retired rotor?
-- ? How heavy on average are centrifuges kept with at least one retired rotor?
SELECT avg(masskg) FROM centrifuge WHERE id IN (SELECT keptwith FROM rotor WHERE retired = 1);
