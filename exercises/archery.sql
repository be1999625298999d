CREATE TABLE ARCHER (ArcNo int PRIMARY KEY, Fname text, Lname text, Sex text, DOB text, Average real, CoachNo int REFERENCES COACH(CoachNo));
CREATE TABLE COACH (CoachNo int PRIMARY KEY, Fname text, Lname text, Lvl int, YrsExp int);
CREATE TABLE BOW (BowNo int PRIMARY KEY, ArcNo int REFERENCES ARCHER(ArcNo), BowType text, DrawWt int, Mfr text, Price real);
CREATE TABLE SHOOT (ShootNo int PRIMARY KEY, ArcNo int REFERENCES ARCHER(ArcNo), Dist int, Score int, Golds int, Indoor text);
INSERT INTO COACH VALUES (1,'Greta','Holm',3,18),(2,'Basil','Wren',1,4),(3,'Omar','Tidwell',2,9);
INSERT INTO ARCHER VALUES (1,'Lena','Fisk','F','1998-02-11',561.5,1),(2,'Colm','Yarrow','M','1971-07-23',498,1),(3,'Mei','Dunstan','F','2005-12-01',530,2);
INSERT INTO BOW VALUES (1,1,'Recurve',38,'Talon',640),(2,2,'Longbow',55,'Yewcraft',380),(3,1,'Compound',50,'Talon',1100);
INSERT INTO SHOOT VALUES (1,1,70,575,21,'No'),(2,2,18,502,9,'Yes'),(3,3,18,544,15,'Yes'),(4,1,18,548,17,'Yes');

-- ? Show the last name and average of each female archer.
-- ? For the women, list surnames and averages.
SELECT Lname, Average FROM ARCHER WHERE Sex = 'F';

-- ? What is the average score of indoor shoots?
-- ? How many points are shot indoors on average?
SELECT avg(Score) FROM SHOOT WHERE Indoor = 'Yes';

-- ? Find the first names of archers whose coach has the last name Holm.
-- ? Who is trained by Holm? Give first names.
SELECT T1.Fname FROM ARCHER AS T1 JOIN COACH AS T2 ON T1.CoachNo = T2.CoachNo WHERE T2.Lname = 'Holm';

-- ? List the first and last names of coaches with no archers.
-- ? Give the full names of coaches who are not training anyone.
SELECT Fname, Lname FROM COACH WHERE CoachNo NOT IN (SELECT CoachNo FROM ARCHER);

-- ? For each bow type, find the maximum draw weight and the minimum price.
-- ? List each kind of bow with its heaviest pull and its lowest cost.
SELECT BowType, max(DrawWt), min(Price) FROM BOW GROUP BY BowType;

-- ? Which archer numbers have a Recurve bow and a Compound bow?
-- ? Give the ids of archers who own both a recurve and a compound.
SELECT ArcNo FROM BOW WHERE BowType = 'Recurve' INTERSECT SELECT ArcNo FROM BOW WHERE BowType = 'Compound';

-- ? What is the last name of the coach of the archer with first name Mei?
-- ? Who coaches Mei? I need the surname.
SELECT T2.Lname FROM ARCHER AS T1 JOIN COACH AS T2 ON T1.CoachNo = T2.CoachNo WHERE T1.Fname = 'Mei';

-- ? Give the first name of the archer with the earliest date of birth.
-- ? What is the oldest archer's given name?
SELECT Fname FROM ARCHER ORDER BY DOB LIMIT 1;

-- ? List price, manufacturer and bow type for all bows.
-- ? What did each bow cost, who made it, and what kind is it?
SELECT Price, Mfr, BowType FROM BOW;

-- ? Show the last name and total golds of each archer.
-- ? By surname, how many golds has each archer hit over all shoots?
SELECT T1.Lname, sum(T2.Golds) FROM ARCHER AS T1 JOIN SHOOT AS T2 ON T1.ArcNo = T2.ArcNo GROUP BY T1.ArcNo;

-- ? How many shoots have a score above the average score?
-- ? Count the shoots that went better than the mean score.
SELECT count(*) FROM SHOOT WHERE Score > (SELECT avg(Score) FROM SHOOT);

-- ? Which manufacturer has the most bows?
-- ? What is the most popular make of bow?
SELECT Mfr FROM BOW GROUP BY Mfr ORDER BY count(*) DESC LIMIT 1;

-- ? Find the distinct bow types of archers whose coach has level 3.
-- ? What different kinds of bow do the pupils of level 3 coaches use?
SELECT DISTINCT T1.BowType FROM BOW AS T1 JOIN ARCHER AS T2 ON T1.ArcNo = T2.ArcNo JOIN COACH AS T3 ON T2.CoachNo = T3.CoachNo WHERE T3.Lvl = 3;

-- ? Show the last names of coaches with at least 9 years of experience.
-- ? Who has been coaching for 9 years or longer? Surnames only.
SELECT Lname FROM COACH WHERE YrsExp >= 9;

-- ? List all first names of archers and coaches.
-- ? What given names occur among either the archers or the people who coach?
SELECT Fname FROM ARCHER UNION SELECT Fname FROM COACH;

-- ? Give the first name and last name of the coach with the most archers.
-- ? Who has the most pupils? Show the full name.
SELECT T1.Fname, T1.Lname FROM COACH AS T1 JOIN ARCHER AS T2 ON T1.CoachNo = T2.CoachNo GROUP BY T1.CoachNo ORDER BY count(*) DESC LIMIT 1;

-- ? Show the average score for each distance.
-- ? What do people score on average at each range?
SELECT avg(Score), Dist FROM SHOOT GROUP BY Dist;

-- ? What are the last names of archers with no bow whose manufacturer is Talon?
-- ? Give the surnames of archers who own nothing made by Talon.
SELECT Lname FROM ARCHER WHERE ArcNo NOT IN (SELECT ArcNo FROM BOW WHERE Mfr = 'Talon');

-- ? Count the archers whose average is above 520.
-- ? How many archers average better than 520?
SELECT count(*) FROM ARCHER WHERE Average > 520;

-- ? What is the highest score by a male archer at distance 18?
-- ? From 18 metres, what is the best any man has scored?
SELECT max(T1.Score) FROM SHOOT AS T1 JOIN ARCHER AS T2 ON T1.ArcNo = T2.ArcNo WHERE T2.Sex = 'M' AND T1.Dist = 18;

-- ? Find the first names of archers with an indoor shoot but no shoot at distance 70.
-- ? Who has shot indoors but never from 70 metres? Give first names.
SELECT T1.Fname FROM ARCHER AS T1 JOIN SHOOT AS T2 ON T1.ArcNo = T2.ArcNo WHERE T2.Indoor = 'Yes' EXCEPT SELECT T1.Fname FROM ARCHER AS T1 JOIN SHOOT AS T2 ON T1.ArcNo = T2.ArcNo WHERE T2.Dist = 70;

-- ? Show archer numbers whose bows have a total price over 1500.
-- ? Which archer ids have spent more than 1500 on bows?
SELECT ArcNo FROM BOW GROUP BY ArcNo HAVING sum(Price) > 1500;

-- ? Return the last name and date of birth of the archer with the highest-priced bow.
-- ? What is the surname of the dearest bow's owner, and when was that person born?
SELECT T1.Lname, T1.DOB FROM ARCHER AS T1 JOIN BOW AS T2 ON T1.ArcNo = T2.ArcNo ORDER BY T2.Price DESC LIMIT 1;

-- ? List the type and draw weight of bows with a price of at most 700, by draw weight ascending.
-- ? For bows costing 700 or less, show the kind and the pull, lightest pull first.
SELECT BowType, DrawWt FROM BOW WHERE Price <= 700 ORDER BY DrawWt;

-- ? Find the bow numbers with a draw weight above that of some Recurve bow.
-- ? Which bows pull harder than the weakest recurve? Give their ids.
SELECT BowNo FROM BOW WHERE DrawWt > (SELECT min(DrawWt) FROM BOW WHERE BowType = 'Recurve');

-- ? Give the years of experience, level and last name of every coach.
-- ? How long has each coach been at it, at what grade, and under what surname?
SELECT YrsExp, Lvl, Lname FROM COACH;

-- ? Which archers have exactly 2 bows? Show first and last name.
-- ? Give the full name of anyone who owns precisely two bows.
SELECT T1.Fname, T1.Lname FROM ARCHER AS T1 JOIN BOW AS T2 ON T1.ArcNo = T2.ArcNo GROUP BY T1.ArcNo HAVING count(*) = 2;

-- ? For each coach number, count the female archers.
-- ? Show each coach's id and how many women he or she trains.
SELECT CoachNo, count(*) FROM ARCHER WHERE Sex = 'F' GROUP BY CoachNo;

-- ? What is the average years of experience of coaches who have no male archers?
-- ? How experienced on average are the coaches who train no men?
SELECT avg(YrsExp) FROM COACH WHERE CoachNo NOT IN (SELECT CoachNo FROM ARCHER WHERE Sex = 'M');

-- ? List the scores and distances of the shoots of Lena Fisk.
-- ? What has Lena Fisk scored, and from how far away?
SELECT T1.Score, T1.Dist FROM SHOOT AS T1 JOIN ARCHER AS T2 ON T1.ArcNo = T2.ArcNo WHERE T2.Fname = 'Lena' AND T2.Lname = 'Fisk';

-- ? How many distinct manufacturers have bows whose type is not Longbow?
-- ? Count the different makers of anything other than a longbow.
SELECT count(DISTINCT Mfr) FROM BOW WHERE BowType != 'Longbow';

-- ? Show the last names of archers who have a Longbow or have a shoot with a score over 570.
-- ? Who either owns a longbow or has topped 570 points? List surnames.
SELECT T1.Lname FROM ARCHER AS T1 JOIN BOW AS T2 ON T1.ArcNo = T2.ArcNo WHERE T2.BowType = 'Longbow' UNION SELECT T1.Lname FROM ARCHER AS T1 JOIN SHOOT AS T2 ON T1.ArcNo = T2.ArcNo WHERE T2.Score > 570;
