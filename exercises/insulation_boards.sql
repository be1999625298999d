CREATE TABLE Ref_Fire_Classes (class_code text PRIMARY KEY, class_description text, rank int);
CREATE TABLE Boards (board_id int PRIMARY KEY, board_name text, core text, facing text, thickness_mm int, density int, declared_lambda real, fire_class text REFERENCES Ref_Fire_Classes(class_code), price_sqm real, vapour_open int);
CREATE TABLE Labs (id int PRIMARY KEY, name text, city text, founded text, staff_count int);
CREATE TABLE Thermal_Tests (id int PRIMARY KEY, specimen int REFERENCES Boards(board_id), lab int REFERENCES Labs(id), received_date text, report_date text, measured_lambda real, aged_weeks int, method text);
CREATE TABLE Substitutes (specified int REFERENCES Boards(board_id), replacement int REFERENCES Boards(board_id), approved_by text);
INSERT INTO Ref_Fire_Classes VALUES ('A1','Non Combustible',1),('C','Limited Flame',3),('E','Burns Readily',5);
INSERT INTO Boards VALUES (1,'Rockslab 100','Stone Wool','Tissue',100,60,0.035,'A1',14,1),(2,'Thermax','Phenolic','Foil',60,35,0.019,'C',27,0),(3,'Timberfill','Wood Fibre','Bare',120,140,0.04,'E',22,1);
INSERT INTO Labs VALUES (1,'Kelvin House','Leeds','1968',45),(2,'Northtest','Perth','2002',12);
INSERT INTO Thermal_Tests VALUES (1,1,1,'2023-05-02','2023-05-30',0.034,0,'Hot Plate'),(2,2,2,'2023-07-10','2024-01-15',0.021,25,'Heat Flow Meter');
INSERT INTO Substitutes VALUES (2,1,'Una Birch'),(3,1,'Joel Stark');

-- ? Which boards can replace Thermax? Give their names and prices per square metre.
-- ? When Thermax is specified, what are the name and price of each replacement board?
SELECT T3.board_name, T3.price_sqm FROM Substitutes AS T1 JOIN Boards AS T2 ON T1.specified = T2.board_id JOIN Boards AS T3 ON T1.replacement = T3.board_id WHERE T2.board_name = 'Thermax';

-- ? Which boards can be replaced by Rockslab 100? Give their names and prices per square metre.
-- ? When Rockslab 100 is the replacement, what are the name and price of each specified board?
SELECT T2.board_name, T2.price_sqm FROM Substitutes AS T1 JOIN Boards AS T2 ON T1.specified = T2.board_id JOIN Boards AS T3 ON T1.replacement = T3.board_id WHERE T3.board_name = 'Rockslab 100';

-- ? List the names and cores of the Non Combustible boards from thickest to thinnest.
-- ? Which boards have the fire class described as Non Combustible? Show name and core by decreasing thickness.
SELECT T1.board_name, T1.core FROM Boards AS T1 JOIN Ref_Fire_Classes AS T2 ON T1.fire_class = T2.class_code WHERE T2.class_description = 'Non Combustible' ORDER BY T1.thickness_mm DESC;

-- ? How many boards are in each fire class? Show the class code and the count.
-- ? For every fire class code that boards have, give the number of insulation boards.
SELECT fire_class, count(*) FROM Boards GROUP BY fire_class;

-- ? How many boards are in each fire class? Show the class description, its rank and the count.
-- ? For every fire class that boards have, give the description, the rank and the number of insulation boards.
SELECT T2.class_description, T2.rank, count(*) FROM Boards AS T1 JOIN Ref_Fire_Classes AS T2 ON T1.fire_class = T2.class_code GROUP BY T2.class_code;

-- ? For each core, what is the average declared lambda?
-- ? Show the core materials with the mean lambda declared for their boards.
SELECT core, avg(declared_lambda) FROM Boards GROUP BY core;

-- ? For each core, what is the average measured lambda?
-- ? Show the core materials with the mean lambda measured in tests of their boards.
SELECT T1.core, avg(T2.measured_lambda) FROM Boards AS T1 JOIN Thermal_Tests AS T2 ON T1.board_id = T2.specimen GROUP BY T1.core;

-- ? Where a test measured a higher lambda than declared, show the board name, the lab name and the report date.
-- ? Which board, lab and report date go with each test whose measured lambda exceeds the board's declared lambda?
SELECT T1.board_name, T3.name, T2.report_date FROM Boards AS T1 JOIN Thermal_Tests AS T2 ON T1.board_id = T2.specimen JOIN Labs AS T3 ON T2.lab = T3.id WHERE T2.measured_lambda > T1.declared_lambda;

-- ? Name the vapour open boards that have no substitute.
-- ? Which boards are open to vapour and never appear as the specified board in a substitution?
SELECT board_name FROM Boards WHERE vapour_open = 1 AND board_id NOT IN (SELECT specified FROM Substitutes);

-- ? Which board is a replacement for the most others? Give its id, name and facing.
-- ? Show id, name and facing of the board listed most often as the replacement.
SELECT T1.board_id, T1.board_name, T1.facing FROM Boards AS T1 JOIN Substitutes AS T2 ON T1.board_id = T2.replacement GROUP BY T1.board_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which lab has the most staff? Give its name and city.
-- ? Show the name and city of the testing lab with the highest staff count.
SELECT name, city FROM Labs ORDER BY staff_count DESC LIMIT 1;

-- ? Which lab has the most tests? Give its name and city.
-- ? Show the name and city of the lab that ran the highest number of thermal tests.
SELECT T1.name, T1.city FROM Labs AS T1 JOIN Thermal_Tests AS T2 ON T1.id = T2.lab GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which labs use both the Hot Plate and the Heat Flow Meter methods? Show names and founding years.
-- ? Give the name and year founded of labs with a Hot Plate test as well as a Heat Flow Meter test.
SELECT T1.name, T1.founded FROM Labs AS T1 JOIN Thermal_Tests AS T2 ON T1.id = T2.lab WHERE T2.method = 'Hot Plate' INTERSECT SELECT T1.name, T1.founded FROM Labs AS T1 JOIN Thermal_Tests AS T2 ON T1.id = T2.lab WHERE T2.method = 'Heat Flow Meter';

-- ? What are the received and report dates of the tests done by the oldest lab?
-- ? For the lab founded earliest, when was each specimen received and when was it reported?
SELECT received_date, report_date FROM Thermal_Tests WHERE lab = (SELECT id FROM Labs ORDER BY founded ASC LIMIT 1);

-- ? How many tests were received before 2023-08-01 but not reported until after 2023-12-31?
-- ? Count the thermal tests with a received date earlier than 2023-08-01 and a report date later than 2023-12-31.
SELECT count(*) FROM Thermal_Tests WHERE received_date < '2023-08-01' AND report_date > '2023-12-31';

-- ? What are the distinct fire class descriptions of boards tested in Leeds?
-- ? For the boards that a lab in the city of Leeds has tested, list the different descriptions of their fire classes.
SELECT DISTINCT T1.class_description FROM Ref_Fire_Classes AS T1 JOIN Boards AS T2 ON T1.class_code = T2.fire_class JOIN Thermal_Tests AS T3 ON T2.board_id = T3.specimen JOIN Labs AS T4 ON T3.lab = T4.id WHERE T4.city = 'Leeds';

-- ? Find the names of Foil faced boards tested by at least 2 different labs.
-- ? Which boards with a Foil facing have tests from 2 or more distinct labs?
SELECT T1.board_name FROM Boards AS T1 JOIN Thermal_Tests AS T2 ON T1.board_id = T2.specimen WHERE T1.facing = 'Foil' GROUP BY T1.board_id HAVING count(DISTINCT T2.lab) >= 2;

-- ? What is the average price of the boards never tested after ageing for more than 10 weeks?
-- ? Among boards with no test aged over 10 weeks, find the mean price per square metre.
SELECT avg(price_sqm) FROM Boards WHERE board_id NOT IN (SELECT specimen FROM Thermal_Tests WHERE aged_weeks > 10);

-- ? Which boards are denser than every Stone Wool board? Show the name and density.
-- ? List names and densities of boards whose density tops the highest among those with a Stone Wool core.
SELECT board_name, density FROM Boards WHERE density > (SELECT max(density) FROM Boards WHERE core = 'Stone Wool');

-- ? Who approved a substitution in which the replacement is cheaper than the specified board? List each person once.
-- ? Find the distinct approvers of substitutes where the replacement's price is below that of the board specified.
SELECT DISTINCT T1.approved_by FROM Substitutes AS T1 JOIN Boards AS T2 ON T1.specified = T2.board_id JOIN Boards AS T3 ON T1.replacement = T3.board_id WHERE T3.price_sqm < T2.price_sqm;

-- ? Who approved the most board substitutions?
-- ? Which approver appears most often among the substitutes?
SELECT approved_by FROM Substitutes GROUP BY approved_by ORDER BY count(*) DESC LIMIT 1;

-- ? Give the descriptions of fire classes that have no board thinner than 80 mm.
-- ? In which fire classes is there not any board with a thickness under 80? Show the description.
SELECT class_description FROM Ref_Fire_Classes WHERE class_code NOT IN (SELECT fire_class FROM Boards WHERE thickness_mm < 80);

-- ? What is the cheapest board whose fire class has a rank of 3 or less? Give the name and thickness.
-- ? Among boards in a fire class ranked at most 3, show the name and thickness of the lowest priced.
SELECT T1.board_name, T1.thickness_mm FROM Boards AS T1 JOIN Ref_Fire_Classes AS T2 ON T1.fire_class = T2.class_code WHERE T2.rank <= 3 ORDER BY T1.price_sqm ASC LIMIT 1;

-- ? Rank the boards from cheapest to most expensive, giving names and fire classes.
-- ? Show each board's name and fire class code in ascending order of price.
SELECT board_name, fire_class FROM Boards ORDER BY price_sqm ASC;

-- ? Name the boards that have a Phenolic core or were tested by Kelvin House.
-- ? Which boards either are made with a Phenolic core or have a test at the lab Kelvin House?
SELECT board_name FROM Boards WHERE core = 'Phenolic' UNION SELECT T1.board_name FROM Boards AS T1 JOIN Thermal_Tests AS T2 ON T1.board_id = T2.specimen JOIN Labs AS T3 ON T2.lab = T3.id WHERE T3.name = 'Kelvin House';

-- ? Name the distinct boards that have a Phenolic core and were tested by Kelvin House.
-- ? Which different boards made with a Phenolic core have a test at the lab Kelvin House?
SELECT DISTINCT T1.board_name FROM Boards AS T1 JOIN Thermal_Tests AS T2 ON T1.board_id = T2.specimen JOIN Labs AS T3 ON T2.lab = T3.id WHERE T1.core = 'Phenolic' AND T3.name = 'Kelvin House';

-- ? For each method, show the number of tests, the longest ageing and the lowest measured lambda.
-- ? List the test methods with how often each was used. Add the maximum aged weeks and minimum measured lambda.
SELECT method, count(*), max(aged_weeks), min(measured_lambda) FROM Thermal_Tests GROUP BY method;

-- ? Which facings have an average price above 20 among boards at least 50 mm thick?
-- ? Taking boards with a thickness of 50 or more, find the facings whose mean price exceeds 20.
SELECT facing FROM Boards WHERE thickness_mm >= 50 GROUP BY facing HAVING avg(price_sqm) > 20;

-- ? How many staff work in the labs that have tested Thermax?
-- ? Total the staff counts of labs having at least one test of the board Thermax.
SELECT sum(staff_count) FROM Labs WHERE id IN (SELECT T2.lab FROM Boards AS T1 JOIN Thermal_Tests AS T2 ON T1.board_id = T2.specimen WHERE T1.board_name = 'Thermax');

-- ? Which cores are never sold with a Foil facing?
-- ? List the board cores for which no board is faced with Foil.
SELECT core FROM Boards EXCEPT SELECT core FROM Boards WHERE facing = 'Foil';

-- ? How many Wood Fibre or Stone Wool boards cost between 10 and 25 per square metre?
-- ? Count the boards priced from 10 to 25 whose core is either Wood Fibre or Stone Wool.
SELECT count(*) FROM Boards WHERE (core = 'Wood Fibre' OR core = 'Stone Wool') AND price_sqm BETWEEN 10 AND 25;

-- ? Which board and method does the most recently reported test concern?
-- ? Give the board name and the method of the thermal test with the latest report date.
SELECT T1.board_name, T2.method FROM Boards AS T1 JOIN Thermal_Tests AS T2 ON T1.board_id = T2.specimen ORDER BY T2.report_date DESC LIMIT 1;

-- ? Name the labs founded after 1990 with fewer staff than average.
-- ? What are the names of labs established later than 1990 whose staff count is below the mean?
SELECT name FROM Labs WHERE founded > 1990 AND staff_count < (SELECT avg(staff_count) FROM Labs);

-- ? How many different replacement boards has Una Birch approved?
-- ? Count the distinct replacements in the substitutions approved by Una Birch.
SELECT count(DISTINCT replacement) FROM Substitutes WHERE approved_by = 'Una Birch';
