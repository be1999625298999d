CREATE TABLE lighthouse (Lighthouse_ID int PRIMARY KEY, Name text, Coast text, Tower_Height real, Range_Miles int, First_Lit int, Light_Colour text, Is_Automated int);
CREATE TABLE keeper (Keeper_ID int PRIMARY KEY, Name text, Birthplace text, Date_of_Birth text, Rank text);
CREATE TABLE posting (Keeper_ID int REFERENCES keeper(Keeper_ID), Lighthouse_ID int REFERENCES lighthouse(Lighthouse_ID), Year_From int, Year_To int, Annual_Wage real);
INSERT INTO lighthouse VALUES (1,'Gannet Rock','West',44,24,1858,'White',1),(2,'Scaur Point','North',21,18,1902,'Red',1),(3,'Little Mew','West',12,9,1931,'Green',0),(4,'Black Rock','East',36,22,1811,'White',0);
INSERT INTO keeper VALUES (1,'Magnus Threap','Kilbrae','1901-02-14','Principal'),(2,'Edith Sorley','Portavon','1924-08-03','Assistant'),(3,'Wilf Garrity','Kilbrae','1937-12-21','Assistant'),(4,'Noor Haldane','Stenby','1950-05-09','Trainee');
INSERT INTO posting VALUES (1,1,1930,1946,310),(1,2,1946,1961,520),(2,1,1950,1958,400),(3,3,1965,1988,1900);

-- ? Find the names of keepers with postings at both Gannet Rock and Scaur Point.
-- ? Who served at Gannet Rock and at Scaur Point as well?
SELECT T1.Name FROM keeper AS T1 JOIN posting AS T2 ON T1.Keeper_ID = T2.Keeper_ID JOIN lighthouse AS T3 ON T2.Lighthouse_ID = T3.Lighthouse_ID WHERE T3.Name = 'Gannet Rock' INTERSECT SELECT T1.Name FROM keeper AS T1 JOIN posting AS T2 ON T1.Keeper_ID = T2.Keeper_ID JOIN lighthouse AS T3 ON T2.Lighthouse_ID = T3.Lighthouse_ID WHERE T3.Name = 'Scaur Point';

-- ? Which lighthouse has the largest range in miles?
-- ? Name the light that can be seen from furthest away.
SELECT Name FROM lighthouse ORDER BY Range_Miles DESC LIMIT 1;

-- ? Show each coast with its average tower height.
-- ? On each stretch of shore, how tall are the lights on average?
SELECT Coast, avg(Tower_Height) FROM lighthouse GROUP BY Coast;

-- ? List the names of lighthouses where the keeper Magnus Threap had a posting.
-- ? Where did Magnus Threap serve?
SELECT T1.Name FROM lighthouse AS T1 JOIN posting AS T2 ON T1.Lighthouse_ID = T2.Lighthouse_ID JOIN keeper AS T3 ON T2.Keeper_ID = T3.Keeper_ID WHERE T3.Name = 'Magnus Threap';

-- ? How many lighthouses are not automated?
-- ? Count the lights still worked by hand rather than automatically.
SELECT count(*) FROM lighthouse WHERE Is_Automated = 0;

-- ? Give the name and coast of lighthouses with no postings.
-- ? Which lights never had anyone stationed there, and on what shore are they?
SELECT Name, Coast FROM lighthouse WHERE Lighthouse_ID NOT IN (SELECT Lighthouse_ID FROM posting);

-- ? List keeper names in ascending order of date of birth.
-- ? Name the keepers, eldest first.
SELECT Name FROM keeper ORDER BY Date_of_Birth;

-- ? What is the average annual wage of postings of keepers with the rank Assistant?
-- ? How much did an assistant earn a year, on average?
SELECT avg(T1.Annual_Wage) FROM posting AS T1 JOIN keeper AS T2 ON T1.Keeper_ID = T2.Keeper_ID WHERE T2.Rank = 'Assistant';

-- ? Which birthplaces are shared by at least two keepers?
-- ? Where were 2 or more of the keepers born?
SELECT Birthplace FROM keeper GROUP BY Birthplace HAVING count(*) >= 2;

-- ? Return the rank, name and birthplace of each keeper.
-- ? Tell me the grade of every keeper, who they are and where they were born.
SELECT Rank, Name, Birthplace FROM keeper;

-- ? Show the names of lighthouses first lit before every lighthouse on the West coast.
-- ? Which lights are older than all those in the west?
SELECT Name FROM lighthouse WHERE First_Lit < (SELECT min(First_Lit) FROM lighthouse WHERE Coast = 'West');

-- ? What is the name of the keeper with the highest annual wage on a posting?
-- ? Who was the best paid?
SELECT T1.Name FROM keeper AS T1 JOIN posting AS T2 ON T1.Keeper_ID = T2.Keeper_ID ORDER BY T2.Annual_Wage DESC LIMIT 1;

-- ? Find the name and range of lighthouses whose light colour is Red or Green.
-- ? Which towers shine red or green, and how far do they reach?
SELECT Name, Range_Miles FROM lighthouse WHERE Light_Colour = 'Red' OR Light_Colour = 'Green';

-- ? Which coasts have no automated lighthouse?
-- ? List the shores on which none of the lights runs automatically.
SELECT Coast FROM lighthouse EXCEPT SELECT Coast FROM lighthouse WHERE Is_Automated = 1;

-- ? Show the number of postings and the name for each lighthouse.
-- ? How many times was someone stationed at each light? Give the count, then its name.
SELECT count(*), T1.Name FROM lighthouse AS T1 JOIN posting AS T2 ON T1.Lighthouse_ID = T2.Lighthouse_ID GROUP BY T1.Lighthouse_ID;

-- ? What is the most common light colour?
-- ? Which colour do most of the towers show?
SELECT Light_Colour FROM lighthouse GROUP BY Light_Colour ORDER BY count(*) DESC LIMIT 1;

-- ? What is the maximum of year to minus year from over all postings?
-- ? How many years did the longest stint last?
SELECT max(Year_To - Year_From) FROM posting;

-- ? Count the keepers who have no posting at a lighthouse on the West coast.
-- ? How many keepers never served in the west?
SELECT count(*) FROM keeper WHERE Keeper_ID NOT IN (SELECT T1.Keeper_ID FROM posting AS T1 JOIN lighthouse AS T2 ON T1.Lighthouse_ID = T2.Lighthouse_ID WHERE T2.Coast = 'West');

-- ? Give the year from and year to of postings at the lighthouse Little Mew.
-- ? When did each stint on Little Mew start and end?
SELECT T1.Year_From, T1.Year_To FROM posting AS T1 JOIN lighthouse AS T2 ON T1.Lighthouse_ID = T2.Lighthouse_ID WHERE T2.Name = 'Little Mew';

-- ? In what year were the lighthouses with Rock in their name first lit?
-- ? For towers whose name includes "Rock", when did they begin shining?
SELECT First_Lit FROM lighthouse WHERE Name LIKE '%Rock%';

-- ? For each keeper id, show the earliest year from and the latest year to.
-- ? By keeper id, when did service first begin and when did it finally end?
SELECT Keeper_ID, min(Year_From), max(Year_To) FROM posting GROUP BY Keeper_ID;

-- ? List the name and rank of keepers with more than 1 posting.
-- ? Who was stationed more than one time, and what grade do they hold?
SELECT T1.Name, T1.Rank FROM keeper AS T1 JOIN posting AS T2 ON T1.Keeper_ID = T2.Keeper_ID GROUP BY T1.Keeper_ID HAVING count(*) > 1;

-- ? Show the names of keepers who have the rank Trainee or a posting with year to after 1980.
-- ? Who is either a trainee or finished a stint later than 1980?
SELECT Name FROM keeper WHERE Rank = 'Trainee' UNION SELECT T1.Name FROM keeper AS T1 JOIN posting AS T2 ON T1.Keeper_ID = T2.Keeper_ID WHERE T2.Year_To > 1980;

-- ? What is the average range of lighthouses with a tower height above the average?
-- ? For lights that are taller than average, how far does the beam carry on average?
SELECT avg(Range_Miles) FROM lighthouse WHERE Tower_Height > (SELECT avg(Tower_Height) FROM lighthouse);

-- ? List the light colour, tower height, coast and name of all lighthouses.
-- ? Give every tower's colour of beam, how tall it is, its shore and its name.
SELECT Light_Colour, Tower_Height, Coast, Name FROM lighthouse;

-- ? What are the distinct birthplaces of keepers posted to lighthouses with a tower height over 40?
-- ? In which different places were those who tended towers taller than 40 born?
SELECT DISTINCT T1.Birthplace FROM keeper AS T1 JOIN posting AS T2 ON T1.Keeper_ID = T2.Keeper_ID JOIN lighthouse AS T3 ON T2.Lighthouse_ID = T3.Lighthouse_ID WHERE T3.Tower_Height > 40;

-- ? Count the lighthouses first lit before 1900 on each coast.
-- ? How many lights from before 1900 are there per shore?
SELECT count(*), Coast FROM lighthouse WHERE First_Lit < 1900 GROUP BY Coast;

-- ? Find the names of keepers with the same rank as Edith Sorley.
-- ? Who holds the grade that Edith Sorley holds?
SELECT Name FROM keeper WHERE Rank = (SELECT Rank FROM keeper WHERE Name = 'Edith Sorley');

-- ? Which coast has the most postings?
-- ? Along which shore were people stationed most often?
SELECT T1.Coast FROM lighthouse AS T1 JOIN posting AS T2 ON T1.Lighthouse_ID = T2.Lighthouse_ID GROUP BY T1.Coast ORDER BY count(*) DESC LIMIT 1;

-- ? Give the minimum and maximum annual wage of postings with a year from of 1950 or earlier.
-- ? For stints that began no later than 1950, what were the lowest and highest yearly pay?
SELECT min(Annual_Wage), max(Annual_Wage) FROM posting WHERE Year_From <= 1950;

-- ? Which coasts have both a White lighthouse and a Green lighthouse?
-- ? Along what shores can you see a white light and a green one too?
SELECT Coast FROM lighthouse WHERE Light_Colour = 'White' INTERSECT SELECT Coast FROM lighthouse WHERE Light_Colour = 'Green';

-- ? Show the keeper name and lighthouse name of each posting, ordered by year from.
-- ? Who served where? List them by when the stint began, earliest first.
SELECT T1.Name, T3.Name FROM keeper AS T1 JOIN posting AS T2 ON T1.Keeper_ID = T2.Keeper_ID JOIN lighthouse AS T3 ON T2.Lighthouse_ID = T3.Lighthouse_ID ORDER BY T2.Year_From;
