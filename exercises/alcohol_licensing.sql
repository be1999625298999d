CREATE TABLE holder (hid int PRIMARY KEY, name text, street text, trained text, convictions int);
CREATE TABLE premises (id int PRIMARY KEY, name text, street text, kind text, capacity int, closehr int, annualfee real, owner int REFERENCES holder(hid), supervisor int REFERENCES holder(hid), granted text, expires text);
CREATE TABLE breach (id int PRIMARY KEY, site int REFERENCES premises(id), offence text, yr text, fine real, points int, appealed text);
INSERT INTO holder VALUES (1,'Rita Cole','Dock Road','T',0),(2,'Sean Boyd','High Street','F',2),(3,'Tara Singh','Elm Walk','T',1);
INSERT INTO premises VALUES (1,'The Anchor','Dock Road','Pub',120,23,295,2,1,'2011-05-01','2026-05-01'),(2,'Club 300','High Street','Night Club',450,24,635,2,3,'2019-10-12','2025-10-12'),(3,'Vino','High Street','Wine Bar',40,22,180,3,3,'2021-02-01','2027-02-01');
INSERT INTO breach VALUES (1,2,'Noise','2022',400,3,'F'),(2,2,'Underage Sale','2023',2500,8,'T'),(3,1,'Noise','2023',150,2,'F');

-- ? Which premises have Tara Singh as owner?
-- ? Name the places that belong to Tara Singh.
SELECT T1.name FROM premises AS T1 JOIN holder AS T2 ON T1.owner = T2.hid WHERE T2.name = 'Tara Singh';

-- ? Which premises have Tara Singh as supervisor?
-- ? Name the places that Tara Singh oversees.
SELECT T1.name FROM premises AS T1 JOIN holder AS T2 ON T1.supervisor = T2.hid WHERE T2.name = 'Tara Singh';

-- ? What street is The Anchor on?
-- ? Where do I find The Anchor?
SELECT street FROM premises WHERE name = 'The Anchor';

-- ? What street is The Anchor's owner on?
-- ? Where does the proprietor of The Anchor live?
SELECT T2.street FROM premises AS T1 JOIN holder AS T2 ON T1.owner = T2.hid WHERE T1.name = 'The Anchor';

-- ? When was the licence of Vino granted?
-- ? Since what date may Vino sell drink?
SELECT granted FROM premises WHERE name = 'Vino';

-- ? When does the licence of Vino expire?
-- ? Until what date may Vino sell drink?
SELECT expires FROM premises WHERE name = 'Vino';

-- ? How many breaches has Club 300?
-- ? How often did Club 300 break the rules?
SELECT count(*) FROM breach AS T1 JOIN premises AS T2 ON T1.site = T2.id WHERE T2.name = 'Club 300';

-- ? How many points has Club 300 in total?
-- ? Add up the penalty marks against Club 300.
SELECT sum(T1.points) FROM breach AS T1 JOIN premises AS T2 ON T1.site = T2.id WHERE T2.name = 'Club 300';

-- ? Premises with a capacity over 300, by name.
-- ? Which club or other place holds more than 300 people?
SELECT name FROM premises WHERE capacity > 300;

-- ? Premises with an annual fee over 300, by name.
-- ? Which places pay more than 300 a year?
SELECT name FROM premises WHERE annualfee > 300;

-- ? Premises with over 300 in total fines, by name.
-- ? Which places have been made to pay more than 300 altogether for breaking rules?
SELECT T1.name FROM premises AS T1 JOIN breach AS T2 ON T1.id = T2.site GROUP BY T1.id HAVING sum(T2.fine) > 300;

-- ? Which offence has the most breaches?
-- ? What rule gets broken most?
SELECT offence FROM breach GROUP BY offence ORDER BY count(*) DESC LIMIT 1;

-- ? Which offence got the largest fine?
-- ? What was the costliest single violation for?
SELECT offence FROM breach ORDER BY fine DESC LIMIT 1;

-- ? What was the largest fine for an offence?
-- ? How much was the costliest single violation?
SELECT max(fine) FROM breach;

-- ? How many premises had no breach in 2023?
-- ? Count places that kept a clean sheet in 2023.
SELECT count(*) FROM premises WHERE id NOT IN (SELECT site FROM breach WHERE yr = '2023');

-- ? How many different premises had a breach in a year other than 2023?
-- ? Count the distinct places that broke a rule outside 2023.
SELECT count(DISTINCT site) FROM breach WHERE yr != '2023';

-- ? Names of High Street premises with both Noise and Underage Sale breaches.
-- ? On High Street, which places were caught for Noise and also for Underage Sale?
SELECT T1.name FROM premises AS T1 JOIN breach AS T2 ON T1.id = T2.site WHERE T1.street = 'High Street' AND T2.offence = 'Noise' INTERSECT SELECT T1.name FROM premises AS T1 JOIN breach AS T2 ON T1.id = T2.site WHERE T1.street = 'High Street' AND T2.offence = 'Underage Sale';

-- ? Names of premises that are on High Street or have at least 2 breaches.
-- ? Which places either stand on High Street or were caught 2 or more times?
SELECT name FROM premises WHERE street = 'High Street' UNION SELECT T1.name FROM premises AS T1 JOIN breach AS T2 ON T1.id = T2.site GROUP BY T1.id HAVING count(*) >= 2;

-- ? List premises names from latest to earliest closing hour.
-- ? Name the places, with those that stay open latest on top.
SELECT name FROM premises ORDER BY closehr DESC;

-- ? List premises names and closing hours from smallest to largest capacity.
-- ? Name the places and when they shut, going from the one that holds fewest up.
SELECT name, closehr FROM premises ORDER BY capacity ASC;

-- ? For each premises give its name, its supervisor's name and its owner's name. Add the expiry date.
-- ? List every place, who oversees it, whose property it is, and when its licence runs out.
SELECT T1.name, T2.name, T3.name, T1.expires FROM premises AS T1 JOIN holder AS T2 ON T1.supervisor = T2.hid JOIN holder AS T3 ON T1.owner = T3.hid;

-- ? By year, show the year, number of breaches, total fine and average points.
-- ? Give an annual summary: when, how many violations, money levied overall, mean penalty marks.
SELECT yr, count(*), sum(fine), avg(points) FROM breach GROUP BY yr;

-- ? Premises whose owner is the holder with the most convictions.
-- ? What places belong to the person found guilty most often?
SELECT name FROM premises WHERE owner = (SELECT hid FROM holder ORDER BY convictions DESC LIMIT 1);

-- ? Distinct offences at premises whose owner is not trained.
-- ? What different rules were broken in places whose proprietor lacks training?
SELECT DISTINCT T1.offence FROM breach AS T1 JOIN premises AS T2 ON T1.site = T2.id JOIN holder AS T3 ON T2.owner = T3.hid WHERE T3.trained = 'F';

-- ? Ids of unappealed Noise breaches with a fine not under 200.
-- ? Which Noise violations went unchallenged and cost 200 or more? Give ids.
SELECT id FROM breach WHERE appealed = 'F' AND offence = 'Noise' AND fine >= 200;

-- ? It's fine to skip the rest, just list the holders' names.
-- ? who are the licensees
SELECT name FROM holder;

-- ? Average capacity of a Pub?
-- ? How many drinkers fit in a Pub on average?
SELECT avg(capacity) FROM premises WHERE kind = 'Pub';

-- ? How many convictions has Sean Boyd?
-- ? How many times has Sean Boyd been found guilty?
SELECT convictions FROM holder WHERE name = 'Sean Boyd';

-- ? Streets and their number of premises.
-- ? Show each road with how many licensed places it has.
SELECT street, count(*) FROM premises GROUP BY street;

-- ? Premises whose owner is also the supervisor?
-- ? Name places overseen by their own proprietor.
SELECT name FROM premises WHERE owner = supervisor;

-- ? Kind of premises Vino is?
-- ? what sort of joint is Vino
SELECT kind FROM premises WHERE name = 'Vino';
