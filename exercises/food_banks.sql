CREATE TABLE Depot (Id int PRIMARY KEY, Depot text, Borough text, CapTonnes real, Freezers int);
CREATE TABLE Giver (Id int PRIMARY KEY, Name text, Type text);
CREATE TABLE Food (Sku text PRIMARY KEY, Name text, Type text, KcalPerKg int, ShelfDays int);
CREATE TABLE Intake (Id int PRIMARY KEY, Giver int REFERENCES Giver(Id), Food text REFERENCES Food(Sku), Depot int REFERENCES Depot(Id), Kg real, SpoiltKg real, DateIn text);
CREATE TABLE Transfer (Id int PRIMARY KEY, Origin int REFERENCES Depot(Id), Destination int REFERENCES Depot(Id), Food text REFERENCES Food(Sku), Crates int);
INSERT INTO Depot VALUES (1,'Mill Yard','Eastham',40,3),(2,'Old Chapel','Westry',12,0);
INSERT INTO Giver VALUES (1,'Penny Mart','Supermarket'),(2,'Dale Acres','Farm');
INSERT INTO Food VALUES ('R1','Rice','Dry',3600,700),('M1','Milk','Dairy',620,8),('B1','Beans','Tinned',900,900);
INSERT INTO Intake VALUES (1,1,'R1',1,200,0,'2023-01-04'),(2,2,'M1',2,80,12,'2023-02-11');
INSERT INTO Transfer VALUES (1,1,2,'R1',15),(2,2,1,'M1',4);

-- ? What are the names of the foods given by Penny Mart?
-- ? Which food items has "Penny Mart" donated?
SELECT T1.Name FROM Food AS T1 JOIN Intake AS T2 ON T1.Sku = T2.Food JOIN Giver AS T3 ON T2.Giver = T3.Id WHERE T3.Name = 'Penny Mart';

-- ? How many transfers have Old Chapel as their destination?
-- ? Count the transfers that were sent to the Old Chapel depot.
SELECT count(*) FROM Transfer AS T1 JOIN Depot AS T2 ON T1.Destination = T2.Id WHERE T2.Depot = 'Old Chapel';

-- ? What is the total number of crates transferred from depots in Eastham?
-- ? How many crates have left the depots of the borough Eastham?
SELECT sum(T1.Crates) FROM Transfer AS T1 JOIN Depot AS T2 ON T1.Origin = T2.Id WHERE T2.Borough = 'Eastham';

-- ? Show the origin depot name, destination depot name and crates of every transfer.
-- ? For each transfer, name the depot it came from and the depot it went to, and give the number of crates.
SELECT T2.Depot, T3.Depot, T1.Crates FROM Transfer AS T1 JOIN Depot AS T2 ON T1.Origin = T2.Id JOIN Depot AS T3 ON T1.Destination = T3.Id;

-- ? Which food has the shortest shelf life? Give its name and type.
-- ? What are the name and kind of the food that keeps for the fewest days?
SELECT Name, Type FROM Food ORDER BY ShelfDays LIMIT 1;

-- ? Find the id and name of the giver with the highest total kg.
-- ? Which donor has given the most food by weight overall? List its id and name.
SELECT T1.Id, T1.Name FROM Giver AS T1 JOIN Intake AS T2 ON T1.Id = T2.Giver GROUP BY T1.Id ORDER BY sum(T2.Kg) DESC LIMIT 1;

-- ? List the names of depots that never took in any Dairy food.
-- ? Which depots have no intake of a food of the type 'Dairy'?
SELECT Depot FROM Depot WHERE Id NOT IN (SELECT T1.Depot FROM Intake AS T1 JOIN Food AS T2 ON T1.Food = T2.Sku WHERE T2.Type = 'Dairy');

-- ? For each giver type, what is the average spoilt kg?
-- ? Show every kind of donor and the mean weight that was spoilt in its deliveries.
SELECT T1.Type, avg(T2.SpoiltKg) FROM Giver AS T1 JOIN Intake AS T2 ON T1.Id = T2.Giver GROUP BY T1.Type;

-- ? For each food type, what is the total kg taken in?
-- ? Show every kind of food and how many kilograms of it were received.
SELECT T1.Type, sum(T2.Kg) FROM Food AS T1 JOIN Intake AS T2 ON T1.Sku = T2.Food GROUP BY T1.Type;

-- ? Give the names of givers who gave both Rice and Beans.
-- ? Which donors brought rice and also brought beans?
SELECT T1.Name FROM Giver AS T1 JOIN Intake AS T2 ON T1.Id = T2.Giver JOIN Food AS T3 ON T2.Food = T3.Sku WHERE T3.Name = 'Rice' INTERSECT SELECT T1.Name FROM Giver AS T1 JOIN Intake AS T2 ON T1.Id = T2.Giver JOIN Food AS T3 ON T2.Food = T3.Sku WHERE T3.Name = 'Beans';

-- ? List the date and the kg minus spoilt kg for intakes at Mill Yard.
-- ? For deliveries to Mill Yard, when did each arrive and what is its weight less the spoilt weight?
SELECT T1.DateIn, T1.Kg - T1.SpoiltKg FROM Intake AS T1 JOIN Depot AS T2 ON T1.Depot = T2.Id WHERE T2.Depot = 'Mill Yard';

-- ? What are the names of foods with more kcal per kg than every Tinned food?
-- ? Which foods are richer in calories than all of the tinned ones?
SELECT Name FROM Food WHERE KcalPerKg > (SELECT max(KcalPerKg) FROM Food WHERE Type = 'Tinned');

-- ? Return the id of the depot that is the origin of the most transfers.
-- ? From which depot id are transfers sent most often?
SELECT Origin FROM Transfer GROUP BY Origin ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names and boroughs of depots with at least 2 intakes heavier than 100 kg.
-- ? Which depots got two or more deliveries of over 100 kilograms? Give name and borough.
SELECT T1.Depot, T1.Borough FROM Depot AS T1 JOIN Intake AS T2 ON T1.Id = T2.Depot WHERE T2.Kg > 100 GROUP BY T1.Id HAVING count(*) >= 2;

-- ? How many foods have never been transferred?
-- ? Count the food items that do not appear in any transfer.
SELECT count(*) FROM Food WHERE Sku NOT IN (SELECT Food FROM Transfer);

-- ? What are the giver name and food name of the most recent intake?
-- ? Who made the latest delivery, and what food was it?
SELECT T1.Name, T3.Name FROM Giver AS T1 JOIN Intake AS T2 ON T1.Id = T2.Giver JOIN Food AS T3 ON T2.Food = T3.Sku ORDER BY T2.DateIn DESC LIMIT 1;

-- ? Find the different boroughs of depots supplied by a Farm.
-- ? In which distinct boroughs have givers of the farm type delivered food?
SELECT DISTINCT T1.Borough FROM Depot AS T1 JOIN Intake AS T2 ON T1.Id = T2.Depot JOIN Giver AS T3 ON T2.Giver = T3.Id WHERE T3.Type = 'Farm';

-- ? List the names of depots with a capacity above 30 tonnes or more than 2 freezers.
-- ? Which depots can hold over 30 tonnes or have over two freezers?
SELECT Depot FROM Depot WHERE CapTonnes > 30 OR Freezers > 2;

-- ? Show the names of depots that are the destination of a transfer but not the origin of any.
-- ? Which depots receive transfers and never send them?
SELECT T1.Depot FROM Depot AS T1 JOIN Transfer AS T2 ON T1.Id = T2.Destination EXCEPT SELECT T1.Depot FROM Depot AS T1 JOIN Transfer AS T2 ON T1.Id = T2.Origin;

-- ? How many givers have made more than five intakes?
-- ? What is the number of donors who delivered over 5 times?
SELECT count(*) FROM (SELECT Giver FROM Intake GROUP BY Giver HAVING count(*) > 5);

-- ? What is the name of the food in the transfer with the most crates?
-- ? The largest transfer by crates carried which food?
SELECT T1.Name FROM Food AS T1 JOIN Transfer AS T2 ON T1.Sku = T2.Food ORDER BY T2.Crates DESC LIMIT 1;

-- ? Give the sku and name of the food that is transferred most often.
-- ? Which food has the highest number of transfers? Show its SKU and name.
SELECT T1.Sku, T1.Name FROM Food AS T1 JOIN Transfer AS T2 ON T1.Sku = T2.Food GROUP BY T1.Sku ORDER BY count(*) DESC LIMIT 1;

-- ? What is the total kg of Milk that Dale Acres gave?
-- ? How many kilos of milk came from 'Dale Acres'?
SELECT sum(T1.Kg) FROM Intake AS T1 JOIN Food AS T2 ON T1.Food = T2.Sku JOIN Giver AS T3 ON T1.Giver = T3.Id WHERE T2.Name = 'Milk' AND T3.Name = 'Dale Acres';

-- ? List the skus of foods that have fewer than 10 shelf days or had more than 5 spoilt kg in an intake.
-- ? Which SKUs keep for under 10 days, or were in a delivery with over 5 kilograms spoilt?
SELECT Sku FROM Food WHERE ShelfDays < 10 UNION SELECT Food FROM Intake WHERE SpoiltKg > 5;

-- ? Show the names and types of givers with no intake.
-- ? Which donors have not delivered anything? List what they are called and what kind they are.
SELECT Name, Type FROM Giver WHERE Id NOT IN (SELECT Giver FROM Intake);

-- ? For each borough, show the total freezers and the largest capacity.
-- ? List the boroughs with how many freezers their depots have and the top capacity in tonnes.
SELECT Borough, sum(Freezers), max(CapTonnes) FROM Depot GROUP BY Borough;

-- ? Find the names of givers whose average intake is between 50 and 150 kg.
-- ? Which donors bring from 50 to 150 kilograms on average?
SELECT T1.Name FROM Giver AS T1 JOIN Intake AS T2 ON T1.Id = T2.Giver GROUP BY T1.Id HAVING avg(T2.Kg) BETWEEN 50 AND 150;

-- ? What are the names of the foods transferred from Mill Yard to Old Chapel?
-- ? Which foods went with origin Mill Yard and destination Old Chapel?
SELECT T1.Name FROM Food AS T1 JOIN Transfer AS T2 ON T1.Sku = T2.Food JOIN Depot AS T3 ON T2.Origin = T3.Id JOIN Depot AS T4 ON T2.Destination = T4.Id WHERE T3.Depot = 'Mill Yard' AND T4.Depot = 'Old Chapel';

-- ? List the depot names ordered by their number of intakes, from most to fewest.
-- ? Rank the depots by how many deliveries they took in, busiest first, showing names only.
SELECT T1.Depot FROM Depot AS T1 JOIN Intake AS T2 ON T1.Id = T2.Depot GROUP BY T1.Id ORDER BY count(*) DESC;

-- ? Show the dates and weights of intakes from givers whose name contains "Mart".
-- ? When did donors with Mart in the name deliver, and how many kg each time?
SELECT T1.DateIn, T1.Kg FROM Intake AS T1 JOIN Giver AS T2 ON T1.Giver = T2.Id WHERE T2.Name LIKE '%Mart%';

-- ? What are the names of givers with an intake heavier than the average intake?
-- ? Which donors made a delivery whose kg is above the mean?
SELECT T1.Name FROM Giver AS T1 JOIN Intake AS T2 ON T1.Id = T2.Giver WHERE T2.Kg > (SELECT avg(Kg) FROM Intake);

-- ? How many different foods were taken in at depots in Westry?
-- ? Count the distinct food items delivered in the Westry borough.
SELECT count(DISTINCT T1.Food) FROM Intake AS T1 JOIN Depot AS T2 ON T1.Depot = T2.Id WHERE T2.Borough = 'Westry';
