CREATE TABLE Benches (bench_id int PRIMARY KEY, bench_name text, wing text, esd_safe int, socket_count int);
CREATE TABLE Scopes (scope_id int PRIMARY KEY, asset_label text, home_bench int REFERENCES Benches(bench_id), current_bench int REFERENCES Benches(bench_id), bw_mhz int, channels int, sample_rate real, screen_in real, list_price real, paid_price real, acq_year int);
CREATE TABLE Probes (id int PRIMARY KEY, scope_id int REFERENCES Scopes(scope_id), kind text, bw_mhz int, max_volts int, cable_cm int, condition text);
CREATE TABLE Captures (id int PRIMARY KEY, taken_with int REFERENCES Scopes(scope_id), engineer text, waveform text, freq_khz real, peak_volts real, file_mb real, saved_on text);
INSERT INTO Benches VALUES (1,'Radio Corner','East',1,12),(2,'Bench 5','West',0,8);
INSERT INTO Scopes VALUES (1,'OS-11',1,2,500,4,5,10.1,9000,7600,2020),(2,'OS-12',2,2,100,2,1,7,800,800,2013);
INSERT INTO Probes VALUES (1,1,'Differential',200,1400,120,'Like New'),(2,2,'Passive',100,300,150,'Worn'),(3,1,'Current Clamp',50,600,200,'Worn');
INSERT INTO Captures VALUES (1,1,'Ines Kroll','Square',250,3.3,14,'2024-03-02'),(2,2,'Tom Adeyemi','Sine',1,12,2,'2024-04-18');

-- ? What are the asset labels of the scopes currently on Bench 5?
-- ? Which oscilloscopes sit at Bench 5 right now? Give their labels.
SELECT T1.asset_label FROM Scopes AS T1 JOIN Benches AS T2 ON T1.current_bench = T2.bench_id WHERE T2.bench_name = 'Bench 5';

-- ? What are the asset labels of the scopes whose home is Bench 5?
-- ? Which oscilloscopes have Bench 5 as their home bench? Give their labels.
SELECT T1.asset_label FROM Scopes AS T1 JOIN Benches AS T2 ON T1.home_bench = T2.bench_id WHERE T2.bench_name = 'Bench 5';

-- ? Show the label and screen size of every scope that is not at its home bench.
-- ? For oscilloscopes whose current bench differs from the home bench, give the asset label and the screen inches.
SELECT asset_label, screen_in FROM Scopes WHERE current_bench != home_bench;

-- ? For each Worn probe, show its kind and its bandwidth, and the label of its scope.
-- ? List the kind, probe bandwidth and scope asset label of the probes in Worn condition.
SELECT T1.kind, T1.bw_mhz, T2.asset_label FROM Probes AS T1 JOIN Scopes AS T2 ON T1.scope_id = T2.scope_id WHERE T1.condition = 'Worn';

-- ? For each Worn probe, show its kind, and the bandwidth and label of its scope.
-- ? List the kind, scope bandwidth and scope asset label of the probes in Worn condition.
SELECT T1.kind, T2.bw_mhz, T2.asset_label FROM Probes AS T1 JOIN Scopes AS T2 ON T1.scope_id = T2.scope_id WHERE T1.condition = 'Worn';

-- ? How much was paid in total for 4 channel scopes acquired since 2018?
-- ? Sum the paid prices of the oscilloscopes with 4 channels whose acquisition year is 2018 or later.
SELECT sum(paid_price) FROM Scopes WHERE channels = 4 AND acq_year >= 2018;

-- ? For each number of channels, what are the average list and paid prices?
-- ? Group the scopes by channels and show the channels, mean list price and mean price paid.
SELECT channels, avg(list_price), avg(paid_price) FROM Scopes GROUP BY channels;

-- ? Who saved the most captures?
-- ? Find the engineer with the greatest number of captures.
SELECT engineer FROM Captures GROUP BY engineer ORDER BY count(*) DESC LIMIT 1;

-- ? Who saved the largest capture file?
-- ? Find the engineer of the capture that takes the most megabytes.
SELECT engineer FROM Captures ORDER BY file_mb DESC LIMIT 1;

-- ? Which scopes have no Differential probe? List the labels and sample rates.
-- ? Give the asset label and sampling rate of oscilloscopes lacking a probe of the Differential kind.
SELECT asset_label, sample_rate FROM Scopes WHERE scope_id NOT IN (SELECT scope_id FROM Probes WHERE kind = 'Differential');

-- ? How many scopes have a probe rated for more than 500 volts?
-- ? Count the different oscilloscopes with at least one probe whose maximum voltage exceeds 500.
SELECT count(DISTINCT scope_id) FROM Probes WHERE max_volts > 500;

-- ? Which engineers captured both a Sine and a Square waveform above 100 kHz?
-- ? Find the engineers having a Sine capture with frequency over 100 and also a Square capture with frequency over 100.
SELECT engineer FROM Captures WHERE waveform = 'Sine' AND freq_khz > 100 INTERSECT SELECT engineer FROM Captures WHERE waveform = 'Square' AND freq_khz > 100;

-- ? Which different engineers captured a Sine or a Square waveform above 100 kHz?
-- ? Find the distinct engineers having a capture with frequency over 100 that is either Sine or Square.
SELECT DISTINCT engineer FROM Captures WHERE (waveform = 'Sine' OR waveform = 'Square') AND freq_khz > 100;

-- ? Give the name, wing and number of sockets of the bench that currently holds the most scopes.
-- ? Which bench has the most oscilloscopes on it at present? Show its name, its wing and its socket count.
SELECT T1.bench_name, T1.wing, T1.socket_count FROM Benches AS T1 JOIN Scopes AS T2 ON T1.bench_id = T2.current_bench GROUP BY T1.bench_id ORDER BY count(*) DESC LIMIT 1;

-- ? How many sockets are there on the ESD safe benches of each wing?
-- ? For every wing, total the socket counts of benches that are safe against electrostatic discharge.
SELECT wing, sum(socket_count) FROM Benches WHERE esd_safe = 1 GROUP BY wing;

-- ? List the kinds and cable lengths of the probes of the scope with the widest bandwidth.
-- ? Take the oscilloscope with the highest bandwidth. What kind is each of its probes and how long is the cable?
SELECT kind, cable_cm FROM Probes WHERE scope_id = (SELECT scope_id FROM Scopes ORDER BY bw_mhz DESC LIMIT 1);

-- ? List the kind and cable length of the probe with the widest bandwidth.
-- ? Take the probe with the highest bandwidth. What kind is it and how long is the cable?
SELECT kind, cable_cm FROM Probes ORDER BY bw_mhz DESC LIMIT 1;

-- ? What is the highest peak voltage captured with scopes whose home bench is in the East wing?
-- ? Among captures taken by oscilloscopes that have their home in wing East, find the maximum peak volts.
SELECT max(T1.peak_volts) FROM Captures AS T1 JOIN Scopes AS T2 ON T1.taken_with = T2.scope_id JOIN Benches AS T3 ON T2.home_bench = T3.bench_id WHERE T3.wing = 'East';

-- ? Show the ids and labels of scopes that Ines Kroll used for more than 5 captures.
-- ? With which oscilloscopes did the engineer Ines Kroll take over 5 captures? Give id and asset label.
SELECT T1.scope_id, T1.asset_label FROM Scopes AS T1 JOIN Captures AS T2 ON T1.scope_id = T2.taken_with WHERE T2.engineer = 'Ines Kroll' GROUP BY T1.scope_id HAVING count(*) > 5;

-- ? List the waveform, frequency and peak voltage of the captures by OS-11, most recent first.
-- ? What did scope OS-11 capture? Show waveform, kHz and peak volts from the latest saved to the earliest.
SELECT T1.waveform, T1.freq_khz, T1.peak_volts FROM Captures AS T1 JOIN Scopes AS T2 ON T1.taken_with = T2.scope_id WHERE T2.asset_label = 'OS-11' ORDER BY T1.saved_on DESC;

-- ? Find the names of benches that are home to some scope but currently hold none.
-- ? Which benches are the home bench of an oscilloscope while being the current bench of no oscilloscope?
SELECT T1.bench_name FROM Benches AS T1 JOIN Scopes AS T2 ON T1.bench_id = T2.home_bench EXCEPT SELECT T1.bench_name FROM Benches AS T1 JOIN Scopes AS T2 ON T1.bench_id = T2.current_bench;

-- ? What is the label of the scope with the lowest paid price among those with above average bandwidth?
-- ? Of the oscilloscopes whose bandwidth beats the mean, for which did we pay the least? Give the asset label.
SELECT asset_label FROM Scopes WHERE bw_mhz > (SELECT avg(bw_mhz) FROM Scopes) ORDER BY paid_price ASC LIMIT 1;

-- ? Which scope ids have more than 2 channels or more than 2 probes?
-- ? Return the ids of oscilloscopes with over 2 channels together with the ids of those having over 2 probes.
SELECT scope_id FROM Scopes WHERE channels > 2 UNION SELECT scope_id FROM Probes GROUP BY scope_id HAVING count(*) > 2;

-- ? Show the labels of scopes having a probe with lower bandwidth than the scope itself, without repeats.
-- ? Which distinct oscilloscopes have a bandwidth greater than that of one of their own probes? Give the labels.
SELECT DISTINCT T1.asset_label FROM Scopes AS T1 JOIN Probes AS T2 ON T1.scope_id = T2.scope_id WHERE T2.bw_mhz < T1.bw_mhz;

-- ? For each kind of oscilloscope probe, what are the shortest and longest cables?
-- ? Show the probe kinds with their minimum and maximum cable length in centimetres.
SELECT kind, min(cable_cm), max(cable_cm) FROM Probes GROUP BY kind;

-- ? Which engineers have never used a scope acquired before 2015?
-- ? List the engineers none of whose captures was taken with an oscilloscope from earlier than 2015.
SELECT engineer FROM Captures EXCEPT SELECT T1.engineer FROM Captures AS T1 JOIN Scopes AS T2 ON T1.taken_with = T2.scope_id WHERE T2.acq_year < 2015;

-- ? For each engineer whose files total more than 10 MB, show the engineer and the number of different waveforms.
-- ? Which engineers have saved over 10 megabytes altogether, and how many distinct waveforms did each capture?
SELECT engineer, count(DISTINCT waveform) FROM Captures GROUP BY engineer HAVING sum(file_mb) > 10;

-- ? Give the label of each scope with the names of its home and current benches.
-- ? For all oscilloscopes, list the asset label, the name of the bench where it belongs and the name of the one where it is now.
SELECT T1.asset_label, T2.bench_name, T3.bench_name FROM Scopes AS T1 JOIN Benches AS T2 ON T1.home_bench = T2.bench_id JOIN Benches AS T3 ON T1.current_bench = T3.bench_id;

-- ? How many Passive probes belong to scopes currently on a bench that is not ESD safe?
-- ? Count the probes of kind Passive whose oscilloscope now stands at a non ESD-safe bench.
SELECT count(*) FROM Probes AS T1 JOIN Scopes AS T2 ON T1.scope_id = T2.scope_id JOIN Benches AS T3 ON T2.current_bench = T3.bench_id WHERE T1.kind = 'Passive' AND T3.esd_safe = 0;

-- ? What is the total list price of the scopes that have not taken any capture?
-- ? Add up the list prices of oscilloscopes with no captures.
SELECT sum(list_price) FROM Scopes WHERE scope_id NOT IN (SELECT taken_with FROM Captures);
