CREATE TABLE channel (id int PRIMARY KEY, name text, target_depth real, sounded_depth real, width_m int, tidal text);
CREATE TABLE dredger (dredger_id int PRIMARY KEY, name text, kind text, hopper_m3 int, crew int, day_cost int);
CREATE TABLE spoil_ground (code text PRIMARY KEY, name text, offshore_nm int, licence_end text);
CREATE TABLE campaign (ref int PRIMARY KEY, dug int REFERENCES channel(id), plant int REFERENCES dredger(dredger_id), dumped_at text REFERENCES spoil_ground(code), sediment text, vol_m3 int, loads int, start_dt text, end_dt text);
INSERT INTO channel VALUES (1,'Swash Way',12,10.5,180,'T'),(2,'Reach 7',6,6.2,60,'F'),(3,'Inner Basin',9,7,120,'T');
INSERT INTO dredger VALUES (1,'Mudlark','Suction',3500,14,9000),(2,'Gannet','Grab',800,5,2600),(3,'Otter','Suction',1500,8,4100);
INSERT INTO spoil_ground VALUES ('A','Far Deep',14,'2030'),('B','Nab Hole',4,'2026');
INSERT INTO campaign VALUES (1,1,1,'A','Fine Sand',90000,31,'2022-03-01','2022-04-10'),(2,3,2,'B','Silt',12000,18,'2022-04-10','2022-05-02'),(3,1,3,'B','Silt',30000,24,'2023-03-05','2023-03-30');

-- ? Target depth of Swash Way?
-- ? How deep is Swash Way supposed to be?
SELECT target_depth FROM channel WHERE name = 'Swash Way';

-- ? Sounded depth of Swash Way?
-- ? How deep was Swash Way measured to be?
SELECT sounded_depth FROM channel WHERE name = 'Swash Way';

-- ? Width of Reach 7?
-- ? how broad is Reach 7
SELECT width_m FROM channel WHERE name = 'Reach 7';

-- ? Which channels have a sounded depth that reaches 7 or more?
-- ? Name fairways measured at no less than 7 metres deep.
SELECT name FROM channel WHERE sounded_depth >= 7;

-- ? How many campaigns were dumped at Nab Hole?
-- ? How many projects tipped their spoil at Nab Hole?
SELECT count(*) FROM campaign AS T1 JOIN spoil_ground AS T2 ON T1.dumped_at = T2.code WHERE T2.name = 'Nab Hole';

-- ? How many loads were dumped at Nab Hole?
-- ? How many boatfuls in all were tipped at Nab Hole?
SELECT sum(T1.loads) FROM campaign AS T1 JOIN spoil_ground AS T2 ON T1.dumped_at = T2.code WHERE T2.name = 'Nab Hole';

-- ? What volume was dumped at Nab Hole in total?
-- ? How many cubic metres in all were tipped at Nab Hole?
SELECT sum(T1.vol_m3) FROM campaign AS T1 JOIN spoil_ground AS T2 ON T1.dumped_at = T2.code WHERE T2.name = 'Nab Hole';

-- ? Which kind has the most dredgers?
-- ? What type of vessel is commonest in the fleet?
SELECT kind FROM dredger GROUP BY kind ORDER BY count(*) DESC LIMIT 1;

-- ? Which kind is the dredger with the most crew?
-- ? What type of vessel is the one with the most people aboard?
SELECT kind FROM dredger ORDER BY crew DESC LIMIT 1;

-- ? Refs of campaigns with a start date before 2022-04-10.
-- ? Which projects began earlier than 2022-04-10? References.
SELECT ref FROM campaign WHERE start_dt < '2022-04-10';

-- ? Refs of campaigns with an end date on or before 2022-04-10.
-- ? Which projects were finished by 2022-04-10? References.
SELECT ref FROM campaign WHERE end_dt <= '2022-04-10';

-- ? For campaign 2, name the channel.
-- ? Where was the digging in project 2?
SELECT T2.name FROM campaign AS T1 JOIN channel AS T2 ON T1.dug = T2.id WHERE T1.ref = 2;

-- ? For campaign 2, name the dredger.
-- ? Which vessel did the digging in project 2?
SELECT T2.name FROM campaign AS T1 JOIN dredger AS T2 ON T1.plant = T2.dredger_id WHERE T1.ref = 2;

-- ? Spoil ground names by miles offshore, ascending.
-- ? List the tipping sites from nearest to farthest.
SELECT name FROM spoil_ground ORDER BY offshore_nm ASC;

-- ? Spoil ground names by licence end, descending.
-- ? List the tipping sites, beginning with the one whose permit runs out last.
SELECT name FROM spoil_ground ORDER BY licence_end DESC;

-- ? How many tidal channels have had no campaign?
-- ? Count fairways subject to tides that were never dug.
SELECT count(*) FROM channel WHERE tidal = 'T' AND id NOT IN (SELECT dug FROM campaign);

-- ? How many tidal channels have had a campaign?
-- ? Count fairways subject to tides that were dug at some point.
SELECT count(*) FROM channel WHERE tidal = 'T' AND id IN (SELECT dug FROM campaign);

-- ? Names of channels with both Silt and Fine Sand campaigns.
-- ? From which fairways have we lifted Silt and also Fine Sand?
SELECT T1.name FROM channel AS T1 JOIN campaign AS T2 ON T1.id = T2.dug WHERE T2.sediment = 'Silt' INTERSECT SELECT T1.name FROM channel AS T1 JOIN campaign AS T2 ON T1.id = T2.dug WHERE T2.sediment = 'Fine Sand';

-- ? Names of channels with Silt but no Fine Sand campaigns.
-- ? From which fairways have we lifted Silt but never Fine Sand?
SELECT T1.name FROM channel AS T1 JOIN campaign AS T2 ON T1.id = T2.dug WHERE T2.sediment = 'Silt' EXCEPT SELECT T1.name FROM channel AS T1 JOIN campaign AS T2 ON T1.id = T2.dug WHERE T2.sediment = 'Fine Sand';

-- ? Give each campaign's dredger, channel and spoil ground names and its start and end dates.
-- ? For every project name the vessel, the fairway and the tipping site. When did it begin and finish?
SELECT T2.name, T3.name, T4.name, T1.start_dt, T1.end_dt FROM campaign AS T1 JOIN dredger AS T2 ON T1.plant = T2.dredger_id JOIN channel AS T3 ON T1.dug = T3.id JOIN spoil_ground AS T4 ON T1.dumped_at = T4.code;

-- ? Suction dredgers with a hopper of at least 1000 and a day cost not over 5000.
-- ? I want a Suction vessel holding 1000 cubic metres or more for 5000 a day at most. Names?
SELECT name FROM dredger WHERE kind = 'Suction' AND hopper_m3 >= 1000 AND day_cost <= 5000;

-- ? Sediments whose total volume exceeds 40000.
-- ? Of which materials have we lifted over 40000 cubic metres overall?
SELECT sediment FROM campaign GROUP BY sediment HAVING sum(vol_m3) > 40000;

-- ? Distinct sediments of campaigns whose volume exceeds 40000.
-- ? Of which different materials have we lifted over 40000 cubic metres in one project?
SELECT DISTINCT sediment FROM campaign WHERE vol_m3 > 40000;

-- ? What is the smallest channel width?
-- ? How narrow is the narrowest fairway?
SELECT min(width_m) FROM channel;

-- ? Target depth of the channel with the smallest width?
-- ? How deep should the narrowest fairway be?
SELECT target_depth FROM channel ORDER BY width_m ASC LIMIT 1;

-- ? Dredgers with more crew than the dredger with the lowest day cost.
-- ? Which vessels carry more hands than the cheapest one?
SELECT name FROM dredger WHERE crew > (SELECT crew FROM dredger ORDER BY day_cost ASC LIMIT 1);

-- ? Ids of dredgers of kind Grab or with more than 3 campaigns.
-- ? Give vessel ids that are the Grab type or else worked over 3 projects.
SELECT dredger_id FROM dredger WHERE kind = 'Grab' UNION SELECT plant FROM campaign GROUP BY plant HAVING count(*) > 3;

-- ? Channels with sounded depth less than target depth.
-- ? Which fairways are shallower than they should be?
SELECT name FROM channel WHERE sounded_depth < target_depth;

-- ? crew of Mudlark
-- ? How many people work aboard Mudlark?
SELECT crew FROM dredger WHERE name = 'Mudlark';

-- ? Average loads that dredgers move per campaign?
-- ? How many boatfuls does a project take on average?
SELECT avg(loads) FROM campaign;

-- ? List the non-tidal channels.
-- ? which fairways have no tide
SELECT name FROM channel WHERE tidal = 'F';

-- ? Day cost and kind of Gannet.
-- ? What's Gannet's daily price, and what type is she?
SELECT day_cost, kind FROM dredger WHERE name = 'Gannet';

-- ? Number of spoil grounds?
-- ? How many places we have for tipping?
SELECT count(*) FROM spoil_ground;

-- ? For each sediment count the different dredgers used.
-- ? Per material, how many separate vessels have lifted it?
SELECT sediment, count(DISTINCT plant) FROM campaign GROUP BY sediment;
