CREATE TABLE tailor (tailor_id int PRIMARY KEY, name text, speciality text, hourly_rate real, trained_by int REFERENCES tailor(tailor_id));
CREATE TABLE client (client_id int PRIMARY KEY, name text, gender text, height_cm int, chest_cm int, waist_cm int);
CREATE TABLE cloth (cloth_id int PRIMARY KEY, name text, fibre text, colour text, mill text, price_per_metre real, metres_in_stock real);
CREATE TABLE garment (garment_id int PRIMARY KEY, type text, client_id int REFERENCES client(client_id), cloth_id int REFERENCES cloth(cloth_id), cut_by int REFERENCES tailor(tailor_id), sewn_by int REFERENCES tailor(tailor_id), num_fittings int, price real, date_collected text);
INSERT INTO tailor VALUES (1,'Abel Stroud','coats',48,NULL),(2,'Nadia Ferrin','trousers',36,1),(3,'Colm Yeats','shirts',27,1);
INSERT INTO client VALUES (1,'Rufus Penn','M',188,104,90),(2,'Ines Calder','F',167,88,70),(3,'Dov Lanning','M',175,110,102);
INSERT INTO cloth VALUES (1,'Moor Tweed','wool','green','Harrowby',62,18),(2,'Summer Slub','linen','cream','Lisk',34,40),(3,'City Stripe','wool','navy','Harrowby',85,6);
INSERT INTO garment VALUES (1,'jacket',1,1,1,2,3,950,'2023-04-12'),(2,'waistcoat',1,2,2,2,1,260,NULL),(3,'jacket',2,2,1,3,2,700,'2023-07-01');

-- ? Give the name of the client with the greatest height.
-- ? Who is the tallest customer?
SELECT name FROM client ORDER BY height_cm DESC LIMIT 1;

-- ? Show waist, chest and name of all clients.
-- ? I need everyone's waist and chest measurements followed by their name.
SELECT waist_cm, chest_cm, name FROM client;

-- ? What are the types of garments cut by Abel Stroud?
-- ? Abel Stroud did the cutting for what kinds of clothing?
SELECT T1.type FROM garment AS T1 JOIN tailor AS T2 ON T1.cut_by = T2.tailor_id WHERE T2.name = 'Abel Stroud';

-- ? Find the name of the tailor who has sewn the most garments.
-- ? Who stitched the largest number of pieces?
SELECT T1.name FROM tailor AS T1 JOIN garment AS T2 ON T1.tailor_id = T2.sewn_by GROUP BY T1.tailor_id ORDER BY count(*) DESC LIMIT 1;

-- ? How many garments have no date collected?
-- ? Count the pieces that have not been picked up yet.
SELECT count(*) FROM garment WHERE date_collected IS NULL;

-- ? Show each mill and its total metres in stock.
-- ? For each weaver, how much fabric do we hold altogether?
SELECT mill, sum(metres_in_stock) FROM cloth GROUP BY mill;

-- ? List the name and colour of cloths not used in any garment.
-- ? Which fabrics have never been made up, and what shade are they?
SELECT name, colour FROM cloth WHERE cloth_id NOT IN (SELECT cloth_id FROM garment);

-- ? Give the ids of tailors who have both cut and sewn garments.
-- ? Who has done cutting as well as stitching? Tailor ids only.
SELECT cut_by FROM garment INTERSECT SELECT sewn_by FROM garment;

-- ? What are the names of the tailors trained by Abel Stroud?
-- ? Who learned the trade under Abel Stroud?
SELECT T1.name FROM tailor AS T1 JOIN tailor AS T2 ON T1.trained_by = T2.tailor_id WHERE T2.name = 'Abel Stroud';

-- ? What is the price per metre of cloth with navy colour and wool fibre?
-- ? How much is a metre of navy wool?
SELECT price_per_metre FROM cloth WHERE colour = 'navy' AND fibre = 'wool';

-- ? Which garment types have an average price over 500?
-- ? What kinds of clothing cost more than 500 on average?
SELECT type FROM garment GROUP BY type HAVING avg(price) > 500;

-- ? Show the names of clients whose chest is larger than that of Rufus Penn.
-- ? Who is broader in the chest than Rufus Penn?
SELECT name FROM client WHERE chest_cm > (SELECT chest_cm FROM client WHERE name = 'Rufus Penn');

-- ? List the names of clients with a garment in linen fibre.
-- ? Who has ordered something in linen?
SELECT T1.name FROM client AS T1 JOIN garment AS T2 ON T1.client_id = T2.client_id JOIN cloth AS T3 ON T2.cloth_id = T3.cloth_id WHERE T3.fibre = 'linen';

-- ? Return the total number of fittings for garments of type jacket.
-- ? How many fittings did the jackets take in all?
SELECT sum(num_fittings) FROM garment WHERE type = 'jacket';

-- ? Find clients with a jacket but no waistcoat.
-- ? Who had a jacket made and never a waistcoat?
SELECT T1.name FROM client AS T1 JOIN garment AS T2 ON T1.client_id = T2.client_id WHERE T2.type = 'jacket' EXCEPT SELECT T1.name FROM client AS T1 JOIN garment AS T2 ON T1.client_id = T2.client_id WHERE T2.type = 'waistcoat';

-- ? For each client, show the name, the number of garments and their total price.
-- ? Name each customer, with how many pieces they ordered and how much they spent.
SELECT T1.name, count(*), sum(T2.price) FROM client AS T1 JOIN garment AS T2 ON T1.client_id = T2.client_id GROUP BY T1.client_id;

-- ? Give the average height and average waist for each gender.
-- ? What are the mean height and mean waist size of customers, by sex?
SELECT avg(height_cm), avg(waist_cm), gender FROM client GROUP BY gender;

-- ? List tailor names and specialities by hourly rate from low to high.
-- ? Cheapest first, who are the tailors and what does each specialise in?
SELECT name, speciality FROM tailor ORDER BY hourly_rate;

-- ? What is the average hourly rate of tailors who have not cut any garment?
-- ? On average, what do those who have never done the cutting charge an hour?
SELECT avg(hourly_rate) FROM tailor WHERE tailor_id NOT IN (SELECT cut_by FROM garment);

-- ? Show the cloth name and mill for the garment with the highest price.
-- ? Which fabric was the dearest piece made from, and who wove it?
SELECT T1.name, T1.mill FROM cloth AS T1 JOIN garment AS T2 ON T1.cloth_id = T2.cloth_id ORDER BY T2.price DESC LIMIT 1;

-- ? What is the most common fibre among cloths?
-- ? What are our fabrics most often made of?
SELECT fibre FROM cloth GROUP BY fibre ORDER BY count(*) DESC LIMIT 1;

-- ? List the mills that have wool cloth but no linen cloth.
-- ? Which weavers supply wool and not linen?
SELECT mill FROM cloth WHERE fibre = 'wool' EXCEPT SELECT mill FROM cloth WHERE fibre = 'linen';

-- ? Count the garments of female clients.
-- ? How many pieces were made for women?
SELECT count(*) FROM garment AS T1 JOIN client AS T2 ON T1.client_id = T2.client_id WHERE T2.gender = 'F';

-- ? Show the cloths with less than 20 metres in stock.
-- ? Of which fabrics do we have under 20 metres left?
SELECT name FROM cloth WHERE metres_in_stock < 20;

-- ? Give the id and type of garments with an above-average number of fittings.
-- ? Which pieces had to be tried on more often than average? Show id and kind.
SELECT garment_id, type FROM garment WHERE num_fittings > (SELECT avg(num_fittings) FROM garment);

-- ? Give the distinct names of tailors who have sewn a garment for the client Ines Calder.
-- ? Which different people stitched clothes for Ines Calder?
SELECT DISTINCT T1.name FROM tailor AS T1 JOIN garment AS T2 ON T1.tailor_id = T2.sewn_by JOIN client AS T3 ON T2.client_id = T3.client_id WHERE T3.name = 'Ines Calder';

-- ? List the cloth ids used in more than one garment.
-- ? Which fabrics went into over 1 piece? Give ids.
SELECT cloth_id FROM garment GROUP BY cloth_id HAVING count(*) > 1;

-- ? Find names of cloths that have green colour or are used for a waistcoat.
-- ? Which fabrics are green, or else have been made into a waistcoat?
SELECT name FROM cloth WHERE colour = 'green' UNION SELECT T1.name FROM cloth AS T1 JOIN garment AS T2 ON T1.cloth_id = T2.cloth_id WHERE T2.type = 'waistcoat';

-- ? What are the smallest and largest waist of male clients?
-- ? Among the men, give the slimmest and the widest waist measurement.
SELECT min(waist_cm), max(waist_cm) FROM client WHERE gender = 'M';

-- ? How many cloths have a price per metre above that of some cloth from the mill Harrowby?
-- ? Count the fabrics that cost more than the cheapest one woven by Harrowby.
SELECT count(*) FROM cloth WHERE price_per_metre > (SELECT min(price_per_metre) FROM cloth WHERE mill = 'Harrowby');

-- ? Show the type, cloth colour and price of each garment.
-- ? For each piece, what kind is it, what shade is its fabric and what did it sell for?
SELECT T1.type, T2.colour, T1.price FROM garment AS T1 JOIN cloth AS T2 ON T1.cloth_id = T2.cloth_id;

-- ? List mill, colour, fibre and name of each cloth.
-- ? Who weaves each fabric, what shade is it, what is it made of and what is it called?
SELECT mill, colour, fibre, name FROM cloth;
