CREATE TABLE farm (farm_id int PRIMARY KEY, name text, farmer text, region text, acres int, organic int);
CREATE TABLE cow (tag int PRIMARY KEY, name text, breed text, birth_date text, weight real, average_yield real, farm_id int REFERENCES farm(farm_id));
CREATE TABLE dairy (dairy_id int PRIMARY KEY, name text, region text, speciality text, capacity int);
CREATE TABLE delivery (farm_id int REFERENCES farm(farm_id), dairy_id int REFERENCES dairy(dairy_id), month text, litres int, fat real);
INSERT INTO farm VALUES (1,'Clover Hill','Joss Pardoe','Somerset',210,1),(2,'Wet Meadow','Anna Thrale','Cheshire',480,0),(3,'High Fold','Bram Ickes','Somerset',95,0);
INSERT INTO cow VALUES (11,'Maple','Jersey','2018-04-02',430,21,1),(12,'Pudding','Holstein','2016-09-17',690,34,2),(13,'Thistle','Ayrshire','2020-01-25',560,25,2),(14,'Fern','Jersey','2019-07-08',410,19,2);
INSERT INTO dairy VALUES (1,'Vale Creamery','Somerset','Cheese',80000),(2,'Goldchurn','Dorset','Butter',45000),(3,'Coolpot','Cheshire','Yoghurt',30000);
INSERT INTO delivery VALUES (1,1,'March',5200,5.1),(2,1,'March',14000,3.9),(2,2,'April',9000,4),(1,1,'April',5600,5.3);

-- ? For each breed, show the average weight of the cows.
-- ? List the breeds and how heavy each is on average.
SELECT breed, avg(weight) FROM cow GROUP BY breed;

-- ? Who is the farmer of the farm of the cow named Maple?
-- ? Who keeps Maple?
SELECT T1.farmer FROM farm AS T1 JOIN cow AS T2 ON T1.farm_id = T2.farm_id WHERE T2.name = 'Maple';

-- ? Give the name and breed of the cow with the earliest birth date.
-- ? What is the oldest cow called, and what kind is she?
SELECT name, breed FROM cow ORDER BY birth_date LIMIT 1;

-- ? Which regions have a dairy but no farm?
-- ? Where is there a dairy without any farm in the same region?
SELECT region FROM dairy EXCEPT SELECT region FROM farm;

-- ? List the names of dairies that have no delivery from an organic farm.
-- ? Which dairies get no organic milk?
SELECT name FROM dairy WHERE dairy_id NOT IN (SELECT T1.dairy_id FROM delivery AS T1 JOIN farm AS T2 ON T1.farm_id = T2.farm_id WHERE T2.organic = 1);

-- ? What is the total of litres in deliveries to Vale Creamery?
-- ? How much milk has Vale Creamery taken in?
SELECT sum(T1.litres) FROM delivery AS T1 JOIN dairy AS T2 ON T1.dairy_id = T2.dairy_id WHERE T2.name = 'Vale Creamery';

-- ? Show the names of cows with an average yield over 24.
-- ? Which cows give more than 24 litres on average?
SELECT name FROM cow WHERE average_yield > 24;

-- ? Find the month with the highest total litres.
-- ? In which month was the most milk delivered?
SELECT month FROM delivery GROUP BY month ORDER BY sum(litres) DESC LIMIT 1;

-- ? Give the capacity, speciality and name of each dairy.
-- ? How much can each dairy handle, what does it mainly make and what is it called?
SELECT capacity, speciality, name FROM dairy;

-- ? List the distinct names of farms with deliveries to a dairy whose speciality is Cheese.
-- ? Which different farms supply cheese makers?
SELECT DISTINCT T1.name FROM farm AS T1 JOIN delivery AS T2 ON T1.farm_id = T2.farm_id JOIN dairy AS T3 ON T2.dairy_id = T3.dairy_id WHERE T3.speciality = 'Cheese';

-- ? Count the cows whose weight is lower than that of every Ayrshire cow.
-- ? How many cows are lighter than the lightest Ayrshire?
SELECT count(*) FROM cow WHERE weight < (SELECT min(weight) FROM cow WHERE breed = 'Ayrshire');

-- ? Return the name and farmer of the farm with the most cows.
-- ? Which farm has the biggest herd, and who runs it?
SELECT T1.name, T1.farmer FROM farm AS T1 JOIN cow AS T2 ON T1.farm_id = T2.farm_id GROUP BY T1.farm_id ORDER BY count(*) DESC LIMIT 1;

-- ? What are the total acres of organic farms?
-- ? How much land is farmed organically?
SELECT sum(acres) FROM farm WHERE organic = 1;

-- ? Find the farmers whose farms have both Jersey cows and Holstein cows.
-- ? Who milks Jerseys alongside Holsteins?
SELECT T1.farmer FROM farm AS T1 JOIN cow AS T2 ON T1.farm_id = T2.farm_id WHERE T2.breed = 'Jersey' INTERSECT SELECT T1.farmer FROM farm AS T1 JOIN cow AS T2 ON T1.farm_id = T2.farm_id WHERE T2.breed = 'Holstein';

-- ? Show the farm ids whose deliveries have an average fat above 5.
-- ? Which farms send milk with over 5 percent fat on average? Give ids.
SELECT farm_id FROM delivery GROUP BY farm_id HAVING avg(fat) > 5;

-- ? How many cows are on farms in the Cheshire region?
-- ? What is the number of cows kept in Cheshire?
SELECT count(*) FROM cow AS T1 JOIN farm AS T2 ON T1.farm_id = T2.farm_id WHERE T2.region = 'Cheshire';

-- ? List the names of farms in Somerset with no more than 100 acres.
-- ? Which Somerset farms cover 100 acres at most?
SELECT name FROM farm WHERE region = 'Somerset' AND acres <= 100;

-- ? Give the names of cows of the same breed as Fern.
-- ? Which cows share Fern's breed?
SELECT name FROM cow WHERE breed = (SELECT breed FROM cow WHERE name = 'Fern');

-- ? Show the farm name, dairy name and litres of each delivery in April.
-- ? In April, which farm delivered to which dairy, and how much?
SELECT T2.name, T3.name, T1.litres FROM delivery AS T1 JOIN farm AS T2 ON T1.farm_id = T2.farm_id JOIN dairy AS T3 ON T1.dairy_id = T3.dairy_id WHERE T1.month = 'April';

-- ? What is the highest average yield of cows whose breed is not Holstein?
-- ? Holsteins excluded, what is the best average yield any cow has?
SELECT max(average_yield) FROM cow WHERE breed != 'Holstein';

-- ? For each dairy id, count the different farms that deliver to it.
-- ? Show every dairy id with its number of distinct suppliers.
SELECT dairy_id, count(DISTINCT farm_id) FROM delivery GROUP BY dairy_id;

-- ? List the ids of farms with a delivery in March but not in April.
-- ? Which farms sent milk in March and then none in April? I need their ids.
SELECT farm_id FROM delivery WHERE month = 'March' EXCEPT SELECT farm_id FROM delivery WHERE month = 'April';

-- ? Find the name of the farm with the delivery of highest fat.
-- ? Which farm sent in the creamiest milk?
SELECT T1.name FROM farm AS T1 JOIN delivery AS T2 ON T1.farm_id = T2.farm_id ORDER BY T2.fat DESC LIMIT 1;

-- ? Show breed, birth date and tag for all cows.
-- ? What kind is each cow, when was she born and what is her ear tag?
SELECT breed, birth_date, tag FROM cow;

-- ? What is the average acres of farms with no cows?
-- ? How large on average are the farms that keep no cattle?
SELECT avg(acres) FROM farm WHERE farm_id NOT IN (SELECT farm_id FROM cow);

-- ? Give the names of dairies with at least 3 deliveries.
-- ? Which dairies received milk three times or more?
SELECT T1.name FROM dairy AS T1 JOIN delivery AS T2 ON T1.dairy_id = T2.dairy_id GROUP BY T1.dairy_id HAVING count(*) >= 3;

-- ? List the farmers in descending order of acres.
-- ? Name the farmers, starting with the one who has most land.
SELECT farmer FROM farm ORDER BY acres DESC;

-- ? Count the cows with weight above 500 for each farm id.
-- ? How many cows heavier than 500 kg are there per farm id?
SELECT count(*), farm_id FROM cow WHERE weight > 500 GROUP BY farm_id;

-- ? Show the names of all farms and dairies in the region Somerset.
-- ? What farms or dairies are there in Somerset?
SELECT name FROM farm WHERE region = 'Somerset' UNION SELECT name FROM dairy WHERE region = 'Somerset';

-- ? Which dairies have a capacity greater than the average? Give name and region.
-- ? Name the bigger-than-average dairies and say where they are.
SELECT name, region FROM dairy WHERE capacity > (SELECT avg(capacity) FROM dairy);

-- ? For each farm region, give the total litres delivered.
-- ? Show the regions with how much milk their farms sent out.
SELECT T1.region, sum(T2.litres) FROM farm AS T1 JOIN delivery AS T2 ON T1.farm_id = T2.farm_id GROUP BY T1.region;

-- ? Find the names of dairies whose speciality is Butter or Yoghurt.
-- ? Who makes mainly butter or yoghurt?
SELECT name FROM dairy WHERE speciality = 'Butter' OR speciality = 'Yoghurt';
