CREATE TABLE ref_card_status (status_code text PRIMARY KEY, status_description text, can_spend_flag int);
CREATE TABLE card_holders (holder_id int PRIMARY KEY, holder_name text, email_address text, date_registered text);
CREATE TABLE gift_cards (card_id int PRIMARY KEY, design_name text, face_value real, remaining_balance real, date_of_expiry text, status_code text REFERENCES ref_card_status(status_code), bought_by_id int REFERENCES card_holders(holder_id), given_to_id int REFERENCES card_holders(holder_id));
CREATE TABLE merchants (merchant_id int PRIMARY KEY, merchant_name text, sector text, fee_percent real);
CREATE TABLE card_redemptions (redemption_id int PRIMARY KEY, card_id int REFERENCES gift_cards(card_id), merchant_id int REFERENCES merchants(merchant_id), amount_spent real, date_redeemed text);
INSERT INTO ref_card_status VALUES ('AC','Activated',1),('EX','Expired',0),('ST','Stolen',0);
INSERT INTO card_holders VALUES (1,'Wren Halloway','wren@postbox.example','2020-05-01'),(2,'Pavel Dorn','pd@inkmail.example','2021-12-12'),(3,'Suki Amberly',NULL,'2023-01-20');
INSERT INTO gift_cards VALUES (1,'Balloons',50,12,'2025-06-01','AC',1,2),(2,'Snowflake',100,100,'2023-12-24','EX',1,3),(3,'Balloons',25,0,'2025-02-10','AC',2,1),(4,'Confetti',200,140,'2026-03-15','ST',3,2);
INSERT INTO merchants VALUES (1,'Foxglove Reads','Books',2.5),(2,'Noodle Loft','Dining',4),(3,'Quarto','Books',3);
INSERT INTO card_redemptions VALUES (1,1,1,20,'2024-01-05'),(2,1,2,18,'2024-02-09'),(3,3,2,25,'2024-02-20'),(4,4,1,60,'2024-05-01');

-- ? Show each design name with its number of gift cards, sorted by that number descending.
-- ? List the designs and how many cards carry each, most popular first.
SELECT design_name, count(*) FROM gift_cards GROUP BY design_name ORDER BY count(*) DESC;

-- ? What are the names of the holders who were given a card with design name Snowflake?
-- ? Who received a Snowflake card?
SELECT T1.holder_name FROM card_holders AS T1 JOIN gift_cards AS T2 ON T1.holder_id = T2.given_to_id WHERE T2.design_name = 'Snowflake';

-- ? Find the names of holders who bought a card with a face value of at least 100.
-- ? Who purchased a card originally worth 100 or more?
SELECT T1.holder_name FROM card_holders AS T1 JOIN gift_cards AS T2 ON T1.holder_id = T2.bought_by_id WHERE T2.face_value >= 100;

-- ? Return the total face value and the total remaining balance of the gift cards.
-- ? How much was loaded on all the cards, and how much is left on them?
SELECT sum(face_value), sum(remaining_balance) FROM gift_cards;

-- ? Which merchants have no card redemptions?
-- ? Name the businesses where no one has ever used a card.
SELECT merchant_name FROM merchants WHERE merchant_id NOT IN (SELECT merchant_id FROM card_redemptions);

-- ? List the ids of cards redeemed at both a Books sector merchant and a Dining sector merchant.
-- ? Which cards were spent on books and also on dining? Give their ids.
SELECT T1.card_id FROM card_redemptions AS T1 JOIN merchants AS T2 ON T1.merchant_id = T2.merchant_id WHERE T2.sector = 'Books' INTERSECT SELECT T1.card_id FROM card_redemptions AS T1 JOIN merchants AS T2 ON T1.merchant_id = T2.merchant_id WHERE T2.sector = 'Dining';

-- ? Give the id and remaining balance of the card with the earliest date of expiry.
-- ? For the card that runs out first, what is its id and how much is still on it?
SELECT card_id, remaining_balance FROM gift_cards ORDER BY date_of_expiry LIMIT 1;

-- ? How many gift cards have the status description Stolen?
-- ? Count the stolen cards.
SELECT count(*) FROM gift_cards AS T1 JOIN ref_card_status AS T2 ON T1.status_code = T2.status_code WHERE T2.status_description = 'Stolen';

-- ? Show the fee percent, sector and name of every merchant.
-- ? For each business, give the commission it pays, its line of trade and what it's called.
SELECT fee_percent, sector, merchant_name FROM merchants;

-- ? Which status code is the most common among gift cards?
-- ? Give the code of the status that most cards are in.
SELECT status_code FROM gift_cards GROUP BY status_code ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of holders with no email address.
-- ? Whose e-mail is missing?
SELECT holder_name FROM card_holders WHERE email_address IS NULL;

-- ? What is the name of the merchant with the highest total amount spent?
-- ? Which business has taken the most money from cards overall?
SELECT T1.merchant_name FROM merchants AS T1 JOIN card_redemptions AS T2 ON T1.merchant_id = T2.merchant_id GROUP BY T1.merchant_id ORDER BY sum(T2.amount_spent) DESC LIMIT 1;

-- ? Find the average face value of the cards without any redemption.
-- ? On average, how much was loaded on cards that have never been used?
SELECT avg(face_value) FROM gift_cards WHERE card_id NOT IN (SELECT card_id FROM card_redemptions);

-- ? For every card, show the id and the face value minus the remaining balance.
-- ? List each card's id with the difference between its original worth and what is left.
SELECT card_id, face_value - remaining_balance FROM gift_cards;

-- ? List the ids of holders who were given a card but never bought one.
-- ? Who has received a card without ever purchasing any? Show their ids.
SELECT given_to_id FROM gift_cards EXCEPT SELECT bought_by_id FROM gift_cards;

-- ? Give the names of merchants with redemptions of cards given to the holder Pavel Dorn.
-- ? At which businesses were the cards that Pavel Dorn received spent?
SELECT T1.merchant_name FROM merchants AS T1 JOIN card_redemptions AS T2 ON T1.merchant_id = T2.merchant_id JOIN gift_cards AS T3 ON T2.card_id = T3.card_id JOIN card_holders AS T4 ON T3.given_to_id = T4.holder_id WHERE T4.holder_name = 'Pavel Dorn';

-- ? What are the minimum and maximum fee percent for each sector?
-- ? Give the lowest and highest commission in each line of trade.
SELECT min(fee_percent), max(fee_percent), sector FROM merchants GROUP BY sector;

-- ? Who is the holder with the latest date registered?
-- ? Which person signed up most recently?
SELECT holder_name FROM card_holders ORDER BY date_registered DESC LIMIT 1;

-- ? Show the merchants whose fee percent is higher than that of Quarto.
-- ? Which businesses pay a bigger commission than Quarto does?
SELECT merchant_name FROM merchants WHERE fee_percent > (SELECT fee_percent FROM merchants WHERE merchant_name = 'Quarto');

-- ? Show each status description and the total remaining balance of cards with that status.
-- ? Describe each status and say how much unspent money sits on the cards in it.
SELECT T1.status_description, sum(T2.remaining_balance) FROM ref_card_status AS T1 JOIN gift_cards AS T2 ON T1.status_code = T2.status_code GROUP BY T1.status_code;

-- ? Count the redemptions with an amount spent between 15 and 30.
-- ? How many purchases came to anything from 15 to 30?
SELECT count(*) FROM card_redemptions WHERE amount_spent BETWEEN 15 AND 30;

-- ? Which card ids have exactly 2 redemptions?
-- ? Give the ids of the cards used just two times.
SELECT card_id FROM card_redemptions GROUP BY card_id HAVING count(*) = 2;

-- ? List the names of merchants in the Dining sector or with more than 1 redemption.
-- ? Which businesses are in dining, or else have accepted a card more than one time?
SELECT merchant_name FROM merchants WHERE sector = 'Dining' UNION SELECT T1.merchant_name FROM merchants AS T1 JOIN card_redemptions AS T2 ON T1.merchant_id = T2.merchant_id GROUP BY T1.merchant_id HAVING count(*) > 1;

-- ? Give the name and email address of the holder who bought the most cards.
-- ? Who is our most frequent purchaser, and what is their e-mail?
SELECT T1.holder_name, T1.email_address FROM card_holders AS T1 JOIN gift_cards AS T2 ON T1.holder_id = T2.bought_by_id GROUP BY T1.holder_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the date of expiry, design name and face value of all cards.
-- ? When does each card run out, what picture is on it, and what was it worth at first?
SELECT date_of_expiry, design_name, face_value FROM gift_cards;

-- ? Find the ids of cards whose remaining balance is greater than the average remaining balance.
-- ? Which cards have more left on them than average? Just the ids.
SELECT card_id FROM gift_cards WHERE remaining_balance > (SELECT avg(remaining_balance) FROM gift_cards);

-- ? What are the distinct design names of cards with a remaining balance of 0?
-- ? Cards with 0 left on them come in which different designs?
SELECT DISTINCT design_name FROM gift_cards WHERE remaining_balance = 0;

-- ? Return the date redeemed and amount spent for redemptions at the merchant Noodle Loft.
-- ? When were cards used at Noodle Loft, and for how much?
SELECT T1.date_redeemed, T1.amount_spent FROM card_redemptions AS T1 JOIN merchants AS T2 ON T1.merchant_id = T2.merchant_id WHERE T2.merchant_name = 'Noodle Loft';

-- ? Among redemptions with an amount spent over 19, count the redemptions for each merchant id.
-- ? How many purchases above 19 were there per merchant id?
SELECT count(*), merchant_id FROM card_redemptions WHERE amount_spent > 19 GROUP BY merchant_id;

-- ? How many holders have not been given a card with design name Balloons?
-- ? Count the people who never received a Balloons card.
SELECT count(*) FROM card_holders WHERE holder_id NOT IN (SELECT given_to_id FROM gift_cards WHERE design_name = 'Balloons');

-- ? Which design names appear both on a card with face value below 30 and on a card with face value above 40?
-- ? Find the designs issued on cards originally worth under 30 as well as on ones worth over 40.
SELECT design_name FROM gift_cards WHERE face_value < 30 INTERSECT SELECT design_name FROM gift_cards WHERE face_value > 40;

-- ? What is the name of the merchant with the lowest fee percent in the Books sector?
-- ? Of the businesses dealing in books, which pays the least commission?
SELECT merchant_name FROM merchants WHERE sector = 'Books' ORDER BY fee_percent LIMIT 1;
