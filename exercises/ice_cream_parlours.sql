CREATE TABLE parlours (id int PRIMARY KEY, name text, seaside_town text, seats int, opened int, highest_daily_sales real);
CREATE TABLE flavours (id int PRIMARY KEY, name text, base text, kcal int, sugar_g real, contains_nuts int, maker int REFERENCES creameries(id));
CREATE TABLE creameries (id int PRIMARY KEY, name text, county text, organic int);
CREATE TABLE stock (parlour_id int REFERENCES parlours(id), flavour_id int REFERENCES flavours(id), tubs int, scoop_price real, scoops_sold int);
INSERT INTO parlours VALUES (1,'Polar Pier','Saltby',40,1964,2900),(2,'Two Spoons','Saltby',12,2018,1100),(3,'Gelato Nina','Cove End',26,2005,1750);
INSERT INTO creameries VALUES (1,'Buttercup Dairy','Wessing',1),(2,'Frostline','Arden',0),(3,'Meadow Churn','Wessing',0);
INSERT INTO flavours VALUES (1,'Pistachio','milk',230,19,1,1),(2,'Mango','water',120,26,0,2),(3,'Dark Chocolate','oat',190,17,0,1),(4,'White Chocolate','milk',260,28,0,2);
INSERT INTO stock VALUES (1,1,6,3.2,840),(1,2,2,2.6,510),(2,1,1,3.6,300),(3,3,4,3,620);

-- ? Show the name of the creamery that is the maker of Pistachio.
-- ? Who makes the pistachio?
SELECT T1.name FROM creameries AS T1 JOIN flavours AS T2 ON T1.id = T2.maker WHERE T2.name = 'Pistachio';

-- ? Which flavour has the most sugar?
-- ? What is the sweetest ice cream?
SELECT name FROM flavours ORDER BY sugar_g DESC LIMIT 1;

-- ? List parlours that stock both Pistachio and Mango.
-- ? Where can I get pistachio and mango under one roof?
SELECT T1.name FROM parlours AS T1 JOIN stock AS T2 ON T1.id = T2.parlour_id JOIN flavours AS T3 ON T2.flavour_id = T3.id WHERE T3.name = 'Pistachio' INTERSECT SELECT T1.name FROM parlours AS T1 JOIN stock AS T2 ON T1.id = T2.parlour_id JOIN flavours AS T3 ON T2.flavour_id = T3.id WHERE T3.name = 'Mango';

-- ? Give the average kcal for each base.
-- ? How many calories do the ice creams have on average, by what they are made from?
SELECT avg(kcal), base FROM flavours GROUP BY base;

-- ? What are the highest daily sales of Two Spoons?
-- ? How much did Two Spoons take on its best day?
SELECT highest_daily_sales FROM parlours WHERE name = 'Two Spoons';

-- ? Find the flavours not in stock at any parlour.
-- ? Which ice creams are sold nowhere?
SELECT name FROM flavours WHERE id NOT IN (SELECT flavour_id FROM stock);

-- ? Return the name of the flavour with the most scoops sold in total.
-- ? What is the best-selling ice cream overall?
SELECT T1.name FROM flavours AS T1 JOIN stock AS T2 ON T1.id = T2.flavour_id GROUP BY T1.id ORDER BY sum(T2.scoops_sold) DESC LIMIT 1;

-- ? Show the year opened, seaside town and name of each parlour.
-- ? When did each place open, where is it and what is it called?
SELECT opened, seaside_town, name FROM parlours;

-- ? List flavours that do not contain nuts and have under 200 kcal.
-- ? What is nut-free and below 200 calories?
SELECT name FROM flavours WHERE contains_nuts = 0 AND kcal < 200;

-- ? Which seaside town has the most parlours? Also show the count.
-- ? Where are ice cream places most numerous, and how many are there?
SELECT seaside_town, count(*) FROM parlours GROUP BY seaside_town ORDER BY count(*) DESC LIMIT 1;

-- ? Count the flavours whose maker is an organic creamery.
-- ? How many ice creams come from organic producers?
SELECT count(*) FROM flavours AS T1 JOIN creameries AS T2 ON T1.maker = T2.id WHERE T2.organic = 1;

-- ? Show flavours with fewer kcal than the average of milk base flavours.
-- ? Which ice creams are lower in calories than the average milk one?
SELECT name FROM flavours WHERE kcal < (SELECT avg(kcal) FROM flavours WHERE base = 'milk');

-- ? Give the ids of creameries that are not the maker of any flavour.
-- ? Which producers supply nothing? Ids only.
SELECT id FROM creameries EXCEPT SELECT maker FROM flavours;

-- ? Show the parlour name and scoop price for Pistachio, ordered by scoop price.
-- ? Where is pistachio sold and for how much? Cheapest first.
SELECT T1.name, T2.scoop_price FROM parlours AS T1 JOIN stock AS T2 ON T1.id = T2.parlour_id JOIN flavours AS T3 ON T2.flavour_id = T3.id WHERE T3.name = 'Pistachio' ORDER BY T2.scoop_price;

-- ? What is the average of the highest daily sales for parlours opened after 2000?
-- ? Among places that started after 2000, what are the mean record takings for a day?
SELECT avg(highest_daily_sales) FROM parlours WHERE opened > 2000;

-- ? For each parlour id, give the total tubs.
-- ? How full are the freezers? Show each parlour id with its number of tubs.
SELECT parlour_id, sum(tubs) FROM stock GROUP BY parlour_id;

-- ? List the distinct creamery names whose flavours are stocked by Polar Pier.
-- ? Which different producers supply Polar Pier?
SELECT DISTINCT T1.name FROM creameries AS T1 JOIN flavours AS T2 ON T1.id = T2.maker JOIN stock AS T3 ON T2.id = T3.flavour_id JOIN parlours AS T4 ON T3.parlour_id = T4.id WHERE T4.name = 'Polar Pier';

-- ? Give the names of parlours that stock no flavour containing nuts.
-- ? Which places keep nothing with nuts in it?
SELECT name FROM parlours WHERE id NOT IN (SELECT T1.parlour_id FROM stock AS T1 JOIN flavours AS T2 ON T1.flavour_id = T2.id WHERE T2.contains_nuts = 1);

-- ? Show the name and base of flavours with Chocolate in their name.
-- ? Which ice creams are called something with chocolate, and what are they made from?
SELECT name, base FROM flavours WHERE name LIKE '%Chocolate%';

-- ? Find creameries that make a milk base flavour but no oat base flavour.
-- ? Which producers work with milk and not with oat?
SELECT T1.name FROM creameries AS T1 JOIN flavours AS T2 ON T1.id = T2.maker WHERE T2.base = 'milk' EXCEPT SELECT T1.name FROM creameries AS T1 JOIN flavours AS T2 ON T1.id = T2.maker WHERE T2.base = 'oat';

-- ? Show each creamery name, its county and its number of flavours.
-- ? Name each producer, say where it is and count the ice creams it makes.
SELECT T1.name, T1.county, count(*) FROM creameries AS T1 JOIN flavours AS T2 ON T1.id = T2.maker GROUP BY T1.id;

-- ? Which counties have at least 2 creameries?
-- ? Where are two or more producers located?
SELECT county FROM creameries GROUP BY county HAVING count(*) >= 2;

-- ? Give the seaside town of the parlour with the fewest seats.
-- ? Where is the place with the least room to sit down?
SELECT seaside_town FROM parlours ORDER BY seats LIMIT 1;

-- ? What is the average scoop price at parlours in Saltby?
-- ? How much is a scoop in Saltby on average?
SELECT avg(T1.scoop_price) FROM stock AS T1 JOIN parlours AS T2 ON T1.parlour_id = T2.id WHERE T2.seaside_town = 'Saltby';

-- ? Count the parlours with more seats than Gelato Nina.
-- ? How many places can sit more people than Gelato Nina?
SELECT count(*) FROM parlours WHERE seats > (SELECT seats FROM parlours WHERE name = 'Gelato Nina');

-- ? List the names of all parlours and all creameries together.
-- ? Give one list of every business, whether it sells ice cream or produces it.
SELECT name FROM parlours UNION SELECT name FROM creameries;

-- ? Which flavour ids have an average scoop price over 3?
-- ? Give ids of the ice creams that cost more than 3 a scoop on average.
SELECT flavour_id FROM stock GROUP BY flavour_id HAVING avg(scoop_price) > 3;

-- ? Show the name and seats of parlours stocking only 1 flavour.
-- ? Which places have just one ice cream on offer, and how many can sit there?
SELECT T1.name, T1.seats FROM parlours AS T1 JOIN stock AS T2 ON T1.id = T2.parlour_id GROUP BY T1.id HAVING count(*) = 1;

-- ? Find the maximum kcal and minimum sugar of flavours.
-- ? What is the top calorie count, and the least sugar, in any ice cream?
SELECT max(kcal), min(sugar_g) FROM flavours;

-- ? How many flavours are stocked by more than one parlour?
-- ? Count the ice creams on sale in over 1 place.
SELECT count(*) FROM (SELECT flavour_id FROM stock GROUP BY flavour_id HAVING count(*) > 1);

-- ? List flavour names with fewer than 3 tubs at the parlour Polar Pier.
-- ? What is Polar Pier down to less than 3 tubs of?
SELECT T1.name FROM flavours AS T1 JOIN stock AS T2 ON T1.id = T2.flavour_id JOIN parlours AS T3 ON T2.parlour_id = T3.id WHERE T2.tubs < 3 AND T3.name = 'Polar Pier';

-- ? Sugar, kcal and name for all flavours.
-- ? Tell me the grams of sugar, the calories and the name of each ice cream.
SELECT sugar_g, kcal, name FROM flavours;
