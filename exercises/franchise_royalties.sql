CREATE TABLE Brands (BrandID int PRIMARY KEY, Brand text, Sector text, RoyaltyPct real, JoiningFee real, HQ text);
CREATE TABLE Franchisees (FranchiseeID int PRIMARY KEY, FullName text, Nationality text, Age int, NetWorth real);
CREATE TABLE Outlets (OutletID int PRIMARY KEY, Address text, Territory text, SqM int, YearSigned int, BrandID int REFERENCES Brands(BrandID), Operator int REFERENCES Franchisees(FranchiseeID));
CREATE TABLE Statements (StatementID int PRIMARY KEY, OutletID int REFERENCES Outlets(OutletID), Quarter text, GrossSales real, Royalty real, PaidLate text);
INSERT INTO Brands VALUES (1,'Wrap Shack','Food',6,30000,'Tarnmouth'),(2,'Sudsy','Laundry',4,12000,'Belford'),(3,'Bowl Story','Food',7.5,45000,'Belford'),(4,'FlexHut','Fitness',5,60000,'Ardley');
INSERT INTO Franchisees VALUES (1,'Leona Drisk','Irish',52,800000),(2,'Matteo Quenby','Spanish',38,260000),(3,'Sana Holt','Irish',45,410000);
INSERT INTO Outlets VALUES (1,'4 Mill Lane','Central',90,2014,1,1),(2,'18 Dock Road','Coastal',140,2019,2,1),(3,'77 Abbey Road','Central',65,2022,1,2),(4,'2 Fern Court','Highland',110,2020,3,2);
INSERT INTO Statements VALUES (1,1,'Q1',120000,7200,'F'),(2,1,'Q2',135000,8100,'T'),(3,2,'Q1',48000,1920,'F'),(4,3,'Q2',76000,4560,'T');

-- ? List the headquarters, sector and brand of all brands.
-- ? Where is each chain based, what business is it in, and what is it called?
SELECT HQ, Sector, Brand FROM Brands;

-- ? What is the total royalty on statements of outlets of the brand Wrap Shack?
-- ? How much has Wrap Shack earned in royalties?
SELECT sum(T1.Royalty) FROM Statements AS T1 JOIN Outlets AS T2 ON T1.OutletID = T2.OutletID JOIN Brands AS T3 ON T2.BrandID = T3.BrandID WHERE T3.Brand = 'Wrap Shack';

-- ? Which brand has the lowest joining fee?
-- ? What chain is cheapest to buy into?
SELECT Brand FROM Brands ORDER BY JoiningFee LIMIT 1;

-- ? Find the franchisees who are the operator of outlets in both the Central and Coastal territories.
-- ? Who runs a store in the Central area and another in the Coastal one?
SELECT T1.FullName FROM Franchisees AS T1 JOIN Outlets AS T2 ON T1.FranchiseeID = T2.Operator WHERE T2.Territory = 'Central' INTERSECT SELECT T1.FullName FROM Franchisees AS T1 JOIN Outlets AS T2 ON T1.FranchiseeID = T2.Operator WHERE T2.Territory = 'Coastal';

-- ? Show each quarter and its total gross sales.
-- ? Quarter by quarter, what was the overall turnover?
SELECT Quarter, sum(GrossSales) FROM Statements GROUP BY Quarter;

-- ? Give the addresses of outlets with no statement that was paid late.
-- ? Where are the stores that have never been late with a payment? Give street addresses.
SELECT Address FROM Outlets WHERE OutletID NOT IN (SELECT OutletID FROM Statements WHERE PaidLate = 'T');

-- ? Show the full name and age of the franchisee with the highest net worth.
-- ? Who is the richest licence holder, and how old are they?
SELECT FullName, Age FROM Franchisees ORDER BY NetWorth DESC LIMIT 1;

-- ? For each brand, give the brand and its number of outlets.
-- ? Name every chain and say how many stores it has.
SELECT T1.Brand, count(*) FROM Brands AS T1 JOIN Outlets AS T2 ON T1.BrandID = T2.BrandID GROUP BY T1.BrandID;

-- ? Which brands have a royalty percentage greater than that of Sudsy?
-- ? Which chains take a bigger share of sales than Sudsy?
SELECT Brand FROM Brands WHERE RoyaltyPct > (SELECT RoyaltyPct FROM Brands WHERE Brand = 'Sudsy');

-- ? List the territories with an average of more than 100 square metres per outlet.
-- ? In which areas is the mean store size above 100?
SELECT Territory FROM Outlets GROUP BY Territory HAVING avg(SqM) > 100;

-- ? Who is the operator of the outlet at the address 18 Dock Road?
-- ? Name the person running the store at 18 Dock Road.
SELECT T1.FullName FROM Franchisees AS T1 JOIN Outlets AS T2 ON T1.FranchiseeID = T2.Operator WHERE T2.Address = '18 Dock Road';

-- ? Count the statements for quarter Q2 that were paid late.
-- ? How many Q2 payments were overdue?
SELECT count(*) FROM Statements WHERE Quarter = 'Q2' AND PaidLate = 'T';

-- ? Which territories have no outlet of a brand in the Laundry sector?
-- ? List the areas that lack a laundry store.
SELECT Territory FROM Outlets EXCEPT SELECT T1.Territory FROM Outlets AS T1 JOIN Brands AS T2 ON T1.BrandID = T2.BrandID WHERE T2.Sector = 'Laundry';

-- ? Show the distinct brands of outlets whose operator has Spanish nationality.
-- ? Which different chains have a store run by someone Spanish?
SELECT DISTINCT T1.Brand FROM Brands AS T1 JOIN Outlets AS T2 ON T1.BrandID = T2.BrandID JOIN Franchisees AS T3 ON T2.Operator = T3.FranchiseeID WHERE T3.Nationality = 'Spanish';

-- ? Find the average, minimum and maximum age of franchisees of Irish nationality.
-- ? For the Irish licence holders, give the mean, youngest and oldest age.
SELECT avg(Age), min(Age), max(Age) FROM Franchisees WHERE Nationality = 'Irish';

-- ? How many brands have no outlets?
-- ? Count the chains that have yet to open a store.
SELECT count(*) FROM Brands WHERE BrandID NOT IN (SELECT BrandID FROM Outlets);

-- ? Return the address and territory of the outlet with the highest total gross sales.
-- ? For the store with the best overall turnover, what's the street address and the area?
SELECT T1.Address, T1.Territory FROM Outlets AS T1 JOIN Statements AS T2 ON T1.OutletID = T2.OutletID GROUP BY T1.OutletID ORDER BY sum(T2.GrossSales) DESC LIMIT 1;

-- ? Which nationality is least common among franchisees?
-- ? What citizenship do the fewest licence holders have?
SELECT Nationality FROM Franchisees GROUP BY Nationality ORDER BY count(*) LIMIT 1;

-- ? Show outlet addresses with a year signed of 2019 or later, ordered by square metres descending.
-- ? Give the addresses of stores contracted no earlier than 2019, biggest to smallest.
SELECT Address FROM Outlets WHERE YearSigned >= 2019 ORDER BY SqM DESC;

-- ? Give the outlet ids and quarters of statements whose gross sales are below average.
-- ? Which store ids reported lower turnover than average, and in which quarter?
SELECT OutletID, Quarter FROM Statements WHERE GrossSales < (SELECT avg(GrossSales) FROM Statements);

-- ? List the brands with HQ in Ardley or with an outlet in the Highland territory.
-- ? Which chains are either based in Ardley or have a store in the Highland area?
SELECT Brand FROM Brands WHERE HQ = 'Ardley' UNION SELECT T1.Brand FROM Brands AS T1 JOIN Outlets AS T2 ON T1.BrandID = T2.BrandID WHERE T2.Territory = 'Highland';

-- ? Find the distinct full names of franchisees with a statement that was paid late.
-- ? Which different people have been overdue with a payment?
SELECT DISTINCT T1.FullName FROM Franchisees AS T1 JOIN Outlets AS T2 ON T1.FranchiseeID = T2.Operator JOIN Statements AS T3 ON T2.OutletID = T3.OutletID WHERE T3.PaidLate = 'T';

-- ? What is the maximum royalty percentage in each sector?
-- ? Give the steepest rate charged, per line of business.
SELECT max(RoyaltyPct), Sector FROM Brands GROUP BY Sector;

-- ? Show the net worth, nationality and full name of each franchisee.
-- ? How wealthy is each licence holder, where are they from, and what is their name?
SELECT NetWorth, Nationality, FullName FROM Franchisees;

-- ? Count the different sectors among brands with HQ in Belford.
-- ? The chains based in Belford cover how many distinct lines of business?
SELECT count(DISTINCT Sector) FROM Brands WHERE HQ = 'Belford';

-- ? What is the average square metres of outlets of brands in the Food sector?
-- ? How large is a food store on average?
SELECT avg(T1.SqM) FROM Outlets AS T1 JOIN Brands AS T2 ON T1.BrandID = T2.BrandID WHERE T2.Sector = 'Food';

-- ? For outlets with a year signed after 2015, which operator ids have at least 2 outlets?
-- ? Give the ids of people who took on two or more stores after 2015.
SELECT Operator FROM Outlets WHERE YearSigned > 2015 GROUP BY Operator HAVING count(*) >= 2;

-- ? How many outlets have statements for both Q1 and Q2?
-- ? Count stores that reported in Q1 and also in Q2.
SELECT count(*) FROM (SELECT OutletID FROM Statements WHERE Quarter = 'Q1' INTERSECT SELECT OutletID FROM Statements WHERE Quarter = 'Q2');

-- ? Give the brand and HQ for the outlet with the earliest year signed.
-- ? Which chain does the longest-standing store belong to, and where is that chain based?
SELECT T1.Brand, T1.HQ FROM Brands AS T1 JOIN Outlets AS T2 ON T1.BrandID = T2.BrandID ORDER BY T2.YearSigned LIMIT 1;

-- ? List the territories of outlets whose address contains Road.
-- ? In what areas are the stores with "Road" in their address?
SELECT Territory FROM Outlets WHERE Address LIKE '%Road%';

-- ? Show the ids of franchisees older than 40 who are not the operator of any outlet.
-- ? Which licence holders over 40 run no store? Give their ids.
SELECT FranchiseeID FROM Franchisees WHERE Age > 40 EXCEPT SELECT Operator FROM Outlets;

-- ? Find the franchisees whose outlets total more than 200 square metres.
-- ? Who runs over 200 of floor space altogether?
SELECT T1.FullName FROM Franchisees AS T1 JOIN Outlets AS T2 ON T1.FranchiseeID = T2.Operator GROUP BY T1.FranchiseeID HAVING sum(T2.SqM) > 200;
