CREATE TABLE park (parkkey text PRIMARY KEY, park text, fence_ft int, bleachers int, lit int);
CREATE TABLE team (abbr text PRIMARY KEY, name text, manager text, w int, l int, field text REFERENCES park(parkkey));
CREATE TABLE roster (pid int PRIMARY KEY, name text, jersey int, bats text, age int, team text REFERENCES team(abbr));
CREATE TABLE batting (batter int REFERENCES roster(pid), yr int, at_bats int, hits int, hr int, rbi int, sb int, walks int, doubles int, triples int);
CREATE TABLE pitching (pitcher int REFERENCES roster(pid), yr int, innings int, era real, strikeouts int);
INSERT INTO park VALUES ('EL','Elm Diamond',220,600,1),('CR','Creek Lot',200,150,0);
INSERT INTO team VALUES ('HOR','Hornets','Lou Baskin',21,9,'EL'),('SPK','Sparks','Dee Calloway',12,18,'CR');
INSERT INTO roster VALUES (1,'Casey Dorn',12,'Left',24,'HOR'),(2,'Mina Ruelas',3,'Right',31,'HOR'),(3,'Jo Tackett',44,'Switch',20,'SPK');
INSERT INTO batting VALUES (1,2022,98,37,8,29,4,11,7,1),(1,2023,104,41,11,35,2,15,9,0),(3,2023,80,22,1,9,17,6,3,4);
INSERT INTO pitching VALUES (2,2023,140,1.85,162),(3,2023,31,4.2,20);

-- ? What is the name of the player with the most home runs in 2023?
-- ? Who hit more homers than anybody else in the year 2023?
SELECT T1.name FROM roster AS T1 JOIN batting AS T2 ON T1.pid = T2.batter WHERE T2.yr = 2023 ORDER BY T2.hr DESC LIMIT 1;

-- ? What are the id and name of the player with the most home runs in total?
-- ? Summing over all years, who has the most homers? Give the id and name.
SELECT T1.pid, T1.name FROM roster AS T1 JOIN batting AS T2 ON T1.pid = T2.batter GROUP BY T1.pid ORDER BY sum(T2.hr) DESC LIMIT 1;

-- ? List the name and manager of teams with more wins than losses.
-- ? Which teams won more often than they lost, and who manages them?
SELECT name, manager FROM team WHERE w > l;

-- ? Find the names of players who have both batting and pitching records.
-- ? Who has batted and also pitched?
SELECT T1.name FROM roster AS T1 JOIN batting AS T2 ON T1.pid = T2.batter INTERSECT SELECT T1.name FROM roster AS T1 JOIN pitching AS T2 ON T1.pid = T2.pitcher;

-- ? What is the average era of the pitchers of the Hornets?
-- ? Give the mean earned run average for those pitching for the team "Hornets".
SELECT avg(T3.era) FROM team AS T1 JOIN roster AS T2 ON T1.abbr = T2.team JOIN pitching AS T3 ON T2.pid = T3.pitcher WHERE T1.name = 'Hornets';

-- ? Show the year and the doubles plus triples of Casey Dorn.
-- ? For each season of Casey Dorn, give the year and her doubles and triples added together.
SELECT T2.yr, T2.doubles + T2.triples FROM roster AS T1 JOIN batting AS T2 ON T1.pid = T2.batter WHERE T1.name = 'Casey Dorn';

-- ? How many players have never pitched?
-- ? Count the people on the roster without any pitching record.
SELECT count(*) FROM roster WHERE pid NOT IN (SELECT pitcher FROM pitching);

-- ? What are the names and jersey numbers of players whose team's field is Creek Lot?
-- ? Who plays home games at 'Creek Lot'? List the name and shirt number.
SELECT T3.name, T3.jersey FROM park AS T1 JOIN team AS T2 ON T1.parkkey = T2.field JOIN roster AS T3 ON T2.abbr = T3.team WHERE T1.park = 'Creek Lot';

-- ? For each team, show the name and the total stolen bases in 2023.
-- ? In 2023, what was each team's name and how many bases did its players steal altogether?
SELECT T1.name, sum(T3.sb) FROM team AS T1 JOIN roster AS T2 ON T1.abbr = T2.team JOIN batting AS T3 ON T2.pid = T3.batter WHERE T3.yr = 2023 GROUP BY T1.abbr;

-- ? Which teams have no player who bats left? Give the name and the manager.
-- ? Show the name and the boss of each team lacking a left handed batter.
SELECT name, manager FROM team WHERE abbr NOT IN (SELECT team FROM roster WHERE bats = 'Left');

-- ? What are the name and fence distance of the park of the team with the most wins?
-- ? Where does the team that won the most games play, and how many feet away is the fence there?
SELECT T1.park, T1.fence_ft FROM park AS T1 JOIN team AS T2 ON T1.parkkey = T2.field ORDER BY T2.w DESC LIMIT 1;

-- ? Find the pitcher with the lowest era among those with at least 100 innings. Give the name and the era.
-- ? Of the seasons with 100 or more innings pitched, who had the best earned run average and what was it?
SELECT T1.name, T2.era FROM roster AS T1 JOIN pitching AS T2 ON T1.pid = T2.pitcher WHERE T2.innings >= 100 ORDER BY T2.era LIMIT 1;

-- ? List the batter ids with total hits between 50 and 100.
-- ? Which player ids have from 50 to 100 hits over all their seasons?
SELECT batter FROM batting GROUP BY batter HAVING sum(hits) BETWEEN 50 AND 100;

-- ? What are the names of players older than all the players of the Sparks?
-- ? Who is older than the oldest member of the Sparks?
SELECT name FROM roster WHERE age > (SELECT max(T1.age) FROM roster AS T1 JOIN team AS T2 ON T1.team = T2.abbr WHERE T2.name = 'Sparks');

-- ? Show the names of the teams whose field is lit.
-- ? Which teams play at a park that is lit at night?
SELECT T2.name FROM park AS T1 JOIN team AS T2 ON T1.parkkey = T2.field WHERE T1.lit = 1;

-- ? Who batted in 2023 but not in 2022?
-- ? Give the names of players having a batting record for 2023 and none for 2022.
SELECT T1.name FROM roster AS T1 JOIN batting AS T2 ON T1.pid = T2.batter WHERE T2.yr = 2023 EXCEPT SELECT T1.name FROM roster AS T1 JOIN batting AS T2 ON T1.pid = T2.batter WHERE T2.yr = 2022;

-- ? What are the average walks and maximum runs batted in for each batting side? Put the side last.
-- ? Find the mean number of walks and the top rbi according to which way the player bats.
SELECT avg(T2.walks), max(T2.rbi), T1.bats FROM roster AS T1 JOIN batting AS T2 ON T1.pid = T2.batter GROUP BY T1.bats;

-- ? Who is the manager of the team with the most players under 25?
-- ? Which manager has the largest number of players younger than 25?
SELECT T1.manager FROM team AS T1 JOIN roster AS T2 ON T1.abbr = T2.team WHERE T2.age < 25 GROUP BY T1.abbr ORDER BY count(*) DESC LIMIT 1;

-- ? List the ids of players who had over 10 home runs or over 150 strikeouts as a pitcher in a year.
-- ? Which player ids either hit more than 10 homers in a season or struck out more than 150 batters in one?
SELECT batter FROM batting WHERE hr > 10 UNION SELECT pitcher FROM pitching WHERE strikeouts > 150;

-- ? What is the total number of strikeouts by pitchers managed by Lou Baskin?
-- ? How many strikeouts did Lou Baskin's pitchers record altogether?
SELECT sum(T3.strikeouts) FROM team AS T1 JOIN roster AS T2 ON T1.abbr = T2.team JOIN pitching AS T3 ON T2.pid = T3.pitcher WHERE T1.manager = 'Lou Baskin';

-- ? Give the bleachers and name of parks with a fence under 210 feet or that are not lit.
-- ? For grounds whose fence is closer than 210 or which aren't lit, show the bleacher seats and the name.
SELECT bleachers, park FROM park WHERE fence_ft < 210 OR lit = 0;

-- ? Show the names and years of batters with more hits than the average in 2023.
-- ? Who had a season with hits above the 2023 mean, and what year was that?
SELECT T1.name, T2.yr FROM roster AS T1 JOIN batting AS T2 ON T1.pid = T2.batter WHERE T2.hits > (SELECT avg(hits) FROM batting WHERE yr = 2023);

-- ? How many teams have players with an average age above 26?
-- ? Count the teams whose members are older than 26 on average.
SELECT count(*) FROM (SELECT team FROM roster GROUP BY team HAVING avg(age) > 26);

-- ? List the player name, team name and at bats for 2023, in descending order of at bats.
-- ? For the 2023 season show each batter, the name of her team and her times at bat, the most first.
SELECT T2.name, T1.name, T3.at_bats FROM team AS T1 JOIN roster AS T2 ON T1.abbr = T2.team JOIN batting AS T3 ON T2.pid = T3.batter WHERE T3.yr = 2023 ORDER BY T3.at_bats DESC;

-- ? What is the number of home runs hit in total by players whose park has a fence over 210 feet?
-- ? Add up the homers of everyone whose home ground's fence is farther than 210.
SELECT sum(T4.hr) FROM park AS T1 JOIN team AS T2 ON T1.parkkey = T2.field JOIN roster AS T3 ON T2.abbr = T3.team JOIN batting AS T4 ON T3.pid = T4.batter WHERE T1.fence_ft > 210;

-- ? Which parks are the field of two or more teams? Give the key and the name.
-- ? Show the key and name of grounds shared by at least 2 teams.
SELECT T1.parkkey, T1.park FROM park AS T1 JOIN team AS T2 ON T1.parkkey = T2.field GROUP BY T1.parkkey HAVING count(*) >= 2;

-- ? What is the age of the youngest player who has no batting record?
-- ? Among those who never batted, what is the minimum age?
SELECT min(age) FROM roster WHERE pid NOT IN (SELECT batter FROM batting);

-- ? Find the names of Hornets players who do not bat right.
-- ? Who on the Hornets has a batting side other than right?
SELECT T2.name FROM team AS T1 JOIN roster AS T2 ON T1.abbr = T2.team WHERE T1.name = 'Hornets' AND T2.bats != 'Right';

-- ? What are the wins and losses of the team that Jo Tackett plays for?
-- ? How many games did Jo Tackett's team win, and how many did it lose?
SELECT T1.w, T1.l FROM team AS T1 JOIN roster AS T2 ON T1.abbr = T2.team WHERE T2.name = 'Jo Tackett';

-- ? For each year, how many batters had at least 5 home runs?
-- ? Show each season with the number of players who hit 5 or more homers in it.
SELECT yr, count(*) FROM batting WHERE hr >= 5 GROUP BY yr;

-- ? List the distinct names of players with over 30 hits and either over 10 home runs or over 3 stolen bases in a year.
-- ? Which different players had a season of more than 30 hits in which they also hit more than 10 homers or stole more than 3 bases?
SELECT DISTINCT T1.name FROM roster AS T1 JOIN batting AS T2 ON T1.pid = T2.batter WHERE T2.hits > 30 AND (T2.hr > 10 OR T2.sb > 3);

-- ? Show each pitcher's name, age and total innings.
-- ? For everyone who pitched, what is her name, how old is she and how many innings did she throw in all?
SELECT T1.name, T1.age, sum(T2.innings) FROM roster AS T1 JOIN pitching AS T2 ON T1.pid = T2.pitcher GROUP BY T1.pid;
