CREATE TABLE Labs (lab_code text PRIMARY KEY, lab_name text, city text, accredited int);
CREATE TABLE Technicians (tech_id int PRIMARY KEY, given_name text, family_name text, lab_code text REFERENCES Labs(lab_code), date_hired text);
CREATE TABLE Clients (client_id int PRIMARY KEY, client_name text, industry text);
CREATE TABLE Instruments (serial_no text PRIMARY KEY, instrument_type text, owner int REFERENCES Clients(client_id), tolerance real, interval_months int, purchase_year int);
CREATE TABLE Calibrations (cert_no int PRIMARY KEY, instrument text REFERENCES Instruments(serial_no), performed_by int REFERENCES Technicians(tech_id), approved_by int REFERENCES Technicians(tech_id), cal_date text, error_found real, fee real, outcome text);
INSERT INTO Labs VALUES ('L1','Truemark','Bern',1),('L2','Nullpoint','Cork',0);
INSERT INTO Technicians VALUES (1,'Vera','Ostlund','L1','2011-04-01'),(2,'Milo','Grange','L2','2020-09-14');
INSERT INTO Clients VALUES (1,'Medivane','Pharmacy'),(2,'Orbitek','Aerospace');
INSERT INTO Instruments VALUES ('X1','Balance',1,0.01,12,2016),('X2','Thermometer',2,0.2,6,2021);
INSERT INTO Calibrations VALUES (1,'X1',2,1,'2023-01-17',0.03,140,'Adjusted'),(2,'X2',1,2,'2023-02-20',0.1,60,'Passed');

-- ? List the certificate numbers and dates of calibrations approved by Vera Ostlund.
-- ? Which certificates did Vera Ostlund sign off, and when was the work done?
SELECT T1.cert_no, T1.cal_date FROM Calibrations AS T1 JOIN Technicians AS T2 ON T1.approved_by = T2.tech_id WHERE T2.given_name = 'Vera' AND T2.family_name = 'Ostlund';

-- ? Which technician performed the most calibrations? Give the id and family name.
-- ? Show the id and surname of the person who carried out the largest number of calibrations.
SELECT T1.tech_id, T1.family_name FROM Technicians AS T1 JOIN Calibrations AS T2 ON T1.tech_id = T2.performed_by GROUP BY T1.tech_id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the serial numbers and types of instruments whose error found exceeded their tolerance.
-- ? Which devices showed a bigger error than is tolerated for them? List the serial and the kind.
SELECT T1.serial_no, T1.instrument_type FROM Instruments AS T1 JOIN Calibrations AS T2 ON T1.serial_no = T2.instrument WHERE T2.error_found > T1.tolerance;

-- ? What is the total fee for the instruments owned by Medivane?
-- ? How much has "Medivane" been charged in all for calibrating its devices?
SELECT sum(T1.fee) FROM Calibrations AS T1 JOIN Instruments AS T2 ON T1.instrument = T2.serial_no JOIN Clients AS T3 ON T2.owner = T3.client_id WHERE T3.client_name = 'Medivane';

-- ? Show the given and family names of the technicians in accredited labs, ordered by date hired.
-- ? Who works at a laboratory that is accredited? Give first names and surnames, longest serving first.
SELECT T1.given_name, T1.family_name FROM Technicians AS T1 JOIN Labs AS T2 ON T1.lab_code = T2.lab_code WHERE T2.accredited = 1 ORDER BY T1.date_hired;

-- ? How many instruments purchased before 2020 have no calibration?
-- ? Count the devices bought earlier than 2020 that were never calibrated.
SELECT count(*) FROM Instruments WHERE purchase_year < 2020 AND serial_no NOT IN (SELECT instrument FROM Calibrations);

-- ? Which clients own both a balance and a thermometer?
-- ? Name the customers having a device of type "Balance" and another of type "Thermometer".
SELECT T1.client_name FROM Clients AS T1 JOIN Instruments AS T2 ON T1.client_id = T2.owner WHERE T2.instrument_type = 'Balance' INTERSECT SELECT T1.client_name FROM Clients AS T1 JOIN Instruments AS T2 ON T1.client_id = T2.owner WHERE T2.instrument_type = 'Thermometer';

-- ? What are the distinct names of labs whose technicians performed a calibration of a thermometer?
-- ? In which different laboratories has someone carried out work on a thermometer?
SELECT DISTINCT T1.lab_name FROM Labs AS T1 JOIN Technicians AS T2 ON T1.lab_code = T2.lab_code JOIN Calibrations AS T3 ON T2.tech_id = T3.performed_by JOIN Instruments AS T4 ON T3.instrument = T4.serial_no WHERE T4.instrument_type = 'Thermometer';

-- ? For each instrument type, give the average fee and the largest error found.
-- ? Show every kind of device with the mean charge for calibrating it and the worst error seen.
SELECT T1.instrument_type, avg(T2.fee), max(T2.error_found) FROM Instruments AS T1 JOIN Calibrations AS T2 ON T1.serial_no = T2.instrument GROUP BY T1.instrument_type;

-- ? What are the serial number and purchase year of the balance with the smallest tolerance?
-- ? Which balance has the tightest tolerance, and when was it bought? Identify it by serial.
SELECT serial_no, purchase_year FROM Instruments WHERE instrument_type = 'Balance' ORDER BY tolerance LIMIT 1;

-- ? Find the ids of technicians who performed calibrations but approved none.
-- ? Who has done calibration work without ever signing one off? Give the ids.
SELECT performed_by FROM Calibrations EXCEPT SELECT approved_by FROM Calibrations;

-- ? List the client names with at least two calibrations whose outcome is Adjusted.
-- ? Which customers had their devices adjusted two or more times?
SELECT T1.client_name FROM Clients AS T1 JOIN Instruments AS T2 ON T1.client_id = T2.owner JOIN Calibrations AS T3 ON T2.serial_no = T3.instrument WHERE T3.outcome = 'Adjusted' GROUP BY T1.client_id HAVING count(*) >= 2;

-- ? Show the name and city of the lab with the fewest technicians.
-- ? Which laboratory has the smallest staff, and where is it?
SELECT T1.lab_name, T1.city FROM Labs AS T1 JOIN Technicians AS T2 ON T1.lab_code = T2.lab_code GROUP BY T1.lab_code ORDER BY count(*) LIMIT 1;

-- ? Which certificates have a fee above the average fee of passed calibrations?
-- ? Give the certificate numbers of jobs that cost more than the ones with outcome "Passed" do on average.
SELECT cert_no FROM Calibrations WHERE fee > (SELECT avg(fee) FROM Calibrations WHERE outcome = 'Passed');

-- ? What are the types and interval months of instruments in the Aerospace industry?
-- ? What kinds of device do aerospace customers have, and how many months pass between their checks?
SELECT T1.instrument_type, T1.interval_months FROM Instruments AS T1 JOIN Clients AS T2 ON T1.owner = T2.client_id WHERE T2.industry = 'Aerospace';

-- ? For each calibration, show the certificate number, the performer's family name and the approver's family name.
-- ? List all certificates with the surname of who did the work and the surname of who signed it off.
SELECT T1.cert_no, T2.family_name, T3.family_name FROM Calibrations AS T1 JOIN Technicians AS T2 ON T1.performed_by = T2.tech_id JOIN Technicians AS T3 ON T1.approved_by = T3.tech_id;

-- ? How many owners have more than 4 instruments?
-- ? Count the customers to whom over 4 devices belong.
SELECT count(*) FROM (SELECT owner FROM Instruments GROUP BY owner HAVING count(*) > 4);

-- ? Give the names and industries of the clients who do not own a balance.
-- ? Which customers have no balance among their devices, and what sector are they in?
SELECT client_name, industry FROM Clients WHERE client_id NOT IN (SELECT owner FROM Instruments WHERE instrument_type = 'Balance');

-- ? Who is the owner of the instrument in the calibration with the highest fee?
-- ? Name the customer whose device had the most expensive single calibration.
SELECT T1.client_name FROM Clients AS T1 JOIN Instruments AS T2 ON T1.client_id = T2.owner JOIN Calibrations AS T3 ON T2.serial_no = T3.instrument ORDER BY T3.fee DESC LIMIT 1;

-- ? List the names of labs that are in Cork or have over six technicians.
-- ? Which laboratories either are located in Cork or employ more than six people?
SELECT lab_name FROM Labs WHERE city = 'Cork' UNION SELECT T1.lab_name FROM Labs AS T1 JOIN Technicians AS T2 ON T1.lab_code = T2.lab_code GROUP BY T1.lab_code HAVING count(*) > 6;

-- ? How many calibrations with a fee under 100 were performed by technicians of Truemark?
-- ? Count the jobs cheaper than 100 that the staff of the Truemark laboratory carried out.
SELECT count(*) FROM Calibrations AS T1 JOIN Technicians AS T2 ON T1.performed_by = T2.tech_id JOIN Labs AS T3 ON T2.lab_code = T3.lab_code WHERE T1.fee < 100 AND T3.lab_name = 'Truemark';

-- ? Show the number of technicians for each lab code.
-- ? How many people work in each laboratory? Give the count and then the laboratory's code.
SELECT count(*), lab_code FROM Technicians GROUP BY lab_code;

-- ? Find the given name and lab name of the most recently hired technician.
-- ? What is the first name of the newest employee, and in which laboratory do they work?
SELECT T1.given_name, T2.lab_name FROM Technicians AS T1 JOIN Labs AS T2 ON T1.lab_code = T2.lab_code ORDER BY T1.date_hired DESC LIMIT 1;

-- ? Which industries have instruments with an average interval between 6 and 9 months?
-- ? List the sectors whose devices are due for checking every 6 to 9 months on average.
SELECT T1.industry FROM Clients AS T1 JOIN Instruments AS T2 ON T1.client_id = T2.owner GROUP BY T1.industry HAVING avg(T2.interval_months) BETWEEN 6 AND 9;

-- ? What are the instrument types and dates of calibrations whose outcome is not Passed?
-- ? For jobs with a result other than passed, what kind of device was it and when was it done?
SELECT T1.instrument_type, T2.cal_date FROM Instruments AS T1 JOIN Calibrations AS T2 ON T1.serial_no = T2.instrument WHERE T2.outcome != 'Passed';

-- ? Give the family names of technicians who never performed a calibration on a balance.
-- ? Which staff members have not carried out work on any balance? Show surnames.
SELECT family_name FROM Technicians WHERE tech_id NOT IN (SELECT T1.performed_by FROM Calibrations AS T1 JOIN Instruments AS T2 ON T1.instrument = T2.serial_no WHERE T2.instrument_type = 'Balance');

-- ? List the serial numbers of balances or thermometers purchased in 2018 or later.
-- ? Which devices bought no earlier than 2018 are a balance or a thermometer? Give serials.
SELECT serial_no FROM Instruments WHERE purchase_year >= 2018 AND (instrument_type = 'Balance' OR instrument_type = 'Thermometer');

-- ? Show the top three cities by total fee of the calibrations performed there.
-- ? In which three cities did the laboratories earn the most from the work that their staff carried out?
SELECT T1.city FROM Labs AS T1 JOIN Technicians AS T2 ON T1.lab_code = T2.lab_code JOIN Calibrations AS T3 ON T2.tech_id = T3.performed_by GROUP BY T1.city ORDER BY sum(T3.fee) DESC LIMIT 3;

-- ? What is the certificate number and error found minus tolerance for adjusted calibrations?
-- ? For jobs ending as "Adjusted", give the certificate and by how much the error was above the tolerance.
SELECT T1.cert_no, T1.error_found - T2.tolerance FROM Calibrations AS T1 JOIN Instruments AS T2 ON T1.instrument = T2.serial_no WHERE T1.outcome = 'Adjusted';

-- ? Find the given names of technicians in the same lab as the technician with family name Grange.
-- ? Who works in the laboratory where Grange works? List first names.
SELECT given_name FROM Technicians WHERE lab_code = (SELECT lab_code FROM Technicians WHERE family_name = 'Grange');

-- ? How many different instrument types belong to clients with 'tek' in the name?
-- ? Count the distinct kinds of device owned by customers whose name contains tek.
SELECT count(DISTINCT T1.instrument_type) FROM Instruments AS T1 JOIN Clients AS T2 ON T1.owner = T2.client_id WHERE T2.client_name LIKE '%tek%';

-- ? For each approver, list the given name, family name and number of calibrations approved.
-- ? Show the first name and surname of everyone who signs off work, and how many jobs each signed.
SELECT T1.given_name, T1.family_name, count(*) FROM Technicians AS T1 JOIN Calibrations AS T2 ON T1.tech_id = T2.approved_by GROUP BY T1.tech_id;
