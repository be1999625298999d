CREATE TABLE studios (studioid int PRIMARY KEY, studioname text, suburb text, matcount int, dropinprice real, averageattendance real);
CREATE TABLE styles (stylename text PRIMARY KEY, intensity int, roomtemp int);
CREATE TABLE sessions (sessionid int PRIMARY KEY, studioid int REFERENCES studios(studioid), style text REFERENCES styles(stylename), ledby text, dayofweek text, starthour int, lengthmins int);
CREATE TABLE yogis (yogiid int PRIMARY KEY, fullname text, age int, suburb text, passtype text);
CREATE TABLE checkins (yogiid int REFERENCES yogis(yogiid), sessionid int REFERENCES sessions(sessionid), checkindate text, paid real);
INSERT INTO studios VALUES (1,'Lotus Loft','Elmside',30,16,21.5),(2,'Still Point','Westbank',18,12,11),(3,'Sun Room','Elmside',12,10,8.4);
INSERT INTO styles VALUES ('Hatha',2,21),('Vinyasa',4,24),('Yin',1,22),('Hot Flow',5,38);
INSERT INTO sessions VALUES (1,1,'Vinyasa','Asha Brill','Monday',7,60),(2,1,'Yin','Leo Tamm','Thursday',19,75),(3,2,'Hatha','Asha Brill','Monday',12,45);
INSERT INTO yogis VALUES (1,'Cleo Danner',29,'Elmside','monthly'),(2,'Bram Ulrich',58,'Oakhurst','annual'),(3,'Suki Fenn',41,'Westbank','monthly');
INSERT INTO checkins VALUES (1,1,'2024-02-05',8),(1,2,'2024-02-08',8),(2,1,'2024-02-05',6);

-- ? List passtype, age and full name for all yogis.
-- ? What pass does each member hold, how old are they and what is their name?
SELECT passtype, age, fullname FROM yogis;

-- ? Which studio names have a session of the Yin style?
-- ? Where can I do yin?
SELECT T1.studioname FROM studios AS T1 JOIN sessions AS T2 ON T1.studioid = T2.studioid WHERE T2.style = 'Yin';

-- ? Which styles have no sessions?
-- ? Name the kinds of yoga that are missing from the timetable.
SELECT stylename FROM styles EXCEPT SELECT style FROM sessions;

-- ? Give the name of the studio with the highest average attendance.
-- ? Which place draws the biggest crowd on average?
SELECT studioname FROM studios ORDER BY averageattendance DESC LIMIT 1;

-- ? Show each day of week with its earliest start hour.
-- ? For each day, at what time does the first session begin?
SELECT dayofweek, min(starthour) FROM sessions GROUP BY dayofweek;

-- ? Find the full names of yogis with an age below the average.
-- ? Who is younger than the average member?
SELECT fullname FROM yogis WHERE age < (SELECT avg(age) FROM yogis);

-- ? What is the average drop in price of studios in the suburb Elmside?
-- ? How much does it cost on average to drop in somewhere in Elmside?
SELECT avg(dropinprice) FROM studios WHERE suburb = 'Elmside';

-- ? Show the distinct full names of yogis with checkins to sessions led by Asha Brill.
-- ? Which different people have practised with Asha Brill?
SELECT DISTINCT T1.fullname FROM yogis AS T1 JOIN checkins AS T2 ON T1.yogiid = T2.yogiid JOIN sessions AS T3 ON T2.sessionid = T3.sessionid WHERE T3.ledby = 'Asha Brill';

-- ? Who has led the most sessions?
-- ? Which leader is on the timetable most often?
SELECT ledby FROM sessions GROUP BY ledby ORDER BY count(*) DESC LIMIT 1;

-- ? List suburbs that have both a studio and a yogi with a monthly pass type.
-- ? In which areas is there a studio as well as someone living on a monthly pass?
SELECT suburb FROM studios INTERSECT SELECT suburb FROM yogis WHERE passtype = 'monthly';

-- ? Give the style and length in minutes of Monday sessions with a start hour before 10.
-- ? What kind of yoga is on before 10 on Mondays, and how long does it last?
SELECT style, lengthmins FROM sessions WHERE dayofweek = 'Monday' AND starthour < 10;

-- ? Show each studio name with the total paid at its checkins.
-- ? Name each place and say how much money it has taken at the door.
SELECT T1.studioname, sum(T3.paid) FROM studios AS T1 JOIN sessions AS T2 ON T1.studioid = T2.studioid JOIN checkins AS T3 ON T2.sessionid = T3.sessionid GROUP BY T1.studioid;

-- ? Count the yogis without a checkin.
-- ? How many members have never turned up?
SELECT count(*) FROM yogis WHERE yogiid NOT IN (SELECT yogiid FROM checkins);

-- ? What is the room temp of the style with the lowest intensity?
-- ? How warm is the room for the gentlest kind of yoga?
SELECT roomtemp FROM styles ORDER BY intensity LIMIT 1;

-- ? List the day of week and start hour of sessions whose style has an intensity of at least 4.
-- ? On what day and at what time is there yoga rated 4 or more for effort?
SELECT T1.dayofweek, T1.starthour FROM sessions AS T1 JOIN styles AS T2 ON T1.style = T2.stylename WHERE T2.intensity >= 4;

-- ? Give the average age for each pass type.
-- ? How old are members on average, by kind of pass?
SELECT avg(age), passtype FROM yogis GROUP BY passtype;

-- ? Find studios with a Monday session but no Thursday session.
-- ? Which places have something on Mondays and nothing on Thursdays?
SELECT T1.studioname FROM studios AS T1 JOIN sessions AS T2 ON T1.studioid = T2.studioid WHERE T2.dayofweek = 'Monday' EXCEPT SELECT T1.studioname FROM studios AS T1 JOIN sessions AS T2 ON T1.studioid = T2.studioid WHERE T2.dayofweek = 'Thursday';

-- ? Return the full name and suburb of the yogi with the most checkins.
-- ? Who comes most often, and where do they live?
SELECT T1.fullname, T1.suburb FROM yogis AS T1 JOIN checkins AS T2 ON T1.yogiid = T2.yogiid GROUP BY T1.yogiid ORDER BY count(*) DESC LIMIT 1;

-- ? Which studios are in the same suburb as the yogi Cleo Danner?
-- ? Name the places to practise in the area where Cleo Danner lives.
SELECT studioname FROM studios WHERE suburb = (SELECT suburb FROM yogis WHERE fullname = 'Cleo Danner');

-- ? What is the mat count of Still Point?
-- ? How many mats does Still Point have?
SELECT matcount FROM studios WHERE studioname = 'Still Point';

-- ? Show session ids with more than 1 checkin.
-- ? Which sessions have been checked into more than once? Give ids.
SELECT sessionid FROM checkins GROUP BY sessionid HAVING count(*) > 1;

-- ? What is the average age of yogis with a checkin to a Vinyasa session?
-- ? How old on average are those who come to vinyasa?
SELECT avg(T1.age) FROM yogis AS T1 JOIN checkins AS T2 ON T1.yogiid = T2.yogiid JOIN sessions AS T3 ON T2.sessionid = T3.sessionid WHERE T3.style = 'Vinyasa';

-- ? List style names with a room temp higher than that of Yin.
-- ? Which kinds of yoga are done in a warmer room than yin?
SELECT stylename FROM styles WHERE roomtemp > (SELECT roomtemp FROM styles WHERE stylename = 'Yin');

-- ? Show names of yogis whose age is between 30 and 50.
-- ? Who is 30 to 50 years old?
SELECT fullname FROM yogis WHERE age BETWEEN 30 AND 50;

-- ? Give the name and drop in price of studios with at least two different styles.
-- ? Which places offer 2 or more distinct kinds of yoga, and what is a single visit there?
SELECT T1.studioname, T1.dropinprice FROM studios AS T1 JOIN sessions AS T2 ON T1.studioid = T2.studioid GROUP BY T1.studioid HAVING count(DISTINCT T2.style) >= 2;

-- ? List full names of yogis with an annual pass type or a checkin where they paid over 7.
-- ? Who either holds an annual pass or has once paid more than 7?
SELECT fullname FROM yogis WHERE passtype = 'annual' UNION SELECT T1.fullname FROM yogis AS T1 JOIN checkins AS T2 ON T1.yogiid = T2.yogiid WHERE T2.paid > 7;

-- ? Which suburbs have a total mat count above 20?
-- ? In what areas do the studios have more than 20 mats between them?
SELECT suburb FROM studios GROUP BY suburb HAVING sum(matcount) > 20;

-- ? Show the latest checkin date of Bram Ulrich.
-- ? When did Bram Ulrich last come?
SELECT max(T1.checkindate) FROM checkins AS T1 JOIN yogis AS T2 ON T1.yogiid = T2.yogiid WHERE T2.fullname = 'Bram Ulrich';

-- ? Give the name and suburb of studios with no session led by Leo Tamm.
-- ? Which places does Leo Tamm never lead at, and in what area are they?
SELECT studioname, suburb FROM studios WHERE studioid NOT IN (SELECT studioid FROM sessions WHERE ledby = 'Leo Tamm');

-- ? Find the minimum, maximum and total length in minutes of sessions.
-- ? How long is the shortest session, the longest, and all of them put together?
SELECT min(lengthmins), max(lengthmins), sum(lengthmins) FROM sessions;

-- ? Count the sessions at studios in the suburb Westbank.
-- ? How many sessions are held in Westbank?
SELECT count(*) FROM sessions AS T1 JOIN studios AS T2 ON T1.studioid = T2.studioid WHERE T2.suburb = 'Westbank';

-- ? Show start hour, day of week and style of each session.
-- ? Give the timetable as time, day and kind of yoga.
SELECT starthour, dayofweek, style FROM sessions;
