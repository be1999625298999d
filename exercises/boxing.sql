CREATE TABLE division (division text PRIMARY KEY, weight_limit real, glove_oz int);
CREATE TABLE boxer (boxer_id int PRIMARY KEY, name text, nickname text, division text, stance text, reach int, wins int, losses int, debut_year int);
CREATE TABLE promoter (promoter_id int PRIMARY KEY, name text, headquarters text);
CREATE TABLE fight (fight_id int PRIMARY KEY, champion_id int, challenger_id int, promoter_id int, venue text, purse int, rounds int, method text);
INSERT INTO division VALUES ('Flyweight',50.8,8),('Welterweight',66.7,8),('Cruiserweight',90.7,10);
INSERT INTO boxer VALUES (1,'Dario Kesh','The Anvil','Cruiserweight','Orthodox',198,24,1,2012),(2,'Milo Tarrant','Quicksilver','Welterweight','Southpaw',183,17,0,2017),(3,'Abe Sunday','Deacon','Welterweight','Orthodox',178,12,14,2009),(4,'Yuri Polan','Frost','Cruiserweight','Southpaw',193,9,2,2020);
INSERT INTO promoter VALUES (1,'Bellringer','Leeds'),(2,'Iron Rope','Reno'),(3,'Top Corner','Leeds');
INSERT INTO fight VALUES (1,1,4,1,'Corn Exchange',400000,7,'Knockout'),(2,2,3,2,'Palace Hall',150000,12,'Decision'),(3,2,3,1,'Corn Exchange',220000,4,'Knockout');

-- ? Show the names of boxers with more losses than wins.
-- ? Who has been beaten more often than he has won?
SELECT name FROM boxer WHERE losses > wins;

-- ? Give the venue with the highest total purse.
-- ? Where has the most money been fought for overall?
SELECT venue FROM fight GROUP BY venue ORDER BY sum(purse) DESC LIMIT 1;

-- ? What is the weight limit of the division of the boxer Milo Tarrant?
-- ? How heavy is Milo Tarrant allowed to be?
SELECT T1.weight_limit FROM division AS T1 JOIN boxer AS T2 ON T1.division = T2.division WHERE T2.name = 'Milo Tarrant';

-- ? List the divisions with no boxers.
-- ? Which weight classes are empty?
SELECT division FROM division EXCEPT SELECT division FROM boxer;

-- ? Find the nicknames of the challengers in fights with method Knockout.
-- ? What are the ring names of those who challenged in a fight that ended by knockout?
SELECT T1.nickname FROM boxer AS T1 JOIN fight AS T2 ON T1.boxer_id = T2.challenger_id WHERE T2.method = 'Knockout';

-- ? How many boxers have a reach above the average reach?
-- ? Count the fighters with longer arms than average.
SELECT count(*) FROM boxer WHERE reach > (SELECT avg(reach) FROM boxer);

-- ? What is the name of the boxer whose nickname is The Anvil?
-- ? Who is known as The Anvil?
SELECT name FROM boxer WHERE nickname = 'The Anvil';

-- ? Show each promoter's name and the average purse of its fights.
-- ? Name the promoters, with what each pays for a bout on average.
SELECT T1.name, avg(T2.purse) FROM promoter AS T1 JOIN fight AS T2 ON T1.promoter_id = T2.promoter_id GROUP BY T1.promoter_id;

-- ? List the stance, reach, nickname and name of all boxers.
-- ? For every fighter give how he stands, his arm span, his ring name and his real name.
SELECT stance, reach, nickname, name FROM boxer;

-- ? For each division, what is the total number of wins of its boxers?
-- ? Show every weight class with its fighters' combined victories.
SELECT division, sum(wins) FROM boxer GROUP BY division;

-- ? Which divisions have both Southpaw and Orthodox stance boxers?
-- ? Find the weight classes where a southpaw and an orthodox fighter both compete.
SELECT division FROM boxer WHERE stance = 'Southpaw' INTERSECT SELECT division FROM boxer WHERE stance = 'Orthodox';

-- ? Give the name of the boxer who was the champion in the most fights.
-- ? Who has defended his title the most times?
SELECT T1.name FROM boxer AS T1 JOIN fight AS T2 ON T1.boxer_id = T2.champion_id GROUP BY T1.boxer_id ORDER BY count(*) DESC LIMIT 1;

-- ? Return the name and division of the boxer with the latest debut year.
-- ? Who turned professional most recently, and in what weight class is he?
SELECT name, division FROM boxer ORDER BY debut_year DESC LIMIT 1;

-- ? Find the names and headquarters of promoters with no fights.
-- ? Which promoters have not staged anything, and where are they based?
SELECT name, headquarters FROM promoter WHERE promoter_id NOT IN (SELECT promoter_id FROM fight);

-- ? What is the total number of rounds of fights at the venue Corn Exchange?
-- ? How many rounds have been boxed at the Corn Exchange?
SELECT sum(rounds) FROM fight WHERE venue = 'Corn Exchange';

-- ? Show the distinct names of promoters of fights whose champion is Dario Kesh.
-- ? Which different promoters have staged a title defence by Dario Kesh?
SELECT DISTINCT T1.name FROM promoter AS T1 JOIN fight AS T2 ON T1.promoter_id = T2.promoter_id JOIN boxer AS T3 ON T2.champion_id = T3.boxer_id WHERE T3.name = 'Dario Kesh';

-- ? Count the fights for each method.
-- ? How many bouts ended in each way?
SELECT count(*), method FROM fight GROUP BY method;

-- ? List names of boxers with 0 losses and at least 15 wins.
-- ? Who has been beaten 0 times while winning 15 or more?
SELECT name FROM boxer WHERE losses = 0 AND wins >= 15;

-- ? What are the names of boxers with more wins than at least one boxer in the Cruiserweight division?
-- ? Who has won more often than the least successful cruiserweight?
SELECT name FROM boxer WHERE wins > (SELECT min(wins) FROM boxer WHERE division = 'Cruiserweight');

-- ? How many boxers are in divisions with a glove size of 8 oz?
-- ? Count the fighters who wear 8 ounce gloves.
SELECT count(*) FROM boxer AS T1 JOIN division AS T2 ON T1.division = T2.division WHERE T2.glove_oz = 8;

-- ? Give the ids of boxers who were the champion or the challenger in some fight.
-- ? Which boxer ids have appeared in a bout, whether holding the title or challenging for it?
SELECT champion_id FROM fight UNION SELECT challenger_id FROM fight;

-- ? Show the headquarters that have 2 or more promoters.
-- ? In which cities are at least two promoters based?
SELECT headquarters FROM promoter GROUP BY headquarters HAVING count(*) >= 2;

-- ? List the venue and purse of fights whose promoter has headquarters in Leeds.
-- ? Where did the Leeds-based promoters put on bouts, and for how much money?
SELECT T1.venue, T1.purse FROM fight AS T1 JOIN promoter AS T2 ON T1.promoter_id = T2.promoter_id WHERE T2.headquarters = 'Leeds';

-- ? Which division has the lowest weight limit?
-- ? What is the lightest class?
SELECT division FROM division ORDER BY weight_limit LIMIT 1;

-- ? Find the average number of wins of boxers who were never a challenger.
-- ? Those who have not challenged for a title have how many victories on average?
SELECT avg(wins) FROM boxer WHERE boxer_id NOT IN (SELECT challenger_id FROM fight);

-- ? Show the method, rounds and venue of every fight.
-- ? How did each bout end, how long did it go, and where was it?
SELECT method, rounds, venue FROM fight;

-- ? What are the name and reach of the challenger in the fight with the largest purse?
-- ? Who challenged in the most lucrative bout, and what is his arm span?
SELECT T1.name, T1.reach FROM boxer AS T1 JOIN fight AS T2 ON T1.boxer_id = T2.challenger_id ORDER BY T2.purse DESC LIMIT 1;

-- ? For boxers with a debut year before 2018, show each stance and the average reach.
-- ? Considering only fighters who started out before 2018, list each stance with its mean arm span.
SELECT stance, avg(reach) FROM boxer WHERE debut_year < 2018 GROUP BY stance;

-- ? Give the names of promoters with a fight at Corn Exchange but none at Palace Hall.
-- ? Which promoters have used the Corn Exchange and never Palace Hall?
SELECT T1.name FROM promoter AS T1 JOIN fight AS T2 ON T1.promoter_id = T2.promoter_id WHERE T2.venue = 'Corn Exchange' EXCEPT SELECT T1.name FROM promoter AS T1 JOIN fight AS T2 ON T1.promoter_id = T2.promoter_id WHERE T2.venue = 'Palace Hall';

-- ? List each boxer's name and wins plus losses.
-- ? Name every fighter with his victories and defeats added together.
SELECT name, wins + losses FROM boxer;

-- ? Show the division and weight limit for divisions with more than 1 boxer.
-- ? Which classes have more than one fighter, and how heavy may those fighters be?
SELECT T1.division, T1.weight_limit FROM division AS T1 JOIN boxer AS T2 ON T1.division = T2.division GROUP BY T1.division HAVING count(*) > 1;

-- ? Find the nicknames of boxers in the same division as Abe Sunday.
-- ? What ring names are used by those who fight at Abe Sunday's weight?
SELECT nickname FROM boxer WHERE division = (SELECT division FROM boxer WHERE name = 'Abe Sunday');
