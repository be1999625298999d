CREATE TABLE athlete (id int PRIMARY KEY, given_name text, family_name text, lung_l real, resting_bpm int, pb_m int, cert_yr text);
CREATE TABLE site (id int PRIMARY KEY, name text, water text, floor_m int, vis_m int, temp_c real);
CREATE TABLE attempt (attempt_no int PRIMARY KEY, diver int REFERENCES athlete(id), safety int REFERENCES athlete(id), site_id int REFERENCES site(id), event text, announced_m int, reached_m int, hold_s int, card text, day text);
CREATE TABLE buddy (asker int REFERENCES athlete(id), partner int REFERENCES athlete(id), since_yr text);
INSERT INTO athlete VALUES (1,'Noor','Hadid',5.8,48,72,'2015'),(2,'Finn','Dale',7.1,55,58,'2021'),(3,'Cleo','Finn',4.9,52,64,'2018');
INSERT INTO site VALUES (1,'Cobalt Hole','Salt',110,30,27),(2,'Quarry 2','Fresh',62,8,11);
INSERT INTO attempt VALUES (1,1,2,1,'Constant Weight',70,70,152,'White','2024-05-11'),(2,2,3,2,'Free Immersion',55,47,128,'Yellow','2024-08-03'),(3,3,1,1,'No Fins',50,50,140,'Red','2024-05-12');
INSERT INTO buddy VALUES (1,2,'2022'),(3,1,'2019');

-- ? What is the greatest announced depth of an attempt?
-- ? What's the deepest anyone said they would go?
SELECT max(announced_m) FROM attempt;

-- ? What is the greatest reached depth of an attempt?
-- ? What's the deepest anyone actually got on a dive?
SELECT max(reached_m) FROM attempt;

-- ? What is the name of the site with the greatest floor depth?
-- ? Which spot is deepest?
SELECT name FROM site ORDER BY floor_m DESC LIMIT 1;

-- ? What is the name of the site with the greatest visibility?
-- ? Which spot is clearest?
SELECT name FROM site ORDER BY vis_m DESC LIMIT 1;

-- ? Personal best of the athlete with given name Finn.
-- ? How deep is the lifetime record of the one whose first name is Finn?
SELECT pb_m FROM athlete WHERE given_name = 'Finn';

-- ? Personal best of the athlete with family name Finn.
-- ? How deep is the lifetime record of the one whose surname is Finn?
SELECT pb_m FROM athlete WHERE family_name = 'Finn';

-- ? Family names of the divers in attempts with a Red card.
-- ? Surnames of people who were shown Red?
SELECT DISTINCT T1.family_name FROM athlete AS T1 JOIN attempt AS T2 ON T1.id = T2.diver WHERE T2.card = 'Red';

-- ? Family names of the safeties in attempts with a Red card.
-- ? Surnames of people on rescue duty when somebody was shown Red?
SELECT DISTINCT T1.family_name FROM athlete AS T1 JOIN attempt AS T2 ON T1.id = T2.safety WHERE T2.card = 'Red';

-- ? Family names of athletes who as diver have no attempt with a Red card.
-- ? Surnames of people who were never shown Red?
SELECT family_name FROM athlete WHERE id NOT IN (SELECT diver FROM attempt WHERE card = 'Red');

-- ? Given names of the partners in buddy links where Noor is the asker.
-- ? Whom did Noor invite to train together? First names.
SELECT T3.given_name FROM buddy AS T1 JOIN athlete AS T2 ON T1.asker = T2.id JOIN athlete AS T3 ON T1.partner = T3.id WHERE T2.given_name = 'Noor';

-- ? Given names of the askers in buddy links where Noor is the partner.
-- ? Who invited Noor to train together? First names.
SELECT T2.given_name FROM buddy AS T1 JOIN athlete AS T2 ON T1.asker = T2.id JOIN athlete AS T3 ON T1.partner = T3.id WHERE T3.given_name = 'Noor';

-- ? Which event has the most attempts?
-- ? What discipline do people try most often?
SELECT event FROM attempt GROUP BY event ORDER BY count(*) DESC LIMIT 1;

-- ? Which event had the attempt with the most hold seconds?
-- ? In what discipline did someone stay under longest?
SELECT event FROM attempt ORDER BY hold_s DESC LIMIT 1;

-- ? How many attempts reached less than announced?
-- ? Count the dives that turned short of the declared depth.
SELECT count(*) FROM attempt WHERE reached_m < announced_m;

-- ? How many attempts reached no less than 50 metres with a White card?
-- ? Count the dives that got to 50 m or beyond and were judged White.
SELECT count(*) FROM attempt WHERE reached_m >= 50 AND card = 'White';

-- ? Diver ids with attempts in both Salt and Fresh water.
-- ? Ids of those who have gone down at a Salt spot and at a Fresh one.
SELECT T1.diver FROM attempt AS T1 JOIN site AS T2 ON T1.site_id = T2.id WHERE T2.water = 'Salt' INTERSECT SELECT T1.diver FROM attempt AS T1 JOIN site AS T2 ON T1.site_id = T2.id WHERE T2.water = 'Fresh';

-- ? Diver ids with attempts in Salt but not Fresh water.
-- ? Ids of those who have gone down at a Salt spot and never at a Fresh one.
SELECT T1.diver FROM attempt AS T1 JOIN site AS T2 ON T1.site_id = T2.id WHERE T2.water = 'Salt' EXCEPT SELECT T1.diver FROM attempt AS T1 JOIN site AS T2 ON T1.site_id = T2.id WHERE T2.water = 'Fresh';

-- ? For attempts at Quarry 2, list the diver's family and given names, and the announced and reached depths. Then the card.
-- ? Quarry 2 results please: surname, first name, declared metres, actual metres, verdict colour.
SELECT T1.family_name, T1.given_name, T2.announced_m, T2.reached_m, T2.card FROM athlete AS T1 JOIN attempt AS T2 ON T1.id = T2.diver JOIN site AS T3 ON T2.site_id = T3.id WHERE T3.name = 'Quarry 2';

-- ? For each site, list id, name, number of attempts and average hold seconds.
-- ? Per spot, give its id and what it's called. How many dives were there, and how long did they last on average?
SELECT T1.id, T1.name, count(*), avg(T2.hold_s) FROM site AS T1 JOIN attempt AS T2 ON T1.id = T2.site_id GROUP BY T1.id;

-- ? Site names by temperature ascending.
-- ? List spots from chilly to warm.
SELECT name FROM site ORDER BY temp_c ASC;

-- ? Site names and temperatures by visibility ascending.
-- ? List spots and how warm they are, from murky to clear.
SELECT name, temp_c FROM site ORDER BY vis_m ASC;

-- ? Given names of the 2 athletes with the lowest resting beats per minute.
-- ? First names of the 2 people with the slowest pulse.
SELECT given_name FROM athlete ORDER BY resting_bpm ASC LIMIT 2;

-- ? Given names of the athletes with more than 2 attempts as diver in the No Fins event.
-- ? First names of people who tried No Fins over 2 times.
SELECT T1.given_name FROM athlete AS T1 JOIN attempt AS T2 ON T1.id = T2.diver WHERE T2.event = 'No Fins' GROUP BY T1.id HAVING count(*) > 2;

-- ? Average hold seconds in attempts by the diver with the greatest lung litres.
-- ? How long on average does the person with the biggest lungs stay under?
SELECT avg(hold_s) FROM attempt WHERE diver = (SELECT id FROM athlete ORDER BY lung_l DESC LIMIT 1);

-- ? Average personal best of athletes with a certification year before 2019.
-- ? Mean lifetime record of those who qualified earlier than 2019?
SELECT avg(pb_m) FROM athlete WHERE cert_yr < 2019;

-- ? How many buddy links have a since year before 2020?
-- ? How many training partnerships began earlier than 2020?
SELECT count(*) FROM buddy WHERE since_yr < 2020;

-- ? Temperature of Cobalt Hole?
-- ? how warm is Cobalt Hole for a diver
SELECT temp_c FROM site WHERE name = 'Cobalt Hole';

-- ? Show each card and its number of attempts.
-- ? Tally of dives by verdict colour.
SELECT card, count(*) FROM attempt GROUP BY card;

-- ? On how many distinct days were there attempts?
-- ? how many different dates did people dive on
SELECT count(DISTINCT day) FROM attempt;

-- ? Names of the Fresh water sites.
-- ? which spots are Fresh
SELECT name FROM site WHERE water = 'Fresh';
