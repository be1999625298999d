CREATE TABLE crew (crew_id int PRIMARY KEY, forename text, surname text, rope_cert int, wage_ph real, joined_yr text);
CREATE TABLE round (id int PRIMARY KEY, name text, weekday text, freq_wks int, owner int REFERENCES crew(crew_id));
CREATE TABLE customer (cust_no int PRIMARY KEY, name text, street text, round_id int REFERENCES round(id), panes int, storeys int, has_conservatory text, balance_due real);
CREATE TABLE wash (wash_id int PRIMARY KEY, cust_no int REFERENCES customer(cust_no), done_by int REFERENCES crew(crew_id), wash_date text, method text, mins int, charge real, tip real);
INSERT INTO crew VALUES (1,'Kit','Barlow',1,16.5,'2014'),(2,'Ana','Ferro',0,13,'2022');
INSERT INTO round VALUES (1,'North Hill','Monday',4,1),(2,'Canal Side','Thursday',8,2);
INSERT INTO customer VALUES (1,'Edith Moss','Larch Way',1,22,2,'Y',0),(2,'Raj Patel','Lock Lane',2,14,3,'N',36),(3,'Owen Tull','Larch Way',1,9,1,'N',12);
INSERT INTO wash VALUES (1,1,1,'2024-02-05','Water Pole',35,28,2),(2,2,1,'2024-02-08','Ladder',50,36,0),(3,3,2,'2024-03-04','Squeegee',15,12,3);

-- ? Give the forename and surname of the crew member who owns the round that Raj Patel is on.
-- ? Who is the owner of customer Raj Patel's round? Show the first and last name.
SELECT T1.forename, T1.surname FROM crew AS T1 JOIN round AS T2 ON T1.crew_id = T2.owner JOIN customer AS T3 ON T2.id = T3.round_id WHERE T3.name = 'Raj Patel';

-- ? Give the distinct forenames and surnames of the crew members who did a wash for Raj Patel.
-- ? Who has washed customer Raj Patel's windows? Show each first and last name once.
SELECT DISTINCT T1.forename, T1.surname FROM crew AS T1 JOIN wash AS T2 ON T1.crew_id = T2.done_by JOIN customer AS T3 ON T2.cust_no = T3.cust_no WHERE T3.name = 'Raj Patel';

-- ? Which round has the most customers? List its name and weekday.
-- ? Find the name and day of the week of the round serving the largest number of customers.
SELECT T1.name, T1.weekday FROM round AS T1 JOIN customer AS T2 ON T1.id = T2.round_id GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which round has the most panes in total? List its name and weekday.
-- ? Find the name and day of the week of the round whose customers have the largest combined number of panes.
SELECT T1.name, T1.weekday FROM round AS T1 JOIN customer AS T2 ON T1.id = T2.round_id GROUP BY T1.id ORDER BY sum(T2.panes) DESC LIMIT 1;

-- ? Who owes the most money, and on which street do they live?
-- ? Show the name and street of the customer with the highest balance due.
SELECT name, street FROM customer ORDER BY balance_due DESC LIMIT 1;

-- ? What is the most money owed by any customer on Larch Way?
-- ? Show the highest balance due among customers living on Larch Way.
SELECT max(balance_due) FROM customer WHERE street = 'Larch Way';

-- ? How often and on what day is the window cleaning round Canal Side done?
-- ? Give the frequency in weeks and the weekday for Canal Side.
SELECT freq_wks, weekday FROM round WHERE name = 'Canal Side';

-- ? List the names of customers on a Monday round who have a conservatory and more than 1 storey.
-- ? Which customers with a conservatory and over 1 floor belong to rounds done on Monday?
SELECT T1.name FROM customer AS T1 JOIN round AS T2 ON T1.round_id = T2.id WHERE T2.weekday = 'Monday' AND T1.has_conservatory = 'Y' AND T1.storeys > 1;

-- ? For each washing method, what are the number of washes, the average minutes taken and the total tips?
-- ? Show each method with how often it was used. Also list its mean duration and the sum of the tips.
SELECT method, count(*), avg(mins), sum(tip) FROM wash GROUP BY method;

-- ? Which customers have had no wash since 2024-03-01? Give the customer number and name.
-- ? Find the numbers and names of customers without any wash dated 2024-03-01 or later.
SELECT cust_no, name FROM customer WHERE cust_no NOT IN (SELECT cust_no FROM wash WHERE wash_date >= '2024-03-01');

-- ? Which customers have had some wash before 2024-03-01? Give the customer number and name.
-- ? Find the numbers and names of customers with at least one wash dated earlier than 2024-03-01.
SELECT cust_no, name FROM customer WHERE cust_no IN (SELECT cust_no FROM wash WHERE wash_date < '2024-03-01');

-- ? What is the average hourly wage of the crew who are rope certified and joined before 2020?
-- ? How much do crew members with a rope certificate who joined earlier than 2020 earn per hour on average?
SELECT avg(wage_ph) FROM crew WHERE rope_cert = 1 AND joined_yr < 2020;

-- ? Find the surnames of crew members who have used both the Ladder and the Water Pole method.
-- ? Which cleaners did a wash by Ladder and also a wash by Water Pole? Give their last names.
SELECT T1.surname FROM crew AS T1 JOIN wash AS T2 ON T1.crew_id = T2.done_by WHERE T2.method = 'Ladder' INTERSECT SELECT T1.surname FROM crew AS T1 JOIN wash AS T2 ON T1.crew_id = T2.done_by WHERE T2.method = 'Water Pole';

-- ? Find the surnames of crew members who have never used the Ladder method.
-- ? Which cleaners did not do any wash by Ladder? Give their last names.
SELECT surname FROM crew WHERE crew_id NOT IN (SELECT done_by FROM wash WHERE method = 'Ladder');

-- ? How much has been charged in total on the North Hill round?
-- ? What is the sum of charges for washes of the customers in the round named North Hill?
SELECT sum(T1.charge) FROM wash AS T1 JOIN customer AS T2 ON T1.cust_no = T2.cust_no JOIN round AS T3 ON T2.round_id = T3.id WHERE T3.name = 'North Hill';

-- ? How much is still owed in total on the North Hill round?
-- ? What is the sum of balances due from the customers in the round named North Hill?
SELECT sum(T1.balance_due) FROM customer AS T1 JOIN round AS T2 ON T1.round_id = T2.id WHERE T2.name = 'North Hill';

-- ? Which streets have at least 5 customers without a conservatory?
-- ? Show the streets on which 5 or more customers have no conservatory.
SELECT street FROM customer WHERE has_conservatory = 'N' GROUP BY street HAVING count(*) >= 5;

-- ? Which streets are covered by more than 1 different round?
-- ? Find the streets whose customers are spread over more than 1 distinct round.
SELECT street FROM customer GROUP BY street HAVING count(DISTINCT round_id) > 1;

-- ? List the date, the customer's name, the cleaner's forename and the charge of each wash, slowest wash first.
-- ? For all washes show when it was, the name of the customer, the first name of who did it and the charge. Sort by minutes in descending order.
SELECT T1.wash_date, T2.name, T3.forename, T1.charge FROM wash AS T1 JOIN customer AS T2 ON T1.cust_no = T2.cust_no JOIN crew AS T3 ON T1.done_by = T3.crew_id ORDER BY T1.mins DESC;

-- ? What are the dates and charges of the washes for the customer with the most panes?
-- ? When was the customer with the greatest number of panes washed, and how much was charged each time?
SELECT wash_date, charge FROM wash WHERE cust_no = (SELECT cust_no FROM customer ORDER BY panes DESC LIMIT 1);

-- ? What is the name of the customer with the most washes, and how many panes does that customer have?
-- ? Who had their windows washed most often? Give the name and the number of panes.
SELECT T1.name, T1.panes FROM customer AS T1 JOIN wash AS T2 ON T1.cust_no = T2.cust_no GROUP BY T1.cust_no ORDER BY count(*) DESC LIMIT 1;

-- ? How many washes on buildings of 3 or more storeys were done by crew without a rope certificate?
-- ? Count the washes where the customer has at least 3 storeys and the cleaner is not rope certified.
SELECT count(*) FROM wash AS T1 JOIN customer AS T2 ON T1.cust_no = T2.cust_no JOIN crew AS T3 ON T1.done_by = T3.crew_id WHERE T2.storeys >= 3 AND T3.rope_cert = 0;

-- ? Show the id and surname of each crew member who collected more than 50 in tips altogether.
-- ? Whose tips add up to over 50? List crew id and last name.
SELECT T1.crew_id, T1.surname FROM crew AS T1 JOIN wash AS T2 ON T1.crew_id = T2.done_by GROUP BY T1.crew_id HAVING sum(T2.tip) > 50;

-- ? Show the id and surname of each crew member who did more than 50 washes.
-- ? Who has carried out over 50 washes? List crew id and last name.
SELECT T1.crew_id, T1.surname FROM crew AS T1 JOIN wash AS T2 ON T1.crew_id = T2.done_by GROUP BY T1.crew_id HAVING count(*) > 50;

-- ? How many crew members do not own a round?
-- ? Count the window cleaners who are not the owner of any round.
SELECT count(*) FROM crew WHERE crew_id NOT IN (SELECT owner FROM round);

-- ? Find the names of customers who have fewer panes than average but a higher balance due than average.
-- ? Which customers are below the mean in panes and above the mean in money owed?
SELECT name FROM customer WHERE panes < (SELECT avg(panes) FROM customer) AND balance_due > (SELECT avg(balance_due) FROM customer);

-- ? Which rounds are done on Thursday or are owned by someone with the surname Barlow?
-- ? Give the names of rounds whose weekday is Thursday or whose owner's last name is Barlow.
SELECT T1.name FROM round AS T1 JOIN crew AS T2 ON T1.owner = T2.crew_id WHERE T1.weekday = 'Thursday' OR T2.surname = 'Barlow';

-- ? List the full names of the crew from the newest joiner to the longest serving.
-- ? What are the forenames and surnames of all crew members in descending order of the year they joined?
SELECT forename, surname FROM crew ORDER BY joined_yr DESC;

-- ? For each weekday, how many customers have a balance due above 10?
-- ? Show the weekdays of the rounds and the number of their customers owing more than 10.
SELECT T1.weekday, count(*) FROM round AS T1 JOIN customer AS T2 ON T1.id = T2.round_id WHERE T2.balance_due > 10 GROUP BY T1.weekday;

-- ? What is the most used method for customers who have a conservatory?
-- ? Among washes at customers with a conservatory, which method is the most common?
SELECT T1.method FROM wash AS T1 JOIN customer AS T2 ON T1.cust_no = T2.cust_no WHERE T2.has_conservatory = 'Y' GROUP BY T1.method ORDER BY count(*) DESC LIMIT 1;

-- ? Which customers were washed by Kit but never by Ana? Give their names.
-- ? Find the names of customers with a wash done by the crew member Kit and none done by Ana.
SELECT T1.name FROM customer AS T1 JOIN wash AS T2 ON T1.cust_no = T2.cust_no JOIN crew AS T3 ON T2.done_by = T3.crew_id WHERE T3.forename = 'Kit' EXCEPT SELECT T1.name FROM customer AS T1 JOIN wash AS T2 ON T1.cust_no = T2.cust_no JOIN crew AS T3 ON T2.done_by = T3.crew_id WHERE T3.forename = 'Ana';

-- ? For each customer, show the name, the street and the date of the latest wash.
-- ? When was every customer last washed? List customer name and street first, then the date.
SELECT T1.name, T1.street, max(T2.wash_date) FROM customer AS T1 JOIN wash AS T2 ON T1.cust_no = T2.cust_no GROUP BY T1.cust_no;

-- ? Who else lives on the same street as Edith Moss?
-- ? List the names of the customers, other than Edith Moss, whose street is the one Edith Moss lives on.
SELECT name FROM customer WHERE street = (SELECT street FROM customer WHERE name = 'Edith Moss') AND name != 'Edith Moss';
