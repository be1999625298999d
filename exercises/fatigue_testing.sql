CREATE TABLE alloy (code text PRIMARY KEY, short_name text, full_name text, base_metal text, yield_mpa int, uts_mpa int, elong_pct real, cost_per_kg real);
CREATE TABLE rig (id int PRIMARY KEY, name text, drive text, max_load_kn int, max_hz int, commissioned text, has_furnace int);
CREATE TABLE coupon (coupon_no int PRIMARY KEY, made_of text REFERENCES alloy(code), dia_mm real, len_mm real, finish text, notched int, machinist text);
CREATE TABLE fatigue_run (id int PRIMARY KEY, coupon int REFERENCES coupon(coupon_no), rig_used int REFERENCES rig(id), stress_mpa int, cycles int, start_dt text, end_dt text, outcome text);
INSERT INTO alloy VALUES ('A1','Ti64','Titanium Grade Five','Titanium',880,950,14,42),('A2','Duplex','Duplex Stainless Steel','Iron',450,680,25,6),('A3','Dural','Aluminium Copper Alloy','Aluminium',320,470,18,4);
INSERT INTO rig VALUES (1,'Frame 3','Servo Hydraulic',250,50,'2008',1),(2,'Hummer','Resonant',100,200,'2019',0);
INSERT INTO coupon VALUES (1,'A1',6,90,'Polished',0,'Lena Fox'),(2,'A2',10,120,'Shot Peened',1,'Amir Dass');
INSERT INTO fatigue_run VALUES (1,1,1,600,240000,'2023-01-09','2023-01-11','Fractured'),(2,2,2,280,10000000,'2023-02-01','2023-02-08','Run Out');

-- ? What are the short and full names of the alloy with the highest ultimate tensile strength?
-- ? Which alloy has the greatest UTS? Give its short name, then its full name.
SELECT short_name, full_name FROM alloy ORDER BY uts_mpa DESC LIMIT 1;

-- ? For each base metal, what is the highest yield strength and the average elongation?
-- ? Show the base metals along with the maximum yield and mean elongation percentage of their alloys.
SELECT base_metal, max(yield_mpa), avg(elong_pct) FROM alloy GROUP BY base_metal;

-- ? How many runs were done on Frame 3?
-- ? Count the fatigue runs that used the rig named Frame 3.
SELECT count(*) FROM fatigue_run AS T1 JOIN rig AS T2 ON T1.rig_used = T2.id WHERE T2.name = 'Frame 3';

-- ? How many cycles were done on Frame 3 altogether?
-- ? Total the cycles of the fatigue runs that used the rig named Frame 3.
SELECT sum(T1.cycles) FROM fatigue_run AS T1 JOIN rig AS T2 ON T1.rig_used = T2.id WHERE T2.name = 'Frame 3';

-- ? List the number, diameter and length of the notched coupons made of Duplex.
-- ? Which coupons of the alloy with short name Duplex have a notch? Give the coupon number, how wide across and how long they are.
SELECT T1.coupon_no, T1.dia_mm, T1.len_mm FROM coupon AS T1 JOIN alloy AS T2 ON T1.made_of = T2.code WHERE T1.notched = 1 AND T2.short_name = 'Duplex';

-- ? Who machined the coupon that lasted the most cycles, and what is its finish?
-- ? Find the machinist and surface finish of the coupon in the run with the largest cycles.
SELECT T1.machinist, T1.finish FROM coupon AS T1 JOIN fatigue_run AS T2 ON T1.coupon_no = T2.coupon ORDER BY T2.cycles DESC LIMIT 1;

-- ? Who machined the most coupons, and how many?
-- ? Find the machinist with the largest number of coupons and show that number too.
SELECT machinist, count(*) FROM coupon GROUP BY machinist ORDER BY count(*) DESC LIMIT 1;

-- ? Show the ids and outcomes of runs that started after 2023-01-10 at a stress of no more than 400.
-- ? Which runs with stress 400 MPa or lower began later than 2023-01-10? List id and outcome.
SELECT id, outcome FROM fatigue_run WHERE start_dt > '2023-01-10' AND stress_mpa <= 400;

-- ? Show the ids and outcomes of runs that ended after 2023-01-10 at a stress of no less than 400.
-- ? Which runs with stress 400 MPa or higher finished later than 2023-01-10? List id and outcome.
SELECT id, outcome FROM fatigue_run WHERE end_dt > '2023-01-10' AND stress_mpa >= 400;

-- ? What are the full names of alloys none of whose coupons has Fractured?
-- ? Give the full name of every alloy that has no coupon with a run whose outcome is Fractured.
SELECT full_name FROM alloy WHERE code NOT IN (SELECT T1.made_of FROM coupon AS T1 JOIN fatigue_run AS T2 ON T1.coupon_no = T2.coupon WHERE T2.outcome = 'Fractured');

-- ? What are the distinct full names of alloys with a coupon that has Fractured?
-- ? Give, once each, the full name of every alloy that has some coupon with a run whose outcome is Fractured.
SELECT DISTINCT T1.full_name FROM alloy AS T1 JOIN coupon AS T2 ON T1.code = T2.made_of JOIN fatigue_run AS T3 ON T2.coupon_no = T3.coupon WHERE T3.outcome = 'Fractured';

-- ? Which different rigs have tested Titanium based alloys? Show the name and drive.
-- ? List the distinct names and drives of rigs that ran a coupon whose base metal is Titanium.
SELECT DISTINCT T1.name, T1.drive FROM rig AS T1 JOIN fatigue_run AS T2 ON T1.id = T2.rig_used JOIN coupon AS T3 ON T2.coupon = T3.coupon_no JOIN alloy AS T4 ON T3.made_of = T4.code WHERE T4.base_metal = 'Titanium';

-- ? For each finish, what is the average number of cycles of the unnotched coupons?
-- ? Considering coupons without a notch, show every finish and the mean cycles of its runs.
SELECT T1.finish, avg(T2.cycles) FROM coupon AS T1 JOIN fatigue_run AS T2 ON T1.coupon_no = T2.coupon WHERE T1.notched = 0 GROUP BY T1.finish;

-- ? Give the names and maximum loads of the rigs with a furnace, from newest to oldest.
-- ? Which rigs have a furnace and how many kilonewtons can they apply? Put the most recently commissioned first.
SELECT name, max_load_kn FROM rig WHERE has_furnace = 1 ORDER BY commissioned DESC;

-- ? Find the short names of alloys that have both Polished and Shot Peened coupons.
-- ? Which alloys were made into a coupon with a Polished finish and one with a Shot Peened finish? Use short names.
SELECT T1.short_name FROM alloy AS T1 JOIN coupon AS T2 ON T1.code = T2.made_of WHERE T2.finish = 'Polished' INTERSECT SELECT T1.short_name FROM alloy AS T1 JOIN coupon AS T2 ON T1.code = T2.made_of WHERE T2.finish = 'Shot Peened';

-- ? How many coupons are made of the most expensive alloy?
-- ? Count the coupons whose alloy has the highest cost per kilogram.
SELECT count(*) FROM coupon WHERE made_of = (SELECT code FROM alloy ORDER BY cost_per_kg DESC LIMIT 1);

-- ? How expensive is the alloy that the most coupons are made of?
-- ? Give the cost per kilogram of the alloy with the largest number of coupons.
SELECT T1.cost_per_kg FROM alloy AS T1 JOIN coupon AS T2 ON T1.code = T2.made_of GROUP BY T1.code ORDER BY count(*) DESC LIMIT 1;

-- ? List the numbers of coupons in runs where the stress was higher than the yield strength of their alloy.
-- ? For each run stressed beyond its own alloy's yield, what is the coupon number?
SELECT T1.coupon_no FROM coupon AS T1 JOIN alloy AS T2 ON T1.made_of = T2.code JOIN fatigue_run AS T3 ON T1.coupon_no = T3.coupon WHERE T3.stress_mpa > T2.yield_mpa;

-- ? Which rigs commissioned before 2015 have fewer than 10 runs with outcome Run Out? Among rigs with such runs, give name and count.
-- ? For rigs older than 2015 that had a Run Out, but under 10 of them, show the name and how many.
SELECT T1.name, count(*) FROM rig AS T1 JOIN fatigue_run AS T2 ON T1.id = T2.rig_used WHERE T1.commissioned < 2015 AND T2.outcome = 'Run Out' GROUP BY T1.id HAVING count(*) < 10;

-- ? How many coupons by Lena Fox have not been run yet?
-- ? Count the coupons that Lena Fox machined and that appear in no fatigue run.
SELECT count(*) FROM coupon WHERE machinist = 'Lena Fox' AND coupon_no NOT IN (SELECT coupon FROM fatigue_run);

-- ? For each rig, show the id and name. Then give the lowest, average and highest stress of its runs.
-- ? What are the id, name, minimum stress, mean stress and maximum stress per rig?
SELECT T1.id, T1.name, min(T2.stress_mpa), avg(T2.stress_mpa), max(T2.stress_mpa) FROM rig AS T1 JOIN fatigue_run AS T2 ON T1.id = T2.rig_used GROUP BY T1.id;

-- ? Which alloys have a higher yield than at least one Iron based alloy? Give the short names.
-- ? List short names of the alloys whose yield strength is above the lowest yield among alloys with base metal Iron.
SELECT short_name FROM alloy WHERE yield_mpa > (SELECT min(yield_mpa) FROM alloy WHERE base_metal = 'Iron');

-- ? Which alloys have a higher yield than all the Iron based alloys? Give the short names.
-- ? List short names of the alloys whose yield strength is above the highest yield among alloys with base metal Iron.
SELECT short_name FROM alloy WHERE yield_mpa > (SELECT max(yield_mpa) FROM alloy WHERE base_metal = 'Iron');

-- ? Give the codes of alloys that cost under 5 per kg or have more than 4 coupons.
-- ? Which alloy codes are either cheaper than 5 a kilo or used for over 4 coupons?
SELECT code FROM alloy WHERE cost_per_kg < 5 UNION SELECT made_of FROM coupon GROUP BY made_of HAVING count(*) > 4;

-- ? What are the start and end dates of the 5 runs with the fewest cycles on Resonant rigs?
-- ? On rigs with a Resonant drive, when did the 5 lowest-cycle runs begin and finish?
SELECT T1.start_dt, T1.end_dt FROM fatigue_run AS T1 JOIN rig AS T2 ON T1.rig_used = T2.id WHERE T2.drive = 'Resonant' ORDER BY T1.cycles ASC LIMIT 5;

-- ? How many different alloys and different finishes has Amir Dass machined?
-- ? Count the distinct alloys and the distinct finishes among the coupons of machinist Amir Dass.
SELECT count(DISTINCT made_of), count(DISTINCT finish) FROM coupon WHERE machinist = 'Amir Dass';

-- ? Which machinists have never made a notched coupon?
-- ? Show the machinists that have no coupon with a notch.
SELECT machinist FROM coupon EXCEPT SELECT machinist FROM coupon WHERE notched = 1;

-- ? Show the codes and short names of alloys whose runs average over 500000 cycles.
-- ? For which alloys do the coupons last more than 500000 cycles per run on average? Give code and short name.
SELECT T1.code, T1.short_name FROM alloy AS T1 JOIN coupon AS T2 ON T1.code = T2.made_of JOIN fatigue_run AS T3 ON T2.coupon_no = T3.coupon GROUP BY T1.code HAVING avg(T3.cycles) > 500000;

-- ? Name the rigs that can go faster than 100 hertz or can load a coupon with more than 200 kN.
-- ? What are the names of rigs with a maximum frequency above 100 or a maximum load above 200?
SELECT name FROM rig WHERE max_hz > 100 OR max_load_kn > 200;

-- ? List the full names of alloys that contain the word Steel, in alphabetical order.
-- ? Which alloy full names have "Steel" in them? Sort from A to Z.
SELECT full_name FROM alloy WHERE full_name LIKE '%Steel%' ORDER BY full_name ASC;
