CREATE TABLE tank (tank_no int PRIMARY KEY, metal text, vol_l int, temp_c int, ph real, last_dumped text, cyanide int);
CREATE TABLE client (id int PRIMARY KEY, legal_name text, trading_name text, sector text, credit_limit int, balance int);
CREATE TABLE batch (batch_ref text PRIMARY KEY, sent_by int REFERENCES client(id), part_desc text, base_metal text, count int, spec_um real, recd_date text, due_date text);
CREATE TABLE dip (batch_ref text REFERENCES batch(batch_ref), tank_no int REFERENCES tank(tank_no), mins int, volts real, measured_um real, operator text);
INSERT INTO tank VALUES (1,'Nickel',900,55,4.1,'2023-09-01',0),(2,'Copper',600,40,11.5,'2024-01-15',1),(3,'Zinc',1500,25,5.2,'2022-12-10',0);
INSERT INTO client VALUES (1,'Aldous Fittings Ltd','Tapworks','Plumbing',8000,2300),(2,'R Venn and Sons','Venn Fasteners','Marine',5000,5400),(3,'Orbis Holdings','Brightline','Lighting',3000,0);
INSERT INTO batch VALUES ('B17',1,'Tap Handle','Brass',400,12,'2024-03-01','2024-03-12'),('B18',2,'Hex Bolt','Steel',5000,8,'2024-03-04','2024-03-08'),('B19',1,'Pipe Collar','Copper',250,15,'2024-03-09','2024-03-25');
INSERT INTO dip VALUES ('B17',2,10,3,4.5,'Lena Fry'),('B17',1,30,6,12.8,'Lena Fry'),('B18',3,25,4,7.1,'Omar Bell');

-- ? Part descriptions of batches whose base metal is Copper.
-- ? Which items are made of Copper underneath?
SELECT part_desc FROM batch WHERE base_metal = 'Copper';

-- ? Part descriptions of batches dipped in a tank whose metal is Copper.
-- ? Which items went through a Copper bath?
SELECT DISTINCT T1.part_desc FROM batch AS T1 JOIN dip AS T2 ON T1.batch_ref = T2.batch_ref JOIN tank AS T3 ON T2.tank_no = T3.tank_no WHERE T3.metal = 'Copper';

-- ? What is the count of batch B18?
-- ? How many pieces are in B18?
SELECT count FROM batch WHERE batch_ref = 'B18';

-- ? What is the count of dips for batch B18?
-- ? How many times was B18 immersed?
SELECT count(*) FROM dip WHERE batch_ref = 'B18';

-- ? Trading name of the client that sent the most batches.
-- ? Under what name does the customer with the most lots do business?
SELECT T1.trading_name FROM client AS T1 JOIN batch AS T2 ON T1.id = T2.sent_by GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Legal name of the client whose batch counts add up to the most.
-- ? What is the registered name of the customer that sent the most pieces overall?
SELECT T1.legal_name FROM client AS T1 JOIN batch AS T2 ON T1.id = T2.sent_by GROUP BY T1.id ORDER BY sum(T2.count) DESC LIMIT 1;

-- ? Metal of the tank with the highest temperature.
-- ? What does the hottest bath deposit?
SELECT metal FROM tank ORDER BY temp_c DESC LIMIT 1;

-- ? Metal of the tank with the lowest pH.
-- ? What does the most acidic bath deposit?
SELECT metal FROM tank ORDER BY ph LIMIT 1;

-- ? Lowest pH among tanks without cyanide.
-- ? How low does the pH go in the cyanide-free baths?
SELECT min(ph) FROM tank WHERE cyanide = 0;

-- ? Refs of batches received after 2024-03-05.
-- ? Which lots reached us from customers later than 2024-03-05? References.
SELECT batch_ref FROM batch WHERE recd_date > '2024-03-05';

-- ? Refs of batches due up to and including 2024-03-12.
-- ? Which lots must be finished no later than 2024-03-12? References.
SELECT batch_ref FROM batch WHERE due_date <= '2024-03-12';

-- ? Legal names of clients with no Steel batch.
-- ? Which customers have sent nothing made of Steel? Registered names.
SELECT legal_name FROM client WHERE id NOT IN (SELECT sent_by FROM batch WHERE base_metal = 'Steel');

-- ? Legal names of clients with a batch that is not Steel.
-- ? Which customers have sent something not made of Steel? Registered names.
SELECT DISTINCT T1.legal_name FROM client AS T1 JOIN batch AS T2 ON T1.id = T2.sent_by WHERE T2.base_metal != 'Steel';

-- ? Which metals are both a tank metal and a base metal of a batch?
-- ? What do our baths deposit that customers' parts are also made of?
SELECT metal FROM tank INTERSECT SELECT base_metal FROM batch;

-- ? Which metals are a tank metal or a base metal of a batch?
-- ? Give one list of everything our baths deposit or customers' parts are made of.
SELECT metal FROM tank UNION SELECT base_metal FROM batch;

-- ? For each dip show the batch ref, the specified and measured microns, and the operator.
-- ? List every immersion's lot reference, the thickness required and the thickness achieved. Say who did it too.
SELECT T1.batch_ref, T1.spec_um, T2.measured_um, T2.operator FROM batch AS T1 JOIN dip AS T2 ON T1.batch_ref = T2.batch_ref;

-- ? For each dip show the batch ref, the measured microns and the operator.
-- ? List every immersion's lot reference and the thickness achieved on the parts. Say who did it too.
SELECT batch_ref, measured_um, operator FROM dip;

-- ? Operators whose total dip minutes exceed 20.
-- ? Who has logged over 20 minutes of immersion altogether?
SELECT operator FROM dip GROUP BY operator HAVING sum(mins) > 20;

-- ? Operators with at least 2 dips exceeding 20 minutes.
-- ? Who has done 2 or more immersions longer than 20 minutes?
SELECT operator FROM dip WHERE mins > 20 GROUP BY operator HAVING count(*) >= 2;

-- ? Trading names of clients whose balance is above their credit limit.
-- ? Who owes more than they are allowed to? Use the name they trade under.
SELECT trading_name FROM client WHERE balance > credit_limit;

-- ? Trading names of clients whose balance is above the average balance.
-- ? Who owes more than customers do on average? Use the name they trade under.
SELECT trading_name FROM client WHERE balance > (SELECT avg(balance) FROM client);

-- ? Tank numbers by volume, descending.
-- ? Number the baths for me from biggest to smallest.
SELECT tank_no FROM tank ORDER BY vol_l DESC;

-- ? Tank numbers and volumes by last dumped date, ascending.
-- ? Give bath numbers and how many litres they hold, from the one emptied longest ago to the most recent.
SELECT tank_no, vol_l FROM tank ORDER BY last_dumped;

-- ? Which operators dipped batches of clients in the Marine sector?
-- ? Who has plated work for Marine customers?
SELECT DISTINCT T1.operator FROM dip AS T1 JOIN batch AS T2 ON T1.batch_ref = T2.batch_ref JOIN client AS T3 ON T2.sent_by = T3.id WHERE T3.sector = 'Marine';

-- ? Average volts of dips in the tank with the largest volume.
-- ? What mean voltage is used in the biggest bath?
SELECT avg(volts) FROM dip WHERE tank_no = (SELECT tank_no FROM tank ORDER BY vol_l DESC LIMIT 1);

-- ? Count dips by Lena Fry in tank 1 at no less than 5 volts.
-- ? How many times did Lena Fry use bath 1 with a voltage of 5 or more?
SELECT count(*) FROM dip WHERE operator = 'Lena Fry' AND tank_no = 1 AND volts >= 5;

-- ? sector of Brightline?
-- ? What industry is Brightline in?
SELECT sector FROM client WHERE trading_name = 'Brightline';

-- ? total volume of cyanide tanks
-- ? How many litres do the baths containing cyanide hold in all?
SELECT sum(vol_l) FROM tank WHERE cyanide = 1;

-- ? Due date for the Hex Bolt batch.
-- ? When do the Hex Bolt parts have to be ready?
SELECT due_date FROM batch WHERE part_desc = 'Hex Bolt';

-- ? How many batches haven't had a dip?
-- ? number of lots still waiting for their first immersion
SELECT count(*) FROM batch WHERE batch_ref NOT IN (SELECT batch_ref FROM dip);
