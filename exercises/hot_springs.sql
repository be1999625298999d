CREATE TABLE Field (Field_ID int PRIMARY KEY, Name text, Bedrock text);
CREATE TABLE Spring (Id int PRIMARY KEY, Name text, Field int REFERENCES Field(Field_ID), Type text, Temp_C real, Flow_Lps real, pH real, Depth_m real, Elev int, Bathing int);
CREATE TABLE Solute (Symbol text PRIMARY KEY, Name text, Safe_Limit real);
CREATE TABLE Analysis (Spring int REFERENCES Spring(Id), Solute text REFERENCES Solute(Symbol), Mg_L real, Lab text);
CREATE TABLE Eruption (Id int PRIMARY KEY, Vent int REFERENCES Spring(Id), Date text, Height int, Secs int);
INSERT INTO Field VALUES (1,'Steam Valley','Basalt'),(2,'Ochre Flats','Rhyolite');
INSERT INTO Spring VALUES (1,'Old Kettle',1,'Geyser',97,4,8.9,22,610,0),(2,'Blue Eye',1,'Pool',39,11,7.2,3,590,1),(3,'Grumbler',2,'Mudpot',84,0.3,2.4,1,880,0);
INSERT INTO Solute VALUES ('Fe','Iron',2),('Li','Lithium',5),('B','Boron',2.4);
INSERT INTO Analysis VALUES (1,'Li',6,'Aquatest'),(2,'Fe',0.4,'Aquatest'),(3,'Fe',31,'Geolab');
INSERT INTO Eruption VALUES (1,1,'2022-06-01',28,140),(2,1,'2022-06-02',35,95);

-- ? Among the springs that allow bathing, give the name and temperature of the warmest.
-- ? Which is the hottest spring that one can bathe in, and how hot is it?
SELECT Name, Temp_C FROM Spring WHERE Bathing = 1 ORDER BY Temp_C DESC LIMIT 1;

-- ? What is the total flow of the springs in the field Steam Valley?
-- ? How many litres a second does all of "Steam Valley" put out?
SELECT sum(T1.Flow_Lps) FROM Spring AS T1 JOIN Field AS T2 ON T1.Field = T2.Field_ID WHERE T2.Name = 'Steam Valley';

-- ? Show the spring name and solute name of the analyses above the solute's safe limit.
-- ? Which springs contain more of a substance than is safe, and what is the substance called?
SELECT T1.Name, T3.Name FROM Spring AS T1 JOIN Analysis AS T2 ON T1.Id = T2.Spring JOIN Solute AS T3 ON T2.Solute = T3.Symbol WHERE T2.Mg_L > T3.Safe_Limit;

-- ? Which spring has the highest concentration of iron?
-- ? Name the spring whose water is richest in Iron.
SELECT T1.Name FROM Spring AS T1 JOIN Analysis AS T2 ON T1.Id = T2.Spring JOIN Solute AS T3 ON T2.Solute = T3.Symbol WHERE T3.Name = 'Iron' ORDER BY T2.Mg_L DESC LIMIT 1;

-- ? List the names and depths of the geysers that have no eruption.
-- ? Which springs of type Geyser have never erupted, and how deep are they?
SELECT Name, Depth_m FROM Spring WHERE Type = 'Geyser' AND Id NOT IN (SELECT Vent FROM Eruption);

-- ? For each spring, give its name, the number of eruptions and their average height.
-- ? Show the springs by name with how often they erupted and how high on average.
SELECT T1.Name, count(*), avg(T2.Height) FROM Spring AS T1 JOIN Eruption AS T2 ON T1.Id = T2.Vent GROUP BY T1.Id;

-- ? Find the names of the fields having both a geyser and a pool.
-- ? In which fields is there a 'Geyser' as well as a 'Pool'?
SELECT T1.Name FROM Field AS T1 JOIN Spring AS T2 ON T1.Field_ID = T2.Field WHERE T2.Type = 'Geyser' INTERSECT SELECT T1.Name FROM Field AS T1 JOIN Spring AS T2 ON T1.Field_ID = T2.Field WHERE T2.Type = 'Pool';

-- ? How many eruptions happened in fields with basalt bedrock?
-- ? Count the eruptions of springs that sit on Basalt.
SELECT count(*) FROM Eruption AS T1 JOIN Spring AS T2 ON T1.Vent = T2.Id JOIN Field AS T3 ON T2.Field = T3.Field_ID WHERE T3.Bedrock = 'Basalt';

-- ? Which field has the most springs hotter than 80? Give its id and name.
-- ? Show the id and name of the field with the largest number of springs above 80 degrees.
SELECT T1.Field_ID, T1.Name FROM Field AS T1 JOIN Spring AS T2 ON T1.Field_ID = T2.Field WHERE T2.Temp_C > 80 GROUP BY T1.Field_ID ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names of the springs with no lithium in their analyses?
-- ? In which springs was Lithium not found?
SELECT Name FROM Spring WHERE Id NOT IN (SELECT T1.Spring FROM Analysis AS T1 JOIN Solute AS T2 ON T1.Solute = T2.Symbol WHERE T2.Name = 'Lithium');

-- ? Give the distinct names of the solutes found in the field Ochre Flats.
-- ? What different substances are dissolved in the waters of Ochre Flats?
SELECT DISTINCT T1.Name FROM Solute AS T1 JOIN Analysis AS T2 ON T1.Symbol = T2.Solute JOIN Spring AS T3 ON T2.Spring = T3.Id JOIN Field AS T4 ON T3.Field = T4.Field_ID WHERE T4.Name = 'Ochre Flats';

-- ? Which lab analysed the most different springs?
-- ? Name the laboratory that tested the greatest number of distinct springs.
SELECT Lab FROM Analysis GROUP BY Lab ORDER BY count(DISTINCT Spring) DESC LIMIT 1;

-- ? Show the names and types of springs with a lower pH than every pool.
-- ? Which springs are more acidic than all the Pools, and what kind are they?
SELECT Name, Type FROM Spring WHERE pH < (SELECT min(pH) FROM Spring WHERE Type = 'Pool');

-- ? What are the date and height of Old Kettle's eruption with the most seconds?
-- ? When did "Old Kettle" erupt for the longest time, and how high did it go?
SELECT T2.Date, T2.Height FROM Spring AS T1 JOIN Eruption AS T2 ON T1.Id = T2.Vent WHERE T1.Name = 'Old Kettle' ORDER BY T2.Secs DESC LIMIT 1;

-- ? List the symbols of the solutes that are in no analysis.
-- ? Which substances were never measured? Give their chemical symbols.
SELECT Symbol FROM Solute EXCEPT SELECT Solute FROM Analysis;

-- ? How many fields have an average spring temperature above 60?
-- ? Count the fields whose springs are on average hotter than 60 degrees.
SELECT count(*) FROM (SELECT Field FROM Spring GROUP BY Field HAVING avg(Temp_C) > 60);

-- ? Find the names of springs deeper than 20 metres or with an eruption higher than 30.
-- ? Which springs either go down over 20 metres or have shot water above 30?
SELECT Name FROM Spring WHERE Depth_m > 20 UNION SELECT T1.Name FROM Spring AS T1 JOIN Eruption AS T2 ON T1.Id = T2.Vent WHERE T2.Height > 30;

-- ? Give the maximum temperature for each bedrock, and the bedrock.
-- ? How hot is the hottest spring on each kind of rock? Put the rock second.
SELECT max(T2.Temp_C), T1.Bedrock FROM Field AS T1 JOIN Spring AS T2 ON T1.Field_ID = T2.Field GROUP BY T1.Bedrock;

-- ? What is the average iron concentration in the springs that allow bathing?
-- ? How many milligrams of Iron per litre do bathing springs have on average?
SELECT avg(T2.Mg_L) FROM Spring AS T1 JOIN Analysis AS T2 ON T1.Id = T2.Spring JOIN Solute AS T3 ON T2.Solute = T3.Symbol WHERE T3.Name = 'Iron' AND T1.Bathing = 1;

-- ? List the names and bedrocks of the fields where no spring allows bathing.
-- ? Which fields have nowhere to bathe, and what rock are they on?
SELECT Name, Bedrock FROM Field WHERE Field_ID NOT IN (SELECT Field FROM Spring WHERE Bathing = 1);

-- ? Show the spring names and field names for springs whose type is not mudpot.
-- ? Apart from Mudpots, what are the springs called and in which field is each?
SELECT T1.Name, T2.Name FROM Spring AS T1 JOIN Field AS T2 ON T1.Field = T2.Field_ID WHERE T1.Type != 'Mudpot';

-- ? What are the ids of the springs with between 2 and 6 eruptions?
-- ? Which vents erupted from two to six times? Only ids, please.
SELECT Vent FROM Eruption GROUP BY Vent HAVING count(*) BETWEEN 2 AND 6;

-- ? Give the name of the field of the spring with the lowest elevation.
-- ? In which field is the lowest lying spring?
SELECT T2.Name FROM Spring AS T1 JOIN Field AS T2 ON T1.Field = T2.Field_ID ORDER BY T1.Elev LIMIT 1;

-- ? Which springs were analysed by Aquatest but not by Geolab?
-- ? Name the springs that the lab "Aquatest" tested and the lab "Geolab" did not.
SELECT T1.Name FROM Spring AS T1 JOIN Analysis AS T2 ON T1.Id = T2.Spring WHERE T2.Lab = 'Aquatest' EXCEPT SELECT T1.Name FROM Spring AS T1 JOIN Analysis AS T2 ON T1.Id = T2.Spring WHERE T2.Lab = 'Geolab';

-- ? For the spring Grumbler, list each solute's name and its concentration divided by its safe limit.
-- ? Name the substances in Grumbler and give the ratio of the measured amount to the safe limit.
SELECT T3.Name, T2.Mg_L / T3.Safe_Limit FROM Spring AS T1 JOIN Analysis AS T2 ON T1.Id = T2.Spring JOIN Solute AS T3 ON T2.Solute = T3.Symbol WHERE T1.Name = 'Grumbler';

-- ? What is the average flow of the springs that were never analysed?
-- ? How much water do the untested springs give on average?
SELECT avg(Flow_Lps) FROM Spring WHERE Id NOT IN (SELECT Spring FROM Analysis);

-- ? Show the symbols and names of solutes that appear in at least 2 analyses.
-- ? Which substances were measured two or more times? List symbol and name.
SELECT T1.Symbol, T1.Name FROM Solute AS T1 JOIN Analysis AS T2 ON T1.Symbol = T2.Solute GROUP BY T1.Symbol HAVING count(*) >= 2;

-- ? List the spring names and dates of eruptions higher than the average eruption.
-- ? Which springs erupted above the average height, and when?
SELECT T1.Name, T2.Date FROM Spring AS T1 JOIN Eruption AS T2 ON T1.Id = T2.Vent WHERE T2.Height > (SELECT avg(Height) FROM Eruption);

-- ? Give the pH, type and name of the springs with Eye in their name.
-- ? For springs whose name contains 'Eye', show the acidity, the kind and the name.
SELECT pH, Type, Name FROM Spring WHERE Name LIKE '%Eye%';

-- ? What are the names of the two springs on basalt with the greatest flow?
-- ? Which two springs in Basalt fields give the most water?
SELECT T1.Name FROM Spring AS T1 JOIN Field AS T2 ON T1.Field = T2.Field_ID WHERE T2.Bedrock = 'Basalt' ORDER BY T1.Flow_Lps DESC LIMIT 2;

-- ? How many analyses did Aquatest make of springs in Steam Valley?
-- ? Count the tests of Steam Valley water done by the lab Aquatest.
SELECT count(*) FROM Analysis AS T1 JOIN Spring AS T2 ON T1.Spring = T2.Id JOIN Field AS T3 ON T2.Field = T3.Field_ID WHERE T1.Lab = 'Aquatest' AND T3.Name = 'Steam Valley';

-- ? List the field names in ascending order of their number of springs.
-- ? Sort the fields from the one with fewest springs to the one with most, showing names only.
SELECT T1.Name FROM Field AS T1 JOIN Spring AS T2 ON T1.Field_ID = T2.Field GROUP BY T1.Field_ID ORDER BY count(*);
