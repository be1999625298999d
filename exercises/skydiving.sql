CREATE TABLE dropzone (dz_id int PRIMARY KEY, dz_name text, region text, elev_ft int, ticket_price real);
CREATE TABLE jumper (id int PRIMARY KEY, full_name text, licence text, wt_kg real, home_dz int REFERENCES dropzone(dz_id), prior_jumps int);
CREATE TABLE rig (rig_id int PRIMARY KEY, label text, main_sqft int, reserve_sqft int, aad_fitted text, repack_due text);
CREATE TABLE jump (jump_id int PRIMARY KEY, jumper_id int REFERENCES jumper(id), packed_by int REFERENCES jumper(id), rig_id int REFERENCES rig(rig_id), dz_id int REFERENCES dropzone(dz_id), discipline text, exit_alt int, deploy_alt int, freefall_secs int);
INSERT INTO dropzone VALUES (1,'Hare Field','North',310,26),(2,'Salt Flats','South',20,31);
INSERT INTO jumper VALUES (1,'Lena Brandt','D',62,1,900),(2,'Omar Reyes','B',84,2,75);
INSERT INTO rig VALUES (1,'Red 5',150,160,'Y','2025-03-01'),(2,'Old Blue',210,190,'N','2024-11-15');
INSERT INTO jump VALUES (1,1,2,1,2,'Wingsuit',13500,4500,130),(2,2,2,2,1,'Belly Formation',12000,3500,52);

-- ? What is the highest exit altitude of any jump?
-- ? What's the highest anybody has left the plane?
SELECT max(exit_alt) FROM jump;

-- ? What is the lowest deploy altitude of any jump?
-- ? What's the lowest anybody has opened their parachute?
SELECT min(deploy_alt) FROM jump;

-- ? What discipline was the jump with the lowest deploy altitude?
-- ? On the skydive where the parachute opened lowest, what was the style?
SELECT discipline FROM jump ORDER BY deploy_alt ASC LIMIT 1;

-- ? How many jumps were packed by Omar Reyes?
-- ? For how many skydives did Omar Reyes fold the parachute?
SELECT count(*) FROM jump AS T1 JOIN jumper AS T2 ON T1.packed_by = T2.id WHERE T2.full_name = 'Omar Reyes';

-- ? How many logged jumps have Omar Reyes as the jumper?
-- ? How many of the recorded skydives did Omar Reyes make himself?
SELECT count(*) FROM jump AS T1 JOIN jumper AS T2 ON T1.jumper_id = T2.id WHERE T2.full_name = 'Omar Reyes';

-- ? How many prior jumps does Omar Reyes have?
-- ? How many skydives had Omar Reyes done before our records began?
SELECT prior_jumps FROM jumper WHERE full_name = 'Omar Reyes';

-- ? Full names of jumpers whose home dropzone is Salt Flats.
-- ? Who is based at Salt Flats?
SELECT T1.full_name FROM jumper AS T1 JOIN dropzone AS T2 ON T1.home_dz = T2.dz_id WHERE T2.dz_name = 'Salt Flats';

-- ? Full names of jumpers who made a jump at the dropzone Salt Flats.
-- ? Who has skydived at Salt Flats?
SELECT DISTINCT T1.full_name FROM jumper AS T1 JOIN jump AS T2 ON T1.id = T2.jumper_id JOIN dropzone AS T3 ON T2.dz_id = T3.dz_id WHERE T3.dz_name = 'Salt Flats';

-- ? Labels of rigs with a main of over 170 square feet.
-- ? Which kits have a primary canopy bigger than 170?
SELECT label FROM rig WHERE main_sqft > 170;

-- ? Labels of rigs with a reserve of not over 170 square feet.
-- ? Which kits have a backup canopy no bigger than 170?
SELECT label FROM rig WHERE reserve_sqft <= 170;

-- ? Labels of rigs whose reserve is larger than their main.
-- ? In which kits is the backup canopy bigger than the primary?
SELECT label FROM rig WHERE reserve_sqft > main_sqft;

-- ? Which discipline has the most jumps?
-- ? What style of skydive is done most?
SELECT discipline FROM jump GROUP BY discipline ORDER BY count(*) DESC LIMIT 1;

-- ? Which discipline has the most freefall seconds on average?
-- ? What style of skydive gives the longest mean fall?
SELECT discipline FROM jump GROUP BY discipline ORDER BY avg(freefall_secs) DESC LIMIT 1;

-- ? Count the rigs never used in a Wingsuit jump.
-- ? How many kits have not been on any Wingsuit skydive?
SELECT count(*) FROM rig WHERE rig_id NOT IN (SELECT rig_id FROM jump WHERE discipline = 'Wingsuit');

-- ? Count the different rigs used in a jump that was not Wingsuit.
-- ? How many distinct kits have been on a skydive other than Wingsuit?
SELECT count(DISTINCT rig_id) FROM jump WHERE discipline != 'Wingsuit';

-- ? Jumper ids with both a Wingsuit and a Belly Formation jump at exit altitude above 10000.
-- ? Ids of people who have done Wingsuit and also Belly Formation, each time leaving the plane higher than 10000 feet.
SELECT jumper_id FROM jump WHERE discipline = 'Wingsuit' AND exit_alt > 10000 INTERSECT SELECT jumper_id FROM jump WHERE discipline = 'Belly Formation' AND exit_alt > 10000;

-- ? Distinct jumper ids with either a Wingsuit or a Belly Formation jump.
-- ? Ids of the different people who have done Wingsuit or Belly Formation.
SELECT DISTINCT jumper_id FROM jump WHERE discipline = 'Wingsuit' OR discipline = 'Belly Formation';

-- ? List jumpers' full names and licences in descending weight.
-- ? Show who our skydivers are and what permit they hold, heavy to light.
SELECT full_name, licence FROM jumper ORDER BY wt_kg DESC;

-- ? List jumpers' full names and weights in ascending prior jumps.
-- ? Show who our skydivers are and how heavy, from fewest earlier skydives to most.
SELECT full_name, wt_kg FROM jumper ORDER BY prior_jumps ASC;

-- ? Show each jump's id with its exit and deploy altitudes. Also give the rig label and the dropzone name.
-- ? Per skydive: id, height on leaving the plane, height on opening, which kit, and at what centre.
SELECT T1.jump_id, T1.exit_alt, T1.deploy_alt, T2.label, T3.dz_name FROM jump AS T1 JOIN rig AS T2 ON T1.rig_id = T2.rig_id JOIN dropzone AS T3 ON T1.dz_id = T3.dz_id;

-- ? Names of dropzones in region North with at least 50 jumps.
-- ? Which North centres have seen 50 or more skydives?
SELECT T1.dz_name FROM dropzone AS T1 JOIN jump AS T2 ON T1.dz_id = T2.dz_id WHERE T1.region = 'North' GROUP BY T1.dz_id HAVING count(*) >= 50;

-- ? Names of dropzones in region North with elevation of at least 50.
-- ? Which North centres lie 50 feet or more above the sea?
SELECT dz_name FROM dropzone WHERE region = 'North' AND elev_ft >= 50;

-- ? How many jumps were made at the dropzone with the lowest ticket price?
-- ? Count the skydives at the cheapest centre.
SELECT count(*) FROM jump WHERE dz_id = (SELECT dz_id FROM dropzone ORDER BY ticket_price ASC LIMIT 1);

-- ? What is the ticket price at the dropzone with the fewest jumps?
-- ? How much does the least busy centre charge?
SELECT T1.ticket_price FROM dropzone AS T1 JOIN jump AS T2 ON T1.dz_id = T2.dz_id GROUP BY T1.dz_id ORDER BY count(*) ASC LIMIT 1;

-- ? Give the repack due date of rig Red 5.
-- ? When does Red 5 need repacking?
SELECT repack_due FROM rig WHERE label = 'Red 5';

-- ? How many rigs have AAD fitted = N?
-- ? Count kits marked N for an automatic activation device.
SELECT count(*) FROM rig WHERE aad_fitted = 'N';

-- ? Average weight of jumpers for each licence; show the licence last.
-- ? How heavy is the mean skydiver per permit class? Put the figure before the class.
SELECT avg(wt_kg), licence FROM jumper GROUP BY licence;

-- ? What regions have dropzones? No duplicates.
-- ? in which different parts of the country can i skydive
SELECT DISTINCT region FROM dropzone;

-- ? Total freefall seconds of all jumpers' jumps.
-- ? How long has everyone spent falling, added up?
SELECT sum(freefall_secs) FROM jump;

-- ? Full names of licence D jumpers with weight under 70 and more than 500 prior jumps.
-- ? Who holds a D permit, is lighter than 70 kilos and came with over 500 earlier skydives?
SELECT full_name FROM jumper WHERE licence = 'D' AND wt_kg < 70 AND prior_jumps > 500;

-- ? Show all columns for dropzone Hare Field.
-- ? tell me everything about Hare Field
SELECT * FROM dropzone WHERE dz_name = 'Hare Field';
