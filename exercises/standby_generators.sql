CREATE TABLE SITE (SITE_CD text PRIMARY KEY, SITE_NM text, USE_TYPE text, PEAK_KW int, DAY_PHONE text, NIGHT_PHONE text);
CREATE TABLE GENSET (ID int PRIMARY KEY, LABEL text, LOCATED_AT text REFERENCES SITE(SITE_CD), FUEL text, PRIME_KVA int, STANDBY_KVA int, CYLS int, TANK_GAL int, BUILD_YR text, AUTO_START text);
CREATE TABLE LOAD_TEST (ID int PRIMARY KEY, GEN int REFERENCES GENSET(ID), TEST_DT text, LOAD_PCT int, DUR_MINS int, START_SECS int, VERDICT text, WITNESS text);
CREATE TABLE BACKS_UP (MAIN_SET int REFERENCES GENSET(ID), SPARE_SET int REFERENCES GENSET(ID), PRIORITY int);
INSERT INTO SITE VALUES ('HG','Holm General','Hospital',900,'555-0141','555-0142'),('CS','Cold Store 3','Warehouse',300,'555-0177','555-0178');
INSERT INTO GENSET VALUES (1,'Goliath','HG','Diesel',1000,1100,12,800,'2011','Y'),(2,'Pony','HG','Natural Gas',250,275,6,0,'2020','Y'),(3,'Yard Set','CS','Diesel',350,400,8,260,'2003','N');
INSERT INTO LOAD_TEST VALUES (1,1,'2024-01-08',100,120,9,'Passed','Ola Reyes'),(2,3,'2024-02-19',75,30,24,'Overheated','Kit Marsh');
INSERT INTO BACKS_UP VALUES (1,2,1),(3,2,2);

-- ? What are the labels of the generators that act as a spare for Goliath?
-- ? Goliath is the main set. Which generators back it up?
SELECT T3.LABEL FROM BACKS_UP AS T1 JOIN GENSET AS T2 ON T1.MAIN_SET = T2.ID JOIN GENSET AS T3 ON T1.SPARE_SET = T3.ID WHERE T2.LABEL = 'Goliath';

-- ? What are the labels of the generators for which Pony acts as a spare?
-- ? Pony is the spare set. Which main generators does it back up?
SELECT T2.LABEL FROM BACKS_UP AS T1 JOIN GENSET AS T2 ON T1.MAIN_SET = T2.ID JOIN GENSET AS T3 ON T1.SPARE_SET = T3.ID WHERE T3.LABEL = 'Pony';

-- ? List the labels and build years of generators that have no spare.
-- ? Which gensets are never the main set in a backup arrangement? Show the label and the year built.
SELECT LABEL, BUILD_YR FROM GENSET WHERE ID NOT IN (SELECT MAIN_SET FROM BACKS_UP);

-- ? Which generator is the spare for the most other sets? Give its label and fuel.
-- ? Find the label and fuel of the genset that appears most often as a spare set.
SELECT T1.LABEL, T1.FUEL FROM GENSET AS T1 JOIN BACKS_UP AS T2 ON T1.ID = T2.SPARE_SET GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? For each site, show the name and the total standby kVA of its generators.
-- ? What is the combined standby rating at each site? Give the site name first.
SELECT T1.SITE_NM, sum(T2.STANDBY_KVA) FROM SITE AS T1 JOIN GENSET AS T2 ON T1.SITE_CD = T2.LOCATED_AT GROUP BY T1.SITE_CD;

-- ? For each site, show the name and the total prime kVA of its generators.
-- ? What is the combined prime rating at each site? Give the site name first.
SELECT T1.SITE_NM, sum(T2.PRIME_KVA) FROM SITE AS T1 JOIN GENSET AS T2 ON T1.SITE_CD = T2.LOCATED_AT GROUP BY T1.SITE_CD;

-- ? What number do I ring at night for the site where Yard Set is located?
-- ? Give the night phone of the site that has the generator labelled Yard Set.
SELECT T1.NIGHT_PHONE FROM SITE AS T1 JOIN GENSET AS T2 ON T1.SITE_CD = T2.LOCATED_AT WHERE T2.LABEL = 'Yard Set';

-- ? Show the distinct names and daytime phones of sites where a generator has Overheated.
-- ? Which different sites had a load test with the verdict Overheated? List the name and day phone.
SELECT DISTINCT T1.SITE_NM, T1.DAY_PHONE FROM SITE AS T1 JOIN GENSET AS T2 ON T1.SITE_CD = T2.LOCATED_AT JOIN LOAD_TEST AS T3 ON T2.ID = T3.GEN WHERE T3.VERDICT = 'Overheated';

-- ? How many cylinders does the oldest Diesel generator have, and how big is its tank?
-- ? Give the cylinders and tank gallons of the earliest built genset that burns Diesel.
SELECT CYLS, TANK_GAL FROM GENSET WHERE FUEL = 'Diesel' ORDER BY BUILD_YR ASC LIMIT 1;

-- ? How many standby generators of each fuel start automatically?
-- ? For each fuel, count the gensets that have auto start.
SELECT FUEL, count(*) FROM GENSET WHERE AUTO_START = 'Y' GROUP BY FUEL;

-- ? Which generator took the longest to start in a test? Show its label and the test date.
-- ? Find the genset label and date of the load test with the most seconds to start.
SELECT T1.LABEL, T2.TEST_DT FROM GENSET AS T1 JOIN LOAD_TEST AS T2 ON T1.ID = T2.GEN ORDER BY T2.START_SECS DESC LIMIT 1;

-- ? Which generator had the longest lasting test? Show its label and the test date.
-- ? Find the genset label and date of the load test with the greatest duration in minutes.
SELECT T1.LABEL, T2.TEST_DT FROM GENSET AS T1 JOIN LOAD_TEST AS T2 ON T1.ID = T2.GEN ORDER BY T2.DUR_MINS DESC LIMIT 1;

-- ? What is the average start time of tests at Hospital sites with a load of at least 75 percent?
-- ? For generators at sites used as a Hospital, how many seconds does starting take on average in tests loaded to 75% or more?
SELECT avg(T3.START_SECS) FROM SITE AS T1 JOIN GENSET AS T2 ON T1.SITE_CD = T2.LOCATED_AT JOIN LOAD_TEST AS T3 ON T2.ID = T3.GEN WHERE T1.USE_TYPE = 'Hospital' AND T3.LOAD_PCT >= 75;

-- ? Name the sites that have both Diesel and Natural Gas generators.
-- ? Which sites hold a genset fuelled by Diesel and another fuelled by Natural Gas?
SELECT T1.SITE_NM FROM SITE AS T1 JOIN GENSET AS T2 ON T1.SITE_CD = T2.LOCATED_AT WHERE T2.FUEL = 'Diesel' INTERSECT SELECT T1.SITE_NM FROM SITE AS T1 JOIN GENSET AS T2 ON T1.SITE_CD = T2.LOCATED_AT WHERE T2.FUEL = 'Natural Gas';

-- ? Name the sites whose generators all run on Diesel, among sites that have any.
-- ? Which sites hold a Diesel genset and no genset with some other fuel?
SELECT T1.SITE_NM FROM SITE AS T1 JOIN GENSET AS T2 ON T1.SITE_CD = T2.LOCATED_AT WHERE T2.FUEL = 'Diesel' EXCEPT SELECT T1.SITE_NM FROM SITE AS T1 JOIN GENSET AS T2 ON T1.SITE_CD = T2.LOCATED_AT WHERE T2.FUEL != 'Diesel';

-- ? How many generators have not been tested since 2024-01-01?
-- ? Count the gensets with no load test dated 2024-01-01 or later.
SELECT count(*) FROM GENSET WHERE ID NOT IN (SELECT GEN FROM LOAD_TEST WHERE TEST_DT >= '2024-01-01');

-- ? List the labels and the prime and standby ratings of the generators at the site with the highest peak demand.
-- ? At the site whose peak kW is greatest, what is each genset's label, prime kVA and standby kVA?
SELECT LABEL, PRIME_KVA, STANDBY_KVA FROM GENSET WHERE LOCATED_AT = (SELECT SITE_CD FROM SITE ORDER BY PEAK_KW DESC LIMIT 1);

-- ? Who witnessed more than 3 tests that did not end as Passed?
-- ? List the witnesses having over 3 load tests with a verdict other than Passed.
SELECT WITNESS FROM LOAD_TEST WHERE VERDICT != 'Passed' GROUP BY WITNESS HAVING count(*) > 3;

-- ? Give the code, name and use of sites having 2 or more generators built before 2015.
-- ? Which sites keep at least 2 gensets older than 2015? Show site code, site name and use type.
SELECT T1.SITE_CD, T1.SITE_NM, T1.USE_TYPE FROM SITE AS T1 JOIN GENSET AS T2 ON T1.SITE_CD = T2.LOCATED_AT WHERE T2.BUILD_YR < 2015 GROUP BY T1.SITE_CD HAVING count(*) >= 2;

-- ? Show the labels of the generators at Cold Store 3 that must be started by hand.
-- ? Which gensets without auto start are located at the site Cold Store 3?
SELECT T2.LABEL FROM SITE AS T1 JOIN GENSET AS T2 ON T1.SITE_CD = T2.LOCATED_AT WHERE T1.SITE_NM = 'Cold Store 3' AND T2.AUTO_START = 'N';

-- ? Which generator ids are a main set or a spare set in some backup arrangement?
-- ? List all genset ids that either are backed up or back up another.
SELECT MAIN_SET FROM BACKS_UP UNION SELECT SPARE_SET FROM BACKS_UP;

-- ? Which generator ids are both a main set and a spare set?
-- ? List all genset ids that are backed up and also back up another.
SELECT MAIN_SET FROM BACKS_UP INTERSECT SELECT SPARE_SET FROM BACKS_UP;

-- ? For each tested generator, give the id, label and number of tests. Also show the total minutes tested.
-- ? Show every genset's id and label, how many load tests it had and their summed duration.
SELECT T1.ID, T1.LABEL, count(*), sum(T2.DUR_MINS) FROM GENSET AS T1 JOIN LOAD_TEST AS T2 ON T1.ID = T2.GEN GROUP BY T1.ID;

-- ? Which generators have a bigger tank than average and more than 6 cylinders? List the labels alphabetically.
-- ? In alphabetical order, show labels of gensets with over 6 cylinders whose tank gallons exceed the overall mean.
SELECT LABEL FROM GENSET WHERE TANK_GAL > (SELECT avg(TANK_GAL) FROM GENSET) AND CYLS > 6 ORDER BY LABEL ASC;

-- ? At how many different sites has Ola Reyes witnessed a test?
-- ? Count the distinct sites of the generators whose load tests were witnessed by Ola Reyes.
SELECT count(DISTINCT T1.LOCATED_AT) FROM GENSET AS T1 JOIN LOAD_TEST AS T2 ON T1.ID = T2.GEN WHERE T2.WITNESS = 'Ola Reyes';

-- ? Show the labels of the main and spare sets with the priority of each pairing, lowest priority number first.
-- ? For each backup link, give the main generator's label, the spare's label and the priority, sorted by priority ascending.
SELECT T2.LABEL, T3.LABEL, T1.PRIORITY FROM BACKS_UP AS T1 JOIN GENSET AS T2 ON T1.MAIN_SET = T2.ID JOIN GENSET AS T3 ON T1.SPARE_SET = T3.ID ORDER BY T1.PRIORITY ASC;

-- ? What is the total peak demand of the sites without a generator?
-- ? Sum the peak kilowatts over sites where no genset is located.
SELECT sum(PEAK_KW) FROM SITE WHERE SITE_CD NOT IN (SELECT LOCATED_AT FROM GENSET);

-- ? Which use type of site has the most generators?
-- ? At what type of site are the greatest number of gensets located?
SELECT T1.USE_TYPE FROM SITE AS T1 JOIN GENSET AS T2 ON T1.SITE_CD = T2.LOCATED_AT GROUP BY T1.USE_TYPE ORDER BY count(*) DESC LIMIT 1;

-- ? Which use type do the most sites have?
-- ? What is the commonest type of use among the generator sites?
SELECT USE_TYPE FROM SITE GROUP BY USE_TYPE ORDER BY count(*) DESC LIMIT 1;

-- ? Give the dates and verdicts of tests that ran under 60 minutes or needed more than 15 seconds to start.
-- ? Which load tests were shorter than 60 minutes or started slower than 15 seconds? Show when they were and the verdict.
SELECT TEST_DT, VERDICT FROM LOAD_TEST WHERE DUR_MINS < 60 OR START_SECS > 15;

-- ? Find the labels of the generators at the same site as Pony that were built before it.
-- ? Which gensets share a location with Pony and have an earlier build year than Pony?
SELECT LABEL FROM GENSET WHERE LOCATED_AT = (SELECT LOCATED_AT FROM GENSET WHERE LABEL = 'Pony') AND BUILD_YR < (SELECT BUILD_YR FROM GENSET WHERE LABEL = 'Pony');

-- ? What are the earliest and latest build years for each fuel?
-- ? For each fuel, show when its oldest and its newest generators were built.
SELECT FUEL, min(BUILD_YR), max(BUILD_YR) FROM GENSET GROUP BY FUEL;
