CREATE TABLE product (prod_id int PRIMARY KEY, name text, platform text, mau int, launch_yr text);
CREATE TABLE dev (id int PRIMARY KEY, name text, username text, role text, office text);
CREATE TABLE flag (flag_id int PRIMARY KEY, flag_key text, label text, prod int REFERENCES product(prod_id), author int REFERENCES dev(id), kind text, rollout_pct int, target_pct int, created text, sunset text, is_archived int);
CREATE TABLE toggle (id int PRIMARY KEY, flag_id int REFERENCES flag(flag_id), requester int REFERENCES dev(id), approver int REFERENCES dev(id), env text, old_state text, new_state text, toggled_on text);
INSERT INTO product VALUES (1,'Notes 360','Android',420000,'2018'),(2,'Shelf','Web',90000,'2022');
INSERT INTO dev VALUES (1,'Ivy Park','ipark','Tech Lead','Tallinn'),(2,'Omar Reese','oreese','Intern','Lyon');
INSERT INTO flag VALUES (1,'dark_mode','Night colours',1,1,'Experiment',25,100,'2024-01-05','2024-09-01',0),(2,'stop_sync','Halt syncing',2,2,'Kill Switch',100,100,'2023-04-12','2026-01-01',1);
INSERT INTO toggle VALUES (1,1,2,1,'Staging','Disabled','Enabled','2024-02-01'),(2,2,1,2,'Production','Enabled','Disabled','2024-03-07');

-- ? How many toggles changed a flag from Enabled to Disabled in Production?
-- ? In the Production environment, count the toggles with old state Enabled and new state Disabled.
SELECT count(*) FROM toggle WHERE old_state = 'Enabled' AND new_state = 'Disabled' AND env = 'Production';

-- ? How many toggles changed a flag to Enabled from Disabled in Staging?
-- ? In the Staging environment, count the toggles with new state Enabled and old state Disabled.
SELECT count(*) FROM toggle WHERE new_state = 'Enabled' AND old_state = 'Disabled' AND env = 'Staging';

-- ? List the keys, labels, and rollout and target percentages of the flags of Notes 360.
-- ? What flags does the product Notes 360 have? Give key and label, then the percent rolled out and the percent targeted.
SELECT T1.flag_key, T1.label, T1.rollout_pct, T1.target_pct FROM flag AS T1 JOIN product AS T2 ON T1.prod = T2.prod_id WHERE T2.name = 'Notes 360';

-- ? Which unarchived flags have not yet reached their target rollout? Give the key and sunset date.
-- ? Show key and sunset for flags that are not archived and whose rollout percent is under the target percent.
SELECT flag_key, sunset FROM flag WHERE is_archived = 0 AND rollout_pct < target_pct;

-- ? Who approved the most toggles? Give the name and office.
-- ? Show the name and office of the developer who was approver most often.
SELECT T1.name, T1.office FROM dev AS T1 JOIN toggle AS T2 ON T1.id = T2.approver GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Who requested the most toggles? Give the username and role.
-- ? Show the username and role of the developer who asked for a toggle most often.
SELECT T1.username, T1.role FROM dev AS T1 JOIN toggle AS T2 ON T1.id = T2.requester GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Who wrote the most flags? Give the username and role.
-- ? Show the username and role of the developer who is author of the greatest number of flags.
SELECT T1.username, T1.role FROM dev AS T1 JOIN flag AS T2 ON T1.id = T2.author GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the keys of the flags toggled in Staging but never in Production.
-- ? Which flag keys have a toggle in the Staging environment and none in Production?
SELECT T1.flag_key FROM flag AS T1 JOIN toggle AS T2 ON T1.flag_id = T2.flag_id WHERE T2.env = 'Staging' EXCEPT SELECT T1.flag_key FROM flag AS T1 JOIN toggle AS T2 ON T1.flag_id = T2.flag_id WHERE T2.env = 'Production';

-- ? Find the keys of the flags toggled in Staging and also in Production.
-- ? Which flag keys have toggles in both the Staging and Production environments?
SELECT T1.flag_key FROM flag AS T1 JOIN toggle AS T2 ON T1.flag_id = T2.flag_id WHERE T2.env = 'Staging' INTERSECT SELECT T1.flag_key FROM flag AS T1 JOIN toggle AS T2 ON T1.flag_id = T2.flag_id WHERE T2.env = 'Production';

-- ? What are the names and monthly active users of products that have no Kill Switch flag?
-- ? Which products lack a flag of kind Kill Switch? Show the name and MAU.
SELECT name, mau FROM product WHERE prod_id NOT IN (SELECT prod FROM flag WHERE kind = 'Kill Switch');

-- ? For each platform, show the number of products and their total monthly active users.
-- ? How many products run on each platform, and how many monthly active users do they have together? List the platform first.
SELECT platform, count(*), sum(mau) FROM product GROUP BY platform;

-- ? For each platform, show the number of flags and their average rollout.
-- ? How many flags do the products of each platform have, and what is their mean rollout percent? List the platform first.
SELECT T1.platform, count(*), avg(T2.rollout_pct) FROM product AS T1 JOIN flag AS T2 ON T1.prod_id = T2.prod GROUP BY T1.platform;

-- ? List the labels of the flags of the most recently launched product in order of creation.
-- ? For the product with the latest launch year, what are its flag labels from the first created to the last?
SELECT label FROM flag WHERE prod = (SELECT prod_id FROM product ORDER BY launch_yr DESC LIMIT 1) ORDER BY created ASC;

-- ? Which Experiment flags have been toggled more than 6 times? Show id, key and the count.
-- ? Give the id and key of flags of kind Experiment with over 6 toggles, along with how many.
SELECT T1.flag_id, T1.flag_key, count(*) FROM flag AS T1 JOIN toggle AS T2 ON T1.flag_id = T2.flag_id WHERE T1.kind = 'Experiment' GROUP BY T1.flag_id HAVING count(*) > 6;

-- ? What are the distinct names of products whose flags were toggled at the request of an Intern?
-- ? List the different products having a flag with a toggle whose requester has the role Intern.
SELECT DISTINCT T1.name FROM product AS T1 JOIN flag AS T2 ON T1.prod_id = T2.prod JOIN toggle AS T3 ON T2.flag_id = T3.flag_id JOIN dev AS T4 ON T3.requester = T4.id WHERE T4.role = 'Intern';

-- ? What are the distinct names of products with a flag authored by an Intern?
-- ? List the different products having a flag whose author has the role Intern.
SELECT DISTINCT T1.name FROM product AS T1 JOIN flag AS T2 ON T1.prod_id = T2.prod JOIN dev AS T3 ON T2.author = T3.id WHERE T3.role = 'Intern';

-- ? When and in which environment was dark_mode last toggled, and what state did it get?
-- ? Give the date, environment and new state of the latest toggle of the flag with key dark_mode.
SELECT T1.toggled_on, T1.env, T1.new_state FROM toggle AS T1 JOIN flag AS T2 ON T1.flag_id = T2.flag_id WHERE T2.flag_key = 'dark_mode' ORDER BY T1.toggled_on DESC LIMIT 1;

-- ? How many flags created before 2024-01-01 have never been toggled?
-- ? Count the flags with no toggle whose creation date is earlier than 2024-01-01.
SELECT count(*) FROM flag WHERE created < '2024-01-01' AND flag_id NOT IN (SELECT flag_id FROM toggle);

-- ? Which different developers approved their own toggle requests? Give their names.
-- ? List the distinct names of developers who were requester and approver of the same toggle.
SELECT DISTINCT T1.name FROM dev AS T1 JOIN toggle AS T2 ON T1.id = T2.requester WHERE T2.requester = T2.approver;

-- ? Who has approved toggles requested by Omar Reese? Give the different usernames.
-- ? Find the distinct usernames of the approvers of the requests made by Omar Reese.
SELECT DISTINCT T3.username FROM toggle AS T1 JOIN dev AS T2 ON T1.requester = T2.id JOIN dev AS T3 ON T1.approver = T3.id WHERE T2.name = 'Omar Reese';

-- ? Which kinds of flag have an average rollout below 50 percent?
-- ? List the flag kinds whose mean rollout percentage is less than 50.
SELECT kind FROM flag GROUP BY kind HAVING avg(rollout_pct) < 50;

-- ? Which different kinds of flag have some flag with a rollout below 50 percent?
-- ? List the distinct kinds among flags whose rollout percentage is less than 50.
SELECT DISTINCT kind FROM flag WHERE rollout_pct < 50;

-- ? Name the products launched after 2020 or having at least 15 flags.
-- ? Which products either have a launch year later than 2020 or have 15 flags or more?
SELECT name FROM product WHERE launch_yr > 2020 UNION SELECT T1.name FROM product AS T1 JOIN flag AS T2 ON T1.prod_id = T2.prod GROUP BY T1.prod_id HAVING count(*) >= 15;

-- ? Which office's developers authored the fewest archived flags, among offices with any?
-- ? Of the author offices of archived flags, which occurs least often?
SELECT T1.office FROM dev AS T1 JOIN flag AS T2 ON T1.id = T2.author WHERE T2.is_archived = 1 GROUP BY T1.office ORDER BY count(*) ASC LIMIT 1;

-- ? For each environment, count the different flags toggled and the different approvers.
-- ? Show every environment, how many distinct flags were toggled there and how many distinct developers approved.
SELECT env, count(DISTINCT flag_id), count(DISTINCT approver) FROM toggle GROUP BY env;

-- ? Show the key, product name and author name of the 3 flags that sunset soonest.
-- ? Which 3 flags have the earliest sunset dates? List their key, the name of their product and who wrote them.
SELECT T1.flag_key, T2.name, T3.name FROM flag AS T1 JOIN product AS T2 ON T1.prod = T2.prod_id JOIN dev AS T3 ON T1.author = T3.id ORDER BY T1.sunset ASC LIMIT 3;

-- ? Which developers in Tallinn have neither written a flag nor approved a toggle?
-- ? Give the names of Tallinn office developers who are author of no flag and approver of no toggle.
SELECT name FROM dev WHERE office = 'Tallinn' AND id NOT IN (SELECT author FROM flag) AND id NOT IN (SELECT approver FROM toggle);

-- ? How many flags belong to products with more monthly active users than average?
-- ? Count the flags whose product has an above average MAU.
SELECT count(*) FROM flag AS T1 JOIN product AS T2 ON T1.prod = T2.prod_id WHERE T2.mau > (SELECT avg(mau) FROM product);

-- ? List the labels of flags whose key contains "sync" and that are not of kind Experiment.
-- ? Which flags other than Experiment ones have "sync" in their key? Show the label.
SELECT label FROM flag WHERE flag_key LIKE '%sync%' AND kind != 'Experiment';

-- ? List the keys of flags whose label contains "sync" and that are fully rolled out to 100 percent.
-- ? Which flags with a rollout of 100 have "sync" in their label? Show the key.
SELECT flag_key FROM flag WHERE label LIKE '%sync%' AND rollout_pct = 100;

-- ? Which product's flags have been toggled the most in Production? Give its name and platform.
-- ? Show the name and platform of the product with the highest number of Production toggles.
SELECT T1.name, T1.platform FROM product AS T1 JOIN flag AS T2 ON T1.prod_id = T2.prod JOIN toggle AS T3 ON T2.flag_id = T3.flag_id WHERE T3.env = 'Production' GROUP BY T1.prod_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which roles are found in both the Tallinn and the Lyon office?
-- ? List the developer roles that Tallinn and Lyon have in common.
SELECT role FROM dev WHERE office = 'Tallinn' INTERSECT SELECT role FROM dev WHERE office = 'Lyon';
