CREATE TABLE terrane (terrane_cd text PRIMARY KEY, name text, bedrock text, age_ma int, crust_km int, climate text);
CREATE TABLE crater (id int PRIMARY KEY, name text, lies_in text REFERENCES terrane(terrane_cd), diam_km real, depth_m int, rim_ht_m int, age_ma real, shape text, buried int, yr_found int, yr_confirmed int);
CREATE TABLE drill_core (core_no int PRIMARY KEY, crater_id int REFERENCES crater(id), depth_m int, recovery_pct real, drilled_on text, operator text, cost_amt int);
CREATE TABLE shock_feature (core_no int REFERENCES drill_core(core_no), feature text, count int, pressure_gpa real);
INSERT INTO terrane VALUES ('KS','Karn Shield','Gneiss',2700,42,'Subarctic'),('OB','Orla Basin','Red Sandstone',380,31,'Arid');
INSERT INTO crater VALUES (1,'Wolf Ring','KS',24,310,90,214,'Complex',0,1951,1968),(2,'Salt Bowl','OB',1.3,160,45,0.4,'Simple',1,1987,2003);
INSERT INTO drill_core VALUES (1,1,1200,94,'1999-07-12','Polar Survey',410000),(2,2,260,71,'2014-02-03','Deep Earth Trust',88000);
INSERT INTO shock_feature VALUES (1,'Shatter Cone',14,8),(1,'Melt Glass',3,55),(2,'Melt Glass',21,60);

-- ? How old is the crater Wolf Ring and how wide is it?
-- ? Give the age and the diameter of the crater named Wolf Ring.
SELECT age_ma, diam_km FROM crater WHERE name = 'Wolf Ring';

-- ? How old is the terrane in which Wolf Ring lies, and what is its bedrock?
-- ? Give the age and bedrock of the terrane containing the crater named Wolf Ring.
SELECT T1.age_ma, T1.bedrock FROM terrane AS T1 JOIN crater AS T2 ON T1.terrane_cd = T2.lies_in WHERE T2.name = 'Wolf Ring';

-- ? What are the name and shape of the deepest crater?
-- ? Which crater has the greatest depth? Show its name and shape.
SELECT name, shape FROM crater ORDER BY depth_m DESC LIMIT 1;

-- ? What are the name and shape of the crater with the deepest drill core?
-- ? In which crater was the core of greatest depth drilled? Show its name and shape.
SELECT T1.name, T1.shape FROM crater AS T1 JOIN drill_core AS T2 ON T1.id = T2.crater_id ORDER BY T2.depth_m DESC LIMIT 1;

-- ? List the names of craters found before 1990 but not confirmed until after 2000.
-- ? Which craters have a year found earlier than 1990 and a confirmation year later than 2000? Give the names.
SELECT name FROM crater WHERE yr_found < 1990 AND yr_confirmed > 2000;

-- ? Show the names and the found and confirmed years of buried craters, from the youngest crater to the oldest.
-- ? For craters that are buried, list name, year found and year confirmed in ascending order of age.
SELECT name, yr_found, yr_confirmed FROM crater WHERE buried = 1 ORDER BY age_ma ASC;

-- ? For each terrane, give its name, its number of craters and their largest diameter.
-- ? Show the name of every terrane, how many craters lie in it, and the maximum crater diameter.
SELECT T1.name, count(*), max(T2.diam_km) FROM terrane AS T1 JOIN crater AS T2 ON T1.terrane_cd = T2.lies_in GROUP BY T1.terrane_cd;

-- ? What is the count of Shatter Cone features in core number 1?
-- ? Show the recorded count for the shock feature Shatter Cone in drill core 1.
SELECT count FROM shock_feature WHERE feature = 'Shatter Cone' AND core_no = 1;

-- ? Count the different cores that show Melt Glass at a pressure above 50 GPa.
-- ? In how many distinct drill cores is there a Melt Glass feature with pressure over 50?
SELECT count(DISTINCT core_no) FROM shock_feature WHERE feature = 'Melt Glass' AND pressure_gpa > 50;

-- ? Which shock feature has the highest total count?
-- ? Adding up the counts over all cores, which feature comes first?
SELECT feature FROM shock_feature GROUP BY feature ORDER BY sum(count) DESC LIMIT 1;

-- ? Find the names and diameters of craters wider than 10 km that have never been drilled.
-- ? Which craters with a diameter over 10 have no drill core? List name and diameter.
SELECT name, diam_km FROM crater WHERE diam_km > 10 AND id NOT IN (SELECT crater_id FROM drill_core);

-- ? Which craters were drilled by both Polar Survey and Deep Earth Trust? Show their names.
-- ? Name the craters with a core from the operator Polar Survey and another from Deep Earth Trust.
SELECT T1.name FROM crater AS T1 JOIN drill_core AS T2 ON T1.id = T2.crater_id WHERE T2.operator = 'Polar Survey' INTERSECT SELECT T1.name FROM crater AS T1 JOIN drill_core AS T2 ON T1.id = T2.crater_id WHERE T2.operator = 'Deep Earth Trust';

-- ? How many different craters were drilled by Polar Survey or Deep Earth Trust?
-- ? Count the distinct craters with a core whose operator is either Polar Survey or Deep Earth Trust.
SELECT count(DISTINCT crater_id) FROM drill_core WHERE operator = 'Polar Survey' OR operator = 'Deep Earth Trust';

-- ? Who drilled the most cores, and what was their average recovery?
-- ? Show the operator with the largest number of drill cores and its mean recovery percentage.
SELECT operator, avg(recovery_pct) FROM drill_core GROUP BY operator ORDER BY count(*) DESC LIMIT 1;

-- ? Who drilled the most expensive core, and what was its recovery?
-- ? Show the operator and recovery percentage of the drill core with the largest cost amount.
SELECT operator, recovery_pct FROM drill_core ORDER BY cost_amt DESC LIMIT 1;

-- ? How much was spent in total on drilling craters in terranes with an Arid climate?
-- ? Sum the cost of the cores from craters that lie in an Arid terrane.
SELECT sum(T3.cost_amt) FROM terrane AS T1 JOIN crater AS T2 ON T1.terrane_cd = T2.lies_in JOIN drill_core AS T3 ON T2.id = T3.crater_id WHERE T1.climate = 'Arid';

-- ? What different shock features were seen in craters on Gneiss bedrock?
-- ? List the distinct features in cores from craters whose terrane has the bedrock Gneiss.
SELECT DISTINCT T4.feature FROM terrane AS T1 JOIN crater AS T2 ON T1.terrane_cd = T2.lies_in JOIN drill_core AS T3 ON T2.id = T3.crater_id JOIN shock_feature AS T4 ON T3.core_no = T4.core_no WHERE T1.bedrock = 'Gneiss';

-- ? Which craters lie in the terrane with the thickest crust? Give name and rim height.
-- ? Show the names and rim heights of the craters in the terrane whose crust is the most kilometres thick.
SELECT name, rim_ht_m FROM crater WHERE lies_in = (SELECT terrane_cd FROM terrane ORDER BY crust_km DESC LIMIT 1);

-- ? Which Simple craters have a higher rim than some Complex crater? List the names.
-- ? Name the craters of Simple shape whose rim height exceeds the lowest rim height of the Complex ones.
SELECT name FROM crater WHERE shape = 'Simple' AND rim_ht_m > (SELECT min(rim_ht_m) FROM crater WHERE shape = 'Complex');

-- ? Which Simple craters have a higher rim than every Complex crater? List the names.
-- ? Name the craters of Simple shape whose rim height exceeds the greatest rim height of the Complex ones.
SELECT name FROM crater WHERE shape = 'Simple' AND rim_ht_m > (SELECT max(rim_ht_m) FROM crater WHERE shape = 'Complex');

-- ? Give the code and name of terranes having more than 2 unburied craters confirmed since 1960.
-- ? Which terranes contain over 2 craters that are not buried and were confirmed in 1960 or later? Show code and name.
SELECT T1.terrane_cd, T1.name FROM terrane AS T1 JOIN crater AS T2 ON T1.terrane_cd = T2.lies_in WHERE T2.buried = 0 AND T2.yr_confirmed >= 1960 GROUP BY T1.terrane_cd HAVING count(*) > 2;

-- ? What is the average crust thickness of terranes without any crater?
-- ? For terranes where no crater lies, how thick is the crust on average?
SELECT avg(crust_km) FROM terrane WHERE terrane_cd NOT IN (SELECT lies_in FROM crater);

-- ? When and by whom were the cores of Salt Bowl drilled? Put the most recent first.
-- ? List the drilling date and operator of each core in the crater Salt Bowl, from latest to earliest.
SELECT T2.drilled_on, T2.operator FROM crater AS T1 JOIN drill_core AS T2 ON T1.id = T2.crater_id WHERE T1.name = 'Salt Bowl' ORDER BY T2.drilled_on DESC;

-- ? For each crater shape, what are the average diameter, depth and rim height?
-- ? Show the shapes with the mean diameter, mean depth and mean rim height of their craters.
SELECT shape, avg(diam_km), avg(depth_m), avg(rim_ht_m) FROM crater GROUP BY shape;

-- ? Which craters have cores totalling more than 1000 metres in depth? List id and name.
-- ? Give the ids and names of craters where the summed depth of the drill cores is above 1000.
SELECT T1.id, T1.name FROM crater AS T1 JOIN drill_core AS T2 ON T1.id = T2.crater_id GROUP BY T1.id HAVING sum(T2.depth_m) > 1000;

-- ? List the numbers of the cores that contain Melt Glass but no Shatter Cone.
-- ? Which core numbers have the feature Melt Glass without the feature Shatter Cone?
SELECT core_no FROM shock_feature WHERE feature = 'Melt Glass' EXCEPT SELECT core_no FROM shock_feature WHERE feature = 'Shatter Cone';

-- ? In which crater was the highest shock pressure recorded? Show the crater name, the feature and the pressure.
-- ? For the shock feature with the maximum pressure, give the name of the crater, the feature and that pressure.
SELECT T1.name, T3.feature, T3.pressure_gpa FROM crater AS T1 JOIN drill_core AS T2 ON T1.id = T2.crater_id JOIN shock_feature AS T3 ON T2.core_no = T3.core_no ORDER BY T3.pressure_gpa DESC LIMIT 1;

-- ? In which year were the most craters confirmed?
-- ? What is the most common confirmation year of impact craters?
SELECT yr_confirmed FROM crater GROUP BY yr_confirmed ORDER BY count(*) DESC LIMIT 1;

-- ? Name the terranes that are older than 2000 million years or contain a crater older than 200 million years.
-- ? Which terranes have an age above 2000, or have a crater with an age above 200? List their names.
SELECT name FROM terrane WHERE age_ma > 2000 UNION SELECT T1.name FROM terrane AS T1 JOIN crater AS T2 ON T1.terrane_cd = T2.lies_in WHERE T2.age_ma > 200;

-- ? How many craters were confirmed in the same year they were found?
-- ? Count the craters whose year confirmed equals the year found.
SELECT count(*) FROM crater WHERE yr_confirmed = yr_found;

-- ? Show the climates and how many craters each has, fewest craters first.
-- ? For each terrane climate, count the craters, and sort by that count in ascending order.
SELECT T1.climate, count(*) FROM terrane AS T1 JOIN crater AS T2 ON T1.terrane_cd = T2.lies_in GROUP BY T1.climate ORDER BY count(*) ASC;
