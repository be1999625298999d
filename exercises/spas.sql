CREATE TABLE Spa (Spa_Code text PRIMARY KEY, Name text, Resort text, Stars int, Num_of_Pools int, Entry_Fee real);
CREATE TABLE Therapist (Therapist_ID int PRIMARY KEY, Name text, Nationality text, Age int, Qualified_Year int, Workplace text REFERENCES Spa(Spa_Code));
CREATE TABLE Treatment (Treatment_ID int PRIMARY KEY, Name text, Category text, Duration int, Price real, Minimum_Age int);
CREATE TABLE Session (Session_ID int PRIMARY KEY, Therapist_ID int REFERENCES Therapist(Therapist_ID), Treatment_ID int REFERENCES Treatment(Treatment_ID), Weekday text, Score int);
INSERT INTO Spa VALUES ('STW','Stillwater','Brinemouth',5,4,45),('CDR','Cedar House','Alpenau',4,2,30),('MNL','Moonlake','Brinemouth',3,1,19);
INSERT INTO Therapist VALUES (1,'Elin Sarv','Sweden',41,2006,'STW'),(2,'Niran Chok','Thailand',29,2018,'STW'),(3,'Gita Moll','Hungary',52,1995,'CDR');
INSERT INTO Treatment VALUES (1,'Hot Stone','Massage',75,90,18),(2,'Mud Wrap','Body',50,65,16),(3,'Rose Glow','Facial',30,40,14),(4,'Deep Tissue','Massage',60,80,18);
INSERT INTO Session VALUES (1,1,1,'Monday',9),(2,1,2,'Saturday',7),(3,2,1,'Saturday',10),(4,3,3,'Sunday',6);

-- ? Which treatment names have a price above the average price?
-- ? What treatments cost more than average?
SELECT Name FROM Treatment WHERE Price > (SELECT avg(Price) FROM Treatment);

-- ? Give the names of therapists whose nationality is Sweden.
-- ? Who are the Swedish therapists?
SELECT Name FROM Therapist WHERE Nationality = 'Sweden';

-- ? Show the name of each spa and the average age of its therapists.
-- ? Spa by spa, give the name and how old the staff are on average.
SELECT T1.Name, avg(T2.Age) FROM Spa AS T1 JOIN Therapist AS T2 ON T1.Spa_Code = T2.Workplace GROUP BY T1.Spa_Code;

-- ? What is the number of pools of the spa Stillwater?
-- ? How many pools has Stillwater got?
SELECT Num_of_Pools FROM Spa WHERE Name = 'Stillwater';

-- ? Find resorts with a spa of more than 4 stars and a spa of fewer than 4 stars.
-- ? Which resorts have spas both above 4 stars and below 4?
SELECT Resort FROM Spa WHERE Stars > 4 INTERSECT SELECT Resort FROM Spa WHERE Stars < 4;

-- ? Return the weekday with the most sessions.
-- ? Which day of the week is busiest?
SELECT Weekday FROM Session GROUP BY Weekday ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of treatments in sessions by the therapist Elin Sarv.
-- ? What has Elin Sarv performed?
SELECT T1.Name FROM Treatment AS T1 JOIN Session AS T2 ON T1.Treatment_ID = T2.Treatment_ID JOIN Therapist AS T3 ON T2.Therapist_ID = T3.Therapist_ID WHERE T3.Name = 'Elin Sarv';

-- ? Show the minimum age for the treatment Mud Wrap.
-- ? How old must I be to have a mud wrap?
SELECT Minimum_Age FROM Treatment WHERE Name = 'Mud Wrap';

-- ? What is the minimum age of therapists?
-- ? How old is the youngest therapist?
SELECT min(Age) FROM Therapist;

-- ? Give the name and price of treatments that have no session.
-- ? Which treatments has no one ever had, and what do they cost?
SELECT Name, Price FROM Treatment WHERE Treatment_ID NOT IN (SELECT Treatment_ID FROM Session);

-- ? Which therapist has the highest average score? Give the name and nationality.
-- ? Who is rated best on average, and where are they from?
SELECT T1.Name, T1.Nationality FROM Therapist AS T1 JOIN Session AS T2 ON T1.Therapist_ID = T2.Therapist_ID GROUP BY T1.Therapist_ID ORDER BY avg(T2.Score) DESC LIMIT 1;

-- ? List entry fee, stars and name of the spas.
-- ? What does it cost to get into each spa, how many stars does it have and what is its name?
SELECT Entry_Fee, Stars, Name FROM Spa;

-- ? For each category, show the maximum duration and minimum price.
-- ? Give each class of treatment along with its longest running time and its lowest cost.
SELECT Category, max(Duration), min(Price) FROM Treatment GROUP BY Category;

-- ? How many sessions on Saturday were in the Massage category?
-- ? Count the massages given on Saturdays.
SELECT count(*) FROM Session AS T1 JOIN Treatment AS T2 ON T1.Treatment_ID = T2.Treatment_ID WHERE T1.Weekday = 'Saturday' AND T2.Category = 'Massage';

-- ? Show names of therapists who have a session on Saturday but none on Monday.
-- ? Who has treated people on a Saturday but never on a Monday?
SELECT T1.Name FROM Therapist AS T1 JOIN Session AS T2 ON T1.Therapist_ID = T2.Therapist_ID WHERE T2.Weekday = 'Saturday' EXCEPT SELECT T1.Name FROM Therapist AS T1 JOIN Session AS T2 ON T1.Therapist_ID = T2.Therapist_ID WHERE T2.Weekday = 'Monday';

-- ? Find the name of the therapist with the latest qualified year.
-- ? Who qualified most recently?
SELECT Name FROM Therapist ORDER BY Qualified_Year DESC LIMIT 1;

-- ? What is the resort of the spa that is the workplace of Gita Moll?
-- ? In which resort does Gita Moll work?
SELECT T1.Resort FROM Spa AS T1 JOIN Therapist AS T2 ON T1.Spa_Code = T2.Workplace WHERE T2.Name = 'Gita Moll';

-- ? Show each resort and the total number of pools of its spas.
-- ? Name the resorts and say how many pools there are in each.
SELECT Resort, sum(Num_of_Pools) FROM Spa GROUP BY Resort;

-- ? List therapist names with an age greater than all therapists at the spa named Stillwater.
-- ? Who is older than everybody working at Stillwater?
SELECT Name FROM Therapist WHERE Age > (SELECT max(T1.Age) FROM Therapist AS T1 JOIN Spa AS T2 ON T1.Workplace = T2.Spa_Code WHERE T2.Name = 'Stillwater');

-- ? Give the distinct names of spas with sessions of the treatment Hot Stone.
-- ? At which different spas has Hot Stone been performed?
SELECT DISTINCT T1.Name FROM Spa AS T1 JOIN Therapist AS T2 ON T1.Spa_Code = T2.Workplace JOIN Session AS T3 ON T2.Therapist_ID = T3.Therapist_ID JOIN Treatment AS T4 ON T3.Treatment_ID = T4.Treatment_ID WHERE T4.Name = 'Hot Stone';

-- ? Show treatments with a duration of at least 60 and a price no more than 85.
-- ? I want something lasting 60 minutes or longer for 85 at most. What is there?
SELECT Name FROM Treatment WHERE Duration >= 60 AND Price <= 85;

-- ? What are the codes of spas that have no therapist?
-- ? Give the code of any spa where nobody works.
SELECT Spa_Code FROM Spa EXCEPT SELECT Workplace FROM Therapist;

-- ? List categories with only 1 treatment.
-- ? Which classes contain just one treatment?
SELECT Category FROM Treatment GROUP BY Category HAVING count(*) = 1;

-- ? Show the name of each treatment and its number of sessions, ordered by that number descending.
-- ? From most to least popular, name the treatments and say how often each was given.
SELECT T1.Name, count(*) FROM Treatment AS T1 JOIN Session AS T2 ON T1.Treatment_ID = T2.Treatment_ID GROUP BY T1.Treatment_ID ORDER BY count(*) DESC;

-- ? Find the average entry fee of spas with no therapist of Thailand nationality.
-- ? What does admission cost on average at the spas without staff from Thailand?
SELECT avg(Entry_Fee) FROM Spa WHERE Spa_Code NOT IN (SELECT Workplace FROM Therapist WHERE Nationality = 'Thailand');

-- ? How many different nationalities do therapists have?
-- ? The therapists come from how many distinct countries?
SELECT count(DISTINCT Nationality) FROM Therapist;

-- ? Give the therapist name and treatment name for the session with the lowest score.
-- ? Who gave the worst rated session, and what treatment was it?
SELECT T1.Name, T3.Name FROM Therapist AS T1 JOIN Session AS T2 ON T1.Therapist_ID = T2.Therapist_ID JOIN Treatment AS T3 ON T2.Treatment_ID = T3.Treatment_ID ORDER BY T2.Score LIMIT 1;

-- ? List names of treatments in the Facial category or with a session score above 9.
-- ? Which treatments either are facials or were once rated over 9?
SELECT Name FROM Treatment WHERE Category = 'Facial' UNION SELECT T1.Name FROM Treatment AS T1 JOIN Session AS T2 ON T1.Treatment_ID = T2.Treatment_ID WHERE T2.Score > 9;

-- ? Show the average score for each weekday.
-- ? What is the mean rating on each day of the week?
SELECT avg(Score), Weekday FROM Session GROUP BY Weekday;

-- ? Which treatments have the same minimum age as Deep Tissue?
-- ? Name what shares its age limit with Deep Tissue.
SELECT Name FROM Treatment WHERE Minimum_Age = (SELECT Minimum_Age FROM Treatment WHERE Name = 'Deep Tissue');

-- ? Find the names and ages of therapists at spas with 5 stars.
-- ? Who works in a five star spa, and how old are they?
SELECT T1.Name, T1.Age FROM Therapist AS T1 JOIN Spa AS T2 ON T1.Workplace = T2.Spa_Code WHERE T2.Stars = 5;

-- ? Duration, category and name of all treatments, please.
-- ? How long is each treatment, what class is it in and what is it called?
SELECT Duration, Category, Name FROM Treatment;
