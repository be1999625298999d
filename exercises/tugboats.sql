CREATE TABLE tug (id int PRIMARY KEY, name text, bhp int, bollard_pull_t int, built_yr text, refit_yr text, firefighting text);
CREATE TABLE skipper (skipper_id int PRIMARY KEY, name text, dob text, home_town text);
CREATE TABLE tow (tow_no int PRIMARY KEY, lead_tug int REFERENCES tug(id), stern_tug int REFERENCES tug(id), master int REFERENCES skipper(skipper_id), from_berth text, to_berth text, mins int, quoted_amt int, billed_amt int);
INSERT INTO tug VALUES (1,'Stout Heart',4200,55,'1998','2015','Y'),(2,'Bruiser',5600,70,'2009','2020','N'),(3,'Terrier 2',1800,22,'1987','2009','N');
INSERT INTO skipper VALUES (1,'Ana Roke','1971-03-02','Saltby'),(2,'Jon Weir','1988-11-20','Port Ellis');
INSERT INTO tow VALUES (1,1,2,1,'North Quay','Oil Jetty',45,900,1100),(2,2,3,2,'Oil Jetty','Dry Dock',90,1500,1500),(3,1,3,1,'Dry Dock','North Quay',30,700,650);

-- ? Which tug has the highest bhp?
-- ? Name the boat with the most brake horsepower.
SELECT name FROM tug ORDER BY bhp DESC LIMIT 1;

-- ? What is the highest bhp of a tug?
-- ? How much brake horsepower does the boat with the most of it have?
SELECT max(bhp) FROM tug;

-- ? Names of tugs with built year 2009.
-- ? Which boats were constructed in 2009?
SELECT name FROM tug WHERE built_yr = '2009';

-- ? Names of tugs with refit year 2009.
-- ? Which boats were overhauled in 2009?
SELECT name FROM tug WHERE refit_yr = '2009';

-- ? How many tows had Bruiser as lead tug?
-- ? On how many jobs was Bruiser out in front?
SELECT count(*) FROM tow AS T1 JOIN tug AS T2 ON T1.lead_tug = T2.id WHERE T2.name = 'Bruiser';

-- ? How many tows had Bruiser as stern tug?
-- ? On how many jobs was Bruiser at the back?
SELECT count(*) FROM tow AS T1 JOIN tug AS T2 ON T1.stern_tug = T2.id WHERE T2.name = 'Bruiser';

-- ? Show the minutes of the tows from berth Oil Jetty.
-- ? How long did each job leaving Oil Jetty take?
SELECT mins FROM tow WHERE from_berth = 'Oil Jetty';

-- ? Show the minutes of the tows to berth Oil Jetty.
-- ? How long did each job ending at Oil Jetty take?
SELECT mins FROM tow WHERE to_berth = 'Oil Jetty';

-- ? Name the skipper with the most tows.
-- ? Who has been in command most often?
SELECT T2.name FROM tow AS T1 JOIN skipper AS T2 ON T1.master = T2.skipper_id GROUP BY T1.master ORDER BY count(*) DESC LIMIT 1;

-- ? Name the skipper with the most tow minutes in total.
-- ? Who has spent the most time in command altogether?
SELECT T2.name FROM tow AS T1 JOIN skipper AS T2 ON T1.master = T2.skipper_id GROUP BY T1.master ORDER BY sum(T1.mins) DESC LIMIT 1;

-- ? Name the skipper of the tow with the most minutes.
-- ? Who was in command on the single longest job?
SELECT T2.name FROM tow AS T1 JOIN skipper AS T2 ON T1.master = T2.skipper_id ORDER BY T1.mins DESC LIMIT 1;

-- ? List skipper names by date of birth, earliest first.
-- ? Name the captains from oldest to youngest.
SELECT name FROM skipper ORDER BY dob ASC;

-- ? List skipper names by date of birth, latest first.
-- ? Name the captains from youngest to oldest.
SELECT name FROM skipper ORDER BY dob DESC;

-- ? Which skippers have no tow to Dry Dock?
-- ? Who has never taken a job into Dry Dock?
SELECT name FROM skipper WHERE skipper_id NOT IN (SELECT master FROM tow WHERE to_berth = 'Dry Dock');

-- ? Which skippers have a tow to a berth other than Dry Dock?
-- ? Who has taken a job into somewhere that isn't Dry Dock?
SELECT DISTINCT T1.name FROM skipper AS T1 JOIN tow AS T2 ON T1.skipper_id = T2.master WHERE T2.to_berth != 'Dry Dock';

-- ? Which berths are both a from berth and a to berth?
-- ? Find places where jobs have started and where jobs have also finished.
SELECT from_berth FROM tow INTERSECT SELECT to_berth FROM tow;

-- ? Which berths are either a from berth or a to berth?
-- ? Find every place where a job has started or finished.
SELECT from_berth FROM tow UNION SELECT to_berth FROM tow;

-- ? Give the tow number, quoted and billed amounts and minutes of every tow.
-- ? For all jobs I need the number and what we estimated. Then what we invoiced and how long it took.
SELECT tow_no, quoted_amt, billed_amt, mins FROM tow;

-- ? Numbers of the tows whose billed amount exceeds the quoted amount?
-- ? Which jobs were invoiced above their estimate? Numbers only.
SELECT tow_no FROM tow WHERE billed_amt > quoted_amt;

-- ? Which from berths have at least 2 tows billed over 800?
-- ? Counting only jobs invoiced above 800, which starting places occur 2 or more times?
SELECT from_berth FROM tow WHERE billed_amt > 800 GROUP BY from_berth HAVING count(*) >= 2;

-- ? Which from berths have a total billed amount over 800?
-- ? Which starting places brought in invoices adding up to more than 800?
SELECT from_berth FROM tow GROUP BY from_berth HAVING sum(billed_amt) > 800;

-- ? Which firefighting tugs built before 2000 have a bollard pull of no less than 50?
-- ? Name boats that can fight fires, date from before 2000 and pull 50 tonnes or more.
SELECT name FROM tug WHERE firefighting = 'Y' AND built_yr < '2000' AND bollard_pull_t >= 50;

-- ? Which tugs have more bhp than the tug with the earliest built year?
-- ? Name the boats with more horsepower than the oldest one.
SELECT name FROM tug WHERE bhp > (SELECT bhp FROM tug ORDER BY built_yr ASC LIMIT 1);

-- ? For tow 3, give the name of its skipper.
-- ? who captained job 3
SELECT T2.name FROM tow AS T1 JOIN skipper AS T2 ON T1.master = T2.skipper_id WHERE T1.tow_no = 3;

-- ? For tow 3, give the name of its lead tug.
-- ? which boat led job 3
SELECT T2.name FROM tow AS T1 JOIN tug AS T2 ON T1.lead_tug = T2.id WHERE T1.tow_no = 3;

-- ? Show the different names of the stern tugs on tows of skipper Ana Roke.
-- ? Which boats brought up the rear when Ana Roke was in command? No repeats.
SELECT DISTINCT T1.name FROM tug AS T1 JOIN tow AS T2 ON T1.id = T2.stern_tug JOIN skipper AS T3 ON T2.master = T3.skipper_id WHERE T3.name = 'Ana Roke';

-- ? bollard pull of Terrier 2?
-- ? How many tonnes can Terrier 2 pull?
SELECT bollard_pull_t FROM tug WHERE name = 'Terrier 2';

-- ? Home town of Jon Weir please.
-- ? Where's Jon Weir from?
SELECT home_town FROM skipper WHERE name = 'Jon Weir';

-- ? What is the average number of minutes that tugs need for a tow?
-- ? How long does a job take our boats on average?
SELECT avg(mins) FROM tow;

-- ? How many different home towns do skippers have?
-- ? From how many places do the captains come?
SELECT count(DISTINCT home_town) FROM skipper;

-- ? Count the tugs without firefighting.
-- ? how many boats cant put out fires
SELECT count(*) FROM tug WHERE firefighting = 'N';

-- ? For each lead tug show its id, name, number of tows and total billed amount.
-- ? Give each leading boat's id and name. Add how many jobs it led and the sum invoiced for them.
SELECT T1.id, T1.name, count(*), sum(T2.billed_amt) FROM tug AS T1 JOIN tow AS T2 ON T1.id = T2.lead_tug GROUP BY T1.id;
