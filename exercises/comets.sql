CREATE TABLE CometNames (Desig text PRIMARY KEY, Comet text, Discoverer int REFERENCES Astronomers(Id), YearFound int);
CREATE TABLE Orbits (Object text PRIMARY KEY REFERENCES CometNames(Desig), PeriodYrs real, PeriAU real, AphAU real, Incl real, NucleusKm real);
CREATE TABLE Astronomers (Id int PRIMARY KEY, Name text, Nationality text, Amateur int);
CREATE TABLE Sightings (No int PRIMARY KEY, Comet text REFERENCES CometNames(Desig), Observer int REFERENCES Astronomers(Id), Night text, TailDeg real, Instrument text);
CREATE TABLE Showers (Shower text PRIMARY KEY, Parent text REFERENCES CometNames(Desig), PeakMonth text, HourlyRate int);
INSERT INTO Astronomers VALUES (1,'Yuna Okabe','Japanese',1),(2,'Lars Brenn','Danish',0);
INSERT INTO CometNames VALUES ('P1','Vesper',1,1978),('P2','Corvin',2,1903);
INSERT INTO Orbits VALUES ('P1',6.4,1.3,5.6,11,2.2),('P2',88,0.5,39,140,14);
INSERT INTO Sightings VALUES (1,'P1',2,'2016-05-02',0.4,'Reflector'),(2,'P2',1,'1991-12-14',18,'Binoculars');
INSERT INTO Showers VALUES ('Corvinids','P2','December',45),('Vesperids','P1','May',8);

-- ? What are the name and period of the comet with the largest nucleus?
-- ? Which comet has the biggest core, and how many years does its orbit take?
SELECT T1.Comet, T2.PeriodYrs FROM CometNames AS T1 JOIN Orbits AS T2 ON T1.Desig = T2.Object ORDER BY T2.NucleusKm DESC LIMIT 1;

-- ? List the names of the comets whose discoverer is Yuna Okabe.
-- ? Which comets did "Yuna Okabe" find?
SELECT T1.Comet FROM CometNames AS T1 JOIN Astronomers AS T2 ON T1.Discoverer = T2.Id WHERE T2.Name = 'Yuna Okabe';

-- ? List the names of the comets in sightings whose observer is Yuna Okabe.
-- ? Which comets has "Yuna Okabe" observed?
SELECT T1.Comet FROM CometNames AS T1 JOIN Sightings AS T2 ON T1.Desig = T2.Comet JOIN Astronomers AS T3 ON T2.Observer = T3.Id WHERE T3.Name = 'Yuna Okabe';

-- ? Find the average period of the comets discovered by amateurs.
-- ? How long on average is the orbit of comets that an amateur astronomer found?
SELECT avg(T1.PeriodYrs) FROM Orbits AS T1 JOIN CometNames AS T2 ON T1.Object = T2.Desig JOIN Astronomers AS T3 ON T2.Discoverer = T3.Id WHERE T3.Amateur = 1;

-- ? Which comets are not the parent of any shower? Give name and year found.
-- ? Show the names and discovery years of comets that produce no meteor shower.
SELECT Comet, YearFound FROM CometNames WHERE Desig NOT IN (SELECT Parent FROM Showers);

-- ? Who is the discoverer of the parent comet of the Corvinids?
-- ? Name the astronomer who found the comet causing the 'Corvinids' shower.
SELECT T1.Name FROM Astronomers AS T1 JOIN CometNames AS T2 ON T1.Id = T2.Discoverer JOIN Showers AS T3 ON T2.Desig = T3.Parent WHERE T3.Shower = 'Corvinids';

-- ? Give the designation and name of the comet with the most sightings.
-- ? Which comet was seen most often? List its designation and its name.
SELECT T1.Desig, T1.Comet FROM CometNames AS T1 JOIN Sightings AS T2 ON T1.Desig = T2.Comet GROUP BY T1.Desig ORDER BY count(*) DESC LIMIT 1;

-- ? Which shower with a December peak has the highest hourly rate?
-- ? Of the showers peaking in December, which gives the most meteors an hour?
SELECT Shower FROM Showers WHERE PeakMonth = 'December' ORDER BY HourlyRate DESC LIMIT 1;

-- ? For each nationality, how many comets were discovered?
-- ? Show the nationalities of astronomers and the number of comets found by each.
SELECT T1.Nationality, count(*) FROM Astronomers AS T1 JOIN CometNames AS T2 ON T1.Id = T2.Discoverer GROUP BY T1.Nationality;

-- ? What are the names of the astronomers who used both binoculars and a reflector?
-- ? Who has made a sighting with Binoculars and another with a Reflector?
SELECT T1.Name FROM Astronomers AS T1 JOIN Sightings AS T2 ON T1.Id = T2.Observer WHERE T2.Instrument = 'Binoculars' INTERSECT SELECT T1.Name FROM Astronomers AS T1 JOIN Sightings AS T2 ON T1.Id = T2.Observer WHERE T2.Instrument = 'Reflector';

-- ? Show each comet's name and its aphelion minus its perihelion.
-- ? For all comets, give the name and the difference between the farthest and nearest distance from the sun.
SELECT T1.Comet, T2.AphAU - T2.PeriAU FROM CometNames AS T1 JOIN Orbits AS T2 ON T1.Desig = T2.Object;

-- ? Find the names of the comets with an inclination greater than the average.
-- ? Which comets have a more tilted orbit than average?
SELECT T1.Comet FROM CometNames AS T1 JOIN Orbits AS T2 ON T1.Desig = T2.Object WHERE T2.Incl > (SELECT avg(Incl) FROM Orbits);

-- ? List the astronomers who made a sighting but discovered no comet, by name.
-- ? What are the names of those who have observed a comet and never found one?
SELECT T1.Name FROM Astronomers AS T1 JOIN Sightings AS T2 ON T1.Id = T2.Observer EXCEPT SELECT T1.Name FROM Astronomers AS T1 JOIN CometNames AS T2 ON T1.Id = T2.Discoverer;

-- ? How many astronomers discovered at least two comets?
-- ? Count the people credited with finding 2 or more comets.
SELECT count(*) FROM (SELECT Discoverer FROM CometNames GROUP BY Discoverer HAVING count(*) >= 2);

-- ? What are the night and the instrument of the sighting of Corvin with the longest tail?
-- ? When did the comet Corvin show its longest tail, and what was it seen through?
SELECT T2.Night, T2.Instrument FROM CometNames AS T1 JOIN Sightings AS T2 ON T1.Desig = T2.Comet WHERE T1.Comet = 'Corvin' ORDER BY T2.TailDeg DESC LIMIT 1;

-- ? Give the showers and peak months whose parent has a period under 10 years.
-- ? Which showers come from a comet that returns in less than 10 years, and when are they strongest?
SELECT T1.Shower, T1.PeakMonth FROM Showers AS T1 JOIN CometNames AS T2 ON T1.Parent = T2.Desig JOIN Orbits AS T3 ON T2.Desig = T3.Object WHERE T3.PeriodYrs < 10;

-- ? What is the average nucleus size of the comets with no sighting?
-- ? How big on average are the cores of comets that were never observed?
SELECT avg(NucleusKm) FROM Orbits WHERE Object NOT IN (SELECT Comet FROM Sightings);

-- ? Show the names of comets found before 1950 or sighted more than 3 times.
-- ? Which comets either were discovered earlier than 1950 or have over three sightings?
SELECT Comet FROM CometNames WHERE YearFound < 1950 UNION SELECT T1.Comet FROM CometNames AS T1 JOIN Sightings AS T2 ON T1.Desig = T2.Comet GROUP BY T1.Desig HAVING count(*) > 3;

-- ? What is the id of the observer with the most sightings?
-- ? Who has observed comets most often? Give only the id.
SELECT Observer FROM Sightings GROUP BY Observer ORDER BY count(*) DESC LIMIT 1;

-- ? For each comet, list the name and the maximum tail length sighted.
-- ? Show every comet by name with the longest tail anybody saw on it.
SELECT T1.Comet, max(T2.TailDeg) FROM CometNames AS T1 JOIN Sightings AS T2 ON T1.Desig = T2.Comet GROUP BY T1.Desig;

-- ? How many sightings of Vesper were made by Danish astronomers?
-- ? Count the times that a Danish observer saw the comet "Vesper".
SELECT count(*) FROM CometNames AS T1 JOIN Sightings AS T2 ON T1.Desig = T2.Comet JOIN Astronomers AS T3 ON T2.Observer = T3.Id WHERE T1.Comet = 'Vesper' AND T3.Nationality = 'Danish';

-- ? Give the names and nationalities of astronomers who never used binoculars.
-- ? Who has made no sighting through 'Binoculars', and where are they from?
SELECT Name, Nationality FROM Astronomers WHERE Id NOT IN (SELECT Observer FROM Sightings WHERE Instrument = 'Binoculars');

-- ? What is the smallest perihelion of the comets found after 1950?
-- ? How near to the sun does any comet discovered later than 1950 get?
SELECT min(T2.PeriAU) FROM CometNames AS T1 JOIN Orbits AS T2 ON T1.Desig = T2.Object WHERE T1.YearFound > 1950;

-- ? Which instruments have an average tail length between 5 and 20 degrees?
-- ? List the instruments through which tails measure from 5 to 20 degrees on average.
SELECT Instrument FROM Sightings GROUP BY Instrument HAVING avg(TailDeg) BETWEEN 5 AND 20;

-- ? Show the names of the showers with a higher rate than all showers peaking in May.
-- ? Which showers give more meteors per hour than every May shower?
SELECT Shower FROM Showers WHERE HourlyRate > (SELECT max(HourlyRate) FROM Showers WHERE PeakMonth = 'May');

-- ? List the comet names and discoverer names in descending order of year found.
-- ? Show each comet and who found it, most recent discovery first.
SELECT T1.Comet, T2.Name FROM CometNames AS T1 JOIN Astronomers AS T2 ON T1.Discoverer = T2.Id ORDER BY T1.YearFound DESC;

-- ? What is the nationality of the discoverer of the comet with the longest period?
-- ? Where is the person from who found the comet that takes most years to orbit?
SELECT T1.Nationality FROM Astronomers AS T1 JOIN CometNames AS T2 ON T1.Id = T2.Discoverer JOIN Orbits AS T3 ON T2.Desig = T3.Object ORDER BY T3.PeriodYrs DESC LIMIT 1;

-- ? Find the amateurs with more than 2 sightings. Give the name and the count.
-- ? Which amateur astronomers observed over two times, and how many times?
SELECT T1.Name, count(*) FROM Astronomers AS T1 JOIN Sightings AS T2 ON T1.Id = T2.Observer WHERE T1.Amateur = 1 GROUP BY T1.Id HAVING count(*) > 2;

-- ? What are the shower names and parent comet names for showers that do not peak in May?
-- ? List the showers strongest in a month other than May, and the name of the comet behind each.
SELECT T1.Shower, T2.Comet FROM Showers AS T1 JOIN CometNames AS T2 ON T1.Parent = T2.Desig WHERE T1.PeakMonth != 'May';

-- ? Give the inclination, nucleus size and period of the comet Vesper.
-- ? For Vesper, what are the tilt of the orbit, the width of the core and the years per orbit?
SELECT T2.Incl, T2.NucleusKm, T2.PeriodYrs FROM CometNames AS T1 JOIN Orbits AS T2 ON T1.Desig = T2.Object WHERE T1.Comet = 'Vesper';

-- ? How many orbits have a period over 50 and an inclination under 150?
-- ? Count the orbits lasting more than 50 years that are tilted less than 150 degrees.
SELECT count(*) FROM Orbits WHERE PeriodYrs > 50 AND Incl < 150;

-- ? List the distinct instruments used by Japanese or Danish observers.
-- ? What different equipment did astronomers who are Japanese or Danish observe with?
SELECT DISTINCT T1.Instrument FROM Sightings AS T1 JOIN Astronomers AS T2 ON T1.Observer = T2.Id WHERE T2.Nationality = 'Japanese' OR T2.Nationality = 'Danish';
