CREATE TABLE Golfers (Id int PRIMARY KEY, Name text, Handicap real, JoinYear int, Membership text);
CREATE TABLE Links (Id int PRIMARY KEY, Name text, Designer text, Par int, Yards int, Holes int, GreenFee real);
CREATE TABLE Caddies (Id int PRIMARY KEY, Name text, Age int, Rate real);
CREATE TABLE Rounds (Id int PRIMARY KEY, Golfer int REFERENCES Golfers(Id), PlayedAt int REFERENCES Links(Id), Caddie int REFERENCES Caddies(Id), Strokes int, Putts int, Weather text, PlayDate text);
INSERT INTO Golfers VALUES (1,'Edith Sarn',4.2,2006,'Full'),(2,'Hugo Platt',18,2019,'Weekday'),(3,'Kenji Arlo',11.5,2014,'Full'),(4,'Bea Norland',27,2022,'Junior');
INSERT INTO Links VALUES (1,'Gorse Point','Alec Murrin',72,6900,18,110),(2,'Heather Nine','Ida Voss',35,3050,9,30),(3,'Salt Dunes','Alec Murrin',71,6550,18,85);
INSERT INTO Caddies VALUES (1,'Wullie Baird',61,55),(2,'Tom Esk',19,30),(3,'Ana Rusk',34,45);
INSERT INTO Rounds VALUES (1,1,1,1,76,30,'Windy','2023-06-02'),(2,2,1,2,95,38,'Rain','2023-06-10'),(3,1,3,1,73,28,'Sunny','2023-07-01'),(4,3,2,2,41,16,'Sunny','2023-07-08');

-- ? List the green fee, designer and name of all links.
-- ? What does each of the links cost to play, who laid it out, and what is it called?
SELECT GreenFee, Designer, Name FROM Links;

-- ? What are the distinct names of caddies in rounds of the golfer Edith Sarn?
-- ? Which different people have carried the bag for Edith Sarn?
SELECT DISTINCT T1.Name FROM Caddies AS T1 JOIN Rounds AS T2 ON T1.Id = T2.Caddie JOIN Golfers AS T3 ON T2.Golfer = T3.Id WHERE T3.Name = 'Edith Sarn';

-- ? Show the average strokes for each weather.
-- ? How many shots does a round take on average in each kind of conditions?
SELECT avg(Strokes), Weather FROM Rounds GROUP BY Weather;

-- ? Find the name of the golfer with the earliest join year.
-- ? Who has been a member the longest?
SELECT Name FROM Golfers ORDER BY JoinYear LIMIT 1;

-- ? Which golfers have a handicap lower than the average handicap? Give name and handicap.
-- ? Name those playing off less than the mean handicap, and say what they play off.
SELECT Name, Handicap FROM Golfers WHERE Handicap < (SELECT avg(Handicap) FROM Golfers);

-- ? Give the names of golfers with a round in Sunny weather but no round in Rain.
-- ? Who has played when it was sunny but never in the rain?
SELECT T1.Name FROM Golfers AS T1 JOIN Rounds AS T2 ON T1.Id = T2.Golfer WHERE T2.Weather = 'Sunny' EXCEPT SELECT T1.Name FROM Golfers AS T1 JOIN Rounds AS T2 ON T1.Id = T2.Golfer WHERE T2.Weather = 'Rain';

-- ? What is the minimum number of strokes in rounds played at Gorse Point?
-- ? What's the lowest score anyone has shot at Gorse Point?
SELECT min(T1.Strokes) FROM Rounds AS T1 JOIN Links AS T2 ON T1.PlayedAt = T2.Id WHERE T2.Name = 'Gorse Point';

-- ? What is the total number of holes of links whose designer is Alec Murrin?
-- ? How many holes has Alec Murrin laid out?
SELECT sum(Holes) FROM Links WHERE Designer = 'Alec Murrin';

-- ? Show the name and age of the caddie with the most rounds.
-- ? Who is the busiest caddie, and how old is he or she?
SELECT T1.Name, T1.Age FROM Caddies AS T1 JOIN Rounds AS T2 ON T1.Id = T2.Caddie GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Which designers have more than one links?
-- ? Name the architects behind more than 1 of the links.
SELECT Designer FROM Links GROUP BY Designer HAVING count(*) > 1;

-- ? Find the name and rate of caddies who have no rounds.
-- ? Which caddies have never been out on a round, and what do they charge?
SELECT Name, Rate FROM Caddies WHERE Id NOT IN (SELECT Caddie FROM Rounds);

-- ? List the names of links with more than 6000 yards and a green fee below 100.
-- ? Which links are longer than 6000 yards yet cost under 100?
SELECT Name FROM Links WHERE Yards > 6000 AND GreenFee < 100;

-- ? For each round, show the play date and the strokes minus the par of the links.
-- ? Give the day of every round and how many shots over par it was.
SELECT T1.PlayDate, T1.Strokes - T2.Par FROM Rounds AS T1 JOIN Links AS T2 ON T1.PlayedAt = T2.Id;

-- ? Show the memberships that have both a golfer with handicap under 5 and a golfer with handicap over 10.
-- ? Which member categories include someone playing off less than 5 as well as someone off more than 10?
SELECT Membership FROM Golfers WHERE Handicap < 5 INTERSECT SELECT Membership FROM Golfers WHERE Handicap > 10;

-- ? Give the least common membership.
-- ? Which category has the fewest golfers in it?
SELECT Membership FROM Golfers GROUP BY Membership ORDER BY count(*) LIMIT 1;

-- ? Return the name of the golfer and the name of the links for the round with the fewest putts.
-- ? Who needed the fewest putts in a round, and where?
SELECT T1.Name, T3.Name FROM Golfers AS T1 JOIN Rounds AS T2 ON T1.Id = T2.Golfer JOIN Links AS T3 ON T2.PlayedAt = T3.Id ORDER BY T2.Putts LIMIT 1;

-- ? Show caddie names sorted by rate from low to high.
-- ? List the caddies, cheapest first.
SELECT Name FROM Caddies ORDER BY Rate;

-- ? Count the golfers with no round played at links with 18 holes.
-- ? How many golfers have never played an 18-hole layout?
SELECT count(*) FROM Golfers WHERE Id NOT IN (SELECT T1.Golfer FROM Rounds AS T1 JOIN Links AS T2 ON T1.PlayedAt = T2.Id WHERE T2.Holes = 18);

-- ? List the names of golfers whose average putts are below 32.
-- ? Who takes fewer than 32 putts a round on average?
SELECT T1.Name FROM Golfers AS T1 JOIN Rounds AS T2 ON T1.Id = T2.Golfer GROUP BY T1.Id HAVING avg(T2.Putts) < 32;

-- ? How many golfers have a membership other than Junior and a join year of 2014 or earlier?
-- ? Not counting juniors, how many people had signed up by 2014, that year included?
SELECT count(*) FROM Golfers WHERE Membership != 'Junior' AND JoinYear <= 2014;

-- ? For each membership, give the minimum and maximum handicap.
-- ? Show every member category with its lowest and its highest handicap.
SELECT Membership, min(Handicap), max(Handicap) FROM Golfers GROUP BY Membership;

-- ? Find the total green fee for all rounds of the golfer Hugo Platt.
-- ? How much has Hugo Platt paid in green fees?
SELECT sum(T3.GreenFee) FROM Golfers AS T1 JOIN Rounds AS T2 ON T1.Id = T2.Golfer JOIN Links AS T3 ON T2.PlayedAt = T3.Id WHERE T1.Name = 'Hugo Platt';

-- ? What are the names of links with the same designer as Salt Dunes?
-- ? Which links were laid out by the architect of Salt Dunes?
SELECT Name FROM Links WHERE Designer = (SELECT Designer FROM Links WHERE Name = 'Salt Dunes');

-- ? Show the names of all golfers together with the names of all caddies.
-- ? Give one list of everybody who is either a golfer or a caddie.
SELECT Name FROM Golfers UNION SELECT Name FROM Caddies;

-- ? Give the weather and strokes of the round with the latest play date.
-- ? In the most recent round, what were the conditions and how many shots were taken?
SELECT Weather, Strokes FROM Rounds ORDER BY PlayDate DESC LIMIT 1;

-- ? Show the number of rounds and the name for each of the links.
-- ? How often has each links been played? Put the count before its name.
SELECT count(*), T1.Name FROM Links AS T1 JOIN Rounds AS T2 ON T1.Id = T2.PlayedAt GROUP BY T1.Id;

-- ? List the membership, join year and name of each golfer.
-- ? What category is each golfer in, when did they sign up, and who are they?
SELECT Membership, JoinYear, Name FROM Golfers;

-- ? Which golfer ids have at least 2 rounds with fewer than 80 strokes?
-- ? Give the ids of golfers who have broken 80 two or more times.
SELECT Golfer FROM Rounds WHERE Strokes < 80 GROUP BY Golfer HAVING count(*) >= 2;

-- ? Find the play dates of rounds whose caddie has an age over 60.
-- ? On which days did someone older than 60 carry the clubs?
SELECT T1.PlayDate FROM Rounds AS T1 JOIN Caddies AS T2 ON T1.Caddie = T2.Id WHERE T2.Age > 60;

-- ? Show names of caddies with a rate higher than all caddies with an age under 30.
-- ? Which caddies charge more than every one of those younger than 30?
SELECT Name FROM Caddies WHERE Rate > (SELECT max(Rate) FROM Caddies WHERE Age < 30);

-- ? What are the average par and average yards of the links?
-- ? Across all links, give the mean par and the mean length.
SELECT avg(Par), avg(Yards) FROM Links;

-- ? List the names of golfers with rounds at both Gorse Point and Salt Dunes.
-- ? Who has teed off at Gorse Point and at Salt Dunes too?
SELECT T1.Name FROM Golfers AS T1 JOIN Rounds AS T2 ON T1.Id = T2.Golfer JOIN Links AS T3 ON T2.PlayedAt = T3.Id WHERE T3.Name = 'Gorse Point' INTERSECT SELECT T1.Name FROM Golfers AS T1 JOIN Rounds AS T2 ON T1.Id = T2.Golfer JOIN Links AS T3 ON T2.PlayedAt = T3.Id WHERE T3.Name = 'Salt Dunes';
