CREATE TABLE STREAM (STREAMID int PRIMARY KEY, NAME text, FEDBY text, CATCHMENT int, SOURCEALT int, MOUTHALT int);
CREATE TABLE FALL (ID int PRIMARY KEY, NAME text, LOCALNAME text, ONSTREAM int REFERENCES STREAM(STREAMID), STYLE text, TOTALHT int, TALLESTDROP int, DROPS int, WIDTH int, FREEZES text);
CREATE TABLE FLOW (FALLID int REFERENCES FALL(ID), SEASON text, YR text, CUMECS real, NOISEDB int, WATERTEMP real);
CREATE TABLE SPRAYPLANT (FALLID int REFERENCES FALL(ID), PLANT text, COVERPCT int, ENDEMIC int);
INSERT INTO STREAM VALUES (1,'Elk Water','Glacier',310,2400,220),(2,'Hazel Beck','Spring',46,610,90);
INSERT INTO FALL VALUES (1,'Grey Veil','Grasloret',1,'Plunge',182,140,2,14,'Y'),(2,'Seven Steps','Sjutrapp',2,'Tiered',64,15,7,9,'N'),(3,'Thunder Gate','Dundra',1,'Block',28,28,1,75,'N');
INSERT INTO FLOW VALUES (1,'Summer','2019',42,91,6),(2,'Spring','2021',3.5,68,9),(3,'Winter','2021',11,80,1);
INSERT INTO SPRAYPLANT VALUES (1,'Filmy Fern',12,0),(2,'Ledge Moss',55,1),(1,'Ledge Moss',30,1);

-- ? How many drops does Seven Steps have, and how high is the tallest one?
-- ? Give the number of drops and the tallest drop of the waterfall named Seven Steps.
SELECT DROPS, TALLESTDROP FROM FALL WHERE NAME = 'Seven Steps';

-- ? Which fall has the greatest total height? Show its name and local name.
-- ? What is the highest waterfall overall called, and what is it called locally?
SELECT NAME, LOCALNAME FROM FALL ORDER BY TOTALHT DESC LIMIT 1;

-- ? Which stream has the greatest total height of falls? Show its name and catchment.
-- ? Give the name and catchment of the stream whose waterfalls' total heights sum to the most.
SELECT T1.NAME, T1.CATCHMENT FROM STREAM AS T1 JOIN FALL AS T2 ON T1.STREAMID = T2.ONSTREAM GROUP BY T1.STREAMID ORDER BY sum(T2.TOTALHT) DESC LIMIT 1;

-- ? List the names of the falls on streams fed by a Spring.
-- ? Which waterfalls are on a Spring fed stream? Give their names.
SELECT T2.NAME FROM STREAM AS T1 JOIN FALL AS T2 ON T1.STREAMID = T2.ONSTREAM WHERE T1.FEDBY = 'Spring';

-- ? List the different names of the falls whose flow was measured in Spring.
-- ? Which waterfalls have a flow record for the Spring season? Give each name once.
SELECT DISTINCT T1.NAME FROM FALL AS T1 JOIN FLOW AS T2 ON T1.ID = T2.FALLID WHERE T2.SEASON = 'Spring';

-- ? What are the source and mouth altitudes of the stream that Grey Veil is on?
-- ? For the stream of the fall Grey Veil, give the altitude at its source and at its mouth.
SELECT T1.SOURCEALT, T1.MOUTHALT FROM STREAM AS T1 JOIN FALL AS T2 ON T1.STREAMID = T2.ONSTREAM WHERE T2.NAME = 'Grey Veil';

-- ? Show the names and styles of falls that freeze, from the widest to the narrowest.
-- ? Which waterfalls freeze? List name and style by decreasing width.
SELECT NAME, STYLE FROM FALL WHERE FREEZES = 'Y' ORDER BY WIDTH DESC;

-- ? Which fall was the loudest in 2021? Give its name, the season and the noise level.
-- ? For the 2021 flow record with the most decibels, show the waterfall's name, the season and the noise.
SELECT T1.NAME, T2.SEASON, T2.NOISEDB FROM FALL AS T1 JOIN FLOW AS T2 ON T1.ID = T2.FALLID WHERE T2.YR = 2021 ORDER BY T2.NOISEDB DESC LIMIT 1;

-- ? For each season, find the average cumecs and the lowest water temperature of the waterfalls.
-- ? Show every season with its mean flow in cumecs and its minimum water temperature.
SELECT SEASON, avg(CUMECS), min(WATERTEMP) FROM FLOW GROUP BY SEASON;

-- ? For each season, find the average cumecs of the waterfalls on Elk Water.
-- ? Show every season with the mean flow in cumecs of falls on the stream named Elk Water.
SELECT T3.SEASON, avg(T3.CUMECS) FROM STREAM AS T1 JOIN FALL AS T2 ON T1.STREAMID = T2.ONSTREAM JOIN FLOW AS T3 ON T2.ID = T3.FALLID WHERE T1.NAME = 'Elk Water' GROUP BY T3.SEASON;

-- ? Name the streams that have more than 2 falls.
-- ? On which streams are there over 2 waterfalls? Give the stream names.
SELECT T1.NAME FROM STREAM AS T1 JOIN FALL AS T2 ON T1.STREAMID = T2.ONSTREAM GROUP BY T1.STREAMID HAVING count(*) > 2;

-- ? Name the different streams that have a fall with more than 2 drops.
-- ? On which streams is there a waterfall of over 2 drops? Give the distinct stream names.
SELECT DISTINCT T1.NAME FROM STREAM AS T1 JOIN FALL AS T2 ON T1.STREAMID = T2.ONSTREAM WHERE T2.DROPS > 2;

-- ? At which falls do both Filmy Fern and Ledge Moss grow? Give the local names.
-- ? List the local names of waterfalls having the spray plant Filmy Fern and also Ledge Moss.
SELECT T1.LOCALNAME FROM FALL AS T1 JOIN SPRAYPLANT AS T2 ON T1.ID = T2.FALLID WHERE T2.PLANT = 'Filmy Fern' INTERSECT SELECT T1.LOCALNAME FROM FALL AS T1 JOIN SPRAYPLANT AS T2 ON T1.ID = T2.FALLID WHERE T2.PLANT = 'Ledge Moss';

-- ? At which falls does Ledge Moss grow without Filmy Fern? Give the local names.
-- ? List the local names of waterfalls having the spray plant Ledge Moss but not Filmy Fern.
SELECT T1.LOCALNAME FROM FALL AS T1 JOIN SPRAYPLANT AS T2 ON T1.ID = T2.FALLID WHERE T2.PLANT = 'Ledge Moss' EXCEPT SELECT T1.LOCALNAME FROM FALL AS T1 JOIN SPRAYPLANT AS T2 ON T1.ID = T2.FALLID WHERE T2.PLANT = 'Filmy Fern';

-- ? How many falls have no endemic spray plant?
-- ? Count the waterfalls at which none of the plants is endemic.
SELECT count(*) FROM FALL WHERE ID NOT IN (SELECT FALLID FROM SPRAYPLANT WHERE ENDEMIC = 1);

-- ? How many different endemic plants grow at Plunge falls?
-- ? Count the distinct spray plants that are endemic and found at waterfalls of the style Plunge.
SELECT count(DISTINCT T2.PLANT) FROM FALL AS T1 JOIN SPRAYPLANT AS T2 ON T1.ID = T2.FALLID WHERE T2.ENDEMIC = 1 AND T1.STYLE = 'Plunge';

-- ? Which plant grows at the most falls, and what is its average cover?
-- ? Show the most widespread spray plant and its mean cover percentage.
SELECT PLANT, avg(COVERPCT) FROM SPRAYPLANT GROUP BY PLANT ORDER BY count(*) DESC LIMIT 1;

-- ? Which plants grow at the widest fall? Also show their cover.
-- ? List the spray plant and cover percentage for the waterfall with the greatest width.
SELECT PLANT, COVERPCT FROM SPRAYPLANT WHERE FALLID = (SELECT ID FROM FALL ORDER BY WIDTH DESC LIMIT 1);

-- ? Which falls have a tallest drop greater than the total height of Seven Steps? Name them.
-- ? Give the names of waterfalls whose tallest drop exceeds Seven Steps' total height.
SELECT NAME FROM FALL WHERE TALLESTDROP > (SELECT TOTALHT FROM FALL WHERE NAME = 'Seven Steps');

-- ? Which falls are wider than they are high and do not freeze? Show name, width and total height.
-- ? List the name, width and total height of non-freezing waterfalls whose width exceeds their total height.
SELECT NAME, WIDTH, TOTALHT FROM FALL WHERE WIDTH > TOTALHT AND FREEZES = 'N';

-- ? For each style, give the number of falls, the total number of drops and the average width.
-- ? Show the waterfall styles, how many falls each has, the sum of their drops and their mean width.
SELECT STYLE, count(*), sum(DROPS), avg(WIDTH) FROM FALL GROUP BY STYLE;

-- ? What is the most common style of fall on Glacier fed streams?
-- ? Among waterfalls whose stream is fed by a Glacier, which style occurs most?
SELECT T2.STYLE FROM STREAM AS T1 JOIN FALL AS T2 ON T1.STREAMID = T2.ONSTREAM WHERE T1.FEDBY = 'Glacier' GROUP BY T2.STYLE ORDER BY count(*) DESC LIMIT 1;

-- ? List the id and name of falls whose Summer flow averages more than 20 cumecs.
-- ? Which waterfalls have a mean above 20 cumecs in the Summer season? Give their ids and names.
SELECT T1.ID, T1.NAME FROM FALL AS T1 JOIN FLOW AS T2 ON T1.ID = T2.FALLID WHERE T2.SEASON = 'Summer' GROUP BY T1.ID HAVING avg(T2.CUMECS) > 20;

-- ? What is the average catchment of streams without a Tiered fall?
-- ? For streams having no waterfall of the style Tiered, find the mean catchment.
SELECT avg(CATCHMENT) FROM STREAM WHERE STREAMID NOT IN (SELECT ONSTREAM FROM FALL WHERE STYLE = 'Tiered');

-- ? Name the falls that are over 150 metres in total height or have been louder than 85 decibels.
-- ? Which waterfalls have either a total height above 150 or a flow record with noise above 85? Give names.
SELECT NAME FROM FALL WHERE TOTALHT > 150 UNION SELECT T1.NAME FROM FALL AS T1 JOIN FLOW AS T2 ON T1.ID = T2.FALLID WHERE T2.NOISEDB > 85;

-- ? Show the year, season and cumecs of each flow at Thunder Gate, from the coldest water to the warmest.
-- ? For the fall Thunder Gate, list year, season and cumecs in ascending order of water temperature.
SELECT T2.YR, T2.SEASON, T2.CUMECS FROM FALL AS T1 JOIN FLOW AS T2 ON T1.ID = T2.FALLID WHERE T1.NAME = 'Thunder Gate' ORDER BY T2.WATERTEMP ASC;

-- ? Which stream rises at the highest altitude, and what feeds it?
-- ? Give the name of the stream with the greatest source altitude and what it is fed by.
SELECT NAME, FEDBY FROM STREAM ORDER BY SOURCEALT DESC LIMIT 1;

-- ? Give the fall name and stream name for the record with the largest flow in cumecs before 2020.
-- ? Among flows from years earlier than 2020, which had the most cumecs? Show the names of the waterfall and of its stream.
SELECT T2.NAME, T1.NAME FROM STREAM AS T1 JOIN FALL AS T2 ON T1.STREAMID = T2.ONSTREAM JOIN FLOW AS T3 ON T2.ID = T3.FALLID WHERE T3.YR < 2020 ORDER BY T3.CUMECS DESC LIMIT 1;

-- ? List the names of Block or Plunge falls that have no flow measured in Winter.
-- ? Which waterfalls of style Block or Plunge lack a Winter flow record? Name them.
SELECT NAME FROM FALL WHERE (STYLE = 'Block' OR STYLE = 'Plunge') AND ID NOT IN (SELECT FALLID FROM FLOW WHERE SEASON = 'Winter');

-- ? How many streams have at least 2 falls that freeze?
-- ? Count the streams on which 2 or more waterfalls freeze.
SELECT count(*) FROM (SELECT ONSTREAM FROM FALL WHERE FREEZES = 'Y' GROUP BY ONSTREAM HAVING count(*) >= 2);

-- ? List each stream's name and number of falls, ordered from the largest catchment to the smallest.
-- ? Show stream names with their waterfall counts, sorted by catchment descending.
SELECT T1.NAME, count(*) FROM STREAM AS T1 JOIN FALL AS T2 ON T1.STREAMID = T2.ONSTREAM GROUP BY T1.STREAMID ORDER BY T1.CATCHMENT DESC;
