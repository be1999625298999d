CREATE TABLE office (id int PRIMARY KEY, name text, code text, opened_yr text, closed_yr text, wires int);
CREATE TABLE clerk (clerk_no int PRIMARY KEY, name text, posted_at int REFERENCES office(id), wpm int, wage real, born text);
CREATE TABLE telegram (serial int PRIMARY KEY, keyed_by int REFERENCES clerk(clerk_no), bound_for int REFERENCES office(id), from_name text, to_name text, class text, count int, pence int, reply_paid int);
INSERT INTO office VALUES (1,'Corn Exchange','CX','1870','1931',12),(2,'Harbour Head','HH','1884','1962',4),(3,'Moor End','ME','1901','1931',1);
INSERT INTO clerk VALUES (1,'Edith Lamb',1,38,21,'1879'),(2,'Percy Nott',2,25,18,'1884'),(3,'Walter Orme',1,31,24,'1866');
INSERT INTO telegram VALUES (1,1,2,'Mrs Gale','Capt Rudd','Urgent',12,18,1),(2,2,1,'Capt Rudd','Mrs Gale','Ordinary',7,6,0),(3,1,3,'Dr Penn','Mr Voyle','Night Letter',48,12,0);

-- ? What's the word count of telegram 3?
-- ? How many words long is message 3?
SELECT count FROM telegram WHERE serial = 3;

-- ? What's the count of Urgent telegrams?
-- ? How many messages went as Urgent?
SELECT count(*) FROM telegram WHERE class = 'Urgent';

-- ? What's the total word count of Urgent telegrams?
-- ? How many words went as Urgent?
SELECT sum(count) FROM telegram WHERE class = 'Urgent';

-- ? To names of telegrams from Capt Rudd.
-- ? Whom did Capt Rudd wire?
SELECT to_name FROM telegram WHERE from_name = 'Capt Rudd';

-- ? From names of telegrams to Capt Rudd.
-- ? Who wired Capt Rudd?
SELECT from_name FROM telegram WHERE to_name = 'Capt Rudd';

-- ? Serials of telegrams bound for Corn Exchange.
-- ? Which messages went to Corn Exchange? Give their numbers.
SELECT T1.serial FROM telegram AS T1 JOIN office AS T2 ON T1.bound_for = T2.id WHERE T2.name = 'Corn Exchange';

-- ? Serials of telegrams keyed by clerks posted at Corn Exchange.
-- ? Which messages were tapped out by Corn Exchange staff? Give their numbers.
SELECT T1.serial FROM telegram AS T1 JOIN clerk AS T2 ON T1.keyed_by = T2.clerk_no JOIN office AS T3 ON T2.posted_at = T3.id WHERE T3.name = 'Corn Exchange';

-- ? Names of clerks born in 1884.
-- ? Which telegraphists have 1884 as their birth year?
SELECT name FROM clerk WHERE born = '1884';

-- ? Names of clerks whose office opened in 1884.
-- ? Which telegraphists worked at a branch that began in 1884?
SELECT T1.name FROM clerk AS T1 JOIN office AS T2 ON T1.posted_at = T2.id WHERE T2.opened_yr = '1884';

-- ? Which clerk has the highest wpm?
-- ? Who was the fastest on the key?
SELECT name FROM clerk ORDER BY wpm DESC LIMIT 1;

-- ? What is the highest wpm of a clerk?
-- ? How many words per minute did the fastest telegraphist manage?
SELECT max(wpm) FROM clerk;

-- ? Which office has the most wires?
-- ? Name the branch with the greatest number of lines.
SELECT name FROM office ORDER BY wires DESC LIMIT 1;

-- ? Which office has the most clerks?
-- ? Name the branch with the greatest number of staff.
SELECT T1.name FROM office AS T1 JOIN clerk AS T2 ON T1.id = T2.posted_at GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Clerk names and wpm ordered by wage, descending.
-- ? List telegraphists and their speed, from best paid to worst.
SELECT name, wpm FROM clerk ORDER BY wage DESC;

-- ? Clerk names and wages ordered by wpm, ascending.
-- ? List telegraphists and their pay, from slowest to fastest.
SELECT name, wage FROM clerk ORDER BY wpm ASC;

-- ? Offices opened before 1900, by code.
-- ? Give the abbreviations of branches that began earlier than 1900.
SELECT code FROM office WHERE opened_yr < '1900';

-- ? Offices closed before 1940, by name.
-- ? Which branches shut earlier than 1940?
SELECT name FROM office WHERE closed_yr < '1940';

-- ? Names that are both a from name and a to name.
-- ? Who has both sent and received a message?
SELECT from_name FROM telegram INTERSECT SELECT to_name FROM telegram;

-- ? Names that are a to name but never a from name.
-- ? Who has received a message without ever sending one?
SELECT to_name FROM telegram EXCEPT SELECT from_name FROM telegram;

-- ? Average wage of clerks who keyed no Night Letter.
-- ? What was the mean pay of staff who never tapped out a Night Letter?
SELECT avg(wage) FROM clerk WHERE clerk_no NOT IN (SELECT keyed_by FROM telegram WHERE class = 'Night Letter');

-- ? Average wage of clerks who keyed something other than a Night Letter.
-- ? What was the mean pay of staff who tapped out at least one message that wasn't a Night Letter?
SELECT avg(wage) FROM clerk WHERE clerk_no IN (SELECT keyed_by FROM telegram WHERE class != 'Night Letter');

-- ? Show code, name, opened and closed years and wires of all offices.
-- ? For each branch give its abbreviation and full title. Then when it began, when it shut and how many lines it had.
SELECT code, name, opened_yr, closed_yr, wires FROM office;

-- ? Serials of reply paid telegrams from Mrs Gale costing over 10 pence.
-- ? Which messages did Mrs Gale send with the answer prepaid at a price above 10? Numbers please.
SELECT serial FROM telegram WHERE reply_paid = 1 AND from_name = 'Mrs Gale' AND pence > 10;

-- ? From names with at least 2 Ordinary telegrams.
-- ? Who sent 2 or more Ordinary messages?
SELECT from_name FROM telegram WHERE class = 'Ordinary' GROUP BY from_name HAVING count(*) >= 2;

-- ? From names with at least 2 different classes of telegram.
-- ? Who sent messages at 2 or more distinct rates of service?
SELECT from_name FROM telegram GROUP BY from_name HAVING count(DISTINCT class) >= 2;

-- ? Total pence of telegrams keyed by the earliest born clerk.
-- ? How much was taken for messages that the oldest telegraphist sent?
SELECT sum(pence) FROM telegram WHERE keyed_by = (SELECT clerk_no FROM clerk ORDER BY born ASC LIMIT 1);

-- ? For each clerk show the number, name, how many telegrams they keyed and total pence.
-- ? Give every telegraphist's staff id and name, along with messages handled and money taken.
SELECT T1.clerk_no, T1.name, count(*), sum(T2.pence) FROM clerk AS T1 JOIN telegram AS T2 ON T1.clerk_no = T2.keyed_by GROUP BY T1.clerk_no;

-- ? Name of office HH?
-- ? which branch is HH short for
SELECT name FROM office WHERE code = 'HH';

-- ? Wage of Percy Nott.
-- ? What did Percy Nott earn?
SELECT wage FROM clerk WHERE name = 'Percy Nott';

-- ? Average pence that offices charged for a telegram?
-- ? What did a message cost on average?
SELECT avg(pence) FROM telegram;

-- ? How many telegrams weren't reply paid?
-- ? count messages with no prepaid answer
SELECT count(*) FROM telegram WHERE reply_paid = 0;

-- ? Most common telegram class?
-- ? Which rate of service was used most?
SELECT class FROM telegram GROUP BY class ORDER BY count(*) DESC LIMIT 1;

-- ? Class of the telegram with the most pence?
-- ? Which rate of service did the dearest message use?
SELECT class FROM telegram ORDER BY pence DESC LIMIT 1;

-- ? Closed year of Moor End.
-- ? When did Moor End shut?
SELECT closed_yr FROM office WHERE name = 'Moor End';
