CREATE TABLE Field (Field_Name text PRIMARY KEY, Parish text, Soil text, Num_on_Waiting_List int, Water_Supply text);
CREATE TABLE Holder (Holder_No int PRIMARY KEY, Name text, Date_of_Birth text, Member_Since int, Phone text);
CREATE TABLE Plot (Plot_No int PRIMARY KEY, Field text REFERENCES Field(Field_Name), Tenant int REFERENCES Holder(Holder_No), Size_Sq_M int, Annual_Rent real, Has_Shed text);
CREATE TABLE Crop (Crop_No int PRIMARY KEY, Name text, Family text, Days_to_Mature int);
CREATE TABLE Harvest (Plot_No int REFERENCES Plot(Plot_No), Crop_No int REFERENCES Crop(Crop_No), Year int, Kilos real);
INSERT INTO Field VALUES ('Gallows Piece','Upton','clay',14,'Y'),('Long Acre','Upton','loam',31,'Y'),('Railway Strip','Nether Coombe','sand',2,'N');
INSERT INTO Holder VALUES (1,'Alf Dunnock','1946-02-11',1981,'555-0101'),(2,'Sunita Crewe','1983-09-30',2016,'555-0155'),(3,'Bryn Maple','1995-06-04',2022,NULL);
INSERT INTO Plot VALUES (1,'Gallows Piece',1,250,60,'Y'),(2,'Long Acre',1,125,35,'N'),(3,'Long Acre',2,180,48,'Y');
INSERT INTO Crop VALUES (1,'Leek','allium',130),(2,'Kale','brassica',60),(3,'Garlic','allium',240),(4,'Pea','legume',70);
INSERT INTO Harvest VALUES (1,1,2022,18),(1,2,2023,9.5),(3,1,2023,12),(2,4,2022,6);

-- ? Give the name of the crop with the fewest days to mature.
-- ? What is quickest to grow?
SELECT Name FROM Crop ORDER BY Days_to_Mature LIMIT 1;

-- ? For each year, show the total kilos harvested.
-- ? Year by year, what weight of produce was picked?
SELECT Year, sum(Kilos) FROM Harvest GROUP BY Year;

-- ? List the names of holders who are the tenant of a plot in the field Long Acre.
-- ? Who gardens on Long Acre?
SELECT T1.Name FROM Holder AS T1 JOIN Plot AS T2 ON T1.Holder_No = T2.Tenant WHERE T2.Field = 'Long Acre';

-- ? Show phone, name and date of birth of the holders.
-- ? What is each gardener's telephone number, name and birthday?
SELECT Phone, Name, Date_of_Birth FROM Holder;

-- ? Find crop names with a harvest in 2022 but not in 2023.
-- ? What was picked in 2022 yet not in 2023?
SELECT T1.Name FROM Crop AS T1 JOIN Harvest AS T2 ON T1.Crop_No = T2.Crop_No WHERE T2.Year = 2022 EXCEPT SELECT T1.Name FROM Crop AS T1 JOIN Harvest AS T2 ON T1.Crop_No = T2.Crop_No WHERE T2.Year = 2023;

-- ? What is the total number on the waiting list for fields in the parish Upton?
-- ? How many people are waiting for a patch in Upton?
SELECT sum(Num_on_Waiting_List) FROM Field WHERE Parish = 'Upton';

-- ? Which holders are not the tenant of any plot?
-- ? Who has no patch of their own?
SELECT Name FROM Holder WHERE Holder_No NOT IN (SELECT Tenant FROM Plot);

-- ? Show each soil and the average kilos of its harvests.
-- ? For each type of ground, how heavy is the average picking?
SELECT T1.Soil, avg(T3.Kilos) FROM Field AS T1 JOIN Plot AS T2 ON T1.Field_Name = T2.Field JOIN Harvest AS T3 ON T2.Plot_No = T3.Plot_No GROUP BY T1.Soil;

-- ? Return the name of the holder with the latest date of birth.
-- ? Who is the youngest gardener?
SELECT Name FROM Holder ORDER BY Date_of_Birth DESC LIMIT 1;

-- ? Which field has the most plots?
-- ? Name the site that is divided into the most patches.
SELECT Field FROM Plot GROUP BY Field ORDER BY count(*) DESC LIMIT 1;

-- ? List the crops harvested from plots whose tenant is Alf Dunnock.
-- ? What has Alf Dunnock grown?
SELECT T1.Name FROM Crop AS T1 JOIN Harvest AS T2 ON T1.Crop_No = T2.Crop_No JOIN Plot AS T3 ON T2.Plot_No = T3.Plot_No JOIN Holder AS T4 ON T3.Tenant = T4.Holder_No WHERE T4.Name = 'Alf Dunnock';

-- ? Give the number and size of plots with an annual rent below the average.
-- ? Which patches are cheaper than average? Show their number and area.
SELECT Plot_No, Size_Sq_M FROM Plot WHERE Annual_Rent < (SELECT avg(Annual_Rent) FROM Plot);

-- ? Count the plots with a shed and a size of at least 200.
-- ? How many patches of 200 square metres or more come with a shed?
SELECT count(*) FROM Plot WHERE Has_Shed = 'Y' AND Size_Sq_M >= 200;

-- ? Show the names of fields that have no plots.
-- ? Which sites have not been divided into patches?
SELECT Field_Name FROM Field EXCEPT SELECT Field FROM Plot;

-- ? Show each holder's name and total annual rent.
-- ? Name the gardeners and say what each pays a year in all.
SELECT T1.Name, sum(T2.Annual_Rent) FROM Holder AS T1 JOIN Plot AS T2 ON T1.Holder_No = T2.Tenant GROUP BY T1.Holder_No;

-- ? List families with more than 1 crop.
-- ? Which plant groups include over one vegetable?
SELECT Family FROM Crop GROUP BY Family HAVING count(*) > 1;

-- ? Which crops have the same family as Garlic, other than Garlic?
-- ? Apart from garlic itself, what belongs to the same plant group as garlic?
SELECT Name FROM Crop WHERE Name != 'Garlic' AND Family = (SELECT Family FROM Crop WHERE Name = 'Garlic');

-- ? Give the name and family of the crop with the greatest total kilos.
-- ? Which vegetable has yielded most by weight overall, and what plant group is it in?
SELECT T1.Name, T1.Family FROM Crop AS T1 JOIN Harvest AS T2 ON T1.Crop_No = T2.Crop_No GROUP BY T1.Crop_No ORDER BY sum(T2.Kilos) DESC LIMIT 1;

-- ? Show the field names and parishes without a water supply.
-- ? Which sites have no water, and where are they?
SELECT Field_Name, Parish FROM Field WHERE Water_Supply = 'N';

-- ? Find plot numbers with harvests of both Leek and Kale.
-- ? Give the number of any patch that has produced leeks and kale alike.
SELECT T1.Plot_No FROM Harvest AS T1 JOIN Crop AS T2 ON T1.Crop_No = T2.Crop_No WHERE T2.Name = 'Leek' INTERSECT SELECT T1.Plot_No FROM Harvest AS T1 JOIN Crop AS T2 ON T1.Crop_No = T2.Crop_No WHERE T2.Name = 'Kale';

-- ? How many plots are in fields with clay soil?
-- ? Count the patches on clay.
SELECT count(*) FROM Plot AS T1 JOIN Field AS T2 ON T1.Field = T2.Field_Name WHERE T2.Soil = 'clay';

-- ? Show the average size and the average annual rent for each field.
-- ? How big and how costly is the average patch, site by site?
SELECT avg(Size_Sq_M), avg(Annual_Rent), Field FROM Plot GROUP BY Field;

-- ? What is the total size of plots with no harvest in 2023?
-- ? How much land produced nothing in 2023?
SELECT sum(Size_Sq_M) FROM Plot WHERE Plot_No NOT IN (SELECT Plot_No FROM Harvest WHERE Year = 2023);

-- ? List holders who are members since before 2000.
-- ? Who joined earlier than 2000?
SELECT Name FROM Holder WHERE Member_Since < 2000;

-- ? Give the name and phone of the tenant of the plot with the largest size.
-- ? Who rents the biggest patch and how do I ring them?
SELECT T1.Name, T1.Phone FROM Holder AS T1 JOIN Plot AS T2 ON T1.Holder_No = T2.Tenant ORDER BY T2.Size_Sq_M DESC LIMIT 1;

-- ? Show names of crops in the legume family or with a harvest over 15 kilos.
-- ? Which vegetables are legumes or have given more than 15 kilos in one picking?
SELECT Name FROM Crop WHERE Family = 'legume' UNION SELECT T1.Name FROM Crop AS T1 JOIN Harvest AS T2 ON T1.Crop_No = T2.Crop_No WHERE T2.Kilos > 15;

-- ? For each plot number, count the different crops harvested.
-- ? By patch number, how many distinct vegetables has each produced?
SELECT Plot_No, count(DISTINCT Crop_No) FROM Harvest GROUP BY Plot_No;

-- ? List the crops with days to mature between 60 and 100.
-- ? What is ready to pick in 60 to 100 days?
SELECT Name FROM Crop WHERE Days_to_Mature BETWEEN 60 AND 100;

-- ? Find the names of holders with two or more plots.
-- ? Who rents at least 2 patches?
SELECT T1.Name FROM Holder AS T1 JOIN Plot AS T2 ON T1.Holder_No = T2.Tenant GROUP BY T1.Holder_No HAVING count(*) >= 2;

-- ? Which fields have a larger number on the waiting list than Gallows Piece?
-- ? Name the sites with a longer queue than Gallows Piece.
SELECT Field_Name FROM Field WHERE Num_on_Waiting_List > (SELECT Num_on_Waiting_List FROM Field WHERE Field_Name = 'Gallows Piece');

-- ? What are the total kilos of allium family crops harvested in 2023?
-- ? What weight of alliums was picked in 2023?
SELECT sum(T1.Kilos) FROM Harvest AS T1 JOIN Crop AS T2 ON T1.Crop_No = T2.Crop_No WHERE T2.Family = 'allium' AND T1.Year = 2023;

-- ? Soil, parish and name of each field.
-- ? What is the ground like on each site, where is it and what is it called?
SELECT Soil, Parish, Field_Name FROM Field;
