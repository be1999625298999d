CREATE TABLE Director (uid int PRIMARY KEY, Name text, Born int, Sex text);
CREATE TABLE Film (Id int PRIMARY KEY, Film text, Maker int REFERENCES Director(uid), Genre text, Mins int, Budget real, IsDebut text);
CREATE TABLE Festival (Code text PRIMARY KEY, Name text, Town text, Founded int, EntryFee real);
CREATE TABLE Screening (Id int PRIMARY KEY, Film int REFERENCES Film(Id), Festival text REFERENCES Festival(Code), Year int, Seats int, Sold int);
INSERT INTO Director VALUES (1,'Ilse Varga',1971,'F'),(2,'Tomo Brandel',1985,'M'),(3,'Rhea Okun',1990,'F');
INSERT INTO Film VALUES (1,'Salt Road',1,'Drama',112,900000,'N'),(2,'Night Bakers',2,'Comedy',88,250000,'Y'),(3,'Low Tide',1,'Thriller',97,400000,'N');
INSERT INTO Festival VALUES ('SL','Silver Lens','Marwick',1978,60),('NR','North Reel','Eskby',2002,35);
INSERT INTO Screening VALUES (1,1,'SL',2021,300,280),(2,2,'NR',2022,150,90),(3,1,'NR',2022,150,150);

-- ? What are the names of the films that were screened at the festival named Silver Lens?
-- ? List the titles of all movies which "Silver Lens" has shown.
SELECT T1.Film FROM Film AS T1 JOIN Screening AS T2 ON T1.Id = T2.Film JOIN Festival AS T3 ON T2.Festival = T3.Code WHERE T3.Name = 'Silver Lens';

-- ? Which director made the most films? List the id, name and the number of films.
-- ? Give the id and name of the director with the largest number of movies, and that number.
SELECT T1.uid, T1.Name, count(*) FROM Director AS T1 JOIN Film AS T2 ON T1.uid = T2.Maker GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name and budget of the debut film with the most minutes?
-- ? Among the movies that are debuts, which is the longest? Give its title and what it cost to make.
SELECT Film, Budget FROM Film WHERE IsDebut = 'Y' ORDER BY Mins DESC LIMIT 1;

-- ? Find the names of the directors who have not made any film of the Comedy genre.
-- ? Which directors never directed a comedy?
SELECT Name FROM Director WHERE uid NOT IN (SELECT Maker FROM Film WHERE Genre = 'Comedy');

-- ? What is the total of seats sold for screenings of films by the director Ilse Varga?
-- ? How many tickets were sold altogether for the movies that Ilse Varga made?
SELECT sum(T1.Sold) FROM Screening AS T1 JOIN Film AS T2 ON T1.Film = T2.Id JOIN Director AS T3 ON T2.Maker = T3.uid WHERE T3.Name = 'Ilse Varga';

-- ? Show the name and town of the festivals with screenings in both 2021 and 2022.
-- ? Which festivals showed something in 2021 and also in 2022? Give their names and where they are held.
SELECT T1.Name, T1.Town FROM Festival AS T1 JOIN Screening AS T2 ON T1.Code = T2.Festival WHERE T2.Year = 2021 INTERSECT SELECT T1.Name, T1.Town FROM Festival AS T1 JOIN Screening AS T2 ON T1.Code = T2.Festival WHERE T2.Year = 2022;

-- ? What are the ids of the films that have at least 2 screenings?
-- ? Return the id of each movie shown two or more times.
SELECT Film FROM Screening GROUP BY Film HAVING count(*) >= 2;

-- ? What is the average number of minutes of the films made by female directors?
-- ? How long on average are the movies whose director is a woman?
SELECT avg(T1.Mins) FROM Film AS T1 JOIN Director AS T2 ON T1.Maker = T2.uid WHERE T2.Sex = 'F';

-- ? List the different names of directors whose films were screened at a festival in the town Eskby.
-- ? Who has had a movie shown in Eskby? Give distinct director names.
SELECT DISTINCT T1.Name FROM Director AS T1 JOIN Film AS T2 ON T1.uid = T2.Maker JOIN Screening AS T3 ON T2.Id = T3.Film JOIN Festival AS T4 ON T3.Festival = T4.Code WHERE T4.Town = 'Eskby';

-- ? Which films have a budget larger than that of every Thriller film? List the name and genre.
-- ? Give the title and kind of the movies that cost more than all thrillers.
SELECT Film, Genre FROM Film WHERE Budget > (SELECT max(Budget) FROM Film WHERE Genre = 'Thriller');

-- ? For each screening, show the film name, the year and the seats minus the number sold.
-- ? List the movie title, the year and how many seats stayed unsold for all the showings.
SELECT T1.Film, T2.Year, T2.Seats - T2.Sold FROM Film AS T1 JOIN Screening AS T2 ON T1.Id = T2.Film;

-- ? How many festivals have more than 10 screenings?
-- ? Count the festivals at which over 10 showings took place.
SELECT count(*) FROM (SELECT Festival FROM Screening GROUP BY Festival HAVING count(*) > 10);

-- ? What are the town and the entry fee of the festival founded earliest?
-- ? Where is the oldest festival held, and how much does it cost to enter?
SELECT Town, EntryFee FROM Festival ORDER BY Founded LIMIT 1;

-- ? Show each festival name and its number of screenings in the year 2022.
-- ? For 2022 only, what is the name of every festival and how many showings did it hold?
SELECT T1.Name, count(*) FROM Festival AS T1 JOIN Screening AS T2 ON T1.Code = T2.Festival WHERE T2.Year = 2022 GROUP BY T1.Code;

-- ? What is the average budget of the films that have no screening?
-- ? For movies never shown at any festival, find the mean budget.
SELECT avg(Budget) FROM Film WHERE Id NOT IN (SELECT Film FROM Screening);

-- ? Find the names of the directors who made a Drama film but no Thriller film.
-- ? Who has directed a drama and has never directed a thriller?
SELECT T1.Name FROM Director AS T1 JOIN Film AS T2 ON T1.uid = T2.Maker WHERE T2.Genre = 'Drama' EXCEPT SELECT T1.Name FROM Director AS T1 JOIN Film AS T2 ON T1.uid = T2.Maker WHERE T2.Genre = 'Thriller';

-- ? List the film names and genres of the youngest director's films that are over 90 minutes.
-- ? Which movies longer than 90 minutes are by the most recently born director? Give title and genre.
SELECT T1.Film, T1.Genre FROM Film AS T1 JOIN Director AS T2 ON T1.Maker = T2.uid WHERE T1.Mins > 90 AND T2.Born = (SELECT max(Born) FROM Director);

-- ? What are the names of the three films with the highest total of seats sold?
-- ? Adding up all their showings, which three movies sold the most tickets?
SELECT T1.Film FROM Film AS T1 JOIN Screening AS T2 ON T1.Id = T2.Film GROUP BY T1.Id ORDER BY sum(T2.Sold) DESC LIMIT 3;

-- ? Give the names of directors who were born before 1975 or have made more than 3 films.
-- ? Which directors either have a birth year earlier than 1975 or over 3 movies to their name?
SELECT Name FROM Director WHERE Born < 1975 UNION SELECT T1.Name FROM Director AS T1 JOIN Film AS T2 ON T1.uid = T2.Maker GROUP BY T1.uid HAVING count(*) > 3;

-- ? What is the maximum budget and minimum minutes for each genre?
-- ? Show the biggest budget and the shortest running time per kind of movie.
SELECT max(Budget), min(Mins), Genre FROM Film GROUP BY Genre;

-- ? How many screenings of debut films were at festivals founded after 2000?
-- ? Count the times that a festival started later than 2000 showed a debut movie.
SELECT count(*) FROM Screening AS T1 JOIN Film AS T2 ON T1.Film = T2.Id JOIN Festival AS T3 ON T1.Festival = T3.Code WHERE T2.IsDebut = 'Y' AND T3.Founded > 2000;

-- ? What are the name and the birth year of the director of the film "Low Tide"?
-- ? Who made Low Tide, and when was that person born?
SELECT T1.Name, T1.Born FROM Director AS T1 JOIN Film AS T2 ON T1.uid = T2.Maker WHERE T2.Film = 'Low Tide';

-- ? List the names of the films whose genre is not Drama, sorted by budget from high to low.
-- ? Leaving out dramas, give the movie titles with the most expensive first.
SELECT Film FROM Film WHERE Genre != 'Drama' ORDER BY Budget DESC;

-- ? Which genre has the most screenings?
-- ? What kind of movie is shown most often at the festivals?
SELECT T1.Genre FROM Film AS T1 JOIN Screening AS T2 ON T1.Id = T2.Film GROUP BY T1.Genre ORDER BY count(*) DESC LIMIT 1;

-- ? Find the codes and names of the festivals that did not screen the film Night Bakers.
-- ? Where was 'Night Bakers' never shown? List the festival code and name.
SELECT Code, Name FROM Festival WHERE Code NOT IN (SELECT T1.Festival FROM Screening AS T1 JOIN Film AS T2 ON T1.Film = T2.Id WHERE T2.Film = 'Night Bakers');

-- ? Show the name and sex of directors whose films have an average length between 90 and 120 minutes.
-- ? Whose movies run from 90 to 120 minutes on average? Give the director's name and gender.
SELECT T1.Name, T1.Sex FROM Director AS T1 JOIN Film AS T2 ON T1.uid = T2.Maker GROUP BY T1.uid HAVING avg(T2.Mins) BETWEEN 90 AND 120;

-- ? What are the film name and festival name of the screening with the most seats?
-- ? Which movie was shown at which festival in the showing with the largest seating capacity?
SELECT T1.Film, T3.Name FROM Film AS T1 JOIN Screening AS T2 ON T1.Id = T2.Film JOIN Festival AS T3 ON T2.Festival = T3.Code ORDER BY T2.Seats DESC LIMIT 1;

-- ? List the director names and film names for the films whose name contains the word Night.
-- ? For movies with "Night" in the title, who directed them and what are they called?
SELECT T1.Name, T2.Film FROM Director AS T1 JOIN Film AS T2 ON T1.uid = T2.Maker WHERE T2.Film LIKE '%Night%';

-- ? How many different films were screened at North Reel?
-- ? Give the number of distinct movies the North Reel festival has put on.
SELECT count(DISTINCT T1.Film) FROM Screening AS T1 JOIN Festival AS T2 ON T1.Festival = T2.Code WHERE T2.Name = 'North Reel';

-- ? What are the names of the Drama or Comedy films that were screened in 2022?
-- ? Which movies shown in 2022 are either dramas or comedy?
SELECT T1.Film FROM Film AS T1 JOIN Screening AS T2 ON T1.Id = T2.Film WHERE (T1.Genre = 'Drama' OR T1.Genre = 'Comedy') AND T2.Year = 2022;

-- ? List the names of the festivals with screenings in ascending order of their number of screenings.
-- ? Sort the festival names from the fewest showings to the most.
SELECT T1.Name FROM Festival AS T1 JOIN Screening AS T2 ON T1.Code = T2.Festival GROUP BY T1.Code ORDER BY count(*);

-- ? Which directors made a film with more minutes than the average of debut films? Show their names.
-- ? Name the directors of the movies that run longer than debuts do on average.
SELECT T1.Name FROM Director AS T1 JOIN Film AS T2 ON T1.uid = T2.Maker WHERE T2.Mins > (SELECT avg(Mins) FROM Film WHERE IsDebut = 'Y');
