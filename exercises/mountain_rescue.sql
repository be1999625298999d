CREATE TABLE Peak (PeakID int PRIMARY KEY, Name text, Massif text, Elevation int, HasHut text);
CREATE TABLE Team (TeamID int PRIMARY KEY, Name text, ShortName text, Leader text, Members int, Formed int);
CREATE TABLE Incident (IncidentID int PRIMARY KEY, PeakID int REFERENCES Peak(PeakID), Type text, Weather text, Casualties int, Year int, HelicopterUsed text);
CREATE TABLE Deployment (IncidentID int REFERENCES Incident(IncidentID), TeamID int REFERENCES Team(TeamID), RescuersSent int, DurationHrs real);
INSERT INTO Peak VALUES (1,'Grey Tooth','Karrow',2840,'Y'),(2,'Old Anvil','Karrow',1975,'N'),(3,'Stormhorn','Velden',3410,'Y'),(4,'Little Cairn','Velden',960,'N');
INSERT INTO Team VALUES (1,'Upper Dale Rescue','UDR','Freya Holt',34,1958),(2,'High Pass Patrol','HPP','Anton Reeve',18,1987),(3,'Tarnside Search','TSS','Mina Colley',12,2014);
INSERT INTO Incident VALUES (1,1,'Avalanche','Snow',4,2021,'Y'),(2,1,'Fall','Fog',1,2022,'N'),(3,3,'Avalanche','Clear',2,2022,'Y'),(4,2,'Exhaustion','Fog',1,2023,'N');
INSERT INTO Deployment VALUES (1,1,20,11),(1,2,10,9.5),(2,1,8,4),(3,2,14,7);

-- ? What is the total of casualties in incidents of type Avalanche?
-- ? How many people were hurt by an avalanche?
SELECT sum(Casualties) FROM Incident WHERE Type = 'Avalanche';

-- ? Count the incidents with Fog weather in which no helicopter was used.
-- ? How many rescues in fog were done without air support?
SELECT count(*) FROM Incident WHERE Weather = 'Fog' AND HelicopterUsed = 'N';

-- ? Give the name and elevation of the peak with the most incidents.
-- ? Which mountain sees accidents most often, and how high is it?
SELECT T1.Name, T1.Elevation FROM Peak AS T1 JOIN Incident AS T2 ON T1.PeakID = T2.PeakID GROUP BY T1.PeakID ORDER BY count(*) DESC LIMIT 1;

-- ? List the leader, short name and name of each team.
-- ? Who heads each unit, how is it abbreviated, and what is it called in full?
SELECT Leader, ShortName, Name FROM Team;

-- ? Which peaks have a higher elevation than all peaks in the Karrow massif?
-- ? Name the mountains taller than anything in Karrow.
SELECT Name FROM Peak WHERE Elevation > (SELECT max(Elevation) FROM Peak WHERE Massif = 'Karrow');

-- ? Show the different names of teams deployed to incidents on the peak Grey Tooth.
-- ? Which distinct units have been called out to Grey Tooth?
SELECT DISTINCT T4.Name FROM Peak AS T1 JOIN Incident AS T2 ON T1.PeakID = T2.PeakID JOIN Deployment AS T3 ON T2.IncidentID = T3.IncidentID JOIN Team AS T4 ON T3.TeamID = T4.TeamID WHERE T1.Name = 'Grey Tooth';

-- ? For each massif, find the number of peaks and their average elevation.
-- ? Per range, how many mountains are there and how high are they on average?
SELECT Massif, count(*), avg(Elevation) FROM Peak GROUP BY Massif;

-- ? Find the peaks with both an Avalanche incident and a Fall incident.
-- ? On which mountains has there been an avalanche as well as a fall?
SELECT T1.Name FROM Peak AS T1 JOIN Incident AS T2 ON T1.PeakID = T2.PeakID WHERE T2.Type = 'Avalanche' INTERSECT SELECT T1.Name FROM Peak AS T1 JOIN Incident AS T2 ON T1.PeakID = T2.PeakID WHERE T2.Type = 'Fall';

-- ? Return the short name of the team with the most members.
-- ? What is the abbreviation of the biggest unit?
SELECT ShortName FROM Team ORDER BY Members DESC LIMIT 1;

-- ? What is the average deployment duration for incidents in Snow weather?
-- ? When there is snow, how long is a unit out on average?
SELECT avg(T2.DurationHrs) FROM Incident AS T1 JOIN Deployment AS T2 ON T1.IncidentID = T2.IncidentID WHERE T1.Weather = 'Snow';

-- ? Who are the leaders of teams with no deployments?
-- ? Who heads a unit that has never been called out?
SELECT Leader FROM Team WHERE TeamID NOT IN (SELECT TeamID FROM Deployment);

-- ? Which years have more than 2 casualties in total?
-- ? In what years did over 2 people get hurt?
SELECT Year FROM Incident GROUP BY Year HAVING sum(Casualties) > 2;

-- ? List the peaks that have a hut and an elevation above 3000.
-- ? Which mountains higher than 3000 metres offer a hut?
SELECT Name FROM Peak WHERE HasHut = 'Y' AND Elevation > 3000;

-- ? Show each team's name and total deployment hours, from most to fewest hours.
-- ? Rank the units by time spent on the hill, longest first, giving the name and that total.
SELECT T1.Name, sum(T2.DurationHrs) FROM Team AS T1 JOIN Deployment AS T2 ON T1.TeamID = T2.TeamID GROUP BY T1.TeamID ORDER BY sum(T2.DurationHrs) DESC;

-- ? Give the incident types that occurred in 2022 but not in 2021.
-- ? What kinds of accident did 2022 bring that 2021 had not?
SELECT Type FROM Incident WHERE Year = 2022 EXCEPT SELECT Type FROM Incident WHERE Year = 2021;

-- ? Find the type and year of incidents on peaks of the Velden massif.
-- ? What happened in the Velden range, and when?
SELECT T2.Type, T2.Year FROM Peak AS T1 JOIN Incident AS T2 ON T1.PeakID = T2.PeakID WHERE T1.Massif = 'Velden';

-- ? Which weather is the most common in incidents?
-- ? In what conditions do most accidents happen?
SELECT Weather FROM Incident GROUP BY Weather ORDER BY count(*) DESC LIMIT 1;

-- ? What is the highest elevation among peaks without incidents?
-- ? How tall is the tallest accident-free mountain?
SELECT max(Elevation) FROM Peak WHERE PeakID NOT IN (SELECT PeakID FROM Incident);

-- ? List team names in order of the year formed, latest first.
-- ? Show the units from newest to oldest.
SELECT Name FROM Team ORDER BY Formed DESC;

-- ? How many deployments has the team with leader Anton Reeve had?
-- ? How often has the unit headed by Anton Reeve gone out?
SELECT count(*) FROM Team AS T1 JOIN Deployment AS T2 ON T1.TeamID = T2.TeamID WHERE T1.Leader = 'Anton Reeve';

-- ? Show the massif, elevation and name of all peaks.
-- ? Which range is each mountain in, how high is it and what is it called?
SELECT Massif, Elevation, Name FROM Peak;

-- ? Find the ids of peaks with an elevation under 1000 or with at least two incidents.
-- ? Which mountains are lower than 1000 metres or have had two or more accidents? Give ids.
SELECT PeakID FROM Peak WHERE Elevation < 1000 UNION SELECT PeakID FROM Incident GROUP BY PeakID HAVING count(*) >= 2;

-- ? Give the total rescuers sent for each incident id.
-- ? How many people went out, per incident id?
SELECT sum(RescuersSent), IncidentID FROM Deployment GROUP BY IncidentID;

-- ? Return the id and type of incidents with more than 1 deployment.
-- ? Which accidents needed more than 1 unit? Give the id and what kind it was.
SELECT T1.IncidentID, T1.Type FROM Incident AS T1 JOIN Deployment AS T2 ON T1.IncidentID = T2.IncidentID GROUP BY T1.IncidentID HAVING count(*) > 1;

-- ? Name the teams with fewer members than the average.
-- ? Which units are smaller than average?
SELECT Name FROM Team WHERE Members < (SELECT avg(Members) FROM Team);

-- ? What is the name of the team whose short name is HPP?
-- ? What does HPP stand for?
SELECT Name FROM Team WHERE ShortName = 'HPP';

-- ? Which peak had the deployment with the longest duration?
-- ? On what mountain did the lengthiest call-out take place?
SELECT T1.Name FROM Peak AS T1 JOIN Incident AS T2 ON T1.PeakID = T2.PeakID JOIN Deployment AS T3 ON T2.IncidentID = T3.IncidentID ORDER BY T3.DurationHrs DESC LIMIT 1;

-- ? For each year, count the incidents where a helicopter was used.
-- ? Year by year, how many rescues involved a helicopter?
SELECT Year, count(*) FROM Incident WHERE HelicopterUsed = 'Y' GROUP BY Year;

-- ? List the teams deployed to an Avalanche incident but to no Fall incident.
-- ? Which units have handled an avalanche and never a fall?
SELECT T1.Name FROM Team AS T1 JOIN Deployment AS T2 ON T1.TeamID = T2.TeamID JOIN Incident AS T3 ON T2.IncidentID = T3.IncidentID WHERE T3.Type = 'Avalanche' EXCEPT SELECT T1.Name FROM Team AS T1 JOIN Deployment AS T2 ON T1.TeamID = T2.TeamID JOIN Incident AS T3 ON T2.IncidentID = T3.IncidentID WHERE T3.Type = 'Fall';

-- ? Count the teams formed before Tarnside Search.
-- ? How many units are older than Tarnside Search?
SELECT count(*) FROM Team WHERE Formed < (SELECT Formed FROM Team WHERE Name = 'Tarnside Search');

-- ? Show the total casualties for each massif.
-- ? How many people have come to harm in each range?
SELECT sum(T2.Casualties), T1.Massif FROM Peak AS T1 JOIN Incident AS T2 ON T1.PeakID = T2.PeakID GROUP BY T1.Massif;

-- ? Find the minimum, maximum and average duration of deployments with at least 10 rescuers sent.
-- ? When 10 or more people go out, what are the shortest, longest and mean times taken?
SELECT min(DurationHrs), max(DurationHrs), avg(DurationHrs) FROM Deployment WHERE RescuersSent >= 10;
