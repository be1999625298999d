CREATE TABLE Ref_Vessel_Types (vessel_type_code text PRIMARY KEY, vessel_type_name text, vessel_type_description text);
CREATE TABLE Registry_Ports (port_id int PRIMARY KEY, port_name text, registrar_name text, annual_fee int);
CREATE TABLE Vessels (official_number int PRIMARY KEY, vessel_name text, call_sign text, vessel_type_code text REFERENCES Ref_Vessel_Types(vessel_type_code), home_port int REFERENCES Registry_Ports(port_id), GT int, NT int, hull_material text, date_registered text, mortgaged_yn text);
CREATE TABLE Owners (owner_id int PRIMARY KEY, owner_name text, owner_address text, is_company int);
CREATE TABLE Vessel_Owners (vessel int REFERENCES Vessels(official_number), owner_id int REFERENCES Owners(owner_id), shares_held int, date_from text);
CREATE TABLE Certificates (certificate_id int PRIMARY KEY, vessel int REFERENCES Vessels(official_number), certificate_kind text, surveyor_name text, expiry_year int);
INSERT INTO Ref_Vessel_Types VALUES ('TK','Tanker','carries liquids in bulk'),('RF','Reefer','carries chilled goods'),('CS','Coaster','short sea cargo');
INSERT INTO Registry_Ports VALUES (1,'Marwick','Alma Teague',900),(2,'St Orran','Denis Foy',450);
INSERT INTO Vessels VALUES (7001,'Northern Grace','MXA1','TK',1,28000,12000,'Steel','2011-04-02','Y'),(7002,'Kittiwake','MXB7','CS',2,1900,950,'Aluminium','2018-09-19','N'),(7003,'Polar Plum','MXC3','RF',1,9400,5100,'Steel','2021-01-25','N');
INSERT INTO Owners VALUES (1,'Halvard Shipping','4 Quay Street',1),(2,'Irene Moss','19 Cliff Road',0);
INSERT INTO Vessel_Owners VALUES (7001,1,64,'2011-04-02'),(7002,1,24,'2019-03-01'),(7002,2,40,'2018-09-19');
INSERT INTO Certificates VALUES (1,7001,'Safety','Per Lindo',2026),(2,7001,'Radio','Ana Crewe',2024),(3,7002,'Safety','Ana Crewe',2025);

-- ? What are the names and addresses of the owners of the vessel Kittiwake?
-- ? To whom does "Kittiwake" belong, and where do they live?
SELECT T1.owner_name, T1.owner_address FROM Owners AS T1 JOIN Vessel_Owners AS T2 ON T1.owner_id = T2.owner_id JOIN Vessels AS T3 ON T2.vessel = T3.official_number WHERE T3.vessel_name = 'Kittiwake';

-- ? Show the vessel type codes that have fewer than 3 vessels.
-- ? Which type codes are given to less than three ships?
SELECT vessel_type_code FROM Vessels GROUP BY vessel_type_code HAVING count(*) < 3;

-- ? Give the name and description of the vessel type with the most vessels.
-- ? What is the commonest type of ship called, and how is it described?
SELECT T1.vessel_type_name, T1.vessel_type_description FROM Ref_Vessel_Types AS T1 JOIN Vessels AS T2 ON T1.vessel_type_code = T2.vessel_type_code GROUP BY T1.vessel_type_code ORDER BY count(*) DESC LIMIT 1;

-- ? List the official number and name of vessels with more than 1 owner.
-- ? Which ships are shared among more than one owner? Return the official number and the name.
SELECT T1.official_number, T1.vessel_name FROM Vessels AS T1 JOIN Vessel_Owners AS T2 ON T1.official_number = T2.vessel GROUP BY T1.official_number HAVING count(*) > 1;

-- ? Find the call signs of vessels that do not have a Radio certificate.
-- ? For ships lacking any radio certificate, what are the call signs?
SELECT call_sign FROM Vessels WHERE official_number NOT IN (SELECT vessel FROM Certificates WHERE certificate_kind = 'Radio');

-- ? What is the total gross tonnage of mortgaged vessels with the home port Marwick?
-- ? Sum the GT of the ships registered at 'Marwick' that are under a mortgage.
SELECT sum(T1.GT) FROM Vessels AS T1 JOIN Registry_Ports AS T2 ON T1.home_port = T2.port_id WHERE T1.mortgaged_yn = 'Y' AND T2.port_name = 'Marwick';

-- ? Who is the registrar of the port of the vessel with the latest date registered?
-- ? Name the registrar responsible for the most recently registered ship.
SELECT T1.registrar_name FROM Registry_Ports AS T1 JOIN Vessels AS T2 ON T1.port_id = T2.home_port ORDER BY T2.date_registered DESC LIMIT 1;

-- ? Show the name and GT minus NT of vessels whose hull material is not Steel.
-- ? For ships not made of steel, give the name and the difference between gross and net tonnage.
SELECT vessel_name, GT - NT FROM Vessels WHERE hull_material != 'Steel';

-- ? Which vessels have both a Safety and a Radio certificate?
-- ? Name the ships certified for safety and for radio as well.
SELECT T1.vessel_name FROM Vessels AS T1 JOIN Certificates AS T2 ON T1.official_number = T2.vessel WHERE T2.certificate_kind = 'Safety' INTERSECT SELECT T1.vessel_name FROM Vessels AS T1 JOIN Certificates AS T2 ON T1.official_number = T2.vessel WHERE T2.certificate_kind = 'Radio';

-- ? Find the names of owners of a vessel with the type name Tanker.
-- ? Who has a stake in a tanker?
SELECT T1.owner_name FROM Owners AS T1 JOIN Vessel_Owners AS T2 ON T1.owner_id = T2.owner_id JOIN Vessels AS T3 ON T2.vessel = T3.official_number JOIN Ref_Vessel_Types AS T4 ON T3.vessel_type_code = T4.vessel_type_code WHERE T4.vessel_type_name = 'Tanker';

-- ? For each owner, list the id, name and total shares held.
-- ? How many shares does each proprietor have overall? Show the id, the name and the total.
SELECT T1.owner_id, T1.owner_name, sum(T2.shares_held) FROM Owners AS T1 JOIN Vessel_Owners AS T2 ON T1.owner_id = T2.owner_id GROUP BY T1.owner_id;

-- ? How many vessels have no certificates?
-- ? Count the ships for which no certificate was issued.
SELECT count(*) FROM Vessels WHERE official_number NOT IN (SELECT vessel FROM Certificates);

-- ? Give the vessel name, certificate kind and surveyor of certificates with an expiry year of 2025 or earlier.
-- ? Which papers run out no later than 2025? Show the ship's name, the kind of certificate and who surveyed it.
SELECT T1.vessel_name, T2.certificate_kind, T2.surveyor_name FROM Vessels AS T1 JOIN Certificates AS T2 ON T1.official_number = T2.vessel WHERE T2.expiry_year <= 2025;

-- ? Which ports have vessels with an average net tonnage above 5000?
-- ? Name the ports where the mean NT of the registered ships is over 5000.
SELECT T1.port_name FROM Registry_Ports AS T1 JOIN Vessels AS T2 ON T1.port_id = T2.home_port GROUP BY T1.port_id HAVING avg(T2.NT) > 5000;

-- ? List the distinct vessel names that have an owner that is a company.
-- ? Which different ships are at least partly company-owned?
SELECT DISTINCT T1.vessel_name FROM Vessels AS T1 JOIN Vessel_Owners AS T2 ON T1.official_number = T2.vessel JOIN Owners AS T3 ON T2.owner_id = T3.owner_id WHERE T3.is_company = 1;

-- ? What are the vessels with a GT larger than all vessels of type code RF?
-- ? Find the ships whose gross tonnage beats that of every 'RF' type ship.
SELECT vessel_name FROM Vessels WHERE GT > (SELECT max(GT) FROM Vessels WHERE vessel_type_code = 'RF');

-- ? Show the ids of owners who hold no vessel.
-- ? Which proprietor ids have no share in any ship?
SELECT owner_id FROM Owners EXCEPT SELECT owner_id FROM Vessel_Owners;

-- ? Which surveyor issued the most certificates for Steel vessels?
-- ? Who has certified steel-hulled ships the greatest number of times?
SELECT T1.surveyor_name FROM Certificates AS T1 JOIN Vessels AS T2 ON T1.vessel = T2.official_number WHERE T2.hull_material = 'Steel' GROUP BY T1.surveyor_name ORDER BY count(*) DESC LIMIT 1;

-- ? What are the port name and annual fee of the port with the lowest annual fee?
-- ? Where is it cheapest to register a ship, and what does it cost per year?
SELECT port_name, annual_fee FROM Registry_Ports ORDER BY annual_fee LIMIT 1;

-- ? Find the vessel names whose type description contains 'chilled'.
-- ? Which ships are of a type described with the word chilled?
SELECT T1.vessel_name FROM Vessels AS T1 JOIN Ref_Vessel_Types AS T2 ON T1.vessel_type_code = T2.vessel_type_code WHERE T2.vessel_type_description LIKE '%chilled%';

-- ? Since what date has Irene Moss held each vessel? Give the date from and the vessel name.
-- ? For the holdings of "Irene Moss", list when the ownership began and the name of the ship.
SELECT T1.date_from, T2.vessel_name FROM Vessel_Owners AS T1 JOIN Vessels AS T2 ON T1.vessel = T2.official_number JOIN Owners AS T3 ON T1.owner_id = T3.owner_id WHERE T3.owner_name = 'Irene Moss';

-- ? Count the vessels that have at least 2 certificates.
-- ? How many ships hold two or more certificates?
SELECT count(*) FROM (SELECT vessel FROM Certificates GROUP BY vessel HAVING count(*) >= 2);

-- ? List the official numbers of vessels that are mortgaged or were surveyed by Ana Crewe.
-- ? Which ships either carry a mortgage or got a certificate from 'Ana Crewe'? Give official numbers.
SELECT official_number FROM Vessels WHERE mortgaged_yn = 'Y' UNION SELECT vessel FROM Certificates WHERE surveyor_name = 'Ana Crewe';

-- ? What is the name of the vessel of Halvard Shipping with the smallest gross tonnage?
-- ? Among the ships that Halvard Shipping owns, which has the least GT?
SELECT T1.vessel_name FROM Vessels AS T1 JOIN Vessel_Owners AS T2 ON T1.official_number = T2.vessel JOIN Owners AS T3 ON T2.owner_id = T3.owner_id WHERE T3.owner_name = 'Halvard Shipping' ORDER BY T1.GT LIMIT 1;

-- ? Show the type names that are not used by any vessel of the port St Orran.
-- ? Which kinds of ship does nobody register at "St Orran"? Give the type names.
SELECT vessel_type_name FROM Ref_Vessel_Types WHERE vessel_type_code NOT IN (SELECT T1.vessel_type_code FROM Vessels AS T1 JOIN Registry_Ports AS T2 ON T1.home_port = T2.port_id WHERE T2.port_name = 'St Orran');

-- ? Give the number of vessels and the maximum GT for each port name.
-- ? How many ships are there and what is the top gross tonnage, by name of home port?
SELECT count(*), max(T1.GT), T2.port_name FROM Vessels AS T1 JOIN Registry_Ports AS T2 ON T1.home_port = T2.port_id GROUP BY T2.port_id;

-- ? List the vessel name, type name and port name of all vessels, sorted by date registered.
-- ? In order of registration, show each ship with the name of its type and of its home port.
SELECT T1.vessel_name, T2.vessel_type_name, T3.port_name FROM Vessels AS T1 JOIN Ref_Vessel_Types AS T2 ON T1.vessel_type_code = T2.vessel_type_code JOIN Registry_Ports AS T3 ON T1.home_port = T3.port_id ORDER BY T1.date_registered;

-- ? What is the average shares held by owners who are not a company?
-- ? How large is the mean shareholding of private individuals rather than companies?
SELECT avg(T1.shares_held) FROM Vessel_Owners AS T1 JOIN Owners AS T2 ON T1.owner_id = T2.owner_id WHERE T2.is_company = 0;

-- ? Which vessels were surveyed by Ana Crewe but not by Per Lindo?
-- ? Name the ships having a certificate from Ana Crewe and none from Per Lindo.
SELECT T1.vessel_name FROM Vessels AS T1 JOIN Certificates AS T2 ON T1.official_number = T2.vessel WHERE T2.surveyor_name = 'Ana Crewe' EXCEPT SELECT T1.vessel_name FROM Vessels AS T1 JOIN Certificates AS T2 ON T1.official_number = T2.vessel WHERE T2.surveyor_name = 'Per Lindo';

-- ? Find the call sign and name of Steel vessels with GT below 10000 or above 25000.
-- ? Which steel ships have a gross tonnage under 10000 or over 25000? Show call sign and name.
SELECT call_sign, vessel_name FROM Vessels WHERE hull_material = 'Steel' AND (GT < 10000 OR GT > 25000);

-- ? What is the earliest expiry year among the certificates of 'Northern Grace'?
-- ? In what year does the first of Northern Grace's certificates lapse?
SELECT min(T1.expiry_year) FROM Certificates AS T1 JOIN Vessels AS T2 ON T1.vessel = T2.official_number WHERE T2.vessel_name = 'Northern Grace';

-- ? Show the name and address of the owner with the most vessels.
-- ? Who has a stake in the largest number of ships, and what is their address?
SELECT T1.owner_name, T1.owner_address FROM Owners AS T1 JOIN Vessel_Owners AS T2 ON T1.owner_id = T2.owner_id GROUP BY T1.owner_id ORDER BY count(*) DESC LIMIT 1;
