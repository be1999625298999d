CREATE TABLE Member (Id int PRIMARY KEY, Handle text, DisplayName text, Lang text, SignupYear text, FollowerCnt int, IsPartner int);
CREATE TABLE Category (CatId int PRIMARY KEY, Name text, MinAge int);
CREATE TABLE Stream (StreamId int PRIMARY KEY, Title text, Host int REFERENCES Member(Id), Cat int REFERENCES Category(CatId), Lang text, StartedAt text, DurationMins int, PeakViewers int, AvgViewers int, Fps int);
CREATE TABLE Tip (Id int PRIMARY KEY, StreamId int REFERENCES Stream(StreamId), Tipper int REFERENCES Member(Id), Amt real, PayMethod text);
CREATE TABLE Raid (FromMember int REFERENCES Member(Id), ToMember int REFERENCES Member(Id), PartySize int, RaidDate text);
INSERT INTO Member VALUES (1,'mossy','Moss Garden','Dutch','2017',5400,1),(2,'pixelpia','Pia Draws','Italian','2022',310,0);
INSERT INTO Category VALUES (1,'Digital Art',0),(2,'Horror Games',18),(3,'Cooking',0);
INSERT INTO Stream VALUES (1,'Night Shift 3',1,2,'Italian','2024-04-01',180,900,610,60),(2,'Ink Practice',2,1,'Dutch','2024-04-06',95,70,44,30);
INSERT INTO Tip VALUES (1,1,2,5,'Gift Balance'),(2,2,1,40,'Card');
INSERT INTO Raid VALUES (1,2,420,'2024-04-06'),(2,1,35,'2024-04-09');

-- ? List the titles of the streams whose host's language is Dutch.
-- ? Which streams were hosted by Dutch speaking members? Give the titles.
SELECT T1.Title FROM Stream AS T1 JOIN Member AS T2 ON T1.Host = T2.Id WHERE T2.Lang = 'Dutch';

-- ? List the titles and host handles of the streams that were held in Dutch.
-- ? For streams whose language is Dutch, give the title and the handle of the member hosting.
SELECT T1.Title, T2.Handle FROM Stream AS T1 JOIN Member AS T2 ON T1.Host = T2.Id WHERE T1.Lang = 'Dutch';

-- ? What are the peak and average viewers of the stream Night Shift 3, and how long did it last?
-- ? Show the peak viewers, average viewers and duration for "Night Shift 3".
SELECT PeakViewers, AvgViewers, DurationMins FROM Stream WHERE Title = 'Night Shift 3';

-- ? What is the average of the peak viewers for streams in Horror Games?
-- ? On average, how many viewers do Horror Games streams have at their peak?
SELECT avg(T1.PeakViewers) FROM Stream AS T1 JOIN Category AS T2 ON T1.Cat = T2.CatId WHERE T2.Name = 'Horror Games';

-- ? Which member has the most followers? Give the display name and sign up year.
-- ? Show the display name of the most followed member and when they signed up.
SELECT DisplayName, SignupYear FROM Member ORDER BY FollowerCnt DESC LIMIT 1;

-- ? Which member has the most streams? Give the display name and sign up year.
-- ? Show the display name of the member who hosted most often and when they signed up.
SELECT T1.DisplayName, T1.SignupYear FROM Member AS T1 JOIN Stream AS T2 ON T1.Id = T2.Host GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? How much has the member with handle mossy given in tips altogether?
-- ? What is the total amount tipped by the handle "mossy"?
SELECT sum(T1.Amt) FROM Tip AS T1 JOIN Member AS T2 ON T1.Tipper = T2.Id WHERE T2.Handle = 'mossy';

-- ? How much has the member with handle mossy received in tips altogether?
-- ? What is the total amount tipped on streams hosted by the handle "mossy"?
SELECT sum(T1.Amt) FROM Tip AS T1 JOIN Stream AS T2 ON T1.StreamId = T2.StreamId JOIN Member AS T3 ON T2.Host = T3.Id WHERE T3.Handle = 'mossy';

-- ? What are the different handles of the members who were raided by the member displayed as Moss Garden?
-- ? List the distinct handles to which the member with display name Moss Garden sent a raid.
SELECT DISTINCT T3.Handle FROM Raid AS T1 JOIN Member AS T2 ON T1.FromMember = T2.Id JOIN Member AS T3 ON T1.ToMember = T3.Id WHERE T2.DisplayName = 'Moss Garden';

-- ? What are the different handles of the members who raided the member displayed as Moss Garden?
-- ? List the distinct handles from which the member with display name Moss Garden got a raid.
SELECT DISTINCT T2.Handle FROM Raid AS T1 JOIN Member AS T2 ON T1.FromMember = T2.Id JOIN Member AS T3 ON T1.ToMember = T3.Id WHERE T3.DisplayName = 'Moss Garden';

-- ? Show the names of categories with no stream longer than 120 minutes.
-- ? In which categories has no stream lasted over 120 minutes?
SELECT Name FROM Category WHERE CatId NOT IN (SELECT Cat FROM Stream WHERE DurationMins > 120);

-- ? Show the names of categories with more than 120 minutes streamed in total.
-- ? In which categories do the stream durations add up to over 120 minutes?
SELECT T1.Name FROM Category AS T1 JOIN Stream AS T2 ON T1.CatId = T2.Cat GROUP BY T1.CatId HAVING sum(T2.DurationMins) > 120;

-- ? Find the handles of partners who have streamed in both Digital Art and Cooking.
-- ? Which partner members hosted a Digital Art stream as well as a Cooking stream? List their handles.
SELECT T1.Handle FROM Member AS T1 JOIN Stream AS T2 ON T1.Id = T2.Host JOIN Category AS T3 ON T2.Cat = T3.CatId WHERE T1.IsPartner = 1 AND T3.Name = 'Digital Art' INTERSECT SELECT T1.Handle FROM Member AS T1 JOIN Stream AS T2 ON T1.Id = T2.Host JOIN Category AS T3 ON T2.Cat = T3.CatId WHERE T1.IsPartner = 1 AND T3.Name = 'Cooking';

-- ? For each payment method, what are the smallest, largest and average tips?
-- ? Show each way of paying with its minimum, maximum and mean tip amount.
SELECT PayMethod, min(Amt), max(Amt), avg(Amt) FROM Tip GROUP BY PayMethod;

-- ? Which streams were tipped by at least 5 different members? Show the id, the title and when it started.
-- ? Give the id, title and start time of streams having 5 or more distinct tippers.
SELECT T1.StreamId, T1.Title, T1.StartedAt FROM Stream AS T1 JOIN Tip AS T2 ON T1.StreamId = T2.StreamId GROUP BY T1.StreamId HAVING count(DISTINCT T2.Tipper) >= 5;

-- ? Which streams got a tip of at least 5? Show the id, the title and when it started, without repeats.
-- ? Give the distinct id, title and start time of streams having some tip with an amount of 5 or more.
SELECT DISTINCT T1.StreamId, T1.Title, T1.StartedAt FROM Stream AS T1 JOIN Tip AS T2 ON T1.StreamId = T2.StreamId WHERE T2.Amt >= 5;

-- ? List the titles of the 5 longest streams shown at 60 frames per second.
-- ? Among streams with a frame rate of 60, which 5 ran the longest?
SELECT Title FROM Stream WHERE Fps = 60 ORDER BY DurationMins DESC LIMIT 5;

-- ? How many members have hosted a stream but never tipped?
-- ? Count the members that are the host of some stream and have given no tip.
SELECT count(*) FROM Member WHERE Id IN (SELECT Host FROM Stream) AND Id NOT IN (SELECT Tipper FROM Tip);

-- ? Which non-partner members have more followers than some partner? Give handle and follower count.
-- ? Show the handles and numbers of followers of members who are not partners but have more followers than the least followed partner.
SELECT Handle, FollowerCnt FROM Member WHERE IsPartner = 0 AND FollowerCnt > (SELECT min(FollowerCnt) FROM Member WHERE IsPartner = 1);

-- ? Which category earned the most in tips? Give its name and minimum age.
-- ? What are the name and the minimum age of the category whose streams have the highest total tip amount?
SELECT T1.Name, T1.MinAge FROM Category AS T1 JOIN Stream AS T2 ON T1.CatId = T2.Cat JOIN Tip AS T3 ON T2.StreamId = T3.StreamId GROUP BY T1.CatId ORDER BY sum(T3.Amt) DESC LIMIT 1;

-- ? When was the biggest raid, and what is the display name of the member who led it?
-- ? For the raid with the largest party size, give the date and the display name of the member it came from.
SELECT T1.RaidDate, T2.DisplayName FROM Raid AS T1 JOIN Member AS T2 ON T1.FromMember = T2.Id ORDER BY T1.PartySize DESC LIMIT 1;

-- ? Show each sign up year and how many partners joined in it, from the earliest year to the latest.
-- ? Count the partner members per signup year, in ascending order of year. List the year first.
SELECT SignupYear, count(*) FROM Member WHERE IsPartner = 1 GROUP BY SignupYear ORDER BY SignupYear ASC;

-- ? What is the total number of followers of members for each language?
-- ? Show each member language and how many followers its members have in all.
SELECT Lang, sum(FollowerCnt) FROM Member GROUP BY Lang;

-- ? What is the total number of streams for each language?
-- ? Show each stream language and how many streams were held in it.
SELECT Lang, count(*) FROM Stream GROUP BY Lang;

-- ? Find the handles of members who have over 5000 followers or were raided more than 3 times.
-- ? Which members either have a follower count above 5000 or received more than 3 raids? Give the handles.
SELECT Handle FROM Member WHERE FollowerCnt > 5000 UNION SELECT T1.Handle FROM Member AS T1 JOIN Raid AS T2 ON T1.Id = T2.ToMember GROUP BY T1.Id HAVING count(*) > 3;

-- ? How many tips were given during the stream with the highest peak of viewers?
-- ? Count the tips of the stream whose peak viewers is the largest.
SELECT count(*) FROM Tip WHERE StreamId = (SELECT StreamId FROM Stream ORDER BY PeakViewers DESC LIMIT 1);

-- ? List the streams in categories with a minimum age of 18 whose host signed up before 2020. Give title, category name and host handle.
-- ? Show the title, the name of the category and the host's handle for streams where the category's minimum age is 18 and the host joined earlier than 2020.
SELECT T1.Title, T2.Name, T3.Handle FROM Stream AS T1 JOIN Category AS T2 ON T1.Cat = T2.CatId JOIN Member AS T3 ON T1.Host = T3.Id WHERE T2.MinAge = 18 AND T3.SignupYear < 2020;

-- ? Which streams have the word "Practice" in the title and did not peak above 100 viewers? Give their ids.
-- ? Find the ids of streams with a title containing "Practice" and at most 100 peak viewers.
SELECT StreamId FROM Stream WHERE Title LIKE '%Practice%' AND PeakViewers <= 100;

-- ? What are the ids of members who have both sent and received a raid?
-- ? List the member ids that appear as the source of one raid and the target of one.
SELECT FromMember FROM Raid INTERSECT SELECT ToMember FROM Raid;

-- ? List the category names from the most streamed in to the least.
-- ? Sort the names of the categories by their number of streams in descending order.
SELECT T1.Name FROM Category AS T1 JOIN Stream AS T2 ON T1.CatId = T2.Cat GROUP BY T1.CatId ORDER BY count(*) DESC;

-- ? What is the average follower count of members who never paid a tip by Card?
-- ? For members with no tip whose payment method is Card, how many followers do they have on average?
SELECT avg(FollowerCnt) FROM Member WHERE Id NOT IN (SELECT Tipper FROM Tip WHERE PayMethod = 'Card');

-- ? What is the average follower count of members who paid a tip by something other than Card?
-- ? For members with some tip whose payment method is not Card, how many followers do they have on average?
SELECT avg(FollowerCnt) FROM Member WHERE Id IN (SELECT Tipper FROM Tip WHERE PayMethod != 'Card');
