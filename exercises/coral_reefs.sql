CREATE TABLE reef (id int PRIMARY KEY, Name text, Type text, Sea text, Area real, Depth real, Protected text);
CREATE TABLE coral (id int PRIMARY KEY, Name text, Type text, Colour text, Growth_Rate real);
CREATE TABLE reef_coral (reef int REFERENCES reef(id), coral int REFERENCES coral(id), Colonies int);
CREATE TABLE survey (id int PRIMARY KEY, reef_id int REFERENCES reef(id), Year int, Diver text, Bleached_Percent real, Water_Temp real);
INSERT INTO reef VALUES (1,'Lantern Bank','Fringing','Red Sea',12,8,'Yes'),(2,'Halo Ring','Atoll','Banda',44,25,'No'),(3,'Long Wall','Barrier','Banda',130,18,'Yes');
INSERT INTO coral VALUES (1,'Staghorn','Hard','Brown',15),(2,'Sea Fan','Soft','Purple',2),(3,'Brain','Hard','Green',0.5),(4,'Toadstool','Soft','Yellow',4);
INSERT INTO reef_coral VALUES (1,1,300),(1,2,45),(2,1,120),(3,3,80);
INSERT INTO survey VALUES (1,1,2016,'Mina Corvel',35,30.5),(2,1,2020,'Jon Askew',12,28),(3,2,2020,'Mina Corvel',60,31.2);

-- ? Show the names of corals found on the reef named Lantern Bank.
-- ? What grows on Lantern Bank?
SELECT T1.Name FROM coral AS T1 JOIN reef_coral AS T2 ON T1.id = T2.coral JOIN reef AS T3 ON T2.reef = T3.id WHERE T3.Name = 'Lantern Bank';

-- ? Show the names of reefs having the coral named Staghorn.
-- ? On which reefs does staghorn grow?
SELECT T1.Name FROM reef AS T1 JOIN reef_coral AS T2 ON T1.id = T2.reef JOIN coral AS T3 ON T2.coral = T3.id WHERE T3.Name = 'Staghorn';

-- ? Which coral has the highest growth rate? Give its name and colour.
-- ? Name the fastest-growing coral and say what colour it is.
SELECT Name, Colour FROM coral ORDER BY Growth_Rate DESC LIMIT 1;

-- ? What is the total area of reefs that have no survey?
-- ? How much area do the unsurveyed reefs cover together?
SELECT sum(Area) FROM reef WHERE id NOT IN (SELECT reef_id FROM survey);

-- ? For each year, give the average bleached percent and the maximum water temperature.
-- ? Year by year, what was the mean bleaching and the warmest the water got?
SELECT Year, avg(Bleached_Percent), max(Water_Temp) FROM survey GROUP BY Year;

-- ? List divers with a survey in 2016 and a survey in 2020.
-- ? Who dived in both 2016 and 2020?
SELECT Diver FROM survey WHERE Year = 2016 INTERSECT SELECT Diver FROM survey WHERE Year = 2020;

-- ? Find the names of protected reefs with a depth under 20.
-- ? Which reefs under protection are shallower than 20 metres?
SELECT Name FROM reef WHERE Protected = 'Yes' AND Depth < 20;

-- ? List the sea, type and name of all reefs.
-- ? For every reef, which waters is it in, what kind is it and what is it called?
SELECT Sea, Type, Name FROM reef;

-- ? Give each coral name with its total number of colonies.
-- ? For each coral, how many colonies are there across all reefs?
SELECT T1.Name, sum(T2.Colonies) FROM coral AS T1 JOIN reef_coral AS T2 ON T1.id = T2.coral GROUP BY T1.id;

-- ? What is the average depth of reefs of type Atoll?
-- ? How deep are atolls on average?
SELECT avg(Depth) FROM reef WHERE Type = 'Atoll';

-- ? Which sea has the largest total reef area?
-- ? In what sea do reefs cover the most ground altogether?
SELECT Sea FROM reef GROUP BY Sea ORDER BY sum(Area) DESC LIMIT 1;

-- ? Find names of corals with a growth rate lower than that of every Soft coral.
-- ? Which corals grow more slowly than all the soft ones?
SELECT Name FROM coral WHERE Growth_Rate < (SELECT min(Growth_Rate) FROM coral WHERE Type = 'Soft');

-- ? Return the name and sea of the reef whose survey has the highest bleached percent.
-- ? Which reef was found most badly bleached, and in what sea is it?
SELECT T1.Name, T1.Sea FROM reef AS T1 JOIN survey AS T2 ON T1.id = T2.reef_id ORDER BY T2.Bleached_Percent DESC LIMIT 1;

-- ? List the names of reefs that have Hard corals but not Soft corals.
-- ? Which reefs support hard coral without any soft coral?
SELECT T1.Name FROM reef AS T1 JOIN reef_coral AS T2 ON T1.id = T2.reef JOIN coral AS T3 ON T2.coral = T3.id WHERE T3.Type = 'Hard' EXCEPT SELECT T1.Name FROM reef AS T1 JOIN reef_coral AS T2 ON T1.id = T2.reef JOIN coral AS T3 ON T2.coral = T3.id WHERE T3.Type = 'Soft';

-- ? Count the corals whose colour is Purple or Green.
-- ? How many corals are purple or green?
SELECT count(*) FROM coral WHERE Colour = 'Purple' OR Colour = 'Green';

-- ? Show the divers who have exactly one survey.
-- ? Who carried out just 1 survey?
SELECT Diver FROM survey GROUP BY Diver HAVING count(*) = 1;

-- ? How many surveys were made of reefs in the Banda sea?
-- ? Count the times a reef in the Banda was inspected.
SELECT count(*) FROM survey AS T1 JOIN reef AS T2 ON T1.reef_id = T2.id WHERE T2.Sea = 'Banda';

-- ? Find the names and types of corals that are on no reef.
-- ? Which corals were not recorded anywhere, and what kind are they?
SELECT Name, Type FROM coral WHERE id NOT IN (SELECT coral FROM reef_coral);

-- ? List reef names in decreasing order of area.
-- ? Reefs, biggest first.
SELECT Name FROM reef ORDER BY Area DESC;

-- ? What are the distinct coral colours on reefs with a survey by the diver Mina Corvel?
-- ? What different colours of coral occur on the reefs that Mina Corvel dived?
SELECT DISTINCT T1.Colour FROM coral AS T1 JOIN reef_coral AS T2 ON T1.id = T2.coral JOIN survey AS T3 ON T2.reef = T3.reef_id WHERE T3.Diver = 'Mina Corvel';

-- ? Show each coral type and the number of corals of that type.
-- ? For each kind of coral, how many are listed?
SELECT Type, count(*) FROM coral GROUP BY Type;

-- ? Give the names of reefs that are of type Barrier or have a survey with water temperature above 31.
-- ? Which reefs are barriers or were measured in water warmer than 31 degrees?
SELECT Name FROM reef WHERE Type = 'Barrier' UNION SELECT T1.Name FROM reef AS T1 JOIN survey AS T2 ON T1.id = T2.reef_id WHERE T2.Water_Temp > 31;

-- ? What is the type of the reef with the most corals?
-- ? The reef with the widest variety of corals is of what kind?
SELECT T1.Type FROM reef AS T1 JOIN reef_coral AS T2 ON T1.id = T2.reef GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the diver and year of surveys with a bleached percent between 10 and 40.
-- ? Who reported bleaching of 10 to 40 percent, and when?
SELECT Diver, Year FROM survey WHERE Bleached_Percent BETWEEN 10 AND 40;

-- ? How many seas have at least 2 reefs?
-- ? Count the seas containing 2 reefs or more.
SELECT count(*) FROM (SELECT Sea FROM reef GROUP BY Sea HAVING count(*) >= 2);

-- ? Give the water temperature, year and diver of each survey.
-- ? On every dive, how warm was it, what year was it and who went down?
SELECT Water_Temp, Year, Diver FROM survey;

-- ? What is the average bleached percent in surveys of reefs that are not protected?
-- ? How bleached are the unprotected reefs on average?
SELECT avg(T1.Bleached_Percent) FROM survey AS T1 JOIN reef AS T2 ON T1.reef_id = T2.id WHERE T2.Protected = 'No';

-- ? Among reefs with an area over 20, which type is most common?
-- ? What kind of reef is the most usual among those larger than 20?
SELECT Type FROM reef WHERE Area > 20 GROUP BY Type ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of protected reefs whose depth is above the average of all reefs.
-- ? Which protected reefs lie deeper than the average reef?
SELECT Name FROM reef WHERE Protected = 'Yes' AND Depth > (SELECT avg(Depth) FROM reef);

-- ? Show the reef name, coral name and colonies where there are over 100 colonies.
-- ? Wherever more than 100 colonies were counted, give the reef, the coral and the count.
SELECT T1.Name, T3.Name, T2.Colonies FROM reef AS T1 JOIN reef_coral AS T2 ON T1.id = T2.reef JOIN coral AS T3 ON T2.coral = T3.id WHERE T2.Colonies > 100;

-- ? Return the lowest and highest water temperature in the year 2020.
-- ? How cold and how warm did the sea get in 2020?
SELECT min(Water_Temp), max(Water_Temp) FROM survey WHERE Year = 2020;

-- ? Find the ids of all reefs except those with a survey in 2016.
-- ? Which reefs were not inspected in 2016? I only want ids.
SELECT id FROM reef EXCEPT SELECT reef_id FROM survey WHERE Year = 2016;
