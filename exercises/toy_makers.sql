CREATE TABLE makers (Id int PRIMARY KEY, Maker text, Full_Name text, Country text, Founder text, Num_of_Workers int);
CREATE TABLE toy_lines (Line_Id int PRIMARY KEY, Line text, Debut int, Maker int REFERENCES makers(Id));
CREATE TABLE toys (Id int PRIMARY KEY, Toy text, Material text, Minimum_Age int, Parts int, RRP real, Needs_Batteries text, Line_Id int REFERENCES toy_lines(Line_Id));
CREATE TABLE recalls (Id int PRIMARY KEY, Toy_Id int REFERENCES toys(Id), Hazard text, Year int, Units int);
INSERT INTO makers VALUES (1,'Klotz','Klotz Holzspiel Werke','Germany','Elke Brumm',220),(2,'Bimble Tots','Bimble Tots Play Company','Japan','Haru Senda',900),(3,'Mopsy','Mopsy Soft Goods','Denmark','Lise Aagard',45),(4,'Kreisel','Kreisel und Sohn','Germany','Udo Kranz',12);
INSERT INTO toy_lines VALUES (1,'Timber Town',1978,1),(2,'RoboPals',2011,2),(3,'Snugglers',1999,3),(4,'Star Rovers',2019,2);
INSERT INTO toys VALUES (1,'Windmill Set','Wood',3,48,35,'F',1),(2,'Beep Bot','Plastic',6,12,59,'T',2),(3,'Sleepy Otter','Plush',0,1,18,'F',3),(4,'Castle Set','Wood',5,160,80,'F',1),(5,'Moon Buggy','Plastic',8,210,72,'T',4);
INSERT INTO recalls VALUES (1,2,'Overheating',2018,14000),(2,3,'Choking',2020,3200),(3,2,'Choking',2021,6000);

-- ? What is the minimum age for the toy Beep Bot?
-- ? How old must a child be to play with Beep Bot?
SELECT Minimum_Age FROM toys WHERE Toy = 'Beep Bot';

-- ? Give the full name of the maker of the line RoboPals.
-- ? What is the complete name of the company behind RoboPals?
SELECT T1.Full_Name FROM makers AS T1 JOIN toy_lines AS T2 ON T1.Id = T2.Maker WHERE T2.Line = 'RoboPals';

-- ? Count the toys with no recalls.
-- ? How many playthings have never been pulled from sale?
SELECT count(*) FROM toys WHERE Id NOT IN (SELECT Toy_Id FROM recalls);

-- ? For each hazard, give the number of recalls and the total units.
-- ? By danger, how many withdrawals were there and how many items did they affect?
SELECT Hazard, count(*), sum(Units) FROM recalls GROUP BY Hazard;

-- ? List the toys whose maker's country is Germany.
-- ? Which toys are German?
SELECT T1.Toy FROM toys AS T1 JOIN toy_lines AS T2 ON T1.Line_Id = T2.Line_Id JOIN makers AS T3 ON T2.Maker = T3.Id WHERE T3.Country = 'Germany';

-- ? Which toys had both an Overheating recall and a Choking recall?
-- ? What was withdrawn for overheating and also as a choking risk?
SELECT T1.Toy FROM toys AS T1 JOIN recalls AS T2 ON T1.Id = T2.Toy_Id WHERE T2.Hazard = 'Overheating' INTERSECT SELECT T1.Toy FROM toys AS T1 JOIN recalls AS T2 ON T1.Id = T2.Toy_Id WHERE T2.Hazard = 'Choking';

-- ? Who is the founder of the maker with the highest number of workers?
-- ? Who started the company that employs the most people?
SELECT Founder FROM makers ORDER BY Num_of_Workers DESC LIMIT 1;

-- ? Show the founder, country and full name of all makers.
-- ? Who set up each company, where is it from, and what is its complete name?
SELECT Founder, Country, Full_Name FROM makers;

-- ? Find the toys with more parts than the toy Castle Set.
-- ? What comes in more pieces than the Castle Set?
SELECT Toy FROM toys WHERE Parts > (SELECT Parts FROM toys WHERE Toy = 'Castle Set');

-- ? Show the id and full name of each maker with its number of toy lines.
-- ? For every company give the id, the complete name and how many ranges it has.
SELECT T1.Id, T1.Full_Name, count(*) FROM makers AS T1 JOIN toy_lines AS T2 ON T1.Id = T2.Maker GROUP BY T1.Id;

-- ? Which material has the highest average RRP?
-- ? On average, what are the priciest toys made from?
SELECT Material FROM toys GROUP BY Material ORDER BY avg(RRP) DESC LIMIT 1;

-- ? List the toys that do not need batteries and have an RRP of at most 40.
-- ? What works without batteries and costs 40 or less?
SELECT Toy FROM toys WHERE Needs_Batteries = 'F' AND RRP <= 40;

-- ? Find the distinct makers that have a toy with a recall in the year 2020 or later.
-- ? Which different companies have had a product withdrawn in or after 2020?
SELECT DISTINCT T1.Maker FROM makers AS T1 JOIN toy_lines AS T2 ON T1.Id = T2.Maker JOIN toys AS T3 ON T2.Line_Id = T3.Line_Id JOIN recalls AS T4 ON T3.Id = T4.Toy_Id WHERE T4.Year >= 2020;

-- ? Show the lines that have no toy with the material Plastic.
-- ? Which ranges are free of plastic?
SELECT Line FROM toy_lines EXCEPT SELECT T1.Line FROM toy_lines AS T1 JOIN toys AS T2 ON T1.Line_Id = T2.Line_Id WHERE T2.Material = 'Plastic';

-- ? Return the line with the latest debut.
-- ? What is the newest range?
SELECT Line FROM toy_lines ORDER BY Debut DESC LIMIT 1;

-- ? Which countries have 2 or more makers?
-- ? Name the nations that are home to at least two companies.
SELECT Country FROM makers GROUP BY Country HAVING count(*) >= 2;

-- ? What are the average RRP and the maximum parts of toys in the line Timber Town?
-- ? In Timber Town, what's the mean price, and the most pieces in one box?
SELECT avg(T1.RRP), max(T1.Parts) FROM toys AS T1 JOIN toy_lines AS T2 ON T1.Line_Id = T2.Line_Id WHERE T2.Line = 'Timber Town';

-- ? Give the maker and country of makers without any toy line.
-- ? Which companies have no range at all, and where are they from?
SELECT Maker, Country FROM makers WHERE Id NOT IN (SELECT Maker FROM toy_lines);

-- ? Find the average minimum age of toys with the material Wood.
-- ? On average, from how old are toys made of wood suitable?
SELECT avg(Minimum_Age) FROM toys WHERE Material = 'Wood';

-- ? Show the toy and the hazard for the recall with the most units.
-- ? What was the subject of the largest withdrawal, and what was the danger?
SELECT T1.Toy, T2.Hazard FROM toys AS T1 JOIN recalls AS T2 ON T1.Id = T2.Toy_Id ORDER BY T2.Units DESC LIMIT 1;

-- ? List the lines with a debut before 1990 or with a toy that has over 200 parts.
-- ? Which ranges came out before 1990 or include something with more than 200 pieces?
SELECT Line FROM toy_lines WHERE Debut < 1990 UNION SELECT T1.Line FROM toy_lines AS T1 JOIN toys AS T2 ON T1.Line_Id = T2.Line_Id WHERE T2.Parts > 200;

-- ? For toys with an RRP above 30, count the toys of each material.
-- ? How many things dearer than 30 are there, by what they're made of?
SELECT count(*), Material FROM toys WHERE RRP > 30 GROUP BY Material;

-- ? List the RRP, minimum age and toy for all toys.
-- ? Give each plaything's price, the age it is suitable from, and its name.
SELECT RRP, Minimum_Age, Toy FROM toys;

-- ? Find the makers whose number of workers is below the average.
-- ? Which companies have a smaller staff than average?
SELECT Maker FROM makers WHERE Num_of_Workers < (SELECT avg(Num_of_Workers) FROM makers);

-- ? What are the line and debut of the line with the most toys?
-- ? Which range has the most products in it, and when did it come out?
SELECT T1.Line, T1.Debut FROM toy_lines AS T1 JOIN toys AS T2 ON T1.Line_Id = T2.Line_Id GROUP BY T1.Line_Id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total number of workers of makers whose country is Japan or Denmark?
-- ? How many people work for the companies from Japan or Denmark?
SELECT sum(Num_of_Workers) FROM makers WHERE Country = 'Japan' OR Country = 'Denmark';

-- ? Show the toy ids whose recalls total over 10000 units.
-- ? Of which products have more than 10000 items been called back in all? Give ids.
SELECT Toy_Id FROM recalls GROUP BY Toy_Id HAVING sum(Units) > 10000;

-- ? How many recalls are for toys that need batteries?
-- ? Count the withdrawals of battery-powered products.
SELECT count(*) FROM recalls AS T1 JOIN toys AS T2 ON T1.Toy_Id = T2.Id WHERE T2.Needs_Batteries = 'T';

-- ? Which makers have a line with a debut before 2015 and also a line with a debut after 2015?
-- ? Name companies that launched one range earlier than 2015 and another later than 2015.
SELECT T1.Maker FROM makers AS T1 JOIN toy_lines AS T2 ON T1.Id = T2.Maker WHERE T2.Debut < 2015 INTERSECT SELECT T1.Maker FROM makers AS T1 JOIN toy_lines AS T2 ON T1.Id = T2.Maker WHERE T2.Debut > 2015;

-- ? Show the toy and parts for toys ending with Set, ordered by parts from most to fewest.
-- ? Which products have names that end in "Set", and how many pieces has each? Most pieces first.
SELECT Toy, Parts FROM toys WHERE Toy LIKE '%Set' ORDER BY Parts DESC;

-- ? List the toys with an RRP lower than every toy that needs batteries.
-- ? What is cheaper than all the battery-powered products?
SELECT Toy FROM toys WHERE RRP < (SELECT min(RRP) FROM toys WHERE Needs_Batteries = 'T');

-- ? Give the country of the maker of the toy Sleepy Otter.
-- ? Where does the Sleepy Otter come from?
SELECT T1.Country FROM makers AS T1 JOIN toy_lines AS T2 ON T1.Id = T2.Maker JOIN toys AS T3 ON T2.Line_Id = T3.Line_Id WHERE T3.Toy = 'Sleepy Otter';
