CREATE TABLE rooms (roomno int PRIMARY KEY, roomname text, floor int, maxchildren int, dailyrate real, keyworker text);
CREATE TABLE parents (parentid int PRIMARY KEY, firstname text, lastname text, mobile text, employer text, amountowed real);
CREATE TABLE children (childid int PRIMARY KEY, firstname text, sex text, agemonths int, roomno int REFERENCES rooms(roomno), guardian int REFERENCES parents(parentid), takesnap int);
CREATE TABLE allergies (childid int REFERENCES children(childid), allergen text, severity text);
CREATE TABLE bookings (childid int REFERENCES children(childid), weekday text, hours real);
INSERT INTO rooms VALUES (1,'Acorns',1,8,72,'Molly Sarn'),(2,'Rainbows',1,14,61,'Theo Brill'),(3,'Comets',2,20,55,'Molly Sarn');
INSERT INTO parents VALUES (1,'Nadia','Kerrow','555-0111','Brightmill',0),(2,'Paul','Essery','555-0124','Tollgate Press',310),(3,'Wen','Harlan','555-0159','Brightmill',85);
INSERT INTO children VALUES (1,'Isla','F',14,1,1,1),(2,'Otto','M',38,2,1,0),(3,'Remy','M',31,2,2,1),(4,'Lark','F',10,1,3,1);
INSERT INTO allergies VALUES (2,'Peanut','Severe'),(2,'Egg','Mild'),(4,'Egg','Mild');
INSERT INTO bookings VALUES (1,'Monday',8),(1,'Friday',4),(2,'Monday',9),(3,'Tuesday',6);

-- ? What is the mobile of the guardian of the child with first name Remy?
-- ? What number do I call to reach Remy's parent?
SELECT T1.mobile FROM parents AS T1 JOIN children AS T2 ON T1.parentid = T2.guardian WHERE T2.firstname = 'Remy';

-- ? List the first names of children with no allergies.
-- ? Which kids are not allergic to anything?
SELECT firstname FROM children WHERE childid NOT IN (SELECT childid FROM allergies);

-- ? Count the female children with an age in months below 24.
-- ? How many girls are younger than 24 months?
SELECT count(*) FROM children WHERE sex = 'F' AND agemonths < 24;

-- ? Which weekday has the highest total of booked hours?
-- ? On what day is the most care time reserved?
SELECT weekday FROM bookings GROUP BY weekday ORDER BY sum(hours) DESC LIMIT 1;

-- ? Show the children with a booking on Monday but not on Friday.
-- ? Who comes on Mondays and stays home on Fridays?
SELECT T1.firstname FROM children AS T1 JOIN bookings AS T2 ON T1.childid = T2.childid WHERE T2.weekday = 'Monday' EXCEPT SELECT T1.firstname FROM children AS T1 JOIN bookings AS T2 ON T1.childid = T2.childid WHERE T2.weekday = 'Friday';

-- ? Give the first and last name of the parent with the highest amount owed.
-- ? Who is furthest behind on payments? Full name.
SELECT firstname, lastname FROM parents ORDER BY amountowed DESC LIMIT 1;

-- ? Find the different allergens of children in the room Rainbows.
-- ? What distinct foods are the Rainbows kids allergic to?
SELECT DISTINCT T3.allergen FROM rooms AS T1 JOIN children AS T2 ON T1.roomno = T2.roomno JOIN allergies AS T3 ON T2.childid = T3.childid WHERE T1.roomname = 'Rainbows';

-- ? List the key worker, room name and floor of all rooms.
-- ? Who is in charge of each room, what is it called, and what storey is it on?
SELECT keyworker, roomname, floor FROM rooms;

-- ? What is the max children figure of the room Comets?
-- ? How many kids can Comets take at most?
SELECT maxchildren FROM rooms WHERE roomname = 'Comets';

-- ? Count the children in the room Acorns.
-- ? How many kids are there in Acorns now?
SELECT count(*) FROM rooms AS T1 JOIN children AS T2 ON T1.roomno = T2.roomno WHERE T1.roomname = 'Acorns';

-- ? For each allergen, count the children with Mild severity.
-- ? Per food, how many kids have a mild reaction?
SELECT allergen, count(*) FROM allergies WHERE severity = 'Mild' GROUP BY allergen;

-- ? Which children have an age in months greater than that of Remy?
-- ? Who is older than Remy?
SELECT firstname FROM children WHERE agemonths > (SELECT agemonths FROM children WHERE firstname = 'Remy');

-- ? Return the last name and mobile of parents with more than one child.
-- ? Which families send us more than one kid? Give surname and phone.
SELECT T1.lastname, T1.mobile FROM parents AS T1 JOIN children AS T2 ON T1.parentid = T2.guardian GROUP BY T1.parentid HAVING count(*) > 1;

-- ? Find the last names of parents with both a male and a female child.
-- ? Who has a boy and a girl here? Surnames.
SELECT T1.lastname FROM parents AS T1 JOIN children AS T2 ON T1.parentid = T2.guardian WHERE T2.sex = 'M' INTERSECT SELECT T1.lastname FROM parents AS T1 JOIN children AS T2 ON T1.parentid = T2.guardian WHERE T2.sex = 'F';

-- ? Show the last names of parents whose employer is Brightmill.
-- ? Which mums and dads work for Brightmill? Family names only.
SELECT lastname FROM parents WHERE employer = 'Brightmill';

-- ? Give each room name and the average age in months of its children.
-- ? Room by room, show the name and how old the kids are on average.
SELECT T1.roomname, avg(T2.agemonths) FROM rooms AS T1 JOIN children AS T2 ON T1.roomno = T2.roomno GROUP BY T1.roomno;

-- ? What is the average age in months of children with no bookings?
-- ? How old, on average, are the kids not booked in on any day?
SELECT avg(agemonths) FROM children WHERE childid NOT IN (SELECT childid FROM bookings);

-- ? Which key workers have 2 or more rooms?
-- ? Who looks after at least 2 rooms?
SELECT keyworker FROM rooms GROUP BY keyworker HAVING count(*) >= 2;

-- ? List the child's first name and the parent's first name for each Severe allergy.
-- ? Which kids have a severe reaction to something, and what is their guardian's given name?
SELECT T2.firstname, T1.firstname FROM parents AS T1 JOIN children AS T2 ON T1.parentid = T2.guardian JOIN allergies AS T3 ON T2.childid = T3.childid WHERE T3.severity = 'Severe';

-- ? Among children who take a nap, who has the highest age in months?
-- ? Who is the oldest kid that still sleeps in the daytime?
SELECT firstname FROM children WHERE takesnap = 1 ORDER BY agemonths DESC LIMIT 1;

-- ? Show the numbers of rooms without children.
-- ? Which rooms stand empty? Give their numbers.
SELECT roomno FROM rooms EXCEPT SELECT roomno FROM children;

-- ? Find the total booked hours of the child Isla.
-- ? How long does Isla spend here over the week?
SELECT sum(T2.hours) FROM children AS T1 JOIN bookings AS T2 ON T1.childid = T2.childid WHERE T1.firstname = 'Isla';

-- ? For each floor, show the sum of max children and the lowest daily rate.
-- ? Per storey, how many places are there in all and what is the cheapest price for a day?
SELECT floor, sum(maxchildren), min(dailyrate) FROM rooms GROUP BY floor;

-- ? Which rooms have a daily rate above the average?
-- ? Name the rooms where a day costs more than average.
SELECT roomname FROM rooms WHERE dailyrate > (SELECT avg(dailyrate) FROM rooms);

-- ? Give the employer, last name and amount owed of each parent.
-- ? Where does each parent work, what is their surname, and how big is their debt?
SELECT employer, lastname, amountowed FROM parents;

-- ? Who is the key worker of the room of the child with the lowest age in months?
-- ? Who looks after the youngest baby?
SELECT T1.keyworker FROM rooms AS T1 JOIN children AS T2 ON T1.roomno = T2.roomno ORDER BY T2.agemonths LIMIT 1;

-- ? List ids of children with an Egg allergy or a Tuesday booking.
-- ? Which kids either react to egg or come on Tuesday? Show ids.
SELECT childid FROM allergies WHERE allergen = 'Egg' UNION SELECT childid FROM bookings WHERE weekday = 'Tuesday';

-- ? Show rooms with a daily rate between 50 and 65.
-- ? Which rooms cost from 50 to 65 a day?
SELECT roomname FROM rooms WHERE dailyrate BETWEEN 50 AND 65;

-- ? What is the most common allergen?
-- ? What are the most kids allergic to?
SELECT allergen FROM allergies GROUP BY allergen ORDER BY count(*) DESC LIMIT 1;

-- ? Find the rooms that have no child with a Peanut allergy.
-- ? In which rooms is nobody allergic to peanuts?
SELECT roomname FROM rooms WHERE roomno NOT IN (SELECT T1.roomno FROM children AS T1 JOIN allergies AS T2 ON T1.childid = T2.childid WHERE T2.allergen = 'Peanut');

-- ? Give the first names of children whose guardian has an amount owed above 0.
-- ? Which kids have a parent in debt to us by more than 0?
SELECT T2.firstname FROM parents AS T1 JOIN children AS T2 ON T1.parentid = T2.guardian WHERE T1.amountowed > 0;

-- ? What are the total and the maximum amount owed by parents?
-- ? How much is outstanding overall, and how large is the biggest debt?
SELECT sum(amountowed), max(amountowed) FROM parents;
