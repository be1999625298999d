CREATE TABLE grain (gcode text PRIMARY KEY, grain text, use text);
CREATE TABLE trader (seat int PRIMARY KEY, name text, kind text, since int);
CREATE TABLE elevator (eid int PRIMARY KEY, name text, town text, capacity int, rail text);
CREATE TABLE deal (dealno int PRIMARY KEY, grain text REFERENCES grain(gcode), seller int REFERENCES trader(seat), buyer int REFERENCES trader(seat), deliverto int REFERENCES elevator(eid), bushels int, price real, month text);
CREATE TABLE assay (dealno int PRIMARY KEY REFERENCES deal(dealno), moisture real, protein real, testwt real, grade int);
CREATE TABLE quote (id int PRIMARY KEY, grain text REFERENCES grain(gcode), day text, opening real, highest real, lowest real, closing real);
INSERT INTO grain VALUES ('W','Wheat','Milling'),('B','Barley','Malting'),('O','Oats','Feed');
INSERT INTO trader VALUES (1,'Plainsfolk','Cooperative',1948),(2,'Hobb Flour','Processor',1985),(3,'Jas Renner','Speculator',2019);
INSERT INTO elevator VALUES (1,'Prairie Star','Ansley',900000,'Y'),(2,'Riverbend','Dorrit',350000,'N'),(3,'North Siding','Ansley',120000,'Y');
INSERT INTO deal VALUES (1,'W',1,2,1,20000,6.4,'July'),(2,'B',1,3,2,5000,5.1,'September'),(3,'W',3,2,1,8000,6.9,'September');
INSERT INTO assay VALUES (1,12.5,13.8,60,1),(2,14.2,10.9,48,2);
INSERT INTO quote VALUES (1,'W','2023-07-03',6.3,6.6,6.2,6.5),(2,'B','2023-07-03',5.2,5.3,4.9,5.0);

-- ? What are the names of the traders that were the buyer in a deal for Wheat?
-- ? Which members of the exchange have bought wheat?
SELECT T1.name FROM trader AS T1 JOIN deal AS T2 ON T1.seat = T2.buyer JOIN grain AS T3 ON T2.grain = T3.gcode WHERE T3.grain = 'Wheat';

-- ? Which trader has the most total bushels as seller? Give the seat and name.
-- ? Show the seat number and name of the member who sold the largest quantity overall.
SELECT T1.seat, T1.name FROM trader AS T1 JOIN deal AS T2 ON T1.seat = T2.seller GROUP BY T1.seat ORDER BY sum(T2.bushels) DESC LIMIT 1;

-- ? Show the day, highest and lowest of the quotes for Barley.
-- ? For barley, list each trading date with its high and its low.
SELECT T1.day, T1.highest, T1.lowest FROM quote AS T1 JOIN grain AS T2 ON T1.grain = T2.gcode WHERE T2.grain = 'Barley';

-- ? What is the highest price of a deal for Barley?
-- ? What is the most that was paid per bushel in any sale of barley?
SELECT max(T1.price) FROM deal AS T1 JOIN grain AS T2 ON T1.grain = T2.gcode WHERE T2.grain = 'Barley';

-- ? List the names and capacities of elevators that no deal is delivered to.
-- ? Which silos receive no deliveries, and how much can each hold?
SELECT name, capacity FROM elevator WHERE eid NOT IN (SELECT deliverto FROM deal);

-- ? What is the average protein of the deals whose seller is Plainsfolk?
-- ? How much protein does the crop sold by "Plainsfolk" have on average?
SELECT avg(T1.protein) FROM assay AS T1 JOIN deal AS T2 ON T1.dealno = T2.dealno JOIN trader AS T3 ON T2.seller = T3.seat WHERE T3.name = 'Plainsfolk';

-- ? Find the names of the traders who have been both a seller and a buyer.
-- ? Which members have sold grain and have also bought it?
SELECT T1.name FROM trader AS T1 JOIN deal AS T2 ON T1.seat = T2.seller INTERSECT SELECT T1.name FROM trader AS T1 JOIN deal AS T2 ON T1.seat = T2.buyer;

-- ? Give the deal number and bushels times price for deals in September.
-- ? For September contracts, what is the number and the value, meaning quantity multiplied by price?
SELECT dealno, bushels * price FROM deal WHERE month = 'September';

-- ? What is the grain name of the deal with the lowest moisture?
-- ? Which crop was in the driest load?
SELECT T1.grain FROM grain AS T1 JOIN deal AS T2 ON T1.gcode = T2.grain JOIN assay AS T3 ON T2.dealno = T3.dealno ORDER BY T3.moisture LIMIT 1;

-- ? For each grain, show its name, the number of deals and the average price.
-- ? List every crop with how many times it was traded and the mean paid per bushel.
SELECT T1.grain, count(*), avg(T2.price) FROM grain AS T1 JOIN deal AS T2 ON T1.gcode = T2.grain GROUP BY T1.gcode;

-- ? What are the name and town of the elevator with rail that has the smallest capacity?
-- ? Among silos served by rail, which holds the least, and where is it?
SELECT name, town FROM elevator WHERE rail = 'Y' ORDER BY capacity LIMIT 1;

-- ? Show the seller name and buyer name of the deal with the most bushels.
-- ? In the largest contract by quantity, who sold and who bought?
SELECT T2.name, T3.name FROM deal AS T1 JOIN trader AS T2 ON T1.seller = T2.seat JOIN trader AS T3 ON T1.buyer = T3.seat ORDER BY T1.bushels DESC LIMIT 1;

-- ? How many deals have no assay?
-- ? Count the contracts whose load has not been tested.
SELECT count(*) FROM deal WHERE dealno NOT IN (SELECT dealno FROM assay);

-- ? Which elevators have more than 1 deal delivered to them? Give the id and name.
-- ? List the id and name of the silos that take delivery for over one contract.
SELECT T1.eid, T1.name FROM elevator AS T1 JOIN deal AS T2 ON T1.eid = T2.deliverto GROUP BY T1.eid HAVING count(*) > 1;

-- ? What is the total bushels of Milling grain delivered to elevators in Ansley?
-- ? How much grain meant for milling goes to silos in the town of Ansley altogether?
SELECT sum(T1.bushels) FROM deal AS T1 JOIN grain AS T2 ON T1.grain = T2.gcode JOIN elevator AS T3 ON T1.deliverto = T3.eid WHERE T2.use = 'Milling' AND T3.town = 'Ansley';

-- ? List the grain names and days of quotes where the closing is above the opening.
-- ? Which crops ended a trading day dearer than they began it, and on what date?
SELECT T2.grain, T1.day FROM quote AS T1 JOIN grain AS T2 ON T1.grain = T2.gcode WHERE T1.closing > T1.opening;

-- ? Find the names of traders who were never the seller of Barley.
-- ? Which members have not sold any 'Barley'?
SELECT name FROM trader WHERE seat NOT IN (SELECT T1.seller FROM deal AS T1 JOIN grain AS T2 ON T1.grain = T2.gcode WHERE T2.grain = 'Barley');

-- ? Show the numbers and months of deals priced higher than the average price of July deals.
-- ? Which contracts were dearer than the July ones on average? Give the number and the month.
SELECT dealno, month FROM deal WHERE price > (SELECT avg(price) FROM deal WHERE month = 'July');

-- ? Which kind of trader is most often the buyer?
-- ? What type of member makes the greatest number of purchases?
SELECT T1.kind FROM trader AS T1 JOIN deal AS T2 ON T1.seat = T2.buyer GROUP BY T1.kind ORDER BY count(*) DESC LIMIT 1;

-- ? What are the bushels and price of deals with grade 1 or protein above 13?
-- ? For loads that were graded 1 or tested at over 13 protein, give the quantity and what was paid per bushel.
SELECT T1.bushels, T1.price FROM deal AS T1 JOIN assay AS T2 ON T1.dealno = T2.dealno WHERE T2.grade = 1 OR T2.protein > 13;

-- ? List the names of grains that have deals in September but not in July.
-- ? Which crops are traded for September and never for July?
SELECT T1.grain FROM grain AS T1 JOIN deal AS T2 ON T1.gcode = T2.grain WHERE T2.month = 'September' EXCEPT SELECT T1.grain FROM grain AS T1 JOIN deal AS T2 ON T1.gcode = T2.grain WHERE T2.month = 'July';

-- ? How many buyers have a total of at least 10000 bushels?
-- ? Find the number of members who purchased 10000 bushels or more in all.
SELECT count(*) FROM (SELECT buyer FROM deal GROUP BY buyer HAVING sum(bushels) >= 10000);

-- ? Show the distinct towns of elevators receiving deals bought by Hobb Flour.
-- ? To which different towns is the grain purchased by Hobb Flour sent?
SELECT DISTINCT T1.town FROM elevator AS T1 JOIN deal AS T2 ON T1.eid = T2.deliverto JOIN trader AS T3 ON T2.buyer = T3.seat WHERE T3.name = 'Hobb Flour';

-- ? Give the seats of traders who are a Cooperative or were the seller in more than 3 deals.
-- ? Which members either are cooperatives or have made over three sales? List the seat numbers.
SELECT seat FROM trader WHERE kind = 'Cooperative' UNION SELECT seller FROM deal GROUP BY seller HAVING count(*) > 3;

-- ? What is the total capacity of elevators in each town? Show the total and the town.
-- ? How much can the silos hold per town? Give the sum before the place.
SELECT sum(capacity), town FROM elevator GROUP BY town;

-- ? Show the names of elevators whose deliveries have an average moisture over 14.
-- ? At which silos are the loads wetter than 14 on average?
SELECT T1.name FROM elevator AS T1 JOIN deal AS T2 ON T1.eid = T2.deliverto JOIN assay AS T3 ON T2.dealno = T3.dealno GROUP BY T1.eid HAVING avg(T3.moisture) > 14;

-- ? What is the closing of the most recent quote for Wheat?
-- ? At what price did wheat finish on its latest trading day?
SELECT T1.closing FROM quote AS T1 JOIN grain AS T2 ON T1.grain = T2.gcode WHERE T2.grain = 'Wheat' ORDER BY T1.day DESC LIMIT 1;

-- ? How many deals have a seller who has been a trader since before 1990?
-- ? Count the sales made by members that joined the exchange earlier than 1990.
SELECT count(*) FROM deal AS T1 JOIN trader AS T2 ON T1.seller = T2.seat WHERE T2.since < 1990;

-- ? List the test weight, moisture and grade of deals delivered to Riverbend.
-- ? For loads going to the 'Riverbend' silo, what were the test weight, the water content and the grade?
SELECT T1.testwt, T1.moisture, T1.grade FROM assay AS T1 JOIN deal AS T2 ON T1.dealno = T2.dealno JOIN elevator AS T3 ON T2.deliverto = T3.eid WHERE T3.name = 'Riverbend';

-- ? Which months have at least two deals of more than 4000 bushels?
-- ? For what months are there 2 or more contracts larger than 4000 bushels?
SELECT month FROM deal WHERE bushels > 4000 GROUP BY month HAVING count(*) >= 2;

-- ? Find the names of elevators with a larger capacity than every elevator in Dorrit.
-- ? Which silos hold more than all of those located in Dorrit?
SELECT name FROM elevator WHERE capacity > (SELECT max(capacity) FROM elevator WHERE town = 'Dorrit');

-- ? Show the grain name, elevator name and price of all deals, sorted by bushels.
-- ? From the smallest contract to the biggest by quantity, list the crop, the silo it goes to and the price.
SELECT T2.grain, T3.name, T1.price FROM deal AS T1 JOIN grain AS T2 ON T1.grain = T2.gcode JOIN elevator AS T3 ON T1.deliverto = T3.eid ORDER BY T1.bushels;
