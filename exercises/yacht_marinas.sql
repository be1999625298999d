CREATE TABLE marina (mid int PRIMARY KEY, marina text, bay text, stars int, fueldock text);
CREATE TABLE berth (bid int PRIMARY KEY, marina int REFERENCES marina(mid), pontoon text, maxloa real, depth real, nightlyfee int);
CREATE TABLE owner (oid int PRIMARY KEY, fullname text, hometown text, membersince int);
CREATE TABLE yacht (sailno text PRIMARY KEY, name text, owner int REFERENCES owner(oid), rig text, loa real, cabins int, launched int);
CREATE TABLE stay (yacht text REFERENCES yacht(sailno), berth int REFERENCES berth(bid), arrived text, nights int, paid text);
INSERT INTO marina VALUES (1,'Heron Quay','Sandle Bay',4,'yes'),(2,'Tidewater','Corm Bay',3,'no');
INSERT INTO berth VALUES (1,1,'Alpha',14,3.2,45),(2,1,'Bravo',20,4.5,80),(3,2,'Alpha',11,2.1,28);
INSERT INTO owner VALUES (1,'Celia Worth','Lymbury',2009),(2,'Anders Roe','Polwick',2019);
INSERT INTO yacht VALUES ('K12','Moonraker II',1,'Sloop',10.5,2,1998),('K77','Halcyon',2,'Ketch',17,4,2012),('K90','Pipit',1,'Cutter',9,1,1979);
INSERT INTO stay VALUES ('K12',1,'2023-05-02',6,'yes'),('K77',2,'2023-06-15',14,'no'),('K12',3,'2023-07-20',2,'yes');

-- ? Who are the owners of yachts with a stay that is not paid?
-- ? Give the full names of people whose boat has an unpaid visit.
SELECT T1.fullname FROM owner AS T1 JOIN yacht AS T2 ON T1.oid = T2.owner JOIN stay AS T3 ON T2.sailno = T3.yacht WHERE T3.paid = 'no';

-- ? For each marina, what are its name, number of berths and average nightly fee?
-- ? List the marinas, how many moorings each offers and the mean price per night.
SELECT T1.marina, count(*), avg(T2.nightlyfee) FROM marina AS T1 JOIN berth AS T2 ON T1.mid = T2.marina GROUP BY T1.mid;

-- ? What are the name and rig of the yacht launched earliest?
-- ? Which boat is the oldest, and how is it rigged?
SELECT name, rig FROM yacht ORDER BY launched LIMIT 1;

-- ? Find the names of yachts that had a stay at the marina Heron Quay.
-- ? Which boats have moored at "Heron Quay"?
SELECT T1.name FROM yacht AS T1 JOIN stay AS T2 ON T1.sailno = T2.yacht JOIN berth AS T3 ON T2.berth = T3.bid JOIN marina AS T4 ON T3.marina = T4.mid WHERE T4.marina = 'Heron Quay';

-- ? Show the full name and hometown of owners who have both a Sloop and a Cutter.
-- ? Who owns a sloop as well as a cutter, and where do they come from?
SELECT T1.fullname, T1.hometown FROM owner AS T1 JOIN yacht AS T2 ON T1.oid = T2.owner WHERE T2.rig = 'Sloop' INTERSECT SELECT T1.fullname, T1.hometown FROM owner AS T1 JOIN yacht AS T2 ON T1.oid = T2.owner WHERE T2.rig = 'Cutter';

-- ? How many berths have never had a stay?
-- ? Count the moorings that no boat has used.
SELECT count(*) FROM berth WHERE bid NOT IN (SELECT berth FROM stay);

-- ? Give the sail number and the nights times the nightly fee for every stay.
-- ? For each visit, show the boat's sail number and the bill, being nights multiplied by the fee per night.
SELECT T1.yacht, T1.nights * T2.nightlyfee FROM stay AS T1 JOIN berth AS T2 ON T1.berth = T2.bid;

-- ? Which yacht has the greatest total nights? List its sail number and name.
-- ? Find the sail number and name of the boat that spent the most nights moored over all visits.
SELECT T1.sailno, T1.name FROM yacht AS T1 JOIN stay AS T2 ON T1.sailno = T2.yacht GROUP BY T1.sailno ORDER BY sum(T2.nights) DESC LIMIT 1;

-- ? What are the yacht name and arrival date of the stay with the most nights?
-- ? Which boat made the longest single visit, and when did it come in?
SELECT T1.name, T2.arrived FROM yacht AS T1 JOIN stay AS T2 ON T1.sailno = T2.yacht ORDER BY T2.nights DESC LIMIT 1;

-- ? What is the lowest nightly fee of a berth with depth over 3 in a marina with a fuel dock?
-- ? At marinas that have a fuel dock, how little can one pay per night for a mooring deeper than 3?
SELECT min(T1.nightlyfee) FROM berth AS T1 JOIN marina AS T2 ON T1.marina = T2.mid WHERE T1.depth > 3 AND T2.fueldock = 'yes';

-- ? List the marinas that have no berth with a max loa above 15.
-- ? Which marinas lack any mooring whose maximum length is more than 15?
SELECT marina FROM marina WHERE mid NOT IN (SELECT marina FROM berth WHERE maxloa > 15);

-- ? Show the owner ids that have at least 2 yachts.
-- ? What are the ids of the people who possess two or more boats?
SELECT owner FROM yacht GROUP BY owner HAVING count(*) >= 2;

-- ? Find the names of yachts whose loa is greater than the max loa of all berths on pontoon Alpha.
-- ? Which boats are longer than the maximum length of every mooring on the 'Alpha' pontoon?
SELECT name FROM yacht WHERE loa > (SELECT max(maxloa) FROM berth WHERE pontoon = 'Alpha');

-- ? What is the total number of nights of stays in Corm Bay?
-- ? How many nights altogether did boats spend at marinas located in Corm Bay?
SELECT sum(T1.nights) FROM stay AS T1 JOIN berth AS T2 ON T1.berth = T2.bid JOIN marina AS T3 ON T2.marina = T3.mid WHERE T3.bay = 'Corm Bay';

-- ? Give the names and cabins of the yachts of Celia Worth, in descending order of loa.
-- ? List what "Celia Worth" has called her boats and how many cabins they have, the longest boat first.
SELECT T1.name, T1.cabins FROM yacht AS T1 JOIN owner AS T2 ON T1.owner = T2.oid WHERE T2.fullname = 'Celia Worth' ORDER BY T1.loa DESC;

-- ? Which marina has the most stays, and how many stars does it have?
-- ? Give the name and star rating of the marina that is visited most frequently.
SELECT T1.marina, T1.stars FROM marina AS T1 JOIN berth AS T2 ON T1.mid = T2.marina JOIN stay AS T3 ON T2.bid = T3.berth GROUP BY T1.mid ORDER BY count(*) DESC LIMIT 1;

-- ? Show the sail numbers of yachts without any stay.
-- ? Which sail numbers belong to boats that never visited?
SELECT sailno FROM yacht EXCEPT SELECT yacht FROM stay;

-- ? For each rig, find the average nights of paid stays.
-- ? Considering only visits that were paid for, show each type of rig and the mean length of the visit.
SELECT T1.rig, avg(T2.nights) FROM yacht AS T1 JOIN stay AS T2 ON T1.sailno = T2.yacht WHERE T2.paid = 'yes' GROUP BY T1.rig;

-- ? List the owners who have been members since before 2010 or own a Ketch.
-- ? Who either joined earlier than 2010 or has a ketch?
SELECT fullname FROM owner WHERE membersince < 2010 UNION SELECT T1.fullname FROM owner AS T1 JOIN yacht AS T2 ON T1.oid = T2.owner WHERE T2.rig = 'Ketch';

-- ? What are the pontoon and marina name of the berth with the greatest depth?
-- ? On which pontoon and in which marina is the deepest mooring?
SELECT T1.pontoon, T2.marina FROM berth AS T1 JOIN marina AS T2 ON T1.marina = T2.mid ORDER BY T1.depth DESC LIMIT 1;

-- ? How many yachts stayed in more than 1 different berth?
-- ? Count the boats which have used more than one distinct mooring.
SELECT count(*) FROM (SELECT yacht FROM stay GROUP BY yacht HAVING count(DISTINCT berth) > 1);

-- ? Find the average loa and the maximum cabins of yachts whose owner's hometown is Lymbury.
-- ? For boats belonging to people from Lymbury, what is the mean length and the highest cabin count?
SELECT avg(T1.loa), max(T1.cabins) FROM yacht AS T1 JOIN owner AS T2 ON T1.owner = T2.oid WHERE T2.hometown = 'Lymbury';

-- ? Give the yacht names with at least 2 cabins that are a Sloop or a Ketch.
-- ? Which sloops or ketches have no fewer than two cabins?
SELECT name FROM yacht WHERE cabins >= 2 AND (rig = 'Sloop' OR rig = 'Ketch');

-- ? Which yachts had a stay on pontoon Alpha but none on pontoon Bravo?
-- ? Name the boats that have tied up at the Alpha pontoon and never at Bravo.
SELECT T1.name FROM yacht AS T1 JOIN stay AS T2 ON T1.sailno = T2.yacht JOIN berth AS T3 ON T2.berth = T3.bid WHERE T3.pontoon = 'Alpha' EXCEPT SELECT T1.name FROM yacht AS T1 JOIN stay AS T2 ON T1.sailno = T2.yacht JOIN berth AS T3 ON T2.berth = T3.bid WHERE T3.pontoon = 'Bravo';

-- ? Show the hometown of the owner of the yacht whose name contains 'Moon'.
-- ? Where does the person with a boat having Moon in its name live?
SELECT T1.hometown FROM owner AS T1 JOIN yacht AS T2 ON T1.oid = T2.owner WHERE T2.name LIKE '%Moon%';

-- ? List the marina names and bays where the total nightly fee of the berths exceeds 100.
-- ? Which marinas have moorings whose prices per night add up to over 100? Give the name and the bay.
SELECT T1.marina, T1.bay FROM marina AS T1 JOIN berth AS T2 ON T1.mid = T2.marina GROUP BY T1.mid HAVING sum(T2.nightlyfee) > 100;

-- ? What are the ids and depths of berths with a nightly fee below the average?
-- ? Which moorings are cheaper than average? Tell me their ids and how deep they are.
SELECT bid, depth FROM berth WHERE nightlyfee < (SELECT avg(nightlyfee) FROM berth);

-- ? Give the owner's full name, the yacht name and the nights for stays of 5 to 15 nights.
-- ? For visits lasting between 5 and 15 nights, show who owns the boat, its name and the number of nights.
SELECT T1.fullname, T2.name, T3.nights FROM owner AS T1 JOIN yacht AS T2 ON T1.oid = T2.owner JOIN stay AS T3 ON T2.sailno = T3.yacht WHERE T3.nights BETWEEN 5 AND 15;

-- ? How many owners do not have a yacht launched after 2000?
-- ? Find the number of people who own no boat newer than 2000.
SELECT count(*) FROM owner WHERE oid NOT IN (SELECT owner FROM yacht WHERE launched > 2000);

-- ? What is the latest arrival date of the yacht Halcyon? Show it with the nights of that stay.
-- ? On its most recent visit, when did 'Halcyon' arrive and how many nights did it remain?
SELECT T1.arrived, T1.nights FROM stay AS T1 JOIN yacht AS T2 ON T1.yacht = T2.sailno WHERE T2.name = 'Halcyon' ORDER BY T1.arrived DESC LIMIT 1;

-- ? Show each owner's full name and the greatest loa among their yachts.
-- ? For every owner, give the name and the length of his or her biggest boat.
SELECT T1.fullname, max(T2.loa) FROM owner AS T1 JOIN yacht AS T2 ON T1.oid = T2.owner GROUP BY T1.oid;

-- ? List the bay, stars and name of marinas with no fuel dock.
-- ? For marinas lacking a fuel dock, where are they, how are they rated and what are they called?
SELECT bay, stars, marina FROM marina WHERE fueldock = 'no';
