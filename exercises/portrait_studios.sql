CREATE TABLE photographer (photogid int PRIMARY KEY, firstname text, lastname text, style text, freelance int, awards int);
CREATE TABLE sitter (id int PRIMARY KEY, name text, email text, town text, heardvia text, referrer int REFERENCES sitter(id));
CREATE TABLE shoot (shootid int PRIMARY KEY, sitterid int REFERENCES sitter(id), shotby int REFERENCES photographer(photogid), retouchedby int REFERENCES photographer(photogid), kind text, backdrop text, shootdate text, framestaken int, frameskept int, sittingfee real);
CREATE TABLE printorder (orderno int PRIMARY KEY, shootid int REFERENCES shoot(shootid), finish text, widthin int, heightin int, copies int, amt real);
INSERT INTO photographer VALUES (1,'Elsa','Brandt','Classic',0,5),(2,'Noel','Achebe','Candid',1,1);
INSERT INTO sitter VALUES (1,'Pia Corso','pia@example.com','Hexley','Web Search',NULL),(2,'Gil Hardy','gil@example.com','Norbury','Word of Mouth',1),(3,'Una Frey','una@example.com','Hexley','Word of Mouth',1);
INSERT INTO shoot VALUES (1,1,1,2,'Headshot','Grey','2023-03-09',140,12,95),(2,2,2,2,'Family','White','2023-08-19',310,45,160),(3,1,1,1,'Newborn','White','2024-02-02',90,20,210);
INSERT INTO printorder VALUES (1,1,'Matte',8,10,4,48),(2,2,'Canvas',30,20,1,135),(3,2,'Gloss',5,7,12,60);

-- ? Who referred Gil Hardy? Give the name and email.
-- ? Find the name and email address of the sitter who is Gil Hardy's referrer.
SELECT T2.name, T2.email FROM sitter AS T1 JOIN sitter AS T2 ON T1.referrer = T2.id WHERE T1.name = 'Gil Hardy';

-- ? Whom did Pia Corso refer? Give the names and emails.
-- ? Find the name and email address of the sitters whose referrer is Pia Corso.
SELECT T1.name, T1.email FROM sitter AS T1 JOIN sitter AS T2 ON T1.referrer = T2.id WHERE T2.name = 'Pia Corso';

-- ? Which sitter has referred the most other sitters? Show the name and how many.
-- ? Give the name of the most frequent referrer and the number of people referred.
SELECT T2.name, count(*) FROM sitter AS T1 JOIN sitter AS T2 ON T1.referrer = T2.id GROUP BY T2.id ORDER BY count(*) DESC LIMIT 1;

-- ? What are the dates and kinds of the shoots that Noel Achebe retouched?
-- ? List the date and kind of each shoot whose retouching was done by Noel Achebe.
SELECT T1.shootdate, T1.kind FROM shoot AS T1 JOIN photographer AS T2 ON T1.retouchedby = T2.photogid WHERE T2.firstname = 'Noel' AND T2.lastname = 'Achebe';

-- ? What are the dates and kinds of the shoots that Noel Achebe shot?
-- ? List the date and kind of each shoot where Noel Achebe took the pictures.
SELECT T1.shootdate, T1.kind FROM shoot AS T1 JOIN photographer AS T2 ON T1.shotby = T2.photogid WHERE T2.firstname = 'Noel' AND T2.lastname = 'Achebe';

-- ? How many shoots were shot and retouched by the same photographer?
-- ? Count the shoots in which the person who shot it also did the retouching.
SELECT count(*) FROM shoot WHERE shotby = retouchedby;

-- ? For each kind of shoot, give the average numbers of frames taken and kept, and the highest sitting fee.
-- ? Show every shoot kind with its mean frames taken, mean frames kept and maximum sitting fee.
SELECT kind, avg(framestaken), avg(frameskept), max(sittingfee) FROM shoot GROUP BY kind;

-- ? Which finish has the most print orders?
-- ? What print finish is ordered most often?
SELECT finish FROM printorder GROUP BY finish ORDER BY count(*) DESC LIMIT 1;

-- ? Which finish has the most copies printed altogether?
-- ? What print finish has the largest total number of copies?
SELECT finish FROM printorder GROUP BY finish ORDER BY sum(copies) DESC LIMIT 1;

-- ? How wide and how high is the most expensive Canvas order, and what is its order number?
-- ? Give the width, height and order number of the Canvas print order with the largest amount.
SELECT widthin, heightin, orderno FROM printorder WHERE finish = 'Canvas' ORDER BY amt DESC LIMIT 1;

-- ? How much has Gil Hardy spent on prints?
-- ? What is the total amount of the print orders from Gil Hardy's shoots?
SELECT sum(T1.amt) FROM printorder AS T1 JOIN shoot AS T2 ON T1.shootid = T2.shootid JOIN sitter AS T3 ON T2.sitterid = T3.id WHERE T3.name = 'Gil Hardy';

-- ? How much has Gil Hardy spent on sitting fees?
-- ? What is the total sitting fee of Gil Hardy's shoots?
SELECT sum(T1.sittingfee) FROM shoot AS T1 JOIN sitter AS T2 ON T1.sitterid = T2.id WHERE T2.name = 'Gil Hardy';

-- ? List the ids and dates of Newborn shoots from which no prints were ordered.
-- ? Which shoots of the Newborn kind have no print order? Show shoot id and date.
SELECT shootid, shootdate FROM shoot WHERE kind = 'Newborn' AND shootid NOT IN (SELECT shootid FROM printorder);

-- ? Find the names of sitters who had both a Headshot shoot and a Newborn shoot.
-- ? Who came in for a Headshot and for a Newborn shoot as well?
SELECT T1.name FROM sitter AS T1 JOIN shoot AS T2 ON T1.id = T2.sitterid WHERE T2.kind = 'Headshot' INTERSECT SELECT T1.name FROM sitter AS T1 JOIN shoot AS T2 ON T1.id = T2.sitterid WHERE T2.kind = 'Newborn';

-- ? Which sitters from Hexley have never had a shoot against a White backdrop?
-- ? Give the names of those living in Hexley with no shoot that used the White backdrop.
SELECT name FROM sitter WHERE town = 'Hexley' AND id NOT IN (SELECT sitterid FROM shoot WHERE backdrop = 'White');

-- ? Which different sitters from Hexley have had a shoot against a backdrop that is not White?
-- ? Give the distinct names of those living in Hexley with a shoot that used some backdrop other than White.
SELECT DISTINCT T1.name FROM sitter AS T1 JOIN shoot AS T2 ON T1.id = T2.sitterid WHERE T1.town = 'Hexley' AND T2.backdrop != 'White';

-- ? Show the first name, last name and style of freelance photographers, the most awarded first.
-- ? List the full names and styles of the freelancers in descending order of awards.
SELECT firstname, lastname, style FROM photographer WHERE freelance = 1 ORDER BY awards DESC;

-- ? Which photographer's shoots earned the highest total in print orders? Give the last name of the one who shot them.
-- ? Find the surname of the photographer who shot the pictures with the largest summed print order amount.
SELECT T1.lastname FROM photographer AS T1 JOIN shoot AS T2 ON T1.photogid = T2.shotby JOIN printorder AS T3 ON T2.shootid = T3.shootid GROUP BY T1.photogid ORDER BY sum(T3.amt) DESC LIMIT 1;

-- ? How did sitters hear about the studio? Show each way and its number of sitters, most common first.
-- ? Count the sitters for each channel they heard via, and list channel and count from high to low.
SELECT heardvia, count(*) FROM sitter GROUP BY heardvia ORDER BY count(*) DESC;

-- ? What is the average sitting fee of the shoots shot by the photographer with the most awards?
-- ? For the most awarded photographer, find the mean sitting fee of the shoots he or she shot.
SELECT avg(sittingfee) FROM shoot WHERE shotby = (SELECT photogid FROM photographer ORDER BY awards DESC LIMIT 1);

-- ? Find the id, name and town of sitters who had at least 2 shoots since 2023-01-01.
-- ? Which sitters have 2 or more shoots dated 2023-01-01 or later? List id, name and town.
SELECT T1.id, T1.name, T1.town FROM sitter AS T1 JOIN shoot AS T2 ON T1.id = T2.sitterid WHERE T2.shootdate >= '2023-01-01' GROUP BY T1.id HAVING count(*) >= 2;

-- ? Which backdrops have been used for more than 1 different kind of shoot?
-- ? List the backdrops that appear in over 1 distinct shoot kind.
SELECT backdrop FROM shoot GROUP BY backdrop HAVING count(DISTINCT kind) > 1;

-- ? What are the sitter names and shoot dates for shoots where fewer frames were kept than the average?
-- ? Show who sat and when, for every shoot with a below average number of frames kept.
SELECT T1.name, T2.shootdate FROM sitter AS T1 JOIN shoot AS T2 ON T1.id = T2.sitterid WHERE T2.frameskept < (SELECT avg(frameskept) FROM shoot);

-- ? How many copies of prints at least 8 inches wide were ordered from Family shoots?
-- ? Add up the copies in print orders with a width of 8 or more whose shoot is of the Family kind.
SELECT sum(T1.copies) FROM printorder AS T1 JOIN shoot AS T2 ON T1.shootid = T2.shootid WHERE T1.widthin >= 8 AND T2.kind = 'Family';

-- ? Which photographers have retouched a shoot but never shot one? Give first and last names.
-- ? Find the full names of those who appear as retoucher and not as the one shooting on any shoot.
SELECT T1.firstname, T1.lastname FROM photographer AS T1 JOIN shoot AS T2 ON T1.photogid = T2.retouchedby EXCEPT SELECT T1.firstname, T1.lastname FROM photographer AS T1 JOIN shoot AS T2 ON T1.photogid = T2.shotby;

-- ? From which different towns do the sitters shot by Candid style photographers come?
-- ? List the distinct towns of sitters whose pictures were shot by a photographer with the style Candid.
SELECT DISTINCT T1.town FROM sitter AS T1 JOIN shoot AS T2 ON T1.id = T2.sitterid JOIN photographer AS T3 ON T2.shotby = T3.photogid WHERE T3.style = 'Candid';

-- ? What is the greatest number of frames taken in a Headshot shoot?
-- ? Find the maximum frames taken among shoots of kind Headshot.
SELECT max(framestaken) FROM shoot WHERE kind = 'Headshot';

-- ? Who sat for the Headshot shoot with the greatest number of frames taken?
-- ? Find the sitter's name for the shoot of kind Headshot where the most frames were taken.
SELECT T1.name FROM sitter AS T1 JOIN shoot AS T2 ON T1.id = T2.sitterid WHERE T2.kind = 'Headshot' ORDER BY T2.framestaken DESC LIMIT 1;

-- ? For each shoot with prints, list its id, kind and date. Also show the number of orders and their total amount.
-- ? Give the shoot id, kind, date, count of print orders and sum of order amounts per shoot.
SELECT T1.shootid, T1.kind, T1.shootdate, count(*), sum(T2.amt) FROM shoot AS T1 JOIN printorder AS T2 ON T1.shootid = T2.shootid GROUP BY T1.shootid;

-- ? Show the ids of shoots that had a sitting fee over 200 or a Canvas print order.
-- ? Which shoots either cost more than 200 to sit for or had prints ordered in Canvas finish? Give the ids.
SELECT shootid FROM shoot WHERE sittingfee > 200 UNION SELECT shootid FROM printorder WHERE finish = 'Canvas';

-- ? How many sitters who heard via Word of Mouth have not had a shoot?
-- ? Count the sitters that came through Word of Mouth and have no shoots.
SELECT count(*) FROM sitter WHERE heardvia = 'Word of Mouth' AND id NOT IN (SELECT sitterid FROM shoot);

-- ? List the order numbers and finishes of prints that are wider than they are high, cheapest first.
-- ? Which print orders have a width greater than the height? Show order number and finish by ascending amount.
SELECT orderno, finish FROM printorder WHERE widthin > heightin ORDER BY amt ASC;

-- ? Which towns have sitters whose average sitting fee is below 150?
-- ? Find the towns where the mean sitting fee over their sitters' shoots is less than 150.
SELECT T1.town FROM sitter AS T1 JOIN shoot AS T2 ON T1.id = T2.sitterid GROUP BY T1.town HAVING avg(T2.sittingfee) < 150;
