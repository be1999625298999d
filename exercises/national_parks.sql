CREATE TABLE Regions (Region_Code text PRIMARY KEY, Region text);
CREATE TABLE Parks (Id int PRIMARY KEY, Park text, Official_Title text, Region text REFERENCES Regions(Region_Code), Hectares int, Founded int, Entry_Fee real, Num_of_Huts int);
CREATE TABLE Rangers (Badge int PRIMARY KEY, Name text, Sex text, Age int, Rank text, Base int REFERENCES Parks(Id), Supervisor int REFERENCES Rangers(Badge));
CREATE TABLE Offence_Types (Code text PRIMARY KEY, Description text, Max_Fine int);
CREATE TABLE Citations (Id int PRIMARY KEY, Issuer int REFERENCES Rangers(Badge), Offence text REFERENCES Offence_Types(Code), Fine int, Year int, Paid int);
CREATE TABLE Wildfires (Id int PRIMARY KEY, Park int REFERENCES Parks(Id), Cause text, Hectares int, Year int);
INSERT INTO Regions VALUES ('NU','Northern Uplands'),('SC','South Coast');
INSERT INTO Parks VALUES (1,'Karrow','Karrow Forest Reserve','NU',54000,1931,12,8),(2,'Selmouth','Selmouth Marine Park','SC',9000,1984,0,1);
INSERT INTO Rangers VALUES (10,'Greta Holm','F',52,'Chief',1,NULL),(11,'Pavel Rusk','M',29,'Warden',1,10),(12,'Ida Moor','F',34,'Warden',2,10);
INSERT INTO Offence_Types VALUES ('LT','Littering',200),('PO','Poaching',5000);
INSERT INTO Citations VALUES (1,11,'LT',80,2021,1),(2,12,'PO',2500,2022,0);
INSERT INTO Wildfires VALUES (1,1,'Lightning',700,2018),(2,1,'Campfire',35,2022);

-- ? Find the names of the rangers whose supervisor is Greta Holm.
-- ? Who reports to "Greta Holm"?
SELECT T1.Name FROM Rangers AS T1 JOIN Rangers AS T2 ON T1.Supervisor = T2.Badge WHERE T2.Name = 'Greta Holm';

-- ? What are the name and rank of the supervisor of Ida Moor?
-- ? Who is Ida Moor's boss, and what rank does that person hold?
SELECT T2.Name, T2.Rank FROM Rangers AS T1 JOIN Rangers AS T2 ON T1.Supervisor = T2.Badge WHERE T1.Name = 'Ida Moor';

-- ? What is the total number of hectares of the wildfires in the park Karrow?
-- ? How much land has burned in Karrow altogether?
SELECT sum(T1.Hectares) FROM Wildfires AS T1 JOIN Parks AS T2 ON T1.Park = T2.Id WHERE T2.Park = 'Karrow';

-- ? What is the total number of hectares of the parks in the South Coast region?
-- ? How much land do the South Coast parks cover altogether?
SELECT sum(T1.Hectares) FROM Parks AS T1 JOIN Regions AS T2 ON T1.Region = T2.Region_Code WHERE T2.Region = 'South Coast';

-- ? List the official titles of the parks that never had a wildfire caused by a campfire.
-- ? In which parks has no fire been started by a 'Campfire'? Give their official titles.
SELECT Official_Title FROM Parks WHERE Id NOT IN (SELECT Park FROM Wildfires WHERE Cause = 'Campfire');

-- ? Which park has the most huts, and in what year was it founded?
-- ? Give the name and the founding year of the park with the highest number of huts.
SELECT Park, Founded FROM Parks ORDER BY Num_of_Huts DESC LIMIT 1;

-- ? Which park has the most rangers, and in what year was it founded?
-- ? Give the name and the founding year of the park where the highest number of rangers are based.
SELECT T1.Park, T1.Founded FROM Parks AS T1 JOIN Rangers AS T2 ON T1.Id = T2.Base GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? How many female rangers are based in the Northern Uplands?
-- ? Count the women who work as rangers in parks of the region "Northern Uplands".
SELECT count(*) FROM Rangers AS T1 JOIN Parks AS T2 ON T1.Base = T2.Id JOIN Regions AS T3 ON T2.Region = T3.Region_Code WHERE T1.Sex = 'F' AND T3.Region = 'Northern Uplands';

-- ? Show the badge numbers and names of the rangers who issued a citation for poaching.
-- ? Which rangers have caught somebody Poaching? List badge and name.
SELECT T1.Badge, T1.Name FROM Rangers AS T1 JOIN Citations AS T2 ON T1.Badge = T2.Issuer JOIN Offence_Types AS T3 ON T2.Offence = T3.Code WHERE T3.Description = 'Poaching';

-- ? For each offence type, give the description, the maximum fine allowed and the average fine of its citations.
-- ? Describe every type of offence, with its legal limit for the fine and the mean fine actually imposed.
SELECT T1.Description, T1.Max_Fine, avg(T2.Fine) FROM Offence_Types AS T1 JOIN Citations AS T2 ON T1.Code = T2.Offence GROUP BY T1.Code;

-- ? What is the code of the offence with the most citations in 2022?
-- ? In 2022, which offence was cited most often? Just the code.
SELECT Offence FROM Citations WHERE Year = 2022 GROUP BY Offence ORDER BY count(*) DESC LIMIT 1;

-- ? Find the sum of the unpaid fines issued by the rangers of the park Selmouth.
-- ? How much money from citations written by Selmouth rangers has not been paid?
SELECT sum(T1.Fine) FROM Citations AS T1 JOIN Rangers AS T2 ON T1.Issuer = T2.Badge JOIN Parks AS T3 ON T2.Base = T3.Id WHERE T1.Paid = 0 AND T3.Park = 'Selmouth';

-- ? What is the average age of the rangers who have not issued any citation?
-- ? Some rangers never wrote a citation. How old are they on average?
SELECT avg(Age) FROM Rangers WHERE Badge NOT IN (SELECT Issuer FROM Citations);

-- ? What are the names of the parks that had wildfires both in 2018 and in 2022?
-- ? Which parks burned in 2018 and again in 2022?
SELECT T1.Park FROM Parks AS T1 JOIN Wildfires AS T2 ON T1.Id = T2.Park WHERE T2.Year = 2018 INTERSECT SELECT T1.Park FROM Parks AS T1 JOIN Wildfires AS T2 ON T1.Id = T2.Park WHERE T2.Year = 2022;

-- ? Give the cause, year and park name of the wildfire with the most hectares.
-- ? What started the largest fire, when was it, and in which park?
SELECT T1.Cause, T1.Year, T2.Park FROM Wildfires AS T1 JOIN Parks AS T2 ON T1.Park = T2.Id ORDER BY T1.Hectares DESC LIMIT 1;

-- ? List the names of the regions with at least 3 parks founded before 1950.
-- ? Which regions have three or more parks that were established earlier than 1950?
SELECT T1.Region FROM Regions AS T1 JOIN Parks AS T2 ON T1.Region_Code = T2.Region WHERE T2.Founded < 1950 GROUP BY T1.Region_Code HAVING count(*) >= 3;

-- ? Show the name and age of the oldest ranger based in Karrow.
-- ? Who is the eldest among the rangers at Karrow, and how old is he or she?
SELECT T1.Name, T1.Age FROM Rangers AS T1 JOIN Parks AS T2 ON T1.Base = T2.Id WHERE T2.Park = 'Karrow' ORDER BY T1.Age DESC LIMIT 1;

-- ? Which parks have an entry fee below the average? List the park name, region name and fee.
-- ? Give the name, the name of the region and the admission price of the parks that are cheaper to enter than average.
SELECT T1.Park, T2.Region, T1.Entry_Fee FROM Parks AS T1 JOIN Regions AS T2 ON T1.Region = T2.Region_Code WHERE T1.Entry_Fee < (SELECT avg(Entry_Fee) FROM Parks);

-- ? How many rangers issued citations with fines totalling more than 1000?
-- ? Count the rangers whose fines add up to over 1000.
SELECT count(*) FROM (SELECT Issuer FROM Citations GROUP BY Issuer HAVING sum(Fine) > 1000);

-- ? Find the names of the rangers who have the rank of chief or who issued more than 10 citations.
-- ? Who is either a Chief or the writer of over 10 citations?
SELECT Name FROM Rangers WHERE Rank = 'Chief' UNION SELECT T1.Name FROM Rangers AS T1 JOIN Citations AS T2 ON T1.Badge = T2.Issuer GROUP BY T1.Badge HAVING count(*) > 10;

-- ? For each region, show the region name and the number of wildfires, from most to fewest.
-- ? List the regions by name with how many fires their parks have had, in descending order of that number.
SELECT T1.Region, count(*) FROM Regions AS T1 JOIN Parks AS T2 ON T1.Region_Code = T2.Region JOIN Wildfires AS T3 ON T2.Id = T3.Park GROUP BY T1.Region_Code ORDER BY count(*) DESC;

-- ? What are the names and ranks of the rangers without a supervisor?
-- ? Which rangers report to nobody? Show their names and ranks.
SELECT Name, Rank FROM Rangers WHERE Supervisor IS NULL;

-- ? Give the names of the rangers who issued a citation for littering but never for poaching.
-- ? Who has fined someone for "Littering" and no one for "Poaching"?
SELECT T1.Name FROM Rangers AS T1 JOIN Citations AS T2 ON T1.Badge = T2.Issuer JOIN Offence_Types AS T3 ON T2.Offence = T3.Code WHERE T3.Description = 'Littering' EXCEPT SELECT T1.Name FROM Rangers AS T1 JOIN Citations AS T2 ON T1.Badge = T2.Issuer JOIN Offence_Types AS T3 ON T2.Offence = T3.Code WHERE T3.Description = 'Poaching';

-- ? Show the id of each citation and how far its fine is below the maximum fine of its offence type.
-- ? For all citations, list the id and the offence's maximum fine minus the fine given.
SELECT T1.Id, T2.Max_Fine - T1.Fine FROM Citations AS T1 JOIN Offence_Types AS T2 ON T1.Offence = T2.Code;

-- ? Who supervises the most rangers? Give the name and the number supervised.
-- ? What is the name of the ranger with the largest number of subordinates, and how many are they?
SELECT T2.Name, count(*) FROM Rangers AS T1 JOIN Rangers AS T2 ON T1.Supervisor = T2.Badge GROUP BY T2.Badge ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of the rangers based at parks whose official title contains the word Marine.
-- ? Who works in a park that has 'Marine' in its official title?
SELECT T1.Name FROM Rangers AS T1 JOIN Parks AS T2 ON T1.Base = T2.Id WHERE T2.Official_Title LIKE '%Marine%';

-- ? What are the ids and years of the wildfires larger than any one of the wildfires caused by lightning?
-- ? Which fires burned more hectares than the smallest Lightning fire? Give id and year.
SELECT Id, Year FROM Wildfires WHERE Hectares > (SELECT min(Hectares) FROM Wildfires WHERE Cause = 'Lightning');

-- ? Which wildfire causes have an average of between 10 and 100 hectares?
-- ? Find the causes whose fires burn from 10 to 100 hectares on average.
SELECT Cause FROM Wildfires GROUP BY Cause HAVING avg(Hectares) BETWEEN 10 AND 100;

-- ? What are the distinct descriptions of the offences cited by rangers based in Karrow?
-- ? Describe the different offences that Karrow's rangers have given fines for.
SELECT DISTINCT T1.Description FROM Offence_Types AS T1 JOIN Citations AS T2 ON T1.Code = T2.Offence JOIN Rangers AS T3 ON T2.Issuer = T3.Badge JOIN Parks AS T4 ON T3.Base = T4.Id WHERE T4.Park = 'Karrow';

-- ? How many parks have no ranger younger than 30?
-- ? Give the number of parks where none of the rangers is under 30 years old.
SELECT count(*) FROM Parks WHERE Id NOT IN (SELECT Base FROM Rangers WHERE Age < 30);

-- ? Show the names of the wardens and the names of their parks, sorted by ranger age.
-- ? List each ranger of rank Warden and the park where they work, youngest first.
SELECT T1.Name, T2.Park FROM Rangers AS T1 JOIN Parks AS T2 ON T1.Base = T2.Id WHERE T1.Rank = 'Warden' ORDER BY T1.Age;

-- ? What are the largest and the smallest fine issued by male rangers in 2021?
-- ? In 2021, what was the highest and the lowest fine that a man handed out?
SELECT max(T1.Fine), min(T1.Fine) FROM Citations AS T1 JOIN Rangers AS T2 ON T1.Issuer = T2.Badge WHERE T2.Sex = 'M' AND T1.Year = 2021;
