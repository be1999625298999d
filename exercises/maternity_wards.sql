CREATE TABLE Ward (Code text PRIMARY KEY, Ward text, Beds int, Floor int);
CREATE TABLE Midwife (Pin int PRIMARY KEY, Name text, Band int, Ward text REFERENCES Ward(Code));
CREATE TABLE Mother (Id int PRIMARY KEY, Name text, Age int, Town text);
CREATE TABLE Birth (Id int PRIMARY KEY, Mother int REFERENCES Mother(Id), Attendant int REFERENCES Midwife(Pin), Baby text, Wt_G int, Gest_Wks int, Mode text, Year int);
INSERT INTO Ward VALUES ('A','Willow',18,2),('B','Primrose',8,3);
INSERT INTO Midwife VALUES (1,'Una Garth',7,'A'),(2,'Bea Solano',5,'B');
INSERT INTO Mother VALUES (1,'Tara Quill',34,'Elmby'),(2,'Noor Vest',22,'Carrow');
INSERT INTO Birth VALUES (1,1,1,'Milo',3600,40,'Natural',2021),(2,2,2,'Esme',2400,35,'Caesarean',2023);

-- ? Who is the mother of the heaviest baby? Give her name and age.
-- ? What are the name and age of the woman whose birth had the greatest weight?
SELECT T1.Name, T1.Age FROM Mother AS T1 JOIN Birth AS T2 ON T1.Id = T2.Mother ORDER BY T2.Wt_G DESC LIMIT 1;

-- ? How many births were attended by midwives of the Willow ward?
-- ? Count the babies delivered by staff from "Willow".
SELECT count(*) FROM Birth AS T1 JOIN Midwife AS T2 ON T1.Attendant = T2.Pin JOIN Ward AS T3 ON T2.Ward = T3.Code WHERE T3.Ward = 'Willow';

-- ? Find the names of midwives who never attended a Caesarean birth.
-- ? Which midwives have no delivery by caesarean?
SELECT Name FROM Midwife WHERE Pin NOT IN (SELECT Attendant FROM Birth WHERE Mode = 'Caesarean');

-- ? Which midwife attended the most births? List the pin, name and the count.
-- ? Give the pin and name of the midwife who delivered most babies, and how many.
SELECT T1.Pin, T1.Name, count(*) FROM Midwife AS T1 JOIN Birth AS T2 ON T1.Pin = T2.Attendant GROUP BY T1.Pin ORDER BY count(*) DESC LIMIT 1;

-- ? What are the name and floor of the ward with the most beds?
-- ? Which ward is largest by beds, and what storey is it on?
SELECT Ward, Floor FROM Ward ORDER BY Beds DESC LIMIT 1;

-- ? List the mothers who had births in both 2021 and 2023.
-- ? Who had a baby in 2021 and another in 2023?
SELECT T1.Name FROM Mother AS T1 JOIN Birth AS T2 ON T1.Id = T2.Mother WHERE T2.Year = 2021 INTERSECT SELECT T1.Name FROM Mother AS T1 JOIN Birth AS T2 ON T1.Id = T2.Mother WHERE T2.Year = 2023;

-- ? For each mode of birth, what is the average age of the mothers?
-- ? Show every delivery mode and how old the women are on average.
SELECT T1.Mode, avg(T2.Age) FROM Birth AS T1 JOIN Mother AS T2 ON T1.Mother = T2.Id GROUP BY T1.Mode;

-- ? What is the name of the midwife who attended Tara Quill?
-- ? Who delivered a baby for the mother Tara Quill?
SELECT T1.Name FROM Midwife AS T1 JOIN Birth AS T2 ON T1.Pin = T2.Attendant JOIN Mother AS T3 ON T2.Mother = T3.Id WHERE T3.Name = 'Tara Quill';

-- ? Count the mothers who have more than one birth.
-- ? How many women gave birth over 1 time?
SELECT count(*) FROM (SELECT Mother FROM Birth GROUP BY Mother HAVING count(*) > 1);

-- ? Which babies weigh less than the average Natural birth?
-- ? Name the babies lighter than the mean for the mode 'Natural'.
SELECT Baby FROM Birth WHERE Wt_G < (SELECT avg(Wt_G) FROM Birth WHERE Mode = 'Natural');

-- ? Show the baby, the mother's name and the midwife's name for gestations under 37 weeks.
-- ? For births before 37 weeks, what are the child, its mother and the attending midwife called?
SELECT T1.Baby, T2.Name, T3.Name FROM Birth AS T1 JOIN Mother AS T2 ON T1.Mother = T2.Id JOIN Midwife AS T3 ON T1.Attendant = T3.Pin WHERE T1.Gest_Wks < 37;

-- ? List the names of wards with at least two midwives above band 5.
-- ? Which wards have 2 or more midwives whose band is over 5?
SELECT T1.Ward FROM Ward AS T1 JOIN Midwife AS T2 ON T1.Code = T2.Ward WHERE T2.Band > 5 GROUP BY T1.Code HAVING count(*) >= 2;

-- ? Find the distinct names of wards whose midwives attended mothers from Carrow.
-- ? Women living in Carrow were delivered by staff of which different wards?
SELECT DISTINCT T1.Ward FROM Ward AS T1 JOIN Midwife AS T2 ON T1.Code = T2.Ward JOIN Birth AS T3 ON T2.Pin = T3.Attendant JOIN Mother AS T4 ON T3.Mother = T4.Id WHERE T4.Town = 'Carrow';

-- ? Give the names of mothers with a Natural birth but no Caesarean.
-- ? Who has had a natural delivery and never a caesarean one?
SELECT T1.Name FROM Mother AS T1 JOIN Birth AS T2 ON T1.Id = T2.Mother WHERE T2.Mode = 'Natural' EXCEPT SELECT T1.Name FROM Mother AS T1 JOIN Birth AS T2 ON T1.Id = T2.Mother WHERE T2.Mode = 'Caesarean';

-- ? What is the id of the mother with the most births?
-- ? Which mother has had the most babies? Just give her id.
SELECT Mother FROM Birth GROUP BY Mother ORDER BY count(*) DESC LIMIT 1;

-- ? What are the minimum and maximum weight of births attended by Una Garth?
-- ? How much did the lightest and the heaviest baby that Una Garth delivered weigh?
SELECT min(T1.Wt_G), max(T1.Wt_G) FROM Birth AS T1 JOIN Midwife AS T2 ON T1.Attendant = T2.Pin WHERE T2.Name = 'Una Garth';

-- ? Who is the youngest mother with a Caesarean birth?
-- ? Among women who delivered by caesarean, name the one with the lowest age.
SELECT T1.Name FROM Mother AS T1 JOIN Birth AS T2 ON T1.Id = T2.Mother WHERE T2.Mode = 'Caesarean' ORDER BY T1.Age LIMIT 1;

-- ? Show the midwives who are in band 7 or attended more than 40 births.
-- ? Name those whose band is 7, together with those who delivered over 40 babies.
SELECT Name FROM Midwife WHERE Band = 7 UNION SELECT T1.Name FROM Midwife AS T1 JOIN Birth AS T2 ON T1.Pin = T2.Attendant GROUP BY T1.Pin HAVING count(*) > 40;

-- ? What is the total number of beds in wards that have no midwife?
-- ? How many beds do the wards without midwives have altogether?
SELECT sum(Beds) FROM Ward WHERE Code NOT IN (SELECT Ward FROM Midwife);

-- ? Which town had the most births in 2023?
-- ? Mothers from what town had the greatest number of babies during 2023?
SELECT T1.Town FROM Mother AS T1 JOIN Birth AS T2 ON T1.Id = T2.Mother WHERE T2.Year = 2023 GROUP BY T1.Town ORDER BY count(*) DESC LIMIT 1;

-- ? List the names and bands of midwives on floor 3, ordered by name.
-- ? Who works in a ward on floor 3, and in what band? Sort alphabetically.
SELECT T1.Name, T1.Band FROM Midwife AS T1 JOIN Ward AS T2 ON T1.Ward = T2.Code WHERE T2.Floor = 3 ORDER BY T1.Name;

-- ? Give the baby and the weight divided by gestation weeks for each birth.
-- ? What is each child called and what are its grams per week of pregnancy?
SELECT Baby, Wt_G / Gest_Wks FROM Birth;

-- ? For each ward, show its name and the average birth weight.
-- ? List the ward names with the mean weight of babies their midwives delivered.
SELECT T1.Ward, avg(T3.Wt_G) FROM Ward AS T1 JOIN Midwife AS T2 ON T1.Code = T2.Ward JOIN Birth AS T3 ON T2.Pin = T3.Attendant GROUP BY T1.Code;

-- ? Find the babies of mothers older than 30 from Elmby.
-- ? What are the children of women aged over 30 who live in Elmby called?
SELECT T1.Baby FROM Birth AS T1 JOIN Mother AS T2 ON T1.Mother = T2.Id WHERE T2.Age > 30 AND T2.Town = 'Elmby';

-- ? Which mothers were never attended by Bea Solano? Give name and town.
-- ? List the names and towns of women with no baby delivered by Bea Solano.
SELECT Name, Town FROM Mother WHERE Id NOT IN (SELECT T1.Mother FROM Birth AS T1 JOIN Midwife AS T2 ON T1.Attendant = T2.Pin WHERE T2.Name = 'Bea Solano');

-- ? Show the midwives whose births average between 38 and 41 gestation weeks.
-- ? For which midwives is the mean length of pregnancy from 38 to 41 weeks?
SELECT T1.Name FROM Midwife AS T1 JOIN Birth AS T2 ON T1.Pin = T2.Attendant GROUP BY T1.Pin HAVING avg(T2.Gest_Wks) BETWEEN 38 AND 41;

-- ? What are the pins of midwives with no birth in 2021?
-- ? Give the pin of each midwife who delivered no baby during 2021.
SELECT Pin FROM Midwife EXCEPT SELECT Attendant FROM Birth WHERE Year = 2021;

-- ? List the year and mode of births of mothers whose name contains "Vest".
-- ? When and how did women with Vest in their name give birth?
SELECT T1.Year, T1.Mode FROM Birth AS T1 JOIN Mother AS T2 ON T1.Mother = T2.Id WHERE T2.Name LIKE '%Vest%';

-- ? Which mothers are older than all mothers from Carrow?
-- ? Name the women whose age exceeds that of everyone living in Carrow.
SELECT Name FROM Mother WHERE Age > (SELECT max(Age) FROM Mother WHERE Town = 'Carrow');

-- ? Give the code and name of the ward with the fewest midwives.
-- ? Which ward has the smallest number of midwives? Show its code and name.
SELECT T1.Code, T1.Ward FROM Ward AS T1 JOIN Midwife AS T2 ON T1.Code = T2.Ward GROUP BY T1.Code ORDER BY count(*) LIMIT 1;

-- ? Show the baby and the attendant's name for the three births of lowest weight.
-- ? Who are the 3 lightest babies, and which midwife delivered each?
SELECT T1.Baby, T2.Name FROM Birth AS T1 JOIN Midwife AS T2 ON T1.Attendant = T2.Pin ORDER BY T1.Wt_G LIMIT 3;

-- ? How many different midwives attended mothers younger than 25?
-- ? Count the distinct attendants at births to women aged under 25.
SELECT count(DISTINCT T1.Attendant) FROM Birth AS T1 JOIN Mother AS T2 ON T1.Mother = T2.Id WHERE T2.Age < 25;
