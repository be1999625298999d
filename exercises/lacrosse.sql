CREATE TABLE team (tcode text PRIMARY KEY, teamname text, mascot text, conference text, budget int);
CREATE TABLE athlete (uid int PRIMARY KEY, fname text, lname text, sex text, pos text, gp int, goals int, assists int, gb int, penmin int, team text REFERENCES team(tcode), stick int REFERENCES stick(sid));
CREATE TABLE stick (sid int PRIMARY KEY, model text, shaft text, price real, brand int REFERENCES brand(id));
CREATE TABLE brand (id int PRIMARY KEY, brand text, hq text);
CREATE TABLE injury (injno int PRIMARY KEY, patient int REFERENCES athlete(uid), bodypart text, daysout int);
INSERT INTO team VALUES ('RVN','Ravens','Rook','Lakes',80000),('ELK','Elks','Antler Al','Coastal',52000);
INSERT INTO brand VALUES (1,'Hickor','Albany'),(2,'Netwing','Dover');
INSERT INTO stick VALUES (1,'Talon','Carbon',190,1),(2,'Drift','Alloy',85,2),(3,'Heritage','Wood',140,1);
INSERT INTO athlete VALUES (1,'Maya','Orlund','F','Attack',14,38,12,20,6,'RVN',1),(2,'Cal','Whitby','M','Defense',15,2,4,61,19,'ELK',2),(3,'Tess','Arno','F','Midfield',11,17,21,33,3,'RVN',2);
INSERT INTO injury VALUES (1,2,'Knee',45),(2,2,'Wrist',10),(3,3,'Knee',21);

-- ? List the first name, last name and goals plus assists of each athlete of the Ravens.
-- ? For everybody on the Ravens, show given name, surname and the sum of their goals and assists.
SELECT T1.fname, T1.lname, T1.goals + T1.assists FROM athlete AS T1 JOIN team AS T2 ON T1.team = T2.tcode WHERE T2.teamname = 'Ravens';

-- ? How many athletes use a stick of the brand Hickor?
-- ? Count the players whose stick is made by "Hickor".
SELECT count(*) FROM athlete AS T1 JOIN stick AS T2 ON T1.stick = T2.sid JOIN brand AS T3 ON T2.brand = T3.id WHERE T3.brand = 'Hickor';

-- ? Which female athlete has the most goals? Give her first and last name.
-- ? What is the given name and surname of the top goal scorer among the women?
SELECT fname, lname FROM athlete WHERE sex = 'F' ORDER BY goals DESC LIMIT 1;

-- ? Which team has the most goals in total? Give its code and name.
-- ? What are the code and name of the team whose players together scored the most?
SELECT T1.tcode, T1.teamname FROM team AS T1 JOIN athlete AS T2 ON T1.tcode = T2.team GROUP BY T1.tcode ORDER BY sum(T2.goals) DESC LIMIT 1;

-- ? Find the last names of athletes who had a knee injury but no wrist injury.
-- ? Who has hurt a knee and never a wrist? List the surnames.
SELECT T1.lname FROM athlete AS T1 JOIN injury AS T2 ON T1.uid = T2.patient WHERE T2.bodypart = 'Knee' EXCEPT SELECT T1.lname FROM athlete AS T1 JOIN injury AS T2 ON T1.uid = T2.patient WHERE T2.bodypart = 'Wrist';

-- ? What are the models and prices of the sticks not used by any athlete?
-- ? Which sticks does nobody play with? Show the model and what it costs.
SELECT model, price FROM stick WHERE sid NOT IN (SELECT stick FROM athlete);

-- ? What are the distinct brands of the sticks used by teams in the Lakes conference?
-- ? Name the different makers whose sticks are carried by players of the Lakes conference.
SELECT DISTINCT T1.brand FROM brand AS T1 JOIN stick AS T2 ON T1.id = T2.brand JOIN athlete AS T3 ON T2.sid = T3.stick JOIN team AS T4 ON T3.team = T4.tcode WHERE T4.conference = 'Lakes';

-- ? Show each team name and the total days out from injuries of its athletes.
-- ? For every team, give its name and how many days its players have missed through injury overall.
SELECT T1.teamname, sum(T3.daysout) FROM team AS T1 JOIN athlete AS T2 ON T1.tcode = T2.team JOIN injury AS T3 ON T2.uid = T3.patient GROUP BY T1.tcode;

-- ? What are the average games played and the maximum penalty minutes of the athletes in defense?
-- ? For defense players, find the mean number of games they played and the most minutes any spent in penalties.
SELECT avg(gp), max(penmin) FROM athlete WHERE pos = 'Defense';

-- ? Give the id, first name and number of injuries of the athletes injured more than once.
-- ? Which players have over 1 injury? List their id, given name and the count.
SELECT T1.uid, T1.fname, count(*) FROM athlete AS T1 JOIN injury AS T2 ON T1.uid = T2.patient GROUP BY T1.uid HAVING count(*) > 1;

-- ? What is the name and headquarters of the brand that makes the cheapest stick?
-- ? Who manufactures the stick with the lowest price, and where is that firm based?
SELECT T1.brand, T1.hq FROM brand AS T1 JOIN stick AS T2 ON T1.id = T2.brand ORDER BY T2.price LIMIT 1;

-- ? Which brands make both carbon and wood shaft sticks?
-- ? Find the names of makers that offer a stick with a carbon shaft and also one with a wood shaft.
SELECT T1.brand FROM brand AS T1 JOIN stick AS T2 ON T1.id = T2.brand WHERE T2.shaft = 'Carbon' INTERSECT SELECT T1.brand FROM brand AS T1 JOIN stick AS T2 ON T1.id = T2.brand WHERE T2.shaft = 'Wood';

-- ? Find the first names of the athletes with more ground balls than the average of midfield athletes.
-- ? Who picked up more ground balls than midfield players do on average? Give first names.
SELECT fname FROM athlete WHERE gb > (SELECT avg(gb) FROM athlete WHERE pos = 'Midfield');

-- ? What is the most common injured body part among female athletes?
-- ? Which part of the body do the women hurt most often?
SELECT T1.bodypart FROM injury AS T1 JOIN athlete AS T2 ON T1.patient = T2.uid WHERE T2.sex = 'F' GROUP BY T1.bodypart ORDER BY count(*) DESC LIMIT 1;

-- ? What are the model and shaft of the stick of Maya Orlund?
-- ? Which stick model does Maya Orlund play with, and what is its shaft made of?
SELECT T2.model, T2.shaft FROM athlete AS T1 JOIN stick AS T2 ON T1.stick = T2.sid WHERE T1.fname = 'Maya' AND T1.lname = 'Orlund';

-- ? Show the team codes and the number of attack athletes for each.
-- ? For each team code, how many of its players have the attack position?
SELECT team, count(*) FROM athlete WHERE pos = 'Attack' GROUP BY team;

-- ? What is the average number of goals of the athletes that have no injury?
-- ? Find the mean goals scored by players who have never been hurt.
SELECT avg(goals) FROM athlete WHERE uid NOT IN (SELECT patient FROM injury);

-- ? List the names of teams in the Coastal conference and of teams with more than 20 athletes.
-- ? Which teams either play in the Coastal conference or have over 20 players?
SELECT teamname FROM team WHERE conference = 'Coastal' UNION SELECT T1.teamname FROM team AS T1 JOIN athlete AS T2 ON T1.tcode = T2.team GROUP BY T1.tcode HAVING count(*) > 20;

-- ? What are the last names and team mascots of athletes with a knee injury of more than 30 days out?
-- ? Some players missed over 30 days with a hurt knee. Show their surname and the mascot of their team.
SELECT T2.lname, T1.mascot FROM team AS T1 JOIN athlete AS T2 ON T1.tcode = T2.team JOIN injury AS T3 ON T2.uid = T3.patient WHERE T3.bodypart = 'Knee' AND T3.daysout > 30;

-- ? Which stick model is used by the most athletes?
-- ? What is the most popular model of stick with the players?
SELECT T1.model FROM stick AS T1 JOIN athlete AS T2 ON T1.sid = T2.stick GROUP BY T1.sid ORDER BY count(*) DESC LIMIT 1;

-- ? How many brands have at least two sticks priced above 100?
-- ? Count the makers that sell 2 or more sticks costing over 100.
SELECT count(*) FROM (SELECT brand FROM stick WHERE price > 100 GROUP BY brand HAVING count(*) >= 2);

-- ? What is the average price of the sticks used by the athletes of the Elks?
-- ? How much does the stick of an 'Elks' player cost on average?
SELECT avg(T1.price) FROM stick AS T1 JOIN athlete AS T2 ON T1.sid = T2.stick JOIN team AS T3 ON T2.team = T3.tcode WHERE T3.teamname = 'Elks';

-- ? List the last name and position of athletes in the team with the largest budget.
-- ? Who plays for the richest team by budget? Give each surname and position.
SELECT lname, pos FROM athlete WHERE team = (SELECT tcode FROM team ORDER BY budget DESC LIMIT 1);

-- ? Find the names and conferences of the teams with no athlete having more than 15 penalty minutes.
-- ? In which teams has nobody been penalised for over 15 minutes? List team name and conference.
SELECT teamname, conference FROM team WHERE tcode NOT IN (SELECT team FROM athlete WHERE penmin > 15);

-- ? Show the ids and names of brands whose average stick price is below 120.
-- ? Which manufacturers charge less than 120 for a stick on average? Give the id and the name.
SELECT T1.id, T1.brand FROM brand AS T1 JOIN stick AS T2 ON T1.id = T2.brand GROUP BY T1.id HAVING avg(T2.price) < 120;

-- ? List the first names of athletes with an alloy or wood shaft stick, sorted by assists descending.
-- ? Who uses a stick made of alloy or of wood? Give the given names, starting with whoever has the most assists.
SELECT T1.fname FROM athlete AS T1 JOIN stick AS T2 ON T1.stick = T2.sid WHERE T2.shaft = 'Alloy' OR T2.shaft = 'Wood' ORDER BY T1.assists DESC;

-- ? For each conference, what is the highest number of goals of an athlete?
-- ? Show every conference with the goal count of its best scorer.
SELECT T1.conference, max(T2.goals) FROM team AS T1 JOIN athlete AS T2 ON T1.tcode = T2.team GROUP BY T1.conference;

-- ? What are the body part and days out of the injuries of athletes whose last name starts with W?
-- ? For players with a surname beginning with "W", what did they hurt and for how many days were they sidelined?
SELECT T1.bodypart, T1.daysout FROM injury AS T1 JOIN athlete AS T2 ON T1.patient = T2.uid WHERE T2.lname LIKE 'W%';

-- ? Which athlete ids have no injury records?
-- ? Give the ids of the players who stayed free of injury.
SELECT uid FROM athlete EXCEPT SELECT patient FROM injury;

-- ? Find the last names of female athletes with more than 30 goals or more than 20 assists.
-- ? Which women have either scored over 30 times or made over 20 assists? Show surnames.
SELECT lname FROM athlete WHERE sex = 'F' AND (goals > 30 OR assists > 20);

-- ? Which sticks are more expensive than some stick of the brand Netwing? List the model.
-- ? What models cost more than the cheapest stick made by Netwing?
SELECT model FROM stick WHERE price > (SELECT min(T1.price) FROM stick AS T1 JOIN brand AS T2 ON T1.brand = T2.id WHERE T2.brand = 'Netwing');

-- ? Give the first name, last name and body part for the two injuries with the most days out.
-- ? Take the two longest injury absences. What are the player's given name and surname, and what was hurt?
SELECT T1.fname, T1.lname, T2.bodypart FROM athlete AS T1 JOIN injury AS T2 ON T1.uid = T2.patient ORDER BY T2.daysout DESC LIMIT 2;
