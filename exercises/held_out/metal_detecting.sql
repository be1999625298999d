CREATE TABLE Detectorists (Det_ID int PRIMARY KEY, Name text, Parish text, Member_Since text, Insured_YN text);
CREATE TABLE Fields (Field_ID int PRIMARY KEY, Name text, Parish text, Landowner text, Acres real, Ground text, Day_Fee real);
CREATE TABLE Finds (Find_ID int PRIMARY KEY, Object text, Metal text, Period text, Depth_cm int, Wt_g real, Est_Value real, Sold_For real, Date_Dug text, Date_Reported text, Field_ID int REFERENCES Fields(Field_ID), Finder int REFERENCES Detectorists(Det_ID), Witness int REFERENCES Detectorists(Det_ID));
INSERT INTO Detectorists VALUES (1,'Len Stagg','Ashby','1996','Y'),(2,'Mira Cole','Long Melton','2019','N');
INSERT INTO Fields VALUES (1,'Bottom 40','Long Melton','Jean Tull',38,'Ploughed',20),(2,'Gallows Piece','Ashby','Roy Dean',12,'Pasture',15);
INSERT INTO Finds VALUES (1,'Brooch','Bronze','Roman',18,14,90,120,'2023-09-10','2023-09-20',1,1,2),(2,'Finger Ring','Gold','Iron Age',25,6,2400,1900,'2024-03-02','2024-03-03',2,2,1),(3,'Thimble','Silver','Tudor',9,5,150,150,'2024-04-14','2024-06-01',1,2,1);

-- ? Show the objects of finds from fields in the parish Ashby.
-- ? What things were dug up in Ashby?
SELECT T1.Object FROM Finds AS T1 JOIN Fields AS T2 ON T1.Field_ID = T2.Field_ID WHERE T2.Parish = 'Ashby';

-- ? Show the objects of finds whose finder is from the parish Ashby.
-- ? What things were dug up by people who live in Ashby?
SELECT T1.Object FROM Finds AS T1 JOIN Detectorists AS T2 ON T1.Finder = T2.Det_ID WHERE T2.Parish = 'Ashby';

-- ? Name the finder of the Finger Ring.
-- ? Who unearthed the Finger Ring?
SELECT T1.Name FROM Detectorists AS T1 JOIN Finds AS T2 ON T1.Det_ID = T2.Finder WHERE T2.Object = 'Finger Ring';

-- ? Name the witness of the Finger Ring.
-- ? Who saw the Finger Ring being unearthed?
SELECT T1.Name FROM Detectorists AS T1 JOIN Finds AS T2 ON T1.Det_ID = T2.Witness WHERE T2.Object = 'Finger Ring';

-- ? Name the field of the Finger Ring.
-- ? On which plot was the Finger Ring unearthed?
SELECT T1.Name FROM Fields AS T1 JOIN Finds AS T2 ON T1.Field_ID = T2.Field_ID WHERE T2.Object = 'Finger Ring';

-- ? Total estimated value of Roman finds?
-- ? What is all the Roman stuff thought to be worth?
SELECT sum(Est_Value) FROM Finds WHERE Period = 'Roman';

-- ? Total that Roman finds sold for?
-- ? What did all the Roman stuff actually fetch?
SELECT sum(Sold_For) FROM Finds WHERE Period = 'Roman';

-- ? Total number of Roman finds by detectorists?
-- ? How many Roman things have members turned up?
SELECT count(*) FROM Finds WHERE Period = 'Roman';

-- ? Which object had the greatest depth?
-- ? What thing was buried deepest?
SELECT Object FROM Finds ORDER BY Depth_cm DESC LIMIT 1;

-- ? What is the depth of the find with the greatest weight?
-- ? How far down was the heaviest thing?
SELECT Depth_cm FROM Finds ORDER BY Wt_g DESC LIMIT 1;

-- ? What is the greatest depth of a find?
-- ? How far down was the deepest thing?
SELECT max(Depth_cm) FROM Finds;

-- ? Which landowner has the most fields?
-- ? Who owns the greatest number of plots?
SELECT Landowner FROM Fields GROUP BY Landowner ORDER BY count(*) DESC LIMIT 1;

-- ? Which landowner has the most acres in all?
-- ? Who owns the greatest combined area?
SELECT Landowner FROM Fields GROUP BY Landowner ORDER BY sum(Acres) DESC LIMIT 1;

-- ? Names of fields with both Gold and Silver finds.
-- ? Which plots have yielded Gold and Silver alike?
SELECT T1.Name FROM Fields AS T1 JOIN Finds AS T2 ON T1.Field_ID = T2.Field_ID WHERE T2.Metal = 'Gold' INTERSECT SELECT T1.Name FROM Fields AS T1 JOIN Finds AS T2 ON T1.Field_ID = T2.Field_ID WHERE T2.Metal = 'Silver';

-- ? Names of fields with Gold or Silver finds.
-- ? Which plots have yielded either Gold or Silver?
SELECT DISTINCT T1.Name FROM Fields AS T1 JOIN Finds AS T2 ON T1.Field_ID = T2.Field_ID WHERE T2.Metal = 'Gold' OR T2.Metal = 'Silver';

-- ? Total acres of fields without Gold finds.
-- ? How much land do the plots that never yielded Gold cover?
SELECT sum(Acres) FROM Fields WHERE Field_ID NOT IN (SELECT Field_ID FROM Finds WHERE Metal = 'Gold');

-- ? List objects by date dug, latest first.
-- ? Show the things from most recently unearthed to earliest.
SELECT Object FROM Finds ORDER BY Date_Dug DESC;

-- ? List objects and dates dug by date reported, earliest first.
-- ? Show the things and when they were unearthed, in the order they were declared.
SELECT Object, Date_Dug FROM Finds ORDER BY Date_Reported ASC;

-- ? Give the id, object and metal of finds that sold for more than their estimated value. Include the dug and reported dates.
-- ? Some things fetched above their appraisal. List id, what it is, what it's made of, when unearthed and when declared.
SELECT Find_ID, Object, Metal, Date_Dug, Date_Reported FROM Finds WHERE Sold_For > Est_Value;

-- ? For each period, list the average weight, the maximum depth and the period.
-- ? By era, how heavy are things on average and how deep was the deepest? Name the era last.
SELECT avg(Wt_g), max(Depth_cm), Period FROM Finds GROUP BY Period;

-- ? Day fee of the field Bottom 40?
-- ? How much do I pay to search Bottom 40?
SELECT Day_Fee FROM Fields WHERE Name = 'Bottom 40';

-- ? Day fees of Pasture fields below 40 acres?
-- ? How much do I pay to search each Pasture plot with an area under 40?
SELECT Day_Fee FROM Fields WHERE Ground = 'Pasture' AND Acres < 40;

-- ? Names of detectorists who are finder of over 10 finds.
-- ? Who has dug up more than 10 things?
SELECT T1.Name FROM Detectorists AS T1 JOIN Finds AS T2 ON T1.Det_ID = T2.Finder GROUP BY T1.Det_ID HAVING count(*) > 10;

-- ? Names of detectorists who are finder of a find over 10 grams.
-- ? Who has dug up something heavier than 10 g?
SELECT DISTINCT T1.Name FROM Detectorists AS T1 JOIN Finds AS T2 ON T1.Det_ID = T2.Finder WHERE T2.Wt_g > 10;

-- ? List all parishes that have a field or a detectorist.
-- ? Which villages have either a search plot or one of our members?
SELECT Parish FROM Fields UNION SELECT Parish FROM Detectorists;

-- ? List all parishes that have a field but not a detectorist.
-- ? Which villages have a search plot yet none of our members?
SELECT Parish FROM Fields EXCEPT SELECT Parish FROM Detectorists;

-- ? How many finds come from the field with the most acres?
-- ? Count the things unearthed on the biggest plot.
SELECT count(*) FROM Finds WHERE Field_ID = (SELECT Field_ID FROM Fields ORDER BY Acres DESC LIMIT 1);

-- ? Distinct landowners of the fields where Mira Cole was the finder.
-- ? On whose land has Mira Cole dug something up? Each person once.
SELECT DISTINCT T1.Landowner FROM Fields AS T1 JOIN Finds AS T2 ON T1.Field_ID = T2.Field_ID JOIN Detectorists AS T3 ON T2.Finder = T3.Det_ID WHERE T3.Name = 'Mira Cole';

-- ? Names of detectorists with insured flag N.
-- ? who's down as N for liability cover
SELECT Name FROM Detectorists WHERE Insured_YN = 'N';

-- ? Since when is Len Stagg a member?
-- ? What year did Len Stagg join?
SELECT Member_Since FROM Detectorists WHERE Name = 'Len Stagg';

-- ? How many different metals are among the finds?
-- ? The things are made from how many distinct materials?
SELECT count(DISTINCT Metal) FROM Finds;

-- ? Find the names and landowners of all fields.
-- ? every plot and who it belongs to
SELECT Name, Landowner FROM Fields;
