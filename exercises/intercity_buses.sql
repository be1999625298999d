CREATE TABLE Operator (Operator_ID int PRIMARY KEY, Name text, Abbrev text, Fleet_Size int);
CREATE TABLE Terminal (Code text PRIMARY KEY, Name text, Province text, Stands int);
CREATE TABLE Route (Route_No int PRIMARY KEY, Operator int REFERENCES Operator(Operator_ID), Origin text REFERENCES Terminal(Code), Destination text REFERENCES Terminal(Code), Distance int, Duration int, Overnight text);
CREATE TABLE Passenger (PID int PRIMARY KEY, Name text, Sex text, Age int);
CREATE TABLE Ticket (Serial int PRIMARY KEY, Holder int REFERENCES Passenger(PID), Route int REFERENCES Route(Route_No), Fare real, Channel text, Bags int);
INSERT INTO Operator VALUES (1,'Silver Hare','SH',80),(2,'Plains Express','PX',35);
INSERT INTO Terminal VALUES ('ARN','Arnstow','Upland',14),('BEL','Belcaster','Riverside',22),('COV','Covey Bay','Riverside',6);
INSERT INTO Route VALUES (10,1,'ARN','BEL',310,270,'N'),(22,2,'BEL','COV',140,130,'N'),(90,1,'COV','ARN',620,560,'Y');
INSERT INTO Passenger VALUES (1,'Rhea Dunne','F',23),(2,'Otto Vale','M',67),(3,'Mina Roake','F',41);
INSERT INTO Ticket VALUES (1,1,10,24,'Online',1),(2,2,90,48,'Counter',2),(3,1,22,12,'Driver',0);

-- ? Which operators have routes with the origin Arnstow and also routes with the origin Covey Bay?
-- ? Name the bus companies that depart from both 'Arnstow' and 'Covey Bay'.
SELECT T1.Name FROM Operator AS T1 JOIN Route AS T2 ON T1.Operator_ID = T2.Operator JOIN Terminal AS T3 ON T2.Origin = T3.Code WHERE T3.Name = 'Arnstow' INTERSECT SELECT T1.Name FROM Operator AS T1 JOIN Route AS T2 ON T1.Operator_ID = T2.Operator JOIN Terminal AS T3 ON T2.Origin = T3.Code WHERE T3.Name = 'Covey Bay';

-- ? What is the average age of female passengers with a ticket on an overnight route?
-- ? How old on average are the women who travel on night buses?
SELECT avg(T1.Age) FROM Passenger AS T1 JOIN Ticket AS T2 ON T1.PID = T2.Holder JOIN Route AS T3 ON T2.Route = T3.Route_No WHERE T1.Sex = 'F' AND T3.Overnight = 'Y';

-- ? Give the route numbers and durations of routes whose destination is named Belcaster.
-- ? Which buses go to Belcaster? Show the route number and how long the ride takes.
SELECT T1.Route_No, T1.Duration FROM Route AS T1 JOIN Terminal AS T2 ON T1.Destination = T2.Code WHERE T2.Name = 'Belcaster';

-- ? Show the name and abbreviation of the operator with the largest fleet size.
-- ? Which company has the most buses, and what is its short name?
SELECT Name, Abbrev FROM Operator ORDER BY Fleet_Size DESC LIMIT 1;

-- ? Show the name and abbreviation of the operator with the most routes.
-- ? Which company runs the greatest number of lines, and what is its short name?
SELECT T1.Name, T1.Abbrev FROM Operator AS T1 JOIN Route AS T2 ON T1.Operator_ID = T2.Operator GROUP BY T1.Operator_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Find the total fare of tickets for the operator with abbreviation SH.
-- ? How much ticket money has the company known as "SH" taken?
SELECT sum(T1.Fare) FROM Ticket AS T1 JOIN Route AS T2 ON T1.Route = T2.Route_No JOIN Operator AS T3 ON T2.Operator = T3.Operator_ID WHERE T3.Abbrev = 'SH';

-- ? List the names and ages of passengers who have no ticket from the Online channel.
-- ? Who never bought a ticket online? Give their names and how old they are.
SELECT Name, Age FROM Passenger WHERE PID NOT IN (SELECT Holder FROM Ticket WHERE Channel = 'Online');

-- ? List the names of passengers who have a ticket whose channel is not Online.
-- ? Who holds a ticket that was bought some other way than online?
SELECT T1.Name FROM Passenger AS T1 JOIN Ticket AS T2 ON T1.PID = T2.Holder WHERE T2.Channel != 'Online';

-- ? For each province, count the routes that have their origin there.
-- ? Show every province and the number of bus lines starting in it.
SELECT T1.Province, count(*) FROM Terminal AS T1 JOIN Route AS T2 ON T1.Code = T2.Origin GROUP BY T1.Province;

-- ? What are the origin name and destination name of the route with the greatest distance?
-- ? Name the terminals where the line covering the most distance begins and where it ends.
SELECT T2.Name, T3.Name FROM Route AS T1 JOIN Terminal AS T2 ON T1.Origin = T2.Code JOIN Terminal AS T3 ON T1.Destination = T3.Code ORDER BY T1.Distance DESC LIMIT 1;

-- ? Which route numbers have more than 20 tickets with at least 1 bag?
-- ? Find the numbers of the lines on which over 20 tickets include one or more pieces of luggage.
SELECT Route FROM Ticket WHERE Bags >= 1 GROUP BY Route HAVING count(*) > 20;

-- ? Give the names of the destination terminals of the tickets held by Rhea Dunne.
-- ? To which terminals is 'Rhea Dunne' travelling?
SELECT T1.Name FROM Terminal AS T1 JOIN Route AS T2 ON T1.Code = T2.Destination JOIN Ticket AS T3 ON T2.Route_No = T3.Route JOIN Passenger AS T4 ON T3.Holder = T4.PID WHERE T4.Name = 'Rhea Dunne';

-- ? How many routes have the origin ARN or the destination ARN?
-- ? Count the lines that either start or finish at the terminal coded ARN.
SELECT count(*) FROM Route WHERE Origin = 'ARN' OR Destination = 'ARN';

-- ? Show the serial and the fare divided by the distance for each ticket.
-- ? For all tickets, what is the serial number and the price per unit of distance?
SELECT T1.Serial, T1.Fare / T2.Distance FROM Ticket AS T1 JOIN Route AS T2 ON T1.Route = T2.Route_No;

-- ? Which operators have no overnight route?
-- ? Find the bus companies that don't run anything through the night.
SELECT Name FROM Operator WHERE Operator_ID NOT IN (SELECT Operator FROM Route WHERE Overnight = 'Y');

-- ? What are the id, name and total fare of each passenger with more than 1 ticket?
-- ? For travellers holding more than one ticket, list the id, the name and what they paid in all.
SELECT T1.PID, T1.Name, sum(T2.Fare) FROM Passenger AS T1 JOIN Ticket AS T2 ON T1.PID = T2.Holder GROUP BY T1.PID HAVING count(*) > 1;

-- ? Find the route numbers with a duration shorter than all overnight routes.
-- ? Which lines take less time than even the quickest night line? Give their numbers.
SELECT Route_No FROM Route WHERE Duration < (SELECT min(Duration) FROM Route WHERE Overnight = 'Y');

-- ? What is the most common channel among passengers older than 60?
-- ? Through which channel do travellers aged over 60 most often get their tickets?
SELECT T1.Channel FROM Ticket AS T1 JOIN Passenger AS T2 ON T1.Holder = T2.PID WHERE T2.Age > 60 GROUP BY T1.Channel ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of terminals with more than 20 stands or that are the origin of at least 2 routes.
-- ? Which terminals either have over 20 stands or have two or more lines leaving from them?
SELECT Name FROM Terminal WHERE Stands > 20 UNION SELECT T1.Name FROM Terminal AS T1 JOIN Route AS T2 ON T1.Code = T2.Origin GROUP BY T1.Code HAVING count(*) >= 2;

-- ? Give the name of the youngest passenger on route 10.
-- ? Of the people with a ticket for line number 10, who has the lowest age?
SELECT T1.Name FROM Passenger AS T1 JOIN Ticket AS T2 ON T1.PID = T2.Holder WHERE T2.Route = 10 ORDER BY T1.Age LIMIT 1;

-- ? How many routes of Plains Express have a destination in the Riverside province?
-- ? Count the lines run by "Plains Express" that end somewhere in Riverside.
SELECT count(*) FROM Route AS T1 JOIN Operator AS T2 ON T1.Operator = T2.Operator_ID JOIN Terminal AS T3 ON T1.Destination = T3.Code WHERE T2.Name = 'Plains Express' AND T3.Province = 'Riverside';

-- ? What is the average distance of the routes that have no tickets?
-- ? For lines on which nobody has bought a seat, find the mean distance.
SELECT avg(Distance) FROM Route WHERE Route_No NOT IN (SELECT Route FROM Ticket);

-- ? Show the average fare and the total bags for each sex.
-- ? Give the mean ticket price and the overall amount of luggage, by the traveller's gender.
SELECT avg(T1.Fare), sum(T1.Bags), T2.Sex FROM Ticket AS T1 JOIN Passenger AS T2 ON T1.Holder = T2.PID GROUP BY T2.Sex;

-- ? Find the holder ids with a ticket on route 10 but not on route 90.
-- ? What are the ids of travellers who rode line 10 and never line 90?
SELECT Holder FROM Ticket WHERE Route = 10 EXCEPT SELECT Holder FROM Ticket WHERE Route = 90;

-- ? List the operators by the total distance of their routes, from high to low.
-- ? Rank the company names by how much distance their lines cover together, biggest network first.
SELECT T1.Name FROM Operator AS T1 JOIN Route AS T2 ON T1.Operator_ID = T2.Operator GROUP BY T1.Operator_ID ORDER BY sum(T2.Distance) DESC;

-- ? How many operators have routes with an average duration over 200?
-- ? What is the number of companies whose rides last more than 200 on average?
SELECT count(*) FROM (SELECT Operator FROM Route GROUP BY Operator HAVING avg(Duration) > 200);

-- ? Give the distinct names of male passengers who travelled with Silver Hare.
-- ? Which different men have a ticket for a 'Silver Hare' bus?
SELECT DISTINCT T1.Name FROM Passenger AS T1 JOIN Ticket AS T2 ON T1.PID = T2.Holder JOIN Route AS T3 ON T2.Route = T3.Route_No JOIN Operator AS T4 ON T3.Operator = T4.Operator_ID WHERE T1.Sex = 'M' AND T4.Name = 'Silver Hare';

-- ? Show the code, name and stands of terminals whose name contains 'Bay'.
-- ? Which terminals have Bay in the name? List the code, name and number of stands.
SELECT Code, Name, Stands FROM Terminal WHERE Name LIKE '%Bay%';

-- ? What are the passenger name, fare and channel of the four tickets with the highest fare?
-- ? For the 4 most expensive tickets, say who holds them, what they cost and how they were bought.
SELECT T1.Name, T2.Fare, T2.Channel FROM Passenger AS T1 JOIN Ticket AS T2 ON T1.PID = T2.Holder ORDER BY T2.Fare DESC LIMIT 4;

-- ? Which terminal is the destination of the most tickets?
-- ? Name the terminal to which the largest number of tickets were sold.
SELECT T1.Name FROM Terminal AS T1 JOIN Route AS T2 ON T1.Code = T2.Destination JOIN Ticket AS T3 ON T2.Route_No = T3.Route GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? Find the route numbers and operator names of routes with a distance between 100 and 400.
-- ? For lines covering 100 to 400 in distance, give the number and the company running it.
SELECT T1.Route_No, T2.Name FROM Route AS T1 JOIN Operator AS T2 ON T1.Operator = T2.Operator_ID WHERE T1.Distance BETWEEN 100 AND 400;

-- ? Who has a ticket with a fare above the average fare of Counter tickets?
-- ? List the travellers that paid more than the mean price of tickets sold at the counter.
SELECT T1.Name FROM Passenger AS T1 JOIN Ticket AS T2 ON T1.PID = T2.Holder WHERE T2.Fare > (SELECT avg(Fare) FROM Ticket WHERE Channel = 'Counter');
