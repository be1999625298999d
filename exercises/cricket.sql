CREATE TABLE side (side_cd text PRIMARY KEY, side_nm text, county text, titles int);
CREATE TABLE cricketer (cr_id int PRIMARY KEY, cr_nm text, side_cd text REFERENCES side(side_cd), role text, bat_hand text, bat_avg real, HS int, wkts int);
CREATE TABLE fixture (fx_id int PRIMARY KEY, home_cd text REFERENCES side(side_cd), away_cd text REFERENCES side(side_cd), ground text, season int, overs int);
CREATE TABLE innings (fx_id int REFERENCES fixture(fx_id), cr_id int REFERENCES cricketer(cr_id), runs int, balls int, sixes int, how_out text);
INSERT INTO side VALUES ('THO','Thornbury','Wessex',6),('ELM','Elmstead','Mercia',2),('PEN','Penhallow','Wessex',0);
INSERT INTO cricketer VALUES (1,'Arjun Vale','THO','Batter','Right',48.2,187,3),(2,'Colin Speke','THO','Bowler','Left',11.5,39,212),(3,'Imran Dace','ELM','Keeper','Left',33.7,121,0),(4,'Toby Marsh','PEN','Bowler','Right',15,54,98);
INSERT INTO fixture VALUES (1,'THO','ELM','Abbey Field',2022,50),(2,'ELM','PEN','Mill Lane',2022,20),(3,'THO','PEN','Abbey Field',2023,20);
INSERT INTO innings VALUES (1,1,112,104,3,'Caught'),(1,3,45,60,0,'Bowled'),(2,3,71,38,5,'Stumped'),(3,1,0,2,0,'Bowled');

-- ? Show the highest score and batting average of Arjun Vale.
-- ? What is Arjun Vale's career best, and what does he average with the bat?
SELECT HS, bat_avg FROM cricketer WHERE cr_nm = 'Arjun Vale';

-- ? How many fixtures have Penhallow as the away side?
-- ? How often have Penhallow been the visitors?
SELECT count(*) FROM fixture AS T1 JOIN side AS T2 ON T1.away_cd = T2.side_cd WHERE T2.side_nm = 'Penhallow';

-- ? Find the names of sides that are not the home side in any fixture.
-- ? Which teams have never hosted a match?
SELECT side_nm FROM side WHERE side_cd NOT IN (SELECT home_cd FROM fixture);

-- ? List each way of being out and the number of innings for it.
-- ? Show the modes of dismissal and how often each occurred.
SELECT how_out, count(*) FROM innings GROUP BY how_out;

-- ? Give the names of cricketers with an innings of at least 100 runs.
-- ? Who has made 100 or more in a single knock?
SELECT T1.cr_nm FROM cricketer AS T1 JOIN innings AS T2 ON T1.cr_id = T2.cr_id WHERE T2.runs >= 100;

-- ? What are the grounds with fixtures of 50 overs and also fixtures of 20 overs?
-- ? Where have both 50-over and 20-over matches been played?
SELECT ground FROM fixture WHERE overs = 50 INTERSECT SELECT ground FROM fixture WHERE overs = 20;

-- ? Which cricketer has the most wickets? Give the name and role.
-- ? Who is the leading wicket-taker, and what is his job in the team?
SELECT cr_nm, role FROM cricketer ORDER BY wkts DESC LIMIT 1;

-- ? Show the titles, county and name of each side.
-- ? How many championships has each team won, where is it from, and what is it called?
SELECT titles, county, side_nm FROM side;

-- ? What is the total number of runs in innings at the ground Abbey Field?
-- ? How many runs have been scored at Abbey Field?
SELECT sum(T1.runs) FROM innings AS T1 JOIN fixture AS T2 ON T1.fx_id = T2.fx_id WHERE T2.ground = 'Abbey Field';

-- ? Find the cricketers whose batting average is higher than that of all cricketers with role Bowler.
-- ? Who averages more with the bat than every bowler?
SELECT cr_nm FROM cricketer WHERE bat_avg > (SELECT max(bat_avg) FROM cricketer WHERE role = 'Bowler');

-- ? For each side code, give the total wickets of its cricketers.
-- ? List the team codes with how many wickets their players have taken between them.
SELECT side_cd, sum(wkts) FROM cricketer GROUP BY side_cd;

-- ? Return the name of the side that is the home side in the most fixtures.
-- ? Which team hosts most often?
SELECT T1.side_nm FROM side AS T1 JOIN fixture AS T2 ON T1.side_cd = T2.home_cd GROUP BY T1.side_cd ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of cricketers with batting hand Left whose role is not Keeper.
-- ? Apart from keepers, who bats left-handed?
SELECT cr_nm FROM cricketer WHERE bat_hand = 'Left' AND role != 'Keeper';

-- ? Show the names of cricketers with an innings in season 2022 but none in season 2023.
-- ? Who batted in 2022 and not in 2023?
SELECT T1.cr_nm FROM cricketer AS T1 JOIN innings AS T2 ON T1.cr_id = T2.cr_id JOIN fixture AS T3 ON T2.fx_id = T3.fx_id WHERE T3.season = 2022 EXCEPT SELECT T1.cr_nm FROM cricketer AS T1 JOIN innings AS T2 ON T1.cr_id = T2.cr_id JOIN fixture AS T3 ON T2.fx_id = T3.fx_id WHERE T3.season = 2023;

-- ? Give the average runs and average balls of innings that ended Caught.
-- ? When a batter is caught, how many has he scored and how many deliveries has he faced on average?
SELECT avg(runs), avg(balls) FROM innings WHERE how_out = 'Caught';

-- ? List the name and role of cricketers whose side is in the county Wessex.
-- ? Who plays for a Wessex team, and in what capacity?
SELECT T1.cr_nm, T1.role FROM cricketer AS T1 JOIN side AS T2 ON T1.side_cd = T2.side_cd WHERE T2.county = 'Wessex';

-- ? Which cricketer ids have more than 4 sixes in total?
-- ? Give the ids of players who have cleared the ropes over 4 times altogether.
SELECT cr_id FROM innings GROUP BY cr_id HAVING sum(sixes) > 4;

-- ? Count the cricketers who have no innings.
-- ? How many players are yet to bat?
SELECT count(*) FROM cricketer WHERE cr_id NOT IN (SELECT cr_id FROM innings);

-- ? Show each side's name and the total sixes in the innings of its cricketers.
-- ? Name each team and say how many sixes its batters have hit.
SELECT T1.side_nm, sum(T3.sixes) FROM side AS T1 JOIN cricketer AS T2 ON T1.side_cd = T2.side_cd JOIN innings AS T3 ON T2.cr_id = T3.cr_id GROUP BY T1.side_cd;

-- ? What is the sum of titles for sides in the county Wessex?
-- ? How many championships have gone to Wessex?
SELECT sum(titles) FROM side WHERE county = 'Wessex';

-- ? Find the ground and season of the innings with the most runs.
-- ? Where, and in what year, was the biggest individual score made?
SELECT T1.ground, T1.season FROM fixture AS T1 JOIN innings AS T2 ON T1.fx_id = T2.fx_id ORDER BY T2.runs DESC LIMIT 1;

-- ? Show the season with the fewest fixtures.
-- ? In which year were the least matches played?
SELECT season FROM fixture GROUP BY season ORDER BY count(*) LIMIT 1;

-- ? List the side codes that are the home or the away code of a fixture in season 2023.
-- ? Which teams played in 2023, as hosts or as visitors? Give their codes.
SELECT home_cd FROM fixture WHERE season = 2023 UNION SELECT away_cd FROM fixture WHERE season = 2023;

-- ? What are the names of sides with more titles than the average?
-- ? Which teams have been champions more often than average?
SELECT side_nm FROM side WHERE titles > (SELECT avg(titles) FROM side);

-- ? Give the overs, season and ground of all fixtures.
-- ? For each match, show its length in overs, the year and the venue.
SELECT overs, season, ground FROM fixture;

-- ? Show the name and average runs of cricketers with at least 2 innings.
-- ? For those who batted two or more times, give the name and the mean score per knock.
SELECT T1.cr_nm, avg(T2.runs) FROM cricketer AS T1 JOIN innings AS T2 ON T1.cr_id = T2.cr_id GROUP BY T1.cr_id HAVING count(*) >= 2;

-- ? List the names of the 3 cricketers with the best batting average.
-- ? Who are the top three by average with the bat?
SELECT cr_nm FROM cricketer ORDER BY bat_avg DESC LIMIT 3;

-- ? Find the names of away sides in fixtures whose ground is Mill Lane.
-- ? Which teams have come to Mill Lane as visitors?
SELECT T1.side_nm FROM side AS T1 JOIN fixture AS T2 ON T1.side_cd = T2.away_cd WHERE T2.ground = 'Mill Lane';

-- ? For each role, what is the maximum highest score?
-- ? List each type of player with the top career best among them.
SELECT role, max(HS) FROM cricketer GROUP BY role;

-- ? Which sides have no cricketer with more than 100 wickets?
-- ? Name the teams where nobody has taken over 100 wickets.
SELECT side_nm FROM side WHERE side_cd NOT IN (SELECT side_cd FROM cricketer WHERE wkts > 100);

-- ? How many distinct grounds were used in season 2022?
-- ? Count the different venues of 2022.
SELECT count(DISTINCT ground) FROM fixture WHERE season = 2022;

-- ? Give the names of sides that have both a Batter and a Bowler.
-- ? Which teams list a specialist batter as well as a bowler?
SELECT T1.side_nm FROM side AS T1 JOIN cricketer AS T2 ON T1.side_cd = T2.side_cd WHERE T2.role = 'Batter' INTERSECT SELECT T1.side_nm FROM side AS T1 JOIN cricketer AS T2 ON T1.side_cd = T2.side_cd WHERE T2.role = 'Bowler';
