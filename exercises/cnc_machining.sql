CREATE TABLE machines (mcid int PRIMARY KEY, name text, axes int, maxrpm int, kw real, cell text);
CREATE TABLE machinists (clockno int PRIMARY KEY, name text, shift text, hiredyr text);
CREATE TABLE programs (progno int PRIMARY KEY, component text, stock text, writtenby int REFERENCES machinists(clockno), provedby int REFERENCES machinists(clockno), runson int REFERENCES machines(mcid), setupmins int, cyclemins int, tolmicrons int);
CREATE TABLE cutters (id int PRIMARY KEY, style text, dia real, flutes int, onhand int, coated text);
CREATE TABLE toolpaths (prog int REFERENCES programs(progno), cutter int REFERENCES cutters(id), rpm int, feed int, depth real);
INSERT INTO machines VALUES (1,'Mill 5',3,8000,15,'Heavy'),(2,'Osprey',5,18000,22,'Precision'),(3,'Badger',4,12000,11,'Precision');
INSERT INTO machinists VALUES (11,'Vic Harlan','Early','2003'),(12,'Ada Renko','Late','2017'),(13,'Sam Obi','Early','2021');
INSERT INTO programs VALUES (900,'Valve Body','Bronze',11,12,1,90,34,25),(901,'Impeller','Titanium',12,11,2,150,210,10),(902,'End Plate','Aluminium',12,13,2,20,6,50);
INSERT INTO cutters VALUES (1,'Ball Nose',6,2,14,'T'),(2,'Face Mill',50,5,2,'F'),(3,'Ball Nose',12,4,6,'T');
INSERT INTO toolpaths VALUES (900,2,1800,600,2),(901,1,9000,450,0.3),(901,3,5200,700,1);

-- ? Components of programs written by Ada Renko.
-- ? Which parts did Ada Renko author the code for?
SELECT T1.component FROM programs AS T1 JOIN machinists AS T2 ON T1.writtenby = T2.clockno WHERE T2.name = 'Ada Renko';

-- ? Components of programs proved by Ada Renko.
-- ? Which parts did Ada Renko prove out the code for?
SELECT T1.component FROM programs AS T1 JOIN machinists AS T2 ON T1.provedby = T2.clockno WHERE T2.name = 'Ada Renko';

-- ? What is the max rpm of Osprey?
-- ? How many revolutions per minute is Osprey capable of?
SELECT maxrpm FROM machines WHERE name = 'Osprey';

-- ? What is the max rpm among the toolpaths of program 901?
-- ? What's the fastest spindle speed that 901 calls for?
SELECT max(rpm) FROM toolpaths WHERE prog = 901;

-- ? Names of machines with 5 axes.
-- ? Which mills are 5-axis?
SELECT name FROM machines WHERE axes = 5;

-- ? How many axes has Mill 5?
-- ? axis count on Mill 5
SELECT axes FROM machines WHERE name = 'Mill 5';

-- ? Names of machines with 5 programs.
-- ? Which mills run exactly 5 routines?
SELECT T1.name FROM machines AS T1 JOIN programs AS T2 ON T1.mcid = T2.runson GROUP BY T1.mcid HAVING count(*) = 5;

-- ? How many cutter records have the style Ball Nose?
-- ? How many Ball Nose lines are in the tool list?
SELECT count(*) FROM cutters WHERE style = 'Ball Nose';

-- ? How many Ball Nose cutters are on hand in all?
-- ? What's our total stock of Ball Nose tools?
SELECT sum(onhand) FROM cutters WHERE style = 'Ball Nose';

-- ? Component with the most setup minutes.
-- ? Which part takes longest to get ready for?
SELECT component FROM programs ORDER BY setupmins DESC LIMIT 1;

-- ? Component with the most cycle minutes.
-- ? Which part takes longest to cut, per piece?
SELECT component FROM programs ORDER BY cyclemins DESC LIMIT 1;

-- ? Smallest tolerance in microns of any component.
-- ? How tight is the tightest tolerance our machinists hold?
SELECT min(tolmicrons) FROM programs;

-- ? Names of machines with no Titanium program.
-- ? Which mills never cut Titanium?
SELECT name FROM machines WHERE mcid NOT IN (SELECT runson FROM programs WHERE stock = 'Titanium');

-- ? Names of machines with a program whose stock isn't Titanium.
-- ? Which mills cut something other than Titanium?
SELECT DISTINCT T1.name FROM machines AS T1 JOIN programs AS T2 ON T1.mcid = T2.runson WHERE T2.stock != 'Titanium';

-- ? Names of machines with programs for both Titanium and Aluminium stock.
-- ? Which mills cut Titanium as well as Aluminium?
SELECT T1.name FROM machines AS T1 JOIN programs AS T2 ON T1.mcid = T2.runson WHERE T2.stock = 'Titanium' INTERSECT SELECT T1.name FROM machines AS T1 JOIN programs AS T2 ON T1.mcid = T2.runson WHERE T2.stock = 'Aluminium';

-- ? Clock numbers of those who have written or proved a program.
-- ? Who has either authored code or proved it out? Give clock numbers.
SELECT writtenby FROM programs UNION SELECT provedby FROM programs;

-- ? Clock numbers of those who have proved a program but written none.
-- ? Who has proved out code without ever authoring any? Give clock numbers.
SELECT provedby FROM programs EXCEPT SELECT writtenby FROM programs;

-- ? Style, diameter and flutes of the cutters used for the Impeller, with their feed.
-- ? For each tool that cuts the Impeller, what type is it, how wide, and how many flutes? Add the feed rate.
SELECT T1.style, T1.dia, T1.flutes, T2.feed FROM cutters AS T1 JOIN toolpaths AS T2 ON T1.id = T2.cutter JOIN programs AS T3 ON T2.prog = T3.progno WHERE T3.component = 'Impeller';

-- ? Which different stocks are cut with coated cutters?
-- ? List the distinct raw materials on which we use a tool with a coating.
SELECT DISTINCT T3.stock FROM cutters AS T1 JOIN toolpaths AS T2 ON T1.id = T2.cutter JOIN programs AS T3 ON T2.prog = T3.progno WHERE T1.coated = 'T';

-- ? Machine names by kW, descending.
-- ? List the mills from most powerful to weakest.
SELECT name FROM machines ORDER BY kw DESC;

-- ? Machine names by max rpm, ascending.
-- ? List the mills from the slowest spindle to the fastest.
SELECT name FROM machines ORDER BY maxrpm;

-- ? Components of programs that run on the machine with the most kW.
-- ? What parts are made on the most powerful mill?
SELECT component FROM programs WHERE runson = (SELECT mcid FROM machines ORDER BY kw DESC LIMIT 1);

-- ? Components whose setup minutes exceed their cycle minutes.
-- ? Which parts take longer to prepare for than to cut?
SELECT component FROM programs WHERE setupmins > cyclemins;

-- ? Cells whose total kW is above 20.
-- ? Which work areas draw over 20 kilowatts with all their mills together?
SELECT cell FROM machines GROUP BY cell HAVING sum(kw) > 20;

-- ? Distinct cells having a machine above 20 kW.
-- ? Which different work areas hold a mill of over 20 kilowatts?
SELECT DISTINCT cell FROM machines WHERE kw > 20;

-- ? Ids of coated cutters with diameter under 10 and not more than 2 flutes.
-- ? Which tools have a coating, are narrower than 10 and have 2 flutes at most? Ids.
SELECT id FROM cutters WHERE coated = 'T' AND dia < 10 AND flutes <= 2;

-- ? For each machinist who wrote programs give clock number, name and shift, and the number written.
-- ? List every code author's clock number and name. Then when they work and how many routines are theirs.
SELECT T1.clockno, T1.name, T1.shift, count(*) FROM machinists AS T1 JOIN programs AS T2 ON T1.clockno = T2.writtenby GROUP BY T1.clockno;

-- ? Name of the machinist with the earliest hired year.
-- ? who's been here longest
SELECT name FROM machinists ORDER BY hiredyr LIMIT 1;

-- ? names on the Early shift
-- ? Who works Early?
SELECT name FROM machinists WHERE shift = 'Early';

-- ? Stock of the End Plate?
-- ? What's the End Plate machined from?
SELECT stock FROM programs WHERE component = 'End Plate';

-- ? Average depth and feed of the toolpaths.
-- ? On average how deep do our cutters go, and at what feed rate?
SELECT avg(depth), avg(feed) FROM toolpaths;

-- ? How many cutters are in no toolpath?
-- ? count the listed tools that nothing uses
SELECT count(*) FROM cutters WHERE id NOT IN (SELECT cutter FROM toolpaths);

-- ? Which cell is Badger in?
-- ? where do i find Badger
SELECT cell FROM machines WHERE name = 'Badger';

-- ? How many different stocks do the programs use?
-- ? Number of distinct raw materials we machine?
SELECT count(DISTINCT stock) FROM programs;
