CREATE TABLE festival (Festival_ID int PRIMARY KEY, Festival_Name text, Beach text, Year int, Average_Wind real, Spectators int);
CREATE TABLE flyer (Flyer_ID int PRIMARY KEY, Name text, Team text, Age int, Sex text);
CREATE TABLE kite (Kite_ID int PRIMARY KEY, Name text, Shape text, Wingspan real, Lines int, Owner int REFERENCES flyer(Flyer_ID), Builder int REFERENCES flyer(Flyer_ID));
CREATE TABLE entry (Festival_ID int REFERENCES festival(Festival_ID), Kite_ID int REFERENCES kite(Kite_ID), Event text, Points real, Altitude int, Crashed text);
INSERT INTO festival VALUES (1,'Sky Riot','Dune Point',2021,22,9000),(2,'Tails Up','Shell Bay',2022,14.5,3500),(3,'Big Breeze','Dune Point',2023,31,12500);
INSERT INTO flyer VALUES (1,'Arlo Venn','Gust Busters',38,'M'),(2,'Mei Torrance','Gust Busters',26,'F'),(3,'Hattie Sole','String Theory',63,'F'),(4,'Jon Ekker','String Theory',17,'M');
INSERT INTO kite VALUES (1,'Red Dragon','delta',3.2,2,1,3),(2,'Paper Moon','box',1.4,1,2,2),(3,'Sea Dragon','parafoil',7.5,4,1,3),(4,'Wasp','delta',2.1,2,3,3);
INSERT INTO entry VALUES (1,1,'freestyle',88,60,'No'),(1,2,'height',71,410,'No'),(2,1,'ballet',64,45,'Yes'),(2,3,'freestyle',92,80,'No');

-- ? Give the names of kites whose builder is Hattie Sole.
-- ? Which kites did Hattie Sole make?
SELECT T1.Name FROM kite AS T1 JOIN flyer AS T2 ON T1.Builder = T2.Flyer_ID WHERE T2.Name = 'Hattie Sole';

-- ? Show the name and team of the owner of the kite with the largest wingspan.
-- ? Who does the widest kite belong to, and who do they fly for?
SELECT T1.Name, T1.Team FROM flyer AS T1 JOIN kite AS T2 ON T1.Flyer_ID = T2.Owner ORDER BY T2.Wingspan DESC LIMIT 1;

-- ? Which festival has the highest average wind?
-- ? What was the windiest gathering?
SELECT Festival_Name FROM festival ORDER BY Average_Wind DESC LIMIT 1;

-- ? For each event, give the maximum points.
-- ? List the disciplines with the top score in each.
SELECT Event, max(Points) FROM entry GROUP BY Event;

-- ? List the names of flyers who are not the owner of any kite.
-- ? Who has no kite of their own?
SELECT Name FROM flyer WHERE Flyer_ID NOT IN (SELECT Owner FROM kite);

-- ? Show lines, shape and name of all kites.
-- ? How many strings has each kite, what form is it and what is it called?
SELECT Lines, Shape, Name FROM kite;

-- ? Find kite names with entries at both Sky Riot and Tails Up.
-- ? Which kites flew at Sky Riot and at Tails Up too?
SELECT T1.Name FROM kite AS T1 JOIN entry AS T2 ON T1.Kite_ID = T2.Kite_ID JOIN festival AS T3 ON T2.Festival_ID = T3.Festival_ID WHERE T3.Festival_Name = 'Sky Riot' INTERSECT SELECT T1.Name FROM kite AS T1 JOIN entry AS T2 ON T1.Kite_ID = T2.Kite_ID JOIN festival AS T3 ON T2.Festival_ID = T3.Festival_ID WHERE T3.Festival_Name = 'Tails Up';

-- ? What is the total of spectators for festivals at the beach Dune Point?
-- ? How many people have come to watch at Dune Point altogether?
SELECT sum(Spectators) FROM festival WHERE Beach = 'Dune Point';

-- ? Which team has the most total points from the kites its flyers own?
-- ? Counting the kites their members own, what squad has scored highest overall?
SELECT T1.Team FROM flyer AS T1 JOIN kite AS T2 ON T1.Flyer_ID = T2.Owner JOIN entry AS T3 ON T2.Kite_ID = T3.Kite_ID GROUP BY T1.Team ORDER BY sum(T3.Points) DESC LIMIT 1;

-- ? Return the most common kite shape.
-- ? What form do most kites take?
SELECT Shape FROM kite GROUP BY Shape ORDER BY count(*) DESC LIMIT 1;

-- ? Show kites with a wingspan greater than the average of delta kites.
-- ? Which kites are wider than the average delta?
SELECT Name FROM kite WHERE Wingspan > (SELECT avg(Wingspan) FROM kite WHERE Shape = 'delta');

-- ? Give the names of female flyers with age over 30.
-- ? Which women are older than 30?
SELECT Name FROM flyer WHERE Sex = 'F' AND Age > 30;

-- ? Show the name and year of festivals with an entry that crashed.
-- ? At which gatherings did a kite crash, and in what year?
SELECT T1.Festival_Name, T1.Year FROM festival AS T1 JOIN entry AS T2 ON T1.Festival_ID = T2.Festival_ID WHERE T2.Crashed = 'Yes';

-- ? List ids of flyers who are an owner of a kite but not a builder of any.
-- ? Who has a kite yet has never made one? Give flyer ids.
SELECT Owner FROM kite EXCEPT SELECT Builder FROM kite;

-- ? Which teams have an average age below 35?
-- ? Name the squads whose members are younger than 35 on average.
SELECT Team FROM flyer GROUP BY Team HAVING avg(Age) < 35;

-- ? What are the name and shape of the kite in the entry with the greatest altitude?
-- ? Which kite flew highest, and what form is it?
SELECT T1.Name, T1.Shape FROM kite AS T1 JOIN entry AS T2 ON T1.Kite_ID = T2.Kite_ID ORDER BY T2.Altitude DESC LIMIT 1;

-- ? Count the kites with no entry that crashed.
-- ? How many kites have never crashed?
SELECT count(*) FROM kite WHERE Kite_ID NOT IN (SELECT Kite_ID FROM entry WHERE Crashed = 'Yes');

-- ? Show the wingspan of kites whose name ends in Dragon.
-- ? How wide are the kites with names ending in Dragon?
SELECT Wingspan FROM kite WHERE Name LIKE '%Dragon';

-- ? Show each festival name, its beach and its number of entries.
-- ? Name every gathering, say where it was held and count the entries it had.
SELECT T1.Festival_Name, T1.Beach, count(*) FROM festival AS T1 JOIN entry AS T2 ON T1.Festival_ID = T2.Festival_ID GROUP BY T1.Festival_ID;

-- ? Find teams with a flyer over age 60 and a flyer under age 20.
-- ? Which squads have both someone older than 60 and someone younger than 20?
SELECT Team FROM flyer WHERE Age > 60 INTERSECT SELECT Team FROM flyer WHERE Age < 20;

-- ? List beaches with more than 1 festival.
-- ? Where has a gathering been held more than once?
SELECT Beach FROM festival GROUP BY Beach HAVING count(*) > 1;

-- ? Give the average points and average altitude of entries in the freestyle event.
-- ? In freestyle, what is the mean score and how high do kites get on average?
SELECT avg(Points), avg(Altitude) FROM entry WHERE Event = 'freestyle';

-- ? List the distinct names of owners of kites entered in a festival in 2022.
-- ? Which different people had a kite of theirs competing in 2022?
SELECT DISTINCT T1.Name FROM flyer AS T1 JOIN kite AS T2 ON T1.Flyer_ID = T2.Owner JOIN entry AS T3 ON T2.Kite_ID = T3.Kite_ID JOIN festival AS T4 ON T3.Festival_ID = T4.Festival_ID WHERE T4.Year = 2022;

-- ? Which festivals had more spectators than Sky Riot?
-- ? Name the gatherings that drew a bigger crowd than Sky Riot.
SELECT Festival_Name FROM festival WHERE Spectators > (SELECT Spectators FROM festival WHERE Festival_Name = 'Sky Riot');

-- ? How many kites have at least 2 lines?
-- ? Count the kites flown on two strings or more.
SELECT count(*) FROM kite WHERE Lines >= 2;

-- ? Give the name and age of flyers who are the builder of 3 or more kites.
-- ? Who has made at least three kites, and how old are they?
SELECT T1.Name, T1.Age FROM flyer AS T1 JOIN kite AS T2 ON T1.Flyer_ID = T2.Builder GROUP BY T1.Flyer_ID HAVING count(*) >= 3;

-- ? Show names of kites with a box shape or an entry with over 90 points.
-- ? Which kites are box kites or else have scored above 90?
SELECT Name FROM kite WHERE Shape = 'box' UNION SELECT T1.Name FROM kite AS T1 JOIN entry AS T2 ON T1.Kite_ID = T2.Kite_ID WHERE T2.Points > 90;

-- ? For each kite id, show the average points of entries that did not crash.
-- ? Ignoring crashes, give each kite id and its mean score.
SELECT Kite_ID, avg(Points) FROM entry WHERE Crashed = 'No' GROUP BY Kite_ID;

-- ? Give the beach and spectators of the festival with the latest year.
-- ? Where was the most recent gathering and how many watched?
SELECT Beach, Spectators FROM festival ORDER BY Year DESC LIMIT 1;

-- ? Show the name and average wind of festivals without a ballet event entry.
-- ? Which gatherings had no ballet, and how windy were they?
SELECT Festival_Name, Average_Wind FROM festival WHERE Festival_ID NOT IN (SELECT Festival_ID FROM entry WHERE Event = 'ballet');

-- ? How many entries were made with delta shape kites?
-- ? Count the times a delta competed.
SELECT count(*) FROM entry AS T1 JOIN kite AS T2 ON T1.Kite_ID = T2.Kite_ID WHERE T2.Shape = 'delta';

-- ? Team, age and name of each flyer.
-- ? Which squad is each person in, how old are they and what is their name?
SELECT Team, Age, Name FROM flyer;
