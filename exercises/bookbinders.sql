CREATE TABLE binder (id int PRIMARY KEY, name text, town text, estd_yr text, hourly_rate real);
CREATE TABLE client (client_id int PRIMARY KEY, name text, town text, is_trade int);
CREATE TABLE covering (cov_code text PRIMARY KEY, material text, colour text, sheet_cost real);
CREATE TABLE job (job_no int PRIMARY KEY, book_title text, owner int REFERENCES client(client_id), sewn_by int REFERENCES binder(id), gilded_by int REFERENCES binder(id), cov_code text REFERENCES covering(cov_code), pp int, quoted_amt real, billed_amt real, date_in text, date_out text);
INSERT INTO binder VALUES (1,'Edith Marl','Ludlow','1988',42),(2,'Tom Askey','Frome','2006',35),(3,'Nina Roe','Ludlow','2015',38);
INSERT INTO client VALUES (1,'Gable Books','Frome',1),(2,'Hugh Parry','Ludlow',0);
INSERT INTO covering VALUES ('GR','goatskin','dark red',90),('BK','buckram','green',14),('VL','vellum','cream',120);
INSERT INTO job VALUES (1,'Salt Roads',1,1,2,'GR',320,280,310,'2022-01-10','2022-03-02'),(2,'A Winter Herbal',2,2,1,'BK',180,120,110,'2022-04-05','2022-04-29'),(3,'Old Fords',1,1,1,'BK',540,200,200,'2023-02-01','2023-03-15');

-- ? Show the titles of jobs whose client's town is Ludlow.
-- ? Which books belong to someone from Ludlow?
SELECT T1.book_title FROM job AS T1 JOIN client AS T2 ON T1.owner = T2.client_id WHERE T2.town = 'Ludlow';

-- ? Show the titles of jobs sewn by a binder whose town is Ludlow.
-- ? Which books were stitched by someone from Ludlow?
SELECT T1.book_title FROM job AS T1 JOIN binder AS T2 ON T1.sewn_by = T2.id WHERE T2.town = 'Ludlow';

-- ? Name the binder who gilded Salt Roads.
-- ? who put the gold on "Salt Roads"
SELECT T2.name FROM job AS T1 JOIN binder AS T2 ON T1.gilded_by = T2.id WHERE T1.book_title = 'Salt Roads';

-- ? Name the binder who sewed Salt Roads.
-- ? who did the stitching on "Salt Roads"
SELECT T2.name FROM job AS T1 JOIN binder AS T2 ON T1.sewn_by = T2.id WHERE T1.book_title = 'Salt Roads';

-- ? What is the date in for Old Fords?
-- ? When did Old Fords arrive at the workshop?
SELECT date_in FROM job WHERE book_title = 'Old Fords';

-- ? What is the date out for Old Fords?
-- ? When did Old Fords leave the workshop?
SELECT date_out FROM job WHERE book_title = 'Old Fords';

-- ? How many jobs have a quoted amount over 150?
-- ? Count the books for which our estimate topped 150.
SELECT count(*) FROM job WHERE quoted_amt > 150;

-- ? How many pages in total do the jobs with a quoted amount over 150 have?
-- ? Add up the pages of the books for which our estimate topped 150.
SELECT sum(pp) FROM job WHERE quoted_amt > 150;

-- ? Which client has the most jobs? Give the name.
-- ? Who has brought us the greatest number of books?
SELECT T1.name FROM client AS T1 JOIN job AS T2 ON T1.client_id = T2.owner GROUP BY T1.client_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which client has the largest total billed amount? Give the name.
-- ? Who have we invoiced the most money altogether?
SELECT T1.name FROM client AS T1 JOIN job AS T2 ON T1.client_id = T2.owner GROUP BY T1.client_id ORDER BY sum(T2.billed_amt) DESC LIMIT 1;

-- ? What is the highest hourly rate of any binder?
-- ? How much does the dearest craftsperson charge an hour?
SELECT max(hourly_rate) FROM binder;

-- ? Which binder has the highest hourly rate?
-- ? Name the craftsperson who charges most for an hour.
SELECT name FROM binder ORDER BY hourly_rate DESC LIMIT 1;

-- ? List binder names by year established, from latest to earliest.
-- ? Name the binders, from the newest in business to the longest standing.
SELECT name FROM binder ORDER BY estd_yr DESC;

-- ? List binder names by year established, from earliest to latest.
-- ? Name the binders, beginning with whoever set up first and ending with the newest.
SELECT name FROM binder ORDER BY estd_yr ASC;

-- ? Give the job number and book title of each job. Add the quoted and billed amounts and the covering's colour.
-- ? For all jobs I need number, title, estimate, final bill and what colour the cover is.
SELECT T1.job_no, T1.book_title, T1.quoted_amt, T1.billed_amt, T2.colour FROM job AS T1 JOIN covering AS T2 ON T1.cov_code = T2.cov_code;

-- ? Name the clients with no job covered in buckram.
-- ? Which customers never had anything bound in buckram?
SELECT name FROM client WHERE client_id NOT IN (SELECT T1.owner FROM job AS T1 JOIN covering AS T2 ON T1.cov_code = T2.cov_code WHERE T2.material = 'buckram');

-- ? Name the different clients with a job covered in a material other than buckram.
-- ? Which customers had something bound in anything but buckram? List each once.
SELECT DISTINCT T1.name FROM client AS T1 JOIN job AS T2 ON T1.client_id = T2.owner JOIN covering AS T3 ON T2.cov_code = T3.cov_code WHERE T3.material != 'buckram';

-- ? Which towns have both a binder and a client?
-- ? Find places that are home to one of the craftspeople and to a customer as well.
SELECT town FROM binder INTERSECT SELECT town FROM client;

-- ? Which towns have either a binder or a client?
-- ? Find all places that are home to a craftsperson or to a customer.
SELECT town FROM binder UNION SELECT town FROM client;

-- ? Show covering codes used on at least 2 jobs of more than 100 pages.
-- ? Among books longer than 100 pages, which cover codes turn up 2 or more times?
SELECT cov_code FROM job WHERE pp > 100 GROUP BY cov_code HAVING count(*) >= 2;

-- ? Show covering codes whose jobs average more than 100 pages.
-- ? For which cover codes is the mean book length above 100 pages?
SELECT cov_code FROM job GROUP BY cov_code HAVING avg(pp) > 100;

-- ? Which book titles were billed for more than was quoted?
-- ? Tell me the books where the invoice overran the estimate.
SELECT book_title FROM job WHERE billed_amt > quoted_amt;

-- ? List the book titles of jobs using the covering with the lowest sheet cost.
-- ? What books got the cheapest cover?
SELECT book_title FROM job WHERE cov_code = (SELECT cov_code FROM covering ORDER BY sheet_cost ASC LIMIT 1);

-- ? List the book title of the job with the lowest billed amount.
-- ? What book got the smallest invoice?
SELECT book_title FROM job ORDER BY billed_amt ASC LIMIT 1;

-- ? Give titles of jobs for trade clients in Frome with no more than 400 pages.
-- ? Which books not exceeding 400 pages came from Frome customers who are in the trade?
SELECT T1.book_title FROM job AS T1 JOIN client AS T2 ON T1.owner = T2.client_id WHERE T2.is_trade = 1 AND T2.town = 'Frome' AND T1.pp <= 400;

-- ? What covering materials can a client choose from? Different ones only.
-- ? list the distinct stuff books can be covered in
SELECT DISTINCT material FROM covering;

-- ? Which town is the binder Tom Askey in?
-- ? I want to take a book to the binder Tom Askey, where is he?
SELECT town FROM binder WHERE name = 'Tom Askey';

-- ? Sheet cost of vellum?
-- ? how much is a piece of vellum
SELECT sheet_cost FROM covering WHERE material = 'vellum';

-- ? Number of clients that are not trade.
-- ? How many non-trade customers we have?
SELECT count(*) FROM client WHERE is_trade = 0;

-- ? How many different binders have gilded a job?
-- ? Count the distinct people who did gold work on a book.
SELECT count(DISTINCT gilded_by) FROM job;

-- ? Show the 2 book titles with the most pages.
-- ? what are the 2 longest books
SELECT book_title FROM job ORDER BY pp DESC LIMIT 2;

-- ? For each binder who sewed jobs, show the id, name, number sewn and average billed amount.
-- ? Per stitcher, give id and name. Then how many books they stitched and the mean invoice.
SELECT T1.id, T1.name, count(*), avg(T2.billed_amt) FROM binder AS T1 JOIN job AS T2 ON T1.id = T2.sewn_by GROUP BY T1.id;
