CREATE TABLE ESTATE (Id int PRIMARY KEY, Estate text, Proprietor text, Founded int);
CREATE TABLE VINE (Code text PRIMARY KEY, Variety text, Skin text);
CREATE TABLE PARCEL (No int PRIMARY KEY, Name text, Estate int REFERENCES ESTATE(Id), Vine text REFERENCES VINE(Code), Ha real, Slope int, Soil text, Facing text, Alt int, Terraced int);
CREATE TABLE PICKING (Parcel int REFERENCES PARCEL(No), Vintage int, Tonnes real, Brix real, Pickers int);
INSERT INTO ESTATE VALUES (1,'Belcombe','Odile Marr',1874),(2,'Stonerow','Ivo Kant',1992);
INSERT INTO VINE VALUES ('MV','Morvel','Black'),('AU','Aubine','White');
INSERT INTO PARCEL VALUES (1,'Chapel Rise',1,'MV',3.2,18,'Chalk','South',210,1),(2,'Long Acre',1,'AU',6,4,'Clay','East',120,0),(3,'Kiln Side',2,'AU',1.5,25,'Slate','South',340,1);
INSERT INTO PICKING VALUES (1,2020,19,23.5,14),(2,2021,44,20.1,22),(3,2021,7,22,6);

-- ? Which estate has the largest total hectares? Give its name and proprietor.
-- ? What is the name of the estate with the most land under vines overall, and who owns it?
SELECT T1.Estate, T1.Proprietor FROM ESTATE AS T1 JOIN PARCEL AS T2 ON T1.Id = T2.Estate GROUP BY T1.Id ORDER BY sum(T2.Ha) DESC LIMIT 1;

-- ? Give the name and soil of the south facing parcel with the greatest slope.
-- ? Of the plots that look South, which is steepest and what ground is it on?
SELECT Name, Soil FROM PARCEL WHERE Facing = 'South' ORDER BY Slope DESC LIMIT 1;

-- ? List the distinct varieties of vine on the parcels of the estate Belcombe.
-- ? What different grapes does "Belcombe" grow?
SELECT DISTINCT T1.Variety FROM VINE AS T1 JOIN PARCEL AS T2 ON T1.Code = T2.Vine JOIN ESTATE AS T3 ON T2.Estate = T3.Id WHERE T3.Estate = 'Belcombe';

-- ? What is the total of tonnes picked from vines with white skin in the 2021 vintage?
-- ? How much did all the White grapes harvested in 2021 weigh?
SELECT sum(T1.Tonnes) FROM PICKING AS T1 JOIN PARCEL AS T2 ON T1.Parcel = T2.No JOIN VINE AS T3 ON T2.Vine = T3.Code WHERE T3.Skin = 'White' AND T1.Vintage = 2021;

-- ? Find the proprietors of the estates that have no parcel with clay soil.
-- ? Who owns an estate without any plot on Clay?
SELECT Proprietor FROM ESTATE WHERE Id NOT IN (SELECT Estate FROM PARCEL WHERE Soil = 'Clay');

-- ? Show the parcel name, the vintage and the tonnes divided by hectares of each picking.
-- ? For every harvest, give the plot's name, the year and the tonnes per hectare.
SELECT T1.Name, T2.Vintage, T2.Tonnes / T1.Ha FROM PARCEL AS T1 JOIN PICKING AS T2 ON T1.No = T2.Parcel;

-- ? What are the names of the estates with both chalk and clay parcels?
-- ? Which estates have land on 'Chalk' and also land on 'Clay'?
SELECT T1.Estate FROM ESTATE AS T1 JOIN PARCEL AS T2 ON T1.Id = T2.Estate WHERE T2.Soil = 'Chalk' INTERSECT SELECT T1.Estate FROM ESTATE AS T1 JOIN PARCEL AS T2 ON T1.Id = T2.Estate WHERE T2.Soil = 'Clay';

-- ? For each variety, what is the average brix of its pickings?
-- ? List the grape varieties with their mean sugar level at harvest.
SELECT T1.Variety, avg(T3.Brix) FROM VINE AS T1 JOIN PARCEL AS T2 ON T1.Code = T2.Vine JOIN PICKING AS T3 ON T2.No = T3.Parcel GROUP BY T1.Code;

-- ? How many terraced parcels belong to estates founded before 1900?
-- ? Count the plots with terraces at the estates dating from earlier than 1900.
SELECT count(*) FROM PARCEL AS T1 JOIN ESTATE AS T2 ON T1.Estate = T2.Id WHERE T1.Terraced = 1 AND T2.Founded < 1900;

-- ? Which vine is on the most parcels? List the code, the variety and the count.
-- ? Give the code and name of the grape planted in the greatest number of plots, and that number.
SELECT T1.Code, T1.Variety, count(*) FROM VINE AS T1 JOIN PARCEL AS T2 ON T1.Code = T2.Vine GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names and hectares of the parcels with no picking in 2020?
-- ? Which plots were not harvested in 2020, and how big are they?
SELECT Name, Ha FROM PARCEL WHERE No NOT IN (SELECT Parcel FROM PICKING WHERE Vintage = 2020);

-- ? List the vintages whose total tonnes exceed 50.
-- ? In which years were more than 50 tonnes brought in altogether?
SELECT Vintage FROM PICKING GROUP BY Vintage HAVING sum(Tonnes) > 50;

-- ? Show the names of the parcels whose altitude is above the average altitude of terraced parcels.
-- ? Which plots lie higher than the ones with terraces do on average?
SELECT Name FROM PARCEL WHERE Alt > (SELECT avg(Alt) FROM PARCEL WHERE Terraced = 1);

-- ? What are the estate name and vintage of the picking with the most pickers?
-- ? At which estate and in what year did one harvest need the most workers?
SELECT T1.Estate, T3.Vintage FROM ESTATE AS T1 JOIN PARCEL AS T2 ON T1.Id = T2.Estate JOIN PICKING AS T3 ON T2.No = T3.Parcel ORDER BY T3.Pickers DESC LIMIT 1;

-- ? How many estates have two or more parcels?
-- ? Find the number of estates made up of at least 2 plots.
SELECT count(*) FROM (SELECT Estate FROM PARCEL GROUP BY Estate HAVING count(*) >= 2);

-- ? Give the names of the estates that grow Aubine but not Morvel.
-- ? Which estates have a parcel of the variety "Aubine" and none of "Morvel"?
SELECT T1.Estate FROM ESTATE AS T1 JOIN PARCEL AS T2 ON T1.Id = T2.Estate JOIN VINE AS T3 ON T2.Vine = T3.Code WHERE T3.Variety = 'Aubine' EXCEPT SELECT T1.Estate FROM ESTATE AS T1 JOIN PARCEL AS T2 ON T1.Id = T2.Estate JOIN VINE AS T3 ON T2.Vine = T3.Code WHERE T3.Variety = 'Morvel';

-- ? Find the parcel names that have slate soil or a picking with brix above 23.
-- ? Which plots either are on Slate or have given grapes of over 23 brix?
SELECT Name FROM PARCEL WHERE Soil = 'Slate' UNION SELECT T1.Name FROM PARCEL AS T1 JOIN PICKING AS T2 ON T1.No = T2.Parcel WHERE T2.Brix > 23;

-- ? List the names and varieties of the parcels of the proprietor Ivo Kant.
-- ? What are Ivo Kant's plots called, and which grape is on each?
SELECT T1.Name, T2.Variety FROM PARCEL AS T1 JOIN VINE AS T2 ON T1.Vine = T2.Code JOIN ESTATE AS T3 ON T1.Estate = T3.Id WHERE T3.Proprietor = 'Ivo Kant';

-- ? What are the minimum and maximum altitude of the parcels with black skinned vines?
-- ? Between what lowest and highest elevation are Black grapes grown?
SELECT min(T1.Alt), max(T1.Alt) FROM PARCEL AS T1 JOIN VINE AS T2 ON T1.Vine = T2.Code WHERE T2.Skin = 'Black';

-- ? Which soil has the highest average tonnes per picking?
-- ? On what kind of ground are the harvests heaviest on average?
SELECT T1.Soil FROM PARCEL AS T1 JOIN PICKING AS T2 ON T1.No = T2.Parcel GROUP BY T1.Soil ORDER BY avg(T2.Tonnes) DESC LIMIT 1;

-- ? Show the varieties and skins of the vines not planted on any parcel.
-- ? Which grapes does no plot grow, and what colour are they?
SELECT Variety, Skin FROM VINE WHERE Code NOT IN (SELECT Vine FROM PARCEL);

-- ? Give the number of parcels of each estate and the estate's name.
-- ? How many plots does every estate have? Show the count, then the name.
SELECT count(*), T1.Estate FROM ESTATE AS T1 JOIN PARCEL AS T2 ON T1.Id = T2.Estate GROUP BY T1.Id;

-- ? In which vintage did Chapel Rise have its highest brix?
-- ? What year were the grapes of 'Chapel Rise' the sweetest?
SELECT T2.Vintage FROM PARCEL AS T1 JOIN PICKING AS T2 ON T1.No = T2.Parcel WHERE T1.Name = 'Chapel Rise' ORDER BY T2.Brix DESC LIMIT 1;

-- ? List the parcel numbers with more than 3 pickings since the 2010 vintage.
-- ? Which plots were harvested over three times in 2010 or later? Give their numbers.
SELECT Parcel FROM PICKING WHERE Vintage >= 2010 GROUP BY Parcel HAVING count(*) > 3;

-- ? What are the names of the parcels of the earliest founded estate?
-- ? List the plots belonging to the oldest estate.
SELECT T1.Name FROM PARCEL AS T1 JOIN ESTATE AS T2 ON T1.Estate = T2.Id WHERE T2.Founded = (SELECT min(Founded) FROM ESTATE);

-- ? Find the total hectares of the parcels that have never been picked.
-- ? How much land is in plots with no harvest?
SELECT sum(Ha) FROM PARCEL WHERE No NOT IN (SELECT Parcel FROM PICKING);

-- ? Show the parcel names and estate names where the soil is not chalk, sorted by hectares.
-- ? List the plots that are not on Chalk along with their estates, smallest plot first.
SELECT T1.Name, T2.Estate FROM PARCEL AS T1 JOIN ESTATE AS T2 ON T1.Estate = T2.Id WHERE T1.Soil != 'Chalk' ORDER BY T1.Ha;

-- ? Which estates have an average slope between 10 and 20? Give name and founding year.
-- ? Find the estates whose plots are from 10 to 20 steep on average, and when they were established.
SELECT T1.Estate, T1.Founded FROM ESTATE AS T1 JOIN PARCEL AS T2 ON T1.Id = T2.Estate GROUP BY T1.Id HAVING avg(T2.Slope) BETWEEN 10 AND 20;

-- ? What is the average number of pickers at the estate Stonerow?
-- ? How many people work on a Stonerow harvest on average?
SELECT avg(T3.Pickers) FROM ESTATE AS T1 JOIN PARCEL AS T2 ON T1.Id = T2.Estate JOIN PICKING AS T3 ON T2.No = T3.Parcel WHERE T1.Estate = 'Stonerow';

-- ? Give the facing, altitude and name of parcels whose name contains "Side".
-- ? For plots with Side in the name, show which way they look, their elevation and their name.
SELECT Facing, Alt, Name FROM PARCEL WHERE Name LIKE '%Side%';

-- ? How many different soils is the variety Aubine grown on?
-- ? Count the distinct kinds of ground under Aubine vines.
SELECT count(DISTINCT T1.Soil) FROM PARCEL AS T1 JOIN VINE AS T2 ON T1.Vine = T2.Code WHERE T2.Variety = 'Aubine';

-- ? Who are the proprietors of parcels that face south or east?
-- ? List the estate owners having a plot turned to either the South or the East.
SELECT T1.Proprietor FROM ESTATE AS T1 JOIN PARCEL AS T2 ON T1.Id = T2.Estate WHERE T2.Facing = 'South' OR T2.Facing = 'East';
