CREATE TABLE kitchen (id int PRIMARY KEY, name text, district text, daily_cap int);
CREATE TABLE client (client_no int PRIMARY KEY, name text, district text, age int, diet text, lives_alone int, own_phone text, kin_phone text);
CREATE TABLE volunteer (vol_no int PRIMARY KEY, name text, age int, joined text, base int REFERENCES kitchen(id));
CREATE TABLE dish (id int PRIMARY KEY, title text, kcal int, salt_g real, price real);
CREATE TABLE delivery (id int PRIMARY KEY, to_client int REFERENCES client(client_no), brought_by int REFERENCES volunteer(vol_no), dish_id int REFERENCES dish(id), weekday text, qty int, miles real);
INSERT INTO kitchen VALUES (1,'Chapel Hall','Old Town',220),(2,'Depot 4','Riverside',140);
INSERT INTO client VALUES (1,'Elsie Dunn','Riverside',88,'low salt',1,'555-11','555-71'),(2,'Abe Frost','Old Town',74,'pureed',0,'555-12','555-72');
INSERT INTO volunteer VALUES (1,'Joy Tran',71,'2015',1),(2,'Sam Okoro',26,'2022',2);
INSERT INTO dish VALUES (1,'fish pie',540,1.4,5.2),(2,'lentil soup',310,0.8,3.5);
INSERT INTO delivery VALUES (1,1,1,1,'Monday',2,3.1),(2,2,2,2,'Friday',1,5),(3,1,2,2,'Friday',3,1.2);

-- ? How many deliveries were on Friday?
-- ? Count the Friday drop-offs.
SELECT count(*) FROM delivery WHERE weekday = 'Friday';

-- ? What total quantity was delivered on Friday?
-- ? How many portions went out in the Friday drop-offs?
SELECT sum(qty) FROM delivery WHERE weekday = 'Friday';

-- ? Ids of deliveries to clients with age over 70.
-- ? Which drop-offs went to someone older than 70?
SELECT T1.id FROM delivery AS T1 JOIN client AS T2 ON T1.to_client = T2.client_no WHERE T2.age > 70;

-- ? Ids of deliveries brought by volunteers with age over 70.
-- ? Which drop-offs were made by someone older than 70?
SELECT T1.id FROM delivery AS T1 JOIN volunteer AS T2 ON T1.brought_by = T2.vol_no WHERE T2.age > 70;

-- ? Names of volunteers whose base kitchen is in the Riverside district.
-- ? Which helpers work out of Riverside?
SELECT T1.name FROM volunteer AS T1 JOIN kitchen AS T2 ON T1.base = T2.id WHERE T2.district = 'Riverside';

-- ? Distinct names of volunteers who brought deliveries to clients in the Riverside district.
-- ? Which different helpers have taken food to people living in Riverside?
SELECT DISTINCT T1.name FROM volunteer AS T1 JOIN delivery AS T2 ON T1.vol_no = T2.brought_by JOIN client AS T3 ON T2.to_client = T3.client_no WHERE T3.district = 'Riverside';

-- ? Own phone of Elsie Dunn?
-- ? How can I ring Elsie Dunn herself?
SELECT own_phone FROM client WHERE name = 'Elsie Dunn';

-- ? Kin phone of Elsie Dunn?
-- ? How can I ring Elsie Dunn's family?
SELECT kin_phone FROM client WHERE name = 'Elsie Dunn';

-- ? Title of the dish with the most kcal.
-- ? Which meal is the most calorific?
SELECT title FROM dish ORDER BY kcal DESC LIMIT 1;

-- ? Title of the dish with the most deliveries.
-- ? Which meal features in the most drop-offs?
SELECT T1.title FROM dish AS T1 JOIN delivery AS T2 ON T1.id = T2.dish_id GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Title of the dish with the highest total quantity delivered.
-- ? Of which meal have we sent out the most portions?
SELECT T1.title FROM dish AS T1 JOIN delivery AS T2 ON T1.id = T2.dish_id GROUP BY T1.id ORDER BY sum(T2.qty) DESC LIMIT 1;

-- ? Which districts have both a kitchen and a client?
-- ? In what areas do we cook and also have someone to feed?
SELECT district FROM kitchen INTERSECT SELECT district FROM client;

-- ? Which districts have a client but no kitchen?
-- ? In what areas do we have someone to feed but nowhere to cook?
SELECT district FROM client EXCEPT SELECT district FROM kitchen;

-- ? Which districts have a kitchen or a client?
-- ? List all areas where we either cook or have someone to feed.
SELECT district FROM kitchen UNION SELECT district FROM client;

-- ? Show dish titles and prices in descending order of salt.
-- ? What are the meals and what do they cost, from saltiest to least salty?
SELECT title, price FROM dish ORDER BY salt_g DESC;

-- ? Show dish titles and salt in descending order of price.
-- ? What are the meals and how salty are they, priciest first?
SELECT title, salt_g FROM dish ORDER BY price DESC;

-- ? Names of clients who live alone, have a low salt diet and are not under 80.
-- ? Who is on their own at home, eats low salt and is 80 or more?
SELECT name FROM client WHERE lives_alone = 1 AND diet = 'low salt' AND age >= 80;

-- ? Names of clients who do not live alone and whose diet is not low salt.
-- ? Who shares a home with somebody and eats something other than low salt?
SELECT name FROM client WHERE lives_alone = 0 AND diet != 'low salt';

-- ? For each volunteer give the number, name, total miles and count of deliveries.
-- ? List helpers by id and name. Also how far each has driven in all and how many drop-offs they made.
SELECT T1.vol_no, T1.name, sum(T2.miles), count(*) FROM volunteer AS T1 JOIN delivery AS T2 ON T1.vol_no = T2.brought_by GROUP BY T1.vol_no;

-- ? How many clients have no Monday delivery?
-- ? Count the people we serve who get nothing on a Monday.
SELECT count(*) FROM client WHERE client_no NOT IN (SELECT to_client FROM delivery WHERE weekday = 'Monday');

-- ? How many distinct clients have a delivery on a weekday other than Monday?
-- ? Count the different people who get food on some day that isn't Monday.
SELECT count(DISTINCT to_client) FROM delivery WHERE weekday != 'Monday';

-- ? What's the maximum age of clients on a pureed diet?
-- ? How old is the oldest person who needs pureed food?
SELECT max(age) FROM client WHERE diet = 'pureed';

-- ? What's the name of the client on a pureed diet with the maximum age?
-- ? Who is the oldest person who needs pureed food?
SELECT name FROM client WHERE diet = 'pureed' ORDER BY age DESC LIMIT 1;

-- ? Daily capacity of Depot 4
-- ? How many meals a day can Depot 4 cook for clients?
SELECT daily_cap FROM kitchen WHERE name = 'Depot 4';

-- ? Names of kitchens that are the base of at least 4 volunteers.
-- ? Which cooking sites have 4 or more helpers?
SELECT T1.name FROM kitchen AS T1 JOIN volunteer AS T2 ON T1.id = T2.base GROUP BY T1.id HAVING count(*) >= 4;

-- ? Which distinct dish titles has Sam Okoro brought to Abe Frost?
-- ? What different meals did Abe Frost get from Sam Okoro?
SELECT DISTINCT T1.title FROM dish AS T1 JOIN delivery AS T2 ON T1.id = T2.dish_id JOIN volunteer AS T3 ON T2.brought_by = T3.vol_no JOIN client AS T4 ON T2.to_client = T4.client_no WHERE T3.name = 'Sam Okoro' AND T4.name = 'Abe Frost';

-- ? Titles of dishes with a price below the average.
-- ? which meals are cheaper then average
SELECT title FROM dish WHERE price < (SELECT avg(price) FROM dish);

-- ? Year Joy Tran joined?
-- ? Since when has Joy Tran been helping us?
SELECT joined FROM volunteer WHERE name = 'Joy Tran';

-- ? Which diets do the kitchens have to cater for? Distinct ones.
-- ? different dietary needs among the people we feed
SELECT DISTINCT diet FROM client;

-- ? kcal in the fish pie?
-- ? How many calories does a client get from fish pie?
SELECT kcal FROM dish WHERE title = 'fish pie';
