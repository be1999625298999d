CREATE TABLE Allergen_Extracts (extract_id int PRIMARY KEY, common_name text, sci_name text, family text, vial_price real, vials_in_stock int);
CREATE TABLE Allergists (id int PRIMARY KEY, full_name text, room text, fee real);
CREATE TABLE Sufferers (id int PRIMARY KEY, full_name text, birth_yr text, has_asthma text, pens_carried int, seen_by int REFERENCES Allergists(id), referred_by int REFERENCES Allergists(id));
CREATE TABLE Prick_Tests (test_id int PRIMARY KEY, who int REFERENCES Sufferers(id), extract_id int REFERENCES Allergen_Extracts(extract_id), body_site text, wheal_mm real, flare_mm real, test_date text, result text);
INSERT INTO Allergen_Extracts VALUES (1,'peanut','Arachis hypogaea','food',38,6),(2,'silver birch','Betula pendula','pollen',24,15),(3,'dust mite','Dermatophagoides farinae','indoor',29,2);
INSERT INTO Allergists VALUES (1,'Ruth Amory','B2',140),(2,'Ivan Sokol','C5',175);
INSERT INTO Sufferers VALUES (1,'Milo Hart','1994','T',2,1,2),(2,'Asha Nair','1978','F',0,2,1),(3,'Dov Katz','1987','T',1,1,1);
INSERT INTO Prick_Tests VALUES (1,1,1,'forearm',9,22,'2024-04-02','positive'),(2,1,2,'upper back',1,4,'2024-04-02','negative'),(3,2,2,'forearm',6,12,'2024-06-18','positive');

-- ? Full names of sufferers seen by Ruth Amory.
-- ? Which patients does Ruth Amory treat?
SELECT T1.full_name FROM Sufferers AS T1 JOIN Allergists AS T2 ON T1.seen_by = T2.id WHERE T2.full_name = 'Ruth Amory';

-- ? Full names of sufferers referred by Ruth Amory.
-- ? Which patients did Ruth Amory send to us?
SELECT T1.full_name FROM Sufferers AS T1 JOIN Allergists AS T2 ON T1.referred_by = T2.id WHERE T2.full_name = 'Ruth Amory';

-- ? How many extracts are in the pollen family?
-- ? Count the pollen allergens we can test for.
SELECT count(*) FROM Allergen_Extracts WHERE family = 'pollen';

-- ? How many vials are in stock in the pollen family?
-- ? How many bottles of pollen allergens are on the shelf altogether?
SELECT sum(vials_in_stock) FROM Allergen_Extracts WHERE family = 'pollen';

-- ? How many prick tests used an extract in the pollen family?
-- ? How many times was somebody's skin tried with a pollen allergen?
SELECT count(*) FROM Prick_Tests AS T1 JOIN Allergen_Extracts AS T2 ON T1.extract_id = T2.extract_id WHERE T2.family = 'pollen';

-- ? Ids of tests with a wheal over 5 and a flare under 20.
-- ? Which pricks left a flare smaller than 20 mm but a wheal bigger than 5 mm?
SELECT test_id FROM Prick_Tests WHERE wheal_mm > 5 AND flare_mm < 20;

-- ? Ids of tests with a flare over 5 and a wheal under 20.
-- ? Which pricks left a wheal smaller than 20 mm but a flare bigger than 5 mm?
SELECT test_id FROM Prick_Tests WHERE flare_mm > 5 AND wheal_mm < 20;

-- ? Full names of sufferers with no positive result.
-- ? Who never tested positive?
SELECT full_name FROM Sufferers WHERE id NOT IN (SELECT who FROM Prick_Tests WHERE result = 'positive');

-- ? Distinct full names of sufferers with a result other than positive.
-- ? Who had at least one prick that wasn't positive? Each name once.
SELECT DISTINCT T1.full_name FROM Sufferers AS T1 JOIN Prick_Tests AS T2 ON T1.id = T2.who WHERE T2.result != 'positive';

-- ? Ids of sufferers with positive tests on both the forearm and the upper back.
-- ? Who came up positive on the forearm and positive on the upper back as well? Ids.
SELECT who FROM Prick_Tests WHERE result = 'positive' AND body_site = 'forearm' INTERSECT SELECT who FROM Prick_Tests WHERE result = 'positive' AND body_site = 'upper back';

-- ? Ids of sufferers with tests on the forearm but none on the upper back.
-- ? Who was pricked on the forearm and never on the upper back? Ids.
SELECT who FROM Prick_Tests WHERE body_site = 'forearm' EXCEPT SELECT who FROM Prick_Tests WHERE body_site = 'upper back';

-- ? Scientific name of the extract with the highest vial price.
-- ? What's the dearest allergen called in Latin?
SELECT sci_name FROM Allergen_Extracts ORDER BY vial_price DESC LIMIT 1;

-- ? Common name of the extract with the highest vial price.
-- ? What's the dearest allergen called in plain English?
SELECT common_name FROM Allergen_Extracts ORDER BY vial_price DESC LIMIT 1;

-- ? The highest vial price of an extract.
-- ? What does a bottle of the dearest allergen cost?
SELECT max(vial_price) FROM Allergen_Extracts;

-- ? Which sufferer has the most pens carried? Full name.
-- ? Who keeps the most auto-injectors on them?
SELECT full_name FROM Sufferers ORDER BY pens_carried DESC LIMIT 1;

-- ? Which sufferer has the most prick tests? Full name.
-- ? Who has had their skin tried the most times?
SELECT T1.full_name FROM Sufferers AS T1 JOIN Prick_Tests AS T2 ON T1.id = T2.who GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? For Milo Hart's tests show common name, wheal and flare sizes, result and test date.
-- ? What was Milo Hart tested for, in everyday terms, and how big were the wheal and flare? Add the outcome and when it was.
SELECT T3.common_name, T2.wheal_mm, T2.flare_mm, T2.result, T2.test_date FROM Sufferers AS T1 JOIN Prick_Tests AS T2 ON T1.id = T2.who JOIN Allergen_Extracts AS T3 ON T2.extract_id = T3.extract_id WHERE T1.full_name = 'Milo Hart';

-- ? Sufferers' full names by birth year, latest first.
-- ? List patients from the youngest to the eldest.
SELECT full_name FROM Sufferers ORDER BY birth_yr DESC;

-- ? Sufferers' full names by the fee of the allergist they are seen by, lowest first.
-- ? List patients from the one treated by the cheapest doctor to the one treated by the dearest.
SELECT T1.full_name FROM Sufferers AS T1 JOIN Allergists AS T2 ON T1.seen_by = T2.id ORDER BY T2.fee ASC;

-- ? Extract ids with at least 3 positive tests.
-- ? Which allergens came up positive 3 times or more? Give ids.
SELECT extract_id FROM Prick_Tests WHERE result = 'positive' GROUP BY extract_id HAVING count(*) >= 3;

-- ? Extract ids with an average wheal of at least 3.
-- ? Which allergens raise a wheal of 3 mm or more on average? Give ids.
SELECT extract_id FROM Prick_Tests GROUP BY extract_id HAVING avg(wheal_mm) >= 3;

-- ? Full names of sufferers with asthma, birth year before 2000 and fewer than 2 pens carried.
-- ? Which asthmatics born earlier than 2000 have under 2 auto-injectors?
SELECT full_name FROM Sufferers WHERE has_asthma = 'T' AND birth_yr < '2000' AND pens_carried < 2;

-- ? How many sufferers are seen by the allergist with the lowest fee?
-- ? Count the patients that the cheapest doctor treats.
SELECT count(*) FROM Sufferers WHERE seen_by = (SELECT id FROM Allergists ORDER BY fee ASC LIMIT 1);

-- ? Room of Ivan Sokol?
-- ? Where do patients find Ivan Sokol?
SELECT room FROM Allergists WHERE full_name = 'Ivan Sokol';

-- ? Vials in stock for dust mite
-- ? how many bottles of dust mite have we left
SELECT vials_in_stock FROM Allergen_Extracts WHERE common_name = 'dust mite';

-- ? Number of distinct sufferers and distinct extracts in the prick tests.
-- ? How many different people were tested, and with how many different allergens?
SELECT count(DISTINCT who), count(DISTINCT extract_id) FROM Prick_Tests;

-- ? Average allergist fee?
-- ? What do the doctors charge a sufferer on average?
SELECT avg(fee) FROM Allergists;

-- ? Latest test date?
-- ? When did we last prick anyone?
SELECT max(test_date) FROM Prick_Tests;

-- ? Common names of extracts that contain 'birch'.
-- ? Any allergens with birch in their everyday name? List those names.
SELECT common_name FROM Allergen_Extracts WHERE common_name LIKE '%birch%';
