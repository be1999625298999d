CREATE TABLE investigator (id int PRIMARY KEY, name text, licence_no text, former_job text, yrs_exp int, hourly_rate real, armed text);
CREATE TABLE client (client_id int PRIMARY KEY, name text, client_type text, town text, day_phone text, night_phone text);
CREATE TABLE inquiry (inquiry_id int PRIMARY KEY, code_name text, hired_by int REFERENCES client(client_id), lead_inv int REFERENCES investigator(id), matter text, opened_on text, closed_on text, retainer_amt real, final_amt real);
CREATE TABLE stakeout (stakeout_id int PRIMARY KEY, inquiry_id int REFERENCES inquiry(inquiry_id), watcher int REFERENCES investigator(id), town text, hrs real, photo_count int, mileage int);
INSERT INTO investigator VALUES (1,'Nora Quill','L-204','Police Officer',18,85,'Y'),(2,'Sam Dacre','L-377','Journalist',6,60,'N'),(3,'Ivo Marsh','L-412','Soldier',11,70,'N');
INSERT INTO client VALUES (1,'Harbin Mutual','Insurer','Redwick','555-0101','555-0102'),(2,'Lena Voss','Individual','Ashby Cross','555-0140','555-0141');
INSERT INTO inquiry VALUES (1,'Blue Heron',1,1,'Fraud','2022-02-03','2022-05-10',1500,4200),(2,'Paper Moon',2,2,'Missing Person','2023-01-15','2023-02-20',800,650);
INSERT INTO stakeout VALUES (1,1,2,'Ashby Cross',7.5,120,44),(2,1,1,'Redwick',3,15,12),(3,2,2,'Redwick',9,0,80);

-- ? What are the names of the investigators who led an inquiry about Fraud?
-- ? Find who has been in charge of Fraud inquiries. List each investigator's name once.
SELECT DISTINCT T1.name FROM investigator AS T1 JOIN inquiry AS T2 ON T1.id = T2.lead_inv WHERE T2.matter = 'Fraud';

-- ? What are the different names of the investigators who did a stakeout for an inquiry about Fraud?
-- ? Find who kept watch on stakeouts in Fraud inquiries. List each investigator's name once.
SELECT DISTINCT T1.name FROM investigator AS T1 JOIN stakeout AS T2 ON T1.id = T2.watcher JOIN inquiry AS T3 ON T2.inquiry_id = T3.inquiry_id WHERE T3.matter = 'Fraud';

-- ? Show the code names of the inquiries whose client is based in Redwick.
-- ? Which inquiries were ordered by clients from Redwick? Give their code names.
SELECT T1.code_name FROM inquiry AS T1 JOIN client AS T2 ON T1.hired_by = T2.client_id WHERE T2.town = 'Redwick';

-- ? Show the distinct code names of the inquiries that had a stakeout in Redwick.
-- ? For which inquiries was a stakeout held in Redwick? Give the code names without repeats.
SELECT DISTINCT T1.code_name FROM inquiry AS T1 JOIN stakeout AS T2 ON T1.inquiry_id = T2.inquiry_id WHERE T2.town = 'Redwick';

-- ? How many stakeouts were done for the inquiry Blue Heron?
-- ? Count the stakeouts that belong to the inquiry with code name "Blue Heron".
SELECT count(*) FROM stakeout AS T1 JOIN inquiry AS T2 ON T1.inquiry_id = T2.inquiry_id WHERE T2.code_name = 'Blue Heron';

-- ? How many photos were taken for the inquiry Blue Heron?
-- ? Give the total number of pictures from the stakeouts of the inquiry with code name "Blue Heron".
SELECT sum(T1.photo_count) FROM stakeout AS T1 JOIN inquiry AS T2 ON T1.inquiry_id = T2.inquiry_id WHERE T2.code_name = 'Blue Heron';

-- ? Which investigator went on the most stakeouts? Show the name and licence number.
-- ? Give the name and licence number of the detective with the largest number of stakeouts.
SELECT T1.name, T1.licence_no FROM investigator AS T1 JOIN stakeout AS T2 ON T1.id = T2.watcher GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which investigator spent the most hours on stakeouts in total? Show the name and licence number.
-- ? Give the name and licence number of the detective whose stakeouts add up to the longest time.
SELECT T1.name, T1.licence_no FROM investigator AS T1 JOIN stakeout AS T2 ON T1.id = T2.watcher GROUP BY T1.id ORDER BY sum(T2.hrs) DESC LIMIT 1;

-- ? List the name, former job and hourly rate of the armed investigators from the most experienced to the least.
-- ? For investigators who carry a weapon, what are their names, what did they work as before and what do they charge an hour? Sort by years of experience descending.
SELECT name, former_job, hourly_rate FROM investigator WHERE armed = 'Y' ORDER BY yrs_exp DESC;

-- ? What number can the client of the inquiry Paper Moon be called on at night?
-- ? Find the night phone of whoever hired us for Paper Moon.
SELECT T1.night_phone FROM client AS T1 JOIN inquiry AS T2 ON T1.client_id = T2.hired_by WHERE T2.code_name = 'Paper Moon';

-- ? Find the code name and the opening and closing dates of inquiries whose final amount was below the retainer.
-- ? Which inquiries had a retainer greater than the final amount? Tell me the code name, when they were opened and when they were closed.
SELECT code_name, opened_on, closed_on FROM inquiry WHERE final_amt < retainer_amt;

-- ? For each matter, what are the average retainer and the highest final amount?
-- ? Show every matter of inquiry with its mean retainer amount and maximum final amount.
SELECT matter, avg(retainer_amt), max(final_amt) FROM inquiry GROUP BY matter;

-- ? What are the names of investigators who have never led a Fraud inquiry?
-- ? List the investigators that were not the lead on any inquiry about Fraud.
SELECT name FROM investigator WHERE id NOT IN (SELECT lead_inv FROM inquiry WHERE matter = 'Fraud');

-- ? What are the different names of investigators who have led an inquiry that is not about Fraud?
-- ? List without duplicates the investigators that were the lead on some matter other than Fraud.
SELECT DISTINCT T1.name FROM investigator AS T1 JOIN inquiry AS T2 ON T1.id = T2.lead_inv WHERE T2.matter != 'Fraud';

-- ? Which clients have hired the agency for both Fraud and Missing Person inquiries? Give their names.
-- ? Find the names of the clients with a Fraud inquiry and also a Missing Person inquiry.
SELECT T1.name FROM client AS T1 JOIN inquiry AS T2 ON T1.client_id = T2.hired_by WHERE T2.matter = 'Fraud' INTERSECT SELECT T1.name FROM client AS T1 JOIN inquiry AS T2 ON T1.client_id = T2.hired_by WHERE T2.matter = 'Missing Person';

-- ? Which different clients have hired the agency for either Fraud or Missing Person inquiries? Give their names.
-- ? Find the distinct names of the clients with a Fraud inquiry or a Missing Person inquiry.
SELECT DISTINCT T1.name FROM client AS T1 JOIN inquiry AS T2 ON T1.client_id = T2.hired_by WHERE T2.matter = 'Fraud' OR T2.matter = 'Missing Person';

-- ? List all towns where a client is based or a stakeout took place.
-- ? What are the towns of the clients together with the towns of the stakeouts?
SELECT town FROM client UNION SELECT town FROM stakeout;

-- ? In which towns did a stakeout take place although no client is based there?
-- ? Show the towns that have stakeouts but no clients.
SELECT town FROM stakeout EXCEPT SELECT town FROM client;

-- ? How long did the longest stakeout last?
-- ? What is the maximum number of hours spent on one stakeout?
SELECT max(hrs) FROM stakeout;

-- ? Where was the longest stakeout, and who did it?
-- ? Give the town and the investigator's name for the stakeout that lasted the most hours.
SELECT T1.town, T2.name FROM stakeout AS T1 JOIN investigator AS T2 ON T1.watcher = T2.id ORDER BY T1.hrs DESC LIMIT 1;

-- ? Find the clients that have at least 2 inquiries opened after 2021-06-30. List their id, name and total final amount of those inquiries.
-- ? Counting only inquiries opened later than 2021-06-30, give the id, name and summed final amount of each client with 2 or more.
SELECT T1.client_id, T1.name, sum(T2.final_amt) FROM client AS T1 JOIN inquiry AS T2 ON T1.client_id = T2.hired_by WHERE T2.opened_on > '2021-06-30' GROUP BY T1.client_id HAVING count(*) >= 2;

-- ? How many investigators charge more per hour than the most experienced investigator?
-- ? Count the detectives whose hourly rate is above that of the one with the most years of experience.
SELECT count(*) FROM investigator WHERE hourly_rate > (SELECT hourly_rate FROM investigator ORDER BY yrs_exp DESC LIMIT 1);

-- ? What is the average hourly rate of the investigators who never went on a stakeout?
-- ? On average, how much do detectives without any stakeouts charge for an hour?
SELECT avg(hourly_rate) FROM investigator WHERE id NOT IN (SELECT watcher FROM stakeout);

-- ? What is the total mileage of the stakeouts done for clients of type Insurer?
-- ? How many miles were driven altogether on stakeouts in inquiries that an Insurer ordered?
SELECT sum(T1.mileage) FROM stakeout AS T1 JOIN inquiry AS T2 ON T1.inquiry_id = T2.inquiry_id JOIN client AS T3 ON T2.hired_by = T3.client_id WHERE T3.client_type = 'Insurer';

-- ? For each inquiry, show its code name, the name of its client and the name of its lead investigator, with the most recently closed first.
-- ? List inquiry code names along with who hired us and who led the work, in descending order of closing date.
SELECT T1.code_name, T2.name, T3.name FROM inquiry AS T1 JOIN client AS T2 ON T1.hired_by = T2.client_id JOIN investigator AS T3 ON T1.lead_inv = T3.id ORDER BY T1.closed_on DESC;

-- ? Which inquiries had stakeouts in more than 2 different towns? Show the code name and matter.
-- ? Give the code name and matter of inquiries whose stakeouts cover over 2 distinct towns.
SELECT T1.code_name, T1.matter FROM inquiry AS T1 JOIN stakeout AS T2 ON T1.inquiry_id = T2.inquiry_id GROUP BY T1.inquiry_id HAVING count(DISTINCT T2.town) > 2;

-- ? Find the names of investigators who used to be a Soldier or who have led more than 3 inquiries.
-- ? Who either has the former job Soldier or is the lead of over 3 inquiries?
SELECT name FROM investigator WHERE former_job = 'Soldier' UNION SELECT T1.name FROM investigator AS T1 JOIN inquiry AS T2 ON T1.id = T2.lead_inv GROUP BY T1.id HAVING count(*) > 3;

-- ? What is the most common former job among unarmed investigators with no less than 5 years of experience?
-- ? Among detectives who are not armed and have at least 5 years experience, which previous occupation appears most often?
SELECT former_job FROM investigator WHERE armed = 'N' AND yrs_exp >= 5 GROUP BY former_job ORDER BY count(*) DESC LIMIT 1;

-- ? Show the town, hours and photo count of all stakeouts for the inquiry with the biggest retainer.
-- ? Take the inquiry with the highest retainer amount. Where were its stakeouts, how long did they last and how many photos did each produce?
SELECT town, hrs, photo_count FROM stakeout WHERE inquiry_id = (SELECT inquiry_id FROM inquiry ORDER BY retainer_amt DESC LIMIT 1);

-- ? How many different clients have an inquiry on which Sam Dacre did a stakeout?
-- ? Count the distinct clients that Sam Dacre has been on stakeouts for.
SELECT count(DISTINCT T1.hired_by) FROM inquiry AS T1 JOIN stakeout AS T2 ON T1.inquiry_id = T2.inquiry_id JOIN investigator AS T3 ON T2.watcher = T3.id WHERE T3.name = 'Sam Dacre';

-- ? What are the code names of the 3 inquiries that cost their clients the most in the end?
-- ? List the code names for the top 3 inquiries by final amount.
SELECT code_name FROM inquiry ORDER BY final_amt DESC LIMIT 3;

-- ? Find the code names of inquiries with a retainer above the average that had no stakeout.
-- ? Which inquiries have a higher than average retainer amount but not a single stakeout? Give code names.
SELECT code_name FROM inquiry WHERE retainer_amt > (SELECT avg(retainer_amt) FROM inquiry) AND inquiry_id NOT IN (SELECT inquiry_id FROM stakeout);

-- ? Show the client types in order of how many inquiries they ordered, from fewest to most.
-- ? Sort the types of client ascending by their number of inquiries. Only list the type.
SELECT T1.client_type FROM client AS T1 JOIN inquiry AS T2 ON T1.client_id = T2.hired_by GROUP BY T1.client_type ORDER BY count(*) ASC;
