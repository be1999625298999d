CREATE TABLE writer (uid int PRIMARY KEY, name text, nickname text, age int, occupation text, joined int);
CREATE TABLE hobby (code text PRIMARY KEY, hobby text, outdoor text);
CREATE TABLE writer_hobby (writer int REFERENCES writer(uid), hobby text REFERENCES hobby(code), years int);
CREATE TABLE letter (no int PRIMARY KEY, sender int REFERENCES writer(uid), recipient int REFERENCES writer(uid), posted text, pages int, postage real, transit_days int, handwritten text, subject text);
INSERT INTO writer VALUES (1,'Alma Reyk','Inky',67,'beekeeper',1999),(2,'Bruno Tesk','Quill',34,'nurse',2016),(3,'Cleo Varn','Dot',21,'baker',2022),(4,'Dev Orlo','Nib',45,'nurse',2010);
INSERT INTO hobby VALUES ('KN','knitting','F'),('HK','hiking','T'),('OR','origami','F');
INSERT INTO writer_hobby VALUES (1,'KN',40),(1,'HK',12),(2,'HK',5);
INSERT INTO letter VALUES (1,1,2,'2023-01-05',6,2.4,9,'T','winter news'),(2,2,1,'2023-02-01',3,1.8,12,'F','birthday wishes'),(3,1,3,'2023-03-11',2,1.1,4,'T','welcome');

-- ? How many letters did Alma Reyk send?
-- ? Count the letters whose sender is "Alma Reyk".
SELECT count(*) FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid WHERE T2.name = 'Alma Reyk';

-- ? List the subjects and pages of letters received by Alma Reyk.
-- ? What were the letters addressed to Alma Reyk about, and how many pages did each have?
SELECT T1.subject, T1.pages FROM letter AS T1 JOIN writer AS T2 ON T1.recipient = T2.uid WHERE T2.name = 'Alma Reyk';

-- ? Show the sender name and recipient name of every letter.
-- ? For each letter, who wrote it and to whom was it sent?
SELECT T2.name, T3.name FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid JOIN writer AS T3 ON T1.recipient = T3.uid;

-- ? Who has received the most letters? Give the name and nickname.
-- ? Find the name and nickname of the most frequent recipient.
SELECT T2.name, T2.nickname FROM letter AS T1 JOIN writer AS T2 ON T1.recipient = T2.uid GROUP BY T2.uid ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names and ages of writers who never sent a letter?
-- ? Which pen pals have not posted anything? Show their names and how old they are.
SELECT name, age FROM writer WHERE uid NOT IN (SELECT sender FROM letter);

-- ? Find the names of writers whose hobbies include both knitting and hiking.
-- ? Who enjoys knitting as well as hiking?
SELECT T1.name FROM writer AS T1 JOIN writer_hobby AS T2 ON T1.uid = T2.writer JOIN hobby AS T3 ON T2.hobby = T3.code WHERE T3.hobby = 'knitting' INTERSECT SELECT T1.name FROM writer AS T1 JOIN writer_hobby AS T2 ON T1.uid = T2.writer JOIN hobby AS T3 ON T2.hobby = T3.code WHERE T3.hobby = 'hiking';

-- ? Give the subject, postage and transit days of the longest handwritten letter by pages.
-- ? Among letters written by hand, which has the most pages? List its subject, its postage and the days it was in transit.
SELECT subject, postage, transit_days FROM letter WHERE handwritten = 'T' ORDER BY pages DESC LIMIT 1;

-- ? To whom has Bruno Tesk sent letters? List the recipients' names.
-- ? What are the names of the people who got a letter from 'Bruno Tesk'?
SELECT T3.name FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid JOIN writer AS T3 ON T1.recipient = T3.uid WHERE T2.name = 'Bruno Tesk';

-- ? Who has written to Cleo Varn?
-- ? Give the names of the senders of letters whose recipient is Cleo Varn.
SELECT T2.name FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid JOIN writer AS T3 ON T1.recipient = T3.uid WHERE T3.name = 'Cleo Varn';

-- ? For each sender, show the name and the total postage.
-- ? How much has each pen pal spent on stamps for letters sent? Give the name and then the sum.
SELECT T2.name, sum(T1.postage) FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid GROUP BY T2.uid;

-- ? Which hobbies does no writer have?
-- ? List the names of the pastimes that nobody practises.
SELECT hobby FROM hobby WHERE code NOT IN (SELECT hobby FROM writer_hobby);

-- ? What is the average age of the writers with the hobby hiking?
-- ? How old on average are the people who like "hiking"?
SELECT avg(T1.age) FROM writer AS T1 JOIN writer_hobby AS T2 ON T1.uid = T2.writer JOIN hobby AS T3 ON T2.hobby = T3.code WHERE T3.hobby = 'hiking';

-- ? Show the ids of writers who have both sent and received a letter.
-- ? Which ids appear as a sender and also as a recipient?
SELECT sender FROM letter INTERSECT SELECT recipient FROM letter;

-- ? Find the names of writers who received a letter but never sent one.
-- ? Who has got mail without ever writing any?
SELECT T2.name FROM letter AS T1 JOIN writer AS T2 ON T1.recipient = T2.uid EXCEPT SELECT T2.name FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid;

-- ? List the names of writers who have neither sent nor received any letter.
-- ? Which pen pals are not the sender or the recipient of a single letter?
SELECT name FROM writer WHERE uid NOT IN (SELECT sender FROM letter UNION SELECT recipient FROM letter);

-- ? What is the most common hobby? Give its code and name.
-- ? Return the code and name of the pastime shared by the most writers.
SELECT T2.code, T2.hobby FROM writer_hobby AS T1 JOIN hobby AS T2 ON T1.hobby = T2.code GROUP BY T2.code ORDER BY count(*) DESC LIMIT 1;

-- ? Give the nicknames of writers who sent at least two handwritten letters.
-- ? Who has posted 2 or more letters written by hand? Show the nickname.
SELECT T2.nickname FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid WHERE T1.handwritten = 'T' GROUP BY T2.uid HAVING count(*) >= 2;

-- ? What are the name and occupation of the recipient of the letter with the most transit days?
-- ? Who was the slowest letter addressed to? Give the name and job.
SELECT T2.name, T2.occupation FROM letter AS T1 JOIN writer AS T2 ON T1.recipient = T2.uid ORDER BY T1.transit_days DESC LIMIT 1;

-- ? Show the names and joining years of writers older than every nurse.
-- ? Who has a greater age than the oldest nurse? List the name and when they joined.
SELECT name, joined FROM writer WHERE age > (SELECT max(age) FROM writer WHERE occupation = 'nurse');

-- ? List the outdoor hobbies of Alma Reyk and the years she has had them.
-- ? Which of Alma Reyk's pastimes are done outdoors, and for how many years?
SELECT T3.hobby, T2.years FROM writer AS T1 JOIN writer_hobby AS T2 ON T1.uid = T2.writer JOIN hobby AS T3 ON T2.hobby = T3.code WHERE T3.outdoor = 'T' AND T1.name = 'Alma Reyk';

-- ? For each recipient id, how many pages were received in total?
-- ? Show the id of each addressee and the sum of the pages of letters sent to them.
SELECT recipient, sum(pages) FROM letter GROUP BY recipient;

-- ? Find the posting date and sender name of letters whose subject contains birthday.
-- ? When and by whom were letters with 'birthday' in the subject sent?
SELECT T1.posted, T2.name FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid WHERE T1.subject LIKE '%birthday%';

-- ? How many letters were sent by a beekeeper to a nurse?
-- ? Count the letters where the sender's occupation is beekeeper and the recipient's is nurse.
SELECT count(*) FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid JOIN writer AS T3 ON T1.recipient = T3.uid WHERE T2.occupation = 'beekeeper' AND T3.occupation = 'nurse';

-- ? Which writers do not have any outdoor hobby? Give the names.
-- ? Name the pen pals none of whose pastimes is outdoors.
SELECT name FROM writer EXCEPT SELECT T1.name FROM writer AS T1 JOIN writer_hobby AS T2 ON T1.uid = T2.writer JOIN hobby AS T3 ON T2.hobby = T3.code WHERE T3.outdoor = 'T';

-- ? What is the number of writers with more than one hobby?
-- ? How many pen pals have over 1 pastime?
SELECT count(*) FROM (SELECT writer FROM writer_hobby GROUP BY writer HAVING count(*) > 1);

-- ? List the nickname, name and occupation of writers who joined before 2000 or after 2020.
-- ? Who became a member either earlier than 2000 or later than 2020? Give nickname, real name and job.
SELECT nickname, name, occupation FROM writer WHERE joined < 2000 OR joined > 2020;

-- ? Show the names of senders whose letters average between 3 and 5 pages.
-- ? Who writes letters with a mean length of 3 to 5 pages?
SELECT T2.name FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid GROUP BY T2.uid HAVING avg(T1.pages) BETWEEN 3 AND 5;

-- ? What is the average age of writers who have received no letters?
-- ? Find the mean age of the people to whom nobody has written.
SELECT avg(age) FROM writer WHERE uid NOT IN (SELECT recipient FROM letter);

-- ? Give the number of letters sent and the sender's occupation, for each occupation.
-- ? How many letters were posted by people of each profession?
SELECT count(*), T2.occupation FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid GROUP BY T2.occupation;

-- ? Find the names of writers who are under 25 or have sent a letter of more than 5 pages.
-- ? Who is either younger than 25 or the author of a letter longer than 5 pages?
SELECT name FROM writer WHERE age < 25 UNION SELECT T2.name FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid WHERE T1.pages > 5;

-- ? To how many different recipients has the writer nicknamed Inky sent letters?
-- ? Count the distinct people who got mail from the pen pal with nickname "Inky".
SELECT count(DISTINCT T1.recipient) FROM letter AS T1 JOIN writer AS T2 ON T1.sender = T2.uid WHERE T2.nickname = 'Inky';

-- ? Who has had a hobby for the most years? Show the writer's name and the hobby name.
-- ? Give the name of the person and of the pastime for the longest practised hobby.
SELECT T1.name, T3.hobby FROM writer AS T1 JOIN writer_hobby AS T2 ON T1.uid = T2.writer JOIN hobby AS T3 ON T2.hobby = T3.code ORDER BY T2.years DESC LIMIT 1;
