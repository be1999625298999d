CREATE TABLE plans (plan_code text PRIMARY KEY, plan text, monthly_fee real, free_minutes int);
CREATE TABLE riders (id int PRIMARY KEY, username text, display_name text, plan text REFERENCES plans(plan_code), referred_by int REFERENCES riders(id), birth_year int, verified int);
CREATE TABLE zones (id int PRIMARY KEY, name text, speed_cap int);
CREATE TABLE scooters (qr text PRIMARY KEY, model text, batt_pct int, total_km int, retired int);
CREATE TABLE rides (id int PRIMARY KEY, rider int REFERENCES riders(id), scooter text REFERENCES scooters(qr), start_zone int REFERENCES zones(id), end_zone int REFERENCES zones(id), minutes int, cost real);
CREATE TABLE penalties (id int PRIMARY KEY, ride int REFERENCES rides(id), reason text, amount int);
INSERT INTO plans VALUES ('B','Basic',0,0),('C','Commuter',19,300);
INSERT INTO riders VALUES (1,'zippy','Noor Hadley','C',NULL,1996,1),(2,'tomk','Tom Kessel','B',1,2003,0);
INSERT INTO zones VALUES (1,'Old Town',12),(2,'Campus',20),(3,'Docklands',25);
INSERT INTO scooters VALUES ('Q1','Glide',82,1400,0),('Q2','Dart',15,5200,1),('Q3','Dart',47,900,0);
INSERT INTO rides VALUES (1,1,'Q1',1,2,14,3.1),(2,2,'Q2',2,3,31,7.4),(3,1,'Q3',3,1,9,2.2);
INSERT INTO penalties VALUES (1,2,'blocked pavement',25),(2,3,'bad parking',10);

-- ? Find the usernames of the riders who were referred by Noor Hadley.
-- ? Which user names signed up on the recommendation of "Noor Hadley"?
SELECT T1.username FROM riders AS T1 JOIN riders AS T2 ON T1.referred_by = T2.id WHERE T2.display_name = 'Noor Hadley';

-- ? What is the display name of the rider who referred the most riders?
-- ? Who has brought in the greatest number of other users? Give the display name.
SELECT T2.display_name FROM riders AS T1 JOIN riders AS T2 ON T1.referred_by = T2.id GROUP BY T2.id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the qr and battery percent of scooters that are not retired and have under 50 percent battery.
-- ? Which non-retired scooters are charged below 50? List the QR code and the charge level.
SELECT qr, batt_pct FROM scooters WHERE retired = 0 AND batt_pct < 50;

-- ? What are the average minutes of rides by riders on the Commuter plan?
-- ? How long does a trip last on average for 'Commuter' subscribers?
SELECT avg(T1.minutes) FROM rides AS T1 JOIN riders AS T2 ON T1.rider = T2.id JOIN plans AS T3 ON T2.plan = T3.plan_code WHERE T3.plan = 'Commuter';

-- ? List each username with the total amount of its penalties.
-- ? For every user name, how much has that person been fined in all?
SELECT T1.username, sum(T3.amount) FROM riders AS T1 JOIN rides AS T2 ON T1.id = T2.rider JOIN penalties AS T3 ON T2.id = T3.ride GROUP BY T1.id;

-- ? How many rides have the end zone Campus?
-- ? Count the trips that finished in Campus.
SELECT count(*) FROM rides AS T1 JOIN zones AS T2 ON T1.end_zone = T2.id WHERE T2.name = 'Campus';

-- ? Give the ids and costs of rides with the start zone Old Town.
-- ? Which trips began in 'Old Town', and what was paid? Show the id and the price.
SELECT T1.id, T1.cost FROM rides AS T1 JOIN zones AS T2 ON T1.start_zone = T2.id WHERE T2.name = 'Old Town';

-- ? Which riders have no penalties? Show their usernames.
-- ? Give the user names of everybody who was never fined.
SELECT username FROM riders WHERE id NOT IN (SELECT T1.rider FROM rides AS T1 JOIN penalties AS T2 ON T1.id = T2.ride);

-- ? Find the display names of riders who rode both the Glide and the Dart model.
-- ? Who has taken out a Glide scooter and a Dart scooter too? List display names.
SELECT T1.display_name FROM riders AS T1 JOIN rides AS T2 ON T1.id = T2.rider JOIN scooters AS T3 ON T2.scooter = T3.qr WHERE T3.model = 'Glide' INTERSECT SELECT T1.display_name FROM riders AS T1 JOIN rides AS T2 ON T1.id = T2.rider JOIN scooters AS T3 ON T2.scooter = T3.qr WHERE T3.model = 'Dart';

-- ? What are the name and monthly fee of the plan with the most verified riders?
-- ? Which subscription is most popular with verified users, and what does it cost a month?
SELECT T1.plan, T1.monthly_fee FROM plans AS T1 JOIN riders AS T2 ON T1.plan_code = T2.plan WHERE T2.verified = 1 GROUP BY T1.plan_code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the model of the scooter with the highest total km?
-- ? The scooter that has gone farthest is of which model?
SELECT model FROM scooters ORDER BY total_km DESC LIMIT 1;

-- ? Show the qr and model of the scooter with the most rides, and the count.
-- ? Which scooter gets rented most? Give its QR code, its model and how many trips it made.
SELECT T1.qr, T1.model, count(*) FROM scooters AS T1 JOIN rides AS T2 ON T1.qr = T2.scooter GROUP BY T1.qr ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total cost of the rides without a penalty?
-- ? Add up the prices of all trips that did not lead to a fine.
SELECT sum(cost) FROM rides WHERE id NOT IN (SELECT ride FROM penalties);

-- ? List the end zone names of rides with a penalty whose reason contains 'parking'.
-- ? In which zones did the trips finish that were fined for something mentioning parking?
SELECT T1.name FROM zones AS T1 JOIN rides AS T2 ON T1.id = T2.end_zone JOIN penalties AS T3 ON T2.id = T3.ride WHERE T3.reason LIKE '%parking%';

-- ? Count the riders whose rides add up to more than 20 minutes.
-- ? How many users have ridden for over 20 minutes altogether?
SELECT count(*) FROM (SELECT rider FROM rides GROUP BY rider HAVING sum(minutes) > 20);

-- ? Give the username and plan name of the rider with the latest birth year.
-- ? What is the youngest user's login name, and what is the subscription they are on called?
SELECT T1.username, T2.plan FROM riders AS T1 JOIN plans AS T2 ON T1.plan = T2.plan_code ORDER BY T1.birth_year DESC LIMIT 1;

-- ? Which zones are the start zone of between 1 and 10 rides? Show name and speed cap.
-- ? Give the name and speed limit of areas where from one to ten trips began.
SELECT T1.name, T1.speed_cap FROM zones AS T1 JOIN rides AS T2 ON T1.id = T2.start_zone GROUP BY T1.id HAVING count(*) BETWEEN 1 AND 10;

-- ? Find the usernames of riders with a ride costing more than the average ride.
-- ? Which user names took a trip that was pricier than average?
SELECT T1.username FROM riders AS T1 JOIN rides AS T2 ON T1.id = T2.rider WHERE T2.cost > (SELECT avg(cost) FROM rides);

-- ? Show the ride id and the cost plus the penalty amount for rides with a penalty.
-- ? For each fined trip, give its id and the price and the fine added together.
SELECT T1.id, T1.cost + T2.amount FROM rides AS T1 JOIN penalties AS T2 ON T1.id = T2.ride;

-- ? List the qr codes of scooters that are retired or had a ride over 30 minutes.
-- ? Which QR codes belong to a scooter either retired or once ridden for longer than 30 minutes?
SELECT qr FROM scooters WHERE retired = 1 UNION SELECT scooter FROM rides WHERE minutes > 30;

-- ? For each model, what are the maximum minutes and the average cost of rides?
-- ? Show the scooter models with their longest trip time and mean trip price.
SELECT T1.model, max(T2.minutes), avg(T2.cost) FROM scooters AS T1 JOIN rides AS T2 ON T1.qr = T2.scooter GROUP BY T1.model;

-- ? What are the usernames of riders not referred by anyone?
-- ? List the login names for which no referrer is recorded.
SELECT username FROM riders WHERE referred_by IS NULL;

-- ? Give the reasons and amounts of penalties of riders on the Basic plan.
-- ? Why were "Basic" subscribers fined, and how much?
SELECT T1.reason, T1.amount FROM penalties AS T1 JOIN rides AS T2 ON T1.ride = T2.id JOIN riders AS T3 ON T2.rider = T3.id JOIN plans AS T4 ON T3.plan = T4.plan_code WHERE T4.plan = 'Basic';

-- ? Which zones were never the start zone for an unverified rider?
-- ? Name the areas where no user who is not verified has begun a trip.
SELECT name FROM zones WHERE id NOT IN (SELECT T1.start_zone FROM rides AS T1 JOIN riders AS T2 ON T1.rider = T2.id WHERE T2.verified = 0);

-- ? Show the start zone name, end zone name and minutes of the ride with the highest cost.
-- ? Where did the most expensive trip begin, where did it finish and how long did it take?
SELECT T2.name, T3.name, T1.minutes FROM rides AS T1 JOIN zones AS T2 ON T1.start_zone = T2.id JOIN zones AS T3 ON T1.end_zone = T3.id ORDER BY T1.cost DESC LIMIT 1;

-- ? How many different scooters has the rider with username zippy used?
-- ? Count the distinct scooters rented under the login 'zippy'.
SELECT count(DISTINCT T1.scooter) FROM rides AS T1 JOIN riders AS T2 ON T1.rider = T2.id WHERE T2.username = 'zippy';

-- ? Find the rider ids with a ride under 10 minutes but no ride over 30 minutes.
-- ? Which user ids made a trip shorter than 10 minutes and none longer than 30?
SELECT rider FROM rides WHERE minutes < 10 EXCEPT SELECT rider FROM rides WHERE minutes > 30;

-- ? List the display names and birth years of verified riders whose plan has over 100 free minutes.
-- ? Which verified users get more than 100 minutes free? Give their display name and the year they were born.
SELECT T1.display_name, T1.birth_year FROM riders AS T1 JOIN plans AS T2 ON T1.plan = T2.plan_code WHERE T1.verified = 1 AND T2.free_minutes > 100;

-- ? What are the top three usernames by total cost of rides?
-- ? Give the login names of the 3 people who spent the most on trips.
SELECT T1.username FROM riders AS T1 JOIN rides AS T2 ON T1.id = T2.rider GROUP BY T1.id ORDER BY sum(T2.cost) DESC LIMIT 3;

-- ? Show the number of riders for each plan code.
-- ? How many users are there under each subscription code?
SELECT count(*), plan FROM riders GROUP BY plan;

-- ? What is the minimum battery percent of scooters with a ride ending in a zone with speed cap above 15?
-- ? Among scooters whose trip finished in an area with a speed limit over 15, what is the lowest charge?
SELECT min(T1.batt_pct) FROM scooters AS T1 JOIN rides AS T2 ON T1.qr = T2.scooter JOIN zones AS T3 ON T2.end_zone = T3.id WHERE T3.speed_cap > 15;

-- ? Give the display name of the rider who referred tomk.
-- ? By whom was the user "tomk" referred? Show the display name.
SELECT T2.display_name FROM riders AS T1 JOIN riders AS T2 ON T1.referred_by = T2.id WHERE T1.username = 'tomk';
