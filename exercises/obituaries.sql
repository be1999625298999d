CREATE TABLE Deceased (Id int PRIMARY KEY, FullName text, Profession text, DOB text, DOD text, BirthTown text, DeathTown text, Age int, Children int);
CREATE TABLE Obituarist (Id int PRIMARY KEY, Byline text, Age int, OnStaff int);
CREATE TABLE Obituary (ObitNo int PRIMARY KEY, Subject int REFERENCES Deceased(Id), Author int REFERENCES Obituarist(Id), Headline text, Words int, Page int, DraftedYr text, RanYr text);
INSERT INTO Deceased VALUES (1,'Enid Marsh','code breaker','1921-04-02','2019-08-11','Truro','Leeds',98,2),(2,'Karl Dunn','sculptor','1948-10-30','2021-01-05','Leeds','Hove',72,0),(3,'Bess Oake','judge','1935-06-17','2021-12-01','Hove','Hove',86,4);
INSERT INTO Obituarist VALUES (1,'R Tennant',61,1),(2,'Gail Shore',44,0);
INSERT INTO Obituary VALUES (1,1,1,'Keeper of secrets',1600,31,'2009','2019'),(2,2,2,'A life in bronze',900,33,'2021','2021'),(3,3,1,'Fair to the last',1200,30,'2019','2021');

-- ? Full names of the deceased whose birth town is Leeds.
-- ? Who was born in Leeds?
SELECT FullName FROM Deceased WHERE BirthTown = 'Leeds';

-- ? Full names of the deceased whose death town is Leeds.
-- ? Who passed away in Leeds?
SELECT FullName FROM Deceased WHERE DeathTown = 'Leeds';

-- ? Headlines of obituaries whose subject's age is over 60.
-- ? Titles of the tributes about people who lived past 60.
SELECT T1.Headline FROM Obituary AS T1 JOIN Deceased AS T2 ON T1.Subject = T2.Id WHERE T2.Age > 60;

-- ? Headlines of obituaries whose author's age is over 60.
-- ? Titles of the tributes by people older than 60.
SELECT T1.Headline FROM Obituary AS T1 JOIN Obituarist AS T2 ON T1.Author = T2.Id WHERE T2.Age > 60;

-- ? Count obituaries drafted in 2019.
-- ? How many tributes were first written in 2019?
SELECT count(*) FROM Obituary WHERE DraftedYr = '2019';

-- ? Count obituaries that ran in 2019.
-- ? How many tributes appeared in print in 2019?
SELECT count(*) FROM Obituary WHERE RanYr = '2019';

-- ? Latest date of death?
-- ? When did the most recent passing happen?
SELECT max(DOD) FROM Deceased;

-- ? Profession of the deceased with the latest date of death?
-- ? What job had the person who passed most recently?
SELECT Profession FROM Deceased ORDER BY DOD DESC LIMIT 1;

-- ? Byline of the obituarist with the most obituaries.
-- ? Who has written the most tributes?
SELECT T1.Byline FROM Obituarist AS T1 JOIN Obituary AS T2 ON T1.Id = T2.Author GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Byline of the author of the obituary with the most words.
-- ? Who has written the longest tribute?
SELECT T1.Byline FROM Obituarist AS T1 JOIN Obituary AS T2 ON T1.Id = T2.Author ORDER BY T2.Words DESC LIMIT 1;

-- ? Towns that are both a birth town and a death town.
-- ? Where was somebody born and somebody also died?
SELECT BirthTown FROM Deceased INTERSECT SELECT DeathTown FROM Deceased;

-- ? Towns that are a birth town but not a death town.
-- ? Where was somebody born but nobody died?
SELECT BirthTown FROM Deceased EXCEPT SELECT DeathTown FROM Deceased;

-- ? Bylines of obituarists with no obituary over 1000 words.
-- ? Who never wrote a tribute longer than 1000 words?
SELECT Byline FROM Obituarist WHERE Id NOT IN (SELECT Author FROM Obituary WHERE Words > 1000);

-- ? Bylines of obituarists with an obituary not over 1000 words.
-- ? Who wrote some tribute of 1000 words or fewer?
SELECT Byline FROM Obituarist WHERE Id IN (SELECT Author FROM Obituary WHERE Words <= 1000);

-- ? Full names of the deceased by date of birth, ascending.
-- ? List the departed from first born to last born.
SELECT FullName FROM Deceased ORDER BY DOB ASC;

-- ? Full names of the deceased by age, ascending.
-- ? List the departed from shortest life to longest.
SELECT FullName FROM Deceased ORDER BY Age ASC;

-- ? Death towns with at least 2 deceased aged over 70.
-- ? Where did 2 or more people older than 70 pass away?
SELECT DeathTown FROM Deceased WHERE Age > 70 GROUP BY DeathTown HAVING count(*) >= 2;

-- ? For each obituary give the headline, the subject's dates of birth and death, and the author's byline.
-- ? List tribute titles with when the person was born and when they died. Add who wrote it.
SELECT T1.Headline, T2.DOB, T2.DOD, T3.Byline FROM Obituary AS T1 JOIN Deceased AS T2 ON T1.Subject = T2.Id JOIN Obituarist AS T3 ON T1.Author = T3.Id;

-- ? Number of children of Bess Oake?
-- ? how many kids did Bess Oake have
SELECT Children FROM Deceased WHERE FullName = 'Bess Oake';

-- ? Number of deceased with at least 1 child?
-- ? how many of the departed had 1 or more kids
SELECT count(*) FROM Deceased WHERE Children >= 1;

-- ? Page of the obituary headlined A life in bronze?
-- ? where in the paper is "A life in bronze"
SELECT Page FROM Obituary WHERE Headline = 'A life in bronze';

-- ? Bylines of obituarists not on staff.
-- ? who are the freelancers
SELECT Byline FROM Obituarist WHERE OnStaff = 0;
