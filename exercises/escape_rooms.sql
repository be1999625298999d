CREATE TABLE ref_theme_codes (theme_code text PRIMARY KEY, theme_description text);
CREATE TABLE rooms (room_id int PRIMARY KEY, room_name text, theme_code text REFERENCES ref_theme_codes(theme_code), difficulty_level int, time_limit_minutes int, maximum_group_size int, date_opened text);
CREATE TABLE puzzles (puzzle_id int PRIMARY KEY, room_id int REFERENCES rooms(room_id), puzzle_name text, puzzle_type text, reset_seconds int);
CREATE TABLE customers (customer_id int PRIMARY KEY, customer_name text, email_address text, phone_number text);
CREATE TABLE bookings (booking_id int PRIMARY KEY, room_id int REFERENCES rooms(room_id), booked_by int REFERENCES customers(customer_id), date_booked text, date_played text, group_size int, hints_used int, amount_paid real, escaped_yn text);
INSERT INTO ref_theme_codes VALUES ('HOR','Horror'),('SPY','Espionage'),('PIR','Pirates');
INSERT INTO rooms VALUES (1,'The Crypt','HOR',5,60,6,'2018-10-31'),(2,'Dead Drop','SPY',3,75,8,'2021-03-12'),(3,'Doll Attic','HOR',4,45,4,'2023-01-20');
INSERT INTO puzzles VALUES (1,1,'Bone Dial','Lock',40),(2,1,'Candle Order','Logic',120),(3,2,'Morse Lamp','Cipher',15),(4,2,'Briefcase','Lock',30);
INSERT INTO customers VALUES (1,'Greta Linz','greta@example.org','555-0131'),(2,'Omar Tace','omar@example.com','555-0177'),(3,'Pia Wendt','pia@example.org',NULL);
INSERT INTO bookings VALUES (1,1,1,'2023-04-01','2023-04-15',5,3,125,'N'),(2,2,1,'2023-05-02','2023-05-06',4,0,110,'Y'),(3,1,2,'2023-05-20','2023-06-30',2,6,60,'Y');

-- ? Find the names of rooms whose theme description is Horror.
-- ? Which are the horror rooms?
SELECT T1.room_name FROM rooms AS T1 JOIN ref_theme_codes AS T2 ON T1.theme_code = T2.theme_code WHERE T2.theme_description = 'Horror';

-- ? How many customers have made no bookings?
-- ? Count the clients who never reserved a room.
SELECT count(*) FROM customers WHERE customer_id NOT IN (SELECT booked_by FROM bookings);

-- ? What is the maximum group size of the room named Dead Drop?
-- ? How many people can Dead Drop take at most?
SELECT maximum_group_size FROM rooms WHERE room_name = 'Dead Drop';

-- ? What is the largest group size among bookings that escaped?
-- ? How big was the biggest party that got out?
SELECT max(group_size) FROM bookings WHERE escaped_yn = 'Y';

-- ? Show the puzzle types and the average reset seconds of each.
-- ? For each kind of puzzle, how long does it take on average to set up again?
SELECT puzzle_type, avg(reset_seconds) FROM puzzles GROUP BY puzzle_type;

-- ? Give the name and email address of the customer with the highest total amount paid.
-- ? Who has spent the most overall, and at what address can I email them?
SELECT T1.customer_name, T1.email_address FROM customers AS T1 JOIN bookings AS T2 ON T1.customer_id = T2.booked_by GROUP BY T1.customer_id ORDER BY sum(T2.amount_paid) DESC LIMIT 1;

-- ? List the names of rooms that have a Lock puzzle but no Cipher puzzle.
-- ? Which rooms contain a lock and yet no cipher?
SELECT T1.room_name FROM rooms AS T1 JOIN puzzles AS T2 ON T1.room_id = T2.room_id WHERE T2.puzzle_type = 'Lock' EXCEPT SELECT T1.room_name FROM rooms AS T1 JOIN puzzles AS T2 ON T1.room_id = T2.room_id WHERE T2.puzzle_type = 'Cipher';

-- ? Show the date played, date booked and id of all bookings.
-- ? For each reservation, when did the game take place, when was it reserved, and what is its id?
SELECT date_played, date_booked, booking_id FROM bookings;

-- ? Which room has the highest difficulty level? Give its name and time limit.
-- ? What's the hardest room, and how long do you get in it?
SELECT room_name, time_limit_minutes FROM rooms ORDER BY difficulty_level DESC LIMIT 1;

-- ? Return the names of customers with a booking of The Crypt that escaped.
-- ? Who managed to get out of The Crypt?
SELECT T1.customer_name FROM customers AS T1 JOIN bookings AS T2 ON T1.customer_id = T2.booked_by JOIN rooms AS T3 ON T2.room_id = T3.room_id WHERE T3.room_name = 'The Crypt' AND T2.escaped_yn = 'Y';

-- ? Which theme code has the most rooms?
-- ? Give the code of the most used theme.
SELECT theme_code FROM rooms GROUP BY theme_code ORDER BY count(*) DESC LIMIT 1;

-- ? List the ids of bookings with more hints used than the average.
-- ? Which reservations needed more clues than average? Show ids.
SELECT booking_id FROM bookings WHERE hints_used > (SELECT avg(hints_used) FROM bookings);

-- ? Show each room's name and the average hints used in its bookings.
-- ? Name every room with how many clues a party needs there on average.
SELECT T1.room_name, avg(T2.hints_used) FROM rooms AS T1 JOIN bookings AS T2 ON T1.room_id = T2.room_id GROUP BY T1.room_id;

-- ? Find the names of customers whose phone number is not null.
-- ? Which clients have left a number to call?
SELECT customer_name FROM customers WHERE phone_number IS NOT NULL;

-- ? Give the ids of rooms with both a booking that escaped and a booking that did not.
-- ? Which room ids have seen some parties get out and others fail?
SELECT room_id FROM bookings WHERE escaped_yn = 'Y' INTERSECT SELECT room_id FROM bookings WHERE escaped_yn = 'N';

-- ? Count the puzzles in rooms with the theme description Espionage.
-- ? How many brainteasers do the espionage rooms hold?
SELECT count(*) FROM puzzles AS T1 JOIN rooms AS T2 ON T1.room_id = T2.room_id JOIN ref_theme_codes AS T3 ON T2.theme_code = T3.theme_code WHERE T3.theme_description = 'Espionage';

-- ? For each room id, what is the total group size of the bookings?
-- ? List the room ids and how many people in all have played each.
SELECT room_id, sum(group_size) FROM bookings GROUP BY room_id;

-- ? List room names by date opened, with the earliest first.
-- ? Show the rooms from the longest-running to the newest.
SELECT room_name FROM rooms ORDER BY date_opened;

-- ? Show the descriptions of themes that no room has.
-- ? Describe any theme that is still unused.
SELECT theme_description FROM ref_theme_codes WHERE theme_code NOT IN (SELECT theme_code FROM rooms);

-- ? What is the name of the customer of the booking with the latest date played?
-- ? Who reserved the game that took place most recently?
SELECT T1.customer_name FROM customers AS T1 JOIN bookings AS T2 ON T1.customer_id = T2.booked_by ORDER BY T2.date_played DESC LIMIT 1;

-- ? Give the phone number, email address and name of each customer.
-- ? List every client's telephone, email and name.
SELECT phone_number, email_address, customer_name FROM customers;

-- ? Which group sizes have an average amount paid above 100?
-- ? Parties of what size spend more than 100 on average?
SELECT group_size FROM bookings GROUP BY group_size HAVING avg(amount_paid) > 100;

-- ? Find the total amount paid for bookings with 0 hints used.
-- ? How much money came from parties that asked for 0 clues?
SELECT sum(amount_paid) FROM bookings WHERE hints_used = 0;

-- ? List the name and type of the puzzles in the room The Crypt.
-- ? What do you have to solve in The Crypt, and what kind of puzzle is each?
SELECT T1.puzzle_name, T1.puzzle_type FROM puzzles AS T1 JOIN rooms AS T2 ON T1.room_id = T2.room_id WHERE T2.room_name = 'The Crypt';

-- ? Show names of rooms with a time limit longer than that of Doll Attic.
-- ? In which rooms do you get more time than in Doll Attic?
SELECT room_name FROM rooms WHERE time_limit_minutes > (SELECT time_limit_minutes FROM rooms WHERE room_name = 'Doll Attic');

-- ? Give the names of rooms that have a difficulty level of 5 or more than 1 booking.
-- ? Which rooms either are rated 5 for hardness or were reserved more than one time?
SELECT room_name FROM rooms WHERE difficulty_level = 5 UNION SELECT T1.room_name FROM rooms AS T1 JOIN bookings AS T2 ON T1.room_id = T2.room_id GROUP BY T1.room_id HAVING count(*) > 1;

-- ? Show the id, name and number of bookings of customers with at least 2 bookings.
-- ? For clients who reserved two or more times, list id, name and how many times.
SELECT T1.customer_id, T1.customer_name, count(*) FROM customers AS T1 JOIN bookings AS T2 ON T1.customer_id = T2.booked_by GROUP BY T1.customer_id HAVING count(*) >= 2;

-- ? How many rooms have a time limit of no more than 60 minutes or a difficulty level below 4?
-- ? Count the rooms that last 60 minutes at most or are easier than level 4.
SELECT count(*) FROM rooms WHERE time_limit_minutes <= 60 OR difficulty_level < 4;

-- ? What is the average difficulty level of rooms with no booking that escaped?
-- ? On average, how hard are the rooms nobody has got out of?
SELECT avg(difficulty_level) FROM rooms WHERE room_id NOT IN (SELECT room_id FROM bookings WHERE escaped_yn = 'Y');

-- ? Show the number of bookings that did not escape for each room id.
-- ? How many parties failed to get out, per room id?
SELECT count(*), room_id FROM bookings WHERE escaped_yn = 'N' GROUP BY room_id;

-- ? Find the distinct theme descriptions of rooms booked by Greta Linz.
-- ? Describe the different themes Greta Linz has tried.
SELECT DISTINCT T1.theme_description FROM ref_theme_codes AS T1 JOIN rooms AS T2 ON T1.theme_code = T2.theme_code JOIN bookings AS T3 ON T2.room_id = T3.room_id JOIN customers AS T4 ON T3.booked_by = T4.customer_id WHERE T4.customer_name = 'Greta Linz';

-- ? List the ids of rooms without puzzles.
-- ? Which rooms have nothing to solve yet? Give the ids.
SELECT room_id FROM rooms EXCEPT SELECT room_id FROM puzzles;
