CREATE TABLE Sweep (SweepID int PRIMARY KEY, FullName text, Mobile text, OfficeTel text, YrsExp int, Town text);
CREATE TABLE Household (HouseholdID int PRIMARY KEY, Surname text, Town text, Thatched int);
CREATE TABLE Flue (FlueID int PRIMARY KEY, Owner int REFERENCES Household(HouseholdID), Room text, Fuel text, HeightM real, DiaMm int);
CREATE TABLE Visit (VisitID int PRIMARY KEY, FlueID int REFERENCES Flue(FlueID), DoneBy int REFERENCES Sweep(SweepID), BookedOn text, SweptOn text, SootKg real, Nests int, Fee int);
INSERT INTO Sweep VALUES (1,'Bert Cole','0771','0121',22,'Ashby'),(2,'Mina Shaw','0772','0122',4,'Long Marton');
INSERT INTO Household VALUES (1,'Pryce','Long Marton',1),(2,'Okoro','Ashby',0);
INSERT INTO Flue VALUES (1,1,'Living Room','Wood',8,150),(2,1,'Kitchen','Coal',6,200),(3,2,'Study','Gas',9,125);
INSERT INTO Visit VALUES (1,1,1,'2023-09-01','2023-09-12',3,2,70),(2,2,2,'2023-09-12','2023-10-02',5,0,55);

-- ? How many visits are there?
-- ? how many call-outs have we done
SELECT count(*) FROM Visit;

-- ? How many nests were found over all visits?
-- ? How many birds' nests have we pulled out altogether?
SELECT sum(Nests) FROM Visit;

-- ? How many visits found at least 1 nest?
-- ? On how many call-outs was there 1 or more birds' nests?
SELECT count(*) FROM Visit WHERE Nests >= 1;

-- ? What's the mobile of Bert Cole?
-- ? Give me Bert Cole's cell number.
SELECT Mobile FROM Sweep WHERE FullName = 'Bert Cole';

-- ? What's the office tel of Bert Cole?
-- ? Give me Bert Cole's work landline.
SELECT OfficeTel FROM Sweep WHERE FullName = 'Bert Cole';

-- ? Total fee of visits by sweeps whose town is Ashby.
-- ? How much was charged in all by workers based in Ashby?
SELECT sum(T1.Fee) FROM Visit AS T1 JOIN Sweep AS T2 ON T1.DoneBy = T2.SweepID WHERE T2.Town = 'Ashby';

-- ? Total fee of visits to households whose town is Ashby.
-- ? How much was charged in all to families living in Ashby?
SELECT sum(T1.Fee) FROM Visit AS T1 JOIN Flue AS T2 ON T1.FlueID = T2.FlueID JOIN Household AS T3 ON T2.Owner = T3.HouseholdID WHERE T3.Town = 'Ashby';

-- ? Ids of visits booked on 2023-09-12.
-- ? Which call-outs were arranged on 2023-09-12? Give ids.
SELECT VisitID FROM Visit WHERE BookedOn = '2023-09-12';

-- ? Ids of visits swept on 2023-09-12.
-- ? Which call-outs were carried out on 2023-09-12? Give ids.
SELECT VisitID FROM Visit WHERE SweptOn = '2023-09-12';

-- ? What fuel does the flue with the greatest height use?
-- ? What is burnt under the tallest chimney?
SELECT Fuel FROM Flue ORDER BY HeightM DESC LIMIT 1;

-- ? What fuel does the flue with the greatest diameter use?
-- ? What is burnt under the widest chimney?
SELECT Fuel FROM Flue ORDER BY DiaMm DESC LIMIT 1;

-- ? What fuel do the most flues use?
-- ? What is most commonly burnt?
SELECT Fuel FROM Flue GROUP BY Fuel ORDER BY count(*) DESC LIMIT 1;

-- ? Surnames of households with both a Wood flue and a Coal flue.
-- ? Which families burn Wood as well as Coal?
SELECT T1.Surname FROM Household AS T1 JOIN Flue AS T2 ON T1.HouseholdID = T2.Owner WHERE T2.Fuel = 'Wood' INTERSECT SELECT T1.Surname FROM Household AS T1 JOIN Flue AS T2 ON T1.HouseholdID = T2.Owner WHERE T2.Fuel = 'Coal';

-- ? Surnames of households with a Wood flue or a Coal flue.
-- ? Which families burn either Wood or Coal?
SELECT DISTINCT T1.Surname FROM Household AS T1 JOIN Flue AS T2 ON T1.HouseholdID = T2.Owner WHERE T2.Fuel = 'Wood' OR T2.Fuel = 'Coal';

-- ? Average height of flues with no visit?
-- ? How tall on average are the chimneys that were never cleaned?
SELECT avg(HeightM) FROM Flue WHERE FlueID NOT IN (SELECT FlueID FROM Visit);

-- ? Average height of flues with some visit?
-- ? How tall on average are the chimneys that have been cleaned?
SELECT avg(HeightM) FROM Flue WHERE FlueID IN (SELECT FlueID FROM Visit);

-- ? List full names of sweeps in descending order of years of experience.
-- ? Name our workers from the veteran down to the novice.
SELECT FullName FROM Sweep ORDER BY YrsExp DESC;

-- ? List full names of sweeps in descending order of their number of visits.
-- ? Name our workers from most call-outs to fewest.
SELECT T1.FullName FROM Sweep AS T1 JOIN Visit AS T2 ON T1.SweepID = T2.DoneBy GROUP BY T1.SweepID ORDER BY count(*) DESC;

-- ? Show the booked and swept dates, soot and fee for visit 2.
-- ? When was call-out 2 arranged and when was it done? Also the kilos removed and the price.
SELECT BookedOn, SweptOn, SootKg, Fee FROM Visit WHERE VisitID = 2;

-- ? What's the largest fee a sweep has charged a household?
-- ? What is the most any family has paid for one call-out?
SELECT max(Fee) FROM Visit;

-- ? Which sweep charged the largest fee? Full name.
-- ? Who did the priciest call-out?
SELECT T2.FullName FROM Visit AS T1 JOIN Sweep AS T2 ON T1.DoneBy = T2.SweepID ORDER BY T1.Fee DESC LIMIT 1;

-- ? Surnames of thatched households outside Ashby.
-- ? Which families have a straw roof and don't live in Ashby?
SELECT Surname FROM Household WHERE Thatched = 1 AND Town != 'Ashby';

-- ? Which towns have households but no sweep?
-- ? Where do we have customers without any worker based there?
SELECT Town FROM Household EXCEPT SELECT Town FROM Sweep;

-- ? Which towns have a sweep but no households?
-- ? Where do we have a worker based without any customers there?
SELECT Town FROM Sweep EXCEPT SELECT Town FROM Household;

-- ? Which fuels have an average flue height above 7?
-- ? For which things burnt are the chimneys over 7 metres tall on average?
SELECT Fuel FROM Flue GROUP BY Fuel HAVING avg(HeightM) > 7;

-- ? For each fuel, count the flues with height above 7.
-- ? By what is burnt, how many chimneys are over 7 metres tall?
SELECT Fuel, count(*) FROM Flue WHERE HeightM > 7 GROUP BY Fuel;

-- ? Full names of sweeps who visited a flue of the Pryce household.
-- ? Who has cleaned for the Pryce family?
SELECT DISTINCT T1.FullName FROM Sweep AS T1 JOIN Visit AS T2 ON T1.SweepID = T2.DoneBy JOIN Flue AS T3 ON T2.FlueID = T3.FlueID JOIN Household AS T4 ON T3.Owner = T4.HouseholdID WHERE T4.Surname = 'Pryce';

-- ? Count visits swept since 2023-09-12 with a fee of no more than 60 and soot over 4 kg.
-- ? How many call-outs done on or after 2023-09-12 cost 60 at most and removed more than 4 kilos?
SELECT count(*) FROM Visit WHERE SweptOn >= '2023-09-12' AND Fee <= 60 AND SootKg > 4;

-- ? diffrent rooms with a flue
-- ? In which parts of the house are chimneys found? List each once.
SELECT DISTINCT Room FROM Flue;

-- ? Years of experience of Mina Shaw?
-- ? How long has Mina Shaw been in the trade?
SELECT YrsExp FROM Sweep WHERE FullName = 'Mina Shaw';

-- ? Give min, max and average diameter of Living Room flues.
-- ? For Living Room chimneys, what are the narrowest, widest and mean widths?
SELECT min(DiaMm), max(DiaMm), avg(DiaMm) FROM Flue WHERE Room = 'Living Room';

-- ? Town of the Okoro household?
-- ? where does the Okoro family live
SELECT Town FROM Household WHERE Surname = 'Okoro';
