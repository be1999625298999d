CREATE TABLE Companies (company_id int PRIMARY KEY, company_name text, listed int);
CREATE TABLE Plants (plant_id int PRIMARY KEY, plant_name text, operated_by int REFERENCES Companies(company_id), county text, process_code text, num_kilns int, capacity_kt int, year_built int);
CREATE TABLE Quarries (quarry_id int PRIMARY KEY, quarry_name text, county text, mineral text, reserves_mt real);
CREATE TABLE Supply_Contracts (plant_id int REFERENCES Plants(plant_id), quarry_id int REFERENCES Quarries(quarry_id), date_from text, date_to text, price_per_tonne real);
CREATE TABLE Ref_Fuel_Types (fuel_type_code text PRIMARY KEY, fuel_type_description text);
CREATE TABLE Annual_Reports (plant_id int REFERENCES Plants(plant_id), report_year int, fuel_type_code text REFERENCES Ref_Fuel_Types(fuel_type_code), output_kt int, co2_kt int, dust_mg real, other_details text);
INSERT INTO Companies VALUES (1,'Durolith',1),(2,'Greystone Bros',0);
INSERT INTO Plants VALUES (1,'Chalk End',1,'Wexley','Dry',3,1800,1987),(2,'Marl Point',2,'Ashby','Wet',1,450,1962);
INSERT INTO Quarries VALUES (1,'White Scar','Wexley','Limestone',90),(2,'Red Pit','Ashby','Clay',12);
INSERT INTO Supply_Contracts VALUES (1,1,'2015-01-01','2030-01-01',7.5),(2,2,'2019-06-01','2025-06-01',4);
INSERT INTO Ref_Fuel_Types VALUES ('CL','Coal'),('BM','Biomass');
INSERT INTO Annual_Reports VALUES (1,2021,'BM',1500,900,12,'new filter'),(2,2022,'CL',400,380,31,'long shutdown');

-- ? Which quarries supply plants operated by Durolith? List the quarry names and minerals.
-- ? Give the name of each pit that has a contract with a "Durolith" factory, and what is dug there.
SELECT T1.quarry_name, T1.mineral FROM Quarries AS T1 JOIN Supply_Contracts AS T2 ON T1.quarry_id = T2.quarry_id JOIN Plants AS T3 ON T2.plant_id = T3.plant_id JOIN Companies AS T4 ON T3.operated_by = T4.company_id WHERE T4.company_name = 'Durolith';

-- ? What is the name of the plant with the highest CO2 in the 2022 report?
-- ? Which factory emitted the most carbon dioxide in 2022?
SELECT T1.plant_name FROM Plants AS T1 JOIN Annual_Reports AS T2 ON T1.plant_id = T2.plant_id WHERE T2.report_year = 2022 ORDER BY T2.co2_kt DESC LIMIT 1;

-- ? For each company, show its name and the total number of kilns.
-- ? List the firms by name with how many kilns their factories have altogether.
SELECT T1.company_name, sum(T2.num_kilns) FROM Companies AS T1 JOIN Plants AS T2 ON T1.company_id = T2.operated_by GROUP BY T1.company_id;

-- ? Find the names of plants that have reports with both coal and biomass as fuel.
-- ? Which factories have burned coal and have burned biomass too?
SELECT T1.plant_name FROM Plants AS T1 JOIN Annual_Reports AS T2 ON T1.plant_id = T2.plant_id JOIN Ref_Fuel_Types AS T3 ON T2.fuel_type_code = T3.fuel_type_code WHERE T3.fuel_type_description = 'Coal' INTERSECT SELECT T1.plant_name FROM Plants AS T1 JOIN Annual_Reports AS T2 ON T1.plant_id = T2.plant_id JOIN Ref_Fuel_Types AS T3 ON T2.fuel_type_code = T3.fuel_type_code WHERE T3.fuel_type_description = 'Biomass';

-- ? What are the total reserves of the quarries with no supply contract?
-- ? How much rock is left in all in the pits that do not supply any factory?
SELECT sum(reserves_mt) FROM Quarries WHERE quarry_id NOT IN (SELECT quarry_id FROM Supply_Contracts);

-- ? Give the name and capacity of the oldest plant with the dry process.
-- ? Of the dry process factories, which was built first and how much can it produce?
SELECT plant_name, capacity_kt FROM Plants WHERE process_code = 'Dry' ORDER BY year_built LIMIT 1;

-- ? Show the report year and CO2 divided by output for Chalk End.
-- ? For "Chalk End", list each year with the ratio of carbon emissions to production.
SELECT T1.report_year, T1.co2_kt / T1.output_kt FROM Annual_Reports AS T1 JOIN Plants AS T2 ON T1.plant_id = T2.plant_id WHERE T2.plant_name = 'Chalk End';

-- ? How many plants in Wexley are operated by listed companies?
-- ? Count the factories in the county of Wexley whose firm is listed on the stock market.
SELECT count(*) FROM Plants AS T1 JOIN Companies AS T2 ON T1.operated_by = T2.company_id WHERE T1.county = 'Wexley' AND T2.listed = 1;

-- ? Which quarry has the most supply contracts? List its id, name and the count.
-- ? Find the id and name of the pit with the largest number of agreements, and that number.
SELECT T1.quarry_id, T1.quarry_name, count(*) FROM Quarries AS T1 JOIN Supply_Contracts AS T2 ON T1.quarry_id = T2.quarry_id GROUP BY T1.quarry_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which counties have a quarry but no plant?
-- ? List the counties where rock is quarried and there is no cement factory.
SELECT county FROM Quarries EXCEPT SELECT county FROM Plants;

-- ? What is the average dust for each fuel type description?
-- ? Give the mean dust level together with the description of the fuel, for every fuel.
SELECT avg(T2.dust_mg), T1.fuel_type_description FROM Ref_Fuel_Types AS T1 JOIN Annual_Reports AS T2 ON T1.fuel_type_code = T2.fuel_type_code GROUP BY T1.fuel_type_code;

-- ? List the names of plants supplied by a quarry in the county Ashby.
-- ? Which factories get their rock from pits located in Ashby?
SELECT T1.plant_name FROM Plants AS T1 JOIN Supply_Contracts AS T2 ON T1.plant_id = T2.plant_id JOIN Quarries AS T3 ON T2.quarry_id = T3.quarry_id WHERE T3.county = 'Ashby';

-- ? Find the plant names with a capacity above the average capacity of wet process plants.
-- ? Which factories can make more than the average one using the "Wet" process?
SELECT plant_name FROM Plants WHERE capacity_kt > (SELECT avg(capacity_kt) FROM Plants WHERE process_code = 'Wet');

-- ? Show the ids of plants with at least 2 reports of dust over 30.
-- ? Which factories reported a dust level above 30 on 2 or more occasions? Give their ids.
SELECT plant_id FROM Annual_Reports WHERE dust_mg > 30 GROUP BY plant_id HAVING count(*) >= 2;

-- ? What are the plant name, quarry name and date to of the contract with the highest price per tonne?
-- ? For the most expensive supply agreement, name the factory and the pit and say when it ends.
SELECT T2.plant_name, T3.quarry_name, T1.date_to FROM Supply_Contracts AS T1 JOIN Plants AS T2 ON T1.plant_id = T2.plant_id JOIN Quarries AS T3 ON T1.quarry_id = T3.quarry_id ORDER BY T1.price_per_tonne DESC LIMIT 1;

-- ? Give the names of companies that operate no plant built before 1970.
-- ? Which firms do not run any factory dating from earlier than 1970?
SELECT company_name FROM Companies WHERE company_id NOT IN (SELECT operated_by FROM Plants WHERE year_built < 1970);

-- ? What is the total output of Greystone Bros in 2022?
-- ? How much cement did the factories of Greystone Bros produce in the year 2022?
SELECT sum(T3.output_kt) FROM Companies AS T1 JOIN Plants AS T2 ON T1.company_id = T2.operated_by JOIN Annual_Reports AS T3 ON T2.plant_id = T3.plant_id WHERE T1.company_name = 'Greystone Bros' AND T3.report_year = 2022;

-- ? List the plant names and report years where the other details mention 'shutdown'.
-- ? Which factories have a report with the word shutdown in its notes, and for what year?
SELECT T1.plant_name, T2.report_year FROM Plants AS T1 JOIN Annual_Reports AS T2 ON T1.plant_id = T2.plant_id WHERE T2.other_details LIKE '%shutdown%';

-- ? How many counties have a total plant capacity above 1000?
-- ? Count the counties whose factories can together produce more than 1000.
SELECT count(*) FROM (SELECT county FROM Plants GROUP BY county HAVING sum(capacity_kt) > 1000);

-- ? Find the names of plants with more than 2 kilns or more than 3 supply contracts.
-- ? Which factories have over 2 kilns, or else over 3 agreements with quarries?
SELECT plant_name FROM Plants WHERE num_kilns > 2 UNION SELECT T1.plant_name FROM Plants AS T1 JOIN Supply_Contracts AS T2 ON T1.plant_id = T2.plant_id GROUP BY T1.plant_id HAVING count(*) > 3;

-- ? What are the minimum and maximum price per tonne in contracts for limestone?
-- ? How much is limestone per tonne in the cheapest agreement and in the dearest?
SELECT min(T1.price_per_tonne), max(T1.price_per_tonne) FROM Supply_Contracts AS T1 JOIN Quarries AS T2 ON T1.quarry_id = T2.quarry_id WHERE T2.mineral = 'Limestone';

-- ? Show the code and description of the fuel type in the most reports.
-- ? Which fuel is reported most frequently? Give its code and its description.
SELECT T1.fuel_type_code, T1.fuel_type_description FROM Ref_Fuel_Types AS T1 JOIN Annual_Reports AS T2 ON T1.fuel_type_code = T2.fuel_type_code GROUP BY T1.fuel_type_code ORDER BY count(*) DESC LIMIT 1;

-- ? Which company operates the plant with the most kilns?
-- ? Name the firm running the factory that has the greatest number of kilns.
SELECT T1.company_name FROM Companies AS T1 JOIN Plants AS T2 ON T1.company_id = T2.operated_by ORDER BY T2.num_kilns DESC LIMIT 1;

-- ? List the names and counties of limestone or clay quarries with reserves of at least 10.
-- ? Which pits have 10 million tonnes or more left and yield limestone or clay, and where are they?
SELECT quarry_name, county FROM Quarries WHERE reserves_mt >= 10 AND (mineral = 'Limestone' OR mineral = 'Clay');

-- ? Give the distinct company names whose plants used coal.
-- ? Which different firms have a factory that reported burning "Coal"?
SELECT DISTINCT T1.company_name FROM Companies AS T1 JOIN Plants AS T2 ON T1.company_id = T2.operated_by JOIN Annual_Reports AS T3 ON T2.plant_id = T3.plant_id JOIN Ref_Fuel_Types AS T4 ON T3.fuel_type_code = T4.fuel_type_code WHERE T4.fuel_type_description = 'Coal';

-- ? What are the names and counties of plants with an average output between 300 and 900?
-- ? Which factories produce from 300 to 900 in an average year, and in which county are they?
SELECT T1.plant_name, T1.county FROM Plants AS T1 JOIN Annual_Reports AS T2 ON T1.plant_id = T2.plant_id GROUP BY T1.plant_id HAVING avg(T2.output_kt) BETWEEN 300 AND 900;

-- ? Show the plants that are not supplied by White Scar.
-- ? What are the names of the factories having no contract with the quarry "White Scar"?
SELECT plant_name FROM Plants WHERE plant_id NOT IN (SELECT T1.plant_id FROM Supply_Contracts AS T1 JOIN Quarries AS T2 ON T1.quarry_id = T2.quarry_id WHERE T2.quarry_name = 'White Scar');

-- ? List the company names in descending order of their number of plants.
-- ? Rank the firms from the one running most factories to the one running fewest, showing names only.
SELECT T1.company_name FROM Companies AS T1 JOIN Plants AS T2 ON T1.company_id = T2.operated_by GROUP BY T1.company_id ORDER BY count(*) DESC;

-- ? For each report year, give the total output and total CO2.
-- ? Year by year, how much cement was produced and how much carbon dioxide was emitted?
SELECT report_year, sum(output_kt), sum(co2_kt) FROM Annual_Reports GROUP BY report_year;

-- ? Find the date from and date to of the contracts of Marl Point, sorted by price per tonne.
-- ? When do the supply agreements of Marl Point begin and finish? Put the cheapest first.
SELECT T1.date_from, T1.date_to FROM Supply_Contracts AS T1 JOIN Plants AS T2 ON T1.plant_id = T2.plant_id WHERE T2.plant_name = 'Marl Point' ORDER BY T1.price_per_tonne;

-- ? How many different minerals are supplied to dry process plants?
-- ? Count the distinct kinds of rock that factories with the Dry process buy.
SELECT count(DISTINCT T1.mineral) FROM Quarries AS T1 JOIN Supply_Contracts AS T2 ON T1.quarry_id = T2.quarry_id JOIN Plants AS T3 ON T2.plant_id = T3.plant_id WHERE T3.process_code = 'Dry';

-- ? What are the plant names and company names for companies that are not listed?
-- ? Show each factory run by an unlisted firm, along with that firm's name.
SELECT T1.plant_name, T2.company_name FROM Plants AS T1 JOIN Companies AS T2 ON T1.operated_by = T2.company_id WHERE T2.listed = 0;
