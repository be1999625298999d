CREATE TABLE Plants (plant_id int PRIMARY KEY, plant_name text, botanical_name text, plant_family text, life_form text);
CREATE TABLE Oils (oil_id int PRIMARY KEY, oil_name text, source_plant int REFERENCES Plants(plant_id), part_used text, extraction text, yield_pct real, refr_index real, spec_gravity real, odour text, phototoxic int);
CREATE TABLE Molecules (id int PRIMARY KEY, name text, chem_group text, boils_at int, odour text, is_allergen text);
CREATE TABLE Oil_Makeup (oil_id int REFERENCES Oils(oil_id), molecule_id int REFERENCES Molecules(id), low_pct real, high_pct real, rank int);
INSERT INTO Plants VALUES (1,'Bitter Orange','Citrus aurantium','Rutaceae','Tree'),(2,'Water Mint','Mentha aquatica','Lamiaceae','Herb');
INSERT INTO Oils VALUES (1,'Neroli',1,'Flower','Steam Distilled',0.1,1.468,0.87,'Floral',0),(2,'Bigarade',1,'Peel','Cold Pressed',0.6,1.474,0.85,'Citrus',1),(3,'Brook Mint',2,'Leaf','Steam Distilled',0.8,1.461,0.91,'Minty',0);
INSERT INTO Molecules VALUES (1,'Linalool','Alcohol',198,'Floral','Y'),(2,'Limonene','Terpene',176,'Citrus','Y'),(3,'Menthone','Ketone',207,'Minty','N');
INSERT INTO Oil_Makeup VALUES (1,1,28,44,1),(1,2,9,18,2),(2,2,92,96,1),(3,3,12,30,1);

-- ? Which oils smell Floral? Give their names and the plant part used.
-- ? List the name and part used of each oil whose odour is Floral.
SELECT oil_name, part_used FROM Oils WHERE odour = 'Floral';

-- ? Which different oils contain a molecule that smells Floral? Give their names.
-- ? List the distinct names of oils made up in part of a molecule whose odour is Floral.
SELECT DISTINCT T1.oil_name FROM Oils AS T1 JOIN Oil_Makeup AS T2 ON T1.oil_id = T2.oil_id JOIN Molecules AS T3 ON T2.molecule_id = T3.id WHERE T3.odour = 'Floral';

-- ? What are the refractive index and specific gravity of Neroli, and how is it extracted?
-- ? Show the refractive index, specific gravity and extraction method for the oil Neroli.
SELECT refr_index, spec_gravity, extraction FROM Oils WHERE oil_name = 'Neroli';

-- ? What are the botanical name and family of the plant that Neroli comes from?
-- ? For the source plant of the oil Neroli, give its botanical name and plant family.
SELECT T1.botanical_name, T1.plant_family FROM Plants AS T1 JOIN Oils AS T2 ON T1.plant_id = T2.source_plant WHERE T2.oil_name = 'Neroli';

-- ? Which plant gives the most oils? Show its id and name.
-- ? Find the id and name of the plant that is the source of the largest number of oils.
SELECT T1.plant_id, T1.plant_name FROM Plants AS T1 JOIN Oils AS T2 ON T1.plant_id = T2.source_plant GROUP BY T1.plant_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which plant gives the oil with the best yield? Show its id and name.
-- ? Find the id and name of the source plant of the oil with the largest yield percentage.
SELECT T1.plant_id, T1.plant_name FROM Plants AS T1 JOIN Oils AS T2 ON T1.plant_id = T2.source_plant ORDER BY T2.yield_pct DESC LIMIT 1;

-- ? List the molecules in Neroli by name with their low and high percentages, ordered by rank.
-- ? Give the name, low percent and high percent of each molecule making up Neroli. Sort by rank ascending.
SELECT T3.name, T2.low_pct, T2.high_pct FROM Oils AS T1 JOIN Oil_Makeup AS T2 ON T1.oil_id = T2.oil_id JOIN Molecules AS T3 ON T2.molecule_id = T3.id WHERE T1.oil_name = 'Neroli' ORDER BY T2.rank ASC;

-- ? Rank the Terpene molecules from the lowest boiling to the highest. Show name and odour.
-- ? List the names and odours of molecules in the chemical group Terpene by ascending boiling temperature.
SELECT name, odour FROM Molecules WHERE chem_group = 'Terpene' ORDER BY boils_at ASC;

-- ? In how many oils does Limonene have rank 1?
-- ? Count the oils whose makeup lists the molecule Limonene at rank 1.
SELECT count(*) FROM Oil_Makeup AS T1 JOIN Molecules AS T2 ON T1.molecule_id = T2.id WHERE T2.name = 'Limonene' AND T1.rank = 1;

-- ? Name the oils that contain both Linalool and Limonene.
-- ? Which oils have the molecule Linalool as well as the molecule Limonene? Give oil names.
SELECT T1.oil_name FROM Oils AS T1 JOIN Oil_Makeup AS T2 ON T1.oil_id = T2.oil_id JOIN Molecules AS T3 ON T2.molecule_id = T3.id WHERE T3.name = 'Linalool' INTERSECT SELECT T1.oil_name FROM Oils AS T1 JOIN Oil_Makeup AS T2 ON T1.oil_id = T2.oil_id JOIN Molecules AS T3 ON T2.molecule_id = T3.id WHERE T3.name = 'Limonene';

-- ? How many different oils contain Linalool or Limonene?
-- ? Count the distinct oils having either the molecule Linalool or the molecule Limonene.
SELECT count(DISTINCT T1.oil_id) FROM Oil_Makeup AS T1 JOIN Molecules AS T2 ON T1.molecule_id = T2.id WHERE T2.name = 'Linalool' OR T2.name = 'Limonene';

-- ? Which oils contain no allergen and are not phototoxic? List their names.
-- ? Name the non-phototoxic oils in which none of the molecules is an allergen.
SELECT oil_name FROM Oils WHERE phototoxic = 0 AND oil_id NOT IN (SELECT T1.oil_id FROM Oil_Makeup AS T1 JOIN Molecules AS T2 ON T1.molecule_id = T2.id WHERE T2.is_allergen = 'Y');

-- ? Which oils contain at least 2 allergens? List their names and odours.
-- ? Give the name and odour of oils in which 2 or more of the molecules are allergens.
SELECT T1.oil_name, T1.odour FROM Oils AS T1 JOIN Oil_Makeup AS T2 ON T1.oil_id = T2.oil_id JOIN Molecules AS T3 ON T2.molecule_id = T3.id WHERE T3.is_allergen = 'Y' GROUP BY T1.oil_id HAVING count(*) >= 2;

-- ? For each extraction method, show the number of oils and their lowest, average and highest yield.
-- ? List the extractions. For each give the oil count, minimum yield, mean yield and maximum yield.
SELECT extraction, count(*), min(yield_pct), avg(yield_pct), max(yield_pct) FROM Oils GROUP BY extraction;

-- ? Which plant part is used most often for Steam Distilled oils?
-- ? Among oils whose extraction is Steam Distilled, what is the most common part used?
SELECT part_used FROM Oils WHERE extraction = 'Steam Distilled' GROUP BY part_used ORDER BY count(*) DESC LIMIT 1;

-- ? Which plant family is used most often for phototoxic oils?
-- ? Among oils that are phototoxic, what is the most common family of the source plant?
SELECT T1.plant_family FROM Plants AS T1 JOIN Oils AS T2 ON T1.plant_id = T2.source_plant WHERE T2.phototoxic = 1 GROUP BY T1.plant_family ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average specific gravity of Leaf oils that come from a Herb?
-- ? For oils using the Leaf of a plant with the life form Herb, find the mean specific gravity.
SELECT avg(T2.spec_gravity) FROM Plants AS T1 JOIN Oils AS T2 ON T1.plant_id = T2.source_plant WHERE T2.part_used = 'Leaf' AND T1.life_form = 'Herb';

-- ? Which molecule occurs in the most oils? Give its name, chemical group and the number of oils.
-- ? Show the name and group of the most widespread molecule, along with how many oils contain it.
SELECT T2.name, T2.chem_group, count(*) FROM Oil_Makeup AS T1 JOIN Molecules AS T2 ON T1.molecule_id = T2.id GROUP BY T2.id ORDER BY count(*) DESC LIMIT 1;

-- ? What distinct chemical groups are found in the oils of Bitter Orange?
-- ? List the different chem groups of molecules in oils sourced from the plant Bitter Orange.
SELECT DISTINCT T4.chem_group FROM Plants AS T1 JOIN Oils AS T2 ON T1.plant_id = T2.source_plant JOIN Oil_Makeup AS T3 ON T2.oil_id = T3.oil_id JOIN Molecules AS T4 ON T3.molecule_id = T4.id WHERE T1.plant_name = 'Bitter Orange';

-- ? Which odours belong to some molecule but to no oil?
-- ? List the molecule odours that are not the odour of any oil.
SELECT odour FROM Molecules EXCEPT SELECT odour FROM Oils;

-- ? Which odours belong to an oil or to a molecule?
-- ? List all odours of oils and of molecules together.
SELECT odour FROM Oils UNION SELECT odour FROM Molecules;

-- ? Give the common and botanical names of plants with no Cold Pressed oil.
-- ? Which plants are not the source of any oil extracted as Cold Pressed? Show plant name and botanical name.
SELECT plant_name, botanical_name FROM Plants WHERE plant_id NOT IN (SELECT source_plant FROM Oils WHERE extraction = 'Cold Pressed');

-- ? Show the names and yields of oils with a greater refractive index than Brook Mint.
-- ? Which oils have a refractive index above that of Brook Mint? Give name and yield percentage.
SELECT oil_name, yield_pct FROM Oils WHERE refr_index > (SELECT refr_index FROM Oils WHERE oil_name = 'Brook Mint');

-- ? How many molecules make up the oil with the lowest yield?
-- ? Count the molecules in the oil whose yield percentage is smallest.
SELECT count(*) FROM Oil_Makeup WHERE oil_id = (SELECT oil_id FROM Oils ORDER BY yield_pct ASC LIMIT 1);

-- ? At what temperature do molecules boil on average if their low percentage exceeds 20 in some oil?
-- ? Find the mean boiling temperature of the molecules that have a low percent above 20 in at least one oil.
SELECT avg(boils_at) FROM Molecules WHERE id IN (SELECT molecule_id FROM Oil_Makeup WHERE low_pct > 20);

-- ? Which oil has the greatest high percentage of Menthone? Give its name and that percentage.
-- ? For the molecule Menthone, show the oil name and high percent where the high percent is largest.
SELECT T1.oil_name, T2.high_pct FROM Oils AS T1 JOIN Oil_Makeup AS T2 ON T1.oil_id = T2.oil_id JOIN Molecules AS T3 ON T2.molecule_id = T3.id WHERE T3.name = 'Menthone' ORDER BY T2.high_pct DESC LIMIT 1;

-- ? Which plant families have oils with an average yield below 0.5 percent?
-- ? List the families of plants for which the mean oil yield is under 0.5.
SELECT T1.plant_family FROM Plants AS T1 JOIN Oils AS T2 ON T1.plant_id = T2.source_plant GROUP BY T1.plant_family HAVING avg(T2.yield_pct) < 0.5;

-- ? Name the plants that give oil from both the Flower and the Peel.
-- ? Which plants are the source of an oil using the part Flower and an oil using the part Peel? Give plant names.
SELECT T1.plant_name FROM Plants AS T1 JOIN Oils AS T2 ON T1.plant_id = T2.source_plant WHERE T2.part_used = 'Flower' INTERSECT SELECT T1.plant_name FROM Plants AS T1 JOIN Oils AS T2 ON T1.plant_id = T2.source_plant WHERE T2.part_used = 'Peel';

-- ? How many plants have a botanical name starting with "Mentha" and are not a Tree?
-- ? Count the plants whose life form is other than Tree and whose botanical name begins with "Mentha".
SELECT count(*) FROM Plants WHERE botanical_name LIKE 'Mentha%' AND life_form != 'Tree';

-- ? For each plant, show its name and life form, and how many different parts are used for oil.
-- ? List every plant's name, life form and the count of distinct parts used in its oils.
SELECT T1.plant_name, T1.life_form, count(DISTINCT T2.part_used) FROM Plants AS T1 JOIN Oils AS T2 ON T1.plant_id = T2.source_plant GROUP BY T1.plant_id;

-- ? Which chemical groups have more than 3 allergens that do not boil below 180 degrees?
-- ? List the groups with over 3 molecules that are allergens and boil at 180 or higher.
SELECT chem_group FROM Molecules WHERE is_allergen = 'Y' AND boils_at >= 180 GROUP BY chem_group HAVING count(*) > 3;
