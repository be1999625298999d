CREATE TABLE studio (sid int PRIMARY KEY, sname text, quarter text, min_charge real, walkins text);
CREATE TABLE artist (aid int PRIMARY KEY, realname text, alias text, sid int, followers int, dayrate real);
CREATE TABLE design (did int PRIMARY KEY, title text, style text, drawnby int, numcolours int);
CREATE TABLE tattoo (tid int PRIMARY KEY, did int, inkedby int, client text, clientage int, bodypart text, hrs real, cost real);
INSERT INTO studio VALUES (1,'Black Swallow','Old Town',80,'N'),(2,'Needle Nest','Harbour',50,'Y'),(3,'Ink Cellar','Old Town',60,'Y');
INSERT INTO artist VALUES (1,'Dara Minch','Moth',1,54000,700),(2,'Felix Orr','Sailor',2,8200,420),(3,'Yumi Castell','Vesper',1,21000,560);
INSERT INTO design VALUES (1,'Rose Anchor','traditional',2,4),(2,'Koi Stream','japanese',3,7),(3,'Night Rose','blackwork',1,1),(4,'Tiger Head','traditional',2,5);
INSERT INTO tattoo VALUES (1,1,2,'Gus Ferry',44,'forearm',2,180),(2,2,1,'Nia Holt',27,'back',14,1500),(3,1,1,'Nia Holt',28,'ankle',1.5,160);

-- ? List design titles that have no tattoo.
-- ? Which drawings has nobody had done?
SELECT title FROM design WHERE did NOT IN (SELECT did FROM tattoo);

-- ? What is the real name of the artist with the alias Moth?
-- ? What is Moth actually called?
SELECT realname FROM artist WHERE alias = 'Moth';

-- ? Which body part has the most tattoos?
-- ? Where on the body do people get inked most often?
SELECT bodypart FROM tattoo GROUP BY bodypart ORDER BY count(*) DESC LIMIT 1;

-- ? Show the titles of designs drawn by Felix Orr.
-- ? What did Felix Orr draw?
SELECT T1.title FROM design AS T1 JOIN artist AS T2 ON T1.drawnby = T2.aid WHERE T2.realname = 'Felix Orr';

-- ? Show the titles of designs in tattoos inked by Dara Minch.
-- ? Which drawings has Dara Minch put on someone's skin?
SELECT T1.title FROM design AS T1 JOIN tattoo AS T2 ON T1.did = T2.did JOIN artist AS T3 ON T2.inkedby = T3.aid WHERE T3.realname = 'Dara Minch';

-- ? Give the title of the design with the greatest number of colours.
-- ? Which drawing is the most colourful?
SELECT title FROM design ORDER BY numcolours DESC LIMIT 1;

-- ? Find clients with tattoos on both the back and the ankle.
-- ? Who has been inked on the back as well as the ankle?
SELECT client FROM tattoo WHERE bodypart = 'back' INTERSECT SELECT client FROM tattoo WHERE bodypart = 'ankle';

-- ? Show day rate, alias and real name of the artists.
-- ? What does each tattooist charge per day, what do they go by and what is their legal name?
SELECT dayrate, alias, realname FROM artist;

-- ? For each studio, give the name and total followers of its artists.
-- ? Name each parlour and add up the online fans of the people working there.
SELECT T1.sname, sum(T2.followers) FROM studio AS T1 JOIN artist AS T2 ON T1.sid = T2.sid GROUP BY T1.sid;

-- ? List the name and minimum charge of studios that take walk-ins.
-- ? Where can I turn up without an appointment, and what is the least I would pay there?
SELECT sname, min_charge FROM studio WHERE walkins = 'Y';

-- ? Give the aliases of artists with more followers than average.
-- ? Who has an above-average fan base? Use their working names.
SELECT alias FROM artist WHERE followers > (SELECT avg(followers) FROM artist);

-- ? Show each client with total hours and total cost.
-- ? For every customer, how long have they sat in all and how much have they paid?
SELECT client, sum(hrs), sum(cost) FROM tattoo GROUP BY client;

-- ? What is the average cost of tattoos with a traditional style design?
-- ? How much does a traditional piece cost on average?
SELECT avg(T1.cost) FROM tattoo AS T1 JOIN design AS T2 ON T1.did = T2.did WHERE T2.style = 'traditional';

-- ? List ids of artists who have drawn a design but inked no tattoo.
-- ? Who draws but has never tattooed anyone? Give artist ids.
SELECT drawnby FROM design EXCEPT SELECT inkedby FROM tattoo;

-- ? Return the client and body part of the tattoo with the most hours.
-- ? Who sat for the longest piece, and where on them is it?
SELECT client, bodypart FROM tattoo ORDER BY hrs DESC LIMIT 1;

-- ? Which studio has the most tattoos inked by its artists?
-- ? Name the parlour that has done the most pieces.
SELECT T1.sname FROM studio AS T1 JOIN artist AS T2 ON T1.sid = T2.sid JOIN tattoo AS T3 ON T2.aid = T3.inkedby GROUP BY T1.sid ORDER BY count(*) DESC LIMIT 1;

-- ? Which styles have at least two designs?
-- ? In what genres are there 2 or more drawings?
SELECT style FROM design GROUP BY style HAVING count(*) >= 2;

-- ? Show the name and quarter of studios with no artist.
-- ? Which parlours have nobody working in them, and what part of town are they in?
SELECT sname, quarter FROM studio WHERE sid NOT IN (SELECT sid FROM artist);

-- ? Count the tattoos with a client age of 30 or under.
-- ? How many pieces were done on people no older than 30?
SELECT count(*) FROM tattoo WHERE clientage <= 30;

-- ? Give the real names and day rates of artists at studios in the Old Town quarter.
-- ? For tattooists working in Old Town, what are their legal names and what does a day cost?
SELECT T1.realname, T1.dayrate FROM artist AS T1 JOIN studio AS T2 ON T1.sid = T2.sid WHERE T2.quarter = 'Old Town';

-- ? Find aliases of artists with over 50000 followers or who have drawn a japanese style design.
-- ? Give the working name of anyone who has more than 50000 fans or draws in the japanese manner.
SELECT alias FROM artist WHERE followers > 50000 UNION SELECT T1.alias FROM artist AS T1 JOIN design AS T2 ON T1.aid = T2.drawnby WHERE T2.style = 'japanese';

-- ? Show the average minimum charge for each quarter.
-- ? What is the mean starting price in each part of town?
SELECT avg(min_charge), quarter FROM studio GROUP BY quarter;

-- ? Which designs have the same style as Tiger Head?
-- ? List the drawings in the genre that Tiger Head belongs to.
SELECT title FROM design WHERE style = (SELECT style FROM design WHERE title = 'Tiger Head');

-- ? How many designs have Rose in the title?
-- ? Count drawings whose name mentions a rose.
SELECT count(*) FROM design WHERE title LIKE '%Rose%';

-- ? Show the title and style of designs used for more than 1 tattoo.
-- ? Which drawings have been inked more than once, and in what genre are they?
SELECT T1.title, T1.style FROM design AS T1 JOIN tattoo AS T2 ON T1.did = T2.did GROUP BY T1.did HAVING count(*) > 1;

-- ? List clients with a traditional style tattoo but no japanese style tattoo.
-- ? Who wears something traditional and nothing japanese?
SELECT T1.client FROM tattoo AS T1 JOIN design AS T2 ON T1.did = T2.did WHERE T2.style = 'traditional' EXCEPT SELECT T1.client FROM tattoo AS T1 JOIN design AS T2 ON T1.did = T2.did WHERE T2.style = 'japanese';

-- ? What is the name of the studio where the client Gus Ferry was inked?
-- ? Where did Gus Ferry get his tattoo done? Name the parlour.
SELECT T1.sname FROM studio AS T1 JOIN artist AS T2 ON T1.sid = T2.sid JOIN tattoo AS T3 ON T2.aid = T3.inkedby WHERE T3.client = 'Gus Ferry';

-- ? List the aliases of the 2 artists with the lowest day rate.
-- ? What do the two cheapest tattooists go by?
SELECT alias FROM artist ORDER BY dayrate LIMIT 2;

-- ? Which body parts have an average cost under 200?
-- ? Where on the body does a piece come to less than 200 on average?
SELECT bodypart FROM tattoo GROUP BY bodypart HAVING avg(cost) < 200;

-- ? Count the tattoos costing more than all forearm tattoos.
-- ? How many pieces were pricier than every one done on a forearm?
SELECT count(*) FROM tattoo WHERE cost > (SELECT max(cost) FROM tattoo WHERE bodypart = 'forearm');

-- ? Show each artist alias and the number of designs drawn.
-- ? By working name, how many drawings has each tattooist made?
SELECT T1.alias, count(*) FROM artist AS T1 JOIN design AS T2 ON T1.aid = T2.drawnby GROUP BY T1.aid;

-- ? Cost, body part and client for every tattoo.
-- ? What did each piece cost, where on the body is it and who wears it?
SELECT cost, bodypart, client FROM tattoo;
