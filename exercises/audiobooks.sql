CREATE TABLE narrators (id int PRIMARY KEY, name text, accent text, sex text, hourly_fee int);
CREATE TABLE audiobooks (isbn text PRIMARY KEY, title text, author text, category text, hours real, price real, abridged int, read_by int REFERENCES narrators(id));
CREATE TABLE listeners (id int PRIMARY KEY, name text, username text, plan text, joined text, total_hours real);
CREATE TABLE reviews (id int PRIMARY KEY, listener int REFERENCES listeners(id), isbn text REFERENCES audiobooks(isbn), stars int, posted text);
INSERT INTO narrators VALUES (1,'Fiona Garrick','Scottish','F',220),(2,'Dale Monro','Australian','M',150),(3,'Ruth Imbert','Irish','F',180);
INSERT INTO audiobooks VALUES ('B01','The Glass Road','Petra Noon','Fantasy',21.5,24,0,1),('B02','Quiet Money','Alan Voss','Business',5,12,1,2),('B03','Dead Calm Bay','Petra Noon','Thriller',11,18,0,1),('B04','Ember Crown','Li Sandor','Fantasy',16,20,0,2);
INSERT INTO listeners VALUES (1,'Sam Teller','samt','Premium','2019-04-02',410),(2,'Noor Haddin','nightowl','Basic','2022-10-17',65),(3,'Eve Larkin','evie','Premium','2021-01-30',190);
INSERT INTO reviews VALUES (1,1,'B01',5,'2022-02-01'),(2,2,'B01',4,'2023-01-12'),(3,1,'B02',2,'2023-05-06'),(4,2,'B03',5,'2023-07-19');

-- ? Show the authors with a total of more than 30 hours of audiobooks.
-- ? Whose books add up to over 30 hours of listening?
SELECT author FROM audiobooks GROUP BY author HAVING sum(hours) > 30;

-- ? What is the name of the narrator of Quiet Money?
-- ? Who reads Quiet Money?
SELECT T1.name FROM narrators AS T1 JOIN audiobooks AS T2 ON T1.id = T2.read_by WHERE T2.title = 'Quiet Money';

-- ? What is the author of Ember Crown?
-- ? Who wrote Ember Crown?
SELECT author FROM audiobooks WHERE title = 'Ember Crown';

-- ? List the usernames of listeners with no reviews.
-- ? Which members have never rated a book? Give their handles.
SELECT username FROM listeners WHERE id NOT IN (SELECT listener FROM reviews);

-- ? Find the title of the audiobook with the highest average stars.
-- ? Which book do reviewers rate best on average?
SELECT T1.title FROM audiobooks AS T1 JOIN reviews AS T2 ON T1.isbn = T2.isbn GROUP BY T1.isbn ORDER BY avg(T2.stars) DESC LIMIT 1;

-- ? Give the titles of audiobooks that are not abridged and last at least 15 hours.
-- ? Which unabridged recordings take 15 hours or longer?
SELECT title FROM audiobooks WHERE abridged = 0 AND hours >= 15;

-- ? Which categories are read by both a male and a female narrator?
-- ? In what genres can I hear men as well as women reading?
SELECT T1.category FROM audiobooks AS T1 JOIN narrators AS T2 ON T1.read_by = T2.id WHERE T2.sex = 'M' INTERSECT SELECT T1.category FROM audiobooks AS T1 JOIN narrators AS T2 ON T1.read_by = T2.id WHERE T2.sex = 'F';

-- ? List the hourly fee, accent and name of all narrators.
-- ? What does each reader charge, how do they sound, and who are they?
SELECT hourly_fee, accent, name FROM narrators;

-- ? Show each plan and its number of listeners, in descending order of that number.
-- ? Rank the subscription tiers from most to least popular, with the member count of each.
SELECT plan, count(*) FROM listeners GROUP BY plan ORDER BY count(*) DESC;

-- ? Find the titles of audiobooks given 5 stars by the listener Sam Teller.
-- ? What did Sam Teller award five stars to?
SELECT T1.title FROM audiobooks AS T1 JOIN reviews AS T2 ON T1.isbn = T2.isbn JOIN listeners AS T3 ON T2.listener = T3.id WHERE T2.stars = 5 AND T3.name = 'Sam Teller';

-- ? What are the total hours of the listener with username nightowl?
-- ? How long has nightowl spent listening?
SELECT total_hours FROM listeners WHERE username = 'nightowl';

-- ? What are the total hours of Fantasy audiobooks?
-- ? How long would it take to hear all the fantasy?
SELECT sum(hours) FROM audiobooks WHERE category = 'Fantasy';

-- ? List the titles of audiobooks with a price lower than that of every Fantasy audiobook.
-- ? Which books cost less than even the cheapest fantasy?
SELECT title FROM audiobooks WHERE price < (SELECT min(price) FROM audiobooks WHERE category = 'Fantasy');

-- ? Count the audiobooks whose narrator has a Scottish accent.
-- ? How many books are read in a Scottish voice?
SELECT count(*) FROM audiobooks AS T1 JOIN narrators AS T2 ON T1.read_by = T2.id WHERE T2.accent = 'Scottish';

-- ? Give the names of narrators who have not read any audiobook by Petra Noon.
-- ? Who has never recorded a Petra Noon book?
SELECT name FROM narrators EXCEPT SELECT T1.name FROM narrators AS T1 JOIN audiobooks AS T2 ON T1.id = T2.read_by WHERE T2.author = 'Petra Noon';

-- ? Return the number of reviews for each number of stars.
-- ? How many reviews fall at each rating?
SELECT count(*), stars FROM reviews GROUP BY stars;

-- ? Show the name of the Premium listener with the earliest joined date.
-- ? Which premium member signed up first?
SELECT name FROM listeners WHERE plan = 'Premium' ORDER BY joined LIMIT 1;

-- ? What is the average stars of reviews of audiobooks narrated by Fiona Garrick?
-- ? How are Fiona Garrick's readings rated on average?
SELECT avg(T1.stars) FROM reviews AS T1 JOIN audiobooks AS T2 ON T1.isbn = T2.isbn JOIN narrators AS T3 ON T2.read_by = T3.id WHERE T3.name = 'Fiona Garrick';

-- ? Find the average price of audiobooks without reviews.
-- ? What do unrated books cost on average?
SELECT avg(price) FROM audiobooks WHERE isbn NOT IN (SELECT isbn FROM reviews);

-- ? For each listener with reviews, give the id, name and number of reviews.
-- ? Show each reviewer's id and name and how many books they rated.
SELECT T1.id, T1.name, count(*) FROM listeners AS T1 JOIN reviews AS T2 ON T1.id = T2.listener GROUP BY T1.id;

-- ? Which isbn has the most reviews with 4 or more stars?
-- ? Give the ISBN that was most often rated at least 4.
SELECT isbn FROM reviews WHERE stars >= 4 GROUP BY isbn ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of all narrators and all listeners.
-- ? Put everyone's name in a single list, readers and members alike.
SELECT name FROM narrators UNION SELECT name FROM listeners;

-- ? Show the title and hours of the 3 audiobooks with the fewest hours.
-- ? What are the three quickest listens, and how long is each?
SELECT title, hours FROM audiobooks ORDER BY hours LIMIT 3;

-- ? Count the narrators with an hourly fee above the average.
-- ? How many readers charge more than is average?
SELECT count(*) FROM narrators WHERE hourly_fee > (SELECT avg(hourly_fee) FROM narrators);

-- ? Give the stars and posted date of the reviews of The Glass Road.
-- ? What ratings did The Glass Road get, and when?
SELECT T1.stars, T1.posted FROM reviews AS T1 JOIN audiobooks AS T2 ON T1.isbn = T2.isbn WHERE T2.title = 'The Glass Road';

-- ? Find the authors of audiobooks whose title includes Money.
-- ? Who has written something with "Money" in its name?
SELECT author FROM audiobooks WHERE title LIKE '%Money%';

-- ? What are the name and accent of the narrator of the audiobook with the most hours?
-- ? Who reads the lengthiest book, and in what accent?
SELECT T1.name, T1.accent FROM narrators AS T1 JOIN audiobooks AS T2 ON T1.id = T2.read_by ORDER BY T2.hours DESC LIMIT 1;

-- ? For each category show the minimum price and the average hours.
-- ? By genre, what is the cheapest price and the mean running time?
SELECT category, min(price), avg(hours) FROM audiobooks GROUP BY category;

-- ? List the names of listeners who have both a review with 5 stars and a review with under 3 stars.
-- ? Who has handed out a 5 and also something below 3?
SELECT T1.name FROM listeners AS T1 JOIN reviews AS T2 ON T1.id = T2.listener WHERE T2.stars = 5 INTERSECT SELECT T1.name FROM listeners AS T1 JOIN reviews AS T2 ON T1.id = T2.listener WHERE T2.stars < 3;

-- ? How many authors have more than 1 audiobook?
-- ? Give the number of writers with more than one recording.
SELECT count(*) FROM (SELECT author FROM audiobooks GROUP BY author HAVING count(*) > 1);

-- ? Which distinct categories have been reviewed by listeners on the Basic plan?
-- ? What different genres do basic members rate?
SELECT DISTINCT T1.category FROM audiobooks AS T1 JOIN reviews AS T2 ON T1.isbn = T2.isbn JOIN listeners AS T3 ON T2.listener = T3.id WHERE T3.plan = 'Basic';

-- ? Show the author, title and isbn of each audiobook.
-- ? Writer, book name and ISBN for the whole catalogue.
SELECT author, title, isbn FROM audiobooks;
