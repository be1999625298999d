CREATE TABLE producer (id int PRIMARY KEY, name text, county text, estd_yr text, organic text);
CREATE TABLE sugarbush (bush_id int PRIMARY KEY, name text, owner int REFERENCES producer(id), county text, acres real, tap_count int, elev_ft int);
CREATE TABLE boil (boil_id int PRIMARY KEY, bush int REFERENCES sugarbush(bush_id), boiled_by int REFERENCES producer(id), boil_date text, sap_gal real, syrup_gal real, hrs real, grade text);
INSERT INTO producer VALUES (1,'Fenn Brothers','Orwell','1962','Y'),(2,'Sweet Hollow','Tamarack','2004','N'),(3,'Lacasse','Orwell','1988','N');
INSERT INTO sugarbush VALUES (1,'North Ridge',1,'Tamarack',40,2200,1400),(2,'Lot 9',2,'Orwell',12,650,900),(3,'Crow Hill',1,'Orwell',25,1300,1150);
INSERT INTO boil VALUES (1,1,1,'2023-03-04',1800,42,6,'Golden'),(2,2,1,'2023-03-19',700,15,3,'Amber'),(3,1,2,'2023-04-02',2100,44,8,'Very Dark');

-- ? Name the sugarbushes that are in Orwell county.
-- ? which maple woods lie in Orwell
SELECT name FROM sugarbush WHERE county = 'Orwell';

-- ? Name the sugarbushes whose owner is in Orwell county.
-- ? Which maple woods belong to someone based in Orwell?
SELECT T1.name FROM sugarbush AS T1 JOIN producer AS T2 ON T1.owner = T2.id WHERE T2.county = 'Orwell';

-- ? How many sugarbushes does the producer Fenn Brothers own?
-- ? Count the maple stands belonging to Fenn Brothers.
SELECT count(*) FROM sugarbush AS T1 JOIN producer AS T2 ON T1.owner = T2.id WHERE T2.name = 'Fenn Brothers';

-- ? How many taps does the producer Fenn Brothers own?
-- ? Add up the spouts over all the stands belonging to Fenn Brothers.
SELECT sum(T1.tap_count) FROM sugarbush AS T1 JOIN producer AS T2 ON T1.owner = T2.id WHERE T2.name = 'Fenn Brothers';

-- ? How many taps are in Lot 9?
-- ? Tell me the number of spouts Lot 9 has.
SELECT tap_count FROM sugarbush WHERE name = 'Lot 9';

-- ? What is the highest elevation of any sugarbush?
-- ? How high up is the highest stand?
SELECT max(elev_ft) FROM sugarbush;

-- ? What sugarbush has the highest elevation?
-- ? Name the stand that is highest up.
SELECT name FROM sugarbush ORDER BY elev_ft DESC LIMIT 1;

-- ? Total gallons of sap in boils of grade Amber?
-- ? How much sap went into making the Amber syrup altogether?
SELECT sum(sap_gal) FROM boil WHERE grade = 'Amber';

-- ? Total gallons of syrup in boils of grade Amber?
-- ? How much Amber syrup was made from the sap altogether?
SELECT sum(syrup_gal) FROM boil WHERE grade = 'Amber';

-- ? Give the dates of the boils boiled by Sweet Hollow.
-- ? When did Sweet Hollow run the evaporator?
SELECT T1.boil_date FROM boil AS T1 JOIN producer AS T2 ON T1.boiled_by = T2.id WHERE T2.name = 'Sweet Hollow';

-- ? Give the dates of the boils from sugarbushes owned by Sweet Hollow.
-- ? When was sap from Sweet Hollow's woods cooked down?
SELECT T1.boil_date FROM boil AS T1 JOIN sugarbush AS T2 ON T1.bush = T2.bush_id JOIN producer AS T3 ON T2.owner = T3.id WHERE T3.name = 'Sweet Hollow';

-- ? Which producer did the most boils?
-- ? Who has boiled most often?
SELECT T2.name FROM boil AS T1 JOIN producer AS T2 ON T1.boiled_by = T2.id GROUP BY T1.boiled_by ORDER BY count(*) DESC LIMIT 1;

-- ? Which producer boiled for the most hours in total?
-- ? Who has spent longest boiling, all told?
SELECT T2.name FROM boil AS T1 JOIN producer AS T2 ON T1.boiled_by = T2.id GROUP BY T1.boiled_by ORDER BY sum(T1.hrs) DESC LIMIT 1;

-- ? List producer names by year established, latest first.
-- ? Show the syrup makers from newest to oldest.
SELECT name FROM producer ORDER BY estd_yr DESC;

-- ? List producer names by year established, earliest first.
-- ? Show the syrup makers, starting with the one longest in business.
SELECT name FROM producer ORDER BY estd_yr;

-- ? Names of sugarbushes with no boil of grade Golden.
-- ? Which stands never gave Golden syrup?
SELECT name FROM sugarbush WHERE bush_id NOT IN (SELECT bush FROM boil WHERE grade = 'Golden');

-- ? Names of sugarbushes with a boil whose grade is not Golden.
-- ? Which stands have given some syrup other than Golden?
SELECT DISTINCT T1.name FROM sugarbush AS T1 JOIN boil AS T2 ON T1.bush_id = T2.bush WHERE T2.grade != 'Golden';

-- ? On which boil dates were both Golden and Amber grades made?
-- ? Find days that saw Golden syrup as well as Amber.
SELECT boil_date FROM boil WHERE grade = 'Golden' INTERSECT SELECT boil_date FROM boil WHERE grade = 'Amber';

-- ? What are the dates of boils graded Golden or Amber?
-- ? For every batch that came out either Golden or Amber, say when it was made.
SELECT boil_date FROM boil WHERE grade = 'Golden' OR grade = 'Amber';

-- ? Which grades average more than 5 hours per boil?
-- ? Syrup classes whose batches take over 5 hours on average?
SELECT grade FROM boil GROUP BY grade HAVING avg(hrs) > 5;

-- ? Which grades have more than 5 boils?
-- ? Syrup classes that were made over 5 times?
SELECT grade FROM boil GROUP BY grade HAVING count(*) > 5;

-- ? Which different grades had a boil of more than 5 hours?
-- ? Distinct syrup classes of batches that took over 5 hours.
SELECT DISTINCT grade FROM boil WHERE hrs > 5;

-- ? Show each boil's id, grade and gallons of syrup and sap. Add the name of its sugarbush.
-- ? For all batches I need the id, the class, how much syrup came out, how much sap went in, and the stand's name.
SELECT T1.boil_id, T1.grade, T1.syrup_gal, T1.sap_gal, T2.name FROM boil AS T1 JOIN sugarbush AS T2 ON T1.bush = T2.bush_id;

-- ? Which organic producers in Orwell were established before 1990?
-- ? Name Orwell syrup makers that are certified organic and started earlier than 1990.
SELECT name FROM producer WHERE organic = 'Y' AND county = 'Orwell' AND estd_yr < 1990;

-- ? How many boils came from the sugarbush with the most acres?
-- ? Count the batches from the largest stand by area.
SELECT count(*) FROM boil WHERE bush = (SELECT bush_id FROM sugarbush ORDER BY acres DESC LIMIT 1);

-- ? Which counties have either a producer or a sugarbush?
-- ? List every county that turns up among the makers or among the stands.
SELECT county FROM producer UNION SELECT county FROM sugarbush;

-- ? Which counties have a sugarbush but no producer?
-- ? List counties with maple stands where no maker is based.
SELECT county FROM sugarbush EXCEPT SELECT county FROM producer;

-- ? how long is a boil on average
-- ? Mean hours that producers spend per boil?
SELECT avg(hrs) FROM boil;

-- ? When was Lacasse founded?
-- ? Established year of producer Lacasse pls
SELECT estd_yr FROM producer WHERE name = 'Lacasse';

-- ? How many different grades are there?
-- ? Number of distinct syrup classes we've turned out?
SELECT count(DISTINCT grade) FROM boil;

-- ? Name the 2 sugarbushes with fewest taps, with their acres.
-- ? Which 2 stands have the least spouts, and how big are they?
SELECT name, acres FROM sugarbush ORDER BY tap_count LIMIT 2;

-- ? How many producers own no sugarbush?
-- ? Count the makers without woods of their own.
SELECT count(*) FROM producer WHERE id NOT IN (SELECT owner FROM sugarbush);
