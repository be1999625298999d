CREATE TABLE person (pid int PRIMARY KEY, fullname text, occupation text, birthyr int, deathyr int, birthplace text);
CREATE TABLE archive (id int PRIMARY KEY, name text, abbrev text, place text);
CREATE TABLE letter (id int PRIMARY KEY, sender int REFERENCES person(pid), recipient int REFERENCES person(pid), keptat int REFERENCES archive(id), yr text, sentfrom text, sentto text, topic text, leaves int, sealintact text);
CREATE TABLE mention (letterid int REFERENCES letter(id), who int REFERENCES person(pid), count int);
INSERT INTO person VALUES (1,'Anne Corbet','poet',1742,1810,'Bristol'),(2,'Silas Wray','wool merchant',1735,1799,'Hull'),(3,'Mary Lisle','botanist',1760,1841,'Bristol');
INSERT INTO archive VALUES (1,'Western Record Office','WRO','Bristol'),(2,'Humber Muniment Room','HMR','Hull');
INSERT INTO letter VALUES (1,1,2,2,'1778','Bristol','Hull','debts',3,'T'),(2,2,1,1,'1779','Hull','Bath','family news',2,'F'),(3,1,3,1,'1790','Bath','Bristol','gardens',6,'F');
INSERT INTO mention VALUES (1,3,2),(2,3,1),(3,2,4);

-- ? How many letters have Anne Corbet as sender?
-- ? How often did Anne Corbet write to anybody?
SELECT count(*) FROM letter AS T1 JOIN person AS T2 ON T1.sender = T2.pid WHERE T2.fullname = 'Anne Corbet';

-- ? How many letters have Anne Corbet as recipient?
-- ? How often did anybody write to Anne Corbet?
SELECT count(*) FROM letter AS T1 JOIN person AS T2 ON T1.recipient = T2.pid WHERE T2.fullname = 'Anne Corbet';

-- ? Give the topics of letters sent from Bristol.
-- ? What was the mail posted in Bristol about?
SELECT topic FROM letter WHERE sentfrom = 'Bristol';

-- ? Give the topics of letters sent to Bristol.
-- ? What was the mail bound for Bristol about?
SELECT topic FROM letter WHERE sentto = 'Bristol';

-- ? Give the topics of letters kept at an archive in Bristol.
-- ? What is the mail now stored in Bristol about?
SELECT T1.topic FROM letter AS T1 JOIN archive AS T2 ON T1.keptat = T2.id WHERE T2.place = 'Bristol';

-- ? Give the topics of letters whose sender's birthplace is Bristol.
-- ? What did natives of Bristol write about?
SELECT T1.topic FROM letter AS T1 JOIN person AS T2 ON T1.sender = T2.pid WHERE T2.birthplace = 'Bristol';

-- ? List the distinct full names of recipients of letters whose sender is Silas Wray.
-- ? To which different people did Silas Wray write?
SELECT DISTINCT T3.fullname FROM letter AS T1 JOIN person AS T2 ON T1.sender = T2.pid JOIN person AS T3 ON T1.recipient = T3.pid WHERE T2.fullname = 'Silas Wray';

-- ? List the distinct full names of senders of letters whose recipient is Silas Wray.
-- ? From which different people did Silas Wray hear?
SELECT DISTINCT T2.fullname FROM letter AS T1 JOIN person AS T2 ON T1.sender = T2.pid JOIN person AS T3 ON T1.recipient = T3.pid WHERE T3.fullname = 'Silas Wray';

-- ? In how many letters is Mary Lisle mentioned?
-- ? Count the pieces of mail that refer to Mary Lisle.
SELECT count(*) FROM mention AS T1 JOIN person AS T2 ON T1.who = T2.pid WHERE T2.fullname = 'Mary Lisle';

-- ? What is the sum of the mention counts for Mary Lisle?
-- ? Adding up every reference inside every letter, how many times does Mary Lisle come up?
SELECT sum(T1.count) FROM mention AS T1 JOIN person AS T2 ON T1.who = T2.pid WHERE T2.fullname = 'Mary Lisle';

-- ? What is the latest death year of any person?
-- ? When did the last of these people die?
SELECT max(deathyr) FROM person;

-- ? Which person has the latest death year? Full name.
-- ? Who was the last of these people to die?
SELECT fullname FROM person ORDER BY deathyr DESC LIMIT 1;

-- ? Full names of persons who sent no letter.
-- ? Who never wrote to anyone?
SELECT fullname FROM person WHERE pid NOT IN (SELECT sender FROM letter);

-- ? Full names of persons who received no letter.
-- ? Who was never written to?
SELECT fullname FROM person WHERE pid NOT IN (SELECT recipient FROM letter);

-- ? Name the archive keeping the most letters.
-- ? Which repository has the largest number of items? Give its name in full.
SELECT T1.name FROM archive AS T1 JOIN letter AS T2 ON T1.id = T2.keptat GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Name the archive keeping the letter with the most leaves.
-- ? Which repository has the longest item? Give its name in full.
SELECT T1.name FROM archive AS T1 JOIN letter AS T2 ON T1.id = T2.keptat ORDER BY T2.leaves DESC LIMIT 1;

-- ? Which places have letters both sent from and sent to them?
-- ? Find towns that occur as an origin and also as a destination.
SELECT sentfrom FROM letter INTERSECT SELECT sentto FROM letter;

-- ? Which places have letters sent from them but none sent to them?
-- ? Find towns that occur as an origin and never as a destination.
SELECT sentfrom FROM letter EXCEPT SELECT sentto FROM letter;

-- ? Show ids of letters with the seal intact, from a year before 1785, having at least 3 leaves.
-- ? I want still-sealed mail of 3 sheets or more written earlier than 1785. Ids only.
SELECT id FROM letter WHERE sealintact = 'T' AND yr < 1785 AND leaves >= 3;

-- ? Show ids of letters with the seal not intact, from a year before 1785, having at most 3 leaves.
-- ? I want broken-seal mail of 3 sheets or fewer written earlier than 1785. Ids only.
SELECT id FROM letter WHERE sealintact = 'F' AND yr < 1785 AND leaves <= 3;

-- ? List each person's full name and birth and death years, then occupation.
-- ? Who are the correspondents, when were they born, when did they die and what did they do for a living?
SELECT fullname, birthyr, deathyr, occupation FROM person;

-- ? Show letter topics ordered by leaves from many to few.
-- ? Subjects of the mail, longest item down to shortest.
SELECT topic FROM letter ORDER BY leaves DESC;

-- ? Show letter topics ordered by number of letters from many to few.
-- ? Subjects of the mail, commonest down to rarest.
SELECT topic FROM letter GROUP BY topic ORDER BY count(*) DESC;

-- ? What are the years of letters sent by the person with the earliest birth year?
-- ? When did the correspondent who was born first write his or her letters?
SELECT yr FROM letter WHERE sender = (SELECT pid FROM person ORDER BY birthyr ASC LIMIT 1);

-- ? Full names of persons whose occupation is botanist or who sent at least 2 letters.
-- ? Who either was a botanist or wrote 2 or more times?
SELECT fullname FROM person WHERE occupation = 'botanist' UNION SELECT T1.fullname FROM person AS T1 JOIN letter AS T2 ON T1.pid = T2.sender GROUP BY T1.pid HAVING count(*) >= 2;

-- ? archive name for the abbreviation HMR
-- ? What does HMR stand for?
SELECT name FROM archive WHERE abbrev = 'HMR';

-- ? Occupation of Silas Wray?
-- ? what did Silas Wray do for work
SELECT occupation FROM person WHERE fullname = 'Silas Wray';

-- ? Average leaves in a letter?
-- ? How many sheets did people fill per letter, on avarage?
SELECT avg(leaves) FROM letter;

-- ? Count persons by birthplace, showing the birthplace first.
-- ? Where were the correspondents born, and how many in each town?
SELECT birthplace, count(*) FROM person GROUP BY birthplace;

-- ? How many distinct senders and distinct topics are there?
-- ? Count the different writers and the different subjects in the mail.
SELECT count(DISTINCT sender), count(DISTINCT topic) FROM letter;

-- ? How many letters have a year between 1775 and 1780?
-- ? number of items written from 1775 to 1780
SELECT count(*) FROM letter WHERE yr BETWEEN 1775 AND 1780;

-- ? Which place is the archive WRO in?
-- ? Where do I go to read the letters at WRO?
SELECT place FROM archive WHERE abbrev = 'WRO';
