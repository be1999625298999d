CREATE TABLE Coach (Coach_No int PRIMARY KEY, Name text, Years_Exp int);
CREATE TABLE Skater (Skater_No int PRIMARY KEY, Name text, Gender text, Birth_Date text, Club text, Num_Medals int, Trainer int REFERENCES Coach(Coach_No));
CREATE TABLE Oval (Oval_ID int PRIMARY KEY, Oval text, Altitude int, Is_Indoor int, Seats int);
CREATE TABLE Result (Skater int REFERENCES Skater(Skater_No), Oval int REFERENCES Oval(Oval_ID), Distance int, Time_Sec real, Lane text, Season int);
INSERT INTO Coach VALUES (1,'Wim Oosting',22),(2,'Sara Lindqvam',6);
INSERT INTO Skater VALUES (1,'Femke Daal','F','1998-02-11','Frost Blades',9,1),(2,'Arvid Holm','M','2003-09-30','Polar Club',2,2),(3,'Lotte Veer','F','2001-06-04','Polar Club',4,1);
INSERT INTO Oval VALUES (1,'Highmere',1400,1,4000),(2,'Lowfen',3,0,9500);
INSERT INTO Result VALUES (1,1,500,37.2,'Inner',2023),(1,2,1500,116.8,'Outer',2024),(2,1,500,34.9,'Outer',2024),(3,2,3000,247.1,'Inner',2023);

-- ? Which skaters have results in both the 500 and the 1500 distance?
-- ? Give the names of those who raced the 500 metres and the 1500 metres too.
SELECT T1.Name FROM Skater AS T1 JOIN Result AS T2 ON T1.Skater_No = T2.Skater WHERE T2.Distance = 500 INTERSECT SELECT T1.Name FROM Skater AS T1 JOIN Result AS T2 ON T1.Skater_No = T2.Skater WHERE T2.Distance = 1500;

-- ? What are the name and club of the skater with the most medals?
-- ? Who is the most decorated skater by medal count, and which club is that person in?
SELECT Name, Club FROM Skater ORDER BY Num_Medals DESC LIMIT 1;

-- ? Which coach has the skaters with the most medals in total? Give the name and that total.
-- ? Find the name of the trainer whose athletes have together won the most medals, and how many they won.
SELECT T1.Name, sum(T2.Num_Medals) FROM Coach AS T1 JOIN Skater AS T2 ON T1.Coach_No = T2.Trainer GROUP BY T1.Coach_No ORDER BY sum(T2.Num_Medals) DESC LIMIT 1;

-- ? What is the average time of the 500 distance results on indoor ovals?
-- ? How many seconds does a 500 metre race take on average when the rink is indoor?
SELECT avg(T1.Time_Sec) FROM Result AS T1 JOIN Oval AS T2 ON T1.Oval = T2.Oval_ID WHERE T1.Distance = 500 AND T2.Is_Indoor = 1;

-- ? List the names and birth dates of the skaters coached by Wim Oosting, from youngest to oldest.
-- ? Who does "Wim Oosting" train? Show their name and when they were born, the latest born first.
SELECT T2.Name, T2.Birth_Date FROM Coach AS T1 JOIN Skater AS T2 ON T1.Coach_No = T2.Trainer WHERE T1.Name = 'Wim Oosting' ORDER BY T2.Birth_Date DESC;

-- ? Find the names of the skaters who have no result at the Highmere oval.
-- ? Who has never raced at Highmere?
SELECT Name FROM Skater WHERE Skater_No NOT IN (SELECT T1.Skater FROM Result AS T1 JOIN Oval AS T2 ON T1.Oval = T2.Oval_ID WHERE T2.Oval = 'Highmere');

-- ? For each distance, what is the best time of the female skaters?
-- ? Show every race length with the lowest number of seconds a woman needed for it.
SELECT T2.Distance, min(T2.Time_Sec) FROM Skater AS T1 JOIN Result AS T2 ON T1.Skater_No = T2.Skater WHERE T1.Gender = 'F' GROUP BY T2.Distance;

-- ? What are the distinct names of coaches whose skaters had a result at an oval with altitude above 1000?
-- ? List the different trainers who had an athlete race on a rink higher than 1000 metres.
SELECT DISTINCT T1.Name FROM Coach AS T1 JOIN Skater AS T2 ON T1.Coach_No = T2.Trainer JOIN Result AS T3 ON T2.Skater_No = T3.Skater JOIN Oval AS T4 ON T3.Oval = T4.Oval_ID WHERE T4.Altitude > 1000;

-- ? Show the skater name, oval name and distance divided by time for the results of season 2024.
-- ? For the 2024 season, list who skated, the name of the rink, and the distance covered per second of time.
SELECT T1.Name, T3.Oval, T2.Distance / T2.Time_Sec FROM Skater AS T1 JOIN Result AS T2 ON T1.Skater_No = T2.Skater JOIN Oval AS T3 ON T2.Oval = T3.Oval_ID WHERE T2.Season = 2024;

-- ? How many coaches do not train any male skater?
-- ? Count the trainers with no men among their athletes.
SELECT count(*) FROM Coach WHERE Coach_No NOT IN (SELECT Trainer FROM Skater WHERE Gender = 'M');

-- ? Which oval has the fewest results? List its id, name and seats.
-- ? Give the id, name and seating capacity of the rink where the smallest number of results were set.
SELECT T1.Oval_ID, T1.Oval, T1.Seats FROM Oval AS T1 JOIN Result AS T2 ON T1.Oval_ID = T2.Oval GROUP BY T1.Oval_ID ORDER BY count(*) LIMIT 1;

-- ? What is the total distance of the results of Femke Daal?
-- ? How far has Femke Daal raced altogether?
SELECT sum(T2.Distance) FROM Skater AS T1 JOIN Result AS T2 ON T1.Skater_No = T2.Skater WHERE T1.Name = 'Femke Daal';

-- ? Which clubs have between 2 and 5 skaters?
-- ? Show the clubs whose number of members is from 2 to 5.
SELECT Club FROM Skater GROUP BY Club HAVING count(*) BETWEEN 2 AND 5;

-- ? Find the names of skaters with more medals than the average of the Polar Club.
-- ? Who has won more medals than 'Polar Club' members have on average?
SELECT Name FROM Skater WHERE Num_Medals > (SELECT avg(Num_Medals) FROM Skater WHERE Club = 'Polar Club');

-- ? What are the name and years of experience of the coach of the oldest skater?
-- ? Who trains the skater born the earliest, and for how many years has this person been coaching?
SELECT T1.Name, T1.Years_Exp FROM Coach AS T1 JOIN Skater AS T2 ON T1.Coach_No = T2.Trainer ORDER BY T2.Birth_Date LIMIT 1;

-- ? List the skater numbers that had a result in season 2023 but not in season 2024.
-- ? Which skater ids raced in 2023 and then did not race in 2024?
SELECT Skater FROM Result WHERE Season = 2023 EXCEPT SELECT Skater FROM Result WHERE Season = 2024;

-- ? For each lane, how many results were there at the Lowfen oval?
-- ? Show the lanes and the number of races skated from each at Lowfen.
SELECT T1.Lane, count(*) FROM Result AS T1 JOIN Oval AS T2 ON T1.Oval = T2.Oval_ID WHERE T2.Oval = 'Lowfen' GROUP BY T1.Lane;

-- ? What are the name and time of the fastest male skater in the 500 distance?
-- ? Which man took the fewest seconds in the 500 metres, and what was his time?
SELECT T1.Name, T2.Time_Sec FROM Skater AS T1 JOIN Result AS T2 ON T1.Skater_No = T2.Skater WHERE T1.Gender = 'M' AND T2.Distance = 500 ORDER BY T2.Time_Sec LIMIT 1;

-- ? Give the names of coaches with over 20 years of experience or with at least 3 skaters.
-- ? Which trainers have either been coaching more than 20 years or look after 3 or more athletes?
SELECT Name FROM Coach WHERE Years_Exp > 20 UNION SELECT T1.Name FROM Coach AS T1 JOIN Skater AS T2 ON T1.Coach_No = T2.Trainer GROUP BY T1.Coach_No HAVING count(*) >= 3;

-- ? Show the altitude, seats and name of the ovals that are not indoor.
-- ? For rinks that aren't indoor, how high up are they, how many people can sit there, and what are they called?
SELECT Altitude, Seats, Oval FROM Oval WHERE Is_Indoor = 0;

-- ? How many different ovals have skaters of the Frost Blades club raced on?
-- ? Count the distinct rinks where a member of "Frost Blades" has a result.
SELECT count(DISTINCT T2.Oval) FROM Skater AS T1 JOIN Result AS T2 ON T1.Skater_No = T2.Skater WHERE T1.Club = 'Frost Blades';

-- ? Find the names and clubs of skaters with more than 2 results in the inner lane.
-- ? Who started from the inner lane over 2 times? List the name and the club.
SELECT T1.Name, T1.Club FROM Skater AS T1 JOIN Result AS T2 ON T1.Skater_No = T2.Skater WHERE T2.Lane = 'Inner' GROUP BY T1.Skater_No HAVING count(*) > 2;

-- ? What is the average number of seats of ovals that had no result in 2024?
-- ? Among rinks unused in the 2024 season, what is the mean seating capacity?
SELECT avg(Seats) FROM Oval WHERE Oval_ID NOT IN (SELECT Oval FROM Result WHERE Season = 2024);

-- ? List each skater's name and the name of the coach, for coaches with less than 10 years of experience.
-- ? Which athletes have a trainer who has worked under 10 years? Give the athlete's name and then the trainer's.
SELECT T1.Name, T2.Name FROM Skater AS T1 JOIN Coach AS T2 ON T1.Trainer = T2.Coach_No WHERE T2.Years_Exp < 10;

-- ? How many skaters have a total distance over 1800 in their results?
-- ? Find the number of people who raced more than 1800 metres in all.
SELECT count(*) FROM (SELECT Skater FROM Result GROUP BY Skater HAVING sum(Distance) > 1800);

-- ? What are the distance, time and season of the results of Lotte Veer or Arvid Holm?
-- ? For races skated by either Lotte Veer or Arvid Holm, show the length, the seconds taken and the season.
SELECT T2.Distance, T2.Time_Sec, T2.Season FROM Skater AS T1 JOIN Result AS T2 ON T1.Skater_No = T2.Skater WHERE T1.Name = 'Lotte Veer' OR T1.Name = 'Arvid Holm';

-- ? Which club has the most results on indoor ovals?
-- ? The members of what club raced at indoor rinks most often?
SELECT T1.Club FROM Skater AS T1 JOIN Result AS T2 ON T1.Skater_No = T2.Skater JOIN Oval AS T3 ON T2.Oval = T3.Oval_ID WHERE T3.Is_Indoor = 1 GROUP BY T1.Club ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of the skaters who have the same trainer as Lotte Veer.
-- ? Who is trained by the person that coaches Lotte Veer?
SELECT Name FROM Skater WHERE Trainer = (SELECT Trainer FROM Skater WHERE Name = 'Lotte Veer');

-- ? Which coaches train both male and female skaters? Show their names and years of experience.
-- ? Give the name and experience in years of trainers who have a man as well as a woman among their athletes.
SELECT T1.Name, T1.Years_Exp FROM Coach AS T1 JOIN Skater AS T2 ON T1.Coach_No = T2.Trainer WHERE T2.Gender = 'M' INTERSECT SELECT T1.Name, T1.Years_Exp FROM Coach AS T1 JOIN Skater AS T2 ON T1.Coach_No = T2.Trainer WHERE T2.Gender = 'F';

-- ? List the oval id and the number of results for each oval, in descending order of that number.
-- ? For each rink id, how many results were set there? Put the busiest first.
SELECT Oval, count(*) FROM Result GROUP BY Oval ORDER BY count(*) DESC;

-- ? What are the names of ovals with a result whose distance is not 500?
-- ? Which rinks have held a race of some length other than 500?
SELECT T1.Oval FROM Oval AS T1 JOIN Result AS T2 ON T1.Oval_ID = T2.Oval WHERE T2.Distance != 500;

-- ? Show the names and times of skaters in the outer lane, ordered by distance and then by time.
-- ? Who raced from the outer lane and in how many seconds? Sort by race length first and by the seconds after that.
SELECT T1.Name, T2.Time_Sec FROM Skater AS T1 JOIN Result AS T2 ON T1.Skater_No = T2.Skater WHERE T2.Lane = 'Outer' ORDER BY T2.Distance, T2.Time_Sec;
