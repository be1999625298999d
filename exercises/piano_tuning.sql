CREATE TABLE Brands (BrandId int PRIMARY KEY, Brand text, Established int);
CREATE TABLE Models (ModelId int PRIMARY KEY, Model text, Brand int REFERENCES Brands(BrandId), Shape text, Keys int, LengthCm int, Kg real);
CREATE TABLE Owners (Id int PRIMARY KEY, Name text, Village text, Phone text);
CREATE TABLE Pianos (Serial int PRIMARY KEY, Model int REFERENCES Models(ModelId), Owner int REFERENCES Owners(Id), YearBuilt int, Finish text, Value real);
CREATE TABLE Tuners (Id int PRIMARY KEY, Name text, Age int, Aural text);
CREATE TABLE Tunings (Piano int REFERENCES Pianos(Serial), Tuner int REFERENCES Tuners(Id), Date text, PitchHz real, Minutes int, Fee real);
INSERT INTO Brands VALUES (1,'Aldermann',1871),(2,'Kosei',1954);
INSERT INTO Models VALUES (1,'Salon',1,'grand',88,190,320),(2,'Cottage',1,'upright',85,60,180),(3,'Studio',2,'upright',88,62,225);
INSERT INTO Owners VALUES (1,'Vera Stroud','Elmley','555-0101'),(2,'Colm Ashby','Nether Wick','555-0102');
INSERT INTO Pianos VALUES (901,1,1,1924,'walnut',18000),(902,3,2,2005,'ebony',4200),(903,2,1,1950,'mahogany',900);
INSERT INTO Tuners VALUES (1,'Felix Oram',63,'Y'),(2,'Suki Dane',29,'N');
INSERT INTO Tunings VALUES (901,1,'2022-04-04',440,120,95),(901,2,'2023-04-10',442,90,80),(902,2,'2023-05-01',440,70,65);

-- ? How many pianos are of the brand Aldermann?
-- ? Count the instruments that were made by "Aldermann".
SELECT count(*) FROM Brands AS T1 JOIN Models AS T2 ON T1.BrandId = T2.Brand JOIN Pianos AS T3 ON T2.ModelId = T3.Model WHERE T1.Brand = 'Aldermann';

-- ? What is the model name of the oldest piano?
-- ? Which model is the piano that was built earliest?
SELECT T1.Model FROM Models AS T1 JOIN Pianos AS T2 ON T1.ModelId = T2.Model ORDER BY T2.YearBuilt LIMIT 1;

-- ? Give the names and phones of owners who have a grand piano.
-- ? Who owns a piano whose shape is grand? List the name and telephone number.
SELECT T3.Name, T3.Phone FROM Models AS T1 JOIN Pianos AS T2 ON T1.ModelId = T2.Model JOIN Owners AS T3 ON T2.Owner = T3.Id WHERE T1.Shape = 'grand';

-- ? List the serials and finishes of pianos that have never been tuned.
-- ? Which pianos have no tuning on record? Show the serial number and the finish.
SELECT Serial, Finish FROM Pianos WHERE Serial NOT IN (SELECT Piano FROM Tunings);

-- ? For each brand, show its name, its id and the number of models.
-- ? What are the name and id of every brand, and how many models does it offer?
SELECT T1.Brand, T1.BrandId, count(*) FROM Brands AS T1 JOIN Models AS T2 ON T1.BrandId = T2.Brand GROUP BY T1.BrandId;

-- ? Find the distinct names of tuners who tuned a piano owned by Vera Stroud.
-- ? Which different tuners have worked for the owner 'Vera Stroud'?
SELECT DISTINCT T1.Name FROM Tuners AS T1 JOIN Tunings AS T2 ON T1.Id = T2.Tuner JOIN Pianos AS T3 ON T2.Piano = T3.Serial JOIN Owners AS T4 ON T3.Owner = T4.Id WHERE T4.Name = 'Vera Stroud';

-- ? Show the name and weight of the heaviest upright model.
-- ? Of the models with an upright shape, which has the most kg? Give its name and kilograms.
SELECT Model, Kg FROM Models WHERE Shape = 'upright' ORDER BY Kg DESC LIMIT 1;

-- ? What is the average number of minutes of tunings by tuners older than 60?
-- ? How long does a tuning take on average when the tuner's age is over 60?
SELECT avg(T2.Minutes) FROM Tuners AS T1 JOIN Tunings AS T2 ON T1.Id = T2.Tuner WHERE T1.Age > 60;

-- ? Which pianos were tuned by both Felix Oram and Suki Dane? Give the serials.
-- ? Find the serial numbers of instruments that Felix Oram has tuned and Suki Dane has tuned too.
SELECT T2.Piano FROM Tuners AS T1 JOIN Tunings AS T2 ON T1.Id = T2.Tuner WHERE T1.Name = 'Felix Oram' INTERSECT SELECT T2.Piano FROM Tuners AS T1 JOIN Tunings AS T2 ON T1.Id = T2.Tuner WHERE T1.Name = 'Suki Dane';

-- ? Who owns the most pianos? List the id, name and village.
-- ? Give the id, name and village of the owner with the largest number of instruments.
SELECT T1.Id, T1.Name, T1.Village FROM Owners AS T1 JOIN Pianos AS T2 ON T1.Id = T2.Owner GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Return the brand name and model name of the most valuable piano.
-- ? Which brand and which model is the piano that is worth the most?
SELECT T1.Brand, T2.Model FROM Brands AS T1 JOIN Models AS T2 ON T1.BrandId = T2.Brand JOIN Pianos AS T3 ON T2.ModelId = T3.Model ORDER BY T3.Value DESC LIMIT 1;

-- ? What are the names of brands that have no grand model?
-- ? Which brands do not make any model of the shape 'grand'?
SELECT Brand FROM Brands WHERE BrandId NOT IN (SELECT Brand FROM Models WHERE Shape = 'grand');

-- ? List the names and ages of tuners whose fees total more than 100.
-- ? Which tuners have earned over 100 in all? Give the name and how old they are.
SELECT T1.Name, T1.Age FROM Tuners AS T1 JOIN Tunings AS T2 ON T1.Id = T2.Tuner GROUP BY T1.Id HAVING sum(T2.Fee) > 100;

-- ? Find the serial and value of pianos worth more than the average of pianos built before 1960.
-- ? Which pianos exceed the mean value of those made earlier than 1960? Show serial and value.
SELECT Serial, Value FROM Pianos WHERE Value > (SELECT avg(Value) FROM Pianos WHERE YearBuilt < 1960);

-- ? Show the dates and fees of tunings of pianos in the village Elmley.
-- ? For pianos whose owner lives in Elmley, when were they tuned and what was charged?
SELECT T3.Date, T3.Fee FROM Owners AS T1 JOIN Pianos AS T2 ON T1.Id = T2.Owner JOIN Tunings AS T3 ON T2.Serial = T3.Piano WHERE T1.Village = 'Elmley';

-- ? For each piano serial, what is the date of the latest tuning?
-- ? List the serial of every tuned piano and when it was most recently tuned.
SELECT Piano, max(Date) FROM Tunings GROUP BY Piano;

-- ? Which owners have an upright piano but not a grand one?
-- ? Find the names of people who own an upright and do not own any grand.
SELECT T3.Name FROM Models AS T1 JOIN Pianos AS T2 ON T1.ModelId = T2.Model JOIN Owners AS T3 ON T2.Owner = T3.Id WHERE T1.Shape = 'upright' EXCEPT SELECT T3.Name FROM Models AS T1 JOIN Pianos AS T2 ON T1.ModelId = T2.Model JOIN Owners AS T3 ON T2.Owner = T3.Id WHERE T1.Shape = 'grand';

-- ? What is the total value of the pianos of each owner? Give the total and the owner's name.
-- ? Show how much each person's instruments are worth together, followed by the name of the person.
SELECT sum(T2.Value), T1.Name FROM Owners AS T1 JOIN Pianos AS T2 ON T1.Id = T2.Owner GROUP BY T1.Id;

-- ? Give the model names with 88 keys from brands established after 1900.
-- ? Which models have 88 keys and come from a maker founded later than 1900?
SELECT T2.Model FROM Brands AS T1 JOIN Models AS T2 ON T1.BrandId = T2.Brand WHERE T2.Keys = 88 AND T1.Established > 1900;

-- ? How many pianos have been tuned at least twice?
-- ? Find the number of instruments with 2 or more tunings.
SELECT count(*) FROM (SELECT Piano FROM Tunings GROUP BY Piano HAVING count(*) >= 2);

-- ? Who did a tuning at a pitch other than 440? Show the tuner name and the pitch.
-- ? List the tuner's name and the frequency in Hz for tunings that were not at 440.
SELECT T1.Name, T2.PitchHz FROM Tuners AS T1 JOIN Tunings AS T2 ON T1.Id = T2.Tuner WHERE T2.PitchHz != 440;

-- ? Which brand's pianos have had the most tunings?
-- ? Name the brand whose instruments were tuned the greatest number of times.
SELECT T1.Brand FROM Brands AS T1 JOIN Models AS T2 ON T1.BrandId = T2.Brand JOIN Pianos AS T3 ON T2.ModelId = T3.Model JOIN Tunings AS T4 ON T3.Serial = T4.Piano GROUP BY T1.BrandId ORDER BY count(*) DESC LIMIT 1;

-- ? List the shape, name and length of all models from the longest to the shortest.
-- ? In descending order of length, give each model's shape, what it is called and how long it is.
SELECT Shape, Model, LengthCm FROM Models ORDER BY LengthCm DESC;

-- ? What are the serials of pianos that were built before 1930 or had a tuning with a fee below 70?
-- ? Which instruments either date from earlier than 1930 or were once tuned for less than 70? Give serial numbers.
SELECT Serial FROM Pianos WHERE YearBuilt < 1930 UNION SELECT Piano FROM Tunings WHERE Fee < 70;

-- ? Find the average value of pianos never tuned by Felix Oram.
-- ? How much are the pianos that "Felix Oram" has not tuned worth on average?
SELECT avg(Value) FROM Pianos WHERE Serial NOT IN (SELECT T2.Piano FROM Tuners AS T1 JOIN Tunings AS T2 ON T1.Id = T2.Tuner WHERE T1.Name = 'Felix Oram');

-- ? Who owns pianos with a walnut or mahogany finish? Give the owner name and year built.
-- ? For pianos finished in either walnut or mahogany, list the name of the owner and the year of manufacture.
SELECT T1.Name, T2.YearBuilt FROM Owners AS T1 JOIN Pianos AS T2 ON T1.Id = T2.Owner WHERE T2.Finish = 'walnut' OR T2.Finish = 'mahogany';

-- ? What is the highest fee paid for tuning a piano of the model Salon?
-- ? Give the largest amount charged for a tuning of a 'Salon'.
SELECT max(T3.Fee) FROM Models AS T1 JOIN Pianos AS T2 ON T1.ModelId = T2.Model JOIN Tunings AS T3 ON T2.Serial = T3.Piano WHERE T1.Model = 'Salon';

-- ? Show the name of the tuner and the fee divided by the minutes for every tuning.
-- ? For each tuning, who did it and what was the fee per minute?
SELECT T1.Name, T2.Fee / T2.Minutes FROM Tuners AS T1 JOIN Tunings AS T2 ON T1.Id = T2.Tuner;

-- ? Which models are lighter than every Kosei model?
-- ? List the names of models weighing less than the lightest model of the brand Kosei.
SELECT Model FROM Models WHERE Kg < (SELECT min(T2.Kg) FROM Brands AS T1 JOIN Models AS T2 ON T1.BrandId = T2.Brand WHERE T1.Brand = 'Kosei');

-- ? For each shape, how many pianos are there?
-- ? Show the piano shapes and the number of instruments that have each.
SELECT T1.Shape, count(*) FROM Models AS T1 JOIN Pianos AS T2 ON T1.ModelId = T2.Model GROUP BY T1.Shape;

-- ? Find the names of tuners with more than one tuning shorter than 100 minutes.
-- ? Who has finished over 1 tuning in under 100 minutes?
SELECT T1.Name FROM Tuners AS T1 JOIN Tunings AS T2 ON T1.Id = T2.Tuner WHERE T2.Minutes < 100 GROUP BY T1.Id HAVING count(*) > 1;

-- ? What are the brand names of the pianos that Colm Ashby owns?
-- ? Which make of piano does "Colm Ashby" have?
SELECT T1.Brand FROM Brands AS T1 JOIN Models AS T2 ON T1.BrandId = T2.Brand JOIN Pianos AS T3 ON T2.ModelId = T3.Model JOIN Owners AS T4 ON T3.Owner = T4.Id WHERE T4.Name = 'Colm Ashby';
