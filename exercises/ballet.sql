CREATE TABLE Company (Company_ID int PRIMARY KEY, Name text, Director text, Year_Founded int, Budget_Million real);
CREATE TABLE Dancer (Dancer_ID int PRIMARY KEY, Name text, Sex text, Rank text, Date_of_Birth text, Height int, Company_ID int REFERENCES Company(Company_ID));
CREATE TABLE Ballet (Ballet_ID int PRIMARY KEY, Name text, Choreographer text, Acts int, Premiere_Year int);
CREATE TABLE Casting (Dancer_ID int REFERENCES Dancer(Dancer_ID), Ballet_ID int REFERENCES Ballet(Ballet_ID), Role text, Season int, Num_of_Performances int);
INSERT INTO Company VALUES (1,'Harbour Ballet','Edith Roan',1948,12.5),(2,'Northlight','Pavel Ush',1991,4.2),(3,'Studio Lark','Jo Amery',2016,0.9);
INSERT INTO Dancer VALUES (1,'Lina Sorel','F','Principal','1992-04-11',166,1),(2,'Marc Tevin','M','Soloist','1997-09-02',183,1),(3,'Yuna Holt','F','Apprentice','2004-01-23',161,2),(4,'Dario Fenn','M','Principal','1989-12-30',179,2);
INSERT INTO Ballet VALUES (1,'The Heron','Vera Maslin',3,1956),(2,'Glass Garden','Abel Roux',1,2009),(3,'Winter Bride','Vera Maslin',2,1971);
INSERT INTO Casting VALUES (1,1,'Queen',2022,14),(2,1,'Hunter',2022,9),(1,2,'Echo',2023,6),(4,1,'Hunter',2023,11);

-- ? Find the names of dancers with no casting in season 2023.
-- ? Who was left uncast in 2023?
SELECT Name FROM Dancer WHERE Dancer_ID NOT IN (SELECT Dancer_ID FROM Casting WHERE Season = 2023);

-- ? Show the names of dancers in the company Northlight.
-- ? Who dances for Northlight?
SELECT T1.Name FROM Dancer AS T1 JOIN Company AS T2 ON T1.Company_ID = T2.Company_ID WHERE T2.Name = 'Northlight';

-- ? What is the name of the Principal with the earliest date of birth?
-- ? Who is the oldest principal?
SELECT Name FROM Dancer WHERE Rank = 'Principal' ORDER BY Date_of_Birth LIMIT 1;

-- ? List each rank and the number of female dancers with it.
-- ? At each rank, how many women are there?
SELECT Rank, count(*) FROM Dancer WHERE Sex = 'F' GROUP BY Rank;

-- ? Give the director, name and budget of every company.
-- ? Who runs each troupe, what is it called, and how much money does it have?
SELECT Director, Name, Budget_Million FROM Company;

-- ? Which dancer names are cast in both season 2022 and season 2023?
-- ? Who had a part in 2022 and again in 2023?
SELECT T1.Name FROM Dancer AS T1 JOIN Casting AS T2 ON T1.Dancer_ID = T2.Dancer_ID WHERE T2.Season = 2022 INTERSECT SELECT T1.Name FROM Dancer AS T1 JOIN Casting AS T2 ON T1.Dancer_ID = T2.Dancer_ID WHERE T2.Season = 2023;

-- ? What is the total number of performances of Lina Sorel?
-- ? How many performances has Lina Sorel given?
SELECT sum(T2.Num_of_Performances) FROM Dancer AS T1 JOIN Casting AS T2 ON T1.Dancer_ID = T2.Dancer_ID WHERE T1.Name = 'Lina Sorel';

-- ? Count the ballets with choreographer Vera Maslin and no more than 2 acts.
-- ? How many pieces did Vera Maslin create that run to two acts at most?
SELECT count(*) FROM Ballet WHERE Choreographer = 'Vera Maslin' AND Acts <= 2;

-- ? Show the dancer name and role for each casting of the ballet The Heron.
-- ? Who is in The Heron, and what part do they play?
SELECT T1.Name, T2.Role FROM Dancer AS T1 JOIN Casting AS T2 ON T1.Dancer_ID = T2.Dancer_ID JOIN Ballet AS T3 ON T2.Ballet_ID = T3.Ballet_ID WHERE T3.Name = 'The Heron';

-- ? Which choreographers have more than 1 ballet?
-- ? Who has made more than one ballet?
SELECT Choreographer FROM Ballet GROUP BY Choreographer HAVING count(*) > 1;

-- ? Find the names of ballets with a premiere year before that of Winter Bride.
-- ? What opened earlier than Winter Bride?
SELECT Name FROM Ballet WHERE Premiere_Year < (SELECT Premiere_Year FROM Ballet WHERE Name = 'Winter Bride');

-- ? What are the average and maximum height of male dancers?
-- ? How tall are the men on average, and how tall is the tallest?
SELECT avg(Height), max(Height) FROM Dancer WHERE Sex = 'M';

-- ? Return the director of the company with the most dancers.
-- ? Who heads the troupe that has the largest roster?
SELECT T1.Director FROM Company AS T1 JOIN Dancer AS T2 ON T1.Company_ID = T2.Company_ID GROUP BY T1.Company_ID ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of companies that have a Principal but no Apprentice.
-- ? Which troupes have principals without having any apprentices?
SELECT T1.Name FROM Company AS T1 JOIN Dancer AS T2 ON T1.Company_ID = T2.Company_ID WHERE T2.Rank = 'Principal' EXCEPT SELECT T1.Name FROM Company AS T1 JOIN Dancer AS T2 ON T1.Company_ID = T2.Company_ID WHERE T2.Rank = 'Apprentice';

-- ? Which season has the greatest total number of performances?
-- ? In what season was there the most performing, adding up all performances?
SELECT Season FROM Casting GROUP BY Season ORDER BY sum(Num_of_Performances) DESC LIMIT 1;

-- ? Sort company names by year founded, descending.
-- ? List the troupes from newest to oldest.
SELECT Name FROM Company ORDER BY Year_Founded DESC;

-- ? What is the average budget of companies that have no dancers?
-- ? For troupes with nobody on the roster, give the mean budget.
SELECT avg(Budget_Million) FROM Company WHERE Company_ID NOT IN (SELECT Company_ID FROM Dancer);

-- ? Give the distinct names of ballets cast with dancers from Harbour Ballet.
-- ? What different pieces have Harbour Ballet's members danced in?
SELECT DISTINCT T1.Name FROM Ballet AS T1 JOIN Casting AS T2 ON T1.Ballet_ID = T2.Ballet_ID JOIN Dancer AS T3 ON T2.Dancer_ID = T3.Dancer_ID JOIN Company AS T4 ON T3.Company_ID = T4.Company_ID WHERE T4.Name = 'Harbour Ballet';

-- ? How many acts does Glass Garden have?
-- ? Give the number of acts in Glass Garden.
SELECT Acts FROM Ballet WHERE Name = 'Glass Garden';

-- ? Show the minimum height for each company id.
-- ? How tall is the shortest dancer under each company id?
SELECT min(Height), Company_ID FROM Dancer GROUP BY Company_ID;

-- ? List the names and ranks of dancers in companies founded before 1960.
-- ? Who belongs to a troupe established earlier than 1960, and at what rank?
SELECT T1.Name, T1.Rank FROM Dancer AS T1 JOIN Company AS T2 ON T1.Company_ID = T2.Company_ID WHERE T2.Year_Founded < 1960;

-- ? Give all names that are either a director or a choreographer.
-- ? Make one list of the people who run a company or have choreographed a ballet.
SELECT Director FROM Company UNION SELECT Choreographer FROM Ballet;

-- ? Which dancers have a height below the average height of Principals?
-- ? Who is shorter than the average principal?
SELECT Name FROM Dancer WHERE Height < (SELECT avg(Height) FROM Dancer WHERE Rank = 'Principal');

-- ? For each ballet, show its name and the number of different roles cast.
-- ? Name each piece and count the distinct parts danced in it.
SELECT T1.Name, count(DISTINCT T2.Role) FROM Ballet AS T1 JOIN Casting AS T2 ON T1.Ballet_ID = T2.Ballet_ID GROUP BY T1.Ballet_ID;

-- ? Find the names of dancers whose rank is Soloist or Apprentice.
-- ? Who are the soloists and apprentices?
SELECT Name FROM Dancer WHERE Rank = 'Soloist' OR Rank = 'Apprentice';

-- ? What is the company name of the dancer with the greatest height?
-- ? Which troupe has the tallest dancer?
SELECT T1.Name FROM Company AS T1 JOIN Dancer AS T2 ON T1.Company_ID = T2.Company_ID ORDER BY T2.Height DESC LIMIT 1;

-- ? Count the dancers who have at least 2 castings.
-- ? How many dancers got cast two or more times?
SELECT count(*) FROM (SELECT Dancer_ID FROM Casting GROUP BY Dancer_ID HAVING count(*) >= 2);

-- ? Show the premiere year, choreographer and name of all ballets.
-- ? When did each piece first open, who made it and what is it called?
SELECT Premiere_Year, Choreographer, Name FROM Ballet;

-- ? List the 2 most frequent roles and their counts.
-- ? Which two parts get cast most often, and how many times?
SELECT Role, count(*) FROM Casting GROUP BY Role ORDER BY count(*) DESC LIMIT 2;

-- ? Return the ids of ballets that have no casting.
-- ? Nobody has danced in some ballets. What are their ids?
SELECT Ballet_ID FROM Ballet EXCEPT SELECT Ballet_ID FROM Casting;

-- ? What is the date of birth of each dancer cast in the role Hunter?
-- ? When were those who played the Hunter born?
SELECT T1.Date_of_Birth FROM Dancer AS T1 JOIN Casting AS T2 ON T1.Dancer_ID = T2.Dancer_ID WHERE T2.Role = 'Hunter';

-- ? Give the director of the company with the smallest budget.
-- ? Who is in charge of the worst funded troupe?
SELECT Director FROM Company ORDER BY Budget_Million LIMIT 1;
