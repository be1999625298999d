CREATE TABLE Forests (Forest_Code text PRIMARY KEY, Forest_Name text, Ownership text, Annual_Rainfall int);
CREATE TABLE Tree_Species (Species_Code text PRIMARY KEY, Species_Name text, Wood_Type text, Years_To_Maturity int);
CREATE TABLE Stands (Stand_Number int PRIMARY KEY, Forest_Code text REFERENCES Forests(Forest_Code), Species_Code text REFERENCES Tree_Species(Species_Code), Year_Planted int, Hectares real, Tree_Count int, Average_Height real);
CREATE TABLE Sawmills (Sawmill_ID int PRIMARY KEY, Sawmill_Name text, Location text, Capacity int);
CREATE TABLE Harvests (Harvest_ID int PRIMARY KEY, Stand_Number int REFERENCES Stands(Stand_Number), Buyer int REFERENCES Sawmills(Sawmill_ID), Method text, Volume int, Amount_Paid real);
INSERT INTO Forests VALUES ('GLM','Glenmorrow','State',1600),('ASH','Ashcombe','Private',820),('TYR','Tyrwood','State',1100);
INSERT INTO Tree_Species VALUES ('SP','Spruce','Softwood',45),('OK','Oak','Hardwood',120),('LA','Larch','Softwood',50),('AL','Alder','Hardwood',60);
INSERT INTO Stands VALUES (11,'GLM','SP',1978,42,38000,27),(12,'GLM','LA',1990,15,12000,19),(21,'ASH','OK',1905,9,1100,30),(31,'TYR','SP',2010,60,130000,7);
INSERT INTO Sawmills VALUES (1,'Birkett Timber','Lochend',90000),(2,'Fairplank','Stroudley',15000),(3,'Old Wheel','Lochend',4000);
INSERT INTO Harvests VALUES (1,11,1,'Clearfell',9000,410000),(2,12,1,'Thinning',700,21000),(3,21,2,'Thinning',150,36000);

-- ? What is the average height of stand number 21?
-- ? How tall are the trees in stand 21, typically?
SELECT Average_Height FROM Stands WHERE Stand_Number = 21;

-- ? Find the total tree count of stands in the forest Glenmorrow.
-- ? How many trees grow in Glenmorrow?
SELECT sum(T1.Tree_Count) FROM Stands AS T1 JOIN Forests AS T2 ON T1.Forest_Code = T2.Forest_Code WHERE T2.Forest_Name = 'Glenmorrow';

-- ? Count the stands in the forest Glenmorrow.
-- ? Glenmorrow is divided into how many stands?
SELECT count(*) FROM Stands AS T1 JOIN Forests AS T2 ON T1.Forest_Code = T2.Forest_Code WHERE T2.Forest_Name = 'Glenmorrow';

-- ? List the names and locations of sawmills that are not the buyer of any harvest.
-- ? Which mills have never bought timber, and where are they?
SELECT Sawmill_Name, Location FROM Sawmills WHERE Sawmill_ID NOT IN (SELECT Buyer FROM Harvests);

-- ? Show the capacity, location and name of all sawmills.
-- ? How much can each mill handle, where is it, and what is it called?
SELECT Capacity, Location, Sawmill_Name FROM Sawmills;

-- ? For each harvest method, give the total volume and the average amount paid.
-- ? By way of felling, how much wood was cut overall and what did a sale fetch on average?
SELECT Method, sum(Volume), avg(Amount_Paid) FROM Harvests GROUP BY Method;

-- ? Find the names of forests with Spruce stands but no Larch stands.
-- ? Where does spruce grow without any larch?
SELECT T1.Forest_Name FROM Forests AS T1 JOIN Stands AS T2 ON T1.Forest_Code = T2.Forest_Code JOIN Tree_Species AS T3 ON T2.Species_Code = T3.Species_Code WHERE T3.Species_Name = 'Spruce' EXCEPT SELECT T1.Forest_Name FROM Forests AS T1 JOIN Stands AS T2 ON T1.Forest_Code = T2.Forest_Code JOIN Tree_Species AS T3 ON T2.Species_Code = T3.Species_Code WHERE T3.Species_Name = 'Larch';

-- ? Give the name of the forest with the lowest annual rainfall.
-- ? Which forest is driest?
SELECT Forest_Name FROM Forests ORDER BY Annual_Rainfall LIMIT 1;

-- ? What is the species name with the largest total hectares?
-- ? Which tree covers the most land?
SELECT T1.Species_Name FROM Tree_Species AS T1 JOIN Stands AS T2 ON T1.Species_Code = T2.Species_Code GROUP BY T1.Species_Code ORDER BY sum(T2.Hectares) DESC LIMIT 1;

-- ? List species names with fewer years to maturity than every Hardwood species.
-- ? Which trees are ready to fell sooner than all the hardwoods?
SELECT Species_Name FROM Tree_Species WHERE Years_To_Maturity < (SELECT min(Years_To_Maturity) FROM Tree_Species WHERE Wood_Type = 'Hardwood');

-- ? Show the forest codes with more than 50 total hectares of stands.
-- ? Which forests have over 50 hectares planted? Give their codes.
SELECT Forest_Code FROM Stands GROUP BY Forest_Code HAVING sum(Hectares) > 50;

-- ? Find the sawmill names that bought a harvest of the species Oak.
-- ? Who has purchased oak?
SELECT T1.Sawmill_Name FROM Sawmills AS T1 JOIN Harvests AS T2 ON T1.Sawmill_ID = T2.Buyer JOIN Stands AS T3 ON T2.Stand_Number = T3.Stand_Number JOIN Tree_Species AS T4 ON T3.Species_Code = T4.Species_Code WHERE T4.Species_Name = 'Oak';

-- ? Give the stand number and tree count divided by hectares for stands planted after 1980.
-- ? For stands younger than 1980, show the number and the trees per hectare.
SELECT Stand_Number, Tree_Count / Hectares FROM Stands WHERE Year_Planted > 1980;

-- ? Show names of sawmills with both a Clearfell harvest and a Thinning harvest.
-- ? Which mills took wood from a clearfell and also from a thinning?
SELECT T1.Sawmill_Name FROM Sawmills AS T1 JOIN Harvests AS T2 ON T1.Sawmill_ID = T2.Buyer WHERE T2.Method = 'Clearfell' INTERSECT SELECT T1.Sawmill_Name FROM Sawmills AS T1 JOIN Harvests AS T2 ON T1.Sawmill_ID = T2.Buyer WHERE T2.Method = 'Thinning';

-- ? What are the forest name and species name of the stand with the earliest year planted?
-- ? In which forest is the oldest stand, and what tree is it?
SELECT T2.Forest_Name, T3.Species_Name FROM Stands AS T1 JOIN Forests AS T2 ON T1.Forest_Code = T2.Forest_Code JOIN Tree_Species AS T3 ON T1.Species_Code = T3.Species_Code ORDER BY T1.Year_Planted LIMIT 1;

-- ? Show the number of forests for each ownership.
-- ? How many forests does each kind of owner hold?
SELECT count(*), Ownership FROM Forests GROUP BY Ownership;

-- ? What are the total hectares of stands with no harvest?
-- ? How much land has never been logged?
SELECT sum(Hectares) FROM Stands WHERE Stand_Number NOT IN (SELECT Stand_Number FROM Harvests);

-- ? List the Softwood species names with at most 50 years to maturity.
-- ? Which softwoods are fully grown within 50 years?
SELECT Species_Name FROM Tree_Species WHERE Wood_Type = 'Softwood' AND Years_To_Maturity <= 50;

-- ? For each sawmill, show its name and the total amount paid.
-- ? List the mills along with how much each has spent on timber.
SELECT T1.Sawmill_Name, sum(T2.Amount_Paid) FROM Sawmills AS T1 JOIN Harvests AS T2 ON T1.Sawmill_ID = T2.Buyer GROUP BY T1.Sawmill_ID;

-- ? Give the species codes that are used in no stand.
-- ? Which trees are planted nowhere? I want the codes.
SELECT Species_Code FROM Tree_Species EXCEPT SELECT Species_Code FROM Stands;

-- ? Return the highest and the lowest average height of stands.
-- ? What is the typical tree height in the tallest stand, and in the shortest?
SELECT max(Average_Height), min(Average_Height) FROM Stands;

-- ? Which species code is the most common among stands planted before 2015?
-- ? Give the code of the tree chosen most often for stands established before 2015.
SELECT Species_Code FROM Stands WHERE Year_Planted < 2015 GROUP BY Species_Code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total harvest volume from forests with Private ownership?
-- ? How much wood was cut on private land?
SELECT sum(T1.Volume) FROM Harvests AS T1 JOIN Stands AS T2 ON T1.Stand_Number = T2.Stand_Number JOIN Forests AS T3 ON T2.Forest_Code = T3.Forest_Code WHERE T3.Ownership = 'Private';

-- ? Find the names of forests with annual rainfall above that of Tyrwood.
-- ? Which forests are wetter than Tyrwood?
SELECT Forest_Name FROM Forests WHERE Annual_Rainfall > (SELECT Annual_Rainfall FROM Forests WHERE Forest_Name = 'Tyrwood');

-- ? List wood type, years to maturity and name for all species.
-- ? What sort of timber does each tree give, how long does it take to grow, and what is it called?
SELECT Wood_Type, Years_To_Maturity, Species_Name FROM Tree_Species;

-- ? Show the names of sawmills in the location Lochend, by descending capacity.
-- ? List Lochend's mills, largest first.
SELECT Sawmill_Name FROM Sawmills WHERE Location = 'Lochend' ORDER BY Capacity DESC;

-- ? Give the name and ownership of forests with exactly 2 stands.
-- ? Which forests consist of just 2 stands, and who owns them?
SELECT T1.Forest_Name, T1.Ownership FROM Forests AS T1 JOIN Stands AS T2 ON T1.Forest_Code = T2.Forest_Code GROUP BY T1.Forest_Code HAVING count(*) = 2;

-- ? List stand numbers that have an average height over 28 or a Clearfell harvest.
-- ? Which stands are taller than 28 metres or have been through a clearfell?
SELECT Stand_Number FROM Stands WHERE Average_Height > 28 UNION SELECT Stand_Number FROM Harvests WHERE Method = 'Clearfell';

-- ? Which location has the greatest total sawmill capacity?
-- ? In what place can the mills together process the most wood?
SELECT Location FROM Sawmills GROUP BY Location ORDER BY sum(Capacity) DESC LIMIT 1;

-- ? Show the id and method of harvests whose amount paid is below the average.
-- ? Which fellings brought in less money than average? Give the id and how they were done.
SELECT Harvest_ID, Method FROM Harvests WHERE Amount_Paid < (SELECT avg(Amount_Paid) FROM Harvests);

-- ? Count the harvests with a volume of no less than 500.
-- ? How many fellings yielded 500 cubic metres or more?
SELECT count(*) FROM Harvests WHERE Volume >= 500;

-- ? Show the year planted of stands with a harvest whose buyer is Fairplank.
-- ? When were the trees that went to Fairplank put in the ground?
SELECT T1.Year_Planted FROM Stands AS T1 JOIN Harvests AS T2 ON T1.Stand_Number = T2.Stand_Number JOIN Sawmills AS T3 ON T2.Buyer = T3.Sawmill_ID WHERE T3.Sawmill_Name = 'Fairplank';
