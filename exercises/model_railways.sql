CREATE TABLE Modeller (ModellerID int PRIMARY KEY, Forename text, Surname text, HomeTel text, MobTel text, DOB text);
CREATE TABLE Layout (LayoutID int PRIMARY KEY, Title text, Gauge text, LenFt real, WidthFt real, NumTurnouts int, DCC text, Builder int REFERENCES Modeller(ModellerID));
CREATE TABLE Expo (ExpoID int PRIMARY KEY, Title text, Hall text, OpenDate text, CloseDate text, Visitors int);
CREATE TABLE Appearance (Layout int REFERENCES Layout(LayoutID), Expo int REFERENCES Expo(ExpoID), Operator int REFERENCES Modeller(ModellerID), ExpensesAmt real, InsuredAmt real);
INSERT INTO Modeller VALUES (1,'Colin','Frith','555-0101','555-0901','1951-03-02'),(2,'Asha','Rao','555-0102','555-0902','1984-10-19');
INSERT INTO Layout VALUES (1,'Bramble Halt','OO',14,3,9,'Y',1),(2,'Pier 7','HO',8,2,4,'N',2),(3,'Slate Cutting','N',6,4,12,'Y',1);
INSERT INTO Expo VALUES (1,'Spring Steam','Corn Exchange','2024-03-09','2024-03-10',1800),(2,'Railfest','Drill Hall','2024-10-05','2024-10-07',950);
INSERT INTO Appearance VALUES (1,1,2,120,4000),(2,1,2,45,900),(1,2,1,210,4200);

-- ? How many turnouts does the layout Bramble Halt have?
-- ? Number of sets of points on Bramble Halt?
SELECT NumTurnouts FROM Layout WHERE Title = 'Bramble Halt';

-- ? How many appearances does the layout Bramble Halt have?
-- ? Number of times Bramble Halt was exhibited?
SELECT count(*) FROM Appearance AS T1 JOIN Layout AS T2 ON T1.Layout = T2.LayoutID WHERE T2.Title = 'Bramble Halt';

-- ? Give the mobile telephone of the builder of the layout Pier 7.
-- ? What's the cell number of whoever made Pier 7?
SELECT T1.MobTel FROM Modeller AS T1 JOIN Layout AS T2 ON T1.ModellerID = T2.Builder WHERE T2.Title = 'Pier 7';

-- ? Give the distinct home telephones of the operators of the layout Pier 7.
-- ? What are the different landline numbers of people who ran Pier 7 at shows?
SELECT DISTINCT T1.HomeTel FROM Modeller AS T1 JOIN Appearance AS T2 ON T1.ModellerID = T2.Operator JOIN Layout AS T3 ON T2.Layout = T3.LayoutID WHERE T3.Title = 'Pier 7';

-- ? Title of the layout with the greatest length?
-- ? Which model railway is longest?
SELECT Title FROM Layout ORDER BY LenFt DESC LIMIT 1;

-- ? Title of the layout with the smallest width?
-- ? Which model railway is narrowest?
SELECT Title FROM Layout ORDER BY WidthFt ASC LIMIT 1;

-- ? What is the title of the expo with the most visitors?
-- ? Which show drew the biggest crowd?
SELECT Title FROM Expo ORDER BY Visitors DESC LIMIT 1;

-- ? What is the title of the expo with the most layouts appearing?
-- ? Which show had the largest number of model railways on display?
SELECT T1.Title FROM Expo AS T1 JOIN Appearance AS T2 ON T1.ExpoID = T2.Expo GROUP BY T1.ExpoID ORDER BY count(*) DESC LIMIT 1;

-- ? Show the titles of the layouts that appeared at Railfest.
-- ? What was on display at Railfest?
SELECT T1.Title FROM Layout AS T1 JOIN Appearance AS T2 ON T1.LayoutID = T2.Layout JOIN Expo AS T3 ON T2.Expo = T3.ExpoID WHERE T3.Title = 'Railfest';

-- ? Show the titles of the expos at which Slate Cutting appeared.
-- ? At what shows was Slate Cutting on display?
SELECT T3.Title FROM Layout AS T1 JOIN Appearance AS T2 ON T1.LayoutID = T2.Layout JOIN Expo AS T3 ON T2.Expo = T3.ExpoID WHERE T1.Title = 'Slate Cutting';

-- ? Which gauges have an average length above 10 feet?
-- ? In which scales is the mean model railway longer than 10 ft?
SELECT Gauge FROM Layout GROUP BY Gauge HAVING avg(LenFt) > 10;

-- ? Which distinct gauges have a layout with length above 10 feet?
-- ? In which different scales is some model railway longer than 10 ft?
SELECT DISTINCT Gauge FROM Layout WHERE LenFt > 10;

-- ? Total expenses amount over all appearances?
-- ? How much did exhibitors claim in costs altogether?
SELECT sum(ExpensesAmt) FROM Appearance;

-- ? Highest insured amount over all appearances?
-- ? What's the most that an exhibit was ever covered for?
SELECT max(InsuredAmt) FROM Appearance;

-- ? Ids of modellers who are both a builder and an operator.
-- ? Who has made a model railway and also run one at a show? Ids only.
SELECT Builder FROM Layout INTERSECT SELECT Operator FROM Appearance;

-- ? Ids of modellers who are a builder or an operator.
-- ? Who has either made a model railway or run one at a show? Ids only.
SELECT Builder FROM Layout UNION SELECT Operator FROM Appearance;

-- ? Ids of modellers who are an operator but not a builder.
-- ? Who has run a model railway at a show without ever making one? Ids only.
SELECT Operator FROM Appearance EXCEPT SELECT Builder FROM Layout;

-- ? List the open and close dates of each expo. Also its hall and title.
-- ? For all shows: when they begin, when they end, the venue and the name.
SELECT OpenDate, CloseDate, Hall, Title FROM Expo;

-- ? List the title, length and width of every layout, then its builder's surname.
-- ? Name each model railway, say how long and how wide it is, and give the last name of who made it.
SELECT T1.Title, T1.LenFt, T1.WidthFt, T2.Surname FROM Layout AS T1 JOIN Modeller AS T2 ON T1.Builder = T2.ModellerID;

-- ? Count the OO gauge layouts that have DCC flag Y.
-- ? How many OO railways use digital command control (marked Y)?
SELECT count(*) FROM Layout WHERE Gauge = 'OO' AND DCC = 'Y';

-- ? Count the N gauge layouts that have no more than 8 turnouts.
-- ? How many N scale railways get by with 8 sets of points or fewer?
SELECT count(*) FROM Layout WHERE Gauge = 'N' AND NumTurnouts <= 8;

-- ? Titles of layouts with a length greater than that of every HO layout.
-- ? Which railways are longer than the longest HO one?
SELECT Title FROM Layout WHERE LenFt > (SELECT max(LenFt) FROM Layout WHERE Gauge = 'HO');

-- ? Titles of layouts with a length greater than that of at least one HO layout.
-- ? Which railways are longer than the shortest HO one?
SELECT Title FROM Layout WHERE LenFt > (SELECT min(LenFt) FROM Layout WHERE Gauge = 'HO');

-- ? Order the gauges by number of layouts, from few to many.
-- ? List the scales, least popular first.
SELECT Gauge FROM Layout GROUP BY Gauge ORDER BY count(*) ASC;

-- ? Show gauges with their number of layouts, in alphabetical order of gauge.
-- ? List the scales from A to Z with how many railways use each.
SELECT Gauge, count(*) FROM Layout GROUP BY Gauge ORDER BY Gauge ASC;

-- ? Forename and surname of the modeller with the latest date of birth.
-- ? Full name of our youngest member?
SELECT Forename, Surname FROM Modeller ORDER BY DOB DESC LIMIT 1;

-- ? Which hall is the expo Spring Steam in?
-- ? where do i go for Spring Steam
SELECT Hall FROM Expo WHERE Title = 'Spring Steam';

-- ? How many visitors did expos in the Corn Exchange have in total?
-- ? How many people came to Corn Exchange shows, all told?
SELECT sum(Visitors) FROM Expo WHERE Hall = 'Corn Exchange';

-- ? How many expos were in the Corn Exchange?
-- ? How many shows has the Corn Exchange put on for the public?
SELECT count(*) FROM Expo WHERE Hall = 'Corn Exchange';

-- ? Average length of layouts with no appearance?
-- ? How long on average are the railways that were never exhibited?
SELECT avg(LenFt) FROM Layout WHERE LayoutID NOT IN (SELECT Layout FROM Appearance);

-- ? Layout titles containing the word Halt.
-- ? any railways with 'Halt' in the name?
SELECT Title FROM Layout WHERE Title LIKE '%Halt%';

-- ? What is the date of birth of the modeller Asha Rao?
-- ? When was Asha Rao born?
SELECT DOB FROM Modeller WHERE Forename = 'Asha' AND Surname = 'Rao';
