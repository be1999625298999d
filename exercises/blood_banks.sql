CREATE TABLE bank (bank_id int PRIMARY KEY, name text, town text, opened int, num_of_beds int);
CREATE TABLE donor (donor_id int PRIMARY KEY, name text, sex text, age int, weight real, blood_group text, town text);
CREATE TABLE donation (donation_id int PRIMARY KEY, donor_id int REFERENCES donor(donor_id), bank_id int REFERENCES bank(bank_id), component text, volume_ml int, year int, is_rejected text);
INSERT INTO bank VALUES (1,'Redwell','Ashby',1984,12),(2,'Lifeline','Corwick',2006,20),(3,'Harbour House','Ashby',2015,6);
INSERT INTO donor VALUES (1,'Mira Tolland','F',34,61.5,'AB','Ashby'),(2,'Owen Prask','M',52,88,'O','Corwick'),(3,'Lena Voss','F',21,57,'O','Denholt'),(4,'Idris Kell','M',45,79,'B','Ashby');
INSERT INTO donation VALUES (1,1,1,'Plasma',600,2021,'F'),(2,1,2,'Platelets',250,2022,'F'),(3,2,2,'Plasma',650,2022,'T'),(4,3,1,'Red cells',470,2023,'F');

-- ? What is the name of the donor with the greatest weight?
-- ? Who is the heaviest donor?
SELECT name FROM donor ORDER BY weight DESC LIMIT 1;

-- ? Show the blood group, age and name of every donor.
-- ? For all people giving blood, I need their blood type, how old they are and what they are called.
SELECT blood_group, age, name FROM donor;

-- ? List the different names of donors with a donation at the bank named Redwell.
-- ? Who has given blood at Redwell? Name each person only once.
SELECT DISTINCT T1.name FROM donor AS T1 JOIN donation AS T2 ON T1.donor_id = T2.donor_id JOIN bank AS T3 ON T2.bank_id = T3.bank_id WHERE T3.name = 'Redwell';

-- ? Count the donors in each blood group, showing the count and then the group.
-- ? How many donors are there per blood type?
SELECT count(*), blood_group FROM donor GROUP BY blood_group;

-- ? Find the names of donors who have no donation.
-- ? Which registered donors have never actually given anything?
SELECT name FROM donor WHERE donor_id NOT IN (SELECT donor_id FROM donation);

-- ? What is the total number of beds of banks in the town Ashby?
-- ? How many beds do the Ashby blood banks have?
SELECT sum(num_of_beds) FROM bank WHERE town = 'Ashby';

-- ? Give the names of donors with both a Plasma donation and a Platelets donation.
-- ? Who has given plasma as well as platelets?
SELECT T1.name FROM donor AS T1 JOIN donation AS T2 ON T1.donor_id = T2.donor_id WHERE T2.component = 'Plasma' INTERSECT SELECT T1.name FROM donor AS T1 JOIN donation AS T2 ON T1.donor_id = T2.donor_id WHERE T2.component = 'Platelets';

-- ? For each bank, show its name and the total volume of its donations.
-- ? Name every blood bank along with how many millilitres it has collected.
SELECT T1.name, sum(T2.volume_ml) FROM bank AS T1 JOIN donation AS T2 ON T1.bank_id = T2.bank_id GROUP BY T1.bank_id;

-- ? What are the minimum, average and maximum age of female donors?
-- ? Among the women who donate, give the lowest, mean and highest age.
SELECT min(age), avg(age), max(age) FROM donor WHERE sex = 'F';

-- ? Which component appears in the most donations?
-- ? What part of the blood is given most often?
SELECT component FROM donation GROUP BY component ORDER BY count(*) DESC LIMIT 1;

-- ? Return the name and age of donors whose weight is below the average.
-- ? Who is lighter than the average donor, and how old are they?
SELECT name, age FROM donor WHERE weight < (SELECT avg(weight) FROM donor);

-- ? How many donations were made by the donor named Mira Tolland?
-- ? How many times has Mira Tolland given blood?
SELECT count(*) FROM donor AS T1 JOIN donation AS T2 ON T1.donor_id = T2.donor_id WHERE T1.name = 'Mira Tolland';

-- ? List the names of banks opened in 2006 or later.
-- ? Which blood banks began operating no earlier than 2006?
SELECT name FROM bank WHERE opened >= 2006;

-- ? Find the towns that have a donor but no bank.
-- ? Where do donors live without any blood bank being located there?
SELECT town FROM donor EXCEPT SELECT town FROM bank;

-- ? Show the donor name and the year of each rejected donation.
-- ? Whose blood was rejected, and when?
SELECT T1.name, T2.year FROM donor AS T1 JOIN donation AS T2 ON T1.donor_id = T2.donor_id WHERE T2.is_rejected = 'T';

-- ? List the ids of donors with at least 2 donations.
-- ? Which donors gave 2 or more times? Just their ids.
SELECT donor_id FROM donation GROUP BY donor_id HAVING count(*) >= 2;

-- ? Give the names of donors with the same blood group as Owen Prask.
-- ? Whose blood type matches that of Owen Prask?
SELECT name FROM donor WHERE blood_group = (SELECT blood_group FROM donor WHERE name = 'Owen Prask');

-- ? Sort the donor names by age in ascending order.
-- ? List the donors from youngest to oldest.
SELECT name FROM donor ORDER BY age;

-- ? What are the name and town of the bank with the most donations?
-- ? Which blood bank collects most often, and where is it?
SELECT T1.name, T1.town FROM bank AS T1 JOIN donation AS T2 ON T1.bank_id = T2.bank_id GROUP BY T1.bank_id ORDER BY count(*) DESC LIMIT 1;

-- ? For each year, what is the average volume of Plasma donations?
-- ? Year by year, how large was the mean plasma donation?
SELECT year, avg(volume_ml) FROM donation WHERE component = 'Plasma' GROUP BY year;

-- ? Count the banks that have no rejected donation.
-- ? At how many blood banks has nothing ever been rejected?
SELECT count(*) FROM bank WHERE bank_id NOT IN (SELECT bank_id FROM donation WHERE is_rejected = 'T');

-- ? What is the average volume of donations from male donors?
-- ? How many millilitres do men give at a time, on average?
SELECT avg(T2.volume_ml) FROM donor AS T1 JOIN donation AS T2 ON T1.donor_id = T2.donor_id WHERE T1.sex = 'M';

-- ? How many donors have a town other than Ashby?
-- ? Count the donors who do not live in Ashby.
SELECT count(*) FROM donor WHERE town != 'Ashby';

-- ? Show the names of banks with donations in 2022 but not in 2023.
-- ? Which banks collected blood during 2022 and then none during 2023?
SELECT T1.name FROM bank AS T1 JOIN donation AS T2 ON T1.bank_id = T2.bank_id WHERE T2.year = 2022 EXCEPT SELECT T1.name FROM bank AS T1 JOIN donation AS T2 ON T1.bank_id = T2.bank_id WHERE T2.year = 2023;

-- ? List the bank name, donor name and component for donations with a volume above 500.
-- ? For donations larger than 500 ml, tell me which bank took it, who gave it and what was given.
SELECT T3.name, T1.name, T2.component FROM donor AS T1 JOIN donation AS T2 ON T1.donor_id = T2.donor_id JOIN bank AS T3 ON T2.bank_id = T3.bank_id WHERE T2.volume_ml > 500;

-- ? Which towns have an average donor age above 40?
-- ? In what places are the donors older than 40 on average?
SELECT town FROM donor GROUP BY town HAVING avg(age) > 40;

-- ? Find the names of donors whose age is greater than that of all donors with blood group AB.
-- ? Who is older than every AB donor?
SELECT name FROM donor WHERE age > (SELECT max(age) FROM donor WHERE blood_group = 'AB');

-- ? Give the town, number of beds and name of each bank.
-- ? Where is each blood bank, how many beds has it, and what is it called?
SELECT town, num_of_beds, name FROM bank;

-- ? Return the names of donors whose total donation volume exceeds 800.
-- ? Who has given more than 800 ml altogether?
SELECT T1.name FROM donor AS T1 JOIN donation AS T2 ON T1.donor_id = T2.donor_id GROUP BY T1.donor_id HAVING sum(T2.volume_ml) > 800;

-- ? Show the blood groups of donors with age between 20 and 35.
-- ? What blood types do the 20 to 35 year olds have?
SELECT blood_group FROM donor WHERE age BETWEEN 20 AND 35;

-- ? List the names of banks that have more than 15 beds or have a Red cells donation.
-- ? Which banks either collected red cells or are fitted with over 15 beds?
SELECT name FROM bank WHERE num_of_beds > 15 UNION SELECT T1.name FROM bank AS T1 JOIN donation AS T2 ON T1.bank_id = T2.bank_id WHERE T2.component = 'Red cells';

-- ? How many different donors have a donation at a bank in the town Corwick?
-- ? Count the distinct people who gave blood at Corwick banks.
SELECT count(DISTINCT T2.donor_id) FROM bank AS T1 JOIN donation AS T2 ON T1.bank_id = T2.bank_id WHERE T1.town = 'Corwick';
