CREATE TABLE laundry (id int PRIMARY KEY, name text, district text, ownername text, yearopened int);
CREATE TABLE machine (id int PRIMARY KEY, laundry int REFERENCES laundry(id), brand text, drumkg real, spinrpm int, outoforder int);
CREATE TABLE customer (id int PRIMARY KEY, name text, district text, birthdate text, cardbalance real);
CREATE TABLE wash (id int PRIMARY KEY, machineid int REFERENCES machine(id), customerid int REFERENCES customer(id), fabric text, temperature int, loadkg real, charge real);
INSERT INTO laundry VALUES (1,'Suds Corner','Northgate','Vera Maddox',1998),(2,'Spin Palace','Docklands','Omar Teague',2012),(3,'White Linen','Northgate','Vera Maddox',2019);
INSERT INTO machine VALUES (1,1,'Aquor',8,1200,0),(2,1,'Brisa',14,1400,1),(3,2,'Aquor',18,1000,0);
INSERT INTO customer VALUES (1,'Lil Harker','Northgate','1961-04-09',12.5),(2,'Sam Obuya','Docklands','1994-11-23',3),(3,'Rhea Colt','Hillside','2001-02-17',40);
INSERT INTO wash VALUES (1,1,1,'Wool',30,4,5),(2,3,1,'Cotton',60,15,11),(3,1,2,'Cotton',90,7,6.5);

-- ? Find the name of the customer with the earliest birth date.
-- ? Who is the oldest customer?
SELECT name FROM customer ORDER BY birthdate LIMIT 1;

-- ? List districts that have customers but no laundry.
-- ? In which neighbourhoods do customers live without there being a launderette?
SELECT district FROM customer EXCEPT SELECT district FROM laundry;

-- ? Show the names of laundries with a machine that is out of order.
-- ? Which launderettes have a broken washer?
SELECT T1.name FROM laundry AS T1 JOIN machine AS T2 ON T1.id = T2.laundry WHERE T2.outoforder = 1;

-- ? Show each owner name and the number of laundries.
-- ? Who are the proprietors and how many launderettes does each run?
SELECT ownername, count(*) FROM laundry GROUP BY ownername;

-- ? What is the owner name of Spin Palace?
-- ? Who does Spin Palace belong to?
SELECT ownername FROM laundry WHERE name = 'Spin Palace';

-- ? Give the total card balance of customers who have no wash.
-- ? How much credit is held altogether by people who have never washed anything?
SELECT sum(cardbalance) FROM customer WHERE id NOT IN (SELECT customerid FROM wash);

-- ? Return the district of customers who did a wash at temperature 90.
-- ? Where do the people who washed at 90 degrees live?
SELECT T1.district FROM customer AS T1 JOIN wash AS T2 ON T1.id = T2.customerid WHERE T2.temperature = 90;

-- ? Give the spin rpm, drum kg and brand of all machines.
-- ? How fast does each washer spin, how much does it hold and who makes it?
SELECT spinrpm, drumkg, brand FROM machine;

-- ? What is the name of the laundry with the highest total charge of washes?
-- ? Which launderette has taken the most money?
SELECT T1.name FROM laundry AS T1 JOIN machine AS T2 ON T1.id = T2.laundry JOIN wash AS T3 ON T2.id = T3.machineid GROUP BY T1.id ORDER BY sum(T3.charge) DESC LIMIT 1;

-- ? Which fabric has the fewest washes?
-- ? What material is laundered least often?
SELECT fabric FROM wash GROUP BY fabric ORDER BY count(*) LIMIT 1;

-- ? Show the fabric and charge of the wash with the largest load kg.
-- ? What was the heaviest load made of, and what did it cost?
SELECT fabric, charge FROM wash ORDER BY loadkg DESC LIMIT 1;

-- ? Find names of customers with washes of both Wool and Cotton fabric.
-- ? Who has laundered wool as well as cotton?
SELECT T1.name FROM customer AS T1 JOIN wash AS T2 ON T1.id = T2.customerid WHERE T2.fabric = 'Wool' INTERSECT SELECT T1.name FROM customer AS T1 JOIN wash AS T2 ON T1.id = T2.customerid WHERE T2.fabric = 'Cotton';

-- ? List the ids of machines whose spin rpm is above the average.
-- ? Which washers spin faster than average? Give their ids.
SELECT id FROM machine WHERE spinrpm > (SELECT avg(spinrpm) FROM machine);

-- ? Count the machines in laundries of the Northgate district.
-- ? How many washers are there in Northgate?
SELECT count(*) FROM machine AS T1 JOIN laundry AS T2 ON T1.laundry = T2.id WHERE T2.district = 'Northgate';

-- ? What is the average drum kg of machines of brand Aquor?
-- ? On average, how much does a washer made by Aquor hold?
SELECT avg(drumkg) FROM machine WHERE brand = 'Aquor';

-- ? Which fabrics have an average temperature above 40?
-- ? Name the materials that get washed hotter than 40 degrees on average.
SELECT fabric FROM wash GROUP BY fabric HAVING avg(temperature) > 40;

-- ? List the distinct names of laundries used by the customer Lil Harker.
-- ? At which different places has Lil Harker done her washing?
SELECT DISTINCT T1.name FROM laundry AS T1 JOIN machine AS T2 ON T1.id = T2.laundry JOIN wash AS T3 ON T2.id = T3.machineid JOIN customer AS T4 ON T3.customerid = T4.id WHERE T4.name = 'Lil Harker';

-- ? Show names of laundries that have no machine of brand Brisa.
-- ? Which launderettes lack a Brisa?
SELECT name FROM laundry WHERE id NOT IN (SELECT laundry FROM machine WHERE brand = 'Brisa');

-- ? Give names of customers whose district is Docklands or Hillside.
-- ? Who lives in either Docklands or Hillside?
SELECT name FROM customer WHERE district = 'Docklands' OR district = 'Hillside';

-- ? Show the number of washes for each machine brand.
-- ? How many loads have been run, per make of washer?
SELECT count(*), T2.brand FROM wash AS T1 JOIN machine AS T2 ON T1.machineid = T2.id GROUP BY T2.brand;

-- ? List every district that has a laundry or a customer.
-- ? Which neighbourhoods are home to either a launderette or a customer?
SELECT district FROM laundry UNION SELECT district FROM customer;

-- ? For each customer id, what is the total load kg?
-- ? Go by customer id and add up the weight of laundry each has brought.
SELECT customerid, sum(loadkg) FROM wash GROUP BY customerid;

-- ? List laundry names and districts by year opened, descending.
-- ? Starting with the newest, name the launderettes and say where they are.
SELECT name, district FROM laundry ORDER BY yearopened DESC;

-- ? Give the name and card balance of customers with exactly one wash.
-- ? Who has done just 1 load, and how much credit do they have left?
SELECT T1.name, T1.cardbalance FROM customer AS T1 JOIN wash AS T2 ON T1.id = T2.customerid GROUP BY T1.id HAVING count(*) = 1;

-- ? Which laundries have a year opened later than that of Suds Corner?
-- ? Name the places that are newer than Suds Corner.
SELECT name FROM laundry WHERE yearopened > (SELECT yearopened FROM laundry WHERE name = 'Suds Corner');

-- ? How many washes had a temperature of at most 60?
-- ? Count the loads run no hotter than 60 degrees.
SELECT count(*) FROM wash WHERE temperature <= 60;

-- ? Show the machine brand and laundry name for machines with drum kg over 10.
-- ? For washers holding more than 10 kilos, who made them and which launderette are they in?
SELECT T1.brand, T2.name FROM machine AS T1 JOIN laundry AS T2 ON T1.laundry = T2.id WHERE T1.drumkg > 10;

-- ? Count the districts that have both a laundry and a customer.
-- ? How many neighbourhoods have a launderette and also a customer living there?
SELECT count(*) FROM (SELECT district FROM laundry INTERSECT SELECT district FROM customer);

-- ? Among machines not out of order, show each brand and its maximum spin rpm.
-- ? Looking only at working washers, give each make and its fastest spin.
SELECT brand, max(spinrpm) FROM machine WHERE outoforder = 0 GROUP BY brand;

-- ? Find owner names with an Aquor machine but not a Brisa machine.
-- ? Which proprietors have an Aquor and no Brisa?
SELECT T1.ownername FROM laundry AS T1 JOIN machine AS T2 ON T1.id = T2.laundry WHERE T2.brand = 'Aquor' EXCEPT SELECT T1.ownername FROM laundry AS T1 JOIN machine AS T2 ON T1.id = T2.laundry WHERE T2.brand = 'Brisa';

-- ? What is the total charge of washes by Sam Obuya?
-- ? How much has Sam Obuya paid in all?
SELECT sum(T1.charge) FROM wash AS T1 JOIN customer AS T2 ON T1.customerid = T2.id WHERE T2.name = 'Sam Obuya';

-- ? Show card balance, name and birth date of customers.
-- ? For everybody, give the credit on their card, their name and when they were born.
SELECT cardbalance, name, birthdate FROM customer;
