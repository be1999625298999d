CREATE TABLE AGENCY (ACRONYM text PRIMARY KEY, FULL_NM text, FOUNDED text, FAITH_BASED int);
CREATE TABLE EMERGENCY (EMG_ID int PRIMARY KEY, NAME text, HAZARD text, PROVINCE text, YR int, DEATHS int, DISPLACED int, LEAD_AGY text REFERENCES AGENCY(ACRONYM));
CREATE TABLE SHELTER (ID int PRIMARY KEY, NAME text, PROVINCE text, EMG int REFERENCES EMERGENCY(EMG_ID), COTS int, OCCUPANTS int);
CREATE TABLE CONSIGNMENT (ID int PRIMARY KEY, DONOR text REFERENCES AGENCY(ACRONYM), DEST int REFERENCES SHELTER(ID), GOODS text, COUNT int, KG real, TRANSIT_DAYS int);
INSERT INTO AGENCY VALUES ('RAN','Rapid Aid Network','1984',0),('HOH','Hands of Hope','1951',1);
INSERT INTO EMERGENCY VALUES (1,'Lune Valley','Flood','Tarn',2019,14,8200,'RAN'),(2,'Black Ridge','Wildfire','Upper Vesk',2022,31,2600,'HOH');
INSERT INTO SHELTER VALUES (1,'Camp 5','Upper Vesk',1,400,460),(2,'Corn Hall','Tarn',1,150,90),(3,'Pine Lodge','Upper Vesk',2,220,200);
INSERT INTO CONSIGNMENT VALUES (1,'HOH',1,'Blankets',600,900,3),(2,'RAN',1,'Water Filters',80,240,6),(3,'RAN',3,'Blankets',250,380,2);

-- ? How many consignments of Blankets are there?
-- ? How many times were Blankets shipped?
SELECT count(*) FROM CONSIGNMENT WHERE GOODS = 'Blankets';

-- ? What is the total item count over consignments of Blankets?
-- ? How many individual Blankets were shipped?
SELECT sum(COUNT) FROM CONSIGNMENT WHERE GOODS = 'Blankets';

-- ? What is the total kg over consignments of Blankets?
-- ? How heavy were all the Blankets shipped, together?
SELECT sum(KG) FROM CONSIGNMENT WHERE GOODS = 'Blankets';

-- ? Name the emergency with the most deaths.
-- ? Which disaster was deadliest?
SELECT NAME FROM EMERGENCY ORDER BY DEATHS DESC LIMIT 1;

-- ? Name the emergency with the most displaced.
-- ? Which disaster drove the most people from home?
SELECT NAME FROM EMERGENCY ORDER BY DISPLACED DESC LIMIT 1;

-- ? Name the emergency with the most shelters.
-- ? For which disaster were the most refuges opened?
SELECT T1.NAME FROM EMERGENCY AS T1 JOIN SHELTER AS T2 ON T1.EMG_ID = T2.EMG GROUP BY T1.EMG_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Names of shelters in Tarn province.
-- ? Which refuges stand in Tarn?
SELECT NAME FROM SHELTER WHERE PROVINCE = 'Tarn';

-- ? Names of shelters for an emergency in Tarn province.
-- ? Which refuges serve a disaster that struck Tarn?
SELECT T1.NAME FROM SHELTER AS T1 JOIN EMERGENCY AS T2 ON T1.EMG = T2.EMG_ID WHERE T2.PROVINCE = 'Tarn';

-- ? Full name of the lead agency for Lune Valley.
-- ? Which charity ran the Lune Valley response? Not the initials.
SELECT T1.FULL_NM FROM AGENCY AS T1 JOIN EMERGENCY AS T2 ON T1.ACRONYM = T2.LEAD_AGY WHERE T2.NAME = 'Lune Valley';

-- ? Distinct full names of donor agencies of consignments to shelters of Lune Valley.
-- ? Which different charities sent supplies to the refuges of the Lune Valley disaster? Not the initials.
SELECT DISTINCT T1.FULL_NM FROM AGENCY AS T1 JOIN CONSIGNMENT AS T2 ON T1.ACRONYM = T2.DONOR JOIN SHELTER AS T3 ON T2.DEST = T3.ID JOIN EMERGENCY AS T4 ON T3.EMG = T4.EMG_ID WHERE T4.NAME = 'Lune Valley';

-- ? Which shelters have more occupants than cots?
-- ? Name the refuges with too few beds for the people in them.
SELECT NAME FROM SHELTER WHERE OCCUPANTS > COTS;

-- ? Which shelters have more occupants than average?
-- ? Name the refuges housing an above-average number of people.
SELECT NAME FROM SHELTER WHERE OCCUPANTS > (SELECT avg(OCCUPANTS) FROM SHELTER);

-- ? Total cots in shelters with no consignment of Water Filters.
-- ? How many beds are there in all at refuges that never got Water Filters?
SELECT sum(COTS) FROM SHELTER WHERE ID NOT IN (SELECT DEST FROM CONSIGNMENT WHERE GOODS = 'Water Filters');

-- ? Total cots in shelters with a consignment of Water Filters.
-- ? How many beds are there in all at refuges that did get Water Filters?
SELECT sum(COTS) FROM SHELTER WHERE ID IN (SELECT DEST FROM CONSIGNMENT WHERE GOODS = 'Water Filters');

-- ? Which goods had both RAN and HOH as donor?
-- ? What supplies did RAN send that HOH sent too?
SELECT GOODS FROM CONSIGNMENT WHERE DONOR = 'RAN' INTERSECT SELECT GOODS FROM CONSIGNMENT WHERE DONOR = 'HOH';

-- ? Which goods had RAN but never HOH as donor?
-- ? What supplies did RAN send that HOH didn't?
SELECT GOODS FROM CONSIGNMENT WHERE DONOR = 'RAN' EXCEPT SELECT GOODS FROM CONSIGNMENT WHERE DONOR = 'HOH';

-- ? Hazards with over 20 deaths in total since 2015.
-- ? From 2015 on, which types of disaster have killed more than 20 altogether?
SELECT HAZARD FROM EMERGENCY WHERE YR >= 2015 GROUP BY HAZARD HAVING sum(DEATHS) > 20;

-- ? Hazard of each emergency with over 20 deaths since 2015.
-- ? For every single disaster from 2015 on that killed more than 20, what type was it?
SELECT HAZARD FROM EMERGENCY WHERE DEATHS > 20 AND YR >= 2015;

-- ? Consignment ids from fewest to most transit days.
-- ? Order the shipment ids from quickest to slowest.
SELECT ID FROM CONSIGNMENT ORDER BY TRANSIT_DAYS ASC;

-- ? Consignment ids from most to fewest kg.
-- ? Order the shipment ids from heaviest to lightest.
SELECT ID FROM CONSIGNMENT ORDER BY KG DESC;

-- ? Show goods, count, kg and donor for consignments to Camp 5.
-- ? What went to Camp 5? Say what it was, how many pieces, the weight, and the sender's initials.
SELECT T1.GOODS, T1.COUNT, T1.KG, T1.DONOR FROM CONSIGNMENT AS T1 JOIN SHELTER AS T2 ON T1.DEST = T2.ID WHERE T2.NAME = 'Camp 5';

-- ? For each donor give the acronym and full name. Add the number of consignments and their average transit days.
-- ? Per sending charity: initials, long name, how many shipments, and mean time on the road.
SELECT T1.ACRONYM, T1.FULL_NM, count(*), avg(T2.TRANSIT_DAYS) FROM AGENCY AS T1 JOIN CONSIGNMENT AS T2 ON T1.ACRONYM = T2.DONOR GROUP BY T1.ACRONYM;

-- ? Emergencies whose lead agency is the earliest founded one, by name.
-- ? Which disaster responses did the oldest charity run?
SELECT NAME FROM EMERGENCY WHERE LEAD_AGY = (SELECT ACRONYM FROM AGENCY ORDER BY FOUNDED ASC LIMIT 1);

-- ? Names of the 5 shelters with the most cots.
-- ? Top 5 refuges by beds?
SELECT NAME FROM SHELTER ORDER BY COTS DESC LIMIT 5;

-- ? How many cots has Camp 5?
-- ? Beds at Camp 5?
SELECT COTS FROM SHELTER WHERE NAME = 'Camp 5';

-- ? Non-Flood emergencies after 2020 that displaced at least 1000, names only.
-- ? Leaving out any Flood, which disasters later than 2020 left 1000 or more homeless?
SELECT NAME FROM EMERGENCY WHERE HAZARD != 'Flood' AND YR > 2020 AND DISPLACED >= 1000;

-- ? Acronyms of faith based agencies.
-- ? which charities are religious? initials are fine
SELECT ACRONYM FROM AGENCY WHERE FAITH_BASED = 1;

-- ? Year and province of Black Ridge?
-- ? When and where did Black Ridge happen?
SELECT YR, PROVINCE FROM EMERGENCY WHERE NAME = 'Black Ridge';

-- ? In how many different provinces do agencies have shelters?
-- ? The refuges are spread over how many distinct regions?
SELECT count(DISTINCT PROVINCE) FROM SHELTER;

-- ? What is the highest number of deaths in an emergency?
-- ? How many did the worst disaster kill?
SELECT max(DEATHS) FROM EMERGENCY;

-- ? Founding year of Hands of Hope?
-- ? When was Hands of Hope set up?
SELECT FOUNDED FROM AGENCY WHERE FULL_NM = 'Hands of Hope';
