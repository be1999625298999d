CREATE TABLE players (player_id int PRIMARY KEY, first_name text, last_name text, federation text, rating int, highest_rating int, birth_date text, sex text);
CREATE TABLE openings (eco_code text PRIMARY KEY, opening_name text, style text);
CREATE TABLE tournaments (tournament_id int PRIMARY KEY, name text, host_city text, year int, prize_fund int);
CREATE TABLE games (game_id int PRIMARY KEY, tournament_id int REFERENCES tournaments(tournament_id), white_id int REFERENCES players(player_id), black_id int REFERENCES players(player_id), eco_code text REFERENCES openings(eco_code), num_moves int, outcome text);
INSERT INTO players VALUES (1,'Ilka','Varnai','Hungary',2410,2455,'1994-03-02','F'),(2,'Tomas','Brekke','Norway',2560,2560,'2001-08-19','M'),(3,'Anil','Sorab','India',2495,2610,'1979-11-30','M');
INSERT INTO openings VALUES ('B20','Sicilian','Sharp'),('C00','French','Solid'),('A10','English','Solid');
INSERT INTO tournaments VALUES (1,'Lantern Open','Riga',2020,15000),(2,'Harbour Masters','Porto',2022,60000),(3,'Winter Rapid','Riga',2023,8000);
INSERT INTO games VALUES (1,1,1,2,'B20',41,'Draw'),(2,2,2,3,'C00',67,'Checkmate'),(3,2,3,1,'B20',23,'Resignation');

-- ? How many games have a white player with the last name Brekke?
-- ? How often did Brekke have the white pieces?
SELECT count(*) FROM games AS T1 JOIN players AS T2 ON T1.white_id = T2.player_id WHERE T2.last_name = 'Brekke';

-- ? Give the first and last name of the player with the latest birth date.
-- ? What is the full name of the youngest player?
SELECT first_name, last_name FROM players ORDER BY birth_date DESC LIMIT 1;

-- ? Which opening names are not used in any game?
-- ? Name the openings nobody has played.
SELECT opening_name FROM openings WHERE eco_code NOT IN (SELECT eco_code FROM games);

-- ? What is the most common outcome of games?
-- ? How do games most often end?
SELECT outcome FROM games GROUP BY outcome ORDER BY count(*) DESC LIMIT 1;

-- ? Show the highest rating and the rating of the player with last name Sorab.
-- ? What are Sorab's peak and current ratings?
SELECT highest_rating, rating FROM players WHERE last_name = 'Sorab';

-- ? List the last names of players who were the white player in a game and also the black player in a game.
-- ? Who has played with both the white and the black pieces? Give surnames.
SELECT T1.last_name FROM players AS T1 JOIN games AS T2 ON T1.player_id = T2.white_id INTERSECT SELECT T1.last_name FROM players AS T1 JOIN games AS T2 ON T1.player_id = T2.black_id;

-- ? Find the opening name with the most games.
-- ? Which opening is the most popular?
SELECT T1.opening_name FROM openings AS T1 JOIN games AS T2 ON T1.eco_code = T2.eco_code GROUP BY T1.eco_code ORDER BY count(*) DESC LIMIT 1;

-- ? Show the federation, last name and birth date of all players.
-- ? For all players, list whom they represent, their surname and when they were born.
SELECT federation, last_name, birth_date FROM players;

-- ? What is the average rating of players of sex F?
-- ? How highly are the women rated on average?
SELECT avg(rating) FROM players WHERE sex = 'F';

-- ? For each host city, give the total prize fund.
-- ? List the cities with how much prize money has been offered in each altogether.
SELECT host_city, sum(prize_fund) FROM tournaments GROUP BY host_city;

-- ? What is the name of the tournament with the game that has the largest number of moves?
-- ? At which tournament was the longest game played?
SELECT T1.name FROM tournaments AS T1 JOIN games AS T2 ON T1.tournament_id = T2.tournament_id ORDER BY T2.num_moves DESC LIMIT 1;

-- ? Find the last names of players whose rating is higher than that of some player from the federation India.
-- ? Give surnames of those rated above at least one player representing India.
SELECT last_name FROM players WHERE rating > (SELECT min(rating) FROM players WHERE federation = 'India');

-- ? Count the games with a number of moves between 20 and 40.
-- ? How many games lasted from 20 to 40 moves?
SELECT count(*) FROM games WHERE num_moves BETWEEN 20 AND 40;

-- ? Return the first names of the black players in games with the opening name Sicilian.
-- ? Who played the Sicilian as black? First names will do.
SELECT T1.first_name FROM players AS T1 JOIN games AS T2 ON T1.player_id = T2.black_id JOIN openings AS T3 ON T2.eco_code = T3.eco_code WHERE T3.opening_name = 'Sicilian';

-- ? Show the ECO codes whose games have an average number of moves over 50.
-- ? Which opening codes lead to games averaging more than 50 moves?
SELECT eco_code FROM games GROUP BY eco_code HAVING avg(num_moves) > 50;

-- ? Which federations have male players but no female players?
-- ? Find the federations represented by men and not by women.
SELECT federation FROM players WHERE sex = 'M' EXCEPT SELECT federation FROM players WHERE sex = 'F';

-- ? How many federations have more than 2 players?
-- ? Count the federations that field over two players.
SELECT count(*) FROM (SELECT federation FROM players GROUP BY federation HAVING count(*) > 2);

-- ? Give the name, year and number of games of each tournament.
-- ? For every tournament, what is it called, when was it held and how many games were played?
SELECT T1.name, T1.year, count(*) FROM tournaments AS T1 JOIN games AS T2 ON T1.tournament_id = T2.tournament_id GROUP BY T1.tournament_id;

-- ? List the names of the 2 tournaments with the largest prize fund.
-- ? What are the two richest tournaments?
SELECT name FROM tournaments ORDER BY prize_fund DESC LIMIT 2;

-- ? What is the average number of moves in games whose opening has the style Solid?
-- ? How long does a game with a solid opening run on average?
SELECT avg(T1.num_moves) FROM games AS T1 JOIN openings AS T2 ON T1.eco_code = T2.eco_code WHERE T2.style = 'Solid';

-- ? Show the number of games with outcome Draw for each tournament id.
-- ? How many draws were there per tournament id?
SELECT count(*), tournament_id FROM games WHERE outcome = 'Draw' GROUP BY tournament_id;

-- ? Find the average rating of players who are not the white player in any game.
-- ? For those who never had white, what is the mean rating?
SELECT avg(rating) FROM players WHERE player_id NOT IN (SELECT white_id FROM games);

-- ? What are the last names of players whose federation is Norway or Hungary?
-- ? Give the family names of those who play for Norway or for Hungary.
SELECT last_name FROM players WHERE federation = 'Norway' OR federation = 'Hungary';

-- ? List the distinct opening names of games in tournaments with host city Porto.
-- ? What different openings were seen in Porto?
SELECT DISTINCT T1.opening_name FROM openings AS T1 JOIN games AS T2 ON T1.eco_code = T2.eco_code JOIN tournaments AS T3 ON T2.tournament_id = T3.tournament_id WHERE T3.host_city = 'Porto';

-- ? Show the names of tournaments that have a prize fund over 50000 or have more than 10 games.
-- ? Which tournaments either paid out above 50000 or saw over 10 games?
SELECT name FROM tournaments WHERE prize_fund > 50000 UNION SELECT T1.name FROM tournaments AS T1 JOIN games AS T2 ON T1.tournament_id = T2.tournament_id GROUP BY T1.tournament_id HAVING count(*) > 10;

-- ? List the style, opening name and ECO code of every opening.
-- ? I want each opening's style, then what it is called, then its code.
SELECT style, opening_name, eco_code FROM openings;

-- ? Give the id and last name of players who were black in at least 3 games.
-- ? Who has had the black pieces three times or more? Show id and surname.
SELECT T1.player_id, T1.last_name FROM players AS T1 JOIN games AS T2 ON T1.player_id = T2.black_id GROUP BY T1.player_id HAVING count(*) >= 3;

-- ? How many distinct host cities are there?
-- ? In how many different places have tournaments been staged?
SELECT count(DISTINCT host_city) FROM tournaments;

-- ? What are the names of tournaments in the same host city as the Lantern Open?
-- ? Which tournaments took place where the Lantern Open did?
SELECT name FROM tournaments WHERE host_city = (SELECT host_city FROM tournaments WHERE name = 'Lantern Open');

-- ? List federations in descending order of their number of players.
-- ? Rank the federations from most players to fewest.
SELECT federation FROM players GROUP BY federation ORDER BY count(*) DESC;

-- ? Show the outcome and number of moves of games in the tournament named Harbour Masters.
-- ? How did each Harbour Masters game end, and how long was it?
SELECT T1.outcome, T1.num_moves FROM games AS T1 JOIN tournaments AS T2 ON T1.tournament_id = T2.tournament_id WHERE T2.name = 'Harbour Masters';

-- ? Find the opening names used in games with outcome Draw but not in games with outcome Checkmate.
-- ? Which openings have produced a draw but never a checkmate?
SELECT T1.opening_name FROM openings AS T1 JOIN games AS T2 ON T1.eco_code = T2.eco_code WHERE T2.outcome = 'Draw' EXCEPT SELECT T1.opening_name FROM openings AS T1 JOIN games AS T2 ON T1.eco_code = T2.eco_code WHERE T2.outcome = 'Checkmate';
