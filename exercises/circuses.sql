CREATE TABLE circus (circus_name text PRIMARY KEY, owner text, founded int, tent_capacity int, num_wagons int);
CREATE TABLE performer (pid int PRIMARY KEY, name text, stage_name text, act text, age int, weekly_pay int, troupe text REFERENCES circus(circus_name));
CREATE TABLE fairground (fid int PRIMARY KEY, name text, town text, daily_rent int);
CREATE TABLE tour_stop (stop_id int PRIMARY KEY, circus_name text REFERENCES circus(circus_name), fid int REFERENCES fairground(fid), date_arrived text, date_left text, highest_crowd int, average_crowd int);
INSERT INTO circus VALUES ('Zanetta','Rosa Zanetta',1922,1400,32),('Blue Comet','Emil Hart',1987,600,11),('Tumbleweed','Gus Perrin',2010,250,4);
INSERT INTO performer VALUES (1,'Otto Klee','Bobo','Clown',58,700,'Zanetta'),(2,'Ilka Renn','The Swallow','Trapeze',24,1100,'Zanetta'),(3,'Ben Sato','Quickhands','Juggler',31,620,'Blue Comet'),(4,'Mae Corr','Dumpling','Clown',44,540,'Blue Comet');
INSERT INTO fairground VALUES (1,'Goose Green','Harnby',300),(2,'Mill Meadow','Stoke Ferris',180),(3,'The Sands','Harnby',450);
INSERT INTO tour_stop VALUES (1,'Zanetta',1,'2023-04-01','2023-04-12',1380,990),(2,'Blue Comet',1,'2023-06-03','2023-06-08',560,410),(3,'Zanetta',2,'2023-05-02','2023-05-06',900,720);

-- ? Which act has the highest average weekly pay?
-- ? What kind of act earns best on average?
SELECT act FROM performer GROUP BY act ORDER BY avg(weekly_pay) DESC LIMIT 1;

-- ? Find the stage names of performers whose weekly pay is higher than that of all Clown performers.
-- ? Who out-earns every clown? Give their stage names.
SELECT stage_name FROM performer WHERE weekly_pay > (SELECT max(weekly_pay) FROM performer WHERE act = 'Clown');

-- ? What is the name of the performer with stage name Bobo?
-- ? Who performs as Bobo?
SELECT name FROM performer WHERE stage_name = 'Bobo';

-- ? Give the owner of the circus that the performer Ben Sato is in.
-- ? Who owns the circus Ben Sato travels with?
SELECT T1.owner FROM circus AS T1 JOIN performer AS T2 ON T1.circus_name = T2.troupe WHERE T2.name = 'Ben Sato';

-- ? List the towns of fairgrounds with a tour stop by Zanetta.
-- ? Which towns has Zanetta visited?
SELECT T1.town FROM fairground AS T1 JOIN tour_stop AS T2 ON T1.fid = T2.fid WHERE T2.circus_name = 'Zanetta';

-- ? Show the names of circuses with no tour stops.
-- ? Which circuses have not been on the road?
SELECT circus_name FROM circus EXCEPT SELECT circus_name FROM tour_stop;

-- ? Return the highest crowd and average crowd of the tour stop with id 2.
-- ? At stop 2, what were the peak audience and the typical audience?
SELECT highest_crowd, average_crowd FROM tour_stop WHERE stop_id = 2;

-- ? How many performers does each troupe have? Show the troupe first.
-- ? For each circus, count the artists in it.
SELECT troupe, count(*) FROM performer GROUP BY troupe;

-- ? Show the act, stage name and age of every performer.
-- ? What does each artist do, how are they billed, and how old are they?
SELECT act, stage_name, age FROM performer;

-- ? Find the name of the fairground with the most tour stops.
-- ? Which site do circuses pitch at most often?
SELECT T1.name FROM fairground AS T1 JOIN tour_stop AS T2 ON T1.fid = T2.fid GROUP BY T1.fid ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total number of wagons of circuses founded before 2000?
-- ? How many wagons belong to the circuses that started earlier than 2000?
SELECT sum(num_wagons) FROM circus WHERE founded < 2000;

-- ? Which fairground names had tour stops by both Zanetta and Blue Comet?
-- ? Name the sites that hosted Zanetta and Blue Comet alike.
SELECT T1.name FROM fairground AS T1 JOIN tour_stop AS T2 ON T1.fid = T2.fid WHERE T2.circus_name = 'Zanetta' INTERSECT SELECT T1.name FROM fairground AS T1 JOIN tour_stop AS T2 ON T1.fid = T2.fid WHERE T2.circus_name = 'Blue Comet';

-- ? Give the average daily rent of fairgrounds that have had no tour stop.
-- ? What do the sites no circus has used charge a day, on average?
SELECT avg(daily_rent) FROM fairground WHERE fid NOT IN (SELECT fid FROM tour_stop);

-- ? List the names of performers in the circus with owner Emil Hart.
-- ? Who works for Emil Hart?
SELECT T1.name FROM performer AS T1 JOIN circus AS T2 ON T1.troupe = T2.circus_name WHERE T2.owner = 'Emil Hart';

-- ? What are the name and owner of the circus with the greatest tent capacity?
-- ? Which circus can seat the most people, and whose is it?
SELECT circus_name, owner FROM circus ORDER BY tent_capacity DESC LIMIT 1;

-- ? Which troupes have a total weekly pay above 1500?
-- ? Name the circuses whose wage bill tops 1500 a week.
SELECT troupe FROM performer GROUP BY troupe HAVING sum(weekly_pay) > 1500;

-- ? Show the date arrived and date left for tour stops at Mill Meadow.
-- ? When did circuses pull into Mill Meadow, and when did they move on?
SELECT T1.date_arrived, T1.date_left FROM tour_stop AS T1 JOIN fairground AS T2 ON T1.fid = T2.fid WHERE T2.name = 'Mill Meadow';

-- ? Count the performers whose act is Juggler or whose age is under 25.
-- ? How many artists are jugglers or else younger than 25?
SELECT count(*) FROM performer WHERE act = 'Juggler' OR age < 25;

-- ? Find the troupes that have a Clown but no Trapeze act.
-- ? Which circuses have clowns and nobody on the trapeze?
SELECT troupe FROM performer WHERE act = 'Clown' EXCEPT SELECT troupe FROM performer WHERE act = 'Trapeze';

-- ? Which performers are in the same troupe as Otto Klee?
-- ? Name all members of the circus Otto Klee belongs to.
SELECT name FROM performer WHERE troupe = (SELECT troupe FROM performer WHERE name = 'Otto Klee');

-- ? For each town, give the maximum highest crowd of its tour stops.
-- ? Town by town, what is the biggest peak audience a circus has drawn?
SELECT T1.town, max(T2.highest_crowd) FROM fairground AS T1 JOIN tour_stop AS T2 ON T1.fid = T2.fid GROUP BY T1.town;

-- ? What is the name of the fairground in Harnby with the lowest daily rent?
-- ? Cheapest site in Harnby?
SELECT name FROM fairground WHERE town = 'Harnby' ORDER BY daily_rent LIMIT 1;

-- ? Show the lowest daily rent for each town.
-- ? How little can a site be hired for in each town?
SELECT min(daily_rent), town FROM fairground GROUP BY town;

-- ? List the distinct owners of circuses with a tour stop in the town Stoke Ferris.
-- ? Which different proprietors have taken their circus to Stoke Ferris?
SELECT DISTINCT T1.owner FROM circus AS T1 JOIN tour_stop AS T2 ON T1.circus_name = T2.circus_name JOIN fairground AS T3 ON T2.fid = T3.fid WHERE T3.town = 'Stoke Ferris';

-- ? How many acts have exactly 1 performer?
-- ? Count the kinds of act that only one person does.
SELECT count(*) FROM (SELECT act FROM performer GROUP BY act HAVING count(*) = 1);

-- ? Find the average age of performers in circuses with a tent capacity over 1000.
-- ? In circuses seating more than 1000, how old is the average artist?
SELECT avg(T1.age) FROM performer AS T1 JOIN circus AS T2 ON T1.troupe = T2.circus_name WHERE T2.tent_capacity > 1000;

-- ? Give the names of circuses founded after 2005 or having at least 2 tour stops.
-- ? Which circuses either began later than 2005 or have made two or more stops?
SELECT circus_name FROM circus WHERE founded > 2005 UNION SELECT circus_name FROM tour_stop GROUP BY circus_name HAVING count(*) >= 2;

-- ? What is the circus name of the tour stop with the latest date left?
-- ? Which circus packed up and departed most recently?
SELECT circus_name FROM tour_stop ORDER BY date_left DESC LIMIT 1;

-- ? List each circus name and its number of distinct fairground ids in tour stops.
-- ? For each circus, at how many different sites has it played?
SELECT circus_name, count(DISTINCT fid) FROM tour_stop GROUP BY circus_name;

-- ? Show the owner and founded year of circuses with no Juggler.
-- ? For circuses lacking a juggler, who is the proprietor and when did they start?
SELECT owner, founded FROM circus WHERE circus_name NOT IN (SELECT troupe FROM performer WHERE act = 'Juggler');

-- ? Return the names of performers and the year their circus was founded, in descending order of weekly pay.
-- ? From best paid to worst paid, name the artists and say when their circus was established.
SELECT T1.name, T2.founded FROM performer AS T1 JOIN circus AS T2 ON T1.troupe = T2.circus_name ORDER BY T1.weekly_pay DESC;

-- ? List the town, daily rent and name of the fairgrounds.
-- ? Where is each site, what does it cost a day, and what is it called?
SELECT town, daily_rent, name FROM fairground;
