CREATE TABLE plans (planId int PRIMARY KEY, planName text, theme text, monthlyPrice real, minimumMonths int, itemsPerBox int);
CREATE TABLE subscribers (subscriberId int PRIMARY KEY, firstName text, lastName text, city text, age int, totalSpent real);
CREATE TABLE subscriptions (subscriptionId int PRIMARY KEY, subscriberId int REFERENCES subscribers(subscriberId), planId int REFERENCES plans(planId), dateStart text, dateEnd text, autoRenew int);
CREATE TABLE deliveries (deliveryId int PRIMARY KEY, subscriptionId int REFERENCES subscriptions(subscriptionId), courier text, daysInTransit int, stars int);
INSERT INTO plans VALUES (1,'Nibble Crate','Snacks',18,1,8),(2,'Page Turner','Books',24,3,3),(3,'Glow Kit','Beauty',32,6,5),(4,'Mega Munch','Snacks',40,3,20);
INSERT INTO subscribers VALUES (1,'Talia','Brenner','Redhaven',29,410),(2,'Emeka','Strand','Kingsmoor',44,96),(3,'Yara','Coldwell','Redhaven',37,780),(4,'Finn','Okoro','Wexley',22,0);
INSERT INTO subscriptions VALUES (1,1,1,'2022-04-01',NULL,1),(2,1,2,'2023-01-01','2023-07-01',0),(3,2,2,'2023-09-01',NULL,1),(4,3,3,'2021-11-01','2023-11-01',0);
INSERT INTO deliveries VALUES (1,1,'Swiftpost',2,5),(2,1,'Parcelo',6,2),(3,3,'Swiftpost',3,4),(4,4,'Parcelo',4,3);

-- ? How many subscribers have no subscription?
-- ? Count the customers who never signed up for any box.
SELECT count(*) FROM subscribers WHERE subscriberId NOT IN (SELECT subscriberId FROM subscriptions);

-- ? Which courier has the lowest average days in transit?
-- ? On average, which carrier is the fastest?
SELECT courier FROM deliveries GROUP BY courier ORDER BY avg(daysInTransit) LIMIT 1;

-- ? What is the total spent of the subscriber Yara Coldwell?
-- ? How much has Yara Coldwell paid us so far?
SELECT totalSpent FROM subscribers WHERE firstName = 'Yara' AND lastName = 'Coldwell';

-- ? Show the first and last names of subscribers with a subscription to the plan Page Turner.
-- ? Who signed up for Page Turner? Give first name and surname.
SELECT T1.firstName, T1.lastName FROM subscribers AS T1 JOIN subscriptions AS T2 ON T1.subscriberId = T2.subscriberId JOIN plans AS T3 ON T2.planId = T3.planId WHERE T3.planName = 'Page Turner';

-- ? Give the name and minimum months of plans with a monthly price over 20.
-- ? Which boxes cost more than 20 a month, and what is the shortest commitment for each?
SELECT planName, minimumMonths FROM plans WHERE monthlyPrice > 20;

-- ? List the ids of plans that have no subscription with auto renew on.
-- ? Which boxes does nobody renew automatically? Give their ids.
SELECT planId FROM plans EXCEPT SELECT planId FROM subscriptions WHERE autoRenew = 1;

-- ? Return the name and monthly price of the plan with the most subscriptions.
-- ? What is our most popular box, and what does it cost?
SELECT T1.planName, T1.monthlyPrice FROM plans AS T1 JOIN subscriptions AS T2 ON T1.planId = T2.planId GROUP BY T1.planId ORDER BY count(*) DESC LIMIT 1;

-- ? List the age, city and first name of all subscribers.
-- ? How old is each customer, where do they live, and what is their given name?
SELECT age, city, firstName FROM subscribers;

-- ? For each city, give the average age and the sum of total spent.
-- ? By town, how old are customers on average and how much have they paid altogether?
SELECT city, avg(age), sum(totalSpent) FROM subscribers GROUP BY city;

-- ? Find the plans with more items per box than every plan with the theme Beauty.
-- ? Which boxes contain more things than all the beauty ones do?
SELECT planName FROM plans WHERE itemsPerBox > (SELECT max(itemsPerBox) FROM plans WHERE theme = 'Beauty');

-- ? Count the subscriptions that have an end date.
-- ? For how many sign-ups is a finishing date recorded?
SELECT count(*) FROM subscriptions WHERE dateEnd IS NOT NULL;

-- ? What is the average stars of deliveries for the plan Nibble Crate?
-- ? How is Nibble Crate rated on average?
SELECT avg(T1.stars) FROM deliveries AS T1 JOIN subscriptions AS T2 ON T1.subscriptionId = T2.subscriptionId JOIN plans AS T3 ON T2.planId = T3.planId WHERE T3.planName = 'Nibble Crate';

-- ? Which subscriber ids have subscriptions to both a Snacks theme plan and a Books theme plan?
-- ? Give the ids of customers who have signed up for snacks and for books.
SELECT T1.subscriberId FROM subscriptions AS T1 JOIN plans AS T2 ON T1.planId = T2.planId WHERE T2.theme = 'Snacks' INTERSECT SELECT T1.subscriberId FROM subscriptions AS T1 JOIN plans AS T2 ON T1.planId = T2.planId WHERE T2.theme = 'Books';

-- ? Show the last name of the subscriber whose subscription has the earliest start date.
-- ? Who was the very first to sign up? Surname only.
SELECT T1.lastName FROM subscribers AS T1 JOIN subscriptions AS T2 ON T1.subscriberId = T2.subscriberId ORDER BY T2.dateStart LIMIT 1;

-- ? What is the city of the subscriber with the lowest age?
-- ? Where does the youngest customer live?
SELECT city FROM subscribers ORDER BY age LIMIT 1;

-- ? Show the themes that have exactly 1 plan.
-- ? For which topics do we offer just one box?
SELECT theme FROM plans GROUP BY theme HAVING count(*) = 1;

-- ? Give the first names of subscribers whose total spent is below the average.
-- ? Who has paid less than the average customer? List first names.
SELECT firstName FROM subscribers WHERE totalSpent < (SELECT avg(totalSpent) FROM subscribers);

-- ? Find the distinct couriers of deliveries to subscribers in the city Redhaven.
-- ? Which different carriers have brought parcels to Redhaven?
SELECT DISTINCT T1.courier FROM deliveries AS T1 JOIN subscriptions AS T2 ON T1.subscriptionId = T2.subscriptionId JOIN subscribers AS T3 ON T2.subscriberId = T3.subscriberId WHERE T3.city = 'Redhaven';

-- ? How many deliveries have more than 5 days in transit or fewer than 3 stars?
-- ? Count parcels that took over 5 days or were rated under 3.
SELECT count(*) FROM deliveries WHERE daysInTransit > 5 OR stars < 3;

-- ? For each plan theme, count the subscriptions.
-- ? Show each topic and how many sign-ups it has attracted.
SELECT T1.theme, count(*) FROM plans AS T1 JOIN subscriptions AS T2 ON T1.planId = T2.planId GROUP BY T1.theme;

-- ? Which couriers have no delivery with fewer than 3 stars?
-- ? Name the carriers that have never been rated below 3.
SELECT courier FROM deliveries EXCEPT SELECT courier FROM deliveries WHERE stars < 3;

-- ? Show the theme, items per box and name of every plan.
-- ? For each box, what is it about, how many things come in it, and what is it called?
SELECT theme, itemsPerBox, planName FROM plans;

-- ? Count the deliveries with at least 4 stars for each courier.
-- ? How many parcels rated 4 or better does each carrier have?
SELECT count(*), courier FROM deliveries WHERE stars >= 4 GROUP BY courier;

-- ? List the last names and cities of subscribers with more than 1 subscription.
-- ? Some customers signed up more than one time. What are their surnames, and where do they live?
SELECT T1.lastName, T1.city FROM subscribers AS T1 JOIN subscriptions AS T2 ON T1.subscriberId = T2.subscriberId GROUP BY T1.subscriberId HAVING count(*) > 1;

-- ? Find the names of plans with no subscriptions from subscribers with age over 35.
-- ? Which boxes has nobody older than 35 signed up for?
SELECT planName FROM plans WHERE planId NOT IN (SELECT T1.planId FROM subscriptions AS T1 JOIN subscribers AS T2 ON T1.subscriberId = T2.subscriberId WHERE T2.age > 35);

-- ? Of plans with the theme Snacks, which has the highest monthly price?
-- ? Name the priciest of the snacks boxes.
SELECT planName FROM plans WHERE theme = 'Snacks' ORDER BY monthlyPrice DESC LIMIT 1;

-- ? Give the start and end dates of subscriptions to the plan Glow Kit.
-- ? When did each Glow Kit sign-up begin and finish?
SELECT T1.dateStart, T1.dateEnd FROM subscriptions AS T1 JOIN plans AS T2 ON T1.planId = T2.planId WHERE T2.planName = 'Glow Kit';

-- ? Return the subscription id with the most deliveries and its number of deliveries.
-- ? Which sign-up has had the most parcels? Give its id and how many.
SELECT subscriptionId, count(*) FROM deliveries GROUP BY subscriptionId ORDER BY count(*) DESC LIMIT 1;

-- ? Show plan names with a monthly price under 20 or with at least 2 subscriptions.
-- ? What boxes are cheaper than 20, or have been taken up two or more times?
SELECT planName FROM plans WHERE monthlyPrice < 20 UNION SELECT T1.planName FROM plans AS T1 JOIN subscriptions AS T2 ON T1.planId = T2.planId GROUP BY T1.planId HAVING count(*) >= 2;

-- ? Give each plan's name and its monthly price times its minimum months.
-- ? Name each box and multiply what it costs a month by its shortest commitment.
SELECT planName, monthlyPrice * minimumMonths FROM plans;

-- ? How many couriers have an average stars above 3?
-- ? Count the carriers whose mean rating is better than 3.
SELECT count(*) FROM (SELECT courier FROM deliveries GROUP BY courier HAVING avg(stars) > 3);

-- ? What is the total monthly price of the plans subscribed to by the subscriber with first name Talia?
-- ? Add up what the boxes Talia signed up for cost per month.
SELECT sum(T1.monthlyPrice) FROM plans AS T1 JOIN subscriptions AS T2 ON T1.planId = T2.planId JOIN subscribers AS T3 ON T2.subscriberId = T3.subscriberId WHERE T3.firstName = 'Talia';
