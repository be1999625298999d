CREATE TABLE Ponds (Pond_No int PRIMARY KEY, Pond_Name text, Stage text, Lining text, Sq_M int, Depth_Cm int, Density real);
CREATE TABLE Sluices (Upper_Pond int REFERENCES Ponds(Pond_No), Lower_Pond int REFERENCES Ponds(Pond_No), Flow_Lpm int, Is_Open text);
CREATE TABLE Rakers (ID int PRIMARY KEY, Given_Name text, Family_Name text, Hamlet text, Seasons int, Day_Wage real);
CREATE TABLE Rakings (ID int PRIMARY KEY, Pond_No int REFERENCES Ponds(Pond_No), Raker int REFERENCES Rakers(ID), Season text, Salt_Type text, Wet_Kg int, Dry_Kg int);
INSERT INTO Ponds VALUES (1,'Sea Gate','Reservoir','Clay',9000,80,1.03),(2,'Heron','Evaporator','Clay',2400,20,1.12),(3,'Pan 14','Crystalliser','Stone',70,4,1.22),(4,'Egret','Crystalliser','Clay',90,5,1.21);
INSERT INTO Sluices VALUES (1,2,600,'Y'),(2,3,40,'Y'),(2,4,55,'N');
INSERT INTO Rakers VALUES (1,'Yann','Moreau','Kervalet',22,110),(2,'Lia','Sousa','Les Marais',3,85),(3,'Remy','Tual','Kervalet',9,95);
INSERT INTO Rakings VALUES (1,3,1,'2021','Coarse Grey',68,59),(2,3,2,'2022','Flake',5,4),(3,4,1,'2022','Coarse Grey',74,66);

-- ? Names of the lower ponds of sluices whose upper pond is Heron.
-- ? Which basins does Heron drain into?
SELECT T3.Pond_Name FROM Sluices AS T1 JOIN Ponds AS T2 ON T1.Upper_Pond = T2.Pond_No JOIN Ponds AS T3 ON T1.Lower_Pond = T3.Pond_No WHERE T2.Pond_Name = 'Heron';

-- ? Names of the upper ponds of sluices whose lower pond is Heron.
-- ? Which basins drain into Heron?
SELECT T2.Pond_Name FROM Sluices AS T1 JOIN Ponds AS T2 ON T1.Upper_Pond = T2.Pond_No JOIN Ponds AS T3 ON T1.Lower_Pond = T3.Pond_No WHERE T3.Pond_Name = 'Heron';

-- ? How many seasons does the raker Moreau have?
-- ? How many summers of experience are on record for Moreau?
SELECT Seasons FROM Rakers WHERE Family_Name = 'Moreau';

-- ? How many rakings does the raker Moreau have?
-- ? How many times has Moreau gathered salt?
SELECT count(*) FROM Rakings AS T1 JOIN Rakers AS T2 ON T1.Raker = T2.ID WHERE T2.Family_Name = 'Moreau';

-- ? Total wet kg in season 2022.
-- ? What did the salt of 2022 weigh before drying?
SELECT sum(Wet_Kg) FROM Rakings WHERE Season = '2022';

-- ? Total dry kg in season 2022.
-- ? What did the salt of 2022 weigh after drying?
SELECT sum(Dry_Kg) FROM Rakings WHERE Season = '2022';

-- ? Pond with the greatest density?
-- ? Which basin holds the thickest brine?
SELECT Pond_Name FROM Ponds ORDER BY Density DESC LIMIT 1;

-- ? Pond with the most square metres?
-- ? Which basin has the biggest surface?
SELECT Pond_Name FROM Ponds ORDER BY Sq_M DESC LIMIT 1;

-- ? Pond with the most rakings?
-- ? Which basin is harvested most often?
SELECT T1.Pond_Name FROM Ponds AS T1 JOIN Rakings AS T2 ON T1.Pond_No = T2.Pond_No GROUP BY T1.Pond_No ORDER BY count(*) DESC LIMIT 1;

-- ? What is the lowest day wage?
-- ? How much does the worst paid worker on the ponds get?
SELECT min(Day_Wage) FROM Rakers;

-- ? Who has the lowest day wage? Given and family names.
-- ? Full name of the worst paid worker on the ponds.
SELECT Given_Name, Family_Name FROM Rakers ORDER BY Day_Wage LIMIT 1;

-- ? Family names of rakers with no Flake raking.
-- ? Who has never gathered Flake? Surnames.
SELECT Family_Name FROM Rakers WHERE ID NOT IN (SELECT Raker FROM Rakings WHERE Salt_Type = 'Flake');

-- ? Family names of rakers with a raking that isn't Flake.
-- ? Who has gathered any salt other than Flake? Surnames.
SELECT DISTINCT T1.Family_Name FROM Rakers AS T1 JOIN Rakings AS T2 ON T1.ID = T2.Raker WHERE T2.Salt_Type != 'Flake';

-- ? Salt types raked in both season 2021 and season 2022.
-- ? What kinds were gathered in 2021 and again in 2022?
SELECT Salt_Type FROM Rakings WHERE Season = '2021' INTERSECT SELECT Salt_Type FROM Rakings WHERE Season = '2022';

-- ? Salt types raked in season 2022 but not season 2021.
-- ? What kinds were gathered in 2022 that hadn't been in 2021?
SELECT Salt_Type FROM Rakings WHERE Season = '2022' EXCEPT SELECT Salt_Type FROM Rakings WHERE Season = '2021';

-- ? Count the ponds that are not the upper pond of any sluice.
-- ? How many basins drain into no other?
SELECT count(*) FROM Ponds WHERE Pond_No NOT IN (SELECT Upper_Pond FROM Sluices);

-- ? Count the ponds that are not the lower pond of any sluice.
-- ? How many basins are fed by no other?
SELECT count(*) FROM Ponds WHERE Pond_No NOT IN (SELECT Lower_Pond FROM Sluices);

-- ? Hamlets with more than 1 raker.
-- ? Which villages are home to over 1 salt worker?
SELECT Hamlet FROM Rakers GROUP BY Hamlet HAVING count(*) > 1;

-- ? Hamlets with more than 1 raker of at least 5 seasons.
-- ? Which villages are home to over 1 salt worker with 5 or more summers' experience?
SELECT Hamlet FROM Rakers WHERE Seasons >= 5 GROUP BY Hamlet HAVING count(*) > 1;

-- ? Each stage and its average depth, ordered by average density ascending.
-- ? For every step of the process, how deep are its basins on average? Go from weakest mean brine to strongest.
SELECT Stage, avg(Depth_Cm) FROM Ponds GROUP BY Stage ORDER BY avg(Density);

-- ? Each stage and its average depth, ordered by that depth descending.
-- ? For every step of the process, how deep are its basins on average? Go from deep to shallow.
SELECT Stage, avg(Depth_Cm) FROM Ponds GROUP BY Stage ORDER BY avg(Depth_Cm) DESC;

-- ? Per raker, give family name, hamlet and id, then total wet and total dry kg.
-- ? For each worker I'd like surname, village and id. After that, all they gathered as weighed before and after drying.
SELECT T1.Family_Name, T1.Hamlet, T1.ID, sum(T2.Wet_Kg), sum(T2.Dry_Kg) FROM Rakers AS T1 JOIN Rakings AS T2 ON T1.ID = T2.Raker GROUP BY T1.ID;

-- ? Crystalliser ponds with Clay lining and depth no more than 5.
-- ? Which Crystalliser basins are floored with Clay and at most 5 cm deep?
SELECT Pond_Name FROM Ponds WHERE Stage = 'Crystalliser' AND Lining = 'Clay' AND Depth_Cm <= 5;

-- ? Which ponds were raked by rakers from Kervalet?
-- ? Name the basins that Kervalet people have harvested.
SELECT DISTINCT T1.Pond_Name FROM Ponds AS T1 JOIN Rakings AS T2 ON T1.Pond_No = T2.Pond_No JOIN Rakers AS T3 ON T2.Raker = T3.ID WHERE T3.Hamlet = 'Kervalet';

-- ? Total flow of open sluices whose upper pond is Sea Gate.
-- ? How many litres per minute leave Sea Gate through gates that aren't shut?
SELECT sum(T1.Flow_Lpm) FROM Sluices AS T1 JOIN Ponds AS T2 ON T1.Upper_Pond = T2.Pond_No WHERE T1.Is_Open = 'Y' AND T2.Pond_Name = 'Sea Gate';

-- ? Average dry kg of rakings by the raker with the most seasons.
-- ? What does the most experienced worker's haul weigh on average, once dried?
SELECT avg(Dry_Kg) FROM Rakings WHERE Raker = (SELECT ID FROM Rakers ORDER BY Seasons DESC LIMIT 1);

-- ? what's Pan 14 lined with
-- ? Lining of the pond Pan 14.
SELECT Lining FROM Ponds WHERE Pond_Name = 'Pan 14';

-- ? Where does Lia Sousa live?
-- ? hamlet of the raker Lia Sousa
SELECT Hamlet FROM Rakers WHERE Given_Name = 'Lia' AND Family_Name = 'Sousa';

-- ? How many sluices aren't open?
-- ? number of shut gates between ponds
SELECT count(*) FROM Sluices WHERE Is_Open = 'N';

-- ? Different salt types?
-- ? What distinct kinds do the rakers bring in?
SELECT DISTINCT Salt_Type FROM Rakings;

-- ? Total square metres of ponds.
-- ? how much surface do the basins cover all together
SELECT sum(Sq_M) FROM Ponds;

-- ? Given names of rakers with a day wage above Tual's.
-- ? Who earns more than Tual? First names.
SELECT Given_Name FROM Rakers WHERE Day_Wage > (SELECT Day_Wage FROM Rakers WHERE Family_Name = 'Tual');
