CREATE TABLE Season (Yr int PRIMARY KEY, Outlook text, Predicted_Storms int);
CREATE TABLE Cyclone (Ref text PRIMARY KEY, Given_Name text, Season int REFERENCES Season(Yr), Cat int, Peak_Kts int, Min_hPa int, Rain_mm int, Days int, Formed text, Name_Retired text);
CREATE TABLE Province (Code text PRIMARY KEY, Province text, Governor text);
CREATE TABLE Town (Id int PRIMARY KEY, Name text, Province text REFERENCES Province(Code), Households int, Seawall text);
CREATE TABLE Landfall (Cyclone text REFERENCES Cyclone(Ref), Place int REFERENCES Town(Id), Surge_m real, Evacuated int, Roofs_Lost int);
CREATE TABLE Shelter (Id int PRIMARY KEY, Name text, Town int REFERENCES Town(Id), Beds int);
INSERT INTO Season VALUES (2019,'Quiet',6),(2020,'Active',14);
INSERT INTO Cyclone VALUES ('A19','Alba',2019,2,90,968,210,5,'2019-08-03','N'),('D20','Dorrit',2020,5,150,915,640,12,'2020-09-11','Y'),('F20','Fenn',2020,1,70,985,120,3,'2020-10-02','N');
INSERT INTO Province VALUES ('ES','Estara','Mina Corl'),('LV','Lovane','Abel Truss');
INSERT INTO Town VALUES (1,'Port Ansel','ES',8200,'Y'),(2,'Marisco','LV',1500,'N');
INSERT INTO Landfall VALUES ('A19',1,1.2,400,15),('D20',1,4.8,9000,1200),('D20',2,3.1,2200,640);
INSERT INTO Shelter VALUES (1,'Harbour School',1,600),(2,'Corn Hall',1,250);

-- ? List the names of the towns where the cyclone Dorrit made landfall.
-- ? Which towns were hit by "Dorrit"?
SELECT T1.Name FROM Town AS T1 JOIN Landfall AS T2 ON T1.Id = T2.Place JOIN Cyclone AS T3 ON T2.Cyclone = T3.Ref WHERE T3.Given_Name = 'Dorrit';

-- ? What are the distinct given names of the cyclones that made landfall in the province of Estara?
-- ? Name the different storms that have struck Estara.
SELECT DISTINCT T1.Given_Name FROM Cyclone AS T1 JOIN Landfall AS T2 ON T1.Ref = T2.Cyclone JOIN Town AS T3 ON T2.Place = T3.Id JOIN Province AS T4 ON T3.Province = T4.Code WHERE T4.Province = 'Estara';

-- ? Give the name and category of the cyclone with the highest peak knots in the 2020 season.
-- ? Which storm of 2020 had the strongest winds? Show its name and category.
SELECT Given_Name, Cat FROM Cyclone WHERE Season = 2020 ORDER BY Peak_Kts DESC LIMIT 1;

-- ? What is the average of the minimum pressure of the cyclones in seasons with an active outlook?
-- ? For the seasons forecast as Active, how low was the storms' lowest pressure on average?
SELECT avg(T1.Min_hPa) FROM Cyclone AS T1 JOIN Season AS T2 ON T1.Season = T2.Yr WHERE T2.Outlook = 'Active';

-- ? For each season, show the year, the predicted number of storms and the actual number of cyclones.
-- ? List every year with how many storms were expected and how many really formed.
SELECT T1.Yr, T1.Predicted_Storms, count(*) FROM Season AS T1 JOIN Cyclone AS T2 ON T1.Yr = T2.Season GROUP BY T1.Yr;

-- ? How many cyclones never made landfall?
-- ? Count the storms that did not hit any town.
SELECT count(*) FROM Cyclone WHERE Ref NOT IN (SELECT Cyclone FROM Landfall);

-- ? Which cyclone caused the most people to be evacuated in total? Give its reference and name.
-- ? Find the reference and the name of the storm with the largest sum of evacuees.
SELECT T1.Ref, T1.Given_Name FROM Cyclone AS T1 JOIN Landfall AS T2 ON T1.Ref = T2.Cyclone GROUP BY T1.Ref ORDER BY sum(T2.Evacuated) DESC LIMIT 1;

-- ? What are the cyclone name and the town name of the landfall with the highest surge?
-- ? Which storm brought the biggest surge, and to which town?
SELECT T1.Given_Name, T3.Name FROM Cyclone AS T1 JOIN Landfall AS T2 ON T1.Ref = T2.Cyclone JOIN Town AS T3 ON T2.Place = T3.Id ORDER BY T2.Surge_m DESC LIMIT 1;

-- ? Find the names of the towns that had a landfall but have no shelter.
-- ? Which towns have been struck by a storm and yet lack a shelter?
SELECT T1.Name FROM Town AS T1 JOIN Landfall AS T2 ON T1.Id = T2.Place EXCEPT SELECT T1.Name FROM Town AS T1 JOIN Shelter AS T2 ON T1.Id = T2.Town;

-- ? Show each province's name and the total number of beds in its shelters.
-- ? For every province, give its name and how many people its shelters can sleep.
SELECT T1.Province, sum(T3.Beds) FROM Province AS T1 JOIN Town AS T2 ON T1.Code = T2.Province JOIN Shelter AS T3 ON T2.Id = T3.Town GROUP BY T1.Code;

-- ? What are the names of the towns that had landfalls of both Alba and Dorrit?
-- ? Which towns were struck by the storm Alba and by the storm Dorrit too?
SELECT T1.Name FROM Town AS T1 JOIN Landfall AS T2 ON T1.Id = T2.Place JOIN Cyclone AS T3 ON T2.Cyclone = T3.Ref WHERE T3.Given_Name = 'Alba' INTERSECT SELECT T1.Name FROM Town AS T1 JOIN Landfall AS T2 ON T1.Id = T2.Place JOIN Cyclone AS T3 ON T2.Cyclone = T3.Ref WHERE T3.Given_Name = 'Dorrit';

-- ? How many roofs were lost in total in the towns without a seawall?
-- ? Find the overall number of destroyed roofs in towns that are not protected by a seawall.
SELECT sum(T1.Roofs_Lost) FROM Landfall AS T1 JOIN Town AS T2 ON T1.Place = T2.Id WHERE T2.Seawall = 'N';

-- ? List the names and formation dates of the cyclones whose name was retired, most days first.
-- ? Which storms had their names retired and when did they form? Sort from the longest lasting to the shortest.
SELECT Given_Name, Formed FROM Cyclone WHERE Name_Retired = 'Y' ORDER BY Days DESC;

-- ? Who is the governor of the province with the most landfalls?
-- ? Tell me who governs the province that storms have hit most often.
SELECT T1.Governor FROM Province AS T1 JOIN Town AS T2 ON T1.Code = T2.Province JOIN Landfall AS T3 ON T2.Id = T3.Place GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? Which seasons had at least two cyclones of category 3 or higher?
-- ? Give the years in which 2 or more storms reached at least category 3.
SELECT Season FROM Cyclone WHERE Cat >= 3 GROUP BY Season HAVING count(*) >= 2;

-- ? What are the names of the cyclones with more rain than all cyclones of the 2019 season?
-- ? Which storms were wetter than every storm of 2019?
SELECT Given_Name FROM Cyclone WHERE Rain_mm > (SELECT max(Rain_mm) FROM Cyclone WHERE Season = 2019);

-- ? Show the names and households of the towns that never had a landfall of a category 5 cyclone.
-- ? Which towns have not been hit by any storm of category 5? List each with its number of homes.
SELECT Name, Households FROM Town WHERE Id NOT IN (SELECT T1.Place FROM Landfall AS T1 JOIN Cyclone AS T2 ON T1.Cyclone = T2.Ref WHERE T2.Cat = 5);

-- ? What is the name of the shelter with the fewest beds in Port Ansel?
-- ? Which is the smallest shelter of the town "Port Ansel"?
SELECT T1.Name FROM Shelter AS T1 JOIN Town AS T2 ON T1.Town = T2.Id WHERE T2.Name = 'Port Ansel' ORDER BY T1.Beds LIMIT 1;

-- ? How many towns have had more than one landfall?
-- ? Find the number of towns that were hit over 1 time.
SELECT count(*) FROM (SELECT Place FROM Landfall GROUP BY Place HAVING count(*) > 1);

-- ? Give the names of the cyclones that lasted more than 10 days or had a landfall with a surge above 3 metres.
-- ? Which storms either went on for over 10 days or raised a surge higher than 3 metres somewhere?
SELECT Given_Name FROM Cyclone WHERE Days > 10 UNION SELECT T1.Given_Name FROM Cyclone AS T1 JOIN Landfall AS T2 ON T1.Ref = T2.Cyclone WHERE T2.Surge_m > 3;

-- ? What were the surge and the number evacuated when Dorrit made landfall at Marisco?
-- ? How high did the sea rise in Marisco during Dorrit, and how many people had to leave?
SELECT T2.Surge_m, T2.Evacuated FROM Cyclone AS T1 JOIN Landfall AS T2 ON T1.Ref = T2.Cyclone JOIN Town AS T3 ON T2.Place = T3.Id WHERE T1.Given_Name = 'Dorrit' AND T3.Name = 'Marisco';

-- ? For each cyclone category, what is the average surge of the landfalls?
-- ? Show the categories and the mean surge height that storms of each one produce.
SELECT T1.Cat, avg(T2.Surge_m) FROM Cyclone AS T1 JOIN Landfall AS T2 ON T1.Ref = T2.Cyclone GROUP BY T1.Cat;

-- ? List the ids and names of the towns having between 2 and 4 shelters.
-- ? Which towns have from two to four shelters? I need the id and the name.
SELECT T1.Id, T1.Name FROM Town AS T1 JOIN Shelter AS T2 ON T1.Id = T2.Town GROUP BY T1.Id HAVING count(*) BETWEEN 2 AND 4;

-- ? Show the name of each cyclone and its rain divided by its days.
-- ? For all storms, give the name and the rainfall per day.
SELECT Given_Name, Rain_mm / Days FROM Cyclone;

-- ? What was the outlook of the season in which the cyclone Fenn formed?
-- ? What kind of season had been forecast for the year of the storm 'Fenn'?
SELECT T1.Outlook FROM Season AS T1 JOIN Cyclone AS T2 ON T1.Yr = T2.Season WHERE T2.Given_Name = 'Fenn';

-- ? Find the shelter names, town names and beds for shelters whose name contains School.
-- ? Which shelters have "School" in their name? Give the shelter, its town and its capacity.
SELECT T1.Name, T2.Name, T1.Beds FROM Shelter AS T1 JOIN Town AS T2 ON T1.Town = T2.Id WHERE T1.Name LIKE '%School%';

-- ? What is the maximum peak wind of the cyclones that made no landfall?
-- ? Among storms that stayed away from every town, what was the top wind speed?
SELECT max(Peak_Kts) FROM Cyclone WHERE Ref NOT IN (SELECT Cyclone FROM Landfall);

-- ? Which towns had a landfall with more roofs lost than the average landfall? List distinct names.
-- ? Give the different names of the towns where some storm took off an above average number of roofs.
SELECT DISTINCT T1.Name FROM Town AS T1 JOIN Landfall AS T2 ON T1.Id = T2.Place WHERE T2.Roofs_Lost > (SELECT avg(Roofs_Lost) FROM Landfall);

-- ? How many different towns had a landfall in the 2020 season?
-- ? Count the distinct places struck by the storms of 2020.
SELECT count(DISTINCT T1.Place) FROM Landfall AS T1 JOIN Cyclone AS T2 ON T1.Cyclone = T2.Ref WHERE T2.Season = 2020;

-- ? What is the reference of the cyclone with the most landfalls, and how many did it make?
-- ? Give the reference of the storm that came ashore most often and the number of times.
SELECT Cyclone, count(*) FROM Landfall GROUP BY Cyclone ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of the towns in Estara or Lovane, with the province name, ordered by households.
-- ? Show the towns that belong to either Estara or Lovane and their province, from fewest homes to most.
SELECT T1.Name, T2.Province FROM Town AS T1 JOIN Province AS T2 ON T1.Province = T2.Code WHERE T2.Province = 'Estara' OR T2.Province = 'Lovane' ORDER BY T1.Households;

-- ? What are the name and date formed of the latest cyclone that made landfall in Port Ansel?
-- ? Which storm hit Port Ansel most recently, and when did it form?
SELECT T1.Given_Name, T1.Formed FROM Cyclone AS T1 JOIN Landfall AS T2 ON T1.Ref = T2.Cyclone JOIN Town AS T3 ON T2.Place = T3.Id WHERE T3.Name = 'Port Ansel' ORDER BY T1.Formed DESC LIMIT 1;
