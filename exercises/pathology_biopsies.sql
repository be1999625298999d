CREATE TABLE pathologist (initials text PRIMARY KEY, fullname text, subspec text, fte real, trainee text);
CREATE TABLE biopsy (accno int PRIMARY KEY, organ text, technique text, lengthmm real, widthmm real, fragments int, tatdays int, finding text, reportedby text REFERENCES pathologist(initials), checkedby text REFERENCES pathologist(initials));
CREATE TABLE stain (id int PRIMARY KEY, name text, colour text, unitcost real, soakmins int);
CREATE TABLE slide (id int PRIMARY KEY, accno int REFERENCES biopsy(accno), dye int REFERENCES stain(id), microns int, drawer text, scanned int);
INSERT INTO pathologist VALUES ('JK','Jana Kral','skin',1,'N'),('MO','Musa Obi','liver',0.6,'N'),('TW','Tess Wynn','breast',0.8,'Y');
INSERT INTO biopsy VALUES (101,'skin','punch',6,4,1,3,'benign','TW','JK'),(102,'liver','needle core',18,1,3,7,'malignant','MO','JK'),(103,'skin','shave',9,7,2,5,'malignant','JK','MO');
INSERT INTO stain VALUES (1,'Giemsa','purple',1.2,20),(2,'Congo Red','red',3.4,45),(3,'Perls','blue',2.1,15);
INSERT INTO slide VALUES (1,101,1,4,'A3',1),(2,102,2,8,'B1',0),(3,102,3,4,'B1',1);

-- ? Accession numbers of biopsies whose organ is liver.
-- ? Which specimens were taken from the liver?
SELECT accno FROM biopsy WHERE organ = 'liver';

-- ? Accession numbers of biopsies reported by a pathologist whose subspecialty is liver.
-- ? Which specimens were written up by a liver specialist?
SELECT T1.accno FROM biopsy AS T1 JOIN pathologist AS T2 ON T1.reportedby = T2.initials WHERE T2.subspec = 'liver';

-- ? Accession numbers of biopsies checked by a pathologist whose subspecialty is liver.
-- ? Which specimens were double-checked by a liver specialist?
SELECT T1.accno FROM biopsy AS T1 JOIN pathologist AS T2 ON T1.checkedby = T2.initials WHERE T2.subspec = 'liver';

-- ? Length of biopsy 102?
-- ? How long a piece of tissue is specimen 102?
SELECT lengthmm FROM biopsy WHERE accno = 102;

-- ? Turnaround days of biopsy 102?
-- ? How long did the result for specimen 102 take?
SELECT tatdays FROM biopsy WHERE accno = 102;

-- ? Organ of the biopsy with the most fragments.
-- ? Where was the specimen in the most pieces taken from?
SELECT organ FROM biopsy ORDER BY fragments DESC LIMIT 1;

-- ? Organ of the biopsy with the most slides.
-- ? Where was the specimen mounted on the most slides taken from?
SELECT T1.organ FROM biopsy AS T1 JOIN slide AS T2 ON T1.accno = T2.accno GROUP BY T1.accno ORDER BY count(*) DESC LIMIT 1;

-- ? Organ with the most biopsies.
-- ? Where in the body are specimens most often taken from?
SELECT organ FROM biopsy GROUP BY organ ORDER BY count(*) DESC LIMIT 1;

-- ? Which organs have both a benign and a malignant finding?
-- ? What body parts have given benign results as well as malignant ones?
SELECT organ FROM biopsy WHERE finding = 'benign' INTERSECT SELECT organ FROM biopsy WHERE finding = 'malignant';

-- ? Which organs have biopsies but no benign finding?
-- ? What sampled body parts have never given a benign result?
SELECT organ FROM biopsy EXCEPT SELECT organ FROM biopsy WHERE finding = 'benign';

-- ? Which distinct organs have a finding other than benign?
-- ? What different body parts have given a result that wasn't benign?
SELECT DISTINCT organ FROM biopsy WHERE finding != 'benign';

-- ? Stain names and colours by unit cost, highest first.
-- ? List the dyes and their shades from dearest down to cheapest.
SELECT name, colour FROM stain ORDER BY unitcost DESC;

-- ? Stain colours and names by soak minutes, lowest first.
-- ? List the shades and their dyes from fastest acting to slowest.
SELECT colour, name FROM stain ORDER BY soakmins ASC;

-- ? How many slides use the Congo Red stain?
-- ? Count the sections dyed with Congo Red.
SELECT count(*) FROM slide AS T1 JOIN stain AS T2 ON T1.dye = T2.id WHERE T2.name = 'Congo Red';

-- ? How many slides use a stain whose colour is blue?
-- ? Count the sections dyed blue.
SELECT count(*) FROM slide AS T1 JOIN stain AS T2 ON T1.dye = T2.id WHERE T2.colour = 'blue';

-- ? For malignant biopsies give accession number, length and width, technique and the full name of the pathologist who reported.
-- ? Show each malignant specimen's number and how long and wide it is. I also need how it was taken and who wrote it up.
SELECT T1.accno, T1.lengthmm, T1.widthmm, T1.technique, T2.fullname FROM biopsy AS T1 JOIN pathologist AS T2 ON T1.reportedby = T2.initials WHERE T1.finding = 'malignant';

-- ? Distinct full names of pathologists who checked biopsies reported by a trainee.
-- ? Which different doctors have double-checked something a trainee wrote up?
SELECT DISTINCT T3.fullname FROM pathologist AS T1 JOIN biopsy AS T2 ON T1.initials = T2.reportedby JOIN pathologist AS T3 ON T2.checkedby = T3.initials WHERE T1.trainee = 'Y';

-- ? Distinct names of stains on slides of biopsies reported by Musa Obi.
-- ? What different dyes were used on specimens Musa Obi wrote up?
SELECT DISTINCT T1.name FROM stain AS T1 JOIN slide AS T2 ON T1.id = T2.dye JOIN biopsy AS T3 ON T2.accno = T3.accno JOIN pathologist AS T4 ON T3.reportedby = T4.initials WHERE T4.fullname = 'Musa Obi';

-- ? Techniques with average turnaround days above 4.
-- ? For which sampling methods do results take more than 4 days on average?
SELECT technique FROM biopsy GROUP BY technique HAVING avg(tatdays) > 4;

-- ? Techniques with more than 4 malignant biopsies.
-- ? Which sampling methods have produced over 4 malignant results?
SELECT technique FROM biopsy WHERE finding = 'malignant' GROUP BY technique HAVING count(*) > 4;

-- ? Ids of unscanned slides in drawer B1 of more than 4 microns.
-- ? Which sections filed in B1 are thicker than 4 microns and not yet digitised?
SELECT id FROM slide WHERE scanned = 0 AND drawer = 'B1' AND microns > 4;

-- ? Ids of scanned slides not in drawer B1.
-- ? Which digitised sections are filed somewhere other than B1?
SELECT id FROM slide WHERE scanned = 1 AND drawer != 'B1';

-- ? Smallest width of a biopsy?
-- ? How narrow is the narrowest specimen?
SELECT min(widthmm) FROM biopsy;

-- ? Finding of the biopsy with the smallest width?
-- ? What was the result for the narrowest specimen?
SELECT finding FROM biopsy ORDER BY widthmm ASC LIMIT 1;

-- ? Average turnaround days of biopsies with no slide.
-- ? For specimens never mounted on a slide, how long did results take on average?
SELECT avg(tatdays) FROM biopsy WHERE accno NOT IN (SELECT accno FROM slide);

-- ? Number of slides with the stain that has the highest unit cost.
-- ? How many sections got the most expensive dye?
SELECT count(*) FROM slide WHERE dye = (SELECT id FROM stain ORDER BY unitcost DESC LIMIT 1);

-- ? Full name for the initials TW
-- ? who is TW
SELECT fullname FROM pathologist WHERE initials = 'TW';

-- ? Total FTE of the pathologists.
-- ? How many full-time equivalents do we have to read biopsies?
SELECT sum(fte) FROM pathologist;

-- ? Colour of Perls?
-- ? What shade does Perls turn a slide?
SELECT colour FROM stain WHERE name = 'Perls';

-- ? Show each drawer and its count of slides.
-- ? Per filing tray, how many sections are in it?
SELECT drawer, count(*) FROM slide GROUP BY drawer;

-- ? I need help finding the soak minutes for Giemsa.
-- ? How long does tissue sit in Giemsa?
SELECT soakmins FROM stain WHERE name = 'Giemsa';

-- ? Initials of pathologists who either are trainees or have reported more than 100 biopsies.
-- ? Who is still in training or else has written up over 100 specimens? Just initials.
SELECT initials FROM pathologist WHERE trainee = 'Y' UNION SELECT reportedby FROM biopsy GROUP BY reportedby HAVING count(*) > 100;
