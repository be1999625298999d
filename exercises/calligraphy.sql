CREATE TABLE Scribe (ScribeID int PRIMARY KEY, Name text, LeftHanded int, MinimumFee real, StartedYr text);
CREATE TABLE Script (Id int PRIMARY KEY, Name text, Century int, PenAngleDeg int, NibMm real);
CREATE TABLE Commission (CommNo int PRIMARY KEY, Patron text, Item text, LetteredBy int REFERENCES Scribe(ScribeID), HeadingScript int REFERENCES Script(Id), BodyScript int REFERENCES Script(Id), InkColour text, PaperColour text, Qty int, Deposit real, Fee real);
INSERT INTO Scribe VALUES (1,'Yara Moss',1,60,'2004'),(2,'Paul Iden',0,35,'2017');
INSERT INTO Script VALUES (1,'Uncial',4,20,2.5),(2,'Italic',15,45,1.5),(3,'Black Letter',12,40,3);
INSERT INTO Commission VALUES (1,'Dyers Hall','scroll',1,3,2,'black','cream',1,100,450),(2,'Amy Rudd','place card',2,2,2,'gold','black',80,40,160),(3,'Dyers Hall','menu',1,1,2,'sepia','cream',30,50,210);

-- ? Items whose ink colour is black.
-- ? What things were written in black?
SELECT Item FROM Commission WHERE InkColour = 'black';

-- ? Items whose paper colour is black.
-- ? What things were written on black?
SELECT Item FROM Commission WHERE PaperColour = 'black';

-- ? Count commissions with Italic as heading script.
-- ? How many jobs have their titles in Italic?
SELECT count(*) FROM Commission AS T1 JOIN Script AS T2 ON T1.HeadingScript = T2.Id WHERE T2.Name = 'Italic';

-- ? Count commissions with Italic as body script.
-- ? How many jobs have their main text in Italic?
SELECT count(*) FROM Commission AS T1 JOIN Script AS T2 ON T1.BodyScript = T2.Id WHERE T2.Name = 'Italic';

-- ? What is Yara Moss's minimum fee?
-- ? Below what price won't Yara Moss take a job?
SELECT MinimumFee FROM Scribe WHERE Name = 'Yara Moss';

-- ? What is the minimum fee among Yara Moss's commissions?
-- ? How much was the cheapest job Yara Moss actually did?
SELECT min(T2.Fee) FROM Scribe AS T1 JOIN Commission AS T2 ON T1.ScribeID = T2.LetteredBy WHERE T1.Name = 'Yara Moss';

-- ? Which patron has the most commissions?
-- ? Who orders most often?
SELECT Patron FROM Commission GROUP BY Patron ORDER BY count(*) DESC LIMIT 1;

-- ? Which patron has the highest total quantity?
-- ? Who ordered the most copies all told?
SELECT Patron FROM Commission GROUP BY Patron ORDER BY sum(Qty) DESC LIMIT 1;

-- ? Which patron paid the highest single deposit?
-- ? Who put the most money down on one job?
SELECT Patron FROM Commission ORDER BY Deposit DESC LIMIT 1;

-- ? Names of scripts never used as heading script.
-- ? Which hands appear in no job's title?
SELECT Name FROM Script WHERE Id NOT IN (SELECT HeadingScript FROM Commission);

-- ? Names of scripts never used as body script.
-- ? Which hands appear in no job's main text?
SELECT Name FROM Script WHERE Id NOT IN (SELECT BodyScript FROM Commission);

-- ? Patrons who commissioned both a scroll and a menu.
-- ? Who ordered a scroll and a menu as well?
SELECT Patron FROM Commission WHERE Item = 'scroll' INTERSECT SELECT Patron FROM Commission WHERE Item = 'menu';

-- ? Distinct patrons who commissioned a scroll or a menu.
-- ? Which different customers ordered either a scroll or a menu?
SELECT DISTINCT Patron FROM Commission WHERE Item = 'scroll' OR Item = 'menu';

-- ? Average fee of a commission done by a scribe.
-- ? What does a calligrapher get for a job on average?
SELECT avg(Fee) FROM Commission;

-- ? Average fee of a commission done by a left handed scribe.
-- ? What does a lefty get for a job on average?
SELECT avg(T1.Fee) FROM Commission AS T1 JOIN Scribe AS T2 ON T1.LetteredBy = T2.ScribeID WHERE T2.LeftHanded = 1;

-- ? Script names by century, ascending.
-- ? hands from most ancient to most modern
SELECT Name FROM Script ORDER BY Century ASC;

-- ? Script names by nib width, descending.
-- ? hands from broadest pen to finest
SELECT Name FROM Script ORDER BY NibMm DESC;

-- ? Patrons with a total fee over 500.
-- ? Who has been charged more than 500 altogether?
SELECT Patron FROM Commission GROUP BY Patron HAVING sum(Fee) > 500;

-- ? Patrons with a total fee over 500 for commissions on cream paper.
-- ? Who has been charged more than 500 altogether for work on cream?
SELECT Patron FROM Commission WHERE PaperColour = 'cream' GROUP BY Patron HAVING sum(Fee) > 500;

-- ? Show commission number, item, and paper and ink colours. Then the quantity.
-- ? For every job: its number, what it is, shade of the sheet, shade of the writing, how many copies.
SELECT CommNo, Item, PaperColour, InkColour, Qty FROM Commission;

-- ? Items lettered by the scribe with the earliest started year.
-- ? What has the longest-practising calligrapher made?
SELECT Item FROM Commission WHERE LetteredBy = (SELECT ScribeID FROM Scribe ORDER BY StartedYr ASC LIMIT 1);

-- ? Items for Dyers Hall with a quantity of at least 10 and ink that is not gold.
-- ? What did Dyers Hall order 10 or more of, not written in gold?
SELECT Item FROM Commission WHERE Patron = 'Dyers Hall' AND Qty >= 10 AND InkColour != 'gold';

-- ? Pen angle in degrees for Uncial?
-- ? how steeply do i hold the pen for Uncial
SELECT PenAngleDeg FROM Script WHERE Name = 'Uncial';

-- ? Number of distinct patrons.
-- ? How many different customers do the scribes have?
SELECT count(DISTINCT Patron) FROM Commission;

-- ? Started year of Paul Iden?
-- ? when did Paul Iden take up lettering
SELECT StartedYr FROM Scribe WHERE Name = 'Paul Iden';
