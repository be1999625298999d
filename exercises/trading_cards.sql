CREATE TABLE card_set (set_code text PRIMARY KEY, name text, release_year int, total_cards int);
CREATE TABLE card (id int PRIMARY KEY, name text, set_code text REFERENCES card_set(set_code), type text, rarity text, artist text, attack int, market_value real);
CREATE TABLE collector (id int PRIMARY KEY, name text, username text, city text, total_spent real);
CREATE TABLE holding (collector_id int REFERENCES collector(id), card_id int REFERENCES card(id), qty int, condition text, is_foil text);
CREATE TABLE trade (id int PRIMARY KEY, seller int REFERENCES collector(id), buyer int REFERENCES collector(id), card_id int REFERENCES card(id), price real, trade_date text);
INSERT INTO card_set VALUES ('EMB','Ember Dawn',2011,180),('TID','Tidal Crown',2018,240),('HOL','Hollow Moon',2023,120);
INSERT INTO card VALUES (1,'Ash Dragon','EMB','Creature','Mythic','Yara Quint',9,320),(2,'Salt Ward','TID','Spell','Common','Bo Lindt',0,0.4),(3,'Reef Dragon','TID','Creature','Rare','Yara Quint',6,28),(4,'Bone Flute','HOL','Relic','Rare','Bo Lindt',2,12);
INSERT INTO collector VALUES (1,'Nadia Ferro','foilqueen','Turin',4200),(2,'Sam Okafor','deckrat','Bristol',650),(3,'Wen Lu','sleeved','Bristol',1800);
INSERT INTO holding VALUES (1,1,1,'Mint','Y'),(1,3,3,'Worn','N'),(2,2,12,'Mint','N'),(2,3,1,'Damaged','N');
INSERT INTO trade VALUES (1,3,1,1,350,'2023-03-14'),(2,1,2,3,22,'2023-08-02'),(3,3,2,2,1,'2022-12-19');

-- ? What is the total quantity in the holdings of the collector Sam Okafor?
-- ? How many copies does Sam Okafor own altogether?
SELECT sum(T1.qty) FROM holding AS T1 JOIN collector AS T2 ON T1.collector_id = T2.id WHERE T2.name = 'Sam Okafor';

-- ? Show the name and rarity of the card with the highest market value.
-- ? Which card is worth the most, and how scarce is it?
SELECT name, rarity FROM card ORDER BY market_value DESC LIMIT 1;

-- ? List the names of collectors who are the seller in a trade but never the buyer.
-- ? Who has sold cards without ever purchasing any?
SELECT T1.name FROM collector AS T1 JOIN trade AS T2 ON T1.id = T2.seller EXCEPT SELECT T1.name FROM collector AS T1 JOIN trade AS T2 ON T1.id = T2.buyer;

-- ? Give each artist and the number of Rare rarity cards by that artist.
-- ? For every illustrator, how many rares did they draw?
SELECT artist, count(*) FROM card WHERE rarity = 'Rare' GROUP BY artist;

-- ? Find the names of cards that appear in no holding.
-- ? Which cards does nobody own?
SELECT name FROM card WHERE id NOT IN (SELECT card_id FROM holding);

-- ? What is the total cards figure of the set named Tidal Crown?
-- ? How big is the Tidal Crown set?
SELECT total_cards FROM card_set WHERE name = 'Tidal Crown';

-- ? Show the names of cards in trades whose buyer has the username foilqueen.
-- ? What has foilqueen bought?
SELECT T1.name FROM card AS T1 JOIN trade AS T2 ON T1.id = T2.card_id JOIN collector AS T3 ON T2.buyer = T3.id WHERE T3.username = 'foilqueen';

-- ? List the artist, type and name of all cards.
-- ? Who drew each card, what kind is it, and what is it called?
SELECT artist, type, name FROM card;

-- ? Which set has the highest average market value of cards? Give its name and release year.
-- ? Name the expansion whose cards are worth the most on average, and say when it came out.
SELECT T1.name, T1.release_year FROM card_set AS T1 JOIN card AS T2 ON T1.set_code = T2.set_code GROUP BY T1.set_code ORDER BY avg(T2.market_value) DESC LIMIT 1;

-- ? For each condition, show the total quantity held.
-- ? List the states of wear and how many copies are in each.
SELECT condition, sum(qty) FROM holding GROUP BY condition;

-- ? Find the usernames of collectors whose total spent is above the average.
-- ? Under what screen names do the bigger than average spenders go?
SELECT username FROM collector WHERE total_spent > (SELECT avg(total_spent) FROM collector);

-- ? What is the average total spent of collectors in the city Bristol?
-- ? How much have people living in Bristol laid out, on average?
SELECT avg(total_spent) FROM collector WHERE city = 'Bristol';

-- ? Give the names of collectors with holdings of both a Mythic card and a Rare card.
-- ? Who owns a mythic as well as a rare?
SELECT T1.name FROM collector AS T1 JOIN holding AS T2 ON T1.id = T2.collector_id JOIN card AS T3 ON T2.card_id = T3.id WHERE T3.rarity = 'Mythic' INTERSECT SELECT T1.name FROM collector AS T1 JOIN holding AS T2 ON T1.id = T2.collector_id JOIN card AS T3 ON T2.card_id = T3.id WHERE T3.rarity = 'Rare';

-- ? Show the card name and price of trades where the price is above the card's market value.
-- ? Which cards were sold for more than they are worth, and for how much?
SELECT T1.name, T2.price FROM card AS T1 JOIN trade AS T2 ON T1.id = T2.card_id WHERE T2.price > T1.market_value;

-- ? Which seller id has the highest total price of trades?
-- ? Give the id of the person who has earned the most from sales.
SELECT seller FROM trade GROUP BY seller ORDER BY sum(price) DESC LIMIT 1;

-- ? List the name and attack of cards whose name includes Dragon.
-- ? Which cards have Dragon in the title, and how hard do they hit?
SELECT name, attack FROM card WHERE name LIKE '%Dragon%';

-- ? How many cards are in sets with a release year before 2020 and have the type Creature?
-- ? Count the creatures that came out earlier than 2020.
SELECT count(*) FROM card AS T1 JOIN card_set AS T2 ON T1.set_code = T2.set_code WHERE T2.release_year < 2020 AND T1.type = 'Creature';

-- ? Return the names of cards with an attack higher than that of Reef Dragon.
-- ? What hits harder than Reef Dragon?
SELECT name FROM card WHERE attack > (SELECT attack FROM card WHERE name = 'Reef Dragon');

-- ? Show the name and city of collectors who are the buyer in at least 2 trades.
-- ? Who has made two or more purchases, and where do they live?
SELECT T1.name, T1.city FROM collector AS T1 JOIN trade AS T2 ON T1.id = T2.buyer GROUP BY T1.id HAVING count(*) >= 2;

-- ? What are the price and date of the trade with the earliest trade date?
-- ? For how much did the very first deal go, and when was it?
SELECT price, trade_date FROM trade ORDER BY trade_date LIMIT 1;

-- ? Give the ids of cards that are in a foil holding or in a trade with a price over 20.
-- ? Which card ids are either owned in foil or have sold for more than 20?
SELECT card_id FROM holding WHERE is_foil = 'Y' UNION SELECT card_id FROM trade WHERE price > 20;

-- ? Find the rarities with a maximum market value below 50.
-- ? At which scarcity levels is even the most valuable card worth under 50?
SELECT rarity FROM card GROUP BY rarity HAVING max(market_value) < 50;

-- ? List the distinct cities of collectors with a holding from the set Ember Dawn.
-- ? In what different places do owners of Ember Dawn cards live?
SELECT DISTINCT T1.city FROM collector AS T1 JOIN holding AS T2 ON T1.id = T2.collector_id JOIN card AS T3 ON T2.card_id = T3.id JOIN card_set AS T4 ON T3.set_code = T4.set_code WHERE T4.name = 'Ember Dawn';

-- ? What is the total market value of cards that are in no trade?
-- ? How much are the cards that never changed hands worth, all together?
SELECT sum(market_value) FROM card WHERE id NOT IN (SELECT card_id FROM trade);

-- ? Show the total spent, city and username of every collector.
-- ? List how much each person has laid out, where they live and their screen name.
SELECT total_spent, city, username FROM collector;

-- ? Count the holdings that are not foil and whose condition is not Damaged.
-- ? How many non-foil holdings are in any state other than damaged?
SELECT count(*) FROM holding WHERE is_foil = 'N' AND condition != 'Damaged';

-- ? For each collector, give the name and the sum of quantity times market value of their holdings.
-- ? Name each owner and what their whole collection is worth, counting every copy.
SELECT T1.name, sum(T2.qty * T3.market_value) FROM collector AS T1 JOIN holding AS T2 ON T1.id = T2.collector_id JOIN card AS T3 ON T2.card_id = T3.id GROUP BY T1.id;

-- ? Show the number of distinct artists for each set code.
-- ? How many different illustrators worked on each set code?
SELECT count(DISTINCT artist), set_code FROM card GROUP BY set_code;

-- ? Which artists have a Creature card but no Spell card?
-- ? Who has illustrated creatures and never a spell?
SELECT artist FROM card WHERE type = 'Creature' EXCEPT SELECT artist FROM card WHERE type = 'Spell';

-- ? List the names of sets with no card whose artist is Bo Lindt.
-- ? To which expansions did Bo Lindt contribute nothing?
SELECT name FROM card_set WHERE set_code NOT IN (SELECT set_code FROM card WHERE artist = 'Bo Lindt');

-- ? Give the names of the 2 sets with the latest release year.
-- ? What are the two newest expansions?
SELECT name FROM card_set ORDER BY release_year DESC LIMIT 2;

-- ? What is the username of the seller in the trade with the highest price?
-- ? Which screen name made the priciest sale?
SELECT T1.username FROM collector AS T1 JOIN trade AS T2 ON T1.id = T2.seller ORDER BY T2.price DESC LIMIT 1;
