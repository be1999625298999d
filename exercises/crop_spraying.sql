CREATE TABLE field (fieldno int PRIMARY KEY, name text, crop text, area real, nearstream text);
CREATE TABLE chemical (id int PRIMARY KEY, tradename text, activeingr text, class text, maximum real, waitdays int, litreprice real);
CREATE TABLE worker (id int PRIMARY KEY, name text, certno text, certexpiry text, age int);
CREATE TABLE spray (id int PRIMARY KEY, plot int REFERENCES field(fieldno), product int REFERENCES chemical(id), mixer int REFERENCES worker(id), driver int REFERENCES worker(id), spraydate text, target text, litres real, windkph int, area real);
INSERT INTO field VALUES (1,'Long Acre','Winter Wheat',14,'N'),(2,'Ten Elms','Potatoes',8.5,'Y'),(3,'Church Piece','Winter Wheat',21,'Y');
INSERT INTO chemical VALUES (1,'Clearway','glyphosate','Herbicide',4,7,6.5),(2,'Guard 250','azoxystrobin','Fungicide',1,35,28),(3,'Zapp','pirimicarb','Insecticide',0.5,14,44);
INSERT INTO worker VALUES (1,'Ned Hollis','PA2-118','2026-03-31',54),(2,'Bea Carver','PA2-407','2028-06-30',27);
INSERT INTO spray VALUES (1,1,1,1,2,'2023-03-12','Black Grass',42,8,14),(2,2,2,2,2,'2023-06-20','Blight',8,12,8.5),(3,1,3,2,1,'2023-05-28','Aphids',3,17,6);

-- ? What is the maximum for the chemical Zapp?
-- ? What top dose is allowed for Zapp?
SELECT maximum FROM chemical WHERE tradename = 'Zapp';

-- ? What is the maximum litres in a spray of the chemical Zapp?
-- ? What's the largest volume of Zapp we ever put on in one go?
SELECT max(T1.litres) FROM spray AS T1 JOIN chemical AS T2 ON T1.product = T2.id WHERE T2.tradename = 'Zapp';

-- ? Total area of Winter Wheat fields.
-- ? How much land is sown with Winter Wheat?
SELECT sum(area) FROM field WHERE crop = 'Winter Wheat';

-- ? Total area of the sprays on Winter Wheat fields.
-- ? How much ground did the applications to Winter Wheat cover, added together?
SELECT sum(T1.area) FROM spray AS T1 JOIN field AS T2 ON T1.plot = T2.fieldno WHERE T2.crop = 'Winter Wheat';

-- ? Dates of sprays with Ned Hollis as mixer.
-- ? When did Ned Hollis make up the tank?
SELECT T1.spraydate FROM spray AS T1 JOIN worker AS T2 ON T1.mixer = T2.id WHERE T2.name = 'Ned Hollis';

-- ? Dates of sprays with Ned Hollis as driver.
-- ? When was Ned Hollis at the wheel?
SELECT T1.spraydate FROM spray AS T1 JOIN worker AS T2 ON T1.driver = T2.id WHERE T2.name = 'Ned Hollis';

-- ? How many sprays had the same mixer and driver?
-- ? Count applications where one person both made up the tank and drove.
SELECT count(*) FROM spray WHERE mixer = driver;

-- ? Trade name of the chemical used in the most sprays.
-- ? Which brand do we apply most often?
SELECT T1.tradename FROM chemical AS T1 JOIN spray AS T2 ON T1.id = T2.product GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Active ingredient of the chemical with the most litres sprayed in total.
-- ? What substance is in the product we've applied the greatest overall volume of?
SELECT T1.activeingr FROM chemical AS T1 JOIN spray AS T2 ON T1.id = T2.product GROUP BY T1.id ORDER BY sum(T2.litres) DESC LIMIT 1;

-- ? Trade name of the chemical with the most wait days.
-- ? Which brand holds up harvest longest?
SELECT tradename FROM chemical ORDER BY waitdays DESC LIMIT 1;

-- ? Fields with no spray of a Herbicide.
-- ? Which plots never got any Herbicide? Names.
SELECT name FROM field WHERE fieldno NOT IN (SELECT T1.plot FROM spray AS T1 JOIN chemical AS T2 ON T1.product = T2.id WHERE T2.class = 'Herbicide');

-- ? Fields with a spray of a class other than Herbicide.
-- ? Which plots got something that isn't a Herbicide? Names.
SELECT DISTINCT T3.name FROM spray AS T1 JOIN chemical AS T2 ON T1.product = T2.id JOIN field AS T3 ON T1.plot = T3.fieldno WHERE T2.class != 'Herbicide';

-- ? Name fields sprayed for both Aphids and Black Grass.
-- ? Which plots were treated against Aphids and also against Black Grass?
SELECT T1.name FROM field AS T1 JOIN spray AS T2 ON T1.fieldno = T2.plot WHERE T2.target = 'Aphids' INTERSECT SELECT T1.name FROM field AS T1 JOIN spray AS T2 ON T1.fieldno = T2.plot WHERE T2.target = 'Black Grass';

-- ? Name fields sprayed for Aphids or Black Grass.
-- ? Which plots were treated against at least one of Aphids and Black Grass?
SELECT DISTINCT T1.name FROM field AS T1 JOIN spray AS T2 ON T1.fieldno = T2.plot WHERE T2.target = 'Aphids' OR T2.target = 'Black Grass';

-- ? Average wind when workers spray the fields?
-- ? How breezy is it during an application, on average?
SELECT avg(windkph) FROM spray;

-- ? Average wind when workers spray the fields near a stream?
-- ? How breezy is it during an application beside a watercourse, on average?
SELECT avg(T1.windkph) FROM spray AS T1 JOIN field AS T2 ON T1.plot = T2.fieldno WHERE T2.nearstream = 'Y';

-- ? Targets with fewer than 5 sprays.
-- ? Which pests were treated, but under 5 times?
SELECT target FROM spray GROUP BY target HAVING count(*) < 5;

-- ? Targets with fewer than 5 litres sprayed in total.
-- ? Against which pests did the overall volume come to under 5 litres?
SELECT target FROM spray GROUP BY target HAVING sum(litres) < 5;

-- ? Targets of sprays of fewer than 5 litres.
-- ? For each application under 5 litres, what was it aimed at?
SELECT target FROM spray WHERE litres < 5;

-- ? Worker names by certificate expiry, ascending.
-- ? List staff, starting with whoever's ticket runs out soonest.
SELECT name FROM worker ORDER BY certexpiry;

-- ? Worker names and certificate expiry by age, descending.
-- ? List staff and when their ticket runs out, from old to young.
SELECT name, certexpiry FROM worker ORDER BY age DESC;

-- ? For each spray show date, field name, trade name and litres. Add the driver's certificate number.
-- ? Application log please: when, which plot by name, what brand, what volume, and the licence number of whoever drove.
SELECT T1.spraydate, T2.name, T3.tradename, T1.litres, T4.certno FROM spray AS T1 JOIN field AS T2 ON T1.plot = T2.fieldno JOIN chemical AS T3 ON T1.product = T3.id JOIN worker AS T4 ON T1.driver = T4.id;

-- ? Ids of sprays after 2023-05-01 with wind not below 10 and target not Blight.
-- ? Leaving out Blight, which applications later than 2023-05-01 were made in a breeze of 10 or more? Ids.
SELECT id FROM spray WHERE spraydate > '2023-05-01' AND windkph >= 10 AND target != 'Blight';

-- ? On what dates was the chemical with the highest litre price sprayed?
-- ? When did we apply our dearest product?
SELECT spraydate FROM spray WHERE product = (SELECT id FROM chemical ORDER BY litreprice DESC LIMIT 1);

-- ? Per field number, how many different products were sprayed?
-- ? Show each treated plot's number and its count of distinct chemicals.
SELECT plot, count(DISTINCT product) FROM spray GROUP BY plot;

-- ? Workers who were never the driver?
-- ? Who has not been at the wheel for any application?
SELECT name FROM worker WHERE id NOT IN (SELECT driver FROM spray);

-- ? what's growing in Ten Elms
-- ? Crop of the field Ten Elms?
SELECT crop FROM field WHERE name = 'Ten Elms';

-- ? What's in Guard 250 and what does it cost?
-- ? Active ingredient and litre price of Guard 250.
SELECT activeingr, litreprice FROM chemical WHERE tradename = 'Guard 250';

-- ? how old is Bea Carver
-- ? Age of worker Bea Carver.
SELECT age FROM worker WHERE name = 'Bea Carver';

-- ? How many chemicals in each class?
-- ? each kind of pesticide with its number of products
SELECT class, count(*) FROM chemical GROUP BY class;

-- ? The 2 fields with the smallest area?
-- ? name our 2 littlest plots
SELECT name FROM field ORDER BY area LIMIT 2;

-- ? Chemicals with a litre price below average.
-- ? Which brands are cheaper than the mean?
SELECT tradename FROM chemical WHERE litreprice < (SELECT avg(litreprice) FROM chemical);
