CREATE TABLE DEPT (DeptNo int PRIMARY KEY, DName text, Bldg text);
CREATE TABLE USR (UsrNo int PRIMARY KEY, Fname text, Lname text, DeptNo int REFERENCES DEPT(DeptNo), Quota int);
CREATE TABLE PRINTER (Tag text PRIMARY KEY, PName text, Tech text, PPM int, DPI int, Duplex int, Flr int, Owner int REFERENCES DEPT(DeptNo), YrBought int);
CREATE TABLE JOB (JobNo int PRIMARY KEY, Sender int REFERENCES USR(UsrNo), Printer text REFERENCES PRINTER(Tag), Pages int, Copies int, Outcome text, SentAt text);
CREATE TABLE CARTRIDGE (SKU text PRIMARY KEY, Colour text, Yield int, Price real);
CREATE TABLE FITS (SKU text REFERENCES CARTRIDGE(SKU), Tag text REFERENCES PRINTER(Tag));
INSERT INTO DEPT VALUES (1,'Legal','Annex'),(2,'Design','Tower');
INSERT INTO USR VALUES (1,'Hal','Brindle',1,500),(2,'Uma','Corvin',2,1200);
INSERT INTO PRINTER VALUES ('P1','Gutenbot','Laser',45,1200,1,2,1,2019),('P2','Inky','Inkjet',12,4800,0,5,2,2022);
INSERT INTO JOB VALUES (1,1,'P1',30,2,'Done','2023-04-01'),(2,2,'P2',4,10,'Jammed','2023-04-03');
INSERT INTO CARTRIDGE VALUES ('K1','Black',6000,80),('C2','Cyan',400,22);
INSERT INTO FITS VALUES ('K1','P1'),('C2','P2');

-- ? What are the colours and prices of the cartridges that fit the printer Inky?
-- ? For the printer called "Inky", list the colour and cost of each compatible cartridge.
SELECT T1.Colour, T1.Price FROM CARTRIDGE AS T1 JOIN FITS AS T2 ON T1.SKU = T2.SKU JOIN PRINTER AS T3 ON T2.Tag = T3.Tag WHERE T3.PName = 'Inky';

-- ? Find the first and last name of the user who sent the most pages in total.
-- ? Whose jobs add up to the greatest number of pages? Give the given name and surname.
SELECT T1.Fname, T1.Lname FROM USR AS T1 JOIN JOB AS T2 ON T1.UsrNo = T2.Sender GROUP BY T1.UsrNo ORDER BY sum(T2.Pages) DESC LIMIT 1;

-- ? Find the last name of the sender of the job with the most pages.
-- ? Who printed the longest single job? Give the surname.
SELECT T1.Lname FROM USR AS T1 JOIN JOB AS T2 ON T1.UsrNo = T2.Sender ORDER BY T2.Pages DESC LIMIT 1;

-- ? Which laser printer has the highest PPM? Show its name and floor.
-- ? What is the name of the fastest laser printer, and which floor is it on?
SELECT PName, Flr FROM PRINTER WHERE Tech = 'Laser' ORDER BY PPM DESC LIMIT 1;

-- ? List the names of printers that have no jammed jobs.
-- ? On which printers has a job never jammed?
SELECT PName FROM PRINTER WHERE Tag NOT IN (SELECT Printer FROM JOB WHERE Outcome = 'Jammed');

-- ? How many jobs were sent by users of the Legal department?
-- ? Count the print jobs that came from people working in Legal.
SELECT count(*) FROM JOB AS T1 JOIN USR AS T2 ON T1.Sender = T2.UsrNo JOIN DEPT AS T3 ON T2.DeptNo = T3.DeptNo WHERE T3.DName = 'Legal';

-- ? How many jobs ran on printers owned by the Design department?
-- ? Count the jobs sent to any printer that belongs to Design.
SELECT count(*) FROM JOB AS T1 JOIN PRINTER AS T2 ON T1.Printer = T2.Tag JOIN DEPT AS T3 ON T2.Owner = T3.DeptNo WHERE T3.DName = 'Design';

-- ? Show the SKU and the price divided by yield of the black cartridges.
-- ? For each black cartridge, give its stock code and its cost over its page yield.
SELECT SKU, Price / Yield FROM CARTRIDGE WHERE Colour = 'Black';

-- ? Give the last names of users who sent jobs to both laser and inkjet printers.
-- ? Who has printed on a laser as well as on an inkjet? Show their family names.
SELECT T1.Lname FROM USR AS T1 JOIN JOB AS T2 ON T1.UsrNo = T2.Sender JOIN PRINTER AS T3 ON T2.Printer = T3.Tag WHERE T3.Tech = 'Laser' INTERSECT SELECT T1.Lname FROM USR AS T1 JOIN JOB AS T2 ON T1.UsrNo = T2.Sender JOIN PRINTER AS T3 ON T2.Printer = T3.Tag WHERE T3.Tech = 'Inkjet';

-- ? For each department, list its name and how many duplex printers it owns.
-- ? Show the department names along with the number of their printers that can do duplex.
SELECT T1.DName, count(*) FROM DEPT AS T1 JOIN PRINTER AS T2 ON T1.DeptNo = T2.Owner WHERE T2.Duplex = 1 GROUP BY T1.DeptNo;

-- ? Which cartridge fits the most printers? Give the SKU and colour.
-- ? What are the stock code and colour of the cartridge compatible with the largest number of printers?
SELECT T1.SKU, T1.Colour FROM CARTRIDGE AS T1 JOIN FITS AS T2 ON T1.SKU = T2.SKU GROUP BY T1.SKU ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names of printers with a DPI higher than the average of inkjet printers?
-- ? Which printers have a finer resolution than the average inkjet?
SELECT PName FROM PRINTER WHERE DPI > (SELECT avg(DPI) FROM PRINTER WHERE Tech = 'Inkjet');

-- ? Show the distinct buildings of users who sent a job to Gutenbot.
-- ? In which different buildings are the departments of the people who printed on Gutenbot?
SELECT DISTINCT T1.Bldg FROM DEPT AS T1 JOIN USR AS T2 ON T1.DeptNo = T2.DeptNo JOIN JOB AS T3 ON T2.UsrNo = T3.Sender JOIN PRINTER AS T4 ON T3.Printer = T4.Tag WHERE T4.PName = 'Gutenbot';

-- ? List the tags of printers with more than 3 jammed jobs.
-- ? Which printers jammed over 3 times? Only their tags are needed.
SELECT Printer FROM JOB WHERE Outcome = 'Jammed' GROUP BY Printer HAVING count(*) > 3;

-- ? What is the total quota of users who have not sent any job?
-- ? Add up the print allowances of the people who never printed.
SELECT sum(Quota) FROM USR WHERE UsrNo NOT IN (SELECT Sender FROM JOB);

-- ? Give the job number and pages times copies for the jobs of Uma Corvin.
-- ? For each job that Uma Corvin sent, show its id and the page count multiplied by the copies.
SELECT T1.JobNo, T1.Pages * T1.Copies FROM JOB AS T1 JOIN USR AS T2 ON T1.Sender = T2.UsrNo WHERE T2.Fname = 'Uma' AND T2.Lname = 'Corvin';

-- ? Which departments do not own a printer? List the name and building.
-- ? Give the names and locations of the departments without printers of their own.
SELECT DName, Bldg FROM DEPT WHERE DeptNo NOT IN (SELECT Owner FROM PRINTER);

-- ? Find the printer names that fit a black cartridge but not a cyan cartridge.
-- ? Which printers take black cartridges and no cyan ones?
SELECT T1.PName FROM PRINTER AS T1 JOIN FITS AS T2 ON T1.Tag = T2.Tag JOIN CARTRIDGE AS T3 ON T2.SKU = T3.SKU WHERE T3.Colour = 'Black' EXCEPT SELECT T1.PName FROM PRINTER AS T1 JOIN FITS AS T2 ON T1.Tag = T2.Tag JOIN CARTRIDGE AS T3 ON T2.SKU = T3.SKU WHERE T3.Colour = 'Cyan';

-- ? For each technology, what are the average pages and maximum copies of jobs?
-- ? Show every printing technology with the mean job length in pages and the highest number of copies.
SELECT T1.Tech, avg(T2.Pages), max(T2.Copies) FROM PRINTER AS T1 JOIN JOB AS T2 ON T1.Tag = T2.Printer GROUP BY T1.Tech;

-- ? Show the sender's first name, printer name and outcome of the five latest jobs.
-- ? For the five most recently sent jobs, give the first name of the person, the printer used and how it ended.
SELECT T2.Fname, T3.PName, T1.Outcome FROM JOB AS T1 JOIN USR AS T2 ON T1.Sender = T2.UsrNo JOIN PRINTER AS T3 ON T1.Printer = T3.Tag ORDER BY T1.SentAt DESC LIMIT 5;

-- ? How many floors have at least 2 printers?
-- ? Count the floors on which 2 or more printers stand.
SELECT count(*) FROM (SELECT Flr FROM PRINTER GROUP BY Flr HAVING count(*) >= 2);

-- ? What is the name of the department that owns the oldest printer?
-- ? Which department has the printer that was bought earliest?
SELECT T1.DName FROM DEPT AS T1 JOIN PRINTER AS T2 ON T1.DeptNo = T2.Owner ORDER BY T2.YrBought LIMIT 1;

-- ? List the first names of users in the Annex building with a quota of at most 600.
-- ? Who works in the "Annex" and is allowed no more than 600 pages? Give first names.
SELECT T1.Fname FROM USR AS T1 JOIN DEPT AS T2 ON T1.DeptNo = T2.DeptNo WHERE T2.Bldg = 'Annex' AND T1.Quota <= 600;

-- ? Give the tags of printers bought before 2020 or with a jammed job.
-- ? Which printers were purchased earlier than 2020 or have had a job jammed? Show their tags.
SELECT Tag FROM PRINTER WHERE YrBought < 2020 UNION SELECT Printer FROM JOB WHERE Outcome = 'Jammed';

-- ? What is the lowest price of a cartridge that fits a laser printer?
-- ? How much is the cheapest cartridge for laser printers?
SELECT min(T1.Price) FROM CARTRIDGE AS T1 JOIN FITS AS T2 ON T1.SKU = T2.SKU JOIN PRINTER AS T3 ON T2.Tag = T3.Tag WHERE T3.Tech = 'Laser';

-- ? Show the department names whose users have an average quota above 800.
-- ? In which departments is the mean print allowance over 800?
SELECT T1.DName FROM DEPT AS T1 JOIN USR AS T2 ON T1.DeptNo = T2.DeptNo GROUP BY T1.DeptNo HAVING avg(T2.Quota) > 800;

-- ? List the tag, name and number of jobs of each printer, in ascending order of the number.
-- ? From least used to most used, show the printers' tags, names and job counts.
SELECT T1.Tag, T1.PName, count(*) FROM PRINTER AS T1 JOIN JOB AS T2 ON T1.Tag = T2.Printer GROUP BY T1.Tag ORDER BY count(*);

-- ? What are the names of duplex printers on floor 2 or floor 5?
-- ? Which printers standing on floor 2 or 5 support duplex?
SELECT PName FROM PRINTER WHERE Duplex = 1 AND (Flr = 2 OR Flr = 5);

-- ? Find the printer names and sent dates of jobs whose outcome is not Done.
-- ? For jobs that ended other than "Done", which printer was used and when were they sent?
SELECT T1.PName, T2.SentAt FROM PRINTER AS T1 JOIN JOB AS T2 ON T1.Tag = T2.Printer WHERE T2.Outcome != 'Done';

-- ? Which users have never sent a job to an inkjet printer? List first and last names.
-- ? Give the given names and surnames of people who did not print anything on an inkjet.
SELECT Fname, Lname FROM USR WHERE UsrNo NOT IN (SELECT T1.Sender FROM JOB AS T1 JOIN PRINTER AS T2 ON T1.Printer = T2.Tag WHERE T2.Tech = 'Inkjet');

-- ? Show the names of the printers on the same floor as Gutenbot.
-- ? Which printers stand on the floor where Gutenbot is?
SELECT PName FROM PRINTER WHERE Flr = (SELECT Flr FROM PRINTER WHERE PName = 'Gutenbot');

-- ? Which department's users sent the most jobs with over 20 pages?
-- ? Counting only jobs longer than 20 pages, name the department whose people printed most often.
SELECT T1.DName FROM DEPT AS T1 JOIN USR AS T2 ON T1.DeptNo = T2.DeptNo JOIN JOB AS T3 ON T2.UsrNo = T3.Sender WHERE T3.Pages > 20 GROUP BY T1.DeptNo ORDER BY count(*) DESC LIMIT 1;
