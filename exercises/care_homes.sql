CREATE TABLE operator (Operator_ID int PRIMARY KEY, Name text, Headquarters text, Is_Charity text);
CREATE TABLE home (Home_ID int PRIMARY KEY, Name text, Village text, Capacity int, Weekly_Fee real, Minimum_Age int, Run_By int REFERENCES operator(Operator_ID));
CREATE TABLE resident (Resident_ID int PRIMARY KEY, Name text, Gender text, Age int, Former_Occupation text, Year_Admitted int, Home_ID int REFERENCES home(Home_ID));
CREATE TABLE pastime (Resident_ID int REFERENCES resident(Resident_ID), Activity text, Hours_per_Week int);
INSERT INTO operator VALUES (1,'Evenlight','Stanmoor','T'),(2,'Amberley Care','Dunwick','F'),(3,'Restwell','Stanmoor','F');
INSERT INTO home VALUES (1,'Rosebank','Upcott',40,950,65,1),(2,'Cedar Lodge','Nethercote',24,1240,70,2),(3,'Willow Court','Upcott',60,880,60,1);
INSERT INTO resident VALUES (1,'Edna Marsh','F',91,'Nurse',2018,1),(2,'Walter Gimble','M',84,'Miner',2021,1),(3,'Olive Penn','F',78,'Nurse',2023,2),(4,'Cyril Oakes','M',96,'Baker',2016,2);
INSERT INTO pastime VALUES (1,'Bingo',3),(1,'Knitting',8),(2,'Chess',5),(3,'Bingo',2);

-- ? Show the name of the home of the resident Olive Penn.
-- ? Which care home does Olive Penn live in?
SELECT T1.Name FROM home AS T1 JOIN resident AS T2 ON T1.Home_ID = T2.Home_ID WHERE T2.Name = 'Olive Penn';

-- ? List the activities and their numbers of residents, by descending count.
-- ? For each hobby, how many people take part? Most popular first.
SELECT Activity, count(*) FROM pastime GROUP BY Activity ORDER BY count(*) DESC;

-- ? What is the minimum age of the home named Cedar Lodge?
-- ? How old must you be to get into Cedar Lodge?
SELECT Minimum_Age FROM home WHERE Name = 'Cedar Lodge';

-- ? What is the minimum age among residents of the home Cedar Lodge?
-- ? How old is the youngest person living at Cedar Lodge?
SELECT min(T2.Age) FROM home AS T1 JOIN resident AS T2 ON T1.Home_ID = T2.Home_ID WHERE T1.Name = 'Cedar Lodge';

-- ? Give the names of residents with the activity Bingo but not Knitting.
-- ? Who plays bingo and does no knitting?
SELECT T1.Name FROM resident AS T1 JOIN pastime AS T2 ON T1.Resident_ID = T2.Resident_ID WHERE T2.Activity = 'Bingo' EXCEPT SELECT T1.Name FROM resident AS T1 JOIN pastime AS T2 ON T1.Resident_ID = T2.Resident_ID WHERE T2.Activity = 'Knitting';

-- ? Find the total capacity of homes with no residents.
-- ? How many places do the completely empty homes offer altogether?
SELECT sum(Capacity) FROM home WHERE Home_ID NOT IN (SELECT Home_ID FROM resident);

-- ? Which residents have the former occupation Nurse?
-- ? Who used to be a nurse?
SELECT Name FROM resident WHERE Former_Occupation = 'Nurse';

-- ? List the names and weekly fees of homes run by an operator that is a charity.
-- ? Which homes are in charitable hands, and what do they charge a week?
SELECT T2.Name, T2.Weekly_Fee FROM operator AS T1 JOIN home AS T2 ON T1.Operator_ID = T2.Run_By WHERE T1.Is_Charity = 'T';

-- ? Show the village, capacity and name for all homes.
-- ? Where is each home, how many can it take, and what is it called?
SELECT Village, Capacity, Name FROM home;

-- ? For each gender, give the maximum age and the number of residents.
-- ? By sex, how old is the eldest and how many people are there?
SELECT Gender, max(Age), count(*) FROM resident GROUP BY Gender;

-- ? Return the name of the female resident with the highest age.
-- ? Who is the oldest lady?
SELECT Name FROM resident WHERE Gender = 'F' ORDER BY Age DESC LIMIT 1;

-- ? Which homes have a weekly fee lower than some home in the village Upcott?
-- ? Name the homes that cost less than the dearest one in Upcott.
SELECT Name FROM home WHERE Weekly_Fee < (SELECT max(Weekly_Fee) FROM home WHERE Village = 'Upcott');

-- ? Count the residents of homes run by the operator Evenlight.
-- ? How many people are in Evenlight's care?
SELECT count(*) FROM operator AS T1 JOIN home AS T2 ON T1.Operator_ID = T2.Run_By JOIN resident AS T3 ON T2.Home_ID = T3.Home_ID WHERE T1.Name = 'Evenlight';

-- ? Find villages with a home of capacity above 50 and a home of capacity below 45.
-- ? Where is there both a home with over 50 places and one with under 45?
SELECT Village FROM home WHERE Capacity > 50 INTERSECT SELECT Village FROM home WHERE Capacity < 45;

-- ? What are the name and headquarters of the operator running the most homes?
-- ? Which provider manages the largest number of homes, and where is it based?
SELECT T1.Name, T1.Headquarters FROM operator AS T1 JOIN home AS T2 ON T1.Operator_ID = T2.Run_By GROUP BY T1.Operator_ID ORDER BY count(*) DESC LIMIT 1;

-- ? List the residents whose year admitted is between 2017 and 2021.
-- ? Who moved in from 2017 through 2021?
SELECT Name FROM resident WHERE Year_Admitted BETWEEN 2017 AND 2021;

-- ? Show the villages where the average weekly fee is below 1000.
-- ? In which places does a week of care average under 1000?
SELECT Village FROM home GROUP BY Village HAVING avg(Weekly_Fee) < 1000;

-- ? Give the name and age of residents that have no pastime.
-- ? Who takes part in no activity at all, and how old are they?
SELECT Name, Age FROM resident WHERE Resident_ID NOT IN (SELECT Resident_ID FROM pastime);

-- ? What are the different activities of residents at the home Rosebank?
-- ? Which distinct hobbies are pursued at Rosebank?
SELECT DISTINCT T3.Activity FROM home AS T1 JOIN resident AS T2 ON T1.Home_ID = T2.Home_ID JOIN pastime AS T3 ON T2.Resident_ID = T3.Resident_ID WHERE T1.Name = 'Rosebank';

-- ? Find the average and maximum weekly fee of homes with a capacity of at least 30.
-- ? For homes with 30 places or more, what are the mean and top charges per week?
SELECT avg(Weekly_Fee), max(Weekly_Fee) FROM home WHERE Capacity >= 30;

-- ? List the headquarters of operators, except those of any operator that is a charity.
-- ? Which head office towns host no charitable provider?
SELECT Headquarters FROM operator EXCEPT SELECT Headquarters FROM operator WHERE Is_Charity = 'T';

-- ? Show each home's name and the average age of its residents.
-- ? Home by home, give the name and how old its people are on average.
SELECT T1.Name, avg(T2.Age) FROM home AS T1 JOIN resident AS T2 ON T1.Home_ID = T2.Home_ID GROUP BY T1.Home_ID;

-- ? Among residents with age above 75, which former occupation is most common?
-- ? What job did the largest number of over-75s once do?
SELECT Former_Occupation FROM resident WHERE Age > 75 GROUP BY Former_Occupation ORDER BY count(*) DESC LIMIT 1;

-- ? Which residents have an earlier year admitted than Walter Gimble?
-- ? Who moved in before Walter Gimble did?
SELECT Name FROM resident WHERE Year_Admitted < (SELECT Year_Admitted FROM resident WHERE Name = 'Walter Gimble');

-- ? Return the year admitted, name and former occupation of residents.
-- ? When did each person arrive, what is their name, and what did they do for a living?
SELECT Year_Admitted, Name, Former_Occupation FROM resident;

-- ? Name the residents with more than 10 total hours per week of pastimes.
-- ? Whose hobbies add up to over 10 hours a week?
SELECT T1.Name FROM resident AS T1 JOIN pastime AS T2 ON T1.Resident_ID = T2.Resident_ID GROUP BY T1.Resident_ID HAVING sum(T2.Hours_per_Week) > 10;

-- ? Give the villages of homes whose name ends with Court.
-- ? Where are the homes with names ending in Court?
SELECT Village FROM home WHERE Name LIKE '%Court';

-- ? Count the residents who have both Bingo and Knitting as an activity.
-- ? How many people do bingo as well as knitting?
SELECT count(*) FROM (SELECT Resident_ID FROM pastime WHERE Activity = 'Bingo' INTERSECT SELECT Resident_ID FROM pastime WHERE Activity = 'Knitting');

-- ? Show home names and operator names, sorted by weekly fee from low to high.
-- ? List each home and who runs it, cheapest home first.
SELECT T2.Name, T1.Name FROM operator AS T1 JOIN home AS T2 ON T1.Operator_ID = T2.Run_By ORDER BY T2.Weekly_Fee;

-- ? Which activity has the greatest sum of hours per week?
-- ? On what hobby is most time spent overall?
SELECT Activity FROM pastime GROUP BY Activity ORDER BY sum(Hours_per_Week) DESC LIMIT 1;

-- ? Find the residents who have an age above 95 or the activity Chess.
-- ? Who either plays chess or is past 95?
SELECT Name FROM resident WHERE Age > 95 UNION SELECT T1.Name FROM resident AS T1 JOIN pastime AS T2 ON T1.Resident_ID = T2.Resident_ID WHERE T2.Activity = 'Chess';

-- ? Give the names of the two homes with the largest capacity.
-- ? Which two homes can house the most people?
SELECT Name FROM home ORDER BY Capacity DESC LIMIT 2;
