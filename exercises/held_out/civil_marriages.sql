CREATE TABLE venue (id int PRIMARY KEY, name text, parish text, max_guests int, hire_fee real, outdoor int);
CREATE TABLE registrar (reg_no int PRIMARY KEY, name text, parish text, apptd_yr text);
CREATE TABLE person (id int PRIMARY KEY, forename text, birth_surname text, married_surname text, dob text, trade text);
CREATE TABLE ceremony (entry_no int PRIMARY KEY, bride int REFERENCES person(id), groom int REFERENCES person(id), held_at int REFERENCES venue(id), led_by int REFERENCES registrar(reg_no), notice_dt text, wed_dt text, guests int, cert_copies int);
INSERT INTO venue VALUES (1,'Room 12','St Giles',20,60,0),(2,'Rose Garden','Long Ash',150,700,1),(3,'Tithe Barn','Long Ash',90,450,0);
INSERT INTO registrar VALUES (1,'Faye Upton','Long Ash','2006'),(2,'Gil Sands','St Giles','2020');
INSERT INTO person VALUES (1,'Hana','Wolfe','Grant','1990-02-11','Chemist'),(2,'Ian','Grant','Grant','1987-06-30','Joiner'),(3,'Jade','Kerr','Kerr','1979-12-01','Joiner'),(4,'Karl','Nye','Kerr','1982-04-17','Chef');
INSERT INTO ceremony VALUES (1,1,2,2,2,'2023-03-01','2023-06-24',110,3),(2,3,4,1,1,'2023-11-20','2024-01-13',8,1);

-- ? Forenames of persons whose birth surname is Grant.
-- ? Who was born a Grant? First names.
SELECT forename FROM person WHERE birth_surname = 'Grant';

-- ? Forenames of persons whose married surname is Grant.
-- ? Who goes by Grant after the wedding? First names.
SELECT forename FROM person WHERE married_surname = 'Grant';

-- ? Wedding dates of ceremonies where the bride's trade is Joiner.
-- ? When were the marriages in which the wife was a Joiner?
SELECT T1.wed_dt FROM ceremony AS T1 JOIN person AS T2 ON T1.bride = T2.id WHERE T2.trade = 'Joiner';

-- ? Wedding dates of ceremonies where the groom's trade is Joiner.
-- ? When were the marriages in which the husband was a Joiner?
SELECT T1.wed_dt FROM ceremony AS T1 JOIN person AS T2 ON T1.groom = T2.id WHERE T2.trade = 'Joiner';

-- ? What are the maximum guests allowed at the venue Rose Garden?
-- ? How many can Rose Garden hold?
SELECT max_guests FROM venue WHERE name = 'Rose Garden';

-- ? What is the highest number of guests that came to a ceremony at Rose Garden?
-- ? How big was the largest turnout Rose Garden has actually had?
SELECT max(T1.guests) FROM ceremony AS T1 JOIN venue AS T2 ON T1.held_at = T2.id WHERE T2.name = 'Rose Garden';

-- ? Count ceremonies whose venue is in St Giles parish.
-- ? How many weddings took place in St Giles?
SELECT count(*) FROM ceremony AS T1 JOIN venue AS T2 ON T1.held_at = T2.id WHERE T2.parish = 'St Giles';

-- ? Count ceremonies whose registrar is of St Giles parish.
-- ? How many weddings were conducted by an official from St Giles?
SELECT count(*) FROM ceremony AS T1 JOIN registrar AS T2 ON T1.led_by = T2.reg_no WHERE T2.parish = 'St Giles';

-- ? Which registrar led the most ceremonies?
-- ? Who has married the most couples?
SELECT T1.name FROM registrar AS T1 JOIN ceremony AS T2 ON T1.reg_no = T2.led_by GROUP BY T1.reg_no ORDER BY count(*) DESC LIMIT 1;

-- ? Which registrar led the ceremony with the most guests?
-- ? Who conducted the best attended wedding?
SELECT T1.name FROM registrar AS T1 JOIN ceremony AS T2 ON T1.reg_no = T2.led_by ORDER BY T2.guests DESC LIMIT 1;

-- ? Entry numbers with a notice date before 2024-01-01.
-- ? Which marriages were announced earlier than 2024-01-01? Register numbers.
SELECT entry_no FROM ceremony WHERE notice_dt < '2024-01-01';

-- ? Entry numbers with a wedding date before 2024-01-01.
-- ? Which marriages took place earlier than 2024-01-01? Register numbers.
SELECT entry_no FROM ceremony WHERE wed_dt < '2024-01-01';

-- ? Give the forename of the groom whose bride is Hana.
-- ? Who did Hana take as her husband? First name.
SELECT T3.forename FROM ceremony AS T1 JOIN person AS T2 ON T1.bride = T2.id JOIN person AS T3 ON T1.groom = T3.id WHERE T2.forename = 'Hana';

-- ? Give the forename of the bride whose groom is Karl.
-- ? Who did Karl take as his wife? First name.
SELECT T3.forename FROM ceremony AS T1 JOIN person AS T2 ON T1.groom = T2.id JOIN person AS T3 ON T1.bride = T3.id WHERE T2.forename = 'Karl';

-- ? Venues with no ceremony of over 100 guests, by name.
-- ? Which places have never had a wedding that more than 100 attended?
SELECT name FROM venue WHERE id NOT IN (SELECT held_at FROM ceremony WHERE guests > 100);

-- ? Venues with some ceremony of not over 100 guests, by name.
-- ? Which places have had a wedding that 100 or fewer attended?
SELECT name FROM venue WHERE id IN (SELECT held_at FROM ceremony WHERE guests <= 100);

-- ? Venues with over 100 ceremonies, by name.
-- ? Which places have had more than 100 weddings?
SELECT T1.name FROM venue AS T1 JOIN ceremony AS T2 ON T1.id = T2.held_at GROUP BY T1.id HAVING count(*) > 100;

-- ? Parishes with both an outdoor venue and a registrar appointed before 2010.
-- ? Which localities have an open-air place and also an official in post from earlier than 2010?
SELECT parish FROM venue WHERE outdoor = 1 INTERSECT SELECT parish FROM registrar WHERE apptd_yr < '2010';

-- ? Parishes with either an outdoor venue or a registrar appointed before 2010.
-- ? Which localities have an open-air place, or else an official in post from earlier than 2010?
SELECT parish FROM venue WHERE outdoor = 1 UNION SELECT parish FROM registrar WHERE apptd_yr < '2010';

-- ? What is the lowest hire fee of a venue for a ceremony?
-- ? How much is the cheapest place?
SELECT min(hire_fee) FROM venue;

-- ? What is the venue with the lowest hire fee?
-- ? Name the cheapest place.
SELECT name FROM venue ORDER BY hire_fee ASC LIMIT 1;

-- ? How many ceremonies were at the venue with the lowest hire fee?
-- ? Count weddings in the cheapest place.
SELECT count(*) FROM ceremony WHERE held_at = (SELECT id FROM venue ORDER BY hire_fee ASC LIMIT 1);

-- ? List forename, married and birth surnames and trade of all persons, youngest first.
-- ? Give everyone's first name, new and original family names, and job. Go from young to old.
SELECT forename, married_surname, birth_surname, trade FROM person ORDER BY dob DESC;

-- ? For each ceremony show the entry number, the registrar's and venue's names, and the guests.
-- ? Per wedding, I want its register number, who conducted it, where, and how many came.
SELECT T1.entry_no, T2.name, T3.name, T1.guests FROM ceremony AS T1 JOIN registrar AS T2 ON T1.led_by = T2.reg_no JOIN venue AS T3 ON T1.held_at = T3.id;

-- ? Non-outdoor venues with maximum guests of at least 12 and a hire fee below 100?
-- ? Name somewhere indoors that fits 12 and costs under 100. All such places please.
SELECT name FROM venue WHERE outdoor = 0 AND max_guests >= 12 AND hire_fee < 100;

-- ? hire fee of Room 12
-- ? What does Room 12 cost?
SELECT hire_fee FROM venue WHERE name = 'Room 12';

-- ? How many certificate copies did registrars issue in total?
-- ? Add up the duplicates of marriage papers ordered.
SELECT sum(cert_copies) FROM ceremony;

-- ? Year Gil Sands was appointed?
-- ? When did Gil Sands get the job?
SELECT apptd_yr FROM registrar WHERE name = 'Gil Sands';

-- ? Forenames of persons whose birth and married surnames are equal.
-- ? Who kept their family name? First names only.
SELECT forename FROM person WHERE birth_surname = married_surname;

-- ? Which trades are shared by 2 or more persons?
-- ? What jobs do at least 2 people have?
SELECT trade FROM person GROUP BY trade HAVING count(*) >= 2;

-- ? Date of birth of Jade?
-- ? when's Jade born
SELECT dob FROM person WHERE forename = 'Jade';
