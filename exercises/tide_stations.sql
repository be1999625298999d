CREATE TABLE coasts (coast_code text PRIMARY KEY, coast_name text);
CREATE TABLE stations (stn_no int PRIMARY KEY, station text, coast text REFERENCES coasts(coast_code), reference_stn int REFERENCES stations(stn_no), lat real, mean_range real, highest_tide real, lowest_tide real, since_yr int, realtime int);
CREATE TABLE sensors (id int PRIMARY KEY, station int REFERENCES stations(stn_no), type text, brand text, accuracy_mm int);
CREATE TABLE tides (id int PRIMARY KEY, station int REFERENCES stations(stn_no), day text, phase text, predicted real, observed real);
INSERT INTO coasts VALUES ('W','Whale Coast'),('S','Saltmarsh Coast');
INSERT INTO stations VALUES (1,'Garnock Pier','W',NULL,55.1,4.2,6.1,-0.3,1911,1),(2,'Eel Point','W',1,54.7,3.6,5.2,0.1,1987,0),(3,'Mudhaven','S',1,51.3,7.9,11.4,-0.6,1952,1);
INSERT INTO sensors VALUES (1,1,'Radar','Ondix',3),(2,1,'Float','Marlin',10),(3,3,'Pressure','Ondix',8);
INSERT INTO tides VALUES (1,1,'2022-03-20','Spring',5.8,6),(2,3,'2022-03-20','Spring',10.9,11.2),(3,2,'2022-03-27','Neap',3.4,3.3);

-- ? What is the name of the station with the greatest mean range on the Whale Coast?
-- ? Where on the "Whale Coast" is the average tidal range largest?
SELECT T1.station FROM stations AS T1 JOIN coasts AS T2 ON T1.coast = T2.coast_code WHERE T2.coast_name = 'Whale Coast' ORDER BY T1.mean_range DESC LIMIT 1;

-- ? Give the highest tide and the lowest tide of the station Mudhaven.
-- ? What are Mudhaven's record high and record low water?
SELECT highest_tide, lowest_tide FROM stations WHERE station = 'Mudhaven';

-- ? What is the maximum observed height of the neap tides at Eel Point?
-- ? How high has a Neap tide been measured at 'Eel Point'?
SELECT max(T2.observed) FROM stations AS T1 JOIN tides AS T2 ON T1.stn_no = T2.station WHERE T1.station = 'Eel Point' AND T2.phase = 'Neap';

-- ? List the names of the stations whose reference station is Garnock Pier.
-- ? Which stations use Garnock Pier as their reference?
SELECT T1.station FROM stations AS T1 JOIN stations AS T2 ON T1.reference_stn = T2.stn_no WHERE T2.station = 'Garnock Pier';

-- ? Show the station name, the day and the observed minus predicted height of each tide.
-- ? For every tide, give where and when it was and how far the measurement exceeded the forecast.
SELECT T1.station, T2.day, T2.observed - T2.predicted FROM stations AS T1 JOIN tides AS T2 ON T1.stn_no = T2.station;

-- ? How many sensors of the brand Ondix are on the Saltmarsh Coast?
-- ? Count the instruments made by Ondix at Saltmarsh Coast stations.
SELECT count(*) FROM sensors AS T1 JOIN stations AS T2 ON T1.station = T2.stn_no JOIN coasts AS T3 ON T2.coast = T3.coast_code WHERE T1.brand = 'Ondix' AND T3.coast_name = 'Saltmarsh Coast';

-- ? Find the names and latitudes of the stations with no radar sensor.
-- ? Which stations lack a Radar, and at what latitude are they?
SELECT station, lat FROM stations WHERE stn_no NOT IN (SELECT station FROM sensors WHERE type = 'Radar');

-- ? Which stations have both a radar sensor and a float sensor?
-- ? Name the stations equipped with the two types "Radar" and "Float".
SELECT T1.station FROM stations AS T1 JOIN sensors AS T2 ON T1.stn_no = T2.station WHERE T2.type = 'Radar' INTERSECT SELECT T1.station FROM stations AS T1 JOIN sensors AS T2 ON T1.stn_no = T2.station WHERE T2.type = 'Float';

-- ? Which coast has the most realtime stations? Give its code and name.
-- ? Show the code and name of the coast where the largest number of stations report live.
SELECT T1.coast_code, T1.coast_name FROM coasts AS T1 JOIN stations AS T2 ON T1.coast_code = T2.coast WHERE T2.realtime = 1 GROUP BY T1.coast_code ORDER BY count(*) DESC LIMIT 1;

-- ? For each coast, what are its name and the average of its stations' highest tide?
-- ? List the coasts with the mean of the record high waters there.
SELECT T1.coast_name, avg(T2.highest_tide) FROM coasts AS T1 JOIN stations AS T2 ON T1.coast_code = T2.coast GROUP BY T1.coast_code;

-- ? What are the numbers of the stations with at least two sensors?
-- ? Give the station number wherever 2 or more instruments are installed.
SELECT station FROM sensors GROUP BY station HAVING count(*) >= 2;

-- ? List the distinct names of the stations where a tide was observed lower than predicted.
-- ? At which different stations did the measured water fall short of the forecast?
SELECT DISTINCT T1.station FROM stations AS T1 JOIN tides AS T2 ON T1.stn_no = T2.station WHERE T2.observed < T2.predicted;

-- ? Show the names of the stations whose mean range is above the average mean range.
-- ? Which stations have a bigger tidal range than average?
SELECT station FROM stations WHERE mean_range > (SELECT avg(mean_range) FROM stations);

-- ? What are the coast name and day of the tide with the highest observed height?
-- ? On which coast and on what date was the top water level measured?
SELECT T1.coast_name, T3.day FROM coasts AS T1 JOIN stations AS T2 ON T1.coast_code = T2.coast JOIN tides AS T3 ON T2.stn_no = T3.station ORDER BY T3.observed DESC LIMIT 1;

-- ? How many stations have no tides recorded?
-- ? Count the stations for which there is not any tide.
SELECT count(*) FROM stations WHERE stn_no NOT IN (SELECT station FROM tides);

-- ? Give the types and brands of the sensors at stations running since before 1950.
-- ? Some stations began earlier than 1950. What kinds of instrument do they have, and from which makers?
SELECT T1.type, T1.brand FROM sensors AS T1 JOIN stations AS T2 ON T1.station = T2.stn_no WHERE T2.since_yr < 1950;

-- ? Which brands are used on the Whale Coast but not on the Saltmarsh Coast?
-- ? Find the sensor makers present at Whale Coast stations and absent from Saltmarsh Coast ones.
SELECT T1.brand FROM sensors AS T1 JOIN stations AS T2 ON T1.station = T2.stn_no JOIN coasts AS T3 ON T2.coast = T3.coast_code WHERE T3.coast_name = 'Whale Coast' EXCEPT SELECT T1.brand FROM sensors AS T1 JOIN stations AS T2 ON T1.station = T2.stn_no JOIN coasts AS T3 ON T2.coast = T3.coast_code WHERE T3.coast_name = 'Saltmarsh Coast';

-- ? List the stations that are realtime or have a tide observed above 10, by name.
-- ? What are the names of stations that either report live or have measured water over 10 metres?
SELECT station FROM stations WHERE realtime = 1 UNION SELECT T1.station FROM stations AS T1 JOIN tides AS T2 ON T1.stn_no = T2.station WHERE T2.observed > 10;

-- ? How many days have more than one tide recorded?
-- ? Give the number of dates with over 1 tide.
SELECT count(*) FROM (SELECT day FROM tides GROUP BY day HAVING count(*) > 1);

-- ? Show the average predicted height for each phase, and the phase.
-- ? What is the mean forecast level per phase? List the level before the phase.
SELECT avg(predicted), phase FROM tides GROUP BY phase;

-- ? What are the name and starting year of the reference station of Eel Point?
-- ? Which station does "Eel Point" refer to, and since when has that one run?
SELECT T2.station, T2.since_yr FROM stations AS T1 JOIN stations AS T2 ON T1.reference_stn = T2.stn_no WHERE T1.station = 'Eel Point';

-- ? Which station has the fewest sensors? List its number, name and the count.
-- ? Give the number and name of the station with the least instruments, and how many it has.
SELECT T1.stn_no, T1.station, count(*) FROM stations AS T1 JOIN sensors AS T2 ON T1.stn_no = T2.station GROUP BY T1.stn_no ORDER BY count(*) LIMIT 1;

-- ? Find the names of stations whose spring tides average over 6 in observed height.
-- ? Where is the mean measured level of Spring tides more than 6?
SELECT T1.station FROM stations AS T1 JOIN tides AS T2 ON T1.stn_no = T2.station WHERE T2.phase = 'Spring' GROUP BY T1.stn_no HAVING avg(T2.observed) > 6;

-- ? Give the ids and days of the tides observed higher than all neap tides.
-- ? Which tides were measured above every Neap tide? Show id and date.
SELECT id, day FROM tides WHERE observed > (SELECT max(observed) FROM tides WHERE phase = 'Neap');

-- ? List the station names and coast names from the highest latitude to the lowest.
-- ? Show each station with its coast, going from north to south.
SELECT T1.station, T2.coast_name FROM stations AS T1 JOIN coasts AS T2 ON T1.coast = T2.coast_code ORDER BY T1.lat DESC;

-- ? What are the names of the coasts without any realtime station?
-- ? On which coasts does no station report live?
SELECT coast_name FROM coasts WHERE coast_code NOT IN (SELECT coast FROM stations WHERE realtime = 1);

-- ? Show the station names and sensor types for sensors whose brand is not Ondix.
-- ? Where are the instruments from makers other than 'Ondix', and what kind are they?
SELECT T1.station, T2.type FROM stations AS T1 JOIN sensors AS T2 ON T1.stn_no = T2.station WHERE T2.brand != 'Ondix';

-- ? What is the average accuracy of the sensors at Garnock Pier or Mudhaven?
-- ? Taking Garnock Pier and Mudhaven together, how accurate are the instruments on average?
SELECT avg(T2.accuracy_mm) FROM stations AS T1 JOIN sensors AS T2 ON T1.stn_no = T2.station WHERE T1.station = 'Garnock Pier' OR T1.station = 'Mudhaven';

-- ? Give the name and the highest minus lowest tide for stations with Point in the name.
-- ? For stations whose name contains "Point", show the name and the gap between record high and record low.
SELECT station, highest_tide - lowest_tide FROM stations WHERE station LIKE '%Point%';

-- ? How many spring tides were recorded on the Whale Coast?
-- ? Count the tides of the Spring phase at all Whale Coast stations.
SELECT count(*) FROM tides AS T1 JOIN stations AS T2 ON T1.station = T2.stn_no JOIN coasts AS T3 ON T2.coast = T3.coast_code WHERE T1.phase = 'Spring' AND T3.coast_name = 'Whale Coast';

-- ? What is the name of the oldest station that has a pressure sensor?
-- ? Of the stations with a Pressure instrument, which started earliest?
SELECT T1.station FROM stations AS T1 JOIN sensors AS T2 ON T1.stn_no = T2.station WHERE T2.type = 'Pressure' ORDER BY T1.since_yr LIMIT 1;

-- ? List the days and predicted heights of tides at stations between latitude 54 and 56.
-- ? For latitudes from 54 to 56, when were the tides and what level was forecast?
SELECT T2.day, T2.predicted FROM stations AS T1 JOIN tides AS T2 ON T1.stn_no = T2.station WHERE T1.lat BETWEEN 54 AND 56;
