CREATE TABLE province (id int PRIMARY KEY, province text, archbishop text);
CREATE TABLE diocese (id int PRIMARY KEY, name text, province int REFERENCES province(id), num_parishes int);
CREATE TABLE cathedral (ref text PRIMARY KEY, name text, patron text, see int REFERENCES diocese(id), style text, begun int, finished int, nave_len real, spire_ht real, seats int, has_crypt text);
CREATE TABLE bell (id int PRIMARY KEY, name text, tower text REFERENCES cathedral(ref), foundry text, kg int, cast_year int);
CREATE TABLE restoration (id int PRIMARY KEY, building text REFERENCES cathedral(ref), part text, year int, cost real);
INSERT INTO province VALUES (1,'Northmark','Aldous Venn'),(2,'Southwold Vale','Miriam Catto');
INSERT INTO diocese VALUES (1,'Elminster',1,212),(2,'Carrow',2,96);
INSERT INTO cathedral VALUES ('C1','High Minster','St Osyth',1,'Gothic',1190,1342,88,104,1800,'T'),('C2','Carrow Abbey','St Brannoc',2,'Romanesque',1085,1160,61,47,900,'F'),('C3','New Trinity','St Osyth',1,'Baroque',1702,1738,54,66,1200,'T');
INSERT INTO bell VALUES (1,'Great Hugh','C1','Tallis',5400,1610),(2,'Little Maud','C1','Orme',380,1899),(3,'Curfew','C2','Tallis',1100,1744);
INSERT INTO restoration VALUES (1,'C1','Roof',1998,2400000),(2,'C2','Cloister',2012,600000),(3,'C1','Organ',2019,850000);

-- ? Show the name and the year finished minus the year begun of every Gothic cathedral.
-- ? For the gothic cathedrals, what are they called and how many years passed from start to completion?
SELECT name, finished - begun FROM cathedral WHERE style = 'Gothic';

-- ? What are the names of the bells of cathedrals in the province Northmark?
-- ? List the bells that hang anywhere in "Northmark".
SELECT T1.name FROM bell AS T1 JOIN cathedral AS T2 ON T1.tower = T2.ref JOIN diocese AS T3 ON T2.see = T3.id JOIN province AS T4 ON T3.province = T4.id WHERE T4.province = 'Northmark';

-- ? Which diocese has the most parishes?
-- ? Name the diocese whose number of parishes is highest.
SELECT name FROM diocese ORDER BY num_parishes DESC LIMIT 1;

-- ? Which diocese has the most cathedrals? Give its name and its number of parishes.
-- ? Show the name and parish count of the diocese containing the largest number of cathedrals.
SELECT T1.name, T1.num_parishes FROM diocese AS T1 JOIN cathedral AS T2 ON T1.id = T2.see GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names and styles of the cathedrals that have had no restoration.
-- ? Which cathedrals were never restored, and in what style are they built?
SELECT name, style FROM cathedral WHERE ref NOT IN (SELECT building FROM restoration);

-- ? What is the total cost of restorations in the diocese Elminster?
-- ? How much was spent repairing the cathedrals of Elminster?
SELECT sum(T1.cost) FROM restoration AS T1 JOIN cathedral AS T2 ON T1.building = T2.ref JOIN diocese AS T3 ON T2.see = T3.id WHERE T3.name = 'Elminster';

-- ? What are the name and foundry of the bell with the most kg in High Minster?
-- ? Which is the heaviest bell at 'High Minster', and who cast it?
SELECT T1.name, T1.foundry FROM bell AS T1 JOIN cathedral AS T2 ON T1.tower = T2.ref WHERE T2.name = 'High Minster' ORDER BY T1.kg DESC LIMIT 1;

-- ? List the names of cathedrals with bells from both the Tallis and the Orme foundry.
-- ? Which cathedrals own a bell cast by Tallis and another cast by Orme?
SELECT T1.name FROM cathedral AS T1 JOIN bell AS T2 ON T1.ref = T2.tower WHERE T2.foundry = 'Tallis' INTERSECT SELECT T1.name FROM cathedral AS T1 JOIN bell AS T2 ON T1.ref = T2.tower WHERE T2.foundry = 'Orme';

-- ? How many bells are in cathedrals that have a crypt?
-- ? Count the bells belonging to buildings with a crypt.
SELECT count(*) FROM bell AS T1 JOIN cathedral AS T2 ON T1.tower = T2.ref WHERE T2.has_crypt = 'T';

-- ? Who is the archbishop of the province of the cathedral with the greatest spire height?
-- ? Which archbishop has the tallest spire in his or her territory?
SELECT T1.archbishop FROM province AS T1 JOIN diocese AS T2 ON T1.id = T2.province JOIN cathedral AS T3 ON T2.id = T3.see ORDER BY T3.spire_ht DESC LIMIT 1;

-- ? For each cathedral with bells, give its ref, name and the total kg of the bells.
-- ? List the reference and name of each cathedral and how much its bells weigh together.
SELECT T1.ref, T1.name, sum(T2.kg) FROM cathedral AS T1 JOIN bell AS T2 ON T1.ref = T2.tower GROUP BY T1.ref;

-- ? Which cathedrals have a nave length above that of all Baroque cathedrals? Show the name and patron.
-- ? Give the names and patron saints of the cathedrals whose nave is longer than every baroque one.
SELECT name, patron FROM cathedral WHERE nave_len > (SELECT max(nave_len) FROM cathedral WHERE style = 'Baroque');

-- ? What are the refs of buildings with at least two restorations after 1990?
-- ? Which cathedrals were restored 2 or more times later than 1990? Give just the reference.
SELECT building FROM restoration WHERE year > 1990 GROUP BY building HAVING count(*) >= 2;

-- ? List the parts and years of the restorations of Carrow Abbey.
-- ? What was repaired at Carrow Abbey and when?
SELECT T1.part, T1.year FROM restoration AS T1 JOIN cathedral AS T2 ON T1.building = T2.ref WHERE T2.name = 'Carrow Abbey';

-- ? Show each province name and the sum of the parishes of its dioceses.
-- ? Name the provinces and say how many parishes each has in total.
SELECT T1.province, sum(T2.num_parishes) FROM province AS T1 JOIN diocese AS T2 ON T1.id = T2.province GROUP BY T1.id;

-- ? Which cathedrals had a restoration of the Roof but not of the Organ?
-- ? Name the cathedrals where the roof was repaired and the organ never was.
SELECT T1.name FROM cathedral AS T1 JOIN restoration AS T2 ON T1.ref = T2.building WHERE T2.part = 'Roof' EXCEPT SELECT T1.name FROM cathedral AS T1 JOIN restoration AS T2 ON T1.ref = T2.building WHERE T2.part = 'Organ';

-- ? What is the average number of seats of the cathedrals with no bell?
-- ? How many people on average can sit in the cathedrals lacking bells?
SELECT avg(seats) FROM cathedral WHERE ref NOT IN (SELECT tower FROM bell);

-- ? Give the cathedral name and diocese name for cathedrals finished between 1100 and 1400.
-- ? Which cathedrals were completed from 1100 to 1400, and to which diocese does each belong?
SELECT T1.name, T2.name FROM cathedral AS T1 JOIN diocese AS T2 ON T1.see = T2.id WHERE T1.finished BETWEEN 1100 AND 1400;

-- ? How many foundries have cast more than 5 bells?
-- ? Find the number of bell makers responsible for over five bells.
SELECT count(*) FROM (SELECT foundry FROM bell GROUP BY foundry HAVING count(*) > 5);

-- ? What is the earliest cast year of the bells in Romanesque cathedrals?
-- ? In what year was the oldest bell of any romanesque building made?
SELECT min(T1.cast_year) FROM bell AS T1 JOIN cathedral AS T2 ON T1.tower = T2.ref WHERE T2.style = 'Romanesque';

-- ? List the names of dioceses that do not have any Gothic cathedral.
-- ? Which dioceses are without a cathedral in the gothic style?
SELECT name FROM diocese WHERE id NOT IN (SELECT see FROM cathedral WHERE style = 'Gothic');

-- ? What are the name and patron of the cathedral with the highest total restoration cost?
-- ? On which cathedral was the most spent in repairs overall? Give its name and its saint.
SELECT T1.name, T1.patron FROM cathedral AS T1 JOIN restoration AS T2 ON T1.ref = T2.building GROUP BY T1.ref ORDER BY sum(T2.cost) DESC LIMIT 1;

-- ? Find the names of cathedrals with a spire height over 100 or with more than 8 bells.
-- ? Which cathedrals either rise above 100 at the spire or ring over 8 bells?
SELECT name FROM cathedral WHERE spire_ht > 100 UNION SELECT T1.name FROM cathedral AS T1 JOIN bell AS T2 ON T1.ref = T2.tower GROUP BY T1.ref HAVING count(*) > 8;

-- ? What is the most common patron among cathedrals begun before 1800?
-- ? To which saint are the most cathedrals started earlier than 1800 dedicated?
SELECT patron FROM cathedral WHERE begun < 1800 GROUP BY patron ORDER BY count(*) DESC LIMIT 1;

-- ? Show the different foundries of the bells in the diocese Carrow.
-- ? Which distinct makers supplied bells to cathedrals of the Carrow diocese?
SELECT DISTINCT T1.foundry FROM bell AS T1 JOIN cathedral AS T2 ON T1.tower = T2.ref JOIN diocese AS T3 ON T2.see = T3.id WHERE T3.name = 'Carrow';

-- ? List the cathedral names and restored parts where the cost was above the average cost.
-- ? For repairs dearer than average, which cathedral was it and what was repaired?
SELECT T1.name, T2.part FROM cathedral AS T1 JOIN restoration AS T2 ON T1.ref = T2.building WHERE T2.cost > (SELECT avg(cost) FROM restoration);

-- ? What are the maximum nave length and average spire height of cathedrals under archbishop Aldous Venn?
-- ? In the province of Aldous Venn, how long is the longest nave and how tall is the mean spire?
SELECT max(T1.nave_len), avg(T1.spire_ht) FROM cathedral AS T1 JOIN diocese AS T2 ON T1.see = T2.id JOIN province AS T3 ON T2.province = T3.id WHERE T3.archbishop = 'Aldous Venn';

-- ? Which cathedral has a bell whose name contains "Great"? Give its name and seats.
-- ? Show the name and capacity of cathedrals with the word Great in one of their bells' names.
SELECT T1.name, T1.seats FROM cathedral AS T1 JOIN bell AS T2 ON T1.ref = T2.tower WHERE T2.name LIKE '%Great%';

-- ? List the styles in descending order of the number of restorations.
-- ? Sort the architectural styles from the most often restored to the least.
SELECT T1.style FROM cathedral AS T1 JOIN restoration AS T2 ON T1.ref = T2.building GROUP BY T1.style ORDER BY count(*) DESC;

-- ? Give the seats, name and year begun of cathedrals whose style is not Baroque, ordered by year finished.
-- ? Except for baroque ones, list each cathedral's capacity, name and start year, the first completed first.
SELECT seats, name, begun FROM cathedral WHERE style != 'Baroque' ORDER BY finished;

-- ? Show the names of cathedrals whose bells have an average kg of at least 1000.
-- ? Where do the bells weigh 1000 kilos or more on average? Name the cathedrals.
SELECT T1.name FROM cathedral AS T1 JOIN bell AS T2 ON T1.ref = T2.tower GROUP BY T1.ref HAVING avg(T2.kg) >= 1000;

-- ? How many restorations costing over 500000 were done on cathedrals with the patron St Osyth?
-- ? Count the repairs above 500000 at buildings dedicated to St Osyth.
SELECT count(*) FROM restoration AS T1 JOIN cathedral AS T2 ON T1.building = T2.ref WHERE T1.cost > 500000 AND T2.patron = 'St Osyth';
