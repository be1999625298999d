CREATE TABLE vessel (id int PRIMARY KEY, name text, contents text, design_bar real, operating_bar real, litres int, unit text);
CREATE TABLE valve (tagno text PRIMARY KEY, protects int REFERENCES vessel(id), action text, bodymetal text, setbar real, inletmm int, outletmm int, fittedyr text, bellows int);
CREATE TABLE workshop (id int PRIMARY KEY, name text, town text, dayrate int, accredited int);
CREATE TABLE poptest (certno int PRIMARY KEY, valvetag text REFERENCES valve(tagno), shop int REFERENCES workshop(id), sentdate text, returndate text, liftbar real, reseatbar real, bubbles int, finding text, fee real);
INSERT INTO vessel VALUES (1,'Drum 7','Steam',18,14,9000,'Utilities'),(2,'Bullet East','Butane',12,4,60000,'Tank Farm');
INSERT INTO valve VALUES ('PSV1',1,'Spring Loaded','Carbon Steel',17.5,50,80,'2012',0),('PSV2',2,'Pilot Operated','Stainless',11,100,150,'2020',1);
INSERT INTO workshop VALUES (1,'Seat and Disc','Runcorn',620,1),(2,'Valvecare','Goole',480,0);
INSERT INTO poptest VALUES (9001,'PSV1',1,'2023-04-03','2023-04-12',18.4,16.2,30,'Lifted Late',340),(9002,'PSV2',2,'2023-09-18','2023-09-21',11,10.4,0,'Satisfactory',510);

-- ? What are the tags and set pressures of the valves protecting Drum 7?
-- ? Which relief valves are on the vessel Drum 7, and at how many bar is each set?
SELECT T1.tagno, T1.setbar FROM valve AS T1 JOIN vessel AS T2 ON T1.protects = T2.id WHERE T2.name = 'Drum 7';

-- ? What are the design and operating pressures of the vessel that PSV2 protects?
-- ? Valve PSV2 sits on a vessel. Give its design bar and its operating bar.
SELECT T2.design_bar, T2.operating_bar FROM valve AS T1 JOIN vessel AS T2 ON T1.protects = T2.id WHERE T1.tagno = 'PSV2';

-- ? List the certificate numbers of tests in which the valve lifted above its set pressure, with the valve's action.
-- ? In which pop tests was the lift pressure higher than the valve's set pressure? Show certificate number and action.
SELECT T1.certno, T2.action FROM poptest AS T1 JOIN valve AS T2 ON T1.valvetag = T2.tagno WHERE T1.liftbar > T2.setbar;

-- ? Which vessels have no relief valve? Give their names and contents.
-- ? Show the name of each unprotected vessel and what it holds.
SELECT name, contents FROM vessel WHERE id NOT IN (SELECT protects FROM valve);

-- ? Which vessels have no valve with bellows? Give their names and contents.
-- ? Show the name and contents of each vessel on which none of the valves has a bellows.
SELECT name, contents FROM vessel WHERE id NOT IN (SELECT protects FROM valve WHERE bellows = 1);

-- ? Which distinct vessels have a valve without bellows? Give their names and contents.
-- ? Show, once each, the name and contents of vessels on which some valve lacks a bellows.
SELECT DISTINCT T2.name, T2.contents FROM valve AS T1 JOIN vessel AS T2 ON T1.protects = T2.id WHERE T1.bellows = 0;

-- ? Which workshop earned the most in test fees? Show its name and town.
-- ? Give the name and town of the workshop with the largest total fee.
SELECT T1.name, T1.town FROM workshop AS T1 JOIN poptest AS T2 ON T1.id = T2.shop GROUP BY T1.id ORDER BY sum(T2.fee) DESC LIMIT 1;

-- ? Which workshop charges the most per day? Show its name and town.
-- ? Give the name and town of the valve workshop with the highest day rate.
SELECT name, town FROM workshop ORDER BY dayrate DESC LIMIT 1;

-- ? Show the valve tags and findings of tests sent before 2023-06-01 to an accredited workshop.
-- ? For pop tests at accredited shops with a sent date earlier than 2023-06-01, list the tag and the finding.
SELECT T2.valvetag, T2.finding FROM workshop AS T1 JOIN poptest AS T2 ON T1.id = T2.shop WHERE T2.sentdate < '2023-06-01' AND T1.accredited = 1;

-- ? Show the valve tags and findings of tests returned after 2023-06-01 from a workshop that is not accredited.
-- ? For pop tests at unaccredited shops that came back later than 2023-06-01, list the tag and the finding.
SELECT T2.valvetag, T2.finding FROM workshop AS T1 JOIN poptest AS T2 ON T1.id = T2.shop WHERE T2.returndate > '2023-06-01' AND T1.accredited = 0;

-- ? For each body metal, give the number of valves and the largest inlet and outlet sizes.
-- ? Show the body metals, how many valves are made of each, the maximum inlet and the maximum outlet.
SELECT bodymetal, count(*), max(inletmm), max(outletmm) FROM valve GROUP BY bodymetal;

-- ? What are the different names of workshops that tested valves from Steam vessels?
-- ? Which distinct workshops have pop tested a valve protecting a vessel that contains Steam?
SELECT DISTINCT T1.name FROM workshop AS T1 JOIN poptest AS T2 ON T1.id = T2.shop JOIN valve AS T3 ON T2.valvetag = T3.tagno JOIN vessel AS T4 ON T3.protects = T4.id WHERE T4.contents = 'Steam';

-- ? Which valves were tested in both Runcorn and Goole? List the tags.
-- ? Find the tags of valves that went to a workshop in Runcorn and also to one in Goole.
SELECT T2.valvetag FROM workshop AS T1 JOIN poptest AS T2 ON T1.id = T2.shop WHERE T1.town = 'Runcorn' INTERSECT SELECT T2.valvetag FROM workshop AS T1 JOIN poptest AS T2 ON T1.id = T2.shop WHERE T1.town = 'Goole';

-- ? How many valves protect the biggest vessel?
-- ? Count the relief valves on the vessel holding the most litres.
SELECT count(*) FROM valve WHERE protects = (SELECT id FROM vessel ORDER BY litres DESC LIMIT 1);

-- ? How big is the vessel protected by the most valves?
-- ? Give the litres of the vessel with the greatest number of relief valves.
SELECT T2.litres FROM valve AS T1 JOIN vessel AS T2 ON T1.protects = T2.id GROUP BY T2.id ORDER BY count(*) DESC LIMIT 1;

-- ? List the tag, action and fitting year of valves found Lifted Late at least 2 times.
-- ? Which valves have 2 or more tests with the finding Lifted Late? Show the tag, the action and when they were fitted.
SELECT T2.tagno, T2.action, T2.fittedyr FROM poptest AS T1 JOIN valve AS T2 ON T1.valvetag = T2.tagno WHERE T1.finding = 'Lifted Late' GROUP BY T2.tagno HAVING count(*) >= 2;

-- ? What are the average lift and reseat pressures of Spring Loaded valves?
-- ? In tests of valves with Spring Loaded action, at what mean pressure did they lift, and at what mean pressure did they reseat?
SELECT avg(T1.liftbar), avg(T1.reseatbar) FROM poptest AS T1 JOIN valve AS T2 ON T1.valvetag = T2.tagno WHERE T2.action = 'Spring Loaded';

-- ? For each plant unit, what was the total fee for testing its valves?
-- ? Show each vessel unit with the summed pop test fees of the valves on its vessels.
SELECT T3.unit, sum(T1.fee) FROM poptest AS T1 JOIN valve AS T2 ON T1.valvetag = T2.tagno JOIN vessel AS T3 ON T2.protects = T3.id GROUP BY T3.unit;

-- ? How many valves fitted before 2015 have never been found Satisfactory?
-- ? Count the valves with a fitted year earlier than 2015 and no test whose finding is Satisfactory.
SELECT count(*) FROM valve WHERE fittedyr < 2015 AND tagno NOT IN (SELECT valvetag FROM poptest WHERE finding = 'Satisfactory');

-- ? Give the sent and return dates of the test with the most bubbles, and the workshop's name.
-- ? For the pop test whose bubble count was highest, when was the valve sent, when did it come back, and which workshop had it?
SELECT T2.sentdate, T2.returndate, T1.name FROM workshop AS T1 JOIN poptest AS T2 ON T1.id = T2.shop ORDER BY T2.bubbles DESC LIMIT 1;

-- ? List the tags of the Stainless valves from the most recently fitted to the earliest.
-- ? Which valves have a Stainless body? Sort the tags by fitted year, newest first.
SELECT tagno FROM valve WHERE bodymetal = 'Stainless' ORDER BY fittedyr DESC;

-- ? Name the vessels that operate above 10 bar or have more than 2 valves.
-- ? Which vessels either have an operating pressure over 10 or are protected by over 2 valves?
SELECT name FROM vessel WHERE operating_bar > 10 UNION SELECT T2.name FROM valve AS T1 JOIN vessel AS T2 ON T1.protects = T2.id GROUP BY T2.id HAVING count(*) > 2;

-- ? Name the vessels designed for above 10 bar that hold less than 20000 litres and are not in the Tank Farm.
-- ? Which vessels outside the Tank Farm unit have a design pressure over 10 and a volume under 20000 litres?
SELECT name FROM vessel WHERE design_bar > 10 AND litres < 20000 AND unit != 'Tank Farm';

-- ? Find the tags of valves set higher than the design pressure of their vessel, with the vessel name.
-- ? Which valves have a set pressure exceeding what their vessel is designed for? Show tag and vessel name.
SELECT T1.tagno, T2.name FROM valve AS T1 JOIN vessel AS T2 ON T1.protects = T2.id WHERE T1.setbar > T2.design_bar;

-- ? What is the most common finding at Valvecare, and how often did it occur?
-- ? For tests done by the workshop Valvecare, show the most frequent finding and its count.
SELECT T2.finding, count(*) FROM workshop AS T1 JOIN poptest AS T2 ON T1.id = T2.shop WHERE T1.name = 'Valvecare' GROUP BY T2.finding ORDER BY count(*) DESC LIMIT 1;

-- ? Which tests cost more than every test of PSV1? List the certificate numbers and fees.
-- ? Give certificate number and fee of pop tests whose fee is above the highest fee paid for valve PSV1.
SELECT certno, fee FROM poptest WHERE fee > (SELECT max(fee) FROM poptest WHERE valvetag = 'PSV1');

-- ? For each workshop, show the id, name and day rate, and how many different valves it tested.
-- ? List workshop ids, names and daily rates together with the count of distinct valves handled.
SELECT T1.id, T1.name, T1.dayrate, count(DISTINCT T2.valvetag) FROM workshop AS T1 JOIN poptest AS T2 ON T1.id = T2.shop GROUP BY T1.id;

-- ? What is the average day rate of workshops that never tested a Pilot Operated valve?
-- ? Among workshops with no test on a valve of Pilot Operated action, find the mean daily rate.
SELECT avg(dayrate) FROM workshop WHERE id NOT IN (SELECT T1.shop FROM poptest AS T1 JOIN valve AS T2 ON T1.valvetag = T2.tagno WHERE T2.action = 'Pilot Operated');

-- ? Which contents are held in vessels totalling more than 50000 litres?
-- ? Find the contents for which the vessel volumes add up to over 50000.
SELECT contents FROM vessel GROUP BY contents HAVING sum(litres) > 50000;

-- ? Which units have Steam vessels but no Butane vessel?
-- ? List the units where some vessel contains Steam and none contains Butane.
SELECT unit FROM vessel WHERE contents = 'Steam' EXCEPT SELECT unit FROM vessel WHERE contents = 'Butane';

-- ? What is the lowest set pressure among the valves in Utilities?
-- ? For vessels of the Utilities unit, find the minimum set bar of their valves.
SELECT min(T1.setbar) FROM valve AS T1 JOIN vessel AS T2 ON T1.protects = T2.id WHERE T2.unit = 'Utilities';

-- ? Which valve in Utilities has the lowest set pressure? Give its tag and body metal.
-- ? For vessels of the Utilities unit, find the tag and body metal of the valve with the minimum set bar.
SELECT T1.tagno, T1.bodymetal FROM valve AS T1 JOIN vessel AS T2 ON T1.protects = T2.id WHERE T2.unit = 'Utilities' ORDER BY T1.setbar ASC LIMIT 1;

-- ? Show the inlet and outlet sizes of valves whose action is the rarest one.
-- ? Take the action that the fewest valves have. What are the inlet and outlet millimetres of those valves?
SELECT inletmm, outletmm FROM valve WHERE action = (SELECT action FROM valve GROUP BY action ORDER BY count(*) ASC LIMIT 1);

-- ? How many different towns have an accredited workshop for valves?
-- ? Count the distinct towns of the workshops that are accredited.
SELECT count(DISTINCT town) FROM workshop WHERE accredited = 1;
