CREATE TABLE Cobbler (Id int PRIMARY KEY, Name text, Bench int, Speciality text, YrsAtTrade int);
CREATE TABLE Patron (Id int PRIMARY KEY, Name text, MobileNo text, HomeNo text, Postcode text, Stamps int);
CREATE TABLE Mend (MendCode text PRIMARY KEY, Descr text, ListPrice real, StdMins int);
CREATE TABLE Ticket (Number int PRIMARY KEY, LeftBy int REFERENCES Patron(Id), Footwear text, Colour text, Size real, DateIn text, DateOut text, Rush int, Total real);
CREATE TABLE TicketLine (TicketNo int REFERENCES Ticket(Number), MendCode text REFERENCES Mend(MendCode), Worker int REFERENCES Cobbler(Id), Qty int);
INSERT INTO Cobbler VALUES (1,'Abel Finch',1,'Stitching',31),(2,'Mira Novak',2,'Dyeing',7);
INSERT INTO Patron VALUES (1,'Joan Petty','0770 111','0161 222','M4',8),(2,'Luis Prado','0770 333','0161 444','M20',2);
INSERT INTO Mend VALUES ('HL','Heel Tip',9,10),('FS','Full Sole',48,75),('ZP','New Zip',22,40);
INSERT INTO Ticket VALUES (501,1,'Ankle Boot','Black',6,'2024-01-08','2024-01-12',0,40),(502,2,'Brogue','Tan',10.5,'2024-01-09','2024-01-10',1,106);
INSERT INTO TicketLine VALUES (501,'HL',2,2),(501,'ZP',1,1),(502,'FS',1,2);

-- ? What are the numbers and totals of the tickets left by Joan Petty?
-- ? Show the ticket number and total for each of Joan Petty's tickets.
SELECT T1.Number, T1.Total FROM Ticket AS T1 JOIN Patron AS T2 ON T1.LeftBy = T2.Id WHERE T2.Name = 'Joan Petty';

-- ? What is the total number of tickets left by Joan Petty?
-- ? How many tickets does the patron Joan Petty have?
SELECT count(*) FROM Ticket AS T1 JOIN Patron AS T2 ON T1.LeftBy = T2.Id WHERE T2.Name = 'Joan Petty';

-- ? Give the name and mobile number of the patron who left ticket 502.
-- ? Whose is ticket number 502, and what is their cell phone?
SELECT T1.Name, T1.MobileNo FROM Patron AS T1 JOIN Ticket AS T2 ON T1.Id = T2.LeftBy WHERE T2.Number = 502;

-- ? List the footwear, colour and size on rush tickets, ordered by when they were brought in, latest first.
-- ? For the rush jobs, what are the footwear type, colour and size? Sort by date in, descending.
SELECT Footwear, Colour, Size FROM Ticket WHERE Rush = 1 ORDER BY DateIn DESC;

-- ? Which mend appears on the most ticket lines? Give its code and description.
-- ? Find the code and description of the mend with the largest number of ticket lines.
SELECT T1.MendCode, T1.Descr FROM Mend AS T1 JOIN TicketLine AS T2 ON T1.MendCode = T2.MendCode GROUP BY T1.MendCode ORDER BY count(*) DESC LIMIT 1;

-- ? Which mend was done in the greatest total quantity? Give its code and description.
-- ? Find the code and description of the mend whose quantities add up to the most.
SELECT T1.MendCode, T1.Descr FROM Mend AS T1 JOIN TicketLine AS T2 ON T1.MendCode = T2.MendCode GROUP BY T1.MendCode ORDER BY sum(T2.Qty) DESC LIMIT 1;

-- ? How long does a Full Sole normally take and what does it cost?
-- ? Show the standard minutes and list price of the mend described as Full Sole.
SELECT StdMins, ListPrice FROM Mend WHERE Descr = 'Full Sole';

-- ? What are the different names of the cobblers who have worked on a Tan Brogue?
-- ? Which cobblers mended footwear of type Brogue in the colour Tan? List each once.
SELECT DISTINCT T1.Name FROM Cobbler AS T1 JOIN TicketLine AS T2 ON T1.Id = T2.Worker JOIN Ticket AS T3 ON T2.TicketNo = T3.Number WHERE T3.Colour = 'Tan' AND T3.Footwear = 'Brogue';

-- ? What are the distinct names and home numbers of patrons who had a New Zip fitted?
-- ? Find the patrons with a ticket that includes the mend New Zip. Give name and home phone, no duplicates.
SELECT DISTINCT T1.Name, T1.HomeNo FROM Patron AS T1 JOIN Ticket AS T2 ON T1.Id = T2.LeftBy JOIN TicketLine AS T3 ON T2.Number = T3.TicketNo JOIN Mend AS T4 ON T3.MendCode = T4.MendCode WHERE T4.Descr = 'New Zip';

-- ? Which mends have never been ordered? List their descriptions and prices.
-- ? Give the description and list price of mends that are on no ticket line.
SELECT Descr, ListPrice FROM Mend WHERE MendCode NOT IN (SELECT MendCode FROM TicketLine);

-- ? Find the names of cobblers who have never done a Heel Tip.
-- ? Which cobblers have no ticket line for the mend Heel Tip?
SELECT Name FROM Cobbler WHERE Id NOT IN (SELECT T1.Worker FROM TicketLine AS T1 JOIN Mend AS T2 ON T1.MendCode = T2.MendCode WHERE T2.Descr = 'Heel Tip');

-- ? Which ticket numbers include both a Heel Tip and a New Zip?
-- ? Find the numbers of the tickets on which Heel Tip and New Zip were both done.
SELECT T1.TicketNo FROM TicketLine AS T1 JOIN Mend AS T2 ON T1.MendCode = T2.MendCode WHERE T2.Descr = 'Heel Tip' INTERSECT SELECT T1.TicketNo FROM TicketLine AS T1 JOIN Mend AS T2 ON T1.MendCode = T2.MendCode WHERE T2.Descr = 'New Zip';

-- ? How many different tickets include a Heel Tip or a New Zip?
-- ? Count the distinct tickets on which either Heel Tip or New Zip was done.
SELECT count(DISTINCT T1.TicketNo) FROM TicketLine AS T1 JOIN Mend AS T2 ON T1.MendCode = T2.MendCode WHERE T2.Descr = 'Heel Tip' OR T2.Descr = 'New Zip';

-- ? For each kind of footwear, show the average total and the largest size.
-- ? List every footwear type with its mean ticket total and its maximum size.
SELECT Footwear, avg(Total), max(Size) FROM Ticket GROUP BY Footwear;

-- ? Which patron has spent the most altogether? Show the name, postcode and stamps.
-- ? Give the name, postcode and number of stamps of the patron whose ticket totals have the highest sum.
SELECT T1.Name, T1.Postcode, T1.Stamps FROM Patron AS T1 JOIN Ticket AS T2 ON T1.Id = T2.LeftBy GROUP BY T1.Id ORDER BY sum(T2.Total) DESC LIMIT 1;

-- ? Which patron left the most expensive ticket? Show the name, postcode and stamps.
-- ? Give the name, postcode and number of stamps of the patron with the highest single ticket total.
SELECT T1.Name, T1.Postcode, T1.Stamps FROM Patron AS T1 JOIN Ticket AS T2 ON T1.Id = T2.LeftBy ORDER BY T2.Total DESC LIMIT 1;

-- ? Find the names of patrons with more than 5 stamps.
-- ? Who has collected over 5 stamps at the cobbler's?
SELECT Name FROM Patron WHERE Stamps > 5;

-- ? Find the names of patrons with more than 5 tickets.
-- ? Who has left over 5 tickets at the cobbler's?
SELECT T1.Name FROM Patron AS T1 JOIN Ticket AS T2 ON T1.Id = T2.LeftBy GROUP BY T1.Id HAVING count(*) > 5;

-- ? What distinct mends has the longest serving cobbler done? Give the descriptions.
-- ? List the different descriptions of mends carried out by the cobbler with the most years at the trade.
SELECT DISTINCT T1.Descr FROM Mend AS T1 JOIN TicketLine AS T2 ON T1.MendCode = T2.MendCode WHERE T2.Worker = (SELECT Id FROM Cobbler ORDER BY YrsAtTrade DESC LIMIT 1);

-- ? Show each cobbler's name, bench and speciality, and the number of different tickets they worked on.
-- ? How many distinct tickets has every cobbler handled? Put the name, bench and speciality before the count.
SELECT T1.Name, T1.Bench, T1.Speciality, count(DISTINCT T2.TicketNo) FROM Cobbler AS T1 JOIN TicketLine AS T2 ON T1.Id = T2.Worker GROUP BY T1.Id;

-- ? How many Black items that were not rush went out between 2024-01-01 and 2024-01-31?
-- ? Count the non-rush tickets with colour Black and a date out from 2024-01-01 to 2024-01-31.
SELECT count(*) FROM Ticket WHERE Colour = 'Black' AND Rush = 0 AND DateOut BETWEEN '2024-01-01' AND '2024-01-31';

-- ? Which mends are cheaper than the average but take more than 30 minutes?
-- ? Describe the mends with a list price below the mean and standard minutes over 30.
SELECT Descr FROM Mend WHERE ListPrice < (SELECT avg(ListPrice) FROM Mend) AND StdMins > 30;

-- ? Which postcode produces the most rush tickets?
-- ? Find the postcode whose patrons have left the largest number of rush tickets.
SELECT T1.Postcode FROM Patron AS T1 JOIN Ticket AS T2 ON T1.Id = T2.LeftBy WHERE T2.Rush = 1 GROUP BY T1.Postcode ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average number of stamps of patrons who never left a rush ticket?
-- ? On average how many stamps do the patrons without any rush ticket hold?
SELECT avg(Stamps) FROM Patron WHERE Id NOT IN (SELECT LeftBy FROM Ticket WHERE Rush = 1);

-- ? What is the average number of stamps of patrons who have left a rush ticket?
-- ? On average how many stamps do the patrons with at least one rush ticket hold?
SELECT avg(Stamps) FROM Patron WHERE Id IN (SELECT LeftBy FROM Ticket WHERE Rush = 1);

-- ? List the number and the in and out dates of the tickets that have at least 2 lines.
-- ? Which tickets have 2 or more ticket lines? Show number, date in and date out.
SELECT T1.Number, T1.DateIn, T1.DateOut FROM Ticket AS T1 JOIN TicketLine AS T2 ON T1.Number = T2.TicketNo GROUP BY T1.Number HAVING count(*) >= 2;

-- ? Which colours were seen on an Ankle Boot but never on a Brogue?
-- ? List the colours of Ankle Boot tickets except those that also occur for Brogue footwear.
SELECT Colour FROM Ticket WHERE Footwear = 'Ankle Boot' EXCEPT SELECT Colour FROM Ticket WHERE Footwear = 'Brogue';

-- ? What quantity of Full Sole mends was done at bench 1?
-- ? Sum the quantities of the Full Sole lines whose cobbler works at bench 1.
SELECT sum(T1.Qty) FROM TicketLine AS T1 JOIN Mend AS T2 ON T1.MendCode = T2.MendCode JOIN Cobbler AS T3 ON T1.Worker = T3.Id WHERE T2.Descr = 'Full Sole' AND T3.Bench = 1;

-- ? List the descriptions of all mends from the quickest to the slowest.
-- ? Sort the mends by standard minutes ascending and show what they are described as.
SELECT Descr FROM Mend ORDER BY StdMins ASC;

-- ? What is the least common colour of footwear in sizes no smaller than 9?
-- ? Among tickets of size 9 and up, which colour occurs the fewest times?
SELECT Colour FROM Ticket WHERE Size >= 9 GROUP BY Colour ORDER BY count(*) ASC LIMIT 1;

-- ? Give the names of patrons who live in postcode M20 or whose tickets come to more than 200 altogether.
-- ? Which patrons either have the postcode M20 or have ticket totals summing to over 200?
SELECT Name FROM Patron WHERE Postcode = 'M20' UNION SELECT T1.Name FROM Patron AS T1 JOIN Ticket AS T2 ON T1.Id = T2.LeftBy GROUP BY T1.Id HAVING sum(T2.Total) > 200;

-- ? For ticket 501, show each mend's description, the quantity and who did it.
-- ? What was done on ticket number 501? List the mend description, quantity and cobbler name.
SELECT T2.Descr, T1.Qty, T3.Name FROM TicketLine AS T1 JOIN Mend AS T2 ON T1.MendCode = T2.MendCode JOIN Cobbler AS T3 ON T1.Worker = T3.Id WHERE T1.TicketNo = 501;

-- ? How many tickets have a total above that of every ticket for footwear containing the word Boot?
-- ? Count the tickets whose total is greater than the highest total for footwear with "Boot" in it.
SELECT count(*) FROM Ticket WHERE Total > (SELECT max(Total) FROM Ticket WHERE Footwear LIKE '%Boot%');
