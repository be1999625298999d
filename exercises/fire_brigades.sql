CREATE TABLE Brigade (Brigade_ID int PRIMARY KEY, Name text, County text, Num_of_Engines int, Average_Response real, Founded int);
CREATE TABLE Firefighter (ID int PRIMARY KEY, Name text, Rank text, Birth_Date text, Height int, Brigade_ID int REFERENCES Brigade(Brigade_ID));
CREATE TABLE Fire (ID int PRIMARY KEY, Street text, Cause text, Damage real, Injured int, Year int);
CREATE TABLE Attendance (Fire_ID int REFERENCES Fire(ID), Firefighter_ID int REFERENCES Firefighter(ID), Hours real);
INSERT INTO Brigade VALUES (1,'Northwatch','Harl',5,6.5,1902),(2,'Dockside','Mere',3,8.1,1955),(3,'Hilltop','Harl',1,12,1990);
INSERT INTO Firefighter VALUES (1,'Tomas Reck','Captain','1975-03-02',184,1),(2,'Ada Finlow','Driver','1992-07-19',171,1),(3,'Piet Marrow','Recruit','2002-01-30',190,2),(4,'Nell Oster','Captain','1981-11-11',168,2);
INSERT INTO Fire VALUES (1,'Mill Lane','Arson',90000,2,2021),(2,'Quay Road','Wiring',15000,0,2022),(3,'Mill Lane','Lightning',42000,1,2022);
INSERT INTO Attendance VALUES (1,1,6),(1,2,5.5),(2,4,2),(3,1,3);

-- ? For each cause, give the total number injured.
-- ? By cause of the blaze, how many people were hurt?
SELECT Cause, sum(Injured) FROM Fire GROUP BY Cause;

-- ? What is the average response of the brigade named Dockside?
-- ? How quickly does Dockside respond on average?
SELECT Average_Response FROM Brigade WHERE Name = 'Dockside';

-- ? Give the name and rank of the firefighter with the latest birth date.
-- ? Who is the youngest firefighter, and what rank do they hold?
SELECT Name, Rank FROM Firefighter ORDER BY Birth_Date DESC LIMIT 1;

-- ? List the names of firefighters in the Northwatch brigade.
-- ? Who serves with Northwatch?
SELECT T2.Name FROM Brigade AS T1 JOIN Firefighter AS T2 ON T1.Brigade_ID = T2.Brigade_ID WHERE T1.Name = 'Northwatch';

-- ? Show the streets with a fire in both year 2021 and year 2022.
-- ? Where did something burn in 2021 and again in 2022?
SELECT Street FROM Fire WHERE Year = 2021 INTERSECT SELECT Street FROM Fire WHERE Year = 2022;

-- ? Count the firefighters with no attendance record.
-- ? How many crew members have yet to go to a fire?
SELECT count(*) FROM Firefighter WHERE ID NOT IN (SELECT Firefighter_ID FROM Attendance);

-- ? Find the streets of fires attended by the firefighter Tomas Reck.
-- ? Where has Tomas Reck fought fires?
SELECT T1.Street FROM Fire AS T1 JOIN Attendance AS T2 ON T1.ID = T2.Fire_ID JOIN Firefighter AS T3 ON T2.Firefighter_ID = T3.ID WHERE T3.Name = 'Tomas Reck';

-- ? What is the average number of engines for brigades in the county Harl?
-- ? How many fire trucks does a Harl brigade have on average?
SELECT avg(Num_of_Engines) FROM Brigade WHERE County = 'Harl';

-- ? Return the year, cause and street of every fire.
-- ? When, why and where did each blaze break out?
SELECT Year, Cause, Street FROM Fire;

-- ? Show the number of firefighters and the name for each brigade.
-- ? How many people serve in each brigade? Put the brigade's name after the count.
SELECT count(*), T1.Name FROM Brigade AS T1 JOIN Firefighter AS T2 ON T1.Brigade_ID = T2.Brigade_ID GROUP BY T1.Brigade_ID;

-- ? Which rank is held by the most firefighters, and by how many?
-- ? Give the commonest rank together with its headcount.
SELECT Rank, count(*) FROM Firefighter GROUP BY Rank ORDER BY count(*) DESC LIMIT 1;

-- ? List the causes of fires with damage above the average.
-- ? What started the blazes that were costlier than average?
SELECT Cause FROM Fire WHERE Damage > (SELECT avg(Damage) FROM Fire);

-- ? Find the maximum damage and the total injured over fires after the year 2021.
-- ? Looking at blazes later than 2021, what was the biggest loss and how many people got hurt in all?
SELECT max(Damage), sum(Injured) FROM Fire WHERE Year > 2021;

-- ? Give the names of brigades that have a firefighter of rank Captain but none of rank Recruit.
-- ? Which brigades have a captain and no recruits?
SELECT T1.Name FROM Brigade AS T1 JOIN Firefighter AS T2 ON T1.Brigade_ID = T2.Brigade_ID WHERE T2.Rank = 'Captain' EXCEPT SELECT T1.Name FROM Brigade AS T1 JOIN Firefighter AS T2 ON T1.Brigade_ID = T2.Brigade_ID WHERE T2.Rank = 'Recruit';

-- ? What is the name of the firefighter with the greatest total hours of attendance?
-- ? Who has spent the longest at fires overall?
SELECT T1.Name FROM Firefighter AS T1 JOIN Attendance AS T2 ON T1.ID = T2.Firefighter_ID GROUP BY T1.ID ORDER BY sum(T2.Hours) DESC LIMIT 1;

-- ? Show the firefighter names in descending order of height.
-- ? Line up the firefighters, tallest first.
SELECT Name FROM Firefighter ORDER BY Height DESC;

-- ? List the counties whose brigades have at least 6 engines in total.
-- ? Which counties can muster 6 or more fire trucks?
SELECT County FROM Brigade GROUP BY County HAVING sum(Num_of_Engines) >= 6;

-- ? What is the county of the brigade of the firefighter named Nell Oster?
-- ? In which county does Nell Oster serve?
SELECT T1.County FROM Brigade AS T1 JOIN Firefighter AS T2 ON T1.Brigade_ID = T2.Brigade_ID WHERE T2.Name = 'Nell Oster';

-- ? Return the names of firefighters whose height is above the smallest height among those of rank Captain.
-- ? Who is taller than the shortest captain?
SELECT Name FROM Firefighter WHERE Height > (SELECT min(Height) FROM Firefighter WHERE Rank = 'Captain');

-- ? Count the fires whose cause is not Arson.
-- ? How many blazes were started by something other than arson?
SELECT count(*) FROM Fire WHERE Cause != 'Arson';

-- ? Give the different names of brigades whose firefighters attended a fire on the street Mill Lane.
-- ? Which distinct brigades sent someone to Mill Lane?
SELECT DISTINCT T1.Name FROM Brigade AS T1 JOIN Firefighter AS T2 ON T1.Brigade_ID = T2.Brigade_ID JOIN Attendance AS T3 ON T2.ID = T3.Firefighter_ID JOIN Fire AS T4 ON T3.Fire_ID = T4.ID WHERE T4.Street = 'Mill Lane';

-- ? Show each fire id with its average hours of attendance.
-- ? For every fire id, how long did a crew member stay on average?
SELECT Fire_ID, avg(Hours) FROM Attendance GROUP BY Fire_ID;

-- ? Find the names of firefighters who attended both an Arson fire and a Lightning fire.
-- ? Who has fought a blaze started by arson and also one started by lightning?
SELECT T3.Name FROM Fire AS T1 JOIN Attendance AS T2 ON T1.ID = T2.Fire_ID JOIN Firefighter AS T3 ON T2.Firefighter_ID = T3.ID WHERE T1.Cause = 'Arson' INTERSECT SELECT T3.Name FROM Fire AS T1 JOIN Attendance AS T2 ON T1.ID = T2.Fire_ID JOIN Firefighter AS T3 ON T2.Firefighter_ID = T3.ID WHERE T1.Cause = 'Lightning';

-- ? List the street and year of fires with more than one attendance.
-- ? Where and when were the blazes that took more than one firefighter?
SELECT T1.Street, T1.Year FROM Fire AS T1 JOIN Attendance AS T2 ON T1.ID = T2.Fire_ID GROUP BY T1.ID HAVING count(*) > 1;

-- ? Show the name and founding year of brigades that have no firefighter.
-- ? Which brigades are unstaffed, and when were they set up?
SELECT Name, Founded FROM Brigade WHERE Brigade_ID NOT IN (SELECT Brigade_ID FROM Firefighter);

-- ? Give the rank, name and birth date of all firefighters.
-- ? I want everyone's rank, what they are called and when they were born.
SELECT Rank, Name, Birth_Date FROM Firefighter;

-- ? Which brigades were founded before 1950 or have fewer than 2 engines?
-- ? Name the brigades that predate 1950 or own under 2 trucks.
SELECT Name FROM Brigade WHERE Founded < 1950 OR Num_of_Engines < 2;

-- ? What are the total attendance hours for fires with cause Wiring?
-- ? How long did crews spend altogether on blazes due to wiring?
SELECT sum(T2.Hours) FROM Fire AS T1 JOIN Attendance AS T2 ON T1.ID = T2.Fire_ID WHERE T1.Cause = 'Wiring';

-- ? For each year, count the fires with damage over 20000.
-- ? Per year, how many blazes caused losses exceeding 20000?
SELECT Year, count(*) FROM Fire WHERE Damage > 20000 GROUP BY Year;

-- ? List the streets that had an Arson fire or had at least 2 fires.
-- ? Which roads have seen either arson or 2 or more blazes?
SELECT Street FROM Fire WHERE Cause = 'Arson' UNION SELECT Street FROM Fire GROUP BY Street HAVING count(*) >= 2;

-- ? Show the firefighter name and brigade name for those with rank Captain.
-- ? Who are the captains, and which brigade does each belong to?
SELECT T2.Name, T1.Name FROM Brigade AS T1 JOIN Firefighter AS T2 ON T1.Brigade_ID = T2.Brigade_ID WHERE T2.Rank = 'Captain';

-- ? How many brigades are in the same county as the brigade Hilltop?
-- ? Count the brigades of the county where Hilltop is based.
SELECT count(*) FROM Brigade WHERE County = (SELECT County FROM Brigade WHERE Name = 'Hilltop');
