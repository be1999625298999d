CREATE TABLE Ref_Ranks (rank_code text PRIMARY KEY, rank_description text, monthly_salary int);
CREATE TABLE Ref_Techniques (technique_code text PRIMARY KEY, technique_name text, technique_family text);
CREATE TABLE Stables (stable_id int PRIMARY KEY, stable_name text, master_name text, year_opened int, other_details text);
CREATE TABLE Wrestlers (wrestler_id int PRIMARY KEY, ring_name text, birth_name text, weight_kg int, height_cm int, date_of_debut text, rank_code text REFERENCES Ref_Ranks(rank_code), stable_id int REFERENCES Stables(stable_id));
CREATE TABLE Tournaments (tournament_id int PRIMARY KEY, season text, year int, tickets_sold int);
CREATE TABLE Bouts (bout_id int PRIMARY KEY, tournament_id int REFERENCES Tournaments(tournament_id), victor int REFERENCES Wrestlers(wrestler_id), defeated int REFERENCES Wrestlers(wrestler_id), technique_code text REFERENCES Ref_Techniques(technique_code), seconds real);
INSERT INTO Ref_Ranks VALUES ('YK','Grand Champion',3000),('KM','Junior Contender',1800);
INSERT INTO Ref_Techniques VALUES ('FO','Force Out','Push'),('OA','Overarm','Throw');
INSERT INTO Stables VALUES (1,'Kirigawa','Goro Senda',1962,'riverside dormitory'),(2,'Tomonami','Isao Kurebe',2008,'open to visitors');
INSERT INTO Wrestlers VALUES (1,'Hoshinada','Ken Morio',172,189,'2011-03-10','YK',1),(2,'Aokumo','Daiki Sone',138,180,'2018-05-12','KM',2),(3,'Tetsuumi','Ryo Hanabe',155,184,'2016-01-09','KM',1);
INSERT INTO Tournaments VALUES (1,'Spring',2022,98000),(2,'Autumn',2023,104000);
INSERT INTO Bouts VALUES (1,1,1,2,'FO',6.2),(2,1,2,3,'OA',41),(3,2,1,3,'OA',12.5);

-- ? What is the description of the rank held by the most wrestlers? Also give its code.
-- ? Which rank is the most common one among the wrestlers? Show the description and the code.
SELECT T1.rank_description, T1.rank_code FROM Ref_Ranks AS T1 JOIN Wrestlers AS T2 ON T1.rank_code = T2.rank_code GROUP BY T1.rank_code ORDER BY count(*) DESC LIMIT 1;

-- ? Show each rank code and the number of wrestlers that have it.
-- ? For every rank code, how many wrestlers are there?
SELECT rank_code, count(*) FROM Wrestlers GROUP BY rank_code;

-- ? What is the total monthly salary of the wrestlers in the Kirigawa stable?
-- ? How much are all the members of 'Kirigawa' paid a month, taken together?
SELECT sum(T1.monthly_salary) FROM Ref_Ranks AS T1 JOIN Wrestlers AS T2 ON T1.rank_code = T2.rank_code JOIN Stables AS T3 ON T2.stable_id = T3.stable_id WHERE T3.stable_name = 'Kirigawa';

-- ? Find the ring names of the wrestlers who were the victor of a bout with a technique of the throw family.
-- ? Who has won by a throw? Give the names they fight under.
SELECT T1.ring_name FROM Wrestlers AS T1 JOIN Bouts AS T2 ON T1.wrestler_id = T2.victor JOIN Ref_Techniques AS T3 ON T2.technique_code = T3.technique_code WHERE T3.technique_family = 'Throw';

-- ? List the ring names and birth names of wrestlers who have never been defeated.
-- ? For those that did not lose any bout, what are their ring name and the name they were born with?
SELECT ring_name, birth_name FROM Wrestlers WHERE wrestler_id NOT IN (SELECT defeated FROM Bouts);

-- ? What are the stable name and master name of the heaviest wrestler?
-- ? The wrestler who weighs the most trains at which stable, and who is its master?
SELECT T1.stable_name, T1.master_name FROM Stables AS T1 JOIN Wrestlers AS T2 ON T1.stable_id = T2.stable_id ORDER BY T2.weight_kg DESC LIMIT 1;

-- ? Which techniques were used in both spring and autumn tournaments?
-- ? Give the names of the moves that decided a bout in the spring season and also one in the autumn season.
SELECT T1.technique_name FROM Ref_Techniques AS T1 JOIN Bouts AS T2 ON T1.technique_code = T2.technique_code JOIN Tournaments AS T3 ON T2.tournament_id = T3.tournament_id WHERE T3.season = 'Spring' INTERSECT SELECT T1.technique_name FROM Ref_Techniques AS T1 JOIN Bouts AS T2 ON T1.technique_code = T2.technique_code JOIN Tournaments AS T3 ON T2.tournament_id = T3.tournament_id WHERE T3.season = 'Autumn';

-- ? What is the average length in seconds of the bouts in 2022?
-- ? How long did a fight last on average in the tournaments of the year 2022?
SELECT avg(T1.seconds) FROM Bouts AS T1 JOIN Tournaments AS T2 ON T1.tournament_id = T2.tournament_id WHERE T2.year = 2022;

-- ? Show the ids and names of the stables with at least two wrestlers heavier than 150 kg.
-- ? Which stables have 2 or more members weighing over 150? List the id and name.
SELECT T1.stable_id, T1.stable_name FROM Stables AS T1 JOIN Wrestlers AS T2 ON T1.stable_id = T2.stable_id WHERE T2.weight_kg > 150 GROUP BY T1.stable_id HAVING count(*) >= 2;

-- ? What are the birth name, height and weight of the wrestler with the most recent debut?
-- ? Who started out last? Give his real name, how tall he is and how heavy.
SELECT birth_name, height_cm, weight_kg FROM Wrestlers ORDER BY date_of_debut DESC LIMIT 1;

-- ? How many techniques are not used in any bout?
-- ? Count the moves by which no fight has ever been decided.
SELECT count(*) FROM Ref_Techniques WHERE technique_code NOT IN (SELECT technique_code FROM Bouts);

-- ? Find the ring names of the wrestlers who defeated Tetsuumi, and the seconds of each such bout.
-- ? Who beat Tetsuumi? Show the winner's ring name and how long the fight took.
SELECT T2.ring_name, T1.seconds FROM Bouts AS T1 JOIN Wrestlers AS T2 ON T1.victor = T2.wrestler_id JOIN Wrestlers AS T3 ON T1.defeated = T3.wrestler_id WHERE T3.ring_name = 'Tetsuumi';

-- ? List the ring names of wrestlers in stables whose other details mention "dormitory".
-- ? Which wrestlers, by ring name, belong to a stable having the word dormitory in its details?
SELECT T1.ring_name FROM Wrestlers AS T1 JOIN Stables AS T2 ON T1.stable_id = T2.stable_id WHERE T2.other_details LIKE '%dormitory%';

-- ? Which stable has the most bout victories? List the stable name and the count.
-- ? Give the name of the stable whose members won the greatest number of fights, and how many they won.
SELECT T1.stable_name, count(*) FROM Stables AS T1 JOIN Wrestlers AS T2 ON T1.stable_id = T2.stable_id JOIN Bouts AS T3 ON T2.wrestler_id = T3.victor GROUP BY T1.stable_id ORDER BY count(*) DESC LIMIT 1;

-- ? What are the ring names of the wrestlers lighter than all the wrestlers of the Kirigawa stable?
-- ? Find the ring name of anybody who weighs less than the lightest member of Kirigawa.
SELECT ring_name FROM Wrestlers WHERE weight_kg < (SELECT min(T1.weight_kg) FROM Wrestlers AS T1 JOIN Stables AS T2 ON T1.stable_id = T2.stable_id WHERE T2.stable_name = 'Kirigawa');

-- ? Show the names of the stables that have no wrestler with the rank Grand Champion.
-- ? Which stables are lacking a "Grand Champion"?
SELECT stable_name FROM Stables EXCEPT SELECT T1.stable_name FROM Stables AS T1 JOIN Wrestlers AS T2 ON T1.stable_id = T2.stable_id JOIN Ref_Ranks AS T3 ON T2.rank_code = T3.rank_code WHERE T3.rank_description = 'Grand Champion';

-- ? What are the ring names of wrestlers whose rank description is not Grand Champion?
-- ? List the ring names of those who hold a rank other than Grand Champion.
SELECT T1.ring_name FROM Wrestlers AS T1 JOIN Ref_Ranks AS T2 ON T1.rank_code = T2.rank_code WHERE T2.rank_description != 'Grand Champion';

-- ? For each technique, show its name and the shortest and longest bout in seconds.
-- ? What is every move called, and what are the minimum and maximum durations of the fights it ended?
SELECT T1.technique_name, min(T2.seconds), max(T2.seconds) FROM Ref_Techniques AS T1 JOIN Bouts AS T2 ON T1.technique_code = T2.technique_code GROUP BY T1.technique_code;

-- ? Which season has sold the most tickets in total?
-- ? Adding up all its tournaments, what time of year has the highest ticket sales?
SELECT season FROM Tournaments GROUP BY season ORDER BY sum(tickets_sold) DESC LIMIT 1;

-- ? What are the season and year of the tournament with the fewest bouts?
-- ? Which tournament had the smallest number of fights? Tell me its season and year.
SELECT T1.season, T1.year FROM Tournaments AS T1 JOIN Bouts AS T2 ON T1.tournament_id = T2.tournament_id GROUP BY T1.tournament_id ORDER BY count(*) LIMIT 1;

-- ? Give the ids of wrestlers who are taller than 188 cm or were the victor in more than 3 bouts.
-- ? Which wrestler ids belong to someone with a height over 188 or with over 3 wins?
SELECT wrestler_id FROM Wrestlers WHERE height_cm > 188 UNION SELECT victor FROM Bouts GROUP BY victor HAVING count(*) > 3;

-- ? How many bouts did Hoshinada win with the Overarm technique?
-- ? Count the victories of 'Hoshinada' that came by an 'Overarm'.
SELECT count(*) FROM Wrestlers AS T1 JOIN Bouts AS T2 ON T1.wrestler_id = T2.victor JOIN Ref_Techniques AS T3 ON T2.technique_code = T3.technique_code WHERE T1.ring_name = 'Hoshinada' AND T3.technique_name = 'Overarm';

-- ? List the ring name, rank description and stable name of every wrestler, ordered by date of debut.
-- ? From the earliest debut to the latest, show each wrestler's ring name, the description of his rank and what his stable is called.
SELECT T1.ring_name, T2.rank_description, T3.stable_name FROM Wrestlers AS T1 JOIN Ref_Ranks AS T2 ON T1.rank_code = T2.rank_code JOIN Stables AS T3 ON T1.stable_id = T3.stable_id ORDER BY T1.date_of_debut;

-- ? Find the master names of stables where the average wrestler weight is between 140 and 170.
-- ? Who runs the stables whose members weigh from 140 to 170 kilos on average?
SELECT T1.master_name FROM Stables AS T1 JOIN Wrestlers AS T2 ON T1.stable_id = T2.stable_id GROUP BY T1.stable_id HAVING avg(T2.weight_kg) BETWEEN 140 AND 170;

-- ? What is the average weight of the wrestlers who have not won a bout?
-- ? How heavy, on average, are the ones that were never the victor?
SELECT avg(weight_kg) FROM Wrestlers WHERE wrestler_id NOT IN (SELECT victor FROM Bouts);

-- ? Show the ring name and the weight divided by the height for wrestlers in stables opened after 2000.
-- ? For members of stables that opened later than 2000, what are the ring name and the ratio of weight to height?
SELECT T1.ring_name, T1.weight_kg / T1.height_cm FROM Wrestlers AS T1 JOIN Stables AS T2 ON T1.stable_id = T2.stable_id WHERE T2.year_opened > 2000;

-- ? How many tournaments have more than 100 bouts?
-- ? Find the number of tournaments in which over 100 fights took place.
SELECT count(*) FROM (SELECT tournament_id FROM Bouts GROUP BY tournament_id HAVING count(*) > 100);

-- ? What was the technique name of the quickest bout in 2023?
-- ? Among the fights of 2023, which move ended the one lasting the fewest seconds?
SELECT T1.technique_name FROM Ref_Techniques AS T1 JOIN Bouts AS T2 ON T1.technique_code = T2.technique_code JOIN Tournaments AS T3 ON T2.tournament_id = T3.tournament_id WHERE T3.year = 2023 ORDER BY T2.seconds LIMIT 1;

-- ? List the ids and years of the spring or autumn tournaments that sold at least 100000 tickets.
-- ? Which tournaments were held in spring or in autumn and had ticket sales of 100000 or more? Give id and year.
SELECT tournament_id, year FROM Tournaments WHERE (season = 'Spring' OR season = 'Autumn') AND tickets_sold >= 100000;

-- ? What are the distinct years in which Aokumo was defeated?
-- ? In which different years did Aokumo lose a fight?
SELECT DISTINCT T3.year FROM Wrestlers AS T1 JOIN Bouts AS T2 ON T1.wrestler_id = T2.defeated JOIN Tournaments AS T3 ON T2.tournament_id = T3.tournament_id WHERE T1.ring_name = 'Aokumo';

-- ? Find the birth names of wrestlers with the same rank code as Aokumo.
-- ? What are the real names of those ranked the same as the wrestler Aokumo?
SELECT birth_name FROM Wrestlers WHERE rank_code = (SELECT rank_code FROM Wrestlers WHERE ring_name = 'Aokumo');

-- ? Which technique codes were used in bouts under 20 seconds but never in bouts over 30 seconds?
-- ? Give the codes of moves that ended a fight shorter than 20 seconds, leaving out those that ended one longer than 30.
SELECT technique_code FROM Bouts WHERE seconds < 20 EXCEPT SELECT technique_code FROM Bouts WHERE seconds > 30;
