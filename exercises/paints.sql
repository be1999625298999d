CREATE TABLE product_range (range_id int PRIMARY KEY, name text, brand text, base text, for_exterior int);
CREATE TABLE paint (paint_id int PRIMARY KEY, name text, range_id int REFERENCES product_range(range_id), colour text, sheen text, coverage real, drying_hours real, price_per_litre real);
CREATE TABLE pigment (pigment_id int PRIMARY KEY, name text, colour text, origin text, lightfastness int, toxic text);
CREATE TABLE recipe (paint_id int REFERENCES paint(paint_id), pigment_id int REFERENCES pigment(pigment_id), percentage real);
INSERT INTO product_range VALUES (1,'Homestead','Tinsley','Water',0),(2,'Stormcoat','Tinsley','Oil',1),(3,'Atelier','Marlow Hue','Water',0);
INSERT INTO paint VALUES (1,'Morning Mist',1,'Grey','Matt',13,2,18),(2,'Harbour Door',2,'Blue','Gloss',10,16,27),(3,'Deep Moss',1,'Green','Satin',12,4,21),(4,'Sea Mist',2,'Blue','Satin',11,12,25);
INSERT INTO pigment VALUES (1,'Ultramarine','Blue','Synthetic',8,'No'),(2,'Ochre','Yellow','Mineral',8,'No'),(3,'Cadmium','Red','Synthetic',7,'Yes'),(4,'Madder','Red','Plant',4,'No');
INSERT INTO recipe VALUES (1,1,0.5),(2,1,9),(3,1,4),(3,2,6);

-- ? Show each sheen with the average drying hours of its paints.
-- ? For every finish, how long does it take to dry on average?
SELECT sheen, avg(drying_hours) FROM paint GROUP BY sheen;

-- ? List the names of paints whose recipe has a pigment of colour Yellow.
-- ? Which paints have some yellow pigment in them?
SELECT T1.name FROM paint AS T1 JOIN recipe AS T2 ON T1.paint_id = T2.paint_id JOIN pigment AS T3 ON T2.pigment_id = T3.pigment_id WHERE T3.colour = 'Yellow';

-- ? List the names of pigments in the recipes of paints of colour Green.
-- ? What pigments go into the green paints?
SELECT T3.name FROM paint AS T1 JOIN recipe AS T2 ON T1.paint_id = T2.paint_id JOIN pigment AS T3 ON T2.pigment_id = T3.pigment_id WHERE T1.colour = 'Green';

-- ? Which paint has the fewest drying hours?
-- ? What dries fastest?
SELECT name FROM paint ORDER BY drying_hours LIMIT 1;

-- ? Find the colours of pigments that are not the colour of any paint.
-- ? Which hues exist as a pigment but not as a paint?
SELECT colour FROM pigment EXCEPT SELECT colour FROM paint;

-- ? Give the name and brand of product ranges with no paints.
-- ? Which collections are still empty, and who sells them?
SELECT name, brand FROM product_range WHERE range_id NOT IN (SELECT range_id FROM paint);

-- ? Show origin, colour and name of all pigments.
-- ? Where does each pigment come from, what hue is it and what is it called?
SELECT origin, colour, name FROM pigment;

-- ? What is the lowest price per litre of paints in ranges for exterior use?
-- ? How little can I pay for a litre of outdoor paint?
SELECT min(T1.price_per_litre) FROM paint AS T1 JOIN product_range AS T2 ON T1.range_id = T2.range_id WHERE T2.for_exterior = 1;

-- ? Count the pigments of colour Red that are not toxic.
-- ? How many non-poisonous red pigments are there?
SELECT count(*) FROM pigment WHERE colour = 'Red' AND toxic = 'No';

-- ? Which paint ids have a total recipe percentage above 8?
-- ? Give the ids of paints in which the pigments add up to more than 8 percent.
SELECT paint_id FROM recipe GROUP BY paint_id HAVING sum(percentage) > 8;

-- ? Find the paints with a coverage greater than that of Sea Mist.
-- ? Which paints cover more wall than Sea Mist?
SELECT name FROM paint WHERE coverage > (SELECT coverage FROM paint WHERE name = 'Sea Mist');

-- ? Give the name and origin of the pigment that is in the most recipes.
-- ? Which pigment goes into the largest number of paints, and what is its source?
SELECT T1.name, T1.origin FROM pigment AS T1 JOIN recipe AS T2 ON T1.pigment_id = T2.pigment_id GROUP BY T1.pigment_id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of ranges with both Gloss paints and Satin paints.
-- ? Which collections come in gloss and in satin?
SELECT T1.name FROM product_range AS T1 JOIN paint AS T2 ON T1.range_id = T2.range_id WHERE T2.sheen = 'Gloss' INTERSECT SELECT T1.name FROM product_range AS T1 JOIN paint AS T2 ON T1.range_id = T2.range_id WHERE T2.sheen = 'Satin';

-- ? List the name and colour of paints whose name ends in Mist.
-- ? Which paints have "Mist" as the end of their name, and what shade are they?
SELECT name, colour FROM paint WHERE name LIKE '%Mist';

-- ? How many paints are in ranges whose base is Water?
-- ? Count the water-based paints.
SELECT count(*) FROM paint AS T1 JOIN product_range AS T2 ON T1.range_id = T2.range_id WHERE T2.base = 'Water';

-- ? What is the most common paint colour?
-- ? In which shade are the most paints sold?
SELECT colour FROM paint GROUP BY colour ORDER BY count(*) DESC LIMIT 1;

-- ? Find the average lightfastness of pigments that are in no recipe.
-- ? How well, on average, do the unused pigments resist fading?
SELECT avg(lightfastness) FROM pigment WHERE pigment_id NOT IN (SELECT pigment_id FROM recipe);

-- ? What is the percentage of the pigment Ochre in the paint Deep Moss?
-- ? How much ochre is there in Deep Moss?
SELECT T2.percentage FROM paint AS T1 JOIN recipe AS T2 ON T1.paint_id = T2.paint_id JOIN pigment AS T3 ON T2.pigment_id = T3.pigment_id WHERE T3.name = 'Ochre' AND T1.name = 'Deep Moss';

-- ? Show the names and prices per litre of Blue paints in descending order of price.
-- ? List the blue paints and what a litre costs, dearest first.
SELECT name, price_per_litre FROM paint WHERE colour = 'Blue' ORDER BY price_per_litre DESC;

-- ? Give the names of all paints except those with the pigment Ultramarine.
-- ? Which paints contain no ultramarine?
SELECT name FROM paint EXCEPT SELECT T1.name FROM paint AS T1 JOIN recipe AS T2 ON T1.paint_id = T2.paint_id JOIN pigment AS T3 ON T2.pigment_id = T3.pigment_id WHERE T3.name = 'Ultramarine';

-- ? For each range, list its name and the maximum coverage of its paints.
-- ? Name each collection and say how far its best-spreading paint goes.
SELECT T1.name, max(T2.coverage) FROM product_range AS T1 JOIN paint AS T2 ON T1.range_id = T2.range_id GROUP BY T1.range_id;

-- ? Count the product ranges of each brand.
-- ? How many collections are there per maker?
SELECT count(*), brand FROM product_range GROUP BY brand;

-- ? Return the coverage, sheen and name of each paint.
-- ? How far does each paint spread, how shiny is it, and what is its name?
SELECT coverage, sheen, name FROM paint;

-- ? Which Satin paints have a price per litre below the average of all paints?
-- ? Find the satins that cost less than paint does on average.
SELECT name FROM paint WHERE sheen = 'Satin' AND price_per_litre < (SELECT avg(price_per_litre) FROM paint);

-- ? What is the brand of the range of the paint named Harbour Door?
-- ? Who makes Harbour Door?
SELECT T1.brand FROM product_range AS T1 JOIN paint AS T2 ON T1.range_id = T2.range_id WHERE T2.name = 'Harbour Door';

-- ? Give the average coverage and maximum drying hours of paints whose sheen is not Matt.
-- ? For everything but matt, what is the mean coverage and the longest wait to dry?
SELECT avg(coverage), max(drying_hours) FROM paint WHERE sheen != 'Matt';

-- ? List the names of ranges that have Oil as base or have a Green paint.
-- ? Which collections are oil-based or include a green?
SELECT name FROM product_range WHERE base = 'Oil' UNION SELECT T1.name FROM product_range AS T1 JOIN paint AS T2 ON T1.range_id = T2.range_id WHERE T2.colour = 'Green';

-- ? For pigments with a lightfastness of at least 7, show each origin and the count.
-- ? Among pigments rated 7 or higher against fading, list the sources and how many come from each.
SELECT origin, count(*) FROM pigment WHERE lightfastness >= 7 GROUP BY origin;

-- ? Find the id and name of paints with exactly 1 pigment.
-- ? Which paints are tinted with just one pigment? Give id and name.
SELECT T1.paint_id, T1.name FROM paint AS T1 JOIN recipe AS T2 ON T1.paint_id = T2.paint_id GROUP BY T1.paint_id HAVING count(*) = 1;

-- ? How many colours occur in both paints and pigments?
-- ? Count the hues that some paint and some pigment have in common.
SELECT count(*) FROM (SELECT colour FROM paint INTERSECT SELECT colour FROM pigment);

-- ? Show the names of pigments whose origin is Mineral or Plant.
-- ? Which pigments come from a mineral or a plant?
SELECT name FROM pigment WHERE origin = 'Mineral' OR origin = 'Plant';

-- ? List the distinct sheens of paints with drying hours between 2 and 12.
-- ? What different finishes can I get that dry in 2 to 12 hours?
SELECT DISTINCT sheen FROM paint WHERE drying_hours BETWEEN 2 AND 12;
