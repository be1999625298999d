CREATE TABLE Camps (Camp_ID int PRIMARY KEY, Camp_Name text, Theme text, Weekly_Fee real, Minimum_Age int, Places int);
CREATE TABLE Cabins (Cabin_ID int PRIMARY KEY, Camp_ID int REFERENCES Camps(Camp_ID), Cabin_Name text, Bunks int, Counsellor text);
CREATE TABLE Children (Child_ID int PRIMARY KEY, First_Name text, Last_Name text, Age int, Sex text, Allergy text, Sleeps_In int REFERENCES Cabins(Cabin_ID));
CREATE TABLE Activities (Activity_ID int PRIMARY KEY, Activity_Name text, Setting text, Risk_Level int);
CREATE TABLE Signups (Child_ID int REFERENCES Children(Child_ID), Activity_ID int REFERENCES Activities(Activity_ID), Hours int, Badge text);
INSERT INTO Camps VALUES (1,'Camp Kestrel','adventure',420,9,120),(2,'Bright Sparks','science',510,11,60),(3,'Wild Acre','adventure',350,7,80);
INSERT INTO Cabins VALUES (1,1,'Badger',8,'Tess Orlo'),(2,1,'Heron',10,'Max Ibble'),(3,2,'Comet',6,'Uma Drey');
INSERT INTO Children VALUES (1,'Poppy','Garn',10,'F','peanuts',1),(2,'Eli','Voss',13,'M',NULL,2),(3,'Zara','Garn',12,'F',NULL,1),(4,'Finn','Ashe',11,'M','pollen',3);
INSERT INTO Activities VALUES (1,'Archery','outdoor',3),(2,'Canoeing','outdoor',4),(3,'Puppetry','indoor',1);
INSERT INTO Signups VALUES (1,1,6,'gold'),(1,2,4,'bronze'),(2,1,3,'silver');

-- ? Find first names of children with signups for both Archery and Canoeing.
-- ? Which kids do archery and canoeing too? First names are enough.
SELECT T1.First_Name FROM Children AS T1 JOIN Signups AS T2 ON T1.Child_ID = T2.Child_ID JOIN Activities AS T3 ON T2.Activity_ID = T3.Activity_ID WHERE T3.Activity_Name = 'Archery' INTERSECT SELECT T1.First_Name FROM Children AS T1 JOIN Signups AS T2 ON T1.Child_ID = T2.Child_ID JOIN Activities AS T3 ON T2.Activity_ID = T3.Activity_ID WHERE T3.Activity_Name = 'Canoeing';

-- ? Count the female children with age under 12.
-- ? How many girls are younger than 12?
SELECT count(*) FROM Children WHERE Sex = 'F' AND Age < 12;

-- ? Who is the counsellor of the cabin that Poppy sleeps in?
-- ? Which adult looks after Poppy's cabin?
SELECT T1.Counsellor FROM Cabins AS T1 JOIN Children AS T2 ON T1.Cabin_ID = T2.Sleeps_In WHERE T2.First_Name = 'Poppy';

-- ? Show each theme with its total places.
-- ? For every theme, how many kids can the camps take altogether?
SELECT Theme, sum(Places) FROM Camps GROUP BY Theme;

-- ? Which activity has the highest risk level?
-- ? What is the most dangerous thing to do?
SELECT Activity_Name FROM Activities ORDER BY Risk_Level DESC LIMIT 1;

-- ? List the activity names with no signups.
-- ? What has no child put their name down for?
SELECT Activity_Name FROM Activities WHERE Activity_ID NOT IN (SELECT Activity_ID FROM Signups);

-- ? What is the minimum age of children at Camp Kestrel?
-- ? How old is the youngest kid staying at Camp Kestrel?
SELECT min(T1.Age) FROM Children AS T1 JOIN Cabins AS T2 ON T1.Sleeps_In = T2.Cabin_ID JOIN Camps AS T3 ON T2.Camp_ID = T3.Camp_ID WHERE T3.Camp_Name = 'Camp Kestrel';

-- ? What minimum age does Bright Sparks set?
-- ? How old do you have to be to attend Bright Sparks?
SELECT Minimum_Age FROM Camps WHERE Camp_Name = 'Bright Sparks';

-- ? Show counsellor, bunks and name of all cabins.
-- ? Who is in charge of each hut, how many beds has it and what is it called?
SELECT Counsellor, Bunks, Cabin_Name FROM Cabins;

-- ? Which last names are shared by more than one child?
-- ? List surnames that over 1 kid has.
SELECT Last_Name FROM Children GROUP BY Last_Name HAVING count(*) > 1;

-- ? Give the name of the cabin with the most children.
-- ? In which hut do the most kids sleep?
SELECT T1.Cabin_Name FROM Cabins AS T1 JOIN Children AS T2 ON T1.Cabin_ID = T2.Sleeps_In GROUP BY T1.Cabin_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Show the first name and allergy of children whose allergy is not null.
-- ? For kids who are allergic to something, give the first name and what they react to.
SELECT First_Name, Allergy FROM Children WHERE Allergy IS NOT NULL;

-- ? Name the camps with a weekly fee below the average for the adventure theme.
-- ? Which camps cost less a week than the average adventure camp?
SELECT Camp_Name FROM Camps WHERE Weekly_Fee < (SELECT avg(Weekly_Fee) FROM Camps WHERE Theme = 'adventure');

-- ? List ids of children who have no signup.
-- ? Which kids are not down for anything? Give their ids.
SELECT Child_ID FROM Children EXCEPT SELECT Child_ID FROM Signups;

-- ? Give the first and last name of children with a gold badge.
-- ? What are the full names of those who earned gold?
SELECT T1.First_Name, T1.Last_Name FROM Children AS T1 JOIN Signups AS T2 ON T1.Child_ID = T2.Child_ID WHERE T2.Badge = 'gold';

-- ? Show the total hours for each activity name.
-- ? How much time is spent in all, per named activity?
SELECT sum(T2.Hours), T1.Activity_Name FROM Activities AS T1 JOIN Signups AS T2 ON T1.Activity_ID = T2.Activity_ID GROUP BY T1.Activity_ID;

-- ? Which badge is the least common?
-- ? What award is handed out most rarely?
SELECT Badge FROM Signups GROUP BY Badge ORDER BY count(*) LIMIT 1;

-- ? List camps with a minimum age of at most 9, sorted by weekly fee.
-- ? Which camps have an age limit of 9 or lower? Put the cheapest first.
SELECT Camp_Name FROM Camps WHERE Minimum_Age <= 9 ORDER BY Weekly_Fee;

-- ? How many children have no signup for an activity with an outdoor setting?
-- ? Count the kids who do nothing outdoor.
SELECT count(*) FROM Children WHERE Child_ID NOT IN (SELECT T1.Child_ID FROM Signups AS T1 JOIN Activities AS T2 ON T1.Activity_ID = T2.Activity_ID WHERE T2.Setting = 'outdoor');

-- ? Show the name and theme of camps with at least 2 cabins.
-- ? Which camps have two or more huts, and what is their focus?
SELECT T1.Camp_Name, T1.Theme FROM Camps AS T1 JOIN Cabins AS T2 ON T1.Camp_ID = T2.Camp_ID GROUP BY T1.Camp_ID HAVING count(*) >= 2;

-- ? List all cabin names except those with a child whose allergy is peanuts.
-- ? In which huts is nobody allergic to peanuts?
SELECT Cabin_Name FROM Cabins EXCEPT SELECT T1.Cabin_Name FROM Cabins AS T1 JOIN Children AS T2 ON T1.Cabin_ID = T2.Sleeps_In WHERE T2.Allergy = 'peanuts';

-- ? For each sex, give the maximum age and the number of children.
-- ? By gender, how old is the eldest and how many kids are there?
SELECT Sex, max(Age), count(*) FROM Children GROUP BY Sex;

-- ? Return first names of children with an age greater than Zara's.
-- ? Give the given name of anyone older than Zara.
SELECT First_Name FROM Children WHERE Age > (SELECT Age FROM Children WHERE First_Name = 'Zara');

-- ? What are the distinct activity names of children in the cabin Badger?
-- ? What different things do the kids from Badger get up to?
SELECT DISTINCT T1.Activity_Name FROM Activities AS T1 JOIN Signups AS T2 ON T1.Activity_ID = T2.Activity_ID JOIN Children AS T3 ON T2.Child_ID = T3.Child_ID JOIN Cabins AS T4 ON T3.Sleeps_In = T4.Cabin_ID WHERE T4.Cabin_Name = 'Badger';

-- ? Give the total and the average number of bunks of cabins.
-- ? How many beds are there overall, and how many does the average hut have?
SELECT sum(Bunks), avg(Bunks) FROM Cabins;

-- ? Find camp names with the science theme or a cabin of more than 9 bunks.
-- ? Which camps are about science or have a hut that sleeps over 9?
SELECT Camp_Name FROM Camps WHERE Theme = 'science' UNION SELECT T1.Camp_Name FROM Camps AS T1 JOIN Cabins AS T2 ON T1.Camp_ID = T2.Camp_ID WHERE T2.Bunks > 9;

-- ? Show the camp name and weekly fee for the counsellor Uma Drey.
-- ? Which camp does Uma Drey work at, and what does a week there cost?
SELECT T1.Camp_Name, T1.Weekly_Fee FROM Camps AS T1 JOIN Cabins AS T2 ON T1.Camp_ID = T2.Camp_ID WHERE T2.Counsellor = 'Uma Drey';

-- ? List child ids whose signups total 10 hours or more.
-- ? Who is down for at least 10 hours altogether? Just the child id.
SELECT Child_ID FROM Signups GROUP BY Child_ID HAVING sum(Hours) >= 10;

-- ? Show the last names of children starting with G.
-- ? Which surnames begin with the letter G?
SELECT Last_Name FROM Children WHERE Last_Name LIKE 'G%';

-- ? Count the signups of male children.
-- ? How many times have boys put their name down for something?
SELECT count(*) FROM Signups AS T1 JOIN Children AS T2 ON T1.Child_ID = T2.Child_ID WHERE T2.Sex = 'M';

-- ? What is the average weekly fee of camps without cabins?
-- ? For camps that have no huts, what does a week cost on average?
SELECT avg(Weekly_Fee) FROM Camps WHERE Camp_ID NOT IN (SELECT Camp_ID FROM Cabins);

-- ? Give age, last name and first name of the children.
-- ? How old is each kid, and what are their surname and given name?
SELECT Age, Last_Name, First_Name FROM Children;
