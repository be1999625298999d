CREATE TABLE account (uid int PRIMARY KEY, handle text, realname text, town text, is_verified text, joined int);
CREATE TABLE category (id int PRIMARY KEY, name text, parent int REFERENCES category(id), feepct real);
CREATE TABLE listing (id int PRIMARY KEY, title text, seller int REFERENCES account(uid), category int REFERENCES category(id), condition text, askprice real, postage real, views int);
CREATE TABLE purchase (id int PRIMARY KEY, listing int REFERENCES listing(id), buyer int REFERENCES account(uid), paid real, stars int, comment text);
INSERT INTO account VALUES (1,'atticfox','Nora Wick','Selby Cross','T',2016),(2,'gadgetguy','Ravi Stroud','Penhallow','F',2022),(3,'mossy','Ida Kemp','Penhallow','T',2019);
INSERT INTO category VALUES (1,'Home',NULL,8),(2,'Lighting',1,9),(3,'Audio',NULL,12);
INSERT INTO listing VALUES (1,'Brass Lamp',1,2,'Used',45,6,310),(2,'Vintage Radio',2,3,'Refurbished',120,11,870),(3,'Wool Rug',1,1,'New',80,0,95);
INSERT INTO purchase VALUES (1,1,3,42,5,'lovely and quick'),(2,2,1,120,2,'arrived late');

-- ? What are the titles and asking prices of listings whose seller is verified?
-- ? List the items offered by verified users, with the price wanted for each.
SELECT T1.title, T1.askprice FROM listing AS T1 JOIN account AS T2 ON T1.seller = T2.uid WHERE T2.is_verified = 'T';

-- ? What is the handle of the buyer of the listing Brass Lamp?
-- ? Give the username of the person who bought the "Brass Lamp".
SELECT T1.handle FROM account AS T1 JOIN purchase AS T2 ON T1.uid = T2.buyer JOIN listing AS T3 ON T2.listing = T3.id WHERE T3.title = 'Brass Lamp';

-- ? What is the handle of the seller of the listing Brass Lamp?
-- ? Give the username of the person who put the Brass Lamp up for sale.
SELECT T1.handle FROM account AS T1 JOIN listing AS T2 ON T1.uid = T2.seller WHERE T2.title = 'Brass Lamp';

-- ? Show the names of the categories whose parent category is Home.
-- ? Which subcategories come under 'Home'?
SELECT T1.name FROM category AS T1 JOIN category AS T2 ON T1.parent = T2.id WHERE T2.name = 'Home';

-- ? Which Used listing has the most views?
-- ? Among the used items, find the title of the one that was looked at most.
SELECT title FROM listing WHERE condition = 'Used' ORDER BY views DESC LIMIT 1;

-- ? For each seller, show the handle and the average stars of the purchases of their listings.
-- ? List the username of everyone who sold something and the mean rating their sales got.
SELECT T1.handle, avg(T3.stars) FROM account AS T1 JOIN listing AS T2 ON T1.uid = T2.seller JOIN purchase AS T3 ON T2.id = T3.listing GROUP BY T1.uid;

-- ? Find the ids of accounts that are both a seller and a buyer.
-- ? Which users have offered something for sale and also bought something? Give the ids.
SELECT seller FROM listing INTERSECT SELECT buyer FROM purchase;

-- ? List the titles and views of the listings that have no purchase.
-- ? What items has nobody bought, and how often was each viewed?
SELECT title, views FROM listing WHERE id NOT IN (SELECT listing FROM purchase);

-- ? Which category has the most listings? Give its id, name and fee percentage.
-- ? Return the id, name and commission rate of the section where the largest number of items are offered.
SELECT T1.id, T1.name, T1.feepct FROM category AS T1 JOIN listing AS T2 ON T1.id = T2.category GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the title and the asking price plus postage for listings in the Audio category.
-- ? For audio items, what are they called and what is the price once shipping is added?
SELECT T1.title, T1.askprice + T1.postage FROM listing AS T1 JOIN category AS T2 ON T1.category = T2.id WHERE T2.name = 'Audio';

-- ? What are the real names of the sellers of listings with a purchase comment containing 'late'?
-- ? Who sold an item whose review mentions the word late? Give their real names.
SELECT T1.realname FROM account AS T1 JOIN listing AS T2 ON T1.uid = T2.seller JOIN purchase AS T3 ON T2.id = T3.listing WHERE T3.comment LIKE '%late%';

-- ? What is the total paid by buyers from the town Penhallow?
-- ? How much have people living in Penhallow spent altogether?
SELECT sum(T1.paid) FROM purchase AS T1 JOIN account AS T2 ON T1.buyer = T2.uid WHERE T2.town = 'Penhallow';

-- ? Show the ids of sellers with at least two listings priced above 40.
-- ? Which users ask more than 40 for 2 or more of their items? Only the ids are needed.
SELECT seller FROM listing WHERE askprice > 40 GROUP BY seller HAVING count(*) >= 2;

-- ? Find the handles of sellers who have Used listings but no New listings.
-- ? What are the usernames of people that offer items in 'Used' condition and nothing in 'New' condition?
SELECT T1.handle FROM account AS T1 JOIN listing AS T2 ON T1.uid = T2.seller WHERE T2.condition = 'Used' EXCEPT SELECT T1.handle FROM account AS T1 JOIN listing AS T2 ON T1.uid = T2.seller WHERE T2.condition = 'New';

-- ? List the titles of the listings where the amount paid was less than the asking price.
-- ? Which items sold for below what the seller asked?
SELECT T1.title FROM listing AS T1 JOIN purchase AS T2 ON T1.id = T2.listing WHERE T2.paid < T1.askprice;

-- ? How many verified accounts have never been a buyer?
-- ? Count the users that are verified and have not bought anything.
SELECT count(*) FROM account WHERE is_verified = 'T' AND uid NOT IN (SELECT buyer FROM purchase);

-- ? What are the real name and town of the seller with the most total views?
-- ? Whose items were looked at the most when added together? Give the real name and where they live.
SELECT T1.realname, T1.town FROM account AS T1 JOIN listing AS T2 ON T1.uid = T2.seller GROUP BY T1.uid ORDER BY sum(T2.views) DESC LIMIT 1;

-- ? Which listings have an asking price below the average asking price of New listings? Show title and condition.
-- ? Give the title and condition of items cheaper than new items are on average.
SELECT title, condition FROM listing WHERE askprice < (SELECT avg(askprice) FROM listing WHERE condition = 'New');

-- ? What are the names of the categories in which Ida Kemp has made a purchase?
-- ? From which sections of the site did Ida Kemp buy?
SELECT T1.name FROM category AS T1 JOIN listing AS T2 ON T1.id = T2.category JOIN purchase AS T3 ON T2.id = T3.listing JOIN account AS T4 ON T3.buyer = T4.uid WHERE T4.realname = 'Ida Kemp';

-- ? Give the number of purchases for each listing condition, followed by the condition.
-- ? How many sales were there of items in each condition? Show the count and the condition.
SELECT count(*), T2.condition FROM purchase AS T1 JOIN listing AS T2 ON T1.listing = T2.id GROUP BY T2.condition;

-- ? Show the comment and listing title of the purchase with the fewest stars.
-- ? What did the worst rated review say, and which item was it about?
SELECT T1.comment, T2.title FROM purchase AS T1 JOIN listing AS T2 ON T1.listing = T2.id ORDER BY T1.stars LIMIT 1;

-- ? How many listings in the Lighting category have a seller who joined before 2018?
-- ? Find the number of lighting items offered by users that signed up earlier than 2018.
SELECT count(*) FROM listing AS T1 JOIN category AS T2 ON T1.category = T2.id JOIN account AS T3 ON T1.seller = T3.uid WHERE T2.name = 'Lighting' AND T3.joined < 2018;

-- ? List the names of categories with a fee percentage above 10 or with more than 4 listings.
-- ? Which sections charge a commission of over 10 percent or hold more than four items?
SELECT name FROM category WHERE feepct > 10 UNION SELECT T1.name FROM category AS T1 JOIN listing AS T2 ON T1.id = T2.category GROUP BY T1.id HAVING count(*) > 4;

-- ? What are the handles of the accounts in the same town as the account gadgetguy?
-- ? List the usernames of everybody living where "gadgetguy" lives.
SELECT handle FROM account WHERE town = (SELECT town FROM account WHERE handle = 'gadgetguy');

-- ? Show each category name with its lowest asking price and highest postage.
-- ? For every section, give the name, the cheapest price asked and the dearest shipping.
SELECT T1.name, min(T2.askprice), max(T2.postage) FROM category AS T1 JOIN listing AS T2 ON T1.id = T2.category GROUP BY T1.id;

-- ? Which buyers have given an average of fewer than 3 stars? Show their ids and handles.
-- ? Find the id and username of the people whose mean rating of what they bought is under 3.
SELECT T1.uid, T1.handle FROM account AS T1 JOIN purchase AS T2 ON T1.uid = T2.buyer GROUP BY T1.uid HAVING avg(T2.stars) < 3;

-- ? List the names of categories in which the seller atticfox has no listing.
-- ? In which sections is the user atticfox not selling anything?
SELECT name FROM category WHERE id NOT IN (SELECT T1.category FROM listing AS T1 JOIN account AS T2 ON T1.seller = T2.uid WHERE T2.handle = 'atticfox');

-- ? What are the titles of Used or Refurbished listings with postage of at most 8?
-- ? Which items are either used or refurbished and cost no more than 8 to ship?
SELECT title FROM listing WHERE (condition = 'Used' OR condition = 'Refurbished') AND postage <= 8;

-- ? Show the title, seller handle and category name of the five listings with the highest asking price.
-- ? For the five most expensive items, give what they are called, the username of who offers them and the section.
SELECT T1.title, T2.handle, T3.name FROM listing AS T1 JOIN account AS T2 ON T1.seller = T2.uid JOIN category AS T3 ON T1.category = T3.id ORDER BY T1.askprice DESC LIMIT 5;

-- ? How many buyers have made exactly 1 purchase?
-- ? Count the users who bought just one time.
SELECT count(*) FROM (SELECT buyer FROM purchase GROUP BY buyer HAVING count(*) = 1);

-- ? How many different towns do the buyers who gave 5 stars come from?
-- ? People who left a rating of 5 live in how many distinct towns?
SELECT count(DISTINCT T1.town) FROM account AS T1 JOIN purchase AS T2 ON T1.uid = T2.buyer WHERE T2.stars = 5;

-- ? What is the title of the cheapest listing by asking price of the seller Nora Wick?
-- ? Of all that Nora Wick has for sale, which item is priced the lowest?
SELECT T1.title FROM listing AS T1 JOIN account AS T2 ON T1.seller = T2.uid WHERE T2.realname = 'Nora Wick' ORDER BY T1.askprice LIMIT 1;
