CREATE TABLE Director (Dir_ID int PRIMARY KEY, Forename text, Surname text, Background text, Appt_Yr text, Age int, Annual_Fee real, Independent text);
CREATE TABLE Committee (ID int PRIMARY KEY, Name text, Chair int REFERENCES Director(Dir_ID), Deputy int REFERENCES Director(Dir_ID), Quorum int);
CREATE TABLE Sitting (Sitting_ID int PRIMARY KEY, Cttee int REFERENCES Committee(ID), Held_On text, Venue text, Length_Mins int, Num_Present int, Num_Absent int);
CREATE TABLE Resolution (Res_No int PRIMARY KEY, Sitting_ID int REFERENCES Sitting(Sitting_ID), Subject text, Mover int REFERENCES Director(Dir_ID), Seconder int REFERENCES Director(Dir_ID), Spend_Amt real, Outcome text);
INSERT INTO Director VALUES (1,'Hilda','Roe','Banking','2011',67,42000,'T'),(2,'Yusuf','Kane','Law','2020',49,38000,'F'),(3,'Carla','Finch','Law','2017',55,40000,'T');
INSERT INTO Committee VALUES (1,'Audit',1,2,3),(2,'Pay and Nominations',3,1,2);
INSERT INTO Sitting VALUES (1,1,'2024-02-14','Head Office',150,5,1),(2,2,'2024-06-03','Video Call',45,2,3);
INSERT INTO Resolution VALUES (1,1,'Appoint new auditor',2,1,85000,'Carried'),(2,2,'Bonus pool',1,3,400000,'Deferred');

-- ? Who chairs the Audit committee? Give the forename, surname and background.
-- ? Show the first name, last name and background of the chair of Audit.
SELECT T1.Forename, T1.Surname, T1.Background FROM Director AS T1 JOIN Committee AS T2 ON T1.Dir_ID = T2.Chair WHERE T2.Name = 'Audit';

-- ? Who is deputy of the Audit committee? Give the forename, surname and year of appointment.
-- ? Show the first name and last name of the Audit deputy, and when they were appointed.
SELECT T1.Forename, T1.Surname, T1.Appt_Yr FROM Director AS T1 JOIN Committee AS T2 ON T1.Dir_ID = T2.Deputy WHERE T2.Name = 'Audit';

-- ? What are the subjects and outcomes of the resolutions moved by Hilda Roe?
-- ? List subject and outcome for each resolution whose mover is Hilda Roe.
SELECT T1.Subject, T1.Outcome FROM Resolution AS T1 JOIN Director AS T2 ON T1.Mover = T2.Dir_ID WHERE T2.Forename = 'Hilda' AND T2.Surname = 'Roe';

-- ? What are the subjects and outcomes of the resolutions seconded by Hilda Roe?
-- ? List subject and outcome for each resolution whose seconder is Hilda Roe.
SELECT T1.Subject, T1.Outcome FROM Resolution AS T1 JOIN Director AS T2 ON T1.Seconder = T2.Dir_ID WHERE T2.Forename = 'Hilda' AND T2.Surname = 'Roe';

-- ? Which sittings had fewer people present than their committee's quorum? Give the date and committee name.
-- ? Show when and by which committee a sitting was held with the number present below the quorum.
SELECT T1.Held_On, T2.Name FROM Sitting AS T1 JOIN Committee AS T2 ON T1.Cttee = T2.ID WHERE T1.Num_Present < T2.Quorum;

-- ? When and where was the best attended sitting held, and how long did it last?
-- ? Give the date, venue and length of the sitting with the highest number present.
SELECT Held_On, Venue, Length_Mins FROM Sitting ORDER BY Num_Present DESC LIMIT 1;

-- ? When and where was the sitting with the most resolutions held?
-- ? Give the date and venue of the sitting that dealt with the greatest number of resolutions.
SELECT T1.Held_On, T1.Venue FROM Sitting AS T1 JOIN Resolution AS T2 ON T1.Sitting_ID = T2.Sitting_ID GROUP BY T1.Sitting_ID ORDER BY count(*) DESC LIMIT 1;

-- ? What is the surname of the oldest independent director?
-- ? Among the directors who are independent, who has the highest age? Give the last name.
SELECT Surname FROM Director WHERE Independent = 'T' ORDER BY Age DESC LIMIT 1;

-- ? What is the surname of the longest serving independent director?
-- ? Among the directors who are independent, who was appointed earliest? Give the last name.
SELECT Surname FROM Director WHERE Independent = 'T' ORDER BY Appt_Yr ASC LIMIT 1;

-- ? For each committee, show its name and the total spend of its carried resolutions.
-- ? How much spending did each committee approve in resolutions with outcome Carried? List committee name and sum.
SELECT T1.Name, sum(T3.Spend_Amt) FROM Committee AS T1 JOIN Sitting AS T2 ON T1.ID = T2.Cttee JOIN Resolution AS T3 ON T2.Sitting_ID = T3.Sitting_ID WHERE T3.Outcome = 'Carried' GROUP BY T1.ID;

-- ? Find the full names of directors who have seconded a resolution but never moved one.
-- ? Which directors appear as a seconder and not as a mover? Give forename and surname.
SELECT Forename, Surname FROM Director WHERE Dir_ID IN (SELECT Seconder FROM Resolution) AND Dir_ID NOT IN (SELECT Mover FROM Resolution);

-- ? What is the average annual fee of the directors who chair no committee?
-- ? How much a year on average are directors paid who are not the chair of any committee?
SELECT avg(Annual_Fee) FROM Director WHERE Dir_ID NOT IN (SELECT Chair FROM Committee);

-- ? Which committees have sat both at Head Office and by Video Call?
-- ? Name the committees with a sitting at venue Head Office and a sitting at venue Video Call.
SELECT T1.Name FROM Committee AS T1 JOIN Sitting AS T2 ON T1.ID = T2.Cttee WHERE T2.Venue = 'Head Office' INTERSECT SELECT T1.Name FROM Committee AS T1 JOIN Sitting AS T2 ON T1.ID = T2.Cttee WHERE T2.Venue = 'Video Call';

-- ? Which committees have never sat by Video Call? Give name and quorum.
-- ? Show the names and quorums of committees with no sitting at the venue Video Call.
SELECT Name, Quorum FROM Committee WHERE ID NOT IN (SELECT Cttee FROM Sitting WHERE Venue = 'Video Call');

-- ? For each venue, present the number of sittings and the average numbers present and absent.
-- ? Show every venue, how many sittings were held there, and the mean number present and mean number absent.
SELECT Venue, count(*), avg(Num_Present), avg(Num_Absent) FROM Sitting GROUP BY Venue;

-- ? Which directors with a Law background moved at least 2 deferred resolutions? List ids and surnames.
-- ? Give the id and last name of Law directors who are mover of 2 or more resolutions with outcome Deferred.
SELECT T1.Dir_ID, T1.Surname FROM Director AS T1 JOIN Resolution AS T2 ON T1.Dir_ID = T2.Mover WHERE T1.Background = 'Law' AND T2.Outcome = 'Deferred' GROUP BY T1.Dir_ID HAVING count(*) >= 2;

-- ? Show the subject and the mover's and seconder's surnames for the resolution with the largest spend.
-- ? What was the most expensive resolution about, and what are the last names of who moved and who seconded it?
SELECT T1.Subject, T2.Surname, T3.Surname FROM Resolution AS T1 JOIN Director AS T2 ON T1.Mover = T2.Dir_ID JOIN Director AS T3 ON T1.Seconder = T3.Dir_ID ORDER BY T1.Spend_Amt DESC LIMIT 1;

-- ? List the numbers and subjects of the resolutions from the most recent sitting.
-- ? Which resolutions were taken at the sitting held last? Give resolution number and subject.
SELECT Res_No, Subject FROM Resolution WHERE Sitting_ID = (SELECT Sitting_ID FROM Sitting ORDER BY Held_On DESC LIMIT 1);

-- ? What is the number of resolutions from the shortest sitting?
-- ? How many resolutions were taken at the sitting that lasted the fewest minutes?
SELECT count(*) FROM Resolution WHERE Sitting_ID = (SELECT Sitting_ID FROM Sitting ORDER BY Length_Mins ASC LIMIT 1);

-- ? Which committees are chaired by a director who is not independent or is over 65?
-- ? Give the names of committees whose chair is either non-independent or older than 65.
SELECT T1.Name FROM Committee AS T1 JOIN Director AS T2 ON T1.Chair = T2.Dir_ID WHERE T2.Independent = 'F' OR T2.Age > 65;

-- ? Which committees have a deputy who is older than the chair?
-- ? Give the names of committees where the deputy's age is greater than the chair's age.
SELECT T1.Name FROM Committee AS T1 JOIN Director AS T2 ON T1.Deputy = T2.Dir_ID JOIN Director AS T3 ON T1.Chair = T3.Dir_ID WHERE T2.Age > T3.Age;

-- ? Which backgrounds are shared by at least 2 directors appointed after 2015?
-- ? Among directors with an appointment year later than 2015, list backgrounds that 2 or more have.
SELECT Background FROM Director WHERE Appt_Yr > 2015 GROUP BY Background HAVING count(*) >= 2;

-- ? List the committee names from the longest to the shortest average sitting.
-- ? Sort the committees by the mean length of their sittings in descending order and give the names.
SELECT T1.Name FROM Committee AS T1 JOIN Sitting AS T2 ON T1.ID = T2.Cttee GROUP BY T1.ID ORDER BY avg(T2.Length_Mins) DESC;

-- ? How many different directors have moved a resolution in the Pay and Nominations committee?
-- ? Count the distinct movers of resolutions at sittings of Pay and Nominations.
SELECT count(DISTINCT T1.Mover) FROM Resolution AS T1 JOIN Sitting AS T2 ON T1.Sitting_ID = T2.Sitting_ID JOIN Committee AS T3 ON T2.Cttee = T3.ID WHERE T3.Name = 'Pay and Nominations';

-- ? Show the surnames and fees of directors who are paid more than any director with a Law background gets.
-- ? Which directors have an annual fee above the highest among Law directors? Give last name and fee.
SELECT Surname, Annual_Fee FROM Director WHERE Annual_Fee > (SELECT max(Annual_Fee) FROM Director WHERE Background = 'Law');

-- ? What are the surnames of directors who chair a committee or have moved more than 10 resolutions?
-- ? List last names of those who either are a committee chair or were mover over 10 times.
SELECT T1.Surname FROM Director AS T1 JOIN Committee AS T2 ON T1.Dir_ID = T2.Chair UNION SELECT T1.Surname FROM Director AS T1 JOIN Resolution AS T2 ON T1.Dir_ID = T2.Mover GROUP BY T1.Dir_ID HAVING count(*) > 10;

-- ? How many sittings of over 60 minutes dealt with no resolution?
-- ? Count the sittings longer than 60 minutes that have no resolutions.
SELECT count(*) FROM Sitting WHERE Length_Mins > 60 AND Sitting_ID NOT IN (SELECT Sitting_ID FROM Resolution);

-- ? What is the most frequent outcome of resolutions that spend at least 100000?
-- ? For resolutions with a spend amount of 100000 or more, which outcome is the commonest?
SELECT Outcome FROM Resolution WHERE Spend_Amt >= 100000 GROUP BY Outcome ORDER BY count(*) DESC LIMIT 1;

-- ? List the subjects of resolutions that were not carried at sittings held before 2024-07-01.
-- ? Which resolutions from sittings earlier than 2024-07-01 have an outcome other than Carried? Give the subject.
SELECT T1.Subject FROM Resolution AS T1 JOIN Sitting AS T2 ON T1.Sitting_ID = T2.Sitting_ID WHERE T1.Outcome != 'Carried' AND T2.Held_On < '2024-07-01';

-- ? Which committee has the most absences in total? Give its name and the total.
-- ? Show the name of the committee whose sittings have the highest summed number absent, and that sum.
SELECT T1.Name, sum(T2.Num_Absent) FROM Committee AS T1 JOIN Sitting AS T2 ON T1.ID = T2.Cttee GROUP BY T1.ID ORDER BY sum(T2.Num_Absent) DESC LIMIT 1;

-- ? Which committee has the most sittings in total? Give its name and the total.
-- ? Show the name of the committee that sat most often, and how many times.
SELECT T1.Name, count(*) FROM Committee AS T1 JOIN Sitting AS T2 ON T1.ID = T2.Cttee GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? What are the ids of directors who are chair of a committee and also deputy of one?
-- ? List the director ids that appear both as a chair and as a deputy.
SELECT Chair FROM Committee INTERSECT SELECT Deputy FROM Committee;
