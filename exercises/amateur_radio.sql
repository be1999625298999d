CREATE TABLE Operator (OpId int PRIMARY KEY, Callsign text, Name text, LicClass text, LicensedYr text, Club int REFERENCES Club(Id));
CREATE TABLE Club (Id int PRIMARY KEY, Name text, Callsign text, Dues int, EstdYr text);
CREATE TABLE Rig (RigId int PRIMARY KEY, OwnedBy int REFERENCES Operator(OpId), Label text, Watts int, Homebrew int);
CREATE TABLE Qso (QsoId int PRIMARY KEY, Caller int REFERENCES Operator(OpId), Answerer int REFERENCES Operator(OpId), Mode text, FreqMhz real, DistKm int, RstSent int, RstRcvd int);
INSERT INTO Club VALUES (1,'Hilltop Wireless','ZQ1HW',25,'1952'),(2,'Valley Keyers','ZQ2VK',10,'1988');
INSERT INTO Operator VALUES (1,'ZQ4AB','Alf Birch','Full','1979',1),(2,'ZQ7CD','Cora Dean','Novice','2021',1),(3,'ZQ5EF','Ed Fay','Full','1988',2);
INSERT INTO Rig VALUES (1,1,'Shack Main',400,0),(2,1,'Tin Box',5,1),(3,3,'Field Set',20,0);
INSERT INTO Qso VALUES (1,1,2,'Morse',7,30,599,579),(2,3,1,'Voice',14,880,57,59),(3,1,3,'Morse',14,880,559,599);

-- ? Callsign of Cora Dean?
-- ? How does Cora Dean identify on the air?
SELECT Callsign FROM Operator WHERE Name = 'Cora Dean';

-- ? Callsign of Cora Dean's club?
-- ? How does the society Cora Dean belongs to identify on the air?
SELECT T2.Callsign FROM Operator AS T1 JOIN Club AS T2 ON T1.Club = T2.Id WHERE T1.Name = 'Cora Dean';

-- ? Names of operators licensed in 1988.
-- ? Which hams got their permit in 1988?
SELECT Name FROM Operator WHERE LicensedYr = '1988';

-- ? Names of operators whose club was established in 1988.
-- ? Which hams are in a society founded in 1988?
SELECT T1.Name FROM Operator AS T1 JOIN Club AS T2 ON T1.Club = T2.Id WHERE T2.EstdYr = '1988';

-- ? In how many QSOs was Alf Birch the caller?
-- ? How many contacts did Alf Birch initiate?
SELECT count(*) FROM Qso AS T1 JOIN Operator AS T2 ON T1.Caller = T2.OpId WHERE T2.Name = 'Alf Birch';

-- ? In how many QSOs was Alf Birch the answerer?
-- ? How many contacts did Alf Birch reply to?
SELECT count(*) FROM Qso AS T1 JOIN Operator AS T2 ON T1.Answerer = T2.OpId WHERE T2.Name = 'Alf Birch';

-- ? Names of the answerers of QSOs where Ed Fay was caller.
-- ? Who has replied to Ed Fay?
SELECT DISTINCT T3.Name FROM Qso AS T1 JOIN Operator AS T2 ON T1.Caller = T2.OpId JOIN Operator AS T3 ON T1.Answerer = T3.OpId WHERE T2.Name = 'Ed Fay';

-- ? Names of the callers of QSOs where Ed Fay was answerer.
-- ? Whom has Ed Fay replied to?
SELECT DISTINCT T2.Name FROM Qso AS T1 JOIN Operator AS T2 ON T1.Caller = T2.OpId JOIN Operator AS T3 ON T1.Answerer = T3.OpId WHERE T3.Name = 'Ed Fay';

-- ? Modes of QSOs with an RST sent of 599.
-- ? How were the contacts made in which a signal report of 599 was given out?
SELECT Mode FROM Qso WHERE RstSent = 599;

-- ? Modes of QSOs with an RST received of 599.
-- ? How were the contacts made in which a signal report of 599 came back?
SELECT Mode FROM Qso WHERE RstRcvd = 599;

-- ? Name the operator with the most rigs.
-- ? Who has the most radios?
SELECT T1.Name FROM Operator AS T1 JOIN Rig AS T2 ON T1.OpId = T2.OwnedBy GROUP BY T1.OpId ORDER BY count(*) DESC LIMIT 1;

-- ? Name the operator of the rig with the most watts.
-- ? Who has the most powerful radio?
SELECT T1.Name FROM Operator AS T1 JOIN Rig AS T2 ON T1.OpId = T2.OwnedBy ORDER BY T2.Watts DESC LIMIT 1;

-- ? What are the most watts of any operator's rig?
-- ? How powerful is the strongest radio that a ham has?
SELECT max(Watts) FROM Rig;

-- ? Rig labels in increasing order of watts.
-- ? List the radios from weakest to strongest.
SELECT Label FROM Rig ORDER BY Watts ASC;

-- ? Club names in decreasing order of dues.
-- ? List the societies from costliest to cheapest.
SELECT Name FROM Club ORDER BY Dues DESC;

-- ? Club names in decreasing order of operator count.
-- ? List the societies from most members to fewest.
SELECT T1.Name FROM Club AS T1 JOIN Operator AS T2 ON T1.Id = T2.Club GROUP BY T1.Id ORDER BY count(*) DESC;

-- ? Callsigns of operators with no homebrew rig.
-- ? On-air names of hams who own no self-built radio?
SELECT Callsign FROM Operator WHERE OpId NOT IN (SELECT OwnedBy FROM Rig WHERE Homebrew = 1);

-- ? Callsigns of operators with a rig that's not homebrew.
-- ? On-air names of hams who own a radio that isn't self-built?
SELECT DISTINCT T1.Callsign FROM Operator AS T1 JOIN Rig AS T2 ON T1.OpId = T2.OwnedBy WHERE T2.Homebrew = 0;

-- ? Frequencies with both Morse and Voice QSOs over 500 km.
-- ? On what megahertz have both Morse and Voice contacts gone farther than 500 kilometres?
SELECT FreqMhz FROM Qso WHERE Mode = 'Morse' AND DistKm > 500 INTERSECT SELECT FreqMhz FROM Qso WHERE Mode = 'Voice' AND DistKm > 500;

-- ? All callsigns of operators or clubs.
-- ? List every on-air identifier, whether a ham's or a society's.
SELECT Callsign FROM Operator UNION SELECT Callsign FROM Club;

-- ? Show id, mode, frequency, distance and RST sent and received for each QSO.
-- ? Dump the contacts: id, how made, megahertz and how far. Then the outgoing and incoming signal reports.
SELECT QsoId, Mode, FreqMhz, DistKm, RstSent, RstRcvd FROM Qso;

-- ? Modes with more than 100 QSOs.
-- ? Which ways of transmitting were used for over 100 contacts?
SELECT Mode FROM Qso GROUP BY Mode HAVING count(*) > 100;

-- ? Distinct modes with QSOs of more than 100 km.
-- ? Which different ways of transmitting were used for contacts over 100 kilometres?
SELECT DISTINCT Mode FROM Qso WHERE DistKm > 100;

-- ? Full class operators licensed no later than 1985 in club Hilltop Wireless.
-- ? Which Hilltop Wireless members hold a Full permit and got on the air in 1985 or before?
SELECT T1.Name FROM Operator AS T1 JOIN Club AS T2 ON T1.Club = T2.Id WHERE T1.LicClass = 'Full' AND T1.LicensedYr <= '1985' AND T2.Name = 'Hilltop Wireless';

-- ? Average watts of rigs owned by operators in Valley Keyers.
-- ? How powerful on average are the radios of Valley Keyers members?
SELECT avg(T1.Watts) FROM Rig AS T1 JOIN Operator AS T2 ON T1.OwnedBy = T2.OpId JOIN Club AS T3 ON T2.Club = T3.Id WHERE T3.Name = 'Valley Keyers';

-- ? Rig labels with more watts than every homebrew rig.
-- ? Which radios outpower the strongest self-built one?
SELECT Label FROM Rig WHERE Watts > (SELECT max(Watts) FROM Rig WHERE Homebrew = 1);

-- ? How many different modes and frequencies appear in QSOs?
-- ? Count the distinct ways of transmitting and the distinct megahertz values logged.
SELECT count(DISTINCT Mode), count(DISTINCT FreqMhz) FROM Qso;

-- ? dues of Valley Keyers
-- ? What does it cost to be in Valley Keyers?
SELECT Dues FROM Club WHERE Name = 'Valley Keyers';

-- ? Name of operator ZQ4AB.
-- ? which ham is ZQ4AB
SELECT Name FROM Operator WHERE Callsign = 'ZQ4AB';

-- ? Operator count by licence class.
-- ? How many hams hold each level of permit?
SELECT LicClass, count(*) FROM Operator GROUP BY LicClass;

-- ? Count homebrew rigs.
-- ? how many radios were built at home?
SELECT count(*) FROM Rig WHERE Homebrew = 1;

-- ? Average distance of Morse QSOs.
-- ? How far does a Morse contact reach on average?
SELECT avg(DistKm) FROM Qso WHERE Mode = 'Morse';

-- ? Established year of Hilltop Wireless?
-- ? When was Hilltop Wireless set up?
SELECT EstdYr FROM Club WHERE Name = 'Hilltop Wireless';

-- ? Watts of the Tin Box.
-- ? How much power does Tin Box put out?
SELECT Watts FROM Rig WHERE Label = 'Tin Box';
