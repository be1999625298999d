CREATE TABLE Squad (Squad_Name text PRIMARY KEY, Coach text, Division int, Shirt_Colour text, Points int);
CREATE TABLE Player (Player_No int PRIMARY KEY, Name text, Squad text REFERENCES Squad(Squad_Name), Role text, Height_cm int, Spike_Reach int, Date_Joined text);
CREATE TABLE Referee (Referee_No int PRIMARY KEY, Name text, Licence text, Age int);
CREATE TABLE Game (Game_No int PRIMARY KEY, Host text REFERENCES Squad(Squad_Name), Guest text REFERENCES Squad(Squad_Name), Official int REFERENCES Referee(Referee_No), Surface text, Sets_Played int, Spectators int);
CREATE TABLE Player_Stats (Game_No int REFERENCES Game(Game_No), Player_No int REFERENCES Player(Player_No), Points int, Aces int, Blocks int);
INSERT INTO Squad VALUES ('Comets','Rita Salvi',1,'Orange',41),('Breakers','Jon Ekdal',1,'Teal',33),('Falcons','Ama Osei',2,'Orange',27);
INSERT INTO Player VALUES (1,'Ivana Resnik','Comets','Setter',178,295,'2019-08-01'),(2,'Bia Torquato','Comets','Hitter',191,318,'2022-07-15'),(3,'Noor Halim','Breakers','Libero',165,270,'2020-01-09'),(4,'Kit Sandell','Falcons','Hitter',187,309,'2023-02-20');
INSERT INTO Referee VALUES (1,'Gus Perrin','International',52),(2,'Lea Amsel','Regional',29),(3,'Tor Vik','Regional',61);
INSERT INTO Game VALUES (1,'Comets','Breakers',1,'Wood',5,900),(2,'Falcons','Comets',2,'Sand',3,240),(3,'Comets','Falcons',1,'Wood',4,610);
INSERT INTO Player_Stats VALUES (1,1,4,2,1),(1,2,26,3,4),(2,4,17,1,2),(2,2,19,5,0);

-- ? Which squads are a host in some game but never a guest?
-- ? Name the teams that have played at home and not once away.
SELECT Host FROM Game EXCEPT SELECT Guest FROM Game;

-- ? How many points does the squad Breakers have?
-- ? What is the Breakers' tally in the league table?
SELECT Points FROM Squad WHERE Squad_Name = 'Breakers';

-- ? What are the total points in the stats of the player Bia Torquato?
-- ? How much has Bia Torquato scored over all her games?
SELECT sum(T1.Points) FROM Player_Stats AS T1 JOIN Player AS T2 ON T1.Player_No = T2.Player_No WHERE T2.Name = 'Bia Torquato';

-- ? Show each squad and the average height of its players.
-- ? For every team, how tall are its members on average?
SELECT Squad, avg(Height_cm) FROM Player GROUP BY Squad;

-- ? List the names and ages of referees who are not the official of any game.
-- ? Which referees have never taken charge of a match, and how old are they?
SELECT Name, Age FROM Referee WHERE Referee_No NOT IN (SELECT Official FROM Game);

-- ? Give the name of the player with the latest date joined.
-- ? Who is the newest recruit?
SELECT Name FROM Player ORDER BY Date_Joined DESC LIMIT 1;

-- ? Find the name and licence of the referee who is the official of the most games.
-- ? Who has umpired most often, and with what qualification?
SELECT T1.Name, T1.Licence FROM Referee AS T1 JOIN Game AS T2 ON T1.Referee_No = T2.Official GROUP BY T1.Referee_No ORDER BY count(*) DESC LIMIT 1;

-- ? Show the guest, host and spectators of all games.
-- ? For each match, who visited, who was at home, and how many people watched?
SELECT Guest, Host, Spectators FROM Game;

-- ? List the names of players whose squad has the coach Rita Salvi.
-- ? Who plays under Rita Salvi?
SELECT T1.Name FROM Player AS T1 JOIN Squad AS T2 ON T1.Squad = T2.Squad_Name WHERE T2.Coach = 'Rita Salvi';

-- ? What are the names of players whose squad is Comets?
-- ? Who is on the Comets?
SELECT Name FROM Player WHERE Squad = 'Comets';

-- ? Find the host with the highest average spectators.
-- ? Which team draws the biggest home crowds on average?
SELECT Host FROM Game GROUP BY Host ORDER BY avg(Spectators) DESC LIMIT 1;

-- ? Show the name and role of players with a spike reach above the average.
-- ? Who spikes from higher than average, and in what position do they play?
SELECT Name, Role FROM Player WHERE Spike_Reach > (SELECT avg(Spike_Reach) FROM Player);

-- ? Which shirt colours are used by squads in both division 1 and division 2?
-- ? What colour is worn in the 1st tier as well as in the 2nd?
SELECT Shirt_Colour FROM Squad WHERE Division = 1 INTERSECT SELECT Shirt_Colour FROM Squad WHERE Division = 2;

-- ? Give the names of players with stats in a game whose surface is Sand.
-- ? Who has played on sand?
SELECT T1.Name FROM Player AS T1 JOIN Player_Stats AS T2 ON T1.Player_No = T2.Player_No JOIN Game AS T3 ON T2.Game_No = T3.Game_No WHERE T3.Surface = 'Sand';

-- ? Count the games with 5 sets played and over 500 spectators.
-- ? How many 5-setters were watched by more than 500 people?
SELECT count(*) FROM Game WHERE Sets_Played = 5 AND Spectators > 500;

-- ? Return the coach of the guest squad in the game with the most spectators.
-- ? Who managed the visitors in the best-attended match?
SELECT T1.Coach FROM Squad AS T1 JOIN Game AS T2 ON T1.Squad_Name = T2.Guest ORDER BY T2.Spectators DESC LIMIT 1;

-- ? For each surface, show the number of games and the total sets played.
-- ? By court type, how many matches and how many sets have there been?
SELECT Surface, count(*), sum(Sets_Played) FROM Game GROUP BY Surface;

-- ? List the coaches of squads with no player whose role is Libero.
-- ? Who manages a team that lacks a libero?
SELECT Coach FROM Squad WHERE Squad_Name NOT IN (SELECT Squad FROM Player WHERE Role = 'Libero');

-- ? What are the minimum and maximum height of players with the role Hitter?
-- ? How tall are the shortest and the tallest hitters?
SELECT min(Height_cm), max(Height_cm) FROM Player WHERE Role = 'Hitter';

-- ? Show the names of players whose total aces are more than 5.
-- ? Who has served over 5 aces altogether?
SELECT T1.Name FROM Player AS T1 JOIN Player_Stats AS T2 ON T1.Player_No = T2.Player_No GROUP BY T1.Player_No HAVING sum(T2.Aces) > 5;

-- ? Give the names of players with a height over 190 and the names of referees with an age over 60.
-- ? In one list, name everyone who is either a player taller than 190 or a referee older than 60.
SELECT Name FROM Player WHERE Height_cm > 190 UNION SELECT Name FROM Referee WHERE Age > 60;

-- ? Which roles have fewer than 2 players?
-- ? Find the positions filled by under two people.
SELECT Role FROM Player GROUP BY Role HAVING count(*) < 2;

-- ? List the squads in division 1 by points in descending order.
-- ? Show tier 1's teams from the top of the table down.
SELECT Squad_Name FROM Squad WHERE Division = 1 ORDER BY Points DESC;

-- ? What is the average number of spectators of games whose official has an International licence?
-- ? How big is the crowd, on average, when an international referee is in charge?
SELECT avg(T1.Spectators) FROM Game AS T1 JOIN Referee AS T2 ON T1.Official = T2.Referee_No WHERE T2.Licence = 'International';

-- ? Count the players with a height greater than that of some Hitter.
-- ? How many players are taller than the shortest hitter?
SELECT count(*) FROM Player WHERE Height_cm > (SELECT min(Height_cm) FROM Player WHERE Role = 'Hitter');

-- ? Show the shirt colour, coach and name of each squad.
-- ? What does each team wear, who manages it and what is it called?
SELECT Shirt_Colour, Coach, Squad_Name FROM Squad;

-- ? For each division, give the total blocks in the stats of its squads' players.
-- ? List the tiers and how many blocks players have made in each.
SELECT T1.Division, sum(T3.Blocks) FROM Squad AS T1 JOIN Player AS T2 ON T1.Squad_Name = T2.Squad JOIN Player_Stats AS T3 ON T2.Player_No = T3.Player_No GROUP BY T1.Division;

-- ? Find the referees who were the official of a game on Wood but of no game on Sand.
-- ? Who has umpired on wood and never on sand?
SELECT T1.Name FROM Referee AS T1 JOIN Game AS T2 ON T1.Referee_No = T2.Official WHERE T2.Surface = 'Wood' EXCEPT SELECT T1.Name FROM Referee AS T1 JOIN Game AS T2 ON T1.Referee_No = T2.Official WHERE T2.Surface = 'Sand';

-- ? Give the number of games whose host or guest is Falcons.
-- ? How many matches have the Falcons played, home or away?
SELECT count(*) FROM Game WHERE Host = 'Falcons' OR Guest = 'Falcons';

-- ? What are the 2 player numbers with the most total blocks?
-- ? Give the ids of the top two blockers over all matches.
SELECT Player_No FROM Player_Stats GROUP BY Player_No ORDER BY sum(Blocks) DESC LIMIT 2;

-- ? Find the average height of players who have no stats.
-- ? How tall on average are those who have not appeared in a match?
SELECT avg(Height_cm) FROM Player WHERE Player_No NOT IN (SELECT Player_No FROM Player_Stats);

-- ? List the host, the guest and the referee's name for games with at least 4 sets played.
-- ? For matches that went 4 sets or longer, show the home team, the away team and who umpired.
SELECT T1.Host, T1.Guest, T2.Name FROM Game AS T1 JOIN Referee AS T2 ON T1.Official = T2.Referee_No WHERE T1.Sets_Played >= 4;
