CREATE TABLE caves (caveid int PRIMARY KEY, cavename text, valley text, rock text, totallength int, maxdepth int, discovered int, floods text);
CREATE TABLE clubs (clubid int PRIMARY KEY, clubname text, town text, annualfee int);
CREATE TABLE cavers (caverid int PRIMARY KEY, forename text, surname text, age int, level text, club int REFERENCES clubs(clubid));
CREATE TABLE trips (tripid int PRIMARY KEY, caveid int REFERENCES caves(caveid), caverid int REFERENCES cavers(caverid), hours real, purpose text, tripdate text);
INSERT INTO caves VALUES (1,'Gaping Hollow','Ribdale','Limestone',8400,190,1895,'Yes'),(2,'Adder Pot','Ribdale','Limestone',650,240,1967,'No'),(3,'Salt Throat','Wendale','Gypsum',2100,45,2003,'Yes'),(4,'Echo Pot','Kelder','Marble',300,70,1988,'No');
INSERT INTO clubs VALUES (1,'Mudlarks','Settleby',35),(2,'Deep Rope Society','Inglow',60),(3,'Troglodytes','Settleby',20);
INSERT INTO cavers VALUES (1,'Bea','Northam',34,'Expert',2),(2,'Col','Yardley',19,'Novice',1),(3,'Dara','Whitlow',56,'Expert',1);
INSERT INTO trips VALUES (1,1,1,9,'Mapping','2023-05-06'),(2,2,1,6.5,'Rescue','2023-08-12'),(3,1,2,3,'Training','2024-04-20'),(4,3,3,5,'Mapping','2024-06-01');

-- ? List the three caves with the greatest total length, with their names and valleys.
-- ? What are the three longest caves, and which valley is each in?
SELECT cavename, valley FROM caves ORDER BY totallength DESC LIMIT 3;

-- ? What is the average max depth of caves that flood?
-- ? How deep do the flood-prone caves go, on average?
SELECT avg(maxdepth) FROM caves WHERE floods = 'Yes';

-- ? Find the names of clubs with no cavers.
-- ? Which clubs has nobody joined?
SELECT clubname FROM clubs WHERE clubid NOT IN (SELECT club FROM cavers);

-- ? Give the forename and surname of cavers in the club Mudlarks.
-- ? Who belongs to the Mudlarks? Full names.
SELECT T1.forename, T1.surname FROM cavers AS T1 JOIN clubs AS T2 ON T1.club = T2.clubid WHERE T2.clubname = 'Mudlarks';

-- ? Show the number of trips and the total hours for each purpose.
-- ? How many descents were there, and how much time underground, for each reason for going?
SELECT count(*), sum(hours), purpose FROM trips GROUP BY purpose;

-- ? List cave names with trips by both an Expert and a Novice.
-- ? Which caves have been entered by experts and also by novices?
SELECT T1.cavename FROM caves AS T1 JOIN trips AS T2 ON T1.caveid = T2.caveid JOIN cavers AS T3 ON T2.caverid = T3.caverid WHERE T3.level = 'Expert' INTERSECT SELECT T1.cavename FROM caves AS T1 JOIN trips AS T2 ON T1.caveid = T2.caveid JOIN cavers AS T3 ON T2.caverid = T3.caverid WHERE T3.level = 'Novice';

-- ? What is the surname of the caver with the most total trip hours?
-- ? Who has spent the longest underground overall? Give the family name.
SELECT T1.surname FROM cavers AS T1 JOIN trips AS T2 ON T1.caverid = T2.caverid GROUP BY T1.caverid ORDER BY sum(T2.hours) DESC LIMIT 1;

-- ? Show the name and max depth of caves whose name includes Pot.
-- ? Which caves have "Pot" in the name, and how deep are they?
SELECT cavename, maxdepth FROM caves WHERE cavename LIKE '%Pot%';

-- ? Find the valleys whose caves have a combined total length over 5000.
-- ? Under which valleys is there more than 5000 metres of passage altogether?
SELECT valley FROM caves GROUP BY valley HAVING sum(totallength) > 5000;

-- ? List names of caves discovered after the cave Adder Pot.
-- ? Which caves were found more recently than Adder Pot?
SELECT cavename FROM caves WHERE discovered > (SELECT discovered FROM caves WHERE cavename = 'Adder Pot');

-- ? Give the annual fee, name and town of all clubs.
-- ? What does each club charge a year, what is it called, and where does it meet?
SELECT annualfee, clubname, town FROM clubs;

-- ? Show the cave name and date for trips with the purpose Rescue.
-- ? In which caves did rescues take place, and when?
SELECT T1.cavename, T2.tripdate FROM caves AS T1 JOIN trips AS T2 ON T1.caveid = T2.caveid WHERE T2.purpose = 'Rescue';

-- ? Which valleys have caves but no Limestone cave?
-- ? List the valleys where none of the caves is in limestone.
SELECT valley FROM caves EXCEPT SELECT valley FROM caves WHERE rock = 'Limestone';

-- ? For each club, show its name and the average age of its cavers.
-- ? Club by club, how old is the typical member, on average?
SELECT T1.clubname, avg(T2.age) FROM clubs AS T1 JOIN cavers AS T2 ON T1.clubid = T2.club GROUP BY T1.clubid;

-- ? Count the cavers whose age is under 21 or over 55.
-- ? How many people are younger than 21 or older than 55?
SELECT count(*) FROM cavers WHERE age < 21 OR age > 55;

-- ? What is the greatest max depth among caves with no trips?
-- ? How deep is the deepest cave that nobody has gone down?
SELECT max(maxdepth) FROM caves WHERE caveid NOT IN (SELECT caveid FROM trips);

-- ? Find the distinct club names whose cavers made a trip to Gaping Hollow.
-- ? Members of which different clubs have been down Gaping Hollow?
SELECT DISTINCT T1.clubname FROM clubs AS T1 JOIN cavers AS T2 ON T1.clubid = T2.club JOIN trips AS T3 ON T2.caverid = T3.caverid JOIN caves AS T4 ON T3.caveid = T4.caveid WHERE T4.cavename = 'Gaping Hollow';

-- ? Which rock has the most caves?
-- ? In what stone do caves most commonly form?
SELECT rock FROM caves GROUP BY rock ORDER BY count(*) DESC LIMIT 1;

-- ? Return the name of the club in the town Settleby with the lowest annual fee.
-- ? What's the cheapest club to join in Settleby?
SELECT clubname FROM clubs WHERE town = 'Settleby' ORDER BY annualfee LIMIT 1;

-- ? What is the annual fee of the club of the caver with the lowest age?
-- ? How much does the youngest caver pay each year?
SELECT T1.annualfee FROM clubs AS T1 JOIN cavers AS T2 ON T1.clubid = T2.club ORDER BY T2.age LIMIT 1;

-- ? Show the names of caves that flood or have a Rescue trip.
-- ? Which caves are liable to flooding or have been the scene of a rescue?
SELECT cavename FROM caves WHERE floods = 'Yes' UNION SELECT T1.cavename FROM caves AS T1 JOIN trips AS T2 ON T1.caveid = T2.caveid WHERE T2.purpose = 'Rescue';

-- ? Give the date and purpose of trips with more hours than the average.
-- ? When did the longer-than-average descents happen, and what were they for?
SELECT tripdate, purpose FROM trips WHERE hours > (SELECT avg(hours) FROM trips);

-- ? For each cave id, what is the maximum hours among Mapping trips?
-- ? Per cave id, how long was the longest mapping descent?
SELECT caveid, max(hours) FROM trips WHERE purpose = 'Mapping' GROUP BY caveid;

-- ? Count the trips to caves in the valley Ribdale that do not flood.
-- ? How many descents went into Ribdale caves that are safe from flooding?
SELECT count(*) FROM trips AS T1 JOIN caves AS T2 ON T1.caveid = T2.caveid WHERE T2.valley = 'Ribdale' AND T2.floods = 'No';

-- ? List level, age and surname for each caver.
-- ? How skilled and how old is everybody, and what is their last name?
SELECT level, age, surname FROM cavers;

-- ? What is the total length of Salt Throat?
-- ? How far does Salt Throat extend?
SELECT totallength FROM caves WHERE cavename = 'Salt Throat';

-- ? Show the name and discovery year of caves with more than 1 trip.
-- ? Which caves were explored over 1 time, and when were they first found?
SELECT T1.cavename, T1.discovered FROM caves AS T1 JOIN trips AS T2 ON T1.caveid = T2.caveid GROUP BY T1.caveid HAVING count(*) > 1;

-- ? Find forenames of cavers who have no trip to a Gypsum cave.
-- ? Who has never been inside gypsum? Give first names.
SELECT forename FROM cavers WHERE caverid NOT IN (SELECT T1.caverid FROM trips AS T1 JOIN caves AS T2 ON T1.caveid = T2.caveid WHERE T2.rock = 'Gypsum');

-- ? List each level and its number of cavers, in ascending order of that number.
-- ? Show the skill grades with their head counts, smallest group first.
SELECT level, count(*) FROM cavers GROUP BY level ORDER BY count(*);

-- ? Show the names of caves discovered in 1950 or later, sorted by year discovered.
-- ? Which caves were found from 1950 on? Earliest find first.
SELECT cavename FROM caves WHERE discovered >= 1950 ORDER BY discovered;

-- ? Give the forename of the caver and the cave name for trips of at least 6 hours.
-- ? For descents lasting 6 hours or longer, who went (first name) and into which cave?
SELECT T1.forename, T3.cavename FROM cavers AS T1 JOIN trips AS T2 ON T1.caverid = T2.caverid JOIN caves AS T3 ON T2.caveid = T3.caveid WHERE T2.hours >= 6;

-- ? List names of clubs with an Expert caver but no Novice caver.
-- ? Which clubs have experts and not a single novice?
SELECT T1.clubname FROM clubs AS T1 JOIN cavers AS T2 ON T1.clubid = T2.club WHERE T2.level = 'Expert' EXCEPT SELECT T1.clubname FROM clubs AS T1 JOIN cavers AS T2 ON T1.clubid = T2.club WHERE T2.level = 'Novice';
