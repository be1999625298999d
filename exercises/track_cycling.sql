CREATE TABLE Velodrome (VeloID int PRIMARY KEY, Name text, Surface text, LapM real, BankDeg int, Indoor text, OpenedYr text);
CREATE TABLE Rider (RiderID int PRIMARY KEY, Name text, Club text, Cat text, DOB text, PeakW int, TrainsAt int REFERENCES Velodrome(VeloID));
CREATE TABLE Race (RaceID int PRIMARY KEY, Format text, Laps int, RaceDate text, HeldAt int REFERENCES Velodrome(VeloID), Winner int REFERENCES Rider(RiderID), RunnerUp int REFERENCES Rider(RiderID));
CREATE TABLE Ride (RaceID int REFERENCES Race(RaceID), RiderID int REFERENCES Rider(RiderID), GearIn int, AvgKph real, TopKph real, Points int, Crashed int);
INSERT INTO Velodrome VALUES (1,'Pine Bowl','Timber',250,42,'Y','2012'),(2,'Meadow Track','Concrete',400,22,'N','1948');
INSERT INTO Rider VALUES (1,'Elsa Quinn','City Wheelers','Elite','1998-02-17',1450,1),(2,'Marco Bly','Fen Flyers','Masters','1971-11-03',1120,2);
INSERT INTO Race VALUES (1,'Keirin',6,'2024-03-16',1,1,2),(2,'Scratch',40,'2024-07-06',2,2,1);
INSERT INTO Ride VALUES (1,1,104,55.2,68,10,0),(1,2,96,53.9,64,7,0),(2,1,92,46.1,59,7,1);

-- ? How many races have Elsa Quinn as winner?
-- ? How often did Elsa Quinn come first?
SELECT count(*) FROM Race AS T1 JOIN Rider AS T2 ON T1.Winner = T2.RiderID WHERE T2.Name = 'Elsa Quinn';

-- ? How many races have Elsa Quinn as runner-up?
-- ? How often did Elsa Quinn come second?
SELECT count(*) FROM Race AS T1 JOIN Rider AS T2 ON T1.RunnerUp = T2.RiderID WHERE T2.Name = 'Elsa Quinn';

-- ? How many rides does Elsa Quinn have?
-- ? How often did Elsa Quinn take the start?
SELECT count(*) FROM Ride AS T1 JOIN Rider AS T2 ON T1.RiderID = T2.RiderID WHERE T2.Name = 'Elsa Quinn';

-- ? How many points does Elsa Quinn have in total?
-- ? What has Elsa Quinn scored over all her starts?
SELECT sum(T1.Points) FROM Ride AS T1 JOIN Rider AS T2 ON T1.RiderID = T2.RiderID WHERE T2.Name = 'Elsa Quinn';

-- ? Show the average kph of each ride in race 1.
-- ? For race 1, list the mean speed recorded for each starter.
SELECT AvgKph FROM Ride WHERE RaceID = 1;

-- ? Show the average of the top kph over rides in race 1.
-- ? For race 1, what is the mean of the starters' peak speeds?
SELECT avg(TopKph) FROM Ride WHERE RaceID = 1;

-- ? Name the velodrome with the highest banking degrees.
-- ? Which track is steepest?
SELECT Name FROM Velodrome ORDER BY BankDeg DESC LIMIT 1;

-- ? Name the velodrome with the lowest lap metres.
-- ? Which track is shortest?
SELECT Name FROM Velodrome ORDER BY LapM ASC LIMIT 1;

-- ? Name the velodrome that held the race with the most laps.
-- ? Where was the event with the most circuits?
SELECT T1.Name FROM Velodrome AS T1 JOIN Race AS T2 ON T1.VeloID = T2.HeldAt ORDER BY T2.Laps DESC LIMIT 1;

-- ? Names of riders who train at a Timber velodrome.
-- ? Who practises on Timber?
SELECT T1.Name FROM Rider AS T1 JOIN Velodrome AS T2 ON T1.TrainsAt = T2.VeloID WHERE T2.Surface = 'Timber';

-- ? Names of riders who were the winner of a race held at a Timber velodrome.
-- ? Who has come first on Timber?
SELECT DISTINCT T1.Name FROM Rider AS T1 JOIN Race AS T2 ON T1.RiderID = T2.Winner JOIN Velodrome AS T3 ON T2.HeldAt = T3.VeloID WHERE T3.Surface = 'Timber';

-- ? Names of riders who have no crashed ride.
-- ? Which cyclists never fell?
SELECT Name FROM Rider WHERE RiderID NOT IN (SELECT RiderID FROM Ride WHERE Crashed = 1);

-- ? Names of riders who have 2 or more crashed rides.
-- ? Which cyclists fell at least 2 times?
SELECT T1.Name FROM Rider AS T1 JOIN Ride AS T2 ON T1.RiderID = T2.RiderID WHERE T2.Crashed = 1 GROUP BY T1.RiderID HAVING count(*) >= 2;

-- ? Clubs with both Elite and Masters category riders above 1000 peak watts.
-- ? Which teams have an Elite cyclist and a Masters one who each put out over 1000 W?
SELECT Club FROM Rider WHERE Cat = 'Elite' AND PeakW > 1000 INTERSECT SELECT Club FROM Rider WHERE Cat = 'Masters' AND PeakW > 1000;

-- ? Clubs with Masters but no Elite category riders.
-- ? Which teams lack Elite cyclists while having Masters?
SELECT Club FROM Rider WHERE Cat = 'Masters' EXCEPT SELECT Club FROM Rider WHERE Cat = 'Elite';

-- ? List each race's date and format, then the winner's and runner-up's names.
-- ? For every event: when, what type, who was first and who was second.
SELECT T1.RaceDate, T1.Format, T2.Name, T3.Name FROM Race AS T1 JOIN Rider AS T2 ON T1.Winner = T2.RiderID JOIN Rider AS T3 ON T1.RunnerUp = T3.RiderID;

-- ? List rider name, gear inches, and top and average kph for Keirin rides.
-- ? In Keirin events, who started and with what ratio? Give peak and mean speed as well.
SELECT T1.Name, T2.GearIn, T2.TopKph, T2.AvgKph FROM Rider AS T1 JOIN Ride AS T2 ON T1.RiderID = T2.RiderID JOIN Race AS T3 ON T2.RaceID = T3.RaceID WHERE T3.Format = 'Keirin';

-- ? Rider names by peak watts, decreasing.
-- ? Cyclists from most powerful to weakest.
SELECT Name FROM Rider ORDER BY PeakW DESC;

-- ? Rider names and peak watts by date of birth, increasing.
-- ? Cyclists and their power, veterans down to the youngest.
SELECT Name, PeakW FROM Rider ORDER BY DOB ASC;

-- ? Which club has the most riders?
-- ? What's the largest team?
SELECT Club FROM Rider GROUP BY Club ORDER BY count(*) DESC LIMIT 1;

-- ? Which club has the most race winners, counting each win?
-- ? What team took the largest number of victories?
SELECT T1.Club FROM Rider AS T1 JOIN Race AS T2 ON T1.RiderID = T2.Winner GROUP BY T1.Club ORDER BY count(*) DESC LIMIT 1;

-- ? Dates of races held at the velodrome with the earliest opened year.
-- ? When were there events on the oldest track?
SELECT RaceDate FROM Race WHERE HeldAt = (SELECT VeloID FROM Velodrome ORDER BY OpenedYr ASC LIMIT 1);

-- ? What is the earliest opened year of a velodrome?
-- ? When was the oldest track built?
SELECT min(OpenedYr) FROM Velodrome;

-- ? Count indoor (Y) velodromes opened after 2000 with a 250 metre lap.
-- ? How many tracks are roofed (Y), newer than 2000 and 250 m round?
SELECT count(*) FROM Velodrome WHERE Indoor = 'Y' AND OpenedYr > 2000 AND LapM = 250;

-- ? Formats with more than 30 laps on average.
-- ? Which event types typically run over 30 circuits, going by the mean?
SELECT Format FROM Race GROUP BY Format HAVING avg(Laps) > 30;

-- ? Formats with more than 30 races.
-- ? Which event types were run over 30 times?
SELECT Format FROM Race GROUP BY Format HAVING count(*) > 30;

-- ? Club and category of Marco Bly?
-- ? who does Marco Bly race for and in what class
SELECT Club, Cat FROM Rider WHERE Name = 'Marco Bly';

-- ? Surface of Meadow Track?
-- ? What do riders ride on at Meadow Track?
SELECT Surface FROM Velodrome WHERE Name = 'Meadow Track';

-- ? How many different winners have the races had?
-- ? Number of distinct cyclists who came first in something.
SELECT count(DISTINCT Winner) FROM Race;

-- ? Highest top kph of any ride.
-- ? fastest anyone's gone?
SELECT max(TopKph) FROM Ride;
