CREATE TABLE gentleman (id int PRIMARY KEY, name text, rank text, county text, b_yr int, income_pa int);
CREATE TABLE ground (gid int PRIMARY KEY, name text, county text, miles_from_town real);
CREATE TABLE duel (duel_no int PRIMARY KEY, challenger int REFERENCES gentleman(id), challenged int REFERENCES gentleman(id), fought_at int REFERENCES ground(gid), yr text, cause text, weapon text, paces int, shots int, fatal int);
INSERT INTO gentleman VALUES (1,'Hugh Darrow','major','Kent',1771,900),(2,'Miles Orde','baronet','Essex',1765,4000),(3,'Ned Sayle','esquire','Kent',1784,350);
INSERT INTO ground VALUES (1,'Gallows Mead','Essex',3),(2,'Nine Oaks','Kent',7.5);
INSERT INTO duel VALUES (1,1,2,1,'1803','gambling debt','pistol',12,4,0),(2,3,1,2,'1809','slander','sabre',2,0,0),(3,1,3,2,'1812','slander','pistol',10,2,1);

-- ? Years of duels in which Hugh Darrow was the challenger.
-- ? When did Hugh Darrow call someone out?
SELECT T1.yr FROM duel AS T1 JOIN gentleman AS T2 ON T1.challenger = T2.id WHERE T2.name = 'Hugh Darrow';

-- ? Years of duels in which Hugh Darrow was challenged.
-- ? When was Hugh Darrow called out by someone?
SELECT T1.yr FROM duel AS T1 JOIN gentleman AS T2 ON T1.challenged = T2.id WHERE T2.name = 'Hugh Darrow';

-- ? Count duels fought at a ground whose county is Kent.
-- ? How many fights took place in Kent?
SELECT count(*) FROM duel AS T1 JOIN ground AS T2 ON T1.fought_at = T2.gid WHERE T2.county = 'Kent';

-- ? Count duels with a challenger whose county is Kent.
-- ? How many fights were demanded by a man from Kent?
SELECT count(*) FROM duel AS T1 JOIN gentleman AS T2 ON T1.challenger = T2.id WHERE T2.county = 'Kent';

-- ? Distinct names of gentlemen whom Ned Sayle challenged.
-- ? Which different men did Ned Sayle call out?
SELECT DISTINCT T3.name FROM duel AS T1 JOIN gentleman AS T2 ON T1.challenger = T2.id JOIN gentleman AS T3 ON T1.challenged = T3.id WHERE T2.name = 'Ned Sayle';

-- ? Distinct names of gentlemen who challenged Ned Sayle.
-- ? Which different men called Ned Sayle out?
SELECT DISTINCT T2.name FROM duel AS T1 JOIN gentleman AS T2 ON T1.challenger = T2.id JOIN gentleman AS T3 ON T1.challenged = T3.id WHERE T3.name = 'Ned Sayle';

-- ? What is the number of duels in 1803?
-- ? How many fights did 1803 see?
SELECT count(*) FROM duel WHERE yr = '1803';

-- ? What are the duel numbers for 1803?
-- ? Give the reference numbers of the 1803 fights.
SELECT duel_no FROM duel WHERE yr = '1803';

-- ? What is the total number of shots in duels of 1803?
-- ? How many bullets were fired altogether in the 1803 fights?
SELECT sum(shots) FROM duel WHERE yr = '1803';

-- ? Which cause led to the most duels?
-- ? What did men most often fight over?
SELECT cause FROM duel GROUP BY cause ORDER BY count(*) DESC LIMIT 1;

-- ? Which cause led to the duel with the most shots?
-- ? What was the fight with the most firing about?
SELECT cause FROM duel ORDER BY shots DESC LIMIT 1;

-- ? Highest income per annum of a gentleman?
-- ? How much a year did the richest man have?
SELECT max(income_pa) FROM gentleman;

-- ? Rank of the gentleman with the highest income per annum?
-- ? What title did the richest man hold?
SELECT rank FROM gentleman ORDER BY income_pa DESC LIMIT 1;

-- ? Names of grounds with no pistol duel.
-- ? At which spots was a pistol never used?
SELECT name FROM ground WHERE gid NOT IN (SELECT fought_at FROM duel WHERE weapon = 'pistol');

-- ? Names of grounds with a duel whose weapon was not a pistol.
-- ? At which spots did men fight with something other than a pistol?
SELECT DISTINCT T1.name FROM ground AS T1 JOIN duel AS T2 ON T1.gid = T2.fought_at WHERE T2.weapon != 'pistol';

-- ? Names of grounds with both a pistol duel and a sabre duel.
-- ? Which spots saw the pistol as well as the sabre?
SELECT T1.name FROM ground AS T1 JOIN duel AS T2 ON T1.gid = T2.fought_at WHERE T2.weapon = 'pistol' INTERSECT SELECT T1.name FROM ground AS T1 JOIN duel AS T2 ON T1.gid = T2.fought_at WHERE T2.weapon = 'sabre';

-- ? Rank the gentlemen by income, highest first. Names only.
-- ? name the men from richest to poorest
SELECT name FROM gentleman ORDER BY income_pa DESC;

-- ? Rank the gentlemen by birth year, latest first. Names only.
-- ? name the men from last born to first born
SELECT name FROM gentleman ORDER BY b_yr DESC;

-- ? Weapons used in more than 1 duel.
-- ? What arms were chosen over 1 time?
SELECT weapon FROM duel GROUP BY weapon HAVING count(*) > 1;

-- ? Weapons used in more than 1 fatal duel.
-- ? What arms killed a man in over 1 fight?
SELECT weapon FROM duel WHERE fatal = 1 GROUP BY weapon HAVING count(*) > 1;

-- ? List each duel's year, cause and weapon, followed by the ground's name and county.
-- ? For all fights say when, why and with what. Also the spot and which county it's in.
SELECT T1.yr, T1.cause, T1.weapon, T2.name, T2.county FROM duel AS T1 JOIN ground AS T2 ON T1.fought_at = T2.gid;

-- ? Causes of non-fatal pistol duels at no fewer than 12 paces.
-- ? What were the pistol fights about where nobody died and the men stood 12 or more steps apart?
SELECT cause FROM duel WHERE fatal = 0 AND weapon = 'pistol' AND paces >= 12;

-- ? Years of duels at the ground the most miles from town.
-- ? When did men fight at the remotest spot?
SELECT yr FROM duel WHERE fought_at = (SELECT gid FROM ground ORDER BY miles_from_town DESC LIMIT 1);

-- ? Miles from town to Nine Oaks?
-- ? how far out is Nine Oaks
SELECT miles_from_town FROM ground WHERE name = 'Nine Oaks';

-- ? Birth year and county of Miles Orde.
-- ? When was Miles Orde born and where's he from?
SELECT b_yr, county FROM gentleman WHERE name = 'Miles Orde';

-- ? Average paces in a duel between gentlemen.
-- ? how far apart did the men stand on average
SELECT avg(paces) FROM duel;

-- ? How many distinct challengers are there?
-- ? Count the different men who called somebody out.
SELECT count(DISTINCT challenger) FROM duel;
