CREATE TABLE Station (Id int PRIMARY KEY, Station text, River text, Head_m real, Commissioned int);
CREATE TABLE Turbine (UnitNo int PRIMARY KEY, Label text, Station int REFERENCES Station(Id), Design text, MW real, RPM int, Blades int, Eff_pct real, In_Service int);
CREATE TABLE Engineer (Badge int PRIMARY KEY, Name text, Grade text, Years_Exp int, Supervisor int REFERENCES Engineer(Badge));
CREATE TABLE Overhaul (Id int PRIMARY KEY, Unit int REFERENCES Turbine(UnitNo), Lead int REFERENCES Engineer(Badge), Year int, Days_Down int, Budget real, Actual_Cost real, Finding text);
INSERT INTO Station VALUES (1,'Greyfall','Orne',210,1961),(2,'Low Weir','Tavy',14,1994);
INSERT INTO Turbine VALUES (1,'Thunder',1,'Pelton',85,500,22,91,1),(2,'Otter',2,'Kaplan',12,120,5,93,0);
INSERT INTO Engineer VALUES (1,'Ines Halvor','Senior',24,NULL),(2,'Doran Pike','Junior',3,1);
INSERT INTO Overhaul VALUES (1,1,1,2019,40,500000,560000,'cracked bucket'),(2,2,2,2022,12,90000,81000,'worn seal');

-- ? For each station, give its name and the total MW of its turbines in service.
-- ? Show the name of every power plant and the combined output of the units that are in service there.
SELECT T1.Station, sum(T2.MW) FROM Station AS T1 JOIN Turbine AS T2 ON T1.Id = T2.Station WHERE T2.In_Service = 1 GROUP BY T1.Id;

-- ? What are the names of the engineers whose supervisor is Ines Halvor?
-- ? Who reports to Ines Halvor?
SELECT T1.Name FROM Engineer AS T1 JOIN Engineer AS T2 ON T1.Supervisor = T2.Badge WHERE T2.Name = 'Ines Halvor';

-- ? List the turbine labels and years of overhauls where the actual cost was above the budget.
-- ? Which turbines had an overhaul that went over budget, and in what year?
SELECT T1.Label, T2.Year FROM Turbine AS T1 JOIN Overhaul AS T2 ON T1.UnitNo = T2.Unit WHERE T2.Actual_Cost > T2.Budget;

-- ? Which turbine has the most blades? Show its label and design.
-- ? Give the name and type of the unit with the greatest number of blades.
SELECT Label, Design FROM Turbine ORDER BY Blades DESC LIMIT 1;

-- ? Find the distinct names of engineers who led an overhaul at a station on the river Orne.
-- ? Which different engineers were in charge of overhauling turbines on the Orne?
SELECT DISTINCT T1.Name FROM Engineer AS T1 JOIN Overhaul AS T2 ON T1.Badge = T2.Lead JOIN Turbine AS T3 ON T2.Unit = T3.UnitNo JOIN Station AS T4 ON T3.Station = T4.Id WHERE T4.River = 'Orne';

-- ? Show the names and rivers of stations with no Kaplan turbine.
-- ? Which plants do not have any unit of the "Kaplan" design, and on what river are they?
SELECT Station, River FROM Station WHERE Id NOT IN (SELECT Station FROM Turbine WHERE Design = 'Kaplan');

-- ? What is the average days down for overhauls of Pelton turbines since 2015, inclusive?
-- ? In 2015 or later, how long was a Pelton unit stopped for an overhaul on average?
SELECT avg(T1.Days_Down) FROM Overhaul AS T1 JOIN Turbine AS T2 ON T1.Unit = T2.UnitNo WHERE T2.Design = 'Pelton' AND T1.Year >= 2015;

-- ? Who led the most overhauls? Give the badge, name and grade.
-- ? List the badge number, name and rank of the engineer most often in charge of an overhaul.
SELECT T1.Badge, T1.Name, T1.Grade FROM Engineer AS T1 JOIN Overhaul AS T2 ON T1.Badge = T2.Lead GROUP BY T1.Badge ORDER BY count(*) DESC LIMIT 1;

-- ? Give the labels of turbines overhauled in both 2019 and 2022.
-- ? Which units had an overhaul in 2019 and again in 2022?
SELECT T1.Label FROM Turbine AS T1 JOIN Overhaul AS T2 ON T1.UnitNo = T2.Unit WHERE T2.Year = 2019 INTERSECT SELECT T1.Label FROM Turbine AS T1 JOIN Overhaul AS T2 ON T1.UnitNo = T2.Unit WHERE T2.Year = 2022;

-- ? What is the station name and head of the turbine with the highest efficiency?
-- ? At which plant is the most efficient unit, and how high is the water drop there?
SELECT T1.Station, T1.Head_m FROM Station AS T1 JOIN Turbine AS T2 ON T1.Id = T2.Station ORDER BY T2.Eff_pct DESC LIMIT 1;

-- ? Find the total MW of turbines that have no overhaul.
-- ? How much generating capacity do the never overhauled units have together?
SELECT sum(MW) FROM Turbine WHERE UnitNo NOT IN (SELECT Unit FROM Overhaul);

-- ? Show the year and actual cost minus budget of each overhaul led by Doran Pike.
-- ? For Doran Pike's overhauls, list when they happened and by how much the real cost exceeded the budget.
SELECT T1.Year, T1.Actual_Cost - T1.Budget FROM Overhaul AS T1 JOIN Engineer AS T2 ON T1.Lead = T2.Badge WHERE T2.Name = 'Doran Pike';

-- ? Which rivers have more than 3 turbines?
-- ? List the rivers whose plants hold over 3 generating units in all.
SELECT T1.River FROM Station AS T1 JOIN Turbine AS T2 ON T1.Id = T2.Station GROUP BY T1.River HAVING count(*) > 3;

-- ? What are the labels of turbines with RPM higher than every Kaplan turbine?
-- ? Which units rotate faster than all of the Kaplan ones?
SELECT Label FROM Turbine WHERE RPM > (SELECT max(RPM) FROM Turbine WHERE Design = 'Kaplan');

-- ? List the station names where an overhaul finding contains 'cracked'.
-- ? At which plants did an overhaul report something cracked?
SELECT T1.Station FROM Station AS T1 JOIN Turbine AS T2 ON T1.Id = T2.Station JOIN Overhaul AS T3 ON T2.UnitNo = T3.Unit WHERE T3.Finding LIKE '%cracked%';

-- ? Show each supervisor's name and the number of engineers supervised.
-- ? What are the names of the bosses, and how many engineers report to each?
SELECT T1.Name, count(*) FROM Engineer AS T1 JOIN Engineer AS T2 ON T1.Badge = T2.Supervisor GROUP BY T1.Badge;

-- ? How many years had total days down of more than 30?
-- ? Count the years in which overhauls stopped the units for over 30 days altogether.
SELECT count(*) FROM (SELECT Year FROM Overhaul GROUP BY Year HAVING sum(Days_Down) > 30);

-- ? Find the designs used at Greyfall but not at Low Weir.
-- ? Which types of turbine does the plant "Greyfall" have that "Low Weir" lacks?
SELECT T1.Design FROM Turbine AS T1 JOIN Station AS T2 ON T1.Station = T2.Id WHERE T2.Station = 'Greyfall' EXCEPT SELECT T1.Design FROM Turbine AS T1 JOIN Station AS T2 ON T1.Station = T2.Id WHERE T2.Station = 'Low Weir';

-- ? Give the name and years of experience of the senior engineer with the least experience.
-- ? Which senior engineer is the least experienced, and for how long have they worked?
SELECT Name, Years_Exp FROM Engineer WHERE Grade = 'Senior' ORDER BY Years_Exp LIMIT 1;

-- ? Which station has the highest total actual cost of overhauls? Show its id and name.
-- ? Return the id and name of the plant that really spent the most on overhauling its units.
SELECT T1.Id, T1.Station FROM Station AS T1 JOIN Turbine AS T2 ON T1.Id = T2.Station JOIN Overhaul AS T3 ON T2.UnitNo = T3.Unit GROUP BY T1.Id ORDER BY sum(T3.Actual_Cost) DESC LIMIT 1;

-- ? How many turbines not in service are at stations commissioned before 2000?
-- ? Count the out of service units in plants that opened earlier than 2000.
SELECT count(*) FROM Turbine AS T1 JOIN Station AS T2 ON T1.Station = T2.Id WHERE T1.In_Service = 0 AND T2.Commissioned < 2000;

-- ? List station names with a head over 100 or with at least two turbines.
-- ? Which plants have a water drop of more than 100 metres or else two or more units?
SELECT Station FROM Station WHERE Head_m > 100 UNION SELECT T1.Station FROM Station AS T1 JOIN Turbine AS T2 ON T1.Id = T2.Station GROUP BY T1.Id HAVING count(*) >= 2;

-- ? For each design, what are the minimum efficiency and the average MW?
-- ? Show each type of turbine with its worst efficiency and its mean power.
SELECT Design, min(Eff_pct), avg(MW) FROM Turbine GROUP BY Design;

-- ? What are the names of engineers who never led an overhaul of a Pelton turbine?
-- ? Which engineers have not been in charge of overhauling any Pelton unit?
SELECT Name FROM Engineer WHERE Badge NOT IN (SELECT T1.Lead FROM Overhaul AS T1 JOIN Turbine AS T2 ON T1.Unit = T2.UnitNo WHERE T2.Design = 'Pelton');

-- ? Show the lead's name, turbine label and finding of the overhaul with the most days down.
-- ? For the longest overhaul, who was in charge, which unit was it and what was found?
SELECT T2.Name, T3.Label, T1.Finding FROM Overhaul AS T1 JOIN Engineer AS T2 ON T1.Lead = T2.Badge JOIN Turbine AS T3 ON T1.Unit = T3.UnitNo ORDER BY T1.Days_Down DESC LIMIT 1;

-- ? List the station name and label of every turbine, sorted by station name and then by MW descending.
-- ? Show plants and their units' labels, with plants in alphabetical order and the most powerful unit first in each.
SELECT T1.Station, T2.Label FROM Station AS T1 JOIN Turbine AS T2 ON T1.Id = T2.Station ORDER BY T1.Station, T2.MW DESC;

-- ? Which unit numbers have at least 2 overhauls after 2010?
-- ? Give the numbers of the turbines overhauled 2 or more times later than 2010.
SELECT Unit FROM Overhaul WHERE Year > 2010 GROUP BY Unit HAVING count(*) >= 2;

-- ? Find the labels of turbines on the Tavy with MW under 20 or fewer than 6 blades.
-- ? On the river Tavy, which units produce less than 20 megawatts or have under 6 blades?
SELECT T1.Label FROM Turbine AS T1 JOIN Station AS T2 ON T1.Station = T2.Id WHERE T2.River = 'Tavy' AND (T1.MW < 20 OR T1.Blades < 6);

-- ? What is the average budget of overhauls for each grade of lead?
-- ? Give the mean planned spending and the rank of the engineer in charge, for each rank.
SELECT avg(T2.Budget), T1.Grade FROM Engineer AS T1 JOIN Overhaul AS T2 ON T1.Badge = T2.Lead GROUP BY T1.Grade;

-- ? Show the names and grades of engineers with no supervisor.
-- ? Who reports to nobody, and what rank do they hold?
SELECT Name, Grade FROM Engineer WHERE Supervisor IS NULL;

-- ? Which turbines have the same design as Otter? Give the label and RPM.
-- ? List the names and rotation speeds of units of the type that "Otter" is.
SELECT Label, RPM FROM Turbine WHERE Design = (SELECT Design FROM Turbine WHERE Label = 'Otter');

-- ? What are the stations whose turbines have an average efficiency of at least 90?
-- ? Name the plants where the units are 90 percent efficient or better on average.
SELECT T1.Station FROM Station AS T1 JOIN Turbine AS T2 ON T1.Id = T2.Station GROUP BY T1.Id HAVING avg(T2.Eff_pct) >= 90;
