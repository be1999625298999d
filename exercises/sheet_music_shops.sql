CREATE TABLE Ref_Instruments (instrument_code text PRIMARY KEY, instrument_description text, family_name text);
CREATE TABLE Composers (composer_id int PRIMARY KEY, composer_name text, period text, birth_year int);
CREATE TABLE Scores (score_id int PRIMARY KEY, score_title text, composed_by int REFERENCES Composers(composer_id), instrument_code text REFERENCES Ref_Instruments(instrument_code), grade_level int, page_count int, unit_price real);
CREATE TABLE Shops (shop_id int PRIMARY KEY, shop_name text, town_name text, date_opened text);
CREATE TABLE Shop_Stock (shop_id int REFERENCES Shops(shop_id), score_id int REFERENCES Scores(score_id), qty_on_hand int, qty_reserved int);
CREATE TABLE Customers (customer_id int PRIMARY KEY, customer_name text, phone_number text, other_details text);
CREATE TABLE Purchases (purchase_id int PRIMARY KEY, buyer int REFERENCES Customers(customer_id), score_id int REFERENCES Scores(score_id), copies int, payment_method_code text, purchase_date text);
INSERT INTO Ref_Instruments VALUES ('PF','Piano','Keyboard'),('FL','Flute','Woodwind'),('OB','Oboe','Woodwind');
INSERT INTO Composers VALUES (1,'Anton Velde','Romantic',1822),(2,'Clara Imhof','Modern',1948);
INSERT INTO Scores VALUES (1,'Autumn Sonata',1,'PF',7,36,18.5),(2,'Six Small Dances',2,'FL',3,12,8),(3,'Reed Sonata',2,'OB',6,24,14);
INSERT INTO Shops VALUES (1,'Clef Corner','Aldmoor','1988-09-01'),(2,'The Stave','Whitlow','2012-04-16');
INSERT INTO Shop_Stock VALUES (1,1,9,2),(1,2,25,0),(2,1,3,1);
INSERT INTO Customers VALUES (1,'Polly Garth','555-0142','choir leader'),(2,'Ivo Brandt','555-0177','beginner');
INSERT INTO Purchases VALUES (1,1,2,12,'Card','2023-02-14'),(2,2,1,1,'Cash','2023-06-03'),(3,1,3,2,'Card','2023-09-20');

-- ? Which shops stock a score composed by Anton Velde? List the shop names and towns.
-- ? Give the names and locations of the stores that carry music by "Anton Velde".
SELECT T1.shop_name, T1.town_name FROM Shops AS T1 JOIN Shop_Stock AS T2 ON T1.shop_id = T2.shop_id JOIN Scores AS T3 ON T2.score_id = T3.score_id JOIN Composers AS T4 ON T3.composed_by = T4.composer_id WHERE T4.composer_name = 'Anton Velde';

-- ? What is the total of copies purchased of scores for the Woodwind family?
-- ? How many copies of woodwind music were sold in all?
SELECT sum(T1.copies) FROM Purchases AS T1 JOIN Scores AS T2 ON T1.score_id = T2.score_id JOIN Ref_Instruments AS T3 ON T2.instrument_code = T3.instrument_code WHERE T3.family_name = 'Woodwind';

-- ? Show the instrument code with the most scores.
-- ? For which instrument are there the most pieces? Give only its code.
SELECT instrument_code FROM Scores GROUP BY instrument_code ORDER BY count(*) DESC LIMIT 1;

-- ? List the titles and unit prices of scores with no purchase.
-- ? Which pieces has nobody bought, and what do they cost?
SELECT score_title, unit_price FROM Scores WHERE score_id NOT IN (SELECT score_id FROM Purchases);

-- ? What are the id, name and phone number of the customer with the most purchases?
-- ? Who bought most often? Show the id, the name and the telephone.
SELECT T1.customer_id, T1.customer_name, T1.phone_number FROM Customers AS T1 JOIN Purchases AS T2 ON T1.customer_id = T2.buyer GROUP BY T1.customer_id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of composers with scores for both Flute and Oboe.
-- ? Who has written for the flute and for the oboe as well?
SELECT T1.composer_name FROM Composers AS T1 JOIN Scores AS T2 ON T1.composer_id = T2.composed_by JOIN Ref_Instruments AS T3 ON T2.instrument_code = T3.instrument_code WHERE T3.instrument_description = 'Flute' INTERSECT SELECT T1.composer_name FROM Composers AS T1 JOIN Scores AS T2 ON T1.composer_id = T2.composed_by JOIN Ref_Instruments AS T3 ON T2.instrument_code = T3.instrument_code WHERE T3.instrument_description = 'Oboe';

-- ? For Clef Corner, show each score title and the quantity on hand minus the quantity reserved.
-- ? List the pieces at 'Clef Corner' with the stock held less the stock set aside.
SELECT T1.score_title, T2.qty_on_hand - T2.qty_reserved FROM Scores AS T1 JOIN Shop_Stock AS T2 ON T1.score_id = T2.score_id JOIN Shops AS T3 ON T2.shop_id = T3.shop_id WHERE T3.shop_name = 'Clef Corner';

-- ? What is the title and page count of the Piano score with the lowest unit price?
-- ? Which piano piece is the cheapest, and how long is it in pages?
SELECT T1.score_title, T1.page_count FROM Scores AS T1 JOIN Ref_Instruments AS T2 ON T1.instrument_code = T2.instrument_code WHERE T2.instrument_description = 'Piano' ORDER BY T1.unit_price LIMIT 1;

-- ? Give each shop's name and total quantity on hand.
-- ? What are the stores called, and how many copies does each hold in all?
SELECT T1.shop_name, sum(T2.qty_on_hand) FROM Shops AS T1 JOIN Shop_Stock AS T2 ON T1.shop_id = T2.shop_id GROUP BY T1.shop_id;

-- ? Which customers paid by Card but never by Cash?
-- ? List the names of buyers with a card purchase and no cash purchase.
SELECT T1.customer_name FROM Customers AS T1 JOIN Purchases AS T2 ON T1.customer_id = T2.buyer WHERE T2.payment_method_code = 'Card' EXCEPT SELECT T1.customer_name FROM Customers AS T1 JOIN Purchases AS T2 ON T1.customer_id = T2.buyer WHERE T2.payment_method_code = 'Cash';

-- ? Show the titles and grade levels of scores whose title contains Sonata, highest grade first.
-- ? Which pieces have "Sonata" in the name, and at what grade? Go from hardest to easiest.
SELECT score_title, grade_level FROM Scores WHERE score_title LIKE '%Sonata%' ORDER BY grade_level DESC;

-- ? What are the titles of the scores purchased by Polly Garth and the purchase dates?
-- ? What did Polly Garth buy, and when?
SELECT T1.score_title, T2.purchase_date FROM Scores AS T1 JOIN Purchases AS T2 ON T1.score_id = T2.score_id JOIN Customers AS T3 ON T2.buyer = T3.customer_id WHERE T3.customer_name = 'Polly Garth';

-- ? How many scores are stocked by at least 2 shops?
-- ? Count the pieces that two or more stores carry.
SELECT count(*) FROM (SELECT score_id FROM Shop_Stock GROUP BY score_id HAVING count(*) >= 2);

-- ? Which scores have a unit price above the average for instrument code FL? Give the id and title.
-- ? List ids and names of pieces dearer than the mean of those coded FL.
SELECT score_id, score_title FROM Scores WHERE unit_price > (SELECT avg(unit_price) FROM Scores WHERE instrument_code = 'FL');

-- ? For each period, what are the number of scores and the average page count?
-- ? Show every musical era, how many pieces come from it and their mean length.
SELECT T1.period, count(*), avg(T2.page_count) FROM Composers AS T1 JOIN Scores AS T2 ON T1.composer_id = T2.composed_by GROUP BY T1.period;

-- ? Find the names of shops that do not stock Six Small Dances.
-- ? Which stores do not carry "Six Small Dances"?
SELECT shop_name FROM Shops WHERE shop_id NOT IN (SELECT T1.shop_id FROM Shop_Stock AS T1 JOIN Scores AS T2 ON T1.score_id = T2.score_id WHERE T2.score_title = 'Six Small Dances');

-- ? Which composer has the highest total of copies purchased?
-- ? Name the composer whose music has sold the most copies.
SELECT T1.composer_name FROM Composers AS T1 JOIN Scores AS T2 ON T1.composer_id = T2.composed_by JOIN Purchases AS T3 ON T2.score_id = T3.score_id GROUP BY T1.composer_id ORDER BY sum(T3.copies) DESC LIMIT 1;

-- ? Show the purchase id and copies times unit price for purchases paid by Card.
-- ? For card sales, give the id and the number of copies multiplied by the price of one.
SELECT T1.purchase_id, T1.copies * T2.unit_price FROM Purchases AS T1 JOIN Scores AS T2 ON T1.score_id = T2.score_id WHERE T1.payment_method_code = 'Card';

-- ? What are the town and name of the shop with the earliest date opened?
-- ? Where is the oldest store, and what is it called?
SELECT town_name, shop_name FROM Shops ORDER BY date_opened LIMIT 1;

-- ? List the codes and descriptions of instruments with more than one score of grade level 5 or below.
-- ? Which instruments have more than 1 piece at grade 5 at most? Give code and description.
SELECT T1.instrument_code, T1.instrument_description FROM Ref_Instruments AS T1 JOIN Scores AS T2 ON T1.instrument_code = T2.instrument_code WHERE T2.grade_level <= 5 GROUP BY T1.instrument_code HAVING count(*) > 1;

-- ? What are the ids of the scores that are either in stock at a shop or in a purchase?
-- ? List the ids of pieces which some store carries or someone has bought.
SELECT score_id FROM Shop_Stock UNION SELECT score_id FROM Purchases;

-- ? Give the distinct names of customers who purchased a score from the Modern period.
-- ? Which different buyers have chosen music by a modern composer?
SELECT DISTINCT T1.customer_name FROM Customers AS T1 JOIN Purchases AS T2 ON T1.customer_id = T2.buyer JOIN Scores AS T3 ON T2.score_id = T3.score_id JOIN Composers AS T4 ON T3.composed_by = T4.composer_id WHERE T4.period = 'Modern';

-- ? What is the average unit price of scores not stocked by any shop?
-- ? How much on average do the pieces cost that no store carries?
SELECT avg(unit_price) FROM Scores WHERE score_id NOT IN (SELECT score_id FROM Shop_Stock);

-- ? Show the customer name and other details for the purchase with the most copies.
-- ? Who placed the largest single order, and what other details are noted about them?
SELECT T1.customer_name, T1.other_details FROM Customers AS T1 JOIN Purchases AS T2 ON T1.customer_id = T2.buyer ORDER BY T2.copies DESC LIMIT 1;

-- ? How many scores by composers born after 1900 have between 10 and 30 pages?
-- ? Count the pieces 10 to 30 pages long whose writer's birth was later than 1900.
SELECT count(*) FROM Scores AS T1 JOIN Composers AS T2 ON T1.composed_by = T2.composer_id WHERE T1.page_count BETWEEN 10 AND 30 AND T2.birth_year > 1900;

-- ? Which payment method codes have a total of more than 10 copies?
-- ? With which ways of paying were over 10 copies bought altogether?
SELECT payment_method_code FROM Purchases GROUP BY payment_method_code HAVING sum(copies) > 10;

-- ? List the score title, composer name and instrument description for all scores, sorted by title.
-- ? Alphabetically by piece, show its name, who wrote it and the description of the instrument it is for.
SELECT T1.score_title, T2.composer_name, T3.instrument_description FROM Scores AS T1 JOIN Composers AS T2 ON T1.composed_by = T2.composer_id JOIN Ref_Instruments AS T3 ON T1.instrument_code = T3.instrument_code ORDER BY T1.score_title;

-- ? What is the highest grade level of the scores stocked in the town Whitlow?
-- ? How high a grade is the hardest piece that Whitlow stores carry?
SELECT max(T1.grade_level) FROM Scores AS T1 JOIN Shop_Stock AS T2 ON T1.score_id = T2.score_id JOIN Shops AS T3 ON T2.shop_id = T3.shop_id WHERE T3.town_name = 'Whitlow';

-- ? Find the names and periods of composers with no score for instrument code PF.
-- ? Who never wrote for PF, and in which era did they work?
SELECT composer_name, period FROM Composers WHERE composer_id NOT IN (SELECT composed_by FROM Scores WHERE instrument_code = 'PF');

-- ? What are the titles of scores whose instrument family is not Keyboard?
-- ? Which pieces are for an instrument outside the keyboard family?
SELECT T1.score_title FROM Scores AS T1 JOIN Ref_Instruments AS T2 ON T1.instrument_code = T2.instrument_code WHERE T2.family_name != 'Keyboard';

-- ? Show the names of composers whose scores have an average unit price under 12.
-- ? Whose music costs less than 12 on average?
SELECT T1.composer_name FROM Composers AS T1 JOIN Scores AS T2 ON T1.composer_id = T2.composed_by GROUP BY T1.composer_id HAVING avg(T2.unit_price) < 12;

-- ? Which scores have fewer pages than every score of grade level 6 or above?
-- ? Name the pieces that are shorter than all those graded at least 6.
SELECT score_title FROM Scores WHERE page_count < (SELECT min(page_count) FROM Scores WHERE grade_level >= 6);
