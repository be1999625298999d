CREATE TABLE Yard (Yard_No int PRIMARY KEY, Name text, Borough text, Acres real, Permit_Expiry text);
CREATE TABLE Metal (Symbol text PRIMARY KEY, Name text, Ferrous text, Buy_Rate real, Sell_Rate real);
CREATE TABLE Collector (ID int PRIMARY KEY, Name text, Borough text, Van_Reg text, DOB text, Introduced_By int REFERENCES Collector(ID));
CREATE TABLE Ticket (Number int PRIMARY KEY, Yard_No int REFERENCES Yard(Yard_No), Brought_By int REFERENCES Collector(ID), Material text REFERENCES Metal(Symbol), In_Kg int, Out_Kg int, Payout real, Paid_Via text, Weigh_Date text);
INSERT INTO Yard VALUES (1,'Gasworks Lane','Northam',3.5,'2027'),(2,'Wharf 6','Saltley',1.2,'2025'),(3,'Sidings','Northam',6,'2029');
INSERT INTO Metal VALUES ('CU','Copper','N',5.8,6.9),('FE','Cast Iron','Y',0.18,0.26),('PB','Lead','N',1.3,1.7);
INSERT INTO Collector VALUES (1,'Alf Burke','Saltley','KX19','1966-03-09',NULL),(2,'Rita Kovac','Northam','LM70','1989-12-01',1),(3,'Joe Penn','Saltley','BD22','1997-06-24',2);
INSERT INTO Ticket VALUES (901,1,1,'CU',2140,2080,348,'Bank Transfer','2024-09-02'),(902,2,2,'FE',3300,2400,162,'Cheque','2024-09-05'),(903,1,1,'PB',2200,2080,156,'Cheque','2024-10-11');

-- ? Ticket numbers at yards whose borough is Saltley.
-- ? Which loads were weighed in Saltley? Give the slip numbers.
SELECT T1.Number FROM Ticket AS T1 JOIN Yard AS T2 ON T1.Yard_No = T2.Yard_No WHERE T2.Borough = 'Saltley';

-- ? Ticket numbers of collectors whose borough is Saltley.
-- ? Which loads came from people living in Saltley? Give the slip numbers.
SELECT T1.Number FROM Ticket AS T1 JOIN Collector AS T2 ON T1.Brought_By = T2.ID WHERE T2.Borough = 'Saltley';

-- ? What is the number of each ticket paid via Cheque?
-- ? Which slips were settled by Cheque?
SELECT Number FROM Ticket WHERE Paid_Via = 'Cheque';

-- ? What is the number of tickets paid via Cheque?
-- ? How many slips were settled by Cheque?
SELECT count(*) FROM Ticket WHERE Paid_Via = 'Cheque';

-- ? What is the total payout of tickets paid via Cheque?
-- ? How much money was settled by Cheque?
SELECT sum(Payout) FROM Ticket WHERE Paid_Via = 'Cheque';

-- ? Buy rate of Copper?
-- ? What do we pay collectors per kilo of Copper?
SELECT Buy_Rate FROM Metal WHERE Name = 'Copper';

-- ? Sell rate of Copper?
-- ? What do we get per kilo when we pass Copper on?
SELECT Sell_Rate FROM Metal WHERE Name = 'Copper';

-- ? In kg of ticket 902.
-- ? How heavy was the van on slip 902 when it arrived?
SELECT In_Kg FROM Ticket WHERE Number = 902;

-- ? Out kg of ticket 902.
-- ? How heavy was the van on slip 902 when it left?
SELECT Out_Kg FROM Ticket WHERE Number = 902;

-- ? Name the collector that Rita Kovac was introduced by.
-- ? Who referred Rita Kovac to us?
SELECT T2.Name FROM Collector AS T1 JOIN Collector AS T2 ON T1.Introduced_By = T2.ID WHERE T1.Name = 'Rita Kovac';

-- ? Name the collectors introduced by Rita Kovac.
-- ? Whom did Rita Kovac refer to us?
SELECT T1.Name FROM Collector AS T1 JOIN Collector AS T2 ON T1.Introduced_By = T2.ID WHERE T2.Name = 'Rita Kovac';

-- ? Name the yard with the most acres.
-- ? Which depot is largest?
SELECT Name FROM Yard ORDER BY Acres DESC LIMIT 1;

-- ? Name the yard with the most tickets.
-- ? Which depot weighed the most loads?
SELECT T1.Name FROM Yard AS T1 JOIN Ticket AS T2 ON T1.Yard_No = T2.Yard_No GROUP BY T1.Yard_No ORDER BY count(*) DESC LIMIT 1;

-- ? Name the borough with the most yard acres in total.
-- ? In which district do our depots cover the most land?
SELECT Borough FROM Yard GROUP BY Borough ORDER BY sum(Acres) DESC LIMIT 1;

-- ? Collector names by DOB, descending.
-- ? List the scrappers from the youngest up to the oldest.
SELECT Name FROM Collector ORDER BY DOB DESC;

-- ? Collector names by total payout, descending.
-- ? List the scrappers from the one who earned most overall to the one who earned least.
SELECT T1.Name FROM Collector AS T1 JOIN Ticket AS T2 ON T1.ID = T2.Brought_By GROUP BY T1.ID ORDER BY sum(T2.Payout) DESC;

-- ? Names of collectors with no ticket for material CU.
-- ? Who has never brought in CU?
SELECT Name FROM Collector WHERE ID NOT IN (SELECT Brought_By FROM Ticket WHERE Material = 'CU');

-- ? Distinct names of collectors with a ticket for a material other than CU.
-- ? Which different people have brought in something apart from CU?
SELECT DISTINCT T1.Name FROM Collector AS T1 JOIN Ticket AS T2 ON T1.ID = T2.Brought_By WHERE T2.Material != 'CU';

-- ? Yard numbers with tickets for both Copper and Lead.
-- ? Numbers of the depots that took in Copper as well as Lead.
SELECT T1.Yard_No FROM Ticket AS T1 JOIN Metal AS T2 ON T1.Material = T2.Symbol WHERE T2.Name = 'Copper' INTERSECT SELECT T1.Yard_No FROM Ticket AS T1 JOIN Metal AS T2 ON T1.Material = T2.Symbol WHERE T2.Name = 'Lead';

-- ? Yard numbers with over 5 acres or with at least 2 tickets.
-- ? Numbers of the depots that are bigger than 5 acres or weighed 2 or more loads.
SELECT Yard_No FROM Yard WHERE Acres > 5 UNION SELECT Yard_No FROM Ticket GROUP BY Yard_No HAVING count(*) >= 2;

-- ? Collector ids with at least 2 tickets dated after 2024-09-01.
-- ? Ids of people who came 2 or more times later than 2024-09-01.
SELECT Brought_By FROM Ticket WHERE Weigh_Date > '2024-09-01' GROUP BY Brought_By HAVING count(*) >= 2;

-- ? For tickets at Gasworks Lane give the number, the in and out kg, the metal name and the collector's van reg.
-- ? Print the Gasworks Lane slips with their number and the arriving and leaving weights. Also what the stuff is called and the licence plate.
SELECT T1.Number, T1.In_Kg, T1.Out_Kg, T3.Name, T4.Van_Reg FROM Ticket AS T1 JOIN Yard AS T2 ON T1.Yard_No = T2.Yard_No JOIN Metal AS T3 ON T1.Material = T3.Symbol JOIN Collector AS T4 ON T1.Brought_By = T4.ID WHERE T2.Name = 'Gasworks Lane';

-- ? Names of Northam yards with permit expiry before 2028 and no less than 3 acres.
-- ? Which depots in Northam have a licence running out earlier than 2028 and cover 3 acres or more?
SELECT Name FROM Yard WHERE Borough = 'Northam' AND Permit_Expiry < 2028 AND Acres >= 3;

-- ? Weigh dates of tickets for the metal with the highest sell rate.
-- ? When did we take in the material that we resell at the best price?
SELECT Weigh_Date FROM Ticket WHERE Material = (SELECT Symbol FROM Metal ORDER BY Sell_Rate DESC LIMIT 1);

-- ? Weigh date of the ticket with the highest payout.
-- ? When did we pay the most for one load?
SELECT Weigh_Date FROM Ticket ORDER BY Payout DESC LIMIT 1;

-- ? non-ferrous metal names
-- ? Which materials contain no iron?
SELECT Name FROM Metal WHERE Ferrous = 'N';

-- ? Permit expiry of Wharf 6?
-- ? When does the licence for Wharf 6 run out?
SELECT Permit_Expiry FROM Yard WHERE Name = 'Wharf 6';

-- ? Which collector has van reg LM70?
-- ? whose plate is LM70
SELECT Name FROM Collector WHERE Van_Reg = 'LM70';

-- ? Average payout to collectors at the yards.
-- ? What does a load earn on average?
SELECT avg(Payout) FROM Ticket;

-- ? Count the distinct collectors and distinct materials on tickets.
-- ? How many different people brought loads, and how many different metals came in?
SELECT count(DISTINCT Brought_By), count(DISTINCT Material) FROM Ticket;

-- ? How many yards have no tickets?
-- ? Count the depots that haven't weighed anything.
SELECT count(*) FROM Yard WHERE Yard_No NOT IN (SELECT Yard_No FROM Ticket);

-- ? Symbols and names of all metals.
-- ? Material codes with what they mean, please.
SELECT Symbol, Name FROM Metal;
