CREATE TABLE Tenant (TenantNo int PRIMARY KEY, TenantName text, Floor int, Headcount int, LeaseEndYr text, FrontDeskExt text);
CREATE TABLE Guest (GuestNo int PRIMARY KEY, GivenName text, Surname text, Employer text, IdDocType text, NdaSigned int);
CREATE TABLE Badge (Number int PRIMARY KEY, Colour text, AccessLvl int, Deposit real, Lost text);
CREATE TABLE SignIn (Id int PRIMARY KEY, Who int REFERENCES Guest(GuestNo), Seeing int REFERENCES Tenant(TenantNo), BadgeUsed int REFERENCES Badge(Number), Day text, TimeIn text, TimeOut text, StayMins int, Reason text, EntryGate text, ExitGate text);
INSERT INTO Tenant VALUES (1,'Studio 54 North',3,28,'2027','310'),(2,'Pell and Webb',11,140,'2025','1100');
INSERT INTO Guest VALUES (1,'Mira','Holt','Pell and Webb','Passport',1),(2,'Jon','Sayer','Quick Couriers','Driving Licence',0);
INSERT INTO Badge VALUES (101,'Red',3,20,'N'),(102,'Green',1,5,'Y'),(103,'Green',1,5,'N');
INSERT INTO SignIn VALUES (1,1,1,101,'2024-09-02','09:10','11:40',150,'Job Interview','Main Lobby','Car Park'),(2,2,2,102,'2024-09-03','14:00','14:12',12,'Delivery','Car Park','Main Lobby');

-- ? What are the full names of guests who work for Pell and Webb?
-- ? Give the given name and surname of each guest whose employer is Pell and Webb.
SELECT GivenName, Surname FROM Guest WHERE Employer = 'Pell and Webb';

-- ? What are the distinct full names of guests who came to see Pell and Webb?
-- ? Give the different given names and surnames of guests who signed in for the tenant Pell and Webb.
SELECT DISTINCT T1.GivenName, T1.Surname FROM Guest AS T1 JOIN SignIn AS T2 ON T1.GuestNo = T2.Who JOIN Tenant AS T3 ON T2.Seeing = T3.TenantNo WHERE T3.TenantName = 'Pell and Webb';

-- ? What are the numbers of the lost Green badges?
-- ? List the badge number for each badge that is Green and has been lost.
SELECT Number FROM Badge WHERE Colour = 'Green' AND Lost = 'Y';

-- ? What is the number of lost Green badges?
-- ? How many badges are Green and have been lost?
SELECT count(*) FROM Badge WHERE Colour = 'Green' AND Lost = 'Y';

-- ? Through which gate do guests enter most often for a Delivery?
-- ? What is the most common entry gate among sign-ins with reason Delivery?
SELECT EntryGate FROM SignIn WHERE Reason = 'Delivery' GROUP BY EntryGate ORDER BY count(*) DESC LIMIT 1;

-- ? Through which gate do guests leave most often after a Delivery?
-- ? What is the most common exit gate among sign-ins with reason Delivery?
SELECT ExitGate FROM SignIn WHERE Reason = 'Delivery' GROUP BY ExitGate ORDER BY count(*) DESC LIMIT 1;

-- ? Show the day, the times in and out and the reason for every sign-in of Mira Holt.
-- ? On what days did Mira Holt sign in? Also list when she arrived, when she left and why she came.
SELECT T1.Day, T1.TimeIn, T1.TimeOut, T1.Reason FROM SignIn AS T1 JOIN Guest AS T2 ON T1.Who = T2.GuestNo WHERE T2.GivenName = 'Mira' AND T2.Surname = 'Holt';

-- ? Which tenant has the most people working for it? Give the name and floor.
-- ? Show the name and the floor of the tenant with the largest headcount.
SELECT TenantName, Floor FROM Tenant ORDER BY Headcount DESC LIMIT 1;

-- ? Which tenant has the most sign-ins? Give the name and floor.
-- ? Show the name and the floor of the tenant that guests came to see most often.
SELECT T1.TenantName, T1.Floor FROM Tenant AS T1 JOIN SignIn AS T2 ON T1.TenantNo = T2.Seeing GROUP BY T1.TenantNo ORDER BY count(*) DESC LIMIT 1;

-- ? Find the distinct surnames and employers of guests without a signed NDA who used a badge of access level 3 or higher.
-- ? Which guests have not signed the non-disclosure agreement but wore a badge with access level at least 3? List surname and employer without duplicates.
SELECT DISTINCT T1.Surname, T1.Employer FROM Guest AS T1 JOIN SignIn AS T2 ON T1.GuestNo = T2.Who JOIN Badge AS T3 ON T2.BadgeUsed = T3.Number WHERE T1.NdaSigned = 0 AND T3.AccessLvl >= 3;

-- ? How long do guests of Studio 54 North stay on average, and what was the longest stay?
-- ? Give the mean and maximum stay in minutes for sign-ins to the tenant Studio 54 North.
SELECT avg(T1.StayMins), max(T1.StayMins) FROM SignIn AS T1 JOIN Tenant AS T2 ON T1.Seeing = T2.TenantNo WHERE T2.TenantName = 'Studio 54 North';

-- ? List the names and front desk extensions of tenants above floor 5 that never had a Job Interview guest.
-- ? Which tenants on a floor higher than 5 have no sign-in for a Job Interview? Give name and front desk extension.
SELECT TenantName, FrontDeskExt FROM Tenant WHERE Floor > 5 AND TenantNo NOT IN (SELECT Seeing FROM SignIn WHERE Reason = 'Job Interview');

-- ? What is the total deposit of the badges that have never been used?
-- ? Sum the deposits on badges appearing in no sign-in.
SELECT sum(Deposit) FROM Badge WHERE Number NOT IN (SELECT BadgeUsed FROM SignIn);

-- ? Which guests signed in on both 2024-09-02 and 2024-09-03? Give their surnames.
-- ? Find the last names of guests who came on 2024-09-02 and again on 2024-09-03.
SELECT T1.Surname FROM Guest AS T1 JOIN SignIn AS T2 ON T1.GuestNo = T2.Who WHERE T2.Day = '2024-09-02' INTERSECT SELECT T1.Surname FROM Guest AS T1 JOIN SignIn AS T2 ON T1.GuestNo = T2.Who WHERE T2.Day = '2024-09-03';

-- ? Which guests signed in on 2024-09-02 but not on 2024-09-03? Give their surnames.
-- ? Find the last names of guests who came on 2024-09-02 and did not come on 2024-09-03.
SELECT T1.Surname FROM Guest AS T1 JOIN SignIn AS T2 ON T1.GuestNo = T2.Who WHERE T2.Day = '2024-09-02' EXCEPT SELECT T1.Surname FROM Guest AS T1 JOIN SignIn AS T2 ON T1.GuestNo = T2.Who WHERE T2.Day = '2024-09-03';

-- ? For each day, show how many sign-ins there were and how many different guests came.
-- ? List each day with its count of sign-ins and its count of distinct guests.
SELECT Day, count(*), count(DISTINCT Who) FROM SignIn GROUP BY Day;

-- ? Which guests have been to see more than 2 different tenants? List guest number, given name and surname.
-- ? Show the number and the first and last names of guests who signed in for over 2 distinct tenants.
SELECT T1.GuestNo, T1.GivenName, T1.Surname FROM Guest AS T1 JOIN SignIn AS T2 ON T1.GuestNo = T2.Who GROUP BY T1.GuestNo HAVING count(DISTINCT T2.Seeing) > 2;

-- ? Which employers' guests have spent more than 600 minutes in the building in total?
-- ? List the employers for which the stays of their guests add up to over 600 minutes.
SELECT T1.Employer FROM Guest AS T1 JOIN SignIn AS T2 ON T1.GuestNo = T2.Who GROUP BY T1.Employer HAVING sum(T2.StayMins) > 600;

-- ? How many sign-ins came in by the Car Park and left by the Main Lobby?
-- ? Count the sign-ins with entry gate Car Park and exit gate Main Lobby.
SELECT count(*) FROM SignIn WHERE EntryGate = 'Car Park' AND ExitGate = 'Main Lobby';

-- ? How many sign-ins left by the Car Park after coming in by the Main Lobby?
-- ? Count the sign-ins with exit gate Car Park and entry gate Main Lobby.
SELECT count(*) FROM SignIn WHERE ExitGate = 'Car Park' AND EntryGate = 'Main Lobby';

-- ? What are the different reasons for which guests came to the tenant on the highest floor?
-- ? List the distinct sign-in reasons for the tenant whose floor is the topmost.
SELECT DISTINCT Reason FROM SignIn WHERE Seeing = (SELECT TenantNo FROM Tenant ORDER BY Floor DESC LIMIT 1);

-- ? Who stayed the shortest time? Give the guest's surname, the tenant seen and the colour of the badge.
-- ? For the briefest stay, show the last name of the guest, the tenant name and the badge colour.
SELECT T2.Surname, T3.TenantName, T4.Colour FROM SignIn AS T1 JOIN Guest AS T2 ON T1.Who = T2.GuestNo JOIN Tenant AS T3 ON T1.Seeing = T3.TenantNo JOIN Badge AS T4 ON T1.BadgeUsed = T4.Number ORDER BY T1.StayMins ASC LIMIT 1;

-- ? Show each type of identity document and how many guests who signed the NDA presented it.
-- ? Among guests with a signed NDA, give every ID document type and its count.
SELECT IdDocType, count(*) FROM Guest WHERE NdaSigned = 1 GROUP BY IdDocType;

-- ? List the tenants whose lease ends no later than 2026, from the biggest to the smallest headcount.
-- ? What are the names of tenants with a lease end year of 2026 or earlier? Order by headcount descending.
SELECT TenantName FROM Tenant WHERE LeaseEndYr <= 2026 ORDER BY Headcount DESC;

-- ? Which badge numbers are lost or have been used more than 100 times?
-- ? Give the numbers of badges that either are marked lost or appear in over 100 sign-ins.
SELECT Number FROM Badge WHERE Lost = 'Y' UNION SELECT BadgeUsed FROM SignIn GROUP BY BadgeUsed HAVING count(*) > 100;

-- ? Which employers of guests are not tenants of the building?
-- ? List guest employers that do not match any tenant name.
SELECT Employer FROM Guest EXCEPT SELECT TenantName FROM Tenant;

-- ? Which 2 reasons have the longest average stay? Show the reason and the average.
-- ? Give the top 2 sign-in reasons by mean minutes stayed, with that mean.
SELECT Reason, avg(StayMins) FROM SignIn GROUP BY Reason ORDER BY avg(StayMins) DESC LIMIT 2;

-- ? Who was the last guest to use badge 102, and on what day?
-- ? Give the first name, surname and day for the most recent sign-in day with badge number 102.
SELECT T1.GivenName, T1.Surname, T2.Day FROM Guest AS T1 JOIN SignIn AS T2 ON T1.GuestNo = T2.Who WHERE T2.BadgeUsed = 102 ORDER BY T2.Day DESC LIMIT 1;

-- ? Which tenants had at least 5 sign-ins by Quick Couriers guests? Show name and count.
-- ? List the tenant names seen 5 or more times by guests employed by Quick Couriers, with the number of times.
SELECT T1.TenantName, count(*) FROM Tenant AS T1 JOIN SignIn AS T2 ON T1.TenantNo = T2.Seeing JOIN Guest AS T3 ON T2.Who = T3.GuestNo WHERE T3.Employer = 'Quick Couriers' GROUP BY T1.TenantNo HAVING count(*) >= 5;

-- ? Find the ids and days of sign-ins that lasted longer than every Delivery.
-- ? Which sign-ins have a stay above the longest Delivery stay? Give id and day.
SELECT Id, Day FROM SignIn WHERE StayMins > (SELECT max(StayMins) FROM SignIn WHERE Reason = 'Delivery');

-- ? For each badge colour, what are the highest access level and the average deposit?
-- ? Show the colours of badges with the maximum access level and mean deposit of each.
SELECT Colour, max(AccessLvl), avg(Deposit) FROM Badge GROUP BY Colour;

-- ? How many guests with a Passport have never worn a Red badge?
-- ? Count the guests whose ID document is a Passport and who have no sign-in using a Red badge.
SELECT count(*) FROM Guest WHERE IdDocType = 'Passport' AND GuestNo NOT IN (SELECT T1.Who FROM SignIn AS T1 JOIN Badge AS T2 ON T1.BadgeUsed = T2.Number WHERE T2.Colour = 'Red');
