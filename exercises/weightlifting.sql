CREATE TABLE gyms (gymId int PRIMARY KEY, gymName text, district text, numPlatforms int);
CREATE TABLE lifters (lifterId int PRIMARY KEY, lifterName text, sex text, age int, bodyWeight real, bestTotal int, gymId int REFERENCES gyms(gymId));
CREATE TABLE meets (meetId int PRIMARY KEY, meetName text, level text, meetDate text, hostGym int REFERENCES gyms(gymId));
CREATE TABLE attempts (attemptId int PRIMARY KEY, lifterId int REFERENCES lifters(lifterId), meetId int REFERENCES meets(meetId), lift text, weight int, successful int);
INSERT INTO gyms VALUES (1,'Chalk Works','Docklands',8),(2,'Barbell Barn','Upton',3),(3,'Atlas Club','Docklands',12);
INSERT INTO lifters VALUES (1,'Dana Koroleva','F',26,63.4,212,1),(2,'Emeka Nwosu','M',30,95.8,351,1),(3,'Sun Harada','F',18,54.9,168,2),(4,'Bruno Tell','M',44,108,290,2);
INSERT INTO meets VALUES (1,'Iron Spring','Regional','2023-03-18',1),(2,'Grand Lift','National','2023-09-09',3),(3,'Novice Day','Local','2022-11-05',1);
INSERT INTO attempts VALUES (1,1,1,'Snatch',94,1),(2,1,1,'Jerk',120,0),(3,2,2,'Snatch',158,1),(4,2,2,'Jerk',193,1),(5,3,3,'Snatch',75,0);

-- ? List the names of lifters who have no unsuccessful attempt.
-- ? Who has never missed a lift?
SELECT lifterName FROM lifters WHERE lifterId NOT IN (SELECT lifterId FROM attempts WHERE successful = 0);

-- ? What is the name of the lifter with the highest body weight?
-- ? Who is the heaviest athlete?
SELECT lifterName FROM lifters ORDER BY bodyWeight DESC LIMIT 1;

-- ? Give the name of the lifter with the successful attempt of the highest weight.
-- ? Who has put up the heaviest good lift?
SELECT T1.lifterName FROM lifters AS T1 JOIN attempts AS T2 ON T1.lifterId = T2.lifterId WHERE T2.successful = 1 ORDER BY T2.weight DESC LIMIT 1;

-- ? For each lift, show the maximum weight of successful attempts.
-- ? List each movement with the most kilos anyone has made in it.
SELECT lift, max(weight) FROM attempts WHERE successful = 1 GROUP BY lift;

-- ? Show the level, date and name of all meets.
-- ? What standard is each competition, when is it, and what is it called?
SELECT level, meetDate, meetName FROM meets;

-- ? Find the names of gyms that have lifters and are also the host gym of a meet.
-- ? Which gyms both train athletes and stage competitions?
SELECT T1.gymName FROM gyms AS T1 JOIN lifters AS T2 ON T1.gymId = T2.gymId INTERSECT SELECT T1.gymName FROM gyms AS T1 JOIN meets AS T2 ON T1.gymId = T2.hostGym;

-- ? What is the best total of Sun Harada?
-- ? Tell me Sun Harada's personal record for the total.
SELECT bestTotal FROM lifters WHERE lifterName = 'Sun Harada';

-- ? How many attempts were made in meets of level National?
-- ? Count the tries taken at national competitions.
SELECT count(*) FROM attempts AS T1 JOIN meets AS T2 ON T1.meetId = T2.meetId WHERE T2.level = 'National';

-- ? Show the average age and the average body weight for each sex.
-- ? How old and how heavy are the athletes on average, by gender?
SELECT avg(age), avg(bodyWeight), sex FROM lifters GROUP BY sex;

-- ? Find the male lifters whose best total is higher than that of every female lifter.
-- ? Which men have a bigger personal best total than all of the women?
SELECT lifterName FROM lifters WHERE sex = 'M' AND bestTotal > (SELECT max(bestTotal) FROM lifters WHERE sex = 'F');

-- ? List the names and ages of lifters whose gym is in the district Docklands.
-- ? Who trains in Docklands, and how old are they?
SELECT T1.lifterName, T1.age FROM lifters AS T1 JOIN gyms AS T2 ON T1.gymId = T2.gymId WHERE T2.district = 'Docklands';

-- ? What is the total number of platforms in all gyms?
-- ? How many platforms are there?
SELECT sum(numPlatforms) FROM gyms;

-- ? Which gym is the host gym of the most meets? Give its name and district.
-- ? Name the gym that stages competitions most often and the part of town it is in.
SELECT T1.gymName, T1.district FROM gyms AS T1 JOIN meets AS T2 ON T1.gymId = T2.hostGym GROUP BY T1.gymId ORDER BY count(*) DESC LIMIT 1;

-- ? Give the ids of lifters with a successful Snatch but no successful Jerk.
-- ? Which athlete ids have made a snatch and never made a jerk?
SELECT lifterId FROM attempts WHERE lift = 'Snatch' AND successful = 1 EXCEPT SELECT lifterId FROM attempts WHERE lift = 'Jerk' AND successful = 1;

-- ? Show the meet ids that have more than 1 attempt.
-- ? At which competitions was more than one try taken? List their ids.
SELECT meetId FROM attempts GROUP BY meetId HAVING count(*) > 1;

-- ? List the names of lifters with an age of at most 20 or at least 40.
-- ? Who is either 20 and under or 40 and over?
SELECT lifterName FROM lifters WHERE age <= 20 OR age >= 40;

-- ? Return the distinct names of meets in which Emeka Nwosu has an attempt.
-- ? At what different competitions has Emeka Nwosu lifted?
SELECT DISTINCT T1.meetName FROM meets AS T1 JOIN attempts AS T2 ON T1.meetId = T2.meetId JOIN lifters AS T3 ON T2.lifterId = T3.lifterId WHERE T3.lifterName = 'Emeka Nwosu';

-- ? What is the average number of platforms of gyms that host no meet?
-- ? Gyms that never stage a competition have how many platforms on average?
SELECT avg(numPlatforms) FROM gyms WHERE gymId NOT IN (SELECT hostGym FROM meets);

-- ? Show each gym's name and the maximum best total of its lifters.
-- ? For every gym, give the name and the strongest personal best total among those who train there.
SELECT T1.gymName, max(T2.bestTotal) FROM gyms AS T1 JOIN lifters AS T2 ON T1.gymId = T2.gymId GROUP BY T1.gymId;

-- ? Give the name and level of the meet with the earliest date.
-- ? Which competition came first, and what standard was it?
SELECT meetName, level FROM meets ORDER BY meetDate LIMIT 1;

-- ? Which district has the largest total number of platforms?
-- ? In what part of town do the gyms have the most platforms between them?
SELECT district FROM gyms GROUP BY district ORDER BY sum(numPlatforms) DESC LIMIT 1;

-- ? What is the average weight of Snatch attempts by female lifters?
-- ? How many kilos do women try to snatch on average?
SELECT avg(T1.weight) FROM attempts AS T1 JOIN lifters AS T2 ON T1.lifterId = T2.lifterId WHERE T1.lift = 'Snatch' AND T2.sex = 'F';

-- ? List the body weight, sex and name of every lifter.
-- ? Show what each athlete weighs, their gender and who they are.
SELECT bodyWeight, sex, lifterName FROM lifters;

-- ? Count the lifters with a body weight below the average.
-- ? How many athletes are lighter than average?
SELECT count(*) FROM lifters WHERE bodyWeight < (SELECT avg(bodyWeight) FROM lifters);

-- ? Show the names of lifters with at least 2 successful attempts.
-- ? Who has made two or more good lifts?
SELECT T1.lifterName FROM lifters AS T1 JOIN attempts AS T2 ON T1.lifterId = T2.lifterId WHERE T2.successful = 1 GROUP BY T1.lifterId HAVING count(*) >= 2;

-- ? List the names of gyms in the district Upton or hosting a meet of level National.
-- ? Which gyms are in Upton or else stage a national competition?
SELECT gymName FROM gyms WHERE district = 'Upton' UNION SELECT T1.gymName FROM gyms AS T1 JOIN meets AS T2 ON T1.gymId = T2.hostGym WHERE T2.level = 'National';

-- ? Show each lifter's name and best total divided by body weight.
-- ? For each athlete, give the name and the ratio of personal best total to how much they weigh.
SELECT lifterName, bestTotal / bodyWeight FROM lifters;

-- ? Count the meets of each level, showing the level first.
-- ? For every standard of competition, how many have been held?
SELECT level, count(*) FROM meets GROUP BY level;

-- ? What is the name of the host gym of the meet Grand Lift?
-- ? Where is Grand Lift held?
SELECT T1.gymName FROM gyms AS T1 JOIN meets AS T2 ON T1.gymId = T2.hostGym WHERE T2.meetName = 'Grand Lift';

-- ? How many lifters have both a Snatch attempt and a Jerk attempt?
-- ? Count the athletes who have tried the snatch as well as the jerk.
SELECT count(*) FROM (SELECT lifterId FROM attempts WHERE lift = 'Snatch' INTERSECT SELECT lifterId FROM attempts WHERE lift = 'Jerk');

-- ? List the weights of Jerk attempts in ascending order.
-- ? What loads were tried in the jerk, from light to heavy?
SELECT weight FROM attempts WHERE lift = 'Jerk' ORDER BY weight;

-- ? Which gym ids have both male and female lifters?
-- ? Give the ids of gyms where men and women both train.
SELECT gymId FROM lifters WHERE sex = 'M' INTERSECT SELECT gymId FROM lifters WHERE sex = 'F';
