CREATE TABLE Thrower (ThrowerID int PRIMARY KEY, Name text, Nickname text, Nationality text, Average real, HighestCheckout int, DartWeight int, SponsorID int REFERENCES Sponsor(SponsorID));
CREATE TABLE Sponsor (SponsorID int PRIMARY KEY, Name text, Industry text, AnnualSpend int);
CREATE TABLE Event (EventID int PRIMARY KEY, Name text, Town text, Year int, Televised text, Winner int REFERENCES Thrower(ThrowerID));
CREATE TABLE Entry (EventID int REFERENCES Event(EventID), ThrowerID int REFERENCES Thrower(ThrowerID), Seed int, LegsWon int, PrizeMoney int);
INSERT INTO Sponsor VALUES (1,'Tungsta','Equipment',90000),(2,'Old Kettle','Brewing',40000),(3,'SureBuild','Construction',15000);
INSERT INTO Thrower VALUES (1,'Barry Noakes','The Badger','England',97.3,170,23,1),(2,'Wim Terpstra','Windmill','Netherlands',99.1,164,21,1),(3,'Cerys Bowen','Dragonfly','Wales',88.6,141,25,2),(4,'Stan Pell','Steady','England',82,120,26,2);
INSERT INTO Event VALUES (1,'Bullseye Classic','Marlby',2021,'T',2),(2,'Oche Open','Denton',2022,'F',1),(3,'Treble Trophy','Marlby',2023,'T',2);
INSERT INTO Entry VALUES (1,1,2,31,8000),(1,2,1,44,20000),(2,1,1,38,6000),(2,3,5,17,1200),(3,2,1,41,25000);

-- ? Show the name and average of the thrower with the highest average.
-- ? Who averages the most, and what is that average?
SELECT Name, Average FROM Thrower ORDER BY Average DESC LIMIT 1;

-- ? Find the names of throwers who have an entry but are not the winner of any event.
-- ? Who has entered an event without ever winning one?
SELECT T1.Name FROM Thrower AS T1 JOIN Entry AS T2 ON T1.ThrowerID = T2.ThrowerID EXCEPT SELECT T1.Name FROM Thrower AS T1 JOIN Event AS T2 ON T1.ThrowerID = T2.Winner;

-- ? What is the name of the winner of the event Oche Open?
-- ? Who won the Oche Open?
SELECT T1.Name FROM Thrower AS T1 JOIN Event AS T2 ON T1.ThrowerID = T2.Winner WHERE T2.Name = 'Oche Open';

-- ? List the names of throwers with an entry in the event Oche Open.
-- ? Who took part in the Oche Open?
SELECT T1.Name FROM Thrower AS T1 JOIN Entry AS T2 ON T1.ThrowerID = T2.ThrowerID JOIN Event AS T3 ON T2.EventID = T3.EventID WHERE T3.Name = 'Oche Open';

-- ? Give each nationality and its number of throwers.
-- ? For each country, how many players come from there?
SELECT Nationality, count(*) FROM Thrower GROUP BY Nationality;

-- ? What is the highest checkout of Cerys Bowen?
-- ? Tell me the biggest finish Cerys Bowen has hit.
SELECT HighestCheckout FROM Thrower WHERE Name = 'Cerys Bowen';

-- ? Show the name and industry of sponsors that have no thrower.
-- ? Which firms back nobody, and what business are they in?
SELECT Name, Industry FROM Sponsor WHERE SponsorID NOT IN (SELECT SponsorID FROM Thrower);

-- ? List the year, town and name of every event.
-- ? When and where was each competition held, and under what name?
SELECT Year, Town, Name FROM Event;

-- ? Find the nickname of the thrower with the largest total prize money.
-- ? What do they call the player who has earned the most overall? Give the nickname.
SELECT T1.Nickname FROM Thrower AS T1 JOIN Entry AS T2 ON T1.ThrowerID = T2.ThrowerID GROUP BY T1.ThrowerID ORDER BY sum(T2.PrizeMoney) DESC LIMIT 1;

-- ? Which towns have more than 1 televised event?
-- ? Where have the TV cameras covered more than one competition?
SELECT Town FROM Event WHERE Televised = 'T' GROUP BY Town HAVING count(*) > 1;

-- ? What is the average dart weight of throwers whose nationality is England?
-- ? How heavy on average are the darts used by players from England?
SELECT avg(DartWeight) FROM Thrower WHERE Nationality = 'England';

-- ? Give the names of throwers whose highest checkout is above the average highest checkout.
-- ? Whose best finish beats the mean best finish of all players?
SELECT Name FROM Thrower WHERE HighestCheckout > (SELECT avg(HighestCheckout) FROM Thrower);

-- ? Show the names of throwers whose sponsor is in the Brewing industry.
-- ? Who is backed by a brewing company?
SELECT T1.Name FROM Thrower AS T1 JOIN Sponsor AS T2 ON T1.SponsorID = T2.SponsorID WHERE T2.Industry = 'Brewing';

-- ? Return the towns with an event in year 2021 and an event in year 2023.
-- ? Which places hosted darts in both 2021 and 2023?
SELECT Town FROM Event WHERE Year = 2021 INTERSECT SELECT Town FROM Event WHERE Year = 2023;

-- ? For each event id, show the total prize money and the maximum legs won.
-- ? List the event ids with how much each paid out and the most legs anyone took there.
SELECT EventID, sum(PrizeMoney), max(LegsWon) FROM Entry GROUP BY EventID;

-- ? How many events have a winner whose sponsor is named Tungsta?
-- ? Count the titles taken by Tungsta's players.
SELECT count(*) FROM Event AS T1 JOIN Thrower AS T2 ON T1.Winner = T2.ThrowerID JOIN Sponsor AS T3 ON T2.SponsorID = T3.SponsorID WHERE T3.Name = 'Tungsta';

-- ? List sponsor names with an annual spend of no less than 40000.
-- ? Which backers put in 40000 a year or more?
SELECT Name FROM Sponsor WHERE AnnualSpend >= 40000;

-- ? What is the maximum average among throwers who are not the winner of any event?
-- ? Of the players without a title, what's the best average?
SELECT max(Average) FROM Thrower WHERE ThrowerID NOT IN (SELECT Winner FROM Event);

-- ? Show the name and year of events with fewer than 2 entries.
-- ? Which competitions drew under two players, and when were they held?
SELECT T1.Name, T1.Year FROM Event AS T1 JOIN Entry AS T2 ON T1.EventID = T2.EventID GROUP BY T1.EventID HAVING count(*) < 2;

-- ? Which thrower id has the most entries with seed 1?
-- ? Give the id of the player most often seeded number 1.
SELECT ThrowerID FROM Entry WHERE Seed = 1 GROUP BY ThrowerID ORDER BY count(*) DESC LIMIT 1;

-- ? List all nicknames in reverse alphabetical order.
-- ? Show what the players are nicknamed, from Z to A.
SELECT Nickname FROM Thrower ORDER BY Nickname DESC;

-- ? Show each event's name and the nationality of its winner.
-- ? Name each competition and the country its champion comes from.
SELECT T1.Name, T2.Nationality FROM Event AS T1 JOIN Thrower AS T2 ON T1.Winner = T2.ThrowerID;

-- ? Find the names of sponsors with throwers of nationality England and throwers of nationality Wales.
-- ? Which firms back someone from England and also someone from Wales?
SELECT T1.Name FROM Sponsor AS T1 JOIN Thrower AS T2 ON T1.SponsorID = T2.SponsorID WHERE T2.Nationality = 'England' INTERSECT SELECT T1.Name FROM Sponsor AS T1 JOIN Thrower AS T2 ON T1.SponsorID = T2.SponsorID WHERE T2.Nationality = 'Wales';

-- ? Give the dart weight, nickname and nationality of each thrower.
-- ? I'd like every player's grams per dart, moniker and home country.
SELECT DartWeight, Nickname, Nationality FROM Thrower;

-- ? How many winners have won 2 or more events?
-- ? Count the players with at least two titles.
SELECT count(*) FROM (SELECT Winner FROM Event GROUP BY Winner HAVING count(*) >= 2);

-- ? What is the total prize money of entries in televised events?
-- ? How much has been paid out at competitions shown on TV?
SELECT sum(T1.PrizeMoney) FROM Entry AS T1 JOIN Event AS T2 ON T1.EventID = T2.EventID WHERE T2.Televised = 'T';

-- ? Count the throwers with an average between 85 and 98.
-- ? How many players average from 85 up to 98?
SELECT count(*) FROM Thrower WHERE Average BETWEEN 85 AND 98;

-- ? Show the nationalities whose minimum dart weight is above 22.
-- ? In which countries does even the lightest dart used weigh over 22 grams?
SELECT Nationality FROM Thrower GROUP BY Nationality HAVING min(DartWeight) > 22;

-- ? Find the names of throwers with a dart weight lower than that of the thrower nicknamed Dragonfly.
-- ? Who throws lighter darts than Dragonfly?
SELECT Name FROM Thrower WHERE DartWeight < (SELECT DartWeight FROM Thrower WHERE Nickname = 'Dragonfly');

-- ? List each sponsor's name and its number of throwers, in descending order of that number.
-- ? Name the backers and how many players each supports, from most to least.
SELECT T1.Name, count(*) FROM Sponsor AS T1 JOIN Thrower AS T2 ON T1.SponsorID = T2.SponsorID GROUP BY T1.SponsorID ORDER BY count(*) DESC;

-- ? Give the name of the event with the latest year in the town Marlby.
-- ? What was the last competition held in Marlby?
SELECT Name FROM Event WHERE Town = 'Marlby' ORDER BY Year DESC LIMIT 1;

-- ? Show the ids of throwers who have a highest checkout of 170 or an entry with more than 40 legs won.
-- ? Which player ids either have 170 as their best finish or took over 40 legs at one competition?
SELECT ThrowerID FROM Thrower WHERE HighestCheckout = 170 UNION SELECT ThrowerID FROM Entry WHERE LegsWon > 40;
