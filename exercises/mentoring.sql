CREATE TABLE person (person_id int PRIMARY KEY, full_name text, preferred_name text, profession text, years_experience int, age int);
CREATE TABLE scheme (scheme_id int PRIMARY KEY, scheme_name text, sponsor text, budget real, length_months int);
CREATE TABLE pairing (pairing_id int PRIMARY KEY, mentor_id int REFERENCES person(person_id), mentee_id int REFERENCES person(person_id), scheme_id int REFERENCES scheme(scheme_id), start_year int, goal text, is_active text);
CREATE TABLE meeting (meeting_id int PRIMARY KEY, pairing_id int REFERENCES pairing(pairing_id), format text, topic text, minutes int, usefulness int);
INSERT INTO person VALUES (1,'Margaret Ilves','Mags','architect',28,56),(2,'Daniel Roux','Dan','engineer',11,36),(3,'Oluwaseun Pike','Seun','engineer',2,25),(4,'Beatrix Hale','Bea','accountant',1,23);
INSERT INTO scheme VALUES (1,'First Rung','Alder Fund',20000,6),(2,'Lead On','Brightwell',55000,12),(3,'Fresh Start','Alder Fund',9000,3);
INSERT INTO pairing VALUES (1,1,2,2,2021,'promotion','F'),(2,2,3,1,2023,'confidence','T'),(3,1,3,2,2023,'promotion','T');
INSERT INTO meeting VALUES (1,1,'video','negotiation',45,4),(2,1,'cafe','networking',90,5),(3,2,'video','interviews',30,3);

-- ? List ids of people who are both a mentor and a mentee.
-- ? Who gives guidance and receives it too? Person ids only.
SELECT mentor_id FROM pairing INTERSECT SELECT mentee_id FROM pairing;

-- ? Give the full names of the mentees whose mentor is Margaret Ilves.
-- ? Who is mentored by Margaret Ilves? Give names in full.
SELECT T3.full_name FROM pairing AS T1 JOIN person AS T2 ON T1.mentor_id = T2.person_id JOIN person AS T3 ON T1.mentee_id = T3.person_id WHERE T2.full_name = 'Margaret Ilves';

-- ? What is the preferred name of Daniel Roux?
-- ? What does Daniel Roux like to be called?
SELECT preferred_name FROM person WHERE full_name = 'Daniel Roux';

-- ? Show each format and the average usefulness of its meetings.
-- ? For each way of meeting, how helpful is it on average?
SELECT format, avg(usefulness) FROM meeting GROUP BY format;

-- ? Find the full name and profession of the mentor with the most pairings.
-- ? Who has mentored most often? Give their whole name and line of work.
SELECT T1.full_name, T1.profession FROM person AS T1 JOIN pairing AS T2 ON T1.person_id = T2.mentor_id GROUP BY T1.person_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which schemes have no pairings?
-- ? Name the programmes in which nobody has been matched.
SELECT scheme_name FROM scheme WHERE scheme_id NOT IN (SELECT scheme_id FROM pairing);

-- ? Show the name and sponsor of the scheme with the greatest length in months.
-- ? Which programme runs longest and who pays for it?
SELECT scheme_name, sponsor FROM scheme ORDER BY length_months DESC LIMIT 1;

-- ? List age, profession and full name of all people.
-- ? How old is everyone, what do they do and what is their whole name?
SELECT age, profession, full_name FROM person;

-- ? What is the average age of mentees across pairings with the goal promotion?
-- ? In matches aiming at promotion, how old is the person being mentored on average?
SELECT avg(T1.age) FROM person AS T1 JOIN pairing AS T2 ON T1.person_id = T2.mentee_id WHERE T2.goal = 'promotion';

-- ? Which sponsor has the largest total budget?
-- ? Who puts up the most money overall?
SELECT sponsor FROM scheme GROUP BY sponsor ORDER BY sum(budget) DESC LIMIT 1;

-- ? Count the active pairings with a start year of 2022 or later.
-- ? How many matches begun in or after 2022 are still going?
SELECT count(*) FROM pairing WHERE is_active = 'T' AND start_year >= 2022;

-- ? Show full names of people with more years of experience than every engineer.
-- ? Who has been working longer than all the engineers? Whole names.
SELECT full_name FROM person WHERE years_experience > (SELECT max(years_experience) FROM person WHERE profession = 'engineer');

-- ? List the topics of meetings in the scheme Lead On.
-- ? What gets discussed in Lead On?
SELECT T1.topic FROM meeting AS T1 JOIN pairing AS T2 ON T1.pairing_id = T2.pairing_id JOIN scheme AS T3 ON T2.scheme_id = T3.scheme_id WHERE T3.scheme_name = 'Lead On';

-- ? Give the ids of pairings that have no meeting.
-- ? Which matches have never met? Show their ids.
SELECT pairing_id FROM pairing EXCEPT SELECT pairing_id FROM meeting;

-- ? Show the topic and format of the meeting with the fewest minutes.
-- ? What was the briefest conversation about, and how was it held?
SELECT topic, format FROM meeting ORDER BY minutes LIMIT 1;

-- ? For each scheme, show its name and number of pairings.
-- ? Name every programme with how many matches it has made.
SELECT T1.scheme_name, count(*) FROM scheme AS T1 JOIN pairing AS T2 ON T1.scheme_id = T2.scheme_id GROUP BY T1.scheme_id;

-- ? List mentee ids that appear in at least 2 pairings.
-- ? Give the id of anyone who has been mentored two or more times.
SELECT mentee_id FROM pairing GROUP BY mentee_id HAVING count(*) >= 2;

-- ? What is the average years of experience of people who are not a mentor?
-- ? On average, how long have those who mentor nobody been working?
SELECT avg(years_experience) FROM person WHERE person_id NOT IN (SELECT mentor_id FROM pairing);

-- ? Find preferred names of people whose profession is architect or accountant.
-- ? What do the architects and accountants like to be called?
SELECT preferred_name FROM person WHERE profession = 'architect' OR profession = 'accountant';

-- ? Give the total minutes of meetings where the mentor is Margaret Ilves.
-- ? How much time has Margaret Ilves spent mentoring?
SELECT sum(T1.minutes) FROM meeting AS T1 JOIN pairing AS T2 ON T1.pairing_id = T2.pairing_id JOIN person AS T3 ON T2.mentor_id = T3.person_id WHERE T3.full_name = 'Margaret Ilves';

-- ? Show schemes with pairings started in both 2021 and 2023.
-- ? Which programmes made a match in 2021 and another in 2023?
SELECT T1.scheme_name FROM scheme AS T1 JOIN pairing AS T2 ON T1.scheme_id = T2.scheme_id WHERE T2.start_year = 2021 INTERSECT SELECT T1.scheme_name FROM scheme AS T1 JOIN pairing AS T2 ON T1.scheme_id = T2.scheme_id WHERE T2.start_year = 2023;

-- ? What is the most common goal of pairings?
-- ? What do matches most often set out to achieve?
SELECT goal FROM pairing GROUP BY goal ORDER BY count(*) DESC LIMIT 1;

-- ? List schemes with a budget between 5000 and 25000.
-- ? Which programmes have from 5000 to 25000 to spend?
SELECT scheme_name FROM scheme WHERE budget BETWEEN 5000 AND 25000;

-- ? Give the distinct sponsors of schemes where Oluwaseun Pike is a mentee.
-- ? Which different backers fund the mentoring that Oluwaseun Pike receives?
SELECT DISTINCT T1.sponsor FROM scheme AS T1 JOIN pairing AS T2 ON T1.scheme_id = T2.scheme_id JOIN person AS T3 ON T2.mentee_id = T3.person_id WHERE T3.full_name = 'Oluwaseun Pike';

-- ? Which schemes have the same sponsor as First Rung?
-- ? Name the programmes paid for by whoever funds First Rung.
SELECT scheme_name FROM scheme WHERE sponsor = (SELECT sponsor FROM scheme WHERE scheme_name = 'First Rung');

-- ? Show the goal and start year of pairings whose meetings total over 100 minutes.
-- ? For matches that have talked more than 100 minutes in all, what is the aim and when did they begin?
SELECT T1.goal, T1.start_year FROM pairing AS T1 JOIN meeting AS T2 ON T1.pairing_id = T2.pairing_id GROUP BY T1.pairing_id HAVING sum(T2.minutes) > 100;

-- ? Find full names of people who are a mentee but not a mentor.
-- ? Who receives guidance without giving any? Whole names, please.
SELECT T1.full_name FROM person AS T1 JOIN pairing AS T2 ON T1.person_id = T2.mentee_id EXCEPT SELECT T1.full_name FROM person AS T1 JOIN pairing AS T2 ON T1.person_id = T2.mentor_id;

-- ? Give the number of people under age 40 in each profession.
-- ? How many are younger than 40, by line of work?
SELECT count(*), profession FROM person WHERE age < 40 GROUP BY profession;

-- ? What are the average minutes and maximum usefulness of video meetings?
-- ? For video calls, give the mean length and the best helpfulness score.
SELECT avg(minutes), max(usefulness) FROM meeting WHERE format = 'video';

-- ? List topics of meetings with a usefulness above the average.
-- ? What was discussed in the conversations that were more helpful than average?
SELECT topic FROM meeting WHERE usefulness > (SELECT avg(usefulness) FROM meeting);

-- ? Show the mentor's full name and the mentee's full name for each active pairing.
-- ? In the matches still going, who is mentoring whom? Use whole names.
SELECT T2.full_name, T3.full_name FROM pairing AS T1 JOIN person AS T2 ON T1.mentor_id = T2.person_id JOIN person AS T3 ON T1.mentee_id = T3.person_id WHERE T1.is_active = 'T';

-- ? Budget, sponsor and name of every scheme.
-- ? How much money does each programme have, who provides it and what is the programme called?
SELECT budget, sponsor, scheme_name FROM scheme;
