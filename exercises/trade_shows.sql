CREATE TABLE Fair (Id int PRIMARY KEY, Name text, Short_Name text, Industry text, Year int, Attendance int);
CREATE TABLE Exhibitor (Id int PRIMARY KEY, Name text, Headquarters text, Founded int, Num_Staff int);
CREATE TABLE Stand (Id int PRIMARY KEY, Fair_Id int REFERENCES Fair(Id), Occupant int REFERENCES Exhibitor(Id), Hall text, Area real, Fee real, Leads int);
CREATE TABLE Talk (Id int PRIMARY KEY, Fair_Id int REFERENCES Fair(Id), Title text, Speaker text, Audience int);
INSERT INTO Fair VALUES (1,'Packaging World Forum','PackFo','packaging',2021,14000),(2,'Northern Toy Market','NorToy','toys',2022,8200),(3,'Future Wrap Days','FuWra','packaging',2023,5100);
INSERT INTO Exhibitor VALUES (1,'Cartonix','Rendal',1978,450),(2,'Whirligig Works','Ambry',2011,18),(3,'Sealrite','Rendal',1999,120);
INSERT INTO Stand VALUES (1,1,1,'East',120,18000,340),(2,2,1,'West',24,3000,41),(3,2,2,'West',36,4400,205);
INSERT INTO Talk VALUES (1,1,'Life After Plastic','Hedy Nors',310),(2,1,'Smarter Labels','Ian Pratley',95),(3,2,'Wooden Wonders','Hedy Nors',140);

-- ? What is the short name of Northern Toy Market?
-- ? How is Northern Toy Market abbreviated?
SELECT Short_Name FROM Fair WHERE Name = 'Northern Toy Market';

-- ? List the exhibitor names with a stand at the fair whose short name is NorToy.
-- ? Which firms showed at NorToy?
SELECT T1.Name FROM Exhibitor AS T1 JOIN Stand AS T2 ON T1.Id = T2.Occupant JOIN Fair AS T3 ON T2.Fair_Id = T3.Id WHERE T3.Short_Name = 'NorToy';

-- ? Show the total area of stands in each hall.
-- ? How much floor space was taken, per hall?
SELECT sum(Area), Hall FROM Stand GROUP BY Hall;

-- ? Give the name and year of fairs without talks.
-- ? Which shows had no presentations, and when were they held?
SELECT Name, Year FROM Fair WHERE Id NOT IN (SELECT Fair_Id FROM Talk);

-- ? Find the title and speaker of the talk with the largest audience.
-- ? Which presentation drew the most listeners and who gave it?
SELECT Title, Speaker FROM Talk ORDER BY Audience DESC LIMIT 1;

-- ? Which speakers have talks at fairs in both 2021 and 2022?
-- ? Who presented in 2021 and again in 2022?
SELECT T1.Speaker FROM Talk AS T1 JOIN Fair AS T2 ON T1.Fair_Id = T2.Id WHERE T2.Year = 2021 INTERSECT SELECT T1.Speaker FROM Talk AS T1 JOIN Fair AS T2 ON T1.Fair_Id = T2.Id WHERE T2.Year = 2022;

-- ? Return the name of the exhibitor with the most leads in total.
-- ? Which firm picked up the most sales contacts overall?
SELECT T1.Name FROM Exhibitor AS T1 JOIN Stand AS T2 ON T1.Id = T2.Occupant GROUP BY T1.Id ORDER BY sum(T2.Leads) DESC LIMIT 1;

-- ? What is the total number of staff of exhibitors with headquarters in Rendal?
-- ? How many people work for the firms based in Rendal?
SELECT sum(Num_Staff) FROM Exhibitor WHERE Headquarters = 'Rendal';

-- ? Show attendance, industry and name for every fair.
-- ? How many came to each show, what sector was it for and what was it called?
SELECT Attendance, Industry, Name FROM Fair;

-- ? List exhibitors founded earlier than Sealrite.
-- ? Which firms are older than Sealrite?
SELECT Name FROM Exhibitor WHERE Founded < (SELECT Founded FROM Exhibitor WHERE Name = 'Sealrite');

-- ? Which industry has the highest average attendance?
-- ? Shows in which sector pull the biggest crowds on average?
SELECT Industry FROM Fair GROUP BY Industry ORDER BY avg(Attendance) DESC LIMIT 1;

-- ? For each fair, give the id, the name and the number of stands.
-- ? List every show's id and name with how many booths it had.
SELECT T1.Id, T1.Name, count(*) FROM Fair AS T1 JOIN Stand AS T2 ON T1.Id = T2.Fair_Id GROUP BY T1.Id;

-- ? Count the fairs in 2021 or 2023.
-- ? How many shows took place in either 2021 or 2023?
SELECT count(*) FROM Fair WHERE Year = 2021 OR Year = 2023;

-- ? Find the exhibitor names other than those with a stand at a fair in the packaging industry.
-- ? Which firms have never been to a packaging show?
SELECT Name FROM Exhibitor EXCEPT SELECT T1.Name FROM Exhibitor AS T1 JOIN Stand AS T2 ON T1.Id = T2.Occupant JOIN Fair AS T3 ON T2.Fair_Id = T3.Id WHERE T3.Industry = 'packaging';

-- ? Give the hall and fee of the stands of Cartonix.
-- ? Which halls were Cartonix's booths in, and what did each cost?
SELECT T1.Hall, T1.Fee FROM Stand AS T1 JOIN Exhibitor AS T2 ON T1.Occupant = T2.Id WHERE T2.Name = 'Cartonix';

-- ? List speakers with more than one talk.
-- ? Who has presented over 1 time?
SELECT Speaker FROM Talk GROUP BY Speaker HAVING count(*) > 1;

-- ? How many stands have an area above the average area?
-- ? Count the booths that are larger than average.
SELECT count(*) FROM Stand WHERE Area > (SELECT avg(Area) FROM Stand);

-- ? Show the titles of talks at the fair with the name Packaging World Forum, alphabetically.
-- ? From A to Z, what presentations were given at Packaging World Forum?
SELECT T1.Title FROM Talk AS T1 JOIN Fair AS T2 ON T1.Fair_Id = T2.Id WHERE T2.Name = 'Packaging World Forum' ORDER BY T1.Title;

-- ? What are the average fee and maximum leads of stands in the West hall?
-- ? For West hall booths, give the mean cost and the most sales contacts any one made.
SELECT avg(Fee), max(Leads) FROM Stand WHERE Hall = 'West';

-- ? Show headquarters with an exhibitor of over 400 staff and an exhibitor of under 200 staff.
-- ? Which places are the base both of a firm with more than 400 people and of one with fewer than 200?
SELECT Headquarters FROM Exhibitor WHERE Num_Staff > 400 INTERSECT SELECT Headquarters FROM Exhibitor WHERE Num_Staff < 200;

-- ? Give the exhibitor name and the fair name for the stand with the smallest area.
-- ? Which firm had the tiniest booth, and at which show?
SELECT T1.Name, T3.Name FROM Exhibitor AS T1 JOIN Stand AS T2 ON T1.Id = T2.Occupant JOIN Fair AS T3 ON T2.Fair_Id = T3.Id ORDER BY T2.Area LIMIT 1;

-- ? For each year, show the total attendance.
-- ? Year by year, how many people came to the shows?
SELECT Year, sum(Attendance) FROM Fair GROUP BY Year;

-- ? What is the average number of staff of exhibitors that have no stand?
-- ? How many people on average work at firms that never took a booth?
SELECT avg(Num_Staff) FROM Exhibitor WHERE Id NOT IN (SELECT Occupant FROM Stand);

-- ? Which talk titles contain the word Plastic?
-- ? Find presentations with plastic in the title.
SELECT Title FROM Talk WHERE Title LIKE '%Plastic%';

-- ? Show the year and short name of the fair with the most talks.
-- ? When was the show with the most presentations, and what is its abbreviation?
SELECT T1.Year, T1.Short_Name FROM Fair AS T1 JOIN Talk AS T2 ON T1.Id = T2.Fair_Id GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? List ids of fairs that have stands or talks.
-- ? Which show ids had either a booth or a presentation?
SELECT Fair_Id FROM Stand UNION SELECT Fair_Id FROM Talk;

-- ? Give the name of the exhibitor with the latest founded year.
-- ? What is the youngest firm?
SELECT Name FROM Exhibitor ORDER BY Founded DESC LIMIT 1;

-- ? What is the total fee of stands at fairs in the toys industry?
-- ? How much did booths at shows for toys bring in?
SELECT sum(T1.Fee) FROM Stand AS T1 JOIN Fair AS T2 ON T1.Fair_Id = T2.Id WHERE T2.Industry = 'toys';

-- ? Show the fair ids whose talks have an average audience under 150.
-- ? At which shows did presentations average fewer than 150 listeners? Give the show id.
SELECT Fair_Id FROM Talk GROUP BY Fair_Id HAVING avg(Audience) < 150;

-- ? Find talks with an audience larger than any one talk by the speaker Hedy Nors.
-- ? Which presentations had more listeners than the least attended one by Hedy Nors?
SELECT Title FROM Talk WHERE Audience > (SELECT min(Audience) FROM Talk WHERE Speaker = 'Hedy Nors');

-- ? List the name and headquarters of exhibitors with at least 2 stands.
-- ? Which firms have taken two or more booths, and where are they based?
SELECT T1.Name, T1.Headquarters FROM Exhibitor AS T1 JOIN Stand AS T2 ON T1.Id = T2.Occupant GROUP BY T1.Id HAVING count(*) >= 2;

-- ? Speaker, audience and title of all talks.
-- ? Who gave each presentation, to how many people, and what was it called?
SELECT Speaker, Audience, Title FROM Talk;
