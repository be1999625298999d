CREATE TABLE firm (id int PRIMARY KEY, name text, town text, phone text, basefare real);
CREATE TABLE driver (id int PRIMARY KEY, fname text, lname text, birthdate text, sex text, rating real, firmid int REFERENCES firm(id));
CREATE TABLE passenger (id int PRIMARY KEY, name text, email text, town text, ismember text);
CREATE TABLE ride (id int PRIMARY KEY, driverid int REFERENCES driver(id), bookedby int REFERENCES passenger(id), pickup text, dropoff text, km real, fare real, tip real, paymethod text);
INSERT INTO firm VALUES (1,'Zip Cabs','Marlby','555-0141',3.2),(2,'Owl Taxis','Marlby','555-0177',2.8),(3,'Crown Hire','Oxley','555-0102',4);
INSERT INTO driver VALUES (1,'Samir','Oduya','1975-04-12','M',4.8,1),(2,'Greta','Linwood','1990-09-30','F',4.9,2),(3,'Colm','Avery','1962-01-25','M',4.1,1),(4,'Yara','Bexley','1998-06-06','F',4.4,2);
INSERT INTO passenger VALUES (1,'Nell Farrow','nell@example.org','Marlby','T'),(2,'Ivo Strand','ivo@example.com','Oxley','F'),(3,'Dara Quill','dara@example.org','Penn','T');
INSERT INTO ride VALUES (1,1,1,'Station','Hospital',4.2,11,1,'Card'),(2,2,2,'Old Town','Station',9,19.5,0,'Cash'),(3,1,2,'Hospital','Marina',15,31,4,'Card'),(4,3,1,'Station','Marina',12,26,2,'Voucher');

-- ? Which pickup is most common among rides?
-- ? Where do trips start most often?
SELECT pickup FROM ride GROUP BY pickup ORDER BY count(*) DESC LIMIT 1;

-- ? Give the first and last name of the driver with the latest birth date.
-- ? What is the youngest cabbie's full name?
SELECT fname, lname FROM driver ORDER BY birthdate DESC LIMIT 1;

-- ? List the last names of drivers whose firm is named Zip Cabs.
-- ? Surnames of everyone who drives for Zip Cabs.
SELECT T1.lname FROM driver AS T1 JOIN firm AS T2 ON T1.firmid = T2.id WHERE T2.name = 'Zip Cabs';

-- ? Show the phone, name and town of each firm.
-- ? What number do I ring for each cab company, what is it called and where is it?
SELECT phone, name, town FROM firm;

-- ? Which towns have passengers but no firms?
-- ? Where do customers live that has no cab company?
SELECT town FROM passenger EXCEPT SELECT town FROM firm;

-- ? What is the average fare of rides with pickup Station and dropoff Marina?
-- ? On average, how much does it cost to get from the Station to the Marina?
SELECT avg(fare) FROM ride WHERE pickup = 'Station' AND dropoff = 'Marina';

-- ? Find the emails of passengers who have not booked any ride.
-- ? How can I email the customers who never took a cab?
SELECT email FROM passenger WHERE id NOT IN (SELECT bookedby FROM ride);

-- ? Show each firm name and the total fare of its drivers' rides.
-- ? For every cab company, give the name and how much it took in fares.
SELECT T1.name, sum(T3.fare) FROM firm AS T1 JOIN driver AS T2 ON T1.id = T2.firmid JOIN ride AS T3 ON T2.id = T3.driverid GROUP BY T1.id;

-- ? How many rides are there for each pay method?
-- ? Count the trips by the way they were paid for.
SELECT count(*), paymethod FROM ride GROUP BY paymethod;

-- ? Return the first names of drivers with a rating higher than all male drivers.
-- ? Who is better rated than every one of the men? First names will do.
SELECT fname FROM driver WHERE rating > (SELECT max(rating) FROM driver WHERE sex = 'M');

-- ? What are the names of passengers who booked a ride with a driver whose first name is Samir?
-- ? Who has been driven by Samir?
SELECT T1.name FROM passenger AS T1 JOIN ride AS T2 ON T1.id = T2.bookedby JOIN driver AS T3 ON T2.driverid = T3.id WHERE T3.fname = 'Samir';

-- ? Count the passengers who are members and whose town is Marlby.
-- ? How many members live in Marlby?
SELECT count(*) FROM passenger WHERE ismember = 'T' AND town = 'Marlby';

-- ? Find the names of passengers with both a Card ride and a Cash ride.
-- ? Which customers have paid by card on one trip and in cash on another?
SELECT T1.name FROM passenger AS T1 JOIN ride AS T2 ON T1.id = T2.bookedby WHERE T2.paymethod = 'Card' INTERSECT SELECT T1.name FROM passenger AS T1 JOIN ride AS T2 ON T1.id = T2.bookedby WHERE T2.paymethod = 'Cash';

-- ? Give the id and last name of each driver with 2 or more rides.
-- ? Which cabbies did at least two trips? I want id and surname.
SELECT T1.id, T1.lname FROM driver AS T1 JOIN ride AS T2 ON T1.id = T2.driverid GROUP BY T1.id HAVING count(*) >= 2;

-- ? Show the pickup and dropoff of the ride with the most km.
-- ? Where did the longest trip start and finish?
SELECT pickup, dropoff FROM ride ORDER BY km DESC LIMIT 1;

-- ? What is the average rating for each sex of driver?
-- ? Give the mean score of cabbies by gender.
SELECT avg(rating), sex FROM driver GROUP BY sex;

-- ? What is the average tip on rides by female drivers?
-- ? How much are the women behind the wheel tipped on average?
SELECT avg(T1.tip) FROM ride AS T1 JOIN driver AS T2 ON T1.driverid = T2.id WHERE T2.sex = 'F';

-- ? List the names of firms with a base fare of no more than 3.5, in alphabetical order.
-- ? Which cab companies start the meter at 3.5 or less? Sort them A to Z.
SELECT name FROM firm WHERE basefare <= 3.5 ORDER BY name;

-- ? How many rides have a km value above the average?
-- ? Count the trips that went further than the average trip.
SELECT count(*) FROM ride WHERE km > (SELECT avg(km) FROM ride);

-- ? Show the name and email of the passenger with the largest sum of tips.
-- ? Who has tipped the most in total, and what is their email address?
SELECT T1.name, T1.email FROM passenger AS T1 JOIN ride AS T2 ON T1.id = T2.bookedby GROUP BY T1.id ORDER BY sum(T2.tip) DESC LIMIT 1;

-- ? List every place that is a pickup or a dropoff.
-- ? What are all the spots where trips have either begun or ended?
SELECT pickup FROM ride UNION SELECT dropoff FROM ride;

-- ? Which driver ids have a total km over 10 on Card rides?
-- ? Counting only trips paid by card, give the ids of cabbies who covered more than 10 kilometres in all.
SELECT driverid FROM ride WHERE paymethod = 'Card' GROUP BY driverid HAVING sum(km) > 10;

-- ? Find the names of passengers whose email ends with example.org.
-- ? Which customers have an address ending in example.org?
SELECT name FROM passenger WHERE email LIKE '%example.org';

-- ? What is the phone of the firm of the driver with the highest rating?
-- ? Give me the number to call for the company with the best-rated cabbie.
SELECT T1.phone FROM firm AS T1 JOIN driver AS T2 ON T1.id = T2.firmid ORDER BY T2.rating DESC LIMIT 1;

-- ? Show the last names of drivers with no ride booked by a passenger from the town Oxley.
-- ? Which cabbies have never carried anyone who lives in Oxley? Give surnames.
SELECT lname FROM driver WHERE id NOT IN (SELECT T1.driverid FROM ride AS T1 JOIN passenger AS T2 ON T1.bookedby = T2.id WHERE T2.town = 'Oxley');

-- ? Return the total fare, total tip and maximum km of all rides.
-- ? How much came in from fares, how much from tips, and what was the longest distance driven?
SELECT sum(fare), sum(tip), max(km) FROM ride;

-- ? List the passenger name and fare for rides with dropoff Marina.
-- ? Who went to the Marina, and how much were they charged?
SELECT T1.name, T2.fare FROM passenger AS T1 JOIN ride AS T2 ON T1.id = T2.bookedby WHERE T2.dropoff = 'Marina';

-- ? For each town, give the lowest base fare of its firms.
-- ? Town by town, what is the cheapest starting price a cab company offers?
SELECT town, min(basefare) FROM firm GROUP BY town;

-- ? Give the rating, birth date and last name of all drivers.
-- ? Show how each cabbie is scored, when they were born and their surname.
SELECT rating, birthdate, lname FROM driver;

-- ? Which firm names have both male and female drivers?
-- ? Find the cab companies where men and women both drive.
SELECT T1.name FROM firm AS T1 JOIN driver AS T2 ON T1.id = T2.firmid WHERE T2.sex = 'M' INTERSECT SELECT T1.name FROM firm AS T1 JOIN driver AS T2 ON T1.id = T2.firmid WHERE T2.sex = 'F';

-- ? What is the average rating of drivers who have no rides?
-- ? Among cabbies yet to do a trip, what is the mean score?
SELECT avg(rating) FROM driver WHERE id NOT IN (SELECT driverid FROM ride);

-- ? Count the distinct passengers on rides with drivers of the firm Owl Taxis.
-- ? How many different people have travelled with Owl Taxis?
SELECT count(DISTINCT T1.bookedby) FROM ride AS T1 JOIN driver AS T2 ON T1.driverid = T2.id JOIN firm AS T3 ON T2.firmid = T3.id WHERE T3.name = 'Owl Taxis';
