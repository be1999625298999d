CREATE TABLE Mushroom (MushID int PRIMARY KEY, Name text, CapColor text, CapDiam real, Season text, Edible text);
CREATE TABLE Forager (ForID int PRIMARY KEY, Fname text, Lname text, Age int, Sex text, Village text, YrsExp int);
CREATE TABLE Wood (WoodID int PRIMARY KEY, Name text, MainTree text, Hectares int);
CREATE TABLE Picked (ForID int REFERENCES Forager(ForID), MushID int REFERENCES Mushroom(MushID), WoodID int REFERENCES Wood(WoodID), Grams int, Month text);
INSERT INTO Mushroom VALUES (1,'Chanterelle','Yellow',7,'Summer','T'),(2,'Fly Agaric','Red',16,'Autumn','F'),(3,'Morel','Brown',5,'Spring','T'),(4,'Penny Bun','Brown',20,'Autumn','T');
INSERT INTO Forager VALUES (1,'Greta','Holm',67,'F','Ashby',40),(2,'Tomas','Reel',29,'M','Ashby',3),(3,'Lina','Carrow',41,'F','Dunmere',12);
INSERT INTO Wood VALUES (1,'Crow Copse','Birch',35),(2,'Kings Hanger','Beech',210),(3,'Dark Acre','Pine',90);
INSERT INTO Picked VALUES (1,1,1,600,'July'),(1,3,2,250,'April'),(2,2,1,120,'October'),(1,4,2,1400,'October');

-- ? Show the villages with a forager aged over 60 and a forager aged under 30.
-- ? Which villages are home both to someone older than 60 and to someone younger than 30?
SELECT Village FROM Forager WHERE Age > 60 INTERSECT SELECT Village FROM Forager WHERE Age < 30;

-- ? List the names of mushrooms that are not edible.
-- ? Which mushrooms can't be eaten?
SELECT Name FROM Mushroom WHERE Edible = 'F';

-- ? Find the first name and age of foragers who picked a Morel.
-- ? Who has gathered morels? Give the first name and how old they are.
SELECT T1.Fname, T1.Age FROM Forager AS T1 JOIN Picked AS T2 ON T1.ForID = T2.ForID JOIN Mushroom AS T3 ON T2.MushID = T3.MushID WHERE T3.Name = 'Morel';

-- ? Which month has the highest total grams picked?
-- ? In what month is the overall harvest heaviest?
SELECT Month FROM Picked GROUP BY Month ORDER BY sum(Grams) DESC LIMIT 1;

-- ? What is the average age of foragers who have not picked anything?
-- ? How old, on average, are those who always came home empty-handed?
SELECT avg(Age) FROM Forager WHERE ForID NOT IN (SELECT ForID FROM Picked);

-- ? Give the last name of the forager with the most years of experience.
-- ? What's the surname of the most seasoned gatherer?
SELECT Lname FROM Forager ORDER BY YrsExp DESC LIMIT 1;

-- ? For each wood, show its name and the number of different mushrooms picked there.
-- ? List the woods and how many distinct species each has yielded.
SELECT T1.Name, count(DISTINCT T2.MushID) FROM Wood AS T1 JOIN Picked AS T2 ON T1.WoodID = T2.WoodID GROUP BY T1.WoodID;

-- ? Show the last name, first name and village of each forager.
-- ? Give everybody's surname, given name and where they live.
SELECT Lname, Fname, Village FROM Forager;

-- ? Find the average age and the sex, for each sex.
-- ? What is the mean age by gender?
SELECT avg(Age), Sex FROM Forager GROUP BY Sex;

-- ? List the names of mushrooms picked in woods whose main tree is Beech.
-- ? Which mushrooms were found under beech?
SELECT T1.Name FROM Mushroom AS T1 JOIN Picked AS T2 ON T1.MushID = T2.MushID JOIN Wood AS T3 ON T2.WoodID = T3.WoodID WHERE T3.MainTree = 'Beech';

-- ? Count the female foragers from the village Ashby.
-- ? How many women live in Ashby?
SELECT count(*) FROM Forager WHERE Sex = 'F' AND Village = 'Ashby';

-- ? Find the first names of foragers who picked a Chanterelle but not a Fly Agaric.
-- ? Who collected chanterelles and never a fly agaric? First names will do.
SELECT T1.Fname FROM Forager AS T1 JOIN Picked AS T2 ON T1.ForID = T2.ForID JOIN Mushroom AS T3 ON T2.MushID = T3.MushID WHERE T3.Name = 'Chanterelle' EXCEPT SELECT T1.Fname FROM Forager AS T1 JOIN Picked AS T2 ON T1.ForID = T2.ForID JOIN Mushroom AS T3 ON T2.MushID = T3.MushID WHERE T3.Name = 'Fly Agaric';

-- ? Show names of edible mushrooms with a cap diameter above the average of all mushrooms.
-- ? Which mushrooms are good to eat and have a wider cap than the average mushroom?
SELECT Name FROM Mushroom WHERE Edible = 'T' AND CapDiam > (SELECT avg(CapDiam) FROM Mushroom);

-- ? How many grams in total were picked by male foragers?
-- ? What weight did the men bring in altogether?
SELECT sum(T1.Grams) FROM Picked AS T1 JOIN Forager AS T2 ON T1.ForID = T2.ForID WHERE T2.Sex = 'M';

-- ? For each season, count the edible mushrooms.
-- ? Per time of year, how many species can be eaten?
SELECT Season, count(*) FROM Mushroom WHERE Edible = 'T' GROUP BY Season;

-- ? What is the main tree of the wood with the fewest hectares?
-- ? What mostly grows in the smallest wood?
SELECT MainTree FROM Wood ORDER BY Hectares LIMIT 1;

-- ? Give the first and last names of foragers with more than two picks.
-- ? Who went picking over two times? Give full names.
SELECT T1.Fname, T1.Lname FROM Forager AS T1 JOIN Picked AS T2 ON T1.ForID = T2.ForID GROUP BY T1.ForID HAVING count(*) > 2;

-- ? List names of woods where nothing was picked in the month of October.
-- ? Which woods gave no harvest in October?
SELECT Name FROM Wood WHERE WoodID NOT IN (SELECT WoodID FROM Picked WHERE Month = 'October');

-- ? Show the season, cap color and name of every mushroom.
-- ? When does each species appear, what colour is its top, and what is it called?
SELECT Season, CapColor, Name FROM Mushroom;

-- ? Return the largest and smallest cap diameter among mushrooms with a Brown cap color.
-- ? How wide are the biggest and the smallest of the brown mushrooms?
SELECT max(CapDiam), min(CapDiam) FROM Mushroom WHERE CapColor = 'Brown';

-- ? Find the last names of foragers who picked a mushroom that is not edible.
-- ? Someone gathered inedible fungi. Give the surnames.
SELECT T1.Lname FROM Forager AS T1 JOIN Picked AS T2 ON T1.ForID = T2.ForID JOIN Mushroom AS T3 ON T2.MushID = T3.MushID WHERE T3.Edible = 'F';

-- ? Which cap colors are shared by at least two mushrooms?
-- ? List the colours that two or more species have.
SELECT CapColor FROM Mushroom GROUP BY CapColor HAVING count(*) >= 2;

-- ? List the ids of foragers who are from Dunmere or picked over 1000 grams in total.
-- ? Who lives in Dunmere or has gathered more than 1000 g overall? Show ids.
SELECT ForID FROM Forager WHERE Village = 'Dunmere' UNION SELECT ForID FROM Picked GROUP BY ForID HAVING sum(Grams) > 1000;

-- ? What is the name of the mushroom with the largest total grams picked?
-- ? By overall weight, which species is gathered most?
SELECT T1.Name FROM Mushroom AS T1 JOIN Picked AS T2 ON T1.MushID = T2.MushID GROUP BY T1.MushID ORDER BY sum(T2.Grams) DESC LIMIT 1;

-- ? Give the first names of foragers with a greater age than Lina.
-- ? Who is older than Lina? First names, please.
SELECT Fname FROM Forager WHERE Age > (SELECT Age FROM Forager WHERE Fname = 'Lina');

-- ? Show mushroom names whose season is Spring or Summer, in reverse alphabetical order.
-- ? From Z to A, what comes up in spring or summer?
SELECT Name FROM Mushroom WHERE Season = 'Spring' OR Season = 'Summer' ORDER BY Name DESC;

-- ? List distinct wood names in which the forager Greta Holm picked.
-- ? Which different woods does Greta Holm go to?
SELECT DISTINCT T1.Name FROM Wood AS T1 JOIN Picked AS T2 ON T1.WoodID = T2.WoodID JOIN Forager AS T3 ON T2.ForID = T3.ForID WHERE T3.Fname = 'Greta' AND T3.Lname = 'Holm';

-- ? Show each forager id with the largest grams in one pick.
-- ? For each gatherer's id, what did the best single haul weigh?
SELECT ForID, max(Grams) FROM Picked GROUP BY ForID;

-- ? Count the foragers who picked in April but not in October.
-- ? How many people gathered in April and never in October?
SELECT count(*) FROM (SELECT ForID FROM Picked WHERE Month = 'April' EXCEPT SELECT ForID FROM Picked WHERE Month = 'October');

-- ? What are the last names of foragers whose last name contains the letter o?
-- ? Find surnames with an "o" in them.
SELECT Lname FROM Forager WHERE Lname LIKE '%o%';

-- ? Give the month and grams of every pick in the wood Crow Copse.
-- ? When was Crow Copse harvested, and what did each haul weigh?
SELECT T1.Month, T1.Grams FROM Picked AS T1 JOIN Wood AS T2 ON T1.WoodID = T2.WoodID WHERE T2.Name = 'Crow Copse';

-- ? Find mushroom names picked both in a Birch wood and in a Pine wood.
-- ? What has been gathered among birches as well as among pines?
SELECT T1.Name FROM Mushroom AS T1 JOIN Picked AS T2 ON T1.MushID = T2.MushID JOIN Wood AS T3 ON T2.WoodID = T3.WoodID WHERE T3.MainTree = 'Birch' INTERSECT SELECT T1.Name FROM Mushroom AS T1 JOIN Picked AS T2 ON T1.MushID = T2.MushID JOIN Wood AS T3 ON T2.WoodID = T3.WoodID WHERE T3.MainTree = 'Pine';
