CREATE TABLE Sources (SrcId int PRIMARY KEY, Name text, Type text, CapacityML int);
CREATE TABLE Districts (Code text PRIMARY KEY, District text, Chair text, Supply int REFERENCES Sources(SrcId), RatePerML real);
CREATE TABLE Ditches (Id int PRIMARY KEY, Name text, District text REFERENCES Districts(Code), Km real, Lined int);
CREATE TABLE Irrigators (Acct int PRIMARY KEY, Name text, Ditch int REFERENCES Ditches(Id), Crop text, Method text, Acres int, QuotaML int, UsedML int, Joined int, Arrears int);
CREATE TABLE Trades (No int PRIMARY KEY, Seller int REFERENCES Irrigators(Acct), Buyer int REFERENCES Irrigators(Acct), ML int, Price int, Year int);
INSERT INTO Sources VALUES (1,'Lake Orrin','Reservoir',90000),(2,'Deep Sands','Aquifer',30000);
INSERT INTO Districts VALUES ('RM','Red Mesa','Lena Voss',1,42),('DC','Dry Creek','Amos Pike',2,65);
INSERT INTO Ditches VALUES (1,'High Line','RM',31,1),(2,'South Lateral','DC',9,0);
INSERT INTO Irrigators VALUES (1,'Cal Rudd',1,'Alfalfa','Flood',220,800,860,1984,0),(2,'Inez Baro',1,'Almond','Drip',90,400,310,2009,1200),(3,'Walt Eng',2,'Cotton','Flood',400,1100,900,1996,0);
INSERT INTO Trades VALUES (1,2,1,60,5400,2021),(2,3,1,100,11000,2022);

-- ? What is the total water used by the irrigators of the Red Mesa district?
-- ? How many megalitres did the farmers in "Red Mesa" consume altogether?
SELECT sum(T1.UsedML) FROM Irrigators AS T1 JOIN Ditches AS T2 ON T1.Ditch = T2.Id JOIN Districts AS T3 ON T2.District = T3.Code WHERE T3.District = 'Red Mesa';

-- ? List the names and crops of the irrigators who used more than their quota.
-- ? Who went over their water allowance, and what do they grow?
SELECT Name, Crop FROM Irrigators WHERE UsedML > QuotaML;

-- ? What are the name and type of the source that supplies the irrigator Walt Eng?
-- ? Where does Walt Eng's water originally come from? Give the source's name and kind.
SELECT T1.Name, T1.Type FROM Sources AS T1 JOIN Districts AS T2 ON T1.SrcId = T2.Supply JOIN Ditches AS T3 ON T2.Code = T3.District JOIN Irrigators AS T4 ON T3.Id = T4.Ditch WHERE T4.Name = 'Walt Eng';

-- ? Who is the chair of the district with the most irrigators?
-- ? Which person heads the district serving the greatest number of farmers?
SELECT T1.Chair FROM Districts AS T1 JOIN Ditches AS T2 ON T1.Code = T2.District JOIN Irrigators AS T3 ON T2.Id = T3.Ditch GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of the sellers in the trades whose buyer is Cal Rudd.
-- ? From whom has 'Cal Rudd' bought water?
SELECT T2.Name FROM Trades AS T1 JOIN Irrigators AS T2 ON T1.Seller = T2.Acct JOIN Irrigators AS T3 ON T1.Buyer = T3.Acct WHERE T3.Name = 'Cal Rudd';

-- ? Show the names of the districts with no lined ditch.
-- ? In which districts does none of the channels have a lining?
SELECT District FROM Districts WHERE Code NOT IN (SELECT District FROM Ditches WHERE Lined = 1);

-- ? Give the name and length of the longest ditch in Dry Creek.
-- ? Which channel of the Dry Creek district runs the most kilometres, and how many?
SELECT T1.Name, T1.Km FROM Ditches AS T1 JOIN Districts AS T2 ON T1.District = T2.Code WHERE T2.District = 'Dry Creek' ORDER BY T1.Km DESC LIMIT 1;

-- ? For each irrigator, show the name and the water used times the district's rate.
-- ? List the farmers with their bills, which is megalitres used multiplied by the rate per megalitre.
SELECT T1.Name, T1.UsedML * T3.RatePerML FROM Irrigators AS T1 JOIN Ditches AS T2 ON T1.Ditch = T2.Id JOIN Districts AS T3 ON T2.District = T3.Code;

-- ? Which ditches have both flood and drip irrigators?
-- ? Name the channels on which somebody waters by Flood and somebody by Drip.
SELECT T1.Name FROM Ditches AS T1 JOIN Irrigators AS T2 ON T1.Id = T2.Ditch WHERE T2.Method = 'Flood' INTERSECT SELECT T1.Name FROM Ditches AS T1 JOIN Irrigators AS T2 ON T1.Id = T2.Ditch WHERE T2.Method = 'Drip';

-- ? What is the average quota of the irrigators who were never a seller?
-- ? How large on average is the allowance of farmers that have not sold any water?
SELECT avg(QuotaML) FROM Irrigators WHERE Acct NOT IN (SELECT Seller FROM Trades);

-- ? Which buyer has the largest total megalitres traded? List the account and name.
-- ? Give the account number and name of the farmer who purchased the most water overall.
SELECT T1.Acct, T1.Name FROM Irrigators AS T1 JOIN Trades AS T2 ON T1.Acct = T2.Buyer GROUP BY T1.Acct ORDER BY sum(T2.ML) DESC LIMIT 1;

-- ? How many flood irrigators are on lined ditches?
-- ? Count the farmers using the Flood method whose channel has a lining.
SELECT count(*) FROM Irrigators AS T1 JOIN Ditches AS T2 ON T1.Ditch = T2.Id WHERE T1.Method = 'Flood' AND T2.Lined = 1;

-- ? Show the crops whose irrigators have over 300 acres in total, and that total.
-- ? Which crops cover more than 300 acres altogether, and how many acres?
SELECT Crop, sum(Acres) FROM Irrigators GROUP BY Crop HAVING sum(Acres) > 300;

-- ? List the district names and rates of the districts supplied by an aquifer.
-- ? Which districts draw from a source of type "Aquifer", and what do they charge per megalitre?
SELECT T1.District, T1.RatePerML FROM Districts AS T1 JOIN Sources AS T2 ON T1.Supply = T2.SrcId WHERE T2.Type = 'Aquifer';

-- ? Find the accounts that are a seller but not a buyer.
-- ? Which account numbers have sold water and never bought any?
SELECT Seller FROM Trades EXCEPT SELECT Buyer FROM Trades;

-- ? What are the names of the irrigators who used less than every cotton grower?
-- ? Who consumed less water than all of those whose crop is Cotton?
SELECT Name FROM Irrigators WHERE UsedML < (SELECT min(UsedML) FROM Irrigators WHERE Crop = 'Cotton');

-- ? Give the total ditch length of each district and the district name.
-- ? How many kilometres of channel does every district have? Put its name after the figure.
SELECT sum(T1.Km), T2.District FROM Ditches AS T1 JOIN Districts AS T2 ON T1.District = T2.Code GROUP BY T2.Code;

-- ? How many ditches serve at least two irrigators?
-- ? Find the number of channels shared by 2 or more farmers.
SELECT count(*) FROM (SELECT Ditch FROM Irrigators GROUP BY Ditch HAVING count(*) >= 2);

-- ? List the names of irrigators with arrears over 1000 or who were the buyer in a 2022 trade.
-- ? Who either owes more than 1000 or purchased water in 2022?
SELECT Name FROM Irrigators WHERE Arrears > 1000 UNION SELECT T1.Name FROM Irrigators AS T1 JOIN Trades AS T2 ON T1.Acct = T2.Buyer WHERE T2.Year = 2022;

-- ? What are the seller's name and the year of the trade with the highest price?
-- ? Who sold the water in the most expensive deal, and when?
SELECT T1.Name, T2.Year FROM Irrigators AS T1 JOIN Trades AS T2 ON T1.Acct = T2.Seller ORDER BY T2.Price DESC LIMIT 1;

-- ? Show the distinct crops grown in the district chaired by Lena Voss.
-- ? What different things do farmers grow where "Lena Voss" is the chair?
SELECT DISTINCT T1.Crop FROM Irrigators AS T1 JOIN Ditches AS T2 ON T1.Ditch = T2.Id JOIN Districts AS T3 ON T2.District = T3.Code WHERE T3.Chair = 'Lena Voss';

-- ? Give the names and capacities of the sources that supply no district.
-- ? Which water sources are not used by any district, and how much do they hold?
SELECT Name, CapacityML FROM Sources WHERE SrcId NOT IN (SELECT Supply FROM Districts);

-- ? Who joined earliest among the irrigators on the High Line, and in what year?
-- ? Find the longest standing farmer on the ditch 'High Line'. Give the name and the joining year.
SELECT T1.Name, T1.Joined FROM Irrigators AS T1 JOIN Ditches AS T2 ON T1.Ditch = T2.Id WHERE T2.Name = 'High Line' ORDER BY T1.Joined LIMIT 1;

-- ? What is the most common method among irrigators who joined after 1990?
-- ? How do most of the farmers that became members later than 1990 water their land?
SELECT Method FROM Irrigators WHERE Joined > 1990 GROUP BY Method ORDER BY count(*) DESC LIMIT 1;

-- ? List the irrigator names and ditch names where the crop is not alfalfa, by acres descending.
-- ? Show farmers growing something other than Alfalfa and their channel, biggest farm first.
SELECT T1.Name, T2.Name FROM Irrigators AS T1 JOIN Ditches AS T2 ON T1.Ditch = T2.Id WHERE T1.Crop != 'Alfalfa' ORDER BY T1.Acres DESC;

-- ? Which ditches have no alfalfa grower? Give their ids and names.
-- ? List the id and name of the channels along which nobody grows Alfalfa.
SELECT Id, Name FROM Ditches WHERE Id NOT IN (SELECT Ditch FROM Irrigators WHERE Crop = 'Alfalfa');

-- ? What is the average price of trades whose seller grows almonds?
-- ? How much do Almond farmers get on average when they sell water?
SELECT avg(T2.Price) FROM Irrigators AS T1 JOIN Trades AS T2 ON T1.Acct = T2.Seller WHERE T1.Crop = 'Almond';

-- ? Find the ditch names whose irrigators average between 100 and 200 acres.
-- ? On which channels is the mean farm size from 100 to 200 acres?
SELECT T1.Name FROM Ditches AS T1 JOIN Irrigators AS T2 ON T1.Id = T2.Ditch GROUP BY T1.Id HAVING avg(T2.Acres) BETWEEN 100 AND 200;

-- ? Show the names of the ditches in districts with a rate above the average rate.
-- ? Which channels belong to a district where water is dearer than average?
SELECT T1.Name FROM Ditches AS T1 JOIN Districts AS T2 ON T1.District = T2.Code WHERE T2.RatePerML > (SELECT avg(RatePerML) FROM Districts);

-- ? How many ditches are supplied from Lake Orrin?
-- ? Count the channels in districts that take their water from "Lake Orrin".
SELECT count(*) FROM Ditches AS T1 JOIN Districts AS T2 ON T1.District = T2.Code JOIN Sources AS T3 ON T2.Supply = T3.SrcId WHERE T3.Name = 'Lake Orrin';

-- ? Give the name and the quota minus the water used of irrigators on ditches with Lateral in the name.
-- ? For farmers on a channel whose name contains 'Lateral', show the name and the unused allowance.
SELECT T1.Name, T1.QuotaML - T1.UsedML FROM Irrigators AS T1 JOIN Ditches AS T2 ON T1.Ditch = T2.Id WHERE T2.Name LIKE '%Lateral%';

-- ? What are the codes and names of the two districts with the highest total arrears?
-- ? In which two districts do the farmers owe the most altogether? Give code and name.
SELECT T1.Code, T1.District FROM Districts AS T1 JOIN Ditches AS T2 ON T1.Code = T2.District JOIN Irrigators AS T3 ON T2.Id = T3.Ditch GROUP BY T1.Code ORDER BY sum(T3.Arrears) DESC LIMIT 2;
