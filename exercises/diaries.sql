CREATE TABLE diarist (id int PRIMARY KEY, name text, maidenname text, calling text, hometown text, born int);
CREATE TABLE diary (diaryid int PRIMARY KEY, keeper int REFERENCES diarist(id), shelfmark text, firstyr int, lastyr int, pages int, ciphered int);
CREATE TABLE entry (id int PRIMARY KEY, indiary int REFERENCES diary(diaryid), date text, place text, weather text, mood text, lines int, mileswalked real);
INSERT INTO diarist VALUES (1,'Jane Holt','Jane Ferris','governess','Ely',1802),(2,'Clara Wynn','Clara Bede','farm wife','Diss',1830);
INSERT INTO diary VALUES (1,1,'MS 14',1820,1826,310,1),(2,1,'MS 15',1826,1840,520,0),(3,2,'MS 88',1851,1855,140,0);
INSERT INTO entry VALUES (1,1,'1821-05-03','Diss','fair','gloomy',22,6),(2,2,'1830-11-19','Ely','gloomy','cheerful',9,0),(3,3,'1852-01-07','Ely','heavy snow','anxious',40,2);

-- ? Dates of entries whose weather is gloomy.
-- ? On which days was the sky gloomy?
SELECT date FROM entry WHERE weather = 'gloomy';

-- ? Dates of entries whose mood is gloomy.
-- ? On which days did the writer feel gloomy?
SELECT date FROM entry WHERE mood = 'gloomy';

-- ? Count entries whose place is Ely.
-- ? How many jottings were made in Ely?
SELECT count(*) FROM entry WHERE place = 'Ely';

-- ? Count entries by diarists whose hometown is Ely.
-- ? How many jottings were made by someone from Ely?
SELECT count(*) FROM entry AS T1 JOIN diary AS T2 ON T1.indiary = T2.diaryid JOIN diarist AS T3 ON T2.keeper = T3.id WHERE T3.hometown = 'Ely';

-- ? Shelfmarks of diaries with first year 1826.
-- ? Which journals begin in 1826? Give call numbers.
SELECT shelfmark FROM diary WHERE firstyr = 1826;

-- ? Shelfmarks of diaries with last year 1826.
-- ? Which journals break off in 1826? Give call numbers.
SELECT shelfmark FROM diary WHERE lastyr = 1826;

-- ? Maiden name of the diarist named Jane Holt.
-- ? What was Jane Holt called before she wed?
SELECT maidenname FROM diarist WHERE name = 'Jane Holt';

-- ? Name of the diarist with maiden name Jane Ferris.
-- ? What was Jane Ferris called after she wed?
SELECT name FROM diarist WHERE maidenname = 'Jane Ferris';

-- ? Name the diarist with the most diaries.
-- ? Who kept the largest number of journals?
SELECT T1.name FROM diarist AS T1 JOIN diary AS T2 ON T1.id = T2.keeper GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Name the diarist of the diary with the most pages.
-- ? Who kept the thickest journal?
SELECT T1.name FROM diarist AS T1 JOIN diary AS T2 ON T1.id = T2.keeper ORDER BY T2.pages DESC LIMIT 1;

-- ? Name the diarist with the most pages in total.
-- ? Who filled the most paper over all her journals?
SELECT T1.name FROM diarist AS T1 JOIN diary AS T2 ON T1.id = T2.keeper GROUP BY T1.id ORDER BY sum(T2.pages) DESC LIMIT 1;

-- ? Most miles walked in one entry?
-- ? How far was the longest day on foot?
SELECT max(mileswalked) FROM entry;

-- ? Date of the entry with the most miles walked?
-- ? When was the longest day on foot?
SELECT date FROM entry ORDER BY mileswalked DESC LIMIT 1;

-- ? Names of diarists with no ciphered diary.
-- ? Who never wrote in code?
SELECT name FROM diarist WHERE id NOT IN (SELECT keeper FROM diary WHERE ciphered = 1);

-- ? Names of diarists with a diary that is not ciphered.
-- ? Who left at least one journal that isn't in code?
SELECT name FROM diarist WHERE id IN (SELECT keeper FROM diary WHERE ciphered = 0);

-- ? Places having both a cheerful and an anxious entry.
-- ? Where did writers feel cheerful on one day and anxious on another?
SELECT place FROM entry WHERE mood = 'cheerful' INTERSECT SELECT place FROM entry WHERE mood = 'anxious';

-- ? Places having a cheerful entry but no anxious one.
-- ? Where did writers feel cheerful at times and never anxious?
SELECT place FROM entry WHERE mood = 'cheerful' EXCEPT SELECT place FROM entry WHERE mood = 'anxious';

-- ? Sort entry moods by date, latest first.
-- ? How did the writers feel, going backwards in time?
SELECT mood FROM entry ORDER BY date DESC;

-- ? Sort moods by entry count, lowest first.
-- ? List the feelings from rarest to commonest.
SELECT mood FROM entry GROUP BY mood ORDER BY count(*) ASC;

-- ? Places with 2 or more entries of over 5 lines.
-- ? Where were at least 2 jottings longer than 5 lines made?
SELECT place FROM entry WHERE lines > 5 GROUP BY place HAVING count(*) >= 2;

-- ? Give each diary's id, shelfmark, first and last years. Also its keeper's calling.
-- ? Per journal: id, call number, when it starts, when it ends, and the writer's occupation.
SELECT T1.diaryid, T1.shelfmark, T1.firstyr, T1.lastyr, T2.calling FROM diary AS T1 JOIN diarist AS T2 ON T1.keeper = T2.id;

-- ? Shelfmarks of unciphered diaries with first year after 1825 and not more than 200 pages.
-- ? Call numbers of uncoded journals begun later than 1825 and 200 pages long at most.
SELECT shelfmark FROM diary WHERE ciphered = 0 AND firstyr > 1825 AND pages <= 200;

-- ? Pages of MS 88?
-- ? how long is MS 88
SELECT pages FROM diary WHERE shelfmark = 'MS 88';

-- ? List the distinct weather noted by diarists.
-- ? What different conditions outdoors get recorded?
SELECT DISTINCT weather FROM entry;

-- ? Calling of Clara Wynn?
-- ? what Clara Wynn did for living
SELECT calling FROM diarist WHERE name = 'Clara Wynn';
