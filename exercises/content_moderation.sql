CREATE TABLE accounts (acct_id int PRIMARY KEY, screen_name text, region text, age int, strikes int, created_yr text, suspended text);
CREATE TABLE rules (code text PRIMARY KEY, title text, description text, penalty_days int);
CREATE TABLE moderators (id int PRIMARY KEY, name text, region text, shift text, accuracy_pct real);
CREATE TABLE reports (report_id int PRIMARY KEY, reporter int REFERENCES accounts(acct_id), accused int REFERENCES accounts(acct_id), rule_cited text REFERENCES rules(code), handled_by int REFERENCES moderators(id), media_type text, filed_date text, closed_date text, review_secs int, verdict text, appealed int);
INSERT INTO accounts VALUES (1,'sunny_jo','North Europe',34,0,'2015','N'),(2,'dealz4u','South Asia',22,3,'2023','Y'),(3,'old_oak','North Europe',58,1,'2018','N');
INSERT INTO rules VALUES ('SP','Spam','Repeated unwanted promotion',7),('IM','Impersonation','Posing as another person',30);
INSERT INTO moderators VALUES (1,'Tess Amari','South Asia','Night',97.5),(2,'Hugo Lind','North Europe','Morning',91);
INSERT INTO reports VALUES (1,1,2,'SP',1,'Comment','2024-05-01','2024-05-02',40,'Removed',1),(2,2,1,'IM',2,'Profile Photo','2024-05-03','2024-05-09',210,'No Action',0);

-- ? Which account has filed the most reports? Give its screen name and age.
-- ? Show the screen name and age of the most frequent reporter.
SELECT T1.screen_name, T1.age FROM accounts AS T1 JOIN reports AS T2 ON T1.acct_id = T2.reporter GROUP BY T1.acct_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which account has been reported the most? Give its screen name and age.
-- ? Show the screen name and age of the most frequently accused account.
SELECT T1.screen_name, T1.age FROM accounts AS T1 JOIN reports AS T2 ON T1.acct_id = T2.accused GROUP BY T1.acct_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which account that is not suspended has the most strikes? Give its screen name and age.
-- ? Among unsuspended accounts, show the screen name and age of the one with the highest number of strikes.
SELECT screen_name, age FROM accounts WHERE suspended = 'N' ORDER BY strikes DESC LIMIT 1;

-- ? How many reports were handled by moderators in South Asia?
-- ? Count the reports whose moderator's region is South Asia.
SELECT count(*) FROM reports AS T1 JOIN moderators AS T2 ON T1.handled_by = T2.id WHERE T2.region = 'South Asia';

-- ? How many reports were made against accounts in South Asia?
-- ? Count the reports whose accused account's region is South Asia.
SELECT count(*) FROM reports AS T1 JOIN accounts AS T2 ON T1.accused = T2.acct_id WHERE T2.region = 'South Asia';

-- ? What are the code, title and description of the rule that is cited least often in reports?
-- ? Of the rules cited in reports, which has the fewest? List its code, title and description.
SELECT T1.code, T1.title, T1.description FROM rules AS T1 JOIN reports AS T2 ON T1.code = T2.rule_cited GROUP BY T1.code ORDER BY count(*) ASC LIMIT 1;

-- ? Report the titles of the rules with a penalty of more than 14 days.
-- ? Which rules are punished for over 14 days? Give the title.
SELECT title FROM rules WHERE penalty_days > 14;

-- ? List the ids, filing and closing dates and verdicts of appealed Spam reports.
-- ? For reports citing the rule titled Spam that were appealed, show the id, when they were filed and closed, and the verdict.
SELECT T1.report_id, T1.filed_date, T1.closed_date, T1.verdict FROM reports AS T1 JOIN rules AS T2 ON T1.rule_cited = T2.code WHERE T2.title = 'Spam' AND T1.appealed = 1;

-- ? For each shift, how long does a review take on average?
-- ? Show each moderator shift with the mean review seconds of the reports handled.
SELECT T1.shift, avg(T2.review_secs) FROM moderators AS T1 JOIN reports AS T2 ON T1.id = T2.handled_by GROUP BY T1.shift;

-- ? For each shift, how accurate are the moderators on average?
-- ? Show each moderator shift with the mean accuracy percentage.
SELECT shift, avg(accuracy_pct) FROM moderators GROUP BY shift;

-- ? Find the screen names of accounts that have reported someone but were never accused themselves.
-- ? Which accounts filed a report and have no report against them?
SELECT screen_name FROM accounts WHERE acct_id IN (SELECT reporter FROM reports) AND acct_id NOT IN (SELECT accused FROM reports);

-- ? Which accounts have been accused of both Spam and Impersonation?
-- ? Give the screen names reported under the rule Spam and also under the rule Impersonation.
SELECT T1.screen_name FROM accounts AS T1 JOIN reports AS T2 ON T1.acct_id = T2.accused JOIN rules AS T3 ON T2.rule_cited = T3.code WHERE T3.title = 'Spam' INTERSECT SELECT T1.screen_name FROM accounts AS T1 JOIN reports AS T2 ON T1.acct_id = T2.accused JOIN rules AS T3 ON T2.rule_cited = T3.code WHERE T3.title = 'Impersonation';

-- ? How many different accounts have been accused of either Spam or Impersonation?
-- ? Count the distinct accounts reported under the rule Spam or the rule Impersonation.
SELECT count(DISTINCT T1.accused) FROM reports AS T1 JOIN rules AS T2 ON T1.rule_cited = T2.code WHERE T2.title = 'Spam' OR T2.title = 'Impersonation';

-- ? Which Night shift moderators have had at least 10 of their reports appealed? Show name and accuracy.
-- ? Give the names and accuracy of moderators working the Night shift who handled 10 or more appealed reports.
SELECT T1.name, T1.accuracy_pct FROM moderators AS T1 JOIN reports AS T2 ON T1.id = T2.handled_by WHERE T1.shift = 'Night' AND T2.appealed = 1 GROUP BY T1.id HAVING count(*) >= 10;

-- ? What are the names of moderators who never gave the verdict Removed?
-- ? List moderators with no handled report ending in Removed.
SELECT name FROM moderators WHERE id NOT IN (SELECT handled_by FROM reports WHERE verdict = 'Removed');

-- ? What are the distinct names of moderators who gave a verdict other than Removed?
-- ? List the different moderators with a handled report that did not end in Removed.
SELECT DISTINCT T1.name FROM moderators AS T1 JOIN reports AS T2 ON T1.id = T2.handled_by WHERE T2.verdict != 'Removed';

-- ? Whom has sunny_jo reported? Give the screen names and the media types, in order of filing date.
-- ? For reports filed by sunny_jo, list the accused screen name and media type from the earliest filed to the latest.
SELECT T3.screen_name, T1.media_type FROM reports AS T1 JOIN accounts AS T2 ON T1.reporter = T2.acct_id JOIN accounts AS T3 ON T1.accused = T3.acct_id WHERE T2.screen_name = 'sunny_jo' ORDER BY T1.filed_date ASC;

-- ? Show each verdict and how many reports the least accurate moderator closed with it.
-- ? For the moderator with the lowest accuracy, list the verdicts and the number of reports for each.
SELECT verdict, count(*) FROM reports WHERE handled_by = (SELECT id FROM moderators ORDER BY accuracy_pct ASC LIMIT 1) GROUP BY verdict;

-- ? What are the average age and the total strikes of suspended accounts created after 2020?
-- ? For accounts that are suspended and have a creation year later than 2020, give the mean age and the sum of strikes.
SELECT avg(age), sum(strikes) FROM accounts WHERE suspended = 'Y' AND created_yr > 2020;

-- ? Which regions have accounts but no moderators?
-- ? List the account regions in which no moderator is based.
SELECT region FROM accounts EXCEPT SELECT region FROM moderators;

-- ? Which media types take more than 100 seconds to review on average? Give the type and the number of reports.
-- ? Show the media types with a mean review time over 100 seconds, and how many reports each has.
SELECT media_type, count(*) FROM reports GROUP BY media_type HAVING avg(review_secs) > 100;

-- ? For each media type, how many reports took more than 100 seconds to review?
-- ? Show the media types and their number of reports with a review time over 100 seconds.
SELECT media_type, count(*) FROM reports WHERE review_secs > 100 GROUP BY media_type;

-- ? Which accounts were reported by more than 4 different reporters? List the id, screen name and strikes.
-- ? Give the id, screen name and number of strikes of accounts accused by over 4 distinct accounts.
SELECT T1.acct_id, T1.screen_name, T1.strikes FROM accounts AS T1 JOIN reports AS T2 ON T1.acct_id = T2.accused GROUP BY T1.acct_id HAVING count(DISTINCT T2.reporter) > 4;

-- ? For the report with the longest review, give the moderator's name, the rule title and the verdict.
-- ? Who handled the report that took the most seconds, what is the title of the rule cited, and what was decided?
SELECT T2.name, T3.title, T1.verdict FROM reports AS T1 JOIN moderators AS T2 ON T1.handled_by = T2.id JOIN rules AS T3 ON T1.rule_cited = T3.code ORDER BY T1.review_secs DESC LIMIT 1;

-- ? How many reports about a Comment were closed on the day they were filed?
-- ? Count the reports of media type Comment whose closed date equals the filed date.
SELECT count(*) FROM reports WHERE media_type = 'Comment' AND closed_date = filed_date;

-- ? List the screen names of accounts with at least 3 strikes or at least 8 reports against them.
-- ? Which accounts either have 3 or more strikes or were accused 8 or more times?
SELECT screen_name FROM accounts WHERE strikes >= 3 UNION SELECT T1.screen_name FROM accounts AS T1 JOIN reports AS T2 ON T1.acct_id = T2.accused GROUP BY T1.acct_id HAVING count(*) >= 8;

-- ? Which accounts are younger in age than every suspended account? Show screen name and region.
-- ? Give the screen names and regions of accounts whose age is below the minimum age of suspended accounts.
SELECT screen_name, region FROM accounts WHERE age < (SELECT min(age) FROM accounts WHERE suspended = 'Y');

-- ? What is the most common verdict on reports citing the rule with the longest penalty?
-- ? For the rule with the most penalty days, which verdict is given most often?
SELECT verdict FROM reports WHERE rule_cited = (SELECT code FROM rules ORDER BY penalty_days DESC LIMIT 1) GROUP BY verdict ORDER BY count(*) DESC LIMIT 1;

-- ? What are the titles and penalty days of rules that no report has cited?
-- ? Which rules were never cited? Give the title and how long the penalty is.
SELECT title, penalty_days FROM rules WHERE code NOT IN (SELECT rule_cited FROM reports);

-- ? When did Hugo Lind first close a report with No Action?
-- ? Give the earliest closed date among No Action reports handled by Hugo Lind.
SELECT min(T1.closed_date) FROM reports AS T1 JOIN moderators AS T2 ON T1.handled_by = T2.id WHERE T2.name = 'Hugo Lind' AND T1.verdict = 'No Action';

-- ? List the moderators' names and their report counts, from the busiest to the least busy.
-- ? How many reports did each moderator handle? Show name and count with the highest count first.
SELECT T1.name, count(*) FROM moderators AS T1 JOIN reports AS T2 ON T1.id = T2.handled_by GROUP BY T1.id ORDER BY count(*) DESC;

-- ? In which year were the most suspended accounts created?
-- ? Give the most common creation year among accounts that are suspended.
SELECT created_yr FROM accounts WHERE suspended = 'Y' GROUP BY created_yr ORDER BY count(*) DESC LIMIT 1;
