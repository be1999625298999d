CREATE TABLE park (id int PRIMARY KEY, name text, town text, hectares real, annualvisits int);
CREATE TABLE land (landno int PRIMARY KEY, land text, park int REFERENCES park(id), theme text);
CREATE TABLE builder (code text PRIMARY KEY, name text, founded int);
CREATE TABLE ride (id int PRIMARY KEY, name text, land int REFERENCES land(landno), builder text REFERENCES builder(code), type text, heightm real, topkmh int, inversions int, minheightcm int, avgwait int, opened int, indoor text);
CREATE TABLE breakdown (id int PRIMARY KEY, ride int REFERENCES ride(id), cause text, downmins int);
INSERT INTO park VALUES (1,'Wonderfold','Askby',60,1800000),(2,'Jolly Acres','Tern Bay',25,420000);
INSERT INTO land VALUES (1,'Skull Cove',1,'pirates'),(2,'Orbit',1,'space'),(3,'Haybale',2,'farm');
INSERT INTO builder VALUES ('VK','Vektra',1961),('LP','Loopwerk',1990),('AM','Amusa',2011);
INSERT INTO ride VALUES (1,'Kraken Run',1,'VK','coaster',48,110,4,140,55,2012,'F'),(2,'Moonfall',2,'LP','tower',70,95,0,130,30,2019,'F'),(3,'Barn Dance',3,'VK','carousel',5,8,0,90,5,1984,'T');
INSERT INTO breakdown VALUES (1,1,'sensor',25),(2,1,'wind',180),(3,2,'wind',90);

-- ? How many rides are there in the park Wonderfold?
-- ? Count the attractions in all lands of "Wonderfold".
SELECT count(*) FROM park AS T1 JOIN land AS T2 ON T1.id = T2.park JOIN ride AS T3 ON T2.landno = T3.land WHERE T1.name = 'Wonderfold';

-- ? List the name, minimum height in cm and average wait of the indoor rides.
-- ? For rides that are indoors, what are their names, minimum rider heights and average waits?
SELECT name, minheightcm, avgwait FROM ride WHERE indoor = 'T';

-- ? Who built the fastest ride? Give the builder's name and founding year.
-- ? Find the name and the year founded of the builder of the ride with the highest top speed.
SELECT T1.name, T1.founded FROM builder AS T1 JOIN ride AS T2 ON T1.code = T2.builder ORDER BY T2.topkmh DESC LIMIT 1;

-- ? Which rides never broke down because of wind?
-- ? Show the names of rides that have no breakdown with the cause 'wind'.
SELECT name FROM ride WHERE id NOT IN (SELECT ride FROM breakdown WHERE cause = 'wind');

-- ? What are the names of parks that have a ride built by Vektra?
-- ? In which parks can rides from the builder Vektra be found?
SELECT T1.name FROM park AS T1 JOIN land AS T2 ON T1.id = T2.park JOIN ride AS T3 ON T2.landno = T3.land JOIN builder AS T4 ON T3.builder = T4.code WHERE T4.name = 'Vektra';

-- ? Which ride has the most inversions?
-- ? Give the name of the ride with the largest number of inversions.
SELECT name FROM ride ORDER BY inversions DESC LIMIT 1;

-- ? Which ride has the most breakdowns? List its id and name.
-- ? Give the id and name of the ride that broke down most often.
SELECT T1.id, T1.name FROM ride AS T1 JOIN breakdown AS T2 ON T1.id = T2.ride GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of the builders who built both a coaster and a carousel.
-- ? Which manufacturers have rides of type coaster as well as rides of type carousel?
SELECT T1.name FROM builder AS T1 JOIN ride AS T2 ON T1.code = T2.builder WHERE T2.type = 'coaster' INTERSECT SELECT T1.name FROM builder AS T1 JOIN ride AS T2 ON T1.code = T2.builder WHERE T2.type = 'carousel';

-- ? For each park, give the name, the town and the number of lands.
-- ? What is every park called, where is it, and how many lands is it divided into?
SELECT T1.name, T1.town, count(*) FROM park AS T1 JOIN land AS T2 ON T1.id = T2.park GROUP BY T1.id;

-- ? Find the names and heights of rides in lands with the space theme.
-- ? Which rides stand in a land themed on space? Say their names and how tall they are.
SELECT T1.name, T1.heightm FROM ride AS T1 JOIN land AS T2 ON T1.land = T2.landno WHERE T2.theme = 'space';

-- ? What is the total down time of the rides built by Loopwerk?
-- ? For how many minutes in all were "Loopwerk" rides out of action?
SELECT sum(T3.downmins) FROM builder AS T1 JOIN ride AS T2 ON T1.code = T2.builder JOIN breakdown AS T3 ON T2.id = T3.ride WHERE T1.name = 'Loopwerk';

-- ? How many rides are taller than the tallest coaster?
-- ? Count the rides whose height in metres is greater than that of all rides of type coaster.
SELECT count(*) FROM ride WHERE heightm > (SELECT max(heightm) FROM ride WHERE type = 'coaster');

-- ? List the codes and names of builders that have not built any ride.
-- ? Which builders have no rides? Give code and name.
SELECT code, name FROM builder WHERE code NOT IN (SELECT builder FROM ride);

-- ? What is the most common cause of breakdowns longer than 60 minutes?
-- ? Among breakdowns that lasted over 60 minutes, which reason occurs most?
SELECT cause FROM breakdown WHERE downmins > 60 GROUP BY cause ORDER BY count(*) DESC LIMIT 1;

-- ? Give the land name and park name of the ride Moonfall.
-- ? In which land and which park is 'Moonfall'?
SELECT T2.land, T1.name FROM park AS T1 JOIN land AS T2 ON T1.id = T2.park JOIN ride AS T3 ON T2.landno = T3.land WHERE T3.name = 'Moonfall';

-- ? What is the name and opening year of the oldest ride in Jolly Acres?
-- ? Which ride of the park Jolly Acres opened first, and in what year?
SELECT T3.name, T3.opened FROM park AS T1 JOIN land AS T2 ON T1.id = T2.park JOIN ride AS T3 ON T2.landno = T3.land WHERE T1.name = 'Jolly Acres' ORDER BY T3.opened LIMIT 1;

-- ? Show the builder names whose rides have an average top speed above 80.
-- ? Which manufacturers make rides that are faster than 80 on average?
SELECT T1.name FROM builder AS T1 JOIN ride AS T2 ON T1.code = T2.builder GROUP BY T1.code HAVING avg(T2.topkmh) > 80;

-- ? Find the names of rides that opened before 1990 or have had at least 2 breakdowns.
-- ? Which rides either date from earlier than 1990 or failed two or more times?
SELECT name FROM ride WHERE opened < 1990 UNION SELECT T1.name FROM ride AS T1 JOIN breakdown AS T2 ON T1.id = T2.ride GROUP BY T1.id HAVING count(*) >= 2;

-- ? For each park show the name and annual visits divided by hectares.
-- ? List the park names along with their yearly visits per hectare.
SELECT name, annualvisits / hectares FROM park;

-- ? List the causes and down minutes of the breakdowns of Kraken Run, longest first.
-- ? Why did "Kraken Run" break down and for how long each time? Order by the duration descending.
SELECT T2.cause, T2.downmins FROM ride AS T1 JOIN breakdown AS T2 ON T1.id = T2.ride WHERE T1.name = 'Kraken Run' ORDER BY T2.downmins DESC;

-- ? Which parks do not have any coaster? Show their names.
-- ? Find the names of the parks where no ride is of the type coaster.
SELECT name FROM park EXCEPT SELECT T1.name FROM park AS T1 JOIN land AS T2 ON T1.id = T2.park JOIN ride AS T3 ON T2.landno = T3.land WHERE T3.type = 'coaster';

-- ? What is the maximum ride height in metres for each land? Give the height and the land name.
-- ? Show how high the tallest ride is in every land, and the name of that land.
SELECT max(T1.heightm), T2.land FROM ride AS T1 JOIN land AS T2 ON T1.land = T2.landno GROUP BY T2.landno;

-- ? How many builders have built more than one ride?
-- ? Find the number of manufacturers with over 1 ride.
SELECT count(*) FROM (SELECT builder FROM ride GROUP BY builder HAVING count(*) > 1);

-- ? Return the ride names and builder names for rides opened after 2010 by builders founded before 1970.
-- ? Which rides newer than 2010 come from a firm that started before 1970? Give the names of the ride and of the firm.
SELECT T2.name, T1.name FROM builder AS T1 JOIN ride AS T2 ON T1.code = T2.builder WHERE T2.opened > 2010 AND T1.founded < 1970;

-- ? What is the average top speed of rides that have never had a breakdown?
-- ? How fast on average are the rides with no breakdowns?
SELECT avg(topkmh) FROM ride WHERE id NOT IN (SELECT ride FROM breakdown);

-- ? List the themes of the lands in the park with the most annual visits.
-- ? What themes does the most visited park have?
SELECT theme FROM land WHERE park = (SELECT id FROM park ORDER BY annualvisits DESC LIMIT 1);

-- ? Give the distinct types of rides in parks larger than 50 hectares.
-- ? What different kinds of ride exist in parks whose area is over 50?
SELECT DISTINCT T3.type FROM park AS T1 JOIN land AS T2 ON T1.id = T2.park JOIN ride AS T3 ON T2.landno = T3.land WHERE T1.hectares > 50;

-- ? Show the names and types of the two rides with the longest average wait.
-- ? Which 2 rides have the worst queue times? List name and type.
SELECT name, type FROM ride ORDER BY avgwait DESC LIMIT 2;

-- ? Which park has the fewest rides? Give its name and the number of rides.
-- ? Return the name of the park with the smallest ride count, and that count.
SELECT T1.name, count(*) FROM park AS T1 JOIN land AS T2 ON T1.id = T2.park JOIN ride AS T3 ON T2.landno = T3.land GROUP BY T1.id ORDER BY count(*) LIMIT 1;

-- ? Find the ride names whose total down minutes are between 60 and 120.
-- ? Which rides were out of service for 60 to 120 minutes altogether?
SELECT T1.name FROM ride AS T1 JOIN breakdown AS T2 ON T1.id = T2.ride GROUP BY T1.id HAVING sum(T2.downmins) BETWEEN 60 AND 120;

-- ? How many breakdowns happened on rides of type tower or coaster?
-- ? Count the failures of rides that are either a tower or a coaster.
SELECT count(*) FROM ride AS T1 JOIN breakdown AS T2 ON T1.id = T2.ride WHERE T1.type = 'tower' OR T1.type = 'coaster';

-- ? Which rides had a wind breakdown but no sensor breakdown? List the names.
-- ? Name the rides that were stopped by wind and never by a sensor.
SELECT T1.name FROM ride AS T1 JOIN breakdown AS T2 ON T1.id = T2.ride WHERE T2.cause = 'wind' EXCEPT SELECT T1.name FROM ride AS T1 JOIN breakdown AS T2 ON T1.id = T2.ride WHERE T2.cause = 'sensor';
