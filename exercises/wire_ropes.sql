CREATE TABLE RopeSpec (SpecCode text PRIMARY KEY, Core text, Lay text, Strands int, WiresPerStrand int, NomDia real, MBL int, KgPerM real, Galvanised text);
CREATE TABLE Reel (ReelNo int PRIMARY KEY, Spec text REFERENCES RopeSpec(SpecCode), OrigLen int, LeftLen int, Bay text, SpunYear text, Cost real);
CREATE TABLE Tester (Id int PRIMARY KEY, Name text, Grade text, CertExpiry text);
CREATE TABLE PullTest (Id int PRIMARY KEY, CutFrom int REFERENCES Reel(ReelNo), DoneBy int REFERENCES Tester(Id), PullDate text, ActualDia real, BreakLoad int, BrokenWires int, Termination text);
INSERT INTO RopeSpec VALUES ('R16','Steel','Lang Lay',6,36,16,179,1.07,'T'),('R10','Fibre','Regular',6,19,10,58,0.36,'F'),('R22','Steel','Regular',8,26,22,350,2.1,'T');
INSERT INTO Reel VALUES (101,'R16',1000,420,'North Rack','2019',3900),(102,'R10',500,500,'Dock Side','2023',760);
INSERT INTO Tester VALUES (1,'Gwen Hale','Senior','2026-04-30'),(2,'Ivo Petrov','Trainee','2025-01-31');
INSERT INTO PullTest VALUES (1,101,1,'2023-08-14',16.3,188,41,'Resin Socket'),(2,102,2,'2024-01-22',10.1,55,17,'Swaged Eye');

-- ? What are the codes and minimum breaking loads of the galvanised rope specs, from thickest to thinnest?
-- ? List spec code and MBL for ropes that are galvanised in descending order of nominal diameter.
SELECT SpecCode, MBL FROM RopeSpec WHERE Galvanised = 'T' ORDER BY NomDia DESC;

-- ? What is the minimum break load measured in a pull test with a Swaged Eye?
-- ? Among tests whose termination is Swaged Eye, find the lowest load at which the rope broke.
SELECT min(BreakLoad) FROM PullTest WHERE Termination = 'Swaged Eye';

-- ? How much rope is left on the reels in each bay?
-- ? Show each bay and the total remaining length of its reels.
SELECT Bay, sum(LeftLen) FROM Reel GROUP BY Bay;

-- ? How much rope was originally on the reels in each bay?
-- ? Show each bay and the total original length of its reels.
SELECT Bay, sum(OrigLen) FROM Reel GROUP BY Bay;

-- ? Which tests broke below the minimum breaking load of their spec? Show the test id, reel number and spec code.
-- ? List the id, reel and spec code of pull tests whose break load is less than the MBL of the rope.
SELECT T1.Id, T2.ReelNo, T3.SpecCode FROM PullTest AS T1 JOIN Reel AS T2 ON T1.CutFrom = T2.ReelNo JOIN RopeSpec AS T3 ON T2.Spec = T3.SpecCode WHERE T1.BreakLoad < T3.MBL;

-- ? Give the nominal and actual diameters for every test done by Gwen Hale.
-- ? In the pull tests of Gwen Hale, what was the rope's nominal diameter and what did it actually measure?
SELECT T3.NomDia, T1.ActualDia FROM PullTest AS T1 JOIN Reel AS T2 ON T1.CutFrom = T2.ReelNo JOIN RopeSpec AS T3 ON T2.Spec = T3.SpecCode JOIN Tester AS T4 ON T1.DoneBy = T4.Id WHERE T4.Name = 'Gwen Hale';

-- ? Which rope spec has the most strands? Show its code and core.
-- ? Give the code and core of the spec with the highest number of strands.
SELECT SpecCode, Core FROM RopeSpec ORDER BY Strands DESC LIMIT 1;

-- ? Which rope spec has the most reels? Show its code and core.
-- ? Give the code and core of the spec with the highest number of reels.
SELECT T1.SpecCode, T1.Core FROM RopeSpec AS T1 JOIN Reel AS T2 ON T1.SpecCode = T2.Spec GROUP BY T1.SpecCode ORDER BY count(*) DESC LIMIT 1;

-- ? List the numbers and bays of reels spun before 2020 that have never been pull tested.
-- ? Which reels from earlier than 2020 have had no test piece cut from them? Give reel number and bay.
SELECT ReelNo, Bay FROM Reel WHERE SpunYear < 2020 AND ReelNo NOT IN (SELECT CutFrom FROM PullTest);

-- ? What is the total cost of the reels with a Steel core that still have their full original length?
-- ? Sum the cost of Steel cored reels whose length left equals the original length.
SELECT sum(T1.Cost) FROM Reel AS T1 JOIN RopeSpec AS T2 ON T1.Spec = T2.SpecCode WHERE T2.Core = 'Steel' AND T1.LeftLen = T1.OrigLen;

-- ? Who has tested both a Resin Socket and a Swaged Eye? Give the name and grade.
-- ? Find names and grades of testers with pull tests on Resin Socket as well as Swaged Eye terminations.
SELECT T1.Name, T1.Grade FROM Tester AS T1 JOIN PullTest AS T2 ON T1.Id = T2.DoneBy WHERE T2.Termination = 'Resin Socket' INTERSECT SELECT T1.Name, T1.Grade FROM Tester AS T1 JOIN PullTest AS T2 ON T1.Id = T2.DoneBy WHERE T2.Termination = 'Swaged Eye';

-- ? Who has never tested a Resin Socket? Give the name and grade.
-- ? Find names and grades of testers with no pull test on a Resin Socket termination.
SELECT Name, Grade FROM Tester WHERE Id NOT IN (SELECT DoneBy FROM PullTest WHERE Termination = 'Resin Socket');

-- ? Who has tested a termination other than Resin Socket? Give the distinct names and grades.
-- ? Find the different names and grades of testers with a pull test whose termination is not Resin Socket.
SELECT DISTINCT T1.Name, T1.Grade FROM Tester AS T1 JOIN PullTest AS T2 ON T1.Id = T2.DoneBy WHERE T2.Termination != 'Resin Socket';

-- ? For each lay, what are the average break load and the average number of broken wires?
-- ? Show the rope lays with the mean load at break and mean broken wires in their tests.
SELECT T3.Lay, avg(T1.BreakLoad), avg(T1.BrokenWires) FROM PullTest AS T1 JOIN Reel AS T2 ON T1.CutFrom = T2.ReelNo JOIN RopeSpec AS T3 ON T2.Spec = T3.SpecCode GROUP BY T3.Lay;

-- ? How many tests were done by the tester whose certificate expires first?
-- ? Count the pull tests of the person with the earliest certificate expiry.
SELECT count(*) FROM PullTest WHERE DoneBy = (SELECT Id FROM Tester ORDER BY CertExpiry ASC LIMIT 1);

-- ? When does the certificate expire for the tester who did the most tests?
-- ? Give the certificate expiry date of the person with the largest number of pull tests.
SELECT T1.CertExpiry FROM Tester AS T1 JOIN PullTest AS T2 ON T1.Id = T2.DoneBy GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the number, bay and cost of reels tested at least 2 times after 2023-06-30.
-- ? Which reels have 2 or more pull tests dated later than 2023-06-30? List reel number, bay and cost.
SELECT T1.ReelNo, T1.Bay, T1.Cost FROM Reel AS T1 JOIN PullTest AS T2 ON T1.ReelNo = T2.CutFrom WHERE T2.PullDate > '2023-06-30' GROUP BY T1.ReelNo HAVING count(*) >= 2;

-- ? How many strands and wires per strand does the rope on reel 101 have, and what does a metre weigh?
-- ? For reel number 101, give the strands, wires per strand and kilograms per metre of its spec.
SELECT T2.Strands, T2.WiresPerStrand, T2.KgPerM FROM Reel AS T1 JOIN RopeSpec AS T2 ON T1.Spec = T2.SpecCode WHERE T1.ReelNo = 101;

-- ? Which spec codes are stocked in North Rack but not in Dock Side?
-- ? List the specs having a reel in the bay North Rack and none in the bay Dock Side.
SELECT Spec FROM Reel WHERE Bay = 'North Rack' EXCEPT SELECT Spec FROM Reel WHERE Bay = 'Dock Side';

-- ? How many different specs are stocked in North Rack or Dock Side?
-- ? Count the distinct specs among reels whose bay is either North Rack or Dock Side.
SELECT count(DISTINCT Spec) FROM Reel WHERE Bay = 'North Rack' OR Bay = 'Dock Side';

-- ? Find the codes of ungalvanised specs that are lighter per metre than the average spec.
-- ? Which rope specs are not galvanised and have a kg per metre below the overall mean?
SELECT SpecCode FROM RopeSpec WHERE Galvanised = 'F' AND KgPerM < (SELECT avg(KgPerM) FROM RopeSpec);

-- ? Show the date and termination of the test with the most broken wires, and who did it.
-- ? In the pull test where the most wires broke, what were the date, the termination and the tester's name?
SELECT T1.PullDate, T1.Termination, T2.Name FROM PullTest AS T1 JOIN Tester AS T2 ON T1.DoneBy = T2.Id ORDER BY T1.BrokenWires DESC LIMIT 1;

-- ? Which reel numbers have under 100 metres left or were tested by a Trainee?
-- ? List the reels with a remaining length below 100, together with those that a tester of grade Trainee has pulled.
SELECT ReelNo FROM Reel WHERE LeftLen < 100 UNION SELECT T1.CutFrom FROM PullTest AS T1 JOIN Tester AS T2 ON T1.DoneBy = T2.Id WHERE T2.Grade = 'Trainee';

-- ? For each spec in stock, show the code and nominal diameter. Also give the number of reels and their average cost.
-- ? List spec code, nominal diameter, reel count and mean reel cost per rope spec.
SELECT T1.SpecCode, T1.NomDia, count(*), avg(T2.Cost) FROM RopeSpec AS T1 JOIN Reel AS T2 ON T1.SpecCode = T2.Spec GROUP BY T1.SpecCode;

-- ? In which year was the most rope spun by original length?
-- ? Find the spinning year whose reels have the largest total original length.
SELECT SpunYear FROM Reel GROUP BY SpunYear ORDER BY sum(OrigLen) DESC LIMIT 1;

-- ? In which year were the most reels spun?
-- ? Find the spinning year that has the largest number of reels.
SELECT SpunYear FROM Reel GROUP BY SpunYear ORDER BY count(*) DESC LIMIT 1;

-- ? How many specs with 6 strands and a Regular lay are not thinner than 10 mm?
-- ? Count the Regular lay rope specs that have 6 strands and a nominal diameter of at least 10.
SELECT count(*) FROM RopeSpec WHERE Strands = 6 AND Lay = 'Regular' AND NomDia >= 10;

-- ? What are the bays and remaining lengths of the reels of the heaviest rope per metre?
-- ? For the spec with the highest kg per metre, where is each reel and how much is left on it?
SELECT Bay, LeftLen FROM Reel WHERE Spec = (SELECT SpecCode FROM RopeSpec ORDER BY KgPerM DESC LIMIT 1);

-- ? Which terminations have never broken under a load of 100?
-- ? List the terminations whose smallest break load is 100 or more.
SELECT Termination FROM PullTest GROUP BY Termination HAVING min(BreakLoad) >= 100;

-- ? Name the Senior testers who have tested more than 3 different reels.
-- ? Which testers of Senior grade pulled pieces cut from over 3 distinct reels?
SELECT T1.Name FROM Tester AS T1 JOIN PullTest AS T2 ON T1.Id = T2.DoneBy WHERE T1.Grade = 'Senior' GROUP BY T1.Id HAVING count(DISTINCT T2.CutFrom) > 3;

-- ? How many rope specs have no reel spun since 2021?
-- ? Count the specs for which there is not any reel from 2021 or later.
SELECT count(*) FROM RopeSpec WHERE SpecCode NOT IN (SELECT Spec FROM Reel WHERE SpunYear >= 2021);

-- ? List the break loads of tests on reels in Dock Side in chronological order.
-- ? For reels kept at Dock Side, at what load did each test break? Go from the earliest pull date to the latest.
SELECT T1.BreakLoad FROM PullTest AS T1 JOIN Reel AS T2 ON T1.CutFrom = T2.ReelNo WHERE T2.Bay = 'Dock Side' ORDER BY T1.PullDate ASC;
