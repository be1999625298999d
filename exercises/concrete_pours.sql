CREATE TABLE Mix_Designs (mix_code text PRIMARY KEY, mix_name text, target_mpa int, cement_kg int, max_agg_mm int, price_per_m3 real);
CREATE TABLE Pours (pour_id int PRIMARY KEY, element text, floor_number int, mix text REFERENCES Mix_Designs(mix_code), ordered_m3 real, placed_m3 real, planned_date text, actual_date text, foreman text, pumped_yn text);
CREATE TABLE Loads (ticket_no int PRIMARY KEY, pour_id int REFERENCES Pours(pour_id), driver text, slump_mm int, wait_mins int, status text);
CREATE TABLE Cubes (id int PRIMARY KEY, taken_from int REFERENCES Loads(ticket_no), age_days int, crush_mpa real, status text);
INSERT INTO Mix_Designs VALUES ('C30','General Purpose',30,300,20,104),('C50','High Strength',50,420,10,139);
INSERT INTO Pours VALUES (1,'Slab',2,'C30',48,46.5,'2024-05-02','2024-05-03','Gil Navarro','Y'),(2,'Column',3,'C50',9,9.5,'2024-05-20','2024-05-20','Tess Okoro','N'),(3,'Core Wall',3,'C50',30,28,'2024-06-01','2024-06-06','Gil Navarro','Y');
INSERT INTO Loads VALUES (501,1,'Abe Finch',120,15,'Accepted'),(502,1,'Mo Siddiq',190,55,'Rejected'),(503,2,'Abe Finch',100,5,'Accepted');
INSERT INTO Cubes VALUES (1,501,7,22.5,'Accepted'),(2,501,28,36,'Accepted'),(3,503,28,44,'Rejected');

-- ? How many loads have the status Rejected?
-- ? Count the Rejected deliveries.
SELECT count(*) FROM Loads WHERE status = 'Rejected';

-- ? How many cubes have the status Rejected?
-- ? Count the Rejected test samples.
SELECT count(*) FROM Cubes WHERE status = 'Rejected';

-- ? Ids of Accepted cubes taken from loads driven by Abe Finch.
-- ? Which samples from Abe Finch's deliveries were themselves Accepted? Ids.
SELECT T1.id FROM Cubes AS T1 JOIN Loads AS T2 ON T1.taken_from = T2.ticket_no WHERE T1.status = 'Accepted' AND T2.driver = 'Abe Finch';

-- ? Ids of cubes taken from Accepted loads driven by Abe Finch.
-- ? Which samples came out of Abe Finch's Accepted deliveries? Ids.
SELECT T1.id FROM Cubes AS T1 JOIN Loads AS T2 ON T1.taken_from = T2.ticket_no WHERE T2.status = 'Accepted' AND T2.driver = 'Abe Finch';

-- ? Total m3 ordered for floor 3?
-- ? How much concrete did we ask for on level 3?
SELECT sum(ordered_m3) FROM Pours WHERE floor_number = 3;

-- ? Total m3 placed on floor 3?
-- ? How much concrete really went into level 3?
SELECT sum(placed_m3) FROM Pours WHERE floor_number = 3;

-- ? Planned date of the Core Wall pour?
-- ? When was the Core Wall meant to be cast?
SELECT planned_date FROM Pours WHERE element = 'Core Wall';

-- ? Actual date and foreman of the Core Wall pour?
-- ? When did the Core Wall really get cast, and who supervised?
SELECT actual_date, foreman FROM Pours WHERE element = 'Core Wall';

-- ? Ids of pours whose actual date is after their planned date.
-- ? Which castings happened late? Give the ids.
SELECT pour_id FROM Pours WHERE actual_date > planned_date;

-- ? Ids of pours whose placed volume is above their ordered volume.
-- ? Which castings swallowed more concrete than was asked for? Give the ids.
SELECT pour_id FROM Pours WHERE placed_m3 > ordered_m3;

-- ? Which driver has the most loads?
-- ? Who delivered most often?
SELECT driver FROM Loads GROUP BY driver ORDER BY count(*) DESC LIMIT 1;

-- ? Which driver had the load with the most wait minutes?
-- ? Who was kept waiting longest on a single delivery?
SELECT driver FROM Loads ORDER BY wait_mins DESC LIMIT 1;

-- ? What is the most wait minutes a driver had on a load?
-- ? How long was the longest hold-up for a truck?
SELECT max(wait_mins) FROM Loads;

-- ? Average crush MPa of cubes aged 28 days?
-- ? How strong on average are samples that are 28 days old?
SELECT avg(crush_mpa) FROM Cubes WHERE age_days = 28;

-- ? Average age in days of cubes with crush MPa above 28?
-- ? How old on average are samples stronger than 28?
SELECT avg(age_days) FROM Cubes WHERE crush_mpa > 28;

-- ? Show the mix name and target MPa with the crush MPa and age of each cube.
-- ? For every sample, name its recipe and the strength aimed for. Then say what it broke at and how old it was.
SELECT T1.mix_name, T1.target_mpa, T4.crush_mpa, T4.age_days FROM Mix_Designs AS T1 JOIN Pours AS T2 ON T1.mix_code = T2.mix JOIN Loads AS T3 ON T2.pour_id = T3.pour_id JOIN Cubes AS T4 ON T3.ticket_no = T4.taken_from;

-- ? Which drivers have no Rejected load?
-- ? Who has delivered without ever being Rejected?
SELECT driver FROM Loads EXCEPT SELECT driver FROM Loads WHERE status = 'Rejected';

-- ? Which distinct drivers have a load that is not Rejected?
-- ? List, once each, everyone with at least one delivery that wasn't Rejected.
SELECT DISTINCT driver FROM Loads WHERE status != 'Rejected';

-- ? Foremen with pumped pours of both Slab and Core Wall elements.
-- ? Who supervised a Slab cast by pump and also a Core Wall cast by pump?
SELECT foreman FROM Pours WHERE pumped_yn = 'Y' AND element = 'Slab' INTERSECT SELECT foreman FROM Pours WHERE pumped_yn = 'Y' AND element = 'Core Wall';

-- ? Count the pumped pours of either Slab or Core Wall elements.
-- ? How many times was a Slab or a Core Wall cast by pump?
SELECT count(*) FROM Pours WHERE pumped_yn = 'Y' AND (element = 'Slab' OR element = 'Core Wall');

-- ? Floor numbers where the total placed m3 exceeds 40.
-- ? Which levels took over 40 cubic metres altogether?
SELECT floor_number FROM Pours GROUP BY floor_number HAVING sum(placed_m3) > 40;

-- ? Floor numbers with more than 1 pour that was not pumped.
-- ? Which levels had over 1 casting done without a pump?
SELECT floor_number FROM Pours WHERE pumped_yn = 'N' GROUP BY floor_number HAVING count(*) > 1;

-- ? Elements of the pours that use the mix with the highest price per m3.
-- ? What was cast from the dearest recipe?
SELECT element FROM Pours WHERE mix = (SELECT mix_code FROM Mix_Designs ORDER BY price_per_m3 DESC LIMIT 1);

-- ? Price per m3 of the mix used in the most pours.
-- ? What does a cubic metre of the most frequently cast recipe cost?
SELECT T1.price_per_m3 FROM Mix_Designs AS T1 JOIN Pours AS T2 ON T1.mix_code = T2.mix GROUP BY T1.mix_code ORDER BY count(*) DESC LIMIT 1;

-- ? For each pour with loads, show id, element, number of loads, and minimum and maximum slump.
-- ? Per casting give its id and what was cast. I also need how many trucks came and their lowest and highest slumps.
SELECT T1.pour_id, T1.element, count(*), min(T2.slump_mm), max(T2.slump_mm) FROM Pours AS T1 JOIN Loads AS T2 ON T1.pour_id = T2.pour_id GROUP BY T1.pour_id;

-- ? max aggregate size of General Purpose
-- ? How big can the stones be in General Purpose?
SELECT max_agg_mm FROM Mix_Designs WHERE mix_name = 'General Purpose';

-- ? Mix names by cement kg, descending.
-- ? list recipes from richest in cement to leanest
SELECT mix_name FROM Mix_Designs ORDER BY cement_kg DESC;

-- ? Ticket numbers of loads with no cube.
-- ? Which delivery tickets were never sampled?
SELECT ticket_no FROM Loads WHERE ticket_no NOT IN (SELECT taken_from FROM Cubes);

-- ? How many different foremen run the pours?
-- ? count of distinct supervisors pls
SELECT count(DISTINCT foreman) FROM Pours;

-- ? Driver and slump of ticket 502.
-- ? Who brought delivery 502 and what was its slump?
SELECT driver, slump_mm FROM Loads WHERE ticket_no = 502;
