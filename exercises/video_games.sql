CREATE TABLE Regions (RegId int PRIMARY KEY, Region text);
CREATE TABLE Studios (Id int PRIMARY KEY, Studio text, FullName text, Region int REFERENCES Regions(RegId), Staff int);
CREATE TABLE Series (SerId int PRIMARY KEY, Series text, Developer int REFERENCES Studios(Id));
CREATE TABLE Games (GId int PRIMARY KEY, Title text, Series int REFERENCES Series(SerId), Genre text, Year int, Price real, SizeGB real, Fps int, PlayHrs int, Score int, Multiplayer int);
CREATE TABLE Consoles (Code text PRIMARY KEY, Name text, RamGB int);
CREATE TABLE Ports (Game int REFERENCES Games(GId), Console text REFERENCES Consoles(Code), Units int);
INSERT INTO Regions VALUES (1,'Nordic'),(2,'Pacific');
INSERT INTO Studios VALUES (1,'Mothlight','Mothlight Interactive',1,45),(2,'Kelp','Kelp Forest Works',2,210);
INSERT INTO Series VALUES (1,'Ashen Keep',1),(2,'Turbo Snail',2);
INSERT INTO Games VALUES (1,'Cinder Gate',1,'Puzzle',2018,20,4.5,60,14,81,0),(2,'Shell Shock',2,'Racing',2021,50,38,120,30,74,1),(3,'Last Ember',1,'Strategy',2022,35,12,60,55,90,1);
INSERT INTO Consoles VALUES ('VX','Vortex',16),('PB','Pocketbox',4);
INSERT INTO Ports VALUES (1,'PB',80000),(2,'VX',420000),(3,'VX',150000);

-- ? What are the titles of games developed by studios in the Nordic region?
-- ? List the names of all video games that come from a "Nordic" developer.
SELECT T1.Title FROM Games AS T1 JOIN Series AS T2 ON T1.Series = T2.SerId JOIN Studios AS T3 ON T2.Developer = T3.Id JOIN Regions AS T4 ON T3.Region = T4.RegId WHERE T4.Region = 'Nordic';

-- ? What are the title and price of the multiplayer game with the smallest size?
-- ? Of the multiplayer games, which takes up the least disk space? Give its name and cost.
SELECT Title, Price FROM Games WHERE Multiplayer = 1 ORDER BY SizeGB LIMIT 1;

-- ? For each studio, give the full name, the id and the number of series.
-- ? Show the complete names and ids of developers, along with how many franchises each one has.
SELECT T1.FullName, T1.Id, count(*) FROM Studios AS T1 JOIN Series AS T2 ON T1.Id = T2.Developer GROUP BY T1.Id;

-- ? Which games are ported to both Vortex and Pocketbox? List the titles.
-- ? Name the games that can be played on the Vortex and on the Pocketbox as well.
SELECT T1.Title FROM Games AS T1 JOIN Ports AS T2 ON T1.GId = T2.Game JOIN Consoles AS T3 ON T2.Console = T3.Code WHERE T3.Name = 'Vortex' INTERSECT SELECT T1.Title FROM Games AS T1 JOIN Ports AS T2 ON T1.GId = T2.Game JOIN Consoles AS T3 ON T2.Console = T3.Code WHERE T3.Name = 'Pocketbox';

-- ? What is the average score of the games in the series Ashen Keep?
-- ? How well are the 'Ashen Keep' games rated on average?
SELECT avg(T1.Score) FROM Games AS T1 JOIN Series AS T2 ON T1.Series = T2.SerId WHERE T2.Series = 'Ashen Keep';

-- ? How many games have no port?
-- ? Count the games that are not available on any console.
SELECT count(*) FROM Games WHERE GId NOT IN (SELECT Game FROM Ports);

-- ? What is the name of the console with the highest total units?
-- ? On which machine were the most copies sold, all games together?
SELECT T1.Name FROM Consoles AS T1 JOIN Ports AS T2 ON T1.Code = T2.Console GROUP BY T1.Code ORDER BY sum(T2.Units) DESC LIMIT 1;

-- ? Which series has the game with the most play hours?
-- ? Give the name of the franchise whose game takes longest to play.
SELECT T2.Series FROM Games AS T1 JOIN Series AS T2 ON T1.Series = T2.SerId ORDER BY T1.PlayHrs DESC LIMIT 1;

-- ? List the regions that have a studio with more than 100 staff.
-- ? In which regions is there a developer employing over 100 people? Give the region names.
SELECT T1.Region FROM Regions AS T1 JOIN Studios AS T2 ON T1.RegId = T2.Region WHERE T2.Staff > 100;

-- ? Show the title and price divided by play hours for games from 2020 or later.
-- ? For games released in or after 2020, give the name and the cost per hour of play.
SELECT Title, Price / PlayHrs FROM Games WHERE Year >= 2020;

-- ? What are the full names of studios that developed no Racing game?
-- ? Which developers have never made a racing title? List their full names.
SELECT FullName FROM Studios WHERE Id NOT IN (SELECT T1.Developer FROM Series AS T1 JOIN Games AS T2 ON T1.SerId = T2.Series WHERE T2.Genre = 'Racing');

-- ? Give the console codes that have more than 5 ports.
-- ? What are the codes of consoles on which over 5 games were released?
SELECT Console FROM Ports GROUP BY Console HAVING count(*) > 5;

-- ? How many games has the studio Mothlight developed since 2019, that year included?
-- ? Count the titles from Mothlight that came out in 2019 or later.
SELECT count(*) FROM Games AS T1 JOIN Series AS T2 ON T1.Series = T2.SerId JOIN Studios AS T3 ON T2.Developer = T3.Id WHERE T3.Studio = 'Mothlight' AND T1.Year >= 2019;

-- ? Find the titles and years of games with a higher score than all Puzzle games.
-- ? Which games are rated better than every puzzle game, and when did they come out?
SELECT Title, Year FROM Games WHERE Score > (SELECT max(Score) FROM Games WHERE Genre = 'Puzzle');

-- ? For each series name, what are the maximum price and the average size of its games?
-- ? List each franchise by name with its top price and the mean gigabytes of its games.
SELECT T1.Series, max(T2.Price), avg(T2.SizeGB) FROM Series AS T1 JOIN Games AS T2 ON T1.SerId = T2.Series GROUP BY T1.SerId;

-- ? What are the names and RAM of the consoles that the game Last Ember is ported to?
-- ? Which consoles run "Last Ember", and how much memory do they have?
SELECT T1.Name, T1.RamGB FROM Consoles AS T1 JOIN Ports AS T2 ON T1.Code = T2.Console JOIN Games AS T3 ON T2.Game = T3.GId WHERE T3.Title = 'Last Ember';

-- ? Which genre has the most games with a price under 40?
-- ? Among games cheaper than 40, what is the commonest genre?
SELECT Genre FROM Games WHERE Price < 40 GROUP BY Genre ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of the series with a Strategy game but without a Racing game.
-- ? Which franchises include strategy titles and no racing ones?
SELECT T1.Series FROM Series AS T1 JOIN Games AS T2 ON T1.SerId = T2.Series WHERE T2.Genre = 'Strategy' EXCEPT SELECT T1.Series FROM Series AS T1 JOIN Games AS T2 ON T1.SerId = T2.Series WHERE T2.Genre = 'Racing';

-- ? What is the total of units for the games of the series Turbo Snail?
-- ? How many copies has the Turbo Snail franchise sold in all?
SELECT sum(T1.Units) FROM Ports AS T1 JOIN Games AS T2 ON T1.Game = T2.GId JOIN Series AS T3 ON T2.Series = T3.SerId WHERE T3.Series = 'Turbo Snail';

-- ? Which region has the fewest studios? Show the id and name.
-- ? Give the id and the name of the region that is home to the smallest number of developers.
SELECT T1.RegId, T1.Region FROM Regions AS T1 JOIN Studios AS T2 ON T1.RegId = T2.Region GROUP BY T1.RegId ORDER BY count(*) LIMIT 1;

-- ? Find the ids of games with a score above 85 or with at least 3 ports.
-- ? Which games are either rated over 85 or out on 3 or more consoles? List the ids.
SELECT GId FROM Games WHERE Score > 85 UNION SELECT Game FROM Ports GROUP BY Game HAVING count(*) >= 3;

-- ? What is the highest fps of games ported to a console with less than 8 GB of RAM?
-- ? Find the best frame rate among games on machines having under 8 gigabytes of memory.
SELECT max(T1.Fps) FROM Games AS T1 JOIN Ports AS T2 ON T1.GId = T2.Game JOIN Consoles AS T3 ON T2.Console = T3.Code WHERE T3.RamGB < 8;

-- ? Show the title, console name and units of the five ports with the most units.
-- ? What are the five best selling ports? List the game, the console's name and the copies sold.
SELECT T1.Title, T3.Name, T2.Units FROM Games AS T1 JOIN Ports AS T2 ON T1.GId = T2.Game JOIN Consoles AS T3 ON T2.Console = T3.Code ORDER BY T2.Units DESC LIMIT 5;

-- ? How many series have more than two games?
-- ? What is the number of franchises made up of over 2 titles?
SELECT count(*) FROM (SELECT Series FROM Games GROUP BY Series HAVING count(*) > 2);

-- ? What are the full name and staff of the studio that developed the game Shell Shock?
-- ? Who made "Shell Shock"? Give the developer's full name and how many people work there.
SELECT T1.FullName, T1.Staff FROM Studios AS T1 JOIN Series AS T2 ON T1.Id = T2.Developer JOIN Games AS T3 ON T2.SerId = T3.Series WHERE T3.Title = 'Shell Shock';

-- ? List the titles of Puzzle or Strategy games that are not multiplayer.
-- ? Which games without multiplayer are in the puzzle or the strategy genre?
SELECT Title FROM Games WHERE (Genre = 'Puzzle' OR Genre = 'Strategy') AND Multiplayer = 0;

-- ? What is the total staff of the studios in each region? Give the total and the region name.
-- ? How many people do developers employ per named region?
SELECT sum(T1.Staff), T2.Region FROM Studios AS T1 JOIN Regions AS T2 ON T1.Region = T2.RegId GROUP BY T2.RegId;

-- ? What is the average price of the games that are not ported to console code VX?
-- ? How much on average do games cost that never came out on VX?
SELECT avg(Price) FROM Games WHERE GId NOT IN (SELECT Game FROM Ports WHERE Console = 'VX');

-- ? Give the full names of studios whose games have an average score of at least 80.
-- ? Which developers get a mean rating of 80 or better for their games? Show full names.
SELECT T1.FullName FROM Studios AS T1 JOIN Series AS T2 ON T1.Id = T2.Developer JOIN Games AS T3 ON T2.SerId = T3.Series GROUP BY T1.Id HAVING avg(T3.Score) >= 80;

-- ? List the series names and game titles where the title contains "Gate".
-- ? For games having the word Gate in their name, show the franchise's name and the game's.
SELECT T1.Series, T2.Title FROM Series AS T1 JOIN Games AS T2 ON T1.SerId = T2.Series WHERE T2.Title LIKE '%Gate%';

-- ? How many different genres are among the games on the console Vortex?
-- ? Count the distinct kinds of game that Vortex owners can play.
SELECT count(DISTINCT T1.Genre) FROM Games AS T1 JOIN Ports AS T2 ON T1.GId = T2.Game JOIN Consoles AS T3 ON T2.Console = T3.Code WHERE T3.Name = 'Vortex';

-- ? Show the series developed by studios with fewer staff than the average.
-- ? Name the franchises whose developer has a smaller than average workforce.
SELECT T1.Series FROM Series AS T1 JOIN Studios AS T2 ON T1.Developer = T2.Id WHERE T2.Staff < (SELECT avg(Staff) FROM Studios);
