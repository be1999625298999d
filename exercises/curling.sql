CREATE TABLE Rinks (rink_code text PRIMARY KEY, rink_name text, province text, number_of_sheets int, hourly_rate real);
CREATE TABLE Teams (team_id int PRIMARY KEY, team_name text, home_rink_code text REFERENCES Rinks(rink_code), date_formed text, total_wins int);
CREATE TABLE Ref_Positions (position_code text PRIMARY KEY, position_description text, throwing_order int);
CREATE TABLE Curlers (curler_id int PRIMARY KEY, curler_name text, team_id int REFERENCES Teams(team_id), position_code text REFERENCES Ref_Positions(position_code), shot_accuracy real, years_played int);
INSERT INTO Rinks VALUES ('GRN','Granite House','Manitoba',8,120),('PEB','Pebble Dome','Ontario',4,95),('FRO','Frost Barn','Manitoba',2,50);
INSERT INTO Teams VALUES (1,'Stone Ravens','GRN','2009-10-01',74),(2,'Hog Liners','PEB','2018-01-15',31),(3,'Button Pushers','GRN','2021-09-09',12);
INSERT INTO Ref_Positions VALUES ('LD','Lead',1),('VC','Vice',3),('SK','Skip',4);
INSERT INTO Curlers VALUES (1,'Moira Tull',1,'SK',86.5,22),(2,'Ewan Pryde',1,'LD',79,6),(3,'Jo Larkin',2,'SK',81,11),(4,'Sam Ivers',2,'VC',68,2);

-- ? List the names of curlers whose position description is Skip.
-- ? Who plays skip?
SELECT T1.curler_name FROM Curlers AS T1 JOIN Ref_Positions AS T2 ON T1.position_code = T2.position_code WHERE T2.position_description = 'Skip';

-- ? What are the total wins of the team named Hog Liners?
-- ? How many times have the Hog Liners won?
SELECT total_wins FROM Teams WHERE team_name = 'Hog Liners';

-- ? Show each province and its total number of sheets.
-- ? For each province, how many sheets of ice are there?
SELECT province, sum(number_of_sheets) FROM Rinks GROUP BY province;

-- ? Give the names of rinks that are not the home rink of any team.
-- ? Which rinks have no team based at them?
SELECT rink_name FROM Rinks WHERE rink_code NOT IN (SELECT home_rink_code FROM Teams);

-- ? Find the name of the curler with the most years played.
-- ? Who is the most experienced curler?
SELECT curler_name FROM Curlers ORDER BY years_played DESC LIMIT 1;

-- ? How many curlers are in teams whose home rink is in the province Manitoba?
-- ? Count the curlers who are based in Manitoba.
SELECT count(*) FROM Curlers AS T1 JOIN Teams AS T2 ON T1.team_id = T2.team_id JOIN Rinks AS T3 ON T2.home_rink_code = T3.rink_code WHERE T3.province = 'Manitoba';

-- ? Return the ids of teams that have a curler with position code SK and a curler with position code LD.
-- ? Which team ids have filled both the SK and the LD position codes?
SELECT team_id FROM Curlers WHERE position_code = 'SK' INTERSECT SELECT team_id FROM Curlers WHERE position_code = 'LD';

-- ? Show the hourly rate, province and name for every rink.
-- ? What does an hour cost at each rink, where is it, and what is it called?
SELECT hourly_rate, province, rink_name FROM Rinks;

-- ? What is the name of the team whose curlers have the highest average shot accuracy?
-- ? Which team's players are the most accurate on average?
SELECT T1.team_name FROM Teams AS T1 JOIN Curlers AS T2 ON T1.team_id = T2.team_id GROUP BY T1.team_id ORDER BY avg(T2.shot_accuracy) DESC LIMIT 1;

-- ? Which home rink code has the most teams?
-- ? Give the code of the rink that the most teams call home.
SELECT home_rink_code FROM Teams GROUP BY home_rink_code ORDER BY count(*) DESC LIMIT 1;

-- ? List team names ordered by date formed, latest first.
-- ? Show the teams from newest to oldest.
SELECT team_name FROM Teams ORDER BY date_formed DESC;

-- ? Find the names of curlers with a higher shot accuracy than Jo Larkin.
-- ? Who throws more accurately than Jo Larkin?
SELECT curler_name FROM Curlers WHERE shot_accuracy > (SELECT shot_accuracy FROM Curlers WHERE curler_name = 'Jo Larkin');

-- ? Show the position description and number of curlers for each position.
-- ? Describe each position and say how many people play it.
SELECT T1.position_description, count(*) FROM Ref_Positions AS T1 JOIN Curlers AS T2 ON T1.position_code = T2.position_code GROUP BY T1.position_code;

-- ? How many rinks have a number of sheets of at least 4?
-- ? Count the rinks with 4 or more sheets.
SELECT count(*) FROM Rinks WHERE number_of_sheets >= 4;

-- ? List the names of teams that have no curler with fewer than 5 years played.
-- ? Which teams do not include anybody with under 5 years of experience?
SELECT team_name FROM Teams EXCEPT SELECT T1.team_name FROM Teams AS T1 JOIN Curlers AS T2 ON T1.team_id = T2.team_id WHERE T2.years_played < 5;

-- ? What is the name of the home rink of the team of the curler Moira Tull?
-- ? At which rink does Moira Tull play?
SELECT T1.rink_name FROM Rinks AS T1 JOIN Teams AS T2 ON T1.rink_code = T2.home_rink_code JOIN Curlers AS T3 ON T2.team_id = T3.team_id WHERE T3.curler_name = 'Moira Tull';

-- ? Give the average shot accuracy for each position code.
-- ? How accurate are curlers on average, by position code?
SELECT avg(shot_accuracy), position_code FROM Curlers GROUP BY position_code;

-- ? What is the average hourly rate of rinks that are no team's home rink?
-- ? For rinks without a resident team, what does an hour cost on average?
SELECT avg(hourly_rate) FROM Rinks WHERE rink_code NOT IN (SELECT home_rink_code FROM Teams);

-- ? Find the average and the maximum of total wins over all teams.
-- ? How many victories does a team have on average, and what is the most any has?
SELECT avg(total_wins), max(total_wins) FROM Teams;

-- ? Show the name and position description of the curlers in the team Stone Ravens.
-- ? Who is on the Stone Ravens, and how is each one's position described?
SELECT T1.curler_name, T3.position_description FROM Curlers AS T1 JOIN Teams AS T2 ON T1.team_id = T2.team_id JOIN Ref_Positions AS T3 ON T1.position_code = T3.position_code WHERE T2.team_name = 'Stone Ravens';

-- ? Which team ids have fewer than 4 curlers?
-- ? Give the ids of teams that are short-handed, with less than four players.
SELECT team_id FROM Curlers GROUP BY team_id HAVING count(*) < 4;

-- ? List the names of rinks in the province Ontario or that are home to at least 2 teams.
-- ? Which rinks are either in Ontario or shared by two or more teams?
SELECT rink_name FROM Rinks WHERE province = 'Ontario' UNION SELECT T1.rink_name FROM Rinks AS T1 JOIN Teams AS T2 ON T1.rink_code = T2.home_rink_code GROUP BY T1.rink_code HAVING count(*) >= 2;

-- ? Show names of curlers with shot accuracy above 80 and years played at most 15.
-- ? Who is more than 80 percent accurate despite curling for no more than 15 years?
SELECT curler_name FROM Curlers WHERE shot_accuracy > 80 AND years_played <= 15;

-- ? Give the province of the home rink of the team with the most total wins.
-- ? In what province is the most successful team based?
SELECT T1.province FROM Rinks AS T1 JOIN Teams AS T2 ON T1.rink_code = T2.home_rink_code ORDER BY T2.total_wins DESC LIMIT 1;

-- ? List the name and date formed of teams with total wins below the average.
-- ? Which teams have won less than average, and when did they get together?
SELECT team_name, date_formed FROM Teams WHERE total_wins < (SELECT avg(total_wins) FROM Teams);

-- ? Show throwing order, description and code of the positions.
-- ? For all positions, tell when it throws, how it is described and its code.
SELECT throwing_order, position_description, position_code FROM Ref_Positions;

-- ? Give the code, name and number of teams of each rink that is home to a team.
-- ? For rinks with resident teams, list the code, the name and how many teams play there.
SELECT T1.rink_code, T1.rink_name, count(*) FROM Rinks AS T1 JOIN Teams AS T2 ON T1.rink_code = T2.home_rink_code GROUP BY T1.rink_code;

-- ? Which provinces have an average hourly rate above 90?
-- ? Where does ice time average more than 90 an hour? List the provinces.
SELECT province FROM Rinks GROUP BY province HAVING avg(hourly_rate) > 90;

-- ? Find the names of rinks with an hourly rate between 40 and 100.
-- ? What rinks charge from 40 to 100 an hour?
SELECT rink_name FROM Rinks WHERE hourly_rate BETWEEN 40 AND 100;

-- ? Count the teams whose curlers have more than 20 years played in total.
-- ? How many teams have a combined experience of over 20 years?
SELECT count(*) FROM (SELECT team_id FROM Curlers GROUP BY team_id HAVING sum(years_played) > 20);

-- ? What is the minimum shot accuracy of curlers in teams with more than 50 total wins?
-- ? On teams that have won over 50 times, what is the worst accuracy of any player?
SELECT min(T1.shot_accuracy) FROM Curlers AS T1 JOIN Teams AS T2 ON T1.team_id = T2.team_id WHERE T2.total_wins > 50;

-- ? Show the position descriptions held by curlers of Hog Liners but not by curlers of Stone Ravens.
-- ? Describe the positions that the Hog Liners have filled and the Stone Ravens have not.
SELECT T1.position_description FROM Ref_Positions AS T1 JOIN Curlers AS T2 ON T1.position_code = T2.position_code JOIN Teams AS T3 ON T2.team_id = T3.team_id WHERE T3.team_name = 'Hog Liners' EXCEPT SELECT T1.position_description FROM Ref_Positions AS T1 JOIN Curlers AS T2 ON T1.position_code = T2.position_code JOIN Teams AS T3 ON T2.team_id = T3.team_id WHERE T3.team_name = 'Stone Ravens';
