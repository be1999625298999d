CREATE TABLE BUILDERS (Id int PRIMARY KEY, Builder text, FullName text, Staff int);
CREATE TABLE SLEDS (SerialNo int PRIMARY KEY, Sled text, Builder int REFERENCES BUILDERS(Id), Seats int, Mass real, Cost int, Built int);
CREATE TABLE SLIDERS (Bib int PRIMARY KEY, Name text, Age int, FormerSport text, Sprint30m real);
CREATE TABLE TRACKS (Code text PRIMARY KEY, Name text, Length int, Curves int, VertDrop int, IsNatural text);
CREATE TABLE DESCENTS (Id int PRIMARY KEY, Track text REFERENCES TRACKS(Code), Sled int REFERENCES SLEDS(SerialNo), Pilot int REFERENCES SLIDERS(Bib), Brakeman int REFERENCES SLIDERS(Bib), PushTime real, FinishTime real, TopKmh real, Crashed text);
INSERT INTO BUILDERS VALUES (1,'Kufa','Kufa Composite Works',35),(2,'Glissa','Glissa Racing Limited',12);
INSERT INTO SLEDS VALUES (101,'Blue Dart',1,2,170,64000,2019),(102,'Hammer',1,4,212,98000,2022),(103,'Sliver',2,2,168,51000,2015);
INSERT INTO SLIDERS VALUES (1,'Anke Roth',31,'Luge',3.95),(2,'Bo Tiller',24,'Rugby',3.62),(3,'Ines Valk',27,'Hurdles',3.7);
INSERT INTO TRACKS VALUES ('EIS','Eisfall',1720,19,130,'T'),('PIN','Pinecrest',1340,14,104,'F');
INSERT INTO DESCENTS VALUES (1,'EIS',101,1,2,5.1,66.4,144,'F'),(2,'PIN',101,1,3,5.3,55.9,128,'F'),(3,'PIN',103,3,2,5.2,61,121,'T');

-- ? Which builder has made the most sleds? List its id, full name and the number of sleds.
-- ? What are the id and full name of the firm that produced the largest number of sleds, and how many is that?
SELECT T1.Id, T1.FullName, count(*) FROM BUILDERS AS T1 JOIN SLEDS AS T2 ON T1.Id = T2.Builder GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name of the pilot of the descent with the lowest finish time on the Pinecrest track?
-- ? Who piloted the run that finished in the least time at "Pinecrest"?
SELECT T1.Name FROM SLIDERS AS T1 JOIN DESCENTS AS T2 ON T1.Bib = T2.Pilot JOIN TRACKS AS T3 ON T2.Track = T3.Code WHERE T3.Name = 'Pinecrest' ORDER BY T2.FinishTime LIMIT 1;

-- ? List the names and lengths of the natural tracks with more than 15 curves.
-- ? Which natural courses have over 15 bends? Give the name and how long each is.
SELECT Name, Length FROM TRACKS WHERE IsNatural = 'T' AND Curves > 15;

-- ? Find the names of sliders who have been both a pilot and a brakeman.
-- ? Who has made a descent as the pilot and another as the brakeman?
SELECT T1.Name FROM SLIDERS AS T1 JOIN DESCENTS AS T2 ON T1.Bib = T2.Pilot INTERSECT SELECT T1.Name FROM SLIDERS AS T1 JOIN DESCENTS AS T2 ON T1.Bib = T2.Brakeman;

-- ? What is the maximum top speed in km/h of the sleds from the builder Kufa?
-- ? How fast in kmh has a sled made by Kufa gone at the most?
SELECT max(T3.TopKmh) FROM BUILDERS AS T1 JOIN SLEDS AS T2 ON T1.Id = T2.Builder JOIN DESCENTS AS T3 ON T2.SerialNo = T3.Sled WHERE T1.Builder = 'Kufa';

-- ? Show the names and costs of the sleds that have never crashed.
-- ? Which sleds were not in any descent that crashed? List the name and price.
SELECT Sled, Cost FROM SLEDS WHERE SerialNo NOT IN (SELECT Sled FROM DESCENTS WHERE Crashed = 'T');

-- ? For each former sport of the brakeman, what is the average push time?
-- ? Group the runs by the sport the brakeman used to do, and show that sport with the mean push time.
SELECT T1.FormerSport, avg(T2.PushTime) FROM SLIDERS AS T1 JOIN DESCENTS AS T2 ON T1.Bib = T2.Brakeman GROUP BY T1.FormerSport;

-- ? What are the names of the brakemen in descents piloted by Anke Roth?
-- ? Who has been brakeman behind the pilot 'Anke Roth'?
SELECT T3.Name FROM DESCENTS AS T1 JOIN SLIDERS AS T2 ON T1.Pilot = T2.Bib JOIN SLIDERS AS T3 ON T1.Brakeman = T3.Bib WHERE T2.Name = 'Anke Roth';

-- ? What is the cost of the lightest sled with 2 seats?
-- ? Among 2 seat sleds, how much is the one having the smallest mass?
SELECT Cost FROM SLEDS WHERE Seats = 2 ORDER BY Mass LIMIT 1;

-- ? Which track has the most crashed descents? Give its code and name.
-- ? Find the code and name of the course where the greatest number of runs crashed.
SELECT T1.Code, T1.Name FROM TRACKS AS T1 JOIN DESCENTS AS T2 ON T1.Code = T2.Track WHERE T2.Crashed = 'T' GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? How many descents were made on tracks longer than 1500 with sleds built before 2020?
-- ? Count the runs where the course length is over 1500 and the sled dates from earlier than 2020.
SELECT count(*) FROM TRACKS AS T1 JOIN DESCENTS AS T2 ON T1.Code = T2.Track JOIN SLEDS AS T3 ON T2.Sled = T3.SerialNo WHERE T1.Length > 1500 AND T3.Built < 2020;

-- ? What are the full names of the builders that make no sled with 4 seats?
-- ? Give the full name of every manufacturer without a 4 seater.
SELECT FullName FROM BUILDERS WHERE Id NOT IN (SELECT Builder FROM SLEDS WHERE Seats = 4);

-- ? List the descent id and the finish time minus the push time for descents of the sled Blue Dart.
-- ? For each run of the Blue Dart, give its id and the difference between finish time and push time.
SELECT T1.Id, T1.FinishTime - T1.PushTime FROM DESCENTS AS T1 JOIN SLEDS AS T2 ON T1.Sled = T2.SerialNo WHERE T2.Sled = 'Blue Dart';

-- ? Show the serial numbers of sleds used in at least 2 descents.
-- ? Which sleds went down 2 times or more? I only need the serial number.
SELECT Sled FROM DESCENTS GROUP BY Sled HAVING count(*) >= 2;

-- ? Find the names and ages of sliders older than every slider whose former sport is rugby.
-- ? Who is older than all of those that came from rugby? Show name and age.
SELECT Name, Age FROM SLIDERS WHERE Age > (SELECT max(Age) FROM SLIDERS WHERE FormerSport = 'Rugby');

-- ? Which pilots have descended Pinecrest but not Eisfall?
-- ? Give the names of the people who piloted on the Pinecrest track and never piloted on Eisfall.
SELECT T1.Name FROM SLIDERS AS T1 JOIN DESCENTS AS T2 ON T1.Bib = T2.Pilot JOIN TRACKS AS T3 ON T2.Track = T3.Code WHERE T3.Name = 'Pinecrest' EXCEPT SELECT T1.Name FROM SLIDERS AS T1 JOIN DESCENTS AS T2 ON T1.Bib = T2.Pilot JOIN TRACKS AS T3 ON T2.Track = T3.Code WHERE T3.Name = 'Eisfall';

-- ? For each track, list the name, the number of curves and the minimum finish time.
-- ? What is every course called, how many bends does it have, and what is the best finishing time on it?
SELECT T1.Name, T1.Curves, min(T2.FinishTime) FROM TRACKS AS T1 JOIN DESCENTS AS T2 ON T1.Code = T2.Track GROUP BY T1.Code;

-- ? What are the sled names and builder full names for the sleds built in 2019 or later?
-- ? For sleds no older than 2019, show what the sled is called and the full name of who made it.
SELECT T1.Sled, T2.FullName FROM SLEDS AS T1 JOIN BUILDERS AS T2 ON T1.Builder = T2.Id WHERE T1.Built >= 2019;

-- ? What is the total cost of the sleds with no descents?
-- ? How much did the sleds that have never been used cost altogether?
SELECT sum(Cost) FROM SLEDS WHERE SerialNo NOT IN (SELECT Sled FROM DESCENTS);

-- ? List the full names of builders that have more than 30 staff or built a sled costing under 55000.
-- ? Which manufacturers employ over 30 people or make some sled cheaper than 55000? Give full names.
SELECT FullName FROM BUILDERS WHERE Staff > 30 UNION SELECT T1.FullName FROM BUILDERS AS T1 JOIN SLEDS AS T2 ON T1.Id = T2.Builder WHERE T2.Cost < 55000;

-- ? What are the bibs and names of pilots with an average top speed above 130 km/h?
-- ? Which pilots reach over 130 kmh on average across their runs? List the bib and name.
SELECT T1.Bib, T1.Name FROM SLIDERS AS T1 JOIN DESCENTS AS T2 ON T1.Bib = T2.Pilot GROUP BY T1.Bib HAVING avg(T2.TopKmh) > 130;

-- ? Find the distinct full names of the builders whose sleds were piloted by Ines Valk.
-- ? Ines Valk has piloted sleds from which different makers? Give their full names.
SELECT DISTINCT T1.FullName FROM BUILDERS AS T1 JOIN SLEDS AS T2 ON T1.Id = T2.Builder JOIN DESCENTS AS T3 ON T2.SerialNo = T3.Sled JOIN SLIDERS AS T4 ON T3.Pilot = T4.Bib WHERE T4.Name = 'Ines Valk';

-- ? How many pilots have descended on more than one different track?
-- ? Count the pilots with runs on over 1 distinct course.
SELECT count(*) FROM (SELECT Pilot FROM DESCENTS GROUP BY Pilot HAVING count(DISTINCT Track) > 1);

-- ? List the former sport, name and age of the three sliders with the fastest 30 m sprint.
-- ? Who are the three quickest sprinters? Show their previous sport, their name and how old they are.
SELECT FormerSport, Name, Age FROM SLIDERS ORDER BY Sprint30m LIMIT 3;

-- ? What is the average age of the pilots in descents on natural tracks?
-- ? Over the runs made on a natural course, how old is the pilot on average?
SELECT avg(T1.Age) FROM SLIDERS AS T1 JOIN DESCENTS AS T2 ON T1.Bib = T2.Pilot JOIN TRACKS AS T3 ON T2.Track = T3.Code WHERE T3.IsNatural = 'T';

-- ? What are the name and vertical drop of the track where the highest top speed was reached?
-- ? On which course was the greatest kmh recorded, and how far does it drop?
SELECT T1.Name, T1.VertDrop FROM TRACKS AS T1 JOIN DESCENTS AS T2 ON T1.Code = T2.Track ORDER BY T2.TopKmh DESC LIMIT 1;

-- ? How many sleds come from builders whose full name includes "Racing"?
-- ? Give the number of sleds made by a firm with the word Racing in its full name.
SELECT count(*) FROM SLEDS AS T1 JOIN BUILDERS AS T2 ON T1.Builder = T2.Id WHERE T2.FullName LIKE '%Racing%';

-- ? Show the names of the brakemen ordered by their number of descents, from most to least.
-- ? Rank the people who rode as brakeman by how many runs they did, in descending order, giving names only.
SELECT T1.Name FROM SLIDERS AS T1 JOIN DESCENTS AS T2 ON T1.Bib = T2.Brakeman GROUP BY T1.Bib ORDER BY count(*) DESC;

-- ? Find the ids and finish times of descents with a push time below the average push time of crashed descents.
-- ? Which runs had a quicker push than the crashed ones had on average? Give id and finishing time.
SELECT Id, FinishTime FROM DESCENTS WHERE PushTime < (SELECT avg(PushTime) FROM DESCENTS WHERE Crashed = 'T');

-- ? What are the distinct names of sleds whose brakeman had luge or hurdles as former sport?
-- ? List the different sleds that carried a brakeman who used to do luge or hurdles.
SELECT DISTINCT T1.Sled FROM SLEDS AS T1 JOIN DESCENTS AS T2 ON T1.SerialNo = T2.Sled JOIN SLIDERS AS T3 ON T2.Brakeman = T3.Bib WHERE T3.FormerSport = 'Luge' OR T3.FormerSport = 'Hurdles';

-- ? Show the number of descents for each number of seats.
-- ? How many runs were made by sleds of each seat count?
SELECT count(*), T1.Seats FROM SLEDS AS T1 JOIN DESCENTS AS T2 ON T1.SerialNo = T2.Sled GROUP BY T1.Seats;

-- ? Which bibs belong to sliders who have never been a pilot?
-- ? Return the bib numbers of everyone that did not pilot any run.
SELECT Bib FROM SLIDERS EXCEPT SELECT Pilot FROM DESCENTS;
