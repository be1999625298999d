CREATE TABLE networks (net_no int PRIMARY KEY, network text, full_name text, is_public text);
CREATE TABLE stations (call_sign text PRIMARY KEY, name text, owner int REFERENCES networks(net_no), town text, format text, listeners int);
CREATE TABLE signal_data (station text PRIMARY KEY REFERENCES stations(call_sign), freq_mhz real, pwr_kw real, mast_ht real, range_km int);
CREATE TABLE presenters (pid int PRIMARY KEY, fname text, lname text, age int);
CREATE TABLE shows (id int PRIMARY KEY, title text, station text REFERENCES stations(call_sign), host int REFERENCES presenters(pid), weekday text, mins int);
CREATE TABLE relays (source text REFERENCES stations(call_sign), receiver text REFERENCES stations(call_sign), hours int);
INSERT INTO networks VALUES (1,'Larkwave','Larkwave Audio Group','N'),(2,'CBU','Coastal Broadcasting Union','Y'),(3,'Skyline','Skyline Sound','N');
INSERT INTO stations VALUES ('KQL','Harbour FM',1,'Selby Point','Jazz',42000),('KRV','Valley Voice',2,'Ormsley','News',88000),('KTT','Pulse',1,'Ormsley','Rock',15000);
INSERT INTO signal_data VALUES ('KQL',94.1,12,80,45),('KRV',101.3,50,140,110),('KTT',88.7,3,35,20);
INSERT INTO presenters VALUES (1,'Nora','Quill',44),(2,'Dev','Ashgrove',29);
INSERT INTO shows VALUES (1,'Morning Brew','KRV',1,'Monday',120),(2,'Blue Hour','KQL',2,'Friday',60),(3,'Late Lines','KRV',2,'Sunday',90);
INSERT INTO relays VALUES ('KRV','KQL',6),('KQL','KTT',2);

-- ? What is the name and town of the station with the highest power?
-- ? Which station has the strongest transmitter in kilowatts? Tell me what it is called and where it is.
SELECT T1.name, T1.town FROM stations AS T1 JOIN signal_data AS T2 ON T1.call_sign = T2.station ORDER BY T2.pwr_kw DESC LIMIT 1;

-- ? How many stations are owned by public networks?
-- ? Count the radio stations whose owner is public.
SELECT count(*) FROM stations AS T1 JOIN networks AS T2 ON T1.owner = T2.net_no WHERE T2.is_public = 'Y';

-- ? Give the first and last names of the presenters who host no show on Sunday.
-- ? Which presenters are never on air on Sundays? List their given names and surnames.
SELECT fname, lname FROM presenters WHERE pid NOT IN (SELECT host FROM shows WHERE weekday = 'Sunday');

-- ? For each network, list its full name, id and the number of stations it owns.
-- ? What are the full names and numbers of the networks, and how many stations belong to each?
SELECT T1.full_name, T1.net_no, count(*) FROM networks AS T1 JOIN stations AS T2 ON T1.net_no = T2.owner GROUP BY T1.net_no;

-- ? Which station has the most listeners? Give the call sign and format.
-- ? Return the call sign and the format of the station with the biggest audience.
SELECT call_sign, format FROM stations ORDER BY listeners DESC LIMIT 1;

-- ? Which station has the most shows? Give the call sign and format.
-- ? Return the call sign and the format of the station that airs the greatest number of programmes.
SELECT T1.call_sign, T1.format FROM stations AS T1 JOIN shows AS T2 ON T1.call_sign = T2.station GROUP BY T1.call_sign ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names of the stations that receive a relay from the source station Valley Voice?
-- ? Name the stations to which "Valley Voice" relays its output.
SELECT T3.name FROM relays AS T1 JOIN stations AS T2 ON T1.source = T2.call_sign JOIN stations AS T3 ON T1.receiver = T3.call_sign WHERE T2.name = 'Valley Voice';

-- ? What is the average frequency of the stations of the network Larkwave?
-- ? On what mean frequency do the stations owned by Larkwave broadcast?
SELECT avg(T1.freq_mhz) FROM signal_data AS T1 JOIN stations AS T2 ON T1.station = T2.call_sign JOIN networks AS T3 ON T2.owner = T3.net_no WHERE T3.network = 'Larkwave';

-- ? Find the last names of presenters who host shows on both Friday and Sunday.
-- ? What are the surnames of the people who present on Fridays as well as on Sundays?
SELECT T1.lname FROM presenters AS T1 JOIN shows AS T2 ON T1.pid = T2.host WHERE T2.weekday = 'Friday' INTERSECT SELECT T1.lname FROM presenters AS T1 JOIN shows AS T2 ON T1.pid = T2.host WHERE T2.weekday = 'Sunday';

-- ? List the titles and minutes of the shows that Nora Quill hosts.
-- ? Which programmes are presented by Nora Quill, and how long is each?
SELECT T1.title, T1.mins FROM shows AS T1 JOIN presenters AS T2 ON T1.host = T2.pid WHERE T2.fname = 'Nora' AND T2.lname = 'Quill';

-- ? Which towns have at least two stations with more than 10000 listeners?
-- ? Find the towns in which 2 or more stations have an audience above 10000.
SELECT town FROM stations WHERE listeners > 10000 GROUP BY town HAVING count(*) >= 2;

-- ? What is the total number of listeners of the stations that have no shows?
-- ? Add up the audience of all stations without any programme.
SELECT sum(listeners) FROM stations WHERE call_sign NOT IN (SELECT station FROM shows);

-- ? Show the distinct full names of the networks whose stations have a show hosted by a presenter under age 30.
-- ? Which different networks put someone younger than 30 on air? Give the full names.
SELECT DISTINCT T1.full_name FROM networks AS T1 JOIN stations AS T2 ON T1.net_no = T2.owner JOIN shows AS T3 ON T2.call_sign = T3.station JOIN presenters AS T4 ON T3.host = T4.pid WHERE T4.age < 30;

-- ? For each format, what is the maximum range of its stations?
-- ? List every station format with the furthest distance that a signal reaches in it.
SELECT T1.format, max(T2.range_km) FROM stations AS T1 JOIN signal_data AS T2 ON T1.call_sign = T2.station GROUP BY T1.format;

-- ? What are the call signs of the stations that are a source or a receiver of a relay?
-- ? List the call signs of all stations which either send or receive relays.
SELECT source FROM relays UNION SELECT receiver FROM relays;

-- ? Among the stations in Ormsley, what is the frequency of the one with the lowest mast height?
-- ? On which frequency is the Ormsley station that has the shortest mast?
SELECT T2.freq_mhz FROM stations AS T1 JOIN signal_data AS T2 ON T1.call_sign = T2.station WHERE T1.town = 'Ormsley' ORDER BY T2.mast_ht LIMIT 1;

-- ? How many presenters host more than one show?
-- ? What is the number of hosts who have over 1 programme?
SELECT count(*) FROM (SELECT host FROM shows GROUP BY host HAVING count(*) > 1);

-- ? List the names of the stations whose power is above the average power.
-- ? Which stations transmit with more kilowatts than average?
SELECT T1.name FROM stations AS T1 JOIN signal_data AS T2 ON T1.call_sign = T2.station WHERE T2.pwr_kw > (SELECT avg(pwr_kw) FROM signal_data);

-- ? What are the first name and age of the presenter with the largest total minutes of shows?
-- ? Who spends the most time on air in total? Give the given name and how old they are.
SELECT T1.fname, T1.age FROM presenters AS T1 JOIN shows AS T2 ON T1.pid = T2.host GROUP BY T1.pid ORDER BY sum(T2.mins) DESC LIMIT 1;

-- ? Which networks own a Jazz station but do not own a News station? List the full names.
-- ? Give the full name of networks having a station that plays jazz and none with the news format.
SELECT T1.full_name FROM networks AS T1 JOIN stations AS T2 ON T1.net_no = T2.owner WHERE T2.format = 'Jazz' EXCEPT SELECT T1.full_name FROM networks AS T1 JOIN stations AS T2 ON T1.net_no = T2.owner WHERE T2.format = 'News';

-- ? Show the title, the station name and the host's last name of every show, ordered by minutes.
-- ? From shortest to longest programme, list its title, the name of the station airing it and the presenter's surname.
SELECT T1.title, T2.name, T3.lname FROM shows AS T1 JOIN stations AS T2 ON T1.station = T2.call_sign JOIN presenters AS T3 ON T1.host = T3.pid ORDER BY T1.mins;

-- ? What is the sum of relay hours received by the station Harbour FM?
-- ? For how many hours in total is output relayed to 'Harbour FM'?
SELECT sum(T1.hours) FROM relays AS T1 JOIN stations AS T2 ON T1.receiver = T2.call_sign WHERE T2.name = 'Harbour FM';

-- ? Give the call sign of the station with the fewest shows on Monday.
-- ? Of the stations with Monday programmes, which has the least of them? Just the call sign.
SELECT station FROM shows WHERE weekday = 'Monday' GROUP BY station ORDER BY count(*) LIMIT 1;

-- ? Find the names and frequencies of Rock stations with a range between 10 and 50 km.
-- ? Which rock stations reach from 10 to 50 kilometres, and where on the dial are they?
SELECT T1.name, T2.freq_mhz FROM stations AS T1 JOIN signal_data AS T2 ON T1.call_sign = T2.station WHERE T1.format = 'Rock' AND T2.range_km BETWEEN 10 AND 50;

-- ? What are the names and towns of the stations with more listeners than any one Jazz station?
-- ? Which stations have a bigger audience than the least popular jazz station? List name and town.
SELECT name, town FROM stations WHERE listeners > (SELECT min(listeners) FROM stations WHERE format = 'Jazz');

-- ? How many shows are on stations whose town is not Ormsley?
-- ? Count the programmes broadcast by stations outside of Ormsley.
SELECT count(*) FROM shows AS T1 JOIN stations AS T2 ON T1.station = T2.call_sign WHERE T2.town != 'Ormsley';

-- ? What are the minimum, average and maximum mast heights for power over 10 kw?
-- ? For transmitters stronger than 10 kilowatts, how tall are the lowest, the average and the highest masts?
SELECT min(mast_ht), avg(mast_ht), max(mast_ht) FROM signal_data WHERE pwr_kw > 10;

-- ? List the full names of the networks whose stations have more than 50000 listeners in total.
-- ? Which networks reach a combined audience above 50000? Show their complete names.
SELECT T1.full_name FROM networks AS T1 JOIN stations AS T2 ON T1.net_no = T2.owner GROUP BY T1.net_no HAVING sum(T2.listeners) > 50000;

-- ? On which frequency can the show "Blue Hour" be heard?
-- ? Find the frequency of the station that airs Blue Hour.
SELECT T1.freq_mhz FROM signal_data AS T1 JOIN stations AS T2 ON T1.station = T2.call_sign JOIN shows AS T3 ON T2.call_sign = T3.station WHERE T3.title = 'Blue Hour';

-- ? What are the ids of the presenters who do not host any show?
-- ? List ids for the presenters without a programme.
SELECT pid FROM presenters EXCEPT SELECT host FROM shows;

-- ? What is the average age of the presenters of shows on News stations?
-- ? How old on average are the hosts at the stations with a news format?
SELECT avg(T1.age) FROM presenters AS T1 JOIN shows AS T2 ON T1.pid = T2.host JOIN stations AS T3 ON T2.station = T3.call_sign WHERE T3.format = 'News';

-- ? List the station names and listeners for networks whose full name contains "Union".
-- ? Which stations belong to an owner with the word Union in its full name, and how large is their audience?
SELECT T1.name, T1.listeners FROM stations AS T1 JOIN networks AS T2 ON T1.owner = T2.net_no WHERE T2.full_name LIKE '%Union%';
