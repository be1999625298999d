CREATE TABLE Design (designId int PRIMARY KEY, title text, layers int, widthMm int, lengthMm int, leadFree text);
CREATE TABLE Board (serialNo int PRIMARY KEY, design int REFERENCES Design(designId), line text, reflowTemp int, builtOn text, shippedOn text);
CREATE TABLE Tech (id int PRIMARY KEY, givenName text, familyName text, bench int, ipcClass int);
CREATE TABLE Defect (id int PRIMARY KEY, board int REFERENCES Board(serialNo), foundBy int REFERENCES Tech(id), fixedBy int REFERENCES Tech(id), kind text, side text, joints int, fixMins int);
INSERT INTO Design VALUES (1,'Thermostat Main',4,60,85,'Y'),(2,'Servo Driver',8,100,160,'N'),(3,'Relay 16',2,90,180,'Y');
INSERT INTO Board VALUES (7001,1,'Alpha',245,'2024-06-03','2024-06-10'),(7002,2,'Bravo',218,'2024-06-04','2024-06-21'),(7003,1,'Bravo',248,'2024-06-12','2024-06-14');
INSERT INTO Tech VALUES (1,'Mei','Tolland',3,3),(2,'Arno','Whit',1,2),(3,'Zara','Coyle',2,3);
INSERT INTO Defect VALUES (1,7001,1,2,'Solder Bridge','Top',2,6),(2,7002,1,3,'Tombstone','Bottom',1,4),(3,7002,2,3,'Cold Joint','Top',9,25);

-- ? Family name of the tech who found the most defects.
-- ? Who spots the most flaws? Surname.
SELECT T1.familyName FROM Tech AS T1 JOIN Defect AS T2 ON T1.id = T2.foundBy GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Family name of the tech who fixed the most defects.
-- ? Who repairs the most flaws? Surname.
SELECT T1.familyName FROM Tech AS T1 JOIN Defect AS T2 ON T1.id = T2.fixedBy GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Given name of the tech with the greatest total fix minutes on defects they fixed.
-- ? Who has spent the most time repairing? First name.
SELECT T1.givenName FROM Tech AS T1 JOIN Defect AS T2 ON T1.id = T2.fixedBy GROUP BY T1.id ORDER BY sum(T2.fixMins) DESC LIMIT 1;

-- ? How many defects are on board 7002?
-- ? Count the flaws logged against unit 7002.
SELECT count(*) FROM Defect WHERE board = 7002;

-- ? How many joints do the defects on board 7002 involve?
-- ? Add up the solder points affected on unit 7002.
SELECT sum(joints) FROM Defect WHERE board = 7002;

-- ? Given names of techs at bench 3.
-- ? Who sits at workstation 3? First names.
SELECT givenName FROM Tech WHERE bench = 3;

-- ? Given names of techs with IPC class 3.
-- ? Who is certified to class 3? First names.
SELECT givenName FROM Tech WHERE ipcClass = 3;

-- ? Title of the design with the greatest width.
-- ? Which layout is broadest?
SELECT title FROM Design ORDER BY widthMm DESC LIMIT 1;

-- ? Width of the design with the greatest length.
-- ? How broad is the longest layout?
SELECT widthMm FROM Design ORDER BY lengthMm DESC LIMIT 1;

-- ? Greatest width of a board design.
-- ? How broad is the broadest layout?
SELECT max(widthMm) FROM Design;

-- ? Serial numbers of boards built since 2024-06-12.
-- ? Which units were assembled on 2024-06-12 or later?
SELECT serialNo FROM Board WHERE builtOn >= '2024-06-12';

-- ? Serial numbers of boards shipped before 2024-06-12.
-- ? Which units left the factory earlier than 2024-06-12?
SELECT serialNo FROM Board WHERE shippedOn < '2024-06-12';

-- ? How many boards have no defect on the Top side?
-- ? Count the units whose Top face is free of flaws.
SELECT count(*) FROM Board WHERE serialNo NOT IN (SELECT board FROM Defect WHERE side = 'Top');

-- ? How many distinct boards have a defect on a side other than Top?
-- ? Count the different units with a flaw somewhere that isn't the Top face.
SELECT count(DISTINCT board) FROM Defect WHERE side != 'Top';

-- ? Which boards have defects on both the Top and Bottom sides?
-- ? Serials of units flawed on the Top and on the Bottom too.
SELECT board FROM Defect WHERE side = 'Top' INTERSECT SELECT board FROM Defect WHERE side = 'Bottom';

-- ? Which boards are from line Alpha or have more than 1 defect?
-- ? Serials of units that either came off Alpha or have over 1 flaw.
SELECT serialNo FROM Board WHERE line = 'Alpha' UNION SELECT board FROM Defect GROUP BY board HAVING count(*) > 1;

-- ? Which boards from line Alpha have more than 1 defect?
-- ? Serials of units that came off Alpha and have over 1 flaw.
SELECT T1.serialNo FROM Board AS T1 JOIN Defect AS T2 ON T1.serialNo = T2.board WHERE T1.line = 'Alpha' GROUP BY T1.serialNo HAVING count(*) > 1;

-- ? Average reflow temp of boards whose design is lead free.
-- ? How hot on average is the oven for units with no lead?
SELECT avg(T1.reflowTemp) FROM Board AS T1 JOIN Design AS T2 ON T1.design = T2.designId WHERE T2.leadFree = 'Y';

-- ? Average reflow temp of boards, whatever the design.
-- ? How hot on average is the oven when techs solder a unit?
SELECT avg(reflowTemp) FROM Board;

-- ? What different kinds of defect occur on Servo Driver boards?
-- ? List the distinct ways the Servo Driver goes wrong.
SELECT DISTINCT T1.kind FROM Defect AS T1 JOIN Board AS T2 ON T1.board = T2.serialNo JOIN Design AS T3 ON T2.design = T3.designId WHERE T3.title = 'Servo Driver';

-- ? For each defect give the id, kind and side. Then the family names of who found it and who fixed it.
-- ? List every flaw's id, type and face, with the spotter's and the repairer's surnames.
SELECT T1.id, T1.kind, T1.side, T2.familyName, T3.familyName FROM Defect AS T1 JOIN Tech AS T2 ON T1.foundBy = T2.id JOIN Tech AS T3 ON T1.fixedBy = T3.id;

-- ? Defect kinds sorted by average fix minutes, descending.
-- ? Order the types of flaw from slowest to quickest to repair on average.
SELECT kind FROM Defect GROUP BY kind ORDER BY avg(fixMins) DESC;

-- ? Defect kinds sorted by count, ascending.
-- ? Order the types of flaw from rarest to commonest.
SELECT kind FROM Defect GROUP BY kind ORDER BY count(*);

-- ? Defect kinds with their counts, sorted by kind in reverse.
-- ? Show the types of flaw from Z to A and how often each occurs.
SELECT kind, count(*) FROM Defect GROUP BY kind ORDER BY kind DESC;

-- ? Serial numbers of boards of the design with the most layers.
-- ? Which units were made to the layout with the highest layer count?
SELECT serialNo FROM Board WHERE design = (SELECT designId FROM Design ORDER BY layers DESC LIMIT 1);

-- ? Ids of Top side defects with at least 2 joints and fix minutes not over 10.
-- ? Which flaws on the Top affected 2 or more solder points yet took 10 minutes at most to repair? Ids.
SELECT id FROM Defect WHERE side = 'Top' AND joints >= 2 AND fixMins <= 10;

-- ? Ids of defects found by and fixed by the same tech.
-- ? Which flaws were repaired by whoever spotted them? Ids.
SELECT id FROM Defect WHERE foundBy = fixedBy;

-- ? Given and family names of techs who fixed no defect.
-- ? Who hasn't repaired anything? Full name.
SELECT givenName, familyName FROM Tech WHERE id NOT IN (SELECT fixedBy FROM Defect);

-- ? layers in Relay 16
-- ? How many layers does Relay 16 have?
SELECT layers FROM Design WHERE title = 'Relay 16';

-- ? Length and width of Thermostat Main.
-- ? How long and how broad is Thermostat Main?
SELECT lengthMm, widthMm FROM Design WHERE title = 'Thermostat Main';

-- ? Each line and its number of boards.
-- ? how many units came off each production line
SELECT line, count(*) FROM Board GROUP BY line;

-- ? Titles of designs that are not lead free.
-- ? Which layouts still use lead?
SELECT title FROM Design WHERE leadFree = 'N';

-- ? When was board 7003 shipped?
-- ? dispatch date for unit 7003 pls
SELECT shippedOn FROM Board WHERE serialNo = 7003;
