CREATE TABLE dojo (dno int PRIMARY KEY, dname text, sensei text, town text, matarea int);
CREATE TABLE judoka (jno int PRIMARY KEY, jname text, belt text, kg real, born int, sex text, dno int);
CREATE TABLE technique (tno int PRIMARY KEY, tname text, englishname text, category text);
CREATE TABLE contest (cno int PRIMARY KEY, victor int, defeated int, tno int, secs int, year int);
INSERT INTO dojo VALUES (1,'Willow Bend','Haruki Senda','Marden',200),(2,'North Gate','Ines Roca','Tilby',128),(3,'Still Water','Paul Grieve','Marden',96);
INSERT INTO judoka VALUES (1,'Akio Brandt','Black',81,1995,'M',1),(2,'Leo Fassi','Brown',78.5,2002,'M',2),(3,'Mira Solt','Black',57,1999,'F',1),(4,'Una Keel','Green',55,2007,'F',2);
INSERT INTO technique VALUES (1,'Seoi Nage','Shoulder Throw','Throw'),(2,'Kesa Gatame','Scarf Hold','Pin'),(3,'Juji Gatame','Cross Armlock','Lock'),(4,'O Goshi','Hip Throw','Throw');
INSERT INTO contest VALUES (1,1,2,1,48,2022),(2,3,4,2,131,2022),(3,2,1,1,215,2023);

-- ? What is the English name of the technique Kesa Gatame?
-- ? How does Kesa Gatame translate?
SELECT englishname FROM technique WHERE tname = 'Kesa Gatame';

-- ? Find the names of judoka who are not the victor of any contest.
-- ? Who is still waiting for a first win?
SELECT jname FROM judoka WHERE jno NOT IN (SELECT victor FROM contest);

-- ? Who is the sensei of the dojo of the judoka Leo Fassi?
-- ? Under whom does Leo Fassi train?
SELECT T1.sensei FROM dojo AS T1 JOIN judoka AS T2 ON T1.dno = T2.dno WHERE T2.jname = 'Leo Fassi';

-- ? Show each belt and the average kg of judoka with it.
-- ? For every grade, what do its holders weigh on average?
SELECT belt, avg(kg) FROM judoka GROUP BY belt;

-- ? Give the name and category of the technique used in the most contests.
-- ? Which move has decided the most fights, and what type is it?
SELECT T1.tname, T1.category FROM technique AS T1 JOIN contest AS T2 ON T1.tno = T2.tno GROUP BY T1.tno ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of female judoka with a Black belt.
-- ? Which women are black belts?
SELECT jname FROM judoka WHERE sex = 'F' AND belt = 'Black';

-- ? Which techniques were used in contests in year 2022 and in year 2023?
-- ? Name the moves that decided a fight in both 2022 and 2023.
SELECT T1.tname FROM technique AS T1 JOIN contest AS T2 ON T1.tno = T2.tno WHERE T2.year = 2022 INTERSECT SELECT T1.tname FROM technique AS T1 JOIN contest AS T2 ON T1.tno = T2.tno WHERE T2.year = 2023;

-- ? Show the town, sensei and name of each dojo.
-- ? Where is each club, who instructs there, and what is it called?
SELECT town, sensei, dname FROM dojo;

-- ? What is the name of the defeated judoka in the contest with the fewest seconds?
-- ? Who lost the shortest fight?
SELECT T1.jname FROM judoka AS T1 JOIN contest AS T2 ON T1.jno = T2.defeated ORDER BY T2.secs LIMIT 1;

-- ? List the judoka with fewer kg than every male judoka.
-- ? Who is lighter than all of the men?
SELECT jname FROM judoka WHERE kg < (SELECT min(kg) FROM judoka WHERE sex = 'M');

-- ? Find the years in which the average seconds of contests exceeded 120.
-- ? When did fights last over 120 seconds on average? Give the years.
SELECT year FROM contest GROUP BY year HAVING avg(secs) > 120;

-- ? Give the name and belt of the judoka born latest.
-- ? Who is the youngest, and what grade do they hold?
SELECT jname, belt FROM judoka ORDER BY born DESC LIMIT 1;

-- ? Count the contests whose technique is in the category Throw.
-- ? How many fights were won with a throw?
SELECT count(*) FROM contest AS T1 JOIN technique AS T2 ON T1.tno = T2.tno WHERE T2.category = 'Throw';

-- ? Show the categories of techniques other than the categories used in contests.
-- ? Which types of move have never decided a fight?
SELECT category FROM technique EXCEPT SELECT T1.category FROM technique AS T1 JOIN contest AS T2 ON T1.tno = T2.tno;

-- ? For each dojo, list its name and the number of contests in which its judoka were the victor.
-- ? Name each club and tally the wins of its members.
SELECT T1.dname, count(*) FROM dojo AS T1 JOIN judoka AS T2 ON T1.dno = T2.dno JOIN contest AS T3 ON T2.jno = T3.victor GROUP BY T1.dno;

-- ? Return the total and the average mat area of dojos in the town Marden.
-- ? How much mat space do Marden's clubs have combined, and how much on average?
SELECT sum(matarea), avg(matarea) FROM dojo WHERE town = 'Marden';

-- ? Which category has the most techniques?
-- ? What type of move has the most variants?
SELECT category FROM technique GROUP BY category ORDER BY count(*) DESC LIMIT 1;

-- ? How many techniques are used in no contest?
-- ? Count the moves that nobody has won with.
SELECT count(*) FROM technique WHERE tno NOT IN (SELECT tno FROM contest);

-- ? List the names of techniques in contests where the victor is Akio Brandt.
-- ? With what moves has Akio Brandt won?
SELECT T1.tname FROM technique AS T1 JOIN contest AS T2 ON T1.tno = T2.tno JOIN judoka AS T3 ON T2.victor = T3.jno WHERE T3.jname = 'Akio Brandt';

-- ? List the English names of techniques in contests where Una Keel is the defeated judoka.
-- ? In English, what moves has Una Keel lost to?
SELECT T1.englishname FROM technique AS T1 JOIN contest AS T2 ON T1.tno = T2.tno JOIN judoka AS T3 ON T2.defeated = T3.jno WHERE T3.jname = 'Una Keel';

-- ? Show the names of judoka with kg of at most 80, sorted by name.
-- ? Alphabetically, who weighs no more than 80?
SELECT jname FROM judoka WHERE kg <= 80 ORDER BY jname;

-- ? Give the number of Black belt judoka for each dojo number.
-- ? How many black belts are there per club id?
SELECT count(*), dno FROM judoka WHERE belt = 'Black' GROUP BY dno;

-- ? Find the numbers of judoka who were the victor in one contest and defeated in another.
-- ? Which fighter ids have known both victory and defeat?
SELECT victor FROM contest INTERSECT SELECT defeated FROM contest;

-- ? What are the names of dojos with a mat area above the average?
-- ? Which clubs have more mat space than average?
SELECT dname FROM dojo WHERE matarea > (SELECT avg(matarea) FROM dojo);

-- ? List the kg, year born and name of all judoka.
-- ? Tell me each fighter's weight, birth year and name.
SELECT kg, born, jname FROM judoka;

-- ? Show the name and town of dojos with 2 or more judoka.
-- ? Which clubs have at least two members, and where are they?
SELECT T1.dname, T1.town FROM dojo AS T1 JOIN judoka AS T2 ON T1.dno = T2.dno GROUP BY T1.dno HAVING count(*) >= 2;

-- ? How many distinct belts do judoka born after 1998 have?
-- ? Among those whose birth year is later than 1998, count the different grades.
SELECT count(DISTINCT belt) FROM judoka WHERE born > 1998;

-- ? List the towns in descending order of the number of dojos.
-- ? Rank the places by how many clubs they have, most first.
SELECT town FROM dojo GROUP BY town ORDER BY count(*) DESC;

-- ? Find the judoka with the same belt as Mira Solt, other than Mira Solt.
-- ? Who else holds the grade that Mira Solt holds?
SELECT jname FROM judoka WHERE belt = (SELECT belt FROM judoka WHERE jname = 'Mira Solt') AND jname != 'Mira Solt';

-- ? What is the maximum kg of judoka at the dojo North Gate?
-- ? How much does North Gate's heaviest member weigh?
SELECT max(T1.kg) FROM judoka AS T1 JOIN dojo AS T2 ON T1.dno = T2.dno WHERE T2.dname = 'North Gate';

-- ? Give the senseis of dojos that are in Tilby or have a Black belt judoka.
-- ? Which instructors either work in Tilby or have a black belt among their members?
SELECT sensei FROM dojo WHERE town = 'Tilby' UNION SELECT T1.sensei FROM dojo AS T1 JOIN judoka AS T2 ON T1.dno = T2.dno WHERE T2.belt = 'Black';

-- ? Show the technique names that end with Gatame.
-- ? What moves have Gatame at the end of their name?
SELECT tname FROM technique WHERE tname LIKE '%Gatame';
