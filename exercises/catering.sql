CREATE TABLE ref_occasion_types (occasion_type_code text PRIMARY KEY, occasion_type_description text, minimum_covers int);
CREATE TABLE clients (client_id int PRIMARY KEY, client_name text, contact_name text, phone_number text, town text);
CREATE TABLE functions (function_id int PRIMARY KEY, client_id int REFERENCES clients(client_id), occasion_type_code text REFERENCES ref_occasion_types(occasion_type_code), venue text, date_booked text, date_held text, covers int, total_quoted real);
CREATE TABLE dishes (dish_id int PRIMARY KEY, dish_name text, cuisine text, calories int, cost_per_portion real, vegan_yn text);
CREATE TABLE function_dishes (function_id int REFERENCES functions(function_id), dish_id int REFERENCES dishes(dish_id), portions int);
INSERT INTO ref_occasion_types VALUES ('WED','Wedding',50),('GAL','Gala',100),('WAK','Wake',15);
INSERT INTO clients VALUES (1,'Norvik Mills','Ana Pell','555-0141','Dunmoor'),(2,'Larch Trust','Ben Ostry','555-0178','Eastby'),(3,'Tolley Group','Cara Wynn',NULL,'Dunmoor');
INSERT INTO functions VALUES (1,1,'GAL','Corn Hall','2022-01-10','2022-05-14',180,9200),(2,2,'WED','Tithe Barn','2022-02-01','2022-08-20',90,6100),(3,1,'WAK','Corn Hall','2023-03-03','2023-03-10',30,800);
INSERT INTO dishes VALUES (1,'Lentil Dal','Indian',380,2.1,'Y'),(2,'Beef Daube','French',720,6.4,'N'),(3,'Lemon Tart','French',450,1.9,'N'),(4,'Green Curry','Thai',510,3.3,'Y');
INSERT INTO function_dishes VALUES (1,1,60),(1,2,120),(2,2,90),(3,3,30);

-- ? Which venue has the greatest number of functions?
-- ? Where do we cater most often?
SELECT venue FROM functions GROUP BY venue ORDER BY count(*) DESC LIMIT 1;

-- ? List the dish names served at functions of the client Norvik Mills.
-- ? What have we cooked for Norvik Mills?
SELECT T1.dish_name FROM dishes AS T1 JOIN function_dishes AS T2 ON T1.dish_id = T2.dish_id JOIN functions AS T3 ON T2.function_id = T3.function_id JOIN clients AS T4 ON T3.client_id = T4.client_id WHERE T4.client_name = 'Norvik Mills';

-- ? Give the name of the vegan dish with the lowest cost per portion.
-- ? Among vegan dishes, which is cheapest?
SELECT dish_name FROM dishes WHERE vegan_yn = 'Y' ORDER BY cost_per_portion LIMIT 1;

-- ? What is the minimum covers for the occasion type described as Gala?
-- ? How many diners does a gala need at the least?
SELECT minimum_covers FROM ref_occasion_types WHERE occasion_type_description = 'Gala';

-- ? What is the minimum number of covers among functions at the venue Corn Hall?
-- ? How many people did we feed at our smallest Corn Hall event?
SELECT min(covers) FROM functions WHERE venue = 'Corn Hall';

-- ? Show the names and phone numbers of clients without functions.
-- ? Which customers have never held an event, and on what number can I ring them?
SELECT client_name, phone_number FROM clients WHERE client_id NOT IN (SELECT client_id FROM functions);

-- ? Show each occasion type description with the average total quoted.
-- ? Describe each kind of occasion and say what we quote for it on average.
SELECT T1.occasion_type_description, avg(T2.total_quoted) FROM ref_occasion_types AS T1 JOIN functions AS T2 ON T1.occasion_type_code = T2.occasion_type_code GROUP BY T1.occasion_type_code;

-- ? Find cuisines with a dish under 500 calories and a dish over 700 calories.
-- ? Which styles of cooking include both something below 500 calories and something above 700?
SELECT cuisine FROM dishes WHERE calories < 500 INTERSECT SELECT cuisine FROM dishes WHERE calories > 700;

-- ? List town, contact name and client name for all clients.
-- ? Where is each customer located, who is our contact there, and what is the customer called?
SELECT town, contact_name, client_name FROM clients;

-- ? What is the sum of portions of the dish Beef Daube?
-- ? How many helpings of beef daube have gone out in all?
SELECT sum(T1.portions) FROM function_dishes AS T1 JOIN dishes AS T2 ON T1.dish_id = T2.dish_id WHERE T2.dish_name = 'Beef Daube';

-- ? Give the maximum and minimum calories for each cuisine.
-- ? What are the highest and lowest calorie counts, by style of cooking?
SELECT max(calories), min(calories), cuisine FROM dishes GROUP BY cuisine;

-- ? Return the venue and date held of functions whose total quoted exceeds the average.
-- ? Where and when did the events with an above-average quote take place?
SELECT venue, date_held FROM functions WHERE total_quoted > (SELECT avg(total_quoted) FROM functions);

-- ? What is the date booked of the function with the most covers?
-- ? When was the event with the most diners booked?
SELECT date_booked FROM functions ORDER BY covers DESC LIMIT 1;

-- ? Find the contact name of the client with the most functions.
-- ? Who is our contact at the customer that hires us most?
SELECT T1.contact_name FROM clients AS T1 JOIN functions AS T2 ON T1.client_id = T2.client_id GROUP BY T1.client_id ORDER BY count(*) DESC LIMIT 1;

-- ? List all dish names except those served at the venue Tithe Barn.
-- ? What has never been on the table at Tithe Barn?
SELECT dish_name FROM dishes EXCEPT SELECT T1.dish_name FROM dishes AS T1 JOIN function_dishes AS T2 ON T1.dish_id = T2.dish_id JOIN functions AS T3 ON T2.function_id = T3.function_id WHERE T3.venue = 'Tithe Barn';

-- ? Show client names whose phone number is null.
-- ? Which customers have no telephone on record?
SELECT client_name FROM clients WHERE phone_number IS NULL;

-- ? Which client ids have a summed total quoted of at least 7000?
-- ? Give the ids of customers whose quotes add up to 7000 or more.
SELECT client_id FROM functions GROUP BY client_id HAVING sum(total_quoted) >= 7000;

-- ? What are the venues of functions with the occasion description Wedding?
-- ? Where have we done weddings?
SELECT T1.venue FROM functions AS T1 JOIN ref_occasion_types AS T2 ON T1.occasion_type_code = T2.occasion_type_code WHERE T2.occasion_type_description = 'Wedding';

-- ? Count the dishes whose cuisine is not French.
-- ? How many non-French dishes can we make?
SELECT count(*) FROM dishes WHERE cuisine != 'French';

-- ? Give names of dishes with more calories than any one dish of Thai cuisine.
-- ? Which dishes are more calorific than the lightest Thai one?
SELECT dish_name FROM dishes WHERE calories > (SELECT min(calories) FROM dishes WHERE cuisine = 'Thai');

-- ? Show the id and name of dishes used in at least two functions.
-- ? Which dishes appeared at 2 or more events? Give id and name.
SELECT T1.dish_id, T1.dish_name FROM dishes AS T1 JOIN function_dishes AS T2 ON T1.dish_id = T2.dish_id GROUP BY T1.dish_id HAVING count(*) >= 2;

-- ? Find client names with functions at both Corn Hall and Tithe Barn.
-- ? Who has hired us for Corn Hall and for Tithe Barn too?
SELECT T1.client_name FROM clients AS T1 JOIN functions AS T2 ON T1.client_id = T2.client_id WHERE T2.venue = 'Corn Hall' INTERSECT SELECT T1.client_name FROM clients AS T1 JOIN functions AS T2 ON T1.client_id = T2.client_id WHERE T2.venue = 'Tithe Barn';

-- ? For each function id, how many dishes are there?
-- ? List the event ids with the number of dishes on each menu.
SELECT function_id, count(*) FROM function_dishes GROUP BY function_id;

-- ? What are the average covers of functions for clients in the town Dunmoor?
-- ? When the customer is from Dunmoor, how many people do we feed on average?
SELECT avg(T1.covers) FROM functions AS T1 JOIN clients AS T2 ON T1.client_id = T2.client_id WHERE T2.town = 'Dunmoor';

-- ? List the name and cuisine of the 3 dishes with the highest cost per portion.
-- ? What are the three priciest dishes, and what style of cooking is each?
SELECT dish_name, cuisine FROM dishes ORDER BY cost_per_portion DESC LIMIT 3;

-- ? How many functions have no vegan dish?
-- ? Count the events where nothing vegan was served.
SELECT count(*) FROM functions WHERE function_id NOT IN (SELECT T1.function_id FROM function_dishes AS T1 JOIN dishes AS T2 ON T1.dish_id = T2.dish_id WHERE T2.vegan_yn = 'Y');

-- ? Show client name, occasion description and date held for every function, ordered by date held.
-- ? Taking events in the order they happened, give the customer, the description of the occasion and the day it took place.
SELECT T1.client_name, T3.occasion_type_description, T2.date_held FROM clients AS T1 JOIN functions AS T2 ON T1.client_id = T2.client_id JOIN ref_occasion_types AS T3 ON T2.occasion_type_code = T3.occasion_type_code ORDER BY T2.date_held;

-- ? List the venues that have more than 1 function or a function with over 80 covers.
-- ? Where have we either worked more than once or fed over 80 people at one go?
SELECT venue FROM functions GROUP BY venue HAVING count(*) > 1 UNION SELECT venue FROM functions WHERE covers > 80;

-- ? Which cuisine has the largest total portions?
-- ? What style of cooking have we served the most helpings of?
SELECT T1.cuisine FROM dishes AS T1 JOIN function_dishes AS T2 ON T1.dish_id = T2.dish_id GROUP BY T1.cuisine ORDER BY sum(T2.portions) DESC LIMIT 1;

-- ? Show towns and their number of clients, in descending order of that number.
-- ? Rank the towns from most customers to fewest, giving town and count.
SELECT town, count(*) FROM clients GROUP BY town ORDER BY count(*) DESC;

-- ? Find the names of dishes of the same cuisine as Lemon Tart.
-- ? Which dishes share a cooking style with the lemon tart?
SELECT dish_name FROM dishes WHERE cuisine = (SELECT cuisine FROM dishes WHERE dish_name = 'Lemon Tart');

-- ? Give total quoted, covers and venue of each function.
-- ? For all events I want the quote, the head count and the place.
SELECT total_quoted, covers, venue FROM functions;
