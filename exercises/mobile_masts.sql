CREATE TABLE operators (opid int, opname text, shortname text, subscribers int, launched int);
CREATE TABLE landlords (landlordid int, name text, category text, email text);
CREATE TABLE masts (mastid int, sitename text, county text, structure text, height real, landlordid int, annualrent real, backuppower text);
CREATE TABLE antennas (antennaid int, mastid int, opid int, generation text, band int, watts int);
INSERT INTO operators VALUES (1,'Skylark Mobile','SKY',5200000,1994),(2,'Tandem Telecom','TDM',3100000,2003),(3,'Pico Wireless','PCW',400000,2020);
INSERT INTO landlords VALUES (1,'Hob Farm Estates','Farmer','hob@example.org'),(2,'Parish of Wick','Church','wick@example.org'),(3,'Dray Borough','Council','dray@example.org');
INSERT INTO masts VALUES (1,'Beacon Hill','Wessen','Lattice',45,1,6200,'Y'),(2,'Wick Spire','Wessen','Rooftop',28,2,4100,'N'),(3,'Top Field','Norland','Monopole',20,1,3000,'N'),(4,'Crag Hill','Norland','Lattice',60,1,7500,'Y');
INSERT INTO antennas VALUES (1,1,1,'4G',800,60),(2,1,2,'5G',3500,120),(3,2,1,'5G',3500,100),(4,3,2,'3G',2100,40);

-- ? Which site names have antennas of both Skylark Mobile and Tandem Telecom?
-- ? What towers are shared by Skylark Mobile and Tandem Telecom?
SELECT T1.sitename FROM masts AS T1 JOIN antennas AS T2 ON T1.mastid = T2.mastid JOIN operators AS T3 ON T2.opid = T3.opid WHERE T3.opname = 'Skylark Mobile' INTERSECT SELECT T1.sitename FROM masts AS T1 JOIN antennas AS T2 ON T1.mastid = T2.mastid JOIN operators AS T3 ON T2.opid = T3.opid WHERE T3.opname = 'Tandem Telecom';

-- ? What is the short name of the operator with the most subscribers?
-- ? Give the abbreviation of the network with the biggest customer base.
SELECT shortname FROM operators ORDER BY subscribers DESC LIMIT 1;

-- ? For each landlord, show the name and total annual rent of their masts.
-- ? Name each site owner and say how much they collect a year.
SELECT T1.name, sum(T2.annualrent) FROM landlords AS T1 JOIN masts AS T2 ON T1.landlordid = T2.landlordid GROUP BY T1.landlordid;

-- ? Count the antennas of each generation.
-- ? How many transmitters are there per technology generation?
SELECT count(*), generation FROM antennas GROUP BY generation;

-- ? List the site name and height of masts with no antennas.
-- ? Which towers stand empty, and how tall are they?
SELECT sitename, height FROM masts WHERE mastid NOT IN (SELECT mastid FROM antennas);

-- ? Show the site names of masts in the county Norland that have backup power.
-- ? Which Norland towers keep going on backup in a power cut?
SELECT sitename FROM masts WHERE county = 'Norland' AND backuppower = 'Y';

-- ? Give the distinct counties of masts with a 5G antenna.
-- ? In which different counties can you get 5G?
SELECT DISTINCT T1.county FROM masts AS T1 JOIN antennas AS T2 ON T1.mastid = T2.mastid WHERE T2.generation = '5G';

-- ? List the email, category and name of the landlords.
-- ? How do I write to each site owner, what sort of owner are they, and who are they?
SELECT email, category, name FROM landlords;

-- ? Find the site names of masts with an annual rent above the average for Lattice masts.
-- ? Which towers cost more a year than lattice ones do on average?
SELECT sitename FROM masts WHERE annualrent > (SELECT avg(annualrent) FROM masts WHERE structure = 'Lattice');

-- ? Which structure is the most common among masts?
-- ? How are most towers built?
SELECT structure FROM masts GROUP BY structure ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names of operators with antennas on masts whose landlord category is Church?
-- ? Which networks transmit from church property?
SELECT T1.opname FROM operators AS T1 JOIN antennas AS T2 ON T1.opid = T2.opid JOIN masts AS T3 ON T2.mastid = T3.mastid JOIN landlords AS T4 ON T3.landlordid = T4.landlordid WHERE T4.category = 'Church';

-- ? What is the total number of subscribers of operators launched after 2000?
-- ? How many customers do the networks that started later than 2000 have together?
SELECT sum(subscribers) FROM operators WHERE launched > 2000;

-- ? Show the names of operators that have no 3G antenna.
-- ? Which networks do not run any 3G?
SELECT opname FROM operators EXCEPT SELECT T1.opname FROM operators AS T1 JOIN antennas AS T2 ON T1.opid = T2.opid WHERE T2.generation = '3G';

-- ? Give the email of the landlord of the mast with the greatest height.
-- ? What address do I mail to reach whoever owns the land under the tallest tower?
SELECT T1.email FROM landlords AS T1 JOIN masts AS T2 ON T1.landlordid = T2.landlordid ORDER BY T2.height DESC LIMIT 1;

-- ? List the mast ids whose antennas total more than 90 watts.
-- ? Which towers put out over 90 watts altogether? Give ids.
SELECT mastid FROM antennas GROUP BY mastid HAVING sum(watts) > 90;

-- ? What are the average height and total annual rent of masts whose structure is not Rooftop?
-- ? Excluding rooftop sites, how tall is a tower on average and what do they all cost a year?
SELECT avg(height), sum(annualrent) FROM masts WHERE structure != 'Rooftop';

-- ? How many antennas does the operator with short name TDM have?
-- ? Count TDM's transmitters.
SELECT count(*) FROM antennas AS T1 JOIN operators AS T2 ON T1.opid = T2.opid WHERE T2.shortname = 'TDM';

-- ? Return the site names of masts in the same county as Top Field.
-- ? Which towers are in the county where Top Field stands?
SELECT sitename FROM masts WHERE county = (SELECT county FROM masts WHERE sitename = 'Top Field');

-- ? Show the site name and county of the mast with the most antennas.
-- ? Which tower carries the most transmitters, and where is it?
SELECT T1.sitename, T1.county FROM masts AS T1 JOIN antennas AS T2 ON T1.mastid = T2.mastid GROUP BY T1.mastid ORDER BY count(*) DESC LIMIT 1;

-- ? List the site names containing Hill, by annual rent ascending.
-- ? Which towers have "Hill" in the name? Cheapest to lease first.
SELECT sitename FROM masts WHERE sitename LIKE '%Hill%' ORDER BY annualrent;

-- ? For each county, give the average annual rent of masts with a height over 25.
-- ? County by county, what does a tower taller than 25 cost a year on average?
SELECT county, avg(annualrent) FROM masts WHERE height > 25 GROUP BY county;

-- ? Find the ids of masts with a height of at least 60 or with a 5G antenna.
-- ? Ids of towers that either reach 60 metres or more or carry 5G.
SELECT mastid FROM masts WHERE height >= 60 UNION SELECT mastid FROM antennas WHERE generation = '5G';

-- ? Give the year launched, subscribers and name of each operator.
-- ? When did each network start, how many customers has it, and what is it called?
SELECT launched, subscribers, opname FROM operators;

-- ? Which landlord names have 3 or more masts?
-- ? Who hosts at least three towers?
SELECT T1.name FROM landlords AS T1 JOIN masts AS T2 ON T1.landlordid = T2.landlordid GROUP BY T1.landlordid HAVING count(*) >= 3;

-- ? How many landlords have no mast with backup power?
-- ? Count the site owners none of whose towers has a backup supply.
SELECT count(*) FROM landlords WHERE landlordid NOT IN (SELECT landlordid FROM masts WHERE backuppower = 'Y');

-- ? Show the band and generation of the antenna with the fewest watts.
-- ? What frequency and technology does the weakest transmitter use?
SELECT band, generation FROM antennas ORDER BY watts LIMIT 1;

-- ? List the operator name, site name and band of every antenna.
-- ? For each transmitter, whose is it, which tower is it on, and at what frequency?
SELECT T2.opname, T3.sitename, T1.band FROM antennas AS T1 JOIN operators AS T2 ON T1.opid = T2.opid JOIN masts AS T3 ON T1.mastid = T3.mastid;

-- ? Which bands are used by at least 2 different operator ids?
-- ? On what frequencies do two or more distinct networks transmit?
SELECT band FROM antennas GROUP BY band HAVING count(DISTINCT opid) >= 2;

-- ? Which counties have a Lattice mast but no Rooftop mast?
-- ? Where are there lattice towers and no rooftop ones? Name the counties.
SELECT county FROM masts WHERE structure = 'Lattice' EXCEPT SELECT county FROM masts WHERE structure = 'Rooftop';

-- ? Count the antennas with a band between 700 and 2200.
-- ? How many transmitters work at frequencies from 700 to 2200?
SELECT count(*) FROM antennas WHERE band BETWEEN 700 AND 2200;

-- ? Show the ids of antennas with more watts than all 4G antennas.
-- ? Which transmitters are stronger than every 4G one? Give ids.
SELECT antennaid FROM antennas WHERE watts > (SELECT max(watts) FROM antennas WHERE generation = '4G');

-- ? What is the maximum annual rent of masts whose landlord category is Farmer?
-- ? What is the most a farmer gets per year for one tower?
SELECT max(T1.annualrent) FROM masts AS T1 JOIN landlords AS T2 ON T1.landlordid = T2.landlordid WHERE T2.category = 'Farmer';
