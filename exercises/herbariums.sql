CREATE TABLE Herbarium (Acronym text PRIMARY KEY, Name text, Established int);
CREATE TABLE Family (Id int PRIMARY KEY, Family text);
CREATE TABLE Taxon (Id int PRIMARY KEY, Latin text, Vernacular text, Family int REFERENCES Family(Id), Endangered int);
CREATE TABLE Botanist (uid int PRIMARY KEY, Name text, Born int);
CREATE TABLE Sheet (Barcode int PRIMARY KEY, Taxon int REFERENCES Taxon(Id), Collector int REFERENCES Botanist(uid), Holder text REFERENCES Herbarium(Acronym), Year int, Alt_m int, Condition text, Label text);
CREATE TABLE Loan (Id int PRIMARY KEY, Sheet int REFERENCES Sheet(Barcode), Borrower text REFERENCES Herbarium(Acronym), Months int);
INSERT INTO Herbarium VALUES ('WX','Wexcombe Gardens',1822),('TU','Tarn Institute',1960);
INSERT INTO Family VALUES (1,'Rosaceae'),(2,'Poaceae');
INSERT INTO Taxon VALUES (1,'Rosa tarnica','Tarn rose',1,1),(2,'Poa velata','Veil grass',2,0);
INSERT INTO Botanist VALUES (1,'Clara Wick',1851),(2,'Emil Roth',1932);
INSERT INTO Sheet VALUES (100,1,1,'WX',1880,900,'Fragile','on limestone scree'),(101,2,2,'WX',1965,40,'Good','edge of marsh');
INSERT INTO Loan VALUES (1,101,'TU',6);

-- ? How many sheets of the family Rosaceae are there?
-- ? Count the specimens whose plant belongs to "Rosaceae".
SELECT count(*) FROM Sheet AS T1 JOIN Taxon AS T2 ON T1.Taxon = T2.Id JOIN Family AS T3 ON T2.Family = T3.Id WHERE T3.Family = 'Rosaceae';

-- ? List the Latin names of the taxa collected by Clara Wick.
-- ? What are the scientific names of the plants that Clara Wick gathered?
SELECT T1.Latin FROM Taxon AS T1 JOIN Sheet AS T2 ON T1.Id = T2.Taxon JOIN Botanist AS T3 ON T2.Collector = T3.uid WHERE T3.Name = 'Clara Wick';

-- ? Which herbarium holds the most sheets? Give its acronym and name.
-- ? Show the abbreviation and name of the herbarium with the largest collection of specimens.
SELECT T1.Acronym, T1.Name FROM Herbarium AS T1 JOIN Sheet AS T2 ON T1.Acronym = T2.Holder GROUP BY T1.Acronym ORDER BY count(*) DESC LIMIT 1;

-- ? Who is the collector of the sheet with the earliest year?
-- ? Name the botanist who gathered the oldest specimen.
SELECT T1.Name FROM Botanist AS T1 JOIN Sheet AS T2 ON T1.uid = T2.Collector ORDER BY T2.Year LIMIT 1;

-- ? Find the barcodes and years of the fragile sheets that were never on loan.
-- ? Which Fragile specimens have not been lent out? Give the barcode and when they were collected.
SELECT Barcode, Year FROM Sheet WHERE Condition = 'Fragile' AND Barcode NOT IN (SELECT Sheet FROM Loan);

-- ? What is the average number of months of the loans whose borrower is the Tarn Institute?
-- ? For how long does the 'Tarn Institute' borrow specimens on average?
SELECT avg(T1.Months) FROM Loan AS T1 JOIN Herbarium AS T2 ON T1.Borrower = T2.Acronym WHERE T2.Name = 'Tarn Institute';

-- ? Show the names of the herbariums that are the holder of a sheet on loan.
-- ? Which herbariums have lent one of their specimens?
SELECT T1.Name FROM Herbarium AS T1 JOIN Sheet AS T2 ON T1.Acronym = T2.Holder JOIN Loan AS T3 ON T2.Barcode = T3.Sheet;

-- ? Give the names of the botanists who collected no endangered taxon.
-- ? Who has never gathered a threatened plant?
SELECT Name FROM Botanist WHERE uid NOT IN (SELECT T1.Collector FROM Sheet AS T1 JOIN Taxon AS T2 ON T1.Taxon = T2.Id WHERE T2.Endangered = 1);

-- ? For each family, show its name and the number of endangered taxa.
-- ? List the plant families by name with how many of their species are threatened.
SELECT T1.Family, count(*) FROM Family AS T1 JOIN Taxon AS T2 ON T1.Id = T2.Family WHERE T2.Endangered = 1 GROUP BY T1.Id;

-- ? What are the vernacular names of taxa with a sheet from before 1900 and a sheet from after 1950?
-- ? Which plants were collected both earlier than 1900 and later than 1950? Give common names.
SELECT T1.Vernacular FROM Taxon AS T1 JOIN Sheet AS T2 ON T1.Id = T2.Taxon WHERE T2.Year < 1900 INTERSECT SELECT T1.Vernacular FROM Taxon AS T1 JOIN Sheet AS T2 ON T1.Id = T2.Taxon WHERE T2.Year > 1950;

-- ? Show the barcode of each sheet and its year minus the collector's birth year.
-- ? For every specimen, give the barcode and how old its collector was that year.
SELECT T1.Barcode, T1.Year - T2.Born FROM Sheet AS T1 JOIN Botanist AS T2 ON T1.Collector = T2.uid;

-- ? List the Latin and vernacular names of the taxa on sheets whose label contains "marsh".
-- ? Which plants have the word marsh on a specimen's label? Give the scientific and the common name.
SELECT T1.Latin, T1.Vernacular FROM Taxon AS T1 JOIN Sheet AS T2 ON T1.Id = T2.Taxon WHERE T2.Label LIKE '%marsh%';

-- ? What are the ids of the collectors with more than 10 sheets?
-- ? Give just the id of each botanist who gathered over ten specimens.
SELECT Collector FROM Sheet GROUP BY Collector HAVING count(*) > 10;

-- ? How many taxa have only 1 sheet?
-- ? Find the number of plants known from exactly one specimen.
SELECT count(*) FROM (SELECT Taxon FROM Sheet GROUP BY Taxon HAVING count(*) = 1);

-- ? Which sheets have an altitude above the average of Emil Roth's sheets? List barcodes.
-- ? Give the barcodes of specimens found higher up than Emil Roth collected on average.
SELECT Barcode FROM Sheet WHERE Alt_m > (SELECT avg(T1.Alt_m) FROM Sheet AS T1 JOIN Botanist AS T2 ON T1.Collector = T2.uid WHERE T2.Name = 'Emil Roth');

-- ? Find the distinct families of the sheets held by Wexcombe Gardens.
-- ? Which different plant families are in the collection of the "Wexcombe Gardens" herbarium?
SELECT DISTINCT T1.Family FROM Family AS T1 JOIN Taxon AS T2 ON T1.Id = T2.Family JOIN Sheet AS T3 ON T2.Id = T3.Taxon JOIN Herbarium AS T4 ON T3.Holder = T4.Acronym WHERE T4.Name = 'Wexcombe Gardens';

-- ? What are the name and acronym of the earliest established herbarium?
-- ? Which herbarium is the oldest, and how is it abbreviated?
SELECT Name, Acronym FROM Herbarium ORDER BY Established LIMIT 1;

-- ? List the acronyms of the herbariums that are a borrower but hold no sheet.
-- ? Which herbariums borrow specimens without owning any? Give the acronyms.
SELECT Borrower FROM Loan EXCEPT SELECT Holder FROM Sheet;

-- ? Give the earliest and latest sheet year for each botanist, followed by the name.
-- ? In which years did each botanist first and last collect? Show the name at the end.
SELECT min(T2.Year), max(T2.Year), T1.Name FROM Botanist AS T1 JOIN Sheet AS T2 ON T1.uid = T2.Collector GROUP BY T1.uid;

-- ? Which taxon has the most loans? Show its Latin name and the count.
-- ? What is the scientific name of the plant lent most often, and how many times was it lent?
SELECT T1.Latin, count(*) FROM Taxon AS T1 JOIN Sheet AS T2 ON T1.Id = T2.Taxon JOIN Loan AS T3 ON T2.Barcode = T3.Sheet GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of botanists born before 1860 or with a sheet from above 800 metres.
-- ? Who either was born earlier than 1860 or collected at an altitude over 800?
SELECT Name FROM Botanist WHERE Born < 1860 UNION SELECT T1.Name FROM Botanist AS T1 JOIN Sheet AS T2 ON T1.uid = T2.Collector WHERE T2.Alt_m > 800;

-- ? How many endangered taxa have no sheet?
-- ? Count the threatened plants of which there is no specimen.
SELECT count(*) FROM Taxon WHERE Endangered = 1 AND Id NOT IN (SELECT Taxon FROM Sheet);

-- ? What are the barcodes and holder names of the sheets whose condition is not good?
-- ? List specimens in other than Good shape by barcode, with the name of the herbarium keeping them.
SELECT T1.Barcode, T2.Name FROM Sheet AS T1 JOIN Herbarium AS T2 ON T1.Holder = T2.Acronym WHERE T1.Condition != 'Good';

-- ? Give the label and altitude of the highest sheet of the Tarn rose.
-- ? What is written on the 'Tarn rose' specimen found highest up, and at what elevation was it?
SELECT T1.Label, T1.Alt_m FROM Sheet AS T1 JOIN Taxon AS T2 ON T1.Taxon = T2.Id WHERE T2.Vernacular = 'Tarn rose' ORDER BY T1.Alt_m DESC LIMIT 1;

-- ? Which borrowers have loans totalling between 3 and 12 months? List their names.
-- ? Name the herbariums whose borrowing adds up to from 3 to 12 months.
SELECT T1.Name FROM Herbarium AS T1 JOIN Loan AS T2 ON T1.Acronym = T2.Borrower GROUP BY T1.Acronym HAVING sum(T2.Months) BETWEEN 3 AND 12;

-- ? What is the most common condition of sheets from before 1900?
-- ? In what state are most specimens collected earlier than 1900?
SELECT Condition FROM Sheet WHERE Year < 1900 GROUP BY Condition ORDER BY count(*) DESC LIMIT 1;

-- ? List the family names and Latin names of all taxa, ordered by family and then Latin name.
-- ? Show each plant's family and scientific name, alphabetically by the first and then the second.
SELECT T1.Family, T2.Latin FROM Family AS T1 JOIN Taxon AS T2 ON T1.Id = T2.Family ORDER BY T1.Family, T2.Latin;

-- ? How many different collectors have sheets at Wexcombe Gardens?
-- ? Count the distinct botanists whose specimens Wexcombe Gardens keeps.
SELECT count(DISTINCT T1.Collector) FROM Sheet AS T1 JOIN Herbarium AS T2 ON T1.Holder = T2.Acronym WHERE T2.Name = 'Wexcombe Gardens';

-- ? Find the vernacular names of the taxa in the same family as Poa velata.
-- ? What are the common names of all plants sharing a family with "Poa velata"?
SELECT Vernacular FROM Taxon WHERE Family = (SELECT Family FROM Taxon WHERE Latin = 'Poa velata');

-- ? What are the barcode and condition of the sheet in the loan with the most months?
-- ? Which specimen was lent for the longest time? Give its barcode and state.
SELECT T1.Barcode, T1.Condition FROM Sheet AS T1 JOIN Loan AS T2 ON T1.Barcode = T2.Sheet ORDER BY T2.Months DESC LIMIT 1;

-- ? Show the names and birth years of the three botanists with the most sheets.
-- ? Who are the three most prolific collectors, and when were they born?
SELECT T1.Name, T1.Born FROM Botanist AS T1 JOIN Sheet AS T2 ON T1.uid = T2.Collector GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 3;

-- ? Give the years of the sheets of endangered taxa collected by Clara Wick.
-- ? When did Clara Wick gather threatened plants?
SELECT T1.Year FROM Sheet AS T1 JOIN Taxon AS T2 ON T1.Taxon = T2.Id JOIN Botanist AS T3 ON T1.Collector = T3.uid WHERE T2.Endangered = 1 AND T3.Name = 'Clara Wick';
