CREATE TABLE plays (play_no int PRIMARY KEY, play text, playwright text, acts int, written int, form text);
CREATE TABLE theatres (id int PRIMARY KEY, name text, town text, seats int);
CREATE TABLE artists (uid int PRIMARY KEY, name text, stage_name text, sex text, age int);
CREATE TABLE productions (id int PRIMARY KEY, play int REFERENCES plays(play_no), venue int REFERENCES theatres(id), director int REFERENCES artists(uid), opening text, num_of_nights int, takings real, outlay real);
CREATE TABLE casting (production int REFERENCES productions(id), actor int REFERENCES artists(uid), part text, wage real);
INSERT INTO plays VALUES (1,'The Glass Orchard','Hedy Rusk',3,1954,'Tragedy'),(2,'Two Left Boots','Colm Avery',2,1998,'Farce'),(3,'Tin Crown','Hedy Rusk',5,1961,'Satire');
INSERT INTO theatres VALUES (1,'Old Malthouse','Ludwell',320),(2,'Regent','Carsby',900);
INSERT INTO artists VALUES (1,'Anna Pike','Anouk','F',52),(2,'Rufus Oyle','Rook','M',37),(3,'Tess Imber','Tessaly','F',24);
INSERT INTO productions VALUES (1,1,2,1,'2022-09-10',40,210000,150000),(2,2,1,2,'2023-02-03',18,36000,41000);
INSERT INTO casting VALUES (1,2,'Gardener',700),(1,3,'Widow',650),(2,3,'Maid',400);

-- ? What are the stage names of the actors cast in the play The Glass Orchard?
-- ? Who has acted in "The Glass Orchard"? Give the names they perform under.
SELECT T1.stage_name FROM artists AS T1 JOIN casting AS T2 ON T1.uid = T2.actor JOIN productions AS T3 ON T2.production = T3.id JOIN plays AS T4 ON T3.play = T4.play_no WHERE T4.play = 'The Glass Orchard';

-- ? What is the name of the director of the production of Two Left Boots?
-- ? Who directed 'Two Left Boots'?
SELECT T1.name FROM artists AS T1 JOIN productions AS T2 ON T1.uid = T2.director JOIN plays AS T3 ON T2.play = T3.play_no WHERE T3.play = 'Two Left Boots';

-- ? List the names and playwrights of plays that have no production.
-- ? Which plays were never staged, and who wrote them?
SELECT play, playwright FROM plays WHERE play_no NOT IN (SELECT play FROM productions);

-- ? For each theatre, show the name and the total number of nights of its productions.
-- ? Name each venue and say how many nights its shows ran altogether.
SELECT T1.name, sum(T2.num_of_nights) FROM theatres AS T1 JOIN productions AS T2 ON T1.id = T2.venue GROUP BY T1.id;

-- ? Which playwright has the most productions?
-- ? Whose plays have been staged the greatest number of times?
SELECT T1.playwright FROM plays AS T1 JOIN productions AS T2 ON T1.play_no = T2.play GROUP BY T1.playwright ORDER BY count(*) DESC LIMIT 1;

-- ? Show the play name and the takings minus the outlay for each production at the Regent.
-- ? For stagings at the theatre called Regent, name the play and give its income less its costs.
SELECT T1.play, T2.takings - T2.outlay FROM plays AS T1 JOIN productions AS T2 ON T1.play_no = T2.play JOIN theatres AS T3 ON T2.venue = T3.id WHERE T3.name = 'Regent';

-- ? What are the names of artists who are both a director and an actor in some production?
-- ? Who has directed and has also been cast?
SELECT T1.name FROM artists AS T1 JOIN productions AS T2 ON T1.uid = T2.director INTERSECT SELECT T1.name FROM artists AS T1 JOIN casting AS T2 ON T1.uid = T2.actor;

-- ? What is the average wage of female actors in the casting?
-- ? How much are women paid for a part on average?
SELECT avg(T1.wage) FROM casting AS T1 JOIN artists AS T2 ON T1.actor = T2.uid WHERE T2.sex = 'F';

-- ? Give the name and the number of acts of the earliest written play by Hedy Rusk.
-- ? What was Hedy Rusk's first play called, and how many acts has it?
SELECT play, acts FROM plays WHERE playwright = 'Hedy Rusk' ORDER BY written LIMIT 1;

-- ? Which production ids have more than 10 actors cast?
-- ? List the ids of the stagings with a cast of over 10.
SELECT production FROM casting GROUP BY production HAVING count(*) > 10;

-- ? How many productions of a Farce were in theatres with fewer than 500 seats?
-- ? Count the times a farce was staged at a venue holding under 500 people.
SELECT count(*) FROM productions AS T1 JOIN plays AS T2 ON T1.play = T2.play_no JOIN theatres AS T3 ON T1.venue = T3.id WHERE T2.form = 'Farce' AND T3.seats < 500;

-- ? Find the name and town of the theatres that never had a production of a Tragedy.
-- ? Which venues have not staged any tragedy? Say what they are called and where they are.
SELECT name, town FROM theatres WHERE id NOT IN (SELECT T1.venue FROM productions AS T1 JOIN plays AS T2 ON T1.play = T2.play_no WHERE T2.form = 'Tragedy');

-- ? What are the parts and wages of the artist Tess Imber?
-- ? Which roles has Tess Imber played and what was she paid for each?
SELECT T1.part, T1.wage FROM casting AS T1 JOIN artists AS T2 ON T1.actor = T2.uid WHERE T2.name = 'Tess Imber';

-- ? Which play had the production with the highest number of nights? Show its name and form.
-- ? Give the title and the form of the play with the longest single run.
SELECT T1.play, T1.form FROM plays AS T1 JOIN productions AS T2 ON T1.play_no = T2.play ORDER BY T2.num_of_nights DESC LIMIT 1;

-- ? List the id, name and age of the artist cast in the most parts.
-- ? Who has had the greatest number of roles? I need the id, the name and the age.
SELECT T1.uid, T1.name, T1.age FROM artists AS T1 JOIN casting AS T2 ON T1.uid = T2.actor GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 1;

-- ? Show the openings of productions whose takings exceed the average takings.
-- ? On what dates did the shows open that earned more than the average?
SELECT opening FROM productions WHERE takings > (SELECT avg(takings) FROM productions);

-- ? What are the towns of theatres with productions whose outlay is greater than the takings?
-- ? In which towns did a staging cost more than it took?
SELECT T1.town FROM theatres AS T1 JOIN productions AS T2 ON T1.id = T2.venue WHERE T2.outlay > T2.takings;

-- ? List the names of plays produced in Carsby but not in Ludwell.
-- ? Which plays were put on at a Carsby theatre and never at one in Ludwell?
SELECT T1.play FROM plays AS T1 JOIN productions AS T2 ON T1.play_no = T2.play JOIN theatres AS T3 ON T2.venue = T3.id WHERE T3.town = 'Carsby' EXCEPT SELECT T1.play FROM plays AS T1 JOIN productions AS T2 ON T1.play_no = T2.play JOIN theatres AS T3 ON T2.venue = T3.id WHERE T3.town = 'Ludwell';

-- ? How many directors have at least two productions?
-- ? Give the number of people who directed 2 or more times.
SELECT count(*) FROM (SELECT director FROM productions GROUP BY director HAVING count(*) >= 2);

-- ? What are the maximum takings for each form of play? List the takings first.
-- ? Show the best box office result of a staging, per play form.
SELECT max(T1.takings), T2.form FROM productions AS T1 JOIN plays AS T2 ON T1.play = T2.play_no GROUP BY T2.form;

-- ? Who is the youngest male artist? Give the stage name and the name.
-- ? What are the stage name and real name of the man with the lowest age?
SELECT stage_name, name FROM artists WHERE sex = 'M' ORDER BY age LIMIT 1;

-- ? Find the names of the directors whose productions have an average of more than 30 nights.
-- ? Which directors' shows run for over 30 nights on average?
SELECT T1.name FROM artists AS T1 JOIN productions AS T2 ON T1.uid = T2.director GROUP BY T1.uid HAVING avg(T2.num_of_nights) > 30;

-- ? What is the total wage of the casts at the theatre Old Malthouse?
-- ? How much in all were actors paid in stagings at the "Old Malthouse"?
SELECT sum(T1.wage) FROM casting AS T1 JOIN productions AS T2 ON T1.production = T2.id JOIN theatres AS T3 ON T2.venue = T3.id WHERE T3.name = 'Old Malthouse';

-- ? List the play names, theatre names and openings of all productions, latest opening first.
-- ? Starting with the most recent, which play was staged at which venue, and when did it open?
SELECT T1.play, T3.name, T2.opening FROM plays AS T1 JOIN productions AS T2 ON T1.play_no = T2.play JOIN theatres AS T3 ON T2.venue = T3.id ORDER BY T2.opening DESC;

-- ? What is the average age of the artists who were never cast?
-- ? How old on average are those with no acting part?
SELECT avg(age) FROM artists WHERE uid NOT IN (SELECT actor FROM casting);

-- ? Give the numbers of plays that have 5 acts or more than 3 productions.
-- ? Which plays either are in five acts or were staged over three times? List the play numbers.
SELECT play_no FROM plays WHERE acts = 5 UNION SELECT play FROM productions GROUP BY play HAVING count(*) > 3;

-- ? Show the names of the actors who had the part Widow or the part Maid.
-- ? Who played either the Widow or the Maid?
SELECT T1.name FROM artists AS T1 JOIN casting AS T2 ON T1.uid = T2.actor WHERE T2.part = 'Widow' OR T2.part = 'Maid';

-- ? Which forms have more than one play written after 1950?
-- ? Considering plays from later than 1950, what forms occur more than 1 time?
SELECT form FROM plays WHERE written > 1950 GROUP BY form HAVING count(*) > 1;

-- ? How many different directors have had a production in the town Ludwell?
-- ? Count the distinct people who directed at Ludwell venues.
SELECT count(DISTINCT T1.director) FROM productions AS T1 JOIN theatres AS T2 ON T1.venue = T2.id WHERE T2.town = 'Ludwell';

-- ? List the names of actors with a wage higher than every wage for the part Maid.
-- ? Who earned more for a role than anybody did for playing the Maid?
SELECT T1.name FROM artists AS T1 JOIN casting AS T2 ON T1.uid = T2.actor WHERE T2.wage > (SELECT max(wage) FROM casting WHERE part = 'Maid');

-- ? What are the name and seats of the theatre with the fewest productions opening after 2022-01-01?
-- ? Counting shows that opened later than 2022-01-01, which venue had the least? Give its name and capacity.
SELECT T1.name, T1.seats FROM theatres AS T1 JOIN productions AS T2 ON T1.id = T2.venue WHERE T2.opening > '2022-01-01' GROUP BY T1.id ORDER BY count(*) LIMIT 1;

-- ? What are the takings of productions of plays whose name contains "Glass"?
-- ? How much did each staging of a play with Glass in its title earn?
SELECT T1.takings FROM productions AS T1 JOIN plays AS T2 ON T1.play = T2.play_no WHERE T2.play LIKE '%Glass%';
