CREATE TABLE element (atomic_no int PRIMARY KEY, name text, symbol text, block text, period int, melt_pt real, boil_pt real, density real, disc_yr int, discoverer text);
CREATE TABLE isotope (iso_id int PRIMARY KEY, label text, elem int REFERENCES element(atomic_no), mass_number int, neutrons int, abundance_pct real, half_life_days real, is_stable text);
CREATE TABLE decay (parent_iso int REFERENCES isotope(iso_id), daughter_iso int REFERENCES isotope(iso_id), mode text, energy_mev real, branch_pct real);
CREATE TABLE application (id int PRIMARY KEY, iso_id int REFERENCES isotope(iso_id), field text, purpose text, first_used_yr int);
INSERT INTO element VALUES (27,'Cobalt','Co','d',4,1495,2927,8.9,1735,'Georg Brandt'),(28,'Nickel','Ni','d',4,1455,2913,8.9,1751,'Axel Cronstedt'),(53,'Iodine','I','p',5,114,184,4.9,1811,'Bernard Courtois');
INSERT INTO isotope VALUES (1,'Co-60',27,60,33,0,1925,'N'),(2,'Ni-60',28,60,32,26.2,NULL,'Y'),(3,'I-131',53,131,78,0,8,'N');
INSERT INTO decay VALUES (1,2,'beta minus',2.8,100),(3,2,'alpha',0.9,2);
INSERT INTO application VALUES (1,1,'Industry','weld imaging',1950),(2,3,'Medicine','thyroid therapy',1941);

-- ? Which element melts at the highest temperature? Give its name and symbol.
-- ? Show the name and symbol of the element with the greatest melting point.
SELECT name, symbol FROM element ORDER BY melt_pt DESC LIMIT 1;

-- ? Which element boils at the lowest temperature? Give its name and symbol.
-- ? Show the name and symbol of the element with the smallest boiling point.
SELECT name, symbol FROM element ORDER BY boil_pt ASC LIMIT 1;

-- ? Who discovered the element that has the isotope I-131, and in which year?
-- ? Find the discoverer and discovery year for the element of the isotope labelled "I-131".
SELECT T1.discoverer, T1.disc_yr FROM element AS T1 JOIN isotope AS T2 ON T1.atomic_no = T2.elem WHERE T2.label = 'I-131';

-- ? How many stable isotopes does Nickel have?
-- ? Count the isotopes of the element Nickel that are stable.
SELECT count(*) FROM element AS T1 JOIN isotope AS T2 ON T1.atomic_no = T2.elem WHERE T1.name = 'Nickel' AND T2.is_stable = 'Y';

-- ? How many neutrons does Co-60 have?
-- ? Tell me the number of neutrons in the isotope Co-60.
SELECT neutrons FROM isotope WHERE label = 'Co-60';

-- ? Which element has the most isotopes? List its atomic number, name and the number of isotopes.
-- ? Return the atomic number and name of the element with the largest number of isotopes, along with that number.
SELECT T1.atomic_no, T1.name, count(*) FROM element AS T1 JOIN isotope AS T2 ON T1.atomic_no = T2.elem GROUP BY T1.atomic_no ORDER BY count(*) DESC LIMIT 1;

-- ? Which element has the isotope with the most neutrons? List its atomic number and name.
-- ? Return the atomic number and name of the element whose isotope has the highest neutron number.
SELECT T1.atomic_no, T1.name FROM element AS T1 JOIN isotope AS T2 ON T1.atomic_no = T2.elem ORDER BY T2.neutrons DESC LIMIT 1;

-- ? What are the labels of the isotopes that Co-60 decays into?
-- ? List the label of each daughter of the parent isotope Co-60.
SELECT T3.label FROM isotope AS T1 JOIN decay AS T2 ON T1.iso_id = T2.parent_iso JOIN isotope AS T3 ON T2.daughter_iso = T3.iso_id WHERE T1.label = 'Co-60';

-- ? What are the labels of the isotopes that decay into Ni-60?
-- ? List the label of each parent of the daughter isotope Ni-60.
SELECT T1.label FROM isotope AS T1 JOIN decay AS T2 ON T1.iso_id = T2.parent_iso JOIN isotope AS T3 ON T2.daughter_iso = T3.iso_id WHERE T3.label = 'Ni-60';

-- ? For each block, show the average density and the maximum boiling point of elements discovered before 1900.
-- ? Considering only elements found earlier than 1900, give every block with its mean density and highest boiling point.
SELECT block, avg(density), max(boil_pt) FROM element WHERE disc_yr < 1900 GROUP BY block;

-- ? Find the names of elements that have no stable isotope.
-- ? Which elements lack any isotope that is stable? Give their names.
SELECT name FROM element WHERE atomic_no NOT IN (SELECT elem FROM isotope WHERE is_stable = 'Y');

-- ? Find the different names of elements that have an unstable isotope.
-- ? Which elements have at least one isotope that is not stable? Give each name once.
SELECT DISTINCT T1.name FROM element AS T1 JOIN isotope AS T2 ON T1.atomic_no = T2.elem WHERE T2.is_stable = 'N';

-- ? Which isotopes are applied in both Medicine and Industry? Show their labels.
-- ? Give the labels of isotopes having an application in the field Medicine and also one in the field Industry.
SELECT T1.label FROM isotope AS T1 JOIN application AS T2 ON T1.iso_id = T2.iso_id WHERE T2.field = 'Medicine' INTERSECT SELECT T1.label FROM isotope AS T1 JOIN application AS T2 ON T1.iso_id = T2.iso_id WHERE T2.field = 'Industry';

-- ? Which distinct isotopes are applied in either Medicine or Industry? Show their labels.
-- ? Give the different labels of isotopes having an application in the field Medicine or Industry.
SELECT DISTINCT T1.label FROM isotope AS T1 JOIN application AS T2 ON T1.iso_id = T2.iso_id WHERE T2.field = 'Medicine' OR T2.field = 'Industry';

-- ? List the labels and mass numbers of unstable isotopes from the longest half life to the shortest.
-- ? For isotopes that are not stable, show label and mass number in descending order of half-life.
SELECT label, mass_number FROM isotope WHERE is_stable = 'N' ORDER BY half_life_days DESC;

-- ? What is the average half life of the isotopes without any application?
-- ? Some isotopes have no applications. Find their mean half-life in days.
SELECT avg(half_life_days) FROM isotope WHERE iso_id NOT IN (SELECT iso_id FROM application);

-- ? What is the most common mode among decays that release more than 2 MeV?
-- ? Looking at decays with energy above 2, which mode occurs most often?
SELECT mode FROM decay WHERE energy_mev > 2 GROUP BY mode ORDER BY count(*) DESC LIMIT 1;

-- ? Which decay modes release more than 2 MeV on average?
-- ? Show the modes of decay whose mean energy is above 2.
SELECT mode FROM decay GROUP BY mode HAVING avg(energy_mev) > 2;

-- ? What are the symbols of the elements denser than every element of period 5?
-- ? Find the symbol of each element whose density exceeds the maximum density in period 5.
SELECT symbol FROM element WHERE density > (SELECT max(density) FROM element WHERE period = 5);

-- ? Show the purpose and field of applications first used since 1945. Also list the isotope label and the name of its element.
-- ? For every application first used in 1945 or later, what are the purpose, field, isotope label and element name?
SELECT T1.purpose, T1.field, T2.label, T3.name FROM application AS T1 JOIN isotope AS T2 ON T1.iso_id = T2.iso_id JOIN element AS T3 ON T2.elem = T3.atomic_no WHERE T1.first_used_yr >= 1945;

-- ? How many isotopes belong to the element that was discovered earliest?
-- ? Count the isotopes of the element with the oldest discovery year.
SELECT count(*) FROM isotope WHERE elem = (SELECT atomic_no FROM element ORDER BY disc_yr ASC LIMIT 1);

-- ? Find the names of elements in period 4 with at least 3 isotopes whose abundance is over 1 percent.
-- ? Which period 4 elements have 3 or more isotopes more than 1 percent abundant? List the names.
SELECT T1.name FROM element AS T1 JOIN isotope AS T2 ON T1.atomic_no = T2.elem WHERE T1.period = 4 AND T2.abundance_pct > 1 GROUP BY T1.atomic_no HAVING count(*) >= 3;

-- ? Give the names of elements that were discovered after 1800 or have more than 5 isotopes.
-- ? Which elements either have a discovery year later than 1800 or over 5 isotopes? Show names.
SELECT name FROM element WHERE disc_yr > 1800 UNION SELECT T1.name FROM element AS T1 JOIN isotope AS T2 ON T1.atomic_no = T2.elem GROUP BY T1.atomic_no HAVING count(*) > 5;

-- ? In how many different fields are isotopes of Cobalt applied?
-- ? Count the distinct application fields for the element named Cobalt.
SELECT count(DISTINCT T1.field) FROM application AS T1 JOIN isotope AS T2 ON T1.iso_id = T2.iso_id JOIN element AS T3 ON T2.elem = T3.atomic_no WHERE T3.name = 'Cobalt';

-- ? Which isotopes are produced by some decay but never decay themselves? Give the ids.
-- ? List ids of isotopes that appear as a daughter and not as a parent.
SELECT daughter_iso FROM decay EXCEPT SELECT parent_iso FROM decay;

-- ? What are the melting and boiling points of the elements discovered by Georg Brandt?
-- ? At what temperatures do the elements Georg Brandt found melt and boil?
SELECT melt_pt, boil_pt FROM element WHERE discoverer = 'Georg Brandt';

-- ? Show the label and half life of the parent isotope in the most energetic alpha decay.
-- ? Which isotope undergoes the alpha mode decay with the highest energy? Give its label and half life.
SELECT T1.label, T1.half_life_days FROM isotope AS T1 JOIN decay AS T2 ON T1.iso_id = T2.parent_iso WHERE T2.mode = 'alpha' ORDER BY T2.energy_mev DESC LIMIT 1;

-- ? What is the highest energy of an alpha decay of any isotope?
-- ? Find the maximum energy among the decays in alpha mode.
SELECT max(energy_mev) FROM decay WHERE mode = 'alpha';

-- ? For each element, give the symbol and the smallest and largest mass number of its isotopes, ordered by atomic number.
-- ? List each element's symbol with the minimum and maximum isotope mass numbers. Sort from low atomic number to high.
SELECT T1.symbol, min(T2.mass_number), max(T2.mass_number) FROM element AS T1 JOIN isotope AS T2 ON T1.atomic_no = T2.elem GROUP BY T1.atomic_no ORDER BY T1.atomic_no ASC;

-- ? What are the purposes containing the word "therapy" for isotopes with a half life of no more than 10 days?
-- ? Among applications of isotopes whose half-life is at most 10 days, list the purposes that mention "therapy".
SELECT T1.purpose FROM application AS T1 JOIN isotope AS T2 ON T1.iso_id = T2.iso_id WHERE T1.purpose LIKE '%therapy%' AND T2.half_life_days <= 10;
