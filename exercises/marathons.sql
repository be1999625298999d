CREATE TABLE runner (rid int PRIMARY KEY, fname text, lname text, gender text, age int, hometown text, shoebrand text);
CREATE TABLE marathon (mid int PRIMARY KEY, title text, city text, month text, elevationgain int, fee real, certified text);
CREATE TABLE finish (rid int REFERENCES runner(rid), mid int REFERENCES marathon(mid), year int, minutes int, bib int);
INSERT INTO runner VALUES (1,'Hana','Oduya','F',29,'Brill','Fleeto'),(2,'Marek','Stoll','M',54,'Dunmore','Arrowe'),(3,'Tess','Quill','F',41,'Brill','Arrowe'),(4,'Ravi','Menk','M',23,'Selby',NULL);
INSERT INTO marathon VALUES (1,'Granite Run','Aberlin','April',620,55,'Y'),(2,'Coastal Classic','Selby','October',40,90,'Y'),(3,'Midnight Trail','Aberlin','June',1100,35,'N');
INSERT INTO finish VALUES (1,1,2021,172,88),(1,2,2022,164,12),(2,2,2022,251,907),(3,1,2023,209,341);

-- ? How many runners have no finish?
-- ? Count the runners who are yet to complete a marathon.
SELECT count(*) FROM runner WHERE rid NOT IN (SELECT rid FROM finish);

-- ? Show the month, title and fee of all marathons.
-- ? When in the year is each marathon run, what is it called and what does it cost?
SELECT month, title, fee FROM marathon;

-- ? Give the title of the marathon with the least elevation gain.
-- ? Which marathon is the flattest?
SELECT title FROM marathon ORDER BY elevationgain LIMIT 1;

-- ? Find the first and last names of runners with a finish under 180 minutes.
-- ? Who has broken 180 minutes? Give full names.
SELECT T1.fname, T1.lname FROM runner AS T1 JOIN finish AS T2 ON T1.rid = T2.rid WHERE T2.minutes < 180;

-- ? Which hometown has the most runners?
-- ? Where do the greatest number of runners come from?
SELECT hometown FROM runner GROUP BY hometown ORDER BY count(*) DESC LIMIT 1;

-- ? List the last names of runners with a finish in both Granite Run and Coastal Classic.
-- ? Give the surnames of people who completed the Granite Run as well as the Coastal Classic.
SELECT T1.lname FROM runner AS T1 JOIN finish AS T2 ON T1.rid = T2.rid JOIN marathon AS T3 ON T2.mid = T3.mid WHERE T3.title = 'Granite Run' INTERSECT SELECT T1.lname FROM runner AS T1 JOIN finish AS T2 ON T1.rid = T2.rid JOIN marathon AS T3 ON T2.mid = T3.mid WHERE T3.title = 'Coastal Classic';

-- ? What are the first names of runners whose shoe brand is Arrowe?
-- ? First names of everyone who wears Arrowe, please.
SELECT fname FROM runner WHERE shoebrand = 'Arrowe';

-- ? For each gender, find the average minutes of finishes.
-- ? Compare the sexes: show each with its mean finishing time.
SELECT T1.gender, avg(T2.minutes) FROM runner AS T1 JOIN finish AS T2 ON T1.rid = T2.rid GROUP BY T1.gender;

-- ? Show the titles of marathons with a fee lower than that of every marathon in the city Selby.
-- ? Which marathons are cheaper than all the ones in Selby?
SELECT title FROM marathon WHERE fee < (SELECT min(fee) FROM marathon WHERE city = 'Selby');

-- ? Show each year and the number of finishes in it, ordered by year.
-- ? Going through the years chronologically, give the year and how many people finished.
SELECT year, count(*) FROM finish GROUP BY year ORDER BY year;

-- ? Count the certified marathons in the city Aberlin.
-- ? How many of Aberlin's marathons have certification?
SELECT count(*) FROM marathon WHERE certified = 'Y' AND city = 'Aberlin';

-- ? What are the title and city of the marathon with the most finishes?
-- ? Which marathon have the most people completed, and where is it held?
SELECT T1.title, T1.city FROM marathon AS T1 JOIN finish AS T2 ON T1.mid = T2.mid GROUP BY T1.mid ORDER BY count(*) DESC LIMIT 1;

-- ? List all places that are a runner's hometown or a marathon's city.
-- ? Which towns either are home to a runner or host a marathon?
SELECT hometown FROM runner UNION SELECT city FROM marathon;

-- ? Return the bib and year of the finishes of the runner with first name Hana and last name Oduya.
-- ? What race numbers did Hana Oduya wear, and in which years?
SELECT T1.bib, T1.year FROM finish AS T1 JOIN runner AS T2 ON T1.rid = T2.rid WHERE T2.fname = 'Hana' AND T2.lname = 'Oduya';

-- ? Find the last names of runners whose shoe brand is null.
-- ? For which runners do we not know the make of shoe? Give surnames.
SELECT lname FROM runner WHERE shoebrand IS NULL;

-- ? Give the ids of runners whose minimum minutes are below 200.
-- ? Which runner ids have a personal best under 200 minutes?
SELECT rid FROM finish GROUP BY rid HAVING min(minutes) < 200;

-- ? Show the first name and age of runners with an age above the average.
-- ? Who is older than the average runner? Give the first name and how old they are.
SELECT fname, age FROM runner WHERE age > (SELECT avg(age) FROM runner);

-- ? What is the total fee of the marathons finished by the runner with last name Oduya?
-- ? How much has Oduya paid in all for the races she completed?
SELECT sum(T3.fee) FROM runner AS T1 JOIN finish AS T2 ON T1.rid = T2.rid JOIN marathon AS T3 ON T2.mid = T3.mid WHERE T1.lname = 'Oduya';

-- ? What are the maximum and minimum age of runners of gender M?
-- ? Give the ages of the oldest and of the youngest man.
SELECT max(age), min(age) FROM runner WHERE gender = 'M';

-- ? Find the titles of marathons with no finish by a runner whose age is over 50.
-- ? Which marathons has nobody older than 50 completed?
SELECT title FROM marathon WHERE mid NOT IN (SELECT T1.mid FROM finish AS T1 JOIN runner AS T2 ON T1.rid = T2.rid WHERE T2.age > 50);

-- ? List the shoe brand of the runner whose finish has the fewest minutes.
-- ? What shoes does the fastest finisher wear?
SELECT T1.shoebrand FROM runner AS T1 JOIN finish AS T2 ON T1.rid = T2.rid ORDER BY T2.minutes LIMIT 1;

-- ? Show the maximum elevation gain for each city.
-- ? What is the biggest climb of any marathon, city by city?
SELECT max(elevationgain), city FROM marathon GROUP BY city;

-- ? Which shoe brands are used by runners with hometown Brill but not by runners with hometown Dunmore?
-- ? Name the makes of shoe that Brill runners wear and Dunmore runners don't.
SELECT shoebrand FROM runner WHERE hometown = 'Brill' EXCEPT SELECT shoebrand FROM runner WHERE hometown = 'Dunmore';

-- ? List the titles of marathons whose month is April or June, by fee descending.
-- ? Which marathons are run in April or June? Put the most expensive first.
SELECT title FROM marathon WHERE month = 'April' OR month = 'June' ORDER BY fee DESC;

-- ? How many distinct runners have a finish in a marathon whose month is October?
-- ? Count the different people who have completed an October race.
SELECT count(DISTINCT T1.rid) FROM finish AS T1 JOIN marathon AS T2 ON T1.mid = T2.mid WHERE T2.month = 'October';

-- ? Give the age, hometown and last name of each runner.
-- ? Tell me how old every runner is, where they live and their surname.
SELECT age, hometown, lname FROM runner;

-- ? Show the last name and number of finishes of runners with more than 1 finish.
-- ? Who has completed more than one marathon? Give the surname and how many.
SELECT T1.lname, count(*) FROM runner AS T1 JOIN finish AS T2 ON T1.rid = T2.rid GROUP BY T1.rid HAVING count(*) > 1;

-- ? How many runners have a finish in year 2021 and also a finish in year 2022?
-- ? Count those who finished in both 2021 and 2022.
SELECT count(*) FROM (SELECT rid FROM finish WHERE year = 2021 INTERSECT SELECT rid FROM finish WHERE year = 2022);

-- ? What is the average age of runners whose last name starts with Q?
-- ? How old on average are runners with a surname beginning with the letter Q?
SELECT avg(age) FROM runner WHERE lname LIKE 'Q%';

-- ? Which shoe brands have at least 2 runners of gender F?
-- ? What makes of shoe are worn by two or more women?
SELECT shoebrand FROM runner WHERE gender = 'F' GROUP BY shoebrand HAVING count(*) >= 2;

-- ? For finishes in year 2022, list the runner's last name, the marathon title and the minutes.
-- ? Show the 2022 results as surname, race and time.
SELECT T1.lname, T3.title, T2.minutes FROM runner AS T1 JOIN finish AS T2 ON T1.rid = T2.rid JOIN marathon AS T3 ON T2.mid = T3.mid WHERE T2.year = 2022;

-- ? Show the ids of marathons that have no finish in year 2023.
-- ? Which marathons did no one complete in 2023? Just the ids.
SELECT mid FROM marathon EXCEPT SELECT mid FROM finish WHERE year = 2023;
