CREATE TABLE Advertiser (AdvId int PRIMARY KEY, Name text, Industry text, AcctMgr text);
CREATE TABLE Campaign (CampId int PRIMARY KEY, Name text, Slogan text, Budget real, StartYr int, Weeks int, AdvId int REFERENCES Advertiser(AdvId));
CREATE TABLE Outlet (OutletId int PRIMARY KEY, Name text, Medium text, AvgReach int, MinSpend real);
CREATE TABLE Placement (CampId int REFERENCES Campaign(CampId), OutletId int REFERENCES Outlet(OutletId), Cost real, Impressions int, Clicks int);
INSERT INTO Advertiser VALUES (1,'Dewdrop Soda','Drinks','Priya Nolt'),(2,'Ironclad Mutual','Insurance','Gus Ferrow'),(3,'Stride Co','Footwear','Priya Nolt'),(4,'Oaken Brew','Drinks','Gus Ferrow');
INSERT INTO Campaign VALUES (1,'Summer Splash','Taste the fresh',90000,2022,8,1),(2,'Safe Hands','Sleep easy',150000,2023,26,2),(3,'Winter Fizz','Stay fresh',40000,2023,4,1),(4,'Go Far','One more mile',65000,2024,12,3);
INSERT INTO Outlet VALUES (1,'Chirpfeed','Social',800000,500),(2,'Daily Lantern','Print',120000,3000),(3,'Clipstream','Video',1500000,2000),(4,'Pinwall','Social',300000,200);
INSERT INTO Placement VALUES (1,1,22000,2400000,31000),(1,3,50000,5100000,44000),(2,2,70000,900000,0),(3,1,15000,1300000,19000);

-- ? Which outlet id has the highest total clicks?
-- ? Give the id of the publisher whose ads were clicked most overall.
SELECT OutletId FROM Placement GROUP BY OutletId ORDER BY sum(Clicks) DESC LIMIT 1;

-- ? Show the slogans of campaigns of the advertiser Dewdrop Soda.
-- ? What taglines has Dewdrop Soda used?
SELECT T1.Slogan FROM Campaign AS T1 JOIN Advertiser AS T2 ON T1.AdvId = T2.AdvId WHERE T2.Name = 'Dewdrop Soda';

-- ? What are the average reach and minimum spend of the outlet Clipstream?
-- ? How big is Clipstream's typical audience, and what is the least one can book there?
SELECT AvgReach, MinSpend FROM Outlet WHERE Name = 'Clipstream';

-- ? Find the name and account manager of advertisers with no campaign.
-- ? Which clients haven't run any promotion, and who looks after them?
SELECT Name, AcctMgr FROM Advertiser WHERE AdvId NOT IN (SELECT AdvId FROM Campaign);

-- ? List campaigns with placements in both the Social medium and the Video medium.
-- ? Which promotions ran on social as well as on video?
SELECT T1.Name FROM Campaign AS T1 JOIN Placement AS T2 ON T1.CampId = T2.CampId JOIN Outlet AS T3 ON T2.OutletId = T3.OutletId WHERE T3.Medium = 'Social' INTERSECT SELECT T1.Name FROM Campaign AS T1 JOIN Placement AS T2 ON T1.CampId = T2.CampId JOIN Outlet AS T3 ON T2.OutletId = T3.OutletId WHERE T3.Medium = 'Video';

-- ? Give the name and budget of the campaign with the fewest weeks.
-- ? What was the shortest promotion, and how much was set aside for it?
SELECT Name, Budget FROM Campaign ORDER BY Weeks LIMIT 1;

-- ? For each medium, show the total cost of placements.
-- ? List the kinds of media with the money spent on ads in each.
SELECT T1.Medium, sum(T2.Cost) FROM Outlet AS T1 JOIN Placement AS T2 ON T1.OutletId = T2.OutletId GROUP BY T1.Medium;

-- ? How many advertisers does each account manager have?
-- ? Give the number of clients per person handling them.
SELECT count(*), AcctMgr FROM Advertiser GROUP BY AcctMgr;

-- ? Show the campaigns whose budget is above the average budget of campaigns with start year 2023.
-- ? Which promotions are better funded than the average one launched in 2023?
SELECT Name FROM Campaign WHERE Budget > (SELECT avg(Budget) FROM Campaign WHERE StartYr = 2023);

-- ? List the slogan, start year and name of every campaign.
-- ? For each promotion give the tagline, when it launched and its title.
SELECT Slogan, StartYr, Name FROM Campaign;

-- ? Which outlets have placements for the campaign Summer Splash?
-- ? Where was Summer Splash advertised?
SELECT T1.Name FROM Outlet AS T1 JOIN Placement AS T2 ON T1.OutletId = T2.OutletId JOIN Campaign AS T3 ON T2.CampId = T3.CampId WHERE T3.Name = 'Summer Splash';

-- ? Find the names of campaigns whose slogan contains the word fresh.
-- ? Which promotions say "fresh" in their tagline?
SELECT Name FROM Campaign WHERE Slogan LIKE '%fresh%';

-- ? Which advertisers have a campaign with start year 2023 but none with start year 2022?
-- ? Name the clients who launched something in 2023 and nothing in 2022.
SELECT T1.Name FROM Advertiser AS T1 JOIN Campaign AS T2 ON T1.AdvId = T2.AdvId WHERE T2.StartYr = 2023 EXCEPT SELECT T1.Name FROM Advertiser AS T1 JOIN Campaign AS T2 ON T1.AdvId = T2.AdvId WHERE T2.StartYr = 2022;

-- ? Return the name and industry of the advertiser with the largest total budget.
-- ? Which client has committed the most money across its promotions, and what business is it in?
SELECT T1.Name, T1.Industry FROM Advertiser AS T1 JOIN Campaign AS T2 ON T1.AdvId = T2.AdvId GROUP BY T1.AdvId ORDER BY sum(T2.Budget) DESC LIMIT 1;

-- ? What are the total impressions and average clicks of placements with a cost over 20000?
-- ? For ads dearer than 20000, how many views were there in all, and how many clicks on average?
SELECT sum(Impressions), avg(Clicks) FROM Placement WHERE Cost > 20000;

-- ? Count the outlets with no placements.
-- ? How many publishers have never carried an ad?
SELECT count(*) FROM Outlet WHERE OutletId NOT IN (SELECT OutletId FROM Placement);

-- ? Show the start years with at least 2 campaigns.
-- ? In which years did two or more promotions launch?
SELECT StartYr FROM Campaign GROUP BY StartYr HAVING count(*) >= 2;

-- ? Give the distinct industries of advertisers with placements in the outlet Chirpfeed.
-- ? What different lines of business advertise on Chirpfeed?
SELECT DISTINCT T1.Industry FROM Advertiser AS T1 JOIN Campaign AS T2 ON T1.AdvId = T2.AdvId JOIN Placement AS T3 ON T2.CampId = T3.CampId JOIN Outlet AS T4 ON T3.OutletId = T4.OutletId WHERE T4.Name = 'Chirpfeed';

-- ? List the names of the top 3 outlets by average reach.
-- ? Which three publishers have the biggest audiences?
SELECT Name FROM Outlet ORDER BY AvgReach DESC LIMIT 3;

-- ? Show the ids of campaigns with more than 20 weeks or with a placement of over 40000 clicks.
-- ? Which promotions lasted beyond 20 weeks or had an ad clicked more than 40000 times? Ids, please.
SELECT CampId FROM Campaign WHERE Weeks > 20 UNION SELECT CampId FROM Placement WHERE Clicks > 40000;

-- ? Count the campaigns of advertisers whose account manager is Priya Nolt.
-- ? How many promotions have the clients handled by Priya Nolt run?
SELECT count(*) FROM Campaign AS T1 JOIN Advertiser AS T2 ON T1.AdvId = T2.AdvId WHERE T2.AcctMgr = 'Priya Nolt';

-- ? Which outlets have a minimum spend lower than that of Daily Lantern?
-- ? Which publishers accept smaller bookings than Daily Lantern does?
SELECT Name FROM Outlet WHERE MinSpend < (SELECT MinSpend FROM Outlet WHERE Name = 'Daily Lantern');

-- ? For each campaign id, show the number of placements and their maximum cost.
-- ? By promotion id, how many ads were booked and what did the dearest one cost?
SELECT CampId, count(*), max(Cost) FROM Placement GROUP BY CampId;

-- ? Give each campaign's name and its budget divided by its weeks.
-- ? Name every promotion with its funding per week.
SELECT Name, Budget / Weeks FROM Campaign;

-- ? Find the names and slogans of campaigns whose placements total more than 2000000 impressions.
-- ? Which promotions were seen over 2000000 times altogether, and what were their taglines?
SELECT T1.Name, T1.Slogan FROM Campaign AS T1 JOIN Placement AS T2 ON T1.CampId = T2.CampId GROUP BY T1.CampId HAVING sum(T2.Impressions) > 2000000;

-- ? Show the account manager, industry and name of all advertisers.
-- ? Who handles each client, what business is it in, and what's it called?
SELECT AcctMgr, Industry, Name FROM Advertiser;

-- ? Which media have no outlet with a minimum spend above 1000?
-- ? List the kinds of media in which no publisher demands more than 1000 up front.
SELECT Medium FROM Outlet EXCEPT SELECT Medium FROM Outlet WHERE MinSpend > 1000;

-- ? List the advertisers that are not in the Drinks industry.
-- ? Which clients sell something other than drinks?
SELECT Name FROM Advertiser WHERE Industry != 'Drinks';

-- ? What are the campaign name and outlet name of the placement with the highest cost?
-- ? The most expensive ad was for which promotion, and where did it run?
SELECT T2.Name, T3.Name FROM Placement AS T1 JOIN Campaign AS T2 ON T1.CampId = T2.CampId JOIN Outlet AS T3 ON T1.OutletId = T3.OutletId ORDER BY T1.Cost DESC LIMIT 1;

-- ? How many advertisers have more than one campaign?
-- ? Count clients that have run over 1 promotion.
SELECT count(*) FROM (SELECT AdvId FROM Campaign GROUP BY AdvId HAVING count(*) > 1);

-- ? Among campaigns with at least 8 weeks, give the average budget for each start year.
-- ? What is the mean funding per launch year, for promotions lasting 8 weeks or longer?
SELECT avg(Budget), StartYr FROM Campaign WHERE Weeks >= 8 GROUP BY StartYr;

-- ? What is the average number of weeks of campaigns by advertisers in the Insurance industry?
-- ? How long does an insurance promotion last on average?
SELECT avg(T1.Weeks) FROM Campaign AS T1 JOIN Advertiser AS T2 ON T1.AdvId = T2.AdvId WHERE T2.Industry = 'Insurance';
