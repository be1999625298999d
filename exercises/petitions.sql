CREATE TABLE dept (abbr text PRIMARY KEY, fullname text, headcount int);
CREATE TABLE citizen (cid int PRIMARY KEY, name text, district text, email text, verified int);
CREATE TABLE petition (id int PRIMARY KEY, title text, starter int REFERENCES citizen(cid), sentto text REFERENCES dept(abbr), district text, opened text, closed text, onlinesigs int, papersigs int, status text);
CREATE TABLE debate (id int PRIMARY KEY, pet int REFERENCES petition(id), chamber text, yr text, speakers int, lenmins int);
CREATE TABLE backing (cid int REFERENCES citizen(cid), pet int REFERENCES petition(id), pledged real);
INSERT INTO dept VALUES ('DFT','Transport and Roads',900),('DEN','Environment',420);
INSERT INTO citizen VALUES (1,'Lara Quinn','Northgate','lq@example.org',1),(2,'Milo Hart','Old Town','mh@example.org',0),(3,'Noor Aziz','Old Town','na@example.org',1);
INSERT INTO petition VALUES (1,'Save Route 66',1,'DFT','Old Town','2022-01-10','2022-07-10',14200,800,'Answered'),(2,'Ban Leaf Blowers',2,'DEN','Northgate','2023-03-01','2023-09-01',950,1300,'Rejected'),(3,'Safer Crossings',1,'DFT','Northgate','2024-02-02','2024-08-02',5100,90,'Under Review');
INSERT INTO debate VALUES (1,1,'Main Hall','2022',14,95),(2,1,'Committee Room','2023',6,40);
INSERT INTO backing VALUES (2,1,20),(3,1,5),(3,3,15);

-- ? Titles of petitions with over 1000 online signatures.
-- ? Which campaigns did more than 1000 people sign on the web?
SELECT title FROM petition WHERE onlinesigs > 1000;

-- ? Titles of petitions with over 1000 paper signatures.
-- ? Which campaigns did more than 1000 people sign with a pen?
SELECT title FROM petition WHERE papersigs > 1000;

-- ? Titles of petitions with more paper than online signatures.
-- ? Which campaigns did better on printed sheets than on the web?
SELECT title FROM petition WHERE papersigs > onlinesigs;

-- ? Name the starter of Save Route 66.
-- ? Who launched Save Route 66?
SELECT T2.name FROM petition AS T1 JOIN citizen AS T2 ON T1.starter = T2.cid WHERE T1.title = 'Save Route 66';

-- ? Name the citizens backing Save Route 66.
-- ? Who supports Save Route 66?
SELECT T3.name FROM petition AS T1 JOIN backing AS T2 ON T1.id = T2.pet JOIN citizen AS T3 ON T2.cid = T3.cid WHERE T1.title = 'Save Route 66';

-- ? Which petitions concern the district Old Town?
-- ? Give the titles of campaigns about Old Town.
SELECT title FROM petition WHERE district = 'Old Town';

-- ? Which petitions have a starter from the district Old Town?
-- ? Give the titles of campaigns launched by someone who lives in Old Town.
SELECT T1.title FROM petition AS T1 JOIN citizen AS T2 ON T1.starter = T2.cid WHERE T2.district = 'Old Town';

-- ? How many debates were in the Main Hall chamber?
-- ? Count the discussions held in Main Hall.
SELECT count(*) FROM debate WHERE chamber = 'Main Hall';

-- ? How many speakers were there in all Main Hall debates?
-- ? Add up the people who took the floor in Main Hall.
SELECT sum(speakers) FROM debate WHERE chamber = 'Main Hall';

-- ? Full name of the department sent the most petitions.
-- ? Which ministry is petitioned most often? Spell it out in full.
SELECT T1.fullname FROM dept AS T1 JOIN petition AS T2 ON T1.abbr = T2.sentto GROUP BY T1.abbr ORDER BY count(*) DESC LIMIT 1;

-- ? Abbreviation of the department with the largest headcount.
-- ? Which ministry employs most people? Initials only.
SELECT abbr FROM dept ORDER BY headcount DESC LIMIT 1;

-- ? Titles of petitions sent to the department with the largest headcount.
-- ? What campaigns were addressed to the ministry that employs most people?
SELECT title FROM petition WHERE sentto = (SELECT abbr FROM dept ORDER BY headcount DESC LIMIT 1);

-- ? How many petitions opened before 2023-06-01?
-- ? Count campaigns that began collecting earlier than 2023-06-01.
SELECT count(*) FROM petition WHERE opened < '2023-06-01';

-- ? How many petitions closed before 2023-06-01?
-- ? Count campaigns that stopped collecting earlier than 2023-06-01.
SELECT count(*) FROM petition WHERE closed < '2023-06-01';

-- ? Which citizens are the starter of no Rejected petition?
-- ? Name everyone who has never had a campaign of their own Rejected.
SELECT name FROM citizen WHERE cid NOT IN (SELECT starter FROM petition WHERE status = 'Rejected');

-- ? Which citizens are the starter of a petition that is not Rejected?
-- ? Name everyone who launched some campaign with a state other than Rejected.
SELECT name FROM citizen WHERE cid IN (SELECT starter FROM petition WHERE status != 'Rejected');

-- ? Ids of petitions debated in both 2022 and 2023.
-- ? Which campaigns were discussed in 2022 and once more in 2023? Ids.
SELECT pet FROM debate WHERE yr = '2022' INTERSECT SELECT pet FROM debate WHERE yr = '2023';

-- ? How many different petitions were debated in 2022 or 2023?
-- ? Count the distinct campaigns discussed in either 2022 or 2023.
SELECT count(DISTINCT pet) FROM debate WHERE yr = '2022' OR yr = '2023';

-- ? Ids of petitions that are Answered or have at least 2 debates.
-- ? Which campaigns either got Answered or were discussed 2 or more times? Give ids.
SELECT id FROM petition WHERE status = 'Answered' UNION SELECT pet FROM debate GROUP BY pet HAVING count(*) >= 2;

-- ? What is the greatest length in minutes of a debate on a petition?
-- ? How long did the longest discussion go on?
SELECT max(lenmins) FROM debate;

-- ? What are the chamber and year of the debate with the greatest length?
-- ? Where and when was the longest discussion?
SELECT chamber, yr FROM debate ORDER BY lenmins DESC LIMIT 1;

-- ? List id, title, and opened and closed dates of each petition. Include the department's full name too.
-- ? For all campaigns I need the id, what it's called, when it began and ended, and the spelt-out ministry it went to.
SELECT T1.id, T1.title, T1.opened, T1.closed, T2.fullname FROM petition AS T1 JOIN dept AS T2 ON T1.sentto = T2.abbr;

-- ? Show titles of backed petitions from highest to lowest total pledged.
-- ? Order the campaigns with supporters by money promised overall, best funded first. Titles only.
SELECT T1.title FROM petition AS T1 JOIN backing AS T2 ON T1.id = T2.pet GROUP BY T1.id ORDER BY sum(T2.pledged) DESC;

-- ? Show titles of backed petitions from fewest to most backers.
-- ? Order the campaigns with supporters by how many they have, smallest following first. Titles only.
SELECT T1.title FROM petition AS T1 JOIN backing AS T2 ON T1.id = T2.pet GROUP BY T1.id ORDER BY count(*) ASC;

-- ? Titles of Northgate petitions sent to DFT with no fewer than 5000 online signatures.
-- ? Which campaigns about Northgate went to DFT and reached 5000 names on the web?
SELECT title FROM petition WHERE district = 'Northgate' AND sentto = 'DFT' AND onlinesigs >= 5000;

-- ? Distinct names of citizens backing a petition whose starter is Lara Quinn.
-- ? Which different people support something that Lara Quinn launched?
SELECT DISTINCT T1.name FROM citizen AS T1 JOIN backing AS T2 ON T1.cid = T2.cid JOIN petition AS T3 ON T2.pet = T3.id JOIN citizen AS T4 ON T3.starter = T4.cid WHERE T4.name = 'Lara Quinn';

-- ? status of Safer Crossings?
-- ? Where have things got to with Safer Crossings?
SELECT status FROM petition WHERE title = 'Safer Crossings';

-- ? Emails of the unverified citizens.
-- ? Which addresses do I write to for people whose identity is not confirmed?
SELECT email FROM citizen WHERE verified = 0;

-- ? Full name for the abbreviation DEN?
-- ? what does DEN stand for
SELECT fullname FROM dept WHERE abbr = 'DEN';

-- ? How much do citizens pledge to a petition on average?
-- ? Mean sum promised?
SELECT avg(pledged) FROM backing;

-- ? Count petitions by status, count first.
-- ? How many campaigns are at each stage? Number, then stage.
SELECT count(*), status FROM petition GROUP BY status;
