CREATE TABLE Party (PartyNo int PRIMARY KEY, LegalName text, TradingName text, Town text, TermsDays int, CreditLimit real);
CREATE TABLE Clerk (Initials text PRIMARY KEY, Name text, Hired int);
CREATE TABLE Invoice (InvNo int PRIMARY KEY, BillTo int REFERENCES Party(PartyNo), RaisedBy text REFERENCES Clerk(Initials), IssueDate text, DueDate text, Net real, Tax real, Status text);
CREATE TABLE InvoiceLine (Id int PRIMARY KEY, Invoice int REFERENCES Invoice(InvNo), Descr text, Qty int, UnitPrice real);
CREATE TABLE Receipt (Id int PRIMARY KEY, Invoice int REFERENCES Invoice(InvNo), Method text, Amount real);
INSERT INTO Party VALUES (1,'Brack Holdings Ltd','Brackworks','Elsdon',30,5000),(2,'Nimmo and Daughters','Nimmo Print','Farley',60,12000);
INSERT INTO Clerk VALUES ('JP','Jude Parr',2011),('AW','Asha Wray',2021);
INSERT INTO Invoice VALUES (901,1,'JP','2023-01-10','2023-02-09',800,160,'Overdue'),(902,2,'AW','2023-02-01','2023-04-02',2500,500,'Settled'),(903,1,'AW','2023-03-05','2023-04-04',120,24,'Disputed');
INSERT INTO InvoiceLine VALUES (1,901,'Site survey',2,400),(2,902,'Toner',50,50),(3,903,'Courier delivery',4,30);
INSERT INTO Receipt VALUES (1,902,'Cheque',1000),(2,902,'Transfer',2000),(3,901,'Cash',100);

-- ? Which parties have an invoice with the status Overdue? Give the trading name and the invoice number.
-- ? For the overdue bills, list the name the customer trades under and the number of the bill.
SELECT T1.TradingName, T2.InvNo FROM Party AS T1 JOIN Invoice AS T2 ON T1.PartyNo = T2.BillTo WHERE T2.Status = 'Overdue';

-- ? What are the numbers and due dates of invoices that have no receipts?
-- ? Find the bills for which no payment was received. Show the bill number and when it is due.
SELECT InvNo, DueDate FROM Invoice WHERE InvNo NOT IN (SELECT Invoice FROM Receipt);

-- ? Show the invoice number and the net plus tax of every invoice raised by Jude Parr.
-- ? For the bills that Jude Parr wrote, what is the number and the net amount with the tax added?
SELECT T1.InvNo, T1.Net + T1.Tax FROM Invoice AS T1 JOIN Clerk AS T2 ON T1.RaisedBy = T2.Initials WHERE T2.Name = 'Jude Parr';

-- ? What is the name of the clerk who raised the most invoices?
-- ? Who has issued the largest number of bills?
SELECT T1.Name FROM Clerk AS T1 JOIN Invoice AS T2 ON T1.Initials = T2.RaisedBy GROUP BY T1.Initials ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total amount of receipts from parties in the town of Farley?
-- ? How much money was received altogether from customers based in 'Farley'?
SELECT sum(T1.Amount) FROM Receipt AS T1 JOIN Invoice AS T2 ON T1.Invoice = T2.InvNo JOIN Party AS T3 ON T2.BillTo = T3.PartyNo WHERE T3.Town = 'Farley';

-- ? Which invoices have receipts by both the Cheque and the Transfer method? List their numbers.
-- ? Give the numbers of the bills that were paid partly by cheque and partly by transfer.
SELECT Invoice FROM Receipt WHERE Method = 'Cheque' INTERSECT SELECT Invoice FROM Receipt WHERE Method = 'Transfer';

-- ? List the descriptions and quantities of the invoice lines billed to the party with trading name Brackworks.
-- ? What items was "Brackworks" charged for, and how many of each?
SELECT T1.Descr, T1.Qty FROM InvoiceLine AS T1 JOIN Invoice AS T2 ON T1.Invoice = T2.InvNo JOIN Party AS T3 ON T2.BillTo = T3.PartyNo WHERE T3.TradingName = 'Brackworks';

-- ? Give the legal name and credit limit of the party with the most terms days.
-- ? Which customer is allowed the longest time to pay? Show its legal name and its credit ceiling.
SELECT LegalName, CreditLimit FROM Party ORDER BY TermsDays DESC LIMIT 1;

-- ? For each party, show the party number, the legal name and the total net of its invoices.
-- ? What are the id and legal name of each customer, and how much was it billed overall before tax?
SELECT T1.PartyNo, T1.LegalName, sum(T2.Net) FROM Party AS T1 JOIN Invoice AS T2 ON T1.PartyNo = T2.BillTo GROUP BY T1.PartyNo;

-- ? Find the names of the clerks who have never raised a Disputed invoice.
-- ? Which clerks have none of their bills disputed?
SELECT Name FROM Clerk WHERE Initials NOT IN (SELECT RaisedBy FROM Invoice WHERE Status = 'Disputed');

-- ? List the names of clerks and the numbers of their invoices whose status is not Settled.
-- ? For every bill that is not settled, who issued it and what is its number?
SELECT T1.Name, T2.InvNo FROM Clerk AS T1 JOIN Invoice AS T2 ON T1.Initials = T2.RaisedBy WHERE T2.Status != 'Settled';

-- ? What is the issue date of the invoice with the most lines, and how many lines does it have?
-- ? Find the bill having the greatest number of items. Say when it was issued and give the count.
SELECT T1.IssueDate, count(*) FROM Invoice AS T1 JOIN InvoiceLine AS T2 ON T1.InvNo = T2.Invoice GROUP BY T1.InvNo ORDER BY count(*) DESC LIMIT 1;

-- ? Which receipt methods have an average amount above 500?
-- ? By what ways of paying is more than 500 received on average?
SELECT Method FROM Receipt GROUP BY Method HAVING avg(Amount) > 500;

-- ? Show the trading names of parties billed an invoice with a net above the average net.
-- ? Which customers got a bill larger than average before tax? Give the names they trade under.
SELECT T1.TradingName FROM Party AS T1 JOIN Invoice AS T2 ON T1.PartyNo = T2.BillTo WHERE T2.Net > (SELECT avg(Net) FROM Invoice);

-- ? How many invoices did Asha Wray raise for parties in Elsdon?
-- ? Count the bills sent to Elsdon customers by the clerk Asha Wray.
SELECT count(*) FROM Invoice AS T1 JOIN Clerk AS T2 ON T1.RaisedBy = T2.Initials JOIN Party AS T3 ON T1.BillTo = T3.PartyNo WHERE T2.Name = 'Asha Wray' AND T3.Town = 'Elsdon';

-- ? What are the status and due date of invoices with a line whose description contains 'delivery'?
-- ? Some bills have an item mentioning the word delivery. What state are they in and when must they be paid?
SELECT T1.Status, T1.DueDate FROM Invoice AS T1 JOIN InvoiceLine AS T2 ON T1.InvNo = T2.Invoice WHERE T2.Descr LIKE '%delivery%';

-- ? What is the number of the Overdue invoice with the earliest due date?
-- ? Among the overdue bills, which fell due first? Return its number.
SELECT InvNo FROM Invoice WHERE Status = 'Overdue' ORDER BY DueDate LIMIT 1;

-- ? List the legal names of parties with at least 2 Overdue invoices.
-- ? Which customers are overdue on two or more bills? Give the legal names.
SELECT T1.LegalName FROM Party AS T1 JOIN Invoice AS T2 ON T1.PartyNo = T2.BillTo WHERE T2.Status = 'Overdue' GROUP BY T1.PartyNo HAVING count(*) >= 2;

-- ? Find the towns that have a party with a Settled invoice but no party with a Disputed invoice.
-- ? In which towns are there customers with settled bills but none with disputed bills?
SELECT T1.Town FROM Party AS T1 JOIN Invoice AS T2 ON T1.PartyNo = T2.BillTo WHERE T2.Status = 'Settled' EXCEPT SELECT T1.Town FROM Party AS T1 JOIN Invoice AS T2 ON T1.PartyNo = T2.BillTo WHERE T2.Status = 'Disputed';

-- ? What are the average net and the maximum tax of invoices raised by clerks hired after 2015?
-- ? For bills written by clerks who joined later than 2015, give the mean net amount and the highest tax.
SELECT avg(T1.Net), max(T1.Tax) FROM Invoice AS T1 JOIN Clerk AS T2 ON T1.RaisedBy = T2.Initials WHERE T2.Hired > 2015;

-- ? What is the total credit limit of the parties without any invoice?
-- ? Add up the credit limits of customers that were never billed.
SELECT sum(CreditLimit) FROM Party WHERE PartyNo NOT IN (SELECT BillTo FROM Invoice);

-- ? Show the invoice number, clerk name and party trading name of all invoices, sorted by issue date.
-- ? In the order they were issued, list each bill's number, who wrote it and the customer's trading name.
SELECT T1.InvNo, T2.Name, T3.TradingName FROM Invoice AS T1 JOIN Clerk AS T2 ON T1.RaisedBy = T2.Initials JOIN Party AS T3 ON T1.BillTo = T3.PartyNo ORDER BY T1.IssueDate;

-- ? How many invoices have total receipts of more than 1000?
-- ? Find the number of bills on which the payments add up to over 1000.
SELECT count(*) FROM (SELECT Invoice FROM Receipt GROUP BY Invoice HAVING sum(Amount) > 1000);

-- ? Which party made the receipt with the largest amount? Give its legal name and town.
-- ? What is the legal name of the customer behind the biggest single payment, and where is it based?
SELECT T1.LegalName, T1.Town FROM Party AS T1 JOIN Invoice AS T2 ON T1.PartyNo = T2.BillTo JOIN Receipt AS T3 ON T2.InvNo = T3.Invoice ORDER BY T3.Amount DESC LIMIT 1;

-- ? Give the initials of clerks who were hired before 2012 or raised more than 5 invoices.
-- ? What are the initials of those who either started work earlier than 2012 or have written over five bills?
SELECT Initials FROM Clerk WHERE Hired < 2012 UNION SELECT RaisedBy FROM Invoice GROUP BY RaisedBy HAVING count(*) > 5;

-- ? What is the description of the line with the highest unit price on a Settled invoice?
-- ? On bills that are settled, which item is the dearest per unit?
SELECT T1.Descr FROM InvoiceLine AS T1 JOIN Invoice AS T2 ON T1.Invoice = T2.InvNo WHERE T2.Status = 'Settled' ORDER BY T1.UnitPrice DESC LIMIT 1;

-- ? Show the distinct receipt methods used by the party Nimmo Print.
-- ? In what different ways has the customer trading as 'Nimmo Print' paid?
SELECT DISTINCT T1.Method FROM Receipt AS T1 JOIN Invoice AS T2 ON T1.Invoice = T2.InvNo JOIN Party AS T3 ON T2.BillTo = T3.PartyNo WHERE T3.TradingName = 'Nimmo Print';

-- ? Count the invoices for each town, and show the town, in descending order of the count.
-- ? How many bills went to each town? List the number and the town, the most first.
SELECT count(*), T2.Town FROM Invoice AS T1 JOIN Party AS T2 ON T1.BillTo = T2.PartyNo GROUP BY T2.Town ORDER BY count(*) DESC;

-- ? List the numbers of invoices that are Overdue or Disputed and have a net over 500.
-- ? Which bills of more than 500 before tax are either overdue or disputed? Give their numbers.
SELECT InvNo FROM Invoice WHERE (Status = 'Overdue' OR Status = 'Disputed') AND Net > 500;

-- ? Find the ids and amounts of receipts larger than every Cheque receipt.
-- ? Which payments are bigger than all those made by cheque? Show the id and how much.
SELECT Id, Amount FROM Receipt WHERE Amount > (SELECT max(Amount) FROM Receipt WHERE Method = 'Cheque');

-- ? What are the numbers and tax of invoices billed to parties with a credit limit between 4000 and 10000?
-- ? For customers whose credit ceiling is from 4000 to 10000, list the number of each bill and the tax on it.
SELECT T1.InvNo, T1.Tax FROM Invoice AS T1 JOIN Party AS T2 ON T1.BillTo = T2.PartyNo WHERE T2.CreditLimit BETWEEN 4000 AND 10000;

-- ? Which clerk has the lowest average invoice net? Show the initials and name.
-- ? Give the initials and the name of the person whose bills are smallest on average before tax.
SELECT T1.Initials, T1.Name FROM Clerk AS T1 JOIN Invoice AS T2 ON T1.Initials = T2.RaisedBy GROUP BY T1.Initials ORDER BY avg(T2.Net) LIMIT 1;
