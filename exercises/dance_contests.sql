CREATE TABLE studio (id int PRIMARY KEY, studio_name text, town text, opened int);
CREATE TABLE dancer (reg int PRIMARY KEY, name text, age int, height int, professional int, studio int REFERENCES studio(id));
CREATE TABLE couple (back_no int PRIMARY KEY, leader int REFERENCES dancer(reg), follower int REFERENCES dancer(reg), level text, years_together int);
CREATE TABLE dance (code text PRIMARY KEY, dance text, style text, bpm int);
CREATE TABLE judge (uid int PRIMARY KEY, name text, fee int);
CREATE TABLE mark (couple int REFERENCES couple(back_no), dance text REFERENCES dance(code), given_by int REFERENCES judge(uid), technique real, artistry real, comment text);
INSERT INTO studio VALUES (1,'Quick Heels','Seaburn',1987),(2,'Casa Ritmo','Dalton',2014);
INSERT INTO dancer VALUES (1,'Ivo Marlen',29,183,1,1),(2,'Lucia Ferrow',27,168,1,2),(3,'Ned Askew',52,176,0,1),(4,'Opal Wynn',49,161,0,1);
INSERT INTO couple VALUES (41,1,2,'Open',6),(57,3,4,'Bronze',2);
INSERT INTO dance VALUES ('W','Waltz','Ballroom',87),('R','Rumba','Latin',104),('J','Jive','Latin',172);
INSERT INTO judge VALUES (1,'Vera Lisk',400),(2,'Hugo Brandis',250);
INSERT INTO mark VALUES (41,'R',1,9.2,9.5,'lovely timing'),(41,'W',2,8.6,8,'firm frame'),(57,'W',1,6.1,7,'watch the footwork');

-- ? Show the leader name and follower name of each couple at the open level.
-- ? Who leads and who follows in the pairs that compete at open level?
SELECT T2.name, T3.name FROM couple AS T1 JOIN dancer AS T2 ON T1.leader = T2.reg JOIN dancer AS T3 ON T1.follower = T3.reg WHERE T1.level = 'Open';

-- ? Which judge gives the lowest average technique mark? List the id and name.
-- ? Find the id and name of the panel member whose technique scores are the lowest on average.
SELECT T1.uid, T1.name FROM judge AS T1 JOIN mark AS T2 ON T1.uid = T2.given_by GROUP BY T1.uid ORDER BY avg(T2.technique) LIMIT 1;

-- ? What is the name of the fastest dance of the Latin style?
-- ? Which Latin dance has the most beats per minute?
SELECT dance FROM dance WHERE style = 'Latin' ORDER BY bpm DESC LIMIT 1;

-- ? List the back numbers of couples with marks in both waltz and rumba.
-- ? Which pairs, by number, were scored for the waltz as well as the rumba?
SELECT T1.couple FROM mark AS T1 JOIN dance AS T2 ON T1.dance = T2.code WHERE T2.dance = 'Waltz' INTERSECT SELECT T1.couple FROM mark AS T1 JOIN dance AS T2 ON T1.dance = T2.code WHERE T2.dance = 'Rumba';

-- ? What are the names and ages of the professional dancers from Quick Heels?
-- ? Which professionals train at the "Quick Heels" studio, and how old are they?
SELECT T2.name, T2.age FROM studio AS T1 JOIN dancer AS T2 ON T1.id = T2.studio WHERE T2.professional = 1 AND T1.studio_name = 'Quick Heels';

-- ? Find the names and styles of dances that have no marks.
-- ? Which dances was nobody scored on? Give the name and the style.
SELECT dance, style FROM dance WHERE code NOT IN (SELECT dance FROM mark);

-- ? For the marks given by Vera Lisk, show the couple number and technique plus artistry.
-- ? List each pair's number that Vera Lisk scored, with the sum of her technique and artistry scores.
SELECT T2.couple, T2.technique + T2.artistry FROM judge AS T1 JOIN mark AS T2 ON T1.uid = T2.given_by WHERE T1.name = 'Vera Lisk';

-- ? Who is the follower of the couple with the highest artistry mark in the waltz?
-- ? Name the person following in the pair that got the best artistry score for a waltz.
SELECT T1.name FROM dancer AS T1 JOIN couple AS T2 ON T1.reg = T2.follower JOIN mark AS T3 ON T2.back_no = T3.couple JOIN dance AS T4 ON T3.dance = T4.code WHERE T4.dance = 'Waltz' ORDER BY T3.artistry DESC LIMIT 1;

-- ? Show the name, town and number of dancers of each studio.
-- ? For every dance school, what is it called, where is it and how many people train there?
SELECT T1.studio_name, T1.town, count(*) FROM studio AS T1 JOIN dancer AS T2 ON T1.id = T2.studio GROUP BY T1.id;

-- ? How many couples have a leader from a studio in Seaburn?
-- ? Count the pairs led by someone who trains in the town of Seaburn.
SELECT count(*) FROM studio AS T1 JOIN dancer AS T2 ON T1.id = T2.studio JOIN couple AS T3 ON T2.reg = T3.leader WHERE T1.town = 'Seaburn';

-- ? Which dancers are taller than every professional?
-- ? Give the names of people whose height exceeds that of all the professional dancers.
SELECT name FROM dancer WHERE height > (SELECT max(height) FROM dancer WHERE professional = 1);

-- ? What are the names of judges who never marked a Latin dance?
-- ? Which panel members gave no score for any dance in the Latin style?
SELECT name FROM judge WHERE uid NOT IN (SELECT T1.given_by FROM mark AS T1 JOIN dance AS T2 ON T1.dance = T2.code WHERE T2.style = 'Latin');

-- ? For each level, what are the average technique and average artistry?
-- ? Show the competition levels with the mean technique score and mean artistry score of their pairs.
SELECT T1.level, avg(T2.technique), avg(T2.artistry) FROM couple AS T1 JOIN mark AS T2 ON T1.back_no = T2.couple GROUP BY T1.level;

-- ? Find the judge names and comments of marks whose comment contains "footwork".
-- ? Who wrote a remark mentioning footwork, and what did it say?
SELECT T1.name, T2.comment FROM judge AS T1 JOIN mark AS T2 ON T1.uid = T2.given_by WHERE T2.comment LIKE '%footwork%';

-- ? List the numbers of the couples with an average artistry of at least 8.
-- ? Which back numbers score 8 or more for artistry on average?
SELECT couple FROM mark GROUP BY couple HAVING avg(artistry) >= 8;

-- ? What is the name of the leader of the couple with the most years together?
-- ? Who leads in the longest lasting partnership?
SELECT T1.name FROM dancer AS T1 JOIN couple AS T2 ON T1.reg = T2.leader ORDER BY T2.years_together DESC LIMIT 1;

-- ? Give the names of the studios with no professional dancer.
-- ? At which schools is none of the dancers a professional?
SELECT studio_name FROM studio WHERE id NOT IN (SELECT studio FROM dancer WHERE professional = 1);

-- ? Show the couple's back number and the leader's height minus the follower's height.
-- ? For each pair, give its number and how much taller the leader is than the follower.
SELECT T1.back_no, T2.height - T3.height FROM couple AS T1 JOIN dancer AS T2 ON T1.leader = T2.reg JOIN dancer AS T3 ON T1.follower = T3.reg;

-- ? Which dance has the most marks? Give its code, name and bpm.
-- ? What are the code, name and tempo of the dance scored most often?
SELECT T1.code, T1.dance, T1.bpm FROM dance AS T1 JOIN mark AS T2 ON T1.code = T2.dance GROUP BY T1.code ORDER BY count(*) DESC LIMIT 1;

-- ? What are the registration numbers of dancers who are a leader or a follower in a bronze couple?
-- ? Give the registration of everyone who either leads or follows at bronze level.
SELECT leader FROM couple WHERE level = 'Bronze' UNION SELECT follower FROM couple WHERE level = 'Bronze';

-- ? Find the average age of the followers in couples together for more than 5 years.
-- ? In partnerships that have lasted over 5 years, how old is the follower on average?
SELECT avg(T1.age) FROM dancer AS T1 JOIN couple AS T2 ON T1.reg = T2.follower WHERE T2.years_together > 5;

-- ? How many judges gave more than 10 marks?
-- ? Count the panel members who scored over 10 times.
SELECT count(*) FROM (SELECT given_by FROM mark GROUP BY given_by HAVING count(*) > 10);

-- ? List the fee and name of all judges, from the most to the least expensive.
-- ? How much does each judge charge and what is their name? Sort by the charge descending.
SELECT fee, name FROM judge ORDER BY fee DESC;

-- ? Which judges marked the waltz but not the rumba?
-- ? Name those on the panel who scored a waltz and never a rumba.
SELECT T1.name FROM judge AS T1 JOIN mark AS T2 ON T1.uid = T2.given_by JOIN dance AS T3 ON T2.dance = T3.code WHERE T3.dance = 'Waltz' EXCEPT SELECT T1.name FROM judge AS T1 JOIN mark AS T2 ON T1.uid = T2.given_by JOIN dance AS T3 ON T2.dance = T3.code WHERE T3.dance = 'Rumba';

-- ? What are the name and opening year of the studio of the oldest dancer?
-- ? Where does the dancer with the greatest age train, and when did that school open?
SELECT T1.studio_name, T1.opened FROM studio AS T1 JOIN dancer AS T2 ON T1.id = T2.studio ORDER BY T2.age DESC LIMIT 1;

-- ? Show the distinct dances in which the couple led by Ivo Marlen was marked.
-- ? Which different dances was the pair with 'Ivo Marlen' as leader scored on?
SELECT DISTINCT T4.dance FROM dancer AS T1 JOIN couple AS T2 ON T1.reg = T2.leader JOIN mark AS T3 ON T2.back_no = T3.couple JOIN dance AS T4 ON T3.dance = T4.code WHERE T1.name = 'Ivo Marlen';

-- ? Find the studios with at least two dancers over 45. List id and name.
-- ? Give the id and name of schools where 2 or more people are older than 45.
SELECT T1.id, T1.studio_name FROM studio AS T1 JOIN dancer AS T2 ON T1.id = T2.studio WHERE T2.age > 45 GROUP BY T1.id HAVING count(*) >= 2;

-- ? List the names of non-professional dancers who are either under 25 or over 50.
-- ? Who is not a professional and is younger than 25 or older than 50?
SELECT name FROM dancer WHERE professional = 0 AND (age < 25 OR age > 50);

-- ? What are the distinct levels of couples with a technique mark below the average?
-- ? At which different levels did some pair get a lower than average technique score?
SELECT DISTINCT T1.level FROM couple AS T1 JOIN mark AS T2 ON T1.back_no = T2.couple WHERE T2.technique < (SELECT avg(technique) FROM mark);

-- ? For each style, show the highest technique mark given by Vera Lisk.
-- ? List the dance styles with the best technique score that Vera Lisk awarded in each.
SELECT T3.style, max(T2.technique) FROM judge AS T1 JOIN mark AS T2 ON T1.uid = T2.given_by JOIN dance AS T3 ON T2.dance = T3.code WHERE T1.name = 'Vera Lisk' GROUP BY T3.style;

-- ? What is the total fee of the judges who gave no marks?
-- ? How much is paid altogether to panel members that did not score anyone?
SELECT sum(fee) FROM judge WHERE uid NOT IN (SELECT given_by FROM mark);

-- ? Which dancers belong to a studio that is not in Dalton? Order them by height.
-- ? From shortest to tallest, name the people whose school is in a town other than Dalton.
SELECT T2.name FROM studio AS T1 JOIN dancer AS T2 ON T1.id = T2.studio WHERE T1.town != 'Dalton' ORDER BY T2.height;
