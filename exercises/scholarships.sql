CREATE TABLE Sponsors (SponsorID int PRIMARY KEY, SponsorName text, Sector text, Endowment real);
CREATE TABLE Scholarships (SchID int PRIMARY KEY, Title text, Field text, Amount real, DurationMonths int, MinimumScore int, FundedBy int REFERENCES Sponsors(SponsorID));
CREATE TABLE Candidates (CandID int PRIMARY KEY, Fname text, Lname text, Sex text, Age int, Hometown text, Score int);
CREATE TABLE Awards (SchID int REFERENCES Scholarships(SchID), CandID int REFERENCES Candidates(CandID), AwardYear int, Renewed text);
INSERT INTO Sponsors VALUES (1,'Harlow Fund','Banking',4000000),(2,'Tern Foundation','Shipping',950000),(3,'Oakum Trust','Banking',300000);
INSERT INTO Scholarships VALUES (1,'Bright Start','Physics',6000,12,80,1),(2,'Far Horizon','History',15000,36,90,2),(3,'Open Door','Physics',2500,6,65,1),(4,'Inkwell Prize','Poetry',1200,3,70,2);
INSERT INTO Candidates VALUES (1,'Yara','Belcourt','F',22,'Linford',94),(2,'Dev','Ormsby','M',25,'Ketter',83),(3,'Pia','Strand','F',19,'Linford',71),(4,'Noel','Garvie','M',31,'Ashwick',60);
INSERT INTO Awards VALUES (1,1,2021,'Yes'),(2,1,2023,'No'),(1,2,2023,'No'),(3,3,2022,'Yes');

-- ? Show the amount, title and field of every scholarship.
-- ? How much is each grant worth, what is it called, and what subject is it for?
SELECT Amount, Title, Field FROM Scholarships;

-- ? Give the first and last names of candidates awarded the scholarship titled Bright Start.
-- ? Who won Bright Start? I would like full names.
SELECT T1.Fname, T1.Lname FROM Candidates AS T1 JOIN Awards AS T2 ON T1.CandID = T2.CandID JOIN Scholarships AS T3 ON T2.SchID = T3.SchID WHERE T3.Title = 'Bright Start';

-- ? Find the highest score among candidates with no award.
-- ? What is the best mark of anyone who won nothing?
SELECT max(Score) FROM Candidates WHERE CandID NOT IN (SELECT CandID FROM Awards);

-- ? What is the minimum score of the scholarship Far Horizon?
-- ? What mark do I need at the very least to qualify for Far Horizon?
SELECT MinimumScore FROM Scholarships WHERE Title = 'Far Horizon';

-- ? Which fields have a total amount above 8000?
-- ? In what subjects are the grants together worth more than 8000?
SELECT Field FROM Scholarships GROUP BY Field HAVING sum(Amount) > 8000;

-- ? List the titles of scholarships funded by Tern Foundation.
-- ? What does Tern Foundation pay for?
SELECT T2.Title FROM Sponsors AS T1 JOIN Scholarships AS T2 ON T1.SponsorID = T2.FundedBy WHERE T1.SponsorName = 'Tern Foundation';

-- ? Which scholarships have awards in both 2021 and 2023?
-- ? Name the grants handed out in 2021 and once more in 2023.
SELECT T1.Title FROM Scholarships AS T1 JOIN Awards AS T2 ON T1.SchID = T2.SchID WHERE T2.AwardYear = 2021 INTERSECT SELECT T1.Title FROM Scholarships AS T1 JOIN Awards AS T2 ON T1.SchID = T2.SchID WHERE T2.AwardYear = 2023;

-- ? Return the title of the scholarship with the greatest duration in months.
-- ? Which grant lasts longest?
SELECT Title FROM Scholarships ORDER BY DurationMonths DESC LIMIT 1;

-- ? For each candidate with an award, show the last name and total amount awarded.
-- ? List each winner's surname and how much money they received in all.
SELECT T1.Lname, sum(T3.Amount) FROM Candidates AS T1 JOIN Awards AS T2 ON T1.CandID = T2.CandID JOIN Scholarships AS T3 ON T2.SchID = T3.SchID GROUP BY T1.CandID;

-- ? Count the female candidates whose hometown is Linford.
-- ? How many women from Linford applied?
SELECT count(*) FROM Candidates WHERE Sex = 'F' AND Hometown = 'Linford';

-- ? For each award year, count the awards that were renewed.
-- ? Year by year, how many of the grants given got a renewal?
SELECT AwardYear, count(*) FROM Awards WHERE Renewed = 'Yes' GROUP BY AwardYear;

-- ? Give the first names of candidates whose score is at least the minimum score of Bright Start.
-- ? Who has a good enough mark to qualify for Bright Start? First names.
SELECT Fname FROM Candidates WHERE Score >= (SELECT MinimumScore FROM Scholarships WHERE Title = 'Bright Start');

-- ? What are the name and sector of the sponsor of the scholarship with the highest amount?
-- ? Who backs the most generous grant, and what industry are they in?
SELECT T1.SponsorName, T1.Sector FROM Sponsors AS T1 JOIN Scholarships AS T2 ON T1.SponsorID = T2.FundedBy ORDER BY T2.Amount DESC LIMIT 1;

-- ? List the hometowns of candidates, except those having a candidate with score below 75.
-- ? From which places did no applicant get under 75 marks?
SELECT Hometown FROM Candidates EXCEPT SELECT Hometown FROM Candidates WHERE Score < 75;

-- ? Which sponsor in the Banking sector has the largest endowment?
-- ? Who is the wealthiest backer in banking?
SELECT SponsorName FROM Sponsors WHERE Sector = 'Banking' ORDER BY Endowment DESC LIMIT 1;

-- ? Show the average score and average age for each sex.
-- ? What are the mean mark and mean age, split by gender?
SELECT avg(Score), avg(Age), Sex FROM Candidates GROUP BY Sex;

-- ? Find the titles and fields of scholarships with more than one award.
-- ? Which grants have been given out more than one time, and in what subjects?
SELECT T1.Title, T1.Field FROM Scholarships AS T1 JOIN Awards AS T2 ON T1.SchID = T2.SchID GROUP BY T1.SchID HAVING count(*) > 1;

-- ? Which sponsors fund no scholarship in the field Physics?
-- ? Name the backers that put nothing into physics.
SELECT SponsorName FROM Sponsors WHERE SponsorID NOT IN (SELECT FundedBy FROM Scholarships WHERE Field = 'Physics');

-- ? List the last names of the 3 candidates with the highest score.
-- ? Who are the top 3 performers, by surname?
SELECT Lname FROM Candidates ORDER BY Score DESC LIMIT 3;

-- ? What is the average age of candidates with an award in 2023?
-- ? How old are the 2023 winners on average?
SELECT avg(T1.Age) FROM Candidates AS T1 JOIN Awards AS T2 ON T1.CandID = T2.CandID WHERE T2.AwardYear = 2023;

-- ? Show the sponsors funding both a History and a Poetry scholarship.
-- ? Who supports history as well as poetry?
SELECT T1.SponsorName FROM Sponsors AS T1 JOIN Scholarships AS T2 ON T1.SponsorID = T2.FundedBy WHERE T2.Field = 'History' INTERSECT SELECT T1.SponsorName FROM Sponsors AS T1 JOIN Scholarships AS T2 ON T1.SponsorID = T2.FundedBy WHERE T2.Field = 'Poetry';

-- ? Which hometown is the most common among candidates?
-- ? Where do most applicants come from?
SELECT Hometown FROM Candidates GROUP BY Hometown ORDER BY count(*) DESC LIMIT 1;

-- ? Give the title and the amount divided by the duration in months for each scholarship.
-- ? Name every grant and say what it pays per month.
SELECT Title, Amount / DurationMonths FROM Scholarships;

-- ? Find the different hometowns of candidates awarded a scholarship funded by Harlow Fund.
-- ? From which distinct places do the people supported by Harlow Fund come?
SELECT DISTINCT T1.Hometown FROM Candidates AS T1 JOIN Awards AS T2 ON T1.CandID = T2.CandID JOIN Scholarships AS T3 ON T2.SchID = T3.SchID JOIN Sponsors AS T4 ON T3.FundedBy = T4.SponsorID WHERE T4.SponsorName = 'Harlow Fund';

-- ? List the scholarships with an amount above the average for the field Physics.
-- ? Which grants are worth more than the mean physics grant?
SELECT Title FROM Scholarships WHERE Amount > (SELECT avg(Amount) FROM Scholarships WHERE Field = 'Physics');

-- ? Return the hometown, age and first name of the candidates.
-- ? Where is each applicant from, how old are they, and what is their given name?
SELECT Hometown, Age, Fname FROM Candidates;

-- ? Show the number of scholarships for each sponsor sector.
-- ? How many grants are funded by each industry?
SELECT count(*), T1.Sector FROM Sponsors AS T1 JOIN Scholarships AS T2 ON T1.SponsorID = T2.FundedBy GROUP BY T1.Sector;

-- ? Give the last names of candidates with age under 20 or over 30.
-- ? Who is either younger than 20 or older than 30? Surnames.
SELECT Lname FROM Candidates WHERE Age < 20 OR Age > 30;

-- ? Which candidate id has the most awards?
-- ? Give the id of the person who has won most often.
SELECT CandID FROM Awards GROUP BY CandID ORDER BY count(*) DESC LIMIT 1;

-- ? List the ids of scholarships without awards.
-- ? Which grants remain unclaimed? Ids suffice.
SELECT SchID FROM Scholarships EXCEPT SELECT SchID FROM Awards;

-- ? What is the award year of each award to the candidate with last name Strand?
-- ? When did Strand win?
SELECT T2.AwardYear FROM Candidates AS T1 JOIN Awards AS T2 ON T1.CandID = T2.CandID WHERE T1.Lname = 'Strand';

-- ? How many candidates have a lower age than the candidate with first name Dev?
-- ? Count the applicants younger than Dev.
SELECT count(*) FROM Candidates WHERE Age < (SELECT Age FROM Candidates WHERE Fname = 'Dev');
