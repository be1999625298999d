CREATE TABLE Acct (AcctId int PRIMARY KEY, Company text, Tier text, Credits int, SignupYr text);
CREATE TABLE Network (NetId int PRIMARY KEY, Name text, Tps int, BuyRate real, SellRate real, Unicode int);
CREATE TABLE Msg (Id int PRIMARY KEY, BilledTo int REFERENCES Acct(AcctId), Via int REFERENCES Network(NetId), SrcNum text, DstNum text, Purpose text, Chars int, Parts int, Retries int, DelaySec int, Status text);
INSERT INTO Acct VALUES (1,'Tooth Time','Basic',400,'2019'),(2,'Parcel Pal','Gold Plus',92000,'2016'),(3,'Shop 24','Basic',24,'2023');
INSERT INTO Network VALUES (1,'Halo Mobile',300,2.1,3.5,1),(2,'Beacon',80,1.4,2.1,0);
INSERT INTO Msg VALUES (1,1,1,'60111','70222','Reminder',140,1,0,2,'Delivered'),(2,2,2,'60999','70333','Login Code',40,1,3,45,'Expired'),(3,2,1,'70222','60999','Promo',310,3,1,6,'Delivered');

-- ? Status of messages with source number 70222.
-- ? What became of the texts sent from 70222?
SELECT Status FROM Msg WHERE SrcNum = '70222';

-- ? Status of messages with destination number 70222.
-- ? What became of the texts sent to 70222?
SELECT Status FROM Msg WHERE DstNum = '70222';

-- ? Buy rate of Beacon?
-- ? What do we pay Beacon per text?
SELECT BuyRate FROM Network WHERE Name = 'Beacon';

-- ? Sell rate of Beacon?
-- ? What do we charge clients per text over Beacon?
SELECT SellRate FROM Network WHERE Name = 'Beacon';

-- ? How many messages were billed to Shop 24?
-- ? Count the texts that Shop 24 paid for.
SELECT count(*) FROM Msg AS T1 JOIN Acct AS T2 ON T1.BilledTo = T2.AcctId WHERE T2.Company = 'Shop 24';

-- ? How many parts were billed to Shop 24?
-- ? Add up the text segments that Shop 24 paid for.
SELECT sum(T1.Parts) FROM Msg AS T1 JOIN Acct AS T2 ON T1.BilledTo = T2.AcctId WHERE T2.Company = 'Shop 24';

-- ? How many credits does Shop 24 have?
-- ? What prepaid balance is left for Shop 24?
SELECT Credits FROM Acct WHERE Company = 'Shop 24';

-- ? Which purpose has the most messages?
-- ? What are texts most often sent for?
SELECT Purpose FROM Msg GROUP BY Purpose ORDER BY count(*) DESC LIMIT 1;

-- ? Which purpose has the most retries in total?
-- ? Which kind of text accounts for the most resend attempts overall?
SELECT Purpose FROM Msg GROUP BY Purpose ORDER BY sum(Retries) DESC LIMIT 1;

-- ? Which purpose does the message with the most characters have?
-- ? What was the longest text sent for?
SELECT Purpose FROM Msg ORDER BY Chars DESC LIMIT 1;

-- ? What is the most characters in a message?
-- ? How long was the longest text?
SELECT max(Chars) FROM Msg;

-- ? Network names by tps, descending.
-- ? List carriers from most transactions per second to fewest.
SELECT Name FROM Network ORDER BY Tps DESC;

-- ? Network names by the average delay of their messages, ascending.
-- ? List carriers from quickest to slowest by mean time for a text to arrive.
SELECT T1.Name FROM Network AS T1 JOIN Msg AS T2 ON T1.NetId = T2.Via GROUP BY T1.NetId ORDER BY avg(T2.DelaySec) ASC;

-- ? Companies with no Promo message.
-- ? Which clients have never sent a Promo?
SELECT Company FROM Acct WHERE AcctId NOT IN (SELECT BilledTo FROM Msg WHERE Purpose = 'Promo');

-- ? Companies with a non-Promo message.
-- ? Which clients have sent something other than a Promo?
SELECT DISTINCT T1.Company FROM Acct AS T1 JOIN Msg AS T2 ON T1.AcctId = T2.BilledTo WHERE T2.Purpose != 'Promo';

-- ? Numbers that are both source and destination of Delivered messages.
-- ? Among Delivered texts, which phones have sent one and also received one?
SELECT SrcNum FROM Msg WHERE Status = 'Delivered' INTERSECT SELECT DstNum FROM Msg WHERE Status = 'Delivered';

-- ? Numbers that are source or destination of any message.
-- ? Which phones have either sent or been sent a text?
SELECT SrcNum FROM Msg UNION SELECT DstNum FROM Msg;

-- ? Show id, source and destination numbers, retries and delay for Expired messages.
-- ? For Expired texts give the id, who sent it and to which phone. Also resend attempts and seconds of lag.
SELECT Id, SrcNum, DstNum, Retries, DelaySec FROM Msg WHERE Status = 'Expired';

-- ? Basic accounts signed up since 2020 with under 100 credits. Give the company.
-- ? Which clients on Basic joined in 2020 or later and have a balance below 100?
SELECT Company FROM Acct WHERE Tier = 'Basic' AND SignupYr >= '2020' AND Credits < 100;

-- ? Destination numbers with over 3 Login Code messages.
-- ? Which phones were sent a Login Code more than 3 times?
SELECT DstNum FROM Msg WHERE Purpose = 'Login Code' GROUP BY DstNum HAVING count(*) > 3;

-- ? Destination numbers of Login Code messages with over 3 retries.
-- ? Which phones were sent a Login Code that needed more than 3 resend attempts?
SELECT DstNum FROM Msg WHERE Purpose = 'Login Code' AND Retries > 3;

-- ? Average delay of the messages that networks carry?
-- ? How many seconds do carriers take on average to get a text there?
SELECT avg(DelaySec) FROM Msg;

-- ? Average delay of the messages that unicode networks carry?
-- ? How many seconds do carriers supporting unicode take on average to get a text there?
SELECT avg(T1.DelaySec) FROM Msg AS T1 JOIN Network AS T2 ON T1.Via = T2.NetId WHERE T2.Unicode = 1;

-- ? Distinct network names used by Gold Plus accounts.
-- ? Over which different carriers have clients on Gold Plus sent texts?
SELECT DISTINCT T1.Name FROM Network AS T1 JOIN Msg AS T2 ON T1.NetId = T2.Via JOIN Acct AS T3 ON T2.BilledTo = T3.AcctId WHERE T3.Tier = 'Gold Plus';

-- ? Count messages via the network with the lowest buy rate.
-- ? How many texts went over the carrier that costs us least?
SELECT count(*) FROM Msg WHERE Via = (SELECT NetId FROM Network ORDER BY BuyRate ASC LIMIT 1);

-- ? Count distinct source numbers and distinct destination numbers.
-- ? How many different phones sent texts, and how many different ones were sent to?
SELECT count(DISTINCT SrcNum), count(DISTINCT DstNum) FROM Msg;

-- ? tier of Tooth Time
-- ? What plan is Tooth Time on?
SELECT Tier FROM Acct WHERE Company = 'Tooth Time';

-- ? Signup year of Parcel Pal.
-- ? When did Parcel Pal join us?
SELECT SignupYr FROM Acct WHERE Company = 'Parcel Pal';

-- ? Count mesages not Delivered.
-- ? how many texts have any state but Delivered
SELECT count(*) FROM Msg WHERE Status != 'Delivered';

-- ? For each tier give the account count and min and max credits.
-- ? Per plan: how many clients, the lowest balance and the highest.
SELECT Tier, count(*), min(Credits), max(Credits) FROM Acct GROUP BY Tier;

-- ? The 2 companies with the earliest signup year.
-- ? Who are our 2 longest-standing clients?
SELECT Company FROM Acct ORDER BY SignupYr ASC LIMIT 2;

-- ? Networks without unicode.
-- ? Which carriers can't handle unicode?
SELECT Name FROM Network WHERE Unicode = 0;

-- ? Ids of messages with 100 to 160 characters.
-- ? Which texts are between 100 and 160 letters long? Just ids.
SELECT Id FROM Msg WHERE Chars BETWEEN 100 AND 160;
