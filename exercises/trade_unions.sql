CREATE TABLE unions (union_id int PRIMARY KEY, full_name text, acronym text, industry text, founded_year int, monthly_dues real, general_secretary text);
CREATE TABLE branches (branch_id int PRIMARY KEY, union_id int REFERENCES unions(union_id), location text, member_count int, has_office text);
CREATE TABLE employers (employer_id int PRIMARY KEY, name text, ownership text, workforce int);
CREATE TABLE strikes (strike_id int PRIMARY KEY, called_by int REFERENCES branches(branch_id), target int REFERENCES employers(employer_id), issue text, length_days int, year int, result text);
INSERT INTO unions VALUES (1,'Allied Dock Workers','ADW','Transport',1911,14,'Rita Mallory'),(2,'Guild of Print Hands','GPH','Publishing',1889,19.5,'Oscar Thane'),(3,'United Rail Crews','URC','Transport',1964,11,'Ken Abara');
INSERT INTO branches VALUES (1,1,'Seaforth',1800,'Yes'),(2,1,'Millgate',420,'No'),(3,2,'Millgate',650,'Yes'),(4,3,'Dunmere',2300,'Yes');
INSERT INTO employers VALUES (1,'Quayline','Private',3100),(2,'Daily Lantern','Private',480),(3,'Metro Works','State',7600);
INSERT INTO strikes VALUES (1,1,1,'Pay',12,2019,'Won'),(2,1,1,'Safety',3,2022,'Settled'),(3,3,2,'Pensions',28,2022,'Lost'),(4,2,1,'Pay',5,2023,'Won');

-- ? Which issue has the greatest average strike length in days?
-- ? Over what grievance do walkouts last longest on average?
SELECT issue FROM strikes GROUP BY issue ORDER BY avg(length_days) DESC LIMIT 1;

-- ? What is the total member count of branches of the union with acronym ADW?
-- ? How many people belong to the ADW?
SELECT sum(T2.member_count) FROM unions AS T1 JOIN branches AS T2 ON T1.union_id = T2.union_id WHERE T1.acronym = 'ADW';

-- ? Count the branches of the union with full name United Rail Crews.
-- ? How many local chapters does United Rail Crews have?
SELECT count(*) FROM unions AS T1 JOIN branches AS T2 ON T1.union_id = T2.union_id WHERE T1.full_name = 'United Rail Crews';

-- ? Give the acronym of the union with the lowest monthly dues.
-- ? Which union is cheapest to belong to? Just the initials.
SELECT acronym FROM unions ORDER BY monthly_dues LIMIT 1;

-- ? Name the employers that were never the target of a strike.
-- ? Which companies have never faced a walkout?
SELECT name FROM employers WHERE employer_id NOT IN (SELECT target FROM strikes);

-- ? Show the general secretary, acronym and industry of every union.
-- ? Who leads each union, what are its initials, and which sector does it cover?
SELECT general_secretary, acronym, industry FROM unions;

-- ? Find the full names of unions with branches in both Seaforth and Millgate.
-- ? Which unions are present in Seaforth as well as Millgate? Spell their names out.
SELECT T1.full_name FROM unions AS T1 JOIN branches AS T2 ON T1.union_id = T2.union_id WHERE T2.location = 'Seaforth' INTERSECT SELECT T1.full_name FROM unions AS T1 JOIN branches AS T2 ON T1.union_id = T2.union_id WHERE T2.location = 'Millgate';

-- ? How many strikes had the issue Pay and the result Won?
-- ? Count the pay disputes that the workers won.
SELECT count(*) FROM strikes WHERE issue = 'Pay' AND result = 'Won';

-- ? List the different acronyms of unions whose branches called a strike targeting Quayline.
-- ? Which distinct unions have walked out on Quayline? Give initials.
SELECT DISTINCT T1.acronym FROM unions AS T1 JOIN branches AS T2 ON T1.union_id = T2.union_id JOIN strikes AS T3 ON T2.branch_id = T3.called_by JOIN employers AS T4 ON T3.target = T4.employer_id WHERE T4.name = 'Quayline';

-- ? For each year, show the number of strikes and the total length in days.
-- ? Year by year, how many walkouts were there and how many days were lost?
SELECT year, count(*), sum(length_days) FROM strikes GROUP BY year;

-- ? Which unions have a founded year earlier than every Transport union? Give full names.
-- ? Give the full name of any union older than all those in transport.
SELECT full_name FROM unions WHERE founded_year < (SELECT min(founded_year) FROM unions WHERE industry = 'Transport');

-- ? Return the name and workforce of the employer targeted by the most strikes.
-- ? Which company suffers walkouts most often, and how many staff has it?
SELECT T1.name, T1.workforce FROM employers AS T1 JOIN strikes AS T2 ON T1.employer_id = T2.target GROUP BY T1.employer_id ORDER BY count(*) DESC LIMIT 1;

-- ? List locations of branches that have no office.
-- ? Where are the chapters that lack premises of their own?
SELECT location FROM branches WHERE has_office = 'No';

-- ? Show the ids of branches that called no strike with the result Lost.
-- ? Which chapters have never lost a dispute? Give ids.
SELECT branch_id FROM branches EXCEPT SELECT called_by FROM strikes WHERE result = 'Lost';

-- ? Which locations have a total member count above 1500?
-- ? Where are more than 1500 people unionised, all chapters combined?
SELECT location FROM branches GROUP BY location HAVING sum(member_count) > 1500;

-- ? Give the employer name and issue of the strike with the greatest length.
-- ? Which company did the longest walkout hit, and what was it about?
SELECT T1.name, T2.issue FROM employers AS T1 JOIN strikes AS T2 ON T1.employer_id = T2.target ORDER BY T2.length_days DESC LIMIT 1;

-- ? Find the average workforce of employers with Private ownership.
-- ? How many staff does a private company have on average?
SELECT avg(workforce) FROM employers WHERE ownership = 'Private';

-- ? What is the total member count of branches that never called a strike?
-- ? How many people belong to chapters that have never walked out?
SELECT sum(member_count) FROM branches WHERE branch_id NOT IN (SELECT called_by FROM strikes);

-- ? Show each union's acronym and the number of strikes its branches called.
-- ? For every union, give its initials and how often it has downed tools.
SELECT T1.acronym, count(*) FROM unions AS T1 JOIN branches AS T2 ON T1.union_id = T2.union_id JOIN strikes AS T3 ON T2.branch_id = T3.called_by GROUP BY T1.union_id;

-- ? List the result, year and issue of all strikes.
-- ? How did each walkout end, when was it, and what was it over?
SELECT result, year, issue FROM strikes;

-- ? Who is the general secretary of the union whose full name includes Print?
-- ? Who leads the union with Print in its name?
SELECT general_secretary FROM unions WHERE full_name LIKE '%Print%';

-- ? Which employers had a strike in 2022 but not in 2023?
-- ? Name the companies hit by a walkout in 2022 and spared in 2023.
SELECT T1.name FROM employers AS T1 JOIN strikes AS T2 ON T1.employer_id = T2.target WHERE T2.year = 2022 EXCEPT SELECT T1.name FROM employers AS T1 JOIN strikes AS T2 ON T1.employer_id = T2.target WHERE T2.year = 2023;

-- ? Give each industry with its highest monthly dues.
-- ? Per sector, what is the steepest subscription?
SELECT industry, max(monthly_dues) FROM unions GROUP BY industry;

-- ? Find the locations of branches that called a strike on the issue Safety.
-- ? Where did workers walk out over safety?
SELECT T1.location FROM branches AS T1 JOIN strikes AS T2 ON T1.branch_id = T2.called_by WHERE T2.issue = 'Safety';

-- ? Show the id and location of branches whose member count is above the average.
-- ? Which chapters are bigger than average? Give the id and where each is.
SELECT branch_id, location FROM branches WHERE member_count > (SELECT avg(member_count) FROM branches);

-- ? List the issues of strikes with a length between 5 and 15 days.
-- ? What were the walkouts lasting from 5 to 15 days about?
SELECT issue FROM strikes WHERE length_days BETWEEN 5 AND 15;

-- ? Return the full names of unions with fewer than 2000 members in total over their branches.
-- ? Which unions, by full name, have a combined membership under 2000?
SELECT T1.full_name FROM unions AS T1 JOIN branches AS T2 ON T1.union_id = T2.union_id GROUP BY T1.union_id HAVING sum(T2.member_count) < 2000;

-- ? Among strikes after the year 2020, count those with each result, listing the result first.
-- ? For each outcome, how many walkouts later than 2020 ended that way?
SELECT result, count(*) FROM strikes WHERE year > 2020 GROUP BY result;

-- ? Find the acronyms of unions founded before 1900 or with a branch in Dunmere.
-- ? Which unions either predate 1900 or organise in Dunmere? Initials only.
SELECT acronym FROM unions WHERE founded_year < 1900 UNION SELECT T1.acronym FROM unions AS T1 JOIN branches AS T2 ON T1.union_id = T2.union_id WHERE T2.location = 'Dunmere';

-- ? Count the employers with a larger workforce than Quayline.
-- ? How many companies employ more people than Quayline does?
SELECT count(*) FROM employers WHERE workforce > (SELECT workforce FROM employers WHERE name = 'Quayline');

-- ? What is the average length of strikes targeting employers with a workforce over 1000?
-- ? At companies with more than 1000 staff, how long does a walkout last on average?
SELECT avg(T2.length_days) FROM employers AS T1 JOIN strikes AS T2 ON T1.employer_id = T2.target WHERE T1.workforce > 1000;

-- ? How many distinct industries do the unions cover?
-- ? Count the different sectors that have a union.
SELECT count(DISTINCT industry) FROM unions;
