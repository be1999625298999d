CREATE TABLE poets (poetId int PRIMARY KEY, fullName text, gender text, birthDate text, birthPlace text, totalWinnings int);
CREATE TABLE poems (poemId int PRIMARY KEY, title text, form text, lineCount int, poetId int REFERENCES poets(poetId));
CREATE TABLE prizes (prizeId int PRIMARY KEY, prizeName text, sponsor text, amount int, firstAwarded int);
CREATE TABLE nominations (poemId int REFERENCES poems(poemId), prizeId int REFERENCES prizes(prizeId), year int, result text, judgeId int REFERENCES poets(poetId));
INSERT INTO poets VALUES (1,'Orla Finch','F','1958-02-14','Kilbrack',15000),(2,'Samir Vane','M','1983-07-30','Tollbridge',2000),(3,'Wen Ashby','F','1995-11-08','Kilbrack',0),(4,'Hugh Larne','M','1941-05-19','Moyle',31000);
INSERT INTO poems VALUES (1,'Ebb','Sonnet',14,1),(2,'For My Father','Elegy',62,1),(3,'Night Bus','Ballad',40,2),(4,'Frost','Haiku',3,3);
INSERT INTO prizes VALUES (1,'Laurel Cup','Marrow Bank',10000,1972),(2,'Quill Award','Tern Books',2000,2005),(3,'New Voices','Tern Books',500,2018);
INSERT INTO nominations VALUES (1,1,2019,'Won',4),(2,2,2021,'Shortlisted',4),(3,2,2021,'Won',1),(3,1,2022,'Shortlisted',4);

-- ? Show the form, line count and title of all poems.
-- ? What kind of verse is each poem, how long is it and what is it called?
SELECT form, lineCount, title FROM poems;

-- ? What are the total winnings of Orla Finch?
-- ? How much prize money has Orla Finch collected?
SELECT totalWinnings FROM poets WHERE fullName = 'Orla Finch';

-- ? Find the titles of poems with the result Won for the prize Laurel Cup.
-- ? Which poems won the Laurel Cup?
SELECT T1.title FROM poems AS T1 JOIN nominations AS T2 ON T1.poemId = T2.poemId JOIN prizes AS T3 ON T2.prizeId = T3.prizeId WHERE T2.result = 'Won' AND T3.prizeName = 'Laurel Cup';

-- ? Which sponsor has the largest total prize amount?
-- ? Who puts up the most money across the prizes they fund?
SELECT sponsor FROM prizes GROUP BY sponsor ORDER BY sum(amount) DESC LIMIT 1;

-- ? Give the names of prizes with no nominations.
-- ? For which awards has nothing been put forward?
SELECT prizeName FROM prizes WHERE prizeId NOT IN (SELECT prizeId FROM nominations);

-- ? What is the full name of the poet of the poem with the highest line count?
-- ? Who wrote the longest poem?
SELECT T1.fullName FROM poets AS T1 JOIN poems AS T2 ON T1.poetId = T2.poetId ORDER BY T2.lineCount DESC LIMIT 1;

-- ? List poets' full names by birth date, latest first.
-- ? Name the poets from youngest to oldest.
SELECT fullName FROM poets ORDER BY birthDate DESC;

-- ? Find the full names of poets with both a Sonnet and an Elegy.
-- ? Who has written a sonnet and an elegy as well?
SELECT T1.fullName FROM poets AS T1 JOIN poems AS T2 ON T1.poetId = T2.poetId WHERE T2.form = 'Sonnet' INTERSECT SELECT T1.fullName FROM poets AS T1 JOIN poems AS T2 ON T1.poetId = T2.poetId WHERE T2.form = 'Elegy';

-- ? Count the nominations for each year.
-- ? How many entries were put forward per year?
SELECT count(*), year FROM nominations GROUP BY year;

-- ? How many nominations have Hugh Larne as the judge?
-- ? How many times has Hugh Larne judged?
SELECT count(*) FROM nominations AS T1 JOIN poets AS T2 ON T1.judgeId = T2.poetId WHERE T2.fullName = 'Hugh Larne';

-- ? How many nominations are for poems by Samir Vane?
-- ? How often has Samir Vane's work been nominated?
SELECT count(*) FROM nominations AS T1 JOIN poems AS T2 ON T1.poemId = T2.poemId JOIN poets AS T3 ON T2.poetId = T3.poetId WHERE T3.fullName = 'Samir Vane';

-- ? Which prizes have an amount greater than that of the Quill Award?
-- ? What awards pay better than the Quill Award?
SELECT prizeName FROM prizes WHERE amount > (SELECT amount FROM prizes WHERE prizeName = 'Quill Award');

-- ? What is the average total winnings of female poets?
-- ? How much prize money has a woman poet made, on average?
SELECT avg(totalWinnings) FROM poets WHERE gender = 'F';

-- ? Show the birth places shared by more than 1 poet.
-- ? Where was more than one of the poets born?
SELECT birthPlace FROM poets GROUP BY birthPlace HAVING count(*) > 1;

-- ? List titles of poems with a Shortlisted result but no Won result.
-- ? Which poems got shortlisted and never won?
SELECT T1.title FROM poems AS T1 JOIN nominations AS T2 ON T1.poemId = T2.poemId WHERE T2.result = 'Shortlisted' EXCEPT SELECT T1.title FROM poems AS T1 JOIN nominations AS T2 ON T1.poemId = T2.poemId WHERE T2.result = 'Won';

-- ? Give the title and form of the poem with the most nominations.
-- ? Which poem was up for a prize most often, and what type of verse is it?
SELECT T1.title, T1.form FROM poems AS T1 JOIN nominations AS T2 ON T1.poemId = T2.poemId GROUP BY T1.poemId ORDER BY count(*) DESC LIMIT 1;

-- ? Find the sponsor of the prize with the earliest first awarded year.
-- ? Who funds the longest-running award?
SELECT sponsor FROM prizes ORDER BY firstAwarded LIMIT 1;

-- ? Count the poets who have never been a judge.
-- ? How many poets have no judging experience?
SELECT count(*) FROM poets WHERE poetId NOT IN (SELECT judgeId FROM nominations);

-- ? For each poet, show the full name and the total line count of their poems.
-- ? Name each poet and say how many lines they have written overall.
SELECT T1.fullName, sum(T2.lineCount) FROM poets AS T1 JOIN poems AS T2 ON T1.poetId = T2.poetId GROUP BY T1.poetId;

-- ? Which poems are not of the form Haiku and have fewer than 50 lines?
-- ? Haiku aside, what poems come in under 50 lines?
SELECT title FROM poems WHERE form != 'Haiku' AND lineCount < 50;

-- ? Show the judge ids with at least 2 nominations from 2020 or later.
-- ? From 2020 on, who has judged two or more entries? Give the judge id.
SELECT judgeId FROM nominations WHERE year >= 2020 GROUP BY judgeId HAVING count(*) >= 2;

-- ? Return the prize name, year and result of nominations for the poem Night Bus.
-- ? Which awards was Night Bus up for, when, and how did it do?
SELECT T3.prizeName, T2.year, T2.result FROM poems AS T1 JOIN nominations AS T2 ON T1.poemId = T2.poemId JOIN prizes AS T3 ON T2.prizeId = T3.prizeId WHERE T1.title = 'Night Bus';

-- ? List the full names of poets with birth place Moyle or with a Ballad.
-- ? Who was born in Moyle or has composed a ballad?
SELECT fullName FROM poets WHERE birthPlace = 'Moyle' UNION SELECT T1.fullName FROM poets AS T1 JOIN poems AS T2 ON T1.poetId = T2.poetId WHERE T2.form = 'Ballad';

-- ? What are the largest and smallest amounts of prizes sponsored by Tern Books?
-- ? Tell me the most and the least that a Tern Books award pays.
SELECT max(amount), min(amount) FROM prizes WHERE sponsor = 'Tern Books';

-- ? Find the full names of male poets whose total winnings exceed the average of all poets.
-- ? Which men have taken home more prize money than the average poet?
SELECT fullName FROM poets WHERE gender = 'M' AND totalWinnings > (SELECT avg(totalWinnings) FROM poets);

-- ? What distinct forms are used by poets whose birth place is Kilbrack?
-- ? List the different kinds of verse written by natives of Kilbrack.
SELECT DISTINCT T1.form FROM poems AS T1 JOIN poets AS T2 ON T1.poetId = T2.poetId WHERE T2.birthPlace = 'Kilbrack';

-- ? Show each form and its maximum line count, sorted by form.
-- ? Going through the verse forms alphabetically, how long is the longest poem in each?
SELECT form, max(lineCount) FROM poems GROUP BY form ORDER BY form;

-- ? Give the full names of poets who have no nominated poem.
-- ? Who has never had a poem put up for a prize?
SELECT fullName FROM poets WHERE poetId NOT IN (SELECT T1.poetId FROM poems AS T1 JOIN nominations AS T2 ON T1.poemId = T2.poemId);

-- ? Which years have both a Won and a Shortlisted nomination?
-- ? In what years was something recorded as won and something as shortlisted?
SELECT year FROM nominations WHERE result = 'Won' INTERSECT SELECT year FROM nominations WHERE result = 'Shortlisted';

-- ? What is the total prize amount of nominations with result Won in 2021?
-- ? How much money was won in 2021?
SELECT sum(T1.amount) FROM prizes AS T1 JOIN nominations AS T2 ON T1.prizeId = T2.prizeId WHERE T2.result = 'Won' AND T2.year = 2021;

-- ? List the amount, sponsor and name of each prize.
-- ? How much is each award worth, who pays for it, and what is it called?
SELECT amount, sponsor, prizeName FROM prizes;

-- ? Give the birth place and birth date of Wen Ashby.
-- ? Where and when was Wen Ashby born?
SELECT birthPlace, birthDate FROM poets WHERE fullName = 'Wen Ashby';
