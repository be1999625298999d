CREATE TABLE market (market text PRIMARY KEY, village text, weekday text, numstalls int, pitchfee real, covered text);
CREATE TABLE farm (id int PRIMARY KEY, name text, farmer text, county text, acres int, established int);
CREATE TABLE produce (id int PRIMARY KEY, name text, kind text, season text);
CREATE TABLE offer (farmid int REFERENCES farm(id), produceid int REFERENCES produce(id), soldat text REFERENCES market(market), priceperkg real, kgsold int);
INSERT INTO market VALUES ('Buttercross','Aldham','Saturday',34,25,'Y'),('Green Fayre','Swale','Sunday',18,15,'N'),('Old Yard','Aldham','Wednesday',12,10,'Y');
INSERT INTO farm VALUES (1,'Rook Hollow','Agnes Pell','Wendshire',120,1921),(2,'Two Brooks','Idris Vane','Carrow',45,2009),(3,'Stony Acre','Milo Hatch','Wendshire',300,1975),(4,'Bramble End','Cora Tunn','Carrow',18,2018);
INSERT INTO produce VALUES (1,'Leek','Vegetable','Winter'),(2,'Plum','Fruit','Summer'),(3,'Cheddar','Dairy','All Year'),(4,'Pea','Vegetable','Summer');
INSERT INTO offer VALUES (1,1,'Buttercross',2.4,80),(1,2,'Green Fayre',4,55),(2,2,'Buttercross',3.6,70),(3,3,'Buttercross',14,32);

-- ? Which farms have an offer of the produce named Plum?
-- ? What farms sell plums?
SELECT T1.name FROM farm AS T1 JOIN offer AS T2 ON T1.id = T2.farmid JOIN produce AS T3 ON T2.produceid = T3.id WHERE T3.name = 'Plum';

-- ? What is the total number of stalls at markets in the village Aldham?
-- ? How many stalls does Aldham have in all?
SELECT sum(numstalls) FROM market WHERE village = 'Aldham';

-- ? List the produce with no offers.
-- ? What foods is nobody selling?
SELECT name FROM produce WHERE id NOT IN (SELECT produceid FROM offer);

-- ? Show each county, its number of farms and their total acres.
-- ? By county, how many holdings are there and how much land do they cover?
SELECT county, count(*), sum(acres) FROM farm GROUP BY county;

-- ? Who is the farmer of the farm with the most acres?
-- ? Who works the biggest holding?
SELECT farmer FROM farm ORDER BY acres DESC LIMIT 1;

-- ? Give the ids of farms with offers sold at Buttercross but not at Green Fayre.
-- ? Which holdings trade at Buttercross and stay away from Green Fayre? Show ids.
SELECT farmid FROM offer WHERE soldat = 'Buttercross' EXCEPT SELECT farmid FROM offer WHERE soldat = 'Green Fayre';

-- ? Find the weekdays of markets where the farm Rook Hollow has an offer.
-- ? On which days can I buy from Rook Hollow?
SELECT T1.weekday FROM market AS T1 JOIN offer AS T2 ON T1.market = T2.soldat JOIN farm AS T3 ON T2.farmid = T3.id WHERE T3.name = 'Rook Hollow';

-- ? Show the weekday, village and market for all markets.
-- ? On what day and where is each market held, and what is it called?
SELECT weekday, village, market FROM market;

-- ? Which farms were established earlier than the farm named Stony Acre?
-- ? Name the holdings older than Stony Acre.
SELECT name FROM farm WHERE established < (SELECT established FROM farm WHERE name = 'Stony Acre');

-- ? Return the market at which the most offers are sold.
-- ? Which market has the most things on sale?
SELECT soldat FROM offer GROUP BY soldat ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name of the produce with the highest total kg sold?
-- ? By overall weight, what food sells best?
SELECT T1.name FROM produce AS T1 JOIN offer AS T2 ON T1.id = T2.produceid GROUP BY T1.id ORDER BY sum(T2.kgsold) DESC LIMIT 1;

-- ? List the covered markets with a pitch fee below 20.
-- ? Which markets have a roof and charge traders less than 20?
SELECT market FROM market WHERE covered = 'Y' AND pitchfee < 20;

-- ? Find the farmers whose farms offer both Fruit and Vegetable kinds of produce.
-- ? Which people sell fruit as well as vegetables?
SELECT T1.farmer FROM farm AS T1 JOIN offer AS T2 ON T1.id = T2.farmid JOIN produce AS T3 ON T2.produceid = T3.id WHERE T3.kind = 'Fruit' INTERSECT SELECT T1.farmer FROM farm AS T1 JOIN offer AS T2 ON T1.id = T2.farmid JOIN produce AS T3 ON T2.produceid = T3.id WHERE T3.kind = 'Vegetable';

-- ? Give the average price per kg for each kind of produce.
-- ? What does a kilo cost on average, by food group?
SELECT avg(T1.priceperkg), T2.kind FROM offer AS T1 JOIN produce AS T2 ON T1.produceid = T2.id GROUP BY T2.kind;

-- ? Which seasons have more than one produce?
-- ? At what times of year is more than 1 food available?
SELECT season FROM produce GROUP BY season HAVING count(*) > 1;

-- ? Show the markets whose weekday is Saturday or Sunday.
-- ? What markets can I go to on a Saturday or a Sunday?
SELECT market FROM market WHERE weekday = 'Saturday' OR weekday = 'Sunday';

-- ? What are the total acres of farms with no offers?
-- ? How much land belongs to holdings that sell nothing?
SELECT sum(acres) FROM farm WHERE id NOT IN (SELECT farmid FROM offer);

-- ? List the produce names and prices per kg for offers sold at Buttercross.
-- ? What can I buy at Buttercross, and for how much a kilo?
SELECT T1.name, T2.priceperkg FROM produce AS T1 JOIN offer AS T2 ON T1.id = T2.produceid WHERE T2.soldat = 'Buttercross';

-- ? Give the name and year established of farms in the county Carrow, sorted by name in reverse alphabetical order.
-- ? Which holdings are in Carrow, and when was each founded? Sort the names Z to A.
SELECT name, established FROM farm WHERE county = 'Carrow' ORDER BY name DESC;

-- ? For each farm id, what is the lowest price per kg among its offers?
-- ? Show every holding's id with what its cheapest kilo costs.
SELECT farmid, min(priceperkg) FROM offer GROUP BY farmid;

-- ? Show the names of produce that have the season Winter or an offer with a price per kg over 10.
-- ? Which foods are winter crops or sell somewhere for more than 10 a kilo?
SELECT name FROM produce WHERE season = 'Winter' UNION SELECT T1.name FROM produce AS T1 JOIN offer AS T2 ON T1.id = T2.produceid WHERE T2.priceperkg > 10;

-- ? Count the distinct farms with offers at markets in the village Aldham.
-- ? How many different holdings trade in Aldham?
SELECT count(DISTINCT T1.farmid) FROM offer AS T1 JOIN market AS T2 ON T1.soldat = T2.market WHERE T2.village = 'Aldham';

-- ? Find the market and village of markets with a number of stalls above the average.
-- ? Which markets are larger than average, and where are they?
SELECT market, village FROM market WHERE numstalls > (SELECT avg(numstalls) FROM market);

-- ? List the acres, farmer and name of each farm.
-- ? For every holding, how big is it, who runs it and what is it called?
SELECT acres, farmer, name FROM farm;

-- ? How many produce of the kind Vegetable have the season Summer?
-- ? Count the summer vegetables.
SELECT count(*) FROM produce WHERE kind = 'Vegetable' AND season = 'Summer';

-- ? Show the name and county of farms with exactly 1 offer.
-- ? Which holdings have just one thing on sale, and where do they lie?
SELECT T1.name, T1.county FROM farm AS T1 JOIN offer AS T2 ON T1.id = T2.farmid GROUP BY T1.id HAVING count(*) = 1;

-- ? Which counties have both a farm with over 200 acres and a farm with under 150 acres?
-- ? Find counties containing a holding bigger than 200 and also one smaller than 150.
SELECT county FROM farm WHERE acres > 200 INTERSECT SELECT county FROM farm WHERE acres < 150;

-- ? What is the pitch fee of the market with the fewest stalls?
-- ? How much do traders pay at the smallest market?
SELECT pitchfee FROM market ORDER BY numstalls LIMIT 1;

-- ? Give the farm name and produce name of the offer with the highest price per kg.
-- ? Which holding charges the most for a kilo, and of what?
SELECT T2.name, T3.name FROM offer AS T1 JOIN farm AS T2 ON T1.farmid = T2.id JOIN produce AS T3 ON T1.produceid = T3.id ORDER BY T1.priceperkg DESC LIMIT 1;

-- ? For covered markets, show each village and the average pitch fee.
-- ? Per village, what do the roofed markets charge traders on average?
SELECT village, avg(pitchfee) FROM market WHERE covered = 'Y' GROUP BY village;

-- ? Show the market and weekday of markets with no offer of Dairy produce.
-- ? Which markets sell no dairy, and on what day do they run?
SELECT market, weekday FROM market WHERE market NOT IN (SELECT T1.soldat FROM offer AS T1 JOIN produce AS T2 ON T1.produceid = T2.id WHERE T2.kind = 'Dairy');

-- ? Find the total kg sold by the farm whose farmer is Agnes Pell.
-- ? How many kilos has Agnes Pell shifted?
SELECT sum(T1.kgsold) FROM offer AS T1 JOIN farm AS T2 ON T1.farmid = T2.id WHERE T2.farmer = 'Agnes Pell';
