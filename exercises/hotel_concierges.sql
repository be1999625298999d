CREATE TABLE guest (gid int PRIMARY KEY, gname text, tier text, lang text, arrival text, departure text, nights int, suite text);
CREATE TABLE concierge (id int PRIMARY KEY, name text, lang text, desk text, yrsserved int);
CREATE TABLE vendor (id int PRIMARY KEY, name text, trade text, distkm real, stars int, kickbackpct int);
CREATE TABLE errand (eno int PRIMARY KEY, askedby int REFERENCES guest(gid), takenby int REFERENCES concierge(id), closedby int REFERENCES concierge(id), supplier int REFERENCES vendor(id), what text, bill real, tip real, mins int, stars int, urgent text);
INSERT INTO guest VALUES (1,'Olga Marin','Platinum','Spanish','2024-07-01','2024-07-08',7,'T'),(2,'Ben Adler','Silver','German','2024-07-08','2024-07-10',2,'F'),(3,'Yuki Mori','Platinum','Japanese','2024-07-03','2024-07-15',12,'T');
INSERT INTO concierge VALUES (1,'Luc Perrin','German','Main Lobby',18),(2,'Ines Soto','Spanish','Club Floor',6),(3,'Theo Park','Japanese','Main Lobby',2);
INSERT INTO vendor VALUES (1,'Petal Box','Florist',0.8,5,10),(2,'Swift Suds','Dry Cleaner',2.4,3,15),(3,'Stem 21','Florist',5,4,8);
INSERT INTO errand VALUES (1,1,1,2,1,'Rose Bouquet',90,20,35,4,'T'),(2,2,2,2,2,'Suit Pressing',28,5,120,5,'F'),(3,1,1,3,2,'Stain Removal',45,10,180,2,'T');

-- ? Errand numbers for errands with 5 stars.
-- ? Which requests were rated 5? Give their numbers.
SELECT eno FROM errand WHERE stars = 5;

-- ? Errand numbers for errands whose vendor has 5 stars.
-- ? Which requests went to a shop rated 5? Give their numbers.
SELECT T1.eno FROM errand AS T1 JOIN vendor AS T2 ON T1.supplier = T2.id WHERE T2.stars = 5;

-- ? How many errands were taken by Ines Soto?
-- ? How many requests did Ines Soto first receive?
SELECT count(*) FROM errand AS T1 JOIN concierge AS T2 ON T1.takenby = T2.id WHERE T2.name = 'Ines Soto';

-- ? How many errands were closed by Ines Soto?
-- ? How many requests did Ines Soto finish off?
SELECT count(*) FROM errand AS T1 JOIN concierge AS T2 ON T1.closedby = T2.id WHERE T2.name = 'Ines Soto';

-- ? What errands were asked by guests whose language is German?
-- ? What did German-speaking visitors want?
SELECT T1.what FROM errand AS T1 JOIN guest AS T2 ON T1.askedby = T2.gid WHERE T2.lang = 'German';

-- ? What errands of guests were taken by concierges whose language is German?
-- ? What did visitors want in the requests first received by German-speaking staff?
SELECT T1.what FROM errand AS T1 JOIN concierge AS T2 ON T1.takenby = T2.id WHERE T2.lang = 'German';

-- ? Names of guests with arrival 2024-07-08.
-- ? Who checks in on 2024-07-08?
SELECT gname FROM guest WHERE arrival = '2024-07-08';

-- ? Names of guests with departure 2024-07-08.
-- ? Who checks out on 2024-07-08?
SELECT gname FROM guest WHERE departure = '2024-07-08';

-- ? Name the guest with the most nights.
-- ? Who is staying longest?
SELECT gname FROM guest ORDER BY nights DESC LIMIT 1;

-- ? Name the guest with the most errands.
-- ? Who makes the most requests?
SELECT T1.gname FROM guest AS T1 JOIN errand AS T2 ON T1.gid = T2.askedby GROUP BY T1.gid ORDER BY count(*) DESC LIMIT 1;

-- ? Name the guest who gave the largest single tip.
-- ? Who left the biggest gratuity on one request?
SELECT T1.gname FROM guest AS T1 JOIN errand AS T2 ON T1.gid = T2.askedby ORDER BY T2.tip DESC LIMIT 1;

-- ? Smallest distance of a Florist vendor.
-- ? How far is the nearest Florist?
SELECT min(distkm) FROM vendor WHERE trade = 'Florist';

-- ? Name of the Florist vendor with the smallest distance.
-- ? Which is the nearest Florist?
SELECT name FROM vendor WHERE trade = 'Florist' ORDER BY distkm ASC LIMIT 1;

-- ? Show what each errand was, sorted by minutes ascending.
-- ? List the things requested from quickest to slowest.
SELECT what FROM errand ORDER BY mins ASC;

-- ? Show what each errand was, sorted by bill descending.
-- ? List the things requested from costliest to cheapest.
SELECT what FROM errand ORDER BY bill DESC;

-- ? Names of Platinum guests with no errand.
-- ? Which Platinum visitors haven't asked for anything?
SELECT gname FROM guest WHERE tier = 'Platinum' AND gid NOT IN (SELECT askedby FROM errand);

-- ? Distinct names of non-Platinum guests with an errand.
-- ? Which different visitors who aren't Platinum have asked for something?
SELECT DISTINCT T1.gname FROM guest AS T1 JOIN errand AS T2 ON T1.gid = T2.askedby WHERE T1.tier != 'Platinum';

-- ? Guest ids with urgent errands at both a Florist and a Dry Cleaner.
-- ? Ids of visitors who needed a Florist in a rush and also a Dry Cleaner in a rush.
SELECT T1.askedby FROM errand AS T1 JOIN vendor AS T2 ON T1.supplier = T2.id WHERE T1.urgent = 'T' AND T2.trade = 'Florist' INTERSECT SELECT T1.askedby FROM errand AS T1 JOIN vendor AS T2 ON T1.supplier = T2.id WHERE T1.urgent = 'T' AND T2.trade = 'Dry Cleaner';

-- ? Guest ids with errands at a Dry Cleaner but none at a Florist.
-- ? Ids of visitors who needed a Dry Cleaner and never a Florist.
SELECT T1.askedby FROM errand AS T1 JOIN vendor AS T2 ON T1.supplier = T2.id WHERE T2.trade = 'Dry Cleaner' EXCEPT SELECT T1.askedby FROM errand AS T1 JOIN vendor AS T2 ON T1.supplier = T2.id WHERE T2.trade = 'Florist';

-- ? Names of vendors whose errands average under 4 stars.
-- ? Which shops handled requests that got a mean rating below 4?
SELECT T1.name FROM vendor AS T1 JOIN errand AS T2 ON T1.id = T2.supplier GROUP BY T1.id HAVING avg(T2.stars) < 4;

-- ? Names of vendors with under 4 stars.
-- ? Which shops are themselves rated below 4?
SELECT name FROM vendor WHERE stars < 4;

-- ? For urgent errands list the number, guest name and vendor name. Then the bill and tip.
-- ? On rush requests I want the number, who asked, which shop did it, what it cost and the gratuity.
SELECT T1.eno, T2.gname, T3.name, T1.bill, T1.tip FROM errand AS T1 JOIN guest AS T2 ON T1.askedby = T2.gid JOIN vendor AS T3 ON T1.supplier = T3.id WHERE T1.urgent = 'T';

-- ? Errand numbers taken and closed by the same concierge.
-- ? Which requests did one staff member both receive and finish? Numbers.
SELECT eno FROM errand WHERE takenby = closedby;

-- ? Names of Platinum guests in a suite with more than 10 nights.
-- ? Who is Platinum, has a suite and stays over 10 nights?
SELECT gname FROM guest WHERE tier = 'Platinum' AND suite = 'T' AND nights > 10;

-- ? Total tips on errands closed by the concierge with the fewest years served.
-- ? How much in gratuities came from requests finished by our newest staff member?
SELECT sum(tip) FROM errand WHERE closedby = (SELECT id FROM concierge ORDER BY yrsserved ASC LIMIT 1);

-- ? Total tips from guests to concierges.
-- ? How much have visitors left our staff in gratuities?
SELECT sum(tip) FROM errand;

-- ? kickback percent of Stem 21
-- ? What commission does Stem 21 pay us?
SELECT kickbackpct FROM vendor WHERE name = 'Stem 21';

-- ? Concierge names at the Main Lobby desk?
-- ? who's stationed in the Main Lobby
SELECT name FROM concierge WHERE desk = 'Main Lobby';

-- ? Each tier with its guest count and average nights.
-- ? By loyalty level, how many visitors and how long is their mean stay?
SELECT tier, count(*), avg(nights) FROM guest GROUP BY tier;

-- ? Distinct vendor trades.
-- ? What different kinds of shop do we use?
SELECT DISTINCT trade FROM vendor;

-- ? Language of the guest Yuki Mori.
-- ? What does our visitor Yuki Mori speak?
SELECT lang FROM guest WHERE gname = 'Yuki Mori';

-- ? How many minutes was the Suit Pressing errand?
-- ? how long did the Suit Pressing take
SELECT mins FROM errand WHERE what = 'Suit Pressing';
