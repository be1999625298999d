CREATE TABLE operator (opcode text PRIMARY KEY, fullname text, shortname text, region text);
CREATE TABLE station (id int PRIMARY KEY, name text, region text, compressors int, horsepower int, manned text);
CREATE TABLE pipe (pipeno int PRIMARY KEY, inlet int REFERENCES station(id), outlet int REFERENCES station(id), runby text REFERENCES operator(opcode), km real, diam int, maxpsi int, laid text);
CREATE TABLE leak (id int PRIMARY KEY, pipeno int REFERENCES pipe(pipeno), reason text, reported text, sealed text, lostm3 int, repaircost int);
INSERT INTO operator VALUES ('NG','Northern Gas Transit','Norgas','Uplands'),('CT','Coastal Trunk Lines','CTL','Salt Coast');
INSERT INTO station VALUES (1,'Bracken','Uplands',4,22000,'Y'),(2,'Junction 5','Salt Coast',2,9000,'N'),(3,'Sandwick','Salt Coast',6,41000,'Y');
INSERT INTO pipe VALUES (10,3,2,'CT',88,36,1200,'1979'),(11,2,1,'NG',140,24,950,'1994'),(12,3,1,'NG',205,42,1400,'2010');
INSERT INTO leak VALUES (1,10,'Corrosion','2021-03-02','2021-03-09',5400,18000),(2,10,'Digger Strike','2022-08-14','2022-08-15',21000,9500),(3,11,'Corrosion','2023-01-20','2023-02-01',800,4000);

-- ? Numbers of the pipes whose inlet is Sandwick.
-- ? Which lines carry gas away from Sandwick?
SELECT T1.pipeno FROM pipe AS T1 JOIN station AS T2 ON T1.inlet = T2.id WHERE T2.name = 'Sandwick';

-- ? Number of the pipes whose inlet is Sandwick, as a count.
-- ? How many lines carry gas away from Sandwick?
SELECT count(*) FROM pipe AS T1 JOIN station AS T2 ON T1.inlet = T2.id WHERE T2.name = 'Sandwick';

-- ? Count the pipes whose outlet is Bracken.
-- ? How many lines bring gas into Bracken?
SELECT count(*) FROM pipe AS T1 JOIN station AS T2 ON T1.outlet = T2.id WHERE T2.name = 'Bracken';

-- ? Which stations are outlets of pipes with the inlet Junction 5?
-- ? Where does gas go directly from Junction 5?
SELECT T3.name FROM pipe AS T1 JOIN station AS T2 ON T1.inlet = T2.id JOIN station AS T3 ON T1.outlet = T3.id WHERE T2.name = 'Junction 5';

-- ? Which stations are inlets of pipes with the outlet Junction 5?
-- ? Where does gas come from directly into Junction 5?
SELECT T2.name FROM pipe AS T1 JOIN station AS T2 ON T1.inlet = T2.id JOIN station AS T3 ON T1.outlet = T3.id WHERE T3.name = 'Junction 5';

-- ? How many stations are in the Salt Coast region?
-- ? Count the pumping sites on the Salt Coast.
SELECT count(*) FROM station WHERE region = 'Salt Coast';

-- ? How many compressors are in the Salt Coast region?
-- ? Add up the compressor units across Salt Coast pumping sites.
SELECT sum(compressors) FROM station WHERE region = 'Salt Coast';

-- ? How many operators are in the Salt Coast region?
-- ? Count the gas companies based on the Salt Coast.
SELECT count(*) FROM operator WHERE region = 'Salt Coast';

-- ? Full name of the operator with the most pipes?
-- ? Which company runs the largest number of lines? Unabbreviated name please.
SELECT T1.fullname FROM operator AS T1 JOIN pipe AS T2 ON T1.opcode = T2.runby GROUP BY T1.opcode ORDER BY count(*) DESC LIMIT 1;

-- ? Short name of the operator with the most km of pipe in total?
-- ? Which company runs the greatest combined length? Abbreviated name please.
SELECT T1.shortname FROM operator AS T1 JOIN pipe AS T2 ON T1.opcode = T2.runby GROUP BY T1.opcode ORDER BY sum(T2.km) DESC LIMIT 1;

-- ? Short name of the operator of the pipe with the largest diameter?
-- ? Which company runs the widest line? Abbreviated name please.
SELECT T1.shortname FROM operator AS T1 JOIN pipe AS T2 ON T1.opcode = T2.runby ORDER BY T2.diam DESC LIMIT 1;

-- ? What is the max psi of pipe 11?
-- ? What's the maximum pressure line 11 can take?
SELECT maxpsi FROM pipe WHERE pipeno = 11;

-- ? What is the max repair cost of leaks on pipe 11?
-- ? What's the most that was paid to mend an escape on line 11?
SELECT max(repaircost) FROM leak WHERE pipeno = 11;

-- ? Give the reported dates of Corrosion leaks.
-- ? When were the escapes due to Corrosion called in?
SELECT reported FROM leak WHERE reason = 'Corrosion';

-- ? Give the sealed dates of Corrosion leaks.
-- ? When were the escapes due to Corrosion stopped?
SELECT sealed FROM leak WHERE reason = 'Corrosion';

-- ? Total km of pipes with no Corrosion leak.
-- ? What's the combined length of lines that never lost gas through Corrosion?
SELECT sum(km) FROM pipe WHERE pipeno NOT IN (SELECT pipeno FROM leak WHERE reason = 'Corrosion');

-- ? Total km of pipes with a leak whose reason isn't Corrosion.
-- ? What's the combined length of lines that lost gas through something other than Corrosion?
SELECT sum(km) FROM pipe WHERE pipeno IN (SELECT pipeno FROM leak WHERE reason != 'Corrosion');

-- ? Ids of stations that are both an inlet and an outlet.
-- ? Which site ids have one line starting there and another ending there?
SELECT inlet FROM pipe INTERSECT SELECT outlet FROM pipe;

-- ? Ids of stations that are an inlet but never an outlet.
-- ? Which site ids have a line starting there and none ending there?
SELECT inlet FROM pipe EXCEPT SELECT outlet FROM pipe;

-- ? Pipe numbers that were laid before 1990 or have at least 2 leaks.
-- ? Which lines either predate 1990 or have sprung 2 or more escapes?
SELECT pipeno FROM pipe WHERE laid < 1990 UNION SELECT pipeno FROM leak GROUP BY pipeno HAVING count(*) >= 2;

-- ? Pipe numbers that were laid before 1990 and have at least 2 leaks.
-- ? Which lines predate 1990 and have also sprung 2 or more escapes?
SELECT T1.pipeno FROM pipe AS T1 JOIN leak AS T2 ON T1.pipeno = T2.pipeno WHERE T1.laid < 1990 GROUP BY T1.pipeno HAVING count(*) >= 2;

-- ? List pipe numbers by diameter, ascending.
-- ? Lines from narrow to wide.
SELECT pipeno FROM pipe ORDER BY diam;

-- ? List pipe numbers and diameters by km, descending.
-- ? Lines and their width, from long to short.
SELECT pipeno, diam FROM pipe ORDER BY km DESC;

-- ? For each reason, show the leak count and total cubic metres lost, plus the lowest and highest repair costs.
-- ? Break escapes down by why they happened. Give how many, the gas wasted overall, the cheapest fix and the dearest.
SELECT reason, count(*), sum(lostm3), min(repaircost), max(repaircost) FROM leak GROUP BY reason;

-- ? Manned stations outside the Uplands with over 20000 horsepower?
-- ? Name staffed sites stronger than 20000 hp that aren't in the Uplands.
SELECT name FROM station WHERE manned = 'Y' AND region != 'Uplands' AND horsepower > 20000;

-- ? Total repair cost of leaks on pipes run by CTL.
-- ? What has CTL had to spend mending its lines?
SELECT sum(T1.repaircost) FROM leak AS T1 JOIN pipe AS T2 ON T1.pipeno = T2.pipeno JOIN operator AS T3 ON T2.runby = T3.opcode WHERE T3.shortname = 'CTL';

-- ? Show the reasons for leaks on the pipe laid earliest.
-- ? Why has the oldest line lost gas?
SELECT reason FROM leak WHERE pipeno = (SELECT pipeno FROM pipe ORDER BY laid LIMIT 1);

-- ? What does Norgas stand for?
-- ? full name of the operator with short name Norgas
SELECT fullname FROM operator WHERE shortname = 'Norgas';

-- ? how powerful is Bracken
-- ? Horsepower at station Bracken?
SELECT horsepower FROM station WHERE name = 'Bracken';

-- ? Average repair cost operators face for a leak?
-- ? what's it cost on average to fix an escape on a line
SELECT avg(repaircost) FROM leak;

-- ? How many different pipes have leaked?
-- ? Count distinct lines with an escape.
SELECT count(DISTINCT pipeno) FROM leak;

-- ? Stations that aren't manned, with region.
-- ? which sites run unstaffed and where are they
SELECT name, region FROM station WHERE manned = 'N';
