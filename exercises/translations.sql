CREATE TABLE works (work_id int PRIMARY KEY, original_title text, author_name text, form text, year_written int, word_count int);
CREATE TABLE translators (translator_id int PRIMARY KEY, first_name text, last_name text, years_experience int, rate_per_page real, certified_yn text);
CREATE TABLE ref_status_codes (status_code text PRIMARY KEY, status_description text);
CREATE TABLE translations (translation_id int PRIMARY KEY, work_id int REFERENCES works(work_id), translator_id int REFERENCES translators(translator_id), status_code text REFERENCES ref_status_codes(status_code), translated_title text, fee_amount int, date_commissioned text, date_due text);
INSERT INTO works VALUES (1,'Sal y Ceniza','Ines Varo','Novel',1962,88000),(2,'Der Steg','Karl Obrin','Play',1931,21000),(3,'Brume','Lise Tarn','Memoir',1999,54000),(4,'El Pozo Azul','Ines Varo','Play',1970,17000);
INSERT INTO translators VALUES (1,'Hana','Pell',18,32,'Y'),(2,'Oskar','Lind',4,19,'N'),(3,'Mira','Doyle',11,27,'Y');
INSERT INTO ref_status_codes VALUES ('DR','Drafting'),('PB','Published'),('AB','Abandoned');
INSERT INTO translations VALUES (1,1,1,'PB','Salt and Ash',9400,'2018-02-01','2019-01-15'),(2,2,2,'AB','The Jetty',1500,'2020-05-12','2020-10-01'),(3,1,2,'DR','Cinders',6100,'2023-03-09','2024-02-28'),(4,3,1,'PB','Sea Mist',5800,'2021-07-20','2022-04-30');

-- ? Which author name has the most works?
-- ? Who is the most prolific writer?
SELECT author_name FROM works GROUP BY author_name ORDER BY count(*) DESC LIMIT 1;

-- ? Give the first and last name of the translator of the work with original title Der Steg.
-- ? Who translated Der Steg? First name and surname, please.
SELECT T1.first_name, T1.last_name FROM translators AS T1 JOIN translations AS T2 ON T1.translator_id = T2.translator_id JOIN works AS T3 ON T2.work_id = T3.work_id WHERE T3.original_title = 'Der Steg';

-- ? Find the last name of the certified translator with the lowest rate per page.
-- ? Of the certified translators, who charges least? Give the surname.
SELECT last_name FROM translators WHERE certified_yn = 'Y' ORDER BY rate_per_page LIMIT 1;

-- ? List the original titles of works without any translation.
-- ? What remains untranslated? Give the original titles.
SELECT original_title FROM works WHERE work_id NOT IN (SELECT work_id FROM translations);

-- ? How many translations have the status description Published?
-- ? Count the published translations.
SELECT count(*) FROM translations AS T1 JOIN ref_status_codes AS T2 ON T1.status_code = T2.status_code WHERE T2.status_description = 'Published';

-- ? What is the date due of the translation titled Cinders?
-- ? When is the deadline for Cinders?
SELECT date_due FROM translations WHERE translated_title = 'Cinders';

-- ? Show the author names that have both a Novel and a Play.
-- ? Who wrote novels and also plays?
SELECT author_name FROM works WHERE form = 'Novel' INTERSECT SELECT author_name FROM works WHERE form = 'Play';

-- ? Show each status code and the total fee amount of its translations.
-- ? By status code, how much do the fees come to?
SELECT status_code, sum(fee_amount) FROM translations GROUP BY status_code;

-- ? List the last name, first name and rate per page of translators.
-- ? Give every translator's surname, given name and what they charge.
SELECT last_name, first_name, rate_per_page FROM translators;

-- ? Return the translated title and original title for translations with a fee amount over 5000.
-- ? For jobs paying more than 5000, what is the translation called, and what was the original called?
SELECT T1.translated_title, T2.original_title FROM translations AS T1 JOIN works AS T2 ON T1.work_id = T2.work_id WHERE T1.fee_amount > 5000;

-- ? Find the original titles of works with a word count greater than that of every Play.
-- ? Which works are longer than all the plays? Use their original titles.
SELECT original_title FROM works WHERE word_count > (SELECT max(word_count) FROM works WHERE form = 'Play');

-- ? What is the total word count of the works by Ines Varo?
-- ? How many words did Ines Varo write in all?
SELECT sum(word_count) FROM works WHERE author_name = 'Ines Varo';

-- ? Give the id and last name of the translator with the highest total fee amount.
-- ? Which translator has earned the most overall? Show the id and surname.
SELECT T1.translator_id, T1.last_name FROM translators AS T1 JOIN translations AS T2 ON T1.translator_id = T2.translator_id GROUP BY T1.translator_id ORDER BY sum(T2.fee_amount) DESC LIMIT 1;

-- ? Which work ids have exactly 2 translations?
-- ? Give the ids of works that were translated exactly two times.
SELECT work_id FROM translations GROUP BY work_id HAVING count(*) = 2;

-- ? Show the ids of translators who have no translations.
-- ? Which translator ids have never been given a job?
SELECT translator_id FROM translators EXCEPT SELECT translator_id FROM translations;

-- ? List translated titles that contain the word Salt.
-- ? Which translations have Salt somewhere in their title?
SELECT translated_title FROM translations WHERE translated_title LIKE '%Salt%';

-- ? What is the average fee amount of translations by translators with at least 10 years of experience?
-- ? How much is paid on average for a job whose translator has been working 10 years or longer?
SELECT avg(T1.fee_amount) FROM translations AS T1 JOIN translators AS T2 ON T1.translator_id = T2.translator_id WHERE T2.years_experience >= 10;

-- ? Count the translators whose rate per page is above the average.
-- ? How many translators are more expensive than average?
SELECT count(*) FROM translators WHERE rate_per_page > (SELECT avg(rate_per_page) FROM translators);

-- ? Give the number of works of each form written before 1980.
-- ? Looking only at works from before 1980, how many are there per literary form?
SELECT count(*), form FROM works WHERE year_written < 1980 GROUP BY form;

-- ? What is the status description of the translation with the earliest date commissioned?
-- ? Describe the status of the job that was ordered first.
SELECT T2.status_description FROM translations AS T1 JOIN ref_status_codes AS T2 ON T1.status_code = T2.status_code ORDER BY T1.date_commissioned LIMIT 1;

-- ? Find the original titles of works that are a Memoir or were written in 1970 or later.
-- ? I need the original title of each memoir and of anything dating from 1970 onwards.
SELECT original_title FROM works WHERE form = 'Memoir' OR year_written >= 1970;

-- ? Show the last names of translators who have translated a Novel but not a Play.
-- ? Who has worked on novels and never on plays? Surnames only.
SELECT T1.last_name FROM translators AS T1 JOIN translations AS T2 ON T1.translator_id = T2.translator_id JOIN works AS T3 ON T2.work_id = T3.work_id WHERE T3.form = 'Novel' EXCEPT SELECT T1.last_name FROM translators AS T1 JOIN translations AS T2 ON T1.translator_id = T2.translator_id JOIN works AS T3 ON T2.work_id = T3.work_id WHERE T3.form = 'Play';

-- ? For each author name, count the translations of their works.
-- ? Show the writers and how many times each has been translated.
SELECT T1.author_name, count(*) FROM works AS T1 JOIN translations AS T2 ON T1.work_id = T2.work_id GROUP BY T1.author_name;

-- ? What is the maximum years of experience among translators with no translation in status code AB?
-- ? Leaving out anyone with a job coded AB, what is the longest experience a translator has?
SELECT max(years_experience) FROM translators WHERE translator_id NOT IN (SELECT translator_id FROM translations WHERE status_code = 'AB');

-- ? How many different translator ids appear in translations?
-- ? How many distinct people have translated something?
SELECT count(DISTINCT translator_id) FROM translations;

-- ? List the translated titles by Hana Pell in order of date due.
-- ? What has Hana Pell translated? Put the earliest deadline first.
SELECT T1.translated_title FROM translations AS T1 JOIN translators AS T2 ON T1.translator_id = T2.translator_id WHERE T2.first_name = 'Hana' AND T2.last_name = 'Pell' ORDER BY T1.date_due;

-- ? Which forms have an average word count below 30000?
-- ? In which literary forms do works average fewer than 30000 words?
SELECT form FROM works GROUP BY form HAVING avg(word_count) < 30000;

-- ? Give the ids of translators who are certified or have more than 1 translation.
-- ? Which translators either hold certification or have taken more than one job? Ids will do.
SELECT translator_id FROM translators WHERE certified_yn = 'Y' UNION SELECT translator_id FROM translations GROUP BY translator_id HAVING count(*) > 1;

-- ? Show the year written, author name and original title of each work.
-- ? When was each work written, by whom, and under what original title?
SELECT year_written, author_name, original_title FROM works;

-- ? Find the first names of translators with more years of experience than the one whose last name is Doyle.
-- ? Who is more experienced than Doyle? Give first names.
SELECT first_name FROM translators WHERE years_experience > (SELECT years_experience FROM translators WHERE last_name = 'Doyle');

-- ? Return the code and description of the status with the most translations.
-- ? What state are translations most often in? Give its code and what it means.
SELECT T1.status_code, T1.status_description FROM ref_status_codes AS T1 JOIN translations AS T2 ON T1.status_code = T2.status_code GROUP BY T1.status_code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the author name of the work with the earliest year written?
-- ? Who wrote the oldest work?
SELECT author_name FROM works ORDER BY year_written LIMIT 1;
