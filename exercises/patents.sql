CREATE TABLE Ref_Patent_Status (status_code text PRIMARY KEY, status_description text);
CREATE TABLE Organisations (organisation_id int PRIMARY KEY, organisation_name text, organisation_type text, research_budget real);
CREATE TABLE Inventors (inventor_id int PRIMARY KEY, first_name text, middle_name text, last_name text, email_address text, country text);
CREATE TABLE Patents (patent_number int PRIMARY KEY, title text, technology_field text, year_filed int, year_granted int, number_of_claims int, status_code text REFERENCES Ref_Patent_Status(status_code), assignee_id int REFERENCES Organisations(organisation_id));
CREATE TABLE Patent_Inventors (patent_number int REFERENCES Patents(patent_number), inventor_id int REFERENCES Inventors(inventor_id), royalty_share int);
CREATE TABLE Licences (licence_id int PRIMARY KEY, patent_number int REFERENCES Patents(patent_number), licensee_id int REFERENCES Organisations(organisation_id), annual_fee real, exclusive_yn text);
INSERT INTO Ref_Patent_Status VALUES ('ACT','In force'),('PEN','Under examination'),('EXP','Lapsed'),('REV','Revoked');
INSERT INTO Organisations VALUES (1,'Voltaine','Company',88),(2,'Harwick Institute','University',40),(3,'Optiqa','Company',15);
INSERT INTO Inventors VALUES (1,'Amara','Jo','Kestin','amara@example.org','Canada'),(2,'Lev',NULL,'Dorran','lev@example.org','Sweden'),(3,'Noor','Elin','Basko','noor@example.org','Canada');
INSERT INTO Patents VALUES (701,'Folding battery case','Energy',2012,2015,18,'ACT',1),(702,'Self-cleaning lens','Optics',2001,2005,9,'EXP',2),(703,'Salt battery electrode','Energy',2022,NULL,31,'PEN',2);
INSERT INTO Patent_Inventors VALUES (701,1,100),(702,1,40),(702,2,60),(703,2,100);
INSERT INTO Licences VALUES (1,702,3,25000,'Y'),(2,703,1,60000,'N'),(3,703,3,12000,'N');

-- ? List the titles of patents whose title contains the word battery.
-- ? Which patents mention "battery" in their name?
SELECT title FROM Patents WHERE title LIKE '%battery%';

-- ? What is the status description of the patent with the most claims?
-- ? Describe the standing of the patent that makes the largest number of claims.
SELECT T1.status_description FROM Ref_Patent_Status AS T1 JOIN Patents AS T2 ON T1.status_code = T2.status_code ORDER BY T2.number_of_claims DESC LIMIT 1;

-- ? Show each technology field with its average number of claims.
-- ? For each area of technology, how many claims does a patent make on average?
SELECT technology_field, avg(number_of_claims) FROM Patents GROUP BY technology_field;

-- ? Find the email addresses of inventors who have no patents.
-- ? How do I email the people who haven't patented anything?
SELECT email_address FROM Inventors WHERE inventor_id NOT IN (SELECT inventor_id FROM Patent_Inventors);

-- ? Give the first and last names of the inventors of the patent titled Self-cleaning lens.
-- ? Who came up with the self-cleaning lens? Give given name and surname.
SELECT T1.first_name, T1.last_name FROM Inventors AS T1 JOIN Patent_Inventors AS T2 ON T1.inventor_id = T2.inventor_id JOIN Patents AS T3 ON T2.patent_number = T3.patent_number WHERE T3.title = 'Self-cleaning lens';

-- ? Show names of organisations that are a licensee but not an assignee.
-- ? Who pays for licences without owning any patent?
SELECT T1.organisation_name FROM Organisations AS T1 JOIN Licences AS T2 ON T1.organisation_id = T2.licensee_id EXCEPT SELECT T1.organisation_name FROM Organisations AS T1 JOIN Patents AS T2 ON T1.organisation_id = T2.assignee_id;

-- ? List the last name, middle name and first name of all inventors.
-- ? Give every inventor's surname, then second name, then given name.
SELECT last_name, middle_name, first_name FROM Inventors;

-- ? Count the patents with a year granted after 2010.
-- ? How many patents were approved later than 2010?
SELECT count(*) FROM Patents WHERE year_granted > 2010;

-- ? What is the total annual fee of licences whose licensee is Optiqa?
-- ? How much does Optiqa pay a year for its licences?
SELECT sum(T1.annual_fee) FROM Licences AS T1 JOIN Organisations AS T2 ON T1.licensee_id = T2.organisation_id WHERE T2.organisation_name = 'Optiqa';

-- ? What is the total annual fee of licences on patents whose assignee is Harwick Institute?
-- ? How much does Harwick Institute earn a year from licensing out its patents?
SELECT sum(T1.annual_fee) FROM Licences AS T1 JOIN Patents AS T2 ON T1.patent_number = T2.patent_number JOIN Organisations AS T3 ON T2.assignee_id = T3.organisation_id WHERE T3.organisation_name = 'Harwick Institute';

-- ? Which patent numbers have more than one inventor?
-- ? Give the numbers of patents credited to over 1 person.
SELECT patent_number FROM Patent_Inventors GROUP BY patent_number HAVING count(*) > 1;

-- ? Find titles of patents filed earlier than every patent in the Energy field.
-- ? Which inventions were applied for before all of the energy ones?
SELECT title FROM Patents WHERE year_filed < (SELECT min(year_filed) FROM Patents WHERE technology_field = 'Energy');

-- ? Give the title and year granted of the patent with the earliest year filed.
-- ? What was the oldest application, and when was it approved?
SELECT title, year_granted FROM Patents ORDER BY year_filed LIMIT 1;

-- ? List last names of inventors with patents in both Energy and Optics.
-- ? Who has invented in energy as well as in optics? Surnames only.
SELECT T1.last_name FROM Inventors AS T1 JOIN Patent_Inventors AS T2 ON T1.inventor_id = T2.inventor_id JOIN Patents AS T3 ON T2.patent_number = T3.patent_number WHERE T3.technology_field = 'Energy' INTERSECT SELECT T1.last_name FROM Inventors AS T1 JOIN Patent_Inventors AS T2 ON T1.inventor_id = T2.inventor_id JOIN Patents AS T3 ON T2.patent_number = T3.patent_number WHERE T3.technology_field = 'Optics';

-- ? Return the id, name and type of the organisation that is the assignee of the most patents.
-- ? Who owns the most patents? Give its id, its name and what kind of body it is.
SELECT T1.organisation_id, T1.organisation_name, T1.organisation_type FROM Organisations AS T1 JOIN Patents AS T2 ON T1.organisation_id = T2.assignee_id GROUP BY T1.organisation_id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average annual fee of exclusive licences?
-- ? On average, what do sole rights cost per year?
SELECT avg(annual_fee) FROM Licences WHERE exclusive_yn = 'Y';

-- ? Show the country with the most inventors and its number of inventors.
-- ? Where do most inventors live, and how many live there?
SELECT country, count(*) FROM Inventors GROUP BY country ORDER BY count(*) DESC LIMIT 1;

-- ? Count the patents that have no licence.
-- ? How many inventions has nobody licensed?
SELECT count(*) FROM Patents WHERE patent_number NOT IN (SELECT patent_number FROM Licences);

-- ? List the titles of patents whose status description is Lapsed.
-- ? Which patents have lapsed?
SELECT T1.title FROM Patents AS T1 JOIN Ref_Patent_Status AS T2 ON T1.status_code = T2.status_code WHERE T2.status_description = 'Lapsed';

-- ? Find the first names of inventors from the country Canada who have a middle name that is not null.
-- ? Which Canadians have a middle name? Give their first names.
SELECT first_name FROM Inventors WHERE country = 'Canada' AND middle_name IS NOT NULL;

-- ? Give the status codes that no patent has.
-- ? Which status codes are never used?
SELECT status_code FROM Ref_Patent_Status EXCEPT SELECT status_code FROM Patents;

-- ? For each patent, show its title and number of licences.
-- ? List the inventions and how many times each has been licensed.
SELECT T1.title, count(*) FROM Patents AS T1 JOIN Licences AS T2 ON T1.patent_number = T2.patent_number GROUP BY T1.patent_number;

-- ? Show the research budget, type and name of each organisation.
-- ? What does each body spend on research, what kind is it, and what is it called?
SELECT research_budget, organisation_type, organisation_name FROM Organisations;

-- ? For each licensee id, give the highest annual fee among non-exclusive licences.
-- ? By licensee id, what is the most paid per year for rights that are not exclusive?
SELECT licensee_id, max(annual_fee) FROM Licences WHERE exclusive_yn = 'N' GROUP BY licensee_id;

-- ? List organisation names whose research budget exceeds the average.
-- ? Who puts more money into research than average?
SELECT organisation_name FROM Organisations WHERE research_budget > (SELECT avg(research_budget) FROM Organisations);

-- ? Show the patent title and royalty share for the inventor with last name Dorran.
-- ? What did Dorran invent, and what cut of the royalties does Dorran get from each?
SELECT T1.title, T2.royalty_share FROM Patents AS T1 JOIN Patent_Inventors AS T2 ON T1.patent_number = T2.patent_number JOIN Inventors AS T3 ON T2.inventor_id = T3.inventor_id WHERE T3.last_name = 'Dorran';

-- ? What is the average difference between year granted and year filed?
-- ? How many years does approval take after applying, on average?
SELECT avg(year_granted - year_filed) FROM Patents;

-- ? Give the numbers of patents with over 15 claims or with an exclusive licence.
-- ? Which patents make more than 15 claims or are licensed exclusively? List their numbers.
SELECT patent_number FROM Patents WHERE number_of_claims > 15 UNION SELECT patent_number FROM Licences WHERE exclusive_yn = 'Y';

-- ? Show the id and last name of inventors with at least 2 patents.
-- ? Who has 2 or more inventions to their credit? Give id and surname.
SELECT T1.inventor_id, T1.last_name FROM Inventors AS T1 JOIN Patent_Inventors AS T2 ON T1.inventor_id = T2.inventor_id GROUP BY T1.inventor_id HAVING count(*) >= 2;

-- ? Find the status codes with fewer than 3 patents, and the count for each.
-- ? Which status codes apply to under 3 patents, and to how many?
SELECT status_code, count(*) FROM Patents GROUP BY status_code HAVING count(*) < 3;

-- ? Give the name of the organisation of type Company with the smallest research budget.
-- ? Which company spends least on research?
SELECT organisation_name FROM Organisations WHERE organisation_type = 'Company' ORDER BY research_budget LIMIT 1;

-- ? Find the titles of patents with the same assignee as patent number 702.
-- ? What inventions belong to the owner of patent 702?
SELECT title FROM Patents WHERE assignee_id = (SELECT assignee_id FROM Patents WHERE patent_number = 702);
