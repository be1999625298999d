CREATE TABLE ORGANISM (ORG_ID int PRIMARY KEY, LATIN_NAME text, SHORT_NAME text, GRAM text, BSL int, OPT_TEMP real);
CREATE TABLE TECHNICIAN (ID int PRIMARY KEY, NAME text, SHIFT text, YRS_EXP int);
CREATE TABLE PLATE (PLATE_NO int PRIMARY KEY, GREW int REFERENCES ORGANISM(ORG_ID), STREAKED_BY int REFERENCES TECHNICIAN(ID), READ_BY int REFERENCES TECHNICIAN(ID), MEDIUM text, SPECIMEN text, COLONY_COUNT int, INCUB_HRS int, INCUB_TEMP real);
CREATE TABLE DISC_TEST (PLATE_NO int REFERENCES PLATE(PLATE_NO), ANTIBIOTIC text, ZONE_MM int, RESISTANT text);
INSERT INTO ORGANISM VALUES (1,'Escherichia coli','ECO','negative',2,37),(2,'Bacillus subtilis','BSU','positive',1,30);
INSERT INTO TECHNICIAN VALUES (1,'Noor Aziz','night',11),(2,'Carl Webb','day',3);
INSERT INTO PLATE VALUES (1,1,1,2,'MacConkey','urine',140,24,37),(2,2,2,1,'blood','sputum',32,48,35),(3,1,1,1,'chocolate','blood',18,36,36);
INSERT INTO DISC_TEST VALUES (1,'ampicillin',8,'Y'),(1,'gentamicin',21,'N'),(2,'ampicillin',26,'N');

-- ? How many plates have blood as the medium?
-- ? Count the cultures grown on blood agar.
SELECT count(*) FROM PLATE WHERE MEDIUM = 'blood';

-- ? How many plates have blood as the specimen?
-- ? Count the cultures made from a patient's blood sample.
SELECT count(*) FROM PLATE WHERE SPECIMEN = 'blood';

-- ? What is the colony count of plate 2?
-- ? How many colonies are on dish 2?
SELECT COLONY_COUNT FROM PLATE WHERE PLATE_NO = 2;

-- ? What is the count of disc tests of plate 2?
-- ? How many susceptibility checks were done on dish 2?
SELECT count(*) FROM DISC_TEST WHERE PLATE_NO = 2;

-- ? List numbers of plates whose incubation temperature is above 35.
-- ? Which dishes were kept warmer than 35 degrees?
SELECT PLATE_NO FROM PLATE WHERE INCUB_TEMP > 35;

-- ? List numbers of plates whose organism's optimal temperature is above 35.
-- ? Which dishes grew a microbe that does best when warmer than 35 degrees?
SELECT T1.PLATE_NO FROM PLATE AS T1 JOIN ORGANISM AS T2 ON T1.GREW = T2.ORG_ID WHERE T2.OPT_TEMP > 35;

-- ? List numbers of plates with incubation hours above 35.
-- ? Which dishes stayed in the incubator longer than 35 hours?
SELECT PLATE_NO FROM PLATE WHERE INCUB_HRS > 35;

-- ? Name the technician who streaked the most plates.
-- ? Who inoculated the largest number of dishes?
SELECT T1.NAME FROM TECHNICIAN AS T1 JOIN PLATE AS T2 ON T1.ID = T2.STREAKED_BY GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Name the technician who read the most plates.
-- ? Who did the reading for the largest number of dishes?
SELECT T1.NAME FROM TECHNICIAN AS T1 JOIN PLATE AS T2 ON T1.ID = T2.READ_BY GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Name the technician who read the plate with the highest colony count.
-- ? Who did the reading for the dish with the most colonies?
SELECT T1.NAME FROM TECHNICIAN AS T1 JOIN PLATE AS T2 ON T1.ID = T2.READ_BY ORDER BY T2.COLONY_COUNT DESC LIMIT 1;

-- ? Give Latin names of Gram negative organisms.
-- ? What are the full scientific names of bugs that stain negative?
SELECT LATIN_NAME FROM ORGANISM WHERE GRAM = 'negative';

-- ? Give short names of Gram negative organisms.
-- ? What are the abbreviations of bugs that stain negative?
SELECT SHORT_NAME FROM ORGANISM WHERE GRAM = 'negative';

-- ? Which antibiotics have no resistant disc test?
-- ? Which drugs have never met resistance?
SELECT ANTIBIOTIC FROM DISC_TEST EXCEPT SELECT ANTIBIOTIC FROM DISC_TEST WHERE RESISTANT = 'Y';

-- ? Which distinct antibiotics have a disc test that is not resistant?
-- ? Which different drugs met no resistance on at least one occasion?
SELECT DISTINCT ANTIBIOTIC FROM DISC_TEST WHERE RESISTANT = 'N';

-- ? Plate numbers resistant to both ampicillin and gentamicin.
-- ? Which dishes withstood ampicillin and withstood gentamicin too?
SELECT PLATE_NO FROM DISC_TEST WHERE ANTIBIOTIC = 'ampicillin' AND RESISTANT = 'Y' INTERSECT SELECT PLATE_NO FROM DISC_TEST WHERE ANTIBIOTIC = 'gentamicin' AND RESISTANT = 'Y';

-- ? Distinct plate numbers resistant to ampicillin or gentamicin.
-- ? Which different dishes withstood at least one of ampicillin and gentamicin?
SELECT DISTINCT PLATE_NO FROM DISC_TEST WHERE RESISTANT = 'Y' AND (ANTIBIOTIC = 'ampicillin' OR ANTIBIOTIC = 'gentamicin');

-- ? What is the largest zone in any disc test?
-- ? How wide is the widest clear ring a drug has made?
SELECT max(ZONE_MM) FROM DISC_TEST;

-- ? What antibiotic has the largest zone in any disc test?
-- ? Which drug made the widest clear ring?
SELECT ANTIBIOTIC FROM DISC_TEST ORDER BY ZONE_MM DESC LIMIT 1;

-- ? For each antibiotic tested on Escherichia coli, give the antibiotic, the average and minimum zone, and the number of tests.
-- ? Go drug by drug for Escherichia coli. Show the drug, mean and smallest ring width, and how often it was tried.
SELECT T1.ANTIBIOTIC, avg(T1.ZONE_MM), min(T1.ZONE_MM), count(*) FROM DISC_TEST AS T1 JOIN PLATE AS T2 ON T1.PLATE_NO = T2.PLATE_NO JOIN ORGANISM AS T3 ON T2.GREW = T3.ORG_ID WHERE T3.LATIN_NAME = 'Escherichia coli' GROUP BY T1.ANTIBIOTIC;

-- ? Which mediums have a total colony count over 100?
-- ? On what agars did more than 100 colonies grow, all dishes added up?
SELECT MEDIUM FROM PLATE GROUP BY MEDIUM HAVING sum(COLONY_COUNT) > 100;

-- ? Which mediums have over 100 plates?
-- ? What agars were used in more than 100 dishes?
SELECT MEDIUM FROM PLATE GROUP BY MEDIUM HAVING count(*) > 100;

-- ? Show names and shifts of technicians by years of experience, descending.
-- ? Who are the lab staff and when do they work, from most seasoned to greenest?
SELECT NAME, SHIFT FROM TECHNICIAN ORDER BY YRS_EXP DESC;

-- ? Show names and shifts of technicians by name, descending.
-- ? Who are the lab staff and when do they work? Names from Z to A.
SELECT NAME, SHIFT FROM TECHNICIAN ORDER BY NAME DESC;

-- ? Numbers of urine plates streaked by a night shift technician with colony count not below 50.
-- ? Which urine cultures were inoculated by night staff and have 50 colonies or more?
SELECT T1.PLATE_NO FROM PLATE AS T1 JOIN TECHNICIAN AS T2 ON T1.STREAKED_BY = T2.ID WHERE T1.SPECIMEN = 'urine' AND T2.SHIFT = 'night' AND T1.COLONY_COUNT >= 50;

-- ? Average colony count of the plates with the most common specimen?
-- ? For the sample type cultured most often, how many colonies does a dish have on average?
SELECT avg(COLONY_COUNT) FROM PLATE WHERE SPECIMEN = (SELECT SPECIMEN FROM PLATE GROUP BY SPECIMEN ORDER BY count(*) DESC LIMIT 1);

-- ? BSL of Bacillus subtilis
-- ? What biosafety level do technicians need for Bacillus subtilis?
SELECT BSL FROM ORGANISM WHERE LATIN_NAME = 'Bacillus subtilis';

-- ? Count the organisms that grew on no plate.
-- ? How many listed microbes never turned up in a culture?
SELECT count(*) FROM ORGANISM WHERE ORG_ID NOT IN (SELECT GREW FROM PLATE);

-- ? who's on the day shift
-- ? Name the lab staff working during the day.
SELECT NAME FROM TECHNICIAN WHERE SHIFT = 'day';

-- ? What different specimens get plated?
-- ? List the kinds of sample we culture, without duplicates.
SELECT DISTINCT SPECIMEN FROM PLATE;

-- ? Years of experience of Carl Webb?
-- ? How long has Carl Webb been doing this job?
SELECT YRS_EXP FROM TECHNICIAN WHERE NAME = 'Carl Webb';
