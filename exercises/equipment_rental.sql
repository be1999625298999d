CREATE TABLE Ref_Equipment_Types (equipment_type_code text PRIMARY KEY, equipment_type_description text, daily_rate real, deposit_amount real);
CREATE TABLE Depots (depot_code text PRIMARY KEY, depot_name text, town text, yard_area real);
CREATE TABLE Equipment (asset_id int PRIMARY KEY, equipment_type_code text REFERENCES Ref_Equipment_Types(equipment_type_code), asset_name text, fuel text, engine_hours int, year_purchased int, purchase_price real);
CREATE TABLE Contractors (account_no int PRIMARY KEY, company_name text, trade text, credit_limit real);
CREATE TABLE Rentals (rental_id int PRIMARY KEY, asset_id int REFERENCES Equipment(asset_id), hirer int REFERENCES Contractors(account_no), pickup_depot text REFERENCES Depots(depot_code), return_depot text REFERENCES Depots(depot_code), date_from text, num_days int, insured_yn text);
CREATE TABLE Damage_Reports (report_id int PRIMARY KEY, rental_id int REFERENCES Rentals(rental_id), damage_details text, repair_cost real);
INSERT INTO Ref_Equipment_Types VALUES ('EXC','Excavator',180,1000),('GEN','Generator',45,200),('MIX','Mixer',20,80);
INSERT INTO Depots VALUES ('N','North Yard','Harlby',5200),('S','South Yard','Penwick',3100),('W','West Yard','Harlby',900);
INSERT INTO Equipment VALUES (1,'EXC','Digger One','diesel',3400,2016,42000),(2,'GEN','Sparky','petrol',820,2021,2600),(3,'EXC','Mole','electric',150,2023,58000);
INSERT INTO Contractors VALUES (71,'Brack Builders','masonry',20000),(72,'Topline','roofing',8000),(73,'Drainwise','groundwork',15000);
INSERT INTO Rentals VALUES (1,1,71,'N','S','2023-03-06',10,'Y'),(2,2,71,'N','N','2023-04-17',3,'N'),(3,1,73,'S','N','2023-07-03',21,'Y');
INSERT INTO Damage_Reports VALUES (1,1,'cracked window',350),(2,3,'torn track',1900);

-- ? How many rentals were picked up at North Yard?
-- ? Count the hires whose pickup depot is called "North Yard".
SELECT count(*) FROM Rentals AS T1 JOIN Depots AS T2 ON T1.pickup_depot = T2.depot_code WHERE T2.depot_name = 'North Yard';

-- ? List the ids and number of days of rentals returned to a depot in Penwick.
-- ? Which hires were dropped off in the town of Penwick? Give the id and how many days they lasted.
SELECT T1.rental_id, T1.num_days FROM Rentals AS T1 JOIN Depots AS T2 ON T1.return_depot = T2.depot_code WHERE T2.town = 'Penwick';

-- ? Find the start dates of rentals picked up at North Yard and returned to South Yard.
-- ? When did the hires that went from 'North Yard' to 'South Yard' begin?
SELECT T1.date_from FROM Rentals AS T1 JOIN Depots AS T2 ON T1.pickup_depot = T2.depot_code JOIN Depots AS T3 ON T1.return_depot = T3.depot_code WHERE T2.depot_name = 'North Yard' AND T3.depot_name = 'South Yard';

-- ? Which depots are neither the pickup nor the return depot of any rental? Give the names.
-- ? Name the depots where nothing was ever collected or brought back.
SELECT depot_name FROM Depots WHERE depot_code NOT IN (SELECT pickup_depot FROM Rentals UNION SELECT return_depot FROM Rentals);

-- ? What are the company names and trades of contractors who rented an Excavator?
-- ? Which firms have hired equipment described as Excavator? List the name and line of work.
SELECT T1.company_name, T1.trade FROM Contractors AS T1 JOIN Rentals AS T2 ON T1.account_no = T2.hirer JOIN Equipment AS T3 ON T2.asset_id = T3.asset_id JOIN Ref_Equipment_Types AS T4 ON T3.equipment_type_code = T4.equipment_type_code WHERE T4.equipment_type_description = 'Excavator';

-- ? Show the name, fuel and engine hours of the most recently purchased equipment.
-- ? What is the newest asset called, what does it run on and how many engine hours has it done?
SELECT asset_name, fuel, engine_hours FROM Equipment ORDER BY year_purchased DESC LIMIT 1;

-- ? For each rental, give the id and the number of days times the daily rate.
-- ? List rental ids with their price, found by multiplying the days by the rate per day.
SELECT T1.rental_id, T1.num_days * T3.daily_rate FROM Rentals AS T1 JOIN Equipment AS T2 ON T1.asset_id = T2.asset_id JOIN Ref_Equipment_Types AS T3 ON T2.equipment_type_code = T3.equipment_type_code;

-- ? Which contractor has the highest total repair cost? Show the account number and company name.
-- ? Give the account number and name of the firm whose damage cost the most to fix overall.
SELECT T1.account_no, T1.company_name FROM Contractors AS T1 JOIN Rentals AS T2 ON T1.account_no = T2.hirer JOIN Damage_Reports AS T3 ON T2.rental_id = T3.rental_id GROUP BY T1.account_no ORDER BY sum(T3.repair_cost) DESC LIMIT 1;

-- ? What is the average number of days of rentals with no damage report?
-- ? How long on average were the hires in which nothing was reported damaged?
SELECT avg(num_days) FROM Rentals WHERE rental_id NOT IN (SELECT rental_id FROM Damage_Reports);

-- ? List the type codes that have equipment running on both diesel and electric fuel.
-- ? Which equipment type codes have a diesel asset and also an electric asset?
SELECT equipment_type_code FROM Equipment WHERE fuel = 'diesel' INTERSECT SELECT equipment_type_code FROM Equipment WHERE fuel = 'electric';

-- ? Show the code, description and number of assets of each equipment type.
-- ? For each type of equipment, what are its code and description and how many pieces are there?
SELECT T1.equipment_type_code, T1.equipment_type_description, count(*) FROM Ref_Equipment_Types AS T1 JOIN Equipment AS T2 ON T1.equipment_type_code = T2.equipment_type_code GROUP BY T1.equipment_type_code;

-- ? Find the company names of contractors with a rental that was not insured.
-- ? Which firms have hired something without insurance?
SELECT T1.company_name FROM Contractors AS T1 JOIN Rentals AS T2 ON T1.account_no = T2.hirer WHERE T2.insured_yn = 'N';

-- ? What are the names of assets never rented by Brack Builders?
-- ? List the equipment that "Brack Builders" has not hired at any time.
SELECT asset_name FROM Equipment EXCEPT SELECT T3.asset_name FROM Contractors AS T1 JOIN Rentals AS T2 ON T1.account_no = T2.hirer JOIN Equipment AS T3 ON T2.asset_id = T3.asset_id WHERE T1.company_name = 'Brack Builders';

-- ? Give the asset name and repair cost for damage whose details contain the word window.
-- ? Which equipment has a damage report mentioning 'window', and what did the repair cost?
SELECT T1.asset_name, T3.repair_cost FROM Equipment AS T1 JOIN Rentals AS T2 ON T1.asset_id = T2.asset_id JOIN Damage_Reports AS T3 ON T2.rental_id = T3.rental_id WHERE T3.damage_details LIKE '%window%';

-- ? Which depot has the most returns? List its name and town.
-- ? Find the name and town of the depot to which rentals are most often brought back.
SELECT T2.depot_name, T2.town FROM Rentals AS T1 JOIN Depots AS T2 ON T1.return_depot = T2.depot_code GROUP BY T2.depot_code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the code of the most common pickup depot?
-- ? From which depot are the most hires collected? Give its code.
SELECT pickup_depot FROM Rentals GROUP BY pickup_depot ORDER BY count(*) DESC LIMIT 1;

-- ? How many rentals have a pickup depot different from the return depot?
-- ? Count the hires that were not returned to the depot where they were picked up.
SELECT count(*) FROM Rentals WHERE pickup_depot != return_depot;

-- ? List the ids and names of assets rented for more than 30 days in total.
-- ? Which equipment has been out on hire over 30 days altogether? Show the id and name.
SELECT T1.asset_id, T1.asset_name FROM Equipment AS T1 JOIN Rentals AS T2 ON T1.asset_id = T2.asset_id GROUP BY T1.asset_id HAVING sum(T2.num_days) > 30;

-- ? Show the company names and credit limits of contractors whose limit is above the average.
-- ? Which firms get more credit than average? Give the name and the limit.
SELECT company_name, credit_limit FROM Contractors WHERE credit_limit > (SELECT avg(credit_limit) FROM Contractors);

-- ? What are the daily rate and deposit amount of the asset named Sparky?
-- ? How much does "Sparky" cost per day, and how large is the deposit?
SELECT T1.daily_rate, T1.deposit_amount FROM Ref_Equipment_Types AS T1 JOIN Equipment AS T2 ON T1.equipment_type_code = T2.equipment_type_code WHERE T2.asset_name = 'Sparky';

-- ? Find the descriptions and daily rates of equipment types with no assets.
-- ? Of which types is there no equipment? List the description and the price per day.
SELECT equipment_type_description, daily_rate FROM Ref_Equipment_Types WHERE equipment_type_code NOT IN (SELECT equipment_type_code FROM Equipment);

-- ? Give the company name, asset name and number of days of the longest rental.
-- ? For the hire that lasted the most days, who rented it, what was rented and for how long?
SELECT T1.company_name, T3.asset_name, T2.num_days FROM Contractors AS T1 JOIN Rentals AS T2 ON T1.account_no = T2.hirer JOIN Equipment AS T3 ON T2.asset_id = T3.asset_id ORDER BY T2.num_days DESC LIMIT 1;

-- ? Which contractors are in the roofing trade or have at least 2 rentals? Show company names.
-- ? List the firms that either do roofing or have hired two or more times.
SELECT company_name FROM Contractors WHERE trade = 'roofing' UNION SELECT T1.company_name FROM Contractors AS T1 JOIN Rentals AS T2 ON T1.account_no = T2.hirer GROUP BY T1.account_no HAVING count(*) >= 2;

-- ? What is the name and purchase price of the cheapest Excavator?
-- ? Among assets of the type described as Excavator, which was bought for the least, and for how much?
SELECT T2.asset_name, T2.purchase_price FROM Ref_Equipment_Types AS T1 JOIN Equipment AS T2 ON T1.equipment_type_code = T2.equipment_type_code WHERE T1.equipment_type_description = 'Excavator' ORDER BY T2.purchase_price LIMIT 1;

-- ? For each trade, show the number of insured rentals.
-- ? List the contractors' trades and how many hires with insurance each trade had.
SELECT T1.trade, count(*) FROM Contractors AS T1 JOIN Rentals AS T2 ON T1.account_no = T2.hirer WHERE T2.insured_yn = 'Y' GROUP BY T1.trade;

-- ? How many contractors have an average rental length above 7 days?
-- ? Count the hirers who keep equipment for more than 7 days on average.
SELECT count(*) FROM (SELECT hirer FROM Rentals GROUP BY hirer HAVING avg(num_days) > 7);

-- ? Show the rental id, the pickup depot name and the return depot name of all rentals.
-- ? For every hire give its id, the name of the depot it left from and the name of the depot it came back to.
SELECT T1.rental_id, T2.depot_name, T3.depot_name FROM Rentals AS T1 JOIN Depots AS T2 ON T1.pickup_depot = T2.depot_code JOIN Depots AS T3 ON T1.return_depot = T3.depot_code;

-- ? What is the total repair cost of damage on diesel equipment?
-- ? How much was spent in all on fixing assets that run on diesel?
SELECT sum(T3.repair_cost) FROM Equipment AS T1 JOIN Rentals AS T2 ON T1.asset_id = T2.asset_id JOIN Damage_Reports AS T3 ON T2.rental_id = T3.rental_id WHERE T1.fuel = 'diesel';

-- ? Which contractors rented diesel equipment but no petrol equipment?
-- ? Give the names of firms that have hired a diesel asset and never a petrol one.
SELECT T1.company_name FROM Contractors AS T1 JOIN Rentals AS T2 ON T1.account_no = T2.hirer JOIN Equipment AS T3 ON T2.asset_id = T3.asset_id WHERE T3.fuel = 'diesel' EXCEPT SELECT T1.company_name FROM Contractors AS T1 JOIN Rentals AS T2 ON T1.account_no = T2.hirer JOIN Equipment AS T3 ON T2.asset_id = T3.asset_id WHERE T3.fuel = 'petrol';

-- ? List the towns with their total yard area and number of depots.
-- ? For each town, how large are its yards together and how many depots are there?
SELECT town, sum(yard_area), count(*) FROM Depots GROUP BY town;

-- ? Find the names of assets with fewer engine hours than every asset purchased before 2022.
-- ? Which equipment has run less than the minimum engine hours of those bought earlier than 2022?
SELECT asset_name FROM Equipment WHERE engine_hours < (SELECT min(engine_hours) FROM Equipment WHERE year_purchased < 2022);

-- ? What are the distinct names of contractors who picked up equipment in Harlby?
-- ? Which different firms collected a rental from a depot in the town "Harlby"?
SELECT DISTINCT T1.company_name FROM Contractors AS T1 JOIN Rentals AS T2 ON T1.account_no = T2.hirer JOIN Depots AS T3 ON T2.pickup_depot = T3.depot_code WHERE T3.town = 'Harlby';
