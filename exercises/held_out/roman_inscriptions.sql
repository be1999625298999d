CREATE TABLE site (site_id int PRIMARY KEY, latin_name text, modern_name text, kind text);
CREATE TABLE stone (id int PRIMARY KEY, kind text, rock text, found_at int REFERENCES site(site_id), carved_yr int, found_yr text, ht_cm real, num_lines int, broken int);
CREATE TABLE individual (id int PRIMARY KEY, name text, status text, age_at_death int, origin int REFERENCES site(site_id));
CREATE TABLE dedication (stone_id int REFERENCES stone(id), set_up_by int REFERENCES individual(id), in_memory_of int REFERENCES individual(id), cost_denarii int);
INSERT INTO site VALUES (1,'Vallis Alba','Whitedale','fort'),(2,'Pons Novus','Newbridge','market town');
INSERT INTO stone VALUES (1,'tombstone','red sandstone',1,142,'1878',130,7,0),(2,'altar','limestone',1,210,'1931',85,5,1),(3,'tombstone','limestone',2,188,'1964',110,9,1);
INSERT INTO individual VALUES (1,'Aulus Verus','soldier',38,2),(2,'Flavia Prisca','freedwoman',61,1),(3,'Titus Celer','trader',45,2);
INSERT INTO dedication VALUES (1,2,1,200),(2,3,1,90),(3,3,2,350);

-- ? Give the carved year of stone 2.
-- ? When was inscription 2 cut?
SELECT carved_yr FROM stone WHERE id = 2;

-- ? Give the found year of stone 2.
-- ? When was inscription 2 dug up?
SELECT found_yr FROM stone WHERE id = 2;

-- ? Modern name of the site with Latin name Pons Novus.
-- ? What is Pons Novus called today?
SELECT modern_name FROM site WHERE latin_name = 'Pons Novus';

-- ? Latin name of the site with modern name Newbridge.
-- ? What did the Romans call Newbridge?
SELECT latin_name FROM site WHERE modern_name = 'Newbridge';

-- ? Show each stone's id and its kind.
-- ? List the inscription ids with the type of monument.
SELECT id, kind FROM stone;

-- ? Show each stone's id and its site's kind.
-- ? List the inscription ids with the type of place they turned up in.
SELECT T1.id, T2.kind FROM stone AS T1 JOIN site AS T2 ON T1.found_at = T2.site_id;

-- ? Distinct names of individuals who set up a dedication in memory of Flavia Prisca.
-- ? Which different people commemorated Flavia Prisca?
SELECT DISTINCT T2.name FROM dedication AS T1 JOIN individual AS T2 ON T1.set_up_by = T2.id JOIN individual AS T3 ON T1.in_memory_of = T3.id WHERE T3.name = 'Flavia Prisca';

-- ? Distinct names of individuals in whose memory Flavia Prisca set up a dedication.
-- ? Which different people were commemorated by Flavia Prisca?
SELECT DISTINCT T3.name FROM dedication AS T1 JOIN individual AS T2 ON T1.set_up_by = T2.id JOIN individual AS T3 ON T1.in_memory_of = T3.id WHERE T2.name = 'Flavia Prisca';

-- ? How many limestone stones are there?
-- ? Count the monuments cut from limestone.
SELECT count(*) FROM stone WHERE rock = 'limestone';

-- ? How many lines are there on limestone stones in total?
-- ? Add up the rows of text on monuments cut from limestone.
SELECT sum(num_lines) FROM stone WHERE rock = 'limestone';

-- ? What is the highest age at death?
-- ? How old did the longest-lived person get?
SELECT max(age_at_death) FROM individual;

-- ? Name the individual with the highest age at death.
-- ? Who lived longest?
SELECT name FROM individual ORDER BY age_at_death DESC LIMIT 1;

-- ? Modern name of the site where the most stones were found.
-- ? Which place yielded the most monuments? Use today's name.
SELECT T1.modern_name FROM site AS T1 JOIN stone AS T2 ON T1.site_id = T2.found_at GROUP BY T1.site_id ORDER BY count(*) DESC LIMIT 1;

-- ? Modern name of the site where the stone of greatest height was found.
-- ? Which place yielded the tallest monument? Use today's name.
SELECT T1.modern_name FROM site AS T1 JOIN stone AS T2 ON T1.site_id = T2.found_at ORDER BY T2.ht_cm DESC LIMIT 1;

-- ? Latin names of sites where no altar was found.
-- ? Which places have yielded no altar? Roman names.
SELECT latin_name FROM site WHERE site_id NOT IN (SELECT found_at FROM stone WHERE kind = 'altar');

-- ? Latin names of sites where a stone other than an altar was found.
-- ? Which places have yielded something that's not an altar? Roman names.
SELECT latin_name FROM site WHERE site_id IN (SELECT found_at FROM stone WHERE kind != 'altar');

-- ? Which rocks are used for both an altar and a tombstone?
-- ? From what material was an altar cut and a tombstone too?
SELECT rock FROM stone WHERE kind = 'altar' INTERSECT SELECT rock FROM stone WHERE kind = 'tombstone';

-- ? Which distinct rocks are used for an altar or a tombstone?
-- ? From what different materials was either an altar or a tombstone cut?
SELECT DISTINCT rock FROM stone WHERE kind = 'altar' OR kind = 'tombstone';

-- ? Ids of individuals who set up at least 2 dedications.
-- ? Who put up 2 or more memorials? Give ids.
SELECT set_up_by FROM dedication GROUP BY set_up_by HAVING count(*) >= 2;

-- ? Ids of individuals who set up at least 2 dedications with a cost under 400 denarii each.
-- ? Who put up 2 or more memorials cheaper than 400 apiece? Give ids.
SELECT set_up_by FROM dedication WHERE cost_denarii < 400 GROUP BY set_up_by HAVING count(*) >= 2;

-- ? Stone ids by found year, descending.
-- ? Monument ids from the latest discovery to the first.
SELECT id FROM stone ORDER BY found_yr DESC;

-- ? Stone ids by carved year, ascending.
-- ? Monument ids from the most ancient to the last one cut.
SELECT id FROM stone ORDER BY carved_yr ASC;

-- ? For broken stones give the id, rock, and carved and found years. Also the height.
-- ? List damaged monuments: id, material, when cut, when discovered, how tall.
SELECT id, rock, carved_yr, found_yr, ht_cm FROM stone WHERE broken = 1;

-- ? Ids of unbroken stones found at a fort with a height of no less than 100.
-- ? Which intact monuments from a fort stand 100 cm or taller? Ids.
SELECT T1.id FROM stone AS T1 JOIN site AS T2 ON T1.found_at = T2.site_id WHERE T1.broken = 0 AND T2.kind = 'fort' AND T1.ht_cm >= 100;

-- ? Status of Titus Celer?
-- ? what was Titus Celer's social standing
SELECT status FROM individual WHERE name = 'Titus Celer';

-- ? Average cost in denarii of a dedication.
-- ? What did people spend on a memorial on average?
SELECT avg(cost_denarii) FROM dedication;

-- ? Names of individuals whose origin is Pons Novus.
-- ? who came from Pons Novus
SELECT T1.name FROM individual AS T1 JOIN site AS T2 ON T1.origin = T2.site_id WHERE T2.latin_name = 'Pons Novus';

-- ? How many individuals have an age at death under 40?
-- ? how many died before turning 40
SELECT count(*) FROM individual WHERE age_at_death < 40;
