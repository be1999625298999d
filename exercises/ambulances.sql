CREATE TABLE DEPOT (DEPOT_NO int PRIMARY KEY, DEPOT_NAME text, REGION text, NUM_PARAMEDICS int);
CREATE TABLE AMBULANCE (CALLSIGN text PRIMARY KEY, AMB_TYPE text, MILEAGE int, YR_BUILT int, BASE int REFERENCES DEPOT(DEPOT_NO));
CREATE TABLE HOSPITAL (HOSP_NO int PRIMARY KEY, HOSP_NAME text, REGION text, BEDS int);
CREATE TABLE CALLOUT (CALL_NO int PRIMARY KEY, CALLSIGN text REFERENCES AMBULANCE(CALLSIGN), REASON text, RESP_MINS real, DIST_KM real, PT_AGE int, TAKEN_TO int REFERENCES HOSPITAL(HOSP_NO));
INSERT INTO DEPOT VALUES (1,'Ringway','Lowland',24),(2,'Fellside','Upland',9),(3,'Saltgate','Coast',15);
INSERT INTO AMBULANCE VALUES ('Alpha','Emergency',142000,2016,1),('Bravo','Transfer',61000,2020,1),('Delta','Emergency',88000,2019,2),('Echo','Neonatal',12000,2023,2);
INSERT INTO HOSPITAL VALUES (1,'Marlow General','Lowland',520),(2,'Thorne Infirmary','Upland',140),(3,'Greyfield','Lowland',75);
INSERT INTO CALLOUT VALUES (1,'Alpha','Stroke',7,4.5,74,1),(2,'Alpha','Fall',16,9,88,2),(3,'Delta','Burn',21,26,35,2),(4,'Bravo','Fall',12,6,69,NULL);

-- ? Which reasons have an average of more than 15 response minutes?
-- ? For what kinds of emergency does help take over 15 minutes on average?
SELECT REASON FROM CALLOUT GROUP BY REASON HAVING avg(RESP_MINS) > 15;

-- ? Give the callsigns of ambulances whose base is the depot Ringway.
-- ? Which ambulances are stationed at Ringway? List callsigns.
SELECT T2.CALLSIGN FROM DEPOT AS T1 JOIN AMBULANCE AS T2 ON T1.DEPOT_NO = T2.BASE WHERE T1.DEPOT_NAME = 'Ringway';

-- ? What is the mileage of the ambulance with the latest year built?
-- ? How far has the newest ambulance been driven?
SELECT MILEAGE FROM AMBULANCE ORDER BY YR_BUILT DESC LIMIT 1;

-- ? Show the regions that have a depot but no hospital.
-- ? Which areas have an ambulance station yet lack a hospital?
SELECT REGION FROM DEPOT EXCEPT SELECT REGION FROM HOSPITAL;

-- ? List the beds, name and region of each hospital.
-- ? How many beds has each hospital, what is it called and where is it?
SELECT BEDS, HOSP_NAME, REGION FROM HOSPITAL;

-- ? Count the callouts taken to the hospital Thorne Infirmary.
-- ? How many patients were brought to Thorne Infirmary?
SELECT count(*) FROM CALLOUT AS T1 JOIN HOSPITAL AS T2 ON T1.TAKEN_TO = T2.HOSP_NO WHERE T2.HOSP_NAME = 'Thorne Infirmary';

-- ? Find the callsign and type of ambulances with no callouts.
-- ? Which vehicles have never been dispatched? Give callsign and kind.
SELECT CALLSIGN, AMB_TYPE FROM AMBULANCE WHERE CALLSIGN NOT IN (SELECT CALLSIGN FROM CALLOUT);

-- ? What is the average patient age for callouts with reason Fall?
-- ? How old, on average, are the people who had a fall?
SELECT avg(PT_AGE) FROM CALLOUT WHERE REASON = 'Fall';

-- ? Which depot has the lowest average response minutes?
-- ? Name the station whose crews arrive fastest on average.
SELECT T1.DEPOT_NAME FROM DEPOT AS T1 JOIN AMBULANCE AS T2 ON T1.DEPOT_NO = T2.BASE JOIN CALLOUT AS T3 ON T2.CALLSIGN = T3.CALLSIGN GROUP BY T1.DEPOT_NO ORDER BY avg(T3.RESP_MINS) LIMIT 1;

-- ? For each callsign, show the number of callouts and the total distance.
-- ? Per callsign, how many runs were made and how many kilometres covered?
SELECT CALLSIGN, count(*), sum(DIST_KM) FROM CALLOUT GROUP BY CALLSIGN;

-- ? How many callouts have a null value for taken to?
-- ? On how many runs was the patient not brought to any hospital?
SELECT count(*) FROM CALLOUT WHERE TAKEN_TO IS NULL;

-- ? List the hospitals that took both a Fall callout and a Burn callout.
-- ? Where were patients delivered after a fall and also after a burn? Name the hospitals.
SELECT T2.HOSP_NAME FROM CALLOUT AS T1 JOIN HOSPITAL AS T2 ON T1.TAKEN_TO = T2.HOSP_NO WHERE T1.REASON = 'Fall' INTERSECT SELECT T2.HOSP_NAME FROM CALLOUT AS T1 JOIN HOSPITAL AS T2 ON T1.TAKEN_TO = T2.HOSP_NO WHERE T1.REASON = 'Burn';

-- ? Return the call numbers whose response minutes exceed the average.
-- ? Which calls were answered more slowly than average? Give their numbers.
SELECT CALL_NO FROM CALLOUT WHERE RESP_MINS > (SELECT avg(RESP_MINS) FROM CALLOUT);

-- ? Show the reason and hospital name for callouts with a patient age over 70.
-- ? For patients older than 70, what was wrong and which hospital received them?
SELECT T1.REASON, T2.HOSP_NAME FROM CALLOUT AS T1 JOIN HOSPITAL AS T2 ON T1.TAKEN_TO = T2.HOSP_NO WHERE T1.PT_AGE > 70;

-- ? Find the total number of paramedics at depots outside the Coast region.
-- ? Not counting the Coast, how many paramedics are there?
SELECT sum(NUM_PARAMEDICS) FROM DEPOT WHERE REGION != 'Coast';

-- ? What is the least common ambulance type?
-- ? Which kind of vehicle is rarest in the fleet?
SELECT AMB_TYPE FROM AMBULANCE GROUP BY AMB_TYPE ORDER BY count(*) LIMIT 1;

-- ? Give each depot name and its number of Emergency type ambulances.
-- ? For every station, show its name and how many emergency vehicles it keeps.
SELECT T1.DEPOT_NAME, count(*) FROM DEPOT AS T1 JOIN AMBULANCE AS T2 ON T1.DEPOT_NO = T2.BASE WHERE T2.AMB_TYPE = 'Emergency' GROUP BY T1.DEPOT_NO;

-- ? Which depots are not the base of any ambulance built before 2018?
-- ? Name the stations with no vehicle dating from before 2018.
SELECT DEPOT_NAME FROM DEPOT WHERE DEPOT_NO NOT IN (SELECT BASE FROM AMBULANCE WHERE YR_BUILT < 2018);

-- ? What is the reason of the callout with the greatest distance?
-- ? Why was the farthest run made?
SELECT REASON FROM CALLOUT ORDER BY DIST_KM DESC LIMIT 1;

-- ? List the different hospitals that ambulances from the depot Fellside have taken patients to.
-- ? To which distinct hospitals have Fellside crews delivered?
SELECT DISTINCT T4.HOSP_NAME FROM DEPOT AS T1 JOIN AMBULANCE AS T2 ON T1.DEPOT_NO = T2.BASE JOIN CALLOUT AS T3 ON T2.CALLSIGN = T3.CALLSIGN JOIN HOSPITAL AS T4 ON T3.TAKEN_TO = T4.HOSP_NO WHERE T1.DEPOT_NAME = 'Fellside';

-- ? Find the callsigns with mileage over 100000 or with at least 2 callouts.
-- ? Which callsigns have either done more than 100000 miles or been sent out 2 or more times?
SELECT CALLSIGN FROM AMBULANCE WHERE MILEAGE > 100000 UNION SELECT CALLSIGN FROM CALLOUT GROUP BY CALLSIGN HAVING count(*) >= 2;

-- ? Show the total hospital beds in each region.
-- ? How many beds are available per area?
SELECT sum(BEDS), REGION FROM HOSPITAL GROUP BY REGION;

-- ? Give the year built, callsign and mileage of all ambulances.
-- ? When was each vehicle made, what is its callsign, and how many miles has it done?
SELECT YR_BUILT, CALLSIGN, MILEAGE FROM AMBULANCE;

-- ? Count the ambulances with a higher mileage than Bravo.
-- ? How many vehicles have been driven farther than Bravo?
SELECT count(*) FROM AMBULANCE WHERE MILEAGE > (SELECT MILEAGE FROM AMBULANCE WHERE CALLSIGN = 'Bravo');

-- ? What are the name and beds of the hospital with the most callouts?
-- ? Which hospital receives the most ambulance patients, and how many beds has it?
SELECT T2.HOSP_NAME, T2.BEDS FROM CALLOUT AS T1 JOIN HOSPITAL AS T2 ON T1.TAKEN_TO = T2.HOSP_NO GROUP BY T2.HOSP_NO ORDER BY count(*) DESC LIMIT 1;

-- ? List the hospitals in the Lowland region with fewer than 100 beds.
-- ? Which Lowland hospitals are smaller than 100 beds?
SELECT HOSP_NAME FROM HOSPITAL WHERE REGION = 'Lowland' AND BEDS < 100;

-- ? Find the maximum response minutes for ambulances of type Transfer.
-- ? What is the longest a transfer vehicle has taken to arrive?
SELECT max(T2.RESP_MINS) FROM AMBULANCE AS T1 JOIN CALLOUT AS T2 ON T1.CALLSIGN = T2.CALLSIGN WHERE T1.AMB_TYPE = 'Transfer';

-- ? For each reason, count the callouts with response minutes of at most 12.
-- ? By kind of emergency, how many calls were reached within 12 minutes?
SELECT REASON, count(*) FROM CALLOUT WHERE RESP_MINS <= 12 GROUP BY REASON;

-- ? Show the depots with an Emergency ambulance but without a Neonatal ambulance.
-- ? Which stations keep an emergency vehicle and no neonatal one?
SELECT T1.DEPOT_NAME FROM DEPOT AS T1 JOIN AMBULANCE AS T2 ON T1.DEPOT_NO = T2.BASE WHERE T2.AMB_TYPE = 'Emergency' EXCEPT SELECT T1.DEPOT_NAME FROM DEPOT AS T1 JOIN AMBULANCE AS T2 ON T1.DEPOT_NO = T2.BASE WHERE T2.AMB_TYPE = 'Neonatal';

-- ? What is the average number of paramedics of depots that have no ambulance?
-- ? At stations without a vehicle, how many paramedics are there on average?
SELECT avg(NUM_PARAMEDICS) FROM DEPOT WHERE DEPOT_NO NOT IN (SELECT BASE FROM AMBULANCE);

-- ? Return the depot region for the ambulance with callsign Delta.
-- ? In what area is Delta stationed?
SELECT T1.REGION FROM DEPOT AS T1 JOIN AMBULANCE AS T2 ON T1.DEPOT_NO = T2.BASE WHERE T2.CALLSIGN = 'Delta';

-- ? Give the minimum response minutes, the average distance and the maximum patient age.
-- ? What was the quickest arrival time, how far is the mean run, and how old was the oldest patient?
SELECT min(RESP_MINS), avg(DIST_KM), max(PT_AGE) FROM CALLOUT;
