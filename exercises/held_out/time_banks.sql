CREATE TABLE branch (bid int PRIMARY KEY, bname text, estdyr int, postcode text);
CREATE TABLE member (id int PRIMARY KEY, fname text, lname text, age int, postcode text, balance int, vetted int, homebranch int REFERENCES branch(bid));
CREATE TABLE skill (code text PRIMARY KEY, label text, category text, minimum int);
CREATE TABLE swap (swapno int PRIMARY KEY, giver int REFERENCES member(id), receiver int REFERENCES member(id), skillcode text REFERENCES skill(code), hrs int, stars int, askedon text, doneon text);
INSERT INTO branch VALUES (1,'Mill Lane',2008,'KT4'),(2,'Harbour Side',2019,'KT9');
INSERT INTO member VALUES (1,'Edith','Crane',74,'KT9',12,1,1),(2,'Yusuf','Bell',31,'KT4',3,0,1),(3,'Mona','Price',48,'KT7',7,1,2);
INSERT INTO skill VALUES ('WD','Weeding','Outdoor',2),('IR','Ironing','Household',1),('FF','Form Filling','Advice',1);
INSERT INTO swap VALUES (1,2,1,'WD',3,5,'2024-04-01','2024-04-06'),(2,1,3,'IR',2,4,'2024-05-02','2024-05-03'),(3,2,3,'WD',4,3,'2024-06-10','2024-06-22');

-- ? How many hours in total has Yusuf been the giver of?
-- ? How much time has Yusuf spent helping others?
SELECT sum(T1.hrs) FROM swap AS T1 JOIN member AS T2 ON T1.giver = T2.id WHERE T2.fname = 'Yusuf';

-- ? How many hours in total has Mona been the receiver of?
-- ? How much time have others spent helping Mona?
SELECT sum(T1.hrs) FROM swap AS T1 JOIN member AS T2 ON T1.receiver = T2.id WHERE T2.fname = 'Mona';

-- ? How many swaps has Mona been the receiver of?
-- ? How many times have others helped Mona?
SELECT count(*) FROM swap AS T1 JOIN member AS T2 ON T1.receiver = T2.id WHERE T2.fname = 'Mona';

-- ? Last names of members whose postcode is KT4.
-- ? Give surnames of the people living in KT4.
SELECT lname FROM member WHERE postcode = 'KT4';

-- ? Last names of members whose branch's postcode is KT4.
-- ? Give surnames of the people belonging to a local group located in KT4.
SELECT T1.lname FROM member AS T1 JOIN branch AS T2 ON T1.homebranch = T2.bid WHERE T2.postcode = 'KT4';

-- ? What is the minimum for the skill Weeding?
-- ? What's the stated lower limit for booking Weeding?
SELECT minimum FROM skill WHERE label = 'Weeding';

-- ? What is the minimum of hours among swaps of the skill Weeding?
-- ? How long did the shortest Weeding job actually take?
SELECT min(T1.hrs) FROM swap AS T1 JOIN skill AS T2 ON T1.skillcode = T2.code WHERE T2.label = 'Weeding';

-- ? List the different first names of givers in swaps received by Mona.
-- ? Who has helped Mona? Given names, once each.
SELECT DISTINCT T1.fname FROM member AS T1 JOIN swap AS T2 ON T1.id = T2.giver JOIN member AS T3 ON T2.receiver = T3.id WHERE T3.fname = 'Mona';

-- ? List the different first names of receivers in swaps given by Edith.
-- ? Whom has Edith helped? Given names, once each.
SELECT DISTINCT T1.fname FROM member AS T1 JOIN swap AS T2 ON T1.id = T2.receiver JOIN member AS T3 ON T2.giver = T3.id WHERE T3.fname = 'Edith';

-- ? Ids of members who have been both a giver and a receiver.
-- ? Who has helped and been helped as well? Just ids.
SELECT giver FROM swap INTERSECT SELECT receiver FROM swap;

-- ? Ids of members who have been a giver but never a receiver.
-- ? Who has helped without ever being helped? Just ids.
SELECT giver FROM swap EXCEPT SELECT receiver FROM swap;

-- ? What is the highest age of a vetted member?
-- ? How old is the eldest person who passed the background check?
SELECT max(age) FROM member WHERE vetted = 1;

-- ? What are the first and last names of the vetted member with the highest age?
-- ? Who is the eldest person who passed the background check? Full name.
SELECT fname, lname FROM member WHERE vetted = 1 ORDER BY age DESC LIMIT 1;

-- ? Show swap numbers by date asked, latest first.
-- ? List the numbers of the jobs from most to least recently requested.
SELECT swapno FROM swap ORDER BY askedon DESC;

-- ? Show swap numbers by date done, earliest first.
-- ? List the numbers of the jobs in the order they were carried out.
SELECT swapno FROM swap ORDER BY doneon ASC;

-- ? Which skill label has the most swaps?
-- ? What kind of help is given most often? Give its label.
SELECT T1.label FROM skill AS T1 JOIN swap AS T2 ON T1.code = T2.skillcode GROUP BY T1.code ORDER BY count(*) DESC LIMIT 1;

-- ? Which skill label has the highest average stars?
-- ? What kind of help is rated best on average? Give its label.
SELECT T1.label FROM skill AS T1 JOIN swap AS T2 ON T1.code = T2.skillcode GROUP BY T1.code ORDER BY avg(T2.stars) DESC LIMIT 1;

-- ? Giver ids with at least 2 swaps of more than 3 stars.
-- ? Which helpers, by id, were rated above 3 on 2 or more jobs?
SELECT giver FROM swap WHERE stars > 3 GROUP BY giver HAVING count(*) >= 2;

-- ? Giver ids with more than 3 swaps of at least 2 hours.
-- ? Which helpers, by id, did over 3 jobs lasting 2 hours or longer?
SELECT giver FROM swap WHERE hrs >= 2 GROUP BY giver HAVING count(*) > 3;

-- ? Average age of members who were never a giver.
-- ? How old on average are the people who have helped no one?
SELECT avg(age) FROM member WHERE id NOT IN (SELECT giver FROM swap);

-- ? Average age of members who were a receiver at some point.
-- ? How old on average are the people who have had help?
SELECT avg(age) FROM member WHERE id IN (SELECT receiver FROM swap);

-- ? Show each member's id, last and first names and balance. Put the branch name at the end.
-- ? For everybody: id, surname, given name, credit in hand, and what their local group is called.
SELECT T1.id, T1.lname, T1.fname, T1.balance, T2.bname FROM member AS T1 JOIN branch AS T2 ON T1.homebranch = T2.bid;

-- ? First names of unvetted members under 40 whose balance is not below 3.
-- ? Who is younger than 40, has not passed the background check and holds 3 credits or more? Given names.
SELECT fname FROM member WHERE vetted = 0 AND age < 40 AND balance >= 3;

-- ? How many members are in the most recently established branch?
-- ? Count the people of the newest local group.
SELECT count(*) FROM member WHERE homebranch = (SELECT bid FROM branch ORDER BY estdyr DESC LIMIT 1);

-- ? Names of branches established before 2010 or having more than 20 members.
-- ? Which local groups either started earlier than 2010 or have over 20 people?
SELECT bname FROM branch WHERE estdyr < 2010 UNION SELECT T1.bname FROM branch AS T1 JOIN member AS T2 ON T1.bid = T2.homebranch GROUP BY T1.bid HAVING count(*) > 20;

-- ? Which distinct skill categories have members of the Mill Lane branch been givers of?
-- ? What different broad types of help have Mill Lane people provided?
SELECT DISTINCT T4.category FROM branch AS T1 JOIN member AS T2 ON T1.bid = T2.homebranch JOIN swap AS T3 ON T2.id = T3.giver JOIN skill AS T4 ON T3.skillcode = T4.code WHERE T1.bname = 'Mill Lane';

-- ? establishment year of Harbour Side
-- ? When did Harbour Side get going?
SELECT estdyr FROM branch WHERE bname = 'Harbour Side';

-- ? Labels of Household skills?
-- ? what help comes under Household
SELECT label FROM skill WHERE category = 'Household';

-- ? What average stars do members give a swap?
-- ? Mean rating of the jobs, please.
SELECT avg(stars) FROM swap;

-- ? What's Edith Crane's balance?
-- ? How much credit has Edith Crane got?
SELECT balance FROM member WHERE fname = 'Edith' AND lname = 'Crane';

-- ? How many different postcodes do members have?
-- ? Our people live in how many distinct postal areas?
SELECT count(DISTINCT postcode) FROM member;

-- ? Swap numbers with hours above the average.
-- ? Which jobs took longer than average? Give their numbers.
SELECT swapno FROM swap WHERE hrs > (SELECT avg(hrs) FROM swap);
