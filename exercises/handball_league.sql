CREATE TABLE Division (Code text PRIMARY KEY, Division text, Tier int);
CREATE TABLE Club (Id int PRIMARY KEY, Club text, Town text, Founded int, Division text REFERENCES Division(Code));
CREATE TABLE Player (RegNo int PRIMARY KEY, Fname text, Lname text, Pos text, Age int, Ht_cm int, Wage int, Club int REFERENCES Club(Id), Is_Captain text);
CREATE TABLE Fixture (FixNo int PRIMARY KEY, Home int REFERENCES Club(Id), Away int REFERENCES Club(Id), Month text, Crowd int);
CREATE TABLE Scoring (Fixture int REFERENCES Fixture(FixNo), Scorer int REFERENCES Player(RegNo), Goals int, Shots int);
INSERT INTO Division VALUES ('PR','Premier',1),('CH','Challenger',2);
INSERT INTO Club VALUES (1,'Otters','Varby',1951,'PR'),(2,'Comets','Halden',1984,'PR'),(3,'Anvils','Varby',2002,'CH');
INSERT INTO Player VALUES (11,'Joren','Maske','Pivot',29,198,4200,1,'T'),(12,'Ilo','Brandt','Wing',21,181,2600,2,'F'),(13,'Teo','Rusk','Goalkeeper',34,193,3100,1,'F');
INSERT INTO Fixture VALUES (1,1,2,'October',1800),(2,2,1,'March',950),(3,1,3,'March',600);
INSERT INTO Scoring VALUES (1,11,7,10),(1,12,4,9),(2,11,5,6);

-- ? What are the first and last names of the players who play for a club in the Premier division?
-- ? Find everyone playing in the division called "Premier". List their given name and surname.
SELECT T1.Fname, T1.Lname FROM Player AS T1 JOIN Club AS T2 ON T1.Club = T2.Id JOIN Division AS T3 ON T2.Division = T3.Code WHERE T3.Division = 'Premier';

-- ? What is the last name and age of the tallest player whose position is wing?
-- ? Among the wing players, give the family name of the one with the greatest height and how old he is.
SELECT Lname, Age FROM Player WHERE Pos = 'Wing' ORDER BY Ht_cm DESC LIMIT 1;

-- ? Which club has played the most home fixtures? List its id and name.
-- ? Give the id and the name of the club that hosted the largest number of games.
SELECT T1.Id, T1.Club FROM Club AS T1 JOIN Fixture AS T2 ON T1.Id = T2.Home GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average crowd of the fixtures in which the Comets were the away club?
-- ? On average how many people came to watch when the Comets were the visitors?
SELECT avg(T1.Crowd) FROM Fixture AS T1 JOIN Club AS T2 ON T1.Away = T2.Id WHERE T2.Club = 'Comets';

-- ? Find the names of the clubs that do not have any player in the goalkeeper position.
-- ? Which clubs are without a goalkeeper?
SELECT Club FROM Club WHERE Id NOT IN (SELECT Club FROM Player WHERE Pos = 'Goalkeeper');

-- ? List the last names and positions of the players who are not goalkeepers.
-- ? For every player other than the goalkeepers, what is the surname and where on the court does he play?
SELECT Lname, Pos FROM Player WHERE Pos != 'Goalkeeper';

-- ? Show the last name of each player and the total goals he scored.
-- ? For each scorer, what is his surname and how many goals has he got altogether?
SELECT T1.Lname, sum(T2.Goals) FROM Player AS T1 JOIN Scoring AS T2 ON T1.RegNo = T2.Scorer GROUP BY T1.RegNo;

-- ? Which clubs played a home fixture in both October and March?
-- ? Give the names of clubs that hosted a game in October and also hosted one in March.
SELECT T1.Club FROM Club AS T1 JOIN Fixture AS T2 ON T1.Id = T2.Home WHERE T2.Month = 'October' INTERSECT SELECT T1.Club FROM Club AS T1 JOIN Fixture AS T2 ON T1.Id = T2.Home WHERE T2.Month = 'March';

-- ? How many clubs have more than 12 players?
-- ? Count the clubs whose squad is made of over 12 people.
SELECT count(*) FROM (SELECT Club FROM Player GROUP BY Club HAVING count(*) > 12);

-- ? What are the first names of the captains and the names of their clubs?
-- ? Show the given name of each person who captains a side, together with the name of that side.
SELECT T1.Fname, T2.Club FROM Player AS T1 JOIN Club AS T2 ON T1.Club = T2.Id WHERE T1.Is_Captain = 'T';

-- ? Find the last names of the players whose wage is above the average wage of pivots.
-- ? Who earns more than the pivot players do on average? Give the surnames.
SELECT Lname FROM Player WHERE Wage > (SELECT avg(Wage) FROM Player WHERE Pos = 'Pivot');

-- ? What is the total wage of the players younger than 25 in the clubs from Varby?
-- ? How much in all do the Varby clubs pay to their players aged under 25?
SELECT sum(T1.Wage) FROM Player AS T1 JOIN Club AS T2 ON T1.Club = T2.Id WHERE T1.Age < 25 AND T2.Town = 'Varby';

-- ? List the name and tier of each division together with its number of clubs.
-- ? For every division, what is it called, what level is it, and how many teams are in it?
SELECT T1.Division, T1.Tier, count(*) FROM Division AS T1 JOIN Club AS T2 ON T1.Code = T2.Division GROUP BY T1.Code;

-- ? For the player with last name Maske, show the fixture number and the shots minus the goals.
-- ? List the fixture numbers of Maske and the difference between his shots and his goals in each.
SELECT T1.Fixture, T1.Shots - T1.Goals FROM Scoring AS T1 JOIN Player AS T2 ON T1.Scorer = T2.RegNo WHERE T2.Lname = 'Maske';

-- ? What are the names of clubs founded before 1960 or having at least 3 away fixtures?
-- ? Find the clubs which either were set up earlier than 1960 or travelled to 3 or more games as the away side.
SELECT Club FROM Club WHERE Founded < 1960 UNION SELECT T1.Club FROM Club AS T1 JOIN Fixture AS T2 ON T1.Id = T2.Away GROUP BY T1.Id HAVING count(*) >= 3;

-- ? What is the town of the home club of the fixture with the largest crowd?
-- ? Find the best attended game and tell me which town its hosts come from.
SELECT T1.Town FROM Club AS T1 JOIN Fixture AS T2 ON T1.Id = T2.Home ORDER BY T2.Crowd DESC LIMIT 1;

-- ? What is the average age of the players who have no scoring record?
-- ? How old on average are those who never scored?
SELECT avg(Age) FROM Player WHERE RegNo NOT IN (SELECT Scorer FROM Scoring);

-- ? How many goals did the players of the Otters score in fixtures in March?
-- ? Give the total of goals thrown by 'Otters' players during the month of March.
SELECT sum(T3.Goals) FROM Club AS T1 JOIN Player AS T2 ON T1.Id = T2.Club JOIN Scoring AS T3 ON T2.RegNo = T3.Scorer JOIN Fixture AS T4 ON T3.Fixture = T4.FixNo WHERE T1.Club = 'Otters' AND T4.Month = 'March';

-- ? Show the id of the club with the most players and the number of its players.
-- ? Which club has the biggest squad? Give only its id and the count.
SELECT Club, count(*) FROM Player GROUP BY Club ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of clubs whose players have an average height over 190 cm.
-- ? In which clubs are the players taller than 190 on average?
SELECT T1.Club FROM Club AS T1 JOIN Player AS T2 ON T1.Id = T2.Club GROUP BY T1.Id HAVING avg(T2.Ht_cm) > 190;

-- ? List the names and towns of the clubs in tier 1 divisions, from the oldest club to the newest.
-- ? What are the names and home towns of the teams playing at tier 1, in ascending order of founding year?
SELECT T1.Club, T1.Town FROM Club AS T1 JOIN Division AS T2 ON T1.Division = T2.Code WHERE T2.Tier = 1 ORDER BY T1.Founded;

-- ? Which towns have a club with a pivot but no club with a wing?
-- ? Return the towns where some team fields a pivot, except the towns where some team fields a wing.
SELECT T1.Town FROM Club AS T1 JOIN Player AS T2 ON T1.Id = T2.Club WHERE T2.Pos = 'Pivot' EXCEPT SELECT T1.Town FROM Club AS T1 JOIN Player AS T2 ON T1.Id = T2.Club WHERE T2.Pos = 'Wing';

-- ? What are the maximum wage and the minimum age for each position? List the position last.
-- ? Show the top pay and the youngest age by playing position.
SELECT max(Wage), min(Age), Pos FROM Player GROUP BY Pos;

-- ? What are the different last names of players that scored at least 5 goals in a fixture with a crowd above 900?
-- ? Find the distinct surnames of those who got 5 or more goals in a game watched by over 900 people.
SELECT DISTINCT T1.Lname FROM Player AS T1 JOIN Scoring AS T2 ON T1.RegNo = T2.Scorer JOIN Fixture AS T3 ON T2.Fixture = T3.FixNo WHERE T2.Goals >= 5 AND T3.Crowd > 900;

-- ? Show the home club name and the away club name of each fixture in October.
-- ? For the October games, who were the hosts and who were the visitors?
SELECT T2.Club, T3.Club FROM Fixture AS T1 JOIN Club AS T2 ON T1.Home = T2.Id JOIN Club AS T3 ON T1.Away = T3.Id WHERE T1.Month = 'October';

-- ? How many players are taller than all the goalkeepers?
-- ? Count the players whose height exceeds that of every goalkeeper.
SELECT count(*) FROM Player WHERE Ht_cm > (SELECT max(Ht_cm) FROM Player WHERE Pos = 'Goalkeeper');

-- ? Which division has the most players older than 30? Give its code and name.
-- ? What are the code and the name of the division in which the greatest number of over 30 year olds play?
SELECT T1.Code, T1.Division FROM Division AS T1 JOIN Club AS T2 ON T1.Code = T2.Division JOIN Player AS T3 ON T2.Id = T3.Club WHERE T3.Age > 30 GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? Find the fixtures in October or March whose crowd was below 1000. List the fixture number and crowd.
-- ? What are the fixture number and attendance of the games that drew under 1000 people and took place in either October or March?
SELECT FixNo, Crowd FROM Fixture WHERE (Month = 'October' OR Month = 'March') AND Crowd < 1000;

-- ? What is the name of the division in which Joren Maske plays?
-- ? Joren Maske belongs to a club of which division?
SELECT T3.Division FROM Player AS T1 JOIN Club AS T2 ON T1.Club = T2.Id JOIN Division AS T3 ON T2.Division = T3.Code WHERE T1.Fname = 'Joren' AND T1.Lname = 'Maske';

-- ? List the first names, last names and club names of the three players with the highest wage.
-- ? Who are the three best paid players? Show given name, surname and the name of the team.
SELECT T1.Fname, T1.Lname, T2.Club FROM Player AS T1 JOIN Club AS T2 ON T1.Club = T2.Id ORDER BY T1.Wage DESC LIMIT 3;

-- ? What are the ids of the clubs that never played an away fixture?
-- ? Give the id of each club which has not been the visiting side in any game.
SELECT Id FROM Club EXCEPT SELECT Away FROM Fixture;

-- ? How many different positions do the players of the Otters have?
-- ? Count the distinct playing positions found in the team named "Otters".
SELECT count(DISTINCT T1.Pos) FROM Player AS T1 JOIN Club AS T2 ON T1.Club = T2.Id WHERE T2.Club = 'Otters';
