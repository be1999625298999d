CREATE TABLE Buildings (Bldg_No int PRIMARY KEY, Name text, Type text, Parish text, Listed int);
CREATE TABLE Glaziers (Reg_No int PRIMARY KEY, Name text, Firm text, Day_Rate real);
CREATE TABLE Windows (Id int PRIMARY KEY, Scene text, Location int REFERENCES Buildings(Bldg_No), Designer int REFERENCES Glaziers(Reg_No), Facing text, Num_Panels int, Area_Sqm real, Installed int);
CREATE TABLE Repairs (Id int PRIMARY KEY, Opening int REFERENCES Windows(Id), Repairer int REFERENCES Glaziers(Reg_No), Damage text, Days int, Quoted real, Billed real, Date_Done text);
INSERT INTO Buildings VALUES (1,'St Wilda','Church','Over Stenning',1),(2,'Corn Exchange','Hall','Brayford',0),(3,'Fell Chapel','Chapel','Brayford',1);
INSERT INTO Glaziers VALUES (1,'Hester Lyle','Lyle and Daughter',320),(2,'Conrad Ebb','Prism Works',260),(3,'Noor Hallam','Prism Works',290);
INSERT INTO Windows VALUES (1,'Harvest Angel',1,1,'East',12,9.5,1984),(2,'Ships at Anchor',2,2,'South',6,4,2002),(3,'Tree of Life',1,3,'West',20,14,2011);
INSERT INTO Repairs VALUES (1,1,2,'Crack',3,900,1050,'2019-05-02'),(2,1,3,'Bowing',8,2600,2400,'2022-08-17'),(3,2,2,'Crack',1,300,300,'2023-01-09');

-- ? What are the names of the glaziers who were the repairer of a window in St Wilda?
-- ? Who has mended glass at "St Wilda"?
SELECT T1.Name FROM Glaziers AS T1 JOIN Repairs AS T2 ON T1.Reg_No = T2.Repairer JOIN Windows AS T3 ON T2.Opening = T3.Id JOIN Buildings AS T4 ON T3.Location = T4.Bldg_No WHERE T4.Name = 'St Wilda';

-- ? What are the names of the glaziers who were the designer of a window in St Wilda?
-- ? Who designed the glass at "St Wilda"?
SELECT T1.Name FROM Glaziers AS T1 JOIN Windows AS T2 ON T1.Reg_No = T2.Designer JOIN Buildings AS T3 ON T2.Location = T3.Bldg_No WHERE T3.Name = 'St Wilda';

-- ? Show the scene and area of the East facing window with the most panels.
-- ? Of the windows that look east, what does the one with the highest panel count depict, and how big is it?
SELECT Scene, Area_Sqm FROM Windows WHERE Facing = 'East' ORDER BY Num_Panels DESC LIMIT 1;

-- ? For each building, list the name, type and total number of panels.
-- ? What is each building called, what kind is it, and how many panels do its windows have in all?
SELECT T1.Name, T1.Type, sum(T2.Num_Panels) FROM Buildings AS T1 JOIN Windows AS T2 ON T1.Bldg_No = T2.Location GROUP BY T1.Bldg_No;

-- ? Which buildings have no windows? Give the name and parish.
-- ? List the names and parishes of the places without any stained glass.
SELECT Name, Parish FROM Buildings WHERE Bldg_No NOT IN (SELECT Location FROM Windows);

-- ? Find the scenes of windows that had repairs for both Crack and Bowing damage.
-- ? What is depicted in the windows mended for a crack and also for bowing?
SELECT T1.Scene FROM Windows AS T1 JOIN Repairs AS T2 ON T1.Id = T2.Opening WHERE T2.Damage = 'Crack' INTERSECT SELECT T1.Scene FROM Windows AS T1 JOIN Repairs AS T2 ON T1.Id = T2.Opening WHERE T2.Damage = 'Bowing';

-- ? List the repairer names and the billed minus the quoted amount for repairs billed above the quote.
-- ? Where the bill was higher than the quote, who did the job and by how much did the bill exceed it?
SELECT T1.Name, T2.Billed - T2.Quoted FROM Glaziers AS T1 JOIN Repairs AS T2 ON T1.Reg_No = T2.Repairer WHERE T2.Billed > T2.Quoted;

-- ? How many windows installed after 2000 are in listed buildings?
-- ? Count the windows that were put into a listed building later than 2000.
SELECT count(*) FROM Windows AS T1 JOIN Buildings AS T2 ON T1.Location = T2.Bldg_No WHERE T1.Installed > 2000 AND T2.Listed = 1;

-- ? Which firm did the most repairs?
-- ? Find the company whose glaziers carried out the largest number of mending jobs.
SELECT T1.Firm FROM Glaziers AS T1 JOIN Repairs AS T2 ON T1.Reg_No = T2.Repairer GROUP BY T1.Firm ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total billed for repairs in the parish Brayford?
-- ? How much was charged in all for mending windows of Brayford buildings?
SELECT sum(T1.Billed) FROM Repairs AS T1 JOIN Windows AS T2 ON T1.Opening = T2.Id JOIN Buildings AS T3 ON T2.Location = T3.Bldg_No WHERE T3.Parish = 'Brayford';

-- ? Give the repairer ids with a total of more than 5 days of repairs.
-- ? Which glaziers spent over 5 days mending altogether? List their registration numbers.
SELECT Repairer FROM Repairs GROUP BY Repairer HAVING sum(Days) > 5;

-- ? What is the average area of windows that never had a repair?
-- ? How large on average are the windows that have not been mended?
SELECT avg(Area_Sqm) FROM Windows WHERE Id NOT IN (SELECT Opening FROM Repairs);

-- ? Show the names of glaziers who designed a window but did no repair.
-- ? Who has been a designer and never a repairer?
SELECT T1.Name FROM Glaziers AS T1 JOIN Windows AS T2 ON T1.Reg_No = T2.Designer EXCEPT SELECT T1.Name FROM Glaziers AS T1 JOIN Repairs AS T2 ON T1.Reg_No = T2.Repairer;

-- ? What are the scene and the damage of the repair with the latest date done?
-- ? Which window was mended most recently, and what was wrong with it? Identify it by its scene.
SELECT T1.Scene, T2.Damage FROM Windows AS T1 JOIN Repairs AS T2 ON T1.Id = T2.Opening ORDER BY T2.Date_Done DESC LIMIT 1;

-- ? List the names and firms of glaziers with a day rate higher than everyone at Prism Works.
-- ? Who charges more per day than all the "Prism Works" people? Give the name and company.
SELECT Name, Firm FROM Glaziers WHERE Day_Rate > (SELECT max(Day_Rate) FROM Glaziers WHERE Firm = 'Prism Works');

-- ? Which windows have at least two repairs? Show the id, scene and year installed.
-- ? Give the id, the picture and the installation year of windows mended 2 or more times.
SELECT T1.Id, T1.Scene, T1.Installed FROM Windows AS T1 JOIN Repairs AS T2 ON T1.Id = T2.Opening GROUP BY T1.Id HAVING count(*) >= 2;

-- ? What is the name of the building with the window of the smallest area?
-- ? Where is the tiniest window? Name the building.
SELECT T1.Name FROM Buildings AS T1 JOIN Windows AS T2 ON T1.Bldg_No = T2.Location ORDER BY T2.Area_Sqm LIMIT 1;

-- ? For each damage, show the average days and the maximum billed.
-- ? List the kinds of fault, how long they take to fix on average and the largest charge.
SELECT Damage, avg(Days), max(Billed) FROM Repairs GROUP BY Damage;

-- ? What are the scenes and facings of the windows in a Church or a Chapel?
-- ? For glass in buildings that are a church or chapel, what is shown and which way does it look?
SELECT T1.Scene, T1.Facing FROM Windows AS T1 JOIN Buildings AS T2 ON T1.Location = T2.Bldg_No WHERE T2.Type = 'Church' OR T2.Type = 'Chapel';

-- ? How many repairs were made to windows designed by Hester Lyle?
-- ? How often have Hester Lyle's designs needed mending?
SELECT count(*) FROM Repairs AS T1 JOIN Windows AS T2 ON T1.Opening = T2.Id JOIN Glaziers AS T3 ON T2.Designer = T3.Reg_No WHERE T3.Name = 'Hester Lyle';

-- ? Find the names of buildings that have no window facing West.
-- ? Which buildings lack glass on the west side?
SELECT Name FROM Buildings WHERE Bldg_No NOT IN (SELECT Location FROM Windows WHERE Facing = 'West');

-- ? How many designers have exactly 1 window?
-- ? Count the glaziers who designed just one window.
SELECT count(*) FROM (SELECT Designer FROM Windows GROUP BY Designer HAVING count(*) = 1);

-- ? Show the repair id and the days times the repairer's day rate for each Crack repair.
-- ? For jobs on cracks, give the id and the number of days multiplied by what the glazier charges per day.
SELECT T1.Id, T1.Days * T2.Day_Rate FROM Repairs AS T1 JOIN Glaziers AS T2 ON T1.Repairer = T2.Reg_No WHERE T1.Damage = 'Crack';

-- ? List the names of buildings that are of type Hall or have more than 4 windows.
-- ? Which places are either halls or fitted with over four windows?
SELECT Name FROM Buildings WHERE Type = 'Hall' UNION SELECT T1.Name FROM Buildings AS T1 JOIN Windows AS T2 ON T1.Bldg_No = T2.Location GROUP BY T1.Bldg_No HAVING count(*) > 4;

-- ? Which parish has the largest total window area? Give the parish and the total.
-- ? In what parish are there the most square metres of glass, and how many?
SELECT T1.Parish, sum(T2.Area_Sqm) FROM Buildings AS T1 JOIN Windows AS T2 ON T1.Bldg_No = T2.Location GROUP BY T1.Parish ORDER BY sum(T2.Area_Sqm) DESC LIMIT 1;

-- ? Give the designer's name and firm for windows whose scene contains the word 'Angel'.
-- ? Who designed glass with an angel in its scene, and for which company do they work?
SELECT T1.Name, T1.Firm FROM Glaziers AS T1 JOIN Windows AS T2 ON T1.Reg_No = T2.Designer WHERE T2.Scene LIKE '%Angel%';

-- ? What are the scenes of windows with a repair that took more days than the average?
-- ? Which pictures needed a longer than average mending job?
SELECT T1.Scene FROM Windows AS T1 JOIN Repairs AS T2 ON T1.Id = T2.Opening WHERE T2.Days > (SELECT avg(Days) FROM Repairs);

-- ? List the building names, scenes and designer names, ordered by year installed descending.
-- ? Newest glass first, show where each window is by building name, what it depicts and who designed it.
SELECT T1.Name, T2.Scene, T3.Name FROM Buildings AS T1 JOIN Windows AS T2 ON T1.Bldg_No = T2.Location JOIN Glaziers AS T3 ON T2.Designer = T3.Reg_No ORDER BY T2.Installed DESC;

-- ? What are the names of the three glaziers with the lowest day rates?
-- ? Who are the three cheapest glaziers?
SELECT Name FROM Glaziers ORDER BY Day_Rate LIMIT 3;

-- ? Show the names of repairers whose average quoted amount is between 500 and 2000.
-- ? Which glaziers quote from 500 to 2000 for a job on average?
SELECT T1.Name FROM Glaziers AS T1 JOIN Repairs AS T2 ON T1.Reg_No = T2.Repairer GROUP BY T1.Reg_No HAVING avg(T2.Quoted) BETWEEN 500 AND 2000;

-- ? What are the different damages repaired on windows that are not facing South?
-- ? Which distinct faults were fixed in glass looking any way but south?
SELECT DISTINCT T1.Damage FROM Repairs AS T1 JOIN Windows AS T2 ON T1.Opening = T2.Id WHERE T2.Facing != 'South';

-- ? Which glazier did the most Crack repairs? List the registration number and name.
-- ? Give the id and name of the person who has fixed cracks most often.
SELECT T1.Reg_No, T1.Name FROM Glaziers AS T1 JOIN Repairs AS T2 ON T1.Reg_No = T2.Repairer WHERE T2.Damage = 'Crack' GROUP BY T1.Reg_No ORDER BY count(*) DESC LIMIT 1;
