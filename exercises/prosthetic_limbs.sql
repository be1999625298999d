CREATE TABLE WEARER (WID int PRIMARY KEY, SURNAME text, FORENAME text, WEIGHT real, CAUSE text, AMP_YR text, VETERAN text);
CREATE TABLE PROSTHETIST (ID int PRIMARY KEY, NAME text, WORKSHOP text, HRLY_RATE real);
CREATE TABLE LIMB (SERIAL int PRIMARY KEY, WORN_BY int REFERENCES WEARER(WID), BUILT_BY int REFERENCES PROSTHETIST(ID), FITTED_BY int REFERENCES PROSTHETIST(ID), LEVEL text, SIDE text, MATERIAL text, WEIGHT real, COST real, COPAY real);
CREATE TABLE REPAIR (JOB_NO int PRIMARY KEY, SERIAL int REFERENCES LIMB(SERIAL), PART text, COST real, DT_IN text, DT_OUT text);
INSERT INTO WEARER VALUES (1,'Garvey','Tom',84,'trauma','2009','Y'),(2,'Nakai','Emi',57,'diabetes','2020','N'),(3,'Osei','Kofi',76,'sepsis','2016','N');
INSERT INTO PROSTHETIST VALUES (1,'Lena Fisk','West Yard',62),(2,'Hugo Brandt','Mill Lane',48);
INSERT INTO LIMB VALUES (501,1,1,2,'above knee','left','carbon fibre',3.2,9400,400),(502,2,2,2,'below knee','right','titanium',1.6,3800,650),(503,1,1,1,'below elbow','right','nylon',0.7,900,90);
INSERT INTO REPAIR VALUES (1,501,'socket',520,'2023-05-02','2023-05-09'),(2,501,'liner',140,'2023-09-11','2023-09-12'),(3,502,'foot shell',210,'2024-01-04','2024-01-15');

-- ? What is the average weight of wearers?
-- ? How heavy are the people with artificial limbs, on average?
SELECT avg(WEIGHT) FROM WEARER;

-- ? What is the average weight of the wearers' limbs?
-- ? How heavy are people's prostheses, on average?
SELECT avg(WEIGHT) FROM LIMB;

-- ? What is the cost of limb 501?
-- ? How expensive was prosthesis 501 itself?
SELECT COST FROM LIMB WHERE SERIAL = 501;

-- ? What is the total cost of repairs to limb 501?
-- ? How much has been spent on mending prosthesis 501?
SELECT sum(COST) FROM REPAIR WHERE SERIAL = 501;

-- ? What is the copay of limb 501?
-- ? How much did the patient pay out of pocket for prosthesis 501?
SELECT COPAY FROM LIMB WHERE SERIAL = 501;

-- ? Serials of limbs built by Lena Fisk.
-- ? Which prostheses did Lena Fisk make?
SELECT T1.SERIAL FROM LIMB AS T1 JOIN PROSTHETIST AS T2 ON T1.BUILT_BY = T2.ID WHERE T2.NAME = 'Lena Fisk';

-- ? Serials of limbs fitted by Lena Fisk.
-- ? For which prostheses did Lena Fisk do the fitting?
SELECT T1.SERIAL FROM LIMB AS T1 JOIN PROSTHETIST AS T2 ON T1.FITTED_BY = T2.ID WHERE T2.NAME = 'Lena Fisk';

-- ? Surnames of wearers with both a left and a right side limb.
-- ? Who uses a prosthesis on the left and another on the right? Family names.
SELECT T1.SURNAME FROM WEARER AS T1 JOIN LIMB AS T2 ON T1.WID = T2.WORN_BY WHERE T2.SIDE = 'left' INTERSECT SELECT T1.SURNAME FROM WEARER AS T1 JOIN LIMB AS T2 ON T1.WID = T2.WORN_BY WHERE T2.SIDE = 'right';

-- ? Surnames of wearers with no left side limb.
-- ? Who uses no prosthesis on the left? Family names.
SELECT SURNAME FROM WEARER WHERE WID NOT IN (SELECT WORN_BY FROM LIMB WHERE SIDE = 'left');

-- ? Which part has the most repairs?
-- ? What component needs mending most often?
SELECT PART FROM REPAIR GROUP BY PART ORDER BY count(*) DESC LIMIT 1;

-- ? Which part has the highest total repair cost?
-- ? What component have we spent most on mending, all jobs together?
SELECT PART FROM REPAIR GROUP BY PART ORDER BY sum(COST) DESC LIMIT 1;

-- ? Which part was in the repair with the highest cost?
-- ? What component was mended in the single dearest job?
SELECT PART FROM REPAIR ORDER BY COST DESC LIMIT 1;

-- ? Job numbers with a date in after 2023-09-11.
-- ? Which repairs were dropped off later than 2023-09-11?
SELECT JOB_NO FROM REPAIR WHERE DT_IN > '2023-09-11';

-- ? Job numbers with a date out after 2023-09-11.
-- ? Which repairs were handed back later than 2023-09-11?
SELECT JOB_NO FROM REPAIR WHERE DT_OUT > '2023-09-11';

-- ? List limb serials and materials in ascending order of their weight.
-- ? Number of each prosthesis and what it's made of, lightest device first.
SELECT SERIAL, MATERIAL FROM LIMB ORDER BY WEIGHT ASC;

-- ? List limb serials and materials in ascending order of their wearer's weight.
-- ? Number of each prosthesis and what it's made of, lightest owner first.
SELECT T1.SERIAL, T1.MATERIAL FROM LIMB AS T1 JOIN WEARER AS T2 ON T1.WORN_BY = T2.WID ORDER BY T2.WEIGHT ASC;

-- ? Give forename, surname, part and dates in and out for repairs to veterans' limbs.
-- ? For ex-service people whose prosthesis was mended, show first and last name. Then the component, and when it came in and went back.
SELECT T1.FORENAME, T1.SURNAME, T3.PART, T3.DT_IN, T3.DT_OUT FROM WEARER AS T1 JOIN LIMB AS T2 ON T1.WID = T2.WORN_BY JOIN REPAIR AS T3 ON T2.SERIAL = T3.SERIAL WHERE T1.VETERAN = 'Y';

-- ? Average cost of limbs that have had a repair.
-- ? Among prostheses mended at least once, what was the mean purchase price?
SELECT avg(COST) FROM LIMB WHERE SERIAL IN (SELECT SERIAL FROM REPAIR);

-- ? Average cost of limbs that have had no repair.
-- ? Among prostheses never mended, what was the mean purchase price?
SELECT avg(COST) FROM LIMB WHERE SERIAL NOT IN (SELECT SERIAL FROM REPAIR);

-- ? Which materials are used in more than 2 limbs?
-- ? What stuff have over 2 prostheses been made from?
SELECT MATERIAL FROM LIMB GROUP BY MATERIAL HAVING count(*) > 2;

-- ? Which distinct materials are used in limbs with weight more than 2?
-- ? What different stuff are prostheses over 2 kilos made from?
SELECT DISTINCT MATERIAL FROM LIMB WHERE WEIGHT > 2;

-- ? Serials of below knee limbs whose material is not nylon and whose cost does not exceed 5000.
-- ? Which below knee prostheses are made of anything but nylon and priced at 5000 at most?
SELECT SERIAL FROM LIMB WHERE LEVEL = 'below knee' AND MATERIAL != 'nylon' AND COST <= 5000;

-- ? Serials of limbs with a weight lower than the minimum for titanium limbs.
-- ? Which prostheses are lighter than every titanium one?
SELECT SERIAL FROM LIMB WHERE WEIGHT < (SELECT min(WEIGHT) FROM LIMB WHERE MATERIAL = 'titanium');

-- ? What is the earliest amputation year?
-- ? When did the first of our patients lose a limb?
SELECT min(AMP_YR) FROM WEARER;

-- ? What is the cause for the wearer with the earliest amputation year?
-- ? Why did the patient amputated longest ago lose the limb?
SELECT CAUSE FROM WEARER ORDER BY AMP_YR ASC LIMIT 1;

-- ? Hourly rate of Hugo Brandt
-- ? What does Hugo Brandt charge for an hour of repair work?
SELECT HRLY_RATE FROM PROSTHETIST WHERE NAME = 'Hugo Brandt';

-- ? prosthetists in the Mill Lane workshop?
-- ? Who works at Mill Lane?
SELECT NAME FROM PROSTHETIST WHERE WORKSHOP = 'Mill Lane';

-- ? How many wearers have diabetes as the cause?
-- ? How many people lost a limb to diabetes?
SELECT count(*) FROM WEARER WHERE CAUSE = 'diabetes';

-- ? Count of limbs for each level and side, with the count last.
-- ? Show every combination of amputation height and body side, and how many prostheses it has.
SELECT LEVEL, SIDE, count(*) FROM LIMB GROUP BY LEVEL, SIDE;

-- ? Show every wearer's forename and surname, sorted by surname.
-- ? patients first and last names, A to Z by the last name
SELECT FORENAME, SURNAME FROM WEARER ORDER BY SURNAME ASC;
