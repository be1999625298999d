CREATE TABLE Clubs (Club_ID int PRIMARY KEY, Club_Name text, Venue text, Year_Started int, Annual_Dues real);
CREATE TABLE Readers (Reader_ID int PRIMARY KEY, Name text, Age int, Club int REFERENCES Clubs(Club_ID), Books_Owned int);
CREATE TABLE Authors (Id int PRIMARY KEY, Name text, Born int, Is_Living text);
CREATE TABLE Novels (ISBN text PRIMARY KEY, Title text, Written_By int REFERENCES Authors(Id), Genre text, Pages int, Published int);
CREATE TABLE Meetings (Meeting_ID int PRIMARY KEY, Club int REFERENCES Clubs(Club_ID), Novel text REFERENCES Novels(ISBN), Host int REFERENCES Readers(Reader_ID), Date text, Turnout int);
CREATE TABLE Verdicts (Reader int REFERENCES Readers(Reader_ID), Novel text REFERENCES Novels(ISBN), Mark int, Finished text);
INSERT INTO Clubs VALUES (1,'Page Turners','library',2004,20),(2,'Last Chapter','pub',2018,0);
INSERT INTO Readers VALUES (1,'Hana Bright',58,1,900),(2,'Owen Sayle',33,2,120),(3,'Mira Kell',41,1,340);
INSERT INTO Authors VALUES (1,'Iris Maddern',1921,'No'),(2,'Tomas Grell',1977,'Yes'),(3,'Una Pike',1990,'Yes');
INSERT INTO Novels VALUES ('N1','The Salt House',1,'mystery',310,1956),('N2','Low Orbit',2,'fantasy',620,2015),('N3','Winter Ledger',1,'romance',240,1962);
INSERT INTO Meetings VALUES (1,1,'N1',1,'2023-01-10',9),(2,2,'N1',2,'2023-02-14',5),(3,1,'N2',1,'2023-03-07',7);
INSERT INTO Verdicts VALUES (1,'N1',9,'Yes'),(2,'N1',6,'Yes'),(1,'N2',4,'No');

-- ? What are the titles of novels discussed by both Page Turners and Last Chapter?
-- ? Which books had a meeting in the club "Page Turners" and also in the club "Last Chapter"?
SELECT T3.Title FROM Clubs AS T1 JOIN Meetings AS T2 ON T1.Club_ID = T2.Club JOIN Novels AS T3 ON T2.Novel = T3.ISBN WHERE T1.Club_Name = 'Page Turners' INTERSECT SELECT T3.Title FROM Clubs AS T1 JOIN Meetings AS T2 ON T1.Club_ID = T2.Club JOIN Novels AS T3 ON T2.Novel = T3.ISBN WHERE T1.Club_Name = 'Last Chapter';

-- ? Which reader owns the most books? Give the name and age.
-- ? Show the name and age of the member with the highest number of books owned.
SELECT Name, Age FROM Readers ORDER BY Books_Owned DESC LIMIT 1;

-- ? Which author has written the most novels? Give the name and birth year.
-- ? Show the name and year of birth of the writer with the highest number of books.
SELECT T1.Name, T1.Born FROM Authors AS T1 JOIN Novels AS T2 ON T1.Id = T2.Written_By GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? List the titles and page counts of novels by living authors.
-- ? For books whose writer is still alive, what are they called and how long are they?
SELECT T2.Title, T2.Pages FROM Authors AS T1 JOIN Novels AS T2 ON T1.Id = T2.Written_By WHERE T1.Is_Living = 'Yes';

-- ? Find the names of readers who have never hosted a meeting.
-- ? Which members were not the host of any meeting?
SELECT Name FROM Readers WHERE Reader_ID NOT IN (SELECT Host FROM Meetings);

-- ? What is the average mark given to novels written by Iris Maddern?
-- ? How do readers score the books of 'Iris Maddern' on average?
SELECT avg(T3.Mark) FROM Authors AS T1 JOIN Novels AS T2 ON T1.Id = T2.Written_By JOIN Verdicts AS T3 ON T2.ISBN = T3.Novel WHERE T1.Name = 'Iris Maddern';

-- ? Show the reader name and novel title for verdicts where the novel was not finished.
-- ? Who gave up on which book without finishing it? List the name and the title.
SELECT T1.Name, T3.Title FROM Readers AS T1 JOIN Verdicts AS T2 ON T1.Reader_ID = T2.Reader JOIN Novels AS T3 ON T2.Novel = T3.ISBN WHERE T2.Finished = 'No';

-- ? For each club, give the name, venue and number of readers.
-- ? List every club's name, where it meets and how many members it has.
SELECT T1.Club_Name, T1.Venue, count(*) FROM Clubs AS T1 JOIN Readers AS T2 ON T1.Club_ID = T2.Club GROUP BY T1.Club_ID;

-- ? Which clubs have never had a meeting on a fantasy novel?
-- ? Return the names of clubs that did not discuss any book of the fantasy genre.
SELECT Club_Name FROM Clubs EXCEPT SELECT T1.Club_Name FROM Clubs AS T1 JOIN Meetings AS T2 ON T1.Club_ID = T2.Club JOIN Novels AS T3 ON T2.Novel = T3.ISBN WHERE T3.Genre = 'fantasy';

-- ? What are the date and novel title of the meeting with the highest turnout?
-- ? When was the best attended meeting, and which book was it about?
SELECT T1.Date, T2.Title FROM Meetings AS T1 JOIN Novels AS T2 ON T1.Novel = T2.ISBN ORDER BY T1.Turnout DESC LIMIT 1;

-- ? List the distinct names of authors whose novels were discussed at a club that meets in a pub.
-- ? Which different writers have been read by clubs whose venue is a pub?
SELECT DISTINCT T4.Name FROM Clubs AS T1 JOIN Meetings AS T2 ON T1.Club_ID = T2.Club JOIN Novels AS T3 ON T2.Novel = T3.ISBN JOIN Authors AS T4 ON T3.Written_By = T4.Id WHERE T1.Venue = 'pub';

-- ? Give the ISBNs of novels with at least two verdicts.
-- ? Which books were marked by 2 or more readers? Show only the ISBN.
SELECT Novel FROM Verdicts GROUP BY Novel HAVING count(*) >= 2;

-- ? Find the titles and genres of novels with more pages than the average novel published before 2000.
-- ? Which books are longer than the mean length of those that came out earlier than 2000? Give title and genre.
SELECT Title, Genre FROM Novels WHERE Pages > (SELECT avg(Pages) FROM Novels WHERE Published < 2000);

-- ? How many meetings has Hana Bright hosted?
-- ? Count the meetings at which the host was "Hana Bright".
SELECT count(*) FROM Meetings AS T1 JOIN Readers AS T2 ON T1.Host = T2.Reader_ID WHERE T2.Name = 'Hana Bright';

-- ? Show the titles and average marks of novels whose average mark is above 7.
-- ? Which books score over 7 on average? List the title and that average.
SELECT T1.Title, avg(T2.Mark) FROM Novels AS T1 JOIN Verdicts AS T2 ON T1.ISBN = T2.Novel GROUP BY T1.ISBN HAVING avg(T2.Mark) > 7;

-- ? Who is the oldest reader in Page Turners?
-- ? Give the name of the member of the club 'Page Turners' with the greatest age.
SELECT T2.Name FROM Clubs AS T1 JOIN Readers AS T2 ON T1.Club_ID = T2.Club WHERE T1.Club_Name = 'Page Turners' ORDER BY T2.Age DESC LIMIT 1;

-- ? What are the titles and publication years of novels that no meeting has been about?
-- ? List the books never discussed at a meeting, with the year each came out.
SELECT Title, Published FROM Novels WHERE ISBN NOT IN (SELECT Novel FROM Meetings);

-- ? Give the author name and the publication year minus the birth year for each novel.
-- ? For every book, show who wrote it and the difference between the year published and the year the author was born.
SELECT T1.Name, T2.Published - T1.Born FROM Authors AS T1 JOIN Novels AS T2 ON T1.Id = T2.Written_By;

-- ? Which genre has the largest total turnout at meetings?
-- ? Find the genre of book that drew the most attendees overall.
SELECT T2.Genre FROM Meetings AS T1 JOIN Novels AS T2 ON T1.Novel = T2.ISBN GROUP BY T2.Genre ORDER BY sum(T1.Turnout) DESC LIMIT 1;

-- ? List the names of readers who gave a mark above 8 and also a mark below 5.
-- ? Who has scored some book higher than 8 and some book lower than 5?
SELECT T1.Name FROM Readers AS T1 JOIN Verdicts AS T2 ON T1.Reader_ID = T2.Reader WHERE T2.Mark > 8 INTERSECT SELECT T1.Name FROM Readers AS T1 JOIN Verdicts AS T2 ON T1.Reader_ID = T2.Reader WHERE T2.Mark < 5;

-- ? List the names of readers who gave a mark above 5 and below 8 to a novel.
-- ? Who has a verdict with a score greater than 5 but less than 8?
SELECT T1.Name FROM Readers AS T1 JOIN Verdicts AS T2 ON T1.Reader_ID = T2.Reader WHERE T2.Mark > 5 AND T2.Mark < 8;

-- ? Show the venue, name and annual dues of the clubs started after 2000, by year started.
-- ? For clubs founded later than 2000, list the meeting place, name and yearly fee from the oldest club to the newest.
SELECT Venue, Club_Name, Annual_Dues FROM Clubs WHERE Year_Started > 2000 ORDER BY Year_Started;

-- ? How many living authors have no novels?
-- ? Count the writers who are alive and have not written any of the books.
SELECT count(*) FROM Authors WHERE Is_Living = 'Yes' AND Id NOT IN (SELECT Written_By FROM Novels);

-- ? What is the total number of pages of the novels that Hana Bright finished?
-- ? How many pages in all are in the books Hana Bright read to the end?
SELECT sum(T3.Pages) FROM Readers AS T1 JOIN Verdicts AS T2 ON T1.Reader_ID = T2.Reader JOIN Novels AS T3 ON T2.Novel = T3.ISBN WHERE T1.Name = 'Hana Bright' AND T2.Finished = 'Yes';

-- ? Find the ids and names of clubs with more than 1 meeting with a turnout of at least 6.
-- ? Which clubs had 6 or more people attend on over one occasion? Give id and name.
SELECT T1.Club_ID, T1.Club_Name FROM Clubs AS T1 JOIN Meetings AS T2 ON T1.Club_ID = T2.Club WHERE T2.Turnout >= 6 GROUP BY T1.Club_ID HAVING count(*) > 1;

-- ? Who wrote the novels with House in the title? Give the author name and the title.
-- ? Show the writer and title of each book whose title includes the word "House".
SELECT T1.Name, T2.Title FROM Authors AS T1 JOIN Novels AS T2 ON T1.Id = T2.Written_By WHERE T2.Title LIKE '%House%';

-- ? Give the titles of novels that are romance or were discussed in more than one meeting.
-- ? Which books either belong to the romance genre or had over 1 meeting?
SELECT Title FROM Novels WHERE Genre = 'romance' UNION SELECT T2.Title FROM Meetings AS T1 JOIN Novels AS T2 ON T1.Novel = T2.ISBN GROUP BY T2.ISBN HAVING count(*) > 1;

-- ? For each author, what are the name and the earliest publication year?
-- ? List the writers and the year in which their first book appeared.
SELECT T1.Name, min(T2.Published) FROM Authors AS T1 JOIN Novels AS T2 ON T1.Id = T2.Written_By GROUP BY T1.Id;

-- ? How many clubs have readers with an average age over 45?
-- ? Count the clubs whose members are older than 45 on average.
SELECT count(*) FROM (SELECT Club FROM Readers GROUP BY Club HAVING avg(Age) > 45);

-- ? What is the name of the club that Owen Sayle belongs to, and its annual dues?
-- ? Which club is the reader Owen Sayle in and how much does it cost per year?
SELECT T1.Club_Name, T1.Annual_Dues FROM Clubs AS T1 JOIN Readers AS T2 ON T1.Club_ID = T2.Club WHERE T2.Name = 'Owen Sayle';

-- ? Find the names of the hosts of meetings about a mystery or a romance.
-- ? Who hosted a meeting where the book's genre was either mystery or romance?
SELECT T1.Name FROM Readers AS T1 JOIN Meetings AS T2 ON T1.Reader_ID = T2.Host JOIN Novels AS T3 ON T2.Novel = T3.ISBN WHERE T3.Genre = 'mystery' OR T3.Genre = 'romance';

-- ? Which novels were published after Winter Ledger? List the titles.
-- ? Name the books that are more recent than 'Winter Ledger'.
SELECT Title FROM Novels WHERE Published > (SELECT Published FROM Novels WHERE Title = 'Winter Ledger');
