CREATE TABLE Officer (Badge int PRIMARY KEY, Surname text, Office text, YrsSvc int);
CREATE TABLE Offender (Id int PRIMARY KEY, Forename text, Surname text, Dob text, Risk text, Tagged int, SupervisedBy int REFERENCES Officer(Badge));
CREATE TABLE CourtOrder (OrderNo int PRIMARY KEY, Who int REFERENCES Offender(Id), Crime text, StartDt text, EndDt text, HrsImposed int, HrsWorked int);
CREATE TABLE CheckIn (Id int PRIMARY KEY, Who int REFERENCES Offender(Id), SeenBy int REFERENCES Officer(Badge), Mode text, Mins int, Missed text);
INSERT INTO Officer VALUES (41,'Lamb','North Dock',17),(42,'Perez','Town Centre',3);
INSERT INTO Offender VALUES (1,'Dale','Rook','1998-01-05','Low',0,41),(2,'Erin','Lamb','1985-08-19','Very High',1,42),(3,'Finn','Yates','2002-03-27','Low',1,41);
INSERT INTO CourtOrder VALUES (1,1,'Theft','2023-02-01','2024-02-01',120,120),(2,2,'Assault','2023-09-15','2025-09-15',200,64),(3,1,'Criminal Damage','2024-04-01','2024-10-01',60,12);
INSERT INTO CheckIn VALUES (1,1,42,'Phone',10,'N'),(2,2,42,'Home Visit',45,'N'),(3,3,41,'Phone',0,'Y');

-- ? Forenames of offenders with the surname Lamb.
-- ? First names of people on probation who are called Lamb?
SELECT Forename FROM Offender WHERE Surname = 'Lamb';

-- ? Forenames of offenders whose supervising officer has the surname Lamb.
-- ? First names of people on probation who are on Lamb's caseload?
SELECT T1.Forename FROM Offender AS T1 JOIN Officer AS T2 ON T1.SupervisedBy = T2.Badge WHERE T2.Surname = 'Lamb';

-- ? Distinct forenames of offenders seen at a check-in by officer Lamb.
-- ? Which different people had an appointment with Lamb? First names.
SELECT DISTINCT T1.Forename FROM Offender AS T1 JOIN CheckIn AS T2 ON T1.Id = T2.Who JOIN Officer AS T3 ON T2.SeenBy = T3.Badge WHERE T3.Surname = 'Lamb';

-- ? Total hours imposed for Theft.
-- ? How much unpaid work did judges hand down for Theft in all?
SELECT sum(HrsImposed) FROM CourtOrder WHERE Crime = 'Theft';

-- ? Total hours worked for Theft.
-- ? How much unpaid work has really been done for Theft in all?
SELECT sum(HrsWorked) FROM CourtOrder WHERE Crime = 'Theft';

-- ? Total number of orders for Theft.
-- ? How many sentences were for Theft in all?
SELECT count(*) FROM CourtOrder WHERE Crime = 'Theft';

-- ? Order numbers with a start date after 2024-03-01.
-- ? Which sentences began later than 2024-03-01? Give numbers.
SELECT OrderNo FROM CourtOrder WHERE StartDt > '2024-03-01';

-- ? Order numbers with an end date after 2024-03-01.
-- ? Which sentences run beyond 2024-03-01? Give numbers.
SELECT OrderNo FROM CourtOrder WHERE EndDt > '2024-03-01';

-- ? Order the officers' surnames by years of service, highest first.
-- ? Staff family names, from most to least experienced.
SELECT Surname FROM Officer ORDER BY YrsSvc DESC;

-- ? Order the offenders' surnames by date of birth, earliest first.
-- ? Family names of those on probation, from old to young.
SELECT Surname FROM Offender ORDER BY Dob ASC;

-- ? Badge of the officer supervising the most offenders.
-- ? Who has the heaviest caseload? Staff number only.
SELECT SupervisedBy FROM Offender GROUP BY SupervisedBy ORDER BY count(*) DESC LIMIT 1;

-- ? Badge of the officer with the most check-in minutes in total.
-- ? Who has spent longest in appointments overall? Staff number only.
SELECT SeenBy FROM CheckIn GROUP BY SeenBy ORDER BY sum(Mins) DESC LIMIT 1;

-- ? Surnames of offenders with no missed check-in.
-- ? Who on probation has never skipped an appointment? Family names.
SELECT Surname FROM Offender WHERE Id NOT IN (SELECT Who FROM CheckIn WHERE Missed = 'Y');

-- ? Surnames of offenders with a check-in that was not missed.
-- ? Who on probation has kept at least one appointment? Family names.
SELECT Surname FROM Offender WHERE Id IN (SELECT Who FROM CheckIn WHERE Missed = 'N');

-- ? Ids of offenders with orders for both Theft and Criminal Damage.
-- ? Who was sentenced for Theft and for Criminal Damage as well? Ids.
SELECT Who FROM CourtOrder WHERE Crime = 'Theft' INTERSECT SELECT Who FROM CourtOrder WHERE Crime = 'Criminal Damage';

-- ? Ids of offenders with an order for Theft or a missed check-in.
-- ? Who was sentenced for Theft or has skipped an appointment? Ids.
SELECT Who FROM CourtOrder WHERE Crime = 'Theft' UNION SELECT Who FROM CheckIn WHERE Missed = 'Y';

-- ? Crimes whose orders average above 100 hours imposed.
-- ? What wrongdoing gets you over 100 hours on average?
SELECT Crime FROM CourtOrder GROUP BY Crime HAVING avg(HrsImposed) > 100;

-- ? Per crime, show it and count the orders above 100 hours imposed.
-- ? For each sort of wrongdoing, how many sentences were over 100 hours? Sort first.
SELECT Crime, count(*) FROM CourtOrder WHERE HrsImposed > 100 GROUP BY Crime;

-- ? What's the date of birth of the youngest tagged offender?
-- ? When was the youngest person wearing an ankle monitor born?
SELECT max(Dob) FROM Offender WHERE Tagged = 1;

-- ? What's the risk of the youngest tagged offender?
-- ? How dangerous is the youngest person wearing an ankle monitor?
SELECT Risk FROM Offender WHERE Tagged = 1 ORDER BY Dob DESC LIMIT 1;

-- ? For each order list the offender's surname and forename and the crime. Also the hours worked and imposed.
-- ? Per sentence: family name, first name, what they did, time put in so far, time handed down.
SELECT T2.Surname, T2.Forename, T1.Crime, T1.HrsWorked, T1.HrsImposed FROM CourtOrder AS T1 JOIN Offender AS T2 ON T1.Who = T2.Id;

-- ? How many Low risk, untagged offenders were born before 2000-01-01?
-- ? Count people rated Low who wear no monitor and whose birth predates 2000-01-01.
SELECT count(*) FROM Offender WHERE Risk = 'Low' AND Tagged = 0 AND Dob < '2000-01-01';

-- ? Forenames of offenders supervised by the officer with the fewest years of service.
-- ? Who is on the caseload of our least experienced staff member? First names.
SELECT Forename FROM Offender WHERE SupervisedBy = (SELECT Badge FROM Officer ORDER BY YrsSvc ASC LIMIT 1);

-- ? Different crimes of offenders supervised from the North Dock office.
-- ? What distinct things did those on North Dock caseloads do wrong?
SELECT DISTINCT T1.Crime FROM CourtOrder AS T1 JOIN Offender AS T2 ON T1.Who = T2.Id JOIN Officer AS T3 ON T2.SupervisedBy = T3.Badge WHERE T3.Office = 'North Dock';

-- ? Order numbers where hours worked are fewer than hours imposed.
-- ? Which sentences still have unpaid work left to do? Numbers.
SELECT OrderNo FROM CourtOrder WHERE HrsWorked < HrsImposed;

-- ? Average minutes an officer spends on a Home Visit check-in?
-- ? How long's a Home Visit, on average?
SELECT avg(Mins) FROM CheckIn WHERE Mode = 'Home Visit';

-- ? Office of officer Perez?
-- ? where does Perez work
SELECT Office FROM Officer WHERE Surname = 'Perez';

-- ? Risk of Finn Yates?
-- ? How dangerous is Finn Yates thought to be?
SELECT Risk FROM Offender WHERE Forename = 'Finn' AND Surname = 'Yates';

-- ? Count the distinct offenders and distinct crimes in court orders.
-- ? How many different people were sentenced, and for how many different things?
SELECT count(DISTINCT Who), count(DISTINCT Crime) FROM CourtOrder;

-- ? most used check-in mode
-- ? How are appointments most often held?
SELECT Mode FROM CheckIn GROUP BY Mode ORDER BY count(*) DESC LIMIT 1;
