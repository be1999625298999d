CREATE TABLE Salle (SalleId int PRIMARY KEY, SalleName text, Town text, MonthlyDues real, OpenedYear int);
CREATE TABLE Fencer (FencerId int PRIMARY KEY, FullName text, Age int, Weapon text, Hand text, Ranking int, TrainsAt int REFERENCES Salle(SalleId));
CREATE TABLE Bout (BoutId int PRIMARY KEY, WinnerId int REFERENCES Fencer(FencerId), LoserId int REFERENCES Fencer(FencerId), Round text, Minutes real, LoserTouches int, BoutDate text);
INSERT INTO Salle VALUES (1,'Red Plume','Ashby',60,1975),(2,'Riposte Hall','Kelder',85,2008),(3,'Silver Guard','Ashby',45,2016);
INSERT INTO Fencer VALUES (1,'Odile Marsan',24,'Foil','Left',3,1),(2,'Petr Havlin',31,'Sabre','Right',12,2),(3,'Nia Corwell',19,'Foil','Right',7,2),(4,'Luca Denti',42,'Epee','Left',25,1);
INSERT INTO Bout VALUES (1,1,3,'Final',8.5,14,'2023-05-06'),(2,2,4,'Pool',2.5,3,'2023-05-05'),(3,3,4,'Semifinal',7,9,'2023-04-12');

-- ? Show the number of fencers for each weapon.
-- ? How many people fence with each weapon?
SELECT count(*), Weapon FROM Fencer GROUP BY Weapon;

-- ? List the full names of fencers whose hand is Left and whose weapon is Foil.
-- ? Who are the left-handed foil fencers?
SELECT FullName FROM Fencer WHERE Hand = 'Left' AND Weapon = 'Foil';

-- ? Give the full name of the fencer who is the winner of the most bouts.
-- ? Who has the most victories?
SELECT T1.FullName FROM Fencer AS T1 JOIN Bout AS T2 ON T1.FencerId = T2.WinnerId GROUP BY T1.FencerId ORDER BY count(*) DESC LIMIT 1;

-- ? What are the full names of fencers who are not the loser of any bout?
-- ? Which fencers are undefeated?
SELECT FullName FROM Fencer WHERE FencerId NOT IN (SELECT LoserId FROM Bout);

-- ? What are the name and town of the salle with the lowest monthly dues?
-- ? Which salle is the cheapest, and where is it?
SELECT SalleName, Town FROM Salle ORDER BY MonthlyDues LIMIT 1;

-- ? Find the ages of fencers who train at the salle named Red Plume.
-- ? How old is each of the Red Plume fencers?
SELECT T1.Age FROM Fencer AS T1 JOIN Salle AS T2 ON T1.TrainsAt = T2.SalleId WHERE T2.SalleName = 'Red Plume';

-- ? Show the towns that have a salle opened before 1980 and a salle opened after 2010.
-- ? Where can you find both a pre-1980 salle and one that opened later than 2010?
SELECT Town FROM Salle WHERE OpenedYear < 1980 INTERSECT SELECT Town FROM Salle WHERE OpenedYear > 2010;

-- ? Return the bout date, minutes and round for all bouts.
-- ? When was each bout fought, how long did it take, and at what stage was it?
SELECT BoutDate, Minutes, Round FROM Bout;

-- ? What is the full name of the loser of the bout in the Final round?
-- ? Who was beaten in the final?
SELECT T1.FullName FROM Fencer AS T1 JOIN Bout AS T2 ON T1.FencerId = T2.LoserId WHERE T2.Round = 'Final';

-- ? List the weapons for which the average age of fencers is under 25.
-- ? Which weapons attract fencers who are younger than 25 on average?
SELECT Weapon FROM Fencer GROUP BY Weapon HAVING avg(Age) < 25;

-- ? Find the average minutes and the maximum loser touches of all bouts.
-- ? How long does a bout last on average, and what is the most touches a loser has scored?
SELECT avg(Minutes), max(LoserTouches) FROM Bout;

-- ? Count the fencers whose age is greater than that of Petr Havlin.
-- ? How many fencers are older than Petr Havlin?
SELECT count(*) FROM Fencer WHERE Age > (SELECT Age FROM Fencer WHERE FullName = 'Petr Havlin');

-- ? For each salle, show the salle name and the average age of its fencers.
-- ? Name each salle and say how old the people training there are on average.
SELECT T1.SalleName, avg(T2.Age) FROM Salle AS T1 JOIN Fencer AS T2 ON T1.SalleId = T2.TrainsAt GROUP BY T1.SalleId;

-- ? Show the full name and weapon of fencers in ascending order of age.
-- ? From youngest to oldest, list the fencers and what they fight with.
SELECT FullName, Weapon FROM Fencer ORDER BY Age;

-- ? Give the ids of fencers who are the winner of a bout but not the loser of any.
-- ? Which fencer ids have won and never lost?
SELECT WinnerId FROM Bout EXCEPT SELECT LoserId FROM Bout;

-- ? How many bouts have a winner who trains at a salle in the town Kelder?
-- ? Count the wins by fencers from Kelder salles.
SELECT count(*) FROM Bout AS T1 JOIN Fencer AS T2 ON T1.WinnerId = T2.FencerId JOIN Salle AS T3 ON T2.TrainsAt = T3.SalleId WHERE T3.Town = 'Kelder';

-- ? For each round, what are the minimum and maximum minutes?
-- ? Break bouts down by round, with the shortest and longest duration.
SELECT Round, min(Minutes), max(Minutes) FROM Bout GROUP BY Round;

-- ? Which salle names have an opened year of 2008 or later?
-- ? List the salles that started no earlier than 2008.
SELECT SalleName FROM Salle WHERE OpenedYear >= 2008;

-- ? Find the names of salles with no fencer whose weapon is Sabre.
-- ? At which salles does nobody fence sabre?
SELECT SalleName FROM Salle WHERE SalleId NOT IN (SELECT TrainsAt FROM Fencer WHERE Weapon = 'Sabre');

-- ? Show the ranking and full name of the winner of the bout with the most minutes.
-- ? For the longest bout, how is the victor ranked and who is it?
SELECT T1.Ranking, T1.FullName FROM Fencer AS T1 JOIN Bout AS T2 ON T1.FencerId = T2.WinnerId ORDER BY T2.Minutes DESC LIMIT 1;

-- ? What is the bout date of the latest bout?
-- ? When did the most recent bout take place?
SELECT BoutDate FROM Bout ORDER BY BoutDate DESC LIMIT 1;

-- ? Which loser id appears in the most bouts, and in how many?
-- ? Give the id of the fencer beaten most often and the number of defeats.
SELECT LoserId, count(*) FROM Bout GROUP BY LoserId ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of salles that have both Foil fencers and Epee fencers.
-- ? At which salles are foil and epee both practised?
SELECT T1.SalleName FROM Salle AS T1 JOIN Fencer AS T2 ON T1.SalleId = T2.TrainsAt WHERE T2.Weapon = 'Foil' INTERSECT SELECT T1.SalleName FROM Salle AS T1 JOIN Fencer AS T2 ON T1.SalleId = T2.TrainsAt WHERE T2.Weapon = 'Epee';

-- ? Give the full names of fencers and the monthly dues of their salles.
-- ? List each fencer with what he or she pays a month to train.
SELECT T1.FullName, T2.MonthlyDues FROM Fencer AS T1 JOIN Salle AS T2 ON T1.TrainsAt = T2.SalleId;

-- ? Show the distinct towns of salles whose monthly dues are below the average.
-- ? In what different towns is there a cheaper than average salle?
SELECT DISTINCT Town FROM Salle WHERE MonthlyDues < (SELECT avg(MonthlyDues) FROM Salle);

-- ? Count the bouts whose round is not Pool.
-- ? How many bouts were fought outside the pool stage?
SELECT count(*) FROM Bout WHERE Round != 'Pool';

-- ? Which towns have salles with at least 2 fencers in total?
-- ? Find the towns where two or more fencers train.
SELECT T1.Town FROM Salle AS T1 JOIN Fencer AS T2 ON T1.SalleId = T2.TrainsAt GROUP BY T1.Town HAVING count(*) >= 2;

-- ? Among fencers with age over 20, show each hand and the number of fencers.
-- ? For each handedness, how many fencers are older than 20?
SELECT Hand, count(*) FROM Fencer WHERE Age > 20 GROUP BY Hand;

-- ? What is the average age of fencers who are not the winner of any bout?
-- ? How old, on average, are those still without a win?
SELECT avg(Age) FROM Fencer WHERE FencerId NOT IN (SELECT WinnerId FROM Bout);

-- ? List the weapon, ranking and full name of every fencer.
-- ? Show what each fencer fights with, their rank and their name.
SELECT Weapon, Ranking, FullName FROM Fencer;

-- ? Find the full names of fencers who have an age below 20 or are the winner of a Final round bout.
-- ? Who is either under 20 or has won a final?
SELECT FullName FROM Fencer WHERE Age < 20 UNION SELECT T1.FullName FROM Fencer AS T1 JOIN Bout AS T2 ON T1.FencerId = T2.WinnerId WHERE T2.Round = 'Final';

-- ? What are the total loser touches in bouts whose loser is Luca Denti?
-- ? How many touches did Luca Denti score altogether in his defeats?
SELECT sum(T1.LoserTouches) FROM Bout AS T1 JOIN Fencer AS T2 ON T1.LoserId = T2.FencerId WHERE T2.FullName = 'Luca Denti';
