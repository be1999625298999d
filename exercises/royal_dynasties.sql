CREATE TABLE Realm (Abbr text PRIMARY KEY, Name text, Seat text);
CREATE TABLE Dynasty (DynId int PRIMARY KEY, Dynasty text, Motto text, Founded int, Extinct text);
CREATE TABLE Royal (No int PRIMARY KEY, Name text, Epithet text, House int REFERENCES Dynasty(DynId), Father int REFERENCES Royal(No), Sex text, Born int, Died int);
CREATE TABLE Reign (Id int PRIMARY KEY, Ruler int REFERENCES Royal(No), Realm text REFERENCES Realm(Abbr), YearFrom int, YearTo int, EndedBy text);
CREATE TABLE Wedding (Groom int REFERENCES Royal(No), Bride int REFERENCES Royal(No), Year int, Dowry int);
INSERT INTO Realm VALUES ('VAL','Valdria','Karnholt'),('ESM','Esmark','Tyrn');
INSERT INTO Dynasty VALUES (1,'Ravensk','By iron and faith',1204,'Yes'),(2,'Lorrimar','Ever watchful',1377,'No'),(3,'Ostrel','Faith endures',1450,'No');
INSERT INTO Royal VALUES (1,'Edric','the Bold',1,NULL,'M',1340,1398),(2,'Halvard','the Quiet',1,1,'M',1368,1431),(3,'Ysolde','the Wise',2,NULL,'F',1372,1450);
INSERT INTO Reign VALUES (1,1,'VAL',1361,1398,'Death'),(2,2,'VAL',1398,1420,'Abdication'),(3,3,'ESM',1401,1450,'Death');
INSERT INTO Wedding VALUES (2,3,1392,40000);

-- ? List the names and epithets of the royals whose father is Edric.
-- ? Who were the children of Edric? Give their names and nicknames.
SELECT T1.Name, T1.Epithet FROM Royal AS T1 JOIN Royal AS T2 ON T1.Father = T2.No WHERE T2.Name = 'Edric';

-- ? What are the distinct names of dynasties with a ruler of the realm Valdria?
-- ? Which different royal houses have reigned over "Valdria"?
SELECT DISTINCT T1.Dynasty FROM Dynasty AS T1 JOIN Royal AS T2 ON T1.DynId = T2.House JOIN Reign AS T3 ON T2.No = T3.Ruler JOIN Realm AS T4 ON T3.Realm = T4.Abbr WHERE T4.Name = 'Valdria';

-- ? Which royal had the reign with the largest year to minus year from?
-- ? Who had the longest reign? Give the name.
SELECT T1.Name FROM Royal AS T1 JOIN Reign AS T2 ON T1.No = T2.Ruler ORDER BY T2.YearTo - T2.YearFrom DESC LIMIT 1;

-- ? How many royals have never had a reign?
-- ? Count the members of royal families who did not rule.
SELECT count(*) FROM Royal WHERE No NOT IN (SELECT Ruler FROM Reign);

-- ? Show the name of the groom, the name of the bride and the year of each wedding.
-- ? For all marriages, who was the husband, who was the wife and when did it take place?
SELECT T2.Name, T3.Name, T1.Year FROM Wedding AS T1 JOIN Royal AS T2 ON T1.Groom = T2.No JOIN Royal AS T3 ON T1.Bride = T3.No;

-- ? What are the name and motto of the earliest founded dynasty that is extinct?
-- ? Among extinct houses, which is the oldest? Give its name and its motto.
SELECT Dynasty, Motto FROM Dynasty WHERE Extinct = 'Yes' ORDER BY Founded LIMIT 1;

-- ? For each dynasty, list the id, the name and the number of female royals.
-- ? Give each house's id and name, and how many women belong to it.
SELECT T1.DynId, T1.Dynasty, count(*) FROM Dynasty AS T1 JOIN Royal AS T2 ON T1.DynId = T2.House WHERE T2.Sex = 'F' GROUP BY T1.DynId;

-- ? Find the names of the rulers who reigned in both Valdria and Esmark.
-- ? Who wore the crown of Valdria and also that of Esmark?
SELECT T1.Name FROM Royal AS T1 JOIN Reign AS T2 ON T1.No = T2.Ruler JOIN Realm AS T3 ON T2.Realm = T3.Abbr WHERE T3.Name = 'Valdria' INTERSECT SELECT T1.Name FROM Royal AS T1 JOIN Reign AS T2 ON T1.No = T2.Ruler JOIN Realm AS T3 ON T2.Realm = T3.Abbr WHERE T3.Name = 'Esmark';

-- ? What is the total dowry of the brides from the Lorrimar dynasty?
-- ? How much did Lorrimar brides bring to their marriages altogether?
SELECT sum(T1.Dowry) FROM Wedding AS T1 JOIN Royal AS T2 ON T1.Bride = T2.No JOIN Dynasty AS T3 ON T2.House = T3.DynId WHERE T3.Dynasty = 'Lorrimar';

-- ? Which realm has had the most reigns? Show its name and seat.
-- ? Give the name and the capital of the kingdom with the greatest number of reigns.
SELECT T1.Name, T1.Seat FROM Realm AS T1 JOIN Reign AS T2 ON T1.Abbr = T2.Realm GROUP BY T1.Abbr ORDER BY count(*) DESC LIMIT 1;

-- ? List the names and birth years of the royals whose reign was ended by Abdication.
-- ? Who left the throne through abdication, and when were they born?
SELECT T1.Name, T1.Born FROM Royal AS T1 JOIN Reign AS T2 ON T1.No = T2.Ruler WHERE T2.EndedBy = 'Abdication';

-- ? What are the names of the realms that never had a female ruler?
-- ? Which kingdoms were never ruled by a woman?
SELECT Name FROM Realm WHERE Abbr NOT IN (SELECT T1.Realm FROM Reign AS T1 JOIN Royal AS T2 ON T1.Ruler = T2.No WHERE T2.Sex = 'F');

-- ? Show the numbers of the grooms with more than one wedding.
-- ? Which men married more than 1 time? List their ids.
SELECT Groom FROM Wedding GROUP BY Groom HAVING count(*) > 1;

-- ? Give the names of the royals of dynasties whose motto contains the word faith.
-- ? Who belongs to a house with "faith" in its motto?
SELECT T1.Name FROM Royal AS T1 JOIN Dynasty AS T2 ON T1.House = T2.DynId WHERE T2.Motto LIKE '%faith%';

-- ? Which royals were born after Halvard? List the name and the year died.
-- ? Show the names and death years of those younger than Halvard.
SELECT Name, Died FROM Royal WHERE Born > (SELECT Born FROM Royal WHERE Name = 'Halvard');

-- ? What is the name of the father with the most children, and how many does he have?
-- ? Which royal fathered the largest number of royals? Give the name and that number.
SELECT T2.Name, count(*) FROM Royal AS T1 JOIN Royal AS T2 ON T1.Father = T2.No GROUP BY T2.No ORDER BY count(*) DESC LIMIT 1;

-- ? What are the name and epithet of the ruler of Esmark with the earliest year from?
-- ? Who was the first to reign in Esmark? Give the name and nickname.
SELECT T1.Name, T1.Epithet FROM Royal AS T1 JOIN Reign AS T2 ON T1.No = T2.Ruler JOIN Realm AS T3 ON T2.Realm = T3.Abbr WHERE T3.Name = 'Esmark' ORDER BY T2.YearFrom LIMIT 1;

-- ? List the numbers of all royals who were a groom or a bride.
-- ? What are the ids of everyone who married, as husband or as wife?
SELECT Groom FROM Wedding UNION SELECT Bride FROM Wedding;

-- ? How many reigns by the Ravensk dynasty were not ended by Death?
-- ? Count the Ravensk reigns that finished for a reason other than death.
SELECT count(*) FROM Reign AS T1 JOIN Royal AS T2 ON T1.Ruler = T2.No JOIN Dynasty AS T3 ON T2.House = T3.DynId WHERE T3.Dynasty = 'Ravensk' AND T1.EndedBy != 'Death';

-- ? Show the names and founding years of the dynasties with at least 2 reigns.
-- ? Which houses held a throne two or more times, and when were they established?
SELECT T1.Dynasty, T1.Founded FROM Dynasty AS T1 JOIN Royal AS T2 ON T1.DynId = T2.House JOIN Reign AS T3 ON T2.No = T3.Ruler GROUP BY T1.DynId HAVING count(*) >= 2;

-- ? Find the names of the royals who were a ruler but never a groom.
-- ? Who reigned without ever being the groom at a wedding?
SELECT T1.Name FROM Royal AS T1 JOIN Reign AS T2 ON T1.No = T2.Ruler EXCEPT SELECT T1.Name FROM Royal AS T1 JOIN Wedding AS T2 ON T1.No = T2.Groom;

-- ? What is the name of the bride with the highest dowry?
-- ? Which woman brought the most wealth to a marriage?
SELECT T1.Name FROM Royal AS T1 JOIN Wedding AS T2 ON T1.No = T2.Bride ORDER BY T2.Dowry DESC LIMIT 1;

-- ? How many houses have more than 10 royals?
-- ? Count the dynasties with over ten members.
SELECT count(*) FROM (SELECT House FROM Royal GROUP BY House HAVING count(*) > 10);

-- ? List the ruler names, realm names and years from of all reigns in order of year from.
-- ? In chronological order of accession, show who ruled, which kingdom, and the year they began.
SELECT T1.Name, T3.Name, T2.YearFrom FROM Royal AS T1 JOIN Reign AS T2 ON T1.No = T2.Ruler JOIN Realm AS T3 ON T2.Realm = T3.Abbr ORDER BY T2.YearFrom;

-- ? For each realm abbreviation, what is the latest year to of its reigns?
-- ? Show every realm code and the year in which its last reign ended.
SELECT Realm, max(YearTo) FROM Reign GROUP BY Realm;

-- ? What is the motto of the dynasty of the royal with the epithet "the Wise"?
-- ? Give the motto of the house that the person known as the Wise came from.
SELECT T1.Motto FROM Dynasty AS T1 JOIN Royal AS T2 ON T1.DynId = T2.House WHERE T2.Epithet = 'the Wise';

-- ? Show the names of the grooms of weddings with a dowry below the average dowry.
-- ? Which husbands received a smaller dowry than average?
SELECT T1.Name FROM Royal AS T1 JOIN Wedding AS T2 ON T1.No = T2.Groom WHERE T2.Dowry < (SELECT avg(Dowry) FROM Wedding);

-- ? What are the names of male royals who were born before 1350 or died after 1430?
-- ? Which men had either a birth earlier than 1350 or a death later than 1430?
SELECT Name FROM Royal WHERE Sex = 'M' AND (Born < 1350 OR Died > 1430);

-- ? Which dynasties have no royals? List the name and the year founded.
-- ? Give the names and founding years of houses without any member.
SELECT Dynasty, Founded FROM Dynasty WHERE DynId NOT IN (SELECT House FROM Royal);

-- ? What is the most common way that reigns were ended in the realm with the seat Karnholt?
-- ? In the kingdom governed from Karnholt, what most often brought a reign to its end?
SELECT T1.EndedBy FROM Reign AS T1 JOIN Realm AS T2 ON T1.Realm = T2.Abbr WHERE T2.Seat = 'Karnholt' GROUP BY T1.EndedBy ORDER BY count(*) DESC LIMIT 1;

-- ? In what year was the wedding whose bride was Ysolde, and what was the dowry?
-- ? When did Ysolde become a bride, and how much did she bring?
SELECT T1.Year, T1.Dowry FROM Wedding AS T1 JOIN Royal AS T2 ON T1.Bride = T2.No WHERE T2.Name = 'Ysolde';

-- ? How many different realms were ruled by royals born between 1300 and 1370?
-- ? Count the distinct kingdoms that had a monarch with a birth year from 1300 to 1370.
SELECT count(DISTINCT T1.Realm) FROM Reign AS T1 JOIN Royal AS T2 ON T1.Ruler = T2.No WHERE T2.Born BETWEEN 1300 AND 1370;
