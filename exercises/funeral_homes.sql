CREATE TABLE Homes (home_id int PRIMARY KEY, home_name text, town text, year_established int, has_chapel text);
CREATE TABLE Directors (director_id int PRIMARY KEY, home int REFERENCES Homes(home_id), first_name text, last_name text, year_qualified int);
CREATE TABLE Ref_Service_Types (service_type_code text PRIMARY KEY, service_type_description text);
CREATE TABLE Coffins (model_no text PRIMARY KEY, model_name text, material text, price real, weight_kg real);
CREATE TABLE Deceased (person_id int PRIMARY KEY, full_name text, gender text, age_at_death int, date_of_death text, next_of_kin text);
CREATE TABLE Funerals (funeral_id int PRIMARY KEY, person_id int REFERENCES Deceased(person_id), conducted_by int REFERENCES Directors(director_id), service_type_code text REFERENCES Ref_Service_Types(service_type_code), coffin text REFERENCES Coffins(model_no), funeral_date text, num_mourners int, total_cost real, prepaid_yn text, other_details text);
INSERT INTO Homes VALUES (1,'Ashdown and Sons','Belcote',1921,'Y'),(2,'Stillwater','Marden',2006,'N');
INSERT INTO Directors VALUES (1,1,'Edgar','Ashdown',1988),(2,2,'Noor','Vale',2012),(3,1,'Ruth','Pell',2021);
INSERT INTO Ref_Service_Types VALUES ('BU','Burial'),('CR','Cremation'),('ME','Memorial');
INSERT INTO Coffins VALUES ('C1','Regent','oak',1900,55),('C2','Meadow','willow',750,18),('C3','Plain','pine',400,30);
INSERT INTO Deceased VALUES (1,'Arthur Lindell','M',91,'2023-01-08','Joan Lindell'),(2,'Mabel Crane','F',84,'2023-02-17','Tom Crane'),(3,'Sven Harrow','M',67,'2023-04-02','Eva Harrow');
INSERT INTO Funerals VALUES (1,1,1,'BU','C1','2023-01-19',120,6200,'Y','piper at the gate'),(2,2,2,'CR','C2','2023-02-28',35,3100,'N','no flowers'),(3,3,1,'CR','C2','2023-04-14',60,3600,'N','choir and flowers');

-- ? How many funerals were conducted by directors of the home Stillwater?
-- ? Count the funerals that "Stillwater" has arranged.
SELECT count(*) FROM Homes AS T1 JOIN Directors AS T2 ON T1.home_id = T2.home JOIN Funerals AS T3 ON T2.director_id = T3.conducted_by WHERE T1.home_name = 'Stillwater';

-- ? List the full names and ages at death of people whose service type was Cremation.
-- ? Who had a funeral described as a cremation, and how old were they when they died?
SELECT T1.full_name, T1.age_at_death FROM Deceased AS T1 JOIN Funerals AS T2 ON T1.person_id = T2.person_id JOIN Ref_Service_Types AS T3 ON T2.service_type_code = T3.service_type_code WHERE T3.service_type_description = 'Cremation';

-- ? What are the name and material of the coffin used in the most funerals?
-- ? Which coffin model is chosen most often? Give its name and what it is made of.
SELECT T1.model_name, T1.material FROM Coffins AS T1 JOIN Funerals AS T2 ON T1.model_no = T2.coffin GROUP BY T1.model_no ORDER BY count(*) DESC LIMIT 1;

-- ? Find the first and last names of directors who have not conducted any funeral.
-- ? Which undertakers have led no funerals? Show first name and surname.
SELECT first_name, last_name FROM Directors WHERE director_id NOT IN (SELECT conducted_by FROM Funerals);

-- ? Show the town and name of the oldest home that has a chapel.
-- ? Of the funeral homes with a chapel, which was established first? Give its town and name.
SELECT town, home_name FROM Homes WHERE has_chapel = 'Y' ORDER BY year_established LIMIT 1;

-- ? For each service type, give the description and the average total cost.
-- ? List the descriptions of the kinds of service with what such a funeral costs on average.
SELECT T1.service_type_description, avg(T2.total_cost) FROM Ref_Service_Types AS T1 JOIN Funerals AS T2 ON T1.service_type_code = T2.service_type_code GROUP BY T1.service_type_code;

-- ? Whose funeral had the most mourners? Give the full name and the funeral date.
-- ? Return the name of the deceased and the date for the best attended funeral.
SELECT T1.full_name, T2.funeral_date FROM Deceased AS T1 JOIN Funerals AS T2 ON T1.person_id = T2.person_id ORDER BY T2.num_mourners DESC LIMIT 1;

-- ? Which directors have conducted both a Burial and a Cremation? List the last names.
-- ? Give the surnames of undertakers who led a service described as "Burial" and one described as "Cremation".
SELECT T1.last_name FROM Directors AS T1 JOIN Funerals AS T2 ON T1.director_id = T2.conducted_by JOIN Ref_Service_Types AS T3 ON T2.service_type_code = T3.service_type_code WHERE T3.service_type_description = 'Burial' INTERSECT SELECT T1.last_name FROM Directors AS T1 JOIN Funerals AS T2 ON T1.director_id = T2.conducted_by JOIN Ref_Service_Types AS T3 ON T2.service_type_code = T3.service_type_code WHERE T3.service_type_description = 'Cremation';

-- ? What are the next of kin and total cost for funerals that were not prepaid?
-- ? For each funeral not paid in advance, who is the closest relative and how much is the bill?
SELECT T1.next_of_kin, T2.total_cost FROM Deceased AS T1 JOIN Funerals AS T2 ON T1.person_id = T2.person_id WHERE T2.prepaid_yn = 'N';

-- ? Give the average age at death for each gender.
-- ? How old were the deceased on average, by sex?
SELECT avg(age_at_death), gender FROM Deceased GROUP BY gender;

-- ? Show the ids, names and director counts of homes with more than one director.
-- ? Which funeral homes employ over 1 director? List the id, the name and how many.
SELECT T1.home_id, T1.home_name, count(*) FROM Homes AS T1 JOIN Directors AS T2 ON T1.home_id = T2.home GROUP BY T1.home_id HAVING count(*) > 1;

-- ? Find the model names and prices of coffins that were never used.
-- ? Which coffins has no funeral had? Give the name and what it costs.
SELECT model_name, price FROM Coffins WHERE model_no NOT IN (SELECT coffin FROM Funerals);

-- ? Which home arranged the funeral of Mabel Crane? Give its name and town.
-- ? What are the name and town of the firm whose director conducted the service for 'Mabel Crane'?
SELECT T1.home_name, T1.town FROM Homes AS T1 JOIN Directors AS T2 ON T1.home_id = T2.home JOIN Funerals AS T3 ON T2.director_id = T3.conducted_by JOIN Deceased AS T4 ON T3.person_id = T4.person_id WHERE T4.full_name = 'Mabel Crane';

-- ? List the funeral ids and the total cost minus the coffin price.
-- ? For every funeral, show its id and what it cost after subtracting the price of the coffin.
SELECT T2.funeral_id, T2.total_cost - T1.price FROM Coffins AS T1 JOIN Funerals AS T2 ON T1.model_no = T2.coffin;

-- ? What are the ids and dates of funerals that cost more than the average of those not prepaid?
-- ? Which funerals were dearer than the mean total cost of funerals that were not prepaid? Give id and date.
SELECT funeral_id, funeral_date FROM Funerals WHERE total_cost > (SELECT avg(total_cost) FROM Funerals WHERE prepaid_yn = 'N');

-- ? Show the names of homes that have never used an oak coffin.
-- ? Which funeral homes have had no funeral with a coffin made of oak?
SELECT home_name FROM Homes EXCEPT SELECT T1.home_name FROM Homes AS T1 JOIN Directors AS T2 ON T1.home_id = T2.home JOIN Funerals AS T3 ON T2.director_id = T3.conducted_by JOIN Coffins AS T4 ON T3.coffin = T4.model_no WHERE T4.material = 'oak';

-- ? Give the full names of the deceased whose funeral details mention flowers.
-- ? For whom was a funeral held with the word 'flowers' in its other details?
SELECT T1.full_name FROM Deceased AS T1 JOIN Funerals AS T2 ON T1.person_id = T2.person_id WHERE T2.other_details LIKE '%flowers%';

-- ? What is the total number of mourners at funerals conducted by Edgar Ashdown?
-- ? How many people in all attended the services that Edgar Ashdown led?
SELECT sum(T2.num_mourners) FROM Directors AS T1 JOIN Funerals AS T2 ON T1.director_id = T2.conducted_by WHERE T1.first_name = 'Edgar' AND T1.last_name = 'Ashdown';

-- ? Which service type code is the most common among funerals with over 30 mourners?
-- ? For funerals attended by more than 30 people, give the code of the most frequent type of service.
SELECT service_type_code FROM Funerals WHERE num_mourners > 30 GROUP BY service_type_code ORDER BY count(*) DESC LIMIT 1;

-- ? Find the home with the highest sum of total costs. Show its name and that sum.
-- ? What is the name of the firm that billed the most for its funerals, and how much did it bill?
SELECT T1.home_name, sum(T3.total_cost) FROM Homes AS T1 JOIN Directors AS T2 ON T1.home_id = T2.home JOIN Funerals AS T3 ON T2.director_id = T3.conducted_by GROUP BY T1.home_id ORDER BY sum(T3.total_cost) DESC LIMIT 1;

-- ? List the names and weights of willow or pine coffins priced under 800.
-- ? Which coffins cost less than 800 and are made of either willow or pine? Give name and kilograms.
SELECT model_name, weight_kg FROM Coffins WHERE (material = 'willow' OR material = 'pine') AND price < 800;

-- ? What are the ids of directors who qualified after 2020 or conducted at least 2 funerals?
-- ? Give the id of each undertaker who either qualified later than 2020 or led two or more services.
SELECT director_id FROM Directors WHERE year_qualified > 2020 UNION SELECT conducted_by FROM Funerals GROUP BY conducted_by HAVING count(*) >= 2;

-- ? Show the distinct coffin materials used for male deceased.
-- ? What different materials were the coffins of men made of?
SELECT DISTINCT T3.material FROM Deceased AS T1 JOIN Funerals AS T2 ON T1.person_id = T2.person_id JOIN Coffins AS T3 ON T2.coffin = T3.model_no WHERE T1.gender = 'M';

-- ? How many service types have not been used in any funeral?
-- ? Count the kinds of service that no funeral has had.
SELECT count(*) FROM Ref_Service_Types WHERE service_type_code NOT IN (SELECT service_type_code FROM Funerals);

-- ? Give the funeral date, the deceased's name and the director's last name, ordered by funeral date.
-- ? From the earliest funeral to the latest, list when it was, whose it was and the surname of who conducted it.
SELECT T2.funeral_date, T1.full_name, T3.last_name FROM Deceased AS T1 JOIN Funerals AS T2 ON T1.person_id = T2.person_id JOIN Directors AS T3 ON T2.conducted_by = T3.director_id ORDER BY T2.funeral_date;

-- ? Who lived longer than every female deceased? Show the full names.
-- ? Name the people whose age at death is above the greatest age at death among women.
SELECT full_name FROM Deceased WHERE age_at_death > (SELECT max(age_at_death) FROM Deceased WHERE gender = 'F');

-- ? Find the last names of directors whose funerals cost between 3000 and 4000 on average.
-- ? Which undertakers have a mean total cost from 3000 to 4000? Give surnames.
SELECT T1.last_name FROM Directors AS T1 JOIN Funerals AS T2 ON T1.director_id = T2.conducted_by GROUP BY T1.director_id HAVING avg(T2.total_cost) BETWEEN 3000 AND 4000;

-- ? What are the first name and qualification year of the most recently qualified director in Belcote?
-- ? Among directors of homes in the town "Belcote", who qualified last? Give the first name and the year.
SELECT T2.first_name, T2.year_qualified FROM Homes AS T1 JOIN Directors AS T2 ON T1.home_id = T2.home WHERE T1.town = 'Belcote' ORDER BY T2.year_qualified DESC LIMIT 1;

-- ? How many coffin models have been used in more than one funeral?
-- ? Give the number of coffins that were chosen over 1 time.
SELECT count(*) FROM (SELECT coffin FROM Funerals GROUP BY coffin HAVING count(*) > 1);

-- ? What are the lowest and highest total costs of funerals for people who died at 80 or older?
-- ? For the deceased aged at least 80, find the minimum and maximum funeral cost.
SELECT min(T2.total_cost), max(T2.total_cost) FROM Deceased AS T1 JOIN Funerals AS T2 ON T1.person_id = T2.person_id WHERE T1.age_at_death >= 80;

-- ? List the dates and mourner numbers of funerals whose service type is not Burial.
-- ? When were the funerals described as something other than Burial held, and how many people came?
SELECT T2.funeral_date, T2.num_mourners FROM Ref_Service_Types AS T1 JOIN Funerals AS T2 ON T1.service_type_code = T2.service_type_code WHERE T1.service_type_description != 'Burial';

-- ? For each town, how many prepaid funerals were there?
-- ? Show the towns of the homes and the number of funerals paid in advance in each.
SELECT T1.town, count(*) FROM Homes AS T1 JOIN Directors AS T2 ON T1.home_id = T2.home JOIN Funerals AS T3 ON T2.director_id = T3.conducted_by WHERE T3.prepaid_yn = 'Y' GROUP BY T1.town;
