CREATE TABLE SHARK (SHARK_ID int PRIMARY KEY, COMMON_NM text, SCI_NM text, GENUS text, ADULT_LEN real, BIRTH_LEN real, WT_KG int, TOP_KPH int, LIFESPAN int, STATUS text);
CREATE TABLE SEA (ID int PRIMARY KEY, NAME text, OCEAN text, MEAN_DEPTH int, SALINITY real, SURF_TEMP real);
CREATE TABLE STOCK (SHARK_ID int REFERENCES SHARK(SHARK_ID), SEA_ID int REFERENCES SEA(ID), TOTAL int, TREND text, ASSESSED_YR int, MIGRATORY text);
CREATE TABLE PREDATION (PREDATOR int REFERENCES SHARK(SHARK_ID), PREY int REFERENCES SHARK(SHARK_ID), DIET_PCT real);
INSERT INTO SHARK VALUES (1,'Slate Mako','Isurus ardesia','Isurus',3.4,0.7,420,68,29,'Endangered'),(2,'Dwarf Smoothhound','Mustelus nanus','Mustelus',0.9,0.2,6,18,14,'Least Concern'),(3,'Banded Tope','Galeorhinus zonatus','Galeorhinus',1.8,0.3,40,30,45,'Vulnerable');
INSERT INTO SEA VALUES (1,'Coral Sea','Pacific',2394,35.2,26),(2,'Irish Sea','Atlantic',80,34,11);
INSERT INTO STOCK VALUES (1,1,3200,'Falling',2018,'Y'),(2,2,54000,'Stable',2021,'N'),(3,2,8000,'Falling',2012,'Y');
INSERT INTO PREDATION VALUES (1,3,6),(3,2,11);

-- ? Which Endangered shark swims fastest? Give its common name and top speed.
-- ? Show the common name and top speed of the quickest shark with status Endangered.
SELECT COMMON_NM, TOP_KPH FROM SHARK WHERE STATUS = 'Endangered' ORDER BY TOP_KPH DESC LIMIT 1;

-- ? Which Vulnerable shark lives longest? Give its scientific name and weight.
-- ? Show the scientific name and weight of the shark with the greatest lifespan among those of status Vulnerable.
SELECT SCI_NM, WT_KG FROM SHARK WHERE STATUS = 'Vulnerable' ORDER BY LIFESPAN DESC LIMIT 1;

-- ? How long is the Slate Mako at birth and as an adult?
-- ? Give the birth and adult lengths of the shark commonly named Slate Mako.
SELECT BIRTH_LEN, ADULT_LEN FROM SHARK WHERE COMMON_NM = 'Slate Mako';

-- ? What are the common names of the sharks that the Banded Tope eats?
-- ? List the prey of the Banded Tope by common name.
SELECT T3.COMMON_NM FROM SHARK AS T1 JOIN PREDATION AS T2 ON T1.SHARK_ID = T2.PREDATOR JOIN SHARK AS T3 ON T2.PREY = T3.SHARK_ID WHERE T1.COMMON_NM = 'Banded Tope';

-- ? What are the common names of the sharks that eat the Banded Tope?
-- ? List the predators of the Banded Tope by common name.
SELECT T1.COMMON_NM FROM SHARK AS T1 JOIN PREDATION AS T2 ON T1.SHARK_ID = T2.PREDATOR JOIN SHARK AS T3 ON T2.PREY = T3.SHARK_ID WHERE T3.COMMON_NM = 'Banded Tope';

-- ? Which sharks are not eaten by any other shark? Give the scientific names.
-- ? Find the scientific name of each shark that is never a prey.
SELECT SCI_NM FROM SHARK WHERE SHARK_ID NOT IN (SELECT PREY FROM PREDATION);

-- ? What is the average weight of the sharks that prey on no other shark?
-- ? How heavy on average are the sharks that never appear as a predator?
SELECT avg(WT_KG) FROM SHARK WHERE SHARK_ID NOT IN (SELECT PREDATOR FROM PREDATION);

-- ? Show the total and trend of each stock in the Irish Sea, with the shark's common name.
-- ? For stocks of the Irish Sea, list the total, the trend and the common name of the shark.
SELECT T2.TOTAL, T2.TREND, T1.COMMON_NM FROM SHARK AS T1 JOIN STOCK AS T2 ON T1.SHARK_ID = T2.SHARK_ID JOIN SEA AS T3 ON T2.SEA_ID = T3.ID WHERE T3.NAME = 'Irish Sea';

-- ? What is the total number of stocks in the Irish Sea that are Falling?
-- ? Count the Irish Sea stocks with a Falling trend.
SELECT count(*) FROM STOCK AS T1 JOIN SEA AS T2 ON T1.SEA_ID = T2.ID WHERE T2.NAME = 'Irish Sea' AND T1.TREND = 'Falling';

-- ? Which sea has the most shark stocks? List its name and ocean.
-- ? Give the name and ocean of the sea with the largest number of stocks.
SELECT T2.NAME, T2.OCEAN FROM STOCK AS T1 JOIN SEA AS T2 ON T1.SEA_ID = T2.ID GROUP BY T2.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Which sea has the largest sum of stock totals? List its name and ocean.
-- ? Give the name and ocean of the sea whose stock totals add up to the most.
SELECT T2.NAME, T2.OCEAN FROM STOCK AS T1 JOIN SEA AS T2 ON T1.SEA_ID = T2.ID GROUP BY T2.ID ORDER BY sum(T1.TOTAL) DESC LIMIT 1;

-- ? List the names and mean depths of the seas from the saltiest to the least salty.
-- ? Show each sea's name and mean depth in descending order of salinity.
SELECT NAME, MEAN_DEPTH FROM SEA ORDER BY SALINITY DESC;

-- ? For each ocean, what is the mean surface temperature of its seas deeper than 500 metres?
-- ? Using only seas with a mean depth over 500, show every ocean and its average surface temperature.
SELECT OCEAN, avg(SURF_TEMP) FROM SEA WHERE MEAN_DEPTH > 500 GROUP BY OCEAN;

-- ? Find the common names of sharks living in both the Pacific and the Atlantic.
-- ? Which sharks have a stock in a Pacific sea and a stock in an Atlantic sea? Give common names.
SELECT T1.COMMON_NM FROM SHARK AS T1 JOIN STOCK AS T2 ON T1.SHARK_ID = T2.SHARK_ID JOIN SEA AS T3 ON T2.SEA_ID = T3.ID WHERE T3.OCEAN = 'Pacific' INTERSECT SELECT T1.COMMON_NM FROM SHARK AS T1 JOIN STOCK AS T2 ON T1.SHARK_ID = T2.SHARK_ID JOIN SEA AS T3 ON T2.SEA_ID = T3.ID WHERE T3.OCEAN = 'Atlantic';

-- ? Find the common names of sharks living in the Pacific but not in the Atlantic.
-- ? Which sharks have a stock in a Pacific sea and none in an Atlantic sea? Give common names.
SELECT T1.COMMON_NM FROM SHARK AS T1 JOIN STOCK AS T2 ON T1.SHARK_ID = T2.SHARK_ID JOIN SEA AS T3 ON T2.SEA_ID = T3.ID WHERE T3.OCEAN = 'Pacific' EXCEPT SELECT T1.COMMON_NM FROM SHARK AS T1 JOIN STOCK AS T2 ON T1.SHARK_ID = T2.SHARK_ID JOIN SEA AS T3 ON T2.SEA_ID = T3.ID WHERE T3.OCEAN = 'Atlantic';

-- ? How many migratory stocks live in the warmest sea?
-- ? Count the stocks that migrate and belong to the sea with the highest surface temperature.
SELECT count(*) FROM STOCK WHERE MIGRATORY = 'Y' AND SEA_ID = (SELECT ID FROM SEA ORDER BY SURF_TEMP DESC LIMIT 1);

-- ? For each status, give the number of sharks, their average adult length and their maximum lifespan.
-- ? Show all statuses. For each, list how many sharks have it, the mean adult length and the longest lifespan.
SELECT STATUS, count(*), avg(ADULT_LEN), max(LIFESPAN) FROM SHARK GROUP BY STATUS;

-- ? Which genera include more than 2 sharks heavier than 100 kg?
-- ? List each genus having over 2 sharks that weigh above 100.
SELECT GENUS FROM SHARK WHERE WT_KG > 100 GROUP BY GENUS HAVING count(*) > 2;

-- ? Which genera have sharks heavier than 100 kg on average?
-- ? List each genus whose mean shark weight is above 100.
SELECT GENUS FROM SHARK GROUP BY GENUS HAVING avg(WT_KG) > 100;

-- ? Give the id, common name and status of sharks with at least 2 Falling stocks assessed since 2015.
-- ? Which sharks have 2 or more stocks with trend Falling that were assessed in 2015 or after? Show id, common name and status.
SELECT T1.SHARK_ID, T1.COMMON_NM, T1.STATUS FROM SHARK AS T1 JOIN STOCK AS T2 ON T1.SHARK_ID = T2.SHARK_ID WHERE T2.TREND = 'Falling' AND T2.ASSESSED_YR >= 2015 GROUP BY T1.SHARK_ID HAVING count(*) >= 2;

-- ? Which shark has the most predators? Show its common name and how many it has.
-- ? Find the common name of the shark that is the prey of the most sharks, and the number of them.
SELECT T1.COMMON_NM, count(*) FROM SHARK AS T1 JOIN PREDATION AS T2 ON T1.SHARK_ID = T2.PREY GROUP BY T1.SHARK_ID ORDER BY count(*) DESC LIMIT 1;

-- ? What are the common names of sharks slower than the heaviest shark?
-- ? List by common name the sharks whose top speed is below that of the shark weighing the most.
SELECT COMMON_NM FROM SHARK WHERE TOP_KPH < (SELECT TOP_KPH FROM SHARK ORDER BY WT_KG DESC LIMIT 1);

-- ? Name the seas that have no stock of an Endangered shark.
-- ? In which seas does no shark of status Endangered live? Give their names.
SELECT NAME FROM SEA WHERE ID NOT IN (SELECT T2.SEA_ID FROM SHARK AS T1 JOIN STOCK AS T2 ON T1.SHARK_ID = T2.SHARK_ID WHERE T1.STATUS = 'Endangered');

-- ? When was a stock of the genus Isurus most recently assessed?
-- ? What is the latest assessment year among stocks of Isurus sharks?
SELECT max(T2.ASSESSED_YR) FROM SHARK AS T1 JOIN STOCK AS T2 ON T1.SHARK_ID = T2.SHARK_ID WHERE T1.GENUS = 'Isurus';

-- ? How many sharks are Endangered or Vulnerable and do not live beyond 30 years?
-- ? Count the sharks with status Endangered or Vulnerable whose lifespan is 30 or less.
SELECT count(*) FROM SHARK WHERE (STATUS = 'Endangered' OR STATUS = 'Vulnerable') AND LIFESPAN <= 30;

-- ? List the scientific names of predator and prey wherever the prey makes up more than 10 percent of the diet.
-- ? For predations with a diet percentage over 10, show the predator's scientific name and the prey's scientific name.
SELECT T1.SCI_NM, T3.SCI_NM FROM SHARK AS T1 JOIN PREDATION AS T2 ON T1.SHARK_ID = T2.PREDATOR JOIN SHARK AS T3 ON T2.PREY = T3.SHARK_ID WHERE T2.DIET_PCT > 10;

-- ? How many sharks are both a predator and a prey?
-- ? Count the sharks that eat another shark and are also eaten by one.
SELECT count(*) FROM (SELECT PREDATOR FROM PREDATION INTERSECT SELECT PREY FROM PREDATION);

-- ? How many different shark genera live in each ocean?
-- ? Show each ocean with the count of distinct genus values among the sharks having stocks in its seas.
SELECT T3.OCEAN, count(DISTINCT T1.GENUS) FROM SHARK AS T1 JOIN STOCK AS T2 ON T1.SHARK_ID = T2.SHARK_ID JOIN SEA AS T3 ON T2.SEA_ID = T3.ID GROUP BY T3.OCEAN;

-- ? What is the salinity of the sea where the stock with the smallest total lives?
-- ? How salty is the sea that holds the stock having the lowest total?
SELECT T2.SALINITY FROM STOCK AS T1 JOIN SEA AS T2 ON T1.SEA_ID = T2.ID ORDER BY T1.TOTAL ASC LIMIT 1;

-- ? Show the ids of sharks that are under 1 metre long as adults or that have a non-migratory stock.
-- ? Which shark ids have an adult length below 1 or some stock that does not migrate?
SELECT SHARK_ID FROM SHARK WHERE ADULT_LEN < 1 UNION SELECT SHARK_ID FROM STOCK WHERE MIGRATORY = 'N';

-- ? List the trends of shark stocks from the most frequent to the least.
-- ? Order the stock trends by how many stocks have them, descending.
SELECT TREND FROM STOCK GROUP BY TREND ORDER BY count(*) DESC;
