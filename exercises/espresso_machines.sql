CREATE TABLE Espresso_Machine (Machine_ID int PRIMARY KEY, Name text, Boiler_Type text, Groups int, Watts int, Tank_L real, Warmup_Min int, Width_cm int, Height_cm int, Plumbed int);
CREATE TABLE Grinder (ID int PRIMARY KEY, Name text, Burr_Shape text, Burr_mm int, RPM int, Watts int, Hopper_g int);
CREATE TABLE Shot (Shot_ID int PRIMARY KEY, Pulled_On int REFERENCES Espresso_Machine(Machine_ID), Ground_By int REFERENCES Grinder(ID), Barista text, Dose_g real, Yield_g real, Secs int, Temp_C real, Score int);
CREATE TABLE Descaling (Machine_ID int REFERENCES Espresso_Machine(Machine_ID), Due_Date text, Done_Date text, Agent text, Amt real);
INSERT INTO Espresso_Machine VALUES (1,'Aurora','Dual Boiler',2,3200,7,25,70,48,1),(2,'Piccola 9','Thermoblock',1,1400,1.8,3,22,33,0),(3,'Leva','Heat Exchanger',3,4500,14,35,95,72,1);
INSERT INTO Grinder VALUES (1,'Mistral','Flat',64,1400,350,1200),(2,'Slow Mill','Conical',71,400,600,1500);
INSERT INTO Shot VALUES (1,1,1,'Gia Romano',18,36,28,93,8),(2,2,2,'Ben Okoro',16,40,22,90.5,6);
INSERT INTO Descaling VALUES (1,'2024-02-01','2024-02-09','Citric Acid',45),(2,'2024-03-01','2024-02-27','Lactic Acid',12);

-- ? Which espresso machine warms up the quickest? Give its name and boiler type.
-- ? Find the name and type of boiler of the machine needing the fewest minutes to warm up.
SELECT Name, Boiler_Type FROM Espresso_Machine ORDER BY Warmup_Min ASC LIMIT 1;

-- ? List the names of plumbed machines from the widest to the narrowest.
-- ? Which machines are plumbed in? Sort their names by width, descending.
SELECT Name FROM Espresso_Machine WHERE Plumbed = 1 ORDER BY Width_cm DESC;

-- ? List the names of plumbed machines from the shortest to the tallest.
-- ? Which machines are plumbed in? Sort their names by height, ascending.
SELECT Name FROM Espresso_Machine WHERE Plumbed = 1 ORDER BY Height_cm ASC;

-- ? For each shot by Gia Romano, show the score and the wattage of the grinder.
-- ? What did the shots of barista Gia Romano score, and how many watts does the grinder used draw?
SELECT T1.Score, T2.Watts FROM Shot AS T1 JOIN Grinder AS T2 ON T1.Ground_By = T2.ID WHERE T1.Barista = 'Gia Romano';

-- ? For each shot by Gia Romano, show the score and the wattage of the espresso machine.
-- ? What did the shots of barista Gia Romano score, and how many watts does the machine they were pulled on draw?
SELECT T1.Score, T2.Watts FROM Shot AS T1 JOIN Espresso_Machine AS T2 ON T1.Pulled_On = T2.Machine_ID WHERE T1.Barista = 'Gia Romano';

-- ? What are the average dose, yield and time of shots ground with Conical burrs?
-- ? For grinders with a Conical burr shape, give the mean dose and mean yield of the shots. Also how many seconds do they take on average?
SELECT avg(T1.Dose_g), avg(T1.Yield_g), avg(T1.Secs) FROM Shot AS T1 JOIN Grinder AS T2 ON T1.Ground_By = T2.ID WHERE T2.Burr_Shape = 'Conical';

-- ? How many groups do the machines of each boiler type have in total?
-- ? Show every boiler type and the sum of the groups on its machines.
SELECT Boiler_Type, sum(Groups) FROM Espresso_Machine GROUP BY Boiler_Type;

-- ? Group the machines by boiler type and say how many are in each group.
-- ? Show every boiler type and its number of espresso machines.
SELECT Boiler_Type, count(*) FROM Espresso_Machine GROUP BY Boiler_Type;

-- ? Which distinct machines were descaled later than they were due? List the names.
-- ? Find the different names of machines with a descaling whose done date is after the due date.
SELECT DISTINCT T1.Name FROM Espresso_Machine AS T1 JOIN Descaling AS T2 ON T1.Machine_ID = T2.Machine_ID WHERE T2.Done_Date > T2.Due_Date;

-- ? When was Piccola 9 last descaled, and with what agent?
-- ? Give the done date and agent of the most recently done descaling of Piccola 9.
SELECT T2.Done_Date, T2.Agent FROM Espresso_Machine AS T1 JOIN Descaling AS T2 ON T1.Machine_ID = T2.Machine_ID WHERE T1.Name = 'Piccola 9' ORDER BY T2.Done_Date DESC LIMIT 1;

-- ? Find the names and tank sizes of machines over 2000 watts that were never descaled.
-- ? Which machines draw more than 2000 W and have no descaling record? Show the name and the tank litres.
SELECT Name, Tank_L FROM Espresso_Machine WHERE Watts > 2000 AND Machine_ID NOT IN (SELECT Machine_ID FROM Descaling);

-- ? Which baristas have pulled shots on both Aurora and Leva?
-- ? Who made a shot on the machine Aurora and also one on the machine Leva?
SELECT T1.Barista FROM Shot AS T1 JOIN Espresso_Machine AS T2 ON T1.Pulled_On = T2.Machine_ID WHERE T2.Name = 'Aurora' INTERSECT SELECT T1.Barista FROM Shot AS T1 JOIN Espresso_Machine AS T2 ON T1.Pulled_On = T2.Machine_ID WHERE T2.Name = 'Leva';

-- ? How many different baristas have pulled shots on Aurora or Leva?
-- ? Count the distinct baristas who made a shot on either the machine Aurora or the machine Leva.
SELECT count(DISTINCT T1.Barista) FROM Shot AS T1 JOIN Espresso_Machine AS T2 ON T1.Pulled_On = T2.Machine_ID WHERE T2.Name = 'Aurora' OR T2.Name = 'Leva';

-- ? For the best scoring shot, show the barista, the machine name and the grinder name.
-- ? Who pulled the shot with the top score? Also name the machine and grinder that were used.
SELECT T1.Barista, T2.Name, T3.Name FROM Shot AS T1 JOIN Espresso_Machine AS T2 ON T1.Pulled_On = T2.Machine_ID JOIN Grinder AS T3 ON T1.Ground_By = T3.ID ORDER BY T1.Score DESC LIMIT 1;

-- ? Which grinder has the best average score? Give its name and revolutions per minute.
-- ? What is the name of the grinder whose shots score highest on average, and how fast does it spin?
SELECT T1.Name, T1.RPM FROM Grinder AS T1 JOIN Shot AS T2 ON T1.ID = T2.Ground_By GROUP BY T1.ID ORDER BY avg(T2.Score) DESC LIMIT 1;

-- ? What is the average score of shots from the fastest spinning grinder?
-- ? Take the grinder with the highest RPM. How do its shots score on average?
SELECT avg(Score) FROM Shot WHERE Ground_By = (SELECT ID FROM Grinder ORDER BY RPM DESC LIMIT 1);

-- ? Which baristas pulled at least 4 shots hotter than 92 degrees?
-- ? List the baristas having 4 or more shots with a temperature above 92.
SELECT Barista FROM Shot WHERE Temp_C > 92 GROUP BY Barista HAVING count(*) >= 4;

-- ? Show the names of all espresso machines and grinders that use less than 1500 watts.
-- ? Which appliances, whether machine or grinder, have a wattage under 1500? Give one list of names.
SELECT Name FROM Espresso_Machine WHERE Watts < 1500 UNION SELECT Name FROM Grinder WHERE Watts < 1500;

-- ? For each machine, list the id, name and total descaling amount, highest total first.
-- ? Show machine ids and names with the summed amount of their descalings, in descending order of the sum.
SELECT T1.Machine_ID, T1.Name, sum(T2.Amt) FROM Espresso_Machine AS T1 JOIN Descaling AS T2 ON T1.Machine_ID = T2.Machine_ID GROUP BY T1.Machine_ID ORDER BY sum(T2.Amt) DESC;

-- ? What are the names of the grinders that Ben Okoro has not used?
-- ? Which grinders ground none of the shots by Ben Okoro?
SELECT Name FROM Grinder WHERE ID NOT IN (SELECT Ground_By FROM Shot WHERE Barista = 'Ben Okoro');

-- ? What are the different names of the grinders used by someone other than Ben Okoro?
-- ? Which distinct grinders ground a shot whose barista is not Ben Okoro?
SELECT DISTINCT T1.Name FROM Grinder AS T1 JOIN Shot AS T2 ON T1.ID = T2.Ground_By WHERE T2.Barista != 'Ben Okoro';

-- ? How many shots scoring at least 7 were made on a Dual Boiler machine with a Flat burr grinder?
-- ? Count the shots where the boiler type is Dual Boiler, the burr shape is Flat and the score is 7 or better.
SELECT count(*) FROM Shot AS T1 JOIN Espresso_Machine AS T2 ON T1.Pulled_On = T2.Machine_ID JOIN Grinder AS T3 ON T1.Ground_By = T3.ID WHERE T1.Score >= 7 AND T2.Boiler_Type = 'Dual Boiler' AND T3.Burr_Shape = 'Flat';

-- ? Which agent is used most often to descale machines?
-- ? What is the most common descaling agent?
SELECT Agent FROM Descaling GROUP BY Agent ORDER BY count(*) DESC LIMIT 1;

-- ? Give the burr size and shape of grinders whose hopper holds more than the average.
-- ? For grinders with above-average hopper capacity, how many millimetres are the burrs and what shape are they?
SELECT Burr_mm, Burr_Shape FROM Grinder WHERE Hopper_g > (SELECT avg(Hopper_g) FROM Grinder);

-- ? Find the names of machines descaled with Citric Acid but never with Lactic Acid.
-- ? Which machines have had Citric Acid as the descaling agent and have not had Lactic Acid?
SELECT T1.Name FROM Espresso_Machine AS T1 JOIN Descaling AS T2 ON T1.Machine_ID = T2.Machine_ID WHERE T2.Agent = 'Citric Acid' EXCEPT SELECT T1.Name FROM Espresso_Machine AS T1 JOIN Descaling AS T2 ON T1.Machine_ID = T2.Machine_ID WHERE T2.Agent = 'Lactic Acid';

-- ? Which machines were paired with exactly 2 different grinders? Show name, width and height.
-- ? Give the name and the width and height of machines whose shots came from 2 distinct grinders, no more and no less.
SELECT T1.Name, T1.Width_cm, T1.Height_cm FROM Espresso_Machine AS T1 JOIN Shot AS T2 ON T1.Machine_ID = T2.Pulled_On GROUP BY T1.Machine_ID HAVING count(DISTINCT T2.Ground_By) = 2;

-- ? Show the ids of the shots that ran between 25 and 30 seconds with a dose not over 18 grams.
-- ? Which shots took from 25 to 30 secs and used at most 18 g as the dose? List the ids.
SELECT Shot_ID FROM Shot WHERE Secs BETWEEN 25 AND 30 AND Dose_g <= 18;

-- ? For each barista, what are the worst and best scores on machines that are not plumbed?
-- ? Using only unplumbed machines, show each barista with their minimum and maximum score.
SELECT T1.Barista, min(T1.Score), max(T1.Score) FROM Shot AS T1 JOIN Espresso_Machine AS T2 ON T1.Pulled_On = T2.Machine_ID WHERE T2.Plumbed = 0 GROUP BY T1.Barista;

-- ? What is the average warm-up time of machines that have produced a shot scoring under 5?
-- ? Among the machines with some shot of score below 5, how many minutes does warming up take on average?
SELECT avg(Warmup_Min) FROM Espresso_Machine WHERE Machine_ID IN (SELECT Pulled_On FROM Shot WHERE Score < 5);

-- ? List the due dates of descalings for the machine with the most shots.
-- ? When was each descaling due for the espresso machine on which the most shots were pulled?
SELECT Due_Date FROM Descaling WHERE Machine_ID = (SELECT Pulled_On FROM Shot GROUP BY Pulled_On ORDER BY count(*) DESC LIMIT 1);

-- ? Which other machines have the same boiler type as Aurora?
-- ? Excluding Aurora itself, name the machines sharing its type of boiler.
SELECT Name FROM Espresso_Machine WHERE Boiler_Type = (SELECT Boiler_Type FROM Espresso_Machine WHERE Name = 'Aurora') AND Name != 'Aurora';

-- ? Which baristas never scored below 6?
-- ? Find the baristas whose lowest shot score is at least 6.
SELECT Barista FROM Shot GROUP BY Barista HAVING min(Score) >= 6;
