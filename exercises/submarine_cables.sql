CREATE TABLE landing_station (stn_id int PRIMARY KEY, name text, coast text, opened text, manned int);
CREATE TABLE cable (cable_id int PRIMARY KEY, name text, abbr text, west_end int REFERENCES landing_station(stn_id), east_end int REFERENCES landing_station(stn_id), len_km int, design_tbps int, lit_tbps int, repeaters int, laid_yr int);
CREATE TABLE fault (id int PRIMARY KEY, on_cable int REFERENCES cable(cable_id), cause text, depth_m int, found_dt text, fixed_dt text, cost int);
INSERT INTO landing_station VALUES (1,'Gull Bay','Amber Coast','1994',1),(2,'Port Sable','Iron Coast','2008',0),(3,'Tern Point','Amber Coast','2016',0);
INSERT INTO cable VALUES (1,'Northern Arc Link','NAL',1,2,5200,160,90,70,2008),(2,'Sable Tern Express','STX',2,3,800,90,40,9,2017);
INSERT INTO fault VALUES (1,1,'Anchor Drag',40,'2021-02-03','2021-02-20',400),(2,1,'Landslide',2600,'2022-06-01','2022-07-11',950),(3,2,'Trawler',120,'2022-07-11','2022-07-19',300);

-- ? Name the station at the west end of NAL.
-- ? Where does NAL come ashore on its western side?
SELECT T2.name FROM cable AS T1 JOIN landing_station AS T2 ON T1.west_end = T2.stn_id WHERE T1.abbr = 'NAL';

-- ? Name the station at the east end of NAL.
-- ? Where does NAL come ashore on its eastern side?
SELECT T2.name FROM cable AS T1 JOIN landing_station AS T2 ON T1.east_end = T2.stn_id WHERE T1.abbr = 'NAL';

-- ? Names of cables with a design tbps of 90.
-- ? Which lines were planned to carry 90 terabits per second?
SELECT name FROM cable WHERE design_tbps = 90;

-- ? Names of cables with a lit tbps of 90.
-- ? Which lines have 90 terabits per second actually switched on?
SELECT name FROM cable WHERE lit_tbps = 90;

-- ? How many repeaters does Northern Arc Link have?
-- ? Tell me the number of signal boosters along Northern Arc Link.
SELECT repeaters FROM cable WHERE name = 'Northern Arc Link';

-- ? How many faults does Northern Arc Link have?
-- ? Tell me the number of breaks along Northern Arc Link.
SELECT count(*) FROM fault AS T1 JOIN cable AS T2 ON T1.on_cable = T2.cable_id WHERE T2.name = 'Northern Arc Link';

-- ? Cause of the fault with the greatest depth?
-- ? Why did the deepest break happen?
SELECT cause FROM fault ORDER BY depth_m DESC LIMIT 1;

-- ? Greatest depth of a cable fault?
-- ? How far down was the deepest break in a line?
SELECT max(depth_m) FROM fault;

-- ? Causes of faults found on 2022-07-11.
-- ? What was behind the breaks detected on 2022-07-11?
SELECT cause FROM fault WHERE found_dt = '2022-07-11';

-- ? Causes of faults fixed on 2022-07-11.
-- ? What was behind the breaks repaired on 2022-07-11?
SELECT cause FROM fault WHERE fixed_dt = '2022-07-11';

-- ? List the causes from the highest fault count to the lowest.
-- ? Rank the reasons for breaks from commonest to rarest.
SELECT cause FROM fault GROUP BY cause ORDER BY count(*) DESC;

-- ? List the causes from the highest total cost to the lowest.
-- ? Rank the reasons for breaks by the money spent on them overall, most first.
SELECT cause FROM fault GROUP BY cause ORDER BY sum(cost) DESC;

-- ? How many cables have no Trawler fault?
-- ? Count the lines that were never broken by a Trawler.
SELECT count(*) FROM cable WHERE cable_id NOT IN (SELECT on_cable FROM fault WHERE cause = 'Trawler');

-- ? How many cables have a fault whose cause is not Trawler?
-- ? Count the lines broken at some time by something other than a Trawler.
SELECT count(DISTINCT on_cable) FROM fault WHERE cause != 'Trawler';

-- ? Ids of cables with both an Anchor Drag fault and a Landslide fault costing over 350 each.
-- ? Which line ids had an Anchor Drag repair above 350 and also a Landslide repair above 350?
SELECT on_cable FROM fault WHERE cause = 'Anchor Drag' AND cost > 350 INTERSECT SELECT on_cable FROM fault WHERE cause = 'Landslide' AND cost > 350;

-- ? Distinct ids of cables with an Anchor Drag or a Landslide fault, in either case costing over 350.
-- ? Which different line ids had a repair above 350 due to Anchor Drag or Landslide?
SELECT DISTINCT on_cable FROM fault WHERE cost > 350 AND (cause = 'Anchor Drag' OR cause = 'Landslide');

-- ? Show abbreviation, name, length, design and lit tbps of each cable.
-- ? I want the short and full names of the lines and how long they are. Also planned and active capacity.
SELECT abbr, name, len_km, design_tbps, lit_tbps FROM cable;

-- ? Total cost of faults on the cable with the greatest length.
-- ? What has been spent on repairing the longest line?
SELECT sum(cost) FROM fault WHERE on_cable = (SELECT cable_id FROM cable ORDER BY len_km DESC LIMIT 1);

-- ? Length of the cable with the greatest total cost of faults.
-- ? How long is the line we have spent the most on repairing?
SELECT T1.len_km FROM cable AS T1 JOIN fault AS T2 ON T1.cable_id = T2.on_cable GROUP BY T1.cable_id ORDER BY sum(T2.cost) DESC LIMIT 1;

-- ? Cables laid since 2008, by name.
-- ? Which lines went down in 2008 or later?
SELECT name FROM cable WHERE laid_yr >= 2008;

-- ? Cables whose east end station opened since 2008, by name.
-- ? Which lines end in the east at a terminal dating from 2008 or later?
SELECT T1.name FROM cable AS T1 JOIN landing_station AS T2 ON T1.east_end = T2.stn_id WHERE T2.opened >= '2008';

-- ? Unmanned stations on the Amber Coast that opened after 2000?
-- ? Name Amber Coast terminals with no staff that started work later than 2000.
SELECT name FROM landing_station WHERE manned = 0 AND coast = 'Amber Coast' AND opened > '2000';

-- ? Show each cable's name with its west and east end station names.
-- ? List each line, then the terminal at its western side, then the one at its eastern side.
SELECT T1.name, T2.name, T3.name FROM cable AS T1 JOIN landing_station AS T2 ON T1.west_end = T2.stn_id JOIN landing_station AS T3 ON T1.east_end = T3.stn_id;

-- ? Which causes have an average depth under 200?
-- ? Which reasons for breaks strike shallower than 200 metres on average?
SELECT cause FROM fault GROUP BY cause HAVING avg(depth_m) < 200;

-- ? Which different causes have a fault at a depth under 200?
-- ? Which reasons for breaks have ever struck shallower than 200 metres? No duplicates.
SELECT DISTINCT cause FROM fault WHERE depth_m < 200;

-- ? total km of cable
-- ? Laid end to end, how long would all the lines be?
SELECT sum(len_km) FROM cable;

-- ? Coast of Port Sable?
-- ? Which shore is Port Sable on?
SELECT coast FROM landing_station WHERE name = 'Port Sable';

-- ? Name of the cable abbreviated STX.
-- ? what does STX stand for
SELECT name FROM cable WHERE abbr = 'STX';

-- ? Count stations per coast, count first.
-- ? Show how many terminals each shore has, followed by the shore.
SELECT count(*), coast FROM landing_station GROUP BY coast;

-- ? Found and fixed dates of the 2 faults with the lowest cost.
-- ? When were the 2 cheapest breaks detected and repaired?
SELECT found_dt, fixed_dt FROM fault ORDER BY cost ASC LIMIT 2;

-- ? Cables with more repeaters than average?
-- ? Name the lines whose booster count beats the mean.
SELECT name FROM cable WHERE repeaters > (SELECT avg(repeaters) FROM cable);

-- ? Station names in alphabetical order.
-- ? terminals from A to Z pls
SELECT name FROM landing_station ORDER BY name ASC;
