CREATE TABLE arcades (id int PRIMARY KEY, name text, street text, closes_at text, cover_charge real);
CREATE TABLE machines (machine_no int PRIMARY KEY, title text, theme text, built text, flippers int, coin_price real, play_count int, out_of_order text, arcade int REFERENCES arcades(id));
CREATE TABLE players (id int PRIMARY KEY, name text, initials text, rank int, local_haunt int REFERENCES arcades(id));
CREATE TABLE league_games (game_no int PRIMARY KEY, machine_no int REFERENCES machines(machine_no), player int REFERENCES players(id), played_on text, score int, bonus int, tilts int, dur_sec int);
INSERT INTO arcades VALUES (1,'Silver Ball','Quay Road','23:00',5),(2,'Level 3','Mint Lane','21:30',0);
INSERT INTO machines VALUES (1,'Moon Bandit','Outer Space','1981',2,0.5,48000,'N',1),(2,'Kraken','Deep Sea','2016',4,1,9100,'Y',2),(3,'Dust Devil','Wild West','1994',3,1,26000,'N',1);
INSERT INTO players VALUES (1,'Zoe Kemp','ZAK',1,2),(2,'Ben Ito','BEN',7,1);
INSERT INTO league_games VALUES (1,1,1,'2024-02-06',880000,52000,0,410),(2,2,2,'2024-02-13',61000,90000,2,135);

-- ? Title of the machine with the highest play count.
-- ? Which table's lifetime plays meter reads highest?
SELECT title FROM machines ORDER BY play_count DESC LIMIT 1;

-- ? Title of the machine with the highest count of league games.
-- ? Which table has been used in the league most often?
SELECT T1.title FROM machines AS T1 JOIN league_games AS T2 ON T1.machine_no = T2.machine_no GROUP BY T1.machine_no ORDER BY count(*) DESC LIMIT 1;

-- ? How many flippers does Kraken have?
-- ? number of bats you can flip on Kraken
SELECT flippers FROM machines WHERE title = 'Kraken';

-- ? How many machines have 4 flippers?
-- ? number of tables with exactly 4 bats
SELECT count(*) FROM machines WHERE flippers = 4;

-- ? Names of players whose local haunt is Level 3.
-- ? Who are the regulars at Level 3?
SELECT T1.name FROM players AS T1 JOIN arcades AS T2 ON T1.local_haunt = T2.id WHERE T2.name = 'Level 3';

-- ? Names of players with a league game on a machine in the arcade Level 3.
-- ? Who has competed on a table standing in Level 3?
SELECT DISTINCT T1.name FROM players AS T1 JOIN league_games AS T2 ON T1.id = T2.player JOIN machines AS T3 ON T2.machine_no = T3.machine_no JOIN arcades AS T4 ON T3.arcade = T4.id WHERE T4.name = 'Level 3';

-- ? Give the name of the top ranked player, that is, with the smallest rank.
-- ? Who stands highest on the ladder (lowest position number)?
SELECT name FROM players ORDER BY rank ASC LIMIT 1;

-- ? Give the rank of the player with the top score in a league game.
-- ? Where on the ladder is the person who got the most points in one go?
SELECT T1.rank FROM players AS T1 JOIN league_games AS T2 ON T1.id = T2.player ORDER BY T2.score DESC LIMIT 1;

-- ? What is the top score by any player in a league game?
-- ? Most points anyone has got in one go?
SELECT max(score) FROM league_games;

-- ? What is the coin price of the machine Dust Devil?
-- ? How much is one go on Dust Devil?
SELECT coin_price FROM machines WHERE title = 'Dust Devil';

-- ? What is the cover charge of the arcade with the machine Dust Devil?
-- ? How much is it to get into the place that has Dust Devil?
SELECT T1.cover_charge FROM arcades AS T1 JOIN machines AS T2 ON T1.id = T2.arcade WHERE T2.title = 'Dust Devil';

-- ? Names of arcades with no machine out of order (Y).
-- ? Which venues have not a single table flagged Y as broken?
SELECT name FROM arcades WHERE id NOT IN (SELECT arcade FROM machines WHERE out_of_order = 'Y');

-- ? Names of arcades with more than 1 machine out of order (Y).
-- ? Which venues have over 1 table flagged Y as broken?
SELECT T1.name FROM arcades AS T1 JOIN machines AS T2 ON T1.id = T2.arcade WHERE T2.out_of_order = 'Y' GROUP BY T1.id HAVING count(*) > 1;

-- ? Themes of machines built both before 1990 and after 2010.
-- ? Which motifs appear on a table made earlier than 1990 and also on one made later than 2010?
SELECT theme FROM machines WHERE built < 1990 INTERSECT SELECT theme FROM machines WHERE built > 2010;

-- ? Titles of machines built before 1990 or after 2010.
-- ? Which tables were made earlier than 1990 or later than 2010?
SELECT title FROM machines WHERE built < 1990 OR built > 2010;

-- ? How many tilts does Ben Ito have in total?
-- ? How many times altogether has Ben Ito tilted?
SELECT sum(T1.tilts) FROM league_games AS T1 JOIN players AS T2 ON T1.player = T2.id WHERE T2.name = 'Ben Ito';

-- ? How many league games does Ben Ito have with more than 0 tilts?
-- ? In how many of his goes did Ben Ito's tilt tally exceed 0?
SELECT count(*) FROM league_games AS T1 JOIN players AS T2 ON T1.player = T2.id WHERE T2.name = 'Ben Ito' AND T1.tilts > 0;

-- ? Show scores of league games in decreasing duration.
-- ? List the points got in each go, from the longest lasting to the briefest.
SELECT score FROM league_games ORDER BY dur_sec DESC;

-- ? Show durations of league games in increasing score.
-- ? List how long each go lasted, from worst points to best.
SELECT dur_sec FROM league_games ORDER BY score ASC;

-- ? For the 10 league games with the highest score, give the player's initials, the machine title, score and date.
-- ? Make a top 10 board by points. It shows the three letters of the person, the table, the points and when.
SELECT T2.initials, T3.title, T1.score, T1.played_on FROM league_games AS T1 JOIN players AS T2 ON T1.player = T2.id JOIN machines AS T3 ON T1.machine_no = T3.machine_no ORDER BY T1.score DESC LIMIT 10;

-- ? For each arcade give its id, name and street. Add how many machines it has and their average coin price.
-- ? Per venue: id, what it's called, the road it's on, table tally, mean cost of a go.
SELECT T1.id, T1.name, T1.street, count(*), avg(T2.coin_price) FROM arcades AS T1 JOIN machines AS T2 ON T1.id = T2.arcade GROUP BY T1.id;

-- ? Numbers of machines with an average score above 500000.
-- ? Give the ids of tables where people get over 500000 points on average.
SELECT machine_no FROM league_games GROUP BY machine_no HAVING avg(score) > 500000;

-- ? Number of different machines with a score above 500000.
-- ? On how many distinct tables did someone get over 500000 points?
SELECT count(DISTINCT machine_no) FROM league_games WHERE score > 500000;

-- ? Titles of machines in the same arcade as the earliest built machine.
-- ? List every table at the venue that houses the oldest one.
SELECT title FROM machines WHERE arcade = (SELECT arcade FROM machines ORDER BY built ASC LIMIT 1);

-- ? Count the league games whose bonus exceeded the score.
-- ? How often were the extra points greater than the ordinary points?
SELECT count(*) FROM league_games WHERE bonus > score;

-- ? Give the closing time of the arcade Silver Ball.
-- ? how late is Silver Ball open
SELECT closes_at FROM arcades WHERE name = 'Silver Ball';

-- ? Which player has the initials ZAK?
-- ? Who signs as ZAK?
SELECT name FROM players WHERE initials = 'ZAK';

-- ? Titles of machines whose theme isn't Wild West and whose coin price is not more than 1.
-- ? Skipping Wild West ones, which tables cost 1 or less a go?
SELECT title FROM machines WHERE theme != 'Wild West' AND coin_price <= 1;

-- ? Show every theme and its machine count.
-- ? What motifs are there and how many tables of each?
SELECT theme, count(*) FROM machines GROUP BY theme;

-- ? Show every theme and its total play count.
-- ? What motifs are there and how many lifetime plays does each add up to?
SELECT theme, sum(play_count) FROM machines GROUP BY theme;

-- ? List the arcade names on Mint Lane.
-- ? anywhere to play pinball on Mint Lane?
SELECT name FROM arcades WHERE street = 'Mint Lane';

-- ? Names of players with no league games.
-- ? Who never competed yet?
SELECT name FROM players WHERE id NOT IN (SELECT player FROM league_games);
