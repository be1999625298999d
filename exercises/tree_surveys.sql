CREATE TABLE Woods (wood_id int PRIMARY KEY, wood_name text, owner_name text, hectares real);
CREATE TABLE Ref_Species (species_code text PRIMARY KEY, common_name text, is_evergreen int);
CREATE TABLE Trees (tag_no int PRIMARY KEY, wood_id int REFERENCES Woods(wood_id), species_code text REFERENCES Ref_Species(species_code), height_m real, girth_cm int, est_age int);
CREATE TABLE Surveyors (staff_no int PRIMARY KEY, first_name text, last_name text, day_rate int);
CREATE TABLE Ref_Defects (defect_code text PRIMARY KEY, defect_description text);
CREATE TABLE Findings (finding_id int PRIMARY KEY, tree int REFERENCES Trees(tag_no), made_by int REFERENCES Surveyors(staff_no), defect_code text REFERENCES Ref_Defects(defect_code), date_found text, risk_score int);
INSERT INTO Woods VALUES (1,'Hag Copse','Birtle Trust',12),(2,'Kings Holt','Nora Quine',85);
INSERT INTO Ref_Species VALUES ('OK','Oak',0),('YW','Yew',1),('BE','Beech',0);
INSERT INTO Trees VALUES (1,1,'OK',24,510,320),(2,1,'YW',13,620,700),(3,2,'BE',33,300,140);
INSERT INTO Surveyors VALUES (1,'Jude','Amery',240),(2,'Kira','Stoll',310);
INSERT INTO Ref_Defects VALUES ('CV','Cavity'),('RR','Root rot');
INSERT INTO Findings VALUES (1,1,1,'CV','2021-05-04',4),(2,3,2,'RR','2022-09-12',9);

-- ? What are the tag number and height of the oak with the largest girth?
-- ? Which Oak has the thickest trunk? Give its tag and how tall it is.
SELECT T1.tag_no, T1.height_m FROM Trees AS T1 JOIN Ref_Species AS T2 ON T1.species_code = T2.species_code WHERE T2.common_name = 'Oak' ORDER BY T1.girth_cm DESC LIMIT 1;

-- ? How many evergreen trees are in the wood Hag Copse?
-- ? Count the trees of "Hag Copse" whose species stays green all year.
SELECT count(*) FROM Trees AS T1 JOIN Woods AS T2 ON T1.wood_id = T2.wood_id JOIN Ref_Species AS T3 ON T1.species_code = T3.species_code WHERE T2.wood_name = 'Hag Copse' AND T3.is_evergreen = 1;

-- ? List the owner names of the woods with a tree that has root rot.
-- ? Who owns a wood in which the defect described as 'Root rot' was found?
SELECT T1.owner_name FROM Woods AS T1 JOIN Trees AS T2 ON T1.wood_id = T2.wood_id JOIN Findings AS T3 ON T2.tag_no = T3.tree JOIN Ref_Defects AS T4 ON T3.defect_code = T4.defect_code WHERE T4.defect_description = 'Root rot';

-- ? Which surveyor made the most findings? List the staff number, first name and last name.
-- ? Give the staff number and full name of the person who reported the greatest number of defects.
SELECT T1.staff_no, T1.first_name, T1.last_name FROM Surveyors AS T1 JOIN Findings AS T2 ON T1.staff_no = T2.made_by GROUP BY T1.staff_no ORDER BY count(*) DESC LIMIT 1;

-- ? What is the description of the defect with the fewest findings?
-- ? Describe the problem that is found least often.
SELECT T1.defect_description FROM Ref_Defects AS T1 JOIN Findings AS T2 ON T1.defect_code = T2.defect_code GROUP BY T1.defect_code ORDER BY count(*) LIMIT 1;

-- ? Show each defect code and its average risk score.
-- ? For every code of defect, how risky are the findings on average?
SELECT defect_code, avg(risk_score) FROM Findings GROUP BY defect_code;

-- ? Find the average estimated age of the trees with no findings.
-- ? How old on average are the trees on which nothing was found?
SELECT avg(est_age) FROM Trees WHERE tag_no NOT IN (SELECT tree FROM Findings);

-- ? What are the names of the woods that have both oak and yew trees?
-- ? In which woods does an Oak grow and a Yew as well?
SELECT T1.wood_name FROM Woods AS T1 JOIN Trees AS T2 ON T1.wood_id = T2.wood_id JOIN Ref_Species AS T3 ON T2.species_code = T3.species_code WHERE T3.common_name = 'Oak' INTERSECT SELECT T1.wood_name FROM Woods AS T1 JOIN Trees AS T2 ON T1.wood_id = T2.wood_id JOIN Ref_Species AS T3 ON T2.species_code = T3.species_code WHERE T3.common_name = 'Yew';

-- ? Give the last names and day rates of the surveyors who never found a cavity.
-- ? Which surveyors have not reported any Cavity? Show the surname and what they charge a day.
SELECT last_name, day_rate FROM Surveyors WHERE staff_no NOT IN (SELECT T1.made_by FROM Findings AS T1 JOIN Ref_Defects AS T2 ON T1.defect_code = T2.defect_code WHERE T2.defect_description = 'Cavity');

-- ? For each wood, list its name and the maximum height of its trees.
-- ? Show the woods by name with how tall the tallest tree is in each.
SELECT T1.wood_name, max(T2.height_m) FROM Woods AS T1 JOIN Trees AS T2 ON T1.wood_id = T2.wood_id GROUP BY T1.wood_id;

-- ? What are the common name and wood name of the tree with the greatest estimated age?
-- ? What kind of tree is the oldest one, and in which wood does it stand?
SELECT T3.common_name, T2.wood_name FROM Trees AS T1 JOIN Woods AS T2 ON T1.wood_id = T2.wood_id JOIN Ref_Species AS T3 ON T1.species_code = T3.species_code ORDER BY T1.est_age DESC LIMIT 1;

-- ? List the tags of trees taller than 30 metres or having a finding with a risk score of at least 8.
-- ? Which trees are either over 30 metres high or were scored 8 or more for risk? Give tag numbers.
SELECT tag_no FROM Trees WHERE height_m > 30 UNION SELECT tree FROM Findings WHERE risk_score >= 8;

-- ? How many species have more than 3 trees?
-- ? Find the number of species represented by over three trees.
SELECT count(*) FROM (SELECT species_code FROM Trees GROUP BY species_code HAVING count(*) > 3);

-- ? Show the dates and defect descriptions of the findings made by Kira Stoll.
-- ? When did Kira Stoll find something, and how is each problem described?
SELECT T1.date_found, T2.defect_description FROM Findings AS T1 JOIN Ref_Defects AS T2 ON T1.defect_code = T2.defect_code JOIN Surveyors AS T3 ON T1.made_by = T3.staff_no WHERE T3.first_name = 'Kira' AND T3.last_name = 'Stoll';

-- ? Which trees have a girth above the average girth of beech trees? List tag and girth.
-- ? Give the tags and girths of trees thicker than the average Beech.
SELECT tag_no, girth_cm FROM Trees WHERE girth_cm > (SELECT avg(T1.girth_cm) FROM Trees AS T1 JOIN Ref_Species AS T2 ON T1.species_code = T2.species_code WHERE T2.common_name = 'Beech');

-- ? Find the names and hectares of the woods with at least two trees older than 300.
-- ? Which woods have 2 or more trees aged over 300 years, and how large are they?
SELECT T1.wood_name, T1.hectares FROM Woods AS T1 JOIN Trees AS T2 ON T1.wood_id = T2.wood_id WHERE T2.est_age > 300 GROUP BY T1.wood_id HAVING count(*) >= 2;

-- ? What are the common names of the species with no tree?
-- ? Which species were not recorded on any tree? Give the everyday name.
SELECT common_name FROM Ref_Species WHERE species_code NOT IN (SELECT species_code FROM Trees);

-- ? Give the tag and the girth divided by the estimated age of each tree in Kings Holt.
-- ? For the trees of 'Kings Holt', show the tag and centimetres of girth per year of age.
SELECT T1.tag_no, T1.girth_cm / T1.est_age FROM Trees AS T1 JOIN Woods AS T2 ON T1.wood_id = T2.wood_id WHERE T2.wood_name = 'Kings Holt';

-- ? What is the first name of the surveyor who made the latest finding?
-- ? Who reported a defect most recently? Just the given name.
SELECT T1.first_name FROM Surveyors AS T1 JOIN Findings AS T2 ON T1.staff_no = T2.made_by ORDER BY T2.date_found DESC LIMIT 1;

-- ? Show the number of findings in each wood and the wood's name.
-- ? How many defects were found per wood? Give the count and then the name.
SELECT count(*), T1.wood_name FROM Woods AS T1 JOIN Trees AS T2 ON T1.wood_id = T2.wood_id JOIN Findings AS T3 ON T2.tag_no = T3.tree GROUP BY T1.wood_id;

-- ? Which species codes occur in Hag Copse but not in Kings Holt?
-- ? List the codes of species that Hag Copse has and Kings Holt lacks.
SELECT T1.species_code FROM Trees AS T1 JOIN Woods AS T2 ON T1.wood_id = T2.wood_id WHERE T2.wood_name = 'Hag Copse' EXCEPT SELECT T1.species_code FROM Trees AS T1 JOIN Woods AS T2 ON T1.wood_id = T2.wood_id WHERE T2.wood_name = 'Kings Holt';

-- ? List the hectares and names of the woods whose owner name contains Trust.
-- ? How big are the woods owned by a body with "Trust" in its name, and what are they called?
SELECT hectares, wood_name FROM Woods WHERE owner_name LIKE '%Trust%';

-- ? What is the highest risk score among findings on oak trees?
-- ? How bad is the worst risk rating given to an Oak?
SELECT max(T1.risk_score) FROM Findings AS T1 JOIN Trees AS T2 ON T1.tree = T2.tag_no JOIN Ref_Species AS T3 ON T2.species_code = T3.species_code WHERE T3.common_name = 'Oak';

-- ? Give the common names of the species whose average height is between 20 and 30.
-- ? Which kinds of tree stand from 20 to 30 metres tall on average?
SELECT T1.common_name FROM Ref_Species AS T1 JOIN Trees AS T2 ON T1.species_code = T2.species_code GROUP BY T1.species_code HAVING avg(T2.height_m) BETWEEN 20 AND 30;

-- ? Find the distinct last names of the surveyors who made a finding in Kings Holt.
-- ? Which different people reported defects in the wood Kings Holt? Give surnames.
SELECT DISTINCT T1.last_name FROM Surveyors AS T1 JOIN Findings AS T2 ON T1.staff_no = T2.made_by JOIN Trees AS T3 ON T2.tree = T3.tag_no JOIN Woods AS T4 ON T3.wood_id = T4.wood_id WHERE T4.wood_name = 'Kings Holt';

-- ? How many woods have no tree higher than 25 metres?
-- ? Count the woods in which none of the trees exceeds 25 metres.
SELECT count(*) FROM Woods WHERE wood_id NOT IN (SELECT wood_id FROM Trees WHERE height_m > 25);

-- ? What are the full name and day rate of the surveyor with the lowest day rate?
-- ? Who is the cheapest surveyor? Give first name, surname and the daily charge.
SELECT first_name, last_name, day_rate FROM Surveyors ORDER BY day_rate LIMIT 1;

-- ? Show the tags and common names of trees that are not yews, by height descending.
-- ? List all trees except the Yews with tag and kind, tallest first.
SELECT T1.tag_no, T2.common_name FROM Trees AS T1 JOIN Ref_Species AS T2 ON T1.species_code = T2.species_code WHERE T2.common_name != 'Yew' ORDER BY T1.height_m DESC;

-- ? Which wood has the most different species?
-- ? Name the wood where the number of distinct kinds of tree is greatest.
SELECT T1.wood_name FROM Woods AS T1 JOIN Trees AS T2 ON T1.wood_id = T2.wood_id GROUP BY T1.wood_id ORDER BY count(DISTINCT T2.species_code) DESC LIMIT 1;

-- ? List the heights and ages of the trees having a finding with risk above the average.
-- ? How tall and how old are the trees that got a higher than average risk score?
SELECT T1.height_m, T1.est_age FROM Trees AS T1 JOIN Findings AS T2 ON T1.tag_no = T2.tree WHERE T2.risk_score > (SELECT avg(risk_score) FROM Findings);

-- ? How many findings of a cavity have a risk score under 5?
-- ? Count the times a "Cavity" was rated below 5 for risk.
SELECT count(*) FROM Findings AS T1 JOIN Ref_Defects AS T2 ON T1.defect_code = T2.defect_code WHERE T2.defect_description = 'Cavity' AND T1.risk_score < 5;

-- ? What is the average girth of the trees in the woods owned by Nora Quine?
-- ? How thick are Nora Quine's trees on average?
SELECT avg(T1.girth_cm) FROM Trees AS T1 JOIN Woods AS T2 ON T1.wood_id = T2.wood_id WHERE T2.owner_name = 'Nora Quine';
