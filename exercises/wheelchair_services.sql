CREATE TABLE depot (depotid int PRIMARY KEY, name text, town text, vans int);
CREATE TABLE chair (assetno int PRIMARY KEY, depotid int REFERENCES depot(depotid), drive text, seatwidth int, seatdepth int, kg real, maxuserkg int, folds text, value real);
CREATE TABLE rider (id int PRIMARY KEY, name text, town text, kg real, dob text, condition text);
CREATE TABLE therapist (id int PRIMARY KEY, name text, grade text);
CREATE TABLE issue (ref int PRIMARY KEY, asset int REFERENCES chair(assetno), rider int REFERENCES rider(id), assessor int REFERENCES therapist(id), authoriser int REFERENCES therapist(id), weekswaited int, weekskept int, cushion text);
INSERT INTO depot VALUES (1,'Central Store','Bexford',4),(2,'Coast Hub','Port Ellis',2);
INSERT INTO chair VALUES (31,1,'manual',43,41,14,115,'Y',420),(32,1,'powered',48,46,96,160,'N',3900),(33,2,'attendant pushed',40,42,11,100,'Y',260);
INSERT INTO rider VALUES (1,'Gus Pryor','Port Ellis',102,'1959-08-30','stroke'),(2,'Tia Bloom','Bexford',54,'1991-02-14','spinal injury');
INSERT INTO therapist VALUES (1,'Nell Avery','senior'),(2,'Joe Kamau','junior');
INSERT INTO issue VALUES (1,32,1,2,1,18,60,'gel'),(2,31,2,1,1,6,14,'foam'),(3,33,2,2,1,2,8,'air cell');

-- ? Refs of issues where the chair's kg is over 90.
-- ? Which loans were of a wheelchair heavier than 90 kilos?
SELECT T1.ref FROM issue AS T1 JOIN chair AS T2 ON T1.asset = T2.assetno WHERE T2.kg > 90;

-- ? Refs of issues where the rider's kg is over 90.
-- ? Which loans were to a person heavier than 90 kilos?
SELECT T1.ref FROM issue AS T1 JOIN rider AS T2 ON T1.rider = T2.id WHERE T2.kg > 90;

-- ? Asset numbers of chairs with a max user kg over 110.
-- ? Which wheelchairs can carry someone heavier than 110 kilos?
SELECT assetno FROM chair WHERE maxuserkg > 110;

-- ? Seat width of asset 31?
-- ? How wide is wheelchair 31 to sit in?
SELECT seatwidth FROM chair WHERE assetno = 31;

-- ? Seat depth of asset 31?
-- ? How deep is wheelchair 31 to sit in?
SELECT seatdepth FROM chair WHERE assetno = 31;

-- ? Number of issues with Nell Avery as assessor.
-- ? How many loans did Nell Avery do the assessment for?
SELECT count(*) FROM issue AS T1 JOIN therapist AS T2 ON T1.assessor = T2.id WHERE T2.name = 'Nell Avery';

-- ? Number of issues with Nell Avery as authoriser.
-- ? How many loans did Nell Avery approve?
SELECT count(*) FROM issue AS T1 JOIN therapist AS T2 ON T1.authoriser = T2.id WHERE T2.name = 'Nell Avery';

-- ? Average weeks waited for powered chairs.
-- ? How long does it take on average to get a powered wheelchair?
SELECT avg(T1.weekswaited) FROM issue AS T1 JOIN chair AS T2 ON T1.asset = T2.assetno WHERE T2.drive = 'powered';

-- ? Average weeks kept for powered chairs.
-- ? How long do people hold on to a powered wheelchair on average?
SELECT avg(T1.weekskept) FROM issue AS T1 JOIN chair AS T2 ON T1.asset = T2.assetno WHERE T2.drive = 'powered';

-- ? Name of the depot with the most vans.
-- ? Which store has the biggest delivery fleet?
SELECT name FROM depot ORDER BY vans DESC LIMIT 1;

-- ? Name of the depot with the most chairs.
-- ? Which store has the most wheelchairs on its books?
SELECT T1.name FROM depot AS T1 JOIN chair AS T2 ON T1.depotid = T2.depotid GROUP BY T1.depotid ORDER BY count(*) DESC LIMIT 1;

-- ? Name of the depot with the highest total chair value.
-- ? Which store's wheelchairs are worth the most altogether?
SELECT T1.name FROM depot AS T1 JOIN chair AS T2 ON T1.depotid = T2.depotid GROUP BY T1.depotid ORDER BY sum(T2.value) DESC LIMIT 1;

-- ? Names of riders never issued a foam cushion.
-- ? Who has not had foam to sit on in any loan?
SELECT name FROM rider WHERE id NOT IN (SELECT rider FROM issue WHERE cushion = 'foam');

-- ? Distinct names of riders issued a cushion other than foam.
-- ? Who has had something besides foam to sit on? Each person once.
SELECT DISTINCT T1.name FROM rider AS T1 JOIN issue AS T2 ON T1.id = T2.rider WHERE T2.cushion != 'foam';

-- ? Depot ids with both manual and powered chairs that fold.
-- ? Which stores have a collapsible manual wheelchair and a collapsible powered one? Ids.
SELECT depotid FROM chair WHERE drive = 'manual' AND folds = 'Y' INTERSECT SELECT depotid FROM chair WHERE drive = 'powered' AND folds = 'Y';

-- ? Distinct depot ids with manual or powered chairs.
-- ? Which stores have either a manual wheelchair or a powered one? Unique ids.
SELECT DISTINCT depotid FROM chair WHERE drive = 'manual' OR drive = 'powered';

-- ? Asset numbers in ascending order of seat width.
-- ? Wheelchairs from narrowest to widest.
SELECT assetno FROM chair ORDER BY seatwidth ASC;

-- ? Asset numbers in descending order of value.
-- ? Wheelchairs from the one worth most to the one worth least.
SELECT assetno FROM chair ORDER BY value DESC;

-- ? For Tia Bloom's issues list ref, drive, seat width and depth, and cushion.
-- ? Give the number of each loan to Tia Bloom and how the wheelchair is propelled. Also how wide and deep it is, and the padding supplied.
SELECT T2.ref, T3.drive, T3.seatwidth, T3.seatdepth, T2.cushion FROM rider AS T1 JOIN issue AS T2 ON T1.id = T2.rider JOIN chair AS T3 ON T2.asset = T3.assetno WHERE T1.name = 'Tia Bloom';

-- ? Names of riders whose town is Bexford.
-- ? Which wheelchair users live in Bexford?
SELECT name FROM rider WHERE town = 'Bexford';

-- ? Distinct names of riders issued a chair from a depot whose town is Bexford.
-- ? Which different users got a wheelchair out of a store in Bexford?
SELECT DISTINCT T1.name FROM rider AS T1 JOIN issue AS T2 ON T1.id = T2.rider JOIN chair AS T3 ON T2.asset = T3.assetno JOIN depot AS T4 ON T3.depotid = T4.depotid WHERE T4.town = 'Bexford';

-- ? Asset numbers of manual chairs that fold and are not more than 15 kg.
-- ? Which manual wheelchairs collapse and weigh 15 kilos at most?
SELECT assetno FROM chair WHERE drive = 'manual' AND folds = 'Y' AND kg <= 15;

-- ? Assessor ids with more than 3 issues where weeks waited exceeded 12.
-- ? Which assessing therapists had over 3 loans with a delay longer than 12 weeks? Ids.
SELECT assessor FROM issue WHERE weekswaited > 12 GROUP BY assessor HAVING count(*) > 3;

-- ? Asset numbers of chairs whose max user kg is at least the highest rider kg.
-- ? Which wheelchairs could carry even our heaviest user?
SELECT assetno FROM chair WHERE maxuserkg >= (SELECT max(kg) FROM rider);

-- ? Condition of the rider with the earliest date of birth.
-- ? Why does our oldest user need a wheelchair?
SELECT condition FROM rider ORDER BY dob ASC LIMIT 1;

-- ? Earliest date of birth of a rider.
-- ? When was our oldest user born?
SELECT min(dob) FROM rider;

-- ? Grade of Joe Kamau
-- ? How senior is Joe Kamau?
SELECT grade FROM therapist WHERE name = 'Joe Kamau';

-- ? How many vans at Coast Hub?
-- ? Size of the fleet Coast Hub uses to deliver chairs?
SELECT vans FROM depot WHERE name = 'Coast Hub';

-- ? Count chairs that were never issued.
-- ? how many wheelchairs has nobody borrowed
SELECT count(*) FROM chair WHERE assetno NOT IN (SELECT asset FROM issue);

-- ? Each cushion and the number of issues with it.
-- ? For every padding type, how many loans had it?
SELECT cushion, count(*) FROM issue GROUP BY cushion;

-- ? Refs of issues whose assessor is also the authoriser.
-- ? Which loans were assessed and approved by the same person?
SELECT ref FROM issue WHERE assessor = authoriser;
