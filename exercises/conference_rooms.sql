CREATE TABLE Building (BCode text PRIMARY KEY, Building text, Address text, Floors int);
CREATE TABLE Room (RID int PRIMARY KEY, RName text, Building text REFERENCES Building(BCode), Floor int, Cap int, SqM real, Layout text, HrRate real, HasProjector int, Windows int);
CREATE TABLE Team (TNo int PRIMARY KEY, Team text, Budget real);
CREATE TABLE Organiser (Id int PRIMARY KEY, Name text, Ext int, Team int REFERENCES Team(TNo));
CREATE TABLE Reservation (ResNo int PRIMARY KEY, Room int REFERENCES Room(RID), MadeBy int REFERENCES Organiser(Id), Purpose text, Day text, Hours real, Attendees int, Catered text);
INSERT INTO Building VALUES ('A','Atrium','1 Quay Road',6),('M','Millhouse','8 Weir Street',3);
INSERT INTO Room VALUES (1,'Cedar','A',2,12,30,'boardroom',25,1,2),(2,'Forum','A',1,120,210,'theatre',140,1,0),(3,'Nook','M',3,4,9,'boardroom',8,0,1);
INSERT INTO Team VALUES (1,'Finance',9000),(2,'Marketing',22000);
INSERT INTO Organiser VALUES (1,'Gail Prentis',204,1),(2,'Ravi Holt',317,2),(3,'Zoe Lark',318,2);
INSERT INTO Reservation VALUES (1,1,1,'budget review','Monday',2,14,'N'),(2,2,2,'product launch','Thursday',5,100,'Y'),(3,1,2,'weekly review','Thursday',1,6,'N');

-- ? Show the room names and purposes of reservations with more attendees than the room's capacity.
-- ? Which rooms were booked for more people than they can hold, and for what purpose?
SELECT T1.RName, T2.Purpose FROM Room AS T1 JOIN Reservation AS T2 ON T1.RID = T2.Room WHERE T2.Attendees > T1.Cap;

-- ? What are the name, floor and capacity of the rooms in the Atrium building?
-- ? For each room in "Atrium", give its name, which floor it is on and how many people it seats.
SELECT T2.RName, T2.Floor, T2.Cap FROM Building AS T1 JOIN Room AS T2 ON T1.BCode = T2.Building WHERE T1.Building = 'Atrium';

-- ? Which building has the most floors? Give its name and address.
-- ? Return the name and address of the building with the highest number of storeys.
SELECT Building, Address FROM Building ORDER BY Floors DESC LIMIT 1;

-- ? Which building has the most rooms? Give its code and name.
-- ? Return the code and name of the building with the highest number of meeting rooms.
SELECT T1.BCode, T1.Building FROM Building AS T1 JOIN Room AS T2 ON T1.BCode = T2.Building GROUP BY T1.BCode ORDER BY count(*) DESC LIMIT 1;

-- ? Find the distinct names of rooms reserved by the Marketing team.
-- ? What different rooms have people from Marketing booked?
SELECT DISTINCT T1.RName FROM Room AS T1 JOIN Reservation AS T2 ON T1.RID = T2.Room JOIN Organiser AS T3 ON T2.MadeBy = T3.Id JOIN Team AS T4 ON T3.Team = T4.TNo WHERE T4.Team = 'Marketing';

-- ? List the names and hourly rates of rooms with no reservation on Monday.
-- ? Which rooms are free of bookings on Monday? Show the name and the price per hour.
SELECT RName, HrRate FROM Room WHERE RID NOT IN (SELECT Room FROM Reservation WHERE Day = 'Monday');

-- ? What is the name of the cheapest room that has a projector and a capacity of at least 10?
-- ? Among rooms with a projector for 10 or more people, which has the lowest hourly rate?
SELECT RName FROM Room WHERE HasProjector = 1 AND Cap >= 10 ORDER BY HrRate LIMIT 1;

-- ? For each team, show the name and the total hours reserved.
-- ? List the teams and for how many hours altogether their organisers booked rooms.
SELECT T1.Team, sum(T3.Hours) FROM Team AS T1 JOIN Organiser AS T2 ON T1.TNo = T2.Team JOIN Reservation AS T3 ON T2.Id = T3.MadeBy GROUP BY T1.TNo;

-- ? Who has reserved both Cedar and Forum?
-- ? Give the names of organisers with a booking of the room 'Cedar' and a booking of the room 'Forum'.
SELECT T3.Name FROM Room AS T1 JOIN Reservation AS T2 ON T1.RID = T2.Room JOIN Organiser AS T3 ON T2.MadeBy = T3.Id WHERE T1.RName = 'Cedar' INTERSECT SELECT T3.Name FROM Room AS T1 JOIN Reservation AS T2 ON T1.RID = T2.Room JOIN Organiser AS T3 ON T2.MadeBy = T3.Id WHERE T1.RName = 'Forum';

-- ? Give the name and extension of organisers who made a catered reservation.
-- ? Who booked a room with catering? List their names and phone extensions.
SELECT T1.Name, T1.Ext FROM Organiser AS T1 JOIN Reservation AS T2 ON T1.Id = T2.MadeBy WHERE T2.Catered = 'Y';

-- ? How many organisers have not made any reservation?
-- ? Count the people who never booked a room.
SELECT count(*) FROM Organiser WHERE Id NOT IN (SELECT MadeBy FROM Reservation);

-- ? What are the average and maximum attendees of reservations in rooms with a boardroom layout?
-- ? For boardroom style rooms, find the mean and the largest number of people at a booking.
SELECT avg(T2.Attendees), max(T2.Attendees) FROM Room AS T1 JOIN Reservation AS T2 ON T1.RID = T2.Room WHERE T1.Layout = 'boardroom';

-- ? Show the ids, names and reservation counts of rooms reserved more than once.
-- ? Which rooms have over 1 booking? List the id, the name and the number of bookings.
SELECT T1.RID, T1.RName, count(*) FROM Room AS T1 JOIN Reservation AS T2 ON T1.RID = T2.Room GROUP BY T1.RID HAVING count(*) > 1;

-- ? At what address is the reservation with the purpose product launch held?
-- ? Give the address of the building where the "product launch" takes place.
SELECT T1.Address FROM Building AS T1 JOIN Room AS T2 ON T1.BCode = T2.Building JOIN Reservation AS T3 ON T2.RID = T3.Room WHERE T3.Purpose = 'product launch';

-- ? Find the names of rooms larger in square metres than every room in Millhouse.
-- ? Which rooms have more floor area than the biggest room of the Millhouse building?
SELECT RName FROM Room WHERE SqM > (SELECT max(T2.SqM) FROM Building AS T1 JOIN Room AS T2 ON T1.BCode = T2.Building WHERE T1.Building = 'Millhouse');

-- ? Which day has the most reservations of 2 hours or longer?
-- ? Counting only bookings of at least 2 hours, what is the busiest day?
SELECT Day FROM Reservation WHERE Hours >= 2 GROUP BY Day ORDER BY count(*) DESC LIMIT 1;

-- ? List the purpose and the hours times the hourly rate of each Thursday reservation.
-- ? For bookings on Thursday, show what they are for and their cost as hours multiplied by the room's rate.
SELECT T2.Purpose, T2.Hours * T1.HrRate FROM Room AS T1 JOIN Reservation AS T2 ON T1.RID = T2.Room WHERE T2.Day = 'Thursday';

-- ? What are the names of buildings that have no room with a theatre layout?
-- ? Which buildings lack a room laid out as a theatre?
SELECT Building FROM Building EXCEPT SELECT T1.Building FROM Building AS T1 JOIN Room AS T2 ON T1.BCode = T2.Building WHERE T2.Layout = 'theatre';

-- ? Give the organiser name and team name for the reservation with the most attendees.
-- ? Who booked the largest meeting, and which team are they in?
SELECT T2.Name, T1.Team FROM Team AS T1 JOIN Organiser AS T2 ON T1.TNo = T2.Team JOIN Reservation AS T3 ON T2.Id = T3.MadeBy ORDER BY T3.Attendees DESC LIMIT 1;

-- ? Show the total capacity and the name of each building.
-- ? How many seats do the rooms of each building have together? Give the total, then the building name.
SELECT sum(T2.Cap), T1.Building FROM Building AS T1 JOIN Room AS T2 ON T1.BCode = T2.Building GROUP BY T1.BCode;

-- ? Find the organiser names and days of reservations whose purpose includes review.
-- ? Who booked something with the word 'review' in its purpose, and on which day?
SELECT T1.Name, T2.Day FROM Organiser AS T1 JOIN Reservation AS T2 ON T1.Id = T2.MadeBy WHERE T2.Purpose LIKE '%review%';

-- ? What are the ids of rooms that have 0 windows or a catered reservation?
-- ? List the id of each room that either has zero windows or was booked with catering.
SELECT RID FROM Room WHERE Windows = 0 UNION SELECT Room FROM Reservation WHERE Catered = 'Y';

-- ? How many teams have at least two organisers?
-- ? Give the number of teams to which 2 or more organisers belong.
SELECT count(*) FROM (SELECT Team FROM Organiser GROUP BY Team HAVING count(*) >= 2);

-- ? List the layout, name and area of all rooms, ordered by floor and then by name.
-- ? Sorted by floor and next by name, show each room's layout, name and square metres.
SELECT Layout, RName, SqM FROM Room ORDER BY Floor, RName;

-- ? How many reservations has Ravi Holt made in the Atrium building?
-- ? Count the bookings by "Ravi Holt" of rooms located in "Atrium".
SELECT count(*) FROM Building AS T1 JOIN Room AS T2 ON T1.BCode = T2.Building JOIN Reservation AS T3 ON T2.RID = T3.Room JOIN Organiser AS T4 ON T3.MadeBy = T4.Id WHERE T4.Name = 'Ravi Holt' AND T1.Building = 'Atrium';

-- ? Which organisers are in the team with the largest budget?
-- ? Give the names of the people whose team has the most money.
SELECT Name FROM Organiser WHERE Team = (SELECT TNo FROM Team ORDER BY Budget DESC LIMIT 1);

-- ? Find the names of rooms whose reservations last between 1 and 3 hours on average.
-- ? In which rooms is the mean booking length from 1 to 3 hours?
SELECT T1.RName FROM Room AS T1 JOIN Reservation AS T2 ON T1.RID = T2.Room GROUP BY T1.RID HAVING avg(T2.Hours) BETWEEN 1 AND 3;

-- ? What is the average capacity of the rooms that were never reserved?
-- ? How many people on average fit in the rooms nobody has booked?
SELECT avg(Cap) FROM Room WHERE RID NOT IN (SELECT Room FROM Reservation);

-- ? Show the names and extensions of organisers who are not in the Finance team.
-- ? Who belongs to a team other than Finance? Give name and extension number.
SELECT T2.Name, T2.Ext FROM Team AS T1 JOIN Organiser AS T2 ON T1.TNo = T2.Team WHERE T1.Team != 'Finance';

-- ? Which rooms are reserved on Thursday but not on Monday?
-- ? List the names of rooms with a Thursday booking and no Monday booking.
SELECT T1.RName FROM Room AS T1 JOIN Reservation AS T2 ON T1.RID = T2.Room WHERE T2.Day = 'Thursday' EXCEPT SELECT T1.RName FROM Room AS T1 JOIN Reservation AS T2 ON T1.RID = T2.Room WHERE T2.Day = 'Monday';

-- ? What is the id of the organiser who reserved the most hours in total?
-- ? Whose bookings add up to the greatest number of hours? Give the id only.
SELECT MadeBy FROM Reservation GROUP BY MadeBy ORDER BY sum(Hours) DESC LIMIT 1;

-- ? Give the numbers and room names of Monday or Thursday reservations with over 10 attendees.
-- ? Which bookings for more than 10 people fall on a Monday or a Thursday? Show the reservation number and the room's name.
SELECT T2.ResNo, T1.RName FROM Room AS T1 JOIN Reservation AS T2 ON T1.RID = T2.Room WHERE (T2.Day = 'Monday' OR T2.Day = 'Thursday') AND T2.Attendees > 10;
