CREATE TABLE categories (catid int PRIMARY KEY, category text, shelf text);
CREATE TABLE members (cardno int PRIMARY KEY, fullname text, street text, memberlevel text, joinyear int);
CREATE TABLE items (tag int PRIMARY KEY, itemname text, category int REFERENCES categories(catid), donor int REFERENCES members(cardno), watts int, weightkg real, replacementcost real, cordless text, condition text);
CREATE TABLE loans (loanid int PRIMARY KEY, item int REFERENCES items(tag), borrower int REFERENCES members(cardno), dateout text, datedue text, dateback text, fine real);
INSERT INTO categories VALUES (1,'woodwork','A'),(2,'gardening','B'),(3,'tiling','C');
INSERT INTO members VALUES (1,'Joss Ember','Canal Row','standard',2017),(2,'Lotte Finch','Kiln Street','supporter',2020),(3,'Arun Bexley','Canal Row','standard',2023);
INSERT INTO items VALUES (10,'jigsaw',1,2,650,2.3,85,'no','good'),(11,'hedge trimmer',2,2,400,3.4,120,'yes','worn'),(12,'belt sander',1,1,900,4.1,140,'no','good');
INSERT INTO loans VALUES (1,10,1,'2023-04-01','2023-04-08','2023-04-12',4),(2,11,1,'2023-05-02','2023-05-09','2023-05-06',0),(3,10,2,'2023-06-20','2023-06-27',NULL,0);

-- ? Who donated the jigsaw? Give the full name and street.
-- ? Show the name and street of the donor of the item called "jigsaw".
SELECT T1.fullname, T1.street FROM members AS T1 JOIN items AS T2 ON T1.cardno = T2.donor WHERE T2.itemname = 'jigsaw';

-- ? Who has borrowed the jigsaw? Give the full name and the date out.
-- ? List the names of the borrowers of the jigsaw and when each took it out.
SELECT T1.fullname, T2.dateout FROM members AS T1 JOIN loans AS T2 ON T1.cardno = T2.borrower JOIN items AS T3 ON T2.item = T3.tag WHERE T3.itemname = 'jigsaw';

-- ? What are the names and due dates of items on loans with no date back?
-- ? Which items have not been returned yet, and when are they due?
SELECT T1.itemname, T2.datedue FROM items AS T1 JOIN loans AS T2 ON T1.tag = T2.item WHERE T2.dateback IS NULL;

-- ? Find the name and watts of the most powerful item that is not cordless.
-- ? Among items with a cord, which has the highest wattage? Show its name and wattage.
SELECT itemname, watts FROM items WHERE cordless = 'no' ORDER BY watts DESC LIMIT 1;

-- ? Which category has the most loans? List its name and shelf.
-- ? Give the name and shelf of the category whose items are borrowed most often.
SELECT T1.category, T1.shelf FROM categories AS T1 JOIN items AS T2 ON T1.catid = T2.category JOIN loans AS T3 ON T2.tag = T3.item GROUP BY T1.catid ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total replacement cost of the items that were never loaned?
-- ? How much would it cost to replace all the items nobody has borrowed?
SELECT sum(replacementcost) FROM items WHERE tag NOT IN (SELECT item FROM loans);

-- ? Show the names of members who borrowed items from both the woodwork and gardening categories.
-- ? Who has taken out something for woodwork and also something for gardening?
SELECT T1.fullname FROM members AS T1 JOIN loans AS T2 ON T1.cardno = T2.borrower JOIN items AS T3 ON T2.item = T3.tag JOIN categories AS T4 ON T3.category = T4.catid WHERE T4.category = 'woodwork' INTERSECT SELECT T1.fullname FROM members AS T1 JOIN loans AS T2 ON T1.cardno = T2.borrower JOIN items AS T3 ON T2.item = T3.tag JOIN categories AS T4 ON T3.category = T4.catid WHERE T4.category = 'gardening';

-- ? List the borrower names and fines of loans where the date back is after the date due.
-- ? Who returned something later than it was due? Give the name and the penalty.
SELECT T1.fullname, T2.fine FROM members AS T1 JOIN loans AS T2 ON T1.cardno = T2.borrower WHERE T2.dateback > T2.datedue;

-- ? For each category, show the name and the average weight of its items.
-- ? How heavy are the items of each category on average? Put the category name first.
SELECT T1.category, avg(T2.weightkg) FROM categories AS T1 JOIN items AS T2 ON T1.catid = T2.category GROUP BY T1.catid;

-- ? Give the card numbers and names of members who donated two or more items.
-- ? Which members are the donor of at least 2 items? List card number and full name.
SELECT T1.cardno, T1.fullname FROM members AS T1 JOIN items AS T2 ON T1.cardno = T2.donor GROUP BY T1.cardno HAVING count(*) >= 2;

-- ? On which shelf is the belt sander?
-- ? Tell me the shelf of the category that the 'belt sander' belongs to.
SELECT T1.shelf FROM categories AS T1 JOIN items AS T2 ON T1.catid = T2.category WHERE T2.itemname = 'belt sander';

-- ? What are the card numbers of members who are donors or borrowers?
-- ? List the card number of anyone who has either donated an item or taken one on loan.
SELECT donor FROM items UNION SELECT borrower FROM loans;

-- ? Find the names and join years of members who never paid a fine above 0.
-- ? Which members have no loan with a fine greater than 0? Show the name and when they joined.
SELECT fullname, joinyear FROM members WHERE cardno NOT IN (SELECT borrower FROM loans WHERE fine > 0);

-- ? How many loans of cordless items were made by standard members?
-- ? Count the times a member of the standard level borrowed something cordless.
SELECT count(*) FROM members AS T1 JOIN loans AS T2 ON T1.cardno = T2.borrower JOIN items AS T3 ON T2.item = T3.tag WHERE T3.cordless = 'yes' AND T1.memberlevel = 'standard';

-- ? Which items are heavier than all gardening items?
-- ? Give the names of items weighing more than the heaviest one in the category "gardening".
SELECT itemname FROM items WHERE weightkg > (SELECT max(T2.weightkg) FROM categories AS T1 JOIN items AS T2 ON T1.catid = T2.category WHERE T1.category = 'gardening');

-- ? Show the tag, name and number of loans of the most borrowed item.
-- ? Which item goes out most? Give its tag, its name and how many times it was lent.
SELECT T1.tag, T1.itemname, count(*) FROM items AS T1 JOIN loans AS T2 ON T1.tag = T2.item GROUP BY T1.tag ORDER BY count(*) DESC LIMIT 1;

-- ? List the condition, name and replacement cost of items costing between 100 and 150 to replace.
-- ? For items with a replacement cost from 100 to 150, what state are they in, what are they called and what is that cost?
SELECT condition, itemname, replacementcost FROM items WHERE replacementcost BETWEEN 100 AND 150;

-- ? Which categories contain no items? Show the name and the shelf.
-- ? Find the names and shelves of the empty categories.
SELECT category, shelf FROM categories WHERE catid NOT IN (SELECT category FROM items);

-- ? What is the total fine for each street?
-- ? Sum the fines of the borrowers by the street they live on, showing the sum and the street.
SELECT sum(T2.fine), T1.street FROM members AS T1 JOIN loans AS T2 ON T1.cardno = T2.borrower GROUP BY T1.street;

-- ? Return the names of the items that Lotte Finch has not borrowed.
-- ? Which items were never on loan to 'Lotte Finch'?
SELECT itemname FROM items EXCEPT SELECT T3.itemname FROM members AS T1 JOIN loans AS T2 ON T1.cardno = T2.borrower JOIN items AS T3 ON T2.item = T3.tag WHERE T1.fullname = 'Lotte Finch';

-- ? What is the name of the item that Joss Ember borrowed most recently?
-- ? Of the loans of Joss Ember, find the one with the latest date out and name its item.
SELECT T3.itemname FROM members AS T1 JOIN loans AS T2 ON T1.cardno = T2.borrower JOIN items AS T3 ON T2.item = T3.tag WHERE T1.fullname = 'Joss Ember' ORDER BY T2.dateout DESC LIMIT 1;

-- ? Show each item's name, category name and donor's name.
-- ? For all items, list what they are, which category they are in and who gave them.
SELECT T2.itemname, T1.category, T3.fullname FROM categories AS T1 JOIN items AS T2 ON T1.catid = T2.category JOIN members AS T3 ON T2.donor = T3.cardno;

-- ? Which borrower has the highest total fine? Give the card number.
-- ? What is the card number of the member who was fined the most altogether?
SELECT borrower FROM loans GROUP BY borrower ORDER BY sum(fine) DESC LIMIT 1;

-- ? Find the names of categories with more than one item in good condition.
-- ? In which categories are over 1 of the items in a "good" state?
SELECT T1.category FROM categories AS T1 JOIN items AS T2 ON T1.catid = T2.category WHERE T2.condition = 'good' GROUP BY T1.catid HAVING count(*) > 1;

-- ? How many items have been loaned more than once?
-- ? Give the number of items with over 1 loan.
SELECT count(*) FROM (SELECT item FROM loans GROUP BY item HAVING count(*) > 1);

-- ? List the names and weights of woodwork items from lightest to heaviest.
-- ? Sort the items in the woodwork category by ascending weight and show name and kilograms.
SELECT T2.itemname, T2.weightkg FROM categories AS T1 JOIN items AS T2 ON T1.catid = T2.category WHERE T1.category = 'woodwork' ORDER BY T2.weightkg;

-- ? Who has donated an item and also borrowed one? Give the full names.
-- ? Find the names of members that are both donors and borrowers.
SELECT T1.fullname FROM members AS T1 JOIN items AS T2 ON T1.cardno = T2.donor INTERSECT SELECT T1.fullname FROM members AS T1 JOIN loans AS T2 ON T1.cardno = T2.borrower;

-- ? What are the distinct member levels of people who borrowed an item over 500 watts?
-- ? Which different membership levels do the borrowers of items with wattage above 500 have?
SELECT DISTINCT T1.memberlevel FROM members AS T1 JOIN loans AS T2 ON T1.cardno = T2.borrower JOIN items AS T3 ON T2.item = T3.tag WHERE T3.watts > 500;

-- ? Who lives on the same street as Arun Bexley? List names and member levels.
-- ? Give the full name and level of members whose street is that of "Arun Bexley".
SELECT fullname, memberlevel FROM members WHERE street = (SELECT street FROM members WHERE fullname = 'Arun Bexley');

-- ? Find the maximum and average replacement cost of items donated by supporter members.
-- ? For items given by members at the supporter level, what are the highest and mean costs to replace them?
SELECT max(T2.replacementcost), avg(T2.replacementcost) FROM members AS T1 JOIN items AS T2 ON T1.cardno = T2.donor WHERE T1.memberlevel = 'supporter';

-- ? Show the loan ids and dates out for items that are worn or weigh more than 4 kg.
-- ? Which loans were of an item either in worn condition or heavier than 4? Give the id and the day it went out.
SELECT T2.loanid, T2.dateout FROM items AS T1 JOIN loans AS T2 ON T1.tag = T2.item WHERE T1.condition = 'worn' OR T1.weightkg > 4;

-- ? List the names of borrowers in ascending order of their number of loans.
-- ? Order the members from those who borrowed least to those who borrowed most, and give their names.
SELECT T1.fullname FROM members AS T1 JOIN loans AS T2 ON T1.cardno = T2.borrower GROUP BY T1.cardno ORDER BY count(*);
