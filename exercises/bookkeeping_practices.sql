CREATE TABLE Bookkeepers (bk_id int PRIMARY KEY, bk_name text, rank text, qualification text, charge_rate real, cost_rate real);
CREATE TABLE Businesses (biz_id int PRIMARY KEY, legal_name text, trading_name text, industry text, estd_yr text, turnover real, vat_reg int, software text, acct_mgr int REFERENCES Bookkeepers(bk_id));
CREATE TABLE Jobs (job_id int PRIMARY KEY, biz_id int REFERENCES Businesses(biz_id), job_type text, prepared_by int REFERENCES Bookkeepers(bk_id), reviewed_by int REFERENCES Bookkeepers(bk_id), due_dt text, filed_dt text, txn_count int, est_hrs real, act_hrs real, fee real);
INSERT INTO Bookkeepers VALUES (1,'Ruth Calder','Partner','Chartered',110,55),(2,'Ian Mbeki','Junior','Certificate',40,19),(3,'Sofia Lenz','Senior','Diploma',70,33);
INSERT INTO Businesses VALUES (1,'Dunmore Foods Ltd','The Pie Hatch','Hospitality','2008',410000,1,'Ledgerly',1),(2,'K Arden Joinery Ltd','Arden Stairs','Construction','2019',72000,0,'Cash Book',3);
INSERT INTO Jobs VALUES (1,1,'Year End',3,1,'2024-01-31','2024-01-22',5400,20,26,1700),(2,1,'Payroll',2,3,'2024-02-28','2024-03-02',60,3,2.5,140),(3,2,'Bank Reconciliation',2,1,'2024-03-15','2024-03-10',380,5,5,200);

-- ? What are the legal names of the businesses whose account manager is Ruth Calder?
-- ? List the legal name of every business that Ruth Calder manages.
SELECT T1.legal_name FROM Businesses AS T1 JOIN Bookkeepers AS T2 ON T1.acct_mgr = T2.bk_id WHERE T2.bk_name = 'Ruth Calder';

-- ? What are the different trading names of the businesses that had a job reviewed by Ruth Calder?
-- ? Ruth Calder reviewed jobs for which businesses? List the names they trade under, without repeats.
SELECT DISTINCT T1.trading_name FROM Businesses AS T1 JOIN Jobs AS T2 ON T1.biz_id = T2.biz_id JOIN Bookkeepers AS T3 ON T2.reviewed_by = T3.bk_id WHERE T3.bk_name = 'Ruth Calder';

-- ? Show the id, the type and the due and filing dates of the jobs that were filed late.
-- ? Which jobs were filed after their due date? Give job id, job type, due date and filed date.
SELECT job_id, job_type, due_dt, filed_dt FROM Jobs WHERE filed_dt > due_dt;

-- ? How many Year End jobs took more hours than estimated?
-- ? Count the jobs of type Year End whose actual hours exceed the estimated hours.
SELECT count(*) FROM Jobs WHERE job_type = 'Year End' AND act_hrs > est_hrs;

-- ? Who prepared the most jobs? Give the name and rank.
-- ? Find the name and rank of the bookkeeper that was the preparer on the greatest number of jobs.
SELECT T1.bk_name, T1.rank FROM Bookkeepers AS T1 JOIN Jobs AS T2 ON T1.bk_id = T2.prepared_by GROUP BY T1.bk_id ORDER BY count(*) DESC LIMIT 1;

-- ? Who reviewed the most jobs? Give the name and rank.
-- ? Find the name and rank of the bookkeeper that was the reviewer on the greatest number of jobs.
SELECT T1.bk_name, T1.rank FROM Bookkeepers AS T1 JOIN Jobs AS T2 ON T1.bk_id = T2.reviewed_by GROUP BY T1.bk_id ORDER BY count(*) DESC LIMIT 1;

-- ? Rank the bookkeepers by charge rate from high to low and show their names and qualifications.
-- ? List each bookkeeper's name and qualification, starting with the one who charges the most.
SELECT bk_name, qualification FROM Bookkeepers ORDER BY charge_rate DESC;

-- ? For each rank, what are the average charge and cost rates?
-- ? Show every rank of bookkeeper with its mean charge rate and mean cost rate.
SELECT rank, avg(charge_rate), avg(cost_rate) FROM Bookkeepers GROUP BY rank;

-- ? How many transactions were processed for The Pie Hatch?
-- ? What is the total transaction count over the jobs of the business trading as The Pie Hatch?
SELECT sum(T1.txn_count) FROM Jobs AS T1 JOIN Businesses AS T2 ON T1.biz_id = T2.biz_id WHERE T2.trading_name = 'The Pie Hatch';

-- ? How many jobs were done for Dunmore Foods Ltd?
-- ? What is the count of jobs of the business legally named Dunmore Foods Ltd?
SELECT count(*) FROM Jobs AS T1 JOIN Businesses AS T2 ON T1.biz_id = T2.biz_id WHERE T2.legal_name = 'Dunmore Foods Ltd';

-- ? Which businesses are not VAT registered although their turnover is over 70000? Show the legal and trading names and the turnover.
-- ? Give the legal name, trading name and turnover of clients that turn over more than 70000 and have no VAT registration.
SELECT legal_name, trading_name, turnover FROM Businesses WHERE vat_reg = 0 AND turnover > 70000;

-- ? What software does the oldest business use, and who manages its account?
-- ? For the business that was established first, give its software and the name of its account manager.
SELECT T1.software, T2.bk_name FROM Businesses AS T1 JOIN Bookkeepers AS T2 ON T1.acct_mgr = T2.bk_id ORDER BY T1.estd_yr ASC LIMIT 1;

-- ? Find the trading names of the businesses that have no Payroll job.
-- ? For which businesses have we never done Payroll? List trading names.
SELECT trading_name FROM Businesses WHERE biz_id NOT IN (SELECT biz_id FROM Jobs WHERE job_type = 'Payroll');

-- ? Find the distinct trading names of the businesses that have a job other than Payroll.
-- ? For which businesses have we done some job that is not Payroll? List each trading name once.
SELECT DISTINCT T1.trading_name FROM Businesses AS T1 JOIN Jobs AS T2 ON T1.biz_id = T2.biz_id WHERE T2.job_type != 'Payroll';

-- ? Which VAT registered businesses have both a Payroll job and a Year End job? Give legal names.
-- ? List the legal names of businesses registered for VAT that had Payroll as well as Year End work done.
SELECT T1.legal_name FROM Businesses AS T1 JOIN Jobs AS T2 ON T1.biz_id = T2.biz_id WHERE T1.vat_reg = 1 AND T2.job_type = 'Payroll' INTERSECT SELECT T1.legal_name FROM Businesses AS T1 JOIN Jobs AS T2 ON T1.biz_id = T2.biz_id WHERE T1.vat_reg = 1 AND T2.job_type = 'Year End';

-- ? Which industry brings in the highest total fees? Show the industry and the total.
-- ? Find the industry whose businesses' jobs have the largest sum of fees, and give that sum too.
SELECT T1.industry, sum(T2.fee) FROM Businesses AS T1 JOIN Jobs AS T2 ON T1.biz_id = T2.biz_id GROUP BY T1.industry ORDER BY sum(T2.fee) DESC LIMIT 1;

-- ? Which industry has the highest total turnover? Show the industry and the total.
-- ? Find the industry whose businesses have the largest sum of turnover, and give that sum too.
SELECT industry, sum(turnover) FROM Businesses GROUP BY industry ORDER BY sum(turnover) DESC LIMIT 1;

-- ? What are the names of bookkeepers who prepare jobs but do not manage any account?
-- ? Who has prepared a job without being the account manager of any business?
SELECT T1.bk_name FROM Bookkeepers AS T1 JOIN Jobs AS T2 ON T1.bk_id = T2.prepared_by EXCEPT SELECT T1.bk_name FROM Bookkeepers AS T1 JOIN Businesses AS T2 ON T1.bk_id = T2.acct_mgr;

-- ? What is the average turnover of businesses that never had a job filed after its due date?
-- ? Find the mean turnover of the clients with no late filed jobs.
SELECT avg(turnover) FROM Businesses WHERE biz_id NOT IN (SELECT biz_id FROM Jobs WHERE filed_dt > due_dt);

-- ? List the job types whose average actual hours are more than 10, with their number of jobs.
-- ? Which types of job actually take over 10 hours on average? Also say how many jobs each has.
SELECT job_type, count(*) FROM Jobs GROUP BY job_type HAVING avg(act_hrs) > 10;

-- ? For each job type, how many jobs were estimated at more than 10 hours?
-- ? Count by type the jobs with estimated hours over 10. Show the type and the count.
SELECT job_type, count(*) FROM Jobs WHERE est_hrs > 10 GROUP BY job_type;

-- ? What are the total actual hours that Junior bookkeepers spent preparing jobs for the Construction industry?
-- ? Sum the actual hours of jobs prepared by someone of rank Junior for businesses in Construction.
SELECT sum(T1.act_hrs) FROM Jobs AS T1 JOIN Bookkeepers AS T2 ON T1.prepared_by = T2.bk_id JOIN Businesses AS T3 ON T1.biz_id = T3.biz_id WHERE T2.rank = 'Junior' AND T3.industry = 'Construction';

-- ? Show the type and fee of each job along with the names of its preparer and reviewer.
-- ? For all jobs, what is the job type, what is the fee, who prepared it and who reviewed it?
SELECT T1.job_type, T1.fee, T2.bk_name, T3.bk_name FROM Jobs AS T1 JOIN Bookkeepers AS T2 ON T1.prepared_by = T2.bk_id JOIN Bookkeepers AS T3 ON T1.reviewed_by = T3.bk_id;

-- ? How many businesses use the same software as the business with the largest turnover?
-- ? Count the businesses running the software of the client that has the top turnover, that one included.
SELECT count(*) FROM Businesses WHERE software = (SELECT software FROM Businesses ORDER BY turnover DESC LIMIT 1);

-- ? Which account managers look after at least 3 businesses established after 2015? List their id and name.
-- ? Give the ids and names of bookkeepers managing 3 or more businesses founded later than 2015.
SELECT T1.bk_id, T1.bk_name FROM Bookkeepers AS T1 JOIN Businesses AS T2 ON T1.bk_id = T2.acct_mgr WHERE T2.estd_yr > 2015 GROUP BY T1.bk_id HAVING count(*) >= 3;

-- ? Which jobs have a higher fee than every Bank Reconciliation job? Show job id and type.
-- ? List the ids and types of jobs that cost more than the dearest Bank Reconciliation.
SELECT job_id, job_type FROM Jobs WHERE fee > (SELECT max(fee) FROM Jobs WHERE job_type = 'Bank Reconciliation');

-- ? What software is used in both the Hospitality and Construction industries?
-- ? Find the software packages that a Hospitality business and a Construction business both use.
SELECT software FROM Businesses WHERE industry = 'Hospitality' INTERSECT SELECT software FROM Businesses WHERE industry = 'Construction';

-- ? How many different software packages are used in the Hospitality or Construction industry?
-- ? Count the distinct software of businesses whose industry is either Hospitality or Construction.
SELECT count(DISTINCT software) FROM Businesses WHERE industry = 'Hospitality' OR industry = 'Construction';

-- ? Give the trading name and job type for the 4 jobs with the earliest due dates.
-- ? Which 4 jobs are due first? Show the business's trading name and the type of job.
SELECT T1.trading_name, T2.job_type FROM Businesses AS T1 JOIN Jobs AS T2 ON T1.biz_id = T2.biz_id ORDER BY T2.due_dt ASC LIMIT 4;

-- ? For each business, list its id, legal name and year established. Add its total estimated and actual hours.
-- ? Show business id, legal name, founding year, sum of estimated hours and sum of actual hours for every business with jobs.
SELECT T1.biz_id, T1.legal_name, T1.estd_yr, sum(T2.est_hrs), sum(T2.act_hrs) FROM Businesses AS T1 JOIN Jobs AS T2 ON T1.biz_id = T2.biz_id GROUP BY T1.biz_id;

-- ? Find the names of bookkeepers who are Chartered or have reviewed more than 20 jobs.
-- ? Who either holds the Chartered qualification or was reviewer of over 20 jobs?
SELECT bk_name FROM Bookkeepers WHERE qualification = 'Chartered' UNION SELECT T1.bk_name FROM Bookkeepers AS T1 JOIN Jobs AS T2 ON T1.bk_id = T2.reviewed_by GROUP BY T1.bk_id HAVING count(*) > 20;

-- ? How many different businesses has Ian Mbeki prepared jobs for that were filed no later than 2024-03-05?
-- ? Count the distinct businesses with a job prepared by Ian Mbeki and filed on or before 2024-03-05.
SELECT count(DISTINCT T1.biz_id) FROM Jobs AS T1 JOIN Bookkeepers AS T2 ON T1.prepared_by = T2.bk_id WHERE T2.bk_name = 'Ian Mbeki' AND T1.filed_dt <= '2024-03-05';

-- ? What is the name of the bookkeeper with the lowest cost rate who is not a Junior?
-- ? Excluding the rank Junior, who has the smallest cost rate?
SELECT bk_name FROM Bookkeepers WHERE rank != 'Junior' ORDER BY cost_rate ASC LIMIT 1;
