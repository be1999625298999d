CREATE TABLE wood (wood_id int PRIMARY KEY, trade_name text, tree_name text, kind text, heart_colour text, sap_colour text, green_wt int, dry_wt int, janka_hardness int, protected text);
CREATE TABLE strength_test (id int PRIMARY KEY, wood_id int REFERENCES wood(wood_id), lab text, moisture_pct int, bending_mpa real, crushing_mpa real, n_samples int, test_yr int);
CREATE TABLE pest (id int PRIMARY KEY, name text, kind text, hole_mm real);
CREATE TABLE attack (pest_id int REFERENCES pest(id), timber int REFERENCES wood(wood_id), severity text, yrs_to_fail int);
INSERT INTO wood VALUES (1,'Iron Teak','Tectona ferrea','Hardwood','Dark Brown','Cream',1050,720,5200,'Y'),(2,'Silver Deal','Abies argentea','Softwood','Cream','White',780,410,1500,'N'),(3,'River Ash','Fraxinus ripae','Hardwood','Tan','White',860,680,5900,'N');
INSERT INTO strength_test VALUES (1,1,'North Forest Lab',12,104,56,40,1998),(2,2,'Kew Mill Lab',20,61,33,120,2015);
INSERT INTO pest VALUES (1,'Powderpost Beetle','Insect',1.5),(2,'Dry Rot','Fungus',0);
INSERT INTO attack VALUES (1,3,'Severe',6),(2,2,'Severe',3),(2,1,'Slight',40);

-- ? How much does Iron Teak weigh when green and when dry?
-- ? Give the green and dry weights of the wood with trade name Iron Teak.
SELECT green_wt, dry_wt FROM wood WHERE trade_name = 'Iron Teak';

-- ? Which woods have Cream heartwood? List the trade and tree names.
-- ? Show the trade name and tree name of each wood whose heart colour is Cream.
SELECT trade_name, tree_name FROM wood WHERE heart_colour = 'Cream';

-- ? Which protected woods have Cream sapwood? List the trade and tree names.
-- ? Show the trade name and tree name of each wood that is protected and whose sap colour is Cream.
SELECT trade_name, tree_name FROM wood WHERE protected = 'Y' AND sap_colour = 'Cream';

-- ? What is the hardest wood that is not protected? Give its trade name and kind.
-- ? Among unprotected woods, show the trade name and kind of the one with the top Janka hardness.
SELECT trade_name, kind FROM wood WHERE protected = 'N' ORDER BY janka_hardness DESC LIMIT 1;

-- ? What different kinds of pest attack River Ash?
-- ? List the distinct pest kinds in attacks on the wood River Ash.
SELECT DISTINCT T3.kind FROM wood AS T1 JOIN attack AS T2 ON T1.wood_id = T2.timber JOIN pest AS T3 ON T2.pest_id = T3.id WHERE T1.trade_name = 'River Ash';

-- ? What different kinds of wood does Dry Rot attack?
-- ? List the distinct wood kinds attacked by the pest Dry Rot.
SELECT DISTINCT T1.kind FROM wood AS T1 JOIN attack AS T2 ON T1.wood_id = T2.timber JOIN pest AS T3 ON T2.pest_id = T3.id WHERE T3.name = 'Dry Rot';

-- ? How many samples has each lab tested in all?
-- ? Show each lab with the total number of samples in its strength tests.
SELECT lab, sum(n_samples) FROM strength_test GROUP BY lab;

-- ? How many tests has each lab run since 2000?
-- ? Show each lab with its number of strength tests from the year 2000 onwards.
SELECT lab, count(*) FROM strength_test WHERE test_yr >= 2000 GROUP BY lab;

-- ? For each wood, give the trade name and its average bending and crushing strengths at 12 percent moisture.
-- ? Using tests with moisture 12, list every wood's trade name, mean bending strength and mean crushing strength.
SELECT T1.trade_name, avg(T2.bending_mpa), avg(T2.crushing_mpa) FROM wood AS T1 JOIN strength_test AS T2 ON T1.wood_id = T2.wood_id WHERE T2.moisture_pct = 12 GROUP BY T1.wood_id;

-- ? What is the highest bending strength measured for a Softwood?
-- ? Find the maximum bending MPa in tests on woods of the kind Softwood.
SELECT max(T2.bending_mpa) FROM wood AS T1 JOIN strength_test AS T2 ON T1.wood_id = T2.wood_id WHERE T1.kind = 'Softwood';

-- ? Which Softwood had the highest bending strength in a test? Give the trade name, the lab and the year.
-- ? For the Softwood test with maximum bending MPa, show the wood's trade name, where it was tested and when.
SELECT T1.trade_name, T2.lab, T2.test_yr FROM wood AS T1 JOIN strength_test AS T2 ON T1.wood_id = T2.wood_id WHERE T1.kind = 'Softwood' ORDER BY T2.bending_mpa DESC LIMIT 1;

-- ? List the trade names of woods that suffer no Severe attack.
-- ? Which woods have no pest attack of severity Severe? Give trade names.
SELECT trade_name FROM wood WHERE wood_id NOT IN (SELECT timber FROM attack WHERE severity = 'Severe');

-- ? List the distinct trade names of woods that suffer an attack which is not Severe.
-- ? Which different woods have some pest attack of a severity other than Severe? Give trade names.
SELECT DISTINCT T1.trade_name FROM wood AS T1 JOIN attack AS T2 ON T1.wood_id = T2.timber WHERE T2.severity != 'Severe';

-- ? Name the pests that attack both a Hardwood and a Softwood.
-- ? Which pests have attacks on woods of kind Hardwood and also of kind Softwood? Show their names.
SELECT T3.name FROM wood AS T1 JOIN attack AS T2 ON T1.wood_id = T2.timber JOIN pest AS T3 ON T2.pest_id = T3.id WHERE T1.kind = 'Hardwood' INTERSECT SELECT T3.name FROM wood AS T1 JOIN attack AS T2 ON T1.wood_id = T2.timber JOIN pest AS T3 ON T2.pest_id = T3.id WHERE T1.kind = 'Softwood';

-- ? Which pest attacks the most woods? Give its name, kind and hole size.
-- ? Show the name, kind and hole millimetres of the pest with the largest number of attacks.
SELECT T1.name, T1.kind, T1.hole_mm FROM pest AS T1 JOIN attack AS T2 ON T1.id = T2.pest_id GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which attack makes a wood fail soonest? Give the pest name, the trade name and the years to failure.
-- ? For the attack with the fewest years to fail, show the name of the pest, the wood's trade name and those years.
SELECT T3.name, T1.trade_name, T2.yrs_to_fail FROM wood AS T1 JOIN attack AS T2 ON T1.wood_id = T2.timber JOIN pest AS T3 ON T2.pest_id = T3.id ORDER BY T2.yrs_to_fail ASC LIMIT 1;

-- ? Sort the Hardwood trade names from lightest to heaviest when dry.
-- ? List the trade names of woods of kind Hardwood in ascending order of dry weight.
SELECT trade_name FROM wood WHERE kind = 'Hardwood' ORDER BY dry_wt ASC;

-- ? Which woods are harder than average but have a dry weight under 700? Show the tree names.
-- ? Give the tree name of each wood with dry weight below 700 and a Janka hardness above the mean of all woods.
SELECT tree_name FROM wood WHERE janka_hardness > (SELECT avg(janka_hardness) FROM wood) AND dry_wt < 700;

-- ? Show the ids and trade names of woods tested by at least 2 different labs.
-- ? Which woods have strength tests from 2 or more distinct labs? List id and trade name.
SELECT T1.wood_id, T1.trade_name FROM wood AS T1 JOIN strength_test AS T2 ON T1.wood_id = T2.wood_id GROUP BY T1.wood_id HAVING count(DISTINCT T2.lab) >= 2;

-- ? Show the ids and trade names of woods with at least 2 tests of more than 30 samples.
-- ? Which woods have 2 or more strength tests that each used over 30 samples? List id and trade name.
SELECT T1.wood_id, T1.trade_name FROM wood AS T1 JOIN strength_test AS T2 ON T1.wood_id = T2.wood_id WHERE T2.n_samples > 30 GROUP BY T1.wood_id HAVING count(*) >= 2;

-- ? How many protected woods have never been strength tested?
-- ? Count the woods that are protected and have no test.
SELECT count(*) FROM wood WHERE protected = 'Y' AND wood_id NOT IN (SELECT wood_id FROM strength_test);

-- ? Which labs tested the wood with the greatest green weight, and in which years?
-- ? List the lab and test year for each test of the wood that is heaviest when green.
SELECT lab, test_yr FROM strength_test WHERE wood_id = (SELECT wood_id FROM wood ORDER BY green_wt DESC LIMIT 1);

-- ? What is the average hardness of the woods attacked by an Insect?
-- ? For woods that some pest of kind Insect attacks, find the mean Janka hardness.
SELECT avg(janka_hardness) FROM wood WHERE wood_id IN (SELECT T2.timber FROM pest AS T1 JOIN attack AS T2 ON T1.id = T2.pest_id WHERE T1.kind = 'Insect');

-- ? What is the most common sapwood colour, and how many woods have it?
-- ? Give the sap colour shared by the most woods along with their count.
SELECT sap_colour, count(*) FROM wood GROUP BY sap_colour ORDER BY count(*) DESC LIMIT 1;

-- ? Which heart colours have an average dry weight of no less than 600?
-- ? List the heartwood colours whose woods weigh at least 600 on average when dry.
SELECT heart_colour FROM wood GROUP BY heart_colour HAVING avg(dry_wt) >= 600;

-- ? Give the trade names of woods tested by North Forest Lab but not by Kew Mill Lab.
-- ? Which woods have a test at North Forest Lab and none at Kew Mill Lab? Show trade names.
SELECT T1.trade_name FROM wood AS T1 JOIN strength_test AS T2 ON T1.wood_id = T2.wood_id WHERE T2.lab = 'North Forest Lab' EXCEPT SELECT T1.trade_name FROM wood AS T1 JOIN strength_test AS T2 ON T1.wood_id = T2.wood_id WHERE T2.lab = 'Kew Mill Lab';

-- ? List the ids of woods that have a crushing strength below 40 in a test or fail within 5 years under attack.
-- ? Which wood ids have either a test with crushing MPa under 40 or an attack with years to fail of at most 5?
SELECT wood_id FROM strength_test WHERE crushing_mpa < 40 UNION SELECT timber FROM attack WHERE yrs_to_fail <= 5;

-- ? For each severity, show the number of Fungus attacks and their mean years to failure.
-- ? Considering pests of kind Fungus, give each attack severity, its count and the average years to fail.
SELECT T2.severity, count(*), avg(T2.yrs_to_fail) FROM pest AS T1 JOIN attack AS T2 ON T1.id = T2.pest_id WHERE T1.kind = 'Fungus' GROUP BY T2.severity;

-- ? What are the lab, moisture and number of samples of the latest test on Silver Deal?
-- ? For the most recent strength test of Silver Deal, show the lab, the moisture percentage and how many samples it used.
SELECT T2.lab, T2.moisture_pct, T2.n_samples FROM wood AS T1 JOIN strength_test AS T2 ON T1.wood_id = T2.wood_id WHERE T1.trade_name = 'Silver Deal' ORDER BY T2.test_yr DESC LIMIT 1;

-- ? Name the pests that leave holes wider than 1 mm or have "Rot" in their name.
-- ? Which pests have a hole size over 1 or a name containing "Rot"? List the names.
SELECT name FROM pest WHERE hole_mm > 1 OR name LIKE '%Rot%';

-- ? Which 3 woods have the highest average crushing strength? Give their tree names.
-- ? List the tree names of the top 3 woods by mean crushing MPa in the tests.
SELECT T1.tree_name FROM wood AS T1 JOIN strength_test AS T2 ON T1.wood_id = T2.wood_id GROUP BY T1.wood_id ORDER BY avg(T2.crushing_mpa) DESC LIMIT 3;
