CREATE TABLE Material_Group (Group_Code text PRIMARY KEY, Group_Name text, Bin_Colour text);
CREATE TABLE Material (Material_ID int PRIMARY KEY, Material text, Group_Code text REFERENCES Material_Group(Group_Code), Price_Per_Tonne real, Kerbside text);
CREATE TABLE Centre (Centre_ID int PRIMARY KEY, Name text, Borough text, Manager text, Num_of_Skips int, Open_Year int);
CREATE TABLE Buyer (Buyer_ID int PRIMARY KEY, Name text, Country text, Certified text);
CREATE TABLE Load (Load_ID int PRIMARY KEY, Centre_ID int REFERENCES Centre(Centre_ID), Material_ID int REFERENCES Material(Material_ID), Sold_To int REFERENCES Buyer(Buyer_ID), Tonnes real, Contamination_Pct real, Year int);
INSERT INTO Material_Group VALUES ('MT','Metal','Grey'),('PP','Paper','Blue'),('GL','Glass','Green');
INSERT INTO Material VALUES (1,'Aluminium','MT',1100,'Yes'),(2,'Copper','MT',6200,'No'),(3,'Cardboard','PP',85,'Yes'),(4,'Bottles','GL',20,'Yes');
INSERT INTO Centre VALUES (1,'Gasworks Lane','Harrowby','Ola Finch',14,1995),(2,'Tip Top','Harrowby','Reg Sallis',8,2011),(3,'Marsh Way','Eyot','Bina Crewe',20,2019);
INSERT INTO Buyer VALUES (1,'Remelt','Germany','T'),(2,'Pulpex','Sweden','T'),(3,'Scrapco','Turkey','F');
INSERT INTO Load VALUES (1,1,1,1,12,2.5,2023),(2,1,3,2,24,8,2023),(3,2,2,3,3,1,2024),(4,1,3,2,21,12,2024);

-- ? Show the total tonnes of loads for each year.
-- ? How much was shipped out per year?
SELECT sum(Tonnes), Year FROM Load GROUP BY Year;

-- ? What is the bin colour of the group of the material Cardboard?
-- ? Which colour of bin does cardboard go in?
SELECT T1.Bin_Colour FROM Material_Group AS T1 JOIN Material AS T2 ON T1.Group_Code = T2.Group_Code WHERE T2.Material = 'Cardboard';

-- ? Which material has the highest price per tonne?
-- ? What is the most valuable stuff we collect?
SELECT Material FROM Material ORDER BY Price_Per_Tonne DESC LIMIT 1;

-- ? List the name and manager of centres with no loads.
-- ? Which sites have shipped nothing, and who runs them?
SELECT Name, Manager FROM Centre WHERE Centre_ID NOT IN (SELECT Centre_ID FROM Load);

-- ? Find the total tonnes of loads sold to buyers from Sweden.
-- ? How much went to Swedish firms?
SELECT sum(T1.Tonnes) FROM Load AS T1 JOIN Buyer AS T2 ON T1.Sold_To = T2.Buyer_ID WHERE T2.Country = 'Sweden';

-- ? Which buyer names have loads in 2023 but none in 2024?
-- ? Who bought from us in 2023 and then not in 2024?
SELECT T1.Name FROM Buyer AS T1 JOIN Load AS T2 ON T1.Buyer_ID = T2.Sold_To WHERE T2.Year = 2023 EXCEPT SELECT T1.Name FROM Buyer AS T1 JOIN Load AS T2 ON T1.Buyer_ID = T2.Sold_To WHERE T2.Year = 2024;

-- ? Show the manager, borough and name of all centres.
-- ? Who runs each site, in what district, and what is the site called?
SELECT Manager, Borough, Name FROM Centre;

-- ? What is the total number of skips in each borough?
-- ? How many skips are there by district?
SELECT sum(Num_of_Skips), Borough FROM Centre GROUP BY Borough;

-- ? Give the distinct names of centres with loads of materials in the group named Metal.
-- ? Which different sites have shipped metal?
SELECT DISTINCT T1.Name FROM Centre AS T1 JOIN Load AS T2 ON T1.Centre_ID = T2.Centre_ID JOIN Material AS T3 ON T2.Material_ID = T3.Material_ID JOIN Material_Group AS T4 ON T3.Group_Code = T4.Group_Code WHERE T4.Group_Name = 'Metal';

-- ? List the names of buyers that are not certified.
-- ? Which purchasers lack certification?
SELECT Name FROM Buyer WHERE Certified = 'F';

-- ? How many loads have a contamination percentage above the average?
-- ? Count the shipments that were dirtier than average.
SELECT count(*) FROM Load WHERE Contamination_Pct > (SELECT avg(Contamination_Pct) FROM Load);

-- ? For each material, show the material and its average contamination percentage.
-- ? List each kind of waste with how contaminated it is on average.
SELECT T1.Material, avg(T2.Contamination_Pct) FROM Material AS T1 JOIN Load AS T2 ON T1.Material_ID = T2.Material_ID GROUP BY T1.Material_ID;

-- ? Show the kerbside materials with a price per tonne under 100.
-- ? What is collected at the kerb and fetches less than 100 a tonne?
SELECT Material FROM Material WHERE Kerbside = 'Yes' AND Price_Per_Tonne < 100;

-- ? Which centre id has the most loads in 2023?
-- ? In 2023, which site shipped most often? Give its id.
SELECT Centre_ID FROM Load WHERE Year = 2023 GROUP BY Centre_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Find the managers of centres with loads of both Aluminium and Cardboard.
-- ? Who runs a site that has shipped aluminium as well as cardboard?
SELECT T1.Manager FROM Centre AS T1 JOIN Load AS T2 ON T1.Centre_ID = T2.Centre_ID JOIN Material AS T3 ON T2.Material_ID = T3.Material_ID WHERE T3.Material = 'Aluminium' INTERSECT SELECT T1.Manager FROM Centre AS T1 JOIN Load AS T2 ON T1.Centre_ID = T2.Centre_ID JOIN Material AS T3 ON T2.Material_ID = T3.Material_ID WHERE T3.Material = 'Cardboard';

-- ? Give the name and country of the buyer with the greatest total tonnes.
-- ? Who has purchased the most by weight, and where are they based?
SELECT T1.Name, T1.Country FROM Buyer AS T1 JOIN Load AS T2 ON T1.Buyer_ID = T2.Sold_To GROUP BY T1.Buyer_ID ORDER BY sum(T2.Tonnes) DESC LIMIT 1;

-- ? What is the number of skips of the centre with the latest open year?
-- ? How many skips does the newest site have?
SELECT Num_of_Skips FROM Centre ORDER BY Open_Year DESC LIMIT 1;

-- ? Which materials have a higher price per tonne than Aluminium?
-- ? What sells for more than aluminium?
SELECT Material FROM Material WHERE Price_Per_Tonne > (SELECT Price_Per_Tonne FROM Material WHERE Material = 'Aluminium');

-- ? Show each load id with its tonnes times the material's price per tonne.
-- ? Give every shipment's id and what it is worth, weight multiplied by price.
SELECT T1.Load_ID, T1.Tonnes * T2.Price_Per_Tonne FROM Load AS T1 JOIN Material AS T2 ON T1.Material_ID = T2.Material_ID;

-- ? List the group codes that have exactly one material.
-- ? Which categories cover only 1 kind of waste? Give codes.
SELECT Group_Code FROM Material GROUP BY Group_Code HAVING count(*) = 1;

-- ? Give the minimum, average and maximum tonnes of loads in 2024.
-- ? How heavy were the lightest, the average and the heaviest shipments of 2024?
SELECT min(Tonnes), avg(Tonnes), max(Tonnes) FROM Load WHERE Year = 2024;

-- ? Return the names of centres with over 15 skips or with a load whose contamination is over 10.
-- ? Which sites either have more than 15 skips or sent out something above 10 percent contaminated?
SELECT Name FROM Centre WHERE Num_of_Skips > 15 UNION SELECT T1.Name FROM Centre AS T1 JOIN Load AS T2 ON T1.Centre_ID = T2.Centre_ID WHERE T2.Contamination_Pct > 10;

-- ? What are the names of buyers of loads from the centre Tip Top?
-- ? Who does Tip Top sell to?
SELECT T1.Name FROM Buyer AS T1 JOIN Load AS T2 ON T1.Buyer_ID = T2.Sold_To JOIN Centre AS T3 ON T2.Centre_ID = T3.Centre_ID WHERE T3.Name = 'Tip Top';

-- ? Show the materials that are in no load sold to a certified buyer.
-- ? What kinds of waste have never gone to a purchaser with certification?
SELECT Material FROM Material WHERE Material_ID NOT IN (SELECT T1.Material_ID FROM Load AS T1 JOIN Buyer AS T2 ON T1.Sold_To = T2.Buyer_ID WHERE T2.Certified = 'T');

-- ? List the bin colour, name and code of each material group.
-- ? For every category, show what colour its bin is, its name and its code.
SELECT Bin_Colour, Group_Name, Group_Code FROM Material_Group;

-- ? Which group names have at least 2 materials?
-- ? Name the categories covering two or more kinds of waste.
SELECT T1.Group_Name FROM Material_Group AS T1 JOIN Material AS T2 ON T1.Group_Code = T2.Group_Code GROUP BY T1.Group_Code HAVING count(*) >= 2;

-- ? Count the centres in Harrowby with an open year of 2000 or later.
-- ? How many Harrowby sites started up in or after 2000?
SELECT count(*) FROM Centre WHERE Borough = 'Harrowby' AND Open_Year >= 2000;

-- ? Find the material ids whose total tonnes is below 15.
-- ? Of which kinds of waste did we ship under 15 tonnes in all? Ids only.
SELECT Material_ID FROM Load GROUP BY Material_ID HAVING sum(Tonnes) < 15;

-- ? Which boroughs have a centre opened before 2000 and a centre opened after 2010?
-- ? What districts have both a site from before 2000 and one from after 2010?
SELECT Borough FROM Centre WHERE Open_Year < 2000 INTERSECT SELECT Borough FROM Centre WHERE Open_Year > 2010;

-- ? How many material ids appear in loads of 2023 and also in loads of 2024?
-- ? Count the kinds of waste shipped in both 2023 and 2024.
SELECT count(*) FROM (SELECT Material_ID FROM Load WHERE Year = 2023 INTERSECT SELECT Material_ID FROM Load WHERE Year = 2024);

-- ? Who is the manager of the centre with the load of highest contamination?
-- ? The dirtiest shipment came from a site run by whom?
SELECT T1.Manager FROM Centre AS T1 JOIN Load AS T2 ON T1.Centre_ID = T2.Centre_ID ORDER BY T2.Contamination_Pct DESC LIMIT 1;

-- ? List the names of buyers whose country is not Germany, alphabetically.
-- ? Name the non-German purchasers from A to Z.
SELECT Name FROM Buyer WHERE Country != 'Germany' ORDER BY Name;
