CREATE TABLE Patron (Id int PRIMARY KEY, Name text, DayPhone text, EvePhone text, Regular text);
CREATE TABLE Pair (TicketNo int PRIMARY KEY, LeftBy int REFERENCES Patron(Id), Style text, Colour text, Size real, DropOff text, PickUp text, Deposit real, Total real);
CREATE TABLE Service (Code text PRIMARY KEY, Name text, StdMins int, Price real);
CREATE TABLE WorkDone (Ticket int REFERENCES Pair(TicketNo), Svc text REFERENCES Service(Code), Cobbler text, ActualMins int, ThreadColour text);
INSERT INTO Patron VALUES (1,'Hattie Sloan','555-0101','555-0161','Y'),(2,'Dev Marlow','555-0114','555-0172','N'),(3,'Nils Acker','555-0127','555-0183','Y');
INSERT INTO Pair VALUES (41,1,'Brogue','Tan',6,'2024-09-02','2024-09-09',10,68),(42,2,'Riding Boot','Black',10.5,'2024-09-05','2024-09-20',20,55),(43,1,'Loafer','Black',6,'2024-10-01','2024-10-02',0,14);
INSERT INTO Service VALUES ('FS','Full Sole',60,54),('HL','Heel Tip',15,14),('ZP','New Zip',45,41);
INSERT INTO WorkDone VALUES (41,'FS','Marco',75,'Black'),(41,'HL','Ines',12,'Tan'),(42,'ZP','Ines',50,'Black');

-- ? Ticket numbers of pairs whose colour is Black.
-- ? Which tickets are for Black footwear?
SELECT TicketNo FROM Pair WHERE Colour = 'Black';

-- ? Distinct tickets where the thread colour is Black.
-- ? Which different tickets were stitched in Black?
SELECT DISTINCT Ticket FROM WorkDone WHERE ThreadColour = 'Black';

-- ? Day phone of the patron who left ticket 42.
-- ? What number reaches the owner of pair 42 during working hours?
SELECT T1.DayPhone FROM Patron AS T1 JOIN Pair AS T2 ON T1.Id = T2.LeftBy WHERE T2.TicketNo = 42;

-- ? Evening phone of the patron who left ticket 42.
-- ? What number reaches the owner of pair 42 at night?
SELECT T1.EvePhone FROM Patron AS T1 JOIN Pair AS T2 ON T1.Id = T2.LeftBy WHERE T2.TicketNo = 42;

-- ? Standard minutes for Full Sole?
-- ? How long is a Full Sole supposed to take?
SELECT StdMins FROM Service WHERE Name = 'Full Sole';

-- ? Average actual minutes for Full Sole?
-- ? How long does a Full Sole really take, on average?
SELECT avg(T2.ActualMins) FROM Service AS T1 JOIN WorkDone AS T2 ON T1.Code = T2.Svc WHERE T1.Name = 'Full Sole';

-- ? What is the total on ticket 41?
-- ? What's the bill for pair 41?
SELECT Total FROM Pair WHERE TicketNo = 41;

-- ? What is the total number of services done on ticket 41?
-- ? How many repairs did pair 41 get?
SELECT count(*) FROM WorkDone WHERE Ticket = 41;

-- ? What is the total of all deposits?
-- ? How much have customers paid up front altogether?
SELECT sum(Deposit) FROM Pair;

-- ? Name of the patron who left the most pairs.
-- ? Who has brought in the most footwear?
SELECT T1.Name FROM Patron AS T1 JOIN Pair AS T2 ON T1.Id = T2.LeftBy GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Name of the patron who left the pair of the largest size.
-- ? Who brought in the biggest footwear?
SELECT T1.Name FROM Patron AS T1 JOIN Pair AS T2 ON T1.Id = T2.LeftBy ORDER BY T2.Size DESC LIMIT 1;

-- ? Name of the patron whose totals add up to the most.
-- ? Who has been billed the most overall?
SELECT T1.Name FROM Patron AS T1 JOIN Pair AS T2 ON T1.Id = T2.LeftBy GROUP BY T1.Id ORDER BY sum(T2.Total) DESC LIMIT 1;

-- ? Styles of pairs by drop off date, ascending.
-- ? List the type of each pair from first brought in to last.
SELECT Style FROM Pair ORDER BY DropOff;

-- ? Styles of pairs by pick up date, descending.
-- ? List the type of each pair from last collected to first.
SELECT Style FROM Pair ORDER BY PickUp DESC;

-- ? Names of patrons who left no Brogue.
-- ? Who has never brought us a Brogue?
SELECT Name FROM Patron WHERE Id NOT IN (SELECT LeftBy FROM Pair WHERE Style = 'Brogue');

-- ? Names of patrons who left a style other than Brogue.
-- ? Who has brought us something that isn't a Brogue?
SELECT DISTINCT T1.Name FROM Patron AS T1 JOIN Pair AS T2 ON T1.Id = T2.LeftBy WHERE T2.Style != 'Brogue';

-- ? Tickets worked on by both cobblers Marco and Ines.
-- ? Which pairs did Marco and Ines each have a hand in? Ticket numbers.
SELECT Ticket FROM WorkDone WHERE Cobbler = 'Marco' INTERSECT SELECT Ticket FROM WorkDone WHERE Cobbler = 'Ines';

-- ? Tickets worked on by cobbler Ines but not Marco.
-- ? Which pairs did Ines handle that Marco never touched? Ticket numbers.
SELECT Ticket FROM WorkDone WHERE Cobbler = 'Ines' EXCEPT SELECT Ticket FROM WorkDone WHERE Cobbler = 'Marco';

-- ? Names of the distinct services done for Hattie Sloan.
-- ? What different repairs has Hattie Sloan had?
SELECT DISTINCT T4.Name FROM Patron AS T1 JOIN Pair AS T2 ON T1.Id = T2.LeftBy JOIN WorkDone AS T3 ON T2.TicketNo = T3.Ticket JOIN Service AS T4 ON T3.Svc = T4.Code WHERE T1.Name = 'Hattie Sloan';

-- ? Names of the distinct services done by Ines.
-- ? What different repairs has Ines carried out for customers?
SELECT DISTINCT T1.Name FROM Service AS T1 JOIN WorkDone AS T2 ON T1.Code = T2.Svc WHERE T2.Cobbler = 'Ines';

-- ? Give ticket number, style and the drop off and pick up dates for regular patrons. Their name too.
-- ? For our regulars' footwear show the ticket, the type, when it came in and went out, and whose it is.
SELECT T2.TicketNo, T2.Style, T2.DropOff, T2.PickUp, T1.Name FROM Patron AS T1 JOIN Pair AS T2 ON T1.Id = T2.LeftBy WHERE T1.Regular = 'Y';

-- ? Cobblers with over 60 actual minutes in total.
-- ? Who has worked more than 60 minutes altogether?
SELECT Cobbler FROM WorkDone GROUP BY Cobbler HAVING sum(ActualMins) > 60;

-- ? Distinct cobblers with a work record over 60 actual minutes.
-- ? Who has taken more than 60 minutes on one repair? No repeats.
SELECT DISTINCT Cobbler FROM WorkDone WHERE ActualMins > 60;

-- ? Highest service price?
-- ? How much is our dearest repair?
SELECT max(Price) FROM Service;

-- ? How many times was the service with the highest price done?
-- ? How often have we carried out our dearest repair?
SELECT count(*) FROM WorkDone WHERE Svc = (SELECT Code FROM Service ORDER BY Price DESC LIMIT 1);

-- ? Count Black pairs dropped off before 2024-10-01 with size not under 8.
-- ? How many Black pairs in size 8 or bigger came in earlier than 2024-10-01?
SELECT count(*) FROM Pair WHERE Colour = 'Black' AND DropOff < '2024-10-01' AND Size >= 8;

-- ? price of New Zip
-- ? how much for a New Zip?
SELECT Price FROM Service WHERE Name = 'New Zip';

-- ? How many patrons aren't regular?
-- ? Count our non-regular customers.
SELECT count(*) FROM Patron WHERE Regular = 'N';

-- ? Name of the service with code HL.
-- ? What does HL stand for?
SELECT Name FROM Service WHERE Code = 'HL';

-- ? Each style with its average total.
-- ? By type of footwear, what's the mean bill?
SELECT Style, avg(Total) FROM Pair GROUP BY Style;

-- ? Ticket numbers with no work done.
-- ? which tickets has nobody started on
SELECT TicketNo FROM Pair WHERE TicketNo NOT IN (SELECT Ticket FROM WorkDone);

-- ? How many distinct cobblers are there?
-- ? How many different people do the mending?
SELECT count(DISTINCT Cobbler) FROM WorkDone;
