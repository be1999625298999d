CREATE TABLE PUBLISHER (PUB_CODE text PRIMARY KEY, PUB_NAME text, HQ text, REVENUE real);
CREATE TABLE MAGAZINE (MAG_ID int PRIMARY KEY, MAG_NAME text, TOPIC text, FREQ text, CIRCULATION int, COVER_PRICE real, LAUNCH_YR int, PUB_CODE text REFERENCES PUBLISHER(PUB_CODE));
CREATE TABLE ADVERTISER (ADV_ID int PRIMARY KEY, ADV_NAME text, INDUSTRY text);
CREATE TABLE AD (AD_ID int PRIMARY KEY, MAG_ID int REFERENCES MAGAZINE(MAG_ID), ADV_ID int REFERENCES ADVERTISER(ADV_ID), PLACEMENT text, COST int, RUN_DT text);
INSERT INTO PUBLISHER VALUES ('HB','Hartley Brooke','Norwick',84.5),('OM','Oriel Media','Calder',19.2),('SP','Sprig','Norwick',2.4);
INSERT INTO MAGAZINE VALUES (1,'Hemline','Fashion','Monthly',310000,5.5,1964,'HB'),(2,'Skillet','Food','Weekly',120000,3,1999,'HB'),(3,'Ridge','Hiking','Quarterly',28000,9,2014,'OM'),(4,'Crumb','Food','Monthly',45000,6,2019,'OM');
INSERT INTO ADVERTISER VALUES (1,'Velour','Cosmetics'),(2,'Ironpot','Kitchenware'),(3,'Tickwell','Watches'),(4,'Dewdrop','Cosmetics');
INSERT INTO AD VALUES (1,1,1,'Back Cover',24000,'2023-03-01'),(2,2,2,'Centrefold',9000,'2023-04-07'),(3,1,3,'Centrefold',15000,'2023-05-01'),(4,4,2,'Back Cover',4000,'2023-06-01');

-- ? List the names of advertisers with ads in both Skillet and Crumb.
-- ? Which brands bought space in Skillet and in Crumb too?
SELECT T1.ADV_NAME FROM ADVERTISER AS T1 JOIN AD AS T2 ON T1.ADV_ID = T2.ADV_ID JOIN MAGAZINE AS T3 ON T2.MAG_ID = T3.MAG_ID WHERE T3.MAG_NAME = 'Skillet' INTERSECT SELECT T1.ADV_NAME FROM ADVERTISER AS T1 JOIN AD AS T2 ON T1.ADV_ID = T2.ADV_ID JOIN MAGAZINE AS T3 ON T2.MAG_ID = T3.MAG_ID WHERE T3.MAG_NAME = 'Crumb';

-- ? What is the frequency of the magazine Ridge?
-- ? How often does Ridge come out?
SELECT FREQ FROM MAGAZINE WHERE MAG_NAME = 'Ridge';

-- ? Show each topic with its total circulation.
-- ? For each subject, how many copies go out in all?
SELECT TOPIC, sum(CIRCULATION) FROM MAGAZINE GROUP BY TOPIC;

-- ? Find the names of magazines whose publisher has its HQ in Norwick.
-- ? Which titles come from companies based in Norwick?
SELECT T1.MAG_NAME FROM MAGAZINE AS T1 JOIN PUBLISHER AS T2 ON T1.PUB_CODE = T2.PUB_CODE WHERE T2.HQ = 'Norwick';

-- ? Give the names and topics of magazines that have no ads.
-- ? Which titles are free of advertising, and what are they about?
SELECT MAG_NAME, TOPIC FROM MAGAZINE WHERE MAG_ID NOT IN (SELECT MAG_ID FROM AD);

-- ? Which Monthly magazine has the highest circulation?
-- ? Name the most widely read monthly.
SELECT MAG_NAME FROM MAGAZINE WHERE FREQ = 'Monthly' ORDER BY CIRCULATION DESC LIMIT 1;

-- ? Return the industry with the highest total ad cost.
-- ? What line of business spends most on advertising overall?
SELECT T1.INDUSTRY FROM ADVERTISER AS T1 JOIN AD AS T2 ON T1.ADV_ID = T2.ADV_ID GROUP BY T1.INDUSTRY ORDER BY sum(T2.COST) DESC LIMIT 1;

-- ? Show the revenue, headquarters and name of each publisher.
-- ? How much does each publishing company take in, where is it based, and what is it called?
SELECT REVENUE, HQ, PUB_NAME FROM PUBLISHER;

-- ? Count the magazines with a launch year later than that of Skillet.
-- ? How many titles are newer than Skillet?
SELECT count(*) FROM MAGAZINE WHERE LAUNCH_YR > (SELECT LAUNCH_YR FROM MAGAZINE WHERE MAG_NAME = 'Skillet');

-- ? What is the average cost of ads with Back Cover placement?
-- ? On average, how much is the back cover?
SELECT avg(COST) FROM AD WHERE PLACEMENT = 'Back Cover';

-- ? List the publisher codes with at least 2 magazines priced under 7.
-- ? Which publishers, by code, have two or more titles selling for less than 7?
SELECT PUB_CODE FROM MAGAZINE WHERE COVER_PRICE < 7 GROUP BY PUB_CODE HAVING count(*) >= 2;

-- ? How many ads ran in magazines of the publisher Hartley Brooke?
-- ? Count the adverts that Hartley Brooke's titles have carried.
SELECT count(*) FROM AD AS T1 JOIN MAGAZINE AS T2 ON T1.MAG_ID = T2.MAG_ID JOIN PUBLISHER AS T3 ON T2.PUB_CODE = T3.PUB_CODE WHERE T3.PUB_NAME = 'Hartley Brooke';

-- ? Find the names of publishers with a Food magazine but no Fashion magazine.
-- ? Who publishes on food and not on fashion?
SELECT T1.PUB_NAME FROM PUBLISHER AS T1 JOIN MAGAZINE AS T2 ON T1.PUB_CODE = T2.PUB_CODE WHERE T2.TOPIC = 'Food' EXCEPT SELECT T1.PUB_NAME FROM PUBLISHER AS T1 JOIN MAGAZINE AS T2 ON T1.PUB_CODE = T2.PUB_CODE WHERE T2.TOPIC = 'Fashion';

-- ? Give the advertiser name and magazine name for the ad with the greatest cost.
-- ? Who paid for the priciest advert, and which title did it run in?
SELECT T1.ADV_NAME, T3.MAG_NAME FROM ADVERTISER AS T1 JOIN AD AS T2 ON T1.ADV_ID = T2.ADV_ID JOIN MAGAZINE AS T3 ON T2.MAG_ID = T3.MAG_ID ORDER BY T2.COST DESC LIMIT 1;

-- ? List magazine names with frequency Weekly or a cover price of no more than 5.5.
-- ? Which titles appear weekly or cost 5.5 at most?
SELECT MAG_NAME FROM MAGAZINE WHERE FREQ = 'Weekly' OR COVER_PRICE <= 5.5;

-- ? What is the most common industry of advertisers?
-- ? Most of the brands are in which sector?
SELECT INDUSTRY FROM ADVERTISER GROUP BY INDUSTRY ORDER BY count(*) DESC LIMIT 1;

-- ? Show the magazines whose cover price is above the average of Food magazines.
-- ? Which titles are dearer than the average food title?
SELECT MAG_NAME FROM MAGAZINE WHERE COVER_PRICE > (SELECT avg(COVER_PRICE) FROM MAGAZINE WHERE TOPIC = 'Food');

-- ? Give the number of magazines and the publisher name for each publisher.
-- ? How many titles does each company put out? Follow the count with the company's name.
SELECT count(*), T1.PUB_NAME FROM PUBLISHER AS T1 JOIN MAGAZINE AS T2 ON T1.PUB_CODE = T2.PUB_CODE GROUP BY T1.PUB_CODE;

-- ? Find the earliest and latest run date of ads.
-- ? When did the first advert appear, and when the last?
SELECT min(RUN_DT), max(RUN_DT) FROM AD;

-- ? Which advertiser ids have no ads?
-- ? Some brands never bought space. List their ids.
SELECT ADV_ID FROM ADVERTISER EXCEPT SELECT ADV_ID FROM AD;

-- ? What is the total cost of ads by the advertiser Ironpot?
-- ? How much has Ironpot spent?
SELECT sum(T1.COST) FROM AD AS T1 JOIN ADVERTISER AS T2 ON T1.ADV_ID = T2.ADV_ID WHERE T2.ADV_NAME = 'Ironpot';

-- ? For each magazine id, count the distinct advertisers.
-- ? Per magazine id, how many different brands have bought space?
SELECT MAG_ID, count(DISTINCT ADV_ID) FROM AD GROUP BY MAG_ID;

-- ? Sort the publisher names by revenue in ascending order.
-- ? List the publishing companies, lowest earner first.
SELECT PUB_NAME FROM PUBLISHER ORDER BY REVENUE;

-- ? Count the advertisers that have no Centrefold ad.
-- ? How many brands have never taken the centrefold?
SELECT count(*) FROM ADVERTISER WHERE ADV_ID NOT IN (SELECT ADV_ID FROM AD WHERE PLACEMENT = 'Centrefold');

-- ? Show the topics of magazines with ads from the Cosmetics industry.
-- ? Cosmetics firms advertise in titles about what?
SELECT T1.TOPIC FROM MAGAZINE AS T1 JOIN AD AS T2 ON T1.MAG_ID = T2.MAG_ID JOIN ADVERTISER AS T3 ON T2.ADV_ID = T3.ADV_ID WHERE T3.INDUSTRY = 'Cosmetics';

-- ? Give the names of publishers with revenue over 50 or with a Quarterly magazine.
-- ? Which companies bring in more than 50 or publish a quarterly?
SELECT PUB_NAME FROM PUBLISHER WHERE REVENUE > 50 UNION SELECT T1.PUB_NAME FROM PUBLISHER AS T1 JOIN MAGAZINE AS T2 ON T1.PUB_CODE = T2.PUB_CODE WHERE T2.FREQ = 'Quarterly';

-- ? List the name and circulation of magazines with more than 1 ad.
-- ? Which titles have carried more than one advert, and how many copies do they sell?
SELECT T1.MAG_NAME, T1.CIRCULATION FROM MAGAZINE AS T1 JOIN AD AS T2 ON T1.MAG_ID = T2.MAG_ID GROUP BY T1.MAG_ID HAVING count(*) > 1;

-- ? Which placements have a minimum cost above 5000?
-- ? For which positions did even the cheapest advert exceed 5000?
SELECT PLACEMENT FROM AD GROUP BY PLACEMENT HAVING min(COST) > 5000;

-- ? How many distinct HQ locations do publishers have?
-- ? In how many different places are the publishing companies based?
SELECT count(DISTINCT HQ) FROM PUBLISHER;

-- ? What is the maximum revenue of publishers that have no magazines?
-- ? Of the companies without a single title, how much does the top earner make?
SELECT max(REVENUE) FROM PUBLISHER WHERE PUB_CODE NOT IN (SELECT PUB_CODE FROM MAGAZINE);

-- ? Find the HQ of the publisher of the magazine with the earliest launch year.
-- ? Where is the company behind the oldest title based?
SELECT T1.HQ FROM PUBLISHER AS T1 JOIN MAGAZINE AS T2 ON T1.PUB_CODE = T2.PUB_CODE ORDER BY T2.LAUNCH_YR LIMIT 1;

-- ? Return the launch year, topic and name of all magazines.
-- ? When did each title start, what does it cover, and what's its name?
SELECT LAUNCH_YR, TOPIC, MAG_NAME FROM MAGAZINE;
