CREATE TABLE Ref_Positions (position_code text PRIMARY KEY, position_description text, can_shoot int);
CREATE TABLE Teams (team_id int PRIMARY KEY, team_name text, dress_colour text, premierships int, other_details text);
CREATE TABLE Players (player_id int PRIMARY KEY, first_name text, last_name text, height real, email_address text, position_code text REFERENCES Ref_Positions(position_code));
CREATE TABLE Player_Contracts (contract_id int PRIMARY KEY, player_id int REFERENCES Players(player_id), team_id int REFERENCES Teams(team_id), date_from text, date_to text, annual_amount int);
CREATE TABLE Ref_Award_Types (award_type_code text PRIMARY KEY, award_type_description text);
CREATE TABLE Player_Awards (recipient int REFERENCES Players(player_id), award_type_code text REFERENCES Ref_Award_Types(award_type_code), season int, votes int);
INSERT INTO Ref_Positions VALUES ('GS','Goal Shooter',1),('WD','Wing Defence',0),('CE','Centre',0);
INSERT INTO Teams VALUES (1,'Kestrels','Purple',4,'merged in the nineties'),(2,'Flames','Orange',0,'expansion team');
INSERT INTO Players VALUES (1,'Tara','Moana',1.93,'tara@example.org','GS'),(2,'Beth','Ollery',1.76,'beth@example.org','WD'),(3,'Sade','Akinto',1.72,'sade@example.org','CE');
INSERT INTO Player_Contracts VALUES (1,1,1,'2019-01-01','2021-12-31',61000),(2,1,2,'2022-01-01','2025-12-31',88000),(3,2,1,'2021-01-01','2023-12-31',43000);
INSERT INTO Ref_Award_Types VALUES ('BF','Best and Fairest'),('RS','Rising Star');
INSERT INTO Player_Awards VALUES (1,'RS',2019,54),(1,'BF',2023,81),(2,'BF',2022,66);

-- ? What are the first and last names of players who had contracts with both the Kestrels and the Flames?
-- ? Who has been signed by the Kestrels and also by the Flames? Give given name and surname.
SELECT T1.first_name, T1.last_name FROM Players AS T1 JOIN Player_Contracts AS T2 ON T1.player_id = T2.player_id JOIN Teams AS T3 ON T2.team_id = T3.team_id WHERE T3.team_name = 'Kestrels' INTERSECT SELECT T1.first_name, T1.last_name FROM Players AS T1 JOIN Player_Contracts AS T2 ON T1.player_id = T2.player_id JOIN Teams AS T3 ON T2.team_id = T3.team_id WHERE T3.team_name = 'Flames';

-- ? Show the email addresses of the players whose position is described as Goal Shooter.
-- ? How can I email each "Goal Shooter"?
SELECT T1.email_address FROM Players AS T1 JOIN Ref_Positions AS T2 ON T1.position_code = T2.position_code WHERE T2.position_description = 'Goal Shooter';

-- ? Which team has the most premierships? List its name and dress colour.
-- ? What is the name of the club that won the title most often, and what colour does it wear?
SELECT team_name, dress_colour FROM Teams ORDER BY premierships DESC LIMIT 1;

-- ? Which team has the most contracts? List its id, name and other details.
-- ? Give the id, the name and the details of the club that made the greatest number of signings.
SELECT T1.team_id, T1.team_name, T1.other_details FROM Teams AS T1 JOIN Player_Contracts AS T2 ON T1.team_id = T2.team_id GROUP BY T1.team_id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the last name and email of the players with no contract.
-- ? Which players have never been signed? Show their surname and email address.
SELECT last_name, email_address FROM Players WHERE player_id NOT IN (SELECT player_id FROM Player_Contracts);

-- ? For each position description, what is the average annual amount of the contracts?
-- ? Show every playing position by its description with the mean yearly pay of those in it.
SELECT T1.position_description, avg(T3.annual_amount) FROM Ref_Positions AS T1 JOIN Players AS T2 ON T1.position_code = T2.position_code JOIN Player_Contracts AS T3 ON T2.player_id = T3.player_id GROUP BY T1.position_code;

-- ? What are the start and end dates of the contracts of the player with last name Moana?
-- ? From when to when did each of Moana's deals run?
SELECT T2.date_from, T2.date_to FROM Players AS T1 JOIN Player_Contracts AS T2 ON T1.player_id = T2.player_id WHERE T1.last_name = 'Moana';

-- ? Who was the recipient of the Best and Fairest award in season 2022? Give the first name.
-- ? What is the given name of the player honoured as 'Best and Fairest' in 2022?
SELECT T1.first_name FROM Players AS T1 JOIN Player_Awards AS T2 ON T1.player_id = T2.recipient JOIN Ref_Award_Types AS T3 ON T2.award_type_code = T3.award_type_code WHERE T3.award_type_description = 'Best and Fairest' AND T2.season = 2022;

-- ? List the award type codes and the number of awards of each type.
-- ? For each award code, how many times was it given?
SELECT award_type_code, count(*) FROM Player_Awards GROUP BY award_type_code;

-- ? What is the average height of players in positions that can shoot?
-- ? How tall on average are those whose position is allowed to shoot?
SELECT avg(T1.height) FROM Players AS T1 JOIN Ref_Positions AS T2 ON T1.position_code = T2.position_code WHERE T2.can_shoot = 1;

-- ? Give the id, last name and award count of the players with at least two awards.
-- ? Who has been honoured 2 or more times? List the player id, surname and the number of honours.
SELECT T1.player_id, T1.last_name, count(*) FROM Players AS T1 JOIN Player_Awards AS T2 ON T1.player_id = T2.recipient GROUP BY T1.player_id HAVING count(*) >= 2;

-- ? What are the player's first name and the team name on the contract with the largest annual amount?
-- ? Who has the best paid deal and with which club? Give her given name and the club's name.
SELECT T1.first_name, T3.team_name FROM Players AS T1 JOIN Player_Contracts AS T2 ON T1.player_id = T2.player_id JOIN Teams AS T3 ON T2.team_id = T3.team_id ORDER BY T2.annual_amount DESC LIMIT 1;

-- ? Which player ids have a contract but no award?
-- ? Return the ids of players who were signed and yet never received any honour.
SELECT player_id FROM Player_Contracts EXCEPT SELECT recipient FROM Player_Awards;

-- ? Find the ids of contracts whose annual amount is above the average for the Kestrels.
-- ? Which deals pay more a year than Kestrels deals do on average? Give the contract ids.
SELECT contract_id FROM Player_Contracts WHERE annual_amount > (SELECT avg(T1.annual_amount) FROM Player_Contracts AS T1 JOIN Teams AS T2 ON T1.team_id = T2.team_id WHERE T2.team_name = 'Kestrels');

-- ? How many different players have had a contract with a team whose dress colour is purple?
-- ? Count the distinct players ever signed by a club that wears purple.
SELECT count(DISTINCT T1.player_id) FROM Player_Contracts AS T1 JOIN Teams AS T2 ON T1.team_id = T2.team_id WHERE T2.dress_colour = 'Purple';

-- ? What is the description of the award type with the most votes in total?
-- ? Which kind of honour has attracted the greatest sum of votes? Describe it.
SELECT T1.award_type_description FROM Ref_Award_Types AS T1 JOIN Player_Awards AS T2 ON T1.award_type_code = T2.award_type_code GROUP BY T1.award_type_code ORDER BY sum(T2.votes) DESC LIMIT 1;

-- ? List the last names and heights of the players taller than 1.75, shortest first.
-- ? Who stands above 1.75? Show surname and height in ascending order of height.
SELECT last_name, height FROM Players WHERE height > 1.75 ORDER BY height;

-- ? Show the names of teams that never had a contract with a player in the Wing Defence position.
-- ? Which clubs have not signed any "Wing Defence"?
SELECT team_name FROM Teams WHERE team_id NOT IN (SELECT T1.team_id FROM Player_Contracts AS T1 JOIN Players AS T2 ON T1.player_id = T2.player_id JOIN Ref_Positions AS T3 ON T2.position_code = T3.position_code WHERE T3.position_description = 'Wing Defence');

-- ? Which teams have a total annual amount over 100000 in their contracts? Give the name and the total.
-- ? Find clubs whose deals add up to more than 100000 a year, showing the club name and that sum.
SELECT T1.team_name, sum(T2.annual_amount) FROM Teams AS T1 JOIN Player_Contracts AS T2 ON T1.team_id = T2.team_id GROUP BY T1.team_id HAVING sum(T2.annual_amount) > 100000;

-- ? What are the last names of players taller than 1.9 or who received an award with over 60 votes?
-- ? Give the surnames of those whose height exceeds 1.9, together with those who polled more than 60 votes for an honour.
SELECT last_name FROM Players WHERE height > 1.9 UNION SELECT T1.last_name FROM Players AS T1 JOIN Player_Awards AS T2 ON T1.player_id = T2.recipient WHERE T2.votes > 60;

-- ? What is the name of the team on the contract that started earliest?
-- ? Which club made the very first signing by start date?
SELECT T1.team_name FROM Teams AS T1 JOIN Player_Contracts AS T2 ON T1.team_id = T2.team_id ORDER BY T2.date_from LIMIT 1;

-- ? List the seasons and award descriptions of Tara Moana, ordered by season.
-- ? In which seasons was Tara Moana honoured, and as what? Put them in season order.
SELECT T2.season, T3.award_type_description FROM Players AS T1 JOIN Player_Awards AS T2 ON T1.player_id = T2.recipient JOIN Ref_Award_Types AS T3 ON T2.award_type_code = T3.award_type_code WHERE T1.first_name = 'Tara' AND T1.last_name = 'Moana' ORDER BY T2.season;

-- ? How many players have contracts with more than 1 different team?
-- ? Count the players who have been signed by over 1 distinct club.
SELECT count(*) FROM (SELECT player_id FROM Player_Contracts GROUP BY player_id HAVING count(DISTINCT team_id) > 1);

-- ? What are the minimum and maximum annual amounts at teams whose other details mention "expansion"?
-- ? For clubs with the word expansion in their details, what are the lowest and the highest yearly pay?
SELECT min(T2.annual_amount), max(T2.annual_amount) FROM Teams AS T1 JOIN Player_Contracts AS T2 ON T1.team_id = T2.team_id WHERE T1.other_details LIKE '%expansion%';

-- ? What is the position description of the shortest player?
-- ? Describe the position played by the person with the least height.
SELECT T2.position_description FROM Players AS T1 JOIN Ref_Positions AS T2 ON T1.position_code = T2.position_code ORDER BY T1.height LIMIT 1;

-- ? What is the average height of the players who have not received any award?
-- ? Find how tall, on average, the players without honours are.
SELECT avg(height) FROM Players WHERE player_id NOT IN (SELECT recipient FROM Player_Awards);

-- ? Show the first names of Kestrels players whose contract ends after 2022-06-30.
-- ? Who has a deal with the Kestrels that runs until later than 2022-06-30? Give given names.
SELECT T1.first_name FROM Players AS T1 JOIN Player_Contracts AS T2 ON T1.player_id = T2.player_id JOIN Teams AS T3 ON T2.team_id = T3.team_id WHERE T3.team_name = 'Kestrels' AND T2.date_to > '2022-06-30';

-- ? Which position code has the fewest players?
-- ? What is the code of the rarest position among the players?
SELECT position_code FROM Players GROUP BY position_code ORDER BY count(*) LIMIT 1;

-- ? List the distinct names of teams that had a contract with a recipient of an award in 2023.
-- ? What different clubs have signed somebody who was honoured in the 2023 season?
SELECT DISTINCT T1.team_name FROM Teams AS T1 JOIN Player_Contracts AS T2 ON T1.team_id = T2.team_id JOIN Player_Awards AS T3 ON T2.player_id = T3.recipient WHERE T3.season = 2023;

-- ? Give the code and description of each position along with the greatest height of its players.
-- ? For all positions, show the code, the description and how tall the tallest player there is.
SELECT T1.position_code, T1.position_description, max(T2.height) FROM Ref_Positions AS T1 JOIN Players AS T2 ON T1.position_code = T2.position_code GROUP BY T1.position_code;

-- ? How many players are in the Centre or Wing Defence position?
-- ? Count those who play either as 'Centre' or as 'Wing Defence'.
SELECT count(*) FROM Players AS T1 JOIN Ref_Positions AS T2 ON T1.position_code = T2.position_code WHERE T2.position_description = 'Centre' OR T2.position_description = 'Wing Defence';

-- ? Find the last names of the players with an award between seasons 2020 and 2023, sorted by votes descending.
-- ? Who was honoured from 2020 to 2023? List surnames, starting with the most votes.
SELECT T1.last_name FROM Players AS T1 JOIN Player_Awards AS T2 ON T1.player_id = T2.recipient WHERE T2.season BETWEEN 2020 AND 2023 ORDER BY T2.votes DESC;
