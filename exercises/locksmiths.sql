CREATE TABLE Smiths (smith_id int PRIMARY KEY, fname text, lname text, day_rate int, night_rate int, trained_by int REFERENCES Smiths(smith_id));
CREATE TABLE Clients (client_id int PRIMARY KEY, client_name text, district text, is_landlord text);
CREATE TABLE Locks (sku text PRIMARY KEY, description text, finish text, pins int, trade_price real, retail_price real, qty_on_hand int);
CREATE TABLE Callouts (id int PRIMARY KEY, caller int REFERENCES Clients(client_id), attended_by int REFERENCES Smiths(smith_id), fitted text REFERENCES Locks(sku), problem text, wait_mins int, work_mins int, keys_cut int, total real);
INSERT INTO Smiths VALUES (1,'Hal','Morgan',40,70,NULL),(2,'Morgan','Reed',35,60,1),(3,'Ivy','Stone',30,40,1);
INSERT INTO Clients VALUES (1,'Pia Lund','Old Town','N'),(2,'Max Obi','Riverside','Y'),(3,'Una Bell','Old Town','Y');
INSERT INTO Locks VALUES ('E1','Euro Cylinder','Brass',6,14,32,40),('N2','Night Latch','Chrome',5,22,45,8),('P3','Padlock','Brass',4,6,14,0);
INSERT INTO Callouts VALUES (1,1,2,'E1','Locked Out',25,40,2,110),(2,2,1,'N2','Burglary',50,75,6,240),(3,2,2,'E1','Snapped Key',40,20,3,85);

-- ? What is the total of callout 2?
-- ? What did job 2 come to?
SELECT total FROM Callouts WHERE id = 2;

-- ? What is the total of keys cut over all callouts?
-- ? How many keys have we made on jobs?
SELECT sum(keys_cut) FROM Callouts;

-- ? What is the total number of callouts?
-- ? How many jobs were there all told?
SELECT count(*) FROM Callouts;

-- ? Day rate of the smith with first name Morgan.
-- ? What does the fitter whose given name is Morgan charge in the daytime?
SELECT day_rate FROM Smiths WHERE fname = 'Morgan';

-- ? Night rate of the smith with last name Morgan.
-- ? What does the fitter surnamed Morgan charge after dark?
SELECT night_rate FROM Smiths WHERE lname = 'Morgan';

-- ? First name of the smith who trained Ivy.
-- ? Who taught Ivy the trade? Given name only.
SELECT T2.fname FROM Smiths AS T1 JOIN Smiths AS T2 ON T1.trained_by = T2.smith_id WHERE T1.fname = 'Ivy';

-- ? First names of the smiths trained by Hal.
-- ? Whom did Hal teach the trade? Given names only.
SELECT T1.fname FROM Smiths AS T1 JOIN Smiths AS T2 ON T1.trained_by = T2.smith_id WHERE T2.fname = 'Hal';

-- ? Average wait minutes for Locked Out callouts.
-- ? How long on average until we show up when somebody is Locked Out?
SELECT avg(wait_mins) FROM Callouts WHERE problem = 'Locked Out';

-- ? Average work minutes for Locked Out callouts.
-- ? Once on site, how long does a Locked Out job take on average?
SELECT avg(work_mins) FROM Callouts WHERE problem = 'Locked Out';

-- ? How many Brass locks are listed as separate skus?
-- ? Count the Brass product lines.
SELECT count(*) FROM Locks WHERE finish = 'Brass';

-- ? What quantity of Brass locks is on hand altogether?
-- ? How many Brass units do we have in stock?
SELECT sum(qty_on_hand) FROM Locks WHERE finish = 'Brass';

-- ? Description of the lock fitted on the most callouts.
-- ? Which product do we install most often?
SELECT T1.description FROM Locks AS T1 JOIN Callouts AS T2 ON T1.sku = T2.fitted GROUP BY T1.sku ORDER BY count(*) DESC LIMIT 1;

-- ? Description of the lock with the most pins.
-- ? Which product has the highest pin count?
SELECT description FROM Locks ORDER BY pins DESC LIMIT 1;

-- ? Lock descriptions sorted by retail price, high to low.
-- ? List products from dearest to cheapest for the public.
SELECT description FROM Locks ORDER BY retail_price DESC;

-- ? Lock descriptions and retail prices sorted by trade price, low to high.
-- ? List products with their shelf price, starting with the cheapest wholesale.
SELECT description, retail_price FROM Locks ORDER BY trade_price ASC;

-- ? Last names of smiths who attended no Burglary callout.
-- ? Which fitters have never been to a Burglary? Surnames.
SELECT lname FROM Smiths WHERE smith_id NOT IN (SELECT attended_by FROM Callouts WHERE problem = 'Burglary');

-- ? Last names of smiths who attended some Burglary callout.
-- ? Which fitters have ever been to a Burglary? Surnames.
SELECT lname FROM Smiths WHERE smith_id IN (SELECT attended_by FROM Callouts WHERE problem = 'Burglary');

-- ? Client names with more than 2 callouts.
-- ? Who has rung us out over 2 times?
SELECT T1.client_name FROM Clients AS T1 JOIN Callouts AS T2 ON T1.client_id = T2.caller GROUP BY T1.client_id HAVING count(*) > 2;

-- ? Client names with more than 2 keys cut on a single callout.
-- ? Who has had over 2 keys made during one job?
SELECT DISTINCT T1.client_name FROM Clients AS T1 JOIN Callouts AS T2 ON T1.client_id = T2.caller WHERE T2.keys_cut > 2;

-- ? Show first and last names, day and night rates and ids of smiths.
-- ? For every fitter give given name, surname and both hourly charges, daytime first. End with the id.
SELECT fname, lname, day_rate, night_rate, smith_id FROM Smiths;

-- ? Landlord clients in Riverside?
-- ? Which Riverside customers let out property?
SELECT client_name FROM Clients WHERE is_landlord = 'Y' AND district = 'Riverside';

-- ? Clients who are landlords or in Riverside?
-- ? Which customers let out property or else live in Riverside?
SELECT client_name FROM Clients WHERE is_landlord = 'Y' OR district = 'Riverside';

-- ? Give the distinct descriptions of locks fitted for clients in Old Town.
-- ? What different products have we installed for Old Town customers?
SELECT DISTINCT T1.description FROM Locks AS T1 JOIN Callouts AS T2 ON T1.sku = T2.fitted JOIN Clients AS T3 ON T2.caller = T3.client_id WHERE T3.district = 'Old Town';

-- ? How many callouts did the smith with the highest night rate attend?
-- ? Count the jobs of the fitter who is dearest after dark.
SELECT count(*) FROM Callouts WHERE attended_by = (SELECT smith_id FROM Smiths ORDER BY night_rate DESC LIMIT 1);

-- ? Skus of locks with at least 5 pins, a retail price not above 40 and a finish other than Chrome.
-- ? I need stock codes: 5 pins or more, 40 at most to the public, and not Chrome.
SELECT sku FROM Locks WHERE pins >= 5 AND retail_price <= 40 AND finish != 'Chrome';

-- ? For each problem give the number of callouts and the average and highest total.
-- ? By kind of trouble, how many jobs, what mean bill and what top bill?
SELECT problem, count(*), avg(total), max(total) FROM Callouts GROUP BY problem;

-- ? How many different callers are there in callouts?
-- ? How many separate customers have had us out?
SELECT count(DISTINCT caller) FROM Callouts;

-- ? finish of the Night Latch
-- ? What coating does the Night Latch come in?
SELECT finish FROM Locks WHERE description = 'Night Latch';

-- ? District of Pia Lund.
-- ? whereabouts is Pia Lund?
SELECT district FROM Clients WHERE client_name = 'Pia Lund';

-- ? What's the longest wait a client had for a smith?
-- ? At worst, how many minutes did it take a fitter to reach a customer?
SELECT max(wait_mins) FROM Callouts;

-- ? Which client had the longest wait?
-- ? Name the customer whom it took us longest to reach.
SELECT T1.client_name FROM Clients AS T1 JOIN Callouts AS T2 ON T1.client_id = T2.caller ORDER BY T2.wait_mins DESC LIMIT 1;

-- ? Locks with a quantity on hand below 10, descriptions only.
-- ? What do we have fewer than 10 of?
SELECT description FROM Locks WHERE qty_on_hand < 10;
