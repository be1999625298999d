CREATE TABLE branch (bno int PRIMARY KEY, bname text, district text, sqm int, wifi int);
CREATE TABLE reader (cardno int PRIMARY KEY, fname text, lname text, dob text, home int REFERENCES branch(bno));
CREATE TABLE subject (dewey int PRIMARY KEY, subject text);
CREATE TABLE work (wid int PRIMARY KEY, title text, subject int REFERENCES subject(dewey), pubyear int);
CREATE TABLE copy (barcode int PRIMARY KEY, work int REFERENCES work(wid), branch int REFERENCES branch(bno), state text, cost real);
CREATE TABLE loan (lno int PRIMARY KEY, item int REFERENCES copy(barcode), borrower int REFERENCES reader(cardno), dateout text, dateback text, fine real);
INSERT INTO branch VALUES (1,'Corn Street','Eastgate',640,1),(2,'Hillfoot','Norbury',210,0);
INSERT INTO reader VALUES (1,'Edda','Voss','1962-05-03',1),(2,'Milo','Tarrant','2004-10-19',2),(3,'June','Abara','1988-01-27',1);
INSERT INTO subject VALUES (520,'Astronomy'),(641,'Cookery');
INSERT INTO work VALUES (1,'Faint Stars',520,2011),(2,'One Pot Suppers',641,2019);
INSERT INTO copy VALUES (11,1,1,'Worn',18),(12,2,1,'New',24),(13,2,2,'Damaged',22);
INSERT INTO loan VALUES (1,11,1,'2023-03-01','2023-03-20',0),(2,13,2,'2023-04-05',NULL,3.5),(3,12,1,'2023-05-09','2023-06-30',2);

-- ? List the titles of the works loaned to the reader Edda Voss.
-- ? Which books has Edda Voss borrowed?
SELECT T1.title FROM work AS T1 JOIN copy AS T2 ON T1.wid = T2.work JOIN loan AS T3 ON T2.barcode = T3.item JOIN reader AS T4 ON T3.borrower = T4.cardno WHERE T4.fname = 'Edda' AND T4.lname = 'Voss';

-- ? What is the card number of the borrower with the most loans?
-- ? Who borrows most often? Give only the card number.
SELECT borrower FROM loan GROUP BY borrower ORDER BY count(*) DESC LIMIT 1;

-- ? Give the first name, last name and total fine of each reader with loans.
-- ? For each borrower, what are the given name and surname, and how much were they fined in all?
SELECT T1.fname, T1.lname, sum(T2.fine) FROM reader AS T1 JOIN loan AS T2 ON T1.cardno = T2.borrower GROUP BY T1.cardno;

-- ? Which branches do not have a copy of "Faint Stars"? List the name and district.
-- ? Show the names and districts of libraries where Faint Stars is not held.
SELECT bname, district FROM branch WHERE bno NOT IN (SELECT T1.branch FROM copy AS T1 JOIN work AS T2 ON T1.work = T2.wid WHERE T2.title = 'Faint Stars');

-- ? What are the first and last name of the youngest reader whose home branch is Corn Street?
-- ? Among the members of Corn Street, who was born last? Give the given name and surname.
SELECT T1.fname, T1.lname FROM reader AS T1 JOIN branch AS T2 ON T1.home = T2.bno WHERE T2.bname = 'Corn Street' ORDER BY T1.dob DESC LIMIT 1;

-- ? How many copies are of works on the subject Cookery?
-- ? Count the copies of cookery books that the libraries own.
SELECT count(*) FROM copy AS T1 JOIN work AS T2 ON T1.work = T2.wid JOIN subject AS T3 ON T2.subject = T3.dewey WHERE T3.subject = 'Cookery';

-- ? Show the name and district of the branch with wifi that has the most square metres.
-- ? Which is the largest library offering wifi, and in what district is it?
SELECT bname, district FROM branch WHERE wifi = 1 ORDER BY sqm DESC LIMIT 1;

-- ? Find the titles of works with both a New copy and a Damaged copy.
-- ? Which books exist in new condition and in damaged condition too?
SELECT T1.title FROM work AS T1 JOIN copy AS T2 ON T1.wid = T2.work WHERE T2.state = 'New' INTERSECT SELECT T1.title FROM work AS T1 JOIN copy AS T2 ON T1.wid = T2.work WHERE T2.state = 'Damaged';

-- ? What are the last names of readers and the dates out for loans with no date back?
-- ? For loans not yet returned, show the borrower's surname and when the item was taken out.
SELECT T1.lname, T2.dateout FROM reader AS T1 JOIN loan AS T2 ON T1.cardno = T2.borrower WHERE T2.dateback IS NULL;

-- ? Which subject has the most loans? Give its name.
-- ? What is the name of the topic that gets borrowed most often?
SELECT T1.subject FROM subject AS T1 JOIN work AS T2 ON T1.dewey = T2.subject JOIN copy AS T3 ON T2.wid = T3.work JOIN loan AS T4 ON T3.barcode = T4.item GROUP BY T1.dewey ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total cost of the copies that have never been on loan?
-- ? How much was spent on copies nobody has borrowed?
SELECT sum(cost) FROM copy WHERE barcode NOT IN (SELECT item FROM loan);

-- ? List the number and name of the branches with at least 2 Worn copies.
-- ? Which libraries hold two or more worn copies? Give the branch number and the name.
SELECT T1.bno, T1.bname FROM branch AS T1 JOIN copy AS T2 ON T1.bno = T2.branch WHERE T2.state = 'Worn' GROUP BY T1.bno HAVING count(*) >= 2;

-- ? What is the average fine on loans by readers whose home branch is in the district Norbury?
-- ? How much are members of Norbury libraries fined per loan on average?
SELECT avg(T1.fine) FROM loan AS T1 JOIN reader AS T2 ON T1.borrower = T2.cardno JOIN branch AS T3 ON T2.home = T3.bno WHERE T3.district = 'Norbury';

-- ? Show the barcodes and states of copies with a cost above the average cost of New copies.
-- ? Which copies were dearer than the average new one? List barcode and condition.
SELECT barcode, state FROM copy WHERE cost > (SELECT avg(cost) FROM copy WHERE state = 'New');

-- ? How many readers does each branch have? Show the count and the branch name.
-- ? Give the number of members per library, followed by the library's name.
SELECT count(*), T2.bname FROM reader AS T1 JOIN branch AS T2 ON T1.home = T2.bno GROUP BY T2.bno;

-- ? List the card numbers of readers with no loans.
-- ? Which members have never borrowed anything? Show their card numbers.
SELECT cardno FROM reader EXCEPT SELECT borrower FROM loan;

-- ? What are the title and publication year of the work with the most expensive copy?
-- ? Which book has the copy that cost the most, and when was it published?
SELECT T1.title, T1.pubyear FROM work AS T1 JOIN copy AS T2 ON T1.wid = T2.work ORDER BY T2.cost DESC LIMIT 1;

-- ? Find the distinct names of branches holding a work published after 2015.
-- ? Which different libraries stock books that came out later than 2015?
SELECT DISTINCT T1.bname FROM branch AS T1 JOIN copy AS T2 ON T1.bno = T2.branch JOIN work AS T3 ON T2.work = T3.wid WHERE T3.pubyear > 2015;

-- ? How many borrowers have total fines of more than 10?
-- ? Count the people whose fines add up to over 10.
SELECT count(*) FROM (SELECT borrower FROM loan GROUP BY borrower HAVING sum(fine) > 10);

-- ? List the titles of the Astronomy works, from the latest publication year to the earliest.
-- ? What books are about astronomy? Put the newest first.
SELECT T1.title FROM work AS T1 JOIN subject AS T2 ON T1.subject = T2.dewey WHERE T2.subject = 'Astronomy' ORDER BY T1.pubyear DESC;

-- ? Give the names of branches with over 500 square metres or with more than 1000 readers.
-- ? Which libraries are either bigger than 500 sqm or have above 1000 members?
SELECT bname FROM branch WHERE sqm > 500 UNION SELECT T1.bname FROM branch AS T1 JOIN reader AS T2 ON T1.bno = T2.home GROUP BY T1.bno HAVING count(*) > 1000;

-- ? How many loans were of copies kept at the branch Hillfoot?
-- ? How many times has an item belonging to "Hillfoot" been borrowed?
SELECT count(*) FROM loan AS T1 JOIN copy AS T2 ON T1.item = T2.barcode JOIN branch AS T3 ON T2.branch = T3.bno WHERE T3.bname = 'Hillfoot';

-- ? What are the dates of birth of readers who had a loan with a fine between 1 and 5?
-- ? When were the members born who were fined from 1 to 5 on a loan?
SELECT T1.dob FROM reader AS T1 JOIN loan AS T2 ON T1.cardno = T2.borrower WHERE T2.fine BETWEEN 1 AND 5;

-- ? For each subject name, what is the earliest publication year?
-- ? Name each topic and the year in which its oldest book came out.
SELECT T1.subject, min(T2.pubyear) FROM subject AS T1 JOIN work AS T2 ON T1.dewey = T2.subject GROUP BY T1.dewey;

-- ? Show the barcode, title and branch name of all Worn or Damaged copies.
-- ? Which copies are worn or damaged? List the barcode, the book and the name of the library.
SELECT T1.barcode, T2.title, T3.bname FROM copy AS T1 JOIN work AS T2 ON T1.work = T2.wid JOIN branch AS T3 ON T1.branch = T3.bno WHERE T1.state = 'Worn' OR T1.state = 'Damaged';

-- ? What are the ids and titles of the three works with the most copies?
-- ? Which three books do the libraries own the most copies of? Give id and title.
SELECT T1.wid, T1.title FROM work AS T1 JOIN copy AS T2 ON T1.wid = T2.work GROUP BY T1.wid ORDER BY count(*) DESC LIMIT 3;

-- ? Find the last names of the readers with the same home branch as the reader with first name Milo.
-- ? Who belongs to the same library as Milo? List surnames.
SELECT lname FROM reader WHERE home = (SELECT home FROM reader WHERE fname = 'Milo');

-- ? How many different readers have borrowed a work whose title contains "Supper"?
-- ? Count the distinct borrowers of books with Supper in the title.
SELECT count(DISTINCT T1.borrower) FROM loan AS T1 JOIN copy AS T2 ON T1.item = T2.barcode JOIN work AS T3 ON T2.work = T3.wid WHERE T3.title LIKE '%Supper%';

-- ? Which branches have New copies but no Damaged copies? Give the names.
-- ? Name the libraries that hold something new and nothing damaged.
SELECT T1.bname FROM branch AS T1 JOIN copy AS T2 ON T1.bno = T2.branch WHERE T2.state = 'New' EXCEPT SELECT T1.bname FROM branch AS T1 JOIN copy AS T2 ON T1.bno = T2.branch WHERE T2.state = 'Damaged';

-- ? List the districts whose branches have an average area below 300 square metres.
-- ? In which districts are libraries smaller than 300 sqm on average?
SELECT district FROM branch GROUP BY district HAVING avg(sqm) < 300;

-- ? What is the title of the work on the loan with the latest date out?
-- ? Which book was borrowed most recently?
SELECT T1.title FROM work AS T1 JOIN copy AS T2 ON T1.wid = T2.work JOIN loan AS T3 ON T2.barcode = T3.item ORDER BY T3.dateout DESC LIMIT 1;

-- ? Show the last name, first name and date of birth of all readers, ordered by last name and first name.
-- ? List members' surnames, given names and birthdays alphabetically by surname, then given name.
SELECT lname, fname, dob FROM reader ORDER BY lname, fname;
