CREATE TABLE dishwasher (dwid int PRIMARY KEY, name text, fitting text, settings int, widthcm int, dba int, racks int, energyclass text, listprice real, saleprice real);
CREATE TABLE programme (progid int PRIMARY KEY, dwid int REFERENCES dishwasher(dwid), name text, washtemp int, rinsetemp int, mins int, litres real, kwh real);
CREATE TABLE detergent (id int PRIMARY KEY, name text, form text, doseg int, packprice real, bleach int);
CREATE TABLE washtest (id int PRIMARY KEY, cycle int REFERENCES programme(progid), soap int REFERENCES detergent(id), soil text, cleanscore int, dryscore int, plates int, judge text);
INSERT INTO dishwasher VALUES (1,'Cascade 60','Built In',14,60,42,3,'B',720,649),(2,'Slimmy','Freestanding',9,45,48,2,'E',380,380),(3,'Pico','Table Top',6,55,52,1,'F',260,219);
INSERT INTO programme VALUES (1,1,'Eco',50,55,230,9.5,0.64),(2,1,'Intensive',70,70,140,14,1.4),(3,2,'Quick Wash',45,60,30,8,0.7);
INSERT INTO detergent VALUES (1,'Sparkle Max','Tablet',18,9.5,1),(2,'Green Leaf','Powder',20,5,0);
INSERT INTO washtest VALUES (1,1,1,'Egg Yolk',92,80,28,'Edda Ray'),(2,3,2,'Burnt Milk',61,66,18,'Hugo Lim');

-- ? What are the names of the programmes of Cascade 60, from the shortest to the longest?
-- ? List the programme names on the dishwasher Cascade 60 in ascending order of minutes.
SELECT T2.name FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid WHERE T1.name = 'Cascade 60' ORDER BY T2.mins ASC;

-- ? What are the names of the dishwashers with an Eco programme, from the quietest to the loudest?
-- ? List the dishwasher names that offer the programme Eco in ascending order of dBA.
SELECT T1.name FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid WHERE T2.name = 'Eco' ORDER BY T1.dba ASC;

-- ? Which dishwashers are on sale below their list price? Show the name and the list and sale prices.
-- ? Give name, list price and sale price where the sale price is lower than the list price.
SELECT name, listprice, saleprice FROM dishwasher WHERE saleprice < listprice;

-- ? Which programme uses the least water? Give its name and the name of its dishwasher.
-- ? Show the programme name and dishwasher name for the programme with the fewest litres.
SELECT T2.name, T1.name FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid ORDER BY T2.litres ASC LIMIT 1;

-- ? Which programme uses the most electricity? Give its name and the name of its dishwasher.
-- ? Show the programme name and dishwasher name for the programme with the most kilowatt hours.
SELECT T2.name, T1.name FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid ORDER BY T2.kwh DESC LIMIT 1;

-- ? For each detergent, show the name and form, and the average cleaning and drying scores.
-- ? How well does each detergent clean and dry on average? List its name and form before the two means.
SELECT T1.name, T1.form, avg(T2.cleanscore), avg(T2.dryscore) FROM detergent AS T1 JOIN washtest AS T2 ON T1.id = T2.soap GROUP BY T1.id;

-- ? Which detergent without bleach dries best on average?
-- ? Name the bleach-free detergent with the highest mean dry score.
SELECT T1.name FROM detergent AS T1 JOIN washtest AS T2 ON T1.id = T2.soap WHERE T1.bleach = 0 GROUP BY T1.id ORDER BY avg(T2.dryscore) DESC LIMIT 1;

-- ? Which detergent with bleach got the best single cleaning score?
-- ? Name the bleach-containing detergent used in the test with the highest clean score among such detergents.
SELECT T1.name FROM detergent AS T1 JOIN washtest AS T2 ON T1.id = T2.soap WHERE T1.bleach = 1 ORDER BY T2.cleanscore DESC LIMIT 1;

-- ? List the names and widths of dishwashers that have no programme under 60 minutes.
-- ? Which dishwashers lack any programme shorter than 60 mins? Show the name and how wide they are.
SELECT name, widthcm FROM dishwasher WHERE dwid NOT IN (SELECT dwid FROM programme WHERE mins < 60);

-- ? Which dishwashers offer both Eco and Intensive? Give the name and energy class.
-- ? Show names and energy classes of machines having a programme called Eco and one called Intensive.
SELECT T1.name, T1.energyclass FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid WHERE T2.name = 'Eco' INTERSECT SELECT T1.name, T1.energyclass FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid WHERE T2.name = 'Intensive';

-- ? How many different dishwashers offer Eco or Intensive?
-- ? Count the distinct machines having a programme called either Eco or Intensive.
SELECT count(DISTINCT dwid) FROM programme WHERE name = 'Eco' OR name = 'Intensive';

-- ? How many plates were washed in all the tests of Slimmy?
-- ? Sum the plates over wash tests that ran a programme of the dishwasher Slimmy.
SELECT sum(T3.plates) FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid JOIN washtest AS T3 ON T2.progid = T3.cycle WHERE T1.name = 'Slimmy';

-- ? What different detergents have been tested in Built In dishwashers? Give names and pack prices.
-- ? List the distinct names and pack prices of detergents used in a test on a machine whose fitting is Built In.
SELECT DISTINCT T4.name, T4.packprice FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid JOIN washtest AS T3 ON T2.progid = T3.cycle JOIN detergent AS T4 ON T3.soap = T4.id WHERE T1.fitting = 'Built In';

-- ? Which dishwasher has the most racks? Show its id and name.
-- ? Give the id and name of the machine with the greatest number of racks.
SELECT dwid, name FROM dishwasher ORDER BY racks DESC LIMIT 1;

-- ? Which dishwasher has the most programmes? Show its id and name.
-- ? Give the id and name of the machine with the greatest number of programmes.
SELECT T1.dwid, T1.name FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid GROUP BY T1.dwid ORDER BY count(*) DESC LIMIT 1;

-- ? What are the wash and rinse temperatures of the programmes on the dishwasher with the lowest sale price?
-- ? For the machine that is cheapest on sale, list each programme's wash temp and rinse temp.
SELECT washtemp, rinsetemp FROM programme WHERE dwid = (SELECT dwid FROM dishwasher ORDER BY saleprice ASC LIMIT 1);

-- ? For each soil, what is the average clean score on programmes that wash at 50 degrees or less?
-- ? Using tests whose programme has a wash temperature of at most 50, show every soil and its mean cleaning score.
SELECT T2.soil, avg(T2.cleanscore) FROM programme AS T1 JOIN washtest AS T2 ON T1.progid = T2.cycle WHERE T1.washtemp <= 50 GROUP BY T2.soil;

-- ? For each soil, what is the average dry score on programmes that rinse at 60 degrees or more?
-- ? Using tests whose programme has a rinse temperature of at least 60, show every soil and its mean drying score.
SELECT T2.soil, avg(T2.dryscore) FROM programme AS T1 JOIN washtest AS T2 ON T1.progid = T2.cycle WHERE T1.rinsetemp >= 60 GROUP BY T2.soil;

-- ? Which judges gave a clean score over 90 at least 3 times?
-- ? List the judges of 3 or more wash tests that scored above 90 for cleaning.
SELECT judge FROM washtest WHERE cleanscore > 90 GROUP BY judge HAVING count(*) >= 3;

-- ? Which judges have tested Egg Yolk but never Burnt Milk?
-- ? Find the judges with a test on the soil Egg Yolk and none on Burnt Milk.
SELECT judge FROM washtest WHERE soil = 'Egg Yolk' EXCEPT SELECT judge FROM washtest WHERE soil = 'Burnt Milk';

-- ? Name the Tablet detergents that Hugo Lim has not judged.
-- ? Which detergents in Tablet form appear in no test whose judge is Hugo Lim?
SELECT name FROM detergent WHERE form = 'Tablet' AND id NOT IN (SELECT soap FROM washtest WHERE judge = 'Hugo Lim');

-- ? For each fitting, give the number of dishwashers, the most place settings and the average sale price.
-- ? Show the fittings with how many machines have each. Add the maximum settings and the mean price on sale.
SELECT fitting, count(*), max(settings), avg(saleprice) FROM dishwasher GROUP BY fitting;

-- ? Which dishwashers take more settings than Slimmy and list for under 800?
-- ? Name the machines with a list price below 800 whose place settings exceed those of Slimmy.
SELECT name FROM dishwasher WHERE settings > (SELECT settings FROM dishwasher WHERE name = 'Slimmy') AND listprice < 800;

-- ? How many programmes have never been tested?
-- ? Count the dishwasher programmes that appear in no wash test.
SELECT count(*) FROM programme WHERE progid NOT IN (SELECT cycle FROM washtest);

-- ? Show the ids of dishwashers that are narrower than 50 cm or have more than 5 programmes.
-- ? Which machine ids have a width under 50 or offer over 5 programmes?
SELECT dwid FROM dishwasher WHERE widthcm < 50 UNION SELECT dwid FROM programme GROUP BY dwid HAVING count(*) > 5;

-- ? For tests that scored better for drying than cleaning, list the soil, the programme name and the detergent name.
-- ? Where the dry score beat the clean score, what soil was it? Also name the programme and the detergent.
SELECT T2.soil, T1.name, T3.name FROM programme AS T1 JOIN washtest AS T2 ON T1.progid = T2.cycle JOIN detergent AS T3 ON T2.soap = T3.id WHERE T2.dryscore > T2.cleanscore;

-- ? Name the dishwashers whose programmes use under 10 litres on average.
-- ? Which machines have a mean water use below 10 litres across their programmes?
SELECT T1.name FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid GROUP BY T1.dwid HAVING avg(T2.litres) < 10;

-- ? Name the distinct dishwashers that have a programme using under 10 litres.
-- ? Which different machines offer some programme with water use below 10 litres?
SELECT DISTINCT T1.name FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid WHERE T2.litres < 10;

-- ? What is the most common programme name, and how long does it last on average?
-- ? Show the name shared by the most programmes together with its mean minutes.
SELECT name, avg(mins) FROM programme GROUP BY name ORDER BY count(*) DESC LIMIT 1;

-- ? How many dishwashers that are not Table Top have at least 2 racks and are no louder than 48 dBA?
-- ? Count the machines with a fitting other than Table Top, 2 or more racks and a noise level of at most 48.
SELECT count(*) FROM dishwasher WHERE fitting != 'Table Top' AND racks >= 2 AND dba <= 48;

-- ? Which fitting of dishwasher has the lowest average clean score?
-- ? Find the type of fitting whose machines clean worst on average in the tests.
SELECT T1.fitting FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid JOIN washtest AS T3 ON T2.progid = T3.cycle GROUP BY T1.fitting ORDER BY avg(T3.cleanscore) ASC LIMIT 1;

-- ? Give the names and doses of dishwasher detergents whose pack costs less than average.
-- ? Which detergents have a pack price below the mean, and how many grams is a dose?
SELECT name, doseg FROM detergent WHERE packprice < (SELECT avg(packprice) FROM detergent);

-- ? How long does Quick Wash take on Slimmy, and how much water and energy does it use?
-- ? Give the minutes, litres and kWh of the programme Quick Wash of the dishwasher Slimmy.
SELECT T2.mins, T2.litres, T2.kwh FROM dishwasher AS T1 JOIN programme AS T2 ON T1.dwid = T2.dwid WHERE T2.name = 'Quick Wash' AND T1.name = 'Slimmy';

-- ? Which detergents were tested on more than 2 different soils? Show id and name.
-- ? List the ids and names of detergents whose tests cover over 2 distinct kinds of soil.
SELECT T1.id, T1.name FROM detergent AS T1 JOIN washtest AS T2 ON T1.id = T2.soap GROUP BY T1.id HAVING count(DISTINCT T2.soil) > 2;
