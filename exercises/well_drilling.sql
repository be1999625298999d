CREATE TABLE rig (rigid int PRIMARY KEY, name text, technique text, maxdepth int, dayrate int);
CREATE TABLE driller (id int PRIMARY KEY, name text, licno text, homeparish text);
CREATE TABLE borehole (bhno int PRIMARY KEY, farm text, parish text, sunkwith int REFERENCES rig(rigid), lead int REFERENCES driller(id), mate int REFERENCES driller(id), depth int, casingdepth int, lpm int, potable text, yr text);
CREATE TABLE stratum (hole int REFERENCES borehole(bhno), rock text, topm int, thickness int, waterbearing int);
INSERT INTO rig VALUES (1,'Mole','Rotary',300,1400),(2,'Thumper','Cable Percussion',80,650),(3,'Hornet','Rotary',180,1100);
INSERT INTO driller VALUES (1,'Gwen Astley','D204','Elmsby'),(2,'Bart Nokes','D377','Thorley'),(3,'Ivo Quinn','D412','Thorley');
INSERT INTO borehole VALUES (1,'High Acre','Thorley',1,1,2,140,45,90,'Y','2019'),(2,'Moss End','Elmsby',2,2,3,38,38,25,'N','2021'),(3,'High Acre','Thorley',1,1,3,210,60,160,'Y','2023');
INSERT INTO stratum VALUES (1,'Clay',0,40,0),(1,'Chalk',40,100,1),(2,'Gravel',0,38,1),(3,'Chalk',55,155,1);

-- ? What is the max depth of the rig Mole?
-- ? How far down is Mole able to go?
SELECT maxdepth FROM rig WHERE name = 'Mole';

-- ? What is the max depth among boreholes sunk with the rig Mole?
-- ? How deep is the deepest well Mole has actually drilled?
SELECT max(T1.depth) FROM borehole AS T1 JOIN rig AS T2 ON T1.sunkwith = T2.rigid WHERE T2.name = 'Mole';

-- ? Numbers of the boreholes whose lead is Bart Nokes.
-- ? Which wells was Bart Nokes in charge of?
SELECT T1.bhno FROM borehole AS T1 JOIN driller AS T2 ON T1.lead = T2.id WHERE T2.name = 'Bart Nokes';

-- ? Numbers of the boreholes whose mate is Bart Nokes.
-- ? Which wells did Bart Nokes assist on?
SELECT T1.bhno FROM borehole AS T1 JOIN driller AS T2 ON T1.mate = T2.id WHERE T2.name = 'Bart Nokes';

-- ? Names of drillers whose home parish is Thorley.
-- ? Who lives in Thorley?
SELECT name FROM driller WHERE homeparish = 'Thorley';

-- ? Names of drillers who were lead on a borehole in the parish of Thorley.
-- ? Who has been in charge of a well in Thorley?
SELECT DISTINCT T2.name FROM borehole AS T1 JOIN driller AS T2 ON T1.lead = T2.id WHERE T1.parish = 'Thorley';

-- ? Which farm has the most boreholes?
-- ? What holding has the greatest number of wells?
SELECT farm FROM borehole GROUP BY farm ORDER BY count(*) DESC LIMIT 1;

-- ? Which farm has the borehole with the highest lpm?
-- ? What holding has the well giving the most litres per minute?
SELECT farm FROM borehole ORDER BY lpm DESC LIMIT 1;

-- ? Which farm has the highest total lpm?
-- ? What holding gets the most litres per minute from all its wells combined?
SELECT farm FROM borehole GROUP BY farm ORDER BY sum(lpm) DESC LIMIT 1;

-- ? Average depth of potable boreholes.
-- ? How deep on average are wells fit to drink from?
SELECT avg(depth) FROM borehole WHERE potable = 'Y';

-- ? Average casing depth of non-potable boreholes.
-- ? How far down on average does the lining go in wells unfit to drink from?
SELECT avg(casingdepth) FROM borehole WHERE potable = 'N';

-- ? Numbers of boreholes with no Clay stratum.
-- ? Which wells never hit Clay?
SELECT bhno FROM borehole EXCEPT SELECT hole FROM stratum WHERE rock = 'Clay';

-- ? Distinct numbers of boreholes with a stratum that is not Clay.
-- ? Which different wells hit something besides Clay?
SELECT DISTINCT hole FROM stratum WHERE rock != 'Clay';

-- ? Numbers of boreholes with both Clay and Chalk strata of thickness over 30.
-- ? Which wells pass through a Clay bed more than 30 thick and also a Chalk bed more than 30 thick?
SELECT hole FROM stratum WHERE rock = 'Clay' AND thickness > 30 INTERSECT SELECT hole FROM stratum WHERE rock = 'Chalk' AND thickness > 30;

-- ? How many Clay or Chalk strata have a thickness over 30?
-- ? Count the beds more than 30 thick that are either Clay or Chalk.
SELECT count(*) FROM stratum WHERE thickness > 30 AND (rock = 'Clay' OR rock = 'Chalk');

-- ? Rocks of borehole 1 ordered by top metre, ascending.
-- ? What does well 1 pass through, from the surface to the bottom?
SELECT rock FROM stratum WHERE hole = 1 ORDER BY topm;

-- ? Rocks of borehole 1 ordered by thickness, descending.
-- ? What does well 1 pass through, from the thickest bed to the thinnest?
SELECT rock FROM stratum WHERE hole = 1 ORDER BY thickness DESC;

-- ? Parishes with at least 2 boreholes since 2019.
-- ? Which villages have had 2 or more wells sunk in 2019 or later?
SELECT parish FROM borehole WHERE yr >= '2019' GROUP BY parish HAVING count(*) >= 2;

-- ? Parishes whose boreholes' average depth is at least 100.
-- ? In which villages do wells go down 100 or more on average?
SELECT parish FROM borehole GROUP BY parish HAVING avg(depth) >= 100;

-- ? Show the borehole number, farm and year, the depth and casing depth, and the rig name.
-- ? For each well give its number, the holding and when it was sunk. Then how deep the hole and lining go, and what drilled it.
SELECT T1.bhno, T1.farm, T1.yr, T1.depth, T1.casingdepth, T2.name FROM borehole AS T1 JOIN rig AS T2 ON T1.sunkwith = T2.rigid;

-- ? Distinct techniques of rigs that sank a borehole with a Gravel stratum.
-- ? What different drilling methods have been used on wells that hit Gravel?
SELECT DISTINCT T1.technique FROM rig AS T1 JOIN borehole AS T2 ON T1.rigid = T2.sunkwith JOIN stratum AS T3 ON T2.bhno = T3.hole WHERE T3.rock = 'Gravel';

-- ? Water bearing rocks in the borehole with the greatest depth.
-- ? Which beds hold water in the deepest well?
SELECT rock FROM stratum WHERE waterbearing = 1 AND hole = (SELECT bhno FROM borehole ORDER BY depth DESC LIMIT 1);

-- ? Names of rigs whose max depth exceeds the depth of every borehole.
-- ? Which machines could go further down than our deepest well?
SELECT name FROM rig WHERE maxdepth > (SELECT max(depth) FROM borehole);

-- ? Names of drillers who were never lead.
-- ? Who has not been in charge of any well?
SELECT name FROM driller WHERE id NOT IN (SELECT lead FROM borehole);

-- ? Names of drillers who were never mate.
-- ? Who has not been the assistant on any well?
SELECT name FROM driller WHERE id NOT IN (SELECT mate FROM borehole);

-- ? Numbers of potable boreholes outside Elmsby with lpm not below 100.
-- ? Which drinking-water wells that aren't in Elmsby give at least 100 litres a minute?
SELECT bhno FROM borehole WHERE potable = 'Y' AND parish != 'Elmsby' AND lpm >= 100;

-- ? Total depth of the boreholes our drillers and rigs have sunk.
-- ? How many metres have we drilled in all?
SELECT sum(depth) FROM borehole;

-- ? lic no of Ivo Quinn
-- ? What's Ivo Quinn's licence number?
SELECT licno FROM driller WHERE name = 'Ivo Quinn';

-- ? Name of the rig with the lowest day rate.
-- ? cheapest machine to hire?
SELECT name FROM rig ORDER BY dayrate LIMIT 1;

-- ? How many Rotary rigs?
-- ? count machines that drill the Rotary way
SELECT count(*) FROM rig WHERE technique = 'Rotary';

-- ? For each year the number of boreholes.
-- ? How many wells were sunk annually? Show the year too, first.
SELECT yr, count(*) FROM borehole GROUP BY yr;

-- ? How many distinct farms and distinct parishes have boreholes?
-- ? We drilled on how many different holdings, in how many different villages?
SELECT count(DISTINCT farm), count(DISTINCT parish) FROM borehole;

-- ? technique and day rate of Thumper
-- ? How does Thumper drill and what does it cost daily?
SELECT technique, dayrate FROM rig WHERE name = 'Thumper';
