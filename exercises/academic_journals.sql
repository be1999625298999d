CREATE TABLE press (id int PRIMARY KEY, press text, town text, founded int);
CREATE TABLE scholar (uid int PRIMARY KEY, fullname text, institute text, seniority text);
CREATE TABLE journal (issn text PRIMARY KEY, journal text, abbrev text, owner int REFERENCES press(id), editor int REFERENCES scholar(uid), discipline text, impact real, issuesperyear int, price real, openaccess text);
CREATE TABLE manuscript (msno int PRIMARY KEY, title text, journal text REFERENCES journal(issn), submitter int REFERENCES scholar(uid), words int, year int, decision text);
CREATE TABLE report (manuscript int REFERENCES manuscript(msno), referee int REFERENCES scholar(uid), score int, daystaken int);
INSERT INTO press VALUES (1,'Larkspur','Denholt',1890),(2,'Quarto House','Wexby',1975);
INSERT INTO scholar VALUES (1,'Ines Varga','Marl Institute','Professor'),(2,'Tobin Ash','Keld College','Postdoc');
INSERT INTO journal VALUES ('11-20','Stone Letters','StL',1,1,'Geology',3.2,12,400,'Yes'),('31-77','Verse Review','VRev',2,2,'Poetics',0.8,4,90,'No'),('45-02','Ore Notes','OrN',1,1,'Geology',1.4,6,150,'Yes'),('58-13','Metre','Met',2,2,'Poetics',0.5,2,40,'No');
INSERT INTO manuscript VALUES (1,'Basalt cooling','11-20',2,7000,2020,'Accepted'),(2,'On late rhyme','31-77',1,11000,2022,'Rejected');
INSERT INTO report VALUES (1,1,8,20),(2,2,3,55);

-- ? Which journals owned by Larkspur have an impact above 2? Give their names and abbreviations.
-- ? List the name and short form of the journals from the press "Larkspur" with an impact factor over 2.
SELECT T1.journal, T1.abbrev FROM journal AS T1 JOIN press AS T2 ON T1.owner = T2.id WHERE T2.press = 'Larkspur' AND T1.impact > 2;

-- ? What is the name of the journal that has the most rejected manuscripts?
-- ? Which journal rejected the greatest number of papers?
SELECT T1.journal FROM journal AS T1 JOIN manuscript AS T2 ON T1.issn = T2.journal WHERE T2.decision = 'Rejected' GROUP BY T1.issn ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name of the journal with the most issues per year?
-- ? Which journal comes out most often in a year?
SELECT journal FROM journal ORDER BY issuesperyear DESC LIMIT 1;

-- ? Show the full names of the referees of the manuscript Basalt cooling.
-- ? Who reviewed the paper titled 'Basalt cooling'?
SELECT T1.fullname FROM scholar AS T1 JOIN report AS T2 ON T1.uid = T2.referee JOIN manuscript AS T3 ON T2.manuscript = T3.msno WHERE T3.title = 'Basalt cooling';

-- ? Find the names and institutes of scholars who have never been a referee.
-- ? Which scholars did not write any report? List their names and where they work.
SELECT fullname, institute FROM scholar WHERE uid NOT IN (SELECT referee FROM report);

-- ? List the title and average score of each manuscript that has reports.
-- ? For every reviewed paper, what is its title and the mean mark it was given?
SELECT T1.title, avg(T2.score) FROM manuscript AS T1 JOIN report AS T2 ON T1.msno = T2.manuscript GROUP BY T1.msno;

-- ? Give the names of scholars who are both an editor of a journal and a submitter of a manuscript.
-- ? Who edits a journal and has also submitted a paper?
SELECT T1.fullname FROM scholar AS T1 JOIN journal AS T2 ON T1.uid = T2.editor INTERSECT SELECT T1.fullname FROM scholar AS T1 JOIN manuscript AS T2 ON T1.uid = T2.submitter;

-- ? How many manuscripts were submitted to journals of Quarto House in 2022?
-- ? Count the papers from 2022 that were sent to any journal that Quarto House publishes.
SELECT count(*) FROM manuscript AS T1 JOIN journal AS T2 ON T1.journal = T2.issn JOIN press AS T3 ON T2.owner = T3.id WHERE T3.press = 'Quarto House' AND T1.year = 2022;

-- ? What are the id and name of presses that own at least 3 journals?
-- ? Which publishers have three or more journals? Return the id and the name.
SELECT T1.id, T1.press FROM press AS T1 JOIN journal AS T2 ON T1.id = T2.owner GROUP BY T1.id HAVING count(*) >= 3;

-- ? Show the names and prices of journals that cost more than all Poetics journals.
-- ? Which journals are more expensive than every one in the poetics discipline, and what do they cost?
SELECT journal, price FROM journal WHERE price > (SELECT max(price) FROM journal WHERE discipline = 'Poetics');

-- ? What is the average number of days taken by referees whose seniority is Professor?
-- ? How long do professors take on average to write a report?
SELECT avg(T1.daystaken) FROM report AS T1 JOIN scholar AS T2 ON T1.referee = T2.uid WHERE T2.seniority = 'Professor';

-- ? List each journal name with the name of its editor and the name of its press.
-- ? For all journals, what are they called, who edits them and who publishes them?
SELECT T1.journal, T2.fullname, T3.press FROM journal AS T1 JOIN scholar AS T2 ON T1.editor = T2.uid JOIN press AS T3 ON T1.owner = T3.id;

-- ? Return the id of the referee with the most reports and the number of reports.
-- ? Which referee id appears on reports most frequently, and how many times?
SELECT referee, count(*) FROM report GROUP BY referee ORDER BY count(*) DESC LIMIT 1;

-- ? Find the title and words of the longest manuscript accepted by Stone Letters.
-- ? Of the accepted papers at "Stone Letters", which has the most words? Give the title and its length.
SELECT T1.title, T1.words FROM manuscript AS T1 JOIN journal AS T2 ON T1.journal = T2.issn WHERE T1.decision = 'Accepted' AND T2.journal = 'Stone Letters' ORDER BY T1.words DESC LIMIT 1;

-- ? What are the names of presses that do not own any Geology journal?
-- ? Which publishers have no journal in geology?
SELECT press FROM press WHERE id NOT IN (SELECT owner FROM journal WHERE discipline = 'Geology');

-- ? Show the names of journals whose discipline is not Geology, ordered by impact descending.
-- ? List the journals outside geology from the highest impact to the lowest.
SELECT journal FROM journal WHERE discipline != 'Geology' ORDER BY impact DESC;

-- ? Which institutes have between 2 and 5 accepted manuscripts submitted by their scholars?
-- ? Give the institutes whose people sent in from 2 to 5 papers that were accepted.
SELECT T1.institute FROM scholar AS T1 JOIN manuscript AS T2 ON T1.uid = T2.submitter WHERE T2.decision = 'Accepted' GROUP BY T1.institute HAVING count(*) BETWEEN 2 AND 5;

-- ? How many manuscripts have an average score below 5?
-- ? Count the papers whose reports give a mean mark of less than 5.
SELECT count(*) FROM (SELECT manuscript FROM report GROUP BY manuscript HAVING avg(score) < 5);

-- ? List the distinct names of journals for which Tobin Ash has been a referee.
-- ? Tobin Ash reviewed papers for which different journals?
SELECT DISTINCT T1.journal FROM journal AS T1 JOIN manuscript AS T2 ON T1.issn = T2.journal JOIN report AS T3 ON T2.msno = T3.manuscript JOIN scholar AS T4 ON T3.referee = T4.uid WHERE T4.fullname = 'Tobin Ash';

-- ? What are the titles and decisions of manuscripts submitted by Ines Varga?
-- ? Show the title of each paper Ines Varga sent in and what was decided about it.
SELECT T1.title, T1.decision FROM manuscript AS T1 JOIN scholar AS T2 ON T1.submitter = T2.uid WHERE T2.fullname = 'Ines Varga';

-- ? Give the titles of manuscripts that have over 10000 words or received a score lower than 4.
-- ? Which papers are longer than 10000 words, or were marked under 4 by a referee?
SELECT title FROM manuscript WHERE words > 10000 UNION SELECT T1.title FROM manuscript AS T1 JOIN report AS T2 ON T1.msno = T2.manuscript WHERE T2.score < 4;

-- ? In which town is the press of the cheapest journal?
-- ? Find the town of the publisher that owns the journal with the lowest price.
SELECT T1.town FROM press AS T1 JOIN journal AS T2 ON T1.id = T2.owner ORDER BY T2.price LIMIT 1;

-- ? For each press, show its name, the highest impact and the average price of its journals.
-- ? What are the name, the top impact factor and the mean journal price of every publisher?
SELECT T1.press, max(T2.impact), avg(T2.price) FROM press AS T1 JOIN journal AS T2 ON T1.id = T2.owner GROUP BY T1.id;

-- ? List the issn of journals that received no manuscript in 2020.
-- ? Which journals had no submissions in the year 2020? Give the ISSN only.
SELECT issn FROM journal EXCEPT SELECT journal FROM manuscript WHERE year = 2020;

-- ? How many open access journals belong to presses founded before 1900?
-- ? Count the journals with open access 'Yes' whose publisher was set up earlier than 1900.
SELECT count(*) FROM journal AS T1 JOIN press AS T2 ON T1.owner = T2.id WHERE T1.openaccess = 'Yes' AND T2.founded < 1900;

-- ? Show the name and the price divided by issues per year of each journal.
-- ? What is every journal called and how much does it cost per issue?
SELECT journal, price / issuesperyear FROM journal;

-- ? What are the names and institutes of editors of journals with "Review" in the name?
-- ? Who edits a journal whose name contains Review? Also give their institute.
SELECT T1.fullname, T1.institute FROM scholar AS T1 JOIN journal AS T2 ON T1.uid = T2.editor WHERE T2.journal LIKE '%Review%';

-- ? Find the names of scholars who have a rejected manuscript but no accepted one.
-- ? Who had papers rejected and never had any accepted?
SELECT T1.fullname FROM scholar AS T1 JOIN manuscript AS T2 ON T1.uid = T2.submitter WHERE T2.decision = 'Rejected' EXCEPT SELECT T1.fullname FROM scholar AS T1 JOIN manuscript AS T2 ON T1.uid = T2.submitter WHERE T2.decision = 'Accepted';

-- ? What is the average word count of manuscripts that have no report?
-- ? How long, on average, are the papers nobody has reviewed?
SELECT avg(words) FROM manuscript WHERE msno NOT IN (SELECT manuscript FROM report);

-- ? Show the number of manuscripts and the discipline, for each discipline.
-- ? Count the submitted papers per journal discipline, giving the count before the discipline.
SELECT count(*), T1.discipline FROM journal AS T1 JOIN manuscript AS T2 ON T1.issn = T2.journal GROUP BY T1.discipline;

-- ? List the referee name, the score and the days taken for the two slowest reports.
-- ? For the 2 reports that took the most days, who wrote them, what score did they give and how many days did they take?
SELECT T1.fullname, T2.score, T2.daystaken FROM scholar AS T1 JOIN report AS T2 ON T1.uid = T2.referee ORDER BY T2.daystaken DESC LIMIT 2;

-- ? What is the lowest score given to a manuscript of a Geology journal?
-- ? Among papers sent to geology journals, find the minimum mark from a referee.
SELECT min(T1.score) FROM report AS T1 JOIN manuscript AS T2 ON T1.manuscript = T2.msno JOIN journal AS T3 ON T2.journal = T3.issn WHERE T3.discipline = 'Geology';
