CREATE TABLE Harbour (Locode text PRIMARY KEY, Harbour text, TidalRange real);
CREATE TABLE Pilot (Warrant int PRIMARY KEY, Name text, Grade text, Age int, Salary int, Station text REFERENCES Harbour(Locode), Mentor int REFERENCES Pilot(Warrant));
CREATE TABLE Ship (Imo int PRIMARY KEY, Name text, Type text, Length int, Draught real, Master text);
CREATE TABLE Pilotage (Id int PRIMARY KEY, Pilot int REFERENCES Pilot(Warrant), Ship int REFERENCES Ship(Imo), Direction text, AtNight text, WindKts int, Tugs int, Fee int, Surcharge int, Remarks text);
INSERT INTO Harbour VALUES ('SKE','Skerrow',5.8),('BRM','Bramhaven',2.1);
INSERT INTO Pilot VALUES (1,'Astrid Coyle','Senior',57,98000,'SKE',NULL),(2,'Ben Okafor','Trainee',31,52000,'SKE',1),(3,'Lucia Ferrand','Senior',46,91000,'BRM',1);
INSERT INTO Ship VALUES (910,'Cape Lantern','Bulker',225,13.1,'Ivan Holt'),(920,'Morning Tern','Tanker',183,11,'Su Whitlock'),(930,'Little Auk','Feeder',120,7.2,'Raul Denny');
INSERT INTO Pilotage VALUES (1,1,910,'Inbound','Y',28,3,4200,600,'dense fog at the bar'),(2,2,930,'Outbound','N',10,0,1100,0,'routine'),(3,3,920,'Inbound','N',19,2,3300,150,'ladder defect');

-- ? Which pilots have handled a ship of type Tanker? Give the name and grade.
-- ? List the name and grade of everyone who has guided a tanker.
SELECT T1.Name, T1.Grade FROM Pilot AS T1 JOIN Pilotage AS T2 ON T1.Warrant = T2.Pilot JOIN Ship AS T3 ON T2.Ship = T3.Imo WHERE T3.Type = 'Tanker';

-- ? For each harbour, show its name and the average age of its pilots.
-- ? Name each port and say how old the pilots stationed there are on average.
SELECT T1.Harbour, avg(T2.Age) FROM Harbour AS T1 JOIN Pilot AS T2 ON T1.Locode = T2.Station GROUP BY T1.Locode;

-- ? Find the names of pilots who have no pilotage at night.
-- ? Who has never guided a ship after dark?
SELECT Name FROM Pilot WHERE Warrant NOT IN (SELECT Pilot FROM Pilotage WHERE AtNight = 'Y');

-- ? What is the name of the longest ship piloted by Astrid Coyle?
-- ? Of the vessels "Astrid Coyle" has guided, which has the greatest length?
SELECT T1.Name FROM Ship AS T1 JOIN Pilotage AS T2 ON T1.Imo = T2.Ship JOIN Pilot AS T3 ON T2.Pilot = T3.Warrant WHERE T3.Name = 'Astrid Coyle' ORDER BY T1.Length DESC LIMIT 1;

-- ? Show the names of the pilots along with the names of their mentors.
-- ? List each pilot and the person who coaches him or her.
SELECT T1.Name, T2.Name FROM Pilot AS T1 JOIN Pilot AS T2 ON T1.Mentor = T2.Warrant;

-- ? Give the name and salary of the youngest Senior pilot.
-- ? Among pilots of senior grade, who has the lowest age and what do they earn?
SELECT Name, Salary FROM Pilot WHERE Grade = 'Senior' ORDER BY Age LIMIT 1;

-- ? What is the total fee of pilotages by pilots stationed at Skerrow?
-- ? How much in fees have the 'Skerrow' pilots brought in altogether?
SELECT sum(T1.Fee) FROM Pilotage AS T1 JOIN Pilot AS T2 ON T1.Pilot = T2.Warrant JOIN Harbour AS T3 ON T2.Station = T3.Locode WHERE T3.Harbour = 'Skerrow';

-- ? List the names and masters of ships with both an Inbound and an Outbound pilotage.
-- ? Which vessels were guided inbound as well as outbound, and who captains them?
SELECT T1.Name, T1.Master FROM Ship AS T1 JOIN Pilotage AS T2 ON T1.Imo = T2.Ship WHERE T2.Direction = 'Inbound' INTERSECT SELECT T1.Name, T1.Master FROM Ship AS T1 JOIN Pilotage AS T2 ON T1.Imo = T2.Ship WHERE T2.Direction = 'Outbound';

-- ? Show the ship name and the fee plus surcharge for night pilotages.
-- ? For jobs done at night, give the vessel and the fee with the surcharge added.
SELECT T1.Name, T2.Fee + T2.Surcharge FROM Ship AS T1 JOIN Pilotage AS T2 ON T1.Imo = T2.Ship WHERE T2.AtNight = 'Y';

-- ? What are the warrant, name and number of pilotages of the pilot with the most pilotages?
-- ? Who is the busiest pilot? Show the warrant number, the name and the count of jobs.
SELECT T1.Warrant, T1.Name, count(*) FROM Pilot AS T1 JOIN Pilotage AS T2 ON T1.Warrant = T2.Pilot GROUP BY T1.Warrant ORDER BY count(*) DESC LIMIT 1;

-- ? Which ship types use an average of at least 2 tugs?
-- ? Find the kinds of vessel that need two or more tugboats on average.
SELECT T1.Type FROM Ship AS T1 JOIN Pilotage AS T2 ON T1.Imo = T2.Ship GROUP BY T1.Type HAVING avg(T2.Tugs) >= 2;

-- ? How many pilots are not the mentor of any Trainee?
-- ? Count the pilots who coach no trainee.
SELECT count(*) FROM Pilot WHERE Warrant NOT IN (SELECT Mentor FROM Pilot WHERE Grade = 'Trainee');

-- ? Give the pilot name, ship name and wind for pilotages whose remarks contain 'fog'.
-- ? Where the word fog appears in the comments, who was the pilot, what was the vessel and how strong was the wind?
SELECT T1.Name, T3.Name, T2.WindKts FROM Pilot AS T1 JOIN Pilotage AS T2 ON T1.Warrant = T2.Pilot JOIN Ship AS T3 ON T2.Ship = T3.Imo WHERE T2.Remarks LIKE '%fog%';

-- ? Find the pilots with a salary higher than any pilot of station BRM.
-- ? Who earns more than the lowest paid pilot based at BRM?
SELECT Name FROM Pilot WHERE Salary > (SELECT min(Salary) FROM Pilot WHERE Station = 'BRM');

-- ? What is the maximum draught of ships handled by Trainee pilots?
-- ? How deep is the deepest-draught vessel that a trainee has guided?
SELECT max(T1.Draught) FROM Ship AS T1 JOIN Pilotage AS T2 ON T1.Imo = T2.Ship JOIN Pilot AS T3 ON T2.Pilot = T3.Warrant WHERE T3.Grade = 'Trainee';

-- ? Show each direction and the number of pilotages with wind over 15 knots.
-- ? For each direction, how many jobs took place when it blew harder than 15?
SELECT Direction, count(*) FROM Pilotage WHERE WindKts > 15 GROUP BY Direction;

-- ? Which harbours have no pilot of Trainee grade? Show the name and tidal range.
-- ? Give the name and the range of tide for ports without trainees.
SELECT Harbour, TidalRange FROM Harbour WHERE Locode NOT IN (SELECT Station FROM Pilot WHERE Grade = 'Trainee');

-- ? Count the ships that had more than 3 pilotages.
-- ? How many vessels have taken a pilot over three times?
SELECT count(*) FROM (SELECT Ship FROM Pilotage GROUP BY Ship HAVING count(*) > 3);

-- ? List the different masters of ships piloted from the harbour Bramhaven.
-- ? Which distinct captains have had a pilot based in "Bramhaven" on board?
SELECT DISTINCT T1.Master FROM Ship AS T1 JOIN Pilotage AS T2 ON T1.Imo = T2.Ship JOIN Pilot AS T3 ON T2.Pilot = T3.Warrant JOIN Harbour AS T4 ON T3.Station = T4.Locode WHERE T4.Harbour = 'Bramhaven';

-- ? Who was the pilot in the pilotage with the highest wind, and what were the remarks?
-- ? Give the pilot's name and the comments for the windiest job.
SELECT T1.Name, T2.Remarks FROM Pilot AS T1 JOIN Pilotage AS T2 ON T1.Warrant = T2.Pilot ORDER BY T2.WindKts DESC LIMIT 1;

-- ? Find the ships that are longer than 200 or had a pilotage with at least 2 tugs.
-- ? Which vessels either exceed 200 in length or once needed two or more tugs?
SELECT Name FROM Ship WHERE Length > 200 UNION SELECT T1.Name FROM Ship AS T1 JOIN Pilotage AS T2 ON T1.Imo = T2.Ship WHERE T2.Tugs >= 2;

-- ? What is the average salary of pilots who have done no pilotage?
-- ? How much on average is paid to those pilots that never guided a ship?
SELECT avg(Salary) FROM Pilot WHERE Warrant NOT IN (SELECT Pilot FROM Pilotage);

-- ? Show the names and ages of pilots at harbours with a tidal range above 4, oldest first.
-- ? In descending order of age, who works at a port where the tide ranges over 4, and how old are they?
SELECT T1.Name, T1.Age FROM Pilot AS T1 JOIN Harbour AS T2 ON T1.Station = T2.Locode WHERE T2.TidalRange > 4 ORDER BY T1.Age DESC;

-- ? Which pilots did an Inbound pilotage but no Outbound one?
-- ? Name those who have brought ships inbound and never taken any outbound.
SELECT T1.Name FROM Pilot AS T1 JOIN Pilotage AS T2 ON T1.Warrant = T2.Pilot WHERE T2.Direction = 'Inbound' EXCEPT SELECT T1.Name FROM Pilot AS T1 JOIN Pilotage AS T2 ON T1.Warrant = T2.Pilot WHERE T2.Direction = 'Outbound';

-- ? Give the imo and name of the ship with the highest total fee.
-- ? Which vessel has paid the most in fees overall? List its IMO number and name.
SELECT T1.Imo, T1.Name FROM Ship AS T1 JOIN Pilotage AS T2 ON T1.Imo = T2.Ship GROUP BY T1.Imo ORDER BY sum(T2.Fee) DESC LIMIT 1;

-- ? What are the names of the pilots who are younger than their mentor?
-- ? Whose age is below that of the person mentoring them?
SELECT T1.Name FROM Pilot AS T1 JOIN Pilot AS T2 ON T1.Mentor = T2.Warrant WHERE T1.Age < T2.Age;

-- ? How many daytime pilotages were for a Bulker or a Feeder?
-- ? Count the jobs not at night on either bulkers or feeders.
SELECT count(*) FROM Pilotage AS T1 JOIN Ship AS T2 ON T1.Ship = T2.Imo WHERE T1.AtNight = 'N' AND (T2.Type = 'Bulker' OR T2.Type = 'Feeder');

-- ? List the type, name and length of ships with a draught between 7 and 12.
-- ? For vessels drawing from 7 to 12, what kind are they, what are they called and how long are they?
SELECT Type, Name, Length FROM Ship WHERE Draught BETWEEN 7 AND 12;

-- ? Show the pilots who handled at least 2 different ship types.
-- ? Who has experience with two or more distinct kinds of vessel?
SELECT T1.Name FROM Pilot AS T1 JOIN Pilotage AS T2 ON T1.Warrant = T2.Pilot JOIN Ship AS T3 ON T2.Ship = T3.Imo GROUP BY T1.Warrant HAVING count(DISTINCT T3.Type) >= 2;

-- ? Find the code and name of the harbour with the most Senior pilots.
-- ? At which port are the most senior-grade pilots based? Give the code and the name.
SELECT T1.Locode, T1.Harbour FROM Harbour AS T1 JOIN Pilot AS T2 ON T1.Locode = T2.Station WHERE T2.Grade = 'Senior' GROUP BY T1.Locode ORDER BY count(*) DESC LIMIT 1;

-- ? Which ships had a pilotage with a fee below the average Inbound fee?
-- ? Name the vessels that were once charged less than inbound jobs cost on average.
SELECT T1.Name FROM Ship AS T1 JOIN Pilotage AS T2 ON T1.Imo = T2.Ship WHERE T2.Fee < (SELECT avg(Fee) FROM Pilotage WHERE Direction = 'Inbound');

-- ? What are the average fee and total surcharge for each grade?
-- ? Give the mean fee and the summed surcharges of jobs, split by the pilot's grade.
SELECT avg(T1.Fee), sum(T1.Surcharge), T2.Grade FROM Pilotage AS T1 JOIN Pilot AS T2 ON T1.Pilot = T2.Warrant GROUP BY T2.Grade;
