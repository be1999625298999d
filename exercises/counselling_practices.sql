CREATE TABLE Ref_Approaches (approach_code text PRIMARY KEY, approach_name text, typical_weeks int);
CREATE TABLE Counsellors (counsellor_id int PRIMARY KEY, name text, approach_code text REFERENCES Ref_Approaches(approach_code), supervisor_id int REFERENCES Counsellors(counsellor_id), room text, std_fee real, conc_fee real, max_caseload int);
CREATE TABLE Clients (client_id int PRIMARY KEY, name text, age int, main_concern text, funded_by text, intake_score int, latest_score int, intake_date text);
CREATE TABLE Appointments (appt_id int PRIMARY KEY, client_id int REFERENCES Clients(client_id), seen_by int REFERENCES Counsellors(counsellor_id), appt_date text, channel text, attended_yn text, amt_charged real);
INSERT INTO Ref_Approaches VALUES ('CBT','Cognitive Behavioural',12),('PC','Person Centred',20),('SF','Solution Focused',6);
INSERT INTO Counsellors VALUES (1,'Judith Amory','PC',NULL,'Garden Room',70,40,18),(2,'Felix Dorn','CBT',1,'Attic',60,35,22);
INSERT INTO Clients VALUES (1,'Kay Winslow',34,'Work Stress','Employer',24,11,'2023-09-04'),(2,'Ned Aldous',61,'Grief','Self',18,19,'2024-01-16');
INSERT INTO Appointments VALUES (1,1,2,'2023-09-11','Online','Y',60),(2,1,2,'2023-09-18','Phone','N',30),(3,2,1,'2024-01-23','Face to Face','Y',40);

-- ? What are the names and rooms of the counsellors who use the Person Centred approach?
-- ? Which counsellors practise Person Centred counselling, and in what room?
SELECT T1.name, T1.room FROM Counsellors AS T1 JOIN Ref_Approaches AS T2 ON T1.approach_code = T2.approach_code WHERE T2.approach_name = 'Person Centred';

-- ? What are the standard and concession fees of the counsellors with approach code CBT?
-- ? For counsellors whose approach code is CBT, show the standard fee and the concessionary fee.
SELECT std_fee, conc_fee FROM Counsellors WHERE approach_code = 'CBT';

-- ? Show each counsellor's name together with the name of their supervisor.
-- ? Who is supervised by whom? List the counsellor first and the supervisor second.
SELECT T1.name, T2.name FROM Counsellors AS T1 JOIN Counsellors AS T2 ON T1.supervisor_id = T2.counsellor_id;

-- ? How many counsellors does Judith Amory supervise?
-- ? Count the counsellors whose supervisor is named Judith Amory.
SELECT count(*) FROM Counsellors AS T1 JOIN Counsellors AS T2 ON T1.supervisor_id = T2.counsellor_id WHERE T2.name = 'Judith Amory';

-- ? How many different clients has Judith Amory had appointments with?
-- ? Count the distinct clients in the appointments of the counsellor Judith Amory.
SELECT count(DISTINCT T1.client_id) FROM Appointments AS T1 JOIN Counsellors AS T2 ON T1.seen_by = T2.counsellor_id WHERE T2.name = 'Judith Amory';

-- ? List the name, main concern and the intake and latest scores of clients whose score has gone down since intake.
-- ? Which clients have a latest score lower than their intake score? Give name, main concern, intake score and latest score.
SELECT name, main_concern, intake_score, latest_score FROM Clients WHERE latest_score < intake_score;

-- ? Which client missed the most appointments? Show the name and age.
-- ? Give the name and age of the client with the largest number of appointments not attended.
SELECT T1.name, T1.age FROM Clients AS T1 JOIN Appointments AS T2 ON T1.client_id = T2.client_id WHERE T2.attended_yn = 'N' GROUP BY T1.client_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which client attended the most appointments? Show the name and age.
-- ? Give the name and age of the client who turned up to the largest number of appointments.
SELECT T1.name, T1.age FROM Clients AS T1 JOIN Appointments AS T2 ON T1.client_id = T2.client_id WHERE T2.attended_yn = 'Y' GROUP BY T1.client_id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of clients who have never missed an appointment.
-- ? Which clients have no appointment that they did not attend?
SELECT name FROM Clients WHERE client_id NOT IN (SELECT client_id FROM Appointments WHERE attended_yn = 'N');

-- ? Which approaches are not used by any counsellor? Give the name and how many weeks it typically takes.
-- ? List the approach names and typical weeks for approaches that nobody practises.
SELECT approach_name, typical_weeks FROM Ref_Approaches WHERE approach_code NOT IN (SELECT approach_code FROM Counsellors);

-- ? For each main concern, what are the number of clients, their average age and their highest intake score?
-- ? Show the concerns that bring people to counselling, each with the client count, the mean age and the maximum intake score.
SELECT main_concern, count(*), avg(age), max(intake_score) FROM Clients GROUP BY main_concern;

-- ? What is the total charged for Online appointments of clients funded by their Employer?
-- ? How much was charged altogether to Employer funded clients for appointments on the Online channel?
SELECT sum(T1.amt_charged) FROM Appointments AS T1 JOIN Clients AS T2 ON T1.client_id = T2.client_id WHERE T1.channel = 'Online' AND T2.funded_by = 'Employer';

-- ? Which different approach names have been used with clients whose main concern is Grief?
-- ? List the distinct names of the approaches of counsellors who had appointments with Grief clients.
SELECT DISTINCT T1.approach_name FROM Ref_Approaches AS T1 JOIN Counsellors AS T2 ON T1.approach_code = T2.approach_code JOIN Appointments AS T3 ON T2.counsellor_id = T3.seen_by JOIN Clients AS T4 ON T3.client_id = T4.client_id WHERE T4.main_concern = 'Grief';

-- ? Which clients under 40 have had both Online and Phone appointments?
-- ? Find the names of clients younger than 40 with an Online appointment and also a Phone appointment.
SELECT T1.name FROM Clients AS T1 JOIN Appointments AS T2 ON T1.client_id = T2.client_id WHERE T1.age < 40 AND T2.channel = 'Online' INTERSECT SELECT T1.name FROM Clients AS T1 JOIN Appointments AS T2 ON T1.client_id = T2.client_id WHERE T1.age < 40 AND T2.channel = 'Phone';

-- ? Which different clients under 40 have had an Online or a Phone appointment?
-- ? Find the distinct names of clients younger than 40 with an appointment either Online or by Phone.
SELECT DISTINCT T1.name FROM Clients AS T1 JOIN Appointments AS T2 ON T1.client_id = T2.client_id WHERE T1.age < 40 AND (T2.channel = 'Online' OR T2.channel = 'Phone');

-- ? What is the maximum caseload of Felix Dorn?
-- ? How many clients can the counsellor Felix Dorn take on at most?
SELECT max_caseload FROM Counsellors WHERE name = 'Felix Dorn';

-- ? What is the maximum amount charged for an appointment with Felix Dorn?
-- ? Find the highest charge among the appointments of counsellor Felix Dorn.
SELECT max(T1.amt_charged) FROM Appointments AS T1 JOIN Counsellors AS T2 ON T1.seen_by = T2.counsellor_id WHERE T2.name = 'Felix Dorn';

-- ? List the dates and channels of the appointments of the oldest client.
-- ? When and through which channel were the appointments of the client with the greatest age?
SELECT appt_date, channel FROM Appointments WHERE client_id = (SELECT client_id FROM Clients ORDER BY age DESC LIMIT 1);

-- ? Give the id and name of each counsellor who has charged more than 1000 in total, along with that total.
-- ? Whose appointments add up to over 1000 in charges? Show counsellor id, name and the sum.
SELECT T1.counsellor_id, T1.name, sum(T2.amt_charged) FROM Counsellors AS T1 JOIN Appointments AS T2 ON T1.counsellor_id = T2.seen_by GROUP BY T1.counsellor_id HAVING sum(T2.amt_charged) > 1000;

-- ? Which approach has the most counsellors? Give its code and name.
-- ? Show the code and name of the most widely practised approach among the counsellors.
SELECT T1.approach_code, T1.approach_name FROM Ref_Approaches AS T1 JOIN Counsellors AS T2 ON T1.approach_code = T2.approach_code GROUP BY T1.approach_code ORDER BY count(*) DESC LIMIT 1;

-- ? Which approach has the most appointments? Give its code and name.
-- ? Show the code and name of the approach whose counsellors have the largest number of appointments.
SELECT T1.approach_code, T1.approach_name FROM Ref_Approaches AS T1 JOIN Counsellors AS T2 ON T1.approach_code = T2.approach_code JOIN Appointments AS T3 ON T2.counsellor_id = T3.seen_by GROUP BY T1.approach_code ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of clients who are not Self funded, from the newest intake to the oldest.
-- ? Which clients are funded by someone other than Self? Sort their names by intake date descending.
SELECT name FROM Clients WHERE funded_by != 'Self' ORDER BY intake_date DESC;

-- ? How many clients have an intake score higher than the average of clients with Work Stress?
-- ? Count the clients who scored more at intake than the mean intake score for the concern Work Stress.
SELECT count(*) FROM Clients WHERE intake_score > (SELECT avg(intake_score) FROM Clients WHERE main_concern = 'Work Stress');

-- ? Find the names of clients who have had appointments with at least 2 different counsellors.
-- ? Who has been booked with 2 or more distinct counsellors?
SELECT T1.name FROM Clients AS T1 JOIN Appointments AS T2 ON T1.client_id = T2.client_id GROUP BY T1.client_id HAVING count(DISTINCT T2.seen_by) >= 2;

-- ? For every missed appointment, show the date, the client's name, the counsellor's name and the amount charged.
-- ? Which appointments were not attended? List date, client, counsellor and charge.
SELECT T1.appt_date, T2.name, T3.name, T1.amt_charged FROM Appointments AS T1 JOIN Clients AS T2 ON T1.client_id = T2.client_id JOIN Counsellors AS T3 ON T1.seen_by = T3.counsellor_id WHERE T1.attended_yn = 'N';

-- ? What is the average standard fee of counsellors who have no Face to Face appointments?
-- ? Find the mean standard fee over the counsellors that never work Face to Face.
SELECT avg(std_fee) FROM Counsellors WHERE counsellor_id NOT IN (SELECT seen_by FROM Appointments WHERE channel = 'Face to Face');

-- ? Which concerns occur among clients over 60 but not among clients under 35?
-- ? List the main concerns of clients older than 60, except those that clients younger than 35 have too.
SELECT main_concern FROM Clients WHERE age > 60 EXCEPT SELECT main_concern FROM Clients WHERE age < 35;

-- ? Who has the lowest concession fee among counsellors whose approach typically takes no more than 12 weeks?
-- ? Of the counsellors with an approach of at most 12 typical weeks, name the one whose concessionary fee is cheapest.
SELECT T1.name FROM Counsellors AS T1 JOIN Ref_Approaches AS T2 ON T1.approach_code = T2.approach_code WHERE T2.typical_weeks <= 12 ORDER BY T1.conc_fee ASC LIMIT 1;

-- ? For each room, how many Face to Face appointments were there before 2024-06-01?
-- ? Show the counsellors' rooms with their number of Face to Face appointments dated earlier than 2024-06-01.
SELECT T1.room, count(*) FROM Counsellors AS T1 JOIN Appointments AS T2 ON T1.counsellor_id = T2.seen_by WHERE T2.channel = 'Face to Face' AND T2.appt_date < '2024-06-01' GROUP BY T1.room;

-- ? Show each client's name and intake date and the dates of their first and last appointments.
-- ? For every client give the name, the date of intake, the earliest appointment date and the latest appointment date.
SELECT T1.name, T1.intake_date, min(T2.appt_date), max(T2.appt_date) FROM Clients AS T1 JOIN Appointments AS T2 ON T1.client_id = T2.client_id GROUP BY T1.client_id;

-- ? Which channels were used for fewer than 20 attended appointments?
-- ? Counting only attended appointments, list the channels with under 20.
SELECT channel FROM Appointments WHERE attended_yn = 'Y' GROUP BY channel HAVING count(*) < 20;

-- ? Give the names of clients whose latest score is above 20 or who have had more than 20 appointments.
-- ? Which clients have over 20 appointments or a latest score greater than 20?
SELECT name FROM Clients WHERE latest_score > 20 UNION SELECT T1.name FROM Clients AS T1 JOIN Appointments AS T2 ON T1.client_id = T2.client_id GROUP BY T1.client_id HAVING count(*) > 20;

-- ? How many appointments were charged at the counsellor's concession fee?
-- ? Count the appointments whose amount charged equals the concessionary fee of their counsellor.
SELECT count(*) FROM Appointments AS T1 JOIN Counsellors AS T2 ON T1.seen_by = T2.counsellor_id WHERE T1.amt_charged = T2.conc_fee;
