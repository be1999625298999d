CREATE TABLE troops (troop_no int PRIMARY KEY, troop_name text, meeting_day text, dues real, founded int);
CREATE TABLE patrols (id int PRIMARY KEY, patrol text, troop int REFERENCES troops(troop_no), colour text);
CREATE TABLE scouts (id int PRIMARY KEY, name text, age int, rank text, patrol int REFERENCES patrols(id));
CREATE TABLE badges (code text PRIMARY KEY, name text, area text, minimum_age int);
CREATE TABLE earned (scout int REFERENCES scouts(id), badge text REFERENCES badges(code), year int);
CREATE TABLE camps (id int PRIMARY KEY, site text, host int REFERENCES troops(troop_no), nights int, fee real);
INSERT INTO troops VALUES (7,'Riverside','Monday',30,1931),(12,'Hilltop','Friday',45,1988);
INSERT INTO patrols VALUES (1,'Otter',7,'Blue'),(2,'Kestrel',12,'Green');
INSERT INTO scouts VALUES (1,'Finn Orlo',12,'Tenderfoot',1),(2,'Suki Barr',15,'Pathfinder',2);
INSERT INTO badges VALUES ('KN','Knots','Craft',10),('CN','Canoeing','Water',12);
INSERT INTO earned VALUES (1,'KN',2021),(2,'KN',2019),(2,'CN',2022);
INSERT INTO camps VALUES (1,'Fern Hollow',7,3,55),(2,'Gull Point',12,7,140);

-- ? How many scouts are in the Riverside troop?
-- ? Count the children who belong to the troop named "Riverside".
SELECT count(*) FROM scouts AS T1 JOIN patrols AS T2 ON T1.patrol = T2.id JOIN troops AS T3 ON T2.troop = T3.troop_no WHERE T3.troop_name = 'Riverside';

-- ? Find the names of scouts who earned the Knots badge but not the Canoeing badge.
-- ? Who has Knots and does not have Canoeing?
SELECT T1.name FROM scouts AS T1 JOIN earned AS T2 ON T1.id = T2.scout JOIN badges AS T3 ON T2.badge = T3.code WHERE T3.name = 'Knots' EXCEPT SELECT T1.name FROM scouts AS T1 JOIN earned AS T2 ON T1.id = T2.scout JOIN badges AS T3 ON T2.badge = T3.code WHERE T3.name = 'Canoeing';

-- ? What is the average minimum age of badges in the Water area?
-- ? For water badges, what is the mean of the lowest age allowed?
SELECT avg(minimum_age) FROM badges WHERE area = 'Water';

-- ? What is the minimum age of the scouts who earned a badge in the Water area?
-- ? How old is the youngest scout holding a water badge?
SELECT min(T1.age) FROM scouts AS T1 JOIN earned AS T2 ON T1.id = T2.scout JOIN badges AS T3 ON T2.badge = T3.code WHERE T3.area = 'Water';

-- ? Which badge was earned the most times? List its code, name and the count.
-- ? Give the code and name of the most popular badge and how many scouts have it.
SELECT T1.code, T1.name, count(*) FROM badges AS T1 JOIN earned AS T2 ON T1.code = T2.badge GROUP BY T1.code ORDER BY count(*) DESC LIMIT 1;

-- ? Show the name, patrol name and troop name of each scout with the rank Pathfinder.
-- ? For all pathfinders, what are they called and what are the names of their patrol and troop?
SELECT T1.name, T2.patrol, T3.troop_name FROM scouts AS T1 JOIN patrols AS T2 ON T1.patrol = T2.id JOIN troops AS T3 ON T2.troop = T3.troop_no WHERE T1.rank = 'Pathfinder';

-- ? List the names and meeting days of troops that never hosted a camp.
-- ? Which troops have not organised any camp, and on what day do they meet?
SELECT troop_name, meeting_day FROM troops WHERE troop_no NOT IN (SELECT host FROM camps);

-- ? What are the site and host troop name of the longest camp?
-- ? Where was the camp with the most nights held, and which troop ran it?
SELECT T1.site, T2.troop_name FROM camps AS T1 JOIN troops AS T2 ON T1.host = T2.troop_no ORDER BY T1.nights DESC LIMIT 1;

-- ? Give the names of patrols whose scouts have an average age of at least 14.
-- ? In which patrols is the mean age 14 or more?
SELECT T1.patrol FROM patrols AS T1 JOIN scouts AS T2 ON T1.id = T2.patrol GROUP BY T1.id HAVING avg(T2.age) >= 14;

-- ? What are the ids of scouts who earned more than one badge after 2020?
-- ? Which scout ids got over 1 badge in years later than 2020?
SELECT scout FROM earned WHERE year > 2020 GROUP BY scout HAVING count(*) > 1;

-- ? List the names of badges earned by members of the Otter patrol.
-- ? Which badges do the scouts in 'Otter' have?
SELECT T1.name FROM badges AS T1 JOIN earned AS T2 ON T1.code = T2.badge JOIN scouts AS T3 ON T2.scout = T3.id JOIN patrols AS T4 ON T3.patrol = T4.id WHERE T4.patrol = 'Otter';

-- ? Find the average age of scouts who have not earned any badge.
-- ? How old on average are the children with no badges?
SELECT avg(age) FROM scouts WHERE id NOT IN (SELECT scout FROM earned);

-- ? Show the names of troops that hosted camps at both Fern Hollow and Gull Point.
-- ? Which troops have run a camp at Fern Hollow and another at Gull Point?
SELECT T1.troop_name FROM troops AS T1 JOIN camps AS T2 ON T1.troop_no = T2.host WHERE T2.site = 'Fern Hollow' INTERSECT SELECT T1.troop_name FROM troops AS T1 JOIN camps AS T2 ON T1.troop_no = T2.host WHERE T2.site = 'Gull Point';

-- ? For each troop, show its name and its total number of camp nights.
-- ? List the troop names with how many nights their camps lasted altogether.
SELECT T1.troop_name, sum(T2.nights) FROM troops AS T1 JOIN camps AS T2 ON T1.troop_no = T2.host GROUP BY T1.troop_no;

-- ? What are the site and the fee divided by nights for camps with a fee under 100?
-- ? For camps cheaper than 100, give the place and the price per night.
SELECT site, fee / nights FROM camps WHERE fee < 100;

-- ? Who is the oldest scout in a troop that meets on Friday? Give the name and rank.
-- ? Among troops with Friday meetings, show the name and rank of the scout with the highest age.
SELECT T1.name, T1.rank FROM scouts AS T1 JOIN patrols AS T2 ON T1.patrol = T2.id JOIN troops AS T3 ON T2.troop = T3.troop_no WHERE T3.meeting_day = 'Friday' ORDER BY T1.age DESC LIMIT 1;

-- ? List the names of troops with higher dues than any one troop founded before 1950.
-- ? Which troops charge more than the cheapest troop that started earlier than 1950?
SELECT troop_name FROM troops WHERE dues > (SELECT min(dues) FROM troops WHERE founded < 1950);

-- ? How many patrols have fewer than 4 scouts?
-- ? Count the patrols in which under four scouts are listed.
SELECT count(*) FROM (SELECT patrol FROM scouts GROUP BY patrol HAVING count(*) < 4);

-- ? Show the badge names and years for Suki Barr, in order of year.
-- ? Which badges did Suki Barr get and when? Put the earliest first.
SELECT T1.name, T2.year FROM badges AS T1 JOIN earned AS T2 ON T1.code = T2.badge JOIN scouts AS T3 ON T2.scout = T3.id WHERE T3.name = 'Suki Barr' ORDER BY T2.year;

-- ? What are the number and name of the troop with the most patrols?
-- ? Which troop is split into the greatest number of patrols? Return its troop number and name.
SELECT T1.troop_no, T1.troop_name FROM troops AS T1 JOIN patrols AS T2 ON T1.troop_no = T2.troop GROUP BY T1.troop_no ORDER BY count(*) DESC LIMIT 1;

-- ? Give the codes of badges that were not earned in 2022.
-- ? Which badges did nobody get in 2022? List their codes.
SELECT code FROM badges EXCEPT SELECT badge FROM earned WHERE year = 2022;

-- ? Find the names and ages of scouts in patrols whose colour is Blue or Green.
-- ? Who is in a blue or a green patrol, and how old are they?
SELECT T1.name, T1.age FROM scouts AS T1 JOIN patrols AS T2 ON T1.patrol = T2.id WHERE T2.colour = 'Blue' OR T2.colour = 'Green';

-- ? List the names of troops founded after 1980 or hosting a camp of more than 5 nights.
-- ? Which troops either began later than 1980 or ran a camp lasting over five nights?
SELECT troop_name FROM troops WHERE founded > 1980 UNION SELECT T1.troop_name FROM troops AS T1 JOIN camps AS T2 ON T1.troop_no = T2.host WHERE T2.nights > 5;

-- ? For each rank, how many badges have been earned?
-- ? Show each scout rank and the number of badges that its holders have got.
SELECT T1.rank, count(*) FROM scouts AS T1 JOIN earned AS T2 ON T1.id = T2.scout GROUP BY T1.rank;

-- ? What are the names of scouts who never earned a Craft badge?
-- ? Which scouts have no badge from the area "Craft"?
SELECT name FROM scouts WHERE id NOT IN (SELECT T1.scout FROM earned AS T1 JOIN badges AS T2 ON T1.badge = T2.code WHERE T2.area = 'Craft');

-- ? Show the names and ranks of scouts whose rank is not Tenderfoot, oldest first.
-- ? Leaving out tenderfoots, list each scout's name and rank by descending age.
SELECT name, rank FROM scouts WHERE rank != 'Tenderfoot' ORDER BY age DESC;

-- ? What is the average fee of the camps hosted by Hilltop?
-- ? How much does a camp run by the Hilltop troop cost on average?
SELECT avg(T1.fee) FROM camps AS T1 JOIN troops AS T2 ON T1.host = T2.troop_no WHERE T2.troop_name = 'Hilltop';

-- ? Return the names of the three scouts with the most badges.
-- ? Who are the top 3 scouts by number of badges earned?
SELECT T1.name FROM scouts AS T1 JOIN earned AS T2 ON T1.id = T2.scout GROUP BY T1.id ORDER BY count(*) DESC LIMIT 3;

-- ? What are the dues and meeting day of the troop of Finn Orlo?
-- ? How much does Finn Orlo's troop charge and when does it meet?
SELECT T1.dues, T1.meeting_day FROM troops AS T1 JOIN patrols AS T2 ON T1.troop_no = T2.troop JOIN scouts AS T3 ON T2.id = T3.patrol WHERE T3.name = 'Finn Orlo';

-- ? Which site has had the most camps?
-- ? Find the place that is used for camping most frequently.
SELECT site FROM camps GROUP BY site ORDER BY count(*) DESC LIMIT 1;

-- ? List the distinct names of scouts under 14 who earned a badge between 2020 and 2022.
-- ? Which different scouts younger than 14 got some badge from 2020 to 2022?
SELECT DISTINCT T1.name FROM scouts AS T1 JOIN earned AS T2 ON T1.id = T2.scout WHERE T1.age < 14 AND T2.year BETWEEN 2020 AND 2022;

-- ? Give the names and colours of patrols in troops whose name contains "River".
-- ? For troops with River in their name, what are the patrols called and what colour are they?
SELECT T1.patrol, T1.colour FROM patrols AS T1 JOIN troops AS T2 ON T1.troop = T2.troop_no WHERE T2.troop_name LIKE '%River%';
