CREATE TABLE masons (id int PRIMARY KEY, forename text, surname text, lodge text, dob text);
CREATE TABLE stones (stoneid int PRIMARY KEY, name text, rocktype text, density int, costpertonne int, frostproof text);
CREATE TABLE commissions (commid int PRIMARY KEY, title text, payer text, budget int, spent int, deadline text);
CREATE TABLE pieces (pieceno int PRIMARY KEY, partof int REFERENCES commissions(commid), cutfrom int REFERENCES stones(stoneid), carver int REFERENCES masons(id), fixer int REFERENCES masons(id), form text, kg int, hrs int, letters int);
INSERT INTO masons VALUES (1,'Edwin','Thrale','North Yard','1962-04-11'),(2,'Rosa','Imber','Abbey Close','1990-08-30'),(3,'Kit','Farrow','North Yard','2001-01-17');
INSERT INTO stones VALUES (1,'Honey Bed','Limestone',2100,620,'N'),(2,'Moor Grey','Granite',2700,940,'Y'),(3,'Red Fell','Sandstone',2300,480,'Y');
INSERT INTO commissions VALUES (1,'West Porch','Abbey Trust',60000,64500,'2024-10-01'),(2,'Market Cross','Civic Society',18000,9200,'2025-03-15');
INSERT INTO pieces VALUES (1,1,1,1,3,'Gargoyle',140,120,0),(2,1,3,2,3,'Finial',55,36,0),(3,2,2,2,1,'Plaque',80,44,210);

-- ? Surname of the carver of piece 3.
-- ? Who sculpted item 3? Last name.
SELECT T1.surname FROM masons AS T1 JOIN pieces AS T2 ON T1.id = T2.carver WHERE T2.pieceno = 3;

-- ? Surname of the fixer of piece 3.
-- ? Who set item 3 in place? Last name.
SELECT T1.surname FROM masons AS T1 JOIN pieces AS T2 ON T1.id = T2.fixer WHERE T2.pieceno = 3;

-- ? Budget of the West Porch?
-- ? How much was set aside for the West Porch?
SELECT budget FROM commissions WHERE title = 'West Porch';

-- ? Amount spent on the West Porch?
-- ? How much has the West Porch cost so far?
SELECT spent FROM commissions WHERE title = 'West Porch';

-- ? Titles of commissions where spent exceeds budget.
-- ? Which projects have overrun their money?
SELECT title FROM commissions WHERE spent > budget;

-- ? How many Plaque pieces are there?
-- ? Count the items that are a Plaque.
SELECT count(*) FROM pieces WHERE form = 'Plaque';

-- ? How many letters are on Plaque pieces in total?
-- ? Add up the characters inscribed on every Plaque.
SELECT sum(letters) FROM pieces WHERE form = 'Plaque';

-- ? Title of the commission with the most pieces.
-- ? Which project involves the most items?
SELECT T1.title FROM commissions AS T1 JOIN pieces AS T2 ON T1.commid = T2.partof GROUP BY T1.commid ORDER BY count(*) DESC LIMIT 1;

-- ? Title of the commission with the most total hours.
-- ? Which project has taken the most labour overall?
SELECT T1.title FROM commissions AS T1 JOIN pieces AS T2 ON T1.commid = T2.partof GROUP BY T1.commid ORDER BY sum(T2.hrs) DESC LIMIT 1;

-- ? Title of the commission having the piece with the most kg.
-- ? Which project includes the heaviest item?
SELECT T1.title FROM commissions AS T1 JOIN pieces AS T2 ON T1.commid = T2.partof ORDER BY T2.kg DESC LIMIT 1;

-- ? Most kg of any piece the masons made.
-- ? What does the heaviest item weigh?
SELECT max(kg) FROM pieces;

-- ? Forenames of masons who carved no Gargoyle.
-- ? Who has yet to sculpt a Gargoyle? First names.
SELECT forename FROM masons WHERE id NOT IN (SELECT carver FROM pieces WHERE form = 'Gargoyle');

-- ? Forenames of masons who carved a form other than Gargoyle.
-- ? Who has sculpted something that's not a Gargoyle? First names.
SELECT DISTINCT T1.forename FROM masons AS T1 JOIN pieces AS T2 ON T1.id = T2.carver WHERE T2.form != 'Gargoyle';

-- ? Ids of masons who are both a carver and a fixer.
-- ? Who sculpts items and also installs some? Ids.
SELECT carver FROM pieces INTERSECT SELECT fixer FROM pieces;

-- ? Ids of masons who are a carver or a fixer.
-- ? Who has either sculpted or installed an item? Ids.
SELECT carver FROM pieces UNION SELECT fixer FROM pieces;

-- ? Stone names by cost per tonne, ascending.
-- ? List our rocks from cheapest to dearest.
SELECT name FROM stones ORDER BY costpertonne;

-- ? Stone names and costs per tonne by density, descending.
-- ? List our rocks with their price, densest at the top.
SELECT name, costpertonne FROM stones ORDER BY density DESC;

-- ? Distinct payers of commissions with a piece cut from rock type Granite.
-- ? Who is funding work in Granite? Each once.
SELECT DISTINCT T1.payer FROM commissions AS T1 JOIN pieces AS T2 ON T1.commid = T2.partof JOIN stones AS T3 ON T2.cutfrom = T3.stoneid WHERE T3.rocktype = 'Granite';

-- ? Forms of West Porch pieces cut from stone that is not frostproof.
-- ? What is each West Porch item whose rock can't stand freezing?
SELECT T2.form FROM commissions AS T1 JOIN pieces AS T2 ON T1.commid = T2.partof JOIN stones AS T3 ON T2.cutfrom = T3.stoneid WHERE T1.title = 'West Porch' AND T3.frostproof = 'N';

-- ? For each carver give id, forename and surname. Also total hours and average kg.
-- ? Per sculptor: id, first and last names, all the time put in, and the mean weight of their items.
SELECT T1.id, T1.forename, T1.surname, sum(T2.hrs), avg(T2.kg) FROM masons AS T1 JOIN pieces AS T2 ON T1.id = T2.carver GROUP BY T1.id;

-- ? Forms of the pieces carved by the mason with the earliest dob.
-- ? What has our eldest sculpted?
SELECT form FROM pieces WHERE carver = (SELECT id FROM masons ORDER BY dob LIMIT 1);

-- ? Forms of the pieces fixed by the mason with the latest dob.
-- ? What has our youngest installed?
SELECT form FROM pieces WHERE fixer = (SELECT id FROM masons ORDER BY dob DESC LIMIT 1);

-- ? Forms with at least 2 pieces over 50 kg.
-- ? Which kinds of item have 2 or more examples heavier than 50 kilos?
SELECT form FROM pieces WHERE kg > 50 GROUP BY form HAVING count(*) >= 2;

-- ? Forms whose average kg is over 50.
-- ? Which kinds of item are heavier than 50 kilos on average?
SELECT form FROM pieces GROUP BY form HAVING avg(kg) > 50;

-- ? Piece numbers with no more than 100 kg, over 40 hours and at least 1 letter.
-- ? Which items weigh 100 kilos at most, took longer than 40 hours and bear 1 or more characters?
SELECT pieceno FROM pieces WHERE kg <= 100 AND hrs > 40 AND letters >= 1;

-- ? deadline and payer of Market Cross
-- ? When must Market Cross be done, and who foots the bill?
SELECT deadline, payer FROM commissions WHERE title = 'Market Cross';

-- ? How many masons in the North Yard lodge?
-- ? headcount at North Yard
SELECT count(*) FROM masons WHERE lodge = 'North Yard';

-- ? Rock type of Red Fell.
-- ? What sort of stone is Red Fell?
SELECT rocktype FROM stones WHERE name = 'Red Fell';

-- ? Names of stones that no piece is cut from.
-- ? which rocks have we never used
SELECT name FROM stones WHERE stoneid NOT IN (SELECT cutfrom FROM pieces);

-- ? Date of birth of Rosa Imber.
-- ? When was Rosa Imber born?
SELECT dob FROM masons WHERE forename = 'Rosa' AND surname = 'Imber';
