CREATE TABLE unit (unit_cd text PRIMARY KEY, name text, site text, staff int, budget_k int);
CREATE TABLE statistician (id int PRIMARY KEY, name text, site text, grade int, works_in text REFERENCES unit(unit_cd));
CREATE TABLE series (series_id int PRIMARY KEY, title text, abbr text, freq text, first_yr text, producer text REFERENCES unit(unit_cd), seas_adj text);
CREATE TABLE bulletin (id int PRIMARY KEY, of_series int REFERENCES series(series_id), author int REFERENCES statistician(id), approver int REFERENCES statistician(id), due_dt text, pub_dt text, first_est real, revised_est real, moe real, downloads int);
INSERT INTO unit VALUES ('LM','Labour Market','Newbridge',60,4200),('PO','Population','Tichford',35,5100);
INSERT INTO statistician VALUES (1,'Vera Kemp','Newbridge',7,'LM'),(2,'Will Oduya','Newbridge',5,'PO'),(3,'Xan Reilly','Tichford',6,'PO');
INSERT INTO series VALUES (1,'Unemployment Rate','UR','Monthly','1971','LM','Y'),(2,'Total Fertility Rate','TFR','Annual','1938','PO','N'),(3,'Average Weekly Hours','AWH','Quarterly','1992','LM','Y');
INSERT INTO bulletin VALUES (1,1,1,3,'2024-01-16','2024-01-16',4.2,4.0,0.3,9100),(2,1,2,1,'2024-02-13','2024-02-20',3.9,4.1,0.4,7600),(3,2,3,1,'2024-08-01','2024-08-01',1.5,1.5,0.1,2300);

-- ? What is the frequency of the series Average Weekly Hours?
-- ? How often does Average Weekly Hours come out?
SELECT freq FROM series WHERE title = 'Average Weekly Hours';

-- ? What is the first year of the series Total Fertility Rate?
-- ? How far back does Total Fertility Rate go?
SELECT first_yr FROM series WHERE title = 'Total Fertility Rate';

-- ? List the first estimates for the series UR.
-- ? What figures were initially announced for UR?
SELECT T1.first_est FROM bulletin AS T1 JOIN series AS T2 ON T1.of_series = T2.series_id WHERE T2.abbr = 'UR';

-- ? List the revised estimates for the series UR.
-- ? What are the corrected figures for UR?
SELECT T1.revised_est FROM bulletin AS T1 JOIN series AS T2 ON T1.of_series = T2.series_id WHERE T2.abbr = 'UR';

-- ? How many bulletins have Vera Kemp as author?
-- ? How many releases did Vera Kemp write?
SELECT count(*) FROM bulletin AS T1 JOIN statistician AS T2 ON T1.author = T2.id WHERE T2.name = 'Vera Kemp';

-- ? How many bulletins have Vera Kemp as approver?
-- ? How many releases did Vera Kemp sign off?
SELECT count(*) FROM bulletin AS T1 JOIN statistician AS T2 ON T1.approver = T2.id WHERE T2.name = 'Vera Kemp';

-- ? How many downloads have the bulletins with Vera Kemp as author?
-- ? How many times in all were the releases Vera Kemp wrote fetched?
SELECT sum(T1.downloads) FROM bulletin AS T1 JOIN statistician AS T2 ON T1.author = T2.id WHERE T2.name = 'Vera Kemp';

-- ? Statisticians whose site is Tichford.
-- ? Which analysts sit in Tichford?
SELECT name FROM statistician WHERE site = 'Tichford';

-- ? Statisticians whose unit's site is Tichford.
-- ? Which analysts belong to a team based in Tichford?
SELECT T1.name FROM statistician AS T1 JOIN unit AS T2 ON T1.works_in = T2.unit_cd WHERE T2.site = 'Tichford';

-- ? Ids of bulletins published after their due date.
-- ? Which releases were late? ids
SELECT id FROM bulletin WHERE pub_dt > due_dt;

-- ? Ids of bulletins due after 2024-02-15.
-- ? Which releases were scheduled for later than 2024-02-15? ids
SELECT id FROM bulletin WHERE due_dt > '2024-02-15';

-- ? Ids of bulletins published after 2024-02-15.
-- ? Which releases actually came out later than 2024-02-15? ids
SELECT id FROM bulletin WHERE pub_dt > '2024-02-15';

-- ? Which unit is producer of the most series?
-- ? Name the team that compiles the most indicators.
SELECT T1.name FROM unit AS T1 JOIN series AS T2 ON T1.unit_cd = T2.producer GROUP BY T1.unit_cd ORDER BY count(*) DESC LIMIT 1;

-- ? Which unit has the most budget for its series?
-- ? Name the best funded team.
SELECT name FROM unit ORDER BY budget_k DESC LIMIT 1;

-- ? Titles of the series of the unit with the most budget.
-- ? What indicators does the best funded team compile? Long names.
SELECT title FROM series WHERE producer = (SELECT unit_cd FROM unit ORDER BY budget_k DESC LIMIT 1);

-- ? What is the smallest margin of error in a bulletin?
-- ? How narrow is the tightest error margin we have released?
SELECT min(moe) FROM bulletin;

-- ? What is the publication date of the bulletin with the smallest margin of error?
-- ? When did the most precise release come out?
SELECT pub_dt FROM bulletin ORDER BY moe ASC LIMIT 1;

-- ? Units with no Monthly series.
-- ? Which teams compile nothing Monthly?
SELECT name FROM unit WHERE unit_cd NOT IN (SELECT producer FROM series WHERE freq = 'Monthly');

-- ? Units with a series that is not Monthly.
-- ? Which teams compile something on a cycle other than Monthly?
SELECT name FROM unit WHERE unit_cd IN (SELECT producer FROM series WHERE freq != 'Monthly');

-- ? Producer codes with both Monthly and Quarterly series.
-- ? Which teams, by code, compile a Monthly indicator and a Quarterly one?
SELECT producer FROM series WHERE freq = 'Monthly' INTERSECT SELECT producer FROM series WHERE freq = 'Quarterly';

-- ? Ids of series that are Annual or have over 12 bulletins.
-- ? Which indicators either are Annual or were released more than 12 times? Ids.
SELECT series_id FROM series WHERE freq = 'Annual' UNION SELECT of_series FROM bulletin GROUP BY of_series HAVING count(*) > 12;

-- ? Abbreviations of series with bulletins, from most to fewest total downloads.
-- ? Rank the released indicators by how much they were fetched overall, most popular first. Initials only.
SELECT T1.abbr FROM series AS T1 JOIN bulletin AS T2 ON T1.series_id = T2.of_series GROUP BY T1.series_id ORDER BY sum(T2.downloads) DESC;

-- ? Abbreviations of series from earliest to latest first year.
-- ? Rank the indicators from longest history to shortest. Initials only.
SELECT abbr FROM series ORDER BY first_yr ASC;

-- ? For each bulletin give the series title and publication date, the revised and first estimates, and the margin of error.
-- ? Per release I need the indicator's long name and when it came out. Then corrected figure, initial figure and error margin.
SELECT T2.title, T1.pub_dt, T1.revised_est, T1.first_est, T1.moe FROM bulletin AS T1 JOIN series AS T2 ON T1.of_series = T2.series_id;

-- ? Titles of seasonally adjusted series with producer LM and a first year before 1980.
-- ? Which LM indicators have seasonal effects removed and reach back earlier than 1980? Long names.
SELECT title FROM series WHERE seas_adj = 'Y' AND producer = 'LM' AND first_yr < '1980';

-- ? Distinct authors of bulletins of series produced by the Labour Market unit.
-- ? Which different analysts wrote up an indicator that Labour Market compiles?
SELECT DISTINCT T1.name FROM statistician AS T1 JOIN bulletin AS T2 ON T1.id = T2.author JOIN series AS T3 ON T2.of_series = T3.series_id JOIN unit AS T4 ON T3.producer = T4.unit_cd WHERE T4.name = 'Labour Market';

-- ? Title for abbreviation TFR?
-- ? what's TFR short for
SELECT title FROM series WHERE abbr = 'TFR';

-- ? Staff of the Population unit?
-- ? How many people work in Population?
SELECT staff FROM unit WHERE name = 'Population';

-- ? Statisticians of grade 6 or above?
-- ? Which analysts have reached level 6?
SELECT name FROM statistician WHERE grade >= 6;

-- ? How many bulletins have a revised estimate differing from the first?
-- ? Count releases whose figure later changed.
SELECT count(*) FROM bulletin WHERE revised_est != first_est;

-- ? Frequencies with their number of series.
-- ? For each release cycle, show it and how many indicators follow it.
SELECT freq, count(*) FROM series GROUP BY freq;
