CREATE TABLE authority (authid int, authname text, seat text, founded int);
CREATE TABLE dam (damid int, damname text, damtype text, river text, height real, crestlength real, yearbuilt int, authid int, hydropower text);
CREATE TABLE reservoir (resid int, resname text, damid int, volume real, area real, maxdepth real, purpose text);
CREATE TABLE waterlevel (resid int, year int, highest real, lowest real, average real);
INSERT INTO authority VALUES (1,'Upland Water','Garth',1946),(2,'Tessen Hydro','Brigg',1961),(3,'Fen Trust','Garth',1999);
INSERT INTO dam VALUES (1,'Craigmor','Arch','Tessen',128,310,1959,2,'Yes'),(2,'Low Haddon','Earthfill','Ure Water',34,920,1911,1,'No'),(3,'Stannick','Gravity','Tessen',76,450,1974,2,'Yes'),(4,'Pale Gill','Gravity','Gill',22,130,1898,1,'No');
INSERT INTO reservoir VALUES (1,'Loch Craig',1,640,18,115,'Power'),(2,'Haddon Mere',2,45,4.2,29,'Drinking'),(3,'Stannick Water',3,210,9.5,68,'Irrigation');
INSERT INTO waterlevel VALUES (1,2022,112,81,98),(1,2023,114,90,104),(2,2022,28,11,20),(3,2023,66,47,58);

-- ? List the names of dams on the river Tessen in descending order of height.
-- ? Which dams hold back the Tessen? Tallest first.
SELECT damname FROM dam WHERE river = 'Tessen' ORDER BY height DESC;

-- ? Give the highest and lowest water level of the reservoir Loch Craig in 2022.
-- ? In 2022, what did Loch Craig peak at and what did it drop to?
SELECT T1.highest, T1.lowest FROM waterlevel AS T1 JOIN reservoir AS T2 ON T1.resid = T2.resid WHERE T2.resname = 'Loch Craig' AND T1.year = 2022;

-- ? Which authority names have no dams?
-- ? Name the bodies that are not responsible for any dam.
SELECT authname FROM authority WHERE authid NOT IN (SELECT authid FROM dam);

-- ? How many dams are there of each dam type?
-- ? Count the dams by method of construction.
SELECT count(*), damtype FROM dam GROUP BY damtype;

-- ? Show the reservoir id and the average column of the water levels for 2023.
-- ? For 2023, list each lake's id with its recorded average level.
SELECT resid, average FROM waterlevel WHERE year = 2023;

-- ? What is the name of the reservoir of the dam with the earliest year built?
-- ? Which lake lies behind the oldest dam that has one?
SELECT T1.resname FROM reservoir AS T1 JOIN dam AS T2 ON T1.damid = T2.damid ORDER BY T2.yearbuilt LIMIT 1;

-- ? Find the authority names with both an Arch dam and a Gravity dam.
-- ? Who looks after an arch dam as well as a gravity one?
SELECT T1.authname FROM authority AS T1 JOIN dam AS T2 ON T1.authid = T2.authid WHERE T2.damtype = 'Arch' INTERSECT SELECT T1.authname FROM authority AS T1 JOIN dam AS T2 ON T1.authid = T2.authid WHERE T2.damtype = 'Gravity';

-- ? What is the average max depth of the reservoirs?
-- ? On average, how deep are the lakes at their deepest point?
SELECT avg(maxdepth) FROM reservoir;

-- ? Show the purpose, area and name of each reservoir.
-- ? What is each lake used for, how much ground does it cover, and what is it called?
SELECT purpose, area, resname FROM reservoir;

-- ? For each authority, give the name and the total volume of its dams' reservoirs.
-- ? List the managing bodies by name with how much water each can store.
SELECT T1.authname, sum(T3.volume) FROM authority AS T1 JOIN dam AS T2 ON T1.authid = T2.authid JOIN reservoir AS T3 ON T2.damid = T3.damid GROUP BY T1.authid;

-- ? Which dams have a height greater than all Gravity dams?
-- ? Name the dams that tower over every gravity dam.
SELECT damname FROM dam WHERE height > (SELECT max(height) FROM dam WHERE damtype = 'Gravity');

-- ? Which river has the most dams?
-- ? What watercourse is dammed most often?
SELECT river FROM dam GROUP BY river ORDER BY count(*) DESC LIMIT 1;

-- ? Count the hydropower dams built after 1960.
-- ? How many dams that generate electricity went up later than 1960?
SELECT count(*) FROM dam WHERE hydropower = 'Yes' AND yearbuilt > 1960;

-- ? Give the dam name and river for reservoirs with the purpose Drinking.
-- ? Which dams store drinking water, and what do they stand on?
SELECT T1.damname, T1.river FROM dam AS T1 JOIN reservoir AS T2 ON T1.damid = T2.damid WHERE T2.purpose = 'Drinking';

-- ? List the rivers that have no hydropower dam.
-- ? On which watercourses does none of the dams make electricity?
SELECT river FROM dam EXCEPT SELECT river FROM dam WHERE hydropower = 'Yes';

-- ? For each year, what is the minimum of the lowest levels?
-- ? Year by year, what was the very lowest that any lake fell to?
SELECT year, min(lowest) FROM waterlevel GROUP BY year;

-- ? What is the seat of the authority of the dam Stannick?
-- ? Where is the body in charge of Stannick based?
SELECT T1.seat FROM authority AS T1 JOIN dam AS T2 ON T1.authid = T2.authid WHERE T2.damname = 'Stannick';

-- ? Find the names of reservoirs with no water level for the year 2023.
-- ? Which lakes were not measured in 2023?
SELECT resname FROM reservoir WHERE resid NOT IN (SELECT resid FROM waterlevel WHERE year = 2023);

-- ? Show the name and type of the dam with the greatest crest length.
-- ? Which dam is longest along the top, and how is it constructed?
SELECT damname, damtype FROM dam ORDER BY crestlength DESC LIMIT 1;

-- ? Return the names of authorities whose dams have an average height above 50.
-- ? Whose dams are taller than 50 on average?
SELECT T1.authname FROM authority AS T1 JOIN dam AS T2 ON T1.authid = T2.authid GROUP BY T1.authid HAVING avg(T2.height) > 50;

-- ? What are the names of dams built before 1900 or having a reservoir with a volume over 500?
-- ? Which dams either date from before 1900 or hold back more than 500 units of water?
SELECT damname FROM dam WHERE yearbuilt < 1900 UNION SELECT T1.damname FROM dam AS T1 JOIN reservoir AS T2 ON T1.damid = T2.damid WHERE T2.volume > 500;

-- ? Give the total area and the maximum volume of reservoirs whose purpose is not Power.
-- ? For lakes used for something other than power, how much land do they cover together and what is the most any holds?
SELECT sum(area), max(volume) FROM reservoir WHERE purpose != 'Power';

-- ? Show the seats shared by more than one authority.
-- ? In which places is more than 1 managing body based?
SELECT seat FROM authority GROUP BY seat HAVING count(*) > 1;

-- ? How many reservoirs have a volume below the average volume?
-- ? Count the lakes that hold less than average.
SELECT count(*) FROM reservoir WHERE volume < (SELECT avg(volume) FROM reservoir);

-- ? List the reservoir names for dams of the authority Tessen Hydro.
-- ? Which lakes does Tessen Hydro manage?
SELECT T1.resname FROM reservoir AS T1 JOIN dam AS T2 ON T1.damid = T2.damid JOIN authority AS T3 ON T2.authid = T3.authid WHERE T3.authname = 'Tessen Hydro';

-- ? Give the year built, height, river and name of all dams.
-- ? For each dam: when it went up, how tall it is, what it blocks and its name.
SELECT yearbuilt, height, river, damname FROM dam;

-- ? Which reservoir has the largest difference between highest and lowest level in one year?
-- ? Name the lake whose level swung the most from peak to low within a year.
SELECT T1.resname FROM reservoir AS T1 JOIN waterlevel AS T2 ON T1.resid = T2.resid ORDER BY T2.highest - T2.lowest DESC LIMIT 1;

-- ? For each authority id, show the maximum height of dams built before 1970.
-- ? Considering dams from before 1970, give each managing body's id and how tall its tallest is.
SELECT authid, max(height) FROM dam WHERE yearbuilt < 1970 GROUP BY authid;

-- ? Which reservoir ids have water levels for both 2022 and 2023?
-- ? Ids of lakes measured in 2022 and again in 2023?
SELECT resid FROM waterlevel WHERE year = 2022 INTERSECT SELECT resid FROM waterlevel WHERE year = 2023;

-- ? What is the name of the most recently founded authority?
-- ? Which managing body is the youngest?
SELECT authname FROM authority ORDER BY founded DESC LIMIT 1;

-- ? Find the names of dams on the same river as Craigmor, other than Craigmor.
-- ? What other dams share a river with Craigmor?
SELECT damname FROM dam WHERE river = (SELECT river FROM dam WHERE damname = 'Craigmor') AND damname != 'Craigmor';

-- ? Count the dams whose authority has its seat in Garth.
-- ? How many dams are managed from Garth?
SELECT count(*) FROM dam AS T1 JOIN authority AS T2 ON T1.authid = T2.authid WHERE T2.seat = 'Garth';
