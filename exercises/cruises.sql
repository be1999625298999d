CREATE TABLE Liner (LinerID int PRIMARY KEY, Name text, Operator text, Berths int, Decks int, LaunchYear int);
CREATE TABLE Port (PortCode text PRIMARY KEY, Name text, Sea text, DockingFee real);
CREATE TABLE Cruise (CruiseID int PRIMARY KEY, Title text, Liner int REFERENCES Liner(LinerID), StartPort text REFERENCES Port(PortCode), EndPort text REFERENCES Port(PortCode), Nights int, Month text);
CREATE TABLE Passenger (PassengerID int PRIMARY KEY, Name text, Age int, LoyaltyTier text);
CREATE TABLE Booking (PassengerID int REFERENCES Passenger(PassengerID), CruiseID int REFERENCES Cruise(CruiseID), CabinClass text, Fare real);
INSERT INTO Liner VALUES (1,'Coral Empress','Bluewake',2400,14,2011),(2,'Northern Lark','Polaris Line',600,7,1999),(3,'Sea Marigold','Bluewake',1500,11,2020);
INSERT INTO Port VALUES ('VEL','Velmar','Adriatic',8000),('SKO','Skovhavn','Baltic',5500),('ORT','Ortessa','Adriatic',6200),('KIR','Kirnes','Baltic',3000);
INSERT INTO Cruise VALUES (1,'Island Hopper',1,'VEL','ORT',7,'June'),(2,'Amber Coast',2,'SKO','SKO',12,'August'),(3,'Grand Passage',1,'ORT','SKO',21,'June');
INSERT INTO Passenger VALUES (1,'Hugh Tallis',71,'Gold'),(2,'Mina Roke',38,'Silver'),(3,'Odile Marsh',55,'Gold');
INSERT INTO Booking VALUES (1,1,'Suite',3200),(1,2,'Balcony',2100),(2,1,'Inside',780);

-- ? List the titles of cruises whose start port is named Velmar.
-- ? Which cruises set sail from Velmar?
SELECT T1.Title FROM Cruise AS T1 JOIN Port AS T2 ON T1.StartPort = T2.PortCode WHERE T2.Name = 'Velmar';

-- ? Count the cruises whose end port is named Skovhavn.
-- ? How many voyages finish in Skovhavn?
SELECT count(*) FROM Cruise AS T1 JOIN Port AS T2 ON T1.EndPort = T2.PortCode WHERE T2.Name = 'Skovhavn';

-- ? Give the name and operator of the liner with the earliest launch year.
-- ? Which ship is oldest and who runs it?
SELECT Name, Operator FROM Liner ORDER BY LaunchYear LIMIT 1;

-- ? What is the average fare for each cabin class?
-- ? How much do people pay on average, by kind of cabin?
SELECT avg(Fare), CabinClass FROM Booking GROUP BY CabinClass;

-- ? Show the port codes that are either a start port or an end port.
-- ? Give the code of every harbour where some voyage begins or ends.
SELECT StartPort FROM Cruise UNION SELECT EndPort FROM Cruise;

-- ? Find the names of liners that have no cruise.
-- ? Which ships have no voyages planned?
SELECT Name FROM Liner WHERE LinerID NOT IN (SELECT Liner FROM Cruise);

-- ? Show the title of cruises with nights between 7 and 14.
-- ? Which trips last from 7 to 14 nights?
SELECT Title FROM Cruise WHERE Nights BETWEEN 7 AND 14;

-- ? What are the names of passengers with a booking on the liner Coral Empress?
-- ? Who is sailing aboard the Coral Empress?
SELECT T1.Name FROM Passenger AS T1 JOIN Booking AS T2 ON T1.PassengerID = T2.PassengerID JOIN Cruise AS T3 ON T2.CruiseID = T3.CruiseID JOIN Liner AS T4 ON T3.Liner = T4.LinerID WHERE T4.Name = 'Coral Empress';

-- ? Which operator has the most berths in total?
-- ? What company can sleep the most people across its whole fleet?
SELECT Operator FROM Liner GROUP BY Operator ORDER BY sum(Berths) DESC LIMIT 1;

-- ? List the month, nights and title of every cruise.
-- ? When does each voyage sail, how long is it and what is it called?
SELECT Month, Nights, Title FROM Cruise;

-- ? Which passengers have an age lower than every passenger of the Gold loyalty tier?
-- ? Who is younger than all the Gold members?
SELECT Name FROM Passenger WHERE Age < (SELECT min(Age) FROM Passenger WHERE LoyaltyTier = 'Gold');

-- ? Give the name of the port that is the end port of the most cruises.
-- ? Where do the most voyages terminate?
SELECT T1.Name FROM Port AS T1 JOIN Cruise AS T2 ON T1.PortCode = T2.EndPort GROUP BY T1.PortCode ORDER BY count(*) DESC LIMIT 1;

-- ? Find passenger names with bookings on both Island Hopper and Amber Coast.
-- ? Who is going on Island Hopper and also on Amber Coast?
SELECT T1.Name FROM Passenger AS T1 JOIN Booking AS T2 ON T1.PassengerID = T2.PassengerID JOIN Cruise AS T3 ON T2.CruiseID = T3.CruiseID WHERE T3.Title = 'Island Hopper' INTERSECT SELECT T1.Name FROM Passenger AS T1 JOIN Booking AS T2 ON T1.PassengerID = T2.PassengerID JOIN Cruise AS T3 ON T2.CruiseID = T3.CruiseID WHERE T3.Title = 'Amber Coast';

-- ? Among ports on the Baltic sea, return the name of the one with the lowest docking fee.
-- ? Which Baltic harbour is cheapest to tie up in?
SELECT Name FROM Port WHERE Sea = 'Baltic' ORDER BY DockingFee LIMIT 1;

-- ? Show each cruise title with its total fare.
-- ? Name each voyage and say how much its bookings bring in.
SELECT T1.Title, sum(T2.Fare) FROM Cruise AS T1 JOIN Booking AS T2 ON T1.CruiseID = T2.CruiseID GROUP BY T1.CruiseID;

-- ? List months having 2 or more cruises.
-- ? In which months do at least two voyages sail?
SELECT Month FROM Cruise GROUP BY Month HAVING count(*) >= 2;

-- ? How many decks does Northern Lark have?
-- ? Give the deck count of the Northern Lark.
SELECT Decks FROM Liner WHERE Name = 'Northern Lark';

-- ? Show the titles of cruises with more nights than the average.
-- ? Which trips are longer than average?
SELECT Title FROM Cruise WHERE Nights > (SELECT avg(Nights) FROM Cruise);

-- ? What is the average age of passengers with a booking in cabin class Suite?
-- ? How old, on average, are the travellers in suites?
SELECT avg(T1.Age) FROM Passenger AS T1 JOIN Booking AS T2 ON T1.PassengerID = T2.PassengerID WHERE T2.CabinClass = 'Suite';

-- ? List the names of all ports except those that are the start port of a cruise in June.
-- ? From which harbours does nothing depart in June?
SELECT Name FROM Port EXCEPT SELECT T1.Name FROM Port AS T1 JOIN Cruise AS T2 ON T1.PortCode = T2.StartPort WHERE T2.Month = 'June';

-- ? Give the average berths and maximum decks of liners whose operator is Bluewake.
-- ? For the ships run by Bluewake, what is the mean sleeping capacity and the largest number of decks?
SELECT avg(Berths), max(Decks) FROM Liner WHERE Operator = 'Bluewake';

-- ? For each loyalty tier, count passengers with age over 50.
-- ? Show the loyalty levels and how many travellers older than 50 each has.
SELECT LoyaltyTier, count(*) FROM Passenger WHERE Age > 50 GROUP BY LoyaltyTier;

-- ? Show the start port name and end port name of the cruise Grand Passage.
-- ? Name the harbour where Grand Passage begins and the one where it finishes.
SELECT T2.Name, T3.Name FROM Cruise AS T1 JOIN Port AS T2 ON T1.StartPort = T2.PortCode JOIN Port AS T3 ON T1.EndPort = T3.PortCode WHERE T1.Title = 'Grand Passage';

-- ? Count the passengers who have no booking in cabin class Inside.
-- ? How many travellers have never taken an inside cabin?
SELECT count(*) FROM Passenger WHERE PassengerID NOT IN (SELECT PassengerID FROM Booking WHERE CabinClass = 'Inside');

-- ? What is the name of the liner used by the cruise with most nights?
-- ? Which ship makes the longest voyage?
SELECT T1.Name FROM Liner AS T1 JOIN Cruise AS T2 ON T1.LinerID = T2.Liner ORDER BY T2.Nights DESC LIMIT 1;

-- ? List names of passengers whose loyalty tier is not Gold.
-- ? Who is on a level other than Gold?
SELECT Name FROM Passenger WHERE LoyaltyTier != 'Gold';

-- ? Show operators with a liner launched before 2015 and a liner launched after 2018.
-- ? Which companies have both a ship from before 2015 and one from after 2018?
SELECT Operator FROM Liner WHERE LaunchYear < 2015 INTERSECT SELECT Operator FROM Liner WHERE LaunchYear > 2018;

-- ? Give the name and loyalty tier of passengers whose total fare is over 5000.
-- ? Who has paid more than 5000 in all, and what loyalty level are they on?
SELECT T1.Name, T1.LoyaltyTier FROM Passenger AS T1 JOIN Booking AS T2 ON T1.PassengerID = T2.PassengerID GROUP BY T1.PassengerID HAVING sum(T2.Fare) > 5000;

-- ? Which cruise id has the most bookings, and how many?
-- ? Give the id of the best-selling voyage and its number of bookings.
SELECT CruiseID, count(*) FROM Booking GROUP BY CruiseID ORDER BY count(*) DESC LIMIT 1;

-- ? How many operators have more than one liner?
-- ? Count the companies running over 1 ship.
SELECT count(*) FROM (SELECT Operator FROM Liner GROUP BY Operator HAVING count(*) > 1);

-- ? Show docking fee, sea and name for the ports.
-- ? What does each harbour charge, what sea is it on, and what is its name?
SELECT DockingFee, Sea, Name FROM Port;

-- ? Give the titles of cruises in the month of August or with fewer than 10 nights.
-- ? Which trips either sail in August or are shorter than 10 nights?
SELECT Title FROM Cruise WHERE Month = 'August' OR Nights < 10;
