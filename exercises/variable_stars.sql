CREATE TABLE CONSTELLATION (ABBR text PRIMARY KEY, FULL_NAME text, HEMISPHERE text, AREA_SQDEG real, RANK int, BEST_MONTH text);
CREATE TABLE STAR (ID int PRIMARY KEY, NAME text, CONST text REFERENCES CONSTELLATION(ABBR), VAR_TYPE text, PERIOD_D real, DIST_LY real, MASS real, TEMP_K int, LUM real, DISC_YEAR int);
CREATE TABLE OBSERVER (OBS_CODE text PRIMARY KEY, FNAME text, LNAME text, DOB text, AMATEUR text);
CREATE TABLE ESTIMATE (EST_NO int PRIMARY KEY, TARGET_STAR int REFERENCES STAR(ID), COMP_STAR int REFERENCES STAR(ID), MADE_BY text REFERENCES OBSERVER(OBS_CODE), EST_DATE text, MAG real, FILTER_BAND text);
INSERT INTO CONSTELLATION VALUES ('Cyg','Cygnus','North',804,16,'September'),('Car','Carina','South',494,34,'March');
INSERT INTO STAR VALUES (1,'QX Cygni','Cyg','Mira',408,550,2.1,2700,6000,1886),(2,'ZL Carinae','Car','Cepheid',35,1600,8.4,5100,14000,1921),(3,'WV Cygni','Cyg','Red Dwarf Flare',2,40,0.3,3200,1,1964);
INSERT INTO OBSERVER VALUES ('HLM','Hana','Lomax','1961-03-09','Y'),('PDV','Piet','Devos','1988-11-21','N'),('SOK','Sara','Okafor','1975-06-30','Y');
INSERT INTO ESTIMATE VALUES (1,1,3,'HLM','2021-09-04',7.2,'Visual'),(2,2,1,'PDV','2022-03-15',3.9,'Infrared');

-- ? What are the name and variable type of the hottest star in Cygnus?
-- ? Among the stars of the constellation with full name Cygnus, which has the highest temperature? Give name and type.
SELECT T1.NAME, T1.VAR_TYPE FROM STAR AS T1 JOIN CONSTELLATION AS T2 ON T1.CONST = T2.ABBR WHERE T2.FULL_NAME = 'Cygnus' ORDER BY T1.TEMP_K DESC LIMIT 1;

-- ? What are the name and variable type of the nearest star in Cygnus?
-- ? Among the stars of the constellation with full name Cygnus, which is the least distant? Give name and type.
SELECT T1.NAME, T1.VAR_TYPE FROM STAR AS T1 JOIN CONSTELLATION AS T2 ON T1.CONST = T2.ABBR WHERE T2.FULL_NAME = 'Cygnus' ORDER BY T1.DIST_LY ASC LIMIT 1;

-- ? How far away is QX Cygni and when was it discovered?
-- ? Give the distance in light years and the discovery year of the star QX Cygni.
SELECT DIST_LY, DISC_YEAR FROM STAR WHERE NAME = 'QX Cygni';

-- ? Rank the stars from the most luminous to the least. Show their names and masses.
-- ? List the name and mass of all stars by decreasing luminosity.
SELECT NAME, MASS FROM STAR ORDER BY LUM DESC;

-- ? What are the rank and full name of the constellation holding the most Cepheid stars?
-- ? Which constellation has the greatest number of stars of type Cepheid? Show its rank and its full name.
SELECT T2.RANK, T2.FULL_NAME FROM STAR AS T1 JOIN CONSTELLATION AS T2 ON T1.CONST = T2.ABBR WHERE T1.VAR_TYPE = 'Cepheid' GROUP BY T2.ABBR ORDER BY count(*) DESC LIMIT 1;

-- ? For each variable type, find the shortest, longest and average period.
-- ? Show all types of variable star with their minimum, maximum and mean periods.
SELECT VAR_TYPE, min(PERIOD_D), max(PERIOD_D), avg(PERIOD_D) FROM STAR GROUP BY VAR_TYPE;

-- ? Which star is most often the target of an estimate? Give its id and name.
-- ? Return the id and name of the star targeted by the most estimates.
SELECT T1.ID, T1.NAME FROM STAR AS T1 JOIN ESTIMATE AS T2 ON T1.ID = T2.TARGET_STAR GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Which star is most often used for comparison in an estimate? Give its id and name.
-- ? Return the id and name of the most frequent comparison star.
SELECT T1.ID, T1.NAME FROM STAR AS T1 JOIN ESTIMATE AS T2 ON T1.ID = T2.COMP_STAR GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? List the date and magnitude of each estimate. Include the names of the target star and the comparison star.
-- ? For all estimates, show the date, magnitude, target star name and comparison star name.
SELECT T1.EST_DATE, T1.MAG, T2.NAME, T3.NAME FROM ESTIMATE AS T1 JOIN STAR AS T2 ON T1.TARGET_STAR = T2.ID JOIN STAR AS T3 ON T1.COMP_STAR = T3.ID;

-- ? What are the first and last names of the youngest amateur observer?
-- ? Which amateur was born most recently? Give the first name and surname.
SELECT FNAME, LNAME FROM OBSERVER WHERE AMATEUR = 'Y' ORDER BY DOB DESC LIMIT 1;

-- ? Find the last names of observers who have never made an estimate with the Infrared filter.
-- ? Which observers have no estimates in the Infrared band? List their last names.
SELECT LNAME FROM OBSERVER WHERE OBS_CODE NOT IN (SELECT MADE_BY FROM ESTIMATE WHERE FILTER_BAND = 'Infrared');

-- ? Find the last names of observers who made estimates with both the Infrared and Visual filters.
-- ? Which observers have estimates in the Infrared band as well as the Visual band? List their last names.
SELECT T1.LNAME FROM OBSERVER AS T1 JOIN ESTIMATE AS T2 ON T1.OBS_CODE = T2.MADE_BY WHERE T2.FILTER_BAND = 'Infrared' INTERSECT SELECT T1.LNAME FROM OBSERVER AS T1 JOIN ESTIMATE AS T2 ON T1.OBS_CODE = T2.MADE_BY WHERE T2.FILTER_BAND = 'Visual';

-- ? How many stars more massive than 2 lie in the largest constellation?
-- ? Count the stars with mass over 2 in the constellation that covers the greatest area.
SELECT count(*) FROM STAR WHERE MASS > 2 AND CONST = (SELECT ABBR FROM CONSTELLATION ORDER BY AREA_SQDEG DESC LIMIT 1);

-- ? What is the total area of the constellations in each hemisphere?
-- ? Show each hemisphere and how many square degrees its constellations cover in all.
SELECT HEMISPHERE, sum(AREA_SQDEG) FROM CONSTELLATION GROUP BY HEMISPHERE;

-- ? What is the total number of constellations in each hemisphere?
-- ? Show each hemisphere and how many constellations it has.
SELECT HEMISPHERE, count(*) FROM CONSTELLATION GROUP BY HEMISPHERE;

-- ? Give the names of the Mira or Cepheid stars discovered since 1900.
-- ? Which stars found in 1900 or later are of type Mira or Cepheid? Name them.
SELECT NAME FROM STAR WHERE DISC_YEAR >= 1900 AND (VAR_TYPE = 'Mira' OR VAR_TYPE = 'Cepheid');

-- ? Which stars are cooler than all the Cepheid stars? Show name and temperature.
-- ? List the names and temperatures of stars with a temperature below the lowest one of any Cepheid.
SELECT NAME, TEMP_K FROM STAR WHERE TEMP_K < (SELECT min(TEMP_K) FROM STAR WHERE VAR_TYPE = 'Cepheid');

-- ? Which stars are cooler than at least one Cepheid star? Show name and temperature.
-- ? List the names and temperatures of stars with a temperature below that of the hottest Cepheid.
SELECT NAME, TEMP_K FROM STAR WHERE TEMP_K < (SELECT max(TEMP_K) FROM STAR WHERE VAR_TYPE = 'Cepheid');

-- ? Show the code, first name and birth date of observers who estimated more than 5 different target stars.
-- ? Which observers have over 5 distinct target stars in their estimates? Give their code, first name and date of birth.
SELECT T1.OBS_CODE, T1.FNAME, T1.DOB FROM OBSERVER AS T1 JOIN ESTIMATE AS T2 ON T1.OBS_CODE = T2.MADE_BY GROUP BY T1.OBS_CODE HAVING count(DISTINCT T2.TARGET_STAR) > 5;

-- ? What are the distinct full names of the constellations whose stars were targets of estimates by Hana Lomax?
-- ? Hana Lomax made estimates of some target stars. In which different constellations are they? Give full names.
SELECT DISTINCT T1.FULL_NAME FROM CONSTELLATION AS T1 JOIN STAR AS T2 ON T1.ABBR = T2.CONST JOIN ESTIMATE AS T3 ON T2.ID = T3.TARGET_STAR JOIN OBSERVER AS T4 ON T3.MADE_BY = T4.OBS_CODE WHERE T4.FNAME = 'Hana' AND T4.LNAME = 'Lomax';

-- ? What is the average magnitude that observers estimated with the Visual filter after 2021-01-01?
-- ? Find the mean magnitude of Visual band estimates dated later than 2021-01-01.
SELECT avg(MAG) FROM ESTIMATE WHERE FILTER_BAND = 'Visual' AND EST_DATE > '2021-01-01';

-- ? What is the average magnitude that amateur observers estimated with the Visual filter?
-- ? Find the mean magnitude of Visual band estimates made by amateurs.
SELECT avg(T1.MAG) FROM ESTIMATE AS T1 JOIN OBSERVER AS T2 ON T1.MADE_BY = T2.OBS_CODE WHERE T1.FILTER_BAND = 'Visual' AND T2.AMATEUR = 'Y';

-- ? Which constellations of the South hemisphere have stars averaging more than 1000 light years away? List abbreviation and full name.
-- ? Give the abbreviations and full names of South constellations where the mean star distance is above 1000.
SELECT T2.ABBR, T2.FULL_NAME FROM STAR AS T1 JOIN CONSTELLATION AS T2 ON T1.CONST = T2.ABBR WHERE T2.HEMISPHERE = 'South' GROUP BY T2.ABBR HAVING avg(T1.DIST_LY) > 1000;

-- ? List the ids of all stars that have been either a target or a comparison star.
-- ? Which star ids appear in estimates, whether as target or as comparison?
SELECT TARGET_STAR FROM ESTIMATE UNION SELECT COMP_STAR FROM ESTIMATE;

-- ? In which month is the constellation of ZL Carinae best seen?
-- ? Give the best month for the constellation that contains the star named ZL Carinae.
SELECT T2.BEST_MONTH FROM STAR AS T1 JOIN CONSTELLATION AS T2 ON T1.CONST = T2.ABBR WHERE T1.NAME = 'ZL Carinae';

-- ? What are the average mass and the maximum luminosity of stars that were never the target of an estimate?
-- ? For stars no estimate has targeted, find the mean mass and highest luminosity.
SELECT avg(MASS), max(LUM) FROM STAR WHERE ID NOT IN (SELECT TARGET_STAR FROM ESTIMATE);

-- ? How many variable types have more than 10 stars?
-- ? Count the types of variable to which over 10 stars belong.
SELECT count(*) FROM (SELECT VAR_TYPE FROM STAR GROUP BY VAR_TYPE HAVING count(*) > 10);

-- ? List the names of stars of the most common variable type in alphabetical order.
-- ? Which stars have the type that occurs most often? Sort their names from A to Z.
SELECT NAME FROM STAR WHERE VAR_TYPE = (SELECT VAR_TYPE FROM STAR GROUP BY VAR_TYPE ORDER BY count(*) DESC LIMIT 1) ORDER BY NAME ASC;

-- ? How many stars are no farther than 600 light years, have a period longer than 100 days and are not of type Mira?
-- ? Count the non-Mira stars with a distance of at most 600 and a period above 100.
SELECT count(*) FROM STAR WHERE DIST_LY <= 600 AND PERIOD_D > 100 AND VAR_TYPE != 'Mira';

-- ? Who made the latest estimate? Give the last name, and the filter used.
-- ? Show the observer's surname and the filter band for the most recent estimate.
SELECT T1.LNAME, T2.FILTER_BAND FROM OBSERVER AS T1 JOIN ESTIMATE AS T2 ON T1.OBS_CODE = T2.MADE_BY ORDER BY T2.EST_DATE DESC LIMIT 1;
