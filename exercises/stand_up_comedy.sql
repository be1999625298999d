CREATE TABLE Comic (ComicNo int PRIMARY KEY, FName text, LName text, Style text, YrsActive int, Hometown text);
CREATE TABLE Club (Id int PRIMARY KEY, Club text, Town text, Cap int, MinimumAge int);
CREATE TABLE Gig (GigNo int PRIMARY KEY, Venue int REFERENCES Club(Id), Headliner int REFERENCES Comic(ComicNo), Opener int REFERENCES Comic(ComicNo), Night text, Crowd int, Ticket real, SoldOut text);
CREATE TABLE Joke (Id int PRIMARY KEY, Writer int REFERENCES Comic(ComicNo), Topic text, Punchline text, Secs int, Average real);
INSERT INTO Comic VALUES (1,'Dot','Mallory','Deadpan',14,'Gorse End'),(2,'Kip','Renner','Surreal',3,'Tolbury'),(3,'Asha','Bloom','Political',8,'Tolbury');
INSERT INTO Club VALUES (1,'Chuckle Cellar','Tolbury',120,18),(2,'The Heckle','Pennick',260,16);
INSERT INTO Gig VALUES (1,1,1,2,'Friday',120,15,'Yes'),(2,2,3,2,'Saturday',190,22,'No'),(3,2,1,3,'Friday',260,25,'Yes');
INSERT INTO Joke VALUES (1,1,'Marriage','and that was the good ladder',40,7.9),(2,2,'Trains','so the goose drove',75,6.4),(3,1,'Trains','platform nine, emotionally',25,8.3);

-- ? How many gigs had the comic with last name Renner as opener?
-- ? How many times has Renner opened a show?
SELECT count(*) FROM Gig AS T1 JOIN Comic AS T2 ON T1.Opener = T2.ComicNo WHERE T2.LName = 'Renner';

-- ? List the names of the clubs where Dot Mallory was the headliner.
-- ? At which venues has Dot Mallory topped the bill? Give their names.
SELECT T1.Club FROM Club AS T1 JOIN Gig AS T2 ON T1.Id = T2.Venue JOIN Comic AS T3 ON T2.Headliner = T3.ComicNo WHERE T3.FName = 'Dot' AND T3.LName = 'Mallory';

-- ? What are the punchline and the average of the joke with the fewest seconds?
-- ? How does the shortest joke end, and what is its average?
SELECT Punchline, Average FROM Joke ORDER BY Secs LIMIT 1;

-- ? Which comics have never been a headliner? Show the first name, last name and style.
-- ? Give the given names, surnames and styles of comedians who did not headline any show.
SELECT FName, LName, Style FROM Comic WHERE ComicNo NOT IN (SELECT Headliner FROM Gig);

-- ? For each club, show the name, the town and the number of sold out gigs.
-- ? What is every venue called, where is it, and how many of its shows sold out?
SELECT T1.Club, T1.Town, count(*) FROM Club AS T1 JOIN Gig AS T2 ON T1.Id = T2.Venue WHERE T2.SoldOut = 'Yes' GROUP BY T1.Id;

-- ? Find the last names of comics who wrote jokes on both Marriage and Trains.
-- ? Which comedians joke about marriage and about trains too? List the surnames.
SELECT T1.LName FROM Comic AS T1 JOIN Joke AS T2 ON T1.ComicNo = T2.Writer WHERE T2.Topic = 'Marriage' INTERSECT SELECT T1.LName FROM Comic AS T1 JOIN Joke AS T2 ON T1.ComicNo = T2.Writer WHERE T2.Topic = 'Trains';

-- ? What is the average crowd at gigs whose headliner has the Deadpan style?
-- ? On average, how many people come when a deadpan comedian headlines?
SELECT avg(T1.Crowd) FROM Gig AS T1 JOIN Comic AS T2 ON T1.Headliner = T2.ComicNo WHERE T2.Style = 'Deadpan';

-- ? Show the gig number and crowd times ticket price for gigs at The Heckle.
-- ? For each show at "The Heckle", give its number and the audience multiplied by the cost of a ticket.
SELECT T1.GigNo, T1.Crowd * T1.Ticket FROM Gig AS T1 JOIN Club AS T2 ON T1.Venue = T2.Id WHERE T2.Club = 'The Heckle';

-- ? Which comic wrote the most jokes? Give the number and last name.
-- ? Return the comic number and surname of the comedian with the largest stock of jokes.
SELECT T1.ComicNo, T1.LName FROM Comic AS T1 JOIN Joke AS T2 ON T1.ComicNo = T2.Writer GROUP BY T1.ComicNo ORDER BY count(*) DESC LIMIT 1;

-- ? What is the minimum age of the club with the largest capacity?
-- ? How old must one be to get into the biggest venue?
SELECT MinimumAge FROM Club ORDER BY Cap DESC LIMIT 1;

-- ? List the topics of the jokes written by comics with more than 10 years active.
-- ? What do comedians with over 10 years of experience joke about?
SELECT T1.Topic FROM Joke AS T1 JOIN Comic AS T2 ON T1.Writer = T2.ComicNo WHERE T2.YrsActive > 10;

-- ? What are the comic numbers that appear as a headliner or as an opener?
-- ? List the ids of everyone who has either headlined or opened.
SELECT Headliner FROM Gig UNION SELECT Opener FROM Gig;

-- ? Which clubs have a gig on Friday but none on Saturday? List the names.
-- ? Name the venues that put on Friday shows and no Saturday shows.
SELECT T1.Club FROM Club AS T1 JOIN Gig AS T2 ON T1.Id = T2.Venue WHERE T2.Night = 'Friday' EXCEPT SELECT T1.Club FROM Club AS T1 JOIN Gig AS T2 ON T1.Id = T2.Venue WHERE T2.Night = 'Saturday';

-- ? Give the first name and hometown of the headliner of the gig with the highest ticket price.
-- ? Who headlined the most expensive show? Tell me the given name and where they come from.
SELECT T1.FName, T1.Hometown FROM Comic AS T1 JOIN Gig AS T2 ON T1.ComicNo = T2.Headliner ORDER BY T2.Ticket DESC LIMIT 1;

-- ? How many topics have at least 2 jokes?
-- ? Count the subjects on which two or more jokes were written.
SELECT count(*) FROM (SELECT Topic FROM Joke GROUP BY Topic HAVING count(*) >= 2);

-- ? What are the punchlines of jokes with more seconds than the average for the topic Trains?
-- ? Give the endings of the jokes that last longer than those about trains do on average.
SELECT Punchline FROM Joke WHERE Secs > (SELECT avg(Secs) FROM Joke WHERE Topic = 'Trains');

-- ? Show the last names of the headliner and of the opener for every gig on Saturday.
-- ? Who headlined and who opened the Saturday shows? Use surnames.
SELECT T2.LName, T3.LName FROM Gig AS T1 JOIN Comic AS T2 ON T1.Headliner = T2.ComicNo JOIN Comic AS T3 ON T1.Opener = T3.ComicNo WHERE T1.Night = 'Saturday';

-- ? What is the total crowd of the gigs in each town?
-- ? How many people attended shows altogether, by the town of the venue?
SELECT sum(T1.Crowd), T2.Town FROM Gig AS T1 JOIN Club AS T2 ON T1.Venue = T2.Id GROUP BY T2.Town;

-- ? Find the first and last names of comics whose jokes total more than 60 seconds.
-- ? Which comedians have over 60 seconds of material in all? Give given name and surname.
SELECT T1.FName, T1.LName FROM Comic AS T1 JOIN Joke AS T2 ON T1.ComicNo = T2.Writer GROUP BY T1.ComicNo HAVING sum(T2.Secs) > 60;

-- ? What is the largest capacity among clubs that never had a sold out gig?
-- ? Of the venues that have not sold out once, how many people does the biggest hold?
SELECT max(Cap) FROM Club WHERE Id NOT IN (SELECT Venue FROM Gig WHERE SoldOut = 'Yes');

-- ? List the different styles of the openers at clubs in Pennick.
-- ? What distinct kinds of comedy do the opening acts at Pennick venues do?
SELECT DISTINCT T1.Style FROM Comic AS T1 JOIN Gig AS T2 ON T1.ComicNo = T2.Opener JOIN Club AS T3 ON T2.Venue = T3.Id WHERE T3.Town = 'Pennick';

-- ? Which venue id has the highest average ticket price?
-- ? Give the id of the club whose shows are dearest on average.
SELECT Venue FROM Gig GROUP BY Venue ORDER BY avg(Ticket) DESC LIMIT 1;

-- ? Who wrote the joke whose punchline contains the word "goose"? Give the first name and style.
-- ? Find the given name and style of the comedian with goose in a punchline.
SELECT T1.FName, T1.Style FROM Comic AS T1 JOIN Joke AS T2 ON T1.ComicNo = T2.Writer WHERE T2.Punchline LIKE '%goose%';

-- ? What are the last names of comics from Tolbury whose style is Surreal or Political?
-- ? Which surreal or political comedians grew up in Tolbury? List surnames.
SELECT LName FROM Comic WHERE Hometown = 'Tolbury' AND (Style = 'Surreal' OR Style = 'Political');

-- ? Show the club names and nights of gigs where the crowd was less than the club's capacity.
-- ? Name the venue and the night for shows whose audience was smaller than the room holds.
SELECT T1.Club, T2.Night FROM Club AS T1 JOIN Gig AS T2 ON T1.Id = T2.Venue WHERE T2.Crowd < T1.Cap;

-- ? What are the last names of the two comics who were opener at the most gigs, and how many gigs?
-- ? Which two comedians opened most often? Give surnames and the counts.
SELECT T1.LName, count(*) FROM Comic AS T1 JOIN Gig AS T2 ON T1.ComicNo = T2.Opener GROUP BY T1.ComicNo ORDER BY count(*) DESC LIMIT 2;

-- ? How many comics have no joke on the topic Marriage?
-- ? Count the comedians who never joke about marriage.
SELECT count(*) FROM Comic WHERE ComicNo NOT IN (SELECT Writer FROM Joke WHERE Topic = 'Marriage');

-- ? How many jokes by Dot have a topic that is not Marriage?
-- ? Count Dot's jokes about anything other than marriage.
SELECT count(*) FROM Joke AS T1 JOIN Comic AS T2 ON T1.Writer = T2.ComicNo WHERE T2.FName = 'Dot' AND T1.Topic != 'Marriage';

-- ? What are the lowest and highest ticket prices at clubs with a minimum age of 18?
-- ? At venues whose age limit is 18, what do the cheapest and the dearest tickets cost?
SELECT min(T1.Ticket), max(T1.Ticket) FROM Gig AS T1 JOIN Club AS T2 ON T1.Venue = T2.Id WHERE T2.MinimumAge = 18;

-- ? List the last names of comics with the same hometown as the comic Asha, ordered by years active.
-- ? Who comes from the same place as Asha? Show surnames, the least experienced first.
SELECT LName FROM Comic WHERE Hometown = (SELECT Hometown FROM Comic WHERE FName = 'Asha') ORDER BY YrsActive;

-- ? Which night has the most gigs at Chuckle Cellar?
-- ? On what day of the week does the 'Chuckle Cellar' most often hold shows?
SELECT T1.Night FROM Gig AS T1 JOIN Club AS T2 ON T1.Venue = T2.Id WHERE T2.Club = 'Chuckle Cellar' GROUP BY T1.Night ORDER BY count(*) DESC LIMIT 1;

-- ? Show the ids and names of clubs with between 2 and 6 gigs.
-- ? Which venues hosted from two to six shows? List id and name.
SELECT T1.Id, T1.Club FROM Club AS T1 JOIN Gig AS T2 ON T1.Id = T2.Venue GROUP BY T1.Id HAVING count(*) BETWEEN 2 AND 6;
