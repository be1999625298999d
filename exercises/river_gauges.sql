CREATE TABLE river (rid int PRIMARY KEY, river text, lengthkm int, flowsinto int REFERENCES river(rid));
CREATE TABLE agency (abbr text PRIMARY KEY, fullname text, budget int);
CREATE TABLE gauge (stn int PRIMARY KEY, sitename text, river int REFERENCES river(rid), operator text REFERENCES agency(abbr), kind text, alt int, catchkm2 int, floodlevel real, opened int, automatic text);
CREATE TABLE reading (id int PRIMARY KEY, gauge int REFERENCES gauge(stn), takenon text, level real, flow real, quality text);
INSERT INTO river VALUES (1,'Wend',210,NULL),(2,'Little Arne',48,1),(3,'Sull',77,1);
INSERT INTO agency VALUES ('VWB','Vale Water Board',900000),('HRT','Hill Rivers Trust',120000);
INSERT INTO gauge VALUES (101,'Cobb Bridge',1,'VWB','Weir',22,1900,3.4,1956,'T'),(102,'Fell Foot',2,'HRT','Flume',240,85,1.2,1991,'F'),(103,'Ash Mill',1,'VWB','Radar',60,1100,2.8,2012,'T');
INSERT INTO reading VALUES (1,101,'2022-01-09',3.9,310,'Good'),(2,102,'2022-01-09',0.6,4,'Suspect'),(3,101,'2022-07-15',0.8,19,'Good');

-- ? Which river has the most gauges? Show its name and length.
-- ? What is the name of the river measured at the greatest number of sites, and how long is it?
SELECT T1.river, T1.lengthkm FROM river AS T1 JOIN gauge AS T2 ON T1.rid = T2.river GROUP BY T1.rid ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names of the rivers that flow into the Wend?
-- ? List the tributaries of the river "Wend".
SELECT T1.river FROM river AS T1 JOIN river AS T2 ON T1.flowsinto = T2.rid WHERE T2.river = 'Wend';

-- ? Into which river does the Sull flow?
-- ? Give the name of the river that receives the water of the Sull.
SELECT T2.river FROM river AS T1 JOIN river AS T2 ON T1.flowsinto = T2.rid WHERE T1.river = 'Sull';

-- ? What is the maximum flow in the readings of gauges on the river Wend?
-- ? Find the greatest discharge ever measured on the Wend.
SELECT max(T1.flow) FROM reading AS T1 JOIN gauge AS T2 ON T1.gauge = T2.stn JOIN river AS T3 ON T2.river = T3.rid WHERE T3.river = 'Wend';

-- ? Show the date and site name of the readings whose level is above the flood level of the gauge.
-- ? When and at which site was the water measured higher than that site's flood level?
SELECT T1.takenon, T2.sitename FROM reading AS T1 JOIN gauge AS T2 ON T1.gauge = T2.stn WHERE T1.level > T2.floodlevel;

-- ? List the station numbers and site names of the gauges operated by the Vale Water Board.
-- ? Which gauges does "Vale Water Board" run? Give the number and the name of each.
SELECT T1.stn, T1.sitename FROM gauge AS T1 JOIN agency AS T2 ON T1.operator = T2.abbr WHERE T2.fullname = 'Vale Water Board';

-- ? How many automatic gauges have the operator VWB?
-- ? Count the gauges run by VWB that work automatically.
SELECT count(*) FROM gauge WHERE automatic = 'T' AND operator = 'VWB';

-- ? Find the site names of the gauges that have no reading of suspect quality.
-- ? Which sites never gave a Suspect reading?
SELECT sitename FROM gauge WHERE stn NOT IN (SELECT gauge FROM reading WHERE quality = 'Suspect');

-- ? What are the dates and levels of the readings at Cobb Bridge whose quality is not suspect?
-- ? Apart from the 'Suspect' ones, when were readings made at Cobb Bridge and how high was the water?
SELECT T1.takenon, T1.level FROM reading AS T1 JOIN gauge AS T2 ON T1.gauge = T2.stn WHERE T2.sitename = 'Cobb Bridge' AND T1.quality != 'Suspect';

-- ? For each gauge, give the station number and the average flow of its readings.
-- ? Show every station's number with the mean discharge measured there.
SELECT gauge, avg(flow) FROM reading GROUP BY gauge;

-- ? For each gauge, give the site name and the lowest and highest level of its readings.
-- ? Show every site by name with the minimum and the maximum water level measured there.
SELECT T1.sitename, min(T2.level), max(T2.level) FROM gauge AS T1 JOIN reading AS T2 ON T1.stn = T2.gauge GROUP BY T1.stn;

-- ? What are the full names of the agencies that operate both weir gauges and radar gauges?
-- ? Which agencies have a gauge of the Weir kind and one of the Radar kind too? Give full names.
SELECT T1.fullname FROM agency AS T1 JOIN gauge AS T2 ON T1.abbr = T2.operator WHERE T2.kind = 'Weir' INTERSECT SELECT T1.fullname FROM agency AS T1 JOIN gauge AS T2 ON T1.abbr = T2.operator WHERE T2.kind = 'Radar';

-- ? Give the names of the rivers longer than 50 km that have no gauge.
-- ? Which rivers of over 50 km are not measured anywhere?
SELECT river FROM river WHERE lengthkm > 50 AND rid NOT IN (SELECT river FROM gauge);

-- ? What are the site name and altitude of the earliest opened gauge on the Wend?
-- ? Find the oldest gauge on the river Wend. Where is it and how high above the sea?
SELECT T1.sitename, T1.alt FROM gauge AS T1 JOIN river AS T2 ON T1.river = T2.rid WHERE T2.river = 'Wend' ORDER BY T1.opened LIMIT 1;

-- ? Which agency has the most readings of good quality? List its abbreviation and full name.
-- ? Give the short and the full name of the agency whose gauges produced the largest number of Good readings.
SELECT T1.abbr, T1.fullname FROM agency AS T1 JOIN gauge AS T2 ON T1.abbr = T2.operator JOIN reading AS T3 ON T2.stn = T3.gauge WHERE T3.quality = 'Good' GROUP BY T1.abbr ORDER BY count(*) DESC LIMIT 1;

-- ? How many rivers have exactly one gauge?
-- ? What is the number of rivers that are measured at just 1 site?
SELECT count(*) FROM (SELECT river FROM gauge GROUP BY river HAVING count(*) = 1);

-- ? List the site names and kinds of the gauges whose catchment is larger than the average catchment of automatic gauges.
-- ? Which gauges drain more area than the automatic ones do on average? Show site and type.
SELECT sitename, kind FROM gauge WHERE catchkm2 > (SELECT avg(catchkm2) FROM gauge WHERE automatic = 'T');

-- ? What are the different full names of the agencies that operate a gauge on the Little Arne?
-- ? Who measures the "Little Arne"? List the distinct agencies by full name.
SELECT DISTINCT T1.fullname FROM agency AS T1 JOIN gauge AS T2 ON T1.abbr = T2.operator JOIN river AS T3 ON T2.river = T3.rid WHERE T3.river = 'Little Arne';

-- ? Show the station numbers of the gauges that opened before 1960 or have a reading with flow over 300.
-- ? Give the number of each station which either dates from before 1960 or has measured a flow above 300.
SELECT stn FROM gauge WHERE opened < 1960 UNION SELECT gauge FROM reading WHERE flow > 300;

-- ? What are the river name, site name and date of the reading with the lowest flow?
-- ? On which river, at which site and on what day was the smallest discharge recorded?
SELECT T3.river, T2.sitename, T1.takenon FROM reading AS T1 JOIN gauge AS T2 ON T1.gauge = T2.stn JOIN river AS T3 ON T2.river = T3.rid ORDER BY T1.flow LIMIT 1;

-- ? Find the full names and budgets of the agencies that operate fewer than 5 gauges.
-- ? Which agencies run less than five gauges? Tell me their full names and how much money they have.
SELECT T1.fullname, T1.budget FROM agency AS T1 JOIN gauge AS T2 ON T1.abbr = T2.operator GROUP BY T1.abbr HAVING count(*) < 5;

-- ? How many readings were taken on 2022-01-09 by gauges at an altitude above 200?
-- ? Count the measurements dated 2022-01-09 from sites lying higher than 200 metres.
SELECT count(*) FROM reading AS T1 JOIN gauge AS T2 ON T1.gauge = T2.stn WHERE T1.takenon = '2022-01-09' AND T2.alt > 200;

-- ? Which kinds of gauge are used on the Wend but not on the Sull?
-- ? List the gauge types that the river Wend has and the river Sull does not.
SELECT T1.kind FROM gauge AS T1 JOIN river AS T2 ON T1.river = T2.rid WHERE T2.river = 'Wend' EXCEPT SELECT T1.kind FROM gauge AS T1 JOIN river AS T2 ON T1.river = T2.rid WHERE T2.river = 'Sull';

-- ? What is the total budget of the agencies that do not operate any radar gauge?
-- ? Add up the budgets of all agencies without a Radar gauge.
SELECT sum(budget) FROM agency WHERE abbr NOT IN (SELECT operator FROM gauge WHERE kind = 'Radar');

-- ? List the opening year, kind and site name of gauges with "Bridge" or "Mill" in the site name.
-- ? For sites whose name includes Bridge or Mill, when did they open, what type are they, and what is the name?
SELECT opened, kind, sitename FROM gauge WHERE sitename LIKE '%Bridge%' OR sitename LIKE '%Mill%';

-- ? Show the names of the rivers whose average reading level is greater than 2.
-- ? On which rivers is the water on average measured above 2 metres?
SELECT T1.river FROM river AS T1 JOIN gauge AS T2 ON T1.rid = T2.river JOIN reading AS T3 ON T2.stn = T3.gauge GROUP BY T1.rid HAVING avg(T3.level) > 2;

-- ? What are the level and flow of the most recent reading at Fell Foot?
-- ? Give the water height and the discharge last measured by the Fell Foot gauge.
SELECT T1.level, T1.flow FROM reading AS T1 JOIN gauge AS T2 ON T1.gauge = T2.stn WHERE T2.sitename = 'Fell Foot' ORDER BY T1.takenon DESC LIMIT 1;

-- ? For every reading, show the site name and the flow divided by the catchment area.
-- ? List the site of each measurement and its flow per square kilometre of catchment.
SELECT T2.sitename, T1.flow / T2.catchkm2 FROM reading AS T1 JOIN gauge AS T2 ON T1.gauge = T2.stn;

-- ? Give the site names of all gauges and their river names, in descending order of river length.
-- ? List each site with the river it is on, putting the longest rivers first.
SELECT T1.sitename, T2.river FROM gauge AS T1 JOIN river AS T2 ON T1.river = T2.rid ORDER BY T2.lengthkm DESC;

-- ? Which river has the most rivers flowing into it?
-- ? Name the river with the largest number of tributaries.
SELECT T2.river FROM river AS T1 JOIN river AS T2 ON T1.flowsinto = T2.rid GROUP BY T2.rid ORDER BY count(*) DESC LIMIT 1;

-- ? Find the site names of the gauges with the same operator as the gauge at Ash Mill.
-- ? Which sites are run by the agency that runs 'Ash Mill'?
SELECT sitename FROM gauge WHERE operator = (SELECT operator FROM gauge WHERE sitename = 'Ash Mill');

-- ? Show the number of different rivers that each agency gauges, and the agency's full name.
-- ? How many distinct rivers are measured by each agency? Give the count followed by the full name.
SELECT count(DISTINCT T2.river), T1.fullname FROM agency AS T1 JOIN gauge AS T2 ON T1.abbr = T2.operator GROUP BY T1.abbr;
