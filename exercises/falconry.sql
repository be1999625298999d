CREATE TABLE Falconer (LicNo int PRIMARY KEY, Name text, Grade text, Age int, Sponsor int REFERENCES Falconer(LicNo));
CREATE TABLE Species (Id int PRIMARY KEY, Species text, Wingspan int);
CREATE TABLE Bird (Ring text PRIMARY KEY, Name text, Species int REFERENCES Species(Id), Handler int REFERENCES Falconer(LicNo), Sex text, Grams int, Hatched int, Captive_Bred int);
CREATE TABLE Hunt (Id int PRIMARY KEY, Bird text REFERENCES Bird(Ring), Date text, Ground text, Quarry text, Kills int, Mins int);
INSERT INTO Falconer VALUES (1,'Aldo Venn','Master',63,NULL),(2,'Petra Skye','Apprentice',24,1);
INSERT INTO Species VALUES (1,'Goshawk',110),(2,'Merlin',60),(3,'Peregrine',100);
INSERT INTO Bird VALUES ('R1','Sable',1,1,'F',1150,2016,1),('R2','Dart',2,2,'M',170,2021,0),('R3','Isolde',3,1,'F',980,2019,1);
INSERT INTO Hunt VALUES (1,'R1','2022-10-03','Hare Down','Rabbit',2,90),(2,'R1','2022-11-14','Fen Edge','Pheasant',1,60),(3,'R2','2022-09-20','Hare Down','Starling',0,35);

-- ? How many birds of the species goshawk does Aldo Venn handle?
-- ? Count the Goshawks flown by the falconer "Aldo Venn".
SELECT count(*) FROM Bird AS T1 JOIN Species AS T2 ON T1.Species = T2.Id JOIN Falconer AS T3 ON T1.Handler = T3.LicNo WHERE T2.Species = 'Goshawk' AND T3.Name = 'Aldo Venn';

-- ? List the name of each falconer and the name of his or her sponsor.
-- ? Show all the falconers together with who sponsors them.
SELECT T1.Name, T2.Name FROM Falconer AS T1 JOIN Falconer AS T2 ON T1.Sponsor = T2.LicNo;

-- ? Which bird has the most kills in total? Give its ring and name.
-- ? Find the ring and name of the bird that has caught the most prey overall.
SELECT T1.Ring, T1.Name FROM Bird AS T1 JOIN Hunt AS T2 ON T1.Ring = T2.Bird GROUP BY T1.Ring ORDER BY sum(T2.Kills) DESC LIMIT 1;

-- ? What are the date and ground of the hunt with the most kills?
-- ? When and where was the most prey taken in one outing?
SELECT Date, Ground FROM Hunt ORDER BY Kills DESC LIMIT 1;

-- ? Give the names and ages of the falconers who handle no female bird.
-- ? Which falconers do not have a female, and how old are they?
SELECT Name, Age FROM Falconer WHERE LicNo NOT IN (SELECT Handler FROM Bird WHERE Sex = 'F');

-- ? Find the names of the birds that hunted both rabbit and pheasant.
-- ? Which birds have been flown at Rabbits and at Pheasants too?
SELECT T1.Name FROM Bird AS T1 JOIN Hunt AS T2 ON T1.Ring = T2.Bird WHERE T2.Quarry = 'Rabbit' INTERSECT SELECT T1.Name FROM Bird AS T1 JOIN Hunt AS T2 ON T1.Ring = T2.Bird WHERE T2.Quarry = 'Pheasant';

-- ? What are the name of the handler and the name of the bird with the most grams?
-- ? Who flies the heaviest bird, and what is it called?
SELECT T1.Name, T2.Name FROM Falconer AS T1 JOIN Bird AS T2 ON T1.LicNo = T2.Handler ORDER BY T2.Grams DESC LIMIT 1;

-- ? For each species, show its name and the average minutes of its hunts.
-- ? List the species with how long their outings last on average.
SELECT T1.Species, avg(T3.Mins) FROM Species AS T1 JOIN Bird AS T2 ON T1.Id = T2.Species JOIN Hunt AS T3 ON T2.Ring = T3.Bird GROUP BY T1.Id;

-- ? What are the distinct names of the falconers whose birds hunted at Hare Down?
-- ? Which different people have flown a bird on the ground 'Hare Down'?
SELECT DISTINCT T1.Name FROM Falconer AS T1 JOIN Bird AS T2 ON T1.LicNo = T2.Handler JOIN Hunt AS T3 ON T2.Ring = T3.Bird WHERE T3.Ground = 'Hare Down';

-- ? How many captive bred birds have never been on a hunt?
-- ? Count the birds that were bred in captivity and have not hunted yet.
SELECT count(*) FROM Bird WHERE Captive_Bred = 1 AND Ring NOT IN (SELECT Bird FROM Hunt);

-- ? List the rings of the birds with at least two hunts longer than 45 minutes.
-- ? Which birds had 2 or more outings of over 45 minutes? Just give the rings.
SELECT Bird FROM Hunt WHERE Mins > 45 GROUP BY Bird HAVING count(*) >= 2;

-- ? Show the names and hatching years of the birds whose handler has the grade apprentice.
-- ? Which birds are with an Apprentice, and when did they hatch?
SELECT T1.Name, T1.Hatched FROM Bird AS T1 JOIN Falconer AS T2 ON T1.Handler = T2.LicNo WHERE T2.Grade = 'Apprentice';

-- ? Which birds weigh more than the average male bird? Give name and grams.
-- ? List the names and weights of birds heavier than the mean of the males.
SELECT Name, Grams FROM Bird WHERE Grams > (SELECT avg(Grams) FROM Bird WHERE Sex = 'M');

-- ? What is the most common quarry of goshawks?
-- ? Which prey is the Goshawk flown at most often?
SELECT T3.Quarry FROM Species AS T1 JOIN Bird AS T2 ON T1.Id = T2.Species JOIN Hunt AS T3 ON T2.Ring = T3.Bird WHERE T1.Species = 'Goshawk' GROUP BY T3.Quarry ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names and wingspans of the species that no bird belongs to.
-- ? Which species does nobody keep? Show each with the width of its wings.
SELECT Species, Wingspan FROM Species WHERE Id NOT IN (SELECT Species FROM Bird);

-- ? Give the names of falconers who are masters or handle more than 3 birds.
-- ? Who either holds the grade "Master" or keeps over three birds?
SELECT Name FROM Falconer WHERE Grade = 'Master' UNION SELECT T1.Name FROM Falconer AS T1 JOIN Bird AS T2 ON T1.LicNo = T2.Handler GROUP BY T1.LicNo HAVING count(*) > 3;

-- ? How many grounds have had more than one hunt?
-- ? Give the number of places that were hunted over 1 time.
SELECT count(*) FROM (SELECT Ground FROM Hunt GROUP BY Ground HAVING count(*) > 1);

-- ? What are the name and species name of the oldest female bird?
-- ? Which female hatched earliest, and what species is she?
SELECT T1.Name, T2.Species FROM Bird AS T1 JOIN Species AS T2 ON T1.Species = T2.Id WHERE T1.Sex = 'F' ORDER BY T1.Hatched LIMIT 1;

-- ? Show the licence number, name and number of birds of every falconer who handles birds.
-- ? For each handler, give the licence number and name, and how many birds he keeps.
SELECT T1.LicNo, T1.Name, count(*) FROM Falconer AS T1 JOIN Bird AS T2 ON T1.LicNo = T2.Handler GROUP BY T1.LicNo;

-- ? What is the total number of kills by the birds of Petra Skye?
-- ? How much prey have Petra Skye's birds caught?
SELECT sum(T3.Kills) FROM Falconer AS T1 JOIN Bird AS T2 ON T1.LicNo = T2.Handler JOIN Hunt AS T3 ON T2.Ring = T3.Bird WHERE T1.Name = 'Petra Skye';

-- ? Which grounds has Sable hunted on that Dart has not?
-- ? List the places where the bird "Sable" was flown but never the bird "Dart".
SELECT T2.Ground FROM Bird AS T1 JOIN Hunt AS T2 ON T1.Ring = T2.Bird WHERE T1.Name = 'Sable' EXCEPT SELECT T2.Ground FROM Bird AS T1 JOIN Hunt AS T2 ON T1.Ring = T2.Bird WHERE T1.Name = 'Dart';

-- ? What is the average age of the falconers sponsored by Aldo Venn?
-- ? How old on average are the people whose sponsor is Aldo Venn?
SELECT avg(T1.Age) FROM Falconer AS T1 JOIN Falconer AS T2 ON T1.Sponsor = T2.LicNo WHERE T2.Name = 'Aldo Venn';

-- ? List the dates and quarries of Sable's hunts, latest first.
-- ? When did Sable hunt and what was she after? Sort by date descending.
SELECT T2.Date, T2.Quarry FROM Bird AS T1 JOIN Hunt AS T2 ON T1.Ring = T2.Bird WHERE T1.Name = 'Sable' ORDER BY T2.Date DESC;

-- ? Give the names of the species whose birds average between 100 and 500 grams.
-- ? For which species is the mean weight from 100 to 500 grams?
SELECT T1.Species FROM Species AS T1 JOIN Bird AS T2 ON T1.Id = T2.Species GROUP BY T1.Id HAVING avg(T2.Grams) BETWEEN 100 AND 500;

-- ? Find the names of the birds whose species is not merlin.
-- ? What are the birds called that are anything but a Merlin?
SELECT T1.Name FROM Bird AS T1 JOIN Species AS T2 ON T1.Species = T2.Id WHERE T2.Species != 'Merlin';

-- ? Which falconers do not handle any merlin? List their names.
-- ? Who has no bird of the species 'Merlin'?
SELECT Name FROM Falconer WHERE LicNo NOT IN (SELECT T1.Handler FROM Bird AS T1 JOIN Species AS T2 ON T1.Species = T2.Id WHERE T2.Species = 'Merlin');

-- ? Show the number of hunts for each falconer grade, and the grade.
-- ? How many outings were made by the birds of each grade of handler? Count first, then grade.
SELECT count(*), T1.Grade FROM Falconer AS T1 JOIN Bird AS T2 ON T1.LicNo = T2.Handler JOIN Hunt AS T3 ON T2.Ring = T3.Bird GROUP BY T1.Grade;

-- ? What are the names of the birds of the species with the largest wingspan?
-- ? List the birds belonging to the widest winged species.
SELECT T1.Name FROM Bird AS T1 JOIN Species AS T2 ON T1.Species = T2.Id WHERE T2.Wingspan = (SELECT max(Wingspan) FROM Species);

-- ? Give the age, grade and name of the falconers who have no sponsor.
-- ? For people that nobody sponsors, show how old they are, their level and their name.
SELECT Age, Grade, Name FROM Falconer WHERE Sponsor IS NULL;

-- ? What is the longest time in minutes of a hunt by a bird hatched after 2020?
-- ? Among birds born later than 2020, how many minutes did the longest outing last?
SELECT max(T2.Mins) FROM Bird AS T1 JOIN Hunt AS T2 ON T1.Ring = T2.Bird WHERE T1.Hatched > 2020;

-- ? List the bird names and dates of hunts at Fen Edge or with 0 kills.
-- ? Which bird was out, and when, on the hunts that were either on Fen Edge or caught 0 prey?
SELECT T1.Name, T2.Date FROM Bird AS T1 JOIN Hunt AS T2 ON T1.Ring = T2.Bird WHERE T2.Ground = 'Fen Edge' OR T2.Kills = 0;

-- ? Which falconer handles the most different species?
-- ? Name the person keeping the greatest number of distinct species.
SELECT T1.Name FROM Falconer AS T1 JOIN Bird AS T2 ON T1.LicNo = T2.Handler GROUP BY T1.LicNo ORDER BY count(DISTINCT T2.Species) DESC LIMIT 1;
