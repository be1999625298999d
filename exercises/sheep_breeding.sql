CREATE TABLE breed (code text PRIMARY KEY, breed text, purpose text, horned int);
CREATE TABLE flock (mark int PRIMARY KEY, farm text, shepherd text, valley text);
CREATE TABLE sheep (tag int PRIMARY KEY, name text, sex text, breed text REFERENCES breed(code), flock int REFERENCES flock(mark), dob text, wt real, fleece_wt real, micron real, value int);
CREATE TABLE mating (id int PRIMARY KEY, ram int REFERENCES sheep(tag), ewe int REFERENCES sheep(tag), season int, born int, weaned int);
INSERT INTO breed VALUES ('FB','Fellback','Meat',1),('SL','Silverlock','Wool',0);
INSERT INTO flock VALUES (1,'High Garth','Moira Dent','Eskby'),(2,'Low Fold','Jon Harker','Ullen');
INSERT INTO sheep VALUES (1,'Major','M','FB',1,'2018-04-02',104,3.1,33,900),(2,'Tansy','F','SL',1,'2019-03-20',61,5.2,21,260),(3,'Bramble','F','FB',2,'2020-04-11',68,2.4,31,210);
INSERT INTO mating VALUES (1,1,2,2021,2,2),(2,1,3,2022,3,2);

-- ? What are the names of the ewes that were mated with the ram named Major?
-- ? Which ewes has "Major" served?
SELECT T2.name FROM mating AS T1 JOIN sheep AS T2 ON T1.ewe = T2.tag JOIN sheep AS T3 ON T1.ram = T3.tag WHERE T3.name = 'Major';

-- ? Give the name and weight of the youngest female sheep.
-- ? Of the females, which was born last and how heavy is she?
SELECT name, wt FROM sheep WHERE sex = 'F' ORDER BY dob DESC LIMIT 1;

-- ? How many sheep of a horned breed are on the farm High Garth?
-- ? Count High Garth's animals whose breed has horns.
SELECT count(*) FROM sheep AS T1 JOIN breed AS T2 ON T1.breed = T2.code JOIN flock AS T3 ON T1.flock = T3.mark WHERE T2.horned = 1 AND T3.farm = 'High Garth';

-- ? Which ram has the most lambs born in total? List its tag and name.
-- ? Find the tag and name of the ram that fathered the largest sum of lambs.
SELECT T1.tag, T1.name FROM sheep AS T1 JOIN mating AS T2 ON T1.tag = T2.ram GROUP BY T1.tag ORDER BY sum(T2.born) DESC LIMIT 1;

-- ? What is the tag of the ewe with the most matings?
-- ? Which ewe has been mated most often? Only the tag is needed.
SELECT ewe FROM mating GROUP BY ewe ORDER BY count(*) DESC LIMIT 1;

-- ? For each breed, show the breed name and the average fleece weight.
-- ? List the names of the breeds and how much wool a sheep of each gives on average.
SELECT T1.breed, avg(T2.fleece_wt) FROM breed AS T1 JOIN sheep AS T2 ON T1.code = T2.breed GROUP BY T1.code;

-- ? Find the shepherds whose flocks have no sheep of the Silverlock breed.
-- ? Which shepherds do not keep any 'Silverlock'?
SELECT shepherd FROM flock WHERE mark NOT IN (SELECT T1.flock FROM sheep AS T1 JOIN breed AS T2 ON T1.breed = T2.code WHERE T2.breed = 'Silverlock');

-- ? List the names and values of the female sheep that have never been the ewe in a mating.
-- ? Which females were never mated, and what is each worth?
SELECT name, value FROM sheep WHERE sex = 'F' AND tag NOT IN (SELECT ewe FROM mating);

-- ? What are the farms that have both male and female sheep?
-- ? On which farms is there a male as well as a female?
SELECT T1.farm FROM flock AS T1 JOIN sheep AS T2 ON T1.mark = T2.flock WHERE T2.sex = 'M' INTERSECT SELECT T1.farm FROM flock AS T1 JOIN sheep AS T2 ON T1.mark = T2.flock WHERE T2.sex = 'F';

-- ? Show the ewe's name and the lambs born minus the lambs weaned for each mating in 2022.
-- ? For the 2022 season, name each ewe and give the difference between her lambs born and weaned.
SELECT T1.name, T2.born - T2.weaned FROM sheep AS T1 JOIN mating AS T2 ON T1.tag = T2.ewe WHERE T2.season = 2022;

-- ? What is the total value of the sheep in the Eskby valley?
-- ? How much are all the animals of Eskby worth?
SELECT sum(T1.value) FROM sheep AS T1 JOIN flock AS T2 ON T1.flock = T2.mark WHERE T2.valley = 'Eskby';

-- ? Give the name and breed name of the sheep with the lowest micron.
-- ? Which sheep has the finest wool in microns, and what is its breed called?
SELECT T1.name, T2.breed FROM sheep AS T1 JOIN breed AS T2 ON T1.breed = T2.code ORDER BY T1.micron LIMIT 1;

-- ? Which flocks have at least 2 sheep weighing over 60? Show the farm and shepherd.
-- ? List the farm and the shepherd wherever two or more animals are heavier than 60.
SELECT T1.farm, T1.shepherd FROM flock AS T1 JOIN sheep AS T2 ON T1.mark = T2.flock WHERE T2.wt > 60 GROUP BY T1.mark HAVING count(*) >= 2;

-- ? Find the tags and names of the sheep whose weight is above the average weight of males.
-- ? Which sheep are heavier than the average male? Give tag and name.
SELECT tag, name FROM sheep WHERE wt > (SELECT avg(wt) FROM sheep WHERE sex = 'M');

-- ? What is the average number of lambs born to ewes of the Fellback breed?
-- ? How many lambs does a Fellback mother have per mating on average?
SELECT avg(T1.born) FROM mating AS T1 JOIN sheep AS T2 ON T1.ewe = T2.tag JOIN breed AS T3 ON T2.breed = T3.code WHERE T3.breed = 'Fellback';

-- ? How many rams have more than one mating?
-- ? Count the rams that were used over 1 time.
SELECT count(*) FROM (SELECT ram FROM mating GROUP BY ram HAVING count(*) > 1);

-- ? List the distinct purposes of the breeds kept by the shepherd Moira Dent.
-- ? What different things are Moira Dent's sheep bred for?
SELECT DISTINCT T1.purpose FROM breed AS T1 JOIN sheep AS T2 ON T1.code = T2.breed JOIN flock AS T3 ON T2.flock = T3.mark WHERE T3.shepherd = 'Moira Dent';

-- ? Show the names of the ewes mated in 2021 but not in 2022.
-- ? Which ewes went to a ram in the 2021 season and skipped 2022?
SELECT T1.name FROM sheep AS T1 JOIN mating AS T2 ON T1.tag = T2.ewe WHERE T2.season = 2021 EXCEPT SELECT T1.name FROM sheep AS T1 JOIN mating AS T2 ON T1.tag = T2.ewe WHERE T2.season = 2022;

-- ? What are the season, ram name and ewe name of the matings with 3 or more lambs born?
-- ? For litters of at least 3 lambs, give the year and the names of the father and the mother.
SELECT T1.season, T2.name, T3.name FROM mating AS T1 JOIN sheep AS T2 ON T1.ram = T2.tag JOIN sheep AS T3 ON T1.ewe = T3.tag WHERE T1.born >= 3;

-- ? Which breed has the fewest sheep? Give its code and purpose.
-- ? Return the code of the rarest breed among the sheep and what it is kept for.
SELECT T1.code, T1.purpose FROM breed AS T1 JOIN sheep AS T2 ON T1.code = T2.breed GROUP BY T1.code ORDER BY count(*) LIMIT 1;

-- ? Give the tags of the sheep with a value above 800 or that were the ewe of a mating with 3 lambs weaned.
-- ? Which tags belong to sheep worth over 800, or to ewes that once weaned 3 lambs?
SELECT tag FROM sheep WHERE value > 800 UNION SELECT ewe FROM mating WHERE weaned = 3;

-- ? What are the name and date of birth of the most valuable sheep at Low Fold?
-- ? Which animal on the farm "Low Fold" is worth the most, and when was it born?
SELECT T1.name, T1.dob FROM sheep AS T1 JOIN flock AS T2 ON T1.flock = T2.mark WHERE T2.farm = 'Low Fold' ORDER BY T1.value DESC LIMIT 1;

-- ? Show the total lambs weaned for each season, with the season.
-- ? How many lambs were weaned per year? Give the total, then the year.
SELECT sum(weaned), season FROM mating GROUP BY season;

-- ? List the names of the breeds that no sheep belongs to.
-- ? Which breeds are not represented by any animal?
SELECT breed FROM breed WHERE code NOT IN (SELECT breed FROM sheep);

-- ? Find the names and farms of the sheep whose breed's purpose is not meat.
-- ? Which sheep are bred for something other than Meat, and on what farm do they live?
SELECT T1.name, T3.farm FROM sheep AS T1 JOIN breed AS T2 ON T1.breed = T2.code JOIN flock AS T3 ON T1.flock = T3.mark WHERE T2.purpose != 'Meat';

-- ? In which valleys is the average sheep value between 200 and 500?
-- ? List the valleys whose sheep are worth from 200 to 500 on average.
SELECT T1.valley FROM flock AS T1 JOIN sheep AS T2 ON T1.mark = T2.flock GROUP BY T1.valley HAVING avg(T2.value) BETWEEN 200 AND 500;

-- ? What are the names of the sheep in the same flock as Tansy?
-- ? List every sheep belonging to the flock that 'Tansy' is in.
SELECT name FROM sheep WHERE flock = (SELECT flock FROM sheep WHERE name = 'Tansy');

-- ? How many matings had a ram from the farm High Garth?
-- ? Count the times that a High Garth ram was used.
SELECT count(*) FROM mating AS T1 JOIN sheep AS T2 ON T1.ram = T2.tag JOIN flock AS T3 ON T2.flock = T3.mark WHERE T3.farm = 'High Garth';

-- ? List the names and fleece weights of the top three sheep of wool breeds by fleece weight.
-- ? Among breeds kept for Wool, which three sheep have the heaviest fleece, and what does it weigh?
SELECT T1.name, T1.fleece_wt FROM sheep AS T1 JOIN breed AS T2 ON T1.breed = T2.code WHERE T2.purpose = 'Wool' ORDER BY T1.fleece_wt DESC LIMIT 3;

-- ? For each farm, what are the minimum and maximum sheep weight?
-- ? Show the farms with the weights of their lightest and heaviest animal.
SELECT T1.farm, min(T2.wt), max(T2.wt) FROM flock AS T1 JOIN sheep AS T2 ON T1.mark = T2.flock GROUP BY T1.mark;

-- ? How many sheep have a lower micron than every sheep of the Fellback breed?
-- ? Count the animals with finer wool, in microns, than all the Fellbacks.
SELECT count(*) FROM sheep WHERE micron < (SELECT min(T1.micron) FROM sheep AS T1 JOIN breed AS T2 ON T1.breed = T2.code WHERE T2.breed = 'Fellback');

-- ? Who is the shepherd of the ewe in the mating with the most lambs born?
-- ? Which shepherd looks after the mother of the biggest litter?
SELECT T1.shepherd FROM flock AS T1 JOIN sheep AS T2 ON T1.mark = T2.flock JOIN mating AS T3 ON T2.tag = T3.ewe ORDER BY T3.born DESC LIMIT 1;
