CREATE TABLE rep (id int PRIMARY KEY, fname text, lname text, desk text, quota_amt real, comm_pct real);
CREATE TABLE prospect (prospect_id int PRIMARY KEY, company text, trade text, num_staff int, annual_rev real, source text, referred_by int REFERENCES prospect(prospect_id), do_not_call int);
CREATE TABLE deal (deal_id int PRIMARY KEY, title text, prospect_id int REFERENCES prospect(prospect_id), opener int REFERENCES rep(id), closer int REFERENCES rep(id), stage text, list_value real, agreed_value real, win_prob int, close_yr text);
CREATE TABLE touchpoint (id int PRIMARY KEY, deal_id int REFERENCES deal(deal_id), type text, made_on text, follow_up_on text, mins int);
INSERT INTO rep VALUES (1,'Greta','Solberg','Enterprise',900000,4),(2,'Ade','Walsh','Small Business',250000,7.5);
INSERT INTO prospect VALUES (1,'Harbor Tiles','Building Supplies',340,52,'Trade Fair',NULL,0),(2,'Nine Elms Dental','Health',18,2.4,'Web Form',1,1);
INSERT INTO deal VALUES (1,'Phase 2 rollout',1,2,1,'Won',120000,104000,100,'2023'),(2,'Starter pack',2,1,2,'In Negotiation',8000,7500,60,'2025');
INSERT INTO touchpoint VALUES (1,1,'Demo','2023-03-08','2023-03-15',55),(2,2,'Phone Call','2024-11-12','2024-12-01',14);

-- ? What is the total agreed value of the won deals closed by Greta Solberg?
-- ? Sum the agreed values of deals in stage Won whose closer is Greta Solberg.
SELECT sum(T1.agreed_value) FROM deal AS T1 JOIN rep AS T2 ON T1.closer = T2.id WHERE T1.stage = 'Won' AND T2.fname = 'Greta' AND T2.lname = 'Solberg';

-- ? What is the total list value of the won deals opened by Greta Solberg?
-- ? Sum the list values of deals in stage Won whose opener is Greta Solberg.
SELECT sum(T1.list_value) FROM deal AS T1 JOIN rep AS T2 ON T1.opener = T2.id WHERE T1.stage = 'Won' AND T2.fname = 'Greta' AND T2.lname = 'Solberg';

-- ? Which companies were referred by Harbor Tiles?
-- ? List the prospects that came through a referral from the company Harbor Tiles.
SELECT T1.company FROM prospect AS T1 JOIN prospect AS T2 ON T1.referred_by = T2.prospect_id WHERE T2.company = 'Harbor Tiles';

-- ? Which company referred Nine Elms Dental?
-- ? Give the prospect through whose referral the company Nine Elms Dental came.
SELECT T2.company FROM prospect AS T1 JOIN prospect AS T2 ON T1.referred_by = T2.prospect_id WHERE T1.company = 'Nine Elms Dental';

-- ? List the titles of the deals in negotiation, from the most to the least likely to be won.
-- ? Which deals are at stage In Negotiation? Order their titles by win probability descending.
SELECT title FROM deal WHERE stage = 'In Negotiation' ORDER BY win_prob DESC;

-- ? Who earns the highest commission rate? Give the first and last names and the quota.
-- ? Show the full name and quota amount of the rep with the largest commission percent.
SELECT fname, lname, quota_amt FROM rep ORDER BY comm_pct DESC LIMIT 1;

-- ? For each stage, show the number of deals and the average list and agreed values.
-- ? List the deal stages with how many deals are in each. Also give the mean list value and mean agreed value.
SELECT stage, count(*), avg(list_value), avg(agreed_value) FROM deal GROUP BY stage;

-- ? Which source has brought the most prospects?
-- ? What is the most common source among prospects?
SELECT source FROM prospect GROUP BY source ORDER BY count(*) DESC LIMIT 1;

-- ? Which source has brought the most won deals?
-- ? What is the most common prospect source among deals in stage Won?
SELECT T1.source FROM prospect AS T1 JOIN deal AS T2 ON T1.prospect_id = T2.prospect_id WHERE T2.stage = 'Won' GROUP BY T1.source ORDER BY count(*) DESC LIMIT 1;

-- ? Find the companies and trades of prospects that employ over 100 people and have no deal.
-- ? Which prospects with more than 100 staff are without any deal? Give company and trade.
SELECT company, trade FROM prospect WHERE num_staff > 100 AND prospect_id NOT IN (SELECT prospect_id FROM deal);

-- ? Which different companies marked do not call have had a Phone Call touchpoint?
-- ? List the distinct companies with the do not call flag set whose deals have a touchpoint of type Phone Call.
SELECT DISTINCT T1.company FROM prospect AS T1 JOIN deal AS T2 ON T1.prospect_id = T2.prospect_id JOIN touchpoint AS T3 ON T2.deal_id = T3.deal_id WHERE T1.do_not_call = 1 AND T3.type = 'Phone Call';

-- ? What are the titles of deals that had both a Demo and a Phone Call?
-- ? Which deals have a touchpoint of type Demo and one of type Phone Call? Show the title.
SELECT T1.title FROM deal AS T1 JOIN touchpoint AS T2 ON T1.deal_id = T2.deal_id WHERE T2.type = 'Demo' INTERSECT SELECT T1.title FROM deal AS T1 JOIN touchpoint AS T2 ON T1.deal_id = T2.deal_id WHERE T2.type = 'Phone Call';

-- ? How many deals were won without any Demo?
-- ? Count the deals in stage Won that have no touchpoint of type Demo.
SELECT count(*) FROM deal WHERE stage = 'Won' AND deal_id NOT IN (SELECT deal_id FROM touchpoint WHERE type = 'Demo');

-- ? Which deals took more than 120 minutes of touchpoints altogether? Give id, title and stage.
-- ? Show the id, title and stage of deals whose touchpoints total over 120 minutes.
SELECT T1.deal_id, T1.title, T1.stage FROM deal AS T1 JOIN touchpoint AS T2 ON T1.deal_id = T2.deal_id GROUP BY T1.deal_id HAVING sum(T2.mins) > 120;

-- ? Which deals took more than 12 touchpoints altogether? Give id, title and stage.
-- ? Show the id, title and stage of deals with a touchpoint count over 12.
SELECT T1.deal_id, T1.title, T1.stage FROM deal AS T1 JOIN touchpoint AS T2 ON T1.deal_id = T2.deal_id GROUP BY T1.deal_id HAVING count(*) > 12;

-- ? List the type, date made and follow up date of each touchpoint for the deal Phase 2 rollout.
-- ? What types of touchpoint did "Phase 2 rollout" have, when were they made, and when is the follow-up?
SELECT T1.type, T1.made_on, T1.follow_up_on FROM touchpoint AS T1 JOIN deal AS T2 ON T1.deal_id = T2.deal_id WHERE T2.title = 'Phase 2 rollout';

-- ? Show the titles and agreed values of the deals with the prospect that has the highest annual revenue.
-- ? For the prospect earning the most revenue a year, list each deal's title and agreed value.
SELECT title, agreed_value FROM deal WHERE prospect_id = (SELECT prospect_id FROM prospect ORDER BY annual_rev DESC LIMIT 1);

-- ? What is the annual revenue of the prospect with the highest deal by agreed value?
-- ? For the deal with the largest agreed value, give the yearly revenue of its prospect.
SELECT T1.annual_rev FROM prospect AS T1 JOIN deal AS T2 ON T1.prospect_id = T2.prospect_id ORDER BY T2.agreed_value DESC LIMIT 1;

-- ? Which Enterprise reps have never been the closer of a deal? Give their last names.
-- ? List surnames of reps on the Enterprise desk who closed no deal.
SELECT lname FROM rep WHERE desk = 'Enterprise' AND id NOT IN (SELECT closer FROM deal);

-- ? Which rep opened the most deals with Health prospects? Give the full name and desk.
-- ? Show first name, last name and desk of the most frequent opener of deals whose prospect is in the Health trade.
SELECT T1.fname, T1.lname, T1.desk FROM rep AS T1 JOIN deal AS T2 ON T1.id = T2.opener JOIN prospect AS T3 ON T2.prospect_id = T3.prospect_id WHERE T3.trade = 'Health' GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? How many deals closing in 2023 were agreed below their list value?
-- ? Count the deals with close year 2023 whose agreed value is less than the list value.
SELECT count(*) FROM deal WHERE close_yr = '2023' AND agreed_value < list_value;

-- ? List the deals opened by a Small Business rep and closed by an Enterprise rep. Give the titles.
-- ? What are the titles of deals whose opener is on the Small Business desk and whose closer is on the Enterprise desk?
SELECT T1.title FROM deal AS T1 JOIN rep AS T2 ON T1.opener = T2.id JOIN rep AS T3 ON T1.closer = T3.id WHERE T2.desk = 'Small Business' AND T3.desk = 'Enterprise';

-- ? Which trades have prospects from a Trade Fair but none from a Web Form?
-- ? Give the trades with a prospect whose source is Trade Fair, except those with a prospect sourced by Web Form.
SELECT trade FROM prospect WHERE source = 'Trade Fair' EXCEPT SELECT trade FROM prospect WHERE source = 'Web Form';

-- ? Which trades have an average of at least 50 staff? Show the trade and its highest annual revenue.
-- ? For trades whose prospects average 50 staff or more, list the trade and the maximum yearly revenue.
SELECT trade, max(annual_rev) FROM prospect GROUP BY trade HAVING avg(num_staff) >= 50;

-- ? Which prospect has referred the most others? Give its company and the number.
-- ? Show the company that made the greatest number of referrals, and how many.
SELECT T2.company, count(*) FROM prospect AS T1 JOIN prospect AS T2 ON T1.referred_by = T2.prospect_id GROUP BY T2.prospect_id ORDER BY count(*) DESC LIMIT 1;

-- ? List companies that have over 300 staff or a deal with a win probability of at least 80.
-- ? Which prospects either employ more than 300 or have some deal whose chance of winning is 80 or above?
SELECT company FROM prospect WHERE num_staff > 300 UNION SELECT T1.company FROM prospect AS T1 JOIN deal AS T2 ON T1.prospect_id = T2.prospect_id WHERE T2.win_prob >= 80;

-- ? For each close year up to and including 2024, how many different prospects had a won deal?
-- ? Show each close year not after 2024 with the count of distinct prospects among deals in stage Won.
SELECT close_yr, count(DISTINCT prospect_id) FROM deal WHERE close_yr <= 2024 AND stage = 'Won' GROUP BY close_yr;

-- ? Give the title, company and closer's last name for deals with a list value above average.
-- ? Which deals have a higher list value than the mean? Show the title, the prospect's company and the surname of the closing rep.
SELECT T1.title, T2.company, T3.lname FROM deal AS T1 JOIN prospect AS T2 ON T1.prospect_id = T2.prospect_id JOIN rep AS T3 ON T1.closer = T3.id WHERE T1.list_value > (SELECT avg(list_value) FROM deal);

-- ? How long is a Demo on average, and how short was the shortest?
-- ? Give the mean and minimum minutes for touchpoints of type Demo.
SELECT avg(mins), min(mins) FROM touchpoint WHERE type = 'Demo';

-- ? What is the combined quota of the reps who have opened a deal that is not won?
-- ? Sum the quota amounts of reps who are opener of some deal in a stage other than Won.
SELECT sum(quota_amt) FROM rep WHERE id IN (SELECT opener FROM deal WHERE stage != 'Won');
