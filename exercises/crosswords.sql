CREATE TABLE setter (sid int PRIMARY KEY, realname text, pseudonym text, debut int);
CREATE TABLE puzzle (pno int PRIMARY KEY, title text, style text, newspaper text, gridsize int, difficulty int, pubdate text, setter int REFERENCES setter(sid));
CREATE TABLE clue (cid int PRIMARY KEY, pno int REFERENCES puzzle(pno), direction text, cluetext text, answer text, letters int);
CREATE TABLE solver (solverid int PRIMARY KEY, name text, club text, besttime int, average real);
CREATE TABLE attempt (solverid int REFERENCES solver(solverid), pno int REFERENCES puzzle(pno), mins int, errors int, finished text);
INSERT INTO setter VALUES (1,'Colin Ames','Gadfly',1988),(2,'Bea Norrish','Vixen',2009),(3,'Ray Odum','Puck',2021);
INSERT INTO puzzle VALUES (901,'Sea Legs','Cryptic','Courier',15,5,'2023-01-07',1),(902,'Tea Break','Quick','Courier',11,1,'2023-01-09',2),(903,'Odd Birds','Cryptic','Beacon',15,4,'2023-02-11',2),(904,'Long Haul','Jumbo','Beacon',23,3,'2023-04-08',1);
INSERT INTO clue VALUES (1,901,'Across','Harbour wine','PORT',4),(2,901,'Down','Severe at the back of the boat','STERN',5),(3,902,'Across','Pot for brewing','TEAPOT',6),(4,903,'Down','Quick bird','SWIFT',5);
INSERT INTO solver VALUES (1,'Ida Crane','Inkers',6,17.5),(2,'Max Penhale','Gridlock',9,26),(3,'Zoe Ferrar','Inkers',4,12.3),(4,'Len Abbot','Gridlock',15,40);
INSERT INTO attempt VALUES (1,901,28,0,'T'),(1,902,6,0,'T'),(2,901,45,3,'F'),(3,903,19,1,'T');

-- ? Which newspapers have both Cryptic and Quick puzzles?
-- ? What papers run a cryptic and a quick as well?
SELECT newspaper FROM puzzle WHERE style = 'Cryptic' INTERSECT SELECT newspaper FROM puzzle WHERE style = 'Quick';

-- ? Give the average of the solver Ida Crane.
-- ? What is Ida Crane's average?
SELECT average FROM solver WHERE name = 'Ida Crane';

-- ? What are the average minutes of attempts at the puzzle Sea Legs?
-- ? How long do people spend on Sea Legs on average?
SELECT avg(T1.mins) FROM attempt AS T1 JOIN puzzle AS T2 ON T1.pno = T2.pno WHERE T2.title = 'Sea Legs';

-- ? Find the title of the puzzle with the highest difficulty.
-- ? Which crossword is hardest?
SELECT title FROM puzzle ORDER BY difficulty DESC LIMIT 1;

-- ? For each direction, count the clues with at least 5 letters.
-- ? By direction, how many answers are five letters or longer?
SELECT direction, count(*) FROM clue WHERE letters >= 5 GROUP BY direction;

-- ? List the pseudonyms of setters with no puzzles.
-- ? Which compilers have had nothing printed? Give their pen names.
SELECT pseudonym FROM setter WHERE sid NOT IN (SELECT setter FROM puzzle);

-- ? Show the titles of puzzles whose setter has the pseudonym Vixen.
-- ? What has Vixen compiled?
SELECT T1.title FROM puzzle AS T1 JOIN setter AS T2 ON T1.setter = T2.sid WHERE T2.pseudonym = 'Vixen';

-- ? Return the answer, letters and clue text of every clue.
-- ? Show all the solutions, their lengths, and the wording that leads to them.
SELECT answer, letters, cluetext FROM clue;

-- ? What is the real name of the setter of the puzzle with the answer SWIFT?
-- ? Who really wrote the crossword in which SWIFT is a solution? Not the pen name.
SELECT T1.realname FROM setter AS T1 JOIN puzzle AS T2 ON T1.sid = T2.setter JOIN clue AS T3 ON T2.pno = T3.pno WHERE T3.answer = 'SWIFT';

-- ? Find the names of solvers with a best time lower than that of all solvers in the club Gridlock.
-- ? Whose personal best is faster than everybody's in Gridlock?
SELECT name FROM solver WHERE besttime < (SELECT min(besttime) FROM solver WHERE club = 'Gridlock');

-- ? Which puzzle number has the most total errors?
-- ? On which crossword were the most mistakes made overall? Give its number.
SELECT pno FROM attempt GROUP BY pno ORDER BY sum(errors) DESC LIMIT 1;

-- ? List the answers of clues whose text contains bird.
-- ? What are the solutions to clues that mention a bird?
SELECT answer FROM clue WHERE cluetext LIKE '%bird%';

-- ? Give the names of solvers with a finished attempt at a Cryptic puzzle.
-- ? Who has completed a cryptic?
SELECT T1.name FROM solver AS T1 JOIN attempt AS T2 ON T1.solverid = T2.solverid JOIN puzzle AS T3 ON T2.pno = T3.pno WHERE T2.finished = 'T' AND T3.style = 'Cryptic';

-- ? Show the puzzle numbers that have no attempts.
-- ? Which crosswords has no one tried? Numbers only.
SELECT pno FROM puzzle EXCEPT SELECT pno FROM attempt;

-- ? For each setter, show the pseudonym and the average difficulty of their puzzles.
-- ? Give every compiler's pen name and how hard their crosswords are on average.
SELECT T1.pseudonym, avg(T2.difficulty) FROM setter AS T1 JOIN puzzle AS T2 ON T1.sid = T2.setter GROUP BY T1.sid;

-- ? Which solvers have an average below 20?
-- ? Who averages under 20?
SELECT name FROM solver WHERE average < 20;

-- ? Show the lowest best time for each club.
-- ? What is the fastest personal best, club by club?
SELECT min(besttime), club FROM solver GROUP BY club;

-- ? Count the puzzles with a grid size above the average.
-- ? How many crosswords are bigger than average?
SELECT count(*) FROM puzzle WHERE gridsize > (SELECT avg(gridsize) FROM puzzle);

-- ? Find the solver name and puzzle title of the finished attempt with the fewest minutes.
-- ? Who made the quickest completed solve, and on which crossword?
SELECT T1.name, T3.title FROM solver AS T1 JOIN attempt AS T2 ON T1.solverid = T2.solverid JOIN puzzle AS T3 ON T2.pno = T3.pno WHERE T2.finished = 'T' ORDER BY T2.mins LIMIT 1;

-- ? List the real names of setters in order of debut.
-- ? Give the compilers' actual names, starting with whoever began earliest.
SELECT realname FROM setter ORDER BY debut;

-- ? Give the pseudonyms of setters with a Cryptic puzzle but no Jumbo puzzle.
-- ? Which pen names appear on cryptics and never on jumbos?
SELECT T1.pseudonym FROM setter AS T1 JOIN puzzle AS T2 ON T1.sid = T2.setter WHERE T2.style = 'Cryptic' EXCEPT SELECT T1.pseudonym FROM setter AS T1 JOIN puzzle AS T2 ON T1.sid = T2.setter WHERE T2.style = 'Jumbo';

-- ? How many Down clues does the puzzle Odd Birds have?
-- ? In Odd Birds, count the clues that go down.
SELECT count(*) FROM clue AS T1 JOIN puzzle AS T2 ON T1.pno = T2.pno WHERE T1.direction = 'Down' AND T2.title = 'Odd Birds';

-- ? Which styles have exactly 1 puzzle?
-- ? What kinds of crossword are represented by just one example?
SELECT style FROM puzzle GROUP BY style HAVING count(*) = 1;

-- ? Show the name and club of solvers with no attempt having more than 2 errors.
-- ? Who has never made over two mistakes in a crossword, and what club are they in?
SELECT name, club FROM solver WHERE solverid NOT IN (SELECT solverid FROM attempt WHERE errors > 2);

-- ? What are the publication date and newspaper of Long Haul?
-- ? When and in what paper did Long Haul appear?
SELECT pubdate, newspaper FROM puzzle WHERE title = 'Long Haul';

-- ? Find the club with the most attempts.
-- ? Which club's members have had the most goes at a crossword?
SELECT T1.club FROM solver AS T1 JOIN attempt AS T2 ON T1.solverid = T2.solverid GROUP BY T1.club ORDER BY count(*) DESC LIMIT 1;

-- ? List the titles of puzzles with grid size over 20 or with an attempt of over 40 minutes.
-- ? Which crosswords are either larger than 20 squares a side or took someone longer than 40 minutes?
SELECT title FROM puzzle WHERE gridsize > 20 UNION SELECT T1.title FROM puzzle AS T1 JOIN attempt AS T2 ON T1.pno = T2.pno WHERE T2.mins > 40;

-- ? For each newspaper, give the number of different setters.
-- ? Show the papers and how many distinct compilers each uses.
SELECT newspaper, count(DISTINCT setter) FROM puzzle GROUP BY newspaper;

-- ? Return the titles and styles of puzzles with 2 or more attempts.
-- ? Which crosswords were tried at least two times, and what kind are they?
SELECT T1.title, T1.style FROM puzzle AS T1 JOIN attempt AS T2 ON T1.pno = T2.pno GROUP BY T1.pno HAVING count(*) >= 2;

-- ? Which answers have the same number of letters as STERN?
-- ? List solutions that are as long as STERN.
SELECT answer FROM clue WHERE letters = (SELECT letters FROM clue WHERE answer = 'STERN');

-- ? How many attempts are not finished or have more than 1 error?
-- ? Count the tries that were left incomplete or had over one mistake.
SELECT count(*) FROM attempt WHERE finished = 'F' OR errors > 1;

-- ? Show the pseudonym, debut and real name of all setters.
-- ? What is each compiler's pen name, when did they start, and who are they really?
SELECT pseudonym, debut, realname FROM setter;
