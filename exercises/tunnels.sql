CREATE TABLE Tunnel (Tunnel_ID int PRIMARY KEY, Title text, Usage text, Length_km real, Depth_m real, Year_Start int, Year_End int, Cost_Millions real);
CREATE TABLE Contractor (Contractor_ID int PRIMARY KEY, Company text, Country text, Revenue real, Listed text);
CREATE TABLE Boring_Machine (Machine_ID int PRIMARY KEY, Nickname text, Diameter real, Tonnes int, Owned_By int REFERENCES Contractor(Contractor_ID));
CREATE TABLE Drive (Tunnel_ID int REFERENCES Tunnel(Tunnel_ID), Machine_ID int REFERENCES Boring_Machine(Machine_ID), Ground text, Metres_Dug int, Days int);
INSERT INTO Tunnel VALUES (1,'Grimsel Deep','Rail',21.4,900,2004,2015,3100),(2,'Harbour Link','Road',3.2,42,2016,2020,780),(3,'Eastern Outfall','Sewer',12,65,2018,2024,1400),(4,'Old Ridge','Rail',1.8,70,1871,1876,2);
INSERT INTO Contractor VALUES (1,'Brunvik','Norway',2200,'Y'),(2,'Talpa Scavi','Italy',950,'N'),(3,'Moreau Sol','France',4100,'Y');
INSERT INTO Boring_Machine VALUES (1,'Big Agnes',9.5,1800,1),(2,'Mole Queen',14,3200,2),(3,'Dora',7.2,900,1),(4,'Nibbler',4,310,2);
INSERT INTO Drive VALUES (1,1,'Granite',11000,1300),(1,3,'Shale',10400,1100),(2,2,'Clay',3200,410),(3,3,'Clay',12000,800);

-- ? Show the nicknames of machines with a drive in the tunnel Grimsel Deep.
-- ? Which borers dug Grimsel Deep?
SELECT T1.Nickname FROM Boring_Machine AS T1 JOIN Drive AS T2 ON T1.Machine_ID = T2.Machine_ID JOIN Tunnel AS T3 ON T2.Tunnel_ID = T3.Tunnel_ID WHERE T3.Title = 'Grimsel Deep';

-- ? List each usage and the total length of tunnels with it.
-- ? For every purpose that tunnels serve, how many kilometres are there?
SELECT Usage, sum(Length_km) FROM Tunnel GROUP BY Usage;

-- ? What is the title of the tunnel with the largest year end minus year start?
-- ? Which tunnel took the most years to build?
SELECT Title FROM Tunnel ORDER BY Year_End - Year_Start DESC LIMIT 1;

-- ? Find the companies that own no boring machine.
-- ? Which builders have no borer of their own?
SELECT Company FROM Contractor WHERE Contractor_ID NOT IN (SELECT Owned_By FROM Boring_Machine);

-- ? How many machines are owned by contractors from Italy?
-- ? Count the borers in Italian hands.
SELECT count(*) FROM Boring_Machine AS T1 JOIN Contractor AS T2 ON T1.Owned_By = T2.Contractor_ID WHERE T2.Country = 'Italy';

-- ? Which machine nicknames have drives in both Clay and Shale ground?
-- ? What borers have cut through clay and also shale?
SELECT T1.Nickname FROM Boring_Machine AS T1 JOIN Drive AS T2 ON T1.Machine_ID = T2.Machine_ID WHERE T2.Ground = 'Clay' INTERSECT SELECT T1.Nickname FROM Boring_Machine AS T1 JOIN Drive AS T2 ON T1.Machine_ID = T2.Machine_ID WHERE T2.Ground = 'Shale';

-- ? Give the titles of tunnels with a year end after 2015.
-- ? Which tunnels were finished later than 2015?
SELECT Title FROM Tunnel WHERE Year_End > 2015;

-- ? Show the tonnes, diameter and nickname of all boring machines.
-- ? How heavy and how wide is each borer, and what is it known as?
SELECT Tonnes, Diameter, Nickname FROM Boring_Machine;

-- ? What is the nickname of the machine with the most total metres dug?
-- ? Which borer has tunnelled furthest overall?
SELECT T1.Nickname FROM Boring_Machine AS T1 JOIN Drive AS T2 ON T1.Machine_ID = T2.Machine_ID GROUP BY T1.Machine_ID ORDER BY sum(T2.Metres_Dug) DESC LIMIT 1;

-- ? List the titles of tunnels whose cost is above the average cost.
-- ? Which tunnels were more expensive than average?
SELECT Title FROM Tunnel WHERE Cost_Millions > (SELECT avg(Cost_Millions) FROM Tunnel);

-- ? What is the most frequent ground among drives?
-- ? Which sort of rock or soil is dug through most often?
SELECT Ground FROM Drive GROUP BY Ground ORDER BY count(*) DESC LIMIT 1;

-- ? Give the maximum depth and average cost of Rail tunnels.
-- ? How deep does the deepest rail tunnel go, and what did rail tunnels cost on average?
SELECT max(Depth_m), avg(Cost_Millions) FROM Tunnel WHERE Usage = 'Rail';

-- ? Return the distinct titles of tunnels driven by machines owned by the company Brunvik.
-- ? Which different tunnels has Brunvik's equipment worked on?
SELECT DISTINCT T1.Title FROM Tunnel AS T1 JOIN Drive AS T2 ON T1.Tunnel_ID = T2.Tunnel_ID JOIN Boring_Machine AS T3 ON T2.Machine_ID = T3.Machine_ID JOIN Contractor AS T4 ON T3.Owned_By = T4.Contractor_ID WHERE T4.Company = 'Brunvik';

-- ? Show the titles of tunnels that have no drive in Clay.
-- ? Which tunnels involved no digging through clay?
SELECT Title FROM Tunnel EXCEPT SELECT T1.Title FROM Tunnel AS T1 JOIN Drive AS T2 ON T1.Tunnel_ID = T2.Tunnel_ID WHERE T2.Ground = 'Clay';

-- ? Which companies have the country France or Norway?
-- ? Name the French and Norwegian builders.
SELECT Company FROM Contractor WHERE Country = 'France' OR Country = 'Norway';

-- ? For each contractor, give the company and the largest diameter of its machines.
-- ? List the builders with the width of the widest borer each has.
SELECT T1.Company, max(T2.Diameter) FROM Contractor AS T1 JOIN Boring_Machine AS T2 ON T1.Contractor_ID = T2.Owned_By GROUP BY T1.Contractor_ID;

-- ? Find the tunnel ids whose drives total more than 1000 days.
-- ? Which tunnels needed over 1000 days of digging in all? Give ids.
SELECT Tunnel_ID FROM Drive GROUP BY Tunnel_ID HAVING sum(Days) > 1000;

-- ? What are the nicknames of machines with more tonnes than Dora?
-- ? Which borers outweigh Dora?
SELECT Nickname FROM Boring_Machine WHERE Tonnes > (SELECT Tonnes FROM Boring_Machine WHERE Nickname = 'Dora');

-- ? Show the company and revenue of listed contractors, by revenue descending.
-- ? Which builders are on the stock market, and what do they turn over? Biggest earner first.
SELECT Company, Revenue FROM Contractor WHERE Listed = 'Y' ORDER BY Revenue DESC;

-- ? What is the average diameter of machines with drives in Road tunnels?
-- ? How wide, on average, are the borers used for road tunnels?
SELECT avg(T1.Diameter) FROM Boring_Machine AS T1 JOIN Drive AS T2 ON T1.Machine_ID = T2.Machine_ID JOIN Tunnel AS T3 ON T2.Tunnel_ID = T3.Tunnel_ID WHERE T3.Usage = 'Road';

-- ? Which usages have a tunnel with year start before 1900 and a tunnel with year start after 2000?
-- ? For what purposes were tunnels begun both before 1900 and after 2000?
SELECT Usage FROM Tunnel WHERE Year_Start < 1900 INTERSECT SELECT Usage FROM Tunnel WHERE Year_Start > 2000;

-- ? Show the average days for each ground, for drives of over 5000 metres.
-- ? Where more than 5000 metres were dug, how long did it take on average by type of rock?
SELECT avg(Days), Ground FROM Drive WHERE Metres_Dug > 5000 GROUP BY Ground;

-- ? List the cost, usage and title of every tunnel.
-- ? What was the bill for each tunnel, what is it for, and what is it called?
SELECT Cost_Millions, Usage, Title FROM Tunnel;

-- ? Give the title and length of tunnels with at least 2 drives.
-- ? Which tunnels were dug in two or more stretches, and how long are they?
SELECT T1.Title, T1.Length_km FROM Tunnel AS T1 JOIN Drive AS T2 ON T1.Tunnel_ID = T2.Tunnel_ID GROUP BY T1.Tunnel_ID HAVING count(*) >= 2;

-- ? What is the total tonnes of machines that have no drive?
-- ? How much do the never-used borers weigh together?
SELECT sum(Tonnes) FROM Boring_Machine WHERE Machine_ID NOT IN (SELECT Machine_ID FROM Drive);

-- ? What is the depth of the tunnel with the smallest length?
-- ? How far down is the shortest tunnel?
SELECT Depth_m FROM Tunnel ORDER BY Length_km LIMIT 1;

-- ? Give the country of the contractor that owns the machine with the most tonnes.
-- ? Where is the owner of the heaviest borer from?
SELECT T1.Country FROM Contractor AS T1 JOIN Boring_Machine AS T2 ON T1.Contractor_ID = T2.Owned_By ORDER BY T2.Tonnes DESC LIMIT 1;

-- ? Show the ids of machines with a diameter below 5 or with more than one drive.
-- ? Which borers are narrower than 5 or have been used over 1 time? List ids.
SELECT Machine_ID FROM Boring_Machine WHERE Diameter < 5 UNION SELECT Machine_ID FROM Drive GROUP BY Machine_ID HAVING count(*) > 1;

-- ? Count the tunnels with a depth between 40 and 100.
-- ? How many tunnels run 40 to 100 metres down?
SELECT count(*) FROM Tunnel WHERE Depth_m BETWEEN 40 AND 100;

-- ? Show each machine id and its number of different grounds.
-- ? Per borer id, how many distinct kinds of rock has it met?
SELECT Machine_ID, count(DISTINCT Ground) FROM Drive GROUP BY Machine_ID;

-- ? How many tunnels have a greater length than every Road tunnel?
-- ? Count the tunnels longer than the longest one for road traffic.
SELECT count(*) FROM Tunnel WHERE Length_km > (SELECT max(Length_km) FROM Tunnel WHERE Usage = 'Road');

-- ? List the tunnel title, ground and days for each drive.
-- ? For each stretch dug, which tunnel was it, through what, and how long did it take?
SELECT T1.Title, T2.Ground, T2.Days FROM Tunnel AS T1 JOIN Drive AS T2 ON T1.Tunnel_ID = T2.Tunnel_ID;
