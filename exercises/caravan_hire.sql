CREATE TABLE Ref_Booking_Status (status_code text PRIMARY KEY, status_description text);
CREATE TABLE Caravans (caravan_id int PRIMARY KEY, caravan_name text, berths int, length_m real, weekly_rate int, has_shower int, year_made int);
CREATE TABLE Customers (customer_id int PRIMARY KEY, first_name text, last_name text, email_address text, county text);
CREATE TABLE Bookings (booking_id int PRIMARY KEY, customer_id int REFERENCES Customers(customer_id), caravan_id int REFERENCES Caravans(caravan_id), status_code text REFERENCES Ref_Booking_Status(status_code), date_from text, date_to text, total_amount int, deposit_amount int);
CREATE TABLE Extras (extra_code text PRIMARY KEY, extra_name text, extra_charge int);
CREATE TABLE Booking_Extras (booking_id int REFERENCES Bookings(booking_id), extra_code text REFERENCES Extras(extra_code), quantity int);
INSERT INTO Ref_Booking_Status VALUES ('CF','Confirmed'),('CX','Cancelled'),('PV','Provisional');
INSERT INTO Caravans VALUES (1,'Wanderer',4,6.2,390,1,2018),(2,'Acorn',2,4.1,240,0,2011),(3,'Homestead',6,7.9,560,1,2022);
INSERT INTO Customers VALUES (1,'Maud','Pellow','maud@example.org','Wexshire'),(2,'Ivo','Tarn','ivo@example.org','Lothmark');
INSERT INTO Bookings VALUES (1,1,1,'CF','2023-06-03','2023-06-17',780,150),(2,2,2,'CX','2023-07-01','2023-07-08',240,50),(3,1,3,'PV','2023-08-12','2023-08-19',560,100);
INSERT INTO Extras VALUES ('AW','Awning',35),('BB','Barbecue',15),('HT','Heater',20);
INSERT INTO Booking_Extras VALUES (1,'AW',1),(1,'HT',2),(3,'BB',1);

-- ? What are the email addresses of customers with a booking whose status description is Cancelled?
-- ? Give me the emails of the people who have a cancelled reservation.
SELECT T1.email_address FROM Customers AS T1 JOIN Bookings AS T2 ON T1.customer_id = T2.customer_id JOIN Ref_Booking_Status AS T3 ON T2.status_code = T3.status_code WHERE T3.status_description = 'Cancelled';

-- ? For each status code, show the number of bookings and the sum of deposit amounts.
-- ? List the status codes, how many reservations have each, and their combined deposits.
SELECT status_code, count(*), sum(deposit_amount) FROM Bookings GROUP BY status_code;

-- ? Which booking has the most extras listed? Give its id and date from.
-- ? Find the id and start date of the reservation with the greatest number of add-on entries.
SELECT T1.booking_id, T1.date_from FROM Bookings AS T1 JOIN Booking_Extras AS T2 ON T1.booking_id = T2.booking_id GROUP BY T1.booking_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which extra has the highest total quantity booked?
-- ? Name the add-on of which the most units were ordered in all.
SELECT T1.extra_name FROM Extras AS T1 JOIN Booking_Extras AS T2 ON T1.extra_code = T2.extra_code GROUP BY T1.extra_code ORDER BY sum(T2.quantity) DESC LIMIT 1;

-- ? Show the names and weekly rates of caravans that have a shower and at least 4 berths.
-- ? Which caravans with a shower sleep four or more, and what do they cost a week?
SELECT caravan_name, weekly_rate FROM Caravans WHERE has_shower = 1 AND berths >= 4;

-- ? List the extra names booked by the customer with last name Pellow.
-- ? What add-ons did the person surnamed "Pellow" order?
SELECT T1.extra_name FROM Extras AS T1 JOIN Booking_Extras AS T2 ON T1.extra_code = T2.extra_code JOIN Bookings AS T3 ON T2.booking_id = T3.booking_id JOIN Customers AS T4 ON T3.customer_id = T4.customer_id WHERE T4.last_name = 'Pellow';

-- ? How many bookings do not have any extras?
-- ? Count the reservations that were made without an add-on.
SELECT count(*) FROM Bookings WHERE booking_id NOT IN (SELECT booking_id FROM Booking_Extras);

-- ? Find the ids of bookings that include both the Awning and the Heater.
-- ? Which reservations come with an awning and with a heater too? Just give the ids.
SELECT T1.booking_id FROM Booking_Extras AS T1 JOIN Extras AS T2 ON T1.extra_code = T2.extra_code WHERE T2.extra_name = 'Awning' INTERSECT SELECT T1.booking_id FROM Booking_Extras AS T1 JOIN Extras AS T2 ON T1.extra_code = T2.extra_code WHERE T2.extra_name = 'Heater';

-- ? Give the first name, last name and county of the customer with the earliest date from.
-- ? Whose hire started first? Show the first and last name and the county they live in.
SELECT T1.first_name, T1.last_name, T1.county FROM Customers AS T1 JOIN Bookings AS T2 ON T1.customer_id = T2.customer_id ORDER BY T2.date_from LIMIT 1;

-- ? What are the date from and date to of the bookings for the caravan 'Wanderer'?
-- ? When does each hire of Wanderer begin and end?
SELECT T1.date_from, T1.date_to FROM Bookings AS T1 JOIN Caravans AS T2 ON T1.caravan_id = T2.caravan_id WHERE T2.caravan_name = 'Wanderer';

-- ? Show the customer's last name and the total amount minus the deposit amount for each booking.
-- ? For all reservations, give the hirer's surname and what remains of the total after the deposit.
SELECT T1.last_name, T2.total_amount - T2.deposit_amount FROM Customers AS T1 JOIN Bookings AS T2 ON T1.customer_id = T2.customer_id;

-- ? Which caravans were never booked by a customer from Wexshire?
-- ? Find the names of caravans that nobody living in Wexshire has hired.
SELECT caravan_name FROM Caravans WHERE caravan_id NOT IN (SELECT T1.caravan_id FROM Bookings AS T1 JOIN Customers AS T2 ON T1.customer_id = T2.customer_id WHERE T2.county = 'Wexshire');

-- ? What is the average total amount of bookings of caravans without a shower?
-- ? On average, how much does a reservation come to when the caravan has no shower?
SELECT avg(T1.total_amount) FROM Bookings AS T1 JOIN Caravans AS T2 ON T1.caravan_id = T2.caravan_id WHERE T2.has_shower = 0;

-- ? List the ids and last names of customers having two or more bookings.
-- ? Who made at least 2 reservations? Return the customer id and surname.
SELECT T1.customer_id, T1.last_name FROM Customers AS T1 JOIN Bookings AS T2 ON T1.customer_id = T2.customer_id GROUP BY T1.customer_id HAVING count(*) >= 2;

-- ? What is the id of the caravan with the most bookings?
-- ? Give the id for the caravan that gets hired most often.
SELECT caravan_id FROM Bookings GROUP BY caravan_id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the code and description of the status with the fewest bookings.
-- ? Which reservation status is the least common? List its code and its description.
SELECT T1.status_code, T1.status_description FROM Ref_Booking_Status AS T1 JOIN Bookings AS T2 ON T1.status_code = T2.status_code GROUP BY T1.status_code ORDER BY count(*) LIMIT 1;

-- ? Find the caravans with a weekly rate below the average of those made after 2015.
-- ? Which caravans are cheaper per week than the mean for ones newer than 2015?
SELECT caravan_name FROM Caravans WHERE weekly_rate < (SELECT avg(weekly_rate) FROM Caravans WHERE year_made > 2015);

-- ? Give the names of the caravans in bookings that had the extra Barbecue.
-- ? Which caravans went out together with a barbecue?
SELECT T1.caravan_name FROM Caravans AS T1 JOIN Bookings AS T2 ON T1.caravan_id = T2.caravan_id JOIN Booking_Extras AS T3 ON T2.booking_id = T3.booking_id JOIN Extras AS T4 ON T3.extra_code = T4.extra_code WHERE T4.extra_name = 'Barbecue';

-- ? For each county, find the largest total amount of a booking.
-- ? Show every county that hirers come from with the value of its dearest reservation.
SELECT T1.county, max(T2.total_amount) FROM Customers AS T1 JOIN Bookings AS T2 ON T1.customer_id = T2.customer_id GROUP BY T1.county;

-- ? What are the ids of customers with a booking of status code CF but none of status code CX?
-- ? List ids of the hirers who have a 'CF' reservation and do not have a 'CX' one.
SELECT customer_id FROM Bookings WHERE status_code = 'CF' EXCEPT SELECT customer_id FROM Bookings WHERE status_code = 'CX';

-- ? List the name, length and berths of the two caravans with the latest year made.
-- ? For the 2 newest caravans, what are they called, how long are they and how many do they sleep?
SELECT caravan_name, length_m, berths FROM Caravans ORDER BY year_made DESC LIMIT 2;

-- ? How many Confirmed bookings are for caravans longer than 6 metres?
-- ? Find the number of confirmed reservations where the caravan measures over 6 m.
SELECT count(*) FROM Bookings AS T1 JOIN Ref_Booking_Status AS T2 ON T1.status_code = T2.status_code JOIN Caravans AS T3 ON T1.caravan_id = T3.caravan_id WHERE T2.status_description = 'Confirmed' AND T3.length_m > 6;

-- ? Show the names and charges of extras which are in no booking.
-- ? Which add-ons has no one ordered, and what is their price?
SELECT extra_name, extra_charge FROM Extras WHERE extra_code NOT IN (SELECT extra_code FROM Booking_Extras);

-- ? Find the caravan names that have 6 berths or more than 3 bookings.
-- ? Which caravans sleep six, or else have been hired over three times?
SELECT caravan_name FROM Caravans WHERE berths = 6 UNION SELECT T1.caravan_name FROM Caravans AS T1 JOIN Bookings AS T2 ON T1.caravan_id = T2.caravan_id GROUP BY T1.caravan_id HAVING count(*) > 3;

-- ? What is the sum of the total amounts of the bookings of Maud Pellow?
-- ? How much do Maud Pellow's reservations come to altogether?
SELECT sum(T1.total_amount) FROM Bookings AS T1 JOIN Customers AS T2 ON T1.customer_id = T2.customer_id WHERE T2.first_name = 'Maud' AND T2.last_name = 'Pellow';

-- ? Count the customers whose average deposit amount is above 100.
-- ? How many hirers put down more than 100 as a deposit on average?
SELECT count(*) FROM (SELECT customer_id FROM Bookings GROUP BY customer_id HAVING avg(deposit_amount) > 100);

-- ? List each caravan name and its summed total amount, ordered by that sum descending.
-- ? Show the caravans and the money that each has brought in, best earner first.
SELECT T1.caravan_name, sum(T2.total_amount) FROM Caravans AS T1 JOIN Bookings AS T2 ON T1.caravan_id = T2.caravan_id GROUP BY T1.caravan_id ORDER BY sum(T2.total_amount) DESC;

-- ? Give the first names of customers who booked the caravan with the highest weekly rate.
-- ? Who has hired the most expensive caravan? Give first names only.
SELECT T1.first_name FROM Customers AS T1 JOIN Bookings AS T2 ON T1.customer_id = T2.customer_id JOIN Caravans AS T3 ON T2.caravan_id = T3.caravan_id WHERE T3.weekly_rate = (SELECT max(weekly_rate) FROM Caravans);

-- ? Which caravans have more than 1 booking with a total amount over 500?
-- ? Name the caravans that were hired more than one time for an amount exceeding 500.
SELECT T1.caravan_name FROM Caravans AS T1 JOIN Bookings AS T2 ON T1.caravan_id = T2.caravan_id WHERE T2.total_amount > 500 GROUP BY T1.caravan_id HAVING count(*) > 1;

-- ? Show the booking id and status description for bookings with a deposit between 50 and 120.
-- ? For reservations where 50 to 120 was paid as deposit, what is the id and the description of the status?
SELECT T1.booking_id, T2.status_description FROM Bookings AS T1 JOIN Ref_Booking_Status AS T2 ON T1.status_code = T2.status_code WHERE T1.deposit_amount BETWEEN 50 AND 120;

-- ? What are the extra name, quantity and charge of the extras in booking 1?
-- ? For the reservation with id 1, list each add-on, how many were taken and its price.
SELECT T1.extra_name, T2.quantity, T1.extra_charge FROM Extras AS T1 JOIN Booking_Extras AS T2 ON T1.extra_code = T2.extra_code WHERE T2.booking_id = 1;

-- ? Find the last name and email address of customers whose county contains 'shire'.
-- ? Who lives in a county with the letters shire in it? Give surname and email.
SELECT last_name, email_address FROM Customers WHERE county LIKE '%shire%';
