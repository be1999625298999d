CREATE TABLE GHOST (GID int PRIMARY KEY, NAME text, BASE text, DAY_RATE real, WPD int);
CREATE TABLE CELEB (ID int PRIMARY KEY, REAL_NAME text, NICKNAME text, CAREER text, BASE text, AGE int);
CREATE TABLE MEMOIR (MID int PRIMARY KEY, WORKING_TITLE text, FINAL_TITLE text, ABOUT int REFERENCES CELEB(ID), PENNED_BY int REFERENCES GHOST(GID), FEE real, COPIES_PRINTED int, COPIES_SOLD int, PUB_YR text, CREDITED int);
INSERT INTO GHOST VALUES (1,'Lena Frost','Cardiff',400,1500),(2,'Abe Kroll','Dover',280,2200);
INSERT INTO CELEB VALUES (1,'Max Duro','The Wall','goalkeeper','Dover',44),(2,'Tess Vale','Sparky','pastry chef','Cardiff',58),(3,'Ian Roth','Doc','explorer','Perth',71);
INSERT INTO MEMOIR VALUES (1,'Gloves Off','Safe Hands',1,1,30000,50000,41000,'2018',0),(2,'My Kitchen','Burnt Sugar',2,2,18000,20000,19500,'2021',1),(3,'Extra Time','Extra Time',1,2,22000,30000,8000,'2023',0);

-- ? Give the final title of the memoir with working title Gloves Off.
-- ? The draft was called Gloves Off. What did it come out as?
SELECT FINAL_TITLE FROM MEMOIR WHERE WORKING_TITLE = 'Gloves Off';

-- ? Give the working title of the memoir with final title Safe Hands.
-- ? It came out as Safe Hands. What was the draft called?
SELECT WORKING_TITLE FROM MEMOIR WHERE FINAL_TITLE = 'Safe Hands';

-- ? Final titles of memoirs penned by a ghost whose base is Dover.
-- ? Which books were written by a hired writer living in Dover? Published names.
SELECT T1.FINAL_TITLE FROM MEMOIR AS T1 JOIN GHOST AS T2 ON T1.PENNED_BY = T2.GID WHERE T2.BASE = 'Dover';

-- ? Final titles of memoirs about a celeb whose base is Dover.
-- ? Which books tell the life of a star living in Dover? Published names.
SELECT T1.FINAL_TITLE FROM MEMOIR AS T1 JOIN CELEB AS T2 ON T1.ABOUT = T2.ID WHERE T2.BASE = 'Dover';

-- ? Name the ghost with the most words per day.
-- ? Who writes fastest?
SELECT NAME FROM GHOST ORDER BY WPD DESC LIMIT 1;

-- ? Name the ghost with the highest day rate.
-- ? Who is dearest to hire for a day?
SELECT NAME FROM GHOST ORDER BY DAY_RATE DESC LIMIT 1;

-- ? Name the ghost with the most memoirs.
-- ? Who has written the largest number of books?
SELECT T1.NAME FROM GHOST AS T1 JOIN MEMOIR AS T2 ON T1.GID = T2.PENNED_BY GROUP BY T1.GID ORDER BY count(*) DESC LIMIT 1;

-- ? Name the ghost with the most copies sold in total.
-- ? Which writer's books have been bought the most, all added up?
SELECT T1.NAME FROM GHOST AS T1 JOIN MEMOIR AS T2 ON T1.GID = T2.PENNED_BY GROUP BY T1.GID ORDER BY sum(T2.COPIES_SOLD) DESC LIMIT 1;

-- ? How many memoirs have publication year 2021?
-- ? Count the titles that came out in 2021.
SELECT count(*) FROM MEMOIR WHERE PUB_YR = '2021';

-- ? How many copies were printed of memoirs with publication year 2021, in total?
-- ? Combined print run of the titles that came out in 2021.
SELECT sum(COPIES_PRINTED) FROM MEMOIR WHERE PUB_YR = '2021';

-- ? What is the lowest fee for a memoir?
-- ? How little has a writer been paid for a book?
SELECT min(FEE) FROM MEMOIR;

-- ? What is the publication year of the memoir with the lowest fee?
-- ? When did the worst paid book come out?
SELECT PUB_YR FROM MEMOIR ORDER BY FEE ASC LIMIT 1;

-- ? Real names of celebs with no memoir penned by Abe Kroll.
-- ? Which stars did Abe Kroll never write for? Use their proper names.
SELECT REAL_NAME FROM CELEB WHERE ID NOT IN (SELECT T1.ABOUT FROM MEMOIR AS T1 JOIN GHOST AS T2 ON T1.PENNED_BY = T2.GID WHERE T2.NAME = 'Abe Kroll');

-- ? Real names of celebs with a memoir penned by someone other than Abe Kroll.
-- ? Which stars used a writer who isn't Abe Kroll? Use their proper names.
SELECT DISTINCT T1.REAL_NAME FROM CELEB AS T1 JOIN MEMOIR AS T2 ON T1.ID = T2.ABOUT JOIN GHOST AS T3 ON T2.PENNED_BY = T3.GID WHERE T3.NAME != 'Abe Kroll';

-- ? Which bases are shared by a ghost and a celeb?
-- ? In what towns do both a writer and a star live?
SELECT BASE FROM GHOST INTERSECT SELECT BASE FROM CELEB;

-- ? Which bases have a celeb but no ghost?
-- ? In what towns does a star live without any writer living there?
SELECT BASE FROM CELEB EXCEPT SELECT BASE FROM GHOST;

-- ? Show each memoir's id and its working and final titles. Then copies sold and printed.
-- ? For all books give id, draft name, published name, sales and print run.
SELECT MID, WORKING_TITLE, FINAL_TITLE, COPIES_SOLD, COPIES_PRINTED FROM MEMOIR;

-- ? Celeb nicknames by descending age.
-- ? What are the stars known as informally? Go from eldest to youngest.
SELECT NICKNAME FROM CELEB ORDER BY AGE DESC;

-- ? Nicknames of celebs with memoirs, by ascending number of memoirs.
-- ? What are the stars with books known as informally? Go from fewest books to most.
SELECT T1.NICKNAME FROM CELEB AS T1 JOIN MEMOIR AS T2 ON T1.ID = T2.ABOUT GROUP BY T1.ID ORDER BY count(*) ASC;

-- ? Ids of ghosts with a total fee above 25000.
-- ? Which writers earned over 25000 across their books? Ids.
SELECT PENNED_BY FROM MEMOIR GROUP BY PENNED_BY HAVING sum(FEE) > 25000;

-- ? Distinct ids of ghosts with any single fee above 25000.
-- ? Which different writers earned over 25000 for one book? Ids.
SELECT DISTINCT PENNED_BY FROM MEMOIR WHERE FEE > 25000;

-- ? Final titles of uncredited memoirs published after 2017 with not under 10000 copies sold.
-- ? Published names of post-2017 books that sold 10000 or more while the writer got no credit.
SELECT FINAL_TITLE FROM MEMOIR WHERE CREDITED = 0 AND PUB_YR > 2017 AND COPIES_SOLD >= 10000;

-- ? Average fee of memoirs penned by the ghost with the lowest day rate.
-- ? What does the writer who's cheapest by the day get per book on average?
SELECT avg(FEE) FROM MEMOIR WHERE PENNED_BY = (SELECT GID FROM GHOST ORDER BY DAY_RATE ASC LIMIT 1);

-- ? Real name and career of the celeb nicknamed Sparky.
-- ? who is Sparky really and what do they do
SELECT REAL_NAME, CAREER FROM CELEB WHERE NICKNAME = 'Sparky';

-- ? How many ghosts can a celeb pick from?
-- ? number of writers on the list?
SELECT count(*) FROM GHOST;

-- ? Ids of memoirs whose final title differs from the working title.
-- ? Which books got renamed? Ids will do.
SELECT MID FROM MEMOIR WHERE FINAL_TITLE != WORKING_TITLE;

-- ? Base and day rate of Lena Frost.
-- ? Where's Lena Frost live and what she charges daily?
SELECT BASE, DAY_RATE FROM GHOST WHERE NAME = 'Lena Frost';

-- ? Show each career and the average celeb age in it.
-- ? By line of work, how old are the stars on average?
SELECT CAREER, avg(AGE) FROM CELEB GROUP BY CAREER;
