CREATE TABLE Printer (PrtNo int PRIMARY KEY, PrtName text, Town text, Method text);
CREATE TABLE Stamp (CatNo text PRIMARY KEY, StampName text, Colour text, FaceVal real, MktVal real, IssueYr int, PrintRun int, PrtNo int REFERENCES Printer(PrtNo));
CREATE TABLE Collector (CollID int PRIMARY KEY, Fname text, Lname text, Age int, Town text);
CREATE TABLE Owns (CollID int REFERENCES Collector(CollID), CatNo text REFERENCES Stamp(CatNo), Qty int, Cond text, PricePaid real);
INSERT INTO Printer VALUES (1,'Harlow Works','Dunwick','Engraving'),(2,'Crown Litho','Eastmere','Lithography'),(3,'Pike and Son','Dunwick','Letterpress');
INSERT INTO Stamp VALUES ('A12','Lighthouse','Blue',2,340,1911,50000,1),('B7','Harvest','Green',5,18,1954,900000,2),('C3','Inverted Swan','Red',1,7200,1898,400,1),('D9','Jubilee','Blue',10,4,1977,2000000,2);
INSERT INTO Collector VALUES (1,'Walter','Nym',72,'Dunwick'),(2,'Priya','Castell',38,'Orme'),(3,'Joss','Reeve',15,'Orme');
INSERT INTO Owns VALUES (1,'A12',2,'Mint',300),(1,'C3',1,'Used',5100),(2,'A12',1,'Used',120),(2,'B7',12,'Mint',15);

-- ? For each colour, how many stamps are there?
-- ? Tally the stamps: each colour, then its count.
SELECT Colour, count(*) FROM Stamp GROUP BY Colour;

-- ? What is the name of the stamp with the smallest print run?
-- ? Which stamp was printed in the fewest copies?
SELECT StampName FROM Stamp ORDER BY PrintRun LIMIT 1;

-- ? Give the face value and market value of the stamp named Lighthouse.
-- ? What denomination is the Lighthouse, and what is it worth today?
SELECT FaceVal, MktVal FROM Stamp WHERE StampName = 'Lighthouse';

-- ? Find the first and last names of collectors who own the Inverted Swan.
-- ? Who has an Inverted Swan? Give the full name.
SELECT T1.Fname, T1.Lname FROM Collector AS T1 JOIN Owns AS T2 ON T1.CollID = T2.CollID JOIN Stamp AS T3 ON T2.CatNo = T3.CatNo WHERE T3.StampName = 'Inverted Swan';

-- ? Which towns have a collector but no printer?
-- ? Where do collectors live that no printing firm is based?
SELECT Town FROM Collector EXCEPT SELECT Town FROM Printer;

-- ? List the names of stamps not owned by any collector.
-- ? Which stamps does nobody have?
SELECT StampName FROM Stamp WHERE CatNo NOT IN (SELECT CatNo FROM Owns);

-- ? What is the total quantity owned of catalogue number A12?
-- ? How many copies of A12 do the collectors hold between them?
SELECT sum(Qty) FROM Owns WHERE CatNo = 'A12';

-- ? Show the printer name and its number of stamps, for each printer.
-- ? Name each printing firm and say how many stamp designs it produced.
SELECT T1.PrtName, count(*) FROM Printer AS T1 JOIN Stamp AS T2 ON T1.PrtNo = T2.PrtNo GROUP BY T1.PrtNo;

-- ? Return the issue year, colour and name of each stamp.
-- ? When did each stamp come out, in what shade, and what is it known as?
SELECT IssueYr, Colour, StampName FROM Stamp;

-- ? Find the names of stamps with a market value above that of all Blue stamps.
-- ? Which stamps are worth more than every blue one?
SELECT StampName FROM Stamp WHERE MktVal > (SELECT max(MktVal) FROM Stamp WHERE Colour = 'Blue');

-- ? Which collector ids have a total quantity of more than 10?
-- ? Give the ids of people holding over 10 copies all told.
SELECT CollID FROM Owns GROUP BY CollID HAVING sum(Qty) > 10;

-- ? What are the names of stamps whose printer's method is Engraving?
-- ? Which stamps were made by engraving?
SELECT T1.StampName FROM Stamp AS T1 JOIN Printer AS T2 ON T1.PrtNo = T2.PrtNo WHERE T2.Method = 'Engraving';

-- ? Show each stamp name and its market value minus its face value.
-- ? For every stamp, give its name and how far the market value exceeds the face value.
SELECT StampName, MktVal - FaceVal FROM Stamp;

-- ? Give the last name of the collector with the highest price paid.
-- ? Who made the costliest single purchase? Just the surname.
SELECT T1.Lname FROM Collector AS T1 JOIN Owns AS T2 ON T1.CollID = T2.CollID ORDER BY T2.PricePaid DESC LIMIT 1;

-- ? Find the catalogue numbers owned in both Mint and Used condition.
-- ? Which catalogue numbers are held mint as well as used?
SELECT CatNo FROM Owns WHERE Cond = 'Mint' INTERSECT SELECT CatNo FROM Owns WHERE Cond = 'Used';

-- ? What is the average price paid for each condition?
-- ? How much did buyers spend on average, by the condition of the stamp?
SELECT avg(PricePaid), Cond FROM Owns GROUP BY Cond;

-- ? Count the stamps with issue year 1950 or earlier that are not Red.
-- ? Apart from red ones, how many stamps came out no later than 1950?
SELECT count(*) FROM Stamp WHERE IssueYr <= 1950 AND Colour != 'Red';

-- ? List the first names of collectors who own no stamp with colour Green.
-- ? Who lacks a green stamp? Give first names.
SELECT Fname FROM Collector WHERE CollID NOT IN (SELECT T1.CollID FROM Owns AS T1 JOIN Stamp AS T2 ON T1.CatNo = T2.CatNo WHERE T2.Colour = 'Green');

-- ? In which town is the printer of the stamp Jubilee?
-- ? Where was the Jubilee printed?
SELECT T1.Town FROM Printer AS T1 JOIN Stamp AS T2 ON T1.PrtNo = T2.PrtNo WHERE T2.StampName = 'Jubilee';

-- ? Show first names and ages of collectors in the town Orme, in ascending order of age.
-- ? Who lives in Orme, by first name, and how old are they? Start with the youngest.
SELECT Fname, Age FROM Collector WHERE Town = 'Orme' ORDER BY Age;

-- ? What are the name and issue year of the stamp owned by the most collectors?
-- ? Which stamp is found in the most collections, and when was it released?
SELECT T1.StampName, T1.IssueYr FROM Stamp AS T1 JOIN Owns AS T2 ON T1.CatNo = T2.CatNo GROUP BY T1.CatNo ORDER BY count(*) DESC LIMIT 1;

-- ? Which town has the most printers?
-- ? Where are printing firms most concentrated?
SELECT Town FROM Printer GROUP BY Town ORDER BY count(*) DESC LIMIT 1;

-- ? How many towns have both a printer and a collector?
-- ? Count the places that are home to a printing firm and to a collector too.
SELECT count(*) FROM (SELECT Town FROM Printer INTERSECT SELECT Town FROM Collector);

-- ? Find the distinct printer names of stamps owned by the collector with last name Castell.
-- ? Which different firms printed the stamps in Castell's collection?
SELECT DISTINCT T1.PrtName FROM Printer AS T1 JOIN Stamp AS T2 ON T1.PrtNo = T2.PrtNo JOIN Owns AS T3 ON T2.CatNo = T3.CatNo JOIN Collector AS T4 ON T3.CollID = T4.CollID WHERE T4.Lname = 'Castell';

-- ? List the names of printers that printed a stamp before 1900 or use the method Letterpress.
-- ? Which firms either made a pre-1900 stamp or work in letterpress?
SELECT T1.PrtName FROM Printer AS T1 JOIN Stamp AS T2 ON T1.PrtNo = T2.PrtNo WHERE T2.IssueYr < 1900 UNION SELECT PrtName FROM Printer WHERE Method = 'Letterpress';

-- ? What are the minimum and maximum issue years?
-- ? From what years do the oldest and the newest stamps date?
SELECT min(IssueYr), max(IssueYr) FROM Stamp;

-- ? Give the total quantity in Mint condition owned by collectors over age 65.
-- ? How many mint copies are in the hands of people older than 65?
SELECT sum(T2.Qty) FROM Collector AS T1 JOIN Owns AS T2 ON T1.CollID = T2.CollID WHERE T2.Cond = 'Mint' AND T1.Age > 65;

-- ? Show each printer number and its total print run for stamps issued after 1900.
-- ? By printer number, how many copies were run off of post-1900 stamps?
SELECT PrtNo, sum(PrintRun) FROM Stamp WHERE IssueYr > 1900 GROUP BY PrtNo;

-- ? Which stamps have a print run below the average? Give catalogue number and name.
-- ? List the catalogue number and name of stamps printed in smaller numbers than average.
SELECT CatNo, StampName FROM Stamp WHERE PrintRun < (SELECT avg(PrintRun) FROM Stamp);

-- ? Return the last names of collectors who own both a Blue and a Red stamp.
-- ? Whose album has a blue stamp as well as a red one? Give the family name.
SELECT T1.Lname FROM Collector AS T1 JOIN Owns AS T2 ON T1.CollID = T2.CollID JOIN Stamp AS T3 ON T2.CatNo = T3.CatNo WHERE T3.Colour = 'Blue' INTERSECT SELECT T1.Lname FROM Collector AS T1 JOIN Owns AS T2 ON T1.CollID = T2.CollID JOIN Stamp AS T3 ON T2.CatNo = T3.CatNo WHERE T3.Colour = 'Red';

-- ? Show the method, town and name of all printers.
-- ? What technique does each printing firm use, where is it, and what is it called?
SELECT Method, Town, PrtName FROM Printer;

-- ? Find the names of printers whose stamps have an average market value above 1000.
-- ? Which firms' stamps are worth over 1000 on average?
SELECT T1.PrtName FROM Printer AS T1 JOIN Stamp AS T2 ON T1.PrtNo = T2.PrtNo GROUP BY T1.PrtNo HAVING avg(T2.MktVal) > 1000;
