CREATE TABLE chains (chain_id int PRIMARY KEY, name text, sector text, contract_val int);
CREATE TABLE sites (site_id int PRIMARY KEY, name text, chain_id int REFERENCES chains(chain_id), region text, floor_sqm int, rank int);
CREATE TABLE assessors (id int PRIMARY KEY, given_name text, family_name text, region text, birth_yr text, mentor int REFERENCES assessors(id));
CREATE TABLE checks (check_id int PRIMARY KEY, site int REFERENCES sites(site_id), done_by int REFERENCES assessors(id), wait_mins int, clean_pts int, service_pts int, spend_amt real, fee_amt real, greeted_yn text, check_dt text);
INSERT INTO chains VALUES (1,'Bean There','Coffee',24000),(2,'Burger Yard','Fast Food',51000);
INSERT INTO sites VALUES (1,'Canal Street',1,'North West',90,2),(2,'Ring Road',2,'Midlands',260,3),(3,'Gate 12',1,'Midlands',45,1);
INSERT INTO assessors VALUES (1,'Edna','Price','Midlands','1961',NULL),(2,'Kofi','Mensah','North West','1993',1),(3,'Ilse','Berg','Midlands','1988',1);
INSERT INTO checks VALUES (1,1,1,4,88,92,7.5,20,'Y','2024-01-15'),(2,2,2,11,64,70,12,25,'N','2024-02-20'),(3,1,3,6,79,85,5.2,20,'Y','2024-03-08');

-- ? Count the checks done by assessors whose region is Midlands.
-- ? How many undercover visits were made by shoppers from the Midlands?
SELECT count(*) FROM checks AS T1 JOIN assessors AS T2 ON T1.done_by = T2.id WHERE T2.region = 'Midlands';

-- ? Count the checks done by assessors at sites whose region is Midlands.
-- ? How many undercover visits did shoppers make to outlets in the Midlands?
SELECT count(*) FROM checks AS T1 JOIN sites AS T2 ON T1.site = T2.site_id WHERE T2.region = 'Midlands';

-- ? Name the site of the check with the lowest clean points.
-- ? Which outlet was found dirtiest on a single visit?
SELECT T2.name FROM checks AS T1 JOIN sites AS T2 ON T1.site = T2.site_id ORDER BY T1.clean_pts ASC LIMIT 1;

-- ? Name the chain of the site of the check with the lowest clean points.
-- ? Which company owns the outlet found dirtiest on a single visit?
SELECT T3.name FROM checks AS T1 JOIN sites AS T2 ON T1.site = T2.site_id JOIN chains AS T3 ON T2.chain_id = T3.chain_id ORDER BY T1.clean_pts ASC LIMIT 1;

-- ? What is the rank of each site? Give name and rank.
-- ? List every outlet with its league position.
SELECT name, rank FROM sites;

-- ? Rank the site names by floor area, largest first.
-- ? List every outlet from the most spacious to the most cramped.
SELECT name FROM sites ORDER BY floor_sqm DESC;

-- ? Total spend amount on checks by the assessor with given name Kofi?
-- ? How much did Kofi pay at the till over all visits?
SELECT sum(T1.spend_amt) FROM checks AS T1 JOIN assessors AS T2 ON T1.done_by = T2.id WHERE T2.given_name = 'Kofi';

-- ? Total fee amount on checks by the assessor with given name Kofi?
-- ? How much did Kofi earn over all visits?
SELECT sum(T1.fee_amt) FROM checks AS T1 JOIN assessors AS T2 ON T1.done_by = T2.id WHERE T2.given_name = 'Kofi';

-- ? Family name of the mentor of the assessor with given name Ilse?
-- ? Who coaches Ilse? Surname.
SELECT T2.family_name FROM assessors AS T1 JOIN assessors AS T2 ON T1.mentor = T2.id WHERE T1.given_name = 'Ilse';

-- ? Family names of the assessors whose mentor has given name Edna?
-- ? Whom does Edna coach? Surnames.
SELECT T1.family_name FROM assessors AS T1 JOIN assessors AS T2 ON T1.mentor = T2.id WHERE T2.given_name = 'Edna';

-- ? Which chain has the most sites? Name it.
-- ? What company runs the largest number of outlets?
SELECT T1.name FROM chains AS T1 JOIN sites AS T2 ON T1.chain_id = T2.chain_id GROUP BY T1.chain_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which chain has the most floor area in total? Name it.
-- ? What company's outlets add up to the most square metres?
SELECT T1.name FROM chains AS T1 JOIN sites AS T2 ON T1.chain_id = T2.chain_id GROUP BY T1.chain_id ORDER BY sum(T2.floor_sqm) DESC LIMIT 1;

-- ? Which chain has the largest contract value? Name it.
-- ? What company's deal with us is worth most?
SELECT name FROM chains ORDER BY contract_val DESC LIMIT 1;

-- ? Ids of sites with no check that had a wait over 5 minutes.
-- ? Which outlets never kept a shopper queueing for more than 5 minutes? Ids.
SELECT site_id FROM sites EXCEPT SELECT site FROM checks WHERE wait_mins > 5;

-- ? Distinct ids of sites with a check that had a wait not over 5 minutes.
-- ? Which different outlets at least once kept a shopper queueing for no more than 5 minutes? Ids.
SELECT DISTINCT site FROM checks WHERE wait_mins <= 5;

-- ? Show site ids with average service points of at least 80.
-- ? Ids of outlets whose staff score 80 or better for service on average.
SELECT site FROM checks GROUP BY site HAVING avg(service_pts) >= 80;

-- ? Show site ids with at least 2 checks having service points of at least 80.
-- ? Ids of outlets that scored 80 or better for service on 2 or more visits.
SELECT site FROM checks WHERE service_pts >= 80 GROUP BY site HAVING count(*) >= 2;

-- ? For checks at Canal Street, give the date, the clean and service points, and the assessor's given and family names.
-- ? When was Canal Street visited and how did it score for hygiene and for service? Add the shopper's first name and surname.
SELECT T1.check_dt, T1.clean_pts, T1.service_pts, T3.given_name, T3.family_name FROM checks AS T1 JOIN sites AS T2 ON T1.site = T2.site_id JOIN assessors AS T3 ON T1.done_by = T3.id WHERE T2.name = 'Canal Street';

-- ? Give the given name of the assessor with the latest birth year.
-- ? First name of our youngest shopper?
SELECT given_name FROM assessors ORDER BY birth_yr DESC LIMIT 1;

-- ? Give the earliest birth year of an assessor.
-- ? In what year was our oldest shopper born?
SELECT min(birth_yr) FROM assessors;

-- ? Ids of assessors with checks both before 2024-02-01 and after 2024-03-01.
-- ? Which shoppers made a visit earlier than 2024-02-01 and another later than 2024-03-01? By id.
SELECT done_by FROM checks WHERE check_dt < '2024-02-01' INTERSECT SELECT done_by FROM checks WHERE check_dt > '2024-03-01';

-- ? Distinct ids of assessors with checks between 2024-02-01 and 2024-03-01.
-- ? Which different shoppers made a visit in the period from 2024-02-01 to 2024-03-01? By id.
SELECT DISTINCT done_by FROM checks WHERE check_dt BETWEEN '2024-02-01' AND '2024-03-01';

-- ? Ids of checks where the assessor was not greeted, the wait exceeded 10 and clean points were under 70.
-- ? Find visit ids where nobody said hello, the queue took over 10 minutes and hygiene scored below 70.
SELECT check_id FROM checks WHERE greeted_yn = 'N' AND wait_mins > 10 AND clean_pts < 70;

-- ? Average wait in checks of sites of chains in the Coffee sector.
-- ? How long do shoppers queue on average at Coffee companies?
SELECT avg(T1.wait_mins) FROM checks AS T1 JOIN sites AS T2 ON T1.site = T2.site_id JOIN chains AS T3 ON T2.chain_id = T3.chain_id WHERE T3.sector = 'Coffee';

-- ? Average wait in checks of the chains' sites.
-- ? How long do shoppers queue on average at the companies we assess?
SELECT avg(wait_mins) FROM checks;

-- ? Names of sites with floor area greater than that of Gate 12.
-- ? Which outlets are roomier than Gate 12?
SELECT name FROM sites WHERE floor_sqm > (SELECT floor_sqm FROM sites WHERE name = 'Gate 12');

-- ? List regions of sites in descending order of the number of sites.
-- ? Just the areas, from the one with most outlets to the one with fewest.
SELECT region FROM sites GROUP BY region ORDER BY count(*) DESC;

-- ? sector of Burger Yard
-- ? What kind of business is Burger Yard?
SELECT sector FROM chains WHERE name = 'Burger Yard';

-- ? How many assessors are there?
-- ? how many secret shoppers on the books
SELECT count(*) FROM assessors;

-- ? Which region is Ring Road in?
-- ? where's Ring Road
SELECT region FROM sites WHERE name = 'Ring Road';

-- ? Names of sites without any check.
-- ? Which outlets are still to be visited for the first time?
SELECT name FROM sites WHERE site_id NOT IN (SELECT site FROM checks);

-- ? Sum of all contract values.
-- ? What's our whole book of deals worth?
SELECT sum(contract_val) FROM chains;

-- ? Family names of assessors that start with B.
-- ? Any shopper surnames beginning with the letter B? List them.
SELECT family_name FROM assessors WHERE family_name LIKE 'B%';
