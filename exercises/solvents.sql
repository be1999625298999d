CREATE TABLE solvent (sid int PRIMARY KEY, commonname text, iupacname text, chemclass text, molwt real, bp real, fp real, flashpt real, viscosity real, polar int);
CREATE TABLE solute (id int PRIMARY KEY, name text, formula text, molwt real, colour text);
CREATE TABLE solubility (solventid int REFERENCES solvent(sid), soluteid int REFERENCES solute(id), gramsperlitre real, tempc int, measuredyr text);
CREATE TABLE hazard (hazid int PRIMARY KEY, substance int REFERENCES solvent(sid), kind text, signalword text, limitppm int, organ text);
INSERT INTO solvent VALUES (1,'Acetone','propan-2-one','Ketone',58,56,-95,-20,0.3,1),(2,'Toluene','methylbenzene','Aromatic',92,111,-95,4,0.6,0),(3,'Wood Spirit','methanol','Alcohol',32,65,-98,11,0.5,1);
INSERT INTO solute VALUES (1,'Caffeine','C8H10N4O2',194,'white'),(2,'Sulfur','S8',256,'yellow');
INSERT INTO solubility VALUES (1,1,15,25,'1998'),(2,2,18,20,'2007'),(3,1,9,25,'2015');
INSERT INTO hazard VALUES (1,1,'Irritant','Warning',500,'eyes'),(2,3,'Toxic','Danger',200,'optic nerve');

-- ? What are the boiling, freezing and flash points of Toluene?
-- ? For the solvent commonly named Toluene, give the boiling point, freezing point and flash point.
SELECT bp, fp, flashpt FROM solvent WHERE commonname = 'Toluene';

-- ? Which polar solvent freezes at the lowest temperature? Give its IUPAC name.
-- ? Return the iupac name of the polar solvent with the smallest freezing point.
SELECT iupacname FROM solvent WHERE polar = 1 ORDER BY fp ASC LIMIT 1;

-- ? Which nonpolar solvent has the lowest flash point? Give its common name.
-- ? Among solvents that are not polar, return the common name of the one with the minimum flash point.
SELECT commonname FROM solvent WHERE polar = 0 ORDER BY flashpt ASC LIMIT 1;

-- ? Show the names and molecular weights of the different solutes measured in Acetone.
-- ? Which distinct solutes have a solubility in Acetone? List each one's name and molecular weight.
SELECT DISTINCT T3.name, T3.molwt FROM solvent AS T1 JOIN solubility AS T2 ON T1.sid = T2.solventid JOIN solute AS T3 ON T2.soluteid = T3.id WHERE T1.commonname = 'Acetone';

-- ? Show the common names and molecular weights of the different solvents that dissolve Caffeine.
-- ? In which distinct solvents does Caffeine have a solubility? List each one's common name and molecular weight.
SELECT DISTINCT T1.commonname, T1.molwt FROM solvent AS T1 JOIN solubility AS T2 ON T1.sid = T2.solventid JOIN solute AS T3 ON T2.soluteid = T3.id WHERE T3.name = 'Caffeine';

-- ? For each chemical class, how many solvents boil above 60 degrees?
-- ? Show the chemical classes with their number of solvents whose boiling point is over 60.
SELECT chemclass, count(*) FROM solvent WHERE bp > 60 GROUP BY chemclass;

-- ? Which chemical classes boil above 60 degrees on average, and how many solvents does each have?
-- ? Show the chemical classes whose mean boiling point is over 60 with their number of solvents.
SELECT chemclass, count(*) FROM solvent GROUP BY chemclass HAVING avg(bp) > 60;

-- ? List the common names of solvents from the most viscous to the least viscous.
-- ? Order all solvents by viscosity, highest first. What are their common names?
SELECT commonname FROM solvent ORDER BY viscosity DESC;

-- ? Which solvent dissolves the most grams of Sulfur per litre at 20 degrees? Give its common name and class.
-- ? At a temperature of 20, in which solvent is Sulfur most soluble? Show the common name and chemical class.
SELECT T1.commonname, T1.chemclass FROM solvent AS T1 JOIN solubility AS T2 ON T1.sid = T2.solventid JOIN solute AS T3 ON T2.soluteid = T3.id WHERE T3.name = 'Sulfur' AND T2.tempc = 20 ORDER BY T2.gramsperlitre DESC LIMIT 1;

-- ? Which solvent dissolves the most different solutes? Give its id and common name.
-- ? Find the id and common name of the solvent with solubilities for the largest number of distinct solutes.
SELECT T1.sid, T1.commonname FROM solvent AS T1 JOIN solubility AS T2 ON T1.sid = T2.solventid GROUP BY T1.sid ORDER BY count(DISTINCT T2.soluteid) DESC LIMIT 1;

-- ? How many solvents have no hazard at all?
-- ? Count the solvents for which no hazards are listed.
SELECT count(*) FROM solvent WHERE sid NOT IN (SELECT substance FROM hazard);

-- ? What is the average boiling point of solvents having a hazard with the signal word Danger?
-- ? Take the solvents with some hazard signalled "Danger". At what temperature do they boil on average?
SELECT avg(bp) FROM solvent WHERE sid IN (SELECT substance FROM hazard WHERE signalword = 'Danger');

-- ? Which organs does Wood Spirit harm, and what are the limits in parts per million?
-- ? List the organ and the ppm limit of each hazard of the solvent Wood Spirit.
SELECT T2.organ, T2.limitppm FROM solvent AS T1 JOIN hazard AS T2 ON T1.sid = T2.substance WHERE T1.commonname = 'Wood Spirit';

-- ? Find the IUPAC names of solvents that have both a Toxic and an Irritant hazard.
-- ? Which solvents are Toxic and also Irritant by hazard kind? Show their iupac names.
SELECT T1.iupacname FROM solvent AS T1 JOIN hazard AS T2 ON T1.sid = T2.substance WHERE T2.kind = 'Toxic' INTERSECT SELECT T1.iupacname FROM solvent AS T1 JOIN hazard AS T2 ON T1.sid = T2.substance WHERE T2.kind = 'Irritant';

-- ? Find the IUPAC names of solvents that have an Irritant hazard but no Toxic hazard.
-- ? Which solvents are Irritant without being Toxic by hazard kind? Show their iupac names.
SELECT T1.iupacname FROM solvent AS T1 JOIN hazard AS T2 ON T1.sid = T2.substance WHERE T2.kind = 'Irritant' EXCEPT SELECT T1.iupacname FROM solvent AS T1 JOIN hazard AS T2 ON T1.sid = T2.substance WHERE T2.kind = 'Toxic';

-- ? For each solute, give its name, formula and colour. Also show its highest solubility in grams per litre.
-- ? What are the name, formula, colour and maximum grams per litre of every solute?
SELECT T1.name, T1.formula, T1.colour, max(T2.gramsperlitre) FROM solute AS T1 JOIN solubility AS T2 ON T1.id = T2.soluteid GROUP BY T1.id;

-- ? How many solubilities of white solutes were measured up to and including 2010?
-- ? Count the solubility measurements made no later than 2010 for solutes that are white.
SELECT count(*) FROM solute AS T1 JOIN solubility AS T2 ON T1.id = T2.soluteid WHERE T1.colour = 'white' AND T2.measuredyr <= 2010;

-- ? Which solvents boil at a higher temperature than Acetone? List the common and IUPAC names.
-- ? Give the common name and iupac name of solvents whose boiling point exceeds Acetone's.
SELECT commonname, iupacname FROM solvent WHERE bp > (SELECT bp FROM solvent WHERE commonname = 'Acetone');

-- ? What kinds of hazard does the solvent with the greatest molecular weight have?
-- ? List the hazard kinds for the solvent whose molecules are heaviest.
SELECT kind FROM hazard WHERE substance = (SELECT sid FROM solvent ORDER BY molwt DESC LIMIT 1);

-- ? What is the lowest ppm limit among hazards of Alcohol class solvents?
-- ? For solvents in the chemical class Alcohol, find the minimum hazard limit.
SELECT min(T2.limitppm) FROM solvent AS T1 JOIN hazard AS T2 ON T1.sid = T2.substance WHERE T1.chemclass = 'Alcohol';

-- ? Which Alcohol class solvent has the hazard with the lowest ppm limit? Give its common name.
-- ? For solvents in the chemical class Alcohol, find the common name of the one with the minimum hazard limit.
SELECT T1.commonname FROM solvent AS T1 JOIN hazard AS T2 ON T1.sid = T2.substance WHERE T1.chemclass = 'Alcohol' ORDER BY T2.limitppm ASC LIMIT 1;

-- ? Give the common names of solvents that have a flash point under 10 or at least 2 hazards.
-- ? Which solvents either flash below 10 degrees or carry 2 or more hazards? List common names.
SELECT commonname FROM solvent WHERE flashpt < 10 UNION SELECT T1.commonname FROM solvent AS T1 JOIN hazard AS T2 ON T1.sid = T2.substance GROUP BY T1.sid HAVING count(*) >= 2;

-- ? How many different hazard kinds and different affected organs are there?
-- ? Count the distinct kinds and the distinct organs among solvent hazards.
SELECT count(DISTINCT kind), count(DISTINCT organ) FROM hazard;

-- ? Which solutes were never measured in a polar solvent? Show their names.
-- ? List the names of solutes with no solubility in any solvent that is polar.
SELECT name FROM solute WHERE id NOT IN (SELECT T1.soluteid FROM solubility AS T1 JOIN solvent AS T2 ON T1.solventid = T2.sid WHERE T2.polar = 1);

-- ? Which organ is affected by the most hazards of polar solvents?
-- ? Considering the polar solvents only, what is the most common organ in their hazards?
SELECT T2.organ FROM solvent AS T1 JOIN hazard AS T2 ON T1.sid = T2.substance WHERE T1.polar = 1 GROUP BY T2.organ ORDER BY count(*) DESC LIMIT 1;

-- ? Find the formulas of solutes with more than 3 solubility measurements above 10 grams per litre at 25 degrees.
-- ? At temperature 25, which solutes exceed 10 grams per litre in over 3 measurements? Give the formula.
SELECT T1.formula FROM solute AS T1 JOIN solubility AS T2 ON T1.id = T2.soluteid WHERE T2.gramsperlitre > 10 AND T2.tempc = 25 GROUP BY T1.id HAVING count(*) > 3;

-- ? List the common names and viscosities of solvents whose IUPAC name contains "meth" and whose molecular weight is between 30 and 100.
-- ? Which solvents have "meth" in the iupac name and a molecular weight from 30 to 100? Show common name and viscosity.
SELECT commonname, viscosity FROM solvent WHERE iupacname LIKE '%meth%' AND molwt BETWEEN 30 AND 100;

-- ? Show each year of measurement and its number of solubility records, newest year first.
-- ? How many solubilities were measured in each year? List year and count from the latest year to the earliest.
SELECT measuredyr, count(*) FROM solubility GROUP BY measuredyr ORDER BY measuredyr DESC;

-- ? What are the 2 chemical classes with the highest average viscosity? Show that average too.
-- ? Give the top 2 classes of solvent by mean viscosity, with their mean viscosity.
SELECT chemclass, avg(viscosity) FROM solvent GROUP BY chemclass ORDER BY avg(viscosity) DESC LIMIT 2;

-- ? What are the name and colour of the solute in the oldest solubility measurement?
-- ? Which solute had its solubility measured first? Give the name and colour.
SELECT T1.name, T1.colour FROM solute AS T1 JOIN solubility AS T2 ON T1.id = T2.soluteid ORDER BY T2.measuredyr ASC LIMIT 1;
