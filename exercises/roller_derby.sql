CREATE TABLE Squad (Id int PRIMARY KEY, Name text, Abbr text, Rink text, Formed text);
CREATE TABLE Skater (SkaterId int PRIMARY KEY, DerbyName text, LegalName text, Number text, Position text, HtCm int, SquadId int REFERENCES Squad(Id));
CREATE TABLE Bout (BoutId int PRIMARY KEY, Season int, Rink text, Host int REFERENCES Squad(Id), Guest int REFERENCES Squad(Id), HostPts int, GuestPts int, TicketsSold int);
CREATE TABLE Penalty (PenaltyId int PRIMARY KEY, BoutId int REFERENCES Bout(BoutId), SkaterId int REFERENCES Skater(SkaterId), Offence text, BoxSecs int);
INSERT INTO Squad VALUES (1,'Dockside Dolls','DSD','Pier Arena','2008'),(2,'Iron Magpies','IMP','The Shed','2014');
INSERT INTO Skater VALUES (1,'Ruth Less','Ruth Calder','88','Jammer',161,1),(2,'Slam Bam','Pam Okoro','404','Blocker',180,2),(3,'Hex','Tia Lund','6','Pivot',172,2);
INSERT INTO Bout VALUES (1,2023,'Pier Arena',1,2,188,142,310),(2,2024,'The Shed',2,1,120,201,190);
INSERT INTO Penalty VALUES (1,1,2,'Back Block',30),(2,2,1,'Track Cut',60);

-- ? What is the number of the skater with derby name Slam Bam?
-- ? What does Slam Bam wear on her jersey?
SELECT Number FROM Skater WHERE DerbyName = 'Slam Bam';

-- ? What is the number of penalties of the skater with derby name Slam Bam?
-- ? How often has Slam Bam been sent to the box?
SELECT count(*) FROM Penalty AS T1 JOIN Skater AS T2 ON T1.SkaterId = T2.SkaterId WHERE T2.DerbyName = 'Slam Bam';

-- ? What is the number of skaters in position Jammer?
-- ? How many play Jammer?
SELECT count(*) FROM Skater WHERE Position = 'Jammer';

-- ? What are the numbers of the skaters in position Jammer?
-- ? Which jersey digits does each Jammer wear?
SELECT Number FROM Skater WHERE Position = 'Jammer';

-- ? Total host points of the squad Iron Magpies in bouts it hosted.
-- ? How much have the Iron Magpies scored at home altogether?
SELECT sum(T1.HostPts) FROM Bout AS T1 JOIN Squad AS T2 ON T1.Host = T2.Id WHERE T2.Name = 'Iron Magpies';

-- ? Total guest points of the squad Iron Magpies in bouts where it was guest.
-- ? How much have the Iron Magpies scored away altogether?
SELECT sum(T1.GuestPts) FROM Bout AS T1 JOIN Squad AS T2 ON T1.Guest = T2.Id WHERE T2.Name = 'Iron Magpies';

-- ? How many bouts had more host points than guest points?
-- ? Count the home wins.
SELECT count(*) FROM Bout WHERE HostPts > GuestPts;

-- ? How many bouts in season 2024 had more guest points than host points?
-- ? Count the away wins of 2024.
SELECT count(*) FROM Bout WHERE Season = 2024 AND GuestPts > HostPts;

-- ? Names of squads whose rink is The Shed.
-- ? Which teams are based at The Shed?
SELECT Name FROM Squad WHERE Rink = 'The Shed';

-- ? Names of squads that were the guest in a bout whose rink was The Shed.
-- ? Which teams have been the visiting side in a game at The Shed?
SELECT DISTINCT T1.Name FROM Squad AS T1 JOIN Bout AS T2 ON T1.Id = T2.Guest WHERE T2.Rink = 'The Shed';

-- ? Legal name of the skater with the greatest height?
-- ? What's the tallest player really called?
SELECT LegalName FROM Skater ORDER BY HtCm DESC LIMIT 1;

-- ? Squad abbreviation of the skater with the least height?
-- ? What's the short code of the shortest player's team?
SELECT T2.Abbr FROM Skater AS T1 JOIN Squad AS T2 ON T1.SquadId = T2.Id ORDER BY T1.HtCm ASC LIMIT 1;

-- ? Which season had the most bouts?
-- ? In what year were the most games played?
SELECT Season FROM Bout GROUP BY Season ORDER BY count(*) DESC LIMIT 1;

-- ? Which season had the most tickets sold in total?
-- ? In what year was the combined paying crowd largest?
SELECT Season FROM Bout GROUP BY Season ORDER BY sum(TicketsSold) DESC LIMIT 1;

-- ? Which season had the bout with the most tickets sold?
-- ? In what year was the best attended game?
SELECT Season FROM Bout ORDER BY TicketsSold DESC LIMIT 1;

-- ? Derby names of skaters with no Track Cut penalty.
-- ? Who was never called for a Track Cut? Use their stage names.
SELECT DerbyName FROM Skater WHERE SkaterId NOT IN (SELECT SkaterId FROM Penalty WHERE Offence = 'Track Cut');

-- ? Derby names of skaters with some Track Cut penalty.
-- ? Who was ever called for a Track Cut? Use their stage names.
SELECT DerbyName FROM Skater WHERE SkaterId IN (SELECT SkaterId FROM Penalty WHERE Offence = 'Track Cut');

-- ? For every bout show the host squad's name and the guest squad's name, followed by host and guest points.
-- ? List all games: home team, away team, home score, away score.
SELECT T2.Name, T3.Name, T1.HostPts, T1.GuestPts FROM Bout AS T1 JOIN Squad AS T2 ON T1.Host = T2.Id JOIN Squad AS T3 ON T1.Guest = T3.Id;

-- ? For every penalised skater show the id and the derby and legal names. Then her total box seconds.
-- ? List players who fouled: id, stage name, real name, and how long they sat out in all.
SELECT T1.SkaterId, T1.DerbyName, T1.LegalName, sum(T2.BoxSecs) FROM Skater AS T1 JOIN Penalty AS T2 ON T1.SkaterId = T2.SkaterId GROUP BY T1.SkaterId;

-- ? Squad names by year formed, newest to oldest.
-- ? List the teams, ending with the longest established.
SELECT Name FROM Squad ORDER BY Formed DESC;

-- ? Squad names by number of skaters, biggest to smallest.
-- ? List the teams, starting with the largest roster.
SELECT T1.Name FROM Squad AS T1 JOIN Skater AS T2 ON T1.Id = T2.SquadId GROUP BY T1.Id ORDER BY count(*) DESC;

-- ? Count the penalties of Dockside Dolls skaters in season 2023.
-- ? How many fouls did players from the Dockside Dolls commit in 2023?
SELECT count(*) FROM Penalty AS T1 JOIN Skater AS T2 ON T1.SkaterId = T2.SkaterId JOIN Squad AS T3 ON T2.SquadId = T3.Id JOIN Bout AS T4 ON T1.BoutId = T4.BoutId WHERE T3.Name = 'Dockside Dolls' AND T4.Season = 2023;

-- ? Which rinks had a bout in both season 2023 and season 2024?
-- ? Venues that staged games in 2023 and again in 2024?
SELECT Rink FROM Bout WHERE Season = 2023 INTERSECT SELECT Rink FROM Bout WHERE Season = 2024;

-- ? Which rinks had a bout in season 2023 but none in season 2024?
-- ? Venues that staged games in 2023 and not in 2024?
SELECT Rink FROM Bout WHERE Season = 2023 EXCEPT SELECT Rink FROM Bout WHERE Season = 2024;

-- ? Show the 2 most frequent offences.
-- ? What 2 fouls are called most?
SELECT Offence FROM Penalty GROUP BY Offence ORDER BY count(*) DESC LIMIT 2;

-- ? Show the offences that occur exactly 2 times.
-- ? What fouls were called just 2 times?
SELECT Offence FROM Penalty GROUP BY Offence HAVING count(*) = 2;

-- ? Which squad name has the abbreviation DSD?
-- ? what does DSD stand for
SELECT Name FROM Squad WHERE Abbr = 'DSD';

-- ? Show each position with its average height.
-- ? For each role on the track, how tall are the players typically?
SELECT Position, avg(HtCm) FROM Skater GROUP BY Position;

-- ? How many squads were formed until 2010 inclusive?
-- ? Number of teams that began no later than 2010.
SELECT count(*) FROM Squad WHERE Formed <= 2010;

-- ? Derby names of skaters whose height exceeds that of the skater with derby name Hex.
-- ? Stage names of everyone taller than the one who skates as Hex.
SELECT DerbyName FROM Skater WHERE HtCm > (SELECT HtCm FROM Skater WHERE DerbyName = 'Hex');

-- ? Average tickets sold by the squads per bout?
-- ? whats the mean paying crowd at a game
SELECT avg(TicketsSold) FROM Bout;
