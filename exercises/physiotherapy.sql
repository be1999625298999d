CREATE TABLE Therapists (therapist_id int PRIMARY KEY, therapist_name text, hourly_rate real, years_in_practice int, supervisor_id int REFERENCES Therapists(therapist_id));
CREATE TABLE Clients (client_id int PRIMARY KEY, client_name text, gender_mf text, client_age int, sport_played text);
CREATE TABLE Treatment_Plans (plan_id int PRIMARY KEY, client_id int REFERENCES Clients(client_id), therapist_id int REFERENCES Therapists(therapist_id), injured_part text, date_plan_from text, date_plan_to text, pain_before int, pain_after int);
CREATE TABLE Stretches (stretch_code text PRIMARY KEY, stretch_name text, equipment_needed text, difficulty_level int);
CREATE TABLE Plan_Stretches (plan_id int REFERENCES Treatment_Plans(plan_id), stretch_code text REFERENCES Stretches(stretch_code), repetitions int);
INSERT INTO Therapists VALUES (1,'Ingrid Sayle',85,21,NULL),(2,'Pablo Wren',60,6,1),(3,'Kit Dovey',48,1,1);
INSERT INTO Clients VALUES (1,'Rosa Heald','F',28,'Hockey'),(2,'Len Mabry','M',61,'Golf'),(3,'Jude Carrow','M',19,'Hockey'),(4,'Una Flint','F',45,'Squash');
INSERT INTO Treatment_Plans VALUES (1,1,1,'Knee','2023-01-09','2023-04-03',8,2),(2,2,2,'Shoulder','2023-02-13','2023-08-01',6,4),(3,1,2,'Ankle','2023-09-04','2023-10-16',5,0),(4,3,1,'Knee','2024-01-15',NULL,9,6);
INSERT INTO Stretches VALUES ('HR','Heel raise','Step',1),('WS','Wall sit','Ball',3),('PA','Pull apart','Band',2),('CL','Clamshell','Band',2);
INSERT INTO Plan_Stretches VALUES (1,'WS',10),(1,'HR',20),(2,'PA',15),(3,'HR',30);

-- ? For each injured part, what is the average pain before?
-- ? By body part, how much did it hurt at the outset on average?
SELECT injured_part, avg(pain_before) FROM Treatment_Plans GROUP BY injured_part;

-- ? Which therapists have Ingrid Sayle as supervisor?
-- ? Who reports to Ingrid Sayle?
SELECT T1.therapist_name FROM Therapists AS T1 JOIN Therapists AS T2 ON T1.supervisor_id = T2.therapist_id WHERE T2.therapist_name = 'Ingrid Sayle';

-- ? List the clients whose sport played is Hockey, in order of age.
-- ? Who plays hockey? Youngest first.
SELECT client_name FROM Clients WHERE sport_played = 'Hockey' ORDER BY client_age;

-- ? Find the names of stretches in plans where the injured part is Knee.
-- ? What exercises are prescribed for a bad knee?
SELECT T3.stretch_name FROM Treatment_Plans AS T1 JOIN Plan_Stretches AS T2 ON T1.plan_id = T2.plan_id JOIN Stretches AS T3 ON T2.stretch_code = T3.stretch_code WHERE T1.injured_part = 'Knee';

-- ? Show the name and hourly rate of therapists with no treatment plans.
-- ? Which physios are treating nobody, and what do they charge?
SELECT therapist_name, hourly_rate FROM Therapists WHERE therapist_id NOT IN (SELECT therapist_id FROM Treatment_Plans);

-- ? Name the clients with plans from both Ingrid Sayle and Pablo Wren.
-- ? Who has been treated by Ingrid Sayle and by Pablo Wren as well?
SELECT T1.client_name FROM Clients AS T1 JOIN Treatment_Plans AS T2 ON T1.client_id = T2.client_id JOIN Therapists AS T3 ON T2.therapist_id = T3.therapist_id WHERE T3.therapist_name = 'Ingrid Sayle' INTERSECT SELECT T1.client_name FROM Clients AS T1 JOIN Treatment_Plans AS T2 ON T1.client_id = T2.client_id JOIN Therapists AS T3 ON T2.therapist_id = T3.therapist_id WHERE T3.therapist_name = 'Pablo Wren';

-- ? What equipment is needed for the stretch with the highest difficulty level?
-- ? What do I need for doing the hardest exercise?
SELECT equipment_needed FROM Stretches ORDER BY difficulty_level DESC LIMIT 1;

-- ? Give the from date and to date of the plan of client Len Mabry.
-- ? When did Len Mabry's treatment begin and when did it finish?
SELECT T2.date_plan_from, T2.date_plan_to FROM Clients AS T1 JOIN Treatment_Plans AS T2 ON T1.client_id = T2.client_id WHERE T1.client_name = 'Len Mabry';

-- ? Show the years in practice, name and hourly rate of all therapists.
-- ? How experienced is each physio, what is their name, and what does an hour cost?
SELECT years_in_practice, therapist_name, hourly_rate FROM Therapists;

-- ? Count the treatment plans with a null to date.
-- ? How many treatments have no end date yet?
SELECT count(*) FROM Treatment_Plans WHERE date_plan_to IS NULL;

-- ? Which plan ids have total repetitions of at least 30?
-- ? Give ids of the programmes whose reps add up to 30 or more.
SELECT plan_id FROM Plan_Stretches GROUP BY plan_id HAVING sum(repetitions) >= 30;

-- ? Find the therapists whose hourly rate is less than the average.
-- ? Who charges below average?
SELECT therapist_name FROM Therapists WHERE hourly_rate < (SELECT avg(hourly_rate) FROM Therapists);

-- ? Which therapist has the lowest average pain after?
-- ? Whose patients end up hurting least, on average?
SELECT T1.therapist_name FROM Therapists AS T1 JOIN Treatment_Plans AS T2 ON T1.therapist_id = T2.therapist_id GROUP BY T1.therapist_id ORDER BY avg(T2.pain_after) LIMIT 1;

-- ? List the codes of stretches that are in no plan.
-- ? Which exercises have never been prescribed? Codes, please.
SELECT stretch_code FROM Stretches EXCEPT SELECT stretch_code FROM Plan_Stretches;

-- ? What is the average age of male clients?
-- ? How old are the men on average?
SELECT avg(client_age) FROM Clients WHERE gender_mf = 'M';

-- ? Return the most common injured part among clients whose sport is Hockey.
-- ? What do hockey players hurt most often?
SELECT T2.injured_part FROM Clients AS T1 JOIN Treatment_Plans AS T2 ON T1.client_id = T2.client_id WHERE T1.sport_played = 'Hockey' GROUP BY T2.injured_part ORDER BY count(*) DESC LIMIT 1;

-- ? Count the stretches for each equipment needed, listing the equipment first.
-- ? For each piece of kit, how many exercises use it?
SELECT equipment_needed, count(*) FROM Stretches GROUP BY equipment_needed;

-- ? Which clients have no plan whose injured part is Knee?
-- ? Who has never been treated for a knee?
SELECT client_name FROM Clients WHERE client_id NOT IN (SELECT client_id FROM Treatment_Plans WHERE injured_part = 'Knee');

-- ? Show the client name and therapist name for plans with pain after equal to 0.
-- ? Whose pain ended at 0, and who treated them?
SELECT T1.client_name, T3.therapist_name FROM Clients AS T1 JOIN Treatment_Plans AS T2 ON T1.client_id = T2.client_id JOIN Therapists AS T3 ON T2.therapist_id = T3.therapist_id WHERE T2.pain_after = 0;

-- ? Give each plan id and its pain before minus pain after.
-- ? For every programme id, by how much did the pain drop?
SELECT plan_id, pain_before - pain_after FROM Treatment_Plans;

-- ? Find the sports played by female clients but not by male clients.
-- ? Which games do some of the women play and none of the men?
SELECT sport_played FROM Clients WHERE gender_mf = 'F' EXCEPT SELECT sport_played FROM Clients WHERE gender_mf = 'M';

-- ? List each stretch name with its maximum repetitions.
-- ? Name each exercise and the most reps ever prescribed for it.
SELECT T2.stretch_name, max(T1.repetitions) FROM Plan_Stretches AS T1 JOIN Stretches AS T2 ON T1.stretch_code = T2.stretch_code GROUP BY T2.stretch_code;

-- ? Which therapists have more than 5 years in practice and an hourly rate of at most 70?
-- ? Who has over 5 years of experience yet charges no more than 70?
SELECT therapist_name FROM Therapists WHERE years_in_practice > 5 AND hourly_rate <= 70;

-- ? Give the therapist ids with exactly two plans.
-- ? Which physios run precisely two programmes? Show ids.
SELECT therapist_id FROM Treatment_Plans GROUP BY therapist_id HAVING count(*) = 2;

-- ? Show the stretches with a higher difficulty level than Clamshell.
-- ? Which exercises are harder than the clamshell?
SELECT stretch_name FROM Stretches WHERE difficulty_level > (SELECT difficulty_level FROM Stretches WHERE stretch_name = 'Clamshell');

-- ? What are the name and age of the client with the most plans?
-- ? Who has come for treatment most often, and how old are they?
SELECT T1.client_name, T1.client_age FROM Clients AS T1 JOIN Treatment_Plans AS T2 ON T1.client_id = T2.client_id GROUP BY T1.client_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the sport played, gender and name of every client.
-- ? What does each patient play, what sex are they, and what are they called?
SELECT sport_played, gender_mf, client_name FROM Clients;

-- ? Find the clients with age over 60 or with a plan whose pain before is above 8.
-- ? Who is either older than 60 or started out with pain worse than 8?
SELECT client_name FROM Clients WHERE client_age > 60 UNION SELECT T1.client_name FROM Clients AS T1 JOIN Treatment_Plans AS T2 ON T1.client_id = T2.client_id WHERE T2.pain_before > 8;

-- ? Which sport is played by the fewest clients?
-- ? What is the least popular game among patients?
SELECT sport_played FROM Clients GROUP BY sport_played ORDER BY count(*) LIMIT 1;

-- ? How many clients have plans for both Knee and Ankle?
-- ? Count the people treated for a knee as well as an ankle.
SELECT count(*) FROM (SELECT client_id FROM Treatment_Plans WHERE injured_part = 'Knee' INTERSECT SELECT client_id FROM Treatment_Plans WHERE injured_part = 'Ankle');

-- ? Return the different equipment needed in the plans of client Rosa Heald.
-- ? What distinct kit does Rosa Heald need for her exercises?
SELECT DISTINCT T4.equipment_needed FROM Clients AS T1 JOIN Treatment_Plans AS T2 ON T1.client_id = T2.client_id JOIN Plan_Stretches AS T3 ON T2.plan_id = T3.plan_id JOIN Stretches AS T4 ON T3.stretch_code = T4.stretch_code WHERE T1.client_name = 'Rosa Heald';

-- ? What is the injured part in the plan with the earliest from date?
-- ? Which bit of the body did the first treatment to begin deal with?
SELECT injured_part FROM Treatment_Plans ORDER BY date_plan_from LIMIT 1;
