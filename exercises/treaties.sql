CREATE TABLE Bloc (Id int PRIMARY KEY, Bloc text, Formed int);
CREATE TABLE Realm (Code text PRIMARY KEY, Name text, FormalName text, Bloc int REFERENCES Bloc(Id), Ruler text);
CREATE TABLE Treaty (TreatyNo int PRIMARY KEY, Title text, Subject text, YearSigned int, YearInForce int, NumArticles int, Depositary text REFERENCES Realm(Code));
CREATE TABLE Signature (Treaty int REFERENCES Treaty(TreatyNo), Signatory text REFERENCES Realm(Code), Envoy text, Reservations int);
CREATE TABLE Dispute (Id int PRIMARY KEY, Treaty int REFERENCES Treaty(TreatyNo), Claimant text REFERENCES Realm(Code), Respondent text REFERENCES Realm(Code), Damages real, Status text);
INSERT INTO Bloc VALUES (1,'Amber League',1901),(2,'Coastal Union',1948);
INSERT INTO Realm VALUES ('VL','Velmora','Kingdom of Velmora',1,'Osric Dane'),('TS','Tessary','Republic of Tessary',2,'Una Pell');
INSERT INTO Treaty VALUES (1,'Salt Accord','Trade',1950,1952,34,'VL'),(2,'Harn Pact','Defence',1977,1978,12,'TS');
INSERT INTO Signature VALUES (1,'VL','Edo Rusk',0),(1,'TS','Mae Lorn',2),(2,'TS','Mae Lorn',1);
INSERT INTO Dispute VALUES (1,1,'VL','TS',50000,'Settled'),(2,2,'TS','VL',8000,'Pending');

-- ? Show the titles of the treaties signed by Velmora.
-- ? Which treaties has the realm named "Velmora" put its signature on?
SELECT T1.Title FROM Treaty AS T1 JOIN Signature AS T2 ON T1.TreatyNo = T2.Treaty JOIN Realm AS T3 ON T2.Signatory = T3.Code WHERE T3.Name = 'Velmora';

-- ? What are the titles of treaties whose depositary is Tessary?
-- ? List the treaties that are deposited with Tessary.
SELECT T1.Title FROM Treaty AS T1 JOIN Realm AS T2 ON T1.Depositary = T2.Code WHERE T2.Name = 'Tessary';

-- ? For each dispute, give the claimant's name, the respondent's name and the damages.
-- ? List the name of the realm that claimed, the name of the realm that responded and the damages in all disputes.
SELECT T2.Name, T3.Name, T1.Damages FROM Dispute AS T1 JOIN Realm AS T2 ON T1.Claimant = T2.Code JOIN Realm AS T3 ON T1.Respondent = T3.Code;

-- ? Which realm is the respondent in the most disputes? Give its code and name.
-- ? What are the code and name of the realm that has had the most claims brought against it?
SELECT T1.Code, T1.Name FROM Realm AS T1 JOIN Dispute AS T2 ON T1.Code = T2.Respondent GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the title of the trade treaty with the most articles?
-- ? Among treaties on the subject of Trade, which has the largest number of articles?
SELECT Title FROM Treaty WHERE Subject = 'Trade' ORDER BY NumArticles DESC LIMIT 1;

-- ? Find the names of realms that signed both the Salt Accord and the Harn Pact.
-- ? Which realms are signatories of "Salt Accord" as well as of "Harn Pact"?
SELECT T1.Name FROM Realm AS T1 JOIN Signature AS T2 ON T1.Code = T2.Signatory JOIN Treaty AS T3 ON T2.Treaty = T3.TreatyNo WHERE T3.Title = 'Salt Accord' INTERSECT SELECT T1.Name FROM Realm AS T1 JOIN Signature AS T2 ON T1.Code = T2.Signatory JOIN Treaty AS T3 ON T2.Treaty = T3.TreatyNo WHERE T3.Title = 'Harn Pact';

-- ? List the title and subject of treaties that have never been in a dispute.
-- ? Which treaties were not disputed by anyone? Give their titles and what they are about.
SELECT Title, Subject FROM Treaty WHERE TreatyNo NOT IN (SELECT Treaty FROM Dispute);

-- ? Show the name of each bloc and the number of realms in it.
-- ? How many members does each bloc have? List the bloc name and then the count.
SELECT T1.Bloc, count(*) FROM Bloc AS T1 JOIN Realm AS T2 ON T1.Id = T2.Bloc GROUP BY T1.Id;

-- ? What are the total damages claimed by realms of the Amber League?
-- ? Sum the damages of disputes whose claimant belongs to the Amber League bloc.
SELECT sum(T1.Damages) FROM Dispute AS T1 JOIN Realm AS T2 ON T1.Claimant = T2.Code JOIN Bloc AS T3 ON T2.Bloc = T3.Id WHERE T3.Bloc = 'Amber League';

-- ? Give each treaty's title and the difference between its year in force and its year signed.
-- ? List the treaty titles with how many years passed from signing until coming into force.
SELECT Title, YearInForce - YearSigned FROM Treaty;

-- ? How many treaties have at least 5 signatures?
-- ? Count the treaties that five or more realms signed.
SELECT count(*) FROM (SELECT Treaty FROM Signature GROUP BY Treaty HAVING count(*) >= 5);

-- ? Which envoys signed a Defence treaty after 1970?
-- ? Return the envoys who put their name to treaties about defence signed later than 1970.
SELECT T1.Envoy FROM Signature AS T1 JOIN Treaty AS T2 ON T1.Treaty = T2.TreatyNo WHERE T2.Subject = 'Defence' AND T2.YearSigned > 1970;

-- ? List the codes of realms that are either a claimant or a respondent in a dispute.
-- ? What realm codes appear on the claiming side or the responding side of any dispute?
SELECT Claimant FROM Dispute UNION SELECT Respondent FROM Dispute;

-- ? Find the title and the total reservations of the treaty with the most reservations overall.
-- ? Which treaty drew the greatest sum of reservations? Show its title and that sum.
SELECT T1.Title, sum(T2.Reservations) FROM Treaty AS T1 JOIN Signature AS T2 ON T1.TreatyNo = T2.Treaty GROUP BY T1.TreatyNo ORDER BY sum(T2.Reservations) DESC LIMIT 1;

-- ? What are the titles of treaties signed earlier than all Defence treaties?
-- ? Which treaties are older than every treaty with the subject 'Defence'?
SELECT Title FROM Treaty WHERE YearSigned < (SELECT min(YearSigned) FROM Treaty WHERE Subject = 'Defence');

-- ? Show the formal names and rulers of realms in blocs formed before 1920.
-- ? For realms whose bloc was created earlier than 1920, what is the formal name and who rules it?
SELECT T1.FormalName, T1.Ruler FROM Realm AS T1 JOIN Bloc AS T2 ON T1.Bloc = T2.Id WHERE T2.Formed < 1920;

-- ? Give the names of realms that did not sign any Trade treaty.
-- ? Which realms have never been a signatory to a treaty about trade?
SELECT Name FROM Realm WHERE Code NOT IN (SELECT T1.Signatory FROM Signature AS T1 JOIN Treaty AS T2 ON T1.Treaty = T2.TreatyNo WHERE T2.Subject = 'Trade');

-- ? What is the average of damages for each treaty subject?
-- ? Show the mean damages of disputes and the subject, grouped by the subject of the treaty.
SELECT avg(T1.Damages), T2.Subject FROM Dispute AS T1 JOIN Treaty AS T2 ON T1.Treaty = T2.TreatyNo GROUP BY T2.Subject;

-- ? Which envoy has the most signatures?
-- ? Name the envoy that signed the greatest number of times.
SELECT Envoy FROM Signature GROUP BY Envoy ORDER BY count(*) DESC LIMIT 1;

-- ? How many pending disputes are about the Harn Pact?
-- ? Count the disputes over the treaty titled Harn Pact whose status is "Pending".
SELECT count(*) FROM Dispute AS T1 JOIN Treaty AS T2 ON T1.Treaty = T2.TreatyNo WHERE T1.Status = 'Pending' AND T2.Title = 'Harn Pact';

-- ? Who is the ruler of the claimant in the dispute with the highest damages?
-- ? The largest damages were claimed by a realm ruled by whom?
SELECT T1.Ruler FROM Realm AS T1 JOIN Dispute AS T2 ON T1.Code = T2.Claimant ORDER BY T2.Damages DESC LIMIT 1;

-- ? List the distinct subjects of treaties signed by members of the Coastal Union.
-- ? What different subjects do the treaties that Coastal Union realms have signed cover?
SELECT DISTINCT T1.Subject FROM Treaty AS T1 JOIN Signature AS T2 ON T1.TreatyNo = T2.Treaty JOIN Realm AS T3 ON T2.Signatory = T3.Code JOIN Bloc AS T4 ON T3.Bloc = T4.Id WHERE T4.Bloc = 'Coastal Union';

-- ? Show the names of realms that have been a claimant but never a respondent.
-- ? Which realms brought a claim and never had one brought against them?
SELECT T1.Name FROM Realm AS T1 JOIN Dispute AS T2 ON T1.Code = T2.Claimant EXCEPT SELECT T1.Name FROM Realm AS T1 JOIN Dispute AS T2 ON T1.Code = T2.Respondent;

-- ? What are the number and title of treaties with more than one settled dispute?
-- ? Which treaties had over 1 dispute that is settled? List the treaty number and title.
SELECT T1.TreatyNo, T1.Title FROM Treaty AS T1 JOIN Dispute AS T2 ON T1.TreatyNo = T2.Treaty WHERE T2.Status = 'Settled' GROUP BY T1.TreatyNo HAVING count(*) > 1;

-- ? Find the bloc names of realms whose formal name includes "Republic".
-- ? To which blocs do the realms with Republic in the formal name belong?
SELECT T1.Bloc FROM Bloc AS T1 JOIN Realm AS T2 ON T1.Id = T2.Bloc WHERE T2.FormalName LIKE '%Republic%';

-- ? List the title and the depositary's name for all treaties, the most recently signed first.
-- ? Show every treaty and the name of the realm that it is deposited with, by descending year of signing.
SELECT T1.Title, T2.Name FROM Treaty AS T1 JOIN Realm AS T2 ON T1.Depositary = T2.Code ORDER BY T1.YearSigned DESC;

-- ? What is the average number of articles in treaties that have no pending dispute?
-- ? For treaties without any dispute in Pending status, how many articles are there on average?
SELECT avg(NumArticles) FROM Treaty WHERE TreatyNo NOT IN (SELECT Treaty FROM Dispute WHERE Status = 'Pending');

-- ? Give the name, ruler and signature count of the two realms that signed the most treaties.
-- ? Which 2 realms have the most signatures? List the name, who rules it and how many.
SELECT T1.Name, T1.Ruler, count(*) FROM Realm AS T1 JOIN Signature AS T2 ON T1.Code = T2.Signatory GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 2;

-- ? Show the ids and damages of disputes that are not settled.
-- ? For disputes with a status other than Settled, what are the id and the amount of damages?
SELECT Id, Damages FROM Dispute WHERE Status != 'Settled';

-- ? Which other treaties have the same subject as the Salt Accord?
-- ? Apart from Salt Accord itself, list the titles of treaties on the topic that it covers.
SELECT Title FROM Treaty WHERE Subject = (SELECT Subject FROM Treaty WHERE Title = 'Salt Accord') AND Title != 'Salt Accord';

-- ? What are the titles and signing years of treaties on which Mae Lorn made at least 2 reservations?
-- ? Envoy Mae Lorn signed some treaties with two or more reservations. Give their titles and the year signed.
SELECT T1.Title, T1.YearSigned FROM Treaty AS T1 JOIN Signature AS T2 ON T1.TreatyNo = T2.Treaty WHERE T2.Envoy = 'Mae Lorn' AND T2.Reservations >= 2;

-- ? Find the maximum and minimum damages of disputes where Tessary is the respondent.
-- ? What are the largest and smallest damages ever claimed against Tessary?
SELECT max(T1.Damages), min(T1.Damages) FROM Dispute AS T1 JOIN Realm AS T2 ON T1.Respondent = T2.Code WHERE T2.Name = 'Tessary';
