CREATE TABLE Ref_Body_Types (body_type_code text PRIMARY KEY, body_type_description text, licence_class text);
CREATE TABLE Hauliers (haulier_id int PRIMARY KEY, haulier_name text, yard_town text, other_details text);
CREATE TABLE Lorries (reg_no text PRIMARY KEY, owner int REFERENCES Hauliers(haulier_id), body_type_code text REFERENCES Ref_Body_Types(body_type_code), axles int, payload_t real, odometer int, year_built int, tail_lift_yn text);
CREATE TABLE Drivers (driver_id int PRIMARY KEY, driver_name text, date_of_birth text, hourly_rate real);
CREATE TABLE Trips (trip_id int PRIMARY KEY, lorry text REFERENCES Lorries(reg_no), driver_id int REFERENCES Drivers(driver_id), cargo text, km int, litres_used int, trip_date text);
CREATE TABLE Defects (defect_id int PRIMARY KEY, lorry text REFERENCES Lorries(reg_no), defect_notes text, repair_cost int);
INSERT INTO Ref_Body_Types VALUES ('TP','Tipper','C'),('FB','Flatbed','CE'),('TK','Tanker','CE');
INSERT INTO Hauliers VALUES (1,'Garrow Haulage','Stenby','family firm'),(2,'Northpike','Calder','night work');
INSERT INTO Lorries VALUES ('KX41',1,'TP',4,19,310000,2015,'N'),('BD77',2,'FB',5,26,120000,2020,'Y'),('MM09',1,'TK',6,28,88000,2021,'N');
INSERT INTO Drivers VALUES (1,'Edda Marsh','1975-02-11',19.5),(2,'Ravi Tolan','1992-08-30',17);
INSERT INTO Trips VALUES (1,'KX41',1,'Gravel',140,52,'2023-03-01'),(2,'BD77',2,'Timber',420,139,'2023-03-04'),(3,'BD77',1,'Steel',260,95,'2023-04-09');
INSERT INTO Defects VALUES (1,'KX41','worn brake pads',480),(2,'BD77','cracked mirror',90);

-- ? What is the body type description of the lorry with the highest odometer?
-- ? Describe the body type of the truck that has the most mileage on the clock.
SELECT T1.body_type_description FROM Ref_Body_Types AS T1 JOIN Lorries AS T2 ON T1.body_type_code = T2.body_type_code ORDER BY T2.odometer DESC LIMIT 1;

-- ? Which body type code has the most lorries?
-- ? Give the code of the body type that is most common in the fleet.
SELECT body_type_code FROM Lorries GROUP BY body_type_code ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of drivers who made a trip in a lorry owned by 'Northpike'.
-- ? Who has driven a truck that belongs to Northpike?
SELECT T1.driver_name FROM Drivers AS T1 JOIN Trips AS T2 ON T1.driver_id = T2.driver_id JOIN Lorries AS T3 ON T2.lorry = T3.reg_no JOIN Hauliers AS T4 ON T3.owner = T4.haulier_id WHERE T4.haulier_name = 'Northpike';

-- ? What is the average payload of lorries that have no defects?
-- ? For the trucks on which no fault was ever reported, find the mean payload.
SELECT avg(payload_t) FROM Lorries WHERE reg_no NOT IN (SELECT lorry FROM Defects);

-- ? Show the name and hourly rate of the driver with the latest date of birth.
-- ? Who is the youngest driver and how much does that person earn per hour?
SELECT driver_name, hourly_rate FROM Drivers ORDER BY date_of_birth DESC LIMIT 1;

-- ? List the id and name of each haulier together with its number of lorries.
-- ? How large is each firm's fleet? Show the haulier id, name and the count of trucks.
SELECT T1.haulier_id, T1.haulier_name, count(*) FROM Hauliers AS T1 JOIN Lorries AS T2 ON T1.haulier_id = T2.owner GROUP BY T1.haulier_id;

-- ? What are the names of the drivers who carried both Gravel and Steel cargo?
-- ? Which drivers have hauled gravel and have also hauled steel?
SELECT T1.driver_name FROM Drivers AS T1 JOIN Trips AS T2 ON T1.driver_id = T2.driver_id WHERE T2.cargo = 'Gravel' INTERSECT SELECT T1.driver_name FROM Drivers AS T1 JOIN Trips AS T2 ON T1.driver_id = T2.driver_id WHERE T2.cargo = 'Steel';

-- ? What are the distinct names of the drivers who carried Gravel or Timber cargo?
-- ? List the different drivers that have hauled either gravel or timber.
SELECT DISTINCT T1.driver_name FROM Drivers AS T1 JOIN Trips AS T2 ON T1.driver_id = T2.driver_id WHERE T2.cargo = 'Gravel' OR T2.cargo = 'Timber';

-- ? Give the total km of the trips made by lorries with body type description Flatbed.
-- ? How far have the flatbed trucks travelled over all their trips?
SELECT sum(T1.km) FROM Trips AS T1 JOIN Lorries AS T2 ON T1.lorry = T2.reg_no JOIN Ref_Body_Types AS T3 ON T2.body_type_code = T3.body_type_code WHERE T3.body_type_description = 'Flatbed';

-- ? Show the reg no and year built of lorries with a defect whose notes contain 'brake'.
-- ? Which trucks had a fault mentioning the word brake? Give the registration and when it was built.
SELECT T1.reg_no, T1.year_built FROM Lorries AS T1 JOIN Defects AS T2 ON T1.reg_no = T2.lorry WHERE T2.defect_notes LIKE '%brake%';

-- ? How many lorries with a tail lift were built in 2018 or later?
-- ? Count the trucks that have a tail lift and date from no earlier than 2018.
SELECT count(*) FROM Lorries WHERE tail_lift_yn = 'Y' AND year_built >= 2018;

-- ? Which haulier has the highest total repair cost of defects? Give the name and yard town.
-- ? Find the name and town of the firm whose trucks cost the most to repair overall.
SELECT T1.haulier_name, T1.yard_town FROM Hauliers AS T1 JOIN Lorries AS T2 ON T1.haulier_id = T2.owner JOIN Defects AS T3 ON T2.reg_no = T3.lorry GROUP BY T1.haulier_id ORDER BY sum(T3.repair_cost) DESC LIMIT 1;

-- ? List the reg nos of lorries that have trips but no defects.
-- ? What are the registrations of the trucks which made a journey and never had a fault?
SELECT lorry FROM Trips EXCEPT SELECT lorry FROM Defects;

-- ? For the trips of driver Edda Marsh, show the cargo and the km divided by litres used.
-- ? What did "Edda Marsh" carry on each journey, and how many km per litre were achieved?
SELECT T1.cargo, T1.km / T1.litres_used FROM Trips AS T1 JOIN Drivers AS T2 ON T1.driver_id = T2.driver_id WHERE T2.driver_name = 'Edda Marsh';

-- ? Find the names of drivers with at least 2 trips longer than 100 km.
-- ? Who drove more than 100 km on two or more journeys?
SELECT T1.driver_name FROM Drivers AS T1 JOIN Trips AS T2 ON T1.driver_id = T2.driver_id WHERE T2.km > 100 GROUP BY T1.driver_id HAVING count(*) >= 2;

-- ? What are the names of hauliers that do not own any lorry with more than 5 axles?
-- ? Which firms have no truck of over five axles?
SELECT haulier_name FROM Hauliers WHERE haulier_id NOT IN (SELECT owner FROM Lorries WHERE axles > 5);

-- ? Show the reg nos of lorries with a payload greater than any lorry built before 2018.
-- ? Which trucks can carry more than the smallest payload among those made before 2018? List registrations.
SELECT reg_no FROM Lorries WHERE payload_t > (SELECT min(payload_t) FROM Lorries WHERE year_built < 2018);

-- ? For each body type description, what are the minimum and maximum payload?
-- ? Describe each body type and give the least and the most that its trucks can carry.
SELECT T1.body_type_description, min(T2.payload_t), max(T2.payload_t) FROM Ref_Body_Types AS T1 JOIN Lorries AS T2 ON T1.body_type_code = T2.body_type_code GROUP BY T1.body_type_code;

-- ? Give the driver name, cargo and date of the three trips with the most km.
-- ? For the 3 longest journeys, who drove, what was carried and when?
SELECT T1.driver_name, T2.cargo, T2.trip_date FROM Drivers AS T1 JOIN Trips AS T2 ON T1.driver_id = T2.driver_id ORDER BY T2.km DESC LIMIT 3;

-- ? How many different cargoes were carried by lorries of hauliers with a yard in Calder?
-- ? Count the kinds of cargo moved by firms based in 'Calder'.
SELECT count(DISTINCT T1.cargo) FROM Trips AS T1 JOIN Lorries AS T2 ON T1.lorry = T2.reg_no JOIN Hauliers AS T3 ON T2.owner = T3.haulier_id WHERE T3.yard_town = 'Calder';

-- ? What is the number of drivers whose trips total more than 400 km?
-- ? How many drivers have covered over 400 km altogether?
SELECT count(*) FROM (SELECT driver_id FROM Trips GROUP BY driver_id HAVING sum(km) > 400);

-- ? Which licence class is needed for the lorry with reg no KX41?
-- ? To drive truck 'KX41', what class of licence must one hold?
SELECT T1.licence_class FROM Ref_Body_Types AS T1 JOIN Lorries AS T2 ON T1.body_type_code = T2.body_type_code WHERE T2.reg_no = 'KX41';

-- ? List reg nos of lorries that were built before 2016 or have more than 1 defect.
-- ? Give the registrations of trucks either made earlier than 2016 or with more than one fault.
SELECT reg_no FROM Lorries WHERE year_built < 2016 UNION SELECT lorry FROM Defects GROUP BY lorry HAVING count(*) > 1;

-- ? Show the names and other details of hauliers that own a Tanker.
-- ? Which companies run a tanker? Tell me their names and details.
SELECT T1.haulier_name, T1.other_details FROM Hauliers AS T1 JOIN Lorries AS T2 ON T1.haulier_id = T2.owner JOIN Ref_Body_Types AS T3 ON T2.body_type_code = T3.body_type_code WHERE T3.body_type_description = 'Tanker';

-- ? List the driver names ordered by their number of trips, descending.
-- ? Sort the drivers from most journeys to fewest and show only their names.
SELECT T1.driver_name FROM Drivers AS T1 JOIN Trips AS T2 ON T1.driver_id = T2.driver_id GROUP BY T1.driver_id ORDER BY count(*) DESC;

-- ? Give the reg no, axles and payload of all lorries, ordered by axles and then by payload descending.
-- ? Show each truck's registration, axle count and payload, fewest axles first, with ties going to the larger payload.
SELECT reg_no, axles, payload_t FROM Lorries ORDER BY axles, payload_t DESC;

-- ? What is the reg no of the lorry of Garrow Haulage with the earliest year built?
-- ? Find the registration of the oldest truck that "Garrow Haulage" owns.
SELECT T1.reg_no FROM Lorries AS T1 JOIN Hauliers AS T2 ON T1.owner = T2.haulier_id WHERE T2.haulier_name = 'Garrow Haulage' ORDER BY T1.year_built LIMIT 1;

-- ? Find the names and hourly rates of drivers who never carried Timber.
-- ? Who has not made any journey with timber, and what is their pay per hour?
SELECT driver_name, hourly_rate FROM Drivers WHERE driver_id NOT IN (SELECT driver_id FROM Trips WHERE cargo = 'Timber');

-- ? What are the average litres used on trips where the lorry has 5 axles and the driver's hourly rate is below 18?
-- ? Find the mean fuel consumed on journeys in five-axle trucks by drivers paid less than 18 an hour.
SELECT avg(T1.litres_used) FROM Trips AS T1 JOIN Lorries AS T2 ON T1.lorry = T2.reg_no JOIN Drivers AS T3 ON T1.driver_id = T3.driver_id WHERE T2.axles = 5 AND T3.hourly_rate < 18;

-- ? Show the defect notes and the haulier name for defects with a repair cost above the average.
-- ? For faults that were dearer than average to fix, give the notes and the firm that owns the truck.
SELECT T1.defect_notes, T3.haulier_name FROM Defects AS T1 JOIN Lorries AS T2 ON T1.lorry = T2.reg_no JOIN Hauliers AS T3 ON T2.owner = T3.haulier_id WHERE T1.repair_cost > (SELECT avg(repair_cost) FROM Defects);

-- ? Which hauliers have lorries with an average odometer over 150000?
-- ? Name the firms whose trucks have a mean mileage above 150000.
SELECT T1.haulier_name FROM Hauliers AS T1 JOIN Lorries AS T2 ON T1.haulier_id = T2.owner GROUP BY T1.haulier_id HAVING avg(T2.odometer) > 150000;

-- ? What are the descriptions of body types that no lorry with a tail lift has?
-- ? Describe the body types which are not used by any truck fitted with a tail lift.
SELECT body_type_description FROM Ref_Body_Types WHERE body_type_code NOT IN (SELECT body_type_code FROM Lorries WHERE tail_lift_yn = 'Y');
