CREATE TABLE courthouse (id int PRIMARY KEY, name text, town text, rooms int, opened_yr text);
CREATE TABLE juror (juror_no int PRIMARY KEY, name text, dob text, town text, occupation text, home_tel text, work_tel text);
CREATE TABLE summons (ref int PRIMARY KEY, addressee int REFERENCES juror(juror_no), venue int REFERENCES courthouse(id), posted_on text, report_on text, days_sat int, travel_amt real, meal_amt real, excused text);
INSERT INTO courthouse VALUES (1,'Castle Yard','Alderby',8,'1904'),(2,'Quay Street','Port Lorne',5,'1987'),(3,'Old Assize','Alderby',3,'1851');
INSERT INTO juror VALUES (1,'Nina Holt','1971-03-02','Alderby','Nurse','555-101','555-900'),(2,'Omar Reed','1994-11-20','Port Lorne','Bus Driver','555-102','555-901'),(3,'Pia Lund','1960-07-08','Westwick','Baker','555-103','555-902');
INSERT INTO summons VALUES (10,1,1,'2022-01-04','2022-02-14',9,42,51,'N'),(11,2,1,'2022-03-01','2022-04-11',0,0,0,'Y'),(12,1,2,'2024-05-06','2024-06-17',4,66,23,'N');

-- ? Give the names of jurors whose town is Alderby.
-- ? Who lives in Alderby?
SELECT name FROM juror WHERE town = 'Alderby';

-- ? Give the different names of jurors summoned to a courthouse whose town is Alderby.
-- ? Who has been called to serve in Alderby? Each name once.
SELECT DISTINCT T1.name FROM juror AS T1 JOIN summons AS T2 ON T1.juror_no = T2.addressee JOIN courthouse AS T3 ON T2.venue = T3.id WHERE T3.town = 'Alderby';

-- ? What is the work telephone of Nina Holt?
-- ? how do i ring Nina Holt at the office
SELECT work_tel FROM juror WHERE name = 'Nina Holt';

-- ? What is the home telephone of Nina Holt?
-- ? I need to ring Nina Holt at her house. Number please.
SELECT home_tel FROM juror WHERE name = 'Nina Holt';

-- ? On what date was summons 11 posted?
-- ? When did the letter with reference 11 go in the mail?
SELECT posted_on FROM summons WHERE ref = 11;

-- ? What is the reporting date on summons 11?
-- ? When must the person who got letter 11 turn up at court?
SELECT report_on FROM summons WHERE ref = 11;

-- ? Which juror has the most summonses? Give the name.
-- ? Who has been called up most often?
SELECT T1.name FROM juror AS T1 JOIN summons AS T2 ON T1.juror_no = T2.addressee GROUP BY T1.juror_no ORDER BY count(*) DESC LIMIT 1;

-- ? Which juror has the most days sat in total? Give the name.
-- ? Who has served longest, all call-ups added together?
SELECT T1.name FROM juror AS T1 JOIN summons AS T2 ON T1.juror_no = T2.addressee GROUP BY T1.juror_no ORDER BY sum(T2.days_sat) DESC LIMIT 1;

-- ? How many courthouses are in Alderby?
-- ? Count the court buildings Alderby has.
SELECT count(*) FROM courthouse WHERE town = 'Alderby';

-- ? How many courthouse rooms are in Alderby?
-- ? Across the court buildings of Alderby, what do the courtrooms add up to?
SELECT sum(rooms) FROM courthouse WHERE town = 'Alderby';

-- ? What is the highest meal amount on a summons?
-- ? What's the most that was claimed for food on one call-up?
SELECT max(meal_amt) FROM summons;

-- ? What is the ref of the summons with the highest meal amount?
-- ? On which call-up was the most claimed for food? Reference only.
SELECT ref FROM summons ORDER BY meal_amt DESC LIMIT 1;

-- ? List juror names from youngest to oldest.
-- ? Name the people on the jury list, latest born first.
SELECT name FROM juror ORDER BY dob DESC;

-- ? List juror names from oldest to youngest.
-- ? Name the people on the jury list, starting with the eldest and going down in age.
SELECT name FROM juror ORDER BY dob ASC;

-- ? Names of jurors with no excused summons.
-- ? Who has never been let off?
SELECT name FROM juror WHERE juror_no NOT IN (SELECT addressee FROM summons WHERE excused = 'Y');

-- ? Names of jurors with a summons that was not excused.
-- ? Who had at least one call-up they weren't let off?
SELECT name FROM juror WHERE juror_no IN (SELECT addressee FROM summons WHERE excused = 'N');

-- ? Which towns have both a courthouse and a juror?
-- ? Find places where a court stands and someone on the jury list lives too.
SELECT town FROM courthouse INTERSECT SELECT town FROM juror;

-- ? Which towns have either a courthouse or a juror?
-- ? Find all places where a court stands or someone on the jury list lives.
SELECT town FROM courthouse UNION SELECT town FROM juror;

-- ? Which towns have a juror but no courthouse?
-- ? Find places that people on the list live in, leaving out those with a court.
SELECT town FROM juror EXCEPT SELECT town FROM courthouse;

-- ? Show venue ids with more than 3 summonses.
-- ? Which courts, by id, called people up over 3 times?
SELECT venue FROM summons GROUP BY venue HAVING count(*) > 3;

-- ? Show distinct venue ids with a summons of more than 3 days sat.
-- ? At which different courts, by id, did some spell of service last over 3 days?
SELECT DISTINCT venue FROM summons WHERE days_sat > 3;

-- ? For each summons show the ref and the posting and reporting dates. Add the travel and meal amounts.
-- ? I want every call-up's reference, when it was mailed, when to attend, and then the money for fares and for food.
SELECT ref, posted_on, report_on, travel_amt, meal_amt FROM summons;

-- ? For each courthouse with summonses give its name, its id, the number of summonses and the average days sat.
-- ? Per court that called anyone: name and id first. Then how many call-ups, and their mean length of service.
SELECT T1.name, T1.id, count(*), avg(T2.days_sat) FROM courthouse AS T1 JOIN summons AS T2 ON T1.id = T2.venue GROUP BY T1.id;

-- ? Names of the jurors who live in the town of the oldest courthouse.
-- ? Who lives in the same place as the court that opened first?
SELECT name FROM juror WHERE town = (SELECT town FROM courthouse ORDER BY opened_yr ASC LIMIT 1);

-- ? Which courthouses opened before 1950, have no fewer than 4 rooms and are not in Port Lorne?
-- ? Outside Port Lorne, name the pre-1950 courts with 4 courtrooms or more.
SELECT name FROM courthouse WHERE opened_yr < '1950' AND rooms >= 4 AND town != 'Port Lorne';

-- ? How many different jurors were summoned to Castle Yard?
-- ? Count the distinct people Castle Yard has called.
SELECT count(DISTINCT T1.addressee) FROM summons AS T1 JOIN courthouse AS T2 ON T1.venue = T2.id WHERE T2.name = 'Castle Yard';

-- ? How many summonses were for Castle Yard?
-- ? Count the call-ups Castle Yard has made.
SELECT count(*) FROM summons AS T1 JOIN courthouse AS T2 ON T1.venue = T2.id WHERE T2.name = 'Castle Yard';

-- ? occupation of Pia Lund
-- ? What does Pia Lund do for a living?
SELECT occupation FROM juror WHERE name = 'Pia Lund';

-- ? What total travel amount did the courthouses pay to jurors?
-- ? All in, how much went on getting people to court?
SELECT sum(travel_amt) FROM summons;

-- ? Opening year of Quay Street?
-- ? Since when has Quay Street been in use?
SELECT opened_yr FROM courthouse WHERE name = 'Quay Street';

-- ? What's the commonest occupation among jurors?
-- ? which job do most people on the list have
SELECT occupation FROM juror GROUP BY occupation ORDER BY count(*) DESC LIMIT 1;

-- ? How many summonses got excused?
-- ? Number of times somebody was let off?
SELECT count(*) FROM summons WHERE excused = 'Y';
