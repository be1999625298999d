CREATE TABLE classes (class text PRIMARY KEY, full_name text, category text, iron_pct real);
CREATE TABLE meteorites (id int PRIMARY KEY, name text, class text, mass real, year int, desert text, witnessed int);
CREATE TABLE dealers (id int PRIMARY KEY, name text, city text, since int, total_sales real);
CREATE TABLE fragments (id int PRIMARY KEY, meteorite_id int, dealer_id int, mass real, price real, finish text);
INSERT INTO classes VALUES ('OC','Ordinary chondrite','Stony',22),('PAL','Pallasite','Mixed',50),('OCT','Octahedrite','Metallic',91),('EUC','Eucrite','Stony',14);
INSERT INTO meteorites VALUES (1,'Wadi Sarh','OC',14.2,1997,'Sahara',0),(2,'Pampa Roja','PAL',310,1962,'Atacama',0),(3,'Dalan Well','OCT',77,2008,'Gobi',1),(4,'Erg Tamu','OC',2.5,2008,'Sahara',1);
INSERT INTO dealers VALUES (1,'Starfall Traders','Tucson',1988,540000),(2,'Bolide and Sons','Munich',2005,120000),(3,'Crater Corner','Tucson',2017,18000);
INSERT INTO fragments VALUES (1,1,1,0.2,150,'Raw'),(2,2,1,0.05,2200,'Polished'),(3,2,2,0.4,9800,'Polished'),(4,3,2,1.1,1900,'Etched');

-- ? Show the desert and the number of meteorites for each desert, in descending order of the number.
-- ? List the deserts with how many stones each has produced, most productive first.
SELECT desert, count(*) FROM meteorites GROUP BY desert ORDER BY count(*) DESC;

-- ? What is the full name of the class of the meteorite Pampa Roja?
-- ? Spell out in full what class Pampa Roja is.
SELECT T1.full_name FROM classes AS T1 JOIN meteorites AS T2 ON T1.class = T2.class WHERE T2.name = 'Pampa Roja';

-- ? Give the name and year of the meteorite with the greatest mass.
-- ? Which meteorite is heaviest, and when was it recovered?
SELECT name, year FROM meteorites ORDER BY mass DESC LIMIT 1;

-- ? Find the name of the meteorite that the fragment with the greatest mass belongs to.
-- ? The heaviest fragment was cut from which meteorite?
SELECT T1.name FROM meteorites AS T1 JOIN fragments AS T2 ON T1.id = T2.meteorite_id ORDER BY T2.mass DESC LIMIT 1;

-- ? List the classes that no meteorite has.
-- ? Of which classes is there not a single stone?
SELECT class FROM classes EXCEPT SELECT class FROM meteorites;

-- ? Show the total sales of the dealer Crater Corner.
-- ? How much has Crater Corner sold overall?
SELECT total_sales FROM dealers WHERE name = 'Crater Corner';

-- ? Find the names and cities of dealers having no Polished fragments.
-- ? Who offers nothing polished, and where are they?
SELECT name, city FROM dealers WHERE id NOT IN (SELECT dealer_id FROM fragments WHERE finish = 'Polished');

-- ? For each dealer, give the average fragment price and the dealer name.
-- ? What is the mean asking price at each dealer? Put the dealer's name after it.
SELECT avg(T2.price), T1.name FROM dealers AS T1 JOIN fragments AS T2 ON T1.id = T2.dealer_id GROUP BY T1.id;

-- ? Count the witnessed meteorites with a year after 2000.
-- ? How many stones were seen falling later than 2000?
SELECT count(*) FROM meteorites WHERE witnessed = 1 AND year > 2000;

-- ? Give the finish, price and mass of all fragments.
-- ? For each piece, how is it finished, what does it cost and what does it weigh?
SELECT finish, price, mass FROM fragments;

-- ? Which cities have a sum of total sales above 200000?
-- ? Where have the dealers together sold more than 200000?
SELECT city FROM dealers GROUP BY city HAVING sum(total_sales) > 200000;

-- ? Show names of dealers with fragments of meteorites from the Gobi desert.
-- ? From whom can I buy a piece of a Gobi stone?
SELECT T1.name FROM dealers AS T1 JOIN fragments AS T2 ON T1.id = T2.dealer_id JOIN meteorites AS T3 ON T2.meteorite_id = T3.id WHERE T3.desert = 'Gobi';

-- ? Find meteorite names with a mass greater than all meteorites from the Sahara.
-- ? Which stones outweigh everything from the Sahara?
SELECT name FROM meteorites WHERE mass > (SELECT max(mass) FROM meteorites WHERE desert = 'Sahara');

-- ? List meteorite names with fragments at both a Tucson dealer and a Munich dealer.
-- ? Which meteorites are on sale in Tucson and in Munich alike?
SELECT T1.name FROM meteorites AS T1 JOIN fragments AS T2 ON T1.id = T2.meteorite_id JOIN dealers AS T3 ON T2.dealer_id = T3.id WHERE T3.city = 'Tucson' INTERSECT SELECT T1.name FROM meteorites AS T1 JOIN fragments AS T2 ON T1.id = T2.meteorite_id JOIN dealers AS T3 ON T2.dealer_id = T3.id WHERE T3.city = 'Munich';

-- ? Return the name of the dealer with the earliest since year.
-- ? Who has been in the trade longest?
SELECT name FROM dealers ORDER BY since LIMIT 1;

-- ? What is the total mass of meteorites in the Stony category?
-- ? How much do the stony meteorites weigh together?
SELECT sum(T1.mass) FROM meteorites AS T1 JOIN classes AS T2 ON T1.class = T2.class WHERE T2.category = 'Stony';

-- ? What is the most common class among meteorites?
-- ? Most stones fall into which class?
SELECT class FROM meteorites GROUP BY class ORDER BY count(*) DESC LIMIT 1;

-- ? Give the full names of classes with an iron percentage of 50 or more.
-- ? Which classes are at least 50 percent iron? Write the names out in full.
SELECT full_name FROM classes WHERE iron_pct >= 50;

-- ? How many meteorites do not have fragments?
-- ? Count the stones that were never cut into pieces.
SELECT count(*) FROM meteorites WHERE id NOT IN (SELECT meteorite_id FROM fragments);

-- ? Show the id, name and desert of meteorites with at least 2 fragments.
-- ? Some stones are in 2 or more pieces. Give their id, their name and where they were found.
SELECT T1.id, T1.name, T1.desert FROM meteorites AS T1 JOIN fragments AS T2 ON T1.id = T2.meteorite_id GROUP BY T1.id HAVING count(*) >= 2;

-- ? For each finish, give the maximum price and minimum mass.
-- ? By surface treatment, what is the top price and the lightest weight?
SELECT finish, max(price), min(mass) FROM fragments GROUP BY finish;

-- ? List the city, since year and name of the dealers.
-- ? Where is each trader, when did it start, and what is it called?
SELECT city, since, name FROM dealers;

-- ? Find the deserts with witnessed meteorites, except those with a meteorite from before 2000.
-- ? In which deserts has a fall been seen, but nothing been recovered before 2000?
SELECT desert FROM meteorites WHERE witnessed = 1 EXCEPT SELECT desert FROM meteorites WHERE year < 2000;

-- ? What is the lowest price of a fragment of the class with the full name Pallasite?
-- ? How little can I pay for a piece of pallasite?
SELECT min(T1.price) FROM fragments AS T1 JOIN meteorites AS T2 ON T1.meteorite_id = T2.id JOIN classes AS T3 ON T2.class = T3.class WHERE T3.full_name = 'Pallasite';

-- ? Show the id and the price divided by the mass for Etched fragments.
-- ? For etched pieces, give the id and the cost per unit of weight.
SELECT id, price / mass FROM fragments WHERE finish = 'Etched';

-- ? Find the names of meteorites with the same year as Erg Tamu.
-- ? What was recovered in the year that Erg Tamu was?
SELECT name FROM meteorites WHERE year = (SELECT year FROM meteorites WHERE name = 'Erg Tamu');

-- ? Show each class category and its number of meteorites.
-- ? For each broad category, how many stones are known?
SELECT T1.category, count(*) FROM classes AS T1 JOIN meteorites AS T2 ON T1.class = T2.class GROUP BY T1.category;

-- ? List the names of meteorites whose desert is not Sahara, by ascending mass.
-- ? From light to heavy, which stones were found outside the Sahara?
SELECT name FROM meteorites WHERE desert != 'Sahara' ORDER BY mass;

-- ? Give the names of dealers who have total sales under 50000 or a fragment priced over 5000.
-- ? Which traders have sold less than 50000 overall or offer a piece dearer than 5000?
SELECT name FROM dealers WHERE total_sales < 50000 UNION SELECT T1.name FROM dealers AS T1 JOIN fragments AS T2 ON T1.id = T2.dealer_id WHERE T2.price > 5000;

-- ? Which dealer id has the most fragments with a price above 1000?
-- ? Give the id of the trader offering the largest number of pieces costing over 1000.
SELECT dealer_id FROM fragments WHERE price > 1000 GROUP BY dealer_id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the distinct names of dealers with a fragment priced below the average price.
-- ? Which different traders have something cheaper than average?
SELECT DISTINCT T1.name FROM dealers AS T1 JOIN fragments AS T2 ON T1.id = T2.dealer_id WHERE T2.price < (SELECT avg(price) FROM fragments);

-- ? List the meteorite name and the price for each fragment of the dealer Starfall Traders.
-- ? Which meteorites does Starfall Traders sell pieces of, and for how much?
SELECT T1.name, T2.price FROM meteorites AS T1 JOIN fragments AS T2 ON T1.id = T2.meteorite_id JOIN dealers AS T3 ON T2.dealer_id = T3.id WHERE T3.name = 'Starfall Traders';
