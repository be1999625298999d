CREATE TABLE MILL (MillNo int PRIMARY KEY, MillName text, Loc text, Mgr text, YrBuilt int);
CREATE TABLE WEAVER (WvrNo int PRIMARY KEY, Fname text, Lname text, Sex text, Age int, HrlyWage real, MillNo int REFERENCES MILL(MillNo));
CREATE TABLE FABRIC (FabCode text PRIMARY KEY, FabName text, Fibre text, WidthCm int, Gsm int, PricePerM real);
CREATE TABLE BOLT (BoltNo int PRIMARY KEY, WvrNo int REFERENCES WEAVER(WvrNo), FabCode text REFERENCES FABRIC(FabCode), Colour text, Metres real, NumFlaws int);
INSERT INTO MILL VALUES (1,'Beckside','Halifax','Una Crabb',1864),(2,'Albion','Bolton','Piers Lomax',1921),(3,'Larkfield','Halifax','Ida Sorrel',1978);
INSERT INTO WEAVER VALUES (1,'Tess','Garnet','F',34,14.5,1),(2,'Omar','Hind','M',52,17,1),(3,'Ruth','Selby','F',23,12.2,2),(4,'Abe','Noll','M',45,15,2);
INSERT INTO FABRIC VALUES ('TW','Tweed','Wool',150,420,32),('PP','Poplin','Cotton',112,120,7.5),('DN','Denim','Cotton',145,380,11),('OG','Organza','Silk',110,35,26);
INSERT INTO BOLT VALUES (1,1,'TW','Green',50,1),(2,1,'PP','White',90,0),(3,3,'DN','Navy',70,4),(4,2,'TW','Navy',45,2);

-- ? What is the average hourly wage for each sex?
-- ? Give mean pay per hour, broken down by gender.
SELECT avg(HrlyWage), Sex FROM WEAVER GROUP BY Sex;

-- ? Who is the manager of the mill named Albion?
-- ? Who runs Albion?
SELECT Mgr FROM MILL WHERE MillName = 'Albion';

-- ? Find the first and last names of weavers at mills located in Halifax.
-- ? Give the full names of everyone who weaves in Halifax.
SELECT T1.Fname, T1.Lname FROM WEAVER AS T1 JOIN MILL AS T2 ON T1.MillNo = T2.MillNo WHERE T2.Loc = 'Halifax';

-- ? Show the names of fabrics with no bolts.
-- ? Which cloths has nobody woven yet?
SELECT FabName FROM FABRIC WHERE FabCode NOT IN (SELECT FabCode FROM BOLT);

-- ? List the price per metre, fibre and name of all fabrics.
-- ? For each cloth, what does it cost, what is it made of and what is it called?
SELECT PricePerM, Fibre, FabName FROM FABRIC;

-- ? Which Cotton fabric has the greatest width?
-- ? Name the widest cloth made of cotton.
SELECT FabName FROM FABRIC WHERE Fibre = 'Cotton' ORDER BY WidthCm DESC LIMIT 1;

-- ? Give the last name of the weaver with the highest total metres of bolts.
-- ? Who has woven the greatest length of cloth overall? Surname is enough.
SELECT T1.Lname FROM WEAVER AS T1 JOIN BOLT AS T2 ON T1.WvrNo = T2.WvrNo GROUP BY T1.WvrNo ORDER BY sum(T2.Metres) DESC LIMIT 1;

-- ? Find the names of mills with both a weaver aged over 50 and a weaver aged under 35.
-- ? Which mills have someone older than 50 and also someone younger than 35?
SELECT T1.MillName FROM MILL AS T1 JOIN WEAVER AS T2 ON T1.MillNo = T2.MillNo WHERE T2.Age > 50 INTERSECT SELECT T1.MillName FROM MILL AS T1 JOIN WEAVER AS T2 ON T1.MillNo = T2.MillNo WHERE T2.Age < 35;

-- ? What is the total number of flaws in bolts of colour Navy?
-- ? How many defects were found in the navy bolts?
SELECT sum(NumFlaws) FROM BOLT WHERE Colour = 'Navy';

-- ? Count the bolts of fabrics whose fibre is Wool.
-- ? How many bolts of wool cloth are there?
SELECT count(*) FROM BOLT AS T1 JOIN FABRIC AS T2 ON T1.FabCode = T2.FabCode WHERE T2.Fibre = 'Wool';

-- ? List the first names of female weavers with an hourly wage below the average of all weavers.
-- ? Which women earn less than weavers do on average? Give first names.
SELECT Fname FROM WEAVER WHERE Sex = 'F' AND HrlyWage < (SELECT avg(HrlyWage) FROM WEAVER);

-- ? Show the locations that have 2 or more mills.
-- ? In which towns are there at least two mills?
SELECT Loc FROM MILL GROUP BY Loc HAVING count(*) >= 2;

-- ? Give the first name and age of male weavers, ordered by age descending.
-- ? What are the men's first names and how old are they? Eldest first.
SELECT Fname, Age FROM WEAVER WHERE Sex = 'M' ORDER BY Age DESC;

-- ? What are the distinct fabric names of bolts woven at the mill Beckside?
-- ? Which different cloths come out of Beckside?
SELECT DISTINCT T1.FabName FROM FABRIC AS T1 JOIN BOLT AS T2 ON T1.FabCode = T2.FabCode JOIN WEAVER AS T3 ON T2.WvrNo = T3.WvrNo JOIN MILL AS T4 ON T3.MillNo = T4.MillNo WHERE T4.MillName = 'Beckside';

-- ? List the mill numbers of mills without any male weaver.
-- ? At which mills do no men weave? Give the mill number.
SELECT MillNo FROM MILL EXCEPT SELECT MillNo FROM WEAVER WHERE Sex = 'M';

-- ? Which colour is most common among bolts, and how many bolts have it?
-- ? Tell me the shade woven most often and its bolt count.
SELECT Colour, count(*) FROM BOLT GROUP BY Colour ORDER BY count(*) DESC LIMIT 1;

-- ? For each mill, show its name and the average age of its weavers.
-- ? Mill by mill, give the name and how old the workforce is on average.
SELECT T1.MillName, avg(T2.Age) FROM MILL AS T1 JOIN WEAVER AS T2 ON T1.MillNo = T2.MillNo GROUP BY T1.MillNo;

-- ? How many mills have a year built of 1921 or earlier?
-- ? Count the mills that went up no later than 1921.
SELECT count(*) FROM MILL WHERE YrBuilt <= 1921;

-- ? Find the names of fabrics with a price per metre higher than Denim's.
-- ? What is more expensive than denim?
SELECT FabName FROM FABRIC WHERE PricePerM > (SELECT PricePerM FROM FABRIC WHERE FabName = 'Denim');

-- ? Show the colour and metres of bolts by the weaver Tess Garnet.
-- ? What shade and how long are the bolts Tess Garnet made?
SELECT T1.Colour, T1.Metres FROM BOLT AS T1 JOIN WEAVER AS T2 ON T1.WvrNo = T2.WvrNo WHERE T2.Fname = 'Tess' AND T2.Lname = 'Garnet';

-- ? Which fabric codes have bolts in Navy but not in Green?
-- ? Give the codes of cloths that have been woven in navy and never in green.
SELECT FabCode FROM BOLT WHERE Colour = 'Navy' EXCEPT SELECT FabCode FROM BOLT WHERE Colour = 'Green';

-- ? What are the average gsm and the minimum price per metre of Wool or Silk fabrics?
-- ? For cloths of wool or silk, find the mean gsm and the cheapest price.
SELECT avg(Gsm), min(PricePerM) FROM FABRIC WHERE Fibre = 'Wool' OR Fibre = 'Silk';

-- ? Give the weaver numbers whose bolts have an average number of flaws above 2.
-- ? Who averages more than two defects a bolt? List weaver numbers.
SELECT WvrNo FROM BOLT GROUP BY WvrNo HAVING avg(NumFlaws) > 2;

-- ? Return the manager of the mill of the weaver with the lowest hourly wage.
-- ? Who is in charge of the mill where the worst paid weaver works?
SELECT T1.Mgr FROM MILL AS T1 JOIN WEAVER AS T2 ON T1.MillNo = T2.MillNo ORDER BY T2.HrlyWage LIMIT 1;

-- ? Count the weavers who have no bolt of a Cotton fabric.
-- ? How many weavers have never woven cotton?
SELECT count(*) FROM WEAVER WHERE WvrNo NOT IN (SELECT T1.WvrNo FROM BOLT AS T1 JOIN FABRIC AS T2 ON T1.FabCode = T2.FabCode WHERE T2.Fibre = 'Cotton');

-- ? Show year built, location and mill name for all mills.
-- ? When was each mill put up, where, and under what name?
SELECT YrBuilt, Loc, MillName FROM MILL;

-- ? For each fibre, what is the total metres of bolts?
-- ? List each raw material with the overall length woven from it.
SELECT T1.Fibre, sum(T2.Metres) FROM FABRIC AS T1 JOIN BOLT AS T2 ON T1.FabCode = T2.FabCode GROUP BY T1.Fibre;

-- ? How many different colours do bolts of more than 48 metres have?
-- ? In how many distinct shades do the bolts longer than 48 metres come?
SELECT count(DISTINCT Colour) FROM BOLT WHERE Metres > 48;

-- ? Find the names of mills built before 1900 or having more than 1 weaver.
-- ? Which mills either date from before 1900 or have over one weaver?
SELECT MillName FROM MILL WHERE YrBuilt < 1900 UNION SELECT T1.MillName FROM MILL AS T1 JOIN WEAVER AS T2 ON T1.MillNo = T2.MillNo GROUP BY T1.MillNo HAVING count(*) > 1;

-- ? For each mill number, count the weavers aged under 40.
-- ? Show every mill number and how many of its people are younger than 40.
SELECT MillNo, count(*) FROM WEAVER WHERE Age < 40 GROUP BY MillNo;

-- ? List the last names of weavers with a bolt of Tweed that has fewer than 2 flaws.
-- ? Who managed to weave tweed with under 2 defects? Give surnames.
SELECT T1.Lname FROM WEAVER AS T1 JOIN BOLT AS T2 ON T1.WvrNo = T2.WvrNo JOIN FABRIC AS T3 ON T2.FabCode = T3.FabCode WHERE T3.FabName = 'Tweed' AND T2.NumFlaws < 2;

-- ? Give the bolt numbers and colours of bolts with more metres than the average.
-- ? Which bolts are longer than average? Show their number and shade.
SELECT BoltNo, Colour FROM BOLT WHERE Metres > (SELECT avg(Metres) FROM BOLT);
