CREATE TABLE Creator (CreatorID int PRIMARY KEY, Handle text, RealName text, Niche text, Followers int, Following int, JoinYr text, Verified text);
CREATE TABLE Brand (ID int PRIMARY KEY, Name text, Niche text, AnnualBudget int);
CREATE TABLE Post (PostID int PRIMARY KEY, Author int REFERENCES Creator(CreatorID), Sponsor int REFERENCES Brand(ID), Format text, Likes int, Shares int, LenSecs int, FeeUSD int, PubDate text);
CREATE TABLE Shoutout (Giver int REFERENCES Creator(CreatorID), Taker int REFERENCES Creator(CreatorID), Yr int);
INSERT INTO Creator VALUES (1,'glowpia','Pia Lund','Skin Care',82000,410,'2017','T'),(2,'chefmo','Mo Haddad','Cooking',240000,900,'2015','T'),(3,'trailzoe','Zoe Kerr','Outdoors',15000,2100,'2021','F');
INSERT INTO Brand VALUES (1,'Dewdrop','Skin Care',90000),(2,'Ironpan','Cooking',40000),(3,'Peak 7','Outdoors',25000);
INSERT INTO Post VALUES (1,1,1,'Reel',5400,320,45,1200,'2024-03-02'),(2,2,2,'Live Stream',9100,150,1800,3000,'2024-04-18'),(3,2,1,'Reel',2200,610,30,1500,'2024-06-07');
INSERT INTO Shoutout VALUES (1,2,2023),(2,3,2024),(3,2,2024);

-- ? List ids of posts whose creator's niche is Cooking.
-- ? Which pieces of content were made by Cooking influencers? Ids.
SELECT T1.PostID FROM Post AS T1 JOIN Creator AS T2 ON T1.Author = T2.CreatorID WHERE T2.Niche = 'Cooking';

-- ? List ids of posts whose brand's niche is Cooking.
-- ? Which pieces of content were paid for by Cooking companies? Ids.
SELECT T1.PostID FROM Post AS T1 JOIN Brand AS T2 ON T1.Sponsor = T2.ID WHERE T2.Niche = 'Cooking';

-- ? How many followers does chefmo have?
-- ? How many people follow chefmo?
SELECT Followers FROM Creator WHERE Handle = 'chefmo';

-- ? What is the following figure of chefmo?
-- ? How many people does chefmo follow?
SELECT Following FROM Creator WHERE Handle = 'chefmo';

-- ? How many posts does chefmo have?
-- ? How many times has chefmo published sponsored content?
SELECT count(*) FROM Post AS T1 JOIN Creator AS T2 ON T1.Author = T2.CreatorID WHERE T2.Handle = 'chefmo';

-- ? How many likes do the posts of chefmo have in total?
-- ? Add up the thumbs-ups on everything chefmo published.
SELECT sum(T1.Likes) FROM Post AS T1 JOIN Creator AS T2 ON T1.Author = T2.CreatorID WHERE T2.Handle = 'chefmo';

-- ? Handles of the takers of shoutouts whose giver is chefmo.
-- ? Whom did chefmo plug? Give usernames.
SELECT T3.Handle FROM Shoutout AS T1 JOIN Creator AS T2 ON T1.Giver = T2.CreatorID JOIN Creator AS T3 ON T1.Taker = T3.CreatorID WHERE T2.Handle = 'chefmo';

-- ? Handles of the givers of shoutouts whose taker is chefmo.
-- ? Who plugged chefmo? Give usernames.
SELECT T2.Handle FROM Shoutout AS T1 JOIN Creator AS T2 ON T1.Giver = T2.CreatorID JOIN Creator AS T3 ON T1.Taker = T3.CreatorID WHERE T3.Handle = 'chefmo';

-- ? Real names of creators who never gave a shoutout.
-- ? Which influencers have plugged nobody? Use their offline names.
SELECT RealName FROM Creator WHERE CreatorID NOT IN (SELECT Giver FROM Shoutout);

-- ? Real names of creators who never received a shoutout.
-- ? Which influencers has nobody plugged? Use their offline names.
SELECT RealName FROM Creator WHERE CreatorID NOT IN (SELECT Taker FROM Shoutout);

-- ? Which format has the most posts?
-- ? What type of content is produced most often?
SELECT Format FROM Post GROUP BY Format ORDER BY count(*) DESC LIMIT 1;

-- ? Which format is the post with the most shares?
-- ? What type of content is the single most forwarded piece?
SELECT Format FROM Post ORDER BY Shares DESC LIMIT 1;

-- ? Which format has the highest average likes?
-- ? What type of content is best liked on average?
SELECT Format FROM Post GROUP BY Format ORDER BY avg(Likes) DESC LIMIT 1;

-- ? Show post ids sorted by length in seconds, ascending.
-- ? Content ids from the briefest to the longest.
SELECT PostID FROM Post ORDER BY LenSecs ASC;

-- ? Show post ids sorted by publication date, descending.
-- ? Content ids from the newest to the oldest.
SELECT PostID FROM Post ORDER BY PubDate DESC;

-- ? Names of brands whose total fees exceed 2000.
-- ? Which companies paid influencers over 2000 dollars in all?
SELECT T1.Name FROM Brand AS T1 JOIN Post AS T2 ON T1.ID = T2.Sponsor GROUP BY T1.ID HAVING sum(T2.FeeUSD) > 2000;

-- ? Distinct names of brands with a post whose fee exceeds 2000.
-- ? Which different companies paid over 2000 dollars for a single piece?
SELECT DISTINCT T1.Name FROM Brand AS T1 JOIN Post AS T2 ON T1.ID = T2.Sponsor WHERE T2.FeeUSD > 2000;

-- ? Names of brands whose annual budget exceeds 30000.
-- ? Which companies have over 30000 a year to spend on influencers?
SELECT Name FROM Brand WHERE AnnualBudget > 30000;

-- ? Ids of creators with posts sponsored by both Dewdrop and Ironpan.
-- ? Who has worked for Dewdrop as well as Ironpan? Their ids.
SELECT T1.Author FROM Post AS T1 JOIN Brand AS T2 ON T1.Sponsor = T2.ID WHERE T2.Name = 'Dewdrop' INTERSECT SELECT T1.Author FROM Post AS T1 JOIN Brand AS T2 ON T1.Sponsor = T2.ID WHERE T2.Name = 'Ironpan';

-- ? How many distinct creators have posts sponsored by Dewdrop or Ironpan?
-- ? Count the different people who worked for either Dewdrop or Ironpan.
SELECT count(DISTINCT T1.Author) FROM Post AS T1 JOIN Brand AS T2 ON T1.Sponsor = T2.ID WHERE T2.Name = 'Dewdrop' OR T2.Name = 'Ironpan';

-- ? For each creator with posts give the id, handle and number of posts. Also show the maximum and average fee.
-- ? Per publishing influencer I'd like id, username, how many pieces they made, and their top and mean pay.
SELECT T1.CreatorID, T1.Handle, count(*), max(T2.FeeUSD), avg(T2.FeeUSD) FROM Creator AS T1 JOIN Post AS T2 ON T1.CreatorID = T2.Author GROUP BY T1.CreatorID;

-- ? Handles of verified creators with a join year after 2016 and at least 50000 followers.
-- ? Usernames that have the verification tick, signed up later than 2016, and have no fewer than 50000 fans.
SELECT Handle FROM Creator WHERE Verified = 'T' AND JoinYr > 2016 AND Followers >= 50000;

-- ? Handles of creators who have a join year after 2016 or at least 50000 followers.
-- ? Usernames that either signed up later than 2016 or have no fewer than 50000 fans.
SELECT Handle FROM Creator WHERE JoinYr > 2016 OR Followers >= 50000;

-- ? Name the brands in the niche of the creator with the most followers.
-- ? Which companies are in the same field as the influencer with the biggest fan base?
SELECT Name FROM Brand WHERE Niche = (SELECT Niche FROM Creator ORDER BY Followers DESC LIMIT 1);

-- ? What is the niche of the creator with the most followers?
-- ? What field is the influencer with the biggest fan base in?
SELECT Niche FROM Creator ORDER BY Followers DESC LIMIT 1;

-- ? Show the following for every creator: handle and join year.
-- ? Everyone's username and when they signed up.
SELECT Handle, JoinYr FROM Creator;

-- ? annual budget of Peak 7
-- ? How much can Peak 7 spend a year?
SELECT AnnualBudget FROM Brand WHERE Name = 'Peak 7';

-- ? Number of shoutouts in 2024?
-- ? how many times did one influencer plug another during 2024
SELECT count(*) FROM Shoutout WHERE Yr = 2024;

-- ? What's the real name for the handle trailzoe?
-- ? Who is behind trailzoe?
SELECT RealName FROM Creator WHERE Handle = 'trailzoe';

-- ? Average length in seconds of Reel posts.
-- ? How long does a Reel last on avarage?
SELECT avg(LenSecs) FROM Post WHERE Format = 'Reel';

-- ? List the distinct post formats.
-- ? What different types of content do brands pay for?
SELECT DISTINCT Format FROM Post;

-- ? Give the likes and shares of the post with the lowest fee.
-- ? How often was the cheapest piece liked, and how often forwarded?
SELECT Likes, Shares FROM Post ORDER BY FeeUSD ASC LIMIT 1;
