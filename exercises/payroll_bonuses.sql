CREATE TABLE div (div_cd text PRIMARY KEY, div_nm text, loc text, bonus_pool real);
CREATE TABLE pay_grade (grade_cd text PRIMARY KEY, grade_title text, min_sal real, max_sal real);
CREATE TABLE staff (staff_no int PRIMARY KEY, full_nm text, sex text, hire_yr int, salary real, part_time text, div_cd text REFERENCES div(div_cd), grade_cd text REFERENCES pay_grade(grade_cd));
CREATE TABLE bonus (bonus_no int PRIMARY KEY, paid_to int REFERENCES staff(staff_no), approved_by int REFERENCES staff(staff_no), reason text, gross_amt real, tax_amt real, yr int);
INSERT INTO div VALUES ('RND','Research','Westpark',90000),('LEG','Legal','Citygate',30000),('LOG','Logistics','Westpark',45000),('ARC','Archives','Old Mill',5000);
INSERT INTO pay_grade VALUES ('G1','Associate',28000,42000),('G2','Specialist',40000,68000),('G3','Director',75000,130000);
INSERT INTO staff VALUES (1,'Marit Ellery','F',2007,112000,'N','RND','G3'),(2,'Jude Farrant','M',2018,56000,'N','RND','G2'),(3,'Zofia Kemble','F',2022,31000,'Y','LOG','G1'),(4,'Arlo Venn','M',2012,88000,'N','LEG','G3');
INSERT INTO bonus VALUES (1,2,1,'Performance',6000,2100,2022),(2,2,1,'Referral',1000,350,2023),(3,3,4,'Performance',1500,300,2023),(4,1,4,'Retention',20000,9000,2023);

-- ? Show the full names of staff who have not been paid any bonus.
-- ? Who has never received a bonus?
SELECT full_nm FROM staff WHERE staff_no NOT IN (SELECT paid_to FROM bonus);

-- ? What are the minimum salary and maximum salary of the grade titled Specialist?
-- ? Where does the Specialist pay band start and end?
SELECT min_sal, max_sal FROM pay_grade WHERE grade_title = 'Specialist';

-- ? What are the minimum and maximum salary of staff who are not part time?
-- ? How little and how much do full-time people earn, at the extremes?
SELECT min(salary), max(salary) FROM staff WHERE part_time = 'N';

-- ? For each division, give its name and the total gross amount of bonuses paid to its staff.
-- ? Name each department and how much its people got in bonuses before tax.
SELECT T1.div_nm, sum(T3.gross_amt) FROM div AS T1 JOIN staff AS T2 ON T1.div_cd = T2.div_cd JOIN bonus AS T3 ON T2.staff_no = T3.paid_to GROUP BY T1.div_cd;

-- ? Which bonus reason is the most common?
-- ? What are people most often rewarded for?
SELECT reason FROM bonus GROUP BY reason ORDER BY count(*) DESC LIMIT 1;

-- ? Find the staff who were paid a bonus in both the year 2022 and the year 2023.
-- ? Who got a bonus in 2022 and another in 2023?
SELECT T1.full_nm FROM staff AS T1 JOIN bonus AS T2 ON T1.staff_no = T2.paid_to WHERE T2.yr = 2022 INTERSECT SELECT T1.full_nm FROM staff AS T1 JOIN bonus AS T2 ON T1.staff_no = T2.paid_to WHERE T2.yr = 2023;

-- ? Give the full name of the staff member who approved the bonus with the largest gross amount.
-- ? Who signed off the biggest bonus?
SELECT T1.full_nm FROM staff AS T1 JOIN bonus AS T2 ON T1.staff_no = T2.approved_by ORDER BY T2.gross_amt DESC LIMIT 1;

-- ? List the salary, hire year and full name of all staff.
-- ? What does each person earn, when did they join, and who are they?
SELECT salary, hire_yr, full_nm FROM staff;

-- ? Show each bonus number and its gross amount minus its tax amount.
-- ? For every payout, give its number and what is left after tax.
SELECT bonus_no, gross_amt - tax_amt FROM bonus;

-- ? Which staff have a salary above the average salary of male staff?
-- ? Who earns more than the average man?
SELECT full_nm FROM staff WHERE salary > (SELECT avg(salary) FROM staff WHERE sex = 'M');

-- ? Give the average salary for each sex.
-- ? What is mean pay by gender?
SELECT avg(salary), sex FROM staff GROUP BY sex;

-- ? List the reasons and gross amounts of bonuses paid to Jude Farrant.
-- ? What was Jude Farrant rewarded for, and with how much before tax?
SELECT T1.reason, T1.gross_amt FROM bonus AS T1 JOIN staff AS T2 ON T1.paid_to = T2.staff_no WHERE T2.full_nm = 'Jude Farrant';

-- ? Return the full name and salary of the staff member with the latest hire year.
-- ? Who is our newest recruit, and what are they paid?
SELECT full_nm, salary FROM staff ORDER BY hire_yr DESC LIMIT 1;

-- ? Show the names of divisions with no female staff.
-- ? In which departments do no women work?
SELECT div_nm FROM div EXCEPT SELECT T1.div_nm FROM div AS T1 JOIN staff AS T2 ON T1.div_cd = T2.div_cd WHERE T2.sex = 'F';

-- ? How many staff are in divisions whose location is Westpark?
-- ? Count the people working at Westpark.
SELECT count(*) FROM staff AS T1 JOIN div AS T2 ON T1.div_cd = T2.div_cd WHERE T2.loc = 'Westpark';

-- ? List the years in which the total tax amount exceeded 5000.
-- ? In what years was over 5000 withheld from bonuses altogether?
SELECT yr FROM bonus GROUP BY yr HAVING sum(tax_amt) > 5000;

-- ? Find the divisions whose bonus pool is larger than that of the division Legal.
-- ? Which departments have more to hand out than Legal?
SELECT div_nm FROM div WHERE bonus_pool > (SELECT bonus_pool FROM div WHERE div_nm = 'Legal');

-- ? Count the bonuses in the year 2023 whose reason is not Referral.
-- ? How many payouts in 2023 were for something other than a referral?
SELECT count(*) FROM bonus WHERE yr = 2023 AND reason != 'Referral';

-- ? Give the full names and division names of staff with the grade title Director.
-- ? Who are the directors, and which department is each in?
SELECT T1.full_nm, T2.div_nm FROM staff AS T1 JOIN div AS T2 ON T1.div_cd = T2.div_cd JOIN pay_grade AS T3 ON T1.grade_cd = T3.grade_cd WHERE T3.grade_title = 'Director';

-- ? Show the numbers of staff who were paid a bonus or approved a bonus.
-- ? Give the personnel numbers of everyone who has either received a payout or signed one off.
SELECT paid_to FROM bonus UNION SELECT approved_by FROM bonus;

-- ? What is the title of the pay grade with the most staff?
-- ? Which rank do the most people hold?
SELECT T1.grade_title FROM pay_grade AS T1 JOIN staff AS T2 ON T1.grade_cd = T2.grade_cd GROUP BY T1.grade_cd ORDER BY count(*) DESC LIMIT 1;

-- ? Show the bonus pool, location and name of each division.
-- ? How much can each department hand out, where is it, and what is it called?
SELECT bonus_pool, loc, div_nm FROM div;

-- ? Among staff with a hire year before 2020, show each division code and the total salary.
-- ? Per department code, what is the wage bill for people who joined before 2020?
SELECT div_cd, sum(salary) FROM staff WHERE hire_yr < 2020 GROUP BY div_cd;

-- ? What is the total bonus pool of divisions that have no staff?
-- ? How much reward money is set aside for departments where nobody works?
SELECT sum(bonus_pool) FROM div WHERE div_cd NOT IN (SELECT div_cd FROM staff);

-- ? List the female staff with a salary of at least 50000.
-- ? Which women make 50000 or more?
SELECT full_nm FROM staff WHERE sex = 'F' AND salary >= 50000;

-- ? Find the full name and hire year of staff who were paid more than 1 bonus.
-- ? Who has been rewarded more than one time, and when did they join?
SELECT T1.full_nm, T1.hire_yr FROM staff AS T1 JOIN bonus AS T2 ON T1.staff_no = T2.paid_to GROUP BY T1.staff_no HAVING count(*) > 1;

-- ? Which reasons appear on bonuses in the year 2023 but not in the year 2022?
-- ? What were people rewarded for in 2023 that they weren't in 2022?
SELECT reason FROM bonus WHERE yr = 2023 EXCEPT SELECT reason FROM bonus WHERE yr = 2022;

-- ? Give the names of the 2 divisions with the smallest bonus pool.
-- ? Which two departments have least to hand out?
SELECT div_nm FROM div ORDER BY bonus_pool LIMIT 2;

-- ? What is the average gross amount of bonuses paid to part time staff?
-- ? Before tax, how big is the average payout for a part-timer?
SELECT avg(T1.gross_amt) FROM bonus AS T1 JOIN staff AS T2 ON T1.paid_to = T2.staff_no WHERE T2.part_time = 'Y';

-- ? Show each location and its number of divisions.
-- ? For every site, how many departments sit there?
SELECT loc, count(*) FROM div GROUP BY loc;

-- ? Count the staff who were paid both a Performance bonus and a Referral bonus.
-- ? How many people have been rewarded for performance as well as for a referral?
SELECT count(*) FROM (SELECT paid_to FROM bonus WHERE reason = 'Performance' INTERSECT SELECT paid_to FROM bonus WHERE reason = 'Referral');

-- ? How many bonuses were approved by Arlo Venn?
-- ? Count the payouts that Arlo Venn signed off.
SELECT count(*) FROM bonus AS T1 JOIN staff AS T2 ON T1.approved_by = T2.staff_no WHERE T2.full_nm = 'Arlo Venn';
