CREATE TABLE Tractors (tractor_id int PRIMARY KEY, make text, model_name text, horsepower int, year_built int, engine_hours int, has_cab_yn text);
CREATE TABLE Implements (implement_id int PRIMARY KEY, implement_name text, implement_type text, working_width real, min_horsepower int);
CREATE TABLE Fields (field_id int PRIMARY KEY, field_name text, crop text, soil_type text, area_hectares real);
CREATE TABLE Field_Operations (operation_id int PRIMARY KEY, tractor_id int REFERENCES Tractors(tractor_id), implement_id int REFERENCES Implements(implement_id), field_id int REFERENCES Fields(field_id), driver_name text, date_of_work text, fuel_used real);
INSERT INTO Tractors VALUES (1,'Haldane','Ploughman',180,2016,5200,'Y'),(2,'Verro','Piccolo',55,1989,11400,'N'),(3,'Haldane','Giant',340,2022,600,'Y');
INSERT INTO Implements VALUES (1,'Deepcut','Plough',2.5,150),(2,'Evenrow','Drill',6,120),(3,'Swish','Mower',2,40),(4,'Lightfoot','Plough',1.2,50);
INSERT INTO Fields VALUES (1,'Long Acre','Wheat','Clay',22),(2,'Church Piece','Barley','Loam',9.5),(3,'Brook End','Grass','Clay',4);
INSERT INTO Field_Operations VALUES (1,1,1,1,'Ned Farrow','2023-09-14',410),(2,1,2,1,'Jo Pell','2023-10-02',160),(3,2,3,3,'Jo Pell','2023-06-10',28);

-- ? List the implement names whose min horsepower is below the horsepower of the tractor model Piccolo.
-- ? Which implements need less power than the Piccolo has?
SELECT implement_name FROM Implements WHERE min_horsepower < (SELECT horsepower FROM Tractors WHERE model_name = 'Piccolo');

-- ? Give the make and model name of the tractor with the highest horsepower.
-- ? Who built the most powerful tractor, and which model is it?
SELECT make, model_name FROM Tractors ORDER BY horsepower DESC LIMIT 1;

-- ? What is the total fuel used in operations on the field named Long Acre?
-- ? How much diesel has been burnt on Long Acre?
SELECT sum(T1.fuel_used) FROM Field_Operations AS T1 JOIN Fields AS T2 ON T1.field_id = T2.field_id WHERE T2.field_name = 'Long Acre';

-- ? Show each driver name with the number of operations.
-- ? Who are the drivers, and how many jobs has each done?
SELECT driver_name, count(*) FROM Field_Operations GROUP BY driver_name;

-- ? Which drivers have operations with both a Drill implement and a Mower implement?
-- ? Who has worked with a drill and with a mower?
SELECT T1.driver_name FROM Field_Operations AS T1 JOIN Implements AS T2 ON T1.implement_id = T2.implement_id WHERE T2.implement_type = 'Drill' INTERSECT SELECT T1.driver_name FROM Field_Operations AS T1 JOIN Implements AS T2 ON T1.implement_id = T2.implement_id WHERE T2.implement_type = 'Mower';

-- ? What is the min horsepower of the implement Evenrow?
-- ? How much power does it take to pull the Evenrow?
SELECT min_horsepower FROM Implements WHERE implement_name = 'Evenrow';

-- ? What is the minimum horsepower among tractors that have a cab?
-- ? How much power does the weakest tractor with a cab have?
SELECT min(horsepower) FROM Tractors WHERE has_cab_yn = 'Y';

-- ? Find the names and crops of fields with no operations.
-- ? Which fields have not been worked, and what grows in them?
SELECT field_name, crop FROM Fields WHERE field_id NOT IN (SELECT field_id FROM Field_Operations);

-- ? List the distinct model names of tractors used on fields with Clay soil.
-- ? Which different tractor models have worked on clay?
SELECT DISTINCT T1.model_name FROM Tractors AS T1 JOIN Field_Operations AS T2 ON T1.tractor_id = T2.tractor_id JOIN Fields AS T3 ON T2.field_id = T3.field_id WHERE T3.soil_type = 'Clay';

-- ? Show area, soil type and field name for all fields.
-- ? How big is each field, what is the ground like and what is it called?
SELECT area_hectares, soil_type, field_name FROM Fields;

-- ? Which soil types have a total area of more than 20 hectares?
-- ? What kinds of ground cover over 20 hectares altogether?
SELECT soil_type FROM Fields GROUP BY soil_type HAVING sum(area_hectares) > 20;

-- ? Return the id and model name of the tractor with the greatest total fuel used.
-- ? Which tractor has burnt the most diesel overall? Give its id and model.
SELECT T1.tractor_id, T1.model_name FROM Tractors AS T1 JOIN Field_Operations AS T2 ON T1.tractor_id = T2.tractor_id GROUP BY T1.tractor_id ORDER BY sum(T2.fuel_used) DESC LIMIT 1;

-- ? List the ids of tractors that have no operation with the driver Ned Farrow.
-- ? Which tractors has Ned Farrow never driven? Show ids.
SELECT tractor_id FROM Tractors EXCEPT SELECT tractor_id FROM Field_Operations WHERE driver_name = 'Ned Farrow';

-- ? Count the tractors of make Haldane with year built after 2020.
-- ? How many Haldanes are newer than 2020?
SELECT count(*) FROM Tractors WHERE make = 'Haldane' AND year_built > 2020;

-- ? Give the dates of work of operations on fields whose crop is Wheat.
-- ? When was work done on the wheat?
SELECT T1.date_of_work FROM Field_Operations AS T1 JOIN Fields AS T2 ON T1.field_id = T2.field_id WHERE T2.crop = 'Wheat';

-- ? Find the average horsepower of tractors not used in any operation.
-- ? How powerful, on average, are the tractors that never did a job?
SELECT avg(horsepower) FROM Tractors WHERE tractor_id NOT IN (SELECT tractor_id FROM Field_Operations);

-- ? For each implement type, show the maximum working width.
-- ? List the kinds of implement and how wide the widest of each is.
SELECT implement_type, max(working_width) FROM Implements GROUP BY implement_type;

-- ? Who is the driver of the operation with the latest date of work?
-- ? Who did the most recent job?
SELECT driver_name FROM Field_Operations ORDER BY date_of_work DESC LIMIT 1;

-- ? For each crop, find the average fuel used per operation.
-- ? Crop by crop, how much diesel does a job take on average?
SELECT T1.crop, avg(T2.fuel_used) FROM Fields AS T1 JOIN Field_Operations AS T2 ON T1.field_id = T2.field_id GROUP BY T1.crop;

-- ? Show the names of fields with operations by Jo Pell but not by Ned Farrow.
-- ? Where has Jo Pell worked that Ned Farrow has not?
SELECT T1.field_name FROM Fields AS T1 JOIN Field_Operations AS T2 ON T1.field_id = T2.field_id WHERE T2.driver_name = 'Jo Pell' EXCEPT SELECT T1.field_name FROM Fields AS T1 JOIN Field_Operations AS T2 ON T1.field_id = T2.field_id WHERE T2.driver_name = 'Ned Farrow';

-- ? List model names and engine hours of tractors, sorted by engine hours from low to high.
-- ? Starting with the least used, give each tractor's model and how long its engine has run.
SELECT model_name, engine_hours FROM Tractors ORDER BY engine_hours;

-- ? Which make has the most tractors?
-- ? What is the commonest tractor brand here?
SELECT make FROM Tractors GROUP BY make ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of implements used with tractors of the make Verro.
-- ? What implements have been hitched to a Verro?
SELECT T1.implement_name FROM Implements AS T1 JOIN Field_Operations AS T2 ON T1.implement_id = T2.implement_id JOIN Tractors AS T3 ON T2.tractor_id = T3.tractor_id WHERE T3.make = 'Verro';

-- ? Which fields have an area greater than the average area?
-- ? Name the larger-than-average fields.
SELECT field_name FROM Fields WHERE area_hectares > (SELECT avg(area_hectares) FROM Fields);

-- ? Give the total area of fields whose crop is Wheat or Barley.
-- ? How much land is under wheat or barley?
SELECT sum(area_hectares) FROM Fields WHERE crop = 'Wheat' OR crop = 'Barley';

-- ? Show the name and area of fields with 2 or more operations.
-- ? Which fields were worked at least twice, and how big are they?
SELECT T1.field_name, T1.area_hectares FROM Fields AS T1 JOIN Field_Operations AS T2 ON T1.field_id = T2.field_id GROUP BY T1.field_id HAVING count(*) >= 2;

-- ? List year built, make and horsepower of every tractor.
-- ? From what year is each tractor, who made it and how powerful is it?
SELECT year_built, make, horsepower FROM Tractors;

-- ? Find the ids of implements with a working width over 5 or used in an operation with fuel used over 400.
-- ? Which implements are wider than 5 metres or were on a job that burnt more than 400 litres? Give ids.
SELECT implement_id FROM Implements WHERE working_width > 5 UNION SELECT implement_id FROM Field_Operations WHERE fuel_used > 400;

-- ? How many operations used a tractor that has no cab?
-- ? Count the jobs done on a tractor without a cab.
SELECT count(*) FROM Field_Operations AS T1 JOIN Tractors AS T2 ON T1.tractor_id = T2.tractor_id WHERE T2.has_cab_yn = 'N';

-- ? Show the total fuel used by the driver Jo Pell for each tractor id.
-- ? How much diesel has Jo Pell gone through, per tractor id?
SELECT sum(fuel_used), tractor_id FROM Field_Operations WHERE driver_name = 'Jo Pell' GROUP BY tractor_id;

-- ? Count the drivers with more than 1 operation.
-- ? How many people have done more than one job?
SELECT count(*) FROM (SELECT driver_name FROM Field_Operations GROUP BY driver_name HAVING count(*) > 1);

-- ? What is the implement type in the operation with the least fuel used?
-- ? What kind of implement was on the job that took the least diesel?
SELECT T1.implement_type FROM Implements AS T1 JOIN Field_Operations AS T2 ON T1.implement_id = T2.implement_id ORDER BY T2.fuel_used LIMIT 1;
