CREATE TABLE supplier (id int PRIMARY KEY, name text, county text, since_yr text);
CREATE TABLE hide_lot (lot_no int PRIMARY KEY, bought_from int REFERENCES supplier(id), animal text, hide_qty int, wet_kg int, dry_kg int, paid_amt real, salted text);
CREATE TABLE drum (id int PRIMARY KEY, name text, rpm int, litres int);
CREATE TABLE tanning (id int PRIMARY KEY, lot int REFERENCES hide_lot(lot_no), soak_drum int REFERENCES drum(id), dye_drum int REFERENCES drum(id), agent text, shade text, days int, sq_ft int, sold_amt real);
INSERT INTO supplier VALUES (1,'Hillside Meats','Dunmoor','1994'),(2,'Garth Farms','Elvale','2011'),(3,'Low Fold','Dunmoor','2020');
INSERT INTO hide_lot VALUES (1,1,'Cow',80,2400,620,3600,'Y'),(2,2,'Goat',300,750,190,1500,'N'),(3,1,'Deer',45,260,70,540,'Y');
INSERT INTO drum VALUES (1,'Grandad',4,9000),(2,'Drum 12',12,3500),(3,'Tumbler',16,1800);
INSERT INTO tanning VALUES (1,1,1,2,'Oak Bark','Russet',270,3600,21000),(2,2,2,3,'Chrome','Navy Blue',2,1900,6200),(3,3,2,2,'Alum','Russet',14,480,2900);

-- ? How many hide lots are Goat?
-- ? Count the Goat consignments.
SELECT count(*) FROM hide_lot WHERE animal = 'Goat';

-- ? What is the total hide quantity for Goat?
-- ? How many Goat skins did we buy?
SELECT sum(hide_qty) FROM hide_lot WHERE animal = 'Goat';

-- ? Wet kg of lot 1?
-- ? How heavy was consignment 1 before drying?
SELECT wet_kg FROM hide_lot WHERE lot_no = 1;

-- ? Dry kg of lot 1?
-- ? How heavy was consignment 1 once dried?
SELECT dry_kg FROM hide_lot WHERE lot_no = 1;

-- ? Agents of tannings whose soak drum is Drum 12.
-- ? What was each run cured with that was steeped in Drum 12?
SELECT T1.agent FROM tanning AS T1 JOIN drum AS T2 ON T1.soak_drum = T2.id WHERE T2.name = 'Drum 12';

-- ? Agents of tannings whose dye drum is Drum 12.
-- ? What was each run cured with that was coloured in Drum 12?
SELECT T1.agent FROM tanning AS T1 JOIN drum AS T2 ON T1.dye_drum = T2.id WHERE T2.name = 'Drum 12';

-- ? Names of drums with rpm above 12.
-- ? Which vessels turn faster than 12 revolutions a minute?
SELECT name FROM drum WHERE rpm > 12;

-- ? Names of drums with more litres than the drum with the highest rpm.
-- ? Which vessels hold more than the fastest one?
SELECT name FROM drum WHERE litres > (SELECT litres FROM drum ORDER BY rpm DESC LIMIT 1);

-- ? Total paid amount for Deer lots.
-- ? What did we spend on Deer skins?
SELECT sum(paid_amt) FROM hide_lot WHERE animal = 'Deer';

-- ? Total sold amount for tannings of Deer lots.
-- ? What did we earn from Deer leather?
SELECT sum(T2.sold_amt) FROM hide_lot AS T1 JOIN tanning AS T2 ON T1.lot_no = T2.lot WHERE T1.animal = 'Deer';

-- ? Name of the supplier with the most lots.
-- ? Who has sent us consignments most often?
SELECT T1.name FROM supplier AS T1 JOIN hide_lot AS T2 ON T1.id = T2.bought_from GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Name of the supplier with the largest total hide quantity.
-- ? Who has sent us the most skins?
SELECT T1.name FROM supplier AS T1 JOIN hide_lot AS T2 ON T1.id = T2.bought_from GROUP BY T1.id ORDER BY sum(T2.hide_qty) DESC LIMIT 1;

-- ? Fewest days of any tanning.
-- ? How long did the quickest cure of hides take?
SELECT min(days) FROM tanning;

-- ? Agent of the tanning with the fewest days.
-- ? What was used in the quickest cure?
SELECT agent FROM tanning ORDER BY days LIMIT 1;

-- ? Names of suppliers with no salted lot.
-- ? Who has never sent a consignment preserved in salt?
SELECT name FROM supplier WHERE id NOT IN (SELECT bought_from FROM hide_lot WHERE salted = 'Y');

-- ? Names of suppliers with a lot that was not salted.
-- ? Who has sent a consignment without salt?
SELECT DISTINCT T1.name FROM supplier AS T1 JOIN hide_lot AS T2 ON T1.id = T2.bought_from WHERE T2.salted = 'N';

-- ? Shades made with both the Alum and Oak Bark agents.
-- ? Which colours have we done on Alum leather and on Oak Bark leather too?
SELECT shade FROM tanning WHERE agent = 'Alum' INTERSECT SELECT shade FROM tanning WHERE agent = 'Oak Bark';

-- ? Shades made with the Alum agent but never Oak Bark.
-- ? Which colours have we done on Alum leather and not on Oak Bark leather?
SELECT shade FROM tanning WHERE agent = 'Alum' EXCEPT SELECT shade FROM tanning WHERE agent = 'Oak Bark';

-- ? Supplier names by since year, ascending.
-- ? List our sources from longest-standing to newest.
SELECT name FROM supplier ORDER BY since_yr;

-- ? Shades by total square feet, descending.
-- ? List colours from the largest area produced to the smallest.
SELECT shade FROM tanning GROUP BY shade ORDER BY sum(sq_ft) DESC;

-- ? Distinct shades of tannings of lots from suppliers in Dunmoor.
-- ? What different colours were Dunmoor skins dyed?
SELECT DISTINCT T3.shade FROM supplier AS T1 JOIN hide_lot AS T2 ON T1.id = T2.bought_from JOIN tanning AS T3 ON T2.lot_no = T3.lot WHERE T1.county = 'Dunmoor';

-- ? Give lot number, animal, wet and dry kg. Add the supplier's name and county.
-- ? For each consignment: number, species, weight before and after drying, who sent it and where they are.
SELECT T2.lot_no, T2.animal, T2.wet_kg, T2.dry_kg, T1.name, T1.county FROM supplier AS T1 JOIN hide_lot AS T2 ON T1.id = T2.bought_from;

-- ? Animals whose total hide quantity is at least 100.
-- ? Of which species have we bought 100 or more skins altogether?
SELECT animal FROM hide_lot GROUP BY animal HAVING sum(hide_qty) >= 100;

-- ? Animals with at least 2 lots of hide quantity under 100.
-- ? Which species came in 2 or more consignments of fewer than 100 skins?
SELECT animal FROM hide_lot WHERE hide_qty < 100 GROUP BY animal HAVING count(*) >= 2;

-- ? Ids of Russet tannings of no more than 30 days with over 400 sq ft.
-- ? Which Russet runs took 30 days at most and gave more than 400 square feet? Ids.
SELECT id FROM tanning WHERE shade = 'Russet' AND days <= 30 AND sq_ft > 400;

-- ? county of Garth Farms
-- ? Where is Garth Farms?
SELECT county FROM supplier WHERE name = 'Garth Farms';

-- ? Litres and rpm of Grandad.
-- ? How much does Grandad hold and how fast it spins?
SELECT litres, rpm FROM drum WHERE name = 'Grandad';

-- ? Each agent and its average days.
-- ? By curing substance, how long does it take on average?
SELECT agent, avg(days) FROM tanning GROUP BY agent;

-- ? How many distinct animals do suppliers send?
-- ? skins of how many different species do we get
SELECT count(DISTINCT animal) FROM hide_lot;

-- ? How many lots have had no tanning?
-- ? Number of consignments still uncured?
SELECT count(*) FROM hide_lot WHERE lot_no NOT IN (SELECT lot FROM tanning);
