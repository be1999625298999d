CREATE TABLE PRISON (PRN_CD text PRIMARY KEY, NAME text, COUNTY text, SEC_LEVEL text, BEDS int, OFFICERS int, BUILT text, PRIVATE_YN text);
CREATE TABLE INMATE (NUMBER int PRIMARY KEY, NAME text, COUNTY text, OFFENCE text, AGE int, TERM_MTHS int, SERVED_MTHS int, HELD_AT text REFERENCES PRISON(PRN_CD));
CREATE TABLE TRANSFER (ID int PRIMARY KEY, INMATE_NO int REFERENCES INMATE(NUMBER), FROM_PRN text REFERENCES PRISON(PRN_CD), TO_PRN text REFERENCES PRISON(PRN_CD), MOVE_DT text, REASON text, KM int);
INSERT INTO PRISON VALUES ('GM','Grey Moor','Denshire','High',640,310,'1878','N'),('FG','Fen Gate','Norfield','Open',220,60,'1996','Y'),('ST','Stonecross','Denshire','Medium',480,190,'1962','N');
INSERT INTO INMATE VALUES (501,'Carl Dunn','Norfield','Fraud',44,36,20,'FG'),(502,'Ivo Marsh','Denshire','Armed Robbery',29,96,41,'GM'),(503,'Leo Tate','Denshire','Burglary',35,24,6,'GM');
INSERT INTO TRANSFER VALUES (1,501,'GM','FG','2023-08-01','Good Conduct',140),(2,502,'ST','GM','2022-01-19','Overcrowding',35);

-- ? What is the number of the inmate Carl Dunn?
-- ? Under which prisoner number is Carl Dunn booked?
SELECT NUMBER FROM INMATE WHERE NAME = 'Carl Dunn';

-- ? What is the number of inmates with the offence Fraud?
-- ? How many are doing time for Fraud?
SELECT count(*) FROM INMATE WHERE OFFENCE = 'Fraud';

-- ? Show each inmate's name and county.
-- ? Name every prisoner and the area he comes from.
SELECT NAME, COUNTY FROM INMATE;

-- ? Show each inmate's name and his prison's county.
-- ? Name every prisoner and the area where he is locked up.
SELECT T1.NAME, T2.COUNTY FROM INMATE AS T1 JOIN PRISON AS T2 ON T1.HELD_AT = T2.PRN_CD;

-- ? Names of inmates with a term of over 30 months.
-- ? Who was sentenced to more than 30 months?
SELECT NAME FROM INMATE WHERE TERM_MTHS > 30;

-- ? Names of inmates who have served over 30 months.
-- ? Who has already been inside for more than 30 months?
SELECT NAME FROM INMATE WHERE SERVED_MTHS > 30;

-- ? Names of inmates with an age over 30.
-- ? Who is older than 30?
SELECT NAME FROM INMATE WHERE AGE > 30;

-- ? How many transfers were from Grey Moor?
-- ? How often was someone moved out of Grey Moor?
SELECT count(*) FROM TRANSFER AS T1 JOIN PRISON AS T2 ON T1.FROM_PRN = T2.PRN_CD WHERE T2.NAME = 'Grey Moor';

-- ? How many transfers were to Grey Moor?
-- ? How often was someone moved into Grey Moor?
SELECT count(*) FROM TRANSFER AS T1 JOIN PRISON AS T2 ON T1.TO_PRN = T2.PRN_CD WHERE T2.NAME = 'Grey Moor';

-- ? Name the prison with the most inmates.
-- ? Which jail is holding the most people?
SELECT T1.NAME FROM PRISON AS T1 JOIN INMATE AS T2 ON T1.PRN_CD = T2.HELD_AT GROUP BY T1.PRN_CD ORDER BY count(*) DESC LIMIT 1;

-- ? Name the prison with the most beds for inmates.
-- ? Which jail can sleep the most people?
SELECT NAME FROM PRISON ORDER BY BEDS DESC LIMIT 1;

-- ? In what year was the oldest prison built?
-- ? What's the earliest construction year of any jail?
SELECT min(BUILT) FROM PRISON;

-- ? In what county was the oldest prison built?
-- ? Where is the jail with the earliest construction year?
SELECT COUNTY FROM PRISON ORDER BY BUILT ASC LIMIT 1;

-- ? Which prisons hold no inmate with the offence Burglary?
-- ? Name the jails where nobody is in for Burglary.
SELECT NAME FROM PRISON WHERE PRN_CD NOT IN (SELECT HELD_AT FROM INMATE WHERE OFFENCE = 'Burglary');

-- ? Which prisons hold an inmate whose offence is not Burglary?
-- ? Name the jails where somebody is in for something other than Burglary.
SELECT NAME FROM PRISON WHERE PRN_CD IN (SELECT HELD_AT FROM INMATE WHERE OFFENCE != 'Burglary');

-- ? Counties with both a High and a Medium security level prison.
-- ? Which areas have a High jail as well as a Medium one?
SELECT COUNTY FROM PRISON WHERE SEC_LEVEL = 'High' INTERSECT SELECT COUNTY FROM PRISON WHERE SEC_LEVEL = 'Medium';

-- ? Distinct counties with a High or a Medium security level prison.
-- ? Which different areas have a jail that is either High or Medium?
SELECT DISTINCT COUNTY FROM PRISON WHERE SEC_LEVEL = 'High' OR SEC_LEVEL = 'Medium';

-- ? List offences from highest to lowest average term.
-- ? Order the crimes by mean sentence, harshest at the top. Crimes only.
SELECT OFFENCE FROM INMATE GROUP BY OFFENCE ORDER BY avg(TERM_MTHS) DESC;

-- ? List offences with their average term, in alphabetical order of offence.
-- ? Give the crimes from A to Z, each with its mean sentence.
SELECT OFFENCE, avg(TERM_MTHS) FROM INMATE GROUP BY OFFENCE ORDER BY OFFENCE ASC;

-- ? For each transfer give the inmate's name, the names of the from and to prisons, and the move date.
-- ? Who was moved, out of which jail, into which jail, and when? Use names.
SELECT T2.NAME, T3.NAME, T4.NAME, T1.MOVE_DT FROM TRANSFER AS T1 JOIN INMATE AS T2 ON T1.INMATE_NO = T2.NUMBER JOIN PRISON AS T3 ON T1.FROM_PRN = T3.PRN_CD JOIN PRISON AS T4 ON T1.TO_PRN = T4.PRN_CD;

-- ? Per county, show the county, the number of prisons, total beds and total officers.
-- ? Go area by area. How many jails are there, how many can they sleep altogether, and how many guards in all? Area first.
SELECT COUNTY, count(*), sum(BEDS), sum(OFFICERS) FROM PRISON GROUP BY COUNTY;

-- ? Names of non-private prisons built after 1900 with fewer than 200 officers.
-- ? Which state-run jails went up later than 1900 and have under 200 guards?
SELECT NAME FROM PRISON WHERE PRIVATE_YN = 'N' AND BUILT > '1900' AND OFFICERS < 200;

-- ? Which inmates have the same offence as the youngest inmate?
-- ? Find the crime of the youngest prisoner and name all who are in for it.
SELECT NAME FROM INMATE WHERE OFFENCE = (SELECT OFFENCE FROM INMATE ORDER BY AGE ASC LIMIT 1);

-- ? Which inmates have a longer term than every inmate with the offence Fraud?
-- ? Who got more time than the heaviest Fraud sentence?
SELECT NAME FROM INMATE WHERE TERM_MTHS > (SELECT max(TERM_MTHS) FROM INMATE WHERE OFFENCE = 'Fraud');

-- ? Counties whose prisons have over 500 beds in total.
-- ? In which areas can the jails together sleep more than 500?
SELECT COUNTY FROM PRISON GROUP BY COUNTY HAVING sum(BEDS) > 500;

-- ? Different counties that have a prison of over 500 beds.
-- ? In which distinct areas can a single jail sleep more than 500?
SELECT DISTINCT COUNTY FROM PRISON WHERE BEDS > 500;

-- ? reason for the transfer of Ivo Marsh
-- ? Why was Ivo Marsh moved?
SELECT T1.REASON FROM TRANSFER AS T1 JOIN INMATE AS T2 ON T1.INMATE_NO = T2.NUMBER WHERE T2.NAME = 'Ivo Marsh';

-- ? Average km of an inmate's transfer between prisons?
-- ? How far is a move, on average?
SELECT avg(KM) FROM TRANSFER;

-- ? Leo Tate's offence?
-- ? What's Leo Tate in for?
SELECT OFFENCE FROM INMATE WHERE NAME = 'Leo Tate';

-- ? How many officers has Fen Gate got?
-- ? number of guards at Fen Gate
SELECT OFFICERS FROM PRISON WHERE NAME = 'Fen Gate';

-- ? List the diffrent transfer reasons.
-- ? On what distinct grounds do people get moved?
SELECT DISTINCT REASON FROM TRANSFER;

-- ? Code and security level of each private prison.
-- ? For company-run jails, give the code and how secure they are.
SELECT PRN_CD, SEC_LEVEL FROM PRISON WHERE PRIVATE_YN = 'Y';
