CREATE TABLE ROCK_TYPE (CODE text PRIMARY KEY, NAME text, TEXTURE text, ORIGIN text, COLOUR text, SPEC_GRAV real);
CREATE TABLE INTRUSION (ID int PRIMARY KEY, NAME text, FORM text, MAIN_ROCK text REFERENCES ROCK_TYPE(CODE), HOST_ROCK text REFERENCES ROCK_TYPE(CODE), AGE_MYR int, THICK_M int, AREA_KM2 real);
CREATE TABLE ANALYSIS (LAB_NO int PRIMARY KEY, BODY_ID int REFERENCES INTRUSION(ID), SILICA real, ALUMINA real, MAGNESIA real, TOTAL real, METHOD text, ANALYST text, COLLECTED_DT text, ANALYSED_DT text);
INSERT INTO ROCK_TYPE VALUES ('GR','Granite','Coarse Grained','Plutonic','Pink',2.65),('BA','Basalt','Fine Grained','Volcanic','Black',2.95),('GB','Gabbro','Coarse Grained','Plutonic','Black',3.05);
INSERT INTO INTRUSION VALUES (1,'Tor Head','Batholith','GR','BA',290,6000,640),(2,'Crow Ledge','Sill','GB','GR',58,70,35);
INSERT INTO ANALYSIS VALUES (1,1,72.4,14.1,0.6,99.7,'XRF','Mina Roos','2018-06-03','2018-09-20'),(2,2,48.9,16.3,8.2,100.2,'Wet Chemistry','Joel Pratt','2020-04-17','2021-01-11');

-- ? Which intrusions are made mainly of Granite? Give their names and forms.
-- ? List the name and form of the intrusions whose main rock is named Granite.
SELECT T2.NAME, T2.FORM FROM ROCK_TYPE AS T1 JOIN INTRUSION AS T2 ON T1.CODE = T2.MAIN_ROCK WHERE T1.NAME = 'Granite';

-- ? Which intrusions are hosted in Granite? Give their names and forms.
-- ? List the name and form of the intrusions whose host rock is named Granite.
SELECT T2.NAME, T2.FORM FROM ROCK_TYPE AS T1 JOIN INTRUSION AS T2 ON T1.CODE = T2.HOST_ROCK WHERE T1.NAME = 'Granite';

-- ? For each Sill, show its name and the names of its main and host rocks.
-- ? Give the intrusion name, main rock name and host rock name for intrusions with the form Sill.
SELECT T1.NAME, T2.NAME, T3.NAME FROM INTRUSION AS T1 JOIN ROCK_TYPE AS T2 ON T1.MAIN_ROCK = T2.CODE JOIN ROCK_TYPE AS T3 ON T1.HOST_ROCK = T3.CODE WHERE T1.FORM = 'Sill';

-- ? What are the name and colour of the Coarse Grained rock with the highest specific gravity?
-- ? Among rock types of Coarse Grained texture, which has the greatest specific gravity? Give name and colour.
SELECT NAME, COLOUR FROM ROCK_TYPE WHERE TEXTURE = 'Coarse Grained' ORDER BY SPEC_GRAV DESC LIMIT 1;

-- ? How old and how thick is Crow Ledge?
-- ? Show the age and thickness of the intrusion called Crow Ledge.
SELECT AGE_MYR, THICK_M FROM INTRUSION WHERE NAME = 'Crow Ledge';

-- ? List the silica, alumina, magnesia and total of each analysis of Tor Head.
-- ? For analyses of the intrusion Tor Head, give the silica and alumina values. Also show the magnesia and the total.
SELECT T2.SILICA, T2.ALUMINA, T2.MAGNESIA, T2.TOTAL FROM INTRUSION AS T1 JOIN ANALYSIS AS T2 ON T1.ID = T2.BODY_ID WHERE T1.NAME = 'Tor Head';

-- ? What is the total number of XRF analyses of Tor Head?
-- ? How many times was the intrusion Tor Head analysed by the XRF method?
SELECT count(*) FROM INTRUSION AS T1 JOIN ANALYSIS AS T2 ON T1.ID = T2.BODY_ID WHERE T2.METHOD = 'XRF' AND T1.NAME = 'Tor Head';

-- ? Give the lab numbers and analysts of samples collected before 2019-01-01.
-- ? Which analyses have a collection date earlier than 2019-01-01? Show lab number and analyst.
SELECT LAB_NO, ANALYST FROM ANALYSIS WHERE COLLECTED_DT < '2019-01-01';

-- ? Give the lab numbers and analysts of samples analysed on or after 2019-01-01 with a total under 100.
-- ? Which analyses have a total below 100 and an analysed date no earlier than 2019-01-01? Show lab number and analyst.
SELECT LAB_NO, ANALYST FROM ANALYSIS WHERE ANALYSED_DT >= '2019-01-01' AND TOTAL < 100;

-- ? Which intrusion has the highest average silica? Show its name and age.
-- ? Give the name and age of the intrusion whose analyses have the greatest mean silica.
SELECT T1.NAME, T1.AGE_MYR FROM INTRUSION AS T1 JOIN ANALYSIS AS T2 ON T1.ID = T2.BODY_ID GROUP BY T1.ID ORDER BY avg(T2.SILICA) DESC LIMIT 1;

-- ? Which intrusion gave the analysis richest in magnesia? Show its name and age.
-- ? Give the name and age of the intrusion having the single highest magnesia value.
SELECT T1.NAME, T1.AGE_MYR FROM INTRUSION AS T1 JOIN ANALYSIS AS T2 ON T1.ID = T2.BODY_ID ORDER BY T2.MAGNESIA DESC LIMIT 1;

-- ? For each main rock name, find the lowest and highest silica in the analyses.
-- ? Show the name of every main rock of the intrusions with the minimum and maximum silica analysed.
SELECT T1.NAME, min(T3.SILICA), max(T3.SILICA) FROM ROCK_TYPE AS T1 JOIN INTRUSION AS T2 ON T1.CODE = T2.MAIN_ROCK JOIN ANALYSIS AS T3 ON T2.ID = T3.BODY_ID GROUP BY T1.NAME;

-- ? Which rock types are not the main rock of any intrusion? List code and name.
-- ? Give the codes and names of rocks that no intrusion is mainly made of.
SELECT CODE, NAME FROM ROCK_TYPE WHERE CODE NOT IN (SELECT MAIN_ROCK FROM INTRUSION);

-- ? Which rock type hosts the most intrusions? List its code, name and the count.
-- ? Give the code and name of the most frequent host rock, and how many intrusions it hosts.
SELECT T1.CODE, T1.NAME, count(*) FROM ROCK_TYPE AS T1 JOIN INTRUSION AS T2 ON T1.CODE = T2.HOST_ROCK GROUP BY T1.CODE ORDER BY count(*) DESC LIMIT 1;

-- ? Who has used both XRF and Wet Chemistry?
-- ? Find the analysts with an analysis by the XRF method and one by the Wet Chemistry method.
SELECT ANALYST FROM ANALYSIS WHERE METHOD = 'XRF' INTERSECT SELECT ANALYST FROM ANALYSIS WHERE METHOD = 'Wet Chemistry';

-- ? Who has done analyses but never by Wet Chemistry?
-- ? Find the analysts none of whose analyses used the Wet Chemistry method.
SELECT ANALYST FROM ANALYSIS EXCEPT SELECT ANALYST FROM ANALYSIS WHERE METHOD = 'Wet Chemistry';

-- ? What is the combined area of intrusions older than 100 million years for each form?
-- ? For each form, sum the areas of the intrusions with an age over 100.
SELECT FORM, sum(AREA_KM2) FROM INTRUSION WHERE AGE_MYR > 100 GROUP BY FORM;

-- ? Which forms of intrusion have a combined area of over 100 square kilometres?
-- ? List the forms whose intrusions' areas sum to more than 100.
SELECT FORM FROM INTRUSION GROUP BY FORM HAVING sum(AREA_KM2) > 100;

-- ? What is the average alumina in the analyses of the oldest intrusion?
-- ? For the intrusion with the greatest age, find the mean alumina.
SELECT avg(ALUMINA) FROM ANALYSIS WHERE BODY_ID = (SELECT ID FROM INTRUSION ORDER BY AGE_MYR DESC LIMIT 1);

-- ? How many intrusions thicker than 50 metres has Mina Roos not analysed?
-- ? Count the intrusions with thickness above 50 that have no analysis by Mina Roos.
SELECT count(*) FROM INTRUSION WHERE THICK_M > 50 AND ID NOT IN (SELECT BODY_ID FROM ANALYSIS WHERE ANALYST = 'Mina Roos');

-- ? How many different intrusions has each analyst worked on, and with how many different methods?
-- ? For every analyst, count the distinct intrusion bodies and the distinct methods.
SELECT ANALYST, count(DISTINCT BODY_ID), count(DISTINCT METHOD) FROM ANALYSIS GROUP BY ANALYST;

-- ? List the intrusion names from the smallest area to the largest, for those with a Volcanic host rock.
-- ? Which intrusions have a host rock of Volcanic origin? Give the names in increasing order of area.
SELECT T2.NAME FROM ROCK_TYPE AS T1 JOIN INTRUSION AS T2 ON T1.CODE = T2.HOST_ROCK WHERE T1.ORIGIN = 'Volcanic' ORDER BY T2.AREA_KM2 ASC;

-- ? Show the id, name and form of intrusions having at least 3 analyses with silica between 45 and 55.
-- ? Which intrusions have 3 or more analyses whose silica is in the range 45 to 55? List id, name and form.
SELECT T1.ID, T1.NAME, T1.FORM FROM INTRUSION AS T1 JOIN ANALYSIS AS T2 ON T1.ID = T2.BODY_ID WHERE T2.SILICA BETWEEN 45 AND 55 GROUP BY T1.ID HAVING count(*) >= 3;

-- ? Which different analysts studied intrusions whose main rock is Black?
-- ? List the distinct analysts of analyses on intrusions mainly made of a rock of Black colour.
SELECT DISTINCT T3.ANALYST FROM ROCK_TYPE AS T1 JOIN INTRUSION AS T2 ON T1.CODE = T2.MAIN_ROCK JOIN ANALYSIS AS T3 ON T2.ID = T3.BODY_ID WHERE T1.COLOUR = 'Black';

-- ? Name the intrusions that are younger than every Batholith.
-- ? Which intrusions have an age below the minimum age of those with form Batholith? Give names.
SELECT NAME FROM INTRUSION WHERE AGE_MYR < (SELECT min(AGE_MYR) FROM INTRUSION WHERE FORM = 'Batholith');

-- ? Name the intrusions whose main rock has a higher specific gravity than their host rock.
-- ? In which intrusions does the specific gravity of the main rock exceed that of the host? Give the intrusion names.
SELECT T1.NAME FROM INTRUSION AS T1 JOIN ROCK_TYPE AS T2 ON T1.MAIN_ROCK = T2.CODE JOIN ROCK_TYPE AS T3 ON T1.HOST_ROCK = T3.CODE WHERE T2.SPEC_GRAV > T3.SPEC_GRAV;

-- ? When was the sample with the least silica collected and analysed?
-- ? Give the collection and analysis dates for the analysis with the lowest silica.
SELECT COLLECTED_DT, ANALYSED_DT FROM ANALYSIS ORDER BY SILICA ASC LIMIT 1;

-- ? Which method does Joel Pratt use most often?
-- ? What is the most common method among the analyses by Joel Pratt?
SELECT METHOD FROM ANALYSIS WHERE ANALYST = 'Joel Pratt' GROUP BY METHOD ORDER BY count(*) DESC LIMIT 1;

-- ? Give the names of rock types that are Volcanic or are the main rock of more than 2 intrusions.
-- ? Which rocks either have Volcanic origin or mainly make up over 2 intrusions? Name them.
SELECT NAME FROM ROCK_TYPE WHERE ORIGIN = 'Volcanic' UNION SELECT T1.NAME FROM ROCK_TYPE AS T1 JOIN INTRUSION AS T2 ON T1.CODE = T2.MAIN_ROCK GROUP BY T1.CODE HAVING count(*) > 2;

-- ? For each texture and origin, how many rock types are there and what is their mean specific gravity?
-- ? Show each combination of texture and origin, its number of rocks and their average specific gravity.
SELECT TEXTURE, ORIGIN, count(*), avg(SPEC_GRAV) FROM ROCK_TYPE GROUP BY TEXTURE, ORIGIN;

-- ? List the lab numbers of analyses with less magnesia than average whose method is not XRF.
-- ? Which analyses done by a method other than XRF are below the overall mean in magnesia? Give lab numbers.
SELECT LAB_NO FROM ANALYSIS WHERE MAGNESIA < (SELECT avg(MAGNESIA) FROM ANALYSIS) AND METHOD != 'XRF';

-- ? What is the texture of the main rock of the thickest intrusion?
-- ? Find the intrusion with the greatest thickness and give its main rock's texture.
SELECT T1.TEXTURE FROM ROCK_TYPE AS T1 JOIN INTRUSION AS T2 ON T1.CODE = T2.MAIN_ROCK ORDER BY T2.THICK_M DESC LIMIT 1;
