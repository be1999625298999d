CREATE TABLE owner (id int PRIMARY KEY, name text, industry text, miles_away int);
CREATE TABLE motor (serial text PRIMARY KEY, belongs_to int REFERENCES owner(id), hp real, poles int, volts int, drives text, mfg_yr text, flameproof int);
CREATE TABLE fitter (fitter_id int PRIMARY KEY, name text, level text, age int);
CREATE TABLE rewind (ticket int PRIMARY KEY, serial text REFERENCES motor(serial), wound_by int REFERENCES fitter(fitter_id), tested_by int REFERENCES fitter(fitter_id), fault text, copper_kg real, turns int, labour_amt real, parts_amt real, date_in text, date_out text);
INSERT INTO owner VALUES (1,'Fenwick Flour','Milling',12),(2,'Deep Vale','Mining',64),(3,'Clearbrook','Water',30);
INSERT INTO motor VALUES ('M401',1,40,4,415,'Conveyor','1999',0),('M777',2,250,6,3300,'Fan','2008',1),('M512',2,75,2,415,'Compressor','2015',1);
INSERT INTO fitter VALUES (1,'Edie Marsh','Senior',58),(2,'Kofi Lund','Junior',24),(3,'Ray Tull','Senior',46);
INSERT INTO rewind VALUES (1,'M401',2,1,'Overheating',18,44,620,310,'2024-02-01','2024-02-06'),(2,'M777',1,3,'Earth Fault',120,12,3400,2100,'2024-03-10','2024-03-29'),(3,'M401',1,2,'Water Ingress',19,44,600,680,'2024-08-02','2024-08-05');

-- ? Faults of the rewinds wound by Edie Marsh.
-- ? What was wrong on each job where Edie Marsh did the coils?
SELECT T1.fault FROM rewind AS T1 JOIN fitter AS T2 ON T1.wound_by = T2.fitter_id WHERE T2.name = 'Edie Marsh';

-- ? Faults of the rewinds tested by Edie Marsh.
-- ? What was wrong on each job where Edie Marsh did the final check?
SELECT T1.fault FROM rewind AS T1 JOIN fitter AS T2 ON T1.tested_by = T2.fitter_id WHERE T2.name = 'Edie Marsh';

-- ? Date in of ticket 2?
-- ? When did job 2 arrive at the workshop?
SELECT date_in FROM rewind WHERE ticket = 2;

-- ? Date out of ticket 2?
-- ? When did job 2 leave the workshop?
SELECT date_out FROM rewind WHERE ticket = 2;

-- ? Name of the owner with the most motors.
-- ? Which customer has the largest number of machines?
SELECT T1.name FROM owner AS T1 JOIN motor AS T2 ON T1.id = T2.belongs_to GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Name of the owner with the most rewinds.
-- ? Which customer has had the largest number of repairs?
SELECT T1.name FROM owner AS T1 JOIN motor AS T2 ON T1.id = T2.belongs_to JOIN rewind AS T3 ON T2.serial = T3.serial GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Name of the owner of the motor with the most hp.
-- ? Which customer has the most powerful machine?
SELECT T1.name FROM owner AS T1 JOIN motor AS T2 ON T1.id = T2.belongs_to ORDER BY T2.hp DESC LIMIT 1;

-- ? What is the most hp of an owner's motor?
-- ? How much horsepower does the strongest machine have?
SELECT max(hp) FROM motor;

-- ? Serials of motors with more than 2 poles.
-- ? Which machines have a pole count above 2?
SELECT serial FROM motor WHERE poles > 2;

-- ? Serials of motors with more than 2 rewinds.
-- ? Which machines came back for repair over 2 times?
SELECT serial FROM rewind GROUP BY serial HAVING count(*) > 2;

-- ? Total labour amount for motor M401.
-- ? How much was charged for our time on M401 overall?
SELECT sum(labour_amt) FROM rewind WHERE serial = 'M401';

-- ? Total parts amount for motor M401.
-- ? How much was charged for components on M401 overall?
SELECT sum(parts_amt) FROM rewind WHERE serial = 'M401';

-- ? Names of owners with no flameproof motor.
-- ? Which customers don't have any machine that is flameproof?
SELECT name FROM owner WHERE id NOT IN (SELECT belongs_to FROM motor WHERE flameproof = 1);

-- ? Names of owners with a motor that is not flameproof.
-- ? Which customers have some machine that isn't flameproof?
SELECT DISTINCT T1.name FROM owner AS T1 JOIN motor AS T2 ON T1.id = T2.belongs_to WHERE T2.flameproof = 0;

-- ? Serials rewound for both Overheating and Water Ingress faults.
-- ? Which machines have suffered Overheating and also Water Ingress?
SELECT serial FROM rewind WHERE fault = 'Overheating' INTERSECT SELECT serial FROM rewind WHERE fault = 'Water Ingress';

-- ? Serials rewound for Overheating but never for Water Ingress.
-- ? Which machines have suffered Overheating and not once Water Ingress?
SELECT serial FROM rewind WHERE fault = 'Overheating' EXCEPT SELECT serial FROM rewind WHERE fault = 'Water Ingress';

-- ? Serials of motors above 1000 volts or with at least 2 rewinds.
-- ? Which machines either run at over 1000 V or were repaired 2 or more times?
SELECT serial FROM motor WHERE volts > 1000 UNION SELECT serial FROM rewind GROUP BY serial HAVING count(*) >= 2;

-- ? Serials of motors above 1000 volts with at least 2 rewinds.
-- ? Which machines run at over 1000 V and were repaired 2 or more times?
SELECT T1.serial FROM motor AS T1 JOIN rewind AS T2 ON T1.serial = T2.serial WHERE T1.volts > 1000 GROUP BY T1.serial HAVING count(*) >= 2;

-- ? Owner names by miles away, ascending.
-- ? List customers from nearest to farthest.
SELECT name FROM owner ORDER BY miles_away;

-- ? Owner names and industries by miles away, descending.
-- ? List customers and their line of business, the most remote first.
SELECT name, industry FROM owner ORDER BY miles_away DESC;

-- ? Give ticket, copper kg, turns and the dates in and out of rewinds on motors that drive a Fan.
-- ? For repairs to Fan machines show the job number, weight of wire and turns. Also when they arrived and left.
SELECT T1.ticket, T1.copper_kg, T1.turns, T1.date_in, T1.date_out FROM rewind AS T1 JOIN motor AS T2 ON T1.serial = T2.serial WHERE T2.drives = 'Fan';

-- ? For each fault show the average copper kg, the number of rewinds and the fault.
-- ? Give mean wire weight and job count per kind of failure, with the failure named last.
SELECT avg(copper_kg), count(*), fault FROM rewind GROUP BY fault;

-- ? Names of fitters who wound a motor of an owner in the Mining industry.
-- ? Who has done the coils for Mining customers?
SELECT DISTINCT T1.name FROM fitter AS T1 JOIN rewind AS T2 ON T1.fitter_id = T2.wound_by JOIN motor AS T3 ON T2.serial = T3.serial JOIN owner AS T4 ON T3.belongs_to = T4.id WHERE T4.industry = 'Mining';

-- ? How many rewinds were wound by the fitter with the lowest age?
-- ? On how many jobs did our youngest do the coils?
SELECT count(*) FROM rewind WHERE wound_by = (SELECT fitter_id FROM fitter ORDER BY age LIMIT 1);

-- ? How many rewinds has the motor with the earliest manufacturing year had?
-- ? How often has the oldest machine been repaired?
SELECT count(*) FROM rewind WHERE serial = (SELECT serial FROM motor ORDER BY mfg_yr LIMIT 1);

-- ? Serials of 415 volt motors manufactured since 2000 with hp not above 100.
-- ? Which machines run on 415 V, were made in 2000 or later and have at most 100 horsepower?
SELECT serial FROM motor WHERE volts = 415 AND mfg_yr >= '2000' AND hp <= 100;

-- ? Average hp of motors with no rewind.
-- ? How powerful on average are machines that never needed repair?
SELECT avg(hp) FROM motor WHERE serial NOT IN (SELECT serial FROM rewind);

-- ? How many distinct motors have had a rewind?
-- ? Count the different machines our fitters have repaired.
SELECT count(DISTINCT serial) FROM rewind;

-- ? what does M512 drive
-- ? What equipment is powered by M512?
SELECT drives FROM motor WHERE serial = 'M512';

-- ? Age and level of Kofi Lund.
-- ? How old is Kofi Lund and what grade?
SELECT age, level FROM fitter WHERE name = 'Kofi Lund';

-- ? how many Senior fitters
-- ? Number of staff graded Senior?
SELECT count(*) FROM fitter WHERE level = 'Senior';

-- ? Total copper kg over all rewinds.
-- ? What weight of wire have we got through?
SELECT sum(copper_kg) FROM rewind;

-- ? Distinct volts of the motors, ascending.
-- ? what different voltages do we see, low to high
SELECT DISTINCT volts FROM motor ORDER BY volts;
