CREATE TABLE Freezer (Id int PRIMARY KEY, Name text, Room text, Racks int, Kwh real, BoughtYr text, OnBackup text);
CREATE TABLE Cohort (Id int PRIMARY KEY, Abbrev text, Title text, NumDonors int, Institute text);
CREATE TABLE Scientist (SciId int PRIMARY KEY, Name text, Institute text, Email text);
CREATE TABLE Aliquot (TubeNo int PRIMARY KEY, KeptIn int REFERENCES Freezer(Id), CohortId int REFERENCES Cohort(Id), Material text, Ml real, Thaws int, FrozenOn text, ExpiresOn text);
CREATE TABLE Withdrawal (TubeNo int REFERENCES Aliquot(TubeNo), AskedBy int REFERENCES Scientist(SciId), ApprovedBy int REFERENCES Scientist(SciId), Ml real, Assay text);
INSERT INTO Freezer VALUES (1,'Yeti','Basement 2',24,19.5,'2016','T'),(2,'Tundra','Cold Store',30,11,'2022','T'),(3,'Igloo','Cold Store',12,14,'2012','F');
INSERT INTO Cohort VALUES (1,'HAS','Healthy Ageing Study',5200,'Garrow Institute'),(2,'TWB','Twin Births Register',840,'Lyne College');
INSERT INTO Scientist VALUES (1,'Eva Stroud','Lyne College','eva@lyne.example'),(2,'Kenji Mori','Garrow Institute','km@garrow.example');
INSERT INTO Aliquot VALUES (11,1,1,'plasma',1.5,0,'2018-05-04','2028-05-04'),(12,2,1,'serum',0.8,3,'2022-09-10','2032-09-10'),(13,2,2,'cord blood',2,1,'2023-01-22','2038-01-22');
INSERT INTO Withdrawal VALUES (12,1,2,0.2,'lipids'),(12,2,1,0.1,'cytokines'),(13,1,2,0.5,'lipids');

-- ? How many ml are in aliquot 12?
-- ? What volume does tube 12 hold?
SELECT Ml FROM Aliquot WHERE TubeNo = 12;

-- ? How many ml were withdrawn from aliquot 12 in total?
-- ? What volume has been taken out of tube 12 altogether?
SELECT sum(Ml) FROM Withdrawal WHERE TubeNo = 12;

-- ? How many withdrawals were there from aliquot 12?
-- ? How often has something been taken out of tube 12?
SELECT count(*) FROM Withdrawal WHERE TubeNo = 12;

-- ? How many thaws has aliquot 12 had?
-- ? How often has tube 12 been defrosted?
SELECT Thaws FROM Aliquot WHERE TubeNo = 12;

-- ? Assays of withdrawals asked by Eva Stroud.
-- ? What tests did Eva Stroud request material for?
SELECT T1.Assay FROM Withdrawal AS T1 JOIN Scientist AS T2 ON T1.AskedBy = T2.SciId WHERE T2.Name = 'Eva Stroud';

-- ? Assays of withdrawals approved by Eva Stroud.
-- ? What tests did Eva Stroud sign off material for?
SELECT T1.Assay FROM Withdrawal AS T1 JOIN Scientist AS T2 ON T1.ApprovedBy = T2.SciId WHERE T2.Name = 'Eva Stroud';

-- ? Tube numbers of aliquots whose cohort's institute is Lyne College.
-- ? Which vials come from a study run by Lyne College?
SELECT T1.TubeNo FROM Aliquot AS T1 JOIN Cohort AS T2 ON T1.CohortId = T2.Id WHERE T2.Institute = 'Lyne College';

-- ? Distinct tube numbers asked for by a scientist whose institute is Lyne College.
-- ? Which different vials were requested by someone working at Lyne College?
SELECT DISTINCT T1.TubeNo FROM Withdrawal AS T1 JOIN Scientist AS T2 ON T1.AskedBy = T2.SciId WHERE T2.Institute = 'Lyne College';

-- ? Title of the cohort with the most donors.
-- ? Which study has the most people giving samples? Full name.
SELECT Title FROM Cohort ORDER BY NumDonors DESC LIMIT 1;

-- ? Abbreviation of the cohort with the most aliquots.
-- ? Which study has the most vials stored? Short name.
SELECT T1.Abbrev FROM Cohort AS T1 JOIN Aliquot AS T2 ON T1.Id = T2.CohortId GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Tube numbers frozen on a date after 2022-01-01.
-- ? Which vials went into storage later than 2022-01-01?
SELECT TubeNo FROM Aliquot WHERE FrozenOn > '2022-01-01';

-- ? Tube numbers that expire on a date after 2030-01-01.
-- ? Which vials stay usable beyond 2030-01-01?
SELECT TubeNo FROM Aliquot WHERE ExpiresOn > '2030-01-01';

-- ? Names of freezers with no plasma aliquot.
-- ? Which cabinets hold no plasma?
SELECT Name FROM Freezer WHERE Id NOT IN (SELECT KeptIn FROM Aliquot WHERE Material = 'plasma');

-- ? Distinct names of freezers with an aliquot whose material is not plasma.
-- ? Which different cabinets hold something besides plasma?
SELECT DISTINCT T1.Name FROM Freezer AS T1 JOIN Aliquot AS T2 ON T1.Id = T2.KeptIn WHERE T2.Material != 'plasma';

-- ? Ids of scientists who have both asked for and approved a withdrawal.
-- ? Who has been a requester as well as a signer-off? Ids.
SELECT AskedBy FROM Withdrawal INTERSECT SELECT ApprovedBy FROM Withdrawal;

-- ? Ids of scientists who have asked for but never approved a withdrawal.
-- ? Who has been a requester without ever signing anything off? Ids.
SELECT AskedBy FROM Withdrawal EXCEPT SELECT ApprovedBy FROM Withdrawal;

-- ? Freezer names by kWh, descending.
-- ? Cabinets from most power-hungry to most frugal.
SELECT Name FROM Freezer ORDER BY Kwh DESC;

-- ? Freezer names by year bought, descending.
-- ? Cabinets from newest to oldest.
SELECT Name FROM Freezer ORDER BY BoughtYr DESC;

-- ? For serum aliquots give tube number, frozen and expiry dates, freezer name and room, and cohort abbreviation.
-- ? List serum vials with when they were stored and when they run out. Then the cabinet, where it stands, and the study's short name.
SELECT T1.TubeNo, T1.FrozenOn, T1.ExpiresOn, T2.Name, T2.Room, T3.Abbrev FROM Aliquot AS T1 JOIN Freezer AS T2 ON T1.KeptIn = T2.Id JOIN Cohort AS T3 ON T1.CohortId = T3.Id WHERE T1.Material = 'serum';

-- ? Distinct emails of scientists who asked for aliquots kept in Tundra.
-- ? I must write to everyone who requested material stored in Tundra. Unique addresses?
SELECT DISTINCT T1.Email FROM Scientist AS T1 JOIN Withdrawal AS T2 ON T1.SciId = T2.AskedBy JOIN Aliquot AS T3 ON T2.TubeNo = T3.TubeNo JOIN Freezer AS T4 ON T3.KeptIn = T4.Id WHERE T4.Name = 'Tundra';

-- ? Rooms with more than 20 racks in total.
-- ? Where do the cabinets add up to over 20 shelving racks?
SELECT Room FROM Freezer GROUP BY Room HAVING sum(Racks) > 20;

-- ? Distinct rooms with a freezer of more than 20 racks.
-- ? In what different places is there a single cabinet with over 20 shelving racks?
SELECT DISTINCT Room FROM Freezer WHERE Racks > 20;

-- ? Names of Cold Store freezers not on backup and bought before 2015.
-- ? Which cabinets in the Cold Store lack emergency power and date from earlier than 2015?
SELECT Name FROM Freezer WHERE Room = 'Cold Store' AND OnBackup = 'F' AND BoughtYr < '2015';

-- ? Count aliquots kept in freezers that are on backup.
-- ? How many vials are protected by emergency power?
SELECT count(*) FROM Aliquot AS T1 JOIN Freezer AS T2 ON T1.KeptIn = T2.Id WHERE T2.OnBackup = 'T';

-- ? Highest number of thaws of an aliquot?
-- ? What's the most times any vial was defrosted?
SELECT max(Thaws) FROM Aliquot;

-- ? Material of the aliquot with the highest number of thaws?
-- ? What's in the vial that was defrosted most?
SELECT Material FROM Aliquot ORDER BY Thaws DESC LIMIT 1;

-- ? Title of the cohort TWB
-- ? what's TWB short for
SELECT Title FROM Cohort WHERE Abbrev = 'TWB';

-- ? Room of Yeti?
-- ? Where does Yeti stand?
SELECT Room FROM Freezer WHERE Name = 'Yeti';

-- ? Number of donors in the Healthy Ageing Study.
-- ? How many people gave samples to the Healthy Ageing Study?
SELECT NumDonors FROM Cohort WHERE Title = 'Healthy Ageing Study';

-- ? Total ml per material across the freezers.
-- ? For each sample type, how much volume is stored?
SELECT Material, sum(Ml) FROM Aliquot GROUP BY Material;

-- ? How many different assays have scientists withdrawn for?
-- ? Count the distinct tests that material was taken out for.
SELECT count(DISTINCT Assay) FROM Withdrawal;
