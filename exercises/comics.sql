CREATE TABLE Series (SeriesID int PRIMARY KEY, Title text, Publisher text, StartYear int, EndYear int);
CREATE TABLE Creators (CreatorID int PRIMARY KEY, Name text, PenName text, Nationality text, BirthYear int);
CREATE TABLE Issues (IssueID int PRIMARY KEY, SeriesID int REFERENCES Series(SeriesID), Title text, Pages int, CoverPrice real, CopiesSold int, Writer int REFERENCES Creators(CreatorID), Artist int REFERENCES Creators(CreatorID));
CREATE TABLE Characters (CharacterID int PRIMARY KEY, Name text, Side text, Power text, Height int);
CREATE TABLE Appearances (IssueID int REFERENCES Issues(IssueID), CharacterID int REFERENCES Characters(CharacterID), Panels int);
INSERT INTO Series VALUES (1,'Night Ferry','Inkwell',1994,2001),(2,'Rust Belt','Gutter Press',2008,NULL),(3,'Moth Club','Inkwell',2015,2018);
INSERT INTO Creators VALUES (1,'Remy Daulac','Dodo','Belgian',1961),(2,'Aki Morune','Kumo','Japanese',1984),(3,'Beth Sarrow','Wren','Canadian',1975);
INSERT INTO Issues VALUES (1,1,'Low Tide',32,2.5,41000,1,3),(2,1,'Last Crossing',48,4,56000,1,2),(3,2,'Iron Rain',24,3.5,12000,3,2);
INSERT INTO Characters VALUES (1,'Captain Fog','Hero','Invisibility',181),(2,'Magpie','Villain','Flight',165),(3,'Slag','Villain','Strength',230),(4,'Pip','Hero','Flight',140);
INSERT INTO Appearances VALUES (1,1,60),(1,2,22),(2,1,85),(3,3,40);

-- ? What is the name of the villain with the greatest height?
-- ? Who is the tallest villain?
SELECT Name FROM Characters WHERE Side = 'Villain' ORDER BY Height DESC LIMIT 1;

-- ? List the titles of series that have no end year.
-- ? Which series have not ended?
SELECT Title FROM Series WHERE EndYear IS NULL;

-- ? Find the names of characters appearing in the issue titled Low Tide.
-- ? Who turns up in Low Tide?
SELECT T1.Name FROM Characters AS T1 JOIN Appearances AS T2 ON T1.CharacterID = T2.CharacterID JOIN Issues AS T3 ON T2.IssueID = T3.IssueID WHERE T3.Title = 'Low Tide';

-- ? Show each publisher with its number of series.
-- ? Per publishing house, how many series are there?
SELECT Publisher, count(*) FROM Series GROUP BY Publisher;

-- ? How many characters have no appearances?
-- ? Count the characters that never show up in an issue.
SELECT count(*) FROM Characters WHERE CharacterID NOT IN (SELECT CharacterID FROM Appearances);

-- ? Give the titles of issues whose artist is Aki Morune.
-- ? Which issues were drawn by Aki Morune?
SELECT T1.Title FROM Issues AS T1 JOIN Creators AS T2 ON T1.Artist = T2.CreatorID WHERE T2.Name = 'Aki Morune';

-- ? What is the pen name of Remy Daulac?
-- ? Under what pseudonym does Remy Daulac work?
SELECT PenName FROM Creators WHERE Name = 'Remy Daulac';

-- ? Which powers are held by both a Hero and a Villain?
-- ? Tell me the abilities that some hero shares with some villain.
SELECT Power FROM Characters WHERE Side = 'Hero' INTERSECT SELECT Power FROM Characters WHERE Side = 'Villain';

-- ? Return the cover price, title and pages of all issues.
-- ? For every issue, what does it cost, what is it called and how many pages is it?
SELECT CoverPrice, Title, Pages FROM Issues;

-- ? Find the title of the series with the highest total copies sold.
-- ? Which series has sold best over all of its issues?
SELECT T1.Title FROM Series AS T1 JOIN Issues AS T2 ON T1.SeriesID = T2.SeriesID GROUP BY T1.SeriesID ORDER BY sum(T2.CopiesSold) DESC LIMIT 1;

-- ? Which characters have the same power as Pip?
-- ? Name everyone whose ability matches Pip's.
SELECT Name FROM Characters WHERE Power = (SELECT Power FROM Characters WHERE Name = 'Pip');

-- ? What are the average height and the side, for each side?
-- ? How tall are characters on average on each side?
SELECT avg(Height), Side FROM Characters GROUP BY Side;

-- ? Show the name and nationality of the creator with the latest birth year.
-- ? Who is the youngest creator and where are they from?
SELECT Name, Nationality FROM Creators ORDER BY BirthYear DESC LIMIT 1;

-- ? Give the names of creators who are the writer of at least 2 issues.
-- ? Who has scripted two issues or more?
SELECT T1.Name FROM Creators AS T1 JOIN Issues AS T2 ON T1.CreatorID = T2.Writer GROUP BY T1.CreatorID HAVING count(*) >= 2;

-- ? Find the names of creators who have been an artist but not a writer.
-- ? Who draws issues yet has never written one?
SELECT T1.Name FROM Creators AS T1 JOIN Issues AS T2 ON T1.CreatorID = T2.Artist EXCEPT SELECT T1.Name FROM Creators AS T1 JOIN Issues AS T2 ON T1.CreatorID = T2.Writer;

-- ? How many issues belong to series published by Inkwell?
-- ? Count the issues Inkwell has put out.
SELECT count(*) FROM Issues AS T1 JOIN Series AS T2 ON T1.SeriesID = T2.SeriesID WHERE T2.Publisher = 'Inkwell';

-- ? List series titles with a start year between 1990 and 2010.
-- ? Which series launched from 1990 to 2010?
SELECT Title FROM Series WHERE StartYear BETWEEN 1990 AND 2010;

-- ? Which character ids have more than 100 panels in total?
-- ? Give the ids of characters seen in over 100 panels altogether.
SELECT CharacterID FROM Appearances GROUP BY CharacterID HAVING sum(Panels) > 100;

-- ? Show the titles of issues with a cover price below the average cover price.
-- ? Which issues are cheaper than average?
SELECT Title FROM Issues WHERE CoverPrice < (SELECT avg(CoverPrice) FROM Issues);

-- ? What are the distinct titles of the series in which Captain Fog appears?
-- ? Captain Fog features in which different series?
SELECT DISTINCT T1.Title FROM Series AS T1 JOIN Issues AS T2 ON T1.SeriesID = T2.SeriesID JOIN Appearances AS T3 ON T2.IssueID = T3.IssueID JOIN Characters AS T4 ON T3.CharacterID = T4.CharacterID WHERE T4.Name = 'Captain Fog';

-- ? Give the minimum, average and maximum copies sold of issues with over 30 pages.
-- ? Among issues longer than 30 pages, what are the worst, mean and best sales?
SELECT min(CopiesSold), avg(CopiesSold), max(CopiesSold) FROM Issues WHERE Pages > 30;

-- ? What is the least common power?
-- ? Which ability is rarest among the characters?
SELECT Power FROM Characters GROUP BY Power ORDER BY count(*) LIMIT 1;

-- ? Find the titles of issues in which both Magpie and Captain Fog appear.
-- ? In which issues does Magpie meet Captain Fog?
SELECT T1.Title FROM Issues AS T1 JOIN Appearances AS T2 ON T1.IssueID = T2.IssueID JOIN Characters AS T3 ON T2.CharacterID = T3.CharacterID WHERE T3.Name = 'Magpie' INTERSECT SELECT T1.Title FROM Issues AS T1 JOIN Appearances AS T2 ON T1.IssueID = T2.IssueID JOIN Characters AS T3 ON T2.CharacterID = T3.CharacterID WHERE T3.Name = 'Captain Fog';

-- ? Show every issue title with its writer's name, sorted by copies sold descending.
-- ? List the issues and who wrote them, best seller at the top.
SELECT T1.Title, T2.Name FROM Issues AS T1 JOIN Creators AS T2 ON T1.Writer = T2.CreatorID ORDER BY T1.CopiesSold DESC;

-- ? Count the creators whose nationality is not Belgian.
-- ? How many non-Belgian creators are there?
SELECT count(*) FROM Creators WHERE Nationality != 'Belgian';

-- ? Which Hero characters have a height greater than that of at least one villain?
-- ? Name every hero taller than the shortest villain.
SELECT Name FROM Characters WHERE Side = 'Hero' AND Height > (SELECT min(Height) FROM Characters WHERE Side = 'Villain');

-- ? For each series id, what is the maximum cover price?
-- ? List series ids alongside the price of their dearest issue.
SELECT SeriesID, max(CoverPrice) FROM Issues GROUP BY SeriesID;

-- ? What is the average number of pages of issues written by Canadian creators?
-- ? When the writer is Canadian, how long is an issue on average?
SELECT avg(T1.Pages) FROM Issues AS T1 JOIN Creators AS T2 ON T1.Writer = T2.CreatorID WHERE T2.Nationality = 'Canadian';

-- ? List all series titles together with all issue titles in one column.
-- ? What titles are in use, whether for a series or for an issue?
SELECT Title FROM Series UNION SELECT Title FROM Issues;

-- ? Give the title and publisher of series with no issue priced above 3.
-- ? Which series never had an issue costing more than 3, and who publishes them?
SELECT Title, Publisher FROM Series WHERE SeriesID NOT IN (SELECT SeriesID FROM Issues WHERE CoverPrice > 3);

-- ? Find the name and power of the character with the most appearances.
-- ? Who is in the greatest number of issues, and what is their ability?
SELECT T1.Name, T1.Power FROM Characters AS T1 JOIN Appearances AS T2 ON T1.CharacterID = T2.CharacterID GROUP BY T1.CharacterID ORDER BY count(*) DESC LIMIT 1;

-- ? Show the birth year, pen name and name of the creators.
-- ? When was each creator born? Add their pseudonym and real name.
SELECT BirthYear, PenName, Name FROM Creators;
