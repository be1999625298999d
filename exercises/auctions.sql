CREATE TABLE sale (Sale_ID int PRIMARY KEY, Title text, Venue text, Year int, Is_Online text);
CREATE TABLE client (Client_ID int PRIMARY KEY, Name text, Town text, Age int, Credit_Limit real);
CREATE TABLE lot (Lot_ID int PRIMARY KEY, Title text, Category text, Low_Estimate real, High_Estimate real, Hammer_Price real, Sale_ID int REFERENCES sale(Sale_ID), Seller int REFERENCES client(Client_ID));
CREATE TABLE bid (Bid_ID int PRIMARY KEY, Lot_ID int REFERENCES lot(Lot_ID), Bidder int REFERENCES client(Client_ID), Amount real, Method text);
INSERT INTO sale VALUES (1,'Winter Treasures','Corn Hall',2019,'F'),(2,'Attic Finds','Old Depot',2021,'T'),(3,'Fine Interiors','Corn Hall',2022,'F');
INSERT INTO client VALUES (1,'Odile Marsk','Harwick',61,9000),(2,'Bram Tolley','Elsford',34,2500),(3,'Nia Corven','Harwick',47,15000),(4,'Ivo Prant','Dunmere',28,800);
INSERT INTO lot VALUES (1,'Brass Sextant','Instruments',300,500,620,1,1),(2,'Silk Runner','Rugs',800,1200,950,1,3),(3,'Harbour at Dusk','Paintings',2000,3000,4100,3,1),(4,'Harbour Sketch','Paintings',90,150,NULL,2,2);
INSERT INTO bid VALUES (1,1,2,620,'Phone'),(2,3,3,4100,'Room'),(3,3,2,2400,'Room'),(4,2,1,950,'Absentee');

-- ? What is the title of the lot with the highest hammer price?
-- ? Which lot fetched the most money?
SELECT Title FROM lot ORDER BY Hammer_Price DESC LIMIT 1;

-- ? List the names of the clients who are the seller of a lot in the Paintings category.
-- ? Who has put paintings up for sale?
SELECT T1.Name FROM client AS T1 JOIN lot AS T2 ON T1.Client_ID = T2.Seller WHERE T2.Category = 'Paintings';

-- ? Show each bid method and the number of bids with that method.
-- ? For each way of bidding, how many bids came in?
SELECT Method, count(*) FROM bid GROUP BY Method;

-- ? Find the titles of lots that have no bids.
-- ? Which lots did nobody bid on?
SELECT Title FROM lot WHERE Lot_ID NOT IN (SELECT Lot_ID FROM bid);

-- ? Give the year, venue and title of all sales.
-- ? When and where was each sale held, and what was it called?
SELECT Year, Venue, Title FROM sale;

-- ? What are the average low estimate and the maximum high estimate of lots in the Rugs category?
-- ? For rugs, tell me the mean lower estimate and the largest upper estimate.
SELECT avg(Low_Estimate), max(High_Estimate) FROM lot WHERE Category = 'Rugs';

-- ? Find the names of clients who made both a bid with method Phone and a bid with method Room.
-- ? Who has bid by phone as well as in the room?
SELECT T1.Name FROM client AS T1 JOIN bid AS T2 ON T1.Client_ID = T2.Bidder WHERE T2.Method = 'Phone' INTERSECT SELECT T1.Name FROM client AS T1 JOIN bid AS T2 ON T1.Client_ID = T2.Bidder WHERE T2.Method = 'Room';

-- ? Count the lots in sales whose venue is Corn Hall.
-- ? How many lots were offered at Corn Hall?
SELECT count(*) FROM lot AS T1 JOIN sale AS T2 ON T1.Sale_ID = T2.Sale_ID WHERE T2.Venue = 'Corn Hall';

-- ? Which lots have a hammer price greater than their high estimate?
-- ? Name the lots that sold for more than the top estimate.
SELECT Title FROM lot WHERE Hammer_Price > High_Estimate;

-- ? Return the id of the lot with the most bids.
-- ? Which lot was bid on most often? Just give its id.
SELECT Lot_ID FROM bid GROUP BY Lot_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names and towns of clients whose credit limit is above the average.
-- ? Who is allowed more credit than the average client, and where do they live?
SELECT Name, Town FROM client WHERE Credit_Limit > (SELECT avg(Credit_Limit) FROM client);

-- ? What are the titles of the lots with a bid from the client named Bram Tolley?
-- ? Which lots has Bram Tolley tried to buy?
SELECT T1.Title FROM lot AS T1 JOIN bid AS T2 ON T1.Lot_ID = T2.Lot_ID JOIN client AS T3 ON T2.Bidder = T3.Client_ID WHERE T3.Name = 'Bram Tolley';

-- ? How many online sales have a year of 2020 or later?
-- ? Count the sales run over the internet in or after 2020.
SELECT count(*) FROM sale WHERE Is_Online = 'T' AND Year >= 2020;

-- ? For each sale, show its title and the total hammer price of its lots.
-- ? Name every sale along with how much its lots fetched altogether.
SELECT T1.Title, sum(T2.Hammer_Price) FROM sale AS T1 JOIN lot AS T2 ON T1.Sale_ID = T2.Sale_ID GROUP BY T1.Sale_ID;

-- ? Which venues had a sale before 2022 but no online sale?
-- ? List the places that hosted a sale earlier than 2022 and have never run one online.
SELECT Venue FROM sale WHERE Year < 2022 EXCEPT SELECT Venue FROM sale WHERE Is_Online = 'T';

-- ? List the categories whose average hammer price is over 900.
-- ? What kinds of lot sell for more than 900 on average?
SELECT Category FROM lot GROUP BY Category HAVING avg(Hammer_Price) > 900;

-- ? List client names in descending order of age.
-- ? Who are the clients, from oldest to youngest?
SELECT Name FROM client ORDER BY Age DESC;

-- ? Give the name and age of the bidder on the bid with the largest amount.
-- ? Who placed the biggest bid, and how old are they?
SELECT T1.Name, T1.Age FROM client AS T1 JOIN bid AS T2 ON T1.Client_ID = T2.Bidder ORDER BY T2.Amount DESC LIMIT 1;

-- ? What is the average age of clients who are not the seller of any lot?
-- ? Among clients who have never offered a lot for sale, how old are they on average?
SELECT avg(Age) FROM client WHERE Client_ID NOT IN (SELECT Seller FROM lot);

-- ? Show the title and category of lots whose title contains Harbour.
-- ? Some lots have the word "Harbour" in their name. What are they called and what kind are they?
SELECT Title, Category FROM lot WHERE Title LIKE '%Harbour%';

-- ? Find the title and category of lots with at least 2 bids.
-- ? Which lots drew two or more bids, and what kind of item is each?
SELECT T1.Title, T1.Category FROM lot AS T1 JOIN bid AS T2 ON T1.Lot_ID = T2.Lot_ID GROUP BY T1.Lot_ID HAVING count(*) >= 2;

-- ? Show the number of clients with age under 50 in each town.
-- ? How many clients younger than 50 does each town have?
SELECT count(*), Town FROM client WHERE Age < 50 GROUP BY Town;

-- ? Give the names of clients whose town is Dunmere or who have a bid with an amount above 4000.
-- ? Who either lives in Dunmere or has bid more than 4000?
SELECT Name FROM client WHERE Town = 'Dunmere' UNION SELECT T1.Name FROM client AS T1 JOIN bid AS T2 ON T1.Client_ID = T2.Bidder WHERE T2.Amount > 4000;

-- ? List the distinct names of clients who bid on lots in the sale titled Winter Treasures.
-- ? Which different people placed bids at Winter Treasures?
SELECT DISTINCT T1.Name FROM client AS T1 JOIN bid AS T2 ON T1.Client_ID = T2.Bidder JOIN lot AS T3 ON T2.Lot_ID = T3.Lot_ID JOIN sale AS T4 ON T3.Sale_ID = T4.Sale_ID WHERE T4.Title = 'Winter Treasures';

-- ? Which lots have a low estimate greater than that of the lot titled Brass Sextant?
-- ? Find the lots whose bottom estimate beats the Brass Sextant's.
SELECT Title FROM lot WHERE Low_Estimate > (SELECT Low_Estimate FROM lot WHERE Title = 'Brass Sextant');

-- ? Count the lots whose hammer price is missing.
-- ? For how many lots is no selling price recorded?
SELECT count(*) FROM lot WHERE Hammer_Price IS NULL;

-- ? Show each lot's title together with the title and year of its sale.
-- ? Name each lot, the sale it appeared in and the year that took place.
SELECT T1.Title, T2.Title, T2.Year FROM lot AS T1 JOIN sale AS T2 ON T1.Sale_ID = T2.Sale_ID;

-- ? How many bidders have more than 1 bid?
-- ? Count the people who have bid more than one time.
SELECT count(*) FROM (SELECT Bidder FROM bid GROUP BY Bidder HAVING count(*) > 1);

-- ? What is the most common category of lots?
-- ? Which kind of item comes under the hammer most often?
SELECT Category FROM lot GROUP BY Category ORDER BY count(*) DESC LIMIT 1;

-- ? Return the credit limit, name and town of each client.
-- ? For all clients I need how much credit they may use, who they are and where they live.
SELECT Credit_Limit, Name, Town FROM client;

-- ? Find the ids of clients that are not the bidder on any bid.
-- ? Which clients have never bid? Ids only.
SELECT Client_ID FROM client EXCEPT SELECT Bidder FROM bid;

-- ? What is the maximum hammer price of lots whose seller is from the town Harwick?
-- ? What is the most that a lot sold by someone living in Harwick has fetched?
SELECT max(T1.Hammer_Price) FROM lot AS T1 JOIN client AS T2 ON T1.Seller = T2.Client_ID WHERE T2.Town = 'Harwick';
