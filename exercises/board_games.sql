CREATE TABLE publishers (publisher_id int PRIMARY KEY, name text, based_in text, founded int);
CREATE TABLE games (game_id int PRIMARY KEY, title text, published_by int REFERENCES publishers(publisher_id), min_players int, max_players int, minimum_age int, play_time int, price real, year int);
CREATE TABLE mechanics (mechanic_id int PRIMARY KEY, name text);
CREATE TABLE game_mechanics (game_id int REFERENCES games(game_id), mechanic_id int REFERENCES mechanics(mechanic_id));
CREATE TABLE reviews (review_id int PRIMARY KEY, game_id int REFERENCES games(game_id), reviewer text, stars int, title text);
INSERT INTO publishers VALUES (1,'Meeple Forge','Essen',1998),(2,'Tin Owl','Lyon',2015),(3,'Hexworks','Essen',2020);
INSERT INTO games VALUES (1,'Spice Harbour',1,2,5,12,90,49.9,2016),(2,'Moth and Lantern',2,1,4,8,25,19.5,2021),(3,'Castle Auction',1,3,6,10,60,35,2009),(4,'Tidepool',2,2,2,6,15,14,2022);
INSERT INTO mechanics VALUES (1,'Drafting'),(2,'Bidding'),(3,'Trading'),(4,'Bluffing');
INSERT INTO game_mechanics VALUES (1,3),(1,2),(2,1),(3,2);
INSERT INTO reviews VALUES (1,1,'Orla',5,'A modern classic'),(2,1,'Benno',3,'Too long'),(3,2,'Orla',4,'Small and clever');

-- ? What is the minimum age for the game titled Spice Harbour?
-- ? How old do you have to be to play Spice Harbour?
SELECT minimum_age FROM games WHERE title = 'Spice Harbour';

-- ? List the titles of games with the mechanic named Bidding.
-- ? Which games involve bidding?
SELECT T1.title FROM games AS T1 JOIN game_mechanics AS T2 ON T1.game_id = T2.game_id JOIN mechanics AS T3 ON T2.mechanic_id = T3.mechanic_id WHERE T3.name = 'Bidding';

-- ? Show each reviewer and the average stars they give.
-- ? For every critic, what is the mean rating awarded?
SELECT reviewer, avg(stars) FROM reviews GROUP BY reviewer;

-- ? Give the titles of games that have no reviews.
-- ? What games has nobody written about?
SELECT title FROM games WHERE game_id NOT IN (SELECT game_id FROM reviews);

-- ? Find the titles of games with max players of at least 5.
-- ? Which games can seat 5 or more people?
SELECT title FROM games WHERE max_players >= 5;

-- ? Show the review titles for the game Spice Harbour.
-- ? What headlines did critics put on their pieces about Spice Harbour?
SELECT T1.title FROM reviews AS T1 JOIN games AS T2 ON T1.game_id = T2.game_id WHERE T2.title = 'Spice Harbour';

-- ? Which games have both the Trading and the Bidding mechanic?
-- ? Name the games that combine trading with bidding.
SELECT T1.title FROM games AS T1 JOIN game_mechanics AS T2 ON T1.game_id = T2.game_id JOIN mechanics AS T3 ON T2.mechanic_id = T3.mechanic_id WHERE T3.name = 'Trading' INTERSECT SELECT T1.title FROM games AS T1 JOIN game_mechanics AS T2 ON T1.game_id = T2.game_id JOIN mechanics AS T3 ON T2.mechanic_id = T3.mechanic_id WHERE T3.name = 'Bidding';

-- ? Give the minimum price and the average play time of games.
-- ? How little can a game cost, and how long does one last on average?
SELECT min(price), avg(play_time) FROM games;

-- ? Return the name of the publisher with the most games, and the number of games.
-- ? Which company has the largest catalogue, and how big is it?
SELECT T1.name, count(*) FROM publishers AS T1 JOIN games AS T2 ON T1.publisher_id = T2.published_by GROUP BY T1.publisher_id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the max players, min players and title of every game.
-- ? For each game, list the most people who can play, the fewest, and its name.
SELECT max_players, min_players, title FROM games;

-- ? List the game ids with an average of at least 4 stars.
-- ? Which games are rated 4 or better on average? Ids are enough.
SELECT game_id FROM reviews GROUP BY game_id HAVING avg(stars) >= 4;

-- ? Find the titles and prices of games whose play time is less than that of Castle Auction.
-- ? Which games are over sooner than Castle Auction, and what do they cost?
SELECT title, price FROM games WHERE play_time < (SELECT play_time FROM games WHERE title = 'Castle Auction');

-- ? What is the average price of games published by publishers based in Essen?
-- ? On average, how expensive are games from Essen companies?
SELECT avg(T1.price) FROM games AS T1 JOIN publishers AS T2 ON T1.published_by = T2.publisher_id WHERE T2.based_in = 'Essen';

-- ? What is the average minimum age of games from year 2015 or later?
-- ? For games released since 2015 inclusive, what is the mean lower age limit?
SELECT avg(minimum_age) FROM games WHERE year >= 2015;

-- ? Show reviewers who gave 5 stars but never gave fewer than 3 stars.
-- ? Which critics have awarded a 5 and nothing below 3?
SELECT reviewer FROM reviews WHERE stars = 5 EXCEPT SELECT reviewer FROM reviews WHERE stars < 3;

-- ? Which mechanic name is used by the most games?
-- ? What is the most widespread mechanism?
SELECT T1.name FROM mechanics AS T1 JOIN game_mechanics AS T2 ON T1.mechanic_id = T2.mechanic_id GROUP BY T1.mechanic_id ORDER BY count(*) DESC LIMIT 1;

-- ? Give the reviewer with the most reviews.
-- ? Who is the most prolific critic?
SELECT reviewer FROM reviews GROUP BY reviewer ORDER BY count(*) DESC LIMIT 1;

-- ? How many mechanics are not used in any game?
-- ? Count the mechanisms that no game features.
SELECT count(*) FROM mechanics WHERE mechanic_id NOT IN (SELECT mechanic_id FROM game_mechanics);

-- ? List the title and year of the 3 games with the highest price.
-- ? What are the three dearest games, and when did they come out?
SELECT title, year FROM games ORDER BY price DESC LIMIT 3;

-- ? Find the distinct mechanic names in games published by Meeple Forge.
-- ? What different mechanisms does Meeple Forge use?
SELECT DISTINCT T4.name FROM publishers AS T1 JOIN games AS T2 ON T1.publisher_id = T2.published_by JOIN game_mechanics AS T3 ON T2.game_id = T3.game_id JOIN mechanics AS T4 ON T3.mechanic_id = T4.mechanic_id WHERE T1.name = 'Meeple Forge';

-- ? For each year, count the games with a price under 40.
-- ? Show the years along with how many games cheaper than 40 came out in each.
SELECT year, count(*) FROM games WHERE price < 40 GROUP BY year;

-- ? Show the titles of games that have min players of 1 or a review with 5 stars.
-- ? Which games either can be played from 1 person up or were rated 5 by someone?
SELECT title FROM games WHERE min_players = 1 UNION SELECT T1.title FROM games AS T1 JOIN reviews AS T2 ON T1.game_id = T2.game_id WHERE T2.stars = 5;

-- ? List game titles and stars for reviews by the reviewer Orla.
-- ? What has Orla reviewed, and how did she rate each?
SELECT T1.title, T2.stars FROM games AS T1 JOIN reviews AS T2 ON T1.game_id = T2.game_id WHERE T2.reviewer = 'Orla';

-- ? Which publishers were founded between 2010 and 2020? Show name and where they are based.
-- ? Name the companies set up from 2010 to 2020 and give their home cities.
SELECT name, based_in FROM publishers WHERE founded BETWEEN 2010 AND 2020;

-- ? Give the names of publishers with no game whose play time exceeds 60.
-- ? Which companies make nothing that lasts longer than 60 minutes?
SELECT name FROM publishers WHERE publisher_id NOT IN (SELECT published_by FROM games WHERE play_time > 60);

-- ? Show the stars, title and reviewer of each review.
-- ? List all write-ups by rating, headline and author.
SELECT stars, title, reviewer FROM reviews;

-- ? What is the title of the game with the lowest average stars?
-- ? Which game is worst rated on average?
SELECT T1.title FROM games AS T1 JOIN reviews AS T2 ON T1.game_id = T2.game_id GROUP BY T1.game_id ORDER BY avg(T2.stars) LIMIT 1;

-- ? Count the games that have 2 or more mechanics.
-- ? How many games mix at least two mechanisms?
SELECT count(*) FROM (SELECT game_id FROM game_mechanics GROUP BY game_id HAVING count(*) >= 2);

-- ? Find the reviewers of reviews whose title contains the word classic.
-- ? Who used "classic" in a headline?
SELECT reviewer FROM reviews WHERE title LIKE '%classic%';

-- ? List the places publishers are based in, with the earliest founded year for each.
-- ? For each home city, when was its oldest company set up?
SELECT based_in, min(founded) FROM publishers GROUP BY based_in;

-- ? Show the publisher name and game title for games with a minimum age under 10.
-- ? Give the maker and the name of every game whose age limit is below 10.
SELECT T1.name, T2.title FROM publishers AS T1 JOIN games AS T2 ON T1.publisher_id = T2.published_by WHERE T2.minimum_age < 10;

-- ? Which game ids have a mechanic but no review?
-- ? Give ids of games that are tagged with some mechanism and are still unreviewed.
SELECT game_id FROM game_mechanics EXCEPT SELECT game_id FROM reviews;
