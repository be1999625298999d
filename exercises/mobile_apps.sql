CREATE TABLE Studio (Id int PRIMARY KEY, Name text, FullName text, Country text, Founded int);
CREATE TABLE App (Id int PRIMARY KEY, Title text, Studio int REFERENCES Studio(Id), Category text, Price real, SizeMb real, Downloads int, HasAds text);
CREATE TABLE Account (Id int PRIMARY KEY, Name text, Age int, Country text, Platform text);
CREATE TABLE Review (AppId int REFERENCES App(Id), AccountId int REFERENCES Account(Id), Stars int, PostedOn text);
INSERT INTO Studio VALUES (1,'Pixmoth','Pixmoth Interactive Ltd','Finland',2011),(2,'Tapwell','Tapwell Software Inc','Canada',2017),(3,'Okra','Okra Labs SA','Spain',2020);
INSERT INTO App VALUES (1,'Sleepy Owl',1,'Health',2.99,48,120000,'N'),(2,'Block Tumble',1,'Games',0,210,900000,'Y'),(3,'Coin Jar',2,'Finance',4.99,22,35000,'N');
INSERT INTO Account VALUES (1,'Mira Holt',24,'Canada','Android'),(2,'Jun Aldo',41,'Spain','iOS'),(3,'Pia Renk',17,'Italy','Android');
INSERT INTO Review VALUES (1,1,5,'2022-05-01'),(2,1,3,'2022-07-19'),(2,2,1,'2023-01-08');

-- ? Show the category, downloads and title of each app.
-- ? What kind is each app, how often was it downloaded, and what is it called?
SELECT Category, Downloads, Title FROM App;

-- ? Give the full name of the studio of the app titled Coin Jar.
-- ? Who made Coin Jar? I want the company's full name.
SELECT T1.FullName FROM Studio AS T1 JOIN App AS T2 ON T1.Id = T2.Studio WHERE T2.Title = 'Coin Jar';

-- ? List the titles of apps with a price lower than the average price.
-- ? Which apps are cheaper than average?
SELECT Title FROM App WHERE Price < (SELECT avg(Price) FROM App);

-- ? What is the sum of downloads of apps that have ads?
-- ? How many times in total have the ad-supported apps been downloaded?
SELECT sum(Downloads) FROM App WHERE HasAds = 'Y';

-- ? Which categories have an average size above 100 MB?
-- ? In what categories do apps take up more than 100 megabytes on average?
SELECT Category FROM App GROUP BY Category HAVING avg(SizeMb) > 100;

-- ? Find the countries that have both a studio and an account.
-- ? Which countries are home to developers as well as users?
SELECT Country FROM Studio INTERSECT SELECT Country FROM Account;

-- ? What are the names of accounts that reviewed the app Block Tumble?
-- ? Who has rated Block Tumble?
SELECT T1.Name FROM Account AS T1 JOIN Review AS T2 ON T1.Id = T2.AccountId JOIN App AS T3 ON T2.AppId = T3.Id WHERE T3.Title = 'Block Tumble';

-- ? Show the names of studios from Finland or Spain.
-- ? Which developers are Finnish or Spanish?
SELECT Name FROM Studio WHERE Country = 'Finland' OR Country = 'Spain';

-- ? For each app, give its title and the average stars of its reviews.
-- ? List the apps by name along with their mean rating.
SELECT T1.Title, avg(T2.Stars) FROM App AS T1 JOIN Review AS T2 ON T1.Id = T2.AppId GROUP BY T1.Id;

-- ? Which apps have no reviews? Give title and price.
-- ? Tell me the name and cost of each app nobody has rated.
SELECT Title, Price FROM App WHERE Id NOT IN (SELECT AppId FROM Review);

-- ? Return the app id with the most reviews and its number of reviews.
-- ? What is the id of the most reviewed app, and how many times was it reviewed?
SELECT AppId, count(*) FROM Review GROUP BY AppId ORDER BY count(*) DESC LIMIT 1;

-- ? Find the title of the app with the smallest size in the Games category.
-- ? Among games, which takes up the least storage?
SELECT Title FROM App WHERE Category = 'Games' ORDER BY SizeMb LIMIT 1;

-- ? How many apps are by studios founded in 2015 or later?
-- ? Count the apps whose maker was set up no earlier than 2015.
SELECT count(*) FROM App AS T1 JOIN Studio AS T2 ON T1.Studio = T2.Id WHERE T2.Founded >= 2015;

-- ? Give the titles of apps that got a review of 5 stars but no review of 1 star.
-- ? Which apps have been rated 5 and never 1?
SELECT T1.Title FROM App AS T1 JOIN Review AS T2 ON T1.Id = T2.AppId WHERE T2.Stars = 5 EXCEPT SELECT T1.Title FROM App AS T1 JOIN Review AS T2 ON T1.Id = T2.AppId WHERE T2.Stars = 1;

-- ? List the names of accounts with age between 18 and 30.
-- ? Which users are from 18 to 30 years old?
SELECT Name FROM Account WHERE Age BETWEEN 18 AND 30;

-- ? For each platform, show the minimum and maximum age of accounts.
-- ? On each platform, how old are the youngest and the oldest user?
SELECT Platform, min(Age), max(Age) FROM Account GROUP BY Platform;

-- ? Show the id and name of the studio with the highest total downloads.
-- ? Whose apps have been installed the most overall? Give the developer's id and name.
SELECT T1.Id, T1.Name FROM Studio AS T1 JOIN App AS T2 ON T1.Id = T2.Studio GROUP BY T1.Id ORDER BY sum(T2.Downloads) DESC LIMIT 1;

-- ? Count the apps with more downloads than every app in the Health category.
-- ? How many apps beat even the most downloaded health app on downloads?
SELECT count(*) FROM App WHERE Downloads > (SELECT max(Downloads) FROM App WHERE Category = 'Health');

-- ? How many distinct categories of app are there?
-- ? Into how many different genres do the apps fall?
SELECT count(DISTINCT Category) FROM App;

-- ? What is the average stars of reviews from accounts on the Android platform?
-- ? What rating do Android users give on average?
SELECT avg(T1.Stars) FROM Review AS T1 JOIN Account AS T2 ON T1.AccountId = T2.Id WHERE T2.Platform = 'Android';

-- ? List the ids of studios that have no app with ads.
-- ? Which developers never put advertising in an app? Ids will do.
SELECT Id FROM Studio EXCEPT SELECT Studio FROM App WHERE HasAds = 'Y';

-- ? Show the names and countries of studios sorted by founded year descending.
-- ? Going from newest to oldest, what are the studios called and where are they based?
SELECT Name, Country FROM Studio ORDER BY Founded DESC;

-- ? Find the distinct names of studios whose apps were reviewed by the account Mira Holt.
-- ? Which different developers has Mira Holt rated an app from?
SELECT DISTINCT T1.Name FROM Studio AS T1 JOIN App AS T2 ON T1.Id = T2.Studio JOIN Review AS T3 ON T2.Id = T3.AppId JOIN Account AS T4 ON T3.AccountId = T4.Id WHERE T4.Name = 'Mira Holt';

-- ? Count the apps with price above 2 in each category.
-- ? How many apps cost more than 2, by category?
SELECT count(*), Category FROM App WHERE Price > 2 GROUP BY Category;

-- ? What is the average age of accounts with no review?
-- ? How old, on average, are the users who never rated anything?
SELECT avg(Age) FROM Account WHERE Id NOT IN (SELECT AccountId FROM Review);

-- ? Give the platform, age and name of all accounts.
-- ? Which system does each user have, how old are they and what is their name?
SELECT Platform, Age, Name FROM Account;

-- ? List the app title, account name and stars of each review.
-- ? For every review show which app it is about, who wrote it and the score.
SELECT T2.Title, T3.Name, T1.Stars FROM Review AS T1 JOIN App AS T2 ON T1.AppId = T2.Id JOIN Account AS T3 ON T1.AccountId = T3.Id;

-- ? What is the price and size of the app Sleepy Owl?
-- ? How much does Sleepy Owl cost and how big is it?
SELECT Price, SizeMb FROM App WHERE Title = 'Sleepy Owl';

-- ? Which account ids have exactly 2 reviews?
-- ? Give the ids of users who posted a review exactly twice.
SELECT AccountId FROM Review GROUP BY AccountId HAVING count(*) = 2;

-- ? Find the names of studios with apps in both the Health and Games categories.
-- ? Who publishes health apps and games too?
SELECT T1.Name FROM Studio AS T1 JOIN App AS T2 ON T1.Id = T2.Studio WHERE T2.Category = 'Health' INTERSECT SELECT T1.Name FROM Studio AS T1 JOIN App AS T2 ON T1.Id = T2.Studio WHERE T2.Category = 'Games';

-- ? Show the names of accounts with the same country as the studio Tapwell.
-- ? Which users live in the country that Tapwell comes from?
SELECT Name FROM Account WHERE Country = (SELECT Country FROM Studio WHERE Name = 'Tapwell');

-- ? What is the title of the app with the latest posted review?
-- ? Which app was rated most recently?
SELECT T1.Title FROM App AS T1 JOIN Review AS T2 ON T1.Id = T2.AppId ORDER BY T2.PostedOn DESC LIMIT 1;
