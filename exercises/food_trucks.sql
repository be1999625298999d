CREATE TABLE TRUCK (TRUCK_ID int PRIMARY KEY, TRUCK_NAME text, CUISINE text, OWNER text, HYGIENE_SCORE int, FIRST_YEAR int);
CREATE TABLE SPOT (SPOT_ID int PRIMARY KEY, SPOT_NAME text, ZONE text, DAILY_RENT real, FOOTFALL int, HAS_POWER text);
CREATE TABLE MENU_ITEM (ITEM_ID int PRIMARY KEY, TRUCK_ID int REFERENCES TRUCK(TRUCK_ID), ITEM_NAME text, PRICE real, HEAT_LEVEL int, IS_VEGETARIAN text);
CREATE TABLE STOP (TRUCK_ID int REFERENCES TRUCK(TRUCK_ID), SPOT_ID int REFERENCES SPOT(SPOT_ID), DAY text, WEATHER text, MEALS_SOLD int, TAKINGS real);
INSERT INTO TRUCK VALUES (1,'Taco Comet','Mexican','Lupe Arden',5,2016),(2,'Seoul Wagon','Korean','Jae Morrin',4,2020),(3,'Burrito Barn','Mexican','Kit Sollow',3,2022);
INSERT INTO SPOT VALUES (1,'Clock Square','Central',90,12000,'T'),(2,'Ferry Steps','Riverside',55,4300,'F'),(3,'Gasworks Yard','Riverside',30,1500,'T');
INSERT INTO MENU_ITEM VALUES (1,1,'Bean Taco',4.5,2,'T'),(2,1,'Diablo Chicken',8,5,'F'),(3,2,'Kimchi Bowl',9.5,3,'T'),(4,3,'Chicken Wrap',7,1,'F');
INSERT INTO STOP VALUES (1,1,'Friday','sunny',210,1400),(1,2,'Sunday','rainy',60,390),(2,1,'Friday','rainy',130,1180);

-- ? Show each weather and the average meals sold.
-- ? For each kind of weather, how many meals does a stop shift on average?
SELECT WEATHER, avg(MEALS_SOLD) FROM STOP GROUP BY WEATHER;

-- ? What is the item name with the highest heat level?
-- ? Which dish is spiciest?
SELECT ITEM_NAME FROM MENU_ITEM ORDER BY HEAT_LEVEL DESC LIMIT 1;

-- ? List the truck names that have no vegetarian menu item.
-- ? Which vans have nothing for vegetarians?
SELECT TRUCK_NAME FROM TRUCK WHERE TRUCK_ID NOT IN (SELECT TRUCK_ID FROM MENU_ITEM WHERE IS_VEGETARIAN = 'T');

-- ? Give the owner of the truck with the menu item Kimchi Bowl.
-- ? Whose van sells the kimchi bowl?
SELECT T1.OWNER FROM TRUCK AS T1 JOIN MENU_ITEM AS T2 ON T1.TRUCK_ID = T2.TRUCK_ID WHERE T2.ITEM_NAME = 'Kimchi Bowl';

-- ? Find truck names with stops in both the Central zone and the Riverside zone.
-- ? Which vans trade in Central as well as Riverside?
SELECT T1.TRUCK_NAME FROM TRUCK AS T1 JOIN STOP AS T2 ON T1.TRUCK_ID = T2.TRUCK_ID JOIN SPOT AS T3 ON T2.SPOT_ID = T3.SPOT_ID WHERE T3.ZONE = 'Central' INTERSECT SELECT T1.TRUCK_NAME FROM TRUCK AS T1 JOIN STOP AS T2 ON T1.TRUCK_ID = T2.TRUCK_ID JOIN SPOT AS T3 ON T2.SPOT_ID = T3.SPOT_ID WHERE T3.ZONE = 'Riverside';

-- ? Show owner, cuisine and name of each truck.
-- ? Who runs each van, what food does it serve and what is it called?
SELECT OWNER, CUISINE, TRUCK_NAME FROM TRUCK;

-- ? Give the name and daily rent of spots that have power.
-- ? Where can I park with electricity, and what does it cost a day?
SELECT SPOT_NAME, DAILY_RENT FROM SPOT WHERE HAS_POWER = 'T';

-- ? What are the total takings of trucks with Mexican cuisine?
-- ? How much money did the Mexican vans make altogether?
SELECT sum(T1.TAKINGS) FROM STOP AS T1 JOIN TRUCK AS T2 ON T1.TRUCK_ID = T2.TRUCK_ID WHERE T2.CUISINE = 'Mexican';

-- ? Which day has the highest total takings?
-- ? On what day of the week is most money made overall?
SELECT DAY FROM STOP GROUP BY DAY ORDER BY sum(TAKINGS) DESC LIMIT 1;

-- ? List spot names whose footfall is below the average footfall.
-- ? Which locations get fewer passers-by than average?
SELECT SPOT_NAME FROM SPOT WHERE FOOTFALL < (SELECT avg(FOOTFALL) FROM SPOT);

-- ? Find the name and price of items with Chicken in the name.
-- ? What dishes mention chicken, and how much are they?
SELECT ITEM_NAME, PRICE FROM MENU_ITEM WHERE ITEM_NAME LIKE '%Chicken%';

-- ? Return the name and zone of the spot with the most stops.
-- ? Where do vans park most often, and in what part of town is that?
SELECT T1.SPOT_NAME, T1.ZONE FROM SPOT AS T1 JOIN STOP AS T2 ON T1.SPOT_ID = T2.SPOT_ID GROUP BY T1.SPOT_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Which truck ids have menu items but no stops?
-- ? Give the ids of vans that have a menu yet have never stopped anywhere.
SELECT TRUCK_ID FROM MENU_ITEM EXCEPT SELECT TRUCK_ID FROM STOP;

-- ? What is the sum of meals sold in rainy weather?
-- ? How many meals were sold when it was rainy?
SELECT sum(MEALS_SOLD) FROM STOP WHERE WEATHER = 'rainy';

-- ? Count the stops in rainy weather.
-- ? How many times did a van go out when it was rainy?
SELECT count(*) FROM STOP WHERE WEATHER = 'rainy';

-- ? Show each truck name with the minimum price of its menu items.
-- ? Name every van and the cost of its cheapest dish.
SELECT T1.TRUCK_NAME, min(T2.PRICE) FROM TRUCK AS T1 JOIN MENU_ITEM AS T2 ON T1.TRUCK_ID = T2.TRUCK_ID GROUP BY T1.TRUCK_ID;

-- ? Which trucks have the same cuisine as the truck owned by Lupe Arden?
-- ? Name the vans serving the kind of food that Lupe Arden's van does.
SELECT TRUCK_NAME FROM TRUCK WHERE CUISINE = (SELECT CUISINE FROM TRUCK WHERE OWNER = 'Lupe Arden');

-- ? List cuisines with an average hygiene score of at least 4.
-- ? For which kinds of food does cleanliness average 4 or better?
SELECT CUISINE FROM TRUCK GROUP BY CUISINE HAVING avg(HYGIENE_SCORE) >= 4;

-- ? Give the spot names where Taco Comet has a stop on Friday.
-- ? Where can I find Taco Comet on Fridays?
SELECT T1.SPOT_NAME FROM SPOT AS T1 JOIN STOP AS T2 ON T1.SPOT_ID = T2.SPOT_ID JOIN TRUCK AS T3 ON T2.TRUCK_ID = T3.TRUCK_ID WHERE T3.TRUCK_NAME = 'Taco Comet' AND T2.DAY = 'Friday';

-- ? Show the names of the two trucks with the latest first year.
-- ? Which 2 vans started trading most recently?
SELECT TRUCK_NAME FROM TRUCK ORDER BY FIRST_YEAR DESC LIMIT 2;

-- ? Find the maximum daily rent among spots with no stop.
-- ? Of the locations no van uses, how much does the dearest cost a day?
SELECT max(DAILY_RENT) FROM SPOT WHERE SPOT_ID NOT IN (SELECT SPOT_ID FROM STOP);

-- ? What are the distinct item names of trucks that stop at Ferry Steps?
-- ? What different dishes can be bought at Ferry Steps?
SELECT DISTINCT T1.ITEM_NAME FROM MENU_ITEM AS T1 JOIN STOP AS T2 ON T1.TRUCK_ID = T2.TRUCK_ID JOIN SPOT AS T3 ON T2.SPOT_ID = T3.SPOT_ID WHERE T3.SPOT_NAME = 'Ferry Steps';

-- ? Show the number of spots in each zone.
-- ? How many locations are there per part of town?
SELECT count(*), ZONE FROM SPOT GROUP BY ZONE;

-- ? List owners of trucks with a hygiene score under 4 or with an item of price over 9.
-- ? Who runs a van that either scores below 4 for cleanliness or charges more than 9 for a dish?
SELECT OWNER FROM TRUCK WHERE HYGIENE_SCORE < 4 UNION SELECT T1.OWNER FROM TRUCK AS T1 JOIN MENU_ITEM AS T2 ON T1.TRUCK_ID = T2.TRUCK_ID WHERE T2.PRICE > 9;

-- ? Give the truck name and owner where total meals sold exceed 200.
-- ? Which vans have served more than 200 meals in all, and who do they belong to?
SELECT T1.TRUCK_NAME, T1.OWNER FROM TRUCK AS T1 JOIN STOP AS T2 ON T1.TRUCK_ID = T2.TRUCK_ID GROUP BY T1.TRUCK_ID HAVING sum(T2.MEALS_SOLD) > 200;

-- ? What is the average price of items that are not vegetarian?
-- ? How much is a non-vegetarian dish on average?
SELECT avg(PRICE) FROM MENU_ITEM WHERE IS_VEGETARIAN = 'F';

-- ? Show truck name, spot name and takings for the stop with the most meals sold.
-- ? At the stop that served the most meals, which van was it, where was it parked and how much did it take?
SELECT T1.TRUCK_NAME, T3.SPOT_NAME, T2.TAKINGS FROM TRUCK AS T1 JOIN STOP AS T2 ON T1.TRUCK_ID = T2.TRUCK_ID JOIN SPOT AS T3 ON T2.SPOT_ID = T3.SPOT_ID ORDER BY T2.MEALS_SOLD DESC LIMIT 1;

-- ? List the items with a heat level higher than all vegetarian items.
-- ? What is hotter than every vegetarian dish?
SELECT ITEM_NAME FROM MENU_ITEM WHERE HEAT_LEVEL > (SELECT max(HEAT_LEVEL) FROM MENU_ITEM WHERE IS_VEGETARIAN = 'T');

-- ? For each truck id, count the menu items priced below 8.
-- ? By van id, how many dishes cost less than 8?
SELECT TRUCK_ID, count(*) FROM MENU_ITEM WHERE PRICE < 8 GROUP BY TRUCK_ID;

-- ? Give spot names with a stop on Friday but not on Sunday.
-- ? Which locations get a van on Fridays and none on Sundays?
SELECT T1.SPOT_NAME FROM SPOT AS T1 JOIN STOP AS T2 ON T1.SPOT_ID = T2.SPOT_ID WHERE T2.DAY = 'Friday' EXCEPT SELECT T1.SPOT_NAME FROM SPOT AS T1 JOIN STOP AS T2 ON T1.SPOT_ID = T2.SPOT_ID WHERE T2.DAY = 'Sunday';

-- ? How many menu items does Seoul Wagon have?
-- ? Seoul Wagon is selling how many dishes?
SELECT count(*) FROM MENU_ITEM AS T1 JOIN TRUCK AS T2 ON T1.TRUCK_ID = T2.TRUCK_ID WHERE T2.TRUCK_NAME = 'Seoul Wagon';

-- ? Footfall, zone and name for all spots.
-- ? Tell me how many people walk past each location, its part of town and its name.
SELECT FOOTFALL, ZONE, SPOT_NAME FROM SPOT;
