CREATE TABLE rally (code text PRIMARY KEY, rally text, region text, entry_fee int, first_held int);
CREATE TABLE stage (ss_no int PRIMARY KEY, stage text, rally text REFERENCES rally(code), km real, surface text, jumps int, at_night int);
CREATE TABLE person (uid int PRIMARY KEY, forename text, surname text, age int, titles int);
CREATE TABLE crew (door_no int PRIMARY KEY, driver int REFERENCES person(uid), navigator int REFERENCES person(uid), class text);
CREATE TABLE timing (stage int REFERENCES stage(ss_no), crew int REFERENCES crew(door_no), secs real, penalty int);
CREATE TABLE retirement (crew int REFERENCES crew(door_no), stage int REFERENCES stage(ss_no), reason text);
INSERT INTO rally VALUES ('GF','Granite Forest','Highlands',900,1972),('SC','Salt Coast','Lowlands',650,1999);
INSERT INTO stage VALUES (1,'Wolf Ridge','GF',24.3,'Gravel',5,0),(2,'Black Tarn','GF',11.8,'Snow',1,1),(3,'Sea Wall','SC',7.5,'Tarmac',0,0);
INSERT INTO person VALUES (1,'Eero','Salmi',35,3),(2,'Gwen','Probert',41,1),(3,'Marco','Delvo',23,0),(4,'Ida','Norr',28,0);
INSERT INTO crew VALUES (5,1,2,'Open'),(18,3,4,'Junior');
INSERT INTO timing VALUES (1,5,812.4,0),(1,18,860.1,10),(3,5,251,20);
INSERT INTO retirement VALUES (18,2,'hit a tree');

-- ? For each rally, show its name and the total km of its gravel stages.
-- ? What is each event called, and how many kilometres of it are run on gravel?
SELECT T1.rally, sum(T2.km) FROM rally AS T1 JOIN stage AS T2 ON T1.code = T2.rally WHERE T2.surface = 'Gravel' GROUP BY T1.code;

-- ? What are the forename and surname of the driver with the lowest time on the Wolf Ridge stage?
-- ? Who drove "Wolf Ridge" in the fewest seconds? Give the first and last name.
SELECT T1.forename, T1.surname FROM person AS T1 JOIN crew AS T2 ON T1.uid = T2.driver JOIN timing AS T3 ON T2.door_no = T3.crew JOIN stage AS T4 ON T3.stage = T4.ss_no WHERE T4.stage = 'Wolf Ridge' ORDER BY T3.secs LIMIT 1;

-- ? List the surnames and ages of the navigators in the junior class.
-- ? Who navigates for a junior crew? Show the last name and how old they are.
SELECT T1.surname, T1.age FROM person AS T1 JOIN crew AS T2 ON T1.uid = T2.navigator WHERE T2.class = 'Junior';

-- ? Which stages had no retirement? Give their names and lengths in km.
-- ? Find the name and distance of every stage on which nobody dropped out.
SELECT stage, km FROM stage WHERE ss_no NOT IN (SELECT stage FROM retirement);

-- ? What is the name of the longest stage run at night?
-- ? Among night stages, which covers the most kilometres?
SELECT stage FROM stage WHERE at_night = 1 ORDER BY km DESC LIMIT 1;

-- ? Which rallies have both snow and gravel stages?
-- ? Name the events that include a stage on snow as well as a stage on gravel.
SELECT T1.rally FROM rally AS T1 JOIN stage AS T2 ON T1.code = T2.rally WHERE T2.surface = 'Snow' INTERSECT SELECT T1.rally FROM rally AS T1 JOIN stage AS T2 ON T1.code = T2.rally WHERE T2.surface = 'Gravel';

-- ? What is the surname of the navigator of the crew whose driver has the surname Salmi?
-- ? Who navigates when Salmi drives? Give the last name.
SELECT T3.surname FROM crew AS T1 JOIN person AS T2 ON T1.driver = T2.uid JOIN person AS T3 ON T1.navigator = T3.uid WHERE T2.surname = 'Salmi';

-- ? Show the door number and the total penalty of each crew, from the largest total to the smallest.
-- ? For each crew number, how much penalty was collected in all? Sort by that amount descending.
SELECT crew, sum(penalty) FROM timing GROUP BY crew ORDER BY sum(penalty) DESC;

-- ? How many retirements happened in the Granite Forest rally?
-- ? Count the times a crew dropped out during 'Granite Forest'.
SELECT count(*) FROM retirement AS T1 JOIN stage AS T2 ON T1.stage = T2.ss_no JOIN rally AS T3 ON T2.rally = T3.code WHERE T3.rally = 'Granite Forest';

-- ? Find the surnames of drivers whose retirement reason contains the word "tree".
-- ? Which drivers gave up for a reason that mentions a tree? List last names.
SELECT T1.surname FROM person AS T1 JOIN crew AS T2 ON T1.uid = T2.driver JOIN retirement AS T3 ON T2.door_no = T3.crew WHERE T3.reason LIKE '%tree%';

-- ? Which rally has the most stages? List its code, name and region.
-- ? Give the code, the name and the area of the event made up of the greatest number of stages.
SELECT T1.code, T1.rally, T1.region FROM rally AS T1 JOIN stage AS T2 ON T1.code = T2.rally GROUP BY T1.code ORDER BY count(*) DESC LIMIT 1;

-- ? Which stage has the most jumps? List its name and the name of its rally.
-- ? What is the stage with the highest number of jumps called, and what event is it part of?
SELECT T2.stage, T1.rally FROM rally AS T1 JOIN stage AS T2 ON T1.code = T2.rally ORDER BY T2.jumps DESC LIMIT 1;

-- ? List the crew door number and the seconds plus penalty on the stage Sea Wall.
-- ? On Sea Wall, what was each crew's number and its time with the penalty added?
SELECT T1.crew, T1.secs + T1.penalty FROM timing AS T1 JOIN stage AS T2 ON T1.stage = T2.ss_no WHERE T2.stage = 'Sea Wall';

-- ? What is the average age of the people who are not the driver of any crew?
-- ? How old on average are those that never drive?
SELECT avg(age) FROM person WHERE uid NOT IN (SELECT driver FROM crew);

-- ? Find the names of the stages that are longer than all tarmac stages.
-- ? Which stages have more kilometres than the longest one on tarmac?
SELECT stage FROM stage WHERE km > (SELECT max(km) FROM stage WHERE surface = 'Tarmac');

-- ? What are the door numbers of crews that have a timing but no retirement?
-- ? Which crew numbers set a time and never dropped out?
SELECT crew FROM timing EXCEPT SELECT crew FROM retirement;

-- ? For each class, what are the average age and the maximum titles of the drivers?
-- ? Show every crew category with its drivers' mean age and the most championships any of them holds.
SELECT T2.class, avg(T1.age), max(T1.titles) FROM person AS T1 JOIN crew AS T2 ON T1.uid = T2.driver GROUP BY T2.class;

-- ? Give the names of the rallies first held before 1980 or having a stage with over 4 jumps.
-- ? Which events either began earlier than 1980 or include some stage with more than 4 jumps?
SELECT rally FROM rally WHERE first_held < 1980 UNION SELECT T1.rally FROM rally AS T1 JOIN stage AS T2 ON T1.code = T2.rally WHERE T2.jumps > 4;

-- ? Which surface has the most retirements?
-- ? On what type of road did crews drop out most often?
SELECT T1.surface FROM stage AS T1 JOIN retirement AS T2 ON T1.ss_no = T2.stage GROUP BY T1.surface ORDER BY count(*) DESC LIMIT 1;

-- ? Show the stage names with an average time between 200 and 900 seconds.
-- ? Which stages take crews from 200 to 900 seconds on average?
SELECT T1.stage FROM stage AS T1 JOIN timing AS T2 ON T1.ss_no = T2.stage GROUP BY T1.ss_no HAVING avg(T2.secs) BETWEEN 200 AND 900;

-- ? What are the region and entry fee of the oldest rally?
-- ? Where does the event that was first held earliest take place, and what does it cost to enter?
SELECT region, entry_fee FROM rally ORDER BY first_held LIMIT 1;

-- ? How many different crews have a timing in the Highlands region?
-- ? Count the distinct crews that set a time in an event in the Highlands.
SELECT count(DISTINCT T1.crew) FROM timing AS T1 JOIN stage AS T2 ON T1.stage = T2.ss_no JOIN rally AS T3 ON T2.rally = T3.code WHERE T3.region = 'Highlands';

-- ? What are the names and entry fees of rallies that do not have any snow stage?
-- ? Which events never go on snow? Give the name and the price of entry.
SELECT rally, entry_fee FROM rally WHERE code NOT IN (SELECT rally FROM stage WHERE surface = 'Snow');

-- ? List the names and surfaces of the Granite Forest stages whose surface is not snow.
-- ? In the Granite Forest event, which stages are run on something other than snow, and on what?
SELECT T2.stage, T2.surface FROM rally AS T1 JOIN stage AS T2 ON T1.code = T2.rally WHERE T1.rally = 'Granite Forest' AND T2.surface != 'Snow';

-- ? How many rallies have stages totalling more than 30 km?
-- ? Find the number of events whose stages add up to over 30 kilometres.
SELECT count(*) FROM (SELECT rally FROM stage GROUP BY rally HAVING sum(km) > 30);

-- ? Show the door numbers and classes of crews that got a penalty above 0 on at least 2 stages.
-- ? Which crews had a penalty greater than 0 in 2 or more of their timings? Give the number and category.
SELECT T1.door_no, T1.class FROM crew AS T1 JOIN timing AS T2 ON T1.door_no = T2.crew WHERE T2.penalty > 0 GROUP BY T1.door_no HAVING count(*) >= 2;

-- ? What is the class of the crew with the youngest navigator?
-- ? In which category does the navigator of the lowest age compete?
SELECT T2.class FROM person AS T1 JOIN crew AS T2 ON T1.uid = T2.navigator ORDER BY T1.age LIMIT 1;

-- ? List the reason, stage name and crew class of every retirement.
-- ? For all who dropped out, show why, on which stage by name, and the category of the crew.
SELECT T1.reason, T2.stage, T3.class FROM retirement AS T1 JOIN stage AS T2 ON T1.stage = T2.ss_no JOIN crew AS T3 ON T1.crew = T3.door_no;

-- ? Find the surnames of people with at least 1 title who are under 40, in reverse alphabetical order.
-- ? Who is younger than 40 and holds 1 or more championships? Sort the last names from Z to A.
SELECT surname FROM person WHERE titles >= 1 AND age < 40 ORDER BY surname DESC;

-- ? What is the total km of the stages timed for crews of the open class?
-- ? How many kilometres have open class crews covered in all their timed runs?
SELECT sum(T1.km) FROM stage AS T1 JOIN timing AS T2 ON T1.ss_no = T2.stage JOIN crew AS T3 ON T2.crew = T3.door_no WHERE T3.class = 'Open';

-- ? Give the forenames of the drivers who are older than the average age of all people.
-- ? What are the first names of those who drive for a crew and are above the mean age?
SELECT T1.forename FROM person AS T1 JOIN crew AS T2 ON T1.uid = T2.driver WHERE T1.age > (SELECT avg(age) FROM person);

-- ? What are the names and km of the three shortest stages in rallies with an entry fee under 1000?
-- ? Among events costing less than 1000 to enter, find the three stages of least distance. Show name and distance.
SELECT T2.stage, T2.km FROM rally AS T1 JOIN stage AS T2 ON T1.code = T2.rally WHERE T1.entry_fee < 1000 ORDER BY T2.km LIMIT 3;
