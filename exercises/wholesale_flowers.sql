CREATE TABLE growers (grower_id int PRIMARY KEY, name text, region text, hectares real, organic_yn text);
CREATE TABLE flowers (flower_code text PRIMARY KEY, name text, latin_name text, colour text, stem_cm int, vase_days int, stem_price real, grower_id int REFERENCES growers(grower_id));
CREATE TABLE florists (florist_id int PRIMARY KEY, name text, town text, year_opened int);
CREATE TABLE orders (order_id int PRIMARY KEY, florist_id int REFERENCES florists(florist_id), flower_code text REFERENCES flowers(flower_code), number_of_boxes int, order_date text);
INSERT INTO growers VALUES (1,'Veldkamp Blooms','Polder',14,'N'),(2,'Mistral Fields','Coast',6.5,'Y'),(3,'Larkhill','Coast',22,'Y');
INSERT INTO flowers VALUES ('TU','Tulip','Tulipa','Yellow',35,6,0.4,1),('RO','Rose','Rosa','Red',70,9,1.2,2),('LI','Lily','Lilium','White',85,12,1.6,1),('FR','Freesia','Freesia refracta','White',40,8,0.7,2);
INSERT INTO florists VALUES (1,'Petal Pushers','Ashby',2005),(2,'Twine and Thorn','Corley',2017),(3,'Posy Corner','Ashby',1994);
INSERT INTO orders VALUES (1,1,'RO',12,'2023-02-10'),(2,1,'TU',5,'2023-03-02'),(3,2,'RO',30,'2023-02-11'),(4,2,'LI',4,'2023-04-06');

-- ? What is the total number of boxes over all orders?
-- ? How many boxes have been ordered altogether?
SELECT sum(number_of_boxes) FROM orders;

-- ? Show the colour, Latin name and name of all flowers.
-- ? For every flower give its shade, its botanical name and its everyday name.
SELECT colour, latin_name, name FROM flowers;

-- ? Find the name of the flower with the most vase days.
-- ? Which flower lasts longest in water?
SELECT name FROM flowers ORDER BY vase_days DESC LIMIT 1;

-- ? What are the names of flowers from the grower named Mistral Fields?
-- ? What does Mistral Fields grow?
SELECT T1.name FROM flowers AS T1 JOIN growers AS T2 ON T1.grower_id = T2.grower_id WHERE T2.name = 'Mistral Fields';

-- ? List the names of florists that have an order for the flower Rose but none for the flower Lily.
-- ? Which shops bought a rose but never a lily?
SELECT T1.name FROM florists AS T1 JOIN orders AS T2 ON T1.florist_id = T2.florist_id JOIN flowers AS T3 ON T2.flower_code = T3.flower_code WHERE T3.name = 'Rose' EXCEPT SELECT T1.name FROM florists AS T1 JOIN orders AS T2 ON T1.florist_id = T2.florist_id JOIN flowers AS T3 ON T2.flower_code = T3.flower_code WHERE T3.name = 'Lily';

-- ? Give the average stem price for each colour.
-- ? What does a stem cost on average, by colour?
SELECT avg(stem_price), colour FROM flowers GROUP BY colour;

-- ? Count the growers that have no flowers.
-- ? How many growers supply nothing at all?
SELECT count(*) FROM growers WHERE grower_id NOT IN (SELECT grower_id FROM flowers);

-- ? Which florist has the largest total number of boxes in its orders? Give the name and town.
-- ? What shop bought the most boxes overall, and where is it?
SELECT T1.name, T1.town FROM florists AS T1 JOIN orders AS T2 ON T1.florist_id = T2.florist_id GROUP BY T1.florist_id ORDER BY sum(T2.number_of_boxes) DESC LIMIT 1;

-- ? Show the names of flowers whose stem is between 40 and 75 cm.
-- ? Which flowers are from 40 to 75 centimetres long?
SELECT name FROM flowers WHERE stem_cm BETWEEN 40 AND 75;

-- ? List the regions with at least 2 organic growers.
-- ? In which areas do two or more growers farm organically?
SELECT region FROM growers WHERE organic_yn = 'Y' GROUP BY region HAVING count(*) >= 2;

-- ? Find the flowers whose stem price is lower than that of every flower with colour White.
-- ? What flowers are cheaper than all the white ones?
SELECT name FROM flowers WHERE stem_price < (SELECT min(stem_price) FROM flowers WHERE colour = 'White');

-- ? Return the order dates for florists in the town Ashby.
-- ? When did the shops in Ashby place their orders?
SELECT T1.order_date FROM orders AS T1 JOIN florists AS T2 ON T1.florist_id = T2.florist_id WHERE T2.town = 'Ashby';

-- ? What are the name and town of the florist with the earliest year opened?
-- ? Which is the oldest flower shop, and where is it?
SELECT name, town FROM florists ORDER BY year_opened LIMIT 1;

-- ? For each grower, show the name and the number of flowers.
-- ? Name the growers and say how many flowers each one supplies.
SELECT T1.name, count(*) FROM growers AS T1 JOIN flowers AS T2 ON T1.grower_id = T2.grower_id GROUP BY T1.grower_id;

-- ? Which towns have both a florist opened before 2000 and a florist opened after 2003?
-- ? Where can you find a shop dating from before 2000 as well as one that started after 2003?
SELECT town FROM florists WHERE year_opened < 2000 INTERSECT SELECT town FROM florists WHERE year_opened > 2003;

-- ? Show each flower code and the total number of boxes in its orders.
-- ? Per flower code, how many boxes went out?
SELECT flower_code, sum(number_of_boxes) FROM orders GROUP BY flower_code;

-- ? Give the minimum, average and maximum hectares of growers.
-- ? What are the smallest, mean and largest farm sizes?
SELECT min(hectares), avg(hectares), max(hectares) FROM growers;

-- ? Find the distinct names of growers whose flowers were ordered by the florist Petal Pushers.
-- ? Which different growers does Petal Pushers get its stock from?
SELECT DISTINCT T1.name FROM growers AS T1 JOIN flowers AS T2 ON T1.grower_id = T2.grower_id JOIN orders AS T3 ON T2.flower_code = T3.flower_code JOIN florists AS T4 ON T3.florist_id = T4.florist_id WHERE T4.name = 'Petal Pushers';

-- ? What are the Latin names of flowers that appear in no order?
-- ? Give the botanical name of anything that nobody has bought.
SELECT latin_name FROM flowers WHERE flower_code NOT IN (SELECT flower_code FROM orders);

-- ? How many flowers have a colour other than Red?
-- ? Count the flowers that aren't red.
SELECT count(*) FROM flowers WHERE colour != 'Red';

-- ? Find the average stem price of flowers from organic growers.
-- ? How much does an organically grown stem cost on average?
SELECT avg(T1.stem_price) FROM flowers AS T1 JOIN growers AS T2 ON T1.grower_id = T2.grower_id WHERE T2.organic_yn = 'Y';

-- ? Which florist ids have more than 1 order?
-- ? Give the ids of shops that ordered more than one time.
SELECT florist_id FROM orders GROUP BY florist_id HAVING count(*) > 1;

-- ? List the codes of flowers that have colour Yellow or are in an order of more than 20 boxes.
-- ? Which flowers are yellow or have been bought over 20 boxes at a time? Show their codes.
SELECT flower_code FROM flowers WHERE colour = 'Yellow' UNION SELECT flower_code FROM orders WHERE number_of_boxes > 20;

-- ? Show the growers in the same region as the grower Larkhill.
-- ? Who farms in the area where Larkhill is?
SELECT name FROM growers WHERE region = (SELECT region FROM growers WHERE name = 'Larkhill');

-- ? List the flower name, florist name and number of boxes of each order.
-- ? For every order, what was bought, by which shop, and how many boxes?
SELECT T2.name, T3.name, T1.number_of_boxes FROM orders AS T1 JOIN flowers AS T2 ON T1.flower_code = T2.flower_code JOIN florists AS T3 ON T1.florist_id = T3.florist_id;

-- ? Give the hectares, region and name of every grower.
-- ? Tell me each grower's land size, then the part of the country it is in, then what it's called.
SELECT hectares, region, name FROM growers;

-- ? Show the names and stem prices of the 3 flowers with the lowest stem price.
-- ? What are the three cheapest flowers and what do they cost?
SELECT name, stem_price FROM flowers ORDER BY stem_price LIMIT 3;

-- ? What is the region of the grower of the flower with the greatest stem cm?
-- ? Which area does the tallest flower come from?
SELECT T1.region FROM growers AS T1 JOIN flowers AS T2 ON T1.grower_id = T2.grower_id ORDER BY T2.stem_cm DESC LIMIT 1;

-- ? Return the region with the largest total hectares.
-- ? Which area has the most growing land in all?
SELECT region FROM growers GROUP BY region ORDER BY sum(hectares) DESC LIMIT 1;

-- ? Count the orders whose number of boxes is above the average.
-- ? How many orders were bigger than average?
SELECT count(*) FROM orders WHERE number_of_boxes > (SELECT avg(number_of_boxes) FROM orders);

-- ? Find the names of growers that have both flowers of colour Red and flowers of colour White.
-- ? Who grows red flowers and white ones too?
SELECT T1.name FROM growers AS T1 JOIN flowers AS T2 ON T1.grower_id = T2.grower_id WHERE T2.colour = 'Red' INTERSECT SELECT T1.name FROM growers AS T1 JOIN flowers AS T2 ON T1.grower_id = T2.grower_id WHERE T2.colour = 'White';

-- ? How many orders are for the flower named Tulip?
-- ? How many times has a tulip order been placed?
SELECT count(*) FROM orders AS T1 JOIN flowers AS T2 ON T1.flower_code = T2.flower_code WHERE T2.name = 'Tulip';
