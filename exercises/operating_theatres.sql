CREATE TABLE Theatres (theatre_id int PRIMARY KEY, theatre_name text, floor int, area_sqm real, laminar_flow text);
CREATE TABLE Doctors (doctor_id int PRIMARY KEY, name text, specialty text, qual_yr text, bleep text, home_tel text);
CREATE TABLE Procedures (proc_code text PRIMARY KEY, name text, specialty text, std_mins int, tariff real);
CREATE TABLE Operations (op_id int PRIMARY KEY, proc_code text REFERENCES Procedures(proc_code), room int REFERENCES Theatres(theatre_id), surgeon int REFERENCES Doctors(doctor_id), anaesthetist int REFERENCES Doctors(doctor_id), booked_on text, performed_on text, actual_mins int, blood_loss_ml int, urgency text);
INSERT INTO Theatres VALUES (1,'Main 1',2,48,'Y'),(2,'Day Suite',1,36,'N'),(3,'Annexe',1,52,'Y');
INSERT INTO Doctors VALUES (1,'Vera Holt','Orthopaedics','1999','4410','555-220'),(2,'Omar Said','Anaesthesia','2010','4471','555-310'),(3,'Kit Rowe','General','2016','4402','555-118');
INSERT INTO Procedures VALUES ('W37','hip replacement','Orthopaedics',110,7200),('H01','appendectomy','General',55,2600);
INSERT INTO Operations VALUES (1,'W37',1,1,2,'2024-01-08','2024-03-12',125,350,'elective'),(2,'H01',2,3,2,'2024-03-14','2024-03-14',50,60,'emergency');

-- ? Count operations whose procedure's specialty is Orthopaedics.
-- ? How many cases were of a type that falls under Orthopaedics?
SELECT count(*) FROM Operations AS T1 JOIN Procedures AS T2 ON T1.proc_code = T2.proc_code WHERE T2.specialty = 'Orthopaedics';

-- ? Count operations whose surgeon's specialty is Orthopaedics.
-- ? How many cases were operated on by someone who specialises in Orthopaedics?
SELECT count(*) FROM Operations AS T1 JOIN Doctors AS T2 ON T1.surgeon = T2.doctor_id WHERE T2.specialty = 'Orthopaedics';

-- ? What is the name of the anaesthetist of operation 2?
-- ? Who put the patient to sleep in case 2?
SELECT T2.name FROM Operations AS T1 JOIN Doctors AS T2 ON T1.anaesthetist = T2.doctor_id WHERE T1.op_id = 2;

-- ? What is the name of the surgeon of operation 2?
-- ? Who did the cutting in case 2?
SELECT T2.name FROM Operations AS T1 JOIN Doctors AS T2 ON T1.surgeon = T2.doctor_id WHERE T1.op_id = 2;

-- ? Standard minutes for a hip replacement?
-- ? How long is a hip replacement supposed to take?
SELECT std_mins FROM Procedures WHERE name = 'hip replacement';

-- ? Average actual minutes for a hip replacement?
-- ? How long does a hip replacement really take on average?
SELECT avg(T1.actual_mins) FROM Operations AS T1 JOIN Procedures AS T2 ON T1.proc_code = T2.proc_code WHERE T2.name = 'hip replacement';

-- ? Ids of operations booked before 2024-03-01.
-- ? Which cases were put in the diary earlier than 2024-03-01?
SELECT op_id FROM Operations WHERE booked_on < '2024-03-01';

-- ? Ids of operations performed before 2024-03-01.
-- ? Which cases took place earlier than 2024-03-01?
SELECT op_id FROM Operations WHERE performed_on < '2024-03-01';

-- ? Give the name of the theatre with the greatest area.
-- ? Which operating room is the biggest?
SELECT theatre_name FROM Theatres ORDER BY area_sqm DESC LIMIT 1;

-- ? Give the name of the theatre with the greatest number of operations.
-- ? Which operating room is used most often?
SELECT T1.theatre_name FROM Theatres AS T1 JOIN Operations AS T2 ON T1.theatre_id = T2.room GROUP BY T1.theatre_id ORDER BY count(*) DESC LIMIT 1;

-- ? Give the name of the theatre with the greatest total of actual minutes.
-- ? Which operating room has been in use for the longest time overall?
SELECT T1.theatre_name FROM Theatres AS T1 JOIN Operations AS T2 ON T1.theatre_id = T2.room GROUP BY T1.theatre_id ORDER BY sum(T2.actual_mins) DESC LIMIT 1;

-- ? Names of doctors who were never the surgeon in an emergency operation.
-- ? Which medics have not operated as surgeon on any emergency case?
SELECT name FROM Doctors WHERE doctor_id NOT IN (SELECT surgeon FROM Operations WHERE urgency = 'emergency');

-- ? Distinct names of doctors who were the surgeon in an operation whose urgency is not emergency.
-- ? Which different medics have operated as surgeon on a case other than an emergency?
SELECT DISTINCT T1.name FROM Doctors AS T1 JOIN Operations AS T2 ON T1.doctor_id = T2.surgeon WHERE T2.urgency != 'emergency';

-- ? Show the booked and performed dates, procedure name, theatre name and blood loss of elective operations.
-- ? For elective cases, when were they scheduled and when done? Add what was done, in which room, and how much the patient bled.
SELECT T1.booked_on, T1.performed_on, T2.name, T3.theatre_name, T1.blood_loss_ml FROM Operations AS T1 JOIN Procedures AS T2 ON T1.proc_code = T2.proc_code JOIN Theatres AS T3 ON T1.room = T3.theatre_id WHERE T1.urgency = 'elective';

-- ? Names of the anaesthetists in operations where Vera Holt was surgeon, without duplicates.
-- ? Which different people gave the anaesthetic while Vera Holt operated?
SELECT DISTINCT T3.name FROM Doctors AS T1 JOIN Operations AS T2 ON T1.doctor_id = T2.surgeon JOIN Doctors AS T3 ON T2.anaesthetist = T3.doctor_id WHERE T1.name = 'Vera Holt';

-- ? List procedure names by tariff, descending.
-- ? Types of surgery from dearest to cheapest.
SELECT name FROM Procedures ORDER BY tariff DESC;

-- ? List procedure names by standard minutes, ascending.
-- ? Types of surgery from quickest to slowest, going by the expected time.
SELECT name FROM Procedures ORDER BY std_mins ASC;

-- ? What is the lowest tariff of a procedure?
-- ? How much is the cheapest type of surgery?
SELECT min(tariff) FROM Procedures;

-- ? How many operations were of the procedure with the lowest tariff?
-- ? How often was the cheapest type of surgery carried out?
SELECT count(*) FROM Operations WHERE proc_code = (SELECT proc_code FROM Procedures ORDER BY tariff ASC LIMIT 1);

-- ? Surgeon ids with an average blood loss above 300.
-- ? Whose patients bleed more than 300 ml on average? Give the operating surgeon's id.
SELECT surgeon FROM Operations GROUP BY surgeon HAVING avg(blood_loss_ml) > 300;

-- ? Surgeon ids with at least 2 operations with blood loss above 300.
-- ? Whose patients bled more than 300 ml on 2 or more occasions? Give the operating surgeon's id.
SELECT surgeon FROM Operations WHERE blood_loss_ml > 300 GROUP BY surgeon HAVING count(*) >= 2;

-- ? Names of theatres on floor 2 with laminar flow.
-- ? Which rooms are on level 2 and have laminar ventilation?
SELECT theatre_name FROM Theatres WHERE floor = 2 AND laminar_flow = 'Y';

-- ? Names of theatres on floor 2 or with laminar flow.
-- ? Which rooms either are on level 2 or have laminar ventilation?
SELECT theatre_name FROM Theatres WHERE floor = 2 OR laminar_flow = 'Y';

-- ? Kit Rowe's bleep?
-- ? What number do I use to page Kit Rowe to theatre?
SELECT bleep FROM Doctors WHERE name = 'Kit Rowe';

-- ? Kit Rowe's home telephone?
-- ? What number reaches Kit Rowe at the house?
SELECT home_tel FROM Doctors WHERE name = 'Kit Rowe';

-- ? Which procedure codes have both elective and emergency operations?
-- ? Codes of surgery done sometimes as elective and sometimes as emergency.
SELECT proc_code FROM Operations WHERE urgency = 'elective' INTERSECT SELECT proc_code FROM Operations WHERE urgency = 'emergency';

-- ? How many doctors have a qualification year of 2010 or later?
-- ? count medics who qualified since 2010, that year included
SELECT count(*) FROM Doctors WHERE qual_yr >= '2010';

-- ? Area of Main 1?
-- ? How big is Main 1?
SELECT area_sqm FROM Theatres WHERE theatre_name = 'Main 1';

-- ? Show each urgency with its number of operations.
-- ? Break down the surgeons' cases by how pressing they were, with counts.
SELECT urgency, count(*) FROM Operations GROUP BY urgency;

-- ? How many distinct specialties do the doctors have?
-- ? Our medics cover how many different fields?
SELECT count(DISTINCT specialty) FROM Doctors;
