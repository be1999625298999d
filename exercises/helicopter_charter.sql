CREATE TABLE helipads (PadCode text PRIMARY KEY, PadName text, Island text, ElevFt int, Lit text);
CREATE TABLE helicopters (uid int PRIMARY KEY, Callsign text, Make text, Seats int, RangeNm int, HourlyRate int);
CREATE TABLE clients (ClientNo int PRIMARY KEY, Client text, Industry text, Phone text);
CREATE TABLE charters (Ref int PRIMARY KEY, Machine int REFERENCES helicopters(uid), Hirer int REFERENCES clients(ClientNo), Pickup text REFERENCES helipads(PadCode), Dropoff text REFERENCES helipads(PadCode), Purpose text, Hours real, Pax int);
INSERT INTO helipads VALUES ('GUL','Gull Rock','Varra',40,'Yes'),('SUM','Summit Lodge','Varra',5200,'No'),('QUY','Old Quay','Tessel',12,'Yes');
INSERT INTO helicopters VALUES (1,'Dragonfly','Aerolune',5,320,1400),(2,'Bumble','Rotorex',12,480,3100);
INSERT INTO clients VALUES (1,'Brightreel','Film','555-0141'),(2,'Deepcore','Mining','555-0177');
INSERT INTO charters VALUES (1,1,1,'QUY','SUM','Filming',2.5,3),(2,2,2,'GUL','QUY','Survey',4,9),(3,2,1,'QUY','GUL','Transfer',1,11);

-- ? How many charters have their pickup at the pad named Old Quay?
-- ? Count the hires that set off from "Old Quay".
SELECT count(*) FROM charters AS T1 JOIN helipads AS T2 ON T1.Pickup = T2.PadCode WHERE T2.PadName = 'Old Quay';

-- ? What is the total pax of charters with a dropoff on the island Varra?
-- ? How many passengers in all were brought to Varra?
SELECT sum(T1.Pax) FROM charters AS T1 JOIN helipads AS T2 ON T1.Dropoff = T2.PadCode WHERE T2.Island = 'Varra';

-- ? Give the refs of the charters with pickup at Gull Rock and dropoff at Old Quay.
-- ? What are the reference numbers of trips going from 'Gull Rock' to 'Old Quay'?
SELECT T1.Ref FROM charters AS T1 JOIN helipads AS T2 ON T1.Pickup = T2.PadCode JOIN helipads AS T3 ON T1.Dropoff = T3.PadCode WHERE T2.PadName = 'Gull Rock' AND T3.PadName = 'Old Quay';

-- ? Find the purposes of charters whose pickup code is QUY.
-- ? For what reasons were helicopters hired out of QUY?
SELECT Purpose FROM charters WHERE Pickup = 'QUY';

-- ? Show the code and name of the helipad that is the most frequent dropoff.
-- ? At which pad do the most charters end? Give its code and name.
SELECT T1.PadCode, T1.PadName FROM helipads AS T1 JOIN charters AS T2 ON T1.PadCode = T2.Dropoff GROUP BY T1.PadCode ORDER BY count(*) DESC LIMIT 1;

-- ? Which helipads are neither the pickup nor the dropoff of any charter?
-- ? Name the pads where no trip has ever started or ended.
SELECT PadName FROM helipads WHERE PadCode NOT IN (SELECT Pickup FROM charters UNION SELECT Dropoff FROM charters);

-- ? List the callsign and make of helicopters chartered by the client Deepcore.
-- ? Which helicopters has Deepcore hired? I want the call sign and the manufacturer.
SELECT T1.Callsign, T1.Make FROM helicopters AS T1 JOIN charters AS T2 ON T1.uid = T2.Machine JOIN clients AS T3 ON T2.Hirer = T3.ClientNo WHERE T3.Client = 'Deepcore';

-- ? For each charter, show the ref and the hours multiplied by the hourly rate.
-- ? Give every hire's reference and its cost, that is hours times the helicopter's rate.
SELECT T1.Ref, T1.Hours * T2.HourlyRate FROM charters AS T1 JOIN helicopters AS T2 ON T1.Machine = T2.uid;

-- ? What is the callsign of the helicopter with the lowest hourly rate among those with at least 6 seats?
-- ? Find the call sign of the cheapest helicopter able to seat six or more.
SELECT Callsign FROM helicopters WHERE Seats >= 6 ORDER BY HourlyRate LIMIT 1;

-- ? Which clients chartered both an Aerolune and a Rotorex helicopter?
-- ? Name the customers that have hired a machine made by Aerolune and also one made by Rotorex.
SELECT T1.Client FROM clients AS T1 JOIN charters AS T2 ON T1.ClientNo = T2.Hirer JOIN helicopters AS T3 ON T2.Machine = T3.uid WHERE T3.Make = 'Aerolune' INTERSECT SELECT T1.Client FROM clients AS T1 JOIN charters AS T2 ON T1.ClientNo = T2.Hirer JOIN helicopters AS T3 ON T2.Machine = T3.uid WHERE T3.Make = 'Rotorex';

-- ? Show the client and phone of those whose charters total more than 3 hours.
-- ? Who has booked over three hours altogether? Give the customer's name and telephone number.
SELECT T1.Client, T1.Phone FROM clients AS T1 JOIN charters AS T2 ON T1.ClientNo = T2.Hirer GROUP BY T1.ClientNo HAVING sum(T2.Hours) > 3;

-- ? What are the average range and average seats of helicopters never chartered for Survey?
-- ? Among machines that have done no survey job, find the mean range and the mean seating capacity.
SELECT avg(RangeNm), avg(Seats) FROM helicopters WHERE uid NOT IN (SELECT Machine FROM charters WHERE Purpose = 'Survey');

-- ? List the names and elevations of lit helipads from highest to lowest elevation.
-- ? Which pads have lighting and how high are they? Put the highest first.
SELECT PadName, ElevFt FROM helipads WHERE Lit = 'Yes' ORDER BY ElevFt DESC;

-- ? For each industry, what is the average number of hours of the charters?
-- ? Show each customer industry and how long its hires last on average.
SELECT T1.Industry, avg(T2.Hours) FROM clients AS T1 JOIN charters AS T2 ON T1.ClientNo = T2.Hirer GROUP BY T1.Industry;

-- ? Which client made the charter with the most pax, and what was its purpose?
-- ? For the trip carrying the most passengers, give the customer and the reason for it.
SELECT T1.Client, T2.Purpose FROM clients AS T1 JOIN charters AS T2 ON T1.ClientNo = T2.Hirer ORDER BY T2.Pax DESC LIMIT 1;

-- ? Find the callsigns of helicopters that had a dropoff at a helipad that is not lit.
-- ? Which call signs have delivered people to an unlit pad?
SELECT T1.Callsign FROM helicopters AS T1 JOIN charters AS T2 ON T1.uid = T2.Machine JOIN helipads AS T3 ON T2.Dropoff = T3.PadCode WHERE T3.Lit = 'No';

-- ? Give the pad codes that are a dropoff but never a pickup.
-- ? What are the codes of the pads where trips finish but none begins?
SELECT Dropoff FROM charters EXCEPT SELECT Pickup FROM charters;

-- ? How many helicopters have at least 2 charters?
-- ? Tell me the number of machines that were hired two or more times.
SELECT count(*) FROM (SELECT Machine FROM charters GROUP BY Machine HAVING count(*) >= 2);

-- ? Which island has the most pickups for Transfer charters?
-- ? From what island do the most transfer trips depart?
SELECT T1.Island FROM helipads AS T1 JOIN charters AS T2 ON T1.PadCode = T2.Pickup WHERE T2.Purpose = 'Transfer' GROUP BY T1.Island ORDER BY count(*) DESC LIMIT 1;

-- ? Show the callsigns of helicopters with a range greater than all Aerolune helicopters.
-- ? Which call signs can go farther than every machine built by 'Aerolune'?
SELECT Callsign FROM helicopters WHERE RangeNm > (SELECT max(RangeNm) FROM helicopters WHERE Make = 'Aerolune');

-- ? List the ref, pickup pad name and dropoff pad name of charters longer than 2 hours.
-- ? For hires lasting over two hours, give the reference, the name of the starting pad and the name of the destination pad.
SELECT T1.Ref, T2.PadName, T3.PadName FROM charters AS T1 JOIN helipads AS T2 ON T1.Pickup = T2.PadCode JOIN helipads AS T3 ON T1.Dropoff = T3.PadCode WHERE T1.Hours > 2;

-- ? What are the id, callsign and number of charters of each helicopter?
-- ? For every machine list its id, its call sign and how often it was hired.
SELECT T1.uid, T1.Callsign, count(*) FROM helicopters AS T1 JOIN charters AS T2 ON T1.uid = T2.Machine GROUP BY T1.uid;

-- ? Count the charters by Film industry clients in helicopters with more than 10 seats.
-- ? How many times did a film company hire a machine seating over 10?
SELECT count(*) FROM charters AS T1 JOIN clients AS T2 ON T1.Hirer = T2.ClientNo JOIN helicopters AS T3 ON T1.Machine = T3.uid WHERE T2.Industry = 'Film' AND T3.Seats > 10;

-- ? Find the clients that are in the Mining industry or have more than 1 charter.
-- ? Which customers either work in mining or have booked more than one trip?
SELECT Client FROM clients WHERE Industry = 'Mining' UNION SELECT T1.Client FROM clients AS T1 JOIN charters AS T2 ON T1.ClientNo = T2.Hirer GROUP BY T1.ClientNo HAVING count(*) > 1;

-- ? What is the highest elevation of a dropoff pad in the charters of Brightreel?
-- ? How high is the highest pad that "Brightreel" has been taken to?
SELECT max(T1.ElevFt) FROM helipads AS T1 JOIN charters AS T2 ON T1.PadCode = T2.Dropoff JOIN clients AS T3 ON T2.Hirer = T3.ClientNo WHERE T3.Client = 'Brightreel';

-- ? Show the purposes with an average pax of at least 5.
-- ? Which kinds of purpose carry five or more passengers on average?
SELECT Purpose FROM charters GROUP BY Purpose HAVING avg(Pax) >= 5;

-- ? List the phones of clients who never chartered the helicopter with callsign Bumble.
-- ? Give the telephone numbers for customers that have not hired 'Bumble'.
SELECT Phone FROM clients WHERE ClientNo NOT IN (SELECT T1.Hirer FROM charters AS T1 JOIN helicopters AS T2 ON T1.Machine = T2.uid WHERE T2.Callsign = 'Bumble');

-- ? Which helipads are on the same island as Gull Rock?
-- ? Name all pads of the island where Gull Rock lies.
SELECT PadName FROM helipads WHERE Island = (SELECT Island FROM helipads WHERE PadName = 'Gull Rock');

-- ? Give the callsign and the seats minus the pax for each Filming charter.
-- ? On filming trips, what was the call sign, and how many seats were left after subtracting the passengers?
SELECT T1.Callsign, T1.Seats - T2.Pax FROM helicopters AS T1 JOIN charters AS T2 ON T1.uid = T2.Machine WHERE T2.Purpose = 'Filming';

-- ? What make has the greatest total charter hours?
-- ? Which manufacturer's helicopters were hired for the longest time overall?
SELECT T1.Make FROM helicopters AS T1 JOIN charters AS T2 ON T1.uid = T2.Machine GROUP BY T1.Make ORDER BY sum(T2.Hours) DESC LIMIT 1;

-- ? Find the hours and pax of charters whose pickup pad name contains 'Rock'.
-- ? For trips leaving from a pad with Rock in its name, what is the duration and the passenger count?
SELECT T1.Hours, T1.Pax FROM charters AS T1 JOIN helipads AS T2 ON T1.Pickup = T2.PadCode WHERE T2.PadName LIKE '%Rock%';

-- ? How many different clients had a charter for Filming or Survey?
-- ? Count the distinct customers that hired a helicopter either for filming or for a survey.
SELECT count(DISTINCT Hirer) FROM charters WHERE Purpose = 'Filming' OR Purpose = 'Survey';
