CREATE TABLE site (site_no int PRIMARY KEY, site_name text, type text, daily_traffic int);
CREATE TABLE machine (serial text PRIMARY KEY, model text, type text, installed int, takes_cards text, placed_at int);
CREATE TABLE snack (snack_no int PRIMARY KEY, snack_name text, brand text, price real, sugar_g int);
CREATE TABLE slot (serial text, snack_no int, capacity int, qty_left int);
CREATE TABLE fault (fault_no int PRIMARY KEY, serial text, problem text, hours_down real, repair_cost real);
INSERT INTO site VALUES (1,'Mercer Clinic','Hospital',2200),(2,'Ironworks Gym','Leisure',450),(3,'Tower Nine','Office',1300),(4,'Lido Park','Leisure',800);
INSERT INTO machine VALUES ('V10','Frostline','Chilled',2016,'N',1),('V11','Spiralex','Ambient',2021,'Y',1),('V12','Frostline','Chilled',2019,'Y',2),('V13','Brewmate','Hot',2023,'Y',3);
INSERT INTO snack VALUES (1,'Lime Fizz','Zesto',1.8,31),(2,'Oat Bar','Hearth',1.2,12),(3,'Salted Crisps','Hearth',1,1),(4,'Berry Fizz','Zesto',1.9,34);
INSERT INTO slot VALUES ('V10',1,20,0),('V11',2,15,9),('V11',3,12,3),('V12',1,20,14),('V12',2,10,2);
INSERT INTO fault VALUES (1,'V10','Coin Jam',5,40),(2,'V10','Leak',30,210),(3,'V12','Coin Jam',2,35);

-- ? List the models of machines placed at the site named Mercer Clinic.
-- ? What makes of machine stand in Mercer Clinic?
SELECT T1.model FROM machine AS T1 JOIN site AS T2 ON T1.placed_at = T2.site_no WHERE T2.site_name = 'Mercer Clinic';

-- ? Which snack has the most grams of sugar?
-- ? Name the sweetest thing we sell.
SELECT snack_name FROM snack ORDER BY sugar_g DESC LIMIT 1;

-- ? What is the most common problem in faults?
-- ? What goes wrong most often?
SELECT problem FROM fault GROUP BY problem ORDER BY count(*) DESC LIMIT 1;

-- ? Show the serials of machines with no faults.
-- ? Which units have never broken down? Give serial numbers.
SELECT serial FROM machine EXCEPT SELECT serial FROM fault;

-- ? Find the sites where no machine is placed.
-- ? Which locations are still without a vending unit?
SELECT site_name FROM site WHERE site_no NOT IN (SELECT placed_at FROM machine);

-- ? Count the machines of type Chilled that take cards.
-- ? How many chilled units let you pay by card?
SELECT count(*) FROM machine WHERE type = 'Chilled' AND takes_cards = 'Y';

-- ? Count the machines at sites of type Hospital.
-- ? How many units are in hospitals?
SELECT count(*) FROM machine AS T1 JOIN site AS T2 ON T1.placed_at = T2.site_no WHERE T2.type = 'Hospital';

-- ? For each serial, show the total capacity and the total quantity left in its slots.
-- ? By serial number, how many items can a unit hold in all, and how many remain?
SELECT serial, sum(capacity), sum(qty_left) FROM slot GROUP BY serial;

-- ? Give the price, brand and name of each snack.
-- ? List what every item costs, who makes it and what it's called.
SELECT price, brand, snack_name FROM snack;

-- ? Find the names of sites with a machine that has a slot for the snack Oat Bar.
-- ? At which locations is the Oat Bar sold?
SELECT T1.site_name FROM site AS T1 JOIN machine AS T2 ON T1.site_no = T2.placed_at JOIN slot AS T3 ON T2.serial = T3.serial JOIN snack AS T4 ON T3.snack_no = T4.snack_no WHERE T4.snack_name = 'Oat Bar';

-- ? Show the sites whose daily traffic is higher than that of Tower Nine.
-- ? Which locations are busier than Tower Nine?
SELECT site_name FROM site WHERE daily_traffic > (SELECT daily_traffic FROM site WHERE site_name = 'Tower Nine');

-- ? Which serials have both a Coin Jam fault and a Leak fault?
-- ? Give the serial numbers of units that have suffered a coin jam as well as a leak.
SELECT serial FROM fault WHERE problem = 'Coin Jam' INTERSECT SELECT serial FROM fault WHERE problem = 'Leak';

-- ? Return the serial and model of the machine with the earliest installed year.
-- ? Which unit has been in place longest? Show its serial number and model.
SELECT serial, model FROM machine ORDER BY installed LIMIT 1;

-- ? Give the total repair cost of faults for each machine model.
-- ? How much have we spent on fixing breakdowns, per model?
SELECT sum(T1.repair_cost), T2.model FROM fault AS T1 JOIN machine AS T2 ON T1.serial = T2.serial GROUP BY T2.model;

-- ? List the brands whose average sugar is below 15 grams.
-- ? Which makers' items contain under 15 g of sugar on average?
SELECT brand FROM snack GROUP BY brand HAVING avg(sugar_g) < 15;

-- ? Show the snack names and machine serials for slots with a quantity left of 0.
-- ? Which items are down to 0, and in which serial number?
SELECT T1.snack_name, T2.serial FROM snack AS T1 JOIN slot AS T2 ON T1.snack_no = T2.snack_no WHERE T2.qty_left = 0;

-- ? What are the average hours down and the total repair cost of faults?
-- ? How long does a breakdown last on average, and what have they all cost to fix?
SELECT avg(hours_down), sum(repair_cost) FROM fault;

-- ? What is the average price of snacks that are in no slot?
-- ? For items that no unit stocks, what's the mean cost?
SELECT avg(price) FROM snack WHERE snack_no NOT IN (SELECT snack_no FROM slot);

-- ? Give the name and type of the site with the most machines.
-- ? Which location has the most units, and what sort of place is it?
SELECT T1.site_name, T1.type FROM site AS T1 JOIN machine AS T2 ON T1.site_no = T2.placed_at GROUP BY T1.site_no ORDER BY count(*) DESC LIMIT 1;

-- ? List the sites with a Chilled type machine but no Ambient type machine.
-- ? Which locations have a chilled unit and lack an ambient one?
SELECT T1.site_name FROM site AS T1 JOIN machine AS T2 ON T1.site_no = T2.placed_at WHERE T2.type = 'Chilled' EXCEPT SELECT T1.site_name FROM site AS T1 JOIN machine AS T2 ON T1.site_no = T2.placed_at WHERE T2.type = 'Ambient';

-- ? Show the names of snacks of the brand Zesto, in ascending order of price.
-- ? What does Zesto make? Begin with the cheapest.
SELECT snack_name FROM snack WHERE brand = 'Zesto' ORDER BY price;

-- ? Among machines installed in 2019 or later, show each type and its count.
-- ? For every kind of unit, how many were put in from 2019 onwards?
SELECT type, count(*) FROM machine WHERE installed >= 2019 GROUP BY type;

-- ? Find the problems of faults with hours down above the average.
-- ? What went wrong in the breakdowns that lasted longer than average?
SELECT problem FROM fault WHERE hours_down > (SELECT avg(hours_down) FROM fault);

-- ? What is the name of the site of the machine with the fault that has the highest repair cost?
-- ? At which location did the most expensive breakdown happen?
SELECT T1.site_name FROM site AS T1 JOIN machine AS T2 ON T1.site_no = T2.placed_at JOIN fault AS T3 ON T2.serial = T3.serial ORDER BY T3.repair_cost DESC LIMIT 1;

-- ? List the daily traffic, type and name of all sites.
-- ? How many people pass each location a day, what kind of place is it, and what's its name?
SELECT daily_traffic, type, site_name FROM site;

-- ? Which snacks are in 2 or more slots? Show name and brand.
-- ? Give the name and maker of items that fill at least two slots.
SELECT T1.snack_name, T1.brand FROM snack AS T1 JOIN slot AS T2 ON T1.snack_no = T2.snack_no GROUP BY T1.snack_no HAVING count(*) >= 2;

-- ? Count the distinct models of machines.
-- ? How many different models is in use?
SELECT count(DISTINCT model) FROM machine;

-- ? Give the serials of machines that do not take cards or have a slot with a quantity left under 3.
-- ? Which units are cash only, or have fewer than 3 of something remaining? List serial numbers.
SELECT serial FROM machine WHERE takes_cards = 'N' UNION SELECT serial FROM slot WHERE qty_left < 3;

-- ? Show the serials whose faults add up to more than 24 hours down.
-- ? Which serial numbers have been out of action for over 24 hours in total?
SELECT serial FROM fault GROUP BY serial HAVING sum(hours_down) > 24;

-- ? Find the total quantity left of snacks of the brand Hearth.
-- ? How many Hearth items remain in the machines?
SELECT sum(T1.qty_left) FROM slot AS T1 JOIN snack AS T2 ON T1.snack_no = T2.snack_no WHERE T2.brand = 'Hearth';

-- ? Show the serial and installed year of machines that have no fault with the problem Leak.
-- ? For units that never had a leak, give the serial number and when they were put in.
SELECT serial, installed FROM machine WHERE serial NOT IN (SELECT serial FROM fault WHERE problem = 'Leak');

-- ? Which sites of type Leisure have daily traffic between 500 and 1000?
-- ? Name leisure locations that see 500 to 1000 people a day.
SELECT site_name FROM site WHERE type = 'Leisure' AND daily_traffic BETWEEN 500 AND 1000;
