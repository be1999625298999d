CREATE TABLE network (network_id int PRIMARY KEY, name text, website text, monthly_fee real);
CREATE TABLE site (site_id int PRIMARY KEY, name text, town text, type text, open_all_night text, network_id int REFERENCES network(network_id));
CREATE TABLE charger (charger_id int PRIMARY KEY, site_id int REFERENCES site(site_id), type text, power_kw int, price_per_kwh real, working int);
CREATE TABLE member (member_id int PRIMARY KEY, name text, town text, year_joined int, total_spent real);
CREATE TABLE charge (charge_id int PRIMARY KEY, charger_id int REFERENCES charger(charger_id), member_id int REFERENCES member(member_id), weekday text, kwh real, duration_min int);
INSERT INTO network VALUES (1,'Amply','amply.example',0),(2,'VoltWay','voltway.example',7.99),(3,'Plugga','plugga.example',4.5);
INSERT INTO site VALUES (1,'Retail Park','Denholm','Shopping','N',1),(2,'Junction Nine','Ryle','Motorway','Y',2),(3,'Library Yard','Denholm','Kerbside','Y',1);
INSERT INTO charger VALUES (1,1,'Fast',22,0.45,1),(2,2,'Rapid',150,0.79,1),(3,2,'Rapid',350,0.85,0),(4,3,'Slow',7,0.32,1);
INSERT INTO member VALUES (1,'Tess Armitage','Denholm',2019,840),(2,'Kwame Lister','Ryle',2022,310),(3,'Bo Nyland','Stoke Ash',2023,0);
INSERT INTO charge VALUES (1,1,1,'Monday',18,55),(2,2,1,'Saturday',46,24),(3,2,2,'Saturday',52,31),(4,4,1,'Sunday',30,280);

-- ? Which towns have members but no site?
-- ? Where do subscribers live that has no place to plug in?
SELECT town FROM member EXCEPT SELECT town FROM site;

-- ? How many chargers are not working?
-- ? Count the units that are out of order.
SELECT count(*) FROM charger WHERE working = 0;

-- ? Show the name and type of sites that have a charger of type Slow.
-- ? Which locations offer slow charging, and what sort of place are they?
SELECT T1.name, T1.type FROM site AS T1 JOIN charger AS T2 ON T1.site_id = T2.site_id WHERE T2.type = 'Slow';

-- ? List the charger type and power of chargers at sites of type Motorway.
-- ? What kind of units are at motorway locations, and how powerful are they?
SELECT T2.type, T2.power_kw FROM site AS T1 JOIN charger AS T2 ON T1.site_id = T2.site_id WHERE T1.type = 'Motorway';

-- ? Give the total kwh for each weekday.
-- ? How much energy is delivered per day of the week?
SELECT sum(kwh), weekday FROM charge GROUP BY weekday;

-- ? What is the total spent of the member Tess Armitage?
-- ? How much has Tess Armitage paid altogether?
SELECT total_spent FROM member WHERE name = 'Tess Armitage';

-- ? Find the names of members with no charge on a Rapid charger.
-- ? Who has never used a rapid unit?
SELECT name FROM member WHERE member_id NOT IN (SELECT T1.member_id FROM charge AS T1 JOIN charger AS T2 ON T1.charger_id = T2.charger_id WHERE T2.type = 'Rapid');

-- ? What is the name of the network with the most chargers?
-- ? Which provider has the largest number of units?
SELECT T1.name FROM network AS T1 JOIN site AS T2 ON T1.network_id = T2.network_id JOIN charger AS T3 ON T2.site_id = T3.site_id GROUP BY T1.network_id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the monthly fee, website and name of each network.
-- ? What does each provider charge a month, where is it online, and what is it called?
SELECT monthly_fee, website, name FROM network;

-- ? Which charger types have an average price per kwh under 0.5?
-- ? What kinds of unit cost less than 0.5 a kilowatt-hour on average?
SELECT type FROM charger GROUP BY type HAVING avg(price_per_kwh) < 0.5;

-- ? List the names of members with charges on both Saturday and Sunday.
-- ? Who has plugged in on a Saturday and on a Sunday too?
SELECT T1.name FROM member AS T1 JOIN charge AS T2 ON T1.member_id = T2.member_id WHERE T2.weekday = 'Saturday' INTERSECT SELECT T1.name FROM member AS T1 JOIN charge AS T2 ON T1.member_id = T2.member_id WHERE T2.weekday = 'Sunday';

-- ? Give the id and price per kwh of the charger with the highest power.
-- ? Which unit is the most powerful? Show its id and its tariff.
SELECT charger_id, price_per_kwh FROM charger ORDER BY power_kw DESC LIMIT 1;

-- ? Return the distinct names of members who charged at the site Junction Nine.
-- ? Which different people have topped up at Junction Nine?
SELECT DISTINCT T1.name FROM member AS T1 JOIN charge AS T2 ON T1.member_id = T2.member_id JOIN charger AS T3 ON T2.charger_id = T3.charger_id JOIN site AS T4 ON T3.site_id = T4.site_id WHERE T4.name = 'Junction Nine';

-- ? Show the names of members whose total spent is above the average.
-- ? Who has paid more than the average subscriber?
SELECT name FROM member WHERE total_spent > (SELECT avg(total_spent) FROM member);

-- ? What are the names of sites in Denholm that are open all night?
-- ? Where in Denholm can I plug in at any hour of the night?
SELECT name FROM site WHERE town = 'Denholm' AND open_all_night = 'Y';

-- ? For each member, show the name, the number of charges and the total kwh.
-- ? List subscribers by name with how often they topped up and how much energy they took.
SELECT T1.name, count(*), sum(T2.kwh) FROM member AS T1 JOIN charge AS T2 ON T1.member_id = T2.member_id GROUP BY T1.member_id;

-- ? Which 2 weekdays have the most charges?
-- ? What are the two busiest days of the week?
SELECT weekday FROM charge GROUP BY weekday ORDER BY count(*) DESC LIMIT 2;

-- ? Count the networks with no sites.
-- ? How many providers have no location yet?
SELECT count(*) FROM network WHERE network_id NOT IN (SELECT network_id FROM site);

-- ? What are the minimum, maximum and average duration of charges of at least 30 kwh?
-- ? For top-ups of 30 kWh or more, give the shortest, longest and mean time taken.
SELECT min(duration_min), max(duration_min), avg(duration_min) FROM charge WHERE kwh >= 30;

-- ? Give the name of the site with the lowest price per kwh among working chargers.
-- ? Where is the cheapest unit that is in working order? Name the location.
SELECT T1.name FROM site AS T1 JOIN charger AS T2 ON T1.site_id = T2.site_id WHERE T2.working = 1 ORDER BY T2.price_per_kwh LIMIT 1;

-- ? Show the names of networks with a monthly fee of 0 or a site in Ryle.
-- ? Which providers either cost 0 a month or are present in Ryle?
SELECT name FROM network WHERE monthly_fee = 0 UNION SELECT T1.name FROM network AS T1 JOIN site AS T2 ON T1.network_id = T2.network_id WHERE T2.town = 'Ryle';

-- ? For each site id, count the chargers with a power above 20 kw.
-- ? Give each location's id and how many of its units exceed 20 kilowatts.
SELECT site_id, count(*) FROM charger WHERE power_kw > 20 GROUP BY site_id;

-- ? List the names and towns of members who joined in 2022 or earlier.
-- ? Who signed up no later than 2022, and where do they live?
SELECT name, town FROM member WHERE year_joined <= 2022;

-- ? What is the website of the network of the site Library Yard?
-- ? Where online do I find the provider behind Library Yard?
SELECT T1.website FROM network AS T1 JOIN site AS T2 ON T1.network_id = T2.network_id WHERE T2.name = 'Library Yard';

-- ? Find the ids of chargers whose price per kwh is lower than that of every Rapid charger.
-- ? Which units are cheaper to use than all the rapid ones? Give ids.
SELECT charger_id FROM charger WHERE price_per_kwh < (SELECT min(price_per_kwh) FROM charger WHERE type = 'Rapid');

-- ? List the duration, kwh and weekday of all charges.
-- ? For every top-up, how long did it take, how much energy went in, and what day was it?
SELECT duration_min, kwh, weekday FROM charge;

-- ? Which site names have at least two chargers?
-- ? Name the locations with 2 units or more.
SELECT T1.name FROM site AS T1 JOIN charger AS T2 ON T1.site_id = T2.site_id GROUP BY T1.site_id HAVING count(*) >= 2;

-- ? Show the ids of chargers that have no charges.
-- ? Which units has nobody used? List the ids.
SELECT charger_id FROM charger EXCEPT SELECT charger_id FROM charge;

-- ? In how many different towns are there sites?
-- ? Count the distinct towns with somewhere to plug in.
SELECT count(DISTINCT town) FROM site;

-- ? Which member id has the greatest total duration of charges?
-- ? Give the id of the subscriber who has spent the most time plugged in.
SELECT member_id FROM charge GROUP BY member_id ORDER BY sum(duration_min) DESC LIMIT 1;

-- ? What are the names of sites in the town of the member Kwame Lister?
-- ? Which locations are in the town where Kwame Lister lives?
SELECT name FROM site WHERE town = (SELECT town FROM member WHERE name = 'Kwame Lister');

-- ? Find the average kwh of charges by members whose town is Denholm.
-- ? How much energy do people living in Denholm take in an average top-up?
SELECT avg(T1.kwh) FROM charge AS T1 JOIN member AS T2 ON T1.member_id = T2.member_id WHERE T2.town = 'Denholm';
