CREATE TABLE server (id int PRIMARY KEY, name text, county text, reg_no text, bonded int, bond_amt real, start_yr int);
CREATE TABLE instructing_firm (id int PRIMARY KEY, name text, contact text, county text, phone text, fax text, discount_pct real);
CREATE TABLE job (job_no int PRIMARY KEY, firm int REFERENCES instructing_firm(id), writ_type text, plaintiff text, defendant text, received_on text, serve_by text, priority text, base_fee real, rush_fee real);
CREATE TABLE attempt (attempt_id int PRIMARY KEY, job_no int REFERENCES job(job_no), made_by int REFERENCES server(id), tried_on text, premises text, outcome text, miles real, wait_mins int);
INSERT INTO server VALUES (1,'Hal Brody','Tamar','PS-88',1,15000,2010),(2,'Iris Kemp','Wold','PS-140',0,0,2022);
INSERT INTO instructing_firm VALUES (1,'Ames and Roe','Tess Ames','Wold','555-3100','555-3109',10),(2,'Pike Legal','Don Pike','Tamar','555-3200','555-3209',0);
INSERT INTO job VALUES (900,1,'Summons','Cora Bell','Max Orr','2024-02-01','2024-02-20','Routine',65,0),(901,2,'Subpoena','Max Orr','Lyle Finn','2024-02-06','2024-02-07','Same Day',65,90);
INSERT INTO attempt VALUES (1,900,1,'2024-02-03','Home','No Answer',14,20),(2,900,2,'2024-02-05','Workplace','Served',6,5),(3,901,1,'2024-02-08','Home','Refused',31,45);

-- ? What are the job numbers and writ types of the jobs where Max Orr is being sued?
-- ? List the number and writ type of each job with Max Orr as the defendant.
SELECT job_no, writ_type FROM job WHERE defendant = 'Max Orr';

-- ? What are the job numbers and writ types of the jobs where Max Orr is the one suing?
-- ? List the number and writ type of each job with Max Orr as the plaintiff.
SELECT job_no, writ_type FROM job WHERE plaintiff = 'Max Orr';

-- ? Which names appear both as a plaintiff and as a defendant?
-- ? Find the people who are the plaintiff on some job and the defendant on some job.
SELECT plaintiff FROM job INTERSECT SELECT defendant FROM job;

-- ? Give the contact and the fax and phone numbers of the firm that sent job 901.
-- ? For job number 901, who is the instructing firm's contact? Also list its fax and its phone.
SELECT T1.contact, T1.fax, T1.phone FROM instructing_firm AS T1 JOIN job AS T2 ON T1.id = T2.firm WHERE T2.job_no = 901;

-- ? How many attempts were made by servers from Tamar county?
-- ? Count the attempts whose process server is based in the county Tamar.
SELECT count(*) FROM attempt AS T1 JOIN server AS T2 ON T1.made_by = T2.id WHERE T2.county = 'Tamar';

-- ? How many attempts were made on jobs for firms from Tamar county?
-- ? Count the attempts whose instructing firm is based in the county Tamar.
SELECT count(*) FROM attempt AS T1 JOIN job AS T2 ON T1.job_no = T2.job_no JOIN instructing_firm AS T3 ON T2.firm = T3.id WHERE T3.county = 'Tamar';

-- ? Which job took the most attempts? Show its number, defendant and priority.
-- ? Find the job number, the defendant and the priority of the job that was attempted most often.
SELECT T1.job_no, T1.defendant, T1.priority FROM job AS T1 JOIN attempt AS T2 ON T1.job_no = T2.job_no GROUP BY T1.job_no ORDER BY count(*) DESC LIMIT 1;

-- ? List the defendants and serve by dates of jobs that have no attempt with the outcome Served, soonest deadline first.
-- ? Which jobs have not been Served in any attempt? Give defendant and serve by date in ascending order of that date.
SELECT defendant, serve_by FROM job WHERE job_no NOT IN (SELECT job_no FROM attempt WHERE outcome = 'Served') ORDER BY serve_by ASC;

-- ? List the distinct defendants of jobs that had an attempt with an outcome other than Served.
-- ? For which different defendants was there an attempt that did not end as Served?
SELECT DISTINCT T1.defendant FROM job AS T1 JOIN attempt AS T2 ON T1.job_no = T2.job_no WHERE T2.outcome != 'Served';

-- ? Who has driven the furthest in total? Give the server's name and registration number.
-- ? Show the name and registration number of the server whose attempts sum to the most miles.
SELECT T1.name, T1.reg_no FROM server AS T1 JOIN attempt AS T2 ON T1.id = T2.made_by GROUP BY T1.id ORDER BY sum(T2.miles) DESC LIMIT 1;

-- ? Who has driven the furthest for one attempt? Give the server's name and registration number.
-- ? Show the name and registration number of the server who made the single attempt with the most miles.
SELECT T1.name, T1.reg_no FROM server AS T1 JOIN attempt AS T2 ON T1.id = T2.made_by ORDER BY T2.miles DESC LIMIT 1;

-- ? For each outcome, how many attempts were there and how long did the server wait on average?
-- ? Show all outcomes with their number of attempts and mean waiting minutes.
SELECT outcome, count(*), avg(wait_mins) FROM attempt GROUP BY outcome;

-- ? Show each firm's name and discount, with the total base and rush fees of its jobs.
-- ? For every instructing firm with jobs, list name, discount percentage, sum of base fees and sum of rush fees.
SELECT T1.name, T1.discount_pct, sum(T2.base_fee), sum(T2.rush_fee) FROM instructing_firm AS T1 JOIN job AS T2 ON T1.id = T2.firm GROUP BY T1.id;

-- ? Which attempts were made after the job's serve by date? Give the attempt id, the date tried and the server's name.
-- ? List the id, date and server name of attempts tried later than the deadline for serving their job.
SELECT T1.attempt_id, T1.tried_on, T3.name FROM attempt AS T1 JOIN job AS T2 ON T1.job_no = T2.job_no JOIN server AS T3 ON T1.made_by = T3.id WHERE T1.tried_on > T2.serve_by;

-- ? What are the names of the bonded servers who started before 2015 and have a bond of at least 10000?
-- ? Find process servers that are bonded, with a start year earlier than 2015 and a bond amount not under 10000.
SELECT name FROM server WHERE bonded = 1 AND start_yr < 2015 AND bond_amt >= 10000;

-- ? Which firms have sent a Summons but never a Subpoena?
-- ? Give the names of firms with a job of writ type Summons and no job of writ type Subpoena.
SELECT T1.name FROM instructing_firm AS T1 JOIN job AS T2 ON T1.id = T2.firm WHERE T2.writ_type = 'Summons' EXCEPT SELECT T1.name FROM instructing_firm AS T1 JOIN job AS T2 ON T1.id = T2.firm WHERE T2.writ_type = 'Subpoena';

-- ? Find the defendants of jobs that were attempted both at Home and at the Workplace.
-- ? Which defendants were tried at Home premises and also at Workplace premises?
SELECT T1.defendant FROM job AS T1 JOIN attempt AS T2 ON T1.job_no = T2.job_no WHERE T2.premises = 'Home' INTERSECT SELECT T1.defendant FROM job AS T1 JOIN attempt AS T2 ON T1.job_no = T2.job_no WHERE T2.premises = 'Workplace';

-- ? Which different servers have made attempts on jobs from Pike Legal?
-- ? List the distinct names of the servers who worked on a job instructed by Pike Legal.
SELECT DISTINCT T1.name FROM server AS T1 JOIN attempt AS T2 ON T1.id = T2.made_by JOIN job AS T3 ON T2.job_no = T3.job_no JOIN instructing_firm AS T4 ON T3.firm = T4.id WHERE T4.name = 'Pike Legal';

-- ? Which firms sent more than 5 Same Day jobs? Show the id and name.
-- ? Give the ids and names of firms having over 5 jobs with Same Day priority.
SELECT T1.id, T1.name FROM instructing_firm AS T1 JOIN job AS T2 ON T1.id = T2.firm WHERE T2.priority = 'Same Day' GROUP BY T1.id HAVING count(*) > 5;

-- ? Which different firms with a discount of more than 5 percent sent a Same Day job? Show the id and name.
-- ? Give the distinct ids and names of firms whose discount is over 5 and that have a job with Same Day priority.
SELECT DISTINCT T1.id, T1.name FROM instructing_firm AS T1 JOIN job AS T2 ON T1.id = T2.firm WHERE T1.discount_pct > 5 AND T2.priority = 'Same Day';

-- ? What are the outcomes and dates of the attempts on the most recently received job?
-- ? For the job that came in last, list each attempt's outcome and when it was tried.
SELECT outcome, tried_on FROM attempt WHERE job_no = (SELECT job_no FROM job ORDER BY received_on DESC LIMIT 1);

-- ? Which counties have an instructing firm but no bonded server?
-- ? Find the counties of firms in which there is not any server who is bonded.
SELECT county FROM instructing_firm EXCEPT SELECT county FROM server WHERE bonded = 1;

-- ? How many different counties do the process servers come from?
-- ? Count the distinct counties among servers.
SELECT count(DISTINCT county) FROM server;

-- ? Which writ type is Refused most often?
-- ? Find the type of writ with the largest number of attempts whose outcome is Refused.
SELECT T1.writ_type FROM job AS T1 JOIN attempt AS T2 ON T1.job_no = T2.job_no WHERE T2.outcome = 'Refused' GROUP BY T1.writ_type ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average base fee of the jobs that have not been attempted at all?
-- ? For jobs without attempts, find the mean base fee.
SELECT avg(base_fee) FROM job WHERE job_no NOT IN (SELECT job_no FROM attempt);

-- ? Show the plaintiff, defendant and firm name for jobs whose rush fee exceeds the base fee.
-- ? On which jobs is the rush fee higher than the base fee? List who sues, who is sued and the instructing firm.
SELECT T1.plaintiff, T1.defendant, T2.name FROM job AS T1 JOIN instructing_firm AS T2 ON T1.firm = T2.id WHERE T1.rush_fee > T1.base_fee;

-- ? List the names of servers by their number of Served attempts, from most to fewest.
-- ? Order the servers descending by how many of their attempts ended as Served. Only show the name.
SELECT T1.name FROM server AS T1 JOIN attempt AS T2 ON T1.id = T2.made_by WHERE T2.outcome = 'Served' GROUP BY T1.id ORDER BY count(*) DESC;

-- ? What was the longest wait on any attempt for a Subpoena?
-- ? Find the maximum waiting minutes among attempts on jobs whose writ type is Subpoena.
SELECT max(T1.wait_mins) FROM attempt AS T1 JOIN job AS T2 ON T1.job_no = T2.job_no WHERE T2.writ_type = 'Subpoena';

-- ? Give the numbers of jobs that have Same Day priority or needed at least 3 attempts.
-- ? Which job numbers either are of Same Day priority or were attempted 3 or more times?
SELECT job_no FROM job WHERE priority = 'Same Day' UNION SELECT job_no FROM attempt GROUP BY job_no HAVING count(*) >= 3;

-- ? How many Home attempts covered more miles than the average attempt?
-- ? Count the attempts at Home premises whose mileage is above the mean of all attempts.
SELECT count(*) FROM attempt WHERE premises = 'Home' AND miles > (SELECT avg(miles) FROM attempt);

-- ? Which jobs were attempted by more than 1 different server? Show the job number and date received.
-- ? Give the number and received date of jobs on which over 1 distinct server made an attempt.
SELECT T1.job_no, T1.received_on FROM job AS T1 JOIN attempt AS T2 ON T1.job_no = T2.job_no GROUP BY T1.job_no HAVING count(DISTINCT T2.made_by) > 1;

-- ? What are the names and contacts of the 2 firms with the biggest discount?
-- ? List the top 2 instructing firms by discount percentage, showing name and contact person.
SELECT name, contact FROM instructing_firm ORDER BY discount_pct DESC LIMIT 2;

-- ? Find the servers who started later than Hal Brody. List their names and counties.
-- ? Which servers have a start year after that of Hal Brody, and what county is each in?
SELECT name, county FROM server WHERE start_yr > (SELECT start_yr FROM server WHERE name = 'Hal Brody');
