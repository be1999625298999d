CREATE TABLE balloons (reg text PRIMARY KEY, nickname text, shape text, sponsor text, volume_m3 int, basket_cap int, burners int);
CREATE TABLE aeronauts (id int PRIMARY KEY, name text, logged_hrs int, commercial text, trainer int REFERENCES aeronauts(id));
CREATE TABLE fields (id int PRIMARY KEY, field text, farmer text, hectares real);
CREATE TABLE ascents (id int PRIMARY KEY, balloon text REFERENCES balloons(reg), pilot int REFERENCES aeronauts(id), takeoff int REFERENCES fields(id), landing int REFERENCES fields(id), slot text, peak_ft int, mins int, propane_l int, riders int);
INSERT INTO balloons VALUES ('BX1','Big Peach','Round','Orchard Foods',5100,8,2),('BX2','Sir Hoot','Owl','Nightly Tea',2900,3,1),('BX3','Zephyr','Round',NULL,8500,16,4);
INSERT INTO aeronauts VALUES (1,'Cora Blyth',1400,'Y',NULL),(2,'Emil Strand',220,'N',1),(3,'Pia Lomax',610,'Y',1);
INSERT INTO fields VALUES (1,'Long Meadow','Ted Garland',9),(2,'Church Piece','Ann Roper',4.5);
INSERT INTO ascents VALUES (1,'BX1',1,1,2,'Dawn',3200,65,190,7),(2,'BX2',2,2,1,'Evening',1800,40,85,2),(3,'BX1',3,1,1,'Evening',2500,55,170,8);

-- ? Who is the trainer of the aeronaut Emil Strand?
-- ? Find the name of the person who taught "Emil Strand".
SELECT T2.name FROM aeronauts AS T1 JOIN aeronauts AS T2 ON T1.trainer = T2.id WHERE T1.name = 'Emil Strand';

-- ? What are the pilot name and balloon nickname of the ascent with the highest peak?
-- ? Who went highest, and what is the balloon they were in nicknamed?
SELECT T2.name, T3.nickname FROM ascents AS T1 JOIN aeronauts AS T2 ON T1.pilot = T2.id JOIN balloons AS T3 ON T1.balloon = T3.reg ORDER BY T1.peak_ft DESC LIMIT 1;

-- ? Show the field and farmer of the field with the most landings.
-- ? Where do balloons come down most often, and who farms there?
SELECT T1.field, T1.farmer FROM fields AS T1 JOIN ascents AS T2 ON T1.id = T2.landing GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? List the nicknames and volumes of balloons that made no ascent.
-- ? Which balloons have never gone up? Give the nickname and how big the envelope is.
SELECT nickname, volume_m3 FROM balloons WHERE reg NOT IN (SELECT balloon FROM ascents);

-- ? What is the total number of riders on ascents with takeoff at Long Meadow?
-- ? How many passengers in all have lifted off from 'Long Meadow'?
SELECT sum(T1.riders) FROM ascents AS T1 JOIN fields AS T2 ON T1.takeoff = T2.id WHERE T2.field = 'Long Meadow';

-- ? Find the nicknames of balloons with ascents in both the Dawn and Evening slots.
-- ? Which balloons have been up at dawn and also in the evening? Show nicknames.
SELECT T1.nickname FROM balloons AS T1 JOIN ascents AS T2 ON T1.reg = T2.balloon WHERE T2.slot = 'Dawn' INTERSECT SELECT T1.nickname FROM balloons AS T1 JOIN ascents AS T2 ON T1.reg = T2.balloon WHERE T2.slot = 'Evening';

-- ? Give the name and logged hours of the commercial aeronaut with the fewest logged hours.
-- ? Who is the least experienced commercial pilot, and how many hours have they logged?
SELECT name, logged_hrs FROM aeronauts WHERE commercial = 'Y' ORDER BY logged_hrs LIMIT 1;

-- ? For each shape, show the average propane used on ascents.
-- ? List the balloon shapes and how much gas a trip burns on average for each.
SELECT T1.shape, avg(T2.propane_l) FROM balloons AS T1 JOIN ascents AS T2 ON T1.reg = T2.balloon GROUP BY T1.shape;

-- ? Which aeronauts are the trainer of at least 2 aeronauts?
-- ? Name those who have trained two or more other pilots.
SELECT T2.name FROM aeronauts AS T1 JOIN aeronauts AS T2 ON T1.trainer = T2.id GROUP BY T2.id HAVING count(*) >= 2;

-- ? Show the ascent id and the basket capacity minus the riders.
-- ? For each trip give its id and the empty places, that is basket capacity less passengers.
SELECT T1.id, T2.basket_cap - T1.riders FROM ascents AS T1 JOIN balloons AS T2 ON T1.balloon = T2.reg;

-- ? What are the names of pilots of balloons with the sponsor Orchard Foods?
-- ? Who has taken up a balloon sponsored by "Orchard Foods"?
SELECT T1.name FROM aeronauts AS T1 JOIN ascents AS T2 ON T1.id = T2.pilot JOIN balloons AS T3 ON T2.balloon = T3.reg WHERE T3.sponsor = 'Orchard Foods';

-- ? How many ascents have the same takeoff and landing field?
-- ? Count the trips that came down in the field they started from.
SELECT count(*) FROM ascents WHERE takeoff = landing;

-- ? List the aeronauts who never piloted a Round balloon.
-- ? Which pilots have not been up in any balloon of round shape?
SELECT name FROM aeronauts WHERE id NOT IN (SELECT T1.pilot FROM ascents AS T1 JOIN balloons AS T2 ON T1.balloon = T2.reg WHERE T2.shape = 'Round');

-- ? Give the reg, nickname and total minutes of balloons with more than 100 total minutes.
-- ? Which balloons were aloft for over 100 minutes altogether? Show registration, nickname and that time.
SELECT T1.reg, T1.nickname, sum(T2.mins) FROM balloons AS T1 JOIN ascents AS T2 ON T1.reg = T2.balloon GROUP BY T1.reg HAVING sum(T2.mins) > 100;

-- ? Find the farmers of the landing fields of Cora Blyth's ascents.
-- ? On whose land has 'Cora Blyth' come down?
SELECT T1.farmer FROM fields AS T1 JOIN ascents AS T2 ON T1.id = T2.landing JOIN aeronauts AS T3 ON T2.pilot = T3.id WHERE T3.name = 'Cora Blyth';

-- ? What are the regs of balloons with a volume greater than the average volume of Round balloons?
-- ? Give registrations of the balloons that are bigger than the round ones are on average.
SELECT reg FROM balloons WHERE volume_m3 > (SELECT avg(volume_m3) FROM balloons WHERE shape = 'Round');

-- ? What is the id of the pilot with the most Evening ascents?
-- ? Which pilot id goes up in the evening most frequently?
SELECT pilot FROM ascents WHERE slot = 'Evening' GROUP BY pilot ORDER BY count(*) DESC LIMIT 1;

-- ? How many balloons were piloted by more than 1 different pilot?
-- ? Find the number of balloons that more than one distinct person has commanded.
SELECT count(*) FROM (SELECT balloon FROM ascents GROUP BY balloon HAVING count(DISTINCT pilot) > 1);

-- ? Show the takeoff field, landing field and minutes of ascents with at least 5 riders.
-- ? For trips with five or more passengers, name the field of departure and the field of arrival, and give the duration.
SELECT T2.field, T3.field, T1.mins FROM ascents AS T1 JOIN fields AS T2 ON T1.takeoff = T2.id JOIN fields AS T3 ON T1.landing = T3.id WHERE T1.riders >= 5;

-- ? What are the maximum peak and average minutes of ascents by non-commercial aeronauts?
-- ? For pilots who are not commercial, what is the greatest height reached and the mean trip time?
SELECT max(T1.peak_ft), avg(T1.mins) FROM ascents AS T1 JOIN aeronauts AS T2 ON T1.pilot = T2.id WHERE T2.commercial = 'N';

-- ? List the names of aeronauts with over 1000 logged hours or an ascent above 2000 feet.
-- ? Who has either more than 1000 hours in the logbook or climbed higher than 2000 ft?
SELECT name FROM aeronauts WHERE logged_hrs > 1000 UNION SELECT T1.name FROM aeronauts AS T1 JOIN ascents AS T2 ON T1.id = T2.pilot WHERE T2.peak_ft > 2000;

-- ? Give the nickname and shape of the balloons that have no sponsor.
-- ? Which balloons are unsponsored? Tell me the nickname and the shape.
SELECT nickname, shape FROM balloons WHERE sponsor IS NULL;

-- ? Which fields were a takeoff for Dawn ascents but not for Evening ascents?
-- ? Name the fields launched from at dawn and never in the evening.
SELECT T1.field FROM fields AS T1 JOIN ascents AS T2 ON T1.id = T2.takeoff WHERE T2.slot = 'Dawn' EXCEPT SELECT T1.field FROM fields AS T1 JOIN ascents AS T2 ON T1.id = T2.takeoff WHERE T2.slot = 'Evening';

-- ? Show each aeronaut's name and total riders, ordered by the total descending.
-- ? List the pilots with how many passengers they have carried, from most to least.
SELECT T1.name, sum(T2.riders) FROM aeronauts AS T1 JOIN ascents AS T2 ON T1.id = T2.pilot GROUP BY T1.id ORDER BY sum(T2.riders) DESC;

-- ? What is the average hectares of fields that had no landing?
-- ? How large on average are the fields where no balloon ever touched down?
SELECT avg(hectares) FROM fields WHERE id NOT IN (SELECT landing FROM ascents);

-- ? Find the slots and peaks of ascents of Big Peach that lasted between 50 and 70 minutes.
-- ? When "Big Peach" was up for 50 to 70 minutes, what time slot was it and how high did it get?
SELECT T1.slot, T1.peak_ft FROM ascents AS T1 JOIN balloons AS T2 ON T1.balloon = T2.reg WHERE T2.nickname = 'Big Peach' AND T1.mins BETWEEN 50 AND 70;

-- ? Which sponsor's balloon made the ascent with the least propane?
-- ? Who sponsors the balloon used on the trip that burned the least gas?
SELECT T1.sponsor FROM balloons AS T1 JOIN ascents AS T2 ON T1.reg = T2.balloon ORDER BY T2.propane_l LIMIT 1;

-- ? Count the ascents by commercial aeronauts in balloons with 2 or more burners.
-- ? How many trips did commercial pilots make in a balloon having at least two burners?
SELECT count(*) FROM ascents AS T1 JOIN aeronauts AS T2 ON T1.pilot = T2.id JOIN balloons AS T3 ON T1.balloon = T3.reg WHERE T2.commercial = 'Y' AND T3.burners >= 2;

-- ? Give the names and logged hours of the aeronauts whose trainer is Cora Blyth.
-- ? Who learned from Cora Blyth, and how many hours has each logged?
SELECT T1.name, T1.logged_hrs FROM aeronauts AS T1 JOIN aeronauts AS T2 ON T1.trainer = T2.id WHERE T2.name = 'Cora Blyth';

-- ? Show the distinct nicknames of balloons that landed in a field of under 5 hectares.
-- ? Which different balloons, by nickname, have come down on land smaller than 5 hectares?
SELECT DISTINCT T1.nickname FROM balloons AS T1 JOIN ascents AS T2 ON T1.reg = T2.balloon JOIN fields AS T3 ON T2.landing = T3.id WHERE T3.hectares < 5;

-- ? List the names of aeronauts with an ascent longer than all Evening ascents.
-- ? Who has stayed up for more minutes than any evening trip ever lasted?
SELECT T1.name FROM aeronauts AS T1 JOIN ascents AS T2 ON T1.id = T2.pilot WHERE T2.mins > (SELECT max(mins) FROM ascents WHERE slot = 'Evening');

-- ? What are the id and name of the aeronaut with the lowest average propane?
-- ? Which pilot uses the least gas per trip on average? Give id and name.
SELECT T1.id, T1.name FROM aeronauts AS T1 JOIN ascents AS T2 ON T1.id = T2.pilot GROUP BY T1.id ORDER BY avg(T2.propane_l) LIMIT 1;
