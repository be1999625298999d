CREATE TABLE Ref_Funder_Types (funder_type_code text PRIMARY KEY, funder_type_description text, other_details text);
CREATE TABLE Funders (funder_id int PRIMARY KEY, funder_name text, funder_type_code text REFERENCES Ref_Funder_Types(funder_type_code), endowment real);
CREATE TABLE Labs (lab_code text PRIMARY KEY, lab_name text, field text, floor_area real);
CREATE TABLE Scientists (sid int PRIMARY KEY, name text, lab text REFERENCES Labs(lab_code), h_index int, year_joined int, mentor int REFERENCES Scientists(sid));
CREATE TABLE Awards (award_id int PRIMARY KEY, title text, funder_id int REFERENCES Funders(funder_id), holder int REFERENCES Scientists(sid), amt_requested real, amt_awarded real, date_from text, months int);
CREATE TABLE Claims (claim_id int PRIMARY KEY, award_id int REFERENCES Awards(award_id), category text, amount real);
INSERT INTO Ref_Funder_Types VALUES ('CH','Charity','tax exempt'),('GV','Government','audited');
INSERT INTO Funders VALUES (1,'Orrin Trust','CH',900),(2,'Science Board','GV',4000);
INSERT INTO Labs VALUES ('L1','Frost Lab','Ecology',300),('L2','Prism Lab','Optics',180);
INSERT INTO Scientists VALUES (1,'Nadia Corr','L1',41,2001,NULL),(2,'Ben Ulvik','L2',12,2017,1);
INSERT INTO Awards VALUES (1,'Soil fungi',1,1,90000,70000,'2020-02-01',24),(2,'Thin lenses',2,2,50000,50000,'2021-06-01',36);
INSERT INTO Claims VALUES (1,1,'Travel',1200),(2,2,'Equipment',9000);

-- ? What is the total amount awarded by each funder? List the funder name and the total.
-- ? Show every funder's name and how much money it has given out altogether.
SELECT T1.funder_name, sum(T2.amt_awarded) FROM Funders AS T1 JOIN Awards AS T2 ON T1.funder_id = T2.funder_id GROUP BY T1.funder_id;

-- ? Find the names of scientists whose mentor is Nadia Corr.
-- ? Who is mentored by Nadia Corr?
SELECT T1.name FROM Scientists AS T1 JOIN Scientists AS T2 ON T1.mentor = T2.sid WHERE T2.name = 'Nadia Corr';

-- ? List the titles of awards from funders of the type described as Charity.
-- ? Which grants were paid for by a charity? Give the titles.
SELECT T1.title FROM Awards AS T1 JOIN Funders AS T2 ON T1.funder_id = T2.funder_id JOIN Ref_Funder_Types AS T3 ON T2.funder_type_code = T3.funder_type_code WHERE T3.funder_type_description = 'Charity';

-- ? Show the titles of awards where the amount awarded is less than the amount requested.
-- ? Which grants got less money than they asked for?
SELECT title FROM Awards WHERE amt_awarded < amt_requested;

-- ? Which lab holds the most awards? Give its code and name.
-- ? Return the code and name of the laboratory whose scientists won the largest number of grants.
SELECT T1.lab_code, T1.lab_name FROM Labs AS T1 JOIN Scientists AS T2 ON T1.lab_code = T2.lab JOIN Awards AS T3 ON T2.sid = T3.holder GROUP BY T1.lab_code ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names and h index of scientists who do not hold any award?
-- ? List the name and h-index for researchers without a grant.
SELECT name, h_index FROM Scientists WHERE sid NOT IN (SELECT holder FROM Awards);

-- ? Give the titles of awards with both Travel claims and Equipment claims.
-- ? On which grants was money claimed for travel and also for equipment?
SELECT T1.title FROM Awards AS T1 JOIN Claims AS T2 ON T1.award_id = T2.award_id WHERE T2.category = 'Travel' INTERSECT SELECT T1.title FROM Awards AS T1 JOIN Claims AS T2 ON T1.award_id = T2.award_id WHERE T2.category = 'Equipment';

-- ? What is the total amount of Travel claims on awards held by Ben Ulvik?
-- ? How much has been claimed for "Travel" from the grants of Ben Ulvik?
SELECT sum(T1.amount) FROM Claims AS T1 JOIN Awards AS T2 ON T1.award_id = T2.award_id JOIN Scientists AS T3 ON T2.holder = T3.sid WHERE T1.category = 'Travel' AND T3.name = 'Ben Ulvik';

-- ? Show the id of the award with the greatest total claim amount.
-- ? Which award id has had the most money claimed in sum?
SELECT award_id FROM Claims GROUP BY award_id ORDER BY sum(amount) DESC LIMIT 1;

-- ? Who holds the longest award, and what is its title?
-- ? Give the holder's name and the title of the grant that runs for the most months.
SELECT T1.name, T2.title FROM Scientists AS T1 JOIN Awards AS T2 ON T1.sid = T2.holder ORDER BY T2.months DESC LIMIT 1;

-- ? Find the distinct funder names that support labs in the field of Ecology.
-- ? Which different funders have given grants to scientists from an ecology lab?
SELECT DISTINCT T1.funder_name FROM Funders AS T1 JOIN Awards AS T2 ON T1.funder_id = T2.funder_id JOIN Scientists AS T3 ON T2.holder = T3.sid JOIN Labs AS T4 ON T3.lab = T4.lab_code WHERE T4.field = 'Ecology';

-- ? List the names of labs whose scientists have an average h index above 20.
-- ? In which laboratories is the mean h-index higher than 20?
SELECT T1.lab_name FROM Labs AS T1 JOIN Scientists AS T2 ON T1.lab_code = T2.lab GROUP BY T1.lab_code HAVING avg(T2.h_index) > 20;

-- ? How many funders have made more than 3 awards of at least 24 months?
-- ? Count the funders with over three grants lasting 24 months or longer.
SELECT count(*) FROM (SELECT funder_id FROM Awards WHERE months >= 24 GROUP BY funder_id HAVING count(*) > 3);

-- ? What are the names of scientists who never received an award from the Orrin Trust?
-- ? Which researchers are not funded by 'Orrin Trust'?
SELECT name FROM Scientists WHERE sid NOT IN (SELECT T1.holder FROM Awards AS T1 JOIN Funders AS T2 ON T1.funder_id = T2.funder_id WHERE T2.funder_name = 'Orrin Trust');

-- ? Show each mentor's name and the number of scientists they mentor.
-- ? List the names of the mentors with how many mentees each one has.
SELECT T2.name, count(*) FROM Scientists AS T1 JOIN Scientists AS T2 ON T1.mentor = T2.sid GROUP BY T2.sid;

-- ? Give the title, start date and funder name of awards with an amount awarded between 40000 and 80000.
-- ? For grants that received from 40000 to 80000, what are the title, the date they begin and who funds them?
SELECT T1.title, T1.date_from, T2.funder_name FROM Awards AS T1 JOIN Funders AS T2 ON T1.funder_id = T2.funder_id WHERE T1.amt_awarded BETWEEN 40000 AND 80000;

-- ? Which scientists have a higher h index than the average of those who joined before 2010?
-- ? Find the names of researchers whose h-index beats the mean for people that arrived earlier than 2010.
SELECT name FROM Scientists WHERE h_index > (SELECT avg(h_index) FROM Scientists WHERE year_joined < 2010);

-- ? What is the description of the most common funder type?
-- ? Describe the type that the largest number of funders belong to.
SELECT T1.funder_type_description FROM Ref_Funder_Types AS T1 JOIN Funders AS T2 ON T1.funder_type_code = T2.funder_type_code GROUP BY T1.funder_type_code ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of funders with an endowment over 2000 or with at least two awards.
-- ? Which funders either have more than 2000 in endowment or gave 2 or more grants?
SELECT funder_name FROM Funders WHERE endowment > 2000 UNION SELECT T1.funder_name FROM Funders AS T1 JOIN Awards AS T2 ON T1.funder_id = T2.funder_id GROUP BY T1.funder_id HAVING count(*) >= 2;

-- ? Who joined the Frost Lab most recently? Show the name and the year joined.
-- ? What are the name and joining year of the newest scientist in Frost Lab?
SELECT T1.name, T1.year_joined FROM Scientists AS T1 JOIN Labs AS T2 ON T1.lab = T2.lab_code WHERE T2.lab_name = 'Frost Lab' ORDER BY T1.year_joined DESC LIMIT 1;

-- ? Find the average amount requested and the average amount awarded for Government funders.
-- ? When the funder is of the government type, how much is asked for and how much is given on average?
SELECT avg(T1.amt_requested), avg(T1.amt_awarded) FROM Awards AS T1 JOIN Funders AS T2 ON T1.funder_id = T2.funder_id JOIN Ref_Funder_Types AS T3 ON T2.funder_type_code = T3.funder_type_code WHERE T3.funder_type_description = 'Government';

-- ? What is the total amount awarded for awards that have no claims?
-- ? How much money was granted in all to grants on which nothing has been claimed?
SELECT sum(amt_awarded) FROM Awards WHERE award_id NOT IN (SELECT award_id FROM Claims);

-- ? Show the number of claims and the largest amount in each category, with the category.
-- ? Per category, give how many claims there are, the biggest one's amount and the category itself.
SELECT count(*), max(amount), category FROM Claims GROUP BY category;

-- ? What are the lab names of the holders of awards whose title contains "fungi"?
-- ? Which labs have a scientist with a grant that has fungi in its title?
SELECT T1.lab_name FROM Labs AS T1 JOIN Scientists AS T2 ON T1.lab_code = T2.lab JOIN Awards AS T3 ON T2.sid = T3.holder WHERE T3.title LIKE '%fungi%';

-- ? List the names of scientists who have no mentor, in alphabetical order.
-- ? Whose mentor is missing? Sort the names from A to Z.
SELECT name FROM Scientists WHERE mentor IS NULL ORDER BY name;

-- ? Return the ids of funders that have not made any award.
-- ? Which funders never gave a grant? Just give their ids.
SELECT funder_id FROM Funders EXCEPT SELECT funder_id FROM Awards;

-- ? How many scientists work in Optics or Ecology labs?
-- ? Count the researchers whose lab's field is either optics or ecology.
SELECT count(*) FROM Scientists AS T1 JOIN Labs AS T2 ON T1.lab = T2.lab_code WHERE T2.field = 'Optics' OR T2.field = 'Ecology';

-- ? Give the id and name of the three scientists with the highest total amount awarded.
-- ? Which 3 researchers won the most grant money overall? List their ids and names.
SELECT T1.sid, T1.name FROM Scientists AS T1 JOIN Awards AS T2 ON T1.sid = T2.holder GROUP BY T1.sid ORDER BY sum(T2.amt_awarded) DESC LIMIT 3;

-- ? Show the category and amount of claims on the award titled Thin lenses, largest amount first.
-- ? What was claimed under "Thin lenses"? Give category and amount, from the highest amount down.
SELECT T1.category, T1.amount FROM Claims AS T1 JOIN Awards AS T2 ON T1.award_id = T2.award_id WHERE T2.title = 'Thin lenses' ORDER BY T1.amount DESC;

-- ? What are the names of scientists who joined after 2015 and hold an award longer than 30 months?
-- ? Among researchers who came later than 2015, who has a grant lasting over 30 months?
SELECT T1.name FROM Scientists AS T1 JOIN Awards AS T2 ON T1.sid = T2.holder WHERE T1.year_joined > 2015 AND T2.months > 30;

-- ? Find the titles of awards with an Equipment claim but without a Travel claim.
-- ? Which grants were used for equipment and never for travel?
SELECT T1.title FROM Awards AS T1 JOIN Claims AS T2 ON T1.award_id = T2.award_id WHERE T2.category = 'Equipment' EXCEPT SELECT T1.title FROM Awards AS T1 JOIN Claims AS T2 ON T1.award_id = T2.award_id WHERE T2.category = 'Travel';

-- ? List the field and name of the lab of the scientist with the lowest h index.
-- ? The researcher with the smallest h-index works in what field, and what is the lab called?
SELECT T1.field, T1.lab_name FROM Labs AS T1 JOIN Scientists AS T2 ON T1.lab_code = T2.lab ORDER BY T2.h_index LIMIT 1;
