CREATE TABLE Foundry (Id int PRIMARY KEY, Name text, ShortName text, Location text, Established int);
CREATE TABLE Designer (Id int PRIMARY KEY, Name text, Nationality text, Born int);
CREATE TABLE Typeface (Id int PRIMARY KEY, Name text, Classification text, Released int, OpenSource text, Foundry int REFERENCES Foundry(Id));
CREATE TABLE Font (Id int PRIMARY KEY, TypefaceId int REFERENCES Typeface(Id), FullName text, Weight int, IsItalic int, GlyphCount int, FileKb int, Price real);
CREATE TABLE DesignedBy (TypefaceId int REFERENCES Typeface(Id), DesignerId int REFERENCES Designer(Id));
INSERT INTO Foundry VALUES (1,'Hot Metal Type','HMT','Leyden Cross',1931),(2,'Counterform Studio','CFS','Marlby',2008),(3,'Little Pica','LP','Marlby',2020);
INSERT INTO Designer VALUES (1,'Urs Kellen','Swiss',1929),(2,'Femke Aal','Dutch',1981),(3,'Nino Bassi','Italian',1990),(4,'Joris Veen','Dutch',1966);
INSERT INTO Typeface VALUES (1,'Alder','Serif',1958,'N',1),(2,'Metrik','Sans',1967,'N',1),(3,'Console Nine','Monospace',2016,'Y',2),(4,'Plume','Script',2019,'N',2);
INSERT INTO Font VALUES (1,1,'Alder Book',400,0,620,140,35),(2,1,'Alder Book Italic',400,1,590,152,35),(3,2,'Metrik Black',900,0,410,88,49),(4,3,'Console Nine Light',300,0,1850,310,0);
INSERT INTO DesignedBy VALUES (1,1),(2,1),(3,2),(3,3),(4,2);

-- ? Find the names of designers of the typeface Console Nine.
-- ? Who drew Console Nine?
SELECT T1.Name FROM Designer AS T1 JOIN DesignedBy AS T2 ON T1.Id = T2.DesignerId JOIN Typeface AS T3 ON T2.TypefaceId = T3.Id WHERE T3.Name = 'Console Nine';

-- ? Which location has the most foundries?
-- ? Where are the most type companies based?
SELECT Location FROM Foundry GROUP BY Location ORDER BY count(*) DESC LIMIT 1;

-- ? What is the short name of Counterform Studio?
-- ? How is Counterform Studio abbreviated?
SELECT ShortName FROM Foundry WHERE Name = 'Counterform Studio';

-- ? List the names of typefaces that have no italic font.
-- ? Which families come without italics?
SELECT Name FROM Typeface WHERE Id NOT IN (SELECT TypefaceId FROM Font WHERE IsItalic = 1);

-- ? Give the full name of the font with the highest weight.
-- ? Which font is the boldest?
SELECT FullName FROM Font ORDER BY Weight DESC LIMIT 1;

-- ? Show the names of foundries with both Serif and Sans typefaces.
-- ? Which type companies sell a serif as well as a sans?
SELECT T1.Name FROM Foundry AS T1 JOIN Typeface AS T2 ON T1.Id = T2.Foundry WHERE T2.Classification = 'Serif' INTERSECT SELECT T1.Name FROM Foundry AS T1 JOIN Typeface AS T2 ON T1.Id = T2.Foundry WHERE T2.Classification = 'Sans';

-- ? What is the total price of the fonts of the typeface Alder?
-- ? How much would it cost to buy all of Alder?
SELECT sum(T1.Price) FROM Font AS T1 JOIN Typeface AS T2 ON T1.TypefaceId = T2.Id WHERE T2.Name = 'Alder';

-- ? Return the released year, classification and name of every typeface.
-- ? When did each family come out, what style is it, and what is it called?
SELECT Released, Classification, Name FROM Typeface;

-- ? For each nationality, show the number of designers born after 1960.
-- ? Counting only those born later than 1960, list the nationalities and how many designers each has.
SELECT Nationality, count(*) FROM Designer WHERE Born > 1960 GROUP BY Nationality;

-- ? Which fonts have a file size above the average?
-- ? Name the fonts that take up more disk space than average.
SELECT FullName FROM Font WHERE FileKb > (SELECT avg(FileKb) FROM Font);

-- ? Find the names of typefaces with more than 1 designer.
-- ? Which families were drawn by more than one person?
SELECT T1.Name FROM Typeface AS T1 JOIN DesignedBy AS T2 ON T1.Id = T2.TypefaceId GROUP BY T1.Id HAVING count(*) > 1;

-- ? Count the open source typefaces released in 2010 or later.
-- ? How many families from 2010 onward are open source?
SELECT count(*) FROM Typeface WHERE OpenSource = 'Y' AND Released >= 2010;

-- ? Show each typeface name with its foundry name, sorted by released year descending.
-- ? List the families and who publishes them, newest family first.
SELECT T1.Name, T2.Name FROM Typeface AS T1 JOIN Foundry AS T2 ON T1.Foundry = T2.Id ORDER BY T1.Released DESC;

-- ? Give the names of Dutch designers except those who designed a Script typeface.
-- ? Which of the Dutch have never drawn a script?
SELECT Name FROM Designer WHERE Nationality = 'Dutch' EXCEPT SELECT T1.Name FROM Designer AS T1 JOIN DesignedBy AS T2 ON T1.Id = T2.DesignerId JOIN Typeface AS T3 ON T2.TypefaceId = T3.Id WHERE T3.Classification = 'Script';

-- ? What is the glyph count of Metrik Black?
-- ? How many characters does Metrik Black contain?
SELECT GlyphCount FROM Font WHERE FullName = 'Metrik Black';

-- ? List the typeface ids whose fonts have an average glyph count over 600.
-- ? Which families, by id, average more than 600 characters a font?
SELECT TypefaceId FROM Font GROUP BY TypefaceId HAVING avg(GlyphCount) > 600;

-- ? Which distinct foundry names have typefaces by Swiss designers?
-- ? Name the different companies that publish work by someone Swiss.
SELECT DISTINCT T1.Name FROM Foundry AS T1 JOIN Typeface AS T2 ON T1.Id = T2.Foundry JOIN DesignedBy AS T3 ON T2.Id = T3.TypefaceId JOIN Designer AS T4 ON T3.DesignerId = T4.Id WHERE T4.Nationality = 'Swiss';

-- ? How many foundries have no typefaces?
-- ? Count the type companies that have released nothing.
SELECT count(*) FROM Foundry WHERE Id NOT IN (SELECT Foundry FROM Typeface);

-- ? Find the full names of fonts that end with Light.
-- ? Which fonts have "Light" at the end of their name?
SELECT FullName FROM Font WHERE FullName LIKE '%Light';

-- ? For each classification, what is the maximum font price?
-- ? Show each style of type and what its dearest font costs.
SELECT T1.Classification, max(T2.Price) FROM Typeface AS T1 JOIN Font AS T2 ON T1.Id = T2.TypefaceId GROUP BY T1.Classification;

-- ? Show the typefaces of the same foundry as Plume.
-- ? What families does the publisher of Plume offer?
SELECT Name FROM Typeface WHERE Foundry = (SELECT Foundry FROM Typeface WHERE Name = 'Plume');

-- ? Give the number of fonts for each weight, in ascending order of weight.
-- ? How many fonts are there at each weight? Go from thinnest to boldest.
SELECT count(*), Weight FROM Font GROUP BY Weight ORDER BY Weight;

-- ? What are the name and location of the foundry with the earliest established year?
-- ? Which type company is oldest, and where is it?
SELECT Name, Location FROM Foundry ORDER BY Established LIMIT 1;

-- ? Return the name and nationality of the designer with the most typefaces.
-- ? Who has drawn the most families, and where are they from?
SELECT T1.Name, T1.Nationality FROM Designer AS T1 JOIN DesignedBy AS T2 ON T1.Id = T2.DesignerId GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of typefaces that are open source or have a font priced under 40.
-- ? Which families are either open source or offer a font for less than 40?
SELECT Name FROM Typeface WHERE OpenSource = 'Y' UNION SELECT T1.Name FROM Typeface AS T1 JOIN Font AS T2 ON T1.Id = T2.TypefaceId WHERE T2.Price < 40;

-- ? Find the average file size and the average price of fonts that are not italic.
-- ? For upright fonts, how big is the file and how much is the licence, on average?
SELECT avg(FileKb), avg(Price) FROM Font WHERE IsItalic = 0;

-- ? How many fonts belong to typefaces of the foundry with short name HMT?
-- ? Count the fonts that HMT sells.
SELECT count(*) FROM Font AS T1 JOIN Typeface AS T2 ON T1.TypefaceId = T2.Id JOIN Foundry AS T3 ON T2.Foundry = T3.Id WHERE T3.ShortName = 'HMT';

-- ? Which designer ids have at least 2 typefaces?
-- ? Give the ids of people credited on two or more families.
SELECT DesignerId FROM DesignedBy GROUP BY DesignerId HAVING count(*) >= 2;

-- ? Name the designers born later than at least one Dutch designer.
-- ? Who is younger than the oldest Dutch designer?
SELECT Name FROM Designer WHERE Born > (SELECT min(Born) FROM Designer WHERE Nationality = 'Dutch');

-- ? Show the ids of typefaces with no fonts.
-- ? Which family ids have no font file at all?
SELECT Id FROM Typeface EXCEPT SELECT TypefaceId FROM Font;

-- ? What is the typeface name of the font with the highest glyph count?
-- ? Which family has the font with the largest character set?
SELECT T1.Name FROM Typeface AS T1 JOIN Font AS T2 ON T1.Id = T2.TypefaceId ORDER BY T2.GlyphCount DESC LIMIT 1;

-- ? List the price, weight and full name of the fonts.
-- ? Cost, boldness and name of each font.
SELECT Price, Weight, FullName FROM Font;
