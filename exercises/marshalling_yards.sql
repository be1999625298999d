CREATE TABLE YARD (YARD_ID int PRIMARY KEY, NAME text, REGION text, TRACKS int, HUMP text, OPENED text);
CREATE TABLE WAGON (NUMBER int PRIMARY KEY, BODY text, KEEPER text, LEN_M real, TARE_T int, LIMIT_T int, HOME int REFERENCES YARD(YARD_ID));
CREATE TABLE TRAIN (HEADCODE text PRIMARY KEY, ORIG int REFERENCES YARD(YARD_ID), DEST int REFERENCES YARD(YARD_ID), DEP text, ARR text, MAX_KPH int);
CREATE TABLE CONSIST (HEADCODE text REFERENCES TRAIN(HEADCODE), WAGON_NO int REFERENCES WAGON(NUMBER), POS int, GOODS text, LOAD_T int);
INSERT INTO YARD VALUES (1,'Tinsel Sidings','North',42,'Y','1961'),(2,'Marsh Junction','South',12,'N','1908'),(3,'Ore Bank','North',20,'N','1975');
INSERT INTO WAGON VALUES (501,'Hopper','Railco',14,22,68,1),(502,'Flat','Box Lease',20,19,60,2),(503,'Hopper','Railco',14,23,70,3);
INSERT INTO TRAIN VALUES ('6M10',1,2,'04:15','09:40',100),('4E22',2,3,'09:40','13:05',120);
INSERT INTO CONSIST VALUES ('6M10',501,1,'Road Salt',60),('6M10',503,2,'Gravel',68),('4E22',502,1,'Steel Coil',44);

-- ? Headcodes of trains with origin Marsh Junction.
-- ? Which services set out from Marsh Junction?
SELECT T1.HEADCODE FROM TRAIN AS T1 JOIN YARD AS T2 ON T1.ORIG = T2.YARD_ID WHERE T2.NAME = 'Marsh Junction';

-- ? Headcodes of trains with destination Marsh Junction.
-- ? Which services are bound for Marsh Junction?
SELECT T1.HEADCODE FROM TRAIN AS T1 JOIN YARD AS T2 ON T1.DEST = T2.YARD_ID WHERE T2.NAME = 'Marsh Junction';

-- ? Numbers of the wagons whose home is Ore Bank.
-- ? Which trucks are based at Ore Bank?
SELECT T1.NUMBER FROM WAGON AS T1 JOIN YARD AS T2 ON T1.HOME = T2.YARD_ID WHERE T2.NAME = 'Ore Bank';

-- ? Number of wagons whose home is Ore Bank.
-- ? How many trucks are based at Ore Bank?
SELECT count(*) FROM WAGON AS T1 JOIN YARD AS T2 ON T1.HOME = T2.YARD_ID WHERE T2.NAME = 'Ore Bank';

-- ? Number of tracks at Ore Bank.
-- ? How many lines does Ore Bank have?
SELECT TRACKS FROM YARD WHERE NAME = 'Ore Bank';

-- ? Tare of wagon 501?
-- ? What does 501 weigh empty?
SELECT TARE_T FROM WAGON WHERE NUMBER = 501;

-- ? Limit of wagon 501?
-- ? How many tonnes may 501 carry?
SELECT LIMIT_T FROM WAGON WHERE NUMBER = 501;

-- ? Load of wagon 501 in train 6M10?
-- ? How many tonnes is 501 carrying on 6M10?
SELECT LOAD_T FROM CONSIST WHERE WAGON_NO = 501 AND HEADCODE = '6M10';

-- ? Headcode of the train with the most wagons.
-- ? Which service is made up of the most trucks?
SELECT HEADCODE FROM CONSIST GROUP BY HEADCODE ORDER BY count(*) DESC LIMIT 1;

-- ? Headcode of the train with the greatest total load.
-- ? Which service hauls the most tonnes of freight?
SELECT HEADCODE FROM CONSIST GROUP BY HEADCODE ORDER BY sum(LOAD_T) DESC LIMIT 1;

-- ? Headcode of the train with the greatest max kph.
-- ? Which service may go fastest?
SELECT HEADCODE FROM TRAIN ORDER BY MAX_KPH DESC LIMIT 1;

-- ? Goods in train 6M10 by position ascending.
-- ? What is 6M10 carrying, from front to rear?
SELECT GOODS FROM CONSIST WHERE HEADCODE = '6M10' ORDER BY POS ASC;

-- ? Goods in train 6M10 by load descending.
-- ? What is 6M10 carrying, from heaviest to lightest?
SELECT GOODS FROM CONSIST WHERE HEADCODE = '6M10' ORDER BY LOAD_T DESC;

-- ? Headcodes with a departure before 10:00.
-- ? Which services leave earlier than 10:00?
SELECT HEADCODE FROM TRAIN WHERE DEP < '10:00';

-- ? Headcodes with an arrival before 10:00.
-- ? Which services get in earlier than 10:00?
SELECT HEADCODE FROM TRAIN WHERE ARR < '10:00';

-- ? Keepers with no Hopper wagon.
-- ? Which owners don't have any Hopper?
SELECT KEEPER FROM WAGON EXCEPT SELECT KEEPER FROM WAGON WHERE BODY = 'Hopper';

-- ? Distinct keepers with a wagon that is not a Hopper.
-- ? Which different owners have something besides a Hopper?
SELECT DISTINCT KEEPER FROM WAGON WHERE BODY != 'Hopper';

-- ? Trains with both Gravel and Road Salt, by headcode.
-- ? Which services carry Gravel together with Road Salt?
SELECT HEADCODE FROM CONSIST WHERE GOODS = 'Gravel' INTERSECT SELECT HEADCODE FROM CONSIST WHERE GOODS = 'Road Salt';

-- ? How many different trains have Gravel or Road Salt?
-- ? Count the services carrying either Gravel or Road Salt.
SELECT count(DISTINCT HEADCODE) FROM CONSIST WHERE GOODS = 'Gravel' OR GOODS = 'Road Salt';

-- ? Show headcode, origin and destination yard names, departure and arrival of each train.
-- ? List each service with where it starts and where it ends, by name. Then when it leaves and gets in.
SELECT T1.HEADCODE, T2.NAME, T3.NAME, T1.DEP, T1.ARR FROM TRAIN AS T1 JOIN YARD AS T2 ON T1.ORIG = T2.YARD_ID JOIN YARD AS T3 ON T1.DEST = T3.YARD_ID;

-- ? North yards without a hump that opened after 1950.
-- ? Name the flat-shunted, humpless depots in the North dating from later than 1950.
SELECT NAME FROM YARD WHERE REGION = 'North' AND HUMP = 'N' AND OPENED > '1950';

-- ? Regions with more than 30 tracks in total.
-- ? In which areas do the depots have over 30 lines between them?
SELECT REGION FROM YARD GROUP BY REGION HAVING sum(TRACKS) > 30;

-- ? For each region, count yards with more than 30 tracks.
-- ? Per area, how many depots have over 30 lines?
SELECT REGION, count(*) FROM YARD WHERE TRACKS > 30 GROUP BY REGION;

-- ? Average length of wagons not in any consist.
-- ? How long on average are the trucks that aren't part of any service?
SELECT avg(LEN_M) FROM WAGON WHERE NUMBER NOT IN (SELECT WAGON_NO FROM CONSIST);

-- ? Distinct goods on trains whose destination is in the South region.
-- ? What different freight is heading to depots in the South?
SELECT DISTINCT T1.GOODS FROM CONSIST AS T1 JOIN TRAIN AS T2 ON T1.HEADCODE = T2.HEADCODE JOIN YARD AS T3 ON T2.DEST = T3.YARD_ID WHERE T3.REGION = 'South';

-- ? Distinct goods in wagons whose home is in the South region.
-- ? What different freight is aboard trucks based in the South?
SELECT DISTINCT T1.GOODS FROM CONSIST AS T1 JOIN WAGON AS T2 ON T1.WAGON_NO = T2.NUMBER JOIN YARD AS T3 ON T2.HOME = T3.YARD_ID WHERE T3.REGION = 'South';

-- ? Yards with more tracks than the earliest opened yard.
-- ? Which depots have more lines than the oldest one?
SELECT NAME FROM YARD WHERE TRACKS > (SELECT TRACKS FROM YARD ORDER BY OPENED ASC LIMIT 1);

-- ? Greatest wagon length?
-- ? How long is the longest truck?
SELECT max(LEN_M) FROM WAGON;

-- ? Keeper of the wagon with the greatest length?
-- ? Whose is the longest truck?
SELECT KEEPER FROM WAGON ORDER BY LEN_M DESC LIMIT 1;

-- ? opened year of Tinsel Sidings
-- ? Since when has Tinsel Sidings been in use?
SELECT OPENED FROM YARD WHERE NAME = 'Tinsel Sidings';

-- ? Count wagons by body.
-- ? how many trucks of each type
SELECT BODY, count(*) FROM WAGON GROUP BY BODY;

-- ? Max kph of 4E22?
-- ? How fast can 4E22 go?
SELECT MAX_KPH FROM TRAIN WHERE HEADCODE = '4E22';

-- ? Total load of Steel Coil on trains.
-- ? How much Steel Coil is being hauled?
SELECT sum(LOAD_T) FROM CONSIST WHERE GOODS = 'Steel Coil';

-- ? Everything about the wagons kept by Box Lease.
-- ? Show all details of Box Lease trucks.
SELECT * FROM WAGON WHERE KEEPER = 'Box Lease';
