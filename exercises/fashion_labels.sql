CREATE TABLE designer (designer_id int PRIMARY KEY, name text, nationality text, age int, awards int);
CREATE TABLE label (label_id int PRIMARY KEY, name text, headquarters text, founded int, revenue_million real, creative_director int REFERENCES designer(designer_id));
CREATE TABLE collection (collection_id int PRIMARY KEY, name text, season text, year int, label_id int REFERENCES label(label_id));
CREATE TABLE garment (garment_id int PRIMARY KEY, name text, fabric text, color text, price real, handmade text, collection_id int REFERENCES collection(collection_id));
INSERT INTO designer VALUES (1,'Celeste Arnoux','French',58,7),(2,'Teo Marangi','Italian',36,2),(3,'Ebba Sund','Swedish',29,0),(4,'Luc Verrier','French',44,3);
INSERT INTO label VALUES (1,'Maison Brume','Paris',1961,420,1),(2,'Filo Nero','Milan',2004,85,2),(3,'Petit Orage','Paris',2017,12,1),(4,'Kalla','Oslo',2021,3,4);
INSERT INTO collection VALUES (1,'Low Tide','Spring',2022,1),(2,'Cinder','Autumn',2022,1),(3,'Notturno','Autumn',2023,2),(4,'First Rain','Spring',2024,3);
INSERT INTO garment VALUES (1,'Column Gown','Silk','Ivory',3800,'Yes',1),(2,'Cocoon Coat','Wool','Black',2100,'No',2),(3,'Opera Coat','Silk','Black',2900,'Yes',3),(4,'Camp Shirt','Linen','Blue',190,'No',4);

-- ? Count the labels for each headquarters.
-- ? How many fashion houses are based in each city?
SELECT count(*), headquarters FROM label GROUP BY headquarters;

-- ? Which designers are not the creative director of any label?
-- ? Who doesn't head a fashion house?
SELECT name FROM designer WHERE designer_id NOT IN (SELECT creative_director FROM label);

-- ? Show the names and prices of garments from the label Maison Brume.
-- ? What clothes does Maison Brume make, and how much are they?
SELECT T1.name, T1.price FROM garment AS T1 JOIN collection AS T2 ON T1.collection_id = T2.collection_id JOIN label AS T3 ON T2.label_id = T3.label_id WHERE T3.name = 'Maison Brume';

-- ? Give the name and nationality of the designer with the most awards.
-- ? Who is the most decorated designer, and where are they from?
SELECT name, nationality FROM designer ORDER BY awards DESC LIMIT 1;

-- ? Find labels with both a Spring season collection and an Autumn season collection.
-- ? Which houses have shown for spring and for autumn?
SELECT T1.name FROM label AS T1 JOIN collection AS T2 ON T1.label_id = T2.label_id WHERE T2.season = 'Spring' INTERSECT SELECT T1.name FROM label AS T1 JOIN collection AS T2 ON T1.label_id = T2.label_id WHERE T2.season = 'Autumn';

-- ? What is the average price of garments with the fabric Silk and the color Black?
-- ? How much do black silk clothes cost on average?
SELECT avg(price) FROM garment WHERE fabric = 'Silk' AND color = 'Black';

-- ? What are the name and age of the creative director of the label Filo Nero?
-- ? Who leads design at Filo Nero, and how old are they?
SELECT T1.name, T1.age FROM designer AS T1 JOIN label AS T2 ON T1.designer_id = T2.creative_director WHERE T2.name = 'Filo Nero';

-- ? List the year, season and name of all collections.
-- ? In what year and for what time of year was each line shown, and what was its title?
SELECT year, season, name FROM collection;

-- ? Show the labels with revenue above the average.
-- ? Which houses earn more than the average one?
SELECT name FROM label WHERE revenue_million > (SELECT avg(revenue_million) FROM label);

-- ? Which fabric is used by the most garments?
-- ? What are the clothes most often made of?
SELECT fabric FROM garment GROUP BY fabric ORDER BY count(*) DESC LIMIT 1;

-- ? For each collection, show its name and the maximum price of its garments.
-- ? Name each line and say what its dearest piece costs.
SELECT T1.name, max(T2.price) FROM collection AS T1 JOIN garment AS T2 ON T1.collection_id = T2.collection_id GROUP BY T1.collection_id;

-- ? List the labels founded after 2000 whose headquarters is not Paris.
-- ? Which houses set up later than 2000 are based outside Paris?
SELECT name FROM label WHERE founded > 2000 AND headquarters != 'Paris';

-- ? Which colors appear on handmade garments but not on garments with the fabric Wool?
-- ? What shades are used for clothes sewn by hand and never for wool ones?
SELECT color FROM garment WHERE handmade = 'Yes' EXCEPT SELECT color FROM garment WHERE fabric = 'Wool';

-- ? Find the total revenue of labels whose creative director has French nationality.
-- ? How much do the houses led by a French designer earn together?
SELECT sum(T1.revenue_million) FROM label AS T1 JOIN designer AS T2 ON T1.creative_director = T2.designer_id WHERE T2.nationality = 'French';

-- ? Show the nationalities whose designers have an average age under 40.
-- ? From which countries are the designers younger than 40 on average?
SELECT nationality FROM designer GROUP BY nationality HAVING avg(age) < 40;

-- ? How many labels have no collection in the year 2022?
-- ? Count the houses that showed nothing in 2022.
SELECT count(*) FROM label WHERE label_id NOT IN (SELECT label_id FROM collection WHERE year = 2022);

-- ? Return the name and headquarters of the label with the earliest founded year.
-- ? Which house has been around longest, and where is it based?
SELECT name, headquarters FROM label ORDER BY founded LIMIT 1;

-- ? Who is the creative director of the label of the collection containing the garment Camp Shirt?
-- ? Which designer heads the house that made the Camp Shirt?
SELECT T1.name FROM designer AS T1 JOIN label AS T2 ON T1.designer_id = T2.creative_director JOIN collection AS T3 ON T2.label_id = T3.label_id JOIN garment AS T4 ON T3.collection_id = T4.collection_id WHERE T4.name = 'Camp Shirt';

-- ? Give the fabric and color of garments with Coat in their name.
-- ? For anything whose name includes "Coat", what is it made of and what shade is it?
SELECT fabric, color FROM garment WHERE name LIKE '%Coat%';

-- ? Find the designers who are creative director of more than one label.
-- ? Who is in charge of more than 1 house?
SELECT T1.name FROM designer AS T1 JOIN label AS T2 ON T1.designer_id = T2.creative_director GROUP BY T1.designer_id HAVING count(*) > 1;

-- ? List the designers with an age under 30 or who direct a label with headquarters in Milan.
-- ? Who is either younger than 30 or the head of a Milan house?
SELECT name FROM designer WHERE age < 30 UNION SELECT T1.name FROM designer AS T1 JOIN label AS T2 ON T1.designer_id = T2.creative_director WHERE T2.headquarters = 'Milan';

-- ? For the Autumn season, show each year and its number of collections.
-- ? Year by year, how many autumn lines came out?
SELECT year, count(*) FROM collection WHERE season = 'Autumn' GROUP BY year;

-- ? Which designers have more awards than Teo Marangi?
-- ? Who has won more prizes than Teo Marangi has?
SELECT name FROM designer WHERE awards > (SELECT awards FROM designer WHERE name = 'Teo Marangi');

-- ? Show the color, price, fabric and name of each garment.
-- ? For all the clothes, give the shade, the cost, the cloth and the name.
SELECT color, price, fabric, name FROM garment;

-- ? What are the season and year of the collection of the garment with the highest price?
-- ? For which season and year was the most expensive piece designed?
SELECT T1.season, T1.year FROM collection AS T1 JOIN garment AS T2 ON T1.collection_id = T2.collection_id ORDER BY T2.price DESC LIMIT 1;

-- ? Give the total awards and the average age of all designers.
-- ? How many prizes have the designers won between them, and how old are they on average?
SELECT sum(awards), avg(age) FROM designer;

-- ? Which nationalities have both a designer over 50 and a designer under 45?
-- ? From what countries is there someone older than 50 as well as someone younger than 45?
SELECT nationality FROM designer WHERE age > 50 INTERSECT SELECT nationality FROM designer WHERE age < 45;

-- ? Count the handmade garments in collections of the year 2023.
-- ? How many of the 2023 pieces were sewn by hand?
SELECT count(*) FROM garment AS T1 JOIN collection AS T2 ON T1.collection_id = T2.collection_id WHERE T1.handmade = 'Yes' AND T2.year = 2023;

-- ? Show each label id and the latest year of its collections.
-- ? By house id, when did it last show a line?
SELECT label_id, max(year) FROM collection GROUP BY label_id;

-- ? Find the collections with no garment whose color is Black.
-- ? Which lines have nothing black in them?
SELECT name FROM collection WHERE collection_id NOT IN (SELECT collection_id FROM garment WHERE color = 'Black');

-- ? List the names of labels with revenue between 10 and 100 million, in descending order of revenue.
-- ? Which houses earn 10 to 100 million? Biggest earner first.
SELECT name FROM label WHERE revenue_million BETWEEN 10 AND 100 ORDER BY revenue_million DESC;

-- ? Which label has the most collections? Give its name and year founded.
-- ? Name the house that has put out the most lines, and say when it was set up.
SELECT T1.name, T1.founded FROM label AS T1 JOIN collection AS T2 ON T1.label_id = T2.label_id GROUP BY T1.label_id ORDER BY count(*) DESC LIMIT 1;
