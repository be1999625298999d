CREATE TABLE magicians (mno int PRIMARY KEY, stagename text, realname text, debut int, mentor int REFERENCES magicians(mno));
CREATE TABLE tricks (id int PRIMARY KEY, trick text, category text, inventor int REFERENCES magicians(mno), difficulty int, propcost real, dangerous int);
CREATE TABLE shows (code text PRIMARY KEY, title text, star int REFERENCES magicians(mno), hall text, showdate text, adults int, children int, price real);
CREATE TABLE runorder (show text REFERENCES shows(code), trick int REFERENCES tricks(id), slot int, mins int);
INSERT INTO magicians VALUES (1,'Zandor','Harold Peck',1978,NULL),(2,'Madame Mist','Irene Coyle',2001,1),(3,'Quickfinger','Sam Odell',2016,1);
INSERT INTO tricks VALUES (1,'Water Coffin','Escape',1,9,4200,1),(2,'Rising Queen','Card',3,4,15,0),(3,'Floating Chair','Levitation',2,7,1800,0);
INSERT INTO shows VALUES ('S1','Smoke and Silver',2,'Alcazar','2023-03-11',310,40,28),('S2','Pocket Wonders',3,'Pier Pavilion','2023-07-22',90,130,12);
INSERT INTO runorder VALUES ('S1',3,1,12),('S1',1,2,20),('S2',2,1,6);

-- ? Which tricks are in the show Smoke and Silver? List their names in order of slot.
-- ? In running order, name the illusions performed in "Smoke and Silver".
SELECT T1.trick FROM tricks AS T1 JOIN runorder AS T2 ON T1.id = T2.trick JOIN shows AS T3 ON T2.show = T3.code WHERE T3.title = 'Smoke and Silver' ORDER BY T2.slot;

-- ? What is the real name of the inventor of the Water Coffin?
-- ? Who devised 'Water Coffin'? Give the name they have off stage.
SELECT T1.realname FROM magicians AS T1 JOIN tricks AS T2 ON T1.mno = T2.inventor WHERE T2.trick = 'Water Coffin';

-- ? Show the title and the adults plus children for each show with a price below 20.
-- ? For performances cheaper than 20, give the name and the audience of grown-ups and kids added together.
SELECT title, adults + children FROM shows WHERE price < 20;

-- ? Find the distinct stage names of the stars of shows that include a dangerous trick.
-- ? Which different magicians, by stage name, headed a performance with something dangerous in it?
SELECT DISTINCT T1.stagename FROM magicians AS T1 JOIN shows AS T2 ON T1.mno = T2.star JOIN runorder AS T3 ON T2.code = T3.show JOIN tricks AS T4 ON T3.trick = T4.id WHERE T4.dangerous = 1;

-- ? What are the names and categories of tricks that are in no show?
-- ? Which illusions have never been performed, and of what kind are they?
SELECT trick, category FROM tricks WHERE id NOT IN (SELECT trick FROM runorder);

-- ? For each show, what are the code, the title and the total minutes?
-- ? Give every performance's code and name and how long its tricks last together.
SELECT T1.code, T1.title, sum(T2.mins) FROM shows AS T1 JOIN runorder AS T2 ON T1.code = T2.show GROUP BY T1.code;

-- ? List the stage names and debuts of the magicians whose mentor is Zandor.
-- ? Whom did Zandor teach? Show their stage names and the year each first appeared.
SELECT T1.stagename, T1.debut FROM magicians AS T1 JOIN magicians AS T2 ON T1.mentor = T2.mno WHERE T2.stagename = 'Zandor';

-- ? Which shows have both an Escape trick and a Levitation trick? Give the title and hall.
-- ? What are the names and venues of performances featuring an escape as well as a levitation?
SELECT T1.title, T1.hall FROM shows AS T1 JOIN runorder AS T2 ON T1.code = T2.show JOIN tricks AS T3 ON T2.trick = T3.id WHERE T3.category = 'Escape' INTERSECT SELECT T1.title, T1.hall FROM shows AS T1 JOIN runorder AS T2 ON T1.code = T2.show JOIN tricks AS T3 ON T2.trick = T3.id WHERE T3.category = 'Levitation';

-- ? What is the name and prop cost of the Card trick with the highest difficulty?
-- ? Which card illusion is the hardest, and how much is its equipment?
SELECT trick, propcost FROM tricks WHERE category = 'Card' ORDER BY difficulty DESC LIMIT 1;

-- ? Which magician invented the most tricks? Show the number and stage name.
-- ? Give the id and the stage name of whoever devised the largest number of illusions.
SELECT T1.mno, T1.stagename FROM magicians AS T1 JOIN tricks AS T2 ON T1.mno = T2.inventor GROUP BY T1.mno ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total prop cost of the tricks in the show Pocket Wonders?
-- ? How much does all the equipment for Pocket Wonders cost?
SELECT sum(T1.propcost) FROM tricks AS T1 JOIN runorder AS T2 ON T1.id = T2.trick JOIN shows AS T3 ON T2.show = T3.code WHERE T3.title = 'Pocket Wonders';

-- ? List the ids of the tricks used in at least three shows.
-- ? Which illusions were performed 3 or more times? Just give ids.
SELECT trick FROM runorder GROUP BY trick HAVING count(*) >= 3;

-- ? Find the real names of magicians who are the inventor of a trick but not the star of a show.
-- ? Who has devised an illusion yet never headed a performance? Give real names.
SELECT T1.realname FROM magicians AS T1 JOIN tricks AS T2 ON T1.mno = T2.inventor EXCEPT SELECT T1.realname FROM magicians AS T1 JOIN shows AS T2 ON T1.mno = T2.star;

-- ? How many shows at the Alcazar have a star whose debut was after 2000?
-- ? Count the Alcazar performances headed by someone who first appeared later than 2000.
SELECT count(*) FROM shows AS T1 JOIN magicians AS T2 ON T1.star = T2.mno WHERE T1.hall = 'Alcazar' AND T2.debut > 2000;

-- ? Which tricks have a prop cost above the average of dangerous tricks?
-- ? Name the illusions whose equipment is dearer than that of the dangerous ones on average.
SELECT trick FROM tricks WHERE propcost > (SELECT avg(propcost) FROM tricks WHERE dangerous = 1);

-- ? Show the stage name of the star and the date of the show with the most children.
-- ? Who headed the performance that the most kids attended, and when was it? Use the stage name.
SELECT T1.stagename, T2.showdate FROM magicians AS T1 JOIN shows AS T2 ON T1.mno = T2.star ORDER BY T2.children DESC LIMIT 1;

-- ? What are the average minutes for each category of trick?
-- ? How long does an illusion take on average, per kind?
SELECT avg(T1.mins), T2.category FROM runorder AS T1 JOIN tricks AS T2 ON T1.trick = T2.id GROUP BY T2.category;

-- ? What are the titles and prices of shows with no Card trick?
-- ? Which performances do not include any card illusion, and what do tickets cost?
SELECT title, price FROM shows WHERE code NOT IN (SELECT T1.show FROM runorder AS T1 JOIN tricks AS T2 ON T1.trick = T2.id WHERE T2.category = 'Card');

-- ? How many halls have had more than 2 shows?
-- ? Count the venues that hosted over two performances.
SELECT count(*) FROM (SELECT hall FROM shows GROUP BY hall HAVING count(*) > 2);

-- ? What is the stage name of the mentor of Sam Odell?
-- ? Who taught "Sam Odell"? Give the teacher's stage name.
SELECT T2.stagename FROM magicians AS T1 JOIN magicians AS T2 ON T1.mentor = T2.mno WHERE T1.realname = 'Sam Odell';

-- ? List the stage names of magicians with a debut before 1990 or with more than 4 shows.
-- ? Who either started earlier than 1990 or has starred over four times? Show stage names.
SELECT stagename FROM magicians WHERE debut < 1990 UNION SELECT T1.stagename FROM magicians AS T1 JOIN shows AS T2 ON T1.mno = T2.star GROUP BY T1.mno HAVING count(*) > 4;

-- ? Which trick is most often in slot 1? Give the name and the count.
-- ? Name the illusion that fills slot 1 the most times, and say how many.
SELECT T1.trick, count(*) FROM tricks AS T1 JOIN runorder AS T2 ON T1.id = T2.trick WHERE T2.slot = 1 GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? What are the halls of the shows that use a trick invented by Zandor?
-- ? In which venues was one of Zandor's inventions performed?
SELECT T1.hall FROM shows AS T1 JOIN runorder AS T2 ON T1.code = T2.show JOIN tricks AS T3 ON T2.trick = T3.id JOIN magicians AS T4 ON T3.inventor = T4.mno WHERE T4.stagename = 'Zandor';

-- ? Give the real name and stage name of the magicians with no mentor, ordered by debut.
-- ? Who was taught by nobody? List real and stage names, the earliest starter first.
SELECT realname, stagename FROM magicians WHERE mentor IS NULL ORDER BY debut;

-- ? What are the total adults and total children at the shows of Madame Mist?
-- ? How many grown-ups and how many kids have watched Madame Mist altogether?
SELECT sum(T1.adults), sum(T1.children) FROM shows AS T1 JOIN magicians AS T2 ON T1.star = T2.mno WHERE T2.stagename = 'Madame Mist';

-- ? Show the titles of shows whose tricks have an average difficulty of at least 6.
-- ? In which performances is the mean difficulty of the illusions 6 or higher?
SELECT T1.title FROM shows AS T1 JOIN runorder AS T2 ON T1.code = T2.show JOIN tricks AS T3 ON T2.trick = T3.id GROUP BY T1.code HAVING avg(T3.difficulty) >= 6;

-- ? List the trick names and inventors' stage names for tricks whose category is not Escape.
-- ? Other than escapes, what is each illusion called and what is the stage name of its creator?
SELECT T1.trick, T2.stagename FROM tricks AS T1 JOIN magicians AS T2 ON T1.inventor = T2.mno WHERE T1.category != 'Escape';

-- ? How many magicians have never been the star of a show at Pier Pavilion?
-- ? Count the conjurers who did not headline at the "Pier Pavilion".
SELECT count(*) FROM magicians WHERE mno NOT IN (SELECT star FROM shows WHERE hall = 'Pier Pavilion');

-- ? What are the show title and trick name of the run order item with the most minutes?
-- ? In which performance was the longest act, and what was the illusion called?
SELECT T1.title, T3.trick FROM shows AS T1 JOIN runorder AS T2 ON T1.code = T2.show JOIN tricks AS T3 ON T2.trick = T3.id ORDER BY T2.mins DESC LIMIT 1;

-- ? Which tricks have the same inventor as Floating Chair?
-- ? Name the illusions devised by the person who created 'Floating Chair'.
SELECT trick FROM tricks WHERE inventor = (SELECT inventor FROM tricks WHERE trick = 'Floating Chair');

-- ? For each star, show the stage name and the lowest and highest price.
-- ? List headliners' stage names with the cheapest and dearest tickets for their performances.
SELECT T1.stagename, min(T2.price), max(T2.price) FROM magicians AS T1 JOIN shows AS T2 ON T1.mno = T2.star GROUP BY T1.mno;

-- ? What are the dates of shows with a trick whose name contains "Queen"?
-- ? When was an illusion with Queen in its name performed?
SELECT T1.showdate FROM shows AS T1 JOIN runorder AS T2 ON T1.code = T2.show JOIN tricks AS T3 ON T2.trick = T3.id WHERE T3.trick LIKE '%Queen%';
