CREATE TABLE Repositories (repository_id int PRIMARY KEY, repository_name text, repository_city text, reading_room_seats int);
CREATE TABLE Ref_Script_Types (script_type_code text PRIMARY KEY, script_type_name text, script_type_description text);
CREATE TABLE Scribes (scribe_id int PRIMARY KEY, scribe_name text, year_of_death int);
CREATE TABLE Manuscripts (manuscript_id int PRIMARY KEY, manuscript_title text, shelf_mark text, material text, folio_count int, year_copied int, illuminated_flag text, script_type_code text REFERENCES Ref_Script_Types(script_type_code), copied_by int REFERENCES Scribes(scribe_id), repository_id int REFERENCES Repositories(repository_id));
CREATE TABLE Conservation_Treatments (treatment_id int PRIMARY KEY, manuscript_id int REFERENCES Manuscripts(manuscript_id), treatment_type text, treatment_date text, treatment_cost int);
INSERT INTO Repositories VALUES (1,'Aldous Library','Wexcombe',40),(2,'Chapter Archive','Lindmoor',8),(3,'Pryce Institute','Wexcombe',22);
INSERT INTO Ref_Script_Types VALUES ('UN','Uncial','Rounded capitals'),('TX','Textura','Dense and angular'),('CU','Cursive','Joined and quick');
INSERT INTO Scribes VALUES (1,'Eadric',812),(2,'Maud of Lene',1341),(3,'Tancred',1460);
INSERT INTO Manuscripts VALUES (1,'Red Psalter','MS 14','Vellum',212,790,'Y','UN',1,1),(2,'Book of Herbs','MS 88','Parchment',96,1320,'Y','TX',2,1),(3,'Harbour Rolls','CA 3','Paper',340,1335,'N','CU',2,2);
INSERT INTO Conservation_Treatments VALUES (1,1,'Rebinding','2015-03-10',4200),(2,1,'Cleaning','2019-08-21',600),(3,3,'Cleaning','2021-01-14',350);

-- ? What is the repository name of the manuscript titled Red Psalter?
-- ? Which institution keeps the Red Psalter?
SELECT T1.repository_name FROM Repositories AS T1 JOIN Manuscripts AS T2 ON T1.repository_id = T2.repository_id WHERE T2.manuscript_title = 'Red Psalter';

-- ? Give the description of the script type named Textura.
-- ? How is Textura described?
SELECT script_type_description FROM Ref_Script_Types WHERE script_type_name = 'Textura';

-- ? How many manuscripts have had no conservation treatment?
-- ? Count the volumes that conservators have never worked on.
SELECT count(*) FROM Manuscripts WHERE manuscript_id NOT IN (SELECT manuscript_id FROM Conservation_Treatments);

-- ? List each material and the number of illuminated manuscripts made of it.
-- ? For each writing surface, how many illuminated volumes are there?
SELECT material, count(*) FROM Manuscripts WHERE illuminated_flag = 'Y' GROUP BY material;

-- ? Find the title and shelf mark of the manuscript with the highest folio count.
-- ? Which volume has the most leaves, and what is its call number?
SELECT manuscript_title, shelf_mark FROM Manuscripts ORDER BY folio_count DESC LIMIT 1;

-- ? Show the titles of manuscripts with both a Rebinding and a Cleaning treatment.
-- ? Which volumes have been through rebinding and also cleaning?
SELECT T1.manuscript_title FROM Manuscripts AS T1 JOIN Conservation_Treatments AS T2 ON T1.manuscript_id = T2.manuscript_id WHERE T2.treatment_type = 'Rebinding' INTERSECT SELECT T1.manuscript_title FROM Manuscripts AS T1 JOIN Conservation_Treatments AS T2 ON T1.manuscript_id = T2.manuscript_id WHERE T2.treatment_type = 'Cleaning';

-- ? What is the total folio count of manuscripts copied by the scribe Maud of Lene?
-- ? How many leaves did Maud of Lene write out in all?
SELECT sum(T1.folio_count) FROM Manuscripts AS T1 JOIN Scribes AS T2 ON T1.copied_by = T2.scribe_id WHERE T2.scribe_name = 'Maud of Lene';

-- ? Return the shelf mark, year copied and title of all manuscripts.
-- ? For the catalogue I need each volume's call number, when it was written out, and its title.
SELECT shelf_mark, year_copied, manuscript_title FROM Manuscripts;

-- ? Which script type code is used by the fewest manuscripts, among those in use?
-- ? Give the code of the hand that occurs least often in the volumes.
SELECT script_type_code FROM Manuscripts GROUP BY script_type_code ORDER BY count(*) LIMIT 1;

-- ? Find the names of scribes with a year of death before 1400.
-- ? Which copyists died earlier than 1400?
SELECT scribe_name FROM Scribes WHERE year_of_death < 1400;

-- ? Show each repository name and the total treatment cost of its manuscripts.
-- ? For every institution, give its name and what has been spent conserving its holdings.
SELECT T1.repository_name, sum(T3.treatment_cost) FROM Repositories AS T1 JOIN Manuscripts AS T2 ON T1.repository_id = T2.repository_id JOIN Conservation_Treatments AS T3 ON T2.manuscript_id = T3.manuscript_id GROUP BY T1.repository_id;

-- ? List the ids and types of treatments with a cost above the average.
-- ? Some conservation jobs were dearer than average. What are their ids and what kind were they?
SELECT treatment_id, treatment_type FROM Conservation_Treatments WHERE treatment_cost > (SELECT avg(treatment_cost) FROM Conservation_Treatments);

-- ? Give the script type codes not used by any manuscript.
-- ? Which codes for hands go unused in the collection?
SELECT script_type_code FROM Ref_Script_Types EXCEPT SELECT script_type_code FROM Manuscripts;

-- ? Which scribe names have manuscripts in the script type named Uncial?
-- ? Who wrote in uncial?
SELECT T1.scribe_name FROM Scribes AS T1 JOIN Manuscripts AS T2 ON T1.scribe_id = T2.copied_by JOIN Ref_Script_Types AS T3 ON T2.script_type_code = T3.script_type_code WHERE T3.script_type_name = 'Uncial';

-- ? What is the total number of reading room seats of repositories in Wexcombe?
-- ? How many readers can be seated in Wexcombe altogether?
SELECT sum(reading_room_seats) FROM Repositories WHERE repository_city = 'Wexcombe';

-- ? Show the treatment types with their average and maximum cost.
-- ? For each kind of conservation work, what is the mean bill and the largest?
SELECT treatment_type, avg(treatment_cost), max(treatment_cost) FROM Conservation_Treatments GROUP BY treatment_type;

-- ? Find the name and year of death of the scribe who copied the most manuscripts.
-- ? Who was the busiest copyist by number of volumes, and when did they die?
SELECT T1.scribe_name, T1.year_of_death FROM Scribes AS T1 JOIN Manuscripts AS T2 ON T1.scribe_id = T2.copied_by GROUP BY T1.scribe_id ORDER BY count(*) DESC LIMIT 1;

-- ? What are the titles of manuscripts whose material is not Paper, ordered by year copied?
-- ? List the volumes on anything other than paper, oldest first.
SELECT manuscript_title FROM Manuscripts WHERE material != 'Paper' ORDER BY year_copied;

-- ? Name the repositories that hold no Vellum manuscript.
-- ? Which institutions have nothing on vellum?
SELECT repository_name FROM Repositories WHERE repository_id NOT IN (SELECT repository_id FROM Manuscripts WHERE material = 'Vellum');

-- ? Give the title of the manuscript with the latest treatment date.
-- ? What was conserved most recently?
SELECT T1.manuscript_title FROM Manuscripts AS T1 JOIN Conservation_Treatments AS T2 ON T1.manuscript_id = T2.manuscript_id ORDER BY T2.treatment_date DESC LIMIT 1;

-- ? Which manuscript ids have a total treatment cost of at least 1000?
-- ? On which volumes has 1000 or more been spent overall? Give the ids.
SELECT manuscript_id FROM Conservation_Treatments GROUP BY manuscript_id HAVING sum(treatment_cost) >= 1000;

-- ? List the titles of manuscripts that were copied before 1000 or had a treatment costing under 500.
-- ? Which volumes either date from before 1000 or got a conservation job cheaper than 500?
SELECT manuscript_title FROM Manuscripts WHERE year_copied < 1000 UNION SELECT T1.manuscript_title FROM Manuscripts AS T1 JOIN Conservation_Treatments AS T2 ON T1.manuscript_id = T2.manuscript_id WHERE T2.treatment_cost < 500;

-- ? Count the manuscripts whose shelf mark starts with MS.
-- ? How many call numbers begin with "MS"?
SELECT count(*) FROM Manuscripts WHERE shelf_mark LIKE 'MS%';

-- ? Show the title and script type name of manuscripts in repositories in the city Lindmoor.
-- ? Which volumes are kept in Lindmoor, and what is the name of the hand each is written in?
SELECT T1.manuscript_title, T2.script_type_name FROM Manuscripts AS T1 JOIN Ref_Script_Types AS T2 ON T1.script_type_code = T2.script_type_code JOIN Repositories AS T3 ON T1.repository_id = T3.repository_id WHERE T3.repository_city = 'Lindmoor';

-- ? Find the titles of manuscripts with the same repository as Book of Herbs.
-- ? What is held at the place that holds the Book of Herbs?
SELECT manuscript_title FROM Manuscripts WHERE repository_id = (SELECT repository_id FROM Manuscripts WHERE manuscript_title = 'Book of Herbs');

-- ? What is the average folio count of manuscripts copied between 1300 and 1399?
-- ? A volume written from 1300 to 1399 has how many leaves on average?
SELECT avg(folio_count) FROM Manuscripts WHERE year_copied BETWEEN 1300 AND 1399;

-- ? List the cities having 2 or more repositories.
-- ? Where are there at least two institutions?
SELECT repository_city FROM Repositories GROUP BY repository_city HAVING count(*) >= 2;

-- ? Give the names of scribes who copied an illuminated manuscript but none on Paper.
-- ? Which copyists produced illuminated work and never used paper?
SELECT T1.scribe_name FROM Scribes AS T1 JOIN Manuscripts AS T2 ON T1.scribe_id = T2.copied_by WHERE T2.illuminated_flag = 'Y' EXCEPT SELECT T1.scribe_name FROM Scribes AS T1 JOIN Manuscripts AS T2 ON T1.scribe_id = T2.copied_by WHERE T2.material = 'Paper';

-- ? How many different materials are there among manuscripts of the Aldous Library?
-- ? Count the distinct writing surfaces represented at Aldous Library.
SELECT count(DISTINCT T1.material) FROM Manuscripts AS T1 JOIN Repositories AS T2 ON T1.repository_id = T2.repository_id WHERE T2.repository_name = 'Aldous Library';

-- ? Which manuscripts have a folio count above that of at least one Vellum manuscript?
-- ? Name the volumes with more leaves than the slimmest vellum one.
SELECT manuscript_title FROM Manuscripts WHERE folio_count > (SELECT min(folio_count) FROM Manuscripts WHERE material = 'Vellum');

-- ? Show the name and city of repositories with more than 1 manuscript.
-- ? Which institutions own more than one volume, and where are they?
SELECT T1.repository_name, T1.repository_city FROM Repositories AS T1 JOIN Manuscripts AS T2 ON T1.repository_id = T2.repository_id GROUP BY T1.repository_id HAVING count(*) > 1;

-- ? List the cost, date and type of every treatment.
-- ? How much was each conservation job, when was it done and what sort was it?
SELECT treatment_cost, treatment_date, treatment_type FROM Conservation_Treatments;
