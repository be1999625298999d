CREATE TABLE Drugs (drug_id int PRIMARY KEY, generic_name text, brand_name text, max_dose_mg int, vial_cost real, causes_hair_loss text);
CREATE TABLE Oncologists (id int PRIMARY KEY, name text, tumour_site text, clinic_day text);
CREATE TABLE Patients (mrn int PRIMARY KEY, name text, tumour_site text, stage int, bsa real, cycles_planned int, cycles_done int, under_care_of int REFERENCES Oncologists(id));
CREATE TABLE Infusions (id int PRIMARY KEY, mrn int REFERENCES Patients(mrn), agent int REFERENCES Drugs(drug_id), dose_mg int, drip_mins int, wait_mins int, chair int, day text, reaction text);
INSERT INTO Drugs VALUES (1,'paclitaxel','Pacliva',350,210,'Y'),(2,'oxaliplatin','Oxanor',260,145,'N'),(3,'docetaxel','Dorexa',200,320,'Y');
INSERT INTO Oncologists VALUES (1,'Freya Gunn','breast','Tuesday'),(2,'Leo Amadi','bowel','Thursday');
INSERT INTO Patients VALUES (1,'Jill Roper','breast',2,1.7,6,4,1),(2,'Stan Wojcik','bowel',3,2.1,12,12,2),(3,'May Ling','ovary',3,1.5,6,1,1);
INSERT INTO Infusions VALUES (1,1,1,290,180,25,4,'Tuesday','flushing'),(2,2,2,180,120,70,2,'Friday','tingling'),(3,3,1,260,175,40,4,'Thursday','fever');

-- ? Names of patients whose tumour site is breast.
-- ? Who has breast cancer?
SELECT name FROM Patients WHERE tumour_site = 'breast';

-- ? Names of patients whose oncologist's tumour site is breast.
-- ? Who is looked after by a breast specialist?
SELECT T1.name FROM Patients AS T1 JOIN Oncologists AS T2 ON T1.under_care_of = T2.id WHERE T2.tumour_site = 'breast';

-- ? Cycles planned for Jill Roper?
-- ? How many rounds is Jill Roper meant to have?
SELECT cycles_planned FROM Patients WHERE name = 'Jill Roper';

-- ? Cycles done for Jill Roper?
-- ? How many rounds has Jill Roper completed?
SELECT cycles_done FROM Patients WHERE name = 'Jill Roper';

-- ? Number of infusions for Jill Roper?
-- ? How many drips are recorded for Jill Roper?
SELECT count(*) FROM Infusions AS T1 JOIN Patients AS T2 ON T1.mrn = T2.mrn WHERE T2.name = 'Jill Roper';

-- ? What is the max dose allowed for paclitaxel?
-- ? What's the upper limit in mg on paclitaxel?
SELECT max_dose_mg FROM Drugs WHERE generic_name = 'paclitaxel';

-- ? What is the max dose given in an infusion of paclitaxel?
-- ? What's the most paclitaxel anyone actually got in one drip?
SELECT max(T1.dose_mg) FROM Infusions AS T1 JOIN Drugs AS T2 ON T1.agent = T2.drug_id WHERE T2.generic_name = 'paclitaxel';

-- ? Average wait minutes on Friday.
-- ? How long are people typically kept waiting on a Friday? Give the mean.
SELECT avg(wait_mins) FROM Infusions WHERE day = 'Friday';

-- ? Average drip minutes on Friday.
-- ? How long does the treatment itself take on a Friday? Give the mean.
SELECT avg(drip_mins) FROM Infusions WHERE day = 'Friday';

-- ? Brand name of the drug with generic name docetaxel.
-- ? What is docetaxel sold as?
SELECT brand_name FROM Drugs WHERE generic_name = 'docetaxel';

-- ? Generic name of the drug with brand name Oxanor.
-- ? What's the active ingredient in Oxanor?
SELECT generic_name FROM Drugs WHERE brand_name = 'Oxanor';

-- ? MRNs of infusions in chair 4, without repeats.
-- ? Distinct medical record numbers of people who sat in seat 4.
SELECT DISTINCT mrn FROM Infusions WHERE chair = 4;

-- ? MRNs with exactly 4 infusions.
-- ? Medical record numbers of people who had 4 drips, no more and no less.
SELECT mrn FROM Infusions GROUP BY mrn HAVING count(*) = 4;

-- ? MRNs of patients at stage 4.
-- ? Medical record numbers of people whose cancer is stage 4.
SELECT mrn FROM Patients WHERE stage = 4;

-- ? Generic names of drugs with no infusion whose reaction was fever.
-- ? Which medicines never brought on a fever? Non-brand names.
SELECT generic_name FROM Drugs WHERE drug_id NOT IN (SELECT agent FROM Infusions WHERE reaction = 'fever');

-- ? Distinct generic names of drugs with an infusion whose reaction was not fever.
-- ? Which different medicines brought on something other than fever? Non-brand names.
SELECT DISTINCT T1.generic_name FROM Drugs AS T1 JOIN Infusions AS T2 ON T1.drug_id = T2.agent WHERE T2.reaction != 'fever';

-- ? Chairs used on both Tuesday and Thursday.
-- ? Which seats were occupied on a Tuesday and on a Thursday too?
SELECT chair FROM Infusions WHERE day = 'Tuesday' INTERSECT SELECT chair FROM Infusions WHERE day = 'Thursday';

-- ? Names of oncologists whose clinic day is Tuesday or Thursday.
-- ? Which consultants hold their clinic on either Tuesday or Thursday?
SELECT name FROM Oncologists WHERE clinic_day = 'Tuesday' OR clinic_day = 'Thursday';

-- ? Day with the most infusions.
-- ? When in the week do we give the most drips?
SELECT day FROM Infusions GROUP BY day ORDER BY count(*) DESC LIMIT 1;

-- ? Day with the highest average wait minutes.
-- ? When in the week are people kept waiting longest on average?
SELECT day FROM Infusions GROUP BY day ORDER BY avg(wait_mins) DESC LIMIT 1;

-- ? Show patient name, generic and brand names, dose and reaction for infusions of patients under the care of Freya Gunn.
-- ? For each drip given to Freya Gunn's patients, say who got it and the medicine's generic and trade names. Add how much and what side effect followed.
SELECT T2.name, T3.generic_name, T3.brand_name, T1.dose_mg, T1.reaction FROM Infusions AS T1 JOIN Patients AS T2 ON T1.mrn = T2.mrn JOIN Drugs AS T3 ON T1.agent = T3.drug_id JOIN Oncologists AS T4 ON T2.under_care_of = T4.id WHERE T4.name = 'Freya Gunn';

-- ? Patient names by stage, descending.
-- ? List people from the most advanced cancer to the least.
SELECT name FROM Patients ORDER BY stage DESC;

-- ? Patient names by BSA, ascending.
-- ? List people from smallest body surface area to largest.
SELECT name FROM Patients ORDER BY bsa ASC;

-- ? Names of patients whose cycles done are fewer than cycles planned.
-- ? Who still has rounds to go?
SELECT name FROM Patients WHERE cycles_done < cycles_planned;

-- ? Brand names of drugs that cause hair loss with a vial cost not above 300.
-- ? Which medicines make you go bald and are 300 a bottle or less? Trade names.
SELECT brand_name FROM Drugs WHERE causes_hair_loss = 'Y' AND vial_cost <= 300;

-- ? Total dose infused of the drug with the lowest vial cost.
-- ? How many mg of the cheapest medicine have we given altogether?
SELECT sum(dose_mg) FROM Infusions WHERE agent = (SELECT drug_id FROM Drugs ORDER BY vial_cost ASC LIMIT 1);

-- ? Names of oncologists with at least 2 stage 3 patients.
-- ? Which consultants look after 2 or more people at stage 3?
SELECT T1.name FROM Oncologists AS T1 JOIN Patients AS T2 ON T1.id = T2.under_care_of WHERE T2.stage = 3 GROUP BY T1.id HAVING count(*) >= 2;

-- ? clinic day of Leo Amadi
-- ? When does Leo Amadi see patients?
SELECT clinic_day FROM Oncologists WHERE name = 'Leo Amadi';

-- ? Different reactions patients had to infusions?
-- ? list the distinct side effects weve seen
SELECT DISTINCT reaction FROM Infusions;

-- ? How many patients have had no infusion?
-- ? Count people yet to get their first drip.
SELECT count(*) FROM Patients WHERE mrn NOT IN (SELECT mrn FROM Infusions);

-- ? Average vial cost of the day unit's drugs
-- ? What's a bottle of chemo cost on average?
SELECT avg(vial_cost) FROM Drugs;
