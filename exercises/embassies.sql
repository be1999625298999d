CREATE TABLE embassy (id int PRIMARY KEY, embassy text, street text, opened int, num_of_staff int, rent real);
CREATE TABLE ref_ranks (rank_code text PRIMARY KEY, rank_description text, allowance real);
CREATE TABLE diplomat (badge int PRIMARY KEY, fname text, lname text, age int, rank_code text REFERENCES ref_ranks(rank_code), posting int REFERENCES embassy(id));
CREATE TABLE ref_visa_types (visa_type_code text PRIMARY KEY, visa_type_description text, fee real, max_days int);
CREATE TABLE applicant (id int PRIMARY KEY, full_name text, occupation text, birth_date text);
CREATE TABLE application (ref int PRIMARY KEY, applicant int REFERENCES applicant(id), officer int REFERENCES diplomat(badge), visa_type_code text REFERENCES ref_visa_types(visa_type_code), date_lodged text, wait_days int, approved text);
INSERT INTO embassy VALUES (1,'Linden House','Canal Row',1952,40,9000),(2,'Villa Orsa','Palm Drive',1998,12,4200);
INSERT INTO ref_ranks VALUES ('CO','Consul',800),('AT','Attache',350);
INSERT INTO diplomat VALUES (1,'Mira','Halvok',52,'CO',1),(2,'Jon','Estrel',31,'AT',2);
INSERT INTO ref_visa_types VALUES ('V1','Tourist',60,90),('V2','Business',140,180);
INSERT INTO applicant VALUES (1,'Rafa Dunmore','Engineer','1980-04-02'),(2,'Lise Okar','Nurse','1995-09-12');
INSERT INTO application VALUES (1,1,1,'V2','2022-01-10',14,'Y'),(2,2,2,'V1','2022-03-05',30,'N'),(3,1,2,'V1','2022-06-01',9,'Y'),(4,2,1,'V2','2022-08-19',41,'N');

-- ? How many diplomats are posted to Linden House?
-- ? Count the diplomats who serve at the embassy called "Linden House".
SELECT count(*) FROM diplomat AS T1 JOIN embassy AS T2 ON T1.posting = T2.id WHERE T2.embassy = 'Linden House';

-- ? What are the full names of applicants who applied for both a Tourist and a Business visa?
-- ? Who has asked for a tourist visa and for a business one too?
SELECT T1.full_name FROM applicant AS T1 JOIN application AS T2 ON T1.id = T2.applicant JOIN ref_visa_types AS T3 ON T2.visa_type_code = T3.visa_type_code WHERE T3.visa_type_description = 'Tourist' INTERSECT SELECT T1.full_name FROM applicant AS T1 JOIN application AS T2 ON T1.id = T2.applicant JOIN ref_visa_types AS T3 ON T2.visa_type_code = T3.visa_type_code WHERE T3.visa_type_description = 'Business';

-- ? Which embassy has the most staff? Give its name and street.
-- ? What are the name and street of the embassy where the greatest number of people work?
SELECT embassy, street FROM embassy ORDER BY num_of_staff DESC LIMIT 1;

-- ? Which embassy has the most diplomats? Give its id and name.
-- ? Return the id and name of the embassy to which the largest number of diplomats are sent.
SELECT T1.id, T1.embassy FROM embassy AS T1 JOIN diplomat AS T2 ON T1.id = T2.posting GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? List the first and last names of diplomats with the rank Consul who are older than 45.
-- ? What are the first names and surnames of the consuls aged over 45?
SELECT T1.fname, T1.lname FROM diplomat AS T1 JOIN ref_ranks AS T2 ON T1.rank_code = T2.rank_code WHERE T2.rank_description = 'Consul' AND T1.age > 45;

-- ? Show the name and occupation of applicants who have no approved application.
-- ? Which people never got an application approved? List their names and jobs.
SELECT full_name, occupation FROM applicant WHERE id NOT IN (SELECT applicant FROM application WHERE approved = 'Y');

-- ? For each visa type code, what is the average number of wait days?
-- ? Show every visa type code and how long its applications wait on average.
SELECT visa_type_code, avg(wait_days) FROM application GROUP BY visa_type_code;

-- ? What is the description and fee of the visa type with the fewest applications?
-- ? Which kind of visa is requested least often? Give its description and price.
SELECT T1.visa_type_description, T1.fee FROM ref_visa_types AS T1 JOIN application AS T2 ON T1.visa_type_code = T2.visa_type_code GROUP BY T1.visa_type_code ORDER BY count(*) LIMIT 1;

-- ? Find the names of the embassies whose officers handled an application by Rafa Dunmore.
-- ? At which embassies did Rafa Dunmore apply for a visa?
SELECT T1.embassy FROM embassy AS T1 JOIN diplomat AS T2 ON T1.id = T2.posting JOIN application AS T3 ON T2.badge = T3.officer JOIN applicant AS T4 ON T3.applicant = T4.id WHERE T4.full_name = 'Rafa Dunmore';

-- ? What is the total fee of all approved applications?
-- ? Add up the visa fees for the applications that were granted.
SELECT sum(T1.fee) FROM ref_visa_types AS T1 JOIN application AS T2 ON T1.visa_type_code = T2.visa_type_code WHERE T2.approved = 'Y';

-- ? Show the names of embassies with a rent higher than any one embassy opened after 1990.
-- ? Which embassies pay more rent than the cheapest of those opened later than 1990?
SELECT embassy FROM embassy WHERE rent > (SELECT min(rent) FROM embassy WHERE opened > 1990);

-- ? Give the badge and last name of officers who approved at least two applications.
-- ? Which diplomats have granted 2 or more visas? List badge number and family name.
SELECT T1.badge, T1.lname FROM diplomat AS T1 JOIN application AS T2 ON T1.badge = T2.officer WHERE T2.approved = 'Y' GROUP BY T1.badge HAVING count(*) >= 2;

-- ? List the name and the rent divided by number of staff for every embassy.
-- ? What is each embassy called and what is its rent per staff member?
SELECT embassy, rent / num_of_staff FROM embassy;

-- ? What are the lodging date and applicant name of the application with the longest wait?
-- ? For the application that waited the most days, when was it lodged and by whom?
SELECT T1.date_lodged, T2.full_name FROM application AS T1 JOIN applicant AS T2 ON T1.applicant = T2.id ORDER BY T1.wait_days DESC LIMIT 1;

-- ? How many embassies do not have any diplomat with the rank Consul?
-- ? Count the embassies where no consul is serving.
SELECT count(*) FROM embassy WHERE id NOT IN (SELECT T1.posting FROM diplomat AS T1 JOIN ref_ranks AS T2 ON T1.rank_code = T2.rank_code WHERE T2.rank_description = 'Consul');

-- ? Show each rank description with the minimum and maximum age of its diplomats.
-- ? For every rank, give the description and the ages of the youngest and oldest holder.
SELECT T1.rank_description, min(T2.age), max(T2.age) FROM ref_ranks AS T1 JOIN diplomat AS T2 ON T1.rank_code = T2.rank_code GROUP BY T1.rank_code;

-- ? Find the last names of diplomats who are under 35 or have handled more than 10 applications.
-- ? What are the surnames of diplomats younger than 35, plus those with over 10 applications?
SELECT lname FROM diplomat WHERE age < 35 UNION SELECT T1.lname FROM diplomat AS T1 JOIN application AS T2 ON T1.badge = T2.officer GROUP BY T1.badge HAVING count(*) > 10;

-- ? What is the average wait for applications made by applicants whose occupation is Nurse?
-- ? How many days does a nurse wait for a visa on average?
SELECT avg(T1.wait_days) FROM application AS T1 JOIN applicant AS T2 ON T1.applicant = T2.id WHERE T2.occupation = 'Nurse';

-- ? List the names and occupations of the three oldest applicants.
-- ? Who are the 3 applicants born earliest, and what do they do for a living?
SELECT full_name, occupation FROM applicant ORDER BY birth_date LIMIT 3;

-- ? Show the last name, rank description and embassy name of each diplomat, ordered by age.
-- ? From youngest to oldest, list the diplomats' surnames, their rank descriptions and the names of their embassies.
SELECT T1.lname, T2.rank_description, T3.embassy FROM diplomat AS T1 JOIN ref_ranks AS T2 ON T1.rank_code = T2.rank_code JOIN embassy AS T3 ON T1.posting = T3.id ORDER BY T1.age;

-- ? Which visa type codes are not used by any application?
-- ? Give the codes of the kinds of visa that nobody applied for.
SELECT visa_type_code FROM ref_visa_types EXCEPT SELECT visa_type_code FROM application;

-- ? How many different applicants were handled by diplomats of Villa Orsa?
-- ? Count the distinct people who applied for a visa at 'Villa Orsa'.
SELECT count(DISTINCT T1.applicant) FROM application AS T1 JOIN diplomat AS T2 ON T1.officer = T2.badge JOIN embassy AS T3 ON T2.posting = T3.id WHERE T3.embassy = 'Villa Orsa';

-- ? Count the applicants who have lodged more than one application.
-- ? How many people applied over 1 time?
SELECT count(*) FROM (SELECT applicant FROM application GROUP BY applicant HAVING count(*) > 1);

-- ? What is the total allowance of the diplomats at each embassy? Show the embassy name and the total.
-- ? List each embassy's name with the sum of the allowances paid to its diplomats.
SELECT T1.embassy, sum(T3.allowance) FROM embassy AS T1 JOIN diplomat AS T2 ON T1.id = T2.posting JOIN ref_ranks AS T3 ON T2.rank_code = T3.rank_code GROUP BY T1.id;

-- ? Find the first names and ages of diplomats at embassies whose street contains "Canal".
-- ? Which diplomats work on a street with the word Canal in it? Give first name and age.
SELECT T1.fname, T1.age FROM diplomat AS T1 JOIN embassy AS T2 ON T1.posting = T2.id WHERE T2.street LIKE '%Canal%';

-- ? Show the references of applications that were not approved and waited between 20 and 40 days.
-- ? Which refused applications took from 20 to 40 days? Give the reference numbers.
SELECT ref FROM application WHERE approved = 'N' AND wait_days BETWEEN 20 AND 40;

-- ? What are the occupations of applicants for visas with a fee above 100?
-- ? List the jobs of the people who asked for a visa costing more than 100.
SELECT T1.occupation FROM applicant AS T1 JOIN application AS T2 ON T1.id = T2.applicant JOIN ref_visa_types AS T3 ON T2.visa_type_code = T3.visa_type_code WHERE T3.fee > 100;

-- ? List the last names of diplomats older than the average of those with rank code AT.
-- ? Whose age is above the mean age for the rank code 'AT'? Give the surnames.
SELECT lname FROM diplomat WHERE age > (SELECT avg(age) FROM diplomat WHERE rank_code = 'AT');

-- ? Which occupation has the most approved applications?
-- ? People of what job are granted visas most often?
SELECT T1.occupation FROM applicant AS T1 JOIN application AS T2 ON T1.id = T2.applicant WHERE T2.approved = 'Y' GROUP BY T1.occupation ORDER BY count(*) DESC LIMIT 1;

-- ? Give the names of embassies having both a diplomat over 50 and a diplomat under 35.
-- ? Which embassies have someone older than 50 as well as someone younger than 35 among their diplomats?
SELECT T1.embassy FROM embassy AS T1 JOIN diplomat AS T2 ON T1.id = T2.posting WHERE T2.age > 50 INTERSECT SELECT T1.embassy FROM embassy AS T1 JOIN diplomat AS T2 ON T1.id = T2.posting WHERE T2.age < 35;

-- ? What is the last name of the oldest diplomat posted to an embassy opened before 1960?
-- ? Among embassies that opened earlier than 1960, who is the eldest diplomat? Show the surname.
SELECT T1.lname FROM diplomat AS T1 JOIN embassy AS T2 ON T1.posting = T2.id WHERE T2.opened < 1960 ORDER BY T1.age DESC LIMIT 1;

-- ? Show the lodging dates and visa type descriptions of applications handled by Mira Halvok.
-- ? For the applications that Mira Halvok dealt with, when were they lodged and what is the description of the visa?
SELECT T1.date_lodged, T2.visa_type_description FROM application AS T1 JOIN ref_visa_types AS T2 ON T1.visa_type_code = T2.visa_type_code JOIN diplomat AS T3 ON T1.officer = T3.badge WHERE T3.fname = 'Mira' AND T3.lname = 'Halvok';
