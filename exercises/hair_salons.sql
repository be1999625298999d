CREATE TABLE Salons (SalonId int PRIMARY KEY, SalonName text, Street text, NumChairs int, Founded int);
CREATE TABLE Stylists (StylistId int PRIMARY KEY, Fname text, Lname text, Sex text, YearsExp int, BasedAt int REFERENCES Salons(SalonId));
CREATE TABLE Services (ServiceCode text PRIMARY KEY, ServiceName text, Minutes int, Price real);
CREATE TABLE Appointments (ApptId int PRIMARY KEY, StylistId int REFERENCES Stylists(StylistId), ServiceCode text REFERENCES Services(ServiceCode), ClientName text, ApptDate text, Tip real);
INSERT INTO Salons VALUES (1,'Curl Up','Mill Lane',6,2003),(2,'The Parting','Quay Road',10,2015),(3,'Fringe Room','Mill Lane',3,2020);
INSERT INTO Stylists VALUES (1,'Marisa','Dunlow','F',12,1),(2,'Teo','Varga','M',4,1),(3,'June','Okell','F',7,2);
INSERT INTO Services VALUES ('TR','Trim',20,18),('PM','Perm',120,85),('BL','Balayage',150,130),('BD','Blow Dry',30,25);
INSERT INTO Appointments VALUES (1,1,'PM','Edna Rooke','2023-03-02',10),(2,1,'TR','Paul Sayle','2023-03-05',2),(3,3,'BL','Edna Rooke','2023-06-11',15);

-- ? Which service name has the most minutes?
-- ? Which service takes the longest?
SELECT ServiceName FROM Services ORDER BY Minutes DESC LIMIT 1;

-- ? What is the total number of chairs in salons on the street Mill Lane?
-- ? How many chairs do the Mill Lane salons have between them?
SELECT sum(NumChairs) FROM Salons WHERE Street = 'Mill Lane';

-- ? Give the first and last names of stylists based at Curl Up.
-- ? Who cuts hair at Curl Up? Full names please.
SELECT T1.Fname, T1.Lname FROM Stylists AS T1 JOIN Salons AS T2 ON T1.BasedAt = T2.SalonId WHERE T2.SalonName = 'Curl Up';

-- ? List salon names that have no stylists.
-- ? At which salons is no hairdresser based?
SELECT SalonName FROM Salons WHERE SalonId NOT IN (SELECT BasedAt FROM Stylists);

-- ? Show each sex and the average years of experience of its stylists.
-- ? By gender, how experienced are the hairdressers on average?
SELECT Sex, avg(YearsExp) FROM Stylists GROUP BY Sex;

-- ? Find the client names with appointments for both Perm and Balayage.
-- ? Who has had a perm and also a balayage?
SELECT T1.ClientName FROM Appointments AS T1 JOIN Services AS T2 ON T1.ServiceCode = T2.ServiceCode WHERE T2.ServiceName = 'Perm' INTERSECT SELECT T1.ClientName FROM Appointments AS T1 JOIN Services AS T2 ON T1.ServiceCode = T2.ServiceCode WHERE T2.ServiceName = 'Balayage';

-- ? What is the name of the service with the most appointments?
-- ? Which service gets booked most often?
SELECT T1.ServiceName FROM Services AS T1 JOIN Appointments AS T2 ON T1.ServiceCode = T2.ServiceCode GROUP BY T1.ServiceCode ORDER BY count(*) DESC LIMIT 1;

-- ? Show price, minutes and name for every service.
-- ? What does each service cost, how long does it last and what is it called?
SELECT Price, Minutes, ServiceName FROM Services;

-- ? Count the female stylists with at least 5 years of experience.
-- ? How many women have been styling hair for 5 years or more?
SELECT count(*) FROM Stylists WHERE Sex = 'F' AND YearsExp >= 5;

-- ? Return the service names with a price lower than that of Perm.
-- ? What is cheaper than a perm?
SELECT ServiceName FROM Services WHERE Price < (SELECT Price FROM Services WHERE ServiceName = 'Perm');

-- ? Which client name has the highest total tip?
-- ? Who has tipped the most overall?
SELECT ClientName FROM Appointments GROUP BY ClientName ORDER BY sum(Tip) DESC LIMIT 1;

-- ? Show the last name of each stylist and the sum of their tips.
-- ? By surname, how much has each hairdresser been tipped in all?
SELECT T1.Lname, sum(T2.Tip) FROM Stylists AS T1 JOIN Appointments AS T2 ON T1.StylistId = T2.StylistId GROUP BY T1.StylistId;

-- ? What are the codes of services with no appointment?
-- ? Give the code for anything on the menu that nobody has booked.
SELECT ServiceCode FROM Services EXCEPT SELECT ServiceCode FROM Appointments;

-- ? Give the client name and tip of the appointment with the latest date.
-- ? Who came in most recently, and what did they tip?
SELECT ClientName, Tip FROM Appointments ORDER BY ApptDate DESC LIMIT 1;

-- ? How many appointments were with stylists based at The Parting?
-- ? Count the bookings at The Parting.
SELECT count(*) FROM Appointments AS T1 JOIN Stylists AS T2 ON T1.StylistId = T2.StylistId JOIN Salons AS T3 ON T2.BasedAt = T3.SalonId WHERE T3.SalonName = 'The Parting';

-- ? List the streets with more than one salon.
-- ? On which streets can you find over 1 salon?
SELECT Street FROM Salons GROUP BY Street HAVING count(*) > 1;

-- ? Find the names of salons founded between 2000 and 2016.
-- ? Which salons started up from 2000 to 2016?
SELECT SalonName FROM Salons WHERE Founded BETWEEN 2000 AND 2016;

-- ? What is the total price of the services in appointments of client Edna Rooke?
-- ? Add up the cost of everything Edna Rooke has had done.
SELECT sum(T1.Price) FROM Services AS T1 JOIN Appointments AS T2 ON T1.ServiceCode = T2.ServiceCode WHERE T2.ClientName = 'Edna Rooke';

-- ? How many stylists have no appointments?
-- ? Count the hairdressers whom nobody has booked.
SELECT count(*) FROM Stylists WHERE StylistId NOT IN (SELECT StylistId FROM Appointments);

-- ? Show the names of salons with a female stylist but no male stylist.
-- ? Which salons have women styling hair and no men?
SELECT T1.SalonName FROM Salons AS T1 JOIN Stylists AS T2 ON T1.SalonId = T2.BasedAt WHERE T2.Sex = 'F' EXCEPT SELECT T1.SalonName FROM Salons AS T1 JOIN Stylists AS T2 ON T1.SalonId = T2.BasedAt WHERE T2.Sex = 'M';

-- ? Give the salon name and street for the stylist with most years of experience.
-- ? Which salon has the most seasoned hairdresser, and what street is it on?
SELECT T1.SalonName, T1.Street FROM Salons AS T1 JOIN Stylists AS T2 ON T1.SalonId = T2.BasedAt ORDER BY T2.YearsExp DESC LIMIT 1;

-- ? Find the maximum price and the average minutes of services.
-- ? How much is the dearest service, and how long does a service take on average?
SELECT max(Price), avg(Minutes) FROM Services;

-- ? For each stylist id, count the appointments with a tip above 5.
-- ? Per stylist id, how many times was more than 5 tipped?
SELECT StylistId, count(*) FROM Appointments WHERE Tip > 5 GROUP BY StylistId;

-- ? List the distinct service names performed by the stylist with first name Marisa.
-- ? What different services has Marisa done?
SELECT DISTINCT T1.ServiceName FROM Services AS T1 JOIN Appointments AS T2 ON T1.ServiceCode = T2.ServiceCode JOIN Stylists AS T3 ON T2.StylistId = T3.StylistId WHERE T3.Fname = 'Marisa';

-- ? Which salon names have a number of chairs above average?
-- ? Name the salons that seat more people than the average one.
SELECT SalonName FROM Salons WHERE NumChairs > (SELECT avg(NumChairs) FROM Salons);

-- ? Show the price of services whose name contains Dry.
-- ? How much is anything with the word Dry in its name?
SELECT Price FROM Services WHERE ServiceName LIKE '%Dry%';

-- ? Give the founding year and name of salons with two or more stylists.
-- ? For salons that have at least 2 hairdressers, when did they start and what are they called?
SELECT T1.Founded, T1.SalonName FROM Salons AS T1 JOIN Stylists AS T2 ON T1.SalonId = T2.BasedAt GROUP BY T1.SalonId HAVING count(*) >= 2;

-- ? List ids of stylists with over 10 years of experience or an appointment with a tip over 12.
-- ? Who has either worked more than 10 years or once been tipped more than 12? Stylist ids only.
SELECT StylistId FROM Stylists WHERE YearsExp > 10 UNION SELECT StylistId FROM Appointments WHERE Tip > 12;

-- ? Show the number of different clients for each service code.
-- ? How many distinct people have come in, per service code?
SELECT count(DISTINCT ClientName), ServiceCode FROM Appointments GROUP BY ServiceCode;

-- ? Count the client names that have more than 1 appointment.
-- ? How many customers have booked more than once?
SELECT count(*) FROM (SELECT ClientName FROM Appointments GROUP BY ClientName HAVING count(*) > 1);

-- ? List the appointment date and stylist first name for client Paul Sayle.
-- ? When did Paul Sayle come in, and what is the given name of whoever did his hair?
SELECT T1.ApptDate, T2.Fname FROM Appointments AS T1 JOIN Stylists AS T2 ON T1.StylistId = T2.StylistId WHERE T1.ClientName = 'Paul Sayle';

-- ? Last name, first name and sex of all stylists.
-- ? Give me every hairdresser's surname, given name and gender.
SELECT Lname, Fname, Sex FROM Stylists;
