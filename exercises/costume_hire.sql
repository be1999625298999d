CREATE TABLE Ref_Themes (theme_code text PRIMARY KEY, theme_name text, peak_month text);
CREATE TABLE Costumes (costume_id int PRIMARY KEY, costume_name text, theme_code text REFERENCES Ref_Themes(theme_code), size_label text, daily_rate real, deposit_amount real, qty_owned int);
CREATE TABLE Customers (customer_id int PRIMARY KEY, customer_name text, email_address text, phone_number text, town text, total_spent real);
CREATE TABLE Hires (hire_id int PRIMARY KEY, customer_id int REFERENCES Customers(customer_id), costume_id int REFERENCES Costumes(costume_id), date_collected text, date_returned text, days_hired int, late_fee real, damaged_yn text);
INSERT INTO Ref_Themes VALUES ('HOR','Horror','October'),('HIS','Historical','June'),('FES','Festive','December'),('SPC','Space','October');
INSERT INTO Costumes VALUES (1,'Vampire','HOR','Large',14,40,6),(2,'Musketeer','HIS','Medium',26,90,2),(3,'Elf','FES','Small',9,20,12),(4,'Werewolf','HOR','Medium',19,60,3);
INSERT INTO Customers VALUES (1,'Dina Marlow','dina@example.com','555-0141','Brayford',310),(2,'Owen Tull','owen@example.org','555-0177','Kelby',85),(3,'Suki Rand','suki@example.com','555-0102','Brayford',0);
INSERT INTO Hires VALUES (1,1,1,'2023-10-28','2023-11-02',4,14,'N'),(2,1,2,'2023-06-09','2023-06-12',3,0,'Y'),(3,2,1,'2023-10-30','2023-11-01',2,0,'N'),(4,2,3,'2023-12-18',NULL,7,27,'N');

-- ? Show the phone number, email address and name of each customer.
-- ? I need a contact list: telephone, e-mail, then the client's name.
SELECT phone_number, email_address, customer_name FROM Customers;

-- ? Find the names of customers with a hire whose date returned is null.
-- ? Who still hasn't brought an outfit back?
SELECT T1.customer_name FROM Customers AS T1 JOIN Hires AS T2 ON T1.customer_id = T2.customer_id WHERE T2.date_returned IS NULL;

-- ? What is the total quantity owned of costumes of size Medium?
-- ? How many garments do we own in medium, counting every copy?
SELECT sum(qty_owned) FROM Costumes WHERE size_label = 'Medium';

-- ? Which costume id has the most hires?
-- ? Give the id of the outfit that goes out most often.
SELECT costume_id FROM Hires GROUP BY costume_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of costumes with no hires.
-- ? What has nobody ever rented?
SELECT costume_name FROM Costumes WHERE costume_id NOT IN (SELECT costume_id FROM Hires);

-- ? Show the names of customers who hired both the Vampire and the Musketeer.
-- ? Who has dressed up as a vampire and also as a musketeer?
SELECT T1.customer_name FROM Customers AS T1 JOIN Hires AS T2 ON T1.customer_id = T2.customer_id JOIN Costumes AS T3 ON T2.costume_id = T3.costume_id WHERE T3.costume_name = 'Vampire' INTERSECT SELECT T1.customer_name FROM Customers AS T1 JOIN Hires AS T2 ON T1.customer_id = T2.customer_id JOIN Costumes AS T3 ON T2.costume_id = T3.costume_id WHERE T3.costume_name = 'Musketeer';

-- ? Give the name and daily rate of costumes with the theme name Horror.
-- ? What horror outfits are there, and how much are they a day?
SELECT T1.costume_name, T1.daily_rate FROM Costumes AS T1 JOIN Ref_Themes AS T2 ON T1.theme_code = T2.theme_code WHERE T2.theme_name = 'Horror';

-- ? What is the name of the customer with the highest total spent?
-- ? Who is our biggest spender?
SELECT customer_name FROM Customers ORDER BY total_spent DESC LIMIT 1;

-- ? For each town, show the average total spent.
-- ? By where clients live, how much has one spent on average?
SELECT town, avg(total_spent) FROM Customers GROUP BY town;

-- ? How many hires of the Musketeer were damaged?
-- ? How many times did the Musketeer come back with damage?
SELECT count(*) FROM Hires AS T1 JOIN Costumes AS T2 ON T1.costume_id = T2.costume_id WHERE T2.costume_name = 'Musketeer' AND T1.damaged_yn = 'Y';

-- ? Find the costumes with a daily rate lower than that of the Werewolf.
-- ? Which outfits are cheaper to rent than the Werewolf?
SELECT costume_name FROM Costumes WHERE daily_rate < (SELECT daily_rate FROM Costumes WHERE costume_name = 'Werewolf');

-- ? Which theme codes have no costumes?
-- ? List the codes of themes we have nothing to wear for.
SELECT theme_code FROM Ref_Themes EXCEPT SELECT theme_code FROM Costumes;

-- ? Return the theme name with the most hires.
-- ? What is the name of the theme people rent most?
SELECT T1.theme_name FROM Ref_Themes AS T1 JOIN Costumes AS T2 ON T1.theme_code = T2.theme_code JOIN Hires AS T3 ON T2.costume_id = T3.costume_id GROUP BY T1.theme_code ORDER BY count(*) DESC LIMIT 1;

-- ? Give the shortest, longest and average days hired.
-- ? For how long are outfits rented at minimum, at maximum and on average?
SELECT min(days_hired), max(days_hired), avg(days_hired) FROM Hires;

-- ? Show the ids of customers with a total late fee over 20.
-- ? Which client ids have run up more than 20 in overdue charges?
SELECT customer_id FROM Hires GROUP BY customer_id HAVING sum(late_fee) > 20;

-- ? What are the email addresses of customers who hired a costume of size Small?
-- ? How can I e-mail the people who rented something in small?
SELECT T1.email_address FROM Customers AS T1 JOIN Hires AS T2 ON T1.customer_id = T2.customer_id JOIN Costumes AS T3 ON T2.costume_id = T3.costume_id WHERE T3.size_label = 'Small';

-- ? Count the customers with no damaged hire.
-- ? How many clients have never spoiled an outfit?
SELECT count(*) FROM Customers WHERE customer_id NOT IN (SELECT customer_id FROM Hires WHERE damaged_yn = 'Y');

-- ? What is the peak month of the Festive theme?
-- ? When is festive wear most in demand?
SELECT peak_month FROM Ref_Themes WHERE theme_name = 'Festive';

-- ? For each hire, show the hire id and the days hired times the costume's daily rate.
-- ? List rental ids with the charge for each, that is days multiplied by the price per day.
SELECT T1.hire_id, T1.days_hired * T2.daily_rate FROM Hires AS T1 JOIN Costumes AS T2 ON T1.costume_id = T2.costume_id;

-- ? Show the count of costumes with a deposit amount under 70 for each size label.
-- ? How many outfits needing less than 70 down are listed in each size?
SELECT count(*), size_label FROM Costumes WHERE deposit_amount < 70 GROUP BY size_label;

-- ? Find the names of costumes hired by customers from Brayford but not by customers from Kelby.
-- ? Which outfits have Brayford people rented that Kelby people have not?
SELECT T1.costume_name FROM Costumes AS T1 JOIN Hires AS T2 ON T1.costume_id = T2.costume_id JOIN Customers AS T3 ON T2.customer_id = T3.customer_id WHERE T3.town = 'Brayford' EXCEPT SELECT T1.costume_name FROM Costumes AS T1 JOIN Hires AS T2 ON T1.costume_id = T2.costume_id JOIN Customers AS T3 ON T2.customer_id = T3.customer_id WHERE T3.town = 'Kelby';

-- ? Give the phone numbers of customers whose name contains Tull.
-- ? What number do I ring for anyone with Tull in their name?
SELECT phone_number FROM Customers WHERE customer_name LIKE '%Tull%';

-- ? What is the latest date collected among hires by Dina Marlow?
-- ? When did Dina Marlow last pick something up?
SELECT max(T1.date_collected) FROM Hires AS T1 JOIN Customers AS T2 ON T1.customer_id = T2.customer_id WHERE T2.customer_name = 'Dina Marlow';

-- ? List the name and town of customers whose total spent is below the average.
-- ? Who spends less than the average client, and where do they live?
SELECT customer_name, town FROM Customers WHERE total_spent < (SELECT avg(total_spent) FROM Customers);

-- ? Which peak months belong to more than 1 theme?
-- ? In what months is more than one theme at its busiest?
SELECT peak_month FROM Ref_Themes GROUP BY peak_month HAVING count(*) > 1;

-- ? Show the name and id of customers with at least 2 hires.
-- ? Who has rented two times or more? Name, then id.
SELECT T1.customer_name, T1.customer_id FROM Customers AS T1 JOIN Hires AS T2 ON T1.customer_id = T2.customer_id GROUP BY T1.customer_id HAVING count(*) >= 2;

-- ? List costume names with a size other than Large, by deposit amount descending.
-- ? Leave out the large ones and rank the outfits from biggest deposit to smallest.
SELECT costume_name FROM Costumes WHERE size_label != 'Large' ORDER BY deposit_amount DESC;

-- ? Give the ids of costumes with a quantity owned under 3 or a hire of more than 5 days.
-- ? Which outfit ids do we have fewer than 3 of, or have been out longer than 5 days at a go?
SELECT costume_id FROM Costumes WHERE qty_owned < 3 UNION SELECT costume_id FROM Hires WHERE days_hired > 5;

-- ? Find the names of themes none of whose costumes has been hired.
-- ? Which themes have had no rentals at all?
SELECT theme_name FROM Ref_Themes WHERE theme_code NOT IN (SELECT T1.theme_code FROM Costumes AS T1 JOIN Hires AS T2 ON T1.costume_id = T2.costume_id);

-- ? For each costume, give its name and total days hired.
-- ? Name each outfit and say how long it has been out altogether.
SELECT T1.costume_name, sum(T2.days_hired) FROM Costumes AS T1 JOIN Hires AS T2 ON T1.costume_id = T2.costume_id GROUP BY T1.costume_id;

-- ? How many hires have a late fee greater than 0?
-- ? Count the rentals where the overdue charge came to more than 0.
SELECT count(*) FROM Hires WHERE late_fee > 0;

-- ? Return the deposit amount, size and name of all costumes.
-- ? What must be put down for each outfit, what size is it, and what is it called?
SELECT deposit_amount, size_label, costume_name FROM Costumes;
