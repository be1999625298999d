CREATE TABLE House (House_No int PRIMARY KEY, Name text, Headquarters text, Turnover real, Independent int);
CREATE TABLE Imprint (Code text PRIMARY KEY, Imprint text, Parent int REFERENCES House(House_No), Focus text);
CREATE TABLE Writer (Id int PRIMARY KEY, Name text, Age int, Agent text);
CREATE TABLE Book (Ref int PRIMARY KEY, Title text, Author int REFERENCES Writer(Id), Imprint text REFERENCES Imprint(Code), Binding text, Pages int, Advance real, Printed int, Returned int);
INSERT INTO House VALUES (1,'Gannet Press','Wexcombe',4.2,1),(2,'Orrery Books','Dunhaven',31.5,0);
INSERT INTO Imprint VALUES ('BL','Black Lantern',2,'Crime'),('SW','Small Wave',1,'Poetry'),('AC','Acorn',2,'Children');
INSERT INTO Writer VALUES (1,'Petra Loame',58,'Finch'),(2,'Yusuf Darrow',33,NULL),(3,'Cleo Marsh',41,'Finch');
INSERT INTO Book VALUES (1,'The Cold Stair',1,'BL','Hardback',384,25000,12000,1500),(2,'Reed Songs',2,'SW','Paperback',72,800,900,120),(3,'Winter Fox',3,'AC','Hardback',40,6000,20000,700);

-- ? Which house has the most imprints? List its name and headquarters.
-- ? What is the publisher owning the largest number of imprints called, and where is it based?
SELECT T1.Name, T1.Headquarters FROM House AS T1 JOIN Imprint AS T2 ON T1.House_No = T2.Parent GROUP BY T1.House_No ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names and ages of writers who have no book.
-- ? Which authors are still unpublished, and how old are they?
SELECT Name, Age FROM Writer WHERE Id NOT IN (SELECT Author FROM Book);

-- ? What are the distinct names of the writers with a book from the house Orrery Books?
-- ? List the different authors that "Orrery Books" publishes.
SELECT DISTINCT T1.Name FROM Writer AS T1 JOIN Book AS T2 ON T1.Id = T2.Author JOIN Imprint AS T3 ON T2.Imprint = T3.Code JOIN House AS T4 ON T3.Parent = T4.House_No WHERE T4.Name = 'Orrery Books';

-- ? For Hardback books, show the title and the number printed minus the number returned.
-- ? List each hardback's name with its print run less the copies sent back.
SELECT Title, Printed - Returned FROM Book WHERE Binding = 'Hardback';

-- ? What is the total advance of books from independent houses?
-- ? How much did the independent publishers pay in advances altogether?
SELECT sum(T1.Advance) FROM Book AS T1 JOIN Imprint AS T2 ON T1.Imprint = T2.Code JOIN House AS T3 ON T2.Parent = T3.House_No WHERE T3.Independent = 1;

-- ? Show the names and agents of the writers with both a Hardback and a Paperback book.
-- ? Who has been published in hardback and also in paperback? Give the name and who represents them.
SELECT T1.Name, T1.Agent FROM Writer AS T1 JOIN Book AS T2 ON T1.Id = T2.Author WHERE T2.Binding = 'Hardback' INTERSECT SELECT T1.Name, T1.Agent FROM Writer AS T1 JOIN Book AS T2 ON T1.Id = T2.Author WHERE T2.Binding = 'Paperback';

-- ? List each imprint code with the average pages of its books.
-- ? For every imprint code, how long are the books on average?
SELECT Imprint, avg(Pages) FROM Book GROUP BY Imprint;

-- ? List each imprint name with the average pages of its books.
-- ? What are the imprints called, and how long on average are the books of each?
SELECT T1.Imprint, avg(T2.Pages) FROM Imprint AS T1 JOIN Book AS T2 ON T1.Code = T2.Imprint GROUP BY T1.Code;

-- ? What is the name of the writer of the book with the highest advance?
-- ? Who was paid the most up front for a single book?
SELECT T1.Name FROM Writer AS T1 JOIN Book AS T2 ON T1.Id = T2.Author ORDER BY T2.Advance DESC LIMIT 1;

-- ? How many books by writers aged over 50 are under an imprint with the focus Crime?
-- ? Count the titles that crime imprints have from authors older than 50.
SELECT count(*) FROM Book AS T1 JOIN Writer AS T2 ON T1.Author = T2.Id JOIN Imprint AS T3 ON T1.Imprint = T3.Code WHERE T2.Age > 50 AND T3.Focus = 'Crime';

-- ? Which houses have no imprint focused on Poetry? Give the name and turnover.
-- ? Show the names and revenue of publishers that lack a poetry imprint.
SELECT Name, Turnover FROM House WHERE House_No NOT IN (SELECT Parent FROM Imprint WHERE Focus = 'Poetry');

-- ? Show the house names and imprint names for imprints whose focus is not Poetry.
-- ? For the imprints that specialise in something other than poetry, name the publisher and the imprint.
SELECT T1.Name, T2.Imprint FROM House AS T1 JOIN Imprint AS T2 ON T1.House_No = T2.Parent WHERE T2.Focus != 'Poetry';

-- ? What are the titles of books with fewer pages than some Paperback book?
-- ? Which books are shorter than the longest paperback?
SELECT Title FROM Book WHERE Pages < (SELECT max(Pages) FROM Book WHERE Binding = 'Paperback');

-- ? Give the id, name and number of books of writers with at least 2 books.
-- ? Which authors wrote two or more titles? List their ids, their names and how many they wrote.
SELECT T1.Id, T1.Name, count(*) FROM Writer AS T1 JOIN Book AS T2 ON T1.Id = T2.Author GROUP BY T1.Id HAVING count(*) >= 2;

-- ? What is the headquarters of the house that published Winter Fox?
-- ? Where is the publisher of 'Winter Fox' based?
SELECT T1.Headquarters FROM House AS T1 JOIN Imprint AS T2 ON T1.House_No = T2.Parent JOIN Book AS T3 ON T2.Code = T3.Imprint WHERE T3.Title = 'Winter Fox';

-- ? How many agents have more than 3 writers?
-- ? Count the agents who represent over three authors.
SELECT count(*) FROM (SELECT Agent FROM Writer GROUP BY Agent HAVING count(*) > 3);

-- ? What are the title and binding of the book with the fewest pages in the imprint Black Lantern?
-- ? Which Black Lantern book is the shortest, and how is it bound?
SELECT T1.Title, T1.Binding FROM Book AS T1 JOIN Imprint AS T2 ON T1.Imprint = T2.Code WHERE T2.Imprint = 'Black Lantern' ORDER BY T1.Pages LIMIT 1;

-- ? List the names of writers who are under 35 or have a book with an advance above 20000. Show each just once.
-- ? Which different authors are either younger than 35 or got more than 20000 in advance for a book?
SELECT Name FROM Writer WHERE Age < 35 UNION SELECT T1.Name FROM Writer AS T1 JOIN Book AS T2 ON T1.Id = T2.Author WHERE T2.Advance > 20000;

-- ? Which agent's writers have the largest total advance?
-- ? Find the agent whose authors were paid the most up front in sum.
SELECT T1.Agent FROM Writer AS T1 JOIN Book AS T2 ON T1.Id = T2.Author GROUP BY T1.Agent ORDER BY sum(T2.Advance) DESC LIMIT 1;

-- ? List the book titles of the writers who have no agent.
-- ? Which books were written by authors that nobody represents?
SELECT T1.Title FROM Book AS T1 JOIN Writer AS T2 ON T1.Author = T2.Id WHERE T2.Agent IS NULL;

-- ? Show the name of each house and its number of books, in descending order of that number.
-- ? How do publishers rank by titles published, most first? Give the name and the count.
SELECT T1.Name, count(*) FROM House AS T1 JOIN Imprint AS T2 ON T1.House_No = T2.Parent JOIN Book AS T3 ON T2.Code = T3.Imprint GROUP BY T1.House_No ORDER BY count(*) DESC;

-- ? What is the average age of writers who have no Hardback book?
-- ? How old on average are the authors never published in hardback?
SELECT avg(Age) FROM Writer WHERE Id NOT IN (SELECT Author FROM Book WHERE Binding = 'Hardback');

-- ? What are the names of the imprints that published the writer Cleo Marsh?
-- ? Under which imprints have books by Cleo Marsh appeared? Give their names.
SELECT T1.Imprint FROM Imprint AS T1 JOIN Book AS T2 ON T1.Code = T2.Imprint JOIN Writer AS T3 ON T2.Author = T3.Id WHERE T3.Name = 'Cleo Marsh';

-- ? Give the headquarters and name of the independent house with the greatest turnover.
-- ? Where is the highest earning independent publisher, and what is it called?
SELECT Headquarters, Name FROM House WHERE Independent = 1 ORDER BY Turnover DESC LIMIT 1;

-- ? Which imprints have more than one book with over 300 pages? Show the code and focus.
-- ? Return the code and speciality of imprints having more than 1 title longer than 300 pages.
SELECT T1.Code, T1.Focus FROM Imprint AS T1 JOIN Book AS T2 ON T1.Code = T2.Imprint WHERE T2.Pages > 300 GROUP BY T1.Code HAVING count(*) > 1;

-- ? Find the ids of the authors with a book in imprint code BL but not in imprint code AC.
-- ? Which writer ids have published with BL and never with AC?
SELECT Author FROM Book WHERE Imprint = 'BL' EXCEPT SELECT Author FROM Book WHERE Imprint = 'AC';

-- ? What are the maximum and minimum numbers printed for books by writers with the agent Finch?
-- ? Give the largest and smallest print run among the authors that Finch represents.
SELECT max(T1.Printed), min(T1.Printed) FROM Book AS T1 JOIN Writer AS T2 ON T1.Author = T2.Id WHERE T2.Agent = 'Finch';

-- ? List the title, writer name and imprint name of books with between 50 and 200 pages.
-- ? Which books are 50 to 200 pages long? Show the title, who wrote it and the name of its imprint.
SELECT T1.Title, T2.Name, T3.Imprint FROM Book AS T1 JOIN Writer AS T2 ON T1.Author = T2.Id JOIN Imprint AS T3 ON T1.Imprint = T3.Code WHERE T1.Pages BETWEEN 50 AND 200;

-- ? What is the most common focus of the imprints of houses headquartered in Dunhaven?
-- ? Which speciality occurs most often among imprints of Dunhaven publishers?
SELECT T1.Focus FROM Imprint AS T1 JOIN House AS T2 ON T1.Parent = T2.House_No WHERE T2.Headquarters = 'Dunhaven' GROUP BY T1.Focus ORDER BY count(*) DESC LIMIT 1;

-- ? Show the titles of the books by writers older than the average age.
-- ? Which books have an author of above average age?
SELECT T1.Title FROM Book AS T1 JOIN Writer AS T2 ON T1.Author = T2.Id WHERE T2.Age > (SELECT avg(Age) FROM Writer);

-- ? Give the advance and title of the books whose title includes "Song", ordered by copies returned.
-- ? For books with Song in the name, list the advance and the title, fewest returns first.
SELECT Advance, Title FROM Book WHERE Title LIKE '%Song%' ORDER BY Returned;

-- ? How many imprints does Gannet Press have?
-- ? Give the number of imprints whose parent house is named Gannet Press.
SELECT count(*) FROM Imprint AS T1 JOIN House AS T2 ON T1.Parent = T2.House_No WHERE T2.Name = 'Gannet Press';
