CREATE TABLE person (pid int PRIMARY KEY, fname text, lname text, age int, abo text, ht_cm int, wt_kg int);
CREATE TABLE centre (id int PRIMARY KEY, name text, region text, icubeds int);
CREATE TABLE transplant (txid int PRIMARY KEY, donor int REFERENCES person(pid), recipient int REFERENCES person(pid), doneat int REFERENCES centre(id), organ text, txyear text, coldhrs real, ophrs real, rejected int);
CREATE TABLE waitlist (pid int REFERENCES person(pid), listedat int REFERENCES centre(id), organ text, rank int, dayswaited int);
INSERT INTO person VALUES (1,'Mara','Lund',34,'O',168,62),(2,'Piet','Kroon',58,'AB',181,90),(3,'Sana','Iqbal',47,'O',160,70);
INSERT INTO centre VALUES (1,'Queen Maud','North',24),(2,'Eastgate General','South East',12);
INSERT INTO transplant VALUES (1,1,2,1,'kidney','2019',4,3.5,0),(2,1,3,2,'liver','2022',7,8,1);
INSERT INTO waitlist VALUES (3,2,'liver',1,120),(2,1,'heart',4,410),(3,1,'kidney',9,35);

-- ? First and last names of the donors of liver transplants?
-- ? Who gave a liver? Full names please.
SELECT T1.fname, T1.lname FROM person AS T1 JOIN transplant AS T2 ON T1.pid = T2.donor WHERE T2.organ = 'liver';

-- ? First and last names of the recipients of liver transplants?
-- ? Who got a liver? Full names please.
SELECT T1.fname, T1.lname FROM person AS T1 JOIN transplant AS T2 ON T1.pid = T2.recipient WHERE T2.organ = 'liver';

-- ? First and last names of the people on the waitlist for a liver?
-- ? Who is still queuing for a liver? Full names please.
SELECT T1.fname, T1.lname FROM person AS T1 JOIN waitlist AS T2 ON T1.pid = T2.pid WHERE T2.organ = 'liver';

-- ? Give the last names of recipients whose donor has last name Lund.
-- ? Surnames of those who received an organ from someone surnamed Lund.
SELECT T3.lname FROM person AS T1 JOIN transplant AS T2 ON T1.pid = T2.donor JOIN person AS T3 ON T2.recipient = T3.pid WHERE T1.lname = 'Lund';

-- ? Give the last names of donors whose recipient has last name Kroon.
-- ? Surnames of those who gave an organ to someone surnamed Kroon.
SELECT T3.lname FROM person AS T1 JOIN transplant AS T2 ON T1.pid = T2.recipient JOIN person AS T3 ON T2.donor = T3.pid WHERE T1.lname = 'Kroon';

-- ? Average cold hours for each organ.
-- ? For each organ, how long is it kept on ice on average?
SELECT organ, avg(coldhrs) FROM transplant GROUP BY organ;

-- ? Average operation hours for each organ.
-- ? For each organ, how long does the surgery take on average?
SELECT organ, avg(ophrs) FROM transplant GROUP BY organ;

-- ? Which centre has most ICU beds? Give name and region.
-- ? Name the hospital with the largest intensive care capacity and say where it is.
SELECT name, region FROM centre ORDER BY icubeds DESC LIMIT 1;

-- ? Which centre has most transplants? Give name and region.
-- ? Name the hospital that has performed the most operations and say where it is.
SELECT T1.name, T1.region FROM centre AS T1 JOIN transplant AS T2 ON T1.id = T2.doneat GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the greatest number of days waited for a heart?
-- ? How long is the longest wait for a heart?
SELECT max(dayswaited) FROM waitlist WHERE organ = 'heart';

-- ? What is the age of the person with the greatest number of days waited for a heart?
-- ? How old is the patient who has queued longest for a heart?
SELECT T1.age FROM person AS T1 JOIN waitlist AS T2 ON T1.pid = T2.pid WHERE T2.organ = 'heart' ORDER BY T2.dayswaited DESC LIMIT 1;

-- ? List first names in descending order of height.
-- ? Everyone's given name, from tallest to shortest.
SELECT fname FROM person ORDER BY ht_cm DESC;

-- ? List first names in ascending order of weight.
-- ? Everyone's given name, from lightest to heaviest.
SELECT fname FROM person ORDER BY wt_kg ASC;

-- ? Names of centres with no rejected transplant.
-- ? Which hospitals have never had a graft rejection?
SELECT name FROM centre WHERE id NOT IN (SELECT doneat FROM transplant WHERE rejected = 1);

-- ? Distinct names of centres with a transplant that was not rejected.
-- ? Which different hospitals have had at least one graft without rejection?
SELECT DISTINCT T1.name FROM centre AS T1 JOIN transplant AS T2 ON T1.id = T2.doneat WHERE T2.rejected = 0;

-- ? Ids of people who are both a recipient and on the waitlist.
-- ? Who already got an organ and is also queuing for one? Give ids.
SELECT recipient FROM transplant INTERSECT SELECT pid FROM waitlist;

-- ? Ids of people who are either a recipient or on the waitlist.
-- ? Who already got an organ or else is queuing for one? Give ids.
SELECT recipient FROM transplant UNION SELECT pid FROM waitlist;

-- ? How many kidney transplants at Queen Maud were in a year after 2018?
-- ? Count the kidney grafts Queen Maud performed later than 2018.
SELECT count(*) FROM transplant AS T1 JOIN centre AS T2 ON T1.doneat = T2.id WHERE T1.organ = 'kidney' AND T2.name = 'Queen Maud' AND T1.txyear > '2018';

-- ? How many kidney transplants at our centres were in 2018 or before?
-- ? Count the kidney grafts hospitals performed up to and including 2018.
SELECT count(*) FROM transplant WHERE organ = 'kidney' AND txyear <= '2018';

-- ? For waitlist entries of rank 1, show last name, ABO group, organ, days waited and centre name.
-- ? Take those in position 1 of a queue. Give surname, blood type, what they need, how long they have waited and at which hospital.
SELECT T1.lname, T1.abo, T2.organ, T2.dayswaited, T3.name FROM person AS T1 JOIN waitlist AS T2 ON T1.pid = T2.pid JOIN centre AS T3 ON T2.listedat = T3.id WHERE T2.rank = 1;

-- ? Rank the organs by their number of waitlist entries, highest first.
-- ? List organs from the one with the most people queuing to the one with the fewest.
SELECT organ FROM waitlist GROUP BY organ ORDER BY count(*) DESC;

-- ? Which years had more than 5 transplants?
-- ? In what years were over 5 grafts done?
SELECT txyear FROM transplant GROUP BY txyear HAVING count(*) > 5;

-- ? Which distinct years had a transplant with more than 5 operation hours?
-- ? In what different years did a surgery last over 5 hours?
SELECT DISTINCT txyear FROM transplant WHERE ophrs > 5;

-- ? Count the people who have the same ABO group as the person of greatest age.
-- ? How many people have the blood type of the oldest person, that person included?
SELECT count(*) FROM person WHERE abo = (SELECT abo FROM person ORDER BY age DESC LIMIT 1);

-- ? How many distinct donors and distinct recipients are there?
-- ? Count the different people who gave organs, and the different people who got them.
SELECT count(DISTINCT donor), count(DISTINCT recipient) FROM transplant;

-- ? ABO group of Sana Iqbal?
-- ? whats Sana Iqbal's blood type
SELECT abo FROM person WHERE fname = 'Sana' AND lname = 'Iqbal';

-- ? How many ICU beds has Eastgate General?
-- ? intensive care capacity at Eastgate General
SELECT icubeds FROM centre WHERE name = 'Eastgate General';

-- ? Show transplant centres of the North region.
-- ? What hospitals have we got up in the North?
SELECT name FROM centre WHERE region = 'North';

-- ? Number of rejected transplants
-- ? How often did the recipient's body reject the organ?
SELECT count(*) FROM transplant WHERE rejected = 1;

-- ? Last names of people with age between 30 and 50.
-- ? Who is 30 to 50 years old? surnames
SELECT lname FROM person WHERE age BETWEEN 30 AND 50;
