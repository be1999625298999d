CREATE TABLE Microscope (ScopeID int PRIMARY KEY, Name text, Technique text, MaxMag int, ResolutionNm real, WeightKg real, PurchaseAmt real, YearBought int, Motorised text);
CREATE TABLE Objective (ObjID int PRIMARY KEY, FittedTo int REFERENCES Microscope(ScopeID), Magnification int, NA real, WorkDistMm real, Immersion text, Price real);
CREATE TABLE Operator (ID int PRIMARY KEY, Name text, Lab text, DOB text, Rank text);
CREATE TABLE ImagingSession (SessionID int PRIMARY KEY, Scope int REFERENCES Microscope(ScopeID), RunBy int REFERENCES Operator(ID), BookedDate text, UsedDate text, Mins int, ImageCount int, Specimen text);
INSERT INTO Microscope VALUES (1,'Argus 2','Confocal',1000,180,62,240000,2019,'T'),(2,'Old Brass','Bright Field',400,600,9,3100,1998,'F'),(3,'Lynx','Phase Contrast',600,350,14,12000,2012,'F');
INSERT INTO Objective VALUES (1,1,63,1.4,0.19,'Oil',7200),(2,1,40,1.1,0.6,'Water',5400),(3,2,10,0.25,7,'Dry',210);
INSERT INTO Operator VALUES (1,'Hana Voll','Cell Biology','1988-04-02','Senior'),(2,'Rui Matos','Metallurgy','1996-11-20','Junior');
INSERT INTO ImagingSession VALUES (1,1,1,'2024-01-03','2024-01-10',120,340,'Onion Root'),(2,2,2,'2024-02-01','2024-02-02',45,18,'Cast Iron');

-- ? What are the name and technique of the heaviest microscope bought after 2005?
-- ? Of the microscopes purchased later than 2005, which weighs the most? Give its name and technique.
SELECT Name, Technique FROM Microscope WHERE YearBought > 2005 ORDER BY WeightKg DESC LIMIT 1;

-- ? How heavy is the heaviest microscope bought after 2005?
-- ? Find the maximum weight among microscopes purchased later than 2005.
SELECT max(WeightKg) FROM Microscope WHERE YearBought > 2005;

-- ? List the magnification, numerical aperture and working distance of each objective on Argus 2.
-- ? For the objectives fitted to the microscope Argus 2, how much do they magnify? Also give their NA and working distance.
SELECT T1.Magnification, T1.NA, T1.WorkDistMm FROM Objective AS T1 JOIN Microscope AS T2 ON T1.FittedTo = T2.ScopeID WHERE T2.Name = 'Argus 2';

-- ? What is the maximum magnification of the microscope Lynx, and how much did it cost?
-- ? Give the max magnification and the purchase amount recorded for Lynx.
SELECT MaxMag, PurchaseAmt FROM Microscope WHERE Name = 'Lynx';

-- ? What is the total price of the objectives fitted to the microscope Lynx?
-- ? How much do the objective lenses of Lynx cost altogether?
SELECT sum(T1.Price) FROM Objective AS T1 JOIN Microscope AS T2 ON T1.FittedTo = T2.ScopeID WHERE T2.Name = 'Lynx';

-- ? Show the name and lab of the operator who ran the most sessions.
-- ? Who has the greatest number of imaging sessions, and which lab is that person in?
SELECT T1.Name, T1.Lab FROM Operator AS T1 JOIN ImagingSession AS T2 ON T1.ID = T2.RunBy GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Show the name and lab of the operator who took the most images in total.
-- ? Whose image counts add up to the most over all sessions, and which lab is that person in?
SELECT T1.Name, T1.Lab FROM Operator AS T1 JOIN ImagingSession AS T2 ON T1.ID = T2.RunBy GROUP BY T1.ID ORDER BY sum(T2.ImageCount) DESC LIMIT 1;

-- ? Show the name and lab of the operator who took the most images in a single session.
-- ? Who ran the session with the highest image count, and which lab is that person in?
SELECT T1.Name, T1.Lab FROM Operator AS T1 JOIN ImagingSession AS T2 ON T1.ID = T2.RunBy ORDER BY T2.ImageCount DESC LIMIT 1;

-- ? Which microscopes have both an Oil objective and a Water objective? List their names.
-- ? Name the microscopes fitted with objectives for Oil immersion and also for Water immersion.
SELECT T1.Name FROM Microscope AS T1 JOIN Objective AS T2 ON T1.ScopeID = T2.FittedTo WHERE T2.Immersion = 'Oil' INTERSECT SELECT T1.Name FROM Microscope AS T1 JOIN Objective AS T2 ON T1.ScopeID = T2.FittedTo WHERE T2.Immersion = 'Water';

-- ? How many motorised microscopes have no Dry objective?
-- ? Count the microscopes that are motorised and are not fitted with any objective of Dry immersion.
SELECT count(*) FROM Microscope WHERE Motorised = 'T' AND ScopeID NOT IN (SELECT FittedTo FROM Objective WHERE Immersion = 'Dry');

-- ? List the names and ranks of the operators from youngest to oldest.
-- ? What is each operator called and what is their rank? Put the latest date of birth first.
SELECT Name, Rank FROM Operator ORDER BY DOB DESC;

-- ? Rank the operators from oldest to youngest and show their names.
-- ? Give the operator names in ascending order of birth date.
SELECT Name FROM Operator ORDER BY DOB ASC;

-- ? Which specimens were viewed in sessions booked before 2024-01-15 that lasted over 60 minutes?
-- ? Find the specimen of each session longer than 60 minutes whose booking date is earlier than 2024-01-15.
SELECT Specimen FROM ImagingSession WHERE BookedDate < '2024-01-15' AND Mins > 60;

-- ? What are the booked and used dates of the sessions on Confocal microscopes? Include the operator's name too.
-- ? For every session using the Confocal technique, show when it was booked, when it was used and who ran it.
SELECT T1.BookedDate, T1.UsedDate, T3.Name FROM ImagingSession AS T1 JOIN Microscope AS T2 ON T1.Scope = T2.ScopeID JOIN Operator AS T3 ON T1.RunBy = T3.ID WHERE T2.Technique = 'Confocal';

-- ? What are the distinct names of the microscopes used by operators from Metallurgy?
-- ? Which different microscopes has the Metallurgy lab worked on? Give the names.
SELECT DISTINCT T1.Name FROM Microscope AS T1 JOIN ImagingSession AS T2 ON T1.ScopeID = T2.Scope JOIN Operator AS T3 ON T2.RunBy = T3.ID WHERE T3.Lab = 'Metallurgy';

-- ? What are the names of the microscopes never used by operators from Metallurgy?
-- ? Which microscopes has nobody in the Metallurgy lab worked on? Give the names.
SELECT Name FROM Microscope WHERE ScopeID NOT IN (SELECT T1.Scope FROM ImagingSession AS T1 JOIN Operator AS T2 ON T1.RunBy = T2.ID WHERE T2.Lab = 'Metallurgy');

-- ? For each kind of immersion, give the number of objectives and their lowest and highest numerical apertures.
-- ? Show every immersion medium, how many objectives use it, the minimum NA and the maximum NA.
SELECT Immersion, count(*), min(NA), max(NA) FROM Objective GROUP BY Immersion;

-- ? Find the ids and names of microscopes with at least 2 objectives priced above 5000.
-- ? Which microscopes carry 2 or more objectives that each cost more than 5000? List id and name.
SELECT T1.ScopeID, T1.Name FROM Microscope AS T1 JOIN Objective AS T2 ON T1.ScopeID = T2.FittedTo WHERE T2.Price > 5000 GROUP BY T1.ScopeID HAVING count(*) >= 2;

-- ? Find the ids and names of microscopes whose objectives are priced above 5000 in total.
-- ? Which microscopes carry objectives that together cost more than 5000? List id and name.
SELECT T1.ScopeID, T1.Name FROM Microscope AS T1 JOIN Objective AS T2 ON T1.ScopeID = T2.FittedTo GROUP BY T1.ScopeID HAVING sum(T2.Price) > 5000;

-- ? How long is the average session on the most expensive microscope?
-- ? Find the mean minutes of the sessions run on the microscope with the highest purchase amount.
SELECT avg(Mins) FROM ImagingSession WHERE Scope = (SELECT ScopeID FROM Microscope ORDER BY PurchaseAmt DESC LIMIT 1);

-- ? How many different specimens and different operators appear in the sessions?
-- ? Count the distinct specimens imaged and the distinct people who ran sessions.
SELECT count(DISTINCT Specimen), count(DISTINCT RunBy) FROM ImagingSession;

-- ? Which operators have used more than 2 different microscopes? Show their names and birth dates.
-- ? Give the name and date of birth of anyone whose sessions cover over 2 distinct microscopes.
SELECT T1.Name, T1.DOB FROM Operator AS T1 JOIN ImagingSession AS T2 ON T1.ID = T2.RunBy GROUP BY T1.ID HAVING count(DISTINCT T2.Scope) > 2;

-- ? Give the name and resolution of microscopes that are not motorised and are lighter than average.
-- ? Which non-motorised microscopes weigh less than the mean of all microscopes? Show the name and the resolution in nanometres.
SELECT Name, ResolutionNm FROM Microscope WHERE Motorised = 'F' AND WeightKg < (SELECT avg(WeightKg) FROM Microscope);

-- ? Which techniques have microscopes bought before 2000 as well as microscopes bought after 2015?
-- ? Find the techniques shared by a microscope purchased earlier than 2000 and one purchased later than 2015.
SELECT Technique FROM Microscope WHERE YearBought < 2000 INTERSECT SELECT Technique FROM Microscope WHERE YearBought > 2015;

-- ? What are the techniques of the microscopes bought before 2000 or after 2015?
-- ? Show the technique for each microscope whose purchase year is either under 2000 or over 2015.
SELECT Technique FROM Microscope WHERE YearBought < 2000 OR YearBought > 2015;

-- ? Show each lab and the minutes its Senior operators spent at a microscope in total, largest first.
-- ? Counting only operators of rank Senior, list the labs and their summed session minutes in descending order of that sum.
SELECT T1.Lab, sum(T2.Mins) FROM Operator AS T1 JOIN ImagingSession AS T2 ON T1.ID = T2.RunBy WHERE T1.Rank = 'Senior' GROUP BY T1.Lab ORDER BY sum(T2.Mins) DESC;

-- ? List the names of microscopes that use Bright Field or have an objective with magnification above 60.
-- ? Which microscopes either are of the Bright Field technique or carry some objective magnifying more than 60 times?
SELECT Name FROM Microscope WHERE Technique = 'Bright Field' UNION SELECT T1.Name FROM Microscope AS T1 JOIN Objective AS T2 ON T1.ScopeID = T2.FittedTo WHERE T2.Magnification > 60;

-- ? What is the specimen put under the microscope most often?
-- ? Which specimen has the largest number of imaging sessions?
SELECT Specimen FROM ImagingSession GROUP BY Specimen ORDER BY count(*) DESC LIMIT 1;

-- ? Who imaged Onion Root but never Cast Iron?
-- ? Give the names of operators that have a session with the specimen Onion Root and no session with Cast Iron.
SELECT T1.Name FROM Operator AS T1 JOIN ImagingSession AS T2 ON T1.ID = T2.RunBy WHERE T2.Specimen = 'Onion Root' EXCEPT SELECT T1.Name FROM Operator AS T1 JOIN ImagingSession AS T2 ON T1.ID = T2.RunBy WHERE T2.Specimen = 'Cast Iron';

-- ? For the 2 cheapest objectives, show the id, the immersion and the year their microscope was bought.
-- ? What are the ids and immersions of the 2 lowest priced objectives? Add the purchase year of the microscope they are on.
SELECT T1.ObjID, T1.Immersion, T2.YearBought FROM Objective AS T1 JOIN Microscope AS T2 ON T1.FittedTo = T2.ScopeID ORDER BY T1.Price ASC LIMIT 2;

-- ? What is the average purchase amount of the microscopes that have been used in a session?
-- ? On average, how much was paid for a microscope that has at least one imaging session?
SELECT avg(PurchaseAmt) FROM Microscope WHERE ScopeID IN (SELECT Scope FROM ImagingSession);

-- ? Name the other operators in the same lab as Hana Voll.
-- ? Apart from Hana Voll herself, who works in her lab?
SELECT Name FROM Operator WHERE Lab = (SELECT Lab FROM Operator WHERE Name = 'Hana Voll') AND Name != 'Hana Voll';
