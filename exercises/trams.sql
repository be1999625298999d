CREATE TABLE Depots (DepotNo int PRIMARY KEY, DepotName text, District text, Capacity int);
CREATE TABLE Lines (LineId int PRIMARY KEY, LineName text, Colour text, LengthKm real, Opened int, AverageSpeed real);
CREATE TABLE Trams (FleetNo int PRIMARY KEY, Model text, Builder text, Seats int, LowFloor int, HomeBase int REFERENCES Depots(DepotNo), LineId int REFERENCES Lines(LineId));
CREATE TABLE Stops (StopId int PRIMARY KEY, StopName text, District text, Zone int, DailyBoardings int);
CREATE TABLE LineStops (LineId int REFERENCES Lines(LineId), StopId int REFERENCES Stops(StopId), Position int);
INSERT INTO Depots VALUES (1,'Foundry Lane','Eastmoor',40),(2,'Holm Yard','Westgate',22),(3,'Quarry End','Eastmoor',15);
INSERT INTO Lines VALUES (1,'Riverside','Blue',12.4,1998,19),(2,'Orbital','Green',21,2012,24),(3,'Castle','Red',6.5,1964,14);
INSERT INTO Trams VALUES (101,'Glide','Varnholt',64,1,1,1),(102,'Classic','Pellam',38,0,2,3),(103,'Glide','Varnholt',64,1,1,2),(104,'Urbo','Kestrin',72,1,2,2);
INSERT INTO Stops VALUES (1,'Corn Market','Westgate',1,5200),(2,'Mill Park','Eastmoor',2,1400),(3,'Abbey Gate','Westgate',1,3100),(4,'Heron Park','Northfield',3,450);
INSERT INTO LineStops VALUES (1,1,1),(1,2,2),(2,1,4),(3,3,1);

-- ? List the colour, opening year and name of every line.
-- ? For all routes, tell me the colour, when it started running and what it is called.
SELECT Colour, Opened, LineName FROM Lines;

-- ? What are the stop names on the line named Riverside?
-- ? Where does the Riverside route call?
SELECT T1.StopName FROM Stops AS T1 JOIN LineStops AS T2 ON T1.StopId = T2.StopId JOIN Lines AS T3 ON T2.LineId = T3.LineId WHERE T3.LineName = 'Riverside';

-- ? Give the average speed of the Orbital line.
-- ? How fast does the Orbital run on average?
SELECT AverageSpeed FROM Lines WHERE LineName = 'Orbital';

-- ? Which builder has the largest number of trams?
-- ? Who made the most vehicles in the fleet?
SELECT Builder FROM Trams GROUP BY Builder ORDER BY count(*) DESC LIMIT 1;

-- ? Count the stops that are not on any line.
-- ? How many stops does no route serve?
SELECT count(*) FROM Stops WHERE StopId NOT IN (SELECT StopId FROM LineStops);

-- ? Which districts have both a depot and a stop in zone 1?
-- ? Name the parts of town where there is a depot and also a zone 1 stop.
SELECT District FROM Depots INTERSECT SELECT District FROM Stops WHERE Zone = 1;

-- ? Show each depot name with the number of trams that have it as home base.
-- ? What is each depot called, and how many vehicles are kept there?
SELECT T1.DepotName, count(*) FROM Depots AS T1 JOIN Trams AS T2 ON T1.DepotNo = T2.HomeBase GROUP BY T1.DepotNo;

-- ? Give the names of the 3 stops with the highest daily boardings.
-- ? What are the three busiest stops?
SELECT StopName FROM Stops ORDER BY DailyBoardings DESC LIMIT 3;

-- ? How many low floor trams have Varnholt as builder?
-- ? Count the low-floor vehicles made by Varnholt.
SELECT count(*) FROM Trams WHERE LowFloor = 1 AND Builder = 'Varnholt';

-- ? Find the names of lines opened later than the Castle line.
-- ? Which routes are newer than Castle?
SELECT LineName FROM Lines WHERE Opened > (SELECT Opened FROM Lines WHERE LineName = 'Castle');

-- ? For each zone, what are the total and the maximum daily boardings?
-- ? Zone by zone, how many people get on per day in all, and what is the highest figure for one stop?
SELECT Zone, sum(DailyBoardings), max(DailyBoardings) FROM Stops GROUP BY Zone;

-- ? What are the distinct models of trams on lines with the colour Green?
-- ? Which different models run on the green route?
SELECT DISTINCT T1.Model FROM Trams AS T1 JOIN Lines AS T2 ON T1.LineId = T2.LineId WHERE T2.Colour = 'Green';

-- ? Show the name and zone of stops whose name contains Park.
-- ? Which stops have the word Park in their name, and what zone are they in?
SELECT StopName, Zone FROM Stops WHERE StopName LIKE '%Park%';

-- ? List the names of lines that have a stop in Westgate district but no stop in Eastmoor district.
-- ? Which routes call in Westgate but never in Eastmoor?
SELECT T1.LineName FROM Lines AS T1 JOIN LineStops AS T2 ON T1.LineId = T2.LineId JOIN Stops AS T3 ON T2.StopId = T3.StopId WHERE T3.District = 'Westgate' EXCEPT SELECT T1.LineName FROM Lines AS T1 JOIN LineStops AS T2 ON T1.LineId = T2.LineId JOIN Stops AS T3 ON T2.StopId = T3.StopId WHERE T3.District = 'Eastmoor';

-- ? Find the name and district of stops on at least 2 lines.
-- ? Some stops are shared by two or more routes. What are they called and in which part of town are they?
SELECT T1.StopName, T1.District FROM Stops AS T1 JOIN LineStops AS T2 ON T1.StopId = T2.StopId GROUP BY T1.StopId HAVING count(*) >= 2;

-- ? What are the average length and the earliest opening year of the lines?
-- ? How long is a route on average, and when did the first one open?
SELECT avg(LengthKm), min(Opened) FROM Lines;

-- ? Which line id has the fewest line stops?
-- ? Give the id of the route that calls at the smallest number of places.
SELECT LineId FROM LineStops GROUP BY LineId ORDER BY count(*) LIMIT 1;

-- ? What is the total number of seats of trams whose depot is in the Eastmoor district?
-- ? How many seats do the vehicles housed in Eastmoor have between them?
SELECT sum(T1.Seats) FROM Trams AS T1 JOIN Depots AS T2 ON T1.HomeBase = T2.DepotNo WHERE T2.District = 'Eastmoor';

-- ? How many builders have more than 1 tram?
-- ? Count the manufacturers that supplied more than one vehicle.
SELECT count(*) FROM (SELECT Builder FROM Trams GROUP BY Builder HAVING count(*) > 1);

-- ? Show the names of depots with a capacity between 20 and 45.
-- ? Which depots can hold from 20 to 45 vehicles?
SELECT DepotName FROM Depots WHERE Capacity BETWEEN 20 AND 45;

-- ? List the fleet number, line name and depot name for each tram.
-- ? Give every vehicle's fleet number, the route it works and the depot it sleeps at.
SELECT T1.FleetNo, T2.LineName, T3.DepotName FROM Trams AS T1 JOIN Lines AS T2 ON T1.LineId = T2.LineId JOIN Depots AS T3 ON T1.HomeBase = T3.DepotNo;

-- ? Which districts have total daily boardings above 2000?
-- ? In what parts of town do more than 2000 people get on each day, all stops together?
SELECT District FROM Stops GROUP BY District HAVING sum(DailyBoardings) > 2000;

-- ? Return the names of depots that are home base to no tram built by Pellam.
-- ? Which depots house nothing made by Pellam?
SELECT DepotName FROM Depots WHERE DepotNo NOT IN (SELECT HomeBase FROM Trams WHERE Builder = 'Pellam');

-- ? What is the colour of the line with the most trams?
-- ? The route worked by the largest number of vehicles has which colour?
SELECT T1.Colour FROM Lines AS T1 JOIN Trams AS T2 ON T1.LineId = T2.LineId GROUP BY T1.LineId ORDER BY count(*) DESC LIMIT 1;

-- ? List all districts that have a depot or a stop.
-- ? Which parts of town contain either a depot or a stop?
SELECT District FROM Depots UNION SELECT District FROM Stops;

-- ? Sort the line names by average speed in ascending order.
-- ? Name the routes, slowest first.
SELECT LineName FROM Lines ORDER BY AverageSpeed;

-- ? Show the number of low floor trams for each model.
-- ? How many low-floor vehicles are there per model?
SELECT count(*), Model FROM Trams WHERE LowFloor = 1 GROUP BY Model;

-- ? Which distinct builders have trams on a line that includes the stop Corn Market?
-- ? Who are the different makers of the vehicles that call at Corn Market?
SELECT DISTINCT T1.Builder FROM Trams AS T1 JOIN LineStops AS T2 ON T1.LineId = T2.LineId JOIN Stops AS T3 ON T2.StopId = T3.StopId WHERE T3.StopName = 'Corn Market';

-- ? Find the names of stops whose daily boardings are lower than those of all stops in zone 1.
-- ? Which stops are quieter than every zone 1 stop?
SELECT StopName FROM Stops WHERE DailyBoardings < (SELECT min(DailyBoardings) FROM Stops WHERE Zone = 1);

-- ? Give the seats, builder and fleet number of all trams.
-- ? Seat count, maker and fleet number for each vehicle, please.
SELECT Seats, Builder, FleetNo FROM Trams;

-- ? Which depot names have both Pellam trams and Kestrin trams?
-- ? Find the depots that keep vehicles made by Pellam alongside ones made by Kestrin.
SELECT T1.DepotName FROM Depots AS T1 JOIN Trams AS T2 ON T1.DepotNo = T2.HomeBase WHERE T2.Builder = 'Pellam' INTERSECT SELECT T1.DepotName FROM Depots AS T1 JOIN Trams AS T2 ON T1.DepotNo = T2.HomeBase WHERE T2.Builder = 'Kestrin';

-- ? Count the trams on lines with a length of more than 10 km.
-- ? How many vehicles work routes longer than 10 kilometres?
SELECT count(*) FROM Trams AS T1 JOIN Lines AS T2 ON T1.LineId = T2.LineId WHERE T2.LengthKm > 10;
