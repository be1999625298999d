CREATE TABLE Bldg (BldgNo int PRIMARY KEY, BName text, Street text, Floors int, BType text);
CREATE TABLE Lift (SerialNo text PRIMARY KEY, BldgNo int REFERENCES Bldg(BldgNo), Mfr text, MaxLoad int, Speed real, InstYear int, Drive text);
CREATE TABLE Tech (TechNo int PRIMARY KEY, Fname text, Lname text, Grade text, DOB text, HourlyPay real);
CREATE TABLE Callout (CallNo int PRIMARY KEY, SerialNo text REFERENCES Lift(SerialNo), AttendedBy int REFERENCES Tech(TechNo), Problem text, RespMins int, NumTrapped int);
INSERT INTO Bldg VALUES (1,'Argent Tower','Quay Street',32,'Office'),(2,'St Oda Infirmary','Hill Road',9,'Hospital'),(3,'Linden Court','Hill Road',6,'Flats'),(4,'Corn Hall','Market Row',2,'Office');
INSERT INTO Lift VALUES ('A1',1,'Ascenda',1600,6,2014,'Traction'),('A2',1,'Hoistwell',1000,4,2001,'Traction'),('H1',2,'Ascenda',2500,1.6,2009,'Traction'),('L1',3,'Upton',630,0.6,1983,'Hydraulic');
INSERT INTO Tech VALUES (1,'Marek','Dunne','Senior','1971-03-08',31),(2,'Priya','Stott','Junior','1997-11-19',21),(3,'Alf','Kemble','Apprentice','2004-05-27',13);
INSERT INTO Callout VALUES (1,'L1',1,'Door jam',35,2),(2,'A2',2,'Power loss',50,6),(3,'L1',2,'Door jam',80,0),(4,'H1',1,'Alarm',15,0);

-- ? What is the total number trapped over all callouts?
-- ? How many people have been stuck in a lift?
SELECT sum(NumTrapped) FROM Callout;

-- ? Find the names of buildings that have no lift.
-- ? Which properties have only stairs, with no elevator?
SELECT BName FROM Bldg WHERE BldgNo NOT IN (SELECT BldgNo FROM Lift);

-- ? Show each manufacturer and its number of lifts.
-- ? Who makes the elevators, and how many come from each?
SELECT Mfr, count(*) FROM Lift GROUP BY Mfr;

-- ? Give the name of the building with the lift of highest speed.
-- ? Which property has the fastest elevator?
SELECT T1.BName FROM Bldg AS T1 JOIN Lift AS T2 ON T1.BldgNo = T2.BldgNo ORDER BY T2.Speed DESC LIMIT 1;

-- ? List the hourly pay, grade and last name of all techs.
-- ? What does each engineer earn an hour, what level are they, and what is their surname?
SELECT HourlyPay, Grade, Lname FROM Tech;

-- ? Which building names have lifts from both Ascenda and Hoistwell?
-- ? In which properties is there an elevator made by Ascenda and one made by Hoistwell?
SELECT T1.BName FROM Bldg AS T1 JOIN Lift AS T2 ON T1.BldgNo = T2.BldgNo WHERE T2.Mfr = 'Ascenda' INTERSECT SELECT T1.BName FROM Bldg AS T1 JOIN Lift AS T2 ON T1.BldgNo = T2.BldgNo WHERE T2.Mfr = 'Hoistwell';

-- ? How many callouts were for lifts in the building Linden Court?
-- ? How often has an engineer been called to Linden Court?
SELECT count(*) FROM Callout AS T1 JOIN Lift AS T2 ON T1.SerialNo = T2.SerialNo JOIN Bldg AS T3 ON T2.BldgNo = T3.BldgNo WHERE T3.BName = 'Linden Court';

-- ? What are the first and last name of the tech with the earliest date of birth?
-- ? Give the oldest engineer's full name.
SELECT Fname, Lname FROM Tech ORDER BY DOB LIMIT 1;

-- ? Which serial number has the most callouts?
-- ? Give the serial of the elevator that breaks down most.
SELECT SerialNo FROM Callout GROUP BY SerialNo ORDER BY count(*) DESC LIMIT 1;

-- ? Show the serial numbers of lifts with a max load greater than the average.
-- ? Which elevators can carry more than average? List serials.
SELECT SerialNo FROM Lift WHERE MaxLoad > (SELECT avg(MaxLoad) FROM Lift);

-- ? For each tech, list the last name and the average response minutes.
-- ? Give every engineer's surname and how long they take to arrive on average.
SELECT T1.Lname, avg(T2.RespMins) FROM Tech AS T1 JOIN Callout AS T2 ON T1.TechNo = T2.AttendedBy GROUP BY T1.TechNo;

-- ? What is the smallest max load among Traction lifts?
-- ? Of the traction elevators, what is the lowest weight limit?
SELECT min(MaxLoad) FROM Lift WHERE Drive = 'Traction';

-- ? List the manufacturers whose lifts have never had a Door jam callout.
-- ? Which makers have had no door jam on any of their elevators?
SELECT Mfr FROM Lift EXCEPT SELECT T1.Mfr FROM Lift AS T1 JOIN Callout AS T2 ON T1.SerialNo = T2.SerialNo WHERE T2.Problem = 'Door jam';

-- ? What are the problems of callouts attended by Senior grade techs?
-- ? What had gone wrong on the jobs that senior engineers went to?
SELECT T1.Problem FROM Callout AS T1 JOIN Tech AS T2 ON T1.AttendedBy = T2.TechNo WHERE T2.Grade = 'Senior';

-- ? Show the name and street of buildings with at least 9 floors.
-- ? Which properties are 9 storeys or taller, and where are they?
SELECT BName, Street FROM Bldg WHERE Floors >= 9;

-- ? Which problems have an average response of more than 40 minutes?
-- ? For what kinds of fault does help take over 40 minutes to come on average?
SELECT Problem FROM Callout GROUP BY Problem HAVING avg(RespMins) > 40;

-- ? Count the techs who have attended no callout.
-- ? How many engineers have never been sent out?
SELECT count(*) FROM Tech WHERE TechNo NOT IN (SELECT AttendedBy FROM Callout);

-- ? Give the manufacturer and installation year of lifts in Hospital buildings.
-- ? Who made the hospital elevators, and when were they put in?
SELECT T1.Mfr, T1.InstYear FROM Lift AS T1 JOIN Bldg AS T2 ON T1.BldgNo = T2.BldgNo WHERE T2.BType = 'Hospital';

-- ? List the serial numbers of lifts installed before 2005 whose drive is not Hydraulic.
-- ? Leaving aside hydraulic ones, which elevators were fitted earlier than 2005? Give serials.
SELECT SerialNo FROM Lift WHERE InstYear < 2005 AND Drive != 'Hydraulic';

-- ? What is the name and number of floors of the building with the most lifts?
-- ? Which property has the most elevators, and how many storeys is it?
SELECT T1.BName, T1.Floors FROM Bldg AS T1 JOIN Lift AS T2 ON T1.BldgNo = T2.BldgNo GROUP BY T1.BldgNo ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of buildings on the same street as Linden Court.
-- ? What properties stand in the road where Linden Court is?
SELECT BName FROM Bldg WHERE Street = (SELECT Street FROM Bldg WHERE BName = 'Linden Court');

-- ? Show the maximum and average floors for each building type.
-- ? What are the greatest and the mean number of storeys per kind of property?
SELECT max(Floors), avg(Floors), BType FROM Bldg GROUP BY BType;

-- ? Return the first names of techs who are Apprentice grade or attended a callout with more than 5 trapped.
-- ? Given names of engineers who are apprentices or have freed over 5 people in one go.
SELECT Fname FROM Tech WHERE Grade = 'Apprentice' UNION SELECT T1.Fname FROM Tech AS T1 JOIN Callout AS T2 ON T1.TechNo = T2.AttendedBy WHERE T2.NumTrapped > 5;

-- ? Show the speed, drive, manufacturer and serial number of the lifts.
-- ? For all elevators, tell me how fast they go, how they are powered, who built them and their serial.
SELECT Speed, Drive, Mfr, SerialNo FROM Lift;

-- ? List the distinct names of buildings with callouts attended by Priya Stott.
-- ? Which different properties has Priya Stott been out to?
SELECT DISTINCT T1.BName FROM Bldg AS T1 JOIN Lift AS T2 ON T1.BldgNo = T2.BldgNo JOIN Callout AS T3 ON T2.SerialNo = T3.SerialNo JOIN Tech AS T4 ON T3.AttendedBy = T4.TechNo WHERE T4.Fname = 'Priya' AND T4.Lname = 'Stott';

-- ? Give the last names of techs sorted by hourly pay, highest first.
-- ? Rank the engineers from best to worst paid, showing surnames.
SELECT Lname FROM Tech ORDER BY HourlyPay DESC;

-- ? For each problem, count the callouts with a number trapped above 0.
-- ? By kind of fault, on how many occasions were more than 0 people stuck inside?
SELECT Problem, count(*) FROM Callout WHERE NumTrapped > 0 GROUP BY Problem;

-- ? Which manufacturers have at least 2 callouts on their lifts?
-- ? Whose elevators have needed an engineer two times or more? Name the makers.
SELECT T1.Mfr FROM Lift AS T1 JOIN Callout AS T2 ON T1.SerialNo = T2.SerialNo GROUP BY T1.Mfr HAVING count(*) >= 2;

-- ? Show the serial numbers of lifts with a lower speed than all lifts by Ascenda.
-- ? Which elevators are slower than every one Ascenda made? Give their serials.
SELECT SerialNo FROM Lift WHERE Speed < (SELECT min(Speed) FROM Lift WHERE Mfr = 'Ascenda');

-- ? Which streets have both a Hospital and Flats?
-- ? On what road will I find a hospital as well as a block of flats?
SELECT Street FROM Bldg WHERE BType = 'Hospital' INTERSECT SELECT Street FROM Bldg WHERE BType = 'Flats';

-- ? How many buildings have Tower in their name?
-- ? Count the properties whose name includes the word "Tower".
SELECT count(*) FROM Bldg WHERE BName LIKE '%Tower%';

-- ? What is the average speed of lifts in buildings with more than 20 floors?
-- ? In properties over 20 storeys high, how fast do elevators travel on average?
SELECT avg(T1.Speed) FROM Lift AS T1 JOIN Bldg AS T2 ON T1.BldgNo = T2.BldgNo WHERE T2.Floors > 20;
