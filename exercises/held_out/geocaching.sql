CREATE TABLE cacher (uid int PRIMARY KEY, nickname text, realname text, premium int, homecounty text);
CREATE TABLE cache (cacheid int PRIMARY KEY, name text, county text, container text, difficulty real, terrain real, elevm int, favcount int, hiddenon text, hider int REFERENCES cacher(uid));
CREATE TABLE visitlog (logid int PRIMARY KEY, cacheid int REFERENCES cache(cacheid), seeker int REFERENCES cacher(uid), loggedon text, outcome text, searchmins int);
CREATE TABLE trackable (id int PRIMARY KEY, name text, kmtravelled int, startcache int REFERENCES cache(cacheid), currentcache int REFERENCES cache(cacheid));
INSERT INTO cacher VALUES (1,'mossfoot','Dana Pell',1,'Devon'),(2,'owlpost','Ravi Shah',0,'Dorset');
INSERT INTO cache VALUES (1,'Troll Bridge','Devon','Ammo Can',2,3.5,120,44,'2015-04-01',1),(2,'Gate 12','Dorset','Film Pot',4,1,15,6,'2021-08-14',2);
INSERT INTO visitlog VALUES (1,1,2,'2023-02-11','Found',12),(2,2,1,'2023-06-30','Gave Up',45);
INSERT INTO trackable VALUES (1,'Tin Frog',840,1,2),(2,'Lucky Key',55,2,2);

-- ? Names of the caches whose county is Devon.
-- ? Which hides are located in Devon?
SELECT name FROM cache WHERE county = 'Devon';

-- ? Names of the caches whose hider's home county is Devon.
-- ? Which hides were placed by someone living in Devon?
SELECT T1.name FROM cache AS T1 JOIN cacher AS T2 ON T1.hider = T2.uid WHERE T2.homecounty = 'Devon';

-- ? Give the name of the current cache of the trackable Tin Frog.
-- ? Which hide is Tin Frog sitting in now?
SELECT T1.name FROM cache AS T1 JOIN trackable AS T2 ON T1.cacheid = T2.currentcache WHERE T2.name = 'Tin Frog';

-- ? Give the name of the start cache of the trackable Tin Frog.
-- ? Which hide did Tin Frog set out from?
SELECT T1.name FROM cache AS T1 JOIN trackable AS T2 ON T1.cacheid = T2.startcache WHERE T2.name = 'Tin Frog';

-- ? Name the cache with the highest favourite count.
-- ? Which hide got the most favourites?
SELECT name FROM cache ORDER BY favcount DESC LIMIT 1;

-- ? Name the cache with the most visit logs.
-- ? Which hide was searched for most often?
SELECT T1.name FROM cache AS T1 JOIN visitlog AS T2 ON T1.cacheid = T2.cacheid GROUP BY T1.cacheid ORDER BY count(*) DESC LIMIT 1;

-- ? What is the maximum elevation of any cache?
-- ? How many metres up is the highest hide?
SELECT max(elevm) FROM cache;

-- ? What is the container of the cache with maximum elevation?
-- ? What kind of box is the highest hide above sea level?
SELECT container FROM cache ORDER BY elevm DESC LIMIT 1;

-- ? Nicknames of cachers with no visit log whose outcome is Found.
-- ? Who has never recorded a Found? Give their handles.
SELECT nickname FROM cacher WHERE uid NOT IN (SELECT seeker FROM visitlog WHERE outcome = 'Found');

-- ? Nicknames of cachers with a visit log whose outcome is not Found.
-- ? Who has recorded a result other than Found? Give their handles.
SELECT DISTINCT T1.nickname FROM cacher AS T1 JOIN visitlog AS T2 ON T1.uid = T2.seeker WHERE T2.outcome != 'Found';

-- ? List names of caches with difficulty above 3 and terrain below 2.
-- ? Which hides are rated over 3 for how hard they are but under 2 for the ground?
SELECT name FROM cache WHERE difficulty > 3 AND terrain < 2;

-- ? List names of caches with terrain of at least 3 or difficulty of at most 2.
-- ? Which hides are rated 3 or more for the ground, or no more than 2 for how hard they are?
SELECT name FROM cache WHERE terrain >= 3 OR difficulty <= 2;

-- ? On what date was the cache Gate 12 hidden?
-- ? When was Gate 12 placed?
SELECT hiddenon FROM cache WHERE name = 'Gate 12';

-- ? On what dates were visits to the cache Gate 12 logged?
-- ? When did people record looking for Gate 12?
SELECT T1.loggedon FROM visitlog AS T1 JOIN cache AS T2 ON T1.cacheid = T2.cacheid WHERE T2.name = 'Gate 12';

-- ? How many different seekers have a visit log?
-- ? How many people have gone searching at least once?
SELECT count(DISTINCT seeker) FROM visitlog;

-- ? How many search minutes have seekers logged in all?
-- ? How long have people spent searching altogether?
SELECT sum(searchmins) FROM visitlog;

-- ? Sort trackable names by kilometres travelled, descending.
-- ? List the travel bugs from the one that went farthest to the one that moved least.
SELECT name FROM trackable ORDER BY kmtravelled DESC;

-- ? Show kilometres travelled for the trackables, sorted by name descending.
-- ? How far has each travel bug gone? Order them from Z to A by what they're called.
SELECT kmtravelled FROM trackable ORDER BY name DESC;

-- ? For each hider show the uid, nickname and real name. Include the number of caches hidden too.
-- ? Give the id, handle and actual name of everyone who placed hides, plus how many they placed.
SELECT T1.uid, T1.nickname, T1.realname, count(*) FROM cacher AS T1 JOIN cache AS T2 ON T1.uid = T2.hider GROUP BY T1.uid;

-- ? For each seeker show the real name and home county. Include the average search minutes too.
-- ? Give the actual name of everyone who went searching, where they live, and how long they look on average.
SELECT T1.realname, T1.homecounty, avg(T2.searchmins) FROM cacher AS T1 JOIN visitlog AS T2 ON T1.uid = T2.seeker GROUP BY T1.uid;

-- ? Which counties have both an Ammo Can cache and a Film Pot cache?
-- ? In what areas is there a hide in an Ammo Can as well as one in a Film Pot?
SELECT county FROM cache WHERE container = 'Ammo Can' INTERSECT SELECT county FROM cache WHERE container = 'Film Pot';

-- ? Which counties have an Ammo Can cache or more than 20 caches?
-- ? In what areas is there either a hide in an Ammo Can or over 20 hides in all?
SELECT county FROM cache WHERE container = 'Ammo Can' UNION SELECT county FROM cache GROUP BY county HAVING count(*) > 20;

-- ? Which counties have more than 20 Ammo Can caches?
-- ? In what areas do over 20 hides use an Ammo Can?
SELECT county FROM cache WHERE container = 'Ammo Can' GROUP BY county HAVING count(*) > 20;

-- ? How many cachers are premium?
-- ? number of players on the paid tier
SELECT count(*) FROM cacher WHERE premium = 1;

-- ? How many caches were hidden by non-premium cachers?
-- ? number of hides placed by players who aren't on the paid tier
SELECT count(*) FROM cache AS T1 JOIN cacher AS T2 ON T1.hider = T2.uid WHERE T2.premium = 0;

-- ? Distinct real names of the seekers who logged a visit to Troll Bridge with outcome Gave Up.
-- ? Who recorded Gave Up at Troll Bridge? Actual names, no repeats.
SELECT DISTINCT T1.realname FROM cacher AS T1 JOIN visitlog AS T2 ON T1.uid = T2.seeker JOIN cache AS T3 ON T2.cacheid = T3.cacheid WHERE T3.name = 'Troll Bridge' AND T2.outcome = 'Gave Up';

-- ? Names of caches in the county that has the most caches.
-- ? Find the area with the largest number of hides and list the hides there.
SELECT name FROM cache WHERE county = (SELECT county FROM cache GROUP BY county ORDER BY count(*) DESC LIMIT 1);

-- ? What's the real name of the cacher nicknamed owlpost?
-- ? who is owlpost really
SELECT realname FROM cacher WHERE nickname = 'owlpost';

-- ? List the different containers that cachers use.
-- ? What sorts of box are there?
SELECT DISTINCT container FROM cache;

-- ? Count visit logs per outcome.
-- ? Show each result and how many searches ended that way.
SELECT outcome, count(*) FROM visitlog GROUP BY outcome;

-- ? Names of caches with above average difficulty.
-- ? Which hides are harder then the average?
SELECT name FROM cache WHERE difficulty > (SELECT avg(difficulty) FROM cache);

-- ? Names of the 5 most recently hidden caches.
-- ? 5 newest hides?
SELECT name FROM cache ORDER BY hiddenon DESC LIMIT 5;
