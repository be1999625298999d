CREATE TABLE Hall (Hall_ID int PRIMARY KEY, Name text, County text, Seated_Cap int, Standing_Cap int, Hire_Fee int, Built text, Licensed text);
CREATE TABLE Planner (ID int PRIMARY KEY, Name text, County text, Comm_Pct real, Office_Tel text, Mobile_Tel text);
CREATE TABLE Wedding (Wedding_ID int PRIMARY KEY, Couple text, Ceremony_At int REFERENCES Hall(Hall_ID), Reception_At int REFERENCES Hall(Hall_ID), Organiser int REFERENCES Planner(ID), Invited int, Attended int, Theme text, Deposit_Amt int, Balance_Amt int, Booked_Date text, Wed_Date text);
INSERT INTO Hall VALUES (1,'Tithe Barn','Kent',120,180,4200,'1640','Y'),(2,'Glass Pavilion','Surrey',200,320,6800,'2009','N'),(3,'Old Chapel','Kent',70,90,1500,'1872','Y');
INSERT INTO Planner VALUES (1,'Cora Bell','Surrey',10,'555-2001','555-7001'),(2,'Dev Anand','Kent',12.5,'555-2002','555-7002'),(3,'Fay Oduya','Essex',8,'555-2003','555-7003');
INSERT INTO Wedding VALUES (1,'Hart and Diaz',3,1,1,110,98,'Rustic',1000,4700,'2023-02-10','2024-06-15'),(2,'Ng and Wolfe',1,2,2,190,171,'Art Deco',2500,8500,'2023-08-01','2024-09-07'),(3,'Amin and Ross',3,2,1,60,60,'Rustic',800,7500,'2024-01-20','2024-12-14');

-- ? Name the ceremony hall of the couple "Ng and Wolfe".
-- ? Where did "Ng and Wolfe" say their vows?
SELECT T2.Name FROM Wedding AS T1 JOIN Hall AS T2 ON T1.Ceremony_At = T2.Hall_ID WHERE T1.Couple = 'Ng and Wolfe';

-- ? Name the reception hall of the couple "Ng and Wolfe".
-- ? Where did "Ng and Wolfe" hold the party afterwards?
SELECT T2.Name FROM Wedding AS T1 JOIN Hall AS T2 ON T1.Reception_At = T2.Hall_ID WHERE T1.Couple = 'Ng and Wolfe';

-- ? Which couples have a planner whose county is Kent?
-- ? Whose big day was arranged by someone based in Kent?
SELECT T1.Couple FROM Wedding AS T1 JOIN Planner AS T2 ON T1.Organiser = T2.ID WHERE T2.County = 'Kent';

-- ? Which couples have a reception hall whose county is Kent?
-- ? Whose after-party took place in Kent?
SELECT T1.Couple FROM Wedding AS T1 JOIN Hall AS T2 ON T1.Reception_At = T2.Hall_ID WHERE T2.County = 'Kent';

-- ? Halls with a seated capacity of at least 150: names?
-- ? Which venues can sit 150 or more down to dinner?
SELECT Name FROM Hall WHERE Seated_Cap >= 150;

-- ? Halls with a standing capacity of at least 150: names?
-- ? Which venues take 150 or more on their feet?
SELECT Name FROM Hall WHERE Standing_Cap >= 150;

-- ? Total attended at Rustic weddings?
-- ? How many guests turned up to Rustic celebrations altogether?
SELECT sum(Attended) FROM Wedding WHERE Theme = 'Rustic';

-- ? Total invited to Rustic weddings?
-- ? How many guests were asked to Rustic celebrations altogether?
SELECT sum(Invited) FROM Wedding WHERE Theme = 'Rustic';

-- ? Total number of Rustic weddings?
-- ? How many Rustic celebrations did guests go to altogether?
SELECT count(*) FROM Wedding WHERE Theme = 'Rustic';

-- ? Which couple has the earliest booked date?
-- ? Who reserved first?
SELECT Couple FROM Wedding ORDER BY Booked_Date ASC LIMIT 1;

-- ? Which couple has the earliest wedding date?
-- ? Who got married first?
SELECT Couple FROM Wedding ORDER BY Wed_Date ASC LIMIT 1;

-- ? Give the name and office telephone of the planner with the most weddings.
-- ? Who organised the most marriages, and what's their desk number?
SELECT T1.Name, T1.Office_Tel FROM Planner AS T1 JOIN Wedding AS T2 ON T1.ID = T2.Organiser GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Give the name and mobile telephone of the planner with the highest commission percentage.
-- ? Which organiser takes the biggest cut, and what's their cell number?
SELECT Name, Mobile_Tel FROM Planner ORDER BY Comm_Pct DESC LIMIT 1;

-- ? Names of halls with no reception.
-- ? Which venues never hosted the after-party?
SELECT Name FROM Hall WHERE Hall_ID NOT IN (SELECT Reception_At FROM Wedding);

-- ? Names of halls with no ceremony.
-- ? In which venues has nobody exchanged vows?
SELECT Name FROM Hall WHERE Hall_ID NOT IN (SELECT Ceremony_At FROM Wedding);

-- ? Ids of halls used for both a ceremony and a reception.
-- ? Which venue ids have hosted vows as well as an after-party?
SELECT Ceremony_At FROM Wedding INTERSECT SELECT Reception_At FROM Wedding;

-- ? Ids of halls used for a ceremony or a reception.
-- ? Which venue ids have hosted either vows or an after-party?
SELECT Ceremony_At FROM Wedding UNION SELECT Reception_At FROM Wedding;

-- ? List hall names and hire fees by year built, ascending.
-- ? Show the venues and what they cost, from the most ancient to the most modern.
SELECT Name, Hire_Fee FROM Hall ORDER BY Built ASC;

-- ? List hall names and years built by hire fee, descending.
-- ? Show the venues and when they went up, from luxury prices down to budget.
SELECT Name, Built FROM Hall ORDER BY Hire_Fee DESC;

-- ? Show each theme and its average deposit, counting only weddings with over 100 invited.
-- ? Where more than 100 were asked along, list each style with the mean down payment.
SELECT Theme, avg(Deposit_Amt) FROM Wedding WHERE Invited > 100 GROUP BY Theme;

-- ? Show each theme and its average deposit, for themes whose average invited is over 100.
-- ? List each style with the mean down payment, keeping only styles whose guest lists average more than 100 invitations.
SELECT Theme, avg(Deposit_Amt) FROM Wedding GROUP BY Theme HAVING avg(Invited) > 100;

-- ? For weddings planned by Cora Bell give the id and couple. Also the deposit and balance amounts and the wedding date.
-- ? I'm auditing Cora Bell's jobs: id, who married, what they paid up front, the remainder, and when they married.
SELECT T1.Wedding_ID, T1.Couple, T1.Deposit_Amt, T1.Balance_Amt, T1.Wed_Date FROM Wedding AS T1 JOIN Planner AS T2 ON T1.Organiser = T2.ID WHERE T2.Name = 'Cora Bell';

-- ? Names of licensed halls in Kent with a hire fee not above 2000.
-- ? Which Kent venues hold a licence and cost 2000 at most?
SELECT Name FROM Hall WHERE Licensed = 'Y' AND County = 'Kent' AND Hire_Fee <= 2000;

-- ? How many receptions were at the hall with the highest hire fee?
-- ? Count the after-parties thrown in the most expensive venue.
SELECT count(*) FROM Wedding WHERE Reception_At = (SELECT Hall_ID FROM Hall ORDER BY Hire_Fee DESC LIMIT 1);

-- ? What is the highest hire fee?
-- ? How much is the most expensive venue?
SELECT max(Hire_Fee) FROM Hall;

-- ? Distinct names of planners with a ceremony at Old Chapel.
-- ? Which different organisers have arranged vows in Old Chapel?
SELECT DISTINCT T1.Name FROM Planner AS T1 JOIN Wedding AS T2 ON T1.ID = T2.Organiser JOIN Hall AS T3 ON T2.Ceremony_At = T3.Hall_ID WHERE T3.Name = 'Old Chapel';

-- ? Couples where attended is less than invited.
-- ? Who had fewer people show up than they asked?
SELECT Couple FROM Wedding WHERE Attended < Invited;

-- ? when was Tithe Barn built
-- ? Tithe Barn dates from which year?
SELECT Built FROM Hall WHERE Name = 'Tithe Barn';

-- ? Distinct themes?
-- ? What different styles have couples gone for?
SELECT DISTINCT Theme FROM Wedding;

-- ? Average commission percentage of wedding planners.
-- ? What cut does an organiser take on average?
SELECT avg(Comm_Pct) FROM Planner;

-- ? Each county with its count of halls.
-- ? List the shires and how many venues are in each.
SELECT County, count(*) FROM Hall GROUP BY County;

-- ? Names of planners not in Kent
-- ? Which organisers are based outside Kent?
SELECT Name FROM Planner WHERE County != 'Kent';
