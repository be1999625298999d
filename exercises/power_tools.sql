CREATE TABLE Ref_Tool_Categories (category_code text PRIMARY KEY, category_description text);
CREATE TABLE Power_Tools (item_id int PRIMARY KEY, category_code text REFERENCES Ref_Tool_Categories(category_code), item_name text, manufacturer text, wattage int, weight_kg real, daily_rate real, cordless int, other_details text);
CREATE TABLE Builders (builder_id int PRIMARY KEY, first_name text, last_name text, trade text, phone_number text, date_of_birth text);
CREATE TABLE Loans (loan_id int PRIMARY KEY, item_id int REFERENCES Power_Tools(item_id), borrower int REFERENCES Builders(builder_id), date_from text, date_to text, deposit_amount real, return_condition text);
INSERT INTO Ref_Tool_Categories VALUES ('DR','Drill'),('SW','Saw'),('SN','Sander');
INSERT INTO Power_Tools VALUES (1,'DR','Mole Driver','Brakka',650,1.8,9,1,'brushless motor'),(2,'SW','Ripjaw','Ferrolund',1800,5.2,16,0,'laser guide');
INSERT INTO Builders VALUES (1,'Garth','Nolde','Carpenter','555-0142','1980-02-11'),(2,'Lise','Ambry','Roofer','555-0190','1994-09-30');
INSERT INTO Loans VALUES (1,1,1,'2023-05-01','2023-05-04',50,'Good'),(2,2,2,'2023-06-10','2023-06-11',120,'Damaged');

-- ? Give the phone numbers of the builders with a loan returned in damaged condition.
-- ? How can we call the people who brought something back damaged? List their numbers.
SELECT T1.phone_number FROM Builders AS T1 JOIN Loans AS T2 ON T1.builder_id = T2.borrower WHERE T2.return_condition = 'Damaged';

-- ? What are the descriptions of the categories that have no cordless item?
-- ? Describe the kinds of equipment in which nothing is cordless.
SELECT category_description FROM Ref_Tool_Categories WHERE category_code NOT IN (SELECT category_code FROM Power_Tools WHERE cordless = 1);

-- ? Find the name and weight of the drill with the highest wattage.
-- ? Which drill is the most powerful, and how heavy is it?
SELECT T1.item_name, T1.weight_kg FROM Power_Tools AS T1 JOIN Ref_Tool_Categories AS T2 ON T1.category_code = T2.category_code WHERE T2.category_description = 'Drill' ORDER BY T1.wattage DESC LIMIT 1;

-- ? Show the id, given name and surname of the person who borrowed most often.
SELECT T1.builder_id, T1.first_name, T1.last_name FROM Builders AS T1 JOIN Loans AS T2 ON T1.builder_id = T2.borrower GROUP BY T1.builder_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the last names of builders who have borrowed an item of the category Saw.
-- ? Who took out a saw? Give their surnames.
SELECT T1.last_name FROM Builders AS T1 JOIN Loans AS T2 ON T1.builder_id = T2.borrower JOIN Power_Tools AS T3 ON T2.item_id = T3.item_id JOIN Ref_Tool_Categories AS T4 ON T3.category_code = T4.category_code WHERE T4.category_description = 'Saw';

-- ? For each category code, show the number of items and the minimum daily rate.
-- ? List the codes of the categories, how many items are in each and the cheapest price per day.
SELECT category_code, count(*), min(daily_rate) FROM Power_Tools GROUP BY category_code;

-- ? What are the date from and date to of every loan of the Ripjaw?
-- ? When did each loan of "Ripjaw" start and end?
SELECT T1.date_from, T1.date_to FROM Loans AS T1 JOIN Power_Tools AS T2 ON T1.item_id = T2.item_id WHERE T2.item_name = 'Ripjaw';

-- ? Show the names of items borrowed by both a carpenter and a roofer.
-- ? Which items have been lent to carpenters and to roofers as well?
SELECT T1.item_name FROM Power_Tools AS T1 JOIN Loans AS T2 ON T1.item_id = T2.item_id JOIN Builders AS T3 ON T2.borrower = T3.builder_id WHERE T3.trade = 'Carpenter' INTERSECT SELECT T1.item_name FROM Power_Tools AS T1 JOIN Loans AS T2 ON T1.item_id = T2.item_id JOIN Builders AS T3 ON T2.borrower = T3.builder_id WHERE T3.trade = 'Roofer';

-- ? What is the average daily rate of the items that have no loans?
-- ? For equipment nobody ever borrowed, find the mean price per day.
SELECT avg(daily_rate) FROM Power_Tools WHERE item_id NOT IN (SELECT item_id FROM Loans);

-- ? Give the first name and trade of the builder with the latest date of birth.
-- ? What is the youngest builder's first name and line of work?
SELECT first_name, trade FROM Builders ORDER BY date_of_birth DESC LIMIT 1;

-- ? What is the total deposit amount for each trade?
-- ? Show the sum of the deposits and the trade, for each trade that borrowers have.
SELECT sum(T2.deposit_amount), T1.trade FROM Builders AS T1 JOIN Loans AS T2 ON T1.builder_id = T2.borrower GROUP BY T1.trade;

-- ? Which manufacturers have at least 2 loans returned damaged?
-- ? Name the makers whose equipment came back "Damaged" 2 or more times.
SELECT T1.manufacturer FROM Power_Tools AS T1 JOIN Loans AS T2 ON T1.item_id = T2.item_id WHERE T2.return_condition = 'Damaged' GROUP BY T1.manufacturer HAVING count(*) >= 2;

-- ? Find the item names and category descriptions where the other details contain 'brushless'.
-- ? Which items are noted as brushless in their details, and how is their category described?
SELECT T1.item_name, T2.category_description FROM Power_Tools AS T1 JOIN Ref_Tool_Categories AS T2 ON T1.category_code = T2.category_code WHERE T1.other_details LIKE '%brushless%';

-- ? List the names of the items with a weight lower than that of any one saw.
-- ? Which items are lighter than the heaviest saw?
SELECT item_name FROM Power_Tools WHERE weight_kg < (SELECT max(T1.weight_kg) FROM Power_Tools AS T1 JOIN Ref_Tool_Categories AS T2 ON T1.category_code = T2.category_code WHERE T2.category_description = 'Saw');

-- ? How many cordless items did Garth borrow, counting each different item once?
-- ? Count the distinct cordless items lent to the builder with first name Garth.
SELECT count(DISTINCT T1.item_id) FROM Power_Tools AS T1 JOIN Loans AS T2 ON T1.item_id = T2.item_id JOIN Builders AS T3 ON T2.borrower = T3.builder_id WHERE T1.cordless = 1 AND T3.first_name = 'Garth';

-- ? Which category has the fewest loans? Give its description and the count.
-- ? Describe the kind of equipment borrowed least often, and say how many times it was.
SELECT T1.category_description, count(*) FROM Ref_Tool_Categories AS T1 JOIN Power_Tools AS T2 ON T1.category_code = T2.category_code JOIN Loans AS T3 ON T2.item_id = T3.item_id GROUP BY T1.category_code ORDER BY count(*) LIMIT 1;

-- ? Show the item name and wattage divided by weight for Brakka items.
-- ? For everything made by Brakka, give the name and the watts per kilogram.
SELECT item_name, wattage / weight_kg FROM Power_Tools WHERE manufacturer = 'Brakka';

-- ? What are the ids of items that have been loaned but never returned damaged?
-- ? Give the ids of the equipment that was borrowed, except what ever came back damaged.
SELECT item_id FROM Loans EXCEPT SELECT item_id FROM Loans WHERE return_condition = 'Damaged';

-- ? List the borrower's last name, item name and deposit for all loans, by date from.
-- ? In order of starting date, show the surname of who borrowed, what was borrowed and the deposit left.
SELECT T2.last_name, T3.item_name, T1.deposit_amount FROM Loans AS T1 JOIN Builders AS T2 ON T1.borrower = T2.builder_id JOIN Power_Tools AS T3 ON T1.item_id = T3.item_id ORDER BY T1.date_from;

-- ? How many borrowers have total deposits over 100?
-- ? Count the people whose deposits add up to more than 100.
SELECT count(*) FROM (SELECT borrower FROM Loans GROUP BY borrower HAVING sum(deposit_amount) > 100);

-- ? Find the first names of builders who are roofers or have more than four loans.
-- ? Who either works as a roofer or has borrowed over four times? Give first names.
SELECT first_name FROM Builders WHERE trade = 'Roofer' UNION SELECT T1.first_name FROM Builders AS T1 JOIN Loans AS T2 ON T1.builder_id = T2.borrower GROUP BY T1.builder_id HAVING count(*) > 4;

-- ? Which item had the loan with the largest deposit? Show its name and manufacturer.
-- ? Give the name and maker of the equipment for which the biggest deposit was left.
SELECT T1.item_name, T1.manufacturer FROM Power_Tools AS T1 JOIN Loans AS T2 ON T1.item_id = T2.item_id ORDER BY T2.deposit_amount DESC LIMIT 1;

-- ? What are the names of drills or sanders with a daily rate under 12?
-- ? Which items cost less than 12 a day and are described as a "Drill" or a "Sander"?
SELECT T1.item_name FROM Power_Tools AS T1 JOIN Ref_Tool_Categories AS T2 ON T1.category_code = T2.category_code WHERE T1.daily_rate < 12 AND (T2.category_description = 'Drill' OR T2.category_description = 'Sander');

-- ? Show the first and last names of builders who never borrowed a Brakka item.
-- ? Who has not had anything made by Brakka on loan? List given name and family name.
SELECT first_name, last_name FROM Builders WHERE builder_id NOT IN (SELECT T1.borrower FROM Loans AS T1 JOIN Power_Tools AS T2 ON T1.item_id = T2.item_id WHERE T2.manufacturer = 'Brakka');

-- ? List the category descriptions with an average wattage between 500 and 1000.
-- ? For which kinds of equipment is the mean power from 500 to 1000 watts? Give descriptions.
SELECT T1.category_description FROM Ref_Tool_Categories AS T1 JOIN Power_Tools AS T2 ON T1.category_code = T2.category_code GROUP BY T1.category_code HAVING avg(T2.wattage) BETWEEN 500 AND 1000;

-- ? What is the most common return condition of loans to carpenters?
-- ? In what state do carpenters most often bring things back?
SELECT T1.return_condition FROM Loans AS T1 JOIN Builders AS T2 ON T1.borrower = T2.builder_id WHERE T2.trade = 'Carpenter' GROUP BY T1.return_condition ORDER BY count(*) DESC LIMIT 1;

-- ? Give the manufacturer, name and daily rate of the three cordless items with the lowest weight.
-- ? For the three lightest cordless items, who makes them, what are they called and what do they cost a day?
SELECT manufacturer, item_name, daily_rate FROM Power_Tools WHERE cordless = 1 ORDER BY weight_kg LIMIT 3;

-- ? What are the maximum and average deposit of loans of items over 1000 watts?
-- ? For equipment more powerful than 1000 watts, find the largest and the mean deposit.
SELECT max(T1.deposit_amount), avg(T1.deposit_amount) FROM Loans AS T1 JOIN Power_Tools AS T2 ON T1.item_id = T2.item_id WHERE T2.wattage > 1000;

-- ? Show the ids and names of the items with exactly one loan.
-- ? Which items were borrowed just one time? Give id and name.
SELECT T1.item_id, T1.item_name FROM Power_Tools AS T1 JOIN Loans AS T2 ON T1.item_id = T2.item_id GROUP BY T1.item_id HAVING count(*) = 1;

-- ? Find the different trades of builders with a loan deposit above the average.
-- ? What distinct lines of work do people have who left a bigger than average deposit?
SELECT DISTINCT T1.trade FROM Builders AS T1 JOIN Loans AS T2 ON T1.builder_id = T2.borrower WHERE T2.deposit_amount > (SELECT avg(deposit_amount) FROM Loans);

-- ? What is the category description of the Mole Driver?
-- ? Describe what kind of equipment "Mole Driver" is.
SELECT T1.category_description FROM Ref_Tool_Categories AS T1 JOIN Power_Tools AS T2 ON T1.category_code = T2.category_code WHERE T2.item_name = 'Mole Driver';

-- ? Which manufacturers have both cordless items and items over 1500 watts?
-- ? Find the makers that offer something cordless and also something with power above 1500.
SELECT manufacturer FROM Power_Tools WHERE cordless = 1 INTERSECT SELECT manufacturer FROM Power_Tools WHERE wattage > 1500;
