CREATE TABLE Schools (Sch_Code text PRIMARY KEY, School text, Valley text);
CREATE TABLE Luthiers (Id int PRIMARY KEY, Name text, School text REFERENCES Schools(Sch_Code), Born int, Died int);
CREATE TABLE Woods (Wood_No int PRIMARY KEY, Wood text, Density real);
CREATE TABLE Instruments (Serial int PRIMARY KEY, Nickname text, Maker int REFERENCES Luthiers(Id), Kind text, Top int REFERENCES Woods(Wood_No), Back int REFERENCES Woods(Wood_No), Yr int, Len_mm int, Wt_g int, Varnish text, Est_Val real);
CREATE TABLE Dealers (Reg int PRIMARY KEY, Name text, Town text);
CREATE TABLE Sales (Lot int PRIMARY KEY, Item int REFERENCES Instruments(Serial), Seller int REFERENCES Dealers(Reg), Yr int, Price real);
INSERT INTO Schools VALUES ('AL','Alderno','Upper Sesa'),('MT','Mittelau','Isen');
INSERT INTO Luthiers VALUES (1,'Gaspo Verrin','AL',1688,1751),(2,'Ulla Kreim','MT',1902,1988),(3,'Nico Salvet','AL',1961,NULL);
INSERT INTO Woods VALUES (1,'Spruce',0.42),(2,'Maple',0.63),(3,'Poplar',0.45);
INSERT INTO Instruments VALUES (101,'The Swan',1,'Violin',1,2,1722,355,390,'Amber',800000),(102,'Red Abbot',2,'Viola',1,3,1950,410,590,'Red',45000),(103,'Old Bear',3,'Cello',1,2,1999,755,2900,'Amber',30000);
INSERT INTO Dealers VALUES (1,'Peg and Scroll','Harwick'),(2,'Fine Fiddles','Lunde');
INSERT INTO Sales VALUES (1,101,1,2009,720000),(2,102,2,2015,51000),(3,101,2,2021,950000);

-- ? Which instruments have a back of Maple? List the nicknames and kinds.
-- ? Give the nickname and type of every instrument whose back is made from maple wood.
SELECT T1.Nickname, T1.Kind FROM Instruments AS T1 JOIN Woods AS T2 ON T1.Back = T2.Wood_No WHERE T2.Wood = 'Maple';

-- ? What is the name and density of the wood of the top of "The Swan"?
-- ? Which timber was used for the top of The Swan, and how dense is it?
SELECT T2.Wood, T2.Density FROM Instruments AS T1 JOIN Woods AS T2 ON T1.Top = T2.Wood_No WHERE T1.Nickname = 'The Swan';

-- ? What is the total price of sales of instruments by luthiers of the Alderno school?
-- ? How much money in all did instruments from Alderno makers fetch?
SELECT sum(T1.Price) FROM Sales AS T1 JOIN Instruments AS T2 ON T1.Item = T2.Serial JOIN Luthiers AS T3 ON T2.Maker = T3.Id JOIN Schools AS T4 ON T3.School = T4.Sch_Code WHERE T4.School = 'Alderno';

-- ? Show each luthier's name and the year died minus the year born, for those born before 1910.
-- ? For makers whose birth was earlier than 1910, give the name and the difference between death and birth years.
SELECT Name, Died - Born FROM Luthiers WHERE Born < 1910;

-- ? Which school has the most luthiers? Give the code and the name.
-- ? Return the code and name of the tradition to which the largest number of makers belong.
SELECT T1.Sch_Code, T1.School FROM Schools AS T1 JOIN Luthiers AS T2 ON T1.Sch_Code = T2.School GROUP BY T1.Sch_Code ORDER BY count(*) DESC LIMIT 1;

-- ? List the nicknames and estimated values of the instruments with no sales.
-- ? Which instruments were never sold, and what are they thought to be worth?
SELECT Nickname, Est_Val FROM Instruments WHERE Serial NOT IN (SELECT Item FROM Sales);

-- ? Find the names of the luthiers who made both a Violin and a Cello.
-- ? Who built violins as well as cellos?
SELECT T1.Name FROM Luthiers AS T1 JOIN Instruments AS T2 ON T1.Id = T2.Maker WHERE T2.Kind = 'Violin' INTERSECT SELECT T1.Name FROM Luthiers AS T1 JOIN Instruments AS T2 ON T1.Id = T2.Maker WHERE T2.Kind = 'Cello';

-- ? What are the length and varnish of the Violin with the lowest weight?
-- ? How long is the lightest violin and what finish does it have?
SELECT Len_mm, Varnish FROM Instruments WHERE Kind = 'Violin' ORDER BY Wt_g LIMIT 1;

-- ? Show the distinct names of the dealers who sold an instrument made by Gaspo Verrin.
-- ? Which different traders have sold work by 'Gaspo Verrin'?
SELECT DISTINCT T1.Name FROM Dealers AS T1 JOIN Sales AS T2 ON T1.Reg = T2.Seller JOIN Instruments AS T3 ON T2.Item = T3.Serial JOIN Luthiers AS T4 ON T3.Maker = T4.Id WHERE T4.Name = 'Gaspo Verrin';

-- ? What are the nicknames of the instruments sold after the year 2010?
-- ? Which instruments changed hands later than 2010?
SELECT T1.Nickname FROM Instruments AS T1 JOIN Sales AS T2 ON T1.Serial = T2.Item WHERE T2.Yr > 2010;

-- ? What are the sale prices of the instruments made before the year 1800?
-- ? How much was paid each time an instrument built earlier than 1800 was sold?
SELECT T2.Price FROM Instruments AS T1 JOIN Sales AS T2 ON T1.Serial = T2.Item WHERE T1.Yr < 1800;

-- ? Give the serials of items that have more than one sale.
-- ? Which instruments were sold more than 1 time? List only the serial numbers.
SELECT Item FROM Sales GROUP BY Item HAVING count(*) > 1;

-- ? For each dealer, what are the name, the number of sales and the highest price?
-- ? Name every trader, with how many sales it made and the most it ever got.
SELECT T1.Name, count(*), max(T2.Price) FROM Dealers AS T1 JOIN Sales AS T2 ON T1.Reg = T2.Seller GROUP BY T1.Reg;

-- ? What is the valley of the school of the luthier who made the instrument with the highest estimated value?
-- ? In which valley is the school of the maker of the most valuable instrument?
SELECT T1.Valley FROM Schools AS T1 JOIN Luthiers AS T2 ON T1.Sch_Code = T2.School JOIN Instruments AS T3 ON T2.Id = T3.Maker ORDER BY T3.Est_Val DESC LIMIT 1;

-- ? Which woods are not used for the back of any instrument? Give the names.
-- ? Name the timbers that no maker has chosen for a back.
SELECT Wood FROM Woods WHERE Wood_No NOT IN (SELECT Back FROM Instruments);

-- ? How many instruments were made by luthiers who have no year of death?
-- ? Count the instruments whose maker has not died.
SELECT count(*) FROM Instruments AS T1 JOIN Luthiers AS T2 ON T1.Maker = T2.Id WHERE T2.Died IS NULL;

-- ? List the nicknames of instruments with a weight greater than any one Viola.
-- ? Which instruments are heavier than the lightest viola?
SELECT Nickname FROM Instruments WHERE Wt_g > (SELECT min(Wt_g) FROM Instruments WHERE Kind = 'Viola');

-- ? Show the nickname, the estimated value and the price for sales where the price exceeded the estimated value.
-- ? Which instruments sold for more than their estimate? Give the nickname, the estimate and what was paid.
SELECT T1.Nickname, T1.Est_Val, T2.Price FROM Instruments AS T1 JOIN Sales AS T2 ON T1.Serial = T2.Item WHERE T2.Price > T1.Est_Val;

-- ? Find the ids and names of luthiers with at least two instruments with Amber varnish.
-- ? Which makers finished 2 or more instruments in amber? List the id and the name.
SELECT T1.Id, T1.Name FROM Luthiers AS T1 JOIN Instruments AS T2 ON T1.Id = T2.Maker WHERE T2.Varnish = 'Amber' GROUP BY T1.Id HAVING count(*) >= 2;

-- ? What are the names and towns of dealers who never sold a Viola?
-- ? Which traders have no viola among their sales, and where are they?
SELECT Name, Town FROM Dealers WHERE Reg NOT IN (SELECT T1.Seller FROM Sales AS T1 JOIN Instruments AS T2 ON T1.Item = T2.Serial WHERE T2.Kind = 'Viola');

-- ? What is the average length of instruments for each school name?
-- ? How long are the instruments on average, by the name of their maker's school?
SELECT avg(T1.Len_mm), T3.School FROM Instruments AS T1 JOIN Luthiers AS T2 ON T1.Maker = T2.Id JOIN Schools AS T3 ON T2.School = T3.Sch_Code GROUP BY T3.Sch_Code;

-- ? Who is the earliest born luthier of the school Mittelau?
-- ? Name the Mittelau maker with the lowest birth year.
SELECT T1.Name FROM Luthiers AS T1 JOIN Schools AS T2 ON T1.School = T2.Sch_Code WHERE T2.School = 'Mittelau' ORDER BY T1.Born LIMIT 1;

-- ? How many sellers have total sales prices above 500000?
-- ? Count the dealers whose takings add up to more than 500000.
SELECT count(*) FROM (SELECT Seller FROM Sales GROUP BY Seller HAVING sum(Price) > 500000);

-- ? List the names of luthiers born after 1950 or who made a Cello, without duplicates.
-- ? Which different makers either have a birth year later than 1950 or built a cello?
SELECT Name FROM Luthiers WHERE Born > 1950 UNION SELECT T1.Name FROM Luthiers AS T1 JOIN Instruments AS T2 ON T1.Id = T2.Maker WHERE T2.Kind = 'Cello';

-- ? What is the name of the wood most often used for backs?
-- ? Which timber do the most instruments have as their back?
SELECT T1.Wood FROM Woods AS T1 JOIN Instruments AS T2 ON T1.Wood_No = T2.Back GROUP BY T1.Wood_No ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average price of Violin sales by dealers in Lunde?
-- ? For how much on average do traders from Lunde sell a violin?
SELECT avg(T1.Price) FROM Sales AS T1 JOIN Instruments AS T2 ON T1.Item = T2.Serial JOIN Dealers AS T3 ON T1.Seller = T3.Reg WHERE T2.Kind = 'Violin' AND T3.Town = 'Lunde';

-- ? Show the luthier names and instrument nicknames, ordered by the year of the instrument.
-- ? List who made each instrument and what it is called, from the oldest instrument to the newest.
SELECT T1.Name, T2.Nickname FROM Luthiers AS T1 JOIN Instruments AS T2 ON T1.Id = T2.Maker ORDER BY T2.Yr;

-- ? Which maker ids have a Viola but no Violin?
-- ? Give the ids of luthiers who built violas and never violins.
SELECT Maker FROM Instruments WHERE Kind = 'Viola' EXCEPT SELECT Maker FROM Instruments WHERE Kind = 'Violin';

-- ? What is the sum of the estimated values of instruments not sold since 2020, including that year?
-- ? How much are the instruments with no sale in 2020 or later estimated to be worth together?
SELECT sum(Est_Val) FROM Instruments WHERE Serial NOT IN (SELECT Item FROM Sales WHERE Yr >= 2020);

-- ? List the kinds whose average weight is between 300 and 600 grams.
-- ? Which types of instrument weigh from 300 to 600 g on average?
SELECT Kind FROM Instruments GROUP BY Kind HAVING avg(Wt_g) BETWEEN 300 AND 600;

-- ? Give the name and birth year of the makers of instruments with "Bear" in the nickname.
-- ? Who built an instrument whose nickname includes Bear, and when were they born?
SELECT T1.Name, T1.Born FROM Luthiers AS T1 JOIN Instruments AS T2 ON T1.Id = T2.Maker WHERE T2.Nickname LIKE '%Bear%';

-- ? What are the dealer names and sale years of the three sales with the highest prices?
-- ? For the top three sales by amount paid, who was the seller and in what year?
SELECT T1.Name, T2.Yr FROM Dealers AS T1 JOIN Sales AS T2 ON T1.Reg = T2.Seller ORDER BY T2.Price DESC LIMIT 3;
