CREATE TABLE host (hostid int PRIMARY KEY, hostname text, dept text, sizegb int, critical text, room text);
CREATE TABLE tape (barcode text PRIMARY KEY, pool text, sizegb int, mounts int, room text, boughtyr text);
CREATE TABLE backup (id int PRIMARY KEY, source int REFERENCES host(hostid), medium text REFERENCES tape(barcode), level text, rawgb int, packedgb int, files int, mins int, takenon text, keepuntil text);
CREATE TABLE restore (id int PRIMARY KEY, backupid int REFERENCES backup(id), askedby text, doneby text, mins int);
INSERT INTO host VALUES (1,'ledger','Finance',900,'Y','Basement'),(2,'sketch','Design',4000,'N','Annex'),(3,'payslip','Finance',200,'Y','Annex');
INSERT INTO tape VALUES ('T01','Weekly',6000,80,'Basement','2018'),('T02','Year End',12000,4,'Fire Safe','2022'),('T03','Weekly',6000,35,'Annex','2020');
INSERT INTO backup VALUES (1,1,'T01','Full',700,300,52000,95,'2023-01-07','2023-07-07'),(2,2,'T02','Full',3500,3100,8000,400,'2023-07-07','2030-07-07'),(3,1,'T01','Incremental',40,15,900,6,'2023-01-08','2023-02-08');
INSERT INTO restore VALUES (1,1,'Joy Amis','Ken Boyd',50),(2,3,'Ken Boyd','Liv Carr',12);

-- ? Ids of backups of hosts in room Annex.
-- ? Which saves came from machines standing in the Annex? Ids.
SELECT T1.id FROM backup AS T1 JOIN host AS T2 ON T1.source = T2.hostid WHERE T2.room = 'Annex';

-- ? Ids of backups on tapes in room Annex.
-- ? Which saves sit on cartridges kept in the Annex? Ids.
SELECT T1.id FROM backup AS T1 JOIN tape AS T2 ON T1.medium = T2.barcode WHERE T2.room = 'Annex';

-- ? Total raw gb of Full backups.
-- ? How big were the Full saves altogether before compression?
SELECT sum(rawgb) FROM backup WHERE level = 'Full';

-- ? Total packed gb of Full backups.
-- ? How big were the Full saves altogether after compression?
SELECT sum(packedgb) FROM backup WHERE level = 'Full';

-- ? Average minutes of a backup?
-- ? How long does saving take on average?
SELECT avg(mins) FROM backup;

-- ? Average minutes of a restore?
-- ? How long does getting data back take on average?
SELECT avg(mins) FROM restore;

-- ? How many restores were asked by Ken Boyd?
-- ? How often did Ken Boyd request a recovery?
SELECT count(*) FROM restore WHERE askedby = 'Ken Boyd';

-- ? How many restores were done by Ken Boyd?
-- ? How often did Ken Boyd perform a recovery?
SELECT count(*) FROM restore WHERE doneby = 'Ken Boyd';

-- ? Barcode of the tape with the most mounts.
-- ? Which cartridge was loaded into a drive most often?
SELECT barcode FROM tape ORDER BY mounts DESC LIMIT 1;

-- ? Barcode of the tape with the most backups.
-- ? Which cartridge holds the greatest number of saves?
SELECT medium FROM backup GROUP BY medium ORDER BY count(*) DESC LIMIT 1;

-- ? Barcode of the tape with the most files in total.
-- ? Which cartridge holds the greatest number of files across its saves?
SELECT medium FROM backup GROUP BY medium ORDER BY sum(files) DESC LIMIT 1;

-- ? What's the latest taken-on date of a backup?
-- ? When was the most recent save made?
SELECT max(takenon) FROM backup;

-- ? What's the level of the backup with the latest taken-on date?
-- ? What type was the most recent save?
SELECT level FROM backup ORDER BY takenon DESC LIMIT 1;

-- ? Backup ids by keep-until date, earliest first.
-- ? List the ids of saves from soonest to expire to last.
SELECT id FROM backup ORDER BY keepuntil ASC;

-- ? Backup ids by minutes, most first.
-- ? List the ids of saves from slowest to quickest.
SELECT id FROM backup ORDER BY mins DESC;

-- ? Hostnames of critical hosts with no backup.
-- ? Which essential machines were never saved?
SELECT hostname FROM host WHERE critical = 'Y' AND hostid NOT IN (SELECT source FROM backup);

-- ? Hostnames with no Full backup.
-- ? Which machines never had a Full save?
SELECT hostname FROM host WHERE hostid NOT IN (SELECT source FROM backup WHERE level = 'Full');

-- ? Hostnames with a backup that isn't Full.
-- ? Which machines had a save of some type other than Full?
SELECT DISTINCT T1.hostname FROM host AS T1 JOIN backup AS T2 ON T1.hostid = T2.source WHERE T2.level != 'Full';

-- ? Rooms with both hosts and tapes.
-- ? Where are machines and cartridges kept together?
SELECT room FROM host INTERSECT SELECT room FROM tape;

-- ? Rooms with hosts or tapes.
-- ? Where do we keep either machines or cartridges?
SELECT room FROM host UNION SELECT room FROM tape;

-- ? Show medium, level, raw and packed gb and files for backups of ledger.
-- ? For each save of ledger, which cartridge and what type? Add the size before and after compression and the file count.
SELECT T1.medium, T1.level, T1.rawgb, T1.packedgb, T1.files FROM backup AS T1 JOIN host AS T2 ON T1.source = T2.hostid WHERE T2.hostname = 'ledger';

-- ? Weekly tapes bought before 2021 with at least 50 mounts.
-- ? Which Weekly cartridges were purchased earlier than 2021 and loaded 50 times or more? Barcodes.
SELECT barcode FROM tape WHERE pool = 'Weekly' AND boughtyr < '2021' AND mounts >= 50;

-- ? Depts with more than 1 host over 100 gb in size.
-- ? Which teams have over 1 machine bigger than 100 gigabytes?
SELECT dept FROM host WHERE sizegb > 100 GROUP BY dept HAVING count(*) > 1;

-- ? Depts whose hosts total over 1000 gb in size.
-- ? Which teams' machines add up to more than 1000 gigabytes?
SELECT dept FROM host GROUP BY dept HAVING sum(sizegb) > 1000;

-- ? Distinct hostnames with a restore asked by Joy Amis.
-- ? Which different machines did Joy Amis want data recovered for?
SELECT DISTINCT T1.hostname FROM host AS T1 JOIN backup AS T2 ON T1.hostid = T2.source JOIN restore AS T3 ON T2.id = T3.backupid WHERE T3.askedby = 'Joy Amis';

-- ? Count backups of the host with the largest size.
-- ? How many times was our biggest machine saved?
SELECT count(*) FROM backup WHERE source = (SELECT hostid FROM host ORDER BY sizegb DESC LIMIT 1);

-- ? Count backups on the tape with the largest size.
-- ? How many saves are on our biggest cartridge?
SELECT count(*) FROM backup WHERE medium = (SELECT barcode FROM tape ORDER BY sizegb DESC LIMIT 1);

-- ? room of tape T02
-- ? where's T02 kept?
SELECT room FROM tape WHERE barcode = 'T02';

-- ? Hostnames in the Finance dept.
-- ? What machines does Finance have?
SELECT hostname FROM host WHERE dept = 'Finance';

-- ? How many different pools are there?
-- ? Into how many sets are the cartridges divided?
SELECT count(DISTINCT pool) FROM tape;

-- ? How many files are in backup 2?
-- ? File count of save 2, please.
SELECT files FROM backup WHERE id = 2;

-- ? Count tapes not in the Fire Safe.
-- ? how many cartridges are somewhere other than the Fire Safe
SELECT count(*) FROM tape WHERE room != 'Fire Safe';

-- ? For each pool give the tape count and average mounts.
-- ? Per set of cartridges, how many are there and how often were they loaded on average?
SELECT pool, count(*), avg(mounts) FROM tape GROUP BY pool;

-- ? Size of host sketch?
-- ? How many gigabytes is sketch?
SELECT sizegb FROM host WHERE hostname = 'sketch';
