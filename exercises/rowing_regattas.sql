CREATE TABLE club (Club_ID int PRIMARY KEY, Name text, River text, Founded int, Num_of_Members int);
CREATE TABLE boat (Boat_ID int PRIMARY KEY, Name text, Club_ID int REFERENCES club(Club_ID), Builder text, Seats int, Weight real, Is_Coxed text);
CREATE TABLE regatta (Regatta_ID int PRIMARY KEY, Name text, Year int, River text, Distance int, Entry_Fee real);
CREATE TABLE result (Regatta_ID int REFERENCES regatta(Regatta_ID), Boat_ID int REFERENCES boat(Boat_ID), Lane int, Place int, Seconds real);
INSERT INTO club VALUES (1,'Otter Reach','Avel',1894,210),(2,'Millrace','Tarn',1952,85),(3,'Blue Heron','Avel',2003,140);
INSERT INTO boat VALUES (1,'Kestrel',1,'Halden',8,96,'T'),(2,'Swift',2,'Corvo',2,27,'F'),(3,'Marigold',1,'Corvo',4,51,'T'),(4,'Needle',3,'Halden',1,14,'F');
INSERT INTO regatta VALUES (1,'Spring Head',2019,'Avel',4000,45),(2,'Willow Sprint',2021,'Tarn',500,20),(3,'Autumn Cup',2022,'Avel',2000,35);
INSERT INTO result VALUES (1,1,2,1,790),(1,3,4,2,845),(2,2,1,1,98),(3,1,3,3,362);

-- ? What is the name of the club that was founded earliest?
-- ? Which club is the oldest?
SELECT Name FROM club ORDER BY Founded LIMIT 1;

-- ? Show the names of boats with a result in the regatta named Spring Head.
-- ? Which boats raced at the Spring Head?
SELECT T1.Name FROM boat AS T1 JOIN result AS T2 ON T1.Boat_ID = T2.Boat_ID JOIN regatta AS T3 ON T2.Regatta_ID = T3.Regatta_ID WHERE T3.Name = 'Spring Head';

-- ? For each builder, show the number of boats.
-- ? List the boat makers and how many shells each has made.
SELECT Builder, count(*) FROM boat GROUP BY Builder;

-- ? What is the total number of members of clubs on the river Avel?
-- ? How many people belong to the clubs that row on the Avel?
SELECT sum(Num_of_Members) FROM club WHERE River = 'Avel';

-- ? Find the names of boats that have no results.
-- ? Which boats have never raced?
SELECT Name FROM boat WHERE Boat_ID NOT IN (SELECT Boat_ID FROM result);

-- ? List the entry fee, name and year of all regattas.
-- ? For every regatta, tell me what it costs to enter, what it is called and when it was held.
SELECT Entry_Fee, Name, Year FROM regatta;

-- ? Give the name and river of the club with the most boats.
-- ? Which club has the largest fleet, and what river is it on?
SELECT T1.Name, T1.River FROM club AS T1 JOIN boat AS T2 ON T1.Club_ID = T2.Club_ID GROUP BY T1.Club_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Which builders have both boats with more than 4 seats and boats with fewer than 2 seats?
-- ? Find the makers that built a boat for over 4 rowers as well as one for under 2.
SELECT Builder FROM boat WHERE Seats > 4 INTERSECT SELECT Builder FROM boat WHERE Seats < 2;

-- ? What are the minimum, average and maximum weight of coxed boats?
-- ? Among boats that carry a cox, give the lightest, mean and heaviest weights.
SELECT min(Weight), avg(Weight), max(Weight) FROM boat WHERE Is_Coxed = 'T';

-- ? Show the ids of boats that have at least 2 results.
-- ? Which boats raced two or more times? Ids only.
SELECT Boat_ID FROM result GROUP BY Boat_ID HAVING count(*) >= 2;

-- ? How many boats belong to the club named Otter Reach?
-- ? Count the shells Otter Reach owns.
SELECT count(*) FROM boat AS T1 JOIN club AS T2 ON T1.Club_ID = T2.Club_ID WHERE T2.Name = 'Otter Reach';

-- ? List the names of regattas with a distance above the average distance.
-- ? Which regattas are longer than average?
SELECT Name FROM regatta WHERE Distance > (SELECT avg(Distance) FROM regatta);

-- ? Show boat names in descending order of weight.
-- ? Name the boats, heaviest first.
SELECT Name FROM boat ORDER BY Weight DESC;

-- ? What are the distinct names of clubs whose boats got place 1 in a regatta in year 2021?
-- ? Which different clubs took 1st place in 2021?
SELECT DISTINCT T1.Name FROM club AS T1 JOIN boat AS T2 ON T1.Club_ID = T2.Club_ID JOIN result AS T3 ON T2.Boat_ID = T3.Boat_ID JOIN regatta AS T4 ON T3.Regatta_ID = T4.Regatta_ID WHERE T3.Place = 1 AND T4.Year = 2021;

-- ? Which rivers have a club but no regatta?
-- ? Find the rivers that are home to clubs yet never host regattas.
SELECT River FROM club EXCEPT SELECT River FROM regatta;

-- ? Which lane has the most results with place 1?
-- ? From what lane do crews most often finish 1st?
SELECT Lane FROM result WHERE Place = 1 GROUP BY Lane ORDER BY count(*) DESC LIMIT 1;

-- ? Count the regattas in year 2021 or later with an entry fee of at most 30.
-- ? How many regattas from 2021 onwards cost no more than 30 to enter?
SELECT count(*) FROM regatta WHERE Year >= 2021 AND Entry_Fee <= 30;

-- ? List each boat's name and the name of its club.
-- ? Show all boats together with the clubs that own them.
SELECT T1.Name, T2.Name FROM boat AS T1 JOIN club AS T2 ON T1.Club_ID = T2.Club_ID;

-- ? Find the names of boats with a weight greater than that of every boat whose builder is Corvo.
-- ? Which boats are heavier than all those made by Corvo?
SELECT Name FROM boat WHERE Weight > (SELECT max(Weight) FROM boat WHERE Builder = 'Corvo');

-- ? For each regatta, give its name and the minimum seconds in its results.
-- ? Name each regatta along with the fastest time rowed there.
SELECT T1.Name, min(T2.Seconds) FROM regatta AS T1 JOIN result AS T2 ON T1.Regatta_ID = T2.Regatta_ID GROUP BY T1.Regatta_ID;

-- ? What are the names and seats of boats whose builder is not Halden?
-- ? Leaving out those made by Halden, name the boats and say how many rowers each holds.
SELECT Name, Seats FROM boat WHERE Builder != 'Halden';

-- ? Show the average entry fee for each river.
-- ? What does entering a regatta cost on average, by river?
SELECT avg(Entry_Fee), River FROM regatta GROUP BY River;

-- ? Give the names of boats with results in regattas of both year 2019 and year 2022.
-- ? Which boats competed in 2019 and again in 2022?
SELECT T1.Name FROM boat AS T1 JOIN result AS T2 ON T1.Boat_ID = T2.Boat_ID JOIN regatta AS T3 ON T2.Regatta_ID = T3.Regatta_ID WHERE T3.Year = 2019 INTERSECT SELECT T1.Name FROM boat AS T1 JOIN result AS T2 ON T1.Boat_ID = T2.Boat_ID JOIN regatta AS T3 ON T2.Regatta_ID = T3.Regatta_ID WHERE T3.Year = 2022;

-- ? What is the average weight of boats of clubs founded before 1960?
-- ? How heavy on average are the boats kept by clubs that predate 1960?
SELECT avg(T1.Weight) FROM boat AS T1 JOIN club AS T2 ON T1.Club_ID = T2.Club_ID WHERE T2.Founded < 1960;

-- ? How many clubs have no boat with 8 seats?
-- ? Count the clubs that lack an 8-seater.
SELECT count(*) FROM club WHERE Club_ID NOT IN (SELECT Club_ID FROM boat WHERE Seats = 8);

-- ? Find the name and year of regattas whose name contains Cup.
-- ? Which regattas have the word Cup in their title, and when were they held?
SELECT Name, Year FROM regatta WHERE Name LIKE '%Cup%';

-- ? Show the names of clubs whose boats have more than 10 seats in total.
-- ? Which clubs can seat over 10 rowers across all their boats?
SELECT T1.Name FROM club AS T1 JOIN boat AS T2 ON T1.Club_ID = T2.Club_ID GROUP BY T1.Club_ID HAVING sum(T2.Seats) > 10;

-- ? List the rivers with more than one club.
-- ? What rivers are shared by more than 1 club?
SELECT River FROM club GROUP BY River HAVING count(*) > 1;

-- ? Return the names of clubs on the same river as the club Blue Heron.
-- ? Which clubs row on the water that Blue Heron rows on?
SELECT Name FROM club WHERE River = (SELECT River FROM club WHERE Name = 'Blue Heron');

-- ? What are the builder and name of the boat in the result with the fewest seconds?
-- ? Who made the boat that clocked the quickest time, and what is it called?
SELECT T1.Builder, T1.Name FROM boat AS T1 JOIN result AS T2 ON T1.Boat_ID = T2.Boat_ID ORDER BY T2.Seconds LIMIT 1;

-- ? List the names of clubs that were founded after 2000 or have a boat whose builder is Corvo.
-- ? Which clubs either started after 2000 or own a Corvo?
SELECT Name FROM club WHERE Founded > 2000 UNION SELECT T1.Name FROM club AS T1 JOIN boat AS T2 ON T1.Club_ID = T2.Club_ID WHERE T2.Builder = 'Corvo';

-- ? Show the number of members, river and name of each club.
-- ? Give every club's membership size, the water it rows on and its name.
SELECT Num_of_Members, River, Name FROM club;
