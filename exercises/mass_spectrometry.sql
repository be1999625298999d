CREATE TABLE instrument (tag text PRIMARY KEY, name text, analyser text, resolution int, hourly_fee real, under_contract text);
CREATE TABLE chemist (id int PRIMARY KEY, name text, lab text, ext text, fax text);
CREATE TABLE compound (cpd_id int PRIMARY KEY, name text, formula text, mol_wt real, bp_c real, class text);
CREATE TABLE injection (inj_id int PRIMARY KEY, run_on text REFERENCES instrument(tag), requester int REFERENCES chemist(id), operator int REFERENCES chemist(id), solvent text, vol_ul real, scans int);
CREATE TABLE peak (inj_id int REFERENCES injection(inj_id), matched int REFERENCES compound(cpd_id), rt_min real, height int, area int);
INSERT INTO instrument VALUES ('Q1','Quad One','quadrupole',4000,35,'Y'),('T2','Long Tom','time of flight',40000,80,'N'),('R3','Trapper','ion trap',9000,45,'Y');
INSERT INTO chemist VALUES (1,'Petra Novak','Toxicology','2210','2299'),(2,'Ali Reza','Metabolism','3140','3199');
INSERT INTO compound VALUES (1,'caffeine','C8H10N4O2',194.2,178,'alkaloid'),(2,'nicotine','C10H14N2',162.2,247,'alkaloid'),(3,'methanol','CH4O',32,65,'alcohol');
INSERT INTO injection VALUES (1,'Q1',1,2,'methanol',5,1200),(2,'T2',2,2,'water',10,3400);
INSERT INTO peak VALUES (1,1,4.2,8800,15100),(1,2,2.9,9400,7200),(2,3,0.8,1300,2100);

-- ? Ids of injections whose solvent is methanol.
-- ? Which shots were dissolved in methanol?
SELECT inj_id FROM injection WHERE solvent = 'methanol';

-- ? Ids of injections with a peak matched to the compound methanol.
-- ? In which shots was methanol detected?
SELECT T1.inj_id FROM peak AS T1 JOIN compound AS T2 ON T1.matched = T2.cpd_id WHERE T2.name = 'methanol';

-- ? How many injections have a requester from the Toxicology lab?
-- ? Count the shots that Toxicology people asked for.
SELECT count(*) FROM injection AS T1 JOIN chemist AS T2 ON T1.requester = T2.id WHERE T2.lab = 'Toxicology';

-- ? How many injections have an operator from the Toxicology lab?
-- ? Count the shots that Toxicology people carried out.
SELECT count(*) FROM injection AS T1 JOIN chemist AS T2 ON T1.operator = T2.id WHERE T2.lab = 'Toxicology';

-- ? How many scans does injection 1 have?
-- ? Number of spectra scanned in shot 1?
SELECT scans FROM injection WHERE inj_id = 1;

-- ? How many peaks does injection 1 have?
-- ? Number of signals picked out in shot 1?
SELECT count(*) FROM peak WHERE inj_id = 1;

-- ? Retention time of the peak with the greatest height.
-- ? When does the tallest signal elute?
SELECT rt_min FROM peak ORDER BY height DESC LIMIT 1;

-- ? Height of the peak with the greatest retention time.
-- ? How tall is the signal that elutes last?
SELECT height FROM peak ORDER BY rt_min DESC LIMIT 1;

-- ? Names of compounds with molecular weight above 170.
-- ? Which substances are heavier than 170 daltons?
SELECT name FROM compound WHERE mol_wt > 170;

-- ? Names of compounds with boiling point above 170.
-- ? Which substances boil at more than 170 degrees?
SELECT name FROM compound WHERE bp_c > 170;

-- ? Name of the compound matched to the most peaks.
-- ? Which substance is detected most often?
SELECT T1.name FROM compound AS T1 JOIN peak AS T2 ON T1.cpd_id = T2.matched GROUP BY T1.cpd_id ORDER BY count(*) DESC LIMIT 1;

-- ? Name of the compound with the largest total peak area.
-- ? Which substance comes top when the areas of its signals are added up?
SELECT T1.name FROM compound AS T1 JOIN peak AS T2 ON T1.cpd_id = T2.matched GROUP BY T1.cpd_id ORDER BY sum(T2.area) DESC LIMIT 1;

-- ? Ids of injections with peaks for both caffeine and nicotine.
-- ? Which shots contained caffeine together with nicotine?
SELECT T1.inj_id FROM peak AS T1 JOIN compound AS T2 ON T1.matched = T2.cpd_id WHERE T2.name = 'caffeine' INTERSECT SELECT T1.inj_id FROM peak AS T1 JOIN compound AS T2 ON T1.matched = T2.cpd_id WHERE T2.name = 'nicotine';

-- ? Ids of injections with a peak for caffeine but none for nicotine.
-- ? Which shots contained caffeine without nicotine?
SELECT T1.inj_id FROM peak AS T1 JOIN compound AS T2 ON T1.matched = T2.cpd_id WHERE T2.name = 'caffeine' EXCEPT SELECT T1.inj_id FROM peak AS T1 JOIN compound AS T2 ON T1.matched = T2.cpd_id WHERE T2.name = 'nicotine';

-- ? Names of chemists who are never an operator.
-- ? Who has not carried out any shot?
SELECT name FROM chemist WHERE id NOT IN (SELECT operator FROM injection);

-- ? Names of chemists who are a requester at least once.
-- ? Who has asked for some shot?
SELECT name FROM chemist WHERE id IN (SELECT requester FROM injection);

-- ? For each instrument show its tag, name, number of injections, total scans and average volume.
-- ? Per machine, give tag and name. Then how many shots it ran, how many spectra it scanned in all, and the mean microlitres injected.
SELECT T1.tag, T1.name, count(*), sum(T2.scans), avg(T2.vol_ul) FROM instrument AS T1 JOIN injection AS T2 ON T1.tag = T2.run_on GROUP BY T1.tag;

-- ? Distinct formulas of compounds matched in injections run on Long Tom.
-- ? What different chemical formulae has Long Tom detected?
SELECT DISTINCT T1.formula FROM compound AS T1 JOIN peak AS T2 ON T1.cpd_id = T2.matched JOIN injection AS T3 ON T2.inj_id = T3.inj_id JOIN instrument AS T4 ON T3.run_on = T4.tag WHERE T4.name = 'Long Tom';

-- ? Instrument names by hourly fee, increasing.
-- ? Machines from cheapest to dearest to use.
SELECT name FROM instrument ORDER BY hourly_fee ASC;

-- ? Instrument names by resolution, decreasing.
-- ? Machines from best resolving to worst.
SELECT name FROM instrument ORDER BY resolution DESC;

-- ? Solvents with more than 5 injections.
-- ? Which liquids were used to dissolve over 5 shots?
SELECT solvent FROM injection GROUP BY solvent HAVING count(*) > 5;

-- ? Solvents of the 5 injections with the most scans.
-- ? Which liquids were used for the top 5 shots by spectra scanned?
SELECT solvent FROM injection ORDER BY scans DESC LIMIT 5;

-- ? Names of quadrupole instruments under contract with hourly fee not over 50.
-- ? Which quadrupole machines have a service agreement and cost 50 an hour or less?
SELECT name FROM instrument WHERE analyser = 'quadrupole' AND under_contract = 'Y' AND hourly_fee <= 50;

-- ? Names of compounds with a boiling point lower than that of nicotine.
-- ? What boils at a lower temperature than nicotine does?
SELECT name FROM compound WHERE bp_c < (SELECT bp_c FROM compound WHERE name = 'nicotine');

-- ? Extension of Ali Reza
-- ? What do I dial to talk to Ali Reza?
SELECT ext FROM chemist WHERE name = 'Ali Reza';

-- ? formula of caffeine?
-- ? How do chemists write caffeine in symbols?
SELECT formula FROM compound WHERE name = 'caffeine';

-- ? How many compounds are of class alkaloid?
-- ? count the alkaloid substances
SELECT count(*) FROM compound WHERE class = 'alkaloid';

-- ? What is the peak hourly fee among the instruments?
-- ? At most, what does an hour on a machine cost?
SELECT max(hourly_fee) FROM instrument;

-- ? Show the different labs of the chemists.
-- ? Which distinct groups do our scientists belong to?
SELECT DISTINCT lab FROM chemist;
