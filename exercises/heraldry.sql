CREATE TABLE Families (Family_ID int PRIMARY KEY, Surname text, Seat text, Motto text, Ennobled_Yr text);
CREATE TABLE Heralds (ID int PRIMARY KEY, Name text, Title text, Born_In text, Stipend real);
CREATE TABLE Arms (Arms_ID int PRIMARY KEY, Bearer int REFERENCES Families(Family_ID), Granted_By int REFERENCES Heralds(ID), Field_Colour text, Border_Colour text, Crest text, Grant_Yr int, Fee real);
CREATE TABLE Charges (Arms_ID int REFERENCES Arms(Arms_ID), Figure text, Colour text, Number int);
INSERT INTO Families VALUES (1,'Daunt','Elm Court','Hold Fast','1604'),(2,'Averil','Stoke Hall','By Patience','1711'),(3,'Orme','Fenwick','Ever Ready','1660');
INSERT INTO Heralds VALUES (1,'Giles Fane','Falcon Pursuivant','Fenwick',40),(2,'Piers Lovel','March Herald','Derby',65);
INSERT INTO Arms VALUES (1,1,1,'azure','gules','stag',1605,30),(2,2,2,'gules','sable','tower',1712,55),(3,1,2,'sable','azure','lion',1690,45);
INSERT INTO Charges VALUES (1,'lion','gules',3),(1,'star','sable',5),(2,'lion','azure',1);

-- ? List ids of arms with field colour gules.
-- ? Which shields have a gules background? Ids please.
SELECT Arms_ID FROM Arms WHERE Field_Colour = 'gules';

-- ? List ids of arms with border colour gules.
-- ? Which shields are edged in gules? Ids please.
SELECT Arms_ID FROM Arms WHERE Border_Colour = 'gules';

-- ? List the distinct ids of arms with a charge whose colour is gules.
-- ? Which different shields carry a gules figure? Ids please.
SELECT DISTINCT Arms_ID FROM Charges WHERE Colour = 'gules';

-- ? Give the different surnames of families bearing arms with a lion crest.
-- ? Which houses have a lion for their crest? Each once.
SELECT DISTINCT T1.Surname FROM Families AS T1 JOIN Arms AS T2 ON T1.Family_ID = T2.Bearer WHERE T2.Crest = 'lion';

-- ? Give the different surnames of families bearing arms with a lion charge.
-- ? Which houses have a lion among the figures on their shield? Each once.
SELECT DISTINCT T1.Surname FROM Families AS T1 JOIN Arms AS T2 ON T1.Family_ID = T2.Bearer JOIN Charges AS T3 ON T2.Arms_ID = T3.Arms_ID WHERE T3.Figure = 'lion';

-- ? In what year was the Averil family ennobled?
-- ? When did the house of Averil join the nobility?
SELECT Ennobled_Yr FROM Families WHERE Surname = 'Averil';

-- ? In what year were the Averil family's arms granted?
-- ? When did the house of Averil get its shield?
SELECT T2.Grant_Yr FROM Families AS T1 JOIN Arms AS T2 ON T1.Family_ID = T2.Bearer WHERE T1.Surname = 'Averil';

-- ? Name the herald with the highest stipend.
-- ? Which officer is on the best salary?
SELECT Name FROM Heralds ORDER BY Stipend DESC LIMIT 1;

-- ? Name the herald whose grants brought the highest total fee.
-- ? Which officer collected most in fees, all shields together?
SELECT T1.Name FROM Heralds AS T1 JOIN Arms AS T2 ON T1.ID = T2.Granted_By GROUP BY T1.ID ORDER BY sum(T2.Fee) DESC LIMIT 1;

-- ? Name the herald who granted the most arms.
-- ? Which officer issued shields most often?
SELECT T1.Name FROM Heralds AS T1 JOIN Arms AS T2 ON T1.ID = T2.Granted_By GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? What number is recorded for the star charge on arms 1?
-- ? How many times is the star drawn on shield 1?
SELECT Number FROM Charges WHERE Figure = 'star' AND Arms_ID = 1;

-- ? What is the number of distinct figures on arms 1?
-- ? How many different emblems are drawn on shield 1?
SELECT count(DISTINCT Figure) FROM Charges WHERE Arms_ID = 1;

-- ? Surnames of families with no arms granted after 1700.
-- ? Which houses received no shield later than 1700?
SELECT Surname FROM Families WHERE Family_ID NOT IN (SELECT Bearer FROM Arms WHERE Grant_Yr > 1700);

-- ? Surnames of families with some arms granted no later than 1700.
-- ? Which houses received a shield in 1700 or before?
SELECT Surname FROM Families WHERE Family_ID IN (SELECT Bearer FROM Arms WHERE Grant_Yr <= 1700);

-- ? Which colours appear both as field colour and as border colour?
-- ? Find tinctures used for a background and also for an edge.
SELECT Field_Colour FROM Arms INTERSECT SELECT Border_Colour FROM Arms;

-- ? Which colours appear as either field colour or border colour?
-- ? Find all tinctures used for a background or for an edge.
SELECT Field_Colour FROM Arms UNION SELECT Border_Colour FROM Arms;

-- ? What is the earliest grant year?
-- ? When was the oldest shield issued?
SELECT min(Grant_Yr) FROM Arms;

-- ? What is the crest of the arms with the earliest grant year?
-- ? The oldest shield has which crest?
SELECT Crest FROM Arms ORDER BY Grant_Yr ASC LIMIT 1;

-- ? Show the id, crest, and field and border colours of all arms, plus the bearer's motto.
-- ? For each shield give its id, crest, background and edge. End with the motto of the house.
SELECT T1.Arms_ID, T1.Crest, T1.Field_Colour, T1.Border_Colour, T2.Motto FROM Arms AS T1 JOIN Families AS T2 ON T1.Bearer = T2.Family_ID;

-- ? Family surnames in reverse alphabetical order.
-- ? list the houses from Z to A
SELECT Surname FROM Families ORDER BY Surname DESC;

-- ? Family surnames in alphabetical order of seat.
-- ? list the houses, sorted A to Z by where they live
SELECT Surname FROM Families ORDER BY Seat ASC;

-- ? Which herald ids granted at least 2 arms with a fee above 40?
-- ? Ids of officers who charged over 40 for a shield 2 or more times.
SELECT Granted_By FROM Arms WHERE Fee > 40 GROUP BY Granted_By HAVING count(*) >= 2;

-- ? Which herald ids granted arms with an average fee above 40?
-- ? Ids of officers whose mean charge for a shield is over 40.
SELECT Granted_By FROM Arms GROUP BY Granted_By HAVING avg(Fee) > 40;

-- ? Which family has the motto Hold Fast? Give the surname.
-- ? whose words are "Hold Fast"
SELECT Surname FROM Families WHERE Motto = 'Hold Fast';

-- ? Name and birthplace of the herald titled March Herald.
-- ? Who is March Herald and where's he from?
SELECT Name, Born_In FROM Heralds WHERE Title = 'March Herald';

-- ? What's the average fee a family pays for arms?
-- ? how much does a shield cost on average
SELECT avg(Fee) FROM Arms;

-- ? Seat of the Orme family?
-- ? Where the house of Orme lives?
SELECT Seat FROM Families WHERE Surname = 'Orme';

-- ? Count the arms granted by the herald with the lowest stipend.
-- ? How many shields did the worst paid officer issue?
SELECT count(*) FROM Arms WHERE Granted_By = (SELECT ID FROM Heralds ORDER BY Stipend ASC LIMIT 1);

-- ? Crests of arms granted by Piers Lovel before 1700 with a field that is not azure.
-- ? Piers Lovel issued some shields earlier than 1700. Leaving out azure backgrounds, what are their crests?
SELECT T1.Crest FROM Arms AS T1 JOIN Heralds AS T2 ON T1.Granted_By = T2.ID WHERE T2.Name = 'Piers Lovel' AND T1.Grant_Yr < 1700 AND T1.Field_Colour != 'azure';

-- ? How many heralds are there to grant arms?
-- ? count the officers
SELECT count(*) FROM Heralds;
