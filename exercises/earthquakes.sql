CREATE TABLE fault (flt_id int PRIMARY KEY, flt_name text, flt_type text, len_km int, slip_rate real);
CREATE TABLE quake (qk_id int PRIMARY KEY, epicentre text, mag real, depth_km int, yr int, tsunami text, num_aftershocks int, flt_id int REFERENCES fault(flt_id));
CREATE TABLE station (stn_code text PRIMARY KEY, stn_name text, network text, elev int, installed int);
CREATE TABLE reading (qk_id int REFERENCES quake(qk_id), stn_code text REFERENCES station(stn_code), amplitude real, dist_km int);
INSERT INTO fault VALUES (1,'Maraval','Thrust',620,38),(2,'Sierra Rota','Transform',240,21),(3,'Ebbing','Normal',55,2);
INSERT INTO quake VALUES (1,'Port Anselm',8.1,28,1994,'Y',410,1),(2,'Villa Seca',6.3,11,2009,'N',75,2),(3,'Cape Lorn',7.2,64,2016,'N',130,1),(4,'Villa Seca',5.1,8,2016,'N',9,2);
INSERT INTO station VALUES ('BLK','Black Ridge','Coastal',340,1978),('HVN','High Haven','Inland',2100,2001),('SND','Sandspit','Coastal',4,2012);
INSERT INTO reading VALUES (1,'BLK',92,60),(2,'BLK',14,310),(2,'HVN',33,45),(3,'HVN',27,280);

-- ? For each year, show the number of quakes and the greatest magnitude.
-- ? Per year, how many earthquakes struck and how strong was the worst?
SELECT yr, count(*), max(mag) FROM quake GROUP BY yr;

-- ? Give the epicentre and year of the quake with the highest magnitude.
-- ? Where and when did the strongest earthquake hit?
SELECT epicentre, yr FROM quake ORDER BY mag DESC LIMIT 1;

-- ? List the names of faults with a quake that had a tsunami.
-- ? Which faults have set off a tsunami?
SELECT T1.flt_name FROM fault AS T1 JOIN quake AS T2 ON T1.flt_id = T2.flt_id WHERE T2.tsunami = 'Y';

-- ? Find names of stations with no reading of a quake with magnitude above 8.
-- ? Which stations have never picked up anything stronger than 8?
SELECT stn_name FROM station WHERE stn_code NOT IN (SELECT T1.stn_code FROM reading AS T1 JOIN quake AS T2 ON T1.qk_id = T2.qk_id WHERE T2.mag > 8);

-- ? What is the total number of aftershocks of quakes in the year 2016?
-- ? How many aftershocks followed the 2016 earthquakes?
SELECT sum(num_aftershocks) FROM quake WHERE yr = 2016;

-- ? Show ids of quakes with readings at both station code BLK and station code HVN.
-- ? Which tremors were recorded by BLK as well as HVN? Give the ids.
SELECT qk_id FROM reading WHERE stn_code = 'BLK' INTERSECT SELECT qk_id FROM reading WHERE stn_code = 'HVN';

-- ? Give the name and code of the station with the most readings.
-- ? Which station has recorded the most tremors? Name first, then code.
SELECT T1.stn_name, T1.stn_code FROM station AS T1 JOIN reading AS T2 ON T1.stn_code = T2.stn_code GROUP BY T1.stn_code ORDER BY count(*) DESC LIMIT 1;

-- ? List the slip rate, type and name of every fault.
-- ? How fast does each fault move, what kind is it, and what is it called?
SELECT slip_rate, flt_type, flt_name FROM fault;

-- ? Which epicentres appear in more than one quake?
-- ? What places were hit more than 1 time?
SELECT epicentre FROM quake GROUP BY epicentre HAVING count(*) > 1;

-- ? Count the quakes with a magnitude greater than every quake at the epicentre Villa Seca.
-- ? How many earthquakes were stronger than all those at Villa Seca?
SELECT count(*) FROM quake WHERE mag > (SELECT max(mag) FROM quake WHERE epicentre = 'Villa Seca');

-- ? What is the average depth of quakes on faults of type Thrust?
-- ? How far down do thrust earthquakes start, on average?
SELECT avg(T1.depth_km) FROM quake AS T1 JOIN fault AS T2 ON T1.flt_id = T2.flt_id WHERE T2.flt_type = 'Thrust';

-- ? Show station names in the Coastal network installed before 2000.
-- ? Which coastal stations were set up earlier than 2000?
SELECT stn_name FROM station WHERE network = 'Coastal' AND installed < 2000;

-- ? Find the ids of faults without quakes.
-- ? Which faults have stayed quiet? Give their ids.
SELECT flt_id FROM fault EXCEPT SELECT flt_id FROM quake;

-- ? List the distinct station names with readings of quakes on the fault Maraval.
-- ? Which different stations have felt Maraval move?
SELECT DISTINCT T1.stn_name FROM station AS T1 JOIN reading AS T2 ON T1.stn_code = T2.stn_code JOIN quake AS T3 ON T2.qk_id = T3.qk_id JOIN fault AS T4 ON T3.flt_id = T4.flt_id WHERE T4.flt_name = 'Maraval';

-- ? Give the magnitude of the quake with the smallest depth.
-- ? How strong was the shallowest earthquake?
SELECT mag FROM quake ORDER BY depth_km LIMIT 1;

-- ? Show the average elevation and the network, for each network.
-- ? How high up are the stations on average in each network?
SELECT avg(elev), network FROM station GROUP BY network;

-- ? For each fault, give the name, length and number of quakes.
-- ? List each fault with how long it is and how many times it has ruptured.
SELECT T1.flt_name, T1.len_km, count(*) FROM fault AS T1 JOIN quake AS T2 ON T1.flt_id = T2.flt_id GROUP BY T1.flt_id;

-- ? Find the epicentres of quakes with no reading.
-- ? Where did the tremors strike that no station recorded?
SELECT epicentre FROM quake WHERE qk_id NOT IN (SELECT qk_id FROM reading);

-- ? Count the quakes with magnitude of at least 6 and no tsunami.
-- ? How many earthquakes of 6 or stronger passed without a tsunami?
SELECT count(*) FROM quake WHERE mag >= 6 AND tsunami = 'N';

-- ? What is the station name of the reading with the smallest distance for the epicentre Villa Seca?
-- ? Which station was nearest when recording a tremor at Villa Seca?
SELECT T1.stn_name FROM station AS T1 JOIN reading AS T2 ON T1.stn_code = T2.stn_code JOIN quake AS T3 ON T2.qk_id = T3.qk_id WHERE T3.epicentre = 'Villa Seca' ORDER BY T2.dist_km LIMIT 1;

-- ? List names of faults with a quake after 2000 but none before 2000.
-- ? Which faults ruptured after 2000 and never before 2000?
SELECT T1.flt_name FROM fault AS T1 JOIN quake AS T2 ON T1.flt_id = T2.flt_id WHERE T2.yr > 2000 EXCEPT SELECT T1.flt_name FROM fault AS T1 JOIN quake AS T2 ON T1.flt_id = T2.flt_id WHERE T2.yr < 2000;

-- ? Show the name and type of faults with a slip rate above average.
-- ? Which faults creep faster than average, and what kind are they?
SELECT flt_name, flt_type FROM fault WHERE slip_rate > (SELECT avg(slip_rate) FROM fault);

-- ? Among readings at a distance under 300, which station code has the highest average amplitude?
-- ? For tremors closer than 300 km, give the code of the station that shook hardest on average.
SELECT stn_code FROM reading WHERE dist_km < 300 GROUP BY stn_code ORDER BY avg(amplitude) DESC LIMIT 1;

-- ? Show the year installed, elevation and name of the stations.
-- ? Since when has each station run, how high is it, and what is its name?
SELECT installed, elev, stn_name FROM station;

-- ? Give the epicentre and amplitude for readings of the station Black Ridge.
-- ? Where were the tremors that Black Ridge picked up, and how big was the signal?
SELECT T1.epicentre, T2.amplitude FROM quake AS T1 JOIN reading AS T2 ON T1.qk_id = T2.qk_id JOIN station AS T3 ON T2.stn_code = T3.stn_code WHERE T3.stn_name = 'Black Ridge';

-- ? List fault names sorted by length in descending order.
-- ? Faults from longest to shortest, please.
SELECT flt_name FROM fault ORDER BY len_km DESC;

-- ? Find fault types whose quakes have an average magnitude below 6.
-- ? On which kinds of fault are earthquakes weaker than 6 on average?
SELECT T1.flt_type FROM fault AS T1 JOIN quake AS T2 ON T1.flt_id = T2.flt_id GROUP BY T1.flt_type HAVING avg(T2.mag) < 6;

-- ? Show the codes of stations with an elevation under 10 or with at least 2 readings.
-- ? Which stations stand lower than 10 metres or have recorded 2 or more tremors? Codes only.
SELECT stn_code FROM station WHERE elev < 10 UNION SELECT stn_code FROM reading GROUP BY stn_code HAVING count(*) >= 2;

-- ? How many distinct epicentres had a quake between the years 2005 and 2020?
-- ? From 2005 to 2020, how many different places were struck?
SELECT count(DISTINCT epicentre) FROM quake WHERE yr BETWEEN 2005 AND 2020;

-- ? For each fault id, show the sum of the number of aftershocks.
-- ? By fault id, how many aftershocks have there been in all?
SELECT flt_id, sum(num_aftershocks) FROM quake GROUP BY flt_id;

-- ? What is the fault name of the quake with the most aftershocks?
-- ? The earthquake with the largest number of aftershocks happened on which fault?
SELECT T1.flt_name FROM fault AS T1 JOIN quake AS T2 ON T1.flt_id = T2.flt_id ORDER BY T2.num_aftershocks DESC LIMIT 1;

-- ? How many years have 2 or more quakes?
-- ? Count the years in which the ground shook at least 2 times.
SELECT count(*) FROM (SELECT yr FROM quake GROUP BY yr HAVING count(*) >= 2);
