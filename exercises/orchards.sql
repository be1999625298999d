CREATE TABLE fruits (FruitId int PRIMARY KEY, Fruit text, Stone text);
CREATE TABLE cultivars (Id int PRIMARY KEY, Cultivar text, Fruit int REFERENCES fruits(FruitId), Colour text, Ripens text, KeepsWeeks int);
CREATE TABLE growers (RegNo int PRIMARY KEY, FirstName text, Surname text, Phone text, Village text);
CREATE TABLE orchards (Id int PRIMARY KEY, Orchard text, Owner int REFERENCES growers(RegNo), Acres real, Organic text);
CREATE TABLE blocks (BlockNo int PRIMARY KEY, Orchard int REFERENCES orchards(Id), Cultivar int REFERENCES cultivars(Id), Trees int, Planted int);
CREATE TABLE crops (Block int REFERENCES blocks(BlockNo), Year int, PickedKg int, SpoiledKg int);
INSERT INTO fruits VALUES (1,'Apple','No'),(2,'Plum','Yes'),(3,'Pear','No');
INSERT INTO cultivars VALUES (1,'Harlow Pippin',1,'Red','October',16),(2,'Dusk Gage',2,'Green','August',2),(3,'Abbot Gold',3,'Yellow','September',8);
INSERT INTO growers VALUES (71,'Edith','Varley','555-0141','Upcote'),(72,'Tom','Quill','555-0172','Nethering');
INSERT INTO orchards VALUES (1,'Sunny Bank',71,14,'Yes'),(2,'Crow Field',72,32,'No');
INSERT INTO blocks VALUES (1,1,1,300,1998),(2,1,2,120,2011),(3,2,1,900,2005);
INSERT INTO crops VALUES (1,2021,9000,400),(2,2021,2100,350),(3,2022,31000,900);

-- ? How many cultivars of apple are there?
-- ? Count the varieties whose fruit is "Apple".
SELECT count(*) FROM cultivars AS T1 JOIN fruits AS T2 ON T1.Fruit = T2.FruitId WHERE T2.Fruit = 'Apple';

-- ? What is the total number of trees in the blocks planted with plum cultivars?
-- ? How many Plum trees are there?
SELECT sum(T1.Trees) FROM blocks AS T1 JOIN cultivars AS T2 ON T1.Cultivar = T2.Id JOIN fruits AS T3 ON T2.Fruit = T3.FruitId WHERE T3.Fruit = 'Plum';

-- ? Find the first names and surnames of the growers who own an orchard with the cultivar Dusk Gage.
-- ? Who grows 'Dusk Gage'? Give the first and last name.
SELECT T1.FirstName, T1.Surname FROM growers AS T1 JOIN orchards AS T2 ON T1.RegNo = T2.Owner JOIN blocks AS T3 ON T2.Id = T3.Orchard JOIN cultivars AS T4 ON T3.Cultivar = T4.Id WHERE T4.Cultivar = 'Dusk Gage';

-- ? What is the phone of the owner of the orchard with the most acres?
-- ? On what number can I call the grower who has the biggest orchard?
SELECT T1.Phone FROM growers AS T1 JOIN orchards AS T2 ON T1.RegNo = T2.Owner ORDER BY T2.Acres DESC LIMIT 1;

-- ? Which grower owns the most orchards? List the registration number, surname and village.
-- ? Give the registration number, family name and home village of the person having the largest number of orchards.
SELECT T1.RegNo, T1.Surname, T1.Village FROM growers AS T1 JOIN orchards AS T2 ON T1.RegNo = T2.Owner GROUP BY T1.RegNo ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names and colours of the cultivars that are not planted in any block.
-- ? Which varieties does nobody grow? List what they are called and their colour.
SELECT Cultivar, Colour FROM cultivars WHERE Id NOT IN (SELECT Cultivar FROM blocks);

-- ? For each orchard, give its name and the total kilograms picked in 2021.
-- ? List the orchard names with how much fruit each harvested in the year 2021.
SELECT T1.Orchard, sum(T3.PickedKg) FROM orchards AS T1 JOIN blocks AS T2 ON T1.Id = T2.Orchard JOIN crops AS T3 ON T2.BlockNo = T3.Block WHERE T3.Year = 2021 GROUP BY T1.Id;

-- ? Among the cultivars that ripen in October, which keeps for the most weeks?
-- ? Name the October variety that can be stored longest.
SELECT Cultivar FROM cultivars WHERE Ripens = 'October' ORDER BY KeepsWeeks DESC LIMIT 1;

-- ? List the names of the orchards that have both red and green cultivars.
-- ? Which orchards grow a Red variety and also a Green variety?
SELECT T1.Orchard FROM orchards AS T1 JOIN blocks AS T2 ON T1.Id = T2.Orchard JOIN cultivars AS T3 ON T2.Cultivar = T3.Id WHERE T3.Colour = 'Red' INTERSECT SELECT T1.Orchard FROM orchards AS T1 JOIN blocks AS T2 ON T1.Id = T2.Orchard JOIN cultivars AS T3 ON T2.Cultivar = T3.Id WHERE T3.Colour = 'Green';

-- ? What are the surnames of the growers who do not own an organic orchard?
-- ? Find the last names of growers none of whose orchards is organic.
SELECT Surname FROM growers WHERE RegNo NOT IN (SELECT Owner FROM orchards WHERE Organic = 'Yes');

-- ? What are the names and acres of the orchards that are not organic and whose owner lives in Nethering?
-- ? List the non-organic orchards of growers from Nethering, with their sizes.
SELECT T1.Orchard, T1.Acres FROM orchards AS T1 JOIN growers AS T2 ON T1.Owner = T2.RegNo WHERE T1.Organic = 'No' AND T2.Village = 'Nethering';

-- ? Show the block, the year and the picked minus the spoiled kilograms of every crop.
-- ? For each crop, what are its block number, its year, and the weight harvested less the weight that went bad?
SELECT Block, Year, PickedKg - SpoiledKg FROM crops;

-- ? Which cultivar has the most trees in total? Give its name and the total.
-- ? What variety is grown on the greatest number of trees, and how many trees is that?
SELECT T1.Cultivar, sum(T2.Trees) FROM cultivars AS T1 JOIN blocks AS T2 ON T1.Id = T2.Cultivar GROUP BY T1.Id ORDER BY sum(T2.Trees) DESC LIMIT 1;

-- ? Give the number of the block with the most trees and the name of its orchard.
-- ? Which block is the largest by trees? Show the block number and which orchard it is in.
SELECT T1.BlockNo, T2.Orchard FROM blocks AS T1 JOIN orchards AS T2 ON T1.Orchard = T2.Id ORDER BY T1.Trees DESC LIMIT 1;

-- ? What are the ids of the orchards that have more than 2 blocks planted after 2000?
-- ? List the id of each orchard in which over two blocks date from later than 2000.
SELECT Orchard FROM blocks WHERE Planted > 2000 GROUP BY Orchard HAVING count(*) > 2;

-- ? List the names and ripening months of the cultivars of stone fruits.
-- ? Which varieties belong to a fruit that has a stone, and when are they ripe?
SELECT T1.Cultivar, T1.Ripens FROM cultivars AS T1 JOIN fruits AS T2 ON T1.Fruit = T2.FruitId WHERE T2.Stone = 'Yes';

-- ? What is the average spoiled weight of the crops in organic orchards?
-- ? How many kilos rot per crop, on average, where the orchard is organic?
SELECT avg(T1.SpoiledKg) FROM crops AS T1 JOIN blocks AS T2 ON T1.Block = T2.BlockNo JOIN orchards AS T3 ON T2.Orchard = T3.Id WHERE T3.Organic = 'Yes';

-- ? How many growers own more than 30 acres in total?
-- ? Count the owners whose orchards add up to over 30 acres.
SELECT count(*) FROM (SELECT Owner FROM orchards GROUP BY Owner HAVING sum(Acres) > 30);

-- ? Find the block numbers that have a crop in 2021 but no crop in 2022.
-- ? Which blocks were harvested in 2021 and not in 2022?
SELECT Block FROM crops WHERE Year = 2021 EXCEPT SELECT Block FROM crops WHERE Year = 2022;

-- ? Show the names of the cultivars that keep longer than the average of the pear cultivars.
-- ? Which varieties last more weeks in store than Pear varieties do on average?
SELECT Cultivar FROM cultivars WHERE KeepsWeeks > (SELECT avg(T1.KeepsWeeks) FROM cultivars AS T1 JOIN fruits AS T2 ON T1.Fruit = T2.FruitId WHERE T2.Fruit = 'Pear');

-- ? What are the distinct fruits grown in the orchard Sunny Bank?
-- ? Which different kinds of fruit does "Sunny Bank" produce?
SELECT DISTINCT T1.Fruit FROM fruits AS T1 JOIN cultivars AS T2 ON T1.FruitId = T2.Fruit JOIN blocks AS T3 ON T2.Id = T3.Cultivar JOIN orchards AS T4 ON T3.Orchard = T4.Id WHERE T4.Orchard = 'Sunny Bank';

-- ? List the names of the orchards that are organic or that have a block planted before 2000.
-- ? Which orchards either farm organically or still have trees from before 2000?
SELECT Orchard FROM orchards WHERE Organic = 'Yes' UNION SELECT T1.Orchard FROM orchards AS T1 JOIN blocks AS T2 ON T1.Id = T2.Orchard WHERE T2.Planted < 2000;

-- ? Show the number of cultivars of each fruit and the fruit name, in ascending order of the number.
-- ? How many varieties does each fruit have? Give the count and the fruit, fewest first.
SELECT count(*), T1.Fruit FROM fruits AS T1 JOIN cultivars AS T2 ON T1.FruitId = T2.Fruit GROUP BY T1.FruitId ORDER BY count(*);

-- ? What are the cultivar name and planting year of the oldest block in Crow Field?
-- ? At Crow Field, which variety was planted first, and when?
SELECT T1.Cultivar, T2.Planted FROM cultivars AS T1 JOIN blocks AS T2 ON T1.Id = T2.Cultivar JOIN orchards AS T3 ON T2.Orchard = T3.Id WHERE T3.Orchard = 'Crow Field' ORDER BY T2.Planted LIMIT 1;

-- ? In which villages is the average orchard of the growers larger than 20 acres?
-- ? Find the villages whose growers have orchards of more than 20 acres on average.
SELECT T1.Village FROM growers AS T1 JOIN orchards AS T2 ON T1.RegNo = T2.Owner GROUP BY T1.Village HAVING avg(T2.Acres) > 20;

-- ? How many blocks are in the orchards owned by Edith Varley?
-- ? Tell me the number of blocks that Edith Varley has.
SELECT count(*) FROM blocks AS T1 JOIN orchards AS T2 ON T1.Orchard = T2.Id JOIN growers AS T3 ON T2.Owner = T3.RegNo WHERE T3.FirstName = 'Edith' AND T3.Surname = 'Varley';

-- ? What is the total number of trees in the blocks that have never had a crop?
-- ? How many trees stand in blocks with no harvest so far?
SELECT sum(Trees) FROM blocks WHERE BlockNo NOT IN (SELECT Block FROM crops);

-- ? Give the year and picked kilograms of the crops of cultivars with Pippin in the name.
-- ? For varieties whose name contains "Pippin", list each harvest's year and weight picked.
SELECT T1.Year, T1.PickedKg FROM crops AS T1 JOIN blocks AS T2 ON T1.Block = T2.BlockNo JOIN cultivars AS T3 ON T2.Cultivar = T3.Id WHERE T3.Cultivar LIKE '%Pippin%';

-- ? What are the three years with the largest total of picked kilograms?
-- ? In which three years was the most fruit harvested overall?
SELECT Year FROM crops GROUP BY Year ORDER BY sum(PickedKg) DESC LIMIT 3;

-- ? List the orchard name, the owner's first name and the owner's surname, sorted by surname and then acres.
-- ? Show all orchards with the full name of the grower. Order them by family name, then from small to large.
SELECT T1.Orchard, T2.FirstName, T2.Surname FROM orchards AS T1 JOIN growers AS T2 ON T1.Owner = T2.RegNo ORDER BY T2.Surname, T1.Acres;

-- ? Which cultivars are planted in at least 2 different orchards? Give the id and the name.
-- ? Find the ids and names of the varieties grown by two or more distinct orchards.
SELECT T1.Id, T1.Cultivar FROM cultivars AS T1 JOIN blocks AS T2 ON T1.Id = T2.Cultivar GROUP BY T1.Id HAVING count(DISTINCT T2.Orchard) >= 2;

-- ? What are the names of the orchards with fewer acres than every orchard owned by the grower with surname Quill?
-- ? Which orchards are smaller than all of Quill's orchards?
SELECT Orchard FROM orchards WHERE Acres < (SELECT min(T1.Acres) FROM orchards AS T1 JOIN growers AS T2 ON T1.Owner = T2.RegNo WHERE T2.Surname = 'Quill');
