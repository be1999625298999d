CREATE TABLE Indexer (Id int PRIMARY KEY, Name text, Specialism text, RatePerPg real, WorkEmail text, HomeEmail text, Accredited int);
CREATE TABLE Volume (VolId int PRIMARY KEY, Title text, Subject text, TextPgs int, IndexPgs int, DueDt text, DeliveredDt text, CompiledBy int REFERENCES Indexer(Id), CheckedBy int REFERENCES Indexer(Id));
CREATE TABLE Heading (Id int PRIMARY KEY, InVol int REFERENCES Volume(VolId), Term text, Kind text, Locators int, FirstPg int);
INSERT INTO Indexer VALUES (1,'Vera Stott','law',3.5,'vs@work.example','vera@home.example',1),(2,'Colin Ames','cookery',2.4,'ca@work.example','col@home.example',0),(3,'Mina Zell','naval history',3,'mz@work.example','mina@home.example',1);
INSERT INTO Volume VALUES (1,'Tithes and Torts','law',620,28,'2023-02-01','2023-02-06',1,3),(2,'Supper for 6','cookery',210,8,'2023-05-10','2023-05-02',1,2),(3,'The Salt Tax','law',340,14,'2023-09-01','2023-09-01',3,1);
INSERT INTO Heading VALUES (1,1,'common land','concept',22,14),(2,2,'salt','concept',31,3),(3,3,'Droitwich','place',9,40),(4,3,'salt','concept',80,1);

-- ? Titles of volumes whose subject is law.
-- ? Which books are about law?
SELECT Title FROM Volume WHERE Subject = 'law';

-- ? Titles of volumes compiled by an indexer whose specialism is law.
-- ? Which books had their index drawn up by a law expert?
SELECT T1.Title FROM Volume AS T1 JOIN Indexer AS T2 ON T1.CompiledBy = T2.Id WHERE T2.Specialism = 'law';

-- ? Titles of volumes checked by an indexer whose specialism is law.
-- ? Which books had their index reviewed by a law expert?
SELECT T1.Title FROM Volume AS T1 JOIN Indexer AS T2 ON T1.CheckedBy = T2.Id WHERE T2.Specialism = 'law';

-- ? Work email of Mina Zell?
-- ? what's Mina Zell's business address for e-mail
SELECT WorkEmail FROM Indexer WHERE Name = 'Mina Zell';

-- ? Home email of Mina Zell?
-- ? what's Mina Zell's personal address for e-mail
SELECT HomeEmail FROM Indexer WHERE Name = 'Mina Zell';

-- ? Give the due date of Supper for 6.
-- ? What was the deadline on Supper for 6?
SELECT DueDt FROM Volume WHERE Title = 'Supper for 6';

-- ? Give the delivered date of Supper for 6.
-- ? When was Supper for 6 handed in?
SELECT DeliveredDt FROM Volume WHERE Title = 'Supper for 6';

-- ? Title of the volume with the most index pages.
-- ? Which book's index takes up the most paper?
SELECT Title FROM Volume ORDER BY IndexPgs DESC LIMIT 1;

-- ? Title of the volume with the most headings.
-- ? Which book's index has the largest number of entries?
SELECT T1.Title FROM Volume AS T1 JOIN Heading AS T2 ON T1.VolId = T2.InVol GROUP BY T1.VolId ORDER BY count(*) DESC LIMIT 1;

-- ? Title of the volume having the heading with the most locators.
-- ? Which book has the single entry with the most page references?
SELECT T1.Title FROM Volume AS T1 JOIN Heading AS T2 ON T1.VolId = T2.InVol ORDER BY T2.Locators DESC LIMIT 1;

-- ? How many headings have the term salt?
-- ? Count the entries for salt.
SELECT count(*) FROM Heading WHERE Term = 'salt';

-- ? How many locators does the term salt have in total?
-- ? Add up the page references for salt.
SELECT sum(Locators) FROM Heading WHERE Term = 'salt';

-- ? Titles of volumes with a delivered date after the due date.
-- ? Which books were handed in late?
SELECT Title FROM Volume WHERE DeliveredDt > DueDt;

-- ? Titles of volumes with a delivered date before the due date.
-- ? Which books were handed in early?
SELECT Title FROM Volume WHERE DeliveredDt < DueDt;

-- ? Average rate per page of indexers who compiled no volume.
-- ? What do freelancers who never drew up an index charge on average?
SELECT avg(RatePerPg) FROM Indexer WHERE Id NOT IN (SELECT CompiledBy FROM Volume);

-- ? Average rate per page of indexers who compiled some volume.
-- ? What do freelancers who have drawn up an index charge on average?
SELECT avg(RatePerPg) FROM Indexer WHERE Id IN (SELECT CompiledBy FROM Volume);

-- ? Which terms head entries in both a law volume and a cookery volume?
-- ? What words are indexed in a law book and in a cookery book too?
SELECT T2.Term FROM Volume AS T1 JOIN Heading AS T2 ON T1.VolId = T2.InVol WHERE T1.Subject = 'law' INTERSECT SELECT T2.Term FROM Volume AS T1 JOIN Heading AS T2 ON T1.VolId = T2.InVol WHERE T1.Subject = 'cookery';

-- ? Which terms head entries in a law volume but in no cookery volume?
-- ? What words are indexed in a law book and never in a cookery book?
SELECT T2.Term FROM Volume AS T1 JOIN Heading AS T2 ON T1.VolId = T2.InVol WHERE T1.Subject = 'law' EXCEPT SELECT T2.Term FROM Volume AS T1 JOIN Heading AS T2 ON T1.VolId = T2.InVol WHERE T1.Subject = 'cookery';

-- ? Subjects with at least 2 volumes of over 300 text pages.
-- ? In which fields do 2 or more books have a main text longer than 300 pages?
SELECT Subject FROM Volume WHERE TextPgs > 300 GROUP BY Subject HAVING count(*) >= 2;

-- ? Subjects with over 300 text pages in total.
-- ? In which fields do the main texts add up to more than 300 pages?
SELECT Subject FROM Volume GROUP BY Subject HAVING sum(TextPgs) > 300;

-- ? Show id and title of each volume, its text and index pages. Then the due date.
-- ? Per book: id, name, length of main text, length of index, deadline.
SELECT VolId, Title, TextPgs, IndexPgs, DueDt FROM Volume;

-- ? Names of accredited indexers with a rate per page not over 3 and a specialism other than cookery.
-- ? Who is certified, charges 3 a page at most and isn't a cookery expert?
SELECT Name FROM Indexer WHERE Accredited = 1 AND RatePerPg <= 3 AND Specialism != 'cookery';

-- ? Indexer names by rate per page, high to low.
-- ? freelancers from priciest to cheapest
SELECT Name FROM Indexer ORDER BY RatePerPg DESC;

-- ? First page for the term Droitwich?
-- ? where does Droitwich come up for the first time
SELECT FirstPg FROM Heading WHERE Term = 'Droitwich';

-- ? List the distinct kinds of heading an indexer uses.
-- ? What different sorts of entry are there?
SELECT DISTINCT Kind FROM Heading;

-- ? Distinct terms in volumes compiled by Vera Stott.
-- ? Which different words are in the indexes Vera Stott drew up?
SELECT DISTINCT T3.Term FROM Indexer AS T1 JOIN Volume AS T2 ON T1.Id = T2.CompiledBy JOIN Heading AS T3 ON T2.VolId = T3.InVol WHERE T1.Name = 'Vera Stott';
