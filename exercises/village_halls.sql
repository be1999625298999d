CREATE TABLE halls (hall_id int PRIMARY KEY, name text, village text, built_yr text, seats int, parking_spaces int, hourly_rate real, step_free text);
CREATE TABLE hirers (id int PRIMARY KEY, name text, contact text, village text, members int, charity_yn text);
CREATE TABLE lettings (id int PRIMARY KEY, room int REFERENCES halls(hall_id), let_to int REFERENCES hirers(id), purpose text, day text, start_hr int, end_hr int, deposit real, total real);
INSERT INTO halls VALUES (1,'Jubilee Hall','Ashby Green','1935',140,25,14,'Y'),(2,'Reading Room','Nettle End','1889',45,4,8,'N');
INSERT INTO hirers VALUES (1,'Over 60 Club','Ann Webb','Nettle End',38,'Y'),(2,'Tiny Toes','Bea Shaw','Ashby Green',16,'N'),(3,'History Circle','Col Dean','Far Cotes',52,'Y');
INSERT INTO lettings VALUES (1,1,1,'Coffee Morning','Tuesday',10,12,20,28),(2,1,2,'Party','Saturday',14,18,50,56),(3,2,1,'Jumble Sale','Saturday',9,13,10,32);

-- ? Show the total of each Saturday letting.
-- ? What is the full charge on each Saturday booking?
SELECT total FROM lettings WHERE day = 'Saturday';

-- ? Show the total number of Saturday lettings.
-- ? How many bookings fall on a Saturday?
SELECT count(*) FROM lettings WHERE day = 'Saturday';

-- ? Show the total deposit over Saturday lettings.
-- ? How much was paid up front for Saturday bookings altogether?
SELECT sum(deposit) FROM lettings WHERE day = 'Saturday';

-- ? Purposes of lettings in halls of the village Nettle End.
-- ? What are the buildings in Nettle End booked for?
SELECT T1.purpose FROM lettings AS T1 JOIN halls AS T2 ON T1.room = T2.hall_id WHERE T2.village = 'Nettle End';

-- ? Purposes of lettings by hirers of the village Nettle End.
-- ? What do groups from Nettle End book for?
SELECT T1.purpose FROM lettings AS T1 JOIN hirers AS T2 ON T1.let_to = T2.id WHERE T2.village = 'Nettle End';

-- ? Ids of lettings with a start hour after 12.
-- ? Which bookings begin later than 12? ids
SELECT id FROM lettings WHERE start_hr > 12;

-- ? Ids of lettings with an end hour after 12.
-- ? Which bookings go on past 12? ids
SELECT id FROM lettings WHERE end_hr > 12;

-- ? How many members has the Over 60 Club?
-- ? How big is the Over 60 Club?
SELECT members FROM hirers WHERE name = 'Over 60 Club';

-- ? How many hirers have over 60 members?
-- ? Count the clubs that more than 60 people belong to.
SELECT count(*) FROM hirers WHERE members > 60;

-- ? Which village has the most halls?
-- ? Where are there the most community buildings?
SELECT village FROM halls GROUP BY village ORDER BY count(*) DESC LIMIT 1;

-- ? Which village has the hall with the most seats?
-- ? Where is the building in which most people can sit?
SELECT village FROM halls ORDER BY seats DESC LIMIT 1;

-- ? Name the hall with the fewest lettings, among those that have any.
-- ? Of the buildings that get booked, which is booked least often?
SELECT T1.name FROM halls AS T1 JOIN lettings AS T2 ON T1.hall_id = T2.room GROUP BY T1.hall_id ORDER BY count(*) ASC LIMIT 1;

-- ? Name the hall with the lowest hourly rate for lettings.
-- ? Which building is cheapest to book?
SELECT name FROM halls ORDER BY hourly_rate ASC LIMIT 1;

-- ? Which halls have no letting on Tuesday?
-- ? Name the buildings that are free all Tuesday.
SELECT name FROM halls WHERE hall_id NOT IN (SELECT room FROM lettings WHERE day = 'Tuesday');

-- ? Which halls have a letting that's not on Tuesday?
-- ? Name the buildings booked on some day besides Tuesday.
SELECT name FROM halls WHERE hall_id IN (SELECT room FROM lettings WHERE day != 'Tuesday');

-- ? Ids of hirers with lettings in both Jubilee Hall and Reading Room.
-- ? Which groups use Jubilee Hall as well as Reading Room? Their ids.
SELECT T1.let_to FROM lettings AS T1 JOIN halls AS T2 ON T1.room = T2.hall_id WHERE T2.name = 'Jubilee Hall' INTERSECT SELECT T1.let_to FROM lettings AS T1 JOIN halls AS T2 ON T1.room = T2.hall_id WHERE T2.name = 'Reading Room';

-- ? Ids of hirers with lettings in Jubilee Hall but not Reading Room.
-- ? Which groups use Jubilee Hall and never Reading Room? Their ids.
SELECT T1.let_to FROM lettings AS T1 JOIN halls AS T2 ON T1.room = T2.hall_id WHERE T2.name = 'Jubilee Hall' EXCEPT SELECT T1.let_to FROM lettings AS T1 JOIN halls AS T2 ON T1.room = T2.hall_id WHERE T2.name = 'Reading Room';

-- ? Hall names by year built, descending.
-- ? List the buildings from modern to ancient.
SELECT name FROM halls ORDER BY built_yr DESC;

-- ? Hall names and years built, by name descending.
-- ? List the buildings from Z to A, with when each went up.
SELECT name, built_yr FROM halls ORDER BY name DESC;

-- ? For each letting, show the hirer's name and contact and the hall's name. Then the start and end hours.
-- ? Print the diary: which group, the person to speak to, which building, from when, till when.
SELECT T2.name, T2.contact, T3.name, T1.start_hr, T1.end_hr FROM lettings AS T1 JOIN hirers AS T2 ON T1.let_to = T2.id JOIN halls AS T3 ON T1.room = T3.hall_id;

-- ? Step free halls with at least 100 seats and an hourly rate of no more than 15.
-- ? I need wheelchair access and room for 100 to sit, and can't go above 15 an hour. Which buildings would do?
SELECT name FROM halls WHERE step_free = 'Y' AND seats >= 100 AND hourly_rate <= 15;

-- ? Names of charity hirers with more than 1 letting.
-- ? Which charitable groups booked more than 1 time?
SELECT T1.name FROM hirers AS T1 JOIN lettings AS T2 ON T1.id = T2.let_to WHERE T1.charity_yn = 'Y' GROUP BY T1.id HAVING count(*) > 1;

-- ? Names of charity hirers with more than 40 members.
-- ? Which charitable groups are over 40 strong?
SELECT name FROM hirers WHERE charity_yn = 'Y' AND members > 40;

-- ? Days and purposes of the lettings of the hirer with the most members.
-- ? When and what for has the biggest group booked?
SELECT day, purpose FROM lettings WHERE let_to = (SELECT id FROM hirers ORDER BY members DESC LIMIT 1);

-- ? Halls with more seats than Reading Room.
-- ? Where can more people sit than in Reading Room?
SELECT name FROM halls WHERE seats > (SELECT seats FROM halls WHERE name = 'Reading Room');

-- ? Contact for Tiny Toes?
-- ? who do I speak to about Tiny Toes
SELECT contact FROM hirers WHERE name = 'Tiny Toes';

-- ? How many parking spaces can hirers use at Jubilee Hall?
-- ? How many can park at Jubilee Hall?
SELECT parking_spaces FROM halls WHERE name = 'Jubilee Hall';

-- ? List the diferent purposes halls are let for.
-- ? What distinct things do people book for?
SELECT DISTINCT purpose FROM lettings;

-- ? Average and maximum hourly rate?
-- ? What's the mean price per hour, and the top one?
SELECT avg(hourly_rate), max(hourly_rate) FROM halls;

-- ? Villages that have hirers but no hall.
-- ? Where is there a group without any building?
SELECT village FROM hirers EXCEPT SELECT village FROM halls;

-- ? Earliest start hour of a letting?
-- ? How early does the earliest booking kick off?
SELECT min(start_hr) FROM lettings;
