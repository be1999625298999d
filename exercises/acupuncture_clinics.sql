CREATE TABLE PRACTITIONER (ID int PRIMARY KEY, NAME text, TRADITION text, YRS_PRACTICE int, FIRST_FEE real, FOLLOWUP_FEE real);
CREATE TABLE PATIENT (PT_NO int PRIMARY KEY, NAME text, SEX text, BIRTH_YR text, COMPLAINT text, INSURED int, EMERG_TEL text, TEL text);
CREATE TABLE POINT (CODE text PRIMARY KEY, NAME text, MERIDIAN text, BODY_PART text, DEPTH_MM int);
CREATE TABLE SESSION (SESS_ID int PRIMARY KEY, PT_NO int REFERENCES PATIENT(PT_NO), GIVEN_BY int REFERENCES PRACTITIONER(ID), SESS_DATE text, PAIN_BEFORE int, PAIN_AFTER int, PAID real);
CREATE TABLE NEEDLING (SESS_ID int REFERENCES SESSION(SESS_ID), POINT_CODE text REFERENCES POINT(CODE), SIDE text, NEEDLES int, RETAINED_MINS int);
INSERT INTO PRACTITIONER VALUES (1,'Wen Hollis','Five Element',22,85,55),(2,'Anya Roth','Medical',6,70,50);
INSERT INTO PATIENT VALUES (1,'Doug Perrin','Male','1966','Back Pain',1,'555-7001','555-7002'),(2,'Mina Cray','Female','1989','Migraine',0,'555-7011','555-7012');
INSERT INTO POINT VALUES ('LI4','Joining Valley','Large Intestine','Hand',12),('GB20','Wind Pool','Gallbladder','Neck',15),('BL40','Middle Crook','Bladder','Knee',20);
INSERT INTO SESSION VALUES (1,1,1,'2024-02-13',7,4,85),(2,2,2,'2024-02-15',6,6,70),(3,1,2,'2024-03-01',5,2,50);
INSERT INTO NEEDLING VALUES (1,'BL40','Both',2,25),(2,'LI4','Left',1,20),(2,'GB20','Both',2,15);

-- ? How much does Wen Hollis charge for a first visit and for a follow-up?
-- ? Give the first and follow-up fees of the practitioner Wen Hollis.
SELECT FIRST_FEE, FOLLOWUP_FEE FROM PRACTITIONER WHERE NAME = 'Wen Hollis';

-- ? How much has been paid in all for sessions given by Wen Hollis?
-- ? Give the total paid over the sessions of the practitioner Wen Hollis.
SELECT sum(T1.PAID) FROM SESSION AS T1 JOIN PRACTITIONER AS T2 ON T1.GIVEN_BY = T2.ID WHERE T2.NAME = 'Wen Hollis';

-- ? List the names and emergency telephone numbers of insured male patients, oldest first.
-- ? For male patients who are insured, show the name and emergency phone in ascending order of birth year.
SELECT NAME, EMERG_TEL FROM PATIENT WHERE INSURED = 1 AND SEX = 'Male' ORDER BY BIRTH_YR ASC;

-- ? For each complaint, what is the average pain before and after a session?
-- ? Show the patients' complaints with the mean pain before and the mean pain after their sessions.
SELECT T1.COMPLAINT, avg(T2.PAIN_BEFORE), avg(T2.PAIN_AFTER) FROM PATIENT AS T1 JOIN SESSION AS T2 ON T1.PT_NO = T2.PT_NO GROUP BY T1.COMPLAINT;

-- ? In which sessions did the pain not go down? Show the date, the patient's name and the practitioner's name.
-- ? List the session date, patient and practitioner wherever the pain after was at least the pain before.
SELECT T1.SESS_DATE, T2.NAME, T3.NAME FROM SESSION AS T1 JOIN PATIENT AS T2 ON T1.PT_NO = T2.PT_NO JOIN PRACTITIONER AS T3 ON T1.GIVEN_BY = T3.ID WHERE T1.PAIN_AFTER >= T1.PAIN_BEFORE;

-- ? How many needles were used on points of the Gallbladder meridian?
-- ? What is the total number of needles in needlings whose point lies on the Gallbladder meridian?
SELECT sum(T1.NEEDLES) FROM NEEDLING AS T1 JOIN POINT AS T2 ON T1.POINT_CODE = T2.CODE WHERE T2.MERIDIAN = 'Gallbladder';

-- ? How many points are on the Gallbladder meridian?
-- ? What is the number of acupuncture points whose meridian is Gallbladder?
SELECT count(*) FROM POINT WHERE MERIDIAN = 'Gallbladder';

-- ? Which point is needled most often? Give its code, name and body part.
-- ? Show the code, name and body part of the point with the most needlings.
SELECT T1.CODE, T1.NAME, T1.BODY_PART FROM POINT AS T1 JOIN NEEDLING AS T2 ON T1.CODE = T2.POINT_CODE GROUP BY T1.CODE ORDER BY count(*) DESC LIMIT 1;

-- ? Which point is the deepest? Give its code, name and body part.
-- ? Show the code, name and body part of the point with the most millimetres of depth.
SELECT CODE, NAME, BODY_PART FROM POINT ORDER BY DEPTH_MM DESC LIMIT 1;

-- ? What are the different names of the points used on patients with Migraine?
-- ? List the distinct point names needled in sessions of patients whose complaint is Migraine.
SELECT DISTINCT T1.NAME FROM POINT AS T1 JOIN NEEDLING AS T2 ON T1.CODE = T2.POINT_CODE JOIN SESSION AS T3 ON T2.SESS_ID = T3.SESS_ID JOIN PATIENT AS T4 ON T3.PT_NO = T4.PT_NO WHERE T4.COMPLAINT = 'Migraine';

-- ? What are the different names of the patients who were needled at the point with code LI4?
-- ? List the distinct patients that had a session in which point LI4 was used.
SELECT DISTINCT T1.NAME FROM PATIENT AS T1 JOIN SESSION AS T2 ON T1.PT_NO = T2.PT_NO JOIN NEEDLING AS T3 ON T2.SESS_ID = T3.SESS_ID WHERE T3.POINT_CODE = 'LI4';

-- ? Which points on the Hand have never been needled? Show the name and meridian.
-- ? Give the name and meridian of points whose body part is Hand and that have no needling.
SELECT NAME, MERIDIAN FROM POINT WHERE BODY_PART = 'Hand' AND CODE NOT IN (SELECT POINT_CODE FROM NEEDLING);

-- ? Find the patients who were treated by both Wen Hollis and Anya Roth.
-- ? What are the names of patients with a session given by Wen Hollis and a session given by Anya Roth?
SELECT T1.NAME FROM PATIENT AS T1 JOIN SESSION AS T2 ON T1.PT_NO = T2.PT_NO JOIN PRACTITIONER AS T3 ON T2.GIVEN_BY = T3.ID WHERE T3.NAME = 'Wen Hollis' INTERSECT SELECT T1.NAME FROM PATIENT AS T1 JOIN SESSION AS T2 ON T1.PT_NO = T2.PT_NO JOIN PRACTITIONER AS T3 ON T2.GIVEN_BY = T3.ID WHERE T3.NAME = 'Anya Roth';

-- ? Find the patients who were never treated by Wen Hollis.
-- ? What are the names of patients without any session given by Wen Hollis?
SELECT NAME FROM PATIENT WHERE PT_NO NOT IN (SELECT T1.PT_NO FROM SESSION AS T1 JOIN PRACTITIONER AS T2 ON T1.GIVEN_BY = T2.ID WHERE T2.NAME = 'Wen Hollis');

-- ? Which patients have had more than 6 sessions? Show patient number, name and telephone.
-- ? Give the number, name and phone of each patient who came for over 6 sessions.
SELECT T1.PT_NO, T1.NAME, T1.TEL FROM PATIENT AS T1 JOIN SESSION AS T2 ON T1.PT_NO = T2.PT_NO GROUP BY T1.PT_NO HAVING count(*) > 6;

-- ? Which different patients have had a pain of more than 6 before a session? Show patient number, name and telephone.
-- ? Give the distinct numbers, names and phones of patients who came to a session with a pain before of over 6.
SELECT DISTINCT T1.PT_NO, T1.NAME, T1.TEL FROM PATIENT AS T1 JOIN SESSION AS T2 ON T1.PT_NO = T2.PT_NO WHERE T2.PAIN_BEFORE > 6;

-- ? For each session, give its id and date, the total needles used and the longest time they were retained.
-- ? Show session id, session date, sum of needles and maximum retained minutes per session.
SELECT T1.SESS_ID, T1.SESS_DATE, sum(T2.NEEDLES), max(T2.RETAINED_MINS) FROM SESSION AS T1 JOIN NEEDLING AS T2 ON T1.SESS_ID = T2.SESS_ID GROUP BY T1.SESS_ID;

-- ? Which practitioner has the lowest average pain after sessions? Give the name and tradition.
-- ? Whose sessions leave patients with the least pain afterwards on average? Show the practitioner's name and tradition.
SELECT T1.NAME, T1.TRADITION FROM PRACTITIONER AS T1 JOIN SESSION AS T2 ON T1.ID = T2.GIVEN_BY GROUP BY T1.ID ORDER BY avg(T2.PAIN_AFTER) ASC LIMIT 1;

-- ? How many different patients has the most experienced practitioner treated?
-- ? Count the distinct patients in sessions given by the practitioner with the most years of practice.
SELECT count(DISTINCT PT_NO) FROM SESSION WHERE GIVEN_BY = (SELECT ID FROM PRACTITIONER ORDER BY YRS_PRACTICE DESC LIMIT 1);

-- ? What is the most common complaint of female patients born after 1980?
-- ? Among females with a birth year later than 1980, which complaint is most frequent?
SELECT COMPLAINT FROM PATIENT WHERE SEX = 'Female' AND BIRTH_YR > 1980 GROUP BY COMPLAINT ORDER BY count(*) DESC LIMIT 1;

-- ? Which complaints do insured patients have that uninsured patients do not?
-- ? List the complaints found among patients who are insured but not among those without insurance.
SELECT COMPLAINT FROM PATIENT WHERE INSURED = 1 EXCEPT SELECT COMPLAINT FROM PATIENT WHERE INSURED = 0;

-- ? Which meridians have points on at least 2 different body parts?
-- ? Find the meridians whose points cover 2 or more distinct parts of the body.
SELECT MERIDIAN FROM POINT GROUP BY MERIDIAN HAVING count(DISTINCT BODY_PART) >= 2;

-- ? For each body part, how long are needles retained on average on the Left side?
-- ? Show body parts with the mean retained minutes of their needlings whose side is Left.
SELECT T1.BODY_PART, avg(T2.RETAINED_MINS) FROM POINT AS T1 JOIN NEEDLING AS T2 ON T1.CODE = T2.POINT_CODE WHERE T2.SIDE = 'Left' GROUP BY T1.BODY_PART;

-- ? Which practitioners have a follow-up fee below the average and no fewer than 5 years of practice?
-- ? Name the acupuncturists with at least 5 years in practice who charge less for a follow-up than the mean follow-up fee.
SELECT NAME FROM PRACTITIONER WHERE FOLLOWUP_FEE < (SELECT avg(FOLLOWUP_FEE) FROM PRACTITIONER) AND YRS_PRACTICE >= 5;

-- ? When was Doug Perrin's latest session, and how bad was his pain after it?
-- ? Give the date and the pain after for the most recent session of the patient Doug Perrin.
SELECT T1.SESS_DATE, T1.PAIN_AFTER FROM SESSION AS T1 JOIN PATIENT AS T2 ON T1.PT_NO = T2.PT_NO WHERE T2.NAME = 'Doug Perrin' ORDER BY T1.SESS_DATE DESC LIMIT 1;

-- ? When was Doug Perrin's first session, and how bad was his pain before it?
-- ? Give the date and the pain before for the earliest session of the patient Doug Perrin.
SELECT T1.SESS_DATE, T1.PAIN_BEFORE FROM SESSION AS T1 JOIN PATIENT AS T2 ON T1.PT_NO = T2.PT_NO WHERE T2.NAME = 'Doug Perrin' ORDER BY T1.SESS_DATE ASC LIMIT 1;

-- ? Which sessions used both a Neck point and a Hand point? Give the session ids.
-- ? Find the ids of sessions with a needling on the body part Neck and another on the Hand.
SELECT T1.SESS_ID FROM NEEDLING AS T1 JOIN POINT AS T2 ON T1.POINT_CODE = T2.CODE WHERE T2.BODY_PART = 'Neck' INTERSECT SELECT T1.SESS_ID FROM NEEDLING AS T1 JOIN POINT AS T2 ON T1.POINT_CODE = T2.CODE WHERE T2.BODY_PART = 'Hand';

-- ? Show each tradition and the number of sessions given to patients who are not insured.
-- ? How many sessions of uninsured patients were there for each practitioner tradition? List tradition and count.
SELECT T1.TRADITION, count(*) FROM PRACTITIONER AS T1 JOIN SESSION AS T2 ON T1.ID = T2.GIVEN_BY JOIN PATIENT AS T3 ON T2.PT_NO = T3.PT_NO WHERE T3.INSURED = 0 GROUP BY T1.TRADITION;

-- ? Which patients paid more than 100 in total for sessions since 2024-02-01? Give the name and complaint.
-- ? Counting sessions on or after 2024-02-01, list the name and complaint of patients whose payments sum to over 100.
SELECT T1.NAME, T1.COMPLAINT FROM PATIENT AS T1 JOIN SESSION AS T2 ON T1.PT_NO = T2.PT_NO WHERE T2.SESS_DATE >= '2024-02-01' GROUP BY T1.PT_NO HAVING sum(T2.PAID) > 100;

-- ? How many sessions have no needling recorded?
-- ? Count the sessions in which no point was needled.
SELECT count(*) FROM SESSION WHERE SESS_ID NOT IN (SELECT SESS_ID FROM NEEDLING);

-- ? List the names of points on the Neck or the Knee that are at most 18 mm deep, shallowest first.
-- ? Which Neck or Knee points have a depth not over 18? Sort their names by ascending depth.
SELECT NAME FROM POINT WHERE (BODY_PART = 'Neck' OR BODY_PART = 'Knee') AND DEPTH_MM <= 18 ORDER BY DEPTH_MM ASC;

-- ? Name the practitioners who follow the Medical tradition or have given over 100 sessions.
-- ? Which practitioners either are of the Medical tradition or have more than 100 sessions?
SELECT NAME FROM PRACTITIONER WHERE TRADITION = 'Medical' UNION SELECT T1.NAME FROM PRACTITIONER AS T1 JOIN SESSION AS T2 ON T1.ID = T2.GIVEN_BY GROUP BY T1.ID HAVING count(*) > 100;

-- ? Who else has the same complaint as Mina Cray? Give the name and year of birth.
-- ? List names and birth years of the patients other than Mina Cray who share Mina Cray's complaint.
SELECT NAME, BIRTH_YR FROM PATIENT WHERE COMPLAINT = (SELECT COMPLAINT FROM PATIENT WHERE NAME = 'Mina Cray') AND NAME != 'Mina Cray';
