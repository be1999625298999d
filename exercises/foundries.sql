CREATE TABLE foundry (fid int PRIMARY KEY, name text, location text, headcount int);
CREATE TABLE alloy (symbol text PRIMARY KEY, name text, basemetal text, meltpoint int, costperkg real);
CREATE TABLE pattern (pid int PRIMARY KEY, name text, method text, cavities int, customer text);
CREATE TABLE heat (heatno int PRIMARY KEY, foundry int REFERENCES foundry(fid), alloy text REFERENCES alloy(symbol), chargekg int, pourtemp int, melter text, pourdate text);
CREATE TABLE casting (cid int PRIMARY KEY, heat int REFERENCES heat(heatno), pattern int REFERENCES pattern(pid), grosskg real, netkg real, scrapped int, defect text);
INSERT INTO foundry VALUES (1,'Blackanvil','Corby',85),(2,'Bellmouth','Ghent',22);
INSERT INTO alloy VALUES ('GI','Grey Iron','Iron',1200,0.9),('GM','Gunmetal','Copper',1000,8.5);
INSERT INTO pattern VALUES (1,'Valve Body','Sand',2,'Aquaflo'),(2,'Pump Impeller','Investment',6,'Marinex');
INSERT INTO heat VALUES (1,1,'GI',3000,1420,'Bo Harker','2023-03-01'),(2,2,'GM',400,1150,'Eli Strand','2023-03-09');
INSERT INTO casting VALUES (1,1,1,60,44,0,NULL),(2,2,2,9,6,1,'Porosity'),(3,1,1,61,45,1,'Shrinkage');

-- ? How many scrapped castings came from the foundry Bellmouth?
-- ? Count the cast parts that "Bellmouth" had to scrap.
SELECT count(*) FROM casting AS T1 JOIN heat AS T2 ON T1.heat = T2.heatno JOIN foundry AS T3 ON T2.foundry = T3.fid WHERE T1.scrapped = 1 AND T3.name = 'Bellmouth';

-- ? What are the name and customer of the pattern with the most cavities?
-- ? Which mould pattern has the greatest number of cavities, and who is it for?
SELECT name, customer FROM pattern ORDER BY cavities DESC LIMIT 1;

-- ? What are the id and name of the pattern with the most scrapped castings?
-- ? Which pattern led to scrapped parts most often? Give its id and name.
SELECT T1.pid, T1.name FROM pattern AS T1 JOIN casting AS T2 ON T1.pid = T2.pattern WHERE T2.scrapped = 1 GROUP BY T1.pid ORDER BY count(*) DESC LIMIT 1;

-- ? List the different alloy names used in castings for the customer Marinex.
-- ? From which distinct alloys are the parts for Marinex made?
SELECT DISTINCT T1.name FROM alloy AS T1 JOIN heat AS T2 ON T1.symbol = T2.alloy JOIN casting AS T3 ON T2.heatno = T3.heat JOIN pattern AS T4 ON T3.pattern = T4.pid WHERE T4.customer = 'Marinex';

-- ? Show the heat number and pour temperature minus the alloy's melt point for each heat.
-- ? For every melt, give its number and how far the pouring temperature was above the melting point.
SELECT T1.heatno, T1.pourtemp - T2.meltpoint FROM heat AS T1 JOIN alloy AS T2 ON T1.alloy = T2.symbol;

-- ? Find the names of foundries with heats of both iron and copper base metal.
-- ? Which foundries have poured an iron based alloy and also a copper based one?
SELECT T1.name FROM foundry AS T1 JOIN heat AS T2 ON T1.fid = T2.foundry JOIN alloy AS T3 ON T2.alloy = T3.symbol WHERE T3.basemetal = 'Iron' INTERSECT SELECT T1.name FROM foundry AS T1 JOIN heat AS T2 ON T1.fid = T2.foundry JOIN alloy AS T3 ON T2.alloy = T3.symbol WHERE T3.basemetal = 'Copper';

-- ? Which patterns have no casting with the defect Porosity?
-- ? Name the patterns whose parts never suffered from porosity.
SELECT name FROM pattern WHERE pid NOT IN (SELECT pattern FROM casting WHERE defect = 'Porosity');

-- ? For each method, what is the average net kg of castings?
-- ? Show each moulding technique and the mean finished weight of the parts made by it.
SELECT T1.method, avg(T2.netkg) FROM pattern AS T1 JOIN casting AS T2 ON T1.pid = T2.pattern GROUP BY T1.method;

-- ? Give the melter and pour date of the Gunmetal heat with the largest charge.
-- ? Who melted the biggest load of gunmetal, and when was it poured?
SELECT T1.melter, T1.pourdate FROM heat AS T1 JOIN alloy AS T2 ON T1.alloy = T2.symbol WHERE T2.name = 'Gunmetal' ORDER BY T1.chargekg DESC LIMIT 1;

-- ? List the names and locations of foundries with a total charge over 2000 kg.
-- ? Which foundries melted more than 2000 kilos overall, and where are they?
SELECT T1.name, T1.location FROM foundry AS T1 JOIN heat AS T2 ON T1.fid = T2.foundry GROUP BY T1.fid HAVING sum(T2.chargekg) > 2000;

-- ? What are the alloys with a cost per kg higher than all iron based alloys?
-- ? Name the alloys that are dearer than every one whose base metal is "Iron".
SELECT name FROM alloy WHERE costperkg > (SELECT max(costperkg) FROM alloy WHERE basemetal = 'Iron');

-- ? How many heats have at least 2 scrapped castings?
-- ? Count the melts from which 2 or more parts were scrapped.
SELECT count(*) FROM (SELECT heat FROM casting WHERE scrapped = 1 GROUP BY heat HAVING count(*) >= 2);

-- ? Show the pattern names and defects of the scrapped castings melted by Bo Harker.
-- ? For parts from Bo Harker's melts that got scrapped, what was the pattern and what was the flaw?
SELECT T1.name, T2.defect FROM pattern AS T1 JOIN casting AS T2 ON T1.pid = T2.pattern JOIN heat AS T3 ON T2.heat = T3.heatno WHERE T2.scrapped = 1 AND T3.melter = 'Bo Harker';

-- ? Which melters poured Grey Iron but never Gunmetal?
-- ? Find the people who have melted "Grey Iron" and have not melted "Gunmetal".
SELECT T1.melter FROM heat AS T1 JOIN alloy AS T2 ON T1.alloy = T2.symbol WHERE T2.name = 'Grey Iron' EXCEPT SELECT T1.melter FROM heat AS T1 JOIN alloy AS T2 ON T1.alloy = T2.symbol WHERE T2.name = 'Gunmetal';

-- ? Find the average headcount of foundries that have no heats.
-- ? How many people work on average in the foundries where nothing was melted?
SELECT avg(headcount) FROM foundry WHERE fid NOT IN (SELECT foundry FROM heat);

-- ? What is the most common defect in sand method castings that were scrapped?
-- ? Among scrapped parts moulded in sand, which flaw occurs most often?
SELECT T1.defect FROM casting AS T1 JOIN pattern AS T2 ON T1.pattern = T2.pid WHERE T2.method = 'Sand' AND T1.scrapped = 1 GROUP BY T1.defect ORDER BY count(*) DESC LIMIT 1;

-- ? List the foundry name, alloy name and charge of each heat, by pour date from latest to earliest.
-- ? Show where each melt took place, its alloy and the kilos loaded, most recent first.
SELECT T2.name, T3.name, T1.chargekg FROM heat AS T1 JOIN foundry AS T2 ON T1.foundry = T2.fid JOIN alloy AS T3 ON T1.alloy = T3.symbol ORDER BY T1.pourdate DESC;

-- ? Give the symbol of the alloy with the fewest heats.
-- ? Which alloy was melted least often? Return its symbol.
SELECT alloy FROM heat GROUP BY alloy ORDER BY count(*) LIMIT 1;

-- ? What is the total gross kg of castings whose pattern name contains 'Valve'?
-- ? Add up the gross weight of the parts made from patterns with Valve in their name.
SELECT sum(T1.grosskg) FROM casting AS T1 JOIN pattern AS T2 ON T1.pattern = T2.pid WHERE T2.name LIKE '%Valve%';

-- ? Show the names of foundries with a headcount over 80 or with more than five heats.
-- ? Which foundries employ above 80 people or have done over five melts?
SELECT name FROM foundry WHERE headcount > 80 UNION SELECT T1.name FROM foundry AS T1 JOIN heat AS T2 ON T1.fid = T2.foundry GROUP BY T1.fid HAVING count(*) > 5;

-- ? Find the ids and net kg of castings that are not scrapped and have a gross kg between 50 and 70.
-- ? Which unscrapped parts weighed 50 to 70 kilos gross? Give the id and the finished weight.
SELECT cid, netkg FROM casting WHERE scrapped = 0 AND grosskg BETWEEN 50 AND 70;

-- ? For each alloy, list its name, the number of heats and the highest pour temperature.
-- ? What is each alloy called, how many times was it melted, and how hot was its hottest pour?
SELECT T1.name, count(*), max(T2.pourtemp) FROM alloy AS T1 JOIN heat AS T2 ON T1.symbol = T2.alloy GROUP BY T1.symbol;

-- ? What is the location of the foundry that made the casting with the highest net kg?
-- ? Where was the heaviest finished part cast?
SELECT T1.location FROM foundry AS T1 JOIN heat AS T2 ON T1.fid = T2.foundry JOIN casting AS T3 ON T2.heatno = T3.heat ORDER BY T3.netkg DESC LIMIT 1;

-- ? Which alloys are not used by any foundry in Ghent? Give the name and melt point.
-- ? List the names and melting temperatures of the alloys never poured in Ghent.
SELECT name, meltpoint FROM alloy WHERE symbol NOT IN (SELECT T1.alloy FROM heat AS T1 JOIN foundry AS T2 ON T1.foundry = T2.fid WHERE T2.location = 'Ghent');

-- ? Show the customers with a casting whose defect is Porosity or Shrinkage.
-- ? For which clients did a part show either porosity or shrinkage?
SELECT T1.customer FROM pattern AS T1 JOIN casting AS T2 ON T1.pid = T2.pattern WHERE T2.defect = 'Porosity' OR T2.defect = 'Shrinkage';

-- ? How many different melters work on heats at Blackanvil?
-- ? Count the distinct people who have melted metal for Blackanvil.
SELECT count(DISTINCT T1.melter) FROM heat AS T1 JOIN foundry AS T2 ON T1.foundry = T2.fid WHERE T2.name = 'Blackanvil';

-- ? Give the base metal, name and cost per kg of the three alloys with the lowest melt point.
-- ? For the three alloys that melt most easily, show the main metal, the name and the price of a kilo.
SELECT basemetal, name, costperkg FROM alloy ORDER BY meltpoint LIMIT 3;

-- ? Which customers have between 2 and 10 castings?
-- ? List the clients for whom from 2 to 10 parts were cast.
SELECT T1.customer FROM pattern AS T1 JOIN casting AS T2 ON T1.pid = T2.pattern GROUP BY T1.customer HAVING count(*) BETWEEN 2 AND 10;

-- ? What are the heat numbers and melters of heats with a casting that has a defect?
-- ? Which melts gave a part with some flaw recorded? Show the number and who melted it.
SELECT T1.heatno, T1.melter FROM heat AS T1 JOIN casting AS T2 ON T1.heatno = T2.heat WHERE T2.defect IS NOT NULL;

-- ? Find the heat numbers with a pour temperature below the average for Grey Iron.
-- ? Which melts were poured cooler than grey iron is on average? Give their numbers.
SELECT heatno FROM heat WHERE pourtemp < (SELECT avg(T1.pourtemp) FROM heat AS T1 JOIN alloy AS T2 ON T1.alloy = T2.symbol WHERE T2.name = 'Grey Iron');

-- ? What is the average charge of copper based heats in Ghent?
-- ? When foundries in Ghent melt a copper alloy, how many kilos do they load on average?
SELECT avg(T1.chargekg) FROM heat AS T1 JOIN alloy AS T2 ON T1.alloy = T2.symbol JOIN foundry AS T3 ON T1.foundry = T3.fid WHERE T2.basemetal = 'Copper' AND T3.location = 'Ghent';

-- ? Show the number of castings and the foundry name for each foundry.
-- ? How many parts were cast by each foundry? Put the count before the name.
SELECT count(*), T1.name FROM foundry AS T1 JOIN heat AS T2 ON T1.fid = T2.foundry JOIN casting AS T3 ON T2.heatno = T3.heat GROUP BY T1.fid;
