CREATE TABLE Adviser (Adviser_ID int PRIMARY KEY, Name text, Designation text, Office text, Licensed_Yr text, Independent int);
CREATE TABLE Saver (Saver_ID int PRIMARY KEY, Given_Name text, Family_Name text, Age int, Retire_Age int, Gross_Income real, Net_Income real, Risk_Profile text, Advised_By int REFERENCES Adviser(Adviser_ID));
CREATE TABLE Goal (ID int PRIMARY KEY, Saver_ID int REFERENCES Saver(Saver_ID), Purpose text, Rank int, Target_Amt real, Saved_Amt real, Target_Yr int);
CREATE TABLE Review (ID int PRIMARY KEY, Saver_ID int REFERENCES Saver(Saver_ID), Held_By int REFERENCES Adviser(Adviser_ID), Review_Date text, Next_Due text, Mins int, Fee real);
INSERT INTO Adviser VALUES (1,'Moira Teague','Chartered','Castle Street','2002',1),(2,'Karl Benn','Associate','Quayside','2019',0);
INSERT INTO Saver VALUES (1,'Alan','Frost',52,63,88000,61000,'Cautious',1),(2,'Priya','Nair',31,60,54000,41000,'Adventurous',2),(3,'Beth','Lowe',44,67,39000,31000,'Balanced',1);
INSERT INTO Goal VALUES (1,1,'Retirement',1,600000,410000,2035),(2,2,'Sabbatical',1,20000,21000,2026),(3,2,'Emergency Fund',2,12000,4000,2025);
INSERT INTO Review VALUES (1,1,1,'2023-10-12','2024-10-12',90,450),(2,2,1,'2024-01-08','2024-07-08',45,180),(3,2,2,'2024-07-10','2025-01-10',60,150);

-- ? What are the given and family names of the savers whom Moira Teague advises?
-- ? List the full names of the people whose adviser is Moira Teague.
SELECT T1.Given_Name, T1.Family_Name FROM Saver AS T1 JOIN Adviser AS T2 ON T1.Advised_By = T2.Adviser_ID WHERE T2.Name = 'Moira Teague';

-- ? What are the distinct given and family names of the savers for whom Moira Teague held a review?
-- ? List without repeats the full names of the people reviewed by Moira Teague.
SELECT DISTINCT T1.Given_Name, T1.Family_Name FROM Saver AS T1 JOIN Review AS T2 ON T1.Saver_ID = T2.Saver_ID JOIN Adviser AS T3 ON T2.Held_By = T3.Adviser_ID WHERE T3.Name = 'Moira Teague';

-- ? Give the family name and gross income of savers who are older than 50.
-- ? Which savers are over 50 years of age? Show their surname and income before tax.
SELECT Family_Name, Gross_Income FROM Saver WHERE Age > 50;

-- ? Give the family name and net income of savers who plan to retire before the age of 65.
-- ? Which savers have a retirement age under 65? Show their surname and income after tax.
SELECT Family_Name, Net_Income FROM Saver WHERE Retire_Age < 65;

-- ? What are the purpose and target year of Priya Nair's goal with rank 1?
-- ? For the saver Priya Nair, what is the goal ranked 1 for, and which year does it target?
SELECT T1.Purpose, T1.Target_Yr FROM Goal AS T1 JOIN Saver AS T2 ON T1.Saver_ID = T2.Saver_ID WHERE T2.Given_Name = 'Priya' AND T2.Family_Name = 'Nair' AND T1.Rank = 1;

-- ? Show the saver's family name, the purpose and the target and saved amounts of goals where at least the target has been saved.
-- ? Which goals have a saved amount no less than the target amount? List surname, purpose, target amount and saved amount.
SELECT T1.Family_Name, T2.Purpose, T2.Target_Amt, T2.Saved_Amt FROM Saver AS T1 JOIN Goal AS T2 ON T1.Saver_ID = T2.Saver_ID WHERE T2.Saved_Amt >= T2.Target_Amt;

-- ? Who has the most goals? Give the saver's id, given name and risk profile.
-- ? Find the id, first name and risk profile of the saver with the largest number of goals.
SELECT T1.Saver_ID, T1.Given_Name, T1.Risk_Profile FROM Saver AS T1 JOIN Goal AS T2 ON T1.Saver_ID = T2.Saver_ID GROUP BY T1.Saver_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Who has saved the most across all goals? Give the saver's id, given name and risk profile.
-- ? Find the id, first name and risk profile of the saver with the largest total saved amount.
SELECT T1.Saver_ID, T1.Given_Name, T1.Risk_Profile FROM Saver AS T1 JOIN Goal AS T2 ON T1.Saver_ID = T2.Saver_ID GROUP BY T1.Saver_ID ORDER BY sum(T2.Saved_Amt) DESC LIMIT 1;

-- ? For each risk profile, what are the average age, the average retirement age and the highest gross income?
-- ? Show every risk profile with its savers' mean current age and mean retire age, plus the maximum gross income.
SELECT Risk_Profile, avg(Age), avg(Retire_Age), max(Gross_Income) FROM Saver GROUP BY Risk_Profile;

-- ? Find the full names of savers over 40 who have no Retirement goal.
-- ? Which savers older than 40 are not saving for the purpose Retirement? Give given and family names.
SELECT Given_Name, Family_Name FROM Saver WHERE Age > 40 AND Saver_ID NOT IN (SELECT Saver_ID FROM Goal WHERE Purpose = 'Retirement');

-- ? Which savers have a goal but have never had a review? Show their ids.
-- ? List the ids of savers that appear among goals and not among reviews.
SELECT Saver_ID FROM Goal EXCEPT SELECT Saver_ID FROM Review;

-- ? What is the family name of each saver who has both a Sabbatical goal and an Emergency Fund goal?
-- ? Who is saving for a Sabbatical as well as an Emergency Fund? Give surnames.
SELECT T1.Family_Name FROM Saver AS T1 JOIN Goal AS T2 ON T1.Saver_ID = T2.Saver_ID WHERE T2.Purpose = 'Sabbatical' INTERSECT SELECT T1.Family_Name FROM Saver AS T1 JOIN Goal AS T2 ON T1.Saver_ID = T2.Saver_ID WHERE T2.Purpose = 'Emergency Fund';

-- ? How much in fees have independent advisers charged for the reviews they held?
-- ? What is the total fee of reviews held by an adviser who is independent?
SELECT sum(T1.Fee) FROM Review AS T1 JOIN Adviser AS T2 ON T1.Held_By = T2.Adviser_ID WHERE T2.Independent = 1;

-- ? For each office, how much have the savers advised there saved toward their goals in total?
-- ? Show the advisers' offices and the sum of the saved amounts on their savers' goals.
SELECT T1.Office, sum(T3.Saved_Amt) FROM Adviser AS T1 JOIN Saver AS T2 ON T1.Adviser_ID = T2.Advised_By JOIN Goal AS T3 ON T2.Saver_ID = T3.Saver_ID GROUP BY T1.Office;

-- ? List the family names of savers and the next due dates for reviews next due before 2024-12-31, soonest first.
-- ? Which reviews have a next due date earlier than 2024-12-31? Give the saver's surname and that date, in ascending date order.
SELECT T1.Family_Name, T2.Next_Due FROM Saver AS T1 JOIN Review AS T2 ON T1.Saver_ID = T2.Saver_ID WHERE T2.Next_Due < '2024-12-31' ORDER BY T2.Next_Due ASC;

-- ? List the family names of savers and the review dates for reviews held before 2024-12-31, longest first.
-- ? Which reviews took place earlier than 2024-12-31? Give the saver's surname and the review date, in descending order of minutes.
SELECT T1.Family_Name, T2.Review_Date FROM Saver AS T1 JOIN Review AS T2 ON T1.Saver_ID = T2.Saver_ID WHERE T2.Review_Date < '2024-12-31' ORDER BY T2.Mins DESC;

-- ? What are the purposes and target amounts of the youngest saver's goals?
-- ? What is the saver with the lowest age saving for, and how much is each target?
SELECT Purpose, Target_Amt FROM Goal WHERE Saver_ID = (SELECT Saver_ID FROM Saver ORDER BY Age ASC LIMIT 1);

-- ? Which advisers look after more than 4 Cautious savers? Give name and designation.
-- ? Show the names and designations of advisers having over 4 savers with a Cautious risk profile.
SELECT T1.Name, T1.Designation FROM Adviser AS T1 JOIN Saver AS T2 ON T1.Adviser_ID = T2.Advised_By WHERE T2.Risk_Profile = 'Cautious' GROUP BY T1.Adviser_ID HAVING count(*) > 4;

-- ? Which advisers look after no Cautious savers? Give name and designation.
-- ? Show the names and designations of advisers who do not advise anyone with a Cautious risk profile.
SELECT Name, Designation FROM Adviser WHERE Adviser_ID NOT IN (SELECT Advised_By FROM Saver WHERE Risk_Profile = 'Cautious');

-- ? How many reviews were held by someone other than the saver's own adviser?
-- ? Count the reviews where the adviser who held it is not the one the saver is advised by.
SELECT count(*) FROM Review AS T1 JOIN Saver AS T2 ON T1.Saver_ID = T2.Saver_ID WHERE T1.Held_By != T2.Advised_By;

-- ? What is the most common purpose among the goals of Adventurous savers?
-- ? Which goal purpose do savers with the Adventurous risk profile have most often?
SELECT T1.Purpose FROM Goal AS T1 JOIN Saver AS T2 ON T1.Saver_ID = T2.Saver_ID WHERE T2.Risk_Profile = 'Adventurous' GROUP BY T1.Purpose ORDER BY count(*) DESC LIMIT 1;

-- ? Find the given names of savers whose net income is above average, and the names of their advisers.
-- ? Who takes home more than the mean net income? Show the saver's first name and the adviser's name.
SELECT T1.Given_Name, T2.Name FROM Saver AS T1 JOIN Adviser AS T2 ON T1.Advised_By = T2.Adviser_ID WHERE T1.Net_Income > (SELECT avg(Net_Income) FROM Saver);

-- ? Which purposes have a total target amount of over 100000? Show the purpose and its number of goals.
-- ? List each purpose whose target amounts add up to more than 100000, and how many goals it has.
SELECT Purpose, count(*) FROM Goal GROUP BY Purpose HAVING sum(Target_Amt) > 100000;

-- ? For each purpose, how many goals have a target amount of over 100000?
-- ? List the purposes with their number of goals that aim for more than 100000.
SELECT Purpose, count(*) FROM Goal WHERE Target_Amt > 100000 GROUP BY Purpose;

-- ? Who has been licensed the longest among the advisers in the Quayside office?
-- ? Name the Quayside adviser with the earliest licensed year.
SELECT Name FROM Adviser WHERE Office = 'Quayside' ORDER BY Licensed_Yr ASC LIMIT 1;

-- ? Show each adviser's name and office. Add how many different savers they reviewed and their average review length.
-- ? For every adviser who held reviews, give name, office, number of distinct savers reviewed and mean minutes.
SELECT T1.Name, T1.Office, count(DISTINCT T2.Saver_ID), avg(T2.Mins) FROM Adviser AS T1 JOIN Review AS T2 ON T1.Adviser_ID = T2.Held_By GROUP BY T1.Adviser_ID;

-- ? What is the average gross income of savers who have a goal targeted for 2030 or earlier?
-- ? Find the mean gross income of the savers with at least one goal whose target year is not after 2030.
SELECT avg(Gross_Income) FROM Saver WHERE Saver_ID IN (SELECT Saver_ID FROM Goal WHERE Target_Yr <= 2030);

-- ? Which offices have both a Chartered adviser and an Associate adviser?
-- ? Find the offices where advisers with the designations Chartered and Associate both work.
SELECT Office FROM Adviser WHERE Designation = 'Chartered' INTERSECT SELECT Office FROM Adviser WHERE Designation = 'Associate';

-- ? Who advises the saver with the biggest single target amount?
-- ? Give the name of the adviser whose saver has the goal with the highest target amount.
SELECT T1.Name FROM Adviser AS T1 JOIN Saver AS T2 ON T1.Adviser_ID = T2.Advised_By JOIN Goal AS T3 ON T2.Saver_ID = T3.Saver_ID ORDER BY T3.Target_Amt DESC LIMIT 1;

-- ? What is the biggest target amount among the goals of savers advised by Karl Benn?
-- ? Find the maximum target amount for any goal of Karl Benn's savers.
SELECT max(T3.Target_Amt) FROM Adviser AS T1 JOIN Saver AS T2 ON T1.Adviser_ID = T2.Advised_By JOIN Goal AS T3 ON T2.Saver_ID = T3.Saver_ID WHERE T1.Name = 'Karl Benn';

-- ? List the family names of savers who earn more than 80000 gross or have had at least 2 reviews.
-- ? Which savers either have a gross income above 80000 or were reviewed 2 or more times? Give their surnames.
SELECT Family_Name FROM Saver WHERE Gross_Income > 80000 UNION SELECT T1.Family_Name FROM Saver AS T1 JOIN Review AS T2 ON T1.Saver_ID = T2.Saver_ID GROUP BY T1.Saver_ID HAVING count(*) >= 2;

-- ? How many savers aged between 30 and 45 have an adviser who is not independent?
-- ? Count the savers from 30 to 45 years old whose adviser is non-independent.
SELECT count(*) FROM Saver AS T1 JOIN Adviser AS T2 ON T1.Advised_By = T2.Adviser_ID WHERE T1.Age BETWEEN 30 AND 45 AND T2.Independent = 0;

-- ? Give the ids, dates and fees of the 3 cheapest reviews that lasted at least 45 minutes.
-- ? Among reviews of 45 minutes or longer, which 3 had the lowest fee? Show id, review date and fee.
SELECT ID, Review_Date, Fee FROM Review WHERE Mins >= 45 ORDER BY Fee ASC LIMIT 3;
