CREATE TABLE Post (PostID int PRIMARY KEY, Label text, Habitat text, Elev int, DistToRoad int, Baited text, SetBy int REFERENCES Ranger(RangerID));
CREATE TABLE Ranger (RangerID int PRIMARY KEY, Name text, Camp text, JoinYr text);
CREATE TABLE Mammal (ID int PRIMARY KEY, Name text, Diet text, Habitat text, AvgKg real, Nocturnal text);
CREATE TABLE Clip (ID int PRIMARY KEY, PostID int REFERENCES Post(PostID), Subject int REFERENCES Mammal(ID), IdentifiedBy int REFERENCES Ranger(RangerID), ShotOn text, Secs int, Adults int, Young int, Moon text);
INSERT INTO Ranger VALUES (1,'Mirek Dal','Stone Hut','2009'),(2,'Oona Pike','River Camp','2020'),(3,'Sami Orr','Stone Hut','2016');
INSERT INTO Post VALUES (1,'Ford 2','Riverbank',410,150,'F',1),(2,'Saddle','Pine Forest',1320,2600,'T',2),(3,'Old Lick','Pine Forest',880,900,'F',1);
INSERT INTO Mammal VALUES (1,'Lynx','Carnivore','Pine Forest',21,'T'),(2,'Wild Boar','Omnivore','Oak Wood',85,'T'),(3,'Otter','Carnivore','Riverbank',9,'F');
INSERT INTO Clip VALUES (1,2,1,1,'2023-02-06',24,1,0,'Full'),(2,1,2,2,'2023-05-19',60,2,7,'New'),(3,1,1,1,'2023-05-19',11,1,2,'New');

-- ? Names of mammals whose habitat is Riverbank.
-- ? Which animals normally live on the Riverbank?
SELECT Name FROM Mammal WHERE Habitat = 'Riverbank';

-- ? Names of mammals in clips from posts whose habitat is Riverbank.
-- ? Which animals were filmed by a camera standing on the Riverbank?
SELECT DISTINCT T1.Name FROM Mammal AS T1 JOIN Clip AS T2 ON T1.ID = T2.Subject JOIN Post AS T3 ON T2.PostID = T3.PostID WHERE T3.Habitat = 'Riverbank';

-- ? How many clips were identified by Oona Pike?
-- ? Count the videos in which Oona Pike named the animal.
SELECT count(*) FROM Clip AS T1 JOIN Ranger AS T2 ON T1.IdentifiedBy = T2.RangerID WHERE T2.Name = 'Oona Pike';

-- ? How many clips are from posts set by Oona Pike?
-- ? Count the videos taken by cameras Oona Pike put up.
SELECT count(*) FROM Clip AS T1 JOIN Post AS T2 ON T1.PostID = T2.PostID JOIN Ranger AS T3 ON T2.SetBy = T3.RangerID WHERE T3.Name = 'Oona Pike';

-- ? Total young in Lynx clips?
-- ? How many Lynx kittens appear, summed over the videos?
SELECT sum(T1.Young) FROM Clip AS T1 JOIN Mammal AS T2 ON T1.Subject = T2.ID WHERE T2.Name = 'Lynx';

-- ? Total seconds in Lynx clips?
-- ? How long does all our Lynx footage run?
SELECT sum(T1.Secs) FROM Clip AS T1 JOIN Mammal AS T2 ON T1.Subject = T2.ID WHERE T2.Name = 'Lynx';

-- ? Total number of Lynx clips?
-- ? How many times was a Lynx filmed?
SELECT count(*) FROM Clip AS T1 JOIN Mammal AS T2 ON T1.Subject = T2.ID WHERE T2.Name = 'Lynx';

-- ? What is the average kg of the Otter?
-- ? How heavy is an average Otter?
SELECT AvgKg FROM Mammal WHERE Name = 'Otter';

-- ? What is the average of seconds over Wild Boar clips?
-- ? How long is an average Wild Boar video?
SELECT avg(T1.Secs) FROM Clip AS T1 JOIN Mammal AS T2 ON T1.Subject = T2.ID WHERE T2.Name = 'Wild Boar';

-- ? Label of the post with the least distance to a road.
-- ? Which camera is closest to traffic?
SELECT Label FROM Post ORDER BY DistToRoad LIMIT 1;

-- ? Label of the post with the least elevation.
-- ? Which camera is lowest down?
SELECT Label FROM Post ORDER BY Elev LIMIT 1;

-- ? Least elevation of a post.
-- ? At what altitude did rangers put the lowest camera?
SELECT min(Elev) FROM Post;

-- ? Mammals with no clip under a Full moon.
-- ? Which animals were never filmed when the moon was Full?
SELECT Name FROM Mammal WHERE ID NOT IN (SELECT Subject FROM Clip WHERE Moon = 'Full');

-- ? Mammals with a clip under a moon that wasn't Full.
-- ? Which animals were filmed at some phase other than Full?
SELECT DISTINCT T1.Name FROM Mammal AS T1 JOIN Clip AS T2 ON T1.ID = T2.Subject WHERE T2.Moon != 'Full';

-- ? Ids of posts with clips of both Lynx and Wild Boar.
-- ? Which cameras caught a Lynx and a Wild Boar too? Give ids.
SELECT T1.PostID FROM Clip AS T1 JOIN Mammal AS T2 ON T1.Subject = T2.ID WHERE T2.Name = 'Lynx' INTERSECT SELECT T1.PostID FROM Clip AS T1 JOIN Mammal AS T2 ON T1.Subject = T2.ID WHERE T2.Name = 'Wild Boar';

-- ? Ids of posts with clips of Lynx but not of Wild Boar.
-- ? Which cameras caught a Lynx and never a Wild Boar? Give ids.
SELECT T1.PostID FROM Clip AS T1 JOIN Mammal AS T2 ON T1.Subject = T2.ID WHERE T2.Name = 'Lynx' EXCEPT SELECT T1.PostID FROM Clip AS T1 JOIN Mammal AS T2 ON T1.Subject = T2.ID WHERE T2.Name = 'Wild Boar';

-- ? Labels of posts with at least 2 clips.
-- ? Which cameras have fired 2 or more times?
SELECT T1.Label FROM Post AS T1 JOIN Clip AS T2 ON T1.PostID = T2.PostID GROUP BY T1.PostID HAVING count(*) >= 2;

-- ? Labels of posts with clips of at least 2 different mammals.
-- ? Which cameras have caught 2 or more distinct species?
SELECT T1.Label FROM Post AS T1 JOIN Clip AS T2 ON T1.PostID = T2.PostID GROUP BY T1.PostID HAVING count(DISTINCT T2.Subject) >= 2;

-- ? Labels of posts with a clip of at least 2 adults.
-- ? Which cameras have caught 2 or more grown animals in one video?
SELECT DISTINCT T1.Label FROM Post AS T1 JOIN Clip AS T2 ON T1.PostID = T2.PostID WHERE T2.Adults >= 2;

-- ? Ranger names by join year, ascending.
-- ? Wardens from longest serving to newest.
SELECT Name FROM Ranger ORDER BY JoinYr;

-- ? Ranger names and join years by camp, descending.
-- ? Wardens and when they started, with their bases in Z to A order.
SELECT Name, JoinYr FROM Ranger ORDER BY Camp DESC;

-- ? For the clip with the most seconds, give its date, the mammal's name, and the adults and young.
-- ? Take the longest video. When was it filmed, what animal is it, and how many grown-ups and juveniles are there?
SELECT T1.ShotOn, T2.Name, T1.Adults, T1.Young FROM Clip AS T1 JOIN Mammal AS T2 ON T1.Subject = T2.ID ORDER BY T1.Secs DESC LIMIT 1;

-- ? Unbaited Pine Forest posts with elevation not over 1000.
-- ? Which cameras in Pine Forest have no lure and stand at 1000 m or lower?
SELECT Label FROM Post WHERE Baited = 'F' AND Habitat = 'Pine Forest' AND Elev <= 1000;

-- ? Dates of clips of the mammal with the highest average kg.
-- ? When was the heaviest species filmed?
SELECT ShotOn FROM Clip WHERE Subject = (SELECT ID FROM Mammal ORDER BY AvgKg DESC LIMIT 1);

-- ? Name and camp of the ranger who set the most posts.
-- ? Who put up the most cameras, and where are they based?
SELECT T1.Name, T1.Camp FROM Ranger AS T1 JOIN Post AS T2 ON T1.RangerID = T2.SetBy GROUP BY T1.RangerID ORDER BY count(*) DESC LIMIT 1;

-- ? Ids of rangers who set a post or identified a clip.
-- ? Which wardens have either put up a camera or named an animal in a video? Ids.
SELECT SetBy FROM Post UNION SELECT IdentifiedBy FROM Clip;

-- ? which mammals are nocturnal
-- ? Name the animals that come out at night.
SELECT Name FROM Mammal WHERE Nocturnal = 'T';

-- ? What does a Wild Boar eat?
-- ? diet of Wild Boar
SELECT Diet FROM Mammal WHERE Name = 'Wild Boar';

-- ? How high is Ford 2, and how far from a road?
-- ? Elevation and distance to road of post Ford 2.
SELECT Elev, DistToRoad FROM Post WHERE Label = 'Ford 2';

-- ? clips per moon phase
-- ? Show each lunar phase and how many animal videos were taken in it.
SELECT Moon, count(*) FROM Clip GROUP BY Moon;

-- ? How many posts have no clip?
-- ? Count the cameras that never caught anything.
SELECT count(*) FROM Post WHERE PostID NOT IN (SELECT PostID FROM Clip);

-- ? Who's at Stone Hut?
-- ? Names of rangers whose camp is Stone Hut.
SELECT Name FROM Ranger WHERE Camp = 'Stone Hut';
