CREATE TABLE judges (id int PRIMARY KEY, first_name text, last_name text, year_appointed int, salary real);
CREATE TABLE parties (id int PRIMARY KEY, name text, type text, city text);
CREATE TABLE cases (case_no text PRIMARY KEY, type text, plaintiff int REFERENCES parties(id), defendant int REFERENCES parties(id), judge int REFERENCES judges(id), amount_claimed real, amount_awarded real, date_filed text, outcome text);
CREATE TABLE hearings (id int PRIMARY KEY, case_no text REFERENCES cases(case_no), room text, minutes int, is_public int);
INSERT INTO judges VALUES (1,'Helena','Brack',1998,142000),(2,'Rufus','Amory',2011,118000),(3,'Sunita','Wold',2020,99000);
INSERT INTO parties VALUES (1,'Norvale Timber','Company','Elsworth'),(2,'Jon Pettifer','Individual','Marby'),(3,'Brightway Trust','Charity','Elsworth'),(4,'Ida Crome','Individual','Tarn');
INSERT INTO cases VALUES ('C101','Contract',1,2,1,50000,32000,'2021-02-10','Upheld'),('C102','Libel',2,3,2,8000,0,'2022-06-01','Dismissed'),('C103','Negligence',3,1,1,120000,NULL,'2023-09-14','Pending');
INSERT INTO hearings VALUES (1,'C101','Oak',90,1),(2,'C101','Elm',45,0),(3,'C102','Oak',150,1);

-- ? Give the case numbers where the defendant is the party named Norvale Timber.
-- ? Which cases were brought against Norvale Timber? List their numbers.
SELECT T1.case_no FROM cases AS T1 JOIN parties AS T2 ON T1.defendant = T2.id WHERE T2.name = 'Norvale Timber';

-- ? How many cases have Jon Pettifer as plaintiff?
-- ? How many lawsuits has Jon Pettifer brought?
SELECT count(*) FROM cases AS T1 JOIN parties AS T2 ON T1.plaintiff = T2.id WHERE T2.name = 'Jon Pettifer';

-- ? What are the first and last name of the judge with the earliest year appointed?
-- ? Give the full name of the longest-serving judge.
SELECT first_name, last_name FROM judges ORDER BY year_appointed LIMIT 1;

-- ? List the ids of parties that appear as both plaintiff and defendant.
-- ? Who has sued and also been sued? Ids are enough.
SELECT plaintiff FROM cases INTERSECT SELECT defendant FROM cases;

-- ? Show each case type with its average amount claimed.
-- ? For every kind of lawsuit, how much money is sought on average?
SELECT type, avg(amount_claimed) FROM cases GROUP BY type;

-- ? Find the last names of judges without any cases.
-- ? What are the surnames of the judges who have never been assigned a lawsuit?
SELECT last_name FROM judges WHERE id NOT IN (SELECT judge FROM cases);

-- ? List the case numbers whose amount awarded is null.
-- ? For which case numbers is no award recorded?
SELECT case_no FROM cases WHERE amount_awarded IS NULL;

-- ? Return the outcome, date filed and number of each case.
-- ? How did each lawsuit turn out, when was it lodged, and what is its number?
SELECT outcome, date_filed, case_no FROM cases;

-- ? What is the last name of the judge with the most cases?
-- ? Who carries the heaviest caseload? Give the surname.
SELECT T1.last_name FROM judges AS T1 JOIN cases AS T2 ON T1.id = T2.judge GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average length in minutes of public hearings?
-- ? How long does a hearing open to the public typically last, on average?
SELECT avg(minutes) FROM hearings WHERE is_public = 1;

-- ? Which rooms have more than 200 total minutes of hearings?
-- ? Name the courtrooms used for over 200 minutes altogether.
SELECT room FROM hearings GROUP BY room HAVING sum(minutes) > 200;

-- ? Show the different rooms of hearings in cases whose judge has last name Brack.
-- ? In which distinct courtrooms has Judge Brack sat?
SELECT DISTINCT T3.room FROM judges AS T1 JOIN cases AS T2 ON T1.id = T2.judge JOIN hearings AS T3 ON T2.case_no = T3.case_no WHERE T1.last_name = 'Brack';

-- ? Count the cases with an amount claimed greater than every Contract case.
-- ? In how many lawsuits is more money sought than in the biggest contract dispute?
SELECT count(*) FROM cases WHERE amount_claimed > (SELECT max(amount_claimed) FROM cases WHERE type = 'Contract');

-- ? Give the case number and the amount claimed minus the amount awarded for Upheld cases.
-- ? For upheld lawsuits, show the number and by how much the claim exceeded the award.
SELECT case_no, amount_claimed - amount_awarded FROM cases WHERE outcome = 'Upheld';

-- ? Find the last names of judges with a Contract case and a Negligence case.
-- ? Which judges, by surname, have tried both contract and negligence matters?
SELECT T1.last_name FROM judges AS T1 JOIN cases AS T2 ON T1.id = T2.judge WHERE T2.type = 'Contract' INTERSECT SELECT T1.last_name FROM judges AS T1 JOIN cases AS T2 ON T1.id = T2.judge WHERE T2.type = 'Negligence';

-- ? What are the plaintiff name and the defendant name of case C102?
-- ? In C102, who is suing and who is being sued?
SELECT T2.name, T3.name FROM cases AS T1 JOIN parties AS T2 ON T1.plaintiff = T2.id JOIN parties AS T3 ON T1.defendant = T3.id WHERE T1.case_no = 'C102';

-- ? What is the most common party type?
-- ? What kind of litigant do we have most of?
SELECT type FROM parties GROUP BY type ORDER BY count(*) DESC LIMIT 1;

-- ? Give the type of the case with the latest date filed.
-- ? What kind of lawsuit was lodged most recently?
SELECT type FROM cases ORDER BY date_filed DESC LIMIT 1;

-- ? Show the first names of judges with a salary above the average salary.
-- ? Which judges earn more than average? Given names only.
SELECT first_name FROM judges WHERE salary > (SELECT avg(salary) FROM judges);

-- ? Find the total amount claimed in cases whose defendant is of type Company.
-- ? How much money is being sought from companies in all?
SELECT sum(T1.amount_claimed) FROM cases AS T1 JOIN parties AS T2 ON T1.defendant = T2.id WHERE T2.type = 'Company';

-- ? List the case numbers having no hearing in the room Elm.
-- ? Give the numbers of lawsuits never heard in Elm.
SELECT case_no FROM cases EXCEPT SELECT case_no FROM hearings WHERE room = 'Elm';

-- ? Which parties have the city Elsworth and a type other than Charity?
-- ? Leaving out any charity, who are the litigants based in Elsworth?
SELECT name FROM parties WHERE city = 'Elsworth' AND type != 'Charity';

-- ? Show the number of hearings for each case number.
-- ? How many sittings were there per case number?
SELECT count(*), case_no FROM hearings GROUP BY case_no;

-- ? Return the number and outcome of cases with at least two hearings.
-- ? Some lawsuits needed two or more sittings. What are their numbers and results?
SELECT T1.case_no, T1.outcome FROM cases AS T1 JOIN hearings AS T2 ON T1.case_no = T2.case_no GROUP BY T1.case_no HAVING count(*) >= 2;

-- ? How many parties are not the defendant in any case?
-- ? Count the litigants who have never been sued.
SELECT count(*) FROM parties WHERE id NOT IN (SELECT defendant FROM cases);

-- ? List the city, type and name of all parties.
-- ? Where is each litigant based, what kind are they, and what are they called?
SELECT city, type, name FROM parties;

-- ? For each judge, give the last name and the maximum amount awarded.
-- ? Show every judge's surname next to the largest sum they granted.
SELECT T1.last_name, max(T2.amount_awarded) FROM judges AS T1 JOIN cases AS T2 ON T1.id = T2.judge GROUP BY T1.id;

-- ? Find the lowest and highest salary of judges appointed after 2005.
-- ? Among judges who joined the bench after 2005, what are the minimum and maximum pay?
SELECT min(salary), max(salary) FROM judges WHERE year_appointed > 2005;

-- ? Name the parties that are the plaintiff or the defendant of a Libel case.
-- ? Who has either sued or been sued for libel?
SELECT T2.name FROM cases AS T1 JOIN parties AS T2 ON T1.plaintiff = T2.id WHERE T1.type = 'Libel' UNION SELECT T2.name FROM cases AS T1 JOIN parties AS T2 ON T1.defendant = T2.id WHERE T1.type = 'Libel';

-- ? For each outcome, count the cases with an amount claimed of at least 10000.
-- ? By result, how many lawsuits sought 10000 or more?
SELECT outcome, count(*) FROM cases WHERE amount_claimed >= 10000 GROUP BY outcome;

-- ? Which cases have the same judge as case C101? Give their numbers.
-- ? List the numbers of all lawsuits tried by whoever presided over C101.
SELECT case_no FROM cases WHERE judge = (SELECT judge FROM cases WHERE case_no = 'C101');

-- ? What is the last name of the judge of the hearing with the most minutes?
-- ? Who presided at the longest sitting? Surname please.
SELECT T1.last_name FROM judges AS T1 JOIN cases AS T2 ON T1.id = T2.judge JOIN hearings AS T3 ON T2.case_no = T3.case_no ORDER BY T3.minutes DESC LIMIT 1;
