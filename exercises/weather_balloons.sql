CREATE TABLE Sites (SiteNo int PRIMARY KEY, SiteName text, State text, Elev int, Automated text);
CREATE TABLE Sondes (Model text PRIMARY KEY, Maker text, Wt int, Price real, BatteryHrs real);
CREATE TABLE Ascents (AscNo int PRIMARY KEY, LaunchSite int REFERENCES Sites(SiteNo), NearestLandingSite int REFERENCES Sites(SiteNo), Model text REFERENCES Sondes(Model), Gas text, BurstAlt int, DriftKm int, LaunchDate text, Recovered text);
CREATE TABLE Readings (AscNo int REFERENCES Ascents(AscNo), Alt int, Temp real, Humidity int, WindSpd int);
INSERT INTO Sites VALUES (1,'Gannet Head','Tasmania',40,'Y'),(2,'Dry Creek','Victoria',310,'N'),(3,'Mount Teller','Victoria',1450,'N'),(4,'Saltbush','Queensland',190,'Y');
INSERT INTO Sondes VALUES ('Wisp','Aerolab',80,160,4),('Stratus','Aerolab',110,210,6),('Finch','Meteon',65,135,3),('Albatross','Meteon',240,480,12);
INSERT INTO Ascents VALUES (1,1,2,'Wisp','Helium',31000,260,'2024-01-08','N'),(2,2,3,'Stratus','Hydrogen',34500,95,'2024-02-15','Y'),(3,2,2,'Wisp','Helium',28000,12,'2024-03-03','Y'),(4,3,2,'Finch','Hydrogen',22000,70,'2024-03-21','N');
INSERT INTO Readings VALUES (1,5000,-18,45,60),(1,12000,-56,8,180),(2,5000,-12,70,35),(3,16000,-63,3,90);

-- ? Give the name of the site that is the launch site of the most ascents.
-- ? From where are the most balloons released?
SELECT T1.SiteName FROM Sites AS T1 JOIN Ascents AS T2 ON T1.SiteNo = T2.LaunchSite GROUP BY T1.SiteNo ORDER BY count(*) DESC LIMIT 1;

-- ? Count the ascents whose nearest landing site is Dry Creek.
-- ? How many balloons came down near Dry Creek?
SELECT count(*) FROM Ascents AS T1 JOIN Sites AS T2 ON T1.NearestLandingSite = T2.SiteNo WHERE T2.SiteName = 'Dry Creek';

-- ? List sonde models that are used in no ascent.
-- ? Which models have never been sent up?
SELECT Model FROM Sondes EXCEPT SELECT Model FROM Ascents;

-- ? For each gas, show the average burst altitude.
-- ? By what they are filled with, how high do balloons get on average before popping?
SELECT Gas, avg(BurstAlt) FROM Ascents GROUP BY Gas;

-- ? Show the model and price of the sonde with the lowest weight.
-- ? Which instrument is the lightest, and what does it cost?
SELECT Model, Price FROM Sondes ORDER BY Wt LIMIT 1;

-- ? Find the launch dates of ascents with a drift above the average.
-- ? When were the balloons released that blew farther than average?
SELECT LaunchDate FROM Ascents WHERE DriftKm > (SELECT avg(DriftKm) FROM Ascents);

-- ? What is the total price of the sondes on ascents that were not recovered?
-- ? How much did the instruments we never got back cost altogether?
SELECT sum(T1.Price) FROM Sondes AS T1 JOIN Ascents AS T2 ON T1.Model = T2.Model WHERE T2.Recovered = 'N';

-- ? Give the wind speed, humidity and temperature of all readings.
-- ? At each measurement, how windy, how damp and how warm was it?
SELECT WindSpd, Humidity, Temp FROM Readings;

-- ? What are the lowest temperature and highest wind speed at altitudes above 10000?
-- ? Higher up than 10000 metres, how cold does it get and how hard does it blow at most?
SELECT min(Temp), max(WindSpd) FROM Readings WHERE Alt > 10000;

-- ? List names of launch sites with both Helium and Hydrogen ascents.
-- ? Which stations have released balloons filled with helium and ones filled with hydrogen?
SELECT T1.SiteName FROM Sites AS T1 JOIN Ascents AS T2 ON T1.SiteNo = T2.LaunchSite WHERE T2.Gas = 'Helium' INTERSECT SELECT T1.SiteName FROM Sites AS T1 JOIN Ascents AS T2 ON T1.SiteNo = T2.LaunchSite WHERE T2.Gas = 'Hydrogen';

-- ? Show the launch site name and nearest landing site name of ascent number 2.
-- ? Where did balloon 2 go up, and near where did it come down?
SELECT T2.SiteName, T3.SiteName FROM Ascents AS T1 JOIN Sites AS T2 ON T1.LaunchSite = T2.SiteNo JOIN Sites AS T3 ON T1.NearestLandingSite = T3.SiteNo WHERE T1.AscNo = 2;

-- ? Which makers have an average price under 200?
-- ? Whose instruments cost less than 200 on average?
SELECT Maker FROM Sondes GROUP BY Maker HAVING avg(Price) < 200;

-- ? Find the names and states of sites that are not the launch site of any ascent.
-- ? Which stations have never released a balloon, and what state are they in?
SELECT SiteName, State FROM Sites WHERE SiteNo NOT IN (SELECT LaunchSite FROM Ascents);

-- ? List the names of sites in the state Victoria that are not automated.
-- ? Which stations in Victoria are run manually?
SELECT SiteName FROM Sites WHERE State = 'Victoria' AND Automated = 'N';

-- ? Who is the maker of the sonde on the ascent with the highest burst altitude?
-- ? Which firm built the instrument that went highest?
SELECT T1.Maker FROM Sondes AS T1 JOIN Ascents AS T2 ON T1.Model = T2.Model ORDER BY T2.BurstAlt DESC LIMIT 1;

-- ? For each ascent number, show the number of readings and the minimum humidity.
-- ? Per balloon number, how many measurements came back and what was the driest value?
SELECT AscNo, count(*), min(Humidity) FROM Readings GROUP BY AscNo;

-- ? Show the models by the maker Meteon with at least 4 battery hours.
-- ? Which Meteon instruments keep running for 4 hours or longer?
SELECT Model FROM Sondes WHERE Maker = 'Meteon' AND BatteryHrs >= 4;

-- ? What is the average temperature in readings of ascents whose launch site is in Tasmania?
-- ? How cold was the air on average for balloons sent up from Tasmania?
SELECT avg(T1.Temp) FROM Readings AS T1 JOIN Ascents AS T2 ON T1.AscNo = T2.AscNo JOIN Sites AS T3 ON T2.LaunchSite = T3.SiteNo WHERE T3.State = 'Tasmania';

-- ? Find the models with a price lower than every sonde of the maker Aerolab.
-- ? Which instruments are cheaper than anything Aerolab builds?
SELECT Model FROM Sondes WHERE Price < (SELECT min(Price) FROM Sondes WHERE Maker = 'Aerolab');

-- ? Give the numbers of sites that are automated or are the launch site of more than 1 ascent.
-- ? Which stations run automatically or have released over 1 balloon? Show their site numbers.
SELECT SiteNo FROM Sites WHERE Automated = 'Y' UNION SELECT LaunchSite FROM Ascents GROUP BY LaunchSite HAVING count(*) > 1;

-- ? Return the gas and drift of the ascent with the latest launch date.
-- ? What was the most recent balloon filled with, and how far did it blow?
SELECT Gas, DriftKm FROM Ascents ORDER BY LaunchDate DESC LIMIT 1;

-- ? Show the number of ascents for each sonde maker.
-- ? How many balloons have gone up, per instrument manufacturer?
SELECT count(*), T1.Maker FROM Sondes AS T1 JOIN Ascents AS T2 ON T1.Model = T2.Model GROUP BY T1.Maker;

-- ? List the battery hours, weight, maker and model of each sonde.
-- ? How long does each instrument last, what does it weigh, who builds it and which model is it?
SELECT BatteryHrs, Wt, Maker, Model FROM Sondes;

-- ? Which model has the most recovered ascents?
-- ? What instrument model have we got back most often?
SELECT Model FROM Ascents WHERE Recovered = 'Y' GROUP BY Model ORDER BY count(*) DESC LIMIT 1;

-- ? Count the ascents without readings.
-- ? How many balloons sent back no measurements?
SELECT count(*) FROM Ascents WHERE AscNo NOT IN (SELECT AscNo FROM Readings);

-- ? Give the distinct launch dates of ascents with a reading of wind speed over 80.
-- ? On which different days did a balloon meet winds faster than 80?
SELECT DISTINCT T1.LaunchDate FROM Ascents AS T1 JOIN Readings AS T2 ON T1.AscNo = T2.AscNo WHERE T2.WindSpd > 80;

-- ? List site names and elevations in descending order of elevation.
-- ? Going from the highest station down, give each one and its height.
SELECT SiteName, Elev FROM Sites ORDER BY Elev DESC;

-- ? Find models that have a recovered ascent and no unrecovered ascent.
-- ? Which models have been retrieved and never lost?
SELECT Model FROM Ascents WHERE Recovered = 'Y' EXCEPT SELECT Model FROM Ascents WHERE Recovered = 'N';

-- ? Show names of launch sites whose ascents have an average drift below 60.
-- ? From which stations do balloons blow less than 60 km on average?
SELECT T1.SiteName FROM Sites AS T1 JOIN Ascents AS T2 ON T1.SiteNo = T2.LaunchSite GROUP BY T1.SiteNo HAVING avg(T2.DriftKm) < 60;

-- ? How many ascents have a burst altitude under 25000 or a drift over 200?
-- ? Count the balloons that popped below 25000 or travelled beyond 200 km.
SELECT count(*) FROM Ascents WHERE BurstAlt < 25000 OR DriftKm > 200;

-- ? Show each state with its number of sites.
-- ? Per state, how many stations are there?
SELECT State, count(*) FROM Sites GROUP BY State;

-- ? List the sites' names in the same state as Mount Teller.
-- ? Which stations are in the state where Mount Teller stands?
SELECT SiteName FROM Sites WHERE State = (SELECT State FROM Sites WHERE SiteName = 'Mount Teller');
