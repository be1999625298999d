CREATE TABLE Star (Cat text PRIMARY KEY, Name text, Class text, DistLy real);
CREATE TABLE Planet (PNo int PRIMARY KEY, Name text, Host text REFERENCES Star(Cat), Type text, Mass real, Radius real, Period real, TempK int, Ringed int, Found int);
CREATE TABLE Observer (uid int PRIMARY KEY, Fname text, Lname text, Institute text);
CREATE TABLE Moon (MNo int PRIMARY KEY, Name text, Orbits int REFERENCES Planet(PNo), Finder int REFERENCES Observer(uid), Diam int, Albedo real, Found int);
CREATE TABLE Atmosphere (Planet int REFERENCES Planet(PNo), Gas text, Pct real);
INSERT INTO Star VALUES ('K11','Veyra','K',41),('G07','Halden','G',112);
INSERT INTO Planet VALUES (1,'Corvane','K11','Giant',210,68000,900,120,1,2009),(2,'Ilos','K11','Rocky',1.4,7100,88,390,0,2015),(3,'Brume','G07','Icy',12,22000,4100,60,1,2018);
INSERT INTO Observer VALUES (1,'Nadia','Ferrow','Kestrel Institute'),(2,'Owen','Talik','Marlow College');
INSERT INTO Moon VALUES (1,'Pim',1,1,3100,0.6,2012),(2,'Dara',1,2,480,0.1,2020),(3,'Oke',3,1,1200,0.8,2021);
INSERT INTO Atmosphere VALUES (1,'Hydrogen',88),(1,'Helium',11),(2,'Nitrogen',70),(3,'Methane',4);

-- ? How many moons does the planet named Corvane have?
-- ? Count the moons that go around "Corvane".
SELECT count(*) FROM Moon AS T1 JOIN Planet AS T2 ON T1.Orbits = T2.PNo WHERE T2.Name = 'Corvane';

-- ? What are the names and diameters of the moons of the planets whose host star is Veyra?
-- ? List all the moons in the system of the star Veyra, with how wide each is.
SELECT T1.Name, T1.Diam FROM Moon AS T1 JOIN Planet AS T2 ON T1.Orbits = T2.PNo JOIN Star AS T3 ON T2.Host = T3.Cat WHERE T3.Name = 'Veyra';

-- ? Give the name and type of the planet with the greatest mass among those with rings.
-- ? Which ringed planet is the heaviest, and what kind of planet is it?
SELECT Name, Type FROM Planet WHERE Ringed = 1 ORDER BY Mass DESC LIMIT 1;

-- ? Find the names of the planets that have no moons, ordered by radius.
-- ? Which planets are moonless? List them from the smallest radius to the largest.
SELECT Name FROM Planet WHERE PNo NOT IN (SELECT Orbits FROM Moon) ORDER BY Radius;

-- ? Which observer found the most moons? Give the first name, last name and institute.
-- ? What are the full name and the institute of the person who has discovered the greatest number of moons?
SELECT T1.Fname, T1.Lname, T1.Institute FROM Observer AS T1 JOIN Moon AS T2 ON T1.uid = T2.Finder GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names of the planets whose atmosphere has both hydrogen and helium?
-- ? On which planets is there Hydrogen and at the same time Helium?
SELECT T1.Name FROM Planet AS T1 JOIN Atmosphere AS T2 ON T1.PNo = T2.Planet WHERE T2.Gas = 'Hydrogen' INTERSECT SELECT T1.Name FROM Planet AS T1 JOIN Atmosphere AS T2 ON T1.PNo = T2.Planet WHERE T2.Gas = 'Helium';

-- ? Show the distinct names of the planets whose atmosphere has methane or nitrogen.
-- ? Which different planets have one of the gases 'Methane' or 'Nitrogen'?
SELECT DISTINCT T1.Name FROM Planet AS T1 JOIN Atmosphere AS T2 ON T1.PNo = T2.Planet WHERE T2.Gas = 'Methane' OR T2.Gas = 'Nitrogen';

-- ? Which gas has the highest percentage in the atmosphere of Corvane?
-- ? What is the air of Corvane mostly made of?
SELECT T2.Gas FROM Planet AS T1 JOIN Atmosphere AS T2 ON T1.PNo = T2.Planet WHERE T1.Name = 'Corvane' ORDER BY T2.Pct DESC LIMIT 1;

-- ? Which gas is in the atmosphere of the largest number of planets?
-- ? Name the gas that occurs on the most planets.
SELECT Gas FROM Atmosphere GROUP BY Gas ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of the moons found after 2015 that orbit a planet found before 2010.
-- ? Some planets were discovered earlier than 2010. Which of their moons were discovered later than 2015?
SELECT T1.Name FROM Moon AS T1 JOIN Planet AS T2 ON T1.Orbits = T2.PNo WHERE T1.Found > 2015 AND T2.Found < 2010;

-- ? For each star, show its name, its class and the number of planets it hosts.
-- ? What are the name and class of every star, and how many planets circle it?
SELECT T1.Name, T1.Class, count(*) FROM Star AS T1 JOIN Planet AS T2 ON T1.Cat = T2.Host GROUP BY T1.Cat;

-- ? What are the names and temperatures of the planets of the star with the smallest distance?
-- ? Find the planets around the nearest star. Give their names and how hot they are.
SELECT T1.Name, T1.TempK FROM Planet AS T1 JOIN Star AS T2 ON T1.Host = T2.Cat WHERE T2.DistLy = (SELECT min(DistLy) FROM Star);

-- ? Give the last names of the observers who have not found any moon of a giant planet.
-- ? Who never discovered a moon belonging to a planet of type Giant? List surnames.
SELECT Lname FROM Observer WHERE uid NOT IN (SELECT T1.Finder FROM Moon AS T1 JOIN Planet AS T2 ON T1.Orbits = T2.PNo WHERE T2.Type = 'Giant');

-- ? What is the average albedo of the moons found by observers of the Kestrel Institute?
-- ? People at the "Kestrel Institute" discovered some moons. What is the mean albedo of these?
SELECT avg(T1.Albedo) FROM Moon AS T1 JOIN Observer AS T2 ON T1.Finder = T2.uid WHERE T2.Institute = 'Kestrel Institute';

-- ? How many planets have at least two moons with a diameter over 400?
-- ? Find the number of planets that are orbited by 2 or more moons wider than 400.
SELECT count(*) FROM (SELECT Orbits FROM Moon WHERE Diam > 400 GROUP BY Orbits HAVING count(*) >= 2);

-- ? Show the name of each moon, the name of its planet and the name of its star.
-- ? List all the moons along with the planet they orbit and the star that planet orbits.
SELECT T1.Name, T2.Name, T3.Name FROM Moon AS T1 JOIN Planet AS T2 ON T1.Orbits = T2.PNo JOIN Star AS T3 ON T2.Host = T3.Cat;

-- ? For each planet type, what are the maximum mass and the minimum period?
-- ? Show every kind of planet with the mass of its heaviest member and the shortest time to complete an orbit.
SELECT Type, max(Mass), min(Period) FROM Planet GROUP BY Type;

-- ? Which planets have a radius greater than the average radius of icy planets? Give the number and name.
-- ? List the numbers and names of the planets bigger in radius than the average Icy one.
SELECT PNo, Name FROM Planet WHERE Radius > (SELECT avg(Radius) FROM Planet WHERE Type = 'Icy');

-- ? What are the names of the stars that host a rocky planet with a temperature below 400?
-- ? Which stars have a Rocky planet that is colder than 400 kelvin?
SELECT T1.Name FROM Star AS T1 JOIN Planet AS T2 ON T1.Cat = T2.Host WHERE T2.Type = 'Rocky' AND T2.TempK < 400;

-- ? Find the names of the planets that have rings or have more than 2 moons.
-- ? Which planets are ringed, or else are circled by over two moons?
SELECT Name FROM Planet WHERE Ringed = 1 UNION SELECT T1.Name FROM Planet AS T1 JOIN Moon AS T2 ON T1.PNo = T2.Orbits GROUP BY T1.PNo HAVING count(*) > 2;

-- ? What is the name of the planet orbited by the moon with the largest diameter?
-- ? To which planet does the biggest moon belong?
SELECT T1.Name FROM Planet AS T1 JOIN Moon AS T2 ON T1.PNo = T2.Orbits ORDER BY T2.Diam DESC LIMIT 1;

-- ? List the catalogue code and name of the star whose planets have the most moons.
-- ? Which star has the largest number of moons in its system? Give its catalogue code and its name.
SELECT T1.Cat, T1.Name FROM Star AS T1 JOIN Planet AS T2 ON T1.Cat = T2.Host JOIN Moon AS T3 ON T2.PNo = T3.Orbits GROUP BY T1.Cat ORDER BY count(*) DESC LIMIT 1;

-- ? In which year did Owen Talik first find a moon?
-- ? What is the earliest year of a moon discovery made by Owen Talik?
SELECT min(T1.Found) FROM Moon AS T1 JOIN Observer AS T2 ON T1.Finder = T2.uid WHERE T2.Fname = 'Owen' AND T2.Lname = 'Talik';

-- ? What is the average mass of the planets that do not have hydrogen in the atmosphere?
-- ? How heavy on average are the planets lacking the gas Hydrogen?
SELECT avg(Mass) FROM Planet WHERE PNo NOT IN (SELECT Planet FROM Atmosphere WHERE Gas = 'Hydrogen');

-- ? Give the period, name and year found of the planets that are not of the giant type.
-- ? Leaving out the Giant planets, show each planet's orbital period, its name and when it was discovered.
SELECT Period, Name, Found FROM Planet WHERE Type != 'Giant';

-- ? Show the number of moons found by each institute and the institute.
-- ? How many moon discoveries are credited to each institute? List the number before the institute.
SELECT count(*), T1.Institute FROM Observer AS T1 JOIN Moon AS T2 ON T1.uid = T2.Finder GROUP BY T1.Institute;

-- ? What are the names of the stars whose planets have a total mass above 100?
-- ? Around which stars do the planets together weigh more than 100?
SELECT T1.Name FROM Star AS T1 JOIN Planet AS T2 ON T1.Cat = T2.Host GROUP BY T1.Cat HAVING sum(T2.Mass) > 100;

-- ? List the gases and their percentages for planets of stars at a distance of less than 50 light years.
-- ? Which gases are present on planets closer than 50 light years, and in what share?
SELECT T1.Gas, T1.Pct FROM Atmosphere AS T1 JOIN Planet AS T2 ON T1.Planet = T2.PNo JOIN Star AS T3 ON T2.Host = T3.Cat WHERE T3.DistLy < 50;

-- ? Which star classes have a giant planet but no icy planet?
-- ? Find the classes of stars where Giant planets occur and Icy planets never do.
SELECT T1.Class FROM Star AS T1 JOIN Planet AS T2 ON T1.Cat = T2.Host WHERE T2.Type = 'Giant' EXCEPT SELECT T1.Class FROM Star AS T1 JOIN Planet AS T2 ON T1.Cat = T2.Host WHERE T2.Type = 'Icy';

-- ? What are the names of the four moons of ringed planets with the highest albedo?
-- ? Among the moons whose planet has rings, list the top four by albedo.
SELECT T1.Name FROM Moon AS T1 JOIN Planet AS T2 ON T1.Orbits = T2.PNo WHERE T2.Ringed = 1 ORDER BY T1.Albedo DESC LIMIT 4;

-- ? How many different observers found moons of the planets of Veyra?
-- ? Count the distinct people who discovered a moon in the system of the star "Veyra".
SELECT count(DISTINCT T1.Finder) FROM Moon AS T1 JOIN Planet AS T2 ON T1.Orbits = T2.PNo JOIN Star AS T3 ON T2.Host = T3.Cat WHERE T3.Name = 'Veyra';

-- ? Find the names of the moons whose diameter is smaller than that of every moon of Brume.
-- ? Which moons are smaller than all the moons that orbit Brume?
SELECT Name FROM Moon WHERE Diam < (SELECT min(T1.Diam) FROM Moon AS T1 JOIN Planet AS T2 ON T1.Orbits = T2.PNo WHERE T2.Name = 'Brume');
