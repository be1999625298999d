CREATE TABLE pizzas (code text PRIMARY KEY, pizza text, crust text, diam_cm int, kcal int, price real, cost real, veg text);
CREATE TABLE toppings (id int PRIMARY KEY, topping text);
CREATE TABLE pizza_toppings (pizza text REFERENCES pizzas(code), topping int REFERENCES toppings(id), grams int);
CREATE TABLE riders (badge int PRIMARY KEY, name text, vehicle text, birth_date text);
CREATE TABLE zones (id int PRIMARY KEY, name text, fee real);
CREATE TABLE deliveries (id int PRIMARY KEY, pizza text REFERENCES pizzas(code), courier int REFERENCES riders(badge), destination int REFERENCES zones(id), mins int, tip real);
INSERT INTO pizzas VALUES ('P1','Inferno','thin',30,980,12,4,'no'),('P2','Garden','deep',35,870,11,3,'yes'),('P3','Smoky','stuffed',40,1400,16,6,'no');
INSERT INTO toppings VALUES (1,'olives'),(2,'salami'),(3,'onion');
INSERT INTO pizza_toppings VALUES ('P1',2,60),('P2',1,30),('P1',1,20);
INSERT INTO riders VALUES (7,'Milo Fenn','scooter','1999-04-02'),(8,'Asha Dorr','moped','2002-09-14');
INSERT INTO zones VALUES (1,'Dockside',2),(2,'Uphill',3.5);
INSERT INTO deliveries VALUES (1,'P1',7,1,24,2),(2,'P2',8,2,41,0),(3,'P1',7,2,33,4);

-- ? Show the name, price and diameter of the vegetarian pizzas.
-- ? Which pizzas are suitable for vegetarians? Tell me their names, what they sell for and how wide they are.
SELECT pizza, price, diam_cm FROM pizzas WHERE veg = 'yes';

-- ? What are the names of pizzas that have both olives and salami as toppings?
-- ? Which pizzas come with olives and also with salami?
SELECT T1.pizza FROM pizzas AS T1 JOIN pizza_toppings AS T2 ON T1.code = T2.pizza JOIN toppings AS T3 ON T2.topping = T3.id WHERE T3.topping = 'olives' INTERSECT SELECT T1.pizza FROM pizzas AS T1 JOIN pizza_toppings AS T2 ON T1.code = T2.pizza JOIN toppings AS T3 ON T2.topping = T3.id WHERE T3.topping = 'salami';

-- ? How many deliveries have the zone Dockside as destination?
-- ? Count the deliveries that went to "Dockside".
SELECT count(*) FROM deliveries AS T1 JOIN zones AS T2 ON T1.destination = T2.id WHERE T2.name = 'Dockside';

-- ? Which rider made the most deliveries? List the badge, name and vehicle.
-- ? Give the badge number, name and vehicle of the courier who delivered most often.
SELECT T1.badge, T1.name, T1.vehicle FROM riders AS T1 JOIN deliveries AS T2 ON T1.badge = T2.courier GROUP BY T1.badge ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names and prices of pizzas that were never delivered.
-- ? For the pizzas without any delivery, what are they called and what is their price?
SELECT pizza, price FROM pizzas WHERE code NOT IN (SELECT pizza FROM deliveries);

-- ? List the topping names of the pizza Inferno.
-- ? What toppings are put on the 'Inferno'?
SELECT T3.topping FROM pizzas AS T1 JOIN pizza_toppings AS T2 ON T1.code = T2.pizza JOIN toppings AS T3 ON T2.topping = T3.id WHERE T1.pizza = 'Inferno';

-- ? What is the average number of minutes of deliveries by riders whose vehicle is a scooter?
-- ? How long does a delivery by scooter take on average?
SELECT avg(T1.mins) FROM deliveries AS T1 JOIN riders AS T2 ON T1.courier = T2.badge WHERE T2.vehicle = 'scooter';

-- ? For each pizza show its name and the difference between price and cost.
-- ? List all pizza names with their price minus their cost.
SELECT pizza, price - cost FROM pizzas;

-- ? Show the names of the riders who never delivered to the Uphill zone.
-- ? Which couriers do not have any delivery going to Uphill?
SELECT name FROM riders EXCEPT SELECT T1.name FROM riders AS T1 JOIN deliveries AS T2 ON T1.badge = T2.courier JOIN zones AS T3 ON T2.destination = T3.id WHERE T3.name = 'Uphill';

-- ? Return the total tip and the rider name for each rider.
-- ? How much in tips did each courier get? Show the sum and then the name.
SELECT sum(T2.tip), T1.name FROM riders AS T1 JOIN deliveries AS T2 ON T1.badge = T2.courier GROUP BY T1.badge;

-- ? What are the codes of the pizzas with at least two toppings?
-- ? Find the code of every pizza that has 2 or more toppings on it.
SELECT pizza FROM pizza_toppings GROUP BY pizza HAVING count(*) >= 2;

-- ? What is the name and vehicle of the youngest rider?
-- ? Find the courier with the latest birth date, and give the name and what he rides.
SELECT name, vehicle FROM riders ORDER BY birth_date DESC LIMIT 1;

-- ? Give the pizza name, rider name and zone name of deliveries that took more than 30 minutes.
-- ? For deliveries slower than 30 minutes, what are the names of the pizza, the courier and the destination?
SELECT T2.pizza, T3.name, T4.name FROM deliveries AS T1 JOIN pizzas AS T2 ON T1.pizza = T2.code JOIN riders AS T3 ON T1.courier = T3.badge JOIN zones AS T4 ON T1.destination = T4.id WHERE T1.mins > 30;

-- ? Which pizzas have more calories than the average of the thin crust pizzas?
-- ? Find the names of pizzas whose kcal is above the mean kcal of those with a thin crust.
SELECT pizza FROM pizzas WHERE kcal > (SELECT avg(kcal) FROM pizzas WHERE crust = 'thin');

-- ? What is the name of the most expensive pizza that has the topping olives?
-- ? Among pizzas with olives on them, which has the highest price?
SELECT T1.pizza FROM pizzas AS T1 JOIN pizza_toppings AS T2 ON T1.code = T2.pizza JOIN toppings AS T3 ON T2.topping = T3.id WHERE T3.topping = 'olives' ORDER BY T1.price DESC LIMIT 1;

-- ? List the names and fees of zones where the average delivery takes over 35 minutes.
-- ? Which destinations have a mean delivery time above 35? Give the name and the charge.
SELECT T1.name, T1.fee FROM zones AS T1 JOIN deliveries AS T2 ON T1.id = T2.destination GROUP BY T1.id HAVING avg(T2.mins) > 35;

-- ? How many toppings are not used by any pizza?
-- ? Count the toppings which no pizza has.
SELECT count(*) FROM toppings WHERE id NOT IN (SELECT topping FROM pizza_toppings);

-- ? Find the distinct crusts of pizzas delivered by Milo Fenn.
-- ? What different kinds of crust has the rider "Milo Fenn" carried?
SELECT DISTINCT T1.crust FROM pizzas AS T1 JOIN deliveries AS T2 ON T1.code = T2.pizza JOIN riders AS T3 ON T2.courier = T3.badge WHERE T3.name = 'Milo Fenn';

-- ? Show the names of pizzas with a thin or deep crust and a price under 12.
-- ? Which pizzas sell for less than 12 and have either a thin or a deep base?
SELECT pizza FROM pizzas WHERE (crust = 'thin' OR crust = 'deep') AND price < 12;

-- ? What are the id and name of the topping used on the fewest pizzas?
-- ? Which topping appears least often on pizzas? Give its id and name.
SELECT T1.id, T1.topping FROM toppings AS T1 JOIN pizza_toppings AS T2 ON T1.id = T2.topping GROUP BY T1.id ORDER BY count(*) LIMIT 1;

-- ? How many vegetarian pizzas were delivered to Uphill?
-- ? Find the number of deliveries to the Uphill zone in which the pizza was vegetarian.
SELECT count(*) FROM deliveries AS T1 JOIN pizzas AS T2 ON T1.pizza = T2.code JOIN zones AS T3 ON T1.destination = T3.id WHERE T2.veg = 'yes' AND T3.name = 'Uphill';

-- ? Give the codes of the pizzas that have a stuffed crust or were delivered more than once.
-- ? Which pizzas are either stuffed or have more than 1 delivery? List their codes.
SELECT code FROM pizzas WHERE crust = 'stuffed' UNION SELECT pizza FROM deliveries GROUP BY pizza HAVING count(*) > 1;

-- ? For each zone, list the name, the shortest delivery time and the longest delivery time.
-- ? What are the zone names with the minimum and maximum minutes of their deliveries?
SELECT T1.name, min(T2.mins), max(T2.mins) FROM zones AS T1 JOIN deliveries AS T2 ON T1.id = T2.destination GROUP BY T1.id;

-- ? What is the name of the rider who made the fastest delivery?
-- ? Who carried the delivery with the fewest minutes?
SELECT T1.name FROM riders AS T1 JOIN deliveries AS T2 ON T1.badge = T2.courier ORDER BY T2.mins LIMIT 1;

-- ? Find the number of riders who have received more than 5 in tips in total.
-- ? How many couriers have tips that sum to over 5?
SELECT count(*) FROM (SELECT courier FROM deliveries GROUP BY courier HAVING sum(tip) > 5);

-- ? How many grams of salami are on the Inferno pizza?
-- ? Give the weight of the topping "salami" in the pizza named "Inferno".
SELECT T2.grams FROM pizzas AS T1 JOIN pizza_toppings AS T2 ON T1.code = T2.pizza JOIN toppings AS T3 ON T2.topping = T3.id WHERE T3.topping = 'salami' AND T1.pizza = 'Inferno';

-- ? List the names of the three most delivered pizzas and their numbers of deliveries.
-- ? What are the top 3 pizzas by delivery count? Show name and count.
SELECT T1.pizza, count(*) FROM pizzas AS T1 JOIN deliveries AS T2 ON T1.code = T2.pizza GROUP BY T1.code ORDER BY count(*) DESC LIMIT 3;

-- ? Show the delivery ids and tips for the riders whose vehicle is not a moped.
-- ? What are the id and gratuity of each delivery made with a vehicle other than moped?
SELECT T1.id, T1.tip FROM deliveries AS T1 JOIN riders AS T2 ON T1.courier = T2.badge WHERE T2.vehicle != 'moped';

-- ? What is the average calories of the pizzas that do not have the topping onion?
-- ? For pizzas with no onion on them, find the mean kcal.
SELECT avg(kcal) FROM pizzas WHERE code NOT IN (SELECT T1.pizza FROM pizza_toppings AS T1 JOIN toppings AS T2 ON T1.topping = T2.id WHERE T2.topping = 'onion');

-- ? Which zones had a delivery under 35 minutes and also a delivery over 40 minutes?
-- ? Name the destinations with both deliveries quicker than 35 minutes and deliveries slower than 40.
SELECT T1.name FROM zones AS T1 JOIN deliveries AS T2 ON T1.id = T2.destination WHERE T2.mins < 35 INTERSECT SELECT T1.name FROM zones AS T1 JOIN deliveries AS T2 ON T1.id = T2.destination WHERE T2.mins > 40;

-- ? What is the total price of all pizzas delivered by Asha Dorr?
-- ? Add up the prices of the pizzas that the courier Asha Dorr brought.
SELECT sum(T1.price) FROM pizzas AS T1 JOIN deliveries AS T2 ON T1.code = T2.pizza JOIN riders AS T3 ON T2.courier = T3.badge WHERE T3.name = 'Asha Dorr';

-- ? Which crust has the most deliveries with a tip above 1?
-- ? Considering only deliveries tipped more than 1, what is the most common crust?
SELECT T1.crust FROM pizzas AS T1 JOIN deliveries AS T2 ON T1.code = T2.pizza WHERE T2.tip > 1 GROUP BY T1.crust ORDER BY count(*) DESC LIMIT 1;
