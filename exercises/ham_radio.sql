CREATE TABLE op (opid int PRIMARY KEY, callsign text, name text, licclass text, licyear text, qth text, cwwpm int);
CREATE TABLE antenna (antid int PRIMARY KEY, opid int REFERENCES op(opid), kind text, heightm real, gaindb real, homebrew text);
CREATE TABLE qso (qsoid int PRIMARY KEY, caller int REFERENCES op(opid), answerer int REFERENCES op(opid), qsodate text, band text, mode text, freqmhz real, pwrw int, distkm int, confirmed int);
CREATE TABLE net (id int PRIMARY KEY, name text, weekday text, freqmhz real, controller int REFERENCES op(opid), checkins int);
INSERT INTO op VALUES (1,'G4XQA','Hugh Baird','Full','1979','Kendal',28),(2,'M7ZPL','Nia Frost','Foundation','2021','Whitby',8);
INSERT INTO antenna VALUES (1,1,'Yagi',15,9,'N'),(2,2,'Long Wire',7,2,'Y'),(3,1,'Dipole',10,2.1,'Y');
INSERT INTO qso VALUES (1,1,2,'2024-04-02','40m','CW',7.03,100,140,1),(2,2,1,'2024-05-19','20m','SSB',14.2,10,140,0);
INSERT INTO net VALUES (1,'Breakfast Club','Sunday',3.7,1,24),(2,'Night Owls','Tuesday',145.5,2,9);

-- ? How many QSOs have callsign G4XQA as the caller?
-- ? How many contacts did G4XQA initiate?
SELECT count(*) FROM qso AS T1 JOIN op AS T2 ON T1.caller = T2.opid WHERE T2.callsign = 'G4XQA';

-- ? How many QSOs have callsign G4XQA as the answerer?
-- ? In how many contacts was G4XQA the one who replied?
SELECT count(*) FROM qso AS T1 JOIN op AS T2 ON T1.answerer = T2.opid WHERE T2.callsign = 'G4XQA';

-- ? Distinct names of the operators who answered QSOs in which Nia Frost was the caller.
-- ? Which different people replied to Nia Frost?
SELECT DISTINCT T3.name FROM qso AS T1 JOIN op AS T2 ON T1.caller = T2.opid JOIN op AS T3 ON T1.answerer = T3.opid WHERE T2.name = 'Nia Frost';

-- ? Distinct names of the operators who were the caller in QSOs that Nia Frost answered.
-- ? Which different people did Nia Frost reply to?
SELECT DISTINCT T2.name FROM qso AS T1 JOIN op AS T2 ON T1.caller = T2.opid JOIN op AS T3 ON T1.answerer = T3.opid WHERE T3.name = 'Nia Frost';

-- ? List each net's name and its controller's callsign.
-- ? What is every on-air gathering called, and what's the call of the ham who runs it?
SELECT T1.name, T2.callsign FROM net AS T1 JOIN op AS T2 ON T1.controller = T2.opid;

-- ? List each net's frequency and its controller's name.
-- ? On how many megahertz is every on-air gathering, and who runs it?
SELECT T1.freqmhz, T2.name FROM net AS T1 JOIN op AS T2 ON T1.controller = T2.opid;

-- ? What is the frequency of the QSO with the greatest distance?
-- ? On how many MHz was the farthest contact made?
SELECT freqmhz FROM qso ORDER BY distkm DESC LIMIT 1;

-- ? What is the distance of the QSO with the greatest frequency?
-- ? How far did the contact on the highest MHz reach?
SELECT distkm FROM qso ORDER BY freqmhz DESC LIMIT 1;

-- ? Which band has the greatest frequency of use in QSOs?
-- ? On what wavelength are contacts most often made?
SELECT band FROM qso GROUP BY band ORDER BY count(*) DESC LIMIT 1;

-- ? Which band has the greatest total distance in QSOs?
-- ? On what wavelength do contacts add up to the most kilometres?
SELECT band FROM qso GROUP BY band ORDER BY sum(distkm) DESC LIMIT 1;

-- ? Count confirmed QSOs on the 40m band with power under 20 watts.
-- ? How many verified 40m contacts used less than 20 W?
SELECT count(*) FROM qso WHERE confirmed = 1 AND band = '40m' AND pwrw < 20;

-- ? Count unconfirmed QSOs on the 20m band with distance over 40 km.
-- ? How many 20m contacts reaching beyond 40 kilometres are still not verified?
SELECT count(*) FROM qso WHERE confirmed = 0 AND band = '20m' AND distkm > 40;

-- ? Callsigns of operators having both a Yagi and a Dipole antenna.
-- ? Give the calls of hams who put up a Yagi as well as a Dipole.
SELECT T1.callsign FROM op AS T1 JOIN antenna AS T2 ON T1.opid = T2.opid WHERE T2.kind = 'Yagi' INTERSECT SELECT T1.callsign FROM op AS T1 JOIN antenna AS T2 ON T1.opid = T2.opid WHERE T2.kind = 'Dipole';

-- ? Callsigns of operators having a Dipole but no Yagi antenna.
-- ? Give the calls of hams without a Yagi who put up a Dipole.
SELECT T1.callsign FROM op AS T1 JOIN antenna AS T2 ON T1.opid = T2.opid WHERE T2.kind = 'Dipole' EXCEPT SELECT T1.callsign FROM op AS T1 JOIN antenna AS T2 ON T1.opid = T2.opid WHERE T2.kind = 'Yagi';

-- ? Name of the operator with the highest CW words per minute.
-- ? Who is fastest at Morse?
SELECT name FROM op ORDER BY cwwpm DESC LIMIT 1;

-- ? Name of the operator with the earliest licence year.
-- ? Who has been licensed longest?
SELECT name FROM op ORDER BY licyear ASC LIMIT 1;

-- ? How many check-ins do Sunday nets have in total?
-- ? Add up the stations that report in to the Sunday gatherings.
SELECT sum(checkins) FROM net WHERE weekday = 'Sunday';

-- ? How many Sunday nets can operators check in to?
-- ? Count the on-air gatherings held on Sunday.
SELECT count(*) FROM net WHERE weekday = 'Sunday';

-- ? Show the kind, height and gain of homebrew (Y) antennas. Put the operator's callsign at the end.
-- ? For aerials marked Y as self-built: what type, how tall, how many decibels, and the owner's call.
SELECT T1.kind, T1.heightm, T1.gaindb, T2.callsign FROM antenna AS T1 JOIN op AS T2 ON T1.opid = T2.opid WHERE T1.homebrew = 'Y';

-- ? For each mode show the mode, number of QSOs, average power and maximum distance.
-- ? Break contacts down by transmission type: the type, how many, mean wattage, and the farthest reach.
SELECT mode, count(*), avg(pwrw), max(distkm) FROM qso GROUP BY mode;

-- ? Ids of operators with at least 3 antennas.
-- ? Which hams own 3 or more aerials? Just ids.
SELECT opid FROM antenna GROUP BY opid HAVING count(*) >= 3;

-- ? Ids of operators with at least 3 antennas or who are controller of a net.
-- ? Which hams own 3 or more aerials or else run an on-air gathering? Just ids.
SELECT opid FROM antenna GROUP BY opid HAVING count(*) >= 3 UNION SELECT controller FROM net;

-- ? Average CW words per minute of operators who have no antenna.
-- ? How fast on average is the Morse of hams lacking an aerial?
SELECT avg(cwwpm) FROM op WHERE opid NOT IN (SELECT opid FROM antenna);

-- ? Average CW words per minute of operators who have an antenna.
-- ? How fast on average is the Morse of hams with at least one aerial?
SELECT avg(cwwpm) FROM op WHERE opid IN (SELECT opid FROM antenna);

-- ? Dates of the QSOs made with the minimum power.
-- ? When were all the contacts whose wattage equals the lowest on record?
SELECT qsodate FROM qso WHERE pwrw = (SELECT min(pwrw) FROM qso);

-- ? What is the QTH of Hugh Baird?
-- ? Where is Hugh Baird's station located?
SELECT qth FROM op WHERE name = 'Hugh Baird';

-- ? List callsigns alphabetically for licence class Foundation.
-- ? calls of the Foundation hams, a to z
SELECT callsign FROM op WHERE licclass = 'Foundation' ORDER BY callsign ASC;

-- ? How many distinct bands were used in mode CW?
-- ? On how many different wavelengths were there CW contacts?
SELECT count(DISTINCT band) FROM qso WHERE mode = 'CW';

-- ? What weekday is the net Night Owls?
-- ? when's Night Owls on
SELECT weekday FROM net WHERE name = 'Night Owls';

-- ? Maximum height of the operators' antennas?
-- ? How tall is the tallest aerial?
SELECT max(heightm) FROM antenna;

-- ? Names of operators whose licence year is after 2000 and whose class is not Full.
-- ? Who got on the air later than 2000 and holds something other than a Full ticket?
SELECT name FROM op WHERE licyear > 2000 AND licclass != 'Full';
