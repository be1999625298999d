CREATE TABLE Plans (PlanCode text PRIMARY KEY, PlanName text, MonthlyPrice real, YearlyPrice real, MaxLinks int);
CREATE TABLE Workspaces (WsID int PRIMARY KEY, Name text, OnPlan text REFERENCES Plans(PlanCode), Seats int, OwnerEmail text, Timezone text);
CREATE TABLE Links (LinkID int PRIMARY KEY, Slug text, ShortURL text, LongURL text, Title text, WsID int REFERENCES Workspaces(WsID), MadeOn text, ExpiresOn text, HasQR text);
CREATE TABLE DailyStats (LinkID int REFERENCES Links(LinkID), StatDate text, Referrer text, Device text, Clicks int, UniqueVisitors int, BotHits int, PRIMARY KEY (LinkID, StatDate, Referrer, Device));
INSERT INTO Plans VALUES ('S','Starter',0,0,50),('B','Business Plus',29,290,5000);
INSERT INTO Workspaces VALUES (1,'Moth Records','B',8,'al@moth.example','GMT'),(2,'Town Bakers','S',1,'jo@bake.example','EST');
INSERT INTO Links VALUES (1,'sale24','s.example/sale24','moth.example/shop/sale','Spring Sale',1,'2024-03-01','2024-04-01','Y'),(2,'menu','s.example/menu','bake.example/menu.pdf','Lunch Menu',2,'2023-08-10','2030-01-01','Y'),(3,'jobs','s.example/jobs','moth.example/careers','Join Us',1,'2024-05-02','2025-05-02','N');
INSERT INTO DailyStats VALUES (1,'2024-03-02','Newsletter','Mobile',340,290,12),(2,'2024-03-02','Search Engine','Desktop',25,24,60);

-- ? What are the short and long URLs of the link titled Spring Sale?
-- ? Give the shortened address and the full address of the "Spring Sale" link.
SELECT ShortURL, LongURL FROM Links WHERE Title = 'Spring Sale';

-- ? How many clicks has the link titled Spring Sale had?
-- ? What is the total of clicks in the daily stats of the "Spring Sale" link?
SELECT sum(T1.Clicks) FROM DailyStats AS T1 JOIN Links AS T2 ON T1.LinkID = T2.LinkID WHERE T2.Title = 'Spring Sale';

-- ? On how many different dates does the link titled Spring Sale have stats?
-- ? Count the distinct stat dates recorded for the "Spring Sale" link.
SELECT count(DISTINCT T1.StatDate) FROM DailyStats AS T1 JOIN Links AS T2 ON T1.LinkID = T2.LinkID WHERE T2.Title = 'Spring Sale';

-- ? Which plan allows the most links? Give its name and its monthly and yearly prices.
-- ? Show the name, price per month and price per year of the plan with the highest max links.
SELECT PlanName, MonthlyPrice, YearlyPrice FROM Plans ORDER BY MaxLinks DESC LIMIT 1;

-- ? On which plan have workspaces made the most links? Give its name and monthly price.
-- ? Show the name and price per month of the plan whose workspaces have the greatest number of links.
SELECT T1.PlanName, T1.MonthlyPrice FROM Plans AS T1 JOIN Workspaces AS T2 ON T1.PlanCode = T2.OnPlan JOIN Links AS T3 ON T2.WsID = T3.WsID GROUP BY T1.PlanCode ORDER BY count(*) DESC LIMIT 1;

-- ? Which plan has the most workspaces? Give its code and name.
-- ? What are the code and name of the most popular plan among workspaces?
SELECT T1.PlanCode, T1.PlanName FROM Plans AS T1 JOIN Workspaces AS T2 ON T1.PlanCode = T2.OnPlan GROUP BY T1.PlanCode ORDER BY count(*) DESC LIMIT 1;

-- ? For each referrer, show the total clicks, unique visitors and bot hits.
-- ? List every referrer with the sums of its clicks, its unique visitors and its hits by bots.
SELECT Referrer, sum(Clicks), sum(UniqueVisitors), sum(BotHits) FROM DailyStats GROUP BY Referrer;

-- ? Which referrer brings the most clicks on Mobile devices in total?
-- ? For the Mobile device, give the referrer with the largest sum of clicks.
SELECT Referrer FROM DailyStats WHERE Device = 'Mobile' GROUP BY Referrer ORDER BY sum(Clicks) DESC LIMIT 1;

-- ? List the slugs of the links with a QR code in workspaces on the Starter plan.
-- ? Which links have a QR and belong to a workspace whose plan is Starter? Give the slugs.
SELECT T1.Slug FROM Links AS T1 JOIN Workspaces AS T2 ON T1.WsID = T2.WsID JOIN Plans AS T3 ON T2.OnPlan = T3.PlanCode WHERE T1.HasQR = 'Y' AND T3.PlanName = 'Starter';

-- ? What are the names and owner emails of workspaces with more than 5 seats and no links?
-- ? Which workspaces have over 5 seats yet never made a link? Show name and the owner's email.
SELECT Name, OwnerEmail FROM Workspaces WHERE Seats > 5 AND WsID NOT IN (SELECT WsID FROM Links);

-- ? What are the names and owner emails of workspaces with more than 5 links and only 1 seat?
-- ? Which workspaces have made over 5 links while having 1 seat? Show name and the owner's email.
SELECT T1.Name, T1.OwnerEmail FROM Workspaces AS T1 JOIN Links AS T2 ON T1.WsID = T2.WsID WHERE T1.Seats = 1 GROUP BY T1.WsID HAVING count(*) > 5;

-- ? Find the titles of links that got traffic from both Newsletter and Search Engine.
-- ? Which links have stats with referrer Newsletter as well as referrer Search Engine? List titles.
SELECT T1.Title FROM Links AS T1 JOIN DailyStats AS T2 ON T1.LinkID = T2.LinkID WHERE T2.Referrer = 'Newsletter' INTERSECT SELECT T1.Title FROM Links AS T1 JOIN DailyStats AS T2 ON T1.LinkID = T2.LinkID WHERE T2.Referrer = 'Search Engine';

-- ? Find the titles of links that never got traffic from a Desktop device.
-- ? Which links have no stats for the device Desktop? List titles.
SELECT Title FROM Links WHERE LinkID NOT IN (SELECT LinkID FROM DailyStats WHERE Device = 'Desktop');

-- ? Show the distinct slugs of links with a stats record in which bot hits outnumber clicks.
-- ? Which different slugs have a daily stat with more bot hits than clicks?
SELECT DISTINCT T1.Slug FROM Links AS T1 JOIN DailyStats AS T2 ON T1.LinkID = T2.LinkID WHERE T2.BotHits > T2.Clicks;

-- ? List the titles and expiry dates of the Moth Records links, from the newest made to the oldest.
-- ? What links does the workspace Moth Records have? Give title and when it expires, ordered by the date made descending.
SELECT T1.Title, T1.ExpiresOn FROM Links AS T1 JOIN Workspaces AS T2 ON T1.WsID = T2.WsID WHERE T2.Name = 'Moth Records' ORDER BY T1.MadeOn DESC;

-- ? Which 3 workspaces have the most clicks overall? Show their ids, names and total clicks.
-- ? Give the id, name and summed clicks of the top 3 workspaces by clicks on their links.
SELECT T1.WsID, T1.Name, sum(T3.Clicks) FROM Workspaces AS T1 JOIN Links AS T2 ON T1.WsID = T2.WsID JOIN DailyStats AS T3 ON T2.LinkID = T3.LinkID GROUP BY T1.WsID ORDER BY sum(T3.Clicks) DESC LIMIT 3;

-- ? How many seats are there in all on the plan that is dearest per year?
-- ? Sum the seats of workspaces on the plan with the highest yearly price.
SELECT sum(Seats) FROM Workspaces WHERE OnPlan = (SELECT PlanCode FROM Plans ORDER BY YearlyPrice DESC LIMIT 1);

-- ? How many workspaces are on the plan that is cheapest per month?
-- ? Count the workspaces on the plan with the lowest monthly price.
SELECT count(*) FROM Workspaces WHERE OnPlan = (SELECT PlanCode FROM Plans ORDER BY MonthlyPrice ASC LIMIT 1);

-- ? On which dates did the total clicks exceed 1000?
-- ? List the stat dates whose clicks add up to more than 1000.
SELECT StatDate FROM DailyStats GROUP BY StatDate HAVING sum(Clicks) > 1000;

-- ? On which different dates did a single stats record exceed 1000 clicks?
-- ? List the distinct stat dates of records with more than 1000 clicks.
SELECT DISTINCT StatDate FROM DailyStats WHERE Clicks > 1000;

-- ? How many links without a QR code expire after 2025-01-01?
-- ? Count the links that have no QR and whose expiry is later than 2025-01-01.
SELECT count(*) FROM Links WHERE HasQR = 'N' AND ExpiresOn > '2025-01-01';

-- ? Which workspaces have a link whose long URL contains "pdf"? Give the distinct names and time zones.
-- ? Show the different workspace names and timezones for links with "pdf" in the long address.
SELECT DISTINCT T1.Name, T1.Timezone FROM Workspaces AS T1 JOIN Links AS T2 ON T1.WsID = T2.WsID WHERE T2.LongURL LIKE '%pdf%';

-- ? For the stats record with the most unique visitors, give the link's short URL, the date, the referrer and the device.
-- ? Which short URL had the highest unique visitors in one record? Also list the date, referrer and device.
SELECT T1.ShortURL, T2.StatDate, T2.Referrer, T2.Device FROM Links AS T1 JOIN DailyStats AS T2 ON T1.LinkID = T2.LinkID ORDER BY T2.UniqueVisitors DESC LIMIT 1;

-- ? Which links have been reached from at least 4 different referrers? Give id and slug.
-- ? List the ids and slugs of links with 4 or more distinct referrers.
SELECT T1.LinkID, T1.Slug FROM Links AS T1 JOIN DailyStats AS T2 ON T1.LinkID = T2.LinkID GROUP BY T1.LinkID HAVING count(DISTINCT T2.Referrer) >= 4;

-- ? What are the names of plans that no workspace in the GMT time zone uses?
-- ? Which plans have no GMT workspace on them?
SELECT PlanName FROM Plans WHERE PlanCode NOT IN (SELECT OnPlan FROM Workspaces WHERE Timezone = 'GMT');

-- ? What are the distinct names of plans used by a workspace outside the GMT time zone?
-- ? Which different plans have a workspace whose timezone is not GMT?
SELECT DISTINCT T1.PlanName FROM Plans AS T1 JOIN Workspaces AS T2 ON T1.PlanCode = T2.OnPlan WHERE T2.Timezone != 'GMT';

-- ? Show the name, plan name and seats of workspaces with more seats than average.
-- ? Which workspaces are above the mean number of seats? List workspace name, the name of its plan and its seats.
SELECT T1.Name, T2.PlanName, T1.Seats FROM Workspaces AS T1 JOIN Plans AS T2 ON T1.OnPlan = T2.PlanCode WHERE T1.Seats > (SELECT avg(Seats) FROM Workspaces);

-- ? For each device, what are the average clicks of the stats for Town Bakers links?
-- ? Considering the links of the workspace Town Bakers, show each device with its mean clicks.
SELECT T1.Device, avg(T1.Clicks) FROM DailyStats AS T1 JOIN Links AS T2 ON T1.LinkID = T2.LinkID JOIN Workspaces AS T3 ON T2.WsID = T3.WsID WHERE T3.Name = 'Town Bakers' GROUP BY T1.Device;

-- ? List the slugs of links that were made before 2024-01-01 or have under 10 clicks summed over their stats.
-- ? Which slugs either have a made date earlier than 2024-01-01 or have stats totalling fewer than 10 clicks?
SELECT Slug FROM Links WHERE MadeOn < '2024-01-01' UNION SELECT T1.Slug FROM Links AS T1 JOIN DailyStats AS T2 ON T1.LinkID = T2.LinkID GROUP BY T1.LinkID HAVING sum(T2.Clicks) < 10;

-- ? Which long URLs have been shortened more than once? Give the URL and the number of links.
-- ? Show each long URL that has more than 1 link, with its link count.
SELECT LongURL, count(*) FROM Links GROUP BY LongURL HAVING count(*) > 1;

-- ? Which referrers appear on Mobile but not on Desktop?
-- ? List referrers that have stats for the Mobile device and none for Desktop.
SELECT Referrer FROM DailyStats WHERE Device = 'Mobile' EXCEPT SELECT Referrer FROM DailyStats WHERE Device = 'Desktop';

-- ? What is the maximum number of links allowed for the workspace Moth Records?
-- ? Give the max links of the plan that Moth Records is on.
SELECT T1.MaxLinks FROM Plans AS T1 JOIN Workspaces AS T2 ON T1.PlanCode = T2.OnPlan WHERE T2.Name = 'Moth Records';
