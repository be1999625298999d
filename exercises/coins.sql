CREATE TABLE Ruler (Ruler_ID int PRIMARY KEY, Name text, Dynasty text, Reign_Start int, Reign_End int);
CREATE TABLE Mint (Mint_Mark text PRIMARY KEY, Name text, Province text, Num_of_Furnaces int);
CREATE TABLE Coin (Coin_ID int PRIMARY KEY, Name text, Metal text, Weight_g real, Diameter_mm real, Year int, Mintage int, Ruler_ID int REFERENCES Ruler(Ruler_ID), Struck_At text REFERENCES Mint(Mint_Mark));
CREATE TABLE Auction_Lot (Lot_No int PRIMARY KEY, Coin_ID int REFERENCES Coin(Coin_ID), Grade text, Low_Estimate int, High_Estimate int, Hammer_Price int, Year int);
INSERT INTO Ruler VALUES (1,'Osric','Varn',1402,1431),(2,'Helewise','Varn',1431,1478),(3,'Baldemar','Tessel',1478,1483);
INSERT INTO Mint VALUES ('KG','Kingsgate','Midmark',6),('SH','Southhaven','Littoral',2),('EL','Elmford','Midmark',3);
INSERT INTO Coin VALUES (1,'Lion Ducat','Gold',3.5,21,1410,8000,1,'KG'),(2,'Rose Groat','Silver',4.6,27,1440,150000,2,'KG'),(3,'Ship Penny','Copper',9,30,1455,600000,2,'SH'),(4,'Half Noble','Gold',3.9,25,1460,3000,2,'KG');
INSERT INTO Auction_Lot VALUES (101,1,'Fine',2000,3000,3400,2019),(102,2,'Worn',100,180,90,2019),(103,1,'Uncirculated',6000,9000,8200,2022),(104,3,'Fine',40,70,55,2022);

-- ? Which lot numbers have a hammer price above the high estimate?
-- ? List the lots that sold for more than their upper estimate, by number.
SELECT Lot_No FROM Auction_Lot WHERE Hammer_Price > High_Estimate;

-- ? Find the names of coins of the ruler Helewise.
-- ? What was struck under Helewise?
SELECT T1.Name FROM Coin AS T1 JOIN Ruler AS T2 ON T1.Ruler_ID = T2.Ruler_ID WHERE T2.Name = 'Helewise';

-- ? Show each metal and the total mintage of its coins.
-- ? For every metal, how many pieces were struck in all?
SELECT Metal, sum(Mintage) FROM Coin GROUP BY Metal;

-- ? Give the name of the ruler with the largest difference between reign end and reign start.
-- ? Who was on the throne longest?
SELECT Name FROM Ruler ORDER BY Reign_End - Reign_Start DESC LIMIT 1;

-- ? List the names of mints with no coins.
-- ? At which mints was nothing struck?
SELECT Name FROM Mint WHERE Mint_Mark NOT IN (SELECT Struck_At FROM Coin);

-- ? What is the name of the Gold coin with the greatest weight?
-- ? Heaviest gold piece?
SELECT Name FROM Coin WHERE Metal = 'Gold' ORDER BY Weight_g DESC LIMIT 1;

-- ? Return the names of mints that struck both Gold and Silver coins.
-- ? Which mints worked in gold as well as silver?
SELECT T1.Name FROM Mint AS T1 JOIN Coin AS T2 ON T1.Mint_Mark = T2.Struck_At WHERE T2.Metal = 'Gold' INTERSECT SELECT T1.Name FROM Mint AS T1 JOIN Coin AS T2 ON T1.Mint_Mark = T2.Struck_At WHERE T2.Metal = 'Silver';

-- ? Show the names of coins with an auction lot in the year 2022.
-- ? Which pieces went under the hammer in 2022?
SELECT T1.Name FROM Coin AS T1 JOIN Auction_Lot AS T2 ON T1.Coin_ID = T2.Coin_ID WHERE T2.Year = 2022;

-- ? What is the average hammer price of lots for coins from a year before 1450?
-- ? How much do pieces struck earlier than 1450 fetch on average?
SELECT avg(T2.Hammer_Price) FROM Coin AS T1 JOIN Auction_Lot AS T2 ON T1.Coin_ID = T2.Coin_ID WHERE T1.Year < 1450;

-- ? List the dynasty, name and reign start of each ruler.
-- ? Which house was each monarch from, what were they called, and when did they take the throne?
SELECT Dynasty, Name, Reign_Start FROM Ruler;

-- ? Which grade has the most lots?
-- ? In what condition are coins most often auctioned?
SELECT Grade FROM Auction_Lot GROUP BY Grade ORDER BY count(*) DESC LIMIT 1;

-- ? Find the coins with a diameter larger than that of all Gold coins.
-- ? Which pieces are wider than every gold one?
SELECT Name FROM Coin WHERE Diameter_mm > (SELECT max(Diameter_mm) FROM Coin WHERE Metal = 'Gold');

-- ? What are the lowest high estimate and the highest low estimate?
-- ? Over all lots, give the minimum upper estimate and the maximum lower estimate.
SELECT min(High_Estimate), max(Low_Estimate) FROM Auction_Lot;

-- ? Give the name and dynasty of the ruler with the most coins.
-- ? Which monarch issued the most types of coin, and of what house?
SELECT T1.Name, T1.Dynasty FROM Ruler AS T1 JOIN Coin AS T2 ON T1.Ruler_ID = T2.Ruler_ID GROUP BY T1.Ruler_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Show the provinces with a total number of furnaces above 5.
-- ? Which provinces have more than five furnaces across their mints?
SELECT Province FROM Mint GROUP BY Province HAVING sum(Num_of_Furnaces) > 5;

-- ? List the ids of Gold coins except those that appear in an auction lot.
-- ? Which gold pieces have never come up for sale? Ids are enough.
SELECT Coin_ID FROM Coin WHERE Metal = 'Gold' EXCEPT SELECT Coin_ID FROM Auction_Lot;

-- ? In which province is the mint of the Ship Penny?
-- ? Give the province where the Ship Penny was struck.
SELECT T1.Province FROM Mint AS T1 JOIN Coin AS T2 ON T1.Mint_Mark = T2.Struck_At WHERE T2.Name = 'Ship Penny';

-- ? Count the coins with a diameter between 20 and 26.
-- ? How many pieces measure 20 to 26 mm across?
SELECT count(*) FROM Coin WHERE Diameter_mm BETWEEN 20 AND 26;

-- ? Which rulers are of the same dynasty as Osric?
-- ? Name the monarchs from Osric's house.
SELECT Name FROM Ruler WHERE Dynasty = (SELECT Dynasty FROM Ruler WHERE Name = 'Osric');

-- ? Find the distinct names of rulers with coins struck at the mint Kingsgate.
-- ? Kingsgate made money for which different monarchs?
SELECT DISTINCT T1.Name FROM Ruler AS T1 JOIN Coin AS T2 ON T1.Ruler_ID = T2.Ruler_ID JOIN Mint AS T3 ON T2.Struck_At = T3.Mint_Mark WHERE T3.Name = 'Kingsgate';

-- ? Give the total hammer price and the number of lots for each year.
-- ? How much did the auctions raise, and from how many lots, year by year?
SELECT sum(Hammer_Price), count(*), Year FROM Auction_Lot GROUP BY Year;

-- ? What is the metal of the coin with the lowest mintage?
-- ? The piece struck in the smallest numbers is made of what?
SELECT Metal FROM Coin ORDER BY Mintage LIMIT 1;

-- ? For each coin sold at auction, show its name and maximum hammer price.
-- ? Name each auctioned piece along with the most it has fetched.
SELECT T1.Name, max(T2.Hammer_Price) FROM Coin AS T1 JOIN Auction_Lot AS T2 ON T1.Coin_ID = T2.Coin_ID GROUP BY T1.Coin_ID;

-- ? How many rulers have no Copper coin?
-- ? Count the monarchs who never issued copper.
SELECT count(*) FROM Ruler WHERE Ruler_ID NOT IN (SELECT Ruler_ID FROM Coin WHERE Metal = 'Copper');

-- ? Show the mint marks of mints in the province Littoral or with at least 3 coins.
-- ? Which mints are in Littoral or struck three or more types? Give their marks.
SELECT Mint_Mark FROM Mint WHERE Province = 'Littoral' UNION SELECT Struck_At FROM Coin GROUP BY Struck_At HAVING count(*) >= 3;

-- ? What is the reign end of Baldemar?
-- ? When did Baldemar stop ruling?
SELECT Reign_End FROM Ruler WHERE Name = 'Baldemar';

-- ? Return the ruler name for the coin in the lot with the highest hammer price.
-- ? Whose coinage set the auction record?
SELECT T1.Name FROM Ruler AS T1 JOIN Coin AS T2 ON T1.Ruler_ID = T2.Ruler_ID JOIN Auction_Lot AS T3 ON T2.Coin_ID = T3.Coin_ID ORDER BY T3.Hammer_Price DESC LIMIT 1;

-- ? List the metals whose average weight is under 5.
-- ? In which metals does the mean piece weigh less than 5 grams?
SELECT Metal FROM Coin GROUP BY Metal HAVING avg(Weight_g) < 5;

-- ? Show the lot number and grade of lots with a hammer price below the average.
-- ? Which lots went for less than average, and in what condition were they?
SELECT Lot_No, Grade FROM Auction_Lot WHERE Hammer_Price < (SELECT avg(Hammer_Price) FROM Auction_Lot);

-- ? Find the names of coins with a Fine lot but no Uncirculated lot.
-- ? What has been offered in fine condition but never uncirculated?
SELECT T1.Name FROM Coin AS T1 JOIN Auction_Lot AS T2 ON T1.Coin_ID = T2.Coin_ID WHERE T2.Grade = 'Fine' EXCEPT SELECT T1.Name FROM Coin AS T1 JOIN Auction_Lot AS T2 ON T1.Coin_ID = T2.Coin_ID WHERE T2.Grade = 'Uncirculated';

-- ? Count the Silver coins of rulers of the Varn dynasty.
-- ? How many silver types did the house of Varn issue?
SELECT count(*) FROM Coin AS T1 JOIN Ruler AS T2 ON T1.Ruler_ID = T2.Ruler_ID WHERE T1.Metal = 'Silver' AND T2.Dynasty = 'Varn';

-- ? Give the diameter, weight and name of all coins.
-- ? How wide and how heavy is each piece, and what is it called?
SELECT Diameter_mm, Weight_g, Name FROM Coin;
