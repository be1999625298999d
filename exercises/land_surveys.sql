CREATE TABLE Parish (Code text PRIMARY KEY, Parish text, County text);
CREATE TABLE Parcel (LotNo int PRIMARY KEY, Name text, Parish text REFERENCES Parish(Code), Cover text, Area_Ha real, Perim_M real, Elev_Min real, Elev_Max real, Slope_Pct real, Soil text);
CREATE TABLE Surveyor (Lic int PRIMARY KEY, Name text, Firm text, Qualified int);
CREATE TABLE Survey (Id int PRIMARY KEY, Parcel int REFERENCES Parcel(LotNo), Lead int REFERENCES Surveyor(Lic), Method text, Year int, Err_Mm real, Fee real);
INSERT INTO Parish VALUES ('P1','Thornby','Aldshire'),('P2','Mereside','Colshire');
INSERT INTO Parcel VALUES (1,'Long Acre','P1','Pasture',12,1500,40,55,3,'Clay'),(2,'Crow Wood','P2','Forest',48,3100,120,260,18,'Peat');
INSERT INTO Surveyor VALUES (7,'Tess Orrow','Truline',1998),(8,'Karl Nyby','Datum Works',2016);
INSERT INTO Survey VALUES (1,1,7,'Laser',2019,4,900),(2,2,8,'Drone',2022,35,2400);

-- ? What are the name and soil of the steepest parcel?
-- ? Which plot has the greatest slope? Give its name and soil.
SELECT Name, Soil FROM Parcel ORDER BY Slope_Pct DESC LIMIT 1;

-- ? Find the names of surveyors who led a survey of Crow Wood.
-- ? Who has surveyed the parcel called "Crow Wood"?
SELECT T1.Name FROM Surveyor AS T1 JOIN Survey AS T2 ON T1.Lic = T2.Lead JOIN Parcel AS T3 ON T2.Parcel = T3.LotNo WHERE T3.Name = 'Crow Wood';

-- ? For each parish, show its name and the total area of its parcels.
-- ? List the parish names and how many hectares their plots cover.
SELECT T1.Parish, sum(T2.Area_Ha) FROM Parish AS T1 JOIN Parcel AS T2 ON T1.Code = T2.Parish GROUP BY T1.Code;

-- ? List the names and areas of parcels not surveyed after 2020.
-- ? Which plots have no survey later than 2020, and how big are they?
SELECT Name, Area_Ha FROM Parcel WHERE LotNo NOT IN (SELECT Parcel FROM Survey WHERE Year > 2020);

-- ? Which surveyors have used both the Laser and the Drone method?
-- ? Name those who led a laser survey and also a drone survey.
SELECT T1.Name FROM Surveyor AS T1 JOIN Survey AS T2 ON T1.Lic = T2.Lead WHERE T2.Method = 'Laser' INTERSECT SELECT T1.Name FROM Surveyor AS T1 JOIN Survey AS T2 ON T1.Lic = T2.Lead WHERE T2.Method = 'Drone';

-- ? How many surveys were done in the county of Aldshire?
-- ? Count the surveys of plots that lie in Aldshire.
SELECT count(*) FROM Survey AS T1 JOIN Parcel AS T2 ON T1.Parcel = T2.LotNo JOIN Parish AS T3 ON T2.Parish = T3.Code WHERE T3.County = 'Aldshire';

-- ? Give the licence and name of the surveyor with the lowest average error.
-- ? Who has the smallest mean error over their surveys? List licence number and name.
SELECT T1.Lic, T1.Name FROM Surveyor AS T1 JOIN Survey AS T2 ON T1.Lic = T2.Lead GROUP BY T1.Lic ORDER BY avg(T2.Err_Mm) LIMIT 1;

-- ? Show the name and the max elevation minus min elevation of Forest parcels.
-- ? For plots covered by forest, give the name and the difference between highest and lowest elevation.
SELECT Name, Elev_Max - Elev_Min FROM Parcel WHERE Cover = 'Forest';

-- ? What is the lot number of the parcel with the most surveys?
-- ? Which lot number was surveyed most often?
SELECT Parcel FROM Survey GROUP BY Parcel ORDER BY count(*) DESC LIMIT 1;

-- ? Find the distinct firms that have surveyed in Thornby parish.
-- ? Surveyors of which different firms worked on plots in 'Thornby'?
SELECT DISTINCT T1.Firm FROM Surveyor AS T1 JOIN Survey AS T2 ON T1.Lic = T2.Lead JOIN Parcel AS T3 ON T2.Parcel = T3.LotNo JOIN Parish AS T4 ON T3.Parish = T4.Code WHERE T4.Parish = 'Thornby';

-- ? Which parcels have a larger area than all Pasture parcels?
-- ? List the names of plots bigger than every pasture.
SELECT Name FROM Parcel WHERE Area_Ha > (SELECT max(Area_Ha) FROM Parcel WHERE Cover = 'Pasture');

-- ? What are the parcel name and fee of the most expensive survey?
-- ? Which plot had the survey with the highest fee, and what was that fee?
SELECT T1.Name, T2.Fee FROM Parcel AS T1 JOIN Survey AS T2 ON T1.LotNo = T2.Parcel ORDER BY T2.Fee DESC LIMIT 1;

-- ? Show the firms with at least three Drone surveys.
-- ? Which companies have surveyed by drone 3 or more times?
SELECT T1.Firm FROM Surveyor AS T1 JOIN Survey AS T2 ON T1.Lic = T2.Lead WHERE T2.Method = 'Drone' GROUP BY T1.Firm HAVING count(*) >= 3;

-- ? Count the parcels that have more than one survey.
-- ? How many plots were surveyed over 1 time?
SELECT count(*) FROM (SELECT Parcel FROM Survey GROUP BY Parcel HAVING count(*) > 1);

-- ? List the names and counties of parishes without any parcel of Peat soil.
-- ? Which parishes have no plots on peat, and what county are they in?
SELECT Parish, County FROM Parish WHERE Code NOT IN (SELECT Parish FROM Parcel WHERE Soil = 'Peat');

-- ? What is the average fee of surveys of parcels larger than 20 hectares?
-- ? For plots with an area over 20, how much does a survey cost on average?
SELECT avg(T1.Fee) FROM Survey AS T1 JOIN Parcel AS T2 ON T1.Parcel = T2.LotNo WHERE T2.Area_Ha > 20;

-- ? Give the year, parcel name and surveyor name of all surveys, ordered by year.
-- ? From earliest to latest, show when each survey was done, on which plot and by whom.
SELECT T2.Year, T1.Name, T3.Name FROM Parcel AS T1 JOIN Survey AS T2 ON T1.LotNo = T2.Parcel JOIN Surveyor AS T3 ON T2.Lead = T3.Lic ORDER BY T2.Year;

-- ? Find the names of surveyors who qualified after 2015 or had an error above 30.
-- ? Who either qualified later than 2015 or led a survey that was off by more than 30 mm?
SELECT Name FROM Surveyor WHERE Qualified > 2015 UNION SELECT T1.Name FROM Surveyor AS T1 JOIN Survey AS T2 ON T1.Lic = T2.Lead WHERE T2.Err_Mm > 30;

-- ? Which parcel in Mereside has the longest perimeter?
-- ? Name the plot of Mereside parish with the most metres of boundary.
SELECT T1.Name FROM Parcel AS T1 JOIN Parish AS T2 ON T1.Parish = T2.Code WHERE T2.Parish = 'Mereside' ORDER BY T1.Perim_M DESC LIMIT 1;

-- ? For each method, what are the maximum error and the average fee?
-- ? Show the survey methods with their worst error and mean price.
SELECT Method, max(Err_Mm), avg(Fee) FROM Survey GROUP BY Method;

-- ? What is the total area of parcels that have never been surveyed?
-- ? How many hectares do the plots with no survey add up to?
SELECT sum(Area_Ha) FROM Parcel WHERE LotNo NOT IN (SELECT Parcel FROM Survey);

-- ? Show the names of parcels surveyed by Laser but never by Drone.
-- ? Which plots have a laser survey and no drone survey?
SELECT T1.Name FROM Parcel AS T1 JOIN Survey AS T2 ON T1.LotNo = T2.Parcel WHERE T2.Method = 'Laser' EXCEPT SELECT T1.Name FROM Parcel AS T1 JOIN Survey AS T2 ON T1.LotNo = T2.Parcel WHERE T2.Method = 'Drone';

-- ? What is the total fee of Tess Orrow's surveys in 2019?
-- ? How much did Tess Orrow charge altogether during 2019?
SELECT sum(T1.Fee) FROM Survey AS T1 JOIN Surveyor AS T2 ON T1.Lead = T2.Lic WHERE T2.Name = 'Tess Orrow' AND T1.Year = 2019;

-- ? Which parish has the fewest parcels? List its code, name and the count.
-- ? Give the code and name of the parish with the least plots, and how many it has.
SELECT T1.Code, T1.Parish, count(*) FROM Parish AS T1 JOIN Parcel AS T2 ON T1.Code = T2.Parish GROUP BY T1.Code ORDER BY count(*) LIMIT 1;

-- ? List the name and county of parcels whose name contains "Wood".
-- ? Which plots have Wood in their name, and in what county do they lie?
SELECT T1.Name, T2.County FROM Parcel AS T1 JOIN Parish AS T2 ON T1.Parish = T2.Code WHERE T1.Name LIKE '%Wood%';

-- ? Find the soils of parcels surveyed by the firm Truline.
-- ? On what soil are the plots that people from Truline measured?
SELECT T1.Soil FROM Parcel AS T1 JOIN Survey AS T2 ON T1.LotNo = T2.Parcel JOIN Surveyor AS T3 ON T2.Lead = T3.Lic WHERE T3.Firm = 'Truline';

-- ? Show the names and firms of surveyors whose total fee is between 1000 and 5000.
-- ? Who has earned from 1000 to 5000 in fees overall, and where do they work?
SELECT T1.Name, T1.Firm FROM Surveyor AS T1 JOIN Survey AS T2 ON T1.Lic = T2.Lead GROUP BY T1.Lic HAVING sum(T2.Fee) BETWEEN 1000 AND 5000;

-- ? What are the licences of surveyors who led no survey in 2022?
-- ? Give the licence numbers of those without any survey in the year 2022.
SELECT Lic FROM Surveyor EXCEPT SELECT Lead FROM Survey WHERE Year = 2022;

-- ? Which county has the highest average slope?
-- ? In what county are the plots steepest on average?
SELECT T1.County FROM Parish AS T1 JOIN Parcel AS T2 ON T1.Code = T2.Parish GROUP BY T1.County ORDER BY avg(T2.Slope_Pct) DESC LIMIT 1;

-- ? List the methods and years of surveys of parcels whose soil is not Clay.
-- ? How and when were the plots on soil other than clay surveyed?
SELECT T1.Method, T1.Year FROM Survey AS T1 JOIN Parcel AS T2 ON T1.Parcel = T2.LotNo WHERE T2.Soil != 'Clay';

-- ? Find the names of surveyors who led a survey with an error below the average.
-- ? Who did a survey whose error was smaller than the mean of all surveys?
SELECT T1.Name FROM Surveyor AS T1 JOIN Survey AS T2 ON T1.Lic = T2.Lead WHERE T2.Err_Mm < (SELECT avg(Err_Mm) FROM Survey);

-- ? Show the parcel name, area and parish name of the two smallest parcels.
-- ? Which 2 plots have the least area? Give the name, the hectares and the name of the parish.
SELECT T1.Name, T1.Area_Ha, T2.Parish FROM Parcel AS T1 JOIN Parish AS T2 ON T1.Parish = T2.Code ORDER BY T1.Area_Ha LIMIT 2;
