CREATE TABLE brand (b_id int PRIMARY KEY, brand text, founded int);
CREATE TABLE product (sku text PRIMARY KEY, name text, maker int REFERENCES brand(b_id), category text, price real, avg_rating real);
CREATE TABLE account (uid int PRIMARY KEY, username text, real_name text, num_followers int, signup_year int);
CREATE TABLE review (r_id int PRIMARY KEY, product text REFERENCES product(sku), author int REFERENCES account(uid), stars int, headline text, body text, upvotes int, downvotes int, verified text, posted_on text);
CREATE TABLE follows (follower int REFERENCES account(uid), followed int REFERENCES account(uid));
INSERT INTO brand VALUES (1,'Hearthly',1982),(2,'Sonique',2014),(3,'Trekko',2001);
INSERT INTO product VALUES ('K1','Steel Kettle',1,'kitchen',35,4.4),('H2','Quiet Buds',2,'audio',89,3.7),('T3','Slim Toaster',1,'kitchen',49,4.1);
INSERT INTO account VALUES (1,'teafan','Bryn Oakes',210,2015),(2,'bassline','Cato Rhee',12,2021),(3,'lurker','Dina Foy',0,2023);
INSERT INTO review VALUES (1,'K1',1,5,'Boils fast','sturdy and quiet',40,2,'T','2023-01-04'),(2,'H2',2,2,'Poor fit','asked for a refund',9,11,'F','2023-03-19'),(3,'H2',1,4,'Good value','battery lasts well',15,1,'T','2023-08-02');
INSERT INTO follows VALUES (2,1),(3,1),(1,2);

-- ? Show the name, price and average rating of the kitchen products.
-- ? For items in the kitchen category, what are their names, what do they cost and what is their avg rating?
SELECT name, price, avg_rating FROM product WHERE category = 'kitchen';

-- ? For each reviewed product, give the name and the average stars of its reviews.
-- ? List product names with the mean number of stars that reviewers gave them.
SELECT T1.name, avg(T2.stars) FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product GROUP BY T1.sku;

-- ? What are the usernames of accounts that reviewed a product of the brand Sonique?
-- ? Who has written about something made by "Sonique"? Give the usernames.
SELECT T4.username FROM brand AS T1 JOIN product AS T2 ON T1.b_id = T2.maker JOIN review AS T3 ON T2.sku = T3.product JOIN account AS T4 ON T3.author = T4.uid WHERE T1.brand = 'Sonique';

-- ? Find the skus and names of products that have no reviews.
-- ? Which items has nobody reviewed? Show the sku and the name.
SELECT sku, name FROM product WHERE sku NOT IN (SELECT product FROM review);

-- ? Who follows teafan? List their real names.
-- ? Give the real names of the followers of the account with username 'teafan'.
SELECT T2.real_name FROM follows AS T1 JOIN account AS T2 ON T1.follower = T2.uid JOIN account AS T3 ON T1.followed = T3.uid WHERE T3.username = 'teafan';

-- ? How many accounts does bassline follow?
-- ? Count the users followed by the one whose username is bassline.
SELECT count(*) FROM follows AS T1 JOIN account AS T2 ON T1.follower = T2.uid WHERE T2.username = 'bassline';

-- ? What are the headline and product name of the review with the most upvotes?
-- ? Which review was voted up the most? Give its headline and the name of the item it is about.
SELECT T2.headline, T1.name FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product ORDER BY T2.upvotes DESC LIMIT 1;

-- ? Which products have both a review with 2 stars and a review with 4 stars?
-- ? Name the items that somebody rated 2 and somebody rated 4.
SELECT T1.name FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product WHERE T2.stars = 2 INTERSECT SELECT T1.name FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product WHERE T2.stars = 4;

-- ? Give the id, username and number of reviews of the account that wrote the most reviews.
-- ? Who is the most prolific reviewer? List the id, the username and the count.
SELECT T1.uid, T1.username, count(*) FROM account AS T1 JOIN review AS T2 ON T1.uid = T2.author GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 1;

-- ? List the headlines and stars of verified reviews of Quiet Buds.
-- ? For the product "Quiet Buds", what are the title and rating of each review that is verified?
SELECT T2.headline, T2.stars FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product WHERE T2.verified = 'T' AND T1.name = 'Quiet Buds';

-- ? Show the ids and headlines of reviews with more downvotes than upvotes.
-- ? Which reviews were voted down more than up? Give id and headline.
SELECT r_id, headline FROM review WHERE downvotes > upvotes;

-- ? Find the brand names whose products have a review mentioning refund in the body.
-- ? Which makers have an item with the word 'refund' in the text of a review?
SELECT T1.brand FROM brand AS T1 JOIN product AS T2 ON T1.b_id = T2.maker JOIN review AS T3 ON T2.sku = T3.product WHERE T3.body LIKE '%refund%';

-- ? What is the average price of products that never got a review below 3 stars?
-- ? How much on average do the items cost that have no review with fewer than 3 stars?
SELECT avg(price) FROM product WHERE sku NOT IN (SELECT product FROM review WHERE stars < 3);

-- ? For each brand, list the name, the number of products and the highest price.
-- ? Show every maker's name, how many items it sells and what the dearest costs.
SELECT T1.brand, count(*), max(T2.price) FROM brand AS T1 JOIN product AS T2 ON T1.b_id = T2.maker GROUP BY T1.b_id;

-- ? Which accounts follow someone but have written no review? Give their ids.
-- ? List the ids of users who are a follower and not the author of any review.
SELECT follower FROM follows EXCEPT SELECT author FROM review;

-- ? What are the real name and signup year of the account with the highest number of followers?
-- ? Whose num followers is the largest? Give the real name and the year they signed up.
SELECT real_name, signup_year FROM account ORDER BY num_followers DESC LIMIT 1;

-- ? Give the names and prices of products cheaper than every audio product.
-- ? Which items cost less than the cheapest one in the audio category? Show name and price.
SELECT name, price FROM product WHERE price < (SELECT min(price) FROM product WHERE category = 'audio');

-- ? How many reviews do the products of Hearthly have?
-- ? Find the number of reviews written about items from the brand 'Hearthly'.
SELECT count(*) FROM brand AS T1 JOIN product AS T2 ON T1.b_id = T2.maker JOIN review AS T3 ON T2.sku = T3.product WHERE T1.brand = 'Hearthly';

-- ? Show the skus of products with at least 2 verified reviews.
-- ? Which items have two or more reviews that are verified? Give only the sku.
SELECT product FROM review WHERE verified = 'T' GROUP BY product HAVING count(*) >= 2;

-- ? List the username, product name and stars of all reviews, newest first.
-- ? In descending order of posting date, show who wrote each review by username, the item's name and the rating.
SELECT T3.username, T1.name, T2.stars FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product JOIN account AS T3 ON T2.author = T3.uid ORDER BY T2.posted_on DESC;

-- ? Which brands have no product in the kitchen category? Give the names and founding years.
-- ? Show the name and year founded of makers that sell nothing for the kitchen.
SELECT brand, founded FROM brand WHERE b_id NOT IN (SELECT maker FROM product WHERE category = 'kitchen');

-- ? Find the usernames of authors whose reviews average fewer than 3 stars.
-- ? Who gives ratings below 3 on average? List the usernames.
SELECT T1.username FROM account AS T1 JOIN review AS T2 ON T1.uid = T2.author GROUP BY T1.uid HAVING avg(T2.stars) < 3;

-- ? What is the name of the most expensive product reviewed by Bryn Oakes?
-- ? Of the items that "Bryn Oakes" wrote about, which has the highest price?
SELECT T1.name FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product JOIN account AS T3 ON T2.author = T3.uid WHERE T3.real_name = 'Bryn Oakes' ORDER BY T1.price DESC LIMIT 1;

-- ? Give the names of products that cost under 40 or have more than one review.
-- ? Which items are either priced below 40 or reviewed more than once?
SELECT name FROM product WHERE price < 40 UNION SELECT T1.name FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product GROUP BY T1.sku HAVING count(*) > 1;

-- ? Show the headline and the upvotes minus the downvotes of reviews by teafan.
-- ? For each review that the user teafan wrote, give the headline and the difference between up and down votes.
SELECT T2.headline, T2.upvotes - T2.downvotes FROM account AS T1 JOIN review AS T2 ON T1.uid = T2.author WHERE T1.username = 'teafan';

-- ? Which category has the fewest reviews?
-- ? Among the reviewed kinds of product, which category is written about least?
SELECT T1.category FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product GROUP BY T1.category ORDER BY count(*) LIMIT 1;

-- ? What are the usernames of accounts that nobody follows?
-- ? List the usernames of people who are not followed by anyone.
SELECT username FROM account WHERE uid NOT IN (SELECT followed FROM follows);

-- ? How many authors have received more than 20 upvotes in total?
-- ? Count the reviewers whose upvotes add up to over 20.
SELECT count(*) FROM (SELECT author FROM review GROUP BY author HAVING sum(upvotes) > 20);

-- ? Find the real names of accounts that reviewed an audio product but no kitchen product.
-- ? Who wrote about audio items and never about kitchen items? Give real names.
SELECT T3.real_name FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product JOIN account AS T3 ON T2.author = T3.uid WHERE T1.category = 'audio' EXCEPT SELECT T3.real_name FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product JOIN account AS T3 ON T2.author = T3.uid WHERE T1.category = 'kitchen';

-- ? What is the brand of the product with the lowest average rating?
-- ? Who makes the item whose avg rating is the worst?
SELECT T1.brand FROM brand AS T1 JOIN product AS T2 ON T1.b_id = T2.maker ORDER BY T2.avg_rating LIMIT 1;

-- ? List the distinct names of products with a review from an account that signed up in 2020 or later.
-- ? What different items were reviewed by users whose signup year is at least 2020?
SELECT DISTINCT T1.name FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product JOIN account AS T3 ON T2.author = T3.uid WHERE T3.signup_year >= 2020;

-- ? Show the product names and headlines of reviews with more stars than the average review.
-- ? Which reviews rate above the mean stars? Give the item's name and the headline.
SELECT T1.name, T2.headline FROM product AS T1 JOIN review AS T2 ON T1.sku = T2.product WHERE T2.stars > (SELECT avg(stars) FROM review);
