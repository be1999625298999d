CREATE TABLE Office (OfficeId int PRIMARY KEY, Name text, Town text, Opened int);
CREATE TABLE Notary (SealNo int PRIMARY KEY, Name text, Office int REFERENCES Office(OfficeId), Commissioned int, Bond real, TrainedBy int REFERENCES Notary(SealNo));
CREATE TABLE Client (Id int PRIMARY KEY, Name text, Town text, Age int, IdShown text);
CREATE TABLE Act (EntryNo int PRIMARY KEY, Kind text, Notary int REFERENCES Notary(SealNo), Signer int REFERENCES Client(Id), Witness int REFERENCES Client(Id), Fee real, TravelFee real, Copies int, ActDate text);
INSERT INTO Office VALUES (1,'Crane Chambers','Belford',1964),(2,'Market Rooms','Oxley',2005);
INSERT INTO Notary VALUES (100,'Edith Sarn',1,1990,25000,NULL),(101,'Luc Merrow',2,2014,10000,100);
INSERT INTO Client VALUES (1,'Hana Brill','Belford',67,'Passport'),(2,'Joss Pike','Oxley',34,'Licence');
INSERT INTO Act VALUES (1,'Oath',100,1,2,15,0,1,'2022-05-03'),(2,'Affidavit',101,2,1,40,25,3,'2022-09-21');

-- ? What are the names of the witnesses of acts of the kind Oath?
-- ? Who has witnessed an oath?
SELECT T1.Name FROM Client AS T1 JOIN Act AS T2 ON T1.Id = T2.Witness WHERE T2.Kind = 'Oath';

-- ? Show the names and ages of the signers of acts performed by Edith Sarn.
-- ? Who signed before the notary Edith Sarn, and how old are they?
SELECT T1.Name, T1.Age FROM Client AS T1 JOIN Act AS T2 ON T1.Id = T2.Signer JOIN Notary AS T3 ON T2.Notary = T3.SealNo WHERE T3.Name = 'Edith Sarn';

-- ? Find the seal number and name of the notary with the most acts.
-- ? Which notary has been the busiest by number of acts? Give the seal and the name.
SELECT T1.SealNo, T1.Name FROM Notary AS T1 JOIN Act AS T2 ON T1.SealNo = T2.Notary GROUP BY T1.SealNo ORDER BY count(*) DESC LIMIT 1;

-- ? For each office, list its name and the total fee of its acts.
-- ? What is every office called and how much have its notaries charged in fees?
SELECT T1.Name, sum(T3.Fee) FROM Office AS T1 JOIN Notary AS T2 ON T1.OfficeId = T2.Office JOIN Act AS T3 ON T2.SealNo = T3.Notary GROUP BY T1.OfficeId;

-- ? Who trained Luc Merrow?
-- ? Give the name of the notary that Luc Merrow was trained by.
SELECT T2.Name FROM Notary AS T1 JOIN Notary AS T2 ON T1.TrainedBy = T2.SealNo WHERE T1.Name = 'Luc Merrow';

-- ? List the names of clients who have been both a signer and a witness.
-- ? Which clients signed some act and also witnessed one?
SELECT T1.Name FROM Client AS T1 JOIN Act AS T2 ON T1.Id = T2.Signer INTERSECT SELECT T1.Name FROM Client AS T1 JOIN Act AS T2 ON T1.Id = T2.Witness;

-- ? What are the names and bonds of notaries who never performed an Affidavit?
-- ? Which notaries have no act of the kind "Affidavit"? Show the name and bond amount.
SELECT Name, Bond FROM Notary WHERE SealNo NOT IN (SELECT Notary FROM Act WHERE Kind = 'Affidavit');

-- ? Show the entry numbers and kinds of acts where the travel fee exceeds the fee.
-- ? For which acts was travel charged higher than the fee itself? Give entry number and kind.
SELECT EntryNo, Kind FROM Act WHERE TravelFee > Fee;

-- ? How many acts were performed at offices in Belford?
-- ? Count the acts by notaries whose office is in the town of Belford.
SELECT count(*) FROM Act AS T1 JOIN Notary AS T2 ON T1.Notary = T2.SealNo JOIN Office AS T3 ON T2.Office = T3.OfficeId WHERE T3.Town = 'Belford';

-- ? How many acts have a signer from Belford?
-- ? Count the acts signed by clients who live in Belford.
SELECT count(*) FROM Act AS T1 JOIN Client AS T2 ON T1.Signer = T2.Id WHERE T2.Town = 'Belford';

-- ? Which notary of Crane Chambers was commissioned earliest?
-- ? Name the longest serving notary at the office 'Crane Chambers'.
SELECT T1.Name FROM Notary AS T1 JOIN Office AS T2 ON T1.Office = T2.OfficeId WHERE T2.Name = 'Crane Chambers' ORDER BY T1.Commissioned LIMIT 1;

-- ? List the kinds of act with an average fee of more than 20, and the average.
-- ? Which types of act cost over 20 on average? Also show the mean fee.
SELECT Kind, avg(Fee) FROM Act GROUP BY Kind HAVING avg(Fee) > 20;

-- ? Give the date, the signer's name and the witness's name for each act.
-- ? For all acts, when did it take place, who signed and who witnessed?
SELECT T1.ActDate, T2.Name, T3.Name FROM Act AS T1 JOIN Client AS T2 ON T1.Signer = T2.Id JOIN Client AS T3 ON T1.Witness = T3.Id;

-- ? Find the names of notaries with a bond lower than that of all notaries commissioned before 2000.
-- ? Whose bond is smaller than every bond of the notaries appointed earlier than 2000?
SELECT Name FROM Notary WHERE Bond < (SELECT min(Bond) FROM Notary WHERE Commissioned < 2000);

-- ? Which towns have clients but no office?
-- ? List the towns where some client lives, except those with a notary office.
SELECT Town FROM Client EXCEPT SELECT Town FROM Office;

-- ? What is the total number of copies for acts whose signer showed a Passport?
-- ? How many copies were made altogether for signers identified by passport?
SELECT sum(T1.Copies) FROM Act AS T1 JOIN Client AS T2 ON T1.Signer = T2.Id WHERE T2.IdShown = 'Passport';

-- ? Show the names and towns of offices with at least two notaries commissioned after 2010.
-- ? Which offices have 2 or more notaries appointed later than 2010, and where are they?
SELECT T1.Name, T1.Town FROM Office AS T1 JOIN Notary AS T2 ON T1.OfficeId = T2.Office WHERE T2.Commissioned > 2010 GROUP BY T1.OfficeId HAVING count(*) >= 2;

-- ? Count the clients who witnessed more than 3 acts.
-- ? How many people were a witness over three times?
SELECT count(*) FROM (SELECT Witness FROM Act GROUP BY Witness HAVING count(*) > 3);

-- ? What are the notary name and the fee plus travel fee of the most recent act?
-- ? Who performed the latest act, and what did its fee and travel fee come to together?
SELECT T1.Name, T2.Fee + T2.TravelFee FROM Notary AS T1 JOIN Act AS T2 ON T1.SealNo = T2.Notary ORDER BY T2.ActDate DESC LIMIT 1;

-- ? Find the average age of clients who have never been a witness.
-- ? How old on average are the clients that did not witness any act?
SELECT avg(Age) FROM Client WHERE Id NOT IN (SELECT Witness FROM Act);

-- ? List the different names of offices where Joss Pike was the signer of an act.
-- ? At which distinct offices has Joss Pike signed something?
SELECT DISTINCT T1.Name FROM Office AS T1 JOIN Notary AS T2 ON T1.OfficeId = T2.Office JOIN Act AS T3 ON T2.SealNo = T3.Notary JOIN Client AS T4 ON T3.Signer = T4.Id WHERE T4.Name = 'Joss Pike';

-- ? Show the names of notaries with a bond over 20000 or more than 50 acts.
-- ? Which notaries are bonded for more than 20000, or else performed over 50 acts?
SELECT Name FROM Notary WHERE Bond > 20000 UNION SELECT T1.Name FROM Notary AS T1 JOIN Act AS T2 ON T1.SealNo = T2.Notary GROUP BY T1.SealNo HAVING count(*) > 50;

-- ? What is the id of the signer who paid the highest total fee?
-- ? Which signing client has spent most on fees overall? Return the id.
SELECT Signer FROM Act GROUP BY Signer ORDER BY sum(Fee) DESC LIMIT 1;

-- ? Give the name of the notary who trained the most notaries, and the count.
-- ? Who has had the largest number of trainees, and how many?
SELECT T2.Name, count(*) FROM Notary AS T1 JOIN Notary AS T2 ON T1.TrainedBy = T2.SealNo GROUP BY T2.SealNo ORDER BY count(*) DESC LIMIT 1;

-- ? List the names and ages of clients who did not show a Passport, from oldest to youngest.
-- ? Whose ID shown was something other than a passport? Give name and age in descending age.
SELECT Name, Age FROM Client WHERE IdShown != 'Passport' ORDER BY Age DESC;

-- ? What are the names of notaries who performed an Oath or an Affidavit with more than 2 copies?
-- ? Among acts with over two copies, who notarised the oaths or affidavits?
SELECT T1.Name FROM Notary AS T1 JOIN Act AS T2 ON T1.SealNo = T2.Notary WHERE (T2.Kind = 'Oath' OR T2.Kind = 'Affidavit') AND T2.Copies > 2;

-- ? For each notary, show the name and the highest travel fee charged.
-- ? List every notary's name along with the most they ever asked for travel.
SELECT T1.Name, max(T2.TravelFee) FROM Notary AS T1 JOIN Act AS T2 ON T1.SealNo = T2.Notary GROUP BY T1.SealNo;

-- ? What is the most common kind of act among signers older than 60?
-- ? Clients aged over 60 sign which type of act most often?
SELECT T1.Kind FROM Act AS T1 JOIN Client AS T2 ON T1.Signer = T2.Id WHERE T2.Age > 60 GROUP BY T1.Kind ORDER BY count(*) DESC LIMIT 1;

-- ? Show the notary names and office names for offices opened between 2000 and 2010.
-- ? Who works in an office that opened from 2000 to 2010, and what is that office called?
SELECT T1.Name, T2.Name FROM Notary AS T1 JOIN Office AS T2 ON T1.Office = T2.OfficeId WHERE T2.Opened BETWEEN 2000 AND 2010;

-- ? Find the names of clients who never signed an act with Luc Merrow.
-- ? Which clients have not been a signer before the notary Luc Merrow?
SELECT Name FROM Client WHERE Id NOT IN (SELECT T1.Signer FROM Act AS T1 JOIN Notary AS T2 ON T1.Notary = T2.SealNo WHERE T2.Name = 'Luc Merrow');

-- ? Return the opening year, town and name of the newest office.
-- ? When did the most recently opened office open, where is it and what is it called?
SELECT Opened, Town, Name FROM Office ORDER BY Opened DESC LIMIT 1;

-- ? What are the minimum and average bond of notaries at offices with "Market" in the name?
-- ? For offices whose name contains Market, find the smallest and the mean bond of the notaries.
SELECT min(T1.Bond), avg(T1.Bond) FROM Notary AS T1 JOIN Office AS T2 ON T1.Office = T2.OfficeId WHERE T2.Name LIKE '%Market%';
