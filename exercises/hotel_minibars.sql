CREATE TABLE room (room_no int PRIMARY KEY, wing text, floor int, nightly_rate real, sea_view text);
CREATE TABLE attendant (id int PRIMARY KEY, name text, shift text, hire_yr text);
CREATE TABLE item (item_id int PRIMARY KEY, name text, kind text, cost_amt real, sell_amt real, vol_ml int, kcal int);
CREATE TABLE refill (refill_id int PRIMARY KEY, room int REFERENCES room(room_no), item_id int REFERENCES item(item_id), filled_by int REFERENCES attendant(id), checked_by int REFERENCES attendant(id), qty int, refill_dt text, disputed text);
INSERT INTO room VALUES (101,'Garden',1,140,'N'),(204,'Old Tower',2,210,'Y'),(305,'Garden',3,185,'Y');
INSERT INTO attendant VALUES (1,'Mila Roth','Morning','2016'),(2,'Jon Abara','Night','2021'),(3,'Su Lin','Morning','2019');
INSERT INTO item VALUES (1,'Tonic Water','Mixer',0.6,4,200,70),(2,'Dry Gin','Spirit',2.1,9,50,110),(3,'Pear Nectar','Juice',0.9,5,250,130);
INSERT INTO refill VALUES (1,101,1,1,2,2,'2024-03-01','N'),(2,204,2,2,3,4,'2024-03-04','Y'),(3,204,1,1,3,1,'2024-04-09','N');

-- ? Give the names of the attendants who filled a refill for room 204, without repeats.
-- ? Which different people restocked room 204?
SELECT DISTINCT T1.name FROM attendant AS T1 JOIN refill AS T2 ON T1.id = T2.filled_by WHERE T2.room = 204;

-- ? Give the names of the attendants who checked a refill for room 204, without repeats.
-- ? Which different people verified the restocking of room 204?
SELECT DISTINCT T1.name FROM attendant AS T1 JOIN refill AS T2 ON T1.id = T2.checked_by WHERE T2.room = 204;

-- ? What is the selling amount of Dry Gin?
-- ? how much does a guest pay for Dry Gin
SELECT sell_amt FROM item WHERE name = 'Dry Gin';

-- ? What is the cost amount of Dry Gin?
-- ? how much does the hotel pay its supplier for Dry Gin
SELECT cost_amt FROM item WHERE name = 'Dry Gin';

-- ? How many refills did room 204 have?
-- ? Count the times room 204 was restocked.
SELECT count(*) FROM refill WHERE room = 204;

-- ? What total quantity was refilled in room 204?
-- ? How many units in all were put into room 204?
SELECT sum(qty) FROM refill WHERE room = 204;

-- ? Name the item with the most refills.
-- ? Which drink gets restocked most often?
SELECT T1.name FROM item AS T1 JOIN refill AS T2 ON T1.item_id = T2.item_id GROUP BY T1.item_id ORDER BY count(*) DESC LIMIT 1;

-- ? Name the item with the largest total refill quantity.
-- ? Of which drink have we restocked the most units overall?
SELECT T1.name FROM item AS T1 JOIN refill AS T2 ON T1.item_id = T2.item_id GROUP BY T1.item_id ORDER BY sum(T2.qty) DESC LIMIT 1;

-- ? What is the highest kcal of any item?
-- ? How many calories are in the most fattening drink?
SELECT max(kcal) FROM item;

-- ? What is the name of the item with the highest kcal?
-- ? Which drink is the most fattening?
SELECT name FROM item ORDER BY kcal DESC LIMIT 1;

-- ? List room numbers by nightly rate, descending.
-- ? Show the room numbers from the dearest to the cheapest.
SELECT room_no FROM room ORDER BY nightly_rate DESC;

-- ? List room numbers by floor, descending.
-- ? Show the room numbers from the top of the building to the bottom.
SELECT room_no FROM room ORDER BY floor DESC;

-- ? Which room numbers have no refill of item 1?
-- ? Find rooms that never got item 1 restocked.
SELECT room_no FROM room EXCEPT SELECT room FROM refill WHERE item_id = 1;

-- ? Which distinct room numbers have a refill of an item other than item 1?
-- ? Find the different rooms that were restocked with something that isn't item 1.
SELECT DISTINCT room FROM refill WHERE item_id != 1;

-- ? Which rooms had refills of both a Mixer and a Spirit?
-- ? Numbers of the rooms restocked with a Mixer and also with a Spirit, please.
SELECT T1.room FROM refill AS T1 JOIN item AS T2 ON T1.item_id = T2.item_id WHERE T2.kind = 'Mixer' INTERSECT SELECT T1.room FROM refill AS T1 JOIN item AS T2 ON T1.item_id = T2.item_id WHERE T2.kind = 'Spirit';

-- ? Which distinct rooms had refills of either a Mixer or a Spirit?
-- ? Numbers of the different rooms restocked with a Mixer or with a Spirit, please.
SELECT DISTINCT T1.room FROM refill AS T1 JOIN item AS T2 ON T1.item_id = T2.item_id WHERE T2.kind = 'Mixer' OR T2.kind = 'Spirit';

-- ? Which rooms have more than 2 disputed refills?
-- ? Find rooms where the restocking was contested over 2 times.
SELECT room FROM refill WHERE disputed = 'Y' GROUP BY room HAVING count(*) > 2;

-- ? Which distinct rooms have a disputed refill with quantity more than 2?
-- ? Find the different rooms where a single restocking of over 2 units was contested.
SELECT DISTINCT room FROM refill WHERE disputed = 'Y' AND qty > 2;

-- ? For every refill show the date and quantity. Also give its item's name and its room's wing.
-- ? For each restocking, tell me when it was, how many units, what drink, and in which part of the hotel.
SELECT T1.refill_dt, T1.qty, T2.name, T3.wing FROM refill AS T1 JOIN item AS T2 ON T1.item_id = T2.item_id JOIN room AS T3 ON T1.room = T3.room_no;

-- ? For every refill show the date and quantity. Also give its item's id and its room's number.
-- ? For each restocking, tell me when it was, how many units, the id of the drink, and in which room.
SELECT refill_dt, qty, item_id, room FROM refill;

-- ? Names of Morning shift attendants with a hire year before 2019?
-- ? Who works in the Morning and joined earlier than 2019?
SELECT name FROM attendant WHERE shift = 'Morning' AND hire_yr < 2019;

-- ? Names of Morning shift attendants with a hire year not before 2019?
-- ? Who works in the Morning and joined in 2019 or later?
SELECT name FROM attendant WHERE shift = 'Morning' AND hire_yr >= 2019;

-- ? How many rooms are in the wing of the room with the highest nightly rate?
-- ? Take the priciest room. How many rooms does its part of the hotel have?
SELECT count(*) FROM room WHERE wing = (SELECT wing FROM room ORDER BY nightly_rate DESC LIMIT 1);

-- ? Which wing has the most rooms?
-- ? In what part of the hotel are most of the rooms?
SELECT wing FROM room GROUP BY wing ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average nightly rate of rooms with no refills?
-- ? On average, what does a night cost where the minibar never needed restocking?
SELECT avg(nightly_rate) FROM room WHERE room_no NOT IN (SELECT room FROM refill);

-- ? What is the average nightly rate of rooms with some refill?
-- ? On average, what does a night cost where the minibar was restocked at least once?
SELECT avg(nightly_rate) FROM room WHERE room_no IN (SELECT room FROM refill);

-- ? item names and volumes
-- ? What drinks do we put in the rooms and how big is each bottle?
SELECT name, vol_ml FROM item;

-- ? How many rooms have a sea view?
-- ? count rooms that look out on the ocean
SELECT count(*) FROM room WHERE sea_view = 'Y';

-- ? What's the hire year of Su Lin?
-- ? When did Su Lin start with us?
SELECT hire_yr FROM attendant WHERE name = 'Su Lin';

-- ? How many distinct kinds of item are there?
-- ? Guests can choose among how many diferent sorts of drink?
SELECT count(DISTINCT kind) FROM item;

-- ? Show each shift with its number of attendants.
-- ? staff headcount per shift, shift first
SELECT shift, count(*) FROM attendant GROUP BY shift;

-- ? Give the minimum and maximum selling amounts and the average cost amount of items.
-- ? What are the lowest and highest prices guests are charged for a drink? And the mean price we buy at?
SELECT min(sell_amt), max(sell_amt), avg(cost_amt) FROM item;

-- ? Names of items with a volume of no more than 200.
-- ? Which drinks do not exceed 200 millilitres?
SELECT name FROM item WHERE vol_ml <= 200;
