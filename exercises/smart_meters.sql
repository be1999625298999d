CREATE TABLE tariff (tcode text PRIMARY KEY, tname text, unitprice real, standingcharge real);
CREATE TABLE substation (sid int PRIMARY KEY, sname text, capkva int);
CREATE TABLE premises (pid int PRIMARY KEY, address text, town text, holdername text, occupants int, tariff text REFERENCES tariff(tcode), feeder int REFERENCES substation(sid));
CREATE TABLE meter (serialno text PRIMARY KEY, premises int REFERENCES premises(pid), brand text, fuel text, fityear int, prepaid int);
CREATE TABLE reading (meter text REFERENCES meter(serialno), month text, daykwh real, nightkwh real, peakkw real);
CREATE TABLE alert (aid int PRIMARY KEY, meter text REFERENCES meter(serialno), kind text, raisedon text);
INSERT INTO tariff VALUES ('T1','Owl',0.21,0.5),('T2','Steady',0.28,0.4);
INSERT INTO substation VALUES (1,'Millbrook',800),(2,'Fenside',500);
INSERT INTO premises VALUES (1,'4 Alder Lane','Harwick','Jon Pellow',3,'T1',1),(2,'19 Quay Road','Dunmere','Sana Orrel',5,'T2',2);
INSERT INTO meter VALUES ('M100',1,'Voltik','Electricity',2017,0),('M200',2,'Gaugely','Gas',2021,1);
INSERT INTO reading VALUES ('M100','January',210,140,6.1),('M200','July',90,30,2.4);
INSERT INTO alert VALUES (1,'M100','Tamper','2023-01-05'),(2,'M200','Outage','2023-07-12');

-- ? Find the addresses and holder names of premises that have a prepaid meter.
-- ? Which homes pay in advance with a prepaid meter? Give the address and the account holder.
SELECT T1.address, T1.holdername FROM premises AS T1 JOIN meter AS T2 ON T1.pid = T2.premises WHERE T2.prepaid = 1;

-- ? How many meters are in premises whose feeder is the Millbrook substation?
-- ? Count the meters at the properties supplied by Millbrook.
SELECT count(*) FROM meter AS T1 JOIN premises AS T2 ON T1.premises = T2.pid JOIN substation AS T3 ON T2.feeder = T3.sid WHERE T3.sname = 'Millbrook';

-- ? Which tariff is used by the most premises? Give its code, name and unit price.
-- ? What are the code, name and price per unit of the most popular tariff?
SELECT T1.tcode, T1.tname, T1.unitprice FROM tariff AS T1 JOIN premises AS T2 ON T1.tcode = T2.tariff GROUP BY T1.tcode ORDER BY count(*) DESC LIMIT 1;

-- ? Show the meter serial number and day kWh plus night kWh for the January readings.
-- ? For January, list each meter's serial and its daytime and night-time usage added together.
SELECT meter, daykwh + nightkwh FROM reading WHERE month = 'January';

-- ? What are the serial numbers and brands of meters with no alerts?
-- ? Some meters never raised an alarm. List their serials and makes.
SELECT serialno, brand FROM meter WHERE serialno NOT IN (SELECT meter FROM alert);

-- ? What is the average night kWh of readings for premises on the Owl tariff?
-- ? How much energy is used at night on average by customers of the "Owl" plan?
SELECT avg(T1.nightkwh) FROM reading AS T1 JOIN meter AS T2 ON T1.meter = T2.serialno JOIN premises AS T3 ON T2.premises = T3.pid JOIN tariff AS T4 ON T3.tariff = T4.tcode WHERE T4.tname = 'Owl';

-- ? List the brands that have meters with a Tamper alert and meters with an Outage alert.
-- ? Which makes of meter have reported both tamper and outage alarms?
SELECT T1.brand FROM meter AS T1 JOIN alert AS T2 ON T1.serialno = T2.meter WHERE T2.kind = 'Tamper' INTERSECT SELECT T1.brand FROM meter AS T1 JOIN alert AS T2 ON T1.serialno = T2.meter WHERE T2.kind = 'Outage';

-- ? Give the address and town of the premises with the highest peak kW reading.
-- ? Where was the greatest peak demand recorded? Show the street address and the town.
SELECT T1.address, T1.town FROM premises AS T1 JOIN meter AS T2 ON T1.pid = T2.premises JOIN reading AS T3 ON T2.serialno = T3.meter ORDER BY T3.peakkw DESC LIMIT 1;

-- ? For each substation, show its name and the total occupants of its premises.
-- ? What is the name of each substation, and how many people live in the homes that it feeds?
SELECT T1.sname, sum(T2.occupants) FROM substation AS T1 JOIN premises AS T2 ON T1.sid = T2.feeder GROUP BY T1.sid;

-- ? Which towns have more than 2 gas meters?
-- ? List the towns in which over 2 of the meters measure gas.
SELECT T1.town FROM premises AS T1 JOIN meter AS T2 ON T1.pid = T2.premises WHERE T2.fuel = 'Gas' GROUP BY T1.town HAVING count(*) > 2;

-- ? Who is the holder of the premises with the most occupants in Dunmere?
-- ? In Dunmere, find the account holder of the home where the most people live.
SELECT holdername FROM premises WHERE town = 'Dunmere' ORDER BY occupants DESC LIMIT 1;

-- ? Show the names of the tariffs not used by any premises in Harwick.
-- ? Which price plans does nobody in the town of Harwick have?
SELECT tname FROM tariff WHERE tcode NOT IN (SELECT tariff FROM premises WHERE town = 'Harwick');

-- ? List the kind and raised date of alerts for Jon Pellow, ordered by the date.
-- ? What type of alarms came from the meters of Jon Pellow, and when? Put the earliest first.
SELECT T1.kind, T1.raisedon FROM alert AS T1 JOIN meter AS T2 ON T1.meter = T2.serialno JOIN premises AS T3 ON T2.premises = T3.pid WHERE T3.holdername = 'Jon Pellow' ORDER BY T1.raisedon;

-- ? Find the serial numbers of meters with a fit year earlier than every prepaid meter.
-- ? Which meters were fitted before all the prepaid ones? Give the serials.
SELECT serialno FROM meter WHERE fityear < (SELECT min(fityear) FROM meter WHERE prepaid = 1);

-- ? How many meters have an average day kWh above 150?
-- ? Count the meters whose daytime consumption is over 150 on average.
SELECT count(*) FROM (SELECT meter FROM reading GROUP BY meter HAVING avg(daykwh) > 150);

-- ? What are the tariff name and standing charge for the address 19 Quay Road?
-- ? Which plan is "19 Quay Road" on, and what is its fixed standing fee?
SELECT T1.tname, T1.standingcharge FROM tariff AS T1 JOIN premises AS T2 ON T1.tcode = T2.tariff WHERE T2.address = '19 Quay Road';

-- ? For each brand, find the number of outage alerts, from most to fewest.
-- ? Show the meter makes and how many outage alarms each has, in descending order of that number.
SELECT T1.brand, count(*) FROM meter AS T1 JOIN alert AS T2 ON T1.serialno = T2.meter WHERE T2.kind = 'Outage' GROUP BY T1.brand ORDER BY count(*) DESC;

-- ? Give the ids of premises that have an electricity meter but no gas meter.
-- ? Which properties are metered for electricity and not for gas? Return their ids.
SELECT premises FROM meter WHERE fuel = 'Electricity' EXCEPT SELECT premises FROM meter WHERE fuel = 'Gas';

-- ? Show the holder names of premises on the Steady tariff that are fed by Fenside.
-- ? Who gets power from the Fenside substation and pays by the Steady plan?
SELECT T1.holdername FROM premises AS T1 JOIN tariff AS T2 ON T1.tariff = T2.tcode JOIN substation AS T3 ON T1.feeder = T3.sid WHERE T2.tname = 'Steady' AND T3.sname = 'Fenside';

-- ? What are the maximum day kWh and the maximum night kWh of Voltik meters?
-- ? For meters made by Voltik, find the highest daytime usage and the highest usage at night.
SELECT max(T1.daykwh), max(T1.nightkwh) FROM reading AS T1 JOIN meter AS T2 ON T1.meter = T2.serialno WHERE T2.brand = 'Voltik';

-- ? List the names of substations with a capacity below 600 or with more than 20 premises.
-- ? Which substations are rated under 600 kVA or supply over 20 properties?
SELECT sname FROM substation WHERE capkva < 600 UNION SELECT T1.sname FROM substation AS T1 JOIN premises AS T2 ON T1.sid = T2.feeder GROUP BY T1.sid HAVING count(*) > 20;

-- ? Which meter has the most alerts? Show its serial number, brand and fit year.
-- ? Give the serial, make and year of fitting of the meter that raised alarms most often.
SELECT T1.serialno, T1.brand, T1.fityear FROM meter AS T1 JOIN alert AS T2 ON T1.serialno = T2.meter GROUP BY T1.serialno ORDER BY count(*) DESC LIMIT 1;

-- ? Find the brands and fuels of the meters at addresses containing 'Lane'.
-- ? For homes having the word Lane in the address, what make is the meter and what fuel does it measure?
SELECT T1.brand, T1.fuel FROM meter AS T1 JOIN premises AS T2 ON T1.premises = T2.pid WHERE T2.address LIKE '%Lane%';

-- ? What is the average number of occupants in premises without a prepaid meter?
-- ? On average how many people live in the homes where no meter is prepaid?
SELECT avg(occupants) FROM premises WHERE pid NOT IN (SELECT premises FROM meter WHERE prepaid = 1);

-- ? Which two months have the highest total day kWh?
-- ? Find the top two months by overall daytime consumption.
SELECT month FROM reading GROUP BY month ORDER BY sum(daykwh) DESC LIMIT 2;

-- ? Show the distinct towns of premises with a meter fitted between 2015 and 2019.
-- ? In which different towns were meters put in from 2015 to 2019?
SELECT DISTINCT T1.town FROM premises AS T1 JOIN meter AS T2 ON T1.pid = T2.premises WHERE T2.fityear BETWEEN 2015 AND 2019;

-- ? List the holder names of premises whose tariff has a unit price above the average.
-- ? Who is on a plan that charges more per unit than the average plan?
SELECT T1.holdername FROM premises AS T1 JOIN tariff AS T2 ON T1.tariff = T2.tcode WHERE T2.unitprice > (SELECT avg(unitprice) FROM tariff);

-- ? Give the serial numbers of meters that are Voltik and fitted before 2018, or that measure gas.
-- ? Which meters are either Voltik ones older than 2018 or else gas meters? List the serials.
SELECT serialno FROM meter WHERE brand = 'Voltik' AND fityear < 2018 OR fuel = 'Gas';

-- ? Which substation has the most tamper alerts?
-- ? Name the substation whose customers' meters reported the largest number of "Tamper" alarms.
SELECT T1.sname FROM substation AS T1 JOIN premises AS T2 ON T1.sid = T2.feeder JOIN meter AS T3 ON T2.pid = T3.premises JOIN alert AS T4 ON T3.serialno = T4.meter WHERE T4.kind = 'Tamper' GROUP BY T1.sid ORDER BY count(*) DESC LIMIT 1;

-- ? Show the id and address of premises with exactly 2 meters.
-- ? What are the ids and street addresses of the properties where 2 meters are fitted?
SELECT T1.pid, T1.address FROM premises AS T1 JOIN meter AS T2 ON T1.pid = T2.premises GROUP BY T1.pid HAVING count(*) = 2;

-- ? List each holder name with the tariff name and the substation name, sorted by holder name.
-- ? In alphabetical order of account holders, show who they are, their plan and the substation supplying them.
SELECT T1.holdername, T2.tname, T3.sname FROM premises AS T1 JOIN tariff AS T2 ON T1.tariff = T2.tcode JOIN substation AS T3 ON T1.feeder = T3.sid ORDER BY T1.holdername;

-- ? What is the total day kWh in July for premises with at least 4 occupants?
-- ? How much daytime energy did homes of 4 or more people use altogether during July?
SELECT sum(T1.daykwh) FROM reading AS T1 JOIN meter AS T2 ON T1.meter = T2.serialno JOIN premises AS T3 ON T2.premises = T3.pid WHERE T1.month = 'July' AND T3.occupants >= 4;
