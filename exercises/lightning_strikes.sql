CREATE TABLE Zones (zoneId int PRIMARY KEY, zoneName text, terrain text, areaKm2 int);
CREATE TABLE Sensors (id int PRIMARY KEY, callSign text, zoneId int REFERENCES Zones(zoneId), rangeKm int, installed text, lastServiced text, online int);
CREATE TABLE Flashes (id int PRIMARY KEY, zoneId int REFERENCES Zones(zoneId), detectedBy int REFERENCES Sensors(id), flashDate text, polarity text, peakKa real, durationMs int, strokes int);
CREATE TABLE Damage (id int PRIMARY KEY, flash int REFERENCES Flashes(id), object text, claimedAmt int, paidAmt int, fire text);
INSERT INTO Zones VALUES (1,'High Tor','Mountain',420),(2,'Sector 9','Open Plain',1300),(3,'Reed Coast','Marsh',610);
INSERT INTO Sensors VALUES (1,'KITE',1,300,'2012-05-01','2023-04-11',1),(2,'WREN',2,450,'2019-09-17','2021-10-02',0),(3,'LARK',2,200,'2021-03-08','2023-08-20',1);
INSERT INTO Flashes VALUES (1,1,1,'2023-07-08','Negative',32,210,4),(2,2,1,'2023-07-08','Positive',145,480,1),(3,1,3,'2023-08-19','Negative',18,95,2);
INSERT INTO Damage VALUES (1,2,'Hay Barn',40000,31000,'T'),(2,1,'Radio Mast',8000,8000,'F'),(3,2,'Fence',600,0,'F');

-- ? How many flashes were in the zone High Tor?
-- ? How often did lightning hit High Tor?
SELECT count(*) FROM Flashes AS T1 JOIN Zones AS T2 ON T1.zoneId = T2.zoneId WHERE T2.zoneName = 'High Tor';

-- ? How many flashes were detected by sensors in the zone High Tor?
-- ? How many bolts were picked up by instruments standing in High Tor?
SELECT count(*) FROM Flashes AS T1 JOIN Sensors AS T2 ON T1.detectedBy = T2.id JOIN Zones AS T3 ON T2.zoneId = T3.zoneId WHERE T3.zoneName = 'High Tor';

-- ? How many strokes in total were in the zone High Tor?
-- ? Add up the strokes of all bolts that hit High Tor.
SELECT sum(T1.strokes) FROM Flashes AS T1 JOIN Zones AS T2 ON T1.zoneId = T2.zoneId WHERE T2.zoneName = 'High Tor';

-- ? Date of the flash with the highest peak kiloamps?
-- ? When was the bolt with the strongest current?
SELECT flashDate FROM Flashes ORDER BY peakKa DESC LIMIT 1;

-- ? Date of the flash with the highest duration?
-- ? When was the bolt that lasted longest?
SELECT flashDate FROM Flashes ORDER BY durationMs DESC LIMIT 1;

-- ? Date with the highest number of flashes?
-- ? On which day did lightning strike most?
SELECT flashDate FROM Flashes GROUP BY flashDate ORDER BY count(*) DESC LIMIT 1;

-- ? Highest peak kiloamps that sensors have seen in a flash?
-- ? How strong was the strongest current?
SELECT max(peakKa) FROM Flashes;

-- ? Claimed amount for the Hay Barn?
-- ? How much was asked for over the Hay Barn?
SELECT claimedAmt FROM Damage WHERE object = 'Hay Barn';

-- ? Paid amount for the Hay Barn?
-- ? How much was actually handed over for the Hay Barn?
SELECT paidAmt FROM Damage WHERE object = 'Hay Barn';

-- ? Call signs of sensors installed before 2022-01-01.
-- ? Which instruments were put up earlier than 2022-01-01?
SELECT callSign FROM Sensors WHERE installed < '2022-01-01';

-- ? Call signs of sensors last serviced before 2022-01-01.
-- ? Which instruments had their latest maintenance earlier than 2022-01-01?
SELECT callSign FROM Sensors WHERE lastServiced < '2022-01-01';

-- ? Zones with no online sensor.
-- ? Which areas lack a working instrument?
SELECT zoneName FROM Zones WHERE zoneId NOT IN (SELECT zoneId FROM Sensors WHERE online = 1);

-- ? Zones with a sensor that is not online.
-- ? Which areas have an instrument that's down?
SELECT DISTINCT T1.zoneName FROM Zones AS T1 JOIN Sensors AS T2 ON T1.zoneId = T2.zoneId WHERE T2.online = 0;

-- ? Dates with both Positive and Negative flashes above 20 kiloamps.
-- ? Considering only currents over 20, which days had a Positive bolt and a Negative one?
SELECT flashDate FROM Flashes WHERE polarity = 'Positive' AND peakKa > 20 INTERSECT SELECT flashDate FROM Flashes WHERE polarity = 'Negative' AND peakKa > 20;

-- ? Different dates with a flash that was Positive or above 20 kiloamps.
-- ? Which distinct days had a bolt that either was Positive or had a current over 20?
SELECT DISTINCT flashDate FROM Flashes WHERE polarity = 'Positive' OR peakKa > 20;

-- ? Ids of flashes with 2 or more strokes.
-- ? Which bolts had at least 2 strokes in them? Ids.
SELECT id FROM Flashes WHERE strokes >= 2;

-- ? Ids of flashes with 2 or more damage records.
-- ? Which bolts harmed at least 2 things? Ids.
SELECT flash FROM Damage GROUP BY flash HAVING count(*) >= 2;

-- ? Call signs of sensors that detected 2 or more Negative flashes.
-- ? Which instruments picked up at least 2 Negative bolts?
SELECT T1.callSign FROM Sensors AS T1 JOIN Flashes AS T2 ON T1.id = T2.detectedBy WHERE T2.polarity = 'Negative' GROUP BY T1.id HAVING count(*) >= 2;

-- ? Sensor call signs in order of range, descending.
-- ? Instruments from farthest reaching to most short-sighted.
SELECT callSign FROM Sensors ORDER BY rangeKm DESC;

-- ? Sensor call signs and ranges in order of install date, descending.
-- ? Instruments and their reach, from new to old.
SELECT callSign, rangeKm FROM Sensors ORDER BY installed DESC;

-- ? For each damage record give object, paid and claimed amounts, then flash date and zone name.
-- ? What was harmed, how much was handed over and how much asked for? Say also when and in which area.
SELECT T1.object, T1.paidAmt, T1.claimedAmt, T2.flashDate, T3.zoneName FROM Damage AS T1 JOIN Flashes AS T2 ON T1.flash = T2.id JOIN Zones AS T3 ON T2.zoneId = T3.zoneId;

-- ? Objects damaged by Positive flashes with no fire and a claimed amount under 1000.
-- ? What did Positive bolts harm without setting it alight, where less than 1000 was asked for?
SELECT T1.object FROM Damage AS T1 JOIN Flashes AS T2 ON T1.flash = T2.id WHERE T2.polarity = 'Positive' AND T1.fire = 'F' AND T1.claimedAmt < 1000;

-- ? For each terrain, the average duration of flashes.
-- ? By type of landscape, how long does a bolt last on average?
SELECT T1.terrain, avg(T2.durationMs) FROM Zones AS T1 JOIN Flashes AS T2 ON T1.zoneId = T2.zoneId GROUP BY T1.terrain;

-- ? How many flashes did no damage?
-- ? Count the harmless bolts.
SELECT count(*) FROM Flashes WHERE id NOT IN (SELECT flash FROM Damage);

-- ? How many different flashes did damage?
-- ? Count the distinct bolts that harmed something.
SELECT count(DISTINCT flash) FROM Damage;

-- ? Sensors in the zone with the largest area: call signs?
-- ? Which instruments stand in the biggest zone?
SELECT callSign FROM Sensors WHERE zoneId = (SELECT zoneId FROM Zones ORDER BY areaKm2 DESC LIMIT 1);

-- ? how far can WREN see
-- ? Range of the sensor WREN?
SELECT rangeKm FROM Sensors WHERE callSign = 'WREN';

-- ? Terrain and area of Sector 9.
-- ? What's the land like in Sector 9, and how big is it?
SELECT terrain, areaKm2 FROM Zones WHERE zoneName = 'Sector 9';

-- ? what stuff caught fire
-- ? List damaged objects where there was a fire.
SELECT object FROM Damage WHERE fire = 'T';

-- ? Total paid for damage from flashes?
-- ? how much has been handed over for lightning losses in all
SELECT sum(paidAmt) FROM Damage;

-- ? Flash count by polarity.
-- ? Show each sign of charge and how many bolts had it.
SELECT polarity, count(*) FROM Flashes GROUP BY polarity;

-- ? Zone ids that have a sensor or a flash.
-- ? Give ids of areas where an instrument stands or lightning has hit.
SELECT zoneId FROM Sensors UNION SELECT zoneId FROM Flashes;
