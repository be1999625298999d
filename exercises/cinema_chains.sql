CREATE TABLE Chain (Id int PRIMARY KEY, Chain text, FullName text, Founded int);
CREATE TABLE Cinema (SiteNo int PRIMARY KEY, Name text, Operator int REFERENCES Chain(Id), Town text, Opened int, HasBar int);
CREATE TABLE Screen (Id int PRIMARY KEY, Site int REFERENCES Cinema(SiteNo), Label text, Seats int, WidthM real, Sound text);
CREATE TABLE Movie (Code text PRIMARY KEY, Title text, Genre text, Runtime int, MinAge int);
CREATE TABLE Showing (Id int PRIMARY KEY, Room int REFERENCES Screen(Id), Feature text REFERENCES Movie(Code), Day text, Price real, Admissions int);
CREATE TABLE Accounts (Site int PRIMARY KEY REFERENCES Cinema(SiteNo), TicketRev real, SnackRev real, Rent real, NumStaff int);
INSERT INTO Chain VALUES (1,'Lumina','Lumina Picture Houses',1967),(2,'Starlet','Starlet Leisure Group',2005);
INSERT INTO Cinema VALUES (1,'Roxbury',1,'Hexley',1971,1),(2,'Waterfront',2,'Hexley',2010,0),(3,'Palladine',1,'Marden',1994,1);
INSERT INTO Screen VALUES (1,1,'Main',420,16,'Surround'),(2,1,'Attic',60,6,'Stereo'),(3,2,'Giant',550,24,'Surround');
INSERT INTO Movie VALUES ('A1','Paper Dragons','Animation',92,0),('B2','The Hollow Floor','Horror',104,18),('C3','Dust County','Western',131,12);
INSERT INTO Showing VALUES (1,1,'A1','Saturday',8,380),(2,2,'B2','Friday',11,44),(3,3,'C3','Saturday',14,290);
INSERT INTO Accounts VALUES (1,910000,340000,120000,22),(2,1500000,720000,400000,41),(3,430000,150000,70000,12);

-- ? What is the total number of seats in the screens of the chain Lumina?
-- ? How many people can all the "Lumina" cinemas seat together?
SELECT sum(T1.Seats) FROM Screen AS T1 JOIN Cinema AS T2 ON T1.Site = T2.SiteNo JOIN Chain AS T3 ON T2.Operator = T3.Id WHERE T3.Chain = 'Lumina';

-- ? List the distinct names of cinemas with a showing of Paper Dragons.
-- ? At which different cinemas can I see 'Paper Dragons'?
SELECT DISTINCT T1.Name FROM Cinema AS T1 JOIN Screen AS T2 ON T1.SiteNo = T2.Site JOIN Showing AS T3 ON T2.Id = T3.Room JOIN Movie AS T4 ON T3.Feature = T4.Code WHERE T4.Title = 'Paper Dragons';

-- ? Give the complete name and id of every chain with its count of sites.
SELECT T1.FullName, T1.Id, count(*) FROM Chain AS T1 JOIN Cinema AS T2 ON T1.Id = T2.Operator GROUP BY T1.Id;

-- ? What are the name and town of the cinema with the largest number of staff?
-- ? Which cinema has the most people working in it, and where is it?
SELECT T1.Name, T1.Town FROM Cinema AS T1 JOIN Accounts AS T2 ON T1.SiteNo = T2.Site ORDER BY T2.NumStaff DESC LIMIT 1;

-- ? Show each cinema's name and its ticket revenue plus snack revenue.
-- ? List the cinemas with their income from tickets and from refreshments added together.
SELECT T1.Name, T2.TicketRev + T2.SnackRev FROM Cinema AS T1 JOIN Accounts AS T2 ON T1.SiteNo = T2.Site;

-- ? Find the titles and genres of movies with no showing on Saturday.
-- ? Which films are not playing on Saturdays? Give the name and the kind.
SELECT Title, Genre FROM Movie WHERE Code NOT IN (SELECT Feature FROM Showing WHERE Day = 'Saturday');

-- ? Which cinemas have both a Surround screen and a Stereo screen?
-- ? Name the cinemas offering surround sound in one room and stereo in another.
SELECT T1.Name FROM Cinema AS T1 JOIN Screen AS T2 ON T1.SiteNo = T2.Site WHERE T2.Sound = 'Surround' INTERSECT SELECT T1.Name FROM Cinema AS T1 JOIN Screen AS T2 ON T1.SiteNo = T2.Site WHERE T2.Sound = 'Stereo';

-- ? What are the title and min age of the Horror movie with the shortest runtime?
-- ? Which horror film is the briefest, and how old must one be to see it?
SELECT Title, MinAge FROM Movie WHERE Genre = 'Horror' ORDER BY Runtime LIMIT 1;

-- ? Which movie has the highest total admissions? Show the code and title.
-- ? Give the code and name of the film that the most people saw overall.
SELECT T1.Code, T1.Title FROM Movie AS T1 JOIN Showing AS T2 ON T1.Code = T2.Feature GROUP BY T1.Code ORDER BY sum(T2.Admissions) DESC LIMIT 1;

-- ? What is the average rent of the cinemas that have a bar?
-- ? How much do sites with a bar pay in rent on average?
SELECT avg(T1.Rent) FROM Accounts AS T1 JOIN Cinema AS T2 ON T1.Site = T2.SiteNo WHERE T2.HasBar = 1;

-- ? List the site numbers with at least two screens of more than 100 seats.
-- ? Which cinemas have 2 or more rooms seating over 100? Give the site ids.
SELECT Site FROM Screen WHERE Seats > 100 GROUP BY Site HAVING count(*) >= 2;

-- ? What is the full name of the chain that operates the screen with the greatest width?
-- ? Which company has the widest screen? Give its complete name.
SELECT T1.FullName FROM Chain AS T1 JOIN Cinema AS T2 ON T1.Id = T2.Operator JOIN Screen AS T3 ON T2.SiteNo = T3.Site ORDER BY T3.WidthM DESC LIMIT 1;

-- ? Show the names of chains with a cinema in Hexley but none in Marden.
-- ? Which operators are present in Hexley and absent from Marden? List the names.
SELECT T1.Chain FROM Chain AS T1 JOIN Cinema AS T2 ON T1.Id = T2.Operator WHERE T2.Town = 'Hexley' EXCEPT SELECT T1.Chain FROM Chain AS T1 JOIN Cinema AS T2 ON T1.Id = T2.Operator WHERE T2.Town = 'Marden';

-- ? How many showings of Western movies were on screens with Surround sound?
-- ? Count the times a western played in a room equipped with surround.
SELECT count(*) FROM Showing AS T1 JOIN Movie AS T2 ON T1.Feature = T2.Code JOIN Screen AS T3 ON T1.Room = T3.Id WHERE T2.Genre = 'Western' AND T3.Sound = 'Surround';

-- ? List the names of cinemas whose snack revenue is below the average.
-- ? Which cinemas earn less than average from refreshments?
SELECT T1.Name FROM Cinema AS T1 JOIN Accounts AS T2 ON T1.SiteNo = T2.Site WHERE T2.SnackRev < (SELECT avg(SnackRev) FROM Accounts);

-- ? For each genre, give the minimum and maximum price of its showings.
-- ? Show the kinds of film with the cheapest and the dearest ticket for each.
SELECT T1.Genre, min(T2.Price), max(T2.Price) FROM Movie AS T1 JOIN Showing AS T2 ON T1.Code = T2.Feature GROUP BY T1.Genre;

-- ? How many towns have more than one cinema?
-- ? Count the towns in which over 1 cinema operates.
SELECT count(*) FROM (SELECT Town FROM Cinema GROUP BY Town HAVING count(*) > 1);

-- ? What are the labels and seats of screens that never showed a Horror movie?
-- ? In which rooms has no horror film played? Give the label and capacity.
SELECT Label, Seats FROM Screen WHERE Id NOT IN (SELECT T1.Room FROM Showing AS T1 JOIN Movie AS T2 ON T1.Feature = T2.Code WHERE T2.Genre = 'Horror');

-- ? Give the name and year opened of the most recently opened cinema of Starlet.
-- ? What is Starlet's newest cinema called, and when did it open?
SELECT T1.Name, T1.Opened FROM Cinema AS T1 JOIN Chain AS T2 ON T1.Operator = T2.Id WHERE T2.Chain = 'Starlet' ORDER BY T1.Opened DESC LIMIT 1;

-- ? Find the names of cinemas that opened before 1980 or have more than 6 screens.
-- ? Which cinemas either date from earlier than 1980 or contain over six rooms?
SELECT Name FROM Cinema WHERE Opened < 1980 UNION SELECT T1.Name FROM Cinema AS T1 JOIN Screen AS T2 ON T1.SiteNo = T2.Site GROUP BY T1.SiteNo HAVING count(*) > 6;

-- ? Show the names of chains whose cinemas have a total ticket revenue above 1000000.
-- ? Which operators take more than 1000000 at the box office across all their sites? Name them.
SELECT T1.Chain FROM Chain AS T1 JOIN Cinema AS T2 ON T1.Id = T2.Operator JOIN Accounts AS T3 ON T2.SiteNo = T3.Site GROUP BY T1.Id HAVING sum(T3.TicketRev) > 1000000;

-- ? What is the average price of the showings at the cinema Roxbury?
-- ? How much does a ticket cost on average at the "Roxbury"?
SELECT avg(T1.Price) FROM Showing AS T1 JOIN Screen AS T2 ON T1.Room = T2.Id JOIN Cinema AS T3 ON T2.Site = T3.SiteNo WHERE T3.Name = 'Roxbury';

-- ? Which movies have a longer runtime than any one Animation movie? List title and runtime.
-- ? Give the names and lengths of films that outlast the shortest animation.
SELECT Title, Runtime FROM Movie WHERE Runtime > (SELECT min(Runtime) FROM Movie WHERE Genre = 'Animation');

-- ? List the movie title, screen label and day of showings with between 200 and 400 admissions.
-- ? Where 200 to 400 people attended, what was the film, what is the room's label, and on which day was it?
SELECT T1.Title, T3.Label, T2.Day FROM Movie AS T1 JOIN Showing AS T2 ON T1.Code = T2.Feature JOIN Screen AS T3 ON T2.Room = T3.Id WHERE T2.Admissions BETWEEN 200 AND 400;

-- ? Which day has the most showings with a price under 12?
-- ? On what day are screenings cheaper than 12 most frequent?
SELECT Day FROM Showing WHERE Price < 12 GROUP BY Day ORDER BY count(*) DESC LIMIT 1;

-- ? What are the titles of Horror or Western movies with a showing on Friday?
-- ? Which films playing on Friday are either horror or westerns?
SELECT T1.Title FROM Movie AS T1 JOIN Showing AS T2 ON T1.Code = T2.Feature WHERE (T1.Genre = 'Horror' OR T1.Genre = 'Western') AND T2.Day = 'Friday';

-- ? How many cinemas have no screen with Surround sound?
-- ? Count the sites where not one room has surround.
SELECT count(*) FROM Cinema WHERE SiteNo NOT IN (SELECT Site FROM Screen WHERE Sound = 'Surround');

-- ? Show the site number and name of the cinema with the fewest showings.
-- ? Of the cinemas that put on screenings, which has the least? Give its id and name.
SELECT T1.SiteNo, T1.Name FROM Cinema AS T1 JOIN Screen AS T2 ON T1.SiteNo = T2.Site JOIN Showing AS T3 ON T2.Id = T3.Room GROUP BY T1.SiteNo ORDER BY count(*) LIMIT 1;

-- ? What is the total number of staff for each town?
-- ? How many people work in cinemas, per town?
SELECT sum(T1.NumStaff), T2.Town FROM Accounts AS T1 JOIN Cinema AS T2 ON T1.Site = T2.SiteNo GROUP BY T2.Town;

-- ? List the cinema names and towns for chains whose full name contains "Leisure".
-- ? Which cinemas are run by a company with Leisure in its full name, and where are they?
SELECT T1.Name, T1.Town FROM Cinema AS T1 JOIN Chain AS T2 ON T1.Operator = T2.Id WHERE T2.FullName LIKE '%Leisure%';

-- ? Give the names of the cinemas whose town is not Marden, in descending order of rent.
-- ? Outside Marden, what cinemas are there? Start with the one paying the most rent.
SELECT T1.Name FROM Cinema AS T1 JOIN Accounts AS T2 ON T1.SiteNo = T2.Site WHERE T1.Town != 'Marden' ORDER BY T2.Rent DESC;

-- ? What are the founding year, full name and id of the two earliest founded chains?
-- ? For the two oldest operators, tell me when each began, its complete name and its id.
SELECT Founded, FullName, Id FROM Chain ORDER BY Founded LIMIT 2;
