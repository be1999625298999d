CREATE TABLE alley (alley_id int PRIMARY KEY, name text, street text, num_of_lanes int, game_price real);
CREATE TABLE squad (squad_id int PRIMARY KEY, name text, night text, home int REFERENCES alley(alley_id), dues int);
CREATE TABLE bowler (card_no int PRIMARY KEY, name text, average int, handicap int, ball_lbs int, joined int, squad int REFERENCES squad(squad_id));
CREATE TABLE game (id int PRIMARY KEY, bowler int REFERENCES bowler(card_no), week int, pins int, strikes int, spares int);
INSERT INTO alley VALUES (1,'Starlite','Mill Road',24,5.5),(2,'Pin Palace','Dock Street',12,4);
INSERT INTO squad VALUES (1,'Gutter Kings','Monday',1,120),(2,'Split Peas','Thursday',2,90),(3,'Late Rollers','Monday',1,100);
INSERT INTO bowler VALUES (10,'Dot Ferrin',182,16,14,2009,1),(11,'Hal Munro',205,0,16,2015,2),(12,'Uma Pryce',141,48,11,2022,2);
INSERT INTO game VALUES (1,10,1,190,4,5),(2,11,1,244,8,3),(3,11,2,198,5,3),(4,12,2,133,1,3);

-- ? What are the name and average of the bowlers in the Split Peas squad?
-- ? List everyone on the team "Split Peas" by name, with the average listed for them.
SELECT T1.name, T1.average FROM bowler AS T1 JOIN squad AS T2 ON T1.squad = T2.squad_id WHERE T2.name = 'Split Peas';

-- ? What is the average number of pins in the games of Hal Munro?
-- ? How many pins does Hal Munro knock down in a game on average?
SELECT avg(T2.pins) FROM bowler AS T1 JOIN game AS T2 ON T1.card_no = T2.bowler WHERE T1.name = 'Hal Munro';

-- ? Which alley has the most lanes? Give its name and street.
-- ? What is the bowling centre with the greatest number of lanes called, and what road is it on?
SELECT name, street FROM alley ORDER BY num_of_lanes DESC LIMIT 1;

-- ? Which alley is home to the most squads? Give its id and name.
-- ? Find the id and the name of the centre where the largest number of teams are based.
SELECT T1.alley_id, T1.name FROM alley AS T1 JOIN squad AS T2 ON T1.alley_id = T2.home GROUP BY T1.alley_id ORDER BY count(*) DESC LIMIT 1;

-- ? How many bowlers belong to squads whose home alley is Starlite?
-- ? Count the people who bowl for a team based at 'Starlite'.
SELECT count(*) FROM bowler AS T1 JOIN squad AS T2 ON T1.squad = T2.squad_id JOIN alley AS T3 ON T2.home = T3.alley_id WHERE T3.name = 'Starlite';

-- ? List the names and nights of squads without any bowlers.
-- ? Which teams have no members? Show the name and the evening they play.
SELECT name, night FROM squad WHERE squad_id NOT IN (SELECT squad FROM bowler);

-- ? Show each squad's name and its total strikes in week 1.
-- ? For week 1 only, give every team name with the number of strikes its members rolled altogether.
SELECT T1.name, sum(T3.strikes) FROM squad AS T1 JOIN bowler AS T2 ON T1.squad_id = T2.squad JOIN game AS T3 ON T2.card_no = T3.bowler WHERE T3.week = 1 GROUP BY T1.squad_id;

-- ? Find the names of bowlers who had a game above 200 pins and also a game below 199 pins.
-- ? Who has both scored more than 200 in one game and less than 199 in another?
SELECT T1.name FROM bowler AS T1 JOIN game AS T2 ON T1.card_no = T2.bowler WHERE T2.pins > 200 INTERSECT SELECT T1.name FROM bowler AS T1 JOIN game AS T2 ON T1.card_no = T2.bowler WHERE T2.pins < 199;

-- ? Find the names of bowlers who had a game above 150 pins and below 195 pins, along with the week.
-- ? Who rolled a game of more than 150 yet fewer than 195 pins, and in which week?
SELECT T1.name, T2.week FROM bowler AS T1 JOIN game AS T2 ON T1.card_no = T2.bowler WHERE T2.pins > 150 AND T2.pins < 195;

-- ? For every game, show the bowler's name and the pins plus the handicap.
-- ? List who bowled each game and the score obtained by adding the pins and that person's handicap.
SELECT T1.name, T2.pins + T1.handicap FROM bowler AS T1 JOIN game AS T2 ON T1.card_no = T2.bowler;

-- ? What are the names of the bowlers whose average is higher than that of Dot Ferrin?
-- ? Who carries a better average than "Dot Ferrin" does?
SELECT name FROM bowler WHERE average > (SELECT average FROM bowler WHERE name = 'Dot Ferrin');

-- ? What is the name of the squad of the bowler who had the game with the most strikes?
-- ? The single game with the highest number of strikes was rolled by a member of which team?
SELECT T1.name FROM squad AS T1 JOIN bowler AS T2 ON T1.squad_id = T2.squad JOIN game AS T3 ON T2.card_no = T3.bowler ORDER BY T3.strikes DESC LIMIT 1;

-- ? Give the card number and the highest pins for each bowler with at least 2 games.
-- ? For people who played 2 or more games, what is their card number and their best score?
SELECT bowler, max(pins) FROM game GROUP BY bowler HAVING count(*) >= 2;

-- ? Which alleys have a squad on Monday night but none on Thursday night?
-- ? Name the centres that host a Monday team and do not host a Thursday team.
SELECT T1.name FROM alley AS T1 JOIN squad AS T2 ON T1.alley_id = T2.home WHERE T2.night = 'Monday' EXCEPT SELECT T1.name FROM alley AS T1 JOIN squad AS T2 ON T1.alley_id = T2.home WHERE T2.night = 'Thursday';

-- ? What is the heaviest ball weight among the bowlers whose squad plays on Thursday?
-- ? Of the people who bowl on Thursday nights, what is the most that anyone's ball weighs in pounds?
SELECT max(T1.ball_lbs) FROM bowler AS T1 JOIN squad AS T2 ON T1.squad = T2.squad_id WHERE T2.night = 'Thursday';

-- ? How many bowlers did not play a game in week 2?
-- ? What is the number of league members that missed week 2?
SELECT count(*) FROM bowler WHERE card_no NOT IN (SELECT bowler FROM game WHERE week = 2);

-- ? List the bowler name, squad name and alley name for those who joined after 2010.
-- ? For each person that signed up later than 2010, what is their name, their team's name and the name of its home centre?
SELECT T1.name, T2.name, T3.name FROM bowler AS T1 JOIN squad AS T2 ON T1.squad = T2.squad_id JOIN alley AS T3 ON T2.home = T3.alley_id WHERE T1.joined > 2010;

-- ? Show the names of the squads whose bowlers have a mean handicap under 25.
-- ? In which teams is the members' handicap less than 25 on average?
SELECT T1.name FROM squad AS T1 JOIN bowler AS T2 ON T1.squad_id = T2.squad GROUP BY T1.squad_id HAVING avg(T2.handicap) < 25;

-- ? What are the total dues of the squads at alleys with more than 20 lanes?
-- ? How much do teams pay in dues altogether at centres that have over 20 lanes?
SELECT sum(T1.dues) FROM squad AS T1 JOIN alley AS T2 ON T1.home = T2.alley_id WHERE T2.num_of_lanes > 20;

-- ? Which night has the most bowlers, and how many?
-- ? Find the evening on which the greatest number of people bowl. Show it with the count.
SELECT T1.night, count(*) FROM squad AS T1 JOIN bowler AS T2 ON T1.squad_id = T2.squad GROUP BY T1.night ORDER BY count(*) DESC LIMIT 1;

-- ? What are the card numbers of bowlers with a handicap of 0 or with a game of at least 240 pins?
-- ? Give the card number of anyone who either has 0 handicap or once scored 240 or more.
SELECT card_no FROM bowler WHERE handicap = 0 UNION SELECT bowler FROM game WHERE pins >= 240;

-- ? What is the name and handicap of the bowler with the lowest average among those who joined before 2020?
-- ? Of the members who signed up earlier than 2020, who has the worst average, and what handicap do they get?
SELECT name, handicap FROM bowler WHERE joined < 2020 ORDER BY average LIMIT 1;

-- ? List the names and dues of the squads at the alley with the cheapest game price.
-- ? Which teams are based where a game costs the least? Give their names and dues.
SELECT T1.name, T1.dues FROM squad AS T1 JOIN alley AS T2 ON T1.home = T2.alley_id WHERE T2.game_price = (SELECT min(game_price) FROM alley);

-- ? Count the weeks in which the total pins exceeded 400.
-- ? In how many weeks were more than 400 pins knocked down in all?
SELECT count(*) FROM (SELECT week FROM game GROUP BY week HAVING sum(pins) > 400);

-- ? What are the average strikes and average spares in games by bowlers of squads based on Dock Street?
-- ? For teams whose home centre is in Dock Street, find the mean strikes and the mean spares in a game.
SELECT avg(T4.strikes), avg(T4.spares) FROM alley AS T1 JOIN squad AS T2 ON T1.alley_id = T2.home JOIN bowler AS T3 ON T2.squad_id = T3.squad JOIN game AS T4 ON T3.card_no = T4.bowler WHERE T1.street = 'Dock Street';

-- ? Give the names of the bowlers whose squad does not play on Monday, sorted by year joined.
-- ? Who is in a team with a night other than Monday? Put the earliest to join first.
SELECT T1.name FROM bowler AS T1 JOIN squad AS T2 ON T1.squad = T2.squad_id WHERE T2.night != 'Monday' ORDER BY T1.joined;

-- ? Who are the two bowlers with the most spares in total? List card number and name.
-- ? Give the card numbers and names of the top two people by spares added over all their games.
SELECT T1.card_no, T1.name FROM bowler AS T1 JOIN game AS T2 ON T1.card_no = T2.bowler GROUP BY T1.card_no ORDER BY sum(T2.spares) DESC LIMIT 2;

-- ? Show the distinct names of bowlers with a game whose pins are above the average pins of week 1.
-- ? Which different people have rolled a game better than the mean score in week 1?
SELECT DISTINCT T1.name FROM bowler AS T1 JOIN game AS T2 ON T1.card_no = T2.bowler WHERE T2.pins > (SELECT avg(pins) FROM game WHERE week = 1);

-- ? What is the street of the home alley of the squad whose name contains "Kings"?
-- ? On what road does the team with Kings in its name play?
SELECT T1.street FROM alley AS T1 JOIN squad AS T2 ON T1.alley_id = T2.home WHERE T2.name LIKE '%Kings%';

-- ? Find the number of bowlers in each squad, and the squad name.
-- ? How many members does each team have? Put the team's name after the count.
SELECT count(*), T1.name FROM squad AS T1 JOIN bowler AS T2 ON T1.squad_id = T2.squad GROUP BY T1.squad_id;

-- ? List the week, pins and strikes of games with more than 6 strikes, or with more than 4 spares and over 180 pins.
-- ? Show week, score and strikes for each game that had over 6 strikes, or else had over 4 spares together with a score above 180.
SELECT week, pins, strikes FROM game WHERE strikes > 6 OR (spares > 4 AND pins > 180);

-- ? Which squads have no bowler with an average below 150? Give the names.
-- ? Name the teams where nobody's average is under 150.
SELECT name FROM squad WHERE squad_id NOT IN (SELECT squad FROM bowler WHERE average < 150);
