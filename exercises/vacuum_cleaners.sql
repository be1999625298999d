CREATE TABLE Vacuums (vacuum_id int PRIMARY KEY, vacuum_name text, body_style text, suction_aw int, input_w int, bin_litres real, cord_m real, hose_m real, weight_kg real, bagless int, rrp real);
CREATE TABLE Surfaces (surface_code text PRIMARY KEY, description text, pile_mm int);
CREATE TABLE Pickup_Trials (trial_id int PRIMARY KEY, cleaner int REFERENCES Vacuums(vacuum_id), laid_on text REFERENCES Surfaces(surface_code), debris text, grams_spread int, grams_collected int, strokes int, decibels int);
CREATE TABLE Attachments (id int PRIMARY KEY, name text, powered int, weight_kg real);
CREATE TABLE Box_Contents (vacuum_id int REFERENCES Vacuums(vacuum_id), tool int REFERENCES Attachments(id), qty int);
INSERT INTO Vacuums VALUES (1,'Dustmaster 300','Upright',210,850,2.5,9,3,7.2,1,249),(2,'Tortoise','Cylinder',260,700,4,7,1.8,5.5,0,179),(3,'Wisp','Stick',120,350,0.6,0,0,2.4,1,329);
INSERT INTO Surfaces VALUES ('DP','Deep Carpet',18),('HW','Oak Boards',0),('LP','Loop Rug',6);
INSERT INTO Pickup_Trials VALUES (1,1,'DP','Fine Sand',100,82,5,78),(2,2,'HW','Rice',50,50,2,66);
INSERT INTO Attachments VALUES (1,'Crevice Tool',0,0.1),(2,'Turbo Brush',1,0.7);
INSERT INTO Box_Contents VALUES (1,1,2),(1,2,1),(2,1,1);

-- ? Which bagless vacuum has the longest cord? Give its name and recommended retail price.
-- ? Show the name and RRP of the cleaner with the greatest cord length among those needing no bag.
SELECT vacuum_name, rrp FROM Vacuums WHERE bagless = 1 ORDER BY cord_m DESC LIMIT 1;

-- ? Which bagged vacuum has the longest hose? Give its name and recommended retail price.
-- ? Show the name and RRP of the cleaner with the greatest hose length among those that are not bagless.
SELECT vacuum_name, rrp FROM Vacuums WHERE bagless = 0 ORDER BY hose_m DESC LIMIT 1;

-- ? For each body style, give the average suction, the average input power and the lowest price.
-- ? Show the body styles with mean suction air watts and mean input watts. Also list the cheapest RRP of each.
SELECT body_style, avg(suction_aw), avg(input_w), min(rrp) FROM Vacuums GROUP BY body_style;

-- ? List the names and weights of the attachments that come with Dustmaster 300.
-- ? What tools are in the box of Dustmaster 300, and how heavy is each?
SELECT T3.name, T3.weight_kg FROM Vacuums AS T1 JOIN Box_Contents AS T2 ON T1.vacuum_id = T2.vacuum_id JOIN Attachments AS T3 ON T2.tool = T3.id WHERE T1.vacuum_name = 'Dustmaster 300';

-- ? List the names and weights of the vacuums that come with a Turbo Brush.
-- ? What cleaners have the Turbo Brush in the box, and how heavy is each?
SELECT T1.vacuum_name, T1.weight_kg FROM Vacuums AS T1 JOIN Box_Contents AS T2 ON T1.vacuum_id = T2.vacuum_id JOIN Attachments AS T3 ON T2.tool = T3.id WHERE T3.name = 'Turbo Brush';

-- ? Which vacuums come without any powered attachment? Show the names.
-- ? Name the cleaners whose box contains no tool that is powered.
SELECT vacuum_name FROM Vacuums WHERE vacuum_id NOT IN (SELECT T1.vacuum_id FROM Box_Contents AS T1 JOIN Attachments AS T2 ON T1.tool = T2.id WHERE T2.powered = 1);

-- ? How many grams were spread and collected in total on Deep Carpet?
-- ? For trials on the surface described as Deep Carpet, sum the grams spread and the grams collected.
SELECT sum(T1.grams_spread), sum(T1.grams_collected) FROM Pickup_Trials AS T1 JOIN Surfaces AS T2 ON T1.laid_on = T2.surface_code WHERE T2.description = 'Deep Carpet';

-- ? Find the distinct names of vacuums that collected everything that was spread in at most 3 strokes.
-- ? Which different cleaners have a trial of 3 strokes or fewer where grams collected equal grams spread?
SELECT DISTINCT T1.vacuum_name FROM Vacuums AS T1 JOIN Pickup_Trials AS T2 ON T1.vacuum_id = T2.cleaner WHERE T2.grams_collected = T2.grams_spread AND T2.strokes <= 3;

-- ? What are the name and body style of the vacuum that is quietest on average?
-- ? Which cleaner has the lowest mean decibels across its trials? Give name and style.
SELECT T1.vacuum_name, T1.body_style FROM Vacuums AS T1 JOIN Pickup_Trials AS T2 ON T1.vacuum_id = T2.cleaner GROUP BY T1.vacuum_id ORDER BY avg(T2.decibels) ASC LIMIT 1;

-- ? What are the name and body style of the vacuum in the quietest trial?
-- ? Which cleaner recorded the lowest decibels in a single trial? Give name and style.
SELECT T1.vacuum_name, T1.body_style FROM Vacuums AS T1 JOIN Pickup_Trials AS T2 ON T1.vacuum_id = T2.cleaner ORDER BY T2.decibels ASC LIMIT 1;

-- ? Which vacuums were tried on both Fine Sand and Rice and cost under 300? List the names.
-- ? Among cleaners with an RRP below 300, name those having a trial with Fine Sand and a trial with Rice as debris.
SELECT T1.vacuum_name FROM Vacuums AS T1 JOIN Pickup_Trials AS T2 ON T1.vacuum_id = T2.cleaner WHERE T2.debris = 'Fine Sand' AND T1.rrp < 300 INTERSECT SELECT T1.vacuum_name FROM Vacuums AS T1 JOIN Pickup_Trials AS T2 ON T1.vacuum_id = T2.cleaner WHERE T2.debris = 'Rice' AND T1.rrp < 300;

-- ? Which attachment is included with the most vacuums? Give its id and name.
-- ? Find the id and name of the tool that appears in the greatest number of boxes.
SELECT T1.id, T1.name FROM Attachments AS T1 JOIN Box_Contents AS T2 ON T1.id = T2.tool GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Show each vacuum's name and the total quantity of tools in its box, when that is more than 2.
-- ? Which cleaners have box quantities adding up to over 2? Give the name and the total.
SELECT T1.vacuum_name, sum(T2.qty) FROM Vacuums AS T1 JOIN Box_Contents AS T2 ON T1.vacuum_id = T2.vacuum_id GROUP BY T1.vacuum_id HAVING sum(T2.qty) > 2;

-- ? What is the average amount collected on the surface with the deepest pile?
-- ? On the surface whose pile is highest, how many grams were picked up per trial on average?
SELECT avg(grams_collected) FROM Pickup_Trials WHERE laid_on = (SELECT surface_code FROM Surfaces ORDER BY pile_mm DESC LIMIT 1);

-- ? Give the codes and descriptions of surfaces on which no Stick vacuum has been tried.
-- ? Which surfaces have no trial by a cleaner of the Stick body style? Show code and description.
SELECT surface_code, description FROM Surfaces WHERE surface_code NOT IN (SELECT T1.laid_on FROM Pickup_Trials AS T1 JOIN Vacuums AS T2 ON T1.cleaner = T2.vacuum_id WHERE T2.body_style = 'Stick');

-- ? Name the vacuums with stronger suction than Tortoise or a bin of at least 3 litres.
-- ? Which cleaners either beat the suction of Tortoise or hold 3 litres or more in the bin?
SELECT vacuum_name FROM Vacuums WHERE suction_aw > (SELECT suction_aw FROM Vacuums WHERE vacuum_name = 'Tortoise') OR bin_litres >= 3;

-- ? For each kind of debris vacuumed up, how many trials were there and what was the most strokes needed?
-- ? List the debris types with their trial counts and maximum strokes.
SELECT debris, count(*), max(strokes) FROM Pickup_Trials GROUP BY debris;

-- ? List the vacuum names and bin sizes from lightest to heaviest, leaving out Upright ones.
-- ? For cleaners that are not Upright, show the name and bin capacity in ascending order of weight.
SELECT vacuum_name, bin_litres FROM Vacuums WHERE body_style != 'Upright' ORDER BY weight_kg ASC;

-- ? For trials louder than 75 decibels, show the vacuum name, the surface description and the debris. Add the grams collected.
-- ? Give cleaner name, surface, debris and collected grams of every trial with noise above 75 dB.
SELECT T1.vacuum_name, T3.description, T2.debris, T2.grams_collected FROM Vacuums AS T1 JOIN Pickup_Trials AS T2 ON T1.vacuum_id = T2.cleaner JOIN Surfaces AS T3 ON T2.laid_on = T3.surface_code WHERE T2.decibels > 75;

-- ? On how many different surfaces has Wisp been tried?
-- ? Count the distinct surfaces in the pickup trials of the vacuum Wisp.
SELECT count(DISTINCT T2.laid_on) FROM Vacuums AS T1 JOIN Pickup_Trials AS T2 ON T1.vacuum_id = T2.cleaner WHERE T1.vacuum_name = 'Wisp';

-- ? Which body styles have at least 2 vacuums drawing less than 800 watts?
-- ? Find the styles with 2 or more cleaners whose input power is under 800.
SELECT body_style FROM Vacuums WHERE input_w < 800 GROUP BY body_style HAVING count(*) >= 2;

-- ? Which body styles draw less than 800 watts on average?
-- ? Find the styles of cleaner whose mean input power is under 800.
SELECT body_style FROM Vacuums GROUP BY body_style HAVING avg(input_w) < 800;

-- ? What is the highest price of a vacuum that has had no trial?
-- ? Among untested cleaners, how much is the top RRP?
SELECT max(rrp) FROM Vacuums WHERE vacuum_id NOT IN (SELECT cleaner FROM Pickup_Trials);

-- ? What is the name of the priciest vacuum that has had no trial?
-- ? Among untested cleaners, which has the top RRP?
SELECT vacuum_name FROM Vacuums WHERE vacuum_id NOT IN (SELECT cleaner FROM Pickup_Trials) ORDER BY rrp DESC LIMIT 1;

-- ? Give the names of vacuums that include a Crevice Tool but not a Turbo Brush.
-- ? Which cleaners have the Crevice Tool in the box while lacking the Turbo Brush?
SELECT T1.vacuum_name FROM Vacuums AS T1 JOIN Box_Contents AS T2 ON T1.vacuum_id = T2.vacuum_id JOIN Attachments AS T3 ON T2.tool = T3.id WHERE T3.name = 'Crevice Tool' EXCEPT SELECT T1.vacuum_name FROM Vacuums AS T1 JOIN Box_Contents AS T2 ON T1.vacuum_id = T2.vacuum_id JOIN Attachments AS T3 ON T2.tool = T3.id WHERE T3.name = 'Turbo Brush';

-- ? Which surface was used in the fewest trials? Give the description and pile height.
-- ? Show the description and pile of the least used surface in the pickup trials.
SELECT T1.description, T1.pile_mm FROM Surfaces AS T1 JOIN Pickup_Trials AS T2 ON T1.surface_code = T2.laid_on GROUP BY T1.surface_code ORDER BY count(*) ASC LIMIT 1;

-- ? List the ids of vacuums that weigh under 3 kg or were tried more than 6 times.
-- ? Which cleaner ids are lighter than 3 kilograms or have over 6 pickup trials?
SELECT vacuum_id FROM Vacuums WHERE weight_kg < 3 UNION SELECT cleaner FROM Pickup_Trials GROUP BY cleaner HAVING count(*) > 6;

-- ? For each body style, what is the average collected on surfaces with pile over 5 mm?
-- ? Using trials on surfaces whose pile exceeds 5, show each vacuum body style and its mean grams collected.
SELECT T1.body_style, avg(T2.grams_collected) FROM Vacuums AS T1 JOIN Pickup_Trials AS T2 ON T1.vacuum_id = T2.cleaner JOIN Surfaces AS T3 ON T2.laid_on = T3.surface_code WHERE T3.pile_mm > 5 GROUP BY T1.body_style;

-- ? What are the cord and hose lengths of the 3 cheapest Cylinder vacuums?
-- ? For the 3 lowest priced cleaners of Cylinder style, how long are the cord and the hose?
SELECT cord_m, hose_m FROM Vacuums WHERE body_style = 'Cylinder' ORDER BY rrp ASC LIMIT 3;

-- ? How many vacuum attachments have Brush in their name and are not powered?
-- ? Count the unpowered tools whose name contains "Brush".
SELECT count(*) FROM Attachments WHERE name LIKE '%Brush%' AND powered = 0;

-- ? Which vacuums have above average suction and below average weight? Show the names.
-- ? Name the cleaners that suck harder than the mean yet are lighter than the mean.
SELECT vacuum_name FROM Vacuums WHERE suction_aw > (SELECT avg(suction_aw) FROM Vacuums) AND weight_kg < (SELECT avg(weight_kg) FROM Vacuums);

-- ? Show the debris and grams collected in the trials of the vacuum with the strongest suction.
-- ? What was spread for the highest-suction cleaner in each trial, and how many grams did it pick up?
SELECT debris, grams_collected FROM Pickup_Trials WHERE cleaner = (SELECT vacuum_id FROM Vacuums ORDER BY suction_aw DESC LIMIT 1);
