CREATE TABLE religious_order (order_code text PRIMARY KEY, order_name text, founder text, habit_colour text);
CREATE TABLE monastery (monastery_id int PRIMARY KEY, name text, valley text, year_founded int, elevation_m int, guest_beds int, order_code text REFERENCES religious_order(order_code));
CREATE TABLE member (member_id int PRIMARY KEY, religious_name text, birth_name text, sex text, age int, duty text, year_entered int, house int REFERENCES monastery(monastery_id));
CREATE TABLE produce (monastery_id int REFERENCES monastery(monastery_id), product text, annual_kg int, annual_income int);
INSERT INTO religious_order VALUES ('AV','Avelines','Avel of Tours','White'),('GR','Gerardines','Gerard the Lame','Brown'),('SL','Silentines','Maura Keel','Grey');
INSERT INTO monastery VALUES (1,'Clearwater','Ouse Dale',1132,240,18,'AV'),(2,'Highcross','Tarn Gap',1410,1350,0,'GR'),(3,'Fairspring','Ouse Dale',1889,190,30,'AV'),(4,'Stonewell','Long Combe',1206,780,6,'GR');
INSERT INTO member VALUES (1,'Anselm','Peter Roake','M',71,'Librarian',1978,1),(2,'Bede','Tom Ilsley','M',36,'Cook',2015,1),(3,'Clare','Ann Dimmock','F',58,'Beekeeper',1992,3),(4,'Jerome','Karl Wend','M',49,'Cook',2003,2);
INSERT INTO produce VALUES (1,'Cheese',9000,120000),(1,'Honey',400,6000),(3,'Honey',1100,17000),(2,'Candles',700,9500);

-- ? For each valley, what is the total number of guest beds?
-- ? Valley by valley, how many visitors can stay overnight?
SELECT valley, sum(guest_beds) FROM monastery GROUP BY valley;

-- ? Find the names of monasteries whose product is Honey but not Cheese.
-- ? Which abbeys make honey and no cheese?
SELECT T1.name FROM monastery AS T1 JOIN produce AS T2 ON T1.monastery_id = T2.monastery_id WHERE T2.product = 'Honey' EXCEPT SELECT T1.name FROM monastery AS T1 JOIN produce AS T2 ON T1.monastery_id = T2.monastery_id WHERE T2.product = 'Cheese';

-- ? What is the birth name of the member with religious name Anselm?
-- ? What was Anselm called before taking vows?
SELECT birth_name FROM member WHERE religious_name = 'Anselm';

-- ? List the religious names of members of the monastery Clearwater.
-- ? Who lives at Clearwater? Use their names in religion.
SELECT T1.religious_name FROM member AS T1 JOIN monastery AS T2 ON T1.house = T2.monastery_id WHERE T2.name = 'Clearwater';

-- ? Give the name and founder of orders that have no monastery.
-- ? Which orders are without a house, and who started them?
SELECT order_name, founder FROM religious_order WHERE order_code NOT IN (SELECT order_code FROM monastery);

-- ? Which monastery has the greatest elevation?
-- ? Name the abbey that stands highest.
SELECT name FROM monastery ORDER BY elevation_m DESC LIMIT 1;

-- ? What is the habit colour of the order of the member Jerome?
-- ? What colour does Jerome wear?
SELECT T1.habit_colour FROM religious_order AS T1 JOIN monastery AS T2 ON T1.order_code = T2.order_code JOIN member AS T3 ON T2.monastery_id = T3.house WHERE T3.religious_name = 'Jerome';

-- ? Show the duty, age and religious name of all members.
-- ? What job does each person have, how old are they, and what is their name in religion?
SELECT duty, age, religious_name FROM member;

-- ? Find the product with the highest total annual income.
-- ? Over all the abbeys, what brings in the most money a year?
SELECT product FROM produce GROUP BY product ORDER BY sum(annual_income) DESC LIMIT 1;

-- ? How many monasteries have a year founded earlier than that of Highcross?
-- ? Count the abbeys older than Highcross.
SELECT count(*) FROM monastery WHERE year_founded < (SELECT year_founded FROM monastery WHERE name = 'Highcross');

-- ? Show each monastery name and the average age of its members.
-- ? Name each abbey and say how old its community is on average.
SELECT T1.name, avg(T2.age) FROM monastery AS T1 JOIN member AS T2 ON T1.monastery_id = T2.house GROUP BY T1.monastery_id;

-- ? Count the male members with a year entered before 2000.
-- ? How many men joined earlier than 2000?
SELECT count(*) FROM member WHERE sex = 'M' AND year_entered < 2000;

-- ? Which order codes have both a monastery founded before 1200 and one founded after 1800?
-- ? Give the codes of orders that set up a house earlier than 1200 and another later than 1800.
SELECT order_code FROM monastery WHERE year_founded < 1200 INTERSECT SELECT order_code FROM monastery WHERE year_founded > 1800;

-- ? What products come from monasteries in the valley Ouse Dale? List distinct ones.
-- ? Which different goods are made in Ouse Dale?
SELECT DISTINCT T2.product FROM monastery AS T1 JOIN produce AS T2 ON T1.monastery_id = T2.monastery_id WHERE T1.valley = 'Ouse Dale';

-- ? List the duties held by more than 1 member.
-- ? Which jobs are done by more than one person?
SELECT duty FROM member GROUP BY duty HAVING count(*) > 1;

-- ? Find the average elevation of monasteries with no produce.
-- ? How high up, on average, are the abbeys that make nothing?
SELECT avg(elevation_m) FROM monastery WHERE monastery_id NOT IN (SELECT monastery_id FROM produce);

-- ? Give the name of the order with the most members.
-- ? Which order has the most people across its houses?
SELECT T1.order_name FROM religious_order AS T1 JOIN monastery AS T2 ON T1.order_code = T2.order_code JOIN member AS T3 ON T2.monastery_id = T3.house GROUP BY T1.order_code ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of monasteries with between 5 and 20 guest beds.
-- ? Which abbeys can put up 5 to 20 visitors?
SELECT name FROM monastery WHERE guest_beds BETWEEN 5 AND 20;

-- ? Return the name of the monastery with the largest annual kg of Honey.
-- ? Who harvests the most honey by weight?
SELECT T1.name FROM monastery AS T1 JOIN produce AS T2 ON T1.monastery_id = T2.monastery_id WHERE T2.product = 'Honey' ORDER BY T2.annual_kg DESC LIMIT 1;

-- ? Show the maximum and minimum age for each sex.
-- ? How old are the eldest and the youngest of each gender?
SELECT max(age), min(age), sex FROM member GROUP BY sex;

-- ? List the religious names of members whose age exceeds that of every Cook.
-- ? Who is older than all the cooks? Give names in religion.
SELECT religious_name FROM member WHERE age > (SELECT max(age) FROM member WHERE duty = 'Cook');

-- ? Who is the founder of the Gerardines?
-- ? The Gerardines were started by whom?
SELECT founder FROM religious_order WHERE order_name = 'Gerardines';

-- ? Find the ids of monasteries with elevation above 1000 or with at least 2 products.
-- ? Which abbey ids lie higher than 1000 metres or make two or more things?
SELECT monastery_id FROM monastery WHERE elevation_m > 1000 UNION SELECT monastery_id FROM produce GROUP BY monastery_id HAVING count(*) >= 2;

-- ? Give the names and years founded of monasteries of the order Avelines.
-- ? Which houses belong to the Avelines, and when was each established?
SELECT T1.name, T1.year_founded FROM monastery AS T1 JOIN religious_order AS T2 ON T1.order_code = T2.order_code WHERE T2.order_name = 'Avelines';

-- ? What are the total annual kg and total annual income for products other than Cheese?
-- ? Cheese apart, how many kilos are made a year and how much do they earn?
SELECT sum(annual_kg), sum(annual_income) FROM produce WHERE product != 'Cheese';

-- ? Which monasteries have a total annual income of less than 20000 from their produce?
-- ? Name the abbeys whose goods together bring in under 20000 a year.
SELECT T1.name FROM monastery AS T1 JOIN produce AS T2 ON T1.monastery_id = T2.monastery_id GROUP BY T1.monastery_id HAVING sum(T2.annual_income) < 20000;

-- ? Count the monasteries for each order code.
-- ? How many houses are there under each order's code?
SELECT count(*), order_code FROM monastery GROUP BY order_code;

-- ? List the names of monasteries with no female members.
-- ? In which abbeys are there no women?
SELECT name FROM monastery WHERE monastery_id NOT IN (SELECT house FROM member WHERE sex = 'F');

-- ? Show the religious name and duty of the member with the latest year entered.
-- ? Who joined most recently, by name in religion, and what is their job?
SELECT religious_name, duty FROM member ORDER BY year_entered DESC LIMIT 1;

-- ? Find the valleys of monasteries that have both a Cook and a Librarian.
-- ? In what valley is each abbey that has a cook as well as a librarian?
SELECT valley FROM monastery WHERE monastery_id IN (SELECT house FROM member WHERE duty = 'Cook' INTERSECT SELECT house FROM member WHERE duty = 'Librarian');

-- ? How many members are in monasteries with 0 guest beds?
-- ? Count the people living where the number of beds for visitors is 0.
SELECT count(*) FROM member AS T1 JOIN monastery AS T2 ON T1.house = T2.monastery_id WHERE T2.guest_beds = 0;

-- ? Give the habit colour, founder and name of each order.
-- ? What colour does each order wear, who began it, and what is it called?
SELECT habit_colour, founder, order_name FROM religious_order;
