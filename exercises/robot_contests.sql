CREATE TABLE teams (team_no int PRIMARY KEY, team text, workshop text, budget int, mentor_team int REFERENCES teams(team_no));
CREATE TABLE bot_names (bot_id int PRIMARY KEY, bot text, builder int REFERENCES teams(team_no));
CREATE TABLE bot_specs (id int PRIMARY KEY REFERENCES bot_names(bot_id), mass_kg real, volts int, motors int, top_mps real, drive text, autonomous int, width_mm int, sensors int, cost int);
CREATE TABLE challenges (code text PRIMARY KEY, title text, category text, time_limit int, maximum_points int);
CREATE TABLE trials (id int PRIMARY KEY, bot int REFERENCES bot_names(bot_id), challenge text REFERENCES challenges(code), points int, secs int, fault_notes text);
INSERT INTO teams VALUES (1,'Loose Screws','Garage',3000,NULL),(2,'Ohm Squad','Makerspace',7500,1),(3,'Gear Grinders','Garage',1200,1);
INSERT INTO bot_names VALUES (1,'Scuttle',1),(2,'Big Nudge',2),(3,'Zip',2);
INSERT INTO bot_specs VALUES (1,2.4,12,6,0.8,'Legs',1,300,5,900),(2,13,24,2,1.5,'Tracks',0,450,1,2100),(3,0.6,6,2,4,'Wheels',1,120,8,340);
INSERT INTO challenges VALUES ('MZ','Maze Dash','Navigation',120,100),('ST','Block Stack','Handling',180,150);
INSERT INTO trials VALUES (1,3,'MZ',96,31,'none'),(2,1,'MZ',55,118,'battery ran low'),(3,2,'ST',120,160,'gripper slipped');

-- ? What is the name of the heaviest bot?
-- ? Which robot has the greatest mass?
SELECT T1.bot FROM bot_names AS T1 JOIN bot_specs AS T2 ON T1.bot_id = T2.id ORDER BY T2.mass_kg DESC LIMIT 1;

-- ? What are the volts, motors and sensors of the bot Scuttle?
-- ? For the robot called "Scuttle", give its voltage and its numbers of motors and sensors.
SELECT T2.volts, T2.motors, T2.sensors FROM bot_names AS T1 JOIN bot_specs AS T2 ON T1.bot_id = T2.id WHERE T1.bot = 'Scuttle';

-- ? Find the distinct names of teams that built an autonomous bot.
-- ? Which different teams have a robot that runs autonomously?
SELECT DISTINCT T1.team FROM teams AS T1 JOIN bot_names AS T2 ON T1.team_no = T2.builder JOIN bot_specs AS T3 ON T2.bot_id = T3.id WHERE T3.autonomous = 1;

-- ? List the names and budgets of teams whose mentor team is Loose Screws.
-- ? Which teams are mentored by Loose Screws, and how much can each spend?
SELECT T1.team, T1.budget FROM teams AS T1 JOIN teams AS T2 ON T1.mentor_team = T2.team_no WHERE T2.team = 'Loose Screws';

-- ? What are the maximum points of the Maze Dash challenge?
-- ? How many points are available at most in 'Maze Dash'?
SELECT maximum_points FROM challenges WHERE title = 'Maze Dash';

-- ? What are the highest points scored in a trial of Maze Dash?
-- ? Give the best score that any robot actually achieved in its Maze Dash attempts.
SELECT max(T2.points) FROM challenges AS T1 JOIN trials AS T2 ON T1.code = T2.challenge WHERE T1.title = 'Maze Dash';

-- ? Which team has the most total points? Show its number and name.
-- ? Give the number and name of the team whose robots scored the most over all attempts.
SELECT T1.team_no, T1.team FROM teams AS T1 JOIN bot_names AS T2 ON T1.team_no = T2.builder JOIN trials AS T3 ON T2.bot_id = T3.bot GROUP BY T1.team_no ORDER BY sum(T3.points) DESC LIMIT 1;

-- ? Show the name and workshop of teams that have not built any bot.
-- ? Which teams have no robot, and where do they work?
SELECT team, workshop FROM teams WHERE team_no NOT IN (SELECT builder FROM bot_names);

-- ? Which bots had trials in both the navigation and handling categories?
-- ? Name the robots that attempted a navigation task and a handling task too.
SELECT T1.bot FROM bot_names AS T1 JOIN trials AS T2 ON T1.bot_id = T2.bot JOIN challenges AS T3 ON T2.challenge = T3.code WHERE T3.category = 'Navigation' INTERSECT SELECT T1.bot FROM bot_names AS T1 JOIN trials AS T2 ON T1.bot_id = T2.bot JOIN challenges AS T3 ON T2.challenge = T3.code WHERE T3.category = 'Handling';

-- ? For each drive, what are the average cost and the highest top speed?
-- ? Show each way of moving with the mean price of those robots and the speed of the fastest.
SELECT drive, avg(cost), max(top_mps) FROM bot_specs GROUP BY drive;

-- ? List the bots whose trial fault notes mention "battery", with the points of that trial.
-- ? Which robots had the word battery in their fault report, and what did they score then?
SELECT T1.bot, T2.points FROM bot_names AS T1 JOIN trials AS T2 ON T1.bot_id = T2.bot WHERE T2.fault_notes LIKE '%battery%';

-- ? What is the total cost of the bots built by Ohm Squad?
-- ? How much did all of the Ohm Squad robots cost together?
SELECT sum(T3.cost) FROM teams AS T1 JOIN bot_names AS T2 ON T1.team_no = T2.builder JOIN bot_specs AS T3 ON T2.bot_id = T3.id WHERE T1.team = 'Ohm Squad';

-- ? Find the names of bots that are faster than any one of the bots with tracks drive.
-- ? Which robots have a top speed above that of the slowest robot on tracks?
SELECT T1.bot FROM bot_names AS T1 JOIN bot_specs AS T2 ON T1.bot_id = T2.id WHERE T2.top_mps > (SELECT min(top_mps) FROM bot_specs WHERE drive = 'Tracks');

-- ? Show each trial's id and the time limit minus the seconds taken.
-- ? For every attempt, give its id and the difference between the allowed time and the seconds used.
SELECT T2.id, T1.time_limit - T2.secs FROM challenges AS T1 JOIN trials AS T2 ON T1.code = T2.challenge;

-- ? Give the code, title and number of trials of the challenge with the fewest trials.
-- ? Which task was attempted least? List its code, its name and the count.
SELECT T1.code, T1.title, count(*) FROM challenges AS T1 JOIN trials AS T2 ON T1.code = T2.challenge GROUP BY T1.code ORDER BY count(*) LIMIT 1;

-- ? What are the names of the bots that never had a trial in Block Stack?
-- ? Which robots did not attempt "Block Stack"?
SELECT bot FROM bot_names EXCEPT SELECT T1.bot FROM bot_names AS T1 JOIN trials AS T2 ON T1.bot_id = T2.bot JOIN challenges AS T3 ON T2.challenge = T3.code WHERE T3.title = 'Block Stack';

-- ? How many bots with more than 4 sensors were built by teams with a garage workshop?
-- ? Count the robots made in a garage that carry over 4 sensors.
SELECT count(*) FROM teams AS T1 JOIN bot_names AS T2 ON T1.team_no = T2.builder JOIN bot_specs AS T3 ON T2.bot_id = T3.id WHERE T1.workshop = 'Garage' AND T3.sensors > 4;

-- ? List the ids of the bots averaging more than 90 points.
-- ? Which robot ids have a mean score over 90 in their attempts?
SELECT bot FROM trials GROUP BY bot HAVING avg(points) > 90;

-- ? Which teams have a budget above 5000 or built at least 2 bots?
-- ? Name the teams that can spend more than 5000, plus those that made 2 or more robots.
SELECT team FROM teams WHERE budget > 5000 UNION SELECT T1.team FROM teams AS T1 JOIN bot_names AS T2 ON T1.team_no = T2.builder GROUP BY T1.team_no HAVING count(*) >= 2;

-- ? What are the name and cost of the narrowest autonomous bot?
-- ? Among autonomous robots, which has the smallest width and what did it cost?
SELECT T1.bot, T2.cost FROM bot_names AS T1 JOIN bot_specs AS T2 ON T1.bot_id = T2.id WHERE T2.autonomous = 1 ORDER BY T2.width_mm LIMIT 1;

-- ? What is the name of the team whose bot had the quickest trial in a navigation challenge?
-- ? Which team built the robot that did a navigation task in the fewest seconds?
SELECT T1.team FROM teams AS T1 JOIN bot_names AS T2 ON T1.team_no = T2.builder JOIN trials AS T3 ON T2.bot_id = T3.bot JOIN challenges AS T4 ON T3.challenge = T4.code WHERE T4.category = 'Navigation' ORDER BY T3.secs LIMIT 1;

-- ? What is the average mass of the bots with no trials?
-- ? How heavy on average are robots that never attempted anything?
SELECT avg(mass_kg) FROM bot_specs WHERE id NOT IN (SELECT bot FROM trials);

-- ? Show the name of each mentor team and the number of teams it mentors.
-- ? For the teams acting as mentors, what are they called and how many others do they guide?
SELECT T2.team, count(*) FROM teams AS T1 JOIN teams AS T2 ON T1.mentor_team = T2.team_no GROUP BY T2.team_no;

-- ? Find the names of bots with wheels or legs that cost less than 1000.
-- ? Which robots are cheaper than 1000 and move on either wheels or legs?
SELECT T1.bot FROM bot_names AS T1 JOIN bot_specs AS T2 ON T1.bot_id = T2.id WHERE (T2.drive = 'Wheels' OR T2.drive = 'Legs') AND T2.cost < 1000;

-- ? Count the challenges that have at least 2 trials with over 50 points.
-- ? In how many tasks was a score above 50 reached 2 or more times?
SELECT count(*) FROM (SELECT challenge FROM trials WHERE points > 50 GROUP BY challenge HAVING count(*) >= 2);

-- ? List the challenge titles and points of the trials of Zip, highest points first.
-- ? Which tasks did Zip attempt and what did it score? Order from best score to worst.
SELECT T3.title, T2.points FROM bot_names AS T1 JOIN trials AS T2 ON T1.bot_id = T2.bot JOIN challenges AS T3 ON T2.challenge = T3.code WHERE T1.bot = 'Zip' ORDER BY T2.points DESC;

-- ? For each workshop, how many bots were built?
-- ? Show every type of working place and the number of robots made by teams there.
SELECT T1.workshop, count(*) FROM teams AS T1 JOIN bot_names AS T2 ON T1.team_no = T2.builder GROUP BY T1.workshop;

-- ? Give the titles and time limits of challenges in which no trial scored under 60 points.
-- ? In which tasks did nobody get fewer than 60 points? Show the name and the time allowed.
SELECT title, time_limit FROM challenges WHERE code NOT IN (SELECT challenge FROM trials WHERE points < 60);

-- ? What are the bot names and team names for bots costing more than the average?
-- ? List each robot dearer than average along with the team that made it.
SELECT T2.bot, T1.team FROM teams AS T1 JOIN bot_names AS T2 ON T1.team_no = T2.builder JOIN bot_specs AS T3 ON T2.bot_id = T3.id WHERE T3.cost > (SELECT avg(cost) FROM bot_specs);

-- ? What are the workshop and name of the two teams with the smallest budget?
-- ? For the two poorest teams, tell me where they work and what they are called.
SELECT workshop, team FROM teams ORDER BY budget LIMIT 2;

-- ? What are the average points of trials by bots that are not autonomous?
-- ? How much do the non-autonomous robots score on average?
SELECT avg(T3.points) FROM bot_specs AS T1 JOIN bot_names AS T2 ON T1.id = T2.bot_id JOIN trials AS T3 ON T2.bot_id = T3.bot WHERE T1.autonomous = 0;

-- ? Show the id, name and best points of every bot with a trial.
-- ? For each robot that competed, what are its id, its name and its maximum score?
SELECT T1.bot_id, T1.bot, max(T2.points) FROM bot_names AS T1 JOIN trials AS T2 ON T1.bot_id = T2.bot GROUP BY T1.bot_id;
