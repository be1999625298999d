CREATE TABLE hubs (hub_no int PRIMARY KEY, hub_name text, addr text, sq_m int, desk_qty int, open_24h text);
CREATE TABLE plans (plan_cd text PRIMARY KEY, plan_name text, mthly_fee real, free_hrs int);
CREATE TABLE members (mem_no int PRIMARY KEY, fname text, lname text, occupation text, join_yr int, plan_cd text REFERENCES plans(plan_cd), home_hub int REFERENCES hubs(hub_no));
CREATE TABLE rooms (room_no int PRIMARY KEY, hub_no int REFERENCES hubs(hub_no), room_name text, seats int, flr int);
CREATE TABLE reservations (res_no int PRIMARY KEY, mem_no int REFERENCES members(mem_no), room_no int REFERENCES rooms(room_no), hrs real, purpose text);
INSERT INTO hubs VALUES (1,'The Hive','4 Canal Street',900,80,'Yes'),(2,'Loft Nine','9 Foundry Road',420,35,'No'),(3,'Signal Box','12 Station Road',260,20,'No');
INSERT INTO plans VALUES ('FX','Flex',120,2),('RS','Resident',310,10),('NO','Night Owl',80,0);
INSERT INTO members VALUES (1,'Imke','Dorran','designer',2019,'RS',1),(2,'Luc','Farrow','translator',2022,'FX',1),(3,'Priya','Stenn','designer',2021,'FX',2);
INSERT INTO rooms VALUES (1,1,'Honeycomb',12,2),(2,1,'Nook',3,1),(3,2,'Skylight',8,4);
INSERT INTO reservations VALUES (1,1,1,3,'workshop'),(2,1,3,1,'interview'),(3,2,1,2,'interview');

-- ? What is the plan name of the member with first name Imke?
-- ? Which plan is Imke on?
SELECT T1.plan_name FROM plans AS T1 JOIN members AS T2 ON T1.plan_cd = T2.plan_cd WHERE T2.fname = 'Imke';

-- ? Show each occupation and the count of members.
-- ? What do the members do for a living, and how many do each job?
SELECT occupation, count(*) FROM members GROUP BY occupation;

-- ? Give the address of the hub with the most square metres.
-- ? Where is the most spacious hub?
SELECT addr FROM hubs ORDER BY sq_m DESC LIMIT 1;

-- ? List first and last names of members without reservations.
-- ? Who has never booked a room? Give full names.
SELECT fname, lname FROM members WHERE mem_no NOT IN (SELECT mem_no FROM reservations);

-- ? Show free hours, monthly fee and name of each plan.
-- ? How many hours come free with each plan, what does it cost a month, and what is it called?
SELECT free_hrs, mthly_fee, plan_name FROM plans;

-- ? What is the total desk quantity of hubs that are open 24h?
-- ? How many desks are there in the hubs that stay open round the clock?
SELECT sum(desk_qty) FROM hubs WHERE open_24h = 'Yes';

-- ? Find the last names of members whose home hub is Loft Nine.
-- ? Give the surnames of people based at Loft Nine.
SELECT T1.lname FROM members AS T1 JOIN hubs AS T2 ON T1.home_hub = T2.hub_no WHERE T2.hub_name = 'Loft Nine';

-- ? Find the last names of members with a reservation for a room in the hub Loft Nine.
-- ? Give the surnames of people who booked a room at Loft Nine.
SELECT T1.lname FROM members AS T1 JOIN reservations AS T2 ON T1.mem_no = T2.mem_no JOIN rooms AS T3 ON T2.room_no = T3.room_no JOIN hubs AS T4 ON T3.hub_no = T4.hub_no WHERE T4.hub_name = 'Loft Nine';

-- ? Which room names have reservations with both the purpose workshop and the purpose interview?
-- ? Which rooms have been used for workshops and for interviews alike?
SELECT T1.room_name FROM rooms AS T1 JOIN reservations AS T2 ON T1.room_no = T2.room_no WHERE T2.purpose = 'workshop' INTERSECT SELECT T1.room_name FROM rooms AS T1 JOIN reservations AS T2 ON T1.room_no = T2.room_no WHERE T2.purpose = 'interview';

-- ? Give the member number with the largest sum of reservation hours.
-- ? Who has booked the most time in total? The member number will do.
SELECT mem_no FROM reservations GROUP BY mem_no ORDER BY sum(hrs) DESC LIMIT 1;

-- ? List the plans whose monthly fee is higher than that of Flex.
-- ? What is more expensive than Flex?
SELECT plan_name FROM plans WHERE mthly_fee > (SELECT mthly_fee FROM plans WHERE plan_name = 'Flex');

-- ? Which hub names have an address containing Road?
-- ? Name the hubs with Road somewhere in the address.
SELECT hub_name FROM hubs WHERE addr LIKE '%Road%';

-- ? Return the name and monthly fee of the plan with the most members.
-- ? What is the most popular plan and how much is it per month?
SELECT T1.plan_name, T1.mthly_fee FROM plans AS T1 JOIN members AS T2 ON T1.plan_cd = T2.plan_cd GROUP BY T1.plan_cd ORDER BY count(*) DESC LIMIT 1;

-- ? Count members with occupation designer and a join year of 2020 or later.
-- ? How many designers signed up in or after 2020?
SELECT count(*) FROM members WHERE occupation = 'designer' AND join_yr >= 2020;

-- ? Show the numbers of hubs with no rooms.
-- ? Which hubs lack a meeting room? List their hub numbers.
SELECT hub_no FROM hubs EXCEPT SELECT hub_no FROM rooms;

-- ? For each hub, give its name and the total seats of its rooms.
-- ? Name each hub and tell me how many people its rooms can seat altogether.
SELECT T1.hub_name, sum(T2.seats) FROM hubs AS T1 JOIN rooms AS T2 ON T1.hub_no = T2.hub_no GROUP BY T1.hub_no;

-- ? Which purposes have average hours below 2?
-- ? For what reasons are rooms booked for less than two hours on average?
SELECT purpose FROM reservations GROUP BY purpose HAVING avg(hrs) < 2;

-- ? Give the name and seats of the room on the highest floor.
-- ? Which room is furthest upstairs, and how many does it hold?
SELECT room_name, seats FROM rooms ORDER BY flr DESC LIMIT 1;

-- ? How many plans have no members?
-- ? Count the plans that nobody subscribes to.
SELECT count(*) FROM plans WHERE plan_cd NOT IN (SELECT plan_cd FROM members);

-- ? What is the sum of monthly fees for members whose home hub is The Hive?
-- ? How much do the people based at The Hive pay a month between them?
SELECT sum(T1.mthly_fee) FROM plans AS T1 JOIN members AS T2 ON T1.plan_cd = T2.plan_cd JOIN hubs AS T3 ON T2.home_hub = T3.hub_no WHERE T3.hub_name = 'The Hive';

-- ? List occupations of members on the Flex plan but not of members on the Resident plan.
-- ? Which jobs turn up among Flex subscribers and not among Resident ones?
SELECT T1.occupation FROM members AS T1 JOIN plans AS T2 ON T1.plan_cd = T2.plan_cd WHERE T2.plan_name = 'Flex' EXCEPT SELECT T1.occupation FROM members AS T1 JOIN plans AS T2 ON T1.plan_cd = T2.plan_cd WHERE T2.plan_name = 'Resident';

-- ? Show the average and maximum seats of rooms.
-- ? How many people does a room hold on average, and at most?
SELECT avg(seats), max(seats) FROM rooms;

-- ? Which join year has the most members?
-- ? In what year did the most people sign up?
SELECT join_yr FROM members GROUP BY join_yr ORDER BY count(*) DESC LIMIT 1;

-- ? Give the first name and occupation of members with more than 1 reservation.
-- ? Who has booked more than once? I need their given name and line of work.
SELECT T1.fname, T1.occupation FROM members AS T1 JOIN reservations AS T2 ON T1.mem_no = T2.mem_no GROUP BY T1.mem_no HAVING count(*) > 1;

-- ? Find the hubs with a desk quantity below the average.
-- ? Which hubs have fewer desks than the average hub?
SELECT hub_name FROM hubs WHERE desk_qty < (SELECT avg(desk_qty) FROM hubs);

-- ? List the last names of members in reverse alphabetical order.
-- ? Surnames from Z to A, please.
SELECT lname FROM members ORDER BY lname DESC;

-- ? Show the purpose and hours of reservations for the room Honeycomb.
-- ? What was Honeycomb booked for, and for how long each time?
SELECT T1.purpose, T1.hrs FROM reservations AS T1 JOIN rooms AS T2 ON T1.room_no = T2.room_no WHERE T2.room_name = 'Honeycomb';

-- ? Give the names of hubs that are open 24h or have a room with at least 8 seats.
-- ? Which hubs either never close or have a room for 8 or more?
SELECT hub_name FROM hubs WHERE open_24h = 'Yes' UNION SELECT T1.hub_name FROM hubs AS T1 JOIN rooms AS T2 ON T1.hub_no = T2.hub_no WHERE T2.seats >= 8;

-- ? For each plan code, count the members who joined before 2022.
-- ? Break down by plan code the number of people who signed up earlier than 2022.
SELECT plan_cd, count(*) FROM members WHERE join_yr < 2022 GROUP BY plan_cd;

-- ? Which room names have no reservation by a member with occupation translator?
-- ? List the rooms that no translator has booked.
SELECT room_name FROM rooms WHERE room_no NOT IN (SELECT T1.room_no FROM reservations AS T1 JOIN members AS T2 ON T1.mem_no = T2.mem_no WHERE T2.occupation = 'translator');

-- ? Show the room name, floor and hub name of rooms with fewer than 10 seats.
-- ? Which rooms hold under 10 people, what storey are they on and in which hub?
SELECT T1.room_name, T1.flr, T2.hub_name FROM rooms AS T1 JOIN hubs AS T2 ON T1.hub_no = T2.hub_no WHERE T1.seats < 10;

-- ? List occupation, join year and first name for all members.
-- ? What is each person's job, when did they sign up and what is their given name?
SELECT occupation, join_yr, fname FROM members;
