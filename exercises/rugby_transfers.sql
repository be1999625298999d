CREATE TABLE Club (Club_ID int PRIMARY KEY, Name text, League text, Head_Coach text, Budget real);
CREATE TABLE Agent (Agent_ID int PRIMARY KEY, Name text, Agency text, Commission_Rate real);
CREATE TABLE Player (Player_ID int PRIMARY KEY, Name text, Position text, Height int, Weight int, Caps int, Represented_By int REFERENCES Agent(Agent_ID));
CREATE TABLE Transfer (Transfer_ID int PRIMARY KEY, Player_ID int REFERENCES Player(Player_ID), From_Club int REFERENCES Club(Club_ID), To_Club int REFERENCES Club(Club_ID), Fee int, Year int, Is_Loan text);
INSERT INTO Club VALUES (1,'Harwick Bulls','Premier','Dai Morlan',9.5),(2,'Port Ellery','Premier','Ian Crake',7.2),(3,'Vale Rovers','Championship','Sol Amadi',2.8);
INSERT INTO Agent VALUES (1,'Clare Buxom','Touchline',5),(2,'Remy Faure','Gainline',8),(3,'Ned Ostler','Touchline',6.5);
INSERT INTO Player VALUES (1,'Tevita Lomu','Prop',183,122,34,1),(2,'Rhys Calder','Wing',186,92,0,2),(3,'Anton Bekk','Lock',203,117,12,1),(4,'Finn Darrow','Wing',178,85,5,NULL);
INSERT INTO Transfer VALUES (1,1,2,1,300000,2021,'N'),(2,2,1,3,15000,2022,'Y'),(3,3,3,2,180000,2022,'N'),(4,2,3,2,60000,2023,'N');

-- ? What is the name of the club that the transfer with the highest fee went to?
-- ? Which club made the most expensive signing?
SELECT T1.Name FROM Club AS T1 JOIN Transfer AS T2 ON T1.Club_ID = T2.To_Club ORDER BY T2.Fee DESC LIMIT 1;

-- ? How many transfers are from the club named Vale Rovers?
-- ? How many times has a player left Vale Rovers?
SELECT count(*) FROM Transfer AS T1 JOIN Club AS T2 ON T1.From_Club = T2.Club_ID WHERE T2.Name = 'Vale Rovers';

-- ? Show the name and position of the player with the greatest height.
-- ? Who is the tallest player, and where does he play?
SELECT Name, Position FROM Player ORDER BY Height DESC LIMIT 1;

-- ? For each position, give the average weight and average height.
-- ? List the positions with how heavy and how tall their players are on average.
SELECT Position, avg(Weight), avg(Height) FROM Player GROUP BY Position;

-- ? List the names of players without any transfer.
-- ? Who has never changed clubs?
SELECT Name FROM Player WHERE Player_ID NOT IN (SELECT Player_ID FROM Transfer);

-- ? Find the names of clubs that have a transfer to them and a transfer from them.
-- ? Which clubs have both signed players and let players go?
SELECT T1.Name FROM Club AS T1 JOIN Transfer AS T2 ON T1.Club_ID = T2.To_Club INTERSECT SELECT T1.Name FROM Club AS T1 JOIN Transfer AS T2 ON T1.Club_ID = T2.From_Club;

-- ? Show the head coach, league and name of each club.
-- ? Who manages each club, what division is it in, and what is it called?
SELECT Head_Coach, League, Name FROM Club;

-- ? Give the names of players represented by an agent of the agency Touchline.
-- ? Who are Touchline's clients?
SELECT T1.Name FROM Player AS T1 JOIN Agent AS T2 ON T1.Represented_By = T2.Agent_ID WHERE T2.Agency = 'Touchline';

-- ? What is the total fee of transfers in year 2022 that are not loans?
-- ? How much was paid in all for permanent moves in 2022?
SELECT sum(Fee) FROM Transfer WHERE Year = 2022 AND Is_Loan = 'N';

-- ? Which year has the most transfers?
-- ? When was the market busiest, by number of moves? Give the year.
SELECT Year FROM Transfer GROUP BY Year ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of players with a weight greater than every player in the position Wing.
-- ? Who outweighs all the wings?
SELECT Name FROM Player WHERE Weight > (SELECT max(Weight) FROM Player WHERE Position = 'Wing');

-- ? Show the names of players with a transfer to the club Port Ellery.
-- ? Who has joined Port Ellery?
SELECT T1.Name FROM Player AS T1 JOIN Transfer AS T2 ON T1.Player_ID = T2.Player_ID JOIN Club AS T3 ON T2.To_Club = T3.Club_ID WHERE T3.Name = 'Port Ellery';

-- ? Find the name and agency of the agent with the lowest commission rate.
-- ? Which agent takes the smallest cut, and for what firm does that agent work?
SELECT Name, Agency FROM Agent ORDER BY Commission_Rate LIMIT 1;

-- ? Give each agent's name and the total fee of the transfers of the players they represent.
-- ? Name the agents along with how much their clients have been sold for altogether.
SELECT T1.Name, sum(T3.Fee) FROM Agent AS T1 JOIN Player AS T2 ON T1.Agent_ID = T2.Represented_By JOIN Transfer AS T3 ON T2.Player_ID = T3.Player_ID GROUP BY T1.Agent_ID;

-- ? Return the ids of players who have a transfer but no loan transfer.
-- ? Which player ids have moved, yet never on loan?
SELECT Player_ID FROM Transfer EXCEPT SELECT Player_ID FROM Transfer WHERE Is_Loan = 'Y';

-- ? Show the leagues where the total budget is more than 10.
-- ? In which divisions do the clubs have over 10 to spend between them?
SELECT League FROM Club GROUP BY League HAVING sum(Budget) > 10;

-- ? Count the players with more than 10 caps or a weight over 120.
-- ? How many players have been capped over 10 times or are heavier than 120?
SELECT count(*) FROM Player WHERE Caps > 10 OR Weight > 120;

-- ? How many agents represent no player?
-- ? Count the agents without clients.
SELECT count(*) FROM Agent WHERE Agent_ID NOT IN (SELECT Represented_By FROM Player WHERE Represented_By IS NOT NULL);

-- ? What are the names of players with two or more transfers?
-- ? Who has changed clubs at least 2 times?
SELECT T1.Name FROM Player AS T1 JOIN Transfer AS T2 ON T1.Player_ID = T2.Player_ID GROUP BY T1.Player_ID HAVING count(*) >= 2;

-- ? List the names of players whose represented by value is null.
-- ? Which players have no agent on record?
SELECT Name FROM Player WHERE Represented_By IS NULL;

-- ? Show the fee and year of every transfer of the player Rhys Calder.
-- ? How much was paid for Rhys Calder each time he moved, and when?
SELECT T1.Fee, T1.Year FROM Transfer AS T1 JOIN Player AS T2 ON T1.Player_ID = T2.Player_ID WHERE T2.Name = 'Rhys Calder';

-- ? Give the number of loan transfers in each year.
-- ? How many players were lent out per year?
SELECT count(*), Year FROM Transfer WHERE Is_Loan = 'Y' GROUP BY Year;

-- ? Which positions have a player with height above 185 and also a player with height below 180?
-- ? Find the positions played both by someone taller than 185 and by someone shorter than 180.
SELECT Position FROM Player WHERE Height > 185 INTERSECT SELECT Position FROM Player WHERE Height < 180;

-- ? List the caps, weight and name of all players.
-- ? For each player show his international appearances, how heavy he is and who he is.
SELECT Caps, Weight, Name FROM Player;

-- ? Find the head coaches of clubs with a budget below the average budget.
-- ? Who is in charge at the clubs that are poorer than average?
SELECT Head_Coach FROM Club WHERE Budget < (SELECT avg(Budget) FROM Club);

-- ? What is the average fee of transfers from clubs in the Championship league?
-- ? When a Championship side sells a player, how much does it get on average?
SELECT avg(T1.Fee) FROM Transfer AS T1 JOIN Club AS T2 ON T1.From_Club = T2.Club_ID WHERE T2.League = 'Championship';

-- ? Show the names of clubs whose league is Premier in descending order of budget.
-- ? Rank the Premier sides from richest to poorest.
SELECT Name FROM Club WHERE League = 'Premier' ORDER BY Budget DESC;

-- ? Give the names of clubs with no transfer to them in year 2022.
-- ? Which clubs signed nobody in 2022?
SELECT Name FROM Club WHERE Club_ID NOT IN (SELECT To_Club FROM Transfer WHERE Year = 2022);

-- ? For each agency, list the agency and its number of agents, ordered by that number descending.
-- ? Show the firms and how many agents each employs, biggest first.
SELECT Agency, count(*) FROM Agent GROUP BY Agency ORDER BY count(*) DESC;

-- ? What is the name of the agent who represents the player with the most caps?
-- ? Who acts for the most capped player?
SELECT T1.Name FROM Agent AS T1 JOIN Player AS T2 ON T1.Agent_ID = T2.Represented_By ORDER BY T2.Caps DESC LIMIT 1;

-- ? Find the names of players in the position Prop or with a transfer fee above 100000.
-- ? Who either plays prop or has been sold for more than 100000?
SELECT Name FROM Player WHERE Position = 'Prop' UNION SELECT T1.Name FROM Player AS T1 JOIN Transfer AS T2 ON T1.Player_ID = T2.Player_ID WHERE T2.Fee > 100000;

-- ? What is the difference between the maximum and the minimum transfer fee?
-- ? By how much does the dearest move exceed the cheapest?
SELECT max(Fee) - min(Fee) FROM Transfer;
