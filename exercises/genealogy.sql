CREATE TABLE parishes (id int PRIMARY KEY, name text, county text, records_from int);
CREATE TABLE people (id int PRIMARY KEY, given_name text, surname text, maiden_name text, sex text, born int, died int, trade text, birth_parish int REFERENCES parishes(id), father_id int REFERENCES people(id));
CREATE TABLE marriages (id int PRIMARY KEY, husband_id int REFERENCES people(id), wife_id int REFERENCES people(id), parish_id int REFERENCES parishes(id), year int, num_children int);
CREATE TABLE sources (id int PRIMARY KEY, person_id int REFERENCES people(id), type text, year int, verified text);
INSERT INTO parishes VALUES (1,'Nettlecombe','Wendshire',1598),(2,'Saltby','Wendshire',1660),(3,'Cold Aston','Harrowdale',1712);
INSERT INTO people VALUES (1,'Josiah','Thrupp',NULL,'M',1790,1861,'Miller',1,NULL),(2,'Keziah','Thrupp','Lovell','F',1794,1870,'Weaver',2,NULL),(3,'Amos','Thrupp',NULL,'M',1818,1849,'Miller',1,1),(4,'Hester','Garland','Thrupp','F',1821,1909,'Midwife',1,1),(5,'Silas','Garland',NULL,'M',1815,1880,'Blacksmith',2,NULL);
INSERT INTO marriages VALUES (1,1,2,2,1816,7),(2,5,4,1,1842,4),(3,3,NULL,1,1845,0);
INSERT INTO sources VALUES (1,1,'Baptism',1790,'Y'),(2,1,'Will',1860,'Y'),(3,4,'Census',1851,'N'),(4,3,'Baptism',1818,'Y');

-- ? What are the 2 most common surnames?
-- ? Which two family names crop up most in the tree?
SELECT surname FROM people GROUP BY surname ORDER BY count(*) DESC LIMIT 2;

-- ? Find the given names of people whose father has the given name Josiah.
-- ? What were Josiah's children christened?
SELECT T1.given_name FROM people AS T1 JOIN people AS T2 ON T1.father_id = T2.id WHERE T2.given_name = 'Josiah';

-- ? Give the given name and surname of the person with the largest gap between died and born.
-- ? Who lived longest? First and last name, please.
SELECT given_name, surname FROM people ORDER BY died - born DESC LIMIT 1;

-- ? List the given names of males who are not the husband in any marriage.
-- ? Which men never married? Give first names.
SELECT given_name FROM people WHERE sex = 'M' AND id NOT IN (SELECT husband_id FROM marriages);

-- ? How many people have Nettlecombe as their birth parish?
-- ? Count the ancestors born in Nettlecombe.
SELECT count(*) FROM people AS T1 JOIN parishes AS T2 ON T1.birth_parish = T2.id WHERE T2.name = 'Nettlecombe';

-- ? How many marriages are recorded in the parish Saltby?
-- ? Number of weddings held at Saltby?
SELECT count(*) FROM marriages AS T1 JOIN parishes AS T2 ON T1.parish_id = T2.id WHERE T2.name = 'Saltby';

-- ? What is the maiden name of Keziah Thrupp?
-- ? What was Keziah Thrupp's surname before she married?
SELECT maiden_name FROM people WHERE given_name = 'Keziah' AND surname = 'Thrupp';

-- ? Show the given names of people with both a Baptism and a Will source.
-- ? For whom do we have a baptism record and a will too? First names will do.
SELECT T1.given_name FROM people AS T1 JOIN sources AS T2 ON T1.id = T2.person_id WHERE T2.type = 'Baptism' INTERSECT SELECT T1.given_name FROM people AS T1 JOIN sources AS T2 ON T1.id = T2.person_id WHERE T2.type = 'Will';

-- ? For each source type, count the verified sources.
-- ? By kind of record, how many have been confirmed?
SELECT type, count(*) FROM sources WHERE verified = 'Y' GROUP BY type;

-- ? List the surname, given name and trade of all people.
-- ? Give everyone's last name, first name and line of work.
SELECT surname, given_name, trade FROM people;

-- ? Return the given name of the wife in the marriage with the highest number of children.
-- ? What was the first name of the bride who went on to have the most children?
SELECT T1.given_name FROM people AS T1 JOIN marriages AS T2 ON T1.id = T2.wife_id ORDER BY T2.num_children DESC LIMIT 1;

-- ? Find the given names of people born before every Miller.
-- ? Who is older than all of the millers? Give the first name.
SELECT given_name FROM people WHERE born < (SELECT min(born) FROM people WHERE trade = 'Miller');

-- ? What is the total number of children of marriages before 1840?
-- ? How many children came of couples who wed earlier than 1840?
SELECT sum(num_children) FROM marriages WHERE year < 1840;

-- ? Show the husband's given name and the wife's given name for the marriage in 1842.
-- ? What were the first names of the groom and the bride at the 1842 wedding?
SELECT T2.given_name, T3.given_name FROM marriages AS T1 JOIN people AS T2 ON T1.husband_id = T2.id JOIN people AS T3 ON T1.wife_id = T3.id WHERE T1.year = 1842;

-- ? Which trades are held by males but not by females?
-- ? What jobs did men do that no woman did?
SELECT trade FROM people WHERE sex = 'M' EXCEPT SELECT trade FROM people WHERE sex = 'F';

-- ? Give the father ids that occur for at least 2 people, ignoring null.
-- ? Where the father is known, which father ids have two or more children?
SELECT father_id FROM people WHERE father_id IS NOT NULL GROUP BY father_id HAVING count(*) >= 2;

-- ? Find the name of the parish with the earliest records from year.
-- ? Which parish's registers go back furthest?
SELECT name FROM parishes ORDER BY records_from LIMIT 1;

-- ? Count the people with no sources.
-- ? For how many ancestors is there no record at all?
SELECT count(*) FROM people WHERE id NOT IN (SELECT person_id FROM sources);

-- ? What is the county of the birth parish of Silas Garland?
-- ? In which county was Silas Garland born?
SELECT T2.county FROM people AS T1 JOIN parishes AS T2 ON T1.birth_parish = T2.id WHERE T1.given_name = 'Silas' AND T1.surname = 'Garland';

-- ? For each parish name, give the average number of children of its marriages.
-- ? Name the parishes and say how many children a couple wed there had on average.
SELECT T1.name, avg(T2.num_children) FROM parishes AS T1 JOIN marriages AS T2 ON T1.id = T2.parish_id GROUP BY T1.id;

-- ? Show the given names of people born in 1800 or later who died before 1900.
-- ? First names of those whose birth was no earlier than 1800 and who did not live to see 1900.
SELECT given_name FROM people WHERE born >= 1800 AND died < 1900;

-- ? List the ids of people who are a husband or a wife in a marriage after 1840.
-- ? Who got married later than 1840, whether as groom or as bride? Give their ids.
SELECT husband_id FROM marriages WHERE year > 1840 UNION SELECT wife_id FROM marriages WHERE year > 1840;

-- ? Show the number of parishes in each county.
-- ? How many parishes does every county contain?
SELECT count(*), county FROM parishes GROUP BY county;

-- ? Give the given name and surname of the person with the most sources.
-- ? Who is best documented? I want the full name.
SELECT T1.given_name, T1.surname FROM people AS T1 JOIN sources AS T2 ON T1.id = T2.person_id GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which marriage years have a number of children above the average?
-- ? When did the couples with larger than average families wed?
SELECT year FROM marriages WHERE num_children > (SELECT avg(num_children) FROM marriages);

-- ? List the type and year of sources for people with the surname Garland.
-- ? What kinds of record mention a Garland, and from when are they?
SELECT T2.type, T2.year FROM people AS T1 JOIN sources AS T2 ON T1.id = T2.person_id WHERE T1.surname = 'Garland';

-- ? Count the different trades of females.
-- ? How many distinct occupations did the women have?
SELECT count(DISTINCT trade) FROM people WHERE sex = 'F';

-- ? Find the names of parishes with no marriages.
-- ? In which parishes did nobody wed?
SELECT name FROM parishes EXCEPT SELECT T1.name FROM parishes AS T1 JOIN marriages AS T2 ON T1.id = T2.parish_id;

-- ? For each sex, show the latest died year.
-- ? Split by gender, when was the most recent death?
SELECT sex, max(died) FROM people GROUP BY sex;

-- ? Give the given names of people with the same trade as Amos.
-- ? Who did the job that Amos did? List first names.
SELECT given_name FROM people WHERE trade = (SELECT trade FROM people WHERE given_name = 'Amos');

-- ? Show the county, records from year and name of each parish.
-- ? What county is each parish in, when do its registers begin, and what is it called?
SELECT county, records_from, name FROM parishes;

-- ? List the given names of people with surname Thrupp ordered by year died.
-- ? Give the first names of the Thrupps in the order they passed away.
SELECT given_name FROM people WHERE surname = 'Thrupp' ORDER BY died;
