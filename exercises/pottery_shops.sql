CREATE TABLE Shop (ShopId int PRIMARY KEY, Name text, Street text, OpenYear int, FloorArea int);
CREATE TABLE Potter (PotterId int PRIMARY KEY, Name text, Village text, Age int);
CREATE TABLE Piece (PieceId int PRIMARY KEY, Name text, Type text, Clay text, Price real, Weight real, DishwasherSafe text, MakerId int REFERENCES Potter(PotterId));
CREATE TABLE Stock (ShopId int REFERENCES Shop(ShopId), PieceId int REFERENCES Piece(PieceId), OnHand int, UnitsSold int);
INSERT INTO Shop VALUES (1,'Mud and Fire','Quay Road',1998,80),(2,'The Crock','Abbey Lane',2012,45),(3,'Slipware','Quay Road',2021,30);
INSERT INTO Potter VALUES (1,'Greta Holm','Ashwell',61),(2,'Niko Tarr','Brede',33),(3,'June Abara','Ashwell',47),(4,'Col Weller','Cray',26);
INSERT INTO Piece VALUES (1,'Morning Blue','Mug','Stoneware',18,0.4,'Yes',1),(2,'Tall Reed','Vase','Porcelain',95,1.8,'No',1),(3,'Big Supper','Bowl','Stoneware',42,1.2,'Yes',2),(4,'Dormouse','Teapot','Earthenware',60,0.9,'No',3);
INSERT INTO Stock VALUES (1,1,24,130),(1,2,2,5),(2,1,10,48),(2,3,0,22);

-- ? Find the name and price of the Mug with the lowest price.
-- ? What is the cheapest mug, and how much is it?
SELECT Name, Price FROM Piece WHERE Type = 'Mug' ORDER BY Price LIMIT 1;

-- ? Which potters have no pieces?
-- ? Who has not made anything?
SELECT Name FROM Potter WHERE PotterId NOT IN (SELECT MakerId FROM Piece);

-- ? For each shop, show its name and total units sold.
-- ? Give every store's name and how many items it has shifted.
SELECT T1.Name, sum(T2.UnitsSold) FROM Shop AS T1 JOIN Stock AS T2 ON T1.ShopId = T2.ShopId GROUP BY T1.ShopId;

-- ? What is the average price for each clay?
-- ? How much does a pot cost on average, by what it is made of?
SELECT avg(Price), Clay FROM Piece GROUP BY Clay;

-- ? List the distinct names of shops stocking pieces by the potter Greta Holm.
-- ? Which different stores carry Greta Holm's work?
SELECT DISTINCT T1.Name FROM Shop AS T1 JOIN Stock AS T2 ON T1.ShopId = T2.ShopId JOIN Piece AS T3 ON T2.PieceId = T3.PieceId JOIN Potter AS T4 ON T3.MakerId = T4.PotterId WHERE T4.Name = 'Greta Holm';

-- ? Show the villages having both a potter over 60 and a potter under 50.
-- ? Which villages are home to someone older than 60 and to someone younger than 50?
SELECT Village FROM Potter WHERE Age > 60 INTERSECT SELECT Village FROM Potter WHERE Age < 50;

-- ? Count the Stoneware pieces that are dishwasher safe.
-- ? How many stoneware items can go in the dishwasher?
SELECT count(*) FROM Piece WHERE Clay = 'Stoneware' AND DishwasherSafe = 'Yes';

-- ? Give the name of the potter of the piece Dormouse.
-- ? Who made Dormouse?
SELECT T1.Name FROM Potter AS T1 JOIN Piece AS T2 ON T1.PotterId = T2.MakerId WHERE T2.Name = 'Dormouse';

-- ? List the street, name and open year of all shops.
-- ? Where is each store, what is it called and when did it start trading?
SELECT Street, Name, OpenYear FROM Shop;

-- ? Find the names of pieces whose weight is greater than the average weight.
-- ? Which pots are heavier than average?
SELECT Name FROM Piece WHERE Weight > (SELECT avg(Weight) FROM Piece);

-- ? Which street has the most shops? Show the street and the count.
-- ? Where do the most stores cluster, and how many are there?
SELECT Street, count(*) FROM Shop GROUP BY Street ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of pieces with 0 on hand at the shop The Crock.
-- ? What is down to 0 in stock at The Crock?
SELECT T1.Name FROM Piece AS T1 JOIN Stock AS T2 ON T1.PieceId = T2.PieceId JOIN Shop AS T3 ON T2.ShopId = T3.ShopId WHERE T2.OnHand = 0 AND T3.Name = 'The Crock';

-- ? What are the names of shops with an open year of 2012 or later, by floor area descending?
-- ? List stores that have opened since the start of 2012, roomiest first.
SELECT Name FROM Shop WHERE OpenYear >= 2012 ORDER BY FloorArea DESC;

-- ? Return the names of pieces stocked by Mud and Fire but not by The Crock.
-- ? What does Mud and Fire carry that The Crock doesn't?
SELECT T1.Name FROM Piece AS T1 JOIN Stock AS T2 ON T1.PieceId = T2.PieceId JOIN Shop AS T3 ON T2.ShopId = T3.ShopId WHERE T3.Name = 'Mud and Fire' EXCEPT SELECT T1.Name FROM Piece AS T1 JOIN Stock AS T2 ON T1.PieceId = T2.PieceId JOIN Shop AS T3 ON T2.ShopId = T3.ShopId WHERE T3.Name = 'The Crock';

-- ? Give the maker ids whose pieces have an average price over 50.
-- ? Which makers charge more than 50 on average? Ids only.
SELECT MakerId FROM Piece GROUP BY MakerId HAVING avg(Price) > 50;

-- ? What is the total floor area of shops with no stock?
-- ? How much space do the stores that carry nothing take up together?
SELECT sum(FloorArea) FROM Shop WHERE ShopId NOT IN (SELECT ShopId FROM Stock);

-- ? Find the name and type of the piece with the highest total units sold.
-- ? Across all stores, what is the best seller and what kind of thing is it?
SELECT T1.Name, T1.Type FROM Piece AS T1 JOIN Stock AS T2 ON T1.PieceId = T2.PieceId GROUP BY T1.PieceId ORDER BY sum(T2.UnitsSold) DESC LIMIT 1;

-- ? What is the clay of the piece named Tall Reed?
-- ? Tall Reed is made from what?
SELECT Clay FROM Piece WHERE Name = 'Tall Reed';

-- ? How many pieces are by potters from the village Ashwell?
-- ? Count the pots thrown by people living in Ashwell.
SELECT count(*) FROM Piece AS T1 JOIN Potter AS T2 ON T1.MakerId = T2.PotterId WHERE T2.Village = 'Ashwell';

-- ? List the piece ids stocked in at least 2 shops.
-- ? Which items are carried by two stores or more? Give their ids.
SELECT PieceId FROM Stock GROUP BY PieceId HAVING count(*) >= 2;

-- ? Show the names of potters who are under 30 or make a Teapot.
-- ? Who is younger than 30, or else makes teapots?
SELECT Name FROM Potter WHERE Age < 30 UNION SELECT T1.Name FROM Potter AS T1 JOIN Piece AS T2 ON T1.PotterId = T2.MakerId WHERE T2.Type = 'Teapot';

-- ? Give the minimum weight and maximum price of pieces of type Vase or Bowl.
-- ? Among vases and bowls, what does the lightest weigh and what does the dearest cost?
SELECT min(Weight), max(Price) FROM Piece WHERE Type = 'Vase' OR Type = 'Bowl';

-- ? Which shops have a floor area greater than that of Slipware?
-- ? Name the stores bigger than Slipware.
SELECT Name FROM Shop WHERE FloorArea > (SELECT FloorArea FROM Shop WHERE Name = 'Slipware');

-- ? List each Porcelain piece's name with its potter's name and village.
-- ? What porcelain items are there, who made each, and where does that person live?
SELECT T1.Name, T2.Name, T2.Village FROM Piece AS T1 JOIN Potter AS T2 ON T1.MakerId = T2.PotterId WHERE T1.Clay = 'Porcelain';

-- ? For each village, find the age of its oldest potter.
-- ? Show the villages and the maximum potter age in each.
SELECT Village, max(Age) FROM Potter GROUP BY Village;

-- ? What is the total on hand of the piece Morning Blue?
-- ? How many Morning Blue are left in stock over all the stores?
SELECT sum(T2.OnHand) FROM Piece AS T1 JOIN Stock AS T2 ON T1.PieceId = T2.PieceId WHERE T1.Name = 'Morning Blue';

-- ? Find the names and streets of shops that stock no Vase.
-- ? Which stores don't carry vases, and where are they?
SELECT Name, Street FROM Shop WHERE ShopId NOT IN (SELECT T1.ShopId FROM Stock AS T1 JOIN Piece AS T2 ON T1.PieceId = T2.PieceId WHERE T2.Type = 'Vase');

-- ? Show each piece name and its price divided by its weight.
-- ? Name every pot and work out its price per unit of weight.
SELECT Name, Price / Weight FROM Piece;

-- ? Give the name and age of potters with more than 1 piece.
-- ? Who has made more than one item, and how old are they?
SELECT T1.Name, T1.Age FROM Potter AS T1 JOIN Piece AS T2 ON T1.PotterId = T2.MakerId GROUP BY T1.PotterId HAVING count(*) > 1;

-- ? Which piece ids are not in stock at any shop?
-- ? Give the ids of items no store carries.
SELECT PieceId FROM Piece EXCEPT SELECT PieceId FROM Stock;

-- ? What is the village of the potter with the lowest age?
-- ? Where does the youngest potter live?
SELECT Village FROM Potter ORDER BY Age LIMIT 1;

-- ? Return the price, clay, type and name of each piece.
-- ? Price list please: cost, material, kind of item and name.
SELECT Price, Clay, Type, Name FROM Piece;
