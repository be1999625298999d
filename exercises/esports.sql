CREATE TABLE org (id int PRIMARY KEY, name text, short_name text, region text, followers int);
CREATE TABLE game (id int PRIMARY KEY, name text, genre text, publisher text, release_year int);
CREATE TABLE gamer (id int PRIMARY KEY, handle text, real_name text, age int, salary int, is_captain int, org_id int REFERENCES org(id), main_game int REFERENCES game(id));
CREATE TABLE prize (id int PRIMARY KEY, org_id int REFERENCES org(id), game_id int REFERENCES game(id), amount int, year int);
INSERT INTO org VALUES (1,'Neon Wolves','NWV','Europe',820000),(2,'Pixel Dynasty','PXD','Asia',2400000),(3,'Lag Spike','LGS','Europe',56000);
INSERT INTO game VALUES (1,'Riftfall','Strategy','Oakbyte',2014),(2,'Zero Sector','Shooter','Mirelight',2020),(3,'Turbo Ball','Sports','Oakbyte',2017);
INSERT INTO gamer VALUES (1,'Vexo','Jonas Aalto',21,90000,1,1,2),(2,'Mochi','Yuna Baek',19,140000,0,2,1),(3,'Grimtide','Paul Erran',27,65000,1,2,2);
INSERT INTO prize VALUES (1,1,2,250000,2022),(2,2,1,700000,2022),(3,2,2,40000,2023);

-- ? What is the short name of the org named Neon Wolves?
-- ? How is Neon Wolves abbreviated?
SELECT short_name FROM org WHERE name = 'Neon Wolves';

-- ? Which publishers have both a Strategy genre game and a Sports genre game?
-- ? Who has put out a strategy title as well as a sports one?
SELECT publisher FROM game WHERE genre = 'Strategy' INTERSECT SELECT publisher FROM game WHERE genre = 'Sports';

-- ? Show each org's name and the total amount of its prizes.
-- ? List the organisations with how much money each has won overall.
SELECT T1.name, sum(T2.amount) FROM org AS T1 JOIN prize AS T2 ON T1.id = T2.org_id GROUP BY T1.id;

-- ? Give the handles of gamers with a salary above the average salary.
-- ? Who earns more than average? Use their nicknames.
SELECT handle FROM gamer WHERE salary > (SELECT avg(salary) FROM gamer);

-- ? For each year, show the maximum prize amount.
-- ? List the years with the biggest single payout of each.
SELECT year, max(amount) FROM prize GROUP BY year;

-- ? Find the real names of gamers whose main game has the genre Shooter.
-- ? What are the real names of those who mainly play shooters?
SELECT T1.real_name FROM gamer AS T1 JOIN game AS T2 ON T1.main_game = T2.id WHERE T2.genre = 'Shooter';

-- ? How many gamers are captains with an age under 25?
-- ? Count the captains younger than 25.
SELECT count(*) FROM gamer WHERE is_captain = 1 AND age < 25;

-- ? List the release year, publisher and name of the games.
-- ? When did each game come out, who put it out, and what is its title?
SELECT release_year, publisher, name FROM game;

-- ? What are the names of games that are not the main game of any gamer?
-- ? Which titles does nobody specialise in?
SELECT name FROM game WHERE id NOT IN (SELECT main_game FROM gamer);

-- ? Return the names of orgs with a prize in the game named Riftfall.
-- ? Which organisations have won money playing Riftfall?
SELECT T1.name FROM org AS T1 JOIN prize AS T2 ON T1.id = T2.org_id JOIN game AS T3 ON T2.game_id = T3.id WHERE T3.name = 'Riftfall';

-- ? Show the name and region of the org with the most followers.
-- ? Which organisation has the biggest fan base, and where is it based?
SELECT name, region FROM org ORDER BY followers DESC LIMIT 1;

-- ? Which org ids have a total salary of gamers over 200000?
-- ? Give the ids of organisations whose wage bill exceeds 200000.
SELECT org_id FROM gamer GROUP BY org_id HAVING sum(salary) > 200000;

-- ? What is the average salary of gamers in orgs of the region Asia?
-- ? How much do players for Asian organisations make on average?
SELECT avg(T1.salary) FROM gamer AS T1 JOIN org AS T2 ON T1.org_id = T2.id WHERE T2.region = 'Asia';

-- ? Find the names of orgs with a prize in year 2022 but no prize in year 2023.
-- ? Which organisations won money in 2022 and then nothing in 2023?
SELECT T1.name FROM org AS T1 JOIN prize AS T2 ON T1.id = T2.org_id WHERE T2.year = 2022 EXCEPT SELECT T1.name FROM org AS T1 JOIN prize AS T2 ON T1.id = T2.org_id WHERE T2.year = 2023;

-- ? List names of games with publisher Oakbyte and release year after 2015.
-- ? What has Oakbyte brought out later than 2015?
SELECT name FROM game WHERE publisher = 'Oakbyte' AND release_year > 2015;

-- ? Give the name and genre of the game that is the main game of the most gamers.
-- ? Which title do the most players specialise in, and what kind of game is it?
SELECT T1.name, T1.genre FROM game AS T1 JOIN gamer AS T2 ON T1.id = T2.main_game GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the genre with the fewest games.
-- ? What kind of game is the rarest?
SELECT genre FROM game GROUP BY genre ORDER BY count(*) LIMIT 1;

-- ? What is the total number of followers of orgs that have no prize?
-- ? How many fans follow the organisations that never won anything, all added up?
SELECT sum(followers) FROM org WHERE id NOT IN (SELECT org_id FROM prize);

-- ? Show the real name and age of the gamer with handle Mochi.
-- ? What is Mochi really called, and how old is she?
SELECT real_name, age FROM gamer WHERE handle = 'Mochi';

-- ? For every gamer, list the handle, the org short name and the name of the main game.
-- ? Show each player's nickname, team abbreviation and the title they mainly play.
SELECT T1.handle, T2.short_name, T3.name FROM gamer AS T1 JOIN org AS T2 ON T1.org_id = T2.id JOIN game AS T3 ON T1.main_game = T3.id;

-- ? Show the number of orgs and the average followers in each region.
-- ? How many organisations are there, and with what mean following, per region?
SELECT count(*), avg(followers), region FROM org GROUP BY region;

-- ? Give the ids of orgs that have a captain or have a prize with an amount over 500000.
-- ? Which organisation ids either have someone as captain or once won more than 500000?
SELECT org_id FROM gamer WHERE is_captain = 1 UNION SELECT org_id FROM prize WHERE amount > 500000;

-- ? List the handles of the 3 gamers with the lowest salary.
-- ? What nicknames do the three worst-paid players go by?
SELECT handle FROM gamer ORDER BY salary LIMIT 3;

-- ? How many prizes are for games whose publisher is Mirelight?
-- ? Count the payouts won in Mirelight titles.
SELECT count(*) FROM prize AS T1 JOIN game AS T2 ON T1.game_id = T2.id WHERE T2.publisher = 'Mirelight';

-- ? Show the names of orgs with more followers than every org in the region Europe.
-- ? Which organisations are more widely followed than all the European ones?
SELECT name FROM org WHERE followers > (SELECT max(followers) FROM org WHERE region = 'Europe');

-- ? Return the salary, real name and handle of all gamers.
-- ? Show what each player is paid, followed by their actual name and their nickname.
SELECT salary, real_name, handle FROM gamer;

-- ? Which org names have at least 2 gamers with an age below 30?
-- ? Find the organisations fielding two or more players under 30.
SELECT T1.name FROM org AS T1 JOIN gamer AS T2 ON T1.id = T2.org_id WHERE T2.age < 30 GROUP BY T1.id HAVING count(*) >= 2;

-- ? Give the sum and average of prize amounts in year 2022.
-- ? How much was paid out in 2022 in all, and how much on average?
SELECT sum(amount), avg(amount) FROM prize WHERE year = 2022;

-- ? What are the 2 years with the highest total prize amount?
-- ? In which two years was the most money handed out overall?
SELECT year FROM prize GROUP BY year ORDER BY sum(amount) DESC LIMIT 2;

-- ? List the handles of gamers with the same org as the gamer with handle Grimtide.
-- ? Give the nicknames of everyone on Grimtide's team.
SELECT handle FROM gamer WHERE org_id = (SELECT org_id FROM gamer WHERE handle = 'Grimtide');

-- ? What is the name of the org of the gamer with the lowest age?
-- ? Which organisation does the youngest player belong to?
SELECT T1.name FROM org AS T1 JOIN gamer AS T2 ON T1.id = T2.org_id ORDER BY T2.age LIMIT 1;

-- ? Show the names of games with both a prize and a gamer who has it as main game.
-- ? Which titles have paid out prize money and are also somebody's main game?
SELECT T1.name FROM game AS T1 JOIN prize AS T2 ON T1.id = T2.game_id INTERSECT SELECT T1.name FROM game AS T1 JOIN gamer AS T2 ON T1.id = T2.main_game;
