CREATE TABLE cleaners (cleaner_id int PRIMARY KEY, first_name text, surname text, language text, rate_per_hour real, date_joined text, insured text);
CREATE TABLE homes (home_id int PRIMARY KEY, occupant text, address text, home_type text, num_rooms int, regular_cleaner int REFERENCES cleaners(cleaner_id));
CREATE TABLE cleans (clean_id int PRIMARY KEY, home_id int REFERENCES homes(home_id), cleaner_id int REFERENCES cleaners(cleaner_id), clean_type text, clean_date text, hours real, stars int);
CREATE TABLE complaints (complaint_id int PRIMARY KEY, clean_id int REFERENCES cleans(clean_id), reason text, refund real, resolved text);
INSERT INTO cleaners VALUES (1,'Rosa','Imber','Portuguese',17,'2018-03-12','Yes'),(2,'Marek','Dole','Polish',15.5,'2021-08-02','Yes'),(3,'Jill','Sandor','English',14,'2023-01-16','No');
INSERT INTO homes VALUES (1,'Celia Wray','8 Alder Close','bungalow',5,1),(2,'Tom Hesk','21 Quarry Lane','flat',3,1),(3,'Bea Lorne','2 Mill Lane','cottage',6,2);
INSERT INTO cleans VALUES (1,1,1,'standard','2023-05-02',2.5,5),(2,2,2,'deep','2023-05-09',6,2),(3,1,2,'oven','2023-06-20',1.5,4),(4,2,1,'standard','2023-07-04',2,4);
INSERT INTO complaints VALUES (1,2,'breakage',60,'Yes'),(2,2,'lateness',10,'No'),(3,3,'lateness',5,'Yes');

-- ? Which reason has the most complaints?
-- ? What do people grumble about most?
SELECT reason FROM complaints GROUP BY reason ORDER BY count(*) DESC LIMIT 1;

-- ? Give the first name and surname of cleaners whose language is Polish.
-- ? Who speaks Polish? I need the full name.
SELECT first_name, surname FROM cleaners WHERE language = 'Polish';

-- ? What is the first name of the regular cleaner of the home with occupant Tom Hesk?
-- ? Who normally cleans for Tom Hesk? Just the given name.
SELECT T1.first_name FROM cleaners AS T1 JOIN homes AS T2 ON T1.cleaner_id = T2.regular_cleaner WHERE T2.occupant = 'Tom Hesk';

-- ? Show the addresses of homes with no cleans.
-- ? Where have we never cleaned?
SELECT address FROM homes WHERE home_id NOT IN (SELECT home_id FROM cleans);

-- ? For each cleaner, show the surname and average stars.
-- ? List last names with the mean rating that person's work gets.
SELECT T1.surname, avg(T2.stars) FROM cleaners AS T1 JOIN cleans AS T2 ON T1.cleaner_id = T2.cleaner_id GROUP BY T1.cleaner_id;

-- ? Find occupants of homes with both a standard clean and a deep clean.
-- ? Who has had their place done with a standard clean and with a deep one too?
SELECT T1.occupant FROM homes AS T1 JOIN cleans AS T2 ON T1.home_id = T2.home_id WHERE T2.clean_type = 'standard' INTERSECT SELECT T1.occupant FROM homes AS T1 JOIN cleans AS T2 ON T1.home_id = T2.home_id WHERE T2.clean_type = 'deep';

-- ? Who is the occupant of the home with the largest number of rooms?
-- ? Who lives in the place with the most rooms?
SELECT occupant FROM homes ORDER BY num_rooms DESC LIMIT 1;

-- ? Show the number of rooms, home type and address of all homes.
-- ? How many rooms does each place have, what sort of dwelling is it and where is it?
SELECT num_rooms, home_type, address FROM homes;

-- ? What is the total refund for complaints about cleans by Marek?
-- ? How much have we paid back because of Marek's work?
SELECT sum(T1.refund) FROM complaints AS T1 JOIN cleans AS T2 ON T1.clean_id = T2.clean_id JOIN cleaners AS T3 ON T2.cleaner_id = T3.cleaner_id WHERE T3.first_name = 'Marek';

-- ? Show each clean type with its average and maximum hours.
-- ? For each kind of job, how long does it take on average and at worst?
SELECT clean_type, avg(hours), max(hours) FROM cleans GROUP BY clean_type;

-- ? Count the complaints that are not resolved.
-- ? How many grievances are still open?
SELECT count(*) FROM complaints WHERE resolved = 'No';

-- ? List surnames of cleaners with a rate per hour above the average.
-- ? Who charges more than average? Last names only.
SELECT surname FROM cleaners WHERE rate_per_hour > (SELECT avg(rate_per_hour) FROM cleaners);

-- ? Give the ids of cleans that have no complaint.
-- ? Which jobs did nobody complain about? Show ids.
SELECT clean_id FROM cleans EXCEPT SELECT clean_id FROM complaints;

-- ? Return the surname of the cleaner who is the regular cleaner for the most homes.
-- ? What is the last name of the person with the most regular households?
SELECT T1.surname FROM cleaners AS T1 JOIN homes AS T2 ON T1.cleaner_id = T2.regular_cleaner GROUP BY T1.cleaner_id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the first name and language of the cleaner with the earliest date joined.
-- ? Give the given name of whoever has been with us longest, and what they speak.
SELECT first_name, language FROM cleaners ORDER BY date_joined LIMIT 1;

-- ? List the address of homes with a complaint whose reason is breakage.
-- ? Where was a breakage reported?
SELECT T1.address FROM homes AS T1 JOIN cleans AS T2 ON T1.home_id = T2.home_id JOIN complaints AS T3 ON T2.clean_id = T3.clean_id WHERE T3.reason = 'breakage';

-- ? Which cleaner ids have total hours greater than 5?
-- ? Give the id of anyone who has put in over 5 hours altogether.
SELECT cleaner_id FROM cleans GROUP BY cleaner_id HAVING sum(hours) > 5;

-- ? How many cleaners have no clean with fewer than 3 stars?
-- ? Count the staff who have never been rated below 3.
SELECT count(*) FROM cleaners WHERE cleaner_id NOT IN (SELECT cleaner_id FROM cleans WHERE stars < 3);

-- ? Find the occupants whose address includes Lane.
-- ? Who lives on a street with Lane in it?
SELECT occupant FROM homes WHERE address LIKE '%Lane%';

-- ? What are the average hours of cleans at homes of type flat?
-- ? How long does a flat take on average?
SELECT avg(T1.hours) FROM cleans AS T1 JOIN homes AS T2 ON T1.home_id = T2.home_id WHERE T2.home_type = 'flat';

-- ? List first names of cleaners with a standard clean but no oven clean.
-- ? Who has done standard jobs and never an oven? Given names.
SELECT T1.first_name FROM cleaners AS T1 JOIN cleans AS T2 ON T1.cleaner_id = T2.cleaner_id WHERE T2.clean_type = 'standard' EXCEPT SELECT T1.first_name FROM cleaners AS T1 JOIN cleans AS T2 ON T1.cleaner_id = T2.cleaner_id WHERE T2.clean_type = 'oven';

-- ? Show the count of homes for each home type.
-- ? How many places of each sort are on our books?
SELECT count(*), home_type FROM homes GROUP BY home_type;

-- ? What is the lowest rate per hour among insured cleaners?
-- ? How little can I pay an hour for someone with insurance?
SELECT min(rate_per_hour) FROM cleaners WHERE insured = 'Yes';

-- ? Show the clean date and stars of cleans for the occupant Celia Wray.
-- ? When did we go to Celia Wray's, and how was each job rated?
SELECT T1.clean_date, T1.stars FROM cleans AS T1 JOIN homes AS T2 ON T1.home_id = T2.home_id WHERE T2.occupant = 'Celia Wray';

-- ? Give addresses of homes with more rooms than every bungalow.
-- ? Where are the places that have more rooms than all of the bungalows?
SELECT address FROM homes WHERE num_rooms > (SELECT max(num_rooms) FROM homes WHERE home_type = 'bungalow');

-- ? Find the date and type of cleans with 2 or more complaints.
-- ? When were the jobs that drew at least two grievances, and what kind were they?
SELECT T1.clean_date, T1.clean_type FROM cleans AS T1 JOIN complaints AS T2 ON T1.clean_id = T2.clean_id GROUP BY T1.clean_id HAVING count(*) >= 2;

-- ? List surnames of cleaners who are not insured or have a clean with under 3 stars.
-- ? Give the last name of anyone who either lacks insurance or was once rated below 3.
SELECT surname FROM cleaners WHERE insured = 'No' UNION SELECT T1.surname FROM cleaners AS T1 JOIN cleans AS T2 ON T1.cleaner_id = T2.cleaner_id WHERE T2.stars < 3;

-- ? Show the reason and refund of complaints in descending order of refund.
-- ? What was each grievance about and how much was paid back? Largest sum first.
SELECT reason, refund FROM complaints ORDER BY refund DESC;

-- ? Among resolved complaints, give each reason and the total refund.
-- ? For grievances already settled, list the causes with the money returned for each.
SELECT reason, sum(refund) FROM complaints WHERE resolved = 'Yes' GROUP BY reason;

-- ? Count the homes that have more than 1 clean.
-- ? How many places have we done more than once?
SELECT count(*) FROM (SELECT home_id FROM cleans GROUP BY home_id HAVING count(*) > 1);

-- ? Show the address of each home and the language of its regular cleaner.
-- ? Where is each place, and what does the person who usually cleans it speak?
SELECT T1.address, T2.language FROM homes AS T1 JOIN cleaners AS T2 ON T1.regular_cleaner = T2.cleaner_id;

-- ? List rate per hour, surname and date joined for the cleaners.
-- ? What does each of the staff charge, what is their last name and when did they start?
SELECT rate_per_hour, surname, date_joined FROM cleaners;
