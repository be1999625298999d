CREATE TABLE ENGINEERS (ENG_ID int PRIMARY KEY, FULL_NAME text, INITIALS text, DISCIPLINE text, EXT text, CHARTERED text);
CREATE TABLE PARTS (PN text PRIMARY KEY, DESCR text, REV text, MASS_G int, UNIT_COST real, MAKE_BUY text, DESIGNER int REFERENCES ENGINEERS(ENG_ID));
CREATE TABLE BOM (PARENT_PN text REFERENCES PARTS(PN), CHILD_PN text REFERENCES PARTS(PN), QTY int);
CREATE TABLE ECR (ECR_NO int PRIMARY KEY, AFFECTS text REFERENCES PARTS(PN), RAISED_BY int REFERENCES ENGINEERS(ENG_ID), APPROVED_BY int REFERENCES ENGINEERS(ENG_ID), REASON text, RANK int, TOOLING_COST real, ANNUAL_SAVING real, OPENED text, CLOSED text);
INSERT INTO ENGINEERS VALUES (1,'Nadia Crowe','NC','Mechanical','4410','Y'),(2,'Tom Ilves','TI','Electrical','4432','N'),(3,'Wen Harte','WH','Mechanical','4407','Y');
INSERT INTO PARTS VALUES ('A100','Gearbox','C',5200,310,'Make',1),('P210','Output Shaft','B',640,28,'Make',3),('P305','Lip Seal','A',12,1.5,'Buy',1);
INSERT INTO BOM VALUES ('A100','P210',1),('A100','P305',4),('P210','P305',2);
INSERT INTO ECR VALUES (71,'P210',2,1,'Field Failure',1,4000,0,'2024-01-10','2024-02-01'),(72,'P305',3,1,'Cost Down',3,500,7200,'2024-02-14','2024-04-30'),(73,'P210',1,3,'Cost Down',2,2500,3100,'2024-05-06','2024-05-28');

-- ? Descriptions of the child parts of the Gearbox.
-- ? What goes directly into the Gearbox? Describe each item.
SELECT T3.DESCR FROM PARTS AS T1 JOIN BOM AS T2 ON T1.PN = T2.PARENT_PN JOIN PARTS AS T3 ON T2.CHILD_PN = T3.PN WHERE T1.DESCR = 'Gearbox';

-- ? Descriptions of the parent parts of the Lip Seal.
-- ? What does the Lip Seal go directly into? Describe each item.
SELECT T1.DESCR FROM PARTS AS T1 JOIN BOM AS T2 ON T1.PN = T2.PARENT_PN JOIN PARTS AS T3 ON T2.CHILD_PN = T3.PN WHERE T3.DESCR = 'Lip Seal';

-- ? How many BOM lines have parent A100?
-- ? Count the entries on A100's bill of materials.
SELECT count(*) FROM BOM WHERE PARENT_PN = 'A100';

-- ? What is the total quantity on BOM lines with parent A100?
-- ? How many individual pieces does A100's bill of materials call for?
SELECT sum(QTY) FROM BOM WHERE PARENT_PN = 'A100';

-- ? Numbers of the ECRs raised by Nadia Crowe.
-- ? Which change requests did Nadia Crowe put forward?
SELECT T1.ECR_NO FROM ECR AS T1 JOIN ENGINEERS AS T2 ON T1.RAISED_BY = T2.ENG_ID WHERE T2.FULL_NAME = 'Nadia Crowe';

-- ? Numbers of the ECRs approved by Nadia Crowe.
-- ? Which change requests did Nadia Crowe sign off?
SELECT T1.ECR_NO FROM ECR AS T1 JOIN ENGINEERS AS T2 ON T1.APPROVED_BY = T2.ENG_ID WHERE T2.FULL_NAME = 'Nadia Crowe';

-- ? Numbers of the ECRs affecting parts whose designer is Nadia Crowe.
-- ? Which change requests concern something Nadia Crowe designed?
SELECT T1.ECR_NO FROM ECR AS T1 JOIN PARTS AS T2 ON T1.AFFECTS = T2.PN JOIN ENGINEERS AS T3 ON T2.DESIGNER = T3.ENG_ID WHERE T3.FULL_NAME = 'Nadia Crowe';

-- ? Rank the ECR numbers by annual saving, highest first.
-- ? Order the change request numbers from the one that saves most a year to the one that saves least.
SELECT ECR_NO FROM ECR ORDER BY ANNUAL_SAVING DESC;

-- ? Give the rank and ECR number, by tooling cost, lowest first.
-- ? Show each change request's rank, then its number, from cheapest to tool up to dearest.
SELECT RANK, ECR_NO FROM ECR ORDER BY TOOLING_COST;

-- ? How many ECRs were opened before 2024-03-01?
-- ? Count changes the engineers started earlier than 2024-03-01.
SELECT count(*) FROM ECR WHERE OPENED < '2024-03-01';

-- ? How many Cost Down ECRs were closed since 2024-03-01?
-- ? Count Cost Down changes wrapped up on or after 2024-03-01.
SELECT count(*) FROM ECR WHERE REASON = 'Cost Down' AND CLOSED >= '2024-03-01';

-- ? Full names of engineers who approved no ECR.
-- ? Who has never signed off a change?
SELECT FULL_NAME FROM ENGINEERS WHERE ENG_ID NOT IN (SELECT APPROVED_BY FROM ECR);

-- ? Initials of engineers who are the designer of no part.
-- ? Who has never designed anything? Just their initials.
SELECT INITIALS FROM ENGINEERS WHERE ENG_ID NOT IN (SELECT DESIGNER FROM PARTS);

-- ? Part numbers that are both a parent and a child in the BOM.
-- ? Which item numbers contain other items and are also contained in one?
SELECT PARENT_PN FROM BOM INTERSECT SELECT CHILD_PN FROM BOM;

-- ? Part numbers that are a parent but never a child in the BOM.
-- ? Which item numbers contain other items without being contained in any?
SELECT PARENT_PN FROM BOM EXCEPT SELECT CHILD_PN FROM BOM;

-- ? Description of the part affected by the most ECRs.
-- ? Which item gets changed most often? Describe it.
SELECT T1.DESCR FROM PARTS AS T1 JOIN ECR AS T2 ON T1.PN = T2.AFFECTS GROUP BY T1.PN ORDER BY count(*) DESC LIMIT 1;

-- ? Description of the part affected by the ECR with the most annual saving.
-- ? Which item is the subject of the change that saves most per year? Describe it.
SELECT T1.DESCR FROM PARTS AS T1 JOIN ECR AS T2 ON T1.PN = T2.AFFECTS ORDER BY T2.ANNUAL_SAVING DESC LIMIT 1;

-- ? Greatest mass among Buy parts?
-- ? How heavy is the heaviest item marked Buy?
SELECT max(MASS_G) FROM PARTS WHERE MAKE_BUY = 'Buy';

-- ? Part number and revision of the Buy part with the greatest mass?
-- ? Which item marked Buy is heaviest? Number and issue letter.
SELECT PN, REV FROM PARTS WHERE MAKE_BUY = 'Buy' ORDER BY MASS_G DESC LIMIT 1;

-- ? Reasons whose average tooling cost is over 2000.
-- ? Which motives for change need more than 2000 of tooling on average?
SELECT REASON FROM ECR GROUP BY REASON HAVING avg(TOOLING_COST) > 2000;

-- ? For each reason, count the ECRs with tooling cost over 2000.
-- ? Show each motive for change and how many of its requests need more than 2000 of tooling.
SELECT REASON, count(*) FROM ECR WHERE TOOLING_COST > 2000 GROUP BY REASON;

-- ? Show each ECR's number and its opened and closed dates. Add the description and unit cost of the part.
-- ? For all change requests I need the number, when it began and ended, what the item is and what one costs.
SELECT T1.ECR_NO, T1.OPENED, T1.CLOSED, T2.DESCR, T2.UNIT_COST FROM ECR AS T1 JOIN PARTS AS T2 ON T1.AFFECTS = T2.PN;

-- ? Reasons of the ECRs that affect the part with the lowest unit cost.
-- ? Why has the cheapest item been changed?
SELECT REASON FROM ECR WHERE AFFECTS = (SELECT PN FROM PARTS ORDER BY UNIT_COST LIMIT 1);

-- ? How many distinct engineers raised ECRs, and how many distinct parts are affected?
-- ? Count the different requesters and the different items across all changes.
SELECT count(DISTINCT RAISED_BY), count(DISTINCT AFFECTS) FROM ECR;

-- ? Full names of chartered Mechanical engineers.
-- ? who in Mechanical has a charter
SELECT FULL_NAME FROM ENGINEERS WHERE CHARTERED = 'Y' AND DISCIPLINE = 'Mechanical';

-- ? Extension of Tom Ilves?
-- ? What do I dial to reach Tom Ilves?
SELECT EXT FROM ENGINEERS WHERE FULL_NAME = 'Tom Ilves';

-- ? what rev is P210 at
-- ? Current revision letter of P210, please.
SELECT REV FROM PARTS WHERE PN = 'P210';

-- ? Each discipline and its number of engineers.
-- ? Break down the headcount by speciality.
SELECT DISCIPLINE, count(*) FROM ENGINEERS GROUP BY DISCIPLINE;

-- ? Part numbers whose description contains Shaft.
-- ? find item numbers for anything with "Shaft" in the wording
SELECT PN FROM PARTS WHERE DESCR LIKE '%Shaft%';

-- ? Total annual saving from changes to parts?
-- ? How much a year do all the changes save us?
SELECT sum(ANNUAL_SAVING) FROM ECR;
