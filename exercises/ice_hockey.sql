CREATE TABLE Conferences (Conference_Id int PRIMARY KEY, Name text, Commissioner text);
CREATE TABLE Franchises (Franchise_Id int PRIMARY KEY, Name text, Full_Name text, Conference int REFERENCES Conferences(Conference_Id), Payroll real, First_Season int);
CREATE TABLE Skaters (Skater_Id int PRIMARY KEY, Name text, Plays_For int REFERENCES Franchises(Franchise_Id), Position text, Number int, Goals int, Assists int, Is_Rookie text);
CREATE TABLE Ref_Infractions (Infraction_Code text PRIMARY KEY, Description text, Severity text);
CREATE TABLE Penalties (Penalty_Id int PRIMARY KEY, Skater_Id int REFERENCES Skaters(Skater_Id), Infraction_Code text REFERENCES Ref_Infractions(Infraction_Code), Period int, Minutes int);
INSERT INTO Conferences VALUES (1,'Northern','Greer Maddox'),(2,'Lakes','Ulf Stenmar'),(3,'Prairie','Joan Tibbet');
INSERT INTO Franchises VALUES (1,'Lynx','Port Alder Lynx',1,71.5,1967),(2,'Miners','Copper Falls Miners',2,58,1992),(3,'Gales','Norhaven Gales',1,64.2,2017);
INSERT INTO Skaters VALUES (1,'Mikko Rautala',1,'Centre',19,34,41,'N'),(2,'Brett Sloan',1,'Defence',4,6,22,'N'),(3,'Pavel Zorin',2,'Winger',88,27,15,'Y'),(4,'Eli Gagne',3,'Defence',27,3,9,'Y');
INSERT INTO Ref_Infractions VALUES ('TRP','Tripping','Minor'),('FGT','Fighting','Major'),('SLS','Slashing','Minor');
INSERT INTO Penalties VALUES (1,2,'FGT',3,5),(2,2,'TRP',1,2),(3,3,'TRP',2,2);

-- ? Which period has the most penalties?
-- ? In what part of the game does the referee send players to the box most often?
SELECT Period FROM Penalties GROUP BY Period ORDER BY count(*) DESC LIMIT 1;

-- ? What is the number of the skater named Pavel Zorin?
-- ? Which jersey does Pavel Zorin wear?
SELECT Number FROM Skaters WHERE Name = 'Pavel Zorin';

-- ? What is the number of skaters who play for the franchise named Lynx?
-- ? How many players are on the Lynx?
SELECT count(*) FROM Skaters AS T1 JOIN Franchises AS T2 ON T1.Plays_For = T2.Franchise_Id WHERE T2.Name = 'Lynx';

-- ? List the descriptions of infractions that appear in no penalty.
-- ? Describe the offences that have never been called.
SELECT Description FROM Ref_Infractions WHERE Infraction_Code NOT IN (SELECT Infraction_Code FROM Penalties);

-- ? Show the names of skaters with a penalty whose infraction description is Fighting.
-- ? Who has been penalised for fighting?
SELECT T1.Name FROM Skaters AS T1 JOIN Penalties AS T2 ON T1.Skater_Id = T2.Skater_Id JOIN Ref_Infractions AS T3 ON T2.Infraction_Code = T3.Infraction_Code WHERE T3.Description = 'Fighting';

-- ? Give the name of the skater with the highest goals plus assists.
-- ? Counting goals and assists together, who leads?
SELECT Name FROM Skaters ORDER BY Goals + Assists DESC LIMIT 1;

-- ? Find the positions that have both rookies and skaters with more than 5 goals.
-- ? Which positions are played by a first-year player and also by someone who has scored over 5 times?
SELECT Position FROM Skaters WHERE Is_Rookie = 'Y' INTERSECT SELECT Position FROM Skaters WHERE Goals > 5;

-- ? List the first season, full name and payroll of all franchises.
-- ? When did each team debut, what is its complete name, and what does it spend on wages?
SELECT First_Season, Full_Name, Payroll FROM Franchises;

-- ? For each conference, show its name and the average payroll of its franchises.
-- ? Name the conferences along with what their teams spend on salaries on average.
SELECT T1.Name, avg(T2.Payroll) FROM Conferences AS T1 JOIN Franchises AS T2 ON T1.Conference_Id = T2.Conference GROUP BY T1.Conference_Id;

-- ? Show the total goals for each position.
-- ? How many times have players scored, by position?
SELECT sum(Goals), Position FROM Skaters GROUP BY Position;

-- ? Find the names of rookies with more goals than the average of all skaters.
-- ? Which first-year players outscore the league's average player?
SELECT Name FROM Skaters WHERE Is_Rookie = 'Y' AND Goals > (SELECT avg(Goals) FROM Skaters);

-- ? What is the total of penalty minutes for skaters of franchises in the Northern conference?
-- ? How long have Northern conference players spent in the box altogether?
SELECT sum(T1.Minutes) FROM Penalties AS T1 JOIN Skaters AS T2 ON T1.Skater_Id = T2.Skater_Id JOIN Franchises AS T3 ON T2.Plays_For = T3.Franchise_Id JOIN Conferences AS T4 ON T3.Conference = T4.Conference_Id WHERE T4.Name = 'Northern';

-- ? Return the full name of the franchise with the earliest first season.
-- ? What is the oldest team called in full?
SELECT Full_Name FROM Franchises ORDER BY First_Season LIMIT 1;

-- ? Which skater ids have a penalty with code TRP but no penalty with code FGT?
-- ? Give ids of players called for TRP and never for FGT.
SELECT Skater_Id FROM Penalties WHERE Infraction_Code = 'TRP' EXCEPT SELECT Skater_Id FROM Penalties WHERE Infraction_Code = 'FGT';

-- ? Show the name and position of the skater with the most total penalty minutes.
-- ? Who has sat in the box the longest overall, and where does he play?
SELECT T1.Name, T1.Position FROM Skaters AS T1 JOIN Penalties AS T2 ON T1.Skater_Id = T2.Skater_Id GROUP BY T1.Skater_Id ORDER BY sum(T2.Minutes) DESC LIMIT 1;

-- ? List the infraction codes with 2 or more penalties.
-- ? Which offence codes were called at least two times?
SELECT Infraction_Code FROM Penalties GROUP BY Infraction_Code HAVING count(*) >= 2;

-- ? Name the skaters who have more assists than goals.
-- ? Who sets up more than he scores?
SELECT Name FROM Skaters WHERE Assists > Goals;

-- ? Who is the commissioner of the conference of the franchise named Miners?
-- ? Who runs the conference that the Miners play in?
SELECT T1.Commissioner FROM Conferences AS T1 JOIN Franchises AS T2 ON T1.Conference_Id = T2.Conference WHERE T2.Name = 'Miners';

-- ? Find the average goals of skaters with no penalties.
-- ? How often do players with a clean record score, on average?
SELECT avg(Goals) FROM Skaters WHERE Skater_Id NOT IN (SELECT Skater_Id FROM Penalties);

-- ? Give the maximum, minimum and total payroll of franchises with first season after 1990.
-- ? For teams that entered the league later than 1990, what are the largest, smallest and combined wage bills?
SELECT max(Payroll), min(Payroll), sum(Payroll) FROM Franchises WHERE First_Season > 1990;

-- ? Show each severity and the number of penalties with it.
-- ? For each level of seriousness, how many calls were made?
SELECT T1.Severity, count(*) FROM Ref_Infractions AS T1 JOIN Penalties AS T2 ON T1.Infraction_Code = T2.Infraction_Code GROUP BY T1.Severity;

-- ? List the names of franchises that have a payroll over 70 or have a rookie.
-- ? Which teams either spend above 70 on wages or dress a first-year player?
SELECT Name FROM Franchises WHERE Payroll > 70 UNION SELECT T1.Name FROM Franchises AS T1 JOIN Skaters AS T2 ON T1.Franchise_Id = T2.Plays_For WHERE T2.Is_Rookie = 'Y';

-- ? Show the number, position and name of every skater.
-- ? Print the roster as jersey, position, player.
SELECT Number, Position, Name FROM Skaters;

-- ? For each position, count the skaters who are not rookies.
-- ? List the positions and how many veterans, past their first year, play each.
SELECT Position, count(*) FROM Skaters WHERE Is_Rookie = 'N' GROUP BY Position;

-- ? What are the names of franchises with a lower payroll than the Gales?
-- ? Which teams pay their players less in total than the Gales do?
SELECT Name FROM Franchises WHERE Payroll < (SELECT Payroll FROM Franchises WHERE Name = 'Gales');

-- ? Give skater names and franchise full names for skaters in the Defence position.
-- ? Who plays defence, and what is the complete name of each one's team?
SELECT T1.Name, T2.Full_Name FROM Skaters AS T1 JOIN Franchises AS T2 ON T1.Plays_For = T2.Franchise_Id WHERE T1.Position = 'Defence';

-- ? Count the penalties in period 3 of more than 2 minutes.
-- ? How many calls in the 3rd period were for longer than 2 minutes?
SELECT count(*) FROM Penalties WHERE Period = 3 AND Minutes > 2;

-- ? Which conference names have no franchise?
-- ? List the conferences in which no team plays.
SELECT Name FROM Conferences WHERE Conference_Id NOT IN (SELECT Conference FROM Franchises);

-- ? Show the names of franchises whose skaters have at least 30 goals in total.
-- ? Which teams have scored 30 times or more?
SELECT T1.Name FROM Franchises AS T1 JOIN Skaters AS T2 ON T1.Franchise_Id = T2.Plays_For GROUP BY T1.Franchise_Id HAVING sum(T2.Goals) >= 30;

-- ? Find the payroll of franchises whose full name includes Falls.
-- ? What do teams with Falls in their complete name spend on wages?
SELECT Payroll FROM Franchises WHERE Full_Name LIKE '%Falls%';

-- ? List positions in ascending order of average assists.
-- ? Order the positions from the fewest assists per player, on average, to the most.
SELECT Position FROM Skaters GROUP BY Position ORDER BY avg(Assists);

-- ? Give the names of skaters with penalties in both period 1 and period 3.
-- ? Who has been sent to the box in the 1st period as well as the 3rd?
SELECT T1.Name FROM Skaters AS T1 JOIN Penalties AS T2 ON T1.Skater_Id = T2.Skater_Id WHERE T2.Period = 1 INTERSECT SELECT T1.Name FROM Skaters AS T1 JOIN Penalties AS T2 ON T1.Skater_Id = T2.Skater_Id WHERE T2.Period = 3;
