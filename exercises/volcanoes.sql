CREATE TABLE Arcs (ArcCode text PRIMARY KEY, ArcName text, Ocean text, LengthKm int);
CREATE TABLE Volcanoes (VolcanoId int PRIMARY KEY, Name text, LocalName text, Form text, Elevation int, CraterWidth int, IsActive text, Arc text REFERENCES Arcs(ArcCode));
CREATE TABLE Eruptions (EruptionId int PRIMARY KEY, Volcano int REFERENCES Volcanoes(VolcanoId), StartYear int, DurationDays int, Style text, Deaths int, Evacuated int);
INSERT INTO Arcs VALUES ('KR','Korrin','Pacific',1900),('SV','Selva','Atlantic',740),('TM','Tamber','Indian',1200);
INSERT INTO Volcanoes VALUES (1,'Mount Orrak','Oraku','Shield',3100,900,'Y','KR'),(2,'Greyhorn','Pico Gris','Cone',2450,400,'N','SV'),(3,'Ashmother','Tula','Caldera',1200,5200,'Y','KR'),(4,'Mount Issa','Isa','Cone',1800,300,'Y','TM');
INSERT INTO Eruptions VALUES (1,1,1902,40,'Effusive',0,300),(2,1,1987,12,'Explosive',54,9000),(3,3,2011,200,'Explosive',7,15000),(4,2,1815,3,'Phreatic',2,0);

-- ? How many volcanoes are active?
-- ? Give the number of active volcanoes.
SELECT count(*) FROM Volcanoes WHERE IsActive = 'Y';

-- ? Show the local name of the volcano named Greyhorn.
-- ? What do the locals call Greyhorn?
SELECT LocalName FROM Volcanoes WHERE Name = 'Greyhorn';

-- ? Find the name of the volcano with the eruption of the longest duration.
-- ? Which volcano had the longest-lasting eruption?
SELECT T1.Name FROM Volcanoes AS T1 JOIN Eruptions AS T2 ON T1.VolcanoId = T2.Volcano ORDER BY T2.DurationDays DESC LIMIT 1;

-- ? What are the total deaths for each eruption style? Show the total and then the style.
-- ? Tell me how many people were killed, by type of eruption.
SELECT sum(Deaths), Style FROM Eruptions GROUP BY Style;

-- ? List the forms shared by volcanoes with elevation above 2000 and volcanoes with elevation below 1900.
-- ? Which shapes occur both in volcanoes taller than 2000 and in those lower than 1900?
SELECT Form FROM Volcanoes WHERE Elevation > 2000 INTERSECT SELECT Form FROM Volcanoes WHERE Elevation < 1900;

-- ? Count the volcanoes without any eruptions.
-- ? How many volcanoes have never erupted?
SELECT count(*) FROM Volcanoes WHERE VolcanoId NOT IN (SELECT Volcano FROM Eruptions);

-- ? Give the names and elevations of volcanoes on arcs in the Pacific ocean.
-- ? What are the Pacific volcanoes, and how tall are they?
SELECT T1.Name, T1.Elevation FROM Volcanoes AS T1 JOIN Arcs AS T2 ON T1.Arc = T2.ArcCode WHERE T2.Ocean = 'Pacific';

-- ? List the ocean, length and name of each arc.
-- ? For all arcs, say which ocean they lie in, how long they are and what they are called.
SELECT Ocean, LengthKm, ArcName FROM Arcs;

-- ? What are the average duration and the maximum deaths of explosive eruptions?
-- ? For explosive eruptions, how long do they last on average and what was the worst toll?
SELECT avg(DurationDays), max(Deaths) FROM Eruptions WHERE Style = 'Explosive';

-- ? Return the code of the arc with the most volcanoes.
-- ? Which arc holds more volcanoes than any other? Just its code.
SELECT Arc FROM Volcanoes GROUP BY Arc ORDER BY count(*) DESC LIMIT 1;

-- ? Return the name of the arc with the most eruptions.
-- ? Along which arc have volcanoes erupted most often?
SELECT T1.ArcName FROM Arcs AS T1 JOIN Volcanoes AS T2 ON T1.ArcCode = T2.Arc JOIN Eruptions AS T3 ON T2.VolcanoId = T3.Volcano GROUP BY T1.ArcCode ORDER BY count(*) DESC LIMIT 1;

-- ? Find volcano names with an elevation greater than that of Mount Issa.
-- ? Which volcanoes rise higher than Mount Issa?
SELECT Name FROM Volcanoes WHERE Elevation > (SELECT Elevation FROM Volcanoes WHERE Name = 'Mount Issa');

-- ? Show the names of volcanoes that contain the word Mount.
-- ? Which volcanoes have "Mount" in their name?
SELECT Name FROM Volcanoes WHERE Name LIKE '%Mount%';

-- ? Give the names of volcanoes with an effusive eruption but no phreatic eruption.
-- ? Which volcanoes have erupted in the effusive way and never in the phreatic way?
SELECT T1.Name FROM Volcanoes AS T1 JOIN Eruptions AS T2 ON T1.VolcanoId = T2.Volcano WHERE T2.Style = 'Effusive' EXCEPT SELECT T1.Name FROM Volcanoes AS T1 JOIN Eruptions AS T2 ON T1.VolcanoId = T2.Volcano WHERE T2.Style = 'Phreatic';

-- ? What is the total number evacuated in eruptions of Mount Orrak?
-- ? How many people has Mount Orrak forced from their homes in all?
SELECT sum(T2.Evacuated) FROM Volcanoes AS T1 JOIN Eruptions AS T2 ON T1.VolcanoId = T2.Volcano WHERE T1.Name = 'Mount Orrak';

-- ? List the forms whose average crater width is over 500.
-- ? Which volcano shapes have craters more than 500 across on average?
SELECT Form FROM Volcanoes GROUP BY Form HAVING avg(CraterWidth) > 500;

-- ? What is the style of the eruption with the latest start year?
-- ? Of what type was the most recent eruption?
SELECT Style FROM Eruptions ORDER BY StartYear DESC LIMIT 1;

-- ? For each volcano, show the name and the earliest start year of its eruptions.
-- ? List each volcano with the year it first erupted.
SELECT T1.Name, min(T2.StartYear) FROM Volcanoes AS T1 JOIN Eruptions AS T2 ON T1.VolcanoId = T2.Volcano GROUP BY T1.VolcanoId;

-- ? How many volcanoes have more than one eruption?
-- ? Count the volcanoes that erupted more than 1 time.
SELECT count(*) FROM (SELECT Volcano FROM Eruptions GROUP BY Volcano HAVING count(*) > 1);

-- ? Show the start year and duration of eruptions with at most 5 deaths.
-- ? For eruptions that killed no more than 5 people, when did they begin and how long did they last?
SELECT StartYear, DurationDays FROM Eruptions WHERE Deaths <= 5;

-- ? Find the ocean of the arc of the volcano named Ashmother.
-- ? Which ocean is Ashmother in?
SELECT T1.Ocean FROM Arcs AS T1 JOIN Volcanoes AS T2 ON T1.ArcCode = T2.Arc WHERE T2.Name = 'Ashmother';

-- ? Show each form and the number of active volcanoes of that form.
-- ? Counting just the active ones, give each shape and how many volcanoes have it.
SELECT Form, count(*) FROM Volcanoes WHERE IsActive = 'Y' GROUP BY Form;

-- ? List names of arcs that have a length over 1500 or have a Cone volcano.
-- ? Which arcs either run for more than 1500 km or include a cone?
SELECT ArcName FROM Arcs WHERE LengthKm > 1500 UNION SELECT T1.ArcName FROM Arcs AS T1 JOIN Volcanoes AS T2 ON T1.ArcCode = T2.Arc WHERE T2.Form = 'Cone';

-- ? Give the names of the three volcanoes with the largest crater width.
-- ? Top three volcanoes by size of crater?
SELECT Name FROM Volcanoes ORDER BY CraterWidth DESC LIMIT 3;

-- ? How many eruptions with a start year after 1900 were on the Korrin arc?
-- ? After 1900, how many times did something erupt along Korrin?
SELECT count(*) FROM Eruptions AS T1 JOIN Volcanoes AS T2 ON T1.Volcano = T2.VolcanoId JOIN Arcs AS T3 ON T2.Arc = T3.ArcCode WHERE T1.StartYear > 1900 AND T3.ArcName = 'Korrin';

-- ? Find the names of arcs that have no active volcano.
-- ? On which arcs is none of the volcanoes active?
SELECT ArcName FROM Arcs WHERE ArcCode NOT IN (SELECT Arc FROM Volcanoes WHERE IsActive = 'Y');

-- ? Show the deaths, style and start year of all eruptions.
-- ? For each eruption I need the number killed, its type and when it began.
SELECT Deaths, Style, StartYear FROM Eruptions;

-- ? Give the id and name of volcanoes whose eruptions total more than 20 deaths.
-- ? Which volcanoes have killed over 20 people altogether? Give id and name.
SELECT T1.VolcanoId, T1.Name FROM Volcanoes AS T1 JOIN Eruptions AS T2 ON T1.VolcanoId = T2.Volcano GROUP BY T1.VolcanoId HAVING sum(T2.Deaths) > 20;

-- ? List eruption styles in descending order of their number of eruptions.
-- ? Rank the types of eruption from most to least frequent.
SELECT Style FROM Eruptions GROUP BY Style ORDER BY count(*) DESC;

-- ? Find start years of eruptions with a duration shorter than the average.
-- ? When did the briefer-than-average eruptions begin?
SELECT StartYear FROM Eruptions WHERE DurationDays < (SELECT avg(DurationDays) FROM Eruptions);

-- ? What are the names of volcanoes with an eruption before 1950 and an eruption after 1980?
-- ? Which volcanoes erupted both before 1950 and after 1980?
SELECT T1.Name FROM Volcanoes AS T1 JOIN Eruptions AS T2 ON T1.VolcanoId = T2.Volcano WHERE T2.StartYear < 1950 INTERSECT SELECT T1.Name FROM Volcanoes AS T1 JOIN Eruptions AS T2 ON T1.VolcanoId = T2.Volcano WHERE T2.StartYear > 1980;

-- ? Show volcano names and their arc names, in ascending order of elevation.
-- ? From the lowest summit up, list each volcano and the arc it belongs to.
SELECT T1.Name, T2.ArcName FROM Volcanoes AS T1 JOIN Arcs AS T2 ON T1.Arc = T2.ArcCode ORDER BY T1.Elevation;
