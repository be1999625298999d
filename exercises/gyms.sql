CREATE TABLE gym (gym_no int PRIMARY KEY, gym text, suburb text, floor_sqm int, open_24h int);
CREATE TABLE plan (code text PRIMARY KEY, plan text, monthly_fee real, min_term int);
CREATE TABLE member (id int PRIMARY KEY, name text, sex text, join_date text, home_gym int REFERENCES gym(gym_no), plan text REFERENCES plan(code), referrer int REFERENCES member(id));
CREATE TABLE body_stats (member int PRIMARY KEY REFERENCES member(id), ht_cm int, wt_kg real, rest_hr int, fat_pct real);
CREATE TABLE machine (serial int PRIMARY KEY, gym int REFERENCES gym(gym_no), type text, brand text, cost real);
CREATE TABLE workout (member int REFERENCES member(id), machine int REFERENCES machine(serial), minutes int, kcal int);
INSERT INTO gym VALUES (1,'Ironworks','Eastgate',900,1),(2,'Pulse','Fernhill',450,0);
INSERT INTO plan VALUES ('B','Basic',19,1),('P','Premium',49,12),('O','Offpeak',14,6);
INSERT INTO member VALUES (1,'Dara Quill','F','2019-03-01',1,'P',NULL),(2,'Hugo Lenz','M','2022-01-15',1,'B',1),(3,'Yara Moss','F','2023-09-09',2,'B',1);
INSERT INTO body_stats VALUES (1,168,61,54,21),(2,185,94,71,26),(3,159,57,66,24);
INSERT INTO machine VALUES (11,1,'treadmill','Stridex',4200),(12,1,'rower','Oarly',1100),(13,2,'treadmill','Kinet',3100);
INSERT INTO workout VALUES (1,11,40,420),(1,12,20,210),(2,13,25,300);

-- ? What is the name of the tallest member?
-- ? Who has the greatest height of all members?
SELECT T1.name FROM member AS T1 JOIN body_stats AS T2 ON T1.id = T2.member ORDER BY T2.ht_cm DESC LIMIT 1;

-- ? List the names and join dates of members on the Basic plan.
-- ? Who pays for the plan called "Basic"? Give their names and when they joined.
SELECT T1.name, T1.join_date FROM member AS T1 JOIN plan AS T2 ON T1.plan = T2.code WHERE T2.plan = 'Basic';

-- ? Find the gyms that have a treadmill but no rower. Show the gym names.
-- ? What are the names of gyms equipped with a treadmill and not with a rower?
SELECT T1.gym FROM gym AS T1 JOIN machine AS T2 ON T1.gym_no = T2.gym WHERE T2.type = 'treadmill' EXCEPT SELECT T1.gym FROM gym AS T1 JOIN machine AS T2 ON T1.gym_no = T2.gym WHERE T2.type = 'rower';

-- ? What is the total monthly fee of the members whose home gym is Ironworks?
-- ? How much do the members of Ironworks pay per month altogether?
SELECT sum(T3.monthly_fee) FROM gym AS T1 JOIN member AS T2 ON T1.gym_no = T2.home_gym JOIN plan AS T3 ON T2.plan = T3.code WHERE T1.gym = 'Ironworks';

-- ? Which plan has the most members? Give the plan name and its monthly fee.
-- ? Show the name and price per month of the most popular membership plan.
SELECT T2.plan, T2.monthly_fee FROM member AS T1 JOIN plan AS T2 ON T1.plan = T2.code GROUP BY T2.code ORDER BY count(*) DESC LIMIT 1;

-- ? Give the average weight and average height of members for each sex.
-- ? How heavy and how tall are members on average, by gender?
SELECT avg(T2.wt_kg), avg(T2.ht_cm), T1.sex FROM member AS T1 JOIN body_stats AS T2 ON T1.id = T2.member GROUP BY T1.sex;

-- ? Who was referred by Dara Quill?
-- ? List the names of the members whose referrer is 'Dara Quill'.
SELECT T1.name FROM member AS T1 JOIN member AS T2 ON T1.referrer = T2.id WHERE T2.name = 'Dara Quill';

-- ? Show the name and suburb of gyms that are open 24 hours.
-- ? Which gyms never close, day or night? Give the name and the suburb.
SELECT gym, suburb FROM gym WHERE open_24h = 1;

-- ? What is the average fat percentage of members who have no workouts?
-- ? For people who never worked out, find the mean body fat.
SELECT avg(fat_pct) FROM body_stats WHERE member NOT IN (SELECT member FROM workout);

-- ? Find the names of members who had a workout on a machine in the gym Pulse.
-- ? Who has exercised on equipment belonging to "Pulse"?
SELECT T1.name FROM member AS T1 JOIN workout AS T2 ON T1.id = T2.member JOIN machine AS T3 ON T2.machine = T3.serial JOIN gym AS T4 ON T3.gym = T4.gym_no WHERE T4.gym = 'Pulse';

-- ? For each member with workouts, list the id, name and total kcal.
-- ? Show members' ids and names and how many calories each has burned in all.
SELECT T1.id, T1.name, sum(T2.kcal) FROM member AS T1 JOIN workout AS T2 ON T1.id = T2.member GROUP BY T1.id;

-- ? Which machine has the most workouts? Give only the serial.
-- ? What is the serial number of the most frequently used machine?
SELECT machine FROM workout GROUP BY machine ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of members who used both a treadmill and a rower.
-- ? Who has worked out on a treadmill and on a rower too?
SELECT T1.name FROM member AS T1 JOIN workout AS T2 ON T1.id = T2.member JOIN machine AS T3 ON T2.machine = T3.serial WHERE T3.type = 'treadmill' INTERSECT SELECT T1.name FROM member AS T1 JOIN workout AS T2 ON T1.id = T2.member JOIN machine AS T3 ON T2.machine = T3.serial WHERE T3.type = 'rower';

-- ? What are the names and minimum terms of plans that no member has?
-- ? Which plans has nobody signed up for? List the name and min term.
SELECT plan, min_term FROM plan WHERE code NOT IN (SELECT plan FROM member);

-- ? Show the names and resting heart rates of members heavier than the average.
-- ? Who weighs more than the mean weight? Give the name and resting pulse.
SELECT T1.name, T2.rest_hr FROM member AS T1 JOIN body_stats AS T2 ON T1.id = T2.member WHERE T2.wt_kg > (SELECT avg(wt_kg) FROM body_stats);

-- ? Give the brand and cost of the most expensive treadmill.
-- ? Among treadmills, which costs the most? Show who makes it and what it cost.
SELECT brand, cost FROM machine WHERE type = 'treadmill' ORDER BY cost DESC LIMIT 1;

-- ? How many female members have a home gym in Eastgate?
-- ? Count the women who belong to a gym in the suburb of Eastgate.
SELECT count(*) FROM gym AS T1 JOIN member AS T2 ON T1.gym_no = T2.home_gym WHERE T2.sex = 'F' AND T1.suburb = 'Eastgate';

-- ? Which gyms have machines costing more than 5000 in total? List the gym number and name.
-- ? Find the number and name of each gym whose equipment costs add up to over 5000.
SELECT T1.gym_no, T1.gym FROM gym AS T1 JOIN machine AS T2 ON T1.gym_no = T2.gym GROUP BY T1.gym_no HAVING sum(T2.cost) > 5000;

-- ? What is the name of the member who referred the most members?
-- ? Who has brought in the largest number of other members as their referrer?
SELECT T2.name FROM member AS T1 JOIN member AS T2 ON T1.referrer = T2.id GROUP BY T2.id ORDER BY count(*) DESC LIMIT 1;

-- ? List every member's name, plan name and home gym name.
-- ? For all members, what are they called, what plan are they on and which gym do they belong to?
SELECT T2.name, T3.plan, T1.gym FROM gym AS T1 JOIN member AS T2 ON T1.gym_no = T2.home_gym JOIN plan AS T3 ON T2.plan = T3.code;

-- ? Find the lowest resting heart rate among members of the Premium plan.
-- ? What is the minimum resting pulse of anyone on 'Premium'?
SELECT min(T3.rest_hr) FROM plan AS T1 JOIN member AS T2 ON T1.code = T2.plan JOIN body_stats AS T3 ON T2.id = T3.member WHERE T1.plan = 'Premium';

-- ? Show the plan names and the monthly fee multiplied by the min term.
-- ? For each plan give its name and its fee per month times its minimum term.
SELECT plan, monthly_fee * min_term FROM plan;

-- ? Which members have never used a Stridex machine? Give their names.
-- ? Find the names of members without a workout on equipment of the brand "Stridex".
SELECT name FROM member EXCEPT SELECT T1.name FROM member AS T1 JOIN workout AS T2 ON T1.id = T2.member JOIN machine AS T3 ON T2.machine = T3.serial WHERE T3.brand = 'Stridex';

-- ? For each machine type, what is the average number of minutes of a workout?
-- ? List the kinds of machine and how long people exercise on each on average.
SELECT T2.type, avg(T1.minutes) FROM workout AS T1 JOIN machine AS T2 ON T1.machine = T2.serial GROUP BY T2.type;

-- ? How many members have done at least 2 workouts of more than 15 minutes?
-- ? Count the members with two or more workouts that lasted over 15 minutes.
SELECT count(*) FROM (SELECT member FROM workout WHERE minutes > 15 GROUP BY member HAVING count(*) >= 2);

-- ? What are the name and weight of the lightest male member?
-- ? Which man weighs the least? Give his name and his weight.
SELECT T1.name, T2.wt_kg FROM member AS T1 JOIN body_stats AS T2 ON T1.id = T2.member WHERE T1.sex = 'M' ORDER BY T2.wt_kg LIMIT 1;

-- ? Return the names of gyms with a floor area below 500 or with more than one member.
-- ? Which gyms either are smaller than 500 square metres or are home to over 1 member?
SELECT gym FROM gym WHERE floor_sqm < 500 UNION SELECT T1.gym FROM gym AS T1 JOIN member AS T2 ON T1.gym_no = T2.home_gym GROUP BY T1.gym_no HAVING count(*) > 1;

-- ? Who joined after Hugo Lenz? List the names and join dates.
-- ? Show the name and date of joining of members who signed up later than "Hugo Lenz".
SELECT name, join_date FROM member WHERE join_date > (SELECT join_date FROM member WHERE name = 'Hugo Lenz');

-- ? Give the member name and machine type of the workout with the most kcal.
-- ? Who burned the most calories in a single workout, and on what kind of machine?
SELECT T1.name, T3.type FROM member AS T1 JOIN workout AS T2 ON T1.id = T2.member JOIN machine AS T3 ON T2.machine = T3.serial ORDER BY T2.kcal DESC LIMIT 1;

-- ? How many different brands of machine does Ironworks have?
-- ? Count the distinct equipment makes in the gym named Ironworks.
SELECT count(DISTINCT T2.brand) FROM gym AS T1 JOIN machine AS T2 ON T1.gym_no = T2.gym WHERE T1.gym = 'Ironworks';

-- ? List the names of members with a height between 160 and 190, ordered by weight descending.
-- ? Who is from 160 to 190 cm tall? Sort the names from heaviest to lightest.
SELECT T1.name FROM member AS T1 JOIN body_stats AS T2 ON T1.id = T2.member WHERE T2.ht_cm BETWEEN 160 AND 190 ORDER BY T2.wt_kg DESC;

-- ? What are the ids and names of members whose plan is not Premium?
-- ? Give the id and name of everyone who is on a plan other than Premium.
SELECT T1.id, T1.name FROM member AS T1 JOIN plan AS T2 ON T1.plan = T2.code WHERE T2.plan != 'Premium';
