CREATE TABLE Pools (PoolCode text PRIMARY KEY, PoolName text, DepthM real, WaterTemp real, Heated int);
CREATE TABLE Sides (SideID int PRIMARY KEY, Name text, ShortName text, CapColour text, Base text REFERENCES Pools(PoolCode));
CREATE TABLE Members (MemID int PRIMARY KEY, Name text, CapNo int, Role text, Wingspan int, Age int, Side int REFERENCES Sides(SideID));
CREATE TABLE Matches (MatchID int PRIMARY KEY, Host int REFERENCES Sides(SideID), Guest int REFERENCES Sides(SideID), HostGoals int, GuestGoals int, PlayedOn text);
CREATE TABLE FoulTypes (Code text PRIMARY KEY, Description text, BanGames int);
CREATE TABLE Fouls (MatchID int REFERENCES Matches(MatchID), Offender int REFERENCES Members(MemID), Kind text REFERENCES FoulTypes(Code), Period int);
INSERT INTO Pools VALUES ('LD','Harbour Lido',2.1,24,0),('AQ','Aquadome',3,27.5,1);
INSERT INTO Sides VALUES (1,'Marlins','MAR','White','LD'),(2,'Barracudas','BAR','Blue','AQ');
INSERT INTO Members VALUES (1,'Luka Perin',1,'Keeper',204,30,1),(2,'Noor Haddel',7,'Driver',183,22,2),(3,'Emil Sorba',4,'Centre',199,26,2);
INSERT INTO Matches VALUES (1,1,2,11,9,'2024-04-06'),(2,2,1,8,13,'2024-05-18');
INSERT INTO FoulTypes VALUES ('SK','Sinking',0),('BR','Brutality',3),('HD','Holding',0);
INSERT INTO Fouls VALUES (1,3,'SK',2),(1,2,'HD',4),(2,3,'BR',4);

-- ? What are the names of the members who committed a foul described as brutality?
-- ? Who has been called for "Brutality"?
SELECT T1.Name FROM Members AS T1 JOIN Fouls AS T2 ON T1.MemID = T2.Offender JOIN FoulTypes AS T3 ON T2.Kind = T3.Code WHERE T3.Description = 'Brutality';

-- ? Which side has the most fouls? Show its name, short name and the count.
-- ? Give the name and abbreviation of the team whose players offended most often, and the number of times.
SELECT T1.Name, T1.ShortName, count(*) FROM Sides AS T1 JOIN Members AS T2 ON T1.SideID = T2.Side JOIN Fouls AS T3 ON T2.MemID = T3.Offender GROUP BY T1.SideID ORDER BY count(*) DESC LIMIT 1;

-- ? List the dates of the matches in which the guest goals were more than the host goals.
-- ? When did the visitors outscore the home team?
SELECT PlayedOn FROM Matches WHERE GuestGoals > HostGoals;

-- ? What is the total of the guest goals in matches where the Marlins were the guest?
-- ? How many goals did the Marlins score altogether when playing away?
SELECT sum(T1.GuestGoals) FROM Matches AS T1 JOIN Sides AS T2 ON T1.Guest = T2.SideID WHERE T2.Name = 'Marlins';

-- ? Find the names and cap numbers of members with no fouls.
-- ? Which players have never offended? Give the name and the number on their cap.
SELECT Name, CapNo FROM Members WHERE MemID NOT IN (SELECT Offender FROM Fouls);

-- ? What are the names and cap colours of sides based at a heated pool?
-- ? Which teams train in heated water, and what colour are their caps?
SELECT T1.Name, T1.CapColour FROM Sides AS T1 JOIN Pools AS T2 ON T1.Base = T2.PoolCode WHERE T2.Heated = 1;

-- ? Show the description of each foul type and how many times it happened in period 4.
-- ? In period 4, what kinds of offence were called, by description, and how often each?
SELECT T1.Description, count(*) FROM FoulTypes AS T1 JOIN Fouls AS T2 ON T1.Code = T2.Kind WHERE T2.Period = 4 GROUP BY T1.Code;

-- ? What are the name and role of the member of the Barracudas with the largest wingspan?
-- ? Which Barracudas player has the widest arm span, and what position does that player have?
SELECT T1.Name, T1.Role FROM Members AS T1 JOIN Sides AS T2 ON T1.Side = T2.SideID WHERE T2.Name = 'Barracudas' ORDER BY T1.Wingspan DESC LIMIT 1;

-- ? Which members committed both sinking and brutality fouls?
-- ? Name the players that were called for sinking and were also called for brutality.
SELECT T1.Name FROM Members AS T1 JOIN Fouls AS T2 ON T1.MemID = T2.Offender JOIN FoulTypes AS T3 ON T2.Kind = T3.Code WHERE T3.Description = 'Sinking' INTERSECT SELECT T1.Name FROM Members AS T1 JOIN Fouls AS T2 ON T1.MemID = T2.Offender JOIN FoulTypes AS T3 ON T2.Kind = T3.Code WHERE T3.Description = 'Brutality';

-- ? For each match, list the host name, the guest name and the host goals minus the guest goals.
-- ? Show the home team, the visiting team and the difference between home and away goals for all games.
SELECT T2.Name, T3.Name, T1.HostGoals - T1.GuestGoals FROM Matches AS T1 JOIN Sides AS T2 ON T1.Host = T2.SideID JOIN Sides AS T3 ON T1.Guest = T3.SideID;

-- ? What is the total number of ban games for the fouls of Emil Sorba?
-- ? For how many games in all is Emil Sorba banned because of his offences?
SELECT sum(T3.BanGames) FROM Members AS T1 JOIN Fouls AS T2 ON T1.MemID = T2.Offender JOIN FoulTypes AS T3 ON T2.Kind = T3.Code WHERE T1.Name = 'Emil Sorba';

-- ? What is the name and water temperature of the deepest pool?
-- ? Which pool has the greatest depth, and how warm is it?
SELECT PoolName, WaterTemp FROM Pools ORDER BY DepthM DESC LIMIT 1;

-- ? Give the ids and dates of matches with two or more fouls.
-- ? In which games were at least 2 offences called? List the id and the day it was played.
SELECT T1.MatchID, T1.PlayedOn FROM Matches AS T1 JOIN Fouls AS T2 ON T1.MatchID = T2.MatchID GROUP BY T1.MatchID HAVING count(*) >= 2;

-- ? Find the names of sides that have no member in the keeper role.
-- ? What teams do not have a keeper?
SELECT Name FROM Sides WHERE SideID NOT IN (SELECT Side FROM Members WHERE Role = 'Keeper');

-- ? What is the average age of the members whose side is based at the Aquadome?
-- ? How old on average are the players that train at 'Aquadome'?
SELECT avg(T1.Age) FROM Members AS T1 JOIN Sides AS T2 ON T1.Side = T2.SideID JOIN Pools AS T3 ON T2.Base = T3.PoolCode WHERE T3.PoolName = 'Aquadome';

-- ? Which members are younger than any one of the centres? Show name and age.
-- ? List the names and ages of players whose age is below that of the oldest centre.
SELECT Name, Age FROM Members WHERE Age < (SELECT max(Age) FROM Members WHERE Role = 'Centre');

-- ? What is the code of the most frequent kind of foul?
-- ? Which offence code comes up most often?
SELECT Kind FROM Fouls GROUP BY Kind ORDER BY count(*) DESC LIMIT 1;

-- ? Show the ids of the sides that have been host or guest in a match after 2024-05-01.
-- ? Which team ids played, whether at home or away, later than 2024-05-01?
SELECT Host FROM Matches WHERE PlayedOn > '2024-05-01' UNION SELECT Guest FROM Matches WHERE PlayedOn > '2024-05-01';

-- ? For each side, give the short name and the average host goals in the matches it hosted.
-- ? What is each team's abbreviation, and how many goals does it score at home on average?
SELECT T1.ShortName, avg(T2.HostGoals) FROM Sides AS T1 JOIN Matches AS T2 ON T1.SideID = T2.Host GROUP BY T1.SideID;

-- ? List the descriptions of foul types never committed by a driver.
-- ? Which kinds of offence has no player in the driver role been called for? Give their descriptions.
SELECT Description FROM FoulTypes WHERE Code NOT IN (SELECT T1.Kind FROM Fouls AS T1 JOIN Members AS T2 ON T1.Offender = T2.MemID WHERE T2.Role = 'Driver');

-- ? How many members have more than 3 fouls?
-- ? Count the players who offended over 3 times.
SELECT count(*) FROM (SELECT Offender FROM Fouls GROUP BY Offender HAVING count(*) > 3);

-- ? What is the pool name of the host of the most recent match?
-- ? The home team of the latest game is based at which pool?
SELECT T3.PoolName FROM Matches AS T1 JOIN Sides AS T2 ON T1.Host = T2.SideID JOIN Pools AS T3 ON T2.Base = T3.PoolCode ORDER BY T1.PlayedOn DESC LIMIT 1;

-- ? List the cap numbers and names of members over 25 in sides with blue caps, ordered by cap number.
-- ? For players older than 25 whose team wears blue, show the cap number and name, lowest number first.
SELECT T1.CapNo, T1.Name FROM Members AS T1 JOIN Sides AS T2 ON T1.Side = T2.SideID WHERE T1.Age > 25 AND T2.CapColour = 'Blue' ORDER BY T1.CapNo;

-- ? Which roles have an average wingspan of at least 195?
-- ? Find the positions whose players span 195 or more on average.
SELECT Role FROM Members GROUP BY Role HAVING avg(Wingspan) >= 195;

-- ? What are the different dates of matches in which a member of the Barracudas committed a foul?
-- ? On which distinct days was a Barracudas player called for an offence?
SELECT DISTINCT T1.PlayedOn FROM Matches AS T1 JOIN Fouls AS T2 ON T1.MatchID = T2.MatchID JOIN Members AS T3 ON T2.Offender = T3.MemID JOIN Sides AS T4 ON T3.Side = T4.SideID WHERE T4.Name = 'Barracudas';

-- ? Find the sides that have hosted a match but have never been a guest.
-- ? Which teams played at home and never away?
SELECT T1.Name FROM Sides AS T1 JOIN Matches AS T2 ON T1.SideID = T2.Host EXCEPT SELECT T1.Name FROM Sides AS T1 JOIN Matches AS T2 ON T1.SideID = T2.Guest;

-- ? Show the pool names and the number of sides based in each.
-- ? For every pool, what is it called and how many teams use it as their base?
SELECT T1.PoolName, count(*) FROM Pools AS T1 JOIN Sides AS T2 ON T1.PoolCode = T2.Base GROUP BY T1.PoolCode;

-- ? What is the average depth of the pools that are not the base of any side?
-- ? How deep on average are the pools where no team is based?
SELECT avg(DepthM) FROM Pools WHERE PoolCode NOT IN (SELECT Base FROM Sides);

-- ? How many fouls were committed by drivers or centres in period 4?
-- ? Count the period 4 offences whose offender plays as a driver or as a centre.
SELECT count(*) FROM Fouls AS T1 JOIN Members AS T2 ON T1.Offender = T2.MemID WHERE (T2.Role = 'Driver' OR T2.Role = 'Centre') AND T1.Period = 4;

-- ? Give the name of the guest side in the match with the highest sum of host goals and guest goals.
-- ? Who were the visitors in the game where home and away goals added up to the most?
SELECT T2.Name FROM Matches AS T1 JOIN Sides AS T2 ON T1.Guest = T2.SideID ORDER BY T1.HostGoals + T1.GuestGoals DESC LIMIT 1;

-- ? What are the ids and names of sides with between 7 and 13 members?
-- ? Which teams have from 7 to 13 players? Return the id and name.
SELECT T1.SideID, T1.Name FROM Sides AS T1 JOIN Members AS T2 ON T1.SideID = T2.Side GROUP BY T1.SideID HAVING count(*) BETWEEN 7 AND 13;

-- ? Which sides are based at pools with a water temperature below the average? List the side name and pool name.
-- ? Show the team and its pool wherever the water is colder than the average pool's.
SELECT T1.Name, T2.PoolName FROM Sides AS T1 JOIN Pools AS T2 ON T1.Base = T2.PoolCode WHERE T2.WaterTemp < (SELECT avg(WaterTemp) FROM Pools);
