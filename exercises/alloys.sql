CREATE TABLE Metal (Symbol text PRIMARY KEY, Name text, Density real, MeltC int, PricePerKg real, Magnetic int);
CREATE TABLE Alloy (AlloyID int PRIMARY KEY, Name text, Grade text, BaseMetal text REFERENCES Metal(Symbol), Density real, TensileMPa int, YieldMPa int, Hardness int, ElongPct real, IntroYr text);
CREATE TABLE Addition (AlloyID int REFERENCES Alloy(AlloyID), AddedMetal text REFERENCES Metal(Symbol), Minimum real, Maximum real, Purpose text);
CREATE TABLE CorrosionTest (TestNo int PRIMARY KEY, Specimen int REFERENCES Alloy(AlloyID), Medium text, Hours int, LossMg real, Pitted text);
INSERT INTO Metal VALUES ('Cu','Copper',8.96,1085,9,0),('Ni','Nickel',8.9,1455,17,1),('Zn','Zinc',7.14,420,3,0);
INSERT INTO Alloy VALUES (1,'Harbour Brass','C 464','Cu',8.4,480,210,130,30,'1881'),(2,'Nivar 36','N 20','Ni',8.1,690,420,190,18,'1952');
INSERT INTO Addition VALUES (1,'Zn',36,40,'Strength'),(2,'Cu',2,5,'Corrosion Resistance');
INSERT INTO CorrosionTest VALUES (1,1,'Sea Water',500,12.5,'F'),(2,2,'Nitric Acid',96,48,'T'),(3,2,'Sea Water',240,3,'F');

-- ? What are the tensile and yield strengths of Nivar 36?
-- ? Give the tensile strength and the yield strength in MPa for the alloy named "Nivar 36".
SELECT TensileMPa, YieldMPa FROM Alloy WHERE Name = 'Nivar 36';

-- ? Which alloy based on Copper is the hardest? Give its name and grade.
-- ? Show the name and grade of the alloy with the top hardness among those whose base metal is named Copper.
SELECT T1.Name, T1.Grade FROM Alloy AS T1 JOIN Metal AS T2 ON T1.BaseMetal = T2.Symbol WHERE T2.Name = 'Copper' ORDER BY T1.Hardness DESC LIMIT 1;

-- ? Which alloy with added Copper is the hardest? Give its name and grade.
-- ? Show the name and grade of the alloy with the top hardness among those having Copper as an addition.
SELECT T1.Name, T1.Grade FROM Alloy AS T1 JOIN Addition AS T2 ON T1.AlloyID = T2.AlloyID JOIN Metal AS T3 ON T2.AddedMetal = T3.Symbol WHERE T3.Name = 'Copper' ORDER BY T1.Hardness DESC LIMIT 1;

-- ? List each alloy's name and density, followed by the name and density of its base metal.
-- ? For all alloys show the name, the density, the base metal's name and that metal's density.
SELECT T1.Name, T1.Density, T2.Name, T2.Density FROM Alloy AS T1 JOIN Metal AS T2 ON T1.BaseMetal = T2.Symbol;

-- ? Which alloys are less dense than their base metal? Show the names.
-- ? Name the alloys whose density is lower than the density of the metal they are based on.
SELECT T1.Name FROM Alloy AS T1 JOIN Metal AS T2 ON T1.BaseMetal = T2.Symbol WHERE T1.Density < T2.Density;

-- ? What are the added metal symbol, the minimum and the maximum of every addition to Harbour Brass?
-- ? For Harbour Brass, list the symbols of the metals added with their minimum and maximum amounts.
SELECT T2.AddedMetal, T2.Minimum, T2.Maximum FROM Alloy AS T1 JOIN Addition AS T2 ON T1.AlloyID = T2.AlloyID WHERE T1.Name = 'Harbour Brass';

-- ? What are the minimum and maximum elongation of alloys introduced after 1950?
-- ? For the alloys that came out later than 1950, give the lowest and highest elongation percentage.
SELECT min(ElongPct), max(ElongPct) FROM Alloy WHERE IntroYr > 1950;

-- ? Which metal is the base of the most alloys? Show its name and melting temperature.
-- ? Give the name and melting point of the most commonly used base metal.
SELECT T2.Name, T2.MeltC FROM Alloy AS T1 JOIN Metal AS T2 ON T1.BaseMetal = T2.Symbol GROUP BY T2.Symbol ORDER BY count(*) DESC LIMIT 1;

-- ? Which metal is added to the most alloys? Show its name and melting temperature.
-- ? Give the name and melting point of the metal that appears in the most additions.
SELECT T2.Name, T2.MeltC FROM Addition AS T1 JOIN Metal AS T2 ON T1.AddedMetal = T2.Symbol GROUP BY T2.Symbol ORDER BY count(*) DESC LIMIT 1;

-- ? List the symbols of metals that serve both as a base metal and as an added metal.
-- ? Which metal symbols are the base of some alloy and also occur in some addition?
SELECT BaseMetal FROM Alloy INTERSECT SELECT AddedMetal FROM Addition;

-- ? List the symbols of metals that are added to alloys but never serve as a base metal.
-- ? Which metal symbols occur in some addition without being the base of any alloy?
SELECT AddedMetal FROM Addition EXCEPT SELECT BaseMetal FROM Alloy;

-- ? How many hours of corrosion testing were done in each medium?
-- ? Show each test medium and its total hours.
SELECT Medium, sum(Hours) FROM CorrosionTest GROUP BY Medium;

-- ? How many corrosion tests of more than 100 hours were done in each medium?
-- ? Show each medium and its number of tests lasting over 100 hours.
SELECT Medium, count(*) FROM CorrosionTest WHERE Hours > 100 GROUP BY Medium;

-- ? Find the names of alloys that never pitted in a Sea Water test.
-- ? Which alloys have no pitted corrosion test in the medium Sea Water? Give their names.
SELECT Name FROM Alloy WHERE AlloyID NOT IN (SELECT Specimen FROM CorrosionTest WHERE Pitted = 'T' AND Medium = 'Sea Water');

-- ? Which alloy lost the least in a single Nitric Acid test? List its name, and the test number and hours.
-- ? For the Nitric Acid test with the smallest loss, give the alloy name, test number and duration in hours.
SELECT T1.Name, T2.TestNo, T2.Hours FROM Alloy AS T1 JOIN CorrosionTest AS T2 ON T1.AlloyID = T2.Specimen WHERE T2.Medium = 'Nitric Acid' ORDER BY T2.LossMg ASC LIMIT 1;

-- ? Which alloy lost the least in total over its corrosion tests? List its name and the total loss.
-- ? Give the name and summed loss of the alloy whose test losses add up to the smallest amount.
SELECT T1.Name, sum(T2.LossMg) FROM Alloy AS T1 JOIN CorrosionTest AS T2 ON T1.AlloyID = T2.Specimen GROUP BY T1.AlloyID ORDER BY sum(T2.LossMg) ASC LIMIT 1;

-- ? Show the names of non-magnetic metals from the cheapest to the dearest.
-- ? Which metals are not magnetic? Sort their names by price per kilogram ascending.
SELECT Name FROM Metal WHERE Magnetic = 0 ORDER BY PricePerKg ASC;

-- ? What is the average tensile strength of alloys whose base metal is magnetic and melts above 1400 degrees?
-- ? Find the mean tensile MPa for alloys based on a magnetic metal with a melting point over 1400.
SELECT avg(T1.TensileMPa) FROM Alloy AS T1 JOIN Metal AS T2 ON T1.BaseMetal = T2.Symbol WHERE T2.Magnetic = 1 AND T2.MeltC > 1400;

-- ? Give the id, name and year of introduction of alloys with at least 2 additions for the purpose of Strength.
-- ? Which alloys have 2 or more metals added for Strength? Show id, name and the year introduced.
SELECT T1.AlloyID, T1.Name, T1.IntroYr FROM Alloy AS T1 JOIN Addition AS T2 ON T1.AlloyID = T2.AlloyID WHERE T2.Purpose = 'Strength' GROUP BY T1.AlloyID HAVING count(*) >= 2;

-- ? How many alloys are based on the most expensive metal?
-- ? Count the alloys whose base metal has the highest price per kg.
SELECT count(*) FROM Alloy WHERE BaseMetal = (SELECT Symbol FROM Metal ORDER BY PricePerKg DESC LIMIT 1);

-- ? Which alloys have above average hardness and a density under 8.5? List the grades.
-- ? Give the grade of each alloy that is harder than the mean of all alloys while having density below 8.5.
SELECT Grade FROM Alloy WHERE Hardness > (SELECT avg(Hardness) FROM Alloy) AND Density < 8.5;

-- ? Find the grades of alloys tested for more than 50 hours in both Sea Water and Nitric Acid.
-- ? Which alloy grades had a Sea Water test over 50 hours and also a Nitric Acid test over 50 hours?
SELECT T1.Grade FROM Alloy AS T1 JOIN CorrosionTest AS T2 ON T1.AlloyID = T2.Specimen WHERE T2.Hours > 50 AND T2.Medium = 'Sea Water' INTERSECT SELECT T1.Grade FROM Alloy AS T1 JOIN CorrosionTest AS T2 ON T1.AlloyID = T2.Specimen WHERE T2.Hours > 50 AND T2.Medium = 'Nitric Acid';

-- ? Find the distinct grades of alloys tested for more than 50 hours in Sea Water or Nitric Acid.
-- ? Which different alloy grades had a test over 50 hours whose medium was either Sea Water or Nitric Acid?
SELECT DISTINCT T1.Grade FROM Alloy AS T1 JOIN CorrosionTest AS T2 ON T1.AlloyID = T2.Specimen WHERE T2.Hours > 50 AND (T2.Medium = 'Sea Water' OR T2.Medium = 'Nitric Acid');

-- ? What are the names of the metals added to alloys that are based on Nickel? List each once.
-- ? For alloys whose base metal is named Nickel, give the different names of the added metals.
SELECT DISTINCT T4.Name FROM Metal AS T1 JOIN Alloy AS T2 ON T1.Symbol = T2.BaseMetal JOIN Addition AS T3 ON T2.AlloyID = T3.AlloyID JOIN Metal AS T4 ON T3.AddedMetal = T4.Symbol WHERE T1.Name = 'Nickel';

-- ? For each base metal name, what is the average loss in the corrosion tests of its alloys?
-- ? Show the name of every base metal and the mean test loss of alloys based on it.
SELECT T1.Name, avg(T3.LossMg) FROM Metal AS T1 JOIN Alloy AS T2 ON T1.Symbol = T2.BaseMetal JOIN CorrosionTest AS T3 ON T2.AlloyID = T3.Specimen GROUP BY T1.Name;

-- ? How many different alloys pitted in a test?
-- ? Count the distinct specimens of the corrosion tests that showed pitting.
SELECT count(DISTINCT Specimen) FROM CorrosionTest WHERE Pitted = 'T';

-- ? How many alloys have not been tested for corrosion?
-- ? Find the number of alloys that were never the specimen of a test.
SELECT count(*) FROM Alloy WHERE AlloyID NOT IN (SELECT Specimen FROM CorrosionTest);

-- ? List the names and yield strengths of the 4 newest alloys.
-- ? Which 4 alloys were introduced last? Give name and yield strength.
SELECT Name, YieldMPa FROM Alloy ORDER BY IntroYr DESC LIMIT 4;

-- ? Which purposes have an average maximum above 10 in their additions?
-- ? Show the addition purposes for which the mean of the maximum exceeds 10.
SELECT Purpose FROM Addition GROUP BY Purpose HAVING avg(Maximum) > 10;

-- ? Give the names of alloys that were introduced before 1900 or that lost more than 40 mg in a test.
-- ? Which alloys either date from earlier than 1900 or have a corrosion test with a loss over 40? Name them.
SELECT Name FROM Alloy WHERE IntroYr < 1900 UNION SELECT T1.Name FROM Alloy AS T1 JOIN CorrosionTest AS T2 ON T1.AlloyID = T2.Specimen WHERE T2.LossMg > 40;

-- ? What is the density of the metal that melts at the lowest temperature?
-- ? How dense is the metal with the smallest melting point?
SELECT Density FROM Metal ORDER BY MeltC ASC LIMIT 1;

-- ? What is the density of the alloy that elongates the most?
-- ? How dense is the alloy with the greatest elongation?
SELECT Density FROM Alloy ORDER BY ElongPct DESC LIMIT 1;
