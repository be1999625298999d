CREATE TABLE Sitter (SitterNo int PRIMARY KEY, Fname text, Lname text, Age int, Sex text, Rate real, FirstAid text, Drives text);
CREATE TABLE Family (FamID int PRIMARY KEY, Surname text, Area text, Favourite int REFERENCES Sitter(SitterNo));
CREATE TABLE Child (KidID int PRIMARY KEY, Family int REFERENCES Family(FamID), Fname text, Age int, Sex text, Bedtime text, Notes text);
CREATE TABLE Sitting (ID int PRIMARY KEY, Sitter int REFERENCES Sitter(SitterNo), Family int REFERENCES Family(FamID), Weekday text, Hrs real, Stars int);
INSERT INTO Sitter VALUES (1,'Elsa','Norwin',19,'F',11,'Y','N'),(2,'Theo','Garrick',24,'M',14,'Y','Y'),(3,'Pia','Lomax',17,'F',9,'N','N');
INSERT INTO Family VALUES (1,'Abara','Westfield',2),(2,'Delmont','Riverside',1),(3,'Kessel','Westfield',2);
INSERT INTO Child VALUES (1,1,'Zuri',4,'F','19:00','afraid of the dark'),(2,1,'Kofi',8,'M','20:30','peanut allergy'),(3,2,'Remy',2,'M','18:30',NULL);
INSERT INTO Sitting VALUES (1,1,2,'Friday',4,5),(2,2,1,'Saturday',5.5,4),(3,1,1,'Saturday',3,3);

-- ? What are the first name and last name of the favourite sitter of the Abara family?
-- ? Which babysitter does the family "Abara" like best? Give the first and last name.
SELECT T1.Fname, T1.Lname FROM Sitter AS T1 JOIN Family AS T2 ON T1.SitterNo = T2.Favourite WHERE T2.Surname = 'Abara';

-- ? Find the first and last names of sitters who have had a sitting with the Abara family.
-- ? Who has babysat for the Abara family? List first names and last names.
SELECT T1.Fname, T1.Lname FROM Sitter AS T1 JOIN Sitting AS T2 ON T1.SitterNo = T2.Sitter JOIN Family AS T3 ON T2.Family = T3.FamID WHERE T3.Surname = 'Abara';

-- ? List the first name, age and rate of sitters who drive and know first aid.
-- ? Which babysitters can drive and have first aid training? Show given name, age and what they charge.
SELECT Fname, Age, Rate FROM Sitter WHERE Drives = 'Y' AND FirstAid = 'Y';

-- ? Which families have both a male and a female child? Give the surnames.
-- ? What are the surnames of families with a boy and also a girl?
SELECT T1.Surname FROM Family AS T1 JOIN Child AS T2 ON T1.FamID = T2.Family WHERE T2.Sex = 'M' INTERSECT SELECT T1.Surname FROM Family AS T1 JOIN Child AS T2 ON T1.FamID = T2.Family WHERE T2.Sex = 'F';

-- ? What is the average age of the children in the Westfield area?
-- ? How old on average are kids whose family lives in Westfield?
SELECT avg(T2.Age) FROM Family AS T1 JOIN Child AS T2 ON T1.FamID = T2.Family WHERE T1.Area = 'Westfield';

-- ? Show the sitter number, first name and number of sittings of each sitter.
-- ? For every babysitter who has worked, give the number, the first name and how many times they sat.
SELECT T1.SitterNo, T1.Fname, count(*) FROM Sitter AS T1 JOIN Sitting AS T2 ON T1.SitterNo = T2.Sitter GROUP BY T1.SitterNo;

-- ? Give the last names and ages of sitters who are not the favourite of any family.
-- ? Which babysitters has no family chosen as its favourite? List last name and age.
SELECT Lname, Age FROM Sitter WHERE SitterNo NOT IN (SELECT Favourite FROM Family);

-- ? How many sitters have never had a sitting?
-- ? Count the babysitters that have not sat for anyone.
SELECT count(*) FROM Sitter WHERE SitterNo NOT IN (SELECT Sitter FROM Sitting);

-- ? What is the surname and area of the family with the youngest child?
-- ? Find the kid with the lowest age. What is the family called and in which area does it live?
SELECT T1.Surname, T1.Area FROM Family AS T1 JOIN Child AS T2 ON T1.FamID = T2.Family ORDER BY T2.Age LIMIT 1;

-- ? Which sitter is the favourite of the most families? Show the last name.
-- ? Return the last name of the babysitter preferred by the largest number of families.
SELECT T1.Lname FROM Sitter AS T1 JOIN Family AS T2 ON T1.SitterNo = T2.Favourite GROUP BY T1.SitterNo ORDER BY count(*) DESC LIMIT 1;

-- ? List the first names and family surnames of children whose notes mention allergy.
-- ? Which kids have the word 'allergy' in their notes? Give the child's first name and the surname of the family.
SELECT T2.Fname, T1.Surname FROM Family AS T1 JOIN Child AS T2 ON T1.FamID = T2.Family WHERE T2.Notes LIKE '%allergy%';

-- ? For each weekday, find the total hours and the average stars.
-- ? Per day of the week, how many hours were sat in all and what was the mean rating?
SELECT Weekday, sum(Hrs), avg(Stars) FROM Sitting GROUP BY Weekday;

-- ? Find the first names of sitters who sat on a Saturday but never on a Friday.
-- ? Who has worked Saturdays and not Fridays? Give the first name.
SELECT T1.Fname FROM Sitter AS T1 JOIN Sitting AS T2 ON T1.SitterNo = T2.Sitter WHERE T2.Weekday = 'Saturday' EXCEPT SELECT T1.Fname FROM Sitter AS T1 JOIN Sitting AS T2 ON T1.SitterNo = T2.Sitter WHERE T2.Weekday = 'Friday';

-- ? What are the first names of sitters who have sat for a family with a child under 3?
-- ? Give the given names of babysitters who worked for parents of a kid younger than 3.
SELECT T1.Fname FROM Sitter AS T1 JOIN Sitting AS T2 ON T1.SitterNo = T2.Sitter JOIN Child AS T3 ON T2.Family = T3.Family WHERE T3.Age < 3;

-- ? Show the sitting id and the hours times the sitter's rate for Saturday sittings.
-- ? For each sitting on a Saturday, list its id and the pay, which is hours multiplied by rate.
SELECT T2.ID, T2.Hrs * T1.Rate FROM Sitter AS T1 JOIN Sitting AS T2 ON T1.SitterNo = T2.Sitter WHERE T2.Weekday = 'Saturday';

-- ? Which families have at least 2 children? List the id and surname.
-- ? Give the ids and surnames of the families with two or more kids.
SELECT T1.FamID, T1.Surname FROM Family AS T1 JOIN Child AS T2 ON T1.FamID = T2.Family GROUP BY T1.FamID HAVING count(*) >= 2;

-- ? Find the last names of sitters whose rate is higher than that of all female sitters.
-- ? Who charges more than the most expensive female babysitter? Show last names.
SELECT Lname FROM Sitter WHERE Rate > (SELECT max(Rate) FROM Sitter WHERE Sex = 'F');

-- ? What are the first name and rate of the sitter with the highest average stars?
-- ? Which babysitter is rated best on average? Give the first name and the hourly charge.
SELECT T1.Fname, T1.Rate FROM Sitter AS T1 JOIN Sitting AS T2 ON T1.SitterNo = T2.Sitter GROUP BY T1.SitterNo ORDER BY avg(T2.Stars) DESC LIMIT 1;

-- ? How many hours has Elsa sat for families in Riverside?
-- ? Sum the hours of sittings by the sitter named "Elsa" in the "Riverside" area.
SELECT sum(T2.Hrs) FROM Sitter AS T1 JOIN Sitting AS T2 ON T1.SitterNo = T2.Sitter JOIN Family AS T3 ON T2.Family = T3.FamID WHERE T1.Fname = 'Elsa' AND T3.Area = 'Riverside';

-- ? List the surnames of families that never had a male sitter for a sitting.
-- ? Which families have not had any sitting done by a man?
SELECT Surname FROM Family EXCEPT SELECT T3.Surname FROM Sitter AS T1 JOIN Sitting AS T2 ON T1.SitterNo = T2.Sitter JOIN Family AS T3 ON T2.Family = T3.FamID WHERE T1.Sex = 'M';

-- ? Give the first name and bedtime of children who have no notes.
-- ? For kids whose notes are missing, what are their names and when do they go to bed?
SELECT Fname, Bedtime FROM Child WHERE Notes IS NULL;

-- ? Which area has the most children? Show the area and the number.
-- ? Find the neighbourhood where the most kids live, and how many live there.
SELECT T1.Area, count(*) FROM Family AS T1 JOIN Child AS T2 ON T1.FamID = T2.Family GROUP BY T1.Area ORDER BY count(*) DESC LIMIT 1;

-- ? What are the numbers of the sitters who are under 18 or have more than one sitting?
-- ? List the sitter numbers of those either younger than 18 or with over 1 sitting.
SELECT SitterNo FROM Sitter WHERE Age < 18 UNION SELECT Sitter FROM Sitting GROUP BY Sitter HAVING count(*) > 1;

-- ? Show the family surname, the sitter's first name and the hours of the longest sitting.
-- ? For the sitting that lasted the most hours, which family was it for, what is the babysitter's first name and how long was it?
SELECT T3.Surname, T1.Fname, T2.Hrs FROM Sitter AS T1 JOIN Sitting AS T2 ON T1.SitterNo = T2.Sitter JOIN Family AS T3 ON T2.Family = T3.FamID ORDER BY T2.Hrs DESC LIMIT 1;

-- ? How many families have had more than 5 hours of sitting in total?
-- ? Count the families whose sittings add up to over 5 hours.
SELECT count(*) FROM (SELECT Family FROM Sitting GROUP BY Family HAVING sum(Hrs) > 5);

-- ? For each family, show the surname and the age of its oldest child.
-- ? List the family names with the maximum age among their kids.
SELECT T1.Surname, max(T2.Age) FROM Family AS T1 JOIN Child AS T2 ON T1.FamID = T2.Family GROUP BY T1.FamID;

-- ? Find the distinct last names of sitters aged 18 to 25 who received 5 stars.
-- ? Which babysitters between 18 and 25 years old got a rating of 5? Give the different last names.
SELECT DISTINCT T1.Lname FROM Sitter AS T1 JOIN Sitting AS T2 ON T1.SitterNo = T2.Sitter WHERE T1.Age BETWEEN 18 AND 25 AND T2.Stars = 5;

-- ? What are the first names of the children of the Abara family, from oldest to youngest?
-- ? List the Abara kids' given names in descending order of age.
SELECT T2.Fname FROM Family AS T1 JOIN Child AS T2 ON T1.FamID = T2.Family WHERE T1.Surname = 'Abara' ORDER BY T2.Age DESC;

-- ? Give the surnames of families with a child older than the average child.
-- ? Which families have a kid whose age is above the mean age of all children?
SELECT T1.Surname FROM Family AS T1 JOIN Child AS T2 ON T1.FamID = T2.Family WHERE T2.Age > (SELECT avg(Age) FROM Child);

-- ? How many sittings were done by sitters without first aid?
-- ? Find the number of times a babysitter who lacks first aid training was used.
SELECT count(*) FROM Sitter AS T1 JOIN Sitting AS T2 ON T1.SitterNo = T2.Sitter WHERE T1.FirstAid = 'N';

-- ? What is the id of the family with the most Saturday sittings?
-- ? Which family books a sitter on Saturday most often? Give its id.
SELECT Family FROM Sitting WHERE Weekday = 'Saturday' GROUP BY Family ORDER BY count(*) DESC LIMIT 1;

-- ? List each family's surname and area and the rate of its favourite sitter.
-- ? For all families, show the name, where they live and how much their preferred babysitter charges.
SELECT T2.Surname, T2.Area, T1.Rate FROM Sitter AS T1 JOIN Family AS T2 ON T1.SitterNo = T2.Favourite;
