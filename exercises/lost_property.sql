CREATE TABLE place (placeId int, placeName text, zone text, PRIMARY KEY (placeId));
CREATE TABLE person (personId int PRIMARY KEY, fullName text, phone text, email text);
CREATE TABLE item (itemId int PRIMARY KEY, description text, category text, colour text, estValue real, daysHeld int, placeId int, finderId int);
CREATE TABLE claim (claimId int PRIMARY KEY, itemId int, personId int, status text, reward real, claimDate text);
INSERT INTO place VALUES (1,'Ticket Hall','Central'),(2,'Ferry Pier','Harbour'),(3,'Rose Garden','Central');
INSERT INTO person VALUES (1,'Tess Windle','555-0102','tess@example.org'),(2,'Arun Pike','555-0133',NULL),(3,'Greer Lacey','555-0168','greer@example.org'),(4,'Milo Banner','555-0185','milo@example.org');
INSERT INTO item VALUES (1,'leather wallet','Wallet','Brown',45,3,1,1),(2,'folding umbrella','Umbrella','Black',12,60,1,2),(3,'gold ring','Jewellery','Gold',600,14,2,1),(4,'striped umbrella','Umbrella','Blue',20,95,2,3);
INSERT INTO claim VALUES (1,1,3,'Accepted',10,'2024-03-02'),(2,3,2,'Rejected',0,'2024-03-09'),(3,3,4,'Accepted',50,'2024-03-15');

-- ? Describe the items that have no claim.
-- ? What has nobody come to ask for? Give the descriptions.
SELECT description FROM item WHERE itemId NOT IN (SELECT itemId FROM claim);

-- ? Give the full name of the finder of the item described as gold ring.
-- ? Who handed in the gold ring?
SELECT T2.fullName FROM item AS T1 JOIN person AS T2 ON T1.finderId = T2.personId WHERE T1.description = 'gold ring';

-- ? Give the full names of people with a claim on the item described as gold ring.
-- ? Who says the gold ring is theirs?
SELECT T3.fullName FROM item AS T1 JOIN claim AS T2 ON T1.itemId = T2.itemId JOIN person AS T3 ON T2.personId = T3.personId WHERE T1.description = 'gold ring';

-- ? What is the description of the item with the most days held?
-- ? Describe the thing that has been sitting here longest.
SELECT description FROM item ORDER BY daysHeld DESC LIMIT 1;

-- ? List each category with its item count and total estimated value.
-- ? For each kind of object, how many are there and what are they worth together?
SELECT category, count(*), sum(estValue) FROM item GROUP BY category;

-- ? Show the ids of people who are the finder of an item and also made a claim.
-- ? Who has both handed something in and asked for something back? Ids only.
SELECT finderId FROM item INTERSECT SELECT personId FROM claim;

-- ? Count the items of category Umbrella with colour Black.
-- ? How many black umbrellas have we got?
SELECT count(*) FROM item WHERE category = 'Umbrella' AND colour = 'Black';

-- ? Which place has the most items?
-- ? Where do things get left behind most often?
SELECT T1.placeName FROM place AS T1 JOIN item AS T2 ON T1.placeId = T2.placeId GROUP BY T1.placeId ORDER BY count(*) DESC LIMIT 1;

-- ? List the email, phone and full name of each person.
-- ? I need everyone's e-mail address, then telephone number, then name.
SELECT email, phone, fullName FROM person;

-- ? Find the categories of items with an estimated value above the average.
-- ? What kinds of object are the ones worth more than average?
SELECT category FROM item WHERE estValue > (SELECT avg(estValue) FROM item);

-- ? What is the total estimated value of items from places in the Central zone?
-- ? How much is everything found in Central worth?
SELECT sum(T2.estValue) FROM place AS T1 JOIN item AS T2 ON T1.placeId = T2.placeId WHERE T1.zone = 'Central';

-- ? Return the ids of items with more than one claim.
-- ? Which objects were asked for more than one time? Give their ids.
SELECT itemId FROM claim GROUP BY itemId HAVING count(*) > 1;

-- ? Show the phone of people whose email is not null.
-- ? For those who left an e-mail address, what are their telephone numbers?
SELECT phone FROM person WHERE email IS NOT NULL;

-- ? Which places have an Umbrella item but no Wallet item?
-- ? Where have umbrellas turned up but never wallets?
SELECT T1.placeName FROM place AS T1 JOIN item AS T2 ON T1.placeId = T2.placeId WHERE T2.category = 'Umbrella' EXCEPT SELECT T1.placeName FROM place AS T1 JOIN item AS T2 ON T1.placeId = T2.placeId WHERE T2.category = 'Wallet';

-- ? List the full name and phone of people with a Rejected claim.
-- ? Whose request was rejected, and on what number can I call them?
SELECT T1.fullName, T1.phone FROM person AS T1 JOIN claim AS T2 ON T1.personId = T2.personId WHERE T2.status = 'Rejected';

-- ? What are the average and total reward of Accepted claims?
-- ? On accepted requests, how much was the finder tipped on average, and how much in all?
SELECT avg(reward), sum(reward) FROM claim WHERE status = 'Accepted';

-- ? How many people are not the finder of any item?
-- ? Count those who never handed anything in.
SELECT count(*) FROM person WHERE personId NOT IN (SELECT finderId FROM item);

-- ? Give each finder's full name and the number of items they found.
-- ? Who handed things in, and how many each?
SELECT T2.fullName, count(*) FROM item AS T1 JOIN person AS T2 ON T1.finderId = T2.personId GROUP BY T2.personId;

-- ? Which category has the highest average days held?
-- ? What kind of object waits longest on average?
SELECT category FROM item GROUP BY category ORDER BY avg(daysHeld) DESC LIMIT 1;

-- ? Show the colours of items whose description includes leather.
-- ? What shade is anything described with the word leather?
SELECT colour FROM item WHERE description LIKE '%leather%';

-- ? Find the item description and reward of the claim with the latest claim date.
-- ? What was asked for most recently, and what reward went with it?
SELECT T1.description, T2.reward FROM item AS T1 JOIN claim AS T2 ON T1.itemId = T2.itemId ORDER BY T2.claimDate DESC LIMIT 1;

-- ? List the categories found at both Ticket Hall and Ferry Pier.
-- ? What sorts of things turn up in the Ticket Hall and also on the Ferry Pier?
SELECT T2.category FROM place AS T1 JOIN item AS T2 ON T1.placeId = T2.placeId WHERE T1.placeName = 'Ticket Hall' INTERSECT SELECT T2.category FROM place AS T1 JOIN item AS T2 ON T1.placeId = T2.placeId WHERE T1.placeName = 'Ferry Pier';

-- ? Give the descriptions of items with more days held than every item of category Jewellery.
-- ? Describe whatever has been kept longer than all the jewellery.
SELECT description FROM item WHERE daysHeld > (SELECT max(daysHeld) FROM item WHERE category = 'Jewellery');

-- ? Show the number of claims for each status.
-- ? How many requests are there, broken down by outcome?
SELECT count(*), status FROM claim GROUP BY status;

-- ? Return the colour, category and estimated value of all items.
-- ? What shade is each object, what kind is it, and what is it worth?
SELECT colour, category, estValue FROM item;

-- ? Count the claims on items from the place Ferry Pier.
-- ? How many requests concerned things left on the Ferry Pier?
SELECT count(*) FROM place AS T1 JOIN item AS T2 ON T1.placeId = T2.placeId JOIN claim AS T3 ON T2.itemId = T3.itemId WHERE T1.placeName = 'Ferry Pier';

-- ? List the ids of items with days held of 60 or more, or an estimated value under 15.
-- ? Which objects have waited at least 60 days or are worth less than 15? Give ids.
SELECT itemId FROM item WHERE daysHeld >= 60 OR estValue < 15;

-- ? Find the item ids that have no Accepted claim.
-- ? For which objects has no request been accepted? List the ids.
SELECT itemId FROM item EXCEPT SELECT itemId FROM claim WHERE status = 'Accepted';

-- ? Which zones have a total estimated item value over 500?
-- ? In what areas are the finds worth more than 500 altogether?
SELECT T1.zone FROM place AS T1 JOIN item AS T2 ON T1.placeId = T2.placeId GROUP BY T1.zone HAVING sum(T2.estValue) > 500;

-- ? Show the name and zone of places with no items.
-- ? Where has nothing ever been found, and in which area is that?
SELECT placeName, zone FROM place WHERE placeId NOT IN (SELECT placeId FROM item);

-- ? For each colour, give the maximum estimated value of items not in the category Wallet.
-- ? Leaving wallets aside, list each shade and what its most precious object is worth.
SELECT colour, max(estValue) FROM item WHERE category != 'Wallet' GROUP BY colour;

-- ? Sort the item descriptions by estimated value in decreasing order.
-- ? Describe the finds, from most precious to least.
SELECT description FROM item ORDER BY estValue DESC;
