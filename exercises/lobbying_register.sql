CREATE TABLE Lobbyist (LobId int PRIMARY KEY, LegalName text, TradingName text, HqCity text, Staff int, RegYr int);
CREATE TABLE Client (Id int PRIMARY KEY, Name text, Sector text, HqCity text, NonProfit text);
CREATE TABLE Official (Id int PRIMARY KEY, Name text, Ministry text, Rank text);
CREATE TABLE Meeting (MtgNo int PRIMARY KEY, Agent int REFERENCES Lobbyist(LobId), OnBehalfOf int REFERENCES Client(Id), Host int REFERENCES Official(Id), Topic text, HeldDt text, DeclaredDt text, Mins int, FeeAmt real, GiftAmt real);
INSERT INTO Lobbyist VALUES (1,'Marsh and Vale Ltd','Signal','Corvin',24,2009),(2,'Tern Affairs LLP','Open Door','Eastholm',6,2018);
INSERT INTO Client VALUES (1,'Brightgrid','Energy','Eastholm','F'),(2,'Clean Rivers','Environment','Corvin','T'),(3,'Medway Labs','Health','Corvin','F');
INSERT INTO Official VALUES (1,'Ada Stroud','Energy','Minister'),(2,'Ben Okoro','Health','Special Adviser');
INSERT INTO Meeting VALUES (1,1,1,1,'Carbon Levy','2023-02-01','2023-03-15',45,900,60),(2,2,2,1,'Water Quality','2023-04-10','2023-04-20',30,300,0),(3,1,1,2,'Carbon Levy','2023-06-05','2023-09-01',90,1200,150);

-- ? List the topics of meetings for clients in the Energy sector.
-- ? What was discussed on behalf of customers from the Energy industry?
SELECT T1.Topic FROM Meeting AS T1 JOIN Client AS T2 ON T1.OnBehalfOf = T2.Id WHERE T2.Sector = 'Energy';

-- ? List the topics of meetings with officials in the Energy ministry.
-- ? What was discussed with public servants from the Energy department?
SELECT T1.Topic FROM Meeting AS T1 JOIN Official AS T2 ON T1.Host = T2.Id WHERE T2.Ministry = 'Energy';

-- ? What is the legal name of the lobbyist trading as Signal?
-- ? Signal is only a brand. What is the firm officially called?
SELECT LegalName FROM Lobbyist WHERE TradingName = 'Signal';

-- ? What is the trading name of the lobbyist Tern Affairs LLP?
-- ? Under what brand does Tern Affairs LLP do business?
SELECT TradingName FROM Lobbyist WHERE LegalName = 'Tern Affairs LLP';

-- ? How many meetings were held after 2023-05-01?
-- ? Count the talks that took place later than 2023-05-01.
SELECT count(*) FROM Meeting WHERE HeldDt > '2023-05-01';

-- ? How many meetings were declared after 2023-05-01?
-- ? Count the talks that were disclosed later than 2023-05-01.
SELECT count(*) FROM Meeting WHERE DeclaredDt > '2023-05-01';

-- ? Show the rank of each official along with the name.
-- ? What grade does every public servant hold, and what are they called?
SELECT Rank, Name FROM Official;

-- ? Rank the officials who hosted meetings by number of meetings, most first, showing their names.
-- ? Name the public servants who were lobbied, from the most often to the least.
SELECT T1.Name FROM Official AS T1 JOIN Meeting AS T2 ON T1.Id = T2.Host GROUP BY T1.Id ORDER BY count(*) DESC;

-- ? Which city has the most lobbyists headquartered in it?
-- ? Where are the greatest number of lobbying firms based?
SELECT HqCity FROM Lobbyist GROUP BY HqCity ORDER BY count(*) DESC LIMIT 1;

-- ? In which city is the lobbyist with the most staff headquartered?
-- ? Where is the lobbying firm that employs most people based?
SELECT HqCity FROM Lobbyist ORDER BY Staff DESC LIMIT 1;

-- ? Which headquarters city has the most lobbyist staff in total?
-- ? Where do the lobbying firms based there employ most people between them?
SELECT HqCity FROM Lobbyist GROUP BY HqCity ORDER BY sum(Staff) DESC LIMIT 1;

-- ? Names of clients with no meeting on Carbon Levy.
-- ? For which customers was Carbon Levy never discussed?
SELECT Name FROM Client WHERE Id NOT IN (SELECT OnBehalfOf FROM Meeting WHERE Topic = 'Carbon Levy');

-- ? Names of clients with a meeting on a topic other than Carbon Levy.
-- ? For which customers was something besides Carbon Levy discussed?
SELECT Name FROM Client WHERE Id IN (SELECT OnBehalfOf FROM Meeting WHERE Topic != 'Carbon Levy');

-- ? Which officials hosted meetings on both Carbon Levy and Water Quality?
-- ? Who was lobbied about Carbon Levy and also about Water Quality?
SELECT T1.Name FROM Official AS T1 JOIN Meeting AS T2 ON T1.Id = T2.Host WHERE T2.Topic = 'Carbon Levy' INTERSECT SELECT T1.Name FROM Official AS T1 JOIN Meeting AS T2 ON T1.Id = T2.Host WHERE T2.Topic = 'Water Quality';

-- ? Which different officials hosted meetings on Carbon Levy or Water Quality?
-- ? Who was lobbied about either Carbon Levy or Water Quality? No repeats.
SELECT DISTINCT T1.Name FROM Official AS T1 JOIN Meeting AS T2 ON T1.Id = T2.Host WHERE T2.Topic = 'Carbon Levy' OR T2.Topic = 'Water Quality';

-- ? Show topics whose average fee is above 500.
-- ? On which subjects does a talk cost the customer over 500 on average?
SELECT Topic FROM Meeting GROUP BY Topic HAVING avg(FeeAmt) > 500;

-- ? Show each topic and its average minutes, for meetings whose fee is above 500.
-- ? Taking only talks that cost the customer over 500, give every subject and its mean duration.
SELECT Topic, avg(Mins) FROM Meeting WHERE FeeAmt > 500 GROUP BY Topic;

-- ? Give the legal names of lobbyists in Corvin.
-- ? Official names of the lobbying firms based in Corvin, please.
SELECT LegalName FROM Lobbyist WHERE HqCity = 'Corvin';

-- ? Give the different legal names of lobbyists that met on behalf of clients in Corvin.
-- ? Official names of the lobbying firms that represented a customer based in Corvin, once each.
SELECT DISTINCT T1.LegalName FROM Lobbyist AS T1 JOIN Meeting AS T2 ON T1.LobId = T2.Agent JOIN Client AS T3 ON T2.OnBehalfOf = T3.Id WHERE T3.HqCity = 'Corvin';

-- ? For meeting 3 show the official's name, the client's name and the lobbyist's trading name. Also its minutes.
-- ? Who hosted talk number 3, for which customer was it, what brand did the lobbying, and how long did it last?
SELECT T2.Name, T3.Name, T4.TradingName, T1.Mins FROM Meeting AS T1 JOIN Official AS T2 ON T1.Host = T2.Id JOIN Client AS T3 ON T1.OnBehalfOf = T3.Id JOIN Lobbyist AS T4 ON T1.Agent = T4.LobId WHERE T1.MtgNo = 3;

-- ? Topics of the 2 meetings with the largest gift amounts.
-- ? What were the 2 talks with the priciest presents about?
SELECT Topic FROM Meeting ORDER BY GiftAmt DESC LIMIT 2;

-- ? Topics that had exactly 2 meetings.
-- ? What was talked about on just 2 occasions?
SELECT Topic FROM Meeting GROUP BY Topic HAVING count(*) = 2;

-- ? How many meetings had the earliest registered lobbyist as agent?
-- ? Count the talks by the firm that has been on the register longest.
SELECT count(*) FROM Meeting WHERE Agent = (SELECT LobId FROM Lobbyist ORDER BY RegYr ASC LIMIT 1);

-- ? Numbers of the meetings on Carbon Levy of no more than 60 minutes with a gift of at least 50.
-- ? Which Carbon Levy talks didn't run past 60 minutes and came with a present worth 50 or more? Give their numbers.
SELECT MtgNo FROM Meeting WHERE Topic = 'Carbon Levy' AND Mins <= 60 AND GiftAmt >= 50;

-- ? Count the distinct topics and the distinct hosts of meetings.
-- ? How many different subjects came up, and how many different public servants were seen?
SELECT count(DISTINCT Topic), count(DISTINCT Host) FROM Meeting;

-- ? which clients are non profit
-- ? Name the customers that aren't out to make money.
SELECT Name FROM Client WHERE NonProfit = 'T';

-- ? Staff count at Open Door?
-- ? How many people work for the firm trading as Open Door?
SELECT Staff FROM Lobbyist WHERE TradingName = 'Open Door';

-- ? What are the minimum and maximum minutes that lobbyists spent in a meeting with an official?
-- ? How long were the shortest and the longest talks?
SELECT min(Mins), max(Mins) FROM Meeting;

-- ? Ben Okoro is in what ministry?
-- ? Which department does Ben Okoro work in?
SELECT Ministry FROM Official WHERE Name = 'Ben Okoro';

-- ? List the legal and trading names of lobbyists registered since 2015, including that year.
-- ? For firms that signed up in 2015 or later, what are the official name and the brand?
SELECT LegalName, TradingName FROM Lobbyist WHERE RegYr >= 2015;

-- ? Number of clients per sector, sector first.
-- ? Show each industry and how many customers are in it.
SELECT Sector, count(*) FROM Client GROUP BY Sector;

-- ? How many officials hosted no meeting?
-- ? Count the public servants nobody has lobbied.
SELECT count(*) FROM Official WHERE Id NOT IN (SELECT Host FROM Meeting);
