CREATE TABLE Premises (Prem_ID int PRIMARY KEY, Address text, Prem_Type text, Main_Holder int REFERENCES Keyholders(ID), Backup_Holder int REFERENCES Keyholders(ID), Install_Fee int, Monthly_Fee int);
CREATE TABLE Keyholders (ID int PRIMARY KEY, Name text, Day_Phone text, Night_Phone text, Miles_Away int);
CREATE TABLE Sensors (Sensor_ID int PRIMARY KEY, Prem_ID int REFERENCES Premises(Prem_ID), Sensor_Type text, Location text, Batt_Pct int, Wireless int);
CREATE TABLE Alerts (Alert_ID int PRIMARY KEY, Tripped int REFERENCES Sensors(Sensor_ID), Raised text, Cleared text, Cause text, Response_Secs int);
INSERT INTO Keyholders VALUES (1,'Rita Vane','2201','7701',1),(2,'Sam Udo','2202','7702',9),(3,'Tess Wu','2203','7703',4);
INSERT INTO Premises VALUES (1,'4 Holly Close','Bungalow',1,2,450,20),(2,'19 Forge Street','Workshop',2,3,900,45);
INSERT INTO Sensors VALUES (1,1,'Motion','Hall',80,1),(2,1,'Door Contact','Back Porch',15,1),(3,2,'Motion','Loft',100,0);
INSERT INTO Alerts VALUES (1,1,'2023-05-01','2023-05-02','Spider',40),(2,3,'2023-05-02','2023-05-02','Intruder',18),(3,1,'2023-08-14','2023-08-14','User Error',65);

-- ? Name the main holder of 4 Holly Close.
-- ? Who is first to be called for 4 Holly Close?
SELECT T2.Name FROM Premises AS T1 JOIN Keyholders AS T2 ON T1.Main_Holder = T2.ID WHERE T1.Address = '4 Holly Close';

-- ? Name the backup holder of 4 Holly Close.
-- ? Who is the reserve contact for 4 Holly Close?
SELECT T2.Name FROM Premises AS T1 JOIN Keyholders AS T2 ON T1.Backup_Holder = T2.ID WHERE T1.Address = '4 Holly Close';

-- ? Day phone of Sam Udo.
-- ? What number reaches Sam Udo in working hours?
SELECT Day_Phone FROM Keyholders WHERE Name = 'Sam Udo';

-- ? Night phone of Sam Udo.
-- ? What number reaches Sam Udo after dark?
SELECT Night_Phone FROM Keyholders WHERE Name = 'Sam Udo';

-- ? Address with the highest install fee.
-- ? Which property cost the most to fit out?
SELECT Address FROM Premises ORDER BY Install_Fee DESC LIMIT 1;

-- ? Address with the highest monthly fee.
-- ? Which property pays the largest subscription?
SELECT Address FROM Premises ORDER BY Monthly_Fee DESC LIMIT 1;

-- ? Address with the most sensors.
-- ? Which property has the most detectors?
SELECT T1.Address FROM Premises AS T1 JOIN Sensors AS T2 ON T1.Prem_ID = T2.Prem_ID GROUP BY T1.Prem_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Address with the most alerts.
-- ? At which property does the alarm go off most?
SELECT T1.Address FROM Premises AS T1 JOIN Sensors AS T2 ON T1.Prem_ID = T2.Prem_ID JOIN Alerts AS T3 ON T2.Sensor_ID = T3.Tripped GROUP BY T1.Prem_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Causes of alerts raised on 2023-05-02.
-- ? Why did alarms go off on 2023-05-02?
SELECT Cause FROM Alerts WHERE Raised = '2023-05-02';

-- ? Causes of alerts cleared on 2023-05-02.
-- ? What was behind the alarms that were reset on 2023-05-02?
SELECT Cause FROM Alerts WHERE Cleared = '2023-05-02';

-- ? For sensor 3, what's its type?
-- ? What sort of detector is number 3?
SELECT Sensor_Type FROM Sensors WHERE Sensor_ID = 3;

-- ? For sensor 3, what's the type of its premises?
-- ? What sort of building is detector number 3 in?
SELECT T2.Prem_Type FROM Sensors AS T1 JOIN Premises AS T2 ON T1.Prem_ID = T2.Prem_ID WHERE T1.Sensor_ID = 3;

-- ? Keyholder names by miles away, ascending.
-- ? List our contacts from closest to most distant.
SELECT Name FROM Keyholders ORDER BY Miles_Away ASC;

-- ? Sensor locations by battery percentage, descending.
-- ? Where are the detectors? Go from fullest charge to flattest.
SELECT Location FROM Sensors ORDER BY Batt_Pct DESC;

-- ? Locations of sensors with no User Error alert.
-- ? Where are the detectors that User Error has never set off?
SELECT Location FROM Sensors WHERE Sensor_ID NOT IN (SELECT Tripped FROM Alerts WHERE Cause = 'User Error');

-- ? Distinct locations of sensors with an alert not caused by User Error.
-- ? In which different spots has something other than User Error set off a detector?
SELECT DISTINCT T1.Location FROM Sensors AS T1 JOIN Alerts AS T2 ON T1.Sensor_ID = T2.Tripped WHERE T2.Cause != 'User Error';

-- ? Premises ids with both wireless Motion and wireless Door Contact sensors.
-- ? Which property ids have a cable-free Motion detector and also a cable-free Door Contact?
SELECT Prem_ID FROM Sensors WHERE Wireless = 1 AND Sensor_Type = 'Motion' INTERSECT SELECT Prem_ID FROM Sensors WHERE Wireless = 1 AND Sensor_Type = 'Door Contact';

-- ? Ids of keyholders who are main or backup holder somewhere.
-- ? Which contacts are first or reserve for some property? Give their ids.
SELECT Main_Holder FROM Premises UNION SELECT Backup_Holder FROM Premises;

-- ? Ids of keyholders who are backup holder somewhere but main holder nowhere.
-- ? Which contacts are a reserve but never first in line? Give their ids.
SELECT Backup_Holder FROM Premises EXCEPT SELECT Main_Holder FROM Premises;

-- ? Show each address and type, with the main holder's name and day and night phones.
-- ? List every property and what kind it is. Add its first contact and their daytime and after-hours numbers.
SELECT T1.Address, T1.Prem_Type, T2.Name, T2.Day_Phone, T2.Night_Phone FROM Premises AS T1 JOIN Keyholders AS T2 ON T1.Main_Holder = T2.ID;

-- ? What is the lowest response time to an alert from any sensor?
-- ? How quick was our fastest reaction to a detector going off?
SELECT min(Response_Secs) FROM Alerts;

-- ? What is the lowest response time to an alert from a Motion sensor?
-- ? How quick was our fastest reaction to a Motion detector going off?
SELECT min(T1.Response_Secs) FROM Alerts AS T1 JOIN Sensors AS T2 ON T1.Tripped = T2.Sensor_ID WHERE T2.Sensor_Type = 'Motion';

-- ? Ids of wireless sensors with battery below 20 at a Bungalow.
-- ? Which cable-free detectors in a Bungalow have under 20 percent charge? Ids.
SELECT T1.Sensor_ID FROM Sensors AS T1 JOIN Premises AS T2 ON T1.Prem_ID = T2.Prem_ID WHERE T1.Wireless = 1 AND T1.Batt_Pct < 20 AND T2.Prem_Type = 'Bungalow';

-- ? Causes with over 30 alerts.
-- ? Which reasons have set the alarm off more than 30 times?
SELECT Cause FROM Alerts GROUP BY Cause HAVING count(*) > 30;

-- ? Causes with an average response over 30 seconds.
-- ? For which reasons do we take more than 30 seconds to react on average?
SELECT Cause FROM Alerts GROUP BY Cause HAVING avg(Response_Secs) > 30;

-- ? How many different sensors have tripped an alert?
-- ? How many detectors have ever gone off?
SELECT count(DISTINCT Tripped) FROM Alerts;

-- ? How many alerts have sensors tripped?
-- ? How many times have detectors gone off?
SELECT count(*) FROM Alerts;

-- ? Addresses whose main holder is the keyholder most miles away.
-- ? For which properties is our most distant contact first in line?
SELECT Address FROM Premises WHERE Main_Holder = (SELECT ID FROM Keyholders ORDER BY Miles_Away DESC LIMIT 1);

-- ? sum of monthly fees
-- ? What do subscriptions bring in each month?
SELECT sum(Monthly_Fee) FROM Premises;

-- ? Count sensors that aren't wireless.
-- ? how many hard-wired detectors
SELECT count(*) FROM Sensors WHERE Wireless = 0;

-- ? Miles away of Tess Wu?
-- ? How far off does Tess Wu live?
SELECT Miles_Away FROM Keyholders WHERE Name = 'Tess Wu';

-- ? Addresses containing Forge.
-- ? Find properties with "Forge" in the adress.
SELECT Address FROM Premises WHERE Address LIKE '%Forge%';

-- ? Raised and cleared dates of Intruder alerts.
-- ? When did each Intruder alarm go off and when was it reset?
SELECT Raised, Cleared FROM Alerts WHERE Cause = 'Intruder';

-- ? Show the distinct sensor types.
-- ? What different sorts of detector do we fit?
SELECT DISTINCT Sensor_Type FROM Sensors;
