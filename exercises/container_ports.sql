CREATE TABLE Ref_Cargo_Types (Cargo_Type_Code text PRIMARY KEY, Cargo_Type_Description text, Hazardous_YN text);
CREATE TABLE Shipping_Lines (Line_ID int PRIMARY KEY, Line_Name text, Head_Office text, Year_Founded int);
CREATE TABLE Terminals (Terminal_ID int PRIMARY KEY, Terminal_Name text, Port text, Water_Depth real, Total_Slots int);
CREATE TABLE Containers (Container_Number text PRIMARY KEY, Owner_ID int REFERENCES Shipping_Lines(Line_ID), Cargo_Type_Code text REFERENCES Ref_Cargo_Types(Cargo_Type_Code), Size_Feet int, Gross_Weight real, Net_Weight real);
CREATE TABLE Yard_Stays (Stay_ID int PRIMARY KEY, Container_Number text REFERENCES Containers(Container_Number), Terminal_ID int REFERENCES Terminals(Terminal_ID), Date_In text, Date_Out text, Storage_Charge real);
INSERT INTO Ref_Cargo_Types VALUES ('FRZ','Frozen fish','N'),('CHM','Solvents','Y'),('TXT','Textiles','N'),('BAT','Batteries','Y');
INSERT INTO Shipping_Lines VALUES (1,'Norvane','Oslo',1952),(2,'Blue Tamar','Lisbon',1987),(3,'Kaito Marine','Osaka',2004);
INSERT INTO Terminals VALUES (1,'North Quay','Felmouth',16.5,9000),(2,'Delta','Felmouth',14,5200),(3,'Saltpan','Averne',11,2100);
INSERT INTO Containers VALUES ('NV100',1,'FRZ',40,27.5,23),('NV214',1,'CHM',20,19,16.8),('BT007',2,'TXT',40,14,10.2),('BT330',2,'CHM',20,21,18.7);
INSERT INTO Yard_Stays VALUES (1,'NV100',1,'2024-01-03','2024-01-08',250),(2,'NV214',2,'2024-02-11',NULL,610),(3,'BT007',1,'2024-02-15','2024-02-17',90),(4,'NV100',2,'2024-03-01','2024-03-04',140);

-- ? Which cargo type descriptions are not used by any container?
-- ? Describe the kinds of goods that no box holds.
SELECT Cargo_Type_Description FROM Ref_Cargo_Types WHERE Cargo_Type_Code NOT IN (SELECT Cargo_Type_Code FROM Containers);

-- ? What is the name of the terminal with the greatest water depth?
-- ? Which terminal is the deepest?
SELECT Terminal_Name FROM Terminals ORDER BY Water_Depth DESC LIMIT 1;

-- ? Count the containers whose cargo type is hazardous.
-- ? How many boxes carry dangerous goods?
SELECT count(*) FROM Containers AS T1 JOIN Ref_Cargo_Types AS T2 ON T1.Cargo_Type_Code = T2.Cargo_Type_Code WHERE T2.Hazardous_YN = 'Y';

-- ? Show each cargo type code and its average gross weight.
-- ? For every goods code, how heavy is a box on average, gross?
SELECT Cargo_Type_Code, avg(Gross_Weight) FROM Containers GROUP BY Cargo_Type_Code;

-- ? List the container numbers with yard stays at both the North Quay and Delta terminals.
-- ? Which boxes have been stored at North Quay and at Delta too? Give their numbers.
SELECT T1.Container_Number FROM Yard_Stays AS T1 JOIN Terminals AS T2 ON T1.Terminal_ID = T2.Terminal_ID WHERE T2.Terminal_Name = 'North Quay' INTERSECT SELECT T1.Container_Number FROM Yard_Stays AS T1 JOIN Terminals AS T2 ON T1.Terminal_ID = T2.Terminal_ID WHERE T2.Terminal_Name = 'Delta';

-- ? Give the total slots of the Saltpan terminal.
-- ? How many slots does Saltpan have in total?
SELECT Total_Slots FROM Terminals WHERE Terminal_Name = 'Saltpan';

-- ? What is the line name of the owner of container BT007?
-- ? Who does BT007 belong to?
SELECT T1.Line_Name FROM Shipping_Lines AS T1 JOIN Containers AS T2 ON T1.Line_ID = T2.Owner_ID WHERE T2.Container_Number = 'BT007';

-- ? Show the container number and the gross weight minus the net weight for 40 feet containers.
-- ? For 40-foot boxes, give the number and the difference between gross and net weight.
SELECT Container_Number, Gross_Weight - Net_Weight FROM Containers WHERE Size_Feet = 40;

-- ? Which terminal id has the highest total storage charge?
-- ? Give the id of the terminal that has billed the most for storage overall.
SELECT Terminal_ID FROM Yard_Stays GROUP BY Terminal_ID ORDER BY sum(Storage_Charge) DESC LIMIT 1;

-- ? Find the sum of storage charges for containers owned by the line Norvane.
-- ? How much has Norvane been billed for keeping its boxes in the yards?
SELECT sum(T1.Storage_Charge) FROM Yard_Stays AS T1 JOIN Containers AS T2 ON T1.Container_Number = T2.Container_Number JOIN Shipping_Lines AS T3 ON T2.Owner_ID = T3.Line_ID WHERE T3.Line_Name = 'Norvane';

-- ? List the head office, year founded and name of each shipping line.
-- ? Where is each carrier based, when was it set up, and what is its name?
SELECT Head_Office, Year_Founded, Line_Name FROM Shipping_Lines;

-- ? Which container numbers have a net weight above the average net weight?
-- ? Give the numbers of boxes whose contents alone are heavier than the net average.
SELECT Container_Number FROM Containers WHERE Net_Weight > (SELECT avg(Net_Weight) FROM Containers);

-- ? Return the container numbers of yard stays with no date out.
-- ? Which boxes have not left the yard yet? Show the numbers.
SELECT Container_Number FROM Yard_Stays WHERE Date_Out IS NULL;

-- ? Show the names of shipping lines and the number of containers each owns.
-- ? For each carrier, give its name and how many boxes it has.
SELECT T1.Line_Name, count(*) FROM Shipping_Lines AS T1 JOIN Containers AS T2 ON T1.Line_ID = T2.Owner_ID GROUP BY T1.Line_ID;

-- ? Find the container numbers that have no yard stay.
-- ? Numbers of the boxes never put in storage?
SELECT Container_Number FROM Containers EXCEPT SELECT Container_Number FROM Yard_Stays;

-- ? Which ports have more than one terminal?
-- ? Find the harbours where the terminal count is above 1.
SELECT Port FROM Terminals GROUP BY Port HAVING count(*) > 1;

-- ? List the distinct terminal names where containers with the cargo description Solvents have stayed.
-- ? At which different terminals have solvents been stored?
SELECT DISTINCT T1.Terminal_Name FROM Terminals AS T1 JOIN Yard_Stays AS T2 ON T1.Terminal_ID = T2.Terminal_ID JOIN Containers AS T3 ON T2.Container_Number = T3.Container_Number JOIN Ref_Cargo_Types AS T4 ON T3.Cargo_Type_Code = T4.Cargo_Type_Code WHERE T4.Cargo_Type_Description = 'Solvents';

-- ? Name the shipping lines founded before 1990 whose head office is not Oslo.
-- ? Which carriers based outside Oslo were established earlier than 1990?
SELECT Line_Name FROM Shipping_Lines WHERE Year_Founded < 1990 AND Head_Office != 'Oslo';

-- ? How many shipping lines own no container of size 40 feet?
-- ? Count the carriers without any 40-foot box.
SELECT count(*) FROM Shipping_Lines WHERE Line_ID NOT IN (SELECT Owner_ID FROM Containers WHERE Size_Feet = 40);

-- ? Give the code and description of the cargo type with the most containers.
-- ? Which kind of goods fills the most boxes? Show its code and description.
SELECT T1.Cargo_Type_Code, T1.Cargo_Type_Description FROM Ref_Cargo_Types AS T1 JOIN Containers AS T2 ON T1.Cargo_Type_Code = T2.Cargo_Type_Code GROUP BY T1.Cargo_Type_Code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the storage charge of the yard stay with the earliest date in?
-- ? How much was billed for the stay that began first?
SELECT Storage_Charge FROM Yard_Stays ORDER BY Date_In LIMIT 1;

-- ? For each size, how many containers have a gross weight of at least 20?
-- ? Break down by length in feet the number of boxes weighing 20 or more gross.
SELECT Size_Feet, count(*) FROM Containers WHERE Gross_Weight >= 20 GROUP BY Size_Feet;

-- ? Show the names of lines founded after 2000 together with the names of lines that own a container with cargo type code FRZ.
-- ? Which carriers either started after 2000 or have a box of FRZ cargo?
SELECT Line_Name FROM Shipping_Lines WHERE Year_Founded > 2000 UNION SELECT T1.Line_Name FROM Shipping_Lines AS T1 JOIN Containers AS T2 ON T1.Line_ID = T2.Owner_ID WHERE T2.Cargo_Type_Code = 'FRZ';

-- ? List the date in and date out of yard stays at terminals in the port Felmouth.
-- ? When did each stay in Felmouth begin and end?
SELECT T1.Date_In, T1.Date_Out FROM Yard_Stays AS T1 JOIN Terminals AS T2 ON T1.Terminal_ID = T2.Terminal_ID WHERE T2.Port = 'Felmouth';

-- ? Which other terminals have the same port as Delta?
-- ? Apart from Delta itself, name the terminals in the harbour where Delta is.
SELECT Terminal_Name FROM Terminals WHERE Port = (SELECT Port FROM Terminals WHERE Terminal_Name = 'Delta') AND Terminal_Name != 'Delta';

-- ? What are the sum of total slots and the minimum water depth of all terminals?
-- ? Across the terminals, how many slots are there altogether and how deep is the shallowest one?
SELECT sum(Total_Slots), min(Water_Depth) FROM Terminals;

-- ? Find the terminal names whose average storage charge is over 200.
-- ? Which terminals bill more than 200 for a stay on average?
SELECT T1.Terminal_Name FROM Terminals AS T1 JOIN Yard_Stays AS T2 ON T1.Terminal_ID = T2.Terminal_ID GROUP BY T1.Terminal_ID HAVING avg(T2.Storage_Charge) > 200;

-- ? Show the net weight, size and number of every container.
-- ? For all boxes: net weight, length in feet, number.
SELECT Net_Weight, Size_Feet, Container_Number FROM Containers;

-- ? How many container numbers have exactly 2 yard stays?
-- ? Count the boxes that were stored exactly two times.
SELECT count(*) FROM (SELECT Container_Number FROM Yard_Stays GROUP BY Container_Number HAVING count(*) = 2);

-- ? Which line names own a container with code CHM but none with code TXT?
-- ? Find carriers that ship CHM cargo and never TXT.
SELECT T1.Line_Name FROM Shipping_Lines AS T1 JOIN Containers AS T2 ON T1.Line_ID = T2.Owner_ID WHERE T2.Cargo_Type_Code = 'CHM' EXCEPT SELECT T1.Line_Name FROM Shipping_Lines AS T1 JOIN Containers AS T2 ON T1.Line_ID = T2.Owner_ID WHERE T2.Cargo_Type_Code = 'TXT';

-- ? List each owner id with its maximum gross weight.
-- ? By owner id, what is the gross weight of the heaviest box?
SELECT Owner_ID, max(Gross_Weight) FROM Containers GROUP BY Owner_ID;

-- ? What is the head office of the line owning the container with the lowest gross weight?
-- ? Where is the owner of the lightest box, by gross weight, based?
SELECT T1.Head_Office FROM Shipping_Lines AS T1 JOIN Containers AS T2 ON T1.Line_ID = T2.Owner_ID ORDER BY T2.Gross_Weight LIMIT 1;
