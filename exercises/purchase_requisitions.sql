CREATE TABLE Staff (StaffNo int PRIMARY KEY, Name text, Section text, SignOffLimit real, ReportsTo int REFERENCES Staff(StaffNo));
CREATE TABLE Vendor (Id int PRIMARY KEY, Name text, City text, TermsDays int, SalesPhone text, AccountsPhone text, Preferred text);
CREATE TABLE Requisition (ReqNo int PRIMARY KEY, Originator int REFERENCES Staff(StaffNo), Authoriser int REFERENCES Staff(StaffNo), Supplier int REFERENCES Vendor(Id), RaisedDate text, NeededDate text, Urgency text, Status text, Total real);
CREATE TABLE ReqLine (Id int PRIMARY KEY, ReqNo int REFERENCES Requisition(ReqNo), Item text, Uom text, QtyOrdered int, QtyReceived int, UnitPrice real);
INSERT INTO Staff VALUES (1,'Maud Ferris','Finance',20000,NULL),(2,'Kit Osei','Print Room',500,1);
INSERT INTO Vendor VALUES (1,'Paper Moon','Bristol',30,'555-0120','555-0121','Y'),(2,'Desk Depot 24','Bath',14,'555-0160','555-0161','N'),(3,'Inkwell','Bath',60,'555-0170','555-0171','Y');
INSERT INTO Requisition VALUES (1,2,1,1,'2024-04-02','2024-04-20','Routine','Approved',380),(2,1,1,2,'2024-07-15','2024-07-17','Critical','On Hold',2400);
INSERT INTO ReqLine VALUES (1,1,'Copy Paper','Ream',80,60,4),(2,1,'Toner','Each',1,1,60),(3,2,'Standing Desk','Each',4,0,600);

-- ? What are the number, total and status of each requisition originated by Kit Osei?
-- ? List the requisitions Kit Osei raised, giving the requisition number, its total and its status.
SELECT T1.ReqNo, T1.Total, T1.Status FROM Requisition AS T1 JOIN Staff AS T2 ON T1.Originator = T2.StaffNo WHERE T2.Name = 'Kit Osei';

-- ? What is the total number of requisitions authorised by Maud Ferris?
-- ? How many requisitions have Maud Ferris as the authoriser?
SELECT count(*) FROM Requisition AS T1 JOIN Staff AS T2 ON T1.Authoriser = T2.StaffNo WHERE T2.Name = 'Maud Ferris';

-- ? How much are the requisitions authorised by Maud Ferris worth altogether?
-- ? Add up the totals of requisitions that have Maud Ferris as the authoriser.
SELECT sum(T1.Total) FROM Requisition AS T1 JOIN Staff AS T2 ON T1.Authoriser = T2.StaffNo WHERE T2.Name = 'Maud Ferris';

-- ? Who reports to Maud Ferris? Give names and sections.
-- ? List the name and section of staff whose boss is Maud Ferris.
SELECT T1.Name, T1.Section FROM Staff AS T1 JOIN Staff AS T2 ON T1.ReportsTo = T2.StaffNo WHERE T2.Name = 'Maud Ferris';

-- ? Whom does Kit Osei report to? Give the name and sign-off limit.
-- ? Show the name of Kit Osei's boss and how much that person may sign off.
SELECT T2.Name, T2.SignOffLimit FROM Staff AS T1 JOIN Staff AS T2 ON T1.ReportsTo = T2.StaffNo WHERE T1.Name = 'Kit Osei';

-- ? Which lines have been only partly received or not at all? Show the item, unit of measure, and quantities ordered and received.
-- ? For lines where the quantity received is below the quantity ordered, list item, unit of measure, ordered quantity and received quantity.
SELECT Item, Uom, QtyOrdered, QtyReceived FROM ReqLine WHERE QtyReceived < QtyOrdered;

-- ? Which item has been ordered in the greatest total quantity?
-- ? Give the item whose ordered quantities add up to the most.
SELECT Item FROM ReqLine GROUP BY Item ORDER BY sum(QtyOrdered) DESC LIMIT 1;

-- ? Which item appears on the greatest number of lines?
-- ? Give the item that is listed most often in requisition lines.
SELECT Item FROM ReqLine GROUP BY Item ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names and sales phones of preferred vendors that have no requisition?
-- ? Which vendors are preferred yet supply no requisition? Give name and the phone number for sales.
SELECT Name, SalesPhone FROM Vendor WHERE Preferred = 'Y' AND Id NOT IN (SELECT Supplier FROM Requisition);

-- ? What are the distinct names and accounts phones of vendors with a requisition on hold?
-- ? Which vendors supply a requisition in status On Hold? Give name and the phone number for accounts, once each.
SELECT DISTINCT T1.Name, T1.AccountsPhone FROM Vendor AS T1 JOIN Requisition AS T2 ON T1.Id = T2.Supplier WHERE T2.Status = 'On Hold';

-- ? Which vendors have been asked for both Copy Paper and Toner?
-- ? Name the suppliers with a requisition line for Copy Paper and also one for Toner.
SELECT T1.Name FROM Vendor AS T1 JOIN Requisition AS T2 ON T1.Id = T2.Supplier JOIN ReqLine AS T3 ON T2.ReqNo = T3.ReqNo WHERE T3.Item = 'Copy Paper' INTERSECT SELECT T1.Name FROM Vendor AS T1 JOIN Requisition AS T2 ON T1.Id = T2.Supplier JOIN ReqLine AS T3 ON T2.ReqNo = T3.ReqNo WHERE T3.Item = 'Toner';

-- ? Which requisition numbers include Copy Paper but not Toner?
-- ? List the numbers of requisitions that have a Copy Paper line and no Toner line.
SELECT ReqNo FROM ReqLine WHERE Item = 'Copy Paper' EXCEPT SELECT ReqNo FROM ReqLine WHERE Item = 'Toner';

-- ? Find the requisitions whose total is above their authoriser's sign-off limit. Give the number and the authoriser's name.
-- ? Show requisition number and who authorised it, where the total exceeds what that person may sign off.
SELECT T1.ReqNo, T2.Name FROM Requisition AS T1 JOIN Staff AS T2 ON T1.Authoriser = T2.StaffNo WHERE T1.Total > T2.SignOffLimit;

-- ? For each originating section, show the number of Critical requisitions and their average total.
-- ? Among requisitions of Critical urgency, list each originator's section, how many there are and the mean total.
SELECT T1.Section, count(*), avg(T2.Total) FROM Staff AS T1 JOIN Requisition AS T2 ON T1.StaffNo = T2.Originator WHERE T2.Urgency = 'Critical' GROUP BY T1.Section;

-- ? Which vendors in Bath have approved requisitions worth more than 5000 in all? Give id and name.
-- ? List ids and names of Bath suppliers whose Approved requisition totals sum to over 5000.
SELECT T1.Id, T1.Name FROM Vendor AS T1 JOIN Requisition AS T2 ON T1.Id = T2.Supplier WHERE T1.City = 'Bath' AND T2.Status = 'Approved' GROUP BY T1.Id HAVING sum(T2.Total) > 5000;

-- ? List the items and unit prices on the requisition with the highest total.
-- ? What was asked for in the most expensive requisition? Give each item and its price per unit.
SELECT Item, UnitPrice FROM ReqLine WHERE ReqNo = (SELECT ReqNo FROM Requisition ORDER BY Total DESC LIMIT 1);

-- ? Give the raised and needed dates of the requisition with the most lines.
-- ? When was the requisition having the largest number of lines raised, and when is it needed?
SELECT T1.RaisedDate, T1.NeededDate FROM Requisition AS T1 JOIN ReqLine AS T2 ON T1.ReqNo = T2.ReqNo GROUP BY T1.ReqNo ORDER BY count(*) DESC LIMIT 1;

-- ? How many requisitions needed before 2024-08-01 are not approved?
-- ? Count requisitions with a needed date earlier than 2024-08-01 and a status other than Approved.
SELECT count(*) FROM Requisition WHERE NeededDate < '2024-08-01' AND Status != 'Approved';

-- ? How many requisitions raised before 2024-08-01 went to vendors that are not preferred?
-- ? Count requisitions with a raised date earlier than 2024-08-01 and a non-preferred supplier.
SELECT count(*) FROM Requisition AS T1 JOIN Vendor AS T2 ON T1.Supplier = T2.Id WHERE T1.RaisedDate < '2024-08-01' AND T2.Preferred = 'N';

-- ? Which vendor offered Toner at the lowest unit price? Give its name and payment terms.
-- ? Show the name and terms in days of the supplier with the cheapest Toner line per unit.
SELECT T1.Name, T1.TermsDays FROM Vendor AS T1 JOIN Requisition AS T2 ON T1.Id = T2.Supplier JOIN ReqLine AS T3 ON T2.ReqNo = T3.ReqNo WHERE T3.Item = 'Toner' ORDER BY T3.UnitPrice ASC LIMIT 1;

-- ? What is the lowest unit price on any line supplied by Desk Depot 24?
-- ? Give the minimum price per unit among the requisition lines for the vendor Desk Depot 24.
SELECT min(T3.UnitPrice) FROM Vendor AS T1 JOIN Requisition AS T2 ON T1.Id = T2.Supplier JOIN ReqLine AS T3 ON T2.ReqNo = T3.ReqNo WHERE T1.Name = 'Desk Depot 24';

-- ? Who has authorised a requisition but never originated one?
-- ? Give the names of staff who are an authoriser of some requisition and the originator of none.
SELECT Name FROM Staff WHERE StaffNo IN (SELECT Authoriser FROM Requisition) AND StaffNo NOT IN (SELECT Originator FROM Requisition);

-- ? How many different items has the Print Room section requisitioned?
-- ? Count the distinct items on requisitions originated by staff of the Print Room.
SELECT count(DISTINCT T3.Item) FROM Staff AS T1 JOIN Requisition AS T2 ON T1.StaffNo = T2.Originator JOIN ReqLine AS T3 ON T2.ReqNo = T3.ReqNo WHERE T1.Section = 'Print Room';

-- ? List the vendors giving at least 30 days' terms, ordered by city and then by name.
-- ? What are the names of vendors whose terms are not under 30 days? Sort on city first, then name.
SELECT Name FROM Vendor WHERE TermsDays >= 30 ORDER BY City ASC, Name ASC;

-- ? Which staff have used more than 3 different suppliers in requisitions they originated? Show name and section.
-- ? Give the names and sections of originators with over 3 distinct suppliers.
SELECT T1.Name, T1.Section FROM Staff AS T1 JOIN Requisition AS T2 ON T1.StaffNo = T2.Originator GROUP BY T1.StaffNo HAVING count(DISTINCT T2.Supplier) > 3;

-- ? Show the numbers of requisitions that are Critical or have at least 10 lines.
-- ? Which requisition numbers either have urgency Critical or contain 10 or more lines?
SELECT ReqNo FROM Requisition WHERE Urgency = 'Critical' UNION SELECT ReqNo FROM ReqLine GROUP BY ReqNo HAVING count(*) >= 10;

-- ? Which Routine requisitions have a larger total than some Critical one? Give number and vendor name.
-- ? List the number and supplier name of requisitions with Routine urgency whose total is above the smallest Critical total.
SELECT T1.ReqNo, T2.Name FROM Requisition AS T1 JOIN Vendor AS T2 ON T1.Supplier = T2.Id WHERE T1.Urgency = 'Routine' AND T1.Total > (SELECT min(Total) FROM Requisition WHERE Urgency = 'Critical');

-- ? Show each combination of urgency and status with its number of requisitions.
-- ? How many requisitions are there per urgency and status? List the urgency, the status and the count.
SELECT Urgency, Status, count(*) FROM Requisition GROUP BY Urgency, Status;

-- ? What are the average payment terms of vendors that never had a requisition on hold?
-- ? Find the mean terms days for suppliers with no requisition in status On Hold.
SELECT avg(TermsDays) FROM Vendor WHERE Id NOT IN (SELECT Supplier FROM Requisition WHERE Status = 'On Hold');

-- ? Which city's vendors have the fewest requisitions, among those with any?
-- ? Give the supplier city that occurs least often in requisitions.
SELECT T1.City FROM Vendor AS T1 JOIN Requisition AS T2 ON T1.Id = T2.Supplier GROUP BY T1.City ORDER BY count(*) ASC LIMIT 1;
