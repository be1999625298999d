CREATE TABLE proprietors (prop_id int PRIMARY KEY, name text, legal_form text, country text);
CREATE TABLE attorneys (bar_no int PRIMARY KEY, name text, firm text, admitted int);
CREATE TABLE marks (serial_no int PRIMARY KEY, mark text, owner int REFERENCES proprietors(prop_id), agent int REFERENCES attorneys(bar_no), type text, status text, year_filed int, year_expires int, fee real);
CREATE TABLE classes (class_no int PRIMARY KEY, heading text);
CREATE TABLE mark_classes (mark int REFERENCES marks(serial_no), class int REFERENCES classes(class_no));
CREATE TABLE oppositions (id int PRIMARY KEY, mark int REFERENCES marks(serial_no), opponent int REFERENCES proprietors(prop_id), ground text, outcome text, costs real);
INSERT INTO proprietors VALUES (1,'Sunmere Drinks','Company','Ireland'),(2,'Pia Lorne','Individual','Malta'),(3,'Stridewell','Company','Malta');
INSERT INTO attorneys VALUES (501,'Gil Ashby','Ashby Crane',1998),(502,'Rhea Montag','Markwise',2016);
INSERT INTO marks VALUES (7001,'Sunfizz',1,501,'Word','Registered',2012,2032,350),(7002,'Sunstep',2,502,'Logo','Pending',2023,2033,420),(7003,'Meadowpop',1,502,'Logo','Lapsed',2005,2015,280);
INSERT INTO classes VALUES (25,'Clothing'),(32,'Beverages'),(28,'Toys');
INSERT INTO mark_classes VALUES (7001,32),(7001,25),(7002,25),(7003,32);
INSERT INTO oppositions VALUES (1,7002,1,'Similarity','Dismissed',1800),(2,7002,3,'Bad Faith','Upheld',5200);

-- ? Which marks are filed in the class with the heading Clothing? Show the mark and its status.
-- ? List the trademarks that cover clothing, and say what state each is in.
SELECT T1.mark, T1.status FROM marks AS T1 JOIN mark_classes AS T2 ON T1.serial_no = T2.mark JOIN classes AS T3 ON T2.class = T3.class_no WHERE T3.heading = 'Clothing';

-- ? What are the names of the opponents of the mark Sunstep?
-- ? Who objected to the trademark "Sunstep"?
SELECT T1.name FROM proprietors AS T1 JOIN oppositions AS T2 ON T1.prop_id = T2.opponent JOIN marks AS T3 ON T2.mark = T3.serial_no WHERE T3.mark = 'Sunstep';

-- ? What are the name and country of the owner of the mark Sunstep?
-- ? To whom does the trademark Sunstep belong, and where are they from?
SELECT T1.name, T1.country FROM proprietors AS T1 JOIN marks AS T2 ON T1.prop_id = T2.owner WHERE T2.mark = 'Sunstep';

-- ? Show the name and firm of the attorney who is the agent for the most marks.
-- ? Which lawyer has filed the largest number of trademarks, and where do they work?
SELECT T1.name, T1.firm FROM attorneys AS T1 JOIN marks AS T2 ON T1.bar_no = T2.agent GROUP BY T1.bar_no ORDER BY count(*) DESC LIMIT 1;

-- ? How many marks have had no opposition?
-- ? Count the trademarks that nobody objected to.
SELECT count(*) FROM marks WHERE serial_no NOT IN (SELECT mark FROM oppositions);

-- ? Find the serial numbers of marks that are in both class 25 and class 32.
-- ? Which trademarks cover class number 25 as well as 32? Give the serials.
SELECT mark FROM mark_classes WHERE class = 25 INTERSECT SELECT mark FROM mark_classes WHERE class = 32;

-- ? Which Registered mark was filed earliest? Give the mark and the year it expires.
-- ? What is the oldest trademark that is registered, and when does it run out?
SELECT mark, year_expires FROM marks WHERE status = 'Registered' ORDER BY year_filed LIMIT 1;

-- ? For each proprietor, show the name and the total fee of the marks owned.
-- ? List every trademark holder with how much it paid for its filings altogether.
SELECT T1.name, sum(T2.fee) FROM proprietors AS T1 JOIN marks AS T2 ON T1.prop_id = T2.owner GROUP BY T1.prop_id;

-- ? List the numbers and headings of classes in which no mark is filed.
-- ? Which categories of goods are not covered by any trademark? Show the number and the title.
SELECT class_no, heading FROM classes WHERE class_no NOT IN (SELECT class FROM mark_classes);

-- ? What are the distinct names of attorneys acting for owners from Malta?
-- ? List the different lawyers who filed a trademark for somebody based in Malta.
SELECT DISTINCT T1.name FROM attorneys AS T1 JOIN marks AS T2 ON T1.bar_no = T2.agent JOIN proprietors AS T3 ON T2.owner = T3.prop_id WHERE T3.country = 'Malta';

-- ? Show the serial number, the mark and the number of oppositions for marks with at least 2 oppositions.
-- ? Which trademarks were objected to two or more times? Give the serial, the name and the count.
SELECT T1.serial_no, T1.mark, count(*) FROM marks AS T1 JOIN oppositions AS T2 ON T1.serial_no = T2.mark GROUP BY T1.serial_no HAVING count(*) >= 2;

-- ? What is the average costs of oppositions against Logo marks with the outcome Upheld?
-- ? When an objection to a logo is upheld, how much does it cost on average?
SELECT avg(T1.costs) FROM oppositions AS T1 JOIN marks AS T2 ON T1.mark = T2.serial_no WHERE T2.type = 'Logo' AND T1.outcome = 'Upheld';

-- ? Give the names of proprietors who are an opponent but own no mark.
-- ? Who has raised an objection without holding any trademark?
SELECT T1.name FROM proprietors AS T1 JOIN oppositions AS T2 ON T1.prop_id = T2.opponent EXCEPT SELECT T1.name FROM proprietors AS T1 JOIN marks AS T2 ON T1.prop_id = T2.owner;

-- ? List the marks starting with 'Sun' and the names of their agents.
-- ? Which trademarks begin with the letters Sun, and which lawyer filed each?
SELECT T1.mark, T2.name FROM marks AS T1 JOIN attorneys AS T2 ON T1.agent = T2.bar_no WHERE T1.mark LIKE 'Sun%';

-- ? What is the heading of the class with the most Registered marks?
-- ? In which category of goods are there the most trademarks that are registered?
SELECT T1.heading FROM classes AS T1 JOIN mark_classes AS T2 ON T1.class_no = T2.class JOIN marks AS T3 ON T2.mark = T3.serial_no WHERE T3.status = 'Registered' GROUP BY T1.class_no ORDER BY count(*) DESC LIMIT 1;

-- ? Show the mark and the expiry year minus the filing year for marks whose status is not Pending.
-- ? Leaving out pending ones, list each trademark and the number of years from its filing until it runs out.
SELECT mark, year_expires - year_filed FROM marks WHERE status != 'Pending';

-- ? Which attorneys are not the agent of any Lapsed mark?
-- ? Name the lawyers none of whose trademarks has lapsed.
SELECT name FROM attorneys WHERE bar_no NOT IN (SELECT agent FROM marks WHERE status = 'Lapsed');

-- ? Give the opponent name, ground and outcome of the opposition with the highest costs.
-- ? For the most expensive objection, who raised it, on what basis, and how did it end?
SELECT T2.name, T1.ground, T1.outcome FROM oppositions AS T1 JOIN proprietors AS T2 ON T1.opponent = T2.prop_id ORDER BY T1.costs DESC LIMIT 1;

-- ? Find the marks with a fee greater than the average fee of Word marks.
-- ? Which trademarks cost more to file than those of the 'Word' type do on average?
SELECT mark FROM marks WHERE fee > (SELECT avg(fee) FROM marks WHERE type = 'Word');

-- ? What are the headings of the classes of marks owned by Sunmere Drinks?
-- ? Which categories of goods do the trademarks of 'Sunmere Drinks' cover?
SELECT T1.heading FROM classes AS T1 JOIN mark_classes AS T2 ON T1.class_no = T2.class JOIN marks AS T3 ON T2.mark = T3.serial_no JOIN proprietors AS T4 ON T3.owner = T4.prop_id WHERE T4.name = 'Sunmere Drinks';

-- ? How many marks are filed in more than one class?
-- ? Give the number of trademarks that cover over 1 category.
SELECT count(*) FROM (SELECT mark FROM mark_classes GROUP BY mark HAVING count(*) > 1);

-- ? Show the number of marks for each owner legal form, and the legal form.
-- ? How many trademarks does each kind of holder have? List the count and then the kind.
SELECT count(*), T2.legal_form FROM marks AS T1 JOIN proprietors AS T2 ON T1.owner = T2.prop_id GROUP BY T2.legal_form;

-- ? List the marks that are Pending or have an opposition on the ground of Similarity.
-- ? Which trademarks are either still pending or were objected to for similarity?
SELECT mark FROM marks WHERE status = 'Pending' UNION SELECT T1.mark FROM marks AS T1 JOIN oppositions AS T2 ON T1.serial_no = T2.mark WHERE T2.ground = 'Similarity';

-- ? What is the id of the owner with the most Logo marks?
-- ? Which holder has the greatest number of logos? Just the id is wanted.
SELECT owner FROM marks WHERE type = 'Logo' GROUP BY owner ORDER BY count(*) DESC LIMIT 1;

-- ? How many oppositions were against marks whose agent is from the firm Markwise?
-- ? Count the objections to trademarks filed by lawyers working at Markwise.
SELECT count(*) FROM oppositions AS T1 JOIN marks AS T2 ON T1.mark = T2.serial_no JOIN attorneys AS T3 ON T2.agent = T3.bar_no WHERE T3.firm = 'Markwise';

-- ? Show the mark, the owner name and the agent name of marks filed between 2010 and 2020.
-- ? For applications made from 2010 to 2020, list the trademark, who holds it and the lawyer.
SELECT T1.mark, T2.name, T3.name FROM marks AS T1 JOIN proprietors AS T2 ON T1.owner = T2.prop_id JOIN attorneys AS T3 ON T1.agent = T3.bar_no WHERE T1.year_filed BETWEEN 2010 AND 2020;

-- ? Which firms have an average mark fee below 400?
-- ? At what law practices does a filing cost less than 400 on average?
SELECT T1.firm FROM attorneys AS T1 JOIN marks AS T2 ON T1.bar_no = T2.agent GROUP BY T1.firm HAVING avg(T2.fee) < 400;

-- ? What are the marks and types handled by the earliest admitted attorney?
-- ? The lawyer who qualified first has filed which trademarks, and of what kind are they?
SELECT mark, type FROM marks WHERE agent = (SELECT bar_no FROM attorneys ORDER BY admitted LIMIT 1);

-- ? Find the names of owners that have a mark filed before 2010 and also a mark filed after 2011.
-- ? Which holders applied for a trademark earlier than 2010 and for another later than 2011?
SELECT T1.name FROM proprietors AS T1 JOIN marks AS T2 ON T1.prop_id = T2.owner WHERE T2.year_filed < 2010 INTERSECT SELECT T1.name FROM proprietors AS T1 JOIN marks AS T2 ON T1.prop_id = T2.owner WHERE T2.year_filed > 2011;

-- ? What is the total fee of marks that are not in the Beverages class?
-- ? How much was paid in all for the trademarks that do not cover beverages?
SELECT sum(fee) FROM marks WHERE serial_no NOT IN (SELECT T1.mark FROM mark_classes AS T1 JOIN classes AS T2 ON T1.class = T2.class_no WHERE T2.heading = 'Beverages');

-- ? List the marks owned by an Individual, in order of expiry year from latest to earliest.
-- ? Which trademarks belong to individuals? Put those that run out last at the top.
SELECT T1.mark FROM marks AS T1 JOIN proprietors AS T2 ON T1.owner = T2.prop_id WHERE T2.legal_form = 'Individual' ORDER BY T1.year_expires DESC;

-- ? For each opponent country, what are the maximum costs of an opposition?
-- ? Show each country that objectors come from and the most that one of their objections cost.
SELECT T1.country, max(T2.costs) FROM proprietors AS T1 JOIN oppositions AS T2 ON T1.prop_id = T2.opponent GROUP BY T1.country;
