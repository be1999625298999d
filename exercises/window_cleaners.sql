CREATE TABLE cleaner (id int PRIMARY KEY, name text, ladder_ft int, rope_cert int, dob text);
CREATE TABLE round (roundid int PRIMARY KEY, name text, weekday text, regular int REFERENCES cleaner(id), cover int REFERENCES cleaner(id), miles int);
CREATE TABLE stop (stopid int PRIMARY KEY, onround int REFERENCES round(roundid), occupier text, street text, storeys int, panes int, insideprice int, outsideprice int, lastdone text, nextdue text, paysby text);
INSERT INTO cleaner VALUES (1,'Vic Amato',24,1,'1975-02-11'),(2,'Bea Knox',16,0,'1994-08-30'),(3,'Ollie Tam',30,0,'1986-05-05');
INSERT INTO round VALUES (1,'Sea Front','Monday',1,2,6),(2,'Hill Estate','Friday',2,3,14),(3,'Old Quarter','Monday',3,1,3);
INSERT INTO stop VALUES (1,1,'Mrs Adair','Marine Walk',3,28,30,22,'2024-03-04','2024-04-01','Cash'),(2,2,'Mr Bose','Larch Way',2,12,14,10,'2024-03-08','2024-04-05','Direct Debit'),(3,1,'Dr Cho','Marine Walk',1,9,10,8,'2024-04-01','2024-04-29','Cash');

-- ? Inside price for Mrs Adair?
-- ? What does Mrs Adair pay to have the interior glass done?
SELECT insideprice FROM stop WHERE occupier = 'Mrs Adair';

-- ? Outside price for Mrs Adair?
-- ? What does Mrs Adair pay to have the exterior glass done?
SELECT outsideprice FROM stop WHERE occupier = 'Mrs Adair';

-- ? Name the regular cleaner of Sea Front.
-- ? Who normally works Sea Front?
SELECT T2.name FROM round AS T1 JOIN cleaner AS T2 ON T1.regular = T2.id WHERE T1.name = 'Sea Front';

-- ? Name the cover cleaner of Sea Front.
-- ? Who stands in on Sea Front?
SELECT T2.name FROM round AS T1 JOIN cleaner AS T2 ON T1.cover = T2.id WHERE T1.name = 'Sea Front';

-- ? Occupiers last done on 2024-04-01.
-- ? Whose most recent wash was on 2024-04-01?
SELECT occupier FROM stop WHERE lastdone = '2024-04-01';

-- ? Occupiers next due on 2024-04-01.
-- ? Whose upcoming wash is on 2024-04-01?
SELECT occupier FROM stop WHERE nextdue = '2024-04-01';

-- ? How many stops are on Marine Walk?
-- ? How many houses do we do in Marine Walk?
SELECT count(*) FROM stop WHERE street = 'Marine Walk';

-- ? How many panes are on Marine Walk?
-- ? How many sheets of glass do we do in Marine Walk?
SELECT sum(panes) FROM stop WHERE street = 'Marine Walk';

-- ? Name the round with the most miles.
-- ? Which route is the longest?
SELECT name FROM round ORDER BY miles DESC LIMIT 1;

-- ? Name the round with the most stops.
-- ? Which route has the most houses?
SELECT T1.name FROM round AS T1 JOIN stop AS T2 ON T1.roundid = T2.onround GROUP BY T1.roundid ORDER BY count(*) DESC LIMIT 1;

-- ? Name the round of the stop with the most storeys.
-- ? Which route has the tallest house?
SELECT T1.name FROM round AS T1 JOIN stop AS T2 ON T1.roundid = T2.onround ORDER BY T2.storeys DESC LIMIT 1;

-- ? Cleaner names by dob, latest first.
-- ? List the staff from young to old.
SELECT name FROM cleaner ORDER BY dob DESC;

-- ? Cleaner names by ladder feet, smallest first.
-- ? List the staff from shortest ladder to longest.
SELECT name FROM cleaner ORDER BY ladder_ft ASC;

-- ? Cleaners who are regular on no Monday round.
-- ? Who has no Monday route as its usual worker?
SELECT name FROM cleaner WHERE id NOT IN (SELECT regular FROM round WHERE weekday = 'Monday');

-- ? Cleaners who are regular on a round that isn't on Monday.
-- ? Who is the usual worker of a route on some day other than Monday?
SELECT DISTINCT T1.name FROM cleaner AS T1 JOIN round AS T2 ON T1.id = T2.regular WHERE T2.weekday != 'Monday';

-- ? Streets with both Cash and Direct Debit stops.
-- ? In which roads do some settle by Cash and others by Direct Debit?
SELECT street FROM stop WHERE paysby = 'Cash' INTERSECT SELECT street FROM stop WHERE paysby = 'Direct Debit';

-- ? Streets with Cash stops but no Direct Debit stops.
-- ? In which roads do some settle by Cash and none by Direct Debit?
SELECT street FROM stop WHERE paysby = 'Cash' EXCEPT SELECT street FROM stop WHERE paysby = 'Direct Debit';

-- ? Show occupier, street, inside and outside prices and next due date for stops on Friday rounds.
-- ? Who is on a Friday route and in what road? Also the interior and exterior charges and the upcoming wash date.
SELECT T1.occupier, T1.street, T1.insideprice, T1.outsideprice, T1.nextdue FROM stop AS T1 JOIN round AS T2 ON T1.onround = T2.roundid WHERE T2.weekday = 'Friday';

-- ? Occupiers on rounds whose regular cleaner has a rope certificate.
-- ? Which customers are normally served by somebody qualified to abseil?
SELECT T1.occupier FROM stop AS T1 JOIN round AS T2 ON T1.onround = T2.roundid JOIN cleaner AS T3 ON T2.regular = T3.id WHERE T3.rope_cert = 1;

-- ? Streets with more than 2 stops.
-- ? In which roads do we have over 2 houses?
SELECT street FROM stop GROUP BY street HAVING count(*) > 2;

-- ? Distinct streets with a stop of more than 2 storeys.
-- ? In which different roads do we have houses over 2 floors high?
SELECT DISTINCT street FROM stop WHERE storeys > 2;

-- ? Cash occupiers with at least 20 panes and an outside price of no more than 25.
-- ? Who settles in Cash, has 20 or more sheets of glass and is charged at most 25 for the exterior?
SELECT occupier FROM stop WHERE paysby = 'Cash' AND panes >= 20 AND outsideprice <= 25;

-- ? What's the greatest number of panes a cleaner faces at one stop?
-- ? How many sheets of glass does the house with the most have?
SELECT max(panes) FROM stop;

-- ? Which occupier has the greatest number of panes?
-- ? Whose house has the most sheets of glass?
SELECT occupier FROM stop ORDER BY panes DESC LIMIT 1;

-- ? Total outside price of the stops on the round with the fewest miles.
-- ? What do exterior washes bring in on the shortest route?
SELECT sum(outsideprice) FROM stop WHERE onround = (SELECT roundid FROM round ORDER BY miles ASC LIMIT 1);

-- ? Ids of rounds over 10 miles or with at least 2 stops.
-- ? Which route ids are longer than 10 miles or take in 2 or more houses?
SELECT roundid FROM round WHERE miles > 10 UNION SELECT onround FROM stop GROUP BY onround HAVING count(*) >= 2;

-- ? weekday of Hill Estate
-- ? When do we do Hill Estate?
SELECT weekday FROM round WHERE name = 'Hill Estate';

-- ? Date of birth of Bea Knox?
-- ? when was Bea Knox born
SELECT dob FROM cleaner WHERE name = 'Bea Knox';

-- ? What does Dr Cho pay by?
-- ? How does Dr Cho settle up?
SELECT paysby FROM stop WHERE occupier = 'Dr Cho';

-- ? For each weekday, the number of rounds and total miles.
-- ? Per day, how many routes are there and how far do they go in all?
SELECT weekday, count(*), sum(miles) FROM round GROUP BY weekday;

-- ? Count cleaners with no rope certificate.
-- ? How many staff aren't qualified to abseil?
SELECT count(*) FROM cleaner WHERE rope_cert = 0;

-- ? How many different streets have stops?
-- ? how many roads do we cover
SELECT count(DISTINCT street) FROM stop;

-- ? Average inside price of a round's stops, for each round id. Id first.
-- ? Give each route id and its mean interior charge.
SELECT onround, avg(insideprice) FROM stop GROUP BY onround;
