CREATE TABLE badge (lvl text PRIMARY KEY, badge text, matchfee int);
CREATE TABLE official (regno int PRIMARY KEY, firstname text, surname text, age int, county text, grade text REFERENCES badge(lvl), tutor int REFERENCES official(regno));
CREATE TABLE competition (cid int PRIMARY KEY, competition text, youth int);
CREATE TABLE game (gid int PRIMARY KEY, competition int REFERENCES competition(cid), referee int REFERENCES official(regno), assistant int REFERENCES official(regno), gamedate text, yellows int, reds int, miles int);
CREATE TABLE complaint (id int PRIMARY KEY, against int REFERENCES official(regno), topic text, outcome text);
INSERT INTO badge VALUES ('A','Elite',300),('C','Grassroots',35);
INSERT INTO official VALUES (1,'Moira','Keel',48,'Dorset','A',NULL),(2,'Sam','Obadi',26,'Essex','C',1),(3,'Piet','Larkin',35,'Dorset','C',1);
INSERT INTO competition VALUES (1,'Senior Vase',0),(2,'Colts League',1);
INSERT INTO game VALUES (1,1,1,2,'2024-03-09',5,1,84),(2,2,2,3,'2024-03-16',1,0,12),(3,1,1,3,'2024-04-02',3,0,40);
INSERT INTO complaint VALUES (1,2,'Lateness','Upheld'),(2,1,'Bias','Dismissed');

-- ? What are the first name and surname of the referee of the game with the most yellows?
-- ? Who was in charge of the match where the most yellow cards were shown? Give first and last name.
SELECT T1.firstname, T1.surname FROM official AS T1 JOIN game AS T2 ON T1.regno = T2.referee ORDER BY T2.yellows DESC LIMIT 1;

-- ? Which official was the assistant in the most games? List the registration number and surname.
-- ? Give the registration and last name of the person who assisted most often.
SELECT T1.regno, T1.surname FROM official AS T1 JOIN game AS T2 ON T1.regno = T2.assistant GROUP BY T1.regno ORDER BY count(*) DESC LIMIT 1;

-- ? Find the surnames and counties of officials with no upheld complaint against them.
-- ? Who has never had a complaint upheld? Show the last name and where they are from.
SELECT surname, county FROM official WHERE regno NOT IN (SELECT against FROM complaint WHERE outcome = 'Upheld');

-- ? List the first names and ages of the officials with the Elite badge.
-- ? Who holds the "Elite" qualification, by given name, and how old are they?
SELECT T2.firstname, T2.age FROM badge AS T1 JOIN official AS T2 ON T1.lvl = T2.grade WHERE T1.badge = 'Elite';

-- ? What is the total of reds in games of youth competitions?
-- ? How many red cards were shown altogether in youth matches?
SELECT sum(T2.reds) FROM competition AS T1 JOIN game AS T2 ON T1.cid = T2.competition WHERE T1.youth = 1;

-- ? What are the surnames of the officials whose tutor has the surname Keel?
-- ? Who is tutored by Keel? List last names.
SELECT T1.surname FROM official AS T1 JOIN official AS T2 ON T1.tutor = T2.regno WHERE T2.surname = 'Keel';

-- ? Which officials have been both a referee and an assistant? Give surnames.
-- ? List the last names of people who refereed one match and assisted in another.
SELECT T1.surname FROM official AS T1 JOIN game AS T2 ON T1.regno = T2.referee INTERSECT SELECT T1.surname FROM official AS T1 JOIN game AS T2 ON T1.regno = T2.assistant;

-- ? Show the date and the yellows plus reds of each game in the Senior Vase.
-- ? For Senior Vase matches, when was each played and how many yellow and red cards were there combined?
SELECT T2.gamedate, T2.yellows + T2.reds FROM competition AS T1 JOIN game AS T2 ON T1.cid = T2.competition WHERE T1.competition = 'Senior Vase';

-- ? For each badge name, what are the average yellows in games refereed by its holders?
-- ? Show every qualification with the mean number of yellow cards given by referees who have it.
SELECT T1.badge, avg(T3.yellows) FROM badge AS T1 JOIN official AS T2 ON T1.lvl = T2.grade JOIN game AS T3 ON T2.regno = T3.referee GROUP BY T1.lvl;

-- ? Give the surname and age of the youngest official from Dorset.
-- ? Among Dorset officials, what is the last name of the one with the lowest age, and that age?
SELECT surname, age FROM official WHERE county = 'Dorset' ORDER BY age LIMIT 1;

-- ? How many referees have travelled more than 100 miles in total for their games?
-- ? Count the referees whose match mileage adds up to over 100.
SELECT count(*) FROM (SELECT referee FROM game GROUP BY referee HAVING sum(miles) > 100);

-- ? What are the topics and outcomes of the complaints against Sam Obadi?
-- ? What was Sam Obadi complained about, and how did each case end?
SELECT T2.topic, T2.outcome FROM official AS T1 JOIN complaint AS T2 ON T1.regno = T2.against WHERE T1.firstname = 'Sam' AND T1.surname = 'Obadi';

-- ? Find the first names of officials older than the average official from Dorset.
-- ? Who is above the mean age of those in Dorset? Give given names.
SELECT firstname FROM official WHERE age > (SELECT avg(age) FROM official WHERE county = 'Dorset');

-- ? List the distinct competitions that had a referee with the Grassroots badge.
-- ? In which different tournaments has a 'Grassroots' holder refereed?
SELECT DISTINCT T4.competition FROM badge AS T1 JOIN official AS T2 ON T1.lvl = T2.grade JOIN game AS T3 ON T2.regno = T3.referee JOIN competition AS T4 ON T3.competition = T4.cid WHERE T1.badge = 'Grassroots';

-- ? Which registration numbers were an assistant but never a referee?
-- ? Give the ids of people who have assisted and have not refereed.
SELECT assistant FROM game EXCEPT SELECT referee FROM game;

-- ? Show the referee's surname and the assistant's surname for games after 2024-03-10.
-- ? For matches played later than 2024-03-10, give the last names of who refereed and who assisted.
SELECT T2.surname, T3.surname FROM game AS T1 JOIN official AS T2 ON T1.referee = T2.regno JOIN official AS T3 ON T1.assistant = T3.regno WHERE T1.gamedate > '2024-03-10';

-- ? What is the most common topic of the dismissed complaints?
-- ? Among complaints that were dismissed, which subject comes up most?
SELECT topic FROM complaint WHERE outcome = 'Dismissed' GROUP BY topic ORDER BY count(*) DESC LIMIT 1;

-- ? What is the match fee of the official with the surname Larkin?
-- ? How much is Larkin paid for a game?
SELECT T1.matchfee FROM badge AS T1 JOIN official AS T2 ON T1.lvl = T2.grade WHERE T2.surname = 'Larkin';

-- ? List the surnames of officials who are over 45 or have more than 2 complaints.
-- ? Who is either older than 45 or was complained about over 2 times? Give last names.
SELECT surname FROM official WHERE age > 45 UNION SELECT T1.surname FROM official AS T1 JOIN complaint AS T2 ON T1.regno = T2.against GROUP BY T1.regno HAVING count(*) > 2;

-- ? Give the id, name and number of games of each competition.
-- ? For all tournaments, show the id, what it is called and how many matches it had.
SELECT T1.cid, T1.competition, count(*) FROM competition AS T1 JOIN game AS T2 ON T1.cid = T2.competition GROUP BY T1.cid;

-- ? What is the average age of officials who never refereed a game?
-- ? How old on average are those that have not been the referee of any match?
SELECT avg(age) FROM official WHERE regno NOT IN (SELECT referee FROM game);

-- ? Which county's officials have the most complaints? Show the county and the count.
-- ? From what county come the people complained about most often, and how many times?
SELECT T1.county, count(*) FROM official AS T1 JOIN complaint AS T2 ON T1.regno = T2.against GROUP BY T1.county ORDER BY count(*) DESC LIMIT 1;

-- ? Find the ids and dates of games with at least 1 red or more than 4 yellows.
-- ? Which matches saw 1 or more red cards, or over 4 yellow ones? Give id and day.
SELECT gid, gamedate FROM game WHERE reds >= 1 OR yellows > 4;

-- ? What are the surnames of referees with two or more games in the Senior Vase?
-- ? Who refereed at least 2 Senior Vase matches? Last names only.
SELECT T1.surname FROM official AS T1 JOIN game AS T2 ON T1.regno = T2.referee JOIN competition AS T3 ON T2.competition = T3.cid WHERE T3.competition = 'Senior Vase' GROUP BY T1.regno HAVING count(*) >= 2;

-- ? Show the competitions in which no game had more than 0 reds.
-- ? Which tournaments have no match with a red card count above 0?
SELECT competition FROM competition WHERE cid NOT IN (SELECT competition FROM game WHERE reds > 0);

-- ? List the surname and badge name of every official, by descending match fee and then by surname.
-- ? Show each person's last name and qualification, best paid first and alphabetically by last name after that.
SELECT T2.surname, T1.badge FROM badge AS T1 JOIN official AS T2 ON T1.lvl = T2.grade ORDER BY T1.matchfee DESC, T2.surname;

-- ? What are the maximum miles of games refereed by an official from Essex?
-- ? What is the farthest distance an Essex referee travelled to a match?
SELECT max(T2.miles) FROM official AS T1 JOIN game AS T2 ON T1.regno = T2.referee WHERE T1.county = 'Essex';

-- ? Which tutor has the most officials? Give the first name and surname.
-- ? What are the given name and last name of the person who tutors the greatest number of others?
SELECT T2.firstname, T2.surname FROM official AS T1 JOIN official AS T2 ON T1.tutor = T2.regno GROUP BY T2.regno ORDER BY count(*) DESC LIMIT 1;

-- ? How many complaints about lateness were against officials with the Grassroots badge?
-- ? Count the times a Grassroots holder was reported for lateness.
SELECT count(*) FROM badge AS T1 JOIN official AS T2 ON T1.lvl = T2.grade JOIN complaint AS T3 ON T2.regno = T3.against WHERE T3.topic = 'Lateness' AND T1.badge = 'Grassroots';

-- ? Find the distinct surnames of referees of games with more yellows than average.
-- ? Which different referees, by last name, had a match with an above average number of yellow cards?
SELECT DISTINCT T1.surname FROM official AS T1 JOIN game AS T2 ON T1.regno = T2.referee WHERE T2.yellows > (SELECT avg(yellows) FROM game);

-- ? Show the grade codes whose officials have an average age between 25 and 40.
-- ? For which grade codes is the mean age of the holders from 25 to 40?
SELECT grade FROM official GROUP BY grade HAVING avg(age) BETWEEN 25 AND 40;

-- ? What is the competition of the latest game in which Larkin was the assistant?
-- ? When Larkin last assisted, which tournament was the match in?
SELECT T3.competition FROM official AS T1 JOIN game AS T2 ON T1.regno = T2.assistant JOIN competition AS T3 ON T2.competition = T3.cid WHERE T1.surname = 'Larkin' ORDER BY T2.gamedate DESC LIMIT 1;
