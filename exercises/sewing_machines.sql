CREATE TABLE machine (serialno text PRIMARY KEY, nickname text, stitchtype text, maxspm int, needlecount int, bedlength int, weight real, builtyear text, computerised text);
CREATE TABLE fabric (id int PRIMARY KEY, name text, fibre text, gsm int, thickness real, stretchy text);
CREATE TABLE seamtrial (trialid int PRIMARY KEY, sewnon text REFERENCES machine(serialno), cloth int REFERENCES fabric(id), trialdate text, seamlength int, stitchlength real, skips int, threadbreaks int, grade text);
CREATE TABLE presserfoot (footid int PRIMARY KEY, name text, fits text REFERENCES machine(serialno), material text, cost real, number int);
INSERT INTO machine VALUES ('S100','Big Bertha','Lockstitch',5000,1,52,34,'1987','N'),('S200','Whisper','Overlock',7000,2,30,21,'2016','Y'),('S300','Line 4','Chain Stitch',4500,3,45,40,'2004','N');
INSERT INTO fabric VALUES (1,'Heavy Denim','Cotton',420,1.1,'N'),(2,'Jersey','Viscose',180,0.5,'Y'),(3,'Chiffon','Silk',40,0.1,'N');
INSERT INTO seamtrial VALUES (1,'S100',1,'2022-05-03',200,3.5,0,1,'Good'),(2,'S200',2,'2022-07-21',150,2.5,4,0,'Puckered');
INSERT INTO presserfoot VALUES (1,'Zipper','S100','Steel',12,3),(2,'Roller','S200','Nylon',19,1);

-- ? What are the nicknames and serial numbers of the 2 fastest machines?
-- ? Which 2 sewing machines have the highest maximum stitches per minute? Give nickname and serial number.
SELECT nickname, serialno FROM machine ORDER BY maxspm DESC LIMIT 2;

-- ? How many needles does Line 4 have, and when was it built?
-- ? Give the needle count and year of building of the machine nicknamed Line 4.
SELECT needlecount, builtyear FROM machine WHERE nickname = 'Line 4';

-- ? For each stitch type, how many computerised machines are there and what do they weigh on average?
-- ? Show the stitch types with the count and mean weight of their computerised machines.
SELECT stitchtype, count(*), avg(weight) FROM machine WHERE computerised = 'Y' GROUP BY stitchtype;

-- ? What is the total length of the seams sewn in Heavy Denim?
-- ? Add up the seam lengths of all trials on the fabric Heavy Denim.
SELECT sum(T1.seamlength) FROM seamtrial AS T1 JOIN fabric AS T2 ON T1.cloth = T2.id WHERE T2.name = 'Heavy Denim';

-- ? What is the average length of the stitches sewn in Heavy Denim?
-- ? Find the mean stitch length over all trials on the fabric Heavy Denim.
SELECT avg(T1.stitchlength) FROM seamtrial AS T1 JOIN fabric AS T2 ON T1.cloth = T2.id WHERE T2.name = 'Heavy Denim';

-- ? Which machine broke the thread the most times in total? Show its nickname and stitch type.
-- ? Give the nickname and stitch type of the machine with the largest sum of thread breaks.
SELECT T1.nickname, T1.stitchtype FROM machine AS T1 JOIN seamtrial AS T2 ON T1.serialno = T2.sewnon GROUP BY T1.serialno ORDER BY sum(T2.threadbreaks) DESC LIMIT 1;

-- ? Which machine had the most Puckered trials? Show its nickname and stitch type.
-- ? Give the nickname and stitch type of the machine whose seams were graded Puckered most often.
SELECT T1.nickname, T1.stitchtype FROM machine AS T1 JOIN seamtrial AS T2 ON T1.serialno = T2.sewnon WHERE T2.grade = 'Puckered' GROUP BY T1.serialno ORDER BY count(*) DESC LIMIT 1;

-- ? Show the name, material and number of each presser foot that fits Big Bertha.
-- ? Which feet go on the machine Big Bertha? List their names, what they are made of and their number.
SELECT T1.name, T1.material, T1.number FROM presserfoot AS T1 JOIN machine AS T2 ON T1.fits = T2.serialno WHERE T2.nickname = 'Big Bertha';

-- ? Show each material and the number of presser feet records that have it.
-- ? How many presser foot entries are there per material? Put the material first.
SELECT material, count(*) FROM presserfoot GROUP BY material;

-- ? Find the nicknames of machines that have sewn both Jersey and Chiffon.
-- ? Which machines were tried on Jersey and were also tried on Chiffon? Give their nicknames.
SELECT T1.nickname FROM machine AS T1 JOIN seamtrial AS T2 ON T1.serialno = T2.sewnon JOIN fabric AS T3 ON T2.cloth = T3.id WHERE T3.name = 'Jersey' INTERSECT SELECT T1.nickname FROM machine AS T1 JOIN seamtrial AS T2 ON T1.serialno = T2.sewnon JOIN fabric AS T3 ON T2.cloth = T3.id WHERE T3.name = 'Chiffon';

-- ? Find the nicknames of machines that have sewn Jersey but not Chiffon.
-- ? Which machines were tried on Jersey without ever being tried on Chiffon? Give their nicknames.
SELECT T1.nickname FROM machine AS T1 JOIN seamtrial AS T2 ON T1.serialno = T2.sewnon JOIN fabric AS T3 ON T2.cloth = T3.id WHERE T3.name = 'Jersey' EXCEPT SELECT T1.nickname FROM machine AS T1 JOIN seamtrial AS T2 ON T1.serialno = T2.sewnon JOIN fabric AS T3 ON T2.cloth = T3.id WHERE T3.name = 'Chiffon';

-- ? List the fabric names and fibres from the thinnest to the thickest.
-- ? Show the name and fibre of all fabrics in increasing order of thickness.
SELECT name, fibre FROM fabric ORDER BY thickness ASC;

-- ? Which fabrics that do not stretch weigh more than 100 grams per square metre? Give the names.
-- ? Name the non-stretchy fabrics with a gsm above 100.
SELECT name FROM fabric WHERE stretchy = 'N' AND gsm > 100;

-- ? What are the dates and grades of the trials sewn on the oldest machine?
-- ? For the machine with the earliest built year, list when each of its trials took place and how it was graded.
SELECT trialdate, grade FROM seamtrial WHERE sewnon = (SELECT serialno FROM machine ORDER BY builtyear ASC LIMIT 1);

-- ? What are the date and grade of the oldest trial sewn on any machine?
-- ? When did the earliest seam trial take place and how was it graded?
SELECT trialdate, grade FROM seamtrial ORDER BY trialdate ASC LIMIT 1;

-- ? What is the average bed length of machines that no presser foot fits?
-- ? For the sewing machines without any presser foot, how long is the bed on average?
SELECT avg(bedlength) FROM machine WHERE serialno NOT IN (SELECT fits FROM presserfoot);

-- ? For each fibre, show the total skips and total thread breaks in trials on Overlock machines.
-- ? Looking at Overlock machines only, list every fabric fibre with its summed skips and summed thread breaks.
SELECT T3.fibre, sum(T2.skips), sum(T2.threadbreaks) FROM machine AS T1 JOIN seamtrial AS T2 ON T1.serialno = T2.sewnon JOIN fabric AS T3 ON T2.cloth = T3.id WHERE T1.stitchtype = 'Overlock' GROUP BY T3.fibre;

-- ? Which fabrics were tried on at least 3 different machines? List the id, name and gsm.
-- ? Give the ids, names and grams per square metre of fabrics sewn on 3 or more distinct machines.
SELECT T1.id, T1.name, T1.gsm FROM fabric AS T1 JOIN seamtrial AS T2 ON T1.id = T2.cloth GROUP BY T1.id HAVING count(DISTINCT T2.sewnon) >= 3;

-- ? Which fabrics were tried at least 3 times? List the id, name and gsm.
-- ? Give the ids, names and grams per square metre of fabrics with 3 or more seam trials.
SELECT T1.id, T1.name, T1.gsm FROM fabric AS T1 JOIN seamtrial AS T2 ON T1.id = T2.cloth GROUP BY T1.id HAVING count(*) >= 3;

-- ? How many machines built up to and including 2004 have more than 1 needle and are not Lockstitch?
-- ? Count the machines from 2004 or earlier with a needle count above 1 and a stitch type other than Lockstitch.
SELECT count(*) FROM machine WHERE builtyear <= 2004 AND needlecount > 1 AND stitchtype != 'Lockstitch';

-- ? Show the nicknames of the machines that are heavier than Whisper.
-- ? Which sewing machines weigh more than the one nicknamed Whisper?
SELECT nickname FROM machine WHERE weight > (SELECT weight FROM machine WHERE nickname = 'Whisper');

-- ? Give the serial numbers of machines that either have a Nylon foot or had a trial with more than 3 skips.
-- ? Which machines are fitted by a presser foot made of Nylon, or skipped over 3 times in a trial? Serial numbers only.
SELECT fits FROM presserfoot WHERE material = 'Nylon' UNION SELECT sewnon FROM seamtrial WHERE skips > 3;

-- ? Give the serial numbers of machines that have a Nylon foot and also had a trial with more than 3 skips.
-- ? Which machines are fitted by a presser foot made of Nylon, and skipped over 3 times in a trial too? Serial numbers only.
SELECT fits FROM presserfoot WHERE material = 'Nylon' INTERSECT SELECT sewnon FROM seamtrial WHERE skips > 3;

-- ? What is the name of the most expensive presser foot, and what is the nickname of its machine?
-- ? Name the foot that costs the most along with the machine it fits.
SELECT T1.name, T2.nickname FROM presserfoot AS T1 JOIN machine AS T2 ON T1.fits = T2.serialno ORDER BY T1.cost DESC LIMIT 1;

-- ? How many different stretchy fabrics have received the grade Good?
-- ? Count the distinct fabrics that are stretchy and have a trial graded Good.
SELECT count(DISTINCT T1.id) FROM fabric AS T1 JOIN seamtrial AS T2 ON T1.id = T2.cloth WHERE T1.stretchy = 'Y' AND T2.grade = 'Good';

-- ? List the names of Cotton fabrics that have never come out Puckered.
-- ? Which fabrics made of Cotton have no trial with a Puckered grade?
SELECT name FROM fabric WHERE fibre = 'Cotton' AND id NOT IN (SELECT cloth FROM seamtrial WHERE grade = 'Puckered');

-- ? Which stitch types have an average weight under 30 among machines built after 1990?
-- ? Taking just machines newer than 1990, find the stitch types whose mean weight is less than 30.
SELECT stitchtype FROM machine WHERE builtyear > 1990 GROUP BY stitchtype HAVING avg(weight) < 30;

-- ? For trials with more skips than average, show the trial id and date. Add the machine nickname and the fabric name.
-- ? List id, date, machine nickname and fabric name of each seam trial whose skips exceed the mean.
SELECT T1.trialid, T1.trialdate, T2.nickname, T3.name FROM seamtrial AS T1 JOIN machine AS T2 ON T1.sewnon = T2.serialno JOIN fabric AS T3 ON T1.cloth = T3.id WHERE T1.skips > (SELECT avg(skips) FROM seamtrial);

-- ? Show each machine's nickname and how many trials it had, with the newest machine first.
-- ? List nicknames and numbers of seam trials per machine, sorted by built year descending.
SELECT T1.nickname, count(*) FROM machine AS T1 JOIN seamtrial AS T2 ON T1.serialno = T2.sewnon GROUP BY T1.serialno ORDER BY T1.builtyear DESC;

-- ? Show each machine's nickname and how many trials it had, with the most tried machine first.
-- ? List nicknames and numbers of seam trials per machine, sorted by that number descending.
SELECT T1.nickname, count(*) FROM machine AS T1 JOIN seamtrial AS T2 ON T1.serialno = T2.sewnon GROUP BY T1.serialno ORDER BY count(*) DESC;
