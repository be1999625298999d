CREATE TABLE goldsmith (smith_id int PRIMARY KEY, name text, sex text, birth_date text, workshop text);
CREATE TABLE jewel (jewel_id int PRIMARY KEY, name text, type text, metal text, karat int, weight_g real, price real, designed_by int REFERENCES goldsmith(smith_id), made_by int REFERENCES goldsmith(smith_id));
CREATE TABLE gem (gem_id int PRIMARY KEY, gem text, cut text, carats real, mined_in text, certified text, set_in int REFERENCES jewel(jewel_id));
INSERT INTO goldsmith VALUES (1,'Perpetua Lang','F','1968-03-14','Anvil Row'),(2,'Davit Orrin','M','1985-10-02','Anvil Row'),(3,'Noor Castell','F','1994-06-27','Quay Studio');
INSERT INTO jewel VALUES (1,'Evening Star','Ring','Gold',18,6.2,2900,1,2),(2,'Tidal','Necklace','Silver',NULL,31,480,3,3),(3,'Morning Star','Brooch','Gold',9,14,1150,1,1),(4,'Halo','Ring','Platinum',NULL,8.4,5200,3,2);
INSERT INTO gem VALUES (1,'Sapphire','Oval',1.4,'Madagascar','Yes',1),(2,'Diamond','Round',0.3,'Botswana','Yes',1),(3,'Opal','Cabochon',2.8,'Australia','No',2),(4,'Diamond','Round',1.1,'Australia','Yes',4);

-- ? What are the name and metal of the jewel with the lowest weight?
-- ? Which piece is lightest, and what is it made of?
SELECT name, metal FROM jewel ORDER BY weight_g LIMIT 1;

-- ? Show the jewels that have no gem set in them.
-- ? Which pieces are without stones?
SELECT name FROM jewel WHERE jewel_id NOT IN (SELECT set_in FROM gem);

-- ? Give the name of the goldsmith who designed the jewel named Halo.
-- ? Whose design is Halo?
SELECT T1.name FROM goldsmith AS T1 JOIN jewel AS T2 ON T1.smith_id = T2.designed_by WHERE T2.name = 'Halo';

-- ? List the names and prices of jewels made by the goldsmith Davit Orrin.
-- ? What has Davit Orrin crafted, and what does each piece cost?
SELECT T1.name, T1.price FROM jewel AS T1 JOIN goldsmith AS T2 ON T1.made_by = T2.smith_id WHERE T2.name = 'Davit Orrin';

-- ? For each metal, find the minimum and maximum price.
-- ? By material, what do the cheapest and dearest pieces cost?
SELECT metal, min(price), max(price) FROM jewel GROUP BY metal;

-- ? Which jewels are set with both a Sapphire gem and a Diamond gem?
-- ? Name the pieces that combine sapphires with diamonds.
SELECT T1.name FROM jewel AS T1 JOIN gem AS T2 ON T1.jewel_id = T2.set_in WHERE T2.gem = 'Sapphire' INTERSECT SELECT T1.name FROM jewel AS T1 JOIN gem AS T2 ON T1.jewel_id = T2.set_in WHERE T2.gem = 'Diamond';

-- ? Count the certified gems mined in Australia.
-- ? How many stones from Australia come with a certificate?
SELECT count(*) FROM gem WHERE certified = 'Yes' AND mined_in = 'Australia';

-- ? Show the carats, cut and gem for all gems.
-- ? How big is each stone, how is it shaped, and what stone is it?
SELECT carats, cut, gem FROM gem;

-- ? Find the jewels with a price higher than that of every jewel whose metal is Gold.
-- ? What costs more than all the gold pieces?
SELECT name FROM jewel WHERE price > (SELECT max(price) FROM jewel WHERE metal = 'Gold');

-- ? What is the name of the jewel with the highest total carats of gems?
-- ? Adding up the size of its stones, which piece comes top?
SELECT T1.name FROM jewel AS T1 JOIN gem AS T2 ON T1.jewel_id = T2.set_in GROUP BY T1.jewel_id ORDER BY sum(T2.carats) DESC LIMIT 1;

-- ? Which cut is the most common among gems?
-- ? How are stones most often shaped?
SELECT cut FROM gem GROUP BY cut ORDER BY count(*) DESC LIMIT 1;

-- ? List the goldsmiths' names in ascending order of birth date.
-- ? Name the craftspeople, eldest first.
SELECT name FROM goldsmith ORDER BY birth_date;

-- ? What is the average price of jewels designed by female goldsmiths?
-- ? On average, how much is a piece that a woman designed?
SELECT avg(T1.price) FROM jewel AS T1 JOIN goldsmith AS T2 ON T1.designed_by = T2.smith_id WHERE T2.sex = 'F';

-- ? Show the goldsmiths who have made a jewel but have not designed any jewel.
-- ? Who crafts pieces but has never been a designer?
SELECT T1.name FROM goldsmith AS T1 JOIN jewel AS T2 ON T1.smith_id = T2.made_by EXCEPT SELECT T1.name FROM goldsmith AS T1 JOIN jewel AS T2 ON T1.smith_id = T2.designed_by;

-- ? Which jewels were designed by and made by the same goldsmith?
-- ? Name the pieces whose designer is also their maker.
SELECT name FROM jewel WHERE designed_by = made_by;

-- ? List the jewel types with an average weight over 10 grams.
-- ? What kinds of piece are heavier than 10 g on average?
SELECT type FROM jewel GROUP BY type HAVING avg(weight_g) > 10;

-- ? Where were the gems set in the jewel Evening Star mined?
-- ? What countries do the stones of Evening Star come from?
SELECT T1.mined_in FROM gem AS T1 JOIN jewel AS T2 ON T1.set_in = T2.jewel_id WHERE T2.name = 'Evening Star';

-- ? How many gems have more carats than the average Diamond gem?
-- ? Count the stones bigger than the average diamond.
SELECT count(*) FROM gem WHERE carats > (SELECT avg(carats) FROM gem WHERE gem = 'Diamond');

-- ? Find the price of the jewels of type Ring with metal Gold and a karat of at least 14.
-- ? How much are the gold rings of 14 karat or purer?
SELECT price FROM jewel WHERE type = 'Ring' AND metal = 'Gold' AND karat >= 14;

-- ? For each workshop, count the jewels made by its goldsmiths.
-- ? Show each studio and how many pieces were crafted there.
SELECT T1.workshop, count(*) FROM goldsmith AS T1 JOIN jewel AS T2 ON T1.smith_id = T2.made_by GROUP BY T1.workshop;

-- ? Give the ids of jewels with metal Platinum or with a gem of more than 2 carats.
-- ? Which pieces are platinum or hold a stone larger than 2? I need their ids.
SELECT jewel_id FROM jewel WHERE metal = 'Platinum' UNION SELECT set_in FROM gem WHERE carats > 2;

-- ? Return the workshop, birth date and name of each goldsmith.
-- ? Where does each craftsperson work, when were they born and what are they called?
SELECT workshop, birth_date, name FROM goldsmith;

-- ? Count the female goldsmiths in each workshop.
-- ? How many women work in each studio?
SELECT count(*), workshop FROM goldsmith WHERE sex = 'F' GROUP BY workshop;

-- ? Find the names of goldsmiths who made a jewel set with the gem Opal.
-- ? Who has crafted something with an opal in it?
SELECT T1.name FROM goldsmith AS T1 JOIN jewel AS T2 ON T1.smith_id = T2.made_by JOIN gem AS T3 ON T2.jewel_id = T3.set_in WHERE T3.gem = 'Opal';

-- ? What is the average price of jewels with no Diamond gem?
-- ? Leaving out every piece that holds a diamond, what is the mean cost?
SELECT avg(price) FROM jewel WHERE jewel_id NOT IN (SELECT set_in FROM gem WHERE gem = 'Diamond');

-- ? Give the type and price of jewels whose name includes Star.
-- ? For pieces with "Star" in the name, what kind are they and how much?
SELECT type, price FROM jewel WHERE name LIKE '%Star%';

-- ? Show the name and workshop of goldsmiths who designed at least 2 jewels.
-- ? Who is behind two or more designs, and at which studio?
SELECT T1.name, T1.workshop FROM goldsmith AS T1 JOIN jewel AS T2 ON T1.smith_id = T2.designed_by GROUP BY T1.smith_id HAVING count(*) >= 2;

-- ? Which gems are mined in both Botswana and Australia?
-- ? What stones do we get from Botswana and from Australia too?
SELECT gem FROM gem WHERE mined_in = 'Botswana' INTERSECT SELECT gem FROM gem WHERE mined_in = 'Australia';

-- ? List each place gems are mined in with the total carats, largest total first.
-- ? Rank source countries with their combined stone size, from high to low.
SELECT mined_in, sum(carats) FROM gem GROUP BY mined_in ORDER BY sum(carats) DESC;

-- ? Give the total weight of jewels whose metal is not Silver.
-- ? How much do all the non-silver pieces weigh together?
SELECT sum(weight_g) FROM jewel WHERE metal != 'Silver';

-- ? Show the gem and the jewel name for the gem with the most carats.
-- ? What is the largest stone, and which piece is it mounted in?
SELECT T1.gem, T2.name FROM gem AS T1 JOIN jewel AS T2 ON T1.set_in = T2.jewel_id ORDER BY T1.carats DESC LIMIT 1;

-- ? Find the goldsmiths with a birth date later than that of Perpetua Lang.
-- ? Who is younger than Perpetua Lang?
SELECT name FROM goldsmith WHERE birth_date > (SELECT birth_date FROM goldsmith WHERE name = 'Perpetua Lang');
