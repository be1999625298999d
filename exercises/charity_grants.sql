CREATE TABLE funder (id int PRIMARY KEY, name text, type text, endowment real);
CREATE TABLE cause (code text PRIMARY KEY, cause text);
CREATE TABLE charity (reg_no int PRIMARY KEY, name text, cause text REFERENCES cause(code), county text, num_of_staff int, year_registered int);
CREATE TABLE programme (id int PRIMARY KEY, title text, run_by int REFERENCES funder(id), maximum_award real);
CREATE TABLE award (id int PRIMARY KEY, programme int REFERENCES programme(id), recipient int REFERENCES charity(reg_no), requested real, granted real, year int);
CREATE TABLE trustee (id int PRIMARY KEY, name text, board int REFERENCES charity(reg_no), role text, age int);
INSERT INTO funder VALUES (1,'Aldous Trust','Family',40),(2,'Greyfriar Fund','Corporate',125);
INSERT INTO cause VALUES ('HO','Housing'),('LI','Literacy'),('AR','Arts');
INSERT INTO charity VALUES (110,'Open Door','HO','Wexshire',14,1992),(220,'Page Turners','LI','Northmoor',3,2016);
INSERT INTO programme VALUES (1,'Small Sparks',1,5000),(2,'Community Roots',2,60000);
INSERT INTO award VALUES (1,1,220,5000,4000,2021),(2,2,110,50000,35000,2022),(3,1,110,3000,3000,2022);
INSERT INTO trustee VALUES (1,'Hal Binns',110,'Chair',67),(2,'Mina Roe',220,'Treasurer',38);

-- ? What is the total amount granted by the funder Aldous Trust?
-- ? How much money has "Aldous Trust" given out over all of its awards?
SELECT sum(T1.granted) FROM award AS T1 JOIN programme AS T2 ON T1.programme = T2.id JOIN funder AS T3 ON T2.run_by = T3.id WHERE T3.name = 'Aldous Trust';

-- ? What are the names and counties of the charities whose cause is Housing?
-- ? Which organisations work on housing, and in what county is each of them?
SELECT T1.name, T1.county FROM charity AS T1 JOIN cause AS T2 ON T1.cause = T2.code WHERE T2.cause = 'Housing';

-- ? Which charity has the largest number of staff?
-- ? Name the organisation that employs the most people.
SELECT name FROM charity ORDER BY num_of_staff DESC LIMIT 1;

-- ? Which charity has the largest number of trustees?
-- ? Name the organisation with the most people sitting on its board.
SELECT T1.name FROM charity AS T1 JOIN trustee AS T2 ON T1.reg_no = T2.board GROUP BY T1.reg_no ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of charities that received awards in both 2021 and 2022.
-- ? Which organisations got a grant in 2021 and got one in 2022 too?
SELECT T1.name FROM charity AS T1 JOIN award AS T2 ON T1.reg_no = T2.recipient WHERE T2.year = 2021 INTERSECT SELECT T1.name FROM charity AS T1 JOIN award AS T2 ON T1.reg_no = T2.recipient WHERE T2.year = 2022;

-- ? List the names of funders that made an award to the charity Open Door.
-- ? Who are the donors from which 'Open Door' has had a grant?
SELECT T1.name FROM funder AS T1 JOIN programme AS T2 ON T1.id = T2.run_by JOIN award AS T3 ON T2.id = T3.programme JOIN charity AS T4 ON T3.recipient = T4.reg_no WHERE T4.name = 'Open Door';

-- ? Show the title and maximum award of programmes run by Corporate funders.
-- ? What schemes do the corporate donors offer? List the title and the upper limit on a grant.
SELECT T1.title, T1.maximum_award FROM programme AS T1 JOIN funder AS T2 ON T1.run_by = T2.id WHERE T2.type = 'Corporate';

-- ? For each programme, show its title and the maximum amount granted.
-- ? What is each scheme called, and what is the largest sum that it actually gave?
SELECT T1.title, max(T2.granted) FROM programme AS T1 JOIN award AS T2 ON T1.id = T2.programme GROUP BY T1.id;

-- ? Which causes do not have any charity?
-- ? List the names of the causes that no organisation works on.
SELECT cause FROM cause WHERE code NOT IN (SELECT cause FROM charity);

-- ? For each award, give the recipient name and the requested amount minus the granted amount.
-- ? Show who got each grant and the difference between what was asked for and what was given.
SELECT T2.name, T1.requested - T1.granted FROM award AS T1 JOIN charity AS T2 ON T1.recipient = T2.reg_no;

-- ? What is the average age of the trustees of Literacy charities?
-- ? How old on average are board members at organisations devoted to literacy?
SELECT avg(T1.age) FROM trustee AS T1 JOIN charity AS T2 ON T1.board = T2.reg_no JOIN cause AS T3 ON T2.cause = T3.code WHERE T3.cause = 'Literacy';

-- ? What is the registration number of the recipient with the most awards in 2022?
-- ? Which organisation won the most grants in 2022? Just give its registration number.
SELECT recipient FROM award WHERE year = 2022 GROUP BY recipient ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name of the trustee with the role Chair at Open Door?
-- ? Who is the chair of the Open Door board?
SELECT T1.name FROM trustee AS T1 JOIN charity AS T2 ON T1.board = T2.reg_no WHERE T1.role = 'Chair' AND T2.name = 'Open Door';

-- ? What is the average number of staff of charities that have never received an award?
-- ? Among organisations without any grant, how many people do they employ on average?
SELECT avg(num_of_staff) FROM charity WHERE reg_no NOT IN (SELECT recipient FROM award);

-- ? Give the registration number and name of charities whose total granted is above 10000.
-- ? Which organisations have been given more than 10000 in all? List their registration numbers and names.
SELECT T1.reg_no, T1.name FROM charity AS T1 JOIN award AS T2 ON T1.reg_no = T2.recipient GROUP BY T1.reg_no HAVING sum(T2.granted) > 10000;

-- ? List the titles of programmes that made no award to a charity in Northmoor.
-- ? Which schemes have never funded an organisation from the county of Northmoor?
SELECT title FROM programme WHERE id NOT IN (SELECT T1.programme FROM award AS T1 JOIN charity AS T2 ON T1.recipient = T2.reg_no WHERE T2.county = 'Northmoor');

-- ? Show the name of each cause and the total amount granted to it, from highest to lowest total.
-- ? List the causes by name with how much money each was given, the best funded first.
SELECT T1.cause, sum(T3.granted) FROM cause AS T1 JOIN charity AS T2 ON T1.code = T2.cause JOIN award AS T3 ON T2.reg_no = T3.recipient GROUP BY T1.code ORDER BY sum(T3.granted) DESC;

-- ? Which charities have more staff than every charity registered after 2010?
-- ? Find the names of organisations employing more people than all of those that were registered later than 2010.
SELECT name FROM charity WHERE num_of_staff > (SELECT max(num_of_staff) FROM charity WHERE year_registered > 2010);

-- ? What are the names and roles of the trustees of the earliest registered charity?
-- ? Who sits on the board of the organisation that was registered first, and in what position?
SELECT name, role FROM trustee WHERE board = (SELECT reg_no FROM charity ORDER BY year_registered LIMIT 1);

-- ? How many different recipients has the Small Sparks programme had?
-- ? Count the distinct organisations that were funded through "Small Sparks".
SELECT count(DISTINCT T1.recipient) FROM award AS T1 JOIN programme AS T2 ON T1.programme = T2.id WHERE T2.title = 'Small Sparks';

-- ? Find the names of funders with an endowment over 100 or running at least 2 programmes.
-- ? Which donors either are endowed with more than 100 or offer two or more schemes?
SELECT name FROM funder WHERE endowment > 100 UNION SELECT T1.name FROM funder AS T1 JOIN programme AS T2 ON T1.id = T2.run_by GROUP BY T1.id HAVING count(*) >= 2;

-- ? Show the charity name, programme title and year of the award with the highest requested amount.
-- ? For the grant where the most was asked for, who applied, to which scheme and in what year?
SELECT T2.name, T3.title, T1.year FROM award AS T1 JOIN charity AS T2 ON T1.recipient = T2.reg_no JOIN programme AS T3 ON T1.programme = T3.id ORDER BY T1.requested DESC LIMIT 1;

-- ? How many programmes have made between 2 and 5 awards?
-- ? What is the number of schemes that gave from two to five grants?
SELECT count(*) FROM (SELECT programme FROM award GROUP BY programme HAVING count(*) BETWEEN 2 AND 5);

-- ? What are the names of the charities having a trustee with the role Chair but none with the role Treasurer?
-- ? Which organisations have a chair on the board and lack a treasurer?
SELECT T1.name FROM charity AS T1 JOIN trustee AS T2 ON T1.reg_no = T2.board WHERE T2.role = 'Chair' EXCEPT SELECT T1.name FROM charity AS T1 JOIN trustee AS T2 ON T1.reg_no = T2.board WHERE T2.role = 'Treasurer';

-- ? List the year and granted amount of awards to charities with fewer than 5 staff.
-- ? When did organisations employing under five people get grants, and how much were they given?
SELECT T1.year, T1.granted FROM award AS T1 JOIN charity AS T2 ON T1.recipient = T2.reg_no WHERE T2.num_of_staff < 5;

-- ? Which funder made the fewest awards? Show the id, the name and the number of awards.
-- ? Give the id and name of the donor that has handed out the least grants, with the count.
SELECT T1.id, T1.name, count(*) FROM funder AS T1 JOIN programme AS T2 ON T1.id = T2.run_by JOIN award AS T3 ON T2.id = T3.programme GROUP BY T1.id ORDER BY count(*) LIMIT 1;

-- ? What are the name and age of the youngest trustee of a charity in Wexshire?
-- ? In the county Wexshire, who is the youngest board member and how old are they?
SELECT T1.name, T1.age FROM trustee AS T1 JOIN charity AS T2 ON T1.board = T2.reg_no WHERE T2.county = 'Wexshire' ORDER BY T1.age LIMIT 1;

-- ? Show the average requested and average granted for each year, along with the year.
-- ? On average how much was asked for and how much was given per year? Put the year last.
SELECT avg(requested), avg(granted), year FROM award GROUP BY year;

-- ? What are the types and names of funders that run a programme with 'Community' in the title?
-- ? Some donors have a scheme whose title includes the word Community. What kind are they and what are they called?
SELECT T1.type, T1.name FROM funder AS T1 JOIN programme AS T2 ON T1.id = T2.run_by WHERE T2.title LIKE '%Community%';

-- ? How many charities have the cause Arts or Literacy?
-- ? Count the organisations that work in either arts or literacy.
SELECT count(*) FROM charity AS T1 JOIN cause AS T2 ON T1.cause = T2.code WHERE T2.cause = 'Arts' OR T2.cause = 'Literacy';

-- ? Find the recipient names of awards whose granted amount is below the average granted in 2022.
-- ? Which organisations got a grant smaller than the average grant of 2022?
SELECT T1.name FROM charity AS T1 JOIN award AS T2 ON T1.reg_no = T2.recipient WHERE T2.granted < (SELECT avg(granted) FROM award WHERE year = 2022);

-- ? List trustee names and their charity names, ordered by county and then by trustee age.
-- ? Show each board member and the organisation they serve. Sort on the county first and how old they are second.
SELECT T1.name, T2.name FROM trustee AS T1 JOIN charity AS T2 ON T1.board = T2.reg_no ORDER BY T2.county, T1.age;
