CREATE TABLE coopers (cooper_id int PRIMARY KEY, name text, mark text, yrs_served int, trained_by int REFERENCES coopers(cooper_id));
CREATE TABLE timber_lots (id int PRIMARY KEY, species text, forest text, seasoned_mths int, moisture_pct real, cost real);
CREATE TABLE casks (cask_no int PRIMARY KEY, size_name text, litres int, staves int, hoops int, toast text, stave_lot int REFERENCES timber_lots(id), head_lot int REFERENCES timber_lots(id), raised_by int REFERENCES coopers(cooper_id), price real, leak_tested text);
CREATE TABLE mends (mend_id int PRIMARY KEY, cask int REFERENCES casks(cask_no), mender int REFERENCES coopers(cooper_id), problem text, staves_replaced int, cost real);
INSERT INTO coopers VALUES (1,'Angus Reith','AR',34,NULL),(2,'Lotte Vane','LV',11,1),(3,'Fergus Dow','FD',3,2);
INSERT INTO timber_lots VALUES (1,'White Oak','Cold Ridge',24,14,5200),(2,'Chestnut','Fox Hollow',18,16.5,2100),(3,'White Oak','Fox Hollow',36,12,7400);
INSERT INTO casks VALUES (10,'Hogshead',250,32,6,'Heavy',1,2,1,640,'T'),(11,'Firkin',41,20,4,'Light',2,2,2,210,'F'),(12,'Puncheon',500,40,8,'Heavy',3,1,2,1100,'T');
INSERT INTO mends VALUES (1,10,3,'Cracked Stave',2,70),(2,10,2,'Loose Hoop',0,25),(3,11,3,'Cracked Stave',5,120);

-- ? Numbers of casks whose stave lot is Chestnut.
-- ? Which barrels have staves cut from Chestnut?
SELECT T1.cask_no FROM casks AS T1 JOIN timber_lots AS T2 ON T1.stave_lot = T2.id WHERE T2.species = 'Chestnut';

-- ? Numbers of casks whose head lot is Chestnut.
-- ? Which barrels have ends cut from Chestnut?
SELECT T1.cask_no FROM casks AS T1 JOIN timber_lots AS T2 ON T1.head_lot = T2.id WHERE T2.species = 'Chestnut';

-- ? Name of the cooper that Lotte Vane was trained by.
-- ? Who taught Lotte Vane the craft?
SELECT T2.name FROM coopers AS T1 JOIN coopers AS T2 ON T1.trained_by = T2.cooper_id WHERE T1.name = 'Lotte Vane';

-- ? Names of the coopers trained by Lotte Vane.
-- ? Who learnt the craft from Lotte Vane?
SELECT T1.name FROM coopers AS T1 JOIN coopers AS T2 ON T1.trained_by = T2.cooper_id WHERE T2.name = 'Lotte Vane';

-- ? How many staves does cask 10 have?
-- ? Barrel 10 is built from how many staves?
SELECT staves FROM casks WHERE cask_no = 10;

-- ? How many staves were replaced on cask 10?
-- ? Barrel 10 has had how many staves swapped over all its repairs?
SELECT sum(staves_replaced) FROM mends WHERE cask = 10;

-- ? How many mends has cask 10 had?
-- ? Barrel 10 has been repaired how many times?
SELECT count(*) FROM mends WHERE cask = 10;

-- ? Average cost of a timber lot?
-- ? What do we pay for a parcel of wood on average?
SELECT avg(cost) FROM timber_lots;

-- ? Average cost of a mend to a cask?
-- ? What does a barrel repair come to on average?
SELECT avg(cost) FROM mends;

-- ? Total cost of mends to casks raised by Lotte Vane.
-- ? How much have repairs come to on barrels that Lotte Vane built?
SELECT sum(T1.cost) FROM mends AS T1 JOIN casks AS T2 ON T1.cask = T2.cask_no JOIN coopers AS T3 ON T2.raised_by = T3.cooper_id WHERE T3.name = 'Lotte Vane';

-- ? Total cost of mends whose mender is Lotte Vane.
-- ? How much have the barrel repairs that Lotte Vane carried out come to?
SELECT sum(T1.cost) FROM mends AS T1 JOIN coopers AS T2 ON T1.mender = T2.cooper_id WHERE T2.name = 'Lotte Vane';

-- ? Forest of the lot with the lowest moisture.
-- ? Where did the driest wood grow?
SELECT forest FROM timber_lots ORDER BY moisture_pct LIMIT 1;

-- ? Forest with the most lots.
-- ? Where do the greatest number of our wood parcels come from?
SELECT forest FROM timber_lots GROUP BY forest ORDER BY count(*) DESC LIMIT 1;

-- ? Most seasoned months of any lot.
-- ? How long has the longest-aged wood been left out?
SELECT max(seasoned_mths) FROM timber_lots;

-- ? Names of coopers who raised no Heavy toast cask.
-- ? Who has never built a barrel toasted Heavy?
SELECT name FROM coopers WHERE cooper_id NOT IN (SELECT raised_by FROM casks WHERE toast = 'Heavy');

-- ? Names of coopers who raised a cask whose toast is not Heavy.
-- ? Who has built a barrel toasted other than Heavy?
SELECT DISTINCT T1.name FROM coopers AS T1 JOIN casks AS T2 ON T1.cooper_id = T2.raised_by WHERE T2.toast != 'Heavy';

-- ? Ids of coopers who both raised and mended casks.
-- ? Who has built barrels and repaired some as well? Ids.
SELECT raised_by FROM casks INTERSECT SELECT mender FROM mends;

-- ? Ids of coopers who mended casks but raised none.
-- ? Who has repaired barrels yet never built one? Ids.
SELECT mender FROM mends EXCEPT SELECT raised_by FROM casks;

-- ? Cask numbers and size names by litres, descending.
-- ? List each barrel's number and what its size is called, from the one holding most to the one holding least.
SELECT cask_no, size_name FROM casks ORDER BY litres DESC;

-- ? Cask numbers and litres by price, ascending.
-- ? List each barrel's number and how much it holds, from cheap to dear.
SELECT cask_no, litres FROM casks ORDER BY price;

-- ? For each cooper with casks give name, mark and id. Then the number raised and their total litres.
-- ? Per barrel builder: name, the stamp they use, id, how many built and what those hold altogether.
SELECT T1.name, T1.mark, T1.cooper_id, count(*), sum(T2.litres) FROM coopers AS T1 JOIN casks AS T2 ON T1.cooper_id = T2.raised_by GROUP BY T1.cooper_id;

-- ? Problems whose total mend cost is above 100.
-- ? Which faults have run up over 100 in repairs altogether?
SELECT problem FROM mends GROUP BY problem HAVING sum(cost) > 100;

-- ? Distinct problems with a mend cost above 100.
-- ? Which different faults have ever needed a single repair of over 100?
SELECT DISTINCT problem FROM mends WHERE cost > 100;

-- ? Prices of casks raised by the cooper with the most years served.
-- ? What does each barrel built by our longest-serving hand sell for?
SELECT price FROM casks WHERE raised_by = (SELECT cooper_id FROM coopers ORDER BY yrs_served DESC LIMIT 1);

-- ? Numbers of casks priced above the average.
-- ? Which barrels sell for more than the mean?
SELECT cask_no FROM casks WHERE price > (SELECT avg(price) FROM casks);

-- ? Numbers of leak tested casks with at least 6 hoops and under 300 litres.
-- ? Which barrels were checked for leaks, have 6 or more bands and hold less than 300?
SELECT cask_no FROM casks WHERE leak_tested = 'T' AND hoops >= 6 AND litres < 300;

-- ? Average price of casks with no mends.
-- ? Mean selling figure for barrels that never needed repair?
SELECT avg(price) FROM casks WHERE cask_no NOT IN (SELECT cask FROM mends);

-- ? Name of the cooper with mark FD.
-- ? whose stamp is FD
SELECT name FROM coopers WHERE mark = 'FD';

-- ? litres in a Firkin?
-- ? How much does a Firkin hold?
SELECT litres FROM casks WHERE size_name = 'Firkin';

-- ? Distinct species of the timber lots.
-- ? What different woods do the coopers work with?
SELECT DISTINCT species FROM timber_lots;

-- ? How many casks are not leak tested?
-- ? count barrels nobody checked for leaks yet
SELECT count(*) FROM casks WHERE leak_tested = 'F';

-- ? Each toast with its min and max price.
-- ? By charring level, show the level and the cheapest and dearest figure.
SELECT toast, min(price), max(price) FROM casks GROUP BY toast;

-- ? Years served by Angus Reith.
-- ? How long has Angus Reith been at it?
SELECT yrs_served FROM coopers WHERE name = 'Angus Reith';
